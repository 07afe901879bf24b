//! Doxygen's own HTML, from 1.5 to 1.18, with members together or on a page each.

use std::collections::HashMap;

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
    let (mut summaries, mut members) = (Vec::new(), Vec::new());
    let (mut own_link, mut anchor) = (None, None);
    for element in root.descendent_elements() {
        match element.tag() {
            "td" if element.is("memItemLeft") || element.is("memTemplItemLeft") => {
                let link = member_link(element);
                own_link = own_link.or(link);
                let anchor = link.and_then(|link| link.rsplit('#').next());
                summaries.extend(summary(element).map(|entry| (anchor, entry)));
            }
            "div" if element.is("memproto") => {
                members.extend(member(element).map(|entry| (anchor.take(), entry)));
            }
            "a" if element.is("qindexHL") => own_link = own_link.or(element.attribute("href")),
            "a" => anchor = element.anchor().or(anchor),
            _ => {}
        }
    }
    let contents = root.find("contents").unwrap_or(root);
    let owner = owner(root, contents, own_link.unwrap_or_default());
    vec![Listing {
        entries: join(summaries, members, matches!(owner, Owner::Record { .. })),
        description: introduction(contents),
        owner,
    }]
}

/// An entry, and the anchor that ties a summary row to its section.
type Anchored<'a> = (Option<&'a str>, Entry);

/// Folds each summary row into the member's section, where that is on the same page.
fn join(
    summaries: Vec<Anchored<'_>>,
    mut members: Vec<Anchored<'_>>,
    in_record: bool,
) -> Vec<Entry> {
    let anchors = members.iter().enumerate();
    let anchors: HashMap<_, _> = anchors
        .filter_map(|(index, (anchor, _))| Some(((*anchor)?, index)))
        .collect();
    let mut entries = Vec::new();
    for (anchor, mut summary) in summaries {
        let Some(index) = anchor.and_then(|anchor| anchors.get(anchor)) else {
            entries.push(summary);
            continue;
        };
        let member = &mut members[*index].1;
        member.description.brief = std::mem::take(&mut summary.description.brief);
        // For these kinds, sections repeat or lose words that the row has right.
        let keyword = summary.declaration.split(' ').next();
        let is_enum = keyword == Some("enum") && summary.declaration.ends_with('}');
        if in_record || is_enum || keyword == Some("typedef") {
            member.declaration.clone_from(&summary.declaration);
        }
        // Only the row has an enum's values.
        if is_enum {
            entries.push(summary);
        }
    }
    entries.extend(members.into_iter().map(|(_, member)| member));
    entries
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
        (_, None) if kind.ends_with('{') => return None,
        (_, right) => {
            let above = row.prev_siblings().find_map(ElementRef::wrap);
            let cell = above.and_then(|above| above.child_elements().next());
            let template = cell
                .filter(|cell| cell.is("memTemplParams"))
                .map(Element::line);
            // A record with no name is drawn inline, or is a link from its bare keyword.
            let kind = match kind.as_str() {
                "struct" | "union" if left.find("el").is_some() => format!("{kind} {{}}"),
                _ if kind.starts_with('}') => format!("struct {{{kind}"),
                _ => kind,
            };
            let parts = [template, Some(kind), right.map(Element::line)];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
    };
    let text = row
        .following()
        .next()
        .and_then(|below| below.find("mdescRight"));
    // A member with no section of its own has a bold name, or its anchor in the row.
    let name = left
        .following()
        .next()
        .and_then(|right| right.child_elements().next());
    let is_sole = name.is_some_and(|name| name.tag() == "b")
        || left.child_elements().any(|part| part.anchor().is_some());
    Some(Entry {
        declaration,
        description: Description::from_brief(text.map(brief).unwrap_or_default()),
        depth: if is_sole {
            Depth::SoleLine
        } else {
            Depth::Summary
        },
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
    let is_macro = declaration.starts_with("#define");
    if is_macro
        && prototype
            .find("paramname")
            .or(prototype.find("paramtype"))
            .is_some()
    {
        declaration = declaration.replacen(" (", "(", 1);
    }
    if let Some((label, value)) = initialiser(body) {
        nodes.retain(|node| node.id() != label.id() && node.id() != value.id());
        if is_macro {
            declaration = format!("{declaration} {}", text::code_text(value));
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
