//! Decides what to ask about each item.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::{Item, Type};

use super::c::Probe;
use super::source::{Field, Sys, aligned, fields, named};
use super::spelling::{Names, VA_LIST, c_name, fields_of, is_anonymous, member};

pub(super) struct Question {
    pub item: String,
    pub topic: Topic,
    pub probe: Probe,
    pub expected: Expected,
}

/// The answer that the crate implies.
pub(super) enum Expected {
    /// It stands in the source.
    Text(String),
    /// rustc works it out from this variant of `Fact`.
    Rustc(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Symbol,
    Prototype,
    Value,
    Type,
    Size,
    Alignment,
    Offset,
    Place,
}

impl Topic {
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

pub(super) fn about(sys: &Sys, names: &Names) -> Result<Vec<Question>> {
    let mut list = List {
        sys,
        names,
        questions: Vec::new(),
    };
    for function in &sys.functions {
        let name = &function.name;
        // The symbol of an inline function is the crate's own.
        if !function.symbol.ends_with(&format!("_shim_{name}")) {
            let symbol = Expected::Text(function.symbol.clone());
            list.ask(name, Topic::Symbol, Probe::Symbol(name.clone()), symbol);
        }
        let is_variable = matches!(function.ty, Type::Ptr(_));
        list.same_type(
            name,
            if is_variable {
                Topic::Type
            } else {
                Topic::Prototype
            },
            &format!("__typeof__({name}) *"),
            &function.ty,
        )?;
    }
    let all_fields = sys.items.values().flat_map(fields);
    let anonymous: BTreeSet<_> = all_fields
        .filter(|field| is_anonymous(field.name))
        .filter_map(|field| named(field.ty))
        .collect();
    for name in &sys.visible {
        match &sys.items[name] {
            Item::Const(constant) => list.constant(name, constant)?,
            _ if !names.has(name) => {}
            Item::Type(alias) => {
                if name != VA_LIST {
                    list.same_type(name, Topic::Type, names.of(name), &alias.ty)?;
                }
                // An attribute on a typedef can change its alignment.
                let has_layout = match sys.resolve(&alias.ty) {
                    Type::Array(array) => array.len.to_token_stream().to_string() != "0",
                    target => named(target).is_none_or(|target| list.has_layout(&target)),
                };
                if has_layout {
                    list.layout(name, &alias.ident);
                }
            }
            item @ Item::Struct(syn::ItemStruct { ident, .. })
                if let Some(target) = aligned(item) =>
            {
                list.same_type(name, Topic::Type, names.of(name), target)?;
                list.layout(name, ident);
            }
            _ if anonymous.contains(name) || !list.has_layout(name) => {}
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. }) => {
                list.layout(name, ident);
                if !names.scalars.contains(name) {
                    list.fields(name, name, "")?;
                }
            }
            _ => {}
        }
    }
    Ok(list.questions)
}

pub(super) struct List<'a> {
    pub sys: &'a Sys,
    pub names: &'a Names,
    questions: Vec<Question>,
}

impl List<'_> {
    pub(super) fn ask(&mut self, item: &str, topic: Topic, probe: Probe, expected: Expected) {
        self.questions.push(Question {
            item: item.to_owned(),
            topic,
            probe,
            expected,
        });
    }

    pub(super) fn number(&mut self, item: &str, topic: Topic, c: String, rust: &str) {
        self.ask(
            item,
            topic,
            Probe::Integer(c),
            Expected::Rustc(format!("Integer({rust} as i128)")),
        );
    }

    pub(super) fn same_type(
        &mut self,
        item: &str,
        topic: Topic,
        actual: &str,
        ty: &Type,
    ) -> Result<()> {
        let condition = self
            .names
            .is_same(actual, ty)
            .with_context(|| item.to_owned())?;
        self.ask(
            item,
            topic,
            Probe::Holds(condition),
            Expected::Text("1".to_owned()),
        );
        Ok(())
    }

    /// An opaque record claims a size only where C has one and Rust's is not zero.
    fn has_layout(&self, name: &str) -> bool {
        match fields_of(self.sys, name)[..] {
            [
                Field {
                    name: field, ty, ..
                },
            ] if field == "_opaque" => {
                let is_empty = match ty {
                    Type::Array(array) => array.len.to_token_stream().to_string() == "0",
                    _ => named(ty).is_some_and(|name| name == "PhantomData"),
                };
                !is_empty && !self.names.incomplete.contains(name)
            }
            _ => name != "c_void",
        }
    }

    fn layout(&mut self, name: &str, ident: &syn::Ident) {
        let c = self.names.of(name);
        self.number(
            name,
            Topic::Size,
            format!("sizeof({c})"),
            &format!("size_of::<{ident}>()"),
        );
        let stray = self.sys.stray_aligns.get(name).cloned();
        let align = stray.unwrap_or_else(|| format!("align_of::<{ident}>()"));
        self.number(name, Topic::Alignment, format!("_Alignof({c})"), &align);
    }

    /// The fields of `holder`, which is `record` or an anonymous member that `path` leads to.
    fn fields(&mut self, record: &str, holder: &str, path: &str) -> Result<()> {
        let c = self.names.of(record);
        for Field {
            name,
            ty,
            path: step,
        } in fields_of(self.sys, holder)
        {
            if let Some(inner) =
                named(ty).filter(|inner| is_anonymous(name) && inner.len() > holder.len())
            {
                self.fields(record, &inner, &format!("{path}{step}."))?;
            } else if name != "_opaque" {
                let (item, c_name) = (format!("{record}.{name}"), c_name(name));
                let in_rust = format!("mem::offset_of!({record}, {path}{name})");
                self.number(
                    &item,
                    Topic::Offset,
                    format!("__builtin_offsetof({c}, {c_name})"),
                    &in_rust,
                );
                self.same_type(
                    &item,
                    Topic::Type,
                    &format!("__typeof__({})", member(c, &c_name)),
                    ty,
                )?;
            }
        }
        let offset = (path.strip_suffix('.')).map_or("0".to_owned(), |path| {
            format!("mem::offset_of!({record}, {path})")
        });
        for (get, set, ty) in self.sys.bit_fields(holder) {
            let zero = format!("<{}>::default()", ty.to_token_stream());
            let fill = format!(
                "super::filled::<{holder}>(|it| unsafe {{ {holder}::{set}(it, !{zero}); {holder}::{get}(it) < {zero} }})"
            );
            self.ask(
                &format!("{record}.{get}"),
                Topic::Place,
                Probe::Bits(c.to_owned(), c_name(get)),
                Expected::Rustc(format!("Bits({offset}, || {fill})")),
            );
        }
        Ok(())
    }
}
