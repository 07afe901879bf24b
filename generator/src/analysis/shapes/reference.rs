//! A borrow of one value, of an array of known length, or of a slice that nothing checks.

use super::output::Output;
use super::pointer::{self, Pointer};
use super::site::{Choices, Target};
use super::{Draft, Shaped, Site, Verdict};
use crate::analysis::guesses::Risk;
use crate::analysis::types::Class;
use crate::config::{Format, ParamOverride, Term};
use crate::facts::{Scalar, Type};
use crate::plan::{
    Access, Conversion, Grade, Hazard, NewtypeKind, PointerReason, Rule, Shape, Value,
};

#[derive(Default)]
pub(super) struct Reference {
    optional: bool,
    length: Option<u64>,
}

#[derive(Default)]
pub(super) struct UncheckedSlice;

/// How a parameter is borrowed. Only `const` or an override makes that a shared borrow.
pub(super) fn access(at: Site<'_>, target: Target<'_>, guessed_optional: bool) -> Access {
    Access {
        mutable: !target.constant && at.stated().constant != Some(true),
        optional: at.stated().optional.unwrap_or(guessed_optional),
    }
}

/// A typedef of an array with an alignment of its own, which only that type can give.
pub(super) fn aligned_array(at: Site<'_>) -> Option<Verdict> {
    let Class::Array { length, .. } = at.table.class(&at.aligning_type()?) else {
        return None;
    };
    let optional = false;
    Some(Verdict::new(
        Reference { optional, length },
        Rule::DeclaredLength,
    ))
}

/// A declaration such as `float weights[4]`.
pub(super) fn declared_length(at: Site<'_>) -> Option<Verdict> {
    at.target().filter(|target| at.table.can_store(target.ty))?;
    let Class::Array { length, .. } = at.table.class(&at.evidence().param.ty) else {
        return None;
    };
    let (optional, length) = (false, Some(length?));
    Some(Verdict::new(
        Reference { optional, length },
        Rule::DeclaredLength,
    ))
}

/// An array whose length no parameter gives: `T x[]`, or one that a mark ends.
pub(super) fn open_array(at: Site<'_>) -> Option<Verdict> {
    let (target, evidence) = (at.target()?, at.evidence());
    if at.table.is_of_the_system(target.ty) {
        return None;
    }
    let is_text = target.is_char()
        || matches!(target.class, Class::Pointer { to, .. } if *to == Type::Scalar(Scalar::Char));
    // A page often leaves out what it has said of the same parameter in another function.
    let is_one_elsewhere = matches!(target.class, Class::Record(record)
        if (at.format() == Format::Two || evidence.param.text.is_empty())
            && at.signature.context.known_arrays.contains(&(&evidence.param.name, &record.name)));
    let rule = if matches!(at.table.class(&evidence.param.ty), Class::Array { .. }) {
        Rule::DeclaredArray
    } else {
        (evidence.is_terminated() && !is_text || is_one_elsewhere).then_some(Rule::EndsInAMark)?
    };
    Some(
        if at.format() == Format::Two && at.table.can_store(target.ty) {
            Verdict::new(UncheckedSlice, rule)
        } else {
            pointer::because(PointerReason::Length, Rule::OpenArray)
        },
    )
}

pub(super) fn record(at: Site<'_>) -> Option<Verdict> {
    matches!(at.target()?.class, Class::Record(_)).then(|| to_one(at, Rule::OneRecord))
}

pub(super) fn read_and_written(at: Site<'_>) -> Option<Verdict> {
    (!at.target()?.constant && at.evidence().is_read_too() && !at.is_beside_loose_length())
        .then(|| to_one(at, Rule::ReadAndWritten))
}

/// What is left in format 2: something that C may write, and that nothing suggests is an array.
pub(super) fn one_value(at: Site<'_>) -> Option<Verdict> {
    let (target, evidence) = (at.target()?, at.evidence());
    let is_known = !evidence.param.text.is_empty()
        || matches!(target.class, Class::Newtype(..))
        || at.signature.evidence.is_named(Term::FunctionProduces);
    let may_be_counted =
        !evidence.could_be_length() && at.others().any(Site::is_loose_value_length);
    (at.format() == Format::Two && !target.constant && is_known && !may_be_counted)
        .then(|| to_one(at, Rule::OneValue))
}

pub(super) fn to_one(at: Site<'_>, rule: Rule) -> Verdict {
    // Where the value can be null itself, a mere mention of null is more likely about the value.
    let optional = match at.target().map(|target| target.class) {
        Some(Class::Pointer { .. } | Class::Newtype(_, NewtypeKind::PointerHandle)) => {
            at.evidence().may_be_null()
        }
        _ => at.evidence().needs_option(),
    };
    let length = None;
    Verdict::new(Reference { optional, length }, rule)
}

/// Beside an array that stays a pointer, a length may be read as its capacity, so it is no output.
pub(super) fn keep_lengths_readable(choices: &mut Choices<'_>) {
    let is_open_array = |verdict: &Verdict| {
        let reason = verdict.as_a::<Pointer>().and_then(|pointer| pointer.reason);
        verdict.rule.grade() == Grade::Proved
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
            && verdict.rule.grade().is_guess()
            && !matches!(
                verdict.rule,
                Rule::ConfirmedForAnotherPage | Rule::MarkedOut
            )
            && evidence.could_be_length()
        {
            *verdict = Verdict::new(Reference::default(), Rule::LengthBesideAPointer);
        }
    }
}

impl Draft for Reference {
    fn keys(&self) -> &'static [&'static str] {
        &["type", "length", "optional", "constant"]
    }

    fn confirmation(&self, _: Site<'_>) -> ParamOverride {
        ParamOverride {
            optional: self.optional.then_some(true),
            ..ParamOverride::of("reference")
        }
    }

    fn risk(&self) -> Risk {
        Risk::Borrow
    }

    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        match self.length {
            Some(_) => pointer::if_asynchronous(at),
            None => pointer::unless_single(at),
        }
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_target()?;
        if let Some(ty) = at.aligning_type() {
            borrow(at, target, at.table.value(&ty)?, self.optional, shaped);
            return Ok(());
        }
        let mut value = at.in_place(target.ty, None)?;
        if let Some(length) = at.stated().length.or(self.length) {
            value = value.array(length);
        }
        borrow(at, target, value, self.optional, shaped);
        Ok(())
    }
}

impl Draft for UncheckedSlice {
    fn keys(&self) -> &'static [&'static str] {
        &["type", "optional", "constant"]
    }

    fn confirmation(&self, _: Site<'_>) -> ParamOverride {
        ParamOverride::of("unchecked_slice")
    }

    fn risk(&self) -> Risk {
        Risk::Borrow
    }

    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        pointer::if_asynchronous(at)
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_target()?;
        let value = Value {
            ty: at.in_place(target.ty, None)?.ty.slice(),
            conversion: Conversion::Twin,
        };
        shaped.beware(at.param, [Hazard::UncheckedLength], false);
        borrow(at, target, value, false, shaped);
        Ok(())
    }
}

fn borrow(at: Site<'_>, target: Target<'_>, value: Value, optional: bool, shaped: &mut Shaped) {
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
        access: access(at, target, optional),
    });
}
