//! The declaration and the members of each kind of item.

use syn::{
    Attribute, Field, Fields, Ident, ImplItem, Item, ItemEnum, ItemImpl, ItemStruct, ItemTrait,
    TraitItem,
};

use super::spell::{self, list, word};
use crate::interface::{CONDITION, PROVIDED};

/// Names, each with its declaration.
pub(super) type Members = Vec<(String, String)>;

/// The item's own declaration, and the members that it has before any `impl`.
pub(super) fn declare(item: &Item) -> (String, Members) {
    let alone = |declaration| (declaration, Members::new());
    match item {
        Item::Const(item) => alone(spell::constant(&item.ty, &item.expr)),
        Item::Fn(item) => alone(spell::function(&item.sig)),
        Item::Mod(_) => alone("mod".to_owned()),
        Item::Static(item) => alone(format!("static {}", spell::ty(&item.ty))),
        Item::Type(item) => {
            let generics = spell::generics(&item.generics);
            alone(format!("type{generics} = {}", spell::ty(&item.ty)))
        }
        Item::Enum(item) => enumeration(item),
        Item::Struct(item) => structure(item),
        Item::Trait(item) => contract(item),
        Item::Union(item) => {
            let members = derives(&item.attrs).chain(public_fields(&item.fields.named));
            (format!("{}union", repr(&item.attrs)), members.collect())
        }
        _ => unreachable!("only these kinds of item have names"),
    }
}

fn enumeration(item: &ItemEnum) -> (String, Members) {
    let generics = spell::generics(&item.generics);
    let variants = item.variants.iter().map(|variant| {
        let payload = fields(&variant.fields);
        (variant.ident.to_string(), payload)
    });
    let mut members: Members = derives(&item.attrs).collect();
    if spell::has(&item.attrs, "non_exhaustive") {
        members.extend(variants.map(|(name, payload)| (name, format!("variant{payload}"))));
        (format!("non_exhaustive enum{generics}"), members)
    } else {
        let variants = list(variants.map(|(name, payload)| name + &payload));
        (format!("enum{generics} {{{variants}}}"), members)
    }
}

fn structure(item: &ItemStruct) -> (String, Members) {
    let repr = repr(&item.attrs);
    let heading = format!("{repr}struct{}", spell::generics(&item.generics));
    let mut members: Members = derives(&item.attrs).collect();
    let is_exhaustive = !spell::has(&item.attrs, "non_exhaustive")
        && item.fields.iter().all(|field| spell::is_public(&field.vis));
    if is_exhaustive {
        return (heading + &fields(&item.fields), members);
    }
    members.extend(public_fields(&item.fields));
    // A newtype's field is private, but `from_raw` and `as_raw` have its type.
    let is_newtype = repr.contains("transparent");
    let wrapped = item.fields.iter().filter(|_| is_newtype);
    let wrapped = wrapped.map(|field| format!(" around {}", spell::ty(&field.ty)));
    (heading + &wrapped.collect::<String>(), members)
}

/// A new member with no default breaks implementers, so the declaration lists those.
fn contract(item: &ItemTrait) -> (String, Members) {
    let (mut members, mut required) = (Members::new(), Vec::new());
    for member in &item.items {
        let (attributes, name, declaration, has_default) = match member {
            TraitItem::Const(it) => {
                let declaration = format!("const {}", spell::ty(&it.ty));
                let name = it.ident.to_string();
                (&it.attrs, name, declaration, it.default.is_some())
            }
            TraitItem::Fn(it) => {
                let (name, declaration) = (format!("{}()", it.sig.ident), spell::function(&it.sig));
                (&it.attrs, name, declaration, it.default.is_some())
            }
            TraitItem::Type(it) => {
                let declaration = format!("type{}", bounded(spell::bounds(&it.bounds)));
                let name = it.ident.to_string();
                (&it.attrs, name, declaration, it.default.is_some())
            }
            _ => continue,
        };
        if !spell::is_hidden(attributes) {
            required.extend((!has_default).then(|| name.clone()));
            // With this prefix, dropping `unsafe` counts as a change, which it is to an implementer.
            members.push((name, format!("associated {declaration}")));
        }
    }
    required.sort();
    let declaration = format!(
        "{}trait{}{} requiring {{{}}}",
        word(item.unsafety.is_some(), "unsafe "),
        spell::generics(&item.generics),
        bounded(spell::bounds(&item.supertraits)),
        list(required),
    );
    (declaration, members)
}

/// The members that an `impl` block gives its type. `api` is the API in whose module it stands.
pub(super) fn implementation(block: &ItemImpl, api: Option<&Ident>) -> Members {
    let generics = spell::generics(&block.generics);
    if let Some((implemented, _)) = &block.trait_ {
        let types = block.items.iter().filter_map(|member| match member {
            ImplItem::Type(it) => Some(format!("{} = {}", it.ident, spell::ty(&it.ty))),
            _ => None,
        });
        let declaration = match list(types) {
            none if none.is_empty() && generics.is_empty() => PROVIDED.to_owned(),
            types => format!("impl{generics} {{{types}}}"),
        };
        // A path has `::` only between its segments.
        let name = spell::path(implemented).replace("::", ".");
        // A shared handle has a `Destroy<Api>` from each API, and each means its own `Api`.
        let name = match api {
            Some(api) if name.ends_with('>') => format!("{name} of {api}"),
            _ => name,
        };
        return vec![(name, declaration)];
    }
    let scope = match generics.as_str() {
        "" => String::new(),
        _ => format!(" in impl{generics}"),
    };
    let members = block.items.iter().filter_map(|member| match member {
        ImplItem::Const(it) if spell::is_public(&it.vis) => {
            let declaration = spell::constant(&it.ty, &it.expr) + &scope;
            Some((it.ident.to_string(), gated(declaration, &it.attrs)))
        }
        ImplItem::Fn(it) if spell::is_public(&it.vis) => {
            let declaration = spell::function(&it.sig) + &scope;
            Some((format!("{}()", it.sig.ident), gated(declaration, &it.attrs)))
        }
        _ => None,
    });
    members.collect()
}

/// A declaration with the `cfg` conditions among these attributes.
pub(super) fn gated(declaration: String, attributes: &[Attribute]) -> String {
    conditional(declaration, spell::arguments(attributes, "cfg"))
}

pub(super) fn conditional(declaration: String, cfgs: impl IntoIterator<Item = String>) -> String {
    (cfgs.into_iter()).fold(declaration, |text, cfg| format!("{text}{CONDITION}{cfg}"))
}

fn fields(of: &Fields) -> String {
    let fields = list(of.iter().map(|field| match &field.ident {
        Some(name) => format!("{name}: {}", spell::ty(&field.ty)),
        None => spell::ty(&field.ty),
    }));
    match of {
        Fields::Named(_) => format!(" {{{fields}}}"),
        Fields::Unnamed(_) => format!("({fields})"),
        Fields::Unit => fields,
    }
}

fn public_fields<'a>(of: impl IntoIterator<Item = &'a Field>) -> Members {
    let fields = of.into_iter().enumerate();
    let public = fields.filter(|(_, field)| spell::is_public(&field.vis));
    let members = public.map(|(index, field)| {
        let name = field.ident.as_ref().map(ToString::to_string);
        let name = name.unwrap_or_else(|| index.to_string());
        (name, format!("field {}", spell::ty(&field.ty)))
    });
    members.collect()
}

fn derives(attributes: &[Attribute]) -> impl Iterator<Item = (String, String)> {
    spell::arguments(attributes, "derive").flat_map(|traits| {
        let names = traits.split(',').map(str::trim);
        let names = names.filter(|name| !name.is_empty());
        Vec::from_iter(names.map(|name| (name.to_owned(), PROVIDED.to_owned())))
    })
}

fn repr(attributes: &[Attribute]) -> String {
    let reprs = spell::arguments(attributes, "repr");
    reprs.map(|repr| format!("repr({repr}) ")).collect()
}

fn bounded(bounds: String) -> String {
    format!("{}{bounds}", word(!bounds.is_empty(), ": "))
}
