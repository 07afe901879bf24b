//! Names methods: a method loses the words of its resource, and `get`.

use std::collections::HashSet;
use std::ops::Range;

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::Planner;
use super::listing::Listing;
use crate::analysis::names::{abbreviates, camel, snake};
use crate::config::{SPELLING, matches};
use crate::identifier;
use crate::plan::safe::{Method, ResourceId};
use crate::plan::{FunctionId, Wrapper};

/// How Rust spells a kind of name.
#[derive(Clone, Copy)]
pub(super) enum Case {
    Camel,
    Snake,
}

impl Case {
    pub fn check(self, name: &str) -> Result<(), String> {
        let is_camel = name.starts_with(|c: char| c.is_ascii_uppercase()) && !name.contains('_');
        let is_snake = name.starts_with(|c: char| c.is_ascii_lowercase())
            && !name.contains(char::is_uppercase)
            && !name.contains("__");
        match self {
            _ if !identifier::is_valid(name) => {
                Err(format!("`{name}` is not a Rust identifier; {SPELLING}"))
            }
            Self::Camel if !is_camel => Err(format!(
                "`{name}` names a type, so write it as `{}`",
                name.to_upper_camel_case()
            )),
            Self::Snake if !is_snake => Err(format!(
                "`{name}` names a method or a module, so write it as `{}`",
                name.to_snake_case()
            )),
            _ => Ok(()),
        }
    }
}

/// What every resource has, and the variables of its constructors.
const OWN: [&str; 9] = [
    "adopt", "borrow", "clone", "destroy", "drop", "enter", "handle", "held", "parent",
];

/// `name`, made to differ from what every resource has.
pub(super) fn beside_own(name: String) -> String {
    if OWN.contains(&name.as_str()) {
        name + "_"
    } else {
        name
    }
}

/// The names that each type, or the module, has given out.
pub(super) struct Names(HashSet<(Option<usize>, String)>);

impl Names {
    pub fn of(planner: &Planner<'_>) -> Self {
        let mut taken = HashSet::new();
        for (index, resource) in planner.safe.resources.iter().enumerate() {
            let parent = resource.parent.map(|id| planner.safe[id].accessor.as_str());
            let remembered = resource.remembered.iter().map(|it| it.name.as_str());
            let names = OWN.into_iter().chain(parent).chain(remembered);
            taken.extend(names.map(|name| (Some(index), name.to_owned())));
        }
        Self(taken)
    }

    /// Gives `method` its short name, or its function's whole name if that is taken.
    pub fn give(
        &mut self,
        planner: &Planner<'_>,
        listing: &Listing<'_>,
        method: Method,
    ) -> Result<Method, String> {
        let wrapper = planner
            .wrapper(method.function)
            .expect("a method calls a wrapper");
        let wanted = match listing.rename() {
            Some(name) => vec![Case::Snake.check(name).map(|()| name.to_owned())?],
            None => vec![
                short(planner, listing, &method, wrapper),
                wrapper.name.clone(),
            ],
        };
        let home = method.home.map(|id| id.0);
        match wanted
            .iter()
            .find(|name| self.0.insert((home, (*name).clone())))
        {
            Some(name) => Ok(Method {
                name: name.clone(),
                ..method
            }),
            None => Err(format!(
                "its type already has a `{}`; give it a `rename`",
                wanted[0]
            )),
        }
    }
}

fn short(
    planner: &Planner<'_>,
    listing: &Listing<'_>,
    method: &Method,
    wrapper: &Wrapper,
) -> String {
    let Some(home) = method.home else {
        return wrapper.name.clone();
    };
    let first_creator =
        (planner.resource_entries[home.0].create.as_ref()).and_then(|list| list.iter().next());
    let is_first = |pattern: &str| {
        !pattern.contains(['*', '?', '{']) && matches(pattern, &planner.c(method.function).name)
    };
    if !method.has_receiver && first_creator.is_some_and(is_first) {
        return "new".to_owned();
    }
    let mut words = words(wrapper);
    if let Some(own) = run_of(planner, &words, home) {
        words.drain(own);
    }
    // `get` and `set` are all that is left of the functions for attributes.
    let lost: &[&str] = match (listing.attributes, listing.gives) {
        (Some(_), _) => &["attribute"],
        (None, Some(_)) => &["get", "handle"],
        (None, None) => &["get"],
    };
    words.retain(|word| !lost.contains(&word.as_str()));
    match words.first() {
        Some(first) if !first.starts_with(|c: char| c.is_ascii_digit()) => snake(&words),
        _ => wrapper.name.clone(),
    }
}

fn words(wrapper: &Wrapper) -> Vec<String> {
    let words = wrapper.name.split('_').filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// Where `words` first have those of the resource's name, whole or abbreviated.
fn run_of(planner: &Planner<'_>, words: &[String], resource: ResourceId) -> Option<Range<usize>> {
    let own = planner.context.namer.words(&planner.safe[resource].name);
    let start = words.windows(own.len().max(1)).position(|run| {
        (run.iter().zip(&own))
            .all(|(word, own)| word == own || word.len() > 2 && abbreviates(word, own))
    })?;
    Some(start..start + own.len())
}

/// The number of the resource's words, if the function's name starts with them.
pub(super) fn opening_words(
    planner: &Planner<'_>,
    wrapper: &Wrapper,
    resource: ResourceId,
) -> Option<usize> {
    let run = run_of(planner, &words(wrapper), resource)?;
    (run.start == 0).then_some(run.end)
}

pub(super) fn output_struct(planner: &Planner<'_>, function: FunctionId) -> String {
    let wrapper = planner.wrapper(function).expect("a method calls a wrapper");
    camel(&words(wrapper)) + "Output"
}
