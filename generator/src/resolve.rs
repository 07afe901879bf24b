//! Looks C names up: through typedefs to the record, enum or scalar behind them.

use std::collections::HashMap;

use crate::c::{MAX_DEPTH, Scope};
use crate::model::{
    ArrayLength, Constant, Enum, Layout, Model, Record, Scalar, Tag, Type, Typedef, Variant,
};

/// An index of the types that headers or a model define.
pub(crate) struct Definitions<'a> {
    typedefs: HashMap<&'a str, &'a Typedef>,
    records: HashMap<&'a str, &'a Record>,
    enums: HashMap<&'a str, &'a Enum>,
    enumerators: HashMap<&'a str, (&'a Enum, &'a Variant)>,
}

impl<'a> Definitions<'a> {
    pub fn new(typedefs: &'a [Typedef], records: &'a [Record], enums: &'a [Enum]) -> Self {
        let enumerators = enums.iter().flat_map(|item| {
            item.variants
                .iter()
                .map(move |v| (v.name.as_str(), (item, v)))
        });
        Self {
            typedefs: typedefs
                .iter()
                .map(|item| (item.name.as_str(), item))
                .collect(),
            records: records
                .iter()
                .map(|item| (item.name.as_str(), item))
                .collect(),
            enums: enums
                .iter()
                .map(|item| (item.name.as_str(), item))
                .collect(),
            enumerators: enumerators.collect(),
        }
    }

    pub fn of(model: &'a Model) -> Self {
        Self::new(&model.typedefs, &model.records, &model.enums)
    }

    pub fn typedef(&self, name: &str) -> Option<&'a Typedef> {
        self.typedefs.get(name).copied()
    }

    pub fn enumerator(&self, name: &str) -> Option<(&'a Enum, &'a Variant)> {
        self.enumerators.get(name).copied()
    }

    /// The typedefs through which `ty` is defined, outermost first.
    pub fn chain(&self, ty: &Type) -> impl Iterator<Item = &'a Typedef> {
        let step = |ty: &Type| match ty {
            Type::Named(name) => self.typedef(name),
            _ => None,
        };
        std::iter::successors(step(ty), move |typedef| step(&typedef.ty)).take(MAX_DEPTH)
    }

    /// `ty` without the typedefs at its top.
    pub fn resolve<'t>(&self, ty: &'t Type) -> &'t Type
    where
        'a: 't,
    {
        match self.chain(ty).last().map_or(ty, |typedef| &typedef.ty) {
            // Older code has a `bool` of its own, which is a typedef like any other.
            Type::Named(name) if name == "bool" || name == "_Bool" => &Type::Scalar(Scalar::Bool),
            resolved => resolved,
        }
    }

    pub fn record(&self, ty: &Type) -> Option<&'a Record> {
        match self.resolve(ty) {
            Type::Named(name) | Type::Tagged(Tag::Struct | Tag::Union, name) => {
                self.records.get(name.as_str()).copied()
            }
            _ => None,
        }
    }

    pub fn enumeration(&self, ty: &Type) -> Option<&'a Enum> {
        match self.resolve(ty) {
            Type::Named(name) | Type::Tagged(Tag::Enum, name) => {
                self.enums.get(name.as_str()).copied()
            }
            _ => None,
        }
    }

    /// The size and alignment of `ty` on a 64-bit Unix.
    pub fn layout(&self, ty: &Type) -> Option<Layout> {
        let natural = |size| Some(Layout { size, align: size });
        match self.resolve(ty) {
            Type::Scalar(scalar) => natural(scalar.bytes()),
            Type::Pointer { .. } => natural(8),
            Type::Array { of, length, .. } => {
                let length = match length {
                    ArrayLength::Known(length) => *length,
                    ArrayLength::Open => 0,
                    ArrayLength::Expression(_) => return None,
                };
                let Layout { size, align } = self.layout(of)?;
                Some(Layout {
                    size: size.checked_mul(length)?,
                    align,
                })
            }
            Type::Void | Type::Function(_) => None,
            other => match self.enumeration(other) {
                Some(item) => natural(item.repr?.bytes()),
                None => self.record(other)?.layout,
            },
        }
    }
}

impl Scope for Definitions<'_> {
    fn value(&self, name: &str) -> Option<Constant> {
        let (item, variant) = self.enumerator(name)?;
        let ty = if item.name.starts_with('@') {
            Type::Scalar(if i32::try_from(variant.value?).is_ok() {
                Scalar::Int
            } else {
                item.repr?
            })
        } else {
            Type::Tagged(Tag::Enum, item.name.clone())
        };
        Some(Constant::Integer {
            value: variant.value?,
            ty,
        })
    }

    fn integer_type(&self, ty: &Type) -> Option<Scalar> {
        match self.resolve(ty) {
            Type::Scalar(scalar) => scalar.is_integer().then_some(*scalar),
            Type::Pointer { .. } => Some(Scalar::UintPointer),
            other => self.enumeration(other)?.repr,
        }
    }

    fn size_of(&self, ty: &Type) -> Option<u64> {
        self.layout(ty).map(|layout| layout.size)
    }
}
