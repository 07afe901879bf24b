//! Turns a C type into a Rust type: the steps that both layers share, and all of them for `sys`.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{TypeNames, Unsupported, passing};
use crate::analysis::names::sys_name;
use crate::facts::{ArrayLength, Facts, Record, Scalar, Signature, Type};
use crate::identifier;
use crate::plan::{Layer, Primitive, RustType, TypeId};
use crate::resolve::Definitions;

/// The types of one layer.
pub(in crate::analysis) trait Translate {
    const LAYER: Layer;

    fn sys(&self) -> &SysTypes<'_>;

    fn rust(&self, ty: &Type) -> Result<RustType, Unsupported>;

    /// The type of a parameter as the function sees it: an array is a pointer to its first element.
    fn decayed(&self, ty: &Type) -> Type {
        match self.sys().definitions.resolve(ty) {
            Type::Array { of, constant, .. } => {
                // The inner lengths of `double grid[n][n]` are known only during the call.
                let mut element = (**of).clone();
                element.walk_mut(&mut |part| {
                    if let Type::Array {
                        length: length @ ArrayLength::Expression(_),
                        ..
                    } = part
                    {
                        *length = ArrayLength::Open;
                    }
                });
                element.pointer(*constant)
            }
            Type::Function(_) => ty.clone().pointer(false),
            _ => ty.clone(),
        }
    }

    fn function(&self, signature: &Signature) -> Result<RustType, Unsupported> {
        let definitions = self.sys().definitions;
        let by_value = |ty: &Type| {
            let refusal = match definitions.record(ty) {
                Some(_) if definitions.realigned(ty).is_some() => {
                    Err("calls ignore the alignment of that typedef")
                }
                Some(record) => {
                    passing::check(record, definitions, &|it| self.sys().has_fields(it))
                }
                None => Ok(()),
            };
            refusal.map_err(|cause| format!("it passes `{ty}` by value, and {cause}"))?;
            self.rust(ty)
        };
        if signature.variadic && signature.params.is_empty() {
            return Err("it has no parameter before `...`".to_owned());
        }
        let params = signature.params.iter().map(|(name, ty)| {
            let is_named = !name.is_empty() && Self::LAYER == Layer::Sys;
            Ok((
                is_named.then(|| identifier::from(name)),
                by_value(&self.decayed(ty))?,
            ))
        });
        let returns = match definitions.resolve(&signature.returns) {
            Type::Void => RustType::Unit,
            _ => by_value(&signature.returns)?,
        };
        Ok(RustType::Function {
            params: params.collect::<Result<_, Unsupported>>()?,
            variadic: signature.variadic,
            returns: Box::new(returns),
        })
    }

    /// A type that has no name of its own. `written` is how the header spells it, for messages.
    fn spelt_out(&self, ty: &Type, written: &Type) -> Result<RustType, Unsupported> {
        Ok(match ty {
            Type::Void => RustType::Void,
            _ if ty.int128_is_signed() == Some(true) => Primitive::I128.into(),
            _ if ty.int128_is_signed() == Some(false) => Primitive::U128.into(),
            Type::Function(signature) => self.function(signature)?,
            Type::Pointer { to, constant } => match self.rust(to)? {
                function @ RustType::Function { .. } => function.optional_if(true),
                target => target.pointer(!constant),
            },
            Type::Array { of, length, .. } => self.rust(of)?.array(match length {
                ArrayLength::Known(length) => *length,
                ArrayLength::Open => 0,
                ArrayLength::Expression(text) => {
                    return Err(format!("the length `{text}` is not known"));
                }
            }),
            _ => {
                return Err(format!(
                    "no input defines `{written}` as a type that Rust has"
                ));
            }
        })
    }
}

/// What each C type is in `sys`.
pub(in crate::analysis) struct SysTypes<'a> {
    definitions: &'a Definitions<'a>,
    /// Records and enums.
    tags: HashMap<&'a str, TypeId>,
    /// The typedefs that do not merely repeat a tag. Rust has one namespace for both.
    typedefs: HashMap<&'a str, TypeId>,
    /// The records that are being looked at. One may hold a callback that takes it by value.
    pending: RefCell<Vec<String>>,
}

impl<'a> SysTypes<'a> {
    pub fn new(facts: &'a Facts, definitions: &'a Definitions<'a>, names: &mut TypeNames) -> Self {
        let typedefs: HashMap<_, _> = (facts.typedefs.iter())
            .filter(|item| !matches!(&item.ty, Type::Tagged(_, tag) if *tag == item.name))
            .map(|item| {
                (
                    item.name.as_str(),
                    names.add(Layer::Sys, sys_name(&item.name)),
                )
            })
            .collect();
        let enums = facts.enums.iter().filter(|item| !item.is_unnamed());
        let tags =
            (enums.map(|item| &item.name)).chain(facts.records.iter().map(|item| &item.name));
        let tags = tags.map(|tag| {
            // In C, a typedef of another type may have a tag's name.
            let name = if typedefs.contains_key(tag.as_str()) {
                format!("{tag}_")
            } else {
                sys_name(tag)
            };
            (tag.as_str(), names.add(Layer::Sys, name))
        });
        Self {
            definitions,
            tags: tags.collect(),
            typedefs,
            pending: RefCell::default(),
        }
    }

    /// A record, or an enum that has a name.
    pub fn tag(&self, name: &str) -> TypeId {
        self.tags[name]
    }

    pub fn typedef(&self, name: &str) -> Option<TypeId> {
        self.typedefs.get(name).copied()
    }

    /// Whether Rust can write the type of each field. If not, the record is opaque.
    fn has_fields(&self, record: &Record) -> bool {
        if self.pending.borrow().contains(&record.name) {
            return true;
        }
        self.pending.borrow_mut().push(record.name.clone());
        let has_all = record
            .fields
            .iter()
            .all(|field| self.rust(&field.ty).is_ok());
        self.pending.borrow_mut().pop();
        has_all
    }
}

impl Translate for SysTypes<'_> {
    const LAYER: Layer = Layer::Sys;

    fn sys(&self) -> &SysTypes<'_> {
        self
    }

    fn rust(&self, ty: &Type) -> Result<RustType, Unsupported> {
        let resolved = self.definitions.resolve(ty);
        if let Type::Named(name) = ty
            && let Some(id) = self.typedef(name)
        {
            // A function type has no place in Rust but behind a pointer, where it is spelt out.
            return Ok(match self.rust(resolved)? {
                function @ RustType::Function { .. } => function,
                _ => id.into(),
            });
        }
        match (
            resolved,
            self.definitions.record(ty),
            self.definitions.enumeration(ty),
        ) {
            (Type::Scalar(scalar), ..) => Ok(sys_primitive(*scalar).into()),
            (_, Some(record), _) => Ok(self.tag(&record.name).into()),
            (_, _, Some(item)) if item.is_unnamed() => Ok(sys_primitive(item.integer()).into()),
            (_, _, Some(item)) => Ok(self.tag(&item.name).into()),
            _ => self.spelt_out(resolved, resolved),
        }
    }
}

/// The Rust type with the same ABI on every 32-bit and 64-bit target.
pub(in crate::analysis) fn primitive(scalar: Scalar) -> Primitive {
    match scalar {
        Scalar::Bool => Primitive::Bool,
        Scalar::Float => Primitive::F32,
        Scalar::Double => Primitive::F64,
        Scalar::Char => Primitive::Char,
        Scalar::Long => Primitive::Long,
        Scalar::UnsignedLong => Primitive::UnsignedLong,
        Scalar::SignedChar | Scalar::Int8 => Primitive::I8,
        Scalar::UnsignedChar | Scalar::Uint8 => Primitive::U8,
        Scalar::Short | Scalar::Int16 => Primitive::I16,
        Scalar::UnsignedShort | Scalar::Uint16 => Primitive::U16,
        Scalar::Int | Scalar::Int32 => Primitive::I32,
        Scalar::UnsignedInt | Scalar::Uint32 => Primitive::U32,
        Scalar::LongLong | Scalar::Int64 => Primitive::I64,
        Scalar::UnsignedLongLong | Scalar::Uint64 => Primitive::U64,
        Scalar::SignedSize | Scalar::PointerDifference | Scalar::IntPointer => Primitive::Isize,
        Scalar::Size | Scalar::UintPointer => Primitive::Usize,
    }
}

/// `sys` keeps C's own names for its types.
pub(super) fn sys_primitive(scalar: Scalar) -> Primitive {
    match scalar {
        Scalar::SignedChar => Primitive::SignedChar,
        Scalar::UnsignedChar => Primitive::UnsignedChar,
        Scalar::Short => Primitive::Short,
        Scalar::UnsignedShort => Primitive::UnsignedShort,
        Scalar::Int => Primitive::Int,
        Scalar::UnsignedInt => Primitive::UnsignedInt,
        Scalar::LongLong => Primitive::LongLong,
        Scalar::UnsignedLongLong => Primitive::UnsignedLongLong,
        other => primitive(other),
    }
}
