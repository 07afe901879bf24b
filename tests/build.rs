//! Lists the generated crate's error enums and attribute keys, for the tests that try each one.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;

type Result = std::result::Result<(), Box<dyn std::error::Error>>;

fn main() -> Result {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    error_enums(&out)?;
    keys(&out)
}

/// For tests/gpu_safe/widths.rs.
fn keys(out: &Path) -> Result {
    for module in [
        "driver/safe/function_attribute",
        "driver/safe/graph_mem_attribute",
        "driver/safe/mem_pool_attribute",
        "driver/safe/mem_range_attribute",
        "driver/safe/pointer_attribute",
        "nvml/safe/field",
    ] {
        let path = format!("../generated/src/{module}.rs");
        println!("cargo::rerun-if-changed={path}");
        let (source, module) = (std::fs::read_to_string(path)?, module.replace('/', "::"));
        let mut list = String::new();
        for arguments in source.split("attribute!(").skip(1) {
            let (name, _) = arguments.split_once('=').ok_or("a key has no constant")?;
            writeln!(list, "entry(cuda_typed::{module}::{}),", name.trim())?;
        }
        let (_, name) = module.rsplit_once(':').ok_or("a module has no API")?;
        std::fs::write(out.join(format!("{name}.rs")), format!("[{list}]"))?;
    }
    Ok(())
}

/// For tests/cuda/every_error.rs.
fn error_enums(out: &Path) -> Result {
    println!("cargo::rerun-if-changed=../generated/model");
    for entry in std::fs::read_dir("../generated/model")? {
        let path = entry?.path();
        let api = path.file_stem().ok_or("a model has no name")?.display();
        let model: Value = serde_json::from_slice(&std::fs::read(&path)?)?;
        let mut list = String::new();
        for (c_name, typed) in model["typed"]["functions"]
            .as_object()
            .ok_or("no typed layer")?
        {
            if let (Some(name), Some(error)) = (typed["name"].as_str(), typed["error"].as_str()) {
                writeln!(list, "entry!({api}, {c_name:?}, {name}, {error}),")?;
            }
        }
        std::fs::write(out.join(format!("{api}_errors.rs")), format!("[{list}]"))?;
    }
    Ok(())
}
