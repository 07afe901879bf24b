//! Doxygen's own HTML, from 1.5 to 1.18, with members together or on a page each.

use scraper::ElementRef;

use super::{Depth, Dialect, Entry, Listing, Owner, ids};
use crate::read::description::{Description, Section};
use crate::read::html::{self, Element, Node};
use crate::read::text::{self, Block, Converter, Span, Style};

pub(super) const DIALECT: Dialect = Dialect {
    marker: r#"mem(?:Templ)?ItemLeft|memproto|title["']?>\s*[\w:]+\s+(?:Struct|Union)\s+Reference"#,
    read,
};

fn read(root: ElementRef<'_>) -> Vec<Listing> {
    let mut entries = Vec::new();
    let mut own_link = None;
    for element in root.descendent_elements() {
        match element.tag() {
            "td" if element.is("memItemLeft") || element.is("memTemplItemLeft") => {
                entries.extend(summary(element));
                own_link = own_link.or_else(|| member_link(element));
            }
            "div" if element.is("memproto") => entries.extend(member(element)),
            "a" if element.is("qindexHL") => own_link = own_link.or(element.attribute("href")),
            _ => {}
        }
    }
    let contents = root.find("contents").unwrap_or(root);
    vec![Listing {
        owner: owner(root, contents, own_link.unwrap_or_default()),
        description: introduction(contents),
        entries,
    }]
}

/// What the page is about. `own_link` is the address of one of its members.
fn owner(root: ElementRef<'_>, contents: ElementRef<'_>, own_link: &str) -> Owner {
    let is_parent_list =
        |element: ElementRef<'_>| element.is("ingroups") || element.tag() == "small";
    let last_link = |within: ElementRef<'_>| {
        let link = within
            .descendent_elements()
            .filter(|link| link.tag() == "a")
            .last()?;
        Some((link.attribute("href")?.to_owned(), link.line()))
    };
    let heading = (root.find("headertitle"))
        .or_else(|| contents.child_elements().find(|child| child.tag() == "h1"));
    let title = if let Some(heading) = heading {
        let title = heading.line_without(is_parent_list);
        let parents = heading
            .descendent_elements()
            .find(|part| is_parent_list(*part));
        let group = parents
            .and_then(last_link)
            .and_then(|(address, _)| ids::group(&address));
        if let Some(owner) = Owner::from_heading(&title, group) {
            return owner;
        }
        title
    } else {
        // A member's own page names its owner only in the trail of links at the top.
        let (address, name) = root.find("navpath").and_then(last_link).unwrap_or_default();
        let file = address.rsplit('/').next().unwrap_or_default();
        let union = file.starts_with("union");
        if union || file.starts_with("struct") {
            return Owner::Record {
                name,
                union,
                group: None,
            };
        } else if file.starts_with("class") {
            return Owner::Class(name);
        } else if file.starts_with("namespace") {
            return Owner::Namespace;
        } else if let Some(header) = ids::header(own_link) {
            return Owner::Header(header);
        }
        name
    };
    Owner::Group {
        name: ids::group(own_link),
        title,
        member_anchor: own_link
            .split_once('#')
            .map(|(_, anchor)| anchor.to_owned()),
    }
}

/// The page's own summary line and its Detailed Description.
fn introduction(contents: ElementRef<'_>) -> Description {
    let is_start =
        |element: &ElementRef<'_>| matches!(element.anchor(), Some("details" | "_details"));
    let Some(start) = contents.descendent_elements().find(is_start) else {
        return Description::default();
    };
    let is_end = |element: ElementRef<'_>| match element.tag() {
        "hr" => true,
        "h2" => element.is("groupheader") || element.line().ends_with("Documentation"),
        _ => element.is("memitem") || element.find("memItemLeft").is_some(),
    };
    let heading = start.following().next().filter(|next| next.tag() == "h2");
    let nodes = heading.unwrap_or(start).next_siblings();
    let nodes = nodes.take_while(|node| !ElementRef::wrap(*node).is_some_and(is_end));
    let mut description = Converter::describe(nodes, extract);
    let has_more_link = |paragraph: &ElementRef<'_>| {
        let mut links = paragraph
            .child_elements()
            .filter_map(|link| link.attribute("href"));
        paragraph.tag() == "p" && links.any(|address| address.ends_with("details"))
    };
    if let Some(paragraph) = contents.child_elements().find(has_more_link) {
        description.brief = brief(paragraph);
    }
    description
}

fn brief(element: ElementRef<'_>) -> Vec<Block> {
    let is_more_link = |node: &Node<'_>| {
        ElementRef::wrap(*node).is_some_and(|link| link.tag() == "a" && link.line() == "More...")
    };
    Converter::describe(
        element.children().filter(|node| !is_more_link(node)),
        extract,
    )
    .text
}

/// The address behind the name in a summary row.
fn member_link(left: ElementRef<'_>) -> Option<&str> {
    let name = left.following().next()?.child_elements().next()?;
    name.attribute("href")
        .filter(|address| address.contains('#'))
}

/// A row of the table of members, given its first cell.
fn summary(left: ElementRef<'_>) -> Option<Entry> {
    let row = ElementRef::wrap(left.parent()?)?;
    let kind = left.line();
    let declaration = match (kind.as_str(), left.following().next()) {
        // These rows point to other pages.
        ("" | "file" | "directory" | "namespace" | "class" | "module", _) => return None,
        ("#define", Some(right)) => macro_summary(right)?,
        (_, Some(right)) => {
            let above = row.prev_siblings().find_map(ElementRef::wrap);
            let template = above.and_then(|above| above.find("memTemplParams"));
            let template = template.map(Element::line).unwrap_or_default();
            // The end of a record that is drawn inline.
            let opening = if kind.starts_with('}') {
                "struct {"
            } else {
                ""
            };
            format!("{template} {opening}{kind} {}", right.line())
        }
        (_, None) if kind.ends_with('{') => return None,
        (_, None) => kind,
    };
    let text = row
        .following()
        .next()
        .and_then(|below| below.find("mdescRight"));
    Some(Entry {
        declaration,
        description: Description::from_brief(text.map(brief).unwrap_or_default()),
        depth: Depth::Summary,
    })
}

fn macro_summary(cell: ElementRef<'_>) -> Option<String> {
    let name = cell.child_elements().next()?;
    let (line, after) = (cell.line(), name.next_sibling());
    let rest = line.strip_prefix(&name.line())?.trim_start();
    // No-break spaces come before a body, and never before parameters.
    let after = after
        .and_then(|node| node.value().as_text())
        .map_or("", |text| text);
    let has_params = after.starts_with('(')
        || after.trim_ascii_start().starts_with('(') && after.contains('\u{a0}');
    let gap = if has_params { "" } else { " " };
    Some(format!("#define {}{gap}{rest}", name.line()))
}

/// A member's own section, given its prototype.
fn member(prototype: ElementRef<'_>) -> Option<Entry> {
    let body = prototype.following().find(|next| next.is("memdoc"))?;
    let mut declaration = prototype.line_without(|part| part.is("mlabels-right"));
    let labels = prototype.find("mlabels-right");
    if labels.is_some_and(|labels| labels.text().any(|label| label.trim() == "static")) {
        declaration.insert_str(0, "static ");
    }
    let mut nodes: Vec<_> = body.children().collect();
    if declaration.starts_with("#define") {
        if prototype.find("paramname").is_some() || prototype.find("paramtype").is_some() {
            declaration = declaration.replacen(" (", "(", 1);
        }
    }
    if let Some((label, value)) = initialiser(body) {
        nodes.retain(|node| node.id() != label.id() && node.id() != value.id());
        if declaration.starts_with("#define") {
            let value = text::code_text(value).replace("\\\n", " ");
            declaration = format!("{declaration} {}", text::collapse(&value));
        }
    }
    Some(Entry {
        declaration,
        description: Converter::describe(nodes, extract),
        depth: Depth::Full,
    })
}

/// The label and the code of a value that was too long to stand in the prototype.
fn initialiser(body: ElementRef<'_>) -> Option<(ElementRef<'_>, ElementRef<'_>)> {
    let is_label = |element: &ElementRef<'_>| {
        element.tag() == "b" && matches!(element.line().as_str(), "Value:" | "Initial value:")
    };
    let label = body.descendent_elements().find(is_label)?;
    // Old versions open a paragraph before the label, which the code block then closes.
    let parent = ElementRef::wrap(label.parent()?)?;
    let label = if parent.tag() == "p" { parent } else { label };
    let value = label
        .following()
        .next()
        .filter(|next| next.is("fragment"))?;
    Some((label, value))
}

fn extract(converter: &mut Converter, element: ElementRef<'_>) -> bool {
    match element.tag() {
        "dl" => sections(converter, element),
        "table" if element.is("fieldtable") => named_rows(converter, Section::Enumerators, element),
        // Where an item is defined and used says nothing about what it does.
        "p" => {
            let start = element.text().next().unwrap_or_default().trim_start();
            return element.is("definition")
                || element.is("reference")
                || start.starts_with("Definition at line");
        }
        _ => return false,
    }
    true
}

fn sections(converter: &mut Converter, list: ElementRef<'_>) {
    let classes = list.attribute("class").unwrap_or_default();
    let by_class = classes.split_ascii_whitespace().find_map(Section::named);
    if list.is("examples") {
        return;
    }
    let definitions = html::definitions(list);
    if definitions.is_empty() {
        let blocks = converter.blocks(list.children());
        converter.append(blocks);
    }
    for (heading, bodies) in definitions {
        let title = heading.line();
        let section = by_class.or_else(|| Section::named(&title));
        if section.is_none() && !title.is_empty() {
            converter.append(vec![Block::Paragraph(vec![Span::new(
                title,
                Style::Strong,
            )])]);
        }
        for body in bodies {
            let table = body.child_elements().find(|child| child.tag() == "table");
            match (section, table) {
                (
                    Some(
                        section @ (Section::Params | Section::ReturnValues | Section::Enumerators),
                    ),
                    Some(table),
                ) => {
                    named_rows(converter, section, table);
                }
                _ => {
                    let blocks = converter.blocks(body.children());
                    match section {
                        Some(section) => converter.description.add(section, blocks),
                        None => converter.append(blocks),
                    }
                }
            }
        }
    }
}

/// A table of parameters, return values or enumerators.
fn named_rows(converter: &mut Converter, section: Section, table: ElementRef<'_>) {
    for cells in html::rows(table) {
        let [first, .., text] = cells[..] else {
            continue;
        };
        if section == Section::Enumerators {
            let description = Converter::describe(text.children(), extract);
            converter
                .description
                .enumerators
                .push((first.line(), description));
            continue;
        }
        let name = cells[cells.len() - 2].line();
        let text = converter.blocks(text.children());
        if section == Section::Params {
            let direction = if cells.len() > 2 {
                first.line()
            } else {
                String::new()
            };
            converter.description.add_param(&name, &direction, text);
        } else {
            converter.description.add_return_value(&name, text);
        }
    }
}
