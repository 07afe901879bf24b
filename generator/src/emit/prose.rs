//! Text for doc comments, with its names linked. The pages' own is left out in one edition.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{Edition, Scope};
use crate::plan::{Api, Docs, Layer, Link, Markdown, Origin, Summary};

/// The width of our own lines, which leaves room for the comment's mark.
const LINE_WIDTH: usize = 94;

impl Scope<'_> {
    /// A link to what a C name became, in this API or else another.
    pub fn link(&self, c_name: &str) -> Option<String> {
        let mut apis = self.api.into_iter().chain(&self.plan.apis);
        let (api, path) = apis.find_map(|api| Some((api, self.path(api, c_name)?)))?;
        let (module, shown) = (&api.name, path.trim_end_matches("()"));
        Some(if self.api.is_some_and(|own| own.id == api.id) {
            format!("[`{shown}`](crate::{module}::{path})")
        } else {
            format!("[`{module}::{shown}`](crate::{module}::{path})")
        })
    }

    /// What a C name became, as rustdoc finds it from inside the module of `api`.
    fn path(&self, api: &Api, c_name: &str) -> Option<String> {
        Some(match api.links.get(c_name)? {
            Link::Type(id) => self.name(*id).to_owned(),
            Link::Member(id, name) => format!("{}::{name}", self.name(*id)),
            Link::Constant(name) => name.clone(),
            Link::Function(id) => format!("{}()", api.wrapper(*id).name),
        })
    }

    /// A link for text of our own, in a typed module: what is in scope there needs no path.
    fn short_link(&self, c_name: &str) -> Option<String> {
        let api = self
            .api
            .filter(|_| !self.is_safe && self.layer == Layer::Typed);
        let path = api.and_then(|api| self.path(api, c_name));
        (path.map(|path| format!("[`{path}`]"))).or_else(|| self.link(c_name))
    }

    pub fn short_links(&self, c_names: &[impl AsRef<str>]) -> String {
        let link = |c_name: &str| self.short_link(c_name).unwrap_or_else(|| code(c_name));
        comma_separated(c_names.iter().map(|c_name| link(c_name.as_ref())))
    }

    pub fn link_or_code(&self, c_name: &str) -> String {
        self.link(c_name).unwrap_or_else(|| code(c_name))
    }

    /// The text with its names linked, or nothing in the edition without prose.
    pub fn prose(&self, text: &Markdown) -> String {
        match self.edition {
            Edition::Prose => self.linked(text.as_str(), Self::link),
            Edition::Facts => String::new(),
        }
    }

    /// Text from the configuration, which every edition has.
    pub fn own(&self, text: &Markdown) -> String {
        wrapped(&self.linked(text.as_str(), Self::short_link))
    }

    /// Its first sentence, for a list.
    pub fn own_opening(&self, text: &Markdown) -> String {
        let paragraph = text.as_str().lines().next().unwrap_or_default();
        let mut ends = paragraph.match_indices(". ").map(|(at, _)| at + 1);
        let end = ends.find(|end| paragraph[..*end].matches('`').count().is_multiple_of(2));
        wrapped(&self.linked(
            &paragraph[..end.unwrap_or(paragraph.len())],
            Self::short_link,
        ))
    }

    fn linked(&self, source: &str, link: fn(&Self, &str) -> Option<String>) -> String {
        if !source.contains('`') {
            return source.to_owned();
        }
        let (mut linked, mut copied, mut inside_link) = (String::new(), 0, false);
        for (event, range) in Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::Link { .. }) => inside_link = true,
                Event::End(TagEnd::Link) => inside_link = false,
                // After `!` a link would be an image.
                Event::Code(name)
                    if !inside_link && !source[..range.start].ends_with(['!', '\\']) =>
                {
                    // What follows a link must not become its address, or make it a definition.
                    let is_joined = source[range.end..].starts_with(['(', ':']);
                    let link = if is_joined { Self::link } else { link };
                    if let Some(link) = link(self, name.trim_end_matches("()")) {
                        linked.extend([&source[copied..range.start], &link]);
                        copied = range.end;
                    }
                }
                _ => {}
            }
        }
        linked + &source[copied..]
    }

    /// The facts of a summary, as one paragraph.
    pub fn facts(&self, summary: &Summary) -> String {
        // The page's own text gives the unit, in the edition that has it.
        let unit = (summary
            .unit
            .iter()
            .filter(|_| self.edition == Edition::Facts))
        .map(|unit| format!("In {}.", escaped(unit)));
        let value_type = (summary.value_type.iter())
            .map(|ty| format!("Its value has the type {}.", code(&self.plan.spell(ty))));
        let stated = summary.facts.iter().map(|fact| self.own(fact));
        Vec::from_iter(unit.chain(value_type).chain(stated)).join("\n")
    }

    /// All that is known of an item. `in_c` says what it is in C.
    pub fn describe(&self, origin: &Origin, in_c: &str) -> String {
        let Origin { summary, docs, .. } = origin;
        let facts = [in_c, &self.facts(summary)].join("\n");
        paragraphs([self.own(&summary.text), self.page(docs, facts.trim())])
    }

    /// The summary, description and notes of a page, with our own `facts` after them.
    pub fn page(&self, docs: &Docs, facts: &str) -> String {
        let deprecated = docs
            .deprecated
            .as_ref()
            .map(|reason| format!("**Deprecated.** {}", self.prose(reason)));
        let body = [self.prose(&docs.brief), self.prose(&docs.text)];
        let notes = docs.notes.iter().map(|note| self.prose(note));
        paragraphs(
            body.into_iter()
                .chain(notes)
                .chain([facts.to_owned()])
                .chain(deprecated),
        )
    }
}

/// The parts that are not empty, with a blank line between them.
pub(super) fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts
        .into_iter()
        .filter(|part| !part.trim().is_empty())
        .collect();
    parts
        .iter()
        .map(|part| part.trim_end())
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// Items with commas between them, in lines that fit an editor.
pub(super) fn comma_separated(items: impl IntoIterator<Item = String>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for item in items {
        if text.len() - line_start + item.len() > LINE_WIDTH && !text.is_empty() {
            text.push_str(",\n");
            line_start = text.len();
        } else if !text.is_empty() {
            text.push_str(", ");
        }
        text.push_str(&item);
    }
    text
}

/// Paragraphs in lines that fit an editor. No line starts with what could open a block.
pub(super) fn wrapped(text: &str) -> String {
    let (mut lines, mut width) = (String::new(), 0);
    for word in text.split_inclusive([' ', '\n']) {
        let can_start = word.starts_with(|c: char| c.is_alphabetic() || c == '[');
        if can_start && width > 0 && width + word.trim_end().len() > LINE_WIDTH {
            lines.pop();
            lines.push('\n');
            width = 0;
        }
        lines.push_str(word);
        width = if word.ends_with('\n') {
            0
        } else {
            width + word.len()
        };
    }
    lines
}

/// A heading and its body, or nothing if there is no body.
pub(super) fn section(heading: &str, body: String) -> String {
    if body.trim().is_empty() {
        body
    } else {
        format!("# {heading}\n\n{body}")
    }
}

/// A Markdown list. The further lines of an item are indented to stay inside it.
pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .map(|item| format!("- {}\n", item.trim_end().replace('\n', "\n  ")))
        .collect()
}

/// `lead`, then `text` on the same line unless it opens with a block such as a list or a fence.
pub(super) fn with_text(lead: String, separator: &str, text: String) -> String {
    let opens_block = !matches!(
        Parser::new_ext(&text, Options::ENABLE_TABLES).next(),
        None | Some(Event::Start(Tag::Paragraph))
    );
    match text.as_str() {
        "" => lead,
        _ if opens_block => format!("{lead}{}\n\n{text}", separator.trim_end()),
        _ => format!("{lead}{separator}{text}"),
    }
}

/// A name or declaration from a page, as a code span that nothing in it can end.
pub(super) fn code(text: &str) -> String {
    let text = text.replace(|c: char| c == '`' || is_unprintable(c), " ");
    format!("`{}`", text.trim())
}

/// Plain text on one line, with nothing left in it that Markdown would act on.
pub(super) fn escaped(text: &str) -> String {
    let line = text.replace(is_unprintable, " ");
    let marked = line
        .chars()
        .flat_map(|c| ["\\`*[]<>|&#~:".contains(c).then_some('\\'), Some(c)]);
    marked.flatten().collect()
}

/// Rust refuses, even in a comment, the marks that change the direction of text.
fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
