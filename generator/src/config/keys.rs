//! Where each key of a configuration stands.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::source::{Location, Source};

/// The places of the keys in one table, by paths such as `status.type` and `headers.0`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keys {
    table: Location,
    places: BTreeMap<String, Location>,
}

impl Keys {
    /// Those of a whole file, which must be valid TOML.
    pub(super) fn of(source: &Source) -> Self {
        let mut keys = Self {
            table: source.location(0..0),
            places: BTreeMap::new(),
        };
        if let Ok(table) = DeTable::parse(source.text()) {
            keys.add_table("", table.get_ref(), source);
        }
        keys
    }

    fn add_table(&mut self, prefix: &str, table: &DeTable<'_>, source: &Source) {
        for (key, value) in table {
            self.add(format!("{prefix}{}", key.get_ref()), value, source);
        }
    }

    fn add(&mut self, path: String, value: &Spanned<DeValue<'_>>, source: &Source) {
        match value.get_ref() {
            DeValue::Table(table) => self.add_table(&format!("{path}."), table, source),
            DeValue::Array(items) => (items.iter().enumerate())
                .for_each(|(index, item)| self.add(format!("{path}.{index}"), item, source)),
            _ => {}
        }
        self.places.insert(path, source.location(value.span()));
    }

    /// The place of a key, or else that of the nearest table around it.
    pub fn at(&self, path: &str) -> &Location {
        let mut paths = std::iter::successors(Some(path), |path| Some(path.rsplit_once('.')?.0));
        (paths.find_map(|path| self.places.get(path))).unwrap_or(&self.table)
    }

    /// The place of one element of a list.
    pub fn element(&self, list: &str, index: usize) -> &Location {
        self.at(&format!("{list}.{index}"))
    }

    /// The keys of the table at `path`.
    pub(super) fn within(&self, path: &str) -> Self {
        let prefix = format!("{path}.");
        let places = (self.places.iter()).filter_map(|(key, place)| {
            Some((key.strip_prefix(&prefix)?.to_owned(), place.clone()))
        });
        Self {
            table: self.at(path).clone(),
            places: places.collect(),
        }
    }
}
