//! Says what each parameter of a function is made of, as far as choosing a value goes.

use doxybind::model::{Function, Param, Type};

use crate::api::Api;
use crate::job::BUFFER;
use crate::policy::Policy;

pub struct Parameter {
    pub name: String,
    pub form: Form,
    /// Whether the wrapper can pass null for it.
    pub optional: bool,
    pub slots: Vec<Slot>,
}

#[derive(PartialEq)]
pub enum Form {
    Value,
    /// A pointer to one value.
    One,
    /// A pointer that the wrapper makes from a slice.
    Slice,
    /// A pointer to memory of which the function may use any amount.
    Buffer,
    /// A string, and the texts to try.
    Text(Vec<String>),
}

/// A number or handle: the parameter itself, or one inside it or behind it.
pub struct Slot {
    pub name: String,
    pub offset: usize,
    pub size: usize,
    pub kind: Kind,
}

pub enum Kind {
    /// With its usual value.
    Number(i64),
    Ordinal,
    Flags,
    Choice {
        usual: i64,
        values: Vec<i64>,
    },
    Handle(String),
    /// A pointer that stays null.
    Address,
    /// The length of a slice, usually this.
    Length(i64),
    /// The size of a buffer that the wrapper supplies.
    Capacity(i64),
}

pub fn of(function: &Function, api: &Api, policy: &Policy) -> Vec<Parameter> {
    let reader = Reader {
        api,
        policy,
        function,
    };
    let inputs = api
        .typed(&function.name)
        .map_or(&[][..], |typed| &typed.inputs);
    let is_optional =
        |index| (inputs.iter()).any(|input| input.param == Some(index) && input.optional);
    let params = function.params.iter().enumerate();
    params
        .map(|(index, param)| reader.parameter(param, is_optional(index)))
        .collect()
}

fn shape(param: &Param) -> &str {
    (param.decision.as_ref()).map_or("value", |decision| &decision.shape)
}

struct Reader<'a> {
    api: &'a Api,
    policy: &'a Policy,
    function: &'a Function,
}

impl Reader<'_> {
    fn parameter(&self, param: &Param, optional: bool) -> Parameter {
        let place = format!("{}.{}", self.function.name, param.name);
        let mut slots = Vec::new();
        let mut read = |ty| self.slots(ty, &place, &param.name, 0, &mut slots);
        // A pointer behind a typedef is a handle or a callback.
        let target = match &param.ty {
            Type::Pointer { to, .. } | Type::Array { of: to, .. } => Some(&**to),
            _ => None,
        };
        let is_handle =
            |to: &Type| *to == Type::Void && self.handle(std::slice::from_ref(&place)).is_some();
        let strings = (self.policy.strings.iter()).find(|item| item.places.matches(&place));
        let form = match (target, shape(param), strings) {
            (Some(_), "output" | "borrowed_list", _) => Form::One,
            (Some(_), "text" | "list", _) => Form::Buffer,
            (Some(_), _, Some(strings)) => {
                let texts = strings.texts.iter().map(|name| &self.policy.texts[name]);
                Form::Text(texts.cloned().collect())
            }
            (Some(_), "string", None) => Form::Text(vec!["x".to_owned()]),
            (Some(to), shape, None) if !is_handle(to) && !matches!(to, Type::Function(_)) => {
                read(to);
                match shape {
                    "reference" | "count" => Form::One,
                    "slice" | "bytes" => Form::Slice,
                    _ => Form::Buffer,
                }
            }
            _ => {
                read(&param.ty);
                Form::Value
            }
        };
        if shape(param) == "count" {
            slots
                .iter_mut()
                .for_each(|slot| slot.kind = self.count(&place));
        }
        let name = param.name.clone();
        Parameter {
            name,
            form,
            optional,
            slots,
        }
    }

    fn count(&self, place: &str) -> Kind {
        let has = |wanted| self.function.params.iter().any(|p| shape(p) == wanted);
        if has("text") {
            Kind::Capacity(BUFFER as i64 / 2)
        } else if has("list") {
            Kind::Capacity(1)
        } else {
            Kind::Length(self.usual(&[place.to_owned()]).unwrap_or(1))
        }
    }

    fn handle(&self, names: &[String]) -> Option<&String> {
        let mut handles = self.policy.handles.iter();
        Some(handles.find(|(_, item)| item.places.matches_any(names))?.0)
    }

    fn slots(&self, ty: &Type, place: &str, name: &str, offset: usize, slots: &mut Vec<Slot>) {
        let (api, policy) = (self.api, self.policy);
        if let Some(record) = api.model.record_of(ty) {
            let members = if record.union { 1 } else { usize::MAX };
            for field in record.fields.iter().take(members).filter(|f| !f.bit_field) {
                let place = format!("{}.{}", record.name, field.name);
                let name = format!("{name}.{}", field.name);
                let Some(offset) = field.offset.map(|inner| offset + inner as usize) else {
                    continue;
                };
                let first = slots.len();
                self.slots(&field.ty, &place, &name, offset, slots);
                let tag = (policy.size_tags.iter()).find(|tag| tag.places.matches(&place));
                if let (Some(tag), Some(layout), [slot]) = (tag, record.layout, &mut slots[first..])
                {
                    let values: Vec<_> = tag.plus.iter().map(|n| n + layout.size as i64).collect();
                    let usual = values.first().copied().unwrap_or_default();
                    slot.kind = Kind::Choice { usual, values };
                }
            }
            return;
        }
        let mut names: Vec<_> = api
            .model
            .typedef_chain(ty)
            .map(|item| item.name.clone())
            .collect();
        names.push(place.to_owned());
        let handle = self.handle(&names).cloned().map(Kind::Handle);
        let (size, kind) = match (api.model.enum_of(ty), api.model.resolve(ty)) {
            (Some(item), _) => {
                let allowed =
                    (item.variants.iter()).filter(|v| !policy.never_pass.matches(&v.name));
                let values: Vec<_> = allowed.filter_map(|v| Some(v.value? as i64)).collect();
                // Zero often stands for "invalid".
                let first = values.iter().copied().find(|value| *value != 0);
                let usual = self.usual(&names).or(first).unwrap_or(0);
                let size = item.repr.map_or(4, |repr| repr.bytes());
                (size, Kind::Choice { usual, values })
            }
            (None, Type::Pointer { .. }) => (8, handle.unwrap_or(Kind::Address)),
            (None, Type::Scalar(scalar)) if scalar.is_integer() => (
                scalar.bytes(),
                handle.unwrap_or_else(|| self.number(&names)),
            ),
            _ => return,
        };
        let (name, size) = (name.to_owned(), size as usize);
        slots.push(Slot {
            name,
            offset,
            size,
            kind,
        });
    }

    fn number(&self, names: &[String]) -> Kind {
        let policy = self.policy;
        if policy.ordinals.matches_any(names) {
            Kind::Ordinal
        } else if policy.flags.matches_any(names) {
            Kind::Flags
        } else {
            Kind::Number(self.usual(names).unwrap_or(1))
        }
    }

    fn usual(&self, names: &[String]) -> Option<i64> {
        let mut usual = self.policy.usual.iter();
        Some(usual.find(|item| item.places.matches_any(names))?.value)
    }
}
