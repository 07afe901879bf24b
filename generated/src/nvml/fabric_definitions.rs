// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Fabric definitions

use super::*;

/// The clique that a GPU is assigned to for one kind of fabric operation.
///
/// The C struct `nvmlGpuFabricClique_v1_t`.
#[doc(alias = "nvmlGpuFabricClique_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpuFabricCliqueV1 {
    /// The kind of operation, such as [`GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER`].
    ///
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: u8,
    /// The number that the Fabric Manager gave the clique.
    ///
    /// `id`, at offset 4.
    pub id: u32,
}
copy!(GpuFabricCliqueV1);
zeroed!(GpuFabricCliqueV1);
layout!(GpuFabricCliqueV1, size = 8, align = 4, id = 4);

/// A GPU's cluster and clique in the NVLink fabric, and how far its registration has got.
///
/// The C struct `nvmlGpuFabricInfo_t`.
#[doc(alias = "nvmlGpuFabricInfo_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpuFabricInfo {
    /// `clusterUuid`, at offset 0.
    #[doc(alias = "clusterUuid")]
    pub cluster_uuid: [u8; 16],
    /// The outcome of registration. Read it only once the state is [`GPU_FABRIC_STATE_COMPLETED`].
    ///
    /// `status`, at offset 16.
    pub status: Status,
    /// `cliqueId`, at offset 20.
    #[doc(alias = "cliqueId")]
    pub clique_id: u32,
    /// How far registration has got.
    ///
    /// `state`, at offset 24.
    pub state: GpuFabricState,
}
copy!(GpuFabricInfo);
zeroed!(GpuFabricInfo);
layout!(GpuFabricInfo, size = 28, align = 4, status = 16, clique_id = 20, state = 24);

/// Version 3 of a GPU's fabric details: cluster, clique, registration, health mask and health
/// summary. It is deprecated in favour of [`GpuFabricInfoV4`].
///
/// The C struct `nvmlGpuFabricInfoV_t`.
///
/// **Deprecated.**
#[doc(alias("nvmlGpuFabricInfoV_t", "nvmlGpuFabricInfo_v3_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuFabricInfoV {
    /// `version`, at offset 0.
    pub version: u32,
    /// `clusterUuid`, at offset 4.
    #[doc(alias = "clusterUuid")]
    pub cluster_uuid: [u8; 16],
    /// The outcome of the probe. Read it only once the state is [`GPU_FABRIC_STATE_COMPLETED`].
    ///
    /// `status`, at offset 20.
    pub status: Status,
    /// `cliqueId`, at offset 24.
    #[doc(alias = "cliqueId")]
    pub clique_id: u32,
    /// How far the registration probe has got.
    ///
    /// `state`, at offset 28.
    pub state: GpuFabricState,
    /// Small bit fields, each for one aspect of the fabric's health, such as degraded bandwidth.
    ///
    /// `healthMask`, at offset 32.
    #[doc(alias = "healthMask")]
    pub health_mask: u32,
    /// The overall verdict, such as [`GPU_FABRIC_HEALTH_SUMMARY_HEALTHY`].
    ///
    /// `healthSummary`, at offset 36.
    #[doc(alias = "healthSummary")]
    pub health_summary: u8,
}
copy!(GpuFabricInfoV);
zeroed!(GpuFabricInfoV, version = sys::nvmlGpuFabricInfo_v3);
layout!(
    GpuFabricInfoV, size = 40, align = 4, cluster_uuid = 4, status = 20, clique_id = 24,
    state = 28, health_mask = 32, health_summary = 36
);

/// Version 2 of a GPU's fabric details, which adds a health mask. It is deprecated, and its
/// layout differs from that of [`GpuFabricInfo`].
///
/// The C struct `nvmlGpuFabricInfo_v2_t`.
///
/// **Deprecated.**
#[doc(alias = "nvmlGpuFabricInfo_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpuFabricInfoV2 {
    /// `version`, at offset 0.
    pub version: u32,
    /// `clusterUuid`, at offset 4.
    #[doc(alias = "clusterUuid")]
    pub cluster_uuid: [u8; 16],
    /// The outcome of the probe. Read it only once the state is [`GPU_FABRIC_STATE_COMPLETED`].
    ///
    /// `status`, at offset 20.
    pub status: Status,
    /// `cliqueId`, at offset 24.
    #[doc(alias = "cliqueId")]
    pub clique_id: u32,
    /// How far the registration probe has got.
    ///
    /// `state`, at offset 28.
    pub state: GpuFabricState,
    /// Small bit fields, each for one aspect of the fabric's health, such as degraded bandwidth.
    ///
    /// `healthMask`, at offset 32.
    #[doc(alias = "healthMask")]
    pub health_mask: u32,
}
copy!(GpuFabricInfoV2);
zeroed!(GpuFabricInfoV2, version = sys::nvmlGpuFabricInfo_v2);
layout!(
    GpuFabricInfoV2, size = 36, align = 4, cluster_uuid = 4, status = 20, clique_id = 24,
    state = 28, health_mask = 32
);

/// The C type `nvmlGpuFabricInfo_v3_t`, which is another name for `GpuFabricInfoV`.
///
/// **Deprecated.**
#[doc(alias = "nvmlGpuFabricInfo_v3_t")]
pub type GpuFabricInfoV3 = GpuFabricInfoV;

/// Version 4 of a GPU's fabric details, with a list of cliques in place of a single one. The
/// clique of older versions is the first entry of the kind
/// [`GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER`].
///
/// The C struct `nvmlGpuFabricInfo_v4_t`.
#[doc(alias = "nvmlGpuFabricInfo_v4_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpuFabricInfoV4 {
    /// `clusterUuid`, at offset 0.
    #[doc(alias = "clusterUuid")]
    pub cluster_uuid: [u8; 16],
    /// The outcome of the probe. Read it only once the state is [`GPU_FABRIC_STATE_COMPLETED`].
    ///
    /// `status`, at offset 16.
    pub status: Status,
    /// The GPU's cliques, in rising order of kind and then of ID.
    ///
    /// `cliques`, at offset 20.
    pub cliques: [GpuFabricCliqueV1; 64],
    /// How many entries of the list are filled.
    ///
    /// `numCliques`, at offset 532.
    #[doc(alias = "numCliques")]
    pub num_cliques: u32,
    /// How far the registration probe has got.
    ///
    /// `state`, at offset 536.
    pub state: GpuFabricState,
    /// Small bit fields, each for one aspect of the fabric's health, such as degraded bandwidth.
    ///
    /// `healthMask`, at offset 540.
    #[doc(alias = "healthMask")]
    pub health_mask: u32,
    /// The overall verdict, such as [`GPU_FABRIC_HEALTH_SUMMARY_HEALTHY`].
    ///
    /// `healthSummary`, at offset 544.
    #[doc(alias = "healthSummary")]
    pub health_summary: u8,
}
copy!(GpuFabricInfoV4);
zeroed!(GpuFabricInfoV4);
layout!(
    GpuFabricInfoV4, size = 548, align = 4, status = 16, cliques = 20, num_cliques = 532,
    state = 536, health_mask = 540, health_summary = 544
);

/// Version 5 of a GPU's fabric details, which adds the fabric's capabilities. Do not guess those
/// from the health mask, where a disabled feature and an unreported condition look alike.
///
/// The C struct `nvmlGpuFabricInfo_v5_t`.
#[doc(alias = "nvmlGpuFabricInfo_v5_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpuFabricInfoV5 {
    /// `clusterUuid`, at offset 0.
    #[doc(alias = "clusterUuid")]
    pub cluster_uuid: [u8; 16],
    /// The outcome of the probe. Read it only once the state is [`GPU_FABRIC_STATE_COMPLETED`].
    ///
    /// `status`, at offset 16.
    pub status: Status,
    /// The GPU's cliques, in rising order of kind and then of ID.
    ///
    /// `cliques`, at offset 20.
    pub cliques: [GpuFabricCliqueV1; 64],
    /// How many entries of the list are filled.
    ///
    /// `numCliques`, at offset 532.
    #[doc(alias = "numCliques")]
    pub num_cliques: u32,
    /// How far the registration probe has got.
    ///
    /// `state`, at offset 536.
    pub state: GpuFabricState,
    /// Small bit fields, each for one aspect of the fabric's health, such as degraded bandwidth.
    ///
    /// `healthMask`, at offset 540.
    #[doc(alias = "healthMask")]
    pub health_mask: u32,
    /// The overall verdict, such as [`GPU_FABRIC_HEALTH_SUMMARY_HEALTHY`].
    ///
    /// `healthSummary`, at offset 544.
    #[doc(alias = "healthSummary")]
    pub health_summary: u8,
    /// Flags for what the fabric offers and has turned on for this partition, such as
    /// [`GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED`].
    ///
    /// `fabricCaps`, at offset 552.
    #[doc(alias = "fabricCaps")]
    pub fabric_caps: u64,
}
copy!(GpuFabricInfoV5);
zeroed!(GpuFabricInfoV5);
layout!(
    GpuFabricInfoV5, size = 560, align = 8, status = 16, cliques = 20, num_cliques = 532,
    state = 536, health_mask = 540, health_summary = 544, fabric_caps = 552
);

/// How far a GPU has got in registering with the NVLink fabric. It has finished at
/// [`GPU_FABRIC_STATE_COMPLETED`].
///
/// The C type `nvmlGpuFabricState_t`.
#[doc(alias = "nvmlGpuFabricState_t")]
pub type GpuFabricState = u8;

/// `NVML_GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED` in C.
#[doc(alias = "NVML_GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED")]
pub const GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED: u64 = 4;

/// `NVML_GPU_FABRIC_CLIQUE_MAX` in C.
#[doc(alias = "NVML_GPU_FABRIC_CLIQUE_MAX")]
pub const GPU_FABRIC_CLIQUE_MAX: i32 = 64;

/// `NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT` in C.
#[doc(alias = "NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT")]
pub const GPU_FABRIC_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT: i32 = 3;

/// `NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_POINTER` in C.
#[doc(alias = "NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_POINTER")]
pub const GPU_FABRIC_CLIQUE_TYPE_MULTICAST_POINTER: i32 = 1;

/// `NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT` in C.
#[doc(alias = "NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT")]
pub const GPU_FABRIC_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT: i32 = 2;

/// `NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER` in C.
#[doc(alias = "NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER")]
pub const GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_FULL` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_FULL")]
pub const GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_FULL: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED")]
pub const GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED_ADMIN_DISABLED_LINKS` in C.
#[doc(
    alias = "NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED_ADMIN_DISABLED_LINKS"
)]
pub const GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED_ADMIN_DISABLED_LINKS: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE")]
pub const GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE")]
pub const GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE")]
pub const GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE")]
pub const GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_CONNECTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_CONNECTED")]
pub const GPU_FABRIC_HEALTH_MASK_GFM_STATE_CONNECTED: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_DISCONNECTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_DISCONNECTED")]
pub const GPU_FABRIC_HEALTH_MASK_GFM_STATE_DISCONNECTED: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_MASK_GFM_STATE_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC")]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC: i32 = 9;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID")]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID: i32 = 8;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW")]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW: i32 = 6;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN` in C.
#[doc(
    alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN"
)]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID")]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS` in C.
#[doc(
    alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS"
)]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS: i32 = 5;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION")]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION: i32 = 7;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE")]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION")]
pub const GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION: i32 = 4;

/// `NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_FALSE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_FALSE")]
pub const GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_FALSE: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_TRUE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_TRUE")]
pub const GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_TRUE: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE")]
pub const GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE")]
pub const GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE")]
pub const GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE")]
pub const GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_CAPACITY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_CAPACITY")]
pub const GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_CAPACITY: i32 = 18;

/// `NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_TIMEOUT_RECOVERY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_TIMEOUT_RECOVERY")]
pub const GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_TIMEOUT_RECOVERY: i32 = 6;

/// `NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_DEGRADED_BW` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_DEGRADED_BW")]
pub const GPU_FABRIC_HEALTH_MASK_SHIFT_DEGRADED_BW: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_GFM_STATE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_GFM_STATE")]
pub const GPU_FABRIC_HEALTH_MASK_SHIFT_GFM_STATE: i32 = 14;

/// `NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_INCORRECT_CONFIGURATION` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_INCORRECT_CONFIGURATION")]
pub const GPU_FABRIC_HEALTH_MASK_SHIFT_INCORRECT_CONFIGURATION: i32 = 8;

/// `NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_PARTITION_ASSIGNED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_PARTITION_ASSIGNED")]
pub const GPU_FABRIC_HEALTH_MASK_SHIFT_PARTITION_ASSIGNED: i32 = 12;

/// `NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_RECOVERY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_RECOVERY")]
pub const GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_RECOVERY: i32 = 2;

/// `NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_UNHEALTHY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_UNHEALTHY")]
pub const GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_UNHEALTHY: i32 = 4;

/// `NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_CAPACITY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_CAPACITY")]
pub const GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_CAPACITY: i32 = 7;

/// `NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_TIMEOUT_RECOVERY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_TIMEOUT_RECOVERY")]
pub const GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_TIMEOUT_RECOVERY: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW")]
pub const GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_GFM_STATE` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_GFM_STATE")]
pub const GPU_FABRIC_HEALTH_MASK_WIDTH_GFM_STATE: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_INCORRECT_CONFIGURATION` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_INCORRECT_CONFIGURATION")]
pub const GPU_FABRIC_HEALTH_MASK_WIDTH_INCORRECT_CONFIGURATION: i32 = 15;

/// `NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_PARTITION_ASSIGNED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_PARTITION_ASSIGNED")]
pub const GPU_FABRIC_HEALTH_MASK_WIDTH_PARTITION_ASSIGNED: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_RECOVERY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_RECOVERY")]
pub const GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_RECOVERY: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_UNHEALTHY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_UNHEALTHY")]
pub const GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_UNHEALTHY: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_SUMMARY_HEALTHY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_SUMMARY_HEALTHY")]
pub const GPU_FABRIC_HEALTH_SUMMARY_HEALTHY: i32 = 1;

/// `NVML_GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY")]
pub const GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY: i32 = 3;

/// `NVML_GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED")]
pub const GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY` in C.
#[doc(alias = "NVML_GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY")]
pub const GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY: i32 = 2;

/// `NVML_GPU_FABRIC_STATE_COMPLETED` in C.
#[doc(alias = "NVML_GPU_FABRIC_STATE_COMPLETED")]
pub const GPU_FABRIC_STATE_COMPLETED: i32 = 3;

/// `NVML_GPU_FABRIC_STATE_IN_PROGRESS` in C.
#[doc(alias = "NVML_GPU_FABRIC_STATE_IN_PROGRESS")]
pub const GPU_FABRIC_STATE_IN_PROGRESS: i32 = 2;

/// `NVML_GPU_FABRIC_STATE_NOT_STARTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_STATE_NOT_STARTED")]
pub const GPU_FABRIC_STATE_NOT_STARTED: i32 = 1;

/// `NVML_GPU_FABRIC_STATE_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_GPU_FABRIC_STATE_NOT_SUPPORTED")]
pub const GPU_FABRIC_STATE_NOT_SUPPORTED: i32 = 0;

/// `NVML_GPU_FABRIC_UUID_LEN` in C.
#[doc(alias = "NVML_GPU_FABRIC_UUID_LEN")]
pub const GPU_FABRIC_UUID_LEN: i32 = 16;
