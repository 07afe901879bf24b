//! A borrow of one value, of an array of known length, or of a slice that nothing checks.

use super::output::Output;
use super::pointer::{self, Pointer};
use super::site::{Choices, Target};
use super::{Draft, Shaped, Site, Verdict};
use crate::analysis::types::Class;
use crate::facts::{Direction, Scalar, Type};
use crate::plan::{Access, Conversion, Hazard, PointerReason, Rule, Shape, Value};

#[derive(Default)]
pub(super) struct Reference {
    usage: Usage,
    length: Option<u64>,
}

#[derive(Default)]
pub(super) struct UncheckedSlice;

/// What a rule found out about the use of a borrow.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub optional: bool,
    /// The library only reads it, though it is not declared `const`.
    pub read_only: bool,
}

impl Usage {
    pub fn access(self, at: Site<'_>, target: Target<'_>) -> Access {
        Access {
            mutable: !target.constant && !at.stated().constant.unwrap_or(self.read_only),
            optional: at.stated().optional.unwrap_or(self.optional),
        }
    }
}

/// A declaration such as `float weights[4]`.
pub(super) fn declared_length(at: Site<'_>) -> Option<Verdict> {
    at.target().filter(|target| at.table.can_store(target.ty))?;
    let Class::Array { length, .. } = at.table.class(&at.evidence().param.ty) else {
        return None;
    };
    let (usage, length) = (Usage::default(), Some(length?));
    Some(Verdict::new(
        Reference { usage, length },
        Rule::DeclaredLength,
    ))
}

pub(super) fn record(at: Site<'_>) -> Option<Verdict> {
    let read_only = at.evidence().is_marked(Direction::In);
    matches!(at.target()?.class, Class::Record(_)).then(|| to_one(at, read_only, Rule::OneRecord))
}

pub(super) fn read_and_written(at: Site<'_>) -> Option<Verdict> {
    (!at.target()?.constant && at.evidence().is_read_too() && !at.is_beside_loose_length())
        .then(|| to_one(at, false, Rule::ReadAndWritten))
}

fn to_one(at: Site<'_>, read_only: bool, rule: Rule) -> Verdict {
    let optional = at.evidence().may_be_null();
    let (usage, length) = (
        Usage {
            optional,
            read_only,
        },
        None,
    );
    Verdict::new(Reference { usage, length }, rule)
}

/// Beside an array that stays a pointer, a length may be read as its capacity, so it is no output.
pub(super) fn keep_lengths_readable(choices: &mut Choices<'_>) {
    let is_open_array = |verdict: &Verdict| {
        let reason = verdict.as_a::<Pointer>().and_then(|pointer| pointer.reason);
        verdict.rule != Rule::Override
            && matches!(
                reason,
                Some(PointerReason::Length | PointerReason::NoEvidence)
            )
    };
    if !choices.verdicts.iter().flatten().any(is_open_array) {
        return;
    }
    for (verdict, evidence) in choices.verdicts.iter_mut().zip(&choices.signature.params) {
        if let Some(verdict) = verdict
            && verdict.as_a::<Output>().is_some()
            && !matches!(verdict.rule, Rule::Override | Rule::MarkedOut)
            && evidence.could_be_length()
        {
            *verdict = Verdict::new(Reference::default(), Rule::LengthBesideAPointer);
        }
    }
}

impl Draft for Reference {
    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        match self.length {
            Some(_) => pointer::if_asynchronous(at),
            None => pointer::unless_single(at),
        }
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_target()?;
        let mut value = at.in_place(target.ty, None)?;
        if let Some(length) = at.stated().length.or(self.length) {
            value = value.array(length);
        }
        borrow(at, target, value, self.usage, shaped);
        Ok(())
    }
}

impl Draft for UncheckedSlice {
    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_target()?;
        let value = Value {
            ty: at.in_place(target.ty, None)?.ty.slice(),
            conversion: Conversion::Twin,
        };
        shaped.beware(at.param, [Hazard::UncheckedLength], false);
        borrow(at, target, value, Usage::default(), shaped);
        Ok(())
    }
}

fn borrow(at: Site<'_>, target: Target<'_>, value: Value, usage: Usage, shaped: &mut Shaped) {
    at.note_raw(&value, None, shaped);
    let hazards = match target.ty {
        // The library may look for a terminator in it.
        Type::Scalar(Scalar::Char) => vec![Hazard::InlineArray],
        _ => at.hazards(&value, target.ty, shaped),
    };
    shaped.beware(at.param, hazards, true);
    shaped.shapes.push(Shape::Reference {
        param: at.param,
        to: value.ty,
        access: usage.access(at, target),
    });
}
