//! Which parameter gives the length of which, for every shape that is an array.

use super::require;
use super::site::{Site, Target};
use crate::analysis::types::Class;
use crate::config::{Format, Term};
use crate::facts::{Scalar, Type};
use crate::plan::{Count, ParamId};

/// A pointer, and the count that seems to go with it.
pub(super) struct Counted<'a> {
    pub target: Target<'a>,
    pub count: Site<'a>,
    pub element_bytes: u64,
}

impl Counted<'_> {
    /// Whether the count is in elements, rather than in bytes or in frames.
    pub fn is_in_elements(&self) -> bool {
        self.count.evidence().counts_elements(self.element_bytes)
    }
}

/// As an array.
impl<'a> Site<'a> {
    /// Its count, if it is an array that has one.
    pub fn counted(self) -> Option<Counted<'a>> {
        let target = self
            .target()
            .filter(|target| self.table.can_store(target.ty))?;
        let element_bytes = self.table.definitions.layout(target.ty)?.size;
        Some(Counted {
            target,
            count: self.guess_count(target, element_bytes == 1)?,
            element_bytes,
        })
    }

    fn guess_count(self, target: Target<'_>, is_byte: bool) -> Option<Site<'a>> {
        let is_count = |other: &Site<'_>| {
            let evidence = other.evidence();
            (other.integer()).is_some_and(|scalar| scalar.bytes() > 1 || other.target().is_none())
                && (evidence.counts() || is_byte && evidence.is_named(Term::NameByteLength))
        };
        let mut counts: Vec<_> = self.others().filter(is_count).collect();
        if is_byte && counts.len() > 1 {
            counts.retain(|count| !count.evidence().counts_frames());
            // With two sizes in bytes, either may be the one that the library writes up to.
            if counts.len() > 1 && !target.constant {
                return None;
            }
        }
        let array = self.evidence();
        if counts.is_empty() || target.is_char() && target.constant && array.is_text() {
            return None;
        }
        let is_many = array.hints_at_many(&target.ty.to_string()) && !self.is_one_container();
        if array.counts() && !is_many {
            return None;
        }
        let named = counts
            .iter()
            .filter(|count| count.evidence().counts_for(array));
        match (&Vec::from_iter(named)[..], &counts[..]) {
            ([count], _) if is_many || array.is_plural() || is_byte => Some(**count),
            // A second run of bytes, such as a key, seldom has the length of the first.
            ([], [count]) if is_byte && count.is_claimed() => None,
            // A count that stands elsewhere, and is not named after it, more often counts something else.
            ([], [count])
                if self.format() == Format::Two
                    && count.param.0.abs_diff(self.param.0) > 1
                    && (is_byte || !array.is_several() || array.could_be_length()) =>
            {
                None
            }
            ([], [count]) if is_many || is_byte && count.param.0 == self.param.0 + 1 => {
                Some(*count)
            }
            _ => None,
        }
    }

    /// It points to one record, which is itself a buffer or a list.
    pub fn is_one_container(self) -> bool {
        self.target().is_some_and(|target| {
            matches!(target.class, Class::Record(_))
                && self.evidence().is_one_container(&target.ty.to_string())
        })
    }

    /// The count that an override names, or else the one that a rule `guessed`.
    pub fn count(self, guessed: Option<ParamId>) -> Result<Option<Site<'a>>, String> {
        match &self.stated().count {
            Some(name) => self.named(name).map(Some),
            None => Ok(guessed.map(|param| self.sibling(param))),
        }
    }

    pub fn require_count(self, guessed: Option<ParamId>) -> Result<Site<'a>, String> {
        (self.count(guessed)?).ok_or_else(|| "this shape needs a `count`".to_owned())
    }

    /// The count of the shape that has been chosen for it.
    pub fn chosen_count(self) -> Option<ParamId> {
        let count = self.count(self.verdict()?.draft.count());
        count.ok().flatten().map(|count| count.param)
    }

    /// The parameters that its shape takes as a count or a capacity.
    pub fn claims(self) -> impl Iterator<Item = ParamId> {
        let capacity = self.verdict().and(self.stated().capacity.as_deref());
        let capacity = capacity.and_then(|name| self.named(name).ok());
        (self.chosen_count().into_iter()).chain(capacity.map(|capacity| capacity.param))
    }

    /// Whether the next parameter seems to count it, though no rule made it an array.
    pub fn is_followed_by_count(self) -> bool {
        self.following_length().is_some_and(|next| {
            let next = next.evidence();
            next.is_bare_count() || next.counts() && next.counts_for(self.evidence())
        })
    }

    /// The next parameter, if it is passed by value and may be a length.
    pub fn following_length(self) -> Option<Site<'a>> {
        (self.next()).filter(|next| next.is_loose_value_length())
    }

    /// Whether some other parameter may be a length that no array has taken.
    pub fn is_beside_loose_length(self) -> bool {
        self.others().any(Site::is_loose_length)
    }

    /// A wrapper can check a length only if it has a code with which to refuse it.
    pub fn can_refuse_length(self) -> bool {
        let has_code = self.signature.context.codes.is_some_and(|codes| {
            (codes.config.invalid_argument.as_ref()).is_some_and(|name| codes.get(name).is_some())
        });
        has_code && self.signature.is_fallible
    }

    pub fn require_refusal(self) -> Result<(), String> {
        let cause =
            "a wrapper needs a fallible function and `status.invalid_argument` to check a length";
        require(self.can_refuse_length(), cause)
    }
}

/// As a count.
impl<'a> Site<'a> {
    /// What it is, or what it points to.
    fn number_type(self) -> &'a Type {
        self.target().map_or(self.ty(), |target| target.ty)
    }

    /// The plain integer that it is or points to.
    fn integer(self) -> Option<Scalar> {
        match self.table.class(self.number_type()) {
            Class::Scalar(scalar) if scalar.is_integer() => Some(scalar),
            _ => None,
        }
    }

    /// Whether an array has taken it as its count.
    pub fn is_claimed(self) -> bool {
        self.all()
            .flat_map(Site::claims)
            .any(|param| param == self.param)
    }

    /// It looks like a length, and no array has taken it.
    pub fn is_loose_length(self) -> bool {
        self.integer().is_some() && self.evidence().could_be_length() && !self.is_claimed()
    }

    /// The same, for one that the caller passes by value.
    pub fn is_loose_value_length(self) -> bool {
        self.target().is_none() && self.is_loose_length()
    }

    /// It, as an integer that is passed by value or by pointer.
    pub fn require_integer(self, by_pointer: bool) -> Result<Count, String> {
        let cause = if by_pointer {
            "its count is not a pointer to an integer"
        } else {
            "its count is not an integer"
        };
        require(
            self.integer().is_some() && self.target().is_some() == by_pointer,
            cause,
        )?;
        Ok(Count {
            param: self.param,
            ty: self.table.value(self.number_type())?.ty,
        })
    }
}
