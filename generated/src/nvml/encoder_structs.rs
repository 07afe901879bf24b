// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Encoder Structs

use super::*;

/// The owner, codec, resolution and speed of one video encoding session.
///
/// The C struct `nvmlEncoderSessionInfo_t`.
#[doc(alias("nvmlEncoderSessionInfo_t", "nvmlEncoderSessionInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EncoderSessionInfo {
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
    /// `codecType`, at offset 12.
    #[doc(alias = "codecType")]
    pub codec_type: EncoderType,
    /// The width now being encoded, in pixels.
    ///
    /// `hResolution`, at offset 16.
    #[doc(alias = "hResolution")]
    pub h_resolution: u32,
    /// The height now being encoded, in pixels.
    ///
    /// `vResolution`, at offset 20.
    #[doc(alias = "vResolution")]
    pub v_resolution: u32,
    /// The encoding rate, in frames per second, as a moving average.
    ///
    /// `averageFps`, at offset 24.
    #[doc(alias = "averageFps")]
    pub average_fps: u32,
    /// The delay of encoding, in microseconds, as a moving average.
    ///
    /// `averageLatency`, at offset 28.
    #[doc(alias = "averageLatency")]
    pub average_latency: u32,
}
copy!(EncoderSessionInfo);
zeroed!(EncoderSessionInfo);
layout!(
    EncoderSessionInfo, size = 32, align = 4, pid = 4, vgpu_instance = 8, codec_type =
    12, h_resolution = 16, v_resolution = 20, average_fps = 24, average_latency = 28
);

/// The codec of a video encoder, as given to [`device_get_encoder_capacity()`].
///
/// The C enum `nvmlEncoderType_t`.
#[doc(alias("nvmlEncoderType_t", "nvmlEncoderQueryType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EncoderType(u32);
impl EncoderType {
    /// `NVML_ENCODER_QUERY_H264` in C.
    #[doc(alias = "NVML_ENCODER_QUERY_H264")]
    pub const H264: Self = Self(0);
    /// `NVML_ENCODER_QUERY_HEVC` in C.
    #[doc(alias = "NVML_ENCODER_QUERY_HEVC")]
    pub const HEVC: Self = Self(1);
    /// `NVML_ENCODER_QUERY_AV1` in C.
    #[doc(alias = "NVML_ENCODER_QUERY_AV1")]
    pub const AV1: Self = Self(2);
    /// `NVML_ENCODER_QUERY_UNKNOWN` in C.
    #[doc(alias = "NVML_ENCODER_QUERY_UNKNOWN")]
    pub const UNKNOWN: Self = Self(255);
}
enumeration!(EncoderType, u32, [H264 = 0, HEVC = 1, AV1 = 2, UNKNOWN = 255]);
