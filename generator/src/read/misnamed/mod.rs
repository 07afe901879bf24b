//! Recovers the declarations that Doxygen has filed under the name of a macro or an attribute.
//!
//! Doxygen reads `API(int) heat(int degrees)` as a function `API` with one parameter. All that
//! begin with the same *head*, here `API(int)`, become one member. Its row shows only the first
//! of them, up to the first comma, and its section joins the comments of all. The pages of the
//! source files still show each declaration, and so tell who shares a section.

mod comments;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::description::Description;
use super::dialect::{Depth, Entry, Listing, Owner, SourcePage};
use super::prototype::{self, Call, Kind, is_attribute};
use super::sighting::{Item, View};
use crate::facts::{Finding, FindingKind, Type};

/// The macro or attribute at the start of a declaration.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Head {
    name: String,
    /// Without spaces, which rows and sections place differently.
    arguments: String,
}

impl Head {
    fn of(declaration: &str) -> Option<Self> {
        let call = Call::first(declaration).filter(|_| !declaration.starts_with('#'))?;
        Some(Self {
            name: call.name.to_owned(),
            arguments: call.arguments.replace(' ', ""),
        })
    }
}

/// A function or a record whose name follows a head.
struct Declared<'p> {
    text: String,
    name: String,
    params: Vec<String>,
    /// The page of the source file that shows it, if there is one.
    file: Option<&'p Path>,
    owner: Owner,
    page: &'p Path,
}

/// The name and the parameters of what `text` declares, if that name follows a head.
fn name_and_params(text: &str) -> Option<(String, Vec<String>)> {
    let head = Call::first(text).filter(|head| !head.after.is_empty())?;
    let is_cut = text.matches('(').count() > text.matches(')').count();
    let found = prototype::parse(&format!("{text}{}", if is_cut { ")" } else { "" }));
    let params = match found.kind {
        Kind::Object {
            ty: Type::Function(signature),
            ..
        } => signature.params.into_iter().map(|(name, _)| name).collect(),
        Kind::Record { .. } | Kind::NotExported(_) => Vec::new(),
        _ => return None,
    };
    let follows = crate::words::of(head.after).any(|word| word == found.name);
    (follows && found.name != head.name).then_some((found.name, params))
}

/// Whether a row declares something other than `filed_as`, the name that Doxygen gave it.
pub(super) fn is_misnamed(row: &str, filed_as: &str) -> bool {
    Call::first(row).is_some_and(|head| head.name == filed_as) && name_and_params(row).is_some()
}

/// What is kept back from the ordinary reading of pages.
#[derive(Default)]
pub(super) struct SetAside<'p> {
    /// The rows and sections of each head.
    members: BTreeMap<Head, Vec<(&'p Path, Owner, Entry)>>,
    /// The pages of records that are named `__attribute__`.
    records: Vec<(&'p Path, Listing)>,
    pub sources: Vec<(&'p Path, SourcePage)>,
}

impl<'p> SetAside<'p> {
    /// Takes what is misnamed out of a page. Sections are known only by the `heads` of rows.
    pub fn take(listings: &mut Vec<Listing>, heads: &HashSet<Head>, page: &'p Path) -> Self {
        let mut taken = Self::default();
        let is_misnamed_record = |listing: &mut Listing| match &listing.owner {
            Owner::Record { name, .. } => is_attribute(name),
            _ => false,
        };
        let records = listings.extract_if(.., is_misnamed_record);
        taken.records.extend(records.map(|record| (page, record)));
        for Listing { owner, entries, .. } in listings {
            if !matches!(owner, Owner::Group { .. } | Owner::Header(_)) {
                for entry in entries {
                    entry.depth = entry.depth.max(Depth::Summary);
                }
                continue;
            }
            entries.retain(|entry| !names_attribute_as_record(&entry.declaration));
            let is_taken = |entry: &mut Entry| {
                entry.depth == Depth::Misnamed
                    || !heads.is_empty()
                        && Head::of(&entry.declaration).is_some_and(|head| heads.contains(&head))
                        && Call::first(&entry.declaration)
                            .is_some_and(|head| matches!(head.after.trim(), "" | "const"))
            };
            for entry in entries.extract_if(.., is_taken) {
                if let Some(head) = Head::of(&entry.declaration) {
                    let member = taken.members.entry(head).or_default();
                    member.push((page, owner.clone(), entry));
                }
            }
        }
        taken
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.records.is_empty()
    }

    pub fn heads(&self) -> HashSet<Head> {
        self.members.keys().cloned().collect()
    }

    pub fn add(&mut self, other: Self) {
        for (head, entries) in other.members {
            self.members.entry(head).or_default().extend(entries);
        }
        self.records.extend(other.records);
        self.sources.extend(other.sources);
    }

    /// Adds each item to `views` under its true name, and warns of the text that is lost.
    pub fn recover(mut self, views: &mut Vec<View<'p>>, findings: &mut Vec<Finding>) {
        self.recover_record(views, findings);
        let mut in_sources = self.declared_in_sources();
        // Doxygen sees through typedefs, so a head with no row may have joined any of its macro's.
        let has_no_row = |head: &&Head| !self.members.contains_key(head);
        let rowless: Vec<_> = in_sources.keys().filter(has_no_row).cloned().collect();
        let mut strays = BTreeMap::<String, Vec<_>>::new();
        for head in rowless {
            let declared = in_sources.remove(&head).unwrap_or_default();
            strays.entry(head.name).or_default().extend(declared);
        }
        let mut params = HashSet::new();
        let mut losses = BTreeMap::<String, (usize, &Path)>::new();
        for (head, entries) in self.members {
            let mut sharers = in_sources.remove(&head).unwrap_or_default();
            let (rows, sections): (Vec<_>, Vec<_>) =
                (entries.into_iter()).partition(|(.., entry)| entry.depth == Depth::Misnamed);
            let mut brief = Vec::new();
            for (page, owner, row) in rows {
                place(&mut sharers, row.declaration, owner, page);
                brief = row.description.brief;
            }
            let sections = sections.into_iter().map(|(.., entry)| entry.description);
            let strays = strays.get(&head.name).map_or(&[][..], Vec::as_slice);
            let shares = match sharers.iter().all(|declared| declared.file.is_some()) {
                true => comments::share_out(brief, sections.collect(), &sharers, strays),
                false => Vec::from_iter(sharers.iter().map(|_| comments::Share::default())),
            };
            for (declared, share) in sharers.into_iter().zip(shares) {
                if !share.is_whole {
                    let loss = losses.entry(head.name.clone());
                    loss.or_insert((0, declared.page)).0 += 1;
                }
                params.extend(declared.params.iter().cloned());
                views.push(view(declared, share));
            }
        }
        findings.extend(losses.into_iter().map(loss_warning));
        drop_parameters(views, &params);
    }

    fn declared_in_sources(&self) -> BTreeMap<Head, Vec<Declared<'p>>> {
        let macros: HashSet<_> = self.members.keys().map(|head| &head.name).collect();
        let mut sources = Vec::from_iter(&self.sources);
        // A function that is declared and then defined belongs to its header.
        sources.sort_by_key(|(_, source)| (!source.file.ends_with(".h"), &source.file));
        let (mut found, mut seen) = (BTreeMap::<_, Vec<_>>::new(), HashSet::new());
        for (page, source) in sources {
            for text in &source.declarations {
                if let Some(head) = Head::of(text).filter(|head| macros.contains(&head.name))
                    && let Some((name, params)) = name_and_params(text)
                    && seen.insert(name.clone())
                {
                    found.entry(head).or_default().push(Declared {
                        text: text.clone(),
                        name,
                        params,
                        file: Some(page),
                        owner: Owner::Header(source.file.clone()),
                        page,
                    });
                }
            }
        }
        found
    }

    /// Names the record of `typedef struct { … } __attribute__((packed)) name`, if there is only one.
    fn recover_record(&mut self, views: &mut Vec<View<'p>>, findings: &mut Vec<Finding>) {
        let declarations = (self.sources.iter()).flat_map(|(_, source)| &source.declarations);
        let names = declarations.filter_map(|text| {
            let head = Call::first(text).filter(|head| is_attribute(head.name))?;
            matches!(head.before.trim(), "typedef struct" | "typedef union")
                .then(|| prototype::without_attributes(head.after).trim().to_owned())
        });
        let names = Vec::from_iter(names);
        for (page, mut listing) in std::mem::take(&mut self.records) {
            let Owner::Record { name, .. } = &mut listing.owner else {
                continue;
            };
            match &names[..] {
                [only] if crate::words::is_identifier(only) => {
                    name.clone_from(only);
                    views.push(View::new(listing, page));
                }
                _ => {
                    let reason = format!(
                        "Doxygen took this attribute for the name of one or more records, \
                         whose text is lost; {CURE}"
                    );
                    findings.push(Finding::new(FindingKind::Warning, &*name, reason).on_page(page));
                }
            }
        }
    }
}

const CURE: &str = "render the pages with MACRO_EXPANSION = YES, and define it in PREDEFINED";

fn names_attribute_as_record(declaration: &str) -> bool {
    matches!(declaration.split_once(' '), Some(("struct" | "union", name)) if is_attribute(name))
}

/// Gives a row's group to the declaration that it shows. If no source has that, it adds the row.
fn place<'p>(sharers: &mut Vec<Declared<'p>>, text: String, owner: Owner, page: &'p Path) {
    let Some((name, params)) = name_and_params(&text) else {
        return;
    };
    let Some(known) = sharers.iter_mut().find(|known| known.name == name) else {
        sharers.push(Declared {
            text,
            name,
            params,
            file: None,
            owner,
            page,
        });
        return;
    };
    if matches!(owner, Owner::Group { .. }) {
        (known.owner, known.page) = (owner, page);
    }
}

fn view(declared: Declared<'_>, share: comments::Share) -> View<'_> {
    // Where text is lost, the lack of an error list proves nothing.
    let is_full = share.is_whole || share.description.returns.is_some();
    let entry = Entry {
        declaration: declared.text,
        description: share.description,
        depth: if is_full { Depth::Full } else { Depth::Summary },
    };
    let listing = Listing {
        owner: declared.owner,
        description: Description::default(),
        entries: vec![entry],
    };
    View::new(listing, declared.page)
}

fn loss_warning((name, (count, page)): (String, (usize, &Path))) -> Finding {
    let reason = format!(
        "Doxygen took this for the name of the items that it stands before, and may have joined \
         their comments, so {count} of them may lack text; {CURE}"
    );
    Finding::new(FindingKind::Warning, name, reason).on_page(page)
}

/// Doxygen lists each parameter after the first comma as a variable with no text.
fn drop_parameters(views: &mut [View<'_>], params: &HashSet<String>) {
    for view in views {
        view.sightings.retain(|sighting| {
            let is_unread = matches!(sighting.item, Item::LeftOut(_) | Item::Invalid(_));
            !(is_unread && sighting.docs.is_empty() && params.contains(&sighting.name))
        });
    }
}
