//! Turns HTML prose into blocks, and lets a dialect take out the sections that it knows.

use std::sync::LazyLock;

use regex::Regex;
use scraper::ElementRef;

use super::{
    Block, Span, Style, collapse, flatten, grid, is_invisible, looks_like_c_name, push_collapsed,
};
use crate::read::description::Description;
use crate::read::html::{self, Element, Node};
use crate::words::{is_identifier, is_word_char};

/// A dialect's chance at each element. It returns whether it has dealt with the element.
pub(in crate::read) type Extract = fn(&mut Converter, ElementRef<'_>) -> bool;

/// Converts the description of one item.
pub(in crate::read) struct Converter {
    /// The sections taken out so far.
    pub description: Description,
    extract: Extract,
    flow: Flow,
}

/// Finished blocks, and the paragraph that is being written.
#[derive(Default)]
struct Flow {
    blocks: Vec<Block>,
    line: Vec<Span>,
}

impl Converter {
    pub fn new(extract: Extract) -> Self {
        Self {
            description: Description::default(),
            extract,
            flow: Flow::default(),
        }
    }

    /// Reads `nodes` as a whole description.
    pub fn describe<'a>(
        nodes: impl IntoIterator<Item = Node<'a>>,
        extract: Extract,
    ) -> Description {
        let mut converter = Self::new(extract);
        converter.description.text = converter.blocks(nodes);
        converter.description
    }

    /// The text of `nodes`, apart from the text around them.
    pub fn blocks<'a>(&mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Block> {
        let outer = std::mem::take(&mut self.flow);
        for node in nodes {
            self.node(node, &Style::Plain);
        }
        self.flow.end_line();
        std::mem::replace(&mut self.flow, outer).blocks
    }

    /// Adds to the running text.
    pub fn append(&mut self, blocks: Vec<Block>) {
        blocks.into_iter().for_each(|block| self.flow.block(block));
    }

    fn node(&mut self, node: Node<'_>, style: &Style) {
        if let Some(text) = node.value().as_text() {
            self.flow.text(text, style);
        } else if let Some(element) = ElementRef::wrap(node)
            && !html::is_furniture(element)
            && !(self.extract)(self, element)
        {
            self.element(element, style);
        }
    }

    fn children(&mut self, element: ElementRef<'_>, style: &Style) {
        element.children().for_each(|child| self.node(child, style));
    }

    fn element(&mut self, element: ElementRef<'_>, style: &Style) {
        let or_outer = |inner| {
            if *style == Style::Plain {
                inner
            } else {
                style.clone()
            }
        };
        match element.tag() {
            "pre" => self.flow.block(Block::Code(code_text(element))),
            "div" if element.is("fragment") => self.flow.block(Block::Code(code_text(element))),
            "code" | "tt" | "kbd" | "samp" => self.children(element, &Style::Code),
            "span" if element.is("tt") => self.children(element, &Style::Code),
            // For MathJax, a formula is its source.
            "p" if element.is("formulaDsp") && !element.line().is_empty() => {
                self.flow.end_line();
                self.flow.text(&formula(&element.line()), &Style::Code);
                self.flow.end_line();
            }
            "em" | "i" | "var" => self.children(element, &or_outer(Style::Emphasis)),
            "b" | "strong" => self.children(element, &or_outer(Style::Strong)),
            "a" if *style != Style::Code => {
                self.children(
                    element,
                    &link_style(element).unwrap_or_else(|| style.clone()),
                );
                if html::touches_next_link(element) {
                    self.flow.text(" ", style);
                }
            }
            "sup" => {
                self.flow.text("^", style);
                self.children(element, style);
            }
            // A formula is an image, with its source as the alternative text.
            "img" if element.is("formulaInl") || element.is("formulaDsp") => {
                let source = element.attribute("alt").unwrap_or_default();
                self.flow.text(&formula(source), &Style::Code);
            }
            "ul" | "ol" => self.list(element),
            "table" => self.table(element),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                let spans = flatten(&self.blocks(element.children()));
                self.flow.block(Block::Heading(spans));
            }
            "dt" => self.paragraph(element, &Style::Strong),
            "p" | "div" | "dl" | "dd" | "li" | "br" | "hr" | "blockquote" | "center"
            | "section" => {
                self.paragraph(element, style);
            }
            _ => self.children(element, style),
        }
    }

    fn paragraph(&mut self, element: ElementRef<'_>, style: &Style) {
        self.flow.end_line();
        self.children(element, style);
        self.flow.end_line();
    }

    fn list(&mut self, list: ElementRef<'_>) {
        let items = list.children().map(|item| self.blocks([item]));
        let items = items.filter(|item| !item.is_empty()).collect();
        let ordered = list.tag() == "ol";
        self.flow.block(Block::List { ordered, items });
    }

    fn table(&mut self, table: ElementRef<'_>) {
        for caption in table
            .child_elements()
            .filter(|child| child.tag() == "caption")
        {
            self.paragraph(caption, &Style::Strong);
        }
        let rows = html::rows(table);
        // One column is only a frame around its content.
        if rows.iter().all(|cells| cells.len() < 2) {
            for cell in rows.into_iter().flatten() {
                self.paragraph(cell, &Style::Plain);
            }
            return;
        }
        let has_header = rows[0].iter().all(|cell| cell.tag() == "th");
        let mut text = if has_header {
            Vec::new()
        } else {
            vec![Vec::new()]
        };
        for places in grid::align(rows) {
            let mut cell_text = |cell: ElementRef<'_>| flatten(&self.blocks(cell.children()));
            let cells = places
                .into_iter()
                .map(|cell| cell.map(&mut cell_text).unwrap_or_default());
            text.push(cells.collect());
        }
        self.flow.block(Block::Table(text));
    }
}

impl Flow {
    fn text(&mut self, text: &str, style: &Style) {
        if self.line.last().is_none_or(|last| last.style != *style) {
            self.line.push(Span::new("", style.clone()));
        }
        if let Some(last) = self.line.last_mut() {
            push_collapsed(&mut last.text, text);
        }
    }

    fn end_line(&mut self) {
        let spans = tidy(std::mem::take(&mut self.line));
        if !spans.is_empty() {
            self.blocks.push(Block::Paragraph(spans));
        }
    }

    fn block(&mut self, block: Block) {
        self.end_line();
        match &block {
            Block::Code(code) if code.is_empty() => {}
            Block::Heading(spans) if spans.is_empty() => {}
            Block::List { items, .. } if items.is_empty() => {}
            _ => self.blocks.push(block),
        }
    }
}

/// The TeX source of a formula, without the marks around it.
fn formula(source: &str) -> String {
    // Recent versions put a joiner into each mark, to hide it from MathJax.
    let source = source.replace('\u{200d}', "");
    let display = (source.trim().strip_prefix(r"\[")).and_then(|rest| rest.strip_suffix(r"\]"));
    let inner = display.map(str::trim).filter(|inner| !inner.is_empty());
    inner.unwrap_or(source.trim_matches('$')).to_owned()
}

/// A reference that Doxygen could not resolve keeps its `::`.
static UNRESOLVED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(^|[^A-Za-z0-9_:>])::([A-Za-z_][A-Za-z0-9_]*(?:::[A-Za-z_][A-Za-z0-9_]*)*(?:\(\))?)",
    )
    .expect("valid pattern")
});

/// Moves spaces out of styled spans and off the ends, and makes code of unresolved references.
fn tidy(raw: Vec<Span>) -> Vec<Span> {
    let mut line = Line::default();
    for Span { text, style } in raw {
        if !text.contains("::") {
            line.push(&text, &style);
        } else if style == Style::Code {
            line.push(&UNRESOLVED.replace_all(&text, "$1$2"), &style);
        } else {
            let mut position = 0;
            for found in UNRESOLVED
                .captures_iter(&text)
                .filter_map(|found| found.get(2))
            {
                line.push(&text[position..found.start() - 2], &style);
                line.push(found.as_str(), &Style::Code);
                position = found.end();
            }
            line.push(&text[position..], &style);
        }
    }
    line.spans
}

#[derive(Default)]
struct Line {
    spans: Vec<Span>,
    space_is_due: bool,
}

impl Line {
    fn push(&mut self, text: &str, style: &Style) {
        let words = text.trim();
        self.space_is_due |= text.starts_with(' ');
        if words.is_empty() {
            return;
        }
        // Markup that was indented again has spaces between a tag and the punctuation beside it.
        let closes = *style == Style::Plain
            && words.starts_with([',', '.', ';', ':', ')'])
            && !words[1..].starts_with(is_word_char);
        let follows_word = self
            .spans
            .last()
            .is_some_and(|last| !last.text.ends_with('('));
        if self.space_is_due && follows_word && !closes {
            self.extend(" ", &Style::Plain);
        }
        self.extend(words, style);
        self.space_is_due = text.ends_with(' ');
    }

    fn extend(&mut self, text: &str, style: &Style) {
        match self.spans.last_mut() {
            Some(last) if last.style == *style => last.text.push_str(text),
            _ => self.spans.push(Span::new(text, style.clone())),
        }
    }
}

/// Code for a link to a C item, and a link for one that leaves the manual.
fn link_style(link: ElementRef<'_>) -> Option<Style> {
    static TO_ITEM: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9a-f]{32}$|#c\.|#_CPPv|(?:^|/)(?:struct|union)[^/]*\.html|_8h\.html$")
            .expect("valid pattern")
    });
    let address = link.attribute("href")?.trim();
    let text = link.line();
    let name = text.strip_suffix("()").unwrap_or(&text);
    let is_name = name
        .split("::")
        .flat_map(|part| part.split('.'))
        .all(is_identifier);
    let to_item = TO_ITEM.is_match(address);
    // A browser makes every address absolute when it saves a page.
    let is_internal = link.is("el") || link.is("internal") || address.contains("group__");
    let is_web = address.starts_with("https://") || address.starts_with("http://");
    if is_web && !is_internal && !(is_name && to_item) {
        Some(Style::Link(collapse(address)))
    } else {
        (is_name && (to_item || looks_like_c_name(name))).then_some(Style::Code)
    }
}

/// The lines of a code block.
pub(in crate::read) fn code_text(block: ElementRef<'_>) -> String {
    fn gather(element: ElementRef<'_>, in_pre: bool, code: &mut String) {
        let in_pre = in_pre || element.tag() == "pre";
        for child in element.children() {
            if let Some(text) = child.value().as_text() {
                let is_layout = text.contains('\n') || element.is("fragment");
                match is_layout && !in_pre {
                    true => code.push_str(&collapse(text)),
                    false => code.push_str(text),
                }
            } else if let Some(child) = ElementRef::wrap(child).filter(|e| !html::is_furniture(*e))
            {
                gather(child, in_pre, code);
                if matches!(child.tag(), "div" | "br") {
                    code.push('\n');
                }
            }
        }
    }
    let mut code = String::new();
    gather(block, false, &mut code);
    let clean = |line: &str| {
        let line = line.replace('\t', "    ").replace(char::is_whitespace, " ");
        line.replace(is_invisible, "").trim_end().to_owned()
    };
    let lines: Vec<_> = UNRESOLVED
        .replace_all(&code, "$1$2")
        .lines()
        .map(clean)
        .collect();
    let written = lines.iter().filter(|line| !line.is_empty());
    let margin = written
        .map(|line| line.len() - line.trim_start().len())
        .min();
    let lines = lines
        .iter()
        .map(|line| line.get(margin.unwrap_or(0)..).unwrap_or_default());
    lines
        .collect::<Vec<_>>()
        .join("\n")
        .trim_matches('\n')
        .to_owned()
}
