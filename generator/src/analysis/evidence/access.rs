//! Reads a parameter's text clause by clause, for who writes what it points to, and when.
//!
//! The first clause says what the parameter is. If that is a place to put something, the library
//! only writes it. If it is a value, and a later clause speaks of writing, the library reads it too.

use super::Evidence;
use crate::analysis::vocabulary::Words;
use crate::config::Term;
use crate::facts::Direction;

impl Evidence<'_> {
    fn clauses(&self) -> Vec<Words> {
        let text = self.param.text.as_str();
        let parts = [". ", " / ", " ("]
            .into_iter()
            .fold(vec![text], |parts, separator| {
                parts
                    .into_iter()
                    .flat_map(|part| part.split(separator))
                    .collect()
            });
        let parts = parts.into_iter().flat_map(|part| part.split([';', '\n']));
        let clauses = parts.map(|part| {
            Words::new(crate::words::of(part)).without(&self.vocabulary[Term::ParamCallReturns])
        });
        // "Optional", or "if not null", says nothing about what it is.
        let is_filler = |word: &str| self.vocabulary.has(Term::ParamFiller, word);
        clauses
            .filter(|clause| !clause.iter().all(is_filler))
            .collect()
    }

    /// The page says in so many words that the library writes it, and does not read it.
    pub fn is_only_written(&self) -> bool {
        let is_written = self.is_marked(Direction::Out)
            || self
                .clauses()
                .first()
                .is_some_and(|first| self.names_a_place(first));
        is_written && !self.is_read_too() && !self.is_updated() && !self.says(Term::ParamOnFailure)
    }

    /// Whether a clause says that the parameter is where something goes.
    fn names_a_place(&self, clause: &Words) -> bool {
        let vocabulary = self.vocabulary;
        let words: Vec<_> = clause.iter().collect();
        let filler = words
            .iter()
            .take_while(|word| vocabulary.has(Term::ParamFiller, word))
            .count();
        let opens_so = (0..=filler).any(|skipped| {
            Words::new(&words[skipped..]).starts_with_any(&vocabulary[Term::ParamWrittenFirst])
        });
        let is_put = |word: &str| vocabulary.has(Term::ParamPut, word);
        let is_place_for = (0..words.len()).any(|at| match words[at..] {
            [place, "to" | "that" | "which", verb, ..]
            | [place, "that" | "which", "will", verb, ..]
                if vocabulary.has(Term::ParamPlace, place) && is_put(verb) =>
            {
                !verb.ends_with("ed")
            }
            [place, "that" | "which", "will", verb, ..] => {
                vocabulary.has(Term::ParamPlace, place) && is_put(verb)
            }
            _ => false,
        });
        let says_where =
            clause.has_any(&vocabulary[Term::ParamWhere]) && words.iter().any(|word| is_put(word));
        let is_passive = clause.has_any(&vocabulary[Term::ParamWrittenPassive]);
        // "If it is too small, an error is returned" is about something else.
        let is_conditional = words[filler.min(words.len() - 1)..]
            .iter()
            .any(|word| ["if", "when", "unless"].contains(word))
            || words[0] == "if" && !words.contains(&"null");
        (opens_so || is_place_for || (says_where || is_passive) && !is_conditional)
            && !clause.has_any(&vocabulary[Term::ParamObtained])
    }

    /// The page says that the library changes the value that the caller passes.
    fn is_updated(&self) -> bool {
        let (text, name) = (self.param.text.as_str(), &self.param.name);
        // As in `out[*position]`.
        let is_index = text.contains(&format!("*{name}]")) || text.contains(&format!("*{name}\\]"));
        self.says(Term::ParamUpdated) || is_index
    }

    /// The page shows that the library reads it, though some word of its text speaks of writing.
    pub fn is_shown_to_be_read(&self) -> bool {
        if self.is_marked(Direction::Out) {
            return false;
        }
        let (clauses, vocabulary) = (self.clauses(), self.vocabulary);
        let speaks_of_writing = |clause: &Words| clause.has_any(&vocabulary[Term::ParamWritten]);
        let Some((first, later)) = clauses
            .split_first()
            .filter(|(first, _)| !speaks_of_writing(first))
        else {
            return self.is_updated() && !self.whole.is_named(Term::FunctionProduces);
        };
        let mut writing = later
            .iter()
            .filter(|clause| speaks_of_writing(clause))
            .peekable();
        // "If the call returns zero, it holds the count" does speak of what is written.
        let is_after_the_call = (first.iter().next())
            .is_some_and(|word| ["if", "when", "after", "once"].contains(&word));
        let is_only_the_call =
            writing.peek().is_none() && self.says(Term::ParamWritten) && !is_after_the_call;
        let is_value = !first
            .iter()
            .take(3)
            .any(|word| vocabulary.has(Term::ParamPlace, word));
        let gets_another =
            writing.any(|clause| !clause.starts_with_any(&vocabulary[Term::ParamSameValue]));
        self.is_updated()
            || (is_only_the_call || is_value && gets_another)
                && !self.whole.is_named(Term::FunctionProduces)
    }

    /// The library writes it after the call has returned.
    pub fn is_written_later(&self) -> bool {
        self.says(Term::ParamWrittenLater)
    }
}
