//! Doxygen's own HTML, from 1.5 to 1.18, with members together or on a page each.

mod members;
mod sections;
mod sources;

use scraper::ElementRef;

use super::{Dialect, Listing, Owner, ids};
use crate::read::description::Description;
use crate::read::html::Element;
use crate::read::text::Converter;
use crate::words;
use members::{Members, brief};
use sections::extract;

pub(super) const DIALECT: Dialect = Dialect {
    marker: r#"mem(?:Templ)?ItemLeft|memproto|title["']?>\s*[\w:]+\s+(?:Struct|Union)\s+Reference"#,
    read,
};

fn read(root: ElementRef<'_>) -> Vec<Listing> {
    let mut members = Members::under(root);
    let contents = root.find("contents").unwrap_or(root);
    let owner = owner(root, contents, members.own_link.unwrap_or_default());
    let mut listings = std::mem::take(&mut members.records);
    listings.push(Listing {
        entries: members.into_entries(matches!(owner, Owner::Record { .. })),
        description: introduction(contents),
        owner,
    });
    listings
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
        let owner = Owner::from_heading(&title, group.clone());
        if let Some(owner) = owner.or_else(|| owner_by_markup(&title, contents, own_link, group)) {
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

/// The owner of a page whose heading does not name its kind in English.
fn owner_by_markup(
    title: &str,
    contents: ElementRef<'_>,
    own_link: &str,
    group: Option<String>,
) -> Option<Owner> {
    let mut words = title.split(' ');

    let first = words.clone().next()?;
    if let Some(path) = first
        .split_inclusive(".h")
        .next()
        .filter(|path| path.ends_with(".h"))
    {
        return path
            .rsplit('/')
            .next()
            .map(|file| Owner::Header(file.to_owned()));
    }
    let tables = contents
        .child_elements()
        .filter(|child| child.tag() == "table");
    let has_fields = tables
        .flat_map(|table| table.descendent_elements())
        .any(|part| part.anchor() == Some("pub-attribs"));
    let name = words
        .find(|word| word.starts_with(words::is_word_char))
        .filter(|_| has_fields)?;
    let union = own_link.starts_with("union") || words.any(|word| word.contains("Union"));
    Some(Owner::Record {
        name: name.to_owned(),
        union,
        group,
    })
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
