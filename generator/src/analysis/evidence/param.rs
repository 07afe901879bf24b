//! What its name and the page say about one parameter.

use super::FunctionEvidence;
use super::sentences::Sentence;
use crate::analysis::names::Namer;
use crate::analysis::vocabulary::{Vocabulary, Words};
use crate::config::{Format, Term};
use crate::facts::{Direction, Param, Type};
use crate::plan::Rule;

/// What is said of one parameter.
pub(in crate::analysis) struct Evidence<'a> {
    pub param: &'a Param,
    pub(super) whole: &'a FunctionEvidence<'a>,
    pub(super) vocabulary: &'a Vocabulary,
    /// The words of its name, without a mark for pointer or handle.
    pub(super) words: Vec<String>,
    lower_name: String,
    pub(super) text: Words,
}

impl<'a> Evidence<'a> {
    pub fn new(param: &'a Param, whole: &'a FunctionEvidence<'a>, namer: Namer<'_>) -> Self {
        let mut words = namer.words(&param.name);
        if Namer::starts_with_mark(&words) {
            words.remove(0);
        }
        Self {
            param,
            whole,
            vocabulary: whole.vocabulary,
            words,
            lower_name: param.name.to_ascii_lowercase(),
            text: Words::of(&param.text),
        }
    }

    pub fn is_named(&self, term: Term) -> bool {
        self.words
            .iter()
            .any(|word| self.vocabulary.has(term, word))
    }

    /// Whether its own text has a phrase for `term`.
    pub fn says(&self, term: Term) -> bool {
        self.text.has_any(&self.vocabulary[term])
    }

    pub(super) fn opens_with(&self, term: Term) -> bool {
        self.text.starts_with_any(&self.vocabulary[term])
    }

    /// Whether the function's description has a phrase for `term`, about this parameter.
    pub(super) fn is_described_as(&self, term: Term) -> bool {
        let applies =
            |phrase: &&String| !self.lower_name.is_empty() || !phrase.contains(Term::NAME);
        let mut phrases = self.vocabulary[term].iter().filter(applies);
        phrases.any(|phrase| {
            (self.whole.description).has(&phrase.replace(Term::NAME, &self.lower_name))
        })
    }

    pub fn is_marked(&self, direction: Direction) -> bool {
        self.param.direction == Some(direction)
    }

    /// The page marks it as something that the caller passes in.
    pub fn is_marked_read(&self) -> bool {
        self.is_marked(Direction::In) || self.is_marked(Direction::InOut)
    }

    /// Anything that hints at more than one element. `type_name` is that of the elements.
    pub fn hints_at_many(&self, type_name: &str) -> bool {
        // Some libraries have objects that they call arrays, buffers or lists.
        let type_name = type_name.to_ascii_lowercase();
        let mut nouns = self.vocabulary[Term::ParamArrayNoun].iter();
        let is_named_so = self.words.last().is_some_and(|last| {
            self.vocabulary.has(Term::NameArray, last) && !type_name.contains(last)
        });
        nouns.any(|noun| !type_name.contains(noun) && self.text.has(noun))
            || self.says(Term::ParamMany)
            || self.is_described_as(Term::DescriptionMany) && !type_name.contains("array")
            || self.is_indexed()
            || is_named_so
    }

    /// It is said to be several elements, which "buffer" alone does not say.
    pub fn is_several(&self) -> bool {
        self.is_plural() || self.says(Term::ParamMany) || self.text.has("array")
    }

    /// Its text calls it a buffer or a list only because its type is one, as a `zork_buf` is.
    pub fn is_one_container(&self, type_name: &str) -> bool {
        let nouns = &self.vocabulary[Term::ParamArrayNoun];
        let is_its_type = |noun: &String| {
            (type_name.to_ascii_lowercase().split(['_', ' ']))
                .any(|word| self.vocabulary.has(Term::NameArray, word) && noun.starts_with(word))
        };
        let mut used = nouns.iter().filter(|noun| self.text.has(noun)).peekable();
        used.peek().is_some()
            && used.all(is_its_type)
            && !self.says(Term::ParamMany)
            && !self.is_plural()
    }

    /// The description writes it with a subscript.
    fn is_indexed(&self) -> bool {
        let (description, name) = (self.whole.function.docs.text.as_str(), &self.param.name);
        let mut brackets = ["[", "\\[", "`[", "`\\["].iter();
        !name.is_empty()
            && brackets.any(|bracket| description.contains(&format!("{name}{bracket}")))
    }

    pub fn is_plural(&self) -> bool {
        let last = self.words.iter().rfind(|word| *word != "out");
        let last = last.map_or("", String::as_str);
        last.ends_with('s')
            && !last.ends_with("ss")
            && !last.ends_with("us")
            && !self.vocabulary.has(Term::NameSingular, last)
            && !self.counts()
    }

    /// Its name says that it is a number of things.
    pub fn counts(&self) -> bool {
        self.is_named(Term::NameCount)
    }

    /// It is a count, and its name does not say of what.
    pub fn is_bare_count(&self) -> bool {
        self.has_one_word_name() && self.counts()
    }

    pub fn has_one_word_name(&self) -> bool {
        self.words.len() == 1
    }

    /// It could be the length of some other parameter.
    pub fn could_be_length(&self) -> bool {
        self.counts() || self.is_named(Term::NameSize) || self.opens_with(Term::ParamNumberOf)
    }

    /// Whether this count is named after `array`, or its text names it.
    pub fn counts_for(&self, array: &Evidence<'_>) -> bool {
        let stem = |evidence: &Evidence<'_>| {
            let words =
                (evidence.words.iter()).filter(|word| !self.vocabulary.has(Term::NameFiller, word));
            words
                .map(|word| word.trim_end_matches('s'))
                .collect::<String>()
        };
        !stem(self).is_empty() && stem(self) == stem(array)
            || self.text.has(&array.lower_name) && !array.lower_name.is_empty()
    }

    /// Whether its text gives it as the size of something other than `array`, as in "the size of the file".
    pub fn measures_something_else(&self, array: &Evidence<'_>) -> bool {
        let words: Vec<_> = self.text.iter().collect();
        let is_the_array = |word: &&str| {
            self.vocabulary.has(Term::ParamMeasured, word)
                || array.words.iter().any(|own| own == word)
                || *word == array.lower_name
        };
        // The noun comes within a few words, after any article and adjectives.
        let mut objects = (0..words.len())
            .filter(|at| words[*at] == "of")
            .map(|at| &words[at + 1..words.len().min(at + 5)])
            .peekable();
        objects.peek().is_some() && !objects.any(|object| object.iter().any(is_the_array))
    }

    /// Each of what it counts is several elements.
    pub fn counts_frames(&self) -> bool {
        // As in "the number of 8 byte blocks".
        let words = Vec::from_iter(self.text.iter());
        let is_of_blocks = words.windows(3).any(|run| {
            run[0].parse::<u32>().is_ok_and(|size| size > 1)
                && run[1] == "byte"
                && run[2].ends_with('s')
        });
        self.is_named(Term::NameFrames) || self.says(Term::ParamFrames) || is_of_blocks
    }

    /// Whether this count is in elements of `element_bytes`, rather than in bytes or in frames.
    pub fn counts_elements(&self, element_bytes: u64) -> bool {
        if self.counts_frames() {
            return false;
        }
        let in_bytes = self.says(Term::ParamBytes) || self.is_named(Term::NameBytes);
        let (is_number, of_elements) = (
            self.says(Term::ParamNumberOf),
            self.says(Term::ParamElements),
        );
        if element_bytes == 1 {
            // The number of pixels in a run of bytes is not its length.
            in_bytes || !is_number || of_elements || self.says(Term::ParamCharacters)
        } else {
            (self.is_named(Term::NameNumber) || is_number || of_elements) && !in_bytes
        }
    }

    /// The rule by which the library only writes it, if one holds.
    pub fn output_rule(&self) -> Option<Rule> {
        if self.is_marked(Direction::Out) {
            Some(Rule::MarkedOut)
        } else if self.is_read_too() {
            None
        } else if self.says(Term::ParamWritten) && !self.says(Term::ParamObtained) {
            Some(Rule::TextSaysReturned)
        } else if self.is_named_out() {
            Some(Rule::NamedOut)
        } else {
            (self.is_described_as(Term::DescriptionWritten))
                .then_some(Rule::DescriptionSaysReturned)
        }
    }

    pub fn is_named_out(&self) -> bool {
        matches!(&self.words[..], [_, .., last] if self.vocabulary.has(Term::NameOutput, last))
    }

    /// The library reads what it points to.
    pub fn is_read_too(&self) -> bool {
        self.is_marked_read() || self.says(Term::ParamRead)
    }

    /// A count that goes in as the capacity of an array, and comes back as its length.
    pub fn is_capacity_too(&self, array: &Evidence<'_>) -> bool {
        match self.param.direction {
            Some(direction) => direction == Direction::InOut,
            None => self.is_read_too() || self.says(Term::ParamCapacity) || array.may_be_null(),
        }
    }

    pub fn is_text(&self) -> bool {
        (self.says(Term::ParamText) || self.is_named(Term::ParamText))
            && !self.says(Term::ParamNotText)
    }

    pub fn is_truth_value(&self) -> bool {
        matches!(&self.words[..], [first, _, ..] if self.vocabulary.has(Term::NameQuestion, first))
            || self.says_truth_value()
    }

    /// The library goes on using what it points to.
    pub fn is_kept(&self) -> bool {
        self.says(Term::ParamKept) && self.output_rule().is_none()
            || self.is_described_as(Term::DescriptionKept)
    }

    /// A sentence of the page says that the library keeps it, by its name or as "it" or "they".
    pub fn is_kept_by_a_sentence(&self, may_be_meant: bool) -> bool {
        let pointers = || {
            (self.whole.function.params.iter())
                .filter(|other| matches!(other.ty, Type::Pointer { .. } | Type::Array { .. }))
        };
        let is_about_it = |sentence: &&Sentence<'_>| {
            let refers_back = self.whole.format == Format::Two
                || sentence.words.has(&self.lower_name)
                || sentence
                    .words
                    .has_any(&self.vocabulary[Term::SentencePronoun]);
            sentence.names(self.param)
                || may_be_meant && refers_back && !pointers().any(|other| sentence.names(other))
        };
        self.whole
            .keeping
            .iter()
            .any(|sentence| is_about_it(&sentence))
    }

    /// The page says that a mark ends it, or that it has an element for each of something.
    pub fn is_terminated(&self) -> bool {
        // The size of a string is often said to count its terminator.
        self.says(Term::ParamTerminated) && !self.could_be_length()
    }

    /// The last word of its name is that of `type_name` too, as `limits` is of `zork_limits`.
    pub fn is_named_after(&self, type_name: &str) -> bool {
        (self.words.last()).is_some_and(|last| type_name.to_ascii_lowercase().contains(last))
    }

    /// Its text opens as that of a truth value does.
    pub fn says_truth_value(&self) -> bool {
        self.opens_with(Term::ParamTruth)
    }

    pub fn is_user_data(&self) -> bool {
        self.is_named(Term::NameUserData) || self.says(Term::ParamUserData)
    }

    /// The page says that no flag exists yet.
    pub fn must_be_zero(&self) -> bool {
        self.says(Term::ParamZero) || self.is_described_as(Term::DescriptionZero)
    }
}
