//! Decides how a value crosses between the typed layer and C.

use super::translate::{Translate, primitive};
use super::{Class, Table, Unsupported};
use crate::config::suggestion;
use crate::facts::{Scalar, Type};
use crate::plan::{Conversion, Primitive, RustType, TypeId, Value};

/// What a value stands for, where its C type does not say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::analysis) enum Meaning {
    Bool,
    Address,
    Byte,
    /// One of the table's constant sets.
    Constants(TypeId),
}

impl Meaning {
    /// What an override writes for [`Self::Address`].
    pub const ADDRESS: &str = "address";
}

impl Table<'_> {
    /// The meaning that an override names. An enum or flags type goes by either of its names.
    pub fn meaning(&self, name: &str) -> Result<Meaning, String> {
        let sets = || self.constant_sets.iter();
        let set = || {
            sets().find(|set| {
                self.names[set.id] == *name || set.c_names.iter().any(|own| own == name)
            })
        };
        match name {
            "bool" => Ok(Meaning::Bool),
            "u8" => Ok(Meaning::Byte),
            Meaning::ADDRESS => Ok(Meaning::Address),
            _ => set().map(|set| Meaning::Constants(set.id)).ok_or_else(|| {
                let hint = suggestion(name, sets().map(|set| &self.names[set.id]));
                format!("`{name}` is no enum or flags type{hint}")
            }),
        }
    }

    /// What an override writes for `meaning`.
    pub fn meaning_name(&self, meaning: Meaning) -> &str {
        match meaning {
            Meaning::Bool => "bool",
            Meaning::Byte => "u8",
            Meaning::Address => Meaning::ADDRESS,
            Meaning::Constants(id) => &self.names[id],
        }
    }

    /// A value of `ty` as the typed layer takes it.
    pub fn value(&self, ty: &Type) -> Result<Value, Unsupported> {
        let is_const_pointer = matches!(
            self.definitions.resolve(ty),
            Type::Pointer { constant: true, .. }
        );
        let conversion = match self.class(ty) {
            Class::Void | Class::Scalar(_) | Class::Wide | Class::Unknown => Conversion::None,
            Class::Newtype(..) if is_const_pointer => Conversion::ConstHandle,
            Class::Newtype(id, _) => {
                match self.definitions.enumeration(ty).and_then(|item| item.repr) {
                    Some(repr) if Some(id) == self.status && Some(repr) != self.status_repr => {
                        Conversion::Resized(primitive(repr))
                    }
                    _ => Conversion::Newtype,
                }
            }
            Class::Pointer { to, .. }
                if matches!(self.class(to), Class::Void | Class::Scalar(_) | Class::Wide) =>
            {
                Conversion::None
            }
            Class::Pointer { .. } => Conversion::Cast,
            Class::Record(_) | Class::Callback | Class::Array { .. } => Conversion::Twin,
        };
        let ty = self.rust(ty)?;
        Ok(Value { ty, conversion })
    }

    /// A pointer into the other memory space. What it points to there may be such pointers too.
    pub fn typed_address(&self, ty: &Type) -> Result<Value, String> {
        let Class::Pointer { to, constant } = self.class(ty) else {
            return Err("it is not a pointer to data".to_owned());
        };
        let plain = self.value_as(&Type::Void.pointer(constant), Meaning::Address)?;
        let element = match self.class(to) {
            Class::Void => return Ok(plain),
            Class::Pointer { .. } => self.typed_address(to)?.ty,
            _ => self.rust(to)?,
        };
        Ok(Value {
            ty: RustType::AddressOf(Box::new(element)),
            conversion: Conversion::TypedAddress { mutable: !constant },
        })
    }

    /// A value of `ty` that stands for something else.
    pub fn value_as(&self, ty: &Type, meaning: Meaning) -> Result<Value, String> {
        let (ty, conversion) = match (meaning, self.class(ty)) {
            (Meaning::Bool, Class::Scalar(scalar)) if scalar.is_integer() => {
                (Primitive::Bool.into(), Conversion::Bool(primitive(scalar)))
            }
            (Meaning::Byte, Class::Void | Class::Scalar(Scalar::Char)) => {
                (Primitive::U8.into(), Conversion::Twin)
            }
            (Meaning::Address, Class::Pointer { to, constant })
                if matches!(self.class(to), Class::Void) =>
            {
                let address = self
                    .address
                    .ok_or("`address` needs `package.address` to name its type")?;
                (address.into(), Conversion::Address { mutable: !constant })
            }
            (Meaning::Constants(id), Class::Scalar(scalar)) if scalar.is_integer() => {
                let (raw, set) = (
                    primitive(scalar),
                    self.constant_sets.iter().find(|set| set.id == id),
                );
                let is_same = set.is_some_and(|set| primitive(set.repr) == raw);
                (
                    id.into(),
                    if is_same {
                        Conversion::Newtype
                    } else {
                        Conversion::Resized(raw)
                    },
                )
            }
            (Meaning::Bool | Meaning::Constants(_), _) => {
                return Err(format!("`{ty}` is not a plain integer"));
            }
            (Meaning::Byte, _) => return Err(format!("`{ty}` cannot stand for `u8`")),
            (Meaning::Address, _) => return Err(format!("`{ty}` cannot stand for `address`")),
        };
        Ok(Value { ty, conversion })
    }
}
