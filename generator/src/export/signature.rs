//! A wrapper's signature as the model stores it: as one line for people, and in parts for tools.

use crate::model::{Grade, TypedFunction, TypedValue};
use crate::plan::{
    self, Api, ErrorEnum, Failure, ParamId, Plan, RustType, Source, SystemError, Wrapper,
};

pub(super) fn text(plan: &Plan, wrapper: &Wrapper) -> String {
    let inputs = list(wrapper.inputs().map(|(_, ty)| plan.spell(&ty)));
    let outputs = || wrapper.outputs.iter();
    let success = match (&wrapper.output_struct, &wrapper.outputs[..]) {
        (Some(name), _) => {
            let fields =
                outputs().map(|output| format!("{}: {}", output.name, plan.spell(&output.ty)));
            format!("{name} {{ {} }}", list(fields))
        }
        (None, [only]) => plan.spell(&only.ty),
        (None, _) => format!("({})", list(outputs().map(|output| plan.spell(&output.ty)))),
    };
    let returns = match &wrapper.failure {
        Failure::Never => success,
        Failure::Loading => format!("Result<{success}, LoadError>"),
        Failure::Status(ErrorEnum { name, .. }) | Failure::System(SystemError { name, .. }) => {
            format!("Result<{success}, {name}>")
        }
    };
    let qualifier = if wrapper.is_unsafe() { "unsafe " } else { "" };
    format!("{qualifier}fn({inputs}) -> {returns}")
}

pub(super) fn parts(plan: &Plan, api: &Api, wrapper: &Wrapper) -> TypedFunction {
    let value = |ty: &RustType, param: Option<ParamId>| TypedValue {
        ty: plan.spell(ty),
        optional: matches!(ty, RustType::Option(_)),
        param: param.map(|ParamId(index)| index),
        grade: match param
            .map_or(wrapper.returned_by, |param| wrapper[param].rule)
            .grade()
        {
            plan::Grade::Proved => None,
            plan::Grade::Stated => Some(Grade::Stated),
            plan::Grade::StrongGuess => Some(Grade::StrongGuess),
            plan::Grade::WeakGuess => Some(Grade::WeakGuess),
        },
    };
    let inputs = (wrapper.inputs()).map(|(param, ty)| value(&ty, Some(param)));
    let outputs = wrapper.outputs.iter().map(|output| match output.source {
        Source::Param(param) => value(&output.ty, Some(param)),
        Source::ReturnValue => value(&output.ty, None),
    });
    TypedFunction {
        name: wrapper.name.clone(),
        is_unsafe: wrapper.is_unsafe(),
        inputs: inputs.collect(),
        outputs: outputs.collect(),
        never_returned: never_returned(api, wrapper),
        error: wrapper.error_name().cloned(),
    }
}

fn never_returned(api: &Api, wrapper: &Wrapper) -> Vec<String> {
    let variants = wrapper
        .error()
        .into_iter()
        .flat_map(|error| &error.variants);
    let codes = (variants.filter(|variant| variant.is_never_returned))
        .filter_map(|variant| Some(&api.status.as_ref()?[variant.code]));
    codes
        .map(|code| code.constant.origin.c_name().to_owned())
        .collect()
}

fn list(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}
