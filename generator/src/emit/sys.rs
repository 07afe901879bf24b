//! Writes an API's `sys` module.

use quote::quote;

use super::core::{self, Side};
use super::prose::code;
use super::source::{Source, doc, ident, option};
use super::types::{write_constant, write_type};
use super::{Job, Scope};
use crate::plan::{Api, Core, FunctionId, Linkage, Linker};

pub(super) fn jobs<'a>(scope: Scope<'a>, api: &'a Api, folder: &str) -> Vec<Job<'a>> {
    let mut jobs = vec![
        Job::source(format!("{folder}/sys/mod.rs"), move || root(scope, api)),
        Job::source(format!("{folder}/sys/types.rs"), move || {
            let mut source = Source::child("The C types.");
            types(&mut source, scope, api, Side::Rest);
            source
        }),
        Job::source(format!("{folder}/sys/constants.rs"), move || {
            let mut source = Source::child("The enumerators and macros.");
            constants(&mut source, scope, api, Side::Rest);
            source
        }),
        Job::source(format!("{folder}/sys/functions.rs"), move || {
            let mut source = Source::child("The C functions.");
            functions(&mut source, scope, api, Side::Rest);
            source
        }),
    ];
    jobs.extend(api.core.iter().map(|_| {
        Job::source(format!("{folder}/sys/{}.rs", Core::MODULE), move || {
            let mut source = Source::child("The C items that the smaller feature gives.");
            for write in [functions, types, constants] {
                write(&mut source, scope, api, Side::Core);
            }
            source
        })
    }));
    if !api.variables.is_empty() {
        jobs.push(Job::source(
            format!("{folder}/sys/variables.rs"),
            move || variables(scope, api),
        ));
    }
    jobs
}

fn root(scope: Scope<'_>, api: &Api) -> Source {
    let mut source = Source::new(
        "The C API, with its own names and signatures.\n\n\
         Each function is a [`Symbol`]: call it as you would the C function, or ask it\n\
         [`is_available`](Symbol::is_available) first.",
    );
    source.add("", quote!(#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals, clippy::upper_case_acronyms)]));
    let modules = ["constants", "functions", "types"].map(|name| (name, Side::Rest));
    let of_core = api.core.iter().map(|_| (Core::MODULE, Side::Core));
    let [modules, exports] = core::modules(api, modules.into_iter().chain(of_core));
    source.add("", modules);
    let shared = api.sys.shared.iter().map(|id| scope.ident(*id));
    let shared =
        (!api.sys.shared.is_empty()).then(|| quote!(pub use crate::shared::sys::{#(#shared),*};));
    source.add(
        "",
        quote!(use std::ffi::*; use crate::Symbol; #shared #exports),
    );
    if !api.variables.is_empty() {
        let [module, export] = core::modules(api, [("variables", Side::Rest)]);
        source.add("", quote!(#module #export));
    }
    source
}

fn types(source: &mut Source, scope: Scope<'_>, api: &Api, side: Side) {
    let types = api
        .sys
        .types
        .iter()
        .filter(|ty| Side::of_type(api, ty) == side);
    types.for_each(|ty| write_type(source, scope, ty));
}

fn constants(source: &mut Source, scope: Scope<'_>, api: &Api, side: Side) {
    let constants = api
        .sys
        .constants
        .iter()
        .filter(|it| Side::of_constant(api, it) == side);
    constants.for_each(|constant| write_constant(source, scope, constant));
}

fn functions(source: &mut Source, scope: Scope<'_>, api: &Api, side: Side) {
    let ids = (0..api.functions.len()).map(FunctionId);
    let functions = Vec::from_iter(
        ids.filter(|id| Side::of_function(api, *id) == side)
            .map(|id| &api[id]),
    );
    if let Linkage::Linked(Linker { libraries, .. }) = &api.linkage {
        let declarations = functions.iter().map(|function| {
            let (name, symbol) = (ident(&function.sys_name), &function.symbol);
            quote!(#[link_name = #symbol] pub fn #name();)
        });
        source.add(
            "Only the addresses are taken from here. Each [`Symbol`] has its function's true type.",
            quote!(mod linked { #(#[link(name = #libraries)])* unsafe extern "C" { #(#declarations)* } }),
        );
    } else {
        let module = ident(&api.name);
        source.add("", quote!(use crate::#module::LIBRARY;));
    }
    for function in functions {
        let (name, ty) = (ident(&function.sys_name), scope.ty(&function.sys_type));
        let (c_name, symbol) = (function.origin.c_name(), &function.symbol);
        let since = option(function.since.as_ref());
        let value = if api.is_linked() {
            quote!(Symbol::linked(linked::#name as *mut c_void, #c_name, #symbol, #since))
        } else {
            quote!(Symbol::new(&LIBRARY, #c_name, #symbol, #since))
        };
        let docs = match function.wrapper.as_ref().and_then(|_| scope.link(c_name)) {
            Some(link) => format!("The C form of {link}."),
            None => {
                let facts = format!("{}. It has no typed form.", code(&function.prototype.whole));
                scope.describe(&function.origin, &facts)
            }
        };
        source.add(&docs, quote!(pub static #name: Symbol<#ty> = #value;));
    }
}

fn variables(scope: Scope<'_>, api: &Api) -> Source {
    let mut source = Source::child("The C variables.");
    for variable in &api.variables {
        let (name, symbol) = (ident(&variable.name), &variable.symbol);
        let (c_name, declaration) = (variable.origin.c_name(), code(&variable.declaration));
        if let Linkage::Linked(Linker { libraries, .. }) = &api.linkage {
            let docs = doc(&scope.describe(&variable.origin, &format!("{declaration} in C.")));
            let (ty, mutability) = (
                scope.ty(&variable.ty),
                (!variable.is_const).then(|| quote!(mut)),
            );
            source.add("", quote! {
                #(#[link(name = #libraries)])*
                unsafe extern "C" { #docs #[link_name = #symbol] pub static #mutability #name: #ty; }
            });
        } else {
            let pointer = scope.ty(&variable.ty.clone().pointer(!variable.is_const));
            let module = ident(&api.name);
            source.add(
                &scope.describe(&variable.origin, &format!("The address of {declaration}.")),
                quote!(pub static #name: Symbol<#pointer> = Symbol::new(&crate::#module::LIBRARY, #c_name, #symbol, None);),
            );
        }
    }
    source
}
