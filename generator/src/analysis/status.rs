//! Plans the status type, and the name that each code has in error enums.

use super::Context;
use super::names::{camel, clashes, shouting};
use super::returned::further_codes;
use super::types::{Family, Table, Translate, primitive};
use crate::facts::{Field, Type};
use crate::identifier;
use crate::plan::{Code, Holder, Member, Status, Successes};
use crate::words::is_identifier;

/// The variants that every error enum has of its own.
const RESERVED_VARIANTS: [&str; 2] = ["Other", "Unavailable"];

pub(super) fn plan(
    context: &Context<'_>,
    table: &Table<'_>,
    families: &[Family<'_>],
) -> Option<Status> {
    let (codes, id) = (context.codes?, table.status?);
    let config = codes.config;
    let mut planned = Vec::new();
    for code in codes.all.iter().chain(&further_codes(context, codes)) {
        let words = match context.stated.constant_name(code.name) {
            Some(name) => name.split('_').map(str::to_ascii_lowercase).collect(),
            None if !is_identifier(code.name) => {
                let sign = if code.value < 0 { "minus" } else { "code" };
                vec![sign.to_owned(), code.value.unsigned_abs().to_string()]
            }
            None if code.value < 0 && context.facts.errno_value(code.name).is_some() => {
                vec![code.name.to_ascii_lowercase()]
            }
            None => context.namer.code(code.name, &config.prefixes),
        };
        let (name, mut variant) = (shouting(&words), camel(&words));
        if RESERVED_VARIANTS.contains(&variant.as_str()) {
            variant.push_str("Error");
        }
        planned.push(Code {
            constant: Member {
                name,
                origin: context.origin(code.name, None, code.docs),
                value: code.value,
            },
            c_identifier: identifier::from(if is_identifier(code.name) {
                code.name
            } else {
                "code"
            }),
            variant,
            fatal: codes.is_fatal(code.name),
        });
    }
    clashes::among_codes(context, &RESERVED_VARIANTS, &mut planned);
    let value = |name: &String| codes.get(name).map(|code| code.value);
    let successes: Vec<_> = config.success.iter().filter_map(value).collect();
    let family = families.iter().find(|family| family.id == id);
    Some(Status {
        id,
        origin: family
            .map(|family| family.origin.clone())
            .unwrap_or_default(),
        users: Vec::new(),
        raw: primitive(codes.repr),
        holder: codes
            .field
            .map(|field| holder(table, &codes.ty, field))
            .transpose()
            .map_err(|cause| context.log.fatal(context.api.keys.at("status.type"), cause))
            .ok()?,
        codes: planned,
        successes: match successes[..] {
            _ if config.negative => Successes::NotNegative,
            [] => Successes::These(vec![0]),
            _ => Successes::These(successes),
        },
        invalid_argument: config.invalid_argument.as_ref().and_then(value),
        too_small: config.too_small.as_ref().and_then(value),
        not_ready: config.not_ready.as_ref().and_then(value),
        fatal_hint: config.fatal_hint.clone(),
    })
}

fn holder(table: &Table<'_>, ty: &Type, field: &Field) -> Result<Holder, String> {
    Ok(Holder {
        sys: table.sys().rust(ty)?,
        typed: table.rust(ty)?,
        field: identifier::from(&field.name),
    })
}
