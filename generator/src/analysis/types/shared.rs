//! Gives one Rust type to each C type that several APIs use.

use std::collections::HashMap;

use super::Table;
use crate::config::Format;
use crate::facts::{Bits, Layout, Record, Type};
use crate::plan::{
    Api, Definition, Items, Layer, Member, Newtype, NewtypeKind, OptionalTypes, Origin, Primitive,
    RustType, Shared, TypeDef, TypeId,
};

/// What makes a type the same in every API.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity {
    /// The address type, which every API has whether or not C names it.
    Address,
    /// By its name, its kind and its enumerators.
    Enum(String, NewtypeKind, Vec<(String, i128)>),
    Record {
        name: String,
        size_and_align: Option<(u64, u64)>,
        /// Their declarations.
        fields: Vec<String>,
        places: Vec<(Option<u64>, Option<Bits>)>,
    },
}

/// The types of one API that another could have too.
pub(in crate::analysis) struct Identities {
    address: Option<TypeId>,
    of_types: HashMap<TypeId, Identity>,
}

impl Identities {
    pub fn new(table: &Table<'_>) -> Self {
        Self {
            address: table.address,
            of_types: HashMap::from_iter(table.address.map(|id| (id, Identity::Address))),
        }
    }

    pub(super) fn add_enum(&mut self, id: TypeId, name: &str, newtype: &Newtype) {
        let identity = Identity::Enum(name.to_owned(), newtype.kind, enumerators(&newtype.members));
        self.of_types.insert(id, identity);
    }

    /// A record is known by its name and its fields, if they name no other type.
    pub(super) fn add(&mut self, id: TypeId, record: &Record) {
        let mut names_others = false;
        for field in &record.fields {
            (field.ty).walk(&mut |part| {
                names_others |= matches!(part, Type::Named(_) | Type::Tagged(..))
            });
        }
        if !names_others {
            let identity = Identity::Record {
                name: record.name.clone(),
                size_and_align: record.layout.map(|Layout { size, align }| (size, align)),
                fields: record
                    .fields
                    .iter()
                    .map(|field| field.ty.declare(&field.name))
                    .collect(),
                places: (record.fields.iter().map(|field| (field.offset, field.bits))).collect(),
            };
            self.of_types.insert(id, identity);
        }
    }
}

fn enumerators<'a>(members: impl IntoIterator<Item = &'a Member>) -> Vec<(String, i128)> {
    Vec::from_iter(
        members
            .into_iter()
            .map(|it| (it.origin.c_name().to_owned(), it.value)),
    )
}

/// Moves the types that several APIs have out of their modules.
pub(in crate::analysis) fn extract(
    apis: &mut [Api],
    identities: &[Identities],
    format: Format,
) -> Shared {
    let address = identities
        .first()
        .and_then(|first| first.address)
        .map(|id| TypeDef {
            id,
            origin: Origin::default(),
            nesting: None,
            stray_align: None,
            definition: Definition::Newtype(Newtype {
                kind: NewtypeKind::Address,
                raw: Primitive::U64.into(),
                members: Vec::new(),
            }),
        });
    let sys = share(apis, identities, Layer::Sys, Vec::new());
    let mut typed = share(apis, identities, Layer::Typed, Vec::from_iter(address));
    for (api, identities) in apis.iter_mut().zip(identities) {
        if let Some(address) = identities.address.filter(|id| mentions(api, *id)) {
            api.typed.shared.retain(|other| *other != address);
            api.typed.shared.push(address);
        }
    }
    typed.sort_by_key(|ty| name(apis, ty.id));
    let mut optional = Vec::<OptionalTypes>::new();
    if format == Format::Two {
        share_statuses(apis);
        let users = |ty: &TypeDef| {
            let identity = identities[ty.id.api.0].of_types.get(&ty.id);
            let has_it = |api: &&Api| {
                identities[api.id.0]
                    .of_types
                    .values()
                    .any(|it| Some(it) == identity)
            };
            Vec::from_iter(apis.iter().filter(has_it).map(|api| api.id))
        };
        // What a default build shares, and the address, are in the crate's root whatever its features.
        let is_optional = |ty: &mut TypeDef| {
            !ty.origin.c_names.is_empty()
                && identities[ty.id.api.0].address != Some(ty.id)
                && users(ty).iter().filter(|id| apis[id.0].is_default).count() < 2
        };
        for ty in typed.extract_if(.., is_optional) {
            let users = users(&ty);
            match optional.iter_mut().find(|it| it.users == users) {
                Some(known) => known.types.push(ty),
                None => optional.push(OptionalTypes {
                    users,
                    types: vec![ty],
                }),
            }
        }
    }
    let mut inputs = apis
        .iter()
        .flat_map(Api::wrappers)
        .flat_map(|(_, it)| it.inputs());
    let has_typed_address = inputs.any(|(_, ty)| matches!(ty, RustType::AddressOf(_)));
    Shared {
        sys,
        typed,
        optional,
        has_typed_address,
    }
}

/// APIs that return one C enum, and agree on what its codes mean, have one status type.
fn share_statuses(apis: &mut [Api]) {
    let identity = |api: &Api| {
        let status = api
            .status
            .as_ref()
            .filter(|it| it.holder.is_none() && !it.origin.c_names.is_empty())?;
        let codes = status
            .codes
            .iter()
            .map(|it| (it.constant.name.clone(), it.constant.value, it.fatal));
        let roles = [status.invalid_argument, status.too_small, status.not_ready];
        Some((
            status.origin.c_name().to_owned(),
            Vec::from_iter(codes),
            roles,
            status.successes.clone(),
        ))
    };
    let all = Vec::from_iter(apis.iter().map(|api| (api.id, identity(api))));
    for (api, (_, own)) in apis.iter_mut().zip(&all) {
        let users = Vec::from_iter(
            all.iter()
                .filter(|it| own.is_some() && it.1 == *own)
                .map(|it| it.0),
        );
        if let Some(status) = api.status.as_mut().filter(|_| users.len() > 1) {
            status.users = users;
        }
    }
}

fn name(apis: &[Api], id: TypeId) -> &str {
    &apis[id.api.0].type_names[id.index].name
}

/// Whether a signature or a record of `api` has the type `id`.
fn mentions(api: &Api, id: TypeId) -> bool {
    let in_signature = api.wrappers().any(|(_, wrapper)| {
        wrapper.inputs().any(|(_, ty)| ty.mentions(id))
            || wrapper.outputs.iter().any(|output| output.ty.mentions(id))
    });
    in_signature
        || api.typed.types.iter().any(|ty| {
            matches!(&ty.definition, Definition::Record(record) if record.fields.iter().any(|field| field.ty.mentions(id)))
        })
}

fn items(api: &mut Api, layer: Layer) -> &mut Items {
    match layer {
        Layer::Sys => &mut api.sys,
        Layer::Typed => &mut api.typed,
    }
}

fn share(
    apis: &mut [Api],
    identities: &[Identities],
    layer: Layer,
    mut shared: Vec<TypeDef>,
) -> Vec<TypeDef> {
    let identity = |ty: &TypeDef| identities[ty.id.api.0].of_types.get(&ty.id);
    let mut users = HashMap::<_, usize>::new();
    for ty in apis.iter_mut().flat_map(|api| &items(api, layer).types) {
        *users.entry(identity(ty)).or_default() += 1;
    }
    let is_shared = |ty: &mut TypeDef| {
        identity(ty).is_some_and(|it| *it == Identity::Address || users[&Some(it)] > 1)
    };
    for index in 0..apis.len() {
        let moved: Vec<_> = items(&mut apis[index], layer)
            .types
            .extract_if(.., is_shared)
            .collect();
        for ty in moved {
            let first = shared
                .iter_mut()
                .find(|first| identity(first) == identity(&ty));
            let renamed = first
                .as_ref()
                .map(|first| first.id)
                .filter(|first| name(apis, *first) != name(apis, ty.id));
            let items = items(&mut apis[index], layer);
            match renamed {
                None => items.shared.push(ty.id),
                Some(first) => items.types.push(TypeDef {
                    definition: Definition::SharedAlias(first),
                    ..ty.clone()
                }),
            }
            match first {
                Some(first) => merge(first, ty),
                None => shared.push(ty),
            }
        }
    }
    shared
}

fn merge(first: &mut TypeDef, later: TypeDef) {
    let add_names = |origin: &mut Origin, mut later: Origin| {
        later.c_names.retain(|name| !origin.c_names.contains(name));
        origin.c_names.append(&mut later.c_names);
    };
    if first.origin.docs.is_empty() {
        first.origin.docs = later.origin.docs.clone();
    }
    if first.origin.summary.text.is_empty() {
        first.origin.summary = later.origin.summary.clone();
    }
    add_names(&mut first.origin, later.origin);
    if let (Definition::Newtype(first), Definition::Newtype(later)) =
        (&mut first.definition, later.definition)
    {
        // One enum keeps the names that its first API gave its constants.
        if enumerators(&first.members) == enumerators(&later.members) {
            return;
        }
        let names = first.members.iter().map(|member| member.name.clone());
        let positions: HashMap<_, _> = names.zip(0_usize..).collect();
        for member in later.members {
            match positions.get(&member.name) {
                Some(known) => add_names(&mut first.members[*known].origin, member.origin),
                None => first.members.push(member),
            }
        }
    }
}
