// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_subquadratic_ops.h

use super::*;

/// Computes the gradients of [`b2b_causal_conv1d_forward()`] for its input, both filters and the
/// skip bias.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
///
/// # Parameters
///
/// - `y`: What the forward call wrote to its `y`.
/// - `dy`: The gradient at the forward call's `yGated`.
/// - `dw_data_type` (`dwDataType` in C): The type of the weights' and bias's gradients: [`DataType::DOUBLE`] for data of that type, and
///   otherwise [`DataType::FLOAT`].
///
/// # Errors
///
/// [`B2bCausalConv1dBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights_proj` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights_mixer` must refer to memory that is live, and large enough for what the call does with it.
/// - `skip_bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `dweights_proj` must refer to memory that is live, and large enough for what the call does with it.
/// - `dweights_mixer` must refer to memory that is live, and large enough for what the call does with it.
/// - `dskip_bias` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnB2BCausalConv1dBackward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weightsProj,
///     const void *weightsMixer,
///     const void *skipBias,
///     const void *y,
///     const void *dy,
///     void *dx,
///     void *dweightsProj,
///     void *dweightsMixer,
///     void *dskipBias,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSizeProj,
///     int kernelSizeMixer,
///     cudnnDataType_t dataType,
///     cudnnDataType_t dwDataType);
/// ```
///
/// [`sys::cudnnB2BCausalConv1dBackward`](static@sys::cudnnB2BCausalConv1dBackward) is the raw function.
#[doc(alias = "cudnnB2BCausalConv1dBackward")]
#[inline]
pub unsafe fn b2b_causal_conv1d_backward(
    stream: Stream,
    x: DevicePtr,
    weights_proj: DevicePtr,
    weights_mixer: DevicePtr,
    skip_bias: DevicePtr,
    y: DevicePtr,
    dy: DevicePtr,
    dx: DevicePtr,
    dweights_proj: DevicePtr,
    dweights_mixer: DevicePtr,
    dskip_bias: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size_proj: i32,
    kernel_size_mixer: i32,
    data_type: DataType,
    dw_data_type: DataType,
) -> Result<(), B2bCausalConv1dBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnB2BCausalConv1dBackward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weights_proj.as_ptr(),
                weights_mixer.as_ptr(),
                skip_bias.as_ptr(),
                y.as_ptr(),
                dy.as_ptr(),
                dx.as_mut_ptr(),
                dweights_proj.as_mut_ptr(),
                dweights_mixer.as_mut_ptr(),
                dskip_bias.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size_proj,
                kernel_size_mixer,
                data_type.as_raw(),
                dw_data_type.as_raw(),
            ),
        )
    }
}

/// Why [`b2b_causal_conv1d_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum B2bCausalConv1dBackwardError {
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
    B2bCausalConv1dBackwardError, "cudnnB2BCausalConv1dBackward", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008,
    3009, 3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Runs a Hyena-SE block in one call: a causal convolution that projects, a gate, a second one
/// that mixes, and a last gate.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
///
/// # Parameters
///
/// - `x`: The input, packed as batch, channel, 3 and time.
/// - `y`: Receives the result before the last gate, which the backward call needs.
/// - `y_gated` (`yGated` in C): Receives the block's result.
///
/// # Errors
///
/// [`B2bCausalConv1dForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights_proj` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights_mixer` must refer to memory that is live, and large enough for what the call does with it.
/// - `skip_bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `y_gated` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnB2BCausalConv1dForward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weightsProj,
///     const void *weightsMixer,
///     const void *skipBias,
///     void *y,
///     void *yGated,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSizeProj,
///     int kernelSizeMixer,
///     cudnnDataType_t dataType);
/// ```
///
/// [`sys::cudnnB2BCausalConv1dForward`](static@sys::cudnnB2BCausalConv1dForward) is the raw function.
#[doc(alias = "cudnnB2BCausalConv1dForward")]
#[inline]
pub unsafe fn b2b_causal_conv1d_forward(
    stream: Stream,
    x: DevicePtr,
    weights_proj: DevicePtr,
    weights_mixer: DevicePtr,
    skip_bias: DevicePtr,
    y: DevicePtr,
    y_gated: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size_proj: i32,
    kernel_size_mixer: i32,
    data_type: DataType,
) -> Result<(), B2bCausalConv1dForwardError> {
    unsafe {
        call::run(
            &sys::cudnnB2BCausalConv1dForward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weights_proj.as_ptr(),
                weights_mixer.as_ptr(),
                skip_bias.as_ptr(),
                y.as_mut_ptr(),
                y_gated.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size_proj,
                kernel_size_mixer,
                data_type.as_raw(),
            ),
        )
    }
}

/// Why [`b2b_causal_conv1d_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum B2bCausalConv1dForwardError {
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
    B2bCausalConv1dForwardError, "cudnnB2BCausalConv1dForward", [1001, 1002, 1008, 2000,
    2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of [`causal_conv1d_forward()`]. Those of the weights and the bias are
/// added to what their buffers hold, so clear them first.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
///
/// # Parameters
///
/// - `dw_data_type` (`dwDataType` in C): The type of the weights' and bias's gradients: [`DataType::DOUBLE`] for data of that type, and
///   otherwise [`DataType::FLOAT`].
///
/// # Errors
///
/// [`CausalConv1dBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `dweight` must refer to memory that is live, and large enough for what the call does with it.
/// - `dbias` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCausalConv1dBackward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weight,
///     const void *bias,
///     const void *dy,
///     void *dx,
///     void *dweight,
///     void *dbias,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType,
///     cudnnDataType_t dwDataType,
///     cudnnCausalConv1dActivation_t activation);
/// ```
///
/// [`sys::cudnnCausalConv1dBackward`](static@sys::cudnnCausalConv1dBackward) is the raw function.
#[doc(alias = "cudnnCausalConv1dBackward")]
#[inline]
pub unsafe fn causal_conv1d_backward(
    stream: Stream,
    x: DevicePtr,
    weight: DevicePtr,
    bias: DevicePtr,
    dy: DevicePtr,
    dx: DevicePtr,
    dweight: DevicePtr,
    dbias: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
    dw_data_type: DataType,
    activation: CausalConv1dActivation,
) -> Result<(), CausalConv1dBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnCausalConv1dBackward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weight.as_ptr(),
                bias.as_ptr(),
                dy.as_ptr(),
                dx.as_mut_ptr(),
                dweight.as_mut_ptr(),
                dbias.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
                dw_data_type.as_raw(),
                activation.as_raw(),
            ),
        )
    }
}

/// Why [`causal_conv1d_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CausalConv1dBackwardError {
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
    CausalConv1dBackwardError, "cudnnCausalConv1dBackward", [1001, 1002, 1008, 2000,
    2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Convolves each channel of a sequence with a filter of its own that sees no later step, adds a
/// bias, and optionally applies SiLU. The tensors are packed as batch, channel and time.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
///
/// # Parameters
///
/// - `weight`: A row of `kernelSize` weights for each channel, of which the last applies to the present step.
/// - `bias`: A value for each channel. It cannot be null.
/// - `kernel_size` (`kernelSize` in C): From 2 to 8, or a power of two up to 256.
///
/// # Errors
///
/// [`CausalConv1dForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCausalConv1dForward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weight,
///     const void *bias,
///     void *y,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType,
///     cudnnCausalConv1dActivation_t activation);
/// ```
///
/// [`sys::cudnnCausalConv1dForward`](static@sys::cudnnCausalConv1dForward) is the raw function.
#[doc(alias = "cudnnCausalConv1dForward")]
#[inline]
pub unsafe fn causal_conv1d_forward(
    stream: Stream,
    x: DevicePtr,
    weight: DevicePtr,
    bias: DevicePtr,
    y: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
    activation: CausalConv1dActivation,
) -> Result<(), CausalConv1dForwardError> {
    unsafe {
        call::run(
            &sys::cudnnCausalConv1dForward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weight.as_ptr(),
                bias.as_ptr(),
                y.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
                activation.as_raw(),
            ),
        )
    }
}

/// Why [`causal_conv1d_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CausalConv1dForwardError {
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
    CausalConv1dForwardError, "cudnnCausalConv1dForward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010,
    3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of [`causal_conv1d_nwh_forward()`]. Those of the weights and the bias
/// are added to what their buffers hold, so clear them first.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
///
/// # Parameters
///
/// - `dw_data_type` (`dwDataType` in C): The type of the weights' and bias's gradients: [`DataType::DOUBLE`] for data of that type, and
///   otherwise [`DataType::FLOAT`].
///
/// # Errors
///
/// [`CausalConv1dNwhBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `dweight` must refer to memory that is live, and large enough for what the call does with it.
/// - `dbias` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCausalConv1dNwhBackward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weight,
///     const void *bias,
///     const void *dy,
///     void *dx,
///     void *dweight,
///     void *dbias,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType,
///     cudnnDataType_t dwDataType,
///     cudnnCausalConv1dActivation_t activation);
/// ```
///
/// [`sys::cudnnCausalConv1dNwhBackward`](static@sys::cudnnCausalConv1dNwhBackward) is the raw function.
#[doc(alias = "cudnnCausalConv1dNwhBackward")]
#[inline]
pub unsafe fn causal_conv1d_nwh_backward(
    stream: Stream,
    x: DevicePtr,
    weight: DevicePtr,
    bias: DevicePtr,
    dy: DevicePtr,
    dx: DevicePtr,
    dweight: DevicePtr,
    dbias: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
    dw_data_type: DataType,
    activation: CausalConv1dActivation,
) -> Result<(), CausalConv1dNwhBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnCausalConv1dNwhBackward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weight.as_ptr(),
                bias.as_ptr(),
                dy.as_ptr(),
                dx.as_mut_ptr(),
                dweight.as_mut_ptr(),
                dbias.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
                dw_data_type.as_raw(),
                activation.as_raw(),
            ),
        )
    }
}

/// Why [`causal_conv1d_nwh_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CausalConv1dNwhBackwardError {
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
    CausalConv1dNwhBackwardError, "cudnnCausalConv1dNwhBackward", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008,
    3009, 3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Does what [`causal_conv1d_forward()`] does, for tensors that are packed as batch, time and
/// channel.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
///
/// # Parameters
///
/// - `weight`: `kernelSize` rows, each with a weight for every channel.
///
/// # Errors
///
/// [`CausalConv1dNwhForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCausalConv1dNwhForward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weight,
///     const void *bias,
///     void *y,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType,
///     cudnnCausalConv1dActivation_t activation);
/// ```
///
/// [`sys::cudnnCausalConv1dNwhForward`](static@sys::cudnnCausalConv1dNwhForward) is the raw function.
#[doc(alias = "cudnnCausalConv1dNwhForward")]
#[inline]
pub unsafe fn causal_conv1d_nwh_forward(
    stream: Stream,
    x: DevicePtr,
    weight: DevicePtr,
    bias: DevicePtr,
    y: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
    activation: CausalConv1dActivation,
) -> Result<(), CausalConv1dNwhForwardError> {
    unsafe {
        call::run(
            &sys::cudnnCausalConv1dNwhForward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weight.as_ptr(),
                bias.as_ptr(),
                y.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
                activation.as_raw(),
            ),
        )
    }
}

/// Why [`causal_conv1d_nwh_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CausalConv1dNwhForwardError {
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
    CausalConv1dNwhForwardError, "cudnnCausalConv1dNwhForward", [1001, 1002, 1008, 2000,
    2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of [`fft_causal_conv1d_forward()`] for its input and weights, under the
/// same limits on sizes and alignment.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
/// It needs NVRTC and the CUDA headers at run time, from CUDA 12.4 or later.
///
/// # Errors
///
/// [`FftCausalConv1dBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `dweight` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFFTCausalConv1dBackward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weight,
///     const void *dy,
///     void *dx,
///     void *dweight,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType);
/// ```
///
/// [`sys::cudnnFFTCausalConv1dBackward`](static@sys::cudnnFFTCausalConv1dBackward) is the raw function.
#[doc(alias = "cudnnFFTCausalConv1dBackward")]
#[inline]
pub unsafe fn fft_causal_conv1d_backward(
    stream: Stream,
    x: DevicePtr,
    weight: DevicePtr,
    dy: DevicePtr,
    dx: DevicePtr,
    dweight: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
) -> Result<(), FftCausalConv1dBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnFFTCausalConv1dBackward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weight.as_ptr(),
                dy.as_ptr(),
                dx.as_mut_ptr(),
                dweight.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
            ),
        )
    }
}

/// Why [`fft_causal_conv1d_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FftCausalConv1dBackwardError {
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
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
    FftCausalConv1dBackwardError, "cudnnFFTCausalConv1dBackward", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008,
    3009, 3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Convolves each channel of a sequence with a causal filter of its own, by FFTs over tiles. The
/// tensors are packed as batch, channel and time, and aligned to 16 bytes.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
/// It needs NVRTC and the CUDA headers at run time, from CUDA 12.4 or later.
///
/// # Parameters
///
/// - `weight`: A row of weights for each channel, of which the first applies to the present step.
///   [`causal_conv1d_forward()`] has the opposite order.
/// - `kernel_size` (`kernelSize` in C): A power of two from 128 to 16384 that divides `seqLen`. For `f64` the most is 4096, and 16384
///   needs compute capability 9.0.
///
/// # Errors
///
/// [`FftCausalConv1dForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnFFTCausalConv1dForward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weight,
///     void *y,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType);
/// ```
///
/// [`sys::cudnnFFTCausalConv1dForward`](static@sys::cudnnFFTCausalConv1dForward) is the raw function.
#[doc(alias = "cudnnFFTCausalConv1dForward")]
#[inline]
pub unsafe fn fft_causal_conv1d_forward(
    stream: Stream,
    x: DevicePtr,
    weight: DevicePtr,
    y: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
) -> Result<(), FftCausalConv1dForwardError> {
    unsafe {
        call::run(
            &sys::cudnnFFTCausalConv1dForward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weight.as_ptr(),
                y.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
            ),
        )
    }
}

/// Why [`fft_causal_conv1d_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FftCausalConv1dForwardError {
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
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
    FftCausalConv1dForwardError, "cudnnFFTCausalConv1dForward", [1001, 1002, 1008, 2000,
    2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of [`long_fft_causal_conv1d_forward()`] for its input and weights, from
/// the reserve space that it filled.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
/// It needs NVRTC and the CUDA headers at run time, from CUDA 12.4 or later.
///
/// # Parameters
///
/// - `workspace_size_in_bytes` (`workspaceSizeInBytes` in C): In bytes.
/// - `reserve_space_size_in_bytes` (`reserveSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`LongFftCausalConv1dBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `dweight` must refer to memory that is live, and large enough for what the call does with it.
/// - `workspace` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnLongFFTCausalConv1dBackward(
///     cudaStream_t stream,
///     const void *dy,
///     void *dx,
///     void *dweight,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType,
///     void *workspace,
///     size_t workspaceSizeInBytes,
///     void *reserveSpace,
///     size_t reserveSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnLongFFTCausalConv1dBackward`](static@sys::cudnnLongFFTCausalConv1dBackward) is the raw function.
#[doc(alias = "cudnnLongFFTCausalConv1dBackward")]
#[inline]
pub unsafe fn long_fft_causal_conv1d_backward(
    stream: Stream,
    dy: DevicePtr,
    dx: DevicePtr,
    dweight: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
    workspace: DevicePtr,
    workspace_size_in_bytes: usize,
    reserve_space: DevicePtr,
    reserve_space_size_in_bytes: usize,
) -> Result<(), LongFftCausalConv1dBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnLongFFTCausalConv1dBackward,
            (
                stream.as_raw(),
                dy.as_ptr(),
                dx.as_mut_ptr(),
                dweight.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
                workspace.as_mut_ptr(),
                workspace_size_in_bytes,
                reserve_space.as_mut_ptr(),
                reserve_space_size_in_bytes,
            ),
        )
    }
}

/// Why [`long_fft_causal_conv1d_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LongFftCausalConv1dBackwardError {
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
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
    LongFftCausalConv1dBackwardError, "cudnnLongFFTCausalConv1dBackward", [1001, 1002,
    1008, 2000, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006,
    3007, 3008, 3009, 3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Convolves each channel of a sequence with a causal filter as long as the sequence, by one FFT
/// over all of it. Every buffer must be aligned to 16 bytes.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It does not work on Windows.
/// It needs NVRTC and the CUDA headers at run time, from CUDA 12.4 or later.
///
/// # Parameters
///
/// - `weight`: A row of weights for each channel, of which the first applies to the present step.
/// - `kernel_size` (`kernelSize` in C): The same as `seqLen`: a power of two from 4096 to 16777216. The largest needs compute
///   capability 9.0, and is not for `f64`.
/// - `workspace_size_in_bytes` (`workspaceSizeInBytes` in C): In bytes.
/// - `reserve_space` (`reserveSpace` in C): Receives the spectra that the backward call needs.
///   [`long_fft_causal_conv1d_get_buffer_sizes()`] gives its size.
/// - `reserve_space_size_in_bytes` (`reserveSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`LongFftCausalConv1dForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `workspace` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnLongFFTCausalConv1dForward(
///     cudaStream_t stream,
///     const void *x,
///     const void *weight,
///     void *y,
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType,
///     void *workspace,
///     size_t workspaceSizeInBytes,
///     void *reserveSpace,
///     size_t reserveSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnLongFFTCausalConv1dForward`](static@sys::cudnnLongFFTCausalConv1dForward) is the raw function.
#[doc(alias = "cudnnLongFFTCausalConv1dForward")]
#[inline]
pub unsafe fn long_fft_causal_conv1d_forward(
    stream: Stream,
    x: DevicePtr,
    weight: DevicePtr,
    y: DevicePtr,
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
    workspace: DevicePtr,
    workspace_size_in_bytes: usize,
    reserve_space: DevicePtr,
    reserve_space_size_in_bytes: usize,
) -> Result<(), LongFftCausalConv1dForwardError> {
    unsafe {
        call::run(
            &sys::cudnnLongFFTCausalConv1dForward,
            (
                stream.as_raw(),
                x.as_ptr(),
                weight.as_ptr(),
                y.as_mut_ptr(),
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
                workspace.as_mut_ptr(),
                workspace_size_in_bytes,
                reserve_space.as_mut_ptr(),
                reserve_space_size_in_bytes,
            ),
        )
    }
}

/// Why [`long_fft_causal_conv1d_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LongFftCausalConv1dForwardError {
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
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
    LongFftCausalConv1dForwardError, "cudnnLongFFTCausalConv1dForward", [1001, 1002,
    1008, 2000, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006,
    3007, 3008, 3009, 3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Returns the sizes, in bytes, of the workspace and then of the reserve space that
/// [`long_fft_causal_conv1d_forward()`] and its backward call need.
///
/// It does not work on Windows.
///
/// # Parameters
///
/// - `workspaceSizeInBytes` is the first value returned: In bytes.
/// - `reserveSpaceSizeInBytes` is the second value returned: In bytes.
///
/// # Errors
///
/// [`LongFftCausalConv1dGetBufferSizesError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamOutOfBound`, `BadParamShapeMismatch`,
/// `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `InternalError`, `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - C must write no more than one value to `workspace_size_in_bytes`, as is usual in this API.
/// - C must write no more than one value to `reserve_space_size_in_bytes`, as is usual in this API.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnLongFFTCausalConv1dGetBufferSizes(
///     int batch,
///     int dim,
///     int seqLen,
///     int kernelSize,
///     cudnnDataType_t dataType,
///     size_t *workspaceSizeInBytes,
///     size_t *reserveSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnLongFFTCausalConv1dGetBufferSizes`](static@sys::cudnnLongFFTCausalConv1dGetBufferSizes) is the raw function.
#[doc(alias = "cudnnLongFFTCausalConv1dGetBufferSizes")]
#[inline]
pub unsafe fn long_fft_causal_conv1d_get_buffer_sizes(
    batch: i32,
    dim: i32,
    seq_len: i32,
    kernel_size: i32,
    data_type: DataType,
) -> Result<(usize, usize), LongFftCausalConv1dGetBufferSizesError> {
    let mut workspace_size_in_bytes = usize::default();
    let mut reserve_space_size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnLongFFTCausalConv1dGetBufferSizes,
            (
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type.as_raw(),
                call::pointer(&mut workspace_size_in_bytes),
                call::pointer(&mut reserve_space_size_in_bytes),
            ),
        )
    };
    call::check(returned, (workspace_size_in_bytes, reserve_space_size_in_bytes))
}

/// Why [`long_fft_causal_conv1d_get_buffer_sizes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LongFftCausalConv1dGetBufferSizesError {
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
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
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
    LongFftCausalConv1dGetBufferSizesError, "cudnnLongFFTCausalConv1dGetBufferSizes",
    [1002, 1008, 2000, 2005, 2008, 3000, 3002, 3003, 3004, 3007, 3008, 3009, 4000, 4002]
);

/// Checks that the sub-library of causal convolutions is from the same release as the rest of
/// cuDNN.
///
/// # Errors
///
/// [`SubquadraticOpsVersionCheckError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `NotSupported`, `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSubquadraticOpsVersionCheck(void);
/// ```
///
/// [`sys::cudnnSubquadraticOpsVersionCheck`](static@sys::cudnnSubquadraticOpsVersionCheck) is the raw function.
#[doc(alias = "cudnnSubquadraticOpsVersionCheck")]
#[inline]
pub fn subquadratic_ops_version_check() -> Result<(), SubquadraticOpsVersionCheckError> {
    unsafe { call::run(&sys::cudnnSubquadraticOpsVersionCheck, ()) }
}

/// Why [`subquadratic_ops_version_check()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SubquadraticOpsVersionCheckError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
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
error!(
    SubquadraticOpsVersionCheckError, "cudnnSubquadraticOpsVersionCheck", [1002, 1008,
    3000, 3008, 3009]
);

/// Whether a causal convolution ends with SiLU or with no activation.
///
/// The C enum `cudnnCausalConv1dActivation_t`.
#[doc(alias = "cudnnCausalConv1dActivation_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CausalConv1dActivation(u32);
impl CausalConv1dActivation {
    /// `CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY` in C.
    #[doc(alias = "CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY")]
    pub const IDENTITY: Self = Self(0);
    /// `CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU` in C.
    #[doc(alias = "CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU")]
    pub const SILU: Self = Self(1);
}
enumeration!(CausalConv1dActivation, u32, [IDENTITY = 0, SILU = 1]);
