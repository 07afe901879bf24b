//! What a page says about a function's return value.

use super::FunctionEvidence;
use super::sentences::{self, Sentence};
use crate::analysis::vocabulary::Words;
use crate::config::Term;

/// Who frees the string that a function returns.
pub(in crate::analysis) enum Freeing<'a> {
    Unsaid,
    /// The caller. These are the words of that sentence which could name a function.
    Caller(Vec<&'a str>),
}

impl<'a> FunctionEvidence<'a> {
    pub fn returns_says(&self, term: Term) -> bool {
        self.returns.has_any(&self.vocabulary[term])
    }

    /// The Returns section, and the sentences elsewhere that speak of the result.
    fn about_result(&self) -> impl Iterator<Item = Sentence<'a>> {
        let docs = &self.function.docs;
        let elsewhere = sentences::of_description(docs)
            .filter(|sentence| self.says(sentence, Term::SentenceResult));
        sentences::of(&docs.returns).chain(elsewhere)
    }

    fn says(&self, sentence: &Sentence<'_>, term: Term) -> bool {
        sentence.words.has_any(&self.vocabulary[term])
    }

    /// The sentences which say that it may return a null pointer.
    fn about_null(&self) -> impl Iterator<Item = Sentence<'a>> {
        self.about_result().filter(|sentence| {
            let words = sentence
                .words
                .without(&self.vocabulary[Term::SentenceTerminated]);
            let words: Vec<_> = words.iter().collect();
            // "If `name` is null" is about an argument, and "never null" is a promise.
            let is_result = |at: usize| {
                let before = |back: usize| at.checked_sub(back).map_or("", |at| words[at]);
                let is_denied = ["never", "not", "non"].contains(&before(1))
                    || ["never", "not"].contains(&before(2));
                !is_denied && before(1) != "is"
            };
            (0..words.len()).any(|at| matches!(words[at], "null" | "nullptr") && is_result(at))
        })
    }

    pub fn may_return_null(&self) -> bool {
        self.about_null().next().is_some()
    }

    /// Null means that the call failed, rather than that there is no answer.
    pub fn null_is_failure(&self) -> bool {
        self.about_null()
            .any(|sentence| self.says(&sentence, Term::ReturnsNullFails))
    }

    pub fn sets_errno(&self) -> bool {
        let elsewhere = sentences::of_description(&self.function.docs);
        self.returns_says(Term::SentenceErrno) || { elsewhere }
            .any(|sentence| self.says(&sentence, Term::SentenceErrno))
    }

    pub fn says_negative_fails(&self) -> bool {
        let text = self.function.docs.returns.as_str();
        let denials = ["non negative", "not negative"].map(str::to_owned);
        let says_negative = |clause| {
            let words = Words::new(crate::words::of(clause)).without(&denials);
            words.has_any(&self.vocabulary[Term::ReturnsNegative])
        };
        text.split([',', ';', '.']).any(says_negative)
            || text.replace([' ', '`', '\\'], "").contains("<0")
    }

    /// A success can be a number above zero.
    pub fn says_number(&self) -> bool {
        let text = self.function.docs.returns.as_str();
        let squeezed = text.replace([' ', '`', '\\'], "");
        // The 1 of "-1 on error" is no result.
        let words =
            crate::words::with_offsets(text).filter(|(at, _)| !text[..*at].ends_with(['-', '−']));
        let words = Words::new(words.map(|(_, word)| word)).without(&["error number".to_owned()]);
        words.has_any(&self.vocabulary[Term::ReturnsNumber])
            || squeezed.contains(">0")
            || squeezed.contains(">=0")
    }

    pub fn freeing(&self) -> Freeing<'a> {
        let docs = &self.function.docs;
        let caller_frees = |sentence: &Sentence<'_>| {
            let mentions_freeing = self.says(sentence, Term::SentenceFrees)
                || sentence.words.iter().any(|word| word.contains("free"));
            mentions_freeing
                && self.says(sentence, Term::SentenceCallerFrees)
                && !self.says(sentence, Term::SentenceLibraryFrees)
        };
        let mut all = sentences::of(&docs.returns).chain(sentences::of_description(docs));
        let Some(Sentence { text, .. }) = all.find(caller_frees) else {
            return Freeing::Unsaid;
        };
        let is_function = |(at, word): &(usize, &str)| {
            text[..*at].ends_with('`')
                || text[at + word.len()..].starts_with('(')
                || word.contains('_')
        };
        Freeing::Caller(Vec::from_iter(
            crate::words::with_offsets(text)
                .filter(is_function)
                .map(|(_, word)| word),
        ))
    }
}
