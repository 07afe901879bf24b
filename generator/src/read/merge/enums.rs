//! Merges enums, and works out the values that their initialisers prove.

use std::collections::{HashMap, HashSet};

use super::{ByName, Seen, agreed, by_name, docs_of, group_of, join_docs, rank};
use crate::c;
use crate::facts::{Constant, Enum, Finding, Macro, Scalar, Type, Variant};
use crate::read::dialect::Depth;
use crate::read::sighting::{Enumerator, Item, Sighting, View};
use crate::words;

/// How long a chain of constants that are defined by one another is followed.
const MAX_PASSES: usize = 16;

pub(super) fn merge(
    views: &[View<'_>],
    macros: &[Macro],
    findings: &mut Vec<Finding>,
) -> Vec<Enum> {
    let mut names = by_name(views, |item| matches!(item, Item::Enum(_)));
    join_anonymous(&mut names);
    let (mut enums, initialisers): (Vec<_>, Vec<_>) = names
        .iter()
        .map(|(name, sightings)| one(name, sightings, findings))
        .unzip();
    evaluate(&mut enums, &initialisers, macros);
    enums
}

fn enumerators(sighting: &Sighting) -> &[Enumerator] {
    match &sighting.item {
        Item::Enum(enumerators) => enumerators,
        _ => &[],
    }
}

/// An enum with no name is named after its first enumerator, which a description may leave out.
fn join_anonymous(names: &mut ByName<'_>) {
    let anonymous = names
        .iter()
        .filter(|(name, _)| Enum::is_stand_in_name(name));
    let mut owners = HashMap::new();
    for (name, sightings) in anonymous {
        let later = sightings
            .iter()
            .flat_map(|seen| enumerators(seen.sighting).iter().skip(1));
        owners.extend(later.map(|enumerator| (Enum::stand_in_name(&enumerator.name), *name)));
    }
    let parts: Vec<_> = names
        .keys()
        .filter_map(|name| Some((*name, *owners.get(*name)?)))
        .collect();
    for (part, whole) in parts {
        if part != whole
            && names.contains_key(whole)
            && let Some(sightings) = names.remove(part)
        {
            let joined = names.entry(whole).or_default();
            joined.extend(sightings);
            rank(joined);
        }
    }
}

/// The enum without values, and the initialiser of each of its enumerators.
fn one<'a>(
    name: &str,
    sightings: &[Seen<'a>],
    findings: &mut Vec<Finding>,
) -> (Enum, Vec<Option<&'a str>>) {
    let has_values = |list: &[Enumerator]| list.iter().any(|each| each.initialiser.is_some());
    let lists = || sightings.iter().map(|seen| enumerators(seen.sighting));
    // A summary shows every enumerator; a description may show only those that have text.
    let is_complete = |sighting: &Sighting| {
        let list = enumerators(sighting);
        has_values(list) || sighting.depth != Depth::Full && !list.is_empty()
    };
    agreed(sightings, "enumerators", findings, |sighting| {
        let spell = |each: &'a Enumerator| {
            (
                &each.name,
                each.initialiser.as_ref().map(|text| text.replace(' ', "")),
            )
        };
        is_complete(sighting).then(|| enumerators(sighting).iter().map(spell).collect::<Vec<_>>())
    });
    let complete = sightings.iter().find(|seen| is_complete(seen.sighting));
    let list = complete.map(|seen| enumerators(seen.sighting));
    let list = list
        .or_else(|| lists().max_by_key(|list| list.len()))
        .unwrap_or_default();

    let mut docs = HashMap::<_, Vec<_>>::new();
    for each in lists().flatten() {
        docs.entry(&each.name).or_default().push(&each.docs);
    }
    let variant = |each: &Enumerator| Variant {
        name: each.name.clone(),
        docs: join_docs(docs[&each.name].iter().copied()),
        ..Variant::default()
    };
    let item = Enum {
        name: name.to_owned(),
        group: group_of(sightings),
        variants: list.iter().map(variant).collect(),
        docs: docs_of(sightings),
        ..Enum::default()
    };
    (
        item,
        list.iter()
            .map(|each| each.initialiser.as_deref())
            .collect(),
    )
}

fn evaluate(enums: &mut [Enum], initialisers: &[Vec<Option<&str>>], macros: &[Macro]) {
    let bodies = macros.iter().filter(|item| !item.function_like);
    let bodies: HashMap<_, _> = bodies
        .filter_map(|item| Some((item.name.as_str(), item.body.as_deref()?)))
        .collect();
    let mut known = HashMap::<String, Constant>::new();
    let mut wanted: HashSet<&str> = initialisers.iter().flatten().flatten().copied().collect();
    for _ in 0..MAX_PASSES {
        let before = (known.len(), wanted.len());
        let used = wanted.iter().flat_map(|text| words::with_offsets(text));
        let mut used: Vec<_> = used
            .filter_map(|(_, word)| bodies.get_key_value(word))
            .collect();
        used.sort();
        used.dedup();
        for (name, body) in used {
            wanted.insert(body);
            if is_one_operand(body)
                && let Ok(value) = c::evaluate(body, &|name: &str| known.get(name).cloned())
            {
                known.entry((*name).to_owned()).or_insert(value);
            }
        }
        for (item, initialisers) in enums.iter_mut().zip(initialisers) {
            // Some renderings hide initialisers, so an enum with none proves nothing.
            if initialisers.iter().any(Option::is_some) {
                number(item, initialisers, &mut known);
            }
        }
        if (known.len(), wanted.len()) == before {
            break;
        }
    }
}

fn number(item: &mut Enum, initialisers: &[Option<&str>], known: &mut HashMap<String, Constant>) {
    let mut next = Some(0);
    for (variant, initialiser) in item.variants.iter_mut().zip(initialisers) {
        variant.value = variant.value.or_else(|| match initialiser {
            None => next,
            Some(text) => match c::evaluate(text, &|name: &str| known.get(name).cloned()) {
                Ok(Constant::Integer { value, .. }) => Some(value),
                _ => None,
            },
        });
        next = variant.value.map(|value| value + 1);
        // C gives an enumerator the type `int`. Beyond that range, compilers differ.
        if let Some(value) = variant.value.filter(|value| i32::try_from(*value).is_ok()) {
            let ty = Type::Scalar(Scalar::Int);
            known.insert(variant.name.clone(), Constant::Integer { value, ty });
        }
    }
}

/// Whether a macro's body means the same in any expression: `(1 + 2)` does, and `1 + 2` does not.
fn is_one_operand(body: &str) -> bool {
    let mut depth = 0;
    body.trim_start_matches('-').chars().all(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth > 0 || c == ')' || words::is_word_char(c)
    })
}
