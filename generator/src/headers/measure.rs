//! Has the compiler measure each record and evaluate each enumerator.

use std::fmt::Write;

use super::compiler::Compiler;
use crate::c::{Definition, Unit};
use crate::error::{Error, Result};
use crate::facts::{Field, Layout, Record, Type};

/// Fills in the layouts, offsets and values of `unit`, which was parsed from `source`.
pub(super) fn measure(compiler: &Compiler, source: &str, unit: &mut Unit) -> Result<()> {
    let mut program = format!(
        "{source}\nstatic void __doxybind_print(const long long *values, int count) {{\n\
         while (count--) __builtin_printf(\"%lld\\n\", *values++);\n}}\nint main(void) {{\n"
    );
    let mut print = |ty: String, values: Vec<String>| {
        let (list, count) = (values.join(", "), values.len());
        _ = writeln!(
            program,
            "{{ typedef {ty} __T; static const long long __v[] = {{ {list} }}; __doxybind_print(__v, {count}); }}"
        );
    };
    let mut measured_fields = Vec::new();
    for record in &unit.records {
        let members: Vec<_> = record
            .item
            .fields
            .iter()
            .map(|field| first_member(field, &unit.records))
            .collect();
        let offsets = members
            .iter()
            .flatten()
            .map(|name| format!("__builtin_offsetof(__T, {name})"));
        let keyword = if record.item.union { "union" } else { "struct" };
        let values = ["sizeof(__T)".to_owned(), "_Alignof(__T)".to_owned()];
        print(
            spelling(record, keyword, &record.item.name, source, unit),
            values.into_iter().chain(offsets).collect(),
        );
        measured_fields.push(members.iter().map(Option::is_some).collect::<Vec<_>>());
    }
    for definition in &unit.enums {
        let enumerators = definition
            .item
            .variants
            .iter()
            .map(|variant| variant.name.clone());
        let values = ["sizeof(__T)".to_owned(), "(__T)-1 < 0".to_owned()];
        print(
            spelling(definition, "enum", &definition.item.name, source, unit),
            values.into_iter().chain(enumerators).collect(),
        );
    }
    program.push_str("return 0;\n}\n");

    let output = compiler.build_and_run(&program)?;
    let mut values = output.lines().map(str::parse::<i64>);
    let mut next = || match values.next() {
        Some(Ok(value)) => Ok(value),
        _ => Err(Error::Compiler(
            "the program that measures the headers stopped early".to_owned(),
        )),
    };
    for (record, measured) in unit.records.iter_mut().zip(measured_fields) {
        record.item.layout = Some(Layout {
            size: next()?.cast_unsigned(),
            align: next()?.cast_unsigned(),
        });
        for (field, _) in record
            .item
            .fields
            .iter_mut()
            .zip(measured)
            .filter(|(_, measured)| *measured)
        {
            field.offset = Some(next()?.cast_unsigned());
        }
    }
    for definition in &mut unit.enums {
        let (bytes, signed) = (next()?, next()? != 0);
        definition.item.repr = Some(super::integer(bytes, signed));
        for variant in &mut definition.item.variants {
            let value = next()?;
            variant.value = Some(if signed {
                value.into()
            } else {
                value.cast_unsigned().into()
            });
        }
    }
    Ok(())
}

/// How C names the type. One that has no name is written out again.
fn spelling<T>(
    definition: &Definition<T>,
    keyword: &str,
    name: &str,
    source: &str,
    unit: &Unit,
) -> String {
    if definition.tagged {
        format!("{keyword} {name}")
    } else if unit
        .declarations
        .iter()
        .any(|other| other.is_typedef && other.name == name)
    {
        name.to_owned()
    } else {
        source[definition.span.clone()].to_owned()
    }
}

/// A member that `offsetof` accepts and that starts where `field` does.
fn first_member<'a>(field: &'a Field, records: &'a [Definition<Record>]) -> Option<&'a str> {
    match &field.ty {
        _ if field.bit_field => None,
        Type::Named(name) if field.is_anonymous() => {
            let nested = records.iter().find(|record| record.item.name == *name)?;
            first_member(nested.item.fields.first()?, records)
        }
        _ => Some(&field.name),
    }
}
