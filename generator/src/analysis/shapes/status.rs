//! The status, where a function writes it through a pointer and returns something else.

use super::{Draft, Shaped, Site, Verdict, output, require};
use crate::analysis::returned::is_status_type;
use crate::config::{ParamOverride, Term};
use crate::plan::{Rule, Shape};

#[derive(Default)]
pub(super) struct Status;

pub(super) fn written(at: Site<'_>) -> Option<Verdict> {
    output::rule(at)?;
    let is_status = is_status_type(at.signature.context, at.target()?.ty)
        && !at.signature.is_fallible
        && at.evidence().is_named(Term::NameStatus);
    is_status.then(|| Verdict::new(Status, Rule::StatusOutput))
}

impl Draft for Status {
    fn keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn confirmation(&self, _: Site<'_>) -> ParamOverride {
        ParamOverride::of("status")
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let ty = at.require_writable()?.ty;
        require(
            at.table.definitions.record(ty).is_none(),
            "a status that is a struct can only be returned",
        )?;
        require(
            is_status_type(at.signature.context, ty),
            "it does not point to the status type",
        )?;
        shaped.shapes.push(Shape::Status {
            param: at.param,
            value: at.table.value(ty)?,
        });
        Ok(())
    }
}
