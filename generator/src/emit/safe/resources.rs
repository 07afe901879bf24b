//! Writes a resource's type, with what every resource has.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Layer, handle_calls, methods};
use crate::emit::prose::{code, paragraphs, wrapped};
use crate::emit::source::{Source, doc, ident};
use crate::plan::safe::{HandleCall, ResourceId, Step, StepFailure, Supplied, Threads};
use crate::plan::{Failure, RustType};

pub(super) fn write(layer: Layer<'_>, id: ResourceId) -> Source {
    let (resource, name) = (&layer.safe[id], layer.resource(id));
    let mut source = Source::child(&format!("[`{name}`] and its methods."));
    let fields = resource.remembered.iter().map(|it| {
        let (name, ty) = (ident(&it.name), layer.scope.ty(&it.ty));
        quote!(pub(super) #name: #ty)
    });
    source.add(
        &docs(layer, id),
        quote!(pub struct #name { pub(super) held: resource::Held<Self>, #(#fields),* }),
    );
    let mut items = Vec::from_iter(accessors(layer, id));
    items.extend(constructors(layer, id));
    items.extend(resource.destroy.as_ref().map(|call| destroy(layer, call)));
    items.extend(resource.step.as_ref().map(|step| enter(layer, id, step)));
    source.add_impl(&resource.name, items);
    methods::write_all(&mut source, layer, Some(id));
    traits(&mut source, layer, id);
    source
}

fn link(layer: Layer<'_>, call: &HandleCall) -> String {
    layer
        .scope
        .link_or_code(layer.api[call.function].origin.c_name())
}

fn docs(layer: Layer<'_>, id: ResourceId) -> String {
    let (safe, resource) = (layer.safe, &layer.safe[id]);
    let opening = match resource.handle {
        Some(handle) => format!("A live [`{0}`](typed::{0}).", layer.scope.name(handle)),
        None => "The library, initialised.".to_owned(),
    };
    let end = resource.destroy.as_ref().map(|call| {
        let when = match (resource.is_shared, resource.counts_users) {
            (_, true) => "the last user of the library drops",
            (true, _) => "its last user drops",
            (false, _) => "it drops",
        };
        format!(
            "Unless it is borrowed, {} is called when {when}. Dropping never panics, and ignores a failure.",
            link(layer, call)
        )
    });
    let parent =
        (resource.parent).map(|parent| format!("It keeps its [`{}`] alive.", safe[parent].name));
    let threads = match resource.threads {
        Threads::Local => "It stays on the thread that made it.",
        Threads::Exclusive => {
            "Any thread may use it, but only one at a time, so its methods take `&mut self`."
        }
        Threads::Shared => "Any number of threads may use it at once.",
    };
    let step = safe.steps(id).into_iter().map(|(_, step)| {
        let after =
            (step.after.as_ref()).map(|call| format!(" and ends with {}", link(layer, call)));
        let unless = (step.unless_current.as_ref())
            .map(|call| format!(", unless {} shows that there is no need", link(layer, call)));
        let (before, after, unless) = (
            link(layer, &step.before),
            after.unwrap_or_default(),
            unless.unwrap_or_default(),
        );
        format!("Each method starts with {before}{after}{unless}.")
    });
    let facts = Vec::from_iter(
        end.into_iter()
            .chain(parent)
            .chain([threads.to_owned()])
            .chain(step),
    );
    paragraphs([opening, wrapped(&facts.join(" "))])
}

fn accessors(layer: Layer<'_>, id: ResourceId) -> impl Iterator<Item = TokenStream> {
    let resource = &layer.safe[id];
    let handle = resource.handle.map(|handle| {
        let (docs, ty) = (doc("The handle, for the typed layer. It is live for as long as this is.\n\n\
            Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm."), layer.scope.ty(&handle.into()));
        quote!(#docs #[inline] pub fn handle(&self) -> #ty { self.held.handle() })
    });
    let parent = resource.parent.map(|parent| {
        let (name, ty) = (ident(&layer.safe[parent].accessor), layer.resource(parent));
        let docs = doc(&format!("The [`{ty}`] that it belongs to."));
        quote!(#docs #[inline] pub fn #name(&self) -> &#ty { self.held.parent() })
    });
    let remembered = resource.remembered.iter().map(move |it| {
        let docs = doc(&format!("The {} that it was made with.", code(&it.name)));
        let (name, ty) = (ident(&it.name), layer.scope.ty(&it.ty));
        quote!(#docs #[inline] pub fn #name(&self) -> #ty { self.#name })
    });
    handle.into_iter().chain(parent).chain(remembered)
}

/// `adopt` and `borrow`, which take a handle from elsewhere.
fn constructors(layer: Layer<'_>, id: ResourceId) -> Vec<TokenStream> {
    let resource = &layer.safe[id];
    let Some(handle) = resource.handle.map(|handle| layer.scope.ty(&handle.into())) else {
        let docs = doc(
            "Uses a library that something else has initialised.\n\n# Safety\n\n\
             The library must stay initialised for as long as this, or anything made from it, lives.",
        );
        return vec![quote! {
            #docs #[inline]
            pub unsafe fn borrow() -> Self { Self { held: unsafe { resource::Held::lent((), (), None) } } }
        }];
    };
    let (parent_input, parent) = match resource.parent.map(|parent| layer.resource(parent)) {
        Some(ty) => (Some(quote!(parent: &#ty,)), quote!(parent.clone())),
        None => (None, quote!(())),
    };
    let names = Vec::from_iter(resource.remembered.iter().map(|it| ident(&it.name)));
    let types = resource.remembered.iter().map(|it| layer.scope.ty(&it.ty));
    let inputs = quote!(#parent_input handle: #handle #(, #names: #types)*);
    let mut demands = Vec::from_iter(
        resource
            .parent
            .map(|_| "It must belong to `parent`.".to_owned()),
    );
    demands.extend(
        names
            .iter()
            .map(|name| format!("`{name}` must be what it was made with.")),
    );
    demands.push(match resource.threads {
        Threads::Shared => "Nothing may leave it in a state in which a safe method could do harm.",
        Threads::Local | Threads::Exclusive => {
            "Nothing else may use it during a call of a method, or leave it in a state in which one could do harm."
        }
    }.to_owned());
    let safety = |opening: &str, first: &str| {
        doc(&format!(
            "{opening}\n\n# Safety\n\n{}",
            wrapped(&format!("{first} {}", demands.join(" ")))
        ))
    };
    let adopt = resource.destroy.as_ref().map(|_| {
        let docs = safety("Takes over a handle, and will destroy it.", "The handle must be live, and nothing else may destroy it.");
        quote! {
            #docs #[inline]
            pub unsafe fn adopt(#inputs) -> Self { Self { held: unsafe { resource::Held::own(handle, #parent) }, #(#names),* } }
        }
    });
    let docs = safety(
        "Uses a handle that something else owns.",
        "The handle must stay live for as long as this, or anything made from it, does.",
    );
    let borrow = quote! {
        #docs #[inline]
        pub unsafe fn borrow(#inputs) -> Self { Self { held: unsafe { resource::Held::lent(handle, #parent, None) }, #(#names),* } }
    };
    adopt.into_iter().chain([borrow]).collect()
}

fn destroy(layer: Layer<'_>, call: &HandleCall) -> TokenStream {
    let (_, error) = handle_calls::as_result(layer.api.wrapper(call.function), quote!());
    let docs = doc(
        "Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still\nhas other users.",
    );
    let check = layer.confinement_check();
    quote!(#docs #[inline] pub fn destroy(self) -> Result<(), #error> { #check self.held.destroy() })
}

/// The step. What it gives undoes the step when it drops.
fn enter(layer: Layer<'_>, id: ResourceId, step: &Step) -> TokenStream {
    let checked = |call: &HandleCall| {
        let tokens = handle_calls::on(layer, call, &quote!(self), id);
        match layer.api.wrapper(call.function).failure {
            Failure::Never => tokens,
            Failure::Loading => quote!(#tokens.map_err(<E as crate::Refusal>::unavailable)?),
            _ => quote!(#tokens.map_err(call::relay::<_, E>)?),
        }
    };
    let succeed = |value: TokenStream| match step.failure {
        StepFailure::Never => value,
        StepFailure::Loading | StepFailure::Status => quote!(Ok(#value)),
    };
    let unless = step.unless_current.as_ref().map(|call| {
        let (current, nothing) = (checked(call), succeed(quote!(None)));
        let own = match layer.api.wrapper(call.function).outputs[0].ty {
            RustType::Option(_) => quote!(Some(self.handle())),
            _ => quote!(self.handle()),
        };
        quote!(if #current == #own { return #nothing; })
    });
    let before = checked(&step.before);
    let after =
        (step.after.as_ref()).map(|call| handle_calls::ignoring(layer, call, &quote!(self), id));
    let entered = succeed(quote!(Some(resource::Finally(move || { #after }))));
    let guard = quote!(Option<resource::Finally<impl FnMut()>>);
    let signature = match step.failure {
        StepFailure::Loading => quote!(<E: crate::Refusal>(&self) -> Result<#guard, E>),
        StepFailure::Status => {
            quote!(<E: CallError<Status = typed::Status>>(&self) -> Result<#guard, E>)
        }
        StepFailure::Never => quote!((&self) -> #guard),
    };
    let docs = doc(
        "Takes the step before a call. What it gives takes the one after the call, when it drops.",
    );
    // No method may need it, as when only the API's core is built.
    quote!(#docs #[inline] #[allow(dead_code)] pub(crate) fn enter #signature { #unless #before; #entered })
}

/// The body of `Resource::end`, and its error.
fn end(layer: Layer<'_>, id: ResourceId, call: &HandleCall) -> (TokenStream, TokenStream) {
    let (resource, wrapper) = (&layer.safe[id], layer.api.wrapper(call.function));
    let tokens = handle_calls::write(layer, call, |supplied| match (supplied, resource.parent) {
        (Supplied::Handle(up @ 1..), Some(parent)) => {
            let above = layer.above(quote!(_parent), parent, up - 1);
            quote!(#above.handle())
        }
        _ => quote!(_handle),
    });
    let (result, error) = handle_calls::as_result(wrapper, tokens);
    let enter = (resource.parent)
        .map(|parent| handle_calls::enter(layer, wrapper, &quote!(_parent), parent));
    match resource.counts_users {
        true => (quote!(USERS.leave(|| { #result })), error),
        false => (quote!(#enter #result), error),
    }
}

fn traits(source: &mut Source, layer: Layer<'_>, id: ResourceId) {
    let (resource, name) = (&layer.safe[id], layer.resource(id));
    if resource.counts_users {
        source.add(
            "",
            quote!(
                static USERS: resource::Users = resource::Users::new();
            ),
        );
    }
    let handle = (resource.handle).map_or(quote!(()), |handle| layer.scope.ty(&handle.into()));
    let parent =
        (resource.parent.map(|parent| layer.resource(parent))).map_or(quote!(()), |ty| quote!(#ty));
    let (end, error) = (resource.destroy.as_ref())
        .map_or((quote!(Ok(())), quote!(std::convert::Infallible)), |call| {
            end(layer, id, call)
        });
    let is_shared = resource.is_shared;
    let goes_with_parent =
        (resource.parent).is_some_and(|parent| layer.safe[parent].destroys_children);
    let forbidden = (layer.safe.confines()).then(|| {
        quote!(
            #[inline]
            fn is_forbidden() -> bool {
                closure::is_confined()
            }
        )
    });
    source.add(
        "",
        quote! {
            impl resource::Resource for #name {
                type Handle = #handle;
                type Parent = #parent;
                type Error = #error;
                const IS_SHARED: bool = #is_shared;
                const GOES_WITH_PARENT: bool = #goes_with_parent;
                #forbidden
                #[inline]
                unsafe fn end(_handle: #handle, _parent: &#parent) -> Result<(), #error> { #end }
            }
        },
    );
    if is_shared {
        let rest = (!resource.remembered.is_empty()).then(|| quote!(..*self));
        source.add("", quote!(impl Clone for #name { #[inline] fn clone(&self) -> Self { Self { held: self.held.share(), #rest } } }));
        source.add("", quote!(impl resource::Lend for #name { #[inline] fn lender(&self) -> resource::Lender { self.held.lender() } }));
    }
    let (text, field) = (
        name.to_string(),
        resource.handle.map(|_| quote!(.field(&self.handle()))),
    );
    source.add(
        "",
        quote! {
            impl std::fmt::Debug for #name {
                #[inline] fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result { f.debug_tuple(#text) #field .finish() }
            }
        },
    );
    if resource.threads != Threads::Local {
        source.add(
            "",
            quote!(unsafe impl Send for #name {} unsafe impl Sync for #name {}),
        );
    }
}
