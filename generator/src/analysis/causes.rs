//! Finds the functions that can meet each cause, and the codes for which no cause is stated.

use std::collections::{HashMap, HashSet};

use super::overrides::is_written_for;
use super::{Bound, Context};
use crate::config::{Cause, Causes, Location, Patterns, Selector, matches, suggestion};
use crate::facts::{FindingKind, Function, Markdown, Type};
use crate::plan::{self, CodeId, Status};
use crate::read::from_plain;

/// What the file of causes says about one function.
#[derive(Clone, Default)]
pub(super) struct Consequences {
    /// Each code that it can meet, with the cause.
    pub codes: Vec<(CodeId, plan::Cause)>,
    /// A sentence from each of its sets that has one.
    pub facts: Vec<Markdown>,
}

/// One for each function of the context. A code that has no rule gets the reason in its summary.
pub(super) fn apply(context: &Context<'_>, mut status: Option<&mut Status>) -> Vec<Consequences> {
    let mut all = vec![Consequences::default(); context.functions.len()];
    let Some(file) = &context.api.causes else {
        return all;
    };
    let mut selection = Selection::new(context, file);
    for set in &file.sets {
        let members = selection.select(&set.selector, &set.location);
        if let Some(fact) = set.fact.as_deref().map(from_plain) {
            (members.iter()).for_each(|index| all[*index].facts.push(fact.clone()));
        }
        selection.sets.insert(set.name.get_ref(), members);
    }
    for cause in &file.causes {
        let codes = selection.codes(cause, status.as_deref());
        if let (Some(selector), Some(when)) = (&cause.selector, &cause.when) {
            let when = plan::Cause {
                text: from_plain(when),
                is_shared: codes.len() > 1,
            };
            for index in selection.select(selector, &cause.location) {
                (all[index].codes).extend(codes.iter().map(|code| (*code, when.clone())));
            }
        } else if let (Some(reason), Some(status)) = (&cause.no_rule, &mut status) {
            for CodeId(index) in codes {
                let summary = &mut status.codes[index].constant.origin.summary;
                summary.facts.push(from_plain(reason));
            }
        }
    }
    status.inspect(|status| selection.report_unexplained(status));
    all
}

struct Selection<'a> {
    context: &'a Context<'a>,
    file: &'a Causes,
    /// Whether a name that matches nothing is a fault.
    is_current: bool,
    /// For each function, the names of the types that it is given.
    taken: Vec<Vec<&'a str>>,
    /// The positions of each set's functions.
    sets: HashMap<&'a str, HashSet<usize>>,
}

impl<'a> Selection<'a> {
    fn new(context: &'a Context<'a>, file: &'a Causes) -> Self {
        let taken = |function: &Bound<'a>| taken_types(context, function.c);
        Self {
            context,
            file,
            is_current: is_written_for(file.version.as_deref(), context.facts),
            taken: context.functions.iter().map(taken).collect(),
            sets: HashMap::new(),
        }
    }

    /// The positions of the functions that `selector` stands for.
    fn select(&self, selector: &Selector, location: &Location) -> HashSet<usize> {
        let functions = || {
            self.context
                .functions
                .iter()
                .map(|bound| bound.c)
                .enumerate()
        };
        let names = Vec::from_iter(functions().map(|(index, c)| (index, c.name.as_str())));
        let taken = (self.taken.iter().enumerate())
            .flat_map(|(index, types)| types.iter().map(move |name| (index, *name)));
        let listed = functions()
            .flat_map(|(index, c)| c.errors.iter().map(move |code| (index, code.name.as_str())));

        let mut found = self.matching(selector.names.as_ref(), names.iter().copied(), location);
        found.extend(self.matching(selector.takes.as_ref(), taken, location));
        found.extend(self.matching(selector.lists.as_ref(), listed, location));
        found.extend(
            selector
                .sets
                .iter()
                .flat_map(|set| &self.sets[set.as_str()]),
        );
        &found - &self.matching(selector.except.as_ref(), names.iter().copied(), location)
    }

    /// The positions of the candidates whose names match. A pattern that matches none is stale.
    fn matching<'n>(
        &self,
        patterns: Option<&Patterns>,
        candidates: impl Iterator<Item = (usize, &'n str)> + Clone,
        location: &Location,
    ) -> HashSet<usize> {
        let mut found = HashSet::new();
        for pattern in patterns.into_iter().flat_map(Patterns::iter) {
            let mut hits = (candidates
                .clone()
                .filter(|(_, name)| matches(pattern, name)))
            .peekable();
            if hits.peek().is_none() && self.is_current {
                let hint = suggestion(pattern, candidates.clone().map(|(_, name)| name));
                (self.context.log).stale(location, format!("`{pattern}` matches nothing{hint}"));
            }
            found.extend(hits.map(|(index, _)| index));
        }
        found
    }

    fn codes(&self, cause: &Cause, status: Option<&Status>) -> Vec<CodeId> {
        let failures = status.into_iter().flat_map(failures);
        let found = self.matching(Some(cause.codes.get_ref()), failures, &cause.location);
        found.into_iter().map(CodeId).collect()
    }

    fn report_unexplained(&self, status: &Status) {
        let (causes, log) = (&self.file.causes, self.context.log);
        for (_, name) in failures(status) {
            if !causes
                .iter()
                .any(|cause| cause.codes.get_ref().matches(name))
            {
                let reason = "has no cause, and no reason for having none";
                log.report(FindingKind::Cautious, name, format!("it {reason}"));
                if self.is_current {
                    log.stale(&self.file.location, format!("`{name}` {reason}"));
                }
            }
        }
    }
}

/// The position and the C name of each code that is no success.
fn failures(status: &Status) -> impl Iterator<Item = (usize, &str)> + Clone {
    let constants = status.codes.iter().map(|code| &code.constant).enumerate();
    constants
        .filter(|(_, constant)| !status.successes.contains(constant.value))
        .map(|(index, constant)| (index, constant.origin.c_name()))
}

/// Every name of each type that is passed by value, through a `const` pointer, or as a record.
///
/// Any other pointer is where a result goes, as in a function that creates a handle.
fn taken_types<'a>(context: &Context<'a>, function: &'a Function) -> Vec<&'a str> {
    let definitions = context.definitions;
    let types = function.params.iter().map(|param| match &param.ty {
        Type::Pointer { to, constant } if *constant || definitions.record(to).is_some() => to,
        other => other,
    });
    let names = types.flat_map(|ty| {
        let tag = (definitions.record(ty).map(|record| record.name.as_str()))
            .or_else(|| Some(&definitions.enumeration(ty)?.name));
        let typedefs = definitions.chain(ty).map(|typedef| typedef.name.as_str());
        typedefs.chain(tag)
    });
    names.collect()
}
