//! The phrases that the rules look for, and text in the form in which they are found.

use std::ops::Index;

use crate::config::{Format, Phrasebook, Term};
use crate::facts::Markdown;

/// The built-in phrases, with those that a configuration adds.
pub(crate) struct Vocabulary(Phrasebook);

impl Vocabulary {
    pub fn new(format: Format, added: &Phrasebook) -> Self {
        let of_format = match format {
            Format::One => include_str!("format-1.toml"),
            Format::Two => include_str!("format-2.toml"),
        };
        let built_in = [include_str!("common.toml"), of_format]
            .map(|text| toml::from_str::<Phrasebook>(text).expect("the built-in lists are valid"));
        let mut all = Phrasebook::new();
        for (term, phrases) in built_in.iter().chain([added]).flatten() {
            let phrases = phrases.iter().map(|phrase| term.normalised(phrase));
            all.entry(*term).or_default().extend(phrases);
        }
        Self(all)
    }

    /// Whether `word` is, as a whole, one of the phrases for `term`.
    pub fn has(&self, term: Term, word: &str) -> bool {
        self[term].iter().any(|phrase| phrase == word)
    }
}

impl Index<Term> for Vocabulary {
    type Output = [String];

    fn index(&self, term: Term) -> &[String] {
        self.0.get(&term).map_or(&[], Vec::as_slice)
    }
}

/// Text as lower-case words between spaces, so that a phrase matches whole words only.
pub(in crate::analysis) struct Words(String);

impl Words {
    pub fn of(text: &Markdown) -> Self {
        Self::new(text.words())
    }

    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut text =
            (words.into_iter()).fold(String::from(" "), |text, word| text + word.as_ref() + " ");
        text.make_ascii_lowercase();
        Self(text)
    }

    pub fn has(&self, phrase: &str) -> bool {
        let is_space = |at: usize| self.0.as_bytes().get(at) == Some(&b' ');
        // Most phrases are absent, which `contains` finds out much sooner.
        self.0.contains(phrase)
            && (self.0.match_indices(phrase))
                .any(|(at, _)| at > 0 && is_space(at - 1) && is_space(at + phrase.len()))
    }

    pub fn has_any(&self, phrases: &[String]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_ascii_whitespace()
    }

    /// The same words, but for each of `phrases`.
    pub fn without(&self, phrases: &[String]) -> Self {
        let remove = |text: String, phrase: &String| text.replace(&format!(" {phrase} "), " ");
        Self(phrases.iter().fold(self.0.clone(), remove))
    }

    pub fn starts_with_any(&self, phrases: &[String]) -> bool {
        let rests = phrases
            .iter()
            .filter_map(|phrase| self.0[1..].strip_prefix(phrase));
        { rests }.any(|rest| rest.starts_with(' '))
    }
}
