//! The table of an API's types: what each C type is in the typed layer.

use std::collections::{HashMap, HashSet};

use super::families::{self, Family, Root};
use super::translate::{SysTypes, Translate, primitive};
use super::{TypeNames, Unsupported, layout};
use crate::analysis::Context;
use crate::analysis::names::STATUS;
use crate::analysis::vocabulary::Vocabulary;
use crate::config::Term;
use crate::facts::{ArrayLength, Constant, Record, Scalar, Type};
use crate::plan::{Layer, NewtypeKind, RustType, TypeId};
use crate::resolve::Definitions;
use crate::words::without_type_suffix;

pub(in crate::analysis) struct Table<'a> {
    pub definitions: &'a Definitions<'a>,
    pub names: TypeNames,
    pub status: Option<TypeId>,
    pub address: Option<TypeId>,
    pub constant_sets: Vec<ConstantSet>,
    /// For each record that must carry its version, the macro that gives it.
    pub versions: HashMap<&'a str, &'a str>,
    /// What holds a status. The enum that names the codes may have another type.
    pub(super) status_repr: Option<Scalar>,
    sys: SysTypes<'a>,
    /// Enums and records. A record has a kind if it is a handle's target.
    items: HashMap<&'a str, (TypeId, Option<NewtypeKind>)>,
    /// For each type that the configuration gives conditions, those.
    conditions: HashMap<TypeId, Vec<&'a str>>,
    /// The handles for which every function accepts null.
    nullable: HashSet<TypeId>,
    /// The typedefs of `void` to which a pointer is a handle.
    void_targets: HashMap<&'a str, TypeId>,
    /// The typedefs of integers and of `void *` that are newtypes.
    newtypes: HashMap<&'a str, (TypeId, NewtypeKind)>,
    /// The typedefs of scalars and callbacks that signatures name rather than spell out.
    aliases: HashMap<&'a str, TypeId>,
    /// Records that the library allocates, and so may keep.
    library_owned: HashSet<&'a str>,
    vocabulary: &'a Vocabulary,
}

/// An enum or a flags type, which a plain integer can stand for.
pub(in crate::analysis) struct ConstantSet {
    pub id: TypeId,
    pub c_names: Vec<String>,
    /// The C names of its constants.
    pub members: Vec<String>,
    pub repr: Scalar,
    pub is_flags: bool,
}

/// What a C type is, once typedefs are seen through.
#[derive(Clone, Copy, Debug)]
pub(in crate::analysis) enum Class<'t> {
    Void,
    Scalar(Scalar),
    /// An integer of 128 bits.
    Wide,
    Newtype(TypeId, NewtypeKind),
    Record(&'t Record),
    Callback,
    Pointer {
        to: &'t Type,
        constant: bool,
    },
    Array {
        of: &'t Type,
        length: Option<u64>,
    },
    Unknown,
}

impl<'a> Table<'a> {
    /// The table, and the families of types that it was filled from.
    pub fn new(
        context: &Context<'a>,
        sys: SysTypes<'a>,
        mut names: TypeNames,
        address: Option<&str>,
    ) -> (Self, Vec<Family<'a>>) {
        let mut table = Self {
            definitions: context.definitions,
            status: context
                .codes
                .map(|_| names.add(Layer::Typed, STATUS.to_owned())),
            address: address.map(|name| names.add(Layer::Typed, name.to_owned())),
            names,
            constant_sets: Vec::new(),
            versions: HashMap::new(),
            status_repr: context.codes.map(|codes| codes.repr),
            sys,
            items: HashMap::new(),
            conditions: HashMap::new(),
            nullable: HashSet::new(),
            void_targets: HashMap::new(),
            newtypes: HashMap::new(),
            aliases: HashMap::new(),
            library_owned: library_owned(context),
            vocabulary: context.vocabulary,
        };
        let families = families::find(context, &mut table);
        families
            .iter()
            .for_each(|family| table.enter(context, family));
        (table, families)
    }

    fn enter(&mut self, context: &Context<'a>, family: &Family<'a>) {
        let Family { id, kind, .. } = *family;
        let c_names = || family.origin.c_names.iter().map(|name| name.text.as_str());
        let conditions = context
            .stated
            .conditions_of_type(&Vec::from_iter(c_names()));
        if !conditions.is_empty() {
            self.conditions.entry(id).or_default().extend(conditions);
        }
        let nullable = family
            .overrides
            .iter()
            .rev()
            .find_map(|entry| entry.nullable);
        self.nullable.extend((nullable == Some(true)).then_some(id));
        match family.root {
            Root::Void(typedef) if typedef.ty == Type::Void => {
                self.void_targets.extend([(typedef.name.as_str(), id)])
            }
            Root::Enum(item) => {
                self.constant_sets.push(ConstantSet {
                    id,
                    c_names: c_names().map(str::to_owned).collect(),
                    members: item
                        .variants
                        .iter()
                        .map(|variant| variant.name.clone())
                        .collect(),
                    repr: item.integer(),
                    is_flags: kind == Some(NewtypeKind::Flags),
                });
                self.items.insert(&item.name, (id, kind));
            }
            Root::Record(record) => {
                let version = version_macro(context, record, c_names());
                self.versions
                    .extend(version.map(|name| (record.name.as_str(), name)));
                self.items.insert(&record.name, (id, kind));
            }
            Root::Integer(typedef, _) | Root::Void(typedef) => {
                (self.newtypes).extend(kind.map(|kind| (typedef.name.as_str(), (id, kind))));
            }
            Root::Alias(typedef) => self.aliases.extend([(typedef.name.as_str(), id)]),
        }
    }

    pub fn class<'t>(&'t self, ty: &'t Type) -> Class<'t> {
        let definitions = self.definitions;
        let newtype = |name: &String| {
            let (id, kind) = self.items.get(name.as_str())?;
            Some(Class::Newtype(*id, (*kind)?))
        };
        let mut typedefs = definitions.chain(ty);
        if let Some((id, kind)) =
            typedefs.find_map(|typedef| self.newtypes.get(typedef.name.as_str()))
        {
            return Class::Newtype(*id, *kind);
        }
        match definitions.resolve(ty) {
            Type::Void => Class::Void,
            wide if wide.int128_is_signed().is_some() => Class::Wide,
            Type::Scalar(scalar) => Class::Scalar(*scalar),
            Type::Function(_) => Class::Callback,
            Type::Pointer { to, .. } if matches!(definitions.resolve(to), Type::Function(_)) => {
                Class::Callback
            }
            Type::Pointer { to, constant } => {
                let to_void = || {
                    let id = definitions
                        .chain(to)
                        .find_map(|typedef| self.void_targets.get(typedef.name.as_str()))?;
                    Some(Class::Newtype(*id, NewtypeKind::PointerHandle))
                };
                let to_record = definitions
                    .record(to)
                    .and_then(|record| newtype(&record.name));
                let constant = *constant;
                to_record
                    .or_else(to_void)
                    .unwrap_or(Class::Pointer { to, constant })
            }
            Type::Array { of, length, .. } => {
                let length = match length {
                    ArrayLength::Known(length) => Some(*length),
                    _ => None,
                };
                Class::Array { of, length }
            }
            other => match (definitions.record(other), definitions.enumeration(other)) {
                (Some(record), _) => Class::Record(record),
                (_, Some(item)) => newtype(&item.name).unwrap_or(Class::Scalar(item.integer())),
                _ => Class::Unknown,
            },
        }
    }

    pub fn is_nullable(&self, handle: TypeId) -> bool {
        self.nullable.contains(&handle)
    }

    /// Whether `ty` is a record that the C library fills in, and whose address it may rely on.
    pub fn is_of_the_system(&self, ty: &Type) -> bool {
        let typedefs = self.definitions.chain(ty).map(|typedef| &typedef.name);
        let mut names = typedefs.chain(self.definitions.record(ty).map(|record| &record.name));
        names.any(|name| self.vocabulary.has(Term::TypeOfTheSystem, name))
    }

    /// The conditions that the configuration gives `ty`, and each type that it holds or points to.
    pub fn conditions_within(&self, ty: &Type) -> Vec<&'a str> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut pending = Vec::from_iter((!self.conditions.is_empty()).then_some(ty));
        while let Some(ty) = pending.pop() {
            let id = match self.class(ty) {
                Class::Pointer { to: inner, .. } | Class::Array { of: inner, .. } => {
                    pending.push(inner);
                    None
                }
                Class::Record(record) if seen.insert(&record.name) => {
                    pending.extend(record.fields.iter().rev().map(|field| &field.ty));
                    self.items.get(record.name.as_str()).map(|(id, _)| *id)
                }
                Class::Newtype(id, _) => Some(id),
                _ => None,
            };
            let aliases = self
                .definitions
                .chain(ty)
                .filter_map(|typedef| self.aliases.get(typedef.name.as_str()));
            found.extend(
                aliases
                    .chain(&id)
                    .filter_map(|id| self.conditions.get(id))
                    .flatten(),
            );
        }
        found
    }

    pub fn in_layer(&self, layer: Layer, ty: &Type) -> Result<RustType, Unsupported> {
        match layer {
            Layer::Sys => self.sys.rust(ty),
            Layer::Typed => self.rust(ty),
        }
    }

    /// Whether Rust can hold a `ty` of its own for the library to read or write.
    pub fn can_store(&self, ty: &Type) -> bool {
        self.extra_align(ty).is_none() && self.can_store_if_aligned(ty)
    }

    /// The alignment that C expects of a `ty`, where its type in Rust has less.
    pub fn extra_align(&self, ty: &Type) -> Option<u64> {
        let own = self.definitions.layout(ty)?.align;
        self.definitions
            .stray_align(ty)
            .filter(|align| *align > own)
    }

    pub fn can_store_if_aligned(&self, ty: &Type) -> bool {
        match self.class(ty) {
            Class::Record(record) => {
                record.layout.is_some()
                    && !self.is_of_the_system(ty)
                    && !layout::is_open_ended(record, self.vocabulary)
                    && !self.library_owned.contains(record.name.as_str())
            }
            Class::Void | Class::Unknown | Class::Array { .. } => false,
            _ => true,
        }
    }
}

impl Translate for Table<'_> {
    const LAYER: Layer = Layer::Typed;

    fn sys(&self) -> &SysTypes<'_> {
        &self.sys
    }

    fn rust(&self, ty: &Type) -> Result<RustType, Unsupported> {
        let mut typedefs = self.definitions.chain(ty);
        if let Some(alias) = typedefs.find_map(|typedef| self.aliases.get(typedef.name.as_str())) {
            return Ok((*alias).into());
        }
        match self.class(ty) {
            Class::Newtype(id, _) => Ok(id.into()),
            Class::Scalar(scalar) => Ok(primitive(scalar).into()),
            Class::Record(record) => match self.items.get(record.name.as_str()) {
                Some((id, None)) => Ok((*id).into()),
                _ => Err(format!("`{ty}` is incomplete")),
            },
            _ => self.spelt_out(self.definitions.resolve(ty), ty),
        }
    }
}

/// The macro that is named after a record with a `version`, and so gives that version.
fn version_macro<'a, 'n>(
    context: &Context<'a>,
    record: &Record,
    c_names: impl Iterator<Item = &'n str>,
) -> Option<&'a str> {
    let field = record.fields.iter().find(|field| field.is_version())?;
    (context.definitions.layout(&field.ty)).filter(|layout| layout.size == 4)?;
    let stems: Vec<_> = c_names.map(without_type_suffix).collect();
    let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
    let suffixed: Vec<_> = stems.iter().map(|stem| letters(stem) + "version").collect();
    let integers = (context.facts.macros.iter())
        .filter(|item| matches!(item.constant, Some(Constant::Integer { .. })));
    integers.map(|item| item.name.as_str()).find(|name| {
        stems.contains(name) || name.ends_with("VERSION") && suffixed.contains(&letters(name))
    })
}

/// The records of which a function hands out a pointer that can be written through.
fn library_owned<'a>(context: &Context<'a>) -> HashSet<&'a str> {
    let definitions = context.definitions;
    let target = |ty: &Type| match definitions.resolve(ty) {
        Type::Pointer {
            to,
            constant: false,
        } => definitions.record(to),
        _ => None,
    };
    let mut owned = HashSet::new();
    for function in context.functions.iter().map(|function| function.c) {
        let outputs =
            function
                .params
                .iter()
                .filter_map(|param| match definitions.resolve(&param.ty) {
                    Type::Pointer { to, .. } => target(to),
                    _ => None,
                });
        owned.extend(
            outputs
                .chain(target(&function.returns))
                .map(|record| record.name.as_str()),
        );
    }
    owned
}
