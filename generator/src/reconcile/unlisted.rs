//! Takes the variables, and in format 2 all else that the API's own headers have and no page lists.

use std::collections::{HashMap, HashSet};

use super::Sources;
use super::types::Taken;
use crate::c::Mark;
use crate::config::Format;
use crate::facts::{Facts, Loose, Macro, Tag, Type, Variable};
use crate::words;

impl Taken<'_> {
    pub(super) fn unlisted(&mut self, facts: &mut Facts, sources: Sources<'_>) {
        let listed: HashSet<_> = self.names().cloned().collect();
        self.variables(facts, sources);
        if sources.api.format == Format::Two {
            facts
                .functions
                .iter()
                .for_each(|function| self.need_for(function));
            self.own_types(sources);
            self.own_macros(facts, sources);
            report_unparsed(facts, sources);
        }
        let further = sources.api.further_types.iter().cloned().map(Type::Named);
        further
            .filter(|ty| sources.definitions.layout(ty).is_some())
            .for_each(|ty| self.need(&ty));
        let unlisted = self.names().filter(|name| !listed.contains(*name));
        facts.unlisted.extend(unlisted.cloned());
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        let types = (self.typedefs.keys().chain(self.records.keys())).chain(self.enums.keys());
        types.chain(self.macros.keys())
    }

    /// Those that the library exports, and those that are constants.
    fn variables(&mut self, facts: &mut Facts, sources: Sources<'_>) {
        let headers = sources.headers;
        let entries = sources.pages.loose.iter().rev();
        let entries: HashMap<_, _> = entries.map(|it| (it.reported_as.as_str(), it)).collect();
        // Doxygen lists the fields of a record among the variables of a group that is open around it.
        let fields = headers.records.iter().flat_map(|record| &record.fields);
        for field in fields
            .filter(|it| entries.contains_key(it.name.as_str()) && !headers.declares(&it.name))
        {
            facts.withdraw(&field.name);
        }
        let constants =
            (headers.constants.keys()).filter(|name| !headers.macros.contains_key(*name));
        for name in headers.variables.keys().chain(constants) {
            let entry = entries
                .get(name.as_str())
                .filter(|_| !(sources.elsewhere)(name));
            if entry.is_some() {
                facts.withdraw(name);
            } else if !sources.owns(name) {
                continue;
            }
            let page = entry.map(|Loose { function, .. }| function);
            let (docs, group) = page
                .map(|it| (it.docs.clone(), it.group.clone()))
                .unwrap_or_default();
            let name = name.clone();
            match headers.variables.get(&name) {
                None => {
                    _ = self.documented_macro(
                        &Macro {
                            name,
                            group,
                            docs,
                            ..Macro::default()
                        },
                        facts,
                    )
                }
                Some(it) if it.is_inline => {
                    facts.leave_out(&name, "it is a `static` variable, which no library exports");
                }
                Some(it) if it.has(&Mark::ThreadLocal) => {
                    facts.leave_out(
                        &name,
                        "it is thread-local, and Rust cannot link to such a variable",
                    );
                }
                Some(it) => {
                    self.need(&it.ty);
                    facts.variables.push(Variable {
                        symbol: it.symbol().unwrap_or(&name).to_owned(),
                        name,
                        ty: it.ty.clone(),
                        is_const: it.is_const,
                        docs,
                    });
                }
            }
        }
    }

    fn own_types(&mut self, sources: Sources<'_>) {
        let headers = sources.headers;
        let typedefs = (headers.typedefs.iter()).map(|it| (&it.name, None));
        let records = (headers.records.iter()).map(|it| (&it.name, Some(it.tag())));
        let enums = (headers.enums.iter()).map(|it| (&it.name, Some(Tag::Enum)));
        for (name, tag) in typedefs.chain(records).chain(enums) {
            if !name.is_empty() && headers.own.contains(name) {
                self.need(&tag.map_or_else(
                    || Type::Named(name.clone()),
                    |tag| Type::Tagged(tag, name.clone()),
                ));
            }
        }
    }

    fn own_macros(&mut self, facts: &mut Facts, sources: Sources<'_>) {
        let on_pages: HashSet<_> = sources.pages.macros.iter().map(|it| &it.name).collect();
        for (name, definition) in &sources.headers.definitions_of_macros {
            // One with no text, such as an include guard, has nothing to bind.
            if sources.headers.own.contains(name)
                && !on_pages.contains(name)
                && !definition.text.trim().is_empty()
            {
                let name = name.clone();
                self.documented_macro(
                    &Macro {
                        name,
                        ..Macro::default()
                    },
                    facts,
                );
            }
        }
    }
}

fn report_unparsed(facts: &mut Facts, sources: Sources<'_>) {
    for unparsed in sources.headers.unparsed.iter().filter(|it| it.is_own) {
        // A function's name is before its parameters, and a typedef's or a variable's is last.
        let head = match (
            unparsed.text.rsplit_once('}'),
            unparsed.text.split_once('{'),
        ) {
            (Some((_, names)), _) if words::of(names).next().is_some() => names,
            (_, Some((tag, _))) => tag,
            _ => &unparsed.text,
        };
        let head =
            head.split_once("(*").map_or(
                head,
                |(before, inner)| {
                    if before.contains('(') { before } else { inner }
                },
            );
        let name = words::of(head.split(['(', ')', '[']).next().unwrap_or(head)).last();
        let name = name.unwrap_or("(no name)");
        if !facts.findings.iter().any(|finding| finding.item == name) {
            let cause = &unparsed.cause;
            facts.leave_out(
                name,
                format!("its declaration in the headers cannot be used: {cause}"),
            );
        }
    }
}
