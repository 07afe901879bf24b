//! Chooses the arguments with which a function is called.

use doxybind::model::Function;

use crate::api::Api;
use crate::job::{Argument, BUFFER, Content, Piece};
use crate::parameters::{self, Form, Kind, Parameter, Slot};
use crate::policy::{ArgumentSet, Policy};

/// No enumerator and no device has this number.
const UNKNOWN: i64 = 9999;

#[derive(Clone)]
pub struct Case {
    /// The arguments in words, such as `usual, flags = -1`.
    pub label: String,
    pub arguments: Vec<Argument>,
    /// Whether safe Rust can make this call.
    pub safe: bool,
}

/// The source of one function's cases.
pub struct Cases {
    parameters: Vec<Parameter>,
    safe: bool,
    zeroed_only: bool,
    /// Whether a large number could make the call touch or allocate that much host memory.
    sizes_host_memory: bool,
}

impl Cases {
    pub fn new(function: &Function, api: &Api, policy: &Policy) -> Self {
        let parameters = parameters::of(function, api, policy);
        let safe = api.is_safe(&function.name);
        let is_host_memory = |parameter: &Parameter| {
            !matches!(parameter.form, Form::Value | Form::One)
                || (parameter.slots.iter()).any(|slot| matches!(slot.kind, Kind::Address))
        };
        Self {
            zeroed_only: policy.zeroed_only.matches(&function.name),
            // A safe function's wrapper sets every length itself, and those are never varied.
            sizes_host_memory: policy.allocates_host_memory.matches(&function.name)
                || !safe && parameters.iter().any(is_host_memory),
            parameters,
            safe,
        }
    }

    pub fn of(&self, set: ArgumentSet) -> Vec<Case> {
        match set {
            ArgumentSet::Zeroed => {
                let (raw, wrapped) = (self.zeroed(), self.empty());
                if raw.arguments == wrapped.arguments {
                    vec![wrapped]
                } else {
                    vec![raw, wrapped]
                }
            }
            _ if self.zeroed_only => Vec::new(),
            ArgumentSet::Usual => vec![self.usual()],
            _ => self.vary(&self.usual(), set),
        }
    }

    /// The worst that a safe signature can pass. An unsafe function has none.
    pub fn extremes(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        if !self.safe || self.zeroed_only {
            return cases;
        }
        for base in [self.empty(), self.usual()] {
            for set in [
                ArgumentSet::Choices,
                ArgumentSet::Ordinals,
                ArgumentSet::Sizes,
            ] {
                cases.extend(self.vary(&base, set));
            }
        }
        // Products overflow only when several numbers are large at once.
        if !self.sizes_host_memory {
            for number in [-1, 1 << 31, 1 << 62] {
                let label = format!("usual, every number = {number}");
                cases.push(self.case(&label, false, |slot| match slot.kind {
                    Kind::Number(_) => Content::Number(number),
                    _ => usual(slot),
                }));
            }
        }
        cases
    }

    /// Zeros throughout, even where the wrapper would pass something else.
    fn zeroed(&self) -> Case {
        let mut case = self.case("zeroed", false, |_| Content::Number(0));
        case.safe = false;
        case
    }

    /// The nearest that the wrapper comes to zeros: empty slices and strings, and `None`.
    fn empty(&self) -> Case {
        self.case("empty", true, |slot| match slot.kind {
            Kind::Capacity(capacity) => Content::Number(capacity),
            _ => Content::Number(0),
        })
    }

    fn usual(&self) -> Case {
        self.case("usual", false, usual)
    }

    fn case(&self, label: &str, empty: bool, content: impl Fn(&Slot) -> Content) -> Case {
        let argument = |parameter: &Parameter| {
            let pieces = parameter.slots.iter().map(|slot| Piece {
                offset: slot.offset,
                size: slot.size,
                content: content(slot),
            });
            match &parameter.form {
                Form::Value => Argument::Value(pieces.collect()),
                form if empty && (parameter.optional || *form == Form::Slice) => null(),
                Form::Text(_) if empty => Argument::Text(String::new()),
                Form::Text(texts) => Argument::Text(texts.first().cloned().unwrap_or_default()),
                _ => Argument::Pointer(pieces.collect()),
            }
        };
        Case {
            label: label.to_owned(),
            arguments: self.parameters.iter().map(argument).collect(),
            safe: self.safe,
        }
    }

    /// Cases that differ from `base` in one place.
    fn vary(&self, base: &Case, set: ArgumentSet) -> Vec<Case> {
        let mut cases = Vec::new();
        for (index, parameter) in self.parameters.iter().enumerate() {
            let mut add = |change: String, argument: Argument| {
                if argument != base.arguments[index] {
                    let mut case = base.clone();
                    case.label = format!("{}, {change}", base.label);
                    case.arguments[index] = argument;
                    cases.push(case);
                }
            };
            for (position, slot) in parameter.slots.iter().enumerate() {
                for number in self.alternatives(slot, set) {
                    let mut argument = base.arguments[index].clone();
                    if let Argument::Value(pieces) | Argument::Pointer(pieces) = &mut argument
                        && let Some(piece) = pieces.get_mut(position)
                    {
                        piece.content = Content::Number(number);
                        add(format!("{} = {number}", slot.name), argument);
                    }
                }
            }
            let name = &parameter.name;
            let texts = match (&parameter.form, set) {
                (Form::Text(texts), ArgumentSet::Choices) => texts.clone(),
                (Form::Text(_), ArgumentSet::Sizes) => vec![String::new(), "9".repeat(BUFFER / 2)],
                _ => Vec::new(),
            };
            for text in texts {
                add(
                    format!("{name} = {} bytes of text", text.len()),
                    Argument::Text(text),
                );
            }
            if parameter.optional && parameter.form != Form::Value && set == ArgumentSet::Choices {
                add(format!("{name} = null"), null());
            }
        }
        cases
    }

    fn alternatives(&self, slot: &Slot, set: ArgumentSet) -> Vec<i64> {
        let largest = i64::MAX >> (64 - 8 * slot.size);
        match (&slot.kind, set) {
            (Kind::Choice { values, .. }, ArgumentSet::Choices) => values.clone(),
            (Kind::Flags, ArgumentSet::Choices) => vec![1, 2, 4],
            (Kind::Handle(_), ArgumentSet::Choices) => vec![0],
            (Kind::Ordinal, ArgumentSet::Ordinals) => vec![-1, -2, UNKNOWN, largest, !largest],
            (Kind::Choice { .. }, ArgumentSet::Sizes) => vec![UNKNOWN, -1, largest, !largest],
            (Kind::Flags, ArgumentSet::Sizes) => vec![-1, !largest],
            (Kind::Number(_), ArgumentSet::Sizes) if self.sizes_host_memory => vec![0],
            // The last is too large for any memory, yet overflows nothing.
            (Kind::Number(_), ArgumentSet::Sizes) => vec![0, UNKNOWN, -1, !largest, largest >> 4],
            _ => Vec::new(),
        }
    }
}

fn usual(slot: &Slot) -> Content {
    Content::Number(match &slot.kind {
        Kind::Handle(name) => return Content::Variable(name.clone()),
        Kind::Number(number) | Kind::Capacity(number) | Kind::Length(number) => *number,
        Kind::Choice { usual, .. } => *usual,
        Kind::Ordinal | Kind::Flags | Kind::Address => 0,
    })
}

fn null() -> Argument {
    Argument::Value(Vec::new())
}
