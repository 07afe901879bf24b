//! Writes the body of a typed function: prepare the arguments, call, and give the outputs back.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::source::{ident, number};
use crate::shape::names::identifier;
use crate::shape::plan::{
    ApiPlan, Conversion, FunctionPlan, Output, ParamPlan, Returned, Role, RustType, Size, Start,
    Value,
};

/// The first guess at a buffer's size, where the library cannot be asked.
const FIRST_TEXT: u32 = 256;
const FIRST_LIST: u32 = 64;

pub(super) struct Body<'a> {
    pub plan: &'a FunctionPlan,
    pub api: &'a ApiPlan,
    pub linked: bool,
}

impl Body<'_> {
    pub fn tokens(&self) -> TokenStream {
        let params = &self.plan.params;
        let lengths = (0..params.len())
            .filter(|index| params[*index].role == Role::Length)
            .map(|index| self.length(index));
        let strings = params
            .iter()
            .filter(|param| matches!(param.role, Role::Strings { .. }))
            .map(|param| {
                let name = ident(&param.name);
                quote!(let #name = call::strings(#name);)
            });
        let buffer = params.iter().find_map(|param| match &param.role {
            Role::Buffer { size, text } => Some((param, size, *text)),
            _ => None,
        });
        let repeats = matches!(buffer, Some((_, Size::Grown { .. }, _)));
        let locals = params.iter().filter_map(|param| self.local(param));
        let arguments: Vec<_> = params
            .iter()
            .map(|param| argument(param, repeats))
            .collect();
        if self.plan.returned == Returned::Status && self.plan.outputs.is_empty() {
            let symbol = ident(&identifier(&self.plan.c(&self.api.model).name));
            return quote!(#(#lengths)* #(#strings)* unsafe { call::run(&sys::#symbol, (#(#arguments,)*)) });
        }
        // Where the result goes straight into the function's own, Rust infers the error type.
        let error = (repeats || self.in_one_step().is_none()).then(|| self.error());
        let call = call(
            &self.plan.c(&self.api.model).name,
            error.as_ref(),
            arguments,
        );
        let attempt = quote!(#(#locals)* #call);
        let rest = match buffer {
            Some((first, Size::Grown { filled, start, .. }, text)) => {
                let guess = number(if text { FIRST_TEXT } else { FIRST_LIST });
                let room = match start {
                    Start::Guess => quote!(call::Room::new(#guess)),
                    Start::Ask => quote!(call::Room::new(0)),
                    Start::AskExactly => quote!(call::Room::exact()),
                };
                self.growing(attempt, first, *filled, room)
            }
            _ => {
                let (room, finish) = (
                    buffer.map(|(_, size, _)| self.sized_room(size)),
                    self.in_one_step().unwrap_or_else(|| self.finish_in_steps()),
                );
                quote!(#room #attempt #finish)
            }
        };
        quote!(#(#lengths)* #(#strings)* #rest)
    }

    fn error(&self) -> Ident {
        ident(
            self.plan
                .error
                .as_ref()
                .map_or("LoadError", |error| &error.name),
        )
    }

    /// The count that several slices share.
    fn length(&self, index: usize) -> TokenStream {
        let lengths = self.plan.params.iter().filter_map(|param| {
            let name = ident(&param.name);
            match param.role {
                Role::Slice {
                    count, bytes: true, ..
                } if count == index => Some(quote!(Some(size_of_val(#name)))),
                Role::Slice {
                    count,
                    optional: true,
                    ..
                } if count == index => Some(quote!(#name.as_ref().map(|slice| slice.len()))),
                Role::Slice { count, .. } | Role::Strings { count } if count == index => {
                    Some(quote!(Some(#name.len())))
                }
                _ => None,
            }
        });
        let (name, error) = (ident(&self.plan.params[index].name), self.error());
        quote!(let #name = call::length::<_, #error>(&[#(#lengths),*])?;)
    }

    /// The variable that the library writes to, or reads a capacity from.
    fn local(&self, param: &ParamPlan) -> Option<TokenStream> {
        let (name, ty, error) = (ident(&param.name), &param.value.ty, self.error());
        let value = match (&param.role, &param.value.conversion) {
            (Role::Output, Conversion::Bool(raw) | Conversion::Resized(raw)) => default(raw),
            (Role::Output | Role::Filled | Role::Status, _) => default(ty),
            (Role::BorrowedString, _) => quote!(std::ptr::null::<c_char>()),
            (Role::BorrowedList { .. }, _) => quote!(std::ptr::null::<#ty>()),
            (Role::Buffer { .. }, _) => quote!(room.buffer::<#ty, #error>()?),
            (
                Role::Capacity {
                    by_pointer: true, ..
                },
                _,
            ) => quote!(room.capacity::<#ty, #error>()?),
            (Role::Capacity { .. }, _) => {
                return Some(quote!(let #name = room.capacity::<#ty, #error>()?;));
            }
            _ => return None,
        };
        Some(quote!(let mut #name = #value;))
    }

    /// The room for a buffer whose size is known before the call.
    fn sized_room(&self, size: &Size) -> TokenStream {
        match size {
            Size::Companion {
                function,
                arguments,
                ..
            } => {
                let companion = &self.api.model.functions[*function];
                let mut inputs = arguments
                    .iter()
                    .map(|index| argument(&self.plan.params[*index], true));
                let own = &self.plan.c(&self.api.model).params;
                let is_input =
                    |ty: &crate::model::Type| arguments.iter().any(|index| own[*index].ty == *ty);
                let arguments = companion.params.iter().filter_map(|param| {
                    if is_input(&param.ty) {
                        inputs.next()
                    } else {
                        Some(quote!(&raw mut filled))
                    }
                });
                let its_error = self
                    .api
                    .functions
                    .iter()
                    .find(|plan| plan.index == *function)
                    .and_then(|plan| plan.error.as_ref());
                let error = self.error();
                let call = call(
                    &companion.name,
                    Some(&its_error.map_or_else(|| error.clone(), |its| ident(&its.name))),
                    arguments.collect(),
                );
                quote! {
                    let mut filled = 0;
                    #call
                    call::companion::<_, #error>(returned)?;
                    let room = call::Room::new(filled);
                }
            }
            Size::Fixed { length, .. } => quote!(let room = call::Room::new(#length);),
            Size::Grown { .. } => TokenStream::new(),
        }
    }

    /// Repeats `attempt` with more room until the result fits.
    fn growing(
        &self,
        attempt: TokenStream,
        first: &ParamPlan,
        filled: Option<usize>,
        room: TokenStream,
    ) -> TokenStream {
        let first = ident(&first.name);
        let filled = match filled.map(|index| ident(&self.plan.params[index].name)) {
            Some(count) => quote!(call::Integer::elements(#count)),
            None => quote!(call::text_length(&#first)),
        };
        let lists = self
            .plan
            .params
            .iter()
            .filter(|param| matches!(param.role, Role::Buffer { text: false, .. }))
            .map(|param| ident(&param.name));
        let success = self.success();
        let count = matches!(self.plan.returned, Returned::Count | Returned::SuccessCode)
            .then(|| self.unwrapped());
        quote! {
            let mut room = #room;
            loop {
                #attempt
                let filled = #filled;
                if room.sufficed(call::check(returned, ()), filled)? {
                    #(#lists.truncate(filled);)*
                    #count
                    return Ok(#success);
                }
            }
        }
    }

    /// The function's result as one expression of the variable `returned`, where there is one.
    fn in_one_step(&self) -> Option<TokenStream> {
        let plan = self.plan;
        // Reading a local is harmless after a failure, so the commonest case needs no branch here.
        let reads_locals_only = plan
            .params
            .iter()
            .all(|param| param.output_type().is_none() || param.role == Role::Output);
        Some(match &plan.returned {
            Returned::Status if reads_locals_only => {
                let success = self.success();
                quote!(call::check(returned, #success))
            }
            Returned::Ready => quote!(call::ready(returned)),
            _ if plan.outputs.len() != 1
                || plan.params.iter().any(|param| param.role == Role::Status) =>
            {
                return None;
            }
            Returned::Count => quote!(call::count(returned)),
            Returned::SuccessCode => quote!(call::status(returned)),
            Returned::Value(Value {
                conversion: Conversion::None,
                ..
            }) if self.is_plain() => quote!(call::linked(returned)),
            _ => return None,
        })
    }

    /// Cuts each list of a size known beforehand to the length that the library wrote back.
    fn truncations(&self) -> impl Iterator<Item = TokenStream> {
        let params = &self.plan.params;
        params.iter().filter_map(|param| match param.role {
            Role::Buffer {
                size:
                    Size::Companion {
                        capacity: Some(count),
                        ..
                    },
                text: false,
            } if matches!(
                params[count].role,
                Role::Capacity {
                    by_pointer: true,
                    ..
                }
            ) =>
            {
                let (list, count) = (ident(&param.name), ident(&params[count].name));
                Some(quote!(#list.truncate(call::Integer::elements(#count));))
            }
            _ => None,
        })
    }

    /// Whether nothing can go wrong, so that there is no `Result`.
    fn is_plain(&self) -> bool {
        self.linked && self.plan.error.is_none()
    }

    /// Takes the C return value out of its `Result`, where it is an output.
    fn unwrapped(&self) -> Option<TokenStream> {
        let (plan, is_plain) = (self.plan, self.is_plain());
        let unwrapped = match plan.returned {
            Returned::Status | Returned::Ready => return Some(quote!(call::status(returned)?;)),
            Returned::Count => Some(quote!(call::count(returned)?)),
            Returned::SuccessCode => Some(quote!(call::status(returned)?)),
            _ if is_plain => Some(quote!(call::linked(returned))),
            _ => Some(quote!(returned?)),
        };
        unwrapped.map(|value| {
            if plan.returned == Returned::Nothing {
                quote!(#value;)
            } else {
                quote!(let returned = #value;)
            }
        })
    }

    fn finish_in_steps(&self) -> TokenStream {
        let (plan, is_plain, unwrapped) = (self.plan, self.is_plain(), self.unwrapped());
        let status = plan
            .params
            .iter()
            .find(|param| param.role == Role::Status)
            .map(|param| {
                let (status, error) = (to_c(&ident(&param.name), &param.value), self.error());
                quote!(call::status::<#error>(Ok(#status))?;)
            });
        let success = self.success();
        let result = match (is_plain, plan.outputs.is_empty()) {
            (true, true) => None,
            (true, false) => Some(success),
            (false, _) => Some(quote!(Ok(#success))),
        };
        let truncations = self.truncations();
        quote!(#unwrapped #status #(#truncations)* #result)
    }

    /// The value that a successful call gives.
    fn success(&self) -> TokenStream {
        let outputs = &self.plan.outputs;
        let mut values: Vec<_> = outputs.iter().map(|output| self.output(output)).collect();
        match &self.plan.output_struct {
            Some(name) => {
                let name = ident(name);
                let fields = outputs.iter().zip(values).map(|(output, value)| {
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

    fn output(&self, output: &Output) -> TokenStream {
        let name = ident(&output.name);
        let Some(param) = output.param.map(|index| &self.plan.params[index]) else {
            return match &self.plan.returned {
                Returned::Value(value) => from_c(&name, value),
                Returned::String { optional: true } => quote!(unsafe { call::copy_string(#name) }),
                Returned::String { .. } => {
                    quote!(unsafe { call::copy_string(#name) }.unwrap_or_default())
                }
                Returned::Copy(ty) => quote!(unsafe { #name.cast::<#ty>().as_ref() }.copied()),
                _ => quote!(#name),
            };
        };
        match (&param.role, &param.value.conversion) {
            (Role::Output, Conversion::Bool(_) | Conversion::Resized(_)) => {
                from_c(&name, &param.value)
            }
            (Role::BorrowedString, _) => {
                quote!(unsafe { call::copy_string(#name) }.unwrap_or_default())
            }
            (Role::BorrowedList { count }, _) => {
                let count = ident(&self.plan.params[*count].name);
                quote!(unsafe { call::copy_list(#name, #count) })
            }
            (Role::Buffer { text: true, .. }, _) => quote!(call::into_text(&#name)),
            _ => quote!(#name),
        }
    }
}

/// Calls a C function, into the variable `returned`.
fn call(c_name: &str, error: Option<&Ident>, arguments: Vec<TokenStream>) -> TokenStream {
    let (symbol, ty) = (
        ident(&identifier(c_name)),
        error.map(|error| quote!(: Result<_, #error>)),
    );
    quote!(let returned #ty = unsafe { call::invoke(&sys::#symbol, (#(#arguments,)*)) };)
}

/// What C is given for a parameter. A call that `repeats` must not use up a mutable borrow.
fn argument(param: &ParamPlan, repeats: bool) -> TokenStream {
    let name = ident(&param.name);
    match param.role {
        Role::Value => to_c(&name, &param.value),
        Role::Fixed(_) if matches!(param.value.ty, RustType::Pointer { .. }) => {
            quote!(Default::default())
        }
        Role::Fixed(value) => number(value),
        Role::Length
        | Role::Capacity {
            by_pointer: false, ..
        } => quote!(#name),
        Role::Reference {
            mutable: true,
            optional,
        }
        | Role::Slice {
            mutable: true,
            optional,
            ..
        } if repeats => {
            if optional {
                quote!(call::pointer(#name.as_deref_mut()))
            } else {
                quote!(call::pointer(&mut *#name))
            }
        }
        Role::Reference { .. } | Role::Slice { .. } | Role::String { .. } => {
            quote!(call::pointer(#name))
        }
        Role::Strings { .. } => quote!(call::pointer(#name.as_slice())),
        Role::Buffer {
            size: Size::Grown { .. },
            ..
        } => quote!(call::pointer(#name.as_mut_slice())),
        // Even an empty result needs somewhere to go.
        Role::Buffer { .. } => quote!(#name.as_mut_ptr().cast()),
        _ => quote!(call::pointer(&mut #name)),
    }
}

fn to_c(name: &Ident, value: &Value) -> TokenStream {
    match value.conversion {
        Conversion::None => quote!(#name),
        Conversion::Newtype => quote!(#name.as_raw()),
        Conversion::ConstHandle => quote!(#name.as_raw().cast_const()),
        Conversion::Resized(_) => quote!(#name.as_raw() as _),
        Conversion::Bool(_) => quote!(#name.into()),
        Conversion::Address { mutable: true } => quote!(#name.as_mut_ptr()),
        Conversion::Address { mutable: false } => quote!(#name.as_ptr()),
        Conversion::Cast => quote!(#name.cast()),
        Conversion::Twin => quote!(call::twin(#name)),
    }
}

fn from_c(name: &Ident, value: &Value) -> TokenStream {
    let ty = &value.ty;
    match value.conversion {
        Conversion::None => quote!(#name),
        Conversion::Newtype => quote!(#ty::from_raw(#name)),
        Conversion::ConstHandle => quote!(#ty::from_raw(#name.cast_mut())),
        Conversion::Resized(_) => quote!(#ty::from_raw(#name as _)),
        Conversion::Bool(_) => quote!(#name != 0),
        Conversion::Address { .. } => quote!(#ty::from_ptr(#name)),
        Conversion::Cast => quote!(#name.cast()),
        Conversion::Twin => quote!(unsafe { call::twin(#name) }),
    }
}

fn default(ty: &RustType) -> TokenStream {
    match ty {
        RustType::Name(_) => quote!(#ty::default()),
        RustType::Array(element, length) => {
            let (element, length) = (default(element), number(*length));
            quote!([#element; #length])
        }
        _ => quote!(<#ty>::default()),
    }
}
