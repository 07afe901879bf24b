//! Page text, between HTML and Markdown. Every dialect's prose passes through these types.

mod from_html;
mod grid;
mod markdown;

use std::ops::Range;

pub(super) use from_html::{Converter, code_text};
pub(crate) use markdown::encode_address;
pub(super) use markdown::render;

use crate::facts::Markdown;
use crate::words::is_identifier;

/// A piece of text that stands on lines of its own.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Block {
    Paragraph(Vec<Span>),
    Heading(Vec<Span>),
    Code(String),
    List {
        ordered: bool,
        items: Vec<Vec<Block>>,
    },
    /// Rows of cells. The first row is the header, and may be empty.
    Table(Vec<Vec<Vec<Span>>>),
}

/// A run of text in one style. Styles do not nest.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Style {
    Plain,
    Emphasis,
    Strong,
    Code,
    /// A link to this `http` or `https` address.
    Link(String),
}

impl Span {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        let text = text.into();
        Self { text, style }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(text, Style::Plain)
    }
}

/// Text from a configuration. A blank line ends a paragraph, and code spans are its only markup.
pub(crate) fn from_plain(text: &str) -> Markdown {
    let lines = Vec::from_iter(text.lines());
    let paragraphs = lines.split(|line| line.trim().is_empty()).map(|lines| {
        let line = collapse(&lines.join(" "));
        let (mut spans, mut rest) = (Vec::new(), line.as_str());
        while let Some((before, after)) = rest.split_once('`')
            && let Some((code, after)) = after.split_once('`')
        {
            spans.push(Span::plain(before));
            spans.push(Span::new(code.trim(), Style::Code));
            rest = after;
        }
        spans.push(Span::plain(rest));
        spans.retain(|span| !span.text.is_empty());
        Block::Paragraph(spans)
    });
    render(&Vec::from_iter(paragraphs))
}

/// The text of `spans`, without styles.
pub(super) fn plain_text(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// The part of `spans` whose [`plain_text`] is in `range`.
pub(super) fn slice(spans: &[Span], range: Range<usize>) -> Vec<Span> {
    let mut offset = 0;
    let parts = spans.iter().map_while(|span| {
        let within = |at: usize| at.saturating_sub(offset).min(span.text.len());
        let part = &span.text[within(range.start)..within(range.end)];
        let has_begun = offset < range.end;
        offset += span.text.len();
        has_begun.then(|| Span::new(part, span.style.clone()))
    });
    parts.filter(|part| !part.text.is_empty()).collect()
}

/// All of `blocks` as one line.
pub(super) fn flatten(blocks: &[Block]) -> Vec<Span> {
    let mut line = Vec::new();
    let mut add = |spans: Vec<Span>| {
        if !line.is_empty() && !spans.is_empty() {
            line.push(Span::plain(" "));
        }
        line.extend(spans);
    };
    for block in blocks {
        match block {
            Block::Paragraph(spans) | Block::Heading(spans) => add(spans.clone()),
            Block::Code(code) => add(vec![Span::new(collapse(code), Style::Code)]),
            Block::List { items, .. } => items.iter().for_each(|item| add(flatten(item))),
            Block::Table(rows) => rows.iter().flatten().for_each(|cell| add(cell.clone())),
        }
    }
    line
}

/// Puts `label` before the first words of `blocks`.
pub(super) fn prefixed(mut label: Vec<Span>, mut blocks: Vec<Block>) -> Vec<Block> {
    if let Some(Block::Paragraph(spans)) = blocks.first_mut() {
        label.push(Span::plain(" "));
        spans.splice(..0, label);
    } else {
        blocks.insert(0, Block::Paragraph(label));
    }
    blocks
}

/// Calls `visit` on each span outside code blocks.
pub(super) fn for_each_span(blocks: &mut [Block], visit: &mut impl FnMut(&mut Span)) {
    for block in blocks {
        match block {
            Block::Paragraph(spans) | Block::Heading(spans) => {
                spans.iter_mut().for_each(&mut *visit)
            }
            Block::Code(_) => {}
            Block::List { items, .. } => {
                items.iter_mut().for_each(|item| for_each_span(item, visit))
            }
            Block::Table(rows) => rows.iter_mut().flatten().flatten().for_each(&mut *visit),
        }
    }
}

/// `text` on one line, with single spaces and nothing invisible.
pub(super) fn collapse(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    push_collapsed(&mut line, text.trim_start());
    line.trim().to_owned()
}

fn push_collapsed(line: &mut String, text: &str) {
    line.reserve(text.len());
    for c in text.chars() {
        if c.is_ascii_graphic() || !c.is_whitespace() && !is_invisible(c) {
            line.push(c);
        } else if c.is_whitespace() && !line.ends_with(' ') {
            line.push(' ');
        }
    }
}

/// Control characters, zero-width spaces and direction marks. Joiners are part of words, and stay.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Whether a word is written as no English word is: `open_file`, `OPEN_FILE` or `openFile`.
pub(super) fn looks_like_c_name(word: &str) -> bool {
    let starts_small = word.starts_with(|c: char| c.is_ascii_lowercase());
    is_identifier(word)
        && (word.trim_matches('_').contains('_')
            || starts_small && word.contains(|c: char| c.is_ascii_uppercase()))
}

#[cfg(test)]
mod tests;
