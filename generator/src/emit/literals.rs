//! Writes the value of a constant.

use proc_macro2::TokenStream;
use quote::quote;

use super::Scope;
use super::source::{ident, number};
use crate::plan::{Literal, Storage};

/// `ty` is the constant's own type.
pub(super) fn literal(scope: Scope<'_>, value: &Literal, ty: &TokenStream) -> TokenStream {
    let inner = |value| literal(scope, value, ty);
    match value {
        Literal::Integer(value) => number(*value),
        Literal::Cast(value) => cast(*value),
        Literal::Wide(value) => quote!(#value),
        Literal::Bool(value) => quote!(#value),
        Literal::F32(value) if value.is_finite() => float(value),
        Literal::F64(value) if value.is_finite() => float(value),
        Literal::F32(value) => beyond_numbers(&quote!(f32), f64::from(*value)),
        Literal::F64(value) => beyond_numbers(&quote!(f64), *value),
        Literal::Text(bytes) => text(bytes),
        Literal::TextPointer(bytes) => {
            let text = text(bytes);
            quote!(#text.as_ptr() as _)
        }
        Literal::None => quote!(None),
        Literal::Array(elements) => match &elements[..] {
            [first, _, ..] if elements.iter().all(|each| each == first) => {
                let (element, length) = (inner(first), number(elements.len() as u64));
                quote!([#element; #length])
            }
            _ => {
                let elements = elements.iter().map(inner);
                quote!([#(#elements),*])
            }
        },
        Literal::Reference(value) => {
            let value = inner(value);
            quote!(&#value)
        }
        Literal::Record { fields, .. } if fields.is_empty() => {
            quote!(unsafe { std::mem::zeroed() })
        }
        Literal::Record { ty, union, fields } => {
            let steps = fields.iter().map(|(name, storage, value)| {
                let (name, value) = (ident(name), inner(value));
                match storage {
                    Storage::Plain => quote!(__record.#name = #value;),
                    Storage::Unaligned => quote!(__record.#name = crate::Unaligned(#value);),
                    Storage::Bits(bit_field) => match (ident(&bit_field.setter), union) {
                        (setter, false) => quote!(__record.#setter(#value);),
                        (setter, true) => quote!(unsafe { __record.#setter(#value) };),
                    },
                }
            });
            let ty = scope.ty(ty);
            quote!({ let mut __record: #ty = unsafe { std::mem::zeroed() }; #(#steps)* __record })
        }
        Literal::Aligned(wrapper, value) => {
            let (wrapper, value) = (scope.ty(wrapper), inner(value));
            quote!(#wrapper(#value))
        }
        Literal::Wrapped(value) => {
            let value = inner(value);
            quote!(#ty::from_raw(#value))
        }
        Literal::Twin(name) => {
            let name = ident(name);
            quote!(unsafe { call::twin(sys::#name) })
        }
    }
}

/// `Debug` gives the shortest digits that mean this number, with an exponent where that helps.
fn float(value: &impl std::fmt::Debug) -> TokenStream {
    format!("{value:?}").parse().unwrap_or_default()
}

fn beyond_numbers(ty: &TokenStream, value: f64) -> TokenStream {
    let sign = value.is_sign_negative().then(|| quote!(-));
    match value.is_nan() {
        true => quote!(#sign #ty::NAN),
        false => quote!(#sign #ty::INFINITY),
    }
}

fn text(bytes: &[u8]) -> TokenStream {
    let text = std::ffi::CString::new(bytes).unwrap_or_default();
    let text = proc_macro2::Literal::c_string(&text);
    quote!(#text)
}

pub(super) fn cast(value: i128) -> TokenStream {
    let signed = value as i64;
    u64::try_from(value).map_or_else(|_| quote!(#signed as _), |value| quote!(#value as _))
}
