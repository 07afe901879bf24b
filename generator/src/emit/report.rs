//! Writes the report and the summary: what was read, bound and left out, and why.

use std::fmt::Write;

use super::hazards::why_raw;
use super::prose::{code, escaped};
use super::source::STAMP;
use super::{Scope, safe};
use crate::plan::{
    Api, Coverage, FindingKind, Function, Plan, PointerReason, Shape, Source, Wrapper,
};

const SECTIONS: [(FindingKind, &str); 5] = [
    (FindingKind::Warning, "Faults in the input"),
    (FindingKind::LeftOut, "Left out"),
    (
        FindingKind::Undocumented,
        "In the headers, but not in the pages",
    ),
    (
        FindingKind::Disagreement,
        "Where the headers overrule the pages",
    ),
    (FindingKind::Cautious, "Bound with a careful default"),
];

/// One line on an API, for the end of a run.
pub(crate) fn summary(api: &Api) -> String {
    let Coverage {
        types,
        macros,
        findings,
        ..
    } = &api.coverage;
    let count = |kind| {
        findings
            .iter()
            .filter(|finding| finding.kind == kind)
            .count()
    };
    let (functions, left_out) = (api.functions.len(), count(FindingKind::LeftOut));
    format!(
        "read {} items; bound {functions} functions, {types} types and {macros} macros; left out {left_out}; {} in the headers only{}",
        functions + types + macros + left_out,
        count(FindingKind::Undocumented),
        if api.abi_verified {
            ""
        } else {
            "; the ABI is unverified, since no headers were given"
        },
    )
}

pub(super) fn write(scope: Scope<'_>) -> String {
    let plan = scope.plan;
    let mut text = format!("<!-- {STAMP} -->\n\n# Report on {}\n", plan.package.name);
    for api in &plan.apis {
        _ = write!(
            text,
            "\n## {}\n\n{}.\n",
            api.name,
            summary(api).replacen('r', "R", 1)
        );
        if let Some(reader) = &api.coverage.read_by {
            _ = write!(
                text,
                "\nThe confirmed shapes were read against their pages by {}.\n",
                escaped(reader)
            );
        }
        signatures(&mut text, plan, api);
        safe::report(&mut text, scope.in_api(api), api);
        for (kind, title) in SECTIONS {
            let findings = api
                .coverage
                .findings
                .iter()
                .filter(|finding| finding.kind == kind);
            listing(
                &mut text,
                title,
                findings.map(|finding| (&*finding.item, reason(&finding.reason))),
            );
        }
    }
    text
}

/// A section with a line for each item, unless there is none.
pub(super) fn listing<'a>(
    text: &mut String,
    title: &str,
    lines: impl Iterator<Item = (&'a str, String)>,
) {
    let lines: Vec<_> = lines.collect();
    if !lines.is_empty() {
        _ = write!(text, "\n### {title} ({})\n\n", lines.len());
    }
    for (item, reason) in lines {
        _ = writeln!(text, "- {}: {reason}", code(item));
    }
}

/// A reason is our own sentence, with declarations from a page between backticks.
pub(super) fn reason(text: &str) -> String {
    let parts = text.split('`').enumerate();
    parts
        .map(|(index, part)| {
            if index % 2 == 1 {
                code(part)
            } else {
                escaped(part).replace("\\:", ":")
            }
        })
        .collect()
}

/// How many functions have no raw pointer, and why the others do.
fn signatures(text: &mut String, plan: &Plan, api: &Api) {
    let is_current = |function: &Function| function.origin.docs.deprecated.is_none();
    let current = api
        .functions
        .iter()
        .filter(|function| is_current(function))
        .count();
    let typed = api.wrappers().filter(|(function, _)| is_current(function));
    let (clean, with_pointers): (Vec<_>, Vec<_>) = typed
        .map(|(function, wrapper)| {
            (
                function.origin.c_name(),
                raw_pointers(plan, wrapper).join("; "),
            )
        })
        .partition(|(_, pointers)| pointers.is_empty());
    let wrappers = || api.wrappers().map(|(_, wrapper)| wrapper);
    let (clean, safe) = (
        clean.len(),
        wrappers().filter(|wrapper| !wrapper.is_unsafe()).count(),
    );
    let outputs = (wrappers().flat_map(|wrapper| &wrapper.shapes))
        .filter(|shape| matches!(shape, Shape::Output { .. } | Shape::BorrowedString { .. }))
        .count();
    _ = write!(
        text,
        "\nSafe functions: {safe}. Pointers that became single outputs: {outputs}. Of the {current} functions that are not deprecated, \
         {clean} ({:.1}%) have no raw pointer in their typed signature, other than memory used asynchronously and opaque user data.\n",
        100.0 * clean as f64 / current.max(1) as f64
    );
    listing(
        text,
        "Functions that keep a raw pointer",
        with_pointers.into_iter(),
    );
}

fn raw_pointers(plan: &Plan, wrapper: &Wrapper) -> Vec<String> {
    let counts = |reason: &PointerReason| {
        !matches!(
            reason,
            PointerReason::Asynchronous | PointerReason::UserData
        )
    };
    let params = wrapper.params.iter().filter_map(|param| {
        Some(format!(
            "`{}`, since {}",
            param.name,
            why_raw(plan, param.raw.filter(counts)?)
        ))
    });
    let why = match wrapper.caller_frees_result {
        true => "the caller must free it",
        false => "nothing says who owns what it points to",
    };
    let returned = (wrapper.outputs.iter())
        .filter(|output| output.source == Source::ReturnValue && output.ty.is_pointer())
        .map(|_| format!("the return value, since {why}"));
    params.chain(returned).collect()
}
