//! Implements `Draw` for the API's types. The sweep's `values.rs` has those of the standard library.

use std::collections::BTreeSet;

use syn::{Fields, ImplItem, Item, ItemEnum, ItemStruct, Visibility};

use crate::sources::{Api, c_name, find, impls, macro_uses, text};

/// Covers the types that are named in `wanted`, and all that those hold, but for shared ones that are done.
pub fn write(api: &Api, wanted: Vec<String>, shared_done: &mut BTreeSet<String>) -> String {
    let mut pending = Vec::from_iter(wanted.iter().flat_map(|ty| paths(ty, "")));
    let (mut seen, mut code) = (BTreeSet::new(), String::new());
    while let Some(path) = pending.pop() {
        if !seen.insert(path.clone()) {
            continue;
        }
        let (layer, item) = match path.strip_prefix("typed::") {
            Some(name) if !api.owns(name) && !shared_done.insert(name.to_owned()) => continue,
            Some(name) => ("typed::", find(api.home_of(name), name)),
            None => ("", find(api.safe_items(), &path)),
        };
        let mut hold = |ty: &syn::Type| pending.extend(paths(&text(ty), layer));
        let body = match item {
            Some(Item::Type(alias)) => {
                hold(&alias.ty);
                continue;
            }
            Some(Item::Struct(item)) if matches!(item.fields, Fields::Named(_)) => {
                item.fields.iter().for_each(|field| hold(&field.ty));
                record(item)
            }
            Some(Item::Struct(item)) => newtype(api, &item.ident.to_string()),
            Some(Item::Enum(item)) => {
                let fields = item.variants.iter().flat_map(|variant| &variant.fields);
                fields.for_each(|field| hold(&field.ty));
                variant(item)
            }
            // The compiler reports any of these that has no `Draw`.
            _ => continue,
        };
        code += &format!(
            "impl Draw for {path} {{ fn draw(source: &mut Source, place: &str) -> Self {{ {body} }} }}\n"
        );
    }
    code
}

/// The paths in a type that is written in `layer`.
fn paths(ty: &str, layer: &str) -> Vec<String> {
    let words = ty.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
    words.map(|word| format!("{layer}{word}")).collect()
}

fn record(item: &ItemStruct) -> String {
    let mut body = "let mut record = Self::default(); ".to_owned();
    for field in &item.fields {
        let name = text(&field.ident);
        if name == "version" && text(&field.ty) == "u32" {
            body += "record.version = source.version(record.version); ";
        } else if matches!(field.vis, Visibility::Public(_)) {
            body += &format!("record.{name} = Draw::draw(source, {name:?}); ");
        }
    }
    body + "record"
}

fn newtype(api: &Api, name: &str) -> String {
    let blocks = impls(api.home_of(name)).filter(|block| text(&block.self_ty) == name);
    let mut constants = String::new();
    for item in blocks.flat_map(|block| &block.items) {
        if let ImplItem::Const(constant) = item
            && let Some(c_name) = c_name(&constant.attrs)
        {
            constants += &format!("({c_name:?}, Self::{}.as_raw().into()), ", constant.ident);
        }
    }
    let is_flags =
        macro_uses(api.home_of(name), "flags").any(|it| it.split(',').next() == Some(name));
    match (constants.is_empty(), is_flags) {
        (true, _) => "Self::from_raw(Draw::draw(source, place))".to_owned(),
        (_, true) => format!("Self::from_raw(source.flags(&[{constants}]) as _)"),
        (_, false) => format!("Self::from_raw(source.enumerator(&[{constants}]) as _)"),
    }
}

fn variant(item: &ItemEnum) -> String {
    let (mut names, mut arms) = (Vec::new(), String::new());
    for (index, variant) in item.variants.iter().enumerate() {
        names.push(c_name(&variant.attrs).unwrap_or_else(|| variant.ident.to_string()));
        let fields = match variant.fields.len() {
            0 => String::new(),
            count => format!("({})", "Draw::draw(source, place),".repeat(count)),
        };
        arms += &format!("{index} => Self::{}{fields}, ", variant.ident);
    }
    format!("match source.variant(&{names:?}) {{ {arms}_ => unreachable!() }}")
}
