// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Interactions with the CUDA Driver API

use super::*;

/// Calls `cudaGetFuncBySymbol` (Interactions with the CUDA Driver API).
///
/// # Parameters
///
/// - `functionPtr` is the return value
/// - `symbol_ptr` (`symbolPtr` in C), a raw pointer because it is the address of a function or variable
///
/// # Errors
///
/// [`GetFuncBySymbolError`] has `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`.
///
/// # Safety
///
/// - `symbol_ptr` must be the address of a function or variable that the library knows.
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetFuncBySymbol(
///     cudaFunction_t *functionPtr,
///     const void *symbolPtr);
/// ```
///
/// [`sys::cudaGetFuncBySymbol`](static@sys::cudaGetFuncBySymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER.html).
#[doc(alias = "cudaGetFuncBySymbol")]
#[inline]
pub unsafe fn get_func_by_symbol(
    symbol_ptr: *const c_void,
) -> Result<Function, GetFuncBySymbolError> {
    let mut function_ptr = Function::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetFuncBySymbol,
            (call::pointer(&mut function_ptr), symbol_ptr),
        )
    };
    call::check(returned, function_ptr)
}

/// Why [`get_func_by_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetFuncBySymbolError {
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetFuncBySymbolError, "cudaGetFuncBySymbol", [35, 98, 100]);

/// Calls `cudaGetKernel` (Interactions with the CUDA Driver API).
///
/// # Parameters
///
/// - `kernelPtr` is the return value
/// - `entry_func_addr` (`entryFuncAddr` in C), a raw pointer because it is the address of a function or variable
///
/// # Errors
///
/// [`GetKernelError`] has `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`.
///
/// # Safety
///
/// - `entry_func_addr` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`get_kernel()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetKernel(cudaKernel_t *kernelPtr, const void *entryFuncAddr);
/// ```
///
/// [`sys::cudaGetKernel`](static@sys::cudaGetKernel) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER.html).
#[doc(alias = "cudaGetKernel")]
#[inline]
pub unsafe fn get_kernel(
    entry_func_addr: *const c_void,
) -> Result<Kernel, GetKernelError> {
    let mut kernel_ptr = Kernel::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetKernel,
            (call::pointer(&mut kernel_ptr), entry_func_addr),
        )
    };
    call::check(returned, kernel_ptr)
}

/// Why [`get_kernel()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetKernelError {
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetKernelError, "cudaGetKernel", [35, 98, 100]);
