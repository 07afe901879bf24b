//! The operations of cuBLAS and the other libraries.

mod checks;
mod products;
mod real;
mod torch;
