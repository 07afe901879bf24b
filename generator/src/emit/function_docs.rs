//! Writes a function's doc comment: our facts in both editions, around the page's text in one.

use super::functions::Subject;
use super::prose::{code, escaped, list, paragraphs, section, with_text};
use super::shapes::{Fate, Piece};
use super::{Scope, errors, hazards};
use crate::plan::{Function, Param, Prototype, Returned, Source};

/// The longest prototype that is shown on one line.
const PAGE_WIDTH: usize = 80;

pub(super) fn write(subject: Subject<'_>, pieces: &[Piece]) -> String {
    let Subject {
        scope,
        function,
        wrapper,
        ..
    } = subject;
    let docs = &function.origin.docs;
    let deprecated = docs.deprecated.iter().map(|reason| scope.prose(reason));
    let params = pieces.iter().filter_map(|piece| bullet(subject, piece));
    let conditions =
        (wrapper.conditions.iter()).map(|condition| hazards::condition(wrapper, pieces, condition));
    paragraphs([
        summary(subject),
        section("Deprecated", paragraphs(deprecated)),
        section("Parameters", list(params)),
        section("Returns", returns(subject)),
        section("Errors", errors::section(subject)),
        section(
            "Panics",
            paragraphs(pieces.iter().filter_map(|piece| piece.panics.clone())),
        ),
        section("Safety", list(conditions)),
        section(
            "Examples",
            function.example.as_deref().map(example).unwrap_or_default(),
        ),
        section(
            "Notes",
            paragraphs(docs.notes.iter().map(|note| scope.prose(note))),
        ),
        section("See also", scope.short_links(&docs.see_also)),
        section("In C", in_c(function)),
    ])
}

fn summary(subject: Subject<'_>) -> String {
    let Subject {
        scope,
        api,
        function,
        ..
    } = subject;
    let origin = &function.origin;
    let opening = paragraphs([
        scope.own(&origin.summary.text),
        scope.prose(&origin.docs.brief),
    ]);
    let (c_name, description) = (code(origin.c_name()), scope.prose(&origin.docs.text));
    let opening = match origin.group {
        _ if !opening.is_empty() || !description.is_empty() => opening,
        Some(group) => format!("Calls {c_name} ({}).", escaped(&api[group].title)),
        None => format!("Calls {c_name}."),
    };
    let verb = if subject.wrapper.outputs.is_empty() {
        "Undo it"
    } else {
        "Free the result"
    };
    let freed = (function.freed_by.iter()).map(|id| {
        format!(
            "{verb} with {}.",
            scope.short_links(&[api[*id].origin.c_name()])
        )
    });
    let facts = Vec::from_iter(freed.chain([scope.facts(&origin.summary)])).join("\n");
    paragraphs([opening, description, facts])
}

/// All that is said about a parameter.
pub(super) fn of_param(scope: Scope<'_>, param: &Param) -> String {
    let summary = &param.summary;
    paragraphs([
        scope.own(&summary.text),
        scope.facts(summary),
        scope.prose(&param.text),
    ])
}

/// A parameter's line, unless it would only repeat the signature.
fn bullet(subject: Subject<'_>, piece: &Piece) -> Option<String> {
    let param = &subject.wrapper[piece.param];
    let text = of_param(subject.scope, param);
    let is_plain = matches!(piece.fate, Fate::Input) && param.raw.is_none();
    (!is_plain || !text.is_empty()).then(|| with_text(fate(subject, piece), ": ", text))
}

/// A doctest that is compiled and not run, in a fence that nothing in it can close.
fn example(code: &str) -> String {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!(
        "{fence}no_run\n{}\n{fence}",
        code.trim_matches(['\r', '\n'])
    )
}

/// What became of a C parameter.
fn fate(subject: Subject<'_>, piece: &Piece) -> String {
    let (param, outputs) = (&subject.wrapper[piece.param], &subject.wrapper.outputs);
    let (name, is_named) = (&param.name, !param.c_name.is_empty());
    let c_name = code(if is_named { &param.c_name } else { name });
    let returned = |verb: &str| {
        let position = outputs
            .iter()
            .position(|output| output.source == Source::Param(piece.param));
        match (outputs.len(), position) {
            (1, _) => format!("{c_name} {verb} the return value"),
            (2, Some(0)) => format!("{c_name} {verb} the first value returned"),
            (2, _) => format!("{c_name} {verb} the second value returned"),
            _ => format!("{c_name} {verb} the field `{name}` of the return value"),
        }
    };
    match &piece.fate {
        Fate::Input => {
            let renamed = (is_named && *name != param.c_name).then(|| format!(" ({c_name} in C)"));
            let reason = (param.raw).map(|reason| {
                format!(
                    ", a raw pointer because {}",
                    hazards::why_raw(subject.scope.plan, reason)
                )
            });
            format!(
                "`{name}`{}{}",
                renamed.unwrap_or_default(),
                reason.unwrap_or_default()
            )
        }
        Fate::Returned(_) => returned("is"),
        Fate::Copied(_) => returned("is copied into"),
        Fate::Hidden(became) => format!("{c_name} {became}"),
    }
}

fn returns(subject: Subject<'_>) -> String {
    let on_page = subject.scope.prose(&subject.function.origin.docs.returns);
    let ours = match subject.wrapper.returned {
        Returned::Ready => {
            return "`true` if the work is done, and `false` if it is not ready.".to_owned();
        }
        Returned::Status | Returned::Nothing => return String::new(),
        Returned::Zero => {
            "Only zero is a success. Any other number, even a positive one, is an error."
        }
        Returned::Optional(_)
        | Returned::String {
            optional: true,
            free: None,
        } => "`None` if C returns null.",
        Returned::String { free: Some(_), .. } => {
            "A copy of the string. The wrapper frees what C returned."
        }
        Returned::Count => "The number that C returns when it does not fail.",
        Returned::SuccessCode => "The status, since more than one means success.",
        Returned::Value(_) | Returned::String { .. } | Returned::Copy(_) => "",
    };
    paragraphs([ours.to_owned(), on_page])
}

fn in_c(function: &Function) -> String {
    let sys = &function.sys_name;
    let mut facts = format!("[`sys::{sys}`](static@sys::{sys}) is the raw function");
    if function.symbol != function.origin.c_name() {
        facts += &format!(", exported as {}", code(&function.symbol));
    }
    facts.push('.');
    if let Some(since) = &function.since {
        facts += &format!(" It needs version {} or later.", escaped(since));
    }
    if let Some(url) = &function.reference {
        facts += &format!("\nSee [the reference]({url}).");
    }
    format!("```c\n{};\n```\n\n{facts}", prototype(&function.prototype))
}

/// The prototype, with a line for each parameter if it would not fit on a page.
fn prototype(prototype: &Prototype) -> String {
    let line = |text: &String| code(text).trim_matches('`').to_owned();
    let whole = line(&prototype.whole);
    if whole.len() <= PAGE_WIDTH {
        return whole;
    }
    let params: Vec<_> = prototype.params.iter().map(line).collect();
    whole.replacen(
        &format!("({})", params.join(", ")),
        &format!("(\n    {})", params.join(",\n    ")),
        1,
    )
}
