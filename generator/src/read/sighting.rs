//! What one page says, as facts. It is all that is kept of the page.

use std::path::Path;

use super::codes::{self, Mention};
use super::description::Description;
use super::dialect::{Depth, Entry, Listing, Owner};
use super::prototype::{self, Kind, Prototype};
use crate::facts::{Docs, Enum, ErrorList, Field, Function, Nesting, Page, Param, Type};
use crate::words::is_identifier;

/// One page's view of one group, header or record.
#[derive(Debug)]
pub(super) struct View<'p> {
    pub page: &'p Path,
    pub owner: Owner,
    pub docs: Docs,
    pub sightings: Vec<Sighting>,
}

/// One appearance of an item. Most items appear twice or more.
#[derive(Debug)]
pub(super) struct Sighting {
    pub name: String,
    pub depth: Depth,
    pub docs: Docs,
    pub item: Item,
    /// For an item that is left out or invalid: its declaration, and what it says as a function.
    pub loose: Option<(String, Box<Function>, Vec<Mention>)>,
}

#[derive(Debug)]
pub(super) enum Item {
    Function(Box<Function>, Vec<Mention>),
    Enum(Vec<Enumerator>),
    Typedef(Type),
    Macro {
        function_like: bool,
        body: Option<String>,
    },
    /// A record that is named here and described elsewhere, if at all.
    Record {
        union: bool,
    },
    Field(Box<Field>),
    /// It is C++, for this reason.
    Cxx(&'static str),
    /// It is C that doxybind cannot describe, for this reason.
    LeftOut(&'static str),
    /// It does not parse, for this reason.
    Invalid(String),
}

#[derive(Clone, Debug)]
pub(super) struct Enumerator {
    pub name: String,
    pub initialiser: Option<String>,
    pub docs: Docs,
}

impl<'p> View<'p> {
    /// Whether it describes anything. A list of folders or subgroups has the same markup, and does not.
    pub fn has_items(&self) -> bool {
        !self.sightings.is_empty() || matches!(self.owner, Owner::Record { .. } | Owner::Class(_))
    }

    pub fn new(listing: Listing, page: &'p Path) -> Self {
        let Listing {
            owner,
            description,
            entries,
        } = listing;
        let sightings = entries
            .into_iter()
            .filter_map(|entry| sighting(entry, &owner, page));
        Self {
            page,
            docs: description.into_docs(),
            sightings: sightings.collect(),
            owner,
        }
    }
}

/// The record that holds the members of a record with this name on the pages.
///
/// C has no scopes for tags, so `outer::inner` is `inner`. The members of a record that has no
/// name go to the nearest one around it that has; the second value says whether that is so.
pub(super) fn named_record(shown: &str) -> Option<(&str, bool)> {
    let is_name = |part: &&str| is_identifier(part) && !part.starts_with("__unnamed");
    let parts: Vec<_> = shown.split("::").map(str::trim).collect();
    let index = parts.iter().rposition(is_name)?;
    Some((parts[index], index + 1 < parts.len()))
}

fn sighting(entry: Entry, owner: &Owner, page: &Path) -> Option<Sighting> {
    let Entry {
        declaration,
        mut description,
        depth,
    } = entry;
    let Prototype {
        mut name,
        kind,
        deprecated,
    } = prototype::parse(&declaration);
    let record = match owner {
        Owner::Class(_) => return None,
        Owner::Record { name, .. } => Some(named_record(name)?.0),
        _ => None,
    };
    let field = |ty, bit_field| {
        Item::Field(Box::new(Field {
            ty,
            bit_field,
            ..Field::default()
        }))
    };
    let item = match (kind, record) {
        (
            Kind::Macro {
                function_like,
                body,
            },
            _,
        ) => Item::Macro {
            function_like,
            body,
        },
        (Kind::Enum(shown), _) => {
            let enumerators = enumerators(shown, &mut description);
            if name.is_empty() {
                name = Enum::stand_in_name(&enumerators.first()?.name);
            }
            Item::Enum(enumerators)
        }
        // In a record, `union name` is how Doxygen shows a member whose union has no tag.
        (Kind::Record { .. }, Some(_)) if !is_identifier(&name) || depth != Depth::Full => {
            return None;
        }
        (Kind::Record { union }, _) => {
            name = named_record(&name)
                .filter(|(_, is_nested)| !is_nested)?
                .0
                .to_owned();
            Item::Record { union }
        }
        (Kind::OfAnonymousType, _) if name.is_empty() => return None,
        (Kind::OfAnonymousType, Some(record)) => {
            field(Type::Named(Nesting::stand_in_name(record, &name)), false)
        }
        (
            Kind::Object {
                ty: Type::Function(_),
                ..
            },
            Some(_),
        ) => Item::Cxx("it is a C++ method"),
        (Kind::Object { ty, bit_field }, Some(_)) => field(ty, bit_field),
        (Kind::Cxx(reason), _) => Item::Cxx(reason),
        (Kind::NotExported(reason), _) => Item::LeftOut(reason),
        (Kind::Invalid(cause), _) => Item::Invalid(cause),
        (Kind::Typedef(ty), _) => Item::Typedef(ty),
        (
            Kind::Object {
                ty: Type::Function(signature),
                ..
            },
            None,
        ) => {
            let param = |(name, ty)| Param {
                name,
                ty,
                ..Param::default()
            };
            let function = Function {
                name: name.clone(),
                symbol: name.clone(),
                returns: signature.returns,
                params: signature.params.into_iter().map(param).collect(),
                variadic: signature.variadic,
                ..Function::default()
            };
            let (function, mentions) = described(function, &mut description, depth, page);
            Item::Function(function, mentions)
        }
        (Kind::OfAnonymousType, None) if declaration.trim_start().starts_with("typedef") => {
            Item::LeftOut("the type that it names is not shown")
        }
        (Kind::Object { .. } | Kind::OfAnonymousType, None) => Item::LeftOut("it is a variable"),
    };
    let item = match item {
        Item::Macro { .. } | Item::Record { .. } => item,
        _ if *owner == Owner::Namespace => Item::Cxx("it is in a C++ namespace"),
        _ => item,
    };
    let is_loose = record.is_none() && matches!(item, Item::LeftOut(_) | Item::Invalid(_));
    let loose = is_loose.then(|| {
        let params = description.param_names().map(|name| Param {
            name: name.to_owned(),
            ..Param::default()
        });
        let function = Function {
            params: params.collect(),
            ..Function::default()
        };
        let (function, mentions) = described(function, &mut description, depth, page);
        (declaration, function, mentions)
    });
    let mut docs = description.into_docs();
    if deprecated {
        docs.deprecated.get_or_insert_default();
    }
    Some(Sighting {
        name,
        depth,
        docs,
        item,
        loose,
    })
}

/// `function` with what `description` says of its parameters, and the codes that it mentions.
fn described(
    mut function: Function,
    description: &mut Description,
    depth: Depth,
    page: &Path,
) -> (Box<Function>, Vec<Mention>) {
    description.recover_returns();
    description.describe_params(&mut function.params);
    function.error_list = match (&description.returns, depth) {
        (_, Depth::Summary) => ErrorList::Unknown,
        (Some(_), _) => ErrorList::Listed,
        (None, _) => ErrorList::Absent,
    };
    function.page = Page(page.to_owned());
    let mentions = codes::mentions(description.returns.as_deref().unwrap_or_default());
    (Box::new(function), mentions)
}

/// The enumerators in the declaration, or else those in the description.
fn enumerators(shown: Vec<String>, description: &mut Description) -> Vec<Enumerator> {
    let mut described = std::mem::take(&mut description.enumerators);
    if described.is_empty() {
        described.extend(shown.into_iter().map(|text| (text, Description::default())));
    }
    let enumerator = |(text, description): (String, Description)| {
        let (name, initialiser) = match text.split_once('=') {
            Some((name, value)) => (name.trim(), Some(value.trim().to_owned())),
            None => (text.trim(), None),
        };
        let name = name
            .rsplit("::")
            .next()
            .filter(|name| is_identifier(name))?
            .to_owned();
        Some(Enumerator {
            name,
            initialiser,
            docs: description.into_docs(),
        })
    };
    described.into_iter().filter_map(enumerator).collect()
}
