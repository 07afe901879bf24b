//! Writes a call of each safe method, and a way to draw each type that those take.
//!
//! Nothing is skipped: a parameter that cannot be supplied fails this script or the compiler.

mod calls;
mod sources;
mod values;

use std::path::Path;

use sources::Api;

const APIS: [&str; 3] = ["driver", "nvml", "nvrtc"];

fn main() {
    let generated = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../generated");
    println!("cargo::rerun-if-changed={}", generated.display());
    let mut code = String::new();
    for name in APIS {
        let api = Api::read(&generated, name);
        let (calls, drawn_types) = calls::write(&api);
        let values = values::write(&api, drawn_types);
        code += &format!(
            "mod {name} {{\nuse super::*;\nuse cuda_typed::{name}::{{self as typed, safe::*}};\n\
             {calls}{values}}}\n"
        );
    }
    let tables = APIS.map(|name| format!("{name}::METHODS")).join(", ");
    code += &format!("const TABLES: &[&[Method]] = &[{tables}];\n");
    let file = Path::new(&std::env::var_os("OUT_DIR").unwrap()).join("methods.rs");
    std::fs::write(file, code).unwrap();
}
