//! Doxygen's XML, published through Sphinx and Breathe in the C or the C++ domain.

use scraper::ElementRef;

use super::{Depth, Dialect, Entry, Listing, Owner, ids};
use crate::read::description::{Description, Section};
use crate::read::html::{self, Element};
use crate::read::text::{self, Block, Converter, Style};
use crate::words;

pub(super) const DIALECT: Dialect = Dialect {
    marker: r"(?:c|cpp)\s+(?:function|macro|type|enum|struct|union|class|var|member)\b",
    read,
};

fn read(root: ElementRef<'_>) -> Vec<Listing> {
    let is_main = |element: &ElementRef<'_>| element.attribute("role") == Some("main");
    let main = root.descendent_elements().find(is_main).unwrap_or(root);
    let heading = main
        .descendent_elements()
        .find(|element| element.tag() == "h1");
    let mut page = Page {
        title: heading.map(Element::line).unwrap_or_default(),
        listings: Vec::new(),
    };
    page.visit(main, None, None);
    page.listings
}

struct Page {
    title: String,
    listings: Vec<Listing>,
}

impl Page {
    /// Reads what is under `parent`, which may lie in a group and in a record.
    fn visit(&mut self, parent: ElementRef<'_>, group: Option<&str>, record: Option<&Owner>) {
        for element in parent.child_elements() {
            if let Some(kind) = object_kind(element) {
                self.object(element, kind, group, record);
            } else if let Some((name, title, body)) = group_box(element) {
                self.begin_group(&name, title, Converter::describe(body.children(), extract));
                self.visit(body, Some(&name), None);
            } else {
                // Without a box, a group's anchor is on the first element of its introduction.
                if let Some(name) = element
                    .anchor()
                    .filter(|id| !id.contains("_1"))
                    .and_then(ids::group)
                {
                    let text = std::iter::once(element).chain(element.following());
                    let text =
                        text.take_while(|next| !next.is("rubric") && next.tag() != "section");
                    let description = Converter::describe(text.map(|next| *next), extract);
                    self.begin_group(&name, self.title.clone(), description);
                }
                self.visit(element, group, record);
            }
        }
    }

    fn begin_group(&mut self, name: &str, title: String, description: Description) {
        let owner = group_owner(Some(name.to_owned()), title);
        let entries = Vec::new();
        self.listings.push(Listing {
            owner,
            description,
            entries,
        });
    }

    fn object(
        &mut self,
        list: ElementRef<'_>,
        kind: &str,
        group: Option<&str>,
        record: Option<&Owner>,
    ) {
        let Some((signature, body)) = signature_and_body(list) else {
            return;
        };
        let declaration = signature.line();
        let description = Converter::describe(body.children(), extract);
        if let "struct" | "union" | "class" = kind {
            let name = signature
                .find("descname")
                .map(Element::line)
                .unwrap_or_default();
            let owner = match record {
                _ if kind == "class" || declaration.starts_with("template") => Owner::Class(name),
                Some(Owner::Record { name: outer, .. }) if !words::is_identifier(&name) => {
                    let name = format!("{outer}::{name}");
                    Owner::Record {
                        name,
                        union: false,
                        group: None,
                    }
                }
                _ => Owner::Record {
                    name,
                    union: kind == "union",
                    group: group.map(str::to_owned),
                },
            };
            let entries = Vec::new();
            self.listings.push(Listing {
                owner: owner.clone(),
                description,
                entries,
            });
            return self.visit(body, group, Some(&owner));
        }
        let anchor = signature
            .find("target")
            .and_then(Element::anchor)
            .unwrap_or_default();
        let is_scoped = signature
            .anchor()
            .is_some_and(|id| id.starts_with("_CPPv4N"));
        let owner = match (record, ids::group(anchor), ids::header(anchor)) {
            (Some(record), ..) => record.clone(),
            _ if is_scoped => Owner::Namespace,
            (None, None, Some(header)) => Owner::Header(header),
            (None, Some(name), _) => group_owner(Some(name), String::new()),
            (None, None, None) => group_owner(None, self.title.clone()),
        };
        let declaration = match kind {
            "macro" => format!("#define {declaration}"),
            // Sphinx prints a declaration that it cannot parse as it is, without the keyword.
            "type" if !declaration.starts_with("typedef") && !declaration.starts_with("using") => {
                format!("typedef {declaration}")
            }
            _ => declaration,
        };
        let entry = Entry {
            declaration,
            description,
            depth: Depth::Full,
        };
        match self.listings.last_mut() {
            Some(last) if last.owner == owner => last.entries.push(entry),
            _ => self.listings.push(Listing {
                owner,
                description: Description::default(),
                entries: vec![entry],
            }),
        }
    }
}

fn group_owner(name: Option<String>, title: String) -> Owner {
    Owner::Group {
        name,
        title,
        member_anchor: None,
    }
}

/// The kind of C item that `element` describes, such as `function`.
fn object_kind(element: ElementRef<'_>) -> Option<&str> {
    let mut classes = element.attribute("class")?.split_ascii_whitespace();
    let is_object = element.tag() == "dl" && matches!(classes.next(), Some("c" | "cpp"));
    classes.next().filter(|_| is_object)
}

fn signature_and_body(list: ElementRef<'_>) -> Option<(ElementRef<'_>, ElementRef<'_>)> {
    let mut parts = list.child_elements();
    Some((parts.next()?, parts.find(|part| part.tag() == "dd")?))
}

/// The name, title and body of a group as `doxygengroup` draws it.
fn group_box(element: ElementRef<'_>) -> Option<(String, String, ElementRef<'_>)> {
    let (signature, body) = signature_and_body(element).filter(|_| element.tag() == "dl")?;
    let name = ids::group(signature.find("target")?.anchor()?)?;
    Some((name, signature.find("descname")?.line(), body))
}

fn extract(converter: &mut Converter, element: ElementRef<'_>) -> bool {
    match (element.tag(), object_kind(element)) {
        (_, Some("enumerator")) => {
            if let Some((signature, body)) = signature_and_body(element) {
                let name = signature
                    .line()
                    .trim_start_matches("enumerator ")
                    .to_owned();
                let description = Converter::describe(body.children(), extract);
                converter.description.enumerators.push((name, description));
            }
        }
        // Members are read for themselves.
        (_, Some(_)) => {}
        ("div", _) if element.is("breathe-sectiondef") => {}
        ("div", _) if element.is("container") => return element.line().starts_with("#include"),
        ("div", _) if element.is("admonition") => {
            let title = element.find("admonition-title");
            let Some(section) = title.and_then(|title| Section::named(&title.line())) else {
                return false;
            };
            let nodes = element
                .children()
                .filter(|node| Some(*node) != title.map(|title| *title));
            let blocks = converter.blocks(nodes);
            converter.description.add(section, blocks);
        }
        ("dl", _) => return group_box(element).is_some() || fields(converter, element),
        ("p", _) => return element.child_elements().count() == 1 && element.line() == "Values:",
        _ => return false,
    }
    true
}

/// Reads a list of titled sections, unless it is an ordinary definition list.
fn fields(converter: &mut Converter, list: ElementRef<'_>) -> bool {
    let definitions = html::definitions(list);
    let is_section = |(heading, _): &(ElementRef<'_>, _)| Section::named(&heading.line()).is_some();
    if !list.is("field-list") && !definitions.iter().any(is_section) {
        return false;
    }
    for (heading, bodies) in definitions {
        let title = heading.line();
        let title = title.trim_end_matches([':', ' ']);
        let blocks = converter.blocks(bodies.iter().map(|body| **body));
        let description = &mut converter.description;
        match (Section::named(title), title.split_once(' ')) {
            (Some(section @ (Section::Params | Section::ReturnValues)), _) => {
                for (name, text) in named_items(blocks) {
                    add_named(description, section, &name, text);
                }
            }
            (Some(section), _) => description.add(section, blocks),
            // The fields of a callback are not gathered under one heading.
            (None, Some(("Param", name))) => add_named(description, Section::Params, name, blocks),
            (None, Some(("Retval", name))) => description.add_return_value(name, blocks),
            (None, _) => {
                let label = text::Span::new(format!("{title}:"), Style::Strong);
                converter.append(text::prefixed(vec![label], blocks));
            }
        }
    }
    true
}

/// Splits `name – text` items. Sphinx draws a list only where there are several.
fn named_items(mut blocks: Vec<Block>) -> Vec<(String, Vec<Block>)> {
    let items = match &mut blocks[..] {
        [Block::List { items, .. }] => std::mem::take(items),
        _ => vec![blocks],
    };
    let split = |mut item: Vec<Block>| {
        let name = take_start(&mut item, |line| {
            // The dash is two hyphens where smart quotes are off.
            let dashes = ["–", "--"].map(|dash| line.find(dash).map(|at| at + dash.len()));
            dashes.into_iter().flatten().min().unwrap_or(line.len())
        });
        (name.trim_end_matches(['–', '-', ' ']).to_owned(), item)
    };
    items.into_iter().map(split).collect()
}

fn add_named(description: &mut Description, section: Section, name: &str, mut text: Vec<Block>) {
    if section == Section::ReturnValues {
        return description.add_return_value(name, text);
    }
    let direction = take_start(&mut text, |line| {
        let mut marks = ["[in]", "[out]", "[inout]"].into_iter();
        marks
            .find(|mark| line.starts_with(mark))
            .map_or(0, str::len)
    });
    description.add_param(name, &direction, text);
}

/// Removes and returns as many bytes of the first paragraph as `length` asks for.
fn take_start(blocks: &mut Vec<Block>, length: impl Fn(&str) -> usize) -> String {
    let Some(Block::Paragraph(spans)) = blocks.first_mut() else {
        return String::new();
    };
    let line = text::plain_text(spans);
    let (start, rest) = line.split_at(length(&line));
    *spans = text::slice(spans, line.len() - rest.trim_start().len()..line.len());
    if spans.is_empty() {
        blocks.remove(0);
    }
    start.to_owned()
}
