//! Writes the crate's root: its front page, support code and shared types.

use quote::quote;

use super::prose::{comma_separated, escaped, list, paragraphs, section};
use super::source::{STAMP, Source, ident};
use super::{Job, Scope, api, manifest, shared};
use crate::plan::Plan;

macro_rules! support {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../support/", $name, ".rs")))),*] };
}

const SUPPORT: [(&str, &str); 18] = support!(
    "attribute",
    "bounds",
    "call",
    "closure",
    "error",
    "failure",
    "fields",
    "loader",
    "newtype",
    "once",
    "owned",
    "places",
    "pod",
    "resource",
    "status",
    "symbol",
    "testing",
    "typed_address"
);

pub(super) fn jobs(scope: Scope<'_>, standalone: bool) -> Vec<Job<'_>> {
    let plan = scope.plan;
    let mut jobs = vec![
        Job::new("Cargo.toml", move || Ok(manifest::write(plan, standalone))),
        Job::new("rustfmt.toml", || {
            Ok(format!(
                "# {STAMP}\n# The code is formatted by prettyplease, which needs no toolchain.\ndisable_all_formatting = true\n"
            ))
        }),
        Job::source("src/lib.rs", move || lib(scope)),
        Job::source("src/support/mod.rs", || support(plan)),
    ];
    jobs.extend(shared::jobs(scope));
    let needed = SUPPORT.into_iter().filter(|(name, _)| match *name {
        "loader" | "once" | "places" => plan.loads(),
        "failure" => plan.has_system_errors(),
        "attribute" | "bounds" | "closure" | "resource" => plan.has_safe_layer(),
        "typed_address" => plan.shared.has_typed_address,
        "fields" => plan.has_odd_fields(),
        _ => true,
    });
    jobs.extend(needed.map(|(name, text)| Job::copy(format!("src/support/{name}.rs"), text)));
    jobs.extend((plan.package.extensions.iter()).map(|extension| Job::extension("src", extension)));
    for feature in &plan.package.features {
        let folder = format!("src/{}", feature.name);
        jobs.extend(
            feature
                .files
                .iter()
                .map(|file| Job::extension(&folder, file)),
        );
    }
    let documents = plan.package.documents.iter();
    jobs.extend(documents.map(|document| Job::new(&document.name, || Ok(document.text.clone()))));
    jobs
}

fn lib(scope: Scope<'_>) -> Source {
    let (plan, package) = (scope.plan, &scope.plan.package);
    let introduction = match &package.front_page {
        Some(text) => text.clone(),
        None if package.introduction.is_empty() => {
            "Typed bindings, written by doxybind.".to_owned()
        }
        None => {
            Vec::from_iter(package.introduction.iter().map(|line| line.as_str().trim())).join("\n")
        }
    };
    let modules = plan.apis.iter().map(|api| {
        let default = if api.is_default {
            ", on by default"
        } else {
            ""
        };
        let unverified = if api.abi_verified {
            ""
        } else {
            " **Its ABI is unverified**, since it was made without headers."
        };
        let feature = if package.is_flat {
            format!("`{}`", api.name)
        } else {
            format!("[`{0}`](mod@{0})", api.name)
        };
        format!(
            "{feature}: the {}{default}.{unverified}",
            escaped(&api.title)
        )
    });
    let testing =
        "[`testing`](mod@testing): makes functions fail or replaces them, in tests.".to_owned();
    let safe = plan.has_safe_layer().then(|| {
        let apis = plan.apis.iter().filter(|api| api.safe.is_some());
        let modules = apis.map(|api| match package.is_flat {
            true => "[`safe`](mod@safe)".to_owned(),
            false => format!("[`{0}::safe`](mod@{0}::safe)", api.name),
        });
        format!(
            "`safe`: types that own handles and have safe methods, in {}.",
            comma_separated(modules)
        )
    });
    let cores = plan.apis.iter().filter_map(|api| {
        let (core, name) = (api.core.as_ref()?, &api.name);
        let count = core.functions.len();
        Some(format!("`{}`: {count} functions of `{name}`, and their types, which build sooner than all of it.", core.feature))
    });
    let own = package
        .features
        .iter()
        .map(|feature| match feature.files.is_empty() {
            true => format!("`{}`: {}", feature.name, feature.summary.as_str()),
            false => format!(
                "[`{0}`](mod@{0}): {1}",
                feature.name,
                feature.summary.as_str()
            ),
        });
    let rules = include_str!("../../support/front_page.md").to_owned();
    let hidden = package.root_api.filter(|_| package.is_flat);
    let mut source = Source::new(&paragraphs([
        introduction,
        hidden.map_or(String::new(), |id| api::introduction(scope, &plan[id])),
        section(
            "Features",
            list(modules.chain(cores).chain(safe).chain(own).chain([testing])),
        ),
        rules,
    ]));

    let own = package.features.iter().map(|feature| &feature.name);
    let features = plan.apis.iter().map(|api| &api.name).chain(own);
    let safe = plan.has_safe_layer().then(|| quote!(feature = "safe",));
    source.add(
        "",
        quote! {
            #![allow(deprecated, unused_imports, reason = "every module gets the same imports, and wraps deprecated items too")]
            #![allow(improper_ctypes, improper_ctypes_definitions, clashing_extern_declarations, reason = "the C compiler has checked these types")]
            #![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::enum_variant_names, clippy::disallowed_names, reason = "C chose these")]
            #![allow(rustdoc::redundant_explicit_links, reason = "a link in page text must hold wherever it stands")]
            #![cfg_attr(not(all(#(feature = #features,)* #safe feature = "testing")), allow(rustdoc::broken_intra_doc_links))]
        },
    );
    if plan.apis.iter().any(|api| api.abi_verified) {
        let bits = usize::BITS.to_string();
        let refusal = format!(
            "these bindings need a {bits}-bit target, since their types were measured on one"
        );
        source.add(
            "",
            quote!(#[cfg(not(target_pointer_width = #bits))] compile_error!(#refusal);),
        );
    }
    let overriding = package.extensions.iter().flat_map(|extension| {
        let module = ident(&extension.module);
        (extension.overriding.iter().map(|name| ident(name)))
            .map(move |name| quote!(pub use #module::#name;))
    });
    let extensions: Vec<_> = package
        .extensions
        .iter()
        .map(|extension| ident(&extension.module))
        .collect();
    let features = plan.apis.iter().map(|api| api.least_feature());
    let modules = plan.apis.iter().map(|api| ident(&api.name));
    let written = package.features.iter().filter(|it| !it.files.is_empty());
    let written = written.map(|feature| {
        let (name, module) = (&feature.name, ident(&feature.name));
        quote!(#[cfg(feature = #name)] pub mod #module;)
    });
    // The items of a private module have their docs where they are re-exported.
    let (visibility, inlining, owner) = if package.is_flat {
        let owner = scope.owner();
        (quote!(), quote!(#[doc(inline)]), quote!(Owned as #owner))
    } else {
        (quote!(pub), quote!(#[doc(no_inline)]), quote!(Owned))
    };
    source.add("", quote!(#[macro_use] mod support; mod shared; #(mod #extensions;)* #(#[cfg(feature = #features)] #visibility mod #modules;)* #(#written)*));
    let typed_address = plan
        .shared
        .has_typed_address
        .then(|| ident(&package.typed_address));
    let shared = plan
        .shared
        .typed
        .iter()
        .map(|ty| scope.ident(ty.id))
        .chain(typed_address);
    let unaligned = (plan.has_odd_fields()).then(|| {
        quote!(
            pub use support::fields::Unaligned;
        )
    });
    // A crate with one API needs no module in its paths.
    let root_api = package
        .root_api
        .map(|id| (plan[id].least_feature(), ident(&plan[id].name)));
    let only = (root_api.as_ref())
        .map(|(name, module)| quote!(#[cfg(feature = #name)] #inlining pub use self::#module::*;));
    source.add(
        "",
        quote! {
            #only
            #(pub use #extensions::*;)*
            #(#overriding)*
            pub use shared::{#(#shared),*};
            pub use support::call::text;
            pub use support::error::{ApiError, CallError, LoadError, Refusal, StatusCode};
            #unaligned
            pub use support::owned::{Destroy, #owner};
            pub use support::pod::Pod;
            pub use support::symbol::{Signature, Symbol};
        },
    );
    let mocks = root_api.map(
        |(name, module)| quote!(#[cfg(feature = #name)] #inlining pub use crate::#module::testing::*;),
    );
    source.add(
        "Makes functions fail, counts their calls, or replaces them, for one thread and one scope.\n\n\
         Each API's `testing` module gives the [`Mock`](testing::Mock) of each of its functions. Only calls\n\
         through the typed layer, on the thread that holds the [`Guard`](testing::Guard), are affected.",
        quote!(#[cfg(feature = "testing")] pub mod testing { pub use crate::support::testing::{Guard, Mock}; #mocks }),
    );
    source
}

fn support(plan: &Plan) -> Source {
    let mut source = Source::new("The code that the generated modules share.");
    let failure = plan.has_system_errors().then(|| {
        quote!(
            #[macro_use]
            pub(crate) mod failure;
        )
    });
    let fields = (plan.has_odd_fields()).then(|| {
        quote!(
            pub(crate) mod fields;
        )
    });
    let typed_address = plan.shared.has_typed_address.then(|| {
        quote!(
            #[macro_use]
            mod typed_address;
        )
    });
    let loader = plan.loads().then(|| {
        quote!(
            pub(crate) mod loader;
            mod once;
            mod places;
        )
    });
    let safe = plan.has_safe_layer().then(|| {
        quote! {
            #[cfg(feature = "safe")]
            #[macro_use]
            pub(crate) mod attribute;
            #[cfg(feature = "safe")]
            pub(crate) mod bounds;
            #[cfg(feature = "safe")]
            pub(crate) mod closure;
            #[cfg(feature = "safe")]
            pub(crate) mod resource;
        }
    });
    source.add(
        "",
        quote!(#![allow(dead_code, unused_macros, reason = "an API need not use every shape")]),
    );
    source.add(
        "",
        quote! {
            pub(crate) mod call;
            pub(crate) mod error;
            #failure
            #fields
            #loader
            #[macro_use]
            pub(crate) mod newtype;
            pub(crate) mod owned;
            pub(crate) mod pod;
            #[macro_use]
            pub(crate) mod status;
            pub(crate) mod symbol;
            #[cfg(feature = "testing")]
            pub(crate) mod testing;
            #typed_address
            #safe
        },
    );
    source
}
