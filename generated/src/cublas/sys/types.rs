// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`Half`](crate::cublas::Half).
#[repr(C)]
pub struct __half {
    /// At offset 0.
    pub bits: c_ushort,
}
copy!(__half);
layout!(__half, size = 2, align = 2);

/// The C form of [`Bfloat16`](crate::cublas::Bfloat16).
#[repr(C)]
pub struct __nv_bfloat16 {
    /// At offset 0.
    pub bits: c_ushort,
}
copy!(__nv_bfloat16);
layout!(__nv_bfloat16, size = 2, align = 2);

/// The C form of [`Complex`](crate::cublas::Complex).
pub type cuComplex = cuFloatComplex;

/// The C form of [`DoubleComplex`](crate::cublas::DoubleComplex).
pub type cuDoubleComplex = double2;

/// The C form of [`FloatComplex`](crate::cublas::FloatComplex).
pub type cuFloatComplex = float2;

/// The C form of [`AtomicsMode`](crate::cublas::AtomicsMode).
pub type cublasAtomicsMode_t = c_uint;

/// The C form of [`ComputeType`](crate::cublas::ComputeType).
pub type cublasComputeType_t = c_uint;

/// The C form of [`Handle`](crate::cublas::Handle).
#[repr(C)]
pub struct cublasContext {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`DataType`](crate::cublas::DataType).
pub type cublasDataType_t = cudaDataType;

/// The C form of [`DiagType`](crate::cublas::DiagType).
pub type cublasDiagType_t = c_uint;

/// The C form of [`EmulationStrategy`](crate::cublas::EmulationStrategy).
pub type cublasEmulationStrategy_t = c_uint;

/// The C form of [`FillMode`](crate::cublas::FillMode).
pub type cublasFillMode_t = c_uint;

/// The C form of [`GemmAlgo`](crate::cublas::GemmAlgo).
pub type cublasGemmAlgo_t = c_int;

/// The C form of [`Handle`](crate::cublas::Handle).
pub type cublasHandle_t = *mut cublasContext;

/// The C form of [`LogCallback`](crate::cublas::LogCallback).
pub type cublasLogCallback = Option<unsafe extern "C" fn(msg: *const c_char)>;

/// The C form of [`Math`](crate::cublas::Math).
pub type cublasMath_t = c_uint;

/// The C form of [`Operation`](crate::cublas::Operation).
pub type cublasOperation_t = c_uint;

/// The C form of [`PointerMode`](crate::cublas::PointerMode).
pub type cublasPointerMode_t = c_uint;

/// The C form of [`SideMode`](crate::cublas::SideMode).
pub type cublasSideMode_t = c_uint;

/// The C form of [`Status`](crate::cublas::Status).
pub type cublasStatus_t = c_uint;

/// The C form of [`DataType`](crate::cublas::DataType).
pub type cudaDataType = cudaDataType_t;

/// The C form of [`DataType`](crate::cublas::DataType).
pub type cudaDataType_t = c_uint;

/// The C form of [`EmulationMantissaControl`](crate::cublas::EmulationMantissaControl).
pub type cudaEmulationMantissaControl = cudaEmulationMantissaControl_t;

/// The C form of [`EmulationMantissaControl`](crate::cublas::EmulationMantissaControl).
pub type cudaEmulationMantissaControl_t = c_uint;

/// The C form of [`EmulationSpecialValuesSupport`](crate::cublas::EmulationSpecialValuesSupport).
pub type cudaEmulationSpecialValuesSupport = cudaEmulationSpecialValuesSupport_t;

/// The C form of [`EmulationSpecialValuesSupport`](crate::cublas::EmulationSpecialValuesSupport).
pub type cudaEmulationSpecialValuesSupport_t = c_uint;

/// The C form of [`Stream`](crate::cublas::Stream).
pub type cudaStream_t = *mut CUstream_st;

/// The C form of [`LibraryPropertyType`](crate::cublas::LibraryPropertyType).
pub type libraryPropertyType = libraryPropertyType_t;

/// The C form of [`LibraryPropertyType`](crate::cublas::LibraryPropertyType).
pub type libraryPropertyType_t = c_uint;
