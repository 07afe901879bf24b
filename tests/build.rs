//! Lists the error enum of every function in the generated crate's model, for tests/cuda/every_error.rs.

use std::fmt::Write;
use std::path::PathBuf;

use serde_json::Value;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    for api in ["driver", "runtime", "nvrtc", "nvml"] {
        let path = format!("../generated/model/{api}.json");
        println!("cargo::rerun-if-changed={path}");
        let model: Value = serde_json::from_slice(&std::fs::read(&path)?)?;
        let mut list = String::new();
        for function in model["functions"].as_array().ok_or("no functions")? {
            let (c_name, rust) = (&function["name"], &function["rust"]);
            let error = rust["signature"].as_str().and_then(error_enum);
            if let (Some(name), Some(error)) = (rust["name"].as_str(), error) {
                writeln!(list, "entry!({api}, {c_name}, {name}, {error}),")?;
            }
        }
        std::fs::write(out.join(format!("{api}_errors.rs")), format!("[{list}]"))?;
    }
    Ok(())
}

/// The `E` of a signature that ends in `Result<T, E>`, unless the function can only fail to load.
fn error_enum(signature: &str) -> Option<&str> {
    let (_, error) = signature.strip_suffix('>')?.rsplit_once(", ")?;
    (error != "LoadError").then_some(error)
}
