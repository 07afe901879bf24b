//! Why a function is `unsafe`.

use super::{ParamId, PointerReason};

/// Something that a caller must see to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    /// An argument has a hazard.
    Argument {
        param: ParamId,
        hazard: Hazard,
        /// Whether it lies in a field or an element, rather than in the argument itself.
        nested: bool,
    },
    /// The shape of this parameter is a guess.
    Assumed(ParamId),
    /// Only a convention says that this output is one value.
    Conventional(ParamId),
    /// That the return value is a C string is a guess, as is who frees it.
    AssumedString,
    /// Its page speaks of undefined behaviour, and no condition is known to cover that.
    Warned,
    /// The work goes on after the call returns, and uses the memory that the arguments refer to.
    Asynchronous,
    /// The function's name says that it ends something.
    Invalidates,
    /// The configuration gives this condition.
    Stated(super::Markdown),
    /// The configuration lists the safe functions, and this is not among them.
    Unlisted,
    /// The safe layer's types call it, and count on no one else doing so.
    Reserved,
}

impl Condition {
    /// Whether it goes away once someone confirms that they have read the page.
    pub fn awaits_review(&self) -> bool {
        matches!(self, Self::Assumed(_) | Self::AssumedString | Self::Warned)
    }

    pub fn hazard(&self) -> Option<Hazard> {
        match self {
            Self::Argument { hazard, .. } => Some(*hazard),
            _ => None,
        }
    }
}

/// A way in which a value can cause undefined behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hazard {
    /// A raw pointer that the signature shows.
    RawPointer(PointerReason),
    /// A pointer that must be aligned to this many bytes, which its type does not show.
    Alignment(u64),
    /// A slice that may be shorter than the function needs.
    UncheckedLength,
    /// A handle, which can dangle.
    Handle(Nullness),
    /// An address in another memory space.
    Address,
    /// A pointer in a record, or behind a typedef.
    Pointer,
    Callback,
    /// A file descriptor.
    Descriptor,
    /// A field by which the library tells how large a record is.
    Version,
    /// A record whose fields Rust cannot reach.
    Hidden,
    /// A union, of which one member can be set and the rest left uninitialised.
    Union,
    /// A doubt rather than a certainty: an array in a record, which the library may overrun.
    InlineArray,
}

/// Whether a handle may be null.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Nullness {
    Forbidden,
    /// Null and the constants of its type have a meaning.
    Allowed,
    /// It is an integer, which has no null.
    Inapplicable,
    /// It is a field, which the call may not use.
    IfUnused,
}
