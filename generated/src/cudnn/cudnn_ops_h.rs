// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_ops.h

use super::*;

/// Computes the gradient at an activation's input, from the forward pass's tensors and the
/// gradient at its output.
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
/// [`ActivationBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `activation_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`activation_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnActivationBackward(
///     cudnnHandle_t handle,
///     cudnnActivationDescriptor_t activationDesc,
///     const void *alpha,
///     cudnnTensorDescriptor_t yDesc,
///     const void *y,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t dxDesc,
///     void *dx);
/// ```
///
/// [`sys::cudnnActivationBackward`](static@sys::cudnnActivationBackward) is the raw function.
#[doc(alias = "cudnnActivationBackward")]
#[deprecated]
#[inline]
pub unsafe fn activation_backward(
    handle: Handle,
    activation_desc: ActivationDescriptor,
    alpha: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    dx_desc: TensorDescriptor,
    dx: DevicePtr,
) -> Result<(), ActivationBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnActivationBackward,
            (
                handle.as_raw(),
                activation_desc.as_raw(),
                alpha,
                y_desc.as_raw(),
                y.as_ptr(),
                dy_desc.as_raw(),
                dy.as_ptr(),
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                dx_desc.as_raw(),
                dx.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`activation_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ActivationBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    ActivationBackwardError, "cudnnActivationBackward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000,
    5001, 5003]
);

/// Applies an activation function to each element of `x`, and blends the result into `y`.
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
/// [`ActivationForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `activation_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`activation_backward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnActivationForward(
///     cudnnHandle_t handle,
///     cudnnActivationDescriptor_t activationDesc,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnActivationForward`](static@sys::cudnnActivationForward) is the raw function.
#[doc(alias = "cudnnActivationForward")]
#[deprecated]
#[inline]
pub unsafe fn activation_forward(
    handle: Handle,
    activation_desc: ActivationDescriptor,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), ActivationForwardError> {
    unsafe {
        call::run(
            &sys::cudnnActivationForward,
            (
                handle.as_raw(),
                activation_desc.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`activation_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ActivationForwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    ActivationForwardError, "cudnnActivationForward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000,
    5001, 5003]
);

/// Adds one tensor to another, as for a bias: `C = alpha * A + beta * C`. Any dimension of size 1
/// in `A` is broadcast.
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
/// [`AddTensorError`] has `NotInitialized`, `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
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
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `a_desc` must be live, and not null.
/// - `a` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `c_desc` must be live, and not null.
/// - `c` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnAddTensor(
///     cudnnHandle_t handle,
///     const void *alpha,
///     cudnnTensorDescriptor_t aDesc,
///     const void *A,
///     const void *beta,
///     cudnnTensorDescriptor_t cDesc,
///     void *C);
/// ```
///
/// [`sys::cudnnAddTensor`](static@sys::cudnnAddTensor) is the raw function.
#[doc(alias = "cudnnAddTensor")]
#[deprecated]
#[inline]
pub unsafe fn add_tensor(
    handle: Handle,
    alpha: *const c_void,
    a_desc: TensorDescriptor,
    a: DevicePtr,
    beta: *const c_void,
    c_desc: TensorDescriptor,
    c: DevicePtr,
) -> Result<(), AddTensorError> {
    unsafe {
        call::run(
            &sys::cudnnAddTensor,
            (
                handle.as_raw(),
                alpha,
                a_desc.as_raw(),
                a.as_ptr(),
                beta,
                c_desc.as_raw(),
                c.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`add_tensor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AddTensorError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    AddTensorError, "cudnnAddTensor", [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2007,
    2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of a batch normalisation's input, scale and bias.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha_data_diff` (`alphaDataDiff` in C), a raw pointer because it is one value whose type other arguments decide: Points to the factor for the input's gradient, on the host: an `f64` for `f64` tensors, and
///   otherwise an `f32`. The other three factors are passed likewise.
/// - `beta_data_diff` (`betaDataDiff` in C), a raw pointer because it is one value whose type other arguments decide
/// - `alpha_param_diff` (`alphaParamDiff` in C), a raw pointer because it is one value whose type other arguments decide
/// - `beta_param_diff` (`betaParamDiff` in C), a raw pointer because it is one value whose type other arguments decide
/// - `epsilon`: Added to the variance to keep the divisor above zero. Use one value in every pass.
/// - `saved_mean` (`savedMean` in C): Null, or the mean that the forward pass saved. Give it together with `savedInvVariance`.
///
/// # Errors
///
/// [`BatchNormalizationBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha_data_diff` must point to one value on the host, of the type that the other arguments call for.
/// - `beta_data_diff` must point to one value on the host, of the type that the other arguments call for.
/// - `alpha_param_diff` must point to one value on the host, of the type that the other arguments call for.
/// - `beta_param_diff` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `d_bn_scale_bias_desc` must be live, and not null.
/// - `bn_scale` must refer to memory that is live, and large enough for what the call does with it.
/// - `d_bn_scale_result` must refer to memory that is live, and large enough for what the call does with it.
/// - `d_bn_bias_result` must refer to memory that is live, and large enough for what the call does with it.
/// - `saved_mean` must refer to memory that is live, and large enough for what the call does with it.
/// - `saved_inv_variance` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`batch_normalization_forward_training()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBatchNormalizationBackward(
///     cudnnHandle_t handle,
///     cudnnBatchNormMode_t mode,
///     const void *alphaDataDiff,
///     const void *betaDataDiff,
///     const void *alphaParamDiff,
///     const void *betaParamDiff,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     cudnnTensorDescriptor_t dxDesc,
///     void *dx,
///     cudnnTensorDescriptor_t dBnScaleBiasDesc,
///     const void *bnScale,
///     void *dBnScaleResult,
///     void *dBnBiasResult,
///     double epsilon,
///     const void *savedMean,
///     const void *savedInvVariance);
/// ```
///
/// [`sys::cudnnBatchNormalizationBackward`](static@sys::cudnnBatchNormalizationBackward) is the raw function.
#[doc(alias = "cudnnBatchNormalizationBackward")]
#[deprecated]
#[inline]
pub unsafe fn batch_normalization_backward(
    handle: Handle,
    mode: BatchNormMode,
    alpha_data_diff: *const c_void,
    beta_data_diff: *const c_void,
    alpha_param_diff: *const c_void,
    beta_param_diff: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    dx_desc: TensorDescriptor,
    dx: DevicePtr,
    d_bn_scale_bias_desc: TensorDescriptor,
    bn_scale: DevicePtr,
    d_bn_scale_result: DevicePtr,
    d_bn_bias_result: DevicePtr,
    epsilon: f64,
    saved_mean: DevicePtr,
    saved_inv_variance: DevicePtr,
) -> Result<(), BatchNormalizationBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnBatchNormalizationBackward,
            (
                handle.as_raw(),
                mode.as_raw(),
                alpha_data_diff,
                beta_data_diff,
                alpha_param_diff,
                beta_param_diff,
                x_desc.as_raw(),
                x.as_ptr(),
                dy_desc.as_raw(),
                dy.as_ptr(),
                dx_desc.as_raw(),
                dx.as_mut_ptr(),
                d_bn_scale_bias_desc.as_raw(),
                bn_scale.as_ptr(),
                d_bn_scale_result.as_mut_ptr(),
                d_bn_bias_result.as_mut_ptr(),
                epsilon,
                saved_mean.as_ptr(),
                saved_inv_variance.as_ptr(),
            ),
        )
    }
}

/// Why [`batch_normalization_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BatchNormalizationBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    BatchNormalizationBackwardError, "cudnnBatchNormalizationBackward", [1001, 1002,
    1008, 2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3008, 3009,
    3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Normalises a batch with a mean and a variance that were gathered in training, and then applies
/// a scale and a bias.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
/// - `epsilon`: Added to the variance to keep the divisor above zero. Use one value in every pass.
///
/// # Errors
///
/// [`BatchNormalizationForwardInferenceError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `bn_scale_bias_mean_var_desc` must be live, and not null.
/// - `bn_scale` must refer to memory that is live, and large enough for what the call does with it.
/// - `bn_bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `estimated_mean` must refer to memory that is live, and large enough for what the call does with it.
/// - `estimated_variance` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`batch_normalization_forward_training()`], [`derive_bn_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBatchNormalizationForwardInference(
///     cudnnHandle_t handle,
///     cudnnBatchNormMode_t mode,
///     const void *alpha,
///     const void *beta,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnTensorDescriptor_t yDesc,
///     void *y,
///     cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc,
///     const void *bnScale,
///     const void *bnBias,
///     const void *estimatedMean,
///     const void *estimatedVariance,
///     double epsilon);
/// ```
///
/// [`sys::cudnnBatchNormalizationForwardInference`](static@sys::cudnnBatchNormalizationForwardInference) is the raw function.
#[doc(alias = "cudnnBatchNormalizationForwardInference")]
#[deprecated]
#[inline]
pub unsafe fn batch_normalization_forward_inference(
    handle: Handle,
    mode: BatchNormMode,
    alpha: *const c_void,
    beta: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    bn_scale_bias_mean_var_desc: TensorDescriptor,
    bn_scale: DevicePtr,
    bn_bias: DevicePtr,
    estimated_mean: DevicePtr,
    estimated_variance: DevicePtr,
    epsilon: f64,
) -> Result<(), BatchNormalizationForwardInferenceError> {
    unsafe {
        call::run(
            &sys::cudnnBatchNormalizationForwardInference,
            (
                handle.as_raw(),
                mode.as_raw(),
                alpha,
                beta,
                x_desc.as_raw(),
                x.as_ptr(),
                y_desc.as_raw(),
                y.as_mut_ptr(),
                bn_scale_bias_mean_var_desc.as_raw(),
                bn_scale.as_ptr(),
                bn_bias.as_ptr(),
                estimated_mean.as_ptr(),
                estimated_variance.as_ptr(),
                epsilon,
            ),
        )
    }
}

/// Why [`batch_normalization_forward_inference()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BatchNormalizationForwardInferenceError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    BatchNormalizationForwardInferenceError, "cudnnBatchNormalizationForwardInference",
    [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007,
    3008, 3009, 3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Normalises a batch with its own mean and variance, applies a scale and a bias, and updates the
/// running statistics that inference uses.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
/// - `exponential_average_factor` (`exponentialAverageFactor` in C): This batch's share in the running statistics, from 0 to 1. Give 1 for the first batch.
/// - `epsilon`: Added to the variance to keep the divisor above zero. Use one value in every pass.
/// - `result_save_mean` (`resultSaveMean` in C): Null, or receives the batch's mean to speed up the backward pass. Give it together with `resultSaveInvVariance`.
///
/// # Errors
///
/// [`BatchNormalizationForwardTrainingError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `bn_scale_bias_mean_var_desc` must be live, and not null.
/// - `bn_scale` must refer to memory that is live, and large enough for what the call does with it.
/// - `bn_bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `result_running_mean` must refer to memory that is live, and large enough for what the call does with it.
/// - `result_running_variance` must refer to memory that is live, and large enough for what the call does with it.
/// - `result_save_mean` must refer to memory that is live, and large enough for what the call does with it.
/// - `result_save_inv_variance` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`batch_normalization_backward()`], [`derive_bn_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBatchNormalizationForwardTraining(
///     cudnnHandle_t handle,
///     cudnnBatchNormMode_t mode,
///     const void *alpha,
///     const void *beta,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnTensorDescriptor_t yDesc,
///     void *y,
///     cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc,
///     const void *bnScale,
///     const void *bnBias,
///     double exponentialAverageFactor,
///     void *resultRunningMean,
///     void *resultRunningVariance,
///     double epsilon,
///     void *resultSaveMean,
///     void *resultSaveInvVariance);
/// ```
///
/// [`sys::cudnnBatchNormalizationForwardTraining`](static@sys::cudnnBatchNormalizationForwardTraining) is the raw function.
#[doc(alias = "cudnnBatchNormalizationForwardTraining")]
#[deprecated]
#[inline]
pub unsafe fn batch_normalization_forward_training(
    handle: Handle,
    mode: BatchNormMode,
    alpha: *const c_void,
    beta: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    bn_scale_bias_mean_var_desc: TensorDescriptor,
    bn_scale: DevicePtr,
    bn_bias: DevicePtr,
    exponential_average_factor: f64,
    result_running_mean: DevicePtr,
    result_running_variance: DevicePtr,
    epsilon: f64,
    result_save_mean: DevicePtr,
    result_save_inv_variance: DevicePtr,
) -> Result<(), BatchNormalizationForwardTrainingError> {
    unsafe {
        call::run(
            &sys::cudnnBatchNormalizationForwardTraining,
            (
                handle.as_raw(),
                mode.as_raw(),
                alpha,
                beta,
                x_desc.as_raw(),
                x.as_ptr(),
                y_desc.as_raw(),
                y.as_mut_ptr(),
                bn_scale_bias_mean_var_desc.as_raw(),
                bn_scale.as_ptr(),
                bn_bias.as_ptr(),
                exponential_average_factor,
                result_running_mean.as_mut_ptr(),
                result_running_variance.as_mut_ptr(),
                epsilon,
                result_save_mean.as_mut_ptr(),
                result_save_inv_variance.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`batch_normalization_forward_training()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BatchNormalizationForwardTrainingError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    BatchNormalizationForwardTrainingError, "cudnnBatchNormalizationForwardTraining",
    [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007,
    3008, 3009, 3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Creates a descriptor for an activation function. Fill it in with
/// [`set_activation_descriptor()`].
///
/// Free the result with [`destroy_activation_descriptor()`].
///
/// # Parameters
///
/// - `activationDesc` is the return value
///
/// # Errors
///
/// [`CreateActivationDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_activation_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateActivationDescriptor(
///     cudnnActivationDescriptor_t *activationDesc);
/// ```
///
/// [`sys::cudnnCreateActivationDescriptor`](static@sys::cudnnCreateActivationDescriptor) is the raw function.
#[doc(alias = "cudnnCreateActivationDescriptor")]
#[deprecated]
#[inline]
pub fn create_activation_descriptor() -> Result<
    ActivationDescriptor,
    CreateActivationDescriptorError,
> {
    let mut activation_desc = ActivationDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateActivationDescriptor,
            (call::pointer(&mut activation_desc),),
        )
    };
    call::check(returned, activation_desc)
}

/// Why [`create_activation_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateActivationDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateActivationDescriptorError, "cudnnCreateActivationDescriptor", [1002, 1008,
    2000, 4003]
);

/// Creates a descriptor for dropout. Fill it in with [`set_dropout_descriptor()`].
///
/// Free the result with [`destroy_dropout_descriptor()`].
///
/// # Parameters
///
/// - `dropoutDesc` is the return value
///
/// # Errors
///
/// [`CreateDropoutDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_dropout_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateDropoutDescriptor(
///     cudnnDropoutDescriptor_t *dropoutDesc);
/// ```
///
/// [`sys::cudnnCreateDropoutDescriptor`](static@sys::cudnnCreateDropoutDescriptor) is the raw function.
#[doc(alias = "cudnnCreateDropoutDescriptor")]
#[inline]
pub fn create_dropout_descriptor() -> Result<
    DropoutDescriptor,
    CreateDropoutDescriptorError,
> {
    let mut dropout_desc = DropoutDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateDropoutDescriptor,
            (call::pointer(&mut dropout_desc),),
        )
    };
    call::check(returned, dropout_desc)
}

/// Why [`create_dropout_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateDropoutDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateDropoutDescriptorError, "cudnnCreateDropoutDescriptor", [1002, 1008, 2000,
    4003]
);

/// Creates a descriptor for a convolution's weights. Fill it in with
/// [`set_filter4d_descriptor()`] or [`set_filter_nd_descriptor()`].
///
/// Free the result with [`destroy_filter_descriptor()`].
///
/// # Parameters
///
/// - `filterDesc` is the return value
///
/// # Errors
///
/// [`CreateFilterDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_filter_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateFilterDescriptor(cudnnFilterDescriptor_t *filterDesc);
/// ```
///
/// [`sys::cudnnCreateFilterDescriptor`](static@sys::cudnnCreateFilterDescriptor) is the raw function.
#[doc(alias = "cudnnCreateFilterDescriptor")]
#[deprecated]
#[inline]
pub fn create_filter_descriptor() -> Result<
    FilterDescriptor,
    CreateFilterDescriptorError,
> {
    let mut filter_desc = FilterDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateFilterDescriptor,
            (call::pointer(&mut filter_desc),),
        )
    };
    call::check(returned, filter_desc)
}

/// Why [`create_filter_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateFilterDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateFilterDescriptorError, "cudnnCreateFilterDescriptor", [1002, 1008, 2000, 4003]
);

/// Creates a descriptor for a local response normalisation. Fill it in with
/// [`set_lrn_descriptor()`].
///
/// Free the result with [`destroy_lrn_descriptor()`].
///
/// # Parameters
///
/// - `normDesc` is the return value
///
/// # Errors
///
/// [`CreateLrnDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `AllocFailed`.
///
/// # See also
///
/// [`destroy_lrn_descriptor()`], [`set_lrn_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateLRNDescriptor(cudnnLRNDescriptor_t *normDesc);
/// ```
///
/// [`sys::cudnnCreateLRNDescriptor`](static@sys::cudnnCreateLRNDescriptor) is the raw function.
#[doc(alias = "cudnnCreateLRNDescriptor")]
#[inline]
pub fn create_lrn_descriptor() -> Result<LrnDescriptor, CreateLrnDescriptorError> {
    let mut norm_desc = LrnDescriptor::default();
    let returned = unsafe {
        call::invoke(&sys::cudnnCreateLRNDescriptor, (call::pointer(&mut norm_desc),))
    };
    call::check(returned, norm_desc)
}

/// Why [`create_lrn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateLrnDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateLrnDescriptorError, "cudnnCreateLRNDescriptor", [1002, 1008, 4003]);

/// Creates a descriptor for an operation on elements. Fill it in with
/// [`set_op_tensor_descriptor()`].
///
/// Free the result with [`destroy_op_tensor_descriptor()`].
///
/// # Parameters
///
/// - `opTensorDesc` is the return value
///
/// # Errors
///
/// [`CreateOpTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_op_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateOpTensorDescriptor(
///     cudnnOpTensorDescriptor_t *opTensorDesc);
/// ```
///
/// [`sys::cudnnCreateOpTensorDescriptor`](static@sys::cudnnCreateOpTensorDescriptor) is the raw function.
#[doc(alias = "cudnnCreateOpTensorDescriptor")]
#[deprecated]
#[inline]
pub fn create_op_tensor_descriptor() -> Result<
    OpTensorDescriptor,
    CreateOpTensorDescriptorError,
> {
    let mut op_tensor_desc = OpTensorDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateOpTensorDescriptor,
            (call::pointer(&mut op_tensor_desc),),
        )
    };
    call::check(returned, op_tensor_desc)
}

/// Why [`create_op_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateOpTensorDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateOpTensorDescriptorError, "cudnnCreateOpTensorDescriptor", [1002, 1008, 2000,
    4003]
);

/// Creates a descriptor for a pooling. Fill it in with [`set_pooling2d_descriptor()`] or
/// [`set_pooling_nd_descriptor()`].
///
/// Free the result with [`destroy_pooling_descriptor()`].
///
/// # Parameters
///
/// - `poolingDesc` is the return value
///
/// # Errors
///
/// [`CreatePoolingDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_pooling_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreatePoolingDescriptor(
///     cudnnPoolingDescriptor_t *poolingDesc);
/// ```
///
/// [`sys::cudnnCreatePoolingDescriptor`](static@sys::cudnnCreatePoolingDescriptor) is the raw function.
#[doc(alias = "cudnnCreatePoolingDescriptor")]
#[deprecated]
#[inline]
pub fn create_pooling_descriptor() -> Result<
    PoolingDescriptor,
    CreatePoolingDescriptorError,
> {
    let mut pooling_desc = PoolingDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreatePoolingDescriptor,
            (call::pointer(&mut pooling_desc),),
        )
    };
    call::check(returned, pooling_desc)
}

/// Why [`create_pooling_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreatePoolingDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreatePoolingDescriptorError, "cudnnCreatePoolingDescriptor", [1002, 1008, 2000,
    4003]
);

/// Creates a descriptor for a reduction. Fill it in with [`set_reduce_tensor_descriptor()`].
///
/// Free the result with [`destroy_reduce_tensor_descriptor()`].
///
/// # Parameters
///
/// - `reduceTensorDesc` is the return value
///
/// # Errors
///
/// [`CreateReduceTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_reduce_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateReduceTensorDescriptor(
///     cudnnReduceTensorDescriptor_t *reduceTensorDesc);
/// ```
///
/// [`sys::cudnnCreateReduceTensorDescriptor`](static@sys::cudnnCreateReduceTensorDescriptor) is the raw function.
#[doc(alias = "cudnnCreateReduceTensorDescriptor")]
#[deprecated]
#[inline]
pub fn create_reduce_tensor_descriptor() -> Result<
    ReduceTensorDescriptor,
    CreateReduceTensorDescriptorError,
> {
    let mut reduce_tensor_desc = ReduceTensorDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateReduceTensorDescriptor,
            (call::pointer(&mut reduce_tensor_desc),),
        )
    };
    call::check(returned, reduce_tensor_desc)
}

/// Why [`create_reduce_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateReduceTensorDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateReduceTensorDescriptorError, "cudnnCreateReduceTensorDescriptor", [1002, 1008,
    2000, 4003]
);

/// Creates a descriptor for a spatial transformer. Fill it in with
/// [`set_spatial_transformer_nd_descriptor()`].
///
/// Free the result with [`destroy_spatial_transformer_descriptor()`].
///
/// # Parameters
///
/// - `stDesc` is the return value
///
/// # Errors
///
/// [`CreateSpatialTransformerDescriptorError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_spatial_transformer_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateSpatialTransformerDescriptor(
///     cudnnSpatialTransformerDescriptor_t *stDesc);
/// ```
///
/// [`sys::cudnnCreateSpatialTransformerDescriptor`](static@sys::cudnnCreateSpatialTransformerDescriptor) is the raw function.
#[doc(alias = "cudnnCreateSpatialTransformerDescriptor")]
#[inline]
pub fn create_spatial_transformer_descriptor() -> Result<
    SpatialTransformerDescriptor,
    CreateSpatialTransformerDescriptorError,
> {
    let mut st_desc = SpatialTransformerDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateSpatialTransformerDescriptor,
            (call::pointer(&mut st_desc),),
        )
    };
    call::check(returned, st_desc)
}

/// Why [`create_spatial_transformer_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateSpatialTransformerDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateSpatialTransformerDescriptorError, "cudnnCreateSpatialTransformerDescriptor",
    [1002, 1008, 2000, 4003]
);

/// Creates a descriptor for a tensor. Fill it in with [`set_tensor4d_descriptor()`] or
/// [`set_tensor_nd_descriptor()`].
///
/// Free the result with [`destroy_tensor_descriptor()`].
///
/// # Parameters
///
/// - `tensorDesc` is the return value
///
/// # Errors
///
/// [`CreateTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_tensor_descriptor()`], [`set_tensor4d_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateTensorDescriptor(cudnnTensorDescriptor_t *tensorDesc);
/// ```
///
/// [`sys::cudnnCreateTensorDescriptor`](static@sys::cudnnCreateTensorDescriptor) is the raw function.
#[doc(alias = "cudnnCreateTensorDescriptor")]
#[inline]
pub fn create_tensor_descriptor() -> Result<
    TensorDescriptor,
    CreateTensorDescriptorError,
> {
    let mut tensor_desc = TensorDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateTensorDescriptor,
            (call::pointer(&mut tensor_desc),),
        )
    };
    call::check(returned, tensor_desc)
}

/// Why [`create_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateTensorDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateTensorDescriptorError, "cudnnCreateTensorDescriptor", [1002, 1008, 2000, 4003]
);

/// Creates a descriptor for a change of layout. Fill it in with
/// [`set_tensor_transform_descriptor()`].
///
/// Free the result with [`destroy_tensor_transform_descriptor()`].
///
/// # Parameters
///
/// - `transformDesc` is the return value
///
/// # Errors
///
/// [`CreateTensorTransformDescriptorError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `AllocFailed`.
///
/// # See also
///
/// [`destroy_tensor_transform_descriptor()`], [`set_tensor_transform_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateTensorTransformDescriptor(
///     cudnnTensorTransformDescriptor_t *transformDesc);
/// ```
///
/// [`sys::cudnnCreateTensorTransformDescriptor`](static@sys::cudnnCreateTensorTransformDescriptor) is the raw function.
#[doc(alias = "cudnnCreateTensorTransformDescriptor")]
#[deprecated]
#[inline]
pub fn create_tensor_transform_descriptor() -> Result<
    TensorTransformDescriptor,
    CreateTensorTransformDescriptorError,
> {
    let mut transform_desc = TensorTransformDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateTensorTransformDescriptor,
            (call::pointer(&mut transform_desc),),
        )
    };
    call::check(returned, transform_desc)
}

/// Why [`create_tensor_transform_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateTensorTransformDescriptorError {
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateTensorTransformDescriptorError, "cudnnCreateTensorTransformDescriptor", [1002,
    1008, 2000, 4003]
);

/// Fills in the descriptor that a batch normalisation's scale, bias, mean and variance share, to
/// suit an input and a mode.
///
/// # Errors
///
/// [`DeriveBnTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `derived_bn_desc` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`batch_normalization_forward_training()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDeriveBNTensorDescriptor(
///     cudnnTensorDescriptor_t derivedBnDesc,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnBatchNormMode_t mode);
/// ```
///
/// [`sys::cudnnDeriveBNTensorDescriptor`](static@sys::cudnnDeriveBNTensorDescriptor) is the raw function.
#[doc(alias = "cudnnDeriveBNTensorDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn derive_bn_tensor_descriptor(
    derived_bn_desc: TensorDescriptor,
    x_desc: TensorDescriptor,
    mode: BatchNormMode,
) -> Result<(), DeriveBnTensorDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnDeriveBNTensorDescriptor,
            (derived_bn_desc.as_raw(), x_desc.as_raw(), mode.as_raw()),
        )
    }
}

/// Why [`derive_bn_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeriveBnTensorDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    DeriveBnTensorDescriptorError, "cudnnDeriveBNTensorDescriptor", [1002, 1008, 2000,
    2002, 2005, 2008, 3000, 3002, 3003, 3004]
);

/// Fills in two descriptors to suit a normalisation's input and mode: one for its scale and bias,
/// and one for its mean and variance.
///
/// # Parameters
///
/// - `group_cnt` (`groupCnt` in C): Must be 1.
///
/// # Errors
///
/// [`DeriveNormTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `derived_norm_scale_bias_desc` must be live, and not null.
/// - `derived_norm_mean_var_desc` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// `cudnnNormalizationForwardTraining`
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDeriveNormTensorDescriptor(
///     cudnnTensorDescriptor_t derivedNormScaleBiasDesc,
///     cudnnTensorDescriptor_t derivedNormMeanVarDesc,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnNormMode_t mode,
///     int groupCnt);
/// ```
///
/// [`sys::cudnnDeriveNormTensorDescriptor`](static@sys::cudnnDeriveNormTensorDescriptor) is the raw function.
#[doc(alias = "cudnnDeriveNormTensorDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn derive_norm_tensor_descriptor(
    derived_norm_scale_bias_desc: TensorDescriptor,
    derived_norm_mean_var_desc: TensorDescriptor,
    x_desc: TensorDescriptor,
    mode: NormMode,
    group_cnt: i32,
) -> Result<(), DeriveNormTensorDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnDeriveNormTensorDescriptor,
            (
                derived_norm_scale_bias_desc.as_raw(),
                derived_norm_mean_var_desc.as_raw(),
                x_desc.as_raw(),
                mode.as_raw(),
                group_cnt,
            ),
        )
    }
}

/// Why [`derive_norm_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeriveNormTensorDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    DeriveNormTensorDescriptorError, "cudnnDeriveNormTensorDescriptor", [1002, 1008,
    2000, 2002, 2005, 2008, 3000, 3002, 3003, 3004]
);

/// Destroys a descriptor made by [`create_activation_descriptor()`].
///
/// # Errors
///
/// [`DestroyActivationDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `activation_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_activation_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyActivationDescriptor(
///     cudnnActivationDescriptor_t activationDesc);
/// ```
///
/// [`sys::cudnnDestroyActivationDescriptor`](static@sys::cudnnDestroyActivationDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyActivationDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_activation_descriptor(
    activation_desc: ActivationDescriptor,
) -> Result<(), DestroyActivationDescriptorError> {
    unsafe {
        call::run(&sys::cudnnDestroyActivationDescriptor, (activation_desc.as_raw(),))
    }
}

/// Why [`destroy_activation_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyActivationDescriptorError {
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
    DestroyActivationDescriptorError, "cudnnDestroyActivationDescriptor", [2000, 2002]
);

/// Destroys a descriptor made by [`create_dropout_descriptor()`]. The generators' memory is still
/// yours to free.
///
/// # Errors
///
/// [`DestroyDropoutDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `dropout_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_dropout_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyDropoutDescriptor(
///     cudnnDropoutDescriptor_t dropoutDesc);
/// ```
///
/// [`sys::cudnnDestroyDropoutDescriptor`](static@sys::cudnnDestroyDropoutDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyDropoutDescriptor")]
#[inline]
pub unsafe fn destroy_dropout_descriptor(
    dropout_desc: DropoutDescriptor,
) -> Result<(), DestroyDropoutDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyDropoutDescriptor, (dropout_desc.as_raw(),)) }
}

/// Why [`destroy_dropout_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyDropoutDescriptorError {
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
error!(DestroyDropoutDescriptorError, "cudnnDestroyDropoutDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_filter_descriptor()`].
///
/// # Errors
///
/// [`DestroyFilterDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `filter_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_filter_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyFilterDescriptor(cudnnFilterDescriptor_t filterDesc);
/// ```
///
/// [`sys::cudnnDestroyFilterDescriptor`](static@sys::cudnnDestroyFilterDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyFilterDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_filter_descriptor(
    filter_desc: FilterDescriptor,
) -> Result<(), DestroyFilterDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyFilterDescriptor, (filter_desc.as_raw(),)) }
}

/// Why [`destroy_filter_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyFilterDescriptorError {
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
error!(DestroyFilterDescriptorError, "cudnnDestroyFilterDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_lrn_descriptor()`].
///
/// # Errors
///
/// [`DestroyLrnDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `lrn_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_lrn_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyLRNDescriptor(cudnnLRNDescriptor_t lrnDesc);
/// ```
///
/// [`sys::cudnnDestroyLRNDescriptor`](static@sys::cudnnDestroyLRNDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyLRNDescriptor")]
#[inline]
pub unsafe fn destroy_lrn_descriptor(
    lrn_desc: LrnDescriptor,
) -> Result<(), DestroyLrnDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyLRNDescriptor, (lrn_desc.as_raw(),)) }
}

/// Why [`destroy_lrn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyLrnDescriptorError {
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
error!(DestroyLrnDescriptorError, "cudnnDestroyLRNDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_op_tensor_descriptor()`].
///
/// # Errors
///
/// [`DestroyOpTensorDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `op_tensor_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_op_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyOpTensorDescriptor(
///     cudnnOpTensorDescriptor_t opTensorDesc);
/// ```
///
/// [`sys::cudnnDestroyOpTensorDescriptor`](static@sys::cudnnDestroyOpTensorDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyOpTensorDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_op_tensor_descriptor(
    op_tensor_desc: OpTensorDescriptor,
) -> Result<(), DestroyOpTensorDescriptorError> {
    unsafe {
        call::run(&sys::cudnnDestroyOpTensorDescriptor, (op_tensor_desc.as_raw(),))
    }
}

/// Why [`destroy_op_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyOpTensorDescriptorError {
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
error!(DestroyOpTensorDescriptorError, "cudnnDestroyOpTensorDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_pooling_descriptor()`].
///
/// # Errors
///
/// [`DestroyPoolingDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_pooling_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyPoolingDescriptor(
///     cudnnPoolingDescriptor_t poolingDesc);
/// ```
///
/// [`sys::cudnnDestroyPoolingDescriptor`](static@sys::cudnnDestroyPoolingDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyPoolingDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_pooling_descriptor(
    pooling_desc: PoolingDescriptor,
) -> Result<(), DestroyPoolingDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyPoolingDescriptor, (pooling_desc.as_raw(),)) }
}

/// Why [`destroy_pooling_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyPoolingDescriptorError {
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
error!(DestroyPoolingDescriptorError, "cudnnDestroyPoolingDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_reduce_tensor_descriptor()`].
///
/// # Errors
///
/// [`DestroyReduceTensorDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `reduce_tensor_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_reduce_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyReduceTensorDescriptor(
///     cudnnReduceTensorDescriptor_t reduceTensorDesc);
/// ```
///
/// [`sys::cudnnDestroyReduceTensorDescriptor`](static@sys::cudnnDestroyReduceTensorDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyReduceTensorDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_reduce_tensor_descriptor(
    reduce_tensor_desc: ReduceTensorDescriptor,
) -> Result<(), DestroyReduceTensorDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnDestroyReduceTensorDescriptor,
            (reduce_tensor_desc.as_raw(),),
        )
    }
}

/// Why [`destroy_reduce_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyReduceTensorDescriptorError {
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
    DestroyReduceTensorDescriptorError, "cudnnDestroyReduceTensorDescriptor", [2000,
    2002]
);

/// Destroys a descriptor made by [`create_spatial_transformer_descriptor()`].
///
/// # Errors
///
/// [`DestroySpatialTransformerDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `st_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_spatial_transformer_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroySpatialTransformerDescriptor(
///     cudnnSpatialTransformerDescriptor_t stDesc);
/// ```
///
/// [`sys::cudnnDestroySpatialTransformerDescriptor`](static@sys::cudnnDestroySpatialTransformerDescriptor) is the raw function.
#[doc(alias = "cudnnDestroySpatialTransformerDescriptor")]
#[inline]
pub unsafe fn destroy_spatial_transformer_descriptor(
    st_desc: SpatialTransformerDescriptor,
) -> Result<(), DestroySpatialTransformerDescriptorError> {
    unsafe {
        call::run(&sys::cudnnDestroySpatialTransformerDescriptor, (st_desc.as_raw(),))
    }
}

/// Why [`destroy_spatial_transformer_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroySpatialTransformerDescriptorError {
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
    DestroySpatialTransformerDescriptorError, "cudnnDestroySpatialTransformerDescriptor",
    [2000, 2002]
);

/// Destroys a descriptor made by [`create_tensor_descriptor()`].
///
/// # Errors
///
/// [`DestroyTensorDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyTensorDescriptor(cudnnTensorDescriptor_t tensorDesc);
/// ```
///
/// [`sys::cudnnDestroyTensorDescriptor`](static@sys::cudnnDestroyTensorDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyTensorDescriptor")]
#[inline]
pub unsafe fn destroy_tensor_descriptor(
    tensor_desc: TensorDescriptor,
) -> Result<(), DestroyTensorDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyTensorDescriptor, (tensor_desc.as_raw(),)) }
}

/// Why [`destroy_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyTensorDescriptorError {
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
error!(DestroyTensorDescriptorError, "cudnnDestroyTensorDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_tensor_transform_descriptor()`].
///
/// # Errors
///
/// [`DestroyTensorTransformDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `transform_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_tensor_transform_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyTensorTransformDescriptor(
///     cudnnTensorTransformDescriptor_t transformDesc);
/// ```
///
/// [`sys::cudnnDestroyTensorTransformDescriptor`](static@sys::cudnnDestroyTensorTransformDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyTensorTransformDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_tensor_transform_descriptor(
    transform_desc: TensorTransformDescriptor,
) -> Result<(), DestroyTensorTransformDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnDestroyTensorTransformDescriptor,
            (transform_desc.as_raw(),),
        )
    }
}

/// Why [`destroy_tensor_transform_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyTensorTransformDescriptorError {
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
    DestroyTensorTransformDescriptorError, "cudnnDestroyTensorTransformDescriptor",
    [2000, 2002]
);

/// Computes the gradients of [`divisive_normalization_forward()`] for its input and, if wanted,
/// its means.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `means`: The means of the forward pass. Null stands for zeros.
/// - `temp`: Scratch memory as large as `x`.
/// - `temp2`: More scratch memory as large as `x`.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
/// - `d_means` (`dMeans` in C): Receives the gradient of the means, unless it is null.
///
/// # Errors
///
/// [`DivisiveNormalizationBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `norm_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `means` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `temp` must refer to memory that is live, and large enough for what the call does with it.
/// - `temp2` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `d_xd_means_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `d_means` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`divisive_normalization_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDivisiveNormalizationBackward(
///     cudnnHandle_t handle,
///     cudnnLRNDescriptor_t normDesc,
///     cudnnDivNormMode_t mode,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *means,
///     const void *dy,
///     void *temp,
///     void *temp2,
///     const void *beta,
///     cudnnTensorDescriptor_t dXdMeansDesc,
///     void *dx,
///     void *dMeans);
/// ```
///
/// [`sys::cudnnDivisiveNormalizationBackward`](static@sys::cudnnDivisiveNormalizationBackward) is the raw function.
#[doc(alias = "cudnnDivisiveNormalizationBackward")]
#[inline]
pub unsafe fn divisive_normalization_backward(
    handle: Handle,
    norm_desc: LrnDescriptor,
    mode: DivNormMode,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    means: DevicePtr,
    dy: DevicePtr,
    temp: DevicePtr,
    temp2: DevicePtr,
    beta: *const c_void,
    d_xd_means_desc: TensorDescriptor,
    dx: DevicePtr,
    d_means: DevicePtr,
) -> Result<(), DivisiveNormalizationBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnDivisiveNormalizationBackward,
            (
                handle.as_raw(),
                norm_desc.as_raw(),
                mode.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                means.as_ptr(),
                dy.as_ptr(),
                temp.as_mut_ptr(),
                temp2.as_mut_ptr(),
                beta,
                d_xd_means_desc.as_raw(),
                dx.as_mut_ptr(),
                d_means.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`divisive_normalization_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DivisiveNormalizationBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    DivisiveNormalizationBackwardError, "cudnnDivisiveNormalizationBackward", [1001,
    1002, 1008, 2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012,
    4000, 4002, 4005, 5000, 5001, 5003]
);

/// Normalises each element of `x` by the variation in the spatial window around it, and blends
/// the result into `y`.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `means`: Local means that you have computed, shaped like `x`. Null stands for zeros.
/// - `temp`: Scratch memory as large as `x`.
/// - `temp2`: More scratch memory as large as `x`.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
///
/// # Errors
///
/// [`DivisiveNormalizationForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `norm_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `means` must refer to memory that is live, and large enough for what the call does with it.
/// - `temp` must refer to memory that is live, and large enough for what the call does with it.
/// - `temp2` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`divisive_normalization_backward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDivisiveNormalizationForward(
///     cudnnHandle_t handle,
///     cudnnLRNDescriptor_t normDesc,
///     cudnnDivNormMode_t mode,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *means,
///     void *temp,
///     void *temp2,
///     const void *beta,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnDivisiveNormalizationForward`](static@sys::cudnnDivisiveNormalizationForward) is the raw function.
#[doc(alias = "cudnnDivisiveNormalizationForward")]
#[inline]
pub unsafe fn divisive_normalization_forward(
    handle: Handle,
    norm_desc: LrnDescriptor,
    mode: DivNormMode,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    means: DevicePtr,
    temp: DevicePtr,
    temp2: DevicePtr,
    beta: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), DivisiveNormalizationForwardError> {
    unsafe {
        call::run(
            &sys::cudnnDivisiveNormalizationForward,
            (
                handle.as_raw(),
                norm_desc.as_raw(),
                mode.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                means.as_ptr(),
                temp.as_mut_ptr(),
                temp2.as_mut_ptr(),
                beta,
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`divisive_normalization_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DivisiveNormalizationForwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    DivisiveNormalizationForwardError, "cudnnDivisiveNormalizationForward", [1001, 1002,
    1008, 2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000,
    4002, 4005, 5000, 5001, 5003]
);

/// Passes a gradient back through the mask that [`dropout_forward()`] drew.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `reserve_space` (`reserveSpace` in C): What the forward call wrote there.
/// - `reserve_space_size_in_bytes` (`reserveSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`DropoutBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `dropout_desc` must be live, and not null.
/// - `dydesc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dxdesc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`dropout_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDropoutBackward(
///     cudnnHandle_t handle,
///     cudnnDropoutDescriptor_t dropoutDesc,
///     cudnnTensorDescriptor_t dydesc,
///     const void *dy,
///     cudnnTensorDescriptor_t dxdesc,
///     void *dx,
///     void *reserveSpace,
///     size_t reserveSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnDropoutBackward`](static@sys::cudnnDropoutBackward) is the raw function.
#[doc(alias = "cudnnDropoutBackward")]
#[inline]
pub unsafe fn dropout_backward(
    handle: Handle,
    dropout_desc: DropoutDescriptor,
    dydesc: TensorDescriptor,
    dy: DevicePtr,
    dxdesc: TensorDescriptor,
    dx: DevicePtr,
    reserve_space: DevicePtr,
    reserve_space_size_in_bytes: usize,
) -> Result<(), DropoutBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnDropoutBackward,
            (
                handle.as_raw(),
                dropout_desc.as_raw(),
                dydesc.as_raw(),
                dy.as_ptr(),
                dxdesc.as_raw(),
                dx.as_mut_ptr(),
                reserve_space.as_mut_ptr(),
                reserve_space_size_in_bytes,
            ),
        )
    }
}

/// Why [`dropout_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DropoutBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    DropoutBackwardError, "cudnnDropoutBackward", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000,
    5001, 5003]
);

/// Copies `x` to `y` with a random share of the elements made zero, and the rest scaled up to
/// make up for them. It is meant for training only.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `reserve_space` (`reserveSpace` in C): Receives the mask, which [`dropout_backward()`] needs unchanged.
///   [`dropout_get_reserve_space_size()`] gives its size.
/// - `reserve_space_size_in_bytes` (`reserveSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`DropoutForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`, `ExecutionFailedCurand`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `dropout_desc` must be live, and not null.
/// - `xdesc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `ydesc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`dropout_backward()`], [`dropout_get_reserve_space_size()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDropoutForward(
///     cudnnHandle_t handle,
///     cudnnDropoutDescriptor_t dropoutDesc,
///     cudnnTensorDescriptor_t xdesc,
///     const void *x,
///     cudnnTensorDescriptor_t ydesc,
///     void *y,
///     void *reserveSpace,
///     size_t reserveSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnDropoutForward`](static@sys::cudnnDropoutForward) is the raw function.
#[doc(alias = "cudnnDropoutForward")]
#[inline]
pub unsafe fn dropout_forward(
    handle: Handle,
    dropout_desc: DropoutDescriptor,
    xdesc: TensorDescriptor,
    x: DevicePtr,
    ydesc: TensorDescriptor,
    y: DevicePtr,
    reserve_space: DevicePtr,
    reserve_space_size_in_bytes: usize,
) -> Result<(), DropoutForwardError> {
    unsafe {
        call::run(
            &sys::cudnnDropoutForward,
            (
                handle.as_raw(),
                dropout_desc.as_raw(),
                xdesc.as_raw(),
                x.as_ptr(),
                ydesc.as_raw(),
                y.as_mut_ptr(),
                reserve_space.as_mut_ptr(),
                reserve_space_size_in_bytes,
            ),
        )
    }
}

/// Why [`dropout_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DropoutForwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    /// The random numbers could not be generated.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CURAND` (5004): from an override.
    ExecutionFailedCurand,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DropoutForwardError, "cudnnDropoutForward", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000,
    5001, 5003, 5004]
);

/// Returns how many bytes dropout needs to remember, for the backward pass, which elements of a
/// tensor it dropped.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`DropoutGetReserveSpaceSizeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `InternalError`, `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `xdesc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`dropout_forward()`], [`dropout_backward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDropoutGetReserveSpaceSize(
///     cudnnTensorDescriptor_t xdesc,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnDropoutGetReserveSpaceSize`](static@sys::cudnnDropoutGetReserveSpaceSize) is the raw function.
#[doc(alias = "cudnnDropoutGetReserveSpaceSize")]
#[inline]
pub unsafe fn dropout_get_reserve_space_size(
    xdesc: TensorDescriptor,
) -> Result<usize, DropoutGetReserveSpaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnDropoutGetReserveSpaceSize,
            (xdesc.as_raw(), call::pointer(&mut size_in_bytes)),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`dropout_get_reserve_space_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DropoutGetReserveSpaceSizeError {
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
    DropoutGetReserveSpaceSizeError, "cudnnDropoutGetReserveSpaceSize", [1002, 1008,
    2000, 2002, 2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes of device memory dropout's random number generators need, for
/// [`set_dropout_descriptor()`].
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`DropoutGetStatesSizeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `InternalError`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # See also
///
/// [`set_dropout_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDropoutGetStatesSize(
///     cudnnHandle_t handle,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnDropoutGetStatesSize`](static@sys::cudnnDropoutGetStatesSize) is the raw function.
#[doc(alias = "cudnnDropoutGetStatesSize")]
#[inline]
pub unsafe fn dropout_get_states_size(
    handle: Handle,
) -> Result<usize, DropoutGetStatesSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnDropoutGetStatesSize,
            (handle.as_raw(), call::pointer(&mut size_in_bytes)),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`dropout_get_states_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DropoutGetStatesSizeError {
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
    DropoutGetStatesSizeError, "cudnnDropoutGetStatesSize", [1002, 1008, 2000, 2002,
    4000]
);

/// Returns the function, treatment of NaN and coefficient that [`set_activation_descriptor()`]
/// chose.
///
/// # Parameters
///
/// - `mode` is the field `mode` of the return value
/// - `reluNanOpt` is the field `relu_nan_opt` of the return value
/// - `coef` is the field `coef` of the return value
///
/// # Errors
///
/// [`GetActivationDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `activation_desc` must be live, and not null.
/// - C must write no more than one value to `mode`, as is usual in this API.
/// - C must write no more than one value to `relu_nan_opt`, as is usual in this API.
/// - C must write no more than one value to `coef`, as is usual in this API.
/// - The value must have been set, since a new descriptor is not initialised.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_activation_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetActivationDescriptor(
///     cudnnActivationDescriptor_t activationDesc,
///     cudnnActivationMode_t *mode,
///     cudnnNanPropagation_t *reluNanOpt,
///     double *coef);
/// ```
///
/// [`sys::cudnnGetActivationDescriptor`](static@sys::cudnnGetActivationDescriptor) is the raw function.
#[doc(alias = "cudnnGetActivationDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_activation_descriptor(
    activation_desc: ActivationDescriptor,
) -> Result<GetActivationDescriptorOutput, GetActivationDescriptorError> {
    let mut mode = ActivationMode::default();
    let mut relu_nan_opt = NanPropagation::default();
    let mut coef = f64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetActivationDescriptor,
            (
                activation_desc.as_raw(),
                call::pointer(&mut mode),
                call::pointer(&mut relu_nan_opt),
                call::pointer(&mut coef),
            ),
        )
    };
    call::check(
        returned,
        GetActivationDescriptorOutput {
            mode,
            relu_nan_opt,
            coef,
        },
    )
}

/// What [`get_activation_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetActivationDescriptorOutput {
    /// `mode` in C.
    pub mode: ActivationMode,
    /// `reluNanOpt` in C.
    pub relu_nan_opt: NanPropagation,
    /// `coef` in C.
    pub coef: f64,
}

/// Why [`get_activation_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetActivationDescriptorError {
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
    GetActivationDescriptorError, "cudnnGetActivationDescriptor", [1002, 1008, 2000,
    2002]
);

/// Returns the factor `b` of the swish activation, `x * sigmoid(b * x)`.
///
/// # Parameters
///
/// - `swish_beta` is the return value
///
/// # Errors
///
/// [`GetActivationDescriptorSwishBetaError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `activation_desc` must be live, and not null.
/// - C must write no more than one value to `swish_beta`, as is usual in this API.
/// - The value must have been set, since a new descriptor is not initialised.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_activation_descriptor_swish_beta()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetActivationDescriptorSwishBeta(
///     cudnnActivationDescriptor_t activationDesc,
///     double *swish_beta);
/// ```
///
/// [`sys::cudnnGetActivationDescriptorSwishBeta`](static@sys::cudnnGetActivationDescriptorSwishBeta) is the raw function.
#[doc(alias = "cudnnGetActivationDescriptorSwishBeta")]
#[deprecated]
#[inline]
pub unsafe fn get_activation_descriptor_swish_beta(
    activation_desc: ActivationDescriptor,
) -> Result<f64, GetActivationDescriptorSwishBetaError> {
    let mut swish_beta = f64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetActivationDescriptorSwishBeta,
            (activation_desc.as_raw(), call::pointer(&mut swish_beta)),
        )
    };
    call::check(returned, swish_beta)
}

/// Why [`get_activation_descriptor_swish_beta()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetActivationDescriptorSwishBetaError {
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
    GetActivationDescriptorSwishBetaError, "cudnnGetActivationDescriptorSwishBeta",
    [1002, 1008, 2000, 2002]
);

/// Returns how many bytes of workspace `cudnnBatchNormalizationBackwardEx` needs.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetBatchNormalizationBackwardExWorkspaceSizeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `dy_desc` must be live, and not null.
/// - `dz_desc` must be live, and not null.
/// - `dx_desc` must be live, and not null.
/// - `d_bn_scale_bias_desc` must be live, and not null.
/// - `activation_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// `cudnnBatchNormalizationBackwardEx`
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetBatchNormalizationBackwardExWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnBatchNormMode_t mode,
///     cudnnBatchNormOps_t bnOps,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnTensorDescriptor_t yDesc,
///     cudnnTensorDescriptor_t dyDesc,
///     cudnnTensorDescriptor_t dzDesc,
///     cudnnTensorDescriptor_t dxDesc,
///     cudnnTensorDescriptor_t dBnScaleBiasDesc,
///     cudnnActivationDescriptor_t activationDesc,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetBatchNormalizationBackwardExWorkspaceSize`](static@sys::cudnnGetBatchNormalizationBackwardExWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetBatchNormalizationBackwardExWorkspaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_batch_normalization_backward_ex_workspace_size(
    handle: Handle,
    mode: BatchNormMode,
    bn_ops: BatchNormOps,
    x_desc: TensorDescriptor,
    y_desc: TensorDescriptor,
    dy_desc: TensorDescriptor,
    dz_desc: TensorDescriptor,
    dx_desc: TensorDescriptor,
    d_bn_scale_bias_desc: TensorDescriptor,
    activation_desc: ActivationDescriptor,
) -> Result<usize, GetBatchNormalizationBackwardExWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetBatchNormalizationBackwardExWorkspaceSize,
            (
                handle.as_raw(),
                mode.as_raw(),
                bn_ops.as_raw(),
                x_desc.as_raw(),
                y_desc.as_raw(),
                dy_desc.as_raw(),
                dz_desc.as_raw(),
                dx_desc.as_raw(),
                d_bn_scale_bias_desc.as_raw(),
                activation_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_batch_normalization_backward_ex_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetBatchNormalizationBackwardExWorkspaceSizeError {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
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
    GetBatchNormalizationBackwardExWorkspaceSizeError,
    "cudnnGetBatchNormalizationBackwardExWorkspaceSize", [1002, 1008, 2000, 2002, 2005,
    2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes of workspace `cudnnBatchNormalizationForwardTrainingEx` needs.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetBatchNormalizationForwardTrainingExWorkspaceSizeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `z_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `bn_scale_bias_mean_var_desc` must be live, and not null.
/// - `activation_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// `cudnnBatchNormalizationForwardTrainingEx`
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnBatchNormMode_t mode,
///     cudnnBatchNormOps_t bnOps,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnTensorDescriptor_t zDesc,
///     cudnnTensorDescriptor_t yDesc,
///     cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc,
///     cudnnActivationDescriptor_t activationDesc,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize`](static@sys::cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_batch_normalization_forward_training_ex_workspace_size(
    handle: Handle,
    mode: BatchNormMode,
    bn_ops: BatchNormOps,
    x_desc: TensorDescriptor,
    z_desc: TensorDescriptor,
    y_desc: TensorDescriptor,
    bn_scale_bias_mean_var_desc: TensorDescriptor,
    activation_desc: ActivationDescriptor,
) -> Result<usize, GetBatchNormalizationForwardTrainingExWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize,
            (
                handle.as_raw(),
                mode.as_raw(),
                bn_ops.as_raw(),
                x_desc.as_raw(),
                z_desc.as_raw(),
                y_desc.as_raw(),
                bn_scale_bias_mean_var_desc.as_raw(),
                activation_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_batch_normalization_forward_training_ex_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetBatchNormalizationForwardTrainingExWorkspaceSizeError {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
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
    GetBatchNormalizationForwardTrainingExWorkspaceSizeError,
    "cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize", [1002, 1008, 2000, 2002,
    2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes `cudnnBatchNormalizationForwardTrainingEx` needs for what it hands on
/// to the backward pass.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetBatchNormalizationTrainingExReserveSpaceSizeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `activation_desc` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// `cudnnBatchNormalizationForwardTrainingEx`
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
///     cudnnHandle_t handle,
///     cudnnBatchNormMode_t mode,
///     cudnnBatchNormOps_t bnOps,
///     cudnnActivationDescriptor_t activationDesc,
///     cudnnTensorDescriptor_t xDesc,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetBatchNormalizationTrainingExReserveSpaceSize`](static@sys::cudnnGetBatchNormalizationTrainingExReserveSpaceSize) is the raw function.
#[doc(alias = "cudnnGetBatchNormalizationTrainingExReserveSpaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_batch_normalization_training_ex_reserve_space_size(
    handle: Handle,
    mode: BatchNormMode,
    bn_ops: BatchNormOps,
    activation_desc: ActivationDescriptor,
    x_desc: TensorDescriptor,
) -> Result<usize, GetBatchNormalizationTrainingExReserveSpaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetBatchNormalizationTrainingExReserveSpaceSize,
            (
                handle.as_raw(),
                mode.as_raw(),
                bn_ops.as_raw(),
                activation_desc.as_raw(),
                x_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_batch_normalization_training_ex_reserve_space_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetBatchNormalizationTrainingExReserveSpaceSizeError {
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
    GetBatchNormalizationTrainingExReserveSpaceSizeError,
    "cudnnGetBatchNormalizationTrainingExReserveSpaceSize", [1002, 1008, 2000, 2002,
    2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns a dropout descriptor's rate, the address of its generators, and their seed.
///
/// # Parameters
///
/// - `dropout` is the field `dropout` of the return value
/// - `states` is the field `states` of the return value
/// - `seed` is the field `seed` of the return value
///
/// # Errors
///
/// [`GetDropoutDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `InternalError`.
///
/// # Safety
///
/// - `dropout_desc` must be live, and not null.
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `dropout`, as is usual in this API.
/// - C must write no more than one value to `seed`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # See also
///
/// [`set_dropout_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetDropoutDescriptor(
///     cudnnDropoutDescriptor_t dropoutDesc,
///     cudnnHandle_t handle,
///     float *dropout,
///     void **states,
///     unsigned long long *seed);
/// ```
///
/// [`sys::cudnnGetDropoutDescriptor`](static@sys::cudnnGetDropoutDescriptor) is the raw function.
#[doc(alias = "cudnnGetDropoutDescriptor")]
#[inline]
pub unsafe fn get_dropout_descriptor(
    dropout_desc: DropoutDescriptor,
    handle: Handle,
) -> Result<GetDropoutDescriptorOutput, GetDropoutDescriptorError> {
    let mut dropout = f32::default();
    let mut states = DevicePtr::default();
    let mut seed = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetDropoutDescriptor,
            (
                dropout_desc.as_raw(),
                handle.as_raw(),
                call::pointer(&mut dropout),
                call::pointer(&mut states),
                call::pointer(&mut seed),
            ),
        )
    };
    call::check(
        returned,
        GetDropoutDescriptorOutput {
            dropout,
            states,
            seed,
        },
    )
}

/// What [`get_dropout_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetDropoutDescriptorOutput {
    /// `dropout` in C.
    pub dropout: f32,
    /// `states` in C.
    pub states: DevicePtr,
    /// `seed` in C.
    pub seed: u64,
}

/// Why [`get_dropout_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDropoutDescriptorError {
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
    GetDropoutDescriptorError, "cudnnGetDropoutDescriptor", [1002, 1008, 2000, 2002,
    4000]
);

/// Returns the element type, layout and four sizes of a 2D convolution's weights.
///
/// # Parameters
///
/// - `dataType` is the field `data_type` of the return value
/// - `format` is the field `format` of the return value
/// - `k` is the field `k` of the return value
/// - `c` is the field `c` of the return value
/// - `h` is the field `h` of the return value
/// - `w` is the field `w` of the return value
///
/// # Errors
///
/// [`GetFilter4dDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`.
///
/// # Safety
///
/// - `filter_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_filter4d_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetFilter4dDescriptor(
///     cudnnFilterDescriptor_t filterDesc,
///     cudnnDataType_t *dataType,
///     cudnnTensorFormat_t *format,
///     int *k,
///     int *c,
///     int *h,
///     int *w);
/// ```
///
/// [`sys::cudnnGetFilter4dDescriptor`](static@sys::cudnnGetFilter4dDescriptor) is the raw function.
#[doc(alias = "cudnnGetFilter4dDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_filter4d_descriptor(
    filter_desc: FilterDescriptor,
) -> Result<GetFilter4dDescriptorOutput, GetFilter4dDescriptorError> {
    let mut data_type = DataType::default();
    let mut format = TensorFormat::default();
    let mut k = i32::default();
    let mut c = i32::default();
    let mut h = i32::default();
    let mut w = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetFilter4dDescriptor,
            (
                filter_desc.as_raw(),
                call::pointer(&mut data_type),
                call::pointer(&mut format),
                call::pointer(&mut k),
                call::pointer(&mut c),
                call::pointer(&mut h),
                call::pointer(&mut w),
            ),
        )
    };
    call::check(
        returned,
        GetFilter4dDescriptorOutput {
            data_type,
            format,
            k,
            c,
            h,
            w,
        },
    )
}

/// What [`get_filter4d_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetFilter4dDescriptorOutput {
    /// `dataType` in C.
    pub data_type: DataType,
    /// `format` in C.
    pub format: TensorFormat,
    /// `k` in C.
    pub k: i32,
    /// `c` in C.
    pub c: i32,
    /// `h` in C.
    pub h: i32,
    /// `w` in C.
    pub w: i32,
}

/// Why [`get_filter4d_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetFilter4dDescriptorError {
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
    GetFilter4dDescriptorError, "cudnnGetFilter4dDescriptor", [1002, 1008, 2000, 2002,
    3000]
);

/// Returns a filter's element type, layout and number of dimensions, and writes as many of its
/// sizes as fit.
///
/// # Parameters
///
/// - `nbDimsRequested` is the length of `filter_dim_a`
/// - `dataType` is the field `data_type` of the return value
/// - `format` is the field `format` of the return value
/// - `nbDims` is the field `nb_dims` of the return value
///
/// # Errors
///
/// [`GetFilterNdDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `filter_desc` must be live, and not null.
/// - Each array must have room for all of the descriptor's dimensions.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_filter_nd_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetFilterNdDescriptor(
///     cudnnFilterDescriptor_t filterDesc,
///     int nbDimsRequested,
///     cudnnDataType_t *dataType,
///     cudnnTensorFormat_t *format,
///     int *nbDims,
///     int filterDimA[]);
/// ```
///
/// [`sys::cudnnGetFilterNdDescriptor`](static@sys::cudnnGetFilterNdDescriptor) is the raw function.
#[doc(alias = "cudnnGetFilterNdDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_filter_nd_descriptor(
    filter_desc: FilterDescriptor,
    filter_dim_a: &mut [i32],
) -> Result<GetFilterNdDescriptorOutput, GetFilterNdDescriptorError> {
    let nb_dims_requested = call::length::<
        _,
        GetFilterNdDescriptorError,
    >(&[Some(filter_dim_a.len())])?;
    let mut data_type = DataType::default();
    let mut format = TensorFormat::default();
    let mut nb_dims = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetFilterNdDescriptor,
            (
                filter_desc.as_raw(),
                nb_dims_requested,
                call::pointer(&mut data_type),
                call::pointer(&mut format),
                call::pointer(&mut nb_dims),
                call::pointer(filter_dim_a),
            ),
        )
    };
    call::check(
        returned,
        GetFilterNdDescriptorOutput {
            data_type,
            format,
            nb_dims,
        },
    )
}

/// What [`get_filter_nd_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetFilterNdDescriptorOutput {
    /// `dataType` in C.
    pub data_type: DataType,
    /// `format` in C.
    pub format: TensorFormat,
    /// `nbDims` in C.
    pub nb_dims: i32,
}

/// Why [`get_filter_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetFilterNdDescriptorError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetFilterNdDescriptorError, "cudnnGetFilterNdDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000]
);

/// Returns how many bytes of memory a filter with this description takes.
///
/// # Parameters
///
/// - `size` is the return value: In bytes.
///
/// # Errors
///
/// [`GetFilterSizeInBytesError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`.
///
/// # Safety
///
/// - `filter_desc` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetFilterSizeInBytes(
///     cudnnFilterDescriptor_t filterDesc,
///     size_t *size);
/// ```
///
/// [`sys::cudnnGetFilterSizeInBytes`](static@sys::cudnnGetFilterSizeInBytes) is the raw function.
#[doc(alias = "cudnnGetFilterSizeInBytes")]
#[deprecated]
#[inline]
pub unsafe fn get_filter_size_in_bytes(
    filter_desc: FilterDescriptor,
) -> Result<usize, GetFilterSizeInBytesError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetFilterSizeInBytes,
            (filter_desc.as_raw(), call::pointer(&mut size)),
        )
    };
    call::check(returned, size)
}

/// Why [`get_filter_size_in_bytes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetFilterSizeInBytesError {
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
    GetFilterSizeInBytesError, "cudnnGetFilterSizeInBytes", [1002, 1008, 2000, 2002,
    3000]
);

/// Returns the window's width and the three constants of a local response normalisation.
///
/// # Parameters
///
/// - `lrnN` is the field `lrn_n` of the return value
/// - `lrnAlpha` is the field `lrn_alpha` of the return value
/// - `lrnBeta` is the field `lrn_beta` of the return value
/// - `lrnK` is the field `lrn_k` of the return value
///
/// # Errors
///
/// [`GetLrnDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`.
///
/// # Safety
///
/// - `norm_desc` must be live, and not null.
/// - C must write no more than one value to `lrn_n`, as is usual in this API.
/// - C must write no more than one value to `lrn_alpha`, as is usual in this API.
/// - C must write no more than one value to `lrn_beta`, as is usual in this API.
/// - C must write no more than one value to `lrn_k`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_lrn_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetLRNDescriptor(
///     cudnnLRNDescriptor_t normDesc,
///     unsigned int *lrnN,
///     double *lrnAlpha,
///     double *lrnBeta,
///     double *lrnK);
/// ```
///
/// [`sys::cudnnGetLRNDescriptor`](static@sys::cudnnGetLRNDescriptor) is the raw function.
#[doc(alias = "cudnnGetLRNDescriptor")]
#[inline]
pub unsafe fn get_lrn_descriptor(
    norm_desc: LrnDescriptor,
) -> Result<GetLrnDescriptorOutput, GetLrnDescriptorError> {
    let mut lrn_n = u32::default();
    let mut lrn_alpha = f64::default();
    let mut lrn_beta = f64::default();
    let mut lrn_k = f64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetLRNDescriptor,
            (
                norm_desc.as_raw(),
                call::pointer(&mut lrn_n),
                call::pointer(&mut lrn_alpha),
                call::pointer(&mut lrn_beta),
                call::pointer(&mut lrn_k),
            ),
        )
    };
    call::check(
        returned,
        GetLrnDescriptorOutput {
            lrn_n,
            lrn_alpha,
            lrn_beta,
            lrn_k,
        },
    )
}

/// What [`get_lrn_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetLrnDescriptorOutput {
    /// `lrnN` in C.
    pub lrn_n: u32,
    /// `lrnAlpha` in C.
    pub lrn_alpha: f64,
    /// `lrnBeta` in C.
    pub lrn_beta: f64,
    /// `lrnK` in C.
    pub lrn_k: f64,
}

/// Why [`get_lrn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLrnDescriptorError {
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
error!(GetLrnDescriptorError, "cudnnGetLRNDescriptor", [1002, 1008, 2000, 2002]);

/// Returns how many bytes of workspace `cudnnNormalizationBackward` needs.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
/// - `group_cnt` (`groupCnt` in C): Must be 1.
///
/// # Errors
///
/// [`GetNormalizationBackwardWorkspaceSizeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `dy_desc` must be live, and not null.
/// - `dz_desc` must be live, and not null.
/// - `dx_desc` must be live, and not null.
/// - `d_norm_scale_bias_desc` must be live, and not null.
/// - `activation_desc` must be live, and not null.
/// - `norm_mean_var_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// `cudnnNormalizationBackward`
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetNormalizationBackwardWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnNormMode_t mode,
///     cudnnNormOps_t normOps,
///     cudnnNormAlgo_t algo,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnTensorDescriptor_t yDesc,
///     cudnnTensorDescriptor_t dyDesc,
///     cudnnTensorDescriptor_t dzDesc,
///     cudnnTensorDescriptor_t dxDesc,
///     cudnnTensorDescriptor_t dNormScaleBiasDesc,
///     cudnnActivationDescriptor_t activationDesc,
///     cudnnTensorDescriptor_t normMeanVarDesc,
///     size_t *sizeInBytes,
///     int groupCnt);
/// ```
///
/// [`sys::cudnnGetNormalizationBackwardWorkspaceSize`](static@sys::cudnnGetNormalizationBackwardWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetNormalizationBackwardWorkspaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_normalization_backward_workspace_size(
    handle: Handle,
    mode: NormMode,
    norm_ops: NormOps,
    algo: NormAlgo,
    x_desc: TensorDescriptor,
    y_desc: TensorDescriptor,
    dy_desc: TensorDescriptor,
    dz_desc: TensorDescriptor,
    dx_desc: TensorDescriptor,
    d_norm_scale_bias_desc: TensorDescriptor,
    activation_desc: ActivationDescriptor,
    norm_mean_var_desc: TensorDescriptor,
    group_cnt: i32,
) -> Result<usize, GetNormalizationBackwardWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetNormalizationBackwardWorkspaceSize,
            (
                handle.as_raw(),
                mode.as_raw(),
                norm_ops.as_raw(),
                algo.as_raw(),
                x_desc.as_raw(),
                y_desc.as_raw(),
                dy_desc.as_raw(),
                dz_desc.as_raw(),
                dx_desc.as_raw(),
                d_norm_scale_bias_desc.as_raw(),
                activation_desc.as_raw(),
                norm_mean_var_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
                group_cnt,
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_normalization_backward_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetNormalizationBackwardWorkspaceSizeError {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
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
    GetNormalizationBackwardWorkspaceSizeError,
    "cudnnGetNormalizationBackwardWorkspaceSize", [1002, 1008, 2000, 2002, 2005, 2008,
    3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes of workspace `cudnnNormalizationForwardTraining` needs.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
/// - `group_cnt` (`groupCnt` in C): Must be 1.
///
/// # Errors
///
/// [`GetNormalizationForwardTrainingWorkspaceSizeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - `z_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `norm_scale_bias_desc` must be live, and not null.
/// - `activation_desc` must be live, and not null.
/// - `norm_mean_var_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// `cudnnNormalizationForwardTraining`
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetNormalizationForwardTrainingWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnNormMode_t mode,
///     cudnnNormOps_t normOps,
///     cudnnNormAlgo_t algo,
///     cudnnTensorDescriptor_t xDesc,
///     cudnnTensorDescriptor_t zDesc,
///     cudnnTensorDescriptor_t yDesc,
///     cudnnTensorDescriptor_t normScaleBiasDesc,
///     cudnnActivationDescriptor_t activationDesc,
///     cudnnTensorDescriptor_t normMeanVarDesc,
///     size_t *sizeInBytes,
///     int groupCnt);
/// ```
///
/// [`sys::cudnnGetNormalizationForwardTrainingWorkspaceSize`](static@sys::cudnnGetNormalizationForwardTrainingWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetNormalizationForwardTrainingWorkspaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_normalization_forward_training_workspace_size(
    handle: Handle,
    mode: NormMode,
    norm_ops: NormOps,
    algo: NormAlgo,
    x_desc: TensorDescriptor,
    z_desc: TensorDescriptor,
    y_desc: TensorDescriptor,
    norm_scale_bias_desc: TensorDescriptor,
    activation_desc: ActivationDescriptor,
    norm_mean_var_desc: TensorDescriptor,
    group_cnt: i32,
) -> Result<usize, GetNormalizationForwardTrainingWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetNormalizationForwardTrainingWorkspaceSize,
            (
                handle.as_raw(),
                mode.as_raw(),
                norm_ops.as_raw(),
                algo.as_raw(),
                x_desc.as_raw(),
                z_desc.as_raw(),
                y_desc.as_raw(),
                norm_scale_bias_desc.as_raw(),
                activation_desc.as_raw(),
                norm_mean_var_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
                group_cnt,
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_normalization_forward_training_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetNormalizationForwardTrainingWorkspaceSizeError {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 2 more.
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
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
    GetNormalizationForwardTrainingWorkspaceSizeError,
    "cudnnGetNormalizationForwardTrainingWorkspaceSize", [1002, 1008, 2000, 2002, 2005,
    2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes `cudnnNormalizationForwardTraining` needs for what it hands on to the
/// backward pass.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
/// - `group_cnt` (`groupCnt` in C): Must be 1.
///
/// # Errors
///
/// [`GetNormalizationTrainingReserveSpaceSizeError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `activation_desc` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// `cudnnNormalizationForwardTraining`
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetNormalizationTrainingReserveSpaceSize(
///     cudnnHandle_t handle,
///     cudnnNormMode_t mode,
///     cudnnNormOps_t normOps,
///     cudnnNormAlgo_t algo,
///     cudnnActivationDescriptor_t activationDesc,
///     cudnnTensorDescriptor_t xDesc,
///     size_t *sizeInBytes,
///     int groupCnt);
/// ```
///
/// [`sys::cudnnGetNormalizationTrainingReserveSpaceSize`](static@sys::cudnnGetNormalizationTrainingReserveSpaceSize) is the raw function.
#[doc(alias = "cudnnGetNormalizationTrainingReserveSpaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_normalization_training_reserve_space_size(
    handle: Handle,
    mode: NormMode,
    norm_ops: NormOps,
    algo: NormAlgo,
    activation_desc: ActivationDescriptor,
    x_desc: TensorDescriptor,
    group_cnt: i32,
) -> Result<usize, GetNormalizationTrainingReserveSpaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetNormalizationTrainingReserveSpaceSize,
            (
                handle.as_raw(),
                mode.as_raw(),
                norm_ops.as_raw(),
                algo.as_raw(),
                activation_desc.as_raw(),
                x_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
                group_cnt,
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_normalization_training_reserve_space_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetNormalizationTrainingReserveSpaceSizeError {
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
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers.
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
    GetNormalizationTrainingReserveSpaceSizeError,
    "cudnnGetNormalizationTrainingReserveSpaceSize", [1002, 1008, 2000, 2002, 2005, 2008,
    3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns the operation, compute type and treatment of NaN that [`set_op_tensor_descriptor()`]
/// chose.
///
/// # Parameters
///
/// - `opTensorOp` is the field `op_tensor_op` of the return value
/// - `opTensorCompType` is the field `op_tensor_comp_type` of the return value
/// - `opTensorNanOpt` is the field `op_tensor_nan_opt` of the return value
///
/// # Errors
///
/// [`GetOpTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `op_tensor_desc` must be live, and not null.
/// - C must write no more than one value to `op_tensor_op`, as is usual in this API.
/// - C must write no more than one value to `op_tensor_comp_type`, as is usual in this API.
/// - C must write no more than one value to `op_tensor_nan_opt`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_op_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetOpTensorDescriptor(
///     cudnnOpTensorDescriptor_t opTensorDesc,
///     cudnnOpTensorOp_t *opTensorOp,
///     cudnnDataType_t *opTensorCompType,
///     cudnnNanPropagation_t *opTensorNanOpt);
/// ```
///
/// [`sys::cudnnGetOpTensorDescriptor`](static@sys::cudnnGetOpTensorDescriptor) is the raw function.
#[doc(alias = "cudnnGetOpTensorDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_op_tensor_descriptor(
    op_tensor_desc: OpTensorDescriptor,
) -> Result<GetOpTensorDescriptorOutput, GetOpTensorDescriptorError> {
    let mut op_tensor_op = OpTensorOp::default();
    let mut op_tensor_comp_type = DataType::default();
    let mut op_tensor_nan_opt = NanPropagation::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetOpTensorDescriptor,
            (
                op_tensor_desc.as_raw(),
                call::pointer(&mut op_tensor_op),
                call::pointer(&mut op_tensor_comp_type),
                call::pointer(&mut op_tensor_nan_opt),
            ),
        )
    };
    call::check(
        returned,
        GetOpTensorDescriptorOutput {
            op_tensor_op,
            op_tensor_comp_type,
            op_tensor_nan_opt,
        },
    )
}

/// What [`get_op_tensor_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetOpTensorDescriptorOutput {
    /// `opTensorOp` in C.
    pub op_tensor_op: OpTensorOp,
    /// `opTensorCompType` in C.
    pub op_tensor_comp_type: DataType,
    /// `opTensorNanOpt` in C.
    pub op_tensor_nan_opt: NanPropagation,
}

/// Why [`get_op_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetOpTensorDescriptorError {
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
    GetOpTensorDescriptorError, "cudnnGetOpTensorDescriptor", [1002, 1008, 2000, 2002]
);

/// Returns the kind of a 2D pooling and its treatment of NaN, with its window, padding and
/// strides.
///
/// # Parameters
///
/// - `mode` is the field `mode` of the return value
/// - `maxpoolingNanOpt` is the field `maxpooling_nan_opt` of the return value
/// - `windowHeight` is the field `window_height` of the return value
/// - `windowWidth` is the field `window_width` of the return value
/// - `verticalPadding` is the field `vertical_padding` of the return value
/// - `horizontalPadding` is the field `horizontal_padding` of the return value
/// - `verticalStride` is the field `vertical_stride` of the return value
/// - `horizontalStride` is the field `horizontal_stride` of the return value
///
/// # Errors
///
/// [`GetPooling2dDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - C must write no more than one value to `mode`, as is usual in this API.
/// - C must write no more than one value to `maxpooling_nan_opt`, as is usual in this API.
/// - C must write no more than one value to `window_height`, as is usual in this API.
/// - C must write no more than one value to `window_width`, as is usual in this API.
/// - C must write no more than one value to `vertical_padding`, as is usual in this API.
/// - C must write no more than one value to `horizontal_padding`, as is usual in this API.
/// - C must write no more than one value to `vertical_stride`, as is usual in this API.
/// - C must write no more than one value to `horizontal_stride`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_pooling2d_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetPooling2dDescriptor(
///     cudnnPoolingDescriptor_t poolingDesc,
///     cudnnPoolingMode_t *mode,
///     cudnnNanPropagation_t *maxpoolingNanOpt,
///     int *windowHeight,
///     int *windowWidth,
///     int *verticalPadding,
///     int *horizontalPadding,
///     int *verticalStride,
///     int *horizontalStride);
/// ```
///
/// [`sys::cudnnGetPooling2dDescriptor`](static@sys::cudnnGetPooling2dDescriptor) is the raw function.
#[doc(alias = "cudnnGetPooling2dDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_pooling2d_descriptor(
    pooling_desc: PoolingDescriptor,
) -> Result<GetPooling2dDescriptorOutput, GetPooling2dDescriptorError> {
    let mut mode = PoolingMode::default();
    let mut maxpooling_nan_opt = NanPropagation::default();
    let mut window_height = i32::default();
    let mut window_width = i32::default();
    let mut vertical_padding = i32::default();
    let mut horizontal_padding = i32::default();
    let mut vertical_stride = i32::default();
    let mut horizontal_stride = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetPooling2dDescriptor,
            (
                pooling_desc.as_raw(),
                call::pointer(&mut mode),
                call::pointer(&mut maxpooling_nan_opt),
                call::pointer(&mut window_height),
                call::pointer(&mut window_width),
                call::pointer(&mut vertical_padding),
                call::pointer(&mut horizontal_padding),
                call::pointer(&mut vertical_stride),
                call::pointer(&mut horizontal_stride),
            ),
        )
    };
    call::check(
        returned,
        GetPooling2dDescriptorOutput {
            mode,
            maxpooling_nan_opt,
            window_height,
            window_width,
            vertical_padding,
            horizontal_padding,
            vertical_stride,
            horizontal_stride,
        },
    )
}

/// What [`get_pooling2d_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetPooling2dDescriptorOutput {
    /// `mode` in C.
    pub mode: PoolingMode,
    /// `maxpoolingNanOpt` in C.
    pub maxpooling_nan_opt: NanPropagation,
    /// `windowHeight` in C.
    pub window_height: i32,
    /// `windowWidth` in C.
    pub window_width: i32,
    /// `verticalPadding` in C.
    pub vertical_padding: i32,
    /// `horizontalPadding` in C.
    pub horizontal_padding: i32,
    /// `verticalStride` in C.
    pub vertical_stride: i32,
    /// `horizontalStride` in C.
    pub horizontal_stride: i32,
}

/// Why [`get_pooling2d_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPooling2dDescriptorError {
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
    GetPooling2dDescriptorError, "cudnnGetPooling2dDescriptor", [1002, 1008, 2000, 2002,
    3000]
);

/// Returns the four sizes of what a 2D pooling gives for an input.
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
/// [`GetPooling2dForwardOutputDimError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - `input_tensor_desc` must be live, and not null.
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
/// cudnnStatus_t cudnnGetPooling2dForwardOutputDim(
///     cudnnPoolingDescriptor_t poolingDesc,
///     cudnnTensorDescriptor_t inputTensorDesc,
///     int *n,
///     int *c,
///     int *h,
///     int *w);
/// ```
///
/// [`sys::cudnnGetPooling2dForwardOutputDim`](static@sys::cudnnGetPooling2dForwardOutputDim) is the raw function.
#[doc(alias = "cudnnGetPooling2dForwardOutputDim")]
#[deprecated]
#[inline]
pub unsafe fn get_pooling2d_forward_output_dim(
    pooling_desc: PoolingDescriptor,
    input_tensor_desc: TensorDescriptor,
) -> Result<GetPooling2dForwardOutputDimOutput, GetPooling2dForwardOutputDimError> {
    let mut n = i32::default();
    let mut c = i32::default();
    let mut h = i32::default();
    let mut w = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetPooling2dForwardOutputDim,
            (
                pooling_desc.as_raw(),
                input_tensor_desc.as_raw(),
                call::pointer(&mut n),
                call::pointer(&mut c),
                call::pointer(&mut h),
                call::pointer(&mut w),
            ),
        )
    };
    call::check(
        returned,
        GetPooling2dForwardOutputDimOutput {
            n,
            c,
            h,
            w,
        },
    )
}

/// What [`get_pooling2d_forward_output_dim()`] gives back.
#[derive(Clone, Debug)]
pub struct GetPooling2dForwardOutputDimOutput {
    /// `n` in C.
    pub n: i32,
    /// `c` in C.
    pub c: i32,
    /// `h` in C.
    pub h: i32,
    /// `w` in C.
    pub w: i32,
}

/// Why [`get_pooling2d_forward_output_dim()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPooling2dForwardOutputDimError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    GetPooling2dForwardOutputDimError, "cudnnGetPooling2dForwardOutputDim", [1002, 1008,
    2000, 2002, 2005, 2008, 3000, 3002, 3003, 3004]
);

/// Returns a pooling's kind, treatment of NaN and number of spatial dimensions, and writes out
/// its window, padding and strides.
///
/// # Parameters
///
/// - `nbDimsRequested` is the length of `window_dim_a`, `padding_a` and `stride_a`, which must be equal
/// - `mode` is the field `mode` of the return value
/// - `maxpoolingNanOpt` is the field `maxpooling_nan_opt` of the return value
/// - `nbDims` is the field `nb_dims` of the return value
///
/// # Errors
///
/// [`GetPoolingNdDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_pooling_nd_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetPoolingNdDescriptor(
///     cudnnPoolingDescriptor_t poolingDesc,
///     int nbDimsRequested,
///     cudnnPoolingMode_t *mode,
///     cudnnNanPropagation_t *maxpoolingNanOpt,
///     int *nbDims,
///     int windowDimA[],
///     int paddingA[],
///     int strideA[]);
/// ```
///
/// [`sys::cudnnGetPoolingNdDescriptor`](static@sys::cudnnGetPoolingNdDescriptor) is the raw function.
#[doc(alias = "cudnnGetPoolingNdDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_pooling_nd_descriptor(
    pooling_desc: PoolingDescriptor,
    window_dim_a: &mut [i32],
    padding_a: &mut [i32],
    stride_a: &mut [i32],
) -> Result<GetPoolingNdDescriptorOutput, GetPoolingNdDescriptorError> {
    let nb_dims_requested = call::length::<
        _,
        GetPoolingNdDescriptorError,
    >(&[Some(window_dim_a.len()), Some(padding_a.len()), Some(stride_a.len())])?;
    let mut mode = PoolingMode::default();
    let mut maxpooling_nan_opt = NanPropagation::default();
    let mut nb_dims = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetPoolingNdDescriptor,
            (
                pooling_desc.as_raw(),
                nb_dims_requested,
                call::pointer(&mut mode),
                call::pointer(&mut maxpooling_nan_opt),
                call::pointer(&mut nb_dims),
                call::pointer(window_dim_a),
                call::pointer(padding_a),
                call::pointer(stride_a),
            ),
        )
    };
    call::check(
        returned,
        GetPoolingNdDescriptorOutput {
            mode,
            maxpooling_nan_opt,
            nb_dims,
        },
    )
}

/// What [`get_pooling_nd_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetPoolingNdDescriptorOutput {
    /// `mode` in C.
    pub mode: PoolingMode,
    /// `maxpoolingNanOpt` in C.
    pub maxpooling_nan_opt: NanPropagation,
    /// `nbDims` in C.
    pub nb_dims: i32,
}

/// Why [`get_pooling_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPoolingNdDescriptorError {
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
    GetPoolingNdDescriptorError, "cudnnGetPoolingNdDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000]
);

/// Works out the shape that a pooling gives for an input.
///
/// # Parameters
///
/// - `nbDims` is the length of `output_tensor_dim_a`
/// - `output_tensor_dim_a` (`outputTensorDimA` in C): Receives the sizes. It needs one element for each of the input's dimensions, batch and
///   channels included.
///
/// # Errors
///
/// [`GetPoolingNdForwardOutputDimError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - `input_tensor_desc` must be live, and not null.
/// - Each descriptor must have been set, since the library divides by the strides.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(
///     cudnnPoolingDescriptor_t poolingDesc,
///     cudnnTensorDescriptor_t inputTensorDesc,
///     int nbDims,
///     int outputTensorDimA[]);
/// ```
///
/// [`sys::cudnnGetPoolingNdForwardOutputDim`](static@sys::cudnnGetPoolingNdForwardOutputDim) is the raw function.
#[doc(alias = "cudnnGetPoolingNdForwardOutputDim")]
#[deprecated]
#[inline]
pub unsafe fn get_pooling_nd_forward_output_dim(
    pooling_desc: PoolingDescriptor,
    input_tensor_desc: TensorDescriptor,
    output_tensor_dim_a: &mut [i32],
) -> Result<(), GetPoolingNdForwardOutputDimError> {
    let nb_dims = call::length::<
        _,
        GetPoolingNdForwardOutputDimError,
    >(&[Some(output_tensor_dim_a.len())])?;
    unsafe {
        call::run(
            &sys::cudnnGetPoolingNdForwardOutputDim,
            (
                pooling_desc.as_raw(),
                input_tensor_desc.as_raw(),
                nb_dims,
                call::pointer(output_tensor_dim_a),
            ),
        )
    }
}

/// Why [`get_pooling_nd_forward_output_dim()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPoolingNdForwardOutputDimError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    GetPoolingNdForwardOutputDimError, "cudnnGetPoolingNdForwardOutputDim", [1002, 1008,
    2000, 2002, 2005, 2008, 3000, 3002, 3003, 3004]
);

/// Returns the settings that [`set_reduce_tensor_descriptor()`] stored.
///
/// # Parameters
///
/// - `reduceTensorOp` is the field `reduce_tensor_op` of the return value
/// - `reduceTensorCompType` is the field `reduce_tensor_comp_type` of the return value
/// - `reduceTensorNanOpt` is the field `reduce_tensor_nan_opt` of the return value
/// - `reduceTensorIndices` is the field `reduce_tensor_indices` of the return value
/// - `reduceTensorIndicesType` is the field `reduce_tensor_indices_type` of the return value
///
/// # Errors
///
/// [`GetReduceTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `reduce_tensor_desc` must be live, and not null.
/// - C must write no more than one value to `reduce_tensor_op`, as is usual in this API.
/// - C must write no more than one value to `reduce_tensor_comp_type`, as is usual in this API.
/// - C must write no more than one value to `reduce_tensor_nan_opt`, as is usual in this API.
/// - C must write no more than one value to `reduce_tensor_indices`, as is usual in this API.
/// - C must write no more than one value to `reduce_tensor_indices_type`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_reduce_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetReduceTensorDescriptor(
///     cudnnReduceTensorDescriptor_t reduceTensorDesc,
///     cudnnReduceTensorOp_t *reduceTensorOp,
///     cudnnDataType_t *reduceTensorCompType,
///     cudnnNanPropagation_t *reduceTensorNanOpt,
///     cudnnReduceTensorIndices_t *reduceTensorIndices,
///     cudnnIndicesType_t *reduceTensorIndicesType);
/// ```
///
/// [`sys::cudnnGetReduceTensorDescriptor`](static@sys::cudnnGetReduceTensorDescriptor) is the raw function.
#[doc(alias = "cudnnGetReduceTensorDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_reduce_tensor_descriptor(
    reduce_tensor_desc: ReduceTensorDescriptor,
) -> Result<GetReduceTensorDescriptorOutput, GetReduceTensorDescriptorError> {
    let mut reduce_tensor_op = ReduceTensorOp::default();
    let mut reduce_tensor_comp_type = DataType::default();
    let mut reduce_tensor_nan_opt = NanPropagation::default();
    let mut reduce_tensor_indices = ReduceTensorIndices::default();
    let mut reduce_tensor_indices_type = IndicesType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetReduceTensorDescriptor,
            (
                reduce_tensor_desc.as_raw(),
                call::pointer(&mut reduce_tensor_op),
                call::pointer(&mut reduce_tensor_comp_type),
                call::pointer(&mut reduce_tensor_nan_opt),
                call::pointer(&mut reduce_tensor_indices),
                call::pointer(&mut reduce_tensor_indices_type),
            ),
        )
    };
    call::check(
        returned,
        GetReduceTensorDescriptorOutput {
            reduce_tensor_op,
            reduce_tensor_comp_type,
            reduce_tensor_nan_opt,
            reduce_tensor_indices,
            reduce_tensor_indices_type,
        },
    )
}

/// What [`get_reduce_tensor_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetReduceTensorDescriptorOutput {
    /// `reduceTensorOp` in C.
    pub reduce_tensor_op: ReduceTensorOp,
    /// `reduceTensorCompType` in C.
    pub reduce_tensor_comp_type: DataType,
    /// `reduceTensorNanOpt` in C.
    pub reduce_tensor_nan_opt: NanPropagation,
    /// `reduceTensorIndices` in C.
    pub reduce_tensor_indices: ReduceTensorIndices,
    /// `reduceTensorIndicesType` in C.
    pub reduce_tensor_indices_type: IndicesType,
}

/// Why [`get_reduce_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetReduceTensorDescriptorError {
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
    GetReduceTensorDescriptorError, "cudnnGetReduceTensorDescriptor", [1002, 1008, 2000,
    2002]
);

/// Returns how many bytes [`reduce_tensor()`] needs for the indices that it reports.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetReductionIndicesSizeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `InternalError`, `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `reduce_tensor_desc` must be live, and not null.
/// - `a_desc` must be live, and not null.
/// - `c_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`reduce_tensor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetReductionIndicesSize(
///     cudnnHandle_t handle,
///     cudnnReduceTensorDescriptor_t reduceTensorDesc,
///     cudnnTensorDescriptor_t aDesc,
///     cudnnTensorDescriptor_t cDesc,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetReductionIndicesSize`](static@sys::cudnnGetReductionIndicesSize) is the raw function.
#[doc(alias = "cudnnGetReductionIndicesSize")]
#[deprecated]
#[inline]
pub unsafe fn get_reduction_indices_size(
    handle: Handle,
    reduce_tensor_desc: ReduceTensorDescriptor,
    a_desc: TensorDescriptor,
    c_desc: TensorDescriptor,
) -> Result<usize, GetReductionIndicesSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetReductionIndicesSize,
            (
                handle.as_raw(),
                reduce_tensor_desc.as_raw(),
                a_desc.as_raw(),
                c_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_reduction_indices_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetReductionIndicesSizeError {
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
    GetReductionIndicesSizeError, "cudnnGetReductionIndicesSize", [1002, 1008, 2000,
    2002, 2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes of workspace [`reduce_tensor()`] needs.
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetReductionWorkspaceSizeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `InternalError`, `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `reduce_tensor_desc` must be live, and not null.
/// - `a_desc` must be live, and not null.
/// - `c_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`reduce_tensor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetReductionWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnReduceTensorDescriptor_t reduceTensorDesc,
///     cudnnTensorDescriptor_t aDesc,
///     cudnnTensorDescriptor_t cDesc,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetReductionWorkspaceSize`](static@sys::cudnnGetReductionWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetReductionWorkspaceSize")]
#[deprecated]
#[inline]
pub unsafe fn get_reduction_workspace_size(
    handle: Handle,
    reduce_tensor_desc: ReduceTensorDescriptor,
    a_desc: TensorDescriptor,
    c_desc: TensorDescriptor,
) -> Result<usize, GetReductionWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetReductionWorkspaceSize,
            (
                handle.as_raw(),
                reduce_tensor_desc.as_raw(),
                a_desc.as_raw(),
                c_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_reduction_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetReductionWorkspaceSizeError {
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
    GetReductionWorkspaceSizeError, "cudnnGetReductionWorkspaceSize", [1002, 1008, 2000,
    2002, 2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns the element type, sizes and strides of a tensor with four dimensions.
///
/// # Parameters
///
/// - `dataType` is the field `data_type` of the return value
/// - `n` is the field `n` of the return value
/// - `c` is the field `c` of the return value
/// - `h` is the field `h` of the return value
/// - `w` is the field `w` of the return value
/// - `nStride` is the field `n_stride` of the return value
/// - `cStride` is the field `c_stride` of the return value
/// - `hStride` is the field `stride` of the return value
/// - `wStride` is the field `w_stride` of the return value
///
/// # Errors
///
/// [`GetTensor4dDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_tensor4d_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetTensor4dDescriptor(
///     cudnnTensorDescriptor_t tensorDesc,
///     cudnnDataType_t *dataType,
///     int *n,
///     int *c,
///     int *h,
///     int *w,
///     int *nStride,
///     int *cStride,
///     int *hStride,
///     int *wStride);
/// ```
///
/// [`sys::cudnnGetTensor4dDescriptor`](static@sys::cudnnGetTensor4dDescriptor) is the raw function.
#[doc(alias = "cudnnGetTensor4dDescriptor")]
#[inline]
pub unsafe fn get_tensor4d_descriptor(
    tensor_desc: TensorDescriptor,
) -> Result<GetTensor4dDescriptorOutput, GetTensor4dDescriptorError> {
    let mut data_type = DataType::default();
    let mut n = i32::default();
    let mut c = i32::default();
    let mut h = i32::default();
    let mut w = i32::default();
    let mut n_stride = i32::default();
    let mut c_stride = i32::default();
    let mut stride = i32::default();
    let mut w_stride = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetTensor4dDescriptor,
            (
                tensor_desc.as_raw(),
                call::pointer(&mut data_type),
                call::pointer(&mut n),
                call::pointer(&mut c),
                call::pointer(&mut h),
                call::pointer(&mut w),
                call::pointer(&mut n_stride),
                call::pointer(&mut c_stride),
                call::pointer(&mut stride),
                call::pointer(&mut w_stride),
            ),
        )
    };
    call::check(
        returned,
        GetTensor4dDescriptorOutput {
            data_type,
            n,
            c,
            h,
            w,
            n_stride,
            c_stride,
            stride,
            w_stride,
        },
    )
}

/// What [`get_tensor4d_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetTensor4dDescriptorOutput {
    /// `dataType` in C.
    pub data_type: DataType,
    /// `n` in C.
    pub n: i32,
    /// `c` in C.
    pub c: i32,
    /// `h` in C.
    pub h: i32,
    /// `w` in C.
    pub w: i32,
    /// `nStride` in C.
    pub n_stride: i32,
    /// `cStride` in C.
    pub c_stride: i32,
    /// `hStride` in C.
    pub stride: i32,
    /// `wStride` in C.
    pub w_stride: i32,
}

/// Why [`get_tensor4d_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTensor4dDescriptorError {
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
    GetTensor4dDescriptorError, "cudnnGetTensor4dDescriptor", [1002, 1008, 2000, 2002,
    3000]
);

/// Returns a tensor's element type and its number of dimensions, and writes as many of its sizes
/// and strides as fit. Room for [`DIM_MAX`] of each is always enough.
///
/// # Parameters
///
/// - `nbDimsRequested` is the length of `dim_a` and `stride_a`, which must be equal
/// - `dataType` is the first value returned
/// - `nbDims` is the second value returned
///
/// # Errors
///
/// [`GetTensorNdDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
/// - Each array must have room for all of the descriptor's dimensions.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_tensor_nd_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetTensorNdDescriptor(
///     cudnnTensorDescriptor_t tensorDesc,
///     int nbDimsRequested,
///     cudnnDataType_t *dataType,
///     int *nbDims,
///     int dimA[],
///     int strideA[]);
/// ```
///
/// [`sys::cudnnGetTensorNdDescriptor`](static@sys::cudnnGetTensorNdDescriptor) is the raw function.
#[doc(alias = "cudnnGetTensorNdDescriptor")]
#[inline]
pub unsafe fn get_tensor_nd_descriptor(
    tensor_desc: TensorDescriptor,
    dim_a: &mut [i32],
    stride_a: &mut [i32],
) -> Result<(DataType, i32), GetTensorNdDescriptorError> {
    let nb_dims_requested = call::length::<
        _,
        GetTensorNdDescriptorError,
    >(&[Some(dim_a.len()), Some(stride_a.len())])?;
    let mut data_type = DataType::default();
    let mut nb_dims = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetTensorNdDescriptor,
            (
                tensor_desc.as_raw(),
                nb_dims_requested,
                call::pointer(&mut data_type),
                call::pointer(&mut nb_dims),
                call::pointer(dim_a),
                call::pointer(stride_a),
            ),
        )
    };
    call::check(returned, (data_type, nb_dims))
}

/// Why [`get_tensor_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTensorNdDescriptorError {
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
    GetTensorNdDescriptorError, "cudnnGetTensorNdDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000]
);

/// Returns how many bytes of memory a tensor with this description takes.
///
/// # Parameters
///
/// - `size` is the return value: In bytes.
///
/// # Errors
///
/// [`GetTensorSizeInBytesError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `NotSupported`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetTensorSizeInBytes(
///     cudnnTensorDescriptor_t tensorDesc,
///     size_t *size);
/// ```
///
/// [`sys::cudnnGetTensorSizeInBytes`](static@sys::cudnnGetTensorSizeInBytes) is the raw function.
#[doc(alias = "cudnnGetTensorSizeInBytes")]
#[inline]
pub unsafe fn get_tensor_size_in_bytes(
    tensor_desc: TensorDescriptor,
) -> Result<usize, GetTensorSizeInBytesError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetTensorSizeInBytes,
            (tensor_desc.as_raw(), call::pointer(&mut size)),
        )
    };
    call::check(returned, size)
}

/// Why [`get_tensor_size_in_bytes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTensorSizeInBytesError {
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
    GetTensorSizeInBytesError, "cudnnGetTensorSizeInBytes", [1002, 1008, 2000, 2002,
    3000]
);

/// Returns a transform's target layout and direction, and writes out its padding and folding.
///
/// # Parameters
///
/// - `nbDimsRequested` is the length of `pad_before_a`, `pad_after_a` and `fold_a`, which must be equal
/// - `destFormat` is the first value returned
/// - `direction` is the second value returned
///
/// # Errors
///
/// [`GetTensorTransformDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`.
///
/// # Safety
///
/// - `transform_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_tensor_transform_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetTensorTransformDescriptor(
///     cudnnTensorTransformDescriptor_t transformDesc,
///     uint32_t nbDimsRequested,
///     cudnnTensorFormat_t *destFormat,
///     int32_t padBeforeA[],
///     int32_t padAfterA[],
///     uint32_t foldA[],
///     cudnnFoldingDirection_t *direction);
/// ```
///
/// [`sys::cudnnGetTensorTransformDescriptor`](static@sys::cudnnGetTensorTransformDescriptor) is the raw function.
#[doc(alias = "cudnnGetTensorTransformDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_tensor_transform_descriptor(
    transform_desc: TensorTransformDescriptor,
    pad_before_a: &mut [i32],
    pad_after_a: &mut [i32],
    fold_a: &mut [u32],
) -> Result<(TensorFormat, FoldingDirection), GetTensorTransformDescriptorError> {
    let nb_dims_requested = call::length::<
        _,
        GetTensorTransformDescriptorError,
    >(&[Some(pad_before_a.len()), Some(pad_after_a.len()), Some(fold_a.len())])?;
    let mut dest_format = TensorFormat::default();
    let mut direction = FoldingDirection::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetTensorTransformDescriptor,
            (
                transform_desc.as_raw(),
                nb_dims_requested,
                call::pointer(&mut dest_format),
                call::pointer(pad_before_a),
                call::pointer(pad_after_a),
                call::pointer(fold_a),
                call::pointer(&mut direction),
            ),
        )
    };
    call::check(returned, (dest_format, direction))
}

/// Why [`get_tensor_transform_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTensorTransformDescriptorError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetTensorTransformDescriptorError, "cudnnGetTensorTransformDescriptor", [1002, 1008,
    2000, 2002, 2005]
);

/// Fills in a descriptor for the tensor that a transform would produce from a source, and returns
/// that tensor's size in bytes.
///
/// # Parameters
///
/// - `destSizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`InitTransformDestError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `transform_desc` must be live, and not null.
/// - `src_desc` must be live, and not null.
/// - `dest_desc` must be live, and not null.
/// - C must write no more than one value to `dest_size_in_bytes`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`transform_tensor_ex()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnInitTransformDest(
///     cudnnTensorTransformDescriptor_t transformDesc,
///     cudnnTensorDescriptor_t srcDesc,
///     cudnnTensorDescriptor_t destDesc,
///     size_t *destSizeInBytes);
/// ```
///
/// [`sys::cudnnInitTransformDest`](static@sys::cudnnInitTransformDest) is the raw function.
#[doc(alias = "cudnnInitTransformDest")]
#[deprecated]
#[inline]
pub unsafe fn init_transform_dest(
    transform_desc: TensorTransformDescriptor,
    src_desc: TensorDescriptor,
    dest_desc: TensorDescriptor,
) -> Result<usize, InitTransformDestError> {
    let mut dest_size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnInitTransformDest,
            (
                transform_desc.as_raw(),
                src_desc.as_raw(),
                dest_desc.as_raw(),
                call::pointer(&mut dest_size_in_bytes),
            ),
        )
    };
    call::check(returned, dest_size_in_bytes)
}

/// Why [`init_transform_dest()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitTransformDestError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): documented.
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
    InitTransformDestError, "cudnnInitTransformDest", [1002, 1008, 2000, 2002, 2005,
    2008, 3000, 3002, 3003, 3004]
);

/// Computes the gradient at the input of [`lrn_cross_channel_forward()`], from that call's
/// tensors and the gradient at its output.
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
/// [`LrnCrossChannelBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `norm_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`lrn_cross_channel_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnLRNCrossChannelBackward(
///     cudnnHandle_t handle,
///     cudnnLRNDescriptor_t normDesc,
///     cudnnLRNMode_t lrnMode,
///     const void *alpha,
///     cudnnTensorDescriptor_t yDesc,
///     const void *y,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t dxDesc,
///     void *dx);
/// ```
///
/// [`sys::cudnnLRNCrossChannelBackward`](static@sys::cudnnLRNCrossChannelBackward) is the raw function.
#[doc(alias = "cudnnLRNCrossChannelBackward")]
#[inline]
pub unsafe fn lrn_cross_channel_backward(
    handle: Handle,
    norm_desc: LrnDescriptor,
    lrn_mode: LrnMode,
    alpha: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    dx_desc: TensorDescriptor,
    dx: DevicePtr,
) -> Result<(), LrnCrossChannelBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnLRNCrossChannelBackward,
            (
                handle.as_raw(),
                norm_desc.as_raw(),
                lrn_mode.as_raw(),
                alpha,
                y_desc.as_raw(),
                y.as_ptr(),
                dy_desc.as_raw(),
                dy.as_ptr(),
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                dx_desc.as_raw(),
                dx.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`lrn_cross_channel_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LrnCrossChannelBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    LrnCrossChannelBackwardError, "cudnnLRNCrossChannelBackward", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002,
    4005, 5000, 5001, 5003]
);

/// Normalises each element of `x` by the squares of its neighbours in nearby channels, and blends
/// the result into `y`.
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
/// [`LrnCrossChannelForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `norm_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`lrn_cross_channel_backward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnLRNCrossChannelForward(
///     cudnnHandle_t handle,
///     cudnnLRNDescriptor_t normDesc,
///     cudnnLRNMode_t lrnMode,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnLRNCrossChannelForward`](static@sys::cudnnLRNCrossChannelForward) is the raw function.
#[doc(alias = "cudnnLRNCrossChannelForward")]
#[inline]
pub unsafe fn lrn_cross_channel_forward(
    handle: Handle,
    norm_desc: LrnDescriptor,
    lrn_mode: LrnMode,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), LrnCrossChannelForwardError> {
    unsafe {
        call::run(
            &sys::cudnnLRNCrossChannelForward,
            (
                handle.as_raw(),
                norm_desc.as_raw(),
                lrn_mode.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`lrn_cross_channel_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LrnCrossChannelForwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    LrnCrossChannelForwardError, "cudnnLRNCrossChannelForward", [1001, 1002, 1008, 2000,
    2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005,
    5000, 5001, 5003]
);

/// Normalises a tensor with a mean and a variance that were gathered in training, and then
/// applies a scale and a bias.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
/// - `epsilon`: Added to the variance to keep the divisor above zero. Use one value in every pass.
/// - `group_cnt` (`groupCnt` in C): Must be 1.
///
/// # Errors
///
/// [`NormalizationForwardInferenceError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `norm_scale_bias_desc` must be live, and not null.
/// - `norm_scale` must refer to memory that is live, and large enough for what the call does with it.
/// - `norm_bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `norm_mean_var_desc` must be live, and not null.
/// - `estimated_mean` must refer to memory that is live, and large enough for what the call does with it.
/// - `estimated_variance` must refer to memory that is live, and large enough for what the call does with it.
/// - `z_desc` must be live, and not null.
/// - `z` must refer to memory that is live, and large enough for what the call does with it.
/// - `activation_desc` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// `cudnnNormalizationForwardTraining`, [`derive_norm_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnNormalizationForwardInference(
///     cudnnHandle_t handle,
///     cudnnNormMode_t mode,
///     cudnnNormOps_t normOps,
///     cudnnNormAlgo_t algo,
///     const void *alpha,
///     const void *beta,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     cudnnTensorDescriptor_t normScaleBiasDesc,
///     const void *normScale,
///     const void *normBias,
///     cudnnTensorDescriptor_t normMeanVarDesc,
///     const void *estimatedMean,
///     const void *estimatedVariance,
///     cudnnTensorDescriptor_t zDesc,
///     const void *z,
///     cudnnActivationDescriptor_t activationDesc,
///     cudnnTensorDescriptor_t yDesc,
///     void *y,
///     double epsilon,
///     int groupCnt);
/// ```
///
/// [`sys::cudnnNormalizationForwardInference`](static@sys::cudnnNormalizationForwardInference) is the raw function.
#[doc(alias = "cudnnNormalizationForwardInference")]
#[deprecated]
#[inline]
pub unsafe fn normalization_forward_inference(
    handle: Handle,
    mode: NormMode,
    norm_ops: NormOps,
    algo: NormAlgo,
    alpha: *const c_void,
    beta: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    norm_scale_bias_desc: TensorDescriptor,
    norm_scale: DevicePtr,
    norm_bias: DevicePtr,
    norm_mean_var_desc: TensorDescriptor,
    estimated_mean: DevicePtr,
    estimated_variance: DevicePtr,
    z_desc: TensorDescriptor,
    z: DevicePtr,
    activation_desc: ActivationDescriptor,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    epsilon: f64,
    group_cnt: i32,
) -> Result<(), NormalizationForwardInferenceError> {
    unsafe {
        call::run(
            &sys::cudnnNormalizationForwardInference,
            (
                handle.as_raw(),
                mode.as_raw(),
                norm_ops.as_raw(),
                algo.as_raw(),
                alpha,
                beta,
                x_desc.as_raw(),
                x.as_ptr(),
                norm_scale_bias_desc.as_raw(),
                norm_scale.as_ptr(),
                norm_bias.as_ptr(),
                norm_mean_var_desc.as_raw(),
                estimated_mean.as_ptr(),
                estimated_variance.as_ptr(),
                z_desc.as_raw(),
                z.as_ptr(),
                activation_desc.as_raw(),
                y_desc.as_raw(),
                y.as_mut_ptr(),
                epsilon,
                group_cnt,
            ),
        )
    }
}

/// Why [`normalization_forward_inference()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum NormalizationForwardInferenceError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_modes_and_numbers and 1 more.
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
    NormalizationForwardInferenceError, "cudnnNormalizationForwardInference", [1001,
    1002, 1008, 2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3008,
    3009, 3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Combines two scaled tensors element by element, and adds the result to `beta` times `C`. An
/// operation with one operand uses only `A`.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha1`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for `A`, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `alpha2`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for `B`, on the host, with the same type.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the old `C`, on the host, with the same type. Zero overwrites it.
///
/// # Errors
///
/// [`OpTensorError`] has `NotInitialized`, `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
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
/// - `op_tensor_desc` must be live, and not null.
/// - `alpha1` must point to one value on the host, of the type that the other arguments call for.
/// - `a_desc` must be live, and not null.
/// - `a` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha2` must point to one value on the host, of the type that the other arguments call for.
/// - `b_desc` must be live, and not null.
/// - `b` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `c_desc` must be live, and not null.
/// - `c` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_op_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnOpTensor(
///     cudnnHandle_t handle,
///     cudnnOpTensorDescriptor_t opTensorDesc,
///     const void *alpha1,
///     cudnnTensorDescriptor_t aDesc,
///     const void *A,
///     const void *alpha2,
///     cudnnTensorDescriptor_t bDesc,
///     const void *B,
///     const void *beta,
///     cudnnTensorDescriptor_t cDesc,
///     void *C);
/// ```
///
/// [`sys::cudnnOpTensor`](static@sys::cudnnOpTensor) is the raw function.
#[doc(alias = "cudnnOpTensor")]
#[deprecated]
#[inline]
pub unsafe fn op_tensor(
    handle: Handle,
    op_tensor_desc: OpTensorDescriptor,
    alpha1: *const c_void,
    a_desc: TensorDescriptor,
    a: DevicePtr,
    alpha2: *const c_void,
    b_desc: TensorDescriptor,
    b: DevicePtr,
    beta: *const c_void,
    c_desc: TensorDescriptor,
    c: DevicePtr,
) -> Result<(), OpTensorError> {
    unsafe {
        call::run(
            &sys::cudnnOpTensor,
            (
                handle.as_raw(),
                op_tensor_desc.as_raw(),
                alpha1,
                a_desc.as_raw(),
                a.as_ptr(),
                alpha2,
                b_desc.as_raw(),
                b.as_ptr(),
                beta,
                c_desc.as_raw(),
                c.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`op_tensor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OpTensorError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    OpTensorError, "cudnnOpTensor", [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2007,
    2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Checks that the sub-library of basic layers is from the same release as the parts of cuDNN
/// that it relies on.
///
/// # Errors
///
/// [`OpsVersionCheckError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnOpsVersionCheck(void);
/// ```
///
/// [`sys::cudnnOpsVersionCheck`](static@sys::cudnnOpsVersionCheck) is the raw function.
#[doc(alias = "cudnnOpsVersionCheck")]
#[inline]
pub fn ops_version_check() -> Result<(), OpsVersionCheckError> {
    unsafe { call::run(&sys::cudnnOpsVersionCheck, ()) }
}

/// Why [`ops_version_check()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OpsVersionCheckError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): documented.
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
error!(OpsVersionCheckError, "cudnnOpsVersionCheck", [1002, 1008, 3008, 3009]);

/// Computes the gradient at a pooling's input, from the forward pass's tensors and the gradient
/// at its output.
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
/// [`PoolingBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `pooling_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`pooling_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnPoolingBackward(
///     cudnnHandle_t handle,
///     cudnnPoolingDescriptor_t poolingDesc,
///     const void *alpha,
///     cudnnTensorDescriptor_t yDesc,
///     const void *y,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t dxDesc,
///     void *dx);
/// ```
///
/// [`sys::cudnnPoolingBackward`](static@sys::cudnnPoolingBackward) is the raw function.
#[doc(alias = "cudnnPoolingBackward")]
#[deprecated]
#[inline]
pub unsafe fn pooling_backward(
    handle: Handle,
    pooling_desc: PoolingDescriptor,
    alpha: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    dx_desc: TensorDescriptor,
    dx: DevicePtr,
) -> Result<(), PoolingBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnPoolingBackward,
            (
                handle.as_raw(),
                pooling_desc.as_raw(),
                alpha,
                y_desc.as_raw(),
                y.as_ptr(),
                dy_desc.as_raw(),
                dy.as_ptr(),
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                dx_desc.as_raw(),
                dx.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`pooling_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PoolingBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    PoolingBackwardError, "cudnnPoolingBackward", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3011, 3012, 4000, 4002, 4005, 5000,
    5001, 5003]
);

/// Takes the maximum or the mean of each window of `x`, and blends the result into `y`.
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
/// [`PoolingForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedPadding`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `pooling_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`pooling_backward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnPoolingForward(
///     cudnnHandle_t handle,
///     cudnnPoolingDescriptor_t poolingDesc,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnPoolingForward`](static@sys::cudnnPoolingForward) is the raw function.
#[doc(alias = "cudnnPoolingForward")]
#[deprecated]
#[inline]
pub unsafe fn pooling_forward(
    handle: Handle,
    pooling_desc: PoolingDescriptor,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), PoolingForwardError> {
    unsafe {
        call::run(
            &sys::cudnnPoolingForward,
            (
                handle.as_raw(),
                pooling_desc.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`pooling_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PoolingForwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    PoolingForwardError, "cudnnPoolingForward", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3011, 3012, 4000, 4002, 4005, 5000,
    5001, 5003]
);

/// Reduces `A` along each dimension whose size in `C` is 1, for example to a sum or a maximum,
/// and blends the result into `C`.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `indices`: Receives the position of each minimum or maximum, if the descriptor asks for that.
///   [`get_reduction_indices_size()`] gives its size.
/// - `indices_size_in_bytes` (`indicesSizeInBytes` in C): In bytes.
/// - `workspace_size_in_bytes` (`workspaceSizeInBytes` in C): In bytes.
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
///
/// # Errors
///
/// [`ReduceTensorError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `reduce_tensor_desc` must be live, and not null.
/// - `indices` must refer to memory that is live, and large enough for what the call does with it.
/// - `workspace` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `a_desc` must be live, and not null.
/// - `a` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `c_desc` must be live, and not null.
/// - `c` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_reduction_workspace_size()`], [`get_reduction_indices_size()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnReduceTensor(
///     cudnnHandle_t handle,
///     cudnnReduceTensorDescriptor_t reduceTensorDesc,
///     void *indices,
///     size_t indicesSizeInBytes,
///     void *workspace,
///     size_t workspaceSizeInBytes,
///     const void *alpha,
///     cudnnTensorDescriptor_t aDesc,
///     const void *A,
///     const void *beta,
///     cudnnTensorDescriptor_t cDesc,
///     void *C);
/// ```
///
/// [`sys::cudnnReduceTensor`](static@sys::cudnnReduceTensor) is the raw function.
#[doc(alias = "cudnnReduceTensor")]
#[deprecated]
#[inline]
pub unsafe fn reduce_tensor(
    handle: Handle,
    reduce_tensor_desc: ReduceTensorDescriptor,
    indices: DevicePtr,
    indices_size_in_bytes: usize,
    workspace: DevicePtr,
    workspace_size_in_bytes: usize,
    alpha: *const c_void,
    a_desc: TensorDescriptor,
    a: DevicePtr,
    beta: *const c_void,
    c_desc: TensorDescriptor,
    c: DevicePtr,
) -> Result<(), ReduceTensorError> {
    unsafe {
        call::run(
            &sys::cudnnReduceTensor,
            (
                handle.as_raw(),
                reduce_tensor_desc.as_raw(),
                indices.as_mut_ptr(),
                indices_size_in_bytes,
                workspace.as_mut_ptr(),
                workspace_size_in_bytes,
                alpha,
                a_desc.as_raw(),
                a.as_ptr(),
                beta,
                c_desc.as_raw(),
                c.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`reduce_tensor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ReduceTensorError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    ReduceTensorError, "cudnnReduceTensor", [1001, 1002, 1008, 2000, 2002, 2003, 2005,
    2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001,
    5003]
);

/// Sets up a dropout descriptor with generators that were seeded earlier, so that their sequence
/// carries on where it stopped.
///
/// # Parameters
///
/// - `states`: Device memory that holds the saved generators.
/// - `state_size_in_bytes` (`stateSizeInBytes` in C): In bytes.
/// - `seed`: The seed that they began with.
///
/// # Errors
///
/// [`RestoreDropoutDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InvalidValue`, `BadParamNullPointer`, `BadParamSizeInsufficient`, `NotSupported`,
/// `InternalError`.
///
/// # Safety
///
/// - `dropout_desc` must be live, and not null.
/// - `handle` must be live, and not null.
/// - `states` must refer to memory that is live, and large enough for what the call does with it.
/// - The descriptor keeps `states`, which must stay valid while it is used.
/// - No other thread may use a descriptor while a call changes it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # See also
///
/// [`set_dropout_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnRestoreDropoutDescriptor(
///     cudnnDropoutDescriptor_t dropoutDesc,
///     cudnnHandle_t handle,
///     float dropout,
///     void *states,
///     size_t stateSizeInBytes,
///     unsigned long long seed);
/// ```
///
/// [`sys::cudnnRestoreDropoutDescriptor`](static@sys::cudnnRestoreDropoutDescriptor) is the raw function.
#[doc(alias = "cudnnRestoreDropoutDescriptor")]
#[inline]
pub unsafe fn restore_dropout_descriptor(
    dropout_desc: DropoutDescriptor,
    handle: Handle,
    dropout: f32,
    states: DevicePtr,
    state_size_in_bytes: usize,
    seed: u64,
) -> Result<(), RestoreDropoutDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnRestoreDropoutDescriptor,
            (
                dropout_desc.as_raw(),
                handle.as_raw(),
                dropout,
                states.as_mut_ptr(),
                state_size_in_bytes,
                seed,
            ),
        )
    }
}

/// Why [`restore_dropout_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RestoreDropoutDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A value is not acceptable, such as the size of a buffer. This is an older form of
    /// [`Status::BAD_PARAM`].
    /// `CUDNN_STATUS_INVALID_VALUE` (2001): from an override.
    InvalidValue,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    RestoreDropoutDescriptorError, "cudnnRestoreDropoutDescriptor", [1002, 1008, 2000,
    2001, 2002, 2006, 3000, 4000]
);

/// Multiplies a tensor by `alpha`, in place.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
///
/// # Errors
///
/// [`ScaleTensorError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_tensor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnScaleTensor(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t yDesc,
///     void *y,
///     const void *alpha);
/// ```
///
/// [`sys::cudnnScaleTensor`](static@sys::cudnnScaleTensor) is the raw function.
#[doc(alias = "cudnnScaleTensor")]
#[deprecated]
#[inline]
pub unsafe fn scale_tensor(
    handle: Handle,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    alpha: *const c_void,
) -> Result<(), ScaleTensorError> {
    unsafe {
        call::run(
            &sys::cudnnScaleTensor,
            (handle.as_raw(), y_desc.as_raw(), y.as_mut_ptr(), alpha),
        )
    }
}

/// Why [`scale_tensor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ScaleTensorError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    ScaleTensorError, "cudnnScaleTensor", [1001, 1002, 1008, 2000, 2002, 2003, 2005,
    2007, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Chooses an activation function and how it treats NaN.
///
/// # Parameters
///
/// - `coef`: The upper limit of a clipped ReLU, or an ELU's alpha. The other functions ignore it.
///
/// # Errors
///
/// [`SetActivationDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `activation_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_activation_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetActivationDescriptor(
///     cudnnActivationDescriptor_t activationDesc,
///     cudnnActivationMode_t mode,
///     cudnnNanPropagation_t reluNanOpt,
///     double coef);
/// ```
///
/// [`sys::cudnnSetActivationDescriptor`](static@sys::cudnnSetActivationDescriptor) is the raw function.
#[doc(alias = "cudnnSetActivationDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_activation_descriptor(
    activation_desc: ActivationDescriptor,
    mode: ActivationMode,
    relu_nan_opt: NanPropagation,
    coef: f64,
) -> Result<(), SetActivationDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetActivationDescriptor,
            (activation_desc.as_raw(), mode.as_raw(), relu_nan_opt.as_raw(), coef),
        )
    }
}

/// Why [`set_activation_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetActivationDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetActivationDescriptorError, "cudnnSetActivationDescriptor", [1002, 1008, 2000,
    2002, 2005, 3000]
);

/// Sets the factor `b` of the swish activation, `x * sigmoid(b * x)`.
///
/// # Errors
///
/// [`SetActivationDescriptorSwishBetaError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `NotSupported`.
///
/// # Safety
///
/// - `activation_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_activation_descriptor_swish_beta()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetActivationDescriptorSwishBeta(
///     cudnnActivationDescriptor_t activationDesc,
///     double swish_beta);
/// ```
///
/// [`sys::cudnnSetActivationDescriptorSwishBeta`](static@sys::cudnnSetActivationDescriptorSwishBeta) is the raw function.
#[doc(alias = "cudnnSetActivationDescriptorSwishBeta")]
#[deprecated]
#[inline]
pub unsafe fn set_activation_descriptor_swish_beta(
    activation_desc: ActivationDescriptor,
    swish_beta: f64,
) -> Result<(), SetActivationDescriptorSwishBetaError> {
    unsafe {
        call::run(
            &sys::cudnnSetActivationDescriptorSwishBeta,
            (activation_desc.as_raw(), swish_beta),
        )
    }
}

/// Why [`set_activation_descriptor_swish_beta()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetActivationDescriptorSwishBetaError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetActivationDescriptorSwishBetaError, "cudnnSetActivationDescriptorSwishBeta",
    [1002, 1008, 2000, 2002, 2005, 3000]
);

/// Sets the rate of dropout, and seeds its random number generators in device memory that you
/// provide. Seeding runs a kernel and is slow, so reuse the descriptor.
///
/// # Parameters
///
/// - `dropout`: The chance that an element becomes zero, from 0 to 1.
/// - `states`: Memory of the size that [`dropout_get_states_size()`] gives. Leave it alone for as long as the
///   descriptor is in use.
/// - `state_size_in_bytes` (`stateSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`SetDropoutDescriptorError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `InvalidValue`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `NotSupported`, `NotSupportedArchMismatch`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`, `ExecutionFailedCurand`.
///
/// # Safety
///
/// - `dropout_desc` must be live, and not null.
/// - `handle` must be live, and not null.
/// - `states` must refer to memory that is live, and large enough for what the call does with it.
/// - The descriptor keeps `states`, which must stay valid while it is used.
/// - No other thread may use a descriptor while a call changes it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # See also
///
/// [`get_dropout_descriptor()`], [`restore_dropout_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetDropoutDescriptor(
///     cudnnDropoutDescriptor_t dropoutDesc,
///     cudnnHandle_t handle,
///     float dropout,
///     void *states,
///     size_t stateSizeInBytes,
///     unsigned long long seed);
/// ```
///
/// [`sys::cudnnSetDropoutDescriptor`](static@sys::cudnnSetDropoutDescriptor) is the raw function.
#[doc(alias = "cudnnSetDropoutDescriptor")]
#[inline]
pub unsafe fn set_dropout_descriptor(
    dropout_desc: DropoutDescriptor,
    handle: Handle,
    dropout: f32,
    states: DevicePtr,
    state_size_in_bytes: usize,
    seed: u64,
) -> Result<(), SetDropoutDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetDropoutDescriptor,
            (
                dropout_desc.as_raw(),
                handle.as_raw(),
                dropout,
                states.as_mut_ptr(),
                state_size_in_bytes,
                seed,
            ),
        )
    }
}

/// Why [`set_dropout_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetDropoutDescriptorError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// A value is not acceptable, such as the size of a buffer. This is an older form of
    /// [`Status::BAD_PARAM`].
    /// `CUDNN_STATUS_INVALID_VALUE` (2001): from an override.
    InvalidValue,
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
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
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
    /// The random numbers could not be generated.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CURAND` (5004): from an override.
    ExecutionFailedCurand,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetDropoutDescriptorError, "cudnnSetDropoutDescriptor", [1001, 1002, 1008, 2000,
    2001, 2002, 2003, 2005, 2006, 2007, 3000, 3007, 3012, 4000, 4002, 4005, 5000, 5001,
    5003, 5004]
);

/// Describes the weights of a 2D convolution by their element type, layout and four sizes.
///
/// # Parameters
///
/// - `k`: How many channels the output has.
/// - `c`: How many channels the input has, divided by the number of groups.
/// - `h`: The kernel's height.
/// - `w`: The kernel's width.
///
/// # Errors
///
/// [`SetFilter4dDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `filter_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_filter4d_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetFilter4dDescriptor(
///     cudnnFilterDescriptor_t filterDesc,
///     cudnnDataType_t dataType,
///     cudnnTensorFormat_t format,
///     int k,
///     int c,
///     int h,
///     int w);
/// ```
///
/// [`sys::cudnnSetFilter4dDescriptor`](static@sys::cudnnSetFilter4dDescriptor) is the raw function.
#[doc(alias = "cudnnSetFilter4dDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_filter4d_descriptor(
    filter_desc: FilterDescriptor,
    data_type: DataType,
    format: TensorFormat,
    k: i32,
    c: i32,
    h: i32,
    w: i32,
) -> Result<(), SetFilter4dDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetFilter4dDescriptor,
            (filter_desc.as_raw(), data_type.as_raw(), format.as_raw(), k, c, h, w),
        )
    }
}

/// Why [`set_filter4d_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetFilter4dDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetFilter4dDescriptorError, "cudnnSetFilter4dDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3002, 3003, 3004]
);

/// Describes a convolution's weights by their element type, layout and a list of sizes.
///
/// # Parameters
///
/// - `nbDims` is the length of `filter_dim_a`
/// - `filter_dim_a` (`filterDimA` in C): The output channels, the input channels of one group, and then the kernel's spatial sizes.
///
/// # Errors
///
/// [`SetFilterNdDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `filter_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_filter_nd_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetFilterNdDescriptor(
///     cudnnFilterDescriptor_t filterDesc,
///     cudnnDataType_t dataType,
///     cudnnTensorFormat_t format,
///     int nbDims,
///     const int filterDimA[]);
/// ```
///
/// [`sys::cudnnSetFilterNdDescriptor`](static@sys::cudnnSetFilterNdDescriptor) is the raw function.
#[doc(alias = "cudnnSetFilterNdDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_filter_nd_descriptor(
    filter_desc: FilterDescriptor,
    data_type: DataType,
    format: TensorFormat,
    filter_dim_a: &[i32],
) -> Result<(), SetFilterNdDescriptorError> {
    let nb_dims = call::length::<
        _,
        SetFilterNdDescriptorError,
    >(&[Some(filter_dim_a.len())])?;
    unsafe {
        call::run(
            &sys::cudnnSetFilterNdDescriptor,
            (
                filter_desc.as_raw(),
                data_type.as_raw(),
                format.as_raw(),
                nb_dims,
                call::pointer(filter_dim_a),
            ),
        )
    }
}

/// Why [`set_filter_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetFilterNdDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetFilterNdDescriptorError, "cudnnSetFilterNdDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3002, 3003, 3004]
);

/// Sets the window and the three constants of a local response normalisation. Divisive
/// normalisation uses them too.
///
/// # Parameters
///
/// - `lrn_n` (`lrnN` in C): The window's width, from [`LRN_MIN_N`] to [`LRN_MAX_N`].
/// - `lrn_alpha` (`lrnAlpha` in C): The weight of the squares in the divisor.
/// - `lrn_beta` (`lrnBeta` in C): The divisor's exponent, at least [`LRN_MIN_BETA`].
/// - `lrn_k` (`lrnK` in C): The constant that is added in the divisor, at least [`LRN_MIN_K`].
///
/// # Errors
///
/// [`SetLrnDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `norm_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_lrn_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetLRNDescriptor(
///     cudnnLRNDescriptor_t normDesc,
///     unsigned int lrnN,
///     double lrnAlpha,
///     double lrnBeta,
///     double lrnK);
/// ```
///
/// [`sys::cudnnSetLRNDescriptor`](static@sys::cudnnSetLRNDescriptor) is the raw function.
#[doc(alias = "cudnnSetLRNDescriptor")]
#[inline]
pub unsafe fn set_lrn_descriptor(
    norm_desc: LrnDescriptor,
    lrn_n: u32,
    lrn_alpha: f64,
    lrn_beta: f64,
    lrn_k: f64,
) -> Result<(), SetLrnDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetLRNDescriptor,
            (norm_desc.as_raw(), lrn_n, lrn_alpha, lrn_beta, lrn_k),
        )
    }
}

/// Why [`set_lrn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetLrnDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetLrnDescriptorError, "cudnnSetLRNDescriptor", [1002, 1008, 2000, 2002, 2005, 3000]
);

/// Chooses the operation that [`op_tensor()`] applies, the type that it computes in, and how it
/// treats NaN.
///
/// # Errors
///
/// [`SetOpTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedDataType`.
///
/// # Safety
///
/// - `op_tensor_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_op_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetOpTensorDescriptor(
///     cudnnOpTensorDescriptor_t opTensorDesc,
///     cudnnOpTensorOp_t opTensorOp,
///     cudnnDataType_t opTensorCompType,
///     cudnnNanPropagation_t opTensorNanOpt);
/// ```
///
/// [`sys::cudnnSetOpTensorDescriptor`](static@sys::cudnnSetOpTensorDescriptor) is the raw function.
#[doc(alias = "cudnnSetOpTensorDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_op_tensor_descriptor(
    op_tensor_desc: OpTensorDescriptor,
    op_tensor_op: OpTensorOp,
    op_tensor_comp_type: DataType,
    op_tensor_nan_opt: NanPropagation,
) -> Result<(), SetOpTensorDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetOpTensorDescriptor,
            (
                op_tensor_desc.as_raw(),
                op_tensor_op.as_raw(),
                op_tensor_comp_type.as_raw(),
                op_tensor_nan_opt.as_raw(),
            ),
        )
    }
}

/// Why [`set_op_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetOpTensorDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    /// The operation cannot compute in this type.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetOpTensorDescriptorError, "cudnnSetOpTensorDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3003]
);

/// Sets the kind of a 2D pooling, with its window, padding and strides.
///
/// # Errors
///
/// [`SetPooling2dDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_pooling2d_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetPooling2dDescriptor(
///     cudnnPoolingDescriptor_t poolingDesc,
///     cudnnPoolingMode_t mode,
///     cudnnNanPropagation_t maxpoolingNanOpt,
///     int windowHeight,
///     int windowWidth,
///     int verticalPadding,
///     int horizontalPadding,
///     int verticalStride,
///     int horizontalStride);
/// ```
///
/// [`sys::cudnnSetPooling2dDescriptor`](static@sys::cudnnSetPooling2dDescriptor) is the raw function.
#[doc(alias = "cudnnSetPooling2dDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_pooling2d_descriptor(
    pooling_desc: PoolingDescriptor,
    mode: PoolingMode,
    maxpooling_nan_opt: NanPropagation,
    window_height: i32,
    window_width: i32,
    vertical_padding: i32,
    horizontal_padding: i32,
    vertical_stride: i32,
    horizontal_stride: i32,
) -> Result<(), SetPooling2dDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetPooling2dDescriptor,
            (
                pooling_desc.as_raw(),
                mode.as_raw(),
                maxpooling_nan_opt.as_raw(),
                window_height,
                window_width,
                vertical_padding,
                horizontal_padding,
                vertical_stride,
                horizontal_stride,
            ),
        )
    }
}

/// Why [`set_pooling2d_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetPooling2dDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetPooling2dDescriptorError, "cudnnSetPooling2dDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3002, 3003, 3004]
);

/// Sets the kind of a pooling, with a window size, a padding and a stride for each spatial
/// dimension.
///
/// # Parameters
///
/// - `nbDims` is the length of `window_dim_a`, `padding_a` and `stride_a`, which must be equal
///
/// # Errors
///
/// [`SetPoolingNdDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_pooling_nd_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetPoolingNdDescriptor(
///     cudnnPoolingDescriptor_t poolingDesc,
///     cudnnPoolingMode_t mode,
///     cudnnNanPropagation_t maxpoolingNanOpt,
///     int nbDims,
///     const int windowDimA[],
///     const int paddingA[],
///     const int strideA[]);
/// ```
///
/// [`sys::cudnnSetPoolingNdDescriptor`](static@sys::cudnnSetPoolingNdDescriptor) is the raw function.
#[doc(alias = "cudnnSetPoolingNdDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_pooling_nd_descriptor(
    pooling_desc: PoolingDescriptor,
    mode: PoolingMode,
    maxpooling_nan_opt: NanPropagation,
    window_dim_a: &[i32],
    padding_a: &[i32],
    stride_a: &[i32],
) -> Result<(), SetPoolingNdDescriptorError> {
    let nb_dims = call::length::<
        _,
        SetPoolingNdDescriptorError,
    >(&[Some(window_dim_a.len()), Some(padding_a.len()), Some(stride_a.len())])?;
    unsafe {
        call::run(
            &sys::cudnnSetPoolingNdDescriptor,
            (
                pooling_desc.as_raw(),
                mode.as_raw(),
                maxpooling_nan_opt.as_raw(),
                nb_dims,
                call::pointer(window_dim_a),
                call::pointer(padding_a),
                call::pointer(stride_a),
            ),
        )
    }
}

/// Why [`set_pooling_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetPoolingNdDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetPoolingNdDescriptorError, "cudnnSetPoolingNdDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3002, 3003, 3004]
);

/// Chooses the reduction that [`reduce_tensor()`] applies, the type that it computes in, and
/// whether it reports where each minimum or maximum lies.
///
/// # Errors
///
/// [`SetReduceTensorDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedDataType`.
///
/// # Safety
///
/// - `reduce_tensor_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_reduce_tensor_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetReduceTensorDescriptor(
///     cudnnReduceTensorDescriptor_t reduceTensorDesc,
///     cudnnReduceTensorOp_t reduceTensorOp,
///     cudnnDataType_t reduceTensorCompType,
///     cudnnNanPropagation_t reduceTensorNanOpt,
///     cudnnReduceTensorIndices_t reduceTensorIndices,
///     cudnnIndicesType_t reduceTensorIndicesType);
/// ```
///
/// [`sys::cudnnSetReduceTensorDescriptor`](static@sys::cudnnSetReduceTensorDescriptor) is the raw function.
#[doc(alias = "cudnnSetReduceTensorDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_reduce_tensor_descriptor(
    reduce_tensor_desc: ReduceTensorDescriptor,
    reduce_tensor_op: ReduceTensorOp,
    reduce_tensor_comp_type: DataType,
    reduce_tensor_nan_opt: NanPropagation,
    reduce_tensor_indices: ReduceTensorIndices,
    reduce_tensor_indices_type: IndicesType,
) -> Result<(), SetReduceTensorDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetReduceTensorDescriptor,
            (
                reduce_tensor_desc.as_raw(),
                reduce_tensor_op.as_raw(),
                reduce_tensor_comp_type.as_raw(),
                reduce_tensor_nan_opt.as_raw(),
                reduce_tensor_indices.as_raw(),
                reduce_tensor_indices_type.as_raw(),
            ),
        )
    }
}

/// Why [`set_reduce_tensor_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetReduceTensorDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    /// The operation cannot compute in this type.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetReduceTensorDescriptorError, "cudnnSetReduceTensorDescriptor", [1002, 1008, 2000,
    2002, 2005, 3000, 3003]
);

/// Sets a spatial transformer's sampler, element type and output shape.
///
/// # Parameters
///
/// - `nbDims` is the length of `dim_a`
///
/// # Errors
///
/// [`SetSpatialTransformerNdDescriptorError`] has `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `st_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`spatial_tf_grid_generator_forward()`], [`spatial_tf_sampler_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetSpatialTransformerNdDescriptor(
///     cudnnSpatialTransformerDescriptor_t stDesc,
///     cudnnSamplerType_t samplerType,
///     cudnnDataType_t dataType,
///     int nbDims,
///     const int dimA[]);
/// ```
///
/// [`sys::cudnnSetSpatialTransformerNdDescriptor`](static@sys::cudnnSetSpatialTransformerNdDescriptor) is the raw function.
#[doc(alias = "cudnnSetSpatialTransformerNdDescriptor")]
#[inline]
pub unsafe fn set_spatial_transformer_nd_descriptor(
    st_desc: SpatialTransformerDescriptor,
    sampler_type: SamplerType,
    data_type: DataType,
    dim_a: &[i32],
) -> Result<(), SetSpatialTransformerNdDescriptorError> {
    let nb_dims = call::length::<
        _,
        SetSpatialTransformerNdDescriptorError,
    >(&[Some(dim_a.len())])?;
    unsafe {
        call::run(
            &sys::cudnnSetSpatialTransformerNdDescriptor,
            (
                st_desc.as_raw(),
                sampler_type.as_raw(),
                data_type.as_raw(),
                nb_dims,
                call::pointer(dim_a),
            ),
        )
    }
}

/// Why [`set_spatial_transformer_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetSpatialTransformerNdDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetSpatialTransformerNdDescriptorError, "cudnnSetSpatialTransformerNdDescriptor",
    [1002, 1008, 2000, 2002, 2005, 3000, 3002, 3003, 3004]
);

/// Writes one value to every element of a tensor on the device.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `value_ptr` (`valuePtr` in C), a raw pointer because it is one value whose type other arguments decide: Points to the value, in host memory. It has the tensor's element type.
///
/// # Errors
///
/// [`SetTensorError`] has `NotInitialized`, `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`, `BadParamOutOfBound`,
/// `BadParamStreamMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `value_ptr` must point to one value on the host, of the type that the other arguments call for.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`scale_tensor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetTensor(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t yDesc,
///     void *y,
///     const void *valuePtr);
/// ```
///
/// [`sys::cudnnSetTensor`](static@sys::cudnnSetTensor) is the raw function.
#[doc(alias = "cudnnSetTensor")]
#[inline]
pub unsafe fn set_tensor(
    handle: Handle,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    value_ptr: *const c_void,
) -> Result<(), SetTensorError> {
    unsafe {
        call::run(
            &sys::cudnnSetTensor,
            (handle.as_raw(), y_desc.as_raw(), y.as_mut_ptr(), value_ptr),
        )
    }
}

/// Why [`set_tensor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetTensorError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetTensorError, "cudnnSetTensor", [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2007,
    3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001, 5003]
);

/// Describes a packed batch of images by its layout, element type and four sizes. The sizes are
/// given in the same order whatever the layout.
///
/// # Parameters
///
/// - `n`: How many images there are.
/// - `c`: How many channels each has.
/// - `h`: The height.
/// - `w`: The width.
///
/// # Errors
///
/// [`SetTensor4dDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_tensor4d_descriptor_ex()`], [`get_tensor4d_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetTensor4dDescriptor(
///     cudnnTensorDescriptor_t tensorDesc,
///     cudnnTensorFormat_t format,
///     cudnnDataType_t dataType,
///     int n,
///     int c,
///     int h,
///     int w);
/// ```
///
/// [`sys::cudnnSetTensor4dDescriptor`](static@sys::cudnnSetTensor4dDescriptor) is the raw function.
#[doc(alias = "cudnnSetTensor4dDescriptor")]
#[inline]
pub unsafe fn set_tensor4d_descriptor(
    tensor_desc: TensorDescriptor,
    format: TensorFormat,
    data_type: DataType,
    n: i32,
    c: i32,
    h: i32,
    w: i32,
) -> Result<(), SetTensor4dDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetTensor4dDescriptor,
            (tensor_desc.as_raw(), format.as_raw(), data_type.as_raw(), n, c, h, w),
        )
    }
}

/// Why [`set_tensor4d_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetTensor4dDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetTensor4dDescriptorError, "cudnnSetTensor4dDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3002, 3003, 3004]
);

/// Describes a batch of images by its element type, four sizes and four strides. The strides
/// count elements and not bytes.
///
/// # Errors
///
/// [`SetTensor4dDescriptorExError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_tensor4d_descriptor()`], [`get_tensor4d_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetTensor4dDescriptorEx(
///     cudnnTensorDescriptor_t tensorDesc,
///     cudnnDataType_t dataType,
///     int n,
///     int c,
///     int h,
///     int w,
///     int nStride,
///     int cStride,
///     int hStride,
///     int wStride);
/// ```
///
/// [`sys::cudnnSetTensor4dDescriptorEx`](static@sys::cudnnSetTensor4dDescriptorEx) is the raw function.
#[doc(alias = "cudnnSetTensor4dDescriptorEx")]
#[inline]
pub unsafe fn set_tensor4d_descriptor_ex(
    tensor_desc: TensorDescriptor,
    data_type: DataType,
    n: i32,
    c: i32,
    h: i32,
    w: i32,
    n_stride: i32,
    c_stride: i32,
    h_stride: i32,
    w_stride: i32,
) -> Result<(), SetTensor4dDescriptorExError> {
    unsafe {
        call::run(
            &sys::cudnnSetTensor4dDescriptorEx,
            (
                tensor_desc.as_raw(),
                data_type.as_raw(),
                n,
                c,
                h,
                w,
                n_stride,
                c_stride,
                h_stride,
                w_stride,
            ),
        )
    }
}

/// Why [`set_tensor4d_descriptor_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetTensor4dDescriptorExError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetTensor4dDescriptorExError, "cudnnSetTensor4dDescriptorEx", [1002, 1008, 2000,
    2002, 2005, 3000, 3002, 3003, 3004]
);

/// Describes a tensor by its element type and by a size and a stride for each dimension, of which
/// there can be up to [`DIM_MAX`]. Most operations want at least four, so pad a smaller shape
/// with ones.
///
/// # Parameters
///
/// - `nbDims` is the length of `dim_a` and `stride_a`, which must be equal
/// - `stride_a` (`strideA` in C): The step along each dimension, in elements.
///
/// # Errors
///
/// [`SetTensorNdDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_tensor_nd_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetTensorNdDescriptor(
///     cudnnTensorDescriptor_t tensorDesc,
///     cudnnDataType_t dataType,
///     int nbDims,
///     const int dimA[],
///     const int strideA[]);
/// ```
///
/// [`sys::cudnnSetTensorNdDescriptor`](static@sys::cudnnSetTensorNdDescriptor) is the raw function.
#[doc(alias = "cudnnSetTensorNdDescriptor")]
#[inline]
pub unsafe fn set_tensor_nd_descriptor(
    tensor_desc: TensorDescriptor,
    data_type: DataType,
    dim_a: &[i32],
    stride_a: &[i32],
) -> Result<(), SetTensorNdDescriptorError> {
    let nb_dims = call::length::<
        _,
        SetTensorNdDescriptorError,
    >(&[Some(dim_a.len()), Some(stride_a.len())])?;
    unsafe {
        call::run(
            &sys::cudnnSetTensorNdDescriptor,
            (
                tensor_desc.as_raw(),
                data_type.as_raw(),
                nb_dims,
                call::pointer(dim_a),
                call::pointer(stride_a),
            ),
        )
    }
}

/// Why [`set_tensor_nd_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetTensorNdDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetTensorNdDescriptorError, "cudnnSetTensorNdDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3002, 3003, 3004]
);

/// Describes a packed tensor by its layout, element type and sizes, from which cuDNN works out
/// the strides.
///
/// # Parameters
///
/// - `nbDims` is the length of `dim_a`
/// - `dim_a` (`dimA` in C): The sizes: batch, channels and then the spatial ones, whatever the layout.
///
/// # Errors
///
/// [`SetTensorNdDescriptorExError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
/// - There must be at most 8 dimensions.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_tensor_nd_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetTensorNdDescriptorEx(
///     cudnnTensorDescriptor_t tensorDesc,
///     cudnnTensorFormat_t format,
///     cudnnDataType_t dataType,
///     int nbDims,
///     const int dimA[]);
/// ```
///
/// [`sys::cudnnSetTensorNdDescriptorEx`](static@sys::cudnnSetTensorNdDescriptorEx) is the raw function.
#[doc(alias = "cudnnSetTensorNdDescriptorEx")]
#[inline]
pub unsafe fn set_tensor_nd_descriptor_ex(
    tensor_desc: TensorDescriptor,
    format: TensorFormat,
    data_type: DataType,
    dim_a: &[i32],
) -> Result<(), SetTensorNdDescriptorExError> {
    let nb_dims = call::length::<_, SetTensorNdDescriptorExError>(&[Some(dim_a.len())])?;
    unsafe {
        call::run(
            &sys::cudnnSetTensorNdDescriptorEx,
            (
                tensor_desc.as_raw(),
                format.as_raw(),
                data_type.as_raw(),
                nb_dims,
                call::pointer(dim_a),
            ),
        )
    }
}

/// Why [`set_tensor_nd_descriptor_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetTensorNdDescriptorExError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetTensorNdDescriptorExError, "cudnnSetTensorNdDescriptorEx", [1002, 1008, 2000,
    2002, 2005, 3000, 3002, 3003, 3004]
);

/// Sets a transform's target layout, its padding and its folding, for [`transform_tensor_ex()`]
/// or [`transform_filter()`].
///
/// # Parameters
///
/// - `pad_before_a` (`padBeforeA` in C): If given, the padding at the start of each of the `nbDims` dimensions.
/// - `pad_after_a` (`padAfterA` in C): If given, the padding at the end of each of the `nbDims` dimensions.
/// - `fold_a` (`foldA` in C): If given, the folding factor of each spatial dimension.
///
/// # Errors
///
/// [`SetTensorTransformDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`.
///
/// # Safety
///
/// - `transform_desc` must be live, and not null.
/// - `pad_before_a` must have as many elements as the function reads or writes, which cannot be checked.
/// - `pad_after_a` must have as many elements as the function reads or writes, which cannot be checked.
/// - `fold_a` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_tensor_transform_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetTensorTransformDescriptor(
///     cudnnTensorTransformDescriptor_t transformDesc,
///     uint32_t nbDims,
///     cudnnTensorFormat_t destFormat,
///     const int32_t padBeforeA[],
///     const int32_t padAfterA[],
///     const uint32_t foldA[],
///     cudnnFoldingDirection_t direction);
/// ```
///
/// [`sys::cudnnSetTensorTransformDescriptor`](static@sys::cudnnSetTensorTransformDescriptor) is the raw function.
#[doc(alias = "cudnnSetTensorTransformDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_tensor_transform_descriptor(
    transform_desc: TensorTransformDescriptor,
    nb_dims: u32,
    dest_format: TensorFormat,
    pad_before_a: Option<&[i32]>,
    pad_after_a: Option<&[i32]>,
    fold_a: Option<&[u32]>,
    direction: FoldingDirection,
) -> Result<(), SetTensorTransformDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetTensorTransformDescriptor,
            (
                transform_desc.as_raw(),
                nb_dims,
                dest_format.as_raw(),
                call::pointer(pad_before_a),
                call::pointer(pad_after_a),
                call::pointer(fold_a),
                direction.as_raw(),
            ),
        )
    }
}

/// Why [`set_tensor_transform_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetTensorTransformDescriptorError {
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SetTensorTransformDescriptorError, "cudnnSetTensorTransformDescriptor", [1002, 1008,
    2000, 2002, 2005, 3000, 3002, 3003, 3004]
);

/// Computes the gradient at a softmax's input, from its output `y` and the gradient `dy` there.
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
/// [`SoftmaxBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`softmax_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSoftmaxBackward(
///     cudnnHandle_t handle,
///     cudnnSoftmaxAlgorithm_t algo,
///     cudnnSoftmaxMode_t mode,
///     const void *alpha,
///     cudnnTensorDescriptor_t yDesc,
///     const void *y,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     const void *beta,
///     cudnnTensorDescriptor_t dxDesc,
///     void *dx);
/// ```
///
/// [`sys::cudnnSoftmaxBackward`](static@sys::cudnnSoftmaxBackward) is the raw function.
#[doc(alias = "cudnnSoftmaxBackward")]
#[inline]
pub unsafe fn softmax_backward(
    handle: Handle,
    algo: SoftmaxAlgorithm,
    mode: SoftmaxMode,
    alpha: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    beta: *const c_void,
    dx_desc: TensorDescriptor,
    dx: DevicePtr,
) -> Result<(), SoftmaxBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnSoftmaxBackward,
            (
                handle.as_raw(),
                algo.as_raw(),
                mode.as_raw(),
                alpha,
                y_desc.as_raw(),
                y.as_ptr(),
                dy_desc.as_raw(),
                dy.as_ptr(),
                beta,
                dx_desc.as_raw(),
                dx.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`softmax_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SoftmaxBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SoftmaxBackwardError, "cudnnSoftmaxBackward", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001,
    5003]
);

/// Computes the softmax of `x`, or its logarithm, and blends it into `y`.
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
/// [`SoftmaxForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`softmax_backward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSoftmaxForward(
///     cudnnHandle_t handle,
///     cudnnSoftmaxAlgorithm_t algo,
///     cudnnSoftmaxMode_t mode,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnSoftmaxForward`](static@sys::cudnnSoftmaxForward) is the raw function.
#[doc(alias = "cudnnSoftmaxForward")]
#[inline]
pub unsafe fn softmax_forward(
    handle: Handle,
    algo: SoftmaxAlgorithm,
    mode: SoftmaxMode,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), SoftmaxForwardError> {
    unsafe {
        call::run(
            &sys::cudnnSoftmaxForward,
            (
                handle.as_raw(),
                algo.as_raw(),
                mode.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`softmax_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SoftmaxForwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SoftmaxForwardError, "cudnnSoftmaxForward", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001,
    5003]
);

/// Computes the gradient of a spatial transformer's affine matrices from that of its grid.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Errors
///
/// [`SpatialTfGridGeneratorBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `st_desc` must be live, and not null.
/// - `dgrid` must refer to memory that is live, and large enough for what the call does with it.
/// - `dtheta` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`spatial_tf_grid_generator_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSpatialTfGridGeneratorBackward(
///     cudnnHandle_t handle,
///     cudnnSpatialTransformerDescriptor_t stDesc,
///     const void *dgrid,
///     void *dtheta);
/// ```
///
/// [`sys::cudnnSpatialTfGridGeneratorBackward`](static@sys::cudnnSpatialTfGridGeneratorBackward) is the raw function.
#[doc(alias = "cudnnSpatialTfGridGeneratorBackward")]
#[inline]
pub unsafe fn spatial_tf_grid_generator_backward(
    handle: Handle,
    st_desc: SpatialTransformerDescriptor,
    dgrid: DevicePtr,
    dtheta: DevicePtr,
) -> Result<(), SpatialTfGridGeneratorBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnSpatialTfGridGeneratorBackward,
            (handle.as_raw(), st_desc.as_raw(), dgrid.as_ptr(), dtheta.as_mut_ptr()),
        )
    }
}

/// Why [`spatial_tf_grid_generator_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SpatialTfGridGeneratorBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SpatialTfGridGeneratorBackwardError, "cudnnSpatialTfGridGeneratorBackward", [1001,
    1002, 1008, 2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012,
    4000, 4002, 4005, 5000, 5001, 5002, 5003]
);

/// Turns an affine transform for each image into a grid of coordinates, at which
/// [`spatial_tf_sampler_forward()`] reads.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `theta`: A 2 by 3 matrix for each image.
/// - `grid`: Receives two coordinates for each pixel of each output image.
///
/// # Errors
///
/// [`SpatialTfGridGeneratorForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `st_desc` must be live, and not null.
/// - `theta` must refer to memory that is live, and large enough for what the call does with it.
/// - `grid` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`spatial_tf_grid_generator_backward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSpatialTfGridGeneratorForward(
///     cudnnHandle_t handle,
///     cudnnSpatialTransformerDescriptor_t stDesc,
///     const void *theta,
///     void *grid);
/// ```
///
/// [`sys::cudnnSpatialTfGridGeneratorForward`](static@sys::cudnnSpatialTfGridGeneratorForward) is the raw function.
#[doc(alias = "cudnnSpatialTfGridGeneratorForward")]
#[inline]
pub unsafe fn spatial_tf_grid_generator_forward(
    handle: Handle,
    st_desc: SpatialTransformerDescriptor,
    theta: DevicePtr,
    grid: DevicePtr,
) -> Result<(), SpatialTfGridGeneratorForwardError> {
    unsafe {
        call::run(
            &sys::cudnnSpatialTfGridGeneratorForward,
            (handle.as_raw(), st_desc.as_raw(), theta.as_ptr(), grid.as_mut_ptr()),
        )
    }
}

/// Why [`spatial_tf_grid_generator_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SpatialTfGridGeneratorForwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SpatialTfGridGeneratorForwardError, "cudnnSpatialTfGridGeneratorForward", [1001,
    1002, 1008, 2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012,
    4000, 4002, 4005, 5000, 5001, 5002, 5003]
);

/// Computes the gradients of [`spatial_tf_sampler_forward()`] for both its images and its grid.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the result, on the host: an `f64` for `f64` tensors, and otherwise an `f32`.
/// - `beta`, a raw pointer because it is one value whose type other arguments decide: Points to the factor for the output's old contents, on the host and of the same type as `alpha`.
///   Zero overwrites them.
/// - `alpha_dgrid` (`alphaDgrid` in C), a raw pointer because it is one value whose type other arguments decide: Points to the factor for the grid's gradient, passed like `alpha`.
/// - `beta_dgrid` (`betaDgrid` in C), a raw pointer because it is one value whose type other arguments decide: Points to the factor for the old contents of `dgrid`, passed like `beta`.
///
/// # Errors
///
/// [`SpatialTfSamplerBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `st_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha_dgrid` must point to one value on the host, of the type that the other arguments call for.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `grid` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta_dgrid` must point to one value on the host, of the type that the other arguments call for.
/// - `dgrid` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`spatial_tf_sampler_forward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSpatialTfSamplerBackward(
///     cudnnHandle_t handle,
///     cudnnSpatialTransformerDescriptor_t stDesc,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t dxDesc,
///     void *dx,
///     const void *alphaDgrid,
///     cudnnTensorDescriptor_t dyDesc,
///     const void *dy,
///     const void *grid,
///     const void *betaDgrid,
///     void *dgrid);
/// ```
///
/// [`sys::cudnnSpatialTfSamplerBackward`](static@sys::cudnnSpatialTfSamplerBackward) is the raw function.
#[doc(alias = "cudnnSpatialTfSamplerBackward")]
#[inline]
pub unsafe fn spatial_tf_sampler_backward(
    handle: Handle,
    st_desc: SpatialTransformerDescriptor,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    dx_desc: TensorDescriptor,
    dx: DevicePtr,
    alpha_dgrid: *const c_void,
    dy_desc: TensorDescriptor,
    dy: DevicePtr,
    grid: DevicePtr,
    beta_dgrid: *const c_void,
    dgrid: DevicePtr,
) -> Result<(), SpatialTfSamplerBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnSpatialTfSamplerBackward,
            (
                handle.as_raw(),
                st_desc.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                dx_desc.as_raw(),
                dx.as_mut_ptr(),
                alpha_dgrid,
                dy_desc.as_raw(),
                dy.as_ptr(),
                grid.as_ptr(),
                beta_dgrid,
                dgrid.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`spatial_tf_sampler_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SpatialTfSamplerBackwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SpatialTfSamplerBackwardError, "cudnnSpatialTfSamplerBackward", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002,
    4005, 5000, 5001, 5003]
);

/// Interpolates the images in `x` at a grid's coordinates, and blends the result into `y`.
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
/// [`SpatialTfSamplerForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `st_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `grid` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`spatial_tf_sampler_backward()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSpatialTfSamplerForward(
///     cudnnHandle_t handle,
///     cudnnSpatialTransformerDescriptor_t stDesc,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *grid,
///     const void *beta,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnSpatialTfSamplerForward`](static@sys::cudnnSpatialTfSamplerForward) is the raw function.
#[doc(alias = "cudnnSpatialTfSamplerForward")]
#[inline]
pub unsafe fn spatial_tf_sampler_forward(
    handle: Handle,
    st_desc: SpatialTransformerDescriptor,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    grid: DevicePtr,
    beta: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), SpatialTfSamplerForwardError> {
    unsafe {
        call::run(
            &sys::cudnnSpatialTfSamplerForward,
            (
                handle.as_raw(),
                st_desc.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                grid.as_ptr(),
                beta,
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`spatial_tf_sampler_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SpatialTfSamplerForwardError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    SpatialTfSamplerForwardError, "cudnnSpatialTfSamplerForward", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002,
    4005, 5000, 5001, 5003]
);

/// Copies a convolution's weights into another layout, scaling them and padding or folding them
/// as a transform descriptor says.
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
/// [`TransformFilterError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `trans_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `src_desc` must be live, and not null.
/// - `src_data` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dest_desc` must be live, and not null.
/// - `dest_data` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`transform_tensor_ex()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnTransformFilter(
///     cudnnHandle_t handle,
///     cudnnTensorTransformDescriptor_t transDesc,
///     const void *alpha,
///     cudnnFilterDescriptor_t srcDesc,
///     const void *srcData,
///     const void *beta,
///     cudnnFilterDescriptor_t destDesc,
///     void *destData);
/// ```
///
/// [`sys::cudnnTransformFilter`](static@sys::cudnnTransformFilter) is the raw function.
#[doc(alias = "cudnnTransformFilter")]
#[deprecated]
#[inline]
pub unsafe fn transform_filter(
    handle: Handle,
    trans_desc: TensorTransformDescriptor,
    alpha: *const c_void,
    src_desc: FilterDescriptor,
    src_data: DevicePtr,
    beta: *const c_void,
    dest_desc: FilterDescriptor,
    dest_data: DevicePtr,
) -> Result<(), TransformFilterError> {
    unsafe {
        call::run(
            &sys::cudnnTransformFilter,
            (
                handle.as_raw(),
                trans_desc.as_raw(),
                alpha,
                src_desc.as_raw(),
                src_data.as_ptr(),
                beta,
                dest_desc.as_raw(),
                dest_data.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`transform_filter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TransformFilterError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): documented.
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
    TransformFilterError, "cudnnTransformFilter", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001,
    5003]
);

/// Copies a tensor into another of the same shape, whose layout may differ: `y = alpha * x + beta *
/// y`. The two must not overlap.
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
/// [`TransformTensorError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`transform_tensor_ex()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnTransformTensor(
///     cudnnHandle_t handle,
///     const void *alpha,
///     cudnnTensorDescriptor_t xDesc,
///     const void *x,
///     const void *beta,
///     cudnnTensorDescriptor_t yDesc,
///     void *y);
/// ```
///
/// [`sys::cudnnTransformTensor`](static@sys::cudnnTransformTensor) is the raw function.
#[doc(alias = "cudnnTransformTensor")]
#[deprecated]
#[inline]
pub unsafe fn transform_tensor(
    handle: Handle,
    alpha: *const c_void,
    x_desc: TensorDescriptor,
    x: DevicePtr,
    beta: *const c_void,
    y_desc: TensorDescriptor,
    y: DevicePtr,
) -> Result<(), TransformTensorError> {
    unsafe {
        call::run(
            &sys::cudnnTransformTensor,
            (
                handle.as_raw(),
                alpha,
                x_desc.as_raw(),
                x.as_ptr(),
                beta,
                y_desc.as_raw(),
                y.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`transform_tensor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TransformTensorError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): documented.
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
    TransformTensorError, "cudnnTransformTensor", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000, 5001,
    5003]
);

/// Copies a tensor into another, scaling it and padding, folding or unfolding it as a transform
/// descriptor says.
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
/// [`TransformTensorExError`] has `NotInitialized`, `SublibraryVersionMismatch`,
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
/// - `trans_desc` must be live, and not null.
/// - `alpha` must point to one value on the host, of the type that the other arguments call for.
/// - `src_desc` must be live, and not null.
/// - `src_data` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must point to one value on the host, of the type that the other arguments call for.
/// - `dest_desc` must be live, and not null.
/// - `dest_data` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`transform_tensor()`], [`set_tensor_transform_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnTransformTensorEx(
///     cudnnHandle_t handle,
///     cudnnTensorTransformDescriptor_t transDesc,
///     const void *alpha,
///     cudnnTensorDescriptor_t srcDesc,
///     const void *srcData,
///     const void *beta,
///     cudnnTensorDescriptor_t destDesc,
///     void *destData);
/// ```
///
/// [`sys::cudnnTransformTensorEx`](static@sys::cudnnTransformTensorEx) is the raw function.
#[doc(alias = "cudnnTransformTensorEx")]
#[deprecated]
#[inline]
pub unsafe fn transform_tensor_ex(
    handle: Handle,
    trans_desc: TensorTransformDescriptor,
    alpha: *const c_void,
    src_desc: TensorDescriptor,
    src_data: DevicePtr,
    beta: *const c_void,
    dest_desc: TensorDescriptor,
    dest_data: DevicePtr,
) -> Result<(), TransformTensorExError> {
    unsafe {
        call::run(
            &sys::cudnnTransformTensorEx,
            (
                handle.as_raw(),
                trans_desc.as_raw(),
                alpha,
                src_desc.as_raw(),
                src_data.as_ptr(),
                beta,
                dest_desc.as_raw(),
                dest_data.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`transform_tensor_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TransformTensorExError {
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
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
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): documented.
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
    TransformTensorExError, "cudnnTransformTensorEx", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3012, 4000, 4002, 4005, 5000,
    5001, 5003]
);

/// An activation function and its coefficients. Make one with [`create_activation_descriptor()`].
///
/// The C handle `cudnnActivationDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnActivationDescriptor_t", "cudnnActivationStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ActivationDescriptor(*mut sys::cudnnActivationStruct);
handle!(ActivationDescriptor, * mut sys::cudnnActivationStruct);

/// Whether batch normalisation keeps statistics for each channel, or for each element of a
/// sample.
///
/// The C enum `cudnnBatchNormMode_t`.
#[doc(alias = "cudnnBatchNormMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BatchNormMode(u32);
impl BatchNormMode {
    /// `CUDNN_BATCHNORM_PER_ACTIVATION` in C.
    #[doc(alias = "CUDNN_BATCHNORM_PER_ACTIVATION")]
    pub const PER_ACTIVATION: Self = Self(0);
    /// `CUDNN_BATCHNORM_SPATIAL` in C.
    #[doc(alias = "CUDNN_BATCHNORM_SPATIAL")]
    pub const SPATIAL: Self = Self(1);
    /// `CUDNN_BATCHNORM_SPATIAL_PERSISTENT` in C.
    #[doc(alias = "CUDNN_BATCHNORM_SPATIAL_PERSISTENT")]
    pub const SPATIAL_PERSISTENT: Self = Self(2);
}
enumeration!(
    BatchNormMode, u32, [PER_ACTIVATION = 0, SPATIAL = 1, SPATIAL_PERSISTENT = 2]
);

/// What follows a batch normalisation in the same call: nothing, an activation, or an addition
/// and then an activation.
///
/// The C enum `cudnnBatchNormOps_t`.
#[doc(alias = "cudnnBatchNormOps_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BatchNormOps(u32);
impl BatchNormOps {
    /// `CUDNN_BATCHNORM_OPS_BN` in C.
    #[doc(alias = "CUDNN_BATCHNORM_OPS_BN")]
    pub const BN: Self = Self(0);
    /// `CUDNN_BATCHNORM_OPS_BN_ACTIVATION` in C.
    #[doc(alias = "CUDNN_BATCHNORM_OPS_BN_ACTIVATION")]
    pub const BN_ACTIVATION: Self = Self(1);
    /// `CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION` in C.
    #[doc(alias = "CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION")]
    pub const BN_ADD_ACTIVATION: Self = Self(2);
}
enumeration!(BatchNormOps, u32, [BN = 0, BN_ACTIVATION = 1, BN_ADD_ACTIVATION = 2]);

/// A method for [`convolution_backward_data()`]. They differ in speed, workspace, determinism and
/// the shapes that they accept.
///
/// The C enum `cudnnConvolutionBwdDataAlgo_t`.
#[doc(alias = "cudnnConvolutionBwdDataAlgo_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ConvolutionBwdDataAlgo(u32);
impl ConvolutionBwdDataAlgo {
    /// `CUDNN_CONVOLUTION_BWD_DATA_ALGO_0` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_DATA_ALGO_0")]
    pub const ALGO_0: Self = Self(0);
    /// `CUDNN_CONVOLUTION_BWD_DATA_ALGO_1` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_DATA_ALGO_1")]
    pub const ALGO_1: Self = Self(1);
    /// `CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT")]
    pub const FFT: Self = Self(2);
    /// `CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING")]
    pub const FFT_TILING: Self = Self(3);
    /// `CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD")]
    pub const WINOGRAD: Self = Self(4);
    /// `CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED")]
    pub const WINOGRAD_NONFUSED: Self = Self(5);
    /// `CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT")]
    pub const COUNT: Self = Self(6);
}
enumeration!(
    ConvolutionBwdDataAlgo, u32, [ALGO_0 = 0, ALGO_1 = 1, FFT = 2, FFT_TILING = 3,
    WINOGRAD = 4, WINOGRAD_NONFUSED = 5, COUNT = 6]
);

/// A method for [`convolution_backward_filter()`]. They differ in speed, workspace, determinism
/// and the shapes that they accept.
///
/// The C enum `cudnnConvolutionBwdFilterAlgo_t`.
#[doc(alias = "cudnnConvolutionBwdFilterAlgo_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ConvolutionBwdFilterAlgo(u32);
impl ConvolutionBwdFilterAlgo {
    /// `CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0")]
    pub const ALGO_0: Self = Self(0);
    /// `CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1")]
    pub const ALGO_1: Self = Self(1);
    /// `CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT")]
    pub const FFT: Self = Self(2);
    /// `CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3")]
    pub const ALGO_3: Self = Self(3);
    /// `CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD")]
    pub const WINOGRAD: Self = Self(4);
    /// `CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED")]
    pub const WINOGRAD_NONFUSED: Self = Self(5);
    /// `CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING")]
    pub const FFT_TILING: Self = Self(6);
    /// `CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT")]
    pub const COUNT: Self = Self(7);
}
enumeration!(
    ConvolutionBwdFilterAlgo, u32, [ALGO_0 = 0, ALGO_1 = 1, FFT = 2, ALGO_3 = 3, WINOGRAD
    = 4, WINOGRAD_NONFUSED = 5, FFT_TILING = 6, COUNT = 7]
);

/// A method for [`convolution_forward()`]. They differ in speed, workspace and the shapes that
/// they accept, and [`get_convolution_forward_algorithm_v7()`] ranks them.
///
/// The C enum `cudnnConvolutionFwdAlgo_t`.
#[doc(alias = "cudnnConvolutionFwdAlgo_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ConvolutionFwdAlgo(u32);
impl ConvolutionFwdAlgo {
    /// `CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM")]
    pub const IMPLICIT_GEMM: Self = Self(0);
    /// `CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM")]
    pub const IMPLICIT_PRECOMP_GEMM: Self = Self(1);
    /// `CUDNN_CONVOLUTION_FWD_ALGO_GEMM` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_GEMM")]
    pub const GEMM: Self = Self(2);
    /// `CUDNN_CONVOLUTION_FWD_ALGO_DIRECT` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_DIRECT")]
    pub const DIRECT: Self = Self(3);
    /// `CUDNN_CONVOLUTION_FWD_ALGO_FFT` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_FFT")]
    pub const FFT: Self = Self(4);
    /// `CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING")]
    pub const FFT_TILING: Self = Self(5);
    /// `CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD")]
    pub const WINOGRAD: Self = Self(6);
    /// `CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED")]
    pub const WINOGRAD_NONFUSED: Self = Self(7);
    /// `CUDNN_CONVOLUTION_FWD_ALGO_COUNT` in C.
    #[doc(alias = "CUDNN_CONVOLUTION_FWD_ALGO_COUNT")]
    pub const COUNT: Self = Self(8);
}
enumeration!(
    ConvolutionFwdAlgo, u32, [IMPLICIT_GEMM = 0, IMPLICIT_PRECOMP_GEMM = 1, GEMM = 2,
    DIRECT = 3, FFT = 4, FFT_TILING = 5, WINOGRAD = 6, WINOGRAD_NONFUSED = 7, COUNT = 8]
);

/// Whether a CTC loss must give exactly the same result on each run.
///
/// The C enum `cudnnCTCLossAlgo_t`.
#[doc(alias = "cudnnCTCLossAlgo_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CtcLossAlgo(u32);
impl CtcLossAlgo {
    /// `CUDNN_CTC_LOSS_ALGO_DETERMINISTIC` in C.
    #[doc(alias = "CUDNN_CTC_LOSS_ALGO_DETERMINISTIC")]
    pub const DETERMINISTIC: Self = Self(0);
    /// `CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC` in C.
    #[doc(alias = "CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC")]
    pub const NON_DETERMINISTIC: Self = Self(1);
}
enumeration!(CtcLossAlgo, u32, [DETERMINISTIC = 0, NON_DETERMINISTIC = 1]);

/// The settings of a connectionist temporal classification (CTC) loss. Make one with
/// [`create_ctc_loss_descriptor()`].
///
/// The C handle `cudnnCTCLossDescriptor_t`.
#[doc(alias("cudnnCTCLossDescriptor_t", "cudnnCTCLossStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct CtcLossDescriptor(*mut sys::cudnnCTCLossStruct);
handle!(CtcLossDescriptor, * mut sys::cudnnCTCLossStruct);

/// Whether an algorithm gives exactly the same result each time that it has the same input.
///
/// The C enum `cudnnDeterminism_t`.
#[doc(alias = "cudnnDeterminism_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Determinism(u32);
impl Determinism {
    /// `CUDNN_NON_DETERMINISTIC` in C.
    #[doc(alias = "CUDNN_NON_DETERMINISTIC")]
    pub const NON_DETERMINISTIC: Self = Self(0);
    /// `CUDNN_DETERMINISTIC` in C.
    #[doc(alias = "CUDNN_DETERMINISTIC")]
    pub const DETERMINISTIC: Self = Self(1);
}
enumeration!(Determinism, u32, [NON_DETERMINISTIC = 0, DETERMINISTIC = 1]);

/// Where divisive normalisation gets its means. The only choice is that the caller supplies them.
///
/// The C enum `cudnnDivNormMode_t`.
#[doc(alias = "cudnnDivNormMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DivNormMode(u32);
impl DivNormMode {
    /// `CUDNN_DIVNORM_PRECOMPUTED_MEANS` in C.
    #[doc(alias = "CUDNN_DIVNORM_PRECOMPUTED_MEANS")]
    pub const PRECOMPUTED_MEANS: Self = Self(0);
}
enumeration!(DivNormMode, u32, [PRECOMPUTED_MEANS = 0]);

/// A rate of dropout, with the address of its random number generators. Make one with
/// [`create_dropout_descriptor()`].
///
/// The C handle `cudnnDropoutDescriptor_t`.
#[doc(alias("cudnnDropoutDescriptor_t", "cudnnDropoutStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct DropoutDescriptor(*mut sys::cudnnDropoutStruct);
handle!(DropoutDescriptor, * mut sys::cudnnDropoutStruct);

/// The element type, layout and sizes of a convolution's weights, without their data. Make one
/// with [`create_filter_descriptor()`].
///
/// The C handle `cudnnFilterDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnFilterDescriptor_t", "cudnnFilterStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct FilterDescriptor(*mut sys::cudnnFilterStruct);
handle!(FilterDescriptor, * mut sys::cudnnFilterStruct);

/// Whether a transform folds spatial positions into channels, or undoes that.
///
/// The C enum `cudnnFoldingDirection_t`.
#[doc(alias = "cudnnFoldingDirection_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FoldingDirection(u32);
impl FoldingDirection {
    /// `CUDNN_TRANSFORM_FOLD` in C.
    #[doc(alias = "CUDNN_TRANSFORM_FOLD")]
    pub const TRANSFORM_FOLD: Self = Self(0);
    /// `CUDNN_TRANSFORM_UNFOLD` in C.
    #[doc(alias = "CUDNN_TRANSFORM_UNFOLD")]
    pub const TRANSFORM_UNFOLD: Self = Self(1);
}
enumeration!(FoldingDirection, u32, [TRANSFORM_FOLD = 0, TRANSFORM_UNFOLD = 1]);

/// The width of the unsigned indices that a reduction reports. Use 32 bits, since the others are
/// reserved.
///
/// The C enum `cudnnIndicesType_t`.
#[doc(alias = "cudnnIndicesType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct IndicesType(u32);
impl IndicesType {
    /// `CUDNN_32BIT_INDICES` in C.
    #[doc(alias = "CUDNN_32BIT_INDICES")]
    pub const _32BIT_INDICES: Self = Self(0);
    /// `CUDNN_64BIT_INDICES` in C.
    #[doc(alias = "CUDNN_64BIT_INDICES")]
    pub const _64BIT_INDICES: Self = Self(1);
    /// `CUDNN_16BIT_INDICES` in C.
    #[doc(alias = "CUDNN_16BIT_INDICES")]
    pub const _16BIT_INDICES: Self = Self(2);
    /// `CUDNN_8BIT_INDICES` in C.
    #[doc(alias = "CUDNN_8BIT_INDICES")]
    pub const _8BIT_INDICES: Self = Self(3);
}
enumeration!(
    IndicesType, u32, [_32BIT_INDICES = 0, _64BIT_INDICES = 1, _16BIT_INDICES = 2,
    _8BIT_INDICES = 3]
);

/// The window and constants of a local response normalisation, or of a divisive one. Make one
/// with [`create_lrn_descriptor()`].
///
/// The C handle `cudnnLRNDescriptor_t`.
#[doc(alias("cudnnLRNDescriptor_t", "cudnnLRNStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct LrnDescriptor(*mut sys::cudnnLRNStruct);
handle!(LrnDescriptor, * mut sys::cudnnLRNStruct);

/// The axis along which local response normalisation works. The only choice is the channels.
///
/// The C enum `cudnnLRNMode_t`.
#[doc(alias = "cudnnLRNMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LrnMode(u32);
impl LrnMode {
    /// `CUDNN_LRN_CROSS_CHANNEL_DIM1` in C.
    #[doc(alias = "CUDNN_LRN_CROSS_CHANNEL_DIM1")]
    pub const CROSS_CHANNEL_DIM1: Self = Self(0);
}
enumeration!(LrnMode, u32, [CROSS_CHANNEL_DIM1 = 0]);

/// Whether a normalisation uses the ordinary kernels or the persistent ones.
///
/// The C enum `cudnnNormAlgo_t`.
#[doc(alias = "cudnnNormAlgo_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NormAlgo(u32);
impl NormAlgo {
    /// `CUDNN_NORM_ALGO_STANDARD` in C.
    #[doc(alias = "CUDNN_NORM_ALGO_STANDARD")]
    pub const STANDARD: Self = Self(0);
    /// `CUDNN_NORM_ALGO_PERSIST` in C.
    #[doc(alias = "CUDNN_NORM_ALGO_PERSIST")]
    pub const PERSIST: Self = Self(1);
}
enumeration!(NormAlgo, u32, [STANDARD = 0, PERSIST = 1]);

/// Whether a normalisation keeps statistics for each channel, or for each element of a sample.
///
/// The C enum `cudnnNormMode_t`.
#[doc(alias = "cudnnNormMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NormMode(u32);
impl NormMode {
    /// `CUDNN_NORM_PER_ACTIVATION` in C.
    #[doc(alias = "CUDNN_NORM_PER_ACTIVATION")]
    pub const PER_ACTIVATION: Self = Self(0);
    /// `CUDNN_NORM_PER_CHANNEL` in C.
    #[doc(alias = "CUDNN_NORM_PER_CHANNEL")]
    pub const PER_CHANNEL: Self = Self(1);
}
enumeration!(NormMode, u32, [PER_ACTIVATION = 0, PER_CHANNEL = 1]);

/// What follows a normalisation in the same call: nothing, an activation, or an addition and then
/// an activation.
///
/// The C enum `cudnnNormOps_t`.
#[doc(alias = "cudnnNormOps_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NormOps(u32);
impl NormOps {
    /// `CUDNN_NORM_OPS_NORM` in C.
    #[doc(alias = "CUDNN_NORM_OPS_NORM")]
    pub const NORM: Self = Self(0);
    /// `CUDNN_NORM_OPS_NORM_ACTIVATION` in C.
    #[doc(alias = "CUDNN_NORM_OPS_NORM_ACTIVATION")]
    pub const NORM_ACTIVATION: Self = Self(1);
    /// `CUDNN_NORM_OPS_NORM_ADD_ACTIVATION` in C.
    #[doc(alias = "CUDNN_NORM_OPS_NORM_ADD_ACTIVATION")]
    pub const NORM_ADD_ACTIVATION: Self = Self(2);
}
enumeration!(NormOps, u32, [NORM = 0, NORM_ACTIVATION = 1, NORM_ADD_ACTIVATION = 2]);

/// The settings of [`op_tensor()`]. Make one with [`create_op_tensor_descriptor()`].
///
/// The C handle `cudnnOpTensorDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnOpTensorDescriptor_t", "cudnnOpTensorStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct OpTensorDescriptor(*mut sys::cudnnOpTensorStruct);
handle!(OpTensorDescriptor, * mut sys::cudnnOpTensorStruct);

/// The operation that [`op_tensor()`] applies to each element.
///
/// The C enum `cudnnOpTensorOp_t`.
#[doc(alias = "cudnnOpTensorOp_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct OpTensorOp(u32);
impl OpTensorOp {
    /// `CUDNN_OP_TENSOR_ADD` in C.
    #[doc(alias = "CUDNN_OP_TENSOR_ADD")]
    pub const ADD: Self = Self(0);
    /// `CUDNN_OP_TENSOR_MUL` in C.
    #[doc(alias = "CUDNN_OP_TENSOR_MUL")]
    pub const MUL: Self = Self(1);
    /// `CUDNN_OP_TENSOR_MIN` in C.
    #[doc(alias = "CUDNN_OP_TENSOR_MIN")]
    pub const MIN: Self = Self(2);
    /// `CUDNN_OP_TENSOR_MAX` in C.
    #[doc(alias = "CUDNN_OP_TENSOR_MAX")]
    pub const MAX: Self = Self(3);
    /// `CUDNN_OP_TENSOR_SQRT` in C.
    #[doc(alias = "CUDNN_OP_TENSOR_SQRT")]
    pub const SQRT: Self = Self(4);
    /// `CUDNN_OP_TENSOR_NOT` in C.
    #[doc(alias = "CUDNN_OP_TENSOR_NOT")]
    pub const NOT: Self = Self(5);
}
enumeration!(OpTensorOp, u32, [ADD = 0, MUL = 1, MIN = 2, MAX = 3, SQRT = 4, NOT = 5]);

/// The kind, window, padding and strides of a pooling. Make one with
/// [`create_pooling_descriptor()`].
///
/// The C handle `cudnnPoolingDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnPoolingDescriptor_t", "cudnnPoolingStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct PoolingDescriptor(*mut sys::cudnnPoolingStruct);
handle!(PoolingDescriptor, * mut sys::cudnnPoolingStruct);

/// Whether pooling takes a window's maximum or its mean, and whether padding counts towards the
/// mean.
///
/// The C enum `cudnnPoolingMode_t`.
#[doc(alias = "cudnnPoolingMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PoolingMode(u32);
impl PoolingMode {
    /// `CUDNN_POOLING_MAX` in C.
    #[doc(alias = "CUDNN_POOLING_MAX")]
    pub const MAX: Self = Self(0);
    /// `CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING` in C.
    #[doc(alias = "CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING")]
    pub const AVERAGE_COUNT_INCLUDE_PADDING: Self = Self(1);
    /// `CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING` in C.
    #[doc(alias = "CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING")]
    pub const AVERAGE_COUNT_EXCLUDE_PADDING: Self = Self(2);
    /// `CUDNN_POOLING_MAX_DETERMINISTIC` in C.
    #[doc(alias = "CUDNN_POOLING_MAX_DETERMINISTIC")]
    pub const MAX_DETERMINISTIC: Self = Self(3);
}
enumeration!(
    PoolingMode, u32, [MAX = 0, AVERAGE_COUNT_INCLUDE_PADDING = 1,
    AVERAGE_COUNT_EXCLUDE_PADDING = 2, MAX_DETERMINISTIC = 3]
);

/// The settings of [`reduce_tensor()`]. Make one with [`create_reduce_tensor_descriptor()`].
///
/// The C handle `cudnnReduceTensorDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnReduceTensorDescriptor_t", "cudnnReduceTensorStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ReduceTensorDescriptor(*mut sys::cudnnReduceTensorStruct);
handle!(ReduceTensorDescriptor, * mut sys::cudnnReduceTensorStruct);

/// Whether a reduction also reports where it found each minimum or maximum.
///
/// The C enum `cudnnReduceTensorIndices_t`.
#[doc(alias = "cudnnReduceTensorIndices_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ReduceTensorIndices(u32);
impl ReduceTensorIndices {
    /// `CUDNN_REDUCE_TENSOR_NO_INDICES` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_NO_INDICES")]
    pub const NO_INDICES: Self = Self(0);
    /// `CUDNN_REDUCE_TENSOR_FLATTENED_INDICES` in C.
    #[doc(alias = "CUDNN_REDUCE_TENSOR_FLATTENED_INDICES")]
    pub const FLATTENED_INDICES: Self = Self(1);
}
enumeration!(ReduceTensorIndices, u32, [NO_INDICES = 0, FLATTENED_INDICES = 1]);

/// How a spatial transformer interpolates between pixels. The only choice is bilinear.
///
/// The C enum `cudnnSamplerType_t`.
#[doc(alias = "cudnnSamplerType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SamplerType(u32);
impl SamplerType {
    /// `CUDNN_SAMPLER_BILINEAR` in C.
    #[doc(alias = "CUDNN_SAMPLER_BILINEAR")]
    pub const BILINEAR: Self = Self(0);
}
enumeration!(SamplerType, u32, [BILINEAR = 0]);

/// Which form of softmax is computed.
///
/// The C enum `cudnnSoftmaxAlgorithm_t`.
#[doc(alias = "cudnnSoftmaxAlgorithm_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SoftmaxAlgorithm(u32);
impl SoftmaxAlgorithm {
    /// The plain formula, which can overflow.
    ///
    /// `CUDNN_SOFTMAX_FAST` in C.
    #[doc(alias = "CUDNN_SOFTMAX_FAST")]
    pub const FAST: Self = Self(0);
    /// The largest input is subtracted first, which prevents overflow.
    ///
    /// `CUDNN_SOFTMAX_ACCURATE` in C.
    #[doc(alias = "CUDNN_SOFTMAX_ACCURATE")]
    pub const ACCURATE: Self = Self(1);
    /// The logarithm of the softmax, also safe from overflow.
    ///
    /// `CUDNN_SOFTMAX_LOG` in C.
    #[doc(alias = "CUDNN_SOFTMAX_LOG")]
    pub const LOG: Self = Self(2);
}
enumeration!(SoftmaxAlgorithm, u32, [FAST = 0, ACCURATE = 1, LOG = 2]);

/// Which elements a softmax makes sum to one.
///
/// The C enum `cudnnSoftmaxMode_t`.
#[doc(alias = "cudnnSoftmaxMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SoftmaxMode(u32);
impl SoftmaxMode {
    /// All the elements of a sample.
    ///
    /// `CUDNN_SOFTMAX_MODE_INSTANCE` in C.
    #[doc(alias = "CUDNN_SOFTMAX_MODE_INSTANCE")]
    pub const INSTANCE: Self = Self(0);
    /// The channels at each position of a sample.
    ///
    /// `CUDNN_SOFTMAX_MODE_CHANNEL` in C.
    #[doc(alias = "CUDNN_SOFTMAX_MODE_CHANNEL")]
    pub const CHANNEL: Self = Self(1);
}
enumeration!(SoftmaxMode, u32, [INSTANCE = 0, CHANNEL = 1]);

/// The sampler and output shape of a spatial transformer, which warps images. Make one with
/// [`create_spatial_transformer_descriptor()`].
///
/// The C handle `cudnnSpatialTransformerDescriptor_t`.
#[doc(alias("cudnnSpatialTransformerDescriptor_t", "cudnnSpatialTransformerStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SpatialTransformerDescriptor(*mut sys::cudnnSpatialTransformerStruct);
handle!(SpatialTransformerDescriptor, * mut sys::cudnnSpatialTransformerStruct);

/// The element type, sizes and strides of a tensor, without its data. Make one with
/// [`create_tensor_descriptor()`].
///
/// The C handle `cudnnTensorDescriptor_t`.
#[doc(alias("cudnnTensorDescriptor_t", "cudnnTensorStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct TensorDescriptor(*mut sys::cudnnTensorStruct);
handle!(TensorDescriptor, * mut sys::cudnnTensorStruct);

/// A change of a tensor's layout, with any padding and folding. Make one with
/// [`create_tensor_transform_descriptor()`].
///
/// The C handle `cudnnTensorTransformDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnTensorTransformDescriptor_t", "cudnnTensorTransformStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct TensorTransformDescriptor(*mut sys::cudnnTensorTransformStruct);
handle!(TensorTransformDescriptor, * mut sys::cudnnTensorTransformStruct);

/// `CUDNN_BN_MIN_EPSILON` in C.
#[doc(alias = "CUDNN_BN_MIN_EPSILON")]
#[allow(clippy::approx_constant)]
pub const BN_MIN_EPSILON: f64 = 0.0;

/// `CUDNN_LRN_MAX_N` in C.
#[doc(alias = "CUDNN_LRN_MAX_N")]
pub const LRN_MAX_N: i32 = 16;

/// `CUDNN_LRN_MIN_BETA` in C.
#[doc(alias = "CUDNN_LRN_MIN_BETA")]
#[allow(clippy::approx_constant)]
pub const LRN_MIN_BETA: f64 = 0.01;

/// `CUDNN_LRN_MIN_K` in C.
#[doc(alias = "CUDNN_LRN_MIN_K")]
#[allow(clippy::approx_constant)]
pub const LRN_MIN_K: f64 = 1e-5;

/// `CUDNN_LRN_MIN_N` in C.
#[doc(alias = "CUDNN_LRN_MIN_N")]
pub const LRN_MIN_N: i32 = 1;

/// `CUDNN_OPS_MAJOR` in C.
#[doc(alias = "CUDNN_OPS_MAJOR")]
pub const OPS_MAJOR: i32 = 9;

/// `CUDNN_OPS_MINOR` in C.
#[doc(alias = "CUDNN_OPS_MINOR")]
pub const OPS_MINOR: i32 = 29;

/// `CUDNN_OPS_PATCH` in C.
#[doc(alias = "CUDNN_OPS_PATCH")]
pub const OPS_PATCH: i32 = 0;
