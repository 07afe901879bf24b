//! Joins the sightings of each item into one set of facts, and reports where they disagree.
//!
//! Every choice between sightings depends on their content alone, never on the order of the pages.

mod enums;
mod functions;
mod records;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::dialect::{Depth, Owner};
use super::sighting::{Item, Sighting, View};
use crate::facts::{Docs, Facts, Finding, FindingKind, Group, Macro, Markdown, Typedef};

/// A sighting, and where it was made.
#[derive(Clone, Copy)]
struct Seen<'a> {
    sighting: &'a Sighting,
    view: &'a View<'a>,
}

/// The sightings of each name, the best first.
type ByName<'a> = BTreeMap<&'a str, Vec<Seen<'a>>>;

/// The facts that `views` describe.
pub(super) fn merge(views: &[View<'_>], mut findings: Vec<Finding>) -> Facts {
    let mut facts = Facts {
        typedefs: typedefs(views, &mut findings),
        macros: macros(views, &mut findings),
        records: records::merge(views),
        ..Facts::default()
    };
    facts.enums = enums::merge(views, &facts.macros, &mut findings);
    facts.functions = functions::merge(views, &facts, &mut findings);
    facts.loose = functions::loose(views, &facts);
    facts.groups = groups(views, &facts);
    report_the_rest(views, &mut findings);
    findings.sort_by(|a, b| (a.kind, &a.item, &a.reason).cmp(&(b.kind, &b.item, &b.reason)));
    findings.dedup();
    facts.findings = findings;
    facts
}

fn all<'a>(views: &'a [View<'a>]) -> impl Iterator<Item = Seen<'a>> {
    views.iter().flat_map(|view| {
        view.sightings
            .iter()
            .map(move |sighting| Seen { sighting, view })
    })
}

fn by_name<'a>(views: &'a [View<'a>], wanted: fn(&Item) -> bool) -> ByName<'a> {
    let mut names = ByName::new();
    for seen in all(views).filter(|seen| wanted(&seen.sighting.item)) {
        names.entry(&seen.sighting.name).or_default().push(seen);
    }
    names.values_mut().for_each(|sightings| rank(sightings));
    names
}

/// Puts full descriptions before summaries, and groups before headers.
fn rank(sightings: &mut [Seen<'_>]) {
    let key = |seen: &Seen<'_>| {
        let Seen { sighting, view } = seen;
        (
            Reverse(sighting.depth),
            !view.is_group(),
            sighting.docs.is_empty(),
        )
    };
    // Equals are rare, so the cost of comparing all that they say does not matter.
    let content = |seen: &Seen<'_>| {
        let Sighting { docs, item, .. } = seen.sighting;
        let item = match item {
            Item::Function(function, mentions) => format!("{:?}{mentions:?}", function.params),
            _ => format!("{item:?}"),
        };
        (
            seen.view.group().map(str::to_owned),
            Reverse(format!("{docs:?}{item}")),
        )
    };
    sightings.sort_by_key(key);
    for equals in sightings.chunk_by_mut(|a, b| key(a) == key(b)) {
        equals.sort_by_cached_key(content);
    }
}

impl View<'_> {
    fn is_group(&self) -> bool {
        matches!(self.owner, Owner::Group { .. })
    }

    /// The [`Group::name`] of what it shows.
    fn group(&self) -> Option<&str> {
        let name = match &self.owner {
            Owner::Group {
                name: Some(name), ..
            }
            | Owner::Group { title: name, .. }
            | Owner::Header(name) => name,
            Owner::Record { group, .. } => group.as_ref()?,
            Owner::Class(_) | Owner::Namespace => return None,
        };
        Some(name.as_str()).filter(|name| !name.is_empty())
    }
}

/// The group of an item: one that lists it, or else its header.
fn group_of(sightings: &[Seen<'_>]) -> Option<String> {
    let named = sightings
        .iter()
        .filter_map(|seen| Some((!seen.view.is_group(), seen.view.group()?)));
    named
        .min_by_key(|(is_header, _)| *is_header)
        .map(|(_, name)| name.to_owned())
}

fn docs_of(sightings: &[Seen<'_>]) -> Docs {
    join_docs(sightings.iter().map(|seen| &seen.sighting.docs))
}

/// The first of `all` that has a description, with the first summary line.
fn join_docs<'a>(all: impl Iterator<Item = &'a Docs> + Clone) -> Docs {
    let is_full = |docs: &&Docs| {
        !(docs.text.is_empty()
            && docs.returns.is_empty()
            && docs.notes.is_empty()
            && docs.see_also.is_empty())
    };
    let mut docs = all.clone().find(is_full).cloned().unwrap_or_default();
    docs.deprecated = docs
        .deprecated
        .or_else(|| all.clone().find_map(|docs| docs.deprecated.clone()));
    let mut briefs = all.map(|docs| &docs.brief);
    if let Some(brief) = briefs.find(|brief| !brief.is_empty()) {
        docs.brief = brief.clone();
        docs.text = without_start(&docs.text, brief).unwrap_or(docs.text);
    }
    docs
}

/// `text` after its first paragraphs, if those have the words of `start`.
fn without_start(text: &Markdown, start: &Markdown) -> Option<Markdown> {
    // Some versions of Doxygen run the two together.
    let same_paragraph = text
        .as_str()
        .strip_prefix(start.as_str())
        .and_then(|rest| rest.strip_prefix(' '));
    if let Some(rest) = same_paragraph
        && rest.starts_with(char::is_uppercase)
        && !start.as_str().contains('\n')
    {
        return Some(Markdown::trusted(rest));
    }
    let mut parts = text
        .as_str()
        .splitn(start.as_str().split("\n\n").count() + 1, "\n\n");
    let head: Vec<_> = parts
        .by_ref()
        .take(start.as_str().split("\n\n").count())
        .collect();
    let rest = parts.next().unwrap_or_default();
    let is_whole_block = !rest.starts_with(' ') && !head.iter().any(|part| part.contains("```"));
    let repeats = Markdown::trusted(head.join(" ")).words().eq(start.words());
    (repeats && is_whole_block).then(|| Markdown::trusted(rest))
}

/// The best sighting's value of one fact, with a warning if another sighting has another value.
fn agreed<'a, T: PartialEq>(
    sightings: &[Seen<'a>],
    what: &str,
    findings: &mut Vec<Finding>,
    fact: impl Fn(&'a Sighting) -> Option<T>,
) -> Option<T> {
    let mut facts = sightings
        .iter()
        .filter_map(|seen| Some((*seen, fact(seen.sighting)?)));
    let (best, value) = facts.next()?;
    if let Some((other, _)) = facts.find(|(_, other)| *other != value) {
        findings.push(disagreement(best, other, what, "the first was used"));
    }
    Some(value)
}

fn disagreement(best: Seen<'_>, other: Seen<'_>, what: &str, outcome: &str) -> Finding {
    let pages = match (file_name(best.view.page), file_name(other.view.page)) {
        _ if best.view.page == other.view.page => "two parts of one page".to_owned(),
        (first, second) if first == second => format!("two pages named {first}"),
        (first, second) => format!("{first} and {second}"),
    };
    let reason = format!("{pages} disagree about its {what}; {outcome}");
    Finding::new(FindingKind::Warning, &best.sighting.name, reason).on_page(other.view.page)
}

pub(super) fn file_name(page: &Path) -> String {
    page.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn typedefs(views: &[View<'_>], findings: &mut Vec<Finding>) -> Vec<Typedef> {
    let names = by_name(views, |item| matches!(item, Item::Typedef(_)));
    let typedef = |(name, sightings): (&str, Vec<Seen<'_>>)| {
        let ty = agreed(&sightings, "type", findings, |sighting| {
            match &sighting.item {
                Item::Typedef(ty) => Some(ty),
                _ => None,
            }
        })?;
        Some(Typedef {
            name: name.to_owned(),
            group: group_of(&sightings),
            ty: ty.clone(),
            declared_align: None,
            docs: docs_of(&sightings),
        })
    };
    names.into_iter().filter_map(typedef).collect()
}

fn macros(views: &[View<'_>], findings: &mut Vec<Finding>) -> Vec<Macro> {
    let names = by_name(views, |item| matches!(item, Item::Macro { .. }));
    let merge = |(name, sightings): (&str, Vec<Seen<'_>>)| {
        let bodies = || {
            sightings
                .iter()
                .filter_map(|seen| match &seen.sighting.item {
                    Item::Macro { body, .. } => body.as_ref(),
                    _ => None,
                })
        };
        let depth = sightings[0].sighting.depth;
        agreed(&sightings, "value", findings, |sighting| {
            match &sighting.item {
                Item::Macro { body, .. } if sighting.depth == depth => {
                    Some(body.as_ref()?.replace(' ', ""))
                }
                _ => None,
            }
        });
        Macro {
            name: name.to_owned(),
            group: group_of(&sightings),
            function_like: matches!(
                sightings[0].sighting.item,
                Item::Macro {
                    function_like: true,
                    ..
                }
            ),
            body: bodies().next().cloned(),
            docs: docs_of(&sightings),
            ..Macro::default()
        }
    };
    names.into_iter().map(merge).collect()
}

/// The groups and headers to which the items belong.
fn groups(views: &[View<'_>], facts: &Facts) -> Vec<Group> {
    let names = (facts.functions.iter().map(|item| &item.group))
        .chain(facts.enums.iter().map(|item| &item.group))
        .chain(facts.typedefs.iter().map(|item| &item.group))
        .chain(facts.records.iter().map(|item| &item.group))
        .chain(facts.macros.iter().map(|item| &item.group));
    let mut groups: BTreeMap<&str, Vec<(&str, &Docs)>> = names
        .flatten()
        .map(|name| (name.as_str(), Vec::new()))
        .collect();
    for view in views {
        if let Owner::Group { title, .. } | Owner::Header(title) = &view.owner
            && let Some(pages) = view.group().and_then(|name| groups.get_mut(name))
        {
            pages.push((title, &view.docs));
        }
    }
    let group = |(name, mut pages): (&str, Vec<(&str, &Docs)>)| {
        pages.sort_by_key(|(title, docs)| {
            Reverse((docs.text.as_str(), docs.brief.as_str(), *title))
        });
        let title = pages
            .iter()
            .map(|(title, _)| *title)
            .find(|title| !title.is_empty());
        Group {
            name: name.to_owned(),
            title: title.unwrap_or(name).to_owned(),
            docs: join_docs(pages.iter().map(|(_, docs)| *docs)),
        }
    };
    groups.into_iter().map(group).collect()
}

/// Reports what was documented and is not among the facts.
fn report_the_rest(views: &[View<'_>], findings: &mut Vec<Finding>) {
    let is_c = |item: &Item| !matches!(item, Item::Cxx(_) | Item::LeftOut(_) | Item::Invalid(_));
    let mut understood = HashMap::new();
    for seen in all(views).filter(|seen| is_c(&seen.sighting.item)) {
        let depth = understood.entry(seen.item_name()).or_insert(Depth::Summary);
        *depth = seen.sighting.depth.max(*depth);
    }
    for seen in all(views).filter(|seen| !is_c(&seen.sighting.item)) {
        let namesake = understood.get(&seen.item_name());
        let (kind, reason) = match &seen.sighting.item {
            Item::Cxx(_) if namesake.is_some() => (FindingKind::LeftOut, functions::OVERLOAD),
            Item::Cxx(reason) | Item::LeftOut(reason) => (FindingKind::LeftOut, *reason),
            // Doxygen garbles some summary lines whose full form is sound.
            Item::Invalid(_) if namesake > Some(&seen.sighting.depth) => continue,
            Item::Invalid(cause) => (FindingKind::Warning, cause.as_str()),
            _ => continue,
        };
        findings.push(Finding::new(kind, seen.item_name(), reason).on_page(seen.view.page));
    }
    for view in views {
        if let Owner::Class(name) = &view.owner {
            findings.push(
                Finding::new(FindingKind::LeftOut, name, "it is a C++ class").on_page(view.page),
            );
        }
    }
}

impl Seen<'_> {
    /// The name under which it is reported.
    fn item_name(&self) -> String {
        match &self.view.owner {
            Owner::Record { name, .. } => format!("{name}.{}", self.sighting.name),
            _ => self.sighting.name.clone(),
        }
    }
}
