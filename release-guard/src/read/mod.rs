//! Reads the interface of a generated crate from its source, so that no crate has to be compiled.

mod items;
mod macros;
mod modules;
mod spell;

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use syn::{Item, Type};

use crate::interface::{Interface, ItemPath, PROVIDED, reexport, reexported};
use items::Members;
use macros::Macros;
use modules::{Found, ItemId, ModuleId, Modules};

/// Gives the text of a crate's file, by its path from the crate's folder.
type Files<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Interface {
    /// Reads a crate. `files` gives the text at a path such as `src/lib.rs`, if there is such a file.
    pub fn read(files: Files<'_>) -> Result<Self> {
        let mut interface = Self::default();
        interface.add_manifest(&files("Cargo.toml").context("the crate has no Cargo.toml")?)?;

        let modules = Modules::load(files)?;
        let mut implemented = implemented_members(&modules);
        let mut exports = exports(&modules, Modules::ROOT, &ItemPath::default());
        // An item is declared at its deepest path, which is in its API's module and not in the root.
        exports.sort_by_cached_key(|(path, _)| (Reverse(path.0.len()), path.clone()));
        let mut homes = BTreeMap::new();
        for (path, Found { item, conditions }) in exports {
            let declaration = match homes.entry(item) {
                Entry::Occupied(home) => reexport(&path, home.get()),
                Entry::Vacant(home) => {
                    home.insert(path.clone());
                    let (declaration, mut members) = items::declare(modules.item(item));
                    members.extend(implemented.remove(&item).unwrap_or_default());
                    for (name, declaration) in members {
                        interface.add(path.join(name), declaration)?;
                    }
                    declaration
                }
            };
            interface.add(path, items::conditional(declaration, conditions))?;
        }
        // What is in a module need not be listed again under each further path to the module.
        let further_paths: BTreeSet<_> = (interface.items())
            .filter(|(path, declaration)| reexported(path, declaration).is_some())
            .map(|(path, _)| path.clone())
            .collect();
        (interface.0).retain(|path, _| !further_paths.contains(&path.parent()));
        Ok(interface)
    }

    /// Refuses a second item at one path, since the first would go unguarded.
    fn add(&mut self, path: ItemPath, declaration: String) -> Result<()> {
        ensure!(!self.0.contains_key(&path), "two items are at `{path}`");
        self.0.insert(path, declaration);
        Ok(())
    }

    fn add_manifest(&mut self, text: &str) -> Result<()> {
        #[derive(Deserialize)]
        struct Manifest {
            package: Package,
            #[serde(default)]
            features: BTreeMap<String, Vec<String>>,
        }
        #[derive(Deserialize)]
        struct Package {
            name: String,
        }

        let Manifest { package, features } = toml::from_str(text).context("Cargo.toml")?;
        let root = ItemPath::default().join("Cargo.toml");
        for (name, enabled) in features {
            let feature = root.join(name);
            for name in enabled {
                self.0.insert(feature.join(name), "turned on".to_owned());
            }
            self.0.insert(feature, "feature".to_owned());
        }
        self.0.insert(root, format!("package {}", package.name));
        Ok(())
    }
}

/// Every path through `module` by which a dependent can name an item.
fn exports(modules: &Modules, module: ModuleId, parent: &ItemPath) -> Vec<(ItemPath, Found)> {
    let mut all = Vec::new();
    for name in modules.public_names(module) {
        for found in modules.exported(module, name) {
            // A type may have a function's name. Each static is a `Symbol`, and is called too.
            let is_called = matches!(modules.item(found.item), Item::Fn(_) | Item::Static(_));
            let path = parent.join(format!("{name}{}", spell::word(is_called, "()")));
            if let Some(child) = modules.declared_by(found.item) {
                all.extend(exports(modules, child, &path));
            }
            all.push((path, found));
        }
    }
    all
}

/// The members that `impl` blocks and calls of macros give to each type.
fn implemented_members(modules: &Modules) -> BTreeMap<ItemId, Members> {
    let macros = Macros::of(modules);
    let mut all = BTreeMap::<_, Members>::new();
    for (module, item) in modules.items() {
        let (owner, members, attributes): (Vec<_>, Members, _) = match item {
            Item::Impl(block) => {
                let Type::Path(owner) = &*block.self_ty else {
                    continue;
                };
                let owner = owner.path.segments.iter().map(|at| at.ident.to_string());
                let members = items::implementation(block, modules.api_of(module));
                (owner.collect(), members, &block.attrs)
            }
            Item::Macro(call) => {
                let Some((owner, names)) = macros.call(call) else {
                    continue;
                };
                let members = names.iter().map(|&name| (name.into(), PROVIDED.into()));
                (vec![owner], members.collect(), &call.attrs)
            }
            _ => continue,
        };
        let mut owners = modules.resolve(module, &owner).into_iter();
        if let Some(owner) = owners.find(|found| !modules.is_value(found.item)) {
            let members = members.into_iter();
            let members = members.map(|(name, text)| (name, items::gated(text, attributes)));
            all.entry(owner.item).or_default().extend(members);
        }
    }
    all
}
