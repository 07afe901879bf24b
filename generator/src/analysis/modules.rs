//! Divides an API's typed layer into files: one for each topic, and the hand-written ones.

use std::collections::BTreeMap;
use std::path::Path;

use heck::ToSnakeCase;

use super::names::Namespace;
use crate::config;
use crate::error::Result;
use crate::facts::{Finding, FindingKind};
use crate::identifier;
use crate::plan::{Api, Extension, Function, FunctionId, Topic};

/// Names that an API's module already has. The last few cannot be file names on Windows.
const RESERVED: [&str; 11] = [
    "sys", "status", "testing", "topics", "call", "std", "core", "aux", "con", "nul", "prn",
];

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
    let mut modules = Namespace::reserving(RESERVED.into_iter().chain(extensions));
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

/// The extensions whose functions are all bound, and a finding for each of the others.
pub(super) fn extensions(
    configured: &[config::Extension],
    functions: &[Function],
) -> Result<(Vec<Extension>, Vec<Finding>)> {
    let is_bound = |name: &str| {
        (functions.iter())
            .any(|function| function.origin.c_name() == name && function.wrapper.is_some())
    };
    let (mut extensions, mut left_out) = (Vec::new(), Vec::new());
    for config::Extension { file, needs } in configured {
        match needs.iter().find(|name| !is_bound(name)) {
            None => extensions.push(extension(file)?),
            Some(function) => left_out.push(Finding::new(
                FindingKind::LeftOut,
                file.file_name().unwrap_or_default().to_string_lossy(),
                format!("this hand-written module needs `{function}`, which is not bound"),
            )),
        }
    }
    Ok((extensions, left_out))
}

pub(super) fn extension(file: &Path) -> Result<Extension> {
    Ok(Extension {
        module: identifier::from(&file.file_stem().unwrap_or_default().to_string_lossy()),
        source: crate::text::read(file)?.replace("\r\n", "\n"),
    })
}
