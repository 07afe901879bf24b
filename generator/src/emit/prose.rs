//! Page text for doc comments: left out in one edition, and linked in the other.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{Edition, Scope};
use crate::plan::{Api, Docs, Link, Markdown};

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

    /// Links for a paragraph of our own, in a typed module: what is in scope there needs no path.
    pub fn short_links(&self, c_names: &[String]) -> String {
        let link = |c_name: &String| match self.api.and_then(|api| self.path(api, c_name)) {
            Some(path) => format!("[`{path}`]"),
            None => self.link_or_code(c_name),
        };
        comma_separated(c_names.iter().map(link))
    }

    pub fn link_or_code(&self, c_name: &str) -> String {
        self.link(c_name).unwrap_or_else(|| code(c_name))
    }

    /// The text with its names linked, or nothing in the edition without prose.
    pub fn prose(&self, text: &Markdown) -> String {
        let source = text.as_str();
        if self.edition == Edition::Facts {
            return String::new();
        }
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
                    if let Some(link) = self.link(name.trim_end_matches("()")) {
                        linked.extend([&source[copied..range.start], &link]);
                        copied = range.end;
                    }
                }
                _ => {}
            }
        }
        linked + &source[copied..]
    }

    /// An item's summary, description and notes, with our own `facts` after them.
    pub fn describe(&self, docs: &Docs, facts: &str) -> String {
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
        if text.len() - line_start + item.len() > 94 && !text.is_empty() {
            text.push_str(",\n");
            line_start = text.len();
        } else if !text.is_empty() {
            text.push_str(", ");
        }
        text.push_str(&item);
    }
    text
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
    format!(
        "`{}`",
        text.replace(|c: char| c == '`' || c != ' ' && !c.is_ascii_graphic(), " ")
            .trim()
    )
}

/// Plain text from a page, with nothing left in it that Markdown would act on.
pub(super) fn escaped(text: &str) -> String {
    let visible = text
        .chars()
        .filter(|c| c.is_alphanumeric() || c.is_ascii_graphic() || *c == ' ');
    visible
        .flat_map(|c| ["\\`*[]<>|&#~:".contains(c).then_some('\\'), Some(c)])
        .flatten()
        .collect()
}
