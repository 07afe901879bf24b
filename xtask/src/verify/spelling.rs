//! Writes Rust types as C types.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use syn::{Item, PointerMutability, ReturnType, Type};

use super::c::Compiler;
use super::source::{Sys, argument, fields, named};

/// Rust's scalars, each with every C type that it may stand for. C tells apart two of 64 bits.
const SCALARS: [(&[&str], &[&str]); 17] = [
    (&["c_void"], &["void"]),
    (&["bool"], &["_Bool"]),
    (&["c_char"], &["char"]),
    (&["i8", "c_schar"], &["signed char"]),
    (&["u8", "c_uchar"], &["unsigned char"]),
    (&["i16", "c_short"], &["short"]),
    (&["u16", "c_ushort"], &["unsigned short"]),
    (&["i32", "c_int"], &["int"]),
    (&["u32", "c_uint"], &["unsigned int"]),
    (&["c_long"], &["long"]),
    (&["c_ulong"], &["unsigned long"]),
    (&["i64", "c_longlong"], &["long long", "int64_t"]),
    (&["u64", "c_ulonglong"], &["unsigned long long", "uint64_t"]),
    (&["isize"], &["ptrdiff_t"]),
    (&["usize"], &["size_t"]),
    (&["f32", "c_float"], &["float"]),
    (&["f64", "c_double"], &["double"]),
];

/// The most spellings that one type may have.
const MAX_SPELLINGS: usize = 1 << 12;

/// How C refers to each type of a module.
pub(super) struct Names {
    spellings: BTreeMap<String, String>,
    /// Records that the headers only declare.
    pub incomplete: BTreeSet<String>,
}

impl Names {
    /// Asks the compiler which names are typedefs and which are tags.
    pub(super) fn find(sys: &Sys, compiler: &Compiler) -> Result<Self> {
        let mut names = Self {
            spellings: BTreeMap::new(),
            incomplete: BTreeSet::new(),
        };
        let (mut aliases, mut records) = (Vec::new(), Vec::new());
        for name in &sys.visible {
            match sys.items[name] {
                Item::Type(_) => aliases.push((name, "enum")),
                Item::Struct(_) => records.push((name, "struct")),
                Item::Union(_) => records.push((name, "union")),
                _ => {}
            }
        }
        // A tag that is unknown has no size. Of a typedef, that would be asking too much.
        let all = || aliases.iter().chain(&records);
        let is_tag =
            compiler.holds(all().map(|(name, keyword)| format!("sizeof({keyword} {name}) + 1")))?;
        let is_typedef =
            compiler.holds(all().map(|(name, _)| format!("sizeof(__typeof__({name}) *)")))?;
        for ((&(name, keyword), is_tag), is_typedef) in all().zip(is_tag).zip(is_typedef) {
            let as_typedef = is_typedef && (keyword == "enum" || !is_tag);
            let spelling = if as_typedef {
                name.clone()
            } else {
                format!("{keyword} {name}")
            };
            names.spellings.insert(name.clone(), spelling);
        }

        // Rust has no function types, so an alias of one stands for a pointer to it.
        let is_function = aliases.iter().map(|(name, _)| {
            format!("__builtin_types_compatible_p({name}, __typeof__(**({name} *)0))")
        });
        for ((name, _), _) in aliases
            .iter()
            .zip(compiler.holds(is_function)?)
            .filter(|(_, holds)| *holds)
        {
            names.spellings.insert((*name).clone(), format!("{name} *"));
        }

        // A parent's name sorts before those of the records nested in it.
        for (name, _) in &records {
            names.name_nested(sys, name);
        }
        let is_complete = records
            .iter()
            .map(|(name, _)| format!("sizeof({}) + 1", names.spellings[*name]));
        let incomplete = records
            .iter()
            .zip(compiler.holds(is_complete)?)
            .filter(|(_, holds)| !holds);
        names.incomplete = incomplete.map(|((name, _), _)| (*name).clone()).collect();
        Ok(names)
    }

    /// A record with no name of its own is the type of a field. An anonymous member has not even
    /// that: its fields are its parent's, so it takes its parent's spelling.
    fn name_nested(&mut self, sys: &Sys, parent: &str) {
        let outer = self.spellings[parent].clone();
        for (field, mut ty) in fields(&sys.items[parent]) {
            let mut place = member(&outer, &c_field(field));
            while let Type::Array(syn::TypeArray { elem, .. })
            | Type::Ptr(syn::TypePtr { elem, .. }) = ty
            {
                (ty, place) = (elem, place + "[0]");
            }
            let is_nested = |name: &String| {
                name.starts_with(&format!("{parent}__")) && !fields_of(sys, name).is_empty()
            };
            if let Some(name) = named(ty).filter(is_nested) {
                let spelling = if is_anonymous(field) {
                    outer.clone()
                } else {
                    format!("__typeof__({place})")
                };
                self.spellings.insert(name, spelling);
            }
        }
    }

    pub(super) fn of(&self, name: &str) -> &str {
        &self.spellings[name]
    }

    /// A C condition that holds if `actual` is the type that the Rust type stands for.
    pub(super) fn is_same(&self, actual: &str, ty: &Type) -> Result<String> {
        let spellings = self.spell(ty)?.into_iter();
        let tests =
            spellings.map(|spelling| format!("__builtin_types_compatible_p({actual}, {spelling})"));
        Ok(tests.collect::<Vec<_>>().join(" || "))
    }

    /// `__typeof__` makes any type a specifier, so declarators never have to nest.
    fn spell(&self, ty: &Type) -> Result<Vec<String>> {
        let wrap = |inner: &Type, suffix: &str| -> Result<Vec<String>> {
            Ok(self
                .spell(inner)?
                .iter()
                .map(|inner| format!("__typeof__({inner}){suffix}"))
                .collect())
        };
        let unknown = || format!("no C type is known for `{}`", ty.to_token_stream());
        match ty {
            Type::Ptr(pointer) if matches!(pointer.mutability, PointerMutability::Const(_)) => {
                wrap(&pointer.elem, " const *")
            }
            Type::Ptr(pointer) => wrap(&pointer.elem, " *"),
            Type::Array(array) => wrap(&array.elem, &format!("[{}]", array.len.to_token_stream())),
            Type::FnPtr(function) => self.spell_function(function),
            Type::Path(_) => {
                let name = named(ty).with_context(unknown)?;
                if let Some(spelling) = self.spellings.get(&name) {
                    return Ok(vec![spelling.clone()]);
                }
                if let Some(function @ Type::FnPtr(_)) = argument(ty).filter(|_| name == "Option") {
                    return self.spell(function);
                }
                let scalar = SCALARS
                    .iter()
                    .find(|(rust, _)| rust.contains(&name.as_str()));
                Ok(scalar
                    .with_context(unknown)?
                    .1
                    .iter()
                    .map(|c| (*c).to_owned())
                    .collect())
            }
            _ => bail!(unknown()),
        }
    }

    fn spell_function(&self, function: &syn::TypeFnPtr) -> Result<Vec<String>> {
        let is_c = |abi: &syn::Abi| {
            abi.name
                .as_ref()
                .is_none_or(|name| matches!(&*name.value(), "C" | "system"))
        };
        ensure!(
            function.abi.as_ref().is_some_and(is_c),
            "a function is not `extern \"C\"`"
        );
        let returns = match &function.output {
            ReturnType::Default => vec!["void".to_owned()],
            ReturnType::Type(_, ty) => self.spell(ty)?,
        };
        let mut starts: Vec<_> = returns
            .iter()
            .map(|ty| format!("__typeof__({ty}) (*)("))
            .collect();
        for (index, input) in function.inputs.iter().enumerate() {
            let (comma, spellings) = (if index == 0 { "" } else { ", " }, self.spell(&input.ty)?);
            ensure!(
                starts.len() * spellings.len() <= MAX_SPELLINGS,
                "too many 64-bit parameters"
            );
            let longer = starts.iter().flat_map(|start| {
                spellings
                    .iter()
                    .map(move |ty| format!("{start}{comma}{ty}"))
            });
            starts = longer.collect();
        }
        let end = match (&function.variadic, function.inputs.is_empty()) {
            (Some(_), _) => ", ...)",
            (None, true) => "void)",
            (None, false) => ")",
        };
        Ok(starts.into_iter().map(|start| start + end).collect())
    }
}

/// The fields of the record with this name, if there is one.
pub(super) fn fields_of<'a>(sys: &'a Sys, name: &str) -> Vec<(&'a syn::Ident, &'a Type)> {
    sys.items.get(name).map(fields).unwrap_or_default()
}

pub(super) fn is_anonymous(field: &syn::Ident) -> bool {
    field.to_string().starts_with("__anon")
}

/// A field's name in C: without the underscore that a Rust keyword gains.
pub(super) fn c_field(field: &syn::Ident) -> String {
    let name = syn::ext::IdentExt::unraw(field).to_string();
    let is_keyword = |word: &&str| *word == "gen" || syn::parse_str::<syn::Ident>(word).is_err();
    name.strip_suffix('_')
        .filter(is_keyword)
        .unwrap_or(&name)
        .to_owned()
}

/// An expression for a field of a record.
pub(super) fn member(record: &str, field: &str) -> String {
    format!("(({record} *)0)->{field}")
}
