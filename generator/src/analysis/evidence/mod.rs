//! What names and page text say about a function. Only this module reads prose.

mod access;
mod null;
mod outcomes;
mod param;
mod results;
pub(super) mod sentences;

use std::collections::HashSet;

pub(super) use param::Evidence;
pub(super) use results::Freeing;
use sentences::Sentence;

use super::Context;
use super::vocabulary::{Vocabulary, Words};
use crate::config::{Format, Term};
use crate::facts::{Facts, Field, Function, Type};
use crate::resolve::Definitions;

/// What is said of a function as a whole.
pub(super) struct FunctionEvidence<'a> {
    pub function: &'a Function,
    vocabulary: &'a Vocabulary,
    format: Format,
    name: Words,
    description: Words,
    returns: Words,
    /// The sentences which say that the library keeps something that it is given.
    keeping: Vec<Sentence<'a>>,
}

impl<'a> FunctionEvidence<'a> {
    pub fn new(context: &Context<'a>, function: &'a Function) -> Self {
        let (docs, vocabulary) = (&function.docs, context.vocabulary);
        let takes_pointer = (function.params.iter()).any(|param| {
            matches!(
                context.definitions.resolve(&param.ty),
                Type::Pointer { .. } | Type::Array { .. }
            )
        });
        let keeping = sentences::of_description(docs)
            .filter(|_| takes_pointer)
            .filter(|sentence| {
                sentence.words.has_any(&vocabulary[Term::SentenceKept])
                    && !sentence
                        .words
                        .without(&vocabulary[Term::ParamCallReturns])
                        .has_any(&vocabulary[Term::SentenceResult])
            });
        Self {
            function,
            vocabulary,
            format: context.api.format,
            name: Words::new(context.namer.words(&function.name)),
            description: Words::new(docs.brief.words().chain(docs.text.words())),
            returns: Words::of(&docs.returns),
            keeping: keeping.collect(),
        }
    }

    pub fn is_named(&self, term: Term) -> bool {
        self.name.has_any(&self.vocabulary[term])
    }

    pub fn description_says(&self, term: Term) -> bool {
        self.description.has_any(&self.vocabulary[term])
    }

    /// Whether its first sentence has a phrase for `term`.
    pub fn summary_says(&self, term: Term) -> bool {
        let first = sentences::of_description(&self.function.docs).next();
        first.is_some_and(|sentence| sentence.words.has_any(&self.vocabulary[term]))
    }

    /// Whether a word of its description starts with `word`.
    pub fn description_has(&self, word: &str) -> bool {
        self.description.iter().any(|own| own.starts_with(word))
    }

    /// Its work goes on after it returns.
    pub fn is_asynchronous(&self) -> bool {
        self.is_named(Term::FunctionAsynchronous)
    }

    /// Calling it twice does no more than calling it once.
    pub fn can_repeat(&self) -> bool {
        self.is_named(Term::FunctionRepeatable) && !self.is_named(Term::FunctionConsumes)
    }

    /// A summary line is enough to know what a function is for, but a bare prototype is not.
    pub fn is_described(&self) -> bool {
        let docs = &self.function.docs;
        !docs.brief.is_empty() || !docs.text.is_empty()
    }
}

/// The name of each parameter that some page calls an array of records, with that of the record.
pub(super) fn known_arrays<'a>(
    facts: &'a Facts,
    definitions: &Definitions<'a>,
    vocabulary: &Vocabulary,
) -> HashSet<(&'a str, &'a str)> {
    let params = facts.functions.iter().flat_map(|function| &function.params);
    let arrays = params.filter_map(|param| {
        let Type::Pointer { to, .. } = definitions.resolve(&param.ty) else {
            return None;
        };
        let record = definitions.record(to)?;
        let is_array = Words::of(&param.text).has_any(&vocabulary[Term::ParamTerminated]);
        is_array.then_some((param.name.as_str(), record.name.as_str()))
    });
    arrays.collect()
}

/// Whether the page says that the caller fills this field in.
pub(super) fn is_input_field(field: &Field, vocabulary: &Vocabulary) -> bool {
    [&field.docs.brief, &field.docs.text].iter().any(|text| {
        let mut marks = vocabulary[Term::FieldInputMark].iter();
        marks.any(|mark| text.as_str().contains(mark))
            || Words::of(text).has_any(&vocabulary[Term::FieldInput])
    })
}
