//! Completes the facts when there are no headers: it keeps what the pages prove, and no more.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::c::{MAX_DEPTH, Scope};
use crate::facts::{Constant, Facts, Finding, FindingKind, Record, Scalar, Tag, Type, Value};
use crate::resolve::Definitions;

pub(super) fn complete(facts: &mut Facts, pages: &Facts) {
    facts.records = pages.records.clone();
    for record in pages
        .records
        .iter()
        .filter(|record| !record.fields.is_empty())
    {
        let reason = "opaque: without headers, the order of its fields is not certain";
        facts
            .findings
            .push(Finding::new(FindingKind::Cautious, &record.name, reason));
    }
    enums(facts, pages);
    typedefs(facts, pages);
    incomplete_records(facts);
    macros(facts, pages);
}

fn enums(facts: &mut Facts, pages: &Facts) {
    for page in &pages.enums {
        let mut item = page.clone();
        item.variants.retain(|variant| variant.value.is_some());
        if item.variants.is_empty() {
            facts.leave_out(
                &page.name,
                "no input gives the values of its constants; the type alone is bound",
            );
        } else {
            for variant in page
                .variants
                .iter()
                .filter(|variant| variant.value.is_none())
            {
                facts.leave_out(&variant.name, "no input gives its value");
            }
        }
        let values = || item.variants.iter().filter_map(|variant| variant.value);
        item.repr = Some(if values().all(|value| u32::try_from(value).is_ok()) {
            Scalar::UnsignedInt
        } else if values().all(|value| i32::try_from(value).is_ok()) {
            Scalar::Int
        } else if values().all(|value| value >= 0) {
            Scalar::UnsignedLongLong
        } else {
            Scalar::LongLong
        });
        facts.enums.push(item);
    }
}

/// Keeps the typedefs that end somewhere. A compiler would have refused the others.
fn typedefs(facts: &mut Facts, pages: &Facts) {
    let mut pending: Vec<_> = pages.typedefs.iter().collect();
    let mut unsettled: HashSet<_> = pending
        .iter()
        .map(|typedef| typedef.name.as_str())
        .collect();
    // Each typedef's size in nodes with the others written out, which a chain can double at each step.
    let mut sizes = HashMap::<&str, usize>::new();
    for _ in 0..MAX_DEPTH {
        pending.retain(|typedef| {
            let (mut waits, mut size) = (false, 0);
            typedef.ty.walk(&mut |part| {
                size += 1;
                if let Type::Named(name) = part {
                    waits |= unsettled.contains(name.as_str());
                    size += sizes.get(name.as_str()).unwrap_or(&0);
                }
            });
            let settles = !waits && size <= 10 * MAX_DEPTH;
            if settles {
                unsettled.remove(typedef.name.as_str());
                sizes.insert(&typedef.name, size);
                facts.typedefs.push((*typedef).clone());
            }
            !settles
        });
    }
    facts.typedefs.sort_by(|a, b| a.name.cmp(&b.name));
    for typedef in pending {
        let names_itself = |name: &String| *name == typedef.name;
        let is_own_item = pages
            .records
            .iter()
            .map(|item| &item.name)
            .chain(pages.enums.iter().map(|item| &item.name))
            .any(names_itself);
        if !is_own_item {
            let reason = "left out: it refers to itself, or nests too deeply";
            facts
                .findings
                .push(Finding::new(FindingKind::Warning, &typedef.name, reason));
        }
    }
}

/// A tag that no page defines is an incomplete record, as it is in C.
fn incomplete_records(facts: &mut Facts) {
    let mut tags = BTreeSet::new();
    let params = facts
        .functions
        .iter()
        .flat_map(|f| f.params.iter().map(|param| &param.ty).chain([&f.returns]));
    for ty in params.chain(facts.typedefs.iter().map(|typedef| &typedef.ty)) {
        ty.walk(&mut |part| {
            if let Type::Tagged(Tag::Struct | Tag::Union, name) = part {
                tags.insert(name.clone());
            }
        });
    }
    for record in &facts.records {
        tags.remove(&record.name);
    }
    facts.records.extend(tags.into_iter().map(|name| Record {
        name,
        ..Record::default()
    }));
    facts.records.sort_by(|a, b| a.name.cmp(&b.name));
}

struct Known<'a> {
    definitions: Definitions<'a>,
    macros: HashMap<&'a str, Constant>,
}

impl Scope for Known<'_> {
    fn value(&self, name: &str) -> Option<Constant> {
        self.macros
            .get(name)
            .cloned()
            .or_else(|| self.definitions.value(name))
    }

    fn integer_type(&self, ty: &Type) -> Option<Scalar> {
        self.definitions.integer_type(ty)
    }
}

/// Evaluates macros in rounds, so that one may use another and none can use itself.
fn macros(facts: &mut Facts, pages: &Facts) {
    let mut known = Known {
        definitions: Definitions::of(facts),
        macros: HashMap::new(),
    };
    let mut pending: Vec<_> = pages
        .macros
        .iter()
        .filter(|item| !item.function_like)
        .collect();
    for _ in 0..MAX_DEPTH {
        let before = pending.len();
        pending.retain(|item| {
            let value = item
                .body
                .as_deref()
                .and_then(|body| crate::c::evaluate(body, &known).ok());
            value
                .map(|value| known.macros.insert(&item.name, value))
                .is_none()
        });
        if pending.len() == before {
            break;
        }
    }
    let values: Vec<_> = pages
        .macros
        .iter()
        .map(|item| known.macros.remove(item.name.as_str()))
        .collect();
    for (item, constant) in pages.macros.iter().zip(values) {
        match constant {
            Some(ref known) => facts.macros.push(crate::facts::Macro {
                value: Some(value_of(
                    known.clone(),
                    item.body.as_deref().unwrap_or_default(),
                )),
                constant,
                ..item.clone()
            }),
            None if item.function_like => {
                facts.leave_out(&item.name, "it is a macro with arguments")
            }
            None => facts.leave_out(
                &item.name,
                "no input shows it to be a constant; it may refer to itself or to an unknown name",
            ),
        }
    }
}

/// The value of a macro with this body. A float is a lone literal, whose suffix gives its type.
fn value_of(constant: Constant, body: &str) -> Value {
    let digits = body.trim_end_matches([')', ' ']).strip_suffix(['f', 'F']);
    let is_single = matches!(constant, Constant::Float(_))
        && digits.is_some_and(|digits| digits.ends_with(|c: char| c == '.' || c.is_ascii_digit()));
    let value = Value::from(constant);
    Value {
        ty: if is_single {
            Type::Scalar(Scalar::Float)
        } else {
            value.ty
        },
        ..value
    }
}
