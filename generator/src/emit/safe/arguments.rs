//! Writes what each argument adds to its method.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::closures;
use super::methods::Subject;
use crate::emit::source::{ident, number};
use crate::plan::safe::{Argument, Expression, Number, Operator, Threads};
use crate::plan::{ParamId, RustType};

/// The code and the docs for one input of the wrapper. Its statements come in the order of these fields.
#[derive(Default)]
pub(super) struct Passing {
    pub generic: Option<TokenStream>,
    /// What the method's caller gives.
    pub input: Option<TokenStream>,
    pub place: Place,
    /// Refuses what the caller gave.
    pub check: TokenStream,
    pub local: TokenStream,
    /// What the wrapper is given.
    pub argument: TokenStream,

    /// What the caller should know.
    pub note: Option<String>,
    /// When `check` refuses. It completes "… if".
    pub refused: Option<String>,
}

/// Where an input stands in the signature.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Key,
    Value,
    #[default]
    InOrder,
    Last,
}

fn hidden(argument: TokenStream) -> Passing {
    Passing {
        argument,
        ..Passing::default()
    }
}

pub(super) fn passing(subject: Subject<'_>, param: ParamId, argument: &Argument) -> Passing {
    let (layer, name) = (subject.layer, subject.variable(param));
    let spelt = |ty: &RustType| layer.scope.ty(ty);
    let given = |ty: TokenStream, argument| Passing {
        input: Some(quote!(#name: #ty)),
        ..hidden(argument)
    };
    match argument {
        Argument::Plain(ty) => given(spelt(ty), quote!(#name)),
        Argument::Bounded(ty, max) => {
            let (limit, refusal) = (number(*max), subject.refusal(param, "is out of range"));
            Passing {
                check: quote!(if !(0..=#limit).contains(&(#name as i128)) { #refusal; }),
                refused: Some(format!("`{name}` is not from 0 to {max}")),
                ..given(spelt(ty), quote!(#name))
            }
        }
        Argument::Receiver(up) => {
            let resource = subject.above(*up);
            hidden(quote!(#resource.handle()))
        }
        Argument::Resource(id) => {
            let (ty, access) = (
                layer.resource(*id),
                (layer.safe[*id].threads == Threads::Exclusive).then(|| quote!(mut)),
            );
            given(quote!(&#access #ty), quote!(#name.handle()))
        }
        Argument::Null { is_pointer: true } => hidden(quote!(std::ptr::null_mut())),
        Argument::Null { is_pointer: false } => hidden(quote!(None)),
        Argument::Number(value) => {
            let (_, ty) = subject
                .wrapper
                .inputs()
                .find(|(other, _)| *other == param)
                .expect("it is an input");
            hidden(constant(spelt(&ty), *value))
        }
        Argument::Remembered(index) => hidden(remembered(subject, *index)),
        Argument::Output { ty, optional } => {
            let ty = spelt(ty);
            let borrow = if *optional {
                quote!(Some(&mut #name))
            } else {
                quote!(&mut #name)
            };
            Passing {
                local: quote!(let mut #name = #ty::default();),
                ..hidden(borrow)
            }
        }
        Argument::Versioned {
            record,
            mutable,
            field,
        } => {
            let (ty, version) = (spelt(record), ident(field));
            let set = quote!(#name.#version = #ty::default().#version;);
            let (local, passing) = match mutable {
                true => (set, given(quote!(&mut #ty), quote!(#name))),
                false => (
                    quote!(let mut #name = *#name; #set),
                    given(quote!(&#ty), quote!(&#name)),
                ),
            };
            Passing {
                local,
                note: Some(format!("It sets `{name}.{field}` for each call.")),
                ..passing
            }
        }
        Argument::Array {
            element,
            mutable,
            is_pointer,
            length,
        } => {
            let (ty, access) = (spelt(element), mutable.then(|| quote!(mut)));
            let argument = match (is_pointer, mutable) {
                (true, true) => quote!(#name.as_mut_ptr().cast()),
                (true, false) => quote!(#name.as_ptr().cast()),
                (false, _) => quote!(bounds::or_spare(#name, &#access [#ty::default()])),
            };
            let (needed, refusal) = (
                evaluated(subject, length),
                subject.refusal(param, "is too short"),
            );
            let operands = operands(subject, length);
            Passing {
                check: quote!(if !bounds::holds(#name, #needed, &[#(#operands),*]) { #refusal; }),
                refused: Some(format!(
                    "`{name}` has fewer than `{}` elements, or that number or one in it is negative",
                    in_words(subject, length)
                )),
                ..given(quote!(&#access [#ty]), argument)
            }
        }
        Argument::Form { form, by_reference } => {
            let (ty, borrow) = (
                ident(&layer.safe[*form].name),
                by_reference.then(|| quote!(&)),
            );
            let tag = subject.method.arguments.iter().find_map(|(tag, argument)| {
                let tag = subject.variable(*tag);
                matches!(argument, Argument::TagOf(of) if *of == param)
                    .then(|| quote!(let #tag = #name.tag();))
            });
            let refusal = subject.refusal(param, "has an unknown tag");
            Passing {
                check: quote!(#tag let Some(#name) = #name.to_typed() else { #refusal };),
                refused: Some(format!("`{name}` is or holds an `Unknown`")),
                ..given(quote!(#ty), quote!(#borrow #name))
            }
        }
        Argument::TagOf(_) => hidden(quote!(#name)),
        Argument::Key { set, is_setter } => {
            let set = &layer.safe[*set];
            let by_pointer = (subject.method.arguments.iter()).any(|(_, it)| {
                matches!(
                    it,
                    Argument::AttributeValue {
                        by_pointer: true,
                        ..
                    }
                )
            });
            let raw = set
                .keys
                .first()
                .filter(|_| !by_pointer)
                .map(|key| spelt(&key.raw))
                .map(|raw| quote!(, Raw = #raw));
            let (module, bound) = (
                ident(&set.module),
                ident(if *is_setter { "Settable" } else { "Attribute" }),
            );
            Passing {
                generic: Some(quote!(K: #bound<#module::Keys #raw>)),
                input: Some(quote!(_key: K)),
                place: Place::Key,
                note: Some(format!("The keys are in [`{module}`](mod@{module}).")),
                ..hidden(quote!(K::ID))
            }
        }
        Argument::AttributeValue {
            is_setter: false, ..
        } => Passing {
            local: quote!(let mut #name = attribute::Slot::<K::Raw>::zeroed();),
            ..hidden(quote!(#name.address()))
        },
        Argument::AttributeValue {
            by_pointer: true, ..
        } => Passing {
            local: quote!(let mut #name = attribute::Slot::new(K::to_raw(#name));),
            place: Place::Value,
            ..given(quote!(K::Value), quote!(#name.address()))
        },
        Argument::AttributeValue { .. } => Passing {
            place: Place::Value,
            ..given(quote!(K::Value), quote!(K::to_raw(#name)))
        },
        Argument::AttributeSize => hidden(quote!(std::mem::size_of::<K::Raw>() as _)),
        Argument::Closure(closure) => closures::passing(subject, param, closure),
        Argument::UserData => {
            let (callback, _) = subject
                .method
                .closure()
                .expect("user data belongs to a closure");
            let callback = subject.variable(callback);
            hidden(quote!(#callback.data()))
        }
    }
}

pub(super) fn constant(ty: TokenStream, value: Number) -> TokenStream {
    match value {
        Number::Plain(value) => number(value),
        Number::Wrapped(value) => {
            let value = number(value);
            quote!(#ty::from_raw(#value))
        }
        Number::Bool(value) => quote!(#value),
    }
}

pub(super) fn constant_in_words(value: Number) -> String {
    match value {
        Number::Plain(value) | Number::Wrapped(value) => value.to_string(),
        Number::Bool(value) => format!("`{value}`"),
    }
}

/// The arguments in `expression`, each as an `i128`.
fn operands(subject: Subject<'_>, expression: &Expression) -> Vec<TokenStream> {
    match expression {
        Expression::Number(_) => Vec::new(),
        Expression::Param(_) | Expression::Remembered(_) => vec![evaluated(subject, expression)],
        Expression::Binary(left, _, right) => {
            [operands(subject, left), operands(subject, right)].concat()
        }
    }
}

fn remembered(subject: Subject<'_>, index: usize) -> TokenStream {
    let receiver = subject.receiver().expect("only a receiver remembers");
    let name = ident(&subject.layer.safe[receiver].remembered[index].name);
    quote!(self.#name)
}

/// As an `i128`, in which a number that is too large stays too large.
fn evaluated(subject: Subject<'_>, expression: &Expression) -> TokenStream {
    let widened = |value: TokenStream| quote!(#value as i128);
    match expression {
        Expression::Number(value) => number(*value),
        Expression::Param(param) => widened(subject.variable(*param).into_token_stream()),
        Expression::Remembered(index) => widened(remembered(subject, *index)),
        Expression::Binary(left, operator, right) => {
            let (left, right) = (evaluated(subject, left), evaluated(subject, right));
            let function = ident(match operator {
                Operator::Add => "saturating_add",
                Operator::Subtract => "saturating_sub",
                Operator::Multiply => "saturating_mul",
            });
            quote!(i128::#function(#left, #right))
        }
    }
}

fn in_words(subject: Subject<'_>, expression: &Expression) -> String {
    let side = |side: &Expression| match side {
        Expression::Binary(..) => format!("({})", in_words(subject, side)),
        _ => in_words(subject, side),
    };
    match expression {
        Expression::Number(value) => value.to_string(),
        Expression::Param(param) => subject.wrapper[*param].name.clone(),
        Expression::Remembered(index) => {
            remembered(subject, *index).to_string().replace(' ', "") + "()"
        }
        Expression::Binary(left, operator, right) => {
            let sign = match operator {
                Operator::Add => '+',
                Operator::Subtract => '-',
                Operator::Multiply => '*',
            };
            format!("{} {sign} {}", side(left), side(right))
        }
    }
}
