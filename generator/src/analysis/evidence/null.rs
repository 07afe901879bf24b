//! Whether a page lets the caller pass null for a parameter.

use super::Evidence;
use super::sentences::{self, Sentence};
use crate::analysis::vocabulary::Words;
use crate::config::{Format, Term};

impl Evidence<'_> {
    /// The page says in so many words that it may be null.
    pub fn may_be_null(&self) -> bool {
        self.opens_with(Term::ParamOptional)
            || self.says_nullable()
            || self.is_described_as(Term::DescriptionNullable)
    }

    fn says_nullable(&self) -> bool {
        let phrases = &self.vocabulary[Term::ParamNullable];
        match self.whole.format {
            Format::One => self.text.has_any(phrases),
            Format::Two => (self
                .text
                .without(&self.vocabulary[Term::SentenceTerminated]))
            .has_any(phrases),
        }
    }

    /// Whether a borrow must be an `Option`, so that the caller can pass all that the page speaks of.
    pub fn needs_option(&self) -> bool {
        self.may_be_null()
            || self.whole.format == Format::Two
                && (self.offers_null(&self.text) || self.is_null_in_description())
    }

    /// Whether these words speak of a null pointer, and do not forbid it.
    fn offers_null(&self, words: &Words) -> bool {
        let words = words.without(&self.vocabulary[Term::SentenceTerminated]);
        let is_forbidden = words.has_any(&self.vocabulary[Term::SentenceNullForbidden])
            && !words.has("if not null")
            && !words.has("if non null");
        (words.has("null") || words.has("nullptr"))
            && !is_forbidden
            && !words.has_any(&self.vocabulary[Term::SentenceUndefined])
    }

    /// A sentence on null names it, or names no parameter and follows one that names it.
    fn is_null_in_description(&self) -> bool {
        let function = self.whole.function;
        let all = Vec::from_iter(sentences::of_description(&function.docs));
        let names_any =
            |sentence: &Sentence<'_>| (function.params.iter()).any(|param| sentence.names(param));
        let is_about_it = |at: usize| {
            let (sentence, before) = (&all[at], at.checked_sub(1).map(|at| &all[at]));
            let has_its_word = (self.words.last()).is_some_and(|word| sentence.words.has(word));
            sentence.names(self.param)
                || !names_any(sentence)
                    && (has_its_word || before.is_some_and(|before| before.names(self.param)))
        };
        (0..all.len()).any(|at| {
            let words = all[at]
                .words
                .without(&self.vocabulary[Term::SentenceNullResult]);
            let is_for_another = callee_of_null(all[at].text).is_some_and(|it| it != function.name);
            self.offers_null(&words) && !is_for_another && is_about_it(at)
        })
    }
}

/// The function to which a sentence passes null, as in `other(1, NULL)`.
fn callee_of_null(sentence: &str) -> Option<&str> {
    let (callee, arguments) = sentence.split_once("NULL")?.0.rsplit_once('(')?;
    let name = callee.rsplit(|c| !crate::words::is_word_char(c)).next()?;
    (!name.is_empty() && !arguments.contains(')')).then_some(name)
}
