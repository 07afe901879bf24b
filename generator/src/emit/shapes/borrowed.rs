//! Strings and arrays that the library keeps, and the wrapper copies.

use proc_macro2::TokenStream;
use quote::quote;

use super::value::default;
use super::{Fate, Piece, count_of};
use crate::emit::functions::Subject;
use crate::plan::{BorrowedLists, ParamId};

pub(super) fn string(subject: Subject<'_>, param: ParamId, optional: bool) -> Piece {
    let name = subject.variable(param);
    let or_empty = (!optional).then(|| quote!(.unwrap_or_default()));
    let copy = quote!(unsafe { call::copy_string(#name) } #or_empty);
    copied(subject, param, &quote!(c_char), copy)
        .assuming("the place for one string that ends in a NUL, and that C keeps")
}

pub(super) fn lists(subject: Subject<'_>, lists: &BorrowedLists) -> Vec<Piece> {
    let BorrowedLists { members, length } = lists;
    let count = subject.variable(length.param);
    let pieces = members.iter().map(|(param, element)| {
        let name = subject.variable(*param);
        let copy = quote!(unsafe { call::copy_list(#name, #count) });
        copied(subject, *param, &subject.scope.ty(element), copy).assuming(format!(
            "the place for one array that C keeps, of as many elements as `{count}` says"
        ))
    });
    let fate = count_of(subject, members.iter().map(|(param, _)| *param));
    let length = Piece::written(
        subject,
        length.param,
        fate,
        &default(subject.scope, &length.ty),
    );
    pieces.chain([length]).collect()
}

fn copied(subject: Subject<'_>, param: ParamId, element: &TokenStream, copy: TokenStream) -> Piece {
    Piece {
        needs_success: true,
        ..Piece::written(
            subject,
            param,
            Fate::Copied(copy),
            &quote!(std::ptr::null::<#element>()),
        )
    }
}
