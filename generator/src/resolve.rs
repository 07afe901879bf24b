//! Looks C names up: through typedefs to the record, enum or scalar behind them.

use std::collections::HashMap;

use crate::c::{MAX_DEPTH, Scope};
use crate::facts::{
    ArrayLength, Constant, Enum, Facts, Layout, Nesting, Record, Scalar, Tag, Type, Typedef,
    Variant,
};

/// An index of the types that headers or pages define.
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

    pub fn of(facts: &'a Facts) -> Self {
        Self::new(&facts.typedefs, &facts.records, &facts.enums)
    }

    pub fn typedef(&self, name: &str) -> Option<&'a Typedef> {
        self.typedefs.get(name).copied()
    }

    pub fn enumerator(&self, name: &str) -> Option<(&'a Enum, &'a Variant)> {
        self.enumerators.get(name).copied()
    }

    /// The typedefs through which `ty` is defined, outermost first.
    pub fn chain(&self, ty: &Type) -> impl Iterator<Item = &'a Typedef> {
        chain(ty, |name| self.typedef(name), |typedef| &typedef.ty)
    }

    /// `ty` without the typedefs at its top.
    pub fn resolve<'t>(&self, ty: &'t Type) -> &'t Type
    where
        'a: 't,
    {
        with_bool(self.chain(ty).last().map_or(ty, |typedef| &typedef.ty))
    }

    pub fn record(&self, ty: &Type) -> Option<&'a Record> {
        self.records.get(record_name(self.resolve(ty))?).copied()
    }

    pub fn enumeration(&self, ty: &Type) -> Option<&'a Enum> {
        self.enums.get(enum_name(self.resolve(ty))?).copied()
    }

    /// Where the type called `name` is declared, if that name only stands in for one.
    pub fn nesting(&self, name: &str) -> Option<Nesting> {
        let is_declared_by = |parent: &str, field: &str| {
            let fields = self.records.get(parent).map(|record| &record.fields);
            let mut is_its_type = false;
            for each in (fields.into_iter().flatten())
                .filter(|each| each.name.trim_start_matches('_') == field.trim_start_matches('_'))
            {
                (each.ty).walk(&mut |part| {
                    is_its_type |= matches!(part, Type::Named(other) if other == name)
                });
            }
            is_its_type
        };
        let (parent, field) = Nesting::readings(name)
            .find(|(parent, field)| *field == Nesting::TARGET || is_declared_by(parent, field))
            .filter(|_| self.typedef(name).is_none())?;
        let mut nesting = self.nesting(parent).unwrap_or_else(|| Nesting {
            parent: parent.to_owned(),
            fields: Vec::new(),
        });
        nesting.fields.push(field.to_owned());
        Some(nesting)
    }

    /// The size and alignment that Rust gives `ty` on a 64-bit Unix.
    pub fn layout(&self, ty: &Type) -> Option<Layout> {
        let plain = self.plain_layout(ty)?;
        let align = self
            .realigned(ty)
            .and_then(|typedef| typedef.declared_align);
        Some(Layout {
            align: align.unwrap_or(plain.align),
            ..plain
        })
    }

    /// The typedef that gives `ty` a greater alignment, if a Rust type around its target can have that.
    pub fn realigned(&self, ty: &Type) -> Option<&'a Typedef> {
        self.chain(ty).find(|typedef| {
            let can_have = |align| {
                self.layout(&typedef.ty)
                    .is_some_and(|it| it.can_have(align))
            };
            typedef.declared_align.is_some_and(can_have)
        })
    }

    /// The alignment that C gives `ty`, where Rust can give it no such one.
    pub fn stray_align(&self, ty: &Type) -> Option<u64> {
        let declared = self.chain(ty).find_map(|typedef| typedef.declared_align);
        let declared = declared.or_else(|| self.record(ty)?.declared_align)?;
        (declared != self.layout(ty)?.align).then_some(declared)
    }

    fn plain_layout(&self, ty: &Type) -> Option<Layout> {
        let natural = |size| Some(Layout { size, align: size });
        match self.resolve(ty) {
            wide if wide.int128_is_signed().is_some() => natural(16),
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
        let ty = if item.is_unnamed() {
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

// The steps below also serve the model, whose items have other types than the facts'.

/// The typedefs through which `ty` is defined. It ends even if one refers to itself.
pub(crate) fn chain<'a, T: 'a>(
    ty: &Type,
    find: impl Fn(&str) -> Option<&'a T>,
    target: fn(&T) -> &Type,
) -> impl Iterator<Item = &'a T> {
    let step = move |ty: &Type| match ty {
        Type::Named(name) => find(name),
        _ => None,
    };
    std::iter::successors(step(ty), move |typedef| step(target(typedef))).take(MAX_DEPTH)
}

/// Reads `bool` as the scalar, once no typedef has claimed the name: older code has one of its own.
pub(crate) fn with_bool(resolved: &Type) -> &Type {
    match resolved {
        Type::Named(name) if name == "bool" || name == "_Bool" => &Type::Scalar(Scalar::Bool),
        _ => resolved,
    }
}

/// The name under which to look for the record that `resolved` may be.
pub(crate) fn record_name(resolved: &Type) -> Option<&str> {
    match resolved {
        Type::Named(name) | Type::Tagged(Tag::Struct | Tag::Union, name) => Some(name),
        _ => None,
    }
}

/// The name under which to look for the enum that `resolved` may be.
pub(crate) fn enum_name(resolved: &Type) -> Option<&str> {
    match resolved {
        Type::Named(name) | Type::Tagged(Tag::Enum, name) => Some(name),
        _ => None,
    }
}
