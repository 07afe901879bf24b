// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_cnn.h

use super::*;

/// Calls `cudnnCnnVersionCheck` (cudnn_cnn.h).
///
/// # Errors
///
/// [`CnnVersionCheckError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CnnVersionCheckError, "cudnnCnnVersionCheck", []);

/// Calls `cudnnConvolutionBackwardBias` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ConvolutionBackwardBiasError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ConvolutionBackwardBiasError, "cudnnConvolutionBackwardBias", []);

/// Calls `cudnnConvolutionBackwardData` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ConvolutionBackwardDataError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `w_desc` must be live, and not null.
/// - `w` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ConvolutionBackwardDataError, "cudnnConvolutionBackwardData", []);

/// Calls `cudnnConvolutionBackwardFilter` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ConvolutionBackwardFilterError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `dy_desc` must be live, and not null.
/// - `dy` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ConvolutionBackwardFilterError, "cudnnConvolutionBackwardFilter", []);

/// Calls `cudnnConvolutionBiasActivationForward` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `alpha1`, a raw pointer because its type depends on the attribute or option chosen
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
/// - `alpha2`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ConvolutionBiasActivationForwardError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha1` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `w_desc` must be live, and not null.
/// - `w` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `alpha2` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ConvolutionBiasActivationForwardError, "cudnnConvolutionBiasActivationForward", []
);

/// Calls `cudnnConvolutionForward` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `alpha`, a raw pointer because its type depends on the attribute or option chosen
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
/// - `beta`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ConvolutionForwardError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - `alpha` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `x_desc` must be live, and not null.
/// - `x` must refer to memory that is live, and large enough for what the call does with it.
/// - `w_desc` must be live, and not null.
/// - `w` must refer to memory that is live, and large enough for what the call does with it.
/// - `conv_desc` must be live, and not null.
/// - `work_space` must refer to memory that is live, and large enough for what the call does with it.
/// - `beta` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ConvolutionForwardError, "cudnnConvolutionForward", []);

/// Calls `cudnnCreateConvolutionDescriptor` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `convDesc` is the return value
///
/// # Errors
///
/// [`CreateConvolutionDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateConvolutionDescriptorError, "cudnnCreateConvolutionDescriptor", []);

/// Calls `cudnnCreateFusedOpsConstParamPack` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `constPack` is the return value
///
/// # Errors
///
/// [`CreateFusedOpsConstParamPackError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateFusedOpsConstParamPackError, "cudnnCreateFusedOpsConstParamPack", []);

/// Calls `cudnnCreateFusedOpsPlan` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `plan` is the return value
///
/// # Errors
///
/// [`CreateFusedOpsPlanError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateFusedOpsPlanError, "cudnnCreateFusedOpsPlan", []);

/// Calls `cudnnCreateFusedOpsVariantParamPack` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `varPack` is the return value
///
/// # Errors
///
/// [`CreateFusedOpsVariantParamPackError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateFusedOpsVariantParamPackError, "cudnnCreateFusedOpsVariantParamPack", []);

/// Calls `cudnnDestroyConvolutionDescriptor` (cudnn_cnn.h).
///
/// # Errors
///
/// [`DestroyConvolutionDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyConvolutionDescriptorError, "cudnnDestroyConvolutionDescriptor", []);

/// Calls `cudnnDestroyFusedOpsConstParamPack` (cudnn_cnn.h).
///
/// # Errors
///
/// [`DestroyFusedOpsConstParamPackError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyFusedOpsConstParamPackError, "cudnnDestroyFusedOpsConstParamPack", []);

/// Calls `cudnnDestroyFusedOpsPlan` (cudnn_cnn.h).
///
/// # Errors
///
/// [`DestroyFusedOpsPlanError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyFusedOpsPlanError, "cudnnDestroyFusedOpsPlan", []);

/// Calls `cudnnDestroyFusedOpsVariantParamPack` (cudnn_cnn.h).
///
/// # Errors
///
/// [`DestroyFusedOpsVariantParamPackError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyFusedOpsVariantParamPackError, "cudnnDestroyFusedOpsVariantParamPack", []);

/// Calls `cudnnFindConvolutionBackwardDataAlgorithm` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
///
/// # Errors
///
/// [`FindConvolutionBackwardDataAlgorithmError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionBackwardDataAlgorithmError,
    "cudnnFindConvolutionBackwardDataAlgorithm", [2000]
);

/// Calls `cudnnFindConvolutionBackwardDataAlgorithmEx` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`FindConvolutionBackwardDataAlgorithmExError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionBackwardDataAlgorithmExError,
    "cudnnFindConvolutionBackwardDataAlgorithmEx", [2000]
);

/// Calls `cudnnFindConvolutionBackwardFilterAlgorithm` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
///
/// # Errors
///
/// [`FindConvolutionBackwardFilterAlgorithmError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionBackwardFilterAlgorithmError,
    "cudnnFindConvolutionBackwardFilterAlgorithm", [2000]
);

/// Calls `cudnnFindConvolutionBackwardFilterAlgorithmEx` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`FindConvolutionBackwardFilterAlgorithmExError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionBackwardFilterAlgorithmExError,
    "cudnnFindConvolutionBackwardFilterAlgorithmEx", [2000]
);

/// Calls `cudnnFindConvolutionForwardAlgorithm` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
///
/// # Errors
///
/// [`FindConvolutionForwardAlgorithmError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionForwardAlgorithmError, "cudnnFindConvolutionForwardAlgorithm", [2000]
);

/// Calls `cudnnFindConvolutionForwardAlgorithmEx` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
/// - `work_space_size_in_bytes` (`workSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`FindConvolutionForwardAlgorithmExError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FindConvolutionForwardAlgorithmExError, "cudnnFindConvolutionForwardAlgorithmEx",
    [2000]
);

/// Calls `cudnnFusedOpsExecute` (cudnn_cnn.h).
///
/// # Errors
///
/// [`FusedOpsExecuteError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FusedOpsExecuteError, "cudnnFusedOpsExecute", []);

/// Calls `cudnnGetConvolution2dDescriptor` (cudnn_cnn.h).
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
/// [`GetConvolution2dDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetConvolution2dDescriptorError, "cudnnGetConvolution2dDescriptor", []);

/// Calls `cudnnGetConvolution2dForwardOutputDim` (cudnn_cnn.h).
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
/// [`GetConvolution2dForwardOutputDimError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolution2dForwardOutputDimError, "cudnnGetConvolution2dForwardOutputDim", []
);

/// Calls `cudnnGetConvolutionBackwardDataAlgorithmMaxCount` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardDataAlgorithmMaxCountError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardDataAlgorithmMaxCountError,
    "cudnnGetConvolutionBackwardDataAlgorithmMaxCount", []
);

/// Calls `cudnnGetConvolutionBackwardDataAlgorithm_v7` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardDataAlgorithmV7Error`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardDataAlgorithmV7Error,
    "cudnnGetConvolutionBackwardDataAlgorithm_v7", [2000]
);

/// Calls `cudnnGetConvolutionBackwardDataWorkspaceSize` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardDataWorkspaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardDataWorkspaceSizeError,
    "cudnnGetConvolutionBackwardDataWorkspaceSize", []
);

/// Calls `cudnnGetConvolutionBackwardFilterAlgorithmMaxCount` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardFilterAlgorithmMaxCountError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardFilterAlgorithmMaxCountError,
    "cudnnGetConvolutionBackwardFilterAlgorithmMaxCount", []
);

/// Calls `cudnnGetConvolutionBackwardFilterAlgorithm_v7` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardFilterAlgorithmV7Error`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardFilterAlgorithmV7Error,
    "cudnnGetConvolutionBackwardFilterAlgorithm_v7", [2000]
);

/// Calls `cudnnGetConvolutionBackwardFilterWorkspaceSize` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value
///
/// # Errors
///
/// [`GetConvolutionBackwardFilterWorkspaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionBackwardFilterWorkspaceSizeError,
    "cudnnGetConvolutionBackwardFilterWorkspaceSize", []
);

/// Calls `cudnnGetConvolutionForwardAlgorithmMaxCount` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`GetConvolutionForwardAlgorithmMaxCountError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionForwardAlgorithmMaxCountError,
    "cudnnGetConvolutionForwardAlgorithmMaxCount", []
);

/// Calls `cudnnGetConvolutionForwardAlgorithm_v7` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `perf_results`
/// - `returnedAlgoCount` is the return value
///
/// # Errors
///
/// [`GetConvolutionForwardAlgorithmV7Error`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionForwardAlgorithmV7Error, "cudnnGetConvolutionForwardAlgorithm_v7",
    [2000]
);

/// Calls `cudnnGetConvolutionForwardWorkspaceSize` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `sizeInBytes` is the return value
///
/// # Errors
///
/// [`GetConvolutionForwardWorkspaceSizeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionForwardWorkspaceSizeError, "cudnnGetConvolutionForwardWorkspaceSize",
    []
);

/// Calls `cudnnGetConvolutionGroupCount` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `groupCount` is the return value
///
/// # Errors
///
/// [`GetConvolutionGroupCountError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetConvolutionGroupCountError, "cudnnGetConvolutionGroupCount", []);

/// Calls `cudnnGetConvolutionMathType` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `mathType` is the return value
///
/// # Errors
///
/// [`GetConvolutionMathTypeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetConvolutionMathTypeError, "cudnnGetConvolutionMathType", []);

/// Calls `cudnnGetConvolutionNdDescriptor` (cudnn_cnn.h).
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
/// [`GetConvolutionNdDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetConvolutionNdDescriptorError, "cudnnGetConvolutionNdDescriptor", [2000]);

/// Calls `cudnnGetConvolutionNdForwardOutputDim` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `nbDims` is the length of `tensor_ouput_dim_a`
///
/// # Errors
///
/// [`GetConvolutionNdForwardOutputDimError`] has `BadParam`.
///
/// # Safety
///
/// - `conv_desc` must be live, and not null.
/// - `input_tensor_desc` must be live, and not null.
/// - `filter_desc` must be live, and not null.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetConvolutionNdForwardOutputDimError, "cudnnGetConvolutionNdForwardOutputDim",
    [2000]
);

/// Calls `cudnnGetConvolutionReorderType` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `reorderType` is the return value
///
/// # Errors
///
/// [`GetConvolutionReorderTypeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetConvolutionReorderTypeError, "cudnnGetConvolutionReorderType", []);

/// Calls `cudnnGetFoldedConvBackwardDataDescriptors` (cudnn_cnn.h).
///
/// # Errors
///
/// [`GetFoldedConvBackwardDataDescriptorsError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetFoldedConvBackwardDataDescriptorsError,
    "cudnnGetFoldedConvBackwardDataDescriptors", []
);

/// Calls `cudnnGetFusedOpsConstParamPackAttribute` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `param`, a raw pointer because its type depends on the attribute or option chosen
/// - `isNULL` is the return value
///
/// # Errors
///
/// [`GetFusedOpsConstParamPackAttributeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetFusedOpsConstParamPackAttributeError, "cudnnGetFusedOpsConstParamPackAttribute",
    []
);

/// Calls `cudnnGetFusedOpsVariantParamPackAttribute` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `ptr`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`GetFusedOpsVariantParamPackAttributeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetFusedOpsVariantParamPackAttributeError,
    "cudnnGetFusedOpsVariantParamPackAttribute", []
);

/// Calls `cudnnIm2Col` (cudnn_cnn.h).
///
/// # Errors
///
/// [`Im2ColError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Im2ColError, "cudnnIm2Col", []);

/// Calls `cudnnMakeFusedOpsPlan` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `workspaceSizeInBytes` is the return value
///
/// # Errors
///
/// [`MakeFusedOpsPlanError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MakeFusedOpsPlanError, "cudnnMakeFusedOpsPlan", []);

/// Calls `cudnnReorderFilterAndBias` (cudnn_cnn.h).
///
/// # Errors
///
/// [`ReorderFilterAndBiasError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReorderFilterAndBiasError, "cudnnReorderFilterAndBias", []);

/// Calls `cudnnSetConvolution2dDescriptor` (cudnn_cnn.h).
///
/// # Errors
///
/// [`SetConvolution2dDescriptorError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetConvolution2dDescriptorError, "cudnnSetConvolution2dDescriptor", []);

/// Calls `cudnnSetConvolutionGroupCount` (cudnn_cnn.h).
///
/// # Errors
///
/// [`SetConvolutionGroupCountError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetConvolutionGroupCountError, "cudnnSetConvolutionGroupCount", []);

/// Calls `cudnnSetConvolutionMathType` (cudnn_cnn.h).
///
/// # Errors
///
/// [`SetConvolutionMathTypeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetConvolutionMathTypeError, "cudnnSetConvolutionMathType", []);

/// Calls `cudnnSetConvolutionNdDescriptor` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `arrayLength` is the length of `pad_a`, `filter_stride_a` and `dilation_a`, which must be equal
///
/// # Errors
///
/// [`SetConvolutionNdDescriptorError`] has `BadParam`.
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
    /// `CUDNN_STATUS_BAD_PARAM` (2000): returned when a length is refused.
    BadParam,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetConvolutionNdDescriptorError, "cudnnSetConvolutionNdDescriptor", [2000]);

/// Calls `cudnnSetConvolutionReorderType` (cudnn_cnn.h).
///
/// # Errors
///
/// [`SetConvolutionReorderTypeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetConvolutionReorderTypeError, "cudnnSetConvolutionReorderType", []);

/// Calls `cudnnSetFusedOpsConstParamPackAttribute` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `param`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`SetFusedOpsConstParamPackAttributeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetFusedOpsConstParamPackAttributeError, "cudnnSetFusedOpsConstParamPackAttribute",
    []
);

/// Calls `cudnnSetFusedOpsVariantParamPackAttribute` (cudnn_cnn.h).
///
/// # Parameters
///
/// - `ptr`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`SetFusedOpsVariantParamPackAttributeError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetFusedOpsVariantParamPackAttributeError,
    "cudnnSetFusedOpsVariantParamPackAttribute", []
);

/// The C type `cudnnConvolutionBwdDataAlgoPerf_t`, which is another name for `ConvolutionBwdDataAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(alias = "cudnnConvolutionBwdDataAlgoPerf_t")]
pub type ConvolutionBwdDataAlgoPerf = ConvolutionBwdDataAlgoPerfStruct;

/// The C struct `cudnnConvolutionBwdDataAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(
    alias("cudnnConvolutionBwdDataAlgoPerfStruct", "cudnnConvolutionBwdDataAlgoPerf_t")
)]
#[derive(Debug)]
#[repr(C)]
pub struct ConvolutionBwdDataAlgoPerfStruct {
    /// `algo`, at offset 0.
    pub algo: ConvolutionBwdDataAlgo,
    /// `status`, at offset 4.
    pub status: Status,
    /// `time`, at offset 8.
    /// In milliseconds.
    pub time: f32,
    /// `memory`, at offset 16.
    /// In bytes.
    pub memory: usize,
    /// `determinism`, at offset 24.
    pub determinism: Determinism,
    /// `mathType`, at offset 28.
    #[doc(alias = "mathType")]
    pub math_type: MathType,
    /// `reserved`, at offset 32.
    pub reserved: [i32; 3],
}
copy!(ConvolutionBwdDataAlgoPerfStruct);
zeroed!(ConvolutionBwdDataAlgoPerfStruct);
layout!(
    ConvolutionBwdDataAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8, memory
    = 16, determinism = 24, math_type = 28, reserved = 32
);

/// The C type `cudnnConvolutionBwdFilterAlgoPerf_t`, which is another name for `ConvolutionBwdFilterAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(alias = "cudnnConvolutionBwdFilterAlgoPerf_t")]
pub type ConvolutionBwdFilterAlgoPerf = ConvolutionBwdFilterAlgoPerfStruct;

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
    /// `algo`, at offset 0.
    pub algo: ConvolutionBwdFilterAlgo,
    /// `status`, at offset 4.
    pub status: Status,
    /// `time`, at offset 8.
    /// In milliseconds.
    pub time: f32,
    /// `memory`, at offset 16.
    /// In bytes.
    pub memory: usize,
    /// `determinism`, at offset 24.
    pub determinism: Determinism,
    /// `mathType`, at offset 28.
    #[doc(alias = "mathType")]
    pub math_type: MathType,
    /// `reserved`, at offset 32.
    pub reserved: [i32; 3],
}
copy!(ConvolutionBwdFilterAlgoPerfStruct);
zeroed!(ConvolutionBwdFilterAlgoPerfStruct);
layout!(
    ConvolutionBwdFilterAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8,
    memory = 16, determinism = 24, math_type = 28, reserved = 32
);

/// The C handle `cudnnConvolutionDescriptor_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnConvolutionDescriptor_t", "cudnnConvolutionStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ConvolutionDescriptor(*mut sys::cudnnConvolutionStruct);
handle!(ConvolutionDescriptor, * mut sys::cudnnConvolutionStruct);

/// The C type `cudnnConvolutionFwdAlgoPerf_t`, which is another name for `ConvolutionFwdAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(alias = "cudnnConvolutionFwdAlgoPerf_t")]
pub type ConvolutionFwdAlgoPerf = ConvolutionFwdAlgoPerfStruct;

/// The C struct `cudnnConvolutionFwdAlgoPerfStruct`.
///
/// **Deprecated.**
#[doc(alias("cudnnConvolutionFwdAlgoPerfStruct", "cudnnConvolutionFwdAlgoPerf_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ConvolutionFwdAlgoPerfStruct {
    /// `algo`, at offset 0.
    pub algo: ConvolutionFwdAlgo,
    /// `status`, at offset 4.
    pub status: Status,
    /// `time`, at offset 8.
    /// In milliseconds.
    pub time: f32,
    /// `memory`, at offset 16.
    /// In bytes.
    pub memory: usize,
    /// `determinism`, at offset 24.
    pub determinism: Determinism,
    /// `mathType`, at offset 28.
    #[doc(alias = "mathType")]
    pub math_type: MathType,
    /// `reserved`, at offset 32.
    pub reserved: [i32; 3],
}
copy!(ConvolutionFwdAlgoPerfStruct);
zeroed!(ConvolutionFwdAlgoPerfStruct);
layout!(
    ConvolutionFwdAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8, memory =
    16, determinism = 24, math_type = 28, reserved = 32
);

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

/// The C handle `cudnnFusedOpsConstParamPack_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnFusedOpsConstParamPack_t", "cudnnFusedOpsConstParamStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct FusedOpsConstParamPack(*mut sys::cudnnFusedOpsConstParamStruct);
handle!(FusedOpsConstParamPack, * mut sys::cudnnFusedOpsConstParamStruct);

/// The C handle `cudnnFusedOpsPlan_t`.
///
/// **Deprecated.**
#[doc(alias("cudnnFusedOpsPlan_t", "cudnnFusedOpsPlanStruct"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct FusedOpsPlan(*mut sys::cudnnFusedOpsPlanStruct);
handle!(FusedOpsPlan, * mut sys::cudnnFusedOpsPlanStruct);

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
