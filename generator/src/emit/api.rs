//! Writes an API's module: its root, its mocks, and one file for each topic.

use quote::quote;

use super::core::{self, Side};
use super::prose::{comma_separated, escaped, list, paragraphs, section, with_text};
use super::source::{Source, ident};
use super::types::{write_constant, write_type};
use super::{Job, Scope, functions, loader, safe, status, sys};
use crate::plan::{Api, Condition, Core, Failure, FunctionId, Linkage, Origin, Topic};

pub(super) fn jobs<'a>(scope: Scope<'a>, api: &'a Api) -> Vec<Job<'a>> {
    let (scope, folder) = (scope.in_api(api), format!("src/{}", api.name));
    let file = |module: &str| format!("{folder}/{module}.rs");
    let mut jobs = sys::jobs(scope.in_sys(), api, &folder);
    jobs.extend(
        api.extensions
            .iter()
            .map(|extension| Job::extension(&folder, extension)),
    );
    jobs.extend(
        (api.status.iter())
            .map(|plan| Job::source(file("status"), move || status::write(scope, plan))),
    );
    jobs.extend([
        Job::source(file("mod"), move || root(scope, api)),
        Job::source(file("testing"), move || testing(scope.in_sys(), api)),
        Job::source(file("topics"), move || index(scope, api)),
    ]);
    jobs.extend(
        (api.topics.iter())
            .map(|each| Job::source(file(&each.module), move || topic(scope, api, each))),
    );
    jobs.extend(api.core.iter().map(|_| {
        Job::source(file(Core::MODULE), move || {
            let mut source =
                Source::child("The items that the smaller feature gives, of every topic.");
            (api.topics.iter()).for_each(|each| items(&mut source, scope, api, each, Side::Core));
            source
        })
    }));
    jobs.extend(safe::jobs(scope, api, &folder));
    jobs
}

fn title(api: &Api, topic: &Topic) -> String {
    let title = topic.group.map(|group| escaped(&api[group].title));
    title.unwrap_or_else(|| "Items in no group".to_owned())
}

fn topic(scope: Scope<'_>, api: &Api, topic: &Topic) -> Source {
    let mut source = Source::child(&title(api, topic));
    items(&mut source, scope, api, topic, Side::Rest);
    source
}

fn items(source: &mut Source, scope: Scope<'_>, api: &Api, topic: &Topic, side: Side) {
    for id in topic
        .functions
        .iter()
        .filter(|id| Side::of_function(api, **id) == side)
    {
        functions::write(source, scope, api, *id);
    }
    let types = topic.types.iter().map(|index| &api.typed.types[*index]);
    for ty in types.filter(|ty| Side::of_type(api, ty) == side) {
        write_type(source, scope, ty);
    }
    let constants = topic
        .constants
        .iter()
        .map(|index| &api.typed.constants[*index]);
    for constant in constants.filter(|it| Side::of_constant(api, it) == side) {
        write_constant(source, scope, constant);
    }
}

/// What an API is, and its topics.
pub(super) fn introduction(scope: Scope<'_>, api: &Api) -> String {
    let (scope, guides) = (scope.in_api(api), &api.guides);
    let writer = (guides.written_by.as_deref()).map(|writer| {
        format!(
            "The summaries in this module were written by {}.",
            escaped(writer)
        )
    });
    let version = api
        .version
        .as_ref()
        .map(|version| format!(", version {}", escaped(version)));
    let unverified = "**The ABI is unverified.** This module was made from pages alone: no C compiler checked its symbols, types or values.";
    let topics = (api.topics.iter())
        .map(|topic| format!("[{}](topics::{})", title(api, topic), topic.module));
    paragraphs([
        format!(
            "The {}{}.",
            escaped(&api.title),
            version.unwrap_or_default()
        ),
        (if api.abi_verified { "" } else { unverified }).to_owned(),
        scope.own(&guides.of_api),
        writer.unwrap_or_default(),
        section("Topics", list(topics)),
    ])
}

fn root(scope: Scope<'_>, api: &Api) -> Source {
    let mut source = Source::new(&introduction(scope, api));
    let modules = (api.extensions.iter())
        .map(|extension| {
            (
                extension.module.as_str(),
                Side::of_extension(api, extension),
            )
        })
        .chain(api.status.iter().map(|_| ("status", Side::Core)))
        .chain(api.core.iter().map(|_| (Core::MODULE, Side::Core)))
        .chain(
            api.topics
                .iter()
                .map(|topic| (topic.module.as_str(), Side::Rest)),
        );
    let [modules, exports] = core::modules(api, modules);
    let safe = (api.safe.as_ref()).map(|_| {
        quote!(
            #[cfg(feature = "safe")]
            pub mod safe;
        )
    });
    source.add(
        "",
        quote! {
            #safe
            pub mod sys;
            #[cfg(feature = "testing")]
            pub mod testing;
            #[cfg(doc)]
            pub mod topics;
            #modules
        },
    );
    let shared = api.typed.shared.iter().map(|id| scope.ident(*id));
    source.add(
        "",
        quote!(#exports #[doc(inline)] pub use crate::shared::{#(#shared),*};),
    );
    source.add(
        "",
        quote!(
            use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
            use crate::support::call;
            use crate::{LoadError, Pod};
        ),
    );
    if let Linkage::Loaded(plan) = &api.linkage {
        loader::write(&mut source, &api.title, plan);
    }
    owners(&mut source, scope, api);
    source
}

fn owners(source: &mut Source, scope: Scope<'_>, api: &Api) {
    source.add(
        "Stands for this API in [`Owned`] and [`Destroy`](crate::Destroy).",
        quote!(
            #[derive(Debug)]
            pub enum Api {}
        ),
    );
    let destroyers = api.owners.iter().map(|owner| {
        let wrapper = api.wrapper(owner.destroy);
        let mut line = format!(
            "[`{}`], by [`{}()`]",
            scope.name(owner.handle),
            wrapper.name
        );
        line += if owner.is_guess {
            ", which is taken to destroy it."
        } else {
            "."
        };
        for condition in &wrapper.conditions {
            if let Condition::Stated(text) = condition {
                line += &format!("\n{}", text.as_str());
            }
        }
        line
    });
    let owner = scope.owner();
    source.add(
        &paragraphs([
            format!(
                "A handle that this API destroys on drop. See [`crate::{owner}`] for its methods.\n\n\
                 Whenever an owner drops, the safety conditions of the function that destroys its handle must hold."
            ),
            list(destroyers),
        ]),
        quote!(
            pub type Owned<H> = crate::#owner<H, Api>;
        ),
    );
    for owner in &api.owners {
        let wrapper = api.wrapper(owner.destroy);
        let (handle, function) = (scope.ident(owner.handle), ident(&wrapper.name));
        let call = if owner.by_reference {
            quote!(unsafe { #function(&mut { self }) })
        } else {
            quote!(unsafe { #function(self) })
        };
        let (error, body) = match (&wrapper.failure, functions::error_type(wrapper)) {
            (Failure::Never, _) => (quote!(std::convert::Infallible), quote!(#call; Ok(()))),
            (_, error) if !wrapper.outputs.is_empty() => (quote!(#error), quote!(#call.map(drop))),
            (_, error) => (quote!(#error), call),
        };
        let gate = Side::of_function(api, owner.destroy).gate(api);
        source.add(
            "",
            quote! {
                #gate
                impl crate::Destroy<Api> for #handle {
                    type Error = #error;
                    #[inline]
                    unsafe fn destroy(self) -> Result<(), #error> { #body }
                }
            },
        );
    }
}

fn testing(scope: Scope<'_>, api: &Api) -> Source {
    let mut source = Source::new("A [`Mock`] for each function. See [`crate::testing`].");
    source.add("", quote!(#![allow(non_snake_case)] use std::ffi::*; use super::sys::{self, *}; use crate::testing::Mock;));
    for (index, function) in api.functions.iter().enumerate() {
        let Some(wrapper) = &function.wrapper else {
            continue;
        };
        let gate = Side::of_function(api, FunctionId(index)).gate(api);
        let (name, symbol) = (ident(&wrapper.name), ident(&function.sys_name));
        let (signature, error) = (scope.ty(&function.sys_type), functions::error_type(wrapper));
        let module = if wrapper.error_name().is_some() {
            quote!(super)
        } else {
            quote!(crate)
        };
        let docs = format!(
            "The mock of [`{0}`](crate::{1}::{0}()).",
            wrapper.name, api.name
        );
        source.add(&docs, quote!(#gate #[inline] pub fn #name() -> Mock<#signature, #module::#error> { Mock::new(&sys::#symbol) }));
    }
    source
}

/// A page for each group, which exists only in the docs: the items themselves are flat.
fn index(scope: Scope<'_>, api: &Api) -> Source {
    let mut source = Source::child("The items of this API by topic, as its reference groups them.");
    // Items with nothing to say share a line, rather than have a bullet each.
    let entries = |items: Vec<(String, &Origin)>| {
        let items = items.into_iter().map(|(link, origin)| {
            let own = scope.own_opening(&origin.summary.text);
            (
                link,
                if own.is_empty() {
                    scope.prose(&origin.docs.brief)
                } else {
                    own
                },
            )
        });
        let (bare, described): (Vec<_>, Vec<_>) = items.partition(|(_, text)| text.is_empty());
        paragraphs([
            list(
                described
                    .into_iter()
                    .map(|(link, text)| with_text(link, ": ", text)),
            ),
            comma_separated(bare.into_iter().map(|(link, _)| link)),
        ])
    };
    for topic in &api.topics {
        let functions = topic.functions.iter().map(|id| {
            let origin = &api[*id].origin;
            (scope.link_or_code(origin.c_name()), origin)
        });
        let types = topic.types.iter().map(|index| {
            let ty = &api.typed.types[*index];
            (
                format!("[`{0}`](type@super::{0})", scope.name(ty.id)),
                &ty.origin,
            )
        });
        let introduction = topic.group.map(|group| {
            let guide = scope.own(&api.guides.of_groups[group.0]);
            paragraphs([guide, scope.page(&api[group].docs, "")])
        });
        let docs = paragraphs([
            title(api, topic),
            introduction.unwrap_or_default(),
            section("Functions", entries(functions.collect())),
            section("Types", entries(types.collect())),
        ]);
        let module = ident(&topic.module);
        source.add(&docs, quote!(pub mod #module {}));
    }
    source
}
