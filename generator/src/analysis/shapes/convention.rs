//! The shapes that a convention of the whole API gives.

use super::typed_address::TypedAddress;
use super::{Site, Verdict, output, pointer};
use crate::analysis::types::Class;
use crate::config::{Convention, ConventionKind};
use crate::plan::{PointerReason, Rule};

/// Only a pointer follows a convention, and a handle is none.
fn find(at: Site<'_>) -> Option<&Convention> {
    at.target().and(at.signature.conventions[at.param.0])
}

/// Memory that the host may not have is never borrowed, whatever a page seems to say.
pub(super) fn elsewhere(at: Site<'_>) -> Option<Verdict> {
    let convention = find(at)?;
    match convention.kind {
        ConventionKind::Address if at.target()?.is_char() => None,
        ConventionKind::Address => Some(Verdict::new(TypedAddress, Rule::Convention)),
        ConventionKind::Pointer => Some(pointer::because(
            convention.reason.unwrap_or(PointerReason::NoEvidence),
            Rule::Convention,
        )),
        ConventionKind::Output => None,
    }
}

/// This comes after each rule that finds an array, and meets the doubts of any other output.
pub(super) fn output(at: Site<'_>) -> Option<Verdict> {
    let target = at.target().filter(|target| !target.constant)?;
    let is_one_value = match target.class {
        Class::Record(record) => !output::has_inputs(at, record) && !at.is_beside_loose_length(),
        Class::Pointer { .. } | Class::Array { .. } => false,
        _ => !matches!(at.table.class(&at.evidence().param.ty), Class::Array { .. }),
    };
    (is_one_value && find(at)?.kind == ConventionKind::Output)
        .then(|| Verdict::new(output::Output::default(), Rule::Convention))
}
