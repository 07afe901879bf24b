//! Writes a method's doc comment. The typed function's has the rest.

use super::arguments::{Passing, Place, constant_in_words};
use super::methods::Subject;
use crate::emit::Scope;
use crate::emit::prose::{list, paragraphs, section, with_text, wrapped};
use crate::emit::{function_docs, functions, hazards, shapes};
use crate::plan::safe::{Argument, Made, Outcome, Plurality};
use crate::plan::{Api, Condition, FunctionId, Source};

pub(super) fn write(subject: Subject<'_>, passings: &[Passing]) -> String {
    let Subject { layer, method, .. } = subject;
    let (scope, origin) = (layer.scope, &layer.api[method.function].origin);
    let calls = format!(
        "It calls {}{}.",
        scope.link_or_code(origin.c_name()),
        constants(subject)
    );
    let notes = passings.iter().filter_map(|passing| passing.note.clone());
    let notes = Vec::from_iter([calls].into_iter().chain(entered(subject)).chain(notes));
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
    .then(|| "the library gives a handle that stands for none".to_owned());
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
    let opening = match &method.summary {
        Some(summary) => scope.own(summary),
        None => paragraphs([
            scope.own(&origin.summary.text),
            scope.prose(&origin.docs.brief),
        ]),
    };
    paragraphs([
        opening,
        wrapped(&notes.join(" ")),
        section("Parameters", list(parameters(subject, passings))),
        section("Returns", returned(subject)),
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

/// What is known of each argument that the caller gives as the function has it.
fn parameters(subject: Subject<'_>, passings: &[Passing]) -> Vec<String> {
    let given = (subject.method.arguments.iter().zip(passings))
        .filter(|(_, passing)| passing.input.is_some() && passing.place == Place::InOrder);
    let lines = given.filter_map(|((param, _), _)| {
        let param = &subject.wrapper[*param];
        let text = function_docs::of_param(subject.layer.scope, param);
        (!text.is_empty()).then(|| with_text(format!("`{}`", param.name), ": ", text))
    });
    lines.collect()
}

/// What is known of a single output. A struct has that in its fields.
fn returned(subject: Subject<'_>) -> String {
    match subject.method.outcomes[..] {
        [
            Outcome {
                source: Source::Param(param),
                made: Made::Plain(_),
                ..
            },
        ] => function_docs::of_param(subject.layer.scope, &subject.wrapper[param]),
        _ => String::new(),
    }
}

/// The resource whose step the method takes.
fn entered(subject: Subject<'_>) -> Option<String> {
    let (safe, receiver) = (subject.layer.safe, subject.receiver()?);
    let (up, step) = safe.steps(receiver).pop()?;
    let name = &safe[safe.lineage(receiver).nth(up)?].name;
    let whose = if up == 0 { "This" } else { "Its" };
    (step.unless_current.as_ref())
        .map(|_| format!("{whose} [`{name}`] is the current one for the call."))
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
                Argument::Number(value) => {
                    Some(format!("{} for `{name}`", constant_in_words(*value)))
                }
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
