//! Pairs the items of two models, and holds the rules for what breaks a caller.

use std::collections::{HashMap, HashSet};

use super::types::Types;
use super::{Action, Aspect, Change, Detail, ItemKind};
use crate::model::{
    Constant, Docs, Enum, Field, Function, Macro, Model, Record, Type, Typedef, Variant,
};

pub(super) fn models(old: &Model, new: &Model) -> Vec<Change> {
    let types = &Types::new(old, new);
    [
        items(
            ItemKind::Function,
            &old.functions,
            &new.functions,
            types,
            function,
        ),
        items(ItemKind::Record, &old.records, &new.records, types, record),
        items(ItemKind::Enum, &old.enums, &new.enums, types, enumeration),
        items(
            ItemKind::Typedef,
            &old.typedefs,
            &new.typedefs,
            types,
            typedef,
        ),
        items(ItemKind::Macro, &old.macros, &new.macros, types, constant),
    ]
    .concat()
}

/// What items and their members have in common.
trait Named {
    fn name(&self) -> &str;
    fn rust(&self) -> Option<&str>;
    fn docs(&self) -> &Docs;
}

macro_rules! named {
    ($($ty:ty),* => |$rust:ident| $name:expr) => {$(
        impl Named for $ty {
            fn name(&self) -> &str {
                &self.name
            }
            fn rust(&self) -> Option<&str> {
                self.rust.as_ref().map(|$rust| $name.as_str())
            }
            fn docs(&self) -> &Docs {
                &self.docs
            }
        }
    )*};
}
named!(Function, Record, Enum, Typedef, Macro => |rust| rust.name);
named!(Field, Variant => |rust| rust);

/// Pairs by C name, and then what is left by Rust name: callers do not see a new tag or suffix.
fn pair<'a, T: Named>(old: &'a [T], new: &'a [T]) -> Vec<(Option<&'a T>, Option<&'a T>)> {
    let old_names: HashSet<_> = old.iter().map(T::name).collect();
    let mut unpaired: HashMap<_, _> = new.iter().map(|item| (item.name(), item)).collect();
    let added = || new.iter().filter(|item| !old_names.contains(item.name()));
    let by_rust: HashMap<_, _> = added()
        .filter_map(|item| Some((item.rust()?, item.name())))
        .collect();
    let mut pairs = Vec::new();
    for item in old {
        let same = unpaired.remove(item.name());
        pairs.push((
            Some(item),
            same.or_else(|| unpaired.remove(by_rust.get(item.rust()?)?)),
        ));
    }
    let added = added().filter(|item| unpaired.contains_key(item.name()));
    pairs.extend(added.map(|item| (None, Some(item))));
    pairs
}

fn items<T: Named>(
    kind: ItemKind,
    old: &[T],
    new: &[T],
    types: &Types,
    compare: fn(&mut Details, &T, &T),
) -> Vec<Change> {
    let changes = pair(old, new).into_iter().filter_map(|pair| {
        let mut details = Details {
            types,
            member: None,
            list: Vec::new(),
        };
        let (action, item) = match pair {
            (Some(old), Some(new)) => {
                details.names(old, new);
                compare(&mut details, old, new);
                (Action::Changed, old)
            }
            (Some(old), None) => (Action::Removed, old),
            (None, new) => (Action::Added, new?),
        };
        let mut details = details.list;
        details.sort_by_key(|detail| !detail.breaking);
        (action != Action::Changed || !details.is_empty()).then(|| Change {
            breaking: action == Action::Removed || details.iter().any(|detail| detail.breaking),
            action,
            kind,
            name: item.name().to_owned(),
            rust: item.rust().map(str::to_owned),
            details,
        })
    });
    changes.collect()
}

/// The differences found so far within one item.
struct Details<'a> {
    types: &'a Types<'a>,
    member: Option<String>,
    list: Vec<Detail>,
}

impl Details<'_> {
    fn note<T: ToString>(
        &mut self,
        aspect: Aspect,
        old: Option<T>,
        new: Option<T>,
        breaking: bool,
    ) {
        let [old, new] = [old, new].map(|side| side.map(|value| value.to_string()));
        if old != new {
            let member = self.member.clone();
            self.list.push(Detail {
                breaking,
                aspect,
                member,
                old,
                new,
            });
        }
    }

    /// A figure that only one model knows has not changed.
    fn figure<T: ToString>(&mut self, aspect: Aspect, old: Option<T>, new: Option<T>) {
        if old.is_some() && new.is_some() {
            self.note(aspect, old, new, false);
        }
    }

    fn ty(&mut self, old: &Type, new: &Type, breaking: bool) {
        if !self.types.same(old, new) {
            self.note(Aspect::Type, Some(old), Some(new), breaking);
        }
    }

    fn names<T: Named>(&mut self, old: &T, new: &T) {
        self.note(Aspect::CName, Some(old.name()), Some(new.name()), false);
        self.note(
            Aspect::RustName,
            old.rust(),
            new.rust(),
            old.rust().is_some(),
        );
        let [old, new] =
            [old, new].map(|item| item.docs().deprecated.as_ref().map(|_| "deprecated"));
        self.note(Aspect::Deprecation, old, new, false);
    }

    fn member<T: Named>(&mut self, old: &T, new: &T, compare: impl FnOnce(&mut Self)) {
        self.member = Some(old.rust().unwrap_or(old.name()).to_owned());
        self.names(old, new);
        compare(self);
        self.member = None;
    }
}

fn function(details: &mut Details, old: &Function, new: &Function) {
    let [before, after] = [old, new].map(|f| f.rust.as_ref()?.signature.as_deref());
    let shaped = before.is_some() && after.is_some();
    if shaped {
        let became_safe = before.and_then(|text| text.strip_prefix("unsafe ")) == after;
        details.note(Aspect::RustSignature, before, after, !became_safe);
    }
    details.note(Aspect::Symbol, Some(&old.symbol), Some(&new.symbol), false);

    let [before, after] = [old, new].map(|f| Type::Function(Box::new(f.signature())));
    let same_types = details.types.same(&before, &after);
    let same_names = old
        .params
        .iter()
        .map(|p| &p.name)
        .eq(new.params.iter().map(|p| &p.name));
    if !same_types || !same_names {
        let breaking = !same_types && !shaped;
        details.note(
            Aspect::Prototype,
            Some(old.prototype()),
            Some(new.prototype()),
            breaking,
        );
    }

    // Error enums are non-exhaustive, so only a variant that goes can break a `match`.
    let lacks = |f: &Function, code: &str| f.errors.iter().all(|entry| entry.name != code);
    for entry in old.errors.iter().filter(|entry| lacks(new, &entry.name)) {
        details.note(Aspect::Error, Some(&entry.name), None, true);
    }
    for entry in new.errors.iter().filter(|entry| lacks(old, &entry.name)) {
        details.note(Aspect::Error, None, Some(&entry.name), false);
    }
}

fn record(details: &mut Details, old: &Record, new: &Record) {
    let [before, after] = [old, new].map(|r| Some(if r.union { "union" } else { "struct" }));
    details.note(Aspect::Type, before, after, true);
    details.figure(
        Aspect::Size,
        old.layout.map(|l| l.size),
        new.layout.map(|l| l.size),
    );
    details.figure(
        Aspect::Alignment,
        old.layout.map(|l| l.align),
        new.layout.map(|l| l.align),
    );
    let declared = |field: &Field| Some(field.ty.declare(field.rust().unwrap_or(&field.name)));
    for pair in pair(&old.fields, &new.fields) {
        match pair {
            (Some(old), Some(new)) => details.member(old, new, |details| {
                details.ty(&old.ty, &new.ty, true);
                details.figure(Aspect::Offset, old.offset, new.offset);
            }),
            (Some(field), None) => details.note(Aspect::Field, declared(field), None, true),
            // A struct literal must name every field, and a union literal only one.
            (None, field) => {
                details.note(Aspect::Field, None, field.and_then(declared), !old.union)
            }
        }
    }
}

fn enumeration(details: &mut Details, old: &Enum, new: &Enum) {
    if let (Some(old), Some(new)) = (old.repr, new.repr) {
        details.ty(&Type::Scalar(old), &Type::Scalar(new), true);
    }
    let declared = |variant: &Variant| {
        let name = variant.rust().unwrap_or(&variant.name);
        (variant.value).map_or_else(|| name.to_owned(), |value| format!("{name} = {value}"))
    };
    for pair in pair(&old.variants, &new.variants) {
        match pair {
            (Some(old), Some(new)) => details.member(old, new, |details| {
                details.figure(Aspect::Value, old.value, new.value);
            }),
            (old, new) => {
                details.note(
                    Aspect::Enumerator,
                    old.map(declared),
                    new.map(declared),
                    old.is_some(),
                );
            }
        }
    }
}

fn typedef(details: &mut Details, old: &Typedef, new: &Typedef) {
    details.ty(&old.ty, &new.ty, true);
}

fn constant(details: &mut Details, old: &Macro, new: &Macro) {
    if let (Some(Constant::Integer { ty: old, .. }), Some(Constant::Integer { ty: new, .. })) =
        (&old.constant, &new.constant)
    {
        details.ty(old, new, true);
    }
    let value = |item: &Macro| match &item.constant {
        Some(Constant::Integer { value, .. }) => Some(value.to_string()),
        Some(Constant::Float(value)) => Some(format!("{value:?}")),
        Some(Constant::Text(text)) => Some(format!("{text:?}")),
        None => item.body.clone(),
    };
    details.figure(Aspect::Value, value(old), value(new));
}
