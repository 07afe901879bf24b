//! Has the compiler measure each record, and evaluate each enumerator.

use super::program::{Answer, Answers, Program, Question, bits, numbers};
use crate::c::{Definition, Unit};
use crate::facts::{Bits, Enum, Layout, Record};

/// One question for each of a unit's records and enums.
pub(super) struct Questions {
    records: Vec<Question>,
    enums: Vec<Question>,
}

impl Questions {
    /// `unit` was parsed from `source`.
    pub fn ask(program: &mut Program, unit: &Unit, source: &str) -> Self {
        let enums = (unit.enums.iter()).map(|item| program.ask(about_enum(item, source)));
        let enums = enums.collect();

        // A record that is written out again must be packed as it was in its own place.
        let is_packing = |line: &&str| line.starts_with("#pragma pack");
        let pragmas = source.lines().filter(is_packing);
        let offset = |line: &str| line.as_ptr().addr() - source.as_ptr().addr();
        let mut pragmas = pragmas.peekable();
        program.pragma("#pragma pack()");
        let records = unit.records.iter().map(|record| {
            while let Some(line) = pragmas.next_if(|line| offset(line) < record.span.start) {
                program.pragma(line);
            }
            program.ask(about_record(record, source))
        });
        let records = records.collect();
        Self { records, enums }
    }

    /// Fills in the layouts, places and values. A record that the compiler rejected has none,
    /// and such an enum is dropped, so that what uses it is reported.
    pub fn apply(self, answers: &Answers, unit: &mut Unit) {
        for (record, question) in unit.records.iter_mut().zip(self.records) {
            answers
                .to(question)
                .and_then(|answer| fill_record(record, answer));
        }
        for (item, question) in unit.enums.iter_mut().zip(self.enums) {
            answers
                .to(question)
                .and_then(|answer| fill_enum(&mut item.item, answer));
        }
        unit.enums.retain(|it| it.item.repr.is_some());
    }
}

/// Marks the records that are defined while a pragma reverses the order of bytes.
pub(super) fn note_byte_order(unit: &mut Unit, source: &str) {
    let pragmas = Vec::from_iter(source.match_indices("#pragma scalar_storage_order "));
    for record in &mut unit.records {
        let last = pragmas.iter().rfind(|(at, _)| *at < record.span.end);
        record.item.is_byte_swapped =
            last.is_some_and(|(at, text)| source[at + text.len()..].starts_with("big"));
    }
}

pub(super) fn about_layout(ty: &str) -> String {
    numbers([format!("sizeof({ty})"), format!("_Alignof({ty})")])
}

pub(super) fn layout(answer: &mut Answer<'_>) -> Option<Layout> {
    Some(Layout {
        size: answer.size()?,
        align: answer.size()?,
    })
}

fn about_record(record: &Definition<Record>, source: &str) -> String {
    let keyword = if record.item.union { "union" } else { "struct" };
    let own = spelling(record, keyword, &record.item.name, source);
    let gaps = Vec::from_iter(gaps(record, source));
    let (bit_fields, ordinary): (Vec<_>, Vec<_>) =
        (record.item.fields.iter()).partition(|it| it.bit_field);
    // The first number only keeps the list from being empty.
    let offsets = ordinary
        .iter()
        .map(|it| format!("__builtin_offsetof(__T, {})", it.name));
    let offsets = numbers(["0".to_owned()].into_iter().chain(offsets));
    let bit_fields =
        (bit_fields.iter().map(|it| &it.name)).chain(gaps.iter().map(|(_, name)| name));
    let places = offsets + &String::from_iter(bit_fields.map(|name| bits("__T", name)));

    // Only a member with a name can be asked about, so a copy gives each one.
    let anonymous = record
        .item
        .fields
        .iter()
        .filter(|field| field.is_anonymous());
    let anonymous = (record.anonymous.iter()).zip(anonymous);
    let mut names = Vec::from_iter(
        anonymous
            .map(|(at, field)| (*at, field.name.clone()))
            .chain(gaps),
    );
    names.sort();
    let mut copy = source[record.span.clone()].to_owned();
    for (at, name) in names.iter().rev() {
        copy.insert_str(at - record.span.start, &format!(" {name} "));
    }
    let layout = about_layout("__T");
    if names.is_empty() {
        format!("typedef {own} __T; {layout} {places}")
    } else {
        format!("{{ typedef {own} __T; {layout} }} typedef {copy} __T; {places}")
    }
}

/// The colon of each unnamed bit-field that takes up room, and a name for it.
fn gaps<'a>(
    record: &'a Definition<Record>,
    source: &'a str,
) -> impl Iterator<Item = (usize, String)> {
    let has_width = |colon: &&usize| {
        let width = source[**colon + 1..].split([',', ';']).next();
        let width = crate::c::evaluate(width.unwrap_or_default(), &|_: &str| None);
        !matches!(width, Ok(crate::facts::Constant::Integer { value: 0, .. }))
    };
    (record.gaps.iter().filter(has_width)).map(|colon| (*colon, format!("__doxybind_gap{colon}")))
}

fn fill_record(record: &mut Definition<Record>, mut answer: Answer<'_>) -> Option<()> {
    let place = |answer: &mut Answer<'_>| {
        Some(Bits {
            start: answer.size()?,
            width: answer.size()?,
            is_signed: answer.truth()?,
        })
    };
    record.item.layout = Some(layout(&mut answer)?);
    answer.number()?;
    let (bit_fields, ordinary): (Vec<_>, Vec<_>) =
        (record.item.fields.iter_mut()).partition(|it| it.bit_field);
    for field in ordinary {
        field.offset = Some(answer.size()?);
    }
    for field in bit_fields {
        field.bits = Some(place(&mut answer)?);
    }
    record.item.gaps = std::iter::from_fn(|| place(&mut answer)).collect();
    record.item.has_empty_gap = record.item.gaps.len() < record.gaps.len();
    Some(())
}

fn about_enum(definition: &Definition<Enum>, source: &str) -> String {
    let own = spelling(definition, "enum", &definition.item.name, source);
    let enumerators = definition.item.variants.iter().map(|it| it.name.as_str());
    let values = numbers(
        ["sizeof(__T)", "(__T)-1 < 0"]
            .into_iter()
            .chain(enumerators),
    );
    format!("typedef {own} __T; {values}")
}

fn fill_enum(item: &mut Enum, mut answer: Answer<'_>) -> Option<()> {
    let (bytes, signed) = (answer.size()?, answer.truth()?);
    item.repr = Some(super::integer(bytes, signed));
    for variant in &mut item.variants {
        let value = answer.number()?;
        variant.value = Some(if signed {
            value.into()
        } else {
            value.cast_unsigned().into()
        });
    }
    Some(())
}

/// How C names the type. One with no tag is written out again, since its typedef may align it anew.
fn spelling<T>(definition: &Definition<T>, keyword: &str, name: &str, source: &str) -> String {
    if definition.tagged {
        format!("{keyword} {name}")
    } else {
        source[definition.span.clone()].to_owned()
    }
}
