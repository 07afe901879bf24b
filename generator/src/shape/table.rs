//! The table of an API's types: what each C type is in `sys` and in the typed layer.

use std::collections::{HashMap, HashSet};

use super::layout;
use super::names::{identifier, sys_name};
use super::plan::{Conversion, NewtypeKind, RustType, Value};
use crate::model::{ArrayLength, Record, Scalar, Signature, Type};
use crate::resolve::Definitions;

/// Filled by [`super::type_names`], then read by everything else in this stage.
pub(super) struct Table<'a> {
    pub definitions: Definitions<'a>,
    /// The typed name of each enum and record, by its name in the model.
    pub items: HashMap<&'a str, Item>,
    /// The integer typedefs that are newtypes.
    pub integers: HashMap<&'a str, Item>,
    /// The typedefs of scalars and callbacks that signatures name rather than spell out.
    pub aliases: HashMap<&'a str, String>,
    /// The types that an override or a page can give to an integer.
    pub choices: Vec<Choice>,
    /// Records that the library allocates, and so may keep.
    pub library_owned: HashSet<&'a str>,
    /// For each record that must carry its version, the macro that gives it.
    pub versions: HashMap<&'a str, &'a str>,
    pub address: Option<&'a str>,
    /// What holds a `Status`. The enum that names the codes may have another type.
    pub status: Option<Scalar>,
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub name: String,
    /// `None` for a record that is not a handle's target.
    pub kind: Option<NewtypeKind>,
}

/// An enum or flags type, as something that a plain integer can stand for.
pub(super) struct Choice {
    pub name: String,
    pub c_names: Vec<String>,
    pub members: Vec<String>,
    pub repr: Scalar,
    pub is_flags: bool,
}

/// What a C type is, once typedefs are seen through.
#[derive(Clone, Copy, Debug)]
pub(super) enum Class<'t> {
    Void,
    Scalar(Scalar),
    Newtype(&'t Item, NewtypeKind),
    Record(&'t Record),
    Callback,
    Pointer { to: &'t Type, constant: bool },
    Array { of: &'t Type, length: Option<u64> },
    Unknown,
}

/// Why a type cannot be written in Rust.
pub(super) type Unsupported = String;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Sys,
    Typed,
}

impl<'a> Table<'a> {
    pub fn class<'t>(&'t self, ty: &'t Type) -> Class<'t> {
        let newtype = |item: &'t Item| item.kind.map(|kind| Class::Newtype(item, kind));
        let mut typedefs = self.definitions.chain(ty);
        if let Some(class) =
            typedefs.find_map(|typedef| newtype(self.integers.get(typedef.name.as_str())?))
        {
            return class;
        }
        match self.definitions.resolve(ty) {
            Type::Void => Class::Void,
            Type::Scalar(scalar) => Class::Scalar(*scalar),
            Type::Function(_) => Class::Callback,
            Type::Pointer { to, .. }
                if matches!(self.definitions.resolve(to), Type::Function(_)) =>
            {
                Class::Callback
            }
            Type::Pointer { to, constant } => {
                let target = self
                    .definitions
                    .record(to)
                    .and_then(|record| self.items.get(record.name.as_str()));
                target.and_then(newtype).unwrap_or(Class::Pointer {
                    to,
                    constant: *constant,
                })
            }
            Type::Array { of, length, .. } => {
                let length = if let ArrayLength::Known(length) = length {
                    Some(*length)
                } else {
                    None
                };
                Class::Array { of, length }
            }
            other => match (
                self.definitions.record(other),
                self.definitions.enumeration(other),
            ) {
                (Some(record), _) => Class::Record(record),
                (_, Some(item)) => (self.items.get(item.name.as_str()).and_then(newtype))
                    .unwrap_or(Class::Scalar(item.repr.unwrap_or(Scalar::Int))),
                _ => Class::Unknown,
            },
        }
    }

    /// The name in `sys` of a record or enum. In C a typedef of another type may have its name.
    pub fn sys_tag(&self, name: &str) -> String {
        match self.definitions.typedef(name).map(|typedef| &typedef.ty) {
            Some(Type::Tagged(_, tag)) if tag == name => sys_name(name),
            Some(_) => format!("{name}_"),
            None => sys_name(name),
        }
    }

    /// The type of a parameter as the function sees it: an array is a pointer to its first element.
    pub fn decayed(&self, ty: &Type) -> Type {
        match self.definitions.resolve(ty) {
            Type::Array { of, constant, .. } => (**of).clone().pointer(*constant),
            Type::Function(_) => ty.clone().pointer(false),
            _ => ty.clone(),
        }
    }

    pub fn rust(&self, ty: &Type, layer: Layer) -> Result<RustType, Unsupported> {
        if layer == Layer::Typed {
            if let Some(alias) = self
                .definitions
                .chain(ty)
                .find_map(|typedef| self.aliases.get(typedef.name.as_str()))
            {
                return Ok(RustType::name(alias));
            }
            match self.class(ty) {
                Class::Newtype(item, _) => return Ok(RustType::name(&item.name)),
                Class::Record(record) => {
                    let item = self
                        .items
                        .get(record.name.as_str())
                        .filter(|item| item.kind.is_none());
                    return item
                        .map(|item| RustType::name(&item.name))
                        .ok_or_else(|| format!("`{ty}` is incomplete"));
                }
                Class::Scalar(scalar) => return Ok(RustType::name(scalar.rust_name())),
                _ => {}
            }
        }
        let resolved = self.definitions.resolve(ty);
        Ok(
            match (if layer == Layer::Typed { resolved } else { ty }, resolved) {
                (_, Type::Function(signature)) => self.function(signature, layer)?,
                (Type::Void, _) => RustType::name("c_void"),
                (Type::Scalar(scalar), _) => RustType::name(sys_scalar(*scalar)),
                (Type::Pointer { to, constant }, _) => match self.rust(to, layer)? {
                    function @ RustType::Function { .. } => function.optional_if(true),
                    target => target.pointer(!constant),
                },
                (Type::Array { of, length, .. }, _) => RustType::Array(
                    Box::new(self.rust(of, layer)?),
                    match length {
                        ArrayLength::Known(length) => *length,
                        ArrayLength::Open => 0,
                        ArrayLength::Expression(text) => {
                            return Err(format!("the length `{text}` is not known"));
                        }
                    },
                ),
                (Type::Named(name) | Type::Tagged(_, name), _) if layer == Layer::Sys => {
                    if self.definitions.chain(ty).next().is_some() {
                        self.rust(resolved, layer)?;
                    } else if matches!(self.class(ty), Class::Unknown) {
                        return Err(format!("no input defines `{ty}` as a type that Rust has"));
                    }
                    match self.definitions.enumeration(ty) {
                        Some(item) if name.starts_with('@') => {
                            RustType::name(sys_scalar(item.repr.unwrap_or(Scalar::Int)))
                        }
                        _ if matches!(ty, Type::Tagged(..)) => RustType::name(self.sys_tag(name)),
                        _ if *resolved == Type::Scalar(Scalar::Bool)
                            && self.definitions.typedef(name).is_none() =>
                        {
                            RustType::name("bool")
                        }
                        _ => RustType::name(sys_name(name)),
                    }
                }
                _ => return Err(format!("no input defines `{ty}` as a type that Rust has")),
            },
        )
    }

    pub fn function(&self, signature: &Signature, layer: Layer) -> Result<RustType, Unsupported> {
        let by_value = |ty: &Type| match self.class(ty) {
            Class::Record(record) if !self.can_pass(record) => Err(format!(
                "it passes `{ty}` by value, and that record is opaque"
            )),
            _ => self.rust(ty, layer),
        };
        if signature.variadic && signature.params.is_empty() {
            return Err("it has no parameter before `...`".to_owned());
        }
        let params = signature.params.iter().map(|(name, ty)| {
            let name = if name.is_empty() || layer == Layer::Typed {
                String::new()
            } else {
                identifier(name)
            };
            Ok((name, by_value(&self.decayed(ty))?))
        });
        let returns = match self.class(&signature.returns) {
            Class::Void => RustType::UNIT,
            _ => by_value(&signature.returns)?,
        };
        Ok(RustType::Function {
            params: params.collect::<Result<_, Unsupported>>()?,
            variadic: signature.variadic,
            returns: Box::new(returns),
        })
    }

    /// A call passes a record by the types of its fields, so none may be hidden.
    fn can_pass(&self, record: &Record) -> bool {
        let passes = |field: &crate::model::Field| {
            let mut ty = &field.ty;
            while let Type::Array { of, .. } = self.definitions.resolve(ty) {
                ty = of;
            }
            self.rust(&field.ty, Layer::Sys).is_ok()
                && self
                    .definitions
                    .record(ty)
                    .is_none_or(|nested| self.can_pass(nested))
        };
        layout::check(record, &self.definitions).is_ok() && record.fields.iter().all(passes)
    }

    /// A value of `ty` as the typed layer takes it.
    pub fn value(&self, ty: &Type) -> Result<Value, Unsupported> {
        let conversion = match self.class(ty) {
            Class::Void | Class::Scalar(_) | Class::Unknown => Conversion::None,
            Class::Newtype(..)
                if matches!(
                    self.definitions.resolve(ty),
                    Type::Pointer { constant: true, .. }
                ) =>
            {
                Conversion::ConstHandle
            }
            Class::Newtype(item, _) => match self
                .definitions
                .enumeration(ty)
                .and_then(|codes| codes.repr)
            {
                Some(repr) if item.name == "Status" && Some(repr) != self.status => {
                    Conversion::Resized(RustType::name(repr.rust_name()))
                }
                _ => Conversion::Newtype,
            },
            Class::Pointer { to, .. }
                if matches!(self.class(to), Class::Void | Class::Scalar(_)) =>
            {
                Conversion::None
            }
            Class::Pointer { .. } => Conversion::Cast,
            Class::Record(_) | Class::Callback | Class::Array { .. } => Conversion::Twin,
        };
        Ok(Value {
            ty: self.rust(ty, Layer::Typed)?,
            conversion,
        })
    }

    /// A value of `ty` that stands for something else: `bool`, `address`, `u8`, or a [`Choice`].
    pub fn value_as(&self, ty: &Type, meaning: &str) -> Result<Value, String> {
        let choice = self.choices.iter().find(|choice| {
            choice.name == meaning || choice.c_names.iter().any(|name| name == meaning)
        });
        let address = || {
            self.address
                .ok_or("`address` needs `package.address` to name its type")
        };
        let (name, conversion) = match (meaning, choice, self.class(ty)) {
            ("bool", _, Class::Scalar(scalar)) if scalar.is_integer() => {
                ("bool", Conversion::Bool(RustType::name(scalar.rust_name())))
            }
            ("u8", _, Class::Void | Class::Scalar(Scalar::Char)) => ("u8", Conversion::Twin),
            ("address", _, Class::Pointer { to, constant })
                if matches!(self.class(to), Class::Void) =>
            {
                (address()?, Conversion::Address { mutable: !constant })
            }
            ("bool" | "u8" | "address", ..) => {
                return Err(format!("`{ty}` cannot stand for `{meaning}`"));
            }
            (_, Some(choice), Class::Scalar(scalar))
                if scalar.rust_name() == choice.repr.rust_name() =>
            {
                (choice.name.as_str(), Conversion::Newtype)
            }
            (_, Some(choice), Class::Scalar(scalar)) if scalar.is_integer() => (
                choice.name.as_str(),
                Conversion::Resized(RustType::name(scalar.rust_name())),
            ),
            (_, Some(_), _) => return Err(format!("`{ty}` is not a plain integer")),
            (_, None, _) => {
                let hint = crate::config::suggestion(
                    meaning,
                    self.choices.iter().map(|choice| choice.name.as_str()),
                );
                return Err(format!("`{meaning}` is no enum or flags type{hint}"));
            }
        };
        Ok(Value {
            ty: RustType::name(name),
            conversion,
        })
    }

    /// Whether Rust can hold a `ty` of its own for the library to read or write.
    pub fn can_store(&self, ty: &Type) -> bool {
        match self.class(ty) {
            Class::Record(record) => {
                record.layout.is_some()
                    && !layout::is_open_ended(record)
                    && !self.library_owned.contains(record.name.as_str())
            }
            Class::Void | Class::Unknown | Class::Array { .. } => false,
            _ => true,
        }
    }
}

/// `sys` keeps C's own names for its types.
pub(super) fn sys_scalar(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::SignedChar => "c_schar",
        Scalar::UnsignedChar => "c_uchar",
        Scalar::Short => "c_short",
        Scalar::UnsignedShort => "c_ushort",
        Scalar::Int => "c_int",
        Scalar::UnsignedInt => "c_uint",
        Scalar::LongLong => "c_longlong",
        Scalar::UnsignedLongLong => "c_ulonglong",
        other => other.rust_name(),
    }
}
