// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// Calls `cufftCreate`.
///
/// # Parameters
///
/// - `handle` is the return value
///
/// # Errors
///
/// [`CreateError`]. No code is known for it, so any failure is `Other`.
///
/// # In C
///
/// ```c
/// cufftResult cufftCreate(cufftHandle *handle);
/// ```
///
/// [`sys::cufftCreate`](static@sys::cufftCreate) is the raw function.
#[doc(alias = "cufftCreate")]
#[inline]
pub fn create() -> Result<Handle, CreateError> {
    let mut handle = Handle::default();
    let returned = unsafe {
        call::invoke(&sys::cufftCreate, (call::pointer(&mut handle),))
    };
    call::check(returned, handle)
}

/// Why [`create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateError, "cufftCreate", []);

/// Calls `cufftDestroy`.
///
/// # Errors
///
/// [`DestroyError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftDestroy(cufftHandle plan);
/// ```
///
/// [`sys::cufftDestroy`](static@sys::cufftDestroy) is the raw function.
#[doc(alias = "cufftDestroy")]
#[inline]
pub unsafe fn destroy(plan: Handle) -> Result<(), DestroyError> {
    unsafe { call::run(&sys::cufftDestroy, (plan.as_raw(),)) }
}

/// Why [`destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyError, "cufftDestroy", []);

/// Calls `cufftEstimate1d`.
///
/// # Parameters
///
/// - `workSize` is the return value
///
/// # Errors
///
/// [`Estimate1dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cufftResult cufftEstimate1d(int nx, cufftType type, int batch, size_t *workSize);
/// ```
///
/// [`sys::cufftEstimate1d`](static@sys::cufftEstimate1d) is the raw function.
#[doc(alias = "cufftEstimate1d")]
#[inline]
pub unsafe fn estimate1d(
    nx: i32,
    type_: Type,
    batch: i32,
) -> Result<usize, Estimate1dError> {
    let mut work_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftEstimate1d,
            (nx, type_.as_raw(), batch, call::pointer(&mut work_size)),
        )
    };
    call::check(returned, work_size)
}

/// Why [`estimate1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Estimate1dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Estimate1dError, "cufftEstimate1d", []);

/// Calls `cufftEstimate2d`.
///
/// # Parameters
///
/// - `workSize` is the return value
///
/// # Errors
///
/// [`Estimate2dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cufftResult cufftEstimate2d(int nx, int ny, cufftType type, size_t *workSize);
/// ```
///
/// [`sys::cufftEstimate2d`](static@sys::cufftEstimate2d) is the raw function.
#[doc(alias = "cufftEstimate2d")]
#[inline]
pub unsafe fn estimate2d(
    nx: i32,
    ny: i32,
    type_: Type,
) -> Result<usize, Estimate2dError> {
    let mut work_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftEstimate2d,
            (nx, ny, type_.as_raw(), call::pointer(&mut work_size)),
        )
    };
    call::check(returned, work_size)
}

/// Why [`estimate2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Estimate2dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Estimate2dError, "cufftEstimate2d", []);

/// Calls `cufftEstimate3d`.
///
/// # Parameters
///
/// - `workSize` is the return value
///
/// # Errors
///
/// [`Estimate3dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cufftResult cufftEstimate3d(
///     int nx,
///     int ny,
///     int nz,
///     cufftType type,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftEstimate3d`](static@sys::cufftEstimate3d) is the raw function.
#[doc(alias = "cufftEstimate3d")]
#[inline]
pub unsafe fn estimate3d(
    nx: i32,
    ny: i32,
    nz: i32,
    type_: Type,
) -> Result<usize, Estimate3dError> {
    let mut work_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftEstimate3d,
            (nx, ny, nz, type_.as_raw(), call::pointer(&mut work_size)),
        )
    };
    call::check(returned, work_size)
}

/// Why [`estimate3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Estimate3dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Estimate3dError, "cufftEstimate3d", []);

/// Calls `cufftEstimateMany`.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `workSize` is the return value
///
/// # Errors
///
/// [`EstimateManyError`] has `InvalidValue`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cufftResult cufftEstimateMany(
///     int rank,
///     int *n,
///     int *inembed,
///     int istride,
///     int idist,
///     int *onembed,
///     int ostride,
///     int odist,
///     cufftType type,
///     int batch,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftEstimateMany`](static@sys::cufftEstimateMany) is the raw function.
#[doc(alias = "cufftEstimateMany")]
#[inline]
pub unsafe fn estimate_many(
    n: &[i32],
    inembed: Option<&[i32]>,
    istride: i32,
    idist: i32,
    onembed: Option<&[i32]>,
    ostride: i32,
    odist: i32,
    type_: Type,
    batch: i32,
) -> Result<usize, EstimateManyError> {
    let rank = call::length::<
        _,
        EstimateManyError,
    >(
        &[
            Some(n.len()),
            inembed.as_ref().map(|slice| slice.len()),
            onembed.as_ref().map(|slice| slice.len()),
        ],
    )?;
    let mut work_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftEstimateMany,
            (
                rank,
                call::pointer(n),
                call::pointer(inembed),
                istride,
                idist,
                call::pointer(onembed),
                ostride,
                odist,
                type_.as_raw(),
                batch,
                call::pointer(&mut work_size),
            ),
        )
    };
    call::check(returned, work_size)
}

/// Why [`estimate_many()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EstimateManyError {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EstimateManyError, "cufftEstimateMany", [4]);

/// Calls `cufftExecC2C`.
///
/// # Errors
///
/// [`ExecC2cError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `idata` must refer to memory that is live, and large enough for what the call does with it.
/// - `odata` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftExecC2C(
///     cufftHandle plan,
///     cufftComplex *idata,
///     cufftComplex *odata,
///     int direction);
/// ```
///
/// [`sys::cufftExecC2C`](static@sys::cufftExecC2C) is the raw function.
#[doc(alias = "cufftExecC2C")]
#[inline]
pub unsafe fn exec_c2c(
    plan: Handle,
    idata: crate::DevicePtrTo<Float2>,
    odata: crate::DevicePtrTo<Float2>,
    direction: i32,
) -> Result<(), ExecC2cError> {
    unsafe {
        call::run(
            &sys::cufftExecC2C,
            (
                plan.as_raw(),
                idata.as_mut_ptr().cast(),
                odata.as_mut_ptr().cast(),
                direction,
            ),
        )
    }
}

/// Why [`exec_c2c()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecC2cError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecC2cError, "cufftExecC2C", []);

/// Calls `cufftExecC2R`.
///
/// # Errors
///
/// [`ExecC2rError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `idata` must refer to memory that is live, and large enough for what the call does with it.
/// - `odata` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftExecC2R(
///     cufftHandle plan,
///     cufftComplex *idata,
///     cufftReal *odata);
/// ```
///
/// [`sys::cufftExecC2R`](static@sys::cufftExecC2R) is the raw function.
#[doc(alias = "cufftExecC2R")]
#[inline]
pub unsafe fn exec_c2r(
    plan: Handle,
    idata: crate::DevicePtrTo<Float2>,
    odata: crate::DevicePtrTo<Real>,
) -> Result<(), ExecC2rError> {
    unsafe {
        call::run(
            &sys::cufftExecC2R,
            (plan.as_raw(), idata.as_mut_ptr().cast(), odata.as_mut_ptr().cast()),
        )
    }
}

/// Why [`exec_c2r()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecC2rError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecC2rError, "cufftExecC2R", []);

/// Calls `cufftExecD2Z`.
///
/// # Errors
///
/// [`ExecD2zError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `idata` must refer to memory that is live, and large enough for what the call does with it.
/// - `odata` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftExecD2Z(
///     cufftHandle plan,
///     cufftDoubleReal *idata,
///     cufftDoubleComplex *odata);
/// ```
///
/// [`sys::cufftExecD2Z`](static@sys::cufftExecD2Z) is the raw function.
#[doc(alias = "cufftExecD2Z")]
#[inline]
pub unsafe fn exec_d2z(
    plan: Handle,
    idata: crate::DevicePtrTo<DoubleReal>,
    odata: crate::DevicePtrTo<Double2>,
) -> Result<(), ExecD2zError> {
    unsafe {
        call::run(
            &sys::cufftExecD2Z,
            (plan.as_raw(), idata.as_mut_ptr().cast(), odata.as_mut_ptr().cast()),
        )
    }
}

/// Why [`exec_d2z()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecD2zError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecD2zError, "cufftExecD2Z", []);

/// Calls `cufftExecR2C`.
///
/// # Errors
///
/// [`ExecR2cError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `idata` must refer to memory that is live, and large enough for what the call does with it.
/// - `odata` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftExecR2C(
///     cufftHandle plan,
///     cufftReal *idata,
///     cufftComplex *odata);
/// ```
///
/// [`sys::cufftExecR2C`](static@sys::cufftExecR2C) is the raw function.
#[doc(alias = "cufftExecR2C")]
#[inline]
pub unsafe fn exec_r2c(
    plan: Handle,
    idata: crate::DevicePtrTo<Real>,
    odata: crate::DevicePtrTo<Float2>,
) -> Result<(), ExecR2cError> {
    unsafe {
        call::run(
            &sys::cufftExecR2C,
            (plan.as_raw(), idata.as_mut_ptr().cast(), odata.as_mut_ptr().cast()),
        )
    }
}

/// Why [`exec_r2c()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecR2cError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecR2cError, "cufftExecR2C", []);

/// Calls `cufftExecZ2D`.
///
/// # Errors
///
/// [`ExecZ2dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `idata` must refer to memory that is live, and large enough for what the call does with it.
/// - `odata` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftExecZ2D(
///     cufftHandle plan,
///     cufftDoubleComplex *idata,
///     cufftDoubleReal *odata);
/// ```
///
/// [`sys::cufftExecZ2D`](static@sys::cufftExecZ2D) is the raw function.
#[doc(alias = "cufftExecZ2D")]
#[inline]
pub unsafe fn exec_z2d(
    plan: Handle,
    idata: crate::DevicePtrTo<Double2>,
    odata: crate::DevicePtrTo<DoubleReal>,
) -> Result<(), ExecZ2dError> {
    unsafe {
        call::run(
            &sys::cufftExecZ2D,
            (plan.as_raw(), idata.as_mut_ptr().cast(), odata.as_mut_ptr().cast()),
        )
    }
}

/// Why [`exec_z2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecZ2dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecZ2dError, "cufftExecZ2D", []);

/// Calls `cufftExecZ2Z`.
///
/// # Errors
///
/// [`ExecZ2zError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `idata` must refer to memory that is live, and large enough for what the call does with it.
/// - `odata` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftExecZ2Z(
///     cufftHandle plan,
///     cufftDoubleComplex *idata,
///     cufftDoubleComplex *odata,
///     int direction);
/// ```
///
/// [`sys::cufftExecZ2Z`](static@sys::cufftExecZ2Z) is the raw function.
#[doc(alias = "cufftExecZ2Z")]
#[inline]
pub unsafe fn exec_z2z(
    plan: Handle,
    idata: crate::DevicePtrTo<Double2>,
    odata: crate::DevicePtrTo<Double2>,
    direction: i32,
) -> Result<(), ExecZ2zError> {
    unsafe {
        call::run(
            &sys::cufftExecZ2Z,
            (
                plan.as_raw(),
                idata.as_mut_ptr().cast(),
                odata.as_mut_ptr().cast(),
                direction,
            ),
        )
    }
}

/// Why [`exec_z2z()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecZ2zError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecZ2zError, "cufftExecZ2Z", []);

/// Calls `cufftGetPlanPropertyInt64`.
///
/// # Parameters
///
/// - `returnPtrValue` is the return value
///
/// # Errors
///
/// [`GetPlanPropertyInt64Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - C must write no more than one value to `return_ptr_value`, as is usual in this API.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetPlanPropertyInt64(
///     cufftHandle plan,
///     cufftProperty property,
///     long long *returnPtrValue);
/// ```
///
/// [`sys::cufftGetPlanPropertyInt64`](static@sys::cufftGetPlanPropertyInt64) is the raw function.
#[doc(alias = "cufftGetPlanPropertyInt64")]
#[inline]
pub unsafe fn get_plan_property_int64(
    plan: Handle,
    property: Property,
) -> Result<i64, GetPlanPropertyInt64Error> {
    let mut return_ptr_value = i64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftGetPlanPropertyInt64,
            (plan.as_raw(), property.as_raw(), call::pointer(&mut return_ptr_value)),
        )
    };
    call::check(returned, return_ptr_value)
}

/// Why [`get_plan_property_int64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPlanPropertyInt64Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPlanPropertyInt64Error, "cufftGetPlanPropertyInt64", []);

/// Calls `cufftGetProperty`.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`GetPropertyError`]. No code is known for it, so any failure is `Other`.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetProperty(libraryPropertyType type, int *value);
/// ```
///
/// [`sys::cufftGetProperty`](static@sys::cufftGetProperty) is the raw function.
#[doc(alias = "cufftGetProperty")]
#[inline]
pub fn get_property(type_: LibraryPropertyType) -> Result<i32, GetPropertyError> {
    let mut value = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cufftGetProperty, (type_.as_raw(), call::pointer(&mut value)))
    };
    call::check(returned, value)
}

/// Why [`get_property()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPropertyError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPropertyError, "cufftGetProperty", []);

/// Calls `cufftGetSize`.
///
/// # Errors
///
/// [`GetSizeError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetSize(cufftHandle handle, size_t *workSize);
/// ```
///
/// [`sys::cufftGetSize`](static@sys::cufftGetSize) is the raw function.
#[doc(alias = "cufftGetSize")]
#[inline]
pub unsafe fn get_size(
    handle: Handle,
    work_size: &mut [usize],
) -> Result<(), GetSizeError> {
    unsafe { call::run(&sys::cufftGetSize, (handle.as_raw(), call::pointer(work_size))) }
}

/// Why [`get_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSizeError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSizeError, "cufftGetSize", []);

/// Calls `cufftGetSize1d`.
///
/// # Errors
///
/// [`GetSize1dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetSize1d(
///     cufftHandle handle,
///     int nx,
///     cufftType type,
///     int batch,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftGetSize1d`](static@sys::cufftGetSize1d) is the raw function.
#[doc(alias = "cufftGetSize1d")]
#[inline]
pub unsafe fn get_size1d(
    handle: Handle,
    nx: i32,
    type_: Type,
    batch: i32,
    work_size: &mut [usize],
) -> Result<(), GetSize1dError> {
    unsafe {
        call::run(
            &sys::cufftGetSize1d,
            (handle.as_raw(), nx, type_.as_raw(), batch, call::pointer(work_size)),
        )
    }
}

/// Why [`get_size1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSize1dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSize1dError, "cufftGetSize1d", []);

/// Calls `cufftGetSize2d`.
///
/// # Errors
///
/// [`GetSize2dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetSize2d(
///     cufftHandle handle,
///     int nx,
///     int ny,
///     cufftType type,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftGetSize2d`](static@sys::cufftGetSize2d) is the raw function.
#[doc(alias = "cufftGetSize2d")]
#[inline]
pub unsafe fn get_size2d(
    handle: Handle,
    nx: i32,
    ny: i32,
    type_: Type,
    work_size: &mut [usize],
) -> Result<(), GetSize2dError> {
    unsafe {
        call::run(
            &sys::cufftGetSize2d,
            (handle.as_raw(), nx, ny, type_.as_raw(), call::pointer(work_size)),
        )
    }
}

/// Why [`get_size2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSize2dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSize2dError, "cufftGetSize2d", []);

/// Calls `cufftGetSize3d`.
///
/// # Errors
///
/// [`GetSize3dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `handle` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetSize3d(
///     cufftHandle handle,
///     int nx,
///     int ny,
///     int nz,
///     cufftType type,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftGetSize3d`](static@sys::cufftGetSize3d) is the raw function.
#[doc(alias = "cufftGetSize3d")]
#[inline]
pub unsafe fn get_size3d(
    handle: Handle,
    nx: i32,
    ny: i32,
    nz: i32,
    type_: Type,
    work_size: &mut [usize],
) -> Result<(), GetSize3dError> {
    unsafe {
        call::run(
            &sys::cufftGetSize3d,
            (handle.as_raw(), nx, ny, nz, type_.as_raw(), call::pointer(work_size)),
        )
    }
}

/// Why [`get_size3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSize3dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSize3dError, "cufftGetSize3d", []);

/// Calls `cufftGetSizeMany`.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
///
/// # Errors
///
/// [`GetSizeManyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `handle` must be live.
/// - `work_area` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetSizeMany(
///     cufftHandle handle,
///     int rank,
///     int *n,
///     int *inembed,
///     int istride,
///     int idist,
///     int *onembed,
///     int ostride,
///     int odist,
///     cufftType type,
///     int batch,
///     size_t *workArea);
/// ```
///
/// [`sys::cufftGetSizeMany`](static@sys::cufftGetSizeMany) is the raw function.
#[doc(alias = "cufftGetSizeMany")]
#[inline]
pub unsafe fn get_size_many(
    handle: Handle,
    n: &[i32],
    inembed: Option<&[i32]>,
    istride: i32,
    idist: i32,
    onembed: Option<&[i32]>,
    ostride: i32,
    odist: i32,
    type_: Type,
    batch: i32,
    work_area: &mut [usize],
) -> Result<(), GetSizeManyError> {
    let rank = call::length::<
        _,
        GetSizeManyError,
    >(
        &[
            Some(n.len()),
            inembed.as_ref().map(|slice| slice.len()),
            onembed.as_ref().map(|slice| slice.len()),
        ],
    )?;
    unsafe {
        call::run(
            &sys::cufftGetSizeMany,
            (
                handle.as_raw(),
                rank,
                call::pointer(n),
                call::pointer(inembed),
                istride,
                idist,
                call::pointer(onembed),
                ostride,
                odist,
                type_.as_raw(),
                batch,
                call::pointer(work_area),
            ),
        )
    }
}

/// Why [`get_size_many()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSizeManyError {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSizeManyError, "cufftGetSizeMany", [4]);

/// Calls `cufftGetSizeMany64`.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
///
/// # Errors
///
/// [`GetSizeMany64Error`] has `InvalidValue`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetSizeMany64(
///     cufftHandle plan,
///     int rank,
///     long long *n,
///     long long *inembed,
///     long long istride,
///     long long idist,
///     long long *onembed,
///     long long ostride,
///     long long odist,
///     cufftType type,
///     long long batch,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftGetSizeMany64`](static@sys::cufftGetSizeMany64) is the raw function.
#[doc(alias = "cufftGetSizeMany64")]
#[inline]
pub unsafe fn get_size_many64(
    plan: Handle,
    n: &[i64],
    inembed: Option<&[i64]>,
    istride: i64,
    idist: i64,
    onembed: Option<&[i64]>,
    ostride: i64,
    odist: i64,
    type_: Type,
    batch: i64,
    work_size: &mut [usize],
) -> Result<(), GetSizeMany64Error> {
    let rank = call::length::<
        _,
        GetSizeMany64Error,
    >(
        &[
            Some(n.len()),
            inembed.as_ref().map(|slice| slice.len()),
            onembed.as_ref().map(|slice| slice.len()),
        ],
    )?;
    unsafe {
        call::run(
            &sys::cufftGetSizeMany64,
            (
                plan.as_raw(),
                rank,
                call::pointer(n),
                call::pointer(inembed),
                istride,
                idist,
                call::pointer(onembed),
                ostride,
                odist,
                type_.as_raw(),
                batch,
                call::pointer(work_size),
            ),
        )
    }
}

/// Why [`get_size_many64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSizeMany64Error {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSizeMany64Error, "cufftGetSizeMany64", [4]);

/// Calls `cufftGetVersion`.
///
/// # Parameters
///
/// - `version` is the return value
///
/// # Errors
///
/// [`GetVersionError`]. No code is known for it, so any failure is `Other`.
///
/// # In C
///
/// ```c
/// cufftResult cufftGetVersion(int *version);
/// ```
///
/// [`sys::cufftGetVersion`](static@sys::cufftGetVersion) is the raw function.
#[doc(alias = "cufftGetVersion")]
#[inline]
pub fn get_version() -> Result<i32, GetVersionError> {
    let mut version = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cufftGetVersion, (call::pointer(&mut version),))
    };
    call::check(returned, version)
}

/// Why [`get_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetVersionError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetVersionError, "cufftGetVersion", []);

/// Calls `cufftMakePlan1d`.
///
/// # Errors
///
/// [`MakePlan1dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftMakePlan1d(
///     cufftHandle plan,
///     int nx,
///     cufftType type,
///     int batch,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftMakePlan1d`](static@sys::cufftMakePlan1d) is the raw function.
#[doc(alias = "cufftMakePlan1d")]
#[inline]
pub unsafe fn make_plan1d(
    plan: Handle,
    nx: i32,
    type_: Type,
    batch: i32,
    work_size: &mut [usize],
) -> Result<(), MakePlan1dError> {
    unsafe {
        call::run(
            &sys::cufftMakePlan1d,
            (plan.as_raw(), nx, type_.as_raw(), batch, call::pointer(work_size)),
        )
    }
}

/// Why [`make_plan1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MakePlan1dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MakePlan1dError, "cufftMakePlan1d", []);

/// Calls `cufftMakePlan2d`.
///
/// # Errors
///
/// [`MakePlan2dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftMakePlan2d(
///     cufftHandle plan,
///     int nx,
///     int ny,
///     cufftType type,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftMakePlan2d`](static@sys::cufftMakePlan2d) is the raw function.
#[doc(alias = "cufftMakePlan2d")]
#[inline]
pub unsafe fn make_plan2d(
    plan: Handle,
    nx: i32,
    ny: i32,
    type_: Type,
    work_size: &mut [usize],
) -> Result<(), MakePlan2dError> {
    unsafe {
        call::run(
            &sys::cufftMakePlan2d,
            (plan.as_raw(), nx, ny, type_.as_raw(), call::pointer(work_size)),
        )
    }
}

/// Why [`make_plan2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MakePlan2dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MakePlan2dError, "cufftMakePlan2d", []);

/// Calls `cufftMakePlan3d`.
///
/// # Errors
///
/// [`MakePlan3dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftMakePlan3d(
///     cufftHandle plan,
///     int nx,
///     int ny,
///     int nz,
///     cufftType type,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftMakePlan3d`](static@sys::cufftMakePlan3d) is the raw function.
#[doc(alias = "cufftMakePlan3d")]
#[inline]
pub unsafe fn make_plan3d(
    plan: Handle,
    nx: i32,
    ny: i32,
    nz: i32,
    type_: Type,
    work_size: &mut [usize],
) -> Result<(), MakePlan3dError> {
    unsafe {
        call::run(
            &sys::cufftMakePlan3d,
            (plan.as_raw(), nx, ny, nz, type_.as_raw(), call::pointer(work_size)),
        )
    }
}

/// Why [`make_plan3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MakePlan3dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MakePlan3dError, "cufftMakePlan3d", []);

/// Calls `cufftMakePlanMany`.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
///
/// # Errors
///
/// [`MakePlanManyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftMakePlanMany(
///     cufftHandle plan,
///     int rank,
///     int *n,
///     int *inembed,
///     int istride,
///     int idist,
///     int *onembed,
///     int ostride,
///     int odist,
///     cufftType type,
///     int batch,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftMakePlanMany`](static@sys::cufftMakePlanMany) is the raw function.
#[doc(alias = "cufftMakePlanMany")]
#[inline]
pub unsafe fn make_plan_many(
    plan: Handle,
    n: &[i32],
    inembed: Option<&[i32]>,
    istride: i32,
    idist: i32,
    onembed: Option<&[i32]>,
    ostride: i32,
    odist: i32,
    type_: Type,
    batch: i32,
    work_size: &mut [usize],
) -> Result<(), MakePlanManyError> {
    let rank = call::length::<
        _,
        MakePlanManyError,
    >(
        &[
            Some(n.len()),
            inembed.as_ref().map(|slice| slice.len()),
            onembed.as_ref().map(|slice| slice.len()),
        ],
    )?;
    unsafe {
        call::run(
            &sys::cufftMakePlanMany,
            (
                plan.as_raw(),
                rank,
                call::pointer(n),
                call::pointer(inembed),
                istride,
                idist,
                call::pointer(onembed),
                ostride,
                odist,
                type_.as_raw(),
                batch,
                call::pointer(work_size),
            ),
        )
    }
}

/// Why [`make_plan_many()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MakePlanManyError {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MakePlanManyError, "cufftMakePlanMany", [4]);

/// Calls `cufftMakePlanMany64`.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
///
/// # Errors
///
/// [`MakePlanMany64Error`] has `InvalidValue`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftMakePlanMany64(
///     cufftHandle plan,
///     int rank,
///     long long *n,
///     long long *inembed,
///     long long istride,
///     long long idist,
///     long long *onembed,
///     long long ostride,
///     long long odist,
///     cufftType type,
///     long long batch,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftMakePlanMany64`](static@sys::cufftMakePlanMany64) is the raw function.
#[doc(alias = "cufftMakePlanMany64")]
#[inline]
pub unsafe fn make_plan_many64(
    plan: Handle,
    n: &[i64],
    inembed: Option<&[i64]>,
    istride: i64,
    idist: i64,
    onembed: Option<&[i64]>,
    ostride: i64,
    odist: i64,
    type_: Type,
    batch: i64,
    work_size: &mut [usize],
) -> Result<(), MakePlanMany64Error> {
    let rank = call::length::<
        _,
        MakePlanMany64Error,
    >(
        &[
            Some(n.len()),
            inembed.as_ref().map(|slice| slice.len()),
            onembed.as_ref().map(|slice| slice.len()),
        ],
    )?;
    unsafe {
        call::run(
            &sys::cufftMakePlanMany64,
            (
                plan.as_raw(),
                rank,
                call::pointer(n),
                call::pointer(inembed),
                istride,
                idist,
                call::pointer(onembed),
                ostride,
                odist,
                type_.as_raw(),
                batch,
                call::pointer(work_size),
            ),
        )
    }
}

/// Why [`make_plan_many64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MakePlanMany64Error {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MakePlanMany64Error, "cufftMakePlanMany64", [4]);

/// Calls `cufftPlan1d`.
///
/// # Parameters
///
/// - `plan` is the return value
///
/// # Errors
///
/// [`Plan1dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cufftResult cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch);
/// ```
///
/// [`sys::cufftPlan1d`](static@sys::cufftPlan1d) is the raw function.
#[doc(alias = "cufftPlan1d")]
#[inline]
pub unsafe fn plan1d(nx: i32, type_: Type, batch: i32) -> Result<Handle, Plan1dError> {
    let mut plan = Handle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftPlan1d,
            (call::pointer(&mut plan), nx, type_.as_raw(), batch),
        )
    };
    call::check(returned, plan)
}

/// Why [`plan1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Plan1dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Plan1dError, "cufftPlan1d", []);

/// Calls `cufftPlan2d`.
///
/// # Parameters
///
/// - `plan` is the return value
///
/// # Errors
///
/// [`Plan2dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cufftResult cufftPlan2d(cufftHandle *plan, int nx, int ny, cufftType type);
/// ```
///
/// [`sys::cufftPlan2d`](static@sys::cufftPlan2d) is the raw function.
#[doc(alias = "cufftPlan2d")]
#[inline]
pub unsafe fn plan2d(nx: i32, ny: i32, type_: Type) -> Result<Handle, Plan2dError> {
    let mut plan = Handle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftPlan2d,
            (call::pointer(&mut plan), nx, ny, type_.as_raw()),
        )
    };
    call::check(returned, plan)
}

/// Why [`plan2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Plan2dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Plan2dError, "cufftPlan2d", []);

/// Calls `cufftPlan3d`.
///
/// # Parameters
///
/// - `plan` is the return value
///
/// # Errors
///
/// [`Plan3dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cufftResult cufftPlan3d(
///     cufftHandle *plan,
///     int nx,
///     int ny,
///     int nz,
///     cufftType type);
/// ```
///
/// [`sys::cufftPlan3d`](static@sys::cufftPlan3d) is the raw function.
#[doc(alias = "cufftPlan3d")]
#[inline]
pub unsafe fn plan3d(
    nx: i32,
    ny: i32,
    nz: i32,
    type_: Type,
) -> Result<Handle, Plan3dError> {
    let mut plan = Handle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftPlan3d,
            (call::pointer(&mut plan), nx, ny, nz, type_.as_raw()),
        )
    };
    call::check(returned, plan)
}

/// Why [`plan3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Plan3dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Plan3dError, "cufftPlan3d", []);

/// Calls `cufftPlanMany`.
///
/// # Parameters
///
/// - `plan` is the return value
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
///
/// # Errors
///
/// [`PlanManyError`] has `InvalidValue`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cufftResult cufftPlanMany(
///     cufftHandle *plan,
///     int rank,
///     int *n,
///     int *inembed,
///     int istride,
///     int idist,
///     int *onembed,
///     int ostride,
///     int odist,
///     cufftType type,
///     int batch);
/// ```
///
/// [`sys::cufftPlanMany`](static@sys::cufftPlanMany) is the raw function.
#[doc(alias = "cufftPlanMany")]
#[inline]
pub unsafe fn plan_many(
    n: &[i32],
    inembed: Option<&[i32]>,
    istride: i32,
    idist: i32,
    onembed: Option<&[i32]>,
    ostride: i32,
    odist: i32,
    type_: Type,
    batch: i32,
) -> Result<Handle, PlanManyError> {
    let rank = call::length::<
        _,
        PlanManyError,
    >(
        &[
            Some(n.len()),
            inembed.as_ref().map(|slice| slice.len()),
            onembed.as_ref().map(|slice| slice.len()),
        ],
    )?;
    let mut plan = Handle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftPlanMany,
            (
                call::pointer(&mut plan),
                rank,
                call::pointer(n),
                call::pointer(inembed),
                istride,
                idist,
                call::pointer(onembed),
                ostride,
                odist,
                type_.as_raw(),
                batch,
            ),
        )
    };
    call::check(returned, plan)
}

/// Why [`plan_many()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PlanManyError {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PlanManyError, "cufftPlanMany", [4]);

/// Calls `cufftResetPlanProperty`.
///
/// # Errors
///
/// [`ResetPlanPropertyError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftResetPlanProperty(cufftHandle plan, cufftProperty property);
/// ```
///
/// [`sys::cufftResetPlanProperty`](static@sys::cufftResetPlanProperty) is the raw function.
#[doc(alias = "cufftResetPlanProperty")]
#[inline]
pub unsafe fn reset_plan_property(
    plan: Handle,
    property: Property,
) -> Result<(), ResetPlanPropertyError> {
    unsafe {
        call::run(&sys::cufftResetPlanProperty, (plan.as_raw(), property.as_raw()))
    }
}

/// Why [`reset_plan_property()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ResetPlanPropertyError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ResetPlanPropertyError, "cufftResetPlanProperty", []);

/// Calls `cufftSetAutoAllocation`.
///
/// # Errors
///
/// [`SetAutoAllocationError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftSetAutoAllocation(cufftHandle plan, int autoAllocate);
/// ```
///
/// [`sys::cufftSetAutoAllocation`](static@sys::cufftSetAutoAllocation) is the raw function.
#[doc(alias = "cufftSetAutoAllocation")]
#[inline]
pub unsafe fn set_auto_allocation(
    plan: Handle,
    auto_allocate: bool,
) -> Result<(), SetAutoAllocationError> {
    unsafe {
        call::run(&sys::cufftSetAutoAllocation, (plan.as_raw(), auto_allocate.into()))
    }
}

/// Why [`set_auto_allocation()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetAutoAllocationError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetAutoAllocationError, "cufftSetAutoAllocation", []);

/// Calls `cufftSetPlanPropertyInt64`.
///
/// # Errors
///
/// [`SetPlanPropertyInt64Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftSetPlanPropertyInt64(
///     cufftHandle plan,
///     cufftProperty property,
///     long long inputValueInt);
/// ```
///
/// [`sys::cufftSetPlanPropertyInt64`](static@sys::cufftSetPlanPropertyInt64) is the raw function.
#[doc(alias = "cufftSetPlanPropertyInt64")]
#[inline]
pub unsafe fn set_plan_property_int64(
    plan: Handle,
    property: Property,
    input_value_int: i64,
) -> Result<(), SetPlanPropertyInt64Error> {
    unsafe {
        call::run(
            &sys::cufftSetPlanPropertyInt64,
            (plan.as_raw(), property.as_raw(), input_value_int),
        )
    }
}

/// Why [`set_plan_property_int64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetPlanPropertyInt64Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetPlanPropertyInt64Error, "cufftSetPlanPropertyInt64", []);

/// Calls `cufftSetStream`.
///
/// # Errors
///
/// [`SetStreamError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `stream` must be live, null, or one of its type's constants.
/// - The plan keeps the stream, which must stay live while the plan queues work on it.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream);
/// ```
///
/// [`sys::cufftSetStream`](static@sys::cufftSetStream) is the raw function.
#[doc(alias = "cufftSetStream")]
#[inline]
pub unsafe fn set_stream(plan: Handle, stream: Stream) -> Result<(), SetStreamError> {
    unsafe { call::run(&sys::cufftSetStream, (plan.as_raw(), stream.as_raw())) }
}

/// Why [`set_stream()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetStreamError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetStreamError, "cufftSetStream", []);

/// Calls `cufftSetWorkArea`.
///
/// # Errors
///
/// [`SetWorkAreaError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_area` must refer to memory that is live, and large enough for what the call does with it.
/// - The plan keeps the work area, which must stay valid, and unused by anything else, while the plan's work runs.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftSetWorkArea(cufftHandle plan, void *workArea);
/// ```
///
/// [`sys::cufftSetWorkArea`](static@sys::cufftSetWorkArea) is the raw function.
#[doc(alias = "cufftSetWorkArea")]
#[inline]
pub unsafe fn set_work_area(
    plan: Handle,
    work_area: DevicePtr,
) -> Result<(), SetWorkAreaError> {
    unsafe { call::run(&sys::cufftSetWorkArea, (plan.as_raw(), work_area.as_mut_ptr())) }
}

/// Why [`set_work_area()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetWorkAreaError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetWorkAreaError, "cufftSetWorkArea", []);

/// Calls `cufftXtClearCallback`.
///
/// # Errors
///
/// [`XtClearCallbackError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType cbType);
/// ```
///
/// [`sys::cufftXtClearCallback`](static@sys::cufftXtClearCallback) is the raw function.
#[doc(alias = "cufftXtClearCallback")]
#[inline]
pub unsafe fn xt_clear_callback(
    plan: Handle,
    cb_type: XtCallbackType,
) -> Result<(), XtClearCallbackError> {
    unsafe { call::run(&sys::cufftXtClearCallback, (plan.as_raw(), cb_type.as_raw())) }
}

/// Why [`xt_clear_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtClearCallbackError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtClearCallbackError, "cufftXtClearCallback", []);

/// Calls `cufftXtExec`.
///
/// # Errors
///
/// [`XtExecError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `input` must refer to memory that is live, and large enough for what the call does with it.
/// - `output` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtExec(
///     cufftHandle plan,
///     void *input,
///     void *output,
///     int direction);
/// ```
///
/// [`sys::cufftXtExec`](static@sys::cufftXtExec) is the raw function.
#[doc(alias = "cufftXtExec")]
#[inline]
pub unsafe fn xt_exec(
    plan: Handle,
    input: DevicePtr,
    output: DevicePtr,
    direction: i32,
) -> Result<(), XtExecError> {
    unsafe {
        call::run(
            &sys::cufftXtExec,
            (plan.as_raw(), input.as_mut_ptr(), output.as_mut_ptr(), direction),
        )
    }
}

/// Why [`xt_exec()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtExecError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecError, "cufftXtExec", []);

/// Calls `cufftXtExecDescriptor`.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `input` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - `output` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtExecDescriptor(
///     cufftHandle plan,
///     cudaLibXtDesc *input,
///     cudaLibXtDesc *output,
///     int direction);
/// ```
///
/// [`sys::cufftXtExecDescriptor`](static@sys::cufftXtExecDescriptor) is the raw function.
#[doc(alias = "cufftXtExecDescriptor")]
#[inline]
pub unsafe fn xt_exec_descriptor(
    plan: Handle,
    input: *mut LibXtDesc,
    output: *mut LibXtDesc,
    direction: i32,
) -> Result<(), XtExecDescriptorError> {
    unsafe {
        call::run(
            &sys::cufftXtExecDescriptor,
            (plan.as_raw(), input.cast(), output.cast(), direction),
        )
    }
}

/// Why [`xt_exec_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtExecDescriptorError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecDescriptorError, "cufftXtExecDescriptor", []);

/// Calls `cufftXtExecDescriptorC2C`.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorC2cError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `input` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - `output` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtExecDescriptorC2C(
///     cufftHandle plan,
///     cudaLibXtDesc *input,
///     cudaLibXtDesc *output,
///     int direction);
/// ```
///
/// [`sys::cufftXtExecDescriptorC2C`](static@sys::cufftXtExecDescriptorC2C) is the raw function.
#[doc(alias = "cufftXtExecDescriptorC2C")]
#[inline]
pub unsafe fn xt_exec_descriptor_c2c(
    plan: Handle,
    input: *mut LibXtDesc,
    output: *mut LibXtDesc,
    direction: i32,
) -> Result<(), XtExecDescriptorC2cError> {
    unsafe {
        call::run(
            &sys::cufftXtExecDescriptorC2C,
            (plan.as_raw(), input.cast(), output.cast(), direction),
        )
    }
}

/// Why [`xt_exec_descriptor_c2c()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtExecDescriptorC2cError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecDescriptorC2cError, "cufftXtExecDescriptorC2C", []);

/// Calls `cufftXtExecDescriptorC2R`.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorC2rError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `input` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - `output` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtExecDescriptorC2R(
///     cufftHandle plan,
///     cudaLibXtDesc *input,
///     cudaLibXtDesc *output);
/// ```
///
/// [`sys::cufftXtExecDescriptorC2R`](static@sys::cufftXtExecDescriptorC2R) is the raw function.
#[doc(alias = "cufftXtExecDescriptorC2R")]
#[inline]
pub unsafe fn xt_exec_descriptor_c2r(
    plan: Handle,
    input: *mut LibXtDesc,
    output: *mut LibXtDesc,
) -> Result<(), XtExecDescriptorC2rError> {
    unsafe {
        call::run(
            &sys::cufftXtExecDescriptorC2R,
            (plan.as_raw(), input.cast(), output.cast()),
        )
    }
}

/// Why [`xt_exec_descriptor_c2r()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtExecDescriptorC2rError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecDescriptorC2rError, "cufftXtExecDescriptorC2R", []);

/// Calls `cufftXtExecDescriptorD2Z`.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorD2zError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `input` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - `output` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtExecDescriptorD2Z(
///     cufftHandle plan,
///     cudaLibXtDesc *input,
///     cudaLibXtDesc *output);
/// ```
///
/// [`sys::cufftXtExecDescriptorD2Z`](static@sys::cufftXtExecDescriptorD2Z) is the raw function.
#[doc(alias = "cufftXtExecDescriptorD2Z")]
#[inline]
pub unsafe fn xt_exec_descriptor_d2z(
    plan: Handle,
    input: *mut LibXtDesc,
    output: *mut LibXtDesc,
) -> Result<(), XtExecDescriptorD2zError> {
    unsafe {
        call::run(
            &sys::cufftXtExecDescriptorD2Z,
            (plan.as_raw(), input.cast(), output.cast()),
        )
    }
}

/// Why [`xt_exec_descriptor_d2z()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtExecDescriptorD2zError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecDescriptorD2zError, "cufftXtExecDescriptorD2Z", []);

/// Calls `cufftXtExecDescriptorR2C`.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorR2cError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `input` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - `output` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtExecDescriptorR2C(
///     cufftHandle plan,
///     cudaLibXtDesc *input,
///     cudaLibXtDesc *output);
/// ```
///
/// [`sys::cufftXtExecDescriptorR2C`](static@sys::cufftXtExecDescriptorR2C) is the raw function.
#[doc(alias = "cufftXtExecDescriptorR2C")]
#[inline]
pub unsafe fn xt_exec_descriptor_r2c(
    plan: Handle,
    input: *mut LibXtDesc,
    output: *mut LibXtDesc,
) -> Result<(), XtExecDescriptorR2cError> {
    unsafe {
        call::run(
            &sys::cufftXtExecDescriptorR2C,
            (plan.as_raw(), input.cast(), output.cast()),
        )
    }
}

/// Why [`xt_exec_descriptor_r2c()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtExecDescriptorR2cError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecDescriptorR2cError, "cufftXtExecDescriptorR2C", []);

/// Calls `cufftXtExecDescriptorZ2D`.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorZ2dError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `input` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - `output` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtExecDescriptorZ2D(
///     cufftHandle plan,
///     cudaLibXtDesc *input,
///     cudaLibXtDesc *output);
/// ```
///
/// [`sys::cufftXtExecDescriptorZ2D`](static@sys::cufftXtExecDescriptorZ2D) is the raw function.
#[doc(alias = "cufftXtExecDescriptorZ2D")]
#[inline]
pub unsafe fn xt_exec_descriptor_z2d(
    plan: Handle,
    input: *mut LibXtDesc,
    output: *mut LibXtDesc,
) -> Result<(), XtExecDescriptorZ2dError> {
    unsafe {
        call::run(
            &sys::cufftXtExecDescriptorZ2D,
            (plan.as_raw(), input.cast(), output.cast()),
        )
    }
}

/// Why [`xt_exec_descriptor_z2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtExecDescriptorZ2dError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecDescriptorZ2dError, "cufftXtExecDescriptorZ2D", []);

/// Calls `cufftXtExecDescriptorZ2Z`.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorZ2zError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `input` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - `output` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtExecDescriptorZ2Z(
///     cufftHandle plan,
///     cudaLibXtDesc *input,
///     cudaLibXtDesc *output,
///     int direction);
/// ```
///
/// [`sys::cufftXtExecDescriptorZ2Z`](static@sys::cufftXtExecDescriptorZ2Z) is the raw function.
#[doc(alias = "cufftXtExecDescriptorZ2Z")]
#[inline]
pub unsafe fn xt_exec_descriptor_z2z(
    plan: Handle,
    input: *mut LibXtDesc,
    output: *mut LibXtDesc,
    direction: i32,
) -> Result<(), XtExecDescriptorZ2zError> {
    unsafe {
        call::run(
            &sys::cufftXtExecDescriptorZ2Z,
            (plan.as_raw(), input.cast(), output.cast(), direction),
        )
    }
}

/// Why [`xt_exec_descriptor_z2z()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtExecDescriptorZ2zError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecDescriptorZ2zError, "cufftXtExecDescriptorZ2Z", []);

/// Calls `cufftXtFree`.
///
/// # Parameters
///
/// - `descriptor`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtFreeError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `descriptor` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtFree(cudaLibXtDesc *descriptor);
/// ```
///
/// [`sys::cufftXtFree`](static@sys::cufftXtFree) is the raw function.
#[doc(alias = "cufftXtFree")]
#[inline]
pub unsafe fn xt_free(descriptor: *mut LibXtDesc) -> Result<(), XtFreeError> {
    unsafe { call::run(&sys::cufftXtFree, (descriptor.cast(),)) }
}

/// Why [`xt_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtFreeError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtFreeError, "cufftXtFree", []);

/// Calls `cufftXtGetSizeMany`.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
///
/// # Errors
///
/// [`XtGetSizeManyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtGetSizeMany(
///     cufftHandle plan,
///     int rank,
///     long long *n,
///     long long *inembed,
///     long long istride,
///     long long idist,
///     cudaDataType inputtype,
///     long long *onembed,
///     long long ostride,
///     long long odist,
///     cudaDataType outputtype,
///     long long batch,
///     size_t *workSize,
///     cudaDataType executiontype);
/// ```
///
/// [`sys::cufftXtGetSizeMany`](static@sys::cufftXtGetSizeMany) is the raw function.
#[doc(alias = "cufftXtGetSizeMany")]
#[inline]
pub unsafe fn xt_get_size_many(
    plan: Handle,
    n: &[i64],
    inembed: Option<&[i64]>,
    istride: i64,
    idist: i64,
    inputtype: DataType,
    onembed: Option<&[i64]>,
    ostride: i64,
    odist: i64,
    outputtype: DataType,
    batch: i64,
    work_size: &mut [usize],
    executiontype: DataType,
) -> Result<(), XtGetSizeManyError> {
    let rank = call::length::<
        _,
        XtGetSizeManyError,
    >(
        &[
            Some(n.len()),
            inembed.as_ref().map(|slice| slice.len()),
            onembed.as_ref().map(|slice| slice.len()),
        ],
    )?;
    unsafe {
        call::run(
            &sys::cufftXtGetSizeMany,
            (
                plan.as_raw(),
                rank,
                call::pointer(n),
                call::pointer(inembed),
                istride,
                idist,
                inputtype.as_raw(),
                call::pointer(onembed),
                ostride,
                odist,
                outputtype.as_raw(),
                batch,
                call::pointer(work_size),
                executiontype.as_raw(),
            ),
        )
    }
}

/// Why [`xt_get_size_many()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtGetSizeManyError {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtGetSizeManyError, "cufftXtGetSizeMany", [4]);

/// Calls `cufftXtMakePlanMany`.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
///
/// # Errors
///
/// [`XtMakePlanManyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtMakePlanMany(
///     cufftHandle plan,
///     int rank,
///     long long *n,
///     long long *inembed,
///     long long istride,
///     long long idist,
///     cudaDataType inputtype,
///     long long *onembed,
///     long long ostride,
///     long long odist,
///     cudaDataType outputtype,
///     long long batch,
///     size_t *workSize,
///     cudaDataType executiontype);
/// ```
///
/// [`sys::cufftXtMakePlanMany`](static@sys::cufftXtMakePlanMany) is the raw function.
#[doc(alias = "cufftXtMakePlanMany")]
#[inline]
pub unsafe fn xt_make_plan_many(
    plan: Handle,
    n: &[i64],
    inembed: Option<&[i64]>,
    istride: i64,
    idist: i64,
    inputtype: DataType,
    onembed: Option<&[i64]>,
    ostride: i64,
    odist: i64,
    outputtype: DataType,
    batch: i64,
    work_size: &mut [usize],
    executiontype: DataType,
) -> Result<(), XtMakePlanManyError> {
    let rank = call::length::<
        _,
        XtMakePlanManyError,
    >(
        &[
            Some(n.len()),
            inembed.as_ref().map(|slice| slice.len()),
            onembed.as_ref().map(|slice| slice.len()),
        ],
    )?;
    unsafe {
        call::run(
            &sys::cufftXtMakePlanMany,
            (
                plan.as_raw(),
                rank,
                call::pointer(n),
                call::pointer(inembed),
                istride,
                idist,
                inputtype.as_raw(),
                call::pointer(onembed),
                ostride,
                odist,
                outputtype.as_raw(),
                batch,
                call::pointer(work_size),
                executiontype.as_raw(),
            ),
        )
    }
}

/// Why [`xt_make_plan_many()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtMakePlanManyError {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtMakePlanManyError, "cufftXtMakePlanMany", [4]);

/// Calls `cufftXtMalloc`.
///
/// # Parameters
///
/// - `descriptor` is the return value
///
/// # Errors
///
/// [`XtMallocError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtMalloc(
///     cufftHandle plan,
///     cudaLibXtDesc **descriptor,
///     cufftXtSubFormat format);
/// ```
///
/// [`sys::cufftXtMalloc`](static@sys::cufftXtMalloc) is the raw function.
#[doc(alias = "cufftXtMalloc")]
#[inline]
pub unsafe fn xt_malloc(
    plan: Handle,
    format: XtSubFormat,
) -> Result<*mut LibXtDesc, XtMallocError> {
    let mut descriptor = <*mut LibXtDesc>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cufftXtMalloc,
            (plan.as_raw(), call::pointer(&mut descriptor), format.as_raw()),
        )
    };
    call::check(returned, descriptor)
}

/// Why [`xt_malloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtMallocError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtMallocError, "cufftXtMalloc", []);

/// Calls `cufftXtMemcpy`.
///
/// # Parameters
///
/// - `dst_pointer` (`dstPointer` in C), a raw pointer because it may be a host or a device address
/// - `src_pointer` (`srcPointer` in C), a raw pointer because it may be a host or a device address
///
/// # Errors
///
/// [`XtMemcpyError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `dst_pointer` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src_pointer` must point to live memory that is large enough, in the space that the other arguments name.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtMemcpy(
///     cufftHandle plan,
///     void *dstPointer,
///     void *srcPointer,
///     cufftXtCopyType type);
/// ```
///
/// [`sys::cufftXtMemcpy`](static@sys::cufftXtMemcpy) is the raw function.
#[doc(alias = "cufftXtMemcpy")]
#[inline]
pub unsafe fn xt_memcpy(
    plan: Handle,
    dst_pointer: *mut c_void,
    src_pointer: *mut c_void,
    type_: XtCopyType,
) -> Result<(), XtMemcpyError> {
    unsafe {
        call::run(
            &sys::cufftXtMemcpy,
            (plan.as_raw(), dst_pointer, src_pointer, type_.as_raw()),
        )
    }
}

/// Why [`xt_memcpy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtMemcpyError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtMemcpyError, "cufftXtMemcpy", []);

/// Calls `cufftXtQueryPlan`.
///
/// # Parameters
///
/// - `query_struct` (`queryStruct` in C), a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`XtQueryPlanError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `query_struct` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtQueryPlan(
///     cufftHandle plan,
///     void *queryStruct,
///     cufftXtQueryType queryType);
/// ```
///
/// [`sys::cufftXtQueryPlan`](static@sys::cufftXtQueryPlan) is the raw function.
#[doc(alias = "cufftXtQueryPlan")]
#[inline]
pub unsafe fn xt_query_plan(
    plan: Handle,
    query_struct: *mut c_void,
    query_type: XtQueryType,
) -> Result<(), XtQueryPlanError> {
    unsafe {
        call::run(
            &sys::cufftXtQueryPlan,
            (plan.as_raw(), query_struct, query_type.as_raw()),
        )
    }
}

/// Why [`xt_query_plan()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtQueryPlanError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtQueryPlanError, "cufftXtQueryPlan", []);

/// Calls `cufftXtSetCallback`.
///
/// # Parameters
///
/// - `callback_routine`, a raw pointer because its length is not simply the value of a parameter
/// - `caller_info`, a raw pointer because its length is not simply the value of a parameter
///
/// # Errors
///
/// [`XtSetCallbackError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `callback_routine` must point to as many elements as the function reads or writes.
/// - `caller_info` must point to as many elements as the function reads or writes.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtSetCallback(
///     cufftHandle plan,
///     void **callback_routine,
///     cufftXtCallbackType cbType,
///     void **caller_info);
/// ```
///
/// [`sys::cufftXtSetCallback`](static@sys::cufftXtSetCallback) is the raw function.
#[doc(alias = "cufftXtSetCallback")]
#[inline]
pub unsafe fn xt_set_callback(
    plan: Handle,
    callback_routine: *mut *mut c_void,
    cb_type: XtCallbackType,
    caller_info: *mut *mut c_void,
) -> Result<(), XtSetCallbackError> {
    unsafe {
        call::run(
            &sys::cufftXtSetCallback,
            (
                plan.as_raw(),
                callback_routine.cast(),
                cb_type.as_raw(),
                caller_info.cast(),
            ),
        )
    }
}

/// Why [`xt_set_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtSetCallbackError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetCallbackError, "cufftXtSetCallback", []);

/// Calls `cufftXtSetCallbackSharedSize`.
///
/// # Errors
///
/// [`XtSetCallbackSharedSizeError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtSetCallbackSharedSize(
///     cufftHandle plan,
///     cufftXtCallbackType cbType,
///     size_t sharedSize);
/// ```
///
/// [`sys::cufftXtSetCallbackSharedSize`](static@sys::cufftXtSetCallbackSharedSize) is the raw function.
#[doc(alias = "cufftXtSetCallbackSharedSize")]
#[inline]
pub unsafe fn xt_set_callback_shared_size(
    plan: Handle,
    cb_type: XtCallbackType,
    shared_size: usize,
) -> Result<(), XtSetCallbackSharedSizeError> {
    unsafe {
        call::run(
            &sys::cufftXtSetCallbackSharedSize,
            (plan.as_raw(), cb_type.as_raw(), shared_size),
        )
    }
}

/// Why [`xt_set_callback_shared_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtSetCallbackSharedSizeError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetCallbackSharedSizeError, "cufftXtSetCallbackSharedSize", []);

/// Calls `cufftXtSetGPUs`.
///
/// # Parameters
///
/// - `nGPUs` is the length of `which_gpus`
///
/// # Errors
///
/// [`XtSetGpusError`] has `InvalidValue`.
///
/// # Safety
///
/// - `handle` must be live.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtSetGPUs(cufftHandle handle, int nGPUs, int *whichGPUs);
/// ```
///
/// [`sys::cufftXtSetGPUs`](static@sys::cufftXtSetGPUs) is the raw function.
#[doc(alias = "cufftXtSetGPUs")]
#[inline]
pub unsafe fn xt_set_gpus(
    handle: Handle,
    which_gpus: &[i32],
) -> Result<(), XtSetGpusError> {
    let n_gpus = call::length::<_, XtSetGpusError>(&[Some(which_gpus.len())])?;
    unsafe {
        call::run(
            &sys::cufftXtSetGPUs,
            (handle.as_raw(), n_gpus, call::pointer(which_gpus)),
        )
    }
}

/// Why [`xt_set_gpus()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtSetGpusError {
    /// `CUFFT_INVALID_VALUE` (4): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetGpusError, "cufftXtSetGPUs", [4]);

/// Calls `cufftXtSetJITCallback`.
///
/// # Parameters
///
/// - `lto_callback_fatbin`, a raw pointer because it is an image that gives its own length
/// - `caller_info`, a raw pointer because its length is not simply the value of a parameter
///
/// # Errors
///
/// [`XtSetJitCallbackError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `lto_callback_fatbin` must point to a whole, well-formed image; text must end in a NUL.
/// - `caller_info` must point to as many elements as the function reads or writes.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtSetJITCallback(
///     cufftHandle plan,
///     const char *lto_callback_symbol_name,
///     const void *lto_callback_fatbin,
///     size_t lto_callback_fatbin_size,
///     cufftXtCallbackType type,
///     void **caller_info);
/// ```
///
/// [`sys::cufftXtSetJITCallback`](static@sys::cufftXtSetJITCallback) is the raw function.
#[doc(alias = "cufftXtSetJITCallback")]
#[inline]
pub unsafe fn xt_set_jit_callback(
    plan: Handle,
    lto_callback_symbol_name: Option<&CStr>,
    lto_callback_fatbin: *const c_void,
    lto_callback_fatbin_size: usize,
    type_: XtCallbackType,
    caller_info: *mut *mut c_void,
) -> Result<(), XtSetJitCallbackError> {
    unsafe {
        call::run(
            &sys::cufftXtSetJITCallback,
            (
                plan.as_raw(),
                call::pointer(lto_callback_symbol_name),
                lto_callback_fatbin,
                lto_callback_fatbin_size,
                type_.as_raw(),
                caller_info.cast(),
            ),
        )
    }
}

/// Why [`xt_set_jit_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtSetJitCallbackError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetJitCallbackError, "cufftXtSetJITCallback", []);

/// Calls `cufftXtSetWorkArea`.
///
/// # Errors
///
/// [`XtSetWorkAreaError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_area` must have as many elements as the function reads or writes, which cannot be checked.
/// - Each pointer in `work_area` must be valid for as long as, and in the way that, the library uses it.
/// - The plan keeps the work area, which must stay valid, and unused by anything else, while the plan's work runs.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtSetWorkArea(cufftHandle plan, void **workArea);
/// ```
///
/// [`sys::cufftXtSetWorkArea`](static@sys::cufftXtSetWorkArea) is the raw function.
#[doc(alias = "cufftXtSetWorkArea")]
#[inline]
pub unsafe fn xt_set_work_area(
    plan: Handle,
    work_area: &[DevicePtr],
) -> Result<(), XtSetWorkAreaError> {
    unsafe {
        call::run(&sys::cufftXtSetWorkArea, (plan.as_raw(), call::pointer(work_area)))
    }
}

/// Why [`xt_set_work_area()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtSetWorkAreaError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetWorkAreaError, "cufftXtSetWorkArea", []);

/// Calls `cufftXtSetWorkAreaPolicy`.
///
/// # Errors
///
/// [`XtSetWorkAreaPolicyError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `plan` must be live.
/// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
/// - No other thread may use the plan during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// cufftResult cufftXtSetWorkAreaPolicy(
///     cufftHandle plan,
///     cufftXtWorkAreaPolicy policy,
///     size_t *workSize);
/// ```
///
/// [`sys::cufftXtSetWorkAreaPolicy`](static@sys::cufftXtSetWorkAreaPolicy) is the raw function.
#[doc(alias = "cufftXtSetWorkAreaPolicy")]
#[inline]
pub unsafe fn xt_set_work_area_policy(
    plan: Handle,
    policy: XtWorkAreaPolicy,
    work_size: Option<&mut [usize]>,
) -> Result<(), XtSetWorkAreaPolicyError> {
    unsafe {
        call::run(
            &sys::cufftXtSetWorkAreaPolicy,
            (plan.as_raw(), policy.as_raw(), call::pointer(work_size)),
        )
    }
}

/// Why [`xt_set_work_area_policy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum XtSetWorkAreaPolicyError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetWorkAreaPolicyError, "cufftXtSetWorkAreaPolicy", []);

/// The C type `cufftCallbackLoadC`.
#[doc(alias = "cufftCallbackLoadC")]
pub type CallbackLoadC = Option<
    unsafe extern "C" fn(*mut c_void, usize, *mut c_void, *mut c_void) -> Float2,
>;

/// The C type `cufftCallbackLoadD`.
#[doc(alias = "cufftCallbackLoadD")]
pub type CallbackLoadD = Option<
    unsafe extern "C" fn(*mut c_void, usize, *mut c_void, *mut c_void) -> DoubleReal,
>;

/// The C type `cufftCallbackLoadR`.
#[doc(alias = "cufftCallbackLoadR")]
pub type CallbackLoadR = Option<
    unsafe extern "C" fn(*mut c_void, usize, *mut c_void, *mut c_void) -> Real,
>;

/// The C type `cufftCallbackLoadZ`.
#[doc(alias = "cufftCallbackLoadZ")]
pub type CallbackLoadZ = Option<
    unsafe extern "C" fn(*mut c_void, usize, *mut c_void, *mut c_void) -> Double2,
>;

/// The C type `cufftCallbackStoreC`.
#[doc(alias = "cufftCallbackStoreC")]
pub type CallbackStoreC = Option<
    unsafe extern "C" fn(*mut c_void, usize, Float2, *mut c_void, *mut c_void),
>;

/// The C type `cufftCallbackStoreD`.
#[doc(alias = "cufftCallbackStoreD")]
pub type CallbackStoreD = Option<
    unsafe extern "C" fn(*mut c_void, usize, DoubleReal, *mut c_void, *mut c_void),
>;

/// The C type `cufftCallbackStoreR`.
#[doc(alias = "cufftCallbackStoreR")]
pub type CallbackStoreR = Option<
    unsafe extern "C" fn(*mut c_void, usize, Real, *mut c_void, *mut c_void),
>;

/// The C type `cufftCallbackStoreZ`.
#[doc(alias = "cufftCallbackStoreZ")]
pub type CallbackStoreZ = Option<
    unsafe extern "C" fn(*mut c_void, usize, Double2, *mut c_void, *mut c_void),
>;

/// The C enum `cufftCompatibility`.
#[doc(alias("cufftCompatibility", "cufftCompatibility_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Compatibility(u32);
impl Compatibility {
    /// `CUFFT_COMPATIBILITY_FFTW_PADDING` in C.
    #[doc(alias = "CUFFT_COMPATIBILITY_FFTW_PADDING")]
    pub const FFTW_PADDING: Self = Self(1);
}
enumeration!(Compatibility, u32, [FFTW_PADDING = 1]);

/// The C type `cuComplex`, which is another name for `Float2`.
#[doc(alias = "cuComplex")]
pub type Complex = Float2;

/// The C type `cuDoubleComplex`, which is another name for `Double2`.
#[doc(alias = "cuDoubleComplex")]
pub type DoubleComplex = Double2;

/// The C type `cufftDoubleReal`.
#[doc(alias = "cufftDoubleReal")]
pub type DoubleReal = f64;

/// The C type `cuFloatComplex`, which is another name for `Float2`.
#[doc(alias = "cuFloatComplex")]
pub type FloatComplex = Float2;

/// The C handle `cufftHandle`.
#[doc(alias = "cufftHandle")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Handle(i32);
newtype!(Handle, i32);

/// The C type `cufftJITCallbackLoadC`.
#[doc(alias = "cufftJITCallbackLoadC")]
pub type JitCallbackLoadC = Option<
    unsafe extern "C" fn(*mut c_void, u64, *mut c_void, *mut c_void) -> Float2,
>;

/// The C type `cufftJITCallbackLoadD`.
#[doc(alias = "cufftJITCallbackLoadD")]
pub type JitCallbackLoadD = Option<
    unsafe extern "C" fn(*mut c_void, u64, *mut c_void, *mut c_void) -> DoubleReal,
>;

/// The C type `cufftJITCallbackLoadR`.
#[doc(alias = "cufftJITCallbackLoadR")]
pub type JitCallbackLoadR = Option<
    unsafe extern "C" fn(*mut c_void, u64, *mut c_void, *mut c_void) -> Real,
>;

/// The C type `cufftJITCallbackLoadZ`.
#[doc(alias = "cufftJITCallbackLoadZ")]
pub type JitCallbackLoadZ = Option<
    unsafe extern "C" fn(*mut c_void, u64, *mut c_void, *mut c_void) -> Double2,
>;

/// The C type `cufftJITCallbackStoreC`.
#[doc(alias = "cufftJITCallbackStoreC")]
pub type JitCallbackStoreC = Option<
    unsafe extern "C" fn(*mut c_void, u64, Float2, *mut c_void, *mut c_void),
>;

/// The C type `cufftJITCallbackStoreD`.
#[doc(alias = "cufftJITCallbackStoreD")]
pub type JitCallbackStoreD = Option<
    unsafe extern "C" fn(*mut c_void, u64, DoubleReal, *mut c_void, *mut c_void),
>;

/// The C type `cufftJITCallbackStoreR`.
#[doc(alias = "cufftJITCallbackStoreR")]
pub type JitCallbackStoreR = Option<
    unsafe extern "C" fn(*mut c_void, u64, Real, *mut c_void, *mut c_void),
>;

/// The C type `cufftJITCallbackStoreZ`.
#[doc(alias = "cufftJITCallbackStoreZ")]
pub type JitCallbackStoreZ = Option<
    unsafe extern "C" fn(*mut c_void, u64, Double2, *mut c_void, *mut c_void),
>;

/// The C enum `libFormat`.
#[doc(alias("libFormat", "libFormat_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LibFormat(u32);
impl LibFormat {
    /// `LIB_FORMAT_CUFFT` in C.
    #[doc(alias = "LIB_FORMAT_CUFFT")]
    pub const CUFFT: Self = Self(0);
    /// `LIB_FORMAT_UNDEFINED` in C.
    #[doc(alias = "LIB_FORMAT_UNDEFINED")]
    pub const UNDEFINED: Self = Self(1);
}
enumeration!(LibFormat, u32, [CUFFT = 0, UNDEFINED = 1]);

/// The C enum `cudaLibXtCopyType`.
#[doc(alias("cudaLibXtCopyType", "cudaXtCopyType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LibXtCopyType(u32);
impl LibXtCopyType {
    /// `LIB_XT_COPY_HOST_TO_DEVICE` in C.
    #[doc(alias = "LIB_XT_COPY_HOST_TO_DEVICE")]
    pub const HOST_TO_DEVICE: Self = Self(0);
    /// `LIB_XT_COPY_DEVICE_TO_HOST` in C.
    #[doc(alias = "LIB_XT_COPY_DEVICE_TO_HOST")]
    pub const DEVICE_TO_HOST: Self = Self(1);
    /// `LIB_XT_COPY_DEVICE_TO_DEVICE` in C.
    #[doc(alias = "LIB_XT_COPY_DEVICE_TO_DEVICE")]
    pub const DEVICE_TO_DEVICE: Self = Self(2);
}
enumeration!(
    LibXtCopyType, u32, [HOST_TO_DEVICE = 0, DEVICE_TO_HOST = 1, DEVICE_TO_DEVICE = 2]
);

/// The C struct `cudaLibXtDesc`.
#[doc(alias("cudaLibXtDesc", "cudaLibXtDesc_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct LibXtDesc {
    /// `version`, at offset 0.
    pub version: i32,
    /// `descriptor`, at offset 8.
    pub descriptor: *mut XtDesc,
    /// `library`, at offset 16.
    pub library: LibFormat,
    /// `subFormat`, at offset 20.
    #[doc(alias = "subFormat")]
    pub sub_format: i32,
    /// `libDescriptor`, at offset 24.
    #[doc(alias = "libDescriptor")]
    pub lib_descriptor: *mut c_void,
}
copy!(LibXtDesc);
zeroed!(LibXtDesc);
layout!(
    LibXtDesc, size = 32, align = 8, descriptor = 8, library = 16, sub_format = 20,
    lib_descriptor = 24
);

/// The C enum `cufftProperty`.
#[doc(alias("cufftProperty", "cufftProperty_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Property(u32);
impl Property {
    /// `NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT` in C.
    #[doc(alias = "NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT")]
    pub const INT64_PATIENT_JIT: Self = Self(1);
    /// `NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS` in C.
    #[doc(alias = "NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS")]
    pub const INT64_MAX_NUM_HOST_THREADS: Self = Self(2);
    /// `NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY` in C.
    #[doc(alias = "NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY")]
    pub const INT64_BLUESTEIN_ONLY: Self = Self(3);
    /// `NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA` in C.
    #[doc(alias = "NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA")]
    pub const INT64_DISABLE_FMA: Self = Self(4);
}
enumeration!(
    Property, u32, [INT64_PATIENT_JIT = 1, INT64_MAX_NUM_HOST_THREADS = 2,
    INT64_BLUESTEIN_ONLY = 3, INT64_DISABLE_FMA = 4]
);

/// The C type `cufftReal`.
#[doc(alias = "cufftReal")]
pub type Real = f32;

/// The C enum `cufftType`.
#[doc(alias("cufftType", "cufftType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Type(u32);
impl Type {
    /// `CUFFT_R2C` in C.
    #[doc(alias = "CUFFT_R2C")]
    pub const R2C: Self = Self(42);
    /// `CUFFT_C2R` in C.
    #[doc(alias = "CUFFT_C2R")]
    pub const C2R: Self = Self(44);
    /// `CUFFT_C2C` in C.
    #[doc(alias = "CUFFT_C2C")]
    pub const C2C: Self = Self(41);
    /// `CUFFT_D2Z` in C.
    #[doc(alias = "CUFFT_D2Z")]
    pub const D2Z: Self = Self(106);
    /// `CUFFT_Z2D` in C.
    #[doc(alias = "CUFFT_Z2D")]
    pub const Z2D: Self = Self(108);
    /// `CUFFT_Z2Z` in C.
    #[doc(alias = "CUFFT_Z2Z")]
    pub const Z2Z: Self = Self(105);
}
enumeration!(Type, u32, [R2C = 42, C2R = 44, C2C = 41, D2Z = 106, Z2D = 108, Z2Z = 105]);

/// The C struct `cufftXt1dFactors`.
#[doc(alias("cufftXt1dFactors", "cufftXt1dFactors_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct Xt1dFactors {
    /// `size`, at offset 0.
    pub size: i64,
    /// `stringCount`, at offset 8.
    #[doc(alias = "stringCount")]
    pub string_count: i64,
    /// `stringLength`, at offset 16.
    #[doc(alias = "stringLength")]
    pub string_length: i64,
    /// `substringLength`, at offset 24.
    #[doc(alias = "substringLength")]
    pub substring_length: i64,
    /// `factor1`, at offset 32.
    pub factor1: i64,
    /// `factor2`, at offset 40.
    pub factor2: i64,
    /// `stringMask`, at offset 48.
    #[doc(alias = "stringMask")]
    pub string_mask: i64,
    /// `substringMask`, at offset 56.
    #[doc(alias = "substringMask")]
    pub substring_mask: i64,
    /// `factor1Mask`, at offset 64.
    #[doc(alias = "factor1Mask")]
    pub factor1_mask: i64,
    /// `factor2Mask`, at offset 72.
    #[doc(alias = "factor2Mask")]
    pub factor2_mask: i64,
    /// `stringShift`, at offset 80.
    #[doc(alias = "stringShift")]
    pub string_shift: i32,
    /// `substringShift`, at offset 84.
    #[doc(alias = "substringShift")]
    pub substring_shift: i32,
    /// `factor1Shift`, at offset 88.
    #[doc(alias = "factor1Shift")]
    pub factor1_shift: i32,
    /// `factor2Shift`, at offset 92.
    #[doc(alias = "factor2Shift")]
    pub factor2_shift: i32,
}
copy!(Xt1dFactors);
zeroed!(Xt1dFactors);
layout!(
    Xt1dFactors, size = 96, align = 8, string_count = 8, string_length = 16,
    substring_length = 24, factor1 = 32, factor2 = 40, string_mask = 48, substring_mask =
    56, factor1_mask = 64, factor2_mask = 72, string_shift = 80, substring_shift = 84,
    factor1_shift = 88, factor2_shift = 92
);

/// The C enum `cufftXtCallbackType`.
#[doc(alias("cufftXtCallbackType", "cufftXtCallbackType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct XtCallbackType(u32);
impl XtCallbackType {
    /// `CUFFT_CB_LD_COMPLEX` in C.
    #[doc(alias = "CUFFT_CB_LD_COMPLEX")]
    pub const CB_LD_COMPLEX: Self = Self(0);
    /// `CUFFT_CB_LD_COMPLEX_DOUBLE` in C.
    #[doc(alias = "CUFFT_CB_LD_COMPLEX_DOUBLE")]
    pub const CB_LD_COMPLEX_DOUBLE: Self = Self(1);
    /// `CUFFT_CB_LD_REAL` in C.
    #[doc(alias = "CUFFT_CB_LD_REAL")]
    pub const CB_LD_REAL: Self = Self(2);
    /// `CUFFT_CB_LD_REAL_DOUBLE` in C.
    #[doc(alias = "CUFFT_CB_LD_REAL_DOUBLE")]
    pub const CB_LD_REAL_DOUBLE: Self = Self(3);
    /// `CUFFT_CB_ST_COMPLEX` in C.
    #[doc(alias = "CUFFT_CB_ST_COMPLEX")]
    pub const CB_ST_COMPLEX: Self = Self(4);
    /// `CUFFT_CB_ST_COMPLEX_DOUBLE` in C.
    #[doc(alias = "CUFFT_CB_ST_COMPLEX_DOUBLE")]
    pub const CB_ST_COMPLEX_DOUBLE: Self = Self(5);
    /// `CUFFT_CB_ST_REAL` in C.
    #[doc(alias = "CUFFT_CB_ST_REAL")]
    pub const CB_ST_REAL: Self = Self(6);
    /// `CUFFT_CB_ST_REAL_DOUBLE` in C.
    #[doc(alias = "CUFFT_CB_ST_REAL_DOUBLE")]
    pub const CB_ST_REAL_DOUBLE: Self = Self(7);
    /// `CUFFT_CB_UNDEFINED` in C.
    #[doc(alias = "CUFFT_CB_UNDEFINED")]
    pub const CB_UNDEFINED: Self = Self(8);
}
enumeration!(
    XtCallbackType, u32, [CB_LD_COMPLEX = 0, CB_LD_COMPLEX_DOUBLE = 1, CB_LD_REAL = 2,
    CB_LD_REAL_DOUBLE = 3, CB_ST_COMPLEX = 4, CB_ST_COMPLEX_DOUBLE = 5, CB_ST_REAL = 6,
    CB_ST_REAL_DOUBLE = 7, CB_UNDEFINED = 8]
);

/// The C enum `cufftXtCopyType`.
#[doc(alias("cufftXtCopyType", "cufftXtCopyType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct XtCopyType(u32);
impl XtCopyType {
    /// `CUFFT_COPY_HOST_TO_DEVICE` in C.
    #[doc(alias = "CUFFT_COPY_HOST_TO_DEVICE")]
    pub const HOST_TO_DEVICE: Self = Self(0);
    /// `CUFFT_COPY_DEVICE_TO_HOST` in C.
    #[doc(alias = "CUFFT_COPY_DEVICE_TO_HOST")]
    pub const DEVICE_TO_HOST: Self = Self(1);
    /// `CUFFT_COPY_DEVICE_TO_DEVICE` in C.
    #[doc(alias = "CUFFT_COPY_DEVICE_TO_DEVICE")]
    pub const DEVICE_TO_DEVICE: Self = Self(2);
    /// `CUFFT_COPY_UNDEFINED` in C.
    #[doc(alias = "CUFFT_COPY_UNDEFINED")]
    pub const UNDEFINED: Self = Self(3);
}
enumeration!(
    XtCopyType, u32, [HOST_TO_DEVICE = 0, DEVICE_TO_HOST = 1, DEVICE_TO_DEVICE = 2,
    UNDEFINED = 3]
);

/// The C struct `cudaXtDesc`.
#[doc(alias("cudaXtDesc", "cudaXtDesc_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct XtDesc {
    /// `version`, at offset 0.
    pub version: i32,
    /// `nGPUs`, at offset 4.
    #[doc(alias = "nGPUs")]
    pub n_gpus: i32,
    /// `GPUs`, at offset 8.
    #[doc(alias = "GPUs")]
    pub gpus: [i32; 64],
    /// `data`, at offset 264.
    pub data: [*mut c_void; 64],
    /// `size`, at offset 776.
    pub size: [usize; 64],
    /// `cudaXtState`, at offset 1288.
    #[doc(alias = "cudaXtState")]
    pub cuda_xt_state: *mut c_void,
}
copy!(XtDesc);
zeroed!(XtDesc);
layout!(
    XtDesc, size = 1296, align = 8, n_gpus = 4, gpus = 8, data = 264, size = 776,
    cuda_xt_state = 1288
);

/// The C enum `cufftXtQueryType`.
#[doc(alias("cufftXtQueryType", "cufftXtQueryType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct XtQueryType(u32);
impl XtQueryType {
    /// `CUFFT_QUERY_1D_FACTORS` in C.
    #[doc(alias = "CUFFT_QUERY_1D_FACTORS")]
    pub const QUERY_1D_FACTORS: Self = Self(0);
    /// `CUFFT_QUERY_UNDEFINED` in C.
    #[doc(alias = "CUFFT_QUERY_UNDEFINED")]
    pub const UNDEFINED: Self = Self(1);
}
enumeration!(XtQueryType, u32, [QUERY_1D_FACTORS = 0, UNDEFINED = 1]);

/// The C enum `cufftXtSubFormat`.
#[doc(alias("cufftXtSubFormat", "cufftXtSubFormat_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct XtSubFormat(u32);
impl XtSubFormat {
    /// `CUFFT_XT_FORMAT_INPUT` in C.
    #[doc(alias = "CUFFT_XT_FORMAT_INPUT")]
    pub const INPUT: Self = Self(0);
    /// `CUFFT_XT_FORMAT_OUTPUT` in C.
    #[doc(alias = "CUFFT_XT_FORMAT_OUTPUT")]
    pub const OUTPUT: Self = Self(1);
    /// `CUFFT_XT_FORMAT_INPLACE` in C.
    #[doc(alias = "CUFFT_XT_FORMAT_INPLACE")]
    pub const INPLACE: Self = Self(2);
    /// `CUFFT_XT_FORMAT_INPLACE_SHUFFLED` in C.
    #[doc(alias = "CUFFT_XT_FORMAT_INPLACE_SHUFFLED")]
    pub const INPLACE_SHUFFLED: Self = Self(3);
    /// `CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED` in C.
    #[doc(alias = "CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED")]
    pub const FORMAT_1D_INPUT_SHUFFLED: Self = Self(4);
    /// `CUFFT_XT_FORMAT_DISTRIBUTED_INPUT` in C.
    #[doc(alias = "CUFFT_XT_FORMAT_DISTRIBUTED_INPUT")]
    pub const DISTRIBUTED_INPUT: Self = Self(5);
    /// `CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT` in C.
    #[doc(alias = "CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT")]
    pub const DISTRIBUTED_OUTPUT: Self = Self(6);
    /// `CUFFT_FORMAT_UNDEFINED` in C.
    #[doc(alias = "CUFFT_FORMAT_UNDEFINED")]
    pub const UNDEFINED: Self = Self(7);
}
enumeration!(
    XtSubFormat, u32, [INPUT = 0, OUTPUT = 1, INPLACE = 2, INPLACE_SHUFFLED = 3,
    FORMAT_1D_INPUT_SHUFFLED = 4, DISTRIBUTED_INPUT = 5, DISTRIBUTED_OUTPUT = 6,
    UNDEFINED = 7]
);

/// The C enum `cufftXtWorkAreaPolicy`.
#[doc(alias("cufftXtWorkAreaPolicy", "cufftXtWorkAreaPolicy_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct XtWorkAreaPolicy(u32);
impl XtWorkAreaPolicy {
    /// `CUFFT_WORKAREA_MINIMAL` in C.
    #[doc(alias = "CUFFT_WORKAREA_MINIMAL")]
    pub const MINIMAL: Self = Self(0);
    /// `CUFFT_WORKAREA_USER` in C.
    #[doc(alias = "CUFFT_WORKAREA_USER")]
    pub const USER: Self = Self(1);
    /// `CUFFT_WORKAREA_PERFORMANCE` in C.
    #[doc(alias = "CUFFT_WORKAREA_PERFORMANCE")]
    pub const PERFORMANCE: Self = Self(2);
}
enumeration!(XtWorkAreaPolicy, u32, [MINIMAL = 0, USER = 1, PERFORMANCE = 2]);

/// `CUDA_XT_DESCRIPTOR_VERSION` in C.
#[doc(alias = "CUDA_XT_DESCRIPTOR_VERSION")]
pub const XT_DESCRIPTOR_VERSION: i32 = 16777216;

/// `CUFFT_COMPATIBILITY_DEFAULT` in C.
#[doc(alias = "CUFFT_COMPATIBILITY_DEFAULT")]
pub const COMPATIBILITY_DEFAULT: Compatibility = Compatibility::from_raw(1);

/// `CUFFT_FORWARD` in C.
#[doc(alias = "CUFFT_FORWARD")]
pub const FORWARD: i32 = -1;

/// `CUFFT_INVERSE` in C.
#[doc(alias = "CUFFT_INVERSE")]
pub const INVERSE: i32 = 1;

/// `CUFFT_PLAN_NULL` in C.
#[doc(alias = "CUFFT_PLAN_NULL")]
pub const PLAN_NULL: i32 = -1;

/// `CUFFT_VERSION` in C.
#[doc(alias = "CUFFT_VERSION")]
pub const VERSION: i32 = 12500;

/// `CUFFT_VER_BUILD` in C.
#[doc(alias = "CUFFT_VER_BUILD")]
pub const VER_BUILD: i32 = 65;

/// `CUFFT_VER_MAJOR` in C.
#[doc(alias = "CUFFT_VER_MAJOR")]
pub const VER_MAJOR: i32 = 12;

/// `CUFFT_VER_MINOR` in C.
#[doc(alias = "CUFFT_VER_MINOR")]
pub const VER_MINOR: i32 = 5;

/// `CUFFT_VER_PATCH` in C.
#[doc(alias = "CUFFT_VER_PATCH")]
pub const VER_PATCH: i32 = 0;

/// `MAX_CUDA_DESCRIPTOR_GPUS` in C.
pub const MAX_CUDA_DESCRIPTOR_GPUS: i32 = 64;

/// `MAX_CUFFT_ERROR` in C.
pub const MAX_CUFFT_ERROR: i32 = 21;

/// `MAX_SHIM_RANK` in C.
pub const MAX_SHIM_RANK: i32 = 3;
