//! Runs the rules and the checks over the parameters of one function.

use super::output::Output;
use super::site::{Choices, Site};
use super::{ARRAY_RULES, NAMED, Proposer, SINGLE_RULES, Verdict, pointer, reference};
use crate::analysis::Context;
use crate::analysis::evidence::{Evidence, FunctionEvidence};
use crate::analysis::guesses::{Claim, Guess, Risk, about_param};
use crate::analysis::overrides::{StatedFunction, StatedParam};
use crate::analysis::types::{Table, Translate};
use crate::config::{Convention, Format};
use crate::facts::Type;
use crate::plan::{Condition, Hazard, ParamId, PointerReason, Rule, Shape};

/// The function whose parameters are being shaped.
pub(in crate::analysis) struct Signature<'a> {
    pub context: &'a Context<'a>,
    pub table: &'a Table<'a>,
    pub evidence: &'a FunctionEvidence<'a>,
    /// Whether it returns a status.
    pub is_fallible: bool,
    pub(super) conventions: &'a [Option<&'a Convention>],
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
    guesses: Vec<Guess>,
    /// Each key of an override that made no difference.
    unheeded: Vec<String>,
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
        conventions: &'a [Option<&'a Convention>],
    ) -> Self {
        let params = || evidence.function.params.iter();
        Self {
            context,
            table,
            evidence,
            is_fallible,
            conventions,
            params: (params().map(|param| Evidence::new(param, evidence, context.namer))).collect(),
            types: params().map(|param| table.decayed(&param.ty)).collect(),
        }
    }

    /// The shapes, or why the function can have no wrapper.
    pub fn plan(&self, stated: &StatedFunction<'_>) -> Result<Shaped, String> {
        let (log, name) = (self.context.log, &self.evidence.function.name);
        let mut faults = Vec::new();
        let mut attempts = [&stated.confirmed, &stated.overridden]
            .into_iter()
            .flatten();
        let stated = attempts.find_map(|(params, location)| {
            let is_outdated = params
                .iter()
                .any(|param| param.rule == Rule::ConfirmedForAnotherPage);
            let shaped = self.shape(params);
            faults.extend(
                shaped
                    .as_ref()
                    .err()
                    .filter(|_| !is_outdated)
                    .map(|cause| (*location, cause.clone())),
            );
            Some((shaped.ok()?, *location))
        });
        let mut shaped = match stated {
            Some((shaped, location)) => {
                (shaped.unheeded.iter())
                    .for_each(|cause| log.newer_fault(location, format!("`{name}`: {cause}")));
                shaped
            }
            None => self.shape(&vec![StatedParam::default(); self.params.len()])?,
        };
        // Something did succeed, so the fault lies in what was stated.
        if let Some((location, cause)) = faults.pop() {
            log.fault(location, format!("`{name}`: {cause}"));
        }
        shaped.guesses.drain(..).for_each(|guess| log.guess(guess));
        Ok(shaped)
    }

    fn shape(&self, stated: &[StatedParam]) -> Result<Shaped, String> {
        let mut choices = Choices {
            signature: self,
            stated,
            verdicts: stated.iter().map(stated_verdict).collect(),
        };
        // Arrays come first, because a pointer is one value only if no length is left over.
        choose(&mut choices, |at| {
            first(ARRAY_RULES, at).filter(|verdict| verdict.draft.is_feasible(at))
        });
        choose(&mut choices, |at| {
            Some(first(SINGLE_RULES, at).unwrap_or_else(pointer::no_evidence))
        });
        reference::keep_lengths_readable(&mut choices);
        check(&choices)
    }
}

fn stated_verdict(StatedParam { keys, rule }: &StatedParam) -> Option<Verdict> {
    let Some(shape) = &keys.shape else {
        return keys.reason.map(|reason| pointer::because(reason, *rule));
    };
    let (_, draft) = NAMED.iter().find(|(name, _)| name == shape)?;
    let (draft, rule) = (draft(), *rule);
    Some(Verdict { draft, rule })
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
        guesses: Vec::new(),
        unheeded: Vec::new(),
    };
    for at in choices.sites() {
        let Some(verdict) = at.verdict() else {
            continue;
        };
        let in_param = |cause| format!("parameter `{}`: {cause}", at.evidence().param.name);
        verdict.draft.check(at, &mut shaped).map_err(in_param)?;
        note_unheeded_keys(at, verdict, &mut shaped);
        note_guess(at, verdict, &mut shaped);
        if verdict.rule == Rule::Convention && verdict.as_a::<Output>().is_some() {
            shaped.conditions.push(Condition::Conventional(at.param));
        }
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

fn note_unheeded_keys(at: Site<'_>, verdict: &Verdict, shaped: &mut Shaped) {
    let is_heeded = |key: &&str| match *key {
        "reason" => shaped.raw[at.param.0].is_some(),
        "optional" if at.is_handle() => true,
        _ => verdict.draft.keys().contains(key),
    };
    let unheeded = Vec::from_iter(at.stated().keys().filter(|key| !is_heeded(key)));
    let declaration = at.ty().declare(&at.evidence().param.name);
    let causes = unheeded
        .iter()
        .map(|key| format!("`{key}` cannot apply to `{declaration}`, in the shape that it has"));
    shaped.unheeded.extend(causes);
}

/// Puts a guessed shape up for review and, in format 2, among the function's safety conditions.
fn note_guess(at: Site<'_>, verdict: &Verdict, shaped: &mut Shaped) {
    if !verdict.rule.grade().is_guess() || verdict.as_a::<pointer::Pointer>().is_some() {
        return;
    }
    let (function, param) = (at.signature.evidence.function, at.evidence().param);
    let (has_changed, risk) = (
        verdict.rule == Rule::ConfirmedForAnotherPage,
        verdict.draft.risk(),
    );
    let keys = if has_changed {
        at.stated().clone()
    } else {
        verdict.draft.confirmation(at)
    };
    let claim = Claim::Param(param.key(at.param.0), Box::new(keys));
    shaped.guesses.push(Guess {
        has_changed,
        ..Guess::new(
            at.signature.context,
            function,
            claim,
            risk,
            about_param(function, param),
        )
    });
    if at.format() == Format::Two && risk != Risk::Meaning {
        shaped.conditions.push(Condition::Assumed(at.param));
    }
}
