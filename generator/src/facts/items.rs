//! The items of a C API.

use super::{
    Constant, Direction, Docs, ErrorEntry, ErrorList, Layout, Markdown, Page, Scalar, Signature,
    Tag, Type, Value,
};

/// A C function.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Function {
    /// The name that C programs write.
    pub name: String,
    /// The name that the library exports, after renaming macros.
    pub symbol: String,
    /// The [`Group::name`] of its group.
    pub group: Option<String>,
    /// The type that it returns.
    pub returns: Type,
    /// Its parameters.
    pub params: Vec<Param>,
    /// Whether the parameters end in `...`.
    pub variadic: bool,
    /// Whether the header defines it, so that no library exports it.
    pub is_inline: bool,
    /// The codes with which it is known to fail.
    pub errors: Vec<ErrorEntry>,
    /// Those of `errors` that its page gives to something else. Only format 1 has any.
    pub errors_of_others: Vec<String>,
    /// How much of the page's error list was read.
    pub error_list: ErrorList,
    /// Codes in its list that mean success.
    pub successes: Vec<String>,
    /// Each value that its Returns section gives, whether or not that is a code.
    pub outcomes: Vec<Outcome>,
    /// The library version that introduced the symbol.
    pub since: Option<String>,
    /// Its documentation.
    pub docs: Docs,
    /// The page that describes it, for messages.
    pub page: Page,
}

impl Function {
    /// Its C type.
    pub fn signature(&self) -> Signature {
        let params = self.params.iter();
        Signature {
            returns: self.returns.clone(),
            params: params.map(|p| (p.name.clone(), p.ty.clone())).collect(),
            variadic: self.variadic,
        }
    }

    /// Its C prototype, without the semicolon.
    pub fn prototype(&self) -> String {
        Type::Function(Box::new(self.signature())).declare(&self.name)
    }
}

/// A value that a function is said to return.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// The C name of a constant, or else the number as text.
    pub name: String,
    /// With the sign that the page gives it: `-EPIPE` is negative.
    pub value: i128,
    pub condition: Markdown,
}

impl Outcome {
    pub fn is_number(&self) -> bool {
        !crate::words::is_identifier(&self.name)
    }
}

/// A parameter of a function.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Param {
    /// Its name; empty where the prototype gives none.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// The typedef that it is declared with, if that is an array with an alignment of its own.
    pub aligned_array: Option<String>,
    /// The direction that the page marks, as in `\param[out]`.
    pub direction: Option<Direction>,
    /// Its description.
    pub text: Markdown,
}

impl Param {
    /// Its name, or `arg1`, `arg2` and so on where it has none. `index` is its position.
    pub fn key(&self, index: usize) -> String {
        if self.name.is_empty() {
            format!("arg{}", index + 1)
        } else {
            self.name.clone()
        }
    }
}

/// A C enum.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Enum {
    /// Its tag; else its typedef's name; else `@` and its first enumerator.
    pub name: String,
    /// The [`Group::name`] of its group.
    pub group: Option<String>,
    /// The integer type that holds it, where a compiler has said.
    pub repr: Option<Scalar>,
    /// Its enumerators, in order.
    pub variants: Vec<Variant>,
    /// Its documentation.
    pub docs: Docs,
}

impl Enum {
    /// The integer type that holds it.
    pub fn integer(&self) -> Scalar {
        self.repr.unwrap_or(Scalar::Int)
    }
}

/// An enumerator.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Variant {
    /// Its C name.
    pub name: String,
    /// Its value, where an input proves it.
    pub value: Option<i128>,
    /// Its documentation.
    pub docs: Docs,
}

/// A C typedef.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Typedef {
    /// The name that it declares.
    pub name: String,
    /// The [`Group::name`] of its group.
    pub group: Option<String>,
    /// The type that it names.
    pub ty: Type,
    /// The alignment that an attribute gives it, in place of that type's.
    pub declared_align: Option<u64>,
    /// Its documentation.
    pub docs: Docs,
}

/// A C struct or union.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    /// Its tag; else its typedef's name; else its parent's name, `__` and its field's name.
    pub name: String,
    /// Whether it is a union.
    pub union: bool,
    /// The [`Group::name`] of its group.
    pub group: Option<String>,
    /// Its size and alignment. Without them the order of `fields` means nothing.
    pub layout: Option<Layout>,
    /// The alignment that an attribute gives its typedef, where no type of its size can have that.
    pub declared_align: Option<u64>,
    /// Its fields.
    pub fields: Vec<Field>,
    /// The places of its bit-fields that have no name.
    pub gaps: Vec<Bits>,
    /// Whether it has a bit-field of no width.
    pub has_empty_gap: bool,
    /// Whether a pragma gives its fields another byte order than the machine's.
    pub is_byte_swapped: bool,
    /// Whether it stands for a number or a vector, which calls pass in a way that Rust lacks.
    pub is_odd_scalar: bool,
    /// Its documentation.
    pub docs: Docs,
}

impl Record {
    pub fn tag(&self) -> Tag {
        if self.union { Tag::Union } else { Tag::Struct }
    }
}

/// A member of a record.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Field {
    /// Its name. An anonymous struct or union is `__anon1`, `__anon2` and so on.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// Its offset in bytes, where a compiler has said.
    pub offset: Option<u64>,
    /// Whether it is a bit-field.
    pub bit_field: bool,
    /// Where a bit-field lies, if a compiler has said.
    pub bits: Option<Bits>,
    /// Its documentation.
    pub docs: Docs,
}

/// The place of a bit-field in its record, counted from the lowest bit of the first byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    pub start: u64,
    pub width: u64,
    pub is_signed: bool,
}

impl Bits {
    /// The bytes that it touches.
    pub fn bytes(self) -> std::ops::Range<u64> {
        self.start / 8..(self.start + self.width).div_ceil(8)
    }
}

impl Field {
    /// The start of the name given to an anonymous member.
    pub const ANONYMOUS: &str = "__anon";

    /// Whether C reaches this member's own members without naming it.
    pub fn is_anonymous(&self) -> bool {
        self.name.starts_with(Self::ANONYMOUS)
    }

    /// Whether it may tell the library which version of its record the caller has.
    pub fn is_version(&self) -> bool {
        self.name == "version"
    }
}

/// A preprocessor macro.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Macro {
    /// Its name.
    pub name: String,
    /// The [`Group::name`] of its group.
    pub group: Option<String>,
    /// Whether it takes arguments.
    pub function_like: bool,
    /// Its replacement text as the page shows it. Dropped once a header gives the value.
    pub body: Option<String>,
    /// Its value, where it is a constant that an input proves.
    pub constant: Option<Constant>,
    /// The same in full. Some constants have only this.
    pub value: Option<Value>,
    /// Its documentation.
    pub docs: Docs,
}

/// A variable that the library exports.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Variable {
    pub name: String,
    pub symbol: String,
    pub ty: Type,
    pub is_const: bool,
    pub docs: Docs,
}

/// An entry of a page that is a variable or is `static`, or whose declaration is garbled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loose {
    /// The name under which the reader has reported it.
    pub reported_as: String,
    /// The declaration as the page shows it.
    pub shown: String,
    /// What the entry says, if it is a function's. The parameters are those that it describes.
    pub function: Function,
}
