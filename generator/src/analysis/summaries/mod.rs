//! Gives each item what its docs may say in every edition: its summary, and facts from its page.

mod from_page;

use std::collections::{HashMap, HashSet};

use super::Context;
use super::evidence::sentences::digest;
use super::overrides::is_written_for;
use super::types::{Table, Translate};
use crate::config::{ItemSummary, suggestion};
use crate::facts::{Docs, Markdown};
use crate::plan::{
    Definition, Function, Guides, Items, Origin, Part, RustType, Shape, Status, Summary,
};
use crate::read::from_plain;

/// A summary that was not written from the page as it is now.
pub(crate) struct Outdated {
    /// The C name of a function, a type, a constant or a group.
    pub item: String,
    /// The digest of its page.
    pub page: String,
}

/// Fills in the summaries of all these items.
pub(super) fn attach(
    context: &Context<'_>,
    table: &Table<'_>,
    typed: &mut Items,
    functions: &mut [Function],
    status: Option<&mut Status>,
) -> (Guides, Vec<Outdated>) {
    let file = &context.api.summaries;
    let mut writer = Writer {
        context,
        table,
        is_current: is_written_for(file.version.as_deref(), context.facts),
        value_types: from_page::value_types(context),
        used: HashSet::new(),
        outdated: Vec::new(),
    };
    for (function, bound) in functions.iter_mut().zip(context.functions) {
        writer.function(function, bound.c);
    }
    for ty in &mut typed.types {
        let members = match &mut ty.definition {
            Definition::Newtype(newtype) => Vec::from_iter(
                (newtype.members.iter_mut()).map(|member| (&mut member.origin, Role::Constant)),
            ),
            Definition::Record(record) => Vec::from_iter(
                (record.fields.iter_mut()).map(|field| (&mut field.origin, Role::of(&field.ty))),
            ),
            _ => Vec::new(),
        };
        writer.item(&mut ty.origin, members);
    }
    if let Some(status) = status {
        let codes = status.codes.iter_mut();
        let codes = codes.map(|code| (&mut code.constant.origin, Role::Constant));
        writer.item(&mut status.origin, codes.collect());
    }
    for constant in &mut typed.constants {
        writer.item(&mut constant.origin, Vec::new());
    }
    let of_groups = context.facts.groups.iter().map(|group| {
        let entry = writer.entry(&group.name, || digest(words(&group.docs)));
        from_plain(entry.map_or("", |entry| &entry.summary))
    });
    let guides = Guides {
        of_groups: of_groups.collect(),
        of_api: from_plain(file.guide.as_deref().unwrap_or_default()),
        written_by: file.written_by.clone(),
    };
    writer.report_unused();
    (guides, writer.outdated)
}

/// What a parameter or a member of a type is, as far as its facts go.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Constant,
    Number,
    Other,
}

impl Role {
    fn of(ty: &RustType) -> Self {
        match ty {
            RustType::Primitive(_) => Self::Number,
            _ => Self::Other,
        }
    }
}

struct Writer<'a> {
    context: &'a Context<'a>,
    table: &'a Table<'a>,
    /// Whether the file was written for this version of the library.
    is_current: bool,
    /// The C type of each attribute's value, as the pages give it.
    value_types: HashMap<&'a str, String>,
    /// The entries that have found their items.
    used: HashSet<&'a str>,
    outdated: Vec<Outdated>,
}

impl<'a> Writer<'a> {
    /// The entry for an item, whose page has the digest that `page` gives.
    fn entry(&mut self, c_name: &str, page: impl FnOnce() -> String) -> Option<&'a ItemSummary> {
        let (name, entry) = self.context.api.summaries.items.get_key_value(c_name)?;
        let page = page();
        if self.used.insert(name.get_ref()) && !entry.page.contains(&page) {
            let item = c_name.to_owned();
            self.outdated.push(Outdated { item, page });
        }
        Some(entry)
    }

    fn function(&mut self, function: &mut Function, c: &crate::facts::Function) {
        let params = (c.params.iter()).flat_map(|it| it.text.words().chain([it.name.as_str()]));
        let entry = self.entry(&c.name, || digest(words(&c.docs).chain(params)));
        let freed_by = entry.and_then(|entry| entry.freed_by.as_deref());
        function.freed_by = match freed_by {
            Some(name) => self.context.function(name).map(|(id, _)| id),
            None => from_page::freed_by(self.context, function, c),
        };
        let keys = Vec::from_iter((c.params.iter().enumerate()).map(|(index, it)| it.key(index)));
        if let Some(entry) = entry {
            function.origin.summary.text = from_plain(&entry.summary);
            // Another version may give the functions that it calls other signatures.
            function.example = entry.example.clone().filter(|_| self.is_current);
            let functions = self.context.functions.iter();
            self.check(entry, freed_by, functions.map(|it| it.c.name.as_str()));
            self.check(entry, entry.params.keys(), keys.iter().map(String::as_str));
            self.check(
                entry,
                entry.members.keys().chain(entry.values.keys()),
                [].into_iter(),
            );
        }
        let Some(wrapper) = &mut function.wrapper else {
            return;
        };
        for (id, part) in Shape::parts_in_order(&wrapper.shapes) {
            let role = match part {
                Part::Input(ty) | Part::Output(ty) => Role::of(&ty),
                _ => Role::Other,
            };
            let (param, written) = (
                &mut wrapper.params[id.0],
                entry.and_then(|it| it.params.get(&keys[id.0])),
            );
            self.describe(&mut param.summary, written, &param.text, role);
        }
    }

    /// A type with its fields or constants, or a constant that belongs to no type.
    fn item(&mut self, origin: &mut Origin, members: Vec<(&mut Origin, Role)>) {
        let page = || {
            let members = members.iter().map(|(member, _)| member);
            let members = members.flat_map(|it| words(&it.docs).chain([it.c_name()]));
            digest(words(&origin.docs).chain(members))
        };
        let entry = (origin.c_names.iter()).find_map(|name| self.entry(&name.text, page));
        if let Some(entry) = entry {
            origin.summary.text = from_plain(&entry.summary);
            let names = members.iter().map(|(member, _)| member.c_name());
            self.check(
                entry,
                entry.members.keys().chain(entry.values.keys()),
                names,
            );
            self.check(
                entry,
                entry.params.keys().chain(&entry.freed_by),
                [].into_iter(),
            );
        }
        for (member, role) in members {
            let name = member.c_name().to_owned();
            let mut written = entry.and_then(|entry| entry.members.get(&name));
            if role == Role::Constant {
                // The codes of a plain `int`, and flags that are macros, have no type to stand under.
                let own = self.entry(&name, || digest(words(&member.docs)));
                written = own.map(|own| &own.summary).or(written);
                member.summary.value_type = self.value_type(entry, &name);
            }
            let docs = &member.docs;
            let page = if docs.brief.is_empty() {
                &docs.text
            } else {
                &docs.brief
            };
            self.describe(&mut member.summary, written, page, role);
        }
    }

    fn describe(
        &self,
        summary: &mut Summary,
        written: Option<&String>,
        page: &Markdown,
        role: Role,
    ) {
        match written {
            Some(text) => summary.text = from_plain(text),
            None if role == Role::Other => {}
            None => summary.unit = from_page::unit(self.context, page),
        }
    }

    fn value_type(&self, entry: Option<&ItemSummary>, constant: &str) -> Option<RustType> {
        let in_rust = |text: &String| self.table.rust(&crate::c::parse_type(text).ok()?).ok();
        let Some((entry, text)) = entry.and_then(|it| Some((it, it.values.get(constant)?))) else {
            return in_rust(self.value_types.get(constant)?);
        };
        let ty = in_rust(text);
        if ty.is_none() && self.is_current {
            let cause = format!("`{text}`, the value of `{constant}`, is no known C type");
            self.context.log.stale(&entry.location, cause);
        }
        ty
    }

    /// Logs each of an entry's `names` that is not among `known`.
    fn check<'k>(
        &self,
        entry: &ItemSummary,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        known: impl Iterator<Item = &'k str> + Clone,
    ) {
        for name in names.into_iter().filter(|_| self.is_current) {
            let name = name.as_ref();
            if !known.clone().any(|other| other == name) {
                let cause = format!(
                    "`{name}` matches nothing{}",
                    suggestion(name, known.clone())
                );
                self.context.log.stale(&entry.location, cause);
            }
        }
    }

    fn report_unused(&self) {
        let functions = self.context.facts.functions.iter();
        let typedefs = self
            .context
            .facts
            .typedefs
            .iter()
            .map(|item| item.name.as_str());
        let known = functions.map(|item| item.name.as_str()).chain(typedefs);
        for (name, entry) in &self.context.api.summaries.items {
            if !self.used.contains(name.get_ref().as_str()) {
                self.check(entry, [name.get_ref()], known.clone());
            }
        }
    }
}

/// The words that a summary is written from. The list of codes is not among them.
fn words(docs: &Docs) -> impl Iterator<Item = &str> {
    let texts = [&docs.brief, &docs.text].into_iter().chain(&docs.notes);
    texts.flat_map(Markdown::words)
}
