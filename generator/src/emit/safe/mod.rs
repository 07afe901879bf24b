//! Writes an API's safe layer: a file for each resource, for each set of keys, and for the forms.

mod arguments;
mod closures;
mod forms;
mod handle_calls;
mod keys;
mod method_docs;
mod methods;
mod outcomes;
mod report;
mod resources;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

pub(super) use report::write as report;

use super::core::{self, Side};
use super::prose::{escaped, list, paragraphs, section};
use super::source::{Source, ident};
use super::{Job, Scope};
use crate::plan::Api;
use crate::plan::safe::{ResourceId, Safe};

/// The safe layer that is being written.
#[derive(Clone, Copy)]
struct Layer<'a> {
    scope: Scope<'a>,
    api: &'a Api,
    safe: &'a Safe,
}

impl Layer<'_> {
    fn resource(self, id: ResourceId) -> Ident {
        ident(&self.safe[id].name)
    }

    /// The resource that is `up` parents above `start`, which is one of the type `id`.
    fn above(self, start: TokenStream, id: ResourceId, up: usize) -> TokenStream {
        let parents = self.safe.lineage(id).skip(1).take(up);
        let accessors = parents.map(|parent| ident(&self.safe[parent].accessor));
        quote!(#start #(.#accessors())*)
    }

    /// What opens each method, if some closure must not call one.
    fn confinement_check(self) -> Option<TokenStream> {
        self.safe
            .confines()
            .then(|| quote!(closure::refuse_if_confined();))
    }

    fn has_functions(self) -> bool {
        self.safe.methods.iter().any(|method| method.home.is_none())
    }
}

pub(super) fn jobs<'a>(scope: Scope<'a>, api: &'a Api, folder: &str) -> Vec<Job<'a>> {
    let Some(safe) = &api.safe else {
        return Vec::new();
    };
    let (scope, folder) = (scope.in_safe(), format!("{folder}/safe"));
    let (layer, file) = (Layer { scope, api, safe }, |module: &str| {
        format!("{folder}/{module}.rs")
    });
    let mut jobs = vec![Job::source(file("mod"), move || root(layer))];
    jobs.extend(safe.resources.iter().enumerate().map(|(index, resource)| {
        Job::source(file(&resource.module), move || {
            resources::write(layer, ResourceId(index))
        })
    }));
    jobs.extend(
        (safe.key_sets.iter())
            .map(|set| Job::source(file(&set.module), move || keys::write(layer, set))),
    );
    jobs.extend(
        (!safe.forms.is_empty()).then(|| Job::source(file("forms"), move || forms::write(layer))),
    );
    jobs.extend(layer.has_functions().then(|| {
        Job::source(file("functions"), move || {
            let mut source = Source::child("The functions that need no resource.");
            methods::write_all(&mut source, layer, None);
            source
        })
    }));
    jobs.extend((safe.extensions.iter()).map(|extension| Job::extension(&folder, extension)));
    jobs
}

fn root(layer: Layer<'_>) -> Source {
    let Layer { api, safe, .. } = layer;
    let types = safe.resources.iter().map(|resource| match resource.parent {
        Some(parent) => format!(
            "[`{}`], which keeps its [`{}`] alive.",
            resource.name, safe[parent].name
        ),
        None => format!("[`{}`].", resource.name),
    });
    let mut source = Source::new(&paragraphs([
        format!("Types that own the handles of the {}, with safe methods.", escaped(&api.title)),
        "A method is named after its function, less the words of its type and `get`, and returns that\n\
         function's own error. For a function that is no method, pass the typed layer what `handle` gives."
            .to_owned(),
        section("Resources", list(types)),
    ]));
    source.add(
        "",
        quote! {
            #![allow(unused_unsafe, clippy::field_reassign_with_default, clippy::unnecessary_cast, clippy::needless_question_mark, clippy::let_and_return, clippy::nonminimal_bool, clippy::redundant_closure, reason = "one pattern serves every function")]
            #![allow(clippy::new_ret_no_self, clippy::new_without_default, clippy::should_implement_trait, clippy::wrong_self_convention, clippy::len_without_is_empty, clippy::large_enum_variant, clippy::self_named_constructors, reason = "C chose these")]
        },
    );
    let generated = (safe
        .resources
        .iter()
        .map(|resource| resource.module.as_str()))
    .chain((!safe.forms.is_empty()).then_some("forms"))
    .chain(layer.has_functions().then_some("functions"));
    let written =
        (safe.extensions.iter()).map(|it| (it.module.as_str(), Side::of_extension(api, it)));
    let [modules, exports] =
        core::modules(api, generated.map(|name| (name, Side::Core)).chain(written));
    let key_sets = safe.key_sets.iter().map(|set| ident(&set.module));
    let name = ident(&api.name);
    source.add("", quote!(#modules #(pub mod #key_sets;)*));
    source.add(
        "",
        quote! {
            #exports
            pub use crate::support::attribute::{Attribute, KeySet, Settable};
            pub use crate::support::closure::CallbackGuard;
        },
    );
    source.add(
        "",
        quote! {
            use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
            use crate::support::{attribute, bounds, call, closure, resource};
            use crate::{#name as typed, CallError, LoadError, Pod};
        },
    );
    source
}
