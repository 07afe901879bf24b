//! One value that C writes: an output, or the status.

use quote::quote;

use super::value::{default, from_c, to_c};
use super::{Fate, Piece};
use crate::emit::functions::Subject;
use crate::emit::source::number;
use crate::plan::{Conversion, ParamId, Value};

const ONLY_WRITTEN: &str = "one value, which C only writes, and only during the call";

pub(super) fn value(
    subject: Subject<'_>,
    param: ParamId,
    value: &Value,
    align: Option<u64>,
) -> Piece {
    let (scope, name) = (subject.scope, subject.variable(param));
    let (initial, output) = match value.conversion {
        // These have another layout than C's, so C writes to an integer.
        Conversion::Bool(raw) | Conversion::Resized(raw) => {
            (default(scope, &raw.into()), from_c(scope, &name, value))
        }
        _ => (default(scope, &value.ty), quote!(#name)),
    };
    let Some(align) = align.map(number) else {
        return Piece::written(subject, param, Fate::Returned(output), &initial)
            .assuming(ONLY_WRITTEN);
    };
    let aligned = quote!({ #[repr(C, align(#align))] struct Aligned<T>(T); Aligned(#initial) });
    let output = match value.conversion {
        Conversion::Bool(_) | Conversion::Resized(_) => quote!({ let #name = #name.0; #output }),
        _ => quote!(#name.0),
    };
    Piece::written(subject, param, Fate::Returned(output), &aligned).assuming(ONLY_WRITTEN)
}

pub(super) fn status(subject: Subject<'_>, param: ParamId, value: &Value) -> Piece {
    let (status, error) = (to_c(&subject.variable(param), value), subject.error());
    let fate = Fate::Hidden("becomes the error".to_owned());
    Piece {
        check: quote!(call::status::<#error>(Ok(#status))?;),
        ..Piece::written(subject, param, fate, &default(subject.scope, &value.ty))
    }
    .assuming(ONLY_WRITTEN)
}
