//! The C compiler's view of an API's headers: the truth about its ABI.

mod compiler;
mod measure;
mod preprocess;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;

use crate::c::{Declaration, Unit};
use crate::config::{ApiConfig, Format};
use crate::error::{Error, Result};
use crate::facts::{ArrayLength, Constant, Enum, Record, Scalar, Type, Typedef};
use crate::resolve::Definitions;
pub(crate) use compiler::Compiler;
pub use compiler::c_compiler;
use preprocess::Preprocessed;

/// Everything that the headers declare, themselves or through what they include.
pub(crate) struct Headers {
    pub functions: BTreeMap<String, Declaration>,
    /// The functions declared by the API's own headers.
    pub own_functions: Vec<String>,
    pub typedefs: Vec<Typedef>,
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
    /// Each macro's full expansion; `None` if it takes arguments.
    pub macros: BTreeMap<String, Option<String>>,
    /// The macros that name a value of `errno`.
    pub errno: Vec<String>,
    /// The text of each declaration that was not understood, with the cause.
    pub unparsed: Vec<(String, String)>,
    /// The optional headers that do not exist.
    pub absent: Vec<String>,
}

/// Whether an API's headers could be found.
pub(crate) enum Lookup {
    Found(Box<Headers>),
    Missing(String),
}

impl Headers {
    /// With `confined`, a header must lie in `include_dirs`: one that the system happens to have
    /// would belong to another version of the library.
    pub fn read(api: &ApiConfig, include_dirs: &[PathBuf], confined: bool) -> Result<Lookup> {
        let compiler = Compiler::new(include_dirs, &api.defines);
        let exists = |header: &String| {
            !confined || include_dirs.iter().any(|dir| dir.join(header).is_file())
        };
        if let Some(missing) = api.headers.iter().find(|header| !exists(header)) {
            return Ok(Lookup::Missing(missing.clone()));
        }
        let (optional, absent): (Vec<_>, Vec<_>) =
            api.optional_headers.iter().cloned().partition(exists);
        let required = api
            .preincludes
            .iter()
            .chain(&api.headers)
            .map(|header| format!("#include <{header}>\n"));
        let optional = optional
            .iter()
            .map(|header| format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n"));
        // Pages name values of `errno` even where the library's headers do not bring them in.
        let needs_errno =
            api.format == Format::Two || api.status.as_ref().is_some_and(|status| status.errno);
        let errno = needs_errno.then(|| "#include <errno.h>\n".to_owned());
        let includes: String = required.chain(optional).chain(errno).collect();

        let source = Preprocessed::new(&compiler, &includes)?;
        let (unit, macros) = rayon::join(
            || {
                let mut unit = Unit::parse(&source.without_pragmas());
                measure::measure(&compiler, &source.text, &mut unit).map(|()| unit)
            },
            || source.expand_macros(&compiler, &includes),
        );
        let unit = unit?;
        let mut headers = Self {
            functions: BTreeMap::new(),
            own_functions: Vec::new(),
            typedefs: Vec::new(),
            records: unit.records.into_iter().map(|record| record.item).collect(),
            enums: unit
                .enums
                .into_iter()
                .map(|definition| definition.item)
                .collect(),
            macros: macros?,
            errno: source.errno.clone(),
            unparsed: (unit.unparsed.into_iter())
                .map(|(text, cause)| (text, cause.to_string()))
                .collect(),
            absent,
        };
        let own: Vec<_> = api.headers.iter().chain(&api.optional_headers).collect();
        for declaration in unit.declarations {
            let Declaration { name, ty, .. } = declaration.clone();
            if declaration.is_typedef {
                // A record or enum with no tag already has its typedef's name.
                if ty != Type::Named(name.clone()) {
                    headers.typedefs.push(Typedef {
                        name,
                        ty,
                        ..Typedef::default()
                    });
                }
            } else if matches!(ty, Type::Function(_)) && !headers.functions.contains_key(&name) {
                let file = source.file_at(declaration.offset);
                if own.iter().any(|header| file.ends_with(header)) {
                    headers.own_functions.push(name.clone());
                }
                headers.functions.insert(name, declaration);
            }
        }
        let mut names = HashSet::new();
        if let Some(twice) = headers.records.iter().find(|record| {
            !record.name.is_empty() && !record.name.starts_with("__") && !names.insert(&record.name)
        }) {
            return Err(Error::Binding(format!(
                "the headers use `{}` both as a tag and as the name of another record, which doxybind cannot tell apart",
                twice.name
            )));
        }
        headers.evaluate_lengths();
        Ok(Lookup::Found(Box::new(headers)))
    }

    pub fn definitions(&self) -> Definitions<'_> {
        Definitions::new(&self.typedefs, &self.records, &self.enums)
    }

    /// Whether `name` is a function, type, enumerator or macro here.
    pub fn declares(&self, name: &str) -> bool {
        let enums = self.enums.iter().flat_map(|item| {
            item.variants
                .iter()
                .map(|variant| &variant.name)
                .chain([&item.name])
        });
        let mut types = self
            .typedefs
            .iter()
            .map(|item| &item.name)
            .chain(self.records.iter().map(|item| &item.name))
            .chain(enums);
        self.functions.contains_key(name)
            || self.macros.contains_key(name)
            || types.any(|other| other == name)
    }

    /// The value of a macro that is an integer constant.
    pub fn integer(&self, name: &str, definitions: &Definitions<'_>) -> Option<i128> {
        match crate::c::evaluate(self.macros.get(name)?.as_ref()?, definitions) {
            Ok(Constant::Integer { value, .. }) => Some(value),
            _ => None,
        }
    }

    /// The name that a macro stands for, if it stands for nothing else.
    pub fn renamed<'a>(&'a self, name: &'a str) -> &'a str {
        match self.macros.get(name) {
            Some(Some(target)) if crate::words::is_identifier(target) => target,
            _ => name,
        }
    }

    fn evaluate_lengths(&mut self) {
        let mut lengths = HashMap::new();
        let definitions = self.definitions();
        let mut evaluate = |ty: &Type| {
            if let Type::Array {
                length: ArrayLength::Expression(text),
                ..
            } = ty
                && let Ok(Constant::Integer { value, .. }) = crate::c::evaluate(text, &definitions)
                && let Ok(length) = u64::try_from(value)
            {
                lengths.insert(text.clone(), length);
            }
        };
        let fields = self
            .records
            .iter()
            .flat_map(|record| &record.fields)
            .map(|field| &field.ty);
        let typedefs = self.typedefs.iter().map(|typedef| &typedef.ty);
        let functions = self.functions.values().map(|function| &function.ty);
        fields
            .chain(typedefs)
            .chain(functions)
            .for_each(|ty| ty.walk(&mut evaluate));

        let mut substitute = |ty: &mut Type| {
            if let Type::Array { length, .. } = ty
                && let ArrayLength::Expression(text) = length
                && let Some(known) = lengths.get(text)
            {
                *length = ArrayLength::Known(*known);
            }
        };
        let fields = self
            .records
            .iter_mut()
            .flat_map(|record| &mut record.fields)
            .map(|field| &mut field.ty);
        let typedefs = self.typedefs.iter_mut().map(|typedef| &mut typedef.ty);
        let functions = self.functions.values_mut().map(|function| &mut function.ty);
        fields
            .chain(typedefs)
            .chain(functions)
            .for_each(|ty| ty.walk_mut(&mut substitute));
    }
}

/// The integer type of this size and signedness.
fn integer(bytes: i64, signed: bool) -> Scalar {
    match (bytes, signed) {
        (1, true) => Scalar::SignedChar,
        (1, false) => Scalar::UnsignedChar,
        (2, true) => Scalar::Short,
        (2, false) => Scalar::UnsignedShort,
        (4, true) => Scalar::Int,
        (4, false) => Scalar::UnsignedInt,
        (_, true) => Scalar::LongLong,
        (_, false) => Scalar::UnsignedLongLong,
    }
}
