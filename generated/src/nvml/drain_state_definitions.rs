// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Drain State definitions

use super::*;

/// Whether [`device_remove_gpu()`] also takes the GPU out of the kernel.
///
/// The C enum `nvmlDetachGpuState_t`.
#[doc(alias("nvmlDetachGpuState_t", "nvmlDetachGpuState_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DetachGpuState(u32);
impl DetachGpuState {
    /// `NVML_DETACH_GPU_KEEP` in C.
    #[doc(alias = "NVML_DETACH_GPU_KEEP")]
    pub const KEEP: Self = Self(0);
    /// `NVML_DETACH_GPU_REMOVE` in C.
    #[doc(alias = "NVML_DETACH_GPU_REMOVE")]
    pub const REMOVE: Self = Self(1);
}
enumeration!(DetachGpuState, u32, [KEEP = 0, REMOVE = 1]);

/// Whether [`device_remove_gpu()`] also shuts down the PCIe link of the bridge above the GPU.
///
/// The C enum `nvmlPcieLinkState_t`.
#[doc(alias("nvmlPcieLinkState_t", "nvmlPcieLinkState_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PcieLinkState(u32);
impl PcieLinkState {
    /// `NVML_PCIE_LINK_KEEP` in C.
    #[doc(alias = "NVML_PCIE_LINK_KEEP")]
    pub const KEEP: Self = Self(0);
    /// `NVML_PCIE_LINK_SHUT_DOWN` in C.
    #[doc(alias = "NVML_PCIE_LINK_SHUT_DOWN")]
    pub const SHUT_DOWN: Self = Self(1);
}
enumeration!(PcieLinkState, u32, [KEEP = 0, SHUT_DOWN = 1]);
