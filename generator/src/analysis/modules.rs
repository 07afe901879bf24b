//! Divides an API's typed layer into files: one for each topic.

use std::collections::BTreeMap;

use heck::ToSnakeCase;

use super::copied::IN_AN_API;
use super::names::Namespace;
use crate::identifier;
use crate::plan::{Api, Core, FunctionId, Topic};

/// Names that no topic gets either. All but the first cannot be file names on Windows.
const RESERVED: [&str; 5] = ["status", "aux", "con", "nul", "prn"];

/// The longest start of a title that goes into a file's name.
const TITLE_LENGTH: usize = 60;

pub(super) fn topics(api: &Api) -> Vec<Topic> {
    let mut topics = BTreeMap::<_, Topic>::new();
    for (index, function) in api.functions.iter().enumerate() {
        if function.wrapper.is_some() {
            let topic = topics.entry(function.origin.group).or_default();
            topic.functions.push(FunctionId(index));
        }
    }
    for (index, ty) in api.typed.types.iter().enumerate() {
        topics.entry(ty.origin.group).or_default().types.push(index);
    }
    for (index, constant) in api.typed.constants.iter().enumerate() {
        let topic = topics.entry(constant.origin.group).or_default();
        topic.constants.push(index);
    }
    let extensions = api.extensions.iter().map(|each| each.module.as_str());
    let extensions = extensions.chain(api.safe.iter().map(|_| "safe"));
    let extensions = extensions.chain(api.core.iter().map(|_| Core::MODULE));
    let mut modules = Namespace::reserving(IN_AN_API.into_iter().chain(RESERVED).chain(extensions));
    let named = topics.into_iter().map(|(group, topic)| {
        let title = group.map_or("ungrouped", |group| &api[group].title);
        let letters = title.chars().filter(char::is_ascii).take(TITLE_LENGTH);
        let name = letters
            .collect::<String>()
            .to_ascii_lowercase()
            .to_snake_case();
        Topic {
            module: modules.claim_near(identifier::from(&name)),
            group,
            ..topic
        }
    });
    let mut topics: Vec<_> = named.collect();
    topics.sort_by(|a, b| a.module.cmp(&b.module));
    topics
}
