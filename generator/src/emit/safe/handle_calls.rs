//! The calls that a type makes for itself: its step, its destruction, and a callback's removal.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Layer;
use crate::emit::source::ident;
use crate::plan::safe::{HandleCall, Invalid, ResourceId, StepFailure, Supplied};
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
        Supplied::Registration => quote!(_registration),
    })
}

/// The statement that makes the call on `this`, and ignores what it gives.
pub(super) fn ignoring(
    layer: Layer<'_>,
    call: &HandleCall,
    this: &TokenStream,
    id: ResourceId,
) -> TokenStream {
    let tokens = on(layer, call, this, id);
    match layer.api.wrapper(call.function).failure {
        Failure::Never => quote!(#tokens;),
        _ => quote!(_ = #tokens;),
    }
}

/// The statements that take the steps for a call of `wrapper` on `this`, until the end of their block.
pub(super) fn enter(
    layer: Layer<'_>,
    wrapper: &Wrapper,
    this: &TokenStream,
    id: ResourceId,
) -> TokenStream {
    let steps = layer.safe.steps(id).into_iter().map(|(up, step)| {
        let (resource, error) = (layer.above(this.clone(), id, up), error_of(wrapper));
        match step.failure {
            StepFailure::Never => quote!(let _entered = #resource.enter();),
            StepFailure::Loading | StepFailure::Status => {
                quote!(let _entered = #resource.enter::<#error>()?;)
            }
        }
    });
    steps.collect()
}

/// Whether the handle in the variable `name` stands for none, if one of the resource `id` can.
pub(super) fn is_invalid(layer: Layer<'_>, id: ResourceId, name: &Ident) -> Option<TokenStream> {
    let handle = layer.scope.ident(layer.safe[id].handle?);
    layer.safe[id].invalid.map(|invalid| match invalid {
        Invalid::Null => quote!(#name.is_null()),
        Invalid::Number(value) => {
            // As in C, -1 stands for the greatest number of an unsigned type.
            let value = proc_macro2::Literal::i64_suffixed(value);
            quote!(#name == typed::#handle::from_raw(#value as _))
        }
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
