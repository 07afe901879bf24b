// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_adv.h

use super::*;

/// Checks that the sub-library of sequence layers is from the same release as the parts of cuDNN
/// that it relies on.
///
/// # Errors
///
/// [`AdvVersionCheckError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnAdvVersionCheck(void);
/// ```
///
/// [`sys::cudnnAdvVersionCheck`](static@sys::cudnnAdvVersionCheck) is the raw function.
#[doc(alias = "cudnnAdvVersionCheck")]
#[inline]
pub fn adv_version_check() -> Result<(), AdvVersionCheckError> {
    unsafe { call::run(&sys::cudnnAdvVersionCheck, ()) }
}

/// Why [`adv_version_check()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AdvVersionCheckError {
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
error!(AdvVersionCheckError, "cudnnAdvVersionCheck", [1002, 1008, 3008, 3009]);

/// Compiles the kernels of a network that uses [`RnnAlgo::PERSIST_DYNAMIC`]. Call it before
/// running such a network.
///
/// # Parameters
///
/// - `mini_batch` (`miniBatch` in C): The batch size, which is built into the kernels.
///
/// # Errors
///
/// [`BuildRnnDynamicError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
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
/// - `handle` must be live, and not null.
/// - `rnn_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnBuildRNNDynamic(
///     cudnnHandle_t handle,
///     cudnnRNNDescriptor_t rnnDesc,
///     int miniBatch);
/// ```
///
/// [`sys::cudnnBuildRNNDynamic`](static@sys::cudnnBuildRNNDynamic) is the raw function.
#[doc(alias = "cudnnBuildRNNDynamic")]
#[inline]
pub unsafe fn build_rnn_dynamic(
    handle: Handle,
    rnn_desc: RnnDescriptor,
    mini_batch: i32,
) -> Result<(), BuildRnnDynamicError> {
    unsafe {
        call::run(
            &sys::cudnnBuildRNNDynamic,
            (handle.as_raw(), rnn_desc.as_raw(), mini_batch),
        )
    }
}

/// Why [`build_rnn_dynamic()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BuildRnnDynamicError {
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): documented.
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
    BuildRnnDynamicError, "cudnnBuildRNNDynamic", [1002, 1008, 2000, 2002, 2005, 2008,
    3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3012, 4000, 4001, 4002,
    4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the connectionist temporal classification (CTC) loss of each sample in a batch, and
/// its gradient, with the labels on the host.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `probs_desc` (`probsDesc` in C): The shape of the predictions: time steps, batch and alphabet.
/// - `host_labels` (`hostLabels` in C): Every sample's labels, end to end. Each is an index into the alphabet other than 0, which is
///   the blank.
/// - `host_label_lengths` (`hostLabelLengths` in C): For each sample, how many labels it has.
/// - `host_input_lengths` (`hostInputLengths` in C): For each sample, how many time steps it has.
/// - `costs`: Receives a loss for each sample.
/// - `gradients`: Receives the gradient, unless it is null.
///
/// # Errors
///
/// [`CtcLossError`] has `NotInitialized`, `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`, `BadParamOutOfBound`,
/// `BadParamSizeInsufficient`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `probs_desc` must be live, and not null.
/// - `probs` must refer to memory that is live, and large enough for what the call does with it.
/// - `host_labels` must have as many elements as the function reads or writes, which cannot be checked.
/// - `host_label_lengths` must have as many elements as the function reads or writes, which cannot be checked.
/// - `host_input_lengths` must have as many elements as the function reads or writes, which cannot be checked.
/// - `costs` must refer to memory that is live, and large enough for what the call does with it.
/// - `gradients_desc` must be live, and not null.
/// - `gradients` must refer to memory that is live, and large enough for what the call does with it.
/// - `ctc_loss_desc` must be live, and not null.
/// - `workspace` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`ctc_loss_v8()`], [`get_ctc_loss_workspace_size()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCTCLoss(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t probsDesc,
///     const void *probs,
///     const int hostLabels[],
///     const int hostLabelLengths[],
///     const int hostInputLengths[],
///     void *costs,
///     cudnnTensorDescriptor_t gradientsDesc,
///     void *gradients,
///     cudnnCTCLossAlgo_t algo,
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     void *workspace,
///     size_t workSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnCTCLoss`](static@sys::cudnnCTCLoss) is the raw function.
#[doc(alias = "cudnnCTCLoss")]
#[inline]
pub unsafe fn ctc_loss(
    handle: Handle,
    probs_desc: TensorDescriptor,
    probs: DevicePtr,
    host_labels: &[i32],
    host_label_lengths: &[i32],
    host_input_lengths: &[i32],
    costs: DevicePtr,
    gradients_desc: TensorDescriptor,
    gradients: DevicePtr,
    algo: CtcLossAlgo,
    ctc_loss_desc: CtcLossDescriptor,
    workspace: DevicePtr,
    work_space_size_in_bytes: usize,
) -> Result<(), CtcLossError> {
    unsafe {
        call::run(
            &sys::cudnnCTCLoss,
            (
                handle.as_raw(),
                probs_desc.as_raw(),
                probs.as_ptr(),
                call::pointer(host_labels),
                call::pointer(host_label_lengths),
                call::pointer(host_input_lengths),
                costs.as_mut_ptr(),
                gradients_desc.as_raw(),
                gradients.as_mut_ptr(),
                algo.as_raw(),
                ctc_loss_desc.as_raw(),
                workspace.as_mut_ptr(),
                work_space_size_in_bytes,
            ),
        )
    }
}

/// Why [`ctc_loss()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtcLossError {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/too_little_room.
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
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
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
    CtcLossError, "cudnnCTCLoss", [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2006, 2007,
    2008, 3000, 3002, 3003, 3004, 3007, 3010, 3012, 4000, 4002, 4003, 4005, 5000, 5001,
    5003]
);

/// Computes the CTC loss of each sample in a batch, and its gradient, with the labels and lengths
/// on the device. Unlike [`ctc_loss()`], it suits CUDA graphs.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `probs_desc` (`probsDesc` in C): The shape of the predictions: time steps, batch and alphabet.
/// - `labels`: Every sample's labels, end to end. Each is an index into the alphabet other than 0, which is
///   the blank.
/// - `costs`: Receives a loss for each sample.
/// - `gradients`: Receives the gradient, unless it is null.
///
/// # Errors
///
/// [`CtcLossV8Error`] has `NotInitialized`, `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`, `BadParamOutOfBound`,
/// `BadParamSizeInsufficient`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `ctc_loss_desc` must be live, and not null.
/// - `probs_desc` must be live, and not null.
/// - `probs` must refer to memory that is live, and large enough for what the call does with it.
/// - `labels` must refer to memory that is live, and large enough for what the call does with it.
/// - `label_lengths` must refer to memory that is live, and large enough for what the call does with it.
/// - `input_lengths` must refer to memory that is live, and large enough for what the call does with it.
/// - `costs` must refer to memory that is live, and large enough for what the call does with it.
/// - `gradients_desc` must be live, and not null.
/// - `gradients` must refer to memory that is live, and large enough for what the call does with it.
/// - `workspace` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`ctc_loss()`], [`get_ctc_loss_workspace_size_v8()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCTCLoss_v8(
///     cudnnHandle_t handle,
///     cudnnCTCLossAlgo_t algo,
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnTensorDescriptor_t probsDesc,
///     const void *probs,
///     const int labels[],
///     const int labelLengths[],
///     const int inputLengths[],
///     void *costs,
///     cudnnTensorDescriptor_t gradientsDesc,
///     void *gradients,
///     size_t workSpaceSizeInBytes,
///     void *workspace);
/// ```
///
/// [`sys::cudnnCTCLoss_v8`](static@sys::cudnnCTCLoss_v8) is the raw function.
#[doc(alias = "cudnnCTCLoss_v8")]
#[inline]
pub unsafe fn ctc_loss_v8(
    handle: Handle,
    algo: CtcLossAlgo,
    ctc_loss_desc: CtcLossDescriptor,
    probs_desc: TensorDescriptor,
    probs: DevicePtr,
    labels: crate::DevicePtrTo<i32>,
    label_lengths: crate::DevicePtrTo<i32>,
    input_lengths: crate::DevicePtrTo<i32>,
    costs: DevicePtr,
    gradients_desc: TensorDescriptor,
    gradients: DevicePtr,
    work_space_size_in_bytes: usize,
    workspace: DevicePtr,
) -> Result<(), CtcLossV8Error> {
    unsafe {
        call::run(
            &sys::cudnnCTCLoss_v8,
            (
                handle.as_raw(),
                algo.as_raw(),
                ctc_loss_desc.as_raw(),
                probs_desc.as_raw(),
                probs.as_ptr(),
                labels.as_ptr().cast(),
                label_lengths.as_ptr().cast(),
                input_lengths.as_ptr().cast(),
                costs.as_mut_ptr(),
                gradients_desc.as_raw(),
                gradients.as_mut_ptr(),
                work_space_size_in_bytes,
                workspace.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`ctc_loss_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtcLossV8Error {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 5 more.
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
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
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
    CtcLossV8Error, "cudnnCTCLoss_v8", [1001, 1002, 1008, 2000, 2002, 2003, 2005, 2006,
    2007, 2008, 3000, 3002, 3003, 3004, 3007, 3010, 3012, 4000, 4002, 4003, 4005, 5000,
    5001, 5003]
);

/// Creates a descriptor for a multi-head attention layer. Fill it in with
/// [`set_attn_descriptor()`].
///
/// Free the result with [`destroy_attn_descriptor()`].
///
/// # Parameters
///
/// - `attnDesc` is the return value
///
/// # Errors
///
/// [`CreateAttnDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InternalErrorHostAllocationFailed`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateAttnDescriptor(cudnnAttnDescriptor_t *attnDesc);
/// ```
///
/// [`sys::cudnnCreateAttnDescriptor`](static@sys::cudnnCreateAttnDescriptor) is the raw function.
#[doc(alias = "cudnnCreateAttnDescriptor")]
#[deprecated]
#[inline]
pub fn create_attn_descriptor() -> Result<AttnDescriptor, CreateAttnDescriptorError> {
    let mut attn_desc = AttnDescriptor::default();
    let returned = unsafe {
        call::invoke(&sys::cudnnCreateAttnDescriptor, (call::pointer(&mut attn_desc),))
    };
    call::check(returned, attn_desc)
}

/// Why [`create_attn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateAttnDescriptorError {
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
error!(CreateAttnDescriptorError, "cudnnCreateAttnDescriptor", [1002, 1008, 2000, 4003]);

/// Creates a descriptor for a CTC loss. Fill it in with [`set_ctc_loss_descriptor_v9()`].
///
/// Free the result with [`destroy_ctc_loss_descriptor()`].
///
/// # Parameters
///
/// - `ctcLossDesc` is the return value
///
/// # Errors
///
/// [`CreateCtcLossDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InternalErrorHostAllocationFailed`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateCTCLossDescriptor(
///     cudnnCTCLossDescriptor_t *ctcLossDesc);
/// ```
///
/// [`sys::cudnnCreateCTCLossDescriptor`](static@sys::cudnnCreateCTCLossDescriptor) is the raw function.
#[doc(alias = "cudnnCreateCTCLossDescriptor")]
#[inline]
pub fn create_ctc_loss_descriptor() -> Result<
    CtcLossDescriptor,
    CreateCtcLossDescriptorError,
> {
    let mut ctc_loss_desc = CtcLossDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateCTCLossDescriptor,
            (call::pointer(&mut ctc_loss_desc),),
        )
    };
    call::check(returned, ctc_loss_desc)
}

/// Why [`create_ctc_loss_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateCtcLossDescriptorError {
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
    CreateCtcLossDescriptorError, "cudnnCreateCTCLossDescriptor", [1002, 1008, 2000,
    4003]
);

/// Creates a descriptor for a recurrent network's sequences. Fill it in with
/// [`set_rnn_data_descriptor()`].
///
/// Free the result with [`destroy_rnn_data_descriptor()`].
///
/// # Parameters
///
/// - `rnnDataDesc` is the return value
///
/// # Errors
///
/// [`CreateRnnDataDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InternalErrorHostAllocationFailed`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateRNNDataDescriptor(
///     cudnnRNNDataDescriptor_t *rnnDataDesc);
/// ```
///
/// [`sys::cudnnCreateRNNDataDescriptor`](static@sys::cudnnCreateRNNDataDescriptor) is the raw function.
#[doc(alias = "cudnnCreateRNNDataDescriptor")]
#[inline]
pub fn create_rnn_data_descriptor() -> Result<
    RnnDataDescriptor,
    CreateRnnDataDescriptorError,
> {
    let mut rnn_data_desc = RnnDataDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateRNNDataDescriptor,
            (call::pointer(&mut rnn_data_desc),),
        )
    };
    call::check(returned, rnn_data_desc)
}

/// Why [`create_rnn_data_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateRnnDataDescriptorError {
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
    CreateRnnDataDescriptorError, "cudnnCreateRNNDataDescriptor", [1002, 1008, 2000,
    4003]
);

/// Creates a descriptor for a recurrent network. Fill it in with [`set_rnn_descriptor_v8()`].
///
/// Free the result with [`destroy_rnn_descriptor()`].
///
/// # Parameters
///
/// - `rnnDesc` is the return value
///
/// # Errors
///
/// [`CreateRnnDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InternalErrorHostAllocationFailed`.
///
/// # See also
///
/// [`destroy_rnn_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateRNNDescriptor(cudnnRNNDescriptor_t *rnnDesc);
/// ```
///
/// [`sys::cudnnCreateRNNDescriptor`](static@sys::cudnnCreateRNNDescriptor) is the raw function.
#[doc(alias = "cudnnCreateRNNDescriptor")]
#[inline]
pub fn create_rnn_descriptor() -> Result<RnnDescriptor, CreateRnnDescriptorError> {
    let mut rnn_desc = RnnDescriptor::default();
    let returned = unsafe {
        call::invoke(&sys::cudnnCreateRNNDescriptor, (call::pointer(&mut rnn_desc),))
    };
    call::check(returned, rnn_desc)
}

/// Why [`create_rnn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateRnnDescriptorError {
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
error!(CreateRnnDescriptorError, "cudnnCreateRNNDescriptor", [1002, 1008, 2000, 4003]);

/// Creates a descriptor for an attention layer's sequences. Fill it in with
/// [`set_seq_data_descriptor()`].
///
/// Free the result with [`destroy_seq_data_descriptor()`].
///
/// # Parameters
///
/// - `seqDataDesc` is the return value
///
/// # Errors
///
/// [`CreateSeqDataDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InternalErrorHostAllocationFailed`.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnCreateSeqDataDescriptor(
///     cudnnSeqDataDescriptor_t *seqDataDesc);
/// ```
///
/// [`sys::cudnnCreateSeqDataDescriptor`](static@sys::cudnnCreateSeqDataDescriptor) is the raw function.
#[doc(alias = "cudnnCreateSeqDataDescriptor")]
#[deprecated]
#[inline]
pub fn create_seq_data_descriptor() -> Result<
    SeqDataDescriptor,
    CreateSeqDataDescriptorError,
> {
    let mut seq_data_desc = SeqDataDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnCreateSeqDataDescriptor,
            (call::pointer(&mut seq_data_desc),),
        )
    };
    call::check(returned, seq_data_desc)
}

/// Why [`create_seq_data_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateSeqDataDescriptorError {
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
    CreateSeqDataDescriptorError, "cudnnCreateSeqDataDescriptor", [1002, 1008, 2000,
    4003]
);

/// Destroys a descriptor made by [`create_attn_descriptor()`].
///
/// # Errors
///
/// [`DestroyAttnDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `attn_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyAttnDescriptor(cudnnAttnDescriptor_t attnDesc);
/// ```
///
/// [`sys::cudnnDestroyAttnDescriptor`](static@sys::cudnnDestroyAttnDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyAttnDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_attn_descriptor(
    attn_desc: AttnDescriptor,
) -> Result<(), DestroyAttnDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyAttnDescriptor, (attn_desc.as_raw(),)) }
}

/// Why [`destroy_attn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyAttnDescriptorError {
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
error!(DestroyAttnDescriptorError, "cudnnDestroyAttnDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_ctc_loss_descriptor()`].
///
/// # Errors
///
/// [`DestroyCtcLossDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyCTCLossDescriptor(
///     cudnnCTCLossDescriptor_t ctcLossDesc);
/// ```
///
/// [`sys::cudnnDestroyCTCLossDescriptor`](static@sys::cudnnDestroyCTCLossDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyCTCLossDescriptor")]
#[inline]
pub unsafe fn destroy_ctc_loss_descriptor(
    ctc_loss_desc: CtcLossDescriptor,
) -> Result<(), DestroyCtcLossDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyCTCLossDescriptor, (ctc_loss_desc.as_raw(),)) }
}

/// Why [`destroy_ctc_loss_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyCtcLossDescriptorError {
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
error!(DestroyCtcLossDescriptorError, "cudnnDestroyCTCLossDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_rnn_data_descriptor()`].
///
/// # Errors
///
/// [`DestroyRnnDataDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `rnn_data_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyRNNDataDescriptor(
///     cudnnRNNDataDescriptor_t rnnDataDesc);
/// ```
///
/// [`sys::cudnnDestroyRNNDataDescriptor`](static@sys::cudnnDestroyRNNDataDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyRNNDataDescriptor")]
#[inline]
pub unsafe fn destroy_rnn_data_descriptor(
    rnn_data_desc: RnnDataDescriptor,
) -> Result<(), DestroyRnnDataDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyRNNDataDescriptor, (rnn_data_desc.as_raw(),)) }
}

/// Why [`destroy_rnn_data_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyRnnDataDescriptorError {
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
error!(DestroyRnnDataDescriptorError, "cudnnDestroyRNNDataDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_rnn_descriptor()`].
///
/// # Errors
///
/// [`DestroyRnnDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `rnn_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`create_rnn_descriptor()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroyRNNDescriptor(cudnnRNNDescriptor_t rnnDesc);
/// ```
///
/// [`sys::cudnnDestroyRNNDescriptor`](static@sys::cudnnDestroyRNNDescriptor) is the raw function.
#[doc(alias = "cudnnDestroyRNNDescriptor")]
#[inline]
pub unsafe fn destroy_rnn_descriptor(
    rnn_desc: RnnDescriptor,
) -> Result<(), DestroyRnnDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroyRNNDescriptor, (rnn_desc.as_raw(),)) }
}

/// Why [`destroy_rnn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyRnnDescriptorError {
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
error!(DestroyRnnDescriptorError, "cudnnDestroyRNNDescriptor", [2000, 2002]);

/// Destroys a descriptor made by [`create_seq_data_descriptor()`].
///
/// # Errors
///
/// [`DestroySeqDataDescriptorError`] has `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `seq_data_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnDestroySeqDataDescriptor(
///     cudnnSeqDataDescriptor_t seqDataDesc);
/// ```
///
/// [`sys::cudnnDestroySeqDataDescriptor`](static@sys::cudnnDestroySeqDataDescriptor) is the raw function.
#[doc(alias = "cudnnDestroySeqDataDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn destroy_seq_data_descriptor(
    seq_data_desc: SeqDataDescriptor,
) -> Result<(), DestroySeqDataDescriptorError> {
    unsafe { call::run(&sys::cudnnDestroySeqDataDescriptor, (seq_data_desc.as_raw(),)) }
}

/// Why [`destroy_seq_data_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroySeqDataDescriptorError {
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
error!(DestroySeqDataDescriptorError, "cudnnDestroySeqDataDescriptor", [2000, 2002]);

/// Returns the settings that [`set_attn_descriptor()`] stored.
///
/// # Parameters
///
/// - `attnMode` is the field `attn_mode` of the return value
/// - `nHeads` is the field `n_heads` of the return value
/// - `smScaler` is the field `sm_scaler` of the return value
/// - `dataType` is the field `data_type` of the return value
/// - `computePrec` is the field `compute_prec` of the return value
/// - `mathType` is the field `math_type` of the return value
/// - `attnDropoutDesc` is the field `attn_dropout_desc` of the return value
/// - `postDropoutDesc` is the field `post_dropout_desc` of the return value
/// - `qSize` is the field `q_size` of the return value
/// - `kSize` is the field `k_size` of the return value
/// - `vSize` is the field `v_size` of the return value
/// - `qProjSize` is the field `q_proj_size` of the return value
/// - `kProjSize` is the field `k_proj_size` of the return value
/// - `vProjSize` is the field `v_proj_size` of the return value
/// - `oProjSize` is the field `o_proj_size` of the return value
/// - `qoMaxSeqLength` is the field `qo_max_seq_length` of the return value
/// - `kvMaxSeqLength` is the field `kv_max_seq_length` of the return value
/// - `maxBatchSize` is the field `max_batch_size` of the return value
/// - `maxBeamSize` is the field `max_beam_size` of the return value
///
/// # Errors
///
/// [`GetAttnDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `attn_desc` must be live, and not null.
/// - C must write no more than one value to `attn_mode`, as is usual in this API.
/// - C must write no more than one value to `n_heads`, as is usual in this API.
/// - C must write no more than one value to `sm_scaler`, as is usual in this API.
/// - C must write no more than one value to `data_type`, as is usual in this API.
/// - C must write no more than one value to `compute_prec`, as is usual in this API.
/// - C must write no more than one value to `math_type`, as is usual in this API.
/// - C must write no more than one value to `attn_dropout_desc`, as is usual in this API.
/// - C must write no more than one value to `post_dropout_desc`, as is usual in this API.
/// - C must write no more than one value to `q_size`, as is usual in this API.
/// - C must write no more than one value to `k_size`, as is usual in this API.
/// - C must write no more than one value to `v_size`, as is usual in this API.
/// - C must write no more than one value to `q_proj_size`, as is usual in this API.
/// - C must write no more than one value to `k_proj_size`, as is usual in this API.
/// - C must write no more than one value to `v_proj_size`, as is usual in this API.
/// - C must write no more than one value to `o_proj_size`, as is usual in this API.
/// - C must write no more than one value to `qo_max_seq_length`, as is usual in this API.
/// - C must write no more than one value to `kv_max_seq_length`, as is usual in this API.
/// - C must write no more than one value to `max_batch_size`, as is usual in this API.
/// - C must write no more than one value to `max_beam_size`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetAttnDescriptor(
///     cudnnAttnDescriptor_t attnDesc,
///     unsigned int *attnMode,
///     int *nHeads,
///     double *smScaler,
///     cudnnDataType_t *dataType,
///     cudnnDataType_t *computePrec,
///     cudnnMathType_t *mathType,
///     cudnnDropoutDescriptor_t *attnDropoutDesc,
///     cudnnDropoutDescriptor_t *postDropoutDesc,
///     int *qSize,
///     int *kSize,
///     int *vSize,
///     int *qProjSize,
///     int *kProjSize,
///     int *vProjSize,
///     int *oProjSize,
///     int *qoMaxSeqLength,
///     int *kvMaxSeqLength,
///     int *maxBatchSize,
///     int *maxBeamSize);
/// ```
///
/// [`sys::cudnnGetAttnDescriptor`](static@sys::cudnnGetAttnDescriptor) is the raw function.
#[doc(alias = "cudnnGetAttnDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_attn_descriptor(
    attn_desc: AttnDescriptor,
) -> Result<GetAttnDescriptorOutput, GetAttnDescriptorError> {
    let mut attn_mode = u32::default();
    let mut n_heads = i32::default();
    let mut sm_scaler = f64::default();
    let mut data_type = DataType::default();
    let mut compute_prec = DataType::default();
    let mut math_type = MathType::default();
    let mut attn_dropout_desc = DropoutDescriptor::default();
    let mut post_dropout_desc = DropoutDescriptor::default();
    let mut q_size = i32::default();
    let mut k_size = i32::default();
    let mut v_size = i32::default();
    let mut q_proj_size = i32::default();
    let mut k_proj_size = i32::default();
    let mut v_proj_size = i32::default();
    let mut o_proj_size = i32::default();
    let mut qo_max_seq_length = i32::default();
    let mut kv_max_seq_length = i32::default();
    let mut max_batch_size = i32::default();
    let mut max_beam_size = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetAttnDescriptor,
            (
                attn_desc.as_raw(),
                call::pointer(&mut attn_mode),
                call::pointer(&mut n_heads),
                call::pointer(&mut sm_scaler),
                call::pointer(&mut data_type),
                call::pointer(&mut compute_prec),
                call::pointer(&mut math_type),
                call::pointer(&mut attn_dropout_desc),
                call::pointer(&mut post_dropout_desc),
                call::pointer(&mut q_size),
                call::pointer(&mut k_size),
                call::pointer(&mut v_size),
                call::pointer(&mut q_proj_size),
                call::pointer(&mut k_proj_size),
                call::pointer(&mut v_proj_size),
                call::pointer(&mut o_proj_size),
                call::pointer(&mut qo_max_seq_length),
                call::pointer(&mut kv_max_seq_length),
                call::pointer(&mut max_batch_size),
                call::pointer(&mut max_beam_size),
            ),
        )
    };
    call::check(
        returned,
        GetAttnDescriptorOutput {
            attn_mode,
            n_heads,
            sm_scaler,
            data_type,
            compute_prec,
            math_type,
            attn_dropout_desc,
            post_dropout_desc,
            q_size,
            k_size,
            v_size,
            q_proj_size,
            k_proj_size,
            v_proj_size,
            o_proj_size,
            qo_max_seq_length,
            kv_max_seq_length,
            max_batch_size,
            max_beam_size,
        },
    )
}

/// What [`get_attn_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetAttnDescriptorOutput {
    /// `attnMode` in C.
    pub attn_mode: u32,
    /// `nHeads` in C.
    pub n_heads: i32,
    /// `smScaler` in C.
    pub sm_scaler: f64,
    /// `dataType` in C.
    pub data_type: DataType,
    /// `computePrec` in C.
    pub compute_prec: DataType,
    /// `mathType` in C.
    pub math_type: MathType,
    /// `attnDropoutDesc` in C.
    pub attn_dropout_desc: DropoutDescriptor,
    /// `postDropoutDesc` in C.
    pub post_dropout_desc: DropoutDescriptor,
    /// `qSize` in C.
    pub q_size: i32,
    /// `kSize` in C.
    pub k_size: i32,
    /// `vSize` in C.
    pub v_size: i32,
    /// `qProjSize` in C.
    pub q_proj_size: i32,
    /// `kProjSize` in C.
    pub k_proj_size: i32,
    /// `vProjSize` in C.
    pub v_proj_size: i32,
    /// `oProjSize` in C.
    pub o_proj_size: i32,
    /// `qoMaxSeqLength` in C.
    pub qo_max_seq_length: i32,
    /// `kvMaxSeqLength` in C.
    pub kv_max_seq_length: i32,
    /// `maxBatchSize` in C.
    pub max_batch_size: i32,
    /// `maxBeamSize` in C.
    pub max_beam_size: i32,
}

/// Why [`get_attn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetAttnDescriptorError {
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
error!(GetAttnDescriptorError, "cudnnGetAttnDescriptor", [1002, 1008, 2000, 2002]);

/// Returns the type that a CTC loss computes in.
///
/// # Parameters
///
/// - `compType` is the return value
///
/// # Errors
///
/// [`GetCtcLossDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - C must write no more than one value to `comp_type`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetCTCLossDescriptor(
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnDataType_t *compType);
/// ```
///
/// [`sys::cudnnGetCTCLossDescriptor`](static@sys::cudnnGetCTCLossDescriptor) is the raw function.
#[doc(alias = "cudnnGetCTCLossDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_ctc_loss_descriptor(
    ctc_loss_desc: CtcLossDescriptor,
) -> Result<DataType, GetCtcLossDescriptorError> {
    let mut comp_type = DataType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetCTCLossDescriptor,
            (ctc_loss_desc.as_raw(), call::pointer(&mut comp_type)),
        )
    };
    call::check(returned, comp_type)
}

/// Why [`get_ctc_loss_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCtcLossDescriptorError {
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
error!(GetCtcLossDescriptorError, "cudnnGetCTCLossDescriptor", [1002, 1008, 2000, 2002]);

/// Returns a CTC loss's compute type, normalisation and treatment of NaN.
///
/// # Parameters
///
/// - `compType` is the field `comp_type` of the return value
/// - `normMode` is the field `norm_mode` of the return value
/// - `gradMode` is the field `grad_mode` of the return value
///
/// # Errors
///
/// [`GetCtcLossDescriptorExError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - C must write no more than one value to `comp_type`, as is usual in this API.
/// - C must write no more than one value to `norm_mode`, as is usual in this API.
/// - C must write no more than one value to `grad_mode`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetCTCLossDescriptorEx(
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnDataType_t *compType,
///     cudnnLossNormalizationMode_t *normMode,
///     cudnnNanPropagation_t *gradMode);
/// ```
///
/// [`sys::cudnnGetCTCLossDescriptorEx`](static@sys::cudnnGetCTCLossDescriptorEx) is the raw function.
#[doc(alias = "cudnnGetCTCLossDescriptorEx")]
#[deprecated]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_ex(
    ctc_loss_desc: CtcLossDescriptor,
) -> Result<GetCtcLossDescriptorExOutput, GetCtcLossDescriptorExError> {
    let mut comp_type = DataType::default();
    let mut norm_mode = LossNormalizationMode::default();
    let mut grad_mode = NanPropagation::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetCTCLossDescriptorEx,
            (
                ctc_loss_desc.as_raw(),
                call::pointer(&mut comp_type),
                call::pointer(&mut norm_mode),
                call::pointer(&mut grad_mode),
            ),
        )
    };
    call::check(
        returned,
        GetCtcLossDescriptorExOutput {
            comp_type,
            norm_mode,
            grad_mode,
        },
    )
}

/// What [`get_ctc_loss_descriptor_ex()`] gives back.
#[derive(Clone, Debug)]
pub struct GetCtcLossDescriptorExOutput {
    /// `compType` in C.
    pub comp_type: DataType,
    /// `normMode` in C.
    pub norm_mode: LossNormalizationMode,
    /// `gradMode` in C.
    pub grad_mode: NanPropagation,
}

/// Why [`get_ctc_loss_descriptor_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCtcLossDescriptorExError {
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
    GetCtcLossDescriptorExError, "cudnnGetCTCLossDescriptorEx", [1002, 1008, 2000, 2002]
);

/// Returns a CTC loss's compute type, normalisation, treatment of NaN and longest label.
///
/// # Parameters
///
/// - `compType` is the field `comp_type` of the return value
/// - `normMode` is the field `norm_mode` of the return value
/// - `gradMode` is the field `grad_mode` of the return value
/// - `maxLabelLength` is the field `max_label_length` of the return value
///
/// # Errors
///
/// [`GetCtcLossDescriptorV8Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - C must write no more than one value to `comp_type`, as is usual in this API.
/// - C must write no more than one value to `norm_mode`, as is usual in this API.
/// - C must write no more than one value to `grad_mode`, as is usual in this API.
/// - C must write no more than one value to `max_label_length`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetCTCLossDescriptor_v8(
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnDataType_t *compType,
///     cudnnLossNormalizationMode_t *normMode,
///     cudnnNanPropagation_t *gradMode,
///     int *maxLabelLength);
/// ```
///
/// [`sys::cudnnGetCTCLossDescriptor_v8`](static@sys::cudnnGetCTCLossDescriptor_v8) is the raw function.
#[doc(alias = "cudnnGetCTCLossDescriptor_v8")]
#[deprecated]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_v8(
    ctc_loss_desc: CtcLossDescriptor,
) -> Result<GetCtcLossDescriptorV8Output, GetCtcLossDescriptorV8Error> {
    let mut comp_type = DataType::default();
    let mut norm_mode = LossNormalizationMode::default();
    let mut grad_mode = NanPropagation::default();
    let mut max_label_length = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetCTCLossDescriptor_v8,
            (
                ctc_loss_desc.as_raw(),
                call::pointer(&mut comp_type),
                call::pointer(&mut norm_mode),
                call::pointer(&mut grad_mode),
                call::pointer(&mut max_label_length),
            ),
        )
    };
    call::check(
        returned,
        GetCtcLossDescriptorV8Output {
            comp_type,
            norm_mode,
            grad_mode,
            max_label_length,
        },
    )
}

/// What [`get_ctc_loss_descriptor_v8()`] gives back.
#[derive(Clone, Debug)]
pub struct GetCtcLossDescriptorV8Output {
    /// `compType` in C.
    pub comp_type: DataType,
    /// `normMode` in C.
    pub norm_mode: LossNormalizationMode,
    /// `gradMode` in C.
    pub grad_mode: NanPropagation,
    /// `maxLabelLength` in C.
    pub max_label_length: i32,
}

/// Why [`get_ctc_loss_descriptor_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCtcLossDescriptorV8Error {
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
    GetCtcLossDescriptorV8Error, "cudnnGetCTCLossDescriptor_v8", [1002, 1008, 2000, 2002]
);

/// Returns the settings that [`set_ctc_loss_descriptor_v9()`] stored.
///
/// # Parameters
///
/// - `compType` is the field `comp_type` of the return value
/// - `normMode` is the field `norm_mode` of the return value
/// - `ctcGradMode` is the field `ctc_grad_mode` of the return value
/// - `maxLabelLength` is the field `max_label_length` of the return value
///
/// # Errors
///
/// [`GetCtcLossDescriptorV9Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - C must write no more than one value to `comp_type`, as is usual in this API.
/// - C must write no more than one value to `norm_mode`, as is usual in this API.
/// - C must write no more than one value to `ctc_grad_mode`, as is usual in this API.
/// - C must write no more than one value to `max_label_length`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetCTCLossDescriptor_v9(
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnDataType_t *compType,
///     cudnnLossNormalizationMode_t *normMode,
///     cudnnCTCGradMode_t *ctcGradMode,
///     int *maxLabelLength);
/// ```
///
/// [`sys::cudnnGetCTCLossDescriptor_v9`](static@sys::cudnnGetCTCLossDescriptor_v9) is the raw function.
#[doc(alias = "cudnnGetCTCLossDescriptor_v9")]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_v9(
    ctc_loss_desc: CtcLossDescriptor,
) -> Result<GetCtcLossDescriptorV9Output, GetCtcLossDescriptorV9Error> {
    let mut comp_type = DataType::default();
    let mut norm_mode = LossNormalizationMode::default();
    let mut ctc_grad_mode = CtcGradMode::default();
    let mut max_label_length = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetCTCLossDescriptor_v9,
            (
                ctc_loss_desc.as_raw(),
                call::pointer(&mut comp_type),
                call::pointer(&mut norm_mode),
                call::pointer(&mut ctc_grad_mode),
                call::pointer(&mut max_label_length),
            ),
        )
    };
    call::check(
        returned,
        GetCtcLossDescriptorV9Output {
            comp_type,
            norm_mode,
            ctc_grad_mode,
            max_label_length,
        },
    )
}

/// What [`get_ctc_loss_descriptor_v9()`] gives back.
#[derive(Clone, Debug)]
pub struct GetCtcLossDescriptorV9Output {
    /// `compType` in C.
    pub comp_type: DataType,
    /// `normMode` in C.
    pub norm_mode: LossNormalizationMode,
    /// `ctcGradMode` in C.
    pub ctc_grad_mode: CtcGradMode,
    /// `maxLabelLength` in C.
    pub max_label_length: i32,
}

/// Why [`get_ctc_loss_descriptor_v9()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCtcLossDescriptorV9Error {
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
    GetCtcLossDescriptorV9Error, "cudnnGetCTCLossDescriptor_v9", [1002, 1008, 2000, 2002]
);

/// Returns how many bytes of workspace [`ctc_loss()`] needs for these labels.
///
/// # Parameters
///
/// - `gradients_desc` (`gradientsDesc` in C): Null if no gradient is wanted.
/// - `labels`: Every sample's labels, end to end.
/// - `label_lengths` (`labelLengths` in C): For each sample, how many labels it has.
/// - `input_lengths` (`inputLengths` in C): For each sample, how many time steps it has.
/// - `sizeInBytes` is the return value
///
/// # Errors
///
/// [`GetCtcLossWorkspaceSizeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `InternalError`, `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `probs_desc` must be live, and not null.
/// - `gradients_desc` must be live, null, or one of its type's constants.
/// - `labels` must have as many elements as the function reads or writes, which cannot be checked.
/// - `label_lengths` must have as many elements as the function reads or writes, which cannot be checked.
/// - `input_lengths` must have as many elements as the function reads or writes, which cannot be checked.
/// - `ctc_loss_desc` must be live, and not null.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`ctc_loss()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetCTCLossWorkspaceSize(
///     cudnnHandle_t handle,
///     cudnnTensorDescriptor_t probsDesc,
///     cudnnTensorDescriptor_t gradientsDesc,
///     const int *labels,
///     const int *labelLengths,
///     const int *inputLengths,
///     cudnnCTCLossAlgo_t algo,
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetCTCLossWorkspaceSize`](static@sys::cudnnGetCTCLossWorkspaceSize) is the raw function.
#[doc(alias = "cudnnGetCTCLossWorkspaceSize")]
#[inline]
pub unsafe fn get_ctc_loss_workspace_size(
    handle: Handle,
    probs_desc: TensorDescriptor,
    gradients_desc: TensorDescriptor,
    labels: &[i32],
    label_lengths: &[i32],
    input_lengths: &[i32],
    algo: CtcLossAlgo,
    ctc_loss_desc: CtcLossDescriptor,
) -> Result<usize, GetCtcLossWorkspaceSizeError> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetCTCLossWorkspaceSize,
            (
                handle.as_raw(),
                probs_desc.as_raw(),
                gradients_desc.as_raw(),
                call::pointer(labels),
                call::pointer(label_lengths),
                call::pointer(input_lengths),
                algo.as_raw(),
                ctc_loss_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_ctc_loss_workspace_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCtcLossWorkspaceSizeError {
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
    GetCtcLossWorkspaceSizeError, "cudnnGetCTCLossWorkspaceSize", [1002, 1008, 2000,
    2002, 2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes of workspace [`ctc_loss_v8()`] needs.
///
/// # Parameters
///
/// - `gradients_desc` (`gradientsDesc` in C): Null if no gradient is wanted.
/// - `sizeInBytes` is the return value
///
/// # Errors
///
/// [`GetCtcLossWorkspaceSizeV8Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `InternalError`, `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `ctc_loss_desc` must be live, and not null.
/// - `probs_desc` must be live, and not null.
/// - `gradients_desc` must be live, null, or one of its type's constants.
/// - C must write no more than one value to `size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`ctc_loss_v8()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetCTCLossWorkspaceSize_v8(
///     cudnnHandle_t handle,
///     cudnnCTCLossAlgo_t algo,
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnTensorDescriptor_t probsDesc,
///     cudnnTensorDescriptor_t gradientsDesc,
///     size_t *sizeInBytes);
/// ```
///
/// [`sys::cudnnGetCTCLossWorkspaceSize_v8`](static@sys::cudnnGetCTCLossWorkspaceSize_v8) is the raw function.
#[doc(alias = "cudnnGetCTCLossWorkspaceSize_v8")]
#[inline]
pub unsafe fn get_ctc_loss_workspace_size_v8(
    handle: Handle,
    algo: CtcLossAlgo,
    ctc_loss_desc: CtcLossDescriptor,
    probs_desc: TensorDescriptor,
    gradients_desc: TensorDescriptor,
) -> Result<usize, GetCtcLossWorkspaceSizeV8Error> {
    let mut size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetCTCLossWorkspaceSize_v8,
            (
                handle.as_raw(),
                algo.as_raw(),
                ctc_loss_desc.as_raw(),
                probs_desc.as_raw(),
                gradients_desc.as_raw(),
                call::pointer(&mut size_in_bytes),
            ),
        )
    };
    call::check(returned, size_in_bytes)
}

/// Why [`get_ctc_loss_workspace_size_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCtcLossWorkspaceSizeV8Error {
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
    GetCtcLossWorkspaceSizeV8Error, "cudnnGetCTCLossWorkspaceSize_v8", [1002, 1008, 2000,
    2002, 2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes an attention layer needs in training for its weights, its workspace and
/// its reserve space.
///
/// # Parameters
///
/// - `weightSizeInBytes` is the field `weight_size_in_bytes` of the return value
/// - `workSpaceSizeInBytes` is the field `work_space_size_in_bytes` of the return value
/// - `reserveSpaceSizeInBytes` is the field `reserve_space_size_in_bytes` of the return value
///
/// # Errors
///
/// [`GetMultiHeadAttnBuffersError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `InternalError`, `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `attn_desc` must be live, and not null.
/// - C must write no more than one value to `weight_size_in_bytes`, as is usual in this API.
/// - C must write no more than one value to `work_space_size_in_bytes`, as is usual in this API.
/// - C must write no more than one value to `reserve_space_size_in_bytes`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetMultiHeadAttnBuffers(
///     cudnnHandle_t handle,
///     cudnnAttnDescriptor_t attnDesc,
///     size_t *weightSizeInBytes,
///     size_t *workSpaceSizeInBytes,
///     size_t *reserveSpaceSizeInBytes);
/// ```
///
/// [`sys::cudnnGetMultiHeadAttnBuffers`](static@sys::cudnnGetMultiHeadAttnBuffers) is the raw function.
#[doc(alias = "cudnnGetMultiHeadAttnBuffers")]
#[deprecated]
#[inline]
pub unsafe fn get_multi_head_attn_buffers(
    handle: Handle,
    attn_desc: AttnDescriptor,
) -> Result<GetMultiHeadAttnBuffersOutput, GetMultiHeadAttnBuffersError> {
    let mut weight_size_in_bytes = usize::default();
    let mut work_space_size_in_bytes = usize::default();
    let mut reserve_space_size_in_bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetMultiHeadAttnBuffers,
            (
                handle.as_raw(),
                attn_desc.as_raw(),
                call::pointer(&mut weight_size_in_bytes),
                call::pointer(&mut work_space_size_in_bytes),
                call::pointer(&mut reserve_space_size_in_bytes),
            ),
        )
    };
    call::check(
        returned,
        GetMultiHeadAttnBuffersOutput {
            weight_size_in_bytes,
            work_space_size_in_bytes,
            reserve_space_size_in_bytes,
        },
    )
}

/// What [`get_multi_head_attn_buffers()`] gives back.
#[derive(Clone, Debug)]
pub struct GetMultiHeadAttnBuffersOutput {
    /// `weightSizeInBytes` in C.
    pub weight_size_in_bytes: usize,
    /// `workSpaceSizeInBytes` in C.
    pub work_space_size_in_bytes: usize,
    /// `reserveSpaceSizeInBytes` in C.
    pub reserve_space_size_in_bytes: usize,
}

/// Why [`get_multi_head_attn_buffers()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetMultiHeadAttnBuffersError {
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
    /// cuDNN could not get the host memory that it needed.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetMultiHeadAttnBuffersError, "cudnnGetMultiHeadAttnBuffers", [1002, 1008, 2000,
    2002, 2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002, 4003]
);

/// Returns the address of one group of weights or biases within an attention layer's buffer, and
/// writes its shape to a descriptor.
///
/// # Parameters
///
/// - `wAddr` is the return value
///
/// # Errors
///
/// [`GetMultiHeadAttnWeightsError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `attn_desc` must be live, and not null.
/// - `weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `w_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetMultiHeadAttnWeights(
///     cudnnHandle_t handle,
///     cudnnAttnDescriptor_t attnDesc,
///     cudnnMultiHeadAttnWeightKind_t wKind,
///     size_t weightSizeInBytes,
///     const void *weights,
///     cudnnTensorDescriptor_t wDesc,
///     void **wAddr);
/// ```
///
/// [`sys::cudnnGetMultiHeadAttnWeights`](static@sys::cudnnGetMultiHeadAttnWeights) is the raw function.
#[doc(alias = "cudnnGetMultiHeadAttnWeights")]
#[deprecated]
#[inline]
pub unsafe fn get_multi_head_attn_weights(
    handle: Handle,
    attn_desc: AttnDescriptor,
    w_kind: MultiHeadAttnWeightKind,
    weight_size_in_bytes: usize,
    weights: DevicePtr,
    w_desc: TensorDescriptor,
) -> Result<DevicePtr, GetMultiHeadAttnWeightsError> {
    let mut w_addr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetMultiHeadAttnWeights,
            (
                handle.as_raw(),
                attn_desc.as_raw(),
                w_kind.as_raw(),
                weight_size_in_bytes,
                weights.as_ptr(),
                w_desc.as_raw(),
                call::pointer(&mut w_addr),
            ),
        )
    };
    call::check(returned, w_addr)
}

/// Why [`get_multi_head_attn_weights()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetMultiHeadAttnWeightsError {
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
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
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
    GetMultiHeadAttnWeightsError, "cudnnGetMultiHeadAttnWeights", [1002, 1008, 2000,
    2002, 2005, 2006, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns the element type, layout and sizes of a batch of sequences, and writes out each one's
/// length.
///
/// # Parameters
///
/// - `dataType` is the field `data_type` of the return value
/// - `layout` is the field `layout` of the return value
/// - `maxSeqLength` is the field `max_seq_length` of the return value
/// - `batchSize` is the field `batch_size` of the return value
/// - `vectorSize` is the field `vector_size` of the return value
/// - `arrayLengthRequested` is the length of `seq_length_array`
/// - `seq_length_array` (`seqLengthArray` in C): Receives the lengths. It needs an element for each sequence in the batch.
/// - `padding_fill` (`paddingFill` in C), a raw pointer because it is one value whose type other arguments decide: Host memory for one element, which receives the value that fills the padding.
///
/// # Errors
///
/// [`GetRnnDataDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`.
///
/// # Safety
///
/// - `rnn_data_desc` must be live, and not null.
/// - `padding_fill` must point to one value on the host, of the type that the other arguments call for.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetRNNDataDescriptor(
///     cudnnRNNDataDescriptor_t rnnDataDesc,
///     cudnnDataType_t *dataType,
///     cudnnRNNDataLayout_t *layout,
///     int *maxSeqLength,
///     int *batchSize,
///     int *vectorSize,
///     int arrayLengthRequested,
///     int seqLengthArray[],
///     void *paddingFill);
/// ```
///
/// [`sys::cudnnGetRNNDataDescriptor`](static@sys::cudnnGetRNNDataDescriptor) is the raw function.
#[doc(alias = "cudnnGetRNNDataDescriptor")]
#[inline]
pub unsafe fn get_rnn_data_descriptor(
    rnn_data_desc: RnnDataDescriptor,
    seq_length_array: &mut [i32],
    padding_fill: *mut c_void,
) -> Result<GetRnnDataDescriptorOutput, GetRnnDataDescriptorError> {
    let array_length_requested = call::length::<
        _,
        GetRnnDataDescriptorError,
    >(&[Some(seq_length_array.len())])?;
    let mut data_type = DataType::default();
    let mut layout = RnnDataLayout::default();
    let mut max_seq_length = i32::default();
    let mut batch_size = i32::default();
    let mut vector_size = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetRNNDataDescriptor,
            (
                rnn_data_desc.as_raw(),
                call::pointer(&mut data_type),
                call::pointer(&mut layout),
                call::pointer(&mut max_seq_length),
                call::pointer(&mut batch_size),
                call::pointer(&mut vector_size),
                array_length_requested,
                call::pointer(seq_length_array),
                padding_fill,
            ),
        )
    };
    call::check(
        returned,
        GetRnnDataDescriptorOutput {
            data_type,
            layout,
            max_seq_length,
            batch_size,
            vector_size,
        },
    )
}

/// What [`get_rnn_data_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetRnnDataDescriptorOutput {
    /// `dataType` in C.
    pub data_type: DataType,
    /// `layout` in C.
    pub layout: RnnDataLayout,
    /// `maxSeqLength` in C.
    pub max_seq_length: i32,
    /// `batchSize` in C.
    pub batch_size: i32,
    /// `vectorSize` in C.
    pub vector_size: i32,
}

/// Why [`get_rnn_data_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetRnnDataDescriptorError {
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
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetRnnDataDescriptorError, "cudnnGetRNNDataDescriptor", [1002, 1008, 2000, 2002,
    2005, 2006]
);

/// Returns the settings that [`set_rnn_descriptor_v8()`] stored. The dropout descriptor among
/// them is not a new one for you to destroy.
///
/// # Parameters
///
/// - `algo` is the field `algo` of the return value
/// - `cellMode` is the field `cell_mode` of the return value
/// - `biasMode` is the field `bias_mode` of the return value
/// - `dirMode` is the field `dir_mode` of the return value
/// - `inputMode` is the field `input_mode` of the return value
/// - `dataType` is the field `data_type` of the return value
/// - `mathPrec` is the field `math_prec` of the return value
/// - `mathType` is the field `math_type` of the return value
/// - `inputSize` is the field `input_size` of the return value
/// - `hiddenSize` is the field `hidden_size` of the return value
/// - `projSize` is the field `proj_size` of the return value
/// - `numLayers` is the field `num_layers` of the return value
/// - `dropoutDesc` is the field `dropout_desc` of the return value
/// - `auxFlags` is the field `aux_flags` of the return value
///
/// # Errors
///
/// [`GetRnnDescriptorV8Error`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`.
///
/// # Safety
///
/// - `rnn_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`set_rnn_descriptor_v8()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetRNNDescriptor_v8(
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnRNNAlgo_t *algo,
///     cudnnRNNMode_t *cellMode,
///     cudnnRNNBiasMode_t *biasMode,
///     cudnnDirectionMode_t *dirMode,
///     cudnnRNNInputMode_t *inputMode,
///     cudnnDataType_t *dataType,
///     cudnnDataType_t *mathPrec,
///     cudnnMathType_t *mathType,
///     int32_t *inputSize,
///     int32_t *hiddenSize,
///     int32_t *projSize,
///     int32_t *numLayers,
///     cudnnDropoutDescriptor_t *dropoutDesc,
///     uint32_t *auxFlags);
/// ```
///
/// [`sys::cudnnGetRNNDescriptor_v8`](static@sys::cudnnGetRNNDescriptor_v8) is the raw function.
#[doc(alias = "cudnnGetRNNDescriptor_v8")]
#[inline]
pub unsafe fn get_rnn_descriptor_v8(
    rnn_desc: RnnDescriptor,
) -> Result<GetRnnDescriptorV8Output, GetRnnDescriptorV8Error> {
    let mut algo = RnnAlgo::default();
    let mut cell_mode = RnnMode::default();
    let mut bias_mode = RnnBiasMode::default();
    let mut dir_mode = DirectionMode::default();
    let mut input_mode = RnnInputMode::default();
    let mut data_type = DataType::default();
    let mut math_prec = DataType::default();
    let mut math_type = MathType::default();
    let mut input_size = i32::default();
    let mut hidden_size = i32::default();
    let mut proj_size = i32::default();
    let mut num_layers = i32::default();
    let mut dropout_desc = DropoutDescriptor::default();
    let mut aux_flags = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetRNNDescriptor_v8,
            (
                rnn_desc.as_raw(),
                call::pointer(&mut algo),
                call::pointer(&mut cell_mode),
                call::pointer(&mut bias_mode),
                call::pointer(&mut dir_mode),
                call::pointer(&mut input_mode),
                call::pointer(&mut data_type),
                call::pointer(&mut math_prec),
                call::pointer(&mut math_type),
                call::pointer(&mut input_size),
                call::pointer(&mut hidden_size),
                call::pointer(&mut proj_size),
                call::pointer(&mut num_layers),
                call::pointer(&mut dropout_desc),
                call::pointer(&mut aux_flags),
            ),
        )
    };
    call::check(
        returned,
        GetRnnDescriptorV8Output {
            algo,
            cell_mode,
            bias_mode,
            dir_mode,
            input_mode,
            data_type,
            math_prec,
            math_type,
            input_size,
            hidden_size,
            proj_size,
            num_layers,
            dropout_desc,
            aux_flags,
        },
    )
}

/// What [`get_rnn_descriptor_v8()`] gives back.
#[derive(Clone, Debug)]
pub struct GetRnnDescriptorV8Output {
    /// `algo` in C.
    pub algo: RnnAlgo,
    /// `cellMode` in C.
    pub cell_mode: RnnMode,
    /// `biasMode` in C.
    pub bias_mode: RnnBiasMode,
    /// `dirMode` in C.
    pub dir_mode: DirectionMode,
    /// `inputMode` in C.
    pub input_mode: RnnInputMode,
    /// `dataType` in C.
    pub data_type: DataType,
    /// `mathPrec` in C.
    pub math_prec: DataType,
    /// `mathType` in C.
    pub math_type: MathType,
    /// `inputSize` in C.
    pub input_size: i32,
    /// `hiddenSize` in C.
    pub hidden_size: i32,
    /// `projSize` in C.
    pub proj_size: i32,
    /// `numLayers` in C.
    pub num_layers: i32,
    /// `dropoutDesc` in C.
    pub dropout_desc: DropoutDescriptor,
    /// `auxFlags` in C.
    pub aux_flags: u32,
}

/// Why [`get_rnn_descriptor_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetRnnDescriptorV8Error {
    /// cuDNN could not start on the device, or a backend descriptor is not at the stage that the call
    /// needs.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetRnnDescriptorV8Error, "cudnnGetRNNDescriptor_v8", [1001, 1002, 1008, 2000, 2002]
);

/// Returns the sizes, in bytes, of a recurrent network's workspace and then of its reserve space.
/// Only training needs the second, which carries results to the backward pass.
///
/// # Parameters
///
/// - `workSpaceSize` is the first value returned: In bytes.
/// - `reserveSpaceSize` is the second value returned: In bytes.
///
/// # Errors
///
/// [`GetRnnTempSpaceSizesError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `InternalError`, `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `rnn_desc` must be live, and not null.
/// - `x_desc` must be live, and not null.
/// - C must write no more than one value to `work_space_size`, as is usual in this API.
/// - C must write no more than one value to `reserve_space_size`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetRNNTempSpaceSizes(
///     cudnnHandle_t handle,
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnForwardMode_t fwdMode,
///     cudnnRNNDataDescriptor_t xDesc,
///     size_t *workSpaceSize,
///     size_t *reserveSpaceSize);
/// ```
///
/// [`sys::cudnnGetRNNTempSpaceSizes`](static@sys::cudnnGetRNNTempSpaceSizes) is the raw function.
#[doc(alias = "cudnnGetRNNTempSpaceSizes")]
#[inline]
pub unsafe fn get_rnn_temp_space_sizes(
    handle: Handle,
    rnn_desc: RnnDescriptor,
    fwd_mode: ForwardMode,
    x_desc: RnnDataDescriptor,
) -> Result<(usize, usize), GetRnnTempSpaceSizesError> {
    let mut work_space_size = usize::default();
    let mut reserve_space_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetRNNTempSpaceSizes,
            (
                handle.as_raw(),
                rnn_desc.as_raw(),
                fwd_mode.as_raw(),
                x_desc.as_raw(),
                call::pointer(&mut work_space_size),
                call::pointer(&mut reserve_space_size),
            ),
        )
    };
    call::check(returned, (work_space_size, reserve_space_size))
}

/// Why [`get_rnn_temp_space_sizes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetRnnTempSpaceSizesError {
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
    /// cuDNN could not get the host memory that it needed.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetRnnTempSpaceSizesError, "cudnnGetRNNTempSpaceSizes", [1002, 1008, 2000, 2002,
    2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002, 4003]
);

/// Finds one weight matrix and its bias within a recurrent network's buffer of weights. It
/// returns their addresses in that order, with null for one that does not exist.
///
/// # Parameters
///
/// - `pseudo_layer` (`pseudoLayer` in C): The layer's index. In a bidirectional network each layer counts twice, forward first.
/// - `lin_layer_id` (`linLayerID` in C): Which of the cell's matrices is wanted. Those for the input come before the recurrent ones.
/// - `m_desc` (`mDesc` in C): A descriptor that you have created, which receives the matrix's shape.
/// - `mAddr` is the first value returned
/// - `b_desc` (`bDesc` in C): A descriptor that you have created, which receives the bias's shape.
/// - `bAddr` is the second value returned
///
/// # Errors
///
/// [`GetRnnWeightParamsError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InvalidValue`, `BadParamNullPointer`, `BadParamOutOfBound`,
/// `BadParamSizeInsufficient`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`, `InternalError`,
/// `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `rnn_desc` must be live, and not null.
/// - `weight_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `m_desc` must be live, and not null.
/// - `b_desc` must be live, and not null.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetRNNWeightParams(
///     cudnnHandle_t handle,
///     cudnnRNNDescriptor_t rnnDesc,
///     int32_t pseudoLayer,
///     size_t weightSpaceSize,
///     const void *weightSpace,
///     int32_t linLayerID,
///     cudnnTensorDescriptor_t mDesc,
///     void **mAddr,
///     cudnnTensorDescriptor_t bDesc,
///     void **bAddr);
/// ```
///
/// [`sys::cudnnGetRNNWeightParams`](static@sys::cudnnGetRNNWeightParams) is the raw function.
#[doc(alias = "cudnnGetRNNWeightParams")]
#[inline]
pub unsafe fn get_rnn_weight_params(
    handle: Handle,
    rnn_desc: RnnDescriptor,
    pseudo_layer: i32,
    weight_space_size: usize,
    weight_space: DevicePtr,
    lin_layer_id: i32,
    m_desc: TensorDescriptor,
    b_desc: TensorDescriptor,
) -> Result<(DevicePtr, DevicePtr), GetRnnWeightParamsError> {
    let mut m_addr = DevicePtr::default();
    let mut b_addr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetRNNWeightParams,
            (
                handle.as_raw(),
                rnn_desc.as_raw(),
                pseudo_layer,
                weight_space_size,
                weight_space.as_ptr(),
                lin_layer_id,
                m_desc.as_raw(),
                call::pointer(&mut m_addr),
                b_desc.as_raw(),
                call::pointer(&mut b_addr),
            ),
        )
    };
    call::check(returned, (m_addr, b_addr))
}

/// Why [`get_rnn_weight_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetRnnWeightParamsError {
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
    /// A value is not acceptable, such as the size of a buffer. This is an older form of
    /// [`Status::BAD_PARAM`].
    /// `CUDNN_STATUS_INVALID_VALUE` (2001): from an override.
    InvalidValue,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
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
    GetRnnWeightParamsError, "cudnnGetRNNWeightParams", [1002, 1008, 2000, 2001, 2002,
    2005, 2006, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns how many bytes the one buffer that holds all of a recurrent network's weights and
/// biases needs.
///
/// # Parameters
///
/// - `weightSpaceSize` is the return value: In bytes.
///
/// # Errors
///
/// [`GetRnnWeightSpaceSizeError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `InternalError`, `InternalErrorUnexpectedValue`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `rnn_desc` must be live, and not null.
/// - C must write no more than one value to `weight_space_size`, as is usual in this API.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetRNNWeightSpaceSize(
///     cudnnHandle_t handle,
///     cudnnRNNDescriptor_t rnnDesc,
///     size_t *weightSpaceSize);
/// ```
///
/// [`sys::cudnnGetRNNWeightSpaceSize`](static@sys::cudnnGetRNNWeightSpaceSize) is the raw function.
#[doc(alias = "cudnnGetRNNWeightSpaceSize")]
#[inline]
pub unsafe fn get_rnn_weight_space_size(
    handle: Handle,
    rnn_desc: RnnDescriptor,
) -> Result<usize, GetRnnWeightSpaceSizeError> {
    let mut weight_space_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetRNNWeightSpaceSize,
            (handle.as_raw(), rnn_desc.as_raw(), call::pointer(&mut weight_space_size)),
        )
    };
    call::check(returned, weight_space_size)
}

/// Why [`get_rnn_weight_space_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetRnnWeightSpaceSizeError {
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
    GetRnnWeightSpaceSizeError, "cudnnGetRNNWeightSpaceSize", [1002, 1008, 2000, 2002,
    2005, 2008, 3000, 3002, 3003, 3004, 3007, 4000, 4002]
);

/// Returns the element type of attention's sequences, with their numbers of axes and of lengths,
/// and writes out the sizes, axes and lengths.
///
/// # Parameters
///
/// - `dataType` is the field `data_type` of the return value
/// - `nbDims` is the field `nb_dims` of the return value
/// - `nbDimsRequested` is the length of `dim_a` and `axes`, which must be equal
/// - `seqLengthArraySize` is the field `seq_length_array_size` of the return value
/// - `seqLengthSizeRequested` is the length of `seq_length_array`
/// - `padding_fill` (`paddingFill` in C), a raw pointer because it is one value whose type other arguments decide
///
/// # Errors
///
/// [`GetSeqDataDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`.
///
/// # Safety
///
/// - `seq_data_desc` must be live, and not null.
/// - `padding_fill` must point to one value on the host, of the type that the other arguments call for.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGetSeqDataDescriptor(
///     cudnnSeqDataDescriptor_t seqDataDesc,
///     cudnnDataType_t *dataType,
///     int *nbDims,
///     int nbDimsRequested,
///     int dimA[],
///     cudnnSeqDataAxis_t axes[],
///     size_t *seqLengthArraySize,
///     size_t seqLengthSizeRequested,
///     int seqLengthArray[],
///     void *paddingFill);
/// ```
///
/// [`sys::cudnnGetSeqDataDescriptor`](static@sys::cudnnGetSeqDataDescriptor) is the raw function.
#[doc(alias = "cudnnGetSeqDataDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn get_seq_data_descriptor(
    seq_data_desc: SeqDataDescriptor,
    dim_a: &mut [i32],
    axes: &mut [SeqDataAxis],
    seq_length_array: &mut [i32],
    padding_fill: *mut c_void,
) -> Result<GetSeqDataDescriptorOutput, GetSeqDataDescriptorError> {
    let nb_dims_requested = call::length::<
        _,
        GetSeqDataDescriptorError,
    >(&[Some(dim_a.len()), Some(axes.len())])?;
    let seq_length_size_requested = call::length::<
        _,
        GetSeqDataDescriptorError,
    >(&[Some(seq_length_array.len())])?;
    let mut data_type = DataType::default();
    let mut nb_dims = i32::default();
    let mut seq_length_array_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnGetSeqDataDescriptor,
            (
                seq_data_desc.as_raw(),
                call::pointer(&mut data_type),
                call::pointer(&mut nb_dims),
                nb_dims_requested,
                call::pointer(dim_a),
                call::pointer(axes),
                call::pointer(&mut seq_length_array_size),
                seq_length_size_requested,
                call::pointer(seq_length_array),
                padding_fill,
            ),
        )
    };
    call::check(
        returned,
        GetSeqDataDescriptorOutput {
            data_type,
            nb_dims,
            seq_length_array_size,
        },
    )
}

/// What [`get_seq_data_descriptor()`] gives back.
#[derive(Clone, Debug)]
pub struct GetSeqDataDescriptorOutput {
    /// `dataType` in C.
    pub data_type: DataType,
    /// `nbDims` in C.
    pub nb_dims: i32,
    /// `seqLengthArraySize` in C.
    pub seq_length_array_size: usize,
}

/// Why [`get_seq_data_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSeqDataDescriptorError {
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
    /// A workspace or another buffer is smaller than the call needs.
    /// `CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT` (2006): from an override.
    BadParamSizeInsufficient,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetSeqDataDescriptorError, "cudnnGetSeqDataDescriptor", [1002, 1008, 2000, 2002,
    2005, 2006]
);

/// Computes the gradients of an attention layer's queries, keys and values. It needs the reserve
/// space that [`multi_head_attn_forward()`] filled.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `lo_win_idx` (`loWinIdx` in C): For each time step of the queries, the first key that it attends to.
/// - `hi_win_idx` (`hiWinIdx` in C): For each time step of the queries, one past the last key that it attends to.
///
/// # Errors
///
/// [`MultiHeadAttnBackwardDataError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `InvalidValue`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `attn_desc` must be live, and not null.
/// - `lo_win_idx` must have as many elements as the function reads or writes, which cannot be checked.
/// - `hi_win_idx` must have as many elements as the function reads or writes, which cannot be checked.
/// - `dev_seq_lengths_dqdo` must refer to memory that is live, and large enough for what the call does with it.
/// - `dev_seq_lengths_dkdv` must refer to memory that is live, and large enough for what the call does with it.
/// - `do_desc` must be live, and not null.
/// - `dout` must refer to memory that is live, and large enough for what the call does with it.
/// - `dq_desc` must be live, and not null.
/// - `dqueries` must refer to memory that is live, and large enough for what the call does with it.
/// - `queries` must refer to memory that is live, and large enough for what the call does with it.
/// - `dk_desc` must be live, and not null.
/// - `dkeys` must refer to memory that is live, and large enough for what the call does with it.
/// - `keys` must refer to memory that is live, and large enough for what the call does with it.
/// - `dv_desc` must be live, and not null.
/// - `dvalues` must refer to memory that is live, and large enough for what the call does with it.
/// - `values` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnMultiHeadAttnBackwardData(
///     cudnnHandle_t handle,
///     cudnnAttnDescriptor_t attnDesc,
///     const int loWinIdx[],
///     const int hiWinIdx[],
///     const int devSeqLengthsDQDO[],
///     const int devSeqLengthsDKDV[],
///     cudnnSeqDataDescriptor_t doDesc,
///     const void *dout,
///     cudnnSeqDataDescriptor_t dqDesc,
///     void *dqueries,
///     const void *queries,
///     cudnnSeqDataDescriptor_t dkDesc,
///     void *dkeys,
///     const void *keys,
///     cudnnSeqDataDescriptor_t dvDesc,
///     void *dvalues,
///     const void *values,
///     size_t weightSizeInBytes,
///     const void *weights,
///     size_t workSpaceSizeInBytes,
///     void *workSpace,
///     size_t reserveSpaceSizeInBytes,
///     void *reserveSpace);
/// ```
///
/// [`sys::cudnnMultiHeadAttnBackwardData`](static@sys::cudnnMultiHeadAttnBackwardData) is the raw function.
#[doc(alias = "cudnnMultiHeadAttnBackwardData")]
#[deprecated]
#[inline]
pub unsafe fn multi_head_attn_backward_data(
    handle: Handle,
    attn_desc: AttnDescriptor,
    lo_win_idx: &[i32],
    hi_win_idx: &[i32],
    dev_seq_lengths_dqdo: crate::DevicePtrTo<i32>,
    dev_seq_lengths_dkdv: crate::DevicePtrTo<i32>,
    do_desc: SeqDataDescriptor,
    dout: DevicePtr,
    dq_desc: SeqDataDescriptor,
    dqueries: DevicePtr,
    queries: DevicePtr,
    dk_desc: SeqDataDescriptor,
    dkeys: DevicePtr,
    keys: DevicePtr,
    dv_desc: SeqDataDescriptor,
    dvalues: DevicePtr,
    values: DevicePtr,
    weight_size_in_bytes: usize,
    weights: DevicePtr,
    work_space_size_in_bytes: usize,
    work_space: DevicePtr,
    reserve_space_size_in_bytes: usize,
    reserve_space: DevicePtr,
) -> Result<(), MultiHeadAttnBackwardDataError> {
    unsafe {
        call::run(
            &sys::cudnnMultiHeadAttnBackwardData,
            (
                handle.as_raw(),
                attn_desc.as_raw(),
                call::pointer(lo_win_idx),
                call::pointer(hi_win_idx),
                dev_seq_lengths_dqdo.as_ptr().cast(),
                dev_seq_lengths_dkdv.as_ptr().cast(),
                do_desc.as_raw(),
                dout.as_ptr(),
                dq_desc.as_raw(),
                dqueries.as_mut_ptr(),
                queries.as_ptr(),
                dk_desc.as_raw(),
                dkeys.as_mut_ptr(),
                keys.as_ptr(),
                dv_desc.as_raw(),
                dvalues.as_mut_ptr(),
                values.as_ptr(),
                weight_size_in_bytes,
                weights.as_ptr(),
                work_space_size_in_bytes,
                work_space.as_mut_ptr(),
                reserve_space_size_in_bytes,
                reserve_space.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`multi_head_attn_backward_data()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MultiHeadAttnBackwardDataError {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 6 more.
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
    MultiHeadAttnBackwardDataError, "cudnnMultiHeadAttnBackwardData", [1001, 1002, 1008,
    2000, 2001, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3008,
    3009, 3012, 4000, 4002, 4003, 4004, 4005, 5000, 5001, 5002, 5003]
);

/// Computes the gradients of an attention layer's weights and biases. Call it after
/// [`multi_head_attn_backward_data()`].
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Errors
///
/// [`MultiHeadAttnBackwardWeightsError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `InvalidValue`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `attn_desc` must be live, and not null.
/// - `q_desc` must be live, and not null.
/// - `queries` must refer to memory that is live, and large enough for what the call does with it.
/// - `k_desc` must be live, and not null.
/// - `keys` must refer to memory that is live, and large enough for what the call does with it.
/// - `v_desc` must be live, and not null.
/// - `values` must refer to memory that is live, and large enough for what the call does with it.
/// - `do_desc` must be live, and not null.
/// - `dout` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `dweights` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnMultiHeadAttnBackwardWeights(
///     cudnnHandle_t handle,
///     cudnnAttnDescriptor_t attnDesc,
///     cudnnWgradMode_t addGrad,
///     cudnnSeqDataDescriptor_t qDesc,
///     const void *queries,
///     cudnnSeqDataDescriptor_t kDesc,
///     const void *keys,
///     cudnnSeqDataDescriptor_t vDesc,
///     const void *values,
///     cudnnSeqDataDescriptor_t doDesc,
///     const void *dout,
///     size_t weightSizeInBytes,
///     const void *weights,
///     void *dweights,
///     size_t workSpaceSizeInBytes,
///     void *workSpace,
///     size_t reserveSpaceSizeInBytes,
///     void *reserveSpace);
/// ```
///
/// [`sys::cudnnMultiHeadAttnBackwardWeights`](static@sys::cudnnMultiHeadAttnBackwardWeights) is the raw function.
#[doc(alias = "cudnnMultiHeadAttnBackwardWeights")]
#[deprecated]
#[inline]
pub unsafe fn multi_head_attn_backward_weights(
    handle: Handle,
    attn_desc: AttnDescriptor,
    add_grad: WgradMode,
    q_desc: SeqDataDescriptor,
    queries: DevicePtr,
    k_desc: SeqDataDescriptor,
    keys: DevicePtr,
    v_desc: SeqDataDescriptor,
    values: DevicePtr,
    do_desc: SeqDataDescriptor,
    dout: DevicePtr,
    weight_size_in_bytes: usize,
    weights: DevicePtr,
    dweights: DevicePtr,
    work_space_size_in_bytes: usize,
    work_space: DevicePtr,
    reserve_space_size_in_bytes: usize,
    reserve_space: DevicePtr,
) -> Result<(), MultiHeadAttnBackwardWeightsError> {
    unsafe {
        call::run(
            &sys::cudnnMultiHeadAttnBackwardWeights,
            (
                handle.as_raw(),
                attn_desc.as_raw(),
                add_grad.as_raw(),
                q_desc.as_raw(),
                queries.as_ptr(),
                k_desc.as_raw(),
                keys.as_ptr(),
                v_desc.as_raw(),
                values.as_ptr(),
                do_desc.as_raw(),
                dout.as_ptr(),
                weight_size_in_bytes,
                weights.as_ptr(),
                dweights.as_mut_ptr(),
                work_space_size_in_bytes,
                work_space.as_mut_ptr(),
                reserve_space_size_in_bytes,
                reserve_space.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`multi_head_attn_backward_weights()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MultiHeadAttnBackwardWeightsError {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 6 more.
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
    MultiHeadAttnBackwardWeightsError, "cudnnMultiHeadAttnBackwardWeights", [1001, 1002,
    1008, 2000, 2001, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007,
    3008, 3009, 3012, 4000, 4002, 4003, 4004, 4005, 5000, 5001, 5002, 5003]
);

/// Runs a multi-head attention layer on queries, keys and values.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `curr_idx` (`currIdx` in C): The one time step of the queries to process, or a negative number for all of them.
/// - `lo_win_idx` (`loWinIdx` in C): For each time step of the queries, the first key that it attends to.
/// - `hi_win_idx` (`hiWinIdx` in C): For each time step of the queries, one past the last key that it attends to.
/// - `reserve_space` (`reserveSpace` in C): Null for inference. In training, it receives what the backward calls need.
///
/// # Errors
///
/// [`MultiHeadAttnForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `InvalidValue`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`, `ExecutionFailedCurand`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `attn_desc` must be live, and not null.
/// - `lo_win_idx` must have as many elements as the function reads or writes, which cannot be checked.
/// - `hi_win_idx` must have as many elements as the function reads or writes, which cannot be checked.
/// - `dev_seq_lengths_qo` must refer to memory that is live, and large enough for what the call does with it.
/// - `dev_seq_lengths_kv` must refer to memory that is live, and large enough for what the call does with it.
/// - `q_desc` must be live, and not null.
/// - `queries` must refer to memory that is live, and large enough for what the call does with it.
/// - `residuals` must refer to memory that is live, and large enough for what the call does with it.
/// - `k_desc` must be live, and not null.
/// - `keys` must refer to memory that is live, and large enough for what the call does with it.
/// - `v_desc` must be live, and not null.
/// - `values` must refer to memory that is live, and large enough for what the call does with it.
/// - `o_desc` must be live, and not null.
/// - `out` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnMultiHeadAttnForward(
///     cudnnHandle_t handle,
///     cudnnAttnDescriptor_t attnDesc,
///     int currIdx,
///     const int loWinIdx[],
///     const int hiWinIdx[],
///     const int devSeqLengthsQO[],
///     const int devSeqLengthsKV[],
///     cudnnSeqDataDescriptor_t qDesc,
///     const void *queries,
///     const void *residuals,
///     cudnnSeqDataDescriptor_t kDesc,
///     const void *keys,
///     cudnnSeqDataDescriptor_t vDesc,
///     const void *values,
///     cudnnSeqDataDescriptor_t oDesc,
///     void *out,
///     size_t weightSizeInBytes,
///     const void *weights,
///     size_t workSpaceSizeInBytes,
///     void *workSpace,
///     size_t reserveSpaceSizeInBytes,
///     void *reserveSpace);
/// ```
///
/// [`sys::cudnnMultiHeadAttnForward`](static@sys::cudnnMultiHeadAttnForward) is the raw function.
#[doc(alias = "cudnnMultiHeadAttnForward")]
#[deprecated]
#[inline]
pub unsafe fn multi_head_attn_forward(
    handle: Handle,
    attn_desc: AttnDescriptor,
    curr_idx: i32,
    lo_win_idx: &[i32],
    hi_win_idx: &[i32],
    dev_seq_lengths_qo: crate::DevicePtrTo<i32>,
    dev_seq_lengths_kv: crate::DevicePtrTo<i32>,
    q_desc: SeqDataDescriptor,
    queries: DevicePtr,
    residuals: DevicePtr,
    k_desc: SeqDataDescriptor,
    keys: DevicePtr,
    v_desc: SeqDataDescriptor,
    values: DevicePtr,
    o_desc: SeqDataDescriptor,
    out: DevicePtr,
    weight_size_in_bytes: usize,
    weights: DevicePtr,
    work_space_size_in_bytes: usize,
    work_space: DevicePtr,
    reserve_space_size_in_bytes: usize,
    reserve_space: DevicePtr,
) -> Result<(), MultiHeadAttnForwardError> {
    unsafe {
        call::run(
            &sys::cudnnMultiHeadAttnForward,
            (
                handle.as_raw(),
                attn_desc.as_raw(),
                curr_idx,
                call::pointer(lo_win_idx),
                call::pointer(hi_win_idx),
                dev_seq_lengths_qo.as_ptr().cast(),
                dev_seq_lengths_kv.as_ptr().cast(),
                q_desc.as_raw(),
                queries.as_ptr(),
                residuals.as_ptr(),
                k_desc.as_raw(),
                keys.as_ptr(),
                v_desc.as_raw(),
                values.as_ptr(),
                o_desc.as_raw(),
                out.as_mut_ptr(),
                weight_size_in_bytes,
                weights.as_ptr(),
                work_space_size_in_bytes,
                work_space.as_mut_ptr(),
                reserve_space_size_in_bytes,
                reserve_space.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`multi_head_attn_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MultiHeadAttnForwardError {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 6 more.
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
    /// A matrix product that it left to cuBLAS failed.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUBLAS` (5002): from an override.
    ExecutionFailedCublas,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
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
    MultiHeadAttnForwardError, "cudnnMultiHeadAttnForward", [1001, 1002, 1008, 2000,
    2001, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3008, 3009,
    3012, 4000, 4002, 4003, 4004, 4005, 5000, 5001, 5002, 5003, 5004]
);

/// Computes the gradients of a recurrent network's input and starting states. Call it after
/// [`rnn_forward()`] in training mode, with the same reserve space.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Errors
///
/// [`RnnBackwardDataV8Error`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `InvalidValue`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `rnn_desc` must be live, and not null.
/// - `dev_seq_lengths` must refer to memory that is live, and large enough for what the call does with it.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `desc` must be live, and not null.
/// - `hx` must refer to memory that is live, and large enough for what the call does with it.
/// - `dhy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dhx` must refer to memory that is live, and large enough for what the call does with it.
/// - `c_desc` must be live, and not null.
/// - `cx` must refer to memory that is live, and large enough for what the call does with it.
/// - `dcy` must refer to memory that is live, and large enough for what the call does with it.
/// - `dcx` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`rnn_forward()`], [`rnn_backward_weights_v8()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnRNNBackwardData_v8(
///     cudnnHandle_t handle,
///     cudnnRNNDescriptor_t rnnDesc,
///     const int32_t devSeqLengths[],
///     cudnnRNNDataDescriptor_t yDesc,
///     const void *y,
///     const void *dy,
///     cudnnRNNDataDescriptor_t xDesc,
///     void *dx,
///     cudnnTensorDescriptor_t hDesc,
///     const void *hx,
///     const void *dhy,
///     void *dhx,
///     cudnnTensorDescriptor_t cDesc,
///     const void *cx,
///     const void *dcy,
///     void *dcx,
///     size_t weightSpaceSize,
///     const void *weightSpace,
///     size_t workSpaceSize,
///     void *workSpace,
///     size_t reserveSpaceSize,
///     void *reserveSpace);
/// ```
///
/// [`sys::cudnnRNNBackwardData_v8`](static@sys::cudnnRNNBackwardData_v8) is the raw function.
#[doc(alias = "cudnnRNNBackwardData_v8")]
#[inline]
pub unsafe fn rnn_backward_data_v8(
    handle: Handle,
    rnn_desc: RnnDescriptor,
    dev_seq_lengths: crate::DevicePtrTo<i32>,
    y_desc: RnnDataDescriptor,
    y: DevicePtr,
    dy: DevicePtr,
    x_desc: RnnDataDescriptor,
    dx: DevicePtr,
    desc: TensorDescriptor,
    hx: DevicePtr,
    dhy: DevicePtr,
    dhx: DevicePtr,
    c_desc: TensorDescriptor,
    cx: DevicePtr,
    dcy: DevicePtr,
    dcx: DevicePtr,
    weight_space_size: usize,
    weight_space: DevicePtr,
    work_space_size: usize,
    work_space: DevicePtr,
    reserve_space_size: usize,
    reserve_space: DevicePtr,
) -> Result<(), RnnBackwardDataV8Error> {
    unsafe {
        call::run(
            &sys::cudnnRNNBackwardData_v8,
            (
                handle.as_raw(),
                rnn_desc.as_raw(),
                dev_seq_lengths.as_ptr().cast(),
                y_desc.as_raw(),
                y.as_ptr(),
                dy.as_ptr(),
                x_desc.as_raw(),
                dx.as_mut_ptr(),
                desc.as_raw(),
                hx.as_ptr(),
                dhy.as_ptr(),
                dhx.as_mut_ptr(),
                c_desc.as_raw(),
                cx.as_ptr(),
                dcy.as_ptr(),
                dcx.as_mut_ptr(),
                weight_space_size,
                weight_space.as_ptr(),
                work_space_size,
                work_space.as_mut_ptr(),
                reserve_space_size,
                reserve_space.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`rnn_backward_data_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RnnBackwardDataV8Error {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 6 more.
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
    RnnBackwardDataV8Error, "cudnnRNNBackwardData_v8", [1001, 1002, 1008, 2000, 2001,
    2002, 2003, 2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3008, 3009, 3010,
    3012, 4000, 4002, 4003, 4004, 4005, 5000, 5001, 5002, 5003]
);

/// Computes the gradients of a recurrent network's weights and biases. Call it after
/// [`rnn_backward_data_v8()`], with the same reserve space.
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `dweight_space` (`dweightSpace` in C): Receives the gradients, laid out like the weights.
///
/// # Errors
///
/// [`RnnBackwardWeightsV8Error`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `InvalidValue`, `BadParamNullPointer`,
/// `BadParamMisalignedPointer`, `BadParamOutOfBound`, `BadParamSizeInsufficient`,
/// `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`,
/// `NotSupportedRuntimePrerequisiteMissing`, `NotSupportedSublibraryUnavailable`,
/// `NotSupportedSharedMemoryInsufficient`, `NotSupportedBadLaunchParam`, `InternalError`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCublas`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `rnn_desc` must be live, and not null.
/// - `dev_seq_lengths` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `desc` must be live, and not null.
/// - `hx` must refer to memory that is live, and large enough for what the call does with it.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dweight_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`rnn_forward()`], [`rnn_backward_data_v8()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnRNNBackwardWeights_v8(
///     cudnnHandle_t handle,
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnWgradMode_t addGrad,
///     const int32_t devSeqLengths[],
///     cudnnRNNDataDescriptor_t xDesc,
///     const void *x,
///     cudnnTensorDescriptor_t hDesc,
///     const void *hx,
///     cudnnRNNDataDescriptor_t yDesc,
///     const void *y,
///     size_t weightSpaceSize,
///     void *dweightSpace,
///     size_t workSpaceSize,
///     void *workSpace,
///     size_t reserveSpaceSize,
///     void *reserveSpace);
/// ```
///
/// [`sys::cudnnRNNBackwardWeights_v8`](static@sys::cudnnRNNBackwardWeights_v8) is the raw function.
#[doc(alias = "cudnnRNNBackwardWeights_v8")]
#[inline]
pub unsafe fn rnn_backward_weights_v8(
    handle: Handle,
    rnn_desc: RnnDescriptor,
    add_grad: WgradMode,
    dev_seq_lengths: crate::DevicePtrTo<i32>,
    x_desc: RnnDataDescriptor,
    x: DevicePtr,
    desc: TensorDescriptor,
    hx: DevicePtr,
    y_desc: RnnDataDescriptor,
    y: DevicePtr,
    weight_space_size: usize,
    dweight_space: DevicePtr,
    work_space_size: usize,
    work_space: DevicePtr,
    reserve_space_size: usize,
    reserve_space: DevicePtr,
) -> Result<(), RnnBackwardWeightsV8Error> {
    unsafe {
        call::run(
            &sys::cudnnRNNBackwardWeights_v8,
            (
                handle.as_raw(),
                rnn_desc.as_raw(),
                add_grad.as_raw(),
                dev_seq_lengths.as_ptr().cast(),
                x_desc.as_raw(),
                x.as_ptr(),
                desc.as_raw(),
                hx.as_ptr(),
                y_desc.as_raw(),
                y.as_ptr(),
                weight_space_size,
                dweight_space.as_mut_ptr(),
                work_space_size,
                work_space.as_mut_ptr(),
                reserve_space_size,
                reserve_space.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`rnn_backward_weights_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RnnBackwardWeightsV8Error {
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
    /// Seen with cudnn 9.19: mistake libraries/cudnn/after_a_trap and 6 more.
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
    RnnBackwardWeightsV8Error, "cudnnRNNBackwardWeights_v8", [1001, 1002, 1008, 2000,
    2001, 2002, 2003, 2005, 2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3008, 3009,
    3010, 3012, 4000, 4002, 4003, 4004, 4005, 5000, 5001, 5002, 5003]
);

/// Runs a recurrent network over a batch of sequences. In training it also fills the reserve
/// space, for [`rnn_backward_data_v8()`].
///
/// It queues its work on the handle's stream, and can return before that is done.
///
/// # Parameters
///
/// - `hx`: The hidden state to start from. Null stands for zeros.
/// - `hy`: Receives the last hidden state, unless it is null.
/// - `cx`: An LSTM's cell state to start from. Null stands for zeros.
/// - `cy`: Receives an LSTM's last cell state, unless it is null.
/// - `weight_space_size` (`weightSpaceSize` in C): In bytes.
/// - `work_space_size` (`workSpaceSize` in C): In bytes.
///
/// # Errors
///
/// [`RnnForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `InvalidValue`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamSizeInsufficient`, `BadParamStreamMismatch`,
/// `BadParamShapeMismatch`, `NotSupported`, `NotSupportedShape`, `NotSupportedDataType`,
/// `NotSupportedLayout`, `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorUnexpectedValue`,
/// `InternalErrorHostAllocationFailed`, `InternalErrorDeviceAllocationFailed`,
/// `InternalErrorBadLaunchParam`, `ExecutionFailed`, `ExecutionFailedCudaDriver`,
/// `ExecutionFailedCublas`, `ExecutionFailedCudart`, `ExecutionFailedCurand`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `rnn_desc` must be live, and not null.
/// - `dev_seq_lengths` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `desc` must be live, and not null.
/// - `hx` must refer to memory that is live, and large enough for what the call does with it.
/// - `hy` must refer to memory that is live, and large enough for what the call does with it.
/// - `c_desc` must be live, and not null.
/// - `cx` must refer to memory that is live, and large enough for what the call does with it.
/// - `cy` must refer to memory that is live, and large enough for what the call does with it.
/// - `weight_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `reserve_space` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`rnn_backward_data_v8()`], [`rnn_backward_weights_v8()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnRNNForward(
///     cudnnHandle_t handle,
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnForwardMode_t fwdMode,
///     const int32_t devSeqLengths[],
///     cudnnRNNDataDescriptor_t xDesc,
///     const void *x,
///     cudnnRNNDataDescriptor_t yDesc,
///     void *y,
///     cudnnTensorDescriptor_t hDesc,
///     const void *hx,
///     void *hy,
///     cudnnTensorDescriptor_t cDesc,
///     const void *cx,
///     void *cy,
///     size_t weightSpaceSize,
///     const void *weightSpace,
///     size_t workSpaceSize,
///     void *workSpace,
///     size_t reserveSpaceSize,
///     void *reserveSpace);
/// ```
///
/// [`sys::cudnnRNNForward`](static@sys::cudnnRNNForward) is the raw function.
#[doc(alias = "cudnnRNNForward")]
#[inline]
pub unsafe fn rnn_forward(
    handle: Handle,
    rnn_desc: RnnDescriptor,
    fwd_mode: ForwardMode,
    dev_seq_lengths: crate::DevicePtrTo<i32>,
    x_desc: RnnDataDescriptor,
    x: DevicePtr,
    y_desc: RnnDataDescriptor,
    y: DevicePtr,
    desc: TensorDescriptor,
    hx: DevicePtr,
    hy: DevicePtr,
    c_desc: TensorDescriptor,
    cx: DevicePtr,
    cy: DevicePtr,
    weight_space_size: usize,
    weight_space: DevicePtr,
    work_space_size: usize,
    work_space: DevicePtr,
    reserve_space_size: usize,
    reserve_space: DevicePtr,
) -> Result<(), RnnForwardError> {
    unsafe {
        call::run(
            &sys::cudnnRNNForward,
            (
                handle.as_raw(),
                rnn_desc.as_raw(),
                fwd_mode.as_raw(),
                dev_seq_lengths.as_ptr().cast(),
                x_desc.as_raw(),
                x.as_ptr(),
                y_desc.as_raw(),
                y.as_mut_ptr(),
                desc.as_raw(),
                hx.as_ptr(),
                hy.as_mut_ptr(),
                c_desc.as_raw(),
                cx.as_ptr(),
                cy.as_mut_ptr(),
                weight_space_size,
                weight_space.as_ptr(),
                work_space_size,
                work_space.as_mut_ptr(),
                reserve_space_size,
                reserve_space.as_mut_ptr(),
            ),
        )
    }
}

/// Why [`rnn_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RnnForwardError {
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
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): documented.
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
    /// The random numbers could not be generated.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CURAND` (5004): from an override.
    ExecutionFailedCurand,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    RnnForwardError, "cudnnRNNForward", [1001, 1002, 1008, 2000, 2001, 2002, 2003, 2005,
    2006, 2007, 2008, 3000, 3002, 3003, 3004, 3007, 3008, 3009, 3010, 3012, 4000, 4002,
    4003, 4004, 4005, 5000, 5001, 5002, 5003, 5004]
);

/// Returns how an LSTM's cell state is clamped, with the treatment of NaN. [`rnn_get_clip_v9()`]
/// replaces it.
///
/// # Parameters
///
/// - `clipMode` is the field `clip_mode` of the return value
/// - `clipNanOpt` is the field `clip_nan_opt` of the return value
/// - `lclip` is the field `lclip` of the return value
/// - `rclip` is the field `rclip` of the return value
///
/// # Errors
///
/// [`RnnGetClipV8Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`.
///
/// # Safety
///
/// - `rnn_desc` must be live, and not null.
/// - C must write no more than one value to `clip_mode`, as is usual in this API.
/// - C must write no more than one value to `clip_nan_opt`, as is usual in this API.
/// - C must write no more than one value to `lclip`, as is usual in this API.
/// - C must write no more than one value to `rclip`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnRNNGetClip_v8(
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnRNNClipMode_t *clipMode,
///     cudnnNanPropagation_t *clipNanOpt,
///     double *lclip,
///     double *rclip);
/// ```
///
/// [`sys::cudnnRNNGetClip_v8`](static@sys::cudnnRNNGetClip_v8) is the raw function.
#[doc(alias = "cudnnRNNGetClip_v8")]
#[deprecated]
#[inline]
pub unsafe fn rnn_get_clip_v8(
    rnn_desc: RnnDescriptor,
) -> Result<RnnGetClipV8Output, RnnGetClipV8Error> {
    let mut clip_mode = RnnClipMode::default();
    let mut clip_nan_opt = NanPropagation::default();
    let mut lclip = f64::default();
    let mut rclip = f64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnRNNGetClip_v8,
            (
                rnn_desc.as_raw(),
                call::pointer(&mut clip_mode),
                call::pointer(&mut clip_nan_opt),
                call::pointer(&mut lclip),
                call::pointer(&mut rclip),
            ),
        )
    };
    call::check(
        returned,
        RnnGetClipV8Output {
            clip_mode,
            clip_nan_opt,
            lclip,
            rclip,
        },
    )
}

/// What [`rnn_get_clip_v8()`] gives back.
#[derive(Clone, Debug)]
pub struct RnnGetClipV8Output {
    /// `clipMode` in C.
    pub clip_mode: RnnClipMode,
    /// `clipNanOpt` in C.
    pub clip_nan_opt: NanPropagation,
    /// `lclip` in C.
    pub lclip: f64,
    /// `rclip` in C.
    pub rclip: f64,
}

/// Why [`rnn_get_clip_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RnnGetClipV8Error {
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
error!(RnnGetClipV8Error, "cudnnRNNGetClip_v8", [1002, 1008, 2000, 2002]);

/// Returns whether an LSTM's cell state is clamped, and the lower and upper limits.
///
/// # Parameters
///
/// - `clipMode` is the field `clip_mode` of the return value
/// - `lclip` is the field `lclip` of the return value
/// - `rclip` is the field `rclip` of the return value
///
/// # Errors
///
/// [`RnnGetClipV9Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`.
///
/// # Safety
///
/// - `rnn_desc` must be live, and not null.
/// - C must write no more than one value to `clip_mode`, as is usual in this API.
/// - C must write no more than one value to `lclip`, as is usual in this API.
/// - C must write no more than one value to `rclip`, as is usual in this API.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`rnn_set_clip_v9()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnRNNGetClip_v9(
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnRNNClipMode_t *clipMode,
///     double *lclip,
///     double *rclip);
/// ```
///
/// [`sys::cudnnRNNGetClip_v9`](static@sys::cudnnRNNGetClip_v9) is the raw function.
#[doc(alias = "cudnnRNNGetClip_v9")]
#[inline]
pub unsafe fn rnn_get_clip_v9(
    rnn_desc: RnnDescriptor,
) -> Result<RnnGetClipV9Output, RnnGetClipV9Error> {
    let mut clip_mode = RnnClipMode::default();
    let mut lclip = f64::default();
    let mut rclip = f64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudnnRNNGetClip_v9,
            (
                rnn_desc.as_raw(),
                call::pointer(&mut clip_mode),
                call::pointer(&mut lclip),
                call::pointer(&mut rclip),
            ),
        )
    };
    call::check(
        returned,
        RnnGetClipV9Output {
            clip_mode,
            lclip,
            rclip,
        },
    )
}

/// What [`rnn_get_clip_v9()`] gives back.
#[derive(Clone, Debug)]
pub struct RnnGetClipV9Output {
    /// `clipMode` in C.
    pub clip_mode: RnnClipMode,
    /// `lclip` in C.
    pub lclip: f64,
    /// `rclip` in C.
    pub rclip: f64,
}

/// Why [`rnn_get_clip_v9()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RnnGetClipV9Error {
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
error!(RnnGetClipV9Error, "cudnnRNNGetClip_v9", [1002, 1008, 2000, 2002]);

/// Sets the limits on an LSTM's cell state, with a treatment of NaN. [`rnn_set_clip_v9()`]
/// replaces it.
///
/// # Errors
///
/// [`RnnSetClipV8Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `rnn_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnRNNSetClip_v8(
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnRNNClipMode_t clipMode,
///     cudnnNanPropagation_t clipNanOpt,
///     double lclip,
///     double rclip);
/// ```
///
/// [`sys::cudnnRNNSetClip_v8`](static@sys::cudnnRNNSetClip_v8) is the raw function.
#[doc(alias = "cudnnRNNSetClip_v8")]
#[deprecated]
#[inline]
pub unsafe fn rnn_set_clip_v8(
    rnn_desc: RnnDescriptor,
    clip_mode: RnnClipMode,
    clip_nan_opt: NanPropagation,
    lclip: f64,
    rclip: f64,
) -> Result<(), RnnSetClipV8Error> {
    unsafe {
        call::run(
            &sys::cudnnRNNSetClip_v8,
            (rnn_desc.as_raw(), clip_mode.as_raw(), clip_nan_opt.as_raw(), lclip, rclip),
        )
    }
}

/// Why [`rnn_set_clip_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RnnSetClipV8Error {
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
error!(RnnSetClipV8Error, "cudnnRNNSetClip_v8", [1002, 1008, 2000, 2002, 2005, 3000]);

/// Turns the clamping of an LSTM's cell state on or off, and sets its limits.
///
/// # Parameters
///
/// - `lclip`: The lower limit.
/// - `rclip`: The upper limit.
///
/// # Errors
///
/// [`RnnSetClipV9Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`, `BadParam`,
/// `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`.
///
/// # Safety
///
/// - `rnn_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`rnn_get_clip_v9()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnRNNSetClip_v9(
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnRNNClipMode_t clipMode,
///     double lclip,
///     double rclip);
/// ```
///
/// [`sys::cudnnRNNSetClip_v9`](static@sys::cudnnRNNSetClip_v9) is the raw function.
#[doc(alias = "cudnnRNNSetClip_v9")]
#[inline]
pub unsafe fn rnn_set_clip_v9(
    rnn_desc: RnnDescriptor,
    clip_mode: RnnClipMode,
    lclip: f64,
    rclip: f64,
) -> Result<(), RnnSetClipV9Error> {
    unsafe {
        call::run(
            &sys::cudnnRNNSetClip_v9,
            (rnn_desc.as_raw(), clip_mode.as_raw(), lclip, rclip),
        )
    }
}

/// Why [`rnn_set_clip_v9()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RnnSetClipV9Error {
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
error!(RnnSetClipV9Error, "cudnnRNNSetClip_v9", [1002, 1008, 2000, 2002, 2005, 3000]);

/// Defines a multi-head attention layer: its heads, vector and projection sizes, precision,
/// dropout and largest inputs.
///
/// # Parameters
///
/// - `attn_mode` (`attnMode` in C): Flags such as [`ATTN_ENABLE_PROJ_BIASES`] and [`ATTN_QUERYMAP_ONE_TO_ONE`], combined bitwise.
/// - `sm_scaler` (`smScaler` in C): The factor for the scores before the softmax.
///
/// # Errors
///
/// [`SetAttnDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`.
///
/// # Safety
///
/// - `attn_desc` must be live, and not null.
/// - `attn_dropout_desc` must be live, null, or one of its type's constants.
/// - `post_dropout_desc` must be live, null, or one of its type's constants.
/// - The descriptor keeps its dropout descriptors, which must stay live while it is used.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetAttnDescriptor(
///     cudnnAttnDescriptor_t attnDesc,
///     unsigned int attnMode,
///     int nHeads,
///     double smScaler,
///     cudnnDataType_t dataType,
///     cudnnDataType_t computePrec,
///     cudnnMathType_t mathType,
///     cudnnDropoutDescriptor_t attnDropoutDesc,
///     cudnnDropoutDescriptor_t postDropoutDesc,
///     int qSize,
///     int kSize,
///     int vSize,
///     int qProjSize,
///     int kProjSize,
///     int vProjSize,
///     int oProjSize,
///     int qoMaxSeqLength,
///     int kvMaxSeqLength,
///     int maxBatchSize,
///     int maxBeamSize);
/// ```
///
/// [`sys::cudnnSetAttnDescriptor`](static@sys::cudnnSetAttnDescriptor) is the raw function.
#[doc(alias = "cudnnSetAttnDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_attn_descriptor(
    attn_desc: AttnDescriptor,
    attn_mode: u32,
    n_heads: i32,
    sm_scaler: f64,
    data_type: DataType,
    compute_prec: DataType,
    math_type: MathType,
    attn_dropout_desc: DropoutDescriptor,
    post_dropout_desc: DropoutDescriptor,
    q_size: i32,
    k_size: i32,
    v_size: i32,
    q_proj_size: i32,
    k_proj_size: i32,
    v_proj_size: i32,
    o_proj_size: i32,
    qo_max_seq_length: i32,
    kv_max_seq_length: i32,
    max_batch_size: i32,
    max_beam_size: i32,
) -> Result<(), SetAttnDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetAttnDescriptor,
            (
                attn_desc.as_raw(),
                attn_mode,
                n_heads,
                sm_scaler,
                data_type.as_raw(),
                compute_prec.as_raw(),
                math_type.as_raw(),
                attn_dropout_desc.as_raw(),
                post_dropout_desc.as_raw(),
                q_size,
                k_size,
                v_size,
                q_proj_size,
                k_proj_size,
                v_proj_size,
                o_proj_size,
                qo_max_seq_length,
                kv_max_seq_length,
                max_batch_size,
                max_beam_size,
            ),
        )
    }
}

/// Why [`set_attn_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetAttnDescriptorError {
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
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetAttnDescriptorError, "cudnnSetAttnDescriptor", [1002, 1008, 2000, 2002, 2005,
    3000, 3002, 3003, 3004, 3007]
);

/// Sets the type that a CTC loss computes in. [`set_ctc_loss_descriptor_v9()`] replaces it.
///
/// # Errors
///
/// [`SetCtcLossDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedDataType`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetCTCLossDescriptor(
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnDataType_t compType);
/// ```
///
/// [`sys::cudnnSetCTCLossDescriptor`](static@sys::cudnnSetCTCLossDescriptor) is the raw function.
#[doc(alias = "cudnnSetCTCLossDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_ctc_loss_descriptor(
    ctc_loss_desc: CtcLossDescriptor,
    comp_type: DataType,
) -> Result<(), SetCtcLossDescriptorError> {
    unsafe {
        call::run(
            &sys::cudnnSetCTCLossDescriptor,
            (ctc_loss_desc.as_raw(), comp_type.as_raw()),
        )
    }
}

/// Why [`set_ctc_loss_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetCtcLossDescriptorError {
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
    /// The operation cannot compute in this type.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetCtcLossDescriptorError, "cudnnSetCTCLossDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3003]
);

/// Sets a CTC loss's compute type, normalisation and treatment of NaN.
/// [`set_ctc_loss_descriptor_v9()`] replaces it.
///
/// # Errors
///
/// [`SetCtcLossDescriptorExError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedDataType`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetCTCLossDescriptorEx(
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnDataType_t compType,
///     cudnnLossNormalizationMode_t normMode,
///     cudnnNanPropagation_t gradMode);
/// ```
///
/// [`sys::cudnnSetCTCLossDescriptorEx`](static@sys::cudnnSetCTCLossDescriptorEx) is the raw function.
#[doc(alias = "cudnnSetCTCLossDescriptorEx")]
#[deprecated]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_ex(
    ctc_loss_desc: CtcLossDescriptor,
    comp_type: DataType,
    norm_mode: LossNormalizationMode,
    grad_mode: NanPropagation,
) -> Result<(), SetCtcLossDescriptorExError> {
    unsafe {
        call::run(
            &sys::cudnnSetCTCLossDescriptorEx,
            (
                ctc_loss_desc.as_raw(),
                comp_type.as_raw(),
                norm_mode.as_raw(),
                grad_mode.as_raw(),
            ),
        )
    }
}

/// Why [`set_ctc_loss_descriptor_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetCtcLossDescriptorExError {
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
    /// The operation cannot compute in this type.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetCtcLossDescriptorExError, "cudnnSetCTCLossDescriptorEx", [1002, 1008, 2000, 2002,
    2005, 3000, 3003]
);

/// Sets a CTC loss's compute type, normalisation, treatment of NaN and longest label.
/// [`set_ctc_loss_descriptor_v9()`] replaces it.
///
/// # Errors
///
/// [`SetCtcLossDescriptorV8Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedDataType`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetCTCLossDescriptor_v8(
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnDataType_t compType,
///     cudnnLossNormalizationMode_t normMode,
///     cudnnNanPropagation_t gradMode,
///     int maxLabelLength);
/// ```
///
/// [`sys::cudnnSetCTCLossDescriptor_v8`](static@sys::cudnnSetCTCLossDescriptor_v8) is the raw function.
#[doc(alias = "cudnnSetCTCLossDescriptor_v8")]
#[deprecated]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_v8(
    ctc_loss_desc: CtcLossDescriptor,
    comp_type: DataType,
    norm_mode: LossNormalizationMode,
    grad_mode: NanPropagation,
    max_label_length: i32,
) -> Result<(), SetCtcLossDescriptorV8Error> {
    unsafe {
        call::run(
            &sys::cudnnSetCTCLossDescriptor_v8,
            (
                ctc_loss_desc.as_raw(),
                comp_type.as_raw(),
                norm_mode.as_raw(),
                grad_mode.as_raw(),
                max_label_length,
            ),
        )
    }
}

/// Why [`set_ctc_loss_descriptor_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetCtcLossDescriptorV8Error {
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
    /// The operation cannot compute in this type.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetCtcLossDescriptorV8Error, "cudnnSetCTCLossDescriptor_v8", [1002, 1008, 2000, 2002,
    2005, 3000, 3003]
);

/// Sets a CTC loss's compute type, whether it applies a softmax first, what gradient an
/// impossible sample gets, and how long a label can be.
///
/// # Errors
///
/// [`SetCtcLossDescriptorV9Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedDataType`.
///
/// # Safety
///
/// - `ctc_loss_desc` must be live, and not null.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetCTCLossDescriptor_v9(
///     cudnnCTCLossDescriptor_t ctcLossDesc,
///     cudnnDataType_t compType,
///     cudnnLossNormalizationMode_t normMode,
///     cudnnCTCGradMode_t ctcGradMode,
///     int maxLabelLength);
/// ```
///
/// [`sys::cudnnSetCTCLossDescriptor_v9`](static@sys::cudnnSetCTCLossDescriptor_v9) is the raw function.
#[doc(alias = "cudnnSetCTCLossDescriptor_v9")]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_v9(
    ctc_loss_desc: CtcLossDescriptor,
    comp_type: DataType,
    norm_mode: LossNormalizationMode,
    ctc_grad_mode: CtcGradMode,
    max_label_length: i32,
) -> Result<(), SetCtcLossDescriptorV9Error> {
    unsafe {
        call::run(
            &sys::cudnnSetCTCLossDescriptor_v9,
            (
                ctc_loss_desc.as_raw(),
                comp_type.as_raw(),
                norm_mode.as_raw(),
                ctc_grad_mode.as_raw(),
                max_label_length,
            ),
        )
    }
}

/// Why [`set_ctc_loss_descriptor_v9()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetCtcLossDescriptorV9Error {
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
    /// The operation cannot compute in this type.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetCtcLossDescriptorV9Error, "cudnnSetCTCLossDescriptor_v9", [1002, 1008, 2000, 2002,
    2005, 3000, 3003]
);

/// Describes a batch of sequences for a recurrent network: their element type, layout, lengths
/// and vector size.
///
/// # Parameters
///
/// - `batchSize` is the length of `seq_length_array`
/// - `seq_length_array` (`seqLengthArray` in C): The length of each sequence, none above `maxSeqLength`. The packed layout needs the longest
///   first.
/// - `padding_fill` (`paddingFill` in C), a raw pointer because it is one value whose type other arguments decide: Null, or a pointer to one element on the host, with which the output's padding is filled.
///
/// # Errors
///
/// [`SetRnnDataDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - `rnn_data_desc` must be live, and not null.
/// - `padding_fill` must point to one value on the host, of the type that the other arguments call for.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetRNNDataDescriptor(
///     cudnnRNNDataDescriptor_t rnnDataDesc,
///     cudnnDataType_t dataType,
///     cudnnRNNDataLayout_t layout,
///     int maxSeqLength,
///     int batchSize,
///     int vectorSize,
///     const int seqLengthArray[],
///     void *paddingFill);
/// ```
///
/// [`sys::cudnnSetRNNDataDescriptor`](static@sys::cudnnSetRNNDataDescriptor) is the raw function.
#[doc(alias = "cudnnSetRNNDataDescriptor")]
#[inline]
pub unsafe fn set_rnn_data_descriptor(
    rnn_data_desc: RnnDataDescriptor,
    data_type: DataType,
    layout: RnnDataLayout,
    max_seq_length: i32,
    vector_size: i32,
    seq_length_array: &[i32],
    padding_fill: *mut c_void,
) -> Result<(), SetRnnDataDescriptorError> {
    let batch_size = call::length::<
        _,
        SetRnnDataDescriptorError,
    >(&[Some(seq_length_array.len())])?;
    unsafe {
        call::run(
            &sys::cudnnSetRNNDataDescriptor,
            (
                rnn_data_desc.as_raw(),
                data_type.as_raw(),
                layout.as_raw(),
                max_seq_length,
                batch_size,
                vector_size,
                call::pointer(seq_length_array),
                padding_fill,
            ),
        )
    }
}

/// Why [`set_rnn_data_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetRnnDataDescriptorError {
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
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetRnnDataDescriptorError, "cudnnSetRNNDataDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3002, 3003, 3004, 4003]
);

/// Defines a recurrent network: its cell, direction, sizes, depth, precision and algorithm.
///
/// # Parameters
///
/// - `data_type` (`dataType` in C): The type of the inputs, outputs and weights.
/// - `math_prec` (`mathPrec` in C): The type that it computes in.
/// - `proj_size` (`projSize` in C): The size of an LSTM's output after projection. Give `hiddenSize` for no projection.
/// - `dropout_desc` (`dropoutDesc` in C): The dropout that is applied between layers in training. Keep it live while the network is in
///   use.
/// - `aux_flags` (`auxFlags` in C): [`RNN_PADDED_IO_ENABLED`] to allow padded layouts, or zero.
///
/// # Errors
///
/// [`SetRnnDescriptorV8Error`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `NotSupportedArchMismatch`.
///
/// # Safety
///
/// - `rnn_desc` must be live, and not null.
/// - `dropout_desc` must be live, and not null.
/// - The descriptor keeps its dropout descriptors, which must stay live while it is used.
/// - No other thread may use a descriptor while a call changes it.
///
/// # See also
///
/// [`get_rnn_descriptor_v8()`]
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetRNNDescriptor_v8(
///     cudnnRNNDescriptor_t rnnDesc,
///     cudnnRNNAlgo_t algo,
///     cudnnRNNMode_t cellMode,
///     cudnnRNNBiasMode_t biasMode,
///     cudnnDirectionMode_t dirMode,
///     cudnnRNNInputMode_t inputMode,
///     cudnnDataType_t dataType,
///     cudnnDataType_t mathPrec,
///     cudnnMathType_t mathType,
///     int32_t inputSize,
///     int32_t hiddenSize,
///     int32_t projSize,
///     int32_t numLayers,
///     cudnnDropoutDescriptor_t dropoutDesc,
///     uint32_t auxFlags);
/// ```
///
/// [`sys::cudnnSetRNNDescriptor_v8`](static@sys::cudnnSetRNNDescriptor_v8) is the raw function.
#[doc(alias = "cudnnSetRNNDescriptor_v8")]
#[inline]
pub unsafe fn set_rnn_descriptor_v8(
    rnn_desc: RnnDescriptor,
    algo: RnnAlgo,
    cell_mode: RnnMode,
    bias_mode: RnnBiasMode,
    dir_mode: DirectionMode,
    input_mode: RnnInputMode,
    data_type: DataType,
    math_prec: DataType,
    math_type: MathType,
    input_size: i32,
    hidden_size: i32,
    proj_size: i32,
    num_layers: i32,
    dropout_desc: DropoutDescriptor,
    aux_flags: u32,
) -> Result<(), SetRnnDescriptorV8Error> {
    unsafe {
        call::run(
            &sys::cudnnSetRNNDescriptor_v8,
            (
                rnn_desc.as_raw(),
                algo.as_raw(),
                cell_mode.as_raw(),
                bias_mode.as_raw(),
                dir_mode.as_raw(),
                input_mode.as_raw(),
                data_type.as_raw(),
                math_prec.as_raw(),
                math_type.as_raw(),
                input_size,
                hidden_size,
                proj_size,
                num_layers,
                dropout_desc.as_raw(),
                aux_flags,
            ),
        )
    }
}

/// Why [`set_rnn_descriptor_v8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetRnnDescriptorV8Error {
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): documented.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetRnnDescriptorV8Error, "cudnnSetRNNDescriptor_v8", [1002, 1008, 2000, 2002, 2005,
    3000, 3002, 3003, 3004, 3007]
);

/// Describes a batch of sequences for multi-head attention: their element type, sizes, order of
/// axes and lengths.
///
/// # Parameters
///
/// - `nbDims` is the length of `dim_a` and `axes`, which must be equal
/// - `dim_a` (`dimA` in C): The four sizes, indexed by [`SeqDataAxis`].
/// - `axes`: The four axes, from the outermost in memory to the innermost, which must be the vector's.
/// - `seqLengthArraySize` is the length of `seq_length_array`
/// - `seq_length_array` (`seqLengthArray` in C): A length for each beam of each entry in the batch.
/// - `padding_fill` (`paddingFill` in C), a raw pointer because it is one value whose type other arguments decide: Pass null.
///
/// # Errors
///
/// [`SetSeqDataDescriptorError`] has `SublibraryVersionMismatch`, `SublibraryLoadingFailed`,
/// `BadParam`, `BadParamNullPointer`, `BadParamOutOfBound`, `NotSupported`, `NotSupportedShape`,
/// `NotSupportedDataType`, `NotSupportedLayout`, `InternalError`,
/// `InternalErrorHostAllocationFailed`.
///
/// # Safety
///
/// - `seq_data_desc` must be live, and not null.
/// - `padding_fill` must point to one value on the host, of the type that the other arguments call for.
/// - No other thread may use a descriptor while a call changes it.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnSetSeqDataDescriptor(
///     cudnnSeqDataDescriptor_t seqDataDesc,
///     cudnnDataType_t dataType,
///     int nbDims,
///     const int dimA[],
///     const cudnnSeqDataAxis_t axes[],
///     size_t seqLengthArraySize,
///     const int seqLengthArray[],
///     void *paddingFill);
/// ```
///
/// [`sys::cudnnSetSeqDataDescriptor`](static@sys::cudnnSetSeqDataDescriptor) is the raw function.
#[doc(alias = "cudnnSetSeqDataDescriptor")]
#[deprecated]
#[inline]
pub unsafe fn set_seq_data_descriptor(
    seq_data_desc: SeqDataDescriptor,
    data_type: DataType,
    dim_a: &[i32],
    axes: &[SeqDataAxis],
    seq_length_array: &[i32],
    padding_fill: *mut c_void,
) -> Result<(), SetSeqDataDescriptorError> {
    let nb_dims = call::length::<
        _,
        SetSeqDataDescriptorError,
    >(&[Some(dim_a.len()), Some(axes.len())])?;
    let seq_length_array_size = call::length::<
        _,
        SetSeqDataDescriptorError,
    >(&[Some(seq_length_array.len())])?;
    unsafe {
        call::run(
            &sys::cudnnSetSeqDataDescriptor,
            (
                seq_data_desc.as_raw(),
                data_type.as_raw(),
                nb_dims,
                call::pointer(dim_a),
                call::pointer(axes),
                seq_length_array_size,
                call::pointer(seq_length_array),
                padding_fill,
            ),
        )
    }
}

/// Why [`set_seq_data_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetSeqDataDescriptorError {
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
    /// Something failed inside cuDNN.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): observed, not documented.
    /// Seen with cudnn 9.19: mistake libraries/cudnn/bad_descriptions.
    InternalError,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetSeqDataDescriptorError, "cudnnSetSeqDataDescriptor", [1002, 1008, 2000, 2002,
    2005, 3000, 3002, 3003, 3004, 4000, 4003]
);

/// The structure of a multi-head attention layer, without its weights. Make one with
/// [`create_attn_descriptor()`].
///
/// The C handle `cudnnAttnDescriptor_t`.
#[doc(alias("cudnnAttnDescriptor_t", "cudnnAttnStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct AttnDescriptor(*mut sys::cudnnAttnStruct);
handle!(AttnDescriptor, * mut sys::cudnnAttnStruct);

/// Whether a recurrent network reads each sequence forwards only, or both ways.
///
/// The C enum `cudnnDirectionMode_t`.
#[doc(alias = "cudnnDirectionMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DirectionMode(u32);
impl DirectionMode {
    /// `CUDNN_UNIDIRECTIONAL` in C.
    #[doc(alias = "CUDNN_UNIDIRECTIONAL")]
    pub const UNIDIRECTIONAL: Self = Self(0);
    /// `CUDNN_BIDIRECTIONAL` in C.
    #[doc(alias = "CUDNN_BIDIRECTIONAL")]
    pub const BIDIRECTIONAL: Self = Self(1);
}
enumeration!(DirectionMode, u32, [UNIDIRECTIONAL = 0, BIDIRECTIONAL = 1]);

/// Whether [`rnn_forward()`] is for inference, or must also save what a backward pass needs.
///
/// The C enum `cudnnForwardMode_t`.
#[doc(alias = "cudnnForwardMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ForwardMode(u32);
impl ForwardMode {
    /// `CUDNN_FWD_MODE_INFERENCE` in C.
    #[doc(alias = "CUDNN_FWD_MODE_INFERENCE")]
    pub const FWD_MODE_INFERENCE: Self = Self(0);
    /// `CUDNN_FWD_MODE_TRAINING` in C.
    #[doc(alias = "CUDNN_FWD_MODE_TRAINING")]
    pub const FWD_MODE_TRAINING: Self = Self(1);
}
enumeration!(ForwardMode, u32, [FWD_MODE_INFERENCE = 0, FWD_MODE_TRAINING = 1]);

/// Whether a CTC loss is given probabilities, or raw scores to which it applies a softmax.
///
/// The C enum `cudnnLossNormalizationMode_t`.
#[doc(alias = "cudnnLossNormalizationMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LossNormalizationMode(u32);
impl LossNormalizationMode {
    /// `CUDNN_LOSS_NORMALIZATION_NONE` in C.
    #[doc(alias = "CUDNN_LOSS_NORMALIZATION_NONE")]
    pub const NONE: Self = Self(0);
    /// `CUDNN_LOSS_NORMALIZATION_SOFTMAX` in C.
    #[doc(alias = "CUDNN_LOSS_NORMALIZATION_SOFTMAX")]
    pub const SOFTMAX: Self = Self(1);
}
enumeration!(LossNormalizationMode, u32, [NONE = 0, SOFTMAX = 1]);

/// Chooses the weights or the biases of one of attention's four projections, for
/// [`get_multi_head_attn_weights()`].
///
/// The C enum `cudnnMultiHeadAttnWeightKind_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnMultiHeadAttnWeightKind_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MultiHeadAttnWeightKind(u32);
impl MultiHeadAttnWeightKind {
    /// `CUDNN_MH_ATTN_Q_WEIGHTS` in C.
    #[doc(alias = "CUDNN_MH_ATTN_Q_WEIGHTS")]
    pub const Q_WEIGHTS: Self = Self(0);
    /// `CUDNN_MH_ATTN_K_WEIGHTS` in C.
    #[doc(alias = "CUDNN_MH_ATTN_K_WEIGHTS")]
    pub const K_WEIGHTS: Self = Self(1);
    /// `CUDNN_MH_ATTN_V_WEIGHTS` in C.
    #[doc(alias = "CUDNN_MH_ATTN_V_WEIGHTS")]
    pub const V_WEIGHTS: Self = Self(2);
    /// `CUDNN_MH_ATTN_O_WEIGHTS` in C.
    #[doc(alias = "CUDNN_MH_ATTN_O_WEIGHTS")]
    pub const O_WEIGHTS: Self = Self(3);
    /// `CUDNN_MH_ATTN_Q_BIASES` in C.
    #[doc(alias = "CUDNN_MH_ATTN_Q_BIASES")]
    pub const Q_BIASES: Self = Self(4);
    /// `CUDNN_MH_ATTN_K_BIASES` in C.
    #[doc(alias = "CUDNN_MH_ATTN_K_BIASES")]
    pub const K_BIASES: Self = Self(5);
    /// `CUDNN_MH_ATTN_V_BIASES` in C.
    #[doc(alias = "CUDNN_MH_ATTN_V_BIASES")]
    pub const V_BIASES: Self = Self(6);
    /// `CUDNN_MH_ATTN_O_BIASES` in C.
    #[doc(alias = "CUDNN_MH_ATTN_O_BIASES")]
    pub const O_BIASES: Self = Self(7);
}
enumeration!(
    MultiHeadAttnWeightKind, u32, [Q_WEIGHTS = 0, K_WEIGHTS = 1, V_WEIGHTS = 2, O_WEIGHTS
    = 3, Q_BIASES = 4, K_BIASES = 5, V_BIASES = 6, O_BIASES = 7]
);

/// The method that runs a recurrent network. The persistent ones suit small batches, and accept
/// fewer networks.
///
/// The C enum `cudnnRNNAlgo_t`.
#[doc(alias = "cudnnRNNAlgo_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RnnAlgo(u32);
impl RnnAlgo {
    /// `CUDNN_RNN_ALGO_STANDARD` in C.
    #[doc(alias = "CUDNN_RNN_ALGO_STANDARD")]
    pub const STANDARD: Self = Self(0);
    /// `CUDNN_RNN_ALGO_PERSIST_STATIC` in C.
    #[doc(alias = "CUDNN_RNN_ALGO_PERSIST_STATIC")]
    pub const PERSIST_STATIC: Self = Self(1);
    /// `CUDNN_RNN_ALGO_PERSIST_DYNAMIC` in C.
    #[doc(alias = "CUDNN_RNN_ALGO_PERSIST_DYNAMIC")]
    pub const PERSIST_DYNAMIC: Self = Self(2);
    /// `CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H` in C.
    #[doc(alias = "CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H")]
    pub const PERSIST_STATIC_SMALL_H: Self = Self(3);
    /// `CUDNN_RNN_ALGO_COUNT` in C.
    #[doc(alias = "CUDNN_RNN_ALGO_COUNT")]
    pub const COUNT: Self = Self(4);
}
enumeration!(
    RnnAlgo, u32, [STANDARD = 0, PERSIST_STATIC = 1, PERSIST_DYNAMIC = 2,
    PERSIST_STATIC_SMALL_H = 3, COUNT = 4]
);

/// Whether a recurrent cell has a bias on its input, on its recurrent part, on both or on
/// neither.
///
/// The C enum `cudnnRNNBiasMode_t`.
#[doc(alias = "cudnnRNNBiasMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RnnBiasMode(u32);
impl RnnBiasMode {
    /// `CUDNN_RNN_NO_BIAS` in C.
    #[doc(alias = "CUDNN_RNN_NO_BIAS")]
    pub const NO_BIAS: Self = Self(0);
    /// `CUDNN_RNN_SINGLE_INP_BIAS` in C.
    #[doc(alias = "CUDNN_RNN_SINGLE_INP_BIAS")]
    pub const SINGLE_INP_BIAS: Self = Self(1);
    /// `CUDNN_RNN_DOUBLE_BIAS` in C.
    #[doc(alias = "CUDNN_RNN_DOUBLE_BIAS")]
    pub const DOUBLE_BIAS: Self = Self(2);
    /// `CUDNN_RNN_SINGLE_REC_BIAS` in C.
    #[doc(alias = "CUDNN_RNN_SINGLE_REC_BIAS")]
    pub const SINGLE_REC_BIAS: Self = Self(3);
}
enumeration!(
    RnnBiasMode, u32, [NO_BIAS = 0, SINGLE_INP_BIAS = 1, DOUBLE_BIAS = 2, SINGLE_REC_BIAS
    = 3]
);

/// Whether an LSTM's cell state is clamped, for [`rnn_set_clip_v9()`].
///
/// The C enum `cudnnRNNClipMode_t`.
#[doc(alias = "cudnnRNNClipMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RnnClipMode(u32);
impl RnnClipMode {
    /// `CUDNN_RNN_CLIP_NONE` in C.
    #[doc(alias = "CUDNN_RNN_CLIP_NONE")]
    pub const NONE: Self = Self(0);
    /// `CUDNN_RNN_CLIP_MINMAX` in C.
    #[doc(alias = "CUDNN_RNN_CLIP_MINMAX")]
    pub const MINMAX: Self = Self(1);
}
enumeration!(RnnClipMode, u32, [NONE = 0, MINMAX = 1]);

/// The layout and lengths of a batch of sequences that go into or come out of a recurrent
/// network. Make one with [`create_rnn_data_descriptor()`].
///
/// The C handle `cudnnRNNDataDescriptor_t`.
#[doc(alias("cudnnRNNDataDescriptor_t", "cudnnRNNDataStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct RnnDataDescriptor(*mut sys::cudnnRNNDataStruct);
handle!(RnnDataDescriptor, * mut sys::cudnnRNNDataStruct);

/// How a batch of sequences lies in memory: by time step or by sequence, and padded to one length
/// or packed.
///
/// The C enum `cudnnRNNDataLayout_t`.
#[doc(alias = "cudnnRNNDataLayout_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RnnDataLayout(u32);
impl RnnDataLayout {
    /// `CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED` in C.
    #[doc(alias = "CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED")]
    pub const SEQ_MAJOR_UNPACKED: Self = Self(0);
    /// `CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED` in C.
    #[doc(alias = "CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED")]
    pub const SEQ_MAJOR_PACKED: Self = Self(1);
    /// `CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED` in C.
    #[doc(alias = "CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED")]
    pub const BATCH_MAJOR_UNPACKED: Self = Self(2);
}
enumeration!(
    RnnDataLayout, u32, [SEQ_MAJOR_UNPACKED = 0, SEQ_MAJOR_PACKED = 1,
    BATCH_MAJOR_UNPACKED = 2]
);

/// The structure of a recurrent network, without its weights. Make one with
/// [`create_rnn_descriptor()`].
///
/// The C handle `cudnnRNNDescriptor_t`.
#[doc(alias("cudnnRNNDescriptor_t", "cudnnRNNStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct RnnDescriptor(*mut sys::cudnnRNNStruct);
handle!(RnnDescriptor, * mut sys::cudnnRNNStruct);

/// Whether a recurrent network's first layer multiplies its input by weights, or takes it as it
/// is.
///
/// The C enum `cudnnRNNInputMode_t`.
#[doc(alias = "cudnnRNNInputMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RnnInputMode(u32);
impl RnnInputMode {
    /// `CUDNN_LINEAR_INPUT` in C.
    #[doc(alias = "CUDNN_LINEAR_INPUT")]
    pub const LINEAR_INPUT: Self = Self(0);
    /// `CUDNN_SKIP_INPUT` in C.
    #[doc(alias = "CUDNN_SKIP_INPUT")]
    pub const SKIP_INPUT: Self = Self(1);
}
enumeration!(RnnInputMode, u32, [LINEAR_INPUT = 0, SKIP_INPUT = 1]);

/// The cell of a recurrent network: a plain one with ReLU or tanh, an LSTM or a GRU.
///
/// The C enum `cudnnRNNMode_t`.
#[doc(alias = "cudnnRNNMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RnnMode(u32);
impl RnnMode {
    /// `CUDNN_RNN_RELU` in C.
    #[doc(alias = "CUDNN_RNN_RELU")]
    pub const RELU: Self = Self(0);
    /// `CUDNN_RNN_TANH` in C.
    #[doc(alias = "CUDNN_RNN_TANH")]
    pub const TANH: Self = Self(1);
    /// `CUDNN_LSTM` in C.
    #[doc(alias = "CUDNN_LSTM")]
    pub const LSTM: Self = Self(2);
    /// `CUDNN_GRU` in C.
    #[doc(alias = "CUDNN_GRU")]
    pub const GRU: Self = Self(3);
}
enumeration!(RnnMode, u32, [RELU = 0, TANH = 1, LSTM = 2, GRU = 3]);

/// One of the four axes of attention's data: time, batch, beam or vector.
///
/// The C enum `cudnnSeqDataAxis_t`.
///
/// **Deprecated.**
#[doc(alias = "cudnnSeqDataAxis_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SeqDataAxis(u32);
impl SeqDataAxis {
    /// `CUDNN_SEQDATA_TIME_DIM` in C.
    #[doc(alias = "CUDNN_SEQDATA_TIME_DIM")]
    pub const TIME_DIM: Self = Self(0);
    /// `CUDNN_SEQDATA_BATCH_DIM` in C.
    #[doc(alias = "CUDNN_SEQDATA_BATCH_DIM")]
    pub const BATCH_DIM: Self = Self(1);
    /// `CUDNN_SEQDATA_BEAM_DIM` in C.
    #[doc(alias = "CUDNN_SEQDATA_BEAM_DIM")]
    pub const BEAM_DIM: Self = Self(2);
    /// `CUDNN_SEQDATA_VECT_DIM` in C.
    #[doc(alias = "CUDNN_SEQDATA_VECT_DIM")]
    pub const VECT_DIM: Self = Self(3);
}
enumeration!(
    SeqDataAxis, u32, [TIME_DIM = 0, BATCH_DIM = 1, BEAM_DIM = 2, VECT_DIM = 3]
);

/// The layout and lengths of a batch of sequences for multi-head attention. Make one with
/// [`create_seq_data_descriptor()`].
///
/// The C handle `cudnnSeqDataDescriptor_t`.
#[doc(alias("cudnnSeqDataDescriptor_t", "cudnnSeqDataStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SeqDataDescriptor(*mut sys::cudnnSeqDataStruct);
handle!(SeqDataDescriptor, * mut sys::cudnnSeqDataStruct);

/// Whether the weights' gradients are added to their buffer, or replace what it holds.
///
/// The C enum `cudnnWgradMode_t`.
#[doc(alias = "cudnnWgradMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct WgradMode(u32);
impl WgradMode {
    /// `CUDNN_WGRAD_MODE_ADD` in C.
    #[doc(alias = "CUDNN_WGRAD_MODE_ADD")]
    pub const ADD: Self = Self(0);
    /// `CUDNN_WGRAD_MODE_SET` in C.
    #[doc(alias = "CUDNN_WGRAD_MODE_SET")]
    pub const SET: Self = Self(1);
}
enumeration!(WgradMode, u32, [ADD = 0, SET = 1]);

/// `CUDNN_ADV_MAJOR` in C.
#[doc(alias = "CUDNN_ADV_MAJOR")]
pub const ADV_MAJOR: i32 = 9;

/// `CUDNN_ADV_MINOR` in C.
#[doc(alias = "CUDNN_ADV_MINOR")]
pub const ADV_MINOR: i32 = 29;

/// `CUDNN_ADV_PATCH` in C.
#[doc(alias = "CUDNN_ADV_PATCH")]
pub const ADV_PATCH: i32 = 0;

/// `CUDNN_ATTN_DISABLE_PROJ_BIASES` in C.
#[doc(alias = "CUDNN_ATTN_DISABLE_PROJ_BIASES")]
pub const ATTN_DISABLE_PROJ_BIASES: i32 = 0;

/// `CUDNN_ATTN_ENABLE_PROJ_BIASES` in C.
#[doc(alias = "CUDNN_ATTN_ENABLE_PROJ_BIASES")]
pub const ATTN_ENABLE_PROJ_BIASES: u32 = 2;

/// `CUDNN_ATTN_QUERYMAP_ALL_TO_ONE` in C.
#[doc(alias = "CUDNN_ATTN_QUERYMAP_ALL_TO_ONE")]
pub const ATTN_QUERYMAP_ALL_TO_ONE: i32 = 0;

/// `CUDNN_ATTN_QUERYMAP_ONE_TO_ONE` in C.
#[doc(alias = "CUDNN_ATTN_QUERYMAP_ONE_TO_ONE")]
pub const ATTN_QUERYMAP_ONE_TO_ONE: u32 = 1;

/// `CUDNN_ATTN_WKIND_COUNT` in C.
#[doc(alias = "CUDNN_ATTN_WKIND_COUNT")]
pub const ATTN_WKIND_COUNT: i32 = 8;

/// `CUDNN_RNN_PADDED_IO_DISABLED` in C.
#[doc(alias = "CUDNN_RNN_PADDED_IO_DISABLED")]
pub const RNN_PADDED_IO_DISABLED: i32 = 0;

/// `CUDNN_RNN_PADDED_IO_ENABLED` in C.
#[doc(alias = "CUDNN_RNN_PADDED_IO_ENABLED")]
pub const RNN_PADDED_IO_ENABLED: u32 = 1;

/// `CUDNN_SEQDATA_DIM_COUNT` in C.
#[doc(alias = "CUDNN_SEQDATA_DIM_COUNT")]
pub const SEQDATA_DIM_COUNT: i32 = 4;
