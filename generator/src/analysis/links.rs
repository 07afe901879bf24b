//! Records what each C name became in the typed layer.

use std::collections::HashMap;

use crate::plan::{Definition, Function, FunctionId, Items, Link, Member, Origin, Status, TypeId};

pub(super) fn plan(
    typed: &Items,
    status: Option<&Status>,
    functions: &[Function],
) -> HashMap<String, Link> {
    let mut links = Links::default();
    // Aliases come last, so that a typedef's name leads to its own alias.
    let (aliases, definitions): (Vec<_>, Vec<_>) =
        (typed.types.iter()).partition(|ty| matches!(ty.definition, Definition::Alias(_)));
    for ty in definitions.into_iter().chain(aliases) {
        links.add(&ty.origin, &Link::Type(ty.id));
        if let Definition::Newtype(newtype) = &ty.definition {
            links.add_members(ty.id, &newtype.members);
        }
    }
    for constant in &typed.constants {
        links.add(&constant.origin, &Link::Constant(constant.name.clone()));
    }
    if let Some(status) = status {
        links.add(&status.origin, &Link::Type(status.id));
        links.add_members(status.id, status.codes.iter().map(|code| &code.constant));
    }
    let Links(mut links) = links;
    let functions = functions.iter().enumerate();
    for (index, function) in functions.filter(|(_, function)| function.wrapper.is_some()) {
        let link = Link::Function(FunctionId(index));
        // One function's symbol may be another's own name.
        links.entry(function.symbol.clone()).or_insert(link.clone());
        links.insert(function.origin.c_name().to_owned(), link);
    }
    links
}

#[derive(Default)]
struct Links(HashMap<String, Link>);

impl Links {
    fn add(&mut self, origin: &Origin, link: &Link) {
        let names = origin.c_names.iter();
        self.0
            .extend(names.map(|name| (name.text.clone(), link.clone())));
    }

    fn add_members<'m>(&mut self, ty: TypeId, members: impl IntoIterator<Item = &'m Member>) {
        for member in members {
            self.add(&member.origin, &Link::Member(ty, member.name.clone()));
        }
    }
}
