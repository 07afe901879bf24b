//! Merges records. Pages do not prove the order of fields, so fields are sorted by name.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{ByName, Seen, by_name, group_of, join_docs, rank};
use crate::facts::{Docs, Field, Record};
use crate::read::dialect::Owner;
use crate::read::sighting::{Item, View, named_record};

/// All that is known of one record.
#[derive(Default)]
struct Parts<'a> {
    /// Its own pages, and whether they call it a union.
    pages: Vec<(&'a View<'a>, bool)>,
    /// Its lines on the pages of groups and headers.
    mentions: Vec<Seen<'a>>,
    fields: ByName<'a>,
    /// The text of each field whose type has a page of its own, where recent Doxygen moves it.
    moved_docs: Vec<(&'a str, &'a Docs)>,
}

pub(super) fn merge<'a>(views: &'a [View<'a>]) -> Vec<Record> {
    let mut records = BTreeMap::<&str, Parts<'a>>::new();
    for (name, mentions) in by_name(views, |item| matches!(item, Item::Record { .. })) {
        records.entry(name).or_default().mentions = mentions;
    }
    for view in views {
        let Owner::Record { name, union, .. } = &view.owner else {
            continue;
        };
        let field = name.rsplit('.').next().unwrap_or_default();
        let Some((name, is_nested)) = named_record(name) else {
            continue;
        };
        let parts = records.entry(name).or_default();
        match is_nested {
            true => parts.moved_docs.push((field, &view.docs)),
            false => parts.pages.push((view, *union)),
        }
        for sighting in view
            .sightings
            .iter()
            .filter(|sighting| matches!(sighting.item, Item::Field(_)))
        {
            parts
                .fields
                .entry(&sighting.name)
                .or_default()
                .push(Seen { sighting, view });
        }
    }
    records
        .into_iter()
        .map(|(name, parts)| record(name, parts))
        .collect()
}

fn record(name: &str, mut parts: Parts<'_>) -> Record {
    parts
        .pages
        .sort_by_key(|(view, _)| Reverse((view.docs.text.as_str(), view.group())));
    parts
        .moved_docs
        .sort_by_key(|(_, docs)| Reverse(docs.text.as_str()));
    let mentioned_as_union =
        |seen: &Seen<'_>| matches!(seen.sighting.item, Item::Record { union: true });
    let own_group = parts.pages.iter().find_map(|(view, _)| view.group());
    let docs = parts.pages.iter().map(|(view, _)| &view.docs);
    // Members of nested records share one list, where a name may stand for several of them.
    let field = |(name, mut sightings): (&str, Vec<Seen<'_>>)| {
        rank(&mut sightings);
        let shapes = || {
            sightings
                .iter()
                .filter_map(|seen| match &seen.sighting.item {
                    Item::Field(field) => Some(field),
                    _ => None,
                })
        };
        let moved = parts.moved_docs.iter().filter(|(field, _)| *field == name);
        let own = sightings.iter().map(|seen| &seen.sighting.docs);
        Some(Field {
            name: name.to_owned(),
            ty: shapes()
                .map(|field| &field.ty)
                .min_by_key(|ty| ty.to_string())?
                .clone(),
            bit_field: shapes().any(|field| field.bit_field),
            docs: join_docs(moved.map(|(_, docs)| *docs).chain(own)),
            ..Field::default()
        })
    };
    Record {
        name: name.to_owned(),
        union: parts.pages.iter().any(|(_, union)| *union)
            || parts.mentions.iter().any(mentioned_as_union),
        group: own_group
            .map(str::to_owned)
            .or_else(|| group_of(&parts.mentions)),
        fields: parts.fields.into_iter().filter_map(field).collect(),
        docs: join_docs(docs.chain(parts.mentions.iter().map(|seen| &seen.sighting.docs))),
        ..Record::default()
    }
}
