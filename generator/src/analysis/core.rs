//! The core of an API: the functions that the configuration lists, and all that those need.

use std::collections::HashMap;

use super::log::Log;
use crate::config::{ApiConfig, matches};
use crate::plan::safe::{KeyId, Lasts, Safe};
use crate::plan::{
    Api, Core, Definition, Free, FunctionId, Part, Returned, RustType, Shape, Size, TypeDef, TypeId,
};

pub(super) fn plan(config: &ApiConfig, api: &Api, log: &Log) -> Option<Core> {
    let entry = config.core.as_ref()?;
    let names = || {
        api.functions
            .iter()
            .map(|function| function.origin.c_name())
    };
    for pattern in entry
        .functions
        .iter()
        .filter(|it| !names().any(|name| matches(it, name)))
    {
        log.stale(
            config.keys.at("core.functions"),
            format!("`{pattern}` matches no function"),
        );
    }
    let mut gatherer = Gatherer {
        api,
        definitions: (api.sys.types.iter().chain(&api.typed.types))
            .map(|ty| (ty.id, ty))
            .collect(),
        core: Core {
            feature: entry.feature.clone(),
            ..Core::default()
        },
    };
    for (index, _) in names()
        .enumerate()
        .filter(|(_, name)| entry.functions.matches(name))
    {
        gatherer.function(FunctionId(index));
    }
    if let Some(status) = &api.status {
        gatherer.defined(status.id);
        let holders = status.holder.iter().flat_map(|it| [&it.sys, &it.typed]);
        holders.for_each(|ty| gatherer.ty(ty));
    }
    api.safe.iter().for_each(|safe| gatherer.safe_layer(safe));
    Some(gatherer.core)
}

struct Gatherer<'a> {
    api: &'a Api,
    /// The API's own types. Those that APIs share are always there.
    definitions: HashMap<TypeId, &'a TypeDef>,
    core: Core,
}

impl Gatherer<'_> {
    fn function(&mut self, id: FunctionId) {
        if !self.core.functions.insert(id) {
            return;
        }
        let function = &self.api[id];
        self.ty(&function.sys_type);
        let Some(wrapper) = &function.wrapper else {
            return;
        };
        for (_, part) in Shape::parts_in_order(&wrapper.shapes) {
            if let Part::Input(ty) | Part::Output(ty) = part {
                self.ty(&ty);
            }
        }
        wrapper
            .outputs
            .iter()
            .for_each(|output| self.ty(&output.ty));
        if let Some(Size::Companion { function, .. }) = wrapper.buffers().map(|it| &it.size) {
            self.function(*function);
        }
        if let Returned::String {
            free: Some(Free::Library(function)),
            ..
        } = wrapper.returned
        {
            self.function(function);
        }
        let methods = self.api.safe.iter().flat_map(|safe| &safe.methods);
        for (_, closure) in methods
            .filter(|it| it.function == id)
            .filter_map(|it| it.closure())
        {
            if let Lasts::Guard {
                unregister: Some(call),
            } = &closure.lasts
            {
                self.function(call.function);
            }
        }
    }

    /// Its types and keys are always there, and only its methods are not.
    fn safe_layer(&mut self, safe: &Safe) {
        for resource in &safe.resources {
            resource.handle.into_iter().for_each(|id| self.defined(id));
            resource.remembered.iter().for_each(|it| self.ty(&it.ty));
            resource
                .calls()
                .for_each(|call| self.function(call.function));
        }
        for form in &safe.forms {
            [form.typed]
                .into_iter()
                .chain(form.outer_tag)
                .for_each(|id| self.defined(id));
        }
        for set in &safe.key_sets {
            self.ty(&set.id_type);
            for key in &set.keys {
                self.ty(&key.raw);
                if let KeyId::Constant(name) = &key.id {
                    self.constant(name);
                }
            }
        }
    }

    fn constant(&mut self, name: &str) {
        self.core.constants.insert(name.to_owned());
        let constants = self
            .api
            .sys
            .constants
            .iter()
            .chain(&self.api.typed.constants);
        constants
            .filter(|it| it.name == name)
            .for_each(|it| self.ty(&it.ty));
    }

    fn ty(&mut self, ty: &RustType) {
        ty.each_defined(&mut |id| self.defined(id));
    }

    fn defined(&mut self, id: TypeId) {
        let is_new = self.core.types.insert(id);
        match self
            .definitions
            .get(&id)
            .filter(|_| is_new)
            .map(|ty| &ty.definition)
        {
            Some(Definition::Alias(ty) | Definition::Aligned(ty, _)) => self.ty(ty),
            Some(Definition::Newtype(newtype)) => self.ty(&newtype.raw),
            Some(Definition::Record(record)) => {
                record.fields.iter().for_each(|field| self.ty(&field.ty));
                record
                    .version
                    .iter()
                    .for_each(|it| self.constant(&it.constant));
            }
            Some(Definition::SharedAlias(_) | Definition::Opaque(_)) | None => {}
        }
    }
}
