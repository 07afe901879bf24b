// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_cnn.h

use super::*;

/// Checks that the sub-library of convolutions is from the same release as the rest of cuDNN.
///
/// # Errors
///
/// [`CnnVersionCheckError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCnnVersionCheck(void);
/// ```
///
/// [`sys::cudnnCnnVersionCheck`](static@sys::cudnnCnnVersionCheck) is the raw function.
#[doc(alias = "cudnnCnnVersionCheck")]
#[inline]
pub fn cnn_version_check() -> Result<(), CnnVersionCheckError> {
    unsafe { call::run(&sys::cudnnCnnVersionCheck, ()) }
}

/// Why [`cnn_version_check()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CnnVersionCheckError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CnnVersionCheckError, "cudnnCnnVersionCheck", [1002, 1008, 3008, 3009]);

/// Computes the gradient of a convolution's bias, by summing `dy` over everything but its
/// channels.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
///
/// # Errors
///
/// [`ConvolutionBackwardBiasError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `db_desc` must be live, and not null.
/// - `db` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnConvolutionBackwardBias(
///     cudnnHandle_t handle,
///     const void *alpha,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     const void *beta,
///     cudnnTensorDescriptor_t dbDesc,
///     void *db);
/// ```
///
/// [`sys::cudnnConvolutionBackwardBias`](static@sys::cudnnConvolutionBackwardBias) is the raw function.
#[doc(alias = "cudnnConvolutionBackwardBias")]
#[deprecated]
#[inline]
pub unsafe fn convolution_backward_bias(
    handle: Handle,
    alpha: *const c_void,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    beta: *const c_void,
    db_desc: TensorDescriptor,
    db: DevicePtr,
) -> Result<(), ConvolutionBackwardBiasError> {
    unsafe {
        call::run(
            &sys::cudnnConvolutionBackwardBias,
            (
                handle.as_raw(),
                alpha,
                dy_desc.as_raw(),
                dy.as_ptr(),
                beta,
                db_desc.as_raw(),
                db.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`convolution_backward_bias()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ConvolutionBackwardBiasError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/tensors_that_disagree.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 1 more.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ConvolutionBackwardBiasError, "cudnnConvolutionBackwardBias", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002,
    4005, 5000, 5001, 5003]
);

/// Computes the gradient at a convolution's input, from its filter and the gradient at its
/// output. This is also a transposed convolution.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `work_space` (`workSpace` in C): Scratch memory, of the size that [`get_convolution_backward_data_workspace_size()`] gives for
///   the algorithm.
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
///
/// # Errors
///
/// [`ConvolutionBackwardDataError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `w_desc` must be live, and not null.
/// - `w` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnConvolutionBackwardData(
///     cudnnHandle_t handle,
///     const void *alpha,
///     cudnnFilterDescriptor_t wDesc,
///     const void *w,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnConvolutionBwdDataAlgo_t algo,
///     void *workSpace,
///     size_t workSpaceSizeInBytes,
///     const void *beta,
///     cudnnTensorDescriptor_t dxDesc,
///     void *dx);
/// ```
///
/// [`sys::cudnnConvolutionBackwardData`](static@sys::cudnnConvolutionBackwardData) is the raw function.
#[doc(alias = "cudnnConvolutionBackwardData")]
#[deprecated]
#[inline]
pub unsafe fn convolution_backward_data(
    handle: Handle,
    alpha: *const c_void,
    w_desc: FilterDescriptor,
    w: DevicePtr,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    conv_desc: ConvolutionDescriptor,
    algo: ConvolutionBwdDataAlgo,
    work_space: DevicePtr,
    work_space_size_in_bytes: usize,
    beta: *const c_void,
    dx_desc: TensorDescriptor,
    dx: DevicePtr,
) -> Result<(), ConvolutionBackwardDataError> {
    unsafe {
        call::run(
            &sys::cudnnConvolutionBackwardData,
            (
                handle.as_raw(),
                alpha,
                w_desc.as_raw(),
                w.as_ptr(),
                dy_desc.as_raw(),
                dy.as_ptr(),
                conv_desc.as_raw(),
                algo.as_raw(),
                work_space.as_mut_ptr(),
                work_space_size_in_bytes,
                beta,
                dx_desc.as_raw(),
                dx.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`convolution_backward_data()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ConvolutionBackwardDataError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 2 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 1 more.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ConvolutionBackwardDataError, "cudnnConvolutionBackwardData", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006,
    3007, 3008, 3009, 3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 5000,
    5001, 5002, 5003]
);

/// Computes the gradient of a convolution's weights, from its input and the gradient at its
/// output.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `work_space` (`workSpace` in C): Scratch memory, of the size that [`get_convolution_backward_filter_workspace_size()`] gives
///   for the algorithm.
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
///
/// # Errors
///
/// [`ConvolutionBackwardFilterError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dw_desc` must be live, and not null.
/// - `dw` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnConvolutionBackwardFilter(
///     cudnnHandle_t handle,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnConvolutionBwdFilterAlgo_t algo,
///     void *workSpace,
///     size_t workSpaceSizeInBytes,
///     const void *beta,
///     cudnnFilterDescriptor_t dwDesc,
///     void *dw);
/// ```
///
/// [`sys::cudnnConvolutionBackwardFilter`](static@sys::cudnnConvolutionBackwardFilter) is the raw function.
#[doc(alias = "cudnnConvolutionBackwardFilter")]
#[deprecated]
#[inline]
pub unsafe fn convolution_backward_filter(
    handle: Handle,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    conv_desc: ConvolutionDescriptor,
    algo: ConvolutionBwdFilterAlgo,
    work_space: DevicePtr,
    work_space_size_in_bytes: usize,
    beta: *const c_void,
    dw_desc: FilterDescriptor,
    dw: DevicePtr,
) -> Result<(), ConvolutionBackwardFilterError> {
    unsafe {
        call::run(
            &sys::cudnnConvolutionBackwardFilter,
            (
                handle.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                dy_desc.as_raw(),
                dy.as_ptr(),
                conv_desc.as_raw(),
                algo.as_raw(),
                work_space.as_mut_ptr(),
                work_space_size_in_bytes,
                beta,
                dw_desc.as_raw(),
                dw.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`convolution_backward_filter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ConvolutionBackwardFilterError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 2 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 1 more.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ConvolutionBackwardFilterError, "cudnnConvolutionBackwardFilter", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006,
    3007, 3008, 3009, 3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 5000,
    5001, 5002, 5003]
);

/// Convolves `x` with the filter `w`, adds a bias and a second tensor `z`, and applies an
/// activation, all in one call.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha1`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the convolution, on the host: an `f64` for `f64` tensors, and
///   otherwise an `f32`.
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
/// - `alpha2`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for `z`, on the host, with the same type.
///
/// # Errors
///
/// [`ConvolutionBiasActivationForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha1` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `w_desc` must be live, and not null.
/// - `w` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha2` must point to one value on the host, of the type that the other arguments call for.
/// - `z_desc` must be live, and not null.
/// - `z` must refer to memory that is live, and large enough for what the call does with it.
/// - `bias_desc` must be live, and not null.
/// - `bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `activation_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnConvolutionBiasActivationForward(
///     cudnnHandle_t handle,
///     const void *alpha1,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnFilterDescriptor_t wDesc,
///     const void *w,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnConvolutionFwdAlgo_t algo,
///     void *workSpace,
///     size_t workSpaceSizeInBytes,
///     const void *alpha2,
///     cudnnTensorDescriptor_t zDesc,
///     const void *z,
///     cudnnTensorDescriptor_t biasDesc,
///     const void *bias,
///     cudnnActivationDescriptor_t activationDesc,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnConvolutionBiasActivationForward`](static@sys::cudnnConvolutionBiasActivationForward) is the raw function.
#[doc(alias = "cudnnConvolutionBiasActivationForward")]
#[deprecated]
#[inline]
pub unsafe fn convolution_bias_activation_forward(
    handle: Handle,
    alpha1: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    w_desc: FilterDescriptor,
    w: DevicePtr,
    conv_desc: ConvolutionDescriptor,
    algo: ConvolutionFwdAlgo,
    work_space: DevicePtr,
    work_space_size_in_bytes: usize,
    alpha2: *const c_void,
    z_desc: TensorDescriptor,
    z: DevicePtr,
    bias_desc: TensorDescriptor,
    bias: DevicePtr,
    activation_desc: ActivationDescriptor,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), ConvolutionBiasActivationForwardError> {
    unsafe {
        call::run(
            &sys::cudnnConvolutionBiasActivationForward,
            (
                handle.as_raw(),
                alpha1,
                x_desc.as_raw(),
                x.as_ptr(),
                w_desc.as_raw(),
                w.as_ptr(),
                conv_desc.as_raw(),
                algo.as_raw(),
                work_space.as_mut_ptr(),
                work_space_size_in_bytes,
                alpha2,
                z_desc.as_raw(),
                z.as_ptr(),
                bias_desc.as_raw(),
                bias.as_ptr(),
                activation_desc.as_raw(),
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`convolution_bias_activation_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ConvolutionBiasActivationForwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 2 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/tensors_that_disagree.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 1 more.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ConvolutionBiasActivationForwardError, "cudnnConvolutionBiasActivationForward",
    [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003,
    3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004,
    4005, 4006, 5000, 5001, 5002, 5003]
);

/// Convolves `x` with the filter `w`, and stores `alpha` times the result plus `beta` times the
/// old `y` in `y`.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `work_space` (`workSpace` in C): Scratch memory, of the size that [`get_convolution_forward_workspace_size()`] gives for the
///   algorithm.
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
///
/// # Errors
///
/// [`ConvolutionForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `w_desc` must be live, and not null.
/// - `w` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnConvolutionForward(
///     cudnnHandle_t handle,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnFilterDescriptor_t wDesc,
///     const void *w,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnConvolutionFwdAlgo_t algo,
///     void *workSpace,
///     size_t workSpaceSizeInBytes,
///     const void *beta,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnConvolutionForward`](static@sys::cudnnConvolutionForward) is the raw function.
#[doc(alias = "cudnnConvolutionForward")]
#[deprecated]
#[inline]
pub unsafe fn convolution_forward(
    handle: Handle,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    w_desc: FilterDescriptor,
    w: DevicePtr,
    conv_desc: ConvolutionDescriptor,
    algo: ConvolutionFwdAlgo,
    work_space: DevicePtr,
    work_space_size_in_bytes: usize,
    beta: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), ConvolutionForwardError> {
    unsafe {
        call::run(
            &sys::cudnnConvolutionForward,
            (
                handle.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                w_desc.as_raw(),
                w.as_ptr(),
                conv_desc.as_raw(),
                algo.as_raw(),
                work_space.as_mut_ptr(),
                work_space_size_in_bytes,
                beta,
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`convolution_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ConvolutionForwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 2 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 1 more.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ConvolutionForwardError, "cudnnConvolutionForward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008,
    3009, 3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 5000, 5001, 5002,
    5003]
);

/// Creates a descriptor for a convolution. Fill it in with [`set_convolution2d_descriptor()`] or
/// [`set_convolution_nd_descriptor()`].
///
/// Free the result with [`destroy_convolution_descriptor()`].
///
/// # Parameters
///
/// - `convDesc` is the return value
///
/// # Errors
///
/// [`CreateConvolutionDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InternalErrorHostAllocationFailed`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateConvolutionDescriptor(
///     cudnnConvolutionDescriptor_t *convDesc);
/// ```
///
/// [`sys::cudnnCreateConvolutionDescriptor`](static@sys::cudnnCreateConvolutionDescriptor) is the raw function.
#[doc(alias = "cudnnCreateConvolutionDescriptor")]
#[deprecated]
#[inline]
pub fn create_convolution_descriptor() -> Result<
    ConvolutionDescriptor,
    CreateConvolutionDescriptorError,
> {
    let mut conv_desc = ConvolutionDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateConvolutionDescriptor,
            (call::pointer(&mut conv_desc),),
        )
    };
    call::check(returned, conv_desc)
}

/// Why [`create_convolution_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateConvolutionDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is wrong, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateConvolutionDescriptorError, "cudnnCreateConvolutionDescriptor", [1002, 1008,
    2000, 4003]
);

/// Creates an empty set of the settings that a fusion's plan is built from, such as its tensors'
/// descriptors.
///
/// Free the result with [`destroy_fused_ops_const_param_pack()`].
///
/// # Parameters
///
/// - `constPack` is the return value
///
/// # Errors
///
/// [`CreateFusedOpsConstParamPackError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `NotSupported`, `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - C must write no more than one value to `const_pack`, as is usual in this API.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateFusedOpsConstParamPack(
///     cudnnFusedOpsConstParamPack_t *constPack,
///     cudnnFusedOps_t ops);
/// ```
///
/// [`sys::cudnnCreateFusedOpsConstParamPack`](static@sys::cudnnCreateFusedOpsConstParamPack) is the raw function.
#[doc(alias = "cudnnCreateFusedOpsConstParamPack")]
#[deprecated]
#[inline]
pub unsafe fn create_fused_ops_const_param_pack(
    ops: FusedOps,
) -> Result<FusedOpsConstParamPack, CreateFusedOpsConstParamPackError> {
    let mut const_pack = FusedOpsConstParamPack::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateFusedOpsConstParamPack,
            (call::pointer(&mut const_pack), ops.as_raw()),
        )
    };
    call::check(returned, const_pack)
}

/// Why [`create_fused_ops_const_param_pack()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateFusedOpsConstParamPackError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateFusedOpsConstParamPackError, "cudnnCreateFusedOpsConstParamPack", [1002, 1008,
    2000, 3000, 4003]
);

/// Creates an empty plan for one kind of fusion, which [`make_fused_ops_plan()`] completes.
///
/// Free the result with [`destroy_fused_ops_plan()`].
///
/// # Parameters
///
/// - `plan` is the return value
///
/// # Errors
///
/// [`CreateFusedOpsPlanError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `NotSupported`, `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - C must write no more than one value to `plan`, as is usual in this API.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateFusedOpsPlan(
///     cudnnFusedOpsPlan_t *plan,
///     cudnnFusedOps_t ops);
/// ```
///
/// [`sys::cudnnCreateFusedOpsPlan`](static@sys::cudnnCreateFusedOpsPlan) is the raw function.
#[doc(alias = "cudnnCreateFusedOpsPlan")]
#[deprecated]
#[inline]
pub unsafe fn create_fused_ops_plan(
    ops: FusedOps,
) -> Result<FusedOpsPlan, CreateFusedOpsPlanError> {
    let mut plan = FusedOpsPlan::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateFusedOpsPlan,
            (call::pointer(&mut plan), ops.as_raw()),
        )
    };
    call::check(returned, plan)
}

/// Why [`create_fused_ops_plan()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateFusedOpsPlanError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateFusedOpsPlanError, "cudnnCreateFusedOpsPlan", [1002, 1008, 2000, 3000, 4003]
);

/// Creates an empty set of the addresses and numbers that may differ each time a fusion runs.
///
/// Free the result with [`destroy_fused_ops_variant_param_pack()`].
///
/// # Parameters
///
/// - `varPack` is the return value
///
/// # Errors
///
/// [`CreateFusedOpsVariantParamPackError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `NotSupported`, `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - C must write no more than one value to `var_pack`, as is usual in this API.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateFusedOpsVariantParamPack(
///     cudnnFusedOpsVariantParamPack_t *varPack,
///     cudnnFusedOps_t ops);
/// ```
///
/// [`sys::cudnnCreateFusedOpsVariantParamPack`](static@sys::cudnnCreateFusedOpsVariantParamPack) is the raw function.
#[doc(alias = "cudnnCreateFusedOpsVariantParamPack")]
#[deprecated]
#[inline]
pub unsafe fn create_fused_ops_variant_param_pack(
    ops: FusedOps,
) -> Result<FusedOpsVariantParamPack, CreateFusedOpsVariantParamPackError> {
    let mut var_pack = FusedOpsVariantParamPack::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateFusedOpsVariantParamPack,
            (call::pointer(&mut var_pack), ops.as_raw()),
        )
    };
    call::check(returned, var_pack)
}

/// Why [`create_fused_ops_variant_param_pack()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateFusedOpsVariantParamPackError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateFusedOpsVariantParamPackError, "cudnnCreateFusedOpsVariantParamPack", [1002,
    1008, 2000, 3000, 4003]
);

/// Destroys a descriptor made by [`create_convolution_descriptor()`].
///
/// # Errors
///
/// [`DestroyConvolutionDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyConvolutionDescriptor(
///     cudnnConvolutionDescriptor_t convDesc);
/// ```
///
/// [`sys::cudnnDestroyConvolutionDescriptor`](static@sys::cudnnDestroyConvolutionDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyConvolutionDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_convolution_descriptor(
    conv_desc: ConvolutionDescriptor,
) -> Result<(), DestroyConvolutionDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyConvolutionDescriptor, (conv_desc.as_raw(),)) }
}

/// Why [`destroy_convolution_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyConvolutionDescriptorError {
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DestroyConvolutionDescriptorError, "cudnnDestroyConvolutionDescriptor", [2000, 2002]
);

/// Destroys a pack made by [`create_fused_ops_const_param_pack()`].
///
/// # Errors
///
/// [`DestroyFusedOpsConstParamPackError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `const_pack` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyFusedOpsConstParamPack(
///     cudnnFusedOpsConstParamPack_t constPack);
/// ```
///
/// [`sys::cudnnDestroyFusedOpsConstParamPack`](static@sys::cudnnDestroyFusedOpsConstParamPack) is the raw function.
#[doc(alias = "cudnnDestroyFusedOpsConstParamPack")]
#[deprecated]
#[inline]
pub unsafe fn destroy_fused_ops_const_param_pack(
    const_pack: FusedOpsConstParamPack,
) -> Result<(), DestroyFusedOpsConstParamPackError> {
    unsafe {
        call::run(&sys::cudnnDestroyFusedOpsConstParamPack, (const_pack.as_raw(),))
    }
}

/// Why [`destroy_fused_ops_const_param_pack()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyFusedOpsConstParamPackError {
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DestroyFusedOpsConstParamPackError, "cudnnDestroyFusedOpsConstParamPack", [2000,
    2002]
);

/// Destroys a plan made by [`create_fused_ops_plan()`].
///
/// # Errors
///
/// [`DestroyFusedOpsPlanError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `plan` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyFusedOpsPlan(cudnnFusedOpsPlan_t plan);
/// ```
///
/// [`sys::cudnnDestroyFusedOpsPlan`](static@sys::cudnnDestroyFusedOpsPlan) is the raw function.
#[doc(alias = "cudnnDestroyFusedOpsPlan")]
#[deprecated]
#[inline]
pub unsafe fn destroy_fused_ops_plan(
    plan: FusedOpsPlan,
) -> Result<(), DestroyFusedOpsPlanError> {
    unsafe { call::run(&sys::cudnnDestroyFusedOpsPlan, (plan.as_raw(),)) }
}

/// Why [`destroy_fused_ops_plan()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyFusedOpsPlanError {
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyFusedOpsPlanError, "cudnnDestroyFusedOpsPlan", [2000, 2002]);

/// Destroys a pack made by [`create_fused_ops_variant_param_pack()`].
///
/// # Errors
///
/// [`DestroyFusedOpsVariantParamPackError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `var_pack` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyFusedOpsVariantParamPack(
///     cudnnFusedOpsVariantParamPack_t varPack);
/// ```
///
/// [`sys::cudnnDestroyFusedOpsVariantParamPack`](static@sys::cudnnDestroyFusedOpsVariantParamPack) is the raw function.
#[doc(alias = "cudnnDestroyFusedOpsVariantParamPack")]
#[deprecated]
#[inline]
pub unsafe fn destroy_fused_ops_variant_param_pack(
    var_pack: FusedOpsVariantParamPack,
) -> Result<(), DestroyFusedOpsVariantParamPackError> {
    unsafe {
        call::run(&sys::cudnnDestroyFusedOpsVariantParamPack, (var_pack.as_raw(),))
    }
}

/// Why [`destroy_fused_ops_variant_param_pack()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyFusedOpsVariantParamPackError {
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DestroyFusedOpsVariantParamPackError, "cudnnDestroyFusedOpsVariantParamPack", [2000,
    2002]
);

/// Times the algorithms of [`convolution_backward_data()`] on memory that it allocates itself. It
/// returns how many results it wrote.
///
/// It blocks until it has timed the algorithms.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_backward_data_algorithm_max_count()`] gives a length that holds them all.
///
/// # Errors
///
/// [`FindConvolutionBackwardDataAlgorithmError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `w_desc` must be live, and not null.
/// - `dy_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `dx_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithm(
///     cudnnHandle_t handle,
///     cudnnFilterDescriptor_t wDesc,
///     cudnnTensorDescriptor_t dyDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t dxDesc,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionBwdDataAlgoPerf_t *perfResults);
/// ```
///
/// [`sys::cudnnFindConvolutionBackwardDataAlgorithm`](static@sys::cudnnFindConvolutionBackwardDataAlgorithm) is the raw function.
#[doc(alias = "cudnnFindConvolutionBackwardDataAlgorithm")]
#[deprecated]
#[inline]
pub unsafe fn find_convolution_backward_data_algorithm(
    handle: Handle,
    w_desc: FilterDescriptor,
    dy_desc: TensorDescriptor,
    conv_desc: ConvolutionDescriptor,
    dx_desc: TensorDescriptor,
    perf_results: &mut [ConvolutionBwdDataAlgoPerfStruct],
) -> Result<i32, FindConvolutionBackwardDataAlgorithmError> {
    let requested_algo_count = call::length::<
        _,
        FindConvolutionBackwardDataAlgorithmError,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnFindConvolutionBackwardDataAlgorithm,
            (
                handle.as_raw(),
                w_desc.as_raw(),
                dy_desc.as_raw(),
                conv_desc.as_raw(),
                dx_desc.as_raw(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`find_convolution_backward_data_algorithm()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FindConvolutionBackwardDataAlgorithmError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/during_captures.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionBackwardDataAlgorithmError,
    "cudnnFindConvolutionBackwardDataAlgorithm", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 5000, 5001, 5002, 5003]
);

/// Times the algorithms of [`convolution_backward_data()`] on your own buffers, overwriting `dx`.
/// It returns how many results it wrote.
///
/// It blocks until it has timed the algorithms.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_backward_data_algorithm_max_count()`] gives a length that holds them all.
/// - `work_space` (`workSpace` in C): Scratch memory. An algorithm that needs more than this is not run.
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`FindConvolutionBackwardDataAlgorithmExError`] has `NotInitialized`,
/// `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `w_desc` must be live, and not null.
/// - `w` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithmEx(
///     cudnnHandle_t handle,
///     cudnnFilterDescriptor_t wDesc,
///     const void *w,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t dxDesc,
///     void *dx,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionBwdDataAlgoPerf_t *perfResults,
///     void *workSpace,
///     size_t workSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnFindConvolutionBackwardDataAlgorithmEx`](static@sys::cudnnFindConvolutionBackwardDataAlgorithmEx) is the raw function.
#[doc(alias = "cudnnFindConvolutionBackwardDataAlgorithmEx")]
#[deprecated]
#[inline]
pub unsafe fn find_convolution_backward_data_algorithm_ex(
    handle: Handle,
    w_desc: FilterDescriptor,
    w: DevicePtr,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    conv_desc: ConvolutionDescriptor,
    dx_desc: TensorDescriptor,
    dx: DevicePtr,
    perf_results: &mut [ConvolutionBwdDataAlgoPerfStruct],
    work_space: DevicePtr,
    work_space_size_in_bytes: usize,
) -> Result<i32, FindConvolutionBackwardDataAlgorithmExError> {
    let requested_algo_count = call::length::<
        _,
        FindConvolutionBackwardDataAlgorithmExError,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnFindConvolutionBackwardDataAlgorithmEx,
            (
                handle.as_raw(),
                w_desc.as_raw(),
                w.as_ptr(),
                dy_desc.as_raw(),
                dy.as_ptr(),
                conv_desc.as_raw(),
                dx_desc.as_raw(),
                dx.as_mut_ptr(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
                work_space.as_mut_ptr(),
                work_space_size_in_bytes,
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`find_convolution_backward_data_algorithm_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FindConvolutionBackwardDataAlgorithmExError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionBackwardDataAlgorithmExError,
    "cudnnFindConvolutionBackwardDataAlgorithmEx", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 5000, 5001, 5002, 5003]
);

/// Times the algorithms of [`convolution_backward_filter()`] on memory that it allocates itself.
/// It returns how many results it wrote.
///
/// It blocks until it has timed the algorithms.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_backward_filter_algorithm_max_count()`] gives a length that holds them all.
///
/// # Errors
///
/// [`FindConvolutionBackwardFilterAlgorithmError`] has `NotInitialized`,
/// `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `dy_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `dw_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithm(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnTensorDescriptor_t dyDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnFilterDescriptor_t dwDesc,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionBwdFilterAlgoPerf_t *perfResults);
/// ```
///
/// [`sys::cudnnFindConvolutionBackwardFilterAlgorithm`](static@sys::cudnnFindConvolutionBackwardFilterAlgorithm) is the raw function.
#[doc(alias = "cudnnFindConvolutionBackwardFilterAlgorithm")]
#[deprecated]
#[inline]
pub unsafe fn find_convolution_backward_filter_algorithm(
    handle: Handle,
    x_desc: TensorDescriptor,
    dy_desc: TensorDescriptor,
    conv_desc: ConvolutionDescriptor,
    dw_desc: FilterDescriptor,
    perf_results: &mut [ConvolutionBwdFilterAlgoPerfStruct],
) -> Result<i32, FindConvolutionBackwardFilterAlgorithmError> {
    let requested_algo_count = call::length::<
        _,
        FindConvolutionBackwardFilterAlgorithmError,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnFindConvolutionBackwardFilterAlgorithm,
            (
                handle.as_raw(),
                x_desc.as_raw(),
                dy_desc.as_raw(),
                conv_desc.as_raw(),
                dw_desc.as_raw(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`find_convolution_backward_filter_algorithm()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FindConvolutionBackwardFilterAlgorithmError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/during_captures.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionBackwardFilterAlgorithmError,
    "cudnnFindConvolutionBackwardFilterAlgorithm", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 5000, 5001, 5002, 5003]
);

/// Times the algorithms of [`convolution_backward_filter()`] on your own buffers, overwriting `dw`.
/// It returns how many results it wrote.
///
/// It blocks until it has timed the algorithms.
///
/// # Parameters
///
/// - `y`: The gradient at the convolution's output, despite its name.
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_backward_filter_algorithm_max_count()`] gives a length that holds them all.
/// - `work_space` (`workSpace` in C): Scratch memory. An algorithm that needs more than this is not run.
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`FindConvolutionBackwardFilterAlgorithmExError`] has `NotInitialized`,
/// `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `dw_desc` must be live, and not null.
/// - `dw` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithmEx(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *y,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnFilterDescriptor_t dwDesc,
///     void *dw,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionBwdFilterAlgoPerf_t *perfResults,
///     void *workSpace,
///     size_t workSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnFindConvolutionBackwardFilterAlgorithmEx`](static@sys::cudnnFindConvolutionBackwardFilterAlgorithmEx) is the raw function.
#[doc(alias = "cudnnFindConvolutionBackwardFilterAlgorithmEx")]
#[deprecated]
#[inline]
pub unsafe fn find_convolution_backward_filter_algorithm_ex(
    handle: Handle,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    dy_desc: TensorDescriptor,
    y: DevicePtr,
    conv_desc: ConvolutionDescriptor,
    dw_desc: FilterDescriptor,
    dw: DevicePtr,
    perf_results: &mut [ConvolutionBwdFilterAlgoPerfStruct],
    work_space: DevicePtr,
    work_space_size_in_bytes: usize,
) -> Result<i32, FindConvolutionBackwardFilterAlgorithmExError> {
    let requested_algo_count = call::length::<
        _,
        FindConvolutionBackwardFilterAlgorithmExError,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnFindConvolutionBackwardFilterAlgorithmEx,
            (
                handle.as_raw(),
                x_desc.as_raw(),
                x.as_ptr(),
                dy_desc.as_raw(),
                y.as_ptr(),
                conv_desc.as_raw(),
                dw_desc.as_raw(),
                dw.as_mut_ptr(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
                work_space.as_mut_ptr(),
                work_space_size_in_bytes,
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`find_convolution_backward_filter_algorithm_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FindConvolutionBackwardFilterAlgorithmExError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionBackwardFilterAlgorithmExError,
    "cudnnFindConvolutionBackwardFilterAlgorithmEx", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 5000, 5001, 5002, 5003]
);

/// Times the algorithms of [`convolution_forward()`] on memory that it allocates itself. It
/// returns how many results it wrote.
///
/// It blocks until it has timed the algorithms.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_forward_algorithm_max_count()`] gives a length that holds them all.
///
/// # Errors
///
/// [`FindConvolutionForwardAlgorithmError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `w_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFindConvolutionForwardAlgorithm(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnFilterDescriptor_t wDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t yDesc,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionFwdAlgoPerf_t *perfResults);
/// ```
///
/// [`sys::cudnnFindConvolutionForwardAlgorithm`](static@sys::cudnnFindConvolutionForwardAlgorithm) is the raw function.
#[doc(alias = "cudnnFindConvolutionForwardAlgorithm")]
#[deprecated]
#[inline]
pub unsafe fn find_convolution_forward_algorithm(
    handle: Handle,
    x_desc: TensorDescriptor,
    w_desc: FilterDescriptor,
    conv_desc: ConvolutionDescriptor,
    y_desc: TensorDescriptor,
    perf_results: &mut [ConvolutionFwdAlgoPerfStruct],
) -> Result<i32, FindConvolutionForwardAlgorithmError> {
    let requested_algo_count = call::length::<
        _,
        FindConvolutionForwardAlgorithmError,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnFindConvolutionForwardAlgorithm,
            (
                handle.as_raw(),
                x_desc.as_raw(),
                w_desc.as_raw(),
                conv_desc.as_raw(),
                y_desc.as_raw(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`find_convolution_forward_algorithm()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FindConvolutionForwardAlgorithmError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/during_captures.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionForwardAlgorithmError, "cudnnFindConvolutionForwardAlgorithm", [1001,
    1002, 1008, 2000, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004,
    3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005,
    4006, 5000, 5001, 5002, 5003]
);

/// Times the algorithms of [`convolution_forward()`] on your own buffers, overwriting `y`. It
/// returns how many results it wrote.
///
/// It blocks until it has timed the algorithms.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_forward_algorithm_max_count()`] gives a length that holds them all.
/// - `work_space` (`workSpace` in C): Scratch memory. An algorithm that needs more than this is not run.
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`FindConvolutionForwardAlgorithmExError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `w_desc` must be live, and not null.
/// - `w` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFindConvolutionForwardAlgorithmEx(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnFilterDescriptor_t wDesc,
///     const void *w,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t yDesc,
///     void *y,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionFwdAlgoPerf_t *perfResults,
///     void *workSpace,
///     size_t workSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnFindConvolutionForwardAlgorithmEx`](static@sys::cudnnFindConvolutionForwardAlgorithmEx) is the raw function.
#[doc(alias = "cudnnFindConvolutionForwardAlgorithmEx")]
#[deprecated]
#[inline]
pub unsafe fn find_convolution_forward_algorithm_ex(
    handle: Handle,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    w_desc: FilterDescriptor,
    w: DevicePtr,
    conv_desc: ConvolutionDescriptor,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    perf_results: &mut [ConvolutionFwdAlgoPerfStruct],
    work_space: DevicePtr,
    work_space_size_in_bytes: usize,
) -> Result<i32, FindConvolutionForwardAlgorithmExError> {
    let requested_algo_count = call::length::<
        _,
        FindConvolutionForwardAlgorithmExError,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnFindConvolutionForwardAlgorithmEx,
            (
                handle.as_raw(),
                x_desc.as_raw(),
                x.as_ptr(),
                w_desc.as_raw(),
                w.as_ptr(),
                conv_desc.as_raw(),
                y_desc.as_raw(),
                y.as_mut_ptr(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
                work_space.as_mut_ptr(),
                work_space_size_in_bytes,
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`find_convolution_forward_algorithm_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FindConvolutionForwardAlgorithmExError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionForwardAlgorithmExError, "cudnnFindConvolutionForwardAlgorithmEx",
    [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003,
    3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004,
    4005, 4006, 5000, 5001, 5002, 5003]
);

/// Runs a plan that [`make_fused_ops_plan()`] prepared, on the memory that a variant pack names.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Errors
///
/// [`FusedOpsExecuteError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `InternalErrorTextureCreationFailed`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `plan` must be live, and not null.
/// - `var_pack` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFusedOpsExecute(
///     cudnnHandle_t handle,
///     cudnnFusedOpsPlan_t plan,
///     cudnnFusedOpsVariantParamPack_t varPack);
/// ```
///
/// [`sys::cudnnFusedOpsExecute`](static@sys::cudnnFusedOpsExecute) is the raw function.
#[doc(alias = "cudnnFusedOpsExecute")]
#[deprecated]
#[inline]
pub unsafe fn fused_ops_execute(
    handle: Handle,
    plan: FusedOpsPlan,
    var_pack: FusedOpsVariantParamPack,
) -> Result<(), FusedOpsExecuteError> {
    unsafe {
        call::run(
            &sys::cudnnFusedOpsExecute,
            (handle.as_raw(), plan.as_raw(), var_pack.as_raw()),
        )
    }
}

/// Why [`fused_ops_execute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FusedOpsExecuteError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// A texture or another resource on the device could not be set up.
    /// `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED` (4006): from an override.
    InternalErrorTextureCreationFailed,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FusedOpsExecuteError, "cudnnFusedOpsExecute", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2006, 2007, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 5000, 5001, 5003]
);

/// Returns a 2D convolution's padding, strides, dilation, mode and compute type.
///
/// # Parameters
///
/// - `pad_h` is the field `pad_h` of the return value
/// - `pad_w` is the field `pad_w` of the return value
/// - `u` is the field `u` of the return value
/// - `v` is the field `v` of the return value
/// - `dilation_h` is the field `dilation_h` of the return value
/// - `dilation_w` is the field `dilation_w` of the return value
/// - `mode` is the field `mode` of the return value
/// - `computeType` is the field `compute_type` of the return value
///
/// # Errors
///
/// [`GetConvolution2dDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - C must write no more than one value to `pad_h`, as is usual in this API.
/// - C must write no more than one value to `pad_w`, as is usual in this API.
/// - C must write no more than one value to `u`, as is usual in this API.
/// - C must write no more than one value to `v`, as is usual in this API.
/// - C must write no more than one value to `dilation_h`, as is usual in this API.
/// - C must write no more than one value to `dilation_w`, as is usual in this API.
/// - C must write no more than one value to `mode`, as is usual in this API.
/// - C must write no more than one value to `compute_type`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolution2dDescriptor(
///     cudnnConvolutionDescriptor_t convDesc,
///     int *pad_h,
///     int *pad_w,
///     int *u,
///     int *v,
///     int *dilation_h,
///     int *dilation_w,
///     cudnnConvolutionMode_t *mode,
///     cudnnDataType_t *computeType);
/// ```
///
/// [`sys::cudnnGetConvolution2dDescriptor`](static@sys::cudnnGetConvolution2dDescriptor) is the raw function.
#[doc(alias = "cudnnGetConvolution2dDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution2d_descriptor(
    conv_desc: ConvolutionDescriptor,
) -> Result<GetConvolution2dDescriptorOutput, GetConvolution2dDescriptorError> {
    let mut pad_h = i32::default();
    let mut pad_w = i32::default();
    let mut u = i32::default();
    let mut v = i32::default();
    let mut dilation_h = i32::default();
    let mut dilation_w = i32::default();
    let mut mode = ConvolutionMode::default();
    let mut compute_type = DataType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolution2dDescriptor,
            (
                conv_desc.as_raw(),
                call::pointer(&mut pad_h),
                call::pointer(&mut pad_w),
                call::pointer(&mut u),
                call::pointer(&mut v),
                call::pointer(&mut dilation_h),
                call::pointer(&mut dilation_w),
                call::pointer(&mut mode),
                call::pointer(&mut compute_type),
            ),
        )
    };
    call::check(
        returned,
        GetConvolution2dDescriptorOutput {
            pad_h,
            pad_w,
            u,
            v,
            dilation_h,
            dilation_w,
            mode,
            compute_type,
        },
    )
}

/// What [`get_convolution2d_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetConvolution2dDescriptorOutput {
    /// `pad_h` in C.
    pub pad_h: i32,
    /// `pad_w` in C.
    pub pad_w: i32,
    /// `u` in C.
    pub u: i32,
    /// `v` in C.
    pub v: i32,
    /// `dilation_h` in C.
    pub dilation_h: i32,
    /// `dilation_w` in C.
    pub dilation_w: i32,
    /// `mode` in C.
    pub mode: ConvolutionMode,
    /// `computeType` in C.
    pub compute_type: DataType,
}

/// Why [`get_convolution2d_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolution2dDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolution2dDescriptorError, "cudnnGetConvolution2dDescriptor", [1002, 1008,
    2000, 2002, 3000]
);

/// Returns the four sizes of what a 2D convolution gives for an input and a filter. Describe the
/// output tensor with them.
///
/// # Parameters
///
/// - `n` is the field `n` of the return value
/// - `c` is the field `c` of the return value
/// - `h` is the field `h` of the return value
/// - `w` is the field `w` of the return value
///
/// # Errors
///
/// [`GetConvolution2dForwardOutputDimError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - `input_tensor_desc` must be live, and not null.
/// - `filter_desc` must be live, and not null.
/// - C must write no more than one value to `n`, as is usual in this API.
/// - C must write no more than one value to `c`, as is usual in this API.
/// - C must write no more than one value to `h`, as is usual in this API.
/// - C must write no more than one value to `w`, as is usual in this API.
/// - Each descriptor must have been set, since the library divides by the strides.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t inputTensorDesc,
///     cudnnFilterDescriptor_t filterDesc,
///     int *n,
///     int *c,
///     int *h,
///     int *w);
/// ```
///
/// [`sys::cudnnGetConvolution2dForwardOutputDim`](static@sys::cudnnGetConvolution2dForwardOutputDim) is the raw function.
#[doc(alias = "cudnnGetConvolution2dForwardOutputDim")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution2d_forward_output_dim(
    conv_desc: ConvolutionDescriptor,
    input_tensor_desc: TensorDescriptor,
    filter_desc: FilterDescriptor,
) -> Result<
    GetConvolution2dForwardOutputDimOutput,
    GetConvolution2dForwardOutputDimError,
> {
    let mut n = i32::default();
    let mut c = i32::default();
    let mut h = i32::default();
    let mut w = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolution2dForwardOutputDim,
            (
                conv_desc.as_raw(),
                input_tensor_desc.as_raw(),
                filter_desc.as_raw(),
                call::pointer(&mut n),
                call::pointer(&mut c),
                call::pointer(&mut h),
                call::pointer(&mut w),
            ),
        )
    };
    call::check(
        returned,
        GetConvolution2dForwardOutputDimOutput {
            n,
            c,
            h,
            w,
        },
    )
}

/// What [`get_convolution2d_forward_output_dim()`] gives back.
#[derive(Clone, Debug)]
pub struct GetConvolution2dForwardOutputDimOutput {
    /// `n` in C.
    pub n: i32,
    /// `c` in C.
    pub c: i32,
    /// `h` in C.
    pub h: i32,
    /// `w` in C.
    pub w: i32,
}

/// Why [`get_convolution2d_forward_output_dim()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolution2dForwardOutputDimError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolution2dForwardOutputDimError, "cudnnGetConvolution2dForwardOutputDim",
    [1002, 1008, 2000, 2002, 2005, 2008, 3000, 3002, 3003, 3004]
);

/// Returns the most results that a search among the algorithms of [`convolution_backward_data()`]
/// can give.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardDataAlgorithmMaxCountError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `InternalError`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `count`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithmMaxCount(
///     cudnnHandle_t handle,
///     int *count);
/// ```
///
/// [`sys::cudnnGetConvolutionBackwardDataAlgorithmMaxCount`](static@sys::cudnnGetConvolutionBackwardDataAlgorithmMaxCount) is the raw function.
#[doc(alias = "cudnnGetConvolutionBackwardDataAlgorithmMaxCount")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_backward_data_algorithm_max_count(
    handle: Handle,
) -> Result<i32, GetConvolutionBackwardDataAlgorithmMaxCountError> {
    let mut count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionBackwardDataAlgorithmMaxCount,
            (handle.as_raw(), call::pointer(&mut count)),
        )
    };
    call::check(returned, count)
}

/// Why [`get_convolution_backward_data_algorithm_max_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionBackwardDataAlgorithmMaxCountError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardDataAlgorithmMaxCountError,
    "cudnnGetConvolutionBackwardDataAlgorithmMaxCount", [1002, 1008, 2000, 2002, 4000]
);

/// Ranks the algorithms of [`convolution_backward_data()`] by an estimate of their speed, without
/// running them. It returns how many results it wrote.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_backward_data_algorithm_max_count()`] gives a length that holds them all.
///
/// # Errors
///
/// [`GetConvolutionBackwardDataAlgorithmV7Error`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `filter_desc` must be live, and not null.
/// - `diff_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `grad_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm_v7(
///     cudnnHandle_t handle,
///     cudnnFilterDescriptor_t filterDesc,
///     cudnnTensorDescriptor_t diffDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t gradDesc,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionBwdDataAlgoPerf_t *perfResults);
/// ```
///
/// [`sys::cudnnGetConvolutionBackwardDataAlgorithm_v7`](static@sys::cudnnGetConvolutionBackwardDataAlgorithm_v7) is the raw function.
#[doc(alias = "cudnnGetConvolutionBackwardDataAlgorithm_v7")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_backward_data_algorithm_v7(
    handle: Handle,
    filter_desc: FilterDescriptor,
    diff_desc: TensorDescriptor,
    conv_desc: ConvolutionDescriptor,
    grad_desc: TensorDescriptor,
    perf_results: &mut [ConvolutionBwdDataAlgoPerfStruct],
) -> Result<i32, GetConvolutionBackwardDataAlgorithmV7Error> {
    let requested_algo_count = call::length::<
        _,
        GetConvolutionBackwardDataAlgorithmV7Error,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionBackwardDataAlgorithm_v7,
            (
                handle.as_raw(),
                filter_desc.as_raw(),
                diff_desc.as_raw(),
                conv_desc.as_raw(),
                grad_desc.as_raw(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`get_convolution_backward_data_algorithm_v7()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionBackwardDataAlgorithmV7Error {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardDataAlgorithmV7Error,
    "cudnnGetConvolutionBackwardDataAlgorithm_v7", [1001, 1002, 1008, 2000, 2002, 2005,
    2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012,
    4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Returns how many bytes of workspace [`convolution_backward_data()`] needs with one algorithm.
/// It fails if that algorithm cannot do this convolution.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardDataWorkspaceSizeError`] has `NotInitialized`,
/// `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `w_desc` must be live, and not null.
/// - `dy_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `dx_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionBackwardDataWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnFilterDescriptor_t wDesc,
///     cudnnTensorDescriptor_t dyDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t dxDesc,
///     cudnnConvolutionBwdDataAlgo_t algo,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetConvolutionBackwardDataWorkspaceSize`](static@sys::cudnnGetConvolutionBackwardDataWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetConvolutionBackwardDataWorkspaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_backward_data_workspace_size(
    handle: Handle,
    w_desc: FilterDescriptor,
    dy_desc: TensorDescriptor,
    conv_desc: ConvolutionDescriptor,
    dx_desc: TensorDescriptor,
    algo: ConvolutionBwdDataAlgo,
) -> Result<usize, GetConvolutionBackwardDataWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionBackwardDataWorkspaceSize,
            (
                handle.as_raw(),
                w_desc.as_raw(),
                dy_desc.as_raw(),
                conv_desc.as_raw(),
                dx_desc.as_raw(),
                algo.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_convolution_backward_data_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionBackwardDataWorkspaceSizeError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardDataWorkspaceSizeError,
    "cudnnGetConvolutionBackwardDataWorkspaceSize", [1001, 1002, 1008, 2000, 2002, 2005,
    2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012,
    4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Returns the most results that a search among the algorithms of
/// [`convolution_backward_filter()`] can give.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardFilterAlgorithmMaxCountError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `InternalError`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `count`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(
///     cudnnHandle_t handle,
///     int *count);
/// ```
///
/// [`sys::cudnnGetConvolutionBackwardFilterAlgorithmMaxCount`](static@sys::cudnnGetConvolutionBackwardFilterAlgorithmMaxCount) is the raw function.
#[doc(alias = "cudnnGetConvolutionBackwardFilterAlgorithmMaxCount")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_backward_filter_algorithm_max_count(
    handle: Handle,
) -> Result<i32, GetConvolutionBackwardFilterAlgorithmMaxCountError> {
    let mut count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionBackwardFilterAlgorithmMaxCount,
            (handle.as_raw(), call::pointer(&mut count)),
        )
    };
    call::check(returned, count)
}

/// Why [`get_convolution_backward_filter_algorithm_max_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionBackwardFilterAlgorithmMaxCountError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardFilterAlgorithmMaxCountError,
    "cudnnGetConvolutionBackwardFilterAlgorithmMaxCount", [1002, 1008, 2000, 2002, 4000]
);

/// Ranks the algorithms of [`convolution_backward_filter()`] by an estimate of their speed,
/// without running them. It returns how many results it wrote.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_backward_filter_algorithm_max_count()`] gives a length that holds them all.
///
/// # Errors
///
/// [`GetConvolutionBackwardFilterAlgorithmV7Error`] has `NotInitialized`,
/// `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `src_desc` must be live, and not null.
/// - `diff_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `grad_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm_v7(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t srcDesc,
///     cudnnTensorDescriptor_t diffDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnFilterDescriptor_t gradDesc,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionBwdFilterAlgoPerf_t *perfResults);
/// ```
///
/// [`sys::cudnnGetConvolutionBackwardFilterAlgorithm_v7`](static@sys::cudnnGetConvolutionBackwardFilterAlgorithm_v7) is the raw function.
#[doc(alias = "cudnnGetConvolutionBackwardFilterAlgorithm_v7")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_backward_filter_algorithm_v7(
    handle: Handle,
    src_desc: TensorDescriptor,
    diff_desc: TensorDescriptor,
    conv_desc: ConvolutionDescriptor,
    grad_desc: FilterDescriptor,
    perf_results: &mut [ConvolutionBwdFilterAlgoPerfStruct],
) -> Result<i32, GetConvolutionBackwardFilterAlgorithmV7Error> {
    let requested_algo_count = call::length::<
        _,
        GetConvolutionBackwardFilterAlgorithmV7Error,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionBackwardFilterAlgorithm_v7,
            (
                handle.as_raw(),
                src_desc.as_raw(),
                diff_desc.as_raw(),
                conv_desc.as_raw(),
                grad_desc.as_raw(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`get_convolution_backward_filter_algorithm_v7()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionBackwardFilterAlgorithmV7Error {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardFilterAlgorithmV7Error,
    "cudnnGetConvolutionBackwardFilterAlgorithm_v7", [1001, 1002, 1008, 2000, 2002, 2005,
    2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012,
    4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Returns how many bytes of workspace [`convolution_backward_filter()`] needs with one
/// algorithm. It fails if that algorithm cannot do this convolution.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardFilterWorkspaceSizeError`] has `NotInitialized`,
/// `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`,
/// `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `dy_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `grad_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionBackwardFilterWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnTensorDescriptor_t dyDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnFilterDescriptor_t gradDesc,
///     cudnnConvolutionBwdFilterAlgo_t algo,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetConvolutionBackwardFilterWorkspaceSize`](static@sys::cudnnGetConvolutionBackwardFilterWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetConvolutionBackwardFilterWorkspaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_backward_filter_workspace_size(
    handle: Handle,
    x_desc: TensorDescriptor,
    dy_desc: TensorDescriptor,
    conv_desc: ConvolutionDescriptor,
    grad_desc: FilterDescriptor,
    algo: ConvolutionBwdFilterAlgo,
) -> Result<usize, GetConvolutionBackwardFilterWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionBackwardFilterWorkspaceSize,
            (
                handle.as_raw(),
                x_desc.as_raw(),
                dy_desc.as_raw(),
                conv_desc.as_raw(),
                grad_desc.as_raw(),
                algo.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_convolution_backward_filter_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionBackwardFilterWorkspaceSizeError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardFilterWorkspaceSizeError,
    "cudnnGetConvolutionBackwardFilterWorkspaceSize", [1001, 1002, 1008, 2000, 2002,
    2005, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011,
    3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Returns the most results that a search among the algorithms of [`convolution_forward()`] can
/// give.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`GetConvolutionForwardAlgorithmMaxCountError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `InternalError`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `count`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionForwardAlgorithmMaxCount(
///     cudnnHandle_t handle,
///     int *count);
/// ```
///
/// [`sys::cudnnGetConvolutionForwardAlgorithmMaxCount`](static@sys::cudnnGetConvolutionForwardAlgorithmMaxCount) is the raw function.
#[doc(alias = "cudnnGetConvolutionForwardAlgorithmMaxCount")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_forward_algorithm_max_count(
    handle: Handle,
) -> Result<i32, GetConvolutionForwardAlgorithmMaxCountError> {
    let mut count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionForwardAlgorithmMaxCount,
            (handle.as_raw(), call::pointer(&mut count)),
        )
    };
    call::check(returned, count)
}

/// Why [`get_convolution_forward_algorithm_max_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionForwardAlgorithmMaxCountError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionForwardAlgorithmMaxCountError,
    "cudnnGetConvolutionForwardAlgorithmMaxCount", [1002, 1008, 2000, 2002, 4000]
);

/// Ranks the algorithms of [`convolution_forward()`] by an estimate of their speed, without
/// running them. It returns how many results it wrote.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `perf_results` (`perfResults` in C): Receives the results, best first. Check each one's `status` before using it.
///   [`get_convolution_forward_algorithm_max_count()`] gives a length that holds them all.
///
/// # Errors
///
/// [`GetConvolutionForwardAlgorithmV7Error`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `src_desc` must be live, and not null.
/// - `filter_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `dest_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t srcDesc,
///     cudnnFilterDescriptor_t filterDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t destDesc,
///     int requestedAlgoCount,
///     int *returnedAlgoCount,
///     cudnnConvolutionFwdAlgoPerf_t *perfResults);
/// ```
///
/// [`sys::cudnnGetConvolutionForwardAlgorithm_v7`](static@sys::cudnnGetConvolutionForwardAlgorithm_v7) is the raw function.
#[doc(alias = "cudnnGetConvolutionForwardAlgorithm_v7")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_forward_algorithm_v7(
    handle: Handle,
    src_desc: TensorDescriptor,
    filter_desc: FilterDescriptor,
    conv_desc: ConvolutionDescriptor,
    dest_desc: TensorDescriptor,
    perf_results: &mut [ConvolutionFwdAlgoPerfStruct],
) -> Result<i32, GetConvolutionForwardAlgorithmV7Error> {
    let requested_algo_count = call::length::<
        _,
        GetConvolutionForwardAlgorithmV7Error,
    >(&[Some(perf_results.len())])?;
    let mut returned_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionForwardAlgorithm_v7,
            (
                handle.as_raw(),
                src_desc.as_raw(),
                filter_desc.as_raw(),
                conv_desc.as_raw(),
                dest_desc.as_raw(),
                requested_algo_count,
                call::pointer(&mut returned_algo_count),
                call::pointer(perf_results),
            ),
        )
    };
    call::check(returned, returned_algo_count)
}

/// Why [`get_convolution_forward_algorithm_v7()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionForwardAlgorithmV7Error {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionForwardAlgorithmV7Error, "cudnnGetConvolutionForwardAlgorithm_v7",
    [1001, 1002, 1008, 2000, 2002, 2005, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006,
    3007, 3008, 3009, 3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001,
    5003]
);

/// Returns how many bytes of workspace [`convolution_forward()`] needs with one algorithm. It
/// fails if that algorithm cannot do this convolution.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value
///
/// # Errors
///
/// [`GetConvolutionForwardWorkspaceSizeError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `w_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnFilterDescriptor_t wDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t yDesc,
///     cudnnConvolutionFwdAlgo_t algo,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetConvolutionForwardWorkspaceSize`](static@sys::cudnnGetConvolutionForwardWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetConvolutionForwardWorkspaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_forward_workspace_size(
    handle: Handle,
    x_desc: TensorDescriptor,
    w_desc: FilterDescriptor,
    conv_desc: ConvolutionDescriptor,
    y_desc: TensorDescriptor,
    algo: ConvolutionFwdAlgo,
) -> Result<usize, GetConvolutionForwardWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionForwardWorkspaceSize,
            (
                handle.as_raw(),
                x_desc.as_raw(),
                w_desc.as_raw(),
                conv_desc.as_raw(),
                y_desc.as_raw(),
                algo.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_convolution_forward_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionForwardWorkspaceSizeError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionForwardWorkspaceSizeError, "cudnnGetConvolutionForwardWorkspaceSize",
    [1001, 1002, 1008, 2000, 2002, 2005, 2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006,
    3007, 3008, 3009, 3010, 3011, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001,
    5003]
);

/// Returns how many groups a convolution's channels are split into.
///
/// # Parameters
///
/// - `groupCount` is the return value
///
/// # Errors
///
/// [`GetConvolutionGroupCountError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - C must write no more than one value to `group_count`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionGroupCount(
///     cudnnConvolutionDescriptor_t convDesc,
///     int *groupCount);
/// ```
///
/// [`sys::cudnnGetConvolutionGroupCount`](static@sys::cudnnGetConvolutionGroupCount) is the raw function.
#[doc(alias = "cudnnGetConvolutionGroupCount")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_group_count(
    conv_desc: ConvolutionDescriptor,
) -> Result<i32, GetConvolutionGroupCountError> {
    let mut group_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionGroupCount,
            (conv_desc.as_raw(), call::pointer(&mut group_count)),
        )
    };
    call::check(returned, group_count)
}

/// Why [`get_convolution_group_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionGroupCountError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionGroupCountError, "cudnnGetConvolutionGroupCount", [1002, 1008, 2000,
    2002]
);

/// Returns a convolution's setting for the use of Tensor Cores.
///
/// # Parameters
///
/// - `mathType` is the return value
///
/// # Errors
///
/// [`GetConvolutionMathTypeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - C must write no more than one value to `math_type`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionMathType(
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnMathType_t *mathType);
/// ```
///
/// [`sys::cudnnGetConvolutionMathType`](static@sys::cudnnGetConvolutionMathType) is the raw function.
#[doc(alias = "cudnnGetConvolutionMathType")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_math_type(
    conv_desc: ConvolutionDescriptor,
) -> Result<MathType, GetConvolutionMathTypeError> {
    let mut math_type = MathType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionMathType,
            (conv_desc.as_raw(), call::pointer(&mut math_type)),
        )
    };
    call::check(returned, math_type)
}

/// Why [`get_convolution_math_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionMathTypeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionMathTypeError, "cudnnGetConvolutionMathType", [1002, 1008, 2000, 2002]
);

/// Returns a convolution's number of spatial dimensions, mode and compute type, and writes out
/// its padding, strides and dilation.
///
/// # Parameters
///
/// - `arrayLengthRequested` is the length of `pad_a`, `stride_a` and `dilation_a`, which must be equal
/// - `arrayLength` is the field `array_length` of the return value
/// - `mode` is the field `mode` of the return value
/// - `computeType` is the field `compute_type` of the return value
///
/// # Errors
///
/// [`GetConvolutionNdDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionNdDescriptor(
///     cudnnConvolutionDescriptor_t convDesc,
///     int arrayLengthRequested,
///     int *arrayLength,
///     int padA[],
///     int strideA[],
///     int dilationA[],
///     cudnnConvolutionMode_t *mode,
///     cudnnDataType_t *computeType);
/// ```
///
/// [`sys::cudnnGetConvolutionNdDescriptor`](static@sys::cudnnGetConvolutionNdDescriptor) is the raw function.
#[doc(alias = "cudnnGetConvolutionNdDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_nd_descriptor(
    conv_desc: ConvolutionDescriptor,
    pad_a: &mut [i32],
    stride_a: &mut [i32],
    dilation_a: &mut [i32],
) -> Result<GetConvolutionNdDescriptorOutput, GetConvolutionNdDescriptorError> {
    let array_length_requested = call::length::<
        _,
        GetConvolutionNdDescriptorError,
    >(&[Some(pad_a.len()), Some(stride_a.len()), Some(dilation_a.len())])?;
    let mut array_length = i32::default();
    let mut mode = ConvolutionMode::default();
    let mut compute_type = DataType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionNdDescriptor,
            (
                conv_desc.as_raw(),
                array_length_requested,
                call::pointer(&mut array_length),
                call::pointer(pad_a),
                call::pointer(stride_a),
                call::pointer(dilation_a),
                call::pointer(&mut mode),
                call::pointer(&mut compute_type),
            ),
        )
    };
    call::check(
        returned,
        GetConvolutionNdDescriptorOutput {
            array_length,
            mode,
            compute_type,
        },
    )
}

/// What [`get_convolution_nd_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetConvolutionNdDescriptorOutput {
    /// `arrayLength` in C.
    pub array_length: i32,
    /// `mode` in C.
    pub mode: ConvolutionMode,
    /// `computeType` in C.
    pub compute_type: DataType,
}

/// Why [`get_convolution_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionNdDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionNdDescriptorError, "cudnnGetConvolutionNdDescriptor", [1002, 1008,
    2000, 2002, 2005, 3000]
);

/// Works out the shape that a convolution gives for an input and a filter.
///
/// # Parameters
///
/// - `nbDims` is the length of `tensor_ouput_dim_a`
/// - `tensor_ouput_dim_a` (`tensorOuputDimA` in C): Receives the sizes. It needs one element for each of the input's dimensions, batch and
///   channels included.
///
/// # Errors
///
/// [`GetConvolutionNdForwardOutputDimError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - `input_tensor_desc` must be live, and not null.
/// - `filter_desc` must be live, and not null.
/// - Each descriptor must have been set, since the library divides by the strides.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t inputTensorDesc,
///     cudnnFilterDescriptor_t filterDesc,
///     int nbDims,
///     int tensorOuputDimA[]);
/// ```
///
/// [`sys::cudnnGetConvolutionNdForwardOutputDim`](static@sys::cudnnGetConvolutionNdForwardOutputDim) is the raw function.
#[doc(alias = "cudnnGetConvolutionNdForwardOutputDim")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_nd_forward_output_dim(
    conv_desc: ConvolutionDescriptor,
    input_tensor_desc: TensorDescriptor,
    filter_desc: FilterDescriptor,
    tensor_ouput_dim_a: &mut [i32],
) -> Result<(), GetConvolutionNdForwardOutputDimError> {
    let nb_dims = call::length::<
        _,
        GetConvolutionNdForwardOutputDimError,
    >(&[Some(tensor_ouput_dim_a.len())])?;
    unsafe {
        call::run(
            &sys::cudnnGetConvolutionNdForwardOutputDim,
            (
                conv_desc.as_raw(),
                input_tensor_desc.as_raw(),
                filter_desc.as_raw(),
                nb_dims,
                call::pointer(tensor_ouput_dim_a),
            ),
        )
    }
}

/// Why [`get_convolution_nd_forward_output_dim()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionNdForwardOutputDimError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionNdForwardOutputDimError, "cudnnGetConvolutionNdForwardOutputDim",
    [1002, 1008, 2000, 2002, 2005, 2008, 3000, 3002, 3003, 3004]
);

/// Returns whether a convolution rearranges its weights itself.
///
/// # Parameters
///
/// - `reorderType` is the return value
///
/// # Errors
///
/// [`GetConvolutionReorderTypeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - C must write no more than one value to `reorder_type`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetConvolutionReorderType(
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnReorderType_t *reorderType);
/// ```
///
/// [`sys::cudnnGetConvolutionReorderType`](static@sys::cudnnGetConvolutionReorderType) is the raw function.
#[doc(alias = "cudnnGetConvolutionReorderType")]
#[deprecated]
#[inline]
pub unsafe fn get_convolution_reorder_type(
    conv_desc: ConvolutionDescriptor,
) -> Result<ReorderType, GetConvolutionReorderTypeError> {
    let mut reorder_type = ReorderType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetConvolutionReorderType,
            (conv_desc.as_raw(), call::pointer(&mut reorder_type)),
        )
    };
    call::check(returned, reorder_type)
}

/// Why [`get_convolution_reorder_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetConvolutionReorderTypeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionReorderTypeError, "cudnnGetConvolutionReorderType", [1002, 1008, 2000,
    2002]
);

/// Fills in the descriptors and transforms with which the input gradient of a strided convolution
/// can be computed on folded tensors. You create all eight beforehand.
///
/// # Errors
///
/// [`GetFoldedConvBackwardDataDescriptorsError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `filter_desc` must be live, and not null.
/// - `diff_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `grad_desc` must be live, and not null.
/// - `folded_filter_desc` must be live, and not null.
/// - `padded_diff_desc` must be live, and not null.
/// - `folded_conv_desc` must be live, and not null.
/// - `folded_grad_desc` must be live, and not null.
/// - `filter_fold_trans_desc` must be live, and not null.
/// - `diff_pad_trans_desc` must be live, and not null.
/// - `grad_fold_trans_desc` must be live, and not null.
/// - `grad_unfold_trans_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetFoldedConvBackwardDataDescriptors(
///     cudnnHandle_t handle,
///     cudnnFilterDescriptor_t filterDesc,
///     cudnnTensorDescriptor_t diffDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnTensorDescriptor_t gradDesc,
///     cudnnTensorFormat_t transformFormat,
///     cudnnFilterDescriptor_t foldedFilterDesc,
///     cudnnTensorDescriptor_t paddedDiffDesc,
///     cudnnConvolutionDescriptor_t foldedConvDesc,
///     cudnnTensorDescriptor_t foldedGradDesc,
///     cudnnTensorTransformDescriptor_t filterFoldTransDesc,
///     cudnnTensorTransformDescriptor_t diffPadTransDesc,
///     cudnnTensorTransformDescriptor_t gradFoldTransDesc,
///     cudnnTensorTransformDescriptor_t gradUnfoldTransDesc);
/// ```
///
/// [`sys::cudnnGetFoldedConvBackwardDataDescriptors`](static@sys::cudnnGetFoldedConvBackwardDataDescriptors) is the raw function.
#[doc(alias = "cudnnGetFoldedConvBackwardDataDescriptors")]
#[deprecated]
#[inline]
pub unsafe fn get_folded_conv_backward_data_descriptors(
    handle: Handle,
    filter_desc: FilterDescriptor,
    diff_desc: TensorDescriptor,
    conv_desc: ConvolutionDescriptor,
    grad_desc: TensorDescriptor,
    transform_format: TensorFormat,
    folded_filter_desc: FilterDescriptor,
    padded_diff_desc: TensorDescriptor,
    folded_conv_desc: ConvolutionDescriptor,
    folded_grad_desc: TensorDescriptor,
    filter_fold_trans_desc: TensorTransformDescriptor,
    diff_pad_trans_desc: TensorTransformDescriptor,
    grad_fold_trans_desc: TensorTransformDescriptor,
    grad_unfold_trans_desc: TensorTransformDescriptor,
) -> Result<(), GetFoldedConvBackwardDataDescriptorsError> {
    unsafe {
        call::run(
            &sys::cudnnGetFoldedConvBackwardDataDescriptors,
            (
                handle.as_raw(),
                filter_desc.as_raw(),
                diff_desc.as_raw(),
                conv_desc.as_raw(),
                grad_desc.as_raw(),
                transform_format.as_raw(),
                folded_filter_desc.as_raw(),
                padded_diff_desc.as_raw(),
                folded_conv_desc.as_raw(),
                folded_grad_desc.as_raw(),
                filter_fold_trans_desc.as_raw(),
                diff_pad_trans_desc.as_raw(),
                grad_fold_trans_desc.as_raw(),
                grad_unfold_trans_desc.as_raw(),
            ),
        )
    }
}

/// Why [`get_folded_conv_backward_data_descriptors()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetFoldedConvBackwardDataDescriptorsError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetFoldedConvBackwardDataDescriptorsError,
    "cudnnGetFoldedConvBackwardDataDescriptors", [1002, 1008, 2000, 2002, 2005, 2008,
    3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Reads one of the settings that a fusion's plan is built from, and returns true if it is null.
///
/// # Parameters
///
/// - `param`, a raw pointer because its type depends on the attribute or option chosen: For a label that names a descriptor, one that you have created, to be filled in. For any
///   other, host memory for the value.
/// - `isNULL` is the return value
///
/// # Errors
///
/// [`GetFusedOpsConstParamPackAttributeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `NotSupported`.
///
/// # Safety
///
/// - `const_pack` must be live, and not null.
/// - `param` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetFusedOpsConstParamPackAttribute(
///     cudnnFusedOpsConstParamPack_t constPack,
///     cudnnFusedOpsConstParamLabel_t paramLabel,
///     void *param,
///     int *isNULL);
/// ```
///
/// [`sys::cudnnGetFusedOpsConstParamPackAttribute`](static@sys::cudnnGetFusedOpsConstParamPackAttribute) is the raw function.
#[doc(alias = "cudnnGetFusedOpsConstParamPackAttribute")]
#[deprecated]
#[inline]
pub unsafe fn get_fused_ops_const_param_pack_attribute(
    const_pack: FusedOpsConstParamPack,
    param_label: FusedOpsConstParamLabel,
    param: *mut c_void,
) -> Result<bool, GetFusedOpsConstParamPackAttributeError> {
    let mut is_null = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetFusedOpsConstParamPackAttribute,
            (
                const_pack.as_raw(),
                param_label.as_raw(),
                param,
                call::pointer(&mut is_null),
            ),
        )
    };
    call::check(returned, is_null != 0)
}

/// Why [`get_fused_ops_const_param_pack_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetFusedOpsConstParamPackAttributeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetFusedOpsConstParamPackAttributeError, "cudnnGetFusedOpsConstParamPackAttribute",
    [1002, 1008, 2000, 2002, 2005, 3000]
);

/// Reads back an address or a number that is stored for a fusion's run.
///
/// # Parameters
///
/// - `ptr`, a raw pointer because its type depends on the attribute or option chosen: Host memory, which receives the address or the number.
///
/// # Errors
///
/// [`GetFusedOpsVariantParamPackAttributeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `NotSupported`.
///
/// # Safety
///
/// - `var_pack` must be live, and not null.
/// - `ptr` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetFusedOpsVariantParamPackAttribute(
///     cudnnFusedOpsVariantParamPack_t varPack,
///     cudnnFusedOpsVariantParamLabel_t paramLabel,
///     void *ptr);
/// ```
///
/// [`sys::cudnnGetFusedOpsVariantParamPackAttribute`](static@sys::cudnnGetFusedOpsVariantParamPackAttribute) is the raw function.
#[doc(alias = "cudnnGetFusedOpsVariantParamPackAttribute")]
#[deprecated]
#[inline]
pub unsafe fn get_fused_ops_variant_param_pack_attribute(
    var_pack: FusedOpsVariantParamPack,
    param_label: FusedOpsVariantParamLabel,
    ptr: *mut c_void,
) -> Result<(), GetFusedOpsVariantParamPackAttributeError> {
    unsafe {
        call::run(
            &sys::cudnnGetFusedOpsVariantParamPackAttribute,
            (var_pack.as_raw(), param_label.as_raw(), ptr),
        )
    }
}

/// Why [`get_fused_ops_variant_param_pack_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetFusedOpsVariantParamPackAttributeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetFusedOpsVariantParamPackAttributeError,
    "cudnnGetFusedOpsVariantParamPackAttribute", [1002, 1008, 2000, 2002, 2005, 3000]
);

/// Lays out each patch of the input that a filter would cover as a column of a matrix, so that
/// the convolution becomes a matrix product.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `col_buffer` (`colBuffer` in C): Receives the matrix. For each position in each output image, it needs room for the input's
///   channels times the kernel's area.
///
/// # Errors
///
/// [`Im2ColError`] has `NotInitialized`, `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`, `BadParamOutOfBound`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `w_desc` must be live, and not null.
/// - `conv_desc` must be live, and not null.
/// - `col_buffer` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnIm2Col(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnFilterDescriptor_t wDesc,
///     cudnnConvolutionDescriptor_t convDesc,
///     void *colBuffer);
/// ```
///
/// [`sys::cudnnIm2Col`](static@sys::cudnnIm2Col) is the raw function.
#[doc(alias = "cudnnIm2Col")]
#[deprecated]
#[inline]
pub unsafe fn im2_col(
    handle: Handle,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    w_desc: FilterDescriptor,
    conv_desc: ConvolutionDescriptor,
    col_buffer: DevicePtr,
) -> Result<(), Im2ColError> {
    unsafe {
        call::run(
            &sys::cudnnIm2Col,
            (
                handle.as_raw(),
                x_desc.as_raw(),
                x.as_ptr(),
                w_desc.as_raw(),
                conv_desc.as_raw(),
                col_buffer.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`im2_col()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Im2ColError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/tensors_that_disagree.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 1 more.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Im2ColError, "cudnnIm2Col", [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2007, 2008,
    3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Prepares a fusion's plan from its fixed settings, and returns how many bytes of workspace it
/// needs.
///
/// # Parameters
///
/// - `workspaceSizeInBytes` is the return value
///
/// # Errors
///
/// [`MakeFusedOpsPlanError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedGraphPattern`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`,
/// `NotSupportedIncompatibleCudart`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedPadding`, `NotSupportedBadLaunchParam`,
/// `InternalError`, `InternalErrorCompilationFailed`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `plan` must be live, and not null.
/// - `const_pack` must be live, and not null.
/// - C must write no more than one value to `workspace_size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnMakeFusedOpsPlan(
///     cudnnHandle_t handle,
///     cudnnFusedOpsPlan_t plan,
///     cudnnFusedOpsConstParamPack_t constPack,
///     size_t *workspaceSizeInBytes);
/// ```
///
/// [`sys::cudnnMakeFusedOpsPlan`](static@sys::cudnnMakeFusedOpsPlan) is the raw function.
#[doc(alias = "cudnnMakeFusedOpsPlan")]
#[deprecated]
#[inline]
pub unsafe fn make_fused_ops_plan(
    handle: Handle,
    plan: FusedOpsPlan,
    const_pack: FusedOpsConstParamPack,
) -> Result<usize, MakeFusedOpsPlanError> {
    let mut workspace_size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnMakeFusedOpsPlan,
            (
                handle.as_raw(),
                plan.as_raw(),
                const_pack.as_raw(),
                call::pointer(&mut workspace_size_in_bytes),
            ),
        )
    };
    call::check(returned, workspace_size_in_bytes)
}

/// Why [`make_fused_ops_plan()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MakeFusedOpsPlanError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// The engine cannot run this combination of operations.
    /// `CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN` (3001): from an override.
    NotSupportedGraphPattern,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The engine or algorithm cannot handle this padding.
    /// `CUDNN_STATUS_NOT_SUPPORTED_PADDING` (3011): from an override.
    NotSupportedPadding,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MakeFusedOpsPlanError, "cudnnMakeFusedOpsPlan", [1001, 1002, 1008, 2000, 2002, 2005,
    2008, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012,
    4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Rearranges weights of the type [`DataType::INT8X32`], and optionally a bias, ahead of time, so
/// that each convolution need not do it.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `reorder_bias` (`reorderBias` in C): Zero to leave the bias out, in which case its two addresses may be null.
///
/// # Errors
///
/// [`ReorderFilterAndBiasError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `filter_desc` must be live, and not null.
/// - `filter_data` must refer to memory that is live, and large enough for what the call does with it.
/// - `reordered_filter_data` must refer to memory that is live, and large enough for what the call does with it.
/// - `bias_data` must refer to memory that is live, and large enough for what the call does with it.
/// - `reordered_bias_data` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnReorderFilterAndBias(
///     cudnnHandle_t handle,
///     cudnnFilterDescriptor_t filterDesc,
///     cudnnReorderType_t reorderType,
///     const void *filterData,
///     void *reorderedFilterData,
///     int reorderBias,
///     const void *biasData,
///     void *reorderedBiasData);
/// ```
///
/// [`sys::cudnnReorderFilterAndBias`](static@sys::cudnnReorderFilterAndBias) is the raw function.
#[doc(alias = "cudnnReorderFilterAndBias")]
#[deprecated]
#[inline]
pub unsafe fn reorder_filter_and_bias(
    handle: Handle,
    filter_desc: FilterDescriptor,
    reorder_type: ReorderType,
    filter_data: DevicePtr,
    reordered_filter_data: DevicePtr,
    reorder_bias: i32,
    bias_data: DevicePtr,
    reordered_bias_data: DevicePtr,
) -> Result<(), ReorderFilterAndBiasError> {
    unsafe {
        call::run(
            &sys::cudnnReorderFilterAndBias,
            (
                handle.as_raw(),
                filter_desc.as_raw(),
                reorder_type.as_raw(),
                filter_data.as_ptr(),
                reordered_filter_data.as_mut_ptr(),
                reorder_bias,
                bias_data.as_ptr(),
                reordered_bias_data.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`reorder_filter_and_bias()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ReorderFilterAndBiasError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 4 more.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ReorderFilterAndBiasError, "cudnnReorderFilterAndBias", [1001, 1002, 1008, 2000,
    2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005,
    5000, 5001, 5003]
);

/// Sets a 2D convolution's padding, strides and dilation, whether it flips the kernel, and the
/// type that it computes in.
///
/// # Parameters
///
/// - `pad_h`: How many rows of zeros go above the input, and as many below.
/// - `pad_w`: How many columns of zeros go on each side of the input.
/// - `u`: The stride down the rows.
/// - `v`: The stride across the columns.
/// - `dilation_h`: The spacing of the kernel's rows, which is 1 for no dilation.
/// - `dilation_w`: The spacing of the kernel's columns, which is 1 for no dilation.
///
/// # Errors
///
/// [`SetConvolution2dDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetConvolution2dDescriptor(
///     cudnnConvolutionDescriptor_t convDesc,
///     int pad_h,
///     int pad_w,
///     int u,
///     int v,
///     int dilation_h,
///     int dilation_w,
///     cudnnConvolutionMode_t mode,
///     cudnnDataType_t computeType);
/// ```
///
/// [`sys::cudnnSetConvolution2dDescriptor`](static@sys::cudnnSetConvolution2dDescriptor) is the raw function.
#[doc(alias = "cudnnSetConvolution2dDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_convolution2d_descriptor(
    conv_desc: ConvolutionDescriptor,
    pad_h: i32,
    pad_w: i32,
    u: i32,
    v: i32,
    dilation_h: i32,
    dilation_w: i32,
    mode: ConvolutionMode,
    compute_type: DataType,
) -> Result<(), SetConvolution2dDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetConvolution2dDescriptor,
            (
                conv_desc.as_raw(),
                pad_h,
                pad_w,
                u,
                v,
                dilation_h,
                dilation_w,
                mode.as_raw(),
                compute_type.as_raw(),
            ),
        )
    }
}

/// Why [`set_convolution2d_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetConvolution2dDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetConvolution2dDescriptorError, "cudnnSetConvolution2dDescriptor", [1002, 1008,
    2000, 2002, 2005, 3000, 3002, 3003, 3004]
);

/// Splits a convolution's channels into groups that are convolved separately. A new descriptor
/// has one group.
///
/// # Errors
///
/// [`SetConvolutionGroupCountError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetConvolutionGroupCount(
///     cudnnConvolutionDescriptor_t convDesc,
///     int groupCount);
/// ```
///
/// [`sys::cudnnSetConvolutionGroupCount`](static@sys::cudnnSetConvolutionGroupCount) is the raw function.
#[doc(alias = "cudnnSetConvolutionGroupCount")]
#[deprecated]
#[inline]
pub unsafe fn set_convolution_group_count(
    conv_desc: ConvolutionDescriptor,
    group_count: i32,
) -> Result<(), SetConvolutionGroupCountError> {
    unsafe {
        call::run(&sys::cudnnSetConvolutionGroupCount, (conv_desc.as_raw(), group_count))
    }
}

/// Why [`set_convolution_group_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetConvolutionGroupCountError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetConvolutionGroupCountError, "cudnnSetConvolutionGroupCount", [1002, 1008, 2000,
    2002, 2005, 3000]
);

/// Chooses whether a convolution may use Tensor Cores, and whether it may lower its precision to
/// do so.
///
/// # Errors
///
/// [`SetConvolutionMathTypeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetConvolutionMathType(
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnMathType_t mathType);
/// ```
///
/// [`sys::cudnnSetConvolutionMathType`](static@sys::cudnnSetConvolutionMathType) is the raw function.
#[doc(alias = "cudnnSetConvolutionMathType")]
#[deprecated]
#[inline]
pub unsafe fn set_convolution_math_type(
    conv_desc: ConvolutionDescriptor,
    math_type: MathType,
) -> Result<(), SetConvolutionMathTypeError> {
    unsafe {
        call::run(
            &sys::cudnnSetConvolutionMathType,
            (conv_desc.as_raw(), math_type.as_raw()),
        )
    }
}

/// Why [`set_convolution_math_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetConvolutionMathTypeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetConvolutionMathTypeError, "cudnnSetConvolutionMathType", [1002, 1008, 2000, 2002,
    3000]
);

/// Sets a convolution's mode and compute type, with a padding, a stride and a dilation for each
/// spatial dimension.
///
/// # Parameters
///
/// - `arrayLength` is the length of `pad_a`, `filter_stride_a` and `dilation_a`, which must be equal
///
/// # Errors
///
/// [`SetConvolutionNdDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetConvolutionNdDescriptor(
///     cudnnConvolutionDescriptor_t convDesc,
///     int arrayLength,
///     const int padA[],
///     const int filterStrideA[],
///     const int dilationA[],
///     cudnnConvolutionMode_t mode,
///     cudnnDataType_t computeType);
/// ```
///
/// [`sys::cudnnSetConvolutionNdDescriptor`](static@sys::cudnnSetConvolutionNdDescriptor) is the raw function.
#[doc(alias = "cudnnSetConvolutionNdDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_convolution_nd_descriptor(
    conv_desc: ConvolutionDescriptor,
    pad_a: &[i32],
    filter_stride_a: &[i32],
    dilation_a: &[i32],
    mode: ConvolutionMode,
    compute_type: DataType,
) -> Result<(), SetConvolutionNdDescriptorError> {
    let array_length = call::length::<
        _,
        SetConvolutionNdDescriptorError,
    >(&[Some(pad_a.len()), Some(filter_stride_a.len()), Some(dilation_a.len())])?;
    unsafe {
        call::run(
            &sys::cudnnSetConvolutionNdDescriptor,
            (
                conv_desc.as_raw(),
                array_length,
                call::pointer(pad_a),
                call::pointer(filter_stride_a),
                call::pointer(dilation_a),
                mode.as_raw(),
                compute_type.as_raw(),
            ),
        )
    }
}

/// Why [`set_convolution_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetConvolutionNdDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetConvolutionNdDescriptorError, "cudnnSetConvolutionNdDescriptor", [1002, 1008,
    2000, 2002, 2005, 3000, 3002, 3003, 3004]
);

/// Says whether a convolution should rearrange its weights itself, or is given ones that
/// [`reorder_filter_and_bias()`] has prepared.
///
/// # Errors
///
/// [`SetConvolutionReorderTypeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetConvolutionReorderType(
///     cudnnConvolutionDescriptor_t convDesc,
///     cudnnReorderType_t reorderType);
/// ```
///
/// [`sys::cudnnSetConvolutionReorderType`](static@sys::cudnnSetConvolutionReorderType) is the raw function.
#[doc(alias = "cudnnSetConvolutionReorderType")]
#[deprecated]
#[inline]
pub unsafe fn set_convolution_reorder_type(
    conv_desc: ConvolutionDescriptor,
    reorder_type: ReorderType,
) -> Result<(), SetConvolutionReorderTypeError> {
    unsafe {
        call::run(
            &sys::cudnnSetConvolutionReorderType,
            (conv_desc.as_raw(), reorder_type.as_raw()),
        )
    }
}

/// Why [`set_convolution_reorder_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetConvolutionReorderTypeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions and 1 more.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetConvolutionReorderTypeError, "cudnnSetConvolutionReorderType", [1002, 1008, 2000,
    2002, 3000]
);

/// Stores one of the settings that a fusion's plan is built from.
///
/// # Parameters
///
/// - `param`, a raw pointer because its type depends on the attribute or option chosen: For a label that names a descriptor, the descriptor itself. For any other, a pointer to the
///   value on the host.
///
/// # Errors
///
/// [`SetFusedOpsConstParamPackAttributeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `NotSupported`.
///
/// # Safety
///
/// - `const_pack` must be live, and not null.
/// - `param` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetFusedOpsConstParamPackAttribute(
///     cudnnFusedOpsConstParamPack_t constPack,
///     cudnnFusedOpsConstParamLabel_t paramLabel,
///     const void *param);
/// ```
///
/// [`sys::cudnnSetFusedOpsConstParamPackAttribute`](static@sys::cudnnSetFusedOpsConstParamPackAttribute) is the raw function.
#[doc(alias = "cudnnSetFusedOpsConstParamPackAttribute")]
#[deprecated]
#[inline]
pub unsafe fn set_fused_ops_const_param_pack_attribute(
    const_pack: FusedOpsConstParamPack,
    param_label: FusedOpsConstParamLabel,
    param: *const c_void,
) -> Result<(), SetFusedOpsConstParamPackAttributeError> {
    unsafe {
        call::run(
            &sys::cudnnSetFusedOpsConstParamPackAttribute,
            (const_pack.as_raw(), param_label.as_raw(), param),
        )
    }
}

/// Why [`set_fused_ops_const_param_pack_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetFusedOpsConstParamPackAttributeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetFusedOpsConstParamPackAttributeError, "cudnnSetFusedOpsConstParamPackAttribute",
    [1002, 1008, 2000, 2002, 2005, 3000]
);

/// Stores an address or a number for the next run of a fusion.
///
/// # Parameters
///
/// - `ptr`, a raw pointer because its type depends on the attribute or option chosen: For a label that names memory, the device address itself. For one that names a scalar, a
///   pointer to it on the host.
///
/// # Errors
///
/// [`SetFusedOpsVariantParamPackAttributeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `NotSupported`.
///
/// # Safety
///
/// - `var_pack` must be live, and not null.
/// - `ptr` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetFusedOpsVariantParamPackAttribute(
///     cudnnFusedOpsVariantParamPack_t varPack,
///     cudnnFusedOpsVariantParamLabel_t paramLabel,
///     void *ptr);
/// ```
///
/// [`sys::cudnnSetFusedOpsVariantParamPackAttribute`](static@sys::cudnnSetFusedOpsVariantParamPackAttribute) is the raw function.
#[doc(alias = "cudnnSetFusedOpsVariantParamPackAttribute")]
#[deprecated]
#[inline]
pub unsafe fn set_fused_ops_variant_param_pack_attribute(
    var_pack: FusedOpsVariantParamPack,
    param_label: FusedOpsVariantParamLabel,
    ptr: *mut c_void,
) -> Result<(), SetFusedOpsVariantParamPackAttributeError> {
    unsafe {
        call::run(
            &sys::cudnnSetFusedOpsVariantParamPackAttribute,
            (var_pack.as_raw(), param_label.as_raw(), ptr),
        )
    }
}

/// Why [`set_fused_ops_variant_param_pack_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetFusedOpsVariantParamPackAttributeError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/no_visible_device_and_null_descriptors.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetFusedOpsVariantParamPackAttributeError,
    "cudnnSetFusedOpsVariantParamPackAttribute", [1002, 1008, 2000, 2002, 2005, 3000]
);

/// What a search found out about one algorithm of [`convolution_backward_data()`].
///
/// The C type `cudnnConvolutionBwdDataAlgoPerf_t`, which is another name for `ConvolutionBwdDataAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(alias = "cudnnConvolutionBwdDataAlgoPerf_t")]
pub type ConvolutionBwdDataAlgoPerf = ConvolutionBwdDataAlgoPerfStruct;

/// What a search found out about one algorithm of [`convolution_backward_data()`].
///
/// The C struct `cudnnConvolutionBwdDataAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(
    alias("cudnnConvolutionBwdDataAlgoPerfStruct", "cudnnConvolutionBwdDataAlgoPerf_t")
)]
#[derive(Debug)]
#[repr(C)]
pub struct ConvolutionBwdDataAlgoPerfStruct {
    /// The algorithm.
    ///
    /// `algo`, at offset 0.
    pub algo: ConvolutionBwdDataAlgo,
    /// Success if the algorithm can be used, and otherwise why not.
    ///
    /// `status`, at offset 4.
    pub status: Status,
    /// How long it took, in milliseconds, if the search ran it.
    ///
    /// `time`, at offset 8.
    pub time: f32,
    /// The workspace that it needs, in bytes.
    ///
    /// `memory`, at offset 16.
    pub memory: usize,
    /// Whether its results repeat exactly.
    ///
    /// `determinism`, at offset 24.
    pub determinism: Determinism,
    /// The setting to give to [`set_convolution_math_type()`] along with it.
    ///
    /// `mathType`, at offset 28.
    #[doc(alias = "mathType")]
    pub math_type: MathType,
    /// Not used.
    ///
    /// `reserved`, at offset 32.
    pub reserved: [i32; 3],
}
copy!(ConvolutionBwdDataAlgoPerfStruct);
zeroed!(ConvolutionBwdDataAlgoPerfStruct);
layout!(
    ConvolutionBwdDataAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8, memory
    = 16, determinism = 24, math_type = 28, reserved = 32
);

/// What a search found out about one algorithm of [`convolution_backward_filter()`].
///
/// The C type `cudnnConvolutionBwdFilterAlgoPerf_t`, which is another name for `ConvolutionBwdFilterAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(alias = "cudnnConvolutionBwdFilterAlgoPerf_t")]
pub type ConvolutionBwdFilterAlgoPerf = ConvolutionBwdFilterAlgoPerfStruct;

/// What a search found out about one algorithm of [`convolution_backward_filter()`].
///
/// The C struct `cudnnConvolutionBwdFilterAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(
    alias(
        "cudnnConvolutionBwdFilterAlgoPerfStruct",
        "cudnnConvolutionBwdFilterAlgoPerf_t"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ConvolutionBwdFilterAlgoPerfStruct {
    /// The algorithm.
    ///
    /// `algo`, at offset 0.
    pub algo: ConvolutionBwdFilterAlgo,
    /// Success if the algorithm can be used, and otherwise why not.
    ///
    /// `status`, at offset 4.
    pub status: Status,
    /// How long it took, in milliseconds, if the search ran it.
    ///
    /// `time`, at offset 8.
    pub time: f32,
    /// The workspace that it needs, in bytes.
    ///
    /// `memory`, at offset 16.
    pub memory: usize,
    /// Whether its results repeat exactly.
    ///
    /// `determinism`, at offset 24.
    pub determinism: Determinism,
    /// The setting to give to [`set_convolution_math_type()`] along with it.
    ///
    /// `mathType`, at offset 28.
    #[doc(alias = "mathType")]
    pub math_type: MathType,
    /// Not used.
    ///
    /// `reserved`, at offset 32.
    pub reserved: [i32; 3],
}
copy!(ConvolutionBwdFilterAlgoPerfStruct);
zeroed!(ConvolutionBwdFilterAlgoPerfStruct);
layout!(
    ConvolutionBwdFilterAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8,
    memory = 16, determinism = 24, math_type = 28, reserved = 32
);

/// The padding, strides, dilation, groups and precision of a convolution. Make one with
/// [`create_convolution_descriptor()`].
///
/// The C handle `cudnnConvolutionDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnConvolutionDescriptor_t", "cudnnConvolutionStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ConvolutionDescriptor(*mut sys::cudnnConvolutionStruct);
handle!(ConvolutionDescriptor, * mut sys::cudnnConvolutionStruct);

/// What a search found out about one algorithm of [`convolution_forward()`].
///
/// The C type `cudnnConvolutionFwdAlgoPerf_t`, which is another name for `ConvolutionFwdAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(alias = "cudnnConvolutionFwdAlgoPerf_t")]
pub type ConvolutionFwdAlgoPerf = ConvolutionFwdAlgoPerfStruct;

/// What a search found out about one algorithm of [`convolution_forward()`].
///
/// The C struct `cudnnConvolutionFwdAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(alias("cudnnConvolutionFwdAlgoPerfStruct", "cudnnConvolutionFwdAlgoPerf_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ConvolutionFwdAlgoPerfStruct {
    /// The algorithm.
    ///
    /// `algo`, at offset 0.
    pub algo: ConvolutionFwdAlgo,
    /// Success if the algorithm can be used, and otherwise why not.
    ///
    /// `status`, at offset 4.
    pub status: Status,
    /// How long it took, in milliseconds, if the search ran it.
    ///
    /// `time`, at offset 8.
    pub time: f32,
    /// The workspace that it needs, in bytes.
    ///
    /// `memory`, at offset 16.
    pub memory: usize,
    /// Whether its results repeat exactly.
    ///
    /// `determinism`, at offset 24.
    pub determinism: Determinism,
    /// The setting to give to [`set_convolution_math_type()`] along with it.
    ///
    /// `mathType`, at offset 28.
    #[doc(alias = "mathType")]
    pub math_type: MathType,
    /// Not used.
    ///
    /// `reserved`, at offset 32.
    pub reserved: [i32; 3],
}
copy!(ConvolutionFwdAlgoPerfStruct);
zeroed!(ConvolutionFwdAlgoPerfStruct);
layout!(
    ConvolutionFwdAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8, memory =
    16, determinism = 24, math_type = 28, reserved = 32
);

/// One of the fixed chains of operations that [`fused_ops_execute()`] runs as a unit.
///
/// The C enum `cudnnFusedOps_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnFusedOps_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FusedOps(u32);
impl FusedOps {
    /// `CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS` in C.
    #[doc(alias = "CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS")]
    pub const SCALE_BIAS_ACTIVATION_CONV_BNSTATS: Self = Self(0);
    /// `CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD` in C.
    #[doc(alias = "CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD")]
    pub const SCALE_BIAS_ACTIVATION_WGRAD: Self = Self(1);
    /// `CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING` in C.
    #[doc(alias = "CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING")]
    pub const BN_FINALIZE_STATISTICS_TRAINING: Self = Self(2);
    /// `CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE` in C.
    #[doc(alias = "CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE")]
    pub const BN_FINALIZE_STATISTICS_INFERENCE: Self = Self(3);
    /// `CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION` in C.
    #[doc(alias = "CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION")]
    pub const CONV_SCALE_BIAS_ADD_ACTIVATION: Self = Self(4);
    /// `CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK` in C.
    #[doc(alias = "CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK")]
    pub const SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: Self = Self(5);
    /// `CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM` in C.
    #[doc(alias = "CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM")]
    pub const DACTIVATION_FORK_DBATCHNORM: Self = Self(6);
}
enumeration!(
    FusedOps, u32, [SCALE_BIAS_ACTIVATION_CONV_BNSTATS = 0, SCALE_BIAS_ACTIVATION_WGRAD =
    1, BN_FINALIZE_STATISTICS_TRAINING = 2, BN_FINALIZE_STATISTICS_INFERENCE = 3,
    CONV_SCALE_BIAS_ADD_ACTIVATION = 4, SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK = 5,
    DACTIVATION_FORK_DBATCHNORM = 6]
);

/// Names a setting that is fixed when a fusion's plan is made, for
/// [`set_fused_ops_const_param_pack_attribute()`].
///
/// The C enum `cudnnFusedOpsConstParamLabel_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnFusedOpsConstParamLabel_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FusedOpsConstParamLabel(u32);
impl FusedOpsConstParamLabel {
    /// `CUDNN_PARAM_XDESC` in C.
    #[doc(alias = "CUDNN_PARAM_XDESC")]
    pub const XDESC: Self = Self(0);
    /// `CUDNN_PARAM_XDATA_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_XDATA_PLACEHOLDER")]
    pub const XDATA_PLACEHOLDER: Self = Self(1);
    /// `CUDNN_PARAM_BN_MODE` in C.
    #[doc(alias = "CUDNN_PARAM_BN_MODE")]
    pub const BN_MODE: Self = Self(2);
    /// `CUDNN_PARAM_BN_EQSCALEBIAS_DESC` in C.
    #[doc(alias = "CUDNN_PARAM_BN_EQSCALEBIAS_DESC")]
    pub const BN_EQSCALEBIAS_DESC: Self = Self(3);
    /// `CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER")]
    pub const BN_EQSCALE_PLACEHOLDER: Self = Self(4);
    /// `CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER")]
    pub const BN_EQBIAS_PLACEHOLDER: Self = Self(5);
    /// `CUDNN_PARAM_ACTIVATION_DESC` in C.
    #[doc(alias = "CUDNN_PARAM_ACTIVATION_DESC")]
    pub const ACTIVATION_DESC: Self = Self(6);
    /// `CUDNN_PARAM_CONV_DESC` in C.
    #[doc(alias = "CUDNN_PARAM_CONV_DESC")]
    pub const CONV_DESC: Self = Self(7);
    /// `CUDNN_PARAM_WDESC` in C.
    #[doc(alias = "CUDNN_PARAM_WDESC")]
    pub const WDESC: Self = Self(8);
    /// `CUDNN_PARAM_WDATA_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_WDATA_PLACEHOLDER")]
    pub const WDATA_PLACEHOLDER: Self = Self(9);
    /// `CUDNN_PARAM_DWDESC` in C.
    #[doc(alias = "CUDNN_PARAM_DWDESC")]
    pub const DWDESC: Self = Self(10);
    /// `CUDNN_PARAM_DWDATA_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_DWDATA_PLACEHOLDER")]
    pub const DWDATA_PLACEHOLDER: Self = Self(11);
    /// `CUDNN_PARAM_YDESC` in C.
    #[doc(alias = "CUDNN_PARAM_YDESC")]
    pub const YDESC: Self = Self(12);
    /// `CUDNN_PARAM_YDATA_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_YDATA_PLACEHOLDER")]
    pub const YDATA_PLACEHOLDER: Self = Self(13);
    /// `CUDNN_PARAM_DYDESC` in C.
    #[doc(alias = "CUDNN_PARAM_DYDESC")]
    pub const DYDESC: Self = Self(14);
    /// `CUDNN_PARAM_DYDATA_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_DYDATA_PLACEHOLDER")]
    pub const DYDATA_PLACEHOLDER: Self = Self(15);
    /// `CUDNN_PARAM_YSTATS_DESC` in C.
    #[doc(alias = "CUDNN_PARAM_YSTATS_DESC")]
    pub const YSTATS_DESC: Self = Self(16);
    /// `CUDNN_PARAM_YSUM_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_YSUM_PLACEHOLDER")]
    pub const YSUM_PLACEHOLDER: Self = Self(17);
    /// `CUDNN_PARAM_YSQSUM_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_YSQSUM_PLACEHOLDER")]
    pub const YSQSUM_PLACEHOLDER: Self = Self(18);
    /// `CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC` in C.
    #[doc(alias = "CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC")]
    pub const BN_SCALEBIAS_MEANVAR_DESC: Self = Self(19);
    /// `CUDNN_PARAM_BN_SCALE_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_SCALE_PLACEHOLDER")]
    pub const BN_SCALE_PLACEHOLDER: Self = Self(20);
    /// `CUDNN_PARAM_BN_BIAS_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_BIAS_PLACEHOLDER")]
    pub const BN_BIAS_PLACEHOLDER: Self = Self(21);
    /// `CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER")]
    pub const BN_SAVED_MEAN_PLACEHOLDER: Self = Self(22);
    /// `CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER")]
    pub const BN_SAVED_INVSTD_PLACEHOLDER: Self = Self(23);
    /// `CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER")]
    pub const BN_RUNNING_MEAN_PLACEHOLDER: Self = Self(24);
    /// `CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER")]
    pub const BN_RUNNING_VAR_PLACEHOLDER: Self = Self(25);
    /// `CUDNN_PARAM_ZDESC` in C.
    #[doc(alias = "CUDNN_PARAM_ZDESC")]
    pub const ZDESC: Self = Self(26);
    /// `CUDNN_PARAM_ZDATA_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_ZDATA_PLACEHOLDER")]
    pub const ZDATA_PLACEHOLDER: Self = Self(27);
    /// `CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC` in C.
    #[doc(alias = "CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC")]
    pub const BN_Z_EQSCALEBIAS_DESC: Self = Self(28);
    /// `CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER")]
    pub const BN_Z_EQSCALE_PLACEHOLDER: Self = Self(29);
    /// `CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER")]
    pub const BN_Z_EQBIAS_PLACEHOLDER: Self = Self(30);
    /// `CUDNN_PARAM_ACTIVATION_BITMASK_DESC` in C.
    #[doc(alias = "CUDNN_PARAM_ACTIVATION_BITMASK_DESC")]
    pub const ACTIVATION_BITMASK_DESC: Self = Self(31);
    /// `CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER")]
    pub const ACTIVATION_BITMASK_PLACEHOLDER: Self = Self(32);
    /// `CUDNN_PARAM_DXDESC` in C.
    #[doc(alias = "CUDNN_PARAM_DXDESC")]
    pub const DXDESC: Self = Self(33);
    /// `CUDNN_PARAM_DXDATA_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_DXDATA_PLACEHOLDER")]
    pub const DXDATA_PLACEHOLDER: Self = Self(34);
    /// `CUDNN_PARAM_DZDESC` in C.
    #[doc(alias = "CUDNN_PARAM_DZDESC")]
    pub const DZDESC: Self = Self(35);
    /// `CUDNN_PARAM_DZDATA_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_DZDATA_PLACEHOLDER")]
    pub const DZDATA_PLACEHOLDER: Self = Self(36);
    /// `CUDNN_PARAM_BN_DSCALE_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_DSCALE_PLACEHOLDER")]
    pub const BN_DSCALE_PLACEHOLDER: Self = Self(37);
    /// `CUDNN_PARAM_BN_DBIAS_PLACEHOLDER` in C.
    #[doc(alias = "CUDNN_PARAM_BN_DBIAS_PLACEHOLDER")]
    pub const BN_DBIAS_PLACEHOLDER: Self = Self(38);
}
enumeration!(
    FusedOpsConstParamLabel, u32, [XDESC = 0, XDATA_PLACEHOLDER = 1, BN_MODE = 2,
    BN_EQSCALEBIAS_DESC = 3, BN_EQSCALE_PLACEHOLDER = 4, BN_EQBIAS_PLACEHOLDER = 5,
    ACTIVATION_DESC = 6, CONV_DESC = 7, WDESC = 8, WDATA_PLACEHOLDER = 9, DWDESC = 10,
    DWDATA_PLACEHOLDER = 11, YDESC = 12, YDATA_PLACEHOLDER = 13, DYDESC = 14,
    DYDATA_PLACEHOLDER = 15, YSTATS_DESC = 16, YSUM_PLACEHOLDER = 17, YSQSUM_PLACEHOLDER
    = 18, BN_SCALEBIAS_MEANVAR_DESC = 19, BN_SCALE_PLACEHOLDER = 20, BN_BIAS_PLACEHOLDER
    = 21, BN_SAVED_MEAN_PLACEHOLDER = 22, BN_SAVED_INVSTD_PLACEHOLDER = 23,
    BN_RUNNING_MEAN_PLACEHOLDER = 24, BN_RUNNING_VAR_PLACEHOLDER = 25, ZDESC = 26,
    ZDATA_PLACEHOLDER = 27, BN_Z_EQSCALEBIAS_DESC = 28, BN_Z_EQSCALE_PLACEHOLDER = 29,
    BN_Z_EQBIAS_PLACEHOLDER = 30, ACTIVATION_BITMASK_DESC = 31,
    ACTIVATION_BITMASK_PLACEHOLDER = 32, DXDESC = 33, DXDATA_PLACEHOLDER = 34, DZDESC =
    35, DZDATA_PLACEHOLDER = 36, BN_DSCALE_PLACEHOLDER = 37, BN_DBIAS_PLACEHOLDER = 38]
);

/// The settings that a fusion's plan is built from. Make one with
/// [`create_fused_ops_const_param_pack()`].
///
/// The C handle `cudnnFusedOpsConstParamPack_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnFusedOpsConstParamPack_t", "cudnnFusedOpsConstParamStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct FusedOpsConstParamPack(*mut sys::cudnnFusedOpsConstParamStruct);
handle!(FusedOpsConstParamPack, * mut sys::cudnnFusedOpsConstParamStruct);

/// A fusion's plan, which [`make_fused_ops_plan()`] prepares and [`fused_ops_execute()`] runs.
///
/// The C handle `cudnnFusedOpsPlan_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnFusedOpsPlan_t", "cudnnFusedOpsPlanStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct FusedOpsPlan(*mut sys::cudnnFusedOpsPlanStruct);
handle!(FusedOpsPlan, * mut sys::cudnnFusedOpsPlanStruct);

/// Tells a fusion's plan whether an address that comes later will be null, and otherwise how it
/// will be aligned.
///
/// The C enum `cudnnFusedOpsPointerPlaceHolder_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnFusedOpsPointerPlaceHolder_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FusedOpsPointerPlaceHolder(u32);
impl FusedOpsPointerPlaceHolder {
    /// `CUDNN_PTR_NULL` in C.
    #[doc(alias = "CUDNN_PTR_NULL")]
    pub const PTR_NULL: Self = Self(0);
    /// `CUDNN_PTR_ELEM_ALIGNED` in C.
    #[doc(alias = "CUDNN_PTR_ELEM_ALIGNED")]
    pub const PTR_ELEM_ALIGNED: Self = Self(1);
    /// `CUDNN_PTR_16B_ALIGNED` in C.
    #[doc(alias = "CUDNN_PTR_16B_ALIGNED")]
    pub const PTR_16B_ALIGNED: Self = Self(2);
}
enumeration!(
    FusedOpsPointerPlaceHolder, u32, [PTR_NULL = 0, PTR_ELEM_ALIGNED = 1, PTR_16B_ALIGNED
    = 2]
);

/// Names an address or a number that may differ on each run of a fusion, for
/// [`set_fused_ops_variant_param_pack_attribute()`].
///
/// The C enum `cudnnFusedOpsVariantParamLabel_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnFusedOpsVariantParamLabel_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FusedOpsVariantParamLabel(u32);
impl FusedOpsVariantParamLabel {
    /// `CUDNN_PTR_XDATA` in C.
    #[doc(alias = "CUDNN_PTR_XDATA")]
    pub const PTR_XDATA: Self = Self(0);
    /// `CUDNN_PTR_BN_EQSCALE` in C.
    #[doc(alias = "CUDNN_PTR_BN_EQSCALE")]
    pub const PTR_BN_EQSCALE: Self = Self(1);
    /// `CUDNN_PTR_BN_EQBIAS` in C.
    #[doc(alias = "CUDNN_PTR_BN_EQBIAS")]
    pub const PTR_BN_EQBIAS: Self = Self(2);
    /// `CUDNN_PTR_WDATA` in C.
    #[doc(alias = "CUDNN_PTR_WDATA")]
    pub const PTR_WDATA: Self = Self(3);
    /// `CUDNN_PTR_DWDATA` in C.
    #[doc(alias = "CUDNN_PTR_DWDATA")]
    pub const PTR_DWDATA: Self = Self(4);
    /// `CUDNN_PTR_YDATA` in C.
    #[doc(alias = "CUDNN_PTR_YDATA")]
    pub const PTR_YDATA: Self = Self(5);
    /// `CUDNN_PTR_DYDATA` in C.
    #[doc(alias = "CUDNN_PTR_DYDATA")]
    pub const PTR_DYDATA: Self = Self(6);
    /// `CUDNN_PTR_YSUM` in C.
    #[doc(alias = "CUDNN_PTR_YSUM")]
    pub const PTR_YSUM: Self = Self(7);
    /// `CUDNN_PTR_YSQSUM` in C.
    #[doc(alias = "CUDNN_PTR_YSQSUM")]
    pub const PTR_YSQSUM: Self = Self(8);
    /// `CUDNN_PTR_WORKSPACE` in C.
    #[doc(alias = "CUDNN_PTR_WORKSPACE")]
    pub const PTR_WORKSPACE: Self = Self(9);
    /// `CUDNN_PTR_BN_SCALE` in C.
    #[doc(alias = "CUDNN_PTR_BN_SCALE")]
    pub const PTR_BN_SCALE: Self = Self(10);
    /// `CUDNN_PTR_BN_BIAS` in C.
    #[doc(alias = "CUDNN_PTR_BN_BIAS")]
    pub const PTR_BN_BIAS: Self = Self(11);
    /// `CUDNN_PTR_BN_SAVED_MEAN` in C.
    #[doc(alias = "CUDNN_PTR_BN_SAVED_MEAN")]
    pub const PTR_BN_SAVED_MEAN: Self = Self(12);
    /// `CUDNN_PTR_BN_SAVED_INVSTD` in C.
    #[doc(alias = "CUDNN_PTR_BN_SAVED_INVSTD")]
    pub const PTR_BN_SAVED_INVSTD: Self = Self(13);
    /// `CUDNN_PTR_BN_RUNNING_MEAN` in C.
    #[doc(alias = "CUDNN_PTR_BN_RUNNING_MEAN")]
    pub const PTR_BN_RUNNING_MEAN: Self = Self(14);
    /// `CUDNN_PTR_BN_RUNNING_VAR` in C.
    #[doc(alias = "CUDNN_PTR_BN_RUNNING_VAR")]
    pub const PTR_BN_RUNNING_VAR: Self = Self(15);
    /// `CUDNN_PTR_ZDATA` in C.
    #[doc(alias = "CUDNN_PTR_ZDATA")]
    pub const PTR_ZDATA: Self = Self(16);
    /// `CUDNN_PTR_BN_Z_EQSCALE` in C.
    #[doc(alias = "CUDNN_PTR_BN_Z_EQSCALE")]
    pub const PTR_BN_Z_EQSCALE: Self = Self(17);
    /// `CUDNN_PTR_BN_Z_EQBIAS` in C.
    #[doc(alias = "CUDNN_PTR_BN_Z_EQBIAS")]
    pub const PTR_BN_Z_EQBIAS: Self = Self(18);
    /// `CUDNN_PTR_ACTIVATION_BITMASK` in C.
    #[doc(alias = "CUDNN_PTR_ACTIVATION_BITMASK")]
    pub const PTR_ACTIVATION_BITMASK: Self = Self(19);
    /// `CUDNN_PTR_DXDATA` in C.
    #[doc(alias = "CUDNN_PTR_DXDATA")]
    pub const PTR_DXDATA: Self = Self(20);
    /// `CUDNN_PTR_DZDATA` in C.
    #[doc(alias = "CUDNN_PTR_DZDATA")]
    pub const PTR_DZDATA: Self = Self(21);
    /// `CUDNN_PTR_BN_DSCALE` in C.
    #[doc(alias = "CUDNN_PTR_BN_DSCALE")]
    pub const PTR_BN_DSCALE: Self = Self(22);
    /// `CUDNN_PTR_BN_DBIAS` in C.
    #[doc(alias = "CUDNN_PTR_BN_DBIAS")]
    pub const PTR_BN_DBIAS: Self = Self(23);
    /// `CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES` in C.
    /// In bytes.
    #[doc(alias = "CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES")]
    pub const SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES: Self = Self(100);
    /// `CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT` in C.
    #[doc(alias = "CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT")]
    pub const SCALAR_INT64_T_BN_ACCUMULATION_COUNT: Self = Self(101);
    /// `CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR` in C.
    #[doc(alias = "CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR")]
    pub const SCALAR_DOUBLE_BN_EXP_AVG_FACTOR: Self = Self(102);
    /// `CUDNN_SCALAR_DOUBLE_BN_EPSILON` in C.
    #[doc(alias = "CUDNN_SCALAR_DOUBLE_BN_EPSILON")]
    pub const SCALAR_DOUBLE_BN_EPSILON: Self = Self(103);
}
enumeration!(
    FusedOpsVariantParamLabel, u32, [PTR_XDATA = 0, PTR_BN_EQSCALE = 1, PTR_BN_EQBIAS =
    2, PTR_WDATA = 3, PTR_DWDATA = 4, PTR_YDATA = 5, PTR_DYDATA = 6, PTR_YSUM = 7,
    PTR_YSQSUM = 8, PTR_WORKSPACE = 9, PTR_BN_SCALE = 10, PTR_BN_BIAS = 11,
    PTR_BN_SAVED_MEAN = 12, PTR_BN_SAVED_INVSTD = 13, PTR_BN_RUNNING_MEAN = 14,
    PTR_BN_RUNNING_VAR = 15, PTR_ZDATA = 16, PTR_BN_Z_EQSCALE = 17, PTR_BN_Z_EQBIAS = 18,
    PTR_ACTIVATION_BITMASK = 19, PTR_DXDATA = 20, PTR_DZDATA = 21, PTR_BN_DSCALE = 22,
    PTR_BN_DBIAS = 23, SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES = 100,
    SCALAR_INT64_T_BN_ACCUMULATION_COUNT = 101, SCALAR_DOUBLE_BN_EXP_AVG_FACTOR = 102,
    SCALAR_DOUBLE_BN_EPSILON = 103]
);

/// The addresses and numbers for one run of a fusion. Make one with
/// [`create_fused_ops_variant_param_pack()`].
///
/// The C handle `cudnnFusedOpsVariantParamPack_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnFusedOpsVariantParamPack_t", "cudnnFusedOpsVariantParamStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct FusedOpsVariantParamPack(*mut sys::cudnnFusedOpsVariantParamStruct);
handle!(FusedOpsVariantParamPack, * mut sys::cudnnFusedOpsVariantParamStruct);

/// `CUDNN_CNN_MAJOR` in C.
#[doc(alias = "CUDNN_CNN_MAJOR")]
pub const CNN_MAJOR: i32 = 9;

/// `CUDNN_CNN_MINOR` in C.
#[doc(alias = "CUDNN_CNN_MINOR")]
pub const CNN_MINOR: i32 = 29;

/// `CUDNN_CNN_PATCH` in C.
#[doc(alias = "CUDNN_CNN_PATCH")]
pub const CNN_PATCH: i32 = 0;
