//! Rust types, as the plan speaks of them.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RustType {
    /// A primitive, or a type in scope.
    Name(String),
    Pointer {
        to: Box<RustType>,
        mutable: bool,
    },
    Reference {
        to: Box<RustType>,
        mutable: bool,
    },
    Slice(Box<RustType>),
    Array(Box<RustType>, u64),
    /// `Option`, `Vec` or `Result`.
    Generic(&'static str, Vec<RustType>),
    Tuple(Vec<RustType>),
    /// `impl Pod`.
    AnyPlainData,
    /// An `unsafe extern "C" fn`. A parameter's name may be empty.
    Function {
        params: Vec<(String, RustType)>,
        variadic: bool,
        returns: Box<RustType>,
    },
}

impl RustType {
    pub const UNIT: Self = Self::Tuple(Vec::new());

    pub fn name(name: impl Into<String>) -> Self {
        Self::Name(name.into())
    }

    pub fn pointer(self, mutable: bool) -> Self {
        Self::Pointer {
            to: Box::new(self),
            mutable,
        }
    }

    pub fn reference(self, mutable: bool) -> Self {
        Self::Reference {
            to: Box::new(self),
            mutable,
        }
    }

    pub fn slice(self, mutable: bool) -> Self {
        Self::Slice(Box::new(self)).reference(mutable)
    }

    pub fn vec(self) -> Self {
        Self::Generic("Vec", vec![self])
    }

    pub fn optional_if(self, optional: bool) -> Self {
        if optional {
            Self::Generic("Option", vec![self])
        } else {
            self
        }
    }
}

impl fmt::Display for RustType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list<'a>(types: impl IntoIterator<Item = &'a RustType>) -> String {
            types
                .into_iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        }
        match self {
            Self::Name(name) => f.write_str(name),
            Self::Pointer { to, mutable } => {
                write!(f, "*{} {to}", if *mutable { "mut" } else { "const" })
            }
            Self::Reference { to, mutable } => {
                write!(f, "&{}{to}", if *mutable { "mut " } else { "" })
            }
            Self::Slice(element) => write!(f, "[{element}]"),
            Self::Array(element, length) => write!(f, "[{element}; {length}]"),
            Self::Generic(name, arguments) => write!(f, "{name}<{}>", list(arguments)),
            Self::Tuple(parts) => write!(f, "({})", list(parts)),
            Self::AnyPlainData => f.write_str("impl Pod"),
            Self::Function {
                params,
                variadic,
                returns,
            } => {
                let dots = if *variadic { ", ..." } else { "" };
                write!(
                    f,
                    "unsafe extern \"C\" fn({}{dots}) -> {returns}",
                    list(params.iter().map(|(_, ty)| ty))
                )
            }
        }
    }
}
