//! A type that keeps a handle live.

use crate::plan::{FunctionId, RustType, TypeId};

/// A position in [`super::Safe::resources`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ResourceId(pub usize);

pub(crate) struct Resource {
    pub name: String,
    /// The name of its file.
    pub module: String,
    /// The name of the method by which its children give it.
    pub accessor: String,
    /// A library has none.
    pub handle: Option<TypeId>,
    /// The value of the handle that means none, and so is one to refuse.
    pub invalid: Option<Invalid>,
    pub parent: Option<ResourceId>,
    pub threads: Threads,
    /// Whether it may have several users, and so is `Clone`.
    pub is_shared: bool,
    pub destroy: Option<HandleCall>,
    /// Whether that also destroys the children that are left.
    pub destroys_children: bool,
    /// Whether the crate counts a library's users, since the library does not.
    pub counts_users: bool,
    pub step: Option<Step>,
    pub remembered: Vec<Remembered>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threads {
    /// Neither `Send` nor `Sync`.
    Local,
    /// Both, and each call takes `&mut`.
    Exclusive,
    /// Both.
    Shared,
}

#[derive(Clone, Copy)]
pub(crate) enum Invalid {
    Null,
    Number(i64),
}

/// An argument of its creation that a resource keeps.
pub(crate) struct Remembered {
    pub name: String,
    pub c_name: String,
    pub ty: RustType,
}

/// The calls around each call on a resource.
pub(crate) struct Step {
    pub before: HandleCall,
    pub after: Option<HandleCall>,
    pub unless_current: Option<HandleCall>,
    /// Whether `after` also follows the resource's creation.
    pub after_create: bool,
    pub failure: StepFailure,
}

/// The most that can go wrong in a step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StepFailure {
    Never,
    Loading,
    Status,
}

/// A call whose arguments are all handles that are at hand.
pub(crate) struct HandleCall {
    pub function: FunctionId,
    /// One for each input of its wrapper, and whether that takes a `&mut` of it.
    pub arguments: Vec<(Supplied, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Supplied {
    /// The handle of the resource that is this many parents up.
    Handle(usize),
    /// What registering a callback gave.
    Registration,
}

impl Resource {
    /// The calls that its type makes for itself.
    pub fn calls(&self) -> impl Iterator<Item = &HandleCall> {
        let steps = self.step.iter().flat_map(|step| {
            [&step.before]
                .into_iter()
                .chain(&step.after)
                .chain(&step.unless_current)
        });
        steps.chain(&self.destroy)
    }
}
