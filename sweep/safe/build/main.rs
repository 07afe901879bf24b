//! Writes a call of each safe method, and a way to draw each type that those take.
//!
//! Nothing is skipped: a parameter that cannot be supplied fails this script or the compiler.

mod calls;
mod sources;
mod values;

use std::collections::BTreeSet;
use std::path::Path;

use sources::Api;

/// nvJitLink is absent, since threads share the pool and its linker cannot leave its own.
const APIS: [&str; 9] = [
    "driver", "nvml", "nvrtc", "cublas", "cublaslt", "cudnn", "cufft", "curand", "nccl",
];

fn main() {
    let generated = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../generated");
    println!("cargo::rerun-if-changed={}", generated.display());
    let (mut code, mut shared_done) = (String::new(), BTreeSet::new());
    for name in APIS {
        let api = Api::read(&generated, name);
        let (calls, drawn_types) = calls::write(&api);
        let values = values::write(&api, drawn_types, &mut shared_done);
        code += &format!(
            "mod {name} {{\nuse super::*;\nuse cuda_typed::{name}::{{self as typed, safe::*}};\n\
             {calls}{values}}}\n"
        );
    }
    let tables = APIS.map(|name| format!("{name}::METHODS")).join(", ");
    code += &format!("const TABLES: &[&[Method]] = &[{tables}];\n");
    code += &format!("pub const APIS: &[&str] = &{APIS:?};\n");
    let file = Path::new(&std::env::var_os("OUT_DIR").unwrap()).join("methods.rs");
    std::fs::write(file, code).unwrap();
}
