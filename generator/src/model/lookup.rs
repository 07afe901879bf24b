//! Follows a C type through a model's typedefs.

use super::{Enum, Model, Record, Type, Typedef};
use crate::resolve;

impl Model {
    /// The typedefs through which `ty` is defined, outermost first.
    pub fn typedef_chain(&self, ty: &Type) -> impl Iterator<Item = &Typedef> {
        let find = |name: &str| self.typedefs.iter().find(|item| item.name == name);
        resolve::chain(ty, find, |typedef| &typedef.ty)
    }

    /// `ty` without the typedefs at its top.
    pub fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        let innermost = self.typedef_chain(ty).last();
        resolve::with_bool(innermost.map_or(ty, |typedef| &typedef.ty))
    }

    /// The struct or union that `ty` is, under any name.
    pub fn record_of(&self, ty: &Type) -> Option<&Record> {
        let name = resolve::record_name(self.resolve(ty))?;
        self.records.iter().find(|item| item.name == name)
    }

    /// The enum that `ty` is, under any name.
    pub fn enum_of(&self, ty: &Type) -> Option<&Enum> {
        let name = resolve::enum_name(self.resolve(ty))?;
        self.enums.iter().find(|item| item.name == name)
    }
}
