//! Writes what each shape adds to its wrapper. The body and the docs only put those pieces in order.

mod borrowed;
mod borrows;
pub(super) mod buffers;
mod output;
pub(super) mod value;

use proc_macro2::TokenStream;
use quote::quote;

use super::functions::Subject;
use crate::plan::{ParamId, Shape};

/// The code and the docs for one C parameter. Its statements come in the order of these fields.
pub(super) struct Piece {
    pub param: ParamId,
    pub fate: Fate,
    /// Works out a length, and may refuse it.
    pub length: TokenStream,
    /// Converts the caller's argument, once.
    pub conversion: TokenStream,
    /// Declares a variable afresh for each call.
    pub local: TokenStream,
    /// What C is given.
    pub argument: TokenStream,
    /// Fails if C wrote a failure.
    pub check: TokenStream,
    /// Cuts an output to the length that C wrote.
    pub trim: TokenStream,
    /// Whether the signature must bind it with `mut`.
    pub is_rebound: bool,
    /// Whether its output may be read only after a success.
    pub needs_success: bool,
    /// What its shape takes it to be, for where that is a guess. It completes "`x` is taken to be …".
    pub assumption: String,
    /// When the wrapper panics over it.
    pub panics: Option<String>,
}

/// What a C parameter is to the caller.
pub(super) enum Fate {
    Input,
    /// An output, with this value.
    Returned(TokenStream),
    /// The same, for a copy of what the library keeps.
    Copied(TokenStream),
    /// The rest of a sentence that starts with the parameter's name.
    Hidden(String),
}

impl Piece {
    fn new(param: ParamId, fate: Fate, argument: TokenStream) -> Self {
        Self {
            param,
            fate,
            length: TokenStream::new(),
            conversion: TokenStream::new(),
            local: TokenStream::new(),
            argument,
            check: TokenStream::new(),
            trim: TokenStream::new(),
            is_rebound: false,
            needs_success: false,
            assumption: String::new(),
            panics: None,
        }
    }

    fn assuming(self, assumption: impl Into<String>) -> Self {
        let assumption = assumption.into();
        Self { assumption, ..self }
    }

    /// A variable that starts as `initial`, and to which C gets a pointer.
    fn written(subject: Subject<'_>, param: ParamId, fate: Fate, initial: &TokenStream) -> Self {
        let name = subject.variable(param);
        Self {
            local: quote!(let mut #name = #initial;),
            ..Self::new(param, fate, quote!(call::pointer(&mut #name)))
        }
    }
}

/// One piece for each C parameter, in order.
pub(super) fn pieces(subject: Subject<'_>) -> Vec<Piece> {
    let pieces = subject.wrapper.shapes.iter().flat_map(|shape| match shape {
        Shape::Value { param, value } => vec![value::passed(subject, *param, value)],
        Shape::Fixed { param, number } => vec![value::fixed(*param, *number)],
        Shape::Null { param } => vec![value::null(*param)],
        Shape::Output {
            param,
            value,
            align,
        } => vec![output::value(subject, *param, value, *align)],
        Shape::Status { param, value } => vec![output::status(subject, *param, value)],
        Shape::Reference { param, to, access } => {
            vec![borrows::reference(subject, *param, to, *access)]
        }
        Shape::String { param, optional } => vec![borrows::string(subject, *param, *optional)],
        Shape::Slices(slices) => borrows::slices(subject, slices),
        Shape::BorrowedString { param, optional } => {
            vec![borrowed::string(subject, *param, *optional)]
        }
        Shape::BorrowedLists(lists) => borrowed::lists(subject, lists),
        Shape::Buffers(buffers) => buffers::pieces(subject, buffers),
    });
    let mut pieces: Vec<_> = pieces.collect();
    pieces.sort_by_key(|piece| piece.param);
    pieces
}

/// `` `a` ``, `` `a` and `b` ``, or `` `a`, `b` and `c` ``.
fn names(subject: Subject<'_>, params: impl IntoIterator<Item = ParamId>) -> String {
    let names: Vec<_> = (params.into_iter())
        .map(|param| format!("`{}`", subject.wrapper[param].name))
        .collect();
    match &names[..] {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => names.concat(),
    }
}

/// The fate of a count that the wrapper uses to return `lists`.
fn count_of(subject: Subject<'_>, lists: impl IntoIterator<Item = ParamId>) -> Fate {
    Fate::Hidden(format!(
        "is set so that all of {} is returned",
        names(subject, lists)
    ))
}
