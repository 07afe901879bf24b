//! Finds the type that a macro in braces initialises.

use std::collections::HashMap;

use crate::c::Unit;
use crate::config::ApiConfig;
use crate::facts::Type;
use crate::words::without_type_suffix;

/// The words by which a macro's name says that it initialises the type that the rest names.
const MARKS: [&str; 8] = [
    "INIT",
    "INITIALIZER",
    "INITIALISER",
    "DEFAULT",
    "DEFAULTS",
    "EMPTY",
    "NULL",
    "ZERO",
];

pub(super) struct Initialisers<'a> {
    api: &'a ApiConfig,
    /// Each record and typedef, by the letters of its name.
    types: HashMap<String, Type>,
}

impl<'a> Initialisers<'a> {
    pub fn new(api: &'a ApiConfig, unit: &Unit) -> Self {
        let records = unit
            .records
            .iter()
            .filter(|record| record.tagged)
            .map(|record| {
                let name = &record.item.name;
                (name, Type::Tagged(record.item.tag(), name.clone()))
            });
        let typedefs = (unit.declarations.iter()).filter(|it| {
            it.is_typedef
                && matches!(
                    it.ty,
                    Type::Named(_) | Type::Tagged(..) | Type::Array { .. }
                )
        });
        let typedefs = typedefs.map(|it| (&it.name, Type::Named(it.name.clone())));
        let types = records.chain(typedefs);
        let types = types.map(|(name, ty)| (letters(without_type_suffix(name).split('_')), ty));
        Self {
            api,
            types: types.collect(),
        }
    }

    /// The type and the braces, if `text` is an initialiser or a compound literal.
    pub fn read<'t>(&self, name: &str, text: &'t str) -> Option<Result<(Type, &'t str), String>> {
        let (before, after) = (text.find('{')?, text.rfind('}')? + 1);
        let closing = text.get(after..)?.replace(' ', "");
        closing.bytes().all(|byte| byte == b')').then_some(())?;
        let mut cast = text[..before].trim();
        for _ in 0..closing.len() {
            cast = cast.strip_prefix('(')?.trim_start();
        }
        let ty = if cast.is_empty() {
            self.stated(name).or_else(|| self.named(name).map(Ok))
        } else {
            Some(Ok(crate::c::parse_type(
                cast.strip_prefix('(')?.strip_suffix(')')?,
            )
            .ok()?))
        };
        let unknown =
            "it is an initialiser whose type is not known; an override can give its `type`";
        let ty = ty.unwrap_or_else(|| Err(unknown.to_owned()));
        Some(ty.map(|ty| (ty, &text[before..after])))
    }

    fn stated(&self, name: &str) -> Option<Result<Type, String>> {
        let entries = self.api.overrides.constants.iter().rev();
        let mut entries = entries.filter(|entry| entry.names.get_ref().matches(name));
        let ty = entries.find_map(|entry| entry.ty.as_deref())?;
        Some(crate::c::parse_type(ty).map_err(|_| format!("its `type`, `{ty}`, is not a C type")))
    }

    fn named(&self, name: &str) -> Option<Type> {
        let words = Vec::from_iter(name.split('_'));
        let mut marks = (0..words.len())
            .rev()
            .filter(|at| MARKS.contains(&words[*at]));
        marks.find_map(|at| {
            let rest = words[..at].iter().chain(&words[at + 1..]).copied();
            self.types.get(&letters(rest)).cloned()
        })
    }
}

fn letters<'w>(words: impl Iterator<Item = &'w str>) -> String {
    String::from_iter(words).to_ascii_lowercase()
}
