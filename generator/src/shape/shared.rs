//! Gives one Rust type to each C type that several APIs use.

use std::collections::HashMap;

use super::plan::{
    ApiPlan, Definition, Layer, NewtypeKind, Origin, RustType, SharedPlan, TypePlan,
};
use crate::model::{Record, Type};

/// The identity of the address type, which every API has whether or not C names it.
pub(super) const ADDRESS: &str = "address";

/// What makes a record the same in every API: its name and fields, if they name no other type.
pub(super) fn identity(record: &Record) -> Option<String> {
    let mut identity = format!("{} {:?}", record.name, record.layout);
    let mut self_contained = true;
    for field in &record.fields {
        field
            .ty
            .walk(&mut |part| self_contained &= !matches!(part, Type::Named(_) | Type::Tagged(..)));
        identity += &field.ty.declare(&field.name);
    }
    self_contained.then_some(identity)
}

/// Moves the types that several APIs have into a plan of their own.
pub(super) fn extract(apis: &mut [ApiPlan], address: Option<&str>) -> SharedPlan {
    let mut shared = SharedPlan::default();
    if let Some(name) = address {
        shared.typed.push(TypePlan {
            name: name.to_owned(),
            origin: Origin::default(),
            definition: Definition::Newtype {
                kind: NewtypeKind::Address,
                raw: RustType::name("u64"),
                constants: Vec::new(),
            },
            identity: Some(ADDRESS.to_owned()),
        });
    }
    share(
        apis.iter_mut().map(|api| &mut api.sys).collect(),
        &mut shared.sys,
    );
    share(
        apis.iter_mut().map(|api| &mut api.typed).collect(),
        &mut shared.typed,
    );
    if let Some(name) = address {
        for api in apis
            .iter_mut()
            .filter(|api| uses(api, &RustType::name(name)))
        {
            api.typed.shared.retain(|other| other != name);
            api.typed.shared.push(name.to_owned());
        }
    }
    shared.typed.sort_by(|a, b| a.name.cmp(&b.name));
    shared
}

fn uses(api: &ApiPlan, ty: &RustType) -> bool {
    let in_record = |plan: &TypePlan| matches!(&plan.definition, Definition::Record(record) if record.fields.iter().any(|field| field.ty == *ty));
    api.functions
        .iter()
        .flat_map(|function| &function.params)
        .any(|param| param.value.ty == *ty)
        || api.typed.types.iter().any(in_record)
}

fn share(layers: Vec<&mut Layer>, shared: &mut Vec<TypePlan>) {
    let mut users = HashMap::<String, usize>::new();
    for identity in layers
        .iter()
        .flat_map(|layer| &layer.types)
        .filter_map(|plan| plan.identity.clone())
    {
        *users.entry(identity).or_default() += 1;
    }
    let is_shared = |plan: &TypePlan| {
        plan.identity
            .as_ref()
            .is_some_and(|identity| identity == ADDRESS || users[identity] > 1)
    };
    for layer in layers {
        for plan in layer
            .types
            .extract_if(.., |plan| is_shared(plan))
            .collect::<Vec<_>>()
        {
            let Some(first) = shared
                .iter_mut()
                .find(|first| first.identity == plan.identity)
            else {
                layer.shared.push(plan.name.clone());
                shared.push(plan);
                continue;
            };
            if first.name == plan.name {
                layer.shared.push(plan.name.clone());
            } else {
                // The API keeps its own name for the type, as an alias.
                let definition =
                    Definition::Alias(RustType::name(format!("crate::{}", first.name)));
                layer.types.push(TypePlan {
                    definition,
                    identity: None,
                    ..plan.clone()
                });
            }
            merge(first, plan);
        }
    }
}

fn merge(first: &mut TypePlan, later: TypePlan) {
    let add_names = |origin: &mut Origin, names: Vec<String>| {
        let new: Vec<_> = names
            .into_iter()
            .filter(|name| !origin.c_names.contains(name))
            .collect();
        origin.c_names.extend(new);
    };
    if first.origin.docs.is_empty() {
        first.origin.docs = later.origin.docs;
    }
    add_names(&mut first.origin, later.origin.c_names);
    if let (
        Definition::Newtype { constants, .. },
        Definition::Newtype {
            constants: more, ..
        },
    ) = (&mut first.definition, later.definition)
    {
        for constant in more {
            match constants
                .iter_mut()
                .find(|known| known.name == constant.name)
            {
                Some(known) => add_names(&mut known.origin, constant.origin.c_names),
                None => constants.push(constant),
            }
        }
    }
}
