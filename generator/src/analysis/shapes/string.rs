//! A C string that the library reads. It has no hazard.

use super::reference::Usage;
use super::{Draft, Shaped, Site, Verdict, pointer, require};
use crate::config::Term;
use crate::plan::{Rule, Shape};

#[derive(Default)]
pub(super) struct CString {
    usage: Usage,
}

pub(super) fn input(at: Site<'_>) -> Option<Verdict> {
    let (target, evidence) = (at.target()?, at.evidence());
    (target.is_char() && target.constant && evidence.is_text()).then(|| {
        let usage = Usage {
            optional: evidence.may_be_null(),
            read_only: true,
        };
        Verdict::new(CString { usage }, Rule::TextInput)
    })
}

impl Draft for CString {
    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        let has_length = (at.following_length())
            .is_some_and(|next| next.evidence().is_named(Term::NameStringLength));
        pointer::unless_single(at).or_else(|| has_length.then(pointer::to_an_array))
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_target()?;
        let access = self.usage.access(at, target);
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
