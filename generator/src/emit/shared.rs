//! Writes the types that several APIs use.

use proc_macro2::TokenStream;
use quote::quote;

use super::prose::escaped;
use super::source::{Source, doc, ident};
use super::types::write_type;
use super::{Job, Scope, status};
use crate::plan::{Api, ApiId, Plan, Status};

pub(super) fn jobs(scope: Scope<'_>) -> Vec<Job<'_>> {
    let plan = scope.plan;
    let mut jobs = vec![
        Job::source("src/shared/mod.rs", move || root(scope)),
        Job::source("src/shared/sys.rs", move || {
            let mut source = Source::new("The C types that several APIs use.");
            source.add(
                "",
                quote!(#![allow(dead_code, non_camel_case_types, non_snake_case)] use std::ffi::*;),
            );
            (plan.shared.sys.iter()).for_each(|ty| write_type(&mut source, scope.in_sys(), ty));
            source
        }),
    ];
    let file = |module: String| format!("src/shared/{module}.rs");
    jobs.extend(plan.shared.optional.iter().map(|optional| {
        Job::source(file(module("types", plan, &optional.users)), move || {
            let mut source = Source::child("Types that are compiled with any API that uses them.");
            optional
                .types
                .iter()
                .for_each(|ty| write_type(&mut source, scope, ty));
            source
        })
    }));
    jobs.extend(statuses(plan).map(|(api, it)| {
        Job::source(file(module("status", plan, &it.users)), move || {
            status::define(scope.in_api(api), it)
        })
    }));
    jobs
}

/// The name of the module with what `users` have in common.
pub(super) fn module(kind: &str, plan: &Plan, users: &[ApiId]) -> String {
    let names = Vec::from_iter(users.iter().map(|id| plan[*id].name.as_str()));
    format!("{kind}_of_{}", names.join("_"))
}

/// Each status type that several APIs have, with the first of them.
fn statuses(plan: &Plan) -> impl Iterator<Item = (&Api, &Status)> {
    let all = plan
        .apis
        .iter()
        .filter_map(|api| Some((api, api.status.as_ref()?)));
    all.filter(|(api, status)| status.users.first() == Some(&api.id))
}

fn gate(plan: &Plan, users: &[ApiId]) -> TokenStream {
    let features = users.iter().map(|id| plan[*id].least_feature());
    quote!(#[cfg(any(#(feature = #features),*))])
}

fn root(scope: Scope<'_>) -> Source {
    let (plan, mut source) = (scope.plan, Source::new("The types that several APIs use."));
    source.add(
        "",
        quote!(
            pub(crate) mod sys;
            use std::ffi::{c_char, c_long, c_ulong, c_void};
        ),
    );
    for optional in &plan.shared.optional {
        let (gate, name) = (
            gate(plan, &optional.users),
            ident(&module("types", plan, &optional.users)),
        );
        source.add("", quote!(#gate mod #name; #gate pub use #name::*;));
    }
    for (_, status) in statuses(plan) {
        let (gate, name) = (
            gate(plan, &status.users),
            ident(&module("status", plan, &status.users)),
        );
        source.add("", quote!(#gate pub(crate) mod #name;));
    }
    (plan.shared.typed.iter()).for_each(|ty| write_type(&mut source, scope, ty));
    if plan.shared.has_typed_address {
        let name = &plan.package.typed_address;
        let untyped = name.strip_suffix("To").unwrap_or(name);
        let docs = doc(&format!(
            "The address of elements of `T` in {} memory. [`{untyped}::to`] makes one.",
            escaped(&plan.package.address_space)
        ));
        let (name, untyped) = (ident(name), ident(untyped));
        source.add("", quote!(typed_address!(#docs #name, #untyped);));
    }
    source
}
