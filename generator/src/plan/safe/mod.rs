//! The safe layer of one API: resources, their methods, and why the other functions are none.

mod data;
mod method;
mod resource;

use std::ops::Index;

pub(crate) use data::{
    Form, FormId, FormKind, KeptField, Key, KeyId, KeySet, KeySetId, TaggedVariant,
};
pub(crate) use method::{
    Argument, Closure, Expression, Given, Lasts, Made, Method, Number, Operator, Outcome, Plurality,
};
pub(crate) use resource::{
    HandleCall, Invalid, Remembered, Resource, ResourceId, Step, StepFailure, Supplied, Threads,
};

use super::{Condition, Extension, FunctionId};

#[derive(Default)]
pub(crate) struct Safe {
    /// Each parent comes before its children.
    pub resources: Vec<Resource>,
    pub methods: Vec<Method>,
    pub forms: Vec<Form>,
    pub key_sets: Vec<KeySet>,
    pub extensions: Vec<Extension>,
    /// The functions that safe code cannot reach, each with what stands in its way.
    pub blocked: Vec<(FunctionId, Obstacle)>,
    /// The functions that the types call for themselves, as when they drop.
    pub implicit: Vec<FunctionId>,
    /// Who read the pages.
    pub read_by: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    /// It is only in `sys`.
    NoWrapper,
    /// The types meet its conditions, but the configuration does not list it as read.
    NotRead,
    /// The first condition that the types do not meet.
    Condition(Condition),
    /// It needs a resource that safe code has no way to get.
    Unobtainable(ResourceId),
    /// A finding on what the configuration says about it.
    Misfit(String),
}

impl Safe {
    /// `id`, then its parent, and so on.
    pub fn lineage(&self, id: ResourceId) -> impl Iterator<Item = ResourceId> {
        std::iter::successors(Some(id), |id| self[*id].parent)
    }

    /// The steps before a call on `id`, the outermost first, each with how many parents up it is.
    pub fn steps(&self, id: ResourceId) -> Vec<(usize, &Step)> {
        let lineage = self.lineage(id).enumerate();
        let mut steps =
            Vec::from_iter(lineage.filter_map(|(up, id)| Some((up, self[id].step.as_ref()?))));
        steps.reverse();
        steps
    }

    /// Whether some closure runs where the library must not be called, so that each method checks.
    pub fn confines(&self) -> bool {
        let mut closures = self.methods.iter().filter_map(Method::closure);
        closures.any(|(_, closure)| {
            matches!(
                closure.lasts,
                Lasts::Call {
                    is_reentrant: false,
                    ..
                }
            )
        })
    }
}

impl Index<ResourceId> for Safe {
    type Output = Resource;

    fn index(&self, id: ResourceId) -> &Resource {
        &self.resources[id.0]
    }
}

impl Index<FormId> for Safe {
    type Output = Form;

    fn index(&self, id: FormId) -> &Form {
        &self.forms[id.0]
    }
}

impl Index<KeySetId> for Safe {
    type Output = KeySet;

    fn index(&self, id: KeySetId) -> &KeySet {
        &self.key_sets[id.0]
    }
}
