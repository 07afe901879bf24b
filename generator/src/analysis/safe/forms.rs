//! Safe forms: an enum for a tagged union, and a struct for a record that holds one.

use super::Planner;
use super::naming::Case;
use crate::analysis::hazards;
use crate::analysis::names::{Namespace, camel};
use crate::analysis::types::{Class, Translate, layout};
use crate::config::safe::{RecordEntry, UnionEntry};
use crate::config::{Location, suggestion};
use crate::facts::{self, Type};
use crate::plan::safe::{Form, FormId, FormKind, KeptField, TaggedVariant};
use crate::plan::{
    Definition, Field, NewtypeKind, Primitive, Record, RustType, Storage, TypeDef, TypeId,
};

/// A record as C has it, and as the typed layer does.
#[derive(Clone, Copy)]
struct Both<'a> {
    c: &'a facts::Record,
    ty: &'a TypeDef,
    typed: &'a Record,
}

impl<'a> Both<'a> {
    fn of(planner: &Planner<'a>, c_type: &Type) -> Option<Self> {
        let c = planner.context.definitions.record(c_type)?;
        let RustType::Defined(id) = planner.table.rust(c_type).ok()? else {
            return None;
        };
        let ty = planner.definition(id)?;
        match &ty.definition {
            Definition::Record(typed) if planner.table.can_store(c_type) => {
                Some(Self { c, ty, typed })
            }
            _ => None,
        }
    }

    fn named(planner: &Planner<'a>, text: &str) -> Result<Self, String> {
        Self::of(planner, &planner.c_type(text)?)
            .ok_or_else(|| format!("`{text}` is no struct or union with fields"))
    }

    fn fields(self) -> impl Iterator<Item = (&'a facts::Field, &'a Field)> {
        self.c.fields.iter().zip(&self.typed.fields)
    }

    /// The name of its one field of the type `tag`.
    fn tag_field(self, tag: TypeId) -> Option<String> {
        let tags = self
            .typed
            .fields
            .iter()
            .filter(|field| field.ty == tag.into() && field.storage == Storage::Plain);
        match Vec::from_iter(tags)[..] {
            [only] if !self.typed.union => Some(only.name.clone()),
            _ => None,
        }
    }

    /// The fields that lead to `path`, such as `value.depth`. Anonymous members need no naming.
    fn find(self, planner: &Planner<'a>, path: &str) -> Option<Vec<(&'a facts::Field, &'a Field)>> {
        let (first, rest) = path.split_once('.').unzip();
        self.fields()
            .filter(|(_, field)| field.storage == Storage::Plain)
            .find_map(|(c, field)| {
                let rest = match (c.name == first.unwrap_or(path), rest) {
                    (true, None) => return Some(vec![(c, field)]),
                    (true, Some(rest)) => rest,
                    (false, _) => c.is_anonymous().then_some(path)?,
                };
                let inner = Self::of(planner, &c.ty)?.find(planner, rest)?;
                Some([vec![(c, field)], inner].concat())
            })
    }
}

pub(super) fn plan(planner: &mut Planner<'_>) {
    let config = planner.config;
    for (index, entry) in config.unions.iter().enumerate() {
        let at = |key: &str| config.keys.at(&format!("unions.{index}.{key}"));
        if Planner::claim(
            planner.log,
            &mut planner.type_names,
            &entry.name,
            Case::Camel,
            at("name"),
        )
        .is_some()
        {
            let form = tagged(planner, entry, at("variants"));
            add(planner, form, &entry.ty, at("type"));
        }
    }
    for (index, entry) in config.records.iter().enumerate() {
        let form = record(planner, entry).map(|form| Form {
            name: planner.type_names.claim_near(form.name.clone()),
            ..form
        });
        add(
            planner,
            form,
            &entry.ty,
            config.keys.at(&format!("records.{index}.type")),
        );
    }
}

fn add(planner: &mut Planner<'_>, form: Result<Form, String>, c_name: &str, location: &Location) {
    match form {
        Ok(form)
            if planner
                .safe
                .forms
                .iter()
                .all(|other| other.typed != form.typed) =>
        {
            planner.safe.forms.push(form)
        }
        Ok(_) => planner.misfit(location, c_name, "it is declared twice"),
        Err(cause) => planner.misfit(location, c_name, cause),
    }
}

fn is_harmless(planner: &Planner<'_>, field: &facts::Field) -> bool {
    hazards::of(planner.context, planner.table, &field.ty, &field.name).is_empty()
}

fn tagged(planner: &Planner<'_>, entry: &UnionEntry, location: &Location) -> Result<Form, String> {
    let holder = Both::named(planner, &entry.ty)?;
    let tag_type = planner.c_type(&entry.tag)?;
    let definition = match planner.table.class(&tag_type) {
        Class::Newtype(id, NewtypeKind::Enum) => planner.definition(id),
        _ => None,
    };
    let Some(TypeDef {
        id: tag,
        definition: Definition::Newtype(newtype),
        ..
    }) = definition
    else {
        return Err(format!("its tag `{}` is no enum", entry.tag));
    };
    let constants = || newtype.members.iter().map(|member| member.origin.c_name());
    for lost in entry
        .variants
        .keys()
        .filter(|name| planner.is_current && !constants().any(|it| it == *name))
    {
        let hint = suggestion(lost, constants());
        planner.log.stale(
            location,
            format!("`{lost}` is no constant of `{}`{hint}", entry.tag),
        );
    }
    let (mut names, mut values, mut variants) =
        (Namespace::reserving(["Unknown"]), Vec::new(), Vec::new());
    for member in &newtype.members {
        let Some(path) = entry.variants.get(member.origin.c_name()) else {
            continue;
        };
        let value = match (path.as_str(), holder.find(planner, path).as_deref()) {
            _ if values.contains(&member.value) => Err("another constant has its value".to_owned()),
            ("", _) => Ok(None),
            (_, Some(fields @ [.., (c, last)])) if is_harmless(planner, c) => Ok(Some((
                fields.iter().map(|(_, field)| field.name.clone()).collect(),
                last.ty.clone(),
            ))),
            (_, Some(_)) => Err(format!(
                "`{path}` can cause undefined behaviour; leave this variant out"
            )),
            (_, None) => Err(format!("`{}` has no member `{path}`", entry.ty)),
        };
        match value {
            Ok(value) => variants.push(TaggedVariant {
                name: names.claim_near(camel(&planner.context.namer.words(&member.name))),
                constant: member.name.clone(),
                origin: member.origin.clone(),
                value,
            }),
            Err(cause) => planner.misfit(location, member.origin.c_name(), cause),
        }
        values.push(member.value);
    }
    if variants.is_empty() {
        return Err("it has no variant".to_owned());
    }
    let holds_number = |variant: &TaggedVariant| matches!(&variant.value, Some((_, RustType::Primitive(ty))) if ![Primitive::Bool, Primitive::U128].contains(ty));
    if entry.number && !variants.iter().all(holds_number) {
        return Err("it is a `number`, and a variant holds none".to_owned());
    }
    let tag_field = holder.tag_field(*tag);
    Ok(Form {
        name: entry.name.clone(),
        origin: holder.ty.origin.clone(),
        typed: holder.ty.id,
        outer_tag: tag_field.is_none().then_some(*tag),
        kind: FormKind::Enum {
            tag: *tag,
            tag_field,
            variants,
            is_number: entry.number,
        },
    })
}

fn record(planner: &Planner<'_>, entry: &RecordEntry) -> Result<Form, String> {
    let holder = Both::named(planner, &entry.ty)?;
    if holder.typed.union {
        return Err("it is a union; declare it under `unions`".to_owned());
    }
    let version = holder.typed.version.as_ref().map(|version| version.field);
    let (mut kept, mut outer_tag) = (Vec::new(), None);
    for (index, (c, field)) in holder.fields().enumerate() {
        let is_zero = entry
            .zero
            .as_ref()
            .is_some_and(|list| list.matches(&c.name));
        if is_zero
            || version == Some(index)
            || layout::is_padding(&c.name, planner.context.vocabulary)
        {
            continue;
        }
        let mut forms = planner.safe.forms.iter();
        let form = forms
            .position(|form| *planner.unaliased(&field.ty) == form.typed.into())
            .map(FormId);
        if field.storage != Storage::Plain || form.is_none() && !is_harmless(planner, c) {
            return Err(format!(
                "its field `{}` has no safe form; list it under `zero`",
                c.name
            ));
        }
        let needed = form
            .map(|id| &planner.safe[id])
            .and_then(|form| Some((form.outer_tag?, &form.kind)));
        let tag_field = needed.and_then(|(tag, _)| holder.tag_field(tag));
        match (needed, &tag_field) {
            (None, _) => {}
            (Some((_, FormKind::Enum { .. })), Some(name))
                if kept
                    .iter()
                    .all(|other: &KeptField| other.tag_field.as_ref() != Some(name)) => {}
            (Some((tag, _)), None) if outer_tag.is_none_or(|other| other == tag) => {
                outer_tag = Some(tag)
            }
            _ => {
                return Err(format!(
                    "its field `{}` has no tag of its own; list it under `zero`",
                    c.name
                ));
            }
        }
        kept.push(KeptField {
            name: field.name.clone(),
            origin: field.origin.clone(),
            ty: field.ty.clone(),
            form,
            tag_field,
        });
    }
    let tags = Vec::from_iter(kept.iter().filter_map(|field| field.tag_field.clone()));
    kept.retain(|field| !tags.contains(&field.name));
    if kept.is_empty() {
        return Err("it keeps none of its fields".to_owned());
    }
    Ok(Form {
        name: planner.table.names[holder.ty.id].to_owned(),
        origin: holder.ty.origin.clone(),
        typed: holder.ty.id,
        outer_tag,
        kind: FormKind::Struct(kept),
    })
}
