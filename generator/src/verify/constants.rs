//! Asks about the value of a constant, and of each part of one that is an array or a struct.

use anyhow::Result;
use quote::ToTokens;
use syn::{Item, ItemConst, Type};

use super::c::Probe;
use super::questions::{Expected, List, Topic};
use super::source::{aligned, fields, named};
use super::spelling::{c_name, is_anonymous};

/// Of a longer array, this many elements are compared, from both of its ends.
const MAX_ELEMENTS: usize = 64;

impl List<'_> {
    pub(super) fn constant(&mut self, name: &str, constant: &ItemConst) -> Result<()> {
        let (ident, ty, mut c) = (&constant.ident, &*constant.ty, c_name(&constant.ident));
        if self.names.initialisers.contains(name) {
            c = format!("(__typeof__({})){c}", self.names.spell(ty)?[0]);
        }
        if let Type::Ptr(_) = self.sys.resolve(ty) {
            self.same_type(name, Topic::Type, &format!("__typeof__({c})"), ty)?;
        }
        self.value(name, &format!("({c})"), &ident.to_string(), ty);
        Ok(())
    }

    /// Compares two expressions of the type `ty`. Which member of a union has the value is not known.
    fn value(&mut self, item: &str, c: &str, rust: &str, ty: &Type) {
        let (sys, ty) = (self.sys, self.sys.resolve(ty));
        let name = named(ty).unwrap_or_default();
        let (probe, fact) = match (ty, name.as_str(), sys.items.get(&name)) {
            (Type::Reference(to), ..) if matches!(*to.elem, Type::Array(_)) => {
                return self.value(item, c, rust, &to.elem);
            }
            (Type::Reference(_), ..) => (Probe::Text(c.to_owned()), format!("Text({rust})")),
            (Type::Array(array), ..) => {
                let length = array.len.to_token_stream().to_string();
                let length: usize = length.parse().unwrap_or_default();
                if length > 0 {
                    self.number(
                        item,
                        Topic::Size,
                        format!("sizeof {c} / sizeof {c}[0]"),
                        &length.to_string(),
                    );
                }
                for at in (0..length).filter(|at| (*at).min(length - at) < MAX_ELEMENTS / 2) {
                    let [item, c, rust] = [item, c, rust].map(|whole| format!("{whole}[{at}]"));
                    self.value(&item, &c, &rust, &array.elem);
                }
                return;
            }
            (.., Some(wrapper)) if let Some(inner) = aligned(wrapper) => {
                return self.value(item, c, &format!("({rust}).0"), inner);
            }
            (.., Some(record @ Item::Struct(_))) if !self.names.scalars.contains(&name) => {
                for field in fields(record)
                    .into_iter()
                    .filter(|field| field.name != "_opaque")
                {
                    let step = if is_anonymous(field.name) {
                        String::new()
                    } else {
                        format!(".{}", c_name(field.name))
                    };
                    let rust = format!("({{ {rust}.{} }})", field.path);
                    self.value(
                        &format!("{item}{step}"),
                        &format!("{c}{step}"),
                        &rust,
                        field.ty,
                    );
                }
                for (get, _, ty) in sys.bit_fields(&name) {
                    self.value(
                        &format!("{item}.{get}"),
                        &format!("{c}.{}", c_name(get)),
                        &format!("{name}::{get}(&{rust})"),
                        ty,
                    );
                }
                return;
            }
            (.., Some(_)) => return,
            (Type::Ptr(to), ..)
                if item.contains(['.', '['])
                    && named(sys.resolve(&to.elem)).as_deref() == Some("c_char") =>
            {
                (
                    Probe::Pointer(c.to_owned()),
                    format!("Pointer({rust} as _)"),
                )
            }
            (Type::Ptr(_), ..) => (
                Probe::Integer(format!("(__UINTPTR_TYPE__){c}")),
                format!("Address({rust} as *const ())"),
            ),
            (_, "Option", _) => (
                Probe::Integer(format!("!!{c}")),
                format!("Integer({rust}.is_some() as i128)"),
            ),
            (_, "f32" | "c_float", _) => {
                (Probe::Float(c.to_owned()), format!("Float({rust} as f64)"))
            }
            (_, "f64" | "c_double", _) => (Probe::Float(c.to_owned()), format!("Float({rust})")),
            (_, "i128" | "u128", _) => {
                self.number(
                    item,
                    Topic::Value,
                    format!("(__UINT64_TYPE__)({c} >> 64)"),
                    &format!("({rust} >> 64) as u64"),
                );
                (
                    Probe::Integer(format!("(__UINT64_TYPE__){c}")),
                    format!("Integer({rust} as u64 as i128)"),
                )
            }
            _ => (
                Probe::Integer(c.to_owned()),
                format!("Integer({rust} as i128)"),
            ),
        };
        self.ask(item, Topic::Value, probe, Expected::Rustc(fact));
    }
}
