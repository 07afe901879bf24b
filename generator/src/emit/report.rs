//! Writes the report and the summary: what was read, bound and left out, and why.

use std::fmt::Write;

use super::Crate;
use super::function_docs::pointer_reason;
use super::prose::{code, escaped};
use super::source::STAMP;
use crate::config::PointerReason;
use crate::model::FindingKind;
use crate::shape::plan::{ApiPlan, FunctionPlan, Role, RustType};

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
pub(crate) fn summary(api: &ApiPlan) -> String {
    let model = &api.model;
    let count = |kind| {
        model
            .findings
            .iter()
            .filter(|finding| finding.kind == kind)
            .count()
    };
    let (types, constants) = (
        model.enums.len() + model.records.len() + model.typedefs.len(),
        model.macros.len(),
    );
    let left_out = count(FindingKind::LeftOut);
    format!(
        "read {} items; bound {} functions, {types} types and {constants} macros; left out {left_out}; {} in the headers only{}",
        model.functions.len() + types + constants + left_out,
        model.functions.len(),
        count(FindingKind::Undocumented),
        if model.abi_verified {
            ""
        } else {
            "; the ABI is unverified, since no headers were given"
        },
    )
}

pub(super) fn write(whole: &Crate<'_>) -> String {
    let mut text = format!(
        "<!-- {STAMP} -->\n\n# Report on {}\n",
        whole.config.package.name
    );
    for api in whole.apis {
        _ = write!(
            text,
            "\n## {}\n\n{}.\n",
            whole.config_of(api).name,
            summary(api).replacen('r', "R", 1)
        );
        signatures(&mut text, api);
        for (kind, title) in SECTIONS {
            let findings: Vec<_> = api
                .model
                .findings
                .iter()
                .filter(|finding| finding.kind == kind)
                .collect();
            if !findings.is_empty() {
                _ = write!(text, "\n### {title} ({})\n\n", findings.len());
            }
            for finding in findings {
                _ = writeln!(
                    text,
                    "- {}: {}",
                    code(&finding.item),
                    reason(&finding.reason)
                );
            }
        }
    }
    text
}

/// A reason is our own sentence, with declarations from a page between backticks.
fn reason(text: &str) -> String {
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
fn signatures(text: &mut String, api: &ApiPlan) {
    let model = &api.model;
    let current = model
        .functions
        .iter()
        .filter(|function| function.docs.deprecated.is_none())
        .count();
    let typed: Vec<_> = api
        .functions
        .iter()
        .filter(|plan| plan.c(model).docs.deprecated.is_none())
        .collect();
    let with_pointers: Vec<_> = typed
        .iter()
        .map(|plan| (plan, raw_pointers(plan)))
        .filter(|(_, pointers)| !pointers.is_empty())
        .collect();
    let clean = typed.len() - with_pointers.len();
    let safe = api
        .functions
        .iter()
        .filter(|plan| plan.conditions.is_empty())
        .count();
    let outputs = api
        .functions
        .iter()
        .flat_map(|plan| &plan.params)
        .filter(|param| matches!(param.role, Role::Output | Role::BorrowedString))
        .count();
    _ = write!(
        text,
        "\nSafe functions: {safe}. Pointers that became single outputs: {outputs}. Of the {current} functions that are not deprecated, \
         {clean} ({:.1}%) have no raw pointer in their typed signature, other than memory used asynchronously and opaque user data.\n",
        100.0 * clean as f64 / current.max(1) as f64
    );
    if !with_pointers.is_empty() {
        _ = write!(
            text,
            "\n### Functions that keep a raw pointer ({})\n\n",
            with_pointers.len()
        );
    }
    for (plan, pointers) in with_pointers {
        _ = writeln!(
            text,
            "- {}: {}",
            code(&plan.c(model).name),
            pointers.join("; ")
        );
    }
}

fn raw_pointers(plan: &FunctionPlan) -> Vec<String> {
    let counted = |reason: &PointerReason| {
        !matches!(
            reason,
            PointerReason::Asynchronous | PointerReason::UserData
        )
    };
    let params = plan.params.iter().filter_map(|param| {
        Some(format!(
            "`{}`, since {}",
            param.name,
            pointer_reason(param.raw.filter(counted)?)
        ))
    });
    let returns_pointer = plan
        .outputs
        .iter()
        .any(|output| output.param.is_none() && matches!(output.ty, RustType::Pointer { .. }));
    params
        .chain(
            returns_pointer
                .then(|| "the return value, since the library keeps what it points to".to_owned()),
        )
        .collect()
}
