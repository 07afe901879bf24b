//! Overrides: facts that the pages do not state, as data.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::path::Path;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use toml::Spanned;

use super::patterns::Patterns;
use super::source::{Location, Source, suggestion};
use crate::error::Result;
use crate::facts::PointerReason;

/// The overrides of one API. Where two entries set the same thing, the later one wins.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Overrides {
    pub conventions: Vec<Convention>,
    pub functions: Vec<FunctionOverride>,
    pub types: Vec<TypeOverride>,
    pub constants: Vec<ConstantOverride>,
    pub flags: Vec<FlagsOverride>,
    /// If present, no other function is safe: a new one waits for someone to read its page.
    safe: Option<Vec<Spanned<ShortOrLong<SafeEntry>>>>,
}

/// What every kind of override has.
pub(crate) trait Entry {
    fn names(&self) -> &Patterns;
    fn location(&self) -> &Location;
    /// Its `since` and `before`.
    fn versions(&self) -> (Option<&str>, Option<&str>);
}

/// Declares an entry with the keys that all kinds share.
macro_rules! entry {
    ($(#[$meta:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$meta])*
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            #[serde(rename = "match")]
            pub names: Spanned<Patterns>,
            /// The first version that it applies to.
            since: Option<String>,
            /// The first version that it no longer applies to.
            before: Option<String>,
            #[serde(skip)]
            pub location: Location,
            $($fields)*
        }

        impl Entry for $name {
            fn names(&self) -> &Patterns {
                self.names.get_ref()
            }

            fn location(&self) -> &Location {
                &self.location
            }

            fn versions(&self) -> (Option<&str>, Option<&str>) {
                (self.since.as_deref(), self.before.as_deref())
            }
        }
    };
}

entry! {
    /// Facts about functions.
    FunctionOverride {
        pub rename: Option<String>,
        /// Why it is not bound.
        pub skip: Option<String>,
        /// A condition for its `# Safety` section.
        #[serde(rename = "unsafe")]
        pub condition: Option<String>,
        /// Codes that its page does not name.
        pub errors: Option<Patterns>,
        /// Codes that it cannot return, whose variants stay for the programs that name them.
        pub never_returns: Option<Patterns>,
        pub returns: Option<ReturnEntry>,
        #[serde(default)]
        pub params: BTreeMap<Spanned<String>, ParamEntry>,
    }
}

entry! {
    /// What some pointers are, throughout the functions that it matches.
    Convention {
        /// Functions that it does not hold for.
        pub except: Option<Patterns>,
        /// The names of the parameters; otherwise any.
        pub params: Option<Patterns>,
        /// The C types that they point to, behind every `*` and without `const`; otherwise any.
        pub to: Option<Patterns>,
        #[serde(rename = "as")]
        pub kind: ConventionKind,
        /// Why it stays a pointer.
        pub reason: Option<PointerReason>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ConventionKind {
    /// It points into the other memory space.
    Address,
    /// It stays a raw pointer.
    Pointer,
    /// The library only writes it, and it is one value unless something suggests an array.
    Output,
}

entry! {
    /// Facts about types.
    TypeOverride {
        pub rename: Option<String>,
        #[serde(rename = "as")]
        pub kind: Option<TypeKind>,
        /// What an enum's constants lose.
        pub prefix: Option<Patterns>,
        /// The function that destroys a handle.
        pub destroy: Option<String>,
        /// A condition for each function that takes the type, even inside another.
        #[serde(rename = "unsafe")]
        pub condition: Option<String>,
        /// Whether every function accepts a null handle.
        pub nullable: Option<bool>,
        /// The types of a record's fields.
        #[serde(default)]
        pub fields: BTreeMap<String, String>,
    }
}

entry! {
    /// Facts about a macro or an enumerator.
    ConstantOverride {
        pub rename: Option<String>,
        /// The C type that a macro in braces initialises.
        #[serde(rename = "type")]
        pub ty: Option<String>,
    }
}

entry! {
    /// A flags type made of macros.
    FlagsOverride {
        pub name: String,
        pub prefix: Option<Patterns>,
    }
}

/// Functions on the list of safe ones.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SafeEntry {
    #[serde(rename = "match")]
    names: Patterns,
    since: Option<String>,
    before: Option<String>,
    #[serde(skip)]
    location: Location,
}

impl Entry for SafeEntry {
    fn names(&self) -> &Patterns {
        &self.names
    }

    fn location(&self) -> &Location {
        &self.location
    }

    fn versions(&self) -> (Option<&str>, Option<&str>) {
        (self.since.as_deref(), self.before.as_deref())
    }
}

/// What a type is, where its declaration cannot say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TypeKind {
    /// An enum whose values exclude each other.
    Enum,
    /// An enum whose values combine.
    Flags,
    /// An integer or a `void *` that names an object, and can dangle.
    Handle,
    /// A `void *` that is no handle.
    Pointer,
    /// An integer that the library checks on every use.
    Index,
    /// An integer that is an address in another memory space.
    Address,
}

/// Facts about a function's return value.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReturnOverride {
    #[serde(rename = "as")]
    pub shape: ReturnShape,
    /// Whether null is `None`.
    pub optional: Option<bool>,
    /// How it tells of a failure, if not with a status.
    pub fails: Option<Failing>,
    /// The function with which the wrapper frees a string, once it has copied it.
    pub free: Option<String>,
}

/// What a function's return value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ReturnShape {
    /// A status and nothing more.
    Status,
    /// A status, which is given back since several mean success.
    Code,
    /// A status, of which "not ready" is `false`.
    Ready,
    /// A failure if negative, else a count.
    Count,
    /// A truth value.
    Bool,
    /// A value that is no status.
    Value,
    /// A pointer to one value that the library keeps.
    Copy,
    String,
}

/// A way to fail without a status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Failing {
    /// Null, and nothing says why.
    Null,
    /// Null or a negative number, and `errno` says why.
    Errno,
}

/// Facts about one parameter. What is left unsaid, the rules decide.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ParamOverride {
    #[serde(rename = "as")]
    pub shape: Option<String>,
    /// `bool`, `address`, `u8`, or an enum or flags type, for the value or each element.
    #[serde(rename = "type")]
    pub ty: Option<String>,
    /// The parameter that holds the number of elements.
    pub count: Option<String>,
    /// The parameter that says how many elements fit, where `count` does not.
    pub capacity: Option<String>,
    /// The function that gives the number of elements.
    pub size_from: Option<String>,
    /// A fixed number of elements.
    pub length: Option<u64>,
    /// What a `fixed` integer always is; else zero or null.
    pub value: Option<i64>,
    pub optional: Option<bool>,
    /// The library refuses a list with room to spare, so it is asked for the count first.
    pub exact: Option<bool>,
    /// The library only reads it, though it is not declared `const`.
    pub constant: Option<bool>,
    /// Why it stays a pointer.
    pub reason: Option<PointerReason>,
}

impl ParamOverride {
    /// Only a shape.
    pub fn of(shape: &str) -> Self {
        Self {
            shape: Some(shape.to_owned()),
            ..Self::default()
        }
    }

    /// The keys that it sets, beside `as`.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        let keys = [
            ("type", self.ty.is_some()),
            ("count", self.count.is_some()),
            ("capacity", self.capacity.is_some()),
            ("size_from", self.size_from.is_some()),
            ("length", self.length.is_some()),
            ("value", self.value.is_some()),
            ("optional", self.optional.is_some()),
            ("exact", self.exact.is_some()),
            ("constant", self.constant.is_some()),
            ("reason", self.reason.is_some()),
        ];
        keys.into_iter()
            .filter_map(|(key, is_set)| is_set.then_some(key))
    }
}

/// A table, or for short a string that stands for one.
#[derive(Debug)]
pub(crate) struct ShortOrLong<T>(pub T);

pub(crate) type ParamEntry = ShortOrLong<ParamOverride>;
pub(crate) type ReturnEntry = ShortOrLong<ReturnOverride>;

pub(super) trait Short: Sized {
    fn from_short<E: de::Error>(text: &str) -> Result<Self, E>;
}

/// Only its shape or its type: `"output"`, `"bool"`.
impl Short for ParamOverride {
    fn from_short<E: de::Error>(name: &str) -> Result<Self, E> {
        let is_type = matches!(name, "bool" | "address");
        Ok(Self {
            ty: is_type.then(|| name.to_owned()),
            shape: (!is_type).then(|| name.to_owned()),
            ..Self::default()
        })
    }
}

impl Short for ReturnOverride {
    fn from_short<E: de::Error>(name: &str) -> Result<Self, E> {
        ReturnShape::deserialize(StrDeserializer::new(name)).map(Self::from)
    }
}

impl From<ReturnShape> for ReturnOverride {
    fn from(shape: ReturnShape) -> Self {
        Self {
            shape,
            optional: None,
            fails: None,
            free: None,
        }
    }
}

/// One name, for every version.
impl Short for SafeEntry {
    fn from_short<E: de::Error>(name: &str) -> Result<Self, E> {
        Ok(Self {
            names: Patterns::literal(name),
            since: None,
            before: None,
            location: Location::default(),
        })
    }
}

impl<'de, T: Short + Deserialize<'de>> Deserialize<'de> for ShortOrLong<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either<T>(PhantomData<T>);
        impl<'de, T: Short + Deserialize<'de>> Visitor<'de> for Either<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name, or a table")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
                T::from_short(text)
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_any(Either(PhantomData)).map(Self)
    }
}

/// Refuses a shape that is not among `shapes`.
pub(super) fn check_shapes(
    params: &BTreeMap<Spanned<String>, ParamEntry>,
    source: &Source,
    shapes: &[&str],
) -> Result<()> {
    for (key, ShortOrLong(param)) in params {
        if let Some(shape) = param.shape.as_deref().filter(|name| !shapes.contains(name)) {
            let (known, hint) = (
                shapes.join("`, `"),
                suggestion(shape, shapes.iter().copied()),
            );
            let cause = format!("unknown shape `{shape}`, expected one of `{known}`{hint}");
            return Err(source.error(key.span().start, &cause));
        }
    }
    Ok(())
}

impl Overrides {
    pub(super) fn load(path: &Path, shapes: &[&str]) -> Result<Self> {
        let source = Source::read(path)?;
        let mut file: Self = source.parse()?;
        file.settle(&source, shapes).map(|()| file)
    }

    /// Each Rust name that an entry gives, with the entry's place.
    pub fn names(&self) -> impl Iterator<Item = (&str, &Location)> {
        let functions = (self.functions.iter()).map(|it| (it.rename.as_ref(), &it.location));
        let types = (self.types.iter()).map(|it| (it.rename.as_ref(), &it.location));
        let constants = (self.constants.iter()).map(|it| (it.rename.as_ref(), &it.location));
        let flags = (self.flags.iter()).map(|it| (Some(&it.name), &it.location));
        let all = functions.chain(types).chain(constants).chain(flags);
        all.filter_map(|(name, location)| Some((name?.as_str(), location)))
    }

    /// Gives each entry its location, and refuses a shape that is not among `shapes`.
    pub(super) fn settle(&mut self, source: &Source, shapes: &[&str]) -> Result<()> {
        macro_rules! locate {
            ($($list:ident),*) => {$(
                for entry in &mut self.$list {
                    entry.location = source.location(entry.names.span());
                }
            )*};
        }
        locate!(conventions, functions, types, constants, flags);
        for safe in self.safe.iter_mut().flatten() {
            safe.get_mut().0.location = source.location(safe.span());
        }
        (self.functions.iter()).try_for_each(|entry| check_shapes(&entry.params, source, shapes))
    }

    /// The list of safe functions, if there is one.
    pub fn safe(&self) -> Option<impl Iterator<Item = &SafeEntry>> {
        Some(self.safe.as_ref()?.iter().map(|entry| &entry.get_ref().0))
    }

    pub(super) fn append(&mut self, later: Self) {
        self.conventions.extend(later.conventions);
        self.functions.extend(later.functions);
        self.types.extend(later.types);
        self.constants.extend(later.constants);
        self.flags.extend(later.flags);
        if let Some(safe) = later.safe {
            self.safe.get_or_insert_default().extend(safe);
        }
    }
}
