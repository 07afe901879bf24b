// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Frame Buffer Capture Structures

use super::*;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FbcSessionFlags(u32);
impl FbcSessionFlags {
    /// `NVML_NVFBC_SESSION_FLAG_DIFFMAP_ENABLED` in C.
    #[doc(alias = "NVML_NVFBC_SESSION_FLAG_DIFFMAP_ENABLED")]
    pub const DIFFMAP_ENABLED: Self = Self(0x1);
    /// `NVML_NVFBC_SESSION_FLAG_CLASSIFICATIONMAP_ENABLED` in C.
    #[doc(alias = "NVML_NVFBC_SESSION_FLAG_CLASSIFICATIONMAP_ENABLED")]
    pub const CLASSIFICATIONMAP_ENABLED: Self = Self(0x2);
    /// `NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_NO_WAIT` in C.
    #[doc(alias = "NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_NO_WAIT")]
    pub const CAPTURE_WITH_WAIT_NO_WAIT: Self = Self(0x4);
    /// `NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_INFINITE` in C.
    #[doc(alias = "NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_INFINITE")]
    pub const CAPTURE_WITH_WAIT_INFINITE: Self = Self(0x8);
    /// `NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_TIMEOUT` in C.
    #[doc(alias = "NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_TIMEOUT")]
    pub const CAPTURE_WITH_WAIT_TIMEOUT: Self = Self(0x10);
}
flags!(
    FbcSessionFlags, u32, [DIFFMAP_ENABLED = 1, CLASSIFICATIONMAP_ENABLED = 2,
    CAPTURE_WITH_WAIT_NO_WAIT = 4, CAPTURE_WITH_WAIT_INFINITE = 8,
    CAPTURE_WITH_WAIT_TIMEOUT = 16]
);

/// The owner, resolution and speed of one frame buffer capture session.
///
/// The C struct `nvmlFBCSessionInfo_t`.
#[doc(alias("nvmlFBCSessionInfo_t", "nvmlFBCSessionInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct FbcSessionInfo {
    /// `sessionId`, at offset 0.
    #[doc(alias = "sessionId")]
    pub session_id: u32,
    /// The process that owns the session.
    ///
    /// `pid`, at offset 4.
    pub pid: u32,
    /// The vGPU that owns the session. It is 0 except on a vGPU host.
    ///
    /// `vgpuInstance`, at offset 8.
    #[doc(alias = "vgpuInstance")]
    pub vgpu_instance: VgpuInstance,
    /// The ID of the session's display.
    ///
    /// `displayOrdinal`, at offset 12.
    #[doc(alias = "displayOrdinal")]
    pub display_ordinal: u32,
    /// `sessionType`, at offset 16.
    #[doc(alias = "sessionType")]
    pub session_type: FbcSessionType,
    /// A mask of flags such as [`FbcSessionFlags::DIFFMAP_ENABLED`].
    ///
    /// `sessionFlags`, at offset 20.
    #[doc(alias = "sessionFlags")]
    pub session_flags: FbcSessionFlags,
    /// The greatest width that the session can capture, in pixels.
    ///
    /// `hMaxResolution`, at offset 24.
    #[doc(alias = "hMaxResolution")]
    pub h_max_resolution: u32,
    /// The greatest height that the session can capture, in pixels.
    ///
    /// `vMaxResolution`, at offset 28.
    #[doc(alias = "vMaxResolution")]
    pub v_max_resolution: u32,
    /// The width that the capturing program asked for, in pixels.
    ///
    /// `hResolution`, at offset 32.
    #[doc(alias = "hResolution")]
    pub h_resolution: u32,
    /// The height that the capturing program asked for, in pixels.
    ///
    /// `vResolution`, at offset 36.
    #[doc(alias = "vResolution")]
    pub v_resolution: u32,
    /// The rate of capture, in new frames per second, as a moving average.
    ///
    /// `averageFPS`, at offset 40.
    #[doc(alias = "averageFPS")]
    pub average_fps: u32,
    /// The delay in capturing a new frame, in microseconds, as a moving average.
    ///
    /// `averageLatency`, at offset 44.
    #[doc(alias = "averageLatency")]
    pub average_latency: u32,
}
copy!(FbcSessionInfo);
zeroed!(FbcSessionInfo);
layout!(
    FbcSessionInfo, size = 48, align = 4, pid = 4, vgpu_instance = 8, display_ordinal =
    12, session_type = 16, session_flags = 20, h_max_resolution = 24, v_max_resolution =
    28, h_resolution = 32, v_resolution = 36, average_fps = 40, average_latency = 44
);

/// The kind of a frame buffer capture session.
///
/// The C enum `nvmlFBCSessionType_t`.
#[doc(alias("nvmlFBCSessionType_t", "nvmlFBCSessionType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FbcSessionType(u32);
impl FbcSessionType {
    /// `NVML_FBC_SESSION_TYPE_UNKNOWN` in C.
    #[doc(alias = "NVML_FBC_SESSION_TYPE_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// `NVML_FBC_SESSION_TYPE_TOSYS` in C.
    #[doc(alias = "NVML_FBC_SESSION_TYPE_TOSYS")]
    pub const TOSYS: Self = Self(1);
    /// `NVML_FBC_SESSION_TYPE_CUDA` in C.
    #[doc(alias = "NVML_FBC_SESSION_TYPE_CUDA")]
    pub const CUDA: Self = Self(2);
    /// `NVML_FBC_SESSION_TYPE_VID` in C.
    #[doc(alias = "NVML_FBC_SESSION_TYPE_VID")]
    pub const VID: Self = Self(3);
    /// `NVML_FBC_SESSION_TYPE_HWENC` in C.
    #[doc(alias = "NVML_FBC_SESSION_TYPE_HWENC")]
    pub const HWENC: Self = Self(4);
}
enumeration!(
    FbcSessionType, u32, [UNKNOWN = 0, TOSYS = 1, CUDA = 2, VID = 3, HWENC = 4]
);

/// The number of frame buffer capture sessions, with their average rate and delay.
///
/// The C struct `nvmlFBCStats_t`.
#[doc(alias("nvmlFBCStats_t", "nvmlFBCStats_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct FbcStats {
    /// `sessionsCount`, at offset 0.
    #[doc(alias = "sessionsCount")]
    pub sessions_count: u32,
    /// The rate of capture, in new frames per second, as a moving average.
    ///
    /// `averageFPS`, at offset 4.
    #[doc(alias = "averageFPS")]
    pub average_fps: u32,
    /// The delay in capturing a new frame, in microseconds, as a moving average.
    ///
    /// `averageLatency`, at offset 8.
    #[doc(alias = "averageLatency")]
    pub average_latency: u32,
}
copy!(FbcStats);
zeroed!(FbcStats);
layout!(FbcStats, size = 12, align = 4, average_fps = 4, average_latency = 8);
