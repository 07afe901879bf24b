//! Regeneration copies `gpu/` into `cuda-typed`. Here `crate::` leads to the same items as there.

pub use cuda_typed::*;

pub mod gpu;
