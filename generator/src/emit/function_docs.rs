//! Writes a function's doc comment: our facts in both editions, around the page's text in one.

use super::prose::{Writer, code, comma_separated, escaped, list, paragraphs, section, with_text};
use crate::config::PointerReason;
use crate::model::{ErrorList, Function, Param};
use crate::shape::names::identifier;
use crate::shape::plan::{ApiPlan, FunctionPlan, ParamPlan, Returned, Role};

pub(super) fn write(writer: Writer<'_>, api: &ApiPlan, plan: &FunctionPlan) -> String {
    let function = plan.c(&api.model);
    let docs = &function.docs;
    let described = paragraphs([writer.prose(&docs.brief), writer.prose(&docs.text)]);
    let group = api
        .model
        .groups
        .iter()
        .find(|group| Some(&group.name) == function.group.as_ref());
    let summary = match group {
        _ if !described.is_empty() => described,
        Some(group) => format!(
            "Calls {} ({}).",
            code(&function.name),
            escaped(&group.title)
        ),
        None => format!("Calls {}.", code(&function.name)),
    };
    let deprecated = docs.deprecated.iter().map(|reason| writer.prose(reason));
    let params = function
        .params
        .iter()
        .zip(&plan.params)
        .map(|(param, planned)| {
            with_text(fate(plan, param, planned), ": ", writer.prose(&param.text))
        });
    paragraphs([
        summary,
        section("Deprecated", paragraphs(deprecated)),
        section("Parameters", list(params)),
        section("Returns", returns(writer, plan, function)),
        section("Errors", errors(writer, api, plan, function)),
        section("Safety", list(plan.conditions.iter().cloned())),
        section(
            "Notes",
            paragraphs(docs.notes.iter().map(|note| writer.prose(note))),
        ),
        section("See also", writer.short_links(&docs.see_also)),
        section("In C", in_c(writer, api, function)),
    ])
}

/// What became of a C parameter.
fn fate(function: &FunctionPlan, param: &Param, plan: &ParamPlan) -> String {
    let index = function
        .params
        .iter()
        .position(|other| other.name == plan.name);
    let c_name = code(if param.name.is_empty() {
        &plan.name
    } else {
        &param.name
    });
    if plan.input_type().is_some() {
        let renamed = if plan.name == param.name || param.name.is_empty() {
            String::new()
        } else {
            format!(" ({c_name} in C)")
        };
        let reason = plan
            .raw
            .map(|reason| format!(", a raw pointer because {}", pointer_reason(reason)));
        return format!("`{}`{renamed}{}", plan.name, reason.unwrap_or_default());
    }
    let users = function.params.iter().filter(|other| match other.role {
        Role::Slice { count, .. } | Role::Strings { count } | Role::BorrowedList { count } => {
            Some(count) == index
        }
        Role::Buffer { .. } => plan.role != Role::Length,
        _ => false,
    });
    let in_bytes = users
        .clone()
        .any(|user| matches!(user.role, Role::Slice { bytes: true, .. }));
    let users: Vec<_> = users.map(|user| format!("`{}`", user.name)).collect();
    let became = match plan.role {
        Role::Length if in_bytes => format!("is the size of {} in bytes", and(&users)),
        Role::Length if users.len() > 1 => {
            format!("is the length of {}, which must be equal", and(&users))
        }
        Role::Length => format!("is the length of {}", and(&users)),
        Role::Capacity { .. } | Role::Filled => {
            format!("is set so that all of {} is returned", and(&users))
        }
        Role::Status => "becomes the error".to_owned(),
        Role::Fixed(value) => format!("is always {value}"),
        _ => {
            let copied = if matches!(plan.role, Role::BorrowedString | Role::BorrowedList { .. }) {
                "is copied into"
            } else {
                "is"
            };
            match (
                function.outputs.len(),
                function
                    .outputs
                    .iter()
                    .position(|output| output.param == index),
            ) {
                (1, _) => format!("{copied} the return value"),
                (2, Some(0)) => format!("{copied} the first value returned"),
                (2, _) => format!("{copied} the second value returned"),
                _ => format!("{copied} the field `{}` of the return value", plan.name),
            }
        }
    };
    format!("{c_name} {became}")
}

/// Completes "a raw pointer because …".
pub(super) fn pointer_reason(reason: PointerReason) -> &'static str {
    match reason {
        PointerReason::Asynchronous => "the library uses the memory after the call returns",
        PointerReason::UserData => "it is opaque user data",
        PointerReason::Attribute => "its type depends on the attribute or option chosen",
        PointerReason::Symbol => "it is the address of a function or variable",
        PointerReason::Image => "it is an image that gives its own length",
        PointerReason::OsHandle => "it is a handle of the system or of another library",
        PointerReason::Arguments => "it holds arguments of any number and type",
        PointerReason::Memory => {
            "it is memory that is allocated, kept or looked up, rather than read once"
        }
        PointerReason::EitherSpace => "it may be a host or a device address",
        PointerReason::Length => "its length is not simply the value of a parameter",
        PointerReason::NoEvidence => "nothing says what it points to",
    }
}

fn returns(writer: Writer<'_>, plan: &FunctionPlan, function: &Function) -> String {
    match plan.returned {
        Returned::Ready => "`true` if the work is done, and `false` if it is not ready.".to_owned(),
        Returned::Status | Returned::Nothing => String::new(),
        Returned::Count => paragraphs([
            "The number that C returns when it does not fail.".to_owned(),
            writer.prose(&function.docs.returns),
        ]),
        Returned::SuccessCode => paragraphs([
            "The status, since more than one means success.".to_owned(),
            writer.prose(&function.docs.returns),
        ]),
        _ => writer.prose(&function.docs.returns),
    }
}

fn errors(writer: Writer<'_>, api: &ApiPlan, plan: &FunctionPlan, function: &Function) -> String {
    let (Some(error), Some(status)) = (&plan.error, &api.status) else {
        let loads = writer.whole.config_of(api).library.link.is_none();
        return if loads {
            "Only if the library or this function is missing.".to_owned()
        } else {
            String::new()
        };
    };
    let name = &error.name;
    let variant = |code: usize| format!("`{}`", status.codes[code].variant);
    let conditions: Vec<_> = error
        .variants
        .iter()
        .map(|plan| writer.prose(&plan.entry.condition))
        .collect();
    let unknown = if function.error_list == ErrorList::Unknown {
        " The pages at hand do not show its error list."
    } else {
        ""
    };
    if error.variants.is_empty() {
        format!("[`{name}`]. No code is known for it, so any failure is `Other`.{unknown}")
    } else if conditions.iter().all(String::is_empty) {
        let variants: Vec<_> = error
            .variants
            .iter()
            .map(|plan| variant(plan.code))
            .collect();
        comma_separated(variants.into_iter().enumerate().map(|(index, variant)| {
            if index == 0 {
                format!("[`{name}`] has {variant}")
            } else {
                variant
            }
        })) + "."
            + unknown
    } else {
        let variants = error
            .variants
            .iter()
            .zip(conditions)
            .map(|(plan, condition)| with_text(variant(plan.code), ": ", condition));
        format!("[`{name}`] has:\n\n{}", list(variants))
    }
}

fn in_c(writer: Writer<'_>, api: &ApiPlan, function: &Function) -> String {
    let config = writer.whole.config_of(api);
    let sys = identifier(&function.name);
    let mut facts = format!("[`sys::{sys}`](static@sys::{sys}) is the raw function");
    if function.symbol != function.name {
        facts += &format!(", exported as {}", code(&function.symbol));
    }
    facts.push('.');
    if let Some(since) = &function.since {
        facts += &format!(" It needs version {} or later.", escaped(since));
    }
    if let (Some(url), Some(group)) = (
        &config.docs_url,
        function.group.as_ref().filter(|group| {
            crate::c::is_identifier(group) && !config.unpublished_groups.contains(group)
        }),
    ) {
        // Doxygen doubles each underscore in a file's name.
        facts += &format!(
            "\nSee [the reference]({}).",
            url.replace("{group}", &group.replace('_', "__"))
        );
    }
    format!("```c\n{};\n```\n\n{facts}", prototype(function))
}

/// The prototype, with a line for each parameter if it would not fit on a page.
fn prototype(function: &Function) -> String {
    let line = |text: &str| code(text).trim_matches('`').to_owned();
    let whole = line(&function.prototype());
    let params: Vec<_> = function
        .params
        .iter()
        .map(|param| line(&param.ty.declare(&param.name)))
        .collect();
    if whole.len() <= 80 {
        return whole;
    }
    whole.replacen(
        &format!("({})", params.join(", ")),
        &format!("(\n    {})", params.join(",\n    ")),
        1,
    )
}

/// `a`, `a and b`, or `a, b and c`.
fn and(items: &[String]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}
