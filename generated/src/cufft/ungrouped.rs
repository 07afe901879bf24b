// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// Makes an empty plan. Give it any settings, and then a transform with a function such as
/// [`make_plan1d()`] or [`make_plan_many()`].
///
/// Free the result with [`destroy()`].
///
/// # Parameters
///
/// - `handle` is the return value
///
/// # Errors
///
/// [`CreateError`] has `AllocFailed`, `InvalidValue`, `InternalError`, `SetupFailed`.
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
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/no_visible_device_and_no_plan.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateError, "cufftCreate", [2, 4, 5, 7]);

/// Releases a plan, with the GPU memory that cuFFT allocated for it.
///
/// # Errors
///
/// [`DestroyError`] has `InvalidPlan`, `InvalidValue`, `InternalError`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyError, "cufftDestroy", [1, 4, 5]);

/// Returns roughly how large a work area [`plan1d()`] would need for these arguments, with
/// default settings.
///
/// # Parameters
///
/// - `nx`: The length of each transform, in elements.
/// - `batch`: How many transforms one execution does.
/// - `workSize` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`Estimate1dError`] has `AllocFailed`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`, `MissingDependency`,
/// `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Estimate1dError, "cufftEstimate1d", [2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]);

/// Returns roughly how large a work area [`plan2d()`] would need for these arguments, with
/// default settings.
///
/// # Parameters
///
/// - `nx`: The length of the outermost dimension, in elements.
/// - `ny`: The length of the innermost dimension, whose elements are adjacent.
/// - `workSize` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`Estimate2dError`] has `AllocFailed`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`, `MissingDependency`,
/// `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Estimate2dError, "cufftEstimate2d", [2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]);

/// Returns roughly how large a work area [`plan3d()`] would need for these arguments, with
/// default settings.
///
/// # Parameters
///
/// - `nx`: The length of the outermost dimension, in elements.
/// - `ny`: The length of the middle dimension, in elements.
/// - `nz`: The length of the innermost dimension, whose elements are adjacent.
/// - `workSize` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`Estimate3dError`] has `AllocFailed`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`, `MissingDependency`,
/// `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Estimate3dError, "cufftEstimate3d", [2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]);

/// Returns roughly how large a work area [`plan_many()`] would need for these arguments, with
/// default settings.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `n`: The length of each of one to three dimensions, in elements, outermost first.
/// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
///   packed, and strides and distances are ignored.
/// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
/// - `idist`: The step from one transform's input to the next one's, in elements.
/// - `onembed`: The output's dimensions as stored, padding included.
/// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
/// - `odist`: The step from one transform's output to the next one's, in elements.
/// - `batch`: How many transforms one execution does.
/// - `workSize` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`EstimateManyError`] has `AllocFailed`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`, `MissingDependency`,
/// `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EstimateManyError, "cufftEstimateMany", [2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]);

/// Runs a plan from complex to complex numbers, in single precision. The result is not
/// normalised.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `odata`: Room for the whole batch's results. It may be the input's address, for a transform in place.
/// - `direction`: [`FORWARD`] or [`INVERSE`].
///
/// # Errors
///
/// [`ExecC2cError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`, `ExecFailed`,
/// `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/data_that_does_not_fit_the_plan and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecC2cError, "cufftExecC2C", [1, 3, 4, 5, 6, 7, 11, 13, 16]);

/// Runs a plan's inverse transform from complex to real numbers, in single precision. The result
/// is not normalised, and the input may be overwritten even out of place.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `idata`: Half of a conjugate-symmetric spectrum, with `n / 2 + 1` elements in an innermost dimension of
///   length `n`.
/// - `odata`: Room for the whole batch's results, aligned as a complex number is. It may be the input's
///   address, for a transform in place.
///
/// # Errors
///
/// [`ExecC2rError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`, `ExecFailed`,
/// `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/data_that_does_not_fit_the_plan and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecC2rError, "cufftExecC2R", [1, 3, 4, 5, 6, 7, 11, 13, 16]);

/// Runs a plan's forward transform from real to complex numbers, in double precision. The result
/// is not normalised, and leaves out the half that follows by symmetry.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `idata`: The real numbers, aligned as a complex number is.
/// - `odata`: Room for the whole batch's results, with `n / 2 + 1` elements in an innermost dimension of
///   length `n`. It may be the input's address, if the input is padded to that size.
///
/// # Errors
///
/// [`ExecD2zError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`, `ExecFailed`,
/// `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/data_that_does_not_fit_the_plan and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecD2zError, "cufftExecD2Z", [1, 3, 4, 5, 6, 7, 11, 13, 16]);

/// Runs a plan's forward transform from real to complex numbers, in single precision. The result
/// is not normalised, and leaves out the half that follows by symmetry.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `idata`: The real numbers, aligned as a complex number is.
/// - `odata`: Room for the whole batch's results, with `n / 2 + 1` elements in an innermost dimension of
///   length `n`. It may be the input's address, if the input is padded to that size.
///
/// # Errors
///
/// [`ExecR2cError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`, `ExecFailed`,
/// `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/data_that_does_not_fit_the_plan and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecR2cError, "cufftExecR2C", [1, 3, 4, 5, 6, 7, 11, 13, 16]);

/// Runs a plan's inverse transform from complex to real numbers, in double precision. The result
/// is not normalised, and the input may be overwritten even out of place.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `idata`: Half of a conjugate-symmetric spectrum, with `n / 2 + 1` elements in an innermost dimension of
///   length `n`.
/// - `odata`: Room for the whole batch's results, aligned as a complex number is. It may be the input's
///   address, for a transform in place.
///
/// # Errors
///
/// [`ExecZ2dError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`, `ExecFailed`,
/// `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/data_that_does_not_fit_the_plan and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecZ2dError, "cufftExecZ2D", [1, 3, 4, 5, 6, 7, 11, 13, 16]);

/// Runs a plan from complex to complex numbers, in double precision. The result is not
/// normalised.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `odata`: Room for the whole batch's results. It may be the input's address, for a transform in place.
/// - `direction`: [`FORWARD`] or [`INVERSE`].
///
/// # Errors
///
/// [`ExecZ2zError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`, `ExecFailed`,
/// `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/data_that_does_not_fit_the_plan and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecZ2zError, "cufftExecZ2Z", [1, 3, 4, 5, 6, 7, 11, 13, 16]);

/// Returns the value of one of a plan's settings.
///
/// # Parameters
///
/// - `returnPtrValue` is the return value
///
/// # Errors
///
/// [`GetPlanPropertyInt64Error`] has `InvalidPlan`, `InvalidValue`, `InternalError`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPlanPropertyInt64Error, "cufftGetPlanPropertyInt64", [1, 4, 5, 16]);

/// Returns the major, minor or patch number of the cuFFT library that is loaded.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`GetPropertyError`] has `InvalidType`, `InvalidValue`.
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
    /// The property is not a known one.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/no_visible_device_and_no_plan.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPropertyError, "cufftGetProperty", [3, 4]);

/// Tells how large a work area a plan needs, once it has been set up.
///
/// # Parameters
///
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`GetSizeError`] has `InvalidPlan`, `InvalidValue`, `InternalError`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSizeError, "cufftGetSize", [1, 4, 5]);

/// Tells how large a work area [`make_plan1d()`] would need for these arguments. Unlike
/// [`estimate1d()`], it allows for the plan's settings.
///
/// # Parameters
///
/// - `nx`: The length of each transform, in elements.
/// - `batch`: How many transforms one execution does.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`GetSize1dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSize1dError, "cufftGetSize1d", [1, 2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]);

/// Tells how large a work area [`make_plan2d()`] would need for these arguments. Unlike
/// [`estimate2d()`], it allows for the plan's settings.
///
/// # Parameters
///
/// - `nx`: The length of the outermost dimension, in elements.
/// - `ny`: The length of the innermost dimension, whose elements are adjacent.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`GetSize2dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSize2dError, "cufftGetSize2d", [1, 2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]);

/// Tells how large a work area [`make_plan3d()`] would need for these arguments. Unlike
/// [`estimate3d()`], it allows for the plan's settings.
///
/// # Parameters
///
/// - `nx`: The length of the outermost dimension, in elements.
/// - `ny`: The length of the middle dimension, in elements.
/// - `nz`: The length of the innermost dimension, whose elements are adjacent.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`GetSize3dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSize3dError, "cufftGetSize3d", [1, 2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]);

/// Tells how large a work area [`make_plan_many()`] would need for these arguments. Unlike
/// [`estimate_many()`], it allows for the plan's settings.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `n`: The length of each of one to three dimensions, in elements, outermost first.
/// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
///   packed, and strides and distances are ignored.
/// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
/// - `idist`: The step from one transform's input to the next one's, in elements.
/// - `onembed`: The output's dimensions as stored, padding included.
/// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
/// - `odist`: The step from one transform's output to the next one's, in elements.
/// - `batch`: How many transforms one execution does.
/// - `work_area` (`workArea` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`GetSizeManyError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSizeManyError, "cufftGetSizeMany", [1, 2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]);

/// Like [`get_size_many()`], with 64-bit lengths and strides for very large transforms.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `n`: The length of each of one to three dimensions, in elements, outermost first.
/// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
///   packed, and strides and distances are ignored.
/// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
/// - `idist`: The step from one transform's input to the next one's, in elements.
/// - `onembed`: The output's dimensions as stored, padding included.
/// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
/// - `odist`: The step from one transform's output to the next one's, in elements.
/// - `batch`: How many transforms one execution does.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`GetSizeMany64Error`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetSizeMany64Error, "cufftGetSizeMany64", [1, 2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]
);

/// Returns the version of the cuFFT library that is loaded, as one number in the form of
/// [`VERSION`].
///
/// # Parameters
///
/// - `version` is the return value
///
/// # Errors
///
/// [`GetVersionError`] has `InvalidValue`.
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
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetVersionError, "cufftGetVersion", [4]);

/// Sets up an empty plan from [`create()`] for a batch of one-dimensional transforms. A plan can
/// be set up only once.
///
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `nx`: The length of each transform, in elements.
/// - `batch`: How many transforms one execution does.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`MakePlan1dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/callback_that_is_not_code and 2 more.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MakePlan1dError, "cufftMakePlan1d", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18, 19]
);

/// Sets up an empty plan from [`create()`] for a two-dimensional transform. A plan can be set up
/// only once.
///
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `nx`: The length of the outermost dimension, in elements.
/// - `ny`: The length of the innermost dimension, whose elements are adjacent.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`MakePlan2dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/callback_that_is_not_code and 1 more.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MakePlan2dError, "cufftMakePlan2d", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18, 19]
);

/// Sets up an empty plan from [`create()`] for a three-dimensional transform. A plan can be set
/// up only once.
///
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `nx`: The length of the outermost dimension, in elements.
/// - `ny`: The length of the middle dimension, in elements.
/// - `nz`: The length of the innermost dimension, whose elements are adjacent.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`MakePlan3dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MakePlan3dError, "cufftMakePlan3d", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18, 19]
);

/// Sets up an empty plan from [`create()`] for a batch of transforms of up to three dimensions,
/// whose data may be strided or padded. A plan can be set up only once.
///
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `n`: The length of each of one to three dimensions, in elements, outermost first.
/// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
///   packed, and strides and distances are ignored.
/// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
/// - `idist`: The step from one transform's input to the next one's, in elements.
/// - `onembed`: The output's dimensions as stored, padding included.
/// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
/// - `odist`: The step from one transform's output to the next one's, in elements.
/// - `batch`: How many transforms one execution does.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`MakePlanManyError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MakePlanManyError, "cufftMakePlanMany", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18, 19]
);

/// Like [`make_plan_many()`], with 64-bit lengths and strides for very large transforms.
///
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `n`: The length of each of one to three dimensions, in elements, outermost first.
/// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
///   packed, and strides and distances are ignored.
/// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
/// - `idist`: The step from one transform's input to the next one's, in elements.
/// - `onembed`: The output's dimensions as stored, padding included.
/// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
/// - `odist`: The step from one transform's output to the next one's, in elements.
/// - `batch`: How many transforms one execution does.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
///
/// # Errors
///
/// [`MakePlanMany64Error`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MakePlanMany64Error, "cufftMakePlanMany64", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18,
    19]
);

/// Makes a plan for a batch of one-dimensional transforms, and allocates its work area.
///
/// Free the result with [`destroy()`].
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `plan` is the return value
/// - `nx`: The length of each transform, in elements.
/// - `batch`: How many transforms one execution does.
///
/// # Errors
///
/// [`Plan1dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): from an override.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/no_visible_device_and_no_plan.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap and 1 more.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Plan1dError, "cufftPlan1d", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18, 19]);

/// Makes a plan for a two-dimensional transform, and allocates its work area.
///
/// Free the result with [`destroy()`].
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `plan` is the return value
/// - `nx`: The length of the outermost dimension, in elements.
/// - `ny`: The length of the innermost dimension, whose elements are adjacent.
///
/// # Errors
///
/// [`Plan2dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): from an override.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Plan2dError, "cufftPlan2d", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18, 19]);

/// Makes a plan for a three-dimensional transform, and allocates its work area.
///
/// Free the result with [`destroy()`].
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `plan` is the return value
/// - `nx`: The length of the outermost dimension, in elements.
/// - `ny`: The length of the middle dimension, in elements.
/// - `nz`: The length of the innermost dimension, whose elements are adjacent.
///
/// # Errors
///
/// [`Plan3dError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): from an override.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap and 1 more.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Plan3dError, "cufftPlan3d", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18, 19]);

/// Makes a plan for a batch of transforms of up to three dimensions, whose data may be strided or
/// padded, and allocates its work area.
///
/// Free the result with [`destroy()`].
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `plan` is the return value
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `n`: The length of each of one to three dimensions, in elements, outermost first.
/// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
///   packed, and strides and distances are ignored.
/// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
/// - `idist`: The step from one transform's input to the next one's, in elements.
/// - `onembed`: The output's dimensions as stored, padding included.
/// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
/// - `odist`: The step from one transform's output to the next one's, in elements.
/// - `batch`: How many transforms one execution does.
///
/// # Errors
///
/// [`PlanManyError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): from an override.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PlanManyError, "cufftPlanMany", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18, 19]);

/// Puts one of a plan's settings back to its default.
///
/// # Errors
///
/// [`ResetPlanPropertyError`] has `InvalidPlan`, `InvalidValue`, `InternalError`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ResetPlanPropertyError, "cufftResetPlanProperty", [1, 4, 5, 16]);

/// Chooses whether setting up a plan also allocates its work area, as it does by default. Call it
/// before the plan is set up, and if it is off, supply an area with [`set_work_area()`].
///
/// # Errors
///
/// [`SetAutoAllocationError`] has `InvalidPlan`, `InvalidValue`, `InternalError`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetAutoAllocationError, "cufftSetAutoAllocation", [1, 4, 5]);

/// Changes one of a plan's settings. Those that affect planning must be given before the plan is
/// set up.
///
/// # Errors
///
/// [`SetPlanPropertyInt64Error`] has `InvalidPlan`, `InvalidValue`, `InternalError`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetPlanPropertyInt64Error, "cufftSetPlanPropertyInt64", [1, 4, 5, 16]);

/// Chooses the stream on which a plan's transforms are queued from now on. At first that is the
/// default stream.
///
/// # Errors
///
/// [`SetStreamError`] has `InvalidPlan`, `InvalidValue`, `InternalError`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetStreamError, "cufftSetStream", [1, 4, 5, 16]);

/// Gives a plan scratch memory of the caller's, and frees any that cuFFT had allocated for that
/// purpose.
///
/// # Parameters
///
/// - `work_area` (`workArea` in C): Device memory of at least the size that [`get_size()`] reports. Transforms that run at the
///   same time must not share it.
///
/// # Errors
///
/// [`SetWorkAreaError`] has `InvalidPlan`, `InvalidValue`, `InternalError`, `SetupFailed`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetWorkAreaError, "cufftSetWorkArea", [1, 4, 5, 7]);

/// Takes the callback of one kind away from a plan.
///
/// # Errors
///
/// [`XtClearCallbackError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): from an override.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of callback is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 2 more.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtClearCallbackError, "cufftXtClearCallback", [1, 2, 3, 4, 5, 7, 14, 16]);

/// Runs a plan of any element type and precision. The result is not normalised.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `output`: Room for the whole batch's results. It may be the input's address, for a transform in place.
/// - `direction`: [`FORWARD`] or [`INVERSE`]. It is ignored where the input or the output is real.
///
/// # Errors
///
/// [`XtExecError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`, `ExecFailed`,
/// `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/data_that_does_not_fit_the_plan and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtExecError, "cufftXtExec", [1, 3, 4, 5, 6, 7, 11, 13, 16]);

/// Like [`xt_exec()`], for data that [`xt_malloc()`] spread over several GPUs.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `direction`: [`FORWARD`] or [`INVERSE`]. It is ignored where the input or the output is real.
///
/// # Errors
///
/// [`XtExecDescriptorError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `ExecFailed`, `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): from an override.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtExecDescriptorError, "cufftXtExecDescriptor", [1, 3, 4, 5, 6, 7, 11, 13, 14, 16]
);

/// Like [`exec_c2c()`], for data that [`xt_malloc()`] spread over several GPUs.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `direction`: [`FORWARD`] or [`INVERSE`].
///
/// # Errors
///
/// [`XtExecDescriptorC2cError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `ExecFailed`, `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): from an override.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtExecDescriptorC2cError, "cufftXtExecDescriptorC2C", [1, 3, 4, 5, 6, 7, 11, 13, 14,
    16]
);

/// Like [`exec_c2r()`], for data that [`xt_malloc()`] spread over several GPUs.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorC2rError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `ExecFailed`, `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): from an override.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtExecDescriptorC2rError, "cufftXtExecDescriptorC2R", [1, 3, 4, 5, 6, 7, 11, 13, 14,
    16]
);

/// Like [`exec_d2z()`], for data that [`xt_malloc()`] spread over several GPUs.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorD2zError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `ExecFailed`, `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): from an override.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtExecDescriptorD2zError, "cufftXtExecDescriptorD2Z", [1, 3, 4, 5, 6, 7, 11, 13, 14,
    16]
);

/// Like [`exec_r2c()`], for data that [`xt_malloc()`] spread over several GPUs.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorR2cError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `ExecFailed`, `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): from an override.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtExecDescriptorR2cError, "cufftXtExecDescriptorR2C", [1, 3, 4, 5, 6, 7, 11, 13, 14,
    16]
);

/// Like [`exec_z2d()`], for data that [`xt_malloc()`] spread over several GPUs.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtExecDescriptorZ2dError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `ExecFailed`, `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): from an override.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtExecDescriptorZ2dError, "cufftXtExecDescriptorZ2D", [1, 3, 4, 5, 6, 7, 11, 13, 14,
    16]
);

/// Like [`exec_z2z()`], for data that [`xt_malloc()`] spread over several GPUs.
///
/// It queues the transform on the plan's stream, and may return before that is done.
///
/// # Parameters
///
/// - `input`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `output`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `direction`: [`FORWARD`] or [`INVERSE`].
///
/// # Errors
///
/// [`XtExecDescriptorZ2zError`] has `InvalidPlan`, `InvalidType`, `InvalidValue`, `InternalError`,
/// `ExecFailed`, `SetupFailed`, `InvalidDevice`, `NoWorkspace`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): from an override.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Automatic allocation is off, and the plan was given no work area.
    /// `CUFFT_NO_WORKSPACE` (13): from an override.
    NoWorkspace,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtExecDescriptorZ2zError, "cufftXtExecDescriptorZ2Z", [1, 3, 4, 5, 6, 7, 11, 13, 14,
    16]
);

/// Releases a descriptor from [`xt_malloc()`], and its memory on each GPU.
///
/// # Parameters
///
/// - `descriptor`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`XtFreeError`] has `InvalidValue`, `InternalError`, `SetupFailed`.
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
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtFreeError, "cufftXtFree", [4, 5, 7]);

/// Tells how large a work area [`xt_make_plan_many()`] would need for these arguments, given the
/// plan's settings.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `n`: The length of each of one to three dimensions, in elements, outermost first.
/// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
///   packed, and strides and distances are ignored.
/// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
/// - `idist`: The step from one transform's input to the next one's, in elements.
/// - `onembed`: The output's dimensions as stored, padding included.
/// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
/// - `odist`: The step from one transform's output to the next one's, in elements.
/// - `batch`: How many transforms one execution does.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
/// - `executiontype`: The complex type in which the transform is computed. Its precision must match that of the
///   input and output.
///
/// # Errors
///
/// [`XtGetSizeManyError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtGetSizeManyError, "cufftXtGetSizeMany", [1, 2, 3, 4, 5, 7, 8, 14, 16, 17, 18, 19]
);

/// Like [`make_plan_many64()`], but takes the element types of the input, the output and the
/// computation, which allows half precision. Run the plan with [`xt_exec()`].
///
/// It works on the host until the plan is ready, which can take a while if kernels must be loaded
/// or compiled.
///
/// # Parameters
///
/// - `rank` is the length of `n`, `inembed` and `onembed`, which must be equal
/// - `n`: The length of each of one to three dimensions, in elements, outermost first.
/// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
///   packed, and strides and distances are ignored.
/// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
/// - `idist`: The step from one transform's input to the next one's, in elements.
/// - `onembed`: The output's dimensions as stored, padding included.
/// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
/// - `odist`: The step from one transform's output to the next one's, in elements.
/// - `batch`: How many transforms one execution does.
/// - `work_size` (`workSize` in C): Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
///   which is one unless [`xt_set_gpus()`] was called.
/// - `executiontype`: The complex type in which the transform is computed. Its precision must match that of the
///   input and output.
///
/// # Errors
///
/// [`XtMakePlanManyError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotImplemented`, `NotSupported`,
/// `MissingDependency`, `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of transform is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/plans_that_cannot_be_made.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtMakePlanManyError, "cufftXtMakePlanMany", [1, 2, 3, 4, 5, 7, 8, 11, 14, 16, 17, 18,
    19]
);

/// Allocates memory for a plan's data on each of its GPUs, and returns a descriptor of it, which
/// is in host memory.
///
/// Free the result with [`xt_free()`].
///
/// # Parameters
///
/// - `descriptor` is the return value
///
/// # Errors
///
/// [`XtMallocError`] has `InvalidPlan`, `AllocFailed`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidDevice`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtMallocError, "cufftXtMalloc", [1, 2, 4, 5, 7, 11, 14, 16]);

/// Copies a plan's data between a host buffer and several GPUs, or from one descriptor to
/// another. A copy to the host puts shuffled results in their natural order.
///
/// # Parameters
///
/// - `dst_pointer` (`dstPointer` in C), a raw pointer because it may be a host or a device address: A host buffer for all of the plan's data, or a descriptor from [`xt_malloc()`], as the kind of
///   copy says.
/// - `src_pointer` (`srcPointer` in C), a raw pointer because it may be a host or a device address: A host buffer for all of the plan's data, or a descriptor from [`xt_malloc()`], as the kind of
///   copy says.
///
/// # Errors
///
/// [`XtMemcpyError`] has `InvalidPlan`, `AllocFailed`, `InvalidValue`, `InternalError`,
/// `ExecFailed`, `SetupFailed`, `InvalidDevice`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/no_visible_device_and_no_plan.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A kernel could not be launched on the GPU.
    /// `CUFFT_EXEC_FAILED` (6): from an override.
    ExecFailed,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtMemcpyError, "cufftXtMemcpy", [1, 2, 4, 5, 6, 7, 11, 14, 16]);

/// Tells how a one-dimensional transform on several GPUs was factored, which determines the order
/// of its shuffled data.
///
/// # Parameters
///
/// - `query_struct` (`queryStruct` in C), a raw pointer because its type depends on the attribute or option chosen: For [`XtQueryType::QUERY_1D_FACTORS`], the host address of a [`Xt1dFactors`] to fill in.
///
/// # Errors
///
/// [`XtQueryPlanError`] has `InvalidPlan`, `InvalidValue`, `InternalError`, `SetupFailed`,
/// `InvalidDevice`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 2 more.
    InvalidPlan,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtQueryPlanError, "cufftXtQueryPlan", [1, 4, 5, 7, 11, 16]);

/// Has a plan that is already set up call a device function to load or store each element. Only
/// the static build of cuFFT supports this; [`xt_set_jit_callback()`] works with the shared one.
///
/// # Parameters
///
/// - `callback_routine`, a raw pointer because its length is not simply the value of a parameter: A host array with the function's device address on each GPU.
/// - `caller_info`, a raw pointer because its length is not simply the value of a parameter: Null, or a host array with a device address for each GPU, which is passed on to the callback.
///
/// # Errors
///
/// [`XtSetCallbackError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): from an override.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of callback is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 2 more.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetCallbackError, "cufftXtSetCallback", [1, 2, 3, 4, 5, 7, 14, 16]);

/// Reserves shared memory for a callback that a plan already has.
///
/// # Parameters
///
/// - `shared_size` (`sharedSize` in C): How much, in bytes.
///
/// # Errors
///
/// [`XtSetCallbackSharedSizeError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 2 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of callback is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): from an override.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtSetCallbackSharedSizeError, "cufftXtSetCallbackSharedSize", [1, 2, 3, 4, 5, 7, 14,
    16]
);

/// Chooses the GPUs over which a plan spreads its work. Call it after [`create()`], and before
/// the plan is set up.
///
/// # Parameters
///
/// - `nGPUs` is the length of `which_gpus`
/// - `which_gpus` (`whichGPUs` in C): The device number of each GPU.
///
/// # Errors
///
/// [`XtSetGpusError`] has `InvalidPlan`, `AllocFailed`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidSize`, `InvalidDevice`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 2 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): from an override.
    InvalidSize,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order.
    InvalidDevice,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetGpusError, "cufftXtSetGPUs", [1, 2, 4, 5, 7, 8, 11, 16]);

/// Gives a plan a device function that loads or stores each element, to be linked into its
/// kernels. Call it after [`create()`], and before the plan is set up.
///
/// # Parameters
///
/// - `lto_callback_symbol_name`: The function's name in the code.
/// - `lto_callback_fatbin`, a raw pointer because it is an image that gives its own length: The code, in host memory, compiled for link-time optimisation.
/// - `lto_callback_fatbin_size`: The code's size, in bytes.
/// - `caller_info`, a raw pointer because its length is not simply the value of a parameter: Null, or a host array with a device address for each GPU, which is passed on to the callback.
///
/// # Errors
///
/// [`XtSetJitCallbackError`] has `InvalidPlan`, `AllocFailed`, `InvalidType`, `InvalidValue`,
/// `InternalError`, `SetupFailed`, `NotImplemented`, `NotSupported`, `MissingDependency`,
/// `NvrtcFailure`, `NvjitlinkFailure`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 2 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// The kind of callback is not a valid one, or does not fit the plan.
    /// `CUFFT_INVALID_TYPE` (3): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order.
    InvalidType,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// A library that cuFFT needs could not be found or loaded.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_MISSING_DEPENDENCY` (17): from an override.
    MissingDependency,
    /// NVRTC failed to compile a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVRTC_FAILURE` (18): from an override.
    NvrtcFailure,
    /// nvJitLink failed to link a kernel for the plan.
    /// The plan needs kernels that are built at run time, and NVRTC or nvJitLink is missing or
    /// failed.
    /// `CUFFT_NVJITLINK_FAILURE` (19): from an override.
    NvjitlinkFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    XtSetJitCallbackError, "cufftXtSetJITCallback", [1, 2, 3, 4, 5, 7, 14, 16, 17, 18,
    19]
);

/// Like [`set_work_area()`], for a plan on several GPUs.
///
/// # Parameters
///
/// - `work_area` (`workArea` in C): One address for each of the plan's GPUs, with at least the size that [`get_size()`] reports
///   for it.
///
/// # Errors
///
/// [`XtSetWorkAreaError`] has `InvalidPlan`, `AllocFailed`, `InvalidValue`, `InternalError`,
/// `SetupFailed`, `InvalidDevice`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 1 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// cuFFT could not initialise itself.
    /// `CUFFT_SETUP_FAILED` (7): from an override.
    SetupFailed,
    /// A GPU cannot be used, or is not one that the plan or the descriptor was made for.
    /// `CUFFT_INVALID_DEVICE` (11): from an override.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetWorkAreaError, "cufftXtSetWorkArea", [1, 2, 4, 5, 7, 11]);

/// Asks a plan to use less scratch memory, possibly at a cost in speed. Only some policies and
/// transforms are supported.
///
/// # Parameters
///
/// - `work_size` (`workSize` in C): The limit in bytes, for [`XtWorkAreaPolicy::USER`].
///
/// # Errors
///
/// [`XtSetWorkAreaPolicyError`] has `InvalidPlan`, `AllocFailed`, `InvalidValue`, `InternalError`,
/// `InvalidSize`, `NotImplemented`, `NotSupported`.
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
    /// The handle refers to no plan, or the plan is not at the stage that the call needs.
    /// `CUFFT_INVALID_PLAN` (1): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/calls_in_the_wrong_order and 2 more.
    InvalidPlan,
    /// Host or device memory ran out.
    /// `CUFFT_ALLOC_FAILED` (2): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUFFT_INVALID_VALUE` (4): from an override.
    InvalidValue,
    /// cuFFT failed, or CUDA did, as when there is no usable GPU or earlier work left an error.
    /// `CUFFT_INTERNAL_ERROR` (5): from an override.
    InternalError,
    /// A length, the number of dimensions or the size of the batch is not supported.
    /// `CUFFT_INVALID_SIZE` (8): observed, not documented.
    /// Seen with cufft 12.0: mistake libraries/cufft/in_captures_and_after_a_trap.
    InvalidSize,
    /// This build of cuFFT lacks the feature.
    /// `CUFFT_NOT_IMPLEMENTED` (14): from an override.
    NotImplemented,
    /// cuFFT does not support this for the plan's type, sizes, GPUs or settings.
    /// `CUFFT_NOT_SUPPORTED` (16): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(XtSetWorkAreaPolicyError, "cufftXtSetWorkAreaPolicy", [1, 2, 4, 5, 8, 14, 16]);

/// The signature of a device function that loads one single-precision complex element of the
/// input, for [`xt_set_callback()`].
///
/// The C type `cufftCallbackLoadC`.
#[doc(alias = "cufftCallbackLoadC")]
pub type CallbackLoadC = Option<
    unsafe extern "C" fn(*mut c_void, usize, *mut c_void, *mut c_void) -> Float2,
>;

/// The signature of a device function that loads one double-precision real element of the input,
/// for [`xt_set_callback()`].
///
/// The C type `cufftCallbackLoadD`.
#[doc(alias = "cufftCallbackLoadD")]
pub type CallbackLoadD = Option<
    unsafe extern "C" fn(*mut c_void, usize, *mut c_void, *mut c_void) -> DoubleReal,
>;

/// The signature of a device function that loads one single-precision real element of the input,
/// for [`xt_set_callback()`].
///
/// The C type `cufftCallbackLoadR`.
#[doc(alias = "cufftCallbackLoadR")]
pub type CallbackLoadR = Option<
    unsafe extern "C" fn(*mut c_void, usize, *mut c_void, *mut c_void) -> Real,
>;

/// The signature of a device function that loads one double-precision complex element of the
/// input, for [`xt_set_callback()`].
///
/// The C type `cufftCallbackLoadZ`.
#[doc(alias = "cufftCallbackLoadZ")]
pub type CallbackLoadZ = Option<
    unsafe extern "C" fn(*mut c_void, usize, *mut c_void, *mut c_void) -> Double2,
>;

/// The signature of a device function that stores one single-precision complex element of the
/// output, for [`xt_set_callback()`].
///
/// The C type `cufftCallbackStoreC`.
#[doc(alias = "cufftCallbackStoreC")]
pub type CallbackStoreC = Option<
    unsafe extern "C" fn(*mut c_void, usize, Float2, *mut c_void, *mut c_void),
>;

/// The signature of a device function that stores one double-precision real element of the
/// output, for [`xt_set_callback()`].
///
/// The C type `cufftCallbackStoreD`.
#[doc(alias = "cufftCallbackStoreD")]
pub type CallbackStoreD = Option<
    unsafe extern "C" fn(*mut c_void, usize, DoubleReal, *mut c_void, *mut c_void),
>;

/// The signature of a device function that stores one single-precision real element of the
/// output, for [`xt_set_callback()`].
///
/// The C type `cufftCallbackStoreR`.
#[doc(alias = "cufftCallbackStoreR")]
pub type CallbackStoreR = Option<
    unsafe extern "C" fn(*mut c_void, usize, Real, *mut c_void, *mut c_void),
>;

/// The signature of a device function that stores one double-precision complex element of the
/// output, for [`xt_set_callback()`].
///
/// The C type `cufftCallbackStoreZ`.
#[doc(alias = "cufftCallbackStoreZ")]
pub type CallbackStoreZ = Option<
    unsafe extern "C" fn(*mut c_void, usize, Double2, *mut c_void, *mut c_void),
>;

/// A convention for laying out data. FFTW's padding is the only one, and no function takes it.
///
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

/// A real number in double precision.
///
/// The C type `cufftDoubleReal`.
#[doc(alias = "cufftDoubleReal")]
pub type DoubleReal = f64;

/// The C type `cuFloatComplex`, which is another name for `Float2`.
#[doc(alias = "cuFloatComplex")]
pub type FloatComplex = Float2;

/// A handle to a plan: a transform's shape and type, with its stream and scratch memory. Make it
/// with a function such as [`plan1d()`] or with [`create()`], and release it with [`destroy()`].
///
/// The C handle `cufftHandle`.
#[doc(alias = "cufftHandle")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Handle(i32);
newtype!(Handle, i32);

/// The signature of a device function that loads one single-precision complex element of the
/// input, for [`xt_set_jit_callback()`].
///
/// The C type `cufftJITCallbackLoadC`.
#[doc(alias = "cufftJITCallbackLoadC")]
pub type JitCallbackLoadC = Option<
    unsafe extern "C" fn(*mut c_void, u64, *mut c_void, *mut c_void) -> Float2,
>;

/// The signature of a device function that loads one double-precision real element of the input,
/// for [`xt_set_jit_callback()`].
///
/// The C type `cufftJITCallbackLoadD`.
#[doc(alias = "cufftJITCallbackLoadD")]
pub type JitCallbackLoadD = Option<
    unsafe extern "C" fn(*mut c_void, u64, *mut c_void, *mut c_void) -> DoubleReal,
>;

/// The signature of a device function that loads one single-precision real element of the input,
/// for [`xt_set_jit_callback()`].
///
/// The C type `cufftJITCallbackLoadR`.
#[doc(alias = "cufftJITCallbackLoadR")]
pub type JitCallbackLoadR = Option<
    unsafe extern "C" fn(*mut c_void, u64, *mut c_void, *mut c_void) -> Real,
>;

/// The signature of a device function that loads one double-precision complex element of the
/// input, for [`xt_set_jit_callback()`].
///
/// The C type `cufftJITCallbackLoadZ`.
#[doc(alias = "cufftJITCallbackLoadZ")]
pub type JitCallbackLoadZ = Option<
    unsafe extern "C" fn(*mut c_void, u64, *mut c_void, *mut c_void) -> Double2,
>;

/// The signature of a device function that stores one single-precision complex element of the
/// output, for [`xt_set_jit_callback()`].
///
/// The C type `cufftJITCallbackStoreC`.
#[doc(alias = "cufftJITCallbackStoreC")]
pub type JitCallbackStoreC = Option<
    unsafe extern "C" fn(*mut c_void, u64, Float2, *mut c_void, *mut c_void),
>;

/// The signature of a device function that stores one double-precision real element of the
/// output, for [`xt_set_jit_callback()`].
///
/// The C type `cufftJITCallbackStoreD`.
#[doc(alias = "cufftJITCallbackStoreD")]
pub type JitCallbackStoreD = Option<
    unsafe extern "C" fn(*mut c_void, u64, DoubleReal, *mut c_void, *mut c_void),
>;

/// The signature of a device function that stores one single-precision real element of the
/// output, for [`xt_set_jit_callback()`].
///
/// The C type `cufftJITCallbackStoreR`.
#[doc(alias = "cufftJITCallbackStoreR")]
pub type JitCallbackStoreR = Option<
    unsafe extern "C" fn(*mut c_void, u64, Real, *mut c_void, *mut c_void),
>;

/// The signature of a device function that stores one double-precision complex element of the
/// output, for [`xt_set_jit_callback()`].
///
/// The C type `cufftJITCallbackStoreZ`.
#[doc(alias = "cufftJITCallbackStoreZ")]
pub type JitCallbackStoreZ = Option<
    unsafe extern "C" fn(*mut c_void, u64, Double2, *mut c_void, *mut c_void),
>;

/// Names the library that understands the layout of a [`LibXtDesc`].
///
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

/// The direction of a copy, in the multi-GPU types that NVIDIA's libraries share. [`xt_memcpy()`]
/// takes a [`XtCopyType`] instead.
///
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

/// Data that is spread over several GPUs, with its layout. Get one from [`xt_malloc()`] and
/// release it with [`xt_free()`].
///
/// The C struct `cudaLibXtDesc`.
#[doc(alias("cudaLibXtDesc", "cudaLibXtDesc_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct LibXtDesc {
    /// `version`, at offset 0.
    pub version: i32,
    /// Where each GPU's part is.
    ///
    /// `descriptor`, at offset 8.
    pub descriptor: *mut XtDesc,
    /// `library`, at offset 16.
    pub library: LibFormat,
    /// The layout, which for cuFFT is a [`XtSubFormat`].
    ///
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

/// A setting of one plan, for [`set_plan_property_int64()`] and [`get_plan_property_int64()`].
///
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

/// A real number in single precision.
///
/// The C type `cufftReal`.
#[doc(alias = "cufftReal")]
pub type Real = f32;

/// The kind and precision of a transform. In a name, `R` and `C` are real and complex in single
/// precision, `D` and `Z` are the same in double, and the input comes first.
///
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

/// How a one-dimensional transform was factored over several GPUs, from [`xt_query_plan()`]. Its
/// lengths, masks and shifts locate an element in shuffled data.
///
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

/// Whether a callback loads input (`LD`) or stores output (`ST`), and the type of its elements.
///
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

/// The direction of a copy by [`xt_memcpy()`].
///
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

/// The place and size of each GPU's part of the data in a [`LibXtDesc`].
///
/// The C struct `cudaXtDesc`.
#[doc(alias("cudaXtDesc", "cudaXtDesc_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct XtDesc {
    /// `version`, at offset 0.
    pub version: i32,
    /// How many elements of each array are in use.
    ///
    /// `nGPUs`, at offset 4.
    #[doc(alias = "nGPUs")]
    pub n_gpus: i32,
    /// The device number of each GPU.
    ///
    /// `GPUs`, at offset 8.
    #[doc(alias = "GPUs")]
    pub gpus: [i32; 64],
    /// The device address of each part.
    ///
    /// `data`, at offset 264.
    pub data: [*mut c_void; 64],
    /// The size of each part, in bytes.
    ///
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

/// What [`xt_query_plan()`] is asked for.
///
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

/// How a transform's data is divided among GPUs, and whether it is in natural or shuffled order.
///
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

/// How a plan trades scratch memory against speed.
///
/// The C enum `cufftXtWorkAreaPolicy`.
#[doc(alias("cufftXtWorkAreaPolicy", "cufftXtWorkAreaPolicy_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct XtWorkAreaPolicy(u32);
impl XtWorkAreaPolicy {
    /// Uses as little as it can.
    ///
    /// `CUFFT_WORKAREA_MINIMAL` in C.
    #[doc(alias = "CUFFT_WORKAREA_MINIMAL")]
    pub const MINIMAL: Self = Self(0);
    /// Stays within a size that the caller gives.
    ///
    /// `CUFFT_WORKAREA_USER` in C.
    #[doc(alias = "CUFFT_WORKAREA_USER")]
    pub const USER: Self = Self(1);
    /// Uses what is fastest. Plans start with this.
    ///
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

/// The direction of a transform whose exponent is negative, from a signal to its spectrum.
///
/// `CUFFT_FORWARD` in C.
#[doc(alias = "CUFFT_FORWARD")]
pub const FORWARD: i32 = -1;

/// The direction of a transform whose exponent is positive, from a spectrum to its signal. It
/// does not divide by the length.
///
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
