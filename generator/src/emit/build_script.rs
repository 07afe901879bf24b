//! Writes the build script of a crate that has a shim or folders to link from, and the shims.

use std::fmt::Write;

use proc_macro2::TokenStream;
use quote::quote;

use super::Job;
use super::source::{STAMP, Source};
use crate::plan::{Api, Forwarder, Linkage, Linker, Plan, Shim};

pub(super) fn jobs(plan: &Plan) -> Vec<Job<'_>> {
    let mut jobs = Vec::new();
    for (api, linker) in linkers(plan) {
        jobs.extend(
            (linker.shim.as_ref()).map(|shim| Job::new(shim_path(api), || Ok(shim_source(shim)))),
        );
    }
    if linkers(plan).next().is_some() {
        jobs.push(Job::source("build.rs", || script(plan)));
    }
    jobs
}

/// Whether the script needs the `cc` crate.
pub(super) fn compiles(plan: &Plan) -> bool {
    linkers(plan).any(|(_, linker)| linker.shim.is_some())
}

/// The APIs for which the script has work.
fn linkers(plan: &Plan) -> impl Iterator<Item = (&Api, &Linker)> {
    plan.apis.iter().filter_map(|api| match &api.linkage {
        Linkage::Linked(linker) if linker.shim.is_some() || !linker.folders.is_empty() => {
            Some((api, linker))
        }
        _ => None,
    })
}

fn shim_path(api: &Api) -> String {
    format!("src/{}/shim.c", api.name)
}

fn script(plan: &Plan) -> Source {
    let parts = linkers(plan).map(|(api, linker)| {
        let (feature, folders) = (&api.name, &linker.folders);
        let shim = linker.shim.as_ref().map(|shim| compilation(api, shim));
        quote! {
            if cfg!(feature = #feature) {
                #(search(#folders);)*
                #shim
            }
        }
    });
    let mut source = Source::new("Prepares what the crate links with.");
    source.add("", quote!(fn main() { #(#parts)* }));
    if linkers(plan).any(|(_, linker)| !linker.folders.is_empty()) {
        source.add(
            "",
            quote!(
                fn search(folder: &str) {
                    println!("cargo::rustc-link-search=native={folder}");
                }
            ),
        );
    }
    source
}

fn compilation(api: &Api, shim: &Shim) -> TokenStream {
    let (path, library, folders) = (
        shim_path(api),
        format!("{}_shim", api.name),
        &shim.include_dirs,
    );
    let defines = shim.defines.iter().map(|define| {
        let (name, value) = define.split_once('=').unwrap_or((define, "1"));
        quote!(.define(#name, #value))
    });
    let rerun = format!("cargo::rerun-if-changed={path}");
    // Without optimisation, a C99 `inline` function would be called, and no library has it.
    quote! {
        println!(#rerun);
        cc::Build::new().file(#path) #(.include(#folders))* #(#defines)* .opt_level(2).flag_if_supported("-w").compile(#library);
    }
}

fn shim_source(shim: &Shim) -> String {
    let mut text = format!(
        "/* {STAMP} */\n\n/* Gives each inline function a symbol that Rust can call. */\n\n{}",
        shim.includes
    );
    for Forwarder {
        prototype,
        callee,
        arguments,
        returns_nothing,
    } in &shim.functions
    {
        let (keyword, arguments) = (
            if *returns_nothing { "" } else { "return " },
            arguments.join(", "),
        );
        _ = write!(
            text,
            "\n__attribute__((flatten)) {prototype} {{ {keyword}({callee})({arguments}); }}\n"
        );
    }
    text
}
