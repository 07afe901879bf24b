// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Confidential Computing definitions

use super::*;

/// The present threshold at which confidential computing rotates its keys.
///
/// The C struct `nvmlConfComputeGetKeyRotationThresholdInfo_t`.
#[doc(
    alias(
        "nvmlConfComputeGetKeyRotationThresholdInfo_t",
        "nvmlConfComputeGetKeyRotationThresholdInfo_v1_t",
        "nvmlConfComputeGetKeyRotationThresholdInfo_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ConfComputeGetKeyRotationThresholdInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The threshold, stated as an attacker's advantage.
    ///
    /// `attackerAdvantage`, at offset 8.
    #[doc(alias = "attackerAdvantage")]
    pub attacker_advantage: u64,
}
copy!(ConfComputeGetKeyRotationThresholdInfo);
zeroed!(
    ConfComputeGetKeyRotationThresholdInfo, version =
    sys::nvmlConfComputeGetKeyRotationThresholdInfo_v1
);
layout!(
    ConfComputeGetKeyRotationThresholdInfo, size = 16, align = 8, attacker_advantage = 8
);

/// The C type `nvmlConfComputeGetKeyRotationThresholdInfo_v1_t`, which is another name for `ConfComputeGetKeyRotationThresholdInfo`.
#[doc(alias = "nvmlConfComputeGetKeyRotationThresholdInfo_v1_t")]
pub type ConfComputeGetKeyRotationThresholdInfoV1 = ConfComputeGetKeyRotationThresholdInfo;

/// A GPU's attestation report for confidential computing. Fill in the nonce first; the query
/// writes the rest.
///
/// The C struct `nvmlConfComputeGpuAttestationReport_t`.
#[doc(
    alias(
        "nvmlConfComputeGpuAttestationReport_t",
        "nvmlConfComputeGpuAttestationReport_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ConfComputeGpuAttestationReport {
    /// 1 if a CEC report came with the main one, otherwise 0.
    ///
    /// `isCecAttestationReportPresent`, at offset 0.
    #[doc(alias = "isCecAttestationReportPresent")]
    pub is_cec_attestation_report_present: u32,
    /// The length of the main report, in bytes.
    ///
    /// `attestationReportSize`, at offset 4.
    #[doc(alias = "attestationReportSize")]
    pub attestation_report_size: u32,
    /// The length of the CEC report, in bytes.
    ///
    /// `cecAttestationReportSize`, at offset 8.
    #[doc(alias = "cecAttestationReportSize")]
    pub cec_attestation_report_size: u32,
    /// The 32-byte SPDM nonce, which the caller supplies.
    ///
    /// `nonce`, at offset 12.
    pub nonce: [u8; 32],
    /// `attestationReport`, at offset 44.
    #[doc(alias = "attestationReport")]
    pub attestation_report: [u8; 8192],
    /// `cecAttestationReport`, at offset 8236.
    #[doc(alias = "cecAttestationReport")]
    pub cec_attestation_report: [u8; 4096],
}
copy!(ConfComputeGpuAttestationReport);
zeroed!(ConfComputeGpuAttestationReport);
layout!(
    ConfComputeGpuAttestationReport, size = 12332, align = 4, attestation_report_size =
    4, cec_attestation_report_size = 8, nonce = 12, attestation_report = 44,
    cec_attestation_report = 8236
);

/// A GPU's certificate chain and attestation certificate chain, for confidential computing.
///
/// The C struct `nvmlConfComputeGpuCertificate_t`.
#[doc(alias("nvmlConfComputeGpuCertificate_t", "nvmlConfComputeGpuCertificate_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ConfComputeGpuCertificate {
    /// The length of the certificate chain, in bytes.
    ///
    /// `certChainSize`, at offset 0.
    #[doc(alias = "certChainSize")]
    pub cert_chain_size: u32,
    /// The length of the attestation chain, in bytes.
    ///
    /// `attestationCertChainSize`, at offset 4.
    #[doc(alias = "attestationCertChainSize")]
    pub attestation_cert_chain_size: u32,
    /// `certChain`, at offset 8.
    #[doc(alias = "certChain")]
    pub cert_chain: [u8; 4096],
    /// `attestationCertChain`, at offset 4104.
    #[doc(alias = "attestationCertChain")]
    pub attestation_cert_chain: [u8; 5120],
}
copy!(ConfComputeGpuCertificate);
zeroed!(ConfComputeGpuCertificate);
layout!(
    ConfComputeGpuCertificate, size = 9224, align = 4, attestation_cert_chain_size = 4,
    cert_chain = 8, attestation_cert_chain = 4104
);

/// How a GPU's memory is split into protected and unprotected parts for confidential computing.
///
/// The C struct `nvmlConfComputeMemSizeInfo_t`.
#[doc(alias("nvmlConfComputeMemSizeInfo_t", "nvmlConfComputeMemSizeInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ConfComputeMemSizeInfo {
    /// The protected part, in KiB.
    ///
    /// `protectedMemSizeKib`, at offset 0.
    #[doc(alias = "protectedMemSizeKib")]
    pub protected_mem_size_kib: u64,
    /// The unprotected part, in KiB.
    ///
    /// `unprotectedMemSizeKib`, at offset 8.
    #[doc(alias = "unprotectedMemSizeKib")]
    pub unprotected_mem_size_kib: u64,
}
copy!(ConfComputeMemSizeInfo);
zeroed!(ConfComputeMemSizeInfo);
layout!(ConfComputeMemSizeInfo, size = 16, align = 8, unprotected_mem_size_kib = 8);

/// A new threshold at which confidential computing is to rotate its keys.
///
/// The C struct `nvmlConfComputeSetKeyRotationThresholdInfo_t`.
#[doc(
    alias(
        "nvmlConfComputeSetKeyRotationThresholdInfo_t",
        "nvmlConfComputeSetKeyRotationThresholdInfo_v1_t",
        "nvmlConfComputeSetKeyRotationThresholdInfo_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ConfComputeSetKeyRotationThresholdInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The greatest attacker's advantage to allow, from 50 to 65. The default is 60.
    ///
    /// `maxAttackerAdvantage`, at offset 8.
    #[doc(alias = "maxAttackerAdvantage")]
    pub max_attacker_advantage: u64,
}
copy!(ConfComputeSetKeyRotationThresholdInfo);
zeroed!(
    ConfComputeSetKeyRotationThresholdInfo, version =
    sys::nvmlConfComputeSetKeyRotationThresholdInfo_v1
);
layout!(
    ConfComputeSetKeyRotationThresholdInfo, size = 16, align = 8, max_attacker_advantage
    = 8
);

/// The C type `nvmlConfComputeSetKeyRotationThresholdInfo_v1_t`, which is another name for `ConfComputeSetKeyRotationThresholdInfo`.
#[doc(alias = "nvmlConfComputeSetKeyRotationThresholdInfo_v1_t")]
pub type ConfComputeSetKeyRotationThresholdInfoV1 = ConfComputeSetKeyRotationThresholdInfo;

/// What the system's CPU and GPUs offer for confidential computing.
///
/// The C struct `nvmlConfComputeSystemCaps_t`.
#[doc(alias("nvmlConfComputeSystemCaps_t", "nvmlConfComputeSystemCaps_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ConfComputeSystemCaps {
    /// The CPU's technology, such as [`CC_SYSTEM_CPU_CAPS_INTEL_TDX`].
    ///
    /// `cpuCaps`, at offset 0.
    #[doc(alias = "cpuCaps")]
    pub cpu_caps: u32,
    /// What the GPUs can do, such as [`CC_SYSTEM_GPUS_CC_CAPABLE`].
    ///
    /// `gpusCaps`, at offset 4.
    #[doc(alias = "gpusCaps")]
    pub gpus_caps: u32,
}
copy!(ConfComputeSystemCaps);
zeroed!(ConfComputeSystemCaps);
layout!(ConfComputeSystemCaps, size = 8, align = 4, gpus_caps = 4);

/// Whether confidential computing is on for the system, and in what environment.
///
/// The C struct `nvmlConfComputeSystemState_t`.
#[doc(alias("nvmlConfComputeSystemState_t", "nvmlConfComputeSystemState_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ConfComputeSystemState {
    /// Production, simulation or unavailable, as a value such as [`CC_SYSTEM_ENVIRONMENT_PROD`].
    ///
    /// `environment`, at offset 0.
    pub environment: u32,
    /// Whether confidential computing is on, as a value such as [`CC_SYSTEM_FEATURE_ENABLED`].
    ///
    /// `ccFeature`, at offset 4.
    #[doc(alias = "ccFeature")]
    pub cc_feature: u32,
    /// 1 if the mode for developer tools is on, otherwise 0.
    ///
    /// `devToolsMode`, at offset 8.
    #[doc(alias = "devToolsMode")]
    pub dev_tools_mode: u32,
}
copy!(ConfComputeSystemState);
zeroed!(ConfComputeSystemState);
layout!(
    ConfComputeSystemState, size = 12, align = 4, cc_feature = 4, dev_tools_mode = 8
);

/// The system's confidential computing setup: on or off, environment, developer mode and
/// multi-GPU mode.
///
/// The C struct `nvmlSystemConfComputeSettings_t`.
#[doc(alias("nvmlSystemConfComputeSettings_t", "nvmlSystemConfComputeSettings_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemConfComputeSettings {
    /// `version`, at offset 0.
    pub version: u32,
    /// Production, simulation or unavailable, as a value such as [`CC_SYSTEM_ENVIRONMENT_PROD`].
    ///
    /// `environment`, at offset 4.
    pub environment: u32,
    /// Whether confidential computing is on, as a value such as [`CC_SYSTEM_FEATURE_ENABLED`].
    ///
    /// `ccFeature`, at offset 8.
    #[doc(alias = "ccFeature")]
    pub cc_feature: u32,
    /// 1 if the mode for developer tools is on, otherwise 0.
    ///
    /// `devToolsMode`, at offset 12.
    #[doc(alias = "devToolsMode")]
    pub dev_tools_mode: u32,
    /// None, protected PCIe or NVLink encryption, as a value such as
    /// [`CC_SYSTEM_MULTIGPU_PROTECTED_PCIE`].
    ///
    /// `multiGpuMode`, at offset 16.
    #[doc(alias = "multiGpuMode")]
    pub multi_gpu_mode: u32,
}
copy!(SystemConfComputeSettings);
zeroed!(SystemConfComputeSettings, version = sys::nvmlSystemConfComputeSettings_v1);
layout!(
    SystemConfComputeSettings, size = 20, align = 4, environment = 4, cc_feature = 8,
    dev_tools_mode = 12, multi_gpu_mode = 16
);

/// The C type `nvmlSystemConfComputeSettings_v1_t`, which is another name for `SystemConfComputeSettings`.
#[doc(alias = "nvmlSystemConfComputeSettings_v1_t")]
pub type SystemConfComputeSettingsV1 = SystemConfComputeSettings;

/// The system's confidential computing setup, including the TDISP state of its GPUs.
///
/// The C struct `nvmlSystemConfComputeSettings_v2_t`.
#[doc(alias = "nvmlSystemConfComputeSettings_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct SystemConfComputeSettingsV2 {
    /// `version`, at offset 0.
    pub version: u32,
    /// Production, simulation or unavailable, as a value such as [`CC_SYSTEM_ENVIRONMENT_PROD`].
    ///
    /// `environment`, at offset 4.
    pub environment: u32,
    /// Whether confidential computing is on, as a value such as [`CC_SYSTEM_FEATURE_ENABLED`].
    ///
    /// `ccFeature`, at offset 8.
    #[doc(alias = "ccFeature")]
    pub cc_feature: u32,
    /// 1 if the mode for developer tools is on, otherwise 0.
    ///
    /// `devToolsMode`, at offset 12.
    #[doc(alias = "devToolsMode")]
    pub dev_tools_mode: u32,
    /// How traffic between GPUs is protected, as a value such as
    /// [`CC_SYSTEM_MULTIGPU_PROTECTED_PCIE`].
    ///
    /// `multiGpuMode`, at offset 16.
    #[doc(alias = "multiGpuMode")]
    pub multi_gpu_mode: u32,
    /// One TDISP state for all the GPUs, such as [`CC_SYSTEM_TDISP_STATE_READY`].
    ///
    /// `tdispState`, at offset 20.
    #[doc(alias = "tdispState")]
    pub tdisp_state: u32,
}
copy!(SystemConfComputeSettingsV2);
zeroed!(SystemConfComputeSettingsV2, version = sys::nvmlSystemConfComputeSettings_v2);
layout!(
    SystemConfComputeSettingsV2, size = 24, align = 4, environment = 4, cc_feature = 8,
    dev_tools_mode = 12, multi_gpu_mode = 16, tdisp_state = 20
);

/// `NVML_CC_ACCEPTING_CLIENT_REQUESTS_FALSE` in C.
#[doc(alias = "NVML_CC_ACCEPTING_CLIENT_REQUESTS_FALSE")]
pub const CC_ACCEPTING_CLIENT_REQUESTS_FALSE: i32 = 0;

/// `NVML_CC_ACCEPTING_CLIENT_REQUESTS_TRUE` in C.
#[doc(alias = "NVML_CC_ACCEPTING_CLIENT_REQUESTS_TRUE")]
pub const CC_ACCEPTING_CLIENT_REQUESTS_TRUE: i32 = 1;

/// `NVML_CC_CEC_ATTESTATION_REPORT_NOT_PRESENT` in C.
#[doc(alias = "NVML_CC_CEC_ATTESTATION_REPORT_NOT_PRESENT")]
pub const CC_CEC_ATTESTATION_REPORT_NOT_PRESENT: i32 = 0;

/// `NVML_CC_CEC_ATTESTATION_REPORT_PRESENT` in C.
#[doc(alias = "NVML_CC_CEC_ATTESTATION_REPORT_PRESENT")]
pub const CC_CEC_ATTESTATION_REPORT_PRESENT: i32 = 1;

/// `NVML_CC_GPU_ATTESTATION_REPORT_SIZE` in C.
#[doc(alias = "NVML_CC_GPU_ATTESTATION_REPORT_SIZE")]
pub const CC_GPU_ATTESTATION_REPORT_SIZE: i32 = 8192;

/// `NVML_CC_GPU_CEC_ATTESTATION_REPORT_SIZE` in C.
#[doc(alias = "NVML_CC_GPU_CEC_ATTESTATION_REPORT_SIZE")]
pub const CC_GPU_CEC_ATTESTATION_REPORT_SIZE: i32 = 4096;

/// `NVML_CC_GPU_CEC_NONCE_SIZE` in C.
#[doc(alias = "NVML_CC_GPU_CEC_NONCE_SIZE")]
pub const CC_GPU_CEC_NONCE_SIZE: i32 = 32;

/// `NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MAX` in C.
#[doc(alias = "NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MAX")]
pub const CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MAX: i32 = 65;

/// `NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN` in C.
#[doc(alias = "NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN")]
pub const CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN: i32 = 50;

/// `NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV` in C.
#[doc(alias = "NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV")]
pub const CC_SYSTEM_CPU_CAPS_AMD_SEV: i32 = 1;

/// `NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP` in C.
#[doc(alias = "NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP")]
pub const CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP: i32 = 3;

/// `NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO` in C.
#[doc(alias = "NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO")]
pub const CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO: i32 = 7;

/// `NVML_CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM` in C.
#[doc(alias = "NVML_CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM")]
pub const CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM: i32 = 4;

/// `NVML_CC_SYSTEM_CPU_CAPS_ARM_CCA` in C.
#[doc(alias = "NVML_CC_SYSTEM_CPU_CAPS_ARM_CCA")]
pub const CC_SYSTEM_CPU_CAPS_ARM_CCA: i32 = 5;

/// `NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX` in C.
#[doc(alias = "NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX")]
pub const CC_SYSTEM_CPU_CAPS_INTEL_TDX: i32 = 2;

/// `NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT` in C.
#[doc(alias = "NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT")]
pub const CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT: i32 = 6;

/// `NVML_CC_SYSTEM_CPU_CAPS_NONE` in C.
#[doc(alias = "NVML_CC_SYSTEM_CPU_CAPS_NONE")]
pub const CC_SYSTEM_CPU_CAPS_NONE: i32 = 0;

/// `NVML_CC_SYSTEM_DEVTOOLS_MODE_OFF` in C.
#[doc(alias = "NVML_CC_SYSTEM_DEVTOOLS_MODE_OFF")]
pub const CC_SYSTEM_DEVTOOLS_MODE_OFF: i32 = 0;

/// `NVML_CC_SYSTEM_DEVTOOLS_MODE_ON` in C.
#[doc(alias = "NVML_CC_SYSTEM_DEVTOOLS_MODE_ON")]
pub const CC_SYSTEM_DEVTOOLS_MODE_ON: i32 = 1;

/// `NVML_CC_SYSTEM_ENVIRONMENT_PROD` in C.
#[doc(alias = "NVML_CC_SYSTEM_ENVIRONMENT_PROD")]
pub const CC_SYSTEM_ENVIRONMENT_PROD: i32 = 2;

/// `NVML_CC_SYSTEM_ENVIRONMENT_SIM` in C.
#[doc(alias = "NVML_CC_SYSTEM_ENVIRONMENT_SIM")]
pub const CC_SYSTEM_ENVIRONMENT_SIM: i32 = 1;

/// `NVML_CC_SYSTEM_ENVIRONMENT_UNAVAILABLE` in C.
#[doc(alias = "NVML_CC_SYSTEM_ENVIRONMENT_UNAVAILABLE")]
pub const CC_SYSTEM_ENVIRONMENT_UNAVAILABLE: i32 = 0;

/// `NVML_CC_SYSTEM_FEATURE_BMSAI_ENABLED` in C.
#[doc(alias = "NVML_CC_SYSTEM_FEATURE_BMSAI_ENABLED")]
pub const CC_SYSTEM_FEATURE_BMSAI_ENABLED: i32 = 2;

/// `NVML_CC_SYSTEM_FEATURE_DISABLED` in C.
#[doc(alias = "NVML_CC_SYSTEM_FEATURE_DISABLED")]
pub const CC_SYSTEM_FEATURE_DISABLED: i32 = 0;

/// `NVML_CC_SYSTEM_FEATURE_ENABLED` in C.
#[doc(alias = "NVML_CC_SYSTEM_FEATURE_ENABLED")]
pub const CC_SYSTEM_FEATURE_ENABLED: i32 = 1;

/// `NVML_CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE` in C.
#[doc(alias = "NVML_CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE")]
pub const CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE: i32 = 2;

/// `NVML_CC_SYSTEM_GPUS_CC_CAPABLE` in C.
#[doc(alias = "NVML_CC_SYSTEM_GPUS_CC_CAPABLE")]
pub const CC_SYSTEM_GPUS_CC_CAPABLE: i32 = 1;

/// `NVML_CC_SYSTEM_GPUS_CC_NOT_CAPABLE` in C.
#[doc(alias = "NVML_CC_SYSTEM_GPUS_CC_NOT_CAPABLE")]
pub const CC_SYSTEM_GPUS_CC_NOT_CAPABLE: i32 = 0;

/// `NVML_CC_SYSTEM_MULTIGPU_NONE` in C.
#[doc(alias = "NVML_CC_SYSTEM_MULTIGPU_NONE")]
pub const CC_SYSTEM_MULTIGPU_NONE: i32 = 0;

/// `NVML_CC_SYSTEM_MULTIGPU_NVLE` in C.
#[doc(alias = "NVML_CC_SYSTEM_MULTIGPU_NVLE")]
pub const CC_SYSTEM_MULTIGPU_NVLE: i32 = 2;

/// `NVML_CC_SYSTEM_MULTIGPU_PROTECTED_PCIE` in C.
#[doc(alias = "NVML_CC_SYSTEM_MULTIGPU_PROTECTED_PCIE")]
pub const CC_SYSTEM_MULTIGPU_PROTECTED_PCIE: i32 = 1;

/// `NVML_CC_SYSTEM_TDISP_STATE_DISABLED` in C.
#[doc(alias = "NVML_CC_SYSTEM_TDISP_STATE_DISABLED")]
pub const CC_SYSTEM_TDISP_STATE_DISABLED: i32 = 0;

/// `NVML_CC_SYSTEM_TDISP_STATE_NOT_READY` in C.
#[doc(alias = "NVML_CC_SYSTEM_TDISP_STATE_NOT_READY")]
pub const CC_SYSTEM_TDISP_STATE_NOT_READY: i32 = 1;

/// `NVML_CC_SYSTEM_TDISP_STATE_READY` in C.
#[doc(alias = "NVML_CC_SYSTEM_TDISP_STATE_READY")]
pub const CC_SYSTEM_TDISP_STATE_READY: i32 = 2;

/// `NVML_GPU_ATTESTATION_CERT_CHAIN_SIZE` in C.
#[doc(alias = "NVML_GPU_ATTESTATION_CERT_CHAIN_SIZE")]
pub const GPU_ATTESTATION_CERT_CHAIN_SIZE: i32 = 5120;

/// `NVML_GPU_CERT_CHAIN_SIZE` in C.
#[doc(alias = "NVML_GPU_CERT_CHAIN_SIZE")]
pub const GPU_CERT_CHAIN_SIZE: i32 = 4096;
