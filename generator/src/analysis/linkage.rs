//! Decides how the crate reaches a library, and under which file names.

use std::path::PathBuf;

use super::types::{Table, Translate};
use super::{Bound, Context};
use crate::config::{FOLDERS, Folders, MAJOR, major};
use crate::facts::{Type, VersionForm, VersionFunction};
use crate::plan::{Forwarder, Linkage, Linker, Loader, Shim, VersionCheck, VersionQuery};

pub(super) fn plan(context: &Context<'_>, table: &Table<'_>, folders: &Folders) -> Linkage {
    let library = &context.api.library;
    if let Some(names) = &library.link {
        return Linkage::Linked(Linker {
            libraries: names.iter().map(str::to_owned).collect(),
            folders: absolute(&library.link_dirs),
            shim: shim(context, table),
        });
    }
    let major = major(context.facts.version.as_deref());
    let filled = |names: &[String], folders: &[String]| {
        let names = names
            .iter()
            .flat_map(|name| match name.strip_prefix(FOLDERS) {
                Some(file) => {
                    Vec::from_iter(folders.iter().map(|folder| format!("{folder}/{file}")))
                }
                None => vec![name.clone()],
            });
        let fill = |name: String| match major {
            Some(major) => Some(name.replace(MAJOR, &major.to_string())),
            None => (!name.contains(MAJOR)).then_some(name),
        };
        names.filter_map(fill).collect()
    };
    let [linux, macos, windows] =
        (library.systems(folders)).map(|(_, names, folders)| filled(names, folders));
    let query = query(context);
    Linkage::Loaded(Loader {
        linux,
        macos,
        windows,
        preload: filled(&library.preload, &[]),
        version_check: (library.version_check.as_ref().and(major))
            .map(|major| VersionCheck { major, query }),
    })
}

/// A build script runs in the crate's folder, and not in the configuration's.
fn absolute(folders: &[PathBuf]) -> Vec<String> {
    let whole = |folder: &PathBuf| std::path::absolute(folder).unwrap_or(folder.clone());
    (folders
        .iter()
        .map(|folder| whole(folder).display().to_string()))
    .collect()
}

fn shim(context: &Context<'_>, table: &Table<'_>) -> Option<Shim> {
    let inline = context.functions.iter().filter(|it| it.c.is_inline);
    let functions = inline.map(|Bound { c, .. }| {
        let mut signature = c.signature();
        // A parameter's own name could hide the function, or be that of a later macro.
        for (index, (name, ty)) in signature.params.iter_mut().enumerate() {
            (*name, *ty) = (format!("doxybind_{index}"), table.decayed(ty));
        }
        Forwarder {
            arguments: (signature.params.iter().map(|(name, _)| name.clone())).collect(),
            returns_nothing: *context.definitions.resolve(&c.returns) == Type::Void,
            prototype: Type::Function(Box::new(signature)).declare(&c.symbol),
            callee: c.name.clone(),
        }
    });
    let (api, functions) = (context.api, Vec::from_iter(functions));
    (!functions.is_empty()).then(|| Shim {
        includes: api.includes(|_| true),
        include_dirs: absolute(&context.facts.include_dirs),
        defines: api.defines.clone(),
        functions,
    })
}

/// How to ask the library for its version. A function of another signature is never called.
fn query(context: &Context<'_>) -> Option<VersionQuery> {
    let check = context.api.library.version_check.as_ref()?;
    let (name, location) = (
        &check.function,
        context.api.keys.at("library.version_check.function"),
    );
    let (symbol, form) = match context.facts.version_function.as_ref()? {
        VersionFunction::Fit { symbol, form } => (symbol, *form),
        VersionFunction::Unknown { hint } => {
            let hint = if hint.is_empty() {
                "; name the function that gives the version"
            } else {
                hint
            };
            (context.log).newer_fault(location, format!("no input declares `{name}`{hint}"));
            // Format 1 called it unseen, and a library may export what no header declares.
            (name, VersionForm::Whole)
        }
        VersionFunction::Unfit { prototype } => {
            let cause = format!(
                "`{prototype}` cannot check the version; name an `int f(int *version)` or an \
                 `int f(int *major, int *minor)`, give the `property` of an `int f(int property, int *value)`, or remove `version_check`"
            );
            context.log.newer_fault(location, cause);
            return None;
        }
    };
    Some(VersionQuery {
        symbol: symbol.clone(),
        form,
        divisor: check.divisor.map_or(1, u16::from),
    })
}
