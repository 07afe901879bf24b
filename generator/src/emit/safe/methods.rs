//! Writes a method: its checks, its step, the call of its wrapper, and what it makes of the result.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::arguments::{self, Passing};
use super::{Layer, closures, handle_calls, method_docs, outcomes};
use crate::emit::core::Side;
use crate::emit::source::{Source, doc, ident};
use crate::emit::types::aliases;
use crate::plan::safe::{Method, ResourceId, Threads};
use crate::plan::{ParamId, Wrapper};

/// The method that is being written.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub layer: Layer<'a>,
    pub method: &'a Method,
    pub wrapper: &'a Wrapper,
}

impl Subject<'_> {
    pub fn variable(self, param: ParamId) -> Ident {
        ident(&self.wrapper[param].name)
    }

    pub fn gate(self) -> Option<TokenStream> {
        Side::of_function(self.layer.api, self.method.function).gate(self.layer.api)
    }

    pub fn receiver(self) -> Option<ResourceId> {
        self.method.home.filter(|_| self.method.has_receiver)
    }

    /// The resource that is `up` parents above `self`.
    pub fn above(self, up: usize) -> TokenStream {
        let receiver = self.receiver().expect("only a receiver has parents");
        self.layer.above(quote!(self), receiver, up)
    }

    /// What ends a call whose argument has failed a check.
    pub fn refusal(self, param: ParamId, fault: &str) -> TokenStream {
        let message = format!("`{}` {fault}", self.wrapper[param].name);
        match self.method.can_refuse {
            true => quote!(return Err(call::refusal())),
            false => quote!(panic!(#message)),
        }
    }
}

/// Writes the methods of `home`, or the module's functions, and then their structs of outputs.
pub(super) fn write_all(source: &mut Source, layer: Layer<'_>, home: Option<ResourceId>) {
    let methods = layer
        .safe
        .methods
        .iter()
        .filter(|method| method.home == home);
    let subjects = methods.map(|method| Subject {
        layer,
        method,
        wrapper: layer.api.wrapper(method.function),
    });
    let mut subjects = Vec::from_iter(subjects);
    subjects.sort_by_key(|subject| (subject.method.has_receiver, &subject.method.name));
    let items = subjects.iter().map(|subject| write(*subject));
    match home {
        Some(home) => source.add_impl(&layer.safe[home].name, items),
        None => items.for_each(|item| source.add("", item)),
    }
    subjects
        .into_iter()
        .for_each(|subject| outcomes::write_struct(source, subject));
}

fn write(subject: Subject<'_>) -> TokenStream {
    let Subject {
        layer,
        method,
        wrapper,
    } = subject;
    let passings = Vec::from_iter(
        (method.arguments.iter())
            .map(|(param, argument)| arguments::passing(subject, *param, argument)),
    );
    let origin = &layer.api[method.function].origin;
    let (docs, aliases) = (
        doc(&method_docs::write(subject, &passings)),
        aliases(&method.name, origin),
    );
    let deprecated = origin
        .docs
        .deprecated
        .as_ref()
        .map(|_| quote!(#[deprecated]));
    let gate = subject.gate();
    let qualifier = (!method.unmet.is_empty()).then(|| quote!(unsafe));
    let generics = passings
        .iter()
        .find_map(|passing| passing.generic.as_ref())
        .map(|it| quote!(<#it>));
    let receiver = subject.receiver().map(|id| match layer.safe[id].threads {
        Threads::Exclusive => quote!(&mut self),
        Threads::Local | Threads::Shared => quote!(&self),
    });
    let mut inputs = Vec::from_iter(
        passings
            .iter()
            .filter_map(|it| Some((it.place, it.input.clone()?))),
    );
    inputs.sort_by_key(|(place, _)| *place);
    let inputs = receiver
        .into_iter()
        .chain(inputs.into_iter().map(|(_, input)| input));
    let returns = match (outcomes::ty(subject), handle_calls::error_of(wrapper)) {
        (None, None) => None,
        (Some(ty), None) => Some(quote!(-> #ty)),
        (ty, Some(error)) => {
            let ty = ty.unwrap_or(quote!(()));
            Some(quote!(-> Result<#ty, #error>))
        }
    };
    let (name, body) = (ident(&method.name), body(subject, &passings));
    quote! {
        #docs #gate #aliases #deprecated #[inline]
        pub #qualifier fn #name #generics(#(#inputs),*) #returns { #body }
    }
}

fn body(subject: Subject<'_>, passings: &[Passing]) -> TokenStream {
    let Subject {
        layer,
        method,
        wrapper,
    } = subject;
    let checks = passings.iter().map(|passing| &passing.check);
    let locals = passings.iter().map(|passing| &passing.local);
    let enter =
        (subject.receiver()).map(|id| handle_calls::enter(layer, wrapper, &quote!(self), id));
    let call = handle_calls::typed_call(
        wrapper,
        passings.iter().map(|passing| passing.argument.clone()),
    );

    let rest = match method.home.filter(|_| method.initialises) {
        Some(library) => initialise(subject, library, call),
        None => outcomes::from_call(subject, call),
    };
    let (confinement, work) = (
        layer.confinement_check(),
        closures::around(subject, quote!(#enter #rest)),
    );
    quote!(#confinement #(#checks)* #(#locals)* #work)
}

fn initialise(subject: Subject<'_>, library: ResourceId, call: TokenStream) -> TokenStream {
    let (resource, can_fail) = (
        &subject.layer.safe[library],
        handle_calls::error_of(subject.wrapper).is_some(),
    );
    let (result, error) = handle_calls::as_result(subject.wrapper, call.clone());
    let start = match (resource.counts_users, can_fail) {
        (true, true) => quote!(USERS.join(|| { #result })?;),
        (true, false) => quote!(let Ok(()) = USERS.join::<#error>(|| { #result });),
        (false, true) => quote!(#call?;),
        (false, false) => quote!(#call;),
    };
    let held = match resource.destroy {
        Some(_) => quote!(own((), ())),
        None => quote!(lent((), (), None)),
    };
    let library = quote!(Self { held: unsafe { resource::Held::#held } });
    if can_fail {
        quote!(#start Ok(#library))
    } else {
        quote!(#start #library)
    }
}
