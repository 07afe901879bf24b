// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`Event`](crate::nccl::Event).
pub type cudaEvent_t = *mut CUevent_st;

/// The C form of [`Stream`](crate::nccl::Stream).
pub type cudaStream_t = *mut CUstream_st;

/// The C form of [`CollConfig`](crate::nccl::CollConfig).
pub type ncclCollConfig_t = ncclCollConfig_v23200;

/// The C form of [`CollConfigV23200`](crate::nccl::CollConfigV23200).
#[repr(C)]
pub struct ncclCollConfig_v23200 {
    /// At offset 0.
    pub size: usize,
    /// At offset 8.
    pub magic: c_uint,
    /// At offset 12.
    pub version: c_uint,
    /// At offset 16.
    pub ext: *mut ncclConfigExt_t,
    /// At offset 24.
    pub minCTAs: c_int,
    /// At offset 28.
    pub maxCTAs: c_int,
    /// At offset 32.
    pub nvlsCTAs: c_int,
    /// At offset 36.
    pub cgaClusterSize: c_int,
    /// At offset 40.
    pub algSelection: *const c_char,
    /// At offset 48.
    pub forceAlgSelection: c_int,
    /// At offset 52.
    pub CTAPolicy: c_int,
    /// At offset 56.
    pub userProfilerTag: u64,
    /// At offset 64.
    pub launchCompletionEvent: cudaEvent_t,
}
copy!(ncclCollConfig_v23200);
layout!(
    ncclCollConfig_v23200, size = 72, align = 8, magic = 8, version = 12, ext = 16,
    minCTAs = 24, maxCTAs = 28, nvlsCTAs = 32, cgaClusterSize = 36, algSelection = 40,
    forceAlgSelection = 48, CTAPolicy = 52, userProfilerTag = 56, launchCompletionEvent =
    64
);

/// The C form of [`Comm`](crate::nccl::Comm).
#[repr(C)]
pub struct ncclComm {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`CommMemStat`](crate::nccl::CommMemStat).
pub type ncclCommMemStat_t = c_uint;

/// The C form of [`Comm`](crate::nccl::Comm).
pub type ncclComm_t = *mut ncclComm;

/// The C form of [`ConfigExt`](crate::nccl::ConfigExt).
#[repr(C)]
pub struct ncclConfigExt {
    /// At offset 0.
    pub next: *mut ncclConfigExt,
    /// At offset 8.
    pub key: ncclConfigExt__key,
    /// At offset 16.
    pub val: ncclConfigExt__val,
}
copy!(ncclConfigExt);
layout!(ncclConfigExt, size = 24, align = 8, key = 8, val = 16);

/// The C form of [`ConfigExtKey`](crate::nccl::ConfigExtKey).
#[repr(C)]
pub struct ncclConfigExt__key {
    /// At offset 0.
    pub vendorId: c_int,
    /// At offset 4.
    pub optionId: c_int,
}
copy!(ncclConfigExt__key);
layout!(ncclConfigExt__key, size = 8, align = 4, optionId = 4);

/// The C form of [`ConfigExtVal`](crate::nccl::ConfigExtVal).
#[repr(C)]
pub union ncclConfigExt__val {
    /// At offset 0.
    pub i: c_int,
    /// At offset 0.
    pub s: *const c_char,
    /// At offset 0.
    pub raw: *mut c_void,
}
copy!(ncclConfigExt__val);
layout!(ncclConfigExt__val, size = 8, align = 8);

/// The C form of [`ConfigExt`](crate::nccl::ConfigExt).
pub type ncclConfigExt_t = ncclConfigExt;

/// The C form of [`Config`](crate::nccl::Config).
pub type ncclConfig_t = ncclConfig_v23100;

/// The C form of [`ConfigV23100`](crate::nccl::ConfigV23100).
#[repr(C)]
pub struct ncclConfig_v23100 {
    /// At offset 0.
    pub size: usize,
    /// At offset 8.
    pub magic: c_uint,
    /// At offset 12.
    pub version: c_uint,
    /// At offset 16.
    pub blocking: c_int,
    /// At offset 20.
    pub cgaClusterSize: c_int,
    /// At offset 24.
    pub minCTAs: c_int,
    /// At offset 28.
    pub maxCTAs: c_int,
    /// At offset 32.
    pub netName: *const c_char,
    /// At offset 40.
    pub splitShare: c_int,
    /// At offset 44.
    pub trafficClass: c_int,
    /// At offset 48.
    pub commName: *const c_char,
    /// At offset 56.
    pub collnetEnable: c_int,
    /// At offset 60.
    pub CTAPolicy: c_int,
    /// At offset 64.
    pub shrinkShare: c_int,
    /// At offset 68.
    pub nvlsCTAs: c_int,
    /// At offset 72.
    pub nChannelsPerNetPeer: c_int,
    /// At offset 76.
    pub nvlinkCentricSched: c_int,
    /// At offset 80.
    pub graphUsageMode: c_int,
    /// At offset 84.
    pub numRmaCtx: c_int,
    /// At offset 88.
    pub maxP2pPeers: c_int,
    /// At offset 92.
    pub graphStreamOrdering: c_int,
    /// At offset 96.
    pub launchOrderImplicit: c_int,
    /// At offset 100.
    pub numRmaSig: c_int,
    /// At offset 104.
    pub rmaEagerInit: c_int,
    /// At offset 108.
    pub hostCftMode: c_int,
    /// At offset 112.
    pub nvlsHostMode: c_int,
}
copy!(ncclConfig_v23100);
layout!(
    ncclConfig_v23100, size = 120, align = 8, magic = 8, version = 12, blocking = 16,
    cgaClusterSize = 20, minCTAs = 24, maxCTAs = 28, netName = 32, splitShare = 40,
    trafficClass = 44, commName = 48, collnetEnable = 56, CTAPolicy = 60, shrinkShare =
    64, nvlsCTAs = 68, nChannelsPerNetPeer = 72, nvlinkCentricSched = 76, graphUsageMode
    = 80, numRmaCtx = 84, maxP2pPeers = 88, graphStreamOrdering = 92, launchOrderImplicit
    = 96, numRmaSig = 100, rmaEagerInit = 104, hostCftMode = 108, nvlsHostMode = 112
);

/// The C form of [`DataType`](crate::nccl::DataType).
pub type ncclDataType_t = c_uint;

/// The C form of [`EncryptionConfig`](crate::nccl::EncryptionConfig).
pub type ncclEncryptionConfig_t = ncclEncryptionConfig_v23200;

/// The C form of [`EncryptionConfigV23200`](crate::nccl::EncryptionConfigV23200).
#[repr(C)]
pub struct ncclEncryptionConfig_v23200 {
    /// At offset 0.
    pub size: usize,
    /// At offset 8.
    pub magic: c_uint,
    /// At offset 12.
    pub version: c_uint,
    /// At offset 16.
    pub mode: c_int,
    /// At offset 24.
    pub psk: *const c_char,
}
copy!(ncclEncryptionConfig_v23200);
layout!(
    ncclEncryptionConfig_v23200, size = 32, align = 8, magic = 8, version = 12, mode =
    16, psk = 24
);

/// The C form of [`EncryptionMode`](crate::nccl::EncryptionMode).
pub type ncclEncryptionMode_t = c_uint;

/// The C form of [`HostCftMode`](crate::nccl::HostCftMode).
pub type ncclHostCftMode_t = c_int;

/// The C form of [`NvlsHostMode`](crate::nccl::NvlsHostMode).
pub type ncclNvlsHostMode_t = c_int;

/// The C form of [`ParamHandle`](crate::nccl::ParamHandle).
#[repr(C)]
pub struct ncclParamHandle {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ParamHandle`](crate::nccl::ParamHandle).
pub type ncclParamHandle_t = *mut ncclParamHandle;

/// The C form of [`RedOpDummy`](crate::nccl::RedOpDummy).
pub type ncclRedOp_dummy_t = c_uint;

/// The C form of [`RedOp`](crate::nccl::RedOp).
pub type ncclRedOp_t = c_uint;

/// The C form of [`Status`](crate::nccl::Status).
pub type ncclResult_t = c_uint;

/// The C form of [`ScalarResidence`](crate::nccl::ScalarResidence).
pub type ncclScalarResidence_t = c_uint;

/// The C form of [`SimInfo`](crate::nccl::SimInfo).
pub type ncclSimInfo_t = ncclSimInfo_v22200;

/// The C form of [`SimInfoV22200`](crate::nccl::SimInfoV22200).
#[repr(C)]
pub struct ncclSimInfo_v22200 {
    /// At offset 0.
    pub size: usize,
    /// At offset 8.
    pub magic: c_uint,
    /// At offset 12.
    pub version: c_uint,
    /// At offset 16.
    pub estimatedTime: f32,
}
copy!(ncclSimInfo_v22200);
layout!(
    ncclSimInfo_v22200, size = 24, align = 8, magic = 8, version = 12, estimatedTime = 16
);

/// The C form of [`UniqueId`](crate::nccl::UniqueId).
#[repr(C)]
pub struct ncclUniqueId {
    /// At offset 0.
    pub internal: [c_char; 128],
}
copy!(ncclUniqueId);
layout!(ncclUniqueId, size = 128, align = 1);

/// The C form of [`WaitSignalDesc`](crate::nccl::WaitSignalDesc).
#[repr(C)]
pub struct ncclWaitSignalDesc_t {
    /// At offset 0.
    pub opCnt: c_int,
    /// At offset 4.
    pub peer: c_int,
    /// At offset 8.
    pub sigIdx: c_int,
    /// At offset 12.
    pub ctx: c_int,
}
copy!(ncclWaitSignalDesc_t);
layout!(ncclWaitSignalDesc_t, size = 16, align = 4, peer = 4, sigIdx = 8, ctx = 12);

/// The C form of [`Window`](crate::nccl::Window).
pub type ncclWindow_t = *mut ncclWindow_vidmem;

/// The C form of [`Window`](crate::nccl::Window).
#[repr(C)]
pub struct ncclWindow_vidmem {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}
