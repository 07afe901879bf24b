//! The C compiler's view of an API's headers: the truth about its ABI.

mod compiler;
mod constants;
mod measure;
mod odd_types;
mod own;
mod preprocess;
mod program;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use crate::c::{Declaration, Mark, Unit};
use crate::config::{ApiConfig, Format};
use crate::error::Result;
use crate::facts::{ArrayLength, Datum, Enum, Record, Scalar, Type, Typedef};
use crate::resolve::Definitions;
pub use compiler::c_compiler;
pub(crate) use compiler::{Compiler, DROP_UNUSED, main_function};
pub(crate) use constants::Evaluated;
use preprocess::{MacroDefinition, Preprocessed};
use program::Program;

/// Everything that the headers declare, themselves or through what they include.
#[derive(Default)]
pub(crate) struct Headers {
    pub functions: BTreeMap<String, Declaration>,
    /// Those that are not among the `constants`.
    pub variables: BTreeMap<String, Declaration>,
    pub typedefs: Vec<Typedef>,
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
    /// Each macro's full expansion; `None` if it takes arguments.
    pub macros: BTreeMap<String, Option<String>>,
    /// The same macros as they are written, and the compiler's own.
    pub definitions_of_macros: BTreeMap<String, MacroDefinition>,
    /// Each macro with no arguments and each `const` with a value, or why it is no constant.
    pub constants: BTreeMap<String, Result<Evaluated, String>>,
    /// The names of all that the API's own headers declare or define.
    pub own: HashSet<String>,
    pub own_files: BTreeSet<PathBuf>,
    /// The macros that name a value of `errno`.
    pub errno: Vec<String>,
    pub unparsed: Vec<Unparsed>,
    /// The optional headers that do not exist.
    pub absent: Vec<String>,
}

/// A declaration that was not understood.
pub(crate) struct Unparsed {
    pub text: String,
    pub cause: String,
    pub is_own: bool,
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
        let absent = api.optional_headers.iter().filter(|header| !exists(header));
        let absent = absent.cloned().collect();
        // Pages name values of `errno` even where the library's headers do not bring them in.
        let needs_errno =
            api.format == Format::Two || api.status.as_ref().is_some_and(|status| status.errno);
        let includes = api.includes(exists)
            + if needs_errno {
                "#include <errno.h>\n"
            } else {
                ""
            };

        let source = Preprocessed::new(&compiler, api, &includes)?;
        let (mut unit, macros) = rayon::join(
            || Unit::parse(&source.without_pragmas()),
            || source.expand_macros(&compiler, &includes),
        );
        let macros = macros?;
        let mut program = Program::default();
        let odd_types = odd_types::Questions::ask(&mut program, &unit);
        let constants =
            constants::Questions::ask(&mut program, (&unit, &source.text), &macros, api);
        let layouts = measure::Questions::ask(&mut program, &unit, &source.text);
        let answers = program.run(&compiler, &source.text)?;

        layouts.apply(&answers, &mut unit);
        measure::note_byte_order(&mut unit, &source.text);
        let fields = unit
            .records
            .iter_mut()
            .flat_map(|record| &mut record.item.fields);
        let declared = unit.declarations.iter_mut().map(|it| &mut it.ty);
        (fields.map(|field| &mut field.ty).chain(declared))
            .for_each(|ty| constants.fill_lengths(ty, &answers));
        let mut headers = Self {
            macros,
            absent,
            ..Self::of(unit, source)
        };
        odd_types.apply(&answers, &mut headers);
        headers.constants = constants.outcomes(&answers, &headers.definitions());
        headers.settle_namesakes();
        Ok(Lookup::Found(Box::new(headers)))
    }

    /// Sorts what `unit` declares by its kind.
    fn of(unit: Unit, source: Preprocessed) -> Self {
        let mut headers = Self::default();
        let records = unit.records.iter().map(|it| (it.span.start, &it.item.name));
        let enums = unit.enums.iter().map(|it| (it.span.start, &it.item.name));
        let names = (unit.declarations.iter()).map(|it| (it.offset, &it.name));
        let own = (names.chain(records).chain(enums)).filter(|(at, _)| source.is_own(*at));
        headers.own = own.map(|(_, name)| name.clone()).collect();
        headers.records = unit.records.into_iter().map(|it| it.item).collect();
        headers.enums = unit.enums.into_iter().map(|it| it.item).collect();
        let unparsed = unit
            .unparsed
            .into_iter()
            .map(|(offset, text, cause)| Unparsed {
                text,
                cause: cause.to_string(),
                is_own: source.is_own(offset),
            });
        headers.unparsed = unparsed.collect();

        let (typedefs, objects): (Vec<_>, Vec<_>) =
            (unit.declarations.into_iter()).partition(|it| it.is_typedef);
        // A record or enum with no tag already has its typedef's name, and C lets a typedef be repeated.
        let mut seen = HashSet::new();
        for Declaration { name, ty, .. } in typedefs {
            if seen.insert(name.clone()) && ty != Type::Named(name.clone()) {
                headers.typedefs.push(Typedef {
                    name,
                    ty,
                    ..Typedef::default()
                });
            }
        }
        let definitions = Definitions::new(&headers.typedefs, &[], &[]);
        for mut object in objects {
            let list = match definitions.resolve(&object.ty) {
                function @ Type::Function(_) => {
                    object.ty = function.clone();
                    &mut headers.functions
                }
                _ => &mut headers.variables,
            };
            // A later declaration can give it another symbol, or say what the first left open.
            let (ty, symbol) = (object.ty.clone(), object.symbol().map(str::to_owned));
            let first = list.entry(object.name.clone()).or_insert(object);
            first.marks.extend(symbol.map(Mark::Symbol));
            match &first.ty {
                Type::Function(signature) if signature.params.is_empty() => first.ty = ty,
                Type::Array {
                    length: ArrayLength::Open,
                    ..
                } => first.ty = ty,
                _ => {}
            }
        }
        headers.own.extend(source.own_macros);
        headers.definitions_of_macros = source.macros;
        (headers.own_files, headers.errno) = (source.own_files, source.errno);
        headers
    }

    /// Where a macro has the name of an enumerator or a variable, C code sees the macro.
    fn settle_namesakes(&mut self) {
        (self.variables).retain(|name, _| {
            !self.constants.contains_key(name)
                || self.macros.contains_key(name) && self.constants[name].is_err()
        });
        for item in &mut self.enums {
            let repr = item.integer();
            item.variants.retain_mut(|variant| {
                let Some(Ok(constant)) = self.constants.get(&variant.name) else {
                    return true;
                };
                let Datum::Integer(value) = constant.value.datum else {
                    return false;
                };
                variant.value = Some(value);
                crate::c::wrap(value, repr) == value
            });
        }
    }

    pub fn definitions(&self) -> Definitions<'_> {
        Definitions::new(&self.typedefs, &self.records, &self.enums)
    }

    /// Whether `name` is a function, variable, type or constant here.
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
            || self.variables.contains_key(name)
            || self.constants.contains_key(name)
            || self.macros.contains_key(name)
            || types.any(|other| other == name)
    }

    /// The value of a macro that is an integer constant.
    pub fn integer(&self, name: &str) -> Option<i128> {
        match self.constants.get(name)?.as_ref().ok()?.value.datum {
            Datum::Integer(value) => Some(value),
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
}

/// The type of each declaration and each field.
fn types_in(unit: &Unit) -> impl Iterator<Item = &Type> {
    let fields = unit.records.iter().flat_map(|record| &record.item.fields);
    (fields.map(|field| &field.ty)).chain(unit.declarations.iter().map(|it| &it.ty))
}

/// The integer type of this size and signedness.
fn integer(bytes: u64, signed: bool) -> Scalar {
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
