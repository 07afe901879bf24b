// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The NVML API, version 13.5.
//!
//! NVML reports on GPUs and changes their settings, as `nvidia-smi` does. It needs no CUDA
//! context.
//!
//! Call [`init()`], and get a handle with [`device_get_handle_by_index()`]. Its order of devices
//! need not be CUDA's, so match devices between the two by UUID or by PCI address. Handles stay
//! valid until [`shutdown()`].
//!
//! Many readings exist only on some GPUs, and the others answer [`Status::NOT_SUPPORTED`]. Most
//! settings need root.
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [Accounting Statistics](topics::accounting_statistics)
//! - [Confidential Computing definitions](topics::confidential_computing_definitions)
//! - [Constants](topics::constants)
//! - [CPER (Common Platform Error Record)](topics::cper_common_platform_error_record)
//! - [CPU and Memory Affinity](topics::cpu_and_memory_affinity)
//! - [Device Commands](topics::device_commands)
//! - [Device Enums](topics::device_enums)
//! - [Device Queries](topics::device_queries)
//! - [Device Structs](topics::device_structs)
//! - [Drain State definitions](topics::drain_state_definitions)
//! - [Drain states](topics::drain_states)
//! - [Encoder Structs](topics::encoder_structs)
//! - [Error reporting](topics::error_reporting)
//! - [Event Handling Methods](topics::event_handling_methods)
//! - [Event Types](topics::event_types)
//! - [Excluded GPU Queries](topics::excluded_gpu_queries)
//! - [Fabric definitions](topics::fabric_definitions)
//! - [Field Value Enums](topics::field_value_enums)
//! - [Field Value Queries](topics::field_value_queries)
//! - [Frame Buffer Capture Structures](topics::frame_buffer_capture_structures)
//! - [GPM Enums](topics::gpm_enums)
//! - [GPM Functions](topics::gpm_functions)
//! - [GPM Structs](topics::gpm_structs)
//! - [Initialization and Cleanup](topics::initialization_and_cleanup)
//! - [Multi Instance GPU Management](topics::multi_instance_gpu_management)
//! - [NvLink Methods](topics::nvlink_methods)
//! - [NvmlClocksEventReasons](topics::nvmlclockseventreasons)
//! - [Other](topics::other)
//! - [Power Profile Information](topics::power_profile_information)
//! - [Power Smoothing Information](topics::power_smoothing_information)
//! - [PRM Access](topics::prm_access)
//! - [System Queries](topics::system_queries)
//! - [Items in no group](topics::ungrouped)
//! - [Unit Commands](topics::unit_commands)
//! - [Unit Queries](topics::unit_queries)
//! - [Unit Structs](topics::unit_structs)
//! - [vGPU APIs](topics::vgpu_apis)
//! - [vGPU Constants](topics::vgpu_constants)
//! - [vGPU Enums](topics::vgpu_enums)
//! - [vGPU Management](topics::vgpu_management)
//! - [vGPU Migration](topics::vgpu_migration)
//! - [vGPU Structs](topics::vgpu_structs)
//! - [vGPU Utilization and Accounting](topics::vgpu_utilization_and_accounting)

#[cfg(feature = "safe")]
pub mod safe;
pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod accounting_statistics;
mod confidential_computing_definitions;
mod constants;
mod cper_common_platform_error_record;
mod cpu_and_memory_affinity;
mod device_commands;
mod device_enums;
mod device_queries;
mod device_structs;
mod drain_state_definitions;
mod drain_states;
mod encoder_structs;
mod error_reporting;
mod event_handling_methods;
mod event_types;
mod excluded_gpu_queries;
mod fabric_definitions;
mod field_value_enums;
mod field_value_queries;
mod frame_buffer_capture_structures;
mod gpm_enums;
mod gpm_functions;
mod gpm_structs;
mod initialization_and_cleanup;
mod multi_instance_gpu_management;
mod nvlink_methods;
mod nvmlclockseventreasons;
mod other;
mod power_profile_information;
mod power_smoothing_information;
mod prm_access;
mod status;
mod system_queries;
mod ungrouped;
mod unit_commands;
mod unit_queries;
mod unit_structs;
mod vgpu_apis;
mod vgpu_constants;
mod vgpu_enums;
mod vgpu_management;
mod vgpu_migration;
mod vgpu_structs;
mod vgpu_utilization_and_accounting;

pub use accounting_statistics::*;
pub use confidential_computing_definitions::*;
pub use constants::*;
pub use cper_common_platform_error_record::*;
pub use cpu_and_memory_affinity::*;
pub use device_commands::*;
pub use device_enums::*;
pub use device_queries::*;
pub use device_structs::*;
pub use drain_state_definitions::*;
pub use drain_states::*;
pub use encoder_structs::*;
pub use error_reporting::*;
pub use event_handling_methods::*;
pub use event_types::*;
pub use excluded_gpu_queries::*;
pub use fabric_definitions::*;
pub use field_value_enums::*;
pub use field_value_queries::*;
pub use frame_buffer_capture_structures::*;
pub use gpm_enums::*;
pub use gpm_functions::*;
pub use gpm_structs::*;
pub use initialization_and_cleanup::*;
pub use multi_instance_gpu_management::*;
pub use nvlink_methods::*;
pub use nvmlclockseventreasons::*;
pub use other::*;
pub use power_profile_information::*;
pub use power_smoothing_information::*;
pub use prm_access::*;
pub use status::*;
pub use system_queries::*;
pub use ungrouped::*;
pub use unit_commands::*;
pub use unit_queries::*;
pub use unit_structs::*;
pub use vgpu_apis::*;
pub use vgpu_constants::*;
pub use vgpu_enums::*;
pub use vgpu_management::*;
pub use vgpu_migration::*;
pub use vgpu_structs::*;
pub use vgpu_utilization_and_accounting::*;
#[doc(inline)]
pub use crate::shared::{};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &["{system}/nvml.dll"];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libnvidia-ml.so.1",
    "/usr/lib/wsl/lib/libnvidia-ml.so.1",
    "libnvidia-ml.so",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "NVML API",
    FILES,
    &[],
    None,
);

/// Loads the library now. Otherwise the first call does.
///
/// Once a search has failed, other calls give its error and do not search again. This function
/// does, so call it after installing the library or changing the environment.
///
/// On Linux it tries, in order:
///
/// - `libnvidia-ml.so.1`
/// - `/usr/lib/wsl/lib/libnvidia-ml.so.1`
/// - `libnvidia-ml.so`
///
/// On Windows it tries, in order:
///
/// - `{system}/nvml.dll`
///
/// # Errors
///
/// If none of these loads. The message gives the reason for each.
pub fn load() -> Result<(), LoadError> {
    LIBRARY.load()
}

/// Loads the library from `path`. Call it before any other function, or after a search has failed.
///
/// # Errors
///
/// If the file does not load or another is loaded already.
///
/// # Safety
///
/// The file must be this library: its initialisers run, and every later call trusts its symbols.
pub unsafe fn load_from(path: impl AsRef<std::path::Path>) -> Result<(), LoadError> {
    unsafe { LIBRARY.load_from(path.as_ref()) }
}

/// Stands for this API in [`Owned`] and [`Destroy`](crate::Destroy).
#[derive(Debug)]
pub enum Api {}

/// A handle that this API destroys on drop. See [`crate::Owned`] for its methods.
///
/// Whenever an owner drops, the safety conditions of the function that destroys its handle must hold.
///
/// - [`ComputeInstance`], by [`compute_instance_destroy()`].
///   Neither the instance nor a MIG device handle within it may be used, during the call or after it.
/// - [`EventSet`], by [`event_set_free()`].
/// - [`GpmSample`], by [`gpm_sample_free()`].
/// - [`GpuInstance`], by [`gpu_instance_destroy()`].
///   Neither the instance nor a MIG device handle within it may be used, during the call or after it.
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for ComputeInstance {
    type Error = ComputeInstanceDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), ComputeInstanceDestroyError> {
        unsafe { compute_instance_destroy(self) }
    }
}

impl crate::Destroy<Api> for EventSet {
    type Error = EventSetFreeError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), EventSetFreeError> {
        unsafe { event_set_free(self) }
    }
}

impl crate::Destroy<Api> for GpmSample {
    type Error = GpmSampleFreeError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GpmSampleFreeError> {
        unsafe { gpm_sample_free(self) }
    }
}

impl crate::Destroy<Api> for GpuInstance {
    type Error = GpuInstanceDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), GpuInstanceDestroyError> {
        unsafe { gpu_instance_destroy(self) }
    }
}
