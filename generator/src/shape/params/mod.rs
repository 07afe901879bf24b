//! Classifies a function's parameters, from their types, their documentation and the overrides.

mod arrays;
mod evidence;
mod roles;
mod rules;
mod vetoes;

pub(super) use evidence::Phrases;

use super::Context;
use super::names::Namespace;
use super::plan::ParamPlan;
use super::table::{Class, Table, Unsupported};
use crate::config::{FunctionOverride, ParamOverride, ShapeName};
use crate::model::{Function, Type};
use evidence::{Evidence, FunctionEvidence};
use rules::Verdict;

/// The function being classified.
struct Subject<'a> {
    context: &'a Context<'a>,
    table: &'a Table<'a>,
    whole: &'a FunctionEvidence<'a>,
    evidence: Vec<Evidence<'a>>,
    /// Each parameter's type as the function sees it.
    types: Vec<Type>,
    stated: Vec<ParamOverride>,
    chosen: Vec<Option<Verdict>>,
}

/// A plan for each parameter, and whether the function's work goes on after it returns.
pub(super) fn plan<'a>(
    context: &Context<'a>,
    table: &Table<'a>,
    function: &Function,
    overrides: &[&'a FunctionOverride],
) -> Result<(Vec<ParamPlan>, bool), Unsupported> {
    let stated = function.params.iter().map(|param| {
        let entries = overrides.iter().flat_map(|entry| &entry.params);
        let mut merged = ParamOverride::default();
        entries
            .filter(|(key, _)| context.usage.key_matches(key, &param.name))
            .for_each(|(_, entry)| merged.merge(&entry.0));
        merged
    });
    let stated: Vec<_> = stated.collect();
    let attempt = |stated: Vec<ParamOverride>| classify(context, table, function, stated);
    attempt(stated).or_else(|cause| {
        // If the rules alone succeed, the fault lies in an override.
        let plans = attempt(vec![ParamOverride::default(); function.params.len()])?;
        let entry = overrides
            .iter()
            .rev()
            .find(|entry| !entry.params.is_empty());
        context.usage.fault(format!(
            "{}: `{}`: {cause}",
            entry.map_or("", |entry| &entry.location),
            function.name
        ));
        Ok(plans)
    })
}

fn classify<'a>(
    context: &'a Context<'a>,
    table: &'a Table<'a>,
    function: &Function,
    stated: Vec<ParamOverride>,
) -> Result<(Vec<ParamPlan>, bool), Unsupported> {
    let whole = FunctionEvidence::new(function, context.namer);
    let mut subject = Subject {
        context,
        table,
        whole: &whole,
        evidence: function
            .params
            .iter()
            .map(|param| Evidence::new(param, &whole, context.namer))
            .collect(),
        types: function
            .params
            .iter()
            .map(|param| table.decayed(&param.ty))
            .collect(),
        chosen: stated
            .iter()
            .map(|stated| stated.shape.map(|_| (stated.clone(), "override")))
            .collect(),
        stated,
    };
    // Arrays come first, because a pointer is one value only if no length is left over.
    for index in 0..function.params.len() {
        if subject.chosen[index].is_none() && !subject.is_claimed(index) {
            let verdict = subject.counted(index).filter(|(shape, _)| {
                shape.count.is_none() && shape.size_from.is_none() || subject.can_check(shape)
            });
            subject.chosen[index] = verdict.map(|verdict| subject.adjusted(index, verdict));
        }
    }
    for index in 0..function.params.len() {
        if subject.chosen[index].is_none() && !subject.is_claimed(index) {
            subject.chosen[index] = Some(subject.adjusted(index, subject.single(index)));
        }
    }
    subject.keep_lengths_readable();
    let mut plans = subject.roles()?;
    // These are the wrapper's own variables.
    let mut names = Namespace::reserving(&["returned", "room", "filled"]);
    for (index, (plan, param)) in plans.iter_mut().zip(&function.params).enumerate() {
        let name = if param.name.is_empty() {
            format!("arg{}", index + 1)
        } else {
            context.namer.param(&param.name)
        };
        plan.name = names.claim_near(name);
    }
    Ok((plans, whole.is_asynchronous()))
}

impl Subject<'_> {
    /// What the parameter points to, and whether that is `const`. Handles and callbacks are values.
    fn pointee(&self, index: usize) -> Option<(&Type, bool)> {
        let stated = &self.stated[index];
        match self.table.class(&self.types[index]) {
            Class::Pointer { to: Type::Void, .. }
                if stated.ty.as_deref() == Some("address")
                    && stated.shape != Some(ShapeName::Output) =>
            {
                None
            }
            Class::Pointer { to, constant } => Some((to, constant)),
            _ => None,
        }
    }

    /// The length in a declaration such as `float weights[4]`.
    fn declared_length(&self, index: usize) -> Option<u64> {
        match self.table.class(&self.evidence[index].param.ty) {
            Class::Array { length, .. } => length,
            _ => None,
        }
    }

    /// Whether an array has taken this parameter as its count.
    fn is_claimed(&self, index: usize) -> bool {
        let name = Some(&self.evidence[index].param.name);
        self.chosen
            .iter()
            .flatten()
            .any(|(shape, _)| shape.count.as_ref() == name || shape.capacity.as_ref() == name)
    }

    /// A wrapper can check a length only if it has a code with which to refuse it.
    fn can_check(&self, shape: &ParamOverride) -> bool {
        let has_code = self.context.codes.is_some_and(|codes| {
            codes
                .config
                .invalid_argument
                .as_ref()
                .is_some_and(|name| codes.get(name).is_some())
        });
        has_code
            && self.returns_status()
            && (shape.shape == Some(ShapeName::Slice)
                || shape.shape == Some(ShapeName::Strings)
                || !self.has_other_buffer(shape))
    }

    /// A wrapper grows one set of buffers at a time.
    fn has_other_buffer(&self, shape: &ParamOverride) -> bool {
        let is_buffer =
            |other: &ParamOverride| matches!(other.shape, Some(ShapeName::List | ShapeName::Text));
        self.chosen
            .iter()
            .flatten()
            .any(|(other, _)| is_buffer(other) && other.count != shape.count)
    }

    fn returns_status(&self) -> bool {
        super::returned::is_fallible(self.context, self.table, self.whole.function)
    }

    fn is_status(&self, ty: &Type) -> bool {
        super::returned::is_status_type(self.context, self.table, ty)
    }

    /// Vets a rule's verdict, and applies the overrides that leave the shape to the rules.
    fn adjusted(&self, index: usize, verdict: Verdict) -> Verdict {
        let (mut shape, rule) = self.vetted(index, verdict);
        let stated = &self.stated[index];
        shape.merge(stated);
        (
            shape,
            if rule == "value" && stated.ty.is_some() {
                "override"
            } else {
                rule
            },
        )
    }
}
