//! Writes Rust types as C types.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use syn::{Item, PointerMutability, ReturnType, Type};

use super::c::Compiler;
use super::source::{Field, Sys, aligned, argument, fields, named};

/// Rust's scalars, each with every C type that it may stand for. C tells apart two of 64 bits.
const SCALARS: [(&[&str], &[&str]); 19] = [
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
    (&["i64", "c_longlong"], &["long long", "__INT64_TYPE__"]),
    (
        &["u64", "c_ulonglong"],
        &["unsigned long long", "__UINT64_TYPE__"],
    ),
    (&["i128"], &["__int128"]),
    (&["u128"], &["unsigned __int128"]),
    (&["isize"], &["__PTRDIFF_TYPE__"]),
    (&["usize"], &["__SIZE_TYPE__"]),
    (&["f32", "c_float"], &["float"]),
    (&["f64", "c_double"], &["double"]),
];

/// The record of which `va_list` is an array, which C has no name for.
const VA_LIST_TAG: &str = "__va_list_tag";
pub(super) const VA_LIST: &str = "__builtin_va_list";

/// The most spellings that one type may have.
const MAX_SPELLINGS: usize = 1 << 12;

/// How C refers to each type of a module.
#[derive(Default)]
pub(super) struct Names {
    spellings: BTreeMap<String, String>,
    /// Records that the headers only declare.
    pub incomplete: BTreeSet<String>,
    /// Those that are numbers or vectors in C, and have no fields there.
    pub scalars: BTreeSet<String>,
    /// The constants that are only braces, and so need a type before them.
    pub initialisers: BTreeSet<String>,
}

impl Names {
    /// Asks the compiler which names are typedefs and which are tags.
    pub(super) fn find(sys: &Sys, compiler: &Compiler) -> Result<Self> {
        let mut names = Self::default();
        let (mut aliases, mut records, mut constants) = (Vec::new(), Vec::new(), Vec::new());
        for name in &sys.visible {
            match &sys.items[name] {
                Item::Type(alias) => aliases.push((name, keyword(sys, &alias.ty))),
                item if aligned(item).is_some() => aliases.push((name, "enum")),
                Item::Struct(_) => records.push((name, "struct")),
                Item::Union(_) => records.push((name, "union")),
                Item::Const(constant) if is_object(sys, &constant.ty) => constants.push(name),
                _ => {}
            }
        }
        // A tag gains an underscore where a typedef has its name. Only one that C knows is the same
        // in two prototypes.
        let all = || aliases.iter().chain(&records);
        let doubtful = Vec::from_iter(all().filter(|(name, _)| {
            name.strip_suffix('_')
                .is_some_and(|bare| sys.items.contains_key(bare))
        }));
        let is_known = compiler.holds(doubtful.iter().map(|(name, keyword)| {
            format!(
                "__builtin_types_compatible_p(void ({keyword} {name} *), void ({keyword} {name} *))"
            )
        }))?;
        let hidden = doubtful
            .iter()
            .zip(is_known)
            .filter(|(_, is_known)| !is_known);
        let hidden = BTreeSet::from_iter(hidden.map(|((name, _), _)| name.as_str()));
        let bare = |name: &'_ str| match name.strip_suffix('_').filter(|_| hidden.contains(name)) {
            Some(bare) => (bare.to_owned(), true),
            None => (without_escape(name).to_owned(), false),
        };
        // A tag that is unknown has no size. Of a typedef, that would be asking too much.
        let is_tag = compiler.holds(
            all().map(|(name, keyword)| format!("sizeof({keyword} {}) + 1", bare(name).0)),
        )?;
        let is_typedef =
            compiler.holds(all().map(|(name, _)| typedef_test(without_escape(name))))?;
        for ((&(name, keyword), is_tag), is_typedef) in all().zip(is_tag).zip(is_typedef) {
            let (bare, is_hidden) = bare(name);
            let is_alias = matches!(sys.items[name], Item::Type(_));
            let spelling = match built_in(name) {
                Some(spelling) => spelling,
                None if is_typedef && (is_alias || !is_tag || is_hidden) => {
                    without_escape(name).to_owned()
                }
                None => format!("{keyword} {bare}"),
            };
            names.spellings.insert(name.clone(), spelling);
        }

        // Rust has no function types, so an alias of one stands for a pointer to it.
        let is_function = aliases.iter().map(|(name, _)| {
            let name = names.of(name);
            format!("__builtin_types_compatible_p({name}, __typeof__(**({name} *)0))")
        });
        let is_function = compiler.holds(is_function)?;
        for ((name, _), _) in aliases.iter().zip(is_function).filter(|(_, holds)| *holds) {
            let spelling = format!("{} *", names.of(name));
            names.spellings.insert((*name).clone(), spelling);
        }
        for function in &sys.functions {
            names.name_nested(
                sys,
                &function.name,
                &function.ty,
                format!("(&{})", function.name),
            );
        }
        // A parent's name sorts before those of the types nested in it.
        for name in &sys.visible {
            names.name_members(sys, name);
        }

        let failing =
            |names: &[&String], test: &dyn Fn(&str) -> String| -> Result<BTreeSet<String>> {
                let answers = compiler.holds(names.iter().map(|name| test(name)))?;
                let failing = names.iter().zip(answers).filter(|(_, holds)| !holds);
                Ok(failing.map(|(name, _)| (*name).clone()).collect())
            };
        let records = Vec::from_iter(records.iter().map(|(name, _)| *name));
        Ok(Self {
            incomplete: failing(&records, &|name| format!("sizeof({}) + 1", names.of(name)))?,
            scalars: failing(&records, &|name| {
                format!("__builtin_classify_type(*({} *)0) / 2 == 6", names.of(name))
            })?,
            initialisers: failing(&constants, &|name| {
                format!("sizeof(({})) + 1", without_escape(name))
            })?,
            ..names
        })
    }

    /// A type with no name of its own is that of a field. An anonymous member has not even that: its
    /// fields are its parent's, so it takes its parent's spelling.
    fn name_members(&mut self, sys: &Sys, parent: &str) {
        let outer = self.spellings.get(parent).cloned().unwrap_or_default();
        match &sys.items[parent] {
            Item::Type(alias) => {
                self.name_nested(sys, parent, &alias.ty, format!("(*({outer} *)0)"))
            }
            Item::Const(constant) => self.name_nested(sys, parent, &constant.ty, parent.to_owned()),
            _ => {}
        }
        for Field { name, ty, .. } in fields(&sys.items[parent]) {
            match named(ty).filter(|_| is_anonymous(name)) {
                Some(inner) => _ = self.spellings.insert(inner, outer.clone()),
                None => self.name_nested(sys, parent, ty, member(&outer, &c_name(name))),
            }
        }
        // Nothing can be asked of the type of a bit-field.
        let bit_fields = sys.bit_fields(parent).into_iter();
        let types = bit_fields
            .filter_map(|(.., ty)| named(ty))
            .filter(|ty| ty.starts_with(&format!("{parent}__")));
        for name in types {
            self.spellings.remove(&name);
        }
    }

    /// Spells the type that `ty` leads to, if it is named after `parent`. `place` is a value of `ty`.
    fn name_nested(&mut self, sys: &Sys, parent: &str, mut ty: &Type, mut place: String) {
        while let Type::Array(syn::TypeArray { elem, .. }) | Type::Ptr(syn::TypePtr { elem, .. }) =
            ty
        {
            (ty, place) = (elem, place + "[0]");
        }
        let is_nested = |name: &String| {
            let rest = name.strip_prefix(parent.trim_end_matches('_'));
            rest.is_some_and(|rest| rest.starts_with("__")) && sys.items.contains_key(name)
        };
        if let Some(name) = named(ty).filter(is_nested) {
            self.spellings.insert(name, format!("__typeof__({place})"));
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.spellings.contains_key(name)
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
    pub(super) fn spell(&self, ty: &Type) -> Result<Vec<String>> {
        let wrap = |inner: &Type, suffix: &str| -> Result<Vec<String>> {
            Ok(self
                .spell(inner)?
                .iter()
                .map(|inner| format!("__typeof__({inner}){suffix}"))
                .collect())
        };
        let unknown = || format!("no C type is known for `{}`", ty.to_token_stream());
        match ty {
            Type::Ptr(pointer) if named(&pointer.elem).as_deref() == Some(VA_LIST_TAG) => {
                Ok(vec![VA_LIST.to_owned()])
            }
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
pub(super) fn fields_of<'a>(sys: &'a Sys, name: &str) -> Vec<Field<'a>> {
    sys.items.get(name).map(fields).unwrap_or_default()
}

pub(super) fn is_anonymous(field: &syn::Ident) -> bool {
    field.to_string().starts_with("__anon")
}

/// An item's name in C.
pub(super) fn c_name(ident: &syn::Ident) -> String {
    without_escape(&syn::ext::IdentExt::unraw(ident).to_string()).to_owned()
}

/// `name` without the underscore that it gains if Rust has a use for it.
fn without_escape(name: &str) -> &str {
    const IN_USE: [&str; 11] = [
        "gen", "std", "clone", "CStr", "Clone", "Copy", "None", "Option", "Some", "Symbol", "_",
    ];
    let is_taken = |word: &&str| {
        IN_USE.contains(word)
            || SCALARS.iter().any(|(rust, _)| rust.contains(word))
            || syn::parse_str::<syn::Ident>(word).is_err()
    };
    name.strip_suffix('_').filter(is_taken).unwrap_or(name)
}

/// The keyword that an alias of `ty` needs if it is a tag, or a macro for one.
fn keyword(sys: &Sys, ty: &Type) -> &'static str {
    match named(sys.resolve(ty)).and_then(|name| sys.items.get(&name)) {
        Some(Item::Struct(_)) => "struct",
        Some(Item::Union(_)) => "union",
        _ => "enum",
    }
}

/// A condition that compiles only if `name` is a type. A function or a variable may have a tag's name.
fn typedef_test(name: &str) -> String {
    format!("sizeof({name} *)")
}

/// How C spells one of its own types whose name has a space, or that has none.
fn built_in(name: &str) -> Option<String> {
    let (real, complex) = name
        .strip_suffix("_Complex")
        .map_or((name, ""), |real| (real, " _Complex"));
    match real {
        VA_LIST_TAG => Some(VA_LIST.to_owned()),
        "long_double" => Some(format!("long double{complex}")),
        "float" | "double" => Some(format!("{real}{complex}")),
        _ => {
            (real.starts_with("_Float") && !complex.is_empty()).then(|| format!("{real}{complex}"))
        }
    }
}

/// Whether `ty` is a record or an array.
fn is_object(sys: &Sys, ty: &Type) -> bool {
    let ty = sys.resolve(ty);
    matches!(ty, Type::Array(_)) || named(ty).is_some_and(|name| sys.items.contains_key(&name))
}

/// An expression for a field of a record.
pub(super) fn member(record: &str, field: &str) -> String {
    format!("(({record} *)0)->{field}")
}
