//! Rust types, and how a value of one crosses to C.

use super::{ApiId, Plan};

/// A type that the crate defines. Its name can change without a change to what uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TypeId {
    pub api: ApiId,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct TypeName {
    pub layer: Layer,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// C's own names and signatures.
    Sys,
    Typed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RustType {
    Primitive(Primitive),
    Defined(TypeId),
    Unit,
    /// What an untyped pointer points to.
    Void,
    CStr,
    String,
    /// Any type that is plain data.
    AnyPlainData,
    Pointer {
        to: Box<Self>,
        mutable: bool,
    },
    Reference {
        to: Box<Self>,
        mutable: bool,
    },
    /// An address in the other memory space, of elements of this type.
    AddressOf(Box<Self>),
    Slice(Box<Self>),
    Array(Box<Self>, u64),
    Option(Box<Self>),
    Vec(Box<Self>),
    /// A C function. Its parameters have names in `sys` only.
    Function {
        params: Vec<(Option<String>, Self)>,
        variadic: bool,
        returns: Box<Self>,
    },
}

macro_rules! primitives {
    ($($variant:ident $name:ident),*) => {
        /// An arithmetic type of Rust, or its alias for one of C.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Primitive {
            $($variant),*
        }

        impl Primitive {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($name)),*
                }
            }
        }
    };
}

primitives! {
    Bool bool, F32 f32, F64 f64,
    I8 i8, I16 i16, I32 i32, I64 i64, I128 i128, Isize isize,
    U8 u8, U16 u16, U32 u32, U64 u64, U128 u128, Usize usize,
    Char c_char, SignedChar c_schar, Short c_short, Int c_int, Long c_long, LongLong c_longlong,
    UnsignedChar c_uchar, UnsignedShort c_ushort, UnsignedInt c_uint, UnsignedLong c_ulong,
    UnsignedLongLong c_ulonglong
}

impl From<Primitive> for RustType {
    fn from(primitive: Primitive) -> Self {
        Self::Primitive(primitive)
    }
}

impl From<TypeId> for RustType {
    fn from(id: TypeId) -> Self {
        Self::Defined(id)
    }
}

impl RustType {
    pub fn pointer(self, mutable: bool) -> Self {
        let to = Box::new(self);
        Self::Pointer { to, mutable }
    }

    pub fn reference(self, mutable: bool) -> Self {
        let to = Box::new(self);
        Self::Reference { to, mutable }
    }

    /// The unsized `[Self]`.
    pub fn slice(self) -> Self {
        Self::Slice(Box::new(self))
    }

    pub fn array(self, length: u64) -> Self {
        Self::Array(Box::new(self), length)
    }

    pub fn vec(self) -> Self {
        Self::Vec(Box::new(self))
    }

    pub fn optional_if(self, optional: bool) -> Self {
        if optional {
            Self::Option(Box::new(self))
        } else {
            self
        }
    }

    pub fn is_pointer(&self) -> bool {
        matches!(self, Self::Pointer { .. })
    }

    /// Whether it is, or is built from, the type `id`.
    pub fn mentions(&self, id: TypeId) -> bool {
        let mut is_found = false;
        self.each_defined(&mut |own| is_found |= own == id);
        is_found
    }

    /// Visits each defined type that it names.
    pub fn each_defined(&self, visit: &mut dyn FnMut(TypeId)) {
        match self {
            Self::Defined(id) => visit(*id),
            Self::Pointer { to: inner, .. }
            | Self::Reference { to: inner, .. }
            | Self::AddressOf(inner)
            | Self::Slice(inner)
            | Self::Array(inner, _)
            | Self::Option(inner)
            | Self::Vec(inner) => inner.each_defined(visit),
            Self::Function {
                params, returns, ..
            } => {
                params.iter().for_each(|(_, ty)| ty.each_defined(visit));
                returns.each_defined(visit);
            }
            _ => {}
        }
    }
}

/// A value's type in the typed layer, and how it crosses to C.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Value {
    pub ty: RustType,
    pub conversion: Conversion,
}

impl Value {
    /// An array of such values, which must have their layout in C.
    pub fn array(self, length: u64) -> Self {
        Self {
            ty: self.ty.array(length),
            conversion: Conversion::Twin,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Conversion {
    /// `sys` has the same type.
    None,
    /// A newtype around the type that C has.
    Newtype,
    /// A handle that C takes as a pointer to `const`.
    ConstHandle,
    /// A newtype that C holds in an integer of this other type.
    Resized(Primitive),
    /// A `bool` that C holds in this integer type.
    Bool(Primitive),
    /// An address that C holds in a pointer.
    Address { mutable: bool },
    /// The same, with the type of its elements.
    TypedAddress { mutable: bool },
    /// A pointer to a twin.
    Cast,
    /// A twin: a record or callback that has the layout of its form in `sys`.
    Twin,
}

impl Plan {
    /// A type of the typed layer as text. Diffs compare this between releases, so it stays as it is.
    pub fn spell(&self, ty: &RustType) -> String {
        let inner = |ty| self.spell(ty);
        match ty {
            RustType::Primitive(primitive) => primitive.name().to_owned(),
            RustType::Defined(id) => self[*id].name.clone(),
            RustType::Unit => "()".to_owned(),
            RustType::Void => "c_void".to_owned(),
            RustType::CStr => "CStr".to_owned(),
            RustType::String => "String".to_owned(),
            RustType::AnyPlainData => "impl Pod".to_owned(),
            RustType::Pointer { to, mutable: true } => format!("*mut {}", inner(to)),
            RustType::Pointer { to, mutable: false } => format!("*const {}", inner(to)),
            RustType::Reference { to, mutable: true } => format!("&mut {}", inner(to)),
            RustType::Reference { to, mutable: false } => format!("&{}", inner(to)),
            RustType::AddressOf(element) => {
                format!("{}<{}>", self.package.typed_address, inner(element))
            }
            RustType::Slice(element) => format!("[{}]", inner(element)),
            RustType::Array(element, length) => format!("[{}; {length}]", inner(element)),
            RustType::Option(value) => format!("Option<{}>", inner(value)),
            RustType::Vec(element) => format!("Vec<{}>", inner(element)),
            RustType::Function {
                params,
                variadic,
                returns,
            } => {
                let params = Vec::from_iter(params.iter().map(|(_, ty)| inner(ty))).join(", ");
                let dots = if *variadic { ", ..." } else { "" };
                format!(
                    "unsafe extern \"C\" fn({params}{dots}) -> {}",
                    inner(returns)
                )
            }
        }
    }
}
