//! Values that are passed as they are, and how a value crosses to C and back.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Fate, Piece};
use crate::emit::Scope;
use crate::emit::functions::Subject;
use crate::emit::source::number;
use crate::plan::{Conversion, ParamId, RustType, Value};

pub(super) fn passed(subject: Subject<'_>, param: ParamId, value: &Value) -> Piece {
    Piece::new(param, Fate::Input, to_c(&subject.variable(param), value))
}

pub(super) fn fixed(param: ParamId, value: i64) -> Piece {
    Piece::new(
        param,
        Fate::Hidden(format!("is always {value}")),
        number(value),
    )
}

pub(super) fn null(param: ParamId) -> Piece {
    Piece {
        argument: quote!(Default::default()),
        ..fixed(param, 0)
    }
}

pub(super) fn to_c(name: &Ident, value: &Value) -> TokenStream {
    match value.conversion {
        Conversion::None => quote!(#name),
        Conversion::Newtype => quote!(#name.as_raw()),
        Conversion::ConstHandle => quote!(#name.as_raw().cast_const()),
        Conversion::Resized(_) => quote!(#name.as_raw() as _),
        Conversion::Bool(_) => quote!(#name.into()),
        Conversion::Address { mutable: true } => quote!(#name.as_mut_ptr()),
        Conversion::Address { mutable: false } => quote!(#name.as_ptr()),
        Conversion::TypedAddress { mutable: true } => quote!(#name.as_mut_ptr().cast()),
        Conversion::TypedAddress { mutable: false } => quote!(#name.as_ptr().cast()),
        Conversion::Cast => quote!(#name.cast()),
        Conversion::Twin => quote!(call::twin(#name)),
    }
}

pub(in crate::emit) fn from_c(scope: Scope<'_>, name: &Ident, value: &Value) -> TokenStream {
    let ty = scope.ty(&value.ty);
    match value.conversion {
        Conversion::None => quote!(#name),
        Conversion::Newtype => quote!(#ty::from_raw(#name)),
        Conversion::ConstHandle => quote!(#ty::from_raw(#name.cast_mut())),
        Conversion::Resized(_) => quote!(#ty::from_raw(#name as _)),
        Conversion::Bool(_) => quote!(#name != 0),
        Conversion::Address { .. } => quote!(#ty::from_ptr(#name)),
        Conversion::TypedAddress { .. } => quote!(<#ty>::from_ptr(#name.cast())),
        Conversion::Cast => quote!(#name.cast()),
        Conversion::Twin => quote!(unsafe { call::twin(#name) }),
    }
}

/// The value with which a variable of this type starts.
pub(in crate::emit) fn default(scope: Scope<'_>, ty: &RustType) -> TokenStream {
    let spelt = scope.ty(ty);
    match ty {
        RustType::Primitive(_) | RustType::Defined(_) => quote!(#spelt::default()),
        RustType::Array(element, length) => {
            let (element, length) = (default(scope, element), number(*length));
            quote!([#element; #length])
        }
        _ => quote!(<#spelt>::default()),
    }
}
