//! Plans an API's safe layer: the types that the configuration declares, and a method for each
//! function that has been read and whose conditions those types meet.

mod arguments;
mod attributes;
mod closures;
mod conditions;
mod forms;
mod handle_calls;
mod lengths;
mod listing;
mod methods;
mod naming;
mod outcomes;
mod reach;
mod reserved;
mod resources;

use std::fmt::Display;

use naming::Case;

use super::log::Log;
use super::names::{Namespace, RESERVED_TYPES};
use super::overrides::is_written_for;
use super::types::{Class, Table};
use super::{Context, copied};
use crate::config::safe::{AttributesEntry, ResourceEntry, SafeConfig};
use crate::config::{Fault, Location, Severity, suggestion};
use crate::facts::{self, FindingKind, Type};

use crate::plan::safe::{ResourceId, Safe};
use crate::plan::{
    Definition, Failure, Function, FunctionId, Items, RustType, Status, TypeDef, TypeId, Wrapper,
};

/// The types that every safe module has, and the type parameters of its methods.
const OWN_TYPES: [&str; 9] = [
    "Fn",
    "FnMut",
    "FnOnce",
    "Attribute",
    "CallbackGuard",
    "Closure",
    "K",
    "KeySet",
    "Settable",
];

/// The modules that it has in scope, and its own files.
const OWN_MODULES: [&str; 11] = [
    "attribute",
    "bounds",
    "call",
    "closure",
    "core",
    "forms",
    "functions",
    "mod",
    "resource",
    "std",
    "typed",
];

const LOST_LIBRARY: &str = "it needs the library, which is left out";

/// What the parts of this stage look at, and what they have planned so far.
struct Planner<'a> {
    context: &'a Context<'a>,
    table: &'a Table<'a>,
    typed: &'a Items,
    status: Option<&'a Status>,
    functions: &'a [Function],
    config: &'a SafeConfig,
    log: &'a Log,
    /// Whether the configuration was written for this version of the library.
    is_current: bool,
    safe: Safe,
    /// The entry of each of the plan's resources.
    resource_entries: Vec<&'a ResourceEntry>,
    /// The entry of each of its sets of keys.
    attribute_entries: Vec<&'a AttributesEntry>,
    type_names: Namespace,
    module_names: Namespace,
}

pub(super) fn plan<'a>(
    context: &'a Context<'a>,
    table: &'a Table<'a>,
    typed: &'a Items,
    status: Option<&'a Status>,
    functions: &'a mut [Function],
) -> Option<Safe> {
    let config = context.api.safe.as_ref()?;
    reserved::apply(context, config, functions);
    let mut planner = Planner {
        context,
        table,
        typed,
        status,
        functions,
        config,
        log: context.log,
        is_current: is_written_for(config.version.as_deref(), context.facts),
        safe: Safe {
            read_by: config.read_by.clone(),
            ..Safe::default()
        },
        resource_entries: Vec::new(),
        attribute_entries: Vec::new(),
        type_names: Namespace::reserving(RESERVED_TYPES.iter().copied().chain(OWN_TYPES)),
        module_names: Namespace::reserving(OWN_MODULES),
    };
    attributes::plan(&mut planner);
    resources::plan(&mut planner);
    forms::plan(&mut planner);
    listing::check(&planner);
    methods::plan(&mut planner);
    let by_hand = planner.extensions();
    reach::settle(&mut planner, by_hand);
    Some(planner.safe)
}

impl<'a> Planner<'a> {
    /// What stands at `location` cannot apply to `item`. That is no fault in another version.
    fn misfit(&self, location: &Location, item: &str, cause: impl Display) {
        if self.is_current {
            let message = format!("`{item}` is not in the safe layer: {cause}");
            self.log.add(Fault::new(Severity::Error, location, message));
        } else {
            let reason = format!("not in the safe layer: {cause}");
            self.log.report(FindingKind::Cautious, item, reason);
        }
    }

    /// Takes a name that the configuration gives at `location`, if Rust and the module allow it.
    fn claim(
        log: &Log,
        names: &mut Namespace,
        name: &str,
        case: Case,
        location: &Location,
    ) -> Option<String> {
        let cause = if let Err(cause) = case.check(name) {
            cause
        } else if names.claim_near(name.to_owned()) != name {
            format!("the safe layer already has a use for `{name}`; choose another name")
        } else {
            return Some(name.to_owned());
        };
        log.fatal(location, cause);
        None
    }

    fn c(&self, id: FunctionId) -> &'a facts::Function {
        self.context.functions[id.0].c
    }

    fn wrapper(&self, id: FunctionId) -> Option<&'a Wrapper> {
        self.functions[id.0].wrapper.as_ref()
    }

    /// The typed function with this C name.
    fn function(&self, name: &str) -> Result<(FunctionId, &'a Wrapper), String> {
        let found = self.context.function(name);
        (found.and_then(|(id, _)| Some((id, self.wrapper(id)?)))).ok_or_else(|| {
            let names = self.functions.iter().map(|it| it.origin.c_name());
            let hint = suggestion(name, names.filter(|other| *other != name));
            format!("`{name}` is no function of the typed layer{hint}")
        })
    }

    /// A C type that the configuration spells.
    fn c_type(&self, text: &str) -> Result<Type, String> {
        let ty = crate::c::parse_type(text).ok();
        ty.filter(|ty| !matches!(self.table.class(ty), Class::Unknown))
            .ok_or_else(|| {
                let names = self.context.facts.typedefs.iter().map(|it| &*it.name);
                format!("`{text}` is no known C type{}", suggestion(text, names))
            })
    }

    fn definition(&self, id: TypeId) -> Option<&'a TypeDef> {
        self.typed.types.iter().find(|ty| ty.id == id)
    }

    /// `ty`, with aliases seen through.
    fn unaliased<'t>(&self, ty: &'t RustType) -> &'t RustType
    where
        'a: 't,
    {
        match ty {
            RustType::Defined(id) => match self.definition(*id).map(|it| &it.definition) {
                Some(Definition::Alias(target)) => self.unaliased(target),
                _ => ty,
            },
            _ => ty,
        }
    }

    /// The resource whose handle has this type.
    fn resource_of(&self, ty: &RustType) -> Option<ResourceId> {
        let mut resources = self.safe.resources.iter();
        (resources.position(|it| it.handle.is_some_and(|id| *ty == id.into()))).map(ResourceId)
    }

    fn resource_named(&self, name: &str) -> Result<ResourceId, String> {
        let names = || self.safe.resources.iter().map(|it| it.name.as_str());
        let found = names().position(|other| other == name).map(ResourceId);
        found.ok_or_else(|| format!("there is no resource `{name}`{}", suggestion(name, names())))
    }

    fn library(&self) -> Option<ResourceId> {
        (self
            .safe
            .resources
            .iter()
            .position(|it| it.handle.is_none()))
        .map(ResourceId)
    }

    /// Whether the configuration has a library, and the plan has not. No call is then known to be sound.
    fn has_lost_library(&self) -> bool {
        self.library().is_none()
            && self
                .config
                .resources
                .iter()
                .any(|entry| entry.handle.is_none())
    }

    /// Whether the error of `wrapper` can say that an argument is invalid.
    fn can_refuse(&self, wrapper: &Wrapper) -> bool {
        matches!(wrapper.failure, Failure::Status(_))
            && self.status.is_some_and(|it| it.invalid_argument.is_some())
    }

    /// Copies the hand-written modules that have what they need. Gives the resources that they create.
    fn extensions(&mut self) -> Vec<ResourceId> {
        let (config, mut created) = (self.config, Vec::new());
        for (index, entry) in config.extensions.iter().enumerate() {
            let location = config.keys.element("extensions", index);
            let owned = |name: &String| match self.resource_named(name)? {
                id if self.safe[id].destroy.is_some() => Ok(id),
                _ => Err(format!("`{name}` has no `destroy`")),
            };
            let bound = (entry.needs.iter()).try_for_each(|name| self.function(name).map(drop));
            match bound.and_then(|()| {
                entry
                    .creates
                    .iter()
                    .map(owned)
                    .collect::<Result<Vec<_>, _>>()
            }) {
                Ok(resources) => {
                    let names = &mut self.module_names;
                    let extension =
                        copied::extension(&entry.file, &entry.needs, location, names, self.log);
                    self.safe.extensions.extend(extension);
                    created.extend(resources);
                }
                Err(cause) => {
                    let name = entry.file.file_name().unwrap_or_default();
                    self.misfit(location, &name.to_string_lossy(), cause);
                }
            }
        }
        created
    }
}
