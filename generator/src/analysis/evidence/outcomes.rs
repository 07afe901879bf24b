//! Reads a Returns section clause by clause, since the condition of a failure may well speak of
//! a size or an index that is never returned.

use super::{FunctionEvidence, sentences};
use crate::analysis::vocabulary::Words;
use crate::config::Term;

/// What a clause says is returned.
#[derive(PartialEq)]
enum Outcome {
    Zero,
    Failure,
    /// Anything that may be another success.
    Other,
}

impl FunctionEvidence<'_> {
    /// The Returns section gives zero and some failures, and nothing else.
    pub fn only_zero_succeeds(&self) -> bool {
        let clauses = sentences::of(&self.function.docs.returns)
            .flat_map(|sentence| sentence.text.split([',', ';']))
            .flat_map(|clause| clause.split(" or "));
        let outcomes = clauses.enumerate();
        let outcomes = outcomes.filter_map(|(index, clause)| self.outcome(clause, index > 0));
        let outcomes = Vec::from_iter(outcomes);
        outcomes.contains(&Outcome::Zero)
            && outcomes.contains(&Outcome::Failure)
            && !outcomes.contains(&Outcome::Other)
            && (self.function.outcomes.iter()).all(|outcome| outcome.value <= 0)
    }

    /// Nothing, if the clause is only a remark, or the rest of the condition before it.
    fn outcome(&self, clause: &str, may_continue: bool) -> Option<Outcome> {
        let (vocabulary, words) = (self.vocabulary, Words::new(crate::words::of(clause)));
        let is_filler = |word: &&str| ["a", "an", "or", "otherwise", "returns"].contains(word);
        let opening = Vec::from_iter(words.iter().skip_while(is_filler).take(4));
        // A row of Return values has a dash of its own before any minus.
        let sign = (clause.trim_start().trim_start_matches("- ").chars())
            .find(|c| !matches!(c, '`' | '\\' | ' '));
        let is_code = |word: &str| {
            let mut outcomes = self.function.outcomes.iter();
            outcomes.any(|outcome| outcome.value < 0 && outcome.name.eq_ignore_ascii_case(word))
        };
        let has_number = words.has_any(&vocabulary[Term::ReturnsNumber]);
        let says_failure = |word: &&str| vocabulary.has(Term::ReturnsFailureFirst, word);
        let is_verb = |word: &&str| ["is", "are", "was", "has", "does", "cannot"].contains(word);
        let is_condition = may_continue
            && opening.iter().any(is_verb)
            && !words.has_any(&vocabulary[Term::SentenceResult])
            && !words.has_any(&vocabulary[Term::ReturnsSuccess])
            && !["if", "when", "positive"]
                .iter()
                .any(|word| words.has(word));
        Some(match opening[..] {
            [] => return None,
            _ if matches!(sign, Some('-' | '<')) => Outcome::Failure,
            _ if sign == Some('>') || words.has_any(&vocabulary[Term::ReturnsZeroFails]) => {
                Outcome::Other
            }
            ["more" | "greater" | "higher" | "above", ..] => Outcome::Other,
            [first, ..] if is_code(first) => Outcome::Failure,
            ["0" | "zero"]
            | [
                "0" | "zero",
                "if" | "on" | "when" | "for" | "upon" | "no",
                ..,
            ] => Outcome::Zero,
            [first, ..] if first.starts_with(|c: char| c.is_ascii_digit()) => Outcome::Other,
            [first, ..] if says_failure(&first) => Outcome::Failure,
            // "Or the new size" names a result, while "or the size is zero" goes on with a condition.
            _ if is_condition => return None,
            _ if has_number => Outcome::Other,
            _ if opening.iter().any(says_failure) => Outcome::Failure,
            ["the", ..] => Outcome::Other,
            _ if may_continue => return None,
            _ => Outcome::Other,
        })
    }
}
