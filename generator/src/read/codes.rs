//! Finds the status codes in a Returns or Return values section.
//!
//! A page yields mentions. Which of them are codes is decided once every page has been read,
//! since only then are the names of functions, types and constants known.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use heck::ToShoutySnakeCase;

use super::text::{self, Block, Span, Style};
use crate::facts::{ErrorEntry, ErrorSource, Facts, Markdown, Param};
use crate::words;

/// A name or number in a Returns section.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mention {
    pub name: String,
    place: Place,
    /// The Markdown after a name that leads its line.
    condition: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// At the start of a line or list item, alone or among other names.
    Leading,
    /// In a sentence that no name leads.
    Prose,
    /// In the words after a leading name.
    Condition,
}

/// Everything in the section that might be a code, in order.
pub(super) fn mentions(section: &[Block]) -> Vec<Mention> {
    let mut found = Vec::new();
    for block in section {
        match block {
            Block::List { items, .. } => {
                for item in items {
                    let is_list = |block: &Block| matches!(block, Block::List { .. });
                    let (own, nested) =
                        item.split_at(item.iter().position(is_list).unwrap_or(item.len()));
                    scan(&text::flatten(own), &mut found);
                    found.extend(mentions(nested));
                }
            }
            Block::Table(rows) => rows
                .iter()
                .for_each(|row| scan(&row.join(&Span::plain(" ")), &mut found)),
            _ => scan(&text::flatten(std::slice::from_ref(block)), &mut found),
        }
    }
    found
}

/// Scans each part of a line such as `A_OK, A_ERROR_BUSY (if it is), A_ERROR_GONE`.
fn scan(spans: &[Span], found: &mut Vec<Mention>) {
    let line = text::plain_text(spans);
    let (mut rest, mut offset) = (spans, 0);
    for part in parts(&line) {
        while let [first, others @ ..] = rest
            && offset + first.text.len() <= part.start
        {
            (rest, offset) = (others, offset + first.text.len());
        }
        scan_part(
            &text::slice(rest, part.start - offset..part.end - offset),
            found,
        );
    }
}

/// Cuts a line before each name that ends one condition and leads the next.
fn parts(line: &str) -> Vec<Range<usize>> {
    let words = Vec::from_iter(words::with_offsets(line));
    let (mut depth, mut position, mut has_prose) = (0, 0, false);
    let (mut parts, mut start, mut first) = (Vec::new(), 0, 0);
    for (index, &(at, word)) in words.iter().enumerate() {
        let gap = &line[position..at];
        depth += gap.matches('(').count().cast_signed() - gap.matches(')').count().cast_signed();
        position = at + word.len();
        if !text::looks_like_c_name(word) {
            has_prose = true;
        } else if has_prose && depth == 0 {
            let is_code = separates(gap) && (says_error(word) || gap.starts_with("),"));
            let end = (is_code.then_some(at))
                .or_else(|| end_before_alternative(line, &words[first..], index - first));
            if let Some(end) = end {
                parts.push(start..end);
                (start, first, has_prose) = (at, index, false);
            }
        }
    }
    parts.push(start..line.len());
    parts
}

fn separates(gap: &str) -> bool {
    gap.contains([',', ';']) || gap.contains(". ") || gap.contains(" - ")
}

/// Where `A if this` ends, if the name at `index` is the `B` of `A if this, or B if that`.
fn end_before_alternative(line: &str, words: &[(usize, &str)], index: usize) -> Option<usize> {
    let is_among = |word: &str, all: &[&str]| all.iter().any(|own| own.eq_ignore_ascii_case(word));
    let (before, [(at, name), after @ ..]) = words.split_at(index) else {
        return None;
    };
    let (_, leader) = before
        .first()
        .filter(|(_, word)| text::looks_like_c_name(word))?;
    let is_joint = |word: &str| is_among(word, &["or", "and", "else", "otherwise"]);
    let last = before.iter().rposition(|(_, word)| !is_joint(word))?;
    let ((last_at, last_word), joints) = (before[last], &before[last + 1..]);
    let end = joints.first().map_or(*at, |(at, _)| *at);
    let has_condition = after.first().is_some_and(|(next_at, next)| {
        line[at + name.len()..*next_at].trim().is_empty()
            && is_among(next, &["if", "when", "on", "upon", "unless", "otherwise"])
    });
    let is_the_rest =
        (joints.last()).is_some_and(|(_, word)| is_among(word, &["else", "otherwise"]));
    let is_separated = separates(&line[last_at + last_word.len()..end]);
    // In `A_BUSY if the mode is A_FAST, or A_SLOW when it is hot`, the last name is a value.
    let is_value = text::looks_like_c_name(last_word);
    let is_apart = match means_success(leader) {
        true => is_separated || !joints.is_empty() && !is_value,
        false => is_separated && !is_value,
    };
    (is_apart && (has_condition || is_the_rest)).then_some(end)
}

/// Scans names followed by their condition, or a sentence.
fn scan_part(spans: &[Span], found: &mut Vec<Mention>) {
    let line = text::plain_text(spans);
    let marked = spans.iter().filter(|span| span.style == Style::Code);
    let marked: HashSet<_> = marked.map(|span| span.text.as_str()).collect();
    let is_candidate = |at: usize, word: &str| {
        let is_call = line[at + word.len()..].starts_with('(');
        !is_call
            && (text::looks_like_c_name(word)
                || words::is_identifier(word) && marked.contains(word))
    };
    let mut words = words::with_offsets(&line).peekable();
    let mut leading = Vec::new();
    let mut end = 0;
    while let Some((at, word)) = words.next_if(|(at, word)| {
        is_candidate(*at, word) || !leading.is_empty() && matches!(*word, "or" | "and")
    }) {
        if is_candidate(at, word) {
            leading.push(word);
            end = at + word.len();
        }
    }
    let mut add = |name: &str, place, condition: &str| {
        let (name, condition) = (name.to_owned(), condition.to_owned());
        found.push(Mention {
            name,
            place,
            condition,
        });
    };

    if let Some((0, number)) = words.peek().copied()
        && number.bytes().all(|c| c.is_ascii_digit())
        && (spans[0].style == Style::Code || line[number.len()..].starts_with(" on success"))
    {
        add(number, Place::Leading, "");
    }
    // Words in parentheses, or after a long run of names, are about the last name alone.
    let is_for_last = leading.len() > 3 || line[end..].trim_start().starts_with('(');
    let shared = if is_for_last {
        leading.len().saturating_sub(1)
    } else {
        0
    };
    let condition = condition(spans, &line, end);
    for (index, name) in leading.iter().enumerate() {
        let applies = index >= shared && (index + 1 == leading.len() || !means_success(name));
        add(
            name,
            Place::Leading,
            if applies { condition.as_str() } else { "" },
        );
    }
    let place = if leading.is_empty() {
        Place::Prose
    } else {
        Place::Condition
    };
    for (_, word) in words.filter(|(at, word)| is_candidate(*at, word)) {
        add(word, place, "");
    }
}

/// The words of `line` after `start`, without the punctuation around them.
fn condition(spans: &[Span], line: &str, start: usize) -> Markdown {
    let rest = line[start..].trim_start_matches([' ', ',', ':', ';', '.', '–']);
    let rest = rest.strip_prefix("- ").unwrap_or(rest);
    let start = line.len() - rest.len();
    let rest = rest.trim_end_matches([' ', ',', ';', '-']);
    let is_bracketed = rest.starts_with('(') && rest.find(')') == Some(rest.len() - 1);
    let margin = usize::from(is_bracketed);
    if words::of(rest).all(|word| matches!(word, "or" | "and")) {
        return Markdown::default();
    }
    let words = text::slice(spans, start + margin..start + rest.len() - margin);
    text::render(&[Block::Paragraph(words)])
}

/// The names that the pages declare.
pub(super) struct Names {
    /// Functions, types and macros with arguments.
    not_codes: HashSet<String>,
    /// Each constant, with the index of its enum if it has one.
    constants: HashMap<String, Option<usize>>,
}

impl Names {
    pub fn of(facts: &Facts, functions: impl Iterator<Item = String>) -> Self {
        let (calls, macros): (Vec<_>, Vec<_>) =
            facts.macros.iter().partition(|item| item.function_like);
        let types = (facts.typedefs.iter().map(|item| &item.name))
            .chain(facts.enums.iter().map(|item| &item.name))
            .chain(facts.records.iter().map(|item| &item.name))
            .chain(calls.iter().map(|item| &item.name));
        let enumerators = facts.enums.iter().enumerate().flat_map(|(index, item)| {
            item.variants
                .iter()
                .map(move |variant| (variant.name.clone(), Some(index)))
        });
        let macros = macros.iter().map(|item| (item.name.clone(), None));
        Self {
            not_codes: types.cloned().chain(functions).collect(),
            constants: macros.chain(enumerators).collect(),
        }
    }

    /// The errors and the successes among the mentions of a function with these parameters.
    pub fn codes(&self, mentions: &[Mention], params: &[Param]) -> (Vec<ErrorEntry>, Vec<String>) {
        let leading = mentions
            .iter()
            .filter(|mention| mention.place == Place::Leading);
        let enums: HashSet<_> = leading
            .filter_map(|mention| *self.constants.get(&mention.name)?)
            .collect();
        let mut order = Vec::new();
        let mut conditions = HashMap::<&str, Vec<&str>>::new();
        let mut seen = HashSet::new();
        for mention in mentions {
            let Mention {
                name, condition, ..
            } = mention;
            let is_param = params.iter().any(|param| param.name == *name);
            if !is_param && self.is_code(mention, &enums) && seen.insert((name, condition)) {
                let known = conditions.entry(name).or_insert_with(|| {
                    order.push(name.clone());
                    Vec::new()
                });
                known.extend((!condition.is_empty()).then_some(condition.as_str()));
            }
        }
        let (successes, errors): (_, Vec<_>) =
            order.into_iter().partition(|name| means_success(name));
        let entry = |name: String| ErrorEntry {
            condition: Markdown::trusted(conditions[name.as_str()].join("; ").replace(".; ", "; ")),
            ..ErrorEntry::new(name, ErrorSource::Documented)
        };
        (errors.into_iter().map(entry).collect(), successes)
    }

    /// `enums` are those to which the section's leading names belong.
    fn is_code(&self, mention: &Mention, enums: &HashSet<usize>) -> bool {
        let name = mention.name.as_str();
        if self.not_codes.contains(name)
            || name.ends_with("_t")
            || matches!(name, "NULL" | "TRUE" | "FALSE")
        {
            return false;
        }
        let says_error = says_error(name);
        // "Another LIB_ERROR code" speaks of the whole family.
        let is_family = name
            .split_once('_')
            .is_some_and(|(_, rest)| matches!(rest, "ERROR" | "ERR"));
        let is_constant_like =
            name.contains('_') && !name.contains(|c: char| c.is_ascii_lowercase());
        match (self.constants.get(name), mention.place) {
            (Some(Some(own)), Place::Condition) => enums.contains(own),
            (Some(None), Place::Condition) => says_error,
            (Some(_), _) => true,
            (None, Place::Leading) => {
                is_constant_like
                    || says_error
                    || means_success(name)
                    || self.has_sibling(name, enums)
            }
            (None, _) if is_family => false,
            (None, Place::Prose) => is_constant_like || says_error || means_success(name),
            (None, Place::Condition) => says_error,
        }
    }

    /// Whether an unknown name is a slip of the pen for one of the codes beside it.
    fn has_sibling(&self, name: &str, enums: &HashSet<usize>) -> bool {
        self.constants.iter().any(|(known, own)| {
            own.is_some_and(|own| enums.contains(&own)) && strsim::jaro_winkler(known, name) > 0.85
        })
    }
}

/// Whether a name begins as `LIB_ERROR_…` or `libError…` do.
fn says_error(name: &str) -> bool {
    let words = name.to_shouty_snake_case();
    let is_error = |word: &str| word.starts_with("ERR") || word.starts_with("FAIL");
    words.contains('_') && words.split('_').take(3).any(is_error)
}

/// Whether a code plainly means success. Numbers do: only those that are not negative get here.
fn means_success(name: &str) -> bool {
    let endings = [
        "SUCCESS",
        "Success",
        "_success",
        "_OK",
        "_ok",
        "Ok",
        "_NO_ERROR",
        "NoError",
        "_ERROR_NONE",
    ];
    name.starts_with(|c: char| c.is_ascii_digit())
        || endings.iter().any(|ending| name.ends_with(ending))
}
