//! Finds what a caller must see to. A function with no such condition is safe.

use super::Context;
use super::layout::is_padding;
use super::params::Phrases;
use super::plan::{Conversion, NewtypeKind, ParamPlan, Role};
use super::table::{Class, Table};
use crate::config::PointerReason;
use crate::model::{FindingKind, Function, Type};

/// A way in which a value can cause undefined behaviour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hazard {
    Handle,
    Address,
    Pointer,
    Callback,
    Descriptor,
    Version,
    Hidden,
    /// A doubt rather than a certainty: an array in a record, which the library may overrun.
    InlineArray,
}

const INVALIDATING: &[&str] = &[
    "destroy",
    "dispose",
    "free",
    "release",
    "reset",
    "shutdown",
    "exit",
    "close",
    "unload",
    "unregister",
    "unmap",
    "detach",
    "delete",
    "deinit",
    "terminate",
    "cleanup",
    "unref",
];

pub(super) fn conditions(
    context: &Context<'_>,
    table: &Table<'_>,
    function: &Function,
    params: &[ParamPlan],
    asynchronous: bool,
) -> Vec<String> {
    let listed = context
        .usage
        .overrides
        .safe
        .as_ref()
        .map(|safe| safe.contains(&function.name));
    let mut conditions = Vec::new();
    let mut uses_memory = false;
    for (plan, param) in params
        .iter()
        .zip(&function.params)
        .filter(|(plan, _)| plan.input_type().is_some())
    {
        if let Some(reason) = plan.raw {
            conditions.push(pointer_condition(plan, reason));
            continue;
        }
        if matches!(plan.value.ty, super::plan::RustType::Slice(_)) {
            conditions.push(format!("`{}` must have as many elements as the function reads or writes, which cannot be checked.", plan.name));
        }
        let ty = table.decayed(&param.ty);
        let mut found = Vec::new();
        match (&plan.role, table.class(&ty)) {
            _ if matches!(plan.value.conversion, Conversion::Address { .. }) => {
                found.push(Hazard::Address)
            }
            (Role::String { .. } | Role::Strings { .. } | Role::Slice { bytes: true, .. }, _) => {}
            (
                Role::Reference { .. },
                Class::Pointer {
                    to: Type::Scalar(crate::model::Scalar::Char),
                    ..
                },
            ) => found.push(Hazard::InlineArray),
            (Role::Reference { .. } | Role::Slice { .. }, Class::Pointer { to, .. }) => {
                hazards(context, table, to, &param.name, &mut found)
            }
            _ => hazards(context, table, &ty, &param.name, &mut found),
        }
        found.sort_unstable();
        found.dedup();
        found.retain(|hazard| *hazard != Hazard::InlineArray || listed != Some(true));
        uses_memory |= found
            .iter()
            .any(|hazard| matches!(hazard, Hazard::Address | Hazard::Pointer));
        let is_direct = plan.role == Role::Value && !matches!(table.class(&ty), Class::Record(_));
        conditions.extend(
            found
                .into_iter()
                .map(|hazard| hazard_condition(plan, hazard, is_direct)),
        );
    }
    if asynchronous && uses_memory {
        conditions.push("The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.".to_owned());
    }
    let name = Phrases::of_words(
        context
            .namer
            .words(&function.name)
            .iter()
            .map(String::as_str),
    );
    let stated: Vec<_> = context
        .function_overrides(function)
        .iter()
        .filter_map(|entry| entry.condition.clone())
        .collect();
    if name.any(INVALIDATING) && listed != Some(true) && stated.is_empty() {
        conditions.push("Nothing may use what this call ends or invalidates, either during the call or after it.".to_owned());
    }
    conditions.extend(stated);
    match listed {
        Some(true) if !conditions.is_empty() => {
            context.usage.fault(format!(
                "`{}` is listed as safe, but cannot be: {}",
                function.name, conditions[0]
            ));
        }
        Some(false) if conditions.is_empty() => {
            context.report(
                FindingKind::Cautious,
                &function.name,
                "unsafe until it is added to `safe`: no argument shows a hazard",
            );
            conditions.push("No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.".to_owned());
        }
        _ => {}
    }
    conditions
}

fn hazards(
    context: &Context<'_>,
    table: &Table<'_>,
    ty: &Type,
    name: &str,
    found: &mut Vec<Hazard>,
) {
    match table.class(ty) {
        Class::Newtype(_, NewtypeKind::PointerHandle | NewtypeKind::IntegerHandle) => {
            found.push(Hazard::Handle)
        }
        Class::Newtype(_, NewtypeKind::Address) => found.push(Hazard::Address),
        Class::Newtype(..) | Class::Void => {}
        Class::Scalar(scalar) => {
            let words = context.namer.words(name);
            let named = |names: &[&str]| words.iter().any(|word| names.contains(&word.as_str()));
            if named(&["fd", "fds", "fildes", "socket"]) {
                found.push(Hazard::Descriptor);
            } else if scalar.bytes() == 8
                && (named(&["ptr", "addr", "address", "pointer"])
                    || words.last().is_some_and(|last| last == "handle"))
            {
                found.push(Hazard::Address);
            }
        }
        Class::Callback => found.push(Hazard::Callback),
        Class::Pointer { .. } | Class::Unknown => found.push(Hazard::Pointer),
        Class::Array { of, .. } => {
            found.extend((!is_padding(name)).then_some(Hazard::InlineArray));
            hazards(context, table, of, name, found);
        }
        Class::Record(record) => {
            found.extend(
                table
                    .versions
                    .contains_key(record.name.as_str())
                    .then_some(Hazard::Version),
            );
            found.extend(
                super::layout::check(record, &table.definitions)
                    .is_err()
                    .then_some(Hazard::Hidden),
            );
            record
                .fields
                .iter()
                .for_each(|field| hazards(context, table, &field.ty, &field.name, found));
        }
    }
}

fn hazard_condition(param: &ParamPlan, hazard: Hazard, is_direct: bool) -> String {
    let name = &param.name;
    let subject = |noun: &str| {
        if is_direct {
            format!("`{name}`")
        } else {
            format!("Each {noun} in `{name}`")
        }
    };
    match hazard {
        Hazard::Handle => format!(
            "{} must be live, or a special value that this function accepts.",
            subject("handle")
        ),
        Hazard::Address => format!(
            "{} must refer to memory that is live, and large enough for what the call does with it.",
            subject("address")
        ),
        Hazard::Pointer => format!(
            "{} must be valid for as long as, and in the way that, the library uses it.",
            subject("pointer")
        ),
        Hazard::Callback => format!(
            "{} must be sound to call from any thread, for as long as the library keeps it.",
            subject("callback")
        ),
        Hazard::Descriptor => format!(
            "{} must be open, and the library may take it over.",
            subject("file descriptor")
        ),
        Hazard::Version => format!("Each `version` in `{name}` must stay as `Default` sets it."),
        Hazard::Hidden => {
            format!("`{name}` must hold what the library expects, though its fields are hidden.")
        }
        Hazard::InlineArray => format!(
            "Each array in `{name}` must hold its terminator, or as many elements as its count says."
        ),
    }
}

fn pointer_condition(param: &ParamPlan, reason: PointerReason) -> String {
    let name = &param.name;
    let subject = if param.role == Role::Value {
        format!("`{name}`")
    } else {
        format!("Each pointer in `{name}`")
    };
    let rule = match reason {
        PointerReason::Asynchronous => {
            "must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished"
        }
        PointerReason::UserData => {
            "must be what the callback expects, on any thread, for as long as the library may call it"
        }
        PointerReason::Attribute => {
            "must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for"
        }
        PointerReason::Symbol => {
            "must be the address of a function or variable that the library knows"
        }
        PointerReason::Image => "must point to a whole, well-formed image; text must end in a NUL",
        PointerReason::OsHandle => {
            "must be a live object of the kind that the other arguments name, or room for one"
        }
        PointerReason::Arguments => {
            "must be null where the function allows it, or point to arguments of the right number and types"
        }
        PointerReason::Memory => {
            "must point to live memory of the kind that this function expects, for as long as the library uses it"
        }
        PointerReason::EitherSpace => {
            "must point to live memory that is large enough, in the space that the other arguments name"
        }
        PointerReason::Length => "must point to as many elements as the function reads or writes",
        PointerReason::NoEvidence => {
            "must be valid for whatever the C function reads or writes through it"
        }
    };
    format!("{subject} {rule}.")
}
