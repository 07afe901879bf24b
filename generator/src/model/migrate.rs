//! Gives a model of the first release the keys that were added later.

use super::{Function, Model, TypedFunction, TypedLayer, TypedValue};

/// The shapes whose parameters are returned, and those that the caller never sees.
const OUTPUTS: [&str; 4] = ["output", "list", "text", "borrowed_list"];
const HIDDEN: [&str; 3] = ["count", "status", "fixed"];

pub(super) fn typed_layer(model: &Model) -> TypedLayer {
    let functions = model.functions.iter();
    let functions =
        functions.filter_map(|function| Some((function.name.clone(), typed(function)?)));
    TypedLayer {
        functions: functions.collect(),
    }
}

/// Takes apart a signature such as `unsafe fn(&[u8]) -> Result<(i32, String), ReadError>`.
fn typed(function: &Function) -> Option<TypedFunction> {
    let rust = function.rust.as_ref()?;
    let (qualifier, rest) = rust.signature.as_ref()?.split_once("fn(")?;
    let (inputs, rest) = list(rest);
    let returns = rest.strip_prefix(" -> ").unwrap_or("()");
    let (success, error) = match returns
        .strip_prefix("Result<")
        .map(|rest| list(rest).0)
        .as_deref()
    {
        Some(&[success, error]) => (success, Some(error)),
        _ => (returns, None),
    };
    let outputs = match (success.strip_prefix('('), success.split_once(" { ")) {
        (Some(tuple), _) => list(tuple).0,
        (_, Some((_, fields))) => Vec::from_iter(
            list(fields)
                .0
                .iter()
                .filter_map(|field| Some(field.split_once(": ")?.1)),
        ),
        _ => vec![success],
    };

    let params = |is_wanted: fn(&str) -> bool| {
        let shapes = (function.params.iter())
            .map(|param| param.decision.as_ref().map_or("", |it| &it.shape));
        let wanted = shapes.enumerate().filter(|(_, shape)| is_wanted(shape));
        Vec::from_iter(wanted.map(|(index, _)| Some(index)))
    };
    let input_params = params(|shape| !OUTPUTS.contains(&shape) && !HIDDEN.contains(&shape));
    let mut output_params = params(|shape| OUTPUTS.contains(&shape));
    if outputs.len() > output_params.len() {
        output_params.insert(0, None);
    }
    Some(TypedFunction {
        never_returned: Vec::new(),
        name: rust.name.clone(),
        is_unsafe: !qualifier.is_empty(),
        inputs: values(inputs, input_params),
        outputs: values(outputs, output_params),
        error: error.filter(|name| *name != "LoadError").map(str::to_owned),
    })
}

fn values(types: Vec<&str>, params: Vec<Option<usize>>) -> Vec<TypedValue> {
    let values = types.into_iter().zip(params).map(|(ty, param)| TypedValue {
        ty: ty.to_owned(),
        optional: ty.starts_with("Option<"),
        param,
        grade: None,
    });
    values.collect()
}

/// The items of a list whose opening bracket is gone, and what follows its closing one.
fn list(text: &str) -> (Vec<&str>, &str) {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, symbol) in text.char_indices() {
        match symbol {
            '(' | '[' | '<' | '{' => depth += 1,
            '>' if text[..at].ends_with('-') => {}
            ')' | ']' | '>' | '}' if depth > 0 => depth -= 1,
            ',' | ')' | ']' | '>' | '}' if depth == 0 => {
                items.extend(Some(text[start..at].trim()).filter(|item| !item.is_empty()));
                start = at + 1;
                if symbol != ',' {
                    break;
                }
            }
            _ => {}
        }
    }
    (items, &text[start..])
}
