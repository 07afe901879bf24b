//! The modules of a crate, and what each name in them refers to.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Context, Result};
use syn::{Attribute, Ident, Item, UseTree, Visibility};

use super::{Files, spell};

/// A module's place in [`Modules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ModuleId(usize);

/// An item, as its module and its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ItemId(ModuleId, usize);

/// An item that a name refers to.
pub(super) struct Found {
    pub item: ItemId,
    /// The `cfg` conditions on the item and on the imports that lead to it.
    pub conditions: BTreeSet<String>,
}

/// Where a name is looked up from.
#[derive(Clone, Copy, PartialEq)]
enum Viewer {
    ThisCrate,
    Dependent,
}

/// Where a lookup has been, since a module and its children import from each other.
type Searched = BTreeSet<(ModuleId, String)>;

#[derive(Default)]
struct Module {
    parent: Option<ModuleId>,
    items: Vec<Item>,
    names: HashMap<String, Vec<Binding>>,
    globs: Vec<Binding>,
}

struct Binding {
    is_public: bool,
    conditions: BTreeSet<String>,
    target: Target,
}

enum Target {
    Item(ItemId),
    Import(Vec<String>),
}

impl Binding {
    fn is_seen_by(&self, viewer: Viewer) -> bool {
        self.is_public || viewer == Viewer::ThisCrate
    }
}

/// Every module of a crate.
#[derive(Default)]
pub(super) struct Modules {
    all: Vec<Module>,
    /// The module that each `mod` item declares.
    declared: BTreeMap<ItemId, ModuleId>,
}

impl Modules {
    pub const ROOT: ModuleId = ModuleId(0);

    pub fn load(files: Files<'_>) -> Result<Self> {
        let mut modules = Self::default();
        modules.add(files, None, "src", parse(files, &["src/lib.rs".into()])?)?;
        Ok(modules)
    }

    fn add(
        &mut self,
        files: Files<'_>,
        parent: Option<ModuleId>,
        folder: &str,
        mut items: Vec<Item>,
    ) -> Result<ModuleId> {
        let id = ModuleId(self.all.len());
        self.all.push(Module::default());
        let mut module = Module::default();
        for (index, item) in items.iter_mut().enumerate() {
            if let Item::Use(import) = item {
                module.import(&import.tree, Vec::new(), &import.vis, &import.attrs);
            } else if let Some((name, visibility, attributes)) = heading(item) {
                let binding = binding(visibility, attributes, Target::Item(ItemId(id, index)));
                let bindings = module.names.entry(name.to_string()).or_default();
                bindings.push(binding);
            }
            if let Item::Mod(child) = item {
                let stem = format!("{folder}/{}", syn::ext::IdentExt::unraw(&child.ident));
                let items = match child.content.take() {
                    Some((_, items)) => items,
                    None => parse(files, &[format!("{stem}.rs"), format!("{stem}/mod.rs")])?,
                };
                let child = self.add(files, Some(id), &stem, items)?;
                self.declared.insert(ItemId(id, index), child);
            }
        }
        self.all[id.0] = Module {
            parent,
            items,
            ..module
        };
        Ok(id)
    }

    pub fn item(&self, ItemId(module, index): ItemId) -> &Item {
        &self.all[module.0].items[index]
    }

    /// Every item, public or not, with its module.
    pub fn items(&self) -> impl Iterator<Item = (ModuleId, &Item)> {
        let modules = self.all.iter().enumerate();
        modules.flat_map(|(id, module)| module.items.iter().map(move |item| (ModuleId(id), item)))
    }

    pub fn declared_by(&self, item: ItemId) -> Option<ModuleId> {
        self.declared.get(&item).copied()
    }

    /// The name of the root's public module that `module` is in, if it is in one.
    pub fn api_of(&self, module: ModuleId) -> Option<&Ident> {
        let mut ancestors = std::iter::successors(Some(module), |at| self.all[at.0].parent);
        let top = ancestors.find(|at| self.all[at.0].parent == Some(Self::ROOT))?;
        let (item, _) = self.declared.iter().find(|(_, module)| **module == top)?;
        let (name, visibility, _) = heading(self.item(*item))?;
        spell::is_public(visibility).then_some(name)
    }

    /// Each name that a dependent might find in `module`.
    pub fn public_names(&self, module: ModuleId) -> BTreeSet<&str> {
        let (mut names, mut seen, mut pending) = (BTreeSet::new(), BTreeSet::new(), vec![module]);
        while let Some(module) = pending.pop() {
            if seen.insert(module) {
                names.extend(self.all[module.0].names.keys().map(String::as_str));
                pending.extend(self.globs(module, Viewer::Dependent).map(|(from, _)| from));
            }
        }
        names
    }

    /// The items that a dependent finds as `name` in `module`. A type and a function may share a name.
    pub fn exported(&self, module: ModuleId, name: &str) -> Vec<Found> {
        self.search(module, name, Viewer::Dependent, &mut Searched::new())
    }

    fn search(
        &self,
        module: ModuleId,
        name: &str,
        viewer: Viewer,
        seen: &mut Searched,
    ) -> Vec<Found> {
        if !seen.insert((module, name.to_owned())) {
            return Vec::new();
        }
        let through = |binding: &Binding, mut found: Found| {
            found.conditions.extend(binding.conditions.iter().cloned());
            found
        };
        let (mut found, mut shadowing) = (Vec::new(), Vec::new());
        for binding in self.all[module.0].names.get(name).into_iter().flatten() {
            let targets = match &binding.target {
                Target::Import(path) => self.follow(module, path, seen),
                Target::Item(item) => vec![Found {
                    item: *item,
                    conditions: BTreeSet::new(),
                }],
            };
            shadowing.extend(targets.iter().map(|target| self.is_value(target.item)));
            if binding.is_seen_by(viewer) {
                found.extend(targets.into_iter().map(|target| through(binding, target)));
            }
        }
        let mut globbed = Vec::new();
        for (from, glob) in self.globs(module, viewer) {
            // Generated code takes private names through a glob only in `use super::*`.
            let is_parent = self.all[module.0].parent == Some(from);
            let viewer = if is_parent { viewer } else { Viewer::Dependent };
            let targets = self.search(from, name, viewer, seen).into_iter();
            globbed.extend(targets.map(|target| through(glob, target)));
        }
        for is_value in [false, true] {
            let same_kind = |found: &mut Found| self.is_value(found.item) == is_value;
            let mut rivals: Vec<_> = globbed.extract_if(.., same_kind).collect();
            // A name that two globs give to different items cannot be used.
            let is_unique = rivals.windows(2).all(|pair| pair[0].item == pair[1].item);
            if is_unique && !shadowing.contains(&is_value) {
                found.extend(rivals.pop());
            }
        }
        found
    }

    /// The items of this crate that `path` names, as written in `module`.
    pub fn resolve(&self, module: ModuleId, path: &[String]) -> Vec<Found> {
        self.follow(module, path, &mut Searched::new())
    }

    fn follow(&self, module: ModuleId, path: &[String], seen: &mut Searched) -> Vec<Found> {
        let found = path.split_last().and_then(|(name, parents)| {
            let parent = self.module_at(module, parents)?;
            Some(self.search(parent, name, Viewer::ThisCrate, seen))
        });
        found.unwrap_or_default()
    }

    /// Follows `mod` items only, since generated code imports nothing through a module's alias.
    fn module_at(&self, start: ModuleId, path: &[String]) -> Option<ModuleId> {
        path.iter().try_fold(start, |at, name| match name.as_str() {
            "crate" => Some(Self::ROOT),
            "self" => Some(at),
            "super" => self.all[at.0].parent,
            _ => (self.all[at.0].names.get(name)?.iter()).find_map(|found| match found.target {
                Target::Item(item) => self.declared_by(item),
                Target::Import(_) => None,
            }),
        })
    }

    fn globs(&self, id: ModuleId, viewer: Viewer) -> impl Iterator<Item = (ModuleId, &Binding)> {
        let globs = self.all[id.0].globs.iter();
        globs.filter_map(move |glob| match &glob.target {
            Target::Import(path) if glob.is_seen_by(viewer) => {
                Some((self.module_at(id, path)?, glob))
            }
            _ => None,
        })
    }

    pub fn is_value(&self, item: ItemId) -> bool {
        let item = self.item(item);
        matches!(item, Item::Fn(_) | Item::Const(_) | Item::Static(_))
    }
}

impl Module {
    fn import(
        &mut self,
        tree: &UseTree,
        mut path: Vec<String>,
        visibility: &Visibility,
        attributes: &[Attribute],
    ) {
        let (original, name) = match tree {
            UseTree::Name(leaf) => (&leaf.ident, &leaf.ident),
            UseTree::Rename(leaf) => (&leaf.ident, &leaf.rename),
            UseTree::Glob(_) => {
                let glob = binding(visibility, attributes, Target::Import(path));
                return self.globs.push(glob);
            }
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, visibility, attributes);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(tree, path.clone(), visibility, attributes);
                }
                return;
            }
        };
        path.push(original.to_string());
        let bindings = self.names.entry(name.to_string()).or_default();
        bindings.push(binding(visibility, attributes, Target::Import(path)));
    }
}

fn binding(visibility: &Visibility, attributes: &[Attribute], target: Target) -> Binding {
    let conditions: BTreeSet<_> = spell::arguments(attributes, "cfg").collect();
    Binding {
        is_public: spell::is_public(visibility) && !conditions.contains("doc"),
        conditions,
        target,
    }
}

fn heading(item: &Item) -> Option<(&Ident, &Visibility, &[Attribute])> {
    Some(match item {
        Item::Const(item) => (&item.ident, &item.vis, &item.attrs),
        Item::Enum(item) => (&item.ident, &item.vis, &item.attrs),
        Item::Fn(item) => (&item.sig.ident, &item.vis, &item.attrs),
        Item::Mod(item) => (&item.ident, &item.vis, &item.attrs),
        Item::Static(item) => (&item.ident, &item.vis, &item.attrs),
        Item::Struct(item) => (&item.ident, &item.vis, &item.attrs),
        Item::Trait(item) => (&item.ident, &item.vis, &item.attrs),
        Item::Type(item) => (&item.ident, &item.vis, &item.attrs),
        Item::Union(item) => (&item.ident, &item.vis, &item.attrs),
        _ => return None,
    })
}

/// The items of the first of these files that exists.
fn parse(files: Files<'_>, candidates: &[String]) -> Result<Vec<Item>> {
    let found = (candidates.iter()).find_map(|path| Some((path, files(path)?)));
    let (path, text) = found.with_context(|| format!("the crate has no {}", candidates[0]))?;
    Ok(syn::parse_file(&text).with_context(|| path.clone())?.items)
}
