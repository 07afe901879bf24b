//! Takes from the headers each type and constant that is documented or needed, with the pages' text.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Sources;
use super::comparison::Comparison;
use crate::config::ApiConfig;
use crate::facts::{Docs, Enum, Facts, Function, Macro, Nesting, Record, Tag, Type, Typedef};
use crate::headers::Headers;
use crate::resolve::Definitions;

const ABSENT: &str = "the headers do not define it for C on this platform";

pub(super) fn reconcile(facts: &mut Facts, sources: Sources<'_>) {
    let Sources {
        pages,
        headers,
        definitions,
        api,
        elsewhere,
    } = sources;
    let mut taken = Taken {
        headers,
        definitions,
        typedefs: BTreeMap::new(),
        records: BTreeMap::new(),
        enums: BTreeMap::new(),
        macros: BTreeMap::new(),
    };
    let absent = |facts: &mut Facts, name: &str| {
        if !elsewhere(name) {
            facts.leave_out(
                name,
                sources.why_unusable(name).unwrap_or(ABSENT.to_owned()),
            );
        }
    };
    for page in &pages.enums {
        taken
            .documented_enum(page, facts)
            .unwrap_or_else(|| absent(facts, &page.name));
    }
    for page in &pages.records {
        taken
            .documented_record(page, facts)
            .unwrap_or_else(|| absent(facts, &page.name));
    }
    for page in &pages.typedefs {
        taken
            .documented_typedef(page, facts)
            .unwrap_or_else(|| absent(facts, &page.name));
    }
    for page in &pages.macros {
        taken
            .documented_macro(page, facts)
            .unwrap_or_else(|| absent(facts, &page.name));
    }
    for function in (facts.functions.iter()).filter(|it| !facts.unlisted.contains(&it.name)) {
        taken.need_for(function);
        // An enum that a page names by its constants is part of that function's interface.
        let texts = function
            .params
            .iter()
            .map(|param| &param.text)
            .chain([&function.docs.text]);
        for (item, _) in texts
            .flat_map(|text| text.words())
            .filter_map(|word| definitions.enumerator(word))
        {
            taken.need(&Type::Tagged(Tag::Enum, item.name.clone()));
        }
    }
    taken.configured(api);
    taken.unlisted(facts, sources);
    taken.document_nested_fields(pages);
    facts.typedefs = taken.typedefs.into_values().collect();
    facts.records = taken.records.into_values().collect();
    facts.enums = taken.enums.into_values().collect();
    facts.macros = taken.macros.into_values().collect();
}

/// The items of the headers that the API has so far.
pub(super) struct Taken<'a> {
    pub headers: &'a Headers,
    pub definitions: &'a Definitions<'a>,
    pub typedefs: BTreeMap<String, Typedef>,
    pub records: BTreeMap<String, Record>,
    pub enums: BTreeMap<String, Enum>,
    pub macros: BTreeMap<String, Macro>,
}

impl Taken<'_> {
    pub fn need_for(&mut self, function: &Function) {
        self.need(&Type::Function(Box::new(function.signature())));
        for name in function
            .params
            .iter()
            .flat_map(|param| &param.aligned_array)
        {
            self.need(&Type::Named(name.clone()));
        }
    }

    /// Takes everything that `ty` is built from.
    pub fn need(&mut self, ty: &Type) {
        let definitions = self.definitions;
        let mut pending = vec![ty];
        while let Some(ty) = pending.pop() {
            ty.walk(&mut |part| {
                let (Type::Named(name) | Type::Tagged(_, name)) = part else {
                    return;
                };
                if let (Type::Named(_), Some(typedef)) = (part, definitions.typedef(name)) {
                    if !self.typedefs.contains_key(name) {
                        self.typedefs.insert(name.clone(), typedef.clone());
                        pending.push(&typedef.ty);
                    }
                } else if let Some(item) = definitions.enumeration(part) {
                    self.enums
                        .entry(name.clone())
                        .or_insert_with(|| item.clone());
                } else if let Some(record) = definitions.record(part) {
                    if !self.records.contains_key(name) {
                        self.records.insert(name.clone(), as_bound(record));
                        let fields = record.fields.iter().filter(|_| !is_stream(record));
                        pending.extend(fields.map(|field| &field.ty));
                    }
                } else if let Type::Tagged(tag @ (Tag::Struct | Tag::Union), _) = part {
                    let incomplete = Record {
                        name: name.clone(),
                        union: *tag == Tag::Union,
                        ..Record::default()
                    };
                    self.records.entry(name.clone()).or_insert(incomplete);
                }
            });
        }
    }

    fn documented_enum(&mut self, page: &Enum, facts: &mut Facts) -> Option<()> {
        let definitions = self.definitions;
        let by_constant = || {
            page.variants
                .iter()
                .find_map(|variant| definitions.enumerator(&variant.name))
        };
        let by_name = definitions.enumeration(&Type::Named(page.name.clone()));
        let name = &by_name
            .or_else(|| by_constant().map(|(item, _)| item))?
            .name;
        self.need(&Type::Named(page.name.clone()));
        self.need(&Type::Tagged(Tag::Enum, name.clone()));
        let item = self.enums.get_mut(name)?;
        adopt(
            &mut item.docs,
            &mut item.group,
            &page.docs,
            page.group.as_ref(),
        );
        let variants = item.variants.iter_mut();
        let mut variants: HashMap<_, _> = variants.map(|it| (it.name.clone(), it)).collect();
        for on_page in &page.variants {
            let Some(variant) = variants.get_mut(&on_page.name) else {
                facts.leave_out(&on_page.name, ABSENT);
                continue;
            };
            variant.docs = on_page.docs.clone();
            if let (Some(said), Some(truth)) = (on_page.value, variant.value) {
                compare_values(facts, &variant.name, said, truth);
            }
        }
        Some(())
    }

    fn documented_record(&mut self, page: &Record, facts: &mut Facts) -> Option<()> {
        let named = Type::Named(page.name.clone());
        // An incomplete record has a typedef and no definition.
        let (Type::Named(name) | Type::Tagged(_, name)) = self.definitions.resolve(&named) else {
            return None;
        };
        self.need(&named);
        let record = self.records.get_mut(name)?;
        adopt(
            &mut record.docs,
            &mut record.group,
            &page.docs,
            page.group.as_ref(),
        );
        let mut present = HashSet::new();
        member_names(record, self.definitions, &mut present);
        for field in page
            .fields
            .iter()
            .filter(|field| !present.contains(&field.name) && !field.is_anonymous())
            // Doxygen makes up such a name for a bit-field that has none.
            .filter(|field| !field.name.starts_with("__pad"))
        {
            facts.disagree(
                &format!("{}.{}", page.name, field.name),
                "the headers have no such field".to_owned(),
            );
        }
        Some(())
    }

    fn documented_typedef(&mut self, page: &Typedef, facts: &mut Facts) -> Option<()> {
        self.need(&Type::Named(page.name.clone()));
        let Some(typedef) = self.typedefs.get_mut(&page.name) else {
            // The typedef of a record or enum with no tag is that item.
            return (self.records.contains_key(&page.name) || self.enums.contains_key(&page.name))
                .then_some(());
        };
        adopt(
            &mut typedef.docs,
            &mut typedef.group,
            &page.docs,
            page.group.as_ref(),
        );
        let comparison = Comparison {
            headers: self.headers,
            definitions: self.definitions,
        };
        if !comparison.same(&page.ty, &typedef.ty, 0) {
            facts.disagree(
                &page.name,
                format!(
                    "the pages have `{}` and the headers `{}`",
                    page.ty, typedef.ty
                ),
            );
        }
        Some(())
    }

    /// Takes what the configuration names, and the macros that give records their versions.
    fn configured(&mut self, api: &ApiConfig) {
        let headers = self.headers;
        let codes = api.status.as_ref().and_then(|status| status.codes.as_ref());
        let flags = api
            .overrides
            .flags
            .iter()
            .map(|entry| entry.names.get_ref());
        let typed = api
            .overrides
            .constants
            .iter()
            .filter(|entry| entry.ty.is_some());
        let typed = typed.map(|entry| entry.names.get_ref());
        let patterns: Vec<_> = flags.chain(codes).chain(typed).collect();
        let versions: HashSet<_> = (self.records.keys().chain(self.typedefs.keys()))
            .map(|name| crate::words::without_type_suffix(name).to_owned())
            .collect();
        for name in headers.macros.keys() {
            if versions.contains(name) || patterns.iter().any(|patterns| patterns.matches(name)) {
                _ = self.constant(name);
            }
        }
        let params = api
            .overrides
            .functions
            .iter()
            .flat_map(|entry| entry.params.values());
        let named = params.filter_map(|entry| entry.0.ty.as_deref());
        let fields = api
            .overrides
            .types
            .iter()
            .flat_map(|entry| entry.fields.values().map(String::as_str));
        let status = api
            .status
            .iter()
            .map(|status| status.ty.as_str())
            .chain(codes.iter().flat_map(|codes| codes.iter()));
        for name in named.chain(fields).chain(status) {
            self.need(&Type::Named(name.to_owned()));
        }
    }

    /// Pages list the members of unnamed nested records with those of the outermost record.
    fn document_nested_fields(&mut self, pages: &Facts) {
        let by_header_name = pages.records.iter().filter_map(|page| {
            Some((
                self.definitions
                    .record(&Type::Named(page.name.clone()))?
                    .name
                    .as_str(),
                page,
            ))
        });
        let by_header_name: HashMap<_, _> = by_header_name.collect();
        for record in self.records.values_mut() {
            let nesting = Nesting::of(&record.name);
            let page = by_header_name
                .get(record.name.as_str())
                .or_else(|| by_header_name.get(nesting?.parent.as_str()));
            for field in &mut record.fields {
                if let Some(on_page) =
                    page.and_then(|page| page.fields.iter().find(|other| other.name == field.name))
                {
                    field.docs = on_page.docs.clone();
                }
            }
        }
    }
}

/// Whether it is what some C library has behind `FILE`.
fn is_stream(record: &Record) -> bool {
    ["_IO_FILE", "__sFILE", "_iobuf"].contains(&record.name.as_str())
}

/// Only the C library can make a `FILE`, though its header may show the fields.
fn as_bound(record: &Record) -> Record {
    if is_stream(record) {
        Record {
            name: record.name.clone(),
            ..Record::default()
        }
    } else {
        record.clone()
    }
}

fn adopt(
    docs: &mut Docs,
    group: &mut Option<String>,
    page_docs: &Docs,
    page_group: Option<&String>,
) {
    if docs.is_empty() {
        *docs = page_docs.clone();
    }
    if group.is_none() {
        *group = page_group.cloned();
    }
}

pub(super) fn compare_values(facts: &mut Facts, name: &str, said: i128, truth: i128) {
    if said != truth {
        facts.disagree(
            name,
            format!("the pages have {said} and the headers {truth}"),
        );
    }
}

/// The names of a record's fields, and of those of the records nested in it.
fn member_names(record: &Record, definitions: &Definitions<'_>, names: &mut HashSet<String>) {
    for field in &record.fields {
        names.insert(field.name.clone());
        field.ty.walk(&mut |part| {
            if let Some(nested) = definitions.record(part).filter(|nested| {
                nested
                    .name
                    .starts_with(&Nesting::stand_in_name(&record.name, ""))
            }) {
                member_names(nested, definitions, names);
            }
        });
    }
}
