//! Has the compiler give the type and the value of each macro and each `static const`.

mod initialisers;
mod objects;
mod text;

use std::collections::{BTreeMap, HashMap};

use super::odd_types::array;
use super::program::{Answer, Answers, Program, Question, bytes, numbers};
use crate::c::{Declaration, Scope, Unit};
use crate::config::ApiConfig;
use crate::facts::builtin::INT128;
use crate::facts::{ArrayLength, Constant, Datum, Scalar, Tag, Type, Value};
use crate::resolve::Definitions;
use initialisers::Initialisers;
use objects::{ADDRESS, Literal, Reader};
use text::{Meaning, Text};

/// A constant, or why there is none.
pub(crate) type Outcome = Result<Evaluated, String>;

/// What the compiler makes of an expression.
#[derive(Clone, Debug)]
pub(crate) struct Evaluated {
    pub value: Value,
    /// Whether it is a number that Rust has no type for, and was rounded to a `double`.
    pub is_rounded: bool,
}

pub(super) const NOT_CONSTANT: &str = "it is a macro that is not a constant";

/// Prints what kind of number or pointer `__v` is, its bytes, and its value as a `double`.
const SCALAR: &str = "enum { __k = __builtin_classify_type(__v) }; \
    typedef __typeof__(__builtin_choose_expr(__k >= 1 && __k <= 4, __v, 0)) __I; \
    double __d = __builtin_choose_expr(__k == 8, __v, 0.0);";

/// What `__builtin_classify_type` answers.
const INTEGERS: std::ops::RangeInclusive<i64> = 1..=4;
const POINTER: i64 = 5;
const FLOAT: i64 = 8;

pub(super) struct Questions {
    /// By the name of a macro or a `static const`, or by the text of an array's length.
    asked: BTreeMap<String, Asked>,
}

enum Asked {
    Settled(Outcome),
    Scalar(Question, Text, String),
    /// An object of this type.
    Object(Question, Text, Type),
}

impl Questions {
    /// `unit` was parsed from `source`.
    pub fn ask(
        program: &mut Program,
        (unit, source): (&Unit, &str),
        macros: &BTreeMap<String, Option<String>>,
        api: &ApiConfig,
    ) -> Self {
        let mut asked = BTreeMap::new();
        let enumerators = unit.enums.iter().flat_map(|item| &item.item.variants);
        let mut meanings: HashMap<_, _> = enumerators
            .map(|it| (it.name.as_str(), Meaning::Enumerator))
            .collect();
        for declaration in &unit.declarations {
            let constant = ask_variable(program, declaration, source, &meanings);
            let meaning = match &constant {
                _ if declaration.is_typedef => Meaning::Type,
                Some(Asked::Scalar(..) | Asked::Object(..)) => Meaning::Constant,
                _ => Meaning::Exported,
            };
            meanings.insert(&declaration.name, meaning);
            asked.extend(constant.map(|constant| (declaration.name.clone(), constant)));
        }

        let initialisers = Initialisers::new(api, unit);
        for (name, text) in macros {
            let Some(text) = text else { continue };
            // `#define LIMIT LIMIT` only tells the preprocessor that the name exists.
            if text == name {
                continue;
            }
            let constant = match initialisers.read(name, text) {
                Some(Ok((ty, braces))) => ask_initialiser(program, ty, braces, &meanings),
                Some(Err(reason)) => Asked::Settled(Err(reason)),
                None => ask_expression(program, text, &meanings),
            };
            asked.insert(name.clone(), constant);
        }
        for ty in super::types_in(unit) {
            ty.walk(&mut |part| {
                if let Type::Array {
                    length: ArrayLength::Expression(text),
                    ..
                } = part
                {
                    (asked.entry(length_key(text)))
                        .or_insert_with(|| ask_expression(program, text, &meanings));
                }
            });
        }
        Self { asked }
    }

    /// Puts numbers for the expressions that give the lengths of the arrays in `ty`.
    pub fn fill_lengths(&self, ty: &mut Type, answers: &Answers) {
        ty.walk_mut(&mut |part| {
            if let Type::Array { length, .. } = part
                && let ArrayLength::Expression(text) = length
                && let Some(asked) = self.asked.get(&length_key(text))
                && let Ok(constant) = self.outcome(asked, answers, &Definitions::new(&[], &[], &[]))
                && let Datum::Integer(known @ 0..) = constant.value.datum
            {
                *length = ArrayLength::Known(known as u64);
            }
        });
    }

    pub fn outcomes(
        &self,
        answers: &Answers,
        definitions: &Definitions<'_>,
    ) -> BTreeMap<String, Outcome> {
        let named = self.asked.iter().filter(|(key, _)| !key.starts_with('['));
        (named.map(|(name, asked)| (name.clone(), self.outcome(asked, answers, definitions))))
            .collect()
    }

    fn outcome(&self, asked: &Asked, answers: &Answers, definitions: &Definitions<'_>) -> Outcome {
        let (question, text) = match asked {
            Asked::Settled(outcome) => return outcome.clone(),
            Asked::Scalar(question, text, _) | Asked::Object(question, text, _) => {
                (*question, text)
            }
        };
        let read = || {
            let mut answer = answers.to(question)?;
            let reader = Reader {
                definitions,
                literals: &literals(&mut answer, text)?,
                may_hold_addresses: text.may_take_an_address,
            };
            match asked {
                Asked::Scalar(.., source) => scalar(&mut answer, &reader, text, source),
                Asked::Object(.., ty) => {
                    let mut ty = ty.clone();
                    self.fill_lengths(&mut ty, answers);
                    Some(object(&reader, ty, answer.bytes()?).map(exact))
                }
                Asked::Settled(_) => None,
            }
        };
        read().unwrap_or(Err(NOT_CONSTANT)).map_err(str::to_owned)
    }
}

fn length_key(text: &str) -> String {
    format!("[{text}]")
}

fn refused(reason: &str) -> Asked {
    Asked::Settled(Err(reason.to_owned()))
}

fn ask_expression(program: &mut Program, source: &str, meanings: &HashMap<&str, Meaning>) -> Asked {
    // Most are one plain number, whose type follows from its digits.
    if let Ok(constant) = crate::c::integer_literal(source) {
        return Asked::Settled(Ok(exact(constant.into())));
    }
    let Some(text) = Text::of(source, meanings).filter(|it| !it.names_an_export || it.takes_a_size)
    else {
        return refused(NOT_CONSTANT);
    };
    // The size of a variable is a constant, and its address would not link.
    let guard = (text.names_an_export)
        .then(|| format!("_Static_assert(__builtin_constant_p(({source})), \"\");"));
    let declaration = format!(
        "{}static const __auto_type __v = ({source});",
        guard.unwrap_or_default()
    );
    let question = program.ask(about_scalar(&declaration, &text));
    Asked::Scalar(question, text, source.to_owned())
}

fn ask_initialiser(
    program: &mut Program,
    ty: Type,
    braces: &str,
    meanings: &HashMap<&str, Meaning>,
) -> Asked {
    match Text::of(braces, meanings) {
        None => refused(NOT_CONSTANT),
        Some(text) if text.names_an_export => refused(ADDRESS),
        Some(text) => {
            let statements = format!("static {} = {braces}; {}", ty.declare("__v"), bytes("__v"));
            Asked::Object(program.ask(about_literals(&text) + &statements), text, ty)
        }
    }
}

/// `None` unless it is a `const` with a value.
fn ask_variable(
    program: &mut Program,
    declaration: &Declaration,
    source: &str,
    meanings: &HashMap<&str, Meaning>,
) -> Option<Asked> {
    let initialiser = declaration
        .initialiser
        .clone()
        .filter(|_| declaration.is_const)?;
    let (name, ty) = (&declaration.name, declaration.ty.clone());
    Some(match Text::of(&source[initialiser], meanings) {
        None => refused("its value is not understood"),
        Some(text) if text.names_an_export => refused(ADDRESS),
        Some(text) if crate::facts::builtin::ODD_FLOATS.contains(&ty.to_string().as_str()) => {
            let question = program.ask(about_scalar(&format!("__auto_type __v = {name};"), &text));
            Asked::Scalar(question, text, name.clone())
        }
        Some(text) => Asked::Object(program.ask(about_literals(&text) + &bytes(name)), text, ty),
    })
}

fn about_scalar(declaration: &str, text: &Text) -> String {
    let kind = numbers([
        "__k",
        "(__I)-1 < 0",
        "_Generic(__v, _Bool: 1, char: 2, default: 0)",
    ]);
    let (literals, value, double) = (about_literals(text), bytes("__v"), bytes("__d"));
    format!("{declaration} {SCALAR} {literals} {kind} {value} {double}")
}

/// Equal literals have one address, so that shows which of them a pointer is to.
fn about_literals(text: &Text) -> String {
    let each = text.strings.iter().map(|string| {
        let unit = numbers([
            format!("sizeof *{string}"),
            format!("(__typeof__(*{string}))-1 < 0"),
        ]);
        format!(
            "{{ const void *__p = {string}; {} {unit} {} }}",
            bytes("__p"),
            bytes(string)
        )
    });
    each.collect()
}

fn literals(answer: &mut Answer<'_>, text: &Text) -> Option<Vec<Literal>> {
    let each = text.strings.iter().map(|_| {
        Some(Literal {
            address: objects::integer(&answer.bytes()?, false),
            unit: match (answer.size()?, answer.truth()?) {
                (1, _) => Scalar::UnsignedChar,
                (size, is_signed) => super::integer(size, is_signed),
            },
            bytes: answer.bytes()?,
        })
    });
    each.collect()
}

fn exact(value: Value) -> Evaluated {
    let is_rounded = false;
    Evaluated { value, is_rounded }
}

fn object(reader: &Reader<'_>, mut ty: Type, bytes: Vec<u8>) -> Result<Value, &'static str> {
    if let Type::Array {
        of,
        length: ArrayLength::Open,
        ..
    } = reader.definitions.resolve(&ty)
    {
        if let ([literal], Type::Scalar(Scalar::Char)) = (reader.literals, &**of) {
            return Ok(of_literal(literal));
        }
        let size = reader
            .definitions
            .layout(of)
            .map_or(1, |layout| layout.size.max(1));
        ty = array((**of).clone(), bytes.len() as u64 / size);
    }
    let datum = reader.read(&ty, bytes)?;
    Ok(Value { ty, datum })
}

fn of_literal(literal: &Literal) -> Value {
    if let Some(string) = literal.as_string() {
        let ty = Type::Scalar(Scalar::Char).pointer(true);
        return Value {
            ty,
            datum: Datum::String(string),
        };
    }
    let Literal { unit, bytes, .. } = literal;
    let units = bytes.chunks(unit.bytes() as usize);
    let units =
        Vec::from_iter(units.map(|each| Datum::Integer(objects::integer(each, unit.is_signed()))));
    Value {
        ty: array(Type::Scalar(*unit), units.len() as u64).pointer(true),
        datum: Datum::Elements(units),
    }
}

fn scalar(
    answer: &mut Answer<'_>,
    reader: &Reader<'_>,
    text: &Text,
    source: &str,
) -> Option<Result<Evaluated, &'static str>> {
    let (kind, is_signed, special) = (answer.number()?, answer.truth()?, answer.number()?);
    let (bytes, double) = (
        answer.bytes()?,
        f64::from_le_bytes(answer.bytes()?.try_into().ok()?),
    );
    let (size, number) = (
        bytes.len() as u64,
        objects::integer(&bytes, is_signed && kind != POINTER),
    );
    let ty = match (kind, special) {
        (FLOAT, _) if let Err(reason) = objects::float(double) => return Some(Err(reason)),
        (FLOAT, _) if size > 8 && double.is_infinite() && !source.contains("__builtin_") => {
            return Some(Err("Rust lacks its type, and it is too large for an `f64`"));
        }
        (FLOAT, _) => {
            let scalar = if size <= 4 {
                Scalar::Float
            } else {
                Scalar::Double
            };
            let value = Value {
                ty: Type::Scalar(scalar),
                datum: Datum::Float(double),
            };
            return Some(Ok(Evaluated {
                value,
                is_rounded: size > 8,
            }));
        }
        (POINTER, _) => {
            if let Some(literal) = reader.literals.iter().find(|it| it.address == number) {
                return Some(Ok(exact(of_literal(literal))));
            } else if let Err(reason) = reader.pointer(number) {
                return Some(Err(reason));
            }
            Type::Void.pointer(false)
        }
        _ if !INTEGERS.contains(&kind) => {
            return Some(Err("it is a constant of a type that Rust lacks"));
        }
        (_, 1) => Type::Scalar(Scalar::Bool),
        (_, 2) => Type::Scalar(Scalar::Char),
        _ if size == 16 => Type::Named(INT128[usize::from(!is_signed)].to_owned()),
        _ if size == 8 && !is_signed && text.takes_a_size => Type::Scalar(Scalar::Size),
        _ => Type::Scalar(super::integer(size, is_signed)),
    };
    let ty = written_type(source, number, &ty, reader.definitions).unwrap_or(ty);
    Some(Ok(exact(Value {
        ty,
        datum: Datum::Integer(number),
    })))
}

/// The typedef or the enum that the expression is written to have, of which the compiler keeps no word.
fn written_type(
    source: &str,
    number: i128,
    measured: &Type,
    definitions: &Definitions<'_>,
) -> Option<Type> {
    let Ok(Constant::Integer { value, ty }) = crate::c::evaluate(source, definitions) else {
        return None;
    };
    let form =
        |ty| (definitions.integer_type(ty)).map(|scalar| (scalar.bytes(), scalar.is_signed()));
    let is_enumerator = matches!(ty, Type::Tagged(Tag::Enum, _));
    (value == number && (is_enumerator || form(&ty) == form(measured))).then_some(ty)
}
