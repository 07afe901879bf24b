//! Makes the released model from the facts and the plan. Nothing reads it back.

mod prose;
mod signature;

use std::collections::HashMap;

use serde::Serialize;

use crate::facts::{self, Facts};
use crate::model::{
    Decision, Enum, ErrorEntry, Field, Function, Macro, Model, Param, Record, RustItem, TypedLayer,
    Typedef, Variant,
};
use crate::plan::{self, Api, Definition, Link, ParamId, Plan, Rule, Wrapper};

/// All that the stored form of one API holds.
#[derive(Serialize)]
pub(crate) struct Export {
    #[serde(flatten)]
    pub model: Model,
    typed: TypedLayer,
}

impl Export {
    /// `facts` are those that `api` was planned from.
    pub fn new(facts: Facts, plan: &Plan, api: &Api) -> Self {
        let mut model = model(facts);
        model.findings.clone_from(&api.coverage.findings);
        name_types(&mut model, plan, api);
        let mut planned = api.functions.iter().peekable();
        model.functions.retain_mut(|function| {
            let planned = planned.next_if(|planned| planned.origin.c_name() == function.name);
            if let Some(wrapper) = planned.and_then(|planned| planned.wrapper.as_ref()) {
                describe_wrapper(function, wrapper, plan, api);
            }
            planned.is_some()
        });
        let mut typed = TypedLayer::default();
        typed
            .functions
            .extend(api.wrappers().map(|(function, wrapper)| {
                (
                    function.origin.c_name().to_owned(),
                    signature::parts(plan, api, wrapper),
                )
            }));
        Self { model, typed }
    }

    pub fn to_json(&self) -> String {
        crate::model::to_json(self)
    }

    pub fn without_prose(&self) -> Self {
        Self {
            model: prose::strip(self.model.clone()),
            typed: self.typed.clone(),
        }
    }
}

/// Builds a struct of the model from one of the facts, field by field.
macro_rules! exported {
    ($from:ident => $to:ident { $($same:ident),* $(; $($field:ident: $value:expr),*)? }) => {
        $to { $($same: $from.$same,)* $($($field: $value,)*)? }
    };
}

/// The model of facts about which nothing has been decided.
pub(crate) fn model(facts: Facts) -> Model {
    fn each<A, B>(items: Vec<A>, export: impl FnMut(A) -> B) -> Vec<B> {
        items.into_iter().map(export).collect()
    }
    let param =
        |it: facts::Param| exported!(it => Param { name, ty, direction, text; decision: None });
    let variant = |it: facts::Variant| exported!(it => Variant { name, value, docs; rust: None });
    let field =
        |it: facts::Field| exported!(it => Field { name, ty, offset, bit_field, docs; rust: None });
    exported!(facts => Model {
        version, abi_verified, groups, findings;
        format: crate::model::FORMAT,
        functions: each(facts.functions, |it| exported!(it => Function {
            name, symbol, group, returns, variadic, errors, error_list, successes, since, docs, page;
            params: each(it.params, param), rust: None
        })),
        enums: each(facts.enums, |it| exported!(it => Enum {
            name, group, repr, docs; variants: each(it.variants, variant), rust: None
        })),
        typedefs: each(facts.typedefs, |it| exported!(it => Typedef { name, group, ty, docs; rust: None })),
        records: each(facts.records, |it| exported!(it => Record {
            name, union, group, layout, docs; fields: each(it.fields, field), rust: None
        })),
        macros: each(facts.macros, |it| exported!(it => Macro {
            name, group, function_like, body, constant, docs; rust: None
        }))
    })
}

/// Records the Rust name of each type, field and constant.
fn name_types(model: &mut Model, plan: &Plan, api: &Api) {
    let item = |c_name: &String| match api.links.get(c_name)? {
        Link::Type(id) => Some(RustItem::named(&plan[*id].name)),
        Link::Member(id, name) => Some(RustItem::named(format!("{}::{name}", plan[*id].name))),
        Link::Constant(name) => Some(RustItem::named(name)),
        Link::Function(_) => None,
    };
    for enumeration in &mut model.enums {
        enumeration.rust = item(&enumeration.name);
        for variant in &mut enumeration.variants {
            variant.rust = match api.links.get(&variant.name) {
                Some(Link::Member(_, name) | Link::Constant(name)) => Some(name.clone()),
                _ => None,
            };
        }
    }
    let fields = planned_fields(plan, api);
    for record in &mut model.records {
        record.rust = item(&record.name);
        let planned = fields
            .get(record.name.as_str())
            .copied()
            .unwrap_or_default();
        for (field, planned) in record.fields.iter_mut().zip(planned) {
            field.rust = Some(planned.name.clone());
        }
    }
    (model.typedefs.iter_mut()).for_each(|typedef| typedef.rust = item(&typedef.name));
    (model.macros.iter_mut()).for_each(|constant| constant.rust = item(&constant.name));
}

/// The fields of each record of the typed layer, by its C names. The API's own hide the shared ones.
fn planned_fields<'p>(plan: &'p Plan, api: &'p Api) -> HashMap<&'p str, &'p [plan::Field]> {
    let mut fields = HashMap::new();
    for ty in plan.shared.typed.iter().chain(&api.typed.types) {
        let planned = match &ty.definition {
            Definition::Record(record) => &record.fields[..],
            Definition::Opaque(_) => &[],
            _ => continue,
        };
        fields.extend(
            ty.origin
                .c_names
                .iter()
                .map(|name| (name.text.as_str(), planned)),
        );
    }
    fields
}

fn describe_wrapper(function: &mut Function, wrapper: &Wrapper, plan: &Plan, api: &Api) {
    function.rust = Some(RustItem {
        name: wrapper.name.clone(),
        signature: Some(signature::text(plan, wrapper)),
    });
    for shape in &wrapper.shapes {
        for (param @ ParamId(index), _) in shape.parts() {
            let rule = wrapper[param].rule;
            function.params[index].decision = (rule != Rule::Value).then(|| Decision {
                shape: shape.key(param).to_owned(),
                evidence: rule.key().to_owned(),
            });
        }
    }
    let (Some(error), Some(status)) = (wrapper.error(), &api.status) else {
        return;
    };
    for variant in &error.variants {
        let name = status[variant.code].constant.origin.c_name();
        if !function.errors.iter().any(|entry| entry.name == name) {
            function.errors.push(ErrorEntry::new(name, variant.source));
        }
    }
}
