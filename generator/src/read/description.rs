//! The sections of an item's description, as every dialect reports them.

use std::collections::HashSet;

use super::text::{self, Block, Span, Style, render};
use crate::facts::{Direction, Docs, Param};
use crate::words;

/// What a page says about one item.
#[derive(Debug, Default)]
pub(super) struct Description {
    pub brief: Vec<Block>,
    pub text: Vec<Block>,
    /// Each enumerator, as `NAME` or `NAME = value`.
    pub enumerators: Vec<(String, Description)>,
    /// The Returns and Return values sections, if there are any.
    pub returns: Option<Vec<Block>>,
    /// The same again in pieces, where text follows the parameters or the result: Doxygen may
    /// have joined several comments.
    pub runs: Vec<Description>,
    params: Vec<ParamText>,
    notes: Vec<Vec<Block>>,
    see_also: Vec<Block>,
    deprecated: Option<Vec<Block>>,
}

#[derive(Debug)]
struct ParamText {
    name: String,
    direction: Option<Direction>,
    text: Vec<Block>,
}

/// A section that is kept apart from the running text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Section {
    Params,
    Returns,
    ReturnValues,
    Enumerators,
    Note,
    Warning,
    SeeAlso,
    Deprecated,
}

impl Section {
    /// The section with this heading or CSS class.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim_end_matches([':', ' ']).to_ascii_lowercase();
        Some(match name.as_str() {
            "params" | "parameters" => Self::Params,
            "return" | "returns" => Self::Returns,
            "retval" | "return value" | "return values" => Self::ReturnValues,
            "enumerator" | "enumerators" | "enumeration values" => Self::Enumerators,
            "note" | "notes" | "remark" | "remarks" => Self::Note,
            "warning" | "attention" | "caution" | "important" => Self::Warning,
            "see" | "seealso" | "see also" => Self::SeeAlso,
            "deprecated" => Self::Deprecated,
            _ => return None,
        })
    }
}

impl Description {
    /// A description that is only a summary line.
    pub fn from_brief(brief: Vec<Block>) -> Self {
        Self {
            brief,
            ..Self::default()
        }
    }

    /// Adds a section that is plain text, not a table of names.
    pub fn add(&mut self, section: Section, blocks: Vec<Block>) {
        match section {
            Section::Returns | Section::ReturnValues => {
                self.returns.get_or_insert_default().extend(blocks);
            }
            Section::Deprecated => self.deprecated.get_or_insert_default().extend(blocks),
            Section::SeeAlso => self.see_also.extend(blocks),
            _ if blocks.is_empty() => {}
            Section::Warning => {
                let label = vec![Span::new("Warning:", Style::Strong)];
                self.notes.push(text::prefixed(label, blocks));
            }
            Section::Note | Section::Params | Section::Enumerators => self.notes.push(blocks),
        }
    }

    /// Adds a row of the Parameters section. `direction` is a mark such as `[in,out]`, or empty.
    pub fn add_param(&mut self, names: &str, direction: &str, text: Vec<Block>) {
        let text = without_dash(text);
        let direction = match (direction.contains("in"), direction.contains("out")) {
            (true, true) => Some(Direction::InOut),
            (true, false) => Some(Direction::In),
            (false, true) => Some(Direction::Out),
            (false, false) => None,
        };
        // `\param x,y` describes several at once; more than a few is no longer a list of names.
        for name in names
            .splitn(16, ',')
            .map(str::trim)
            .filter(|name| !name.is_empty())
        {
            let (name, text) = (name.to_owned(), text.clone());
            self.params.push(ParamText {
                name,
                direction,
                text,
            });
        }
    }

    /// Adds a row of the Return values section.
    pub fn add_return_value(&mut self, value: &str, text: Vec<Block>) {
        let item = term(value.trim_start_matches([':', '#']), without_dash(text));
        self.add(Section::ReturnValues, vec![bullets(vec![item])]);
    }

    /// The names in the Parameters section.
    pub fn param_names(&self) -> impl Iterator<Item = &str> {
        self.params.iter().map(|row| row.name.as_str())
    }

    /// Whether it has parameters or a result, as the end of a comment does.
    pub fn is_closed(&self) -> bool {
        !self.params.is_empty() || self.returns.is_some()
    }

    /// Its [`runs`](Self::runs), or itself if it is all one.
    pub fn into_runs(self) -> Vec<Self> {
        if self.runs.is_empty() {
            vec![self]
        } else {
            self.runs
        }
    }

    /// What, in a run, comes from the same comment as its parameters.
    ///
    /// Of several paragraphs the first may end an earlier comment, and a note may open the next.
    pub fn into_certain_part(mut self) -> Self {
        if self.text.len() > 1 {
            self.text.clear();
        }
        Self {
            text: self.text,
            params: self.params,
            returns: self.returns,
            ..Self::default()
        }
    }

    /// Takes back a list of codes that a slip in the header has left at the end of the text.
    ///
    /// A blank line after `\return` ends that section at once, and a `return` with no `\` opens none.
    pub fn recover_returns(&mut self) {
        let line = |block: &Block| text::plain_text(&text::flatten(std::slice::from_ref(block)));
        let Some((last, earlier)) = self.text.split_last() else {
            return;
        };
        let opens_with_name = (words::of(&line(last)).next()).is_some_and(text::looks_like_c_name);
        let has_heading = earlier.last().is_some_and(|block| {
            let section = Section::named(&line(block));
            matches!(section, Some(Section::Returns | Section::ReturnValues))
        });
        let is_lost = (self.returns.as_ref()).map_or(has_heading, Vec::is_empty);
        if opens_with_name && is_lost {
            self.returns = Some(Vec::from_iter(self.text.pop()));
            self.text
                .truncate(self.text.len() - usize::from(has_heading));
        }
    }

    /// Gives each parameter its text and direction.
    pub fn describe_params(&mut self, params: &mut [Param]) {
        // Doxygen's `\a` marks a parameter with italics, where Rust uses code.
        let mut mark = |span: &mut Span| {
            if span.style == Style::Emphasis && params.iter().any(|param| param.name == span.text) {
                span.style = Style::Code;
            }
        };
        let texts = self.params.iter_mut().map(|param| &mut param.text);
        let sections = [&mut self.brief, &mut self.text].into_iter();
        for blocks in sections
            .chain(texts)
            .chain(&mut self.returns)
            .chain(&mut self.notes)
        {
            text::for_each_span(blocks, &mut mark);
        }

        let by_position = self.params.len() == params.len();
        for (position, row) in std::mem::take(&mut self.params).into_iter().enumerate() {
            let name = row.name.trim_matches(|c| !words::is_word_char(c));
            let index = (params.iter().position(|param| param.name == name))
                .or_else(|| {
                    params
                        .iter()
                        .position(|param| param.name.eq_ignore_ascii_case(name))
                })
                .or_else(|| (by_position && params[position].name.is_empty()).then_some(position));
            match index.map(|index| &mut params[index]) {
                Some(param) if param.text.is_empty() => {
                    param.direction = row.direction;
                    param.text = render(&row.text);
                }
                _ => self.params.push(row),
            }
        }
    }

    /// The description as Markdown. Rows that found no parameter stay in the text.
    pub fn into_docs(mut self) -> Docs {
        if !self.params.is_empty() {
            let rows = self.params.into_iter().map(|row| term(&row.name, row.text));
            self.text
                .push(Block::Paragraph(vec![Span::plain("Parameters:")]));
            self.text.push(bullets(rows.collect()));
        }
        let (mut see_also, mut seen) = (Vec::new(), HashSet::new());
        for block in self.see_also {
            let spans = text::flatten(std::slice::from_ref(&block));
            let names = related_names(&spans).into_iter();
            see_also.extend(names.filter(|name| seen.insert(name.clone())));
            if says_more_than_names(&spans) {
                self.text
                    .extend(text::prefixed(vec![Span::plain("See also:")], vec![block]));
            }
        }
        Docs {
            brief: render(&self.brief),
            text: render(&self.text),
            returns: render(&self.returns.unwrap_or_default()),
            notes: self.notes.iter().map(|note| render(note)).collect(),
            see_also,
            deprecated: self.deprecated.as_deref().map(render),
        }
    }
}

fn bullets(items: Vec<Vec<Block>>) -> Block {
    Block::List {
        ordered: false,
        items,
    }
}

/// A name and what is said about it.
fn term(name: &str, text: Vec<Block>) -> Vec<Block> {
    let mut label = Vec::new();
    if !name.is_empty() {
        label.push(Span::new(name, Style::Code));
        label.extend((!text.is_empty()).then(|| Span::plain(":")));
    }
    text::prefixed(label, text)
}

/// Drops the dash that many headers put between a name and its text.
fn without_dash(mut blocks: Vec<Block>) -> Vec<Block> {
    match blocks.first_mut() {
        Some(Block::Paragraph(spans)) => {
            let line = text::plain_text(spans);
            if let Some(rest) = line.strip_prefix(['-', '–'])
                && !rest.starts_with(|c: char| c.is_ascii_digit())
            {
                *spans = text::slice(spans, line.len() - rest.trim_start().len()..line.len());
            }
        }
        // Some versions of Doxygen take the dash for the start of a list.
        Some(Block::List {
            items,
            ordered: false,
        }) if items.len() == 1 => {
            let item = items.remove(0);
            blocks.splice(..1, item);
        }
        _ => {}
    }
    blocks
}

/// The C names in a See also section, linked or not.
fn related_names(spans: &[Span]) -> Vec<String> {
    let mut names = Vec::new();
    for span in spans {
        for (at, word) in words::with_offsets(&span.text) {
            let (before, after) = (&span.text[..at], &span.text[at + word.len()..]);
            let is_name = match span.style {
                Style::Code => words::is_identifier(word),
                Style::Link(_) => false,
                _ => {
                    let stands_alone = before
                        .trim_end()
                        .chars()
                        .next_back()
                        .is_none_or(|c| c == ',')
                        && after.trim_start().chars().next().is_none_or(|c| c == ',');
                    let has_inner_capital =
                        word[1..].contains(char::is_uppercase) && words::is_identifier(word);
                    text::looks_like_c_name(word)
                        || after.starts_with("()")
                        || stands_alone && has_inner_capital
                }
            };
            let is_member_or_file = before.ends_with(['.', ':', '/']) || after.starts_with(".h");
            if is_name && !is_member_or_file {
                names.push(word.to_owned());
            }
        }
    }
    names
}

/// Whether a See also section has a web link or a sentence, which a list of names would lose.
fn says_more_than_names(spans: &[Span]) -> bool {
    let line = text::plain_text(spans);
    // Words in parentheses only tell overloads apart.
    let outside = line
        .split('(')
        .map(|part| part.rsplit(')').next().unwrap_or_default());
    let line: String = outside.collect();
    let is_english = |(_, word): &(usize, &str)| word.bytes().all(|c| c.is_ascii_lowercase());
    spans
        .iter()
        .any(|span| matches!(span.style, Style::Link(_)))
        || line
            .split(',')
            .any(|part| words::with_offsets(part).filter(is_english).count() > 2)
}
