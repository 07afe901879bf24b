//! Divides an API between its two features, where it has a core.

use proc_macro2::TokenStream;
use quote::quote;

use crate::plan::{Api, Constant, Extension, FunctionId, TypeDef};

/// Which items a file has. An API with no core has only the rest.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Core,
    Rest,
}

impl Side {
    fn of(is_core: bool) -> Self {
        if is_core { Self::Core } else { Self::Rest }
    }

    pub fn of_function(api: &Api, id: FunctionId) -> Self {
        Self::of(api.core.iter().any(|core| core.functions.contains(&id)))
    }

    pub fn of_type(api: &Api, ty: &TypeDef) -> Self {
        Self::of(api.core.iter().any(|core| core.types.contains(&ty.id)))
    }

    pub fn of_constant(api: &Api, constant: &Constant) -> Self {
        Self::of(
            api.core
                .iter()
                .any(|core| core.constants.contains(&constant.name)),
        )
    }

    pub fn of_extension(api: &Api, extension: &Extension) -> Self {
        let is_core = |name: &String| {
            let index = api
                .functions
                .iter()
                .position(|it| it.origin.c_name() == name);
            index.is_some_and(|index| Self::of_function(api, FunctionId(index)) == Self::Core)
        };
        Self::of(!extension.needs.is_empty() && extension.needs.iter().all(is_core))
    }

    /// The attribute for an item of this side, inside the API's module.
    pub fn gate(self, api: &Api) -> Option<TokenStream> {
        let name = &api.name;
        (self == Self::Rest && api.core.is_some()).then(|| quote!(#[cfg(feature = #name)]))
    }
}

/// Declares each module, and then re-exports each one's items.
pub(super) fn modules<'a>(
    api: &Api,
    modules: impl IntoIterator<Item = (&'a str, Side)>,
) -> [TokenStream; 2] {
    let mut modules = Vec::from_iter(modules);
    modules.sort_by_key(|(name, _)| super::source::ident(name));
    let (names, gates): (Vec<_>, Vec<_>) = (modules
        .into_iter()
        .map(|(name, side)| (super::source::ident(name), side.gate(api))))
    .unzip();
    [
        quote!(#(#gates mod #names;)*),
        quote!(#(#gates pub use #names::*;)*),
    ]
}
