//! Reads the declarations of one `sys` module.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Expr, ForeignItem, GenericArgument, Ident, Item, Lit, PathArguments, Type, parse_quote};

use super::read;

/// The items of a `sys` module, with those of the shared one.
#[derive(Default)]
pub(super) struct Sys {
    /// Aliases, structs, unions and constants, by name.
    pub items: BTreeMap<String, Item>,
    /// The names in `items` that belong to this API. Its headers may lack the other shared ones.
    pub visible: BTreeSet<String>,
    pub functions: Vec<Function>,
    /// The methods of each record's bit-fields.
    pub methods: BTreeMap<String, syn::ItemImpl>,
    /// The code that those methods call.
    pub support: Option<String>,
    /// The alignment that a type's docs say that C gives it, since Rust cannot.
    pub stray_aligns: BTreeMap<String, String>,
    /// The symbol behind each address that is taken from the linker.
    linked: BTreeMap<String, String>,
}

/// A function or a variable.
pub(super) struct Function {
    pub name: String,
    pub symbol: String,
    /// A pointer to it.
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
        let shared = Self::shared(src)?;
        for (name, item) in shared.items {
            sys.items.entry(name).or_insert(item);
        }
        sys.methods.extend(shared.methods);
        sys.stray_aligns.extend(shared.stray_aligns);
        let support = src.join("support/fields.rs");
        sys.support = support.exists().then(|| read(&support)).transpose()?;
        for function in &mut sys.functions {
            if let Some(symbol) = sys.linked.remove(&function.name) {
                function.symbol = symbol;
            }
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
        for item in syn::parse_file(&read(path)?).with_context(context)?.items {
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
            Item::Mod(syn::ItemMod {
                ident,
                content: Some((_, items)),
                ..
            }) if ident == "linked" => {
                let mut inner = Self::default();
                items.drain(..).try_for_each(|item| inner.add(item))?;
                self.linked
                    .extend(inner.functions.into_iter().map(|it| (it.name, it.symbol)));
                return Ok(());
            }
            Item::Impl(block) if block.trait_.is_none() => {
                self.methods
                    .extend(named(&block.self_ty).map(|name| (name, block.clone())));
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
        let name = name.unraw().to_string();
        let mut docs =
            (attributes.iter()).filter_map(|it| string(&it.meta.require_name_value().ok()?.value));
        let stray = docs.find_map(|line| {
            Some(
                line.strip_prefix(" C aligns it to ")?
                    .split(' ')
                    .next()?
                    .to_owned(),
            )
        });
        self.stray_aligns
            .extend(stray.map(|align| (name.clone(), align)));
        attributes.retain(|attribute| attribute.path().is_ident("repr"));
        ensure!(
            self.items.insert(name.clone(), item).is_none(),
            "`{name}` is declared twice"
        );
        Ok(())
    }

    /// The getter, the setter and the type of each of a record's bit-fields.
    pub(super) fn bit_fields(&self, record: &str) -> Vec<(&Ident, &Ident, &Type)> {
        let items = self
            .methods
            .get(record)
            .map_or(&[][..], |block| &block.items);
        let pairs = items.chunks(2).filter_map(|pair| match pair {
            [syn::ImplItem::Fn(get), syn::ImplItem::Fn(set)] => match &get.sig.output {
                syn::ReturnType::Type(_, ty) => Some((&get.sig.ident, &set.sig.ident, &**ty)),
                syn::ReturnType::Default => None,
            },
            _ => None,
        });
        pairs.collect()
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

/// `#[link_name = "symbol"] fn name(..)` or `static name`, in a crate that links at build time.
fn linked(abi: &syn::Abi, item: &ForeignItem) -> Result<Function> {
    let (ident, attributes, ty) = match item {
        ForeignItem::Fn(item) => {
            let syn::Signature {
                ident,
                inputs,
                variadic,
                output,
                ..
            } = &item.sig;
            let inputs = inputs.iter();
            (
                ident,
                &item.attrs,
                parse_quote!(unsafe #abi fn(#(#inputs,)* #variadic) #output),
            )
        }
        ForeignItem::Static(syn::ForeignItemStatic {
            ident,
            attrs,
            mutability,
            ty,
            ..
        }) => match mutability {
            syn::StaticMutability::None => (ident, attrs, parse_quote!(*const #ty)),
            _ => (ident, attrs, parse_quote!(*mut #ty)),
        },
        _ => bail!("cannot check `{}`", item.to_token_stream()),
    };
    let name = super::spelling::c_name(ident);
    let link_name = attributes
        .iter()
        .find(|attribute| attribute.path().is_ident("link_name"));
    let symbol =
        link_name.and_then(|attribute| string(&attribute.meta.require_name_value().ok()?.value));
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

/// A field that C has too.
pub(super) struct Field<'a> {
    pub name: &'a Ident,
    pub ty: &'a Type,
    /// What leads from the record to a value of that type: the name, and `.0` if it is unaligned.
    pub path: String,
}

/// The fields of a struct or union.
pub(super) fn fields(item: &Item) -> Vec<Field<'_>> {
    let fields: Vec<_> = match item {
        Item::Struct(item) => item.fields.iter().collect(),
        Item::Union(item) => item.fields.named.iter().collect(),
        _ => Vec::new(),
    };
    let fields = fields.into_iter().filter_map(|field| {
        let name = field.ident.as_ref()?;
        let is_filler = ["__bits_", "__spacer_"]
            .iter()
            .any(|it| name.to_string().starts_with(it));
        let (ty, path) = match argument(&field.ty)
            .filter(|_| named(&field.ty).as_deref() == Some("Unaligned"))
        {
            Some(inner) => (inner, format!("{name}.0")),
            None => (&field.ty, name.to_string()),
        };
        (!is_filler).then_some(Field { name, ty, path })
    });
    fields.collect()
}

/// The type inside `struct Name(Type)`, which only gives that an alignment.
pub(super) fn aligned(item: &Item) -> Option<&Type> {
    match item {
        Item::Struct(syn::ItemStruct {
            fields: syn::Fields::Unnamed(fields),
            ..
        }) => Some(&fields.unnamed.first()?.ty),
        _ => None,
    }
}
