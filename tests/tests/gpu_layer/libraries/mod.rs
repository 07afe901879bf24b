//! The operations of cuBLAS and the other libraries.

mod checks;
mod linker;
mod products;
mod real;
mod torch;
