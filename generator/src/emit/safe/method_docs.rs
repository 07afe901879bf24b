//! Writes a method's doc comment. The typed function's has the rest.

use super::arguments::Passing;
use super::methods::Subject;
use crate::emit::Scope;
use crate::emit::prose::{list, paragraphs, section, wrapped};
use crate::emit::{functions, hazards, shapes};
use crate::plan::safe::{Argument, Made, Plurality};
use crate::plan::{Api, Condition, FunctionId};

pub(super) fn write(subject: Subject<'_>, passings: &[Passing]) -> String {
    let Subject { layer, method, .. } = subject;
    let (scope, origin) = (layer.scope, &layer.api[method.function].origin);
    let calls = format!(
        "It calls {}{}.",
        scope.link_or_code(origin.c_name()),
        constants(subject)
    );
    let notes = passings.iter().filter_map(|passing| passing.note.clone());
    let notes = Vec::from_iter([calls].into_iter().chain(notes));
    let refusals = || {
        passings
            .iter()
            .filter_map(|passing| passing.refused.clone())
    };
    let is_checked = |made: &Made| {
        matches!(
            made,
            Made::Resource {
                plurality: Plurality::Checked,
                ..
            }
        )
    };
    let null = (method
        .outcomes
        .iter()
        .any(|outcome| is_checked(&outcome.made)))
    .then(|| "the library gives a null handle".to_owned());
    let errors = cases(
        "Beside the function's own errors, it gives the code for an invalid argument if",
        refusals().filter(|_| method.can_refuse).chain(null),
    );
    let no_thread = (method.closure().filter(|(_, closure)| closure.is_deferred))
        .map(|_| "the thread for callbacks cannot be started".to_owned());
    let panics = cases(
        "It panics if",
        refusals().filter(|_| !method.can_refuse).chain(no_thread),
    );
    let unmet = (method.unmet.iter()).map(|it| condition(scope, layer.api, method.function, it));
    let opening = paragraphs([
        scope.own(&origin.summary.text),
        scope.prose(&origin.docs.brief),
    ]);
    paragraphs([
        opening,
        wrapped(&notes.join(" ")),
        section("Errors", errors),
        section("Panics", panics),
        section("Safety", list(unmet)),
    ])
}

/// The sentence on a condition of `function`.
pub(super) fn condition(
    scope: Scope<'_>,
    api: &Api,
    function: FunctionId,
    condition: &Condition,
) -> String {
    let (wrapper, function) = (api.wrapper(function), &api[function]);
    let pieces = shapes::pieces(functions::Subject {
        scope,
        api,
        function,
        wrapper,
    });
    hazards::condition(wrapper, &pieces, condition)
}

/// What the method always passes.
fn constants(subject: Subject<'_>) -> String {
    let constants = subject
        .method
        .arguments
        .iter()
        .filter_map(|(param, argument)| {
            let name = &subject.wrapper[*param].name;
            match argument {
                Argument::Null { .. } => Some(format!("no `{name}`")),
                Argument::Number { value, .. } => Some(format!("{value} for `{name}`")),
                Argument::Remembered(index) => {
                    let remembered = &subject.layer.safe[subject.receiver()?].remembered[*index];
                    Some(format!("its own `{}` for `{name}`", remembered.name))
                }
                _ => None,
            }
        });
    match &Vec::from_iter(constants)[..] {
        [] => String::new(),
        all => format!(", with {}", all.join(" and ")),
    }
}

fn cases(opening: &str, cases: impl Iterator<Item = String>) -> String {
    match &Vec::from_iter(cases)[..] {
        [] => String::new(),
        [only] => wrapped(&format!("{opening} {only}.")),
        several => format!(
            "{opening}:\n\n{}",
            list(several.iter().map(|case| format!("{case}.")))
        ),
    }
}
