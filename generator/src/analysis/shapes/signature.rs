//! Runs the rules and the checks over the parameters of one function.

use super::site::{Choices, Site};
use super::{ARRAY_RULES, NAMED, Proposer, SINGLE_RULES, Verdict, pointer, reference};
use crate::analysis::Context;
use crate::analysis::evidence::{Evidence, FunctionEvidence};
use crate::analysis::overrides::StatedFunction;
use crate::analysis::types::{Table, Translate};
use crate::config::ParamOverride;
use crate::facts::Type;
use crate::plan::{Condition, Hazard, ParamId, PointerReason, Rule, Shape};

/// The function whose parameters are being shaped.
pub(in crate::analysis) struct Signature<'a> {
    pub context: &'a Context<'a>,
    pub table: &'a Table<'a>,
    pub evidence: &'a FunctionEvidence<'a>,
    /// Whether it returns a status.
    pub is_fallible: bool,
    pub(super) params: Vec<Evidence<'a>>,
    /// Each parameter's type as the function sees it.
    pub(super) types: Vec<Type>,
}

/// The shapes of a function's parameters, with what follows from them.
pub(in crate::analysis) struct Shaped {
    pub shapes: Vec<Shape>,
    pub conditions: Vec<Condition>,
    /// For each parameter, what chose its shape.
    pub rules: Vec<Rule>,
    /// For each parameter, why it is or holds a raw pointer.
    pub raw: Vec<Option<PointerReason>>,
}

impl Shaped {
    /// Records the hazards of an argument.
    pub(super) fn beware(
        &mut self,
        param: ParamId,
        hazards: impl IntoIterator<Item = Hazard>,
        nested: bool,
    ) {
        let hazards = hazards.into_iter();
        self.conditions
            .extend(hazards.map(|hazard| Condition::Argument {
                param,
                hazard,
                nested,
            }));
    }
}

impl<'a> Signature<'a> {
    pub fn new(
        context: &'a Context<'a>,
        table: &'a Table<'a>,
        evidence: &'a FunctionEvidence<'a>,
        is_fallible: bool,
    ) -> Self {
        let params = || evidence.function.params.iter();
        Self {
            context,
            table,
            evidence,
            is_fallible,
            params: (params().map(|param| Evidence::new(param, evidence, context.namer))).collect(),
            types: params().map(|param| table.decayed(&param.ty)).collect(),
        }
    }

    /// The shapes, or why the function can have no wrapper.
    pub fn plan(&self, stated: &StatedFunction<'_>) -> Result<Shaped, String> {
        let by_rules_alone = || self.shape(&vec![ParamOverride::default(); self.params.len()]);
        let Some((params, location)) = &stated.params else {
            return by_rules_alone();
        };
        self.shape(params).or_else(|cause| {
            // If the rules alone succeed, the fault lies in an override.
            let shaped = by_rules_alone()?;
            let name = &self.evidence.function.name;
            self.context
                .log
                .fault(location, format!("`{name}`: {cause}"));
            Ok(shaped)
        })
    }

    fn shape(&self, stated: &[ParamOverride]) -> Result<Shaped, String> {
        let mut choices = Choices {
            signature: self,
            stated,
            verdicts: stated.iter().map(stated_verdict).collect(),
        };
        // Arrays come first, because a pointer is one value only if no length is left over.
        choose(&mut choices, |at| {
            first(&ARRAY_RULES, at).filter(|verdict| verdict.draft.is_feasible(at))
        });
        choose(&mut choices, |at| {
            Some(first(&SINGLE_RULES, at).unwrap_or_else(pointer::no_evidence))
        });
        reference::keep_lengths_readable(&mut choices);
        check(&choices)
    }
}

fn stated_verdict(stated: &ParamOverride) -> Option<Verdict> {
    match &stated.shape {
        Some(shape) => NAMED
            .iter()
            .find(|(name, _)| name == shape)
            .map(|(_, draft)| Verdict {
                draft: draft(),
                rule: Rule::Override,
            }),
        None => stated
            .reason
            .map(|reason| pointer::because(reason, Rule::Override)),
    }
}

fn first(rules: &[Proposer], at: Site<'_>) -> Option<Verdict> {
    rules.iter().find_map(|rule| rule(at))
}

/// Gives each parameter that is still free the shape that `propose` has for it.
fn choose(choices: &mut Choices<'_>, propose: impl Fn(Site<'_>) -> Option<Verdict>) {
    for index in 0..choices.verdicts.len() {
        let at = choices.at(ParamId(index));
        if at.verdict().is_none() && !at.is_claimed() {
            choices.verdicts[index] =
                propose(at).map(|verdict| verdict.draft.doubt(at).unwrap_or(verdict));
        }
    }
}

fn check(choices: &Choices<'_>) -> Result<Shaped, String> {
    let count = choices.verdicts.len();
    let mut shaped = Shaped {
        shapes: Vec::new(),
        conditions: Vec::new(),
        rules: vec![Rule::Value; count],
        raw: vec![None; count],
    };
    for at in choices.sites() {
        let Some(verdict) = at.verdict() else {
            continue;
        };
        let in_param = |cause| format!("parameter `{}`: {cause}", at.evidence().param.name);
        verdict.draft.check(at, &mut shaped).map_err(in_param)?;
        let counts = at
            .claims()
            .filter(|count| at.sibling(*count).verdict().is_none());
        for param in counts.chain([at.param]) {
            shaped.rules[param.0] = verdict.rule;
        }
    }
    let parts = Shape::parts_in_order(&shaped.shapes);
    for at in choices.sites() {
        let cause = match parts.iter().filter(|(param, _)| *param == at.param).count() {
            1 => continue,
            0 => "it is named as a `count` or `capacity` by a shape that has no use for one",
            _ => "it is a count, and is also given another part",
        };
        return Err(format!("parameter `{}`: {cause}", at.evidence().param.name));
    }
    Ok(shaped)
}
