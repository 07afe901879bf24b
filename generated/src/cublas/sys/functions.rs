// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::cublas::LIBRARY;

/// The C form of [`asum_ex`](crate::cublas::asum_ex()).
pub static cublasAsumEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasAsumEx", "cublasAsumEx", None);

/// The C form of [`asum_ex_64`](crate::cublas::asum_ex_64()).
pub static cublasAsumEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasAsumEx_64", "cublasAsumEx_64", None);

/// The C form of [`axpy_ex`](crate::cublas::axpy_ex()).
pub static cublasAxpyEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasAxpyEx", "cublasAxpyEx", None);

/// The C form of [`axpy_ex_64`](crate::cublas::axpy_ex_64()).
pub static cublasAxpyEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasAxpyEx_64", "cublasAxpyEx_64", None);

/// The C form of [`caxpy`](crate::cublas::caxpy()).
pub static cublasCaxpy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCaxpy", "cublasCaxpy_v2", None);

/// The C form of [`caxpy_64`](crate::cublas::caxpy_64()).
pub static cublasCaxpy_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuComplex,
        x: *const cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCaxpy_64", "cublasCaxpy_v2_64", None);

/// The C form of [`ccopy`](crate::cublas::ccopy()).
pub static cublasCcopy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCcopy", "cublasCcopy_v2", None);

/// The C form of [`ccopy_64`](crate::cublas::ccopy_64()).
pub static cublasCcopy_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCcopy_64", "cublasCcopy_v2_64", None);

/// The C form of [`cdgmm`](crate::cublas::cdgmm()).
pub static cublasCdgmm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCdgmm", "cublasCdgmm", None);

/// The C form of [`cdgmm_64`](crate::cublas::cdgmm_64()).
pub static cublasCdgmm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCdgmm_64", "cublasCdgmm_64", None);

/// The C form of [`cdotc`](crate::cublas::cdotc()).
pub static cublasCdotc: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        result: *mut cuComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCdotc", "cublasCdotc_v2", None);

/// The C form of [`cdotc_64`](crate::cublas::cdotc_64()).
pub static cublasCdotc_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        result: *mut cuComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCdotc_64", "cublasCdotc_v2_64", None);

/// The C form of [`cdotu`](crate::cublas::cdotu()).
pub static cublasCdotu: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        y: *const cuComplex,
        incy: c_int,
        result: *mut cuComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCdotu", "cublasCdotu_v2", None);

/// The C form of [`cdotu_64`](crate::cublas::cdotu_64()).
pub static cublasCdotu_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        y: *const cuComplex,
        incy: i64,
        result: *mut cuComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCdotu_64", "cublasCdotu_v2_64", None);

/// The C form of [`cgbmv`](crate::cublas::cgbmv()).
pub static cublasCgbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgbmv", "cublasCgbmv_v2", None);

/// The C form of [`cgbmv_64`](crate::cublas::cgbmv_64()).
pub static cublasCgbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgbmv_64", "cublasCgbmv_v2_64", None);

/// The C form of [`cgeam`](crate::cublas::cgeam()).
pub static cublasCgeam: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgeam", "cublasCgeam", None);

/// The C form of [`cgeam_64`](crate::cublas::cgeam_64()).
pub static cublasCgeam_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgeam_64", "cublasCgeam_64", None);

/// The C form of [`cgels_batched`](crate::cublas::cgels_batched()).
pub static cublasCgelsBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgelsBatched", "cublasCgelsBatched", None);

/// The C form of [`cgemm`](crate::cublas::cgemm()).
pub static cublasCgemm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemm", "cublasCgemm_v2", None);

/// The C form of [`cgemm3m`](crate::cublas::cgemm3m()).
pub static cublasCgemm3m: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemm3m", "cublasCgemm3m", None);

/// The C form of [`cgemm3m_batched`](crate::cublas::cgemm3m_batched()).
pub static cublasCgemm3mBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemm3mBatched", "cublasCgemm3mBatched", None);

/// The C form of [`cgemm3m_batched_64`](crate::cublas::cgemm3m_batched_64()).
pub static cublasCgemm3mBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemm3mBatched_64", "cublasCgemm3mBatched_64", None);

/// The C form of [`cgemm3m_ex`](crate::cublas::cgemm3m_ex()).
pub static cublasCgemm3mEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemm3mEx", "cublasCgemm3mEx", None);

/// The C form of [`cgemm3m_ex_64`](crate::cublas::cgemm3m_ex_64()).
pub static cublasCgemm3mEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemm3mEx_64", "cublasCgemm3mEx_64", None);

/// The C form of [`cgemm3m_strided_batched`](crate::cublas::cgemm3m_strided_batched()).
pub static cublasCgemm3mStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasCgemm3mStridedBatched",
    "cublasCgemm3mStridedBatched",
    None,
);

/// The C form of [`cgemm3m_strided_batched_64`](crate::cublas::cgemm3m_strided_batched_64()).
pub static cublasCgemm3mStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasCgemm3mStridedBatched_64",
    "cublasCgemm3mStridedBatched_64",
    None,
);

/// The C form of [`cgemm3m_64`](crate::cublas::cgemm3m_64()).
pub static cublasCgemm3m_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemm3m_64", "cublasCgemm3m_64", None);

/// The C form of [`cgemm_batched`](crate::cublas::cgemm_batched()).
pub static cublasCgemmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemmBatched", "cublasCgemmBatched", None);

/// The C form of [`cgemm_batched_64`](crate::cublas::cgemm_batched_64()).
pub static cublasCgemmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemmBatched_64", "cublasCgemmBatched_64", None);

/// The C form of [`cgemm_ex`](crate::cublas::cgemm_ex()).
pub static cublasCgemmEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemmEx", "cublasCgemmEx", None);

/// The C form of [`cgemm_ex_64`](crate::cublas::cgemm_ex_64()).
pub static cublasCgemmEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemmEx_64", "cublasCgemmEx_64", None);

/// The C form of [`cgemm_strided_batched`](crate::cublas::cgemm_strided_batched()).
pub static cublasCgemmStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasCgemmStridedBatched",
    "cublasCgemmStridedBatched",
    None,
);

/// The C form of [`cgemm_strided_batched_64`](crate::cublas::cgemm_strided_batched_64()).
pub static cublasCgemmStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasCgemmStridedBatched_64",
    "cublasCgemmStridedBatched_64",
    None,
);

/// The C form of [`cgemm_64`](crate::cublas::cgemm_64()).
pub static cublasCgemm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemm_64", "cublasCgemm_v2_64", None);

/// The C form of [`cgemv`](crate::cublas::cgemv()).
pub static cublasCgemv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemv", "cublasCgemv_v2", None);

/// The C form of [`cgemv_batched`](crate::cublas::cgemv_batched()).
pub static cublasCgemvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemvBatched", "cublasCgemvBatched", None);

/// The C form of [`cgemv_batched_64`](crate::cublas::cgemv_batched_64()).
pub static cublasCgemvBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemvBatched_64", "cublasCgemvBatched_64", None);

/// The C form of [`cgemv_strided_batched`](crate::cublas::cgemv_strided_batched()).
pub static cublasCgemvStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasCgemvStridedBatched",
    "cublasCgemvStridedBatched",
    None,
);

/// The C form of [`cgemv_strided_batched_64`](crate::cublas::cgemv_strided_batched_64()).
pub static cublasCgemvStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasCgemvStridedBatched_64",
    "cublasCgemvStridedBatched_64",
    None,
);

/// The C form of [`cgemv_64`](crate::cublas::cgemv_64()).
pub static cublasCgemv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgemv_64", "cublasCgemv_v2_64", None);

/// The C form of [`cgeqrf_batched`](crate::cublas::cgeqrf_batched()).
pub static cublasCgeqrfBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgeqrfBatched", "cublasCgeqrfBatched", None);

/// The C form of [`cgerc`](crate::cublas::cgerc()).
pub static cublasCgerc: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgerc", "cublasCgerc_v2", None);

/// The C form of [`cgerc_64`](crate::cublas::cgerc_64()).
pub static cublasCgerc_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgerc_64", "cublasCgerc_v2_64", None);

/// The C form of [`cgeru`](crate::cublas::cgeru()).
pub static cublasCgeru: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgeru", "cublasCgeru_v2", None);

/// The C form of [`cgeru_64`](crate::cublas::cgeru_64()).
pub static cublasCgeru_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgeru_64", "cublasCgeru_v2_64", None);

/// The C form of [`cgetrf_batched`](crate::cublas::cgetrf_batched()).
pub static cublasCgetrfBatched: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut cuComplex,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCgetrfBatched", "cublasCgetrfBatched", None);

/// The C form of [`cgetri_batched`](crate::cublas::cgetri_batched()).
pub static cublasCgetriBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgetriBatched", "cublasCgetriBatched", None);

/// The C form of [`cgetrs_batched`](crate::cublas::cgetrs_batched()).
pub static cublasCgetrsBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCgetrsBatched", "cublasCgetrsBatched", None);

/// The C form of [`chbmv`](crate::cublas::chbmv()).
pub static cublasChbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChbmv", "cublasChbmv_v2", None);

/// The C form of [`chbmv_64`](crate::cublas::chbmv_64()).
pub static cublasChbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChbmv_64", "cublasChbmv_v2_64", None);

/// The C form of [`chemm`](crate::cublas::chemm()).
pub static cublasChemm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChemm", "cublasChemm_v2", None);

/// The C form of [`chemm_64`](crate::cublas::chemm_64()).
pub static cublasChemm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChemm_64", "cublasChemm_v2_64", None);

/// The C form of [`chemv`](crate::cublas::chemv()).
pub static cublasChemv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChemv", "cublasChemv_v2", None);

/// The C form of [`chemv_64`](crate::cublas::chemv_64()).
pub static cublasChemv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChemv_64", "cublasChemv_v2_64", None);

/// The C form of [`cher`](crate::cublas::cher()).
pub static cublasCher: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCher", "cublasCher_v2", None);

/// The C form of [`cher2`](crate::cublas::cher2()).
pub static cublasCher2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCher2", "cublasCher2_v2", None);

/// The C form of [`cher2_64`](crate::cublas::cher2_64()).
pub static cublasCher2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCher2_64", "cublasCher2_v2_64", None);

/// The C form of [`cher2k`](crate::cublas::cher2k()).
pub static cublasCher2k: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCher2k", "cublasCher2k_v2", None);

/// The C form of [`cher2k_64`](crate::cublas::cher2k_64()).
pub static cublasCher2k_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCher2k_64", "cublasCher2k_v2_64", None);

/// The C form of [`cher_64`](crate::cublas::cher_64()).
pub static cublasCher_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCher_64", "cublasCher_v2_64", None);

/// The C form of [`cherk`](crate::cublas::cherk()).
pub static cublasCherk: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCherk", "cublasCherk_v2", None);

/// The C form of [`cherk3m_ex`](crate::cublas::cherk3m_ex()).
pub static cublasCherk3mEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCherk3mEx", "cublasCherk3mEx", None);

/// The C form of [`cherk3m_ex_64`](crate::cublas::cherk3m_ex_64()).
pub static cublasCherk3mEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCherk3mEx_64", "cublasCherk3mEx_64", None);

/// The C form of [`cherk_ex`](crate::cublas::cherk_ex()).
pub static cublasCherkEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCherkEx", "cublasCherkEx", None);

/// The C form of [`cherk_ex_64`](crate::cublas::cherk_ex_64()).
pub static cublasCherkEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCherkEx_64", "cublasCherkEx_64", None);

/// The C form of [`cherk_64`](crate::cublas::cherk_64()).
pub static cublasCherk_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCherk_64", "cublasCherk_v2_64", None);

/// The C form of [`cherkx`](crate::cublas::cherkx()).
pub static cublasCherkx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCherkx", "cublasCherkx", None);

/// The C form of [`cherkx_64`](crate::cublas::cherkx_64()).
pub static cublasCherkx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCherkx_64", "cublasCherkx_64", None);

/// The C form of [`chpmv`](crate::cublas::chpmv()).
pub static cublasChpmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChpmv", "cublasChpmv_v2", None);

/// The C form of [`chpmv_64`](crate::cublas::chpmv_64()).
pub static cublasChpmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChpmv_64", "cublasChpmv_v2_64", None);

/// The C form of [`chpr`](crate::cublas::chpr()).
pub static cublasChpr: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const cuComplex,
        incx: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasChpr", "cublasChpr_v2", None);

/// The C form of [`chpr2`](crate::cublas::chpr2()).
pub static cublasChpr2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChpr2", "cublasChpr2_v2", None);

/// The C form of [`chpr2_64`](crate::cublas::chpr2_64()).
pub static cublasChpr2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasChpr2_64", "cublasChpr2_v2_64", None);

/// The C form of [`chpr_64`](crate::cublas::chpr_64()).
pub static cublasChpr_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const cuComplex,
        incx: i64,
        AP: *mut cuComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasChpr_64", "cublasChpr_v2_64", None);

/// The C form of [`cmatinv_batched`](crate::cublas::cmatinv_batched()).
pub static cublasCmatinvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCmatinvBatched", "cublasCmatinvBatched", None);

/// The C form of [`copy_ex`](crate::cublas::copy_ex()).
pub static cublasCopyEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCopyEx", "cublasCopyEx", None);

/// The C form of [`copy_ex_64`](crate::cublas::copy_ex_64()).
pub static cublasCopyEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCopyEx_64", "cublasCopyEx_64", None);

/// The C form of [`create`](crate::cublas::create()).
pub static cublasCreate: Symbol<
    unsafe extern "C" fn(handle: *mut cublasHandle_t) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCreate", "cublasCreate_v2", None);

/// The C form of [`crot`](crate::cublas::crot()).
pub static cublasCrot: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCrot", "cublasCrot_v2", None);

/// The C form of [`crot_64`](crate::cublas::crot_64()).
pub static cublasCrot_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCrot_64", "cublasCrot_v2_64", None);

/// The C form of [`crotg`](crate::cublas::crotg()).
pub static cublasCrotg: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut cuComplex,
        b: *mut cuComplex,
        c: *mut f32,
        s: *mut cuComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCrotg", "cublasCrotg_v2", None);

/// The C form of [`cscal`](crate::cublas::cscal()).
pub static cublasCscal: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuComplex,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCscal", "cublasCscal_v2", None);

/// The C form of [`cscal_64`](crate::cublas::cscal_64()).
pub static cublasCscal_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuComplex,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCscal_64", "cublasCscal_v2_64", None);

/// The C form of [`csrot`](crate::cublas::csrot()).
pub static cublasCsrot: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsrot", "cublasCsrot_v2", None);

/// The C form of [`csrot_64`](crate::cublas::csrot_64()).
pub static cublasCsrot_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsrot_64", "cublasCsrot_v2_64", None);

/// The C form of [`csscal`](crate::cublas::csscal()).
pub static cublasCsscal: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCsscal", "cublasCsscal_v2", None);

/// The C form of [`csscal_64`](crate::cublas::csscal_64()).
pub static cublasCsscal_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCsscal_64", "cublasCsscal_v2_64", None);

/// The C form of [`cswap`](crate::cublas::cswap()).
pub static cublasCswap: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuComplex,
        incx: c_int,
        y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCswap", "cublasCswap_v2", None);

/// The C form of [`cswap_64`](crate::cublas::cswap_64()).
pub static cublasCswap_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuComplex,
        incx: i64,
        y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCswap_64", "cublasCswap_v2_64", None);

/// The C form of [`csymm`](crate::cublas::csymm()).
pub static cublasCsymm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsymm", "cublasCsymm_v2", None);

/// The C form of [`csymm_64`](crate::cublas::csymm_64()).
pub static cublasCsymm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsymm_64", "cublasCsymm_v2_64", None);

/// The C form of [`csymv`](crate::cublas::csymv()).
pub static cublasCsymv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsymv", "cublasCsymv_v2", None);

/// The C form of [`csymv_64`](crate::cublas::csymv_64()).
pub static cublasCsymv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsymv_64", "cublasCsymv_v2_64", None);

/// The C form of [`csyr`](crate::cublas::csyr()).
pub static cublasCsyr: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyr", "cublasCsyr_v2", None);

/// The C form of [`csyr2`](crate::cublas::csyr2()).
pub static cublasCsyr2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyr2", "cublasCsyr2_v2", None);

/// The C form of [`csyr2_64`](crate::cublas::csyr2_64()).
pub static cublasCsyr2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyr2_64", "cublasCsyr2_v2_64", None);

/// The C form of [`csyr2k`](crate::cublas::csyr2k()).
pub static cublasCsyr2k: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyr2k", "cublasCsyr2k_v2", None);

/// The C form of [`csyr2k_64`](crate::cublas::csyr2k_64()).
pub static cublasCsyr2k_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyr2k_64", "cublasCsyr2k_v2_64", None);

/// The C form of [`csyr_64`](crate::cublas::csyr_64()).
pub static cublasCsyr_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyr_64", "cublasCsyr_v2_64", None);

/// The C form of [`csyrk`](crate::cublas::csyrk()).
pub static cublasCsyrk: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyrk", "cublasCsyrk_v2", None);

/// The C form of [`csyrk3m_ex`](crate::cublas::csyrk3m_ex()).
pub static cublasCsyrk3mEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyrk3mEx", "cublasCsyrk3mEx", None);

/// The C form of [`csyrk3m_ex_64`](crate::cublas::csyrk3m_ex_64()).
pub static cublasCsyrk3mEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyrk3mEx_64", "cublasCsyrk3mEx_64", None);

/// The C form of [`csyrk_ex`](crate::cublas::csyrk_ex()).
pub static cublasCsyrkEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyrkEx", "cublasCsyrkEx", None);

/// The C form of [`csyrk_ex_64`](crate::cublas::csyrk_ex_64()).
pub static cublasCsyrkEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyrkEx_64", "cublasCsyrkEx_64", None);

/// The C form of [`csyrk_64`](crate::cublas::csyrk_64()).
pub static cublasCsyrk_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyrk_64", "cublasCsyrk_v2_64", None);

/// The C form of [`csyrkx`](crate::cublas::csyrkx()).
pub static cublasCsyrkx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyrkx", "cublasCsyrkx", None);

/// The C form of [`csyrkx_64`](crate::cublas::csyrkx_64()).
pub static cublasCsyrkx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCsyrkx_64", "cublasCsyrkx_64", None);

/// The C form of [`ctbmv`](crate::cublas::ctbmv()).
pub static cublasCtbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtbmv", "cublasCtbmv_v2", None);

/// The C form of [`ctbmv_64`](crate::cublas::ctbmv_64()).
pub static cublasCtbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtbmv_64", "cublasCtbmv_v2_64", None);

/// The C form of [`ctbsv`](crate::cublas::ctbsv()).
pub static cublasCtbsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtbsv", "cublasCtbsv_v2", None);

/// The C form of [`ctbsv_64`](crate::cublas::ctbsv_64()).
pub static cublasCtbsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtbsv_64", "cublasCtbsv_v2_64", None);

/// The C form of [`ctpmv`](crate::cublas::ctpmv()).
pub static cublasCtpmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtpmv", "cublasCtpmv_v2", None);

/// The C form of [`ctpmv_64`](crate::cublas::ctpmv_64()).
pub static cublasCtpmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtpmv_64", "cublasCtpmv_v2_64", None);

/// The C form of [`ctpsv`](crate::cublas::ctpsv()).
pub static cublasCtpsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtpsv", "cublasCtpsv_v2", None);

/// The C form of [`ctpsv_64`](crate::cublas::ctpsv_64()).
pub static cublasCtpsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtpsv_64", "cublasCtpsv_v2_64", None);

/// The C form of [`ctpttr`](crate::cublas::ctpttr()).
pub static cublasCtpttr: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const cuComplex,
        A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCtpttr", "cublasCtpttr", None);

/// The C form of [`ctrmm`](crate::cublas::ctrmm()).
pub static cublasCtrmm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrmm", "cublasCtrmm_v2", None);

/// The C form of [`ctrmm_64`](crate::cublas::ctrmm_64()).
pub static cublasCtrmm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrmm_64", "cublasCtrmm_v2_64", None);

/// The C form of [`ctrmv`](crate::cublas::ctrmv()).
pub static cublasCtrmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrmv", "cublasCtrmv_v2", None);

/// The C form of [`ctrmv_64`](crate::cublas::ctrmv_64()).
pub static cublasCtrmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrmv_64", "cublasCtrmv_v2_64", None);

/// The C form of [`ctrsm`](crate::cublas::ctrsm()).
pub static cublasCtrsm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrsm", "cublasCtrsm_v2", None);

/// The C form of [`ctrsm_batched`](crate::cublas::ctrsm_batched()).
pub static cublasCtrsmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrsmBatched", "cublasCtrsmBatched", None);

/// The C form of [`ctrsm_batched_64`](crate::cublas::ctrsm_batched_64()).
pub static cublasCtrsmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrsmBatched_64", "cublasCtrsmBatched_64", None);

/// The C form of [`ctrsm_64`](crate::cublas::ctrsm_64()).
pub static cublasCtrsm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrsm_64", "cublasCtrsm_v2_64", None);

/// The C form of [`ctrsv`](crate::cublas::ctrsv()).
pub static cublasCtrsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrsv", "cublasCtrsv_v2", None);

/// The C form of [`ctrsv_64`](crate::cublas::ctrsv_64()).
pub static cublasCtrsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasCtrsv_64", "cublasCtrsv_v2_64", None);

/// The C form of [`ctrttp`](crate::cublas::ctrttp()).
pub static cublasCtrttp: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuComplex,
        lda: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasCtrttp", "cublasCtrttp", None);

/// The C form of [`dasum`](crate::cublas::dasum()).
pub static cublasDasum: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDasum", "cublasDasum_v2", None);

/// The C form of [`dasum_64`](crate::cublas::dasum_64()).
pub static cublasDasum_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDasum_64", "cublasDasum_v2_64", None);

/// The C form of [`daxpy`](crate::cublas::daxpy()).
pub static cublasDaxpy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDaxpy", "cublasDaxpy_v2", None);

/// The C form of [`daxpy_64`](crate::cublas::daxpy_64()).
pub static cublasDaxpy_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDaxpy_64", "cublasDaxpy_v2_64", None);

/// The C form of [`dcopy`](crate::cublas::dcopy()).
pub static cublasDcopy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDcopy", "cublasDcopy_v2", None);

/// The C form of [`dcopy_64`](crate::cublas::dcopy_64()).
pub static cublasDcopy_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDcopy_64", "cublasDcopy_v2_64", None);

/// The C form of [`ddgmm`](crate::cublas::ddgmm()).
pub static cublasDdgmm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDdgmm", "cublasDdgmm", None);

/// The C form of [`ddgmm_64`](crate::cublas::ddgmm_64()).
pub static cublasDdgmm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDdgmm_64", "cublasDdgmm_64", None);

/// The C form of [`ddot`](crate::cublas::ddot()).
pub static cublasDdot: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        y: *const f64,
        incy: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDdot", "cublasDdot_v2", None);

/// The C form of [`ddot_64`](crate::cublas::ddot_64()).
pub static cublasDdot_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        y: *const f64,
        incy: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDdot_64", "cublasDdot_v2_64", None);

/// The C form of [`destroy`](crate::cublas::destroy()).
pub static cublasDestroy: Symbol<
    unsafe extern "C" fn(handle: cublasHandle_t) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDestroy", "cublasDestroy_v2", None);

/// The C form of [`dgbmv`](crate::cublas::dgbmv()).
pub static cublasDgbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgbmv", "cublasDgbmv_v2", None);

/// The C form of [`dgbmv_64`](crate::cublas::dgbmv_64()).
pub static cublasDgbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgbmv_64", "cublasDgbmv_v2_64", None);

/// The C form of [`dgeam`](crate::cublas::dgeam()).
pub static cublasDgeam: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgeam", "cublasDgeam", None);

/// The C form of [`dgeam_64`](crate::cublas::dgeam_64()).
pub static cublasDgeam_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgeam_64", "cublasDgeam_64", None);

/// The C form of [`dgels_batched`](crate::cublas::dgels_batched()).
pub static cublasDgelsBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgelsBatched", "cublasDgelsBatched", None);

/// The C form of [`dgemm`](crate::cublas::dgemm()).
pub static cublasDgemm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgemm", "cublasDgemm_v2", None);

/// The C form of [`dgemm_batched`](crate::cublas::dgemm_batched()).
pub static cublasDgemmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgemmBatched", "cublasDgemmBatched", None);

/// The C form of [`dgemm_batched_64`](crate::cublas::dgemm_batched_64()).
pub static cublasDgemmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgemmBatched_64", "cublasDgemmBatched_64", None);

/// The C form of [`dgemm_grouped_batched`](crate::cublas::dgemm_grouped_batched()).
pub static cublasDgemmGroupedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasDgemmGroupedBatched",
    "cublasDgemmGroupedBatched",
    None,
);

/// The C form of [`dgemm_grouped_batched_64`](crate::cublas::dgemm_grouped_batched_64()).
pub static cublasDgemmGroupedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasDgemmGroupedBatched_64",
    "cublasDgemmGroupedBatched_64",
    None,
);

/// The C form of [`dgemm_strided_batched`](crate::cublas::dgemm_strided_batched()).
pub static cublasDgemmStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasDgemmStridedBatched",
    "cublasDgemmStridedBatched",
    None,
);

/// The C form of [`dgemm_strided_batched_64`](crate::cublas::dgemm_strided_batched_64()).
pub static cublasDgemmStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasDgemmStridedBatched_64",
    "cublasDgemmStridedBatched_64",
    None,
);

/// The C form of [`dgemm_64`](crate::cublas::dgemm_64()).
pub static cublasDgemm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgemm_64", "cublasDgemm_v2_64", None);

/// The C form of [`dgemv`](crate::cublas::dgemv()).
pub static cublasDgemv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgemv", "cublasDgemv_v2", None);

/// The C form of [`dgemv_batched`](crate::cublas::dgemv_batched()).
pub static cublasDgemvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgemvBatched", "cublasDgemvBatched", None);

/// The C form of [`dgemv_batched_64`](crate::cublas::dgemv_batched_64()).
pub static cublasDgemvBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgemvBatched_64", "cublasDgemvBatched_64", None);

/// The C form of [`dgemv_strided_batched`](crate::cublas::dgemv_strided_batched()).
pub static cublasDgemvStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasDgemvStridedBatched",
    "cublasDgemvStridedBatched",
    None,
);

/// The C form of [`dgemv_strided_batched_64`](crate::cublas::dgemv_strided_batched_64()).
pub static cublasDgemvStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasDgemvStridedBatched_64",
    "cublasDgemvStridedBatched_64",
    None,
);

/// The C form of [`dgemv_64`](crate::cublas::dgemv_64()).
pub static cublasDgemv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgemv_64", "cublasDgemv_v2_64", None);

/// The C form of [`dgeqrf_batched`](crate::cublas::dgeqrf_batched()).
pub static cublasDgeqrfBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgeqrfBatched", "cublasDgeqrfBatched", None);

/// The C form of [`dger`](crate::cublas::dger()).
pub static cublasDger: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDger", "cublasDger_v2", None);

/// The C form of [`dger_64`](crate::cublas::dger_64()).
pub static cublasDger_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDger_64", "cublasDger_v2_64", None);

/// The C form of [`dgetrf_batched`](crate::cublas::dgetrf_batched()).
pub static cublasDgetrfBatched: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut f64,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDgetrfBatched", "cublasDgetrfBatched", None);

/// The C form of [`dgetri_batched`](crate::cublas::dgetri_batched()).
pub static cublasDgetriBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgetriBatched", "cublasDgetriBatched", None);

/// The C form of [`dgetrs_batched`](crate::cublas::dgetrs_batched()).
pub static cublasDgetrsBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDgetrsBatched", "cublasDgetrsBatched", None);

/// The C form of [`dmatinv_batched`](crate::cublas::dmatinv_batched()).
pub static cublasDmatinvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDmatinvBatched", "cublasDmatinvBatched", None);

/// The C form of [`dnrm2`](crate::cublas::dnrm2()).
pub static cublasDnrm2: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDnrm2", "cublasDnrm2_v2", None);

/// The C form of [`dnrm2_64`](crate::cublas::dnrm2_64()).
pub static cublasDnrm2_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDnrm2_64", "cublasDnrm2_v2_64", None);

/// The C form of [`dot_ex`](crate::cublas::dot_ex()).
pub static cublasDotEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDotEx", "cublasDotEx", None);

/// The C form of [`dot_ex_64`](crate::cublas::dot_ex_64()).
pub static cublasDotEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDotEx_64", "cublasDotEx_64", None);

/// The C form of [`dotc_ex`](crate::cublas::dotc_ex()).
pub static cublasDotcEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDotcEx", "cublasDotcEx", None);

/// The C form of [`dotc_ex_64`](crate::cublas::dotc_ex_64()).
pub static cublasDotcEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDotcEx_64", "cublasDotcEx_64", None);

/// The C form of [`drot`](crate::cublas::drot()).
pub static cublasDrot: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDrot", "cublasDrot_v2", None);

/// The C form of [`drot_64`](crate::cublas::drot_64()).
pub static cublasDrot_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDrot_64", "cublasDrot_v2_64", None);

/// The C form of [`drotg`](crate::cublas::drotg()).
pub static cublasDrotg: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut f64,
        b: *mut f64,
        c: *mut f64,
        s: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDrotg", "cublasDrotg_v2", None);

/// The C form of [`drotm`](crate::cublas::drotm()).
pub static cublasDrotm: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
        param: *const f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDrotm", "cublasDrotm_v2", None);

/// The C form of [`drotm_64`](crate::cublas::drotm_64()).
pub static cublasDrotm_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
        param: *const f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDrotm_64", "cublasDrotm_v2_64", None);

/// The C form of [`drotmg`](crate::cublas::drotmg()).
pub static cublasDrotmg: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        d1: *mut f64,
        d2: *mut f64,
        x1: *mut f64,
        y1: *const f64,
        param: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDrotmg", "cublasDrotmg_v2", None);

/// The C form of [`dsbmv`](crate::cublas::dsbmv()).
pub static cublasDsbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsbmv", "cublasDsbmv_v2", None);

/// The C form of [`dsbmv_64`](crate::cublas::dsbmv_64()).
pub static cublasDsbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsbmv_64", "cublasDsbmv_v2_64", None);

/// The C form of [`dscal`](crate::cublas::dscal()).
pub static cublasDscal: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDscal", "cublasDscal_v2", None);

/// The C form of [`dscal_64`](crate::cublas::dscal_64()).
pub static cublasDscal_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut f64,
        incx: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDscal_64", "cublasDscal_v2_64", None);

/// The C form of [`dspmv`](crate::cublas::dspmv()).
pub static cublasDspmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDspmv", "cublasDspmv_v2", None);

/// The C form of [`dspmv_64`](crate::cublas::dspmv_64()).
pub static cublasDspmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDspmv_64", "cublasDspmv_v2_64", None);

/// The C form of [`dspr`](crate::cublas::dspr()).
pub static cublasDspr: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const f64,
        incx: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDspr", "cublasDspr_v2", None);

/// The C form of [`dspr2`](crate::cublas::dspr2()).
pub static cublasDspr2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDspr2", "cublasDspr2_v2", None);

/// The C form of [`dspr2_64`](crate::cublas::dspr2_64()).
pub static cublasDspr2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDspr2_64", "cublasDspr2_v2_64", None);

/// The C form of [`dspr_64`](crate::cublas::dspr_64()).
pub static cublasDspr_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const f64,
        incx: i64,
        AP: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDspr_64", "cublasDspr_v2_64", None);

/// The C form of [`dswap`](crate::cublas::dswap()).
pub static cublasDswap: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f64,
        incx: c_int,
        y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDswap", "cublasDswap_v2", None);

/// The C form of [`dswap_64`](crate::cublas::dswap_64()).
pub static cublasDswap_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f64,
        incx: i64,
        y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDswap_64", "cublasDswap_v2_64", None);

/// The C form of [`dsymm`](crate::cublas::dsymm()).
pub static cublasDsymm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsymm", "cublasDsymm_v2", None);

/// The C form of [`dsymm_64`](crate::cublas::dsymm_64()).
pub static cublasDsymm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsymm_64", "cublasDsymm_v2_64", None);

/// The C form of [`dsymv`](crate::cublas::dsymv()).
pub static cublasDsymv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsymv", "cublasDsymv_v2", None);

/// The C form of [`dsymv_64`](crate::cublas::dsymv_64()).
pub static cublasDsymv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsymv_64", "cublasDsymv_v2_64", None);

/// The C form of [`dsyr`](crate::cublas::dsyr()).
pub static cublasDsyr: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyr", "cublasDsyr_v2", None);

/// The C form of [`dsyr2`](crate::cublas::dsyr2()).
pub static cublasDsyr2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyr2", "cublasDsyr2_v2", None);

/// The C form of [`dsyr2_64`](crate::cublas::dsyr2_64()).
pub static cublasDsyr2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyr2_64", "cublasDsyr2_v2_64", None);

/// The C form of [`dsyr2k`](crate::cublas::dsyr2k()).
pub static cublasDsyr2k: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyr2k", "cublasDsyr2k_v2", None);

/// The C form of [`dsyr2k_64`](crate::cublas::dsyr2k_64()).
pub static cublasDsyr2k_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyr2k_64", "cublasDsyr2k_v2_64", None);

/// The C form of [`dsyr_64`](crate::cublas::dsyr_64()).
pub static cublasDsyr_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyr_64", "cublasDsyr_v2_64", None);

/// The C form of [`dsyrk`](crate::cublas::dsyrk()).
pub static cublasDsyrk: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyrk", "cublasDsyrk_v2", None);

/// The C form of [`dsyrk_64`](crate::cublas::dsyrk_64()).
pub static cublasDsyrk_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyrk_64", "cublasDsyrk_v2_64", None);

/// The C form of [`dsyrkx`](crate::cublas::dsyrkx()).
pub static cublasDsyrkx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyrkx", "cublasDsyrkx", None);

/// The C form of [`dsyrkx_64`](crate::cublas::dsyrkx_64()).
pub static cublasDsyrkx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDsyrkx_64", "cublasDsyrkx_64", None);

/// The C form of [`dtbmv`](crate::cublas::dtbmv()).
pub static cublasDtbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtbmv", "cublasDtbmv_v2", None);

/// The C form of [`dtbmv_64`](crate::cublas::dtbmv_64()).
pub static cublasDtbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtbmv_64", "cublasDtbmv_v2_64", None);

/// The C form of [`dtbsv`](crate::cublas::dtbsv()).
pub static cublasDtbsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtbsv", "cublasDtbsv_v2", None);

/// The C form of [`dtbsv_64`](crate::cublas::dtbsv_64()).
pub static cublasDtbsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtbsv_64", "cublasDtbsv_v2_64", None);

/// The C form of [`dtpmv`](crate::cublas::dtpmv()).
pub static cublasDtpmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtpmv", "cublasDtpmv_v2", None);

/// The C form of [`dtpmv_64`](crate::cublas::dtpmv_64()).
pub static cublasDtpmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtpmv_64", "cublasDtpmv_v2_64", None);

/// The C form of [`dtpsv`](crate::cublas::dtpsv()).
pub static cublasDtpsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtpsv", "cublasDtpsv_v2", None);

/// The C form of [`dtpsv_64`](crate::cublas::dtpsv_64()).
pub static cublasDtpsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtpsv_64", "cublasDtpsv_v2_64", None);

/// The C form of [`dtpttr`](crate::cublas::dtpttr()).
pub static cublasDtpttr: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const f64,
        A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDtpttr", "cublasDtpttr", None);

/// The C form of [`dtrmm`](crate::cublas::dtrmm()).
pub static cublasDtrmm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrmm", "cublasDtrmm_v2", None);

/// The C form of [`dtrmm_64`](crate::cublas::dtrmm_64()).
pub static cublasDtrmm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrmm_64", "cublasDtrmm_v2_64", None);

/// The C form of [`dtrmv`](crate::cublas::dtrmv()).
pub static cublasDtrmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrmv", "cublasDtrmv_v2", None);

/// The C form of [`dtrmv_64`](crate::cublas::dtrmv_64()).
pub static cublasDtrmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrmv_64", "cublasDtrmv_v2_64", None);

/// The C form of [`dtrsm`](crate::cublas::dtrsm()).
pub static cublasDtrsm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrsm", "cublasDtrsm_v2", None);

/// The C form of [`dtrsm_batched`](crate::cublas::dtrsm_batched()).
pub static cublasDtrsmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrsmBatched", "cublasDtrsmBatched", None);

/// The C form of [`dtrsm_batched_64`](crate::cublas::dtrsm_batched_64()).
pub static cublasDtrsmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrsmBatched_64", "cublasDtrsmBatched_64", None);

/// The C form of [`dtrsm_64`](crate::cublas::dtrsm_64()).
pub static cublasDtrsm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrsm_64", "cublasDtrsm_v2_64", None);

/// The C form of [`dtrsv`](crate::cublas::dtrsv()).
pub static cublasDtrsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrsv", "cublasDtrsv_v2", None);

/// The C form of [`dtrsv_64`](crate::cublas::dtrsv_64()).
pub static cublasDtrsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasDtrsv_64", "cublasDtrsv_v2_64", None);

/// The C form of [`dtrttp`](crate::cublas::dtrttp()).
pub static cublasDtrttp: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f64,
        lda: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDtrttp", "cublasDtrttp", None);

/// The C form of [`dzasum`](crate::cublas::dzasum()).
pub static cublasDzasum: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDzasum", "cublasDzasum_v2", None);

/// The C form of [`dzasum_64`](crate::cublas::dzasum_64()).
pub static cublasDzasum_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDzasum_64", "cublasDzasum_v2_64", None);

/// The C form of [`dznrm2`](crate::cublas::dznrm2()).
pub static cublasDznrm2: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDznrm2", "cublasDznrm2_v2", None);

/// The C form of [`dznrm2_64`](crate::cublas::dznrm2_64()).
pub static cublasDznrm2_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut f64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasDznrm2_64", "cublasDznrm2_v2_64", None);

/// The C form of [`gemm_batched_ex`](crate::cublas::gemm_batched_ex()).
pub static cublasGemmBatchedEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasGemmBatchedEx", "cublasGemmBatchedEx", None);

/// The C form of [`gemm_batched_ex_64`](crate::cublas::gemm_batched_ex_64()).
pub static cublasGemmBatchedEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasGemmBatchedEx_64", "cublasGemmBatchedEx_64", None);

/// The C form of [`gemm_ex`](crate::cublas::gemm_ex()).
pub static cublasGemmEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasGemmEx", "cublasGemmEx", None);

/// The C form of [`gemm_ex_64`](crate::cublas::gemm_ex_64()).
pub static cublasGemmEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasGemmEx_64", "cublasGemmEx_64", None);

/// The C form of [`gemm_grouped_batched_ex`](crate::cublas::gemm_grouped_batched_ex()).
pub static cublasGemmGroupedBatchedEx: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasGemmGroupedBatchedEx",
    "cublasGemmGroupedBatchedEx",
    None,
);

/// The C form of [`gemm_grouped_batched_ex_64`](crate::cublas::gemm_grouped_batched_ex_64()).
pub static cublasGemmGroupedBatchedEx_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasGemmGroupedBatchedEx_64",
    "cublasGemmGroupedBatchedEx_64",
    None,
);

/// The C form of [`gemm_strided_batched_ex`](crate::cublas::gemm_strided_batched_ex()).
pub static cublasGemmStridedBatchedEx: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasGemmStridedBatchedEx",
    "cublasGemmStridedBatchedEx",
    None,
);

/// The C form of [`gemm_strided_batched_ex_64`](crate::cublas::gemm_strided_batched_ex_64()).
pub static cublasGemmStridedBatchedEx_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasGemmStridedBatchedEx_64",
    "cublasGemmStridedBatchedEx_64",
    None,
);

/// The C form of [`get_atomics_mode`](crate::cublas::get_atomics_mode()).
pub static cublasGetAtomicsMode: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: *mut cublasAtomicsMode_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetAtomicsMode", "cublasGetAtomicsMode", None);

/// The C form of [`get_cudart_version`](crate::cublas::get_cudart_version()).
pub static cublasGetCudartVersion: Symbol<unsafe extern "C" fn() -> usize> = Symbol::new(
    &LIBRARY,
    "cublasGetCudartVersion",
    "cublasGetCudartVersion",
    None,
);

/// The C form of [`get_emulation_special_values_support`](crate::cublas::get_emulation_special_values_support()).
pub static cublasGetEmulationSpecialValuesSupport: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mask: *mut cudaEmulationSpecialValuesSupport,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasGetEmulationSpecialValuesSupport",
    "cublasGetEmulationSpecialValuesSupport",
    None,
);

/// The C form of [`get_emulation_strategy`](crate::cublas::get_emulation_strategy()).
pub static cublasGetEmulationStrategy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        emulationStrategy: *mut cublasEmulationStrategy_t,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasGetEmulationStrategy",
    "cublasGetEmulationStrategy",
    None,
);

/// The C form of [`get_fixed_point_emulation_mantissa_bit_count_pointer`](crate::cublas::get_fixed_point_emulation_mantissa_bit_count_pointer()).
pub static cublasGetFixedPointEmulationMantissaBitCountPointer: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaBitCount: *mut *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasGetFixedPointEmulationMantissaBitCountPointer",
    "cublasGetFixedPointEmulationMantissaBitCountPointer",
    None,
);

/// The C form of [`get_fixed_point_emulation_mantissa_bit_offset`](crate::cublas::get_fixed_point_emulation_mantissa_bit_offset()).
pub static cublasGetFixedPointEmulationMantissaBitOffset: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaBitOffset: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasGetFixedPointEmulationMantissaBitOffset",
    "cublasGetFixedPointEmulationMantissaBitOffset",
    None,
);

/// The C form of [`get_fixed_point_emulation_mantissa_control`](crate::cublas::get_fixed_point_emulation_mantissa_control()).
pub static cublasGetFixedPointEmulationMantissaControl: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaControl: *mut cudaEmulationMantissaControl,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasGetFixedPointEmulationMantissaControl",
    "cublasGetFixedPointEmulationMantissaControl",
    None,
);

/// The C form of [`get_fixed_point_emulation_max_mantissa_bit_count`](crate::cublas::get_fixed_point_emulation_max_mantissa_bit_count()).
pub static cublasGetFixedPointEmulationMaxMantissaBitCount: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        maxMantissaBitCount: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasGetFixedPointEmulationMaxMantissaBitCount",
    "cublasGetFixedPointEmulationMaxMantissaBitCount",
    None,
);

/// The C form of [`get_logger_callback`](crate::cublas::get_logger_callback()).
pub static cublasGetLoggerCallback: Symbol<
    unsafe extern "C" fn(userCallback: *mut cublasLogCallback) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetLoggerCallback", "cublasGetLoggerCallback", None);

/// The C form of [`get_math_mode`](crate::cublas::get_math_mode()).
pub static cublasGetMathMode: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: *mut cublasMath_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetMathMode", "cublasGetMathMode", None);

/// The C form of [`get_matrix`](crate::cublas::get_matrix()).
pub static cublasGetMatrix: Symbol<
    unsafe extern "C" fn(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetMatrix", "cublasGetMatrix", None);

/// The C form of [`get_matrix_async`](crate::cublas::get_matrix_async()).
pub static cublasGetMatrixAsync: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasGetMatrixAsync", "cublasGetMatrixAsync", None);

/// The C form of [`get_matrix_async_64`](crate::cublas::get_matrix_async_64()).
pub static cublasGetMatrixAsync_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasGetMatrixAsync_64", "cublasGetMatrixAsync_64", None);

/// The C form of [`get_matrix_64`](crate::cublas::get_matrix_64()).
pub static cublasGetMatrix_64: Symbol<
    unsafe extern "C" fn(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetMatrix_64", "cublasGetMatrix_64", None);

/// The C form of [`get_pointer_mode`](crate::cublas::get_pointer_mode()).
pub static cublasGetPointerMode: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: *mut cublasPointerMode_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetPointerMode", "cublasGetPointerMode_v2", None);

/// The C form of [`get_property`](crate::cublas::get_property()).
pub static cublasGetProperty: Symbol<
    unsafe extern "C" fn(type_: libraryPropertyType, value: *mut c_int) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetProperty", "cublasGetProperty", None);

/// The C form of [`get_sm_count_target`](crate::cublas::get_sm_count_target()).
pub static cublasGetSmCountTarget: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        smCountTarget: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetSmCountTarget", "cublasGetSmCountTarget", None);

/// The C form of [`get_status_name`](crate::cublas::get_status_name()).
pub static cublasGetStatusName: Symbol<
    unsafe extern "C" fn(status: cublasStatus_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "cublasGetStatusName", "cublasGetStatusName", None);

/// The C form of [`get_status_string`](crate::cublas::get_status_string()).
pub static cublasGetStatusString: Symbol<
    unsafe extern "C" fn(status: cublasStatus_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "cublasGetStatusString", "cublasGetStatusString", None);

/// The C form of [`get_stream`](crate::cublas::get_stream()).
pub static cublasGetStream: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        streamId: *mut cudaStream_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetStream", "cublasGetStream_v2", None);

/// The C form of [`get_vector`](crate::cublas::get_vector()).
pub static cublasGetVector: Symbol<
    unsafe extern "C" fn(
        n: c_int,
        elemSize: c_int,
        x: *const c_void,
        incx: c_int,
        y: *mut c_void,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetVector", "cublasGetVector", None);

/// The C form of [`get_vector_async`](crate::cublas::get_vector_async()).
pub static cublasGetVectorAsync: Symbol<
    unsafe extern "C" fn(
        n: c_int,
        elemSize: c_int,
        devicePtr: *const c_void,
        incx: c_int,
        hostPtr: *mut c_void,
        incy: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetVectorAsync", "cublasGetVectorAsync", None);

/// The C form of [`get_vector_async_64`](crate::cublas::get_vector_async_64()).
pub static cublasGetVectorAsync_64: Symbol<
    unsafe extern "C" fn(
        n: i64,
        elemSize: i64,
        devicePtr: *const c_void,
        incx: i64,
        hostPtr: *mut c_void,
        incy: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetVectorAsync_64", "cublasGetVectorAsync_64", None);

/// The C form of [`get_vector_64`](crate::cublas::get_vector_64()).
pub static cublasGetVector_64: Symbol<
    unsafe extern "C" fn(
        n: i64,
        elemSize: i64,
        x: *const c_void,
        incx: i64,
        y: *mut c_void,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetVector_64", "cublasGetVector_64", None);

/// The C form of [`get_version`](crate::cublas::get_version()).
pub static cublasGetVersion: Symbol<
    unsafe extern "C" fn(handle: cublasHandle_t, version: *mut c_int) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasGetVersion", "cublasGetVersion_v2", None);

/// The C form of [`hs_hgemv_batched`](crate::cublas::hs_hgemv_batched()).
pub static cublasHSHgemvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasHSHgemvBatched", "cublasHSHgemvBatched", None);

/// The C form of [`hs_hgemv_batched_64`](crate::cublas::hs_hgemv_batched_64()).
pub static cublasHSHgemvBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasHSHgemvBatched_64", "cublasHSHgemvBatched_64", None);

/// The C form of [`hs_hgemv_strided_batched`](crate::cublas::hs_hgemv_strided_batched()).
pub static cublasHSHgemvStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasHSHgemvStridedBatched",
    "cublasHSHgemvStridedBatched",
    None,
);

/// The C form of [`hs_hgemv_strided_batched_64`](crate::cublas::hs_hgemv_strided_batched_64()).
pub static cublasHSHgemvStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasHSHgemvStridedBatched_64",
    "cublasHSHgemvStridedBatched_64",
    None,
);

/// The C form of [`hs_sgemv_batched`](crate::cublas::hs_sgemv_batched()).
pub static cublasHSSgemvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasHSSgemvBatched", "cublasHSSgemvBatched", None);

/// The C form of [`hs_sgemv_batched_64`](crate::cublas::hs_sgemv_batched_64()).
pub static cublasHSSgemvBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasHSSgemvBatched_64", "cublasHSSgemvBatched_64", None);

/// The C form of [`hs_sgemv_strided_batched`](crate::cublas::hs_sgemv_strided_batched()).
pub static cublasHSSgemvStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasHSSgemvStridedBatched",
    "cublasHSSgemvStridedBatched",
    None,
);

/// The C form of [`hs_sgemv_strided_batched_64`](crate::cublas::hs_sgemv_strided_batched_64()).
pub static cublasHSSgemvStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasHSSgemvStridedBatched_64",
    "cublasHSSgemvStridedBatched_64",
    None,
);

/// The C form of [`hgemm`](crate::cublas::hgemm()).
pub static cublasHgemm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasHgemm", "cublasHgemm", None);

/// The C form of [`hgemm_batched`](crate::cublas::hgemm_batched()).
pub static cublasHgemmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasHgemmBatched", "cublasHgemmBatched", None);

/// The C form of [`hgemm_batched_64`](crate::cublas::hgemm_batched_64()).
pub static cublasHgemmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasHgemmBatched_64", "cublasHgemmBatched_64", None);

/// The C form of [`hgemm_strided_batched`](crate::cublas::hgemm_strided_batched()).
pub static cublasHgemmStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasHgemmStridedBatched",
    "cublasHgemmStridedBatched",
    None,
);

/// The C form of [`hgemm_strided_batched_64`](crate::cublas::hgemm_strided_batched_64()).
pub static cublasHgemmStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasHgemmStridedBatched_64",
    "cublasHgemmStridedBatched_64",
    None,
);

/// The C form of [`hgemm_64`](crate::cublas::hgemm_64()).
pub static cublasHgemm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasHgemm_64", "cublasHgemm_64", None);

/// The C form of [`iamax_ex`](crate::cublas::iamax_ex()).
pub static cublasIamaxEx: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIamaxEx", "cublasIamaxEx", None);

/// The C form of [`iamax_ex_64`](crate::cublas::iamax_ex_64()).
pub static cublasIamaxEx_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIamaxEx_64", "cublasIamaxEx_64", None);

/// The C form of [`iamin_ex`](crate::cublas::iamin_ex()).
pub static cublasIaminEx: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const c_void,
        xType: cudaDataType,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIaminEx", "cublasIaminEx", None);

/// The C form of [`iamin_ex_64`](crate::cublas::iamin_ex_64()).
pub static cublasIaminEx_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const c_void,
        xType: cudaDataType,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIaminEx_64", "cublasIaminEx_64", None);

/// The C form of [`icamax`](crate::cublas::icamax()).
pub static cublasIcamax: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIcamax", "cublasIcamax_v2", None);

/// The C form of [`icamax_64`](crate::cublas::icamax_64()).
pub static cublasIcamax_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIcamax_64", "cublasIcamax_v2_64", None);

/// The C form of [`icamin`](crate::cublas::icamin()).
pub static cublasIcamin: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIcamin", "cublasIcamin_v2", None);

/// The C form of [`icamin_64`](crate::cublas::icamin_64()).
pub static cublasIcamin_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIcamin_64", "cublasIcamin_v2_64", None);

/// The C form of [`idamax`](crate::cublas::idamax()).
pub static cublasIdamax: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIdamax", "cublasIdamax_v2", None);

/// The C form of [`idamax_64`](crate::cublas::idamax_64()).
pub static cublasIdamax_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIdamax_64", "cublasIdamax_v2_64", None);

/// The C form of [`idamin`](crate::cublas::idamin()).
pub static cublasIdamin: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f64,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIdamin", "cublasIdamin_v2", None);

/// The C form of [`idamin_64`](crate::cublas::idamin_64()).
pub static cublasIdamin_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f64,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIdamin_64", "cublasIdamin_v2_64", None);

/// The C form of [`isamax`](crate::cublas::isamax()).
pub static cublasIsamax: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIsamax", "cublasIsamax_v2", None);

/// The C form of [`isamax_64`](crate::cublas::isamax_64()).
pub static cublasIsamax_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIsamax_64", "cublasIsamax_v2_64", None);

/// The C form of [`isamin`](crate::cublas::isamin()).
pub static cublasIsamin: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIsamin", "cublasIsamin_v2", None);

/// The C form of [`isamin_64`](crate::cublas::isamin_64()).
pub static cublasIsamin_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIsamin_64", "cublasIsamin_v2_64", None);

/// The C form of [`izamax`](crate::cublas::izamax()).
pub static cublasIzamax: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIzamax", "cublasIzamax_v2", None);

/// The C form of [`izamax_64`](crate::cublas::izamax_64()).
pub static cublasIzamax_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIzamax_64", "cublasIzamax_v2_64", None);

/// The C form of [`izamin`](crate::cublas::izamin()).
pub static cublasIzamin: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIzamin", "cublasIzamin_v2", None);

/// The C form of [`izamin_64`](crate::cublas::izamin_64()).
pub static cublasIzamin_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasIzamin_64", "cublasIzamin_v2_64", None);

/// The C form of [`logger_configure`](crate::cublas::logger_configure()).
pub static cublasLoggerConfigure: Symbol<
    unsafe extern "C" fn(
        logIsOn: c_int,
        logToStdOut: c_int,
        logToStdErr: c_int,
        logFileName: *const c_char,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLoggerConfigure", "cublasLoggerConfigure", None);

/// The C form of [`nrm2_ex`](crate::cublas::nrm2_ex()).
pub static cublasNrm2Ex: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasNrm2Ex", "cublasNrm2Ex", None);

/// The C form of [`nrm2_ex_64`](crate::cublas::nrm2_ex_64()).
pub static cublasNrm2Ex_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasNrm2Ex_64", "cublasNrm2Ex_64", None);

/// The C form of [`rot_ex`](crate::cublas::rot_ex()).
pub static cublasRotEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasRotEx", "cublasRotEx", None);

/// The C form of [`rot_ex_64`](crate::cublas::rot_ex_64()).
pub static cublasRotEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasRotEx_64", "cublasRotEx_64", None);

/// The C form of [`rotg_ex`](crate::cublas::rotg_ex()).
pub static cublasRotgEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasRotgEx", "cublasRotgEx", None);

/// The C form of [`rotm_ex`](crate::cublas::rotm_ex()).
pub static cublasRotmEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasRotmEx", "cublasRotmEx", None);

/// The C form of [`rotm_ex_64`](crate::cublas::rotm_ex_64()).
pub static cublasRotmEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasRotmEx_64", "cublasRotmEx_64", None);

/// The C form of [`rotmg_ex`](crate::cublas::rotmg_ex()).
pub static cublasRotmgEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasRotmgEx", "cublasRotmgEx", None);

/// The C form of [`sasum`](crate::cublas::sasum()).
pub static cublasSasum: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSasum", "cublasSasum_v2", None);

/// The C form of [`sasum_64`](crate::cublas::sasum_64()).
pub static cublasSasum_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSasum_64", "cublasSasum_v2_64", None);

/// The C form of [`saxpy`](crate::cublas::saxpy()).
pub static cublasSaxpy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSaxpy", "cublasSaxpy_v2", None);

/// The C form of [`saxpy_64`](crate::cublas::saxpy_64()).
pub static cublasSaxpy_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSaxpy_64", "cublasSaxpy_v2_64", None);

/// The C form of [`scal_ex`](crate::cublas::scal_ex()).
pub static cublasScalEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasScalEx", "cublasScalEx", None);

/// The C form of [`scal_ex_64`](crate::cublas::scal_ex_64()).
pub static cublasScalEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasScalEx_64", "cublasScalEx_64", None);

/// The C form of [`scasum`](crate::cublas::scasum()).
pub static cublasScasum: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasScasum", "cublasScasum_v2", None);

/// The C form of [`scasum_64`](crate::cublas::scasum_64()).
pub static cublasScasum_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasScasum_64", "cublasScasum_v2_64", None);

/// The C form of [`scnrm2`](crate::cublas::scnrm2()).
pub static cublasScnrm2: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuComplex,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasScnrm2", "cublasScnrm2_v2", None);

/// The C form of [`scnrm2_64`](crate::cublas::scnrm2_64()).
pub static cublasScnrm2_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuComplex,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasScnrm2_64", "cublasScnrm2_v2_64", None);

/// The C form of [`scopy`](crate::cublas::scopy()).
pub static cublasScopy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasScopy", "cublasScopy_v2", None);

/// The C form of [`scopy_64`](crate::cublas::scopy_64()).
pub static cublasScopy_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasScopy_64", "cublasScopy_v2_64", None);

/// The C form of [`sdgmm`](crate::cublas::sdgmm()).
pub static cublasSdgmm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSdgmm", "cublasSdgmm", None);

/// The C form of [`sdgmm_64`](crate::cublas::sdgmm_64()).
pub static cublasSdgmm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSdgmm_64", "cublasSdgmm_64", None);

/// The C form of [`sdot`](crate::cublas::sdot()).
pub static cublasSdot: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        y: *const f32,
        incy: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSdot", "cublasSdot_v2", None);

/// The C form of [`sdot_64`](crate::cublas::sdot_64()).
pub static cublasSdot_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        y: *const f32,
        incy: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSdot_64", "cublasSdot_v2_64", None);

/// The C form of [`set_atomics_mode`](crate::cublas::set_atomics_mode()).
pub static cublasSetAtomicsMode: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasAtomicsMode_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetAtomicsMode", "cublasSetAtomicsMode", None);

/// The C form of [`set_emulation_special_values_support`](crate::cublas::set_emulation_special_values_support()).
pub static cublasSetEmulationSpecialValuesSupport: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mask: cudaEmulationSpecialValuesSupport,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasSetEmulationSpecialValuesSupport",
    "cublasSetEmulationSpecialValuesSupport",
    None,
);

/// The C form of [`set_emulation_strategy`](crate::cublas::set_emulation_strategy()).
pub static cublasSetEmulationStrategy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        emulationStrategy: cublasEmulationStrategy_t,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasSetEmulationStrategy",
    "cublasSetEmulationStrategy",
    None,
);

/// The C form of [`set_fixed_point_emulation_mantissa_bit_count_pointer`](crate::cublas::set_fixed_point_emulation_mantissa_bit_count_pointer()).
pub static cublasSetFixedPointEmulationMantissaBitCountPointer: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaBitCount: *mut c_int,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasSetFixedPointEmulationMantissaBitCountPointer",
    "cublasSetFixedPointEmulationMantissaBitCountPointer",
    None,
);

/// The C form of [`set_fixed_point_emulation_mantissa_bit_offset`](crate::cublas::set_fixed_point_emulation_mantissa_bit_offset()).
pub static cublasSetFixedPointEmulationMantissaBitOffset: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaBitOffset: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasSetFixedPointEmulationMantissaBitOffset",
    "cublasSetFixedPointEmulationMantissaBitOffset",
    None,
);

/// The C form of [`set_fixed_point_emulation_mantissa_control`](crate::cublas::set_fixed_point_emulation_mantissa_control()).
pub static cublasSetFixedPointEmulationMantissaControl: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mantissaControl: cudaEmulationMantissaControl,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasSetFixedPointEmulationMantissaControl",
    "cublasSetFixedPointEmulationMantissaControl",
    None,
);

/// The C form of [`set_fixed_point_emulation_max_mantissa_bit_count`](crate::cublas::set_fixed_point_emulation_max_mantissa_bit_count()).
pub static cublasSetFixedPointEmulationMaxMantissaBitCount: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        maxMantissaBitCount: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasSetFixedPointEmulationMaxMantissaBitCount",
    "cublasSetFixedPointEmulationMaxMantissaBitCount",
    None,
);

/// The C form of [`set_logger_callback`](crate::cublas::set_logger_callback()).
pub static cublasSetLoggerCallback: Symbol<
    unsafe extern "C" fn(userCallback: cublasLogCallback) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetLoggerCallback", "cublasSetLoggerCallback", None);

/// The C form of [`set_math_mode`](crate::cublas::set_math_mode()).
pub static cublasSetMathMode: Symbol<
    unsafe extern "C" fn(handle: cublasHandle_t, mode: cublasMath_t) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetMathMode", "cublasSetMathMode", None);

/// The C form of [`set_matrix`](crate::cublas::set_matrix()).
pub static cublasSetMatrix: Symbol<
    unsafe extern "C" fn(
        rows: c_int,
        cols: c_int,
        elemSize: c_int,
        A: *const c_void,
        lda: c_int,
        B: *mut c_void,
        ldb: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetMatrix", "cublasSetMatrix", None);

/// The C form of [`set_matrix_async`](crate::cublas::set_matrix_async()).
pub static cublasSetMatrixAsync: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSetMatrixAsync", "cublasSetMatrixAsync", None);

/// The C form of [`set_matrix_async_64`](crate::cublas::set_matrix_async_64()).
pub static cublasSetMatrixAsync_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSetMatrixAsync_64", "cublasSetMatrixAsync_64", None);

/// The C form of [`set_matrix_64`](crate::cublas::set_matrix_64()).
pub static cublasSetMatrix_64: Symbol<
    unsafe extern "C" fn(
        rows: i64,
        cols: i64,
        elemSize: i64,
        A: *const c_void,
        lda: i64,
        B: *mut c_void,
        ldb: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetMatrix_64", "cublasSetMatrix_64", None);

/// The C form of [`set_pointer_mode`](crate::cublas::set_pointer_mode()).
pub static cublasSetPointerMode: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        mode: cublasPointerMode_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetPointerMode", "cublasSetPointerMode_v2", None);

/// The C form of [`set_sm_count_target`](crate::cublas::set_sm_count_target()).
pub static cublasSetSmCountTarget: Symbol<
    unsafe extern "C" fn(handle: cublasHandle_t, smCountTarget: c_int) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetSmCountTarget", "cublasSetSmCountTarget", None);

/// The C form of [`set_stream`](crate::cublas::set_stream()).
pub static cublasSetStream: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        streamId: cudaStream_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetStream", "cublasSetStream_v2", None);

/// The C form of [`set_vector`](crate::cublas::set_vector()).
pub static cublasSetVector: Symbol<
    unsafe extern "C" fn(
        n: c_int,
        elemSize: c_int,
        x: *const c_void,
        incx: c_int,
        devicePtr: *mut c_void,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetVector", "cublasSetVector", None);

/// The C form of [`set_vector_async`](crate::cublas::set_vector_async()).
pub static cublasSetVectorAsync: Symbol<
    unsafe extern "C" fn(
        n: c_int,
        elemSize: c_int,
        hostPtr: *const c_void,
        incx: c_int,
        devicePtr: *mut c_void,
        incy: c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetVectorAsync", "cublasSetVectorAsync", None);

/// The C form of [`set_vector_async_64`](crate::cublas::set_vector_async_64()).
pub static cublasSetVectorAsync_64: Symbol<
    unsafe extern "C" fn(
        n: i64,
        elemSize: i64,
        hostPtr: *const c_void,
        incx: i64,
        devicePtr: *mut c_void,
        incy: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetVectorAsync_64", "cublasSetVectorAsync_64", None);

/// The C form of [`set_vector_64`](crate::cublas::set_vector_64()).
pub static cublasSetVector_64: Symbol<
    unsafe extern "C" fn(
        n: i64,
        elemSize: i64,
        x: *const c_void,
        incx: i64,
        devicePtr: *mut c_void,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetVector_64", "cublasSetVector_64", None);

/// The C form of [`set_workspace`](crate::cublas::set_workspace()).
pub static cublasSetWorkspace: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSetWorkspace", "cublasSetWorkspace_v2", None);

/// The C form of [`sgbmv`](crate::cublas::sgbmv()).
pub static cublasSgbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgbmv", "cublasSgbmv_v2", None);

/// The C form of [`sgbmv_64`](crate::cublas::sgbmv_64()).
pub static cublasSgbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgbmv_64", "cublasSgbmv_v2_64", None);

/// The C form of [`sgeam`](crate::cublas::sgeam()).
pub static cublasSgeam: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgeam", "cublasSgeam", None);

/// The C form of [`sgeam_64`](crate::cublas::sgeam_64()).
pub static cublasSgeam_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgeam_64", "cublasSgeam_64", None);

/// The C form of [`sgels_batched`](crate::cublas::sgels_batched()).
pub static cublasSgelsBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgelsBatched", "cublasSgelsBatched", None);

/// The C form of [`sgemm`](crate::cublas::sgemm()).
pub static cublasSgemm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemm", "cublasSgemm_v2", None);

/// The C form of [`sgemm_batched`](crate::cublas::sgemm_batched()).
pub static cublasSgemmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemmBatched", "cublasSgemmBatched", None);

/// The C form of [`sgemm_batched_64`](crate::cublas::sgemm_batched_64()).
pub static cublasSgemmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemmBatched_64", "cublasSgemmBatched_64", None);

/// The C form of [`sgemm_ex`](crate::cublas::sgemm_ex()).
pub static cublasSgemmEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemmEx", "cublasSgemmEx", None);

/// The C form of [`sgemm_ex_64`](crate::cublas::sgemm_ex_64()).
pub static cublasSgemmEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemmEx_64", "cublasSgemmEx_64", None);

/// The C form of [`sgemm_grouped_batched`](crate::cublas::sgemm_grouped_batched()).
pub static cublasSgemmGroupedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasSgemmGroupedBatched",
    "cublasSgemmGroupedBatched",
    None,
);

/// The C form of [`sgemm_grouped_batched_64`](crate::cublas::sgemm_grouped_batched_64()).
pub static cublasSgemmGroupedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasSgemmGroupedBatched_64",
    "cublasSgemmGroupedBatched_64",
    None,
);

/// The C form of [`sgemm_strided_batched`](crate::cublas::sgemm_strided_batched()).
pub static cublasSgemmStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasSgemmStridedBatched",
    "cublasSgemmStridedBatched",
    None,
);

/// The C form of [`sgemm_strided_batched_64`](crate::cublas::sgemm_strided_batched_64()).
pub static cublasSgemmStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasSgemmStridedBatched_64",
    "cublasSgemmStridedBatched_64",
    None,
);

/// The C form of [`sgemm_64`](crate::cublas::sgemm_64()).
pub static cublasSgemm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemm_64", "cublasSgemm_v2_64", None);

/// The C form of [`sgemv`](crate::cublas::sgemv()).
pub static cublasSgemv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemv", "cublasSgemv_v2", None);

/// The C form of [`sgemv_batched`](crate::cublas::sgemv_batched()).
pub static cublasSgemvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemvBatched", "cublasSgemvBatched", None);

/// The C form of [`sgemv_batched_64`](crate::cublas::sgemv_batched_64()).
pub static cublasSgemvBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemvBatched_64", "cublasSgemvBatched_64", None);

/// The C form of [`sgemv_strided_batched`](crate::cublas::sgemv_strided_batched()).
pub static cublasSgemvStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasSgemvStridedBatched",
    "cublasSgemvStridedBatched",
    None,
);

/// The C form of [`sgemv_strided_batched_64`](crate::cublas::sgemv_strided_batched_64()).
pub static cublasSgemvStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasSgemvStridedBatched_64",
    "cublasSgemvStridedBatched_64",
    None,
);

/// The C form of [`sgemv_64`](crate::cublas::sgemv_64()).
pub static cublasSgemv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgemv_64", "cublasSgemv_v2_64", None);

/// The C form of [`sgeqrf_batched`](crate::cublas::sgeqrf_batched()).
pub static cublasSgeqrfBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgeqrfBatched", "cublasSgeqrfBatched", None);

/// The C form of [`sger`](crate::cublas::sger()).
pub static cublasSger: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSger", "cublasSger_v2", None);

/// The C form of [`sger_64`](crate::cublas::sger_64()).
pub static cublasSger_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSger_64", "cublasSger_v2_64", None);

/// The C form of [`sgetrf_batched`](crate::cublas::sgetrf_batched()).
pub static cublasSgetrfBatched: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut f32,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSgetrfBatched", "cublasSgetrfBatched", None);

/// The C form of [`sgetri_batched`](crate::cublas::sgetri_batched()).
pub static cublasSgetriBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgetriBatched", "cublasSgetriBatched", None);

/// The C form of [`sgetrs_batched`](crate::cublas::sgetrs_batched()).
pub static cublasSgetrsBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSgetrsBatched", "cublasSgetrsBatched", None);

/// The C form of [`smatinv_batched`](crate::cublas::smatinv_batched()).
pub static cublasSmatinvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSmatinvBatched", "cublasSmatinvBatched", None);

/// The C form of [`snrm2`](crate::cublas::snrm2()).
pub static cublasSnrm2: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const f32,
        incx: c_int,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSnrm2", "cublasSnrm2_v2", None);

/// The C form of [`snrm2_64`](crate::cublas::snrm2_64()).
pub static cublasSnrm2_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const f32,
        incx: i64,
        result: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSnrm2_64", "cublasSnrm2_v2_64", None);

/// The C form of [`srot`](crate::cublas::srot()).
pub static cublasSrot: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSrot", "cublasSrot_v2", None);

/// The C form of [`srot_64`](crate::cublas::srot_64()).
pub static cublasSrot_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSrot_64", "cublasSrot_v2_64", None);

/// The C form of [`srotg`](crate::cublas::srotg()).
pub static cublasSrotg: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut f32,
        b: *mut f32,
        c: *mut f32,
        s: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSrotg", "cublasSrotg_v2", None);

/// The C form of [`srotm`](crate::cublas::srotm()).
pub static cublasSrotm: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
        param: *const f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSrotm", "cublasSrotm_v2", None);

/// The C form of [`srotm_64`](crate::cublas::srotm_64()).
pub static cublasSrotm_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
        param: *const f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSrotm_64", "cublasSrotm_v2_64", None);

/// The C form of [`srotmg`](crate::cublas::srotmg()).
pub static cublasSrotmg: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        d1: *mut f32,
        d2: *mut f32,
        x1: *mut f32,
        y1: *const f32,
        param: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSrotmg", "cublasSrotmg_v2", None);

/// The C form of [`ssbmv`](crate::cublas::ssbmv()).
pub static cublasSsbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsbmv", "cublasSsbmv_v2", None);

/// The C form of [`ssbmv_64`](crate::cublas::ssbmv_64()).
pub static cublasSsbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsbmv_64", "cublasSsbmv_v2_64", None);

/// The C form of [`sscal`](crate::cublas::sscal()).
pub static cublasSscal: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f32,
        x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSscal", "cublasSscal_v2", None);

/// The C form of [`sscal_64`](crate::cublas::sscal_64()).
pub static cublasSscal_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f32,
        x: *mut f32,
        incx: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSscal_64", "cublasSscal_v2_64", None);

/// The C form of [`sspmv`](crate::cublas::sspmv()).
pub static cublasSspmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSspmv", "cublasSspmv_v2", None);

/// The C form of [`sspmv_64`](crate::cublas::sspmv_64()).
pub static cublasSspmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSspmv_64", "cublasSspmv_v2_64", None);

/// The C form of [`sspr`](crate::cublas::sspr()).
pub static cublasSspr: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f32,
        x: *const f32,
        incx: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSspr", "cublasSspr_v2", None);

/// The C form of [`sspr2`](crate::cublas::sspr2()).
pub static cublasSspr2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSspr2", "cublasSspr2_v2", None);

/// The C form of [`sspr2_64`](crate::cublas::sspr2_64()).
pub static cublasSspr2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSspr2_64", "cublasSspr2_v2_64", None);

/// The C form of [`sspr_64`](crate::cublas::sspr_64()).
pub static cublasSspr_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f32,
        x: *const f32,
        incx: i64,
        AP: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSspr_64", "cublasSspr_v2_64", None);

/// The C form of [`sswap`](crate::cublas::sswap()).
pub static cublasSswap: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut f32,
        incx: c_int,
        y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSswap", "cublasSswap_v2", None);

/// The C form of [`sswap_64`](crate::cublas::sswap_64()).
pub static cublasSswap_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut f32,
        incx: i64,
        y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasSswap_64", "cublasSswap_v2_64", None);

/// The C form of [`ssymm`](crate::cublas::ssymm()).
pub static cublasSsymm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsymm", "cublasSsymm_v2", None);

/// The C form of [`ssymm_64`](crate::cublas::ssymm_64()).
pub static cublasSsymm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsymm_64", "cublasSsymm_v2_64", None);

/// The C form of [`ssymv`](crate::cublas::ssymv()).
pub static cublasSsymv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsymv", "cublasSsymv_v2", None);

/// The C form of [`ssymv_64`](crate::cublas::ssymv_64()).
pub static cublasSsymv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsymv_64", "cublasSsymv_v2_64", None);

/// The C form of [`ssyr`](crate::cublas::ssyr()).
pub static cublasSsyr: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyr", "cublasSsyr_v2", None);

/// The C form of [`ssyr2`](crate::cublas::ssyr2()).
pub static cublasSsyr2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyr2", "cublasSsyr2_v2", None);

/// The C form of [`ssyr2_64`](crate::cublas::ssyr2_64()).
pub static cublasSsyr2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyr2_64", "cublasSsyr2_v2_64", None);

/// The C form of [`ssyr2k`](crate::cublas::ssyr2k()).
pub static cublasSsyr2k: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyr2k", "cublasSsyr2k_v2", None);

/// The C form of [`ssyr2k_64`](crate::cublas::ssyr2k_64()).
pub static cublasSsyr2k_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyr2k_64", "cublasSsyr2k_v2_64", None);

/// The C form of [`ssyr_64`](crate::cublas::ssyr_64()).
pub static cublasSsyr_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyr_64", "cublasSsyr_v2_64", None);

/// The C form of [`ssyrk`](crate::cublas::ssyrk()).
pub static cublasSsyrk: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyrk", "cublasSsyrk_v2", None);

/// The C form of [`ssyrk_64`](crate::cublas::ssyrk_64()).
pub static cublasSsyrk_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyrk_64", "cublasSsyrk_v2_64", None);

/// The C form of [`ssyrkx`](crate::cublas::ssyrkx()).
pub static cublasSsyrkx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyrkx", "cublasSsyrkx", None);

/// The C form of [`ssyrkx_64`](crate::cublas::ssyrkx_64()).
pub static cublasSsyrkx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSsyrkx_64", "cublasSsyrkx_64", None);

/// The C form of [`stbmv`](crate::cublas::stbmv()).
pub static cublasStbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStbmv", "cublasStbmv_v2", None);

/// The C form of [`stbmv_64`](crate::cublas::stbmv_64()).
pub static cublasStbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStbmv_64", "cublasStbmv_v2_64", None);

/// The C form of [`stbsv`](crate::cublas::stbsv()).
pub static cublasStbsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStbsv", "cublasStbsv_v2", None);

/// The C form of [`stbsv_64`](crate::cublas::stbsv_64()).
pub static cublasStbsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStbsv_64", "cublasStbsv_v2_64", None);

/// The C form of [`stpmv`](crate::cublas::stpmv()).
pub static cublasStpmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStpmv", "cublasStpmv_v2", None);

/// The C form of [`stpmv_64`](crate::cublas::stpmv_64()).
pub static cublasStpmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStpmv_64", "cublasStpmv_v2_64", None);

/// The C form of [`stpsv`](crate::cublas::stpsv()).
pub static cublasStpsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStpsv", "cublasStpsv_v2", None);

/// The C form of [`stpsv_64`](crate::cublas::stpsv_64()).
pub static cublasStpsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStpsv_64", "cublasStpsv_v2_64", None);

/// The C form of [`stpttr`](crate::cublas::stpttr()).
pub static cublasStpttr: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const f32,
        A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasStpttr", "cublasStpttr", None);

/// The C form of [`strmm`](crate::cublas::strmm()).
pub static cublasStrmm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrmm", "cublasStrmm_v2", None);

/// The C form of [`strmm_64`](crate::cublas::strmm_64()).
pub static cublasStrmm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrmm_64", "cublasStrmm_v2_64", None);

/// The C form of [`strmv`](crate::cublas::strmv()).
pub static cublasStrmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrmv", "cublasStrmv_v2", None);

/// The C form of [`strmv_64`](crate::cublas::strmv_64()).
pub static cublasStrmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrmv_64", "cublasStrmv_v2_64", None);

/// The C form of [`strsm`](crate::cublas::strsm()).
pub static cublasStrsm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrsm", "cublasStrsm_v2", None);

/// The C form of [`strsm_batched`](crate::cublas::strsm_batched()).
pub static cublasStrsmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrsmBatched", "cublasStrsmBatched", None);

/// The C form of [`strsm_batched_64`](crate::cublas::strsm_batched_64()).
pub static cublasStrsmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrsmBatched_64", "cublasStrsmBatched_64", None);

/// The C form of [`strsm_64`](crate::cublas::strsm_64()).
pub static cublasStrsm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrsm_64", "cublasStrsm_v2_64", None);

/// The C form of [`strsv`](crate::cublas::strsv()).
pub static cublasStrsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrsv", "cublasStrsv_v2", None);

/// The C form of [`strsv_64`](crate::cublas::strsv_64()).
pub static cublasStrsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasStrsv_64", "cublasStrsv_v2_64", None);

/// The C form of [`strttp`](crate::cublas::strttp()).
pub static cublasStrttp: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const f32,
        lda: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasStrttp", "cublasStrttp", None);

/// The C form of [`swap_ex`](crate::cublas::swap_ex()).
pub static cublasSwapEx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSwapEx", "cublasSwapEx", None);

/// The C form of [`swap_ex_64`](crate::cublas::swap_ex_64()).
pub static cublasSwapEx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasSwapEx_64", "cublasSwapEx_64", None);

/// The C form of [`ts_sgemv_batched`](crate::cublas::ts_sgemv_batched()).
pub static cublasTSSgemvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasTSSgemvBatched", "cublasTSSgemvBatched", None);

/// The C form of [`ts_sgemv_batched_64`](crate::cublas::ts_sgemv_batched_64()).
pub static cublasTSSgemvBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasTSSgemvBatched_64", "cublasTSSgemvBatched_64", None);

/// The C form of [`ts_sgemv_strided_batched`](crate::cublas::ts_sgemv_strided_batched()).
pub static cublasTSSgemvStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasTSSgemvStridedBatched",
    "cublasTSSgemvStridedBatched",
    None,
);

/// The C form of [`ts_sgemv_strided_batched_64`](crate::cublas::ts_sgemv_strided_batched_64()).
pub static cublasTSSgemvStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasTSSgemvStridedBatched_64",
    "cublasTSSgemvStridedBatched_64",
    None,
);

/// The C form of [`ts_tgemv_batched`](crate::cublas::ts_tgemv_batched()).
pub static cublasTSTgemvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasTSTgemvBatched", "cublasTSTgemvBatched", None);

/// The C form of [`ts_tgemv_batched_64`](crate::cublas::ts_tgemv_batched_64()).
pub static cublasTSTgemvBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasTSTgemvBatched_64", "cublasTSTgemvBatched_64", None);

/// The C form of [`ts_tgemv_strided_batched`](crate::cublas::ts_tgemv_strided_batched()).
pub static cublasTSTgemvStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasTSTgemvStridedBatched",
    "cublasTSTgemvStridedBatched",
    None,
);

/// The C form of [`ts_tgemv_strided_batched_64`](crate::cublas::ts_tgemv_strided_batched_64()).
pub static cublasTSTgemvStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasTSTgemvStridedBatched_64",
    "cublasTSTgemvStridedBatched_64",
    None,
);

/// The C form of [`uint8gemm_bias`](crate::cublas::uint8gemm_bias()).
pub static cublasUint8gemmBias: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasUint8gemmBias", "cublasUint8gemmBias", None);

/// The C form of [`xerbla`](crate::cublas::xerbla()).
pub static cublasXerbla: Symbol<
    unsafe extern "C" fn(srName: *const c_char, info: c_int),
> = Symbol::new(&LIBRARY, "cublasXerbla", "cublasXerbla", None);

/// The C form of [`zaxpy`](crate::cublas::zaxpy()).
pub static cublasZaxpy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZaxpy", "cublasZaxpy_v2", None);

/// The C form of [`zaxpy_64`](crate::cublas::zaxpy_64()).
pub static cublasZaxpy_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZaxpy_64", "cublasZaxpy_v2_64", None);

/// The C form of [`zcopy`](crate::cublas::zcopy()).
pub static cublasZcopy: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZcopy", "cublasZcopy_v2", None);

/// The C form of [`zcopy_64`](crate::cublas::zcopy_64()).
pub static cublasZcopy_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZcopy_64", "cublasZcopy_v2_64", None);

/// The C form of [`zdgmm`](crate::cublas::zdgmm()).
pub static cublasZdgmm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZdgmm", "cublasZdgmm", None);

/// The C form of [`zdgmm_64`](crate::cublas::zdgmm_64()).
pub static cublasZdgmm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZdgmm_64", "cublasZdgmm_64", None);

/// The C form of [`zdotc`](crate::cublas::zdotc()).
pub static cublasZdotc: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZdotc", "cublasZdotc_v2", None);

/// The C form of [`zdotc_64`](crate::cublas::zdotc_64()).
pub static cublasZdotc_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZdotc_64", "cublasZdotc_v2_64", None);

/// The C form of [`zdotu`](crate::cublas::zdotu()).
pub static cublasZdotu: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *const cuDoubleComplex,
        incx: c_int,
        y: *const cuDoubleComplex,
        incy: c_int,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZdotu", "cublasZdotu_v2", None);

/// The C form of [`zdotu_64`](crate::cublas::zdotu_64()).
pub static cublasZdotu_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *const cuDoubleComplex,
        incx: i64,
        y: *const cuDoubleComplex,
        incy: i64,
        result: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZdotu_64", "cublasZdotu_v2_64", None);

/// The C form of [`zdrot`](crate::cublas::zdrot()).
pub static cublasZdrot: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZdrot", "cublasZdrot_v2", None);

/// The C form of [`zdrot_64`](crate::cublas::zdrot_64()).
pub static cublasZdrot_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZdrot_64", "cublasZdrot_v2_64", None);

/// The C form of [`zdscal`](crate::cublas::zdscal()).
pub static cublasZdscal: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const f64,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZdscal", "cublasZdscal_v2", None);

/// The C form of [`zdscal_64`](crate::cublas::zdscal_64()).
pub static cublasZdscal_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const f64,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZdscal_64", "cublasZdscal_v2_64", None);

/// The C form of [`zgbmv`](crate::cublas::zgbmv()).
pub static cublasZgbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgbmv", "cublasZgbmv_v2", None);

/// The C form of [`zgbmv_64`](crate::cublas::zgbmv_64()).
pub static cublasZgbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgbmv_64", "cublasZgbmv_v2_64", None);

/// The C form of [`zgeam`](crate::cublas::zgeam()).
pub static cublasZgeam: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgeam", "cublasZgeam", None);

/// The C form of [`zgeam_64`](crate::cublas::zgeam_64()).
pub static cublasZgeam_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgeam_64", "cublasZgeam_64", None);

/// The C form of [`zgels_batched`](crate::cublas::zgels_batched()).
pub static cublasZgelsBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgelsBatched", "cublasZgelsBatched", None);

/// The C form of [`zgemm`](crate::cublas::zgemm()).
pub static cublasZgemm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemm", "cublasZgemm_v2", None);

/// The C form of [`zgemm3m`](crate::cublas::zgemm3m()).
pub static cublasZgemm3m: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemm3m", "cublasZgemm3m", None);

/// The C form of [`zgemm3m_64`](crate::cublas::zgemm3m_64()).
pub static cublasZgemm3m_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemm3m_64", "cublasZgemm3m_64", None);

/// The C form of [`zgemm_batched`](crate::cublas::zgemm_batched()).
pub static cublasZgemmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemmBatched", "cublasZgemmBatched", None);

/// The C form of [`zgemm_batched_64`](crate::cublas::zgemm_batched_64()).
pub static cublasZgemmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemmBatched_64", "cublasZgemmBatched_64", None);

/// The C form of [`zgemm_strided_batched`](crate::cublas::zgemm_strided_batched()).
pub static cublasZgemmStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasZgemmStridedBatched",
    "cublasZgemmStridedBatched",
    None,
);

/// The C form of [`zgemm_strided_batched_64`](crate::cublas::zgemm_strided_batched_64()).
pub static cublasZgemmStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasZgemmStridedBatched_64",
    "cublasZgemmStridedBatched_64",
    None,
);

/// The C form of [`zgemm_64`](crate::cublas::zgemm_64()).
pub static cublasZgemm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemm_64", "cublasZgemm_v2_64", None);

/// The C form of [`zgemv`](crate::cublas::zgemv()).
pub static cublasZgemv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemv", "cublasZgemv_v2", None);

/// The C form of [`zgemv_batched`](crate::cublas::zgemv_batched()).
pub static cublasZgemvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemvBatched", "cublasZgemvBatched", None);

/// The C form of [`zgemv_batched_64`](crate::cublas::zgemv_batched_64()).
pub static cublasZgemvBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemvBatched_64", "cublasZgemvBatched_64", None);

/// The C form of [`zgemv_strided_batched`](crate::cublas::zgemv_strided_batched()).
pub static cublasZgemvStridedBatched: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasZgemvStridedBatched",
    "cublasZgemvStridedBatched",
    None,
);

/// The C form of [`zgemv_strided_batched_64`](crate::cublas::zgemv_strided_batched_64()).
pub static cublasZgemvStridedBatched_64: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasZgemvStridedBatched_64",
    "cublasZgemvStridedBatched_64",
    None,
);

/// The C form of [`zgemv_64`](crate::cublas::zgemv_64()).
pub static cublasZgemv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgemv_64", "cublasZgemv_v2_64", None);

/// The C form of [`zgeqrf_batched`](crate::cublas::zgeqrf_batched()).
pub static cublasZgeqrfBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgeqrfBatched", "cublasZgeqrfBatched", None);

/// The C form of [`zgerc`](crate::cublas::zgerc()).
pub static cublasZgerc: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgerc", "cublasZgerc_v2", None);

/// The C form of [`zgerc_64`](crate::cublas::zgerc_64()).
pub static cublasZgerc_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgerc_64", "cublasZgerc_v2_64", None);

/// The C form of [`zgeru`](crate::cublas::zgeru()).
pub static cublasZgeru: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgeru", "cublasZgeru_v2", None);

/// The C form of [`zgeru_64`](crate::cublas::zgeru_64()).
pub static cublasZgeru_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgeru_64", "cublasZgeru_v2_64", None);

/// The C form of [`zgetrf_batched`](crate::cublas::zgetrf_batched()).
pub static cublasZgetrfBatched: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        A: *const *mut cuDoubleComplex,
        lda: c_int,
        P: *mut c_int,
        info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZgetrfBatched", "cublasZgetrfBatched", None);

/// The C form of [`zgetri_batched`](crate::cublas::zgetri_batched()).
pub static cublasZgetriBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgetriBatched", "cublasZgetriBatched", None);

/// The C form of [`zgetrs_batched`](crate::cublas::zgetrs_batched()).
pub static cublasZgetrsBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZgetrsBatched", "cublasZgetrsBatched", None);

/// The C form of [`zhbmv`](crate::cublas::zhbmv()).
pub static cublasZhbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhbmv", "cublasZhbmv_v2", None);

/// The C form of [`zhbmv_64`](crate::cublas::zhbmv_64()).
pub static cublasZhbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhbmv_64", "cublasZhbmv_v2_64", None);

/// The C form of [`zhemm`](crate::cublas::zhemm()).
pub static cublasZhemm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhemm", "cublasZhemm_v2", None);

/// The C form of [`zhemm_64`](crate::cublas::zhemm_64()).
pub static cublasZhemm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhemm_64", "cublasZhemm_v2_64", None);

/// The C form of [`zhemv`](crate::cublas::zhemv()).
pub static cublasZhemv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhemv", "cublasZhemv_v2", None);

/// The C form of [`zhemv_64`](crate::cublas::zhemv_64()).
pub static cublasZhemv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhemv_64", "cublasZhemv_v2_64", None);

/// The C form of [`zher`](crate::cublas::zher()).
pub static cublasZher: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZher", "cublasZher_v2", None);

/// The C form of [`zher2`](crate::cublas::zher2()).
pub static cublasZher2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZher2", "cublasZher2_v2", None);

/// The C form of [`zher2_64`](crate::cublas::zher2_64()).
pub static cublasZher2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZher2_64", "cublasZher2_v2_64", None);

/// The C form of [`zher2k`](crate::cublas::zher2k()).
pub static cublasZher2k: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZher2k", "cublasZher2k_v2", None);

/// The C form of [`zher2k_64`](crate::cublas::zher2k_64()).
pub static cublasZher2k_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZher2k_64", "cublasZher2k_v2_64", None);

/// The C form of [`zher_64`](crate::cublas::zher_64()).
pub static cublasZher_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZher_64", "cublasZher_v2_64", None);

/// The C form of [`zherk`](crate::cublas::zherk()).
pub static cublasZherk: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZherk", "cublasZherk_v2", None);

/// The C form of [`zherk_64`](crate::cublas::zherk_64()).
pub static cublasZherk_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZherk_64", "cublasZherk_v2_64", None);

/// The C form of [`zherkx`](crate::cublas::zherkx()).
pub static cublasZherkx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZherkx", "cublasZherkx", None);

/// The C form of [`zherkx_64`](crate::cublas::zherkx_64()).
pub static cublasZherkx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZherkx_64", "cublasZherkx_64", None);

/// The C form of [`zhpmv`](crate::cublas::zhpmv()).
pub static cublasZhpmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhpmv", "cublasZhpmv_v2", None);

/// The C form of [`zhpmv_64`](crate::cublas::zhpmv_64()).
pub static cublasZhpmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhpmv_64", "cublasZhpmv_v2_64", None);

/// The C form of [`zhpr`](crate::cublas::zhpr()).
pub static cublasZhpr: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZhpr", "cublasZhpr_v2", None);

/// The C form of [`zhpr2`](crate::cublas::zhpr2()).
pub static cublasZhpr2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhpr2", "cublasZhpr2_v2", None);

/// The C form of [`zhpr2_64`](crate::cublas::zhpr2_64()).
pub static cublasZhpr2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZhpr2_64", "cublasZhpr2_v2_64", None);

/// The C form of [`zhpr_64`](crate::cublas::zhpr_64()).
pub static cublasZhpr_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: i64,
        alpha: *const f64,
        x: *const cuDoubleComplex,
        incx: i64,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZhpr_64", "cublasZhpr_v2_64", None);

/// The C form of [`zmatinv_batched`](crate::cublas::zmatinv_batched()).
pub static cublasZmatinvBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZmatinvBatched", "cublasZmatinvBatched", None);

/// The C form of [`zrot`](crate::cublas::zrot()).
pub static cublasZrot: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZrot", "cublasZrot_v2", None);

/// The C form of [`zrot_64`](crate::cublas::zrot_64()).
pub static cublasZrot_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZrot_64", "cublasZrot_v2_64", None);

/// The C form of [`zrotg`](crate::cublas::zrotg()).
pub static cublasZrotg: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        a: *mut cuDoubleComplex,
        b: *mut cuDoubleComplex,
        c: *mut f64,
        s: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZrotg", "cublasZrotg_v2", None);

/// The C form of [`zscal`](crate::cublas::zscal()).
pub static cublasZscal: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        alpha: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZscal", "cublasZscal_v2", None);

/// The C form of [`zscal_64`](crate::cublas::zscal_64()).
pub static cublasZscal_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        alpha: *const cuDoubleComplex,
        x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZscal_64", "cublasZscal_v2_64", None);

/// The C form of [`zswap`](crate::cublas::zswap()).
pub static cublasZswap: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: c_int,
        x: *mut cuDoubleComplex,
        incx: c_int,
        y: *mut cuDoubleComplex,
        incy: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZswap", "cublasZswap_v2", None);

/// The C form of [`zswap_64`](crate::cublas::zswap_64()).
pub static cublasZswap_64: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        n: i64,
        x: *mut cuDoubleComplex,
        incx: i64,
        y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZswap_64", "cublasZswap_v2_64", None);

/// The C form of [`zsymm`](crate::cublas::zsymm()).
pub static cublasZsymm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsymm", "cublasZsymm_v2", None);

/// The C form of [`zsymm_64`](crate::cublas::zsymm_64()).
pub static cublasZsymm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsymm_64", "cublasZsymm_v2_64", None);

/// The C form of [`zsymv`](crate::cublas::zsymv()).
pub static cublasZsymv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsymv", "cublasZsymv_v2", None);

/// The C form of [`zsymv_64`](crate::cublas::zsymv_64()).
pub static cublasZsymv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsymv_64", "cublasZsymv_v2_64", None);

/// The C form of [`zsyr`](crate::cublas::zsyr()).
pub static cublasZsyr: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyr", "cublasZsyr_v2", None);

/// The C form of [`zsyr2`](crate::cublas::zsyr2()).
pub static cublasZsyr2: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyr2", "cublasZsyr2_v2", None);

/// The C form of [`zsyr2_64`](crate::cublas::zsyr2_64()).
pub static cublasZsyr2_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyr2_64", "cublasZsyr2_v2_64", None);

/// The C form of [`zsyr2k`](crate::cublas::zsyr2k()).
pub static cublasZsyr2k: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyr2k", "cublasZsyr2k_v2", None);

/// The C form of [`zsyr2k_64`](crate::cublas::zsyr2k_64()).
pub static cublasZsyr2k_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyr2k_64", "cublasZsyr2k_v2_64", None);

/// The C form of [`zsyr_64`](crate::cublas::zsyr_64()).
pub static cublasZsyr_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyr_64", "cublasZsyr_v2_64", None);

/// The C form of [`zsyrk`](crate::cublas::zsyrk()).
pub static cublasZsyrk: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyrk", "cublasZsyrk_v2", None);

/// The C form of [`zsyrk_64`](crate::cublas::zsyrk_64()).
pub static cublasZsyrk_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyrk_64", "cublasZsyrk_v2_64", None);

/// The C form of [`zsyrkx`](crate::cublas::zsyrkx()).
pub static cublasZsyrkx: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyrkx", "cublasZsyrkx", None);

/// The C form of [`zsyrkx_64`](crate::cublas::zsyrkx_64()).
pub static cublasZsyrkx_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZsyrkx_64", "cublasZsyrkx_64", None);

/// The C form of [`ztbmv`](crate::cublas::ztbmv()).
pub static cublasZtbmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtbmv", "cublasZtbmv_v2", None);

/// The C form of [`ztbmv_64`](crate::cublas::ztbmv_64()).
pub static cublasZtbmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtbmv_64", "cublasZtbmv_v2_64", None);

/// The C form of [`ztbsv`](crate::cublas::ztbsv()).
pub static cublasZtbsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtbsv", "cublasZtbsv_v2", None);

/// The C form of [`ztbsv_64`](crate::cublas::ztbsv_64()).
pub static cublasZtbsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtbsv_64", "cublasZtbsv_v2_64", None);

/// The C form of [`ztpmv`](crate::cublas::ztpmv()).
pub static cublasZtpmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtpmv", "cublasZtpmv_v2", None);

/// The C form of [`ztpmv_64`](crate::cublas::ztpmv_64()).
pub static cublasZtpmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtpmv_64", "cublasZtpmv_v2_64", None);

/// The C form of [`ztpsv`](crate::cublas::ztpsv()).
pub static cublasZtpsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtpsv", "cublasZtpsv_v2", None);

/// The C form of [`ztpsv_64`](crate::cublas::ztpsv_64()).
pub static cublasZtpsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtpsv_64", "cublasZtpsv_v2_64", None);

/// The C form of [`ztpttr`](crate::cublas::ztpttr()).
pub static cublasZtpttr: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        AP: *const cuDoubleComplex,
        A: *mut cuDoubleComplex,
        lda: c_int,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZtpttr", "cublasZtpttr", None);

/// The C form of [`ztrmm`](crate::cublas::ztrmm()).
pub static cublasZtrmm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrmm", "cublasZtrmm_v2", None);

/// The C form of [`ztrmm_64`](crate::cublas::ztrmm_64()).
pub static cublasZtrmm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrmm_64", "cublasZtrmm_v2_64", None);

/// The C form of [`ztrmv`](crate::cublas::ztrmv()).
pub static cublasZtrmv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrmv", "cublasZtrmv_v2", None);

/// The C form of [`ztrmv_64`](crate::cublas::ztrmv_64()).
pub static cublasZtrmv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrmv_64", "cublasZtrmv_v2_64", None);

/// The C form of [`ztrsm`](crate::cublas::ztrsm()).
pub static cublasZtrsm: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrsm", "cublasZtrsm_v2", None);

/// The C form of [`ztrsm_batched`](crate::cublas::ztrsm_batched()).
pub static cublasZtrsmBatched: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrsmBatched", "cublasZtrsmBatched", None);

/// The C form of [`ztrsm_batched_64`](crate::cublas::ztrsm_batched_64()).
pub static cublasZtrsmBatched_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrsmBatched_64", "cublasZtrsmBatched_64", None);

/// The C form of [`ztrsm_64`](crate::cublas::ztrsm_64()).
pub static cublasZtrsm_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrsm_64", "cublasZtrsm_v2_64", None);

/// The C form of [`ztrsv`](crate::cublas::ztrsv()).
pub static cublasZtrsv: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrsv", "cublasZtrsv_v2", None);

/// The C form of [`ztrsv_64`](crate::cublas::ztrsv_64()).
pub static cublasZtrsv_64: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasZtrsv_64", "cublasZtrsv_v2_64", None);

/// The C form of [`ztrttp`](crate::cublas::ztrttp()).
pub static cublasZtrttp: Symbol<
    unsafe extern "C" fn(
        handle: cublasHandle_t,
        uplo: cublasFillMode_t,
        n: c_int,
        A: *const cuDoubleComplex,
        lda: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasZtrttp", "cublasZtrttp", None);
