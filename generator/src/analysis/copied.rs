//! The hand-written files that go into the crate: extensions, and documents such as its README.

use std::path::Path;

use regex::Regex;

use super::log::Log;
use super::names::Namespace;
use crate::config::{ApiConfig, Config, Fault, Location};
use crate::facts::{Finding, FindingKind};
use crate::identifier;
use crate::plan::{Api, Core, Document, Extension, Function, Layer, Plan};

/// The modules that an API has, beside `status` and those of its topics.
pub(super) const IN_AN_API: [&str; 6] = ["sys", "testing", "topics", "call", "std", "core"];

/// The modules of the root, beside its APIs. Cargo would take `main.rs` for a program.
const IN_THE_ROOT: [&str; 7] = ["lib", "main", "support", "shared", "testing", "std", "core"];

/// What the crate's folder has of its own, or what Cargo would act on.
const IN_THE_FOLDER: [&str; 6] = [
    "Cargo.toml",
    "REPORT.md",
    "build.rs",
    "model",
    "rustfmt.toml",
    "src",
];

/// The extensions whose functions are all bound, and a finding for each of the others.
pub(super) fn of_api(
    api: &ApiConfig,
    functions: &[Function],
    log: &Log,
) -> (Vec<Extension>, Vec<Finding>) {
    let is_bound = |name: &str| {
        (functions.iter())
            .any(|function| function.origin.c_name() == name && function.wrapper.is_some())
    };
    let status = api.status.iter().map(|_| "status");
    let safe = api.safe.iter().map(|_| "safe");
    let core = api.core.iter().map(|_| Core::MODULE);
    let mut modules =
        Namespace::reserving(IN_AN_API.into_iter().chain(status).chain(safe).chain(core));
    let (mut extensions, mut left_out) = (Vec::new(), Vec::new());
    for (index, entry) in api.extensions.iter().enumerate() {
        let location = api.keys.element("extensions", index);
        match entry.needs.iter().find(|name| !is_bound(name)) {
            None => extensions.extend(extension(
                &entry.file,
                &entry.needs,
                location,
                &mut modules,
                log,
            )),
            Some(function) => left_out.push(Finding::new(
                FindingKind::LeftOut,
                entry.file.file_name().unwrap_or_default().to_string_lossy(),
                format!("this hand-written module needs `{function}`, which is not bound"),
            )),
        }
    }
    (extensions, left_out)
}

/// The extensions of the root. `root_api` is the API whose items are there too.
pub(super) fn of_root(config: &Config, root_api: Option<&Api>, log: &Log) -> Vec<Extension> {
    let apis = config.apis().map(|api| api.name.as_str());
    let safe = root_api.and_then(|api| api.safe.as_ref()).map(|_| "safe");
    let mut modules = Namespace::reserving(IN_THE_ROOT.into_iter().chain(apis).chain(safe));
    let features = config.package.features.iter().enumerate();
    for (index, feature) in features.filter(|(_, it)| it.module.is_some()) {
        if modules.claim_near(feature.name.clone()) != feature.name {
            let location = config.keys.at(&format!("package.features.{index}.name"));
            log.fatal(
                location,
                "the crate already has a module of this name; choose another",
            );
        }
    }
    let files = config.package.extensions.iter().enumerate();
    let extensions = files.filter_map(|(index, file)| {
        let location = config.keys.element("package.extensions", index);
        let mut extension = extension(file, &[], location, &mut modules, log)?;
        let names = public_names(&extension.source).into_iter();
        extension.overriding =
            Vec::from_iter(names.filter(|name| root_api.is_some_and(|api| exports(api, name))));
        for name in extension.overriding.iter().filter(|_| config.is_flat()) {
            let cause = format!(
                "its `{name}` hides the API's, since the API is in the root alone; \
                 to reach both, give the API another name than the crate's"
            );
            log.warn(location, cause);
        }
        Some(extension)
    });
    extensions.collect()
}

pub(super) fn documents(config: &Config, log: &Log) -> Vec<Document> {
    let mut names = Namespace::reserving(IN_THE_FOLDER);
    let files = config.package.files.iter().enumerate();
    let documents = files.filter_map(|(index, file)| {
        let location = config.keys.element("package.files", index);
        let name = file
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        if names.claim_near(name.clone()) != name {
            log.fatal(
                location,
                format!("the crate already has a use for `{name}`; rename the file"),
            );
        }
        Some(Document {
            name,
            text: read(file, location, log)?,
        })
    });
    documents.collect()
}

/// Makes the paths in hand-written docs and examples start with the crate's new name, if it has one.
pub(super) fn follow_name(config: &Config, plan: &mut Plan) {
    let Some(former) = &config.former_name else {
        return;
    };
    let [former, new] = [former, &config.package.name].map(|name| name.replace('-', "_"));
    let path = Regex::new(&format!(r"(^|[^\w:]){former}::")).expect("a crate's name is one word");
    let follow = |text: &str| {
        path.replace_all(text, format!("${{1}}{new}::"))
            .into_owned()
    };
    let (package, mut extensions) = (&mut plan.package, Vec::new());
    let mut texts = Vec::from_iter(package.documents.iter_mut().map(|it| &mut it.text));
    texts.extend(&mut package.front_page);
    extensions.extend(package.features.iter_mut().flat_map(|it| &mut it.files));
    for api in &mut plan.apis {
        texts.extend(
            api.functions
                .iter_mut()
                .filter_map(|it| it.example.as_mut()),
        );
        extensions.extend(&mut api.extensions);
        extensions.extend(api.safe.iter_mut().flat_map(|safe| &mut safe.extensions));
    }
    texts.into_iter().for_each(|text| *text = follow(text));
    // Code reaches the crate as `crate`, so there the name can only be something else's.
    let in_comment = |line: &str| match line.trim_start().starts_with("//") {
        true => follow(line),
        false => line.to_owned(),
    };
    for Extension { source, .. } in extensions.into_iter().chain(&mut package.extensions) {
        *source = source.split_inclusive('\n').map(in_comment).collect();
    }
}

/// The text of a file that the configuration names at `location`.
pub(super) fn read(file: &Path, location: &Location, log: &Log) -> Option<String> {
    let text = crate::text::read(file).map_err(|error| log.add(Fault::of_file(location, error)));
    Some(text.ok()?.replace("\r\n", "\n"))
}

pub(super) fn extension(
    file: &Path,
    needs: &[String],
    location: &Location,
    modules: &mut Namespace,
    log: &Log,
) -> Option<Extension> {
    let wanted = identifier::from(&file.file_stem().unwrap_or_default().to_string_lossy());
    let module = modules.claim_near(wanted.clone());
    if module != wanted {
        let cause = format!(
            "the crate already has a use for `{wanted}.rs`; rename this extension, say to `{module}.rs`"
        );
        log.newer_fault(location, cause);
    }
    Some(Extension {
        module,
        source: read(file, location, log)?,
        overriding: Vec::new(),
        needs: needs.to_vec(),
    })
}

fn exports(api: &Api, name: &str) -> bool {
    let types = (api.type_names.iter()).filter(|ty| ty.layer == Layer::Typed);
    let mut generated = (types.map(|ty| ty.name.as_str()))
        .chain(api.typed.constants.iter().map(|it| it.name.as_str()))
        .chain(api.wrappers().map(|(_, wrapper)| wrapper.name.as_str()));
    let mut written = api
        .extensions
        .iter()
        .flat_map(|it| public_names(&it.source));
    generated.any(|other| other == name) || written.any(|other| other == name)
}

/// The items that a module defines and exports under every configuration. The compiler is the one
/// to say what is wrong with a module that does not parse.
fn public_names(source: &str) -> Vec<String> {
    use syn::Item::{Const, Enum, Fn, Mod, Static, Struct, Trait, Type, Union};
    let items = syn::parse_file(source).map_or(Vec::new(), |file| file.items);
    let names = items.into_iter().filter_map(|item| {
        let (attributes, visibility, name) = match item {
            Const(it) => (it.attrs, it.vis, it.ident),
            Enum(it) => (it.attrs, it.vis, it.ident),
            Fn(it) => (it.attrs, it.vis, it.sig.ident),
            Mod(it) => (it.attrs, it.vis, it.ident),
            Static(it) => (it.attrs, it.vis, it.ident),
            Struct(it) => (it.attrs, it.vis, it.ident),
            Trait(it) => (it.attrs, it.vis, it.ident),
            Type(it) => (it.attrs, it.vis, it.ident),
            Union(it) => (it.attrs, it.vis, it.ident),
            _ => return None,
        };
        let is_conditional = attributes.iter().any(|it| it.path().is_ident("cfg"));
        let is_public = matches!(visibility, syn::Visibility::Public(_));
        (is_public && !is_conditional).then(|| name.to_string())
    });
    names.filter(|name| identifier::is_valid(name)).collect()
}
