//! A list or a text that the library writes into memory which the wrapper provides.

use super::counts::Counted;
use super::{Draft, Shaped, Site, Verdict, pointer, require};
use crate::analysis::types::{Class, Meaning};
use crate::analysis::vocabulary::Words;
use crate::config::{Format, ParamOverride, Term};
use crate::facts::{Function, Scalar, Type};
use crate::plan::{
    self, Buffers, Capacity, CompanionArgument, Count, FunctionId, ParamId, PointerReason,
    Primitive, Rule, Shape, Size, Start,
};

/// The first guess at a size, where the library cannot be asked.
const FIRST_TEXT: u32 = 256;
const FIRST_LIST: u32 = 64;

#[derive(Default)]
pub(super) struct Buffer {
    is_text: bool,
    count: Option<ParamId>,
    /// The function that gives its size.
    companion: Option<FunctionId>,
    /// The library takes null for it, and then only gives the size.
    optional: bool,
    meaning: Option<Meaning>,
}

pub(super) fn stated_text() -> Box<dyn Draft> {
    Box::new(Buffer {
        is_text: true,
        ..Buffer::default()
    })
}

/// Bytes, for which a function `…Size` takes the other parameters and gives one number.
pub(super) fn sized_by_companion(at: Site<'_>) -> Option<Verdict> {
    let target = at
        .target()
        .filter(|target| !target.constant && at.next().is_none())?;
    if !matches!(target.ty, Type::Scalar(scalar) if scalar.bytes() == 1) {
        return None;
    }
    let (context, name) = (at.signature.context, &at.signature.evidence.function.name);
    let mut suffixes = context.vocabulary[Term::FunctionSizeSuffix].iter();
    let (id, companion) =
        suffixes.find_map(|suffix| context.function(&format!("{name}{suffix}")))?;
    let (size, rest) = companion.params.split_last()?;
    let gives_size = matches!(
        at.table.class(&size.ty),
        Class::Pointer {
            to: Type::Scalar(Scalar::Size),
            constant: false
        }
    );
    if !gives_size
        || !rest
            .iter()
            .map(|param| &param.ty)
            .eq(at.others().map(Site::ty))
    {
        return None;
    }
    let has_terminator = Words::of(&size.text).has_any(&context.vocabulary[Term::ParamTerminator]);
    let buffer = Buffer {
        is_text: target.is_char() && has_terminator,
        companion: Some(id),
        meaning: target.is_char().then_some(Meaning::Byte),
        ..Buffer::default()
    };
    Some(Verdict::new(buffer, Rule::SizeFunction))
}

pub(super) fn text(at: Site<'_>) -> Option<Verdict> {
    let (target, evidence) = (at.target()?, at.evidence());
    if !target.is_char() || target.constant || !evidence.is_text() || evidence.is_marked_read() {
        return None;
    }
    let buffer = Buffer {
        is_text: true,
        count: Some(at.counted()?.count.param),
        ..Buffer::default()
    };
    // In format 2 the caller's own slice serves where the wrapper could not grow a text.
    let can_grow = buffer.is_feasible(at) && at.signature.evidence.can_repeat();
    (can_grow || at.format() == Format::One).then(|| Verdict::new(buffer, Rule::TextBuffer))
}

/// An array whose count goes in as its capacity, and comes back as its length.
pub(super) fn list(at: Site<'_>) -> Option<Verdict> {
    let Counted { target, count, .. } = at.counted().filter(Counted::is_in_elements)?;
    let fills_another = (buffers(at))
        .any(|(other, buffer)| !buffer.is_text && other.chosen_count() == Some(count.param));
    let is_capacity = count.target().is_some()
        && (count.evidence().is_capacity_too(at.evidence()) || fills_another);
    let buffer = Buffer {
        count: Some(count.param),
        optional: at.evidence().may_be_null(),
        meaning: target.is_char().then_some(Meaning::Byte),
        ..Buffer::default()
    };
    // A pointer to a pointer is more often where the library puts an array of its own.
    let may_be_lent = at.format() == Format::Two && matches!(target.class, Class::Pointer { .. });
    (is_capacity && !target.constant && !may_be_lent)
        .then(|| Verdict::new(buffer, Rule::CountThenFill))
}

/// The parameters that are buffers so far.
fn buffers(at: Site<'_>) -> impl Iterator<Item = (Site<'_>, &Buffer)> {
    at.all()
        .filter_map(|other| Some((other, other.verdict()?.as_a()?)))
}

/// A wrapper sizes one set of buffers at a time.
fn has_other(at: Site<'_>, count: Option<ParamId>) -> bool {
    buffers(at).any(|(other, _)| other.chosen_count() != count)
}

pub(super) fn require_no_other(at: Site<'_>) -> Result<(), String> {
    require(
        !has_other(at, at.chosen_count()),
        "the function has a list or a text with another count",
    )
}

impl Draft for Buffer {
    fn keys(&self) -> &'static [&'static str] {
        &[
            "count",
            "capacity",
            "size_from",
            "length",
            "optional",
            "exact",
            "type",
        ]
    }

    fn confirmation(&self, at: Site<'_>) -> ParamOverride {
        let functions = at.signature.context.functions;
        let (shape, meaning) = if self.is_text {
            ("text", None)
        } else {
            ("list", self.meaning)
        };
        ParamOverride {
            count: at.name_of(self.count),
            size_from: self.companion.map(|id| functions[id.0].c.name.clone()),
            optional: self.optional.then_some(true),
            ..at.as_override(shape, meaning)
        }
    }

    fn count(&self) -> Option<ParamId> {
        self.count
    }

    fn is_feasible(&self, at: Site<'_>) -> bool {
        at.can_refuse_length() && !has_other(at, self.count)
    }

    fn doubt(&self, at: Site<'_>) -> Option<Verdict> {
        // A buffer is grown by calling again, which would lose what a read has already taken.
        let may_lose = self.companion.is_none() && !at.signature.evidence.can_repeat();
        pointer::if_asynchronous(at).or_else(|| {
            may_lose.then(|| pointer::because(PointerReason::Length, Rule::CallMayNotRepeat))
        })
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        let target = at.require_writable()?;
        at.require_refusal()?;
        let mut group = self.sized(at)?;
        require_no_other(at)?;
        let element = if self.is_text {
            let layout = at.table.definitions.layout(target.ty);
            require(
                layout.is_some_and(|layout| layout.size == 1),
                "text is made of `char`",
            )?;
            Primitive::U8.into()
        } else {
            let value = at.in_place(target.ty, self.meaning)?;
            at.note_raw(&value, None, shaped);
            value.ty
        };
        group.members.push(plan::Buffer {
            param: at.param,
            element,
            is_text: self.is_text,
        });
        let earlier = shaped.shapes.iter_mut().find_map(|shape| match shape {
            Shape::Buffers(earlier) => Some(earlier),
            _ => None,
        });
        match earlier {
            Some(earlier) => join(earlier, group, self.is_optional(at))?,
            None => shaped.shapes.push(Shape::Buffers(group)),
        }
        Ok(())
    }
}

impl Buffer {
    fn is_optional(&self, at: Site<'_>) -> bool {
        at.stated().optional.unwrap_or(self.optional)
    }

    /// A group with this buffer's size and counts, and no member yet.
    fn sized(&self, at: Site<'_>) -> Result<Buffers, String> {
        let (stated, context) = (at.stated(), at.signature.context);
        let companion = || match &stated.size_from {
            Some(name) => (context.function(name).map(|(id, _)| Some(id)))
                .ok_or_else(|| format!("`{name}` is not bound")),
            None => Ok(self.companion),
        };
        let (size, capacity, filled) = if let Some(length) = stated.length {
            (Size::Fixed(length), at.count(self.count)?, None)
        } else if let Some(function) = companion()? {
            let arguments = companion_arguments(at, context.functions[function.0].c)?;
            let count = at.count(self.count)?;
            let filled = count.filter(|count| !self.is_text && count.target().is_some());
            (
                Size::Companion {
                    function,
                    arguments,
                },
                count,
                filled,
            )
        } else {
            let (size, count) = (Size::Grown(self.start(at)), at.require_count(self.count)?);
            match &stated.capacity {
                Some(name) => (size, Some(at.named(name)?), Some(count)),
                // A text shows its own length.
                None => (size, Some(count), (!self.is_text).then_some(count)),
            }
        };
        let capacity = capacity.map(|capacity| {
            let by_pointer = capacity.target().is_some();
            let Count { param, ty } = capacity.require_integer(by_pointer)?;
            Ok::<_, String>(Capacity {
                param,
                ty,
                by_pointer,
            })
        });
        Ok(Buffers {
            members: Vec::new(),
            size,
            filled: filled
                .map(|count| count.require_integer(true))
                .transpose()?,
            capacities: Vec::from_iter(capacity.transpose()?),
        })
    }

    fn start(&self, at: Site<'_>) -> Start {
        if self.is_text {
            Start::Guess(FIRST_TEXT)
        } else if at.stated().exact == Some(true) {
            Start::AskExactly
        } else if self.is_optional(at) || at.evidence().may_be_null() {
            Start::Ask
        } else {
            Start::Guess(FIRST_LIST)
        }
    }
}

/// Adds the buffer of `later` to those that have the same count.
fn join(group: &mut Buffers, mut later: Buffers, is_optional: bool) -> Result<(), String> {
    let agrees = match (&group.size, &later.size) {
        (Size::Grown(_), Size::Grown(_)) => group.filled == later.filled,
        (Size::Fixed(room), Size::Fixed(needed)) => needed <= room,
        (
            Size::Companion { function, .. },
            Size::Companion {
                function: other, ..
            },
        ) => function == other,
        _ => false,
    };
    require(
        agrees,
        "it needs another size than the function's first buffer",
    )?;
    if let Size::Grown(start) = &mut group.size {
        // All the buffers of one count must agree on whether to begin with none.
        if is_optional && matches!(start, Start::Guess(_)) && !group.members[0].is_text {
            *start = Start::Ask;
        }
    }
    later
        .capacities
        .retain(|capacity| !group.capacities.contains(capacity));
    group.capacities.append(&mut later.capacities);
    group.members.append(&mut later.members);
    group.filled = group.filled.take().or(later.filled);
    Ok(())
}

/// Gives each of the companion's inputs the parameter here that has its type and, if one does, its name.
fn companion_arguments(
    at: Site<'_>,
    companion: &Function,
) -> Result<Vec<CompanionArgument>, String> {
    let (table, name) = (at.table, &companion.name);
    let is_size = |ty: &Type| match table.class(ty) {
        Class::Pointer {
            to,
            constant: false,
        } => matches!(table.class(to), Class::Scalar(scalar) if scalar.is_integer()),
        _ => false,
    };
    if companion
        .params
        .iter()
        .filter(|param| is_size(&param.ty))
        .count()
        != 1
        || companion.returns != at.signature.evidence.function.returns
    {
        return Err(format!("`{name}` does not give a status and one number"));
    }
    let mut arguments = Vec::new();
    for input in &companion.params {
        if is_size(&input.ty) {
            arguments.push(CompanionArgument::Size);
            continue;
        }
        let free = (at.all()).filter(|own| {
            *own.ty() == input.ty && !arguments.contains(&CompanionArgument::Param(own.param))
        });
        let by_name = free
            .clone()
            .find(|own| own.evidence().param.name == input.name);
        let own = by_name.or_else(|| { free }.next());
        let own = own.ok_or_else(|| format!("`{name}` needs a `{}`", input.ty))?;
        arguments.push(CompanionArgument::Param(own.param));
    }
    Ok(arguments)
}
