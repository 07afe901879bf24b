//! The plan: every decision about a crate, in a form that only needs writing down.
//!
//! It holds names, numbers and enums. Whatever text it has came from a page, the configuration or
//! a finding, and is only passed on. The sentences and the Rust are the emitter's.

mod function;
mod hazard;
mod items;
mod rule;
mod rust_type;
pub(crate) mod safe;
mod shape;
mod status;

use std::collections::{HashMap, HashSet};
use std::ops::Index;

pub(crate) use function::{
    Failure, Free, Function, FunctionId, Output, Param, ParamId, Prototype, Returned, Source,
    Wrapper,
};
pub(crate) use hazard::{Condition, Hazard, Nullness};
pub(crate) use items::{
    BitField, BitsKind, CName, Constant, Definition, Field, GroupId, Items, Literal, Member,
    Newtype, NewtypeKind, Origin, Record, Slot, Storage, Summary, TypeDef, Variable, Version,
};
pub(crate) use rule::{Grade, Rule};
pub(crate) use rust_type::{Conversion, Layer, Primitive, RustType, TypeId, TypeName, Value};
pub(crate) use shape::{
    Access, BorrowedLists, Buffer, Buffers, Capacity, CompanionArgument, Count, Element, Misfit,
    Part, Shape, Size, Slice, Slices, Start,
};
pub(crate) use status::{
    Cause, Code, CodeId, Errno, ErrorEnum, Holder, Status, Successes, SystemError, Variant,
};

pub(crate) use crate::facts::{
    Bits, Docs, ErrorSource, Finding, FindingKind, Group, Layout, Markdown, Nesting, PointerReason,
    VersionForm,
};

/// One crate.
pub(crate) struct Plan {
    pub package: Package,
    pub apis: Vec<Api>,
    pub shared: Shared,
}

/// What belongs to the crate as a whole.
pub(crate) struct Package {
    pub name: String,
    pub version: String,
    pub description: Option<String>,
    /// The same for its docs, line by line.
    pub introduction: Vec<Markdown>,
    pub license: Option<String>,
    pub repository: Option<String>,
    pub documents: Vec<Document>,
    /// The Markdown that opens its docs.
    pub front_page: Option<String>,
    /// The word for the memory that an address refers to.
    pub address_space: String,
    /// The name of the generic type for an address with the type of its elements.
    pub typed_address: String,
    pub extensions: Vec<Extension>,
    /// The API whose items are also in the crate's root.
    pub root_api: Option<ApiId>,
    /// Whether that API's module is private, so that its items are in the root alone.
    pub is_flat: bool,
    pub features: Vec<Feature>,
    /// The configuration's APIs that this crate lacks, whose features a hand-written module may still name.
    pub absent_apis: Vec<String>,
}

/// A hand-written module.
pub(crate) struct Extension {
    pub module: String,
    pub source: String,
    /// For one of the root, those of its items that win over the root API's of the same names.
    pub overriding: Vec<String>,
    /// The C functions that it calls.
    pub needs: Vec<String>,
}

/// A feature of the configuration's own.
pub(crate) struct Feature {
    pub name: String,
    pub summary: Markdown,
    pub enables: Vec<String>,
    /// The version of the crate of its name.
    pub dependency: Option<String>,
    /// The files of the module of its name, if it has one.
    pub files: Vec<Extension>,
}

/// The items of an API that a smaller feature gives.
#[derive(Default)]
pub(crate) struct Core {
    pub feature: String,
    pub functions: HashSet<FunctionId>,
    pub types: HashSet<TypeId>,
    pub constants: HashSet<String>,
}

/// A file that is copied into the crate's folder.
pub(crate) struct Document {
    pub name: String,
    pub text: String,
}

/// The types that several APIs use.
#[derive(Default)]
pub(crate) struct Shared {
    pub sys: Vec<TypeDef>,
    pub typed: Vec<TypeDef>,
    /// The typed ones that are compiled only with an API that uses them.
    pub optional: Vec<OptionalTypes>,
    /// Whether some function takes an address with the type of its elements.
    pub has_typed_address: bool,
}

/// What these APIs have in common, and no other has.
pub(crate) struct OptionalTypes {
    pub users: Vec<ApiId>,
    pub types: Vec<TypeDef>,
}

/// A position in [`Plan::apis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ApiId(pub usize);

/// One API's module.
pub(crate) struct Api {
    pub id: ApiId,
    /// The name of the module and of its feature.
    pub name: String,
    pub title: String,
    pub is_default: bool,
    pub version: Option<String>,
    pub abi_verified: bool,
    pub linkage: Linkage,
    /// What each [`TypeId`] of this API stands for.
    pub type_names: Vec<TypeName>,
    pub sys: Items,
    pub typed: Items,
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub status: Option<Status>,
    pub owners: Vec<Owner>,
    pub safe: Option<safe::Safe>,
    pub core: Option<Core>,
    pub groups: Vec<Group>,
    pub guides: Guides,
    pub topics: Vec<Topic>,
    pub extensions: Vec<Extension>,
    /// What each C name became in the typed layer.
    pub links: HashMap<String, Link>,
    pub coverage: Coverage,
}

/// What the file of summaries says about an API and its groups.
pub(crate) struct Guides {
    pub written_by: Option<String>,
    pub of_api: Markdown,
    /// One for each of [`Api::groups`].
    pub of_groups: Vec<Markdown>,
}

/// How the crate reaches a library.
pub(crate) enum Linkage {
    /// At build time.
    Linked(Linker),
    /// On first use.
    Loaded(Loader),
}

pub(crate) struct Linker {
    /// As `cc -l` names them.
    pub libraries: Vec<String>,
    /// Where they are, beside the linker's own folders.
    pub folders: Vec<String>,
    pub shim: Option<Shim>,
}

/// A C file that gives each inline function a symbol.
pub(crate) struct Shim {
    /// The lines that bring in the headers.
    pub includes: String,
    pub include_dirs: Vec<String>,
    pub defines: Vec<String>,
    pub functions: Vec<Forwarder>,
}

/// A function of a shim, which calls an inline one.
pub(crate) struct Forwarder {
    /// Its own, in C.
    pub prototype: String,
    pub callee: String,
    pub arguments: Vec<String>,
    pub returns_nothing: bool,
}

/// The files to try on each system, in order.
pub(crate) struct Loader {
    pub linux: Vec<String>,
    pub macos: Vec<String>,
    pub windows: Vec<String>,
    /// Files beside the library that are loaded before it.
    pub preload: Vec<String>,
    pub version_check: Option<VersionCheck>,
}

/// A library of another major version is refused. With no query, only its file's name can tell.
pub(crate) struct VersionCheck {
    pub major: i32,
    pub query: Option<VersionQuery>,
}

/// What `symbol` writes first, divided by `divisor`, is the major version.
pub(crate) struct VersionQuery {
    pub symbol: String,
    pub form: VersionForm,
    pub divisor: u16,
}

/// A handle, and the function that destroys it.
pub(crate) struct Owner {
    pub handle: TypeId,
    pub destroy: FunctionId,
    /// Whether that function takes a pointer to the handle.
    pub by_reference: bool,
    /// Whether only its name says that it destroys the handle, in a format that minds.
    pub is_guess: bool,
}

/// The items of one documentation group, which are one file of the typed layer.
#[derive(Default)]
pub(crate) struct Topic {
    pub module: String,
    pub group: Option<GroupId>,
    pub functions: Vec<FunctionId>,
    /// Positions among the typed layer's types.
    pub types: Vec<usize>,
    /// Positions among its constants.
    pub constants: Vec<usize>,
}

/// An item of the typed layer, as the target of a link.
#[derive(Clone)]
pub(crate) enum Link {
    Type(TypeId),
    /// A constant inside a type.
    Member(TypeId, String),
    Constant(String),
    Function(FunctionId),
}

/// How much of an API is bound, for the report.
pub(crate) struct Coverage {
    pub types: usize,
    pub macros: usize,
    pub findings: Vec<Finding>,
    /// Who read the pages for the file of confirmations.
    pub read_by: Option<String>,
}

impl Core {
    /// The module that holds each layer's part of it.
    pub const MODULE: &str = "core_items";
}

impl Plan {
    /// Whether any function fails with null or with `errno`.
    pub fn has_system_errors(&self) -> bool {
        let mut wrappers = self.apis.iter().flat_map(Api::wrappers);
        wrappers.any(|(_, wrapper)| matches!(wrapper.failure, Failure::System(_)))
    }

    /// Whether any record has a bit-field, or a field that is not aligned.
    pub fn has_odd_fields(&self) -> bool {
        let own = self.apis.iter().flat_map(|api| &api.sys.types);
        own.chain(&self.shared.sys).any(|ty| {
            matches!(&ty.definition, Definition::Record(record) if record.fields.iter().any(|field| field.storage != Storage::Plain))
        })
    }

    pub fn has_safe_layer(&self) -> bool {
        self.apis.iter().any(|api| api.safe.is_some())
    }

    /// Whether any library is loaded on first use.
    pub fn loads(&self) -> bool {
        !self.apis.iter().all(Api::is_linked)
    }
}

impl Api {
    /// The feature without which it has no module.
    pub fn least_feature(&self) -> &str {
        self.core.as_ref().map_or(&self.name, |core| &core.feature)
    }

    pub fn is_linked(&self) -> bool {
        matches!(self.linkage, Linkage::Linked(_))
    }

    /// Whether a fallible function returns a struct that holds its code.
    pub fn returns_holder(&self) -> bool {
        self.status
            .as_ref()
            .is_some_and(|status| status.holder.is_some())
    }

    /// The functions that have a typed form.
    pub fn wrappers(&self) -> impl Iterator<Item = (&Function, &Wrapper)> {
        (self.functions.iter()).filter_map(|function| Some((function, function.wrapper.as_ref()?)))
    }

    /// The typed form of a function that the plan refers to as having one.
    pub fn wrapper(&self, id: FunctionId) -> &Wrapper {
        let wrapper = self[id].wrapper.as_ref();
        wrapper.expect("topics, owners and links hold only typed functions")
    }
}

impl Index<ApiId> for Plan {
    type Output = Api;

    fn index(&self, id: ApiId) -> &Api {
        &self.apis[id.0]
    }
}

impl Index<TypeId> for Plan {
    type Output = TypeName;

    fn index(&self, id: TypeId) -> &TypeName {
        &self[id.api].type_names[id.index]
    }
}

impl Index<FunctionId> for Api {
    type Output = Function;

    fn index(&self, id: FunctionId) -> &Function {
        &self.functions[id.0]
    }
}

impl Index<GroupId> for Api {
    type Output = Group;

    fn index(&self, id: GroupId) -> &Group {
        &self.groups[id.0]
    }
}
