//! The program that opens docs/libraries.md: a product of matrices, with no `unsafe`.

use cuda_typed::gpu::{self, Blas, Gpu, Matrix};

#[rustfmt::skip]
fn main() -> Result<(), gpu::Error> {
    let stream = Gpu::new(0)?.stream()?;
    let blas = Blas::new(&stream)?;
    let a = stream.upload(&[1.0_f32, 2.0, 3.0, 4.0, 5.0, 6.0])?;
    let mut c = stream.zeros::<f32>(4)?;
    let of_a = Matrix::row_major(2, 3);
    blas.gemm((&mut c, Matrix::row_major(2, 2)), (&a, of_a), (&a, of_a.transposed()), 1.0, 0.0)?;
    assert_eq!(stream.download(&c)?, [14.0, 32.0, 32.0, 77.0]);
    Ok(())
}
