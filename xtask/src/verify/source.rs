//! Reads the declarations of one `sys` module.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Expr, ForeignItem, GenericArgument, Ident, Item, Lit, PathArguments, Type, parse_quote};

use crate::cache;

/// The items of a `sys` module, with those of the shared one.
#[derive(Default)]
pub(super) struct Sys {
    /// Aliases, structs, unions and constants, by name.
    pub items: BTreeMap<String, Item>,
    /// The names in `items` that belong to this API. Its headers may lack the other shared ones.
    pub visible: BTreeSet<String>,
    pub functions: Vec<Function>,
}

pub(super) struct Function {
    pub name: String,
    pub symbol: String,
    /// A function pointer.
    pub ty: Type,
}

impl Sys {
    pub(super) fn shared_names(src: &Path) -> Result<BTreeSet<String>> {
        Ok(Self::shared(src)?.items.into_keys().collect())
    }

    fn shared(src: &Path) -> Result<Self> {
        let mut sys = Self::default();
        let path = src.join("shared/sys.rs");
        if path.exists() {
            sys.add_file(&path, &mut Vec::new())?;
        }
        Ok(sys)
    }

    pub(super) fn read(src: &Path, api: &str) -> Result<Self> {
        let mut sys = Self::default();
        let mut mentioned = Vec::new();
        for entry in src.join(api).join("sys").read_dir()? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                sys.add_file(&path, &mut mentioned)?;
            }
        }
        sys.visible = sys.items.keys().cloned().collect();
        for (name, item) in Self::shared(src)?.items {
            sys.items.entry(name).or_insert(item);
        }
        // A shared item is this API's if the API names it, even through another; so are its constants.
        mentioned.extend(
            sys.functions
                .iter()
                .flat_map(|function| words(&function.ty)),
        );
        mentioned.extend(sys.visible.iter().flat_map(|name| words(&sys.items[name])));
        while let Some(name) = mentioned.pop() {
            if sys.items.contains_key(&name) && sys.visible.insert(name.clone()) {
                mentioned.extend(words(&sys.items[&name]));
                let is_its_constant = |item: &Item| matches!(item, Item::Const(c) if named(&c.ty).as_ref() == Some(&name));
                let constants = sys.items.iter().filter(|(_, item)| is_its_constant(item));
                mentioned.extend(constants.map(|(name, _)| name.clone()));
            }
        }
        Ok(sys)
    }

    fn add_file(&mut self, path: &Path, imported: &mut Vec<String>) -> Result<()> {
        let context = || path.display().to_string();
        for item in syn::parse_file(&cache::read_text(path)?)
            .with_context(context)?
            .items
        {
            match item {
                Item::Use(item) => imported.extend(words(&item.tree)),
                item => self.add(item).with_context(context)?,
            }
        }
        Ok(())
    }

    fn add(&mut self, mut item: Item) -> Result<()> {
        let (name, attributes) = match &mut item {
            Item::Type(item) => (&item.ident, &mut item.attrs),
            Item::Const(item) if item.ident != "_" => (&item.ident, &mut item.attrs),
            Item::Struct(item) => {
                item.fields.iter_mut().for_each(|field| field.attrs.clear());
                (&item.ident, &mut item.attrs)
            }
            Item::Union(item) => {
                item.fields
                    .named
                    .iter_mut()
                    .for_each(|field| field.attrs.clear());
                (&item.ident, &mut item.attrs)
            }
            Item::Static(item) if named(&item.ty).is_some_and(|name| name == "Symbol") => {
                let function = loaded(item)
                    .with_context(|| format!("`{}` is no call of Symbol::new", item.ident))?;
                self.functions.push(function);
                return Ok(());
            }
            Item::ForeignMod(block) => {
                self.functions.extend(
                    block
                        .items
                        .iter()
                        .map(|item| linked(&block.abi, item))
                        .collect::<Result<Vec<_>>>()?,
                );
                return Ok(());
            }
            // Passing over something that may declare an item would leave that unchecked.
            Item::Enum(_)
            | Item::Mod(syn::ItemMod {
                content: Some(_), ..
            }) => {
                bail!("cannot check `{}`", item.to_token_stream())
            }
            _ => return Ok(()),
        };
        attributes.retain(|attribute| attribute.path().is_ident("repr"));
        let name = name.unraw().to_string();
        ensure!(
            self.items.insert(name.clone(), item).is_none(),
            "`{name}` is declared twice"
        );
        Ok(())
    }

    /// The type behind any aliases.
    pub(super) fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        let target = |ty: &&'a Type| match self.items.get(&named(ty)?)? {
            Item::Type(alias) => Some(&*alias.ty),
            _ => None,
        };
        std::iter::successors(Some(ty), target)
            .take(self.items.len() + 1)
            .last()
            .unwrap_or(ty)
    }
}

/// `static name: Symbol<TYPE> = Symbol::new(&LIBRARY, "name", "symbol", ..)`.
fn loaded(item: &syn::ItemStatic) -> Option<Function> {
    let Expr::Call(call) = &*item.expr else {
        return None;
    };
    let mut strings = call.args.iter().filter_map(string);
    let (name, symbol) = (strings.next()?, strings.next()?);
    let ty = argument(&item.ty)?.clone();
    // Callers write the static's name, so that is the one to ask about.
    let written = item.ident.unraw().to_string();
    let name = if written.strip_suffix('_') == Some(&name) {
        name
    } else {
        written
    };
    Some(Function { name, symbol, ty })
}

/// `#[link_name = "symbol"] fn name(..)`, in a crate that links at build time.
fn linked(abi: &syn::Abi, item: &ForeignItem) -> Result<Function> {
    let ForeignItem::Fn(item) = item else {
        bail!("cannot check `{}`", item.to_token_stream())
    };
    let syn::Signature {
        ident,
        inputs,
        variadic,
        output,
        ..
    } = &item.sig;
    let name = ident.unraw().to_string();
    let link_name = item
        .attrs
        .iter()
        .find(|attribute| attribute.path().is_ident("link_name"));
    let symbol =
        link_name.and_then(|attribute| string(&attribute.meta.require_name_value().ok()?.value));
    let inputs = inputs.iter();
    let ty = parse_quote!(unsafe #abi fn(#(#inputs,)* #variadic) #output);
    Ok(Function {
        symbol: symbol.unwrap_or_else(|| name.clone()),
        name,
        ty,
    })
}

fn string(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}

fn words(tokens: &impl ToTokens) -> Vec<String> {
    let text = tokens.to_token_stream().to_string();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The last name in a type's path.
pub(super) fn named(ty: &Type) -> Option<String> {
    let Type::Path(path) = ty else { return None };
    Some(path.path.segments.last()?.ident.unraw().to_string())
}

/// The `T` of `Name<T>`.
pub(super) fn argument(ty: &Type) -> Option<&Type> {
    let Type::Path(path) = ty else { return None };
    let PathArguments::AngleBracketed(list) = &path.path.segments.last()?.arguments else {
        return None;
    };
    let GenericArgument::Type(ty) = list.args.first()? else {
        return None;
    };
    Some(ty)
}

/// The fields of a struct or union.
pub(super) fn fields(item: &Item) -> Vec<(&Ident, &Type)> {
    let fields: Vec<_> = match item {
        Item::Struct(item) => item.fields.iter().collect(),
        Item::Union(item) => item.fields.named.iter().collect(),
        _ => Vec::new(),
    };
    fields
        .into_iter()
        .filter_map(|field| Some((field.ident.as_ref()?, &field.ty)))
        .collect()
}
