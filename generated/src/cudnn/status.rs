// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// What a cuDNN call returns. The thousands give the kind of failure, and the rest of the number
/// narrows it down. [`get_last_error_string()`] often says more.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias = "cudnnStatus_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call succeeded.
    ///
    /// `CUDNN_STATUS_SUCCESS` in C.
    #[doc(alias = "CUDNN_STATUS_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// cuDNN could not start on the device, or a backend descriptor is not at the stage that the call
    /// needs.
    ///
    /// `CUDNN_STATUS_NOT_INITIALIZED` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_INITIALIZED")]
    pub const NOT_INITIALIZED: Self = Self(1001);
    /// The files of cuDNN that were loaded come from different releases. Look for a second
    /// installation on the library path.
    ///
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` in C.
    #[doc(alias = "CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH")]
    pub const SUBLIBRARY_VERSION_MISMATCH: Self = Self(1002);
    /// Saved data, such as a plan, was written by another version of cuDNN.
    ///
    /// `CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH` in C.
    #[doc(alias = "CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH")]
    pub const SERIALIZATION_VERSION_MISMATCH: Self = Self(1003);
    /// A deprecated feature was used. It serves as a warning in the log.
    ///
    /// `CUDNN_STATUS_DEPRECATED` in C.
    /// It marks a warning in the log, and a deprecated function still returns its ordinary result.
    #[doc(alias = "CUDNN_STATUS_DEPRECATED")]
    pub const DEPRECATED: Self = Self(1004);
    /// A check of the licence failed.
    ///
    /// `CUDNN_STATUS_LICENSE_ERROR` in C.
    /// The headers name no function that checks a licence.
    #[doc(alias = "CUDNN_STATUS_LICENSE_ERROR")]
    pub const LICENSE_ERROR: Self = Self(1005);
    /// The work that [`query_runtime_error()`] asked about has not finished.
    ///
    /// `CUDNN_STATUS_RUNTIME_IN_PROGRESS` in C.
    #[doc(alias = "CUDNN_STATUS_RUNTIME_IN_PROGRESS")]
    pub const RUNTIME_IN_PROGRESS: Self = Self(1006);
    /// A kernel met a floating-point overflow, as [`query_runtime_error()`] reports.
    ///
    /// `CUDNN_STATUS_RUNTIME_FP_OVERFLOW` in C.
    #[doc(alias = "CUDNN_STATUS_RUNTIME_FP_OVERFLOW")]
    pub const RUNTIME_FP_OVERFLOW: Self = Self(1007);
    /// One of the libraries that cuDNN loads on demand could not be loaded. Check that all its files
    /// are on the library path.
    ///
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` in C.
    #[doc(alias = "CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED")]
    pub const SUBLIBRARY_LOADING_FAILED: Self = Self(1008);
    /// An argument is wrong, or does not agree with the others.
    ///
    /// `CUDNN_STATUS_BAD_PARAM` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM")]
    pub const BAD_PARAM: Self = Self(2000);
    /// A handle, descriptor or address that the call needs is null.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_NULL_POINTER")]
    pub const BAD_PARAM_NULL_POINTER: Self = Self(2002);
    /// An address is not aligned as the operation requires.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER")]
    pub const BAD_PARAM_MISALIGNED_POINTER: Self = Self(2003);
    /// A backend descriptor was used before [`backend_finalize()`] had succeeded on it.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED")]
    pub const BAD_PARAM_NOT_FINALIZED: Self = Self(2004);
    /// A number or an index lies outside its range.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND")]
    pub const BAD_PARAM_OUT_OF_BOUND: Self = Self(2005);
    /// A buffer is too small.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT")]
    pub const BAD_PARAM_SIZE_INSUFFICIENT: Self = Self(2006);
    /// The stream does not suit the handle, as when it belongs to another context.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH")]
    pub const BAD_PARAM_STREAM_MISMATCH: Self = Self(2007);
    /// The shapes of the tensors do not fit together.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH")]
    pub const BAD_PARAM_SHAPE_MISMATCH: Self = Self(2008);
    /// Something that must be unique, such as a tensor's identifier, appears twice.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES")]
    pub const BAD_PARAM_DUPLICATED_ENTRIES: Self = Self(2009);
    /// The type that was named is not one that the attribute has.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE")]
    pub const BAD_PARAM_ATTRIBUTE_TYPE: Self = Self(2010);
    /// The CUDA graph is not what the call expects for this plan.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH")]
    pub const BAD_PARAM_CUDA_GRAPH_MISMATCH: Self = Self(2011);
    /// A backend descriptor is of the wrong kind.
    ///
    /// `CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE` in C.
    #[doc(alias = "CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE")]
    pub const BAD_PARAM_DESCRIPTOR_TYPE: Self = Self(2012);
    /// The request makes sense, but cuDNN cannot do it. Another algorithm, engine, layout or type may
    /// work.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED")]
    pub const NOT_SUPPORTED: Self = Self(3000);
    /// cuDNN cannot run this combination of operations.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN")]
    pub const NOT_SUPPORTED_GRAPH_PATTERN: Self = Self(3001);
    /// cuDNN cannot handle tensors of these sizes.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_SHAPE")]
    pub const NOT_SUPPORTED_SHAPE: Self = Self(3002);
    /// cuDNN cannot handle this type, or this mixture of types.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE")]
    pub const NOT_SUPPORTED_DATA_TYPE: Self = Self(3003);
    /// cuDNN cannot handle this layout or these strides.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_LAYOUT")]
    pub const NOT_SUPPORTED_LAYOUT: Self = Self(3004);
    /// The operation needs another version of the CUDA driver.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER")]
    pub const NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: Self = Self(3005);
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART")]
    pub const NOT_SUPPORTED_INCOMPATIBLE_CUDART: Self = Self(3006);
    /// The operation does not exist for this GPU's compute capability.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH")]
    pub const NOT_SUPPORTED_ARCH_MISMATCH: Self = Self(3007);
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING")]
    pub const NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: Self = Self(3008);
    /// The operation lives in a part of cuDNN that is not available.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE")]
    pub const NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: Self = Self(3009);
    /// The kernel needs more shared memory than it can have.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT")]
    pub const NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: Self = Self(3010);
    /// cuDNN cannot handle this padding.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_PADDING")]
    pub const NOT_SUPPORTED_PADDING: Self = Self(3011);
    /// The problem would need a launch beyond the device's limits.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM")]
    pub const NOT_SUPPORTED_BAD_LAUNCH_PARAM: Self = Self(3012);
    /// The plan's engine cannot fill or update a CUDA graph directly. Capture [`backend_execute()`]
    /// on a stream instead.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API")]
    pub const NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: Self = Self(3013);
    /// The plan cannot run with the shapes that were given at run time.
    ///
    /// `CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE` in C.
    #[doc(alias = "CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE")]
    pub const NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: Self = Self(3014);
    /// Something failed inside cuDNN.
    ///
    /// `CUDNN_STATUS_INTERNAL_ERROR` in C.
    #[doc(alias = "CUDNN_STATUS_INTERNAL_ERROR")]
    pub const INTERNAL_ERROR: Self = Self(4000);
    /// A kernel that cuDNN generated at run time did not compile.
    ///
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` in C.
    #[doc(alias = "CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED")]
    pub const INTERNAL_ERROR_COMPILATION_FAILED: Self = Self(4001);
    /// cuDNN found its own state inconsistent.
    ///
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` in C.
    #[doc(alias = "CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE")]
    pub const INTERNAL_ERROR_UNEXPECTED_VALUE: Self = Self(4002);
    /// cuDNN could not get the host memory that it needed.
    ///
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` in C.
    #[doc(alias = "CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED")]
    pub const INTERNAL_ERROR_HOST_ALLOCATION_FAILED: Self = Self(4003);
    /// cuDNN could not get the device memory that it needed.
    ///
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` in C.
    #[doc(alias = "CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED")]
    pub const INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: Self = Self(4004);
    /// cuDNN chose a launch that the device cannot run.
    ///
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` in C.
    #[doc(alias = "CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM")]
    pub const INTERNAL_ERROR_BAD_LAUNCH_PARAM: Self = Self(4005);
    /// cuDNN could not make a texture that a kernel reads through.
    ///
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` in C.
    #[doc(alias = "CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED")]
    pub const INTERNAL_ERROR_TEXTURE_CREATION_FAILED: Self = Self(4006);
    /// Work on the GPU could not be started or did not complete. An earlier fault in the context can
    /// cause this too.
    ///
    /// `CUDNN_STATUS_EXECUTION_FAILED` in C.
    #[doc(alias = "CUDNN_STATUS_EXECUTION_FAILED")]
    pub const EXECUTION_FAILED: Self = Self(5000);
    /// A call that cuDNN made to the CUDA driver failed.
    ///
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` in C.
    #[doc(alias = "CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER")]
    pub const EXECUTION_FAILED_CUDA_DRIVER: Self = Self(5001);
    /// A call that cuDNN made to cuBLAS failed.
    ///
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` in C.
    #[doc(alias = "CUDNN_STATUS_EXECUTION_FAILED_CUBLAS")]
    pub const EXECUTION_FAILED_CUBLAS: Self = Self(5002);
    /// A call that cuDNN made to the CUDA runtime failed.
    ///
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` in C.
    #[doc(alias = "CUDNN_STATUS_EXECUTION_FAILED_CUDART")]
    pub const EXECUTION_FAILED_CUDART: Self = Self(5003);
    /// A call that cuDNN made to cuRAND failed.
    ///
    /// `CUDNN_STATUS_EXECUTION_FAILED_CURAND` in C.
    #[doc(alias = "CUDNN_STATUS_EXECUTION_FAILED_CURAND")]
    pub const EXECUTION_FAILED_CURAND: Self = Self(5004);
    /// The old name of [`Status::INTERNAL_ERROR_HOST_ALLOCATION_FAILED`].
    ///
    /// `CUDNN_STATUS_ALLOC_FAILED` in C.
    /// The two names have one number, so they have the same causes.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_STATUS_ALLOC_FAILED")]
    pub const ALLOC_FAILED: Self = Self(4003);
    /// A value is wrong. This code is deprecated in favour of [`Status::BAD_PARAM`].
    ///
    /// `CUDNN_STATUS_INVALID_VALUE` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_STATUS_INVALID_VALUE")]
    pub const INVALID_VALUE: Self = Self(2001);
    /// The old name of [`Status::NOT_SUPPORTED_ARCH_MISMATCH`].
    ///
    /// `CUDNN_STATUS_ARCH_MISMATCH` in C.
    /// The two names have one number, so they have the same causes.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_STATUS_ARCH_MISMATCH")]
    pub const ARCH_MISMATCH: Self = Self(3007);
    /// The old name of [`Status::INTERNAL_ERROR_TEXTURE_CREATION_FAILED`].
    ///
    /// `CUDNN_STATUS_MAPPING_ERROR` in C.
    /// The two names have one number, so they have the same causes.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_STATUS_MAPPING_ERROR")]
    pub const MAPPING_ERROR: Self = Self(4006);
    /// The old name of [`Status::NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING`].
    ///
    /// `CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING` in C.
    /// The two names have one number, so they have the same causes.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING")]
    pub const RUNTIME_PREREQUISITE_MISSING: Self = Self(3008);
    /// The old name of [`Status::SUBLIBRARY_VERSION_MISMATCH`].
    ///
    /// `CUDNN_STATUS_VERSION_MISMATCH` in C.
    /// The two names have one number, so they have the same causes.
    ///
    /// **Deprecated.**
    #[doc(alias = "CUDNN_STATUS_VERSION_MISMATCH")]
    pub const VERSION_MISMATCH: Self = Self(1002);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::NOT_INITIALIZED,
        Self::SUBLIBRARY_VERSION_MISMATCH,
        Self::SERIALIZATION_VERSION_MISMATCH,
        Self::DEPRECATED,
        Self::LICENSE_ERROR,
        Self::RUNTIME_IN_PROGRESS,
        Self::RUNTIME_FP_OVERFLOW,
        Self::SUBLIBRARY_LOADING_FAILED,
        Self::BAD_PARAM,
        Self::BAD_PARAM_NULL_POINTER,
        Self::BAD_PARAM_MISALIGNED_POINTER,
        Self::BAD_PARAM_NOT_FINALIZED,
        Self::BAD_PARAM_OUT_OF_BOUND,
        Self::BAD_PARAM_SIZE_INSUFFICIENT,
        Self::BAD_PARAM_STREAM_MISMATCH,
        Self::BAD_PARAM_SHAPE_MISMATCH,
        Self::BAD_PARAM_DUPLICATED_ENTRIES,
        Self::BAD_PARAM_ATTRIBUTE_TYPE,
        Self::BAD_PARAM_CUDA_GRAPH_MISMATCH,
        Self::BAD_PARAM_DESCRIPTOR_TYPE,
        Self::NOT_SUPPORTED,
        Self::NOT_SUPPORTED_GRAPH_PATTERN,
        Self::NOT_SUPPORTED_SHAPE,
        Self::NOT_SUPPORTED_DATA_TYPE,
        Self::NOT_SUPPORTED_LAYOUT,
        Self::NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER,
        Self::NOT_SUPPORTED_INCOMPATIBLE_CUDART,
        Self::NOT_SUPPORTED_ARCH_MISMATCH,
        Self::NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING,
        Self::NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE,
        Self::NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT,
        Self::NOT_SUPPORTED_PADDING,
        Self::NOT_SUPPORTED_BAD_LAUNCH_PARAM,
        Self::NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API,
        Self::NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE,
        Self::INTERNAL_ERROR,
        Self::INTERNAL_ERROR_COMPILATION_FAILED,
        Self::INTERNAL_ERROR_UNEXPECTED_VALUE,
        Self::INTERNAL_ERROR_HOST_ALLOCATION_FAILED,
        Self::INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED,
        Self::INTERNAL_ERROR_BAD_LAUNCH_PARAM,
        Self::INTERNAL_ERROR_TEXTURE_CREATION_FAILED,
        Self::EXECUTION_FAILED,
        Self::EXECUTION_FAILED_CUDA_DRIVER,
        Self::EXECUTION_FAILED_CUBLAS,
        Self::EXECUTION_FAILED_CUDART,
        Self::EXECUTION_FAILED_CURAND,
        Self::INVALID_VALUE,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                CUDNN_STATUS_SUCCESS CUDNN_STATUS_NOT_INITIALIZED
                CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
                CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH CUDNN_STATUS_DEPRECATED
                CUDNN_STATUS_LICENSE_ERROR CUDNN_STATUS_RUNTIME_IN_PROGRESS
                CUDNN_STATUS_RUNTIME_FP_OVERFLOW CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
                CUDNN_STATUS_BAD_PARAM CUDNN_STATUS_BAD_PARAM_NULL_POINTER
                CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER
                CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND
                CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT
                CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH
                CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH
                CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES
                CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE
                CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH
                CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE CUDNN_STATUS_NOT_SUPPORTED
                CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN CUDNN_STATUS_NOT_SUPPORTED_SHAPE
                CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE CUDNN_STATUS_NOT_SUPPORTED_LAYOUT
                CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER
                CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART
                CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH
                CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING
                CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE
                CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT
                CUDNN_STATUS_NOT_SUPPORTED_PADDING
                CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM
                CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API
                CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE
                CUDNN_STATUS_INTERNAL_ERROR
                CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED
                CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE
                CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED
                CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED
                CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM
                CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED
                CUDNN_STATUS_EXECUTION_FAILED CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER
                CUDNN_STATUS_EXECUTION_FAILED_CUBLAS CUDNN_STATUS_EXECUTION_FAILED_CUDART
                CUDNN_STATUS_EXECUTION_FAILED_CURAND CUDNN_STATUS_INVALID_VALUE
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS NOT_INITIALIZED SUBLIBRARY_VERSION_MISMATCH
                SERIALIZATION_VERSION_MISMATCH DEPRECATED LICENSE_ERROR
                RUNTIME_IN_PROGRESS RUNTIME_FP_OVERFLOW SUBLIBRARY_LOADING_FAILED
                BAD_PARAM BAD_PARAM_NULL_POINTER BAD_PARAM_MISALIGNED_POINTER
                BAD_PARAM_NOT_FINALIZED BAD_PARAM_OUT_OF_BOUND
                BAD_PARAM_SIZE_INSUFFICIENT BAD_PARAM_STREAM_MISMATCH
                BAD_PARAM_SHAPE_MISMATCH BAD_PARAM_DUPLICATED_ENTRIES
                BAD_PARAM_ATTRIBUTE_TYPE BAD_PARAM_CUDA_GRAPH_MISMATCH
                BAD_PARAM_DESCRIPTOR_TYPE NOT_SUPPORTED NOT_SUPPORTED_GRAPH_PATTERN
                NOT_SUPPORTED_SHAPE NOT_SUPPORTED_DATA_TYPE NOT_SUPPORTED_LAYOUT
                NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER NOT_SUPPORTED_INCOMPATIBLE_CUDART
                NOT_SUPPORTED_ARCH_MISMATCH NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING
                NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE
                NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT NOT_SUPPORTED_PADDING
                NOT_SUPPORTED_BAD_LAUNCH_PARAM NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API
                NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE INTERNAL_ERROR
                INTERNAL_ERROR_COMPILATION_FAILED INTERNAL_ERROR_UNEXPECTED_VALUE
                INTERNAL_ERROR_HOST_ALLOCATION_FAILED
                INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED INTERNAL_ERROR_BAD_LAUNCH_PARAM
                INTERNAL_ERROR_TEXTURE_CREATION_FAILED EXECUTION_FAILED
                EXECUTION_FAILED_CUDA_DRIVER EXECUTION_FAILED_CUBLAS
                EXECUTION_FAILED_CUDART EXECUTION_FAILED_CURAND INVALID_VALUE
            ),
        )
    }
    /// Whether it reports success.
    #[inline]
    pub const fn is_success(self) -> bool {
        matches!(self.0, 0)
    }
    /// Whether the library's state is lost, so that later calls fail too.
    #[inline]
    pub const fn is_fatal(self) -> bool {
        false
    }
}

status!(
    Status, u32, invalid = 2000, too_small = None, not_ready = None, hint =
    "later calls will fail too"
);
