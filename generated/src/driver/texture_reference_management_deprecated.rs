// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Texture Reference Management \[DEPRECATED\]

use super::*;

/// Calls `cuTexRefCreate` (Texture Reference Management \[DEPRECATED\]).
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pTexRef` is the return value
///
/// # Errors
///
/// [`TexRefCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`tex_ref_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefCreate(CUtexref *pTexRef);
/// ```
///
/// [`sys::cuTexRefCreate`](static@sys::cuTexRefCreate) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefCreate")]
#[deprecated]
#[inline]
pub fn tex_ref_create() -> Result<TexRef, TexRefCreateError> {
    let mut tex_ref = TexRef::default();
    let returned = unsafe {
        call::invoke(&sys::cuTexRefCreate, (call::pointer(&mut tex_ref),))
    };
    call::check(returned, tex_ref)
}

/// Why [`tex_ref_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefCreateError, "cuTexRefCreate", [1, 2, 3, 4, 201, 709, 800]);

/// Calls `cuTexRefDestroy` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
/// - `tex_ref` must come from `tex_ref_create`, and not from a module. Nothing may use it during the call or after it.
///
/// # See also
///
/// [`tex_ref_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefDestroy(CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefDestroy`](static@sys::cuTexRefDestroy) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefDestroy")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_destroy(tex_ref: TexRef) -> Result<(), TexRefDestroyError> {
    unsafe { call::run(&sys::cuTexRefDestroy, (tex_ref.as_raw(),)) }
}

/// Why [`tex_ref_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefDestroyError, "cuTexRefDestroy", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefGetAddress` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pdptr` is the return value
///
/// # Errors
///
/// [`TexRefGetAddressError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_get_address_mode()`], [`tex_ref_get_array()`],
/// [`tex_ref_get_flags()`], [`tex_ref_get_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetAddress(CUdeviceptr *pdptr, CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetAddress`](static@sys::cuTexRefGetAddress) is the raw function, exported as `cuTexRefGetAddress_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias("cuTexRefGetAddress", "cuTexRefGetAddress_v2"))]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_address(
    tex_ref: TexRef,
) -> Result<DevicePtr, TexRefGetAddressError> {
    let mut pdptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetAddress,
            (call::pointer(&mut pdptr), tex_ref.as_raw()),
        )
    };
    call::check(returned, pdptr)
}

/// Why [`tex_ref_get_address()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetAddressError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefGetAddressError, "cuTexRefGetAddress", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefGetAddressMode` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pam` is the return value
///
/// # Errors
///
/// [`TexRefGetAddressModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_mode()`], [`tex_ref_get_address()`],
/// [`tex_ref_get_array()`], [`tex_ref_get_filter_mode()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetAddressMode(CUaddress_mode *pam, CUtexref hTexRef, int dim);
/// ```
///
/// [`sys::cuTexRefGetAddressMode`](static@sys::cuTexRefGetAddressMode) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetAddressMode")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_address_mode(
    tex_ref: TexRef,
    dim: i32,
) -> Result<AddressMode, TexRefGetAddressModeError> {
    let mut pam = AddressMode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetAddressMode,
            (call::pointer(&mut pam), tex_ref.as_raw(), dim),
        )
    };
    call::check(returned, pam)
}

/// Why [`tex_ref_get_address_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetAddressModeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefGetAddressModeError, "cuTexRefGetAddressMode", [1, 3, 4, 201, 400, 709, 800]
);

/// Calls `cuTexRefGetArray` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `phArray` is the return value
///
/// # Errors
///
/// [`TexRefGetArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_array()`], [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`],
/// [`tex_ref_get_flags()`], [`tex_ref_get_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetArray(CUarray *phArray, CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetArray`](static@sys::cuTexRefGetArray) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetArray")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_array(tex_ref: TexRef) -> Result<Array, TexRefGetArrayError> {
    let mut array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetArray,
            (call::pointer(&mut array), tex_ref.as_raw()),
        )
    };
    call::check(returned, array)
}

/// Why [`tex_ref_get_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefGetArrayError, "cuTexRefGetArray", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefGetBorderColor` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pBorderColor` is the return value
///
/// # Errors
///
/// [`TexRefGetBorderColorError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address_mode()`], [`tex_ref_set_border_color()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetBorderColor(float *pBorderColor, CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetBorderColor`](static@sys::cuTexRefGetBorderColor) is the raw function. It needs version 8.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetBorderColor")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_border_color(
    tex_ref: TexRef,
) -> Result<[f32; 4], TexRefGetBorderColorError> {
    let mut border_color = [f32::default(); 4];
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetBorderColor,
            (call::pointer(&mut border_color), tex_ref.as_raw()),
        )
    };
    call::check(returned, border_color)
}

/// Why [`tex_ref_get_border_color()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetBorderColorError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefGetBorderColorError, "cuTexRefGetBorderColor", [1, 3, 4, 201, 400, 709, 800]
);

/// Calls `cuTexRefGetFilterMode` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pfm` is the return value
///
/// # Errors
///
/// [`TexRefGetFilterModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_filter_mode()`], [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`],
/// [`tex_ref_get_array()`], [`tex_ref_get_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetFilterMode(CUfilter_mode *pfm, CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetFilterMode`](static@sys::cuTexRefGetFilterMode) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetFilterMode")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_filter_mode(
    tex_ref: TexRef,
) -> Result<FilterMode, TexRefGetFilterModeError> {
    let mut pfm = FilterMode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetFilterMode,
            (call::pointer(&mut pfm), tex_ref.as_raw()),
        )
    };
    call::check(returned, pfm)
}

/// Why [`tex_ref_get_filter_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetFilterModeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefGetFilterModeError, "cuTexRefGetFilterMode", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefGetFlags` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pFlags` is the return value
///
/// # Errors
///
/// [`TexRefGetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_flags()`], [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`],
/// [`tex_ref_get_array()`], [`tex_ref_get_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetFlags(unsigned int *pFlags, CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetFlags`](static@sys::cuTexRefGetFlags) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetFlags")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_flags(
    tex_ref: TexRef,
) -> Result<TextureFlags, TexRefGetFlagsError> {
    let mut flags = TextureFlags::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetFlags,
            (call::pointer(&mut flags), tex_ref.as_raw()),
        )
    };
    call::check(returned, flags)
}

/// Why [`tex_ref_get_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetFlagsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefGetFlagsError, "cuTexRefGetFlags", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefGetFormat` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pFormat` is the first value returned
/// - `pNumChannels` is the second value returned
///
/// # Errors
///
/// [`TexRefGetFormatError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_format()`], [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`],
/// [`tex_ref_get_array()`], [`tex_ref_get_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetFormat(
///     CUarray_format *pFormat,
///     int *pNumChannels,
///     CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetFormat`](static@sys::cuTexRefGetFormat) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetFormat")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_format(
    tex_ref: TexRef,
) -> Result<(ArrayFormat, i32), TexRefGetFormatError> {
    let mut format = ArrayFormat::default();
    let mut num_channels = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetFormat,
            (
                call::pointer(&mut format),
                call::pointer(&mut num_channels),
                tex_ref.as_raw(),
            ),
        )
    };
    call::check(returned, (format, num_channels))
}

/// Why [`tex_ref_get_format()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetFormatError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefGetFormatError, "cuTexRefGetFormat", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefGetMaxAnisotropy` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pmaxAniso` is the return value
///
/// # Errors
///
/// [`TexRefGetMaxAnisotropyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`], [`tex_ref_get_array()`],
/// [`tex_ref_get_flags()`], [`tex_ref_get_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetMaxAnisotropy(int *pmaxAniso, CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetMaxAnisotropy`](static@sys::cuTexRefGetMaxAnisotropy) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetMaxAnisotropy")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_max_anisotropy(
    tex_ref: TexRef,
) -> Result<i32, TexRefGetMaxAnisotropyError> {
    let mut pmax_aniso = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetMaxAnisotropy,
            (call::pointer(&mut pmax_aniso), tex_ref.as_raw()),
        )
    };
    call::check(returned, pmax_aniso)
}

/// Why [`tex_ref_get_max_anisotropy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetMaxAnisotropyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefGetMaxAnisotropyError, "cuTexRefGetMaxAnisotropy", [1, 3, 4, 201, 400, 709,
    800]
);

/// Calls `cuTexRefGetMipmapFilterMode` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pfm` is the return value
///
/// # Errors
///
/// [`TexRefGetMipmapFilterModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`], [`tex_ref_get_array()`],
/// [`tex_ref_get_filter_mode()`], [`tex_ref_get_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetMipmapFilterMode(CUfilter_mode *pfm, CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetMipmapFilterMode`](static@sys::cuTexRefGetMipmapFilterMode) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetMipmapFilterMode")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_mipmap_filter_mode(
    tex_ref: TexRef,
) -> Result<FilterMode, TexRefGetMipmapFilterModeError> {
    let mut pfm = FilterMode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetMipmapFilterMode,
            (call::pointer(&mut pfm), tex_ref.as_raw()),
        )
    };
    call::check(returned, pfm)
}

/// Why [`tex_ref_get_mipmap_filter_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetMipmapFilterModeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefGetMipmapFilterModeError, "cuTexRefGetMipmapFilterMode", [1, 3, 4, 201, 400,
    709, 800]
);

/// Calls `cuTexRefGetMipmapLevelBias` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pbias` is the return value
///
/// # Errors
///
/// [`TexRefGetMipmapLevelBiasError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`], [`tex_ref_get_array()`],
/// [`tex_ref_get_flags()`], [`tex_ref_get_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetMipmapLevelBias(float *pbias, CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetMipmapLevelBias`](static@sys::cuTexRefGetMipmapLevelBias) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetMipmapLevelBias")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_mipmap_level_bias(
    tex_ref: TexRef,
) -> Result<f32, TexRefGetMipmapLevelBiasError> {
    let mut pbias = f32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetMipmapLevelBias,
            (call::pointer(&mut pbias), tex_ref.as_raw()),
        )
    };
    call::check(returned, pbias)
}

/// Why [`tex_ref_get_mipmap_level_bias()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetMipmapLevelBiasError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefGetMipmapLevelBiasError, "cuTexRefGetMipmapLevelBias", [1, 3, 4, 201, 400, 709,
    800]
);

/// Calls `cuTexRefGetMipmapLevelClamp` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pminMipmapLevelClamp` is the first value returned
/// - `pmaxMipmapLevelClamp` is the second value returned
///
/// # Errors
///
/// [`TexRefGetMipmapLevelClampError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`], [`tex_ref_get_array()`],
/// [`tex_ref_get_flags()`], [`tex_ref_get_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetMipmapLevelClamp(
///     float *pminMipmapLevelClamp,
///     float *pmaxMipmapLevelClamp,
///     CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetMipmapLevelClamp`](static@sys::cuTexRefGetMipmapLevelClamp) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetMipmapLevelClamp")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_mipmap_level_clamp(
    tex_ref: TexRef,
) -> Result<(f32, f32), TexRefGetMipmapLevelClampError> {
    let mut pmin_mipmap_level_clamp = f32::default();
    let mut pmax_mipmap_level_clamp = f32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetMipmapLevelClamp,
            (
                call::pointer(&mut pmin_mipmap_level_clamp),
                call::pointer(&mut pmax_mipmap_level_clamp),
                tex_ref.as_raw(),
            ),
        )
    };
    call::check(returned, (pmin_mipmap_level_clamp, pmax_mipmap_level_clamp))
}

/// Why [`tex_ref_get_mipmap_level_clamp()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetMipmapLevelClampError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefGetMipmapLevelClampError, "cuTexRefGetMipmapLevelClamp", [1, 3, 4, 201, 400,
    709, 800]
);

/// Calls `cuTexRefGetMipmappedArray` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `phMipmappedArray` is the return value
///
/// # Errors
///
/// [`TexRefGetMipmappedArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_array()`], [`tex_ref_get_address()`], [`tex_ref_get_address_mode()`],
/// [`tex_ref_get_flags()`], [`tex_ref_get_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefGetMipmappedArray(
///     CUmipmappedArray *phMipmappedArray,
///     CUtexref hTexRef);
/// ```
///
/// [`sys::cuTexRefGetMipmappedArray`](static@sys::cuTexRefGetMipmappedArray) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefGetMipmappedArray")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_get_mipmapped_array(
    tex_ref: TexRef,
) -> Result<MipmappedArray, TexRefGetMipmappedArrayError> {
    let mut mipmapped_array = MipmappedArray::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefGetMipmappedArray,
            (call::pointer(&mut mipmapped_array), tex_ref.as_raw()),
        )
    };
    call::check(returned, mipmapped_array)
}

/// Why [`tex_ref_get_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefGetMipmappedArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefGetMipmappedArrayError, "cuTexRefGetMipmappedArray", [1, 3, 4, 201, 400, 709,
    800]
);

/// Calls `cuTexRefSetAddress` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `ByteOffset` is the return value
/// - `bytes`: In bytes.
///
/// # Errors
///
/// [`TexRefSetAddressError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`tex_ref_set_address_2d()`], [`tex_ref_set_address_mode()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_flags()`], [`tex_ref_set_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetAddress(
///     size_t *ByteOffset,
///     CUtexref hTexRef,
///     CUdeviceptr dptr,
///     size_t bytes);
/// ```
///
/// [`sys::cuTexRefSetAddress`](static@sys::cuTexRefSetAddress) is the raw function, exported as `cuTexRefSetAddress_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias("cuTexRefSetAddress", "cuTexRefSetAddress_v2"))]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_address(
    tex_ref: TexRef,
    dptr: DevicePtr,
    bytes: usize,
) -> Result<usize, TexRefSetAddressError> {
    let mut byte_offset = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexRefSetAddress,
            (call::pointer(&mut byte_offset), tex_ref.as_raw(), dptr.as_raw(), bytes),
        )
    };
    call::check(returned, byte_offset)
}

/// Why [`tex_ref_set_address()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetAddressError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefSetAddressError, "cuTexRefSetAddress", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefSetAddress2D` (Texture Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pitch` (`Pitch` in C): In bytes.
///
/// # Errors
///
/// [`TexRefSetAddress2dError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_mode()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_flags()`], [`tex_ref_set_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetAddress2D(
///     CUtexref hTexRef,
///     const CUDA_ARRAY_DESCRIPTOR *desc,
///     CUdeviceptr dptr,
///     size_t Pitch);
/// ```
///
/// [`sys::cuTexRefSetAddress2D`](static@sys::cuTexRefSetAddress2D) is the raw function, exported as `cuTexRefSetAddress2D_v3`. It needs version 4.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias("cuTexRefSetAddress2D", "cuTexRefSetAddress2D_v3"))]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_address_2d(
    tex_ref: TexRef,
    desc: &ArrayDescriptor,
    dptr: DevicePtr,
    pitch: usize,
) -> Result<(), TexRefSetAddress2dError> {
    unsafe {
        call::run(
            &sys::cuTexRefSetAddress2D,
            (tex_ref.as_raw(), call::pointer(desc), dptr.as_raw(), pitch),
        )
    }
}

/// Why [`tex_ref_set_address_2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetAddress2dError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefSetAddress2dError, "cuTexRefSetAddress2D", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefSetAddressMode` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetAddressModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_2d()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_filter_mode()`], [`tex_ref_get_address_mode()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetAddressMode(CUtexref hTexRef, int dim, CUaddress_mode am);
/// ```
///
/// [`sys::cuTexRefSetAddressMode`](static@sys::cuTexRefSetAddressMode) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetAddressMode")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_address_mode(
    tex_ref: TexRef,
    dim: i32,
    am: AddressMode,
) -> Result<(), TexRefSetAddressModeError> {
    unsafe {
        call::run(&sys::cuTexRefSetAddressMode, (tex_ref.as_raw(), dim, am.as_raw()))
    }
}

/// Why [`tex_ref_set_address_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetAddressModeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefSetAddressModeError, "cuTexRefSetAddressMode", [1, 3, 4, 201, 400, 709, 800]
);

/// Calls `cuTexRefSetArray` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_2d()`], [`tex_ref_set_flags()`],
/// [`tex_ref_set_format()`], [`tex_ref_get_array()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetArray(CUtexref hTexRef, CUarray hArray, unsigned int Flags);
/// ```
///
/// [`sys::cuTexRefSetArray`](static@sys::cuTexRefSetArray) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetArray")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_array(
    tex_ref: TexRef,
    array: Array,
    flags: TexRefArrayFlags,
) -> Result<(), TexRefSetArrayError> {
    unsafe {
        call::run(
            &sys::cuTexRefSetArray,
            (tex_ref.as_raw(), array.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`tex_ref_set_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefSetArrayError, "cuTexRefSetArray", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefSetBorderColor` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetBorderColorError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address_mode()`], [`tex_ref_get_address_mode()`], [`tex_ref_get_border_color()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetBorderColor(CUtexref hTexRef, float *pBorderColor);
/// ```
///
/// [`sys::cuTexRefSetBorderColor`](static@sys::cuTexRefSetBorderColor) is the raw function. It needs version 8.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetBorderColor")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_border_color(
    tex_ref: TexRef,
    border_color: &[f32; 4],
) -> Result<(), TexRefSetBorderColorError> {
    unsafe {
        call::run(
            &sys::cuTexRefSetBorderColor,
            (tex_ref.as_raw(), call::pointer(border_color)),
        )
    }
}

/// Why [`tex_ref_set_border_color()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetBorderColorError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefSetBorderColorError, "cuTexRefSetBorderColor", [1, 3, 4, 201, 400, 709, 800]
);

/// Calls `cuTexRefSetFilterMode` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetFilterModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_mode()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_flags()`], [`tex_ref_get_filter_mode()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetFilterMode(CUtexref hTexRef, CUfilter_mode fm);
/// ```
///
/// [`sys::cuTexRefSetFilterMode`](static@sys::cuTexRefSetFilterMode) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetFilterMode")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_filter_mode(
    tex_ref: TexRef,
    fm: FilterMode,
) -> Result<(), TexRefSetFilterModeError> {
    unsafe { call::run(&sys::cuTexRefSetFilterMode, (tex_ref.as_raw(), fm.as_raw())) }
}

/// Why [`tex_ref_set_filter_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetFilterModeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefSetFilterModeError, "cuTexRefSetFilterMode", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefSetFlags` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_2d()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_format()`], [`tex_ref_get_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetFlags(CUtexref hTexRef, unsigned int Flags);
/// ```
///
/// [`sys::cuTexRefSetFlags`](static@sys::cuTexRefSetFlags) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetFlags")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_flags(
    tex_ref: TexRef,
    flags: TextureFlags,
) -> Result<(), TexRefSetFlagsError> {
    unsafe { call::run(&sys::cuTexRefSetFlags, (tex_ref.as_raw(), flags.as_raw())) }
}

/// Why [`tex_ref_set_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetFlagsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefSetFlagsError, "cuTexRefSetFlags", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefSetFormat` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetFormatError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_array()`], [`tex_ref_set_flags()`],
/// [`tex_ref_get_format()`],
/// [`runtime::create_channel_desc`](crate::runtime::create_channel_desc())
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetFormat(
///     CUtexref hTexRef,
///     CUarray_format fmt,
///     int NumPackedComponents);
/// ```
///
/// [`sys::cuTexRefSetFormat`](static@sys::cuTexRefSetFormat) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetFormat")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_format(
    tex_ref: TexRef,
    fmt: ArrayFormat,
    num_packed_components: i32,
) -> Result<(), TexRefSetFormatError> {
    unsafe {
        call::run(
            &sys::cuTexRefSetFormat,
            (tex_ref.as_raw(), fmt.as_raw(), num_packed_components),
        )
    }
}

/// Why [`tex_ref_set_format()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetFormatError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexRefSetFormatError, "cuTexRefSetFormat", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuTexRefSetMaxAnisotropy` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetMaxAnisotropyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_2d()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_flags()`], [`tex_ref_set_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetMaxAnisotropy(CUtexref hTexRef, unsigned int maxAniso);
/// ```
///
/// [`sys::cuTexRefSetMaxAnisotropy`](static@sys::cuTexRefSetMaxAnisotropy) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetMaxAnisotropy")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_max_anisotropy(
    tex_ref: TexRef,
    max_aniso: u32,
) -> Result<(), TexRefSetMaxAnisotropyError> {
    unsafe { call::run(&sys::cuTexRefSetMaxAnisotropy, (tex_ref.as_raw(), max_aniso)) }
}

/// Why [`tex_ref_set_max_anisotropy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetMaxAnisotropyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefSetMaxAnisotropyError, "cuTexRefSetMaxAnisotropy", [1, 3, 4, 201, 400, 709,
    800]
);

/// Calls `cuTexRefSetMipmapFilterMode` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetMipmapFilterModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_mode()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_flags()`], [`tex_ref_get_filter_mode()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetMipmapFilterMode(CUtexref hTexRef, CUfilter_mode fm);
/// ```
///
/// [`sys::cuTexRefSetMipmapFilterMode`](static@sys::cuTexRefSetMipmapFilterMode) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetMipmapFilterMode")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_mipmap_filter_mode(
    tex_ref: TexRef,
    fm: FilterMode,
) -> Result<(), TexRefSetMipmapFilterModeError> {
    unsafe {
        call::run(&sys::cuTexRefSetMipmapFilterMode, (tex_ref.as_raw(), fm.as_raw()))
    }
}

/// Why [`tex_ref_set_mipmap_filter_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetMipmapFilterModeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefSetMipmapFilterModeError, "cuTexRefSetMipmapFilterMode", [1, 3, 4, 201, 400,
    709, 800]
);

/// Calls `cuTexRefSetMipmapLevelBias` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetMipmapLevelBiasError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_2d()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_flags()`], [`tex_ref_set_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetMipmapLevelBias(CUtexref hTexRef, float bias);
/// ```
///
/// [`sys::cuTexRefSetMipmapLevelBias`](static@sys::cuTexRefSetMipmapLevelBias) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetMipmapLevelBias")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_mipmap_level_bias(
    tex_ref: TexRef,
    bias: f32,
) -> Result<(), TexRefSetMipmapLevelBiasError> {
    unsafe { call::run(&sys::cuTexRefSetMipmapLevelBias, (tex_ref.as_raw(), bias)) }
}

/// Why [`tex_ref_set_mipmap_level_bias()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetMipmapLevelBiasError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefSetMipmapLevelBiasError, "cuTexRefSetMipmapLevelBias", [1, 3, 4, 201, 400, 709,
    800]
);

/// Calls `cuTexRefSetMipmapLevelClamp` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetMipmapLevelClampError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_2d()`], [`tex_ref_set_array()`],
/// [`tex_ref_set_flags()`], [`tex_ref_set_format()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetMipmapLevelClamp(
///     CUtexref hTexRef,
///     float minMipmapLevelClamp,
///     float maxMipmapLevelClamp);
/// ```
///
/// [`sys::cuTexRefSetMipmapLevelClamp`](static@sys::cuTexRefSetMipmapLevelClamp) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetMipmapLevelClamp")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_mipmap_level_clamp(
    tex_ref: TexRef,
    min_mipmap_level_clamp: f32,
    max_mipmap_level_clamp: f32,
) -> Result<(), TexRefSetMipmapLevelClampError> {
    unsafe {
        call::run(
            &sys::cuTexRefSetMipmapLevelClamp,
            (tex_ref.as_raw(), min_mipmap_level_clamp, max_mipmap_level_clamp),
        )
    }
}

/// Why [`tex_ref_set_mipmap_level_clamp()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetMipmapLevelClampError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefSetMipmapLevelClampError, "cuTexRefSetMipmapLevelClamp", [1, 3, 4, 201, 400,
    709, 800]
);

/// Calls `cuTexRefSetMipmappedArray` (Texture Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`TexRefSetMipmappedArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `tex_ref` must be live, and not null.
/// - `mipmapped_array` must be live, and not null.
///
/// # See also
///
/// [`tex_ref_set_address()`], [`tex_ref_set_address_2d()`], [`tex_ref_set_flags()`],
/// [`tex_ref_set_format()`], [`tex_ref_get_array()`]
///
/// # In C
///
/// ```c
/// CUresult cuTexRefSetMipmappedArray(
///     CUtexref hTexRef,
///     CUmipmappedArray hMipmappedArray,
///     unsigned int Flags);
/// ```
///
/// [`sys::cuTexRefSetMipmappedArray`](static@sys::cuTexRefSetMipmappedArray) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__TEXREF__DEPRECATED.html).
#[doc(alias = "cuTexRefSetMipmappedArray")]
#[deprecated]
#[inline]
pub unsafe fn tex_ref_set_mipmapped_array(
    tex_ref: TexRef,
    mipmapped_array: MipmappedArray,
    flags: TexRefArrayFlags,
) -> Result<(), TexRefSetMipmappedArrayError> {
    unsafe {
        call::run(
            &sys::cuTexRefSetMipmappedArray,
            (tex_ref.as_raw(), mipmapped_array.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`tex_ref_set_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexRefSetMipmappedArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, bad sizes and values, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexRefSetMipmappedArrayError, "cuTexRefSetMipmappedArray", [1, 3, 4, 201, 400, 709,
    800]
);
