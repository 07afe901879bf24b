// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_subquadratic_ops.h

use super::*;

/// Calls `cudnnB2BCausalConv1dBackward` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`B2bCausalConv1dBackwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(B2bCausalConv1dBackwardError, "cudnnB2BCausalConv1dBackward", []);

/// Calls `cudnnB2BCausalConv1dForward` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`B2bCausalConv1dForwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(B2bCausalConv1dForwardError, "cudnnB2BCausalConv1dForward", []);

/// Calls `cudnnCausalConv1dBackward` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`CausalConv1dBackwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CausalConv1dBackwardError, "cudnnCausalConv1dBackward", []);

/// Calls `cudnnCausalConv1dForward` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`CausalConv1dForwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CausalConv1dForwardError, "cudnnCausalConv1dForward", []);

/// Calls `cudnnCausalConv1dNwhBackward` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`CausalConv1dNwhBackwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CausalConv1dNwhBackwardError, "cudnnCausalConv1dNwhBackward", []);

/// Calls `cudnnCausalConv1dNwhForward` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`CausalConv1dNwhForwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CausalConv1dNwhForwardError, "cudnnCausalConv1dNwhForward", []);

/// Calls `cudnnFFTCausalConv1dBackward` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`FftCausalConv1dBackwardError`] has `NotSupported`.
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FftCausalConv1dBackwardError, "cudnnFFTCausalConv1dBackward", [3000]);

/// Calls `cudnnFFTCausalConv1dForward` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`FftCausalConv1dForwardError`] has `NotSupported`.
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FftCausalConv1dForwardError, "cudnnFFTCausalConv1dForward", [3000]);

/// Calls `cudnnLongFFTCausalConv1dBackward` (cudnn_subquadratic_ops.h).
///
/// # Parameters
///
/// - `workspace_size_in_bytes` (`workspaceSizeInBytes` in C): In bytes.
/// - `reserve_space_size_in_bytes` (`reserveSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`LongFftCausalConv1dBackwardError`] has `NotSupported`.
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LongFftCausalConv1dBackwardError, "cudnnLongFFTCausalConv1dBackward", [3000]);

/// Calls `cudnnLongFFTCausalConv1dForward` (cudnn_subquadratic_ops.h).
///
/// # Parameters
///
/// - `workspace_size_in_bytes` (`workspaceSizeInBytes` in C): In bytes.
/// - `reserve_space_size_in_bytes` (`reserveSpaceSizeInBytes` in C): In bytes.
///
/// # Errors
///
/// [`LongFftCausalConv1dForwardError`] has `NotSupported`.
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LongFftCausalConv1dForwardError, "cudnnLongFFTCausalConv1dForward", [3000]);

/// Calls `cudnnLongFFTCausalConv1dGetBufferSizes` (cudnn_subquadratic_ops.h).
///
/// # Parameters
///
/// - `workspaceSizeInBytes` is the first value returned: In bytes.
/// - `reserveSpaceSizeInBytes` is the second value returned: In bytes.
///
/// # Errors
///
/// [`LongFftCausalConv1dGetBufferSizesError`] has `NotSupported`.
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
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from a note.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LongFftCausalConv1dGetBufferSizesError, "cudnnLongFFTCausalConv1dGetBufferSizes",
    [3000]
);

/// Calls `cudnnSubquadraticOpsVersionCheck` (cudnn_subquadratic_ops.h).
///
/// # Errors
///
/// [`SubquadraticOpsVersionCheckError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SubquadraticOpsVersionCheckError, "cudnnSubquadraticOpsVersionCheck", []);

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
