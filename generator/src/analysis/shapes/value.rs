//! A value that is passed as it is, and what a plain integer stands for.

use std::collections::HashSet;

use super::{Draft, Shaped, Site, Verdict};
use crate::analysis::guesses::Risk;
use crate::analysis::types::{Class, Meaning};
use crate::config::{Format, ParamOverride, Term};
use crate::facts::{Markdown, Type};
use crate::plan::{self, PointerReason, Rule, Shape, TypeId};

#[derive(Default)]
pub(super) struct Value {
    meaning: Option<Meaning>,
}

pub(super) fn not_a_pointer(at: Site<'_>) -> Option<Verdict> {
    if at.target().is_some() {
        return None;
    }
    let meaning = guess_meaning(at, at.ty());
    let rule = match meaning {
        Some(Meaning::Bool) => Rule::TruthValue,
        Some(_) => Rule::FlagsNamedOnPage,
        None if at.stated().ty.is_some() => Rule::Override,
        None => Rule::Value,
    };
    Some(Verdict::new(Value { meaning }, rule))
}

/// What a value of `ty` stands for, if it is a plain integer and its name or its text says.
pub(super) fn guess_meaning(at: Site<'_>, ty: &Type) -> Option<Meaning> {
    if !matches!(at.table.class(ty), Class::Scalar(scalar) if scalar.is_integer()) {
        None
    } else if is_truth_value(at) {
        Some(Meaning::Bool)
    } else if at.evidence().is_named(Term::NameFlags) {
        named_flags(at).map(Meaning::Constants)
    } else {
        None
    }
}

fn is_truth_value(at: Site<'_>) -> bool {
    match at.format() {
        Format::One => at.evidence().is_truth_value(),
        Format::Two => at.evidence().says_truth_value(),
    }
}

/// The one flags type that the parameter's text names, or else, in format 1, the description does.
fn named_flags(at: Site<'_>) -> Option<TypeId> {
    let named_in = |text: &Markdown| {
        let words: HashSet<_> = text.words().collect();
        let flags = at.table.constant_sets.iter().filter(|set| set.is_flags);
        let named = flags.filter(|set| {
            (set.members.iter().chain(&set.c_names)).any(|name| words.contains(name.as_str()))
        });
        named.map(|set| set.id).collect::<Vec<_>>()
    };
    let mut named = named_in(&at.evidence().param.text);
    if named.is_empty() && at.format() == Format::One && !at.evidence().must_be_zero() {
        named = named_in(&at.signature.evidence.function.docs.text);
    }
    <[_; 1]>::try_from(named).ok().map(|[id]| id)
}

impl Draft for Value {
    fn keys(&self) -> &'static [&'static str] {
        &["type"]
    }

    fn confirmation(&self, at: Site<'_>) -> ParamOverride {
        at.as_override("value", self.meaning)
    }

    fn risk(&self) -> Risk {
        Risk::Meaning
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        pass(at, at.value(at.ty(), self.meaning)?, None, shaped);
        Ok(())
    }
}

/// Passes the parameter as `value`. If that is a raw pointer, `reason` says why.
pub(super) fn pass(
    at: Site<'_>,
    value: plan::Value,
    reason: Option<PointerReason>,
    shaped: &mut Shaped,
) {
    let param = at.param;
    at.note_raw(&value, reason, shaped);
    let nested = matches!(at.table.class(at.ty()), Class::Record(_));
    shaped.beware(param, at.hazards(&value, at.ty(), shaped), nested);
    shaped.shapes.push(Shape::Value { param, value });
}
