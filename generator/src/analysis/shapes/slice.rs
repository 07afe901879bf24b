//! Slices that the caller passes. The wrapper gives C their length.

use super::counts::Counted;
use super::site::Target;
use super::{Draft, Shaped, Site, Verdict, buffer, pointer, reference, require};
use crate::analysis::guesses::Risk;
use crate::analysis::types::{Class, Meaning};
use crate::config::{Format, ParamOverride, Term};
use crate::plan::{
    self, Access, Element, Misfit, ParamId, PointerReason, Primitive, Rule, Shape, Slices,
};

#[derive(Default)]
pub(super) struct Slice {
    count: Option<ParamId>,
    optional: bool,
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
    at.counted().filter(|counted| {
        // Characters have a rule of their own, since they are more often a string.
        let is_in_doubt = at.format() == Format::Two
            && counted.element_bytes == 1
            && (counted.target.is_char() && counted.target.constant
                || !is_byte_length(counted.count, at));
        counted.is_in_elements() && counted.count.target().is_none() && !is_in_doubt
    })
}

/// Whether nothing in the text or the type of `length` says that it counts other things than the bytes `at`.
fn is_byte_length(length: Site<'_>, at: Site<'_>) -> bool {
    let (context, evidence) = (length.signature.context, length.evidence());
    let type_words = context.namer.words(&length.ty().to_string());
    let mut units = context.vocabulary[Term::ParamNotBytes].iter();
    let in_type = units.any(|unit| type_words.iter().any(|word| word.ends_with(unit)));
    let in_text = evidence.says(Term::ParamNotBytes) && !evidence.says(Term::ParamBytes);
    !in_type
        && !in_text
        && (evidence.counts_for(at.evidence()) || !evidence.measures_something_else(at.evidence()))
}

pub(super) fn strings(at: Site<'_>) -> Option<Verdict> {
    let evidence = at.evidence();
    // The wrapper passes an array of its own, so what C wrote there would be lost.
    let is_written = !at.target()?.constant
        && (evidence.is_only_written()
            || evidence.is_named_out()
            || at.format() == Format::Two && evidence.says(Term::ParamWritten));
    if !at.points_to_strings() || !evidence.is_text() || is_written {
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
        optional: is_further && at.evidence().may_be_null(),
        meaning: target.is_char().then_some(Meaning::Byte),
    };
    Some(Verdict::new(slice, Rule::PointerAndCount))
}

/// Untyped memory or characters, directly before their one length in bytes.
pub(super) fn bytes(at: Site<'_>) -> Option<Verdict> {
    let (target, evidence) = (
        at.target().filter(|_| at.format() == Format::Two)?,
        at.evidence(),
    );
    let length = at.following_length()?;
    let (count, is_untyped) = (length.evidence(), matches!(target.class, Class::Void));
    let is_data = target.is_char() && target.constant
        || is_untyped
            && (evidence.is_named(Term::NameData) || evidence.says(Term::NameData))
            && !evidence.says(Term::ParamNotData)
            && pointer::purpose(at).0 == PointerReason::NoEvidence;
    let is_its_own = count.counts_for(evidence) || count.has_one_word_name();
    let is_in_bytes = count.says(Term::ParamBytes)
        || count.is_named(Term::NameStringLength) && count.counts_elements(1);
    // With a second length, as `fread` has, the first is that of one item.
    let is_only_one = count.counts_for(evidence)
        || at
            .others()
            .filter(|other| other.is_loose_value_length())
            .count()
            == 1;
    let is_per_item =
        (length.following_length()).is_some_and(|next| next.evidence().is_named(Term::NameNumber));
    let slice = Slice {
        count: Some(length.param),
        optional: false,
        meaning: Some(Meaning::Byte),
    };
    (is_data
        && is_its_own
        && is_in_bytes
        && is_only_one
        && !is_per_item
        && is_byte_length(length, at))
    .then(|| Verdict::new(slice, Rule::BytesAndLength))
}

fn is_run_of_bytes(target: Target<'_>) -> bool {
    matches!(target.class, Class::Scalar(scalar) if scalar.bytes() == 1)
}

/// The doubts about a run of bytes, whose pages seldom say as much as those of an array.
fn doubt_in_format_2(at: Site<'_>, count: ParamId) -> Option<Verdict> {
    let target = at.target().filter(|_| at.format() == Format::Two)?;
    let is_bytes = is_run_of_bytes(target) || matches!(target.class, Class::Void);
    let others = || at.others().filter(|other| other.param != count);
    let is_writable = is_bytes && !target.constant;
    if is_writable && at.signature.evidence.is_named(Term::FunctionAdopts) {
        return Some(pointer::because(
            PointerReason::Memory,
            Rule::KeptByTheLibrary,
        ));
    }
    let is_offset =
        |other: Site<'_>| other.is_loose_value_length() && other.evidence().says(Term::ParamBytes);
    let is_callback = |other: Site<'_>| matches!(at.table.class(other.ty()), Class::Callback);
    // Two runs and one length, which `strncmp` has for both and `strlcpy` for the first.
    let is_rival = |other: Site<'_>| {
        other.param.0 + 1 == at.param.0
            && other.target().is_some_and(is_run_of_bytes)
            && !at.sibling(count).evidence().counts_for(at.evidence())
    };
    (is_writable && others().any(|other| is_offset(other) || is_callback(other))
        || is_bytes && others().any(is_rival))
    .then(pointer::to_an_array)
}

impl Draft for Slice {
    fn keys(&self) -> &'static [&'static str] {
        &["count", "type", "optional", "constant"]
    }

    fn confirmation(&self, at: Site<'_>) -> ParamOverride {
        ParamOverride {
            count: at.name_of(self.count),
            optional: self.optional.then_some(true),
            ..at.as_override("slice", self.meaning)
        }
    }

    fn risk(&self) -> Risk {
        Risk::Overrun
    }

    fn count(&self) -> Option<ParamId> {
        self.count
    }

    fn is_feasible(&self, at: Site<'_>) -> bool {
        at.format() == Format::Two || at.can_refuse_length()
    }

    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        let is_stride = |other: Site<'_>| {
            other.target().is_none() && other.evidence().is_named(Term::NameStride)
        };
        pointer::if_asynchronous(at)
            .or_else(|| at.all().any(is_stride).then(pointer::to_an_array))
            .or_else(|| doubt_in_format_2(at, self.count?))
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_target()?;
        let value = at.in_place(target.ty, self.meaning)?;
        at.note_raw(&value, None, shaped);
        shaped.beware(at.param, at.hazards(&value, target.ty, shaped), true);
        let access = reference::access(at, target, self.optional);
        add(at, self.count, Element::Typed(value.ty), access, shaped)
    }
}

impl Draft for Strings {
    fn keys(&self) -> &'static [&'static str] {
        &["count"]
    }

    fn confirmation(&self, at: Site<'_>) -> ParamOverride {
        ParamOverride {
            count: at.name_of(self.count),
            ..ParamOverride::of("strings")
        }
    }

    fn risk(&self) -> Risk {
        Risk::Overrun
    }

    fn count(&self) -> Option<ParamId> {
        self.count
    }

    fn is_feasible(&self, at: Site<'_>) -> bool {
        at.format() == Format::Two || at.can_refuse_length()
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
    fn keys(&self) -> &'static [&'static str] {
        &["count", "constant"]
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let access = Access {
            optional: false,
            ..reference::access(at, at.require_target()?, false)
        };
        if at.format() == Format::One {
            buffer::require_no_other(at)?;
        }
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
    if at.format() == Format::One {
        at.require_refusal()?;
    }
    let plan::Count { param: length, ty } =
        at.require_count(guessed_count)?.require_integer(false)?;
    let misfit = |is_alone| match at.can_refuse_length() {
        true => Misfit::Refused,
        false if is_alone && ty == Primitive::Usize.into() => Misfit::Impossible,
        false => Misfit::Panics,
    };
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
        Some(group) => {
            group.members.push(slice);
            group.misfit = misfit(false);
        }
        None => shaped.shapes.push(Shape::Slices(Slices {
            members: vec![slice],
            length,
            misfit: misfit(true),
        })),
    }
    Ok(())
}
