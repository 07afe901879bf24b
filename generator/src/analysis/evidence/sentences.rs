//! Cuts page text into sentences, and gives each the digest by which a confirmation knows it.

use crate::analysis::vocabulary::Words;
use crate::facts::{Docs, Markdown, Param};

pub(in crate::analysis) struct Sentence<'a> {
    /// Its Markdown.
    pub text: &'a str,
    pub words: Words,
}

impl Sentence<'_> {
    /// Whether it has the parameter's name, as code or as no English word could be.
    pub fn names(&self, param: &Param) -> bool {
        let name = param.name.as_str();
        let is_odd = name.contains(|c: char| !c.is_ascii_lowercase());
        crate::words::with_offsets(self.text)
            .any(|(at, word)| word == name && (is_odd || self.text[..at].ends_with(['`', '*'])))
    }
}

/// The sentences of a text. A paragraph, a list item or a table's row ends one too.
pub(in crate::analysis) fn of(text: &Markdown) -> impl Iterator<Item = Sentence<'_>> {
    let parts = text
        .as_str()
        .lines()
        .flat_map(|line| line.split_inclusive(". "));
    let sentences = parts.map(|text| Sentence {
        text: text.trim(),
        words: Words::new(crate::words::of(text)),
    });
    sentences.filter(|sentence| sentence.words.iter().next().is_some())
}

/// The sentences of an item's summary, description and notes.
pub(in crate::analysis) fn of_description(docs: &Docs) -> impl Iterator<Item = Sentence<'_>> {
    [&docs.brief, &docs.text]
        .into_iter()
        .chain(&docs.notes)
        .flat_map(of)
}

/// Eight hex digits that stand for these words. Markup, case and punctuation do not count.
pub(in crate::analysis) fn digest<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for word in words {
        hasher.update(word.to_ascii_lowercase().as_bytes());
        hasher.update(b" ");
    }
    format!("{:08x}", hasher.finalize())
}
