//! Reads members from their rows in a summary table and from their own sections.

use std::collections::HashMap;

use scraper::ElementRef;

use super::sections::{extract, runs};
use super::tables;
use crate::read::description::Description;
use crate::read::dialect::{Depth, Entry, Listing, Owner};
use crate::read::html::{self, Element, Node};
use crate::read::text::{self, Block, Converter};
use crate::read::{misnamed, prototype};

/// An entry, and the anchor that ties a summary row to its section.
type Anchored<'a> = (Option<&'a str>, Entry);

/// The members in one part of a page.
#[derive(Default)]
pub(super) struct Members<'a> {
    /// The address of one of them.
    pub own_link: Option<&'a str>,
    /// Records that are described in place, not on pages of their own.
    pub records: Vec<Listing>,
    summaries: Vec<Anchored<'a>>,
    sections: Vec<Anchored<'a>>,
    last_anchor: Option<&'a str>,
}

impl<'a> Members<'a> {
    pub fn under(parent: ElementRef<'a>) -> Self {
        let mut members = Self::default();
        members.visit(parent);
        members
    }

    fn visit(&mut self, parent: ElementRef<'a>) {
        for element in parent.child_elements() {
            match element.tag() {
                "td" if element.is("memItemLeft") || element.is("memTemplItemLeft") => {
                    let link = member_link(element);
                    self.own_link = self.own_link.or(link);
                    let anchor = link.and_then(|link| link.rsplit('#').next());
                    self.summaries
                        .extend(summary(element).map(|entry| (anchor, entry)));
                }
                "div" if element.is("memproto") => {
                    if let Some(body) = element.following().find(|next| next.is("memdoc")) {
                        self.section(element, body);
                    }
                }
                "table" => match tables::section(element) {
                    Some((prototype, body)) => self.section(prototype, body),
                    None => self.visit(element),
                },
                "div" if element.is("memdoc") => {}
                "a" if element.is("qindexHL") => {
                    self.own_link = self.own_link.or(element.attribute("href"))
                }
                "a" => self.last_anchor = element.anchor().or(self.last_anchor),
                _ => self.visit(element),
            }
        }
    }

    fn section(&mut self, prototype: ElementRef<'a>, body: ElementRef<'a>) {
        let anchor = self.last_anchor.take();
        match inline_record(prototype, body) {
            Some(record) => self.records.push(record),
            None => self.sections.push((anchor, member(prototype, body))),
        }
    }

    /// Folds each summary row into the member's section, where that is on the same page.
    pub fn into_entries(self, in_record: bool) -> Vec<Entry> {
        let Self {
            summaries,
            sections: mut members,
            ..
        } = self;
        let anchors = members.iter().enumerate();
        let anchors: HashMap<_, _> = anchors
            .filter_map(|(index, (anchor, _))| Some(((*anchor)?, index)))
            .collect();
        let mut entries = Vec::new();
        for (anchor, mut summary) in summaries {
            let index = anchor.and_then(|anchor| {
                let index = anchors.get(anchor)?;
                is_same_member(anchor, &summary, &members[*index].1).then_some(index)
            });
            let Some(index) = index.filter(|_| in_record || summary.depth != Depth::Misnamed)
            else {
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
}

/// Whether a row and a section with one anchor show one member.
///
/// Old versions number their anchors, so a row may link to the same number on another page.
fn is_same_member(anchor: &str, row: &Entry, section: &Entry) -> bool {
    const HASH_LENGTH: usize = 32;
    anchor.len() >= HASH_LENGTH
        || (section.declaration).contains(&prototype::parse(&row.declaration).name)
}

/// A record whose fields stand in its section, as with `INLINE_SIMPLE_STRUCTS`.
fn inline_record(prototype: ElementRef<'_>, body: ElementRef<'_>) -> Option<Listing> {
    let is_fields = |table: &ElementRef<'_>| {
        table.tag() == "table" && (table.is("memberdecls") || table.is("fieldtable"))
    };
    let table = body.child_elements().find(is_fields)?;
    let declaration = prototype.line();
    let (keyword @ ("struct" | "union"), name) = declaration.split_once(' ')? else {
        return None;
    };
    let field = |cells: Vec<ElementRef<'_>>| {
        let [ty, name, text] = cells[..] else {
            return None;
        };
        // A type with no name is shown as `union parent.field`, or as `union` alone.
        let ty = Some(ty.line())
            .filter(|ty| !ty.contains('.') && !matches!(ty.as_str(), "struct" | "union"));
        Some(Entry {
            declaration: format!("{} {}", ty.as_deref().unwrap_or("struct {}"), name.line()),
            description: Converter::describe(text.children(), extract),
            depth: Depth::Full,
        })
    };
    // Older versions write `parent.field` where newer ones write `parent::[union].field`.
    let scoped = match name.split_once('.') {
        Some((parent, field)) if !name.contains("::") => format!("{parent}::[{keyword}].{field}"),
        _ => name.to_owned(),
    };
    let mut entries = Members::under(body).into_entries(true);
    entries.extend(html::rows(table).into_iter().filter_map(field));
    Some(Listing {
        owner: Owner::Record {
            name: scoped,
            union: keyword == "union",
            group: None,
        },
        description: Converter::describe(
            body.children().take_while(|node| *node != *table),
            extract,
        ),
        entries,
    })
}

/// A summary line, without its link to more.
pub(super) fn brief(element: ElementRef<'_>) -> Vec<Block> {
    let is_more_link = |node: &Node<'_>| {
        ElementRef::wrap(*node)
            .is_some_and(|link| link.tag() == "a" && link.line().ends_with("..."))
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
        // A function may have no return type, or have it inside a macro.
        ("", Some(right)) if is_function_row(left, right) => right.line(),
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
    let depth = match name {
        Some(name) if misnamed::is_misnamed(&declaration, &name.line()) => Depth::Misnamed,
        _ if is_sole => Depth::SoleLine,
        _ => Depth::Summary,
    };
    Some(Entry {
        declaration,
        description: Description::from_brief(text.map(brief).unwrap_or_default()),
        depth,
    })
}

/// Whether a row with no type has parameters after its name. A group's row has only its title.
fn is_function_row(left: ElementRef<'_>, right: ElementRef<'_>) -> bool {
    let name = right.child_elements().next();
    let after = name.and_then(|name| name.next_sibling()?.value().as_text());
    (member_link(left).is_some() || name.is_some_and(|name| name.tag() == "b"))
        && after.is_some_and(|after| after.trim_start().starts_with('('))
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

/// A member's own section.
fn member(prototype: ElementRef<'_>, body: ElementRef<'_>) -> Entry {
    let mut declaration = prototype.line_without(|part| part.is("mlabels-right"));
    declaration = without_unnamed_scope(&declaration);
    let labels = prototype.find("mlabels-right");
    if labels.is_some_and(|labels| labels.text().any(|label| label.trim() == "static")) {
        declaration.insert_str(0, "static ");
    }
    let mut nodes: Vec<_> = body.children().collect();
    let is_macro = declaration.starts_with("#define");
    let param_cells = ["paramname", "paramtype", "mdname", "mdname1"];
    if is_macro
        && param_cells
            .iter()
            .any(|class| prototype.find(class).is_some())
    {
        declaration = declaration.replacen(" (", "(", 1);
    }
    if let Some((label, value)) = initialiser(body) {
        nodes.retain(|node| node.id() != label.id() && node.id() != value.id());
        if is_macro {
            declaration = format!("{declaration} {}", text::code_text(value));
        }
    }
    let mut description = Converter::describe(nodes.iter().copied(), extract);
    description.runs = runs(&nodes);
    Entry {
        declaration,
        description,
        depth: Depth::Full,
    }
}

/// Recent versions put a record with no name before each of its fields: `int outer::[union].u x`.
fn without_unnamed_scope(declaration: &str) -> String {
    let mut parts = Vec::from_iter(declaration.split(' '));
    let is_scope = |pair: &[&str]| {
        (pair[1].contains("::[union].") || pair[1].contains("::[struct]."))
            && !matches!(pair[0], "struct" | "union")
    };
    if let Some(before) = parts.windows(2).position(is_scope) {
        parts.remove(before + 1);
    }
    parts.join(" ")
}

/// The label and the code of a value that was too long to stand in the prototype.
fn initialiser(body: ElementRef<'_>) -> Option<(ElementRef<'_>, ElementRef<'_>)> {
    let is_label = |element: &ElementRef<'_>| {
        // The author's own bold text is always inside a paragraph.
        element.tag() == "b"
            && (element.parent() == Some(*body)
                || matches!(element.line().as_str(), "Value:" | "Initial value:"))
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
