//! One value that the library only writes. The wrapper returns it.

use super::{Draft, Shaped, Site, Verdict, pointer, reference, value};
use crate::analysis::evidence::is_input_field;
use crate::analysis::types::{Class, Meaning};
use crate::config::{Format, ParamOverride, Term};
use crate::facts::{Direction, Field, Record, Type};
use crate::plan::{PointerReason, Rule, Shape};

#[derive(Default)]
pub(super) struct Output {
    meaning: Option<Meaning>,
}

/// The rule by which the library only writes what the parameter points to.
pub(super) fn rule(at: Site<'_>) -> Option<Rule> {
    at.target().filter(|target| !target.constant)?;
    let evidence = at.evidence();
    match at.format() {
        Format::One => evidence.output_rule(),
        Format::Two if !evidence.is_only_written() => None,
        Format::Two if evidence.is_marked(Direction::Out) => Some(Rule::MarkedOut),
        Format::Two => Some(Rule::PlaceForResult),
    }
}

pub(super) fn record(at: Site<'_>) -> Option<Verdict> {
    let Class::Record(record) = at.target()?.class else {
        return None;
    };
    let rule = rule(at).filter(|_| !has_inputs(at, record))?;
    Some(Verdict::new(Output::default(), rule))
}

/// Whether the caller may have to fill in some of the record first. Of another library's, no page says.
pub(super) fn has_inputs(at: Site<'_>, record: &Record) -> bool {
    let vocabulary = at.signature.context.vocabulary;
    // A pointer may say where a result goes, and a size how much of the record there is.
    let may_be_input = |field: &Field| {
        let name = at.signature.context.namer.words(&field.name);
        matches!(
            at.table.class(&field.ty),
            Class::Pointer {
                constant: false,
                ..
            } | Class::Callback
        ) || name
            .last()
            .is_some_and(|last| vocabulary.has(Term::NameByteLength, last))
            && record.fields.first() == Some(field)
    };
    let prefixes = &at.signature.context.api.prefixes;
    let is_foreign = record.docs.is_empty()
        && record.group.is_none()
        && !crate::words::of(&at.ty().to_string())
            .any(|word| prefixes.iter().any(|prefix| word.starts_with(prefix)));
    at.format() == Format::Two && is_foreign
        || record.fields.iter().any(|field| {
            field.is_version()
                || is_input_field(field, vocabulary)
                || at.format() == Format::Two && may_be_input(field)
        })
}

/// One value that C expects to be aligned beyond its size. The wrapper's own variable can be.
pub(super) fn over_aligned(at: Site<'_>) -> Option<Verdict> {
    let target = at.target().filter(|_| is_aligned_by_the_wrapper(at))?;
    match target.class {
        Class::Record(_) => record(at),
        _ => written(at).or_else(|| of_a_getter(at)),
    }
}

fn is_aligned_by_the_wrapper(at: Site<'_>) -> bool {
    at.extra_align().is_some()
        && at.evidence().param.aligned_array.is_none()
        && (at.target()).is_some_and(|target| at.table.can_store_if_aligned(target.ty))
}

pub(super) fn written(at: Site<'_>) -> Option<Verdict> {
    propose(at, rule(at)?)
}

pub(super) fn of_a_getter(at: Site<'_>) -> Option<Verdict> {
    let (target, function) = (at.target()?, at.signature.evidence);
    let is_byte = matches!(target.class, Class::Scalar(scalar) if scalar.bytes() == 1);
    let is_result = at.format() == Format::One
        && !target.constant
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
    fn keys(&self) -> &'static [&'static str] {
        &["type", "length", "optional"]
    }

    fn confirmation(&self, at: Site<'_>) -> ParamOverride {
        ParamOverride {
            // Format 1 has an empty string for null.
            optional: (at.points_to_strings() && at.format() == Format::One).then_some(false),
            ..at.as_override("output", self.meaning)
        }
    }

    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        let class = at.target()?.class;
        let doubt = match class {
            // A new handle or address is written at once, even if other work goes on.
            Class::Newtype(..) | Class::Pointer { .. } => {
                at.is_followed_by_count().then(pointer::to_an_array)
            }
            _ => pointer::unless_single(at),
        };
        let (evidence, function) = (at.evidence(), at.signature.evidence);
        let is_wiped = function.is_named(Term::FunctionFrees)
            && !function.is_named(Term::FunctionProduces)
            && !evidence.is_only_written();
        doubt.or_else(|| match at.format() {
            Format::One => (is_wiped || evidence.is_shown_to_be_read())
                .then(|| reference::to_one(at, Rule::AlsoRead)),
            Format::Two => {
                let is_count = |other: Site<'_>| {
                    other.is_loose_value_length() && other.evidence().is_bare_count()
                        || other.is_loose_length() && other.evidence().counts_for(evidence)
                        // What is written beside a list often has an element for each of its own.
                        || other.is_claimed() && other.target().is_some()
                };
                let is_open = !matches!(class, Class::Newtype(_, kind) if kind.is_handle())
                    && !evidence.could_be_length();
                (is_open && at.others().any(is_count)).then(pointer::to_an_array)
            }
        })
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let (param, target) = (at.param, at.require_writable()?);
        if at.points_to_strings() {
            shaped.shapes.push(Shape::BorrowedString {
                param,
                optional: at.stated().optional.unwrap_or(at.format() == Format::Two),
            });
            return Ok(());
        }
        let value = match at.stated().length {
            // C has no type for what it writes here, and the override gives one.
            _ if *target.ty == Type::Void && at.stated().ty.is_some() => {
                at.value(&Type::Void.pointer(false), None)?
            }
            Some(length) => at.in_place(target.ty, self.meaning)?.array(length),
            None if is_aligned_by_the_wrapper(at) => at.value(target.ty, self.meaning)?,
            None => at.held(target.ty, self.meaning)?,
        };
        at.note_raw(&value, Some(PointerReason::Memory), shaped);
        let align = at.extra_align();
        shaped.shapes.push(Shape::Output {
            param,
            value,
            align,
        });
        Ok(())
    }
}
