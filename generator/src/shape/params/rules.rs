//! The rules for a value, or a pointer to one. Those for arrays are in [`super::arrays`].
//!
//! A rule speaks in the terms of an override, so both are checked and applied in one way.

use super::Subject;
use crate::config::{ParamOverride, PointerReason, ShapeName};
use crate::model::{Direction, Scalar, Type};
use crate::shape::table::Class;

/// A shape, and the name of the rule that chose it.
pub(super) type Verdict = (ParamOverride, &'static str);

pub(super) fn verdict(shape: ShapeName, rule: &'static str) -> Verdict {
    (
        ParamOverride {
            shape: Some(shape),
            ..ParamOverride::default()
        },
        rule,
    )
}

pub(super) fn pointer(reason: PointerReason, rule: &'static str) -> Verdict {
    (
        ParamOverride {
            shape: Some(ShapeName::Pointer),
            reason: Some(reason),
            ..ParamOverride::default()
        },
        rule,
    )
}

impl Subject<'_> {
    /// The verdict on a parameter that is no array.
    pub(super) fn single(&self, index: usize) -> Verdict {
        let param = &self.evidence[index];
        let Some((element, constant)) = self.pointee(index) else {
            return self.with_meaning(
                index,
                &self.types[index],
                verdict(ShapeName::Value, "value"),
            );
        };
        if let Some(length) = self
            .declared_length(index)
            .filter(|_| self.table.can_store(element))
        {
            let (shape, rule) = verdict(ShapeName::Reference, "declared-length");
            return (
                ParamOverride {
                    length: Some(length),
                    ..shape
                },
                rule,
            );
        }
        let class = self.table.class(element);
        let optional = |(shape, rule): Verdict| {
            (
                ParamOverride {
                    optional: Some(param.may_be_null()),
                    ..shape
                },
                rule,
            )
        };
        match class {
            Class::Void => return self.untyped(index),
            Class::Scalar(Scalar::Char) if constant && param.is_text() => {
                return optional(verdict(ShapeName::String, "text-input"));
            }
            // Even marked as an output, a pointer to a byte is a buffer more often than not.
            Class::Scalar(scalar) if scalar.bytes() == 1 && scalar.is_integer() => {
                return self.untyped(index);
            }
            Class::Record(_) if !self.table.can_store(element) => {
                return pointer(PointerReason::Memory, "record-not-held-by-rust");
            }
            _ if !self.table.can_store(element) => {
                return pointer(PointerReason::NoEvidence, "no-evidence");
            }
            _ => {}
        }
        let has_loose_length =
            (0..self.types.len()).any(|other| other != index && self.is_loose_length(other));
        let is_byte = matches!(class, Class::Scalar(scalar) if scalar.bytes() == 1);
        // A count that goes in and comes out is there to size something.
        let sizes_something = |other: usize| {
            other != index
                && self.is_loose_length(other)
                && self.pointee(other).is_some()
                && self.evidence[other].is_read_too()
        };
        if !param.could_be_length() && (0..self.types.len()).any(sizes_something) {
            return pointer(PointerReason::Length, "may-be-an-array");
        }
        if param.hints_at_many(&element.to_string()) && !param.could_be_length()
            || has_loose_length && (param.is_plural() || is_byte)
        {
            return pointer(PointerReason::Length, "may-be-an-array");
        }
        let output_rule = param.output_rule().filter(|_| !constant);
        match (class, output_rule) {
            (Class::Record(record), Some(rule)) if !self.has_inputs(record) => {
                verdict(ShapeName::Output, rule)
            }
            (Class::Record(_), _) if param.param.text.is_empty() && has_loose_length => {
                pointer(PointerReason::Length, "may-be-an-array")
            }
            (Class::Record(_), _) => {
                let (shape, rule) = optional(verdict(ShapeName::Reference, "one-record"));
                (
                    ParamOverride {
                        constant: (param.param.direction == Some(Direction::In)).then_some(true),
                        ..shape
                    },
                    rule,
                )
            }
            (_, Some(_))
                if self.is_status(element)
                    && self.context.codes.is_some()
                    && !self.returns_status()
                    && param.named(&["error", "err", "status"]) =>
            {
                verdict(ShapeName::Status, "status-output")
            }
            (_, Some(rule)) => self.with_meaning(index, element, verdict(ShapeName::Output, rule)),
            (Class::Pointer { .. }, _) => pointer(PointerReason::NoEvidence, "no-evidence"),
            _ if !constant && param.is_read_too() && !has_loose_length => {
                optional(verdict(ShapeName::Reference, "read-and-written"))
            }
            _ if !constant
                && !param.is_read_too()
                && self.whole.produces()
                && !is_byte
                && self.is_described() =>
            {
                self.with_meaning(
                    index,
                    element,
                    verdict(ShapeName::Output, "result-of-a-getter"),
                )
            }
            _ => pointer(PointerReason::NoEvidence, "no-evidence"),
        }
    }

    /// A summary line is enough to know what a function is for, but a bare prototype is not.
    fn is_described(&self) -> bool {
        let docs = &self.whole.function.docs;
        !docs.brief.is_empty() || !docs.text.is_empty()
    }

    /// A parameter that looks like a length, and that no array has claimed.
    pub(super) fn is_loose_length(&self, index: usize) -> bool {
        let evidence = &self.evidence[index];
        let ty = self.pointee(index).map_or(&self.types[index], |(to, _)| to);
        matches!(self.table.class(ty), Class::Scalar(scalar) if scalar.is_integer())
            && evidence.could_be_length()
            && !self.is_claimed(index)
    }

    /// Whether the caller has to fill in some of the record before the call.
    fn has_inputs(&self, record: &crate::model::Record) -> bool {
        let marked_in = |field: &crate::model::Field| {
            let texts = [&field.docs.brief, &field.docs.text];
            texts.iter().any(|text| {
                let source = text.as_str();
                ["[in", "IN:", "IN/OUT", "(in)", "(IN)", "In:"]
                    .iter()
                    .any(|mark| source.contains(mark))
                    || super::Phrases::new(text).any(&["input", "caller"])
            })
        };
        self.table.versions.contains_key(record.name.as_str())
            || record
                .fields
                .iter()
                .any(|field| field.name == "version" || marked_in(field))
    }

    /// Finds out what a plain integer stands for.
    fn with_meaning(&self, index: usize, ty: &Type, (shape, rule): Verdict) -> Verdict {
        let param = &self.evidence[index];
        let is_value = shape.shape == Some(ShapeName::Value);
        let (meaning, value_rule) = match self.table.class(ty) {
            Class::Scalar(scalar) if scalar.is_integer() && param.is_truth_value() => {
                ("bool", "truth-value")
            }
            Class::Scalar(scalar) if scalar.is_integer() && param.named(&["flags", "flag"]) => {
                match self.named_flags(index) {
                    Some(name) => (name, "flags-named-on-page"),
                    None => return (shape, rule),
                }
            }
            _ => return (shape, rule),
        };
        (
            ParamOverride {
                ty: Some(meaning.to_owned()),
                ..shape
            },
            if is_value { value_rule } else { rule },
        )
    }

    /// The one flags type that the parameter's text names, or else the description does.
    fn named_flags(&self, index: usize) -> Option<&str> {
        let param = &self.evidence[index];
        let flags = self.table.choices.iter().filter(|choice| choice.is_flags);
        let named_in = |text: &crate::model::Markdown| {
            let words: std::collections::HashSet<_> = text.words().collect();
            let named = flags.clone().filter(|choice| {
                choice
                    .members
                    .iter()
                    .chain(&choice.c_names)
                    .any(|name| words.contains(name.as_str()))
            });
            named.map(|choice| choice.name.as_str()).collect::<Vec<_>>()
        };
        match named_in(&param.param.text)[..] {
            [name] => Some(name),
            [] if !param.must_be_zero() => {
                <[_; 1]>::try_from(named_in(&self.whole.function.docs.text))
                    .ok()
                    .map(|[name]| name)
            }
            _ => None,
        }
    }

    /// Memory of no known type or length stays a pointer. This only finds the reason.
    pub(super) fn untyped(&self, index: usize) -> Verdict {
        let others = || self.types.iter().zip(&self.evidence);
        let has_callback = others().any(|(ty, _)| matches!(self.table.class(ty), Class::Callback));
        let has_attribute = others().any(|(_, other)| {
            other.named(&[
                "attr",
                "attrib",
                "attribute",
                "attributes",
                "options",
                "option",
            ])
        });
        if has_callback && self.evidence[index].is_user_data() {
            pointer(PointerReason::UserData, "callback-data")
        } else if self.whole.is_asynchronous() {
            pointer(PointerReason::Asynchronous, "asynchronous-function")
        } else if has_attribute && self.evidence[index].named(&["value", "values", "data"]) {
            pointer(PointerReason::Attribute, "attribute-value")
        } else {
            pointer(PointerReason::NoEvidence, "no-evidence")
        }
    }
}
