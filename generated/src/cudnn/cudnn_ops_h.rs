// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_ops.h

use super::*;

/// Calls `cudnnActivationBackward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ActivationBackwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `activation_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ActivationBackwardError, "cudnnActivationBackward", [2000]);

/// Calls `cudnnActivationForward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ActivationForwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `activation_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ActivationForwardError, "cudnnActivationForward", [2000]);

/// Calls `cudnnAddTensor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`AddTensorError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `a_desc` must be live, and not null.
/// - `a` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AddTensorError, "cudnnAddTensor", [2000]);

/// Calls `cudnnBatchNormalizationBackward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha_data_diff` (`alphaDataDiff` in C), a raw pointer because its type depends on the attribute or option chosen
/// - `beta_data_diff` (`betaDataDiff` in C), a raw pointer because its type depends on the attribute or option chosen
/// - `alpha_param_diff` (`alphaParamDiff` in C), a raw pointer because its type depends on the attribute or option chosen
/// - `beta_param_diff` (`betaParamDiff` in C), a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`BatchNormalizationBackwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha_data_diff` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `beta_data_diff` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `alpha_param_diff` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `beta_param_diff` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(BatchNormalizationBackwardError, "cudnnBatchNormalizationBackward", [2000]);

/// Calls `cudnnBatchNormalizationForwardInference` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`BatchNormalizationForwardInferenceError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BatchNormalizationForwardInferenceError, "cudnnBatchNormalizationForwardInference",
    [2000]
);

/// Calls `cudnnBatchNormalizationForwardTraining` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`BatchNormalizationForwardTrainingError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    BatchNormalizationForwardTrainingError, "cudnnBatchNormalizationForwardTraining",
    [2000]
);

/// Calls `cudnnCreateActivationDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `activationDesc` is the return value
///
/// # Errors
///
/// [`CreateActivationDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateActivationDescriptorError, "cudnnCreateActivationDescriptor", [4003]);

/// Calls `cudnnCreateDropoutDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `dropoutDesc` is the return value
///
/// # Errors
///
/// [`CreateDropoutDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateDropoutDescriptorError, "cudnnCreateDropoutDescriptor", [4003]);

/// Calls `cudnnCreateFilterDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `filterDesc` is the return value
///
/// # Errors
///
/// [`CreateFilterDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateFilterDescriptorError, "cudnnCreateFilterDescriptor", [4003]);

/// Calls `cudnnCreateLRNDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `normDesc` is the return value
///
/// # Errors
///
/// [`CreateLrnDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateLrnDescriptorError, "cudnnCreateLRNDescriptor", [4003]);

/// Calls `cudnnCreateOpTensorDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `opTensorDesc` is the return value
///
/// # Errors
///
/// [`CreateOpTensorDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateOpTensorDescriptorError, "cudnnCreateOpTensorDescriptor", [4003]);

/// Calls `cudnnCreatePoolingDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `poolingDesc` is the return value
///
/// # Errors
///
/// [`CreatePoolingDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreatePoolingDescriptorError, "cudnnCreatePoolingDescriptor", [4003]);

/// Calls `cudnnCreateReduceTensorDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `reduceTensorDesc` is the return value
///
/// # Errors
///
/// [`CreateReduceTensorDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateReduceTensorDescriptorError, "cudnnCreateReduceTensorDescriptor", [4003]);

/// Calls `cudnnCreateSpatialTransformerDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `stDesc` is the return value
///
/// # Errors
///
/// [`CreateSpatialTransformerDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateSpatialTransformerDescriptorError, "cudnnCreateSpatialTransformerDescriptor",
    [4003]
);

/// Calls `cudnnCreateTensorDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `tensorDesc` is the return value
///
/// # Errors
///
/// [`CreateTensorDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateTensorDescriptorError, "cudnnCreateTensorDescriptor", [4003]);

/// Calls `cudnnCreateTensorTransformDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `transformDesc` is the return value
///
/// # Errors
///
/// [`CreateTensorTransformDescriptorError`] has `AllocFailed`.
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
    /// `CUDNN_STATUS_ALLOC_FAILED` (4003): documented.
    AllocFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateTensorTransformDescriptorError, "cudnnCreateTensorTransformDescriptor", [4003]
);

/// Calls `cudnnDeriveBNTensorDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DeriveBnTensorDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeriveBnTensorDescriptorError, "cudnnDeriveBNTensorDescriptor", [2000]);

/// Calls `cudnnDeriveNormTensorDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DeriveNormTensorDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeriveNormTensorDescriptorError, "cudnnDeriveNormTensorDescriptor", [2000]);

/// Calls `cudnnDestroyActivationDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyActivationDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyActivationDescriptorError, "cudnnDestroyActivationDescriptor", []);

/// Calls `cudnnDestroyDropoutDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyDropoutDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyDropoutDescriptorError, "cudnnDestroyDropoutDescriptor", []);

/// Calls `cudnnDestroyFilterDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyFilterDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyFilterDescriptorError, "cudnnDestroyFilterDescriptor", []);

/// Calls `cudnnDestroyLRNDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyLrnDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyLrnDescriptorError, "cudnnDestroyLRNDescriptor", []);

/// Calls `cudnnDestroyOpTensorDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyOpTensorDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyOpTensorDescriptorError, "cudnnDestroyOpTensorDescriptor", []);

/// Calls `cudnnDestroyPoolingDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyPoolingDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyPoolingDescriptorError, "cudnnDestroyPoolingDescriptor", []);

/// Calls `cudnnDestroyReduceTensorDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyReduceTensorDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyReduceTensorDescriptorError, "cudnnDestroyReduceTensorDescriptor", []);

/// Calls `cudnnDestroySpatialTransformerDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroySpatialTransformerDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DestroySpatialTransformerDescriptorError, "cudnnDestroySpatialTransformerDescriptor",
    []
);

/// Calls `cudnnDestroyTensorDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyTensorDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyTensorDescriptorError, "cudnnDestroyTensorDescriptor", []);

/// Calls `cudnnDestroyTensorTransformDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`DestroyTensorTransformDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DestroyTensorTransformDescriptorError, "cudnnDestroyTensorTransformDescriptor", []
);

/// Calls `cudnnDivisiveNormalizationBackward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`DivisiveNormalizationBackwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `norm_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `means` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `temp` must refer to memory that is live, and large enough for what the call does with it.
/// - `temp2` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DivisiveNormalizationBackwardError, "cudnnDivisiveNormalizationBackward", [2000]);

/// Calls `cudnnDivisiveNormalizationForward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`DivisiveNormalizationForwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `norm_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `means` must refer to memory that is live, and large enough for what the call does with it.
/// - `temp` must refer to memory that is live, and large enough for what the call does with it.
/// - `temp2` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DivisiveNormalizationForwardError, "cudnnDivisiveNormalizationForward", [2000]);

/// Calls `cudnnDropoutBackward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `reserve_space_size_in_bytes` (`reserveSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`DropoutBackwardError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DropoutBackwardError, "cudnnDropoutBackward", [2000]);

/// Calls `cudnnDropoutForward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `reserve_space_size_in_bytes` (`reserveSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`DropoutForwardError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DropoutForwardError, "cudnnDropoutForward", [2000]);

/// Calls `cudnnDropoutGetReserveSpaceSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`DropoutGetReserveSpaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DropoutGetReserveSpaceSizeError, "cudnnDropoutGetReserveSpaceSize", []);

/// Calls `cudnnDropoutGetStatesSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`DropoutGetStatesSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DropoutGetStatesSizeError, "cudnnDropoutGetStatesSize", []);

/// Calls `cudnnGetActivationDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `mode` is the field `mode` of the return value
/// - `reluNanOpt` is the field `relu_nan_opt` of the return value
/// - `coef` is the field `coef` of the return value
///
/// # Errors
///
/// [`GetActivationDescriptorError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `activation_desc` must be live, and not null.
/// - C must write no more than one value to `mode`, as is usual in this API.
/// - C must write no more than one value to `relu_nan_opt`, as is usual in this API.
/// - C must write no more than one value to `coef`, as is usual in this API.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetActivationDescriptorError, "cudnnGetActivationDescriptor", []);

/// Calls `cudnnGetActivationDescriptorSwishBeta` (cudnn_ops.h).
///
/// # Parameters
///
/// - `swish_beta` is the return value
///
/// # Errors
///
/// [`GetActivationDescriptorSwishBetaError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `activation_desc` must be live, and not null.
/// - C must write no more than one value to `swish_beta`, as is usual in this API.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetActivationDescriptorSwishBetaError, "cudnnGetActivationDescriptorSwishBeta", []
);

/// Calls `cudnnGetBatchNormalizationBackwardExWorkspaceSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetBatchNormalizationBackwardExWorkspaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetBatchNormalizationBackwardExWorkspaceSizeError,
    "cudnnGetBatchNormalizationBackwardExWorkspaceSize", []
);

/// Calls `cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetBatchNormalizationForwardTrainingExWorkspaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetBatchNormalizationForwardTrainingExWorkspaceSizeError,
    "cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize", []
);

/// Calls `cudnnGetBatchNormalizationTrainingExReserveSpaceSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetBatchNormalizationTrainingExReserveSpaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetBatchNormalizationTrainingExReserveSpaceSizeError,
    "cudnnGetBatchNormalizationTrainingExReserveSpaceSize", []
);

/// Calls `cudnnGetDropoutDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `dropout` is the field `dropout` of the return value
/// - `states` is the field `states` of the return value
/// - `seed` is the field `seed` of the return value
///
/// # Errors
///
/// [`GetDropoutDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetDropoutDescriptorError, "cudnnGetDropoutDescriptor", []);

/// Calls `cudnnGetFilter4dDescriptor` (cudnn_ops.h).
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
/// [`GetFilter4dDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetFilter4dDescriptorError, "cudnnGetFilter4dDescriptor", []);

/// Calls `cudnnGetFilterNdDescriptor` (cudnn_ops.h).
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
/// [`GetFilterNdDescriptorError`] has `BadParam`.
///
/// # Safety
///
/// - `filter_desc` must be live, and not null.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetFilterNdDescriptorError, "cudnnGetFilterNdDescriptor", [2000]);

/// Calls `cudnnGetFilterSizeInBytes` (cudnn_ops.h).
///
/// # Parameters
///
/// - `size` is the return value: In bytes.
///
/// # Errors
///
/// [`GetFilterSizeInBytesError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetFilterSizeInBytesError, "cudnnGetFilterSizeInBytes", []);

/// Calls `cudnnGetLRNDescriptor` (cudnn_ops.h).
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
/// [`GetLrnDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLrnDescriptorError, "cudnnGetLRNDescriptor", []);

/// Calls `cudnnGetNormalizationBackwardWorkspaceSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetNormalizationBackwardWorkspaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetNormalizationBackwardWorkspaceSizeError,
    "cudnnGetNormalizationBackwardWorkspaceSize", []
);

/// Calls `cudnnGetNormalizationForwardTrainingWorkspaceSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetNormalizationForwardTrainingWorkspaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetNormalizationForwardTrainingWorkspaceSizeError,
    "cudnnGetNormalizationForwardTrainingWorkspaceSize", []
);

/// Calls `cudnnGetNormalizationTrainingReserveSpaceSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetNormalizationTrainingReserveSpaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetNormalizationTrainingReserveSpaceSizeError,
    "cudnnGetNormalizationTrainingReserveSpaceSize", []
);

/// Calls `cudnnGetOpTensorDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `opTensorOp` is the field `op_tensor_op` of the return value
/// - `opTensorCompType` is the field `op_tensor_comp_type` of the return value
/// - `opTensorNanOpt` is the field `op_tensor_nan_opt` of the return value
///
/// # Errors
///
/// [`GetOpTensorDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetOpTensorDescriptorError, "cudnnGetOpTensorDescriptor", []);

/// Calls `cudnnGetPooling2dDescriptor` (cudnn_ops.h).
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
/// [`GetPooling2dDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPooling2dDescriptorError, "cudnnGetPooling2dDescriptor", []);

/// Calls `cudnnGetPooling2dForwardOutputDim` (cudnn_ops.h).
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
/// [`GetPooling2dForwardOutputDimError`] has `BadParam`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - `input_tensor_desc` must be live, and not null.
/// - C must write no more than one value to `n`, as is usual in this API.
/// - C must write no more than one value to `c`, as is usual in this API.
/// - C must write no more than one value to `h`, as is usual in this API.
/// - C must write no more than one value to `w`, as is usual in this API.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPooling2dForwardOutputDimError, "cudnnGetPooling2dForwardOutputDim", [2000]);

/// Calls `cudnnGetPoolingNdDescriptor` (cudnn_ops.h).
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
/// [`GetPoolingNdDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPoolingNdDescriptorError, "cudnnGetPoolingNdDescriptor", [2000]);

/// Calls `cudnnGetPoolingNdForwardOutputDim` (cudnn_ops.h).
///
/// # Parameters
///
/// - `nbDims` is the length of `output_tensor_dim_a`
///
/// # Errors
///
/// [`GetPoolingNdForwardOutputDimError`] has `BadParam`.
///
/// # Safety
///
/// - `pooling_desc` must be live, and not null.
/// - `input_tensor_desc` must be live, and not null.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPoolingNdForwardOutputDimError, "cudnnGetPoolingNdForwardOutputDim", [2000]);

/// Calls `cudnnGetReduceTensorDescriptor` (cudnn_ops.h).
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
/// [`GetReduceTensorDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetReduceTensorDescriptorError, "cudnnGetReduceTensorDescriptor", []);

/// Calls `cudnnGetReductionIndicesSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetReductionIndicesSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetReductionIndicesSizeError, "cudnnGetReductionIndicesSize", []);

/// Calls `cudnnGetReductionWorkspaceSize` (cudnn_ops.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`GetReductionWorkspaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetReductionWorkspaceSizeError, "cudnnGetReductionWorkspaceSize", []);

/// Calls `cudnnGetTensor4dDescriptor` (cudnn_ops.h).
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
/// [`GetTensor4dDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetTensor4dDescriptorError, "cudnnGetTensor4dDescriptor", []);

/// Calls `cudnnGetTensorNdDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `nbDimsRequested` is the length of `dim_a` and `stride_a`, which must be equal
/// - `dataType` is the first value returned
/// - `nbDims` is the second value returned
///
/// # Errors
///
/// [`GetTensorNdDescriptorError`] has `BadParam`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetTensorNdDescriptorError, "cudnnGetTensorNdDescriptor", [2000]);

/// Calls `cudnnGetTensorSizeInBytes` (cudnn_ops.h).
///
/// # Parameters
///
/// - `size` is the return value: In bytes.
///
/// # Errors
///
/// [`GetTensorSizeInBytesError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetTensorSizeInBytesError, "cudnnGetTensorSizeInBytes", []);

/// Calls `cudnnGetTensorTransformDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `nbDimsRequested` is the length of `pad_before_a`, `pad_after_a` and `fold_a`, which must be equal
/// - `destFormat` is the first value returned
/// - `direction` is the second value returned
///
/// # Errors
///
/// [`GetTensorTransformDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetTensorTransformDescriptorError, "cudnnGetTensorTransformDescriptor", [2000]);

/// Calls `cudnnInitTransformDest` (cudnn_ops.h).
///
/// # Parameters
///
/// - `destSizeInBytes` is the return value: In bytes.
///
/// # Errors
///
/// [`InitTransformDestError`] has `BadParam`, `NotSupportedShape`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): documented.
    NotSupportedShape,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(InitTransformDestError, "cudnnInitTransformDest", [2000, 3002]);

/// Calls `cudnnLRNCrossChannelBackward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`LrnCrossChannelBackwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `norm_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LrnCrossChannelBackwardError, "cudnnLRNCrossChannelBackward", [2000]);

/// Calls `cudnnLRNCrossChannelForward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`LrnCrossChannelForwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `norm_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LrnCrossChannelForwardError, "cudnnLRNCrossChannelForward", [2000]);

/// Calls `cudnnNormalizationForwardInference` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`NormalizationForwardInferenceError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(NormalizationForwardInferenceError, "cudnnNormalizationForwardInference", [2000]);

/// Calls `cudnnOpTensor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha1`, a raw pointer because its type depends on the attribute or option chosen
/// - `alpha2`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`OpTensorError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `op_tensor_desc` must be live, and not null.
/// - `alpha1` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `a_desc` must be live, and not null.
/// - `a` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha2` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `b_desc` must be live, and not null.
/// - `b` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(OpTensorError, "cudnnOpTensor", [2000]);

/// Calls `cudnnOpsVersionCheck` (cudnn_ops.h).
///
/// # Errors
///
/// [`OpsVersionCheckError`] has `SublibraryVersionMismatch`.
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
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): documented.
    SublibraryVersionMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(OpsVersionCheckError, "cudnnOpsVersionCheck", [1002]);

/// Calls `cudnnPoolingBackward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`PoolingBackwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `pooling_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PoolingBackwardError, "cudnnPoolingBackward", [2000]);

/// Calls `cudnnPoolingForward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`PoolingForwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `pooling_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PoolingForwardError, "cudnnPoolingForward", [2000]);

/// Calls `cudnnReduceTensor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `indices_size_in_bytes` (`indicesSizeInBytes` in C): In bytes.
/// - `workspace_size_in_bytes` (`workspaceSizeInBytes` in C): In bytes.
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ReduceTensorError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `reduce_tensor_desc` must be live, and not null.
/// - `indices` must refer to memory that is live, and large enough for what the call does with it.
/// - `workspace` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `a_desc` must be live, and not null.
/// - `a` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceTensorError, "cudnnReduceTensor", [2000]);

/// Calls `cudnnRestoreDropoutDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `state_size_in_bytes` (`stateSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`RestoreDropoutDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RestoreDropoutDescriptorError, "cudnnRestoreDropoutDescriptor", [2000]);

/// Calls `cudnnScaleTensor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ScaleTensorError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ScaleTensorError, "cudnnScaleTensor", [2000]);

/// Calls `cudnnSetActivationDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetActivationDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetActivationDescriptorError, "cudnnSetActivationDescriptor", [2000]);

/// Calls `cudnnSetActivationDescriptorSwishBeta` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetActivationDescriptorSwishBetaError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetActivationDescriptorSwishBetaError, "cudnnSetActivationDescriptorSwishBeta",
    [2000]
);

/// Calls `cudnnSetDropoutDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `state_size_in_bytes` (`stateSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`SetDropoutDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetDropoutDescriptorError, "cudnnSetDropoutDescriptor", [2000]);

/// Calls `cudnnSetFilter4dDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetFilter4dDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetFilter4dDescriptorError, "cudnnSetFilter4dDescriptor", [2000]);

/// Calls `cudnnSetFilterNdDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `nbDims` is the length of `filter_dim_a`
///
/// # Errors
///
/// [`SetFilterNdDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetFilterNdDescriptorError, "cudnnSetFilterNdDescriptor", [2000]);

/// Calls `cudnnSetLRNDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetLrnDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetLrnDescriptorError, "cudnnSetLRNDescriptor", [2000]);

/// Calls `cudnnSetOpTensorDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetOpTensorDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetOpTensorDescriptorError, "cudnnSetOpTensorDescriptor", [2000]);

/// Calls `cudnnSetPooling2dDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetPooling2dDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetPooling2dDescriptorError, "cudnnSetPooling2dDescriptor", [2000]);

/// Calls `cudnnSetPoolingNdDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `nbDims` is the length of `window_dim_a`, `padding_a` and `stride_a`, which must be equal
///
/// # Errors
///
/// [`SetPoolingNdDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetPoolingNdDescriptorError, "cudnnSetPoolingNdDescriptor", [2000]);

/// Calls `cudnnSetReduceTensorDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetReduceTensorDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetReduceTensorDescriptorError, "cudnnSetReduceTensorDescriptor", [2000]);

/// Calls `cudnnSetSpatialTransformerNdDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `nbDims` is the length of `dim_a`
///
/// # Errors
///
/// [`SetSpatialTransformerNdDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetSpatialTransformerNdDescriptorError, "cudnnSetSpatialTransformerNdDescriptor",
    [2000]
);

/// Calls `cudnnSetTensor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `value_ptr` (`valuePtr` in C), a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`SetTensorError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `value_ptr` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetTensorError, "cudnnSetTensor", [2000]);

/// Calls `cudnnSetTensor4dDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetTensor4dDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetTensor4dDescriptorError, "cudnnSetTensor4dDescriptor", [2000]);

/// Calls `cudnnSetTensor4dDescriptorEx` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetTensor4dDescriptorExError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetTensor4dDescriptorExError, "cudnnSetTensor4dDescriptorEx", [2000]);

/// Calls `cudnnSetTensorNdDescriptor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `nbDims` is the length of `dim_a` and `stride_a`, which must be equal
///
/// # Errors
///
/// [`SetTensorNdDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetTensorNdDescriptorError, "cudnnSetTensorNdDescriptor", [2000]);

/// Calls `cudnnSetTensorNdDescriptorEx` (cudnn_ops.h).
///
/// # Parameters
///
/// - `nbDims` is the length of `dim_a`
///
/// # Errors
///
/// [`SetTensorNdDescriptorExError`] has `BadParam`.
///
/// # Safety
///
/// - `tensor_desc` must be live, and not null.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetTensorNdDescriptorExError, "cudnnSetTensorNdDescriptorEx", [2000]);

/// Calls `cudnnSetTensorTransformDescriptor` (cudnn_ops.h).
///
/// # Errors
///
/// [`SetTensorTransformDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetTensorTransformDescriptorError, "cudnnSetTensorTransformDescriptor", [2000]);

/// Calls `cudnnSoftmaxBackward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`SoftmaxBackwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `y_desc` must be live, and not null.
/// - `y` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SoftmaxBackwardError, "cudnnSoftmaxBackward", [2000]);

/// Calls `cudnnSoftmaxForward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`SoftmaxForwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SoftmaxForwardError, "cudnnSoftmaxForward", [2000]);

/// Calls `cudnnSpatialTfGridGeneratorBackward` (cudnn_ops.h).
///
/// # Errors
///
/// [`SpatialTfGridGeneratorBackwardError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SpatialTfGridGeneratorBackwardError, "cudnnSpatialTfGridGeneratorBackward", [2000]
);

/// Calls `cudnnSpatialTfGridGeneratorForward` (cudnn_ops.h).
///
/// # Errors
///
/// [`SpatialTfGridGeneratorForwardError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SpatialTfGridGeneratorForwardError, "cudnnSpatialTfGridGeneratorForward", [2000]);

/// Calls `cudnnSpatialTfSamplerBackward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
/// - `alpha_dgrid` (`alphaDgrid` in C), a raw pointer because its type depends on the attribute or option chosen
/// - `beta_dgrid` (`betaDgrid` in C), a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`SpatialTfSamplerBackwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `st_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dx_desc` must be live, and not null.
/// - `dx` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha_dgrid` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `grid` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta_dgrid` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SpatialTfSamplerBackwardError, "cudnnSpatialTfSamplerBackward", [2000]);

/// Calls `cudnnSpatialTfSamplerForward` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`SpatialTfSamplerForwardError`] has `BadParam`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `st_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `grid` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SpatialTfSamplerForwardError, "cudnnSpatialTfSamplerForward", [2000]);

/// Calls `cudnnTransformFilter` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`TransformFilterError`] has `BadParam`, `NotSupportedShape`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `trans_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `src_desc` must be live, and not null.
/// - `src_data` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): documented.
    NotSupportedShape,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TransformFilterError, "cudnnTransformFilter", [2000, 3002]);

/// Calls `cudnnTransformTensor` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`TransformTensorError`] has `BadParam`, `NotSupportedShape`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): documented.
    NotSupportedShape,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TransformTensorError, "cudnnTransformTensor", [2000, 3002]);

/// Calls `cudnnTransformTensorEx` (cudnn_ops.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`TransformTensorExError`] has `BadParam`, `NotSupportedShape`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `trans_desc` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `src_desc` must be live, and not null.
/// - `src_data` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): documented.
    BadParam,
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): documented.
    NotSupportedShape,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TransformTensorExError, "cudnnTransformTensorEx", [2000, 3002]);

/// The C handle `cudnnActivationDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnActivationDescriptor_t", "cudnnActivationStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ActivationDescriptor(*mut sys::cudnnActivationStruct);
handle!(ActivationDescriptor, * mut sys::cudnnActivationStruct);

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

/// The C handle `cudnnCTCLossDescriptor_t`.
#[doc(alias("cudnnCTCLossDescriptor_t", "cudnnCTCLossStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct CtcLossDescriptor(*mut sys::cudnnCTCLossStruct);
handle!(CtcLossDescriptor, * mut sys::cudnnCTCLossStruct);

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

/// The C handle `cudnnDropoutDescriptor_t`.
#[doc(alias("cudnnDropoutDescriptor_t", "cudnnDropoutStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct DropoutDescriptor(*mut sys::cudnnDropoutStruct);
handle!(DropoutDescriptor, * mut sys::cudnnDropoutStruct);

/// The C handle `cudnnFilterDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnFilterDescriptor_t", "cudnnFilterStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct FilterDescriptor(*mut sys::cudnnFilterStruct);
handle!(FilterDescriptor, * mut sys::cudnnFilterStruct);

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

/// The C handle `cudnnLRNDescriptor_t`.
#[doc(alias("cudnnLRNDescriptor_t", "cudnnLRNStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct LrnDescriptor(*mut sys::cudnnLRNStruct);
handle!(LrnDescriptor, * mut sys::cudnnLRNStruct);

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

/// The C handle `cudnnOpTensorDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnOpTensorDescriptor_t", "cudnnOpTensorStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct OpTensorDescriptor(*mut sys::cudnnOpTensorStruct);
handle!(OpTensorDescriptor, * mut sys::cudnnOpTensorStruct);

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

/// The C handle `cudnnPoolingDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnPoolingDescriptor_t", "cudnnPoolingStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct PoolingDescriptor(*mut sys::cudnnPoolingStruct);
handle!(PoolingDescriptor, * mut sys::cudnnPoolingStruct);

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

/// The C handle `cudnnReduceTensorDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnReduceTensorDescriptor_t", "cudnnReduceTensorStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ReduceTensorDescriptor(*mut sys::cudnnReduceTensorStruct);
handle!(ReduceTensorDescriptor, * mut sys::cudnnReduceTensorStruct);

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

/// The C enum `cudnnSoftmaxAlgorithm_t`.
#[doc(alias = "cudnnSoftmaxAlgorithm_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SoftmaxAlgorithm(u32);
impl SoftmaxAlgorithm {
    /// `CUDNN_SOFTMAX_FAST` in C.
    #[doc(alias = "CUDNN_SOFTMAX_FAST")]
    pub const FAST: Self = Self(0);
    /// `CUDNN_SOFTMAX_ACCURATE` in C.
    #[doc(alias = "CUDNN_SOFTMAX_ACCURATE")]
    pub const ACCURATE: Self = Self(1);
    /// `CUDNN_SOFTMAX_LOG` in C.
    #[doc(alias = "CUDNN_SOFTMAX_LOG")]
    pub const LOG: Self = Self(2);
}
enumeration!(SoftmaxAlgorithm, u32, [FAST = 0, ACCURATE = 1, LOG = 2]);

/// The C enum `cudnnSoftmaxMode_t`.
#[doc(alias = "cudnnSoftmaxMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SoftmaxMode(u32);
impl SoftmaxMode {
    /// `CUDNN_SOFTMAX_MODE_INSTANCE` in C.
    #[doc(alias = "CUDNN_SOFTMAX_MODE_INSTANCE")]
    pub const INSTANCE: Self = Self(0);
    /// `CUDNN_SOFTMAX_MODE_CHANNEL` in C.
    #[doc(alias = "CUDNN_SOFTMAX_MODE_CHANNEL")]
    pub const CHANNEL: Self = Self(1);
}
enumeration!(SoftmaxMode, u32, [INSTANCE = 0, CHANNEL = 1]);

/// The C handle `cudnnSpatialTransformerDescriptor_t`.
#[doc(alias("cudnnSpatialTransformerDescriptor_t", "cudnnSpatialTransformerStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SpatialTransformerDescriptor(*mut sys::cudnnSpatialTransformerStruct);
handle!(SpatialTransformerDescriptor, * mut sys::cudnnSpatialTransformerStruct);

/// The C handle `cudnnTensorDescriptor_t`.
#[doc(alias("cudnnTensorDescriptor_t", "cudnnTensorStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct TensorDescriptor(*mut sys::cudnnTensorStruct);
handle!(TensorDescriptor, * mut sys::cudnnTensorStruct);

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
