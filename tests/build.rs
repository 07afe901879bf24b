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
