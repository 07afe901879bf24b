//! A C function, and its wrapper in the typed layer.

use std::ops::Index;

use super::{
    Buffers, CompanionArgument, Condition, ErrorEnum, Markdown, Origin, Part, PointerReason, Rule,
    RustType, Shape, Size, Summary, SystemError, Value,
};

/// A position in [`super::Api::functions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FunctionId(pub usize);

/// A function that `sys` has.
pub(crate) struct Function {
    /// Its C names are the one that programs write and, if it differs, the symbol.
    pub origin: Origin,
    pub symbol: String,
    pub sys_name: String,
    pub sys_type: RustType,
    pub prototype: Prototype,
    /// The library version that introduced the symbol.
    pub since: Option<String>,
    /// The address of its page in the publisher's reference.
    pub reference: Option<String>,
    /// The function that releases what this one gives.
    pub freed_by: Option<FunctionId>,
    /// Rust that calls it.
    pub example: Option<String>,
    pub wrapper: Option<Wrapper>,
}

/// A function's declaration in C, for its docs.
pub(crate) struct Prototype {
    pub whole: String,
    pub params: Vec<String>,
}

/// A function of the typed layer.
pub(crate) struct Wrapper {
    pub name: String,
    /// One for each C parameter.
    pub params: Vec<Param>,
    /// Each C parameter belongs to exactly one of these.
    pub shapes: Vec<Shape>,
    pub returned: Returned,
    /// What chose that.
    pub returned_by: Rule,
    /// Whether the page says that the caller frees what the return value points to.
    pub caller_frees_result: bool,
    /// What a successful call gives back, in order.
    pub outputs: Vec<Output>,
    /// The struct that holds the outputs, where there are more than two.
    pub output_struct: Option<String>,
    pub failure: Failure,
    /// What the caller must see to. The function is safe if there is nothing.
    pub conditions: Vec<Condition>,
}

/// A position among a C function's parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ParamId(pub usize);

pub(crate) struct Param {
    pub name: String,
    /// Empty where the prototype gives none.
    pub c_name: String,
    pub text: Markdown,
    pub summary: Summary,
    /// What chose its shape.
    pub rule: Rule,
    /// Why it is, or each of its elements is, a raw pointer.
    pub raw: Option<PointerReason>,
}

pub(crate) struct Output {
    pub name: String,
    pub ty: RustType,
    pub source: Source,
}

/// Where C gives an output.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    ReturnValue,
    Param(ParamId),
}

/// How a wrapper can fail.
pub(crate) enum Failure {
    /// It cannot, so it returns no `Result`.
    Never,
    /// Only by a missing library or symbol.
    Loading,
    Status(ErrorEnum),
    System(SystemError),
}

/// What becomes of the C return value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Returned {
    Nothing,
    /// Success or failure.
    Status,
    /// Success if it is zero. Any other number fails, even a positive one.
    Zero,
    /// A status, of which "not ready" is `false`.
    Ready,
    /// A failure if negative, else a count.
    Count,
    /// A status, which is given back since several mean success.
    SuccessCode,
    Value(Value),
    /// A handle, of which null is `None`.
    Optional(Value),
    /// A string, which the wrapper copies.
    String {
        optional: bool,
        /// How it is then freed, unless the library keeps it.
        free: Option<Free>,
    },
    /// A pointer to one value that the library keeps.
    Copy(RustType),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Free {
    /// With the C library's `free`.
    System,
    Library(FunctionId),
}

impl Returned {
    /// Whether it can tell of a failure.
    pub fn is_status(&self) -> bool {
        matches!(
            self,
            Self::Status | Self::Zero | Self::Ready | Self::Count | Self::SuccessCode
        )
    }
}

impl Wrapper {
    pub fn is_unsafe(&self) -> bool {
        !self.conditions.is_empty()
    }

    pub fn error(&self) -> Option<&ErrorEnum> {
        match &self.failure {
            Failure::Status(error) => Some(error),
            Failure::Never | Failure::Loading | Failure::System(_) => None,
        }
    }

    /// The name of its own error enum, of either kind.
    pub fn error_name(&self) -> Option<&String> {
        match &self.failure {
            Failure::Status(ErrorEnum { name, .. }) | Failure::System(SystemError { name, .. }) => {
                Some(name)
            }
            Failure::Never | Failure::Loading => None,
        }
    }

    /// A wrapper has at most one group of buffers.
    pub fn buffers(&self) -> Option<&Buffers> {
        self.shapes.iter().find_map(|shape| match shape {
            Shape::Buffers(buffers) => Some(buffers),
            _ => None,
        })
    }

    /// Whether more than one call is given `param`.
    pub fn passes_again(&self, param: ParamId) -> bool {
        self.buffers().is_some_and(|buffers| match &buffers.size {
            Size::Grown(_) => true,
            Size::Companion { arguments, .. } => {
                arguments.contains(&CompanionArgument::Param(param))
            }
            Size::Fixed(_) => false,
        })
    }

    /// The parameters of the Rust signature, in order.
    pub fn inputs(&self) -> impl Iterator<Item = (ParamId, RustType)> {
        let parts = Shape::parts_in_order(&self.shapes).into_iter();
        parts.filter_map(|(param, part)| match part {
            Part::Input(ty) => Some((param, ty)),
            _ => None,
        })
    }
}

impl Index<ParamId> for Wrapper {
    type Output = Param;

    fn index(&self, id: ParamId) -> &Param {
        &self.params[id.0]
    }
}
