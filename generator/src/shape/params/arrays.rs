//! The rules for a pointer that goes with a count: slices, lists and text.

use super::Subject;
use super::rules::{Verdict, pointer, verdict};
use crate::config::{ParamOverride, PointerReason, ShapeName};
use crate::model::{Direction, Scalar, Type};
use crate::shape::table::Class;

impl Subject<'_> {
    /// The verdict on the parameter at `index`, if it is such a pointer.
    pub(super) fn counted(&self, index: usize) -> Option<Verdict> {
        let (element, constant) = self.pointee(index)?;
        let param = &self.evidence[index];
        let class = self.table.class(element);
        let is_char = matches!(class, Class::Scalar(Scalar::Char));
        if param.is_kept() {
            return Some(pointer(PointerReason::Asynchronous, "kept-by-the-library"));
        }
        // A borrow must outlive the call, and what is freed does not.
        if self.whole.name.has("free") && !matches!(class, Class::Record(_) | Class::Newtype(..)) {
            return Some(pointer(PointerReason::Memory, "freed"));
        }
        if !constant && let Some(size_from) = self.companion(index) {
            let is_text = is_char && self.companion_counts_terminator(size_from);
            let (shape, rule) = verdict(
                if is_text {
                    ShapeName::Text
                } else {
                    ShapeName::List
                },
                "size-function",
            );
            let ty = (is_char && !is_text).then(|| "u8".to_owned());
            return Some((
                ParamOverride {
                    size_from: Some(size_from.name.clone()),
                    ty,
                    ..shape
                },
                rule,
            ));
        }
        let bytes = self
            .table
            .definitions
            .layout(element)
            .filter(|_| self.table.can_store(element))?
            .size;
        let count = self.count_of(index, element, is_char)?;
        let counter = &self.evidence[count];
        let by_pointer = self.pointee(count).is_some();
        let (shape, rule) = match class {
            _ if is_char
                && !constant
                && param.is_text()
                && !matches!(
                    param.param.direction,
                    Some(Direction::In | Direction::InOut)
                ) =>
            {
                (ShapeName::Text, "text-buffer")
            }
            _ if !counter.counts_elements(bytes) => return None,
            _ if by_pointer
                && (constant || !counter.is_capacity_too(param) && !self.listed_with(count)) =>
            {
                return None;
            }
            _ if by_pointer => (ShapeName::List, "count-then-fill"),
            Class::Pointer { to, constant: true }
                if matches!(self.table.class(to), Class::Scalar(Scalar::Char))
                    && param.is_text() =>
            {
                (ShapeName::Strings, "strings-and-count")
            }
            _ => (ShapeName::Slice, "pointer-and-count"),
        };
        let (shape, rule) = verdict(shape, rule);
        let read_only = param.param.direction == Some(Direction::In);
        let shape = ParamOverride {
            count: Some(counter.param.name.clone()),
            optional: Some(
                param.may_be_null() && !self.is_first_with_count(index, count, by_pointer),
            ),
            constant: read_only.then_some(true),
            ty: (is_char && shape.shape != Some(ShapeName::Text)).then(|| "u8".to_owned()),
            ..shape
        };
        Some((shape, rule))
    }

    /// An empty slice already says "none", so only the further arrays of a count are optional.
    fn is_first_with_count(&self, index: usize, count: usize, by_pointer: bool) -> bool {
        let name = &self.evidence[count].param.name;
        !by_pointer
            && !self.chosen[..index]
                .iter()
                .flatten()
                .any(|(shape, _)| shape.count.as_ref() == Some(name))
    }

    /// Whether another array is already filled through this count.
    fn listed_with(&self, count: usize) -> bool {
        let name = &self.evidence[count].param.name;
        self.chosen.iter().flatten().any(|(shape, _)| {
            shape.shape == Some(ShapeName::List) && shape.count.as_ref() == Some(name)
        })
    }

    /// The parameter that gives the length of the array at `index`.
    fn count_of(&self, index: usize, element: &Type, is_char: bool) -> Option<usize> {
        let array = &self.evidence[index];
        let is_integer = |other: usize| {
            let ty = self.pointee(other).map_or(&self.types[other], |(to, _)| to);
            matches!(self.table.class(ty), Class::Scalar(scalar) if scalar.is_integer() && (scalar.bytes() > 1 || self.pointee(other).is_none()))
        };
        let is_byte = self
            .table
            .definitions
            .layout(element)
            .is_some_and(|layout| layout.size == 1);
        let is_count = |other: &usize| {
            let evidence = &self.evidence[*other];
            *other != index
                && is_integer(*other)
                && (evidence.counts() || is_byte && evidence.named(&["size", "bytes"]))
        };
        let mut counts: Vec<_> = (0..self.types.len()).filter(is_count).collect();
        if is_byte && counts.len() > 1 {
            counts.retain(|count| !self.evidence[*count].counts_frames());
            // With two sizes in bytes, either may be the one that the library writes up to.
            if counts.len() > 1 && !self.pointee(index)?.1 {
                return None;
            }
        }
        let is_many = array.hints_at_many(&element.to_string());
        if array.counts() && !is_many || is_char && self.pointee(index)?.1 && array.is_text() {
            return None;
        }
        let named: Vec<_> = counts
            .iter()
            .filter(|count| self.evidence[**count].counts_for(array))
            .collect();
        match (&named[..], &counts[..]) {
            ([count], _) if is_many || array.is_plural() || is_byte => Some(**count),
            // A second run of bytes, such as a key, seldom has the length of the first.
            ([], [count]) if is_byte && self.is_claimed(*count) => None,
            ([], [count]) if is_many || is_byte && *count == index + 1 => Some(*count),
            _ => None,
        }
    }

    /// The function `…Size`, which takes this one's other parameters and gives one number.
    fn companion(&self, index: usize) -> Option<&crate::model::Function> {
        let name = &self.whole.function.name;
        let companion = ["Size", "_size"]
            .iter()
            .find_map(|suffix| self.context.function(&format!("{name}{suffix}")))?;
        let (size, rest) = companion.params.split_last()?;
        let gives_size = matches!(
            self.table.class(&size.ty),
            Class::Pointer {
                to: Type::Scalar(Scalar::Size),
                constant: false
            }
        );
        let is_byte = matches!(self.pointee(index)?.0, Type::Scalar(scalar) if scalar.bytes() == 1);
        (gives_size
            && is_byte
            && index + 1 == self.types.len()
            && rest.iter().map(|param| &param.ty).eq(&self.types[..index]))
        .then_some(companion)
    }

    fn companion_counts_terminator(&self, companion: &crate::model::Function) -> bool {
        let size = companion
            .params
            .last()
            .map(|param| super::Phrases::new(&param.text));
        size.is_some_and(|text| text.any(&["trailing null", "terminating null", "terminator"]))
    }
}
