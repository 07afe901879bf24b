//! Tells a type that changed from one that is only spelt through another typedef.

use std::collections::HashMap;

use crate::model::{Model, Type};

/// How many steps one comparison may take. A typedef that refers to itself takes them all.
const STEPS: u32 = 500;

/// The typedefs of the older and the newer model.
pub(super) struct Types<'a>([HashMap<&'a str, &'a Type>; 2]);

impl<'a> Types<'a> {
    pub(super) fn new(old: &'a Model, new: &'a Model) -> Self {
        let typedefs =
            |model: &'a Model| model.typedefs.iter().map(|t| (&*t.name, &t.ty)).collect();
        Self([old, new].map(typedefs))
    }

    /// A typedef that itself changed is reported once, not again wherever it is named.
    pub(super) fn same(&self, old: &Type, new: &Type) -> bool {
        self.compare(old, new, &mut { STEPS })
    }

    fn compare(&self, old: &Type, new: &Type, steps: &mut u32) -> bool {
        if old == new {
            return true;
        }
        let Some(left) = steps.checked_sub(1) else {
            return false;
        };
        *steps = left;
        match (self.target(0, old), self.target(1, new)) {
            (Some(old), _) => return self.compare(old, new, steps),
            (_, Some(new)) => return self.compare(old, new, steps),
            _ => {}
        }
        match (old, new) {
            (Type::Pointer { to: a, constant }, Type::Pointer { to: b, constant: c }) => {
                constant == c && self.compare(a, b, steps)
            }
            (
                Type::Array { of: a, length, .. },
                Type::Array {
                    of: b, length: l, ..
                },
            ) => length == l && self.compare(a, b, steps),
            (Type::Function(a), Type::Function(b)) => {
                let mut params = a.params.iter().zip(&b.params);
                (a.params.len(), a.variadic) == (b.params.len(), b.variadic)
                    && self.compare(&a.returns, &b.returns, steps)
                    && params.all(|((_, a), (_, b))| self.compare(a, b, steps))
            }
            _ => false,
        }
    }

    fn target(&self, side: usize, ty: &Type) -> Option<&'a Type> {
        let Type::Named(name) = ty else { return None };
        self.0[side].get(&**name).copied().filter(|to| *to != ty)
    }
}
