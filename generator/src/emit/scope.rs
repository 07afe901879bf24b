//! The place in the crate that is being written, and how types are spelt from there.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Edition;
use super::source::{ident, number};
use crate::plan::{Api, Layer, Plan, RustType, TypeId};

#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub plan: &'a Plan,
    /// `None` in the crate's root.
    pub api: Option<&'a Api>,
    pub layer: Layer,
    pub edition: Edition,
    /// Whether it is in the safe layer, which reaches the typed one as `typed`.
    pub is_safe: bool,
}

impl<'a> Scope<'a> {
    pub fn in_api(self, api: &'a Api) -> Self {
        let api = Some(api);
        Self { api, ..self }
    }

    pub fn in_sys(self) -> Self {
        let layer = Layer::Sys;
        Self { layer, ..self }
    }

    pub fn in_safe(self) -> Self {
        let is_safe = true;
        Self { is_safe, ..self }
    }

    pub fn name(self, id: TypeId) -> &'a str {
        &self.plan[id].name
    }

    pub fn ident(self, id: TypeId) -> Ident {
        ident(self.name(id))
    }

    /// The root's name for the owner of any API's handle. In a flat crate, `Owned` is the API's own.
    pub fn owner(self) -> Ident {
        ident(if self.plan.package.is_flat {
            "OwnedBy"
        } else {
            "Owned"
        })
    }

    pub fn ty(self, ty: &RustType) -> TokenStream {
        let within =
            |inner: &RustType, write: &dyn Fn(TokenStream) -> TokenStream| write(self.ty(inner));
        match ty {
            RustType::Primitive(primitive) => {
                let name = ident(primitive.name());
                quote!(#name)
            }
            RustType::Defined(id) => {
                let module = (self.plan[*id].layer != self.layer).then(|| quote!(sys::));
                let name = self.ident(*id);
                let typed = self.is_safe.then(|| quote!(typed::));
                quote!(#typed #module #name)
            }
            RustType::Unit => quote!(()),
            RustType::Void => quote!(c_void),
            RustType::CStr => quote!(CStr),
            RustType::String => quote!(String),
            RustType::AnyPlainData => quote!(impl Pod),
            RustType::Pointer { to, mutable: true } => within(to, &|to| quote!(*mut #to)),
            RustType::Pointer { to, mutable: false } => within(to, &|to| quote!(*const #to)),
            RustType::Reference { to, mutable: true } => within(to, &|to| quote!(&mut #to)),
            RustType::Reference { to, mutable: false } => within(to, &|to| quote!(&#to)),
            RustType::AddressOf(element) => {
                let name = ident(&self.plan.package.typed_address);
                within(element, &|element| quote!(crate::#name<#element>))
            }
            RustType::Slice(element) => within(element, &|element| quote!([#element])),
            RustType::Option(inner) => within(inner, &|inner| quote!(Option<#inner>)),
            RustType::Vec(element) => within(element, &|element| quote!(Vec<#element>)),
            RustType::Array(element, length) => {
                let (element, length) = (self.ty(element), number(*length));
                quote!([#element; #length])
            }
            RustType::Function {
                params,
                variadic,
                returns,
            } => {
                let params = params.iter().map(|(name, ty)| {
                    let (name, ty) = (name.iter().map(|name| ident(name)), self.ty(ty));
                    quote!(#(#name:)* #ty)
                });
                let dots = variadic.then(|| quote!(, ...));
                let returns =
                    (**returns != RustType::Unit).then(|| within(returns, &|ty| quote!(-> #ty)));
                quote!(unsafe extern "C" fn(#(#params),* #dots) #returns)
            }
        }
    }
}
