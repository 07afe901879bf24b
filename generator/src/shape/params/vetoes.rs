//! Takes back a rule's verdict where the rest of the function casts doubt on it.
//!
//! An override is never vetoed: it is how a user says that the doubt is unfounded.

use super::Subject;
use super::rules::{Verdict, pointer};
use crate::config::{ParamOverride, PointerReason, ShapeName};
use crate::shape::table::Class;

impl Subject<'_> {
    /// `verdict`, or a pointer in its place.
    pub(super) fn vetted(&self, index: usize, verdict: Verdict) -> Verdict {
        self.veto(index, &verdict.0).unwrap_or(verdict)
    }

    fn veto(&self, index: usize, shape: &ParamOverride) -> Option<Verdict> {
        let (element, _) = self.pointee(index)?;
        let name = shape
            .shape
            .filter(|name| !matches!(name, ShapeName::Pointer | ShapeName::Status))?;
        // A new handle or address is written at once, and is one value whatever size goes with it.
        let is_new_object = name == ShapeName::Output
            && matches!(
                self.table.class(element),
                Class::Newtype(..) | Class::Pointer { .. }
            );
        if self.whole.is_asynchronous() && !is_new_object {
            return Some(pointer(
                PointerReason::Asynchronous,
                "asynchronous-function",
            ));
        }
        // A buffer is grown by calling again, which would lose what a read has already taken.
        if matches!(name, ShapeName::List | ShapeName::Text)
            && shape.size_from.is_none()
            && !self.whole.can_repeat()
        {
            return Some(pointer(PointerReason::Length, "call-may-not-repeat"));
        }
        let is_single = matches!(
            name,
            ShapeName::Output | ShapeName::Reference | ShapeName::String
        ) && shape.length.is_none();
        let next = index + 1;
        let count_follows = next < self.types.len()
            && self.pointee(next).is_none()
            && self.is_loose_length(next)
            && (self.evidence[next].is_bare_count()
                || self.evidence[next].counts()
                    && self.evidence[next].counts_for(&self.evidence[index])
                || name == ShapeName::String
                    && self.evidence[next].named(&["len", "length", "size"]));
        let has_stride = (0..self.types.len()).any(|other| {
            self.pointee(other).is_none()
                && self.evidence[other].named(&["stride", "pitch", "inc", "incx", "lda"])
        });
        (is_single && count_follows || name == ShapeName::Slice && has_stride)
            .then(|| pointer(PointerReason::Length, "may-be-an-array"))
    }

    /// Beside an array that stays a pointer, a length may be read as its capacity.
    pub(super) fn keep_lengths_readable(&mut self) {
        let is_open = |(shape, rule): &Verdict| {
            *rule != "override"
                && matches!(
                    shape.reason,
                    Some(PointerReason::Length | PointerReason::NoEvidence)
                )
        };
        if !self.chosen.iter().flatten().any(is_open) {
            return;
        }
        for (chosen, evidence) in self.chosen.iter_mut().zip(&self.evidence) {
            if let Some((shape, rule)) = chosen
                && shape.shape == Some(ShapeName::Output)
                && !["override", "marked-out"].contains(rule)
                && evidence.could_be_length()
            {
                (shape.shape, shape.ty, *rule) =
                    (Some(ShapeName::Reference), None, "length-beside-a-pointer");
            }
        }
    }
}
