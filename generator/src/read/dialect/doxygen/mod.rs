//! Doxygen's own HTML, from 1.3 to 1.18, with members together or on a page each.

mod members;
mod sections;
mod source_page;
mod sources;
mod tables;
mod version;

use scraper::ElementRef;

use super::{Dialect, Listing, Owner, ids};
use crate::read::description::Description;
use crate::read::html::Element;
use crate::read::text::Converter;
use crate::words;
use members::{Members, brief};
use sections::extract;
pub(in crate::read) use source_page::SourcePage;
pub(in crate::read) use version::too_old;

pub(super) const DIALECT: Dialect = Dialect {
    marker: r#"mem(?:Templ)?ItemLeft|memproto|md["']?\s+nowrap|title["']?>\s*[\w:]+\s+(?:Struct|Union)\s+Reference"#,
    read,
};

fn read(root: ElementRef<'_>) -> Vec<Listing> {
    let mut members = Members::under(root);
    let body = || root.child_elements().find(|child| child.tag() == "body");
    let contents = root.find("contents").or_else(body).unwrap_or(root);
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
fn owner<'a>(root: ElementRef<'a>, contents: ElementRef<'_>, mut own_link: &'a str) -> Owner {
    let heading = (root.find("headertitle"))
        .or_else(|| contents.child_elements().find(|child| child.tag() == "h1"));
    let title = if let Some(heading) = heading {
        let title = heading.line_without(|part| is_parent_list(part) || part.is("mlabels"));
        let parents = heading
            .descendent_elements()
            .find(|part| is_parent_list(*part));
        let group = parents
            .and_then(|parents| links(parents).pop())
            .and_then(|(file, _)| ids::group(file));
        let owner = Owner::from_heading(&title, group.clone());
        if let Some(owner) = owner.or_else(|| owner_by_markup(&title, contents, own_link, group)) {
            return owner;
        }
        title
    } else {
        // A member's own page names its owner only in the trail of links.
        let trail = root.find("navpath").map(links).unwrap_or_default();
        let is_record = |file: &str| file.starts_with("struct") || file.starts_with("union");
        let (file, name) = trail.last().cloned().unwrap_or_default();
        if is_record(file) {
            let records = trail.iter().filter(|(file, _)| is_record(file));
            return Owner::Record {
                name: Vec::from_iter(records.map(|(_, name)| name.as_str())).join("::"),
                union: file.starts_with("union"),
                group: None,
            };
        } else if file.starts_with("class") {
            return Owner::Class(name);
        } else if file.starts_with("namespace") {
            return Owner::Namespace;
        } else if let Some(header) = ids::header(own_link).or_else(|| ids::header(file)) {
            return Owner::Header(header);
        } else if own_link.is_empty() {
            own_link = file;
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

/// Whether a part of a heading lists the groups that the page is in.
fn is_parent_list(part: ElementRef<'_>) -> bool {
    part.is("ingroups") || part.tag() == "small"
}

/// The file name and the text of each link. Beside a tree view, the trail also holds the footer.
fn links(within: ElementRef<'_>) -> Vec<(&str, String)> {
    let is_in_footer = |link: &ElementRef<'_>| {
        let parent = link.parent().and_then(ElementRef::wrap);
        parent.is_some_and(|parent| parent.is("footer"))
    };
    (within.descendent_elements())
        .filter(|link| link.tag() == "a" && !is_in_footer(link))
        .filter_map(|link| Some((link.attribute("href")?.rsplit('/').next()?, link.line())))
        .collect()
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
