//! Writes the body of a typed function: prepare the arguments, call, and give the outputs back.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::functions::Subject;
use super::shapes::{Fate, Piece, buffers, value};
use super::source::ident;
use crate::plan::{
    Api, Conversion, Failure, Free, Function, Output, Returned, Size, Source, Value,
};

pub(super) fn write(subject: Subject<'_>, pieces: &[Piece]) -> TokenStream {
    let body = Body { subject, pieces };
    let (lengths, conversions) = (
        body.all(|piece| &piece.length),
        body.all(|piece| &piece.conversion),
    );
    let rest = body.after_preparing();
    quote!(#lengths #conversions #rest)
}

/// Calls a C function, into the variable `returned`. If `gives_status`, that holds its code alone.
pub(super) fn call(
    api: &Api,
    gives_status: bool,
    function: &Function,
    error: Option<&Ident>,
    arguments: &[TokenStream],
) -> TokenStream {
    let symbol = ident(&function.sys_name);
    let ty = error.map(|error| quote!(: Result<_, #error>));
    let code = (gives_status && api.returns_holder()).then(|| quote!(.map(super::status::code_of)));
    quote!(let returned #ty = unsafe { call::invoke(&sys::#symbol, (#(#arguments,)*)) } #code;)
}

#[derive(Clone, Copy)]
struct Body<'a> {
    subject: Subject<'a>,
    pieces: &'a [Piece],
}

impl Body<'_> {
    /// One kind of statement, from every parameter in order.
    fn all(self, statement: fn(&Piece) -> &TokenStream) -> TokenStream {
        self.pieces.iter().map(statement).cloned().collect()
    }

    fn after_preparing(self) -> TokenStream {
        let Subject {
            api,
            function,
            wrapper,
            ..
        } = self.subject;
        let arguments: Vec<_> = self
            .pieces
            .iter()
            .map(|piece| piece.argument.clone())
            .collect();
        if wrapper.returned == Returned::Status
            && wrapper.outputs.is_empty()
            && !api.returns_holder()
        {
            let symbol = ident(&function.sys_name);
            return quote!(unsafe { call::run(&sys::#symbol, (#(#arguments,)*)) });
        }
        let attempt = |error: Option<Ident>| {
            let (locals, call) = (
                self.all(|piece| &piece.local),
                call(
                    api,
                    wrapper.error().is_some() && wrapper.returned.is_status(),
                    function,
                    error.as_ref(),
                    &arguments,
                ),
            );
            quote!(#locals #call)
        };
        let buffers = wrapper.buffers();
        let room = buffers.map(|buffers| buffers::room(self.subject, buffers, self.pieces));
        let rest = match (buffers, self.in_one_step()) {
            (Some(buffers), _) if matches!(buffers.size, Size::Grown(_)) => {
                let gives_more = matches!(
                    wrapper.returned,
                    Returned::Count | Returned::SuccessCode | Returned::Zero
                );
                let (unwrapped, success) = (gives_more.then(|| self.unwrapped()), self.success());
                let finish = quote!(#unwrapped return Ok(#success););
                buffers::until_it_fits(
                    self.subject,
                    buffers,
                    &attempt(Some(self.subject.error())),
                    &finish,
                )
            }
            // The result goes straight into the function's own, so Rust infers the error type.
            (_, Some(result)) => TokenStream::from_iter([attempt(None), result]),
            (_, None) => {
                TokenStream::from_iter([attempt(Some(self.subject.error())), self.in_steps()])
            }
        };
        quote!(#room #rest)
    }

    /// The function's result as one expression of the variable `returned`, where there is one.
    fn in_one_step(self) -> Option<TokenStream> {
        let wrapper = self.subject.wrapper;
        // Reading a local is harmless after a failure, so the commonest case needs no branch here.
        let needs_success = self.pieces.iter().any(|piece| piece.needs_success);
        Some(match &wrapper.returned {
            _ if matches!(wrapper.failure, Failure::System(_)) => return None,
            Returned::Zero if wrapper.outputs.is_empty() => quote!(call::zero(returned)),
            Returned::Status if !needs_success => {
                let success = self.success();
                quote!(call::check(returned, #success))
            }
            Returned::Ready => quote!(call::ready(returned)),
            _ if wrapper.outputs.len() != 1 || !self.all(|piece| &piece.check).is_empty() => {
                return None;
            }
            Returned::Count => quote!(call::count(returned)),
            Returned::SuccessCode => quote!(call::status(returned)),
            Returned::Value(Value {
                conversion: Conversion::None,
                ..
            }) if self.cannot_fail() => quote!(call::linked(returned)),
            _ => return None,
        })
    }

    fn cannot_fail(self) -> bool {
        matches!(self.subject.wrapper.failure, Failure::Never)
    }

    /// Takes the C return value out of its `Result`.
    fn unwrapped(self) -> TokenStream {
        let returned = &self.subject.wrapper.returned;
        let has_no_status = matches!(self.subject.wrapper.failure, Failure::System(_));
        let value = match returned {
            Returned::Zero if has_no_status => quote!(crate::support::failure::zero(returned)?),
            Returned::Count if has_no_status => quote!(crate::support::failure::count(returned)?),
            _ if has_no_status => quote!(crate::support::failure::not_null(returned)?),
            Returned::Zero => quote!(call::zero(returned)?),
            Returned::Status | Returned::Ready | Returned::SuccessCode => {
                quote!(call::status(returned)?)
            }
            Returned::Count => quote!(call::count(returned)?),
            _ if self.cannot_fail() => quote!(call::linked(returned)),
            _ => quote!(returned?),
        };
        match returned {
            Returned::Status | Returned::Zero | Returned::Ready | Returned::Nothing => {
                quote!(#value;)
            }
            _ => quote!(let returned = #value;),
        }
    }

    fn in_steps(self) -> TokenStream {
        let (unwrapped, success) = (self.unwrapped(), self.success());
        let (checks, trims) = (
            self.all(|piece| &piece.check),
            self.all(|piece| &piece.trim),
        );
        let result = match (self.cannot_fail(), self.subject.wrapper.outputs.is_empty()) {
            (true, true) => None,
            (true, false) => Some(success),
            (false, _) => Some(quote!(Ok(#success))),
        };
        quote!(#unwrapped #checks #trims #result)
    }

    /// The value that a successful call gives.
    fn success(self) -> TokenStream {
        let wrapper = self.subject.wrapper;
        let mut values: Vec<_> = wrapper
            .outputs
            .iter()
            .map(|output| self.output(output))
            .collect();
        match &wrapper.output_struct {
            Some(name) => {
                let name = ident(name);
                let fields = wrapper.outputs.iter().zip(values).map(|(output, value)| {
                    let field = ident(&output.name);
                    if field == value.to_string() {
                        value
                    } else {
                        quote!(#field: #value)
                    }
                });
                quote!(#name { #(#fields),* })
            }
            None if values.len() == 1 => values.remove(0),
            None => quote!((#(#values),*)),
        }
    }

    /// A closure that frees a `*mut c_void`.
    fn freeing(self, free: Free) -> TokenStream {
        match free {
            Free::System => quote!(|memory| call::free(memory)),
            Free::Library(function) => {
                let symbol = ident(&self.subject.api[function].sys_name);
                quote!(|memory| if let Ok(free) = sys::#symbol.get() { free(call::Pointer::from_address(memory)); })
            }
        }
    }

    fn output(self, output: &Output) -> TokenStream {
        let (scope, name) = (self.subject.scope, ident(&output.name));
        if let Source::Param(param) = output.source
            && let Fate::Returned(value) | Fate::Copied(value) = &self.pieces[param.0].fate
        {
            return value.clone();
        }
        match &self.subject.wrapper.returned {
            Returned::Value(value) => value::from_c(scope, &name, value),
            Returned::Optional(value) => {
                let handle = value::from_c(scope, &name, value);
                quote!((!#name.is_null()).then_some(#handle))
            }
            Returned::String { optional, free } => {
                let copy = match free.map(|free| self.freeing(free)) {
                    Some(free) => quote!(call::take_string(#name, #free)),
                    None => quote!(call::copy_string(#name)),
                };
                let or_empty = (!optional).then(|| quote!(.unwrap_or_default()));
                quote!(unsafe { #copy } #or_empty)
            }
            Returned::Copy(ty) => {
                let ty = scope.ty(ty);
                quote!(unsafe { #name.cast::<#ty>().as_ref() }.copied())
            }
            _ => quote!(#name),
        }
    }
}
