//! Writes an API's module: its root, and one file for each documentation group.

use std::collections::BTreeMap;

use heck::ToSnakeCase;
use quote::{ToTokens, quote};

use super::prose::{Writer, escaped, list, paragraphs, section};
use super::source::{Source, ident, number};
use super::types::{Layer, write_constant, write_type};
use super::{Crate, Job, functions, module_name, status, sys};
use crate::config::ApiConfig;
use crate::model::Group;
use crate::shape::names::{Namespace, identifier};
use crate::shape::plan::{ApiPlan, ConstantPlan, FunctionPlan, Role, TypePlan};

/// The items of one documentation group.
#[derive(Default)]
struct Topic<'a> {
    module: String,
    group: Option<&'a Group>,
    functions: Vec<&'a FunctionPlan>,
    types: Vec<&'a TypePlan>,
    constants: Vec<&'a ConstantPlan>,
}

impl Topic<'_> {
    fn title(&self) -> String {
        self.group.map_or_else(
            || "Items in no group".to_owned(),
            |group| escaped(&group.title),
        )
    }
}

pub(super) fn jobs<'a>(whole: &'a Crate<'a>, api: &'a ApiPlan) -> Vec<Job<'a>> {
    let (writer, config) = (
        Writer {
            whole,
            api: Some(api),
        },
        whole.config_of(api),
    );
    let folder = format!("src/{}", config.name);
    let mut jobs = sys::jobs(writer, api, &folder);
    let mut modules = Vec::new();
    for extension in config
        .extensions
        .iter()
        .filter(|extension| extension.lacks(&api.model).is_none())
    {
        let module = module_name(&extension.file);
        jobs.push(Job::copy(format!("{folder}/{module}.rs"), &extension.file));
        modules.push(module);
    }
    if let Some(plan) = &api.status {
        jobs.push(Job::source(format!("{folder}/status.rs"), move || {
            status::write(writer, plan, config.status.as_ref())
        }));
        modules.push("status".to_owned());
    }
    let topics = topics(api, &modules);
    modules.extend(topics.iter().map(|topic| topic.module.clone()));
    modules.sort();
    let titles = list(
        topics
            .iter()
            .map(|topic| format!("[{}](topics::{})", topic.title(), topic.module)),
    );
    jobs.push(Job::source(format!("{folder}/mod.rs"), move || {
        root(api, config, &modules, titles)
    }));
    jobs.push(Job::source(format!("{folder}/testing.rs"), move || {
        testing(api, config)
    }));
    let index = index(writer, api, &topics);
    jobs.push(Job::new(format!("{folder}/topics.rs"), move || {
        index.finish()
    }));
    jobs.extend(topics.into_iter().map(|topic| {
        Job::source(format!("{folder}/{}.rs", topic.module), move || {
            let mut source = Source::new(&topic.title());
            source.add(
                "",
                quote!(
                    use super::*;
                ),
            );
            topic
                .functions
                .iter()
                .for_each(|plan| functions::write(&mut source, writer, api, plan));
            topic
                .types
                .iter()
                .for_each(|plan| write_type(&mut source, writer, plan, Layer::Typed));
            topic
                .constants
                .iter()
                .for_each(|plan| write_constant(&mut source, writer, plan, Layer::Typed));
            source
        })
    }));
    jobs
}

fn topics<'a>(api: &'a ApiPlan, taken: &[String]) -> Vec<Topic<'a>> {
    let mut topics = BTreeMap::<Option<&str>, Topic<'_>>::new();
    let key = |name: &Option<String>| {
        api.model
            .groups
            .iter()
            .find(|group| Some(&group.name) == name.as_ref())
            .map(|group| group.name.as_str())
    };
    for plan in &api.functions {
        topics
            .entry(key(&plan.c(&api.model).group))
            .or_default()
            .functions
            .push(plan);
    }
    for plan in &api.typed.types {
        topics
            .entry(key(&plan.origin.group))
            .or_default()
            .types
            .push(plan);
    }
    for plan in &api.typed.constants {
        topics
            .entry(key(&plan.origin.group))
            .or_default()
            .constants
            .push(plan);
    }
    // The last few cannot be file names on Windows.
    let reserved = [
        "sys", "status", "testing", "topics", "call", "std", "core", "aux", "con", "nul", "prn",
    ];
    let mut modules = Namespace::reserving(
        &reserved
            .into_iter()
            .chain(taken.iter().map(String::as_str))
            .collect::<Vec<_>>(),
    );
    let mut topics: Vec<_> = (topics.into_iter())
        .map(|(name, topic)| {
            let group = api
                .model
                .groups
                .iter()
                .find(|group| Some(group.name.as_str()) == name);
            let title: String = group
                .map_or("ungrouped", |group| &group.title)
                .to_ascii_lowercase()
                .chars()
                .filter(char::is_ascii)
                .take(60)
                .collect();
            Topic {
                module: modules.claim_near(identifier(&title.to_snake_case())),
                group,
                ..topic
            }
        })
        .collect();
    topics.sort_by(|a, b| a.module.cmp(&b.module));
    topics
}

fn root(api: &ApiPlan, config: &ApiConfig, modules: &[String], topics: String) -> Source {
    let version = api
        .model
        .version
        .as_ref()
        .map(|version| format!(", version {}", escaped(version)));
    let unverified = "**The ABI is unverified.** This module was made from pages alone: no C compiler checked its symbols, types or values.";
    let mut source = Source::new(&paragraphs([
        format!(
            "The {}{}.",
            escaped(config.title()),
            version.unwrap_or_default()
        ),
        if api.model.abi_verified {
            String::new()
        } else {
            unverified.to_owned()
        },
        section("Topics", topics),
    ]));
    let modules: Vec<_> = modules.iter().map(|name| ident(name)).collect();
    source.add(
        "",
        quote! {
            pub mod sys;
            #[cfg(feature = "testing")]
            pub mod testing;
            #[cfg(doc)]
            pub mod topics;
            #(mod #modules;)*
        },
    );
    let shared = api.typed.shared.iter().map(|name| ident(name));
    source.add(
        "",
        quote!(#(pub use #modules::*;)* #[doc(inline)] pub use crate::shared::{#(#shared),*};),
    );
    source.add(
        "",
        quote!(
            use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
            use crate::support::call;
            use crate::{LoadError, Pod};
        ),
    );
    if config.library.link.is_none() {
        loader(&mut source, api, config);
    }
    owners(&mut source, api, config);
    source
}

fn loader(source: &mut Source, api: &ApiPlan, config: &ApiConfig) {
    let library = &config.library;
    let major = api
        .model
        .version
        .as_deref()
        .and_then(|version| version.split('.').next()?.parse::<i32>().ok());
    let fill = |names: &[String]| -> Vec<String> {
        let usable = names
            .iter()
            .filter(|name| major.is_some() || !name.contains("{major}"));
        usable
            .map(|name| name.replace("{major}", &major.unwrap_or_default().to_string()))
            .collect()
    };
    let (linux, macos, windows) = (
        fill(&library.linux),
        fill(&library.macos),
        fill(&library.windows),
    );
    let check = library.version_check.as_ref().zip(major).map(|(check, major)| {
        let (function, divisor, major) = (&check.function, number(check.divisor.get()), number(major));
        quote!(crate::support::loader::VersionCheck { function: #function, divisor: #divisor, major: #major })
    });
    let (title, check) = (config.title(), super::source::option(check));
    source.add(
        "",
        quote! {
            #[cfg(windows)]
            const FILES: &[&str] = &[#(#windows),*];
            #[cfg(target_os = "macos")]
            const FILES: &[&str] = &[#(#macos),*];
            #[cfg(not(any(windows, target_os = "macos")))]
            const FILES: &[&str] = &[#(#linux),*];
            static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
                #title,
                FILES,
                #check,
            );
        },
    );
    let tried = |system: &str, names: &[String]| {
        if names.is_empty() {
            String::new()
        } else {
            format!(
                "On {system} it tries, in order:\n\n{}",
                list(names.iter().map(|name| super::prose::code(name)))
            )
        }
    };
    source.add(
        &paragraphs([
            "Loads the library now. Otherwise the first call does.".to_owned(),
            tried("Linux", &linux),
            tried("macOS", &macos),
            tried("Windows", &windows),
            section(
                "Errors",
                "If none of these loads. The message gives the reason for each.".to_owned(),
            ),
        ]),
        quote!(
            pub fn load() -> Result<(), LoadError> {
                LIBRARY.load()
            }
        ),
    );
    source.add(
        "Loads the library from `path`. Call it before any other function.\n\n\
         # Errors\n\nIf the file does not load, is of another major version, or another is loaded already.\n\n\
         # Safety\n\nThe file must be this library: its initialisers run, and every later call trusts its symbols.",
        quote!(pub unsafe fn load_from(path: impl AsRef<std::path::Path>) -> Result<(), LoadError> { unsafe { LIBRARY.load_from(path.as_ref()) } }),
    );
}

fn owners(source: &mut Source, api: &ApiPlan, config: &ApiConfig) {
    source.add(
        "Stands for this API in [`Owned`] and [`Destroy`](crate::Destroy).",
        quote!(
            #[derive(Debug)]
            pub enum Api {}
        ),
    );
    let destroyers = api.owners.iter().map(|owner| {
        format!(
            "[`{}`], by [`{}()`]",
            owner.handle, api.functions[owner.function].name
        )
    });
    source.add(
        &paragraphs([
            "A handle that this API destroys on drop. See [`crate::Owned`] for its methods."
                .to_owned(),
            list(destroyers),
        ]),
        quote!(
            pub type Owned<H> = crate::Owned<H, Api>;
        ),
    );
    for owner in &api.owners {
        let plan = &api.functions[owner.function];
        let (handle, function) = (ident(&owner.handle), ident(&plan.name));
        let call = if plan.params[0].role == Role::Value {
            quote!(unsafe { #function(self) })
        } else {
            quote!(unsafe { #function(&mut { self }) })
        };
        let (error, body) = match (&plan.error, &config.library.link) {
            (Some(error), _) => (ident(&error.name).into_token_stream(), call),
            (None, None) => (quote!(LoadError), call),
            (None, Some(_)) => (quote!(std::convert::Infallible), quote!(#call; Ok(()))),
        };
        source.add(
            "",
            quote! {
                impl crate::Destroy<Api> for #handle {
                    type Error = #error;
                    #[inline]
                    unsafe fn destroy(self) -> Result<(), #error> { #body }
                }
            },
        );
    }
}

fn testing(api: &ApiPlan, config: &ApiConfig) -> Source {
    let mut source = Source::new("A [`Mock`] for each function. See [`crate::testing`].");
    source.add("", quote!(#![allow(non_snake_case)] use std::ffi::*; use super::sys::{self, *}; use crate::testing::Mock;));
    for plan in &api.functions {
        let (name, signature) = (ident(&plan.name), &api.symbols[plan.index]);
        let symbol = ident(&identifier(&plan.c(&api.model).name));
        let error = plan
            .error
            .as_ref()
            .map(|error| ident(&error.name))
            .map_or_else(|| quote!(crate::LoadError), |name| quote!(super::#name));
        let docs = format!(
            "The mock of [`{0}`](crate::{1}::{0}()).",
            plan.name, config.name
        );
        source.add(&docs, quote!(#[inline] pub fn #name() -> Mock<#signature, #error> { Mock::new(&sys::#symbol) }));
    }
    source
}

/// A page for each group, which exists only in the docs: the items themselves are flat.
fn index(writer: Writer<'_>, api: &ApiPlan, topics: &[Topic<'_>]) -> Source {
    let mut source = Source::new("The items of this API by topic, as its reference groups them.");
    for topic in topics {
        let functions = topic.functions.iter().map(|plan| {
            let function = plan.c(&api.model);
            super::prose::with_text(
                writer.link_or_code(&function.name),
                ": ",
                writer.prose(&function.docs.brief),
            )
        });
        let types = topic
            .types
            .iter()
            .map(|plan| format!("[`{0}`](type@super::{0})", plan.name));
        let introduction = topic
            .group
            .map(|group| writer.describe(&group.docs, ""))
            .unwrap_or_default();
        let docs = paragraphs([
            topic.title(),
            introduction,
            section("Functions", list(functions)),
            section("Types", list(types)),
        ]);
        let module = ident(&topic.module);
        source.add(&docs, quote!(pub mod #module {}));
    }
    source
}
