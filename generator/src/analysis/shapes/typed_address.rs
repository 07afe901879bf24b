//! A pointer into the other memory space, as an address that keeps the type of its elements.

use super::{Draft, Shaped, Site, value};

#[derive(Default)]
pub(super) struct TypedAddress;

impl Draft for TypedAddress {
    fn keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn is_feasible(&self, at: Site<'_>) -> bool {
        at.table.typed_address(at.ty()).is_ok()
    }

    fn check(&self, at: Site<'_>, shaped: &mut Shaped) -> Result<(), String> {
        value::pass(at, at.table.typed_address(at.ty())?, None, shaped);
        Ok(())
    }
}
