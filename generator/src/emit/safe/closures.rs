//! Writes a closure's bounds, and the C function that calls it.

use proc_macro2::TokenStream;
use quote::quote;

use super::arguments::{Passing, Place, constant, constant_in_words};
use super::handle_calls;
use super::methods::Subject;
use crate::emit::source::ident;
use crate::plan::safe::{Closure, Given, Lasts, Supplied};
use crate::plan::{ParamId, RustType};

/// What the closure gets for one parameter of the callback.
struct Received {
    name: proc_macro2::Ident,
    /// As the caller's closure has it.
    ty: TokenStream,
    /// As the trampoline passes it on, where that differs, and how it is then made a resource.
    handle: Option<(TokenStream, TokenStream)>,
    /// The trampoline's statement for it.
    conversion: TokenStream,
}

fn received(subject: Subject<'_>, closure: &Closure, give_up: &TokenStream) -> Vec<Received> {
    let layer = subject.layer;
    let params = closure.params.iter().filter_map(|(name, ty, given)| {
        let (name, own_type, mut handle) = (ident(name), layer.scope.ty(ty), None);
        let (ty, conversion) = match given {
            Given::Data | Given::Ignored | Given::Length => return None,
            Given::Plain => (own_type, quote!()),
            Given::String if closure.is_deferred => (
                quote!(String),
                quote!(let #name = unsafe { closure::text(#name) }.to_string_lossy().into_owned();),
            ),
            Given::String => (
                quote!(&CStr),
                quote!(let #name = unsafe { closure::text(#name) };),
            ),
            Given::Array {
                element,
                length,
                is_text,
            } => {
                let (element, length) =
                    (layer.scope.ty(element), ident(&closure.params[*length].0));
                let slice =
                    quote!(unsafe { closure::slice::<#element>(#name.cast(), #length as i128) });
                match (is_text, closure.is_deferred) {
                    (false, false) => (quote!(&[#element]), quote!(let #name = #slice;)),
                    (false, true) => (quote!(Vec<#element>), quote!(let #name = #slice.to_vec();)),
                    (true, false) => (quote!(&str), quote!(let #name = &call::into_text(#slice);)),
                    (true, true) => (quote!(String), quote!(let #name = call::into_text(#slice);)),
                }
            }
            Given::Copy(ty) => (
                layer.scope.ty(ty),
                quote!(let #name = unsafe { #name.as_ref() }.copied().unwrap_or_default();),
            ),
            Given::Owned(id, parent) => {
                let (resource, parent) = (
                    layer.resource(*id),
                    parent.map(|up| subject.above(up)).into_iter(),
                );
                handle = Some((
                    own_type,
                    quote!(unsafe { #resource::adopt(#(#parent,)* #name) }),
                ));
                let check = handle_calls::is_invalid(layer, *id, &name)
                    .map(|test| quote!(if #test { return #give_up; }));
                (quote!(#resource), quote!(#check))
            }
        };
        Some(Received {
            name,
            ty,
            handle,
            conversion,
        })
    });
    params.collect()
}

pub(super) fn passing(subject: Subject<'_>, param: ParamId, closure: &Closure) -> Passing {
    let (scope, name) = (subject.layer.scope, subject.variable(param));
    let returned = scope.ty(&closure.returns);
    let returns = (closure.returns != RustType::Unit).then(|| quote!(-> #returned));
    let otherwise = (closure.otherwise).map_or(quote!(), |value| constant(returned.clone(), value));
    let received = received(subject, closure, &otherwise);
    let (names, types) = (
        Vec::from_iter(received.iter().map(|it| &it.name)),
        received.iter().map(|it| &it.ty),
    );
    let signature = quote!((#(#types),*) #returns);
    let (bound, stored, local) = match closure.lasts {
        Lasts::Call { same_thread, .. } => {
            let inner = received
                .iter()
                .map(|it| it.handle.as_ref().map_or(&it.ty, |(handle, _)| handle));
            let values = received.iter().map(|Received { name, handle, .. }| {
                handle
                    .as_ref()
                    .map_or(quote!(#name), |(_, made)| made.clone())
            });
            let adopting = (received.iter().any(|it| it.handle.is_some())).then(|| {
                let inner = inner.clone();
                quote!(let mut #name = |#(#names: #inner),*| #name(#(#values),*);)
            });
            let send = (!same_thread).then(|| quote!(+ Send));
            (
                quote!(FnMut #signature #send),
                quote!(type Closure<'a> = &'a mut dyn FnMut(#(#inner),*) #returns;),
                quote!(#adopting),
            )
        }
        Lasts::Once => (
            quote!(FnOnce #signature + Send + 'static),
            quote!(type Closure = Box<dyn FnOnce #signature + Send>;),
            quote!(let #name = closure::Token::of_once::<Closure>(Box::new(#name));),
        ),
        Lasts::Guard { .. } => (
            quote!(Fn #signature + Send + Sync + 'static),
            quote!(type Closure = Box<dyn Fn #signature + Send + Sync>;),
            quote!(let #name = closure::Token::of_repeated::<Closure>(Box::new(#name));),
        ),
    };
    let trampoline = trampoline(subject, closure, &received, returns, &otherwise);
    let start = closure
        .is_deferred
        .then(|| quote!(closure::Dispatcher::get();));
    let is_scoped = matches!(closure.lasts, Lasts::Call { .. });
    let binding = is_scoped.then(|| quote!(mut));
    Passing {
        input: Some(quote!(#binding #name: impl #bound)),
        place: Place::Last,
        local: quote!(#stored #trampoline #start #local),
        argument: quote!(Some(_trampoline)),

        note: Some(note(&name.to_string(), closure, &names)),
        ..Passing::default()
    }
}

fn trampoline(
    subject: Subject<'_>,
    closure: &Closure,
    received: &[Received],
    returns: Option<TokenStream>,
    otherwise: &TokenStream,
) -> TokenStream {
    let params = closure.params.iter().map(|(name, ty, given)| {
        let (name, ty) = (ident(name), subject.layer.scope.ty(ty));
        if *given == Given::Ignored {
            quote!(_: #ty)
        } else {
            quote!(#name: #ty)
        }
    });
    let data = closure
        .params
        .iter()
        .find(|(.., given)| *given == Given::Data);
    let data = data.map(|(name, ..)| ident(name));
    let (names, conversions) = (
        received.iter().map(|it| &it.name),
        received.iter().map(|it| &it.conversion),
    );
    let call = quote!(|closure| closure(#(#names),*));
    let run = match closure.lasts {
        Lasts::Call { .. } => quote!(unsafe { closure::Scoped::<Closure<'_>>::run(#data, #call) }),
        Lasts::Once => quote!(closure::once::<Closure, _>(#data, #call)),
        Lasts::Guard { .. } => quote!(closure::repeated::<Closure, _>(#data, #call)),
    };
    let token =
        (!matches!(closure.lasts, Lasts::Call { .. })).then(|| quote!(let #data = #data.addr();));
    let run = match (closure.is_deferred, &returns) {
        (true, _) => quote!(closure::Dispatcher::get().send(move || _ = #run);),
        (false, None) => quote!(#run;),
        (false, Some(_)) => quote!(#run.unwrap_or(#otherwise)),
    };
    quote!(#[inline] unsafe extern "C" fn _trampoline(#(#params),*) #returns { #token #(#conversions)* #run })
}

fn note(name: &str, closure: &Closure, names: &[&proc_macro2::Ident]) -> String {
    let mut sentences = vec![match closure.lasts {
        Lasts::Call { .. } => format!("`{name}` is called only until this returns."),
        Lasts::Once => format!(
            "`{name}` is called at most once, and is leaked if the library never calls back."
        ),
        Lasts::Guard { .. } => format!("`{name}` is called until the guard drops."),
    }];
    if !names.is_empty() {
        let names = Vec::from_iter(names.iter().map(|name| format!("`{name}`")));
        sentences.push(format!("It is given {}.", names.join(", ")));
    }
    sentences.extend(closure.is_deferred.then(|| {
        "It runs on this crate's thread for callbacks, so it may call the library, and the library does not wait for it.".to_owned()
    }));
    sentences.extend(matches!(closure.lasts, Lasts::Call { is_reentrant: false, .. }).then(|| {
        "The library must not be called inside it: a method panics there, and a resource that drops there is leaked.".to_owned()
    }));
    let answer = (closure.otherwise).map_or(String::new(), |value| {
        format!(" the library gets {}, and", constant_in_words(value))
    });
    sentences.push(match closure.lasts {
        Lasts::Call { .. } => {
            format!("If it panics,{answer} the panic goes on once the library has returned.")
        }
        Lasts::Once | Lasts::Guard { .. } => format!("If it panics,{answer} the panic ends there."),
    });
    sentences.join(" ")
}

/// `work`, with the closure lent to it if that lasts for the call.
pub(super) fn around(subject: Subject<'_>, work: TokenStream) -> TokenStream {
    match subject.method.closure() {
        Some((
            param,
            Closure {
                lasts: Lasts::Call { is_reentrant, .. },
                ..
            },
        )) => {
            let name = subject.variable(param);
            quote!(closure::Scoped::<Closure<'_>>::around(&mut #name, #is_reentrant, |#name| { #work }))
        }
        _ => work,
    }
}

/// The statement that follows a successful call.
pub(super) fn after_success(subject: Subject<'_>) -> Option<TokenStream> {
    let (param, closure) = subject.method.closure()?;
    let (layer, token) = (subject.layer, subject.variable(param));
    let call = match &closure.lasts {
        Lasts::Call { .. } => return None,
        Lasts::Once => return Some(quote!(#token.hand_over();)),
        Lasts::Guard { unregister: None } => {
            return Some(quote!(let #token = CallbackGuard::new(#token, || {});));
        }
        Lasts::Guard {
            unregister: Some(call),
        } => call,
    };
    let wrapper = layer.api.wrapper(call.function);
    let registration = (subject
        .wrapper
        .outputs
        .first()
        .map(|output| ident(&output.name)))
    .filter(|_| {
        call.arguments
            .iter()
            .any(|(supplied, _)| *supplied == Supplied::Registration)
    })
    .map(|name| quote!(let _registration = #name;));
    let (this, enter, tokens) = match subject.receiver() {
        Some(id) => (
            Some(quote!(let this = self.clone();)),
            Some(handle_calls::enter(layer, wrapper, &quote!(this), id)),
            handle_calls::on(layer, call, &quote!(this), id),
        ),
        None => (
            None,
            None,
            handle_calls::write(layer, call, |_| quote!(_registration)),
        ),
    };
    let (result, error) = handle_calls::as_result(wrapper, tokens);
    // The closure may use no handle, and must keep the resource alive all the same.
    let keep = this.as_ref().map(|_| quote!(let _kept = &this;));
    Some(quote! {
        let #token = CallbackGuard::new(#token, {
            #registration #this
            move || -> Result<(), #error> { #keep #enter #result }
        });
    })
}
