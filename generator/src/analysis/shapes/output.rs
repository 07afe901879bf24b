//! One value that the library only writes. The wrapper returns it.

use super::{Draft, Shaped, Site, Verdict, pointer, value};
use crate::analysis::evidence::is_input_field;
use crate::analysis::types::{Class, Meaning};
use crate::config::Term;
use crate::facts::{Record, Type};
use crate::plan::{PointerReason, Rule, Shape};

#[derive(Default)]
pub(super) struct Output {
    meaning: Option<Meaning>,
}

/// The rule by which the library only writes what the parameter points to.
pub(super) fn rule(at: Site<'_>) -> Option<Rule> {
    at.target().filter(|target| !target.constant)?;
    at.evidence().output_rule()
}

pub(super) fn record(at: Site<'_>) -> Option<Verdict> {
    let Class::Record(record) = at.target()?.class else {
        return None;
    };
    let rule = rule(at).filter(|_| !has_inputs(at, record))?;
    Some(Verdict::new(Output::default(), rule))
}

/// Whether the caller has to fill in some of the record before the call.
fn has_inputs(at: Site<'_>, record: &Record) -> bool {
    let vocabulary = at.signature.context.vocabulary;
    (record.fields.iter()).any(|field| field.is_version() || is_input_field(field, vocabulary))
}

pub(super) fn written(at: Site<'_>) -> Option<Verdict> {
    propose(at, rule(at)?)
}

pub(super) fn of_a_getter(at: Site<'_>) -> Option<Verdict> {
    let (target, function) = (at.target()?, at.signature.evidence);
    let is_byte = matches!(target.class, Class::Scalar(scalar) if scalar.bytes() == 1);
    let is_result = !target.constant
        && !is_byte
        && !at.evidence().is_read_too()
        && function.is_named(Term::FunctionProduces)
        && function.is_described();
    propose(at, is_result.then_some(Rule::ResultOfAGetter)?)
}

fn propose(at: Site<'_>, rule: Rule) -> Option<Verdict> {
    let meaning = value::guess_meaning(at, at.target()?.ty);
    Some(Verdict::new(Output { meaning }, rule))
}

impl Draft for Output {
    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        match at.target()?.class {
            // A new handle or address is written at once, even if other work goes on.
            Class::Newtype(..) | Class::Pointer { .. } => {
                at.is_followed_by_count().then(pointer::to_an_array)
            }
            _ => pointer::unless_single(at),
        }
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let (param, target) = (at.param, at.require_writable()?);
        if at.points_to_strings() {
            shaped.shapes.push(Shape::BorrowedString { param });
            return Ok(());
        }
        let value = match at.stated().length {
            // C has no type for what it writes here, and the override gives one.
            _ if *target.ty == Type::Void && at.stated().ty.is_some() => {
                at.value(&Type::Void.pointer(false), None)?
            }
            Some(length) => at.in_place(target.ty, self.meaning)?.array(length),
            None => at.held(target.ty, self.meaning)?,
        };
        at.note_raw(&value, Some(PointerReason::Memory), shaped);
        shaped.shapes.push(Shape::Output { param, value });
        Ok(())
    }
}
