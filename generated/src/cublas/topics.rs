// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Items in no group
///
/// # Functions
///
/// - [`asum_ex`](crate::cublas::asum_ex()): Sums the absolute values of a vector of type `xType`.
/// - [`asum_ex_64`](crate::cublas::asum_ex_64()): Sums the absolute values of a vector of type `xType`.
/// - [`axpy_ex`](crate::cublas::axpy_ex()): Computes `y = alpha * x + y` for vectors whose element types are arguments.
/// - [`axpy_ex_64`](crate::cublas::axpy_ex_64()): Computes `y = alpha * x + y` for vectors whose element types are arguments.
/// - [`caxpy`](crate::cublas::caxpy()): Computes `y = alpha * x + y` for vectors of complex `f32`.
/// - [`caxpy_64`](crate::cublas::caxpy_64()): Computes `y = alpha * x + y` for vectors of complex `f32`.
/// - [`ccopy`](crate::cublas::ccopy()): Copies `x` to `y`, both vectors of complex `f32` on the device.
/// - [`ccopy_64`](crate::cublas::ccopy_64()): Copies `x` to `y`, both vectors of complex `f32` on the device.
/// - [`cdgmm`](crate::cublas::cdgmm()): Scales the rows or the columns of an `m` by `n` matrix of complex `f32` by a vector.
/// - [`cdgmm_64`](crate::cublas::cdgmm_64()): Scales the rows or the columns of an `m` by `n` matrix of complex `f32` by a vector.
/// - [`cdotc`](crate::cublas::cdotc()): Computes the dot product `x^H * y` of two vectors of complex `f32`, which conjugates `x`.
/// - [`cdotc_64`](crate::cublas::cdotc_64()): Computes the dot product `x^H * y` of two vectors of complex `f32`, which conjugates `x`.
/// - [`cdotu`](crate::cublas::cdotu()): Computes the dot product `x^T * y` of two vectors of complex `f32`, conjugating neither.
/// - [`cdotu_64`](crate::cublas::cdotu_64()): Computes the dot product `x^T * y` of two vectors of complex `f32`, conjugating neither.
/// - [`cgbmv`](crate::cublas::cgbmv()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of complex `f32` in band
///   storage.
/// - [`cgbmv_64`](crate::cublas::cgbmv_64()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of complex `f32` in band
///   storage.
/// - [`cgeam`](crate::cublas::cgeam()): Computes `C = alpha * op(A) + beta * op(B)` for matrices of complex `f32`, where `C` is `m` by `n`.
/// - [`cgeam_64`](crate::cublas::cgeam_64()): Computes `C = alpha * op(A) + beta * op(B)` for matrices of complex `f32`, where `C` is `m` by `n`.
/// - [`cgels_batched`](crate::cublas::cgels_batched()): Finds the least-squares solution of `A * X = C` for each of a batch of `m` by `n` matrices of
///   complex `f32`, where `m` is at least `n`.
/// - [`cgemm`](crate::cublas::cgemm()): Computes `C = alpha * op(A) * op(B) + beta * C` for general matrices of complex `f32`.
/// - [`cgemm3m`](crate::cublas::cgemm3m()): Computes `C = alpha * op(A) * op(B) + beta * C` for matrices of complex `f32`, by Gauss's
///   method of three real products.
/// - [`cgemm3m_batched`](crate::cublas::cgemm3m_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f32`, by
///   Gauss's method of three real products.
/// - [`cgemm3m_batched_64`](crate::cublas::cgemm3m_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f32`, by
///   Gauss's method of three real products.
/// - [`cgemm3m_ex`](crate::cublas::cgemm3m_ex()): Computes `C = alpha * op(A) * op(B) + beta * C` in complex `f32`, by Gauss's method of three
///   real products, with storage types that are arguments.
/// - [`cgemm3m_ex_64`](crate::cublas::cgemm3m_ex_64()): Computes `C = alpha * op(A) * op(B) + beta * C` in complex `f32`, by Gauss's method of three
///   real products, with storage types that are arguments.
/// - [`cgemm3m_strided_batched`](crate::cublas::cgemm3m_strided_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f32`, by
///   Gauss's method of three real products.
/// - [`cgemm3m_strided_batched_64`](crate::cublas::cgemm3m_strided_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f32`, by
///   Gauss's method of three real products.
/// - [`cgemm3m_64`](crate::cublas::cgemm3m_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for matrices of complex `f32`, by Gauss's
///   method of three real products.
/// - [`cgemm_batched`](crate::cublas::cgemm_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f32`, all
///   with the same dimensions.
/// - [`cgemm_batched_64`](crate::cublas::cgemm_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f32`, all
///   with the same dimensions.
/// - [`cgemm_ex`](crate::cublas::cgemm_ex()): Computes `C = alpha * op(A) * op(B) + beta * C` in complex `f32`, for matrices that may be
///   stored in narrower types.
/// - [`cgemm_ex_64`](crate::cublas::cgemm_ex_64()): Computes `C = alpha * op(A) * op(B) + beta * C` in complex `f32`, for matrices that may be
///   stored in narrower types.
/// - [`cgemm_strided_batched`](crate::cublas::cgemm_strided_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f32`, all
///   with the same dimensions.
/// - [`cgemm_strided_batched_64`](crate::cublas::cgemm_strided_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f32`, all
///   with the same dimensions.
/// - [`cgemm_64`](crate::cublas::cgemm_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for general matrices of complex `f32`.
/// - [`cgemv`](crate::cublas::cgemv()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of complex `f32`.
/// - [`cgemv_batched`](crate::cublas::cgemv_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   complex `f32` elements.
/// - [`cgemv_batched_64`](crate::cublas::cgemv_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   complex `f32` elements.
/// - [`cgemv_strided_batched`](crate::cublas::cgemv_strided_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   complex `f32` elements.
/// - [`cgemv_strided_batched_64`](crate::cublas::cgemv_strided_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   complex `f32` elements.
/// - [`cgemv_64`](crate::cublas::cgemv_64()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of complex `f32`.
/// - [`cgeqrf_batched`](crate::cublas::cgeqrf_batched()): Factors each of a batch of `m` by `n` matrices of complex `f32` as `A = Q * R`, in place.
/// - [`cgerc`](crate::cublas::cgerc()): Computes `A = alpha * x * y^H + A` for an `m` by `n` matrix of complex `f32`, which conjugates `y`.
/// - [`cgerc_64`](crate::cublas::cgerc_64()): Computes `A = alpha * x * y^H + A` for an `m` by `n` matrix of complex `f32`, which conjugates `y`.
/// - [`cgeru`](crate::cublas::cgeru()): Computes `A = alpha * x * y^T + A` for an `m` by `n` matrix of complex `f32`, without
///   conjugating `y`.
/// - [`cgeru_64`](crate::cublas::cgeru_64()): Computes `A = alpha * x * y^T + A` for an `m` by `n` matrix of complex `f32`, without
///   conjugating `y`.
/// - [`cgetrf_batched`](crate::cublas::cgetrf_batched()): Factors each of a batch of `n` by `n` matrices of complex `f32` as `P * A = L * U`, in place,
///   with partial pivoting.
/// - [`cgetri_batched`](crate::cublas::cgetri_batched()): Inverts each of a batch of `n` by `n` matrices of complex `f32`, from the factors that
///   [`cgetrf_batched()`] made.
/// - [`cgetrs_batched`](crate::cublas::cgetrs_batched()): Solves `op(A) * X = B` for each of a batch of `n` by `n` matrices of complex `f32`, from the
///   factors that [`cgetrf_batched()`] made.
/// - [`chbmv`](crate::cublas::chbmv()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f32` in band
///   storage.
/// - [`chbmv_64`](crate::cublas::chbmv_64()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f32` in band
///   storage.
/// - [`chemm`](crate::cublas::chemm()): Computes `C = alpha * A * B + beta * C` for matrices of complex `f32`, where `A` is Hermitian
///   and one triangle of it is stored.
/// - [`chemm_64`](crate::cublas::chemm_64()): Computes `C = alpha * A * B + beta * C` for matrices of complex `f32`, where `A` is Hermitian
///   and one triangle of it is stored.
/// - [`chemv`](crate::cublas::chemv()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f32`, of which one
///   triangle is stored.
/// - [`chemv_64`](crate::cublas::chemv_64()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f32`, of which one
///   triangle is stored.
/// - [`cher`](crate::cublas::cher()): Computes `A = alpha * x * x^H + A` for a Hermitian matrix of complex `f32`, of which one
///   triangle is stored.
/// - [`cher2`](crate::cublas::cher2()): Computes `A = alpha * x * y^H + conj(alpha) * y * x^H + A` for a Hermitian matrix of complex `f32`,
///   of which one triangle is stored.
/// - [`cher2_64`](crate::cublas::cher2_64()): Computes `A = alpha * x * y^H + conj(alpha) * y * x^H + A` for a Hermitian matrix of complex `f32`,
///   of which one triangle is stored.
/// - [`cher2k`](crate::cublas::cher2k()): Computes `C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C` in one
///   triangle of a Hermitian matrix of complex `f32`.
/// - [`cher2k_64`](crate::cublas::cher2k_64()): Computes `C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C` in one
///   triangle of a Hermitian matrix of complex `f32`.
/// - [`cher_64`](crate::cublas::cher_64()): Computes `A = alpha * x * x^H + A` for a Hermitian matrix of complex `f32`, of which one
///   triangle is stored.
/// - [`cherk`](crate::cublas::cherk()): Computes `C = alpha * op(A) * op(A)^H + beta * C` in one triangle of a Hermitian matrix of
///   complex `f32`.
/// - [`cherk3m_ex`](crate::cublas::cherk3m_ex()): Computes `C = alpha * op(A) * op(A)^H + beta * C` in one triangle of a Hermitian matrix, in
///   complex `f32` by Gauss's method of three real products.
/// - [`cherk3m_ex_64`](crate::cublas::cherk3m_ex_64()): Computes `C = alpha * op(A) * op(A)^H + beta * C` in one triangle of a Hermitian matrix, in
///   complex `f32` by Gauss's method of three real products.
/// - [`cherk_ex`](crate::cublas::cherk_ex()): Computes `C = alpha * op(A) * op(A)^H + beta * C` in one triangle of a Hermitian matrix, in
///   complex `f32` with storage types that are arguments.
/// - [`cherk_ex_64`](crate::cublas::cherk_ex_64()): Computes `C = alpha * op(A) * op(A)^H + beta * C` in one triangle of a Hermitian matrix, in
///   complex `f32` with storage types that are arguments.
/// - [`cherk_64`](crate::cublas::cherk_64()): Computes `C = alpha * op(A) * op(A)^H + beta * C` in one triangle of a Hermitian matrix of
///   complex `f32`.
/// - [`cherkx`](crate::cublas::cherkx()): Computes `C = alpha * op(A) * op(B)^H + beta * C` in one triangle of a matrix of complex `f32`,
///   for a result that is known to be Hermitian.
/// - [`cherkx_64`](crate::cublas::cherkx_64()): Computes `C = alpha * op(A) * op(B)^H + beta * C` in one triangle of a matrix of complex `f32`,
///   for a result that is known to be Hermitian.
/// - [`chpmv`](crate::cublas::chpmv()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f32` in packed
///   storage.
/// - [`chpmv_64`](crate::cublas::chpmv_64()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f32` in packed
///   storage.
/// - [`chpr`](crate::cublas::chpr()): Computes `A = alpha * x * x^H + A` for a Hermitian matrix of complex `f32` in packed storage.
/// - [`chpr2`](crate::cublas::chpr2()): Computes `A = alpha * x * y^H + conj(alpha) * y * x^H + A` for a Hermitian matrix of complex `f32`
///   in packed storage.
/// - [`chpr2_64`](crate::cublas::chpr2_64()): Computes `A = alpha * x * y^H + conj(alpha) * y * x^H + A` for a Hermitian matrix of complex `f32`
///   in packed storage.
/// - [`chpr_64`](crate::cublas::chpr_64()): Computes `A = alpha * x * x^H + A` for a Hermitian matrix of complex `f32` in packed storage.
/// - [`cmatinv_batched`](crate::cublas::cmatinv_batched()): Inverts each of a batch of small `n` by `n` matrices of complex `f32`, with no separate
///   factorisation.
/// - [`copy_ex`](crate::cublas::copy_ex()): Copies `x` to `y`, both vectors on the device whose element types are arguments.
/// - [`copy_ex_64`](crate::cublas::copy_ex_64()): Copies `x` to `y`, both vectors on the device whose element types are arguments.
/// - [`create`](crate::cublas::create()): Creates a handle for the current device and context.
/// - [`crot`](crate::cublas::crot()): Applies a plane rotation with a real cosine and a complex sine to two vectors of complex `f32`,
///   in place.
/// - [`crot_64`](crate::cublas::crot_64()): Applies a plane rotation with a real cosine and a complex sine to two vectors of complex `f32`,
///   in place.
/// - [`crotg`](crate::cublas::crotg()): Finds the Givens rotation that turns the complex `f32` pair `(a, b)` into `(r, 0)`.
/// - [`cscal`](crate::cublas::cscal()): Computes `x = alpha * x` for a vector of complex `f32`.
/// - [`cscal_64`](crate::cublas::cscal_64()): Computes `x = alpha * x` for a vector of complex `f32`.
/// - [`csrot`](crate::cublas::csrot()): Applies a real plane rotation to two vectors of complex `f32`, so that each pair `(x, y)`
///   becomes `(c * x + s * y, c * y - s * x)`.
/// - [`csrot_64`](crate::cublas::csrot_64()): Applies a real plane rotation to two vectors of complex `f32`, so that each pair `(x, y)`
///   becomes `(c * x + s * y, c * y - s * x)`.
/// - [`csscal`](crate::cublas::csscal()): Computes `x = alpha * x` for a vector of complex `f32` and a real `alpha`.
/// - [`csscal_64`](crate::cublas::csscal_64()): Computes `x = alpha * x` for a vector of complex `f32` and a real `alpha`.
/// - [`cswap`](crate::cublas::cswap()): Exchanges the contents of two vectors of complex `f32`.
/// - [`cswap_64`](crate::cublas::cswap_64()): Exchanges the contents of two vectors of complex `f32`.
/// - [`csymm`](crate::cublas::csymm()): Computes `C = alpha * A * B + beta * C` for matrices of complex `f32`, where `A` is symmetric
///   and one triangle of it is stored.
/// - [`csymm_64`](crate::cublas::csymm_64()): Computes `C = alpha * A * B + beta * C` for matrices of complex `f32`, where `A` is symmetric
///   and one triangle of it is stored.
/// - [`csymv`](crate::cublas::csymv()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of complex `f32`, of which one
///   triangle is stored.
/// - [`csymv_64`](crate::cublas::csymv_64()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of complex `f32`, of which one
///   triangle is stored.
/// - [`csyr`](crate::cublas::csyr()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of complex `f32`, of which one
///   triangle is stored.
/// - [`csyr2`](crate::cublas::csyr2()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of complex `f32`, of
///   which one triangle is stored.
/// - [`csyr2_64`](crate::cublas::csyr2_64()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of complex `f32`, of
///   which one triangle is stored.
/// - [`csyr2k`](crate::cublas::csyr2k()): Computes `C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C` in one triangle of a
///   symmetric matrix of complex `f32`.
/// - [`csyr2k_64`](crate::cublas::csyr2k_64()): Computes `C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C` in one triangle of a
///   symmetric matrix of complex `f32`.
/// - [`csyr_64`](crate::cublas::csyr_64()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of complex `f32`, of which one
///   triangle is stored.
/// - [`csyrk`](crate::cublas::csyrk()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix of
///   complex `f32`.
/// - [`csyrk3m_ex`](crate::cublas::csyrk3m_ex()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix, in
///   complex `f32` by Gauss's method of three real products.
/// - [`csyrk3m_ex_64`](crate::cublas::csyrk3m_ex_64()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix, in
///   complex `f32` by Gauss's method of three real products.
/// - [`csyrk_ex`](crate::cublas::csyrk_ex()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix, in
///   complex `f32` with storage types that are arguments.
/// - [`csyrk_ex_64`](crate::cublas::csyrk_ex_64()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix, in
///   complex `f32` with storage types that are arguments.
/// - [`csyrk_64`](crate::cublas::csyrk_64()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix of
///   complex `f32`.
/// - [`csyrkx`](crate::cublas::csyrkx()): Computes `C = alpha * op(A) * op(B)^T + beta * C` in one triangle of a matrix of complex `f32`,
///   for a result that is known to be symmetric.
/// - [`csyrkx_64`](crate::cublas::csyrkx_64()): Computes `C = alpha * op(A) * op(B)^T + beta * C` in one triangle of a matrix of complex `f32`,
///   for a result that is known to be symmetric.
/// - [`ctbmv`](crate::cublas::ctbmv()): Computes `x = op(A) * x` for a triangular matrix of complex `f32` in band storage.
/// - [`ctbmv_64`](crate::cublas::ctbmv_64()): Computes `x = op(A) * x` for a triangular matrix of complex `f32` in band storage.
/// - [`ctbsv`](crate::cublas::ctbsv()): Solves `op(A) * x = b` for a triangular matrix of complex `f32` in band storage.
/// - [`ctbsv_64`](crate::cublas::ctbsv_64()): Solves `op(A) * x = b` for a triangular matrix of complex `f32` in band storage.
/// - [`ctpmv`](crate::cublas::ctpmv()): Computes `x = op(A) * x` for a triangular matrix of complex `f32` in packed storage.
/// - [`ctpmv_64`](crate::cublas::ctpmv_64()): Computes `x = op(A) * x` for a triangular matrix of complex `f32` in packed storage.
/// - [`ctpsv`](crate::cublas::ctpsv()): Solves `op(A) * x = b` for a triangular matrix of complex `f32` in packed storage.
/// - [`ctpsv_64`](crate::cublas::ctpsv_64()): Solves `op(A) * x = b` for a triangular matrix of complex `f32` in packed storage.
/// - [`ctpttr`](crate::cublas::ctpttr()): Unpacks a triangular matrix of complex `f32` from packed storage into one triangle of a full
///   matrix.
/// - [`ctrmm`](crate::cublas::ctrmm()): Computes `C = alpha * op(A) * B` for matrices of complex `f32`, where `A` is triangular.
/// - [`ctrmm_64`](crate::cublas::ctrmm_64()): Computes `C = alpha * op(A) * B` for matrices of complex `f32`, where `A` is triangular.
/// - [`ctrmv`](crate::cublas::ctrmv()): Computes `x = op(A) * x` for a triangular matrix of complex `f32` in full storage.
/// - [`ctrmv_64`](crate::cublas::ctrmv_64()): Computes `x = op(A) * x` for a triangular matrix of complex `f32` in full storage.
/// - [`ctrsm`](crate::cublas::ctrsm()): Solves `op(A) * X = alpha * B` for matrices of complex `f32`, where `A` is triangular.
/// - [`ctrsm_batched`](crate::cublas::ctrsm_batched()): Solves `op(A) * X = alpha * B` for a batch of matrices of complex `f32`, where each `A` is
///   triangular.
/// - [`ctrsm_batched_64`](crate::cublas::ctrsm_batched_64()): Solves `op(A) * X = alpha * B` for a batch of matrices of complex `f32`, where each `A` is
///   triangular.
/// - [`ctrsm_64`](crate::cublas::ctrsm_64()): Solves `op(A) * X = alpha * B` for matrices of complex `f32`, where `A` is triangular.
/// - [`ctrsv`](crate::cublas::ctrsv()): Solves `op(A) * x = b` for a triangular matrix of complex `f32` in full storage.
/// - [`ctrsv_64`](crate::cublas::ctrsv_64()): Solves `op(A) * x = b` for a triangular matrix of complex `f32` in full storage.
/// - [`ctrttp`](crate::cublas::ctrttp()): Copies one triangle of a full matrix of complex `f32` into packed storage.
/// - [`dasum`](crate::cublas::dasum()): Sums the absolute values of a vector of `f64`.
/// - [`dasum_64`](crate::cublas::dasum_64()): Sums the absolute values of a vector of `f64`.
/// - [`daxpy`](crate::cublas::daxpy()): Computes `y = alpha * x + y` for vectors of `f64`.
/// - [`daxpy_64`](crate::cublas::daxpy_64()): Computes `y = alpha * x + y` for vectors of `f64`.
/// - [`dcopy`](crate::cublas::dcopy()): Copies `x` to `y`, both vectors of `f64` on the device.
/// - [`dcopy_64`](crate::cublas::dcopy_64()): Copies `x` to `y`, both vectors of `f64` on the device.
/// - [`ddgmm`](crate::cublas::ddgmm()): Scales the rows or the columns of an `m` by `n` matrix of `f64` by a vector.
/// - [`ddgmm_64`](crate::cublas::ddgmm_64()): Scales the rows or the columns of an `m` by `n` matrix of `f64` by a vector.
/// - [`ddot`](crate::cublas::ddot()): Computes the dot product of two vectors of `f64`.
/// - [`ddot_64`](crate::cublas::ddot_64()): Computes the dot product of two vectors of `f64`.
/// - [`destroy`](crate::cublas::destroy()): Destroys a handle made by [`create()`], and releases its memory.
/// - [`dgbmv`](crate::cublas::dgbmv()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of `f64` in band storage.
/// - [`dgbmv_64`](crate::cublas::dgbmv_64()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of `f64` in band storage.
/// - [`dgeam`](crate::cublas::dgeam()): Computes `C = alpha * op(A) + beta * op(B)` for matrices of `f64`, where `C` is `m` by `n`.
/// - [`dgeam_64`](crate::cublas::dgeam_64()): Computes `C = alpha * op(A) + beta * op(B)` for matrices of `f64`, where `C` is `m` by `n`.
/// - [`dgels_batched`](crate::cublas::dgels_batched()): Finds the least-squares solution of `A * X = C` for each of a batch of `m` by `n` matrices of `f64`,
///   where `m` is at least `n`.
/// - [`dgemm`](crate::cublas::dgemm()): Computes `C = alpha * op(A) * op(B) + beta * C` for general matrices of `f64`.
/// - [`dgemm_batched`](crate::cublas::dgemm_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of `f64`, all with the
///   same dimensions.
/// - [`dgemm_batched_64`](crate::cublas::dgemm_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of `f64`, all with the
///   same dimensions.
/// - [`dgemm_grouped_batched`](crate::cublas::dgemm_grouped_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for several groups of matrices of `f64`.
/// - [`dgemm_grouped_batched_64`](crate::cublas::dgemm_grouped_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for several groups of matrices of `f64`.
/// - [`dgemm_strided_batched`](crate::cublas::dgemm_strided_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of `f64`, all with the
///   same dimensions.
/// - [`dgemm_strided_batched_64`](crate::cublas::dgemm_strided_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of `f64`, all with the
///   same dimensions.
/// - [`dgemm_64`](crate::cublas::dgemm_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for general matrices of `f64`.
/// - [`dgemv`](crate::cublas::dgemv()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of `f64`.
/// - [`dgemv_batched`](crate::cublas::dgemv_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `f64`
///   elements.
/// - [`dgemv_batched_64`](crate::cublas::dgemv_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `f64`
///   elements.
/// - [`dgemv_strided_batched`](crate::cublas::dgemv_strided_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `f64`
///   elements.
/// - [`dgemv_strided_batched_64`](crate::cublas::dgemv_strided_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `f64`
///   elements.
/// - [`dgemv_64`](crate::cublas::dgemv_64()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of `f64`.
/// - [`dgeqrf_batched`](crate::cublas::dgeqrf_batched()): Factors each of a batch of `m` by `n` matrices of `f64` as `A = Q * R`, in place.
/// - [`dger`](crate::cublas::dger()): Computes `A = alpha * x * y^T + A` for an `m` by `n` matrix of `f64`.
/// - [`dger_64`](crate::cublas::dger_64()): Computes `A = alpha * x * y^T + A` for an `m` by `n` matrix of `f64`.
/// - [`dgetrf_batched`](crate::cublas::dgetrf_batched()): Factors each of a batch of `n` by `n` matrices of `f64` as `P * A = L * U`, in place, with
///   partial pivoting.
/// - [`dgetri_batched`](crate::cublas::dgetri_batched()): Inverts each of a batch of `n` by `n` matrices of `f64`, from the factors that
///   [`dgetrf_batched()`] made.
/// - [`dgetrs_batched`](crate::cublas::dgetrs_batched()): Solves `op(A) * X = B` for each of a batch of `n` by `n` matrices of `f64`, from the factors
///   that [`dgetrf_batched()`] made.
/// - [`dmatinv_batched`](crate::cublas::dmatinv_batched()): Inverts each of a batch of small `n` by `n` matrices of `f64`, with no separate factorisation.
/// - [`dnrm2`](crate::cublas::dnrm2()): Computes the Euclidean norm of a vector of `f64`.
/// - [`dnrm2_64`](crate::cublas::dnrm2_64()): Computes the Euclidean norm of a vector of `f64`.
/// - [`dot_ex`](crate::cublas::dot_ex()): Computes the dot product `x^T * y` of two vectors whose element types are arguments,
///   conjugating neither.
/// - [`dot_ex_64`](crate::cublas::dot_ex_64()): Computes the dot product `x^T * y` of two vectors whose element types are arguments,
///   conjugating neither.
/// - [`dotc_ex`](crate::cublas::dotc_ex()): Computes the dot product `x^H * y`, which conjugates `x`, of two vectors whose element types
///   are arguments.
/// - [`dotc_ex_64`](crate::cublas::dotc_ex_64()): Computes the dot product `x^H * y`, which conjugates `x`, of two vectors whose element types
///   are arguments.
/// - [`drot`](crate::cublas::drot()): Applies a plane rotation to two vectors of `f64`, so that each pair `(x, y)` becomes `(c * x +
///   s * y, c * y - s * x)`.
/// - [`drot_64`](crate::cublas::drot_64()): Applies a plane rotation to two vectors of `f64`, so that each pair `(x, y)` becomes `(c * x +
///   s * y, c * y - s * x)`.
/// - [`drotg`](crate::cublas::drotg()): Finds the Givens rotation that turns the `f64` pair `(a, b)` into `(r, 0)`.
/// - [`drotm`](crate::cublas::drotm()): Applies a modified Givens transformation, in place, to two vectors of `f64`.
/// - [`drotm_64`](crate::cublas::drotm_64()): Applies a modified Givens transformation, in place, to two vectors of `f64`.
/// - [`drotmg`](crate::cublas::drotmg()): Finds, in `f64`, the modified Givens transformation that clears the second component of `(sqrt(d1) *
///   x1, sqrt(d2) * y1)`, and updates `d1`, `d2` and `x1`.
/// - [`dsbmv`](crate::cublas::dsbmv()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f64` in band storage.
/// - [`dsbmv_64`](crate::cublas::dsbmv_64()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f64` in band storage.
/// - [`dscal`](crate::cublas::dscal()): Computes `x = alpha * x` for a vector of `f64`.
/// - [`dscal_64`](crate::cublas::dscal_64()): Computes `x = alpha * x` for a vector of `f64`.
/// - [`dspmv`](crate::cublas::dspmv()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f64` in packed storage.
/// - [`dspmv_64`](crate::cublas::dspmv_64()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f64` in packed storage.
/// - [`dspr`](crate::cublas::dspr()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of `f64` in packed storage.
/// - [`dspr2`](crate::cublas::dspr2()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of `f64` in packed
///   storage.
/// - [`dspr2_64`](crate::cublas::dspr2_64()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of `f64` in packed
///   storage.
/// - [`dspr_64`](crate::cublas::dspr_64()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of `f64` in packed storage.
/// - [`dswap`](crate::cublas::dswap()): Exchanges the contents of two vectors of `f64`.
/// - [`dswap_64`](crate::cublas::dswap_64()): Exchanges the contents of two vectors of `f64`.
/// - [`dsymm`](crate::cublas::dsymm()): Computes `C = alpha * A * B + beta * C` for matrices of `f64`, where `A` is symmetric and one
///   triangle of it is stored.
/// - [`dsymm_64`](crate::cublas::dsymm_64()): Computes `C = alpha * A * B + beta * C` for matrices of `f64`, where `A` is symmetric and one
///   triangle of it is stored.
/// - [`dsymv`](crate::cublas::dsymv()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f64`, of which one triangle
///   is stored.
/// - [`dsymv_64`](crate::cublas::dsymv_64()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f64`, of which one triangle
///   is stored.
/// - [`dsyr`](crate::cublas::dsyr()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of `f64`, of which one triangle is
///   stored.
/// - [`dsyr2`](crate::cublas::dsyr2()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of `f64`, of which one
///   triangle is stored.
/// - [`dsyr2_64`](crate::cublas::dsyr2_64()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of `f64`, of which one
///   triangle is stored.
/// - [`dsyr2k`](crate::cublas::dsyr2k()): Computes `C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C` in one triangle of a
///   symmetric matrix of `f64`.
/// - [`dsyr2k_64`](crate::cublas::dsyr2k_64()): Computes `C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C` in one triangle of a
///   symmetric matrix of `f64`.
/// - [`dsyr_64`](crate::cublas::dsyr_64()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of `f64`, of which one triangle is
///   stored.
/// - [`dsyrk`](crate::cublas::dsyrk()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix of `f64`.
/// - [`dsyrk_64`](crate::cublas::dsyrk_64()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix of `f64`.
/// - [`dsyrkx`](crate::cublas::dsyrkx()): Computes `C = alpha * op(A) * op(B)^T + beta * C` in one triangle of a matrix of `f64`, for a
///   result that is known to be symmetric.
/// - [`dsyrkx_64`](crate::cublas::dsyrkx_64()): Computes `C = alpha * op(A) * op(B)^T + beta * C` in one triangle of a matrix of `f64`, for a
///   result that is known to be symmetric.
/// - [`dtbmv`](crate::cublas::dtbmv()): Computes `x = op(A) * x` for a triangular matrix of `f64` in band storage.
/// - [`dtbmv_64`](crate::cublas::dtbmv_64()): Computes `x = op(A) * x` for a triangular matrix of `f64` in band storage.
/// - [`dtbsv`](crate::cublas::dtbsv()): Solves `op(A) * x = b` for a triangular matrix of `f64` in band storage.
/// - [`dtbsv_64`](crate::cublas::dtbsv_64()): Solves `op(A) * x = b` for a triangular matrix of `f64` in band storage.
/// - [`dtpmv`](crate::cublas::dtpmv()): Computes `x = op(A) * x` for a triangular matrix of `f64` in packed storage.
/// - [`dtpmv_64`](crate::cublas::dtpmv_64()): Computes `x = op(A) * x` for a triangular matrix of `f64` in packed storage.
/// - [`dtpsv`](crate::cublas::dtpsv()): Solves `op(A) * x = b` for a triangular matrix of `f64` in packed storage.
/// - [`dtpsv_64`](crate::cublas::dtpsv_64()): Solves `op(A) * x = b` for a triangular matrix of `f64` in packed storage.
/// - [`dtpttr`](crate::cublas::dtpttr()): Unpacks a triangular matrix of `f64` from packed storage into one triangle of a full matrix.
/// - [`dtrmm`](crate::cublas::dtrmm()): Computes `C = alpha * op(A) * B` for matrices of `f64`, where `A` is triangular.
/// - [`dtrmm_64`](crate::cublas::dtrmm_64()): Computes `C = alpha * op(A) * B` for matrices of `f64`, where `A` is triangular.
/// - [`dtrmv`](crate::cublas::dtrmv()): Computes `x = op(A) * x` for a triangular matrix of `f64` in full storage.
/// - [`dtrmv_64`](crate::cublas::dtrmv_64()): Computes `x = op(A) * x` for a triangular matrix of `f64` in full storage.
/// - [`dtrsm`](crate::cublas::dtrsm()): Solves `op(A) * X = alpha * B` for matrices of `f64`, where `A` is triangular.
/// - [`dtrsm_batched`](crate::cublas::dtrsm_batched()): Solves `op(A) * X = alpha * B` for a batch of matrices of `f64`, where each `A` is triangular.
/// - [`dtrsm_batched_64`](crate::cublas::dtrsm_batched_64()): Solves `op(A) * X = alpha * B` for a batch of matrices of `f64`, where each `A` is triangular.
/// - [`dtrsm_64`](crate::cublas::dtrsm_64()): Solves `op(A) * X = alpha * B` for matrices of `f64`, where `A` is triangular.
/// - [`dtrsv`](crate::cublas::dtrsv()): Solves `op(A) * x = b` for a triangular matrix of `f64` in full storage.
/// - [`dtrsv_64`](crate::cublas::dtrsv_64()): Solves `op(A) * x = b` for a triangular matrix of `f64` in full storage.
/// - [`dtrttp`](crate::cublas::dtrttp()): Copies one triangle of a full matrix of `f64` into packed storage.
/// - [`dzasum`](crate::cublas::dzasum()): Sums `|re| + |im|` over a vector of complex `f64`.
/// - [`dzasum_64`](crate::cublas::dzasum_64()): Sums `|re| + |im|` over a vector of complex `f64`.
/// - [`dznrm2`](crate::cublas::dznrm2()): Computes the Euclidean norm of a vector of complex `f64`.
/// - [`dznrm2_64`](crate::cublas::dznrm2_64()): Computes the Euclidean norm of a vector of complex `f64`.
/// - [`gemm_batched_ex`](crate::cublas::gemm_batched_ex()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices whose types and
///   precision are arguments.
/// - [`gemm_batched_ex_64`](crate::cublas::gemm_batched_ex_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices whose types and
///   precision are arguments.
/// - [`gemm_ex`](crate::cublas::gemm_ex()): Computes `C = alpha * op(A) * op(B) + beta * C`, with the type of each matrix and the
///   precision of the arithmetic as arguments.
/// - [`gemm_ex_64`](crate::cublas::gemm_ex_64()): Computes `C = alpha * op(A) * op(B) + beta * C`, with the type of each matrix and the
///   precision of the arithmetic as arguments.
/// - [`gemm_grouped_batched_ex`](crate::cublas::gemm_grouped_batched_ex()): Computes `C = alpha * op(A) * op(B) + beta * C` for several groups of matrices whose types and
///   precision are arguments.
/// - [`gemm_grouped_batched_ex_64`](crate::cublas::gemm_grouped_batched_ex_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for several groups of matrices whose types and
///   precision are arguments.
/// - [`gemm_strided_batched_ex`](crate::cublas::gemm_strided_batched_ex()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices whose types and
///   precision are arguments.
/// - [`gemm_strided_batched_ex_64`](crate::cublas::gemm_strided_batched_ex_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices whose types and
///   precision are arguments.
/// - [`get_atomics_mode`](crate::cublas::get_atomics_mode()): Returns whether a handle's routines may use atomic operations.
/// - [`get_cudart_version`](crate::cublas::get_cudart_version()): Returns the version of the CUDA runtime that cuBLAS uses.
/// - [`get_emulation_special_values_support`](crate::cublas::get_emulation_special_values_support()): Returns which of infinities and NaNs a handle's emulated arithmetic must treat correctly.
/// - [`get_emulation_strategy`](crate::cublas::get_emulation_strategy()): Returns when a handle emulates floating-point arithmetic.
/// - [`get_fixed_point_emulation_mantissa_bit_count_pointer`](crate::cublas::get_fixed_point_emulation_mantissa_bit_count_pointer()): Returns the device address that was given to
///   [`set_fixed_point_emulation_mantissa_bit_count_pointer()`].
/// - [`get_fixed_point_emulation_mantissa_bit_offset`](crate::cublas::get_fixed_point_emulation_mantissa_bit_offset()): Returns the number that is added to the count of mantissa bits that dynamic control works out.
/// - [`get_fixed_point_emulation_mantissa_control`](crate::cublas::get_fixed_point_emulation_mantissa_control()): Returns how fixed-point emulation decides the number of mantissa bits to keep.
/// - [`get_fixed_point_emulation_max_mantissa_bit_count`](crate::cublas::get_fixed_point_emulation_max_mantissa_bit_count()): Returns the limit on the mantissa bits that fixed-point emulation keeps.
/// - [`get_logger_callback`](crate::cublas::get_logger_callback()): Returns the function that was given to [`set_logger_callback()`], if any.
/// - [`get_math_mode`](crate::cublas::get_math_mode()): Returns which faster or stricter arithmetic a handle's routines may use.
/// - [`get_matrix`](crate::cublas::get_matrix()): Copies a column-major matrix of `rows` by `cols` elements from the device to the host.
/// - [`get_matrix_async`](crate::cublas::get_matrix_async()): Queues on a stream a copy of a column-major matrix from the device to the host.
/// - [`get_matrix_async_64`](crate::cublas::get_matrix_async_64()): Queues on a stream a copy of a column-major matrix from the device to the host.
/// - [`get_matrix_64`](crate::cublas::get_matrix_64()): Copies a column-major matrix of `rows` by `cols` elements from the device to the host.
/// - [`get_pointer_mode`](crate::cublas::get_pointer_mode()): Returns whether a handle expects scalars on the host or the device.
/// - [`get_property`](crate::cublas::get_property()): Returns one part of the loaded library's version.
/// - [`get_sm_count_target`](crate::cublas::get_sm_count_target()): Returns how many multiprocessors a handle plans its kernels for.
/// - [`get_status_name`](crate::cublas::get_status_name()): Returns the C name of a status code.
/// - [`get_status_string`](crate::cublas::get_status_string()): Returns a short description of a status code.
/// - [`get_stream`](crate::cublas::get_stream()): Returns the stream on which a handle queues its work, which is null for the default stream.
/// - [`get_vector`](crate::cublas::get_vector()): Copies `n` elements of a vector from the device to the host.
/// - [`get_vector_async`](crate::cublas::get_vector_async()): Queues on a stream a copy of `n` elements of a vector from the device to the host.
/// - [`get_vector_async_64`](crate::cublas::get_vector_async_64()): Queues on a stream a copy of `n` elements of a vector from the device to the host.
/// - [`get_vector_64`](crate::cublas::get_vector_64()): Copies `n` elements of a vector from the device to the host.
/// - [`get_version`](crate::cublas::get_version()): Returns the loaded library's version, as `major * 10000 + minor * 100 + patch`.
/// - [`hs_hgemv_batched`](crate::cublas::hs_hgemv_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   half-precision elements and `f32` scalars.
/// - [`hs_hgemv_batched_64`](crate::cublas::hs_hgemv_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   half-precision elements and `f32` scalars.
/// - [`hs_hgemv_strided_batched`](crate::cublas::hs_hgemv_strided_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   half-precision elements and `f32` scalars.
/// - [`hs_hgemv_strided_batched_64`](crate::cublas::hs_hgemv_strided_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   half-precision elements and `f32` scalars.
/// - [`hs_sgemv_batched`](crate::cublas::hs_sgemv_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `A`
///   and `x` in half precision and the rest in `f32`.
/// - [`hs_sgemv_batched_64`](crate::cublas::hs_sgemv_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `A`
///   and `x` in half precision and the rest in `f32`.
/// - [`hs_sgemv_strided_batched`](crate::cublas::hs_sgemv_strided_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `A`
///   and `x` in half precision and the rest in `f32`.
/// - [`hs_sgemv_strided_batched_64`](crate::cublas::hs_sgemv_strided_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `A`
///   and `x` in half precision and the rest in `f32`.
/// - [`hgemm`](crate::cublas::hgemm()): Computes `C = alpha * op(A) * op(B) + beta * C` for general half-precision matrices.
/// - [`hgemm_batched`](crate::cublas::hgemm_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of half-precision matrices, all
///   with the same dimensions.
/// - [`hgemm_batched_64`](crate::cublas::hgemm_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of half-precision matrices, all
///   with the same dimensions.
/// - [`hgemm_strided_batched`](crate::cublas::hgemm_strided_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of half-precision matrices, all
///   with the same dimensions.
/// - [`hgemm_strided_batched_64`](crate::cublas::hgemm_strided_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of half-precision matrices, all
///   with the same dimensions.
/// - [`hgemm_64`](crate::cublas::hgemm_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for general half-precision matrices.
/// - [`iamax_ex`](crate::cublas::iamax_ex()): Finds the first element of largest magnitude in a vector of type `xType`, and gives its index
///   counted from 1.
/// - [`iamax_ex_64`](crate::cublas::iamax_ex_64()): Finds the first element of largest magnitude in a vector of type `xType`, and gives its index
///   counted from 1.
/// - [`iamin_ex`](crate::cublas::iamin_ex()): Finds the first element of smallest magnitude in a vector of type `xType`, and gives its index
///   counted from 1.
/// - [`iamin_ex_64`](crate::cublas::iamin_ex_64()): Finds the first element of smallest magnitude in a vector of type `xType`, and gives its index
///   counted from 1.
/// - [`icamax`](crate::cublas::icamax()): Finds the first element of largest magnitude in a vector of complex `f32`, and gives its index
///   counted from 1.
/// - [`icamax_64`](crate::cublas::icamax_64()): Finds the first element of largest magnitude in a vector of complex `f32`, and gives its index
///   counted from 1.
/// - [`icamin`](crate::cublas::icamin()): Finds the first element of smallest magnitude in a vector of complex `f32`, and gives its
///   index counted from 1.
/// - [`icamin_64`](crate::cublas::icamin_64()): Finds the first element of smallest magnitude in a vector of complex `f32`, and gives its
///   index counted from 1.
/// - [`idamax`](crate::cublas::idamax()): Finds the first element of largest magnitude in a vector of `f64`, and gives its index counted
///   from 1.
/// - [`idamax_64`](crate::cublas::idamax_64()): Finds the first element of largest magnitude in a vector of `f64`, and gives its index counted
///   from 1.
/// - [`idamin`](crate::cublas::idamin()): Finds the first element of smallest magnitude in a vector of `f64`, and gives its index
///   counted from 1.
/// - [`idamin_64`](crate::cublas::idamin_64()): Finds the first element of smallest magnitude in a vector of `f64`, and gives its index
///   counted from 1.
/// - [`isamax`](crate::cublas::isamax()): Finds the first element of largest magnitude in a vector of `f32`, and gives its index counted
///   from 1.
/// - [`isamax_64`](crate::cublas::isamax_64()): Finds the first element of largest magnitude in a vector of `f32`, and gives its index counted
///   from 1.
/// - [`isamin`](crate::cublas::isamin()): Finds the first element of smallest magnitude in a vector of `f32`, and gives its index
///   counted from 1.
/// - [`isamin_64`](crate::cublas::isamin_64()): Finds the first element of smallest magnitude in a vector of `f32`, and gives its index
///   counted from 1.
/// - [`izamax`](crate::cublas::izamax()): Finds the first element of largest magnitude in a vector of complex `f64`, and gives its index
///   counted from 1.
/// - [`izamax_64`](crate::cublas::izamax_64()): Finds the first element of largest magnitude in a vector of complex `f64`, and gives its index
///   counted from 1.
/// - [`izamin`](crate::cublas::izamin()): Finds the first element of smallest magnitude in a vector of complex `f64`, and gives its
///   index counted from 1.
/// - [`izamin_64`](crate::cublas::izamin_64()): Finds the first element of smallest magnitude in a vector of complex `f64`, and gives its
///   index counted from 1.
/// - [`logger_configure`](crate::cublas::logger_configure()): Turns the log of cuBLAS calls on or off for the whole process, and chooses where it goes.
/// - [`nrm2_ex`](crate::cublas::nrm2_ex()): Computes the Euclidean norm of a vector of type `xType`.
/// - [`nrm2_ex_64`](crate::cublas::nrm2_ex_64()): Computes the Euclidean norm of a vector of type `xType`.
/// - [`rot_ex`](crate::cublas::rot_ex()): Applies a plane rotation, in place, to two vectors whose element types are arguments.
/// - [`rot_ex_64`](crate::cublas::rot_ex_64()): Applies a plane rotation, in place, to two vectors whose element types are arguments.
/// - [`rotg_ex`](crate::cublas::rotg_ex()): Finds the Givens rotation that turns the pair `(a, b)`, of type `abType`, into `(r, 0)`.
/// - [`rotm_ex`](crate::cublas::rotm_ex()): Applies a modified Givens transformation, in place, to two vectors whose element types are
///   arguments.
/// - [`rotm_ex_64`](crate::cublas::rotm_ex_64()): Applies a modified Givens transformation, in place, to two vectors whose element types are
///   arguments.
/// - [`rotmg_ex`](crate::cublas::rotmg_ex()): Finds, in types that are arguments, the modified Givens transformation that clears the second
///   component of `(sqrt(d1) * x1, sqrt(d2) * y1)`, and updates `d1`, `d2` and `x1`.
/// - [`sasum`](crate::cublas::sasum()): Sums the absolute values of a vector of `f32`.
/// - [`sasum_64`](crate::cublas::sasum_64()): Sums the absolute values of a vector of `f32`.
/// - [`saxpy`](crate::cublas::saxpy()): Computes `y = alpha * x + y` for vectors of `f32`.
/// - [`saxpy_64`](crate::cublas::saxpy_64()): Computes `y = alpha * x + y` for vectors of `f32`.
/// - [`scal_ex`](crate::cublas::scal_ex()): Computes `x = alpha * x` for a vector of type `xType`.
/// - [`scal_ex_64`](crate::cublas::scal_ex_64()): Computes `x = alpha * x` for a vector of type `xType`.
/// - [`scasum`](crate::cublas::scasum()): Sums `|re| + |im|` over a vector of complex `f32`.
/// - [`scasum_64`](crate::cublas::scasum_64()): Sums `|re| + |im|` over a vector of complex `f32`.
/// - [`scnrm2`](crate::cublas::scnrm2()): Computes the Euclidean norm of a vector of complex `f32`.
/// - [`scnrm2_64`](crate::cublas::scnrm2_64()): Computes the Euclidean norm of a vector of complex `f32`.
/// - [`scopy`](crate::cublas::scopy()): Copies `x` to `y`, both vectors of `f32` on the device.
/// - [`scopy_64`](crate::cublas::scopy_64()): Copies `x` to `y`, both vectors of `f32` on the device.
/// - [`sdgmm`](crate::cublas::sdgmm()): Scales the rows or the columns of an `m` by `n` matrix of `f32` by a vector.
/// - [`sdgmm_64`](crate::cublas::sdgmm_64()): Scales the rows or the columns of an `m` by `n` matrix of `f32` by a vector.
/// - [`sdot`](crate::cublas::sdot()): Computes the dot product of two vectors of `f32`.
/// - [`sdot_64`](crate::cublas::sdot_64()): Computes the dot product of two vectors of `f32`.
/// - [`set_atomics_mode`](crate::cublas::set_atomics_mode()): Chooses whether a handle's routines may use atomic operations.
/// - [`set_emulation_special_values_support`](crate::cublas::set_emulation_special_values_support()): Chooses whether a handle's emulated arithmetic must treat infinities and NaNs correctly.
/// - [`set_emulation_strategy`](crate::cublas::set_emulation_strategy()): Chooses when a handle emulates floating-point arithmetic, where the math mode or the compute
///   type allows that.
/// - [`set_fixed_point_emulation_mantissa_bit_count_pointer`](crate::cublas::set_fixed_point_emulation_mantissa_bit_count_pointer()): Names an integer on the device in which later routines record how many mantissa bits
///   fixed-point emulation kept.
/// - [`set_fixed_point_emulation_mantissa_bit_offset`](crate::cublas::set_fixed_point_emulation_mantissa_bit_offset()): Sets a number to add to the count of mantissa bits that dynamic control works out.
/// - [`set_fixed_point_emulation_mantissa_control`](crate::cublas::set_fixed_point_emulation_mantissa_control()): Chooses whether fixed-point emulation works out how many mantissa bits to keep, or keeps a set
///   number.
/// - [`set_fixed_point_emulation_max_mantissa_bit_count`](crate::cublas::set_fixed_point_emulation_max_mantissa_bit_count()): Limits the mantissa bits that fixed-point emulation keeps.
/// - [`set_logger_callback`](crate::cublas::set_logger_callback()): Sets a function that receives each message of cuBLAS's log.
/// - [`set_math_mode`](crate::cublas::set_math_mode()): Chooses which faster or stricter arithmetic a handle's routines may use, such as TF32 for `f32`
///   products.
/// - [`set_matrix`](crate::cublas::set_matrix()): Copies a column-major matrix of `rows` by `cols` elements from the host to the device.
/// - [`set_matrix_async`](crate::cublas::set_matrix_async()): Queues on a stream a copy of a column-major matrix from the host to the device.
/// - [`set_matrix_async_64`](crate::cublas::set_matrix_async_64()): Queues on a stream a copy of a column-major matrix from the host to the device.
/// - [`set_matrix_64`](crate::cublas::set_matrix_64()): Copies a column-major matrix of `rows` by `cols` elements from the host to the device.
/// - [`set_pointer_mode`](crate::cublas::set_pointer_mode()): Chooses whether a handle's routines find their scalars, and put their scalar results, on the
///   host or the device.
/// - [`set_sm_count_target`](crate::cublas::set_sm_count_target()): Tells a handle how many multiprocessors to plan its kernels for, which helps when other work
///   shares the GPU.
/// - [`set_stream`](crate::cublas::set_stream()): Chooses the stream on which a handle queues its later work.
/// - [`set_vector`](crate::cublas::set_vector()): Copies `n` elements of a vector from the host to the device.
/// - [`set_vector_async`](crate::cublas::set_vector_async()): Queues on a stream a copy of `n` elements of a vector from the host to the device.
/// - [`set_vector_async_64`](crate::cublas::set_vector_async_64()): Queues on a stream a copy of `n` elements of a vector from the host to the device.
/// - [`set_vector_64`](crate::cublas::set_vector_64()): Copies `n` elements of a vector from the host to the device.
/// - [`set_workspace`](crate::cublas::set_workspace()): Gives a handle device memory for scratch space, in place of the library's own.
/// - [`sgbmv`](crate::cublas::sgbmv()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of `f32` in band storage.
/// - [`sgbmv_64`](crate::cublas::sgbmv_64()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of `f32` in band storage.
/// - [`sgeam`](crate::cublas::sgeam()): Computes `C = alpha * op(A) + beta * op(B)` for matrices of `f32`, where `C` is `m` by `n`.
/// - [`sgeam_64`](crate::cublas::sgeam_64()): Computes `C = alpha * op(A) + beta * op(B)` for matrices of `f32`, where `C` is `m` by `n`.
/// - [`sgels_batched`](crate::cublas::sgels_batched()): Finds the least-squares solution of `A * X = C` for each of a batch of `m` by `n` matrices of `f32`,
///   where `m` is at least `n`.
/// - [`sgemm`](crate::cublas::sgemm()): Computes `C = alpha * op(A) * op(B) + beta * C` for general matrices of `f32`.
/// - [`sgemm_batched`](crate::cublas::sgemm_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of `f32`, all with the
///   same dimensions.
/// - [`sgemm_batched_64`](crate::cublas::sgemm_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of `f32`, all with the
///   same dimensions.
/// - [`sgemm_ex`](crate::cublas::sgemm_ex()): Computes `C = alpha * op(A) * op(B) + beta * C` in `f32`, for matrices that may be stored in
///   narrower types.
/// - [`sgemm_ex_64`](crate::cublas::sgemm_ex_64()): Computes `C = alpha * op(A) * op(B) + beta * C` in `f32`, for matrices that may be stored in
///   narrower types.
/// - [`sgemm_grouped_batched`](crate::cublas::sgemm_grouped_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for several groups of matrices of `f32`.
/// - [`sgemm_grouped_batched_64`](crate::cublas::sgemm_grouped_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for several groups of matrices of `f32`.
/// - [`sgemm_strided_batched`](crate::cublas::sgemm_strided_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of `f32`, all with the
///   same dimensions.
/// - [`sgemm_strided_batched_64`](crate::cublas::sgemm_strided_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of `f32`, all with the
///   same dimensions.
/// - [`sgemm_64`](crate::cublas::sgemm_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for general matrices of `f32`.
/// - [`sgemv`](crate::cublas::sgemv()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of `f32`.
/// - [`sgemv_batched`](crate::cublas::sgemv_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `f32`
///   elements.
/// - [`sgemv_batched_64`](crate::cublas::sgemv_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `f32`
///   elements.
/// - [`sgemv_strided_batched`](crate::cublas::sgemv_strided_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `f32`
///   elements.
/// - [`sgemv_strided_batched_64`](crate::cublas::sgemv_strided_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `f32`
///   elements.
/// - [`sgemv_64`](crate::cublas::sgemv_64()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of `f32`.
/// - [`sgeqrf_batched`](crate::cublas::sgeqrf_batched()): Factors each of a batch of `m` by `n` matrices of `f32` as `A = Q * R`, in place.
/// - [`sger`](crate::cublas::sger()): Computes `A = alpha * x * y^T + A` for an `m` by `n` matrix of `f32`.
/// - [`sger_64`](crate::cublas::sger_64()): Computes `A = alpha * x * y^T + A` for an `m` by `n` matrix of `f32`.
/// - [`sgetrf_batched`](crate::cublas::sgetrf_batched()): Factors each of a batch of `n` by `n` matrices of `f32` as `P * A = L * U`, in place, with
///   partial pivoting.
/// - [`sgetri_batched`](crate::cublas::sgetri_batched()): Inverts each of a batch of `n` by `n` matrices of `f32`, from the factors that
///   [`sgetrf_batched()`] made.
/// - [`sgetrs_batched`](crate::cublas::sgetrs_batched()): Solves `op(A) * X = B` for each of a batch of `n` by `n` matrices of `f32`, from the factors
///   that [`sgetrf_batched()`] made.
/// - [`smatinv_batched`](crate::cublas::smatinv_batched()): Inverts each of a batch of small `n` by `n` matrices of `f32`, with no separate factorisation.
/// - [`snrm2`](crate::cublas::snrm2()): Computes the Euclidean norm of a vector of `f32`.
/// - [`snrm2_64`](crate::cublas::snrm2_64()): Computes the Euclidean norm of a vector of `f32`.
/// - [`srot`](crate::cublas::srot()): Applies a plane rotation to two vectors of `f32`, so that each pair `(x, y)` becomes `(c * x +
///   s * y, c * y - s * x)`.
/// - [`srot_64`](crate::cublas::srot_64()): Applies a plane rotation to two vectors of `f32`, so that each pair `(x, y)` becomes `(c * x +
///   s * y, c * y - s * x)`.
/// - [`srotg`](crate::cublas::srotg()): Finds the Givens rotation that turns the `f32` pair `(a, b)` into `(r, 0)`.
/// - [`srotm`](crate::cublas::srotm()): Applies a modified Givens transformation, in place, to two vectors of `f32`.
/// - [`srotm_64`](crate::cublas::srotm_64()): Applies a modified Givens transformation, in place, to two vectors of `f32`.
/// - [`srotmg`](crate::cublas::srotmg()): Finds, in `f32`, the modified Givens transformation that clears the second component of `(sqrt(d1) *
///   x1, sqrt(d2) * y1)`, and updates `d1`, `d2` and `x1`.
/// - [`ssbmv`](crate::cublas::ssbmv()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f32` in band storage.
/// - [`ssbmv_64`](crate::cublas::ssbmv_64()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f32` in band storage.
/// - [`sscal`](crate::cublas::sscal()): Computes `x = alpha * x` for a vector of `f32`.
/// - [`sscal_64`](crate::cublas::sscal_64()): Computes `x = alpha * x` for a vector of `f32`.
/// - [`sspmv`](crate::cublas::sspmv()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f32` in packed storage.
/// - [`sspmv_64`](crate::cublas::sspmv_64()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f32` in packed storage.
/// - [`sspr`](crate::cublas::sspr()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of `f32` in packed storage.
/// - [`sspr2`](crate::cublas::sspr2()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of `f32` in packed
///   storage.
/// - [`sspr2_64`](crate::cublas::sspr2_64()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of `f32` in packed
///   storage.
/// - [`sspr_64`](crate::cublas::sspr_64()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of `f32` in packed storage.
/// - [`sswap`](crate::cublas::sswap()): Exchanges the contents of two vectors of `f32`.
/// - [`sswap_64`](crate::cublas::sswap_64()): Exchanges the contents of two vectors of `f32`.
/// - [`ssymm`](crate::cublas::ssymm()): Computes `C = alpha * A * B + beta * C` for matrices of `f32`, where `A` is symmetric and one
///   triangle of it is stored.
/// - [`ssymm_64`](crate::cublas::ssymm_64()): Computes `C = alpha * A * B + beta * C` for matrices of `f32`, where `A` is symmetric and one
///   triangle of it is stored.
/// - [`ssymv`](crate::cublas::ssymv()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f32`, of which one triangle
///   is stored.
/// - [`ssymv_64`](crate::cublas::ssymv_64()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of `f32`, of which one triangle
///   is stored.
/// - [`ssyr`](crate::cublas::ssyr()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of `f32`, of which one triangle is
///   stored.
/// - [`ssyr2`](crate::cublas::ssyr2()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of `f32`, of which one
///   triangle is stored.
/// - [`ssyr2_64`](crate::cublas::ssyr2_64()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of `f32`, of which one
///   triangle is stored.
/// - [`ssyr2k`](crate::cublas::ssyr2k()): Computes `C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C` in one triangle of a
///   symmetric matrix of `f32`.
/// - [`ssyr2k_64`](crate::cublas::ssyr2k_64()): Computes `C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C` in one triangle of a
///   symmetric matrix of `f32`.
/// - [`ssyr_64`](crate::cublas::ssyr_64()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of `f32`, of which one triangle is
///   stored.
/// - [`ssyrk`](crate::cublas::ssyrk()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix of `f32`.
/// - [`ssyrk_64`](crate::cublas::ssyrk_64()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix of `f32`.
/// - [`ssyrkx`](crate::cublas::ssyrkx()): Computes `C = alpha * op(A) * op(B)^T + beta * C` in one triangle of a matrix of `f32`, for a
///   result that is known to be symmetric.
/// - [`ssyrkx_64`](crate::cublas::ssyrkx_64()): Computes `C = alpha * op(A) * op(B)^T + beta * C` in one triangle of a matrix of `f32`, for a
///   result that is known to be symmetric.
/// - [`stbmv`](crate::cublas::stbmv()): Computes `x = op(A) * x` for a triangular matrix of `f32` in band storage.
/// - [`stbmv_64`](crate::cublas::stbmv_64()): Computes `x = op(A) * x` for a triangular matrix of `f32` in band storage.
/// - [`stbsv`](crate::cublas::stbsv()): Solves `op(A) * x = b` for a triangular matrix of `f32` in band storage.
/// - [`stbsv_64`](crate::cublas::stbsv_64()): Solves `op(A) * x = b` for a triangular matrix of `f32` in band storage.
/// - [`stpmv`](crate::cublas::stpmv()): Computes `x = op(A) * x` for a triangular matrix of `f32` in packed storage.
/// - [`stpmv_64`](crate::cublas::stpmv_64()): Computes `x = op(A) * x` for a triangular matrix of `f32` in packed storage.
/// - [`stpsv`](crate::cublas::stpsv()): Solves `op(A) * x = b` for a triangular matrix of `f32` in packed storage.
/// - [`stpsv_64`](crate::cublas::stpsv_64()): Solves `op(A) * x = b` for a triangular matrix of `f32` in packed storage.
/// - [`stpttr`](crate::cublas::stpttr()): Unpacks a triangular matrix of `f32` from packed storage into one triangle of a full matrix.
/// - [`strmm`](crate::cublas::strmm()): Computes `C = alpha * op(A) * B` for matrices of `f32`, where `A` is triangular.
/// - [`strmm_64`](crate::cublas::strmm_64()): Computes `C = alpha * op(A) * B` for matrices of `f32`, where `A` is triangular.
/// - [`strmv`](crate::cublas::strmv()): Computes `x = op(A) * x` for a triangular matrix of `f32` in full storage.
/// - [`strmv_64`](crate::cublas::strmv_64()): Computes `x = op(A) * x` for a triangular matrix of `f32` in full storage.
/// - [`strsm`](crate::cublas::strsm()): Solves `op(A) * X = alpha * B` for matrices of `f32`, where `A` is triangular.
/// - [`strsm_batched`](crate::cublas::strsm_batched()): Solves `op(A) * X = alpha * B` for a batch of matrices of `f32`, where each `A` is triangular.
/// - [`strsm_batched_64`](crate::cublas::strsm_batched_64()): Solves `op(A) * X = alpha * B` for a batch of matrices of `f32`, where each `A` is triangular.
/// - [`strsm_64`](crate::cublas::strsm_64()): Solves `op(A) * X = alpha * B` for matrices of `f32`, where `A` is triangular.
/// - [`strsv`](crate::cublas::strsv()): Solves `op(A) * x = b` for a triangular matrix of `f32` in full storage.
/// - [`strsv_64`](crate::cublas::strsv_64()): Solves `op(A) * x = b` for a triangular matrix of `f32` in full storage.
/// - [`strttp`](crate::cublas::strttp()): Copies one triangle of a full matrix of `f32` into packed storage.
/// - [`swap_ex`](crate::cublas::swap_ex()): Exchanges the contents of two vectors whose element types are arguments.
/// - [`swap_ex_64`](crate::cublas::swap_ex_64()): Exchanges the contents of two vectors whose element types are arguments.
/// - [`ts_sgemv_batched`](crate::cublas::ts_sgemv_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `A`
///   and `x` in bfloat16 and the rest in `f32`.
/// - [`ts_sgemv_batched_64`](crate::cublas::ts_sgemv_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `A`
///   and `x` in bfloat16 and the rest in `f32`.
/// - [`ts_sgemv_strided_batched`](crate::cublas::ts_sgemv_strided_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `A`
///   and `x` in bfloat16 and the rest in `f32`.
/// - [`ts_sgemv_strided_batched_64`](crate::cublas::ts_sgemv_strided_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with `A`
///   and `x` in bfloat16 and the rest in `f32`.
/// - [`ts_tgemv_batched`](crate::cublas::ts_tgemv_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   bfloat16 elements and `f32` scalars.
/// - [`ts_tgemv_batched_64`](crate::cublas::ts_tgemv_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   bfloat16 elements and `f32` scalars.
/// - [`ts_tgemv_strided_batched`](crate::cublas::ts_tgemv_strided_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   bfloat16 elements and `f32` scalars.
/// - [`ts_tgemv_strided_batched_64`](crate::cublas::ts_tgemv_strided_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   bfloat16 elements and `f32` scalars.
/// - [`uint8gemm_bias`](crate::cublas::uint8gemm_bias()): Multiplies matrices of `u8`, with an integer offset for each matrix and a multiplier and a
///   shift for the result.
/// - [`xerbla`](crate::cublas::xerbla()): Prints BLAS's traditional message that a routine was given an invalid argument.
/// - [`zaxpy`](crate::cublas::zaxpy()): Computes `y = alpha * x + y` for vectors of complex `f64`.
/// - [`zaxpy_64`](crate::cublas::zaxpy_64()): Computes `y = alpha * x + y` for vectors of complex `f64`.
/// - [`zcopy`](crate::cublas::zcopy()): Copies `x` to `y`, both vectors of complex `f64` on the device.
/// - [`zcopy_64`](crate::cublas::zcopy_64()): Copies `x` to `y`, both vectors of complex `f64` on the device.
/// - [`zdgmm`](crate::cublas::zdgmm()): Scales the rows or the columns of an `m` by `n` matrix of complex `f64` by a vector.
/// - [`zdgmm_64`](crate::cublas::zdgmm_64()): Scales the rows or the columns of an `m` by `n` matrix of complex `f64` by a vector.
/// - [`zdotc`](crate::cublas::zdotc()): Computes the dot product `x^H * y` of two vectors of complex `f64`, which conjugates `x`.
/// - [`zdotc_64`](crate::cublas::zdotc_64()): Computes the dot product `x^H * y` of two vectors of complex `f64`, which conjugates `x`.
/// - [`zdotu`](crate::cublas::zdotu()): Computes the dot product `x^T * y` of two vectors of complex `f64`, conjugating neither.
/// - [`zdotu_64`](crate::cublas::zdotu_64()): Computes the dot product `x^T * y` of two vectors of complex `f64`, conjugating neither.
/// - [`zdrot`](crate::cublas::zdrot()): Applies a real plane rotation to two vectors of complex `f64`, so that each pair `(x, y)`
///   becomes `(c * x + s * y, c * y - s * x)`.
/// - [`zdrot_64`](crate::cublas::zdrot_64()): Applies a real plane rotation to two vectors of complex `f64`, so that each pair `(x, y)`
///   becomes `(c * x + s * y, c * y - s * x)`.
/// - [`zdscal`](crate::cublas::zdscal()): Computes `x = alpha * x` for a vector of complex `f64` and a real `alpha`.
/// - [`zdscal_64`](crate::cublas::zdscal_64()): Computes `x = alpha * x` for a vector of complex `f64` and a real `alpha`.
/// - [`zgbmv`](crate::cublas::zgbmv()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of complex `f64` in band
///   storage.
/// - [`zgbmv_64`](crate::cublas::zgbmv_64()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of complex `f64` in band
///   storage.
/// - [`zgeam`](crate::cublas::zgeam()): Computes `C = alpha * op(A) + beta * op(B)` for matrices of complex `f64`, where `C` is `m` by `n`.
/// - [`zgeam_64`](crate::cublas::zgeam_64()): Computes `C = alpha * op(A) + beta * op(B)` for matrices of complex `f64`, where `C` is `m` by `n`.
/// - [`zgels_batched`](crate::cublas::zgels_batched()): Finds the least-squares solution of `A * X = C` for each of a batch of `m` by `n` matrices of
///   complex `f64`, where `m` is at least `n`.
/// - [`zgemm`](crate::cublas::zgemm()): Computes `C = alpha * op(A) * op(B) + beta * C` for general matrices of complex `f64`.
/// - [`zgemm3m`](crate::cublas::zgemm3m()): Computes `C = alpha * op(A) * op(B) + beta * C` for matrices of complex `f64`, by Gauss's
///   method of three real products.
/// - [`zgemm3m_64`](crate::cublas::zgemm3m_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for matrices of complex `f64`, by Gauss's
///   method of three real products.
/// - [`zgemm_batched`](crate::cublas::zgemm_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f64`, all
///   with the same dimensions.
/// - [`zgemm_batched_64`](crate::cublas::zgemm_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f64`, all
///   with the same dimensions.
/// - [`zgemm_strided_batched`](crate::cublas::zgemm_strided_batched()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f64`, all
///   with the same dimensions.
/// - [`zgemm_strided_batched_64`](crate::cublas::zgemm_strided_batched_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for a batch of matrices of complex `f64`, all
///   with the same dimensions.
/// - [`zgemm_64`](crate::cublas::zgemm_64()): Computes `C = alpha * op(A) * op(B) + beta * C` for general matrices of complex `f64`.
/// - [`zgemv`](crate::cublas::zgemv()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of complex `f64`.
/// - [`zgemv_batched`](crate::cublas::zgemv_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   complex `f64` elements.
/// - [`zgemv_batched_64`](crate::cublas::zgemv_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   complex `f64` elements.
/// - [`zgemv_strided_batched`](crate::cublas::zgemv_strided_batched()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   complex `f64` elements.
/// - [`zgemv_strided_batched_64`](crate::cublas::zgemv_strided_batched_64()): Computes `y = alpha * op(A) * x + beta * y` for each of a batch of `m` by `n` matrices, with
///   complex `f64` elements.
/// - [`zgemv_64`](crate::cublas::zgemv_64()): Computes `y = alpha * op(A) * x + beta * y` for an `m` by `n` matrix of complex `f64`.
/// - [`zgeqrf_batched`](crate::cublas::zgeqrf_batched()): Factors each of a batch of `m` by `n` matrices of complex `f64` as `A = Q * R`, in place.
/// - [`zgerc`](crate::cublas::zgerc()): Computes `A = alpha * x * y^H + A` for an `m` by `n` matrix of complex `f64`, which conjugates `y`.
/// - [`zgerc_64`](crate::cublas::zgerc_64()): Computes `A = alpha * x * y^H + A` for an `m` by `n` matrix of complex `f64`, which conjugates `y`.
/// - [`zgeru`](crate::cublas::zgeru()): Computes `A = alpha * x * y^T + A` for an `m` by `n` matrix of complex `f64`, without
///   conjugating `y`.
/// - [`zgeru_64`](crate::cublas::zgeru_64()): Computes `A = alpha * x * y^T + A` for an `m` by `n` matrix of complex `f64`, without
///   conjugating `y`.
/// - [`zgetrf_batched`](crate::cublas::zgetrf_batched()): Factors each of a batch of `n` by `n` matrices of complex `f64` as `P * A = L * U`, in place,
///   with partial pivoting.
/// - [`zgetri_batched`](crate::cublas::zgetri_batched()): Inverts each of a batch of `n` by `n` matrices of complex `f64`, from the factors that
///   [`zgetrf_batched()`] made.
/// - [`zgetrs_batched`](crate::cublas::zgetrs_batched()): Solves `op(A) * X = B` for each of a batch of `n` by `n` matrices of complex `f64`, from the
///   factors that [`zgetrf_batched()`] made.
/// - [`zhbmv`](crate::cublas::zhbmv()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f64` in band
///   storage.
/// - [`zhbmv_64`](crate::cublas::zhbmv_64()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f64` in band
///   storage.
/// - [`zhemm`](crate::cublas::zhemm()): Computes `C = alpha * A * B + beta * C` for matrices of complex `f64`, where `A` is Hermitian
///   and one triangle of it is stored.
/// - [`zhemm_64`](crate::cublas::zhemm_64()): Computes `C = alpha * A * B + beta * C` for matrices of complex `f64`, where `A` is Hermitian
///   and one triangle of it is stored.
/// - [`zhemv`](crate::cublas::zhemv()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f64`, of which one
///   triangle is stored.
/// - [`zhemv_64`](crate::cublas::zhemv_64()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f64`, of which one
///   triangle is stored.
/// - [`zher`](crate::cublas::zher()): Computes `A = alpha * x * x^H + A` for a Hermitian matrix of complex `f64`, of which one
///   triangle is stored.
/// - [`zher2`](crate::cublas::zher2()): Computes `A = alpha * x * y^H + conj(alpha) * y * x^H + A` for a Hermitian matrix of complex `f64`,
///   of which one triangle is stored.
/// - [`zher2_64`](crate::cublas::zher2_64()): Computes `A = alpha * x * y^H + conj(alpha) * y * x^H + A` for a Hermitian matrix of complex `f64`,
///   of which one triangle is stored.
/// - [`zher2k`](crate::cublas::zher2k()): Computes `C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C` in one
///   triangle of a Hermitian matrix of complex `f64`.
/// - [`zher2k_64`](crate::cublas::zher2k_64()): Computes `C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C` in one
///   triangle of a Hermitian matrix of complex `f64`.
/// - [`zher_64`](crate::cublas::zher_64()): Computes `A = alpha * x * x^H + A` for a Hermitian matrix of complex `f64`, of which one
///   triangle is stored.
/// - [`zherk`](crate::cublas::zherk()): Computes `C = alpha * op(A) * op(A)^H + beta * C` in one triangle of a Hermitian matrix of
///   complex `f64`.
/// - [`zherk_64`](crate::cublas::zherk_64()): Computes `C = alpha * op(A) * op(A)^H + beta * C` in one triangle of a Hermitian matrix of
///   complex `f64`.
/// - [`zherkx`](crate::cublas::zherkx()): Computes `C = alpha * op(A) * op(B)^H + beta * C` in one triangle of a matrix of complex `f64`,
///   for a result that is known to be Hermitian.
/// - [`zherkx_64`](crate::cublas::zherkx_64()): Computes `C = alpha * op(A) * op(B)^H + beta * C` in one triangle of a matrix of complex `f64`,
///   for a result that is known to be Hermitian.
/// - [`zhpmv`](crate::cublas::zhpmv()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f64` in packed
///   storage.
/// - [`zhpmv_64`](crate::cublas::zhpmv_64()): Computes `y = alpha * A * x + beta * y` for a Hermitian matrix of complex `f64` in packed
///   storage.
/// - [`zhpr`](crate::cublas::zhpr()): Computes `A = alpha * x * x^H + A` for a Hermitian matrix of complex `f64` in packed storage.
/// - [`zhpr2`](crate::cublas::zhpr2()): Computes `A = alpha * x * y^H + conj(alpha) * y * x^H + A` for a Hermitian matrix of complex `f64`
///   in packed storage.
/// - [`zhpr2_64`](crate::cublas::zhpr2_64()): Computes `A = alpha * x * y^H + conj(alpha) * y * x^H + A` for a Hermitian matrix of complex `f64`
///   in packed storage.
/// - [`zhpr_64`](crate::cublas::zhpr_64()): Computes `A = alpha * x * x^H + A` for a Hermitian matrix of complex `f64` in packed storage.
/// - [`zmatinv_batched`](crate::cublas::zmatinv_batched()): Inverts each of a batch of small `n` by `n` matrices of complex `f64`, with no separate
///   factorisation.
/// - [`zrot`](crate::cublas::zrot()): Applies a plane rotation with a real cosine and a complex sine to two vectors of complex `f64`,
///   in place.
/// - [`zrot_64`](crate::cublas::zrot_64()): Applies a plane rotation with a real cosine and a complex sine to two vectors of complex `f64`,
///   in place.
/// - [`zrotg`](crate::cublas::zrotg()): Finds the Givens rotation that turns the complex `f64` pair `(a, b)` into `(r, 0)`.
/// - [`zscal`](crate::cublas::zscal()): Computes `x = alpha * x` for a vector of complex `f64`.
/// - [`zscal_64`](crate::cublas::zscal_64()): Computes `x = alpha * x` for a vector of complex `f64`.
/// - [`zswap`](crate::cublas::zswap()): Exchanges the contents of two vectors of complex `f64`.
/// - [`zswap_64`](crate::cublas::zswap_64()): Exchanges the contents of two vectors of complex `f64`.
/// - [`zsymm`](crate::cublas::zsymm()): Computes `C = alpha * A * B + beta * C` for matrices of complex `f64`, where `A` is symmetric
///   and one triangle of it is stored.
/// - [`zsymm_64`](crate::cublas::zsymm_64()): Computes `C = alpha * A * B + beta * C` for matrices of complex `f64`, where `A` is symmetric
///   and one triangle of it is stored.
/// - [`zsymv`](crate::cublas::zsymv()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of complex `f64`, of which one
///   triangle is stored.
/// - [`zsymv_64`](crate::cublas::zsymv_64()): Computes `y = alpha * A * x + beta * y` for a symmetric matrix of complex `f64`, of which one
///   triangle is stored.
/// - [`zsyr`](crate::cublas::zsyr()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of complex `f64`, of which one
///   triangle is stored.
/// - [`zsyr2`](crate::cublas::zsyr2()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of complex `f64`, of
///   which one triangle is stored.
/// - [`zsyr2_64`](crate::cublas::zsyr2_64()): Computes `A = alpha * (x * y^T + y * x^T) + A` for a symmetric matrix of complex `f64`, of
///   which one triangle is stored.
/// - [`zsyr2k`](crate::cublas::zsyr2k()): Computes `C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C` in one triangle of a
///   symmetric matrix of complex `f64`.
/// - [`zsyr2k_64`](crate::cublas::zsyr2k_64()): Computes `C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C` in one triangle of a
///   symmetric matrix of complex `f64`.
/// - [`zsyr_64`](crate::cublas::zsyr_64()): Computes `A = alpha * x * x^T + A` for a symmetric matrix of complex `f64`, of which one
///   triangle is stored.
/// - [`zsyrk`](crate::cublas::zsyrk()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix of
///   complex `f64`.
/// - [`zsyrk_64`](crate::cublas::zsyrk_64()): Computes `C = alpha * op(A) * op(A)^T + beta * C` in one triangle of a symmetric matrix of
///   complex `f64`.
/// - [`zsyrkx`](crate::cublas::zsyrkx()): Computes `C = alpha * op(A) * op(B)^T + beta * C` in one triangle of a matrix of complex `f64`,
///   for a result that is known to be symmetric.
/// - [`zsyrkx_64`](crate::cublas::zsyrkx_64()): Computes `C = alpha * op(A) * op(B)^T + beta * C` in one triangle of a matrix of complex `f64`,
///   for a result that is known to be symmetric.
/// - [`ztbmv`](crate::cublas::ztbmv()): Computes `x = op(A) * x` for a triangular matrix of complex `f64` in band storage.
/// - [`ztbmv_64`](crate::cublas::ztbmv_64()): Computes `x = op(A) * x` for a triangular matrix of complex `f64` in band storage.
/// - [`ztbsv`](crate::cublas::ztbsv()): Solves `op(A) * x = b` for a triangular matrix of complex `f64` in band storage.
/// - [`ztbsv_64`](crate::cublas::ztbsv_64()): Solves `op(A) * x = b` for a triangular matrix of complex `f64` in band storage.
/// - [`ztpmv`](crate::cublas::ztpmv()): Computes `x = op(A) * x` for a triangular matrix of complex `f64` in packed storage.
/// - [`ztpmv_64`](crate::cublas::ztpmv_64()): Computes `x = op(A) * x` for a triangular matrix of complex `f64` in packed storage.
/// - [`ztpsv`](crate::cublas::ztpsv()): Solves `op(A) * x = b` for a triangular matrix of complex `f64` in packed storage.
/// - [`ztpsv_64`](crate::cublas::ztpsv_64()): Solves `op(A) * x = b` for a triangular matrix of complex `f64` in packed storage.
/// - [`ztpttr`](crate::cublas::ztpttr()): Unpacks a triangular matrix of complex `f64` from packed storage into one triangle of a full
///   matrix.
/// - [`ztrmm`](crate::cublas::ztrmm()): Computes `C = alpha * op(A) * B` for matrices of complex `f64`, where `A` is triangular.
/// - [`ztrmm_64`](crate::cublas::ztrmm_64()): Computes `C = alpha * op(A) * B` for matrices of complex `f64`, where `A` is triangular.
/// - [`ztrmv`](crate::cublas::ztrmv()): Computes `x = op(A) * x` for a triangular matrix of complex `f64` in full storage.
/// - [`ztrmv_64`](crate::cublas::ztrmv_64()): Computes `x = op(A) * x` for a triangular matrix of complex `f64` in full storage.
/// - [`ztrsm`](crate::cublas::ztrsm()): Solves `op(A) * X = alpha * B` for matrices of complex `f64`, where `A` is triangular.
/// - [`ztrsm_batched`](crate::cublas::ztrsm_batched()): Solves `op(A) * X = alpha * B` for a batch of matrices of complex `f64`, where each `A` is
///   triangular.
/// - [`ztrsm_batched_64`](crate::cublas::ztrsm_batched_64()): Solves `op(A) * X = alpha * B` for a batch of matrices of complex `f64`, where each `A` is
///   triangular.
/// - [`ztrsm_64`](crate::cublas::ztrsm_64()): Solves `op(A) * X = alpha * B` for matrices of complex `f64`, where `A` is triangular.
/// - [`ztrsv`](crate::cublas::ztrsv()): Solves `op(A) * x = b` for a triangular matrix of complex `f64` in full storage.
/// - [`ztrsv_64`](crate::cublas::ztrsv_64()): Solves `op(A) * x = b` for a triangular matrix of complex `f64` in full storage.
/// - [`ztrttp`](crate::cublas::ztrttp()): Copies one triangle of a full matrix of complex `f64` into packed storage.
///
/// # Types
///
/// - [`AtomicsMode`](type@super::AtomicsMode): Whether routines may use atomic operations, which can be faster but lets rounding vary between
///   runs.
/// - [`Bfloat16`](type@super::Bfloat16): A bfloat16 number, held as its bits, which are the upper half of an `f32`.
/// - [`Complex`](type@super::Complex): A complex number of two `f32`, the element of the routines with the letter C.
/// - [`DiagType`](type@super::DiagType): Whether the diagonal of a triangular matrix is stored.
/// - [`DoubleComplex`](type@super::DoubleComplex): A complex number of two `f64`, the element of the routines with the letter Z.
/// - [`EmulationStrategy`](type@super::EmulationStrategy): When to emulate floating-point arithmetic with narrower types, where that is allowed.
/// - [`FloatComplex`](type@super::FloatComplex): A complex number of two `f32`, the same as [`Complex`].
/// - [`GemmAlgo`](type@super::GemmAlgo): The algorithm for [`gemm_ex()`] and its batched forms.
/// - [`Half`](type@super::Half): A half-precision float (IEEE binary16), held as its bits.
/// - [`Handle`](type@super::Handle): cuBLAS's state for one device, from [`create`](crate::cublas::create()): a stream, a
///   workspace, the pointer mode and other settings.
/// - [`LogCallback`](type@super::LogCallback): A function that receives each message of cuBLAS's log, as a C string.
/// - [`Math`](type@super::Math): Which faster or stricter arithmetic a handle's routines may use.
/// - [`PointerMode`](type@super::PointerMode): Where scalars such as `alpha`, `beta` and the result of a dot product are.
/// - [`SideMode`](type@super::SideMode): On which side of a product the symmetric, Hermitian, triangular or diagonal matrix stands.
pub mod ungrouped {}
