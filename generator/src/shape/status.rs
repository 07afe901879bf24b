//! Plans the `Status` type, and the name that each code has in error enums.

use super::names::{Namespace, camel, shouting};
use super::plan::{CodePlan, NewtypeKind, Origin, RustType, StatusPlan};
use super::type_names::Family;
use super::{Context, constants};
use crate::error::Result;
use crate::reconcile::Codes;

pub(super) fn plan(
    context: &Context<'_>,
    codes: &Codes<'_>,
    families: &[Family<'_>],
) -> Result<StatusPlan> {
    let config = codes.config;
    let (mut constants, mut variants) = (Namespace::default(), Namespace::default());
    let mut plans = Vec::new();
    for code in &codes.all {
        let words = match context.renamed_constant(code.name) {
            Some(name) => name
                .to_ascii_lowercase()
                .split('_')
                .map(str::to_owned)
                .collect(),
            None => context.namer.code(code.name, &config.prefixes),
        };
        let (name, mut variant) = (shouting(&words), camel(&words));
        // Every error enum has these two variants of its own.
        if variant == "Other" || variant == "Unavailable" {
            variant.push_str("Error");
        }
        constants.claim(&name, code.name)?;
        variants.claim(&variant, code.name)?;
        let constant = constants::member(
            name,
            Origin::new(code.name, None, code.docs),
            code.value,
            NewtypeKind::Enum,
        );
        plans.push(CodePlan {
            constant,
            value: code.value,
            variant,
            fatal: codes.is_fatal(code.name),
        });
    }
    let value = |name: &String| codes.get(name).map(|code| code.value);
    let mut successes: Vec<_> = config.success.iter().filter_map(value).collect();
    if successes.is_empty() {
        successes.push(0);
    }
    let family = families.iter().find(|family| family.item.name == "Status");
    Ok(StatusPlan {
        origin: family
            .map(|family| family.origin.clone())
            .unwrap_or_default(),
        raw: RustType::name(codes.repr.rust_name()),
        codes: plans,
        successes: (!config.negative).then_some(successes),
        invalid_argument: config.invalid_argument.as_ref().and_then(value),
        too_small: config.too_small.as_ref().and_then(value),
        not_ready: config.not_ready.as_ref().and_then(value),
    })
}
