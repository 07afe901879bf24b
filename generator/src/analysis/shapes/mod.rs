//! Gives each parameter of a function its shape.
//!
//! Each shape has a file here, with the rules that propose it and its [`Draft`]: the doubts that
//! take it back, its check against the C types, and its hazards. The three tables below are all
//! that knows of the files.

mod borrowed_list;
mod buffer;
mod convention;
mod counts;
mod fixed;
mod output;
mod pointer;
mod reference;
mod signature;
mod site;
mod slice;
mod status;
mod string;
mod typed_address;
mod value;

use std::any::Any;

pub(super) use signature::{Shaped, Signature};
use site::Site;

use super::guesses::Risk;
use crate::config::ParamOverride;
use crate::plan::{ParamId, Rule};

/// The shapes that an override can ask for.
const NAMED: [(&str, Maker); 15] = [
    ("value", stated::<value::Value>),
    ("output", stated::<output::Output>),
    ("reference", stated::<reference::Reference>),
    ("slice", stated::<slice::Slice>),
    ("unchecked_slice", stated::<reference::UncheckedSlice>),
    ("bytes", stated::<slice::Bytes>),
    ("string", stated::<string::CString>),
    ("strings", stated::<slice::Strings>),
    ("list", stated::<buffer::Buffer>),
    ("text", buffer::stated_text),
    ("borrowed_list", stated::<borrowed_list::BorrowedList>),
    ("status", stated::<status::Status>),
    ("fixed", stated::<fixed::Fixed>),
    ("typed_address", stated::<typed_address::TypedAddress>),
    ("pointer", stated::<pointer::Pointer>),
];

/// The rules that run first, on every parameter, since they take counts for their arrays.
const ARRAY_RULES: &[Proposer] = &[
    convention::elsewhere,
    pointer::kept,
    pointer::freed,
    reference::aligned_array,
    output::over_aligned,
    pointer::over_aligned,
    buffer::sized_by_companion,
    buffer::text,
    buffer::list,
    slice::strings,
    slice::counted,
    slice::bytes,
];

/// The rules for what is left. In both tables, the first rule that holds wins.
const SINGLE_RULES: &[Proposer] = &[
    value::not_a_pointer,
    reference::declared_length,
    string::input,
    reference::open_array,
    pointer::to_what_rust_cannot_hold,
    pointer::maybe_to_an_array,
    convention::output,
    output::record,
    pointer::to_an_undescribed_record,
    reference::record,
    status::written,
    output::written,
    pointer::to_a_pointer,
    reference::read_and_written,
    output::of_a_getter,
    reference::one_value,
];

type Maker = fn() -> Box<dyn Draft>;
type Proposer = fn(Site<'_>) -> Option<Verdict>;

/// A shape for one parameter, before it is checked.
///
/// It holds what a rule found out. The keys of an override, which win over that, are at the [`Site`].
trait Draft: Any {
    /// The keys of an override that it heeds, beside `as`.
    fn keys(&self) -> &'static [&'static str];

    /// The override that states what the rule found out, if a rule can guess this shape.
    fn confirmation(&self, _: Site<'_>) -> ParamOverride {
        ParamOverride::default()
    }

    /// What happens if it is a guess, and wrong.
    fn risk(&self) -> Risk {
        Risk::Overwrite
    }

    /// The parameter that the rule took for its count.
    fn count(&self) -> Option<ParamId> {
        None
    }

    /// Whether a wrapper could carry it out. If not, the rule that proposed it counts for nothing.
    fn is_feasible(&self, _: Site<'_>) -> bool {
        true
    }

    /// A pointer in its place, if the rest of the function casts doubt on it.
    ///
    /// An override is never doubted: it is how a user says that the doubt is unfounded.
    fn doubt(&self, _: Site<'_>) -> Option<Verdict> {
        None
    }

    /// Checks it against the C types, and adds it to `shaped` with its hazards.
    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String>;
}

/// A draft, and the rule that chose it.
struct Verdict {
    draft: Box<dyn Draft>,
    rule: Rule,
}

impl Verdict {
    fn new(draft: impl Draft, rule: Rule) -> Self {
        let draft = Box::new(draft);
        Self { draft, rule }
    }

    fn as_a<D: Draft>(&self) -> Option<&D> {
        (&*self.draft as &dyn Any).downcast_ref()
    }
}

/// The names that `as` can have in an override.
pub(crate) fn names() -> [&'static str; NAMED.len()] {
    NAMED.map(|(name, _)| name)
}

fn stated<D: Draft + Default>() -> Box<dyn Draft> {
    Box::new(D::default())
}

fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| otherwise.to_owned())
}
