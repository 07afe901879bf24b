//! Loads the stand-ins.

use clap::Parser;
use cuda_typed::{driver, nvml, nvrtc};

fn main() -> anyhow::Result<()> {
    let options = sweep_safe::Options::parse();
    if let Some(file) = &options.stand_ins {
        // SAFETY: the user vouches for the file, which the tests write from the same models.
        unsafe {
            driver::load_from(file)?;
            nvml::load_from(file)?;
            nvrtc::load_from(file)?;
        }
    }
    sweep_safe::run(&options)
}
