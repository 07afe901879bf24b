//! Decides what to ask about each item.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::{Item, ItemConst, Type};

use super::c::Probe;
use super::source::{Sys, fields, named};
use super::spelling::{Names, c_field, fields_of, is_anonymous, member};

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
        let symbol = Expected::Text(function.symbol.clone());
        list.ask(name, Topic::Symbol, Probe::Symbol(name.clone()), symbol);
        list.same_type(
            name,
            Topic::Prototype,
            &format!("__typeof__(&{name})"),
            &function.ty,
        )?;
    }
    let all_fields = sys.items.values().flat_map(fields);
    let anonymous: BTreeSet<_> = all_fields
        .filter(|(field, _)| is_anonymous(field))
        .filter_map(|(_, ty)| named(ty))
        .collect();
    for name in &sys.visible {
        match &sys.items[name] {
            Item::Const(constant) => list.constant(name, constant)?,
            Item::Type(alias) => {
                list.same_type(name, Topic::Type, names.of(name), &alias.ty)?;
                // An attribute on a typedef can change its alignment.
                if named(sys.resolve(&alias.ty)).is_none_or(|target| list.has_layout(&target)) {
                    list.layout(name, &alias.ident);
                }
            }
            _ if anonymous.contains(name) || !list.has_layout(name) => {}
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. }) => {
                list.layout(name, ident);
                list.fields(name, name, &format!("{ident}, "))?;
            }
            _ => {}
        }
    }
    Ok(list.questions)
}

struct List<'a> {
    sys: &'a Sys,
    names: &'a Names,
    questions: Vec<Question>,
}

impl List<'_> {
    fn ask(&mut self, item: &str, topic: Topic, probe: Probe, expected: Expected) {
        self.questions.push(Question {
            item: item.to_owned(),
            topic,
            probe,
            expected,
        });
    }

    fn number(&mut self, item: &str, topic: Topic, c: String, rust: &str) {
        self.ask(
            item,
            topic,
            Probe::Integer(c),
            Expected::Rustc(format!("Integer({rust} as i128)")),
        );
    }

    fn same_type(&mut self, item: &str, topic: Topic, actual: &str, ty: &Type) -> Result<()> {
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
            [(field, ty)] if field == "_opaque" => {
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
        self.number(
            name,
            Topic::Alignment,
            format!("_Alignof({c})"),
            &format!("align_of::<{ident}>()"),
        );
    }

    /// The fields of `holder`, which is `record` or an anonymous member that `path` leads to.
    fn fields(&mut self, record: &str, holder: &str, path: &str) -> Result<()> {
        let c = self.names.of(record);
        for (field, ty) in fields_of(self.sys, holder) {
            if let Some(inner) =
                named(ty).filter(|inner| is_anonymous(field) && inner.len() > holder.len())
            {
                self.fields(record, &inner, &format!("{path}{field}."))?;
            } else if field != "_opaque" {
                let (item, c_name) = (format!("{record}.{field}"), c_field(field));
                let in_rust = format!("mem::offset_of!({path}{field})");
                self.number(
                    &item,
                    Topic::Offset,
                    format!("offsetof({c}, {c_name})"),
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
        Ok(())
    }

    fn constant(&mut self, name: &str, constant: &ItemConst) -> Result<()> {
        let (ident, c) = (&constant.ident, c_field(&constant.ident));
        let ty = self.sys.resolve(&constant.ty);
        let (probe, fact) = match (ty, named(ty).as_deref()) {
            (Type::Reference(_), _) => (Probe::Text(c), format!("Text({ident})")),
            (Type::Ptr(_), _) => {
                self.same_type(name, Topic::Type, &format!("__typeof__({c})"), &constant.ty)?;
                (
                    Probe::Integer(format!("(uintptr_t)({c})")),
                    format!("Address({ident} as *const ())"),
                )
            }
            (_, Some("f32" | "c_float")) => (
                Probe::Float(format!("(float)({c})")),
                format!("Float({ident} as f64)"),
            ),
            (_, Some("f64" | "c_double")) => (Probe::Float(c), format!("Float({ident})")),
            _ => (Probe::Integer(c), format!("Integer({ident} as i128)")),
        };
        self.ask(name, Topic::Value, probe, Expected::Rustc(fact));
        Ok(())
    }
}
