//! The calls that a type makes for itself: its step, its destruction, and a callback's removal.

use proc_macro2::TokenStream;
use quote::quote;

use super::Layer;
use crate::emit::source::ident;
use crate::plan::safe::{HandleCall, ResourceId, Supplied};
use crate::plan::{Failure, Wrapper};

/// The call of a typed function.
pub(super) fn typed_call(
    wrapper: &Wrapper,
    arguments: impl IntoIterator<Item = TokenStream>,
) -> TokenStream {
    let (name, arguments) = (ident(&wrapper.name), arguments.into_iter());
    match wrapper.is_unsafe() {
        true => quote!(unsafe { typed::#name(#(#arguments),*) }),
        false => quote!(typed::#name(#(#arguments),*)),
    }
}

/// Its error type, if it can fail.
pub(super) fn error_of(wrapper: &Wrapper) -> Option<TokenStream> {
    match (
        &wrapper.failure,
        wrapper.error_name().map(|name| ident(name)),
    ) {
        (Failure::Never, _) => None,
        (_, Some(name)) => Some(quote!(typed::#name)),
        (_, None) => Some(quote!(LoadError)),
    }
}

pub(super) fn write(
    layer: Layer<'_>,
    call: &HandleCall,
    supply: impl Fn(Supplied) -> TokenStream,
) -> TokenStream {
    let arguments = call.arguments.iter().map(|(supplied, by_reference)| {
        match (supply(*supplied), by_reference) {
            (value, true) => quote!(&mut { #value }),
            (value, false) => value,
        }
    });
    typed_call(layer.api.wrapper(call.function), arguments)
}

/// The call, where `this` is the resource `id`.
pub(super) fn on(
    layer: Layer<'_>,
    call: &HandleCall,
    this: &TokenStream,
    id: ResourceId,
) -> TokenStream {
    write(layer, call, |supplied| match supplied {
        Supplied::Handle(up) => {
            let resource = layer.above(this.clone(), id, up);
            quote!(#resource.handle())
        }
        Supplied::Registration => quote!(registration),
    })
}

/// The statement that takes the step for a call of `wrapper` on `this`, until the end of its block.
pub(super) fn enter(
    layer: Layer<'_>,
    wrapper: &Wrapper,
    this: TokenStream,
    id: ResourceId,
) -> Option<TokenStream> {
    let (up, step) = layer.safe.step_above(id)?;
    let (resource, error) = (layer.above(this, id, up), error_of(wrapper));
    Some(match step.can_fail {
        true => quote!(let _entered = #resource.enter::<#error>()?;),
        false => quote!(let _entered = #resource.enter();),
    })
}

/// `call` as a `Result` of nothing, with its error type.
pub(super) fn as_result(wrapper: &Wrapper, call: TokenStream) -> (TokenStream, TokenStream) {
    match (error_of(wrapper), wrapper.outputs.is_empty()) {
        (None, _) => (quote!(#call; Ok(())), quote!(std::convert::Infallible)),
        (Some(error), true) => (call, error),
        (Some(error), false) => (quote!(#call.map(drop)), error),
    }
}
