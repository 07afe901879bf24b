//! A safe method, in terms of the wrapper that it calls.

use super::{FormId, HandleCall, KeySetId, ResourceId};
use crate::plan::{Condition, FunctionId, Markdown, ParamId, RustType, Source};

pub(crate) struct Method {
    pub function: FunctionId,
    pub name: String,
    /// What stands in the place of its function's summary.
    pub summary: Option<Markdown>,
    /// The type that has it. With none, it is a function of the module.
    pub home: Option<ResourceId>,
    /// Whether it takes `self`. A constructor of a resource with no parent does not.
    pub has_receiver: bool,
    /// One for each input of the wrapper.
    pub arguments: Vec<(ParamId, Argument)>,
    /// What it gives back, in order.
    pub outcomes: Vec<Outcome>,
    /// The struct that holds those, where there are several.
    pub output_struct: Option<String>,
    /// Whether it initialises the library that is its home, and returns that.
    pub initialises: bool,
    /// Whether a check that fails gives the code for an invalid argument. Otherwise it panics.
    pub can_refuse: bool,
    /// What the types leave to the caller. The method is safe if there is nothing.
    pub unmet: Vec<Condition>,
}

/// What a method passes for an input of its wrapper.
pub(crate) enum Argument {
    /// What its caller gives, of this type.
    Plain(RustType),
    /// The same, if that is from zero to this number.
    Bounded(RustType, u64),
    /// The handle of the resource that is this many parents above `self`.
    Receiver(usize),
    Resource(ResourceId),
    /// Null, or `None` if it is no raw pointer.
    Null {
        is_pointer: bool,
    },
    Number(Number),
    /// A position among what the receiver remembers.
    Remembered(usize),
    /// A borrow of a value of this type that starts as `Default`.
    Output {
        ty: RustType,
        optional: bool,
    },
    /// A borrow of the caller's record, with its version set.
    Versioned {
        record: RustType,
        mutable: bool,
        field: String,
    },
    /// A slice with at least `length` elements.
    Array {
        element: RustType,
        mutable: bool,
        /// Whether the wrapper takes a raw pointer, and not a slice.
        is_pointer: bool,
        length: Expression,
    },
    /// The typed value for the caller's safe form.
    Form {
        form: FormId,
        by_reference: bool,
    },
    /// The tag of the enum that the caller gives for this other parameter.
    TagOf(ParamId),
    /// The constant of the caller's key.
    Key {
        set: KeySetId,
        is_setter: bool,
    },
    /// The value of that key's attribute, or the address of a place for it.
    AttributeValue {
        is_setter: bool,
        by_pointer: bool,
    },
    AttributeSize,
    Closure(Closure),
    /// What leads the callback to its closure.
    UserData,
}

/// A constant that the configuration gives.
#[derive(Clone, Copy)]
pub(crate) enum Number {
    Plain(i64),
    /// In a newtype.
    Wrapped(i64),
    Bool(bool),
}

/// A number of elements.
pub(crate) enum Expression {
    Number(u64),
    Param(ParamId),
    /// A position among what the receiver remembers.
    Remembered(usize),
    Binary(Box<Self>, Operator, Box<Self>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
}

pub(crate) struct Closure {
    pub lasts: Lasts,
    /// Whether it runs on the crate's own thread, after the callback.
    pub is_deferred: bool,
    /// The callback's parameters, with their names.
    pub params: Vec<(String, RustType, Given)>,
    pub returns: RustType,
    /// What C gets if the closure has panicked or is gone.
    pub otherwise: Option<Number>,
}

pub(crate) enum Lasts {
    Call {
        same_thread: bool,
        is_reentrant: bool,
    },
    Once,
    Guard {
        unregister: Option<HandleCall>,
    },
}

/// What a closure gets for a parameter of its callback.
#[derive(PartialEq)]
pub(crate) enum Given {
    Plain,
    Data,
    Ignored,
    String,
    /// An array of this type, or text, whose length is the parameter at this position.
    Array {
        element: RustType,
        length: usize,
        is_text: bool,
    },
    /// Nothing, since it is the length of an array.
    Length,
    /// A copy of what it points to, which has this type.
    Copy(RustType),
    /// A resource whose parent, if it has one, is this many parents above the receiver.
    Owned(ResourceId, Option<usize>),
}

/// One thing that a method gives back.
pub(crate) struct Outcome {
    pub name: String,
    /// An output of the wrapper, or an [`Argument::Output`].
    pub source: Source,
    pub made: Made,
}

/// What becomes of an output.
pub(crate) enum Made {
    Plain(RustType),
    Resource {
        resource: ResourceId,
        is_owned: bool,
        /// How many parents above the receiver its parent is, if it has one.
        parent: Option<usize>,
        /// The parameters that it remembers.
        remembered: Vec<ParamId>,
        plurality: Plurality,
    },
    Form {
        form: FormId,
        /// What holds the tag, where the value does not.
        tag: Option<ParamId>,
        is_list: bool,
    },
    /// The value of the key's attribute.
    Attribute,
    /// The guard of the closure.
    Guard,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Plurality {
    /// It cannot be null.
    One,
    /// Null is an error.
    Checked,
    /// Null is `None`.
    Nullable,
    /// The wrapper gives an `Option`.
    Optional,
    /// The wrapper gives a `Vec`.
    List,
}

impl Method {
    pub fn closure(&self) -> Option<(ParamId, &Closure)> {
        self.arguments
            .iter()
            .find_map(|(param, argument)| match argument {
                Argument::Closure(closure) => Some((*param, closure)),
                _ => None,
            })
    }

    /// The resources that a caller needs for it.
    pub fn needs(&self) -> impl Iterator<Item = ResourceId> {
        let others = self
            .arguments
            .iter()
            .filter_map(|(_, argument)| match argument {
                Argument::Resource(id) => Some(*id),
                _ => None,
            });
        self.home
            .filter(|_| self.has_receiver)
            .into_iter()
            .chain(others)
    }

    /// The resources that it gives to its caller, or to its closure.
    pub fn gives(&self) -> impl Iterator<Item = ResourceId> {
        let returned = self
            .outcomes
            .iter()
            .filter_map(|outcome| match outcome.made {
                Made::Resource { resource, .. } => Some(resource),
                _ => None,
            });
        let params = self
            .closure()
            .into_iter()
            .flat_map(|(_, closure)| &closure.params);
        let passed = params.filter_map(|(.., given)| match given {
            Given::Owned(id, _) => Some(*id),
            _ => None,
        });
        returned
            .chain(passed)
            .chain(self.home.filter(|_| self.initialises))
    }
}
