//! Writes and compiles a C function for each prototype, so that the compiler supplies the ABI.
//!
//! Each is `long long call_NAME(void *function, void **arguments)`. A denied function has none.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use doxybind::model::{ArrayLength, Function, Scalar, Type};

use crate::api::Api;
use crate::job::BUFFER;
use crate::policy::Policy;

pub fn build(policy: &Policy, apis: &[Api], folder: &Path) -> Result<PathBuf> {
    let mut source =
        "#include <stddef.h>\n#include <stdint.h>\n#include <sys/types.h>\n".to_owned();
    for api in apis {
        let own = &policy.apis[&api.name];
        for function in &api.model.functions {
            let calls = |step: &String| step.split_whitespace().any(|word| word == function.name);
            let is_needed = !own.mistakes_only || own.version.all().iter().any(calls);
            if is_needed && !policy.denies(&function.name) {
                write_thunk(&mut source, api, function)
                    .with_context(|| format!("cannot call `{}`", function.name))?;
            }
        }
    }
    let (file, library) = (folder.join("thunks.c"), folder.join("thunks.so"));
    std::fs::write(&file, source)?;
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o"]);
    let output = compiler.args([&library, &file]).output();
    let output = output.context("cannot run `cc`; the sweep needs a C compiler")?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`cc` failed:\n{messages}");
    Ok(library)
}

fn write_thunk(source: &mut String, api: &Api, function: &Function) -> Result<()> {
    let name = &function.name;
    writeln!(source, "long long call_{name}(void *f, void **a) {{")?;
    let (mut types, mut values) = (Vec::new(), Vec::new());
    for (index, param) in function.params.iter().enumerate() {
        let ty = format!("T{index}");
        let declaration = match api.model.resolve(&param.ty) {
            Type::Array { .. } | Type::Function(_) => format!("void *{ty}"),
            other => declare(api, other, &ty)?,
        };
        writeln!(source, "  typedef {declaration};")?;
        writeln!(source, "  _Static_assert(sizeof({ty}) <= {BUFFER}, \"\");")?;
        if let Some(layout) = api
            .model
            .record_of(&param.ty)
            .and_then(|record| record.layout)
        {
            let size = layout.size;
            writeln!(source, "  _Static_assert(sizeof({ty}) == {size}, \"\");")?;
        }
        values.push(format!("*({ty} *)a[{index}]"));
        types.push(ty);
    }
    if function.variadic {
        types.push("...".to_owned());
    }
    let returns = declare(api, &function.returns, "R")?;
    let call = format!("((R (*)({}))f)({})", types.join(", "), values.join(", "));
    let otherwise = if api.returns_status(function) {
        ""
    } else {
        ", 0"
    };
    writeln!(
        source,
        "  typedef {returns};\n  return {call}{otherwise};\n}}"
    )?;
    Ok(())
}

/// Declares `name` with a type that is passed as `ty` is, and that needs no header.
fn declare(api: &Api, ty: &Type, name: &str) -> Result<String> {
    if let Some(item) = api.model.enum_of(ty) {
        return Ok(Type::Scalar(item.repr.unwrap_or(Scalar::Int)).declare(name));
    }
    if let Some(record) = api.model.record_of(ty) {
        let layout = (record.layout).with_context(|| format!("`{ty}` has no layout"))?;
        let mut fields = String::new();
        for (index, field) in record.fields.iter().enumerate() {
            write!(
                fields,
                "{}; ",
                declare(api, &field.ty, &format!("f{index}"))?
            )?;
        }
        let keyword = if record.union { "union" } else { "struct" };
        let aligned = format!("__attribute__((aligned({})))", layout.align);
        return Ok(format!("{keyword} {aligned} {{ {fields}}} {name}"));
    }
    Ok(match api.model.resolve(ty) {
        plain @ (Type::Void | Type::Scalar(_)) => plain.declare(name),
        Type::Pointer { .. } => format!("void *{name}"),
        Type::Array {
            of,
            length: ArrayLength::Known(length),
            ..
        } => declare(api, of, &format!("{name}[{length}]"))?,
        other => bail!("the model does not define `{other}`"),
    })
}
