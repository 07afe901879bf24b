// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Interactions with the CUDA Driver API

use super::*;

/// Returns the function handle for a kernel's symbol. The driver API can use it as a
/// [`driver::Function`](crate::driver::Function).
///
/// # Parameters
///
/// - `functionPtr` is the return value
/// - `symbol_ptr` (`symbolPtr` in C), a raw pointer because it is the address of a function or variable: The address of the kernel's entry function.
///
/// # Errors
///
/// [`GetFuncBySymbolError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DRIVER.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_inspects_host_function.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetFuncBySymbolError, "cudaGetFuncBySymbol", [1, 3, 4, 35, 98, 100, 201, 400, 709,
    800]
);

/// Returns the kernel handle for the address of an entry function. If several translation units
/// register the same address, the result depends on their load order.
///
/// # Parameters
///
/// - `kernelPtr` is the return value
/// - `entry_func_addr` (`entryFuncAddr` in C), a raw pointer because it is the address of a function or variable
///
/// # Errors
///
/// [`GetKernelError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `entry_func_addr` must be the address of a function or variable that the library knows.
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetKernel(cudaKernel_t *kernelPtr, const void *entryFuncAddr);
/// ```
///
/// [`sys::cudaGetKernel`](static@sys::cudaGetKernel) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DRIVER.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_inspects_host_function.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetKernelError, "cudaGetKernel", [1, 3, 4, 35, 98, 100, 201, 400, 709, 800]);
