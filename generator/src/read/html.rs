//! Parses HTML within limits, and gives the dialects short ways to ask about elements.

use ego_tree::iter::Edge;
use html5ever::tendril::{StrTendril, TendrilSink};
use scraper::{ElementRef, Html, HtmlTreeSink};

use super::text::collapse;

/// How deeply elements may nest. Real pages stay under 40.
const MAX_NESTING: usize = 256;

/// How many elements and runs of text a page may have. Real pages stay under 200,000.
const MAX_NODES: usize = 2_000_000;

pub(super) type Node<'a> = ego_tree::NodeRef<'a, scraper::Node>;

/// The tree of a page, or the limit that it breaks.
pub(super) fn parse(mut text: &str) -> Result<Html, String> {
    let too_deep = || format!("its elements nest more than {MAX_NESTING} levels deep");
    let sink = HtmlTreeSink::new(Html::new_document());
    let mut parser = html5ever::parse_document(sink, Default::default());
    // The parser's time grows with the square of the depth, so the limits are checked as it goes.
    while !text.is_empty() {
        let (piece, rest) = text.split_at(text.ceil_char_boundary(8192));
        parser.process(StrTendril::from_slice(piece));
        text = rest;
        let page = parser.tokenizer.sink.sink.0.borrow();
        let mut nodes = page.tree.nodes();
        if nodes.len() > MAX_NODES {
            return Err(format!(
                "it has more than {MAX_NODES} elements and runs of text"
            ));
        }
        if nodes
            .next_back()
            .is_some_and(|last| last.ancestors().count() > MAX_NESTING)
        {
            return Err(too_deep());
        }
    }
    let page = parser.finish();
    let mut depth = 0;
    for edge in page.tree.root().traverse() {
        match edge {
            Edge::Open(_) if depth > MAX_NESTING => return Err(too_deep()),
            Edge::Open(_) => depth += 1,
            Edge::Close(_) => depth -= 1,
        }
    }
    Ok(page)
}

/// Questions about an element. They are much quicker than selectors.
pub(super) trait Element<'a>: Copy {
    fn tag(self) -> &'a str;

    fn attribute(self, name: &str) -> Option<&'a str>;

    /// Whether it has this class.
    fn is(self, class: &str) -> bool {
        let classes = self.attribute("class").unwrap_or_default();
        classes
            .split_ascii_whitespace()
            .any(|own| own.eq_ignore_ascii_case(class))
    }

    /// The name by which a link can point to it.
    fn anchor(self) -> Option<&'a str> {
        self.attribute("id").or_else(|| self.attribute("name"))
    }

    /// The first element with this class, at any depth.
    fn find(self, class: &str) -> Option<Self>;

    /// The elements after it under the same parent.
    fn following(self) -> impl Iterator<Item = Self>;

    /// Its text on one line, without the elements that `skip` picks.
    fn line_without(self, skip: fn(Self) -> bool) -> String;

    /// Its text on one line.
    fn line(self) -> String {
        self.line_without(|_| false)
    }
}

impl<'a> Element<'a> for ElementRef<'a> {
    fn tag(self) -> &'a str {
        self.value().name()
    }

    fn attribute(self, name: &str) -> Option<&'a str> {
        let mut attributes = self.value().attrs();
        attributes
            .find(|(own, _)| *own == name)
            .map(|(_, value)| value)
    }

    fn find(self, class: &str) -> Option<Self> {
        self.descendent_elements().find(|element| element.is(class))
    }

    fn following(self) -> impl Iterator<Item = Self> {
        self.next_siblings().filter_map(ElementRef::wrap)
    }

    fn line_without(self, skip: fn(Self) -> bool) -> String {
        fn gather<'a>(
            element: ElementRef<'a>,
            skip: fn(ElementRef<'a>) -> bool,
            line: &mut String,
        ) {
            for child in element.children() {
                if let Some(text) = child.value().as_text() {
                    // DITA puts only a zero-width space between some words of a prototype.
                    if text.starts_with('\u{200b}') {
                        line.push(' ');
                    }
                    line.push_str(text);
                } else if let Some(child) = ElementRef::wrap(child)
                    && !is_furniture(child)
                    && !skip(child)
                {
                    gather(child, skip, line);
                    if matches!(child.tag(), "td" | "br" | "div" | "p") || touches_next_link(child)
                    {
                        line.push(' ');
                    }
                }
            }
        }
        let mut line = String::new();
        gather(self, skip, &mut line);
        collapse(&line)
    }
}

/// Whether an element serves the browser rather than the reader: scripts, tooltips, permalinks.
pub(super) fn is_furniture(element: ElementRef<'_>) -> bool {
    match element.tag() {
        "script" | "style" | "noscript" | "iframe" | "svg" | "button" | "map" => true,
        "a" => element.is("headerlink"),
        "span" => ["lineno", "linenos", "section-number"]
            .iter()
            .any(|class| element.is(class)),
        "div" => element.is("ttc"),
        // It repeats the image before it.
        "img" => element.is("dark-mode-visible"),
        _ => false,
    }
}

/// Whether a link is followed at once by another. DITA loses the space between the two.
pub(super) fn touches_next_link(element: ElementRef<'_>) -> bool {
    let is_link = |link: ElementRef<'_>| link.tag() == "a" && link.attribute("href").is_some();
    is_link(element)
        && element
            .next_sibling()
            .and_then(ElementRef::wrap)
            .is_some_and(is_link)
}

/// The cells of each row of `table`, without those of tables inside it.
pub(super) fn rows(table: ElementRef<'_>) -> Vec<Vec<ElementRef<'_>>> {
    let rows = table
        .child_elements()
        .flat_map(|part| part.child_elements());
    let rows = rows.filter(|row| row.tag() == "tr");
    rows.map(|row| row.child_elements().collect()).collect()
}

/// Each `dt` of a definition list, with the elements between it and the next.
pub(super) fn definitions(list: ElementRef<'_>) -> Vec<(ElementRef<'_>, Vec<ElementRef<'_>>)> {
    let terms = list.child_elements().filter(|child| child.tag() == "dt");
    terms
        .map(|term| {
            (
                term,
                term.following()
                    .take_while(|next| next.tag() != "dt")
                    .collect(),
            )
        })
        .collect()
}
