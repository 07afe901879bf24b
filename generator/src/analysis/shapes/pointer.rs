//! A raw pointer: the shape that claims nothing, and the rules that fall back on it.

use super::{Draft, Shaped, Site, Verdict, value};
use crate::analysis::types::Class;
use crate::config::{Format, Term};
use crate::plan::{PointerReason, Rule};

#[derive(Default)]
pub(super) struct Pointer {
    pub reason: Option<PointerReason>,
}

pub(super) fn because(reason: PointerReason, rule: Rule) -> Verdict {
    let reason = Some(reason);
    Verdict::new(Pointer { reason }, rule)
}

pub(super) fn no_evidence() -> Verdict {
    because(PointerReason::NoEvidence, Rule::NoEvidence)
}

pub(super) fn to_an_array() -> Verdict {
    because(PointerReason::Length, Rule::MayBeAnArray)
}

/// The doubt that every borrow meets: it would end before the work does.
pub(super) fn if_asynchronous(at: Site<'_>) -> Option<Verdict> {
    (at.signature.evidence.is_asynchronous())
        .then(|| because(PointerReason::Asynchronous, Rule::AsynchronousFunction))
}

/// The doubts that a pointer to one value meets.
pub(super) fn unless_single(at: Site<'_>) -> Option<Verdict> {
    if_asynchronous(at).or_else(|| at.is_followed_by_count().then(to_an_array))
}

pub(super) fn kept(at: Site<'_>) -> Option<Verdict> {
    let (target, evidence) = (at.target()?, at.evidence());
    if evidence.is_kept() {
        return Some(because(PointerReason::Asynchronous, Rule::KeptByTheLibrary));
    }
    let is_input =
        target.constant || evidence.output_rule().is_none() && !evidence.is_only_written();
    // Format 1 gives up a signature only where "it" can hardly mean anything else.
    let may_be_meant =
        at.format() == Format::Two || at.others().all(|other| other.target().is_none());
    let is_used_later = is_input && evidence.is_kept_by_a_sentence(may_be_meant)
        || !target.constant && evidence.is_written_later();
    is_used_later.then(|| because(PointerReason::Asynchronous, Rule::UsedAfterTheCall))
}

/// A borrow must outlive the call, and what is freed does not.
pub(super) fn freed(at: Site<'_>) -> Option<Verdict> {
    let is_memory = !matches!(at.target()?.class, Class::Record(_) | Class::Newtype(..));
    (is_memory && at.signature.evidence.is_named(Term::FunctionFrees))
        .then(|| because(PointerReason::Memory, Rule::Freed))
}

/// No reference has the alignment that C expects.
pub(super) fn over_aligned(at: Site<'_>) -> Option<Verdict> {
    (at.extra_align()).map(|_| because(PointerReason::Alignment, Rule::RecordNotHeldByRust))
}

pub(super) fn to_what_rust_cannot_hold(at: Site<'_>) -> Option<Verdict> {
    let target = at.target()?;
    let is_untyped = match target.class {
        Class::Void => true,
        // Even marked as an output, a pointer to a byte is a buffer more often than not.
        Class::Scalar(scalar) => scalar.bytes() == 1 && scalar.is_integer(),
        _ => false,
    };
    if is_untyped {
        let (reason, rule) = purpose(at);
        Some(because(reason, rule))
    } else if at.table.is_of_the_system(target.ty) {
        Some(because(PointerReason::OsHandle, Rule::TypeOfTheSystem))
    } else if at.table.can_store(target.ty) {
        None
    } else if matches!(target.class, Class::Record(_)) {
        Some(because(PointerReason::Memory, Rule::RecordNotHeldByRust))
    } else {
        Some(no_evidence())
    }
}

pub(super) fn maybe_to_an_array(at: Site<'_>) -> Option<Verdict> {
    let (target, evidence) = (at.target()?, at.evidence());
    if at.format() == Format::Two && at.is_one_container() {
        return None;
    }
    // A count that goes in and comes out is there to size something.
    let sizes_something = |other: Site<'_>| {
        other.is_loose_length() && other.target().is_some() && other.evidence().is_read_too()
    };
    let is_byte = matches!(target.class, Class::Scalar(scalar) if scalar.bytes() == 1);
    let is_many = !evidence.could_be_length()
        && (at.others().any(sizes_something) || evidence.hints_at_many(&target.ty.to_string()));
    let is_doubtful = || {
        let is_plural = evidence.is_plural() && !evidence.is_named_after(&target.ty.to_string());
        !evidence.could_be_length() && (is_plural || evidence.says(Term::ParamSeveral))
    };
    (is_many
        || at.format() == Format::Two && is_doubtful()
        || (evidence.is_plural() || is_byte) && at.is_beside_loose_length())
    .then(to_an_array)
}

pub(super) fn to_an_undescribed_record(at: Site<'_>) -> Option<Verdict> {
    let is_record = matches!(at.target()?.class, Class::Record(_));
    (is_record && at.evidence().param.text.is_empty() && at.is_beside_loose_length())
        .then(to_an_array)
}

pub(super) fn to_a_pointer(at: Site<'_>) -> Option<Verdict> {
    matches!(at.target()?.class, Class::Pointer { .. }).then(no_evidence)
}

/// What memory of no known type or length is for.
pub(super) fn purpose(at: Site<'_>) -> (PointerReason, Rule) {
    let has_callback =
        (at.all()).any(|other| matches!(at.table.class(other.ty()), Class::Callback));
    let has_attribute = at
        .all()
        .any(|other| other.evidence().is_named(Term::NameAttribute));
    if has_callback && at.evidence().is_user_data() {
        (PointerReason::UserData, Rule::CallbackData)
    } else if at.signature.evidence.is_asynchronous() {
        (PointerReason::Asynchronous, Rule::AsynchronousFunction)
    } else if has_attribute && at.evidence().is_named(Term::NameAttributeValue) {
        (PointerReason::Attribute, Rule::AttributeValue)
    } else {
        (PointerReason::NoEvidence, Rule::NoEvidence)
    }
}

impl Draft for Pointer {
    fn keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        value::pass(at, at.table.value(at.ty())?, self.reason, shaped);
        Ok(())
    }
}
