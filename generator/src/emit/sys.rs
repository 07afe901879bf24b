//! Writes an API's `sys` module.

use quote::quote;

use super::Job;
use super::prose::{Writer, code};
use super::source::{Source, ident, option};
use super::types::{Layer, write_constant, write_type};
use crate::shape::names::identifier;
use crate::shape::plan::ApiPlan;

pub(super) fn jobs<'a>(writer: Writer<'a>, api: &'a ApiPlan, folder: &str) -> Vec<Job<'a>> {
    let file = |docs: &str| {
        let mut source = Source::new(docs);
        source.add(
            "",
            quote!(
                use super::*;
            ),
        );
        source
    };
    vec![
        Job::source(format!("{folder}/sys/mod.rs"), move || root(api)),
        Job::source(format!("{folder}/sys/types.rs"), move || {
            let mut source = file("The C types.");
            api.sys
                .types
                .iter()
                .for_each(|plan| write_type(&mut source, writer, plan, Layer::Sys));
            source
        }),
        Job::source(format!("{folder}/sys/constants.rs"), move || {
            let mut source = file("The enumerators and macros.");
            api.sys
                .constants
                .iter()
                .for_each(|plan| write_constant(&mut source, writer, plan, Layer::Sys));
            source
        }),
        Job::source(format!("{folder}/sys/functions.rs"), move || {
            functions(file("The C functions."), writer, api)
        }),
    ]
}

fn root(api: &ApiPlan) -> Source {
    let mut source = Source::new(
        "The C API, with its own names and signatures.\n\n\
         Each function is a [`Symbol`]: call it as you would the C function, or ask it\n\
         [`is_available`](Symbol::is_available) first.",
    );
    source.add("", quote!(#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals, clippy::upper_case_acronyms)]));
    source.add(
        "",
        quote!(
            mod constants;
            mod functions;
            mod types;
        ),
    );
    let shared = api.sys.shared.iter().map(|name| ident(name));
    let shared =
        (!api.sys.shared.is_empty()).then(|| quote!(pub use crate::shared::sys::{#(#shared),*};));
    source.add("", quote!(use std::ffi::*; use crate::Symbol; #shared pub use constants::*; pub use functions::*; pub use types::*;));
    source
}

fn functions(mut source: Source, writer: Writer<'_>, api: &ApiPlan) -> Source {
    let config = writer.whole.config_of(api);
    let functions = &api.model.functions;
    if let Some(library) = &config.library.link {
        let declarations = functions.iter().map(|function| {
            let (name, symbol) = (ident(&identifier(&function.name)), &function.symbol);
            quote!(#[link_name = #symbol] pub fn #name();)
        });
        source.add(
            "Only the addresses are taken from here. Each [`Symbol`] has its function's true type.",
            quote!(mod linked { #[link(name = #library)] unsafe extern "C" { #(#declarations)* } }),
        );
    } else {
        let module = ident(&config.name);
        source.add("", quote!(use crate::#module::LIBRARY;));
    }
    for (function, ty) in functions.iter().zip(&api.symbols) {
        let name = ident(&identifier(&function.name));
        let (c_name, symbol, since) = (
            &function.name,
            &function.symbol,
            option(function.since.as_ref()),
        );
        let value = match config.library.link {
            Some(_) => {
                quote!(Symbol::linked(linked::#name as *mut c_void, #c_name, #symbol, #since))
            }
            None => quote!(Symbol::new(&LIBRARY, #c_name, #symbol, #since)),
        };
        let docs = match writer
            .link(&function.name)
            .filter(|_| function.rust.is_some())
        {
            Some(link) => format!("The C form of {link}."),
            None => writer.describe(
                &function.docs,
                &format!("{}. It has no typed form.", code(&function.prototype())),
            ),
        };
        source.add(&docs, quote!(pub static #name: Symbol<#ty> = #value;));
    }
    source
}
