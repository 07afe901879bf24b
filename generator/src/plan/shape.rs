//! Shapes: the ways in which a group of C parameters appears in a Rust signature.

use super::{FunctionId, ParamId, RustType, Value};

/// A shape, with the C parameters that it takes over.
#[derive(Debug)]
pub(crate) enum Shape {
    /// Passed as it is. That may be as a raw pointer.
    Value {
        param: ParamId,
        value: Value,
    },
    /// Always this number.
    Fixed {
        param: ParamId,
        number: i64,
    },
    /// Always null.
    Null {
        param: ParamId,
    },
    /// One value that C writes, and the wrapper returns.
    Output {
        param: ParamId,
        value: Value,
        /// The alignment that C expects of it, where its type has less.
        align: Option<u64>,
    },
    /// The status, which C writes rather than returns.
    Status {
        param: ParamId,
        value: Value,
    },
    /// A borrow of one value, of an array, or of a slice whose length nothing checks.
    Reference {
        param: ParamId,
        to: RustType,
        access: Access,
    },
    String {
        param: ParamId,
        optional: bool,
    },
    /// A string that the library keeps, and the wrapper copies.
    BorrowedString {
        param: ParamId,
        optional: bool,
    },
    Slices(Slices),
    BorrowedLists(BorrowedLists),
    Buffers(Buffers),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Access {
    pub mutable: bool,
    pub optional: bool,
}

impl Access {
    fn borrow(self, to: RustType) -> RustType {
        to.reference(self.mutable).optional_if(self.optional)
    }
}

/// Slices of one length, and the parameter that is given it.
#[derive(Debug)]
pub(crate) struct Slices {
    pub members: Vec<Slice>,
    pub length: ParamId,
    pub misfit: Misfit,
}

/// What a wrapper does with slices of unequal lengths, or with a length that C's type cannot hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Misfit {
    /// It returns the API's code for an invalid argument.
    Refused,
    /// It has no such code.
    Panics,
    /// There is one slice, and C takes a `size_t`.
    Impossible,
}

#[derive(Debug)]
pub(crate) struct Slice {
    pub param: ParamId,
    pub element: Element,
    pub access: Access,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Element {
    Typed(RustType),
    /// Any plain data. The length is then in bytes.
    PlainData,
    /// C strings, which C takes as an array of pointers.
    String,
}

/// Arrays that the library keeps and the wrapper copies, with the type of each one's elements.
#[derive(Debug)]
pub(crate) struct BorrowedLists {
    pub members: Vec<(ParamId, RustType)>,
    pub length: Count,
}

/// A pointer to an integer, to which the library writes a number of elements.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Count {
    pub param: ParamId,
    pub ty: RustType,
}

/// Buffers of one size, which the wrapper provides and returns.
#[derive(Debug)]
pub(crate) struct Buffers {
    pub members: Vec<Buffer>,
    pub size: Size,
    /// The parameters that are told how many elements fit.
    pub capacities: Vec<Capacity>,
    /// Where the library says how many it wrote. It may be one of the capacities.
    pub filled: Option<Count>,
}

#[derive(Debug)]
pub(crate) struct Buffer {
    pub param: ParamId,
    pub element: RustType,
    /// Whether it is returned as a `String`.
    pub is_text: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Capacity {
    pub param: ParamId,
    pub ty: RustType,
    pub by_pointer: bool,
}

/// How the wrapper knows the size of a buffer.
#[derive(Debug)]
pub(crate) enum Size {
    /// It repeats the call with more room until the result fits.
    Grown(Start),
    /// It asks another function first.
    Companion {
        function: FunctionId,
        arguments: Vec<CompanionArgument>,
    },
    Fixed(u64),
}

/// How the first call for a buffer of unknown size is made.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Start {
    /// With room for this many elements.
    Guess(u32),
    /// With no buffer, to learn the size.
    Ask,
    /// The same, and the second call gets no room to spare.
    AskExactly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CompanionArgument {
    /// What the wrapper's own C function gets for this parameter.
    Param(ParamId),
    /// The place for the answer.
    Size,
}

/// What one C parameter is to the caller of a wrapper.
#[derive(Debug)]
pub(crate) enum Part {
    Input(RustType),
    Output(RustType),
    /// A length that the wrapper works out, and may refuse.
    Length,
    /// Anything else that the caller never sees.
    Hidden,
}

impl Shape {
    /// Each of its parameters, once.
    pub fn parts(&self) -> Vec<(ParamId, Part)> {
        match self {
            Self::Value { param, value } => vec![(*param, Part::Input(value.ty.clone()))],
            Self::Fixed { param, .. } | Self::Null { param } | Self::Status { param, .. } => {
                vec![(*param, Part::Hidden)]
            }
            Self::Output { param, value, .. } => vec![(*param, Part::Output(value.ty.clone()))],
            Self::Reference { param, to, access } => {
                vec![(*param, Part::Input(access.borrow(to.clone())))]
            }
            Self::String { param, optional } => {
                let ty = RustType::CStr.reference(false).optional_if(*optional);
                vec![(*param, Part::Input(ty))]
            }
            Self::BorrowedString { param, optional } => vec![(
                *param,
                Part::Output(RustType::String.optional_if(*optional)),
            )],
            Self::Slices(slices) => slices.parts(),
            Self::BorrowedLists(lists) => lists.parts(),
            Self::Buffers(buffers) => buffers.parts(),
        }
    }

    /// What a stored model calls the shape of `param`, which is one of its own.
    pub fn key(&self, param: ParamId) -> &'static str {
        let member = match self {
            Self::Value { value, .. } if value.ty.is_pointer() => Some("pointer"),
            Self::Value { .. } => Some("value"),
            Self::Fixed { .. } | Self::Null { .. } => Some("fixed"),
            Self::Output { .. } | Self::BorrowedString { .. } => Some("output"),
            Self::Status { .. } => Some("status"),
            Self::Reference {
                to: RustType::Slice(_),
                ..
            } => Some("unchecked_slice"),
            Self::Reference { .. } => Some("reference"),
            Self::String { .. } => Some("string"),
            Self::Slices(slices) => {
                let member = slices.members.iter().find(|slice| slice.param == param);
                member.map(|slice| match slice.element {
                    Element::Typed(_) => "slice",
                    Element::PlainData => "bytes",
                    Element::String => "strings",
                })
            }
            Self::BorrowedLists(lists) => (lists.length.param != param).then_some("borrowed_list"),
            Self::Buffers(buffers) => {
                let member = buffers.members.iter().find(|buffer| buffer.param == param);
                member.map(|buffer| if buffer.is_text { "text" } else { "list" })
            }
        };
        member.unwrap_or("count")
    }

    /// The parts of all of a function's shapes, in the order of its parameters.
    pub fn parts_in_order(shapes: &[Self]) -> Vec<(ParamId, Part)> {
        let mut parts: Vec<_> = shapes.iter().flat_map(Self::parts).collect();
        parts.sort_by_key(|(param, _)| *param);
        parts
    }
}

impl Slices {
    fn parts(&self) -> Vec<(ParamId, Part)> {
        let members = self.members.iter().map(|slice| {
            let element = match &slice.element {
                Element::Typed(ty) => ty.clone(),
                Element::PlainData => RustType::AnyPlainData,
                Element::String => RustType::CStr.reference(false),
            };
            (
                slice.param,
                Part::Input(slice.access.borrow(element.slice())),
            )
        });
        let length = match self.misfit {
            Misfit::Refused => Part::Length,
            Misfit::Panics | Misfit::Impossible => Part::Hidden,
        };
        members.chain([(self.length, length)]).collect()
    }
}

impl BorrowedLists {
    fn parts(&self) -> Vec<(ParamId, Part)> {
        let members = self.members.iter();
        let members = members.map(|(param, element)| (*param, Part::Output(element.clone().vec())));
        members.chain([(self.length.param, Part::Hidden)]).collect()
    }
}

impl Buffers {
    /// The count that the library only writes, where it is not also a capacity.
    pub fn separate_count(&self) -> Option<&Count> {
        let is_capacity = |param| self.capacities.iter().any(|other| other.param == param);
        self.filled
            .as_ref()
            .filter(|count| !is_capacity(count.param))
    }

    fn parts(&self) -> Vec<(ParamId, Part)> {
        let members = self.members.iter().map(|buffer| {
            let ty = if buffer.is_text {
                RustType::String
            } else {
                buffer.element.clone().vec()
            };
            (buffer.param, Part::Output(ty))
        });
        let capacities = (self.capacities.iter()).map(|capacity| (capacity.param, Part::Length));
        let count = self
            .separate_count()
            .map(|count| (count.param, Part::Hidden));
        members.chain(capacities).chain(count).collect()
    }
}
