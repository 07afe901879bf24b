//! Makes `unsafe` the typed functions with which safe code could pull a resource from under its type.

use crate::analysis::Context;
use crate::analysis::overrides::Listing;
use crate::config::safe::SafeConfig;
use crate::plan::{Condition, Function};

pub(super) fn apply(context: &Context<'_>, config: &SafeConfig, functions: &mut [Function]) {
    for (function, bound) in functions.iter_mut().zip(context.functions) {
        let name = &bound.c.name;
        let callbacks = config
            .methods
            .iter()
            .filter_map(|entry| entry.0.callback.as_ref());
        let mut enders = (config.resources.iter().map(|entry| &entry.destroy))
            .chain(callbacks.map(|callback| &callback.unregister));
        let changes_state = config.resources.iter().any(|entry| {
            let is_uncounted = entry.handle.is_none() && entry.destroy.is_some() && !entry.counted;
            is_uncounted && entry.create.as_ref().is_some_and(|list| list.matches(name))
                || (entry.step.iter())
                    .any(|step| step.before == *name || step.after.as_ref() == Some(name))
        });
        // Whoever lists one of those as safe has seen that it does the types no harm.
        let is_reserved = enders.any(|ender| ender.as_ref() == Some(name))
            || changes_state && !matches!(bound.stated.listing, Listing::Safe(_));
        if let Some(wrapper) = function.wrapper.as_mut().filter(|_| is_reserved)
            && wrapper.conditions.iter().all(Condition::awaits_review)
        {
            wrapper.conditions.push(Condition::Reserved);
        }
    }
}
