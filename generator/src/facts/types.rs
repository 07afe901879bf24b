//! C types and values. Types are stored as C text, so that a model reads well as a diff.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A C type. `const` is kept only where it matters to a caller: behind a pointer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Type {
    /// `void`.
    #[default]
    Void,
    /// An arithmetic type.
    Scalar(Scalar),
    /// A typedef's name, or that of a record or enum with no tag.
    Named(String),
    /// `struct`, `union` or `enum`, and a tag.
    Tagged(Tag, String),
    /// A pointer.
    Pointer {
        /// What it points to.
        to: Box<Type>,
        /// Whether that is `const`.
        constant: bool,
    },
    /// An array.
    Array {
        /// The type of an element.
        of: Box<Type>,
        /// The number of elements.
        length: ArrayLength,
        /// Whether the elements are `const`.
        constant: bool,
    },
    /// A function.
    Function(Box<Signature>),
}

/// The keyword before a tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// `struct`.
    Struct,
    /// `union`.
    Union,
    /// `enum`.
    Enum,
}

/// What stands between an array's brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArrayLength {
    /// Nothing.
    Open,
    /// A number.
    Known(u64),
    /// An expression that has not been evaluated.
    Expression(String),
}

/// The type of a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// The type that it returns.
    pub returns: Type,
    /// Each parameter's name, which may be empty, and type.
    pub params: Vec<(String, Type)>,
    /// Whether the parameters end in `...`.
    pub variadic: bool,
}

/// The size and alignment of a type, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// `sizeof`.
    pub size: u64,
    /// `_Alignof`.
    pub align: u64,
}

/// The value of a C constant expression.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Constant {
    /// An integer, or an integer cast to a pointer.
    Integer {
        /// Its value.
        value: i128,
        /// Its C type.
        #[serde(rename = "type")]
        ty: Type,
    },
    /// A floating-point number.
    Float(f64),
    /// A string literal.
    Text(String),
}

macro_rules! scalars {
    ($($variant:ident $c:literal $rust:literal $bytes:literal $signed:literal,)*) => {
        /// An arithmetic type. The standard typedefs count as such, since their meaning is portable
        /// and their definitions are not.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Scalar {
            $(#[doc = concat!("`", $c, "`.")] #[serde(rename = $c)] $variant,)*
        }

        impl Scalar {
            /// The type with this spelling, as [`Scalar::c_name`] gives it.
            pub fn from_c_name(name: &str) -> Option<Self> {
                match name {
                    $($c => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// Its usual spelling in C.
            pub fn c_name(self) -> &'static str {
                match self { $(Self::$variant => $c,)* }
            }

            /// The Rust type with the same ABI on every 32-bit and 64-bit target.
            pub fn rust_name(self) -> &'static str {
                match self { $(Self::$variant => $rust,)* }
            }

            /// Its size on a 64-bit Unix.
            pub fn bytes(self) -> u64 {
                match self { $(Self::$variant => $bytes,)* }
            }

            /// Whether it can be negative.
            pub fn is_signed(self) -> bool {
                match self { $(Self::$variant => $signed,)* }
            }
        }
    };
}

scalars! {
    Bool "_Bool" "bool" 1 false,
    Char "char" "c_char" 1 true,
    SignedChar "signed char" "i8" 1 true,
    UnsignedChar "unsigned char" "u8" 1 false,
    Short "short" "i16" 2 true,
    UnsignedShort "unsigned short" "u16" 2 false,
    Int "int" "i32" 4 true,
    UnsignedInt "unsigned int" "u32" 4 false,
    Long "long" "c_long" 8 true,
    UnsignedLong "unsigned long" "c_ulong" 8 false,
    LongLong "long long" "i64" 8 true,
    UnsignedLongLong "unsigned long long" "u64" 8 false,
    Float "float" "f32" 4 true,
    Double "double" "f64" 8 true,
    Int8 "int8_t" "i8" 1 true,
    Uint8 "uint8_t" "u8" 1 false,
    Int16 "int16_t" "i16" 2 true,
    Uint16 "uint16_t" "u16" 2 false,
    Int32 "int32_t" "i32" 4 true,
    Uint32 "uint32_t" "u32" 4 false,
    Int64 "int64_t" "i64" 8 true,
    Uint64 "uint64_t" "u64" 8 false,
    Size "size_t" "usize" 8 false,
    SignedSize "ssize_t" "isize" 8 true,
    PointerDifference "ptrdiff_t" "isize" 8 true,
    IntPointer "intptr_t" "isize" 8 true,
    UintPointer "uintptr_t" "usize" 8 false,
}

impl Layout {
    /// Whether a Rust type of this size can raise its alignment to `align`.
    pub(crate) fn can_have(self, align: u64) -> bool {
        align >= self.align && self.size.is_multiple_of(align)
    }
}

impl Scalar {
    /// Whether it is neither floating-point nor `_Bool`.
    pub fn is_integer(self) -> bool {
        !matches!(self, Self::Bool | Self::Float | Self::Double)
    }
}

impl Tag {
    /// The keyword.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Union => "union",
            Self::Enum => "enum",
        }
    }
}

impl Type {
    /// A pointer to this type.
    #[must_use]
    pub fn pointer(self, constant: bool) -> Self {
        let to = Box::new(self);
        Self::Pointer { to, constant }
    }

    /// The C declaration of `name` with this type. An empty name gives the type alone.
    pub fn declare(&self, name: &str) -> String {
        self.wrap(name.to_owned(), false)
    }

    /// Calls `visit` on this type and on every type that it is built from.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Type)) {
        visit(self);
        match self {
            Self::Pointer { to: inner, .. } | Self::Array { of: inner, .. } => inner.walk(visit),
            Self::Function(signature) => {
                signature.returns.walk(visit);
                signature.params.iter().for_each(|(_, ty)| ty.walk(visit));
            }
            _ => {}
        }
    }

    /// As [`Type::walk`], to change the types.
    pub(crate) fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Type)) {
        visit(self);
        match self {
            Self::Pointer { to: inner, .. } | Self::Array { of: inner, .. } => {
                inner.walk_mut(visit)
            }
            Self::Function(signature) => {
                signature.returns.walk_mut(visit);
                (signature.params.iter_mut()).for_each(|(_, ty)| ty.walk_mut(visit));
            }
            _ => {}
        }
    }

    fn wrap(&self, declarator: String, is_const: bool) -> String {
        let qualifier = if is_const { "const " } else { "" };
        let specifier = match self {
            Self::Void => "void".to_owned(),
            Self::Scalar(scalar) => scalar.c_name().to_owned(),
            Self::Named(name) => name.clone(),
            Self::Tagged(tag, name) => format!("{} {name}", tag.keyword()),
            Self::Pointer { to, constant } => {
                let starred = format!("*{qualifier}{declarator}");
                let starred = match **to {
                    Self::Array { .. } | Self::Function(_) => format!("({})", starred.trim_end()),
                    _ => starred,
                };
                return to.wrap(starred, *constant);
            }
            Self::Array {
                of,
                length,
                constant,
            } => {
                let length = match length {
                    ArrayLength::Open => String::new(),
                    ArrayLength::Known(length) => length.to_string(),
                    ArrayLength::Expression(text) => text.clone(),
                };
                return of.wrap(format!("{declarator}[{length}]"), *constant);
            }
            Self::Function(signature) => {
                let params = signature.params.iter();
                let mut params: Vec<_> = params.map(|(name, ty)| ty.declare(name)).collect();
                if signature.variadic {
                    params.push("...".to_owned());
                } else if params.is_empty() {
                    params.push("void".to_owned());
                }
                let called = format!("{declarator}({})", params.join(", "));
                return signature.returns.wrap(called, false);
            }
        };
        format!("{qualifier}{specifier} {declarator}")
            .trim_end()
            .to_owned()
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.declare(""))
    }
}

impl From<Type> for String {
    fn from(ty: Type) -> Self {
        ty.declare("")
    }
}
