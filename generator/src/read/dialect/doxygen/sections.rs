//! Finds the sections of a description: parameters, return values, notes and the rest.

use scraper::ElementRef;

use super::sources;
use crate::read::description::{Description, Section};
use crate::read::html::{self, Element, Node};
use crate::read::text::{Block, Converter, Span, Style};

pub(super) fn extract(converter: &mut Converter, element: ElementRef<'_>) -> bool {
    match element.tag() {
        "dl" => sections(converter, element),
        "table" if element.is("fieldtable") => named_rows(converter, Section::Enumerators, element),
        "p" => return sources::is_cross_reference(element),
        "div" if element.is("fragment") => return sources::is_listing(element),
        _ => return false,
    }
    true
}

/// A member's description in pieces, each of which ends with its parameters or its result.
///
/// There are none if it is all one piece.
pub(super) fn runs(nodes: &[Node<'_>]) -> Vec<Description> {
    let closes = |list: ElementRef<'_>| {
        let heading = list.child_elements().next().map(Element::line);
        let classes = list.attribute("class").unwrap_or_default();
        let mut names = classes.split_ascii_whitespace().chain(heading.as_deref());
        matches!(
            names.find_map(Section::named),
            Some(Section::Params | Section::Returns | Section::ReturnValues)
        )
    };
    let (mut cuts, mut is_closed) = (vec![0], false);
    for (index, node) in nodes.iter().enumerate() {
        let opens = match ElementRef::wrap(*node) {
            Some(list) if list.tag() == "dl" => {
                is_closed |= closes(list);
                false
            }
            Some(element) => {
                is_closed && !sources::is_cross_reference(element) && !element.line().is_empty()
            }
            None => {
                is_closed && (node.value().as_text()).is_some_and(|text| !text.trim().is_empty())
            }
        };
        if opens {
            cuts.push(index);
            is_closed = false;
        }
    }
    if cuts.len() == 1 {
        return Vec::new();
    }
    cuts.push(nodes.len());
    let run = |cut: &[usize]| Converter::describe(nodes[cut[0]..cut[1]].iter().copied(), extract);
    cuts.windows(2).map(run).collect()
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
