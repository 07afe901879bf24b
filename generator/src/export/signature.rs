//! A wrapper's signature as the model stores it: as one line for people, and in parts for tools.

use crate::model::{Grade, TypedFunction, TypedValue};
use crate::plan::{
    self, ErrorEnum, Failure, ParamId, Plan, RustType, Source, SystemError, Wrapper,
};

pub(super) fn text(plan: &Plan, wrapper: &Wrapper) -> String {
    let inputs = list(wrapper.inputs().map(|(_, ty)| spell(plan, &ty)));
    let outputs = || wrapper.outputs.iter();
    let success = match (&wrapper.output_struct, &wrapper.outputs[..]) {
        (Some(name), _) => {
            let fields =
                outputs().map(|output| format!("{}: {}", output.name, spell(plan, &output.ty)));
            format!("{name} {{ {} }}", list(fields))
        }
        (None, [only]) => spell(plan, &only.ty),
        (None, _) => format!(
            "({})",
            list(outputs().map(|output| spell(plan, &output.ty)))
        ),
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

pub(super) fn parts(plan: &Plan, wrapper: &Wrapper) -> TypedFunction {
    let value = |ty: &RustType, param: Option<ParamId>| TypedValue {
        ty: spell(plan, ty),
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
        error: wrapper.error_name().cloned(),
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

/// A type of the typed layer. Diffs compare this spelling between releases, so it stays as it is.
fn spell(plan: &Plan, ty: &RustType) -> String {
    let inner = |ty| spell(plan, ty);
    match ty {
        RustType::Primitive(primitive) => primitive.name().to_owned(),
        RustType::Defined(id) => plan[*id].name.clone(),
        RustType::Unit => "()".to_owned(),
        RustType::Void => "c_void".to_owned(),
        RustType::CStr => "CStr".to_owned(),
        RustType::String => "String".to_owned(),
        RustType::AnyPlainData => "impl Pod".to_owned(),
        RustType::Pointer { to, mutable: true } => format!("*mut {}", inner(to)),
        RustType::Pointer { to, mutable: false } => format!("*const {}", inner(to)),
        RustType::Reference { to, mutable: true } => format!("&mut {}", inner(to)),
        RustType::Reference { to, mutable: false } => format!("&{}", inner(to)),
        RustType::Slice(element) => format!("[{}]", inner(element)),
        RustType::Array(element, length) => format!("[{}; {length}]", inner(element)),
        RustType::Option(value) => format!("Option<{}>", inner(value)),
        RustType::Vec(element) => format!("Vec<{}>", inner(element)),
        RustType::Function {
            params,
            variadic,
            returns,
        } => {
            let params = list(params.iter().map(|(_, ty)| inner(ty)));
            let dots = if *variadic { ", ..." } else { "" };
            format!(
                "unsafe extern \"C\" fn({params}{dots}) -> {}",
                inner(returns)
            )
        }
    }
}
