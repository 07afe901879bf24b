//! Gathers what the configuration says about one function of the safe layer.

use super::Planner;
use crate::config::safe::{CallbackEntry, MethodEntry, Role};
use crate::config::{Location, Patterns, matches, suggestion};
use crate::facts;
use crate::plan::safe::{KeySetId, ResourceId};
use crate::plan::{FunctionId, ParamId};

pub(super) struct Listing<'a> {
    c: &'a facts::Function,
    entries: Vec<&'a MethodEntry>,
    /// The resource that it gives, and whether the caller owns that.
    pub gives: Option<(ResourceId, bool)>,
    /// The attributes that it reads or writes, and whether it writes.
    pub attributes: Option<(KeySetId, bool)>,
    /// The last place that lists it, if any does.
    pub location: Option<&'a Location>,
    /// Whether some place names it, rather than matches it with `*` or `?`.
    pub is_named: bool,
    /// Why what is said about it cannot be acted on.
    pub conflict: Option<String>,
}

/// What a list of functions says of them.
#[derive(Clone, Copy)]
enum Claim<'a> {
    Gives(ResourceId, bool),
    Attributes(KeySetId, bool),
    Read(&'a MethodEntry),
    /// They belong to this resource or set of attributes, which is left out.
    Lost(&'a str),
}

/// Every list of functions in a configuration.
pub(super) struct Lists<'a>(Vec<(&'a Patterns, &'a Location, Claim<'a>)>);

impl<'a> Lists<'a> {
    pub fn of(planner: &Planner<'a>) -> Self {
        let (config, mut lists) = (planner.config, Vec::new());
        let at =
            |list: &str, index: usize, key: &str| config.keys.at(&format!("{list}.{index}.{key}"));
        for (index, entry) in config.resources.iter().enumerate() {
            let mut planned = planner.resource_entries.iter();
            let id = planned
                .position(|it| std::ptr::eq(*it, entry))
                .map(ResourceId);
            for (key, list, is_owned) in [
                ("create", &entry.create, true),
                ("borrow", &entry.borrow, false),
            ] {
                let location = at("resources", index, key);
                lists.extend(list.iter().map(|list| {
                    (
                        list,
                        location,
                        id.map_or(Claim::Lost(&entry.name), |id| Claim::Gives(id, is_owned)),
                    )
                }));
            }
        }
        for (index, entry) in config.attributes.iter().enumerate() {
            let mut planned = planner.attribute_entries.iter();
            let id = planned
                .position(|it| std::ptr::eq(*it, entry))
                .map(KeySetId);
            for (key, list, is_setter) in [("get", &entry.get, false), ("set", &entry.set, true)] {
                let location = at("attributes", index, key);
                lists.extend(list.iter().map(|list| {
                    (
                        list,
                        location,
                        id.map_or(Claim::Lost(&entry.name), |id| {
                            Claim::Attributes(id, is_setter)
                        }),
                    )
                }));
            }
        }
        let methods = config.methods.iter().enumerate();
        lists.extend(methods.map(|(index, entry)| {
            (
                &entry.0.names,
                at("methods", index, "match"),
                Claim::Read(&entry.0),
            )
        }));
        Self(lists)
    }

    pub fn listing(&self, planner: &Planner<'a>, id: FunctionId) -> Listing<'a> {
        let c = planner.c(id);
        let mut listing = Listing {
            c,
            entries: Vec::new(),
            gives: None,
            attributes: None,
            location: None,
            is_named: false,
            conflict: None,
        };
        for (patterns, location, claim) in &self.0 {
            let Some(pattern) = patterns.iter().find(|pattern| matches(pattern, &c.name)) else {
                continue;
            };
            listing.location = Some(location);
            listing.is_named |= names_it(pattern);
            match *claim {
                Claim::Gives(..) if listing.gives.is_some() => {
                    listing.conflict =
                        Some("more than one `create` or `borrow` lists it".to_owned());
                }
                Claim::Attributes(..) if listing.attributes.is_some() => {
                    listing.conflict = Some("more than one `get` or `set` lists it".to_owned());
                }
                Claim::Lost(name) => {
                    listing.conflict = Some(format!("it needs `{name}`, which is left out"))
                }
                Claim::Gives(id, is_owned) => listing.gives = Some((id, is_owned)),
                Claim::Attributes(id, is_setter) => listing.attributes = Some((id, is_setter)),
                Claim::Read(entry) => listing.entries.push(entry),
            }
        }
        listing
    }
}

fn names_it(pattern: &str) -> bool {
    !pattern.contains(['*', '?'])
}

/// Logs each pattern that matches no function, and each function that is named and not bound.
pub(super) fn check(planner: &Planner<'_>) {
    let names = || {
        planner
            .context
            .facts
            .functions
            .iter()
            .map(|it| it.name.as_str())
    };
    for (patterns, location, _) in Lists::of(planner)
        .0
        .into_iter()
        .filter(|_| planner.is_current)
    {
        for pattern in patterns.iter() {
            if !names().any(|name| matches(pattern, name)) {
                let hint = suggestion(pattern, names());
                planner
                    .log
                    .stale(location, format!("`{pattern}` matches nothing{hint}"));
            }
            let unbound = names().filter(|name| names_it(pattern) && matches(pattern, name));
            for name in unbound.filter(|name| planner.context.function(name).is_none()) {
                planner.misfit(location, name, "it is not bound, and the report says why");
            }
        }
    }
}

impl<'a> Listing<'a> {
    fn last<T>(&self, key: impl Fn(&'a MethodEntry) -> Option<T>) -> Option<T> {
        self.entries.iter().rev().find_map(|entry| key(entry))
    }

    pub fn on(&self) -> Option<&'a str> {
        self.last(|entry| entry.on.as_deref())
    }

    pub fn rename(&self) -> Option<&'a str> {
        self.last(|entry| entry.rename.as_deref())
    }

    pub fn summary(&self) -> Option<&'a str> {
        self.last(|entry| entry.summary.as_deref())
    }

    pub fn callback(&self) -> Option<&'a CallbackEntry> {
        self.last(|entry| entry.callback.as_ref())
    }

    pub fn role(&self, param: ParamId) -> Option<&'a Role> {
        let key = self.c.params[param.0].key(param.0);
        self.last(|entry| entry.params.get(&key))
    }

    /// The names of the parameters that it gives a role, each with that role.
    pub fn roles(&self) -> impl Iterator<Item = (&'a String, &'a Role)> {
        self.entries.iter().flat_map(|entry| &entry.params)
    }

    pub fn phrases(&self) -> impl Iterator<Item = &'a str> {
        (self.entries.iter().flat_map(|entry| &entry.meets)).map(String::as_str)
    }

    pub fn requirements(&self) -> impl Iterator<Item = &'a str> {
        self.entries
            .iter()
            .filter_map(|entry| entry.requires.as_deref())
    }

    pub fn ends_nothing(&self) -> bool {
        self.entries.iter().any(|entry| entry.ends_nothing)
    }

    pub fn copies(&self) -> bool {
        self.entries.iter().any(|entry| entry.copies)
    }

    pub fn may_be_unsafe(&self) -> bool {
        self.entries.iter().any(|entry| entry.may_be_unsafe)
    }
}
