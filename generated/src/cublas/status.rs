// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

pub use crate::shared::status_of_cublas_cublaslt::{Error, Status};
