//! Decides what each C type and constant is, in `sys` and in the typed layer.

mod constants;
mod families;
pub(super) mod layout;
mod passing;
pub(super) mod placement;
mod records;
pub(super) mod shared;
pub(super) mod sys;
mod table;
mod translate;
pub(super) mod typed;
mod values;

use std::ops::Index;

pub(super) use families::Family;
pub(super) use shared::Identities;
pub(super) use table::{Class, Table};
pub(super) use translate::{SysTypes, Translate, primitive};
pub(super) use values::Meaning;

use crate::plan::{ApiId, Layer, TypeId, TypeName};

/// Why a type cannot be written in Rust.
type Unsupported = String;

/// The name of each type that an API defines.
pub(super) struct TypeNames {
    api: ApiId,
    names: Vec<TypeName>,
}

impl TypeNames {
    pub fn new(api: ApiId) -> Self {
        let names = Vec::new();
        Self { api, names }
    }

    fn add(&mut self, layer: Layer, name: String) -> TypeId {
        self.names.push(TypeName { layer, name });
        TypeId {
            api: self.api,
            index: self.names.len() - 1,
        }
    }

    pub fn rename(&mut self, id: TypeId, name: String) {
        self.names[id.index].name = name;
    }

    pub fn into_vec(self) -> Vec<TypeName> {
        self.names
    }
}

impl Index<TypeId> for TypeNames {
    type Output = str;

    fn index(&self, id: TypeId) -> &str {
        &self.names[id.index].name
    }
}
