// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Texture Object Management

use super::*;

/// Calls `cuTexObjectCreate` (Texture Object Management).
///
/// # Parameters
///
/// - `pTexObject` is the return value
/// - `res_desc` (`pResDesc` in C)
/// - `tex_desc` (`pTexDesc` in C)
/// - `res_view_desc` (`pResViewDesc` in C)
///
/// # Errors
///
/// [`TexObjectCreateError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each handle in `res_desc` that the call reads must be live, or null where its field allows that.
/// - Each address in `res_desc` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `res_desc` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `tex_desc` must hold its terminator, or as many elements as its count says.
/// - A resource's description must fill the member of its union that `res_type` names.
///
/// # See also
///
/// [`tex_object_destroy()`],
/// [`runtime::create_texture_object`](crate::runtime::create_texture_object())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectCreate(
///     CUtexObject *pTexObject,
///     const CUDA_RESOURCE_DESC *pResDesc,
///     const CUDA_TEXTURE_DESC *pTexDesc,
///     const CUDA_RESOURCE_VIEW_DESC *pResViewDesc);
/// ```
///
/// [`sys::cuTexObjectCreate`](static@sys::cuTexObjectCreate) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectCreate")]
#[inline]
pub unsafe fn tex_object_create(
    res_desc: &ResourceDesc,
    tex_desc: &TextureDesc,
    res_view_desc: Option<&ResourceViewDesc>,
) -> Result<TexObject, TexObjectCreateError> {
    let mut tex_object = TexObject::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexObjectCreate,
            (
                call::pointer(&mut tex_object),
                call::pointer(res_desc),
                call::pointer(tex_desc),
                call::pointer(res_view_desc),
            ),
        )
    };
    call::check(returned, tex_object)
}

/// Why [`tex_object_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexObjectCreateError, "cuTexObjectCreate", [1, 3, 4, 201, 900]);

/// Calls `cuTexObjectDestroy` (Texture Object Management).
///
/// # Parameters
///
/// - `tex_object` (`texObject` in C)
///
/// # Errors
///
/// [`TexObjectDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `tex_object` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`tex_object_create()`],
/// [`runtime::destroy_texture_object`](crate::runtime::destroy_texture_object())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectDestroy(CUtexObject texObject);
/// ```
///
/// [`sys::cuTexObjectDestroy`](static@sys::cuTexObjectDestroy) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectDestroy")]
#[inline]
pub unsafe fn tex_object_destroy(
    tex_object: TexObject,
) -> Result<(), TexObjectDestroyError> {
    unsafe { call::run(&sys::cuTexObjectDestroy, (tex_object.as_raw(),)) }
}

/// Why [`tex_object_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectDestroyError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexObjectDestroyError, "cuTexObjectDestroy", [1, 3, 4, 201, 900]);

/// Calls `cuTexObjectGetResourceDesc` (Texture Object Management).
///
/// # Parameters
///
/// - `pResDesc` is the return value
/// - `tex_object` (`texObject` in C)
///
/// # Errors
///
/// [`TexObjectGetResourceDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`tex_object_create()`],
/// [`runtime::get_texture_object_resource_desc`](crate::runtime::get_texture_object_resource_desc())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectGetResourceDesc(
///     CUDA_RESOURCE_DESC *pResDesc,
///     CUtexObject texObject);
/// ```
///
/// [`sys::cuTexObjectGetResourceDesc`](static@sys::cuTexObjectGetResourceDesc) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectGetResourceDesc")]
#[inline]
pub unsafe fn tex_object_get_resource_desc(
    tex_object: TexObject,
) -> Result<ResourceDesc, TexObjectGetResourceDescError> {
    let mut res_desc = ResourceDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexObjectGetResourceDesc,
            (call::pointer(&mut res_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, res_desc)
}

/// Why [`tex_object_get_resource_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectGetResourceDescError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexObjectGetResourceDescError, "cuTexObjectGetResourceDesc", [1, 3, 4, 201]);

/// Calls `cuTexObjectGetResourceViewDesc` (Texture Object Management).
///
/// # Parameters
///
/// - `pResViewDesc` is the return value
/// - `tex_object` (`texObject` in C)
///
/// # Errors
///
/// [`TexObjectGetResourceViewDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`tex_object_create()`],
/// [`runtime::get_texture_object_resource_view_desc`](crate::runtime::get_texture_object_resource_view_desc())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectGetResourceViewDesc(
///     CUDA_RESOURCE_VIEW_DESC *pResViewDesc,
///     CUtexObject texObject);
/// ```
///
/// [`sys::cuTexObjectGetResourceViewDesc`](static@sys::cuTexObjectGetResourceViewDesc) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectGetResourceViewDesc")]
#[inline]
pub unsafe fn tex_object_get_resource_view_desc(
    tex_object: TexObject,
) -> Result<ResourceViewDesc, TexObjectGetResourceViewDescError> {
    let mut res_view_desc = ResourceViewDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexObjectGetResourceViewDesc,
            (call::pointer(&mut res_view_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, res_view_desc)
}

/// Why [`tex_object_get_resource_view_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectGetResourceViewDescError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    TexObjectGetResourceViewDescError, "cuTexObjectGetResourceViewDesc", [1, 3, 4, 201]
);

/// Calls `cuTexObjectGetTextureDesc` (Texture Object Management).
///
/// # Parameters
///
/// - `pTexDesc` is the return value
/// - `tex_object` (`texObject` in C)
///
/// # Errors
///
/// [`TexObjectGetTextureDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # Safety
///
/// - `tex_object` must be live.
///
/// # See also
///
/// [`tex_object_create()`],
/// [`runtime::get_texture_object_texture_desc`](crate::runtime::get_texture_object_texture_desc())
///
/// # In C
///
/// ```c
/// CUresult cuTexObjectGetTextureDesc(
///     CUDA_TEXTURE_DESC *pTexDesc,
///     CUtexObject texObject);
/// ```
///
/// [`sys::cuTexObjectGetTextureDesc`](static@sys::cuTexObjectGetTextureDesc) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
#[doc(alias = "cuTexObjectGetTextureDesc")]
#[inline]
pub unsafe fn tex_object_get_texture_desc(
    tex_object: TexObject,
) -> Result<TextureDesc, TexObjectGetTextureDescError> {
    let mut tex_desc = TextureDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuTexObjectGetTextureDesc,
            (call::pointer(&mut tex_desc), tex_object.as_raw()),
        )
    };
    call::check(returned, tex_desc)
}

/// Why [`tex_object_get_texture_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum TexObjectGetTextureDescError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(TexObjectGetTextureDescError, "cuTexObjectGetTextureDesc", [1, 3, 4, 201]);
