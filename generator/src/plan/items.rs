//! The types and constants of one layer.

use std::ops::Range;

use super::{Bits, Docs, Layout, Markdown, Nesting, RustType, TypeId};

/// The types and constants of `sys`, or of the typed layer.
#[derive(Default)]
pub(crate) struct Items {
    pub types: Vec<TypeDef>,
    pub constants: Vec<Constant>,
    /// Types that are defined once for several APIs, and re-exported here.
    pub shared: Vec<TypeId>,
}

/// A position in [`super::Api::groups`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GroupId(pub usize);

/// Where an item comes from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    /// Its names in C, the usual one first. A type that the configuration makes up has none.
    pub c_names: Vec<CName>,
    pub group: Option<GroupId>,
    pub docs: Docs,
    pub summary: Summary,
}

/// What every edition may say about an item, since none of it is the pages' text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    /// From the file of summaries.
    pub text: Markdown,
    /// Sentences from the file of causes.
    pub facts: Vec<Markdown>,
    /// What the page measures a number in, where there is no `text`.
    pub unit: Option<String>,
    /// For a constant that names an attribute, the type of the attribute's value.
    pub value_type: Option<RustType>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CName {
    pub text: String,
    /// Whether programs write it, so that a search of the docs should find it.
    pub is_searchable: bool,
}

impl Origin {
    /// Its usual name in C, or nothing.
    pub fn c_name(&self) -> &str {
        self.c_names.first().map_or("", |name| &name.text)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TypeDef {
    pub id: TypeId,
    pub origin: Origin,
    /// Where C declares it, if it has no name there.
    pub nesting: Option<Nesting>,
    /// The alignment that C gives it, where Rust can give it no such one.
    pub stray_align: Option<u64>,
    pub definition: Definition,
}

#[derive(Clone, Debug)]
pub(crate) enum Definition {
    Alias(RustType),
    /// A type around another, which gives it a greater alignment.
    Aligned(RustType, u64),
    /// An API's own name for a shared type.
    SharedAlias(TypeId),
    Newtype(Newtype),
    Record(Record),
    /// A record whose fields Rust cannot reach. With a layout, it can still be stored.
    Opaque(Option<Layout>),
}

#[derive(Clone, Debug)]
pub(crate) struct Newtype {
    pub kind: NewtypeKind,
    pub raw: RustType,
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl NewtypeKind {
    pub fn is_handle(self) -> bool {
        matches!(self, Self::PointerHandle | Self::IntegerHandle)
    }
}

/// A constant inside the newtype that it belongs to.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub name: String,
    pub origin: Origin,
    pub value: i128,
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub union: bool,
    pub layout: Layout,
    /// Whether it needs more alignment than its fields give it.
    pub over_aligned: bool,
    /// The greatest alignment that a field keeps, if it is packed.
    pub packing: Option<u64>,
    /// What it is made of in Rust, in order.
    pub slots: Vec<Slot>,
    /// Whether its layout follows the size of `long`.
    pub uses_long: bool,
    pub fields: Vec<Field>,
    /// The one anonymous member, whose own members C reaches as if they were the record's.
    pub anonymous: Option<usize>,
    pub version: Option<Version>,
}

/// A member of a record in Rust. Only the first kind is one in C too.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Slot {
    /// A position among the record's fields.
    Field(usize),
    /// The bytes of some bit-fields.
    Bits(Range<u64>),
    /// Bytes that hold nothing.
    Padding(Range<u64>),
    /// It has no size, and gives what follows this alignment.
    Align(u64),
}

/// How a record tells the library which version of it the caller has.
#[derive(Clone, Debug)]
pub(crate) struct Version {
    /// A position among the record's fields.
    pub field: usize,
    /// The name in `sys` of the constant that goes there.
    pub constant: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub origin: Origin,
    pub ty: RustType,
    pub offset: u64,
    pub storage: Storage,
}

/// How a record holds a field.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Storage {
    Plain,
    /// In a wrapper that has no alignment.
    Unaligned,
    Bits(BitField),
}

/// A bit-field, which is read by a method of the field's name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BitField {
    /// A position among the record's slots.
    pub slot: usize,
    /// Counted from the start of that slot.
    pub bits: Bits,
    pub setter: String,
    pub kind: BitsKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BitsKind {
    Number,
    Bool,
    Newtype,
}

/// A variable that the library exports. Only `sys` has it.
pub(crate) struct Variable {
    pub name: String,
    pub symbol: String,
    pub origin: Origin,
    pub ty: RustType,
    pub is_const: bool,
    /// Its declaration in C, for its docs.
    pub declaration: String,
}

/// A constant that belongs to no type.
#[derive(Clone, Debug)]
pub(crate) struct Constant {
    pub name: String,
    pub origin: Origin,
    pub ty: RustType,
    pub value: Literal,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Literal {
    Integer(i128),
    /// An integer that needs a cast, since its type is a pointer or differs between targets.
    Cast(i128),
    /// One that only a `u128` holds.
    Wide(u128),
    Bool(bool),
    F32(f32),
    F64(f64),
    /// A `&CStr` of these bytes.
    Text(Vec<u8>),
    /// A pointer to the same.
    TextPointer(Vec<u8>),
    /// No callback.
    None,
    Array(Vec<Literal>),
    Reference(Box<Literal>),
    /// A record that is zero but for these fields. Each is given by its name, or by its setter.
    Record {
        ty: RustType,
        union: bool,
        fields: Vec<(String, Storage, Literal)>,
    },
    /// A type that aligns this value.
    Aligned(RustType, Box<Literal>),
    /// A newtype around a value.
    Wrapped(Box<Literal>),
    /// The typed form of the constant that `sys` has under this name.
    Twin(String),
}
