//! Slices that the caller passes. The wrapper gives C their length.

use super::counts::Counted;
use super::reference::Usage;
use super::{Draft, Shaped, Site, Verdict, buffer, pointer, require};
use crate::analysis::types::Meaning;
use crate::config::Term;
use crate::facts::Direction;
use crate::plan::{self, Access, Element, ParamId, Rule, Shape, Slices};

#[derive(Default)]
pub(super) struct Slice {
    count: Option<ParamId>,
    usage: Usage,
    meaning: Option<Meaning>,
}

#[derive(Default)]
pub(super) struct Strings {
    count: Option<ParamId>,
}

/// Any plain data, counted in bytes.
#[derive(Default)]
pub(super) struct Bytes;

/// The pointer's count, if that is a number of elements that the caller passes.
fn with_length(at: Site<'_>) -> Option<Counted<'_>> {
    (at.counted()).filter(|counted| counted.is_in_elements() && counted.count.target().is_none())
}

pub(super) fn strings(at: Site<'_>) -> Option<Verdict> {
    if !at.points_to_strings() || !at.evidence().is_text() {
        return None;
    }
    let count = Some(with_length(at)?.count.param);
    Some(Verdict::new(Strings { count }, Rule::StringsAndCount))
}

pub(super) fn counted(at: Site<'_>) -> Option<Verdict> {
    let Counted { target, count, .. } = with_length(at)?;
    let count = Some(count.param);
    // An empty slice already says "none", so only the further arrays of a count are optional.
    let is_further = at
        .all()
        .take(at.param.0)
        .any(|earlier| earlier.chosen_count() == count);
    let slice = Slice {
        count,
        usage: Usage {
            optional: is_further && at.evidence().may_be_null(),
            read_only: at.evidence().is_marked(Direction::In),
        },
        meaning: target.is_char().then_some(Meaning::Byte),
    };
    Some(Verdict::new(slice, Rule::PointerAndCount))
}

impl Draft for Slice {
    fn count(&self) -> Option<ParamId> {
        self.count
    }

    fn is_feasible(&self, at: Site<'_>) -> bool {
        at.can_refuse_length()
    }

    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        let is_stride = |other: Site<'_>| {
            other.target().is_none() && other.evidence().is_named(Term::NameStride)
        };
        pointer::if_asynchronous(at).or_else(|| at.all().any(is_stride).then(pointer::to_an_array))
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_target()?;
        let value = at.in_place(target.ty, self.meaning)?;
        at.note_raw(&value, None, shaped);
        shaped.beware(at.param, at.hazards(&value, target.ty, shaped), true);
        let access = self.usage.access(at, target);
        add(at, self.count, Element::Typed(value.ty), access, shaped)
    }
}

impl Draft for Strings {
    fn count(&self) -> Option<ParamId> {
        self.count
    }

    fn is_feasible(&self, at: Site<'_>) -> bool {
        at.can_refuse_length()
    }

    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        pointer::if_asynchronous(at)
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        require(at.points_to_strings(), "strings are a `const char **`")?;
        let access = Access {
            mutable: false,
            optional: false,
        };
        add(at, self.count, Element::String, access, shaped)
    }
}

impl Draft for Bytes {
    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let access = Access {
            optional: false,
            ..Usage::default().access(at, at.require_target()?)
        };
        buffer::require_no_other(at)?;
        add(at, None, Element::PlainData, access, shaped)
    }
}

/// Adds a slice to those that have the same count.
fn add(
    at: Site<'_>,
    guessed_count: Option<ParamId>,
    element: Element,
    access: Access,
    shaped: &mut Shaped,
) -> Result<(), String> {
    at.require_refusal()?;
    let length = at
        .require_count(guessed_count)?
        .require_integer(false)?
        .param;
    let slice = plan::Slice {
        param: at.param,
        element,
        access,
    };
    let group = shaped.shapes.iter_mut().find_map(|shape| match shape {
        Shape::Slices(group) if group.length == length => Some(group),
        _ => None,
    });
    match group {
        Some(group) => group.members.push(slice),
        None => shaped.shapes.push(Shape::Slices(Slices {
            members: vec![slice],
            length,
        })),
    }
    Ok(())
}
