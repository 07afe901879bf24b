//! Gives one Rust type to each C type that several APIs use.

use std::collections::HashMap;

use super::Table;
use crate::facts::{Bits, Layout, Record, Type};
use crate::plan::{
    Api, Definition, Items, Layer, Newtype, NewtypeKind, Origin, Primitive, Shared, TypeDef, TypeId,
};

/// What makes a type the same in every API.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity {
    /// The address type, which every API has whether or not C names it.
    Address,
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

/// Moves the types that several APIs have out of their modules.
pub(in crate::analysis) fn extract(apis: &mut [Api], identities: &[Identities]) -> Shared {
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
    Shared { sys, typed }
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
