//! What the caller lends to C for the call: references, strings and slices.

use quote::quote;

use super::{Fate, Piece, names};
use crate::emit::functions::Subject;
use crate::plan::{Access, Element, ParamId, Slice, Slices};

pub(super) fn reference(subject: Subject<'_>, param: ParamId, access: Access) -> Piece {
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

pub(super) fn string(subject: Subject<'_>, param: ParamId) -> Piece {
    let name = subject.variable(param);
    Piece::new(param, Fate::Input, quote!(call::pointer(#name)))
}

pub(super) fn slices(subject: Subject<'_>, slices: &Slices) -> Vec<Piece> {
    let members = slices.members.iter().map(|slice| {
        let name = subject.variable(slice.param);
        match slice.element {
            Element::String => Piece {
                conversion: quote!(let #name = call::strings(#name);),
                ..Piece::new(
                    slice.param,
                    Fate::Input,
                    quote!(call::pointer(#name.as_slice())),
                )
            },
            Element::Typed(_) | Element::PlainData => reference(subject, slice.param, slice.access),
        }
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
    Piece {
        length: quote!(let #name = call::length::<_, #error>(&[#(#lengths),*])?;),
        ..Piece::new(slices.length, Fate::Hidden(became), quote!(#name))
    }
}
