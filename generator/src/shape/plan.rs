//! The Rust plan: every decision about a module, in a form that only needs writing down.

use std::collections::HashMap;

pub(crate) use super::rust_type::RustType;
use crate::config::PointerReason;
use crate::model::{Docs, ErrorEntry, Function, Layout, Model};

/// One API's module.
pub(crate) struct ApiPlan {
    /// The API's place in the configuration.
    pub index: usize,
    /// The model, with the decisions recorded in it.
    pub model: Model,
    pub sys: Layer,
    pub typed: Layer,
    /// The C type of each of the model's functions, in `sys` terms.
    pub symbols: Vec<RustType>,
    pub functions: Vec<FunctionPlan>,
    pub status: Option<StatusPlan>,
    pub owners: Vec<OwnerPlan>,
    /// The path, inside the module, of whatever a C name became.
    pub links: HashMap<String, String>,
}

/// The types and constants of `sys`, or of the typed layer.
#[derive(Default)]
pub(crate) struct Layer {
    pub types: Vec<TypePlan>,
    pub constants: Vec<ConstantPlan>,
    /// Types that live in the crate's `shared` module, and are re-exported here.
    pub shared: Vec<String>,
}

/// The types that several APIs use.
#[derive(Default)]
pub(crate) struct SharedPlan {
    pub sys: Vec<TypePlan>,
    pub typed: Vec<TypePlan>,
}

/// Where an item comes from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    /// Its names in C, the usual one first.
    pub c_names: Vec<String>,
    pub group: Option<String>,
    pub docs: Docs,
}

impl Origin {
    pub fn new(c_name: &str, group: Option<&String>, docs: &Docs) -> Self {
        Self {
            c_names: vec![c_name.to_owned()],
            group: group.cloned(),
            docs: docs.clone(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TypePlan {
    pub name: String,
    pub origin: Origin,
    pub definition: Definition,
    /// The record that makes this the same C type in every API.
    pub identity: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Definition {
    Alias(RustType),
    Newtype {
        kind: NewtypeKind,
        raw: RustType,
        constants: Vec<ConstantPlan>,
    },
    Record(RecordPlan),
    /// A record whose fields Rust cannot reach. With a layout, it can still be stored.
    Opaque(Option<Layout>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NewtypeKind {
    Enum,
    /// The status, which has its own ways to print.
    Status,
    Flags,
    PointerHandle,
    IntegerHandle,
    Index,
    Address,
}

#[derive(Clone, Debug)]
pub(crate) struct RecordPlan {
    pub union: bool,
    pub layout: Layout,
    /// Whether it needs more alignment than its fields give it.
    pub over_aligned: bool,
    /// Whether its layout follows the size of `long`.
    pub uses_long: bool,
    pub fields: Vec<FieldPlan>,
    /// The one anonymous member, whose own members C reaches as if they were the record's.
    pub anonymous: Option<usize>,
    /// The field and the `sys` constant by which the library tells its version.
    pub version: Option<(String, String)>,
}

#[derive(Clone, Debug)]
pub(crate) struct FieldPlan {
    pub name: String,
    pub origin: Origin,
    pub ty: RustType,
    pub offset: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct ConstantPlan {
    pub name: String,
    pub origin: Origin,
    pub ty: RustType,
    pub value: Literal,
}

#[derive(Clone, Debug)]
pub(crate) enum Literal {
    Integer(i128),
    /// An integer that needs a cast, since its type is a pointer or differs between targets.
    Cast(i128),
    Float(f64),
    Text(String),
    /// A newtype around a value.
    Wrapped(Box<Literal>),
}

impl Literal {
    /// Its value as an integer; zero for what is none.
    pub fn integer(&self) -> i128 {
        match self {
            Self::Integer(value) | Self::Cast(value) => *value,
            Self::Wrapped(inner) => inner.integer(),
            Self::Float(_) | Self::Text(_) => 0,
        }
    }
}

/// The `Status` type.
pub(crate) struct StatusPlan {
    pub origin: Origin,
    pub raw: RustType,
    pub codes: Vec<CodePlan>,
    /// The values that mean success; `None` where all that are not negative do.
    pub successes: Option<Vec<i128>>,
    pub invalid_argument: Option<i128>,
    pub too_small: Option<i128>,
    pub not_ready: Option<i128>,
}

#[derive(Clone)]
pub(crate) struct CodePlan {
    pub constant: ConstantPlan,
    pub value: i128,
    /// Its name in error enums.
    pub variant: String,
    pub fatal: bool,
}

/// A handle, and the function that destroys it.
pub(crate) struct OwnerPlan {
    pub handle: String,
    /// An index into [`ApiPlan::functions`].
    pub function: usize,
}

/// A function of the typed layer.
pub(crate) struct FunctionPlan {
    /// An index into the model's functions.
    pub index: usize,
    pub name: String,
    /// One for each C parameter.
    pub params: Vec<ParamPlan>,
    pub returned: Returned,
    /// What a successful call gives back, in order.
    pub outputs: Vec<Output>,
    /// The struct that holds the outputs, where there are more than two.
    pub output_struct: Option<String>,
    pub error: Option<ErrorPlan>,
    /// The whole return type.
    pub returns: RustType,
    /// What the caller must see to. The function is safe if there is nothing.
    pub conditions: Vec<String>,
}

impl FunctionPlan {
    pub fn c<'m>(&self, model: &'m Model) -> &'m Function {
        &model.functions[self.index]
    }

    /// The parameters of the Rust signature.
    pub fn inputs(&self) -> impl Iterator<Item = (&str, RustType)> {
        self.params
            .iter()
            .filter_map(|param| Some((param.name.as_str(), param.input_type()?)))
    }
}

pub(crate) struct Output {
    pub name: String,
    pub ty: RustType,
    /// The C parameter; `None` for the C return value.
    pub param: Option<usize>,
}

pub(crate) struct ErrorPlan {
    pub name: String,
    pub variants: Vec<VariantPlan>,
}

pub(crate) struct VariantPlan {
    /// An index into [`StatusPlan::codes`].
    pub code: usize,
    pub entry: ErrorEntry,
}

/// What becomes of the C return value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Returned {
    Nothing,
    /// Success or failure.
    Status,
    /// A status, of which "not ready" is `false`.
    Ready,
    /// A failure if negative, else a count.
    Count,
    /// A status, which is given back since several mean success.
    SuccessCode,
    Value(Value),
    /// A string that the library keeps.
    String {
        optional: bool,
    },
    /// A pointer to one value that the library keeps.
    Copy(RustType),
}

#[derive(Clone, Debug)]
pub(crate) struct ParamPlan {
    pub name: String,
    pub role: Role,
    /// The value, or each element.
    pub value: Value,
    pub evidence: &'static str,
    /// Why the value is or holds a raw pointer, if it is.
    pub raw: Option<PointerReason>,
}

/// A value's type in the typed layer, and how it crosses to C.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Value {
    pub ty: RustType,
    pub conversion: Conversion,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Conversion {
    /// `sys` has the same type.
    None,
    /// `as_raw` and `from_raw`.
    Newtype,
    /// A handle that C takes as a pointer to `const`.
    ConstHandle,
    /// A newtype that C holds in an integer of this other type.
    Resized(RustType),
    /// A `bool` that C holds in this integer type.
    Bool(RustType),
    /// An address that C holds in a pointer.
    Address { mutable: bool },
    /// A pointer to a typed twin.
    Cast,
    /// A record or callback with the layout of its `sys` twin.
    Twin,
}

/// The part that a C parameter plays in the Rust function.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    Value,
    Output,
    Reference {
        mutable: bool,
        optional: bool,
    },
    /// With `bytes`, it holds any plain data and its count is in bytes.
    Slice {
        count: usize,
        mutable: bool,
        optional: bool,
        bytes: bool,
    },
    String {
        optional: bool,
    },
    Strings {
        count: usize,
    },
    /// A string that the library keeps, and the wrapper copies.
    BorrowedString,
    /// An array that the library keeps, and the wrapper copies.
    BorrowedList {
        count: usize,
    },
    /// A buffer that the wrapper provides and returns, as a `String` if it is `text`.
    Buffer {
        size: Size,
        text: bool,
    },
    /// Given the length of the slices that name it.
    Length,
    /// Given the capacity of the buffers that name it. With `filled`, it comes back as their length.
    Capacity {
        by_pointer: bool,
        filled: bool,
    },
    /// The library writes a number of elements to it.
    Filled,
    Status,
    /// Always this number, or null.
    Fixed(i64),
}

/// How the wrapper knows the size of a buffer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Size {
    /// It grows the buffer until the result fits.
    Grown {
        capacity: usize,
        filled: Option<usize>,
        start: Start,
    },
    /// This function of the model gives it, from the parameters at `arguments`.
    Companion {
        function: usize,
        arguments: Vec<usize>,
        capacity: Option<usize>,
    },
    Fixed {
        length: u64,
        capacity: Option<usize>,
    },
}

/// How the first call for a buffer of unknown size is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Start {
    /// With a guess.
    Guess,
    /// With no buffer, to learn the size.
    Ask,
    /// The same, and the second call gets no room to spare.
    AskExactly,
}

impl ParamPlan {
    /// Its type in the Rust signature, if it is there.
    pub fn input_type(&self) -> Option<RustType> {
        let value = self.value.ty.clone();
        let c_string = || RustType::name("CStr").reference(false);
        Some(match self.role {
            Role::Value => value,
            Role::Reference { mutable, optional } => value.reference(mutable).optional_if(optional),
            Role::Slice {
                mutable, optional, ..
            } => value.slice(mutable).optional_if(optional),
            Role::String { optional } => c_string().optional_if(optional),
            Role::Strings { .. } => c_string().slice(false),
            _ => return None,
        })
    }

    /// Its type among the outputs, if it is one.
    pub fn output_type(&self) -> Option<RustType> {
        let value = self.value.ty.clone();
        match self.role {
            Role::Output => Some(value),
            Role::BorrowedString | Role::Buffer { text: true, .. } => {
                Some(RustType::name("String"))
            }
            Role::BorrowedList { .. } | Role::Buffer { .. } => Some(value.vec()),
            _ => None,
        }
    }

    /// The shape's name in the model.
    pub fn shape(&self) -> &'static str {
        match self.role {
            Role::Value if self.raw.is_some() => "pointer",
            Role::Value => "value",
            Role::Output | Role::BorrowedString => "output",
            Role::Reference { .. } if matches!(self.value.ty, RustType::Slice(_)) => {
                "unchecked_slice"
            }
            Role::Reference { .. } => "reference",
            Role::Slice { bytes: true, .. } => "bytes",
            Role::Slice { .. } => "slice",
            Role::String { .. } => "string",
            Role::Strings { .. } => "strings",
            Role::BorrowedList { .. } => "borrowed_list",
            Role::Buffer { text: true, .. } => "text",
            Role::Buffer { .. } => "list",
            Role::Length | Role::Capacity { .. } | Role::Filled => "count",
            Role::Status => "status",
            Role::Fixed(_) => "fixed",
        }
    }
}
