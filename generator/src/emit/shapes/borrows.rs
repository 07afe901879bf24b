//! What the caller lends to C for the call: references, strings and slices.

use quote::quote;

use super::{Fate, Piece, names};
use crate::emit::functions::Subject;
use crate::emit::prose::code;
use crate::plan::{Access, Element, Misfit, ParamId, RustType, Slice, Slices};

pub(super) fn reference(
    subject: Subject<'_>,
    param: ParamId,
    to: &RustType,
    access: Access,
) -> Piece {
    let what = match to {
        RustType::Slice(_) | RustType::Array(..) => "an array",
        _ => "one value",
    };
    borrow(subject, param, access).assuming(during_the_call(what, access.optional))
}

fn during_the_call(what: &str, optional: bool) -> String {
    let or_null = if optional { ", or null" } else { "" };
    format!("{what}{or_null}, which C uses only during the call")
}

fn borrow(subject: Subject<'_>, param: ParamId, access: Access) -> Piece {
    let name = subject.variable(param);
    // A borrow that is passed more than once must not be used up.
    let is_reborrowed = access.mutable && subject.wrapper.passes_again(param);
    let borrow = match (is_reborrowed, access.optional) {
        (false, _) => quote!(#name),
        (true, false) => quote!(&mut *#name),
        (true, true) => quote!(#name.as_deref_mut()),
    };
    Piece {
        is_rebound: is_reborrowed && access.optional,
        ..Piece::new(param, Fate::Input, quote!(call::pointer(#borrow)))
    }
}

pub(super) fn string(subject: Subject<'_>, param: ParamId, optional: bool) -> Piece {
    let name = subject.variable(param);
    Piece::new(param, Fate::Input, quote!(call::pointer(#name)))
        .assuming(during_the_call("a string that ends in a NUL", optional))
}

pub(super) fn slices(subject: Subject<'_>, slices: &Slices) -> Vec<Piece> {
    let members = slices.members.iter().map(|slice| {
        let name = subject.variable(slice.param);
        let piece = match slice.element {
            Element::String => Piece {
                conversion: quote!(let #name = call::strings(#name);),
                ..Piece::new(
                    slice.param,
                    Fate::Input,
                    quote!(call::pointer(#name.as_slice())),
                )
            },
            Element::Typed(_) | Element::PlainData => borrow(subject, slice.param, slice.access),
        };
        let unit = if slice.element == Element::PlainData {
            "bytes"
        } else {
            "elements"
        };
        let what = format!(
            "an array of as many {unit} as {} says",
            code(&subject.wrapper[slices.length].c_name)
        );
        piece.assuming(during_the_call(&what, slice.access.optional))
    });
    members.chain([length(subject, slices)]).collect()
}

fn length(subject: Subject<'_>, slices: &Slices) -> Piece {
    let in_bytes = |slice: &Slice| slice.element == Element::PlainData;
    let lengths = slices
        .members
        .iter()
        .map(|slice| match subject.variable(slice.param) {
            name if in_bytes(slice) => quote!(Some(size_of_val(#name))),
            name if slice.access.optional => quote!(#name.as_ref().map(|slice| slice.len())),
            name => quote!(Some(#name.len())),
        });
    let members = names(subject, slices.members.iter().map(|slice| slice.param));
    let became = if slices.members.iter().any(in_bytes) {
        format!("is the size of {members} in bytes")
    } else if slices.members.len() > 1 {
        format!("is the length of {members}, which must be equal")
    } else {
        format!("is the length of {members}")
    };
    let (name, error) = (subject.variable(slices.length), subject.error());
    let length = match slices.misfit {
        Misfit::Refused => quote!(call::length::<_, #error>(&[#(#lengths),*])?),
        Misfit::Panics | Misfit::Impossible => quote!(call::expect_length(&[#(#lengths),*])),
    };
    let panics = match slices.members.len() {
        1 => format!("If {members} is longer than C can count."),
        _ => format!("If {members} differ in length, or are longer than C can count."),
    };
    Piece {
        length: quote!(let #name = #length;),
        panics: (slices.misfit == Misfit::Panics).then_some(panics),
        ..Piece::new(slices.length, Fate::Hidden(became), quote!(#name))
    }
}
