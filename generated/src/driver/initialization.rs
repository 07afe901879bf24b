// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Initialization

use super::*;

/// Initialises the driver for this process, which other driver calls need first. Calling it again
/// does nothing. It preloads the JIT libraries unless the environment has `CUDA_FORCE_PRELOAD_LIBRARIES=0`.
///
/// # Parameters
///
/// - `flags` (`Flags` in C): Must be 0.
///
/// # Errors
///
/// [`InitError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `StubLibrary`, `NoDevice`,
/// `InvalidDevice`, `OperatingSystem`, `SystemNotReady`, `SystemDriverMismatch`,
/// `CompatNotSupportedOnDevice`, `MpsConnectionFailed`, `MpsRpcFailure`, `MpsServerNotReady`,
/// `MpsMaxClientsReached`, `MpsMaxConnectionsReached`, `FabricNotReady`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, InitError};
///
/// match driver::init(0) {
///     Ok(()) => println!("CUDA is ready"),
///     Err(InitError::NoDevice | InitError::Unavailable(_)) => println!("there is no GPU to use"),
///     Err(other) => return Err(other.into()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # In C
///
/// ```c
/// CUresult cuInit(unsigned int Flags);
/// ```
///
/// [`sys::cuInit`](static@sys::cuInit) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__INITIALIZE.html).
#[doc(alias = "cuInit")]
#[inline]
pub fn init(flags: u32) -> Result<(), InitError> {
    unsafe { call::run(&sys::cuInit, (flags,)) }
}

/// Why [`init()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// This is the child of a `fork`, and its parent had started CUDA.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_after_a_fork.
    NotInitialized,
    /// The program loaded a stub in place of the real driver library.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_STUB_LIBRARY` (34): from an override.
    StubLibrary,
    /// The driver found no GPU that can run CUDA.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_NO_DEVICE` (100): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/contexts/every_gpu_hidden, no visible device.
    NoDevice,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// A call to the operating system failed.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
    /// The system cannot take CUDA work yet.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_SYSTEM_NOT_READY` (802): from an override.
    SystemNotReady,
    /// The CUDA driver and the display driver are of versions that do not go together.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_SYSTEM_DRIVER_MISMATCH` (803): documented.
    SystemDriverMismatch,
    /// Forward compatibility is in use, but a visible GPU does not support it.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE` (804): documented.
    CompatNotSupportedOnDevice,
    /// The Multi-Process Service (MPS) daemon or server could not be reached.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_CONNECTION_FAILED` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_RPC_FAILURE` (806): from an override.
    MpsRpcFailure,
    /// The MPS server takes no new clients for now, perhaps while it recovers from a fault.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_SERVER_NOT_READY` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_MAX_CLIENTS_REACHED` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for more connections to the device.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED` (809): from an override.
    MpsMaxConnectionsReached,
    /// The GPU fabric did not come up in time.
    /// The machine is not in a state to run CUDA.
    /// `CUDA_ERROR_FABRIC_NOT_READY` (919): from an override.
    FabricNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    InitError, "cuInit", [1, 2, 3, 34, 100, 101, 304, 802, 803, 804, 805, 806, 807, 808,
    809, 919]
);
