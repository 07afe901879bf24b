//! Checks each chosen shape against the C types, and turns it into a role.

use super::Subject;
use crate::config::{ParamOverride, PointerReason, ShapeName};
use crate::model::{Scalar, Type};
use crate::shape::plan::{Conversion, ParamPlan, Role, RustType, Size, Start, Value};
use crate::shape::table::Class;

impl Subject<'_> {
    pub(super) fn roles(&self) -> Result<Vec<ParamPlan>, String> {
        let mut plans = vec![None; self.types.len()];
        for (index, (shape, evidence)) in self
            .chosen
            .iter()
            .enumerate()
            .filter_map(|(index, chosen)| Some((index, chosen.as_ref()?)))
        {
            let in_param =
                |cause| format!("parameter `{}`: {cause}", self.evidence[index].param.name);
            let (role, value) = self.role(index, shape).map_err(in_param)?;
            for (count, role) in counts_of(&role, |count| self.pointee(count).is_some()) {
                let plan = self.count(count, role, evidence).map_err(in_param)?;
                if self.chosen[count].is_some()
                    || plans[count]
                        .as_ref()
                        .is_some_and(|other: &ParamPlan| other.role != plan.role)
                {
                    return Err(in_param("its count is also given another part".to_owned()));
                }
                plans[count] = Some(plan);
            }
            let holds_pointer = matches!(value.ty, RustType::Pointer { .. })
                && !matches!(
                    role,
                    Role::String { .. }
                        | Role::Strings { .. }
                        | Role::BorrowedString
                        | Role::Fixed(_)
                );
            let raw = holds_pointer.then(|| match (shape.reason, &role) {
                (Some(reason), _) => reason,
                (None, Role::Output) => PointerReason::Memory,
                (None, _) => self
                    .untyped(index)
                    .0
                    .reason
                    .unwrap_or(PointerReason::NoEvidence),
            });
            plans[index] = Some(ParamPlan {
                name: String::new(),
                role,
                value,
                evidence,
                raw,
            });
        }
        plans
            .into_iter()
            .collect::<Option<_>>()
            .ok_or_else(|| "a `count` or `capacity` has no use in its shape".to_owned())
    }

    fn role(&self, index: usize, shape: &ParamOverride) -> Result<(Role, Value), String> {
        let value_of = |ty: &Type| match &shape.ty {
            Some(meaning) => self.table.value_as(ty, meaning),
            None => self.table.value(ty),
        };
        let name = shape.shape.unwrap_or(ShapeName::Value);
        match name {
            ShapeName::Value => return Ok((Role::Value, value_of(&self.types[index])?)),
            ShapeName::Pointer => return Ok((Role::Value, self.table.value(&self.types[index])?)),
            ShapeName::Fixed => {
                let value = shape.value.unwrap_or(0);
                return match self.table.class(&self.types[index]) {
                    Class::Scalar(scalar)
                        if scalar.is_integer() && (value >= 0 || scalar.is_signed()) =>
                    {
                        Ok((Role::Fixed(value), self.table.value(&self.types[index])?))
                    }
                    Class::Pointer { .. } if value == 0 => {
                        Ok((Role::Fixed(0), self.table.value(&self.types[index])?))
                    }
                    _ => {
                        Err("only an integer that fits, or a null pointer, can be fixed".to_owned())
                    }
                };
            }
            _ => {}
        }
        let (element, declared_const) = self.pointee(index).ok_or("it is not a pointer to data")?;
        let mutable = !declared_const && shape.constant != Some(true);
        let optional = shape.optional == Some(true);
        let require = |holds: bool, otherwise: &str| {
            if holds {
                Ok(())
            } else {
                Err(otherwise.to_owned())
            }
        };
        let writes = matches!(
            name,
            ShapeName::Output
                | ShapeName::List
                | ShapeName::Text
                | ShapeName::BorrowedList
                | ShapeName::Status
        );
        require(
            !(writes && declared_const),
            "it points to `const`, so the library cannot write it",
        )?;
        let checks = matches!(
            name,
            ShapeName::Slice
                | ShapeName::Bytes
                | ShapeName::Strings
                | ShapeName::List
                | ShapeName::Text
        );
        require(
            !checks || self.can_check(shape),
            "a wrapper needs a fallible function and `status.invalid_argument` to check a length",
        )?;
        // An element in memory must have the same layout in both layers.
        let stored = |ty: &Type| {
            let value = value_of(ty)?;
            require(
                self.table.can_store(ty) || shape.ty.as_deref() == Some("u8"),
                "Rust cannot hold what it points to",
            )?;
            let converts = matches!(
                value.conversion,
                Conversion::Bool(_) | Conversion::Resized(_)
            );
            require(
                !converts || name == ShapeName::Output && shape.length.is_none(),
                "its `type` has another layout than the C type",
            )?;
            Result::<_, String>::Ok(match shape.length {
                Some(length) if matches!(name, ShapeName::Output | ShapeName::Reference) => Value {
                    ty: RustType::Array(Box::new(value.ty), length),
                    conversion: Conversion::Twin,
                },
                _ => value,
            })
        };
        let byte = || Value {
            ty: RustType::name("u8"),
            conversion: Conversion::Twin,
        };
        Ok(match name {
            // C has no type for what it writes here, and the override gives one.
            ShapeName::Output if *element == Type::Void && shape.ty.is_some() => {
                (Role::Output, value_of(&Type::Void.pointer(false))?)
            }
            ShapeName::Output if self.is_c_string(element) => {
                (Role::BorrowedString, value_of(element)?)
            }
            ShapeName::Output => (Role::Output, stored(element)?),
            ShapeName::Status => {
                require(
                    self.is_status(element),
                    "it does not point to the status type",
                )?;
                (Role::Status, self.table.value(element)?)
            }
            ShapeName::Reference => (Role::Reference { mutable, optional }, stored(element)?),
            ShapeName::UncheckedSlice => {
                let ty = RustType::Slice(Box::new(stored(element)?.ty));
                (
                    Role::Reference { mutable, optional },
                    Value {
                        ty,
                        conversion: Conversion::Twin,
                    },
                )
            }
            ShapeName::Slice => (
                Role::Slice {
                    count: self.position(&shape.count)?,
                    mutable,
                    optional,
                    bytes: false,
                },
                stored(element)?,
            ),
            ShapeName::Bytes => {
                let value = Value {
                    ty: RustType::AnyPlainData,
                    conversion: Conversion::Twin,
                };
                (
                    Role::Slice {
                        count: self.position(&shape.count)?,
                        mutable,
                        optional: false,
                        bytes: true,
                    },
                    value,
                )
            }
            ShapeName::String => {
                require(
                    self.is_char(element) && !mutable,
                    "a string is a `const char *`",
                )?;
                (
                    Role::String { optional },
                    self.table.value(&self.types[index])?,
                )
            }
            ShapeName::Strings => {
                require(self.is_c_string(element), "strings are a `const char **`")?;
                (
                    Role::Strings {
                        count: self.position(&shape.count)?,
                    },
                    value_of(element)?,
                )
            }
            ShapeName::BorrowedList => match self.table.class(element) {
                Class::Pointer { to, .. } => (
                    Role::BorrowedList {
                        count: self.position(&shape.count)?,
                    },
                    stored(to)?,
                ),
                _ => return Err("it does not point to a pointer".to_owned()),
            },
            ShapeName::Text => {
                require(
                    self.table
                        .definitions
                        .layout(element)
                        .is_some_and(|layout| layout.size == 1),
                    "text is made of `char`",
                )?;
                (
                    Role::Buffer {
                        size: self.size(index, shape, true)?,
                        text: true,
                    },
                    byte(),
                )
            }
            _ => (
                Role::Buffer {
                    size: self.size(index, shape, false)?,
                    text: false,
                },
                stored(element)?,
            ),
        })
    }

    fn size(&self, index: usize, shape: &ParamOverride, text: bool) -> Result<Size, String> {
        let optional_position =
            |name: &Option<String>| name.as_ref().map(|_| self.position(name)).transpose();
        if let Some(length) = shape.length {
            return Ok(Size::Fixed {
                length,
                capacity: optional_position(&shape.count)?,
            });
        }
        if let Some(name) = &shape.size_from {
            return self.companion_size(name, optional_position(&shape.count)?);
        }
        let count = self.position(&shape.count)?;
        let (capacity, filled) = match optional_position(&shape.capacity)? {
            Some(capacity) => (capacity, Some(count)),
            None => (count, (!text).then_some(count)),
        };
        // All the buffers of one count must agree on whether to begin with none.
        let siblings = self
            .chosen
            .iter()
            .flatten()
            .filter(|(other, _)| other.count == shape.count);
        let probe = !text
            && (self.evidence[index].may_be_null()
                || siblings
                    .clone()
                    .any(|(other, _)| other.optional == Some(true)));
        let start = match (shape.exact, probe) {
            (Some(true), _) if !text => Start::AskExactly,
            (_, true) => Start::Ask,
            (_, false) => Start::Guess,
        };
        Ok(Size::Grown {
            capacity,
            filled,
            start,
        })
    }

    /// Gives each of the companion's inputs the parameter here that has its type and, if one does, its name.
    fn companion_size(&self, name: &str, capacity: Option<usize>) -> Result<Size, String> {
        let functions = &self.context.model.functions;
        let function = functions
            .iter()
            .position(|function| function.name == name)
            .ok_or_else(|| format!("`{name}` is not bound"))?;
        let is_size = |ty: &Type| matches!(self.table.class(ty), Class::Pointer { to, constant: false } if matches!(self.table.class(to), Class::Scalar(scalar) if scalar.is_integer()));
        let params = &functions[function].params;
        if params.iter().filter(|param| is_size(&param.ty)).count() != 1
            || functions[function].returns != self.whole.function.returns
        {
            return Err(format!("`{name}` does not give a status and one number"));
        }
        let inputs = params.iter().filter(|param| !is_size(&param.ty));
        let mut arguments = Vec::new();
        for input in inputs {
            let free = (0..self.types.len())
                .filter(|index| self.types[*index] == input.ty && !arguments.contains(index));
            let by_name = free
                .clone()
                .find(|index| self.evidence[*index].param.name == input.name);
            let found = by_name
                .or(free.clone().next())
                .ok_or_else(|| format!("`{name}` needs a `{}`", input.ty))?;
            arguments.push(found);
        }
        Ok(Size::Companion {
            function,
            arguments,
            capacity,
        })
    }

    fn count(&self, index: usize, role: Role, evidence: &'static str) -> Result<ParamPlan, String> {
        let pointee = self.pointee(index).map(|(to, _)| to);
        let ty = pointee.unwrap_or(&self.types[index]);
        let needs_pointer = matches!(
            role,
            Role::Filled
                | Role::Capacity {
                    by_pointer: true,
                    ..
                }
                | Role::Capacity { filled: true, .. }
        );
        if !matches!(self.table.class(ty), Class::Scalar(scalar) if scalar.is_integer())
            || needs_pointer != pointee.is_some()
        {
            return Err(format!(
                "its count is not {}",
                if needs_pointer {
                    "a pointer to an integer"
                } else {
                    "an integer"
                }
            ));
        }
        Ok(ParamPlan {
            name: String::new(),
            role,
            value: self.table.value(ty)?,
            evidence,
            raw: None,
        })
    }

    fn position(&self, name: &Option<String>) -> Result<usize, String> {
        let name = name.as_ref().ok_or("this shape needs a `count`")?;
        let names = || {
            self.evidence
                .iter()
                .map(|evidence| evidence.param.name.as_str())
        };
        names().position(|other| other == name).ok_or_else(|| {
            format!(
                "there is no parameter `{name}`{}",
                crate::config::suggestion(name, names())
            )
        })
    }

    fn is_char(&self, ty: &Type) -> bool {
        matches!(self.table.class(ty), Class::Scalar(Scalar::Char))
    }

    fn is_c_string(&self, ty: &Type) -> bool {
        matches!(self.table.class(ty), Class::Pointer { to, constant: true } if self.is_char(to))
    }
}

/// The parameters that `role` takes over, with the part that each then plays.
fn counts_of(role: &Role, is_pointer: impl Fn(usize) -> bool) -> Vec<(usize, Role)> {
    match *role {
        Role::Slice { count, .. } | Role::Strings { count } => vec![(count, Role::Length)],
        Role::BorrowedList { count } => vec![(count, Role::Filled)],
        Role::Buffer {
            size: Size::Grown {
                capacity, filled, ..
            },
            ..
        } => {
            let first = (
                capacity,
                Role::Capacity {
                    by_pointer: is_pointer(capacity),
                    filled: filled == Some(capacity),
                },
            );
            std::iter::once(first)
                .chain(
                    filled
                        .filter(|filled| *filled != capacity)
                        .map(|filled| (filled, Role::Filled)),
                )
                .collect()
        }
        Role::Buffer {
            size:
                Size::Companion {
                    capacity: Some(capacity),
                    ..
                }
                | Size::Fixed {
                    capacity: Some(capacity),
                    ..
                },
            ..
        } => {
            vec![(
                capacity,
                Role::Capacity {
                    by_pointer: is_pointer(capacity),
                    filled: false,
                },
            )]
        }
        _ => Vec::new(),
    }
}
