//! Writes blocks as Markdown in which page text can only be text.

use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;

use super::{Block, Span, Style};
use crate::facts::Markdown;

/// `blocks` as Markdown that keeps the rules of [`Markdown`].
pub(in crate::read) fn render(blocks: &[Block]) -> Markdown {
    Markdown::trusted(join(blocks))
}

fn join(blocks: &[Block]) -> String {
    // Markdown would read neighbouring lists as one, so they are written as one.
    let runs = blocks.chunk_by(|a, b| match (a, b) {
        (Block::List { ordered: a, .. }, Block::List { ordered: b, .. }) => a == b,
        _ => false,
    });
    let parts = runs.map(|run| match &run[0] {
        Block::Paragraph(spans) => paragraph(spans),
        Block::Heading(spans) => format!("## {}", line(spans, &['#', '{'])),
        Block::Code(code) => {
            let fence = "`".repeat(longest_backtick_run(code).max(2) + 1);
            format!("{fence}text\n{code}\n{fence}")
        }
        Block::List { ordered, .. } => list(*ordered, run),
        Block::Table(rows) => table(rows),
    });
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    parts.join("\n\n")
}

fn paragraph(spans: &[Span]) -> String {
    let mut text = line(spans, &[]);
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = text.len() - after_digits.len();
    let is_numbered = digits > 0
        && after_digits
            .strip_prefix(['.', ')'])
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
    if is_numbered || text.starts_with(['#', '-', '+', '>', '=']) {
        text.insert(digits, '\\');
    }
    text
}

fn list(ordered: bool, lists: &[Block]) -> String {
    let items = lists.iter().flat_map(|list| match list {
        Block::List { items, .. } => items.as_slice(),
        _ => &[],
    });
    let mut lines = Vec::new();
    for (index, item) in items.enumerate() {
        let marker = if ordered {
            format!("{}. ", index + 1)
        } else {
            "- ".to_owned()
        };
        let indent = " ".repeat(marker.len());
        for (row, text) in join(item).lines().enumerate() {
            let margin = if row == 0 { &marker } else { &indent };
            lines.push(format!("{margin}{text}").trim_end().to_owned());
        }
    }
    lines.join("\n")
}

fn table(rows: &[Vec<Vec<Span>>]) -> String {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        // A bar ends a cell even inside a code span.
        let cells = row.iter().map(|cell| line(cell, &[]).replace('|', "\\|"));
        let mut cells: Vec<_> = cells.collect();
        if index == 0 {
            cells.resize(width, String::new());
            lines.push(format!("| {} |", cells.join(" | ")));
            lines.push(format!("|{}", "---|".repeat(width)));
        } else if cells.iter().any(|cell| !cell.is_empty()) {
            lines.push(format!("| {} |", cells.join(" | ")));
        }
    }
    lines.join("\n")
}

/// `spans` on one line. `special` holds the characters that need an escape only in this place.
fn line(spans: &[Span], special: &[char]) -> String {
    let mut out = String::new();
    for span in merge(spans) {
        let text = span.text.as_str();
        match &span.style {
            Style::Plain => prose(&mut out, text, special),
            Style::Code => {
                let ticks = "`".repeat(longest_backtick_run(text) + 1);
                let pad = if ticks.len() > 1 { " " } else { "" };
                let _ = write!(out, "{ticks}{pad}{text}{pad}{ticks}");
            }
            Style::Emphasis | Style::Strong => {
                let stars = if span.style == Style::Strong {
                    "**"
                } else {
                    "*"
                };
                out.push_str(stars);
                prose(&mut out, text, special);
                out.push_str(stars);
            }
            Style::Link(address) if address == text => prose(&mut out, text, special),
            Style::Link(address) => {
                if out.ends_with('!') {
                    out.insert(out.len() - 1, '\\');
                }
                out.push('[');
                escape(&mut out, text, special);
                let _ = write!(out, "]({})", encode_address(address));
            }
        }
    }
    out.trim().to_owned()
}

/// Drops emphasis that Markdown cannot express where it stands, and joins spans of one style.
fn merge(spans: &[Span]) -> Vec<Span> {
    let is_starred = |style: &Style| matches!(style, Style::Emphasis | Style::Strong);
    let mut merged: Vec<Span> = Vec::new();
    for (index, span) in spans.iter().enumerate() {
        // A star after punctuation closes only if a space follows it.
        let closes = span.text.ends_with(char::is_alphanumeric)
            || spans
                .get(index + 1)
                .is_none_or(|after| after.text.starts_with(' '));
        let fits = closes
            && span.text.starts_with(char::is_alphanumeric)
            && !span.text.contains("://")
            && !merged
                .last()
                .is_some_and(|before| is_starred(&before.style));
        let style = if is_starred(&span.style) && !fits {
            &Style::Plain
        } else {
            &span.style
        };
        match merged.last_mut() {
            Some(last) if last.style == *style => last.text.push_str(&span.text),
            _ => merged.push(Span::new(&span.text, style.clone())),
        }
    }
    merged
}

/// Escapes `text`, and writes its web addresses as autolinks, as rustdoc demands.
fn prose(out: &mut String, text: &str, special: &[char]) {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"https?://[-A-Za-z0-9@:%._+~#=?&/]*[-A-Za-z0-9@%_+~#=&/]")
            .expect("valid pattern")
    });
    let mut position = 0;
    if text.contains("://") {
        for address in ADDRESS.find_iter(text) {
            escape(out, &text[position..address.start()], special);
            let _ = write!(out, "<{}>", address.as_str());
            position = address.end();
        }
    }
    escape(out, &text[position..], special);
}

fn escape(out: &mut String, text: &str, special: &[char]) {
    let mut underscores_end = 0;
    let mut inside_word = false;
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        if c == '_' && at >= underscores_end {
            let after = rest.trim_start_matches('_');
            underscores_end = text.len() - after.len();
            inside_word = text[..at].ends_with(char::is_alphanumeric)
                && after.starts_with(char::is_alphanumeric);
        }
        let needs_escape = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '~' => true,
            '_' => !inside_word,
            '&' => rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '#'),
            _ => special.contains(&c),
        };
        if needs_escape {
            out.push('\\');
        }
        out.push(c);
    }
}

/// Percent-encodes whatever could end a link's address.
pub(crate) fn encode_address(address: &str) -> String {
    let mut encoded = String::new();
    for byte in address.bytes() {
        if byte.is_ascii_alphanumeric() || b"-._~:/?#@!$&+,;=%".contains(&byte) {
            encoded.push(byte.into());
        } else {
            let _ = write!(encoded, "%{byte:02X}");
        }
    }
    encoded
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
