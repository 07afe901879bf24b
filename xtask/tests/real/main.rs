//! The commands on NVIDIA's real wheels and pages. Most are slow, and need `cargo xtask test --all`.

mod commands;
mod linking;
mod platforms;
mod prose;
mod published;
mod support;
mod toolkits;
