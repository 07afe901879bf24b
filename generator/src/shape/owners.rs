//! Finds the function that destroys each handle.

use super::Context;
use super::plan::{FunctionPlan, NewtypeKind, OwnerPlan, Role, RustType};
use super::type_names::Family;

/// In order of how surely each means the end of the handle.
const VERBS: [&str; 8] = [
    "destroy",
    "free",
    "unload",
    "release",
    "unregister",
    "close",
    "unref",
    "exit",
];

pub(super) fn plan(
    context: &Context<'_>,
    families: &[Family<'_>],
    functions: &[FunctionPlan],
) -> Vec<OwnerPlan> {
    let is_handle = |family: &&Family<'_>| {
        matches!(
            family.item.kind,
            Some(NewtypeKind::PointerHandle | NewtypeKind::IntegerHandle)
        )
    };
    let stated = |family: &Family<'_>| {
        family
            .overrides
            .iter()
            .rev()
            .find_map(|entry| Some((entry.destroy.clone()?, entry.location.clone())))
    };
    let handles = families
        .iter()
        .filter(is_handle)
        .map(|family| (family.item.name.as_str(), stated(family)));
    let owner = |(handle, stated): (&str, Option<(String, String)>)| {
        let takes_only_handle = |(_, function): &(usize, &FunctionPlan)| match &function.params[..]
        {
            [param] => {
                param.value.ty == RustType::name(handle)
                    && matches!(
                        param.role,
                        Role::Value
                            | Role::Reference {
                                mutable: true,
                                optional: false
                            }
                    )
                    && function.outputs.is_empty()
            }
            _ => false,
        };
        let candidates = functions.iter().enumerate().filter(takes_only_handle);
        let function = if let Some((name, location)) = stated {
            let found = candidates
                .clone()
                .find(|(_, function)| function.c(context.model).name == name);
            if found.is_none() {
                context.usage.fault(format!(
                    "{location}: `{name}` is no function that takes only a `{handle}`"
                ));
            }
            found?.0
        } else {
            // Any other word in the name would make it the end of something else.
            let handle_words = context.namer.words(handle);
            let names_handle = |word: &str| {
                Some(handle) == context.address
                    || handle_words
                        .iter()
                        .any(|own| abbreviates(word, own) || abbreviates(own, word))
            };
            let destroys = |name: &str, verb| {
                name.split('_').any(|word| word == verb)
                    && name
                        .split('_')
                        .all(|word| word == verb || names_handle(word))
            };
            let with_verb = |verb| {
                candidates
                    .clone()
                    .filter(|(_, function)| destroys(&function.name, verb))
                    .collect::<Vec<_>>()
            };
            // Where two functions have the same verb, only an override can say which it is.
            let [(function, _)] = VERBS
                .into_iter()
                .map(with_verb)
                .find(|found| !found.is_empty())?[..]
            else {
                return None;
            };
            function
        };
        Some(OwnerPlan {
            handle: handle.to_owned(),
            function,
        })
    };
    let mut owners: Vec<_> = handles
        .chain(context.address.map(|name| (name, None)))
        .filter_map(owner)
        .collect();
    owners.sort_by(|a, b| a.handle.cmp(&b.handle));
    owners
}

/// Whether `short` is `long` with letters left out after the first, as `ctx` is of `context`.
fn abbreviates(short: &str, long: &str) -> bool {
    let mut letters = long.chars();
    short.chars().next() == long.chars().next()
        && short
            .chars()
            .all(|letter| letters.any(|other| other == letter))
}
