//! Doxygen's XML, published through DITA.

use scraper::ElementRef;

use super::{Depth, Dialect, Entry, Listing, Owner, ids};
use crate::read::description::{Description, Section};
use crate::read::html::{self, Element, Node};
use crate::read::text::{Block, Converter};

pub(super) const DIALECT: Dialect = Dialect {
    marker: r"topic\s+reference\s+apiRef",
    read,
};

fn read(root: ElementRef<'_>) -> Vec<Listing> {
    let topics = root
        .descendent_elements()
        .filter(|element| element.is("apiRef"));
    topics.filter_map(listing).collect()
}

fn listing(topic: ElementRef<'_>) -> Option<Listing> {
    let heading = topic
        .child_elements()
        .find(|child| child.tag().starts_with('h'))?
        .line();
    let title = match heading.split_once(' ') {
        Some((number, title)) if number.chars().all(|c| c.is_ascii_digit() || c == '.') => title,
        _ => &heading,
    };
    let parent = topic
        .child_elements()
        .find_map(|child| child.find("cppClassifierModule"));
    let group = parent.and_then(|link| ids::group(link.attribute("href")?));
    let owner = Owner::from_heading(title, group).unwrap_or_else(|| Owner::Group {
        name: topic.anchor().and_then(ids::group),
        title: title.to_owned(),
        member_anchor: None,
    });

    let mut entries = Vec::new();
    let mut kind = String::new();
    let details = |child: ElementRef<'_>| child.tag() == "div" && child.is("description");
    for child in topic.child_elements() {
        let parts = if details(child) {
            child.child_elements().collect()
        } else {
            vec![child]
        };
        for part in parts {
            match part.tag() {
                "h3" => kind = part.line(),
                // These lists point to other pages.
                "dl" if matches!(kind.as_str(), "Modules" | "Classes") => {}
                "dl" if part.is("members") || part.is("description") => {
                    entries.extend(members(part, &kind));
                }
                _ => {}
            }
        }
    }
    let sections: Vec<_> = topic
        .child_elements()
        .filter(|child| child.is("section"))
        .collect();
    Some(Listing {
        owner,
        description: describe(&sections),
        entries,
    })
}

/// The members in one list, which stands under the heading `kind`.
fn members(list: ElementRef<'_>, kind: &str) -> Vec<Entry> {
    let entry = |(term, bodies): (ElementRef<'_>, Vec<ElementRef<'_>>)| {
        let mut declaration = declaration(term);
        if kind == "Typedefs" && !declaration.starts_with("typedef") {
            declaration.insert_str(0, "typedef ");
        }
        let (description, depth) = if list.is("members") {
            let text = Converter::describe(bodies.iter().map(|body| **body), extract).text;
            (Description::from_brief(text), Depth::Summary)
        } else {
            // A callback's parameters stand after its `dd`, not inside.
            let parts = bodies.iter().flat_map(|body| match body.tag() {
                "dd" if body.find("section").is_some() => body.child_elements().collect(),
                _ => vec![*body],
            });
            (describe(&parts.collect::<Vec<_>>()), Depth::Full)
        };
        Entry {
            declaration,
            description,
            depth,
        }
    };
    let definitions = html::definitions(list).into_iter();
    definitions
        .filter(|(_, bodies)| !bodies.is_empty())
        .map(entry)
        .collect()
}

/// A link to an enum is printed as `enumname`, without the space.
fn declaration(term: ElementRef<'_>) -> String {
    let to_type = |link: &ElementRef<'_>| link.tag() == "a" && link.attribute("title").is_some();
    let mut line = term.line();
    for link in term.descendent_elements().filter(to_type).take(64) {
        let shown = link.line();
        let is_own_word =
            |rest: &&str| !rest.is_empty() && !rest.starts_with("era") && !rest.starts_with('_');
        if let Some(name) = shown.strip_prefix("enum").filter(is_own_word) {
            line = line.replacen(&shown, &format!("enum {name}"), 1);
        }
    }
    line
}

/// Reads the content of `parts`, inside which each `h6` begins a section.
fn describe(parts: &[ElementRef<'_>]) -> Description {
    let heading = |node: &Node<'_>| {
        ElementRef::wrap(*node)
            .filter(|e| e.tag() == "h6")
            .map(Element::line)
    };
    let mut converter = Converter::new(extract);
    for part in parts.iter().filter(|part| !html::is_furniture(**part)) {
        let nodes: Vec<_> = part.children().collect();
        for run in nodes.chunk_by(|_, next| heading(next).is_none()) {
            let title = heading(&run[0]).unwrap_or_default();
            let section = Section::named(&title);
            let is_label = section.is_some() || matches!(title.as_str(), "Description" | "Values");
            let mut blocks = converter.blocks(run[usize::from(is_label)..].iter().copied());
            // No heading marks the end of a deprecation, which is one paragraph.
            if section == Some(Section::Deprecated) && !blocks.is_empty() {
                converter.description.text.extend(blocks.split_off(1));
            }
            match section {
                Some(section) => converter.description.add(section, blocks),
                None => converter.description.text.extend(blocks),
            }
        }
    }
    converter.description
}

fn extract(converter: &mut Converter, element: ElementRef<'_>) -> bool {
    match element.tag() {
        "dl" if element.is("enumerator") => {
            for (term, bodies) in html::definitions(element) {
                let text = describe(&bodies);
                converter.description.enumerators.push((term.line(), text));
            }
        }
        "dl" if element.is("table-display-params") => {
            for (term, bodies) in html::definitions(element) {
                let text = converter.blocks(bodies.iter().map(|body| **body));
                converter.description.add_param(&term.line(), "", text);
            }
        }
        "div" if element.is("note") => note(converter, element),
        "p" if element.is("see_subsection") => {
            let blocks = converter.blocks(element.children());
            converter.description.add(Section::SeeAlso, blocks);
        }
        "p" if element.is("apiDesc_subtitle") => {
            return Section::named(&element.line()) == Some(Section::SeeAlso);
        }
        _ => return false,
    }
    true
}

fn note(converter: &mut Converter, note: ElementRef<'_>) {
    let title = note
        .child_elements()
        .next()
        .filter(|first| first.tag() == "span");
    let section = title.and_then(|title| Section::named(&title.line()));
    let nodes = note
        .children()
        .filter(|node| Some(*node) != title.map(|title| *title));
    let mut blocks = converter.blocks(nodes);
    // Notes that follow each other are drawn as one list.
    let notes = match &mut blocks[..] {
        [Block::List { items, .. }] => std::mem::take(items),
        _ => vec![blocks],
    };
    for blocks in notes {
        converter
            .description
            .add(section.unwrap_or(Section::Note), blocks);
    }
}
