//! Records the plan in the model, so that a change of name, shape or safety shows in a diff.

use std::collections::HashMap;

use super::plan::{ApiPlan, Definition, FunctionPlan, Role};
use crate::model::{Decision, RustItem};

/// Fills in [`ApiPlan::links`], and every `rust` and `decision` of the model.
pub(super) fn annotate(plan: &mut ApiPlan) {
    let mut links = HashMap::new();
    let mut field_names = HashMap::new();
    // Aliases come last, so that a typedef's name leads to its own alias.
    let (aliases, definitions): (Vec<_>, Vec<_>) = plan
        .typed
        .types
        .iter()
        .partition(|ty| matches!(ty.definition, Definition::Alias(_)));
    for ty in definitions.into_iter().chain(aliases) {
        links.extend(
            ty.origin
                .c_names
                .iter()
                .map(|c_name| (c_name.clone(), ty.name.clone())),
        );
        match &ty.definition {
            Definition::Newtype { constants, .. } => {
                for constant in constants {
                    let path = format!("{}::{}", ty.name, constant.name);
                    links.extend(
                        constant
                            .origin
                            .c_names
                            .iter()
                            .map(|c_name| (c_name.clone(), path.clone())),
                    );
                }
            }
            Definition::Record(record) => field_names.extend(
                ty.origin
                    .c_names
                    .iter()
                    .map(|c_name| (c_name, &record.fields)),
            ),
            _ => {}
        }
    }
    links.extend(
        plan.typed
            .constants
            .iter()
            .map(|constant| (constant.origin.c_names[0].clone(), constant.name.clone())),
    );
    if let Some(status) = &plan.status {
        links.extend(
            status
                .origin
                .c_names
                .iter()
                .map(|c_name| (c_name.clone(), "Status".to_owned())),
        );
        links.extend(status.codes.iter().map(|code| {
            (
                code.constant.origin.c_names[0].clone(),
                format!("Status::{}", code.constant.name),
            )
        }));
    }

    let model = &mut plan.model;
    let item = |c_name: &String| links.get(c_name).map(RustItem::named);
    for enumeration in &mut model.enums {
        enumeration.rust = item(&enumeration.name);
        for variant in &mut enumeration.variants {
            variant.rust = links
                .get(&variant.name)
                .and_then(|path| path.rsplit("::").next())
                .map(str::to_owned);
        }
    }
    for record in &mut model.records {
        record.rust = item(&record.name);
        for (field, planned) in record
            .fields
            .iter_mut()
            .zip(field_names.get(&record.name).into_iter().copied().flatten())
        {
            field.rust = Some(planned.name.clone());
        }
    }
    model
        .typedefs
        .iter_mut()
        .for_each(|typedef| typedef.rust = item(&typedef.name));
    model
        .macros
        .iter_mut()
        .for_each(|constant| constant.rust = item(&constant.name));
    for planned in &plan.functions {
        let function = &mut model.functions[planned.index];
        function.rust = Some(RustItem {
            name: planned.name.clone(),
            signature: Some(signature(planned)),
        });
        for (param, plan) in function.params.iter_mut().zip(&planned.params) {
            let is_plain = plan.role == Role::Value && plan.evidence == "value";
            param.decision = (!is_plain).then(|| Decision {
                shape: plan.shape().to_owned(),
                evidence: plan.evidence.to_owned(),
            });
        }
        for variant in planned.error.iter().flat_map(|error| &error.variants) {
            if !function
                .errors
                .iter()
                .any(|entry| entry.name == variant.entry.name)
            {
                function.errors.push(variant.entry.clone());
            }
        }
        links
            .entry(function.symbol.clone())
            .or_insert_with(|| format!("{}()", planned.name));
        links.insert(function.name.clone(), format!("{}()", planned.name));
    }
    plan.links = links;
}

fn signature(function: &FunctionPlan) -> String {
    let inputs: Vec<_> = function.inputs().map(|(_, ty)| ty.to_string()).collect();
    let qualifier = if function.conditions.is_empty() {
        ""
    } else {
        "unsafe "
    };
    let mut signature = format!(
        "{qualifier}fn({}) -> {}",
        inputs.join(", "),
        function.returns
    );
    if let Some(name) = &function.output_struct {
        let fields: Vec<_> = function
            .outputs
            .iter()
            .map(|output| format!("{}: {}", output.name, output.ty))
            .collect();
        signature = signature.replacen(name, &format!("{name} {{ {} }}", fields.join(", ")), 1);
    }
    signature
}
