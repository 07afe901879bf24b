//! A C string that the library reads. It has no hazard.

use super::{Draft, Shaped, Site, Verdict, pointer, reference, require};
use crate::analysis::guesses::Risk;
use crate::config::{Format, ParamOverride, Term};
use crate::plan::{Rule, Shape};

#[derive(Default)]
pub(super) struct CString {
    optional: bool,
}

pub(super) fn input(at: Site<'_>) -> Option<Verdict> {
    let (target, evidence) = (at.target()?, at.evidence());
    let is_text = match at.format() {
        Format::One => evidence.is_text(),
        Format::Two => !evidence.says(Term::ParamNotText) && !has_length(at),
    };
    let optional = evidence.needs_option();
    (target.is_char() && target.constant && is_text)
        .then(|| Verdict::new(CString { optional }, Rule::TextInput))
}

/// Whether something other than a NUL may end it: a length that no array has taken, or an end pointer.
fn has_length(at: Site<'_>) -> bool {
    let is_its_length = |other: Site<'_>| {
        let length = other.evidence();
        other.is_loose_length()
            && (length.counts_for(at.evidence()) || length.says(Term::ParamStringLength))
    };
    let is_end =
        |other: Site<'_>| other.ty() == at.ty() && other.evidence().is_named(Term::NameEnd);
    at.others().any(is_its_length) || at.all().any(is_end)
}

impl Draft for CString {
    fn keys(&self) -> &'static [&'static str] {
        &["optional", "constant"]
    }

    fn confirmation(&self, _: Site<'_>) -> ParamOverride {
        ParamOverride {
            optional: self.optional.then_some(true),
            ..ParamOverride::of("string")
        }
    }

    fn risk(&self) -> Risk {
        Risk::Overrun
    }

    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        let has_length = (at.following_length())
            .is_some_and(|next| next.evidence().is_named(Term::NameStringLength));
        pointer::unless_single(at).or_else(|| has_length.then(pointer::to_an_array))
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_target()?;
        let access = reference::access(at, target, self.optional);
        require(
            target.is_char() && !access.mutable,
            "a string is a `const char *`",
        )?;
        shaped.shapes.push(Shape::String {
            param: at.param,
            optional: access.optional,
        });
        Ok(())
    }
}
