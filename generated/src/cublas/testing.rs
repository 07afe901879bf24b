// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`asum_ex`](crate::cublas::asum_ex()).
#[inline]
pub fn asum_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_void,
        resultType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::AsumExError,
> {
    Mock::new(&sys::cublasAsumEx)
}

/// The mock of [`asum_ex_64`](crate::cublas::asum_ex_64()).
#[inline]
pub fn asum_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut c_void,
        resultType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::AsumEx64Error,
> {
    Mock::new(&sys::cublasAsumEx_64)
}

/// The mock of [`axpy_ex`](crate::cublas::axpy_ex()).
#[inline]
pub fn axpy_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const c_void,
        alphaType: cudaDataType,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::AxpyExError,
> {
    Mock::new(&sys::cublasAxpyEx)
}

/// The mock of [`axpy_ex_64`](crate::cublas::axpy_ex_64()).
#[inline]
pub fn axpy_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const c_void,
        alphaType: cudaDataType,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::AxpyEx64Error,
> {
    Mock::new(&sys::cublasAxpyEx_64)
}

/// The mock of [`caxpy`](crate::cublas::caxpy()).
#[inline]
pub fn caxpy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::CaxpyError,
> {
    Mock::new(&sys::cublasCaxpy)
}

/// The mock of [`caxpy_64`](crate::cublas::caxpy_64()).
#[inline]
pub fn caxpy_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Caxpy64Error,
> {
    Mock::new(&sys::cublasCaxpy_64)
}

/// The mock of [`ccopy`](crate::cublas::ccopy()).
#[inline]
pub fn ccopy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::CcopyError,
> {
    Mock::new(&sys::cublasCcopy)
}

/// The mock of [`ccopy_64`](crate::cublas::ccopy_64()).
#[inline]
pub fn ccopy_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Ccopy64Error,
> {
    Mock::new(&sys::cublasCcopy_64)
}

/// The mock of [`cdgmm`](crate::cublas::cdgmm()).
#[inline]
pub fn cdgmm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: c_int,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CdgmmError,
> {
    Mock::new(&sys::cublasCdgmm)
}

/// The mock of [`cdgmm_64`](crate::cublas::cdgmm_64()).
#[inline]
pub fn cdgmm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: i64,
        n: i64,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cdgmm64Error,
> {
    Mock::new(&sys::cublasCdgmm_64)
}

/// The mock of [`cdotc`](crate::cublas::cdotc()).
#[inline]
pub fn cdotc() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        result: *mut cuComplex,
    ) -> cublasStatus_t,
    super::CdotcError,
> {
    Mock::new(&sys::cublasCdotc)
}

/// The mock of [`cdotc_64`](crate::cublas::cdotc_64()).
#[inline]
pub fn cdotc_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        result: *mut cuComplex,
    ) -> cublasStatus_t,
    super::Cdotc64Error,
> {
    Mock::new(&sys::cublasCdotc_64)
}

/// The mock of [`cdotu`](crate::cublas::cdotu()).
#[inline]
pub fn cdotu() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        result: *mut cuComplex,
    ) -> cublasStatus_t,
    super::CdotuError,
> {
    Mock::new(&sys::cublasCdotu)
}

/// The mock of [`cdotu_64`](crate::cublas::cdotu_64()).
#[inline]
pub fn cdotu_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        result: *mut cuComplex,
    ) -> cublasStatus_t,
    super::Cdotu64Error,
> {
    Mock::new(&sys::cublasCdotu_64)
}

/// The mock of [`cgbmv`](crate::cublas::cgbmv()).
#[inline]
pub fn cgbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::CgbmvError,
> {
    Mock::new(&sys::cublasCgbmv)
}

/// The mock of [`cgbmv_64`](crate::cublas::cgbmv_64()).
#[inline]
pub fn cgbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Cgbmv64Error,
> {
    Mock::new(&sys::cublasCgbmv_64)
}

/// The mock of [`cgeam`](crate::cublas::cgeam()).
#[inline]
pub fn cgeam() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        beta: *const cuComplex,
        B: *const cuComplex,
        ldb: c_int,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CgeamError,
> {
    Mock::new(&sys::cublasCgeam)
}

/// The mock of [`cgeam_64`](crate::cublas::cgeam_64()).
#[inline]
pub fn cgeam_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        beta: *const cuComplex,
        B: *const cuComplex,
        ldb: i64,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cgeam64Error,
> {
    Mock::new(&sys::cublasCgeam_64)
}

/// The mock of [`cgels_batched`](crate::cublas::cgels_batched()).
#[inline]
pub fn cgels_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *mut cuComplex,
        lda: c_int,
        Carray: *const *mut cuComplex,
        ldc: c_int,
        info: *mut c_int,
        devInfoArray: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::CgelsBatchedError,
> {
    Mock::new(&sys::cublasCgelsBatched)
}

/// The mock of [`cgemm`](crate::cublas::cgemm()).
#[inline]
pub fn cgemm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CgemmError,
> {
    Mock::new(&sys::cublasCgemm)
}

/// The mock of [`cgemm3m`](crate::cublas::cgemm3m()).
#[inline]
pub fn cgemm3m() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Cgemm3mError,
> {
    Mock::new(&sys::cublasCgemm3m)
}

/// The mock of [`cgemm3m_batched`](crate::cublas::cgemm3m_batched()).
#[inline]
pub fn cgemm3m_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: c_int,
        Barray: *const *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        Carray: *const *mut cuComplex,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::Cgemm3mBatchedError,
> {
    Mock::new(&sys::cublasCgemm3mBatched)
}

/// The mock of [`cgemm3m_batched_64`](crate::cublas::cgemm3m_batched_64()).
#[inline]
pub fn cgemm3m_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: i64,
        Barray: *const *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        Carray: *const *mut cuComplex,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::Cgemm3mBatched64Error,
> {
    Mock::new(&sys::cublasCgemm3mBatched_64)
}

/// The mock of [`cgemm3m_ex`](crate::cublas::cgemm3m_ex()).
#[inline]
pub fn cgemm3m_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Cgemm3mExError,
> {
    Mock::new(&sys::cublasCgemm3mEx)
}

/// The mock of [`cgemm3m_ex_64`](crate::cublas::cgemm3m_ex_64()).
#[inline]
pub fn cgemm3m_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cgemm3mEx64Error,
> {
    Mock::new(&sys::cublasCgemm3mEx_64)
}

/// The mock of [`cgemm3m_strided_batched`](crate::cublas::cgemm3m_strided_batched()).
#[inline]
pub fn cgemm3m_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        strideA: c_longlong,
        B: *const cuComplex,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::Cgemm3mStridedBatchedError,
> {
    Mock::new(&sys::cublasCgemm3mStridedBatched)
}

/// The mock of [`cgemm3m_strided_batched_64`](crate::cublas::cgemm3m_strided_batched_64()).
#[inline]
pub fn cgemm3m_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        strideA: c_longlong,
        B: *const cuComplex,
        ldb: i64,
        strideB: c_longlong,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::Cgemm3mStridedBatched64Error,
> {
    Mock::new(&sys::cublasCgemm3mStridedBatched_64)
}

/// The mock of [`cgemm3m_64`](crate::cublas::cgemm3m_64()).
#[inline]
pub fn cgemm3m_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cgemm3m64Error,
> {
    Mock::new(&sys::cublasCgemm3m_64)
}

/// The mock of [`cgemm_batched`](crate::cublas::cgemm_batched()).
#[inline]
pub fn cgemm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: c_int,
        Barray: *const *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        Carray: *const *mut cuComplex,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::CgemmBatchedError,
> {
    Mock::new(&sys::cublasCgemmBatched)
}

/// The mock of [`cgemm_batched_64`](crate::cublas::cgemm_batched_64()).
#[inline]
pub fn cgemm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: i64,
        Barray: *const *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        Carray: *const *mut cuComplex,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::CgemmBatched64Error,
> {
    Mock::new(&sys::cublasCgemmBatched_64)
}

/// The mock of [`cgemm_ex`](crate::cublas::cgemm_ex()).
#[inline]
pub fn cgemm_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CgemmExError,
> {
    Mock::new(&sys::cublasCgemmEx)
}

/// The mock of [`cgemm_ex_64`](crate::cublas::cgemm_ex_64()).
#[inline]
pub fn cgemm_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t,
    super::CgemmEx64Error,
> {
    Mock::new(&sys::cublasCgemmEx_64)
}

/// The mock of [`cgemm_strided_batched`](crate::cublas::cgemm_strided_batched()).
#[inline]
pub fn cgemm_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        strideA: c_longlong,
        B: *const cuComplex,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::CgemmStridedBatchedError,
> {
    Mock::new(&sys::cublasCgemmStridedBatched)
}

/// The mock of [`cgemm_strided_batched_64`](crate::cublas::cgemm_strided_batched_64()).
#[inline]
pub fn cgemm_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        strideA: c_longlong,
        B: *const cuComplex,
        ldb: i64,
        strideB: c_longlong,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::CgemmStridedBatched64Error,
> {
    Mock::new(&sys::cublasCgemmStridedBatched_64)
}

/// The mock of [`cgemm_64`](crate::cublas::cgemm_64()).
#[inline]
pub fn cgemm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cgemm64Error,
> {
    Mock::new(&sys::cublasCgemm_64)
}

/// The mock of [`cgemv`](crate::cublas::cgemv()).
#[inline]
pub fn cgemv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::CgemvError,
> {
    Mock::new(&sys::cublasCgemv)
}

/// The mock of [`cgemv_batched`](crate::cublas::cgemv_batched()).
#[inline]
pub fn cgemv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: c_int,
        xarray: *const *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        yarray: *const *mut cuComplex,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::CgemvBatchedError,
> {
    Mock::new(&sys::cublasCgemvBatched)
}

/// The mock of [`cgemv_batched_64`](crate::cublas::cgemv_batched_64()).
#[inline]
pub fn cgemv_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        Aarray: *const *const cuComplex,
        lda: i64,
        xarray: *const *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        yarray: *const *mut cuComplex,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::CgemvBatched64Error,
> {
    Mock::new(&sys::cublasCgemvBatched_64)
}

/// The mock of [`cgemv_strided_batched`](crate::cublas::cgemv_strided_batched()).
#[inline]
pub fn cgemv_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        strideA: c_longlong,
        x: *const cuComplex,
        incx: c_int,
        stridex: c_longlong,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::CgemvStridedBatchedError,
> {
    Mock::new(&sys::cublasCgemvStridedBatched)
}

/// The mock of [`cgemv_strided_batched_64`](crate::cublas::cgemv_strided_batched_64()).
#[inline]
pub fn cgemv_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        strideA: c_longlong,
        x: *const cuComplex,
        incx: i64,
        stridex: c_longlong,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::CgemvStridedBatched64Error,
> {
    Mock::new(&sys::cublasCgemvStridedBatched_64)
}

/// The mock of [`cgemv_64`](crate::cublas::cgemv_64()).
#[inline]
pub fn cgemv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Cgemv64Error,
> {
    Mock::new(&sys::cublasCgemv_64)
}

/// The mock of [`cgeqrf_batched`](crate::cublas::cgeqrf_batched()).
#[inline]
pub fn cgeqrf_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        Aarray: *const *mut cuComplex,
        lda: c_int,
        TauArray: *const *mut cuComplex,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::CgeqrfBatchedError,
> {
    Mock::new(&sys::cublasCgeqrfBatched)
}

/// The mock of [`cgerc`](crate::cublas::cgerc()).
#[inline]
pub fn cgerc() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::CgercError,
> {
    Mock::new(&sys::cublasCgerc)
}

/// The mock of [`cgerc_64`](crate::cublas::cgerc_64()).
#[inline]
pub fn cgerc_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Cgerc64Error,
> {
    Mock::new(&sys::cublasCgerc_64)
}

/// The mock of [`cgeru`](crate::cublas::cgeru()).
#[inline]
pub fn cgeru() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::CgeruError,
> {
    Mock::new(&sys::cublasCgeru)
}

/// The mock of [`cgeru_64`](crate::cublas::cgeru_64()).
#[inline]
pub fn cgeru_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Cgeru64Error,
> {
    Mock::new(&sys::cublasCgeru_64)
}

/// The mock of [`cgetrf_batched`](crate::cublas::cgetrf_batched()).
#[inline]
pub fn cgetrf_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut cuComplex,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::CgetrfBatchedError,
> {
    Mock::new(&sys::cublasCgetrfBatched)
}

/// The mock of [`cgetri_batched`](crate::cublas::cgetri_batched()).
#[inline]
pub fn cgetri_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const cuComplex,
        lda: c_int,
        P: *const c_int,
        C: *const *mut cuComplex,
        ldc: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::CgetriBatchedError,
> {
    Mock::new(&sys::cublasCgetriBatched)
}

/// The mock of [`cgetrs_batched`](crate::cublas::cgetrs_batched()).
#[inline]
pub fn cgetrs_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *const cuComplex,
        lda: c_int,
        devIpiv: *const c_int,
        Barray: *const *mut cuComplex,
        ldb: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::CgetrsBatchedError,
> {
    Mock::new(&sys::cublasCgetrsBatched)
}

/// The mock of [`chbmv`](crate::cublas::chbmv()).
#[inline]
pub fn chbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ChbmvError,
> {
    Mock::new(&sys::cublasChbmv)
}

/// The mock of [`chbmv_64`](crate::cublas::chbmv_64()).
#[inline]
pub fn chbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Chbmv64Error,
> {
    Mock::new(&sys::cublasChbmv_64)
}

/// The mock of [`chemm`](crate::cublas::chemm()).
#[inline]
pub fn chemm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ChemmError,
> {
    Mock::new(&sys::cublasChemm)
}

/// The mock of [`chemm_64`](crate::cublas::chemm_64()).
#[inline]
pub fn chemm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Chemm64Error,
> {
    Mock::new(&sys::cublasChemm_64)
}

/// The mock of [`chemv`](crate::cublas::chemv()).
#[inline]
pub fn chemv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ChemvError,
> {
    Mock::new(&sys::cublasChemv)
}

/// The mock of [`chemv_64`](crate::cublas::chemv_64()).
#[inline]
pub fn chemv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Chemv64Error,
> {
    Mock::new(&sys::cublasChemv_64)
}

/// The mock of [`cher`](crate::cublas::cher()).
#[inline]
pub fn cher() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const cuComplex,
        incx: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::CherError,
> {
    Mock::new(&sys::cublasCher)
}

/// The mock of [`cher2`](crate::cublas::cher2()).
#[inline]
pub fn cher2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::Cher2Error,
> {
    Mock::new(&sys::cublasCher2)
}

/// The mock of [`cher2_64`](crate::cublas::cher2_64()).
#[inline]
pub fn cher2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Cher264Error,
> {
    Mock::new(&sys::cublasCher2_64)
}

/// The mock of [`cher2k`](crate::cublas::cher2k()).
#[inline]
pub fn cher2k() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Cher2kError,
> {
    Mock::new(&sys::cublasCher2k)
}

/// The mock of [`cher2k_64`](crate::cublas::cher2k_64()).
#[inline]
pub fn cher2k_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cher2k64Error,
> {
    Mock::new(&sys::cublasCher2k_64)
}

/// The mock of [`cher_64`](crate::cublas::cher_64()).
#[inline]
pub fn cher_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const cuComplex,
        incx: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Cher64Error,
> {
    Mock::new(&sys::cublasCher_64)
}

/// The mock of [`cherk`](crate::cublas::cherk()).
#[inline]
pub fn cherk() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const cuComplex,
        lda: c_int,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CherkError,
> {
    Mock::new(&sys::cublasCherk)
}

/// The mock of [`cherk3m_ex`](crate::cublas::cherk3m_ex()).
#[inline]
pub fn cherk3m_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Cherk3mExError,
> {
    Mock::new(&sys::cublasCherk3mEx)
}

/// The mock of [`cherk3m_ex_64`](crate::cublas::cherk3m_ex_64()).
#[inline]
pub fn cherk3m_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cherk3mEx64Error,
> {
    Mock::new(&sys::cublasCherk3mEx_64)
}

/// The mock of [`cherk_ex`](crate::cublas::cherk_ex()).
#[inline]
pub fn cherk_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CherkExError,
> {
    Mock::new(&sys::cublasCherkEx)
}

/// The mock of [`cherk_ex_64`](crate::cublas::cherk_ex_64()).
#[inline]
pub fn cherk_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t,
    super::CherkEx64Error,
> {
    Mock::new(&sys::cublasCherkEx_64)
}

/// The mock of [`cherk_64`](crate::cublas::cherk_64()).
#[inline]
pub fn cherk_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const cuComplex,
        lda: i64,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cherk64Error,
> {
    Mock::new(&sys::cublasCherk_64)
}

/// The mock of [`cherkx`](crate::cublas::cherkx()).
#[inline]
pub fn cherkx() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CherkxError,
> {
    Mock::new(&sys::cublasCherkx)
}

/// The mock of [`cherkx_64`](crate::cublas::cherkx_64()).
#[inline]
pub fn cherkx_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const f32,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Cherkx64Error,
> {
    Mock::new(&sys::cublasCherkx_64)
}

/// The mock of [`chpmv`](crate::cublas::chpmv()).
#[inline]
pub fn chpmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        AP: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ChpmvError,
> {
    Mock::new(&sys::cublasChpmv)
}

/// The mock of [`chpmv_64`](crate::cublas::chpmv_64()).
#[inline]
pub fn chpmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        AP: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Chpmv64Error,
> {
    Mock::new(&sys::cublasChpmv_64)
}

/// The mock of [`chpr`](crate::cublas::chpr()).
#[inline]
pub fn chpr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const cuComplex,
        incx: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t,
    super::ChprError,
> {
    Mock::new(&sys::cublasChpr)
}

/// The mock of [`chpr2`](crate::cublas::chpr2()).
#[inline]
pub fn chpr2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t,
    super::Chpr2Error,
> {
    Mock::new(&sys::cublasChpr2)
}

/// The mock of [`chpr2_64`](crate::cublas::chpr2_64()).
#[inline]
pub fn chpr2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        AP: *mut cuComplex,
    ) -> cublasStatus_t,
    super::Chpr264Error,
> {
    Mock::new(&sys::cublasChpr2_64)
}

/// The mock of [`chpr_64`](crate::cublas::chpr_64()).
#[inline]
pub fn chpr_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const cuComplex,
        incx: i64,
        AP: *mut cuComplex,
    ) -> cublasStatus_t,
    super::Chpr64Error,
> {
    Mock::new(&sys::cublasChpr_64)
}

/// The mock of [`cmatinv_batched`](crate::cublas::cmatinv_batched()).
#[inline]
pub fn cmatinv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const cuComplex,
        lda: c_int,
        Ainv: *const *mut cuComplex,
        lda_inv: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::CmatinvBatchedError,
> {
    Mock::new(&sys::cublasCmatinvBatched)
}

/// The mock of [`copy_ex`](crate::cublas::copy_ex()).
#[inline]
pub fn copy_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
    ) -> cublasStatus_t,
    super::CopyExError,
> {
    Mock::new(&sys::cublasCopyEx)
}

/// The mock of [`copy_ex_64`](crate::cublas::copy_ex_64()).
#[inline]
pub fn copy_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
    ) -> cublasStatus_t,
    super::CopyEx64Error,
> {
    Mock::new(&sys::cublasCopyEx_64)
}

/// The mock of [`create`](crate::cublas::create()).
#[inline]
pub fn create() -> Mock<
    unsafe extern "C" fn(handle: *mut cublasHandle_t) -> cublasStatus_t,
    super::CreateError,
> {
    Mock::new(&sys::cublasCreate)
}

/// The mock of [`crot`](crate::cublas::crot()).
#[inline]
pub fn crot() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
        c: *const f32,
        s: *const cuComplex,
    ) -> cublasStatus_t,
    super::CrotError,
> {
    Mock::new(&sys::cublasCrot)
}

/// The mock of [`crot_64`](crate::cublas::crot_64()).
#[inline]
pub fn crot_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
        c: *const f32,
        s: *const cuComplex,
    ) -> cublasStatus_t,
    super::Crot64Error,
> {
    Mock::new(&sys::cublasCrot_64)
}

/// The mock of [`crotg`](crate::cublas::crotg()).
#[inline]
pub fn crotg() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut cuComplex,
        b: *mut cuComplex,
        c: *mut f32,
        s: *mut cuComplex,
    ) -> cublasStatus_t,
    super::CrotgError,
> {
    Mock::new(&sys::cublasCrotg)
}

/// The mock of [`cscal`](crate::cublas::cscal()).
#[inline]
pub fn cscal() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::CscalError,
> {
    Mock::new(&sys::cublasCscal)
}

/// The mock of [`cscal_64`](crate::cublas::cscal_64()).
#[inline]
pub fn cscal_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Cscal64Error,
> {
    Mock::new(&sys::cublasCscal_64)
}

/// The mock of [`csrot`](crate::cublas::csrot()).
#[inline]
pub fn csrot() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t,
    super::CsrotError,
> {
    Mock::new(&sys::cublasCsrot)
}

/// The mock of [`csrot_64`](crate::cublas::csrot_64()).
#[inline]
pub fn csrot_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t,
    super::Csrot64Error,
> {
    Mock::new(&sys::cublasCsrot_64)
}

/// The mock of [`csscal`](crate::cublas::csscal()).
#[inline]
pub fn csscal() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::CsscalError,
> {
    Mock::new(&sys::cublasCsscal)
}

/// The mock of [`csscal_64`](crate::cublas::csscal_64()).
#[inline]
pub fn csscal_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Csscal64Error,
> {
    Mock::new(&sys::cublasCsscal_64)
}

/// The mock of [`cswap`](crate::cublas::cswap()).
#[inline]
pub fn cswap() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::CswapError,
> {
    Mock::new(&sys::cublasCswap)
}

/// The mock of [`cswap_64`](crate::cublas::cswap_64()).
#[inline]
pub fn cswap_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Cswap64Error,
> {
    Mock::new(&sys::cublasCswap_64)
}

/// The mock of [`csymm`](crate::cublas::csymm()).
#[inline]
pub fn csymm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CsymmError,
> {
    Mock::new(&sys::cublasCsymm)
}

/// The mock of [`csymm_64`](crate::cublas::csymm_64()).
#[inline]
pub fn csymm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Csymm64Error,
> {
    Mock::new(&sys::cublasCsymm_64)
}

/// The mock of [`csymv`](crate::cublas::csymv()).
#[inline]
pub fn csymv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        x: *const cuComplex,
        incx: c_int,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::CsymvError,
> {
    Mock::new(&sys::cublasCsymv)
}

/// The mock of [`csymv_64`](crate::cublas::csymv_64()).
#[inline]
pub fn csymv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        x: *const cuComplex,
        incx: i64,
        beta: *const cuComplex,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Csymv64Error,
> {
    Mock::new(&sys::cublasCsymv_64)
}

/// The mock of [`csyr`](crate::cublas::csyr()).
#[inline]
pub fn csyr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::CsyrError,
> {
    Mock::new(&sys::cublasCsyr)
}

/// The mock of [`csyr2`](crate::cublas::csyr2()).
#[inline]
pub fn csyr2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::Csyr2Error,
> {
    Mock::new(&sys::cublasCsyr2)
}

/// The mock of [`csyr2_64`](crate::cublas::csyr2_64()).
#[inline]
pub fn csyr2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Csyr264Error,
> {
    Mock::new(&sys::cublasCsyr2_64)
}

/// The mock of [`csyr2k`](crate::cublas::csyr2k()).
#[inline]
pub fn csyr2k() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Csyr2kError,
> {
    Mock::new(&sys::cublasCsyr2k)
}

/// The mock of [`csyr2k_64`](crate::cublas::csyr2k_64()).
#[inline]
pub fn csyr2k_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Csyr2k64Error,
> {
    Mock::new(&sys::cublasCsyr2k_64)
}

/// The mock of [`csyr_64`](crate::cublas::csyr_64()).
#[inline]
pub fn csyr_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        A: *mut cuComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Csyr64Error,
> {
    Mock::new(&sys::cublasCsyr_64)
}

/// The mock of [`csyrk`](crate::cublas::csyrk()).
#[inline]
pub fn csyrk() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CsyrkError,
> {
    Mock::new(&sys::cublasCsyrk)
}

/// The mock of [`csyrk3m_ex`](crate::cublas::csyrk3m_ex()).
#[inline]
pub fn csyrk3m_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Csyrk3mExError,
> {
    Mock::new(&sys::cublasCsyrk3mEx)
}

/// The mock of [`csyrk3m_ex_64`](crate::cublas::csyrk3m_ex_64()).
#[inline]
pub fn csyrk3m_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Csyrk3mEx64Error,
> {
    Mock::new(&sys::cublasCsyrk3mEx_64)
}

/// The mock of [`csyrk_ex`](crate::cublas::csyrk_ex()).
#[inline]
pub fn csyrk_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CsyrkExError,
> {
    Mock::new(&sys::cublasCsyrkEx)
}

/// The mock of [`csyrk_ex_64`](crate::cublas::csyrk_ex_64()).
#[inline]
pub fn csyrk_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        beta: *const cuComplex,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t,
    super::CsyrkEx64Error,
> {
    Mock::new(&sys::cublasCsyrkEx_64)
}

/// The mock of [`csyrk_64`](crate::cublas::csyrk_64()).
#[inline]
pub fn csyrk_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Csyrk64Error,
> {
    Mock::new(&sys::cublasCsyrk_64)
}

/// The mock of [`csyrkx`](crate::cublas::csyrkx()).
#[inline]
pub fn csyrkx() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CsyrkxError,
> {
    Mock::new(&sys::cublasCsyrkx)
}

/// The mock of [`csyrkx_64`](crate::cublas::csyrkx_64()).
#[inline]
pub fn csyrkx_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        beta: *const cuComplex,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Csyrkx64Error,
> {
    Mock::new(&sys::cublasCsyrkx_64)
}

/// The mock of [`ctbmv`](crate::cublas::ctbmv()).
#[inline]
pub fn ctbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::CtbmvError,
> {
    Mock::new(&sys::cublasCtbmv)
}

/// The mock of [`ctbmv_64`](crate::cublas::ctbmv_64()).
#[inline]
pub fn ctbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ctbmv64Error,
> {
    Mock::new(&sys::cublasCtbmv_64)
}

/// The mock of [`ctbsv`](crate::cublas::ctbsv()).
#[inline]
pub fn ctbsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::CtbsvError,
> {
    Mock::new(&sys::cublasCtbsv)
}

/// The mock of [`ctbsv_64`](crate::cublas::ctbsv_64()).
#[inline]
pub fn ctbsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ctbsv64Error,
> {
    Mock::new(&sys::cublasCtbsv_64)
}

/// The mock of [`ctpmv`](crate::cublas::ctpmv()).
#[inline]
pub fn ctpmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::CtpmvError,
> {
    Mock::new(&sys::cublasCtpmv)
}

/// The mock of [`ctpmv_64`](crate::cublas::ctpmv_64()).
#[inline]
pub fn ctpmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ctpmv64Error,
> {
    Mock::new(&sys::cublasCtpmv_64)
}

/// The mock of [`ctpsv`](crate::cublas::ctpsv()).
#[inline]
pub fn ctpsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::CtpsvError,
> {
    Mock::new(&sys::cublasCtpsv)
}

/// The mock of [`ctpsv_64`](crate::cublas::ctpsv_64()).
#[inline]
pub fn ctpsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ctpsv64Error,
> {
    Mock::new(&sys::cublasCtpsv_64)
}

/// The mock of [`ctpttr`](crate::cublas::ctpttr()).
#[inline]
pub fn ctpttr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const cuComplex,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::CtpttrError,
> {
    Mock::new(&sys::cublasCtpttr)
}

/// The mock of [`ctrmm`](crate::cublas::ctrmm()).
#[inline]
pub fn ctrmm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *const cuComplex,
        ldb: c_int,
        C: *mut cuComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::CtrmmError,
> {
    Mock::new(&sys::cublasCtrmm)
}

/// The mock of [`ctrmm_64`](crate::cublas::ctrmm_64()).
#[inline]
pub fn ctrmm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *const cuComplex,
        ldb: i64,
        C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Ctrmm64Error,
> {
    Mock::new(&sys::cublasCtrmm_64)
}

/// The mock of [`ctrmv`](crate::cublas::ctrmv()).
#[inline]
pub fn ctrmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::CtrmvError,
> {
    Mock::new(&sys::cublasCtrmv)
}

/// The mock of [`ctrmv_64`](crate::cublas::ctrmv_64()).
#[inline]
pub fn ctrmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ctrmv64Error,
> {
    Mock::new(&sys::cublasCtrmv_64)
}

/// The mock of [`ctrsm`](crate::cublas::ctrsm()).
#[inline]
pub fn ctrsm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: c_int,
        B: *mut cuComplex,
        ldb: c_int,
    ) -> cublasStatus_t,
    super::CtrsmError,
> {
    Mock::new(&sys::cublasCtrsm)
}

/// The mock of [`ctrsm_batched`](crate::cublas::ctrsm_batched()).
#[inline]
pub fn ctrsm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuComplex,
        A: *const *const cuComplex,
        lda: c_int,
        B: *const *mut cuComplex,
        ldb: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::CtrsmBatchedError,
> {
    Mock::new(&sys::cublasCtrsmBatched)
}

/// The mock of [`ctrsm_batched_64`](crate::cublas::ctrsm_batched_64()).
#[inline]
pub fn ctrsm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const *const cuComplex,
        lda: i64,
        B: *const *mut cuComplex,
        ldb: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::CtrsmBatched64Error,
> {
    Mock::new(&sys::cublasCtrsmBatched_64)
}

/// The mock of [`ctrsm_64`](crate::cublas::ctrsm_64()).
#[inline]
pub fn ctrsm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuComplex,
        A: *const cuComplex,
        lda: i64,
        B: *mut cuComplex,
        ldb: i64,
    ) -> cublasStatus_t,
    super::Ctrsm64Error,
> {
    Mock::new(&sys::cublasCtrsm_64)
}

/// The mock of [`ctrsv`](crate::cublas::ctrsv()).
#[inline]
pub fn ctrsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::CtrsvError,
> {
    Mock::new(&sys::cublasCtrsv)
}

/// The mock of [`ctrsv_64`](crate::cublas::ctrsv_64()).
#[inline]
pub fn ctrsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuComplex,
        lda: i64,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ctrsv64Error,
> {
    Mock::new(&sys::cublasCtrsv_64)
}

/// The mock of [`ctrttp`](crate::cublas::ctrttp()).
#[inline]
pub fn ctrttp() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t,
    super::CtrttpError,
> {
    Mock::new(&sys::cublasCtrttp)
}

/// The mock of [`dasum`](crate::cublas::dasum()).
#[inline]
pub fn dasum() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::DasumError,
> {
    Mock::new(&sys::cublasDasum)
}

/// The mock of [`dasum_64`](crate::cublas::dasum_64()).
#[inline]
pub fn dasum_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::Dasum64Error,
> {
    Mock::new(&sys::cublasDasum_64)
}

/// The mock of [`daxpy`](crate::cublas::daxpy()).
#[inline]
pub fn daxpy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
    super::DaxpyError,
> {
    Mock::new(&sys::cublasDaxpy)
}

/// The mock of [`daxpy_64`](crate::cublas::daxpy_64()).
#[inline]
pub fn daxpy_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
    super::Daxpy64Error,
> {
    Mock::new(&sys::cublasDaxpy_64)
}

/// The mock of [`dcopy`](crate::cublas::dcopy()).
#[inline]
pub fn dcopy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
    super::DcopyError,
> {
    Mock::new(&sys::cublasDcopy)
}

/// The mock of [`dcopy_64`](crate::cublas::dcopy_64()).
#[inline]
pub fn dcopy_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
    super::Dcopy64Error,
> {
    Mock::new(&sys::cublasDcopy_64)
}

/// The mock of [`ddgmm`](crate::cublas::ddgmm()).
#[inline]
pub fn ddgmm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: c_int,
        n: c_int,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::DdgmmError,
> {
    Mock::new(&sys::cublasDdgmm)
}

/// The mock of [`ddgmm_64`](crate::cublas::ddgmm_64()).
#[inline]
pub fn ddgmm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: i64,
        n: i64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Ddgmm64Error,
> {
    Mock::new(&sys::cublasDdgmm_64)
}

/// The mock of [`ddot`](crate::cublas::ddot()).
#[inline]
pub fn ddot() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::DdotError,
> {
    Mock::new(&sys::cublasDdot)
}

/// The mock of [`ddot_64`](crate::cublas::ddot_64()).
#[inline]
pub fn ddot_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::Ddot64Error,
> {
    Mock::new(&sys::cublasDdot_64)
}

/// The mock of [`destroy`](crate::cublas::destroy()).
#[inline]
pub fn destroy() -> Mock<
    unsafe extern "C" fn(handle: cublasHandle_t) -> cublasStatus_t,
    super::DestroyError,
> {
    Mock::new(&sys::cublasDestroy)
}

/// The mock of [`dgbmv`](crate::cublas::dgbmv()).
#[inline]
pub fn dgbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
    super::DgbmvError,
> {
    Mock::new(&sys::cublasDgbmv)
}

/// The mock of [`dgbmv_64`](crate::cublas::dgbmv_64()).
#[inline]
pub fn dgbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
    super::Dgbmv64Error,
> {
    Mock::new(&sys::cublasDgbmv_64)
}

/// The mock of [`dgeam`](crate::cublas::dgeam()).
#[inline]
pub fn dgeam() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        beta: *const f64,
        B: *const f64,
        ldb: c_int,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::DgeamError,
> {
    Mock::new(&sys::cublasDgeam)
}

/// The mock of [`dgeam_64`](crate::cublas::dgeam_64()).
#[inline]
pub fn dgeam_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        beta: *const f64,
        B: *const f64,
        ldb: i64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Dgeam64Error,
> {
    Mock::new(&sys::cublasDgeam_64)
}

/// The mock of [`dgels_batched`](crate::cublas::dgels_batched()).
#[inline]
pub fn dgels_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *mut f64,
        lda: c_int,
        Carray: *const *mut f64,
        ldc: c_int,
        info: *mut c_int,
        devInfoArray: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::DgelsBatchedError,
> {
    Mock::new(&sys::cublasDgelsBatched)
}

/// The mock of [`dgemm`](crate::cublas::dgemm()).
#[inline]
pub fn dgemm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::DgemmError,
> {
    Mock::new(&sys::cublasDgemm)
}

/// The mock of [`dgemm_batched`](crate::cublas::dgemm_batched()).
#[inline]
pub fn dgemm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        Aarray: *const *const f64,
        lda: c_int,
        Barray: *const *const f64,
        ldb: c_int,
        beta: *const f64,
        Carray: *const *mut f64,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::DgemmBatchedError,
> {
    Mock::new(&sys::cublasDgemmBatched)
}

/// The mock of [`dgemm_batched_64`](crate::cublas::dgemm_batched_64()).
#[inline]
pub fn dgemm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        Aarray: *const *const f64,
        lda: i64,
        Barray: *const *const f64,
        ldb: i64,
        beta: *const f64,
        Carray: *const *mut f64,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::DgemmBatched64Error,
> {
    Mock::new(&sys::cublasDgemmBatched_64)
}

/// The mock of [`dgemm_grouped_batched`](crate::cublas::dgemm_grouped_batched()).
#[inline]
pub fn dgemm_grouped_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const c_int,
        n_array: *const c_int,
        k_array: *const c_int,
        alpha_array: *const f64,
        Aarray: *const *const f64,
        lda_array: *const c_int,
        Barray: *const *const f64,
        ldb_array: *const c_int,
        beta_array: *const f64,
        Carray: *const *mut f64,
        ldc_array: *const c_int,
        group_count: c_int,
        group_size: *const c_int,
    ) -> cublasStatus_t,
    super::DgemmGroupedBatchedError,
> {
    Mock::new(&sys::cublasDgemmGroupedBatched)
}

/// The mock of [`dgemm_grouped_batched_64`](crate::cublas::dgemm_grouped_batched_64()).
#[inline]
pub fn dgemm_grouped_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const i64,
        n_array: *const i64,
        k_array: *const i64,
        alpha_array: *const f64,
        Aarray: *const *const f64,
        lda_array: *const i64,
        Barray: *const *const f64,
        ldb_array: *const i64,
        beta_array: *const f64,
        Carray: *const *mut f64,
        ldc_array: *const i64,
        group_count: i64,
        group_size: *const i64,
    ) -> cublasStatus_t,
    super::DgemmGroupedBatched64Error,
> {
    Mock::new(&sys::cublasDgemmGroupedBatched_64)
}

/// The mock of [`dgemm_strided_batched`](crate::cublas::dgemm_strided_batched()).
#[inline]
pub fn dgemm_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        strideA: c_longlong,
        B: *const f64,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::DgemmStridedBatchedError,
> {
    Mock::new(&sys::cublasDgemmStridedBatched)
}

/// The mock of [`dgemm_strided_batched_64`](crate::cublas::dgemm_strided_batched_64()).
#[inline]
pub fn dgemm_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        strideA: c_longlong,
        B: *const f64,
        ldb: i64,
        strideB: c_longlong,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::DgemmStridedBatched64Error,
> {
    Mock::new(&sys::cublasDgemmStridedBatched_64)
}

/// The mock of [`dgemm_64`](crate::cublas::dgemm_64()).
#[inline]
pub fn dgemm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Dgemm64Error,
> {
    Mock::new(&sys::cublasDgemm_64)
}

/// The mock of [`dgemv`](crate::cublas::dgemv()).
#[inline]
pub fn dgemv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
    super::DgemvError,
> {
    Mock::new(&sys::cublasDgemv)
}

/// The mock of [`dgemv_batched`](crate::cublas::dgemv_batched()).
#[inline]
pub fn dgemv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        Aarray: *const *const f64,
        lda: c_int,
        xarray: *const *const f64,
        incx: c_int,
        beta: *const f64,
        yarray: *const *mut f64,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::DgemvBatchedError,
> {
    Mock::new(&sys::cublasDgemvBatched)
}

/// The mock of [`dgemv_batched_64`](crate::cublas::dgemv_batched_64()).
#[inline]
pub fn dgemv_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        Aarray: *const *const f64,
        lda: i64,
        xarray: *const *const f64,
        incx: i64,
        beta: *const f64,
        yarray: *const *mut f64,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::DgemvBatched64Error,
> {
    Mock::new(&sys::cublasDgemvBatched_64)
}

/// The mock of [`dgemv_strided_batched`](crate::cublas::dgemv_strided_batched()).
#[inline]
pub fn dgemv_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        strideA: c_longlong,
        x: *const f64,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::DgemvStridedBatchedError,
> {
    Mock::new(&sys::cublasDgemvStridedBatched)
}

/// The mock of [`dgemv_strided_batched_64`](crate::cublas::dgemv_strided_batched_64()).
#[inline]
pub fn dgemv_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        strideA: c_longlong,
        x: *const f64,
        incx: i64,
        stridex: c_longlong,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::DgemvStridedBatched64Error,
> {
    Mock::new(&sys::cublasDgemvStridedBatched_64)
}

/// The mock of [`dgemv_64`](crate::cublas::dgemv_64()).
#[inline]
pub fn dgemv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
    super::Dgemv64Error,
> {
    Mock::new(&sys::cublasDgemv_64)
}

/// The mock of [`dgeqrf_batched`](crate::cublas::dgeqrf_batched()).
#[inline]
pub fn dgeqrf_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        Aarray: *const *mut f64,
        lda: c_int,
        TauArray: *const *mut f64,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::DgeqrfBatchedError,
> {
    Mock::new(&sys::cublasDgeqrfBatched)
}

/// The mock of [`dger`](crate::cublas::dger()).
#[inline]
pub fn dger() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t,
    super::DgerError,
> {
    Mock::new(&sys::cublasDger)
}

/// The mock of [`dger_64`](crate::cublas::dger_64()).
#[inline]
pub fn dger_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t,
    super::Dger64Error,
> {
    Mock::new(&sys::cublasDger_64)
}

/// The mock of [`dgetrf_batched`](crate::cublas::dgetrf_batched()).
#[inline]
pub fn dgetrf_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut f64,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::DgetrfBatchedError,
> {
    Mock::new(&sys::cublasDgetrfBatched)
}

/// The mock of [`dgetri_batched`](crate::cublas::dgetri_batched()).
#[inline]
pub fn dgetri_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const f64,
        lda: c_int,
        P: *const c_int,
        C: *const *mut f64,
        ldc: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::DgetriBatchedError,
> {
    Mock::new(&sys::cublasDgetriBatched)
}

/// The mock of [`dgetrs_batched`](crate::cublas::dgetrs_batched()).
#[inline]
pub fn dgetrs_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *const f64,
        lda: c_int,
        devIpiv: *const c_int,
        Barray: *const *mut f64,
        ldb: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::DgetrsBatchedError,
> {
    Mock::new(&sys::cublasDgetrsBatched)
}

/// The mock of [`dmatinv_batched`](crate::cublas::dmatinv_batched()).
#[inline]
pub fn dmatinv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const f64,
        lda: c_int,
        Ainv: *const *mut f64,
        lda_inv: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::DmatinvBatchedError,
> {
    Mock::new(&sys::cublasDmatinvBatched)
}

/// The mock of [`dnrm2`](crate::cublas::dnrm2()).
#[inline]
pub fn dnrm2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::Dnrm2Error,
> {
    Mock::new(&sys::cublasDnrm2)
}

/// The mock of [`dnrm2_64`](crate::cublas::dnrm2_64()).
#[inline]
pub fn dnrm2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::Dnrm264Error,
> {
    Mock::new(&sys::cublasDnrm2_64)
}

/// The mock of [`dot_ex`](crate::cublas::dot_ex()).
#[inline]
pub fn dot_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *const c_void,
        yType: cudaDataType,
        incy: c_int,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t,
    super::DotExError,
> {
    Mock::new(&sys::cublasDotEx)
}

/// The mock of [`dot_ex_64`](crate::cublas::dot_ex_64()).
#[inline]
pub fn dot_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        y: *const c_void,
        yType: cudaDataType,
        incy: i64,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t,
    super::DotEx64Error,
> {
    Mock::new(&sys::cublasDotEx_64)
}

/// The mock of [`dotc_ex`](crate::cublas::dotc_ex()).
#[inline]
pub fn dotc_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *const c_void,
        yType: cudaDataType,
        incy: c_int,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t,
    super::DotcExError,
> {
    Mock::new(&sys::cublasDotcEx)
}

/// The mock of [`dotc_ex_64`](crate::cublas::dotc_ex_64()).
#[inline]
pub fn dotc_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        y: *const c_void,
        yType: cudaDataType,
        incy: i64,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t,
    super::DotcEx64Error,
> {
    Mock::new(&sys::cublasDotcEx_64)
}

/// The mock of [`drot`](crate::cublas::drot()).
#[inline]
pub fn drot() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t,
    super::DrotError,
> {
    Mock::new(&sys::cublasDrot)
}

/// The mock of [`drot_64`](crate::cublas::drot_64()).
#[inline]
pub fn drot_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t,
    super::Drot64Error,
> {
    Mock::new(&sys::cublasDrot_64)
}

/// The mock of [`drotg`](crate::cublas::drotg()).
#[inline]
pub fn drotg() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut f64,
        b: *mut f64,
        c: *mut f64,
        s: *mut f64,
    ) -> cublasStatus_t,
    super::DrotgError,
> {
    Mock::new(&sys::cublasDrotg)
}

/// The mock of [`drotm`](crate::cublas::drotm()).
#[inline]
pub fn drotm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
        param: *const f64,
    ) -> cublasStatus_t,
    super::DrotmError,
> {
    Mock::new(&sys::cublasDrotm)
}

/// The mock of [`drotm_64`](crate::cublas::drotm_64()).
#[inline]
pub fn drotm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        param: *const f64,
    ) -> cublasStatus_t,
    super::Drotm64Error,
> {
    Mock::new(&sys::cublasDrotm_64)
}

/// The mock of [`drotmg`](crate::cublas::drotmg()).
#[inline]
pub fn drotmg() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        d1: *mut f64,
        d2: *mut f64,
        x1: *mut f64,
        y1: *const f64,
        param: *mut f64,
    ) -> cublasStatus_t,
    super::DrotmgError,
> {
    Mock::new(&sys::cublasDrotmg)
}

/// The mock of [`dsbmv`](crate::cublas::dsbmv()).
#[inline]
pub fn dsbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
    super::DsbmvError,
> {
    Mock::new(&sys::cublasDsbmv)
}

/// The mock of [`dsbmv_64`](crate::cublas::dsbmv_64()).
#[inline]
pub fn dsbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
    super::Dsbmv64Error,
> {
    Mock::new(&sys::cublasDsbmv_64)
}

/// The mock of [`dscal`](crate::cublas::dscal()).
#[inline]
pub fn dscal() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t,
    super::DscalError,
> {
    Mock::new(&sys::cublasDscal)
}

/// The mock of [`dscal_64`](crate::cublas::dscal_64()).
#[inline]
pub fn dscal_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t,
    super::Dscal64Error,
> {
    Mock::new(&sys::cublasDscal_64)
}

/// The mock of [`dspmv`](crate::cublas::dspmv()).
#[inline]
pub fn dspmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        AP: *const f64,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
    super::DspmvError,
> {
    Mock::new(&sys::cublasDspmv)
}

/// The mock of [`dspmv_64`](crate::cublas::dspmv_64()).
#[inline]
pub fn dspmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        AP: *const f64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
    super::Dspmv64Error,
> {
    Mock::new(&sys::cublasDspmv_64)
}

/// The mock of [`dspr`](crate::cublas::dspr()).
#[inline]
pub fn dspr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t,
    super::DsprError,
> {
    Mock::new(&sys::cublasDspr)
}

/// The mock of [`dspr2`](crate::cublas::dspr2()).
#[inline]
pub fn dspr2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t,
    super::Dspr2Error,
> {
    Mock::new(&sys::cublasDspr2)
}

/// The mock of [`dspr2_64`](crate::cublas::dspr2_64()).
#[inline]
pub fn dspr2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        AP: *mut f64,
    ) -> cublasStatus_t,
    super::Dspr264Error,
> {
    Mock::new(&sys::cublasDspr2_64)
}

/// The mock of [`dspr_64`](crate::cublas::dspr_64()).
#[inline]
pub fn dspr_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        AP: *mut f64,
    ) -> cublasStatus_t,
    super::Dspr64Error,
> {
    Mock::new(&sys::cublasDspr_64)
}

/// The mock of [`dswap`](crate::cublas::dswap()).
#[inline]
pub fn dswap() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
    super::DswapError,
> {
    Mock::new(&sys::cublasDswap)
}

/// The mock of [`dswap_64`](crate::cublas::dswap_64()).
#[inline]
pub fn dswap_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
    super::Dswap64Error,
> {
    Mock::new(&sys::cublasDswap_64)
}

/// The mock of [`dsymm`](crate::cublas::dsymm()).
#[inline]
pub fn dsymm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::DsymmError,
> {
    Mock::new(&sys::cublasDsymm)
}

/// The mock of [`dsymm_64`](crate::cublas::dsymm_64()).
#[inline]
pub fn dsymm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Dsymm64Error,
> {
    Mock::new(&sys::cublasDsymm_64)
}

/// The mock of [`dsymv`](crate::cublas::dsymv()).
#[inline]
pub fn dsymv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        x: *const f64,
        incx: c_int,
        beta: *const f64,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
    super::DsymvError,
> {
    Mock::new(&sys::cublasDsymv)
}

/// The mock of [`dsymv_64`](crate::cublas::dsymv_64()).
#[inline]
pub fn dsymv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        x: *const f64,
        incx: i64,
        beta: *const f64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
    super::Dsymv64Error,
> {
    Mock::new(&sys::cublasDsymv_64)
}

/// The mock of [`dsyr`](crate::cublas::dsyr()).
#[inline]
pub fn dsyr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t,
    super::DsyrError,
> {
    Mock::new(&sys::cublasDsyr)
}

/// The mock of [`dsyr2`](crate::cublas::dsyr2()).
#[inline]
pub fn dsyr2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t,
    super::Dsyr2Error,
> {
    Mock::new(&sys::cublasDsyr2)
}

/// The mock of [`dsyr2_64`](crate::cublas::dsyr2_64()).
#[inline]
pub fn dsyr2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t,
    super::Dsyr264Error,
> {
    Mock::new(&sys::cublasDsyr2_64)
}

/// The mock of [`dsyr2k`](crate::cublas::dsyr2k()).
#[inline]
pub fn dsyr2k() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Dsyr2kError,
> {
    Mock::new(&sys::cublasDsyr2k)
}

/// The mock of [`dsyr2k_64`](crate::cublas::dsyr2k_64()).
#[inline]
pub fn dsyr2k_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Dsyr2k64Error,
> {
    Mock::new(&sys::cublasDsyr2k_64)
}

/// The mock of [`dsyr_64`](crate::cublas::dsyr_64()).
#[inline]
pub fn dsyr_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        A: *mut f64,
        lda: i64,
    ) -> cublasStatus_t,
    super::Dsyr64Error,
> {
    Mock::new(&sys::cublasDsyr_64)
}

/// The mock of [`dsyrk`](crate::cublas::dsyrk()).
#[inline]
pub fn dsyrk() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::DsyrkError,
> {
    Mock::new(&sys::cublasDsyrk)
}

/// The mock of [`dsyrk_64`](crate::cublas::dsyrk_64()).
#[inline]
pub fn dsyrk_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Dsyrk64Error,
> {
    Mock::new(&sys::cublasDsyrk_64)
}

/// The mock of [`dsyrkx`](crate::cublas::dsyrkx()).
#[inline]
pub fn dsyrkx() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        beta: *const f64,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::DsyrkxError,
> {
    Mock::new(&sys::cublasDsyrkx)
}

/// The mock of [`dsyrkx_64`](crate::cublas::dsyrkx_64()).
#[inline]
pub fn dsyrkx_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        beta: *const f64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Dsyrkx64Error,
> {
    Mock::new(&sys::cublasDsyrkx_64)
}

/// The mock of [`dtbmv`](crate::cublas::dtbmv()).
#[inline]
pub fn dtbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t,
    super::DtbmvError,
> {
    Mock::new(&sys::cublasDtbmv)
}

/// The mock of [`dtbmv_64`](crate::cublas::dtbmv_64()).
#[inline]
pub fn dtbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t,
    super::Dtbmv64Error,
> {
    Mock::new(&sys::cublasDtbmv_64)
}

/// The mock of [`dtbsv`](crate::cublas::dtbsv()).
#[inline]
pub fn dtbsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t,
    super::DtbsvError,
> {
    Mock::new(&sys::cublasDtbsv)
}

/// The mock of [`dtbsv_64`](crate::cublas::dtbsv_64()).
#[inline]
pub fn dtbsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t,
    super::Dtbsv64Error,
> {
    Mock::new(&sys::cublasDtbsv_64)
}

/// The mock of [`dtpmv`](crate::cublas::dtpmv()).
#[inline]
pub fn dtpmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t,
    super::DtpmvError,
> {
    Mock::new(&sys::cublasDtpmv)
}

/// The mock of [`dtpmv_64`](crate::cublas::dtpmv_64()).
#[inline]
pub fn dtpmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t,
    super::Dtpmv64Error,
> {
    Mock::new(&sys::cublasDtpmv_64)
}

/// The mock of [`dtpsv`](crate::cublas::dtpsv()).
#[inline]
pub fn dtpsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t,
    super::DtpsvError,
> {
    Mock::new(&sys::cublasDtpsv)
}

/// The mock of [`dtpsv_64`](crate::cublas::dtpsv_64()).
#[inline]
pub fn dtpsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t,
    super::Dtpsv64Error,
> {
    Mock::new(&sys::cublasDtpsv_64)
}

/// The mock of [`dtpttr`](crate::cublas::dtpttr()).
#[inline]
pub fn dtpttr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const f64,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t,
    super::DtpttrError,
> {
    Mock::new(&sys::cublasDtpttr)
}

/// The mock of [`dtrmm`](crate::cublas::dtrmm()).
#[inline]
pub fn dtrmm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *const f64,
        ldb: c_int,
        C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::DtrmmError,
> {
    Mock::new(&sys::cublasDtrmm)
}

/// The mock of [`dtrmm_64`](crate::cublas::dtrmm_64()).
#[inline]
pub fn dtrmm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *const f64,
        ldb: i64,
        C: *mut f64,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Dtrmm64Error,
> {
    Mock::new(&sys::cublasDtrmm_64)
}

/// The mock of [`dtrmv`](crate::cublas::dtrmv()).
#[inline]
pub fn dtrmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t,
    super::DtrmvError,
> {
    Mock::new(&sys::cublasDtrmv)
}

/// The mock of [`dtrmv_64`](crate::cublas::dtrmv_64()).
#[inline]
pub fn dtrmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t,
    super::Dtrmv64Error,
> {
    Mock::new(&sys::cublasDtrmv_64)
}

/// The mock of [`dtrsm`](crate::cublas::dtrsm()).
#[inline]
pub fn dtrsm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const f64,
        lda: c_int,
        B: *mut f64,
        ldb: c_int,
    ) -> cublasStatus_t,
    super::DtrsmError,
> {
    Mock::new(&sys::cublasDtrsm)
}

/// The mock of [`dtrsm_batched`](crate::cublas::dtrsm_batched()).
#[inline]
pub fn dtrsm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f64,
        A: *const *const f64,
        lda: c_int,
        B: *const *mut f64,
        ldb: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::DtrsmBatchedError,
> {
    Mock::new(&sys::cublasDtrsmBatched)
}

/// The mock of [`dtrsm_batched_64`](crate::cublas::dtrsm_batched_64()).
#[inline]
pub fn dtrsm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const *const f64,
        lda: i64,
        B: *const *mut f64,
        ldb: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::DtrsmBatched64Error,
> {
    Mock::new(&sys::cublasDtrsmBatched_64)
}

/// The mock of [`dtrsm_64`](crate::cublas::dtrsm_64()).
#[inline]
pub fn dtrsm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f64,
        A: *const f64,
        lda: i64,
        B: *mut f64,
        ldb: i64,
    ) -> cublasStatus_t,
    super::Dtrsm64Error,
> {
    Mock::new(&sys::cublasDtrsm_64)
}

/// The mock of [`dtrsv`](crate::cublas::dtrsv()).
#[inline]
pub fn dtrsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t,
    super::DtrsvError,
> {
    Mock::new(&sys::cublasDtrsv)
}

/// The mock of [`dtrsv_64`](crate::cublas::dtrsv_64()).
#[inline]
pub fn dtrsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f64,
        lda: i64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t,
    super::Dtrsv64Error,
> {
    Mock::new(&sys::cublasDtrsv_64)
}

/// The mock of [`dtrttp`](crate::cublas::dtrttp()).
#[inline]
pub fn dtrttp() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t,
    super::DtrttpError,
> {
    Mock::new(&sys::cublasDtrttp)
}

/// The mock of [`dzasum`](crate::cublas::dzasum()).
#[inline]
pub fn dzasum() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::DzasumError,
> {
    Mock::new(&sys::cublasDzasum)
}

/// The mock of [`dzasum_64`](crate::cublas::dzasum_64()).
#[inline]
pub fn dzasum_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::Dzasum64Error,
> {
    Mock::new(&sys::cublasDzasum_64)
}

/// The mock of [`dznrm2`](crate::cublas::dznrm2()).
#[inline]
pub fn dznrm2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::Dznrm2Error,
> {
    Mock::new(&sys::cublasDznrm2)
}

/// The mock of [`dznrm2_64`](crate::cublas::dznrm2_64()).
#[inline]
pub fn dznrm2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
    super::Dznrm264Error,
> {
    Mock::new(&sys::cublasDznrm2_64)
}

/// The mock of [`gemm_batched_ex`](crate::cublas::gemm_batched_ex()).
#[inline]
pub fn gemm_batched_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const c_void,
        Aarray: *const *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        Barray: *const *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const c_void,
        Carray: *const *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
        batchCount: c_int,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t,
    super::GemmBatchedExError,
> {
    Mock::new(&sys::cublasGemmBatchedEx)
}

/// The mock of [`gemm_batched_ex_64`](crate::cublas::gemm_batched_ex_64()).
#[inline]
pub fn gemm_batched_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const c_void,
        Aarray: *const *const c_void,
        Atype: cudaDataType,
        lda: i64,
        Barray: *const *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const c_void,
        Carray: *const *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
        batchCount: i64,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t,
    super::GemmBatchedEx64Error,
> {
    Mock::new(&sys::cublasGemmBatchedEx_64)
}

/// The mock of [`gemm_ex`](crate::cublas::gemm_ex()).
#[inline]
pub fn gemm_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const c_void,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const c_void,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t,
    super::GemmExError,
> {
    Mock::new(&sys::cublasGemmEx)
}

/// The mock of [`gemm_ex_64`](crate::cublas::gemm_ex_64()).
#[inline]
pub fn gemm_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const c_void,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const c_void,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t,
    super::GemmEx64Error,
> {
    Mock::new(&sys::cublasGemmEx_64)
}

/// The mock of [`gemm_grouped_batched_ex`](crate::cublas::gemm_grouped_batched_ex()).
#[inline]
pub fn gemm_grouped_batched_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const c_int,
        n_array: *const c_int,
        k_array: *const c_int,
        alpha_array: *const c_void,
        Aarray: *const *const c_void,
        Atype: cudaDataType_t,
        lda_array: *const c_int,
        Barray: *const *const c_void,
        Btype: cudaDataType_t,
        ldb_array: *const c_int,
        beta_array: *const c_void,
        Carray: *const *mut c_void,
        Ctype: cudaDataType_t,
        ldc_array: *const c_int,
        group_count: c_int,
        group_size: *const c_int,
        computeType: cublasComputeType_t,
    ) -> cublasStatus_t,
    super::GemmGroupedBatchedExError,
> {
    Mock::new(&sys::cublasGemmGroupedBatchedEx)
}

/// The mock of [`gemm_grouped_batched_ex_64`](crate::cublas::gemm_grouped_batched_ex_64()).
#[inline]
pub fn gemm_grouped_batched_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const i64,
        n_array: *const i64,
        k_array: *const i64,
        alpha_array: *const c_void,
        Aarray: *const *const c_void,
        Atype: cudaDataType_t,
        lda_array: *const i64,
        Barray: *const *const c_void,
        Btype: cudaDataType_t,
        ldb_array: *const i64,
        beta_array: *const c_void,
        Carray: *const *mut c_void,
        Ctype: cudaDataType_t,
        ldc_array: *const i64,
        group_count: i64,
        group_size: *const i64,
        computeType: cublasComputeType_t,
    ) -> cublasStatus_t,
    super::GemmGroupedBatchedEx64Error,
> {
    Mock::new(&sys::cublasGemmGroupedBatchedEx_64)
}

/// The mock of [`gemm_strided_batched_ex`](crate::cublas::gemm_strided_batched_ex()).
#[inline]
pub fn gemm_strided_batched_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const c_void,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        strideA: c_longlong,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const c_void,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t,
    super::GemmStridedBatchedExError,
> {
    Mock::new(&sys::cublasGemmStridedBatchedEx)
}

/// The mock of [`gemm_strided_batched_ex_64`](crate::cublas::gemm_strided_batched_ex_64()).
#[inline]
pub fn gemm_strided_batched_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const c_void,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        strideA: c_longlong,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        strideB: c_longlong,
        beta: *const c_void,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
        computeType: cublasComputeType_t,
        algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t,
    super::GemmStridedBatchedEx64Error,
> {
    Mock::new(&sys::cublasGemmStridedBatchedEx_64)
}

/// The mock of [`get_atomics_mode`](crate::cublas::get_atomics_mode()).
#[inline]
pub fn get_atomics_mode() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: *mut cublasAtomicsMode_t,
    ) -> cublasStatus_t,
    super::GetAtomicsModeError,
> {
    Mock::new(&sys::cublasGetAtomicsMode)
}

/// The mock of [`get_cudart_version`](crate::cublas::get_cudart_version()).
#[inline]
pub fn get_cudart_version() -> Mock<unsafe extern "C" fn() -> usize, crate::LoadError> {
    Mock::new(&sys::cublasGetCudartVersion)
}

/// The mock of [`get_emulation_special_values_support`](crate::cublas::get_emulation_special_values_support()).
#[inline]
pub fn get_emulation_special_values_support() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mask: *mut cudaEmulationSpecialValuesSupport,
    ) -> cublasStatus_t,
    super::GetEmulationSpecialValuesSupportError,
> {
    Mock::new(&sys::cublasGetEmulationSpecialValuesSupport)
}

/// The mock of [`get_emulation_strategy`](crate::cublas::get_emulation_strategy()).
#[inline]
pub fn get_emulation_strategy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        emulationStrategy: *mut cublasEmulationStrategy_t,
    ) -> cublasStatus_t,
    super::GetEmulationStrategyError,
> {
    Mock::new(&sys::cublasGetEmulationStrategy)
}

/// The mock of [`get_fixed_point_emulation_mantissa_bit_count_pointer`](crate::cublas::get_fixed_point_emulation_mantissa_bit_count_pointer()).
#[inline]
pub fn get_fixed_point_emulation_mantissa_bit_count_pointer() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaBitCount: *mut *mut c_int,
    ) -> cublasStatus_t,
    super::GetFixedPointEmulationMantissaBitCountPointerError,
> {
    Mock::new(&sys::cublasGetFixedPointEmulationMantissaBitCountPointer)
}

/// The mock of [`get_fixed_point_emulation_mantissa_bit_offset`](crate::cublas::get_fixed_point_emulation_mantissa_bit_offset()).
#[inline]
pub fn get_fixed_point_emulation_mantissa_bit_offset() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaBitOffset: *mut c_int,
    ) -> cublasStatus_t,
    super::GetFixedPointEmulationMantissaBitOffsetError,
> {
    Mock::new(&sys::cublasGetFixedPointEmulationMantissaBitOffset)
}

/// The mock of [`get_fixed_point_emulation_mantissa_control`](crate::cublas::get_fixed_point_emulation_mantissa_control()).
#[inline]
pub fn get_fixed_point_emulation_mantissa_control() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaControl: *mut cudaEmulationMantissaControl,
    ) -> cublasStatus_t,
    super::GetFixedPointEmulationMantissaControlError,
> {
    Mock::new(&sys::cublasGetFixedPointEmulationMantissaControl)
}

/// The mock of [`get_fixed_point_emulation_max_mantissa_bit_count`](crate::cublas::get_fixed_point_emulation_max_mantissa_bit_count()).
#[inline]
pub fn get_fixed_point_emulation_max_mantissa_bit_count() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        maxMantissaBitCount: *mut c_int,
    ) -> cublasStatus_t,
    super::GetFixedPointEmulationMaxMantissaBitCountError,
> {
    Mock::new(&sys::cublasGetFixedPointEmulationMaxMantissaBitCount)
}

/// The mock of [`get_logger_callback`](crate::cublas::get_logger_callback()).
#[inline]
pub fn get_logger_callback() -> Mock<
    unsafe extern "C" fn(userCallback: *mut cublasLogCallback) -> cublasStatus_t,
    super::GetLoggerCallbackError,
> {
    Mock::new(&sys::cublasGetLoggerCallback)
}

/// The mock of [`get_math_mode`](crate::cublas::get_math_mode()).
#[inline]
pub fn get_math_mode() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: *mut cublasMath_t,
    ) -> cublasStatus_t,
    super::GetMathModeError,
> {
    Mock::new(&sys::cublasGetMathMode)
}

/// The mock of [`get_matrix`](crate::cublas::get_matrix()).
#[inline]
pub fn get_matrix() -> Mock<
    unsafe extern "C" fn(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
    ) -> cublasStatus_t,
    super::GetMatrixError,
> {
    Mock::new(&sys::cublasGetMatrix)
}

/// The mock of [`get_matrix_async`](crate::cublas::get_matrix_async()).
#[inline]
pub fn get_matrix_async() -> Mock<
    unsafe extern "C" fn(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::GetMatrixAsyncError,
> {
    Mock::new(&sys::cublasGetMatrixAsync)
}

/// The mock of [`get_matrix_async_64`](crate::cublas::get_matrix_async_64()).
#[inline]
pub fn get_matrix_async_64() -> Mock<
    unsafe extern "C" fn(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::GetMatrixAsync64Error,
> {
    Mock::new(&sys::cublasGetMatrixAsync_64)
}

/// The mock of [`get_matrix_64`](crate::cublas::get_matrix_64()).
#[inline]
pub fn get_matrix_64() -> Mock<
    unsafe extern "C" fn(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
    ) -> cublasStatus_t,
    super::GetMatrix64Error,
> {
    Mock::new(&sys::cublasGetMatrix_64)
}

/// The mock of [`get_pointer_mode`](crate::cublas::get_pointer_mode()).
#[inline]
pub fn get_pointer_mode() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: *mut cublasPointerMode_t,
    ) -> cublasStatus_t,
    super::GetPointerModeError,
> {
    Mock::new(&sys::cublasGetPointerMode)
}

/// The mock of [`get_property`](crate::cublas::get_property()).
#[inline]
pub fn get_property() -> Mock<
    unsafe extern "C" fn(
        type_: libraryPropertyType,
        value: *mut c_int,
    ) -> cublasStatus_t,
    super::GetPropertyError,
> {
    Mock::new(&sys::cublasGetProperty)
}

/// The mock of [`get_sm_count_target`](crate::cublas::get_sm_count_target()).
#[inline]
pub fn get_sm_count_target() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        smCountTarget: *mut c_int,
    ) -> cublasStatus_t,
    super::GetSmCountTargetError,
> {
    Mock::new(&sys::cublasGetSmCountTarget)
}

/// The mock of [`get_status_name`](crate::cublas::get_status_name()).
#[inline]
pub fn get_status_name() -> Mock<
    unsafe extern "C" fn(status: cublasStatus_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::cublasGetStatusName)
}

/// The mock of [`get_status_string`](crate::cublas::get_status_string()).
#[inline]
pub fn get_status_string() -> Mock<
    unsafe extern "C" fn(status: cublasStatus_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::cublasGetStatusString)
}

/// The mock of [`get_stream`](crate::cublas::get_stream()).
#[inline]
pub fn get_stream() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        streamId: *mut cudaStream_t,
    ) -> cublasStatus_t,
    super::GetStreamError,
> {
    Mock::new(&sys::cublasGetStream)
}

/// The mock of [`get_vector`](crate::cublas::get_vector()).
#[inline]
pub fn get_vector() -> Mock<
    unsafe extern "C" fn(
        n: c_int,
        elemSize: c_int,
        x: *const c_void,
        incx: c_int,
        y: *mut c_void,
        incy: c_int,
    ) -> cublasStatus_t,
    super::GetVectorError,
> {
    Mock::new(&sys::cublasGetVector)
}

/// The mock of [`get_vector_async`](crate::cublas::get_vector_async()).
#[inline]
pub fn get_vector_async() -> Mock<
    unsafe extern "C" fn(
        n: c_int,
        elemSize: c_int,
        devicePtr: *const c_void,
        incx: c_int,
        hostPtr: *mut c_void,
        incy: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::GetVectorAsyncError,
> {
    Mock::new(&sys::cublasGetVectorAsync)
}

/// The mock of [`get_vector_async_64`](crate::cublas::get_vector_async_64()).
#[inline]
pub fn get_vector_async_64() -> Mock<
    unsafe extern "C" fn(
        n: i64,
        elemSize: i64,
        devicePtr: *const c_void,
        incx: i64,
        hostPtr: *mut c_void,
        incy: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::GetVectorAsync64Error,
> {
    Mock::new(&sys::cublasGetVectorAsync_64)
}

/// The mock of [`get_vector_64`](crate::cublas::get_vector_64()).
#[inline]
pub fn get_vector_64() -> Mock<
    unsafe extern "C" fn(
        n: i64,
        elemSize: i64,
        x: *const c_void,
        incx: i64,
        y: *mut c_void,
        incy: i64,
    ) -> cublasStatus_t,
    super::GetVector64Error,
> {
    Mock::new(&sys::cublasGetVector_64)
}

/// The mock of [`get_version`](crate::cublas::get_version()).
#[inline]
pub fn get_version() -> Mock<
    unsafe extern "C" fn(handle: cublasHandle_t, version: *mut c_int) -> cublasStatus_t,
    super::GetVersionError,
> {
    Mock::new(&sys::cublasGetVersion)
}

/// The mock of [`hs_hgemv_batched`](crate::cublas::hs_hgemv_batched()).
#[inline]
pub fn hs_hgemv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const __half,
        lda: c_int,
        xarray: *const *const __half,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut __half,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::HsHgemvBatchedError,
> {
    Mock::new(&sys::cublasHSHgemvBatched)
}

/// The mock of [`hs_hgemv_batched_64`](crate::cublas::hs_hgemv_batched_64()).
#[inline]
pub fn hs_hgemv_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const __half,
        lda: i64,
        xarray: *const *const __half,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut __half,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::HsHgemvBatched64Error,
> {
    Mock::new(&sys::cublasHSHgemvBatched_64)
}

/// The mock of [`hs_hgemv_strided_batched`](crate::cublas::hs_hgemv_strided_batched()).
#[inline]
pub fn hs_hgemv_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const __half,
        lda: c_int,
        strideA: c_longlong,
        x: *const __half,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut __half,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::HsHgemvStridedBatchedError,
> {
    Mock::new(&sys::cublasHSHgemvStridedBatched)
}

/// The mock of [`hs_hgemv_strided_batched_64`](crate::cublas::hs_hgemv_strided_batched_64()).
#[inline]
pub fn hs_hgemv_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const __half,
        lda: i64,
        strideA: c_longlong,
        x: *const __half,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut __half,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::HsHgemvStridedBatched64Error,
> {
    Mock::new(&sys::cublasHSHgemvStridedBatched_64)
}

/// The mock of [`hs_sgemv_batched`](crate::cublas::hs_sgemv_batched()).
#[inline]
pub fn hs_sgemv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const __half,
        lda: c_int,
        xarray: *const *const __half,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::HsSgemvBatchedError,
> {
    Mock::new(&sys::cublasHSSgemvBatched)
}

/// The mock of [`hs_sgemv_batched_64`](crate::cublas::hs_sgemv_batched_64()).
#[inline]
pub fn hs_sgemv_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const __half,
        lda: i64,
        xarray: *const *const __half,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::HsSgemvBatched64Error,
> {
    Mock::new(&sys::cublasHSSgemvBatched_64)
}

/// The mock of [`hs_sgemv_strided_batched`](crate::cublas::hs_sgemv_strided_batched()).
#[inline]
pub fn hs_sgemv_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const __half,
        lda: c_int,
        strideA: c_longlong,
        x: *const __half,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::HsSgemvStridedBatchedError,
> {
    Mock::new(&sys::cublasHSSgemvStridedBatched)
}

/// The mock of [`hs_sgemv_strided_batched_64`](crate::cublas::hs_sgemv_strided_batched_64()).
#[inline]
pub fn hs_sgemv_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const __half,
        lda: i64,
        strideA: c_longlong,
        x: *const __half,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::HsSgemvStridedBatched64Error,
> {
    Mock::new(&sys::cublasHSSgemvStridedBatched_64)
}

/// The mock of [`hgemm`](crate::cublas::hgemm()).
#[inline]
pub fn hgemm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const __half,
        A: *const __half,
        lda: c_int,
        B: *const __half,
        ldb: c_int,
        beta: *const __half,
        C: *mut __half,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::HgemmError,
> {
    Mock::new(&sys::cublasHgemm)
}

/// The mock of [`hgemm_batched`](crate::cublas::hgemm_batched()).
#[inline]
pub fn hgemm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const __half,
        Aarray: *const *const __half,
        lda: c_int,
        Barray: *const *const __half,
        ldb: c_int,
        beta: *const __half,
        Carray: *const *mut __half,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::HgemmBatchedError,
> {
    Mock::new(&sys::cublasHgemmBatched)
}

/// The mock of [`hgemm_batched_64`](crate::cublas::hgemm_batched_64()).
#[inline]
pub fn hgemm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const __half,
        Aarray: *const *const __half,
        lda: i64,
        Barray: *const *const __half,
        ldb: i64,
        beta: *const __half,
        Carray: *const *mut __half,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::HgemmBatched64Error,
> {
    Mock::new(&sys::cublasHgemmBatched_64)
}

/// The mock of [`hgemm_strided_batched`](crate::cublas::hgemm_strided_batched()).
#[inline]
pub fn hgemm_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const __half,
        A: *const __half,
        lda: c_int,
        strideA: c_longlong,
        B: *const __half,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const __half,
        C: *mut __half,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::HgemmStridedBatchedError,
> {
    Mock::new(&sys::cublasHgemmStridedBatched)
}

/// The mock of [`hgemm_strided_batched_64`](crate::cublas::hgemm_strided_batched_64()).
#[inline]
pub fn hgemm_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const __half,
        A: *const __half,
        lda: i64,
        strideA: c_longlong,
        B: *const __half,
        ldb: i64,
        strideB: c_longlong,
        beta: *const __half,
        C: *mut __half,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::HgemmStridedBatched64Error,
> {
    Mock::new(&sys::cublasHgemmStridedBatched_64)
}

/// The mock of [`hgemm_64`](crate::cublas::hgemm_64()).
#[inline]
pub fn hgemm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const __half,
        A: *const __half,
        lda: i64,
        B: *const __half,
        ldb: i64,
        beta: *const __half,
        C: *mut __half,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Hgemm64Error,
> {
    Mock::new(&sys::cublasHgemm_64)
}

/// The mock of [`iamax_ex`](crate::cublas::iamax_ex()).
#[inline]
pub fn iamax_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IamaxExError,
> {
    Mock::new(&sys::cublasIamaxEx)
}

/// The mock of [`iamax_ex_64`](crate::cublas::iamax_ex_64()).
#[inline]
pub fn iamax_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::IamaxEx64Error,
> {
    Mock::new(&sys::cublasIamaxEx_64)
}

/// The mock of [`iamin_ex`](crate::cublas::iamin_ex()).
#[inline]
pub fn iamin_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IaminExError,
> {
    Mock::new(&sys::cublasIaminEx)
}

/// The mock of [`iamin_ex_64`](crate::cublas::iamin_ex_64()).
#[inline]
pub fn iamin_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::IaminEx64Error,
> {
    Mock::new(&sys::cublasIaminEx_64)
}

/// The mock of [`icamax`](crate::cublas::icamax()).
#[inline]
pub fn icamax() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IcamaxError,
> {
    Mock::new(&sys::cublasIcamax)
}

/// The mock of [`icamax_64`](crate::cublas::icamax_64()).
#[inline]
pub fn icamax_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::Icamax64Error,
> {
    Mock::new(&sys::cublasIcamax_64)
}

/// The mock of [`icamin`](crate::cublas::icamin()).
#[inline]
pub fn icamin() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IcaminError,
> {
    Mock::new(&sys::cublasIcamin)
}

/// The mock of [`icamin_64`](crate::cublas::icamin_64()).
#[inline]
pub fn icamin_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::Icamin64Error,
> {
    Mock::new(&sys::cublasIcamin_64)
}

/// The mock of [`idamax`](crate::cublas::idamax()).
#[inline]
pub fn idamax() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IdamaxError,
> {
    Mock::new(&sys::cublasIdamax)
}

/// The mock of [`idamax_64`](crate::cublas::idamax_64()).
#[inline]
pub fn idamax_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::Idamax64Error,
> {
    Mock::new(&sys::cublasIdamax_64)
}

/// The mock of [`idamin`](crate::cublas::idamin()).
#[inline]
pub fn idamin() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IdaminError,
> {
    Mock::new(&sys::cublasIdamin)
}

/// The mock of [`idamin_64`](crate::cublas::idamin_64()).
#[inline]
pub fn idamin_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::Idamin64Error,
> {
    Mock::new(&sys::cublasIdamin_64)
}

/// The mock of [`isamax`](crate::cublas::isamax()).
#[inline]
pub fn isamax() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IsamaxError,
> {
    Mock::new(&sys::cublasIsamax)
}

/// The mock of [`isamax_64`](crate::cublas::isamax_64()).
#[inline]
pub fn isamax_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::Isamax64Error,
> {
    Mock::new(&sys::cublasIsamax_64)
}

/// The mock of [`isamin`](crate::cublas::isamin()).
#[inline]
pub fn isamin() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IsaminError,
> {
    Mock::new(&sys::cublasIsamin)
}

/// The mock of [`isamin_64`](crate::cublas::isamin_64()).
#[inline]
pub fn isamin_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::Isamin64Error,
> {
    Mock::new(&sys::cublasIsamin_64)
}

/// The mock of [`izamax`](crate::cublas::izamax()).
#[inline]
pub fn izamax() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IzamaxError,
> {
    Mock::new(&sys::cublasIzamax)
}

/// The mock of [`izamax_64`](crate::cublas::izamax_64()).
#[inline]
pub fn izamax_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::Izamax64Error,
> {
    Mock::new(&sys::cublasIzamax_64)
}

/// The mock of [`izamin`](crate::cublas::izamin()).
#[inline]
pub fn izamin() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
    super::IzaminError,
> {
    Mock::new(&sys::cublasIzamin)
}

/// The mock of [`izamin_64`](crate::cublas::izamin_64()).
#[inline]
pub fn izamin_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
    super::Izamin64Error,
> {
    Mock::new(&sys::cublasIzamin_64)
}

/// The mock of [`logger_configure`](crate::cublas::logger_configure()).
#[inline]
pub fn logger_configure() -> Mock<
    unsafe extern "C" fn(
        logIsOn: c_int,
        logToStdOut: c_int,
        logToStdErr: c_int,
        logFileName: *const c_char,
    ) -> cublasStatus_t,
    super::LoggerConfigureError,
> {
    Mock::new(&sys::cublasLoggerConfigure)
}

/// The mock of [`nrm2_ex`](crate::cublas::nrm2_ex()).
#[inline]
pub fn nrm2_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t,
    super::Nrm2ExError,
> {
    Mock::new(&sys::cublasNrm2Ex)
}

/// The mock of [`nrm2_ex_64`](crate::cublas::nrm2_ex_64()).
#[inline]
pub fn nrm2_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut c_void,
        resultType: cudaDataType,
        executionType: cudaDataType,
    ) -> cublasStatus_t,
    super::Nrm2Ex64Error,
> {
    Mock::new(&sys::cublasNrm2Ex_64)
}

/// The mock of [`rot_ex`](crate::cublas::rot_ex()).
#[inline]
pub fn rot_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
        c: *const c_void,
        s: *const c_void,
        csType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::RotExError,
> {
    Mock::new(&sys::cublasRotEx)
}

/// The mock of [`rot_ex_64`](crate::cublas::rot_ex_64()).
#[inline]
pub fn rot_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
        c: *const c_void,
        s: *const c_void,
        csType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::RotEx64Error,
> {
    Mock::new(&sys::cublasRotEx_64)
}

/// The mock of [`rotg_ex`](crate::cublas::rotg_ex()).
#[inline]
pub fn rotg_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut c_void,
        b: *mut c_void,
        abType: cudaDataType,
        c: *mut c_void,
        s: *mut c_void,
        csType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::RotgExError,
> {
    Mock::new(&sys::cublasRotgEx)
}

/// The mock of [`rotm_ex`](crate::cublas::rotm_ex()).
#[inline]
pub fn rotm_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
        param: *const c_void,
        paramType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::RotmExError,
> {
    Mock::new(&sys::cublasRotmEx)
}

/// The mock of [`rotm_ex_64`](crate::cublas::rotm_ex_64()).
#[inline]
pub fn rotm_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
        param: *const c_void,
        paramType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::RotmEx64Error,
> {
    Mock::new(&sys::cublasRotmEx_64)
}

/// The mock of [`rotmg_ex`](crate::cublas::rotmg_ex()).
#[inline]
pub fn rotmg_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        d1: *mut c_void,
        d1Type: cudaDataType,
        d2: *mut c_void,
        d2Type: cudaDataType,
        x1: *mut c_void,
        x1Type: cudaDataType,
        y1: *const c_void,
        y1Type: cudaDataType,
        param: *mut c_void,
        paramType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t,
    super::RotmgExError,
> {
    Mock::new(&sys::cublasRotmgEx)
}

/// The mock of [`sasum`](crate::cublas::sasum()).
#[inline]
pub fn sasum() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::SasumError,
> {
    Mock::new(&sys::cublasSasum)
}

/// The mock of [`sasum_64`](crate::cublas::sasum_64()).
#[inline]
pub fn sasum_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::Sasum64Error,
> {
    Mock::new(&sys::cublasSasum_64)
}

/// The mock of [`saxpy`](crate::cublas::saxpy()).
#[inline]
pub fn saxpy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SaxpyError,
> {
    Mock::new(&sys::cublasSaxpy)
}

/// The mock of [`saxpy_64`](crate::cublas::saxpy_64()).
#[inline]
pub fn saxpy_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
    super::Saxpy64Error,
> {
    Mock::new(&sys::cublasSaxpy_64)
}

/// The mock of [`scal_ex`](crate::cublas::scal_ex()).
#[inline]
pub fn scal_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const c_void,
        alphaType: cudaDataType,
        x: *mut c_void,
        xType: cudaDataType,
        incx: c_int,
        executionType: cudaDataType,
    ) -> cublasStatus_t,
    super::ScalExError,
> {
    Mock::new(&sys::cublasScalEx)
}

/// The mock of [`scal_ex_64`](crate::cublas::scal_ex_64()).
#[inline]
pub fn scal_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const c_void,
        alphaType: cudaDataType,
        x: *mut c_void,
        xType: cudaDataType,
        incx: i64,
        executionType: cudaDataType,
    ) -> cublasStatus_t,
    super::ScalEx64Error,
> {
    Mock::new(&sys::cublasScalEx_64)
}

/// The mock of [`scasum`](crate::cublas::scasum()).
#[inline]
pub fn scasum() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::ScasumError,
> {
    Mock::new(&sys::cublasScasum)
}

/// The mock of [`scasum_64`](crate::cublas::scasum_64()).
#[inline]
pub fn scasum_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::Scasum64Error,
> {
    Mock::new(&sys::cublasScasum_64)
}

/// The mock of [`scnrm2`](crate::cublas::scnrm2()).
#[inline]
pub fn scnrm2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::Scnrm2Error,
> {
    Mock::new(&sys::cublasScnrm2)
}

/// The mock of [`scnrm2_64`](crate::cublas::scnrm2_64()).
#[inline]
pub fn scnrm2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::Scnrm264Error,
> {
    Mock::new(&sys::cublasScnrm2_64)
}

/// The mock of [`scopy`](crate::cublas::scopy()).
#[inline]
pub fn scopy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ScopyError,
> {
    Mock::new(&sys::cublasScopy)
}

/// The mock of [`scopy_64`](crate::cublas::scopy_64()).
#[inline]
pub fn scopy_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
    super::Scopy64Error,
> {
    Mock::new(&sys::cublasScopy_64)
}

/// The mock of [`sdgmm`](crate::cublas::sdgmm()).
#[inline]
pub fn sdgmm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: c_int,
        n: c_int,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::SdgmmError,
> {
    Mock::new(&sys::cublasSdgmm)
}

/// The mock of [`sdgmm_64`](crate::cublas::sdgmm_64()).
#[inline]
pub fn sdgmm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: i64,
        n: i64,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Sdgmm64Error,
> {
    Mock::new(&sys::cublasSdgmm_64)
}

/// The mock of [`sdot`](crate::cublas::sdot()).
#[inline]
pub fn sdot() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::SdotError,
> {
    Mock::new(&sys::cublasSdot)
}

/// The mock of [`sdot_64`](crate::cublas::sdot_64()).
#[inline]
pub fn sdot_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::Sdot64Error,
> {
    Mock::new(&sys::cublasSdot_64)
}

/// The mock of [`set_atomics_mode`](crate::cublas::set_atomics_mode()).
#[inline]
pub fn set_atomics_mode() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasAtomicsMode_t,
    ) -> cublasStatus_t,
    super::SetAtomicsModeError,
> {
    Mock::new(&sys::cublasSetAtomicsMode)
}

/// The mock of [`set_emulation_special_values_support`](crate::cublas::set_emulation_special_values_support()).
#[inline]
pub fn set_emulation_special_values_support() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mask: cudaEmulationSpecialValuesSupport,
    ) -> cublasStatus_t,
    super::SetEmulationSpecialValuesSupportError,
> {
    Mock::new(&sys::cublasSetEmulationSpecialValuesSupport)
}

/// The mock of [`set_emulation_strategy`](crate::cublas::set_emulation_strategy()).
#[inline]
pub fn set_emulation_strategy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        emulationStrategy: cublasEmulationStrategy_t,
    ) -> cublasStatus_t,
    super::SetEmulationStrategyError,
> {
    Mock::new(&sys::cublasSetEmulationStrategy)
}

/// The mock of [`set_fixed_point_emulation_mantissa_bit_count_pointer`](crate::cublas::set_fixed_point_emulation_mantissa_bit_count_pointer()).
#[inline]
pub fn set_fixed_point_emulation_mantissa_bit_count_pointer() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaBitCount: *mut c_int,
    ) -> cublasStatus_t,
    super::SetFixedPointEmulationMantissaBitCountPointerError,
> {
    Mock::new(&sys::cublasSetFixedPointEmulationMantissaBitCountPointer)
}

/// The mock of [`set_fixed_point_emulation_mantissa_bit_offset`](crate::cublas::set_fixed_point_emulation_mantissa_bit_offset()).
#[inline]
pub fn set_fixed_point_emulation_mantissa_bit_offset() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaBitOffset: c_int,
    ) -> cublasStatus_t,
    super::SetFixedPointEmulationMantissaBitOffsetError,
> {
    Mock::new(&sys::cublasSetFixedPointEmulationMantissaBitOffset)
}

/// The mock of [`set_fixed_point_emulation_mantissa_control`](crate::cublas::set_fixed_point_emulation_mantissa_control()).
#[inline]
pub fn set_fixed_point_emulation_mantissa_control() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaControl: cudaEmulationMantissaControl,
    ) -> cublasStatus_t,
    super::SetFixedPointEmulationMantissaControlError,
> {
    Mock::new(&sys::cublasSetFixedPointEmulationMantissaControl)
}

/// The mock of [`set_fixed_point_emulation_max_mantissa_bit_count`](crate::cublas::set_fixed_point_emulation_max_mantissa_bit_count()).
#[inline]
pub fn set_fixed_point_emulation_max_mantissa_bit_count() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        maxMantissaBitCount: c_int,
    ) -> cublasStatus_t,
    super::SetFixedPointEmulationMaxMantissaBitCountError,
> {
    Mock::new(&sys::cublasSetFixedPointEmulationMaxMantissaBitCount)
}

/// The mock of [`set_logger_callback`](crate::cublas::set_logger_callback()).
#[inline]
pub fn set_logger_callback() -> Mock<
    unsafe extern "C" fn(userCallback: cublasLogCallback) -> cublasStatus_t,
    super::SetLoggerCallbackError,
> {
    Mock::new(&sys::cublasSetLoggerCallback)
}

/// The mock of [`set_math_mode`](crate::cublas::set_math_mode()).
#[inline]
pub fn set_math_mode() -> Mock<
    unsafe extern "C" fn(handle: cublasHandle_t, mode: cublasMath_t) -> cublasStatus_t,
    super::SetMathModeError,
> {
    Mock::new(&sys::cublasSetMathMode)
}

/// The mock of [`set_matrix`](crate::cublas::set_matrix()).
#[inline]
pub fn set_matrix() -> Mock<
    unsafe extern "C" fn(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
    ) -> cublasStatus_t,
    super::SetMatrixError,
> {
    Mock::new(&sys::cublasSetMatrix)
}

/// The mock of [`set_matrix_async`](crate::cublas::set_matrix_async()).
#[inline]
pub fn set_matrix_async() -> Mock<
    unsafe extern "C" fn(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::SetMatrixAsyncError,
> {
    Mock::new(&sys::cublasSetMatrixAsync)
}

/// The mock of [`set_matrix_async_64`](crate::cublas::set_matrix_async_64()).
#[inline]
pub fn set_matrix_async_64() -> Mock<
    unsafe extern "C" fn(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::SetMatrixAsync64Error,
> {
    Mock::new(&sys::cublasSetMatrixAsync_64)
}

/// The mock of [`set_matrix_64`](crate::cublas::set_matrix_64()).
#[inline]
pub fn set_matrix_64() -> Mock<
    unsafe extern "C" fn(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
    ) -> cublasStatus_t,
    super::SetMatrix64Error,
> {
    Mock::new(&sys::cublasSetMatrix_64)
}

/// The mock of [`set_pointer_mode`](crate::cublas::set_pointer_mode()).
#[inline]
pub fn set_pointer_mode() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasPointerMode_t,
    ) -> cublasStatus_t,
    super::SetPointerModeError,
> {
    Mock::new(&sys::cublasSetPointerMode)
}

/// The mock of [`set_sm_count_target`](crate::cublas::set_sm_count_target()).
#[inline]
pub fn set_sm_count_target() -> Mock<
    unsafe extern "C" fn(handle: cublasHandle_t, smCountTarget: c_int) -> cublasStatus_t,
    super::SetSmCountTargetError,
> {
    Mock::new(&sys::cublasSetSmCountTarget)
}

/// The mock of [`set_stream`](crate::cublas::set_stream()).
#[inline]
pub fn set_stream() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        streamId: cudaStream_t,
    ) -> cublasStatus_t,
    super::SetStreamError,
> {
    Mock::new(&sys::cublasSetStream)
}

/// The mock of [`set_vector`](crate::cublas::set_vector()).
#[inline]
pub fn set_vector() -> Mock<
    unsafe extern "C" fn(
        n: c_int,
        elemSize: c_int,
        x: *const c_void,
        incx: c_int,
        devicePtr: *mut c_void,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SetVectorError,
> {
    Mock::new(&sys::cublasSetVector)
}

/// The mock of [`set_vector_async`](crate::cublas::set_vector_async()).
#[inline]
pub fn set_vector_async() -> Mock<
    unsafe extern "C" fn(
        n: c_int,
        elemSize: c_int,
        hostPtr: *const c_void,
        incx: c_int,
        devicePtr: *mut c_void,
        incy: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::SetVectorAsyncError,
> {
    Mock::new(&sys::cublasSetVectorAsync)
}

/// The mock of [`set_vector_async_64`](crate::cublas::set_vector_async_64()).
#[inline]
pub fn set_vector_async_64() -> Mock<
    unsafe extern "C" fn(
        n: i64,
        elemSize: i64,
        hostPtr: *const c_void,
        incx: i64,
        devicePtr: *mut c_void,
        incy: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::SetVectorAsync64Error,
> {
    Mock::new(&sys::cublasSetVectorAsync_64)
}

/// The mock of [`set_vector_64`](crate::cublas::set_vector_64()).
#[inline]
pub fn set_vector_64() -> Mock<
    unsafe extern "C" fn(
        n: i64,
        elemSize: i64,
        x: *const c_void,
        incx: i64,
        devicePtr: *mut c_void,
        incy: i64,
    ) -> cublasStatus_t,
    super::SetVector64Error,
> {
    Mock::new(&sys::cublasSetVector_64)
}

/// The mock of [`set_workspace`](crate::cublas::set_workspace()).
#[inline]
pub fn set_workspace() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
    ) -> cublasStatus_t,
    super::SetWorkspaceError,
> {
    Mock::new(&sys::cublasSetWorkspace)
}

/// The mock of [`sgbmv`](crate::cublas::sgbmv()).
#[inline]
pub fn sgbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SgbmvError,
> {
    Mock::new(&sys::cublasSgbmv)
}

/// The mock of [`sgbmv_64`](crate::cublas::sgbmv_64()).
#[inline]
pub fn sgbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
    super::Sgbmv64Error,
> {
    Mock::new(&sys::cublasSgbmv_64)
}

/// The mock of [`sgeam`](crate::cublas::sgeam()).
#[inline]
pub fn sgeam() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        beta: *const f32,
        B: *const f32,
        ldb: c_int,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::SgeamError,
> {
    Mock::new(&sys::cublasSgeam)
}

/// The mock of [`sgeam_64`](crate::cublas::sgeam_64()).
#[inline]
pub fn sgeam_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        beta: *const f32,
        B: *const f32,
        ldb: i64,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Sgeam64Error,
> {
    Mock::new(&sys::cublasSgeam_64)
}

/// The mock of [`sgels_batched`](crate::cublas::sgels_batched()).
#[inline]
pub fn sgels_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *mut f32,
        lda: c_int,
        Carray: *const *mut f32,
        ldc: c_int,
        info: *mut c_int,
        devInfoArray: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::SgelsBatchedError,
> {
    Mock::new(&sys::cublasSgelsBatched)
}

/// The mock of [`sgemm`](crate::cublas::sgemm()).
#[inline]
pub fn sgemm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::SgemmError,
> {
    Mock::new(&sys::cublasSgemm)
}

/// The mock of [`sgemm_batched`](crate::cublas::sgemm_batched()).
#[inline]
pub fn sgemm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        Aarray: *const *const f32,
        lda: c_int,
        Barray: *const *const f32,
        ldb: c_int,
        beta: *const f32,
        Carray: *const *mut f32,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::SgemmBatchedError,
> {
    Mock::new(&sys::cublasSgemmBatched)
}

/// The mock of [`sgemm_batched_64`](crate::cublas::sgemm_batched_64()).
#[inline]
pub fn sgemm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        Aarray: *const *const f32,
        lda: i64,
        Barray: *const *const f32,
        ldb: i64,
        beta: *const f32,
        Carray: *const *mut f32,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::SgemmBatched64Error,
> {
    Mock::new(&sys::cublasSgemmBatched_64)
}

/// The mock of [`sgemm_ex`](crate::cublas::sgemm_ex()).
#[inline]
pub fn sgemm_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: c_int,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: c_int,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::SgemmExError,
> {
    Mock::new(&sys::cublasSgemmEx)
}

/// The mock of [`sgemm_ex_64`](crate::cublas::sgemm_ex_64()).
#[inline]
pub fn sgemm_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const c_void,
        Atype: cudaDataType,
        lda: i64,
        B: *const c_void,
        Btype: cudaDataType,
        ldb: i64,
        beta: *const f32,
        C: *mut c_void,
        Ctype: cudaDataType,
        ldc: i64,
    ) -> cublasStatus_t,
    super::SgemmEx64Error,
> {
    Mock::new(&sys::cublasSgemmEx_64)
}

/// The mock of [`sgemm_grouped_batched`](crate::cublas::sgemm_grouped_batched()).
#[inline]
pub fn sgemm_grouped_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const c_int,
        n_array: *const c_int,
        k_array: *const c_int,
        alpha_array: *const f32,
        Aarray: *const *const f32,
        lda_array: *const c_int,
        Barray: *const *const f32,
        ldb_array: *const c_int,
        beta_array: *const f32,
        Carray: *const *mut f32,
        ldc_array: *const c_int,
        group_count: c_int,
        group_size: *const c_int,
    ) -> cublasStatus_t,
    super::SgemmGroupedBatchedError,
> {
    Mock::new(&sys::cublasSgemmGroupedBatched)
}

/// The mock of [`sgemm_grouped_batched_64`](crate::cublas::sgemm_grouped_batched_64()).
#[inline]
pub fn sgemm_grouped_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t,
        m_array: *const i64,
        n_array: *const i64,
        k_array: *const i64,
        alpha_array: *const f32,
        Aarray: *const *const f32,
        lda_array: *const i64,
        Barray: *const *const f32,
        ldb_array: *const i64,
        beta_array: *const f32,
        Carray: *const *mut f32,
        ldc_array: *const i64,
        group_count: i64,
        group_size: *const i64,
    ) -> cublasStatus_t,
    super::SgemmGroupedBatched64Error,
> {
    Mock::new(&sys::cublasSgemmGroupedBatched_64)
}

/// The mock of [`sgemm_strided_batched`](crate::cublas::sgemm_strided_batched()).
#[inline]
pub fn sgemm_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        strideA: c_longlong,
        B: *const f32,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::SgemmStridedBatchedError,
> {
    Mock::new(&sys::cublasSgemmStridedBatched)
}

/// The mock of [`sgemm_strided_batched_64`](crate::cublas::sgemm_strided_batched_64()).
#[inline]
pub fn sgemm_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        strideA: c_longlong,
        B: *const f32,
        ldb: i64,
        strideB: c_longlong,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::SgemmStridedBatched64Error,
> {
    Mock::new(&sys::cublasSgemmStridedBatched_64)
}

/// The mock of [`sgemm_64`](crate::cublas::sgemm_64()).
#[inline]
pub fn sgemm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Sgemm64Error,
> {
    Mock::new(&sys::cublasSgemm_64)
}

/// The mock of [`sgemv`](crate::cublas::sgemv()).
#[inline]
pub fn sgemv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SgemvError,
> {
    Mock::new(&sys::cublasSgemv)
}

/// The mock of [`sgemv_batched`](crate::cublas::sgemv_batched()).
#[inline]
pub fn sgemv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const f32,
        lda: c_int,
        xarray: *const *const f32,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::SgemvBatchedError,
> {
    Mock::new(&sys::cublasSgemvBatched)
}

/// The mock of [`sgemv_batched_64`](crate::cublas::sgemv_batched_64()).
#[inline]
pub fn sgemv_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const f32,
        lda: i64,
        xarray: *const *const f32,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::SgemvBatched64Error,
> {
    Mock::new(&sys::cublasSgemvBatched_64)
}

/// The mock of [`sgemv_strided_batched`](crate::cublas::sgemv_strided_batched()).
#[inline]
pub fn sgemv_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        strideA: c_longlong,
        x: *const f32,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::SgemvStridedBatchedError,
> {
    Mock::new(&sys::cublasSgemvStridedBatched)
}

/// The mock of [`sgemv_strided_batched_64`](crate::cublas::sgemv_strided_batched_64()).
#[inline]
pub fn sgemv_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        strideA: c_longlong,
        x: *const f32,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::SgemvStridedBatched64Error,
> {
    Mock::new(&sys::cublasSgemvStridedBatched_64)
}

/// The mock of [`sgemv_64`](crate::cublas::sgemv_64()).
#[inline]
pub fn sgemv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
    super::Sgemv64Error,
> {
    Mock::new(&sys::cublasSgemv_64)
}

/// The mock of [`sgeqrf_batched`](crate::cublas::sgeqrf_batched()).
#[inline]
pub fn sgeqrf_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        Aarray: *const *mut f32,
        lda: c_int,
        TauArray: *const *mut f32,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::SgeqrfBatchedError,
> {
    Mock::new(&sys::cublasSgeqrfBatched)
}

/// The mock of [`sger`](crate::cublas::sger()).
#[inline]
pub fn sger() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t,
    super::SgerError,
> {
    Mock::new(&sys::cublasSger)
}

/// The mock of [`sger_64`](crate::cublas::sger_64()).
#[inline]
pub fn sger_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t,
    super::Sger64Error,
> {
    Mock::new(&sys::cublasSger_64)
}

/// The mock of [`sgetrf_batched`](crate::cublas::sgetrf_batched()).
#[inline]
pub fn sgetrf_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut f32,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::SgetrfBatchedError,
> {
    Mock::new(&sys::cublasSgetrfBatched)
}

/// The mock of [`sgetri_batched`](crate::cublas::sgetri_batched()).
#[inline]
pub fn sgetri_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const f32,
        lda: c_int,
        P: *const c_int,
        C: *const *mut f32,
        ldc: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::SgetriBatchedError,
> {
    Mock::new(&sys::cublasSgetriBatched)
}

/// The mock of [`sgetrs_batched`](crate::cublas::sgetrs_batched()).
#[inline]
pub fn sgetrs_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *const f32,
        lda: c_int,
        devIpiv: *const c_int,
        Barray: *const *mut f32,
        ldb: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::SgetrsBatchedError,
> {
    Mock::new(&sys::cublasSgetrsBatched)
}

/// The mock of [`smatinv_batched`](crate::cublas::smatinv_batched()).
#[inline]
pub fn smatinv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const f32,
        lda: c_int,
        Ainv: *const *mut f32,
        lda_inv: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::SmatinvBatchedError,
> {
    Mock::new(&sys::cublasSmatinvBatched)
}

/// The mock of [`snrm2`](crate::cublas::snrm2()).
#[inline]
pub fn snrm2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::Snrm2Error,
> {
    Mock::new(&sys::cublasSnrm2)
}

/// The mock of [`snrm2_64`](crate::cublas::snrm2_64()).
#[inline]
pub fn snrm2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
    super::Snrm264Error,
> {
    Mock::new(&sys::cublasSnrm2_64)
}

/// The mock of [`srot`](crate::cublas::srot()).
#[inline]
pub fn srot() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t,
    super::SrotError,
> {
    Mock::new(&sys::cublasSrot)
}

/// The mock of [`srot_64`](crate::cublas::srot_64()).
#[inline]
pub fn srot_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        c: *const f32,
        s: *const f32,
    ) -> cublasStatus_t,
    super::Srot64Error,
> {
    Mock::new(&sys::cublasSrot_64)
}

/// The mock of [`srotg`](crate::cublas::srotg()).
#[inline]
pub fn srotg() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut f32,
        b: *mut f32,
        c: *mut f32,
        s: *mut f32,
    ) -> cublasStatus_t,
    super::SrotgError,
> {
    Mock::new(&sys::cublasSrotg)
}

/// The mock of [`srotm`](crate::cublas::srotm()).
#[inline]
pub fn srotm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
        param: *const f32,
    ) -> cublasStatus_t,
    super::SrotmError,
> {
    Mock::new(&sys::cublasSrotm)
}

/// The mock of [`srotm_64`](crate::cublas::srotm_64()).
#[inline]
pub fn srotm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        param: *const f32,
    ) -> cublasStatus_t,
    super::Srotm64Error,
> {
    Mock::new(&sys::cublasSrotm_64)
}

/// The mock of [`srotmg`](crate::cublas::srotmg()).
#[inline]
pub fn srotmg() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        d1: *mut f32,
        d2: *mut f32,
        x1: *mut f32,
        y1: *const f32,
        param: *mut f32,
    ) -> cublasStatus_t,
    super::SrotmgError,
> {
    Mock::new(&sys::cublasSrotmg)
}

/// The mock of [`ssbmv`](crate::cublas::ssbmv()).
#[inline]
pub fn ssbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SsbmvError,
> {
    Mock::new(&sys::cublasSsbmv)
}

/// The mock of [`ssbmv_64`](crate::cublas::ssbmv_64()).
#[inline]
pub fn ssbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
    super::Ssbmv64Error,
> {
    Mock::new(&sys::cublasSsbmv_64)
}

/// The mock of [`sscal`](crate::cublas::sscal()).
#[inline]
pub fn sscal() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t,
    super::SscalError,
> {
    Mock::new(&sys::cublasSscal)
}

/// The mock of [`sscal_64`](crate::cublas::sscal_64()).
#[inline]
pub fn sscal_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t,
    super::Sscal64Error,
> {
    Mock::new(&sys::cublasSscal_64)
}

/// The mock of [`sspmv`](crate::cublas::sspmv()).
#[inline]
pub fn sspmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        AP: *const f32,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SspmvError,
> {
    Mock::new(&sys::cublasSspmv)
}

/// The mock of [`sspmv_64`](crate::cublas::sspmv_64()).
#[inline]
pub fn sspmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        AP: *const f32,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
    super::Sspmv64Error,
> {
    Mock::new(&sys::cublasSspmv_64)
}

/// The mock of [`sspr`](crate::cublas::sspr()).
#[inline]
pub fn sspr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t,
    super::SsprError,
> {
    Mock::new(&sys::cublasSspr)
}

/// The mock of [`sspr2`](crate::cublas::sspr2()).
#[inline]
pub fn sspr2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t,
    super::Sspr2Error,
> {
    Mock::new(&sys::cublasSspr2)
}

/// The mock of [`sspr2_64`](crate::cublas::sspr2_64()).
#[inline]
pub fn sspr2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        AP: *mut f32,
    ) -> cublasStatus_t,
    super::Sspr264Error,
> {
    Mock::new(&sys::cublasSspr2_64)
}

/// The mock of [`sspr_64`](crate::cublas::sspr_64()).
#[inline]
pub fn sspr_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        AP: *mut f32,
    ) -> cublasStatus_t,
    super::Sspr64Error,
> {
    Mock::new(&sys::cublasSspr_64)
}

/// The mock of [`sswap`](crate::cublas::sswap()).
#[inline]
pub fn sswap() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SswapError,
> {
    Mock::new(&sys::cublasSswap)
}

/// The mock of [`sswap_64`](crate::cublas::sswap_64()).
#[inline]
pub fn sswap_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
    super::Sswap64Error,
> {
    Mock::new(&sys::cublasSswap_64)
}

/// The mock of [`ssymm`](crate::cublas::ssymm()).
#[inline]
pub fn ssymm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::SsymmError,
> {
    Mock::new(&sys::cublasSsymm)
}

/// The mock of [`ssymm_64`](crate::cublas::ssymm_64()).
#[inline]
pub fn ssymm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Ssymm64Error,
> {
    Mock::new(&sys::cublasSsymm_64)
}

/// The mock of [`ssymv`](crate::cublas::ssymv()).
#[inline]
pub fn ssymv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        x: *const f32,
        incx: c_int,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SsymvError,
> {
    Mock::new(&sys::cublasSsymv)
}

/// The mock of [`ssymv_64`](crate::cublas::ssymv_64()).
#[inline]
pub fn ssymv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        x: *const f32,
        incx: i64,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
    super::Ssymv64Error,
> {
    Mock::new(&sys::cublasSsymv_64)
}

/// The mock of [`ssyr`](crate::cublas::ssyr()).
#[inline]
pub fn ssyr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t,
    super::SsyrError,
> {
    Mock::new(&sys::cublasSsyr)
}

/// The mock of [`ssyr2`](crate::cublas::ssyr2()).
#[inline]
pub fn ssyr2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t,
    super::Ssyr2Error,
> {
    Mock::new(&sys::cublasSsyr2)
}

/// The mock of [`ssyr2_64`](crate::cublas::ssyr2_64()).
#[inline]
pub fn ssyr2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t,
    super::Ssyr264Error,
> {
    Mock::new(&sys::cublasSsyr2_64)
}

/// The mock of [`ssyr2k`](crate::cublas::ssyr2k()).
#[inline]
pub fn ssyr2k() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Ssyr2kError,
> {
    Mock::new(&sys::cublasSsyr2k)
}

/// The mock of [`ssyr2k_64`](crate::cublas::ssyr2k_64()).
#[inline]
pub fn ssyr2k_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Ssyr2k64Error,
> {
    Mock::new(&sys::cublasSsyr2k_64)
}

/// The mock of [`ssyr_64`](crate::cublas::ssyr_64()).
#[inline]
pub fn ssyr_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        A: *mut f32,
        lda: i64,
    ) -> cublasStatus_t,
    super::Ssyr64Error,
> {
    Mock::new(&sys::cublasSsyr_64)
}

/// The mock of [`ssyrk`](crate::cublas::ssyrk()).
#[inline]
pub fn ssyrk() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::SsyrkError,
> {
    Mock::new(&sys::cublasSsyrk)
}

/// The mock of [`ssyrk_64`](crate::cublas::ssyrk_64()).
#[inline]
pub fn ssyrk_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Ssyrk64Error,
> {
    Mock::new(&sys::cublasSsyrk_64)
}

/// The mock of [`ssyrkx`](crate::cublas::ssyrkx()).
#[inline]
pub fn ssyrkx() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        beta: *const f32,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::SsyrkxError,
> {
    Mock::new(&sys::cublasSsyrkx)
}

/// The mock of [`ssyrkx_64`](crate::cublas::ssyrkx_64()).
#[inline]
pub fn ssyrkx_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        beta: *const f32,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Ssyrkx64Error,
> {
    Mock::new(&sys::cublasSsyrkx_64)
}

/// The mock of [`stbmv`](crate::cublas::stbmv()).
#[inline]
pub fn stbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t,
    super::StbmvError,
> {
    Mock::new(&sys::cublasStbmv)
}

/// The mock of [`stbmv_64`](crate::cublas::stbmv_64()).
#[inline]
pub fn stbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t,
    super::Stbmv64Error,
> {
    Mock::new(&sys::cublasStbmv_64)
}

/// The mock of [`stbsv`](crate::cublas::stbsv()).
#[inline]
pub fn stbsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t,
    super::StbsvError,
> {
    Mock::new(&sys::cublasStbsv)
}

/// The mock of [`stbsv_64`](crate::cublas::stbsv_64()).
#[inline]
pub fn stbsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t,
    super::Stbsv64Error,
> {
    Mock::new(&sys::cublasStbsv_64)
}

/// The mock of [`stpmv`](crate::cublas::stpmv()).
#[inline]
pub fn stpmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t,
    super::StpmvError,
> {
    Mock::new(&sys::cublasStpmv)
}

/// The mock of [`stpmv_64`](crate::cublas::stpmv_64()).
#[inline]
pub fn stpmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t,
    super::Stpmv64Error,
> {
    Mock::new(&sys::cublasStpmv_64)
}

/// The mock of [`stpsv`](crate::cublas::stpsv()).
#[inline]
pub fn stpsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t,
    super::StpsvError,
> {
    Mock::new(&sys::cublasStpsv)
}

/// The mock of [`stpsv_64`](crate::cublas::stpsv_64()).
#[inline]
pub fn stpsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t,
    super::Stpsv64Error,
> {
    Mock::new(&sys::cublasStpsv_64)
}

/// The mock of [`stpttr`](crate::cublas::stpttr()).
#[inline]
pub fn stpttr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const f32,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t,
    super::StpttrError,
> {
    Mock::new(&sys::cublasStpttr)
}

/// The mock of [`strmm`](crate::cublas::strmm()).
#[inline]
pub fn strmm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *const f32,
        ldb: c_int,
        C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::StrmmError,
> {
    Mock::new(&sys::cublasStrmm)
}

/// The mock of [`strmm_64`](crate::cublas::strmm_64()).
#[inline]
pub fn strmm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *const f32,
        ldb: i64,
        C: *mut f32,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Strmm64Error,
> {
    Mock::new(&sys::cublasStrmm_64)
}

/// The mock of [`strmv`](crate::cublas::strmv()).
#[inline]
pub fn strmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t,
    super::StrmvError,
> {
    Mock::new(&sys::cublasStrmv)
}

/// The mock of [`strmv_64`](crate::cublas::strmv_64()).
#[inline]
pub fn strmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t,
    super::Strmv64Error,
> {
    Mock::new(&sys::cublasStrmv_64)
}

/// The mock of [`strsm`](crate::cublas::strsm()).
#[inline]
pub fn strsm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const f32,
        lda: c_int,
        B: *mut f32,
        ldb: c_int,
    ) -> cublasStatus_t,
    super::StrsmError,
> {
    Mock::new(&sys::cublasStrsm)
}

/// The mock of [`strsm_batched`](crate::cublas::strsm_batched()).
#[inline]
pub fn strsm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const *const f32,
        lda: c_int,
        B: *const *mut f32,
        ldb: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::StrsmBatchedError,
> {
    Mock::new(&sys::cublasStrsmBatched)
}

/// The mock of [`strsm_batched_64`](crate::cublas::strsm_batched_64()).
#[inline]
pub fn strsm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const *const f32,
        lda: i64,
        B: *const *mut f32,
        ldb: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::StrsmBatched64Error,
> {
    Mock::new(&sys::cublasStrsmBatched_64)
}

/// The mock of [`strsm_64`](crate::cublas::strsm_64()).
#[inline]
pub fn strsm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const f32,
        lda: i64,
        B: *mut f32,
        ldb: i64,
    ) -> cublasStatus_t,
    super::Strsm64Error,
> {
    Mock::new(&sys::cublasStrsm_64)
}

/// The mock of [`strsv`](crate::cublas::strsv()).
#[inline]
pub fn strsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t,
    super::StrsvError,
> {
    Mock::new(&sys::cublasStrsv)
}

/// The mock of [`strsv_64`](crate::cublas::strsv_64()).
#[inline]
pub fn strsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const f32,
        lda: i64,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t,
    super::Strsv64Error,
> {
    Mock::new(&sys::cublasStrsv_64)
}

/// The mock of [`strttp`](crate::cublas::strttp()).
#[inline]
pub fn strttp() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t,
    super::StrttpError,
> {
    Mock::new(&sys::cublasStrttp)
}

/// The mock of [`swap_ex`](crate::cublas::swap_ex()).
#[inline]
pub fn swap_ex() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut c_void,
        xType: cudaDataType,
        incx: c_int,
        y: *mut c_void,
        yType: cudaDataType,
        incy: c_int,
    ) -> cublasStatus_t,
    super::SwapExError,
> {
    Mock::new(&sys::cublasSwapEx)
}

/// The mock of [`swap_ex_64`](crate::cublas::swap_ex_64()).
#[inline]
pub fn swap_ex_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut c_void,
        xType: cudaDataType,
        incx: i64,
        y: *mut c_void,
        yType: cudaDataType,
        incy: i64,
    ) -> cublasStatus_t,
    super::SwapEx64Error,
> {
    Mock::new(&sys::cublasSwapEx_64)
}

/// The mock of [`ts_sgemv_batched`](crate::cublas::ts_sgemv_batched()).
#[inline]
pub fn ts_sgemv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const __nv_bfloat16,
        lda: c_int,
        xarray: *const *const __nv_bfloat16,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::TsSgemvBatchedError,
> {
    Mock::new(&sys::cublasTSSgemvBatched)
}

/// The mock of [`ts_sgemv_batched_64`](crate::cublas::ts_sgemv_batched_64()).
#[inline]
pub fn ts_sgemv_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const __nv_bfloat16,
        lda: i64,
        xarray: *const *const __nv_bfloat16,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut f32,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::TsSgemvBatched64Error,
> {
    Mock::new(&sys::cublasTSSgemvBatched_64)
}

/// The mock of [`ts_sgemv_strided_batched`](crate::cublas::ts_sgemv_strided_batched()).
#[inline]
pub fn ts_sgemv_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const __nv_bfloat16,
        lda: c_int,
        strideA: c_longlong,
        x: *const __nv_bfloat16,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::TsSgemvStridedBatchedError,
> {
    Mock::new(&sys::cublasTSSgemvStridedBatched)
}

/// The mock of [`ts_sgemv_strided_batched_64`](crate::cublas::ts_sgemv_strided_batched_64()).
#[inline]
pub fn ts_sgemv_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const __nv_bfloat16,
        lda: i64,
        strideA: c_longlong,
        x: *const __nv_bfloat16,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut f32,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::TsSgemvStridedBatched64Error,
> {
    Mock::new(&sys::cublasTSSgemvStridedBatched_64)
}

/// The mock of [`ts_tgemv_batched`](crate::cublas::ts_tgemv_batched()).
#[inline]
pub fn ts_tgemv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        Aarray: *const *const __nv_bfloat16,
        lda: c_int,
        xarray: *const *const __nv_bfloat16,
        incx: c_int,
        beta: *const f32,
        yarray: *const *mut __nv_bfloat16,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::TsTgemvBatchedError,
> {
    Mock::new(&sys::cublasTSTgemvBatched)
}

/// The mock of [`ts_tgemv_batched_64`](crate::cublas::ts_tgemv_batched_64()).
#[inline]
pub fn ts_tgemv_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        Aarray: *const *const __nv_bfloat16,
        lda: i64,
        xarray: *const *const __nv_bfloat16,
        incx: i64,
        beta: *const f32,
        yarray: *const *mut __nv_bfloat16,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::TsTgemvBatched64Error,
> {
    Mock::new(&sys::cublasTSTgemvBatched_64)
}

/// The mock of [`ts_tgemv_strided_batched`](crate::cublas::ts_tgemv_strided_batched()).
#[inline]
pub fn ts_tgemv_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const f32,
        A: *const __nv_bfloat16,
        lda: c_int,
        strideA: c_longlong,
        x: *const __nv_bfloat16,
        incx: c_int,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut __nv_bfloat16,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::TsTgemvStridedBatchedError,
> {
    Mock::new(&sys::cublasTSTgemvStridedBatched)
}

/// The mock of [`ts_tgemv_strided_batched_64`](crate::cublas::ts_tgemv_strided_batched_64()).
#[inline]
pub fn ts_tgemv_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const f32,
        A: *const __nv_bfloat16,
        lda: i64,
        strideA: c_longlong,
        x: *const __nv_bfloat16,
        incx: i64,
        stridex: c_longlong,
        beta: *const f32,
        y: *mut __nv_bfloat16,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::TsTgemvStridedBatched64Error,
> {
    Mock::new(&sys::cublasTSTgemvStridedBatched_64)
}

/// The mock of [`uint8gemm_bias`](crate::cublas::uint8gemm_bias()).
#[inline]
pub fn uint8gemm_bias() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        transc: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        A: *const c_uchar,
        A_bias: c_int,
        lda: c_int,
        B: *const c_uchar,
        B_bias: c_int,
        ldb: c_int,
        C: *mut c_uchar,
        C_bias: c_int,
        ldc: c_int,
        C_mult: c_int,
        C_shift: c_int,
    ) -> cublasStatus_t,
    super::Uint8gemmBiasError,
> {
    Mock::new(&sys::cublasUint8gemmBias)
}

/// The mock of [`xerbla`](crate::cublas::xerbla()).
#[inline]
pub fn xerbla() -> Mock<
    unsafe extern "C" fn(srName: *const c_char, info: c_int),
    crate::LoadError,
> {
    Mock::new(&sys::cublasXerbla)
}

/// The mock of [`zaxpy`](crate::cublas::zaxpy()).
#[inline]
pub fn zaxpy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZaxpyError,
> {
    Mock::new(&sys::cublasZaxpy)
}

/// The mock of [`zaxpy_64`](crate::cublas::zaxpy_64()).
#[inline]
pub fn zaxpy_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zaxpy64Error,
> {
    Mock::new(&sys::cublasZaxpy_64)
}

/// The mock of [`zcopy`](crate::cublas::zcopy()).
#[inline]
pub fn zcopy() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZcopyError,
> {
    Mock::new(&sys::cublasZcopy)
}

/// The mock of [`zcopy_64`](crate::cublas::zcopy_64()).
#[inline]
pub fn zcopy_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zcopy64Error,
> {
    Mock::new(&sys::cublasZcopy_64)
}

/// The mock of [`zdgmm`](crate::cublas::zdgmm()).
#[inline]
pub fn zdgmm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: c_int,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZdgmmError,
> {
    Mock::new(&sys::cublasZdgmm)
}

/// The mock of [`zdgmm_64`](crate::cublas::zdgmm_64()).
#[inline]
pub fn zdgmm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasSideMode_t,
        m: i64,
        n: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zdgmm64Error,
> {
    Mock::new(&sys::cublasZdgmm_64)
}

/// The mock of [`zdotc`](crate::cublas::zdotc()).
#[inline]
pub fn zdotc() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::ZdotcError,
> {
    Mock::new(&sys::cublasZdotc)
}

/// The mock of [`zdotc_64`](crate::cublas::zdotc_64()).
#[inline]
pub fn zdotc_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::Zdotc64Error,
> {
    Mock::new(&sys::cublasZdotc_64)
}

/// The mock of [`zdotu`](crate::cublas::zdotu()).
#[inline]
pub fn zdotu() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::ZdotuError,
> {
    Mock::new(&sys::cublasZdotu)
}

/// The mock of [`zdotu_64`](crate::cublas::zdotu_64()).
#[inline]
pub fn zdotu_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::Zdotu64Error,
> {
    Mock::new(&sys::cublasZdotu_64)
}

/// The mock of [`zdrot`](crate::cublas::zdrot()).
#[inline]
pub fn zdrot() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t,
    super::ZdrotError,
> {
    Mock::new(&sys::cublasZdrot)
}

/// The mock of [`zdrot_64`](crate::cublas::zdrot_64()).
#[inline]
pub fn zdrot_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const f64,
    ) -> cublasStatus_t,
    super::Zdrot64Error,
> {
    Mock::new(&sys::cublasZdrot_64)
}

/// The mock of [`zdscal`](crate::cublas::zdscal()).
#[inline]
pub fn zdscal() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::ZdscalError,
> {
    Mock::new(&sys::cublasZdscal)
}

/// The mock of [`zdscal_64`](crate::cublas::zdscal_64()).
#[inline]
pub fn zdscal_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Zdscal64Error,
> {
    Mock::new(&sys::cublasZdscal_64)
}

/// The mock of [`zgbmv`](crate::cublas::zgbmv()).
#[inline]
pub fn zgbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        kl: c_int,
        ku: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZgbmvError,
> {
    Mock::new(&sys::cublasZgbmv)
}

/// The mock of [`zgbmv_64`](crate::cublas::zgbmv_64()).
#[inline]
pub fn zgbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        kl: i64,
        ku: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zgbmv64Error,
> {
    Mock::new(&sys::cublasZgbmv_64)
}

/// The mock of [`zgeam`](crate::cublas::zgeam()).
#[inline]
pub fn zgeam() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        beta: *const cuDoubleComplex,
        B: *const cuDoubleComplex,
        ldb: c_int,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZgeamError,
> {
    Mock::new(&sys::cublasZgeam)
}

/// The mock of [`zgeam_64`](crate::cublas::zgeam_64()).
#[inline]
pub fn zgeam_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        beta: *const cuDoubleComplex,
        B: *const cuDoubleComplex,
        ldb: i64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zgeam64Error,
> {
    Mock::new(&sys::cublasZgeam_64)
}

/// The mock of [`zgels_batched`](crate::cublas::zgels_batched()).
#[inline]
pub fn zgels_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *mut cuDoubleComplex,
        lda: c_int,
        Carray: *const *mut cuDoubleComplex,
        ldc: c_int,
        info: *mut c_int,
        devInfoArray: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::ZgelsBatchedError,
> {
    Mock::new(&sys::cublasZgelsBatched)
}

/// The mock of [`zgemm`](crate::cublas::zgemm()).
#[inline]
pub fn zgemm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZgemmError,
> {
    Mock::new(&sys::cublasZgemm)
}

/// The mock of [`zgemm3m`](crate::cublas::zgemm3m()).
#[inline]
pub fn zgemm3m() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Zgemm3mError,
> {
    Mock::new(&sys::cublasZgemm3m)
}

/// The mock of [`zgemm3m_64`](crate::cublas::zgemm3m_64()).
#[inline]
pub fn zgemm3m_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zgemm3m64Error,
> {
    Mock::new(&sys::cublasZgemm3m_64)
}

/// The mock of [`zgemm_batched`](crate::cublas::zgemm_batched()).
#[inline]
pub fn zgemm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        Aarray: *const *const cuDoubleComplex,
        lda: c_int,
        Barray: *const *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        Carray: *const *mut cuDoubleComplex,
        ldc: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::ZgemmBatchedError,
> {
    Mock::new(&sys::cublasZgemmBatched)
}

/// The mock of [`zgemm_batched_64`](crate::cublas::zgemm_batched_64()).
#[inline]
pub fn zgemm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        Aarray: *const *const cuDoubleComplex,
        lda: i64,
        Barray: *const *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        Carray: *const *mut cuDoubleComplex,
        ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::ZgemmBatched64Error,
> {
    Mock::new(&sys::cublasZgemmBatched_64)
}

/// The mock of [`zgemm_strided_batched`](crate::cublas::zgemm_strided_batched()).
#[inline]
pub fn zgemm_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        strideA: c_longlong,
        B: *const cuDoubleComplex,
        ldb: c_int,
        strideB: c_longlong,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
        strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::ZgemmStridedBatchedError,
> {
    Mock::new(&sys::cublasZgemmStridedBatched)
}

/// The mock of [`zgemm_strided_batched_64`](crate::cublas::zgemm_strided_batched_64()).
#[inline]
pub fn zgemm_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        strideA: c_longlong,
        B: *const cuDoubleComplex,
        ldb: i64,
        strideB: c_longlong,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
        strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::ZgemmStridedBatched64Error,
> {
    Mock::new(&sys::cublasZgemmStridedBatched_64)
}

/// The mock of [`zgemm_64`](crate::cublas::zgemm_64()).
#[inline]
pub fn zgemm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        transa: cublasOperation_t,
        transb: cublasOperation_t,
        m: i64,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zgemm64Error,
> {
    Mock::new(&sys::cublasZgemm_64)
}

/// The mock of [`zgemv`](crate::cublas::zgemv()).
#[inline]
pub fn zgemv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZgemvError,
> {
    Mock::new(&sys::cublasZgemv)
}

/// The mock of [`zgemv_batched`](crate::cublas::zgemv_batched()).
#[inline]
pub fn zgemv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        Aarray: *const *const cuDoubleComplex,
        lda: c_int,
        xarray: *const *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        yarray: *const *mut cuDoubleComplex,
        incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::ZgemvBatchedError,
> {
    Mock::new(&sys::cublasZgemvBatched)
}

/// The mock of [`zgemv_batched_64`](crate::cublas::zgemv_batched_64()).
#[inline]
pub fn zgemv_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        Aarray: *const *const cuDoubleComplex,
        lda: i64,
        xarray: *const *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        yarray: *const *mut cuDoubleComplex,
        incy: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::ZgemvBatched64Error,
> {
    Mock::new(&sys::cublasZgemvBatched_64)
}

/// The mock of [`zgemv_strided_batched`](crate::cublas::zgemv_strided_batched()).
#[inline]
pub fn zgemv_strided_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        strideA: c_longlong,
        x: *const cuDoubleComplex,
        incx: c_int,
        stridex: c_longlong,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
        stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::ZgemvStridedBatchedError,
> {
    Mock::new(&sys::cublasZgemvStridedBatched)
}

/// The mock of [`zgemv_strided_batched_64`](crate::cublas::zgemv_strided_batched_64()).
#[inline]
pub fn zgemv_strided_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        strideA: c_longlong,
        x: *const cuDoubleComplex,
        incx: i64,
        stridex: c_longlong,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
        stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::ZgemvStridedBatched64Error,
> {
    Mock::new(&sys::cublasZgemvStridedBatched_64)
}

/// The mock of [`zgemv_64`](crate::cublas::zgemv_64()).
#[inline]
pub fn zgemv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zgemv64Error,
> {
    Mock::new(&sys::cublasZgemv_64)
}

/// The mock of [`zgeqrf_batched`](crate::cublas::zgeqrf_batched()).
#[inline]
pub fn zgeqrf_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        Aarray: *const *mut cuDoubleComplex,
        lda: c_int,
        TauArray: *const *mut cuDoubleComplex,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::ZgeqrfBatchedError,
> {
    Mock::new(&sys::cublasZgeqrfBatched)
}

/// The mock of [`zgerc`](crate::cublas::zgerc()).
#[inline]
pub fn zgerc() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::ZgercError,
> {
    Mock::new(&sys::cublasZgerc)
}

/// The mock of [`zgerc_64`](crate::cublas::zgerc_64()).
#[inline]
pub fn zgerc_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Zgerc64Error,
> {
    Mock::new(&sys::cublasZgerc_64)
}

/// The mock of [`zgeru`](crate::cublas::zgeru()).
#[inline]
pub fn zgeru() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::ZgeruError,
> {
    Mock::new(&sys::cublasZgeru)
}

/// The mock of [`zgeru_64`](crate::cublas::zgeru_64()).
#[inline]
pub fn zgeru_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Zgeru64Error,
> {
    Mock::new(&sys::cublasZgeru_64)
}

/// The mock of [`zgetrf_batched`](crate::cublas::zgetrf_batched()).
#[inline]
pub fn zgetrf_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut cuDoubleComplex,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::ZgetrfBatchedError,
> {
    Mock::new(&sys::cublasZgetrfBatched)
}

/// The mock of [`zgetri_batched`](crate::cublas::zgetri_batched()).
#[inline]
pub fn zgetri_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const cuDoubleComplex,
        lda: c_int,
        P: *const c_int,
        C: *const *mut cuDoubleComplex,
        ldc: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::ZgetriBatchedError,
> {
    Mock::new(&sys::cublasZgetriBatched)
}

/// The mock of [`zgetrs_batched`](crate::cublas::zgetrs_batched()).
#[inline]
pub fn zgetrs_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        trans: cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        Aarray: *const *const cuDoubleComplex,
        lda: c_int,
        devIpiv: *const c_int,
        Barray: *const *mut cuDoubleComplex,
        ldb: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::ZgetrsBatchedError,
> {
    Mock::new(&sys::cublasZgetrsBatched)
}

/// The mock of [`zhbmv`](crate::cublas::zhbmv()).
#[inline]
pub fn zhbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZhbmvError,
> {
    Mock::new(&sys::cublasZhbmv)
}

/// The mock of [`zhbmv_64`](crate::cublas::zhbmv_64()).
#[inline]
pub fn zhbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zhbmv64Error,
> {
    Mock::new(&sys::cublasZhbmv_64)
}

/// The mock of [`zhemm`](crate::cublas::zhemm()).
#[inline]
pub fn zhemm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZhemmError,
> {
    Mock::new(&sys::cublasZhemm)
}

/// The mock of [`zhemm_64`](crate::cublas::zhemm_64()).
#[inline]
pub fn zhemm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zhemm64Error,
> {
    Mock::new(&sys::cublasZhemm_64)
}

/// The mock of [`zhemv`](crate::cublas::zhemv()).
#[inline]
pub fn zhemv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZhemvError,
> {
    Mock::new(&sys::cublasZhemv)
}

/// The mock of [`zhemv_64`](crate::cublas::zhemv_64()).
#[inline]
pub fn zhemv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zhemv64Error,
> {
    Mock::new(&sys::cublasZhemv_64)
}

/// The mock of [`zher`](crate::cublas::zher()).
#[inline]
pub fn zher() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::ZherError,
> {
    Mock::new(&sys::cublasZher)
}

/// The mock of [`zher2`](crate::cublas::zher2()).
#[inline]
pub fn zher2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::Zher2Error,
> {
    Mock::new(&sys::cublasZher2)
}

/// The mock of [`zher2_64`](crate::cublas::zher2_64()).
#[inline]
pub fn zher2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Zher264Error,
> {
    Mock::new(&sys::cublasZher2_64)
}

/// The mock of [`zher2k`](crate::cublas::zher2k()).
#[inline]
pub fn zher2k() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Zher2kError,
> {
    Mock::new(&sys::cublasZher2k)
}

/// The mock of [`zher2k_64`](crate::cublas::zher2k_64()).
#[inline]
pub fn zher2k_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zher2k64Error,
> {
    Mock::new(&sys::cublasZher2k_64)
}

/// The mock of [`zher_64`](crate::cublas::zher_64()).
#[inline]
pub fn zher_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Zher64Error,
> {
    Mock::new(&sys::cublasZher_64)
}

/// The mock of [`zherk`](crate::cublas::zherk()).
#[inline]
pub fn zherk() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        A: *const cuDoubleComplex,
        lda: c_int,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZherkError,
> {
    Mock::new(&sys::cublasZherk)
}

/// The mock of [`zherk_64`](crate::cublas::zherk_64()).
#[inline]
pub fn zherk_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const f64,
        A: *const cuDoubleComplex,
        lda: i64,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zherk64Error,
> {
    Mock::new(&sys::cublasZherk_64)
}

/// The mock of [`zherkx`](crate::cublas::zherkx()).
#[inline]
pub fn zherkx() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZherkxError,
> {
    Mock::new(&sys::cublasZherkx)
}

/// The mock of [`zherkx_64`](crate::cublas::zherkx_64()).
#[inline]
pub fn zherkx_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const f64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zherkx64Error,
> {
    Mock::new(&sys::cublasZherkx_64)
}

/// The mock of [`zhpmv`](crate::cublas::zhpmv()).
#[inline]
pub fn zhpmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZhpmvError,
> {
    Mock::new(&sys::cublasZhpmv)
}

/// The mock of [`zhpmv_64`](crate::cublas::zhpmv_64()).
#[inline]
pub fn zhpmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zhpmv64Error,
> {
    Mock::new(&sys::cublasZhpmv_64)
}

/// The mock of [`zhpr`](crate::cublas::zhpr()).
#[inline]
pub fn zhpr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::ZhprError,
> {
    Mock::new(&sys::cublasZhpr)
}

/// The mock of [`zhpr2`](crate::cublas::zhpr2()).
#[inline]
pub fn zhpr2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::Zhpr2Error,
> {
    Mock::new(&sys::cublasZhpr2)
}

/// The mock of [`zhpr2_64`](crate::cublas::zhpr2_64()).
#[inline]
pub fn zhpr2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::Zhpr264Error,
> {
    Mock::new(&sys::cublasZhpr2_64)
}

/// The mock of [`zhpr_64`](crate::cublas::zhpr_64()).
#[inline]
pub fn zhpr_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: i64,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::Zhpr64Error,
> {
    Mock::new(&sys::cublasZhpr_64)
}

/// The mock of [`zmatinv_batched`](crate::cublas::zmatinv_batched()).
#[inline]
pub fn zmatinv_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *const cuDoubleComplex,
        lda: c_int,
        Ainv: *const *mut cuDoubleComplex,
        lda_inv: c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
    super::ZmatinvBatchedError,
> {
    Mock::new(&sys::cublasZmatinvBatched)
}

/// The mock of [`zrot`](crate::cublas::zrot()).
#[inline]
pub fn zrot() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
        c: *const f64,
        s: *const cuDoubleComplex,
    ) -> cublasStatus_t,
    super::ZrotError,
> {
    Mock::new(&sys::cublasZrot)
}

/// The mock of [`zrot_64`](crate::cublas::zrot_64()).
#[inline]
pub fn zrot_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
        c: *const f64,
        s: *const cuDoubleComplex,
    ) -> cublasStatus_t,
    super::Zrot64Error,
> {
    Mock::new(&sys::cublasZrot_64)
}

/// The mock of [`zrotg`](crate::cublas::zrotg()).
#[inline]
pub fn zrotg() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut cuDoubleComplex,
        b: *mut cuDoubleComplex,
        c: *mut f64,
        s: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::ZrotgError,
> {
    Mock::new(&sys::cublasZrotg)
}

/// The mock of [`zscal`](crate::cublas::zscal()).
#[inline]
pub fn zscal() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::ZscalError,
> {
    Mock::new(&sys::cublasZscal)
}

/// The mock of [`zscal_64`](crate::cublas::zscal_64()).
#[inline]
pub fn zscal_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Zscal64Error,
> {
    Mock::new(&sys::cublasZscal_64)
}

/// The mock of [`zswap`](crate::cublas::zswap()).
#[inline]
pub fn zswap() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZswapError,
> {
    Mock::new(&sys::cublasZswap)
}

/// The mock of [`zswap_64`](crate::cublas::zswap_64()).
#[inline]
pub fn zswap_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zswap64Error,
> {
    Mock::new(&sys::cublasZswap_64)
}

/// The mock of [`zsymm`](crate::cublas::zsymm()).
#[inline]
pub fn zsymm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZsymmError,
> {
    Mock::new(&sys::cublasZsymm)
}

/// The mock of [`zsymm_64`](crate::cublas::zsymm_64()).
#[inline]
pub fn zsymm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zsymm64Error,
> {
    Mock::new(&sys::cublasZsymm_64)
}

/// The mock of [`zsymv`](crate::cublas::zsymv()).
#[inline]
pub fn zsymv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
    super::ZsymvError,
> {
    Mock::new(&sys::cublasZsymv)
}

/// The mock of [`zsymv_64`](crate::cublas::zsymv_64()).
#[inline]
pub fn zsymv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
    super::Zsymv64Error,
> {
    Mock::new(&sys::cublasZsymv_64)
}

/// The mock of [`zsyr`](crate::cublas::zsyr()).
#[inline]
pub fn zsyr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::ZsyrError,
> {
    Mock::new(&sys::cublasZsyr)
}

/// The mock of [`zsyr2`](crate::cublas::zsyr2()).
#[inline]
pub fn zsyr2() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::Zsyr2Error,
> {
    Mock::new(&sys::cublasZsyr2)
}

/// The mock of [`zsyr2_64`](crate::cublas::zsyr2_64()).
#[inline]
pub fn zsyr2_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Zsyr264Error,
> {
    Mock::new(&sys::cublasZsyr2_64)
}

/// The mock of [`zsyr2k`](crate::cublas::zsyr2k()).
#[inline]
pub fn zsyr2k() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::Zsyr2kError,
> {
    Mock::new(&sys::cublasZsyr2k)
}

/// The mock of [`zsyr2k_64`](crate::cublas::zsyr2k_64()).
#[inline]
pub fn zsyr2k_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zsyr2k64Error,
> {
    Mock::new(&sys::cublasZsyr2k_64)
}

/// The mock of [`zsyr_64`](crate::cublas::zsyr_64()).
#[inline]
pub fn zsyr_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        A: *mut cuDoubleComplex,
        lda: i64,
    ) -> cublasStatus_t,
    super::Zsyr64Error,
> {
    Mock::new(&sys::cublasZsyr_64)
}

/// The mock of [`zsyrk`](crate::cublas::zsyrk()).
#[inline]
pub fn zsyrk() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZsyrkError,
> {
    Mock::new(&sys::cublasZsyrk)
}

/// The mock of [`zsyrk_64`](crate::cublas::zsyrk_64()).
#[inline]
pub fn zsyrk_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zsyrk64Error,
> {
    Mock::new(&sys::cublasZsyrk_64)
}

/// The mock of [`zsyrkx`](crate::cublas::zsyrkx()).
#[inline]
pub fn zsyrkx() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: c_int,
        k: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZsyrkxError,
> {
    Mock::new(&sys::cublasZsyrkx)
}

/// The mock of [`zsyrkx_64`](crate::cublas::zsyrkx_64()).
#[inline]
pub fn zsyrkx_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        n: i64,
        k: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Zsyrkx64Error,
> {
    Mock::new(&sys::cublasZsyrkx_64)
}

/// The mock of [`ztbmv`](crate::cublas::ztbmv()).
#[inline]
pub fn ztbmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::ZtbmvError,
> {
    Mock::new(&sys::cublasZtbmv)
}

/// The mock of [`ztbmv_64`](crate::cublas::ztbmv_64()).
#[inline]
pub fn ztbmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ztbmv64Error,
> {
    Mock::new(&sys::cublasZtbmv_64)
}

/// The mock of [`ztbsv`](crate::cublas::ztbsv()).
#[inline]
pub fn ztbsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        k: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::ZtbsvError,
> {
    Mock::new(&sys::cublasZtbsv)
}

/// The mock of [`ztbsv_64`](crate::cublas::ztbsv_64()).
#[inline]
pub fn ztbsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        k: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ztbsv64Error,
> {
    Mock::new(&sys::cublasZtbsv_64)
}

/// The mock of [`ztpmv`](crate::cublas::ztpmv()).
#[inline]
pub fn ztpmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::ZtpmvError,
> {
    Mock::new(&sys::cublasZtpmv)
}

/// The mock of [`ztpmv_64`](crate::cublas::ztpmv_64()).
#[inline]
pub fn ztpmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ztpmv64Error,
> {
    Mock::new(&sys::cublasZtpmv_64)
}

/// The mock of [`ztpsv`](crate::cublas::ztpsv()).
#[inline]
pub fn ztpsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::ZtpsvError,
> {
    Mock::new(&sys::cublasZtpsv)
}

/// The mock of [`ztpsv_64`](crate::cublas::ztpsv_64()).
#[inline]
pub fn ztpsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        AP: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ztpsv64Error,
> {
    Mock::new(&sys::cublasZtpsv_64)
}

/// The mock of [`ztpttr`](crate::cublas::ztpttr()).
#[inline]
pub fn ztpttr() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t,
    super::ZtpttrError,
> {
    Mock::new(&sys::cublasZtpttr)
}

/// The mock of [`ztrmm`](crate::cublas::ztrmm()).
#[inline]
pub fn ztrmm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *const cuDoubleComplex,
        ldb: c_int,
        C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t,
    super::ZtrmmError,
> {
    Mock::new(&sys::cublasZtrmm)
}

/// The mock of [`ztrmm_64`](crate::cublas::ztrmm_64()).
#[inline]
pub fn ztrmm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *const cuDoubleComplex,
        ldb: i64,
        C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t,
    super::Ztrmm64Error,
> {
    Mock::new(&sys::cublasZtrmm_64)
}

/// The mock of [`ztrmv`](crate::cublas::ztrmv()).
#[inline]
pub fn ztrmv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::ZtrmvError,
> {
    Mock::new(&sys::cublasZtrmv)
}

/// The mock of [`ztrmv_64`](crate::cublas::ztrmv_64()).
#[inline]
pub fn ztrmv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ztrmv64Error,
> {
    Mock::new(&sys::cublasZtrmv_64)
}

/// The mock of [`ztrsm`](crate::cublas::ztrsm()).
#[inline]
pub fn ztrsm() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: c_int,
        B: *mut cuDoubleComplex,
        ldb: c_int,
    ) -> cublasStatus_t,
    super::ZtrsmError,
> {
    Mock::new(&sys::cublasZtrsm)
}

/// The mock of [`ztrsm_batched`](crate::cublas::ztrsm_batched()).
#[inline]
pub fn ztrsm_batched() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: c_int,
        n: c_int,
        alpha: *const cuDoubleComplex,
        A: *const *const cuDoubleComplex,
        lda: c_int,
        B: *const *mut cuDoubleComplex,
        ldb: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t,
    super::ZtrsmBatchedError,
> {
    Mock::new(&sys::cublasZtrsmBatched)
}

/// The mock of [`ztrsm_batched_64`](crate::cublas::ztrsm_batched_64()).
#[inline]
pub fn ztrsm_batched_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const *const cuDoubleComplex,
        lda: i64,
        B: *const *mut cuDoubleComplex,
        ldb: i64,
        batchCount: i64,
    ) -> cublasStatus_t,
    super::ZtrsmBatched64Error,
> {
    Mock::new(&sys::cublasZtrsmBatched_64)
}

/// The mock of [`ztrsm_64`](crate::cublas::ztrsm_64()).
#[inline]
pub fn ztrsm_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        side: cublasSideMode_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        m: i64,
        n: i64,
        alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex,
        lda: i64,
        B: *mut cuDoubleComplex,
        ldb: i64,
    ) -> cublasStatus_t,
    super::Ztrsm64Error,
> {
    Mock::new(&sys::cublasZtrsm_64)
}

/// The mock of [`ztrsv`](crate::cublas::ztrsv()).
#[inline]
pub fn ztrsv() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
    super::ZtrsvError,
> {
    Mock::new(&sys::cublasZtrsv)
}

/// The mock of [`ztrsv_64`](crate::cublas::ztrsv_64()).
#[inline]
pub fn ztrsv_64() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        trans: cublasOperation_t,
        diag: cublasDiagType_t,
        n: i64,
        A: *const cuDoubleComplex,
        lda: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
    super::Ztrsv64Error,
> {
    Mock::new(&sys::cublasZtrsv_64)
}

/// The mock of [`ztrttp`](crate::cublas::ztrttp()).
#[inline]
pub fn ztrttp() -> Mock<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
    super::ZtrttpError,
> {
    Mock::new(&sys::cublasZtrttp)
}
