//! The commands on NVIDIA's real wheels and pages. These are slow, and `cargo xtask test` runs them.

mod commands;
mod prose;
mod published;
mod support;
mod toolkits;
