//! Reads the generated crate.

use std::collections::BTreeMap;
use std::path::Path;

use quote::ToTokens;
use syn::{Attribute, Item, ItemImpl};

pub struct Api {
    pub name: &'static str,
    /// The items of its typed layer.
    own: Vec<Item>,
    /// The items that several APIs share.
    shared: Vec<Item>,
    /// The items of each file of the safe layer, by the file's stem.
    pub safe: BTreeMap<String, Vec<Item>>,
    /// The C name of each function of the typed layer, by its Rust name and by its error enum.
    pub functions: BTreeMap<String, String>,
}

impl Api {
    pub fn read(generated: &Path, name: &'static str) -> Self {
        let source = generated.join("src");
        let [own, shared] = [name, "shared"]
            .map(|folder| Vec::from_iter(files(&source.join(folder)).into_values().flatten()));
        let model = std::fs::read(generated.join(format!("model/{name}.json"))).unwrap();
        let model: serde_json::Value = serde_json::from_slice(&model).unwrap();
        let functions = model["typed"]["functions"].as_object().unwrap().iter();
        Self {
            name,
            own,
            shared,
            safe: files(&source.join(name).join("safe")),
            functions: functions
                .flat_map(|(name, typed)| ["name", "error"].map(|key| (&typed[key], name)))
                .filter_map(|(key, name)| Some((key.as_str()?.to_owned(), name.clone())))
                .collect(),
        }
    }

    pub fn owns(&self, ty: &str) -> bool {
        find(&self.own, ty).is_some()
    }

    /// Its own items if they define `ty`, and otherwise the shared ones.
    pub fn home_of(&self, ty: &str) -> &[Item] {
        if self.owns(ty) {
            &self.own
        } else {
            &self.shared
        }
    }

    pub fn safe_items(&self) -> impl Iterator<Item = &Item> {
        self.safe.values().flatten()
    }

    /// `ty` with the path of the typed layer, from which a hand-written file may have imported it.
    pub fn qualify(&self, ty: &str) -> String {
        match find(self.safe_items(), ty).is_none() && find(self.home_of(ty), ty).is_some() {
            true => format!("typed::{ty}"),
            false => ty.to_owned(),
        }
    }

    /// The types of the safe layer that implement the trait with this path.
    pub fn implementors(&self, path: &str) -> Vec<String> {
        let blocks = impls(self.safe_items());
        let blocks = blocks.filter(|block| trait_of(block).as_deref() == Some(path));
        blocks.map(|block| text(&block.self_ty)).collect()
    }
}

fn files(folder: &Path) -> BTreeMap<String, Vec<Item>> {
    let paths = folder.read_dir().unwrap().map(|it| it.unwrap().path());
    let parse = |path: std::path::PathBuf| {
        let file = syn::parse_file(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        (stem.to_owned(), file.items)
    };
    paths.filter(|path| path.is_file()).map(parse).collect()
}

pub fn find<'a>(items: impl IntoIterator<Item = &'a Item>, name: &str) -> Option<&'a Item> {
    items.into_iter().find(|item| match item {
        Item::Struct(item) => item.ident == name,
        Item::Enum(item) => item.ident == name,
        Item::Type(item) => item.ident == name,
        _ => false,
    })
}

pub fn impls<'a>(items: impl IntoIterator<Item = &'a Item>) -> impl Iterator<Item = &'a ItemImpl> {
    items.into_iter().filter_map(|item| match item {
        Item::Impl(block) => Some(block),
        _ => None,
    })
}

pub fn trait_of(block: &ItemImpl) -> Option<String> {
    block.trait_.as_ref().map(|(path, _)| text(path))
}

/// The arguments of each use of the macro `name`.
pub fn macro_uses(items: &[Item], name: &str) -> impl Iterator<Item = String> {
    items.iter().filter_map(move |item| match item {
        Item::Macro(item) if item.mac.path.is_ident(name) => Some(text(&item.mac.tokens)),
        _ => None,
    })
}

/// The tokens with no spaces between them, as in `&mut[u8]`.
pub fn text(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

/// An item's name in C, which is its first alias.
pub fn c_name(attributes: &[Attribute]) -> Option<String> {
    let mut texts = attributes.iter().map(|attribute| text(&attribute.meta));
    let aliases = texts.find(|text| text.starts_with("doc(alias"))?;
    aliases.split('"').nth(1).map(str::to_owned)
}
