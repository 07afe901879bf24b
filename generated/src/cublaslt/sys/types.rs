// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`File`](crate::cublaslt::File).
pub type FILE = _IO_FILE;

/// The C form of [`File`](crate::cublaslt::File).
#[repr(C)]
pub struct _IO_FILE {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ComputeType`](crate::cublaslt::ComputeType).
pub type cublasComputeType_t = c_uint;

/// The C form of [`FillMode`](crate::cublaslt::FillMode).
pub type cublasFillMode_t = c_uint;

/// The C form of [`BatchMode`](crate::cublaslt::BatchMode).
pub type cublasLtBatchMode_t = c_uint;

/// The C form of [`ClusterShape`](crate::cublaslt::ClusterShape).
pub type cublasLtClusterShape_t = c_uint;

/// The C form of [`Handle`](crate::cublaslt::Handle).
#[repr(C)]
pub struct cublasLtContext {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`EmulationDescAttributes`](crate::cublaslt::EmulationDescAttributes).
pub type cublasLtEmulationDescAttributes_t = c_uint;

/// The C form of [`EmulationDescOpaque`](crate::cublaslt::EmulationDescOpaque).
#[repr(C)]
pub struct cublasLtEmulationDescOpaque_t {
    /// At offset 0.
    pub data: [u64; 8],
}
copy!(cublasLtEmulationDescOpaque_t);
layout!(cublasLtEmulationDescOpaque_t, size = 64, align = 8);

/// The C form of [`EmulationDesc`](crate::cublaslt::EmulationDesc).
pub type cublasLtEmulationDesc_t = *mut cublasLtEmulationDescOpaque_t;

/// The C form of [`Epilogue`](crate::cublaslt::Epilogue).
pub type cublasLtEpilogue_t = c_uint;

/// The C form of [`Handle`](crate::cublaslt::Handle).
pub type cublasLtHandle_t = *mut cublasLtContext;

/// The C form of [`IntegerWidth`](crate::cublaslt::IntegerWidth).
pub type cublasLtIntegerWidth_t = c_uint;

/// The C form of [`LoggerCallback`](crate::cublaslt::LoggerCallback).
pub type cublasLtLoggerCallback_t = Option<
    unsafe extern "C" fn(
        logLevel: c_int,
        functionName: *const c_char,
        message: *const c_char,
    ),
>;

/// The C form of [`MatmulAlgoCapAttributes`](crate::cublaslt::MatmulAlgoCapAttributes).
pub type cublasLtMatmulAlgoCapAttributes_t = c_uint;

/// The C form of [`MatmulAlgoConfigAttributes`](crate::cublaslt::MatmulAlgoConfigAttributes).
pub type cublasLtMatmulAlgoConfigAttributes_t = c_uint;

/// The C form of [`MatmulAlgo`](crate::cublaslt::MatmulAlgo).
#[repr(C)]
pub struct cublasLtMatmulAlgo_t {
    /// At offset 0.
    pub data: [u64; 8],
}
copy!(cublasLtMatmulAlgo_t);
layout!(cublasLtMatmulAlgo_t, size = 64, align = 8);

/// The C form of [`MatmulBatchInvarianceFlags`](crate::cublaslt::MatmulBatchInvarianceFlags).
pub type cublasLtMatmulBatchInvarianceFlags_t = c_uint;

/// The C form of [`MatmulDescAttributes`](crate::cublaslt::MatmulDescAttributes).
pub type cublasLtMatmulDescAttributes_t = c_uint;

/// The C form of [`MatmulDescOpaque`](crate::cublaslt::MatmulDescOpaque).
#[repr(C)]
pub struct cublasLtMatmulDescOpaque_t {
    /// At offset 0.
    pub data: [u64; 32],
}
copy!(cublasLtMatmulDescOpaque_t);
layout!(cublasLtMatmulDescOpaque_t, size = 256, align = 8);

/// The C form of [`MatmulDesc`](crate::cublaslt::MatmulDesc).
pub type cublasLtMatmulDesc_t = *mut cublasLtMatmulDescOpaque_t;

/// The C form of [`MatmulHeuristicResult`](crate::cublaslt::MatmulHeuristicResult).
#[repr(C)]
pub struct cublasLtMatmulHeuristicResult_t {
    /// At offset 0.
    pub algo: cublasLtMatmulAlgo_t,
    /// At offset 64.
    pub workspaceSize: usize,
    /// At offset 72.
    pub state: cublasStatus_t,
    /// At offset 76.
    pub wavesCount: f32,
    /// At offset 80.
    pub reserved: [c_int; 4],
}
copy!(cublasLtMatmulHeuristicResult_t);
layout!(
    cublasLtMatmulHeuristicResult_t, size = 96, align = 8, workspaceSize = 64, state =
    72, wavesCount = 76, reserved = 80
);

/// The C form of [`MatmulInnerShape`](crate::cublaslt::MatmulInnerShape).
pub type cublasLtMatmulInnerShape_t = c_uint;

/// The C form of [`MatmulMatrixScale`](crate::cublaslt::MatmulMatrixScale).
pub type cublasLtMatmulMatrixScale_t = c_uint;

/// The C form of [`MatmulPreferenceAttributes`](crate::cublaslt::MatmulPreferenceAttributes).
pub type cublasLtMatmulPreferenceAttributes_t = c_uint;

/// The C form of [`MatmulPreferenceOpaque`](crate::cublaslt::MatmulPreferenceOpaque).
#[repr(C)]
pub struct cublasLtMatmulPreferenceOpaque_t {
    /// At offset 0.
    pub data: [u64; 12],
}
copy!(cublasLtMatmulPreferenceOpaque_t);
layout!(cublasLtMatmulPreferenceOpaque_t, size = 96, align = 8);

/// The C form of [`MatmulPreference`](crate::cublaslt::MatmulPreference).
pub type cublasLtMatmulPreference_t = *mut cublasLtMatmulPreferenceOpaque_t;

/// The C form of [`MatmulSearch`](crate::cublaslt::MatmulSearch).
pub type cublasLtMatmulSearch_t = c_uint;

/// The C form of [`MatmulStages`](crate::cublaslt::MatmulStages).
pub type cublasLtMatmulStages_t = c_uint;

/// The C form of [`MatmulTile`](crate::cublaslt::MatmulTile).
pub type cublasLtMatmulTile_t = c_uint;

/// The C form of [`MatrixLayoutAttribute`](crate::cublaslt::MatrixLayoutAttribute).
pub type cublasLtMatrixLayoutAttribute_t = c_uint;

/// The C form of [`MatrixLayoutOpaque`](crate::cublaslt::MatrixLayoutOpaque).
#[repr(C)]
pub struct cublasLtMatrixLayoutOpaque_t {
    /// At offset 0.
    pub data: [u64; 14],
}
copy!(cublasLtMatrixLayoutOpaque_t);
layout!(cublasLtMatrixLayoutOpaque_t, size = 112, align = 8);

/// The C form of [`MatrixLayout`](crate::cublaslt::MatrixLayout).
pub type cublasLtMatrixLayout_t = *mut cublasLtMatrixLayoutOpaque_t;

/// The C form of [`MatrixTransformDescAttributes`](crate::cublaslt::MatrixTransformDescAttributes).
pub type cublasLtMatrixTransformDescAttributes_t = c_uint;

/// The C form of [`MatrixTransformDescOpaque`](crate::cublaslt::MatrixTransformDescOpaque).
#[repr(C)]
pub struct cublasLtMatrixTransformDescOpaque_t {
    /// At offset 0.
    pub data: [u64; 8],
}
copy!(cublasLtMatrixTransformDescOpaque_t);
layout!(cublasLtMatrixTransformDescOpaque_t, size = 64, align = 8);

/// The C form of [`MatrixTransformDesc`](crate::cublaslt::MatrixTransformDesc).
pub type cublasLtMatrixTransformDesc_t = *mut cublasLtMatrixTransformDescOpaque_t;

/// The C form of [`NumericalImplFlags`](crate::cublaslt::NumericalImplFlags).
pub type cublasLtNumericalImplFlags_t = u64;

/// The C form of [`Order`](crate::cublaslt::Order).
pub type cublasLtOrder_t = c_uint;

/// The C form of [`PointerModeMask`](crate::cublaslt::PointerModeMask).
pub type cublasLtPointerModeMask_t = c_uint;

/// The C form of [`PointerMode`](crate::cublaslt::PointerMode).
pub type cublasLtPointerMode_t = c_uint;

/// The C form of [`ReductionScheme`](crate::cublaslt::ReductionScheme).
pub type cublasLtReductionScheme_t = c_uint;

/// The C form of [`Operation`](crate::cublaslt::Operation).
pub type cublasOperation_t = c_uint;

/// The C form of [`Status`](crate::cublaslt::Status).
pub type cublasStatus_t = c_uint;

/// The C form of [`DataType`](crate::cublaslt::DataType).
pub type cudaDataType = cudaDataType_t;

/// The C form of [`DataType`](crate::cublaslt::DataType).
pub type cudaDataType_t = c_uint;

/// The C form of [`Stream`](crate::cublaslt::Stream).
pub type cudaStream_t = *mut CUstream_st;

/// The C form of [`LibraryPropertyType`](crate::cublaslt::LibraryPropertyType).
pub type libraryPropertyType = libraryPropertyType_t;

/// The C form of [`LibraryPropertyType`](crate::cublaslt::LibraryPropertyType).
pub type libraryPropertyType_t = c_uint;
