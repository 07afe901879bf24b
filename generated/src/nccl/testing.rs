// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`all_gather`](crate::nccl::all_gather()).
#[inline]
pub fn all_gather() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        sendcount: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::AllGatherError,
> {
    Mock::new(&sys::ncclAllGather)
}

/// The mock of [`all_gather_config`](crate::nccl::all_gather_config()).
#[inline]
pub fn all_gather_config() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        sendcount: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
    super::AllGatherConfigError,
> {
    Mock::new(&sys::ncclAllGatherConfig)
}

/// The mock of [`all_reduce`](crate::nccl::all_reduce()).
#[inline]
pub fn all_reduce() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::AllReduceError,
> {
    Mock::new(&sys::ncclAllReduce)
}

/// The mock of [`all_reduce_config`](crate::nccl::all_reduce_config()).
#[inline]
pub fn all_reduce_config() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
    super::AllReduceConfigError,
> {
    Mock::new(&sys::ncclAllReduceConfig)
}

/// The mock of [`all_to_all`](crate::nccl::all_to_all()).
#[inline]
pub fn all_to_all() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::AllToAllError,
> {
    Mock::new(&sys::ncclAlltoAll)
}

/// The mock of [`all_to_all_config`](crate::nccl::all_to_all_config()).
#[inline]
pub fn all_to_all_config() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
    super::AllToAllConfigError,
> {
    Mock::new(&sys::ncclAlltoAllConfig)
}

/// The mock of [`bcast`](crate::nccl::bcast()).
#[inline]
pub fn bcast() -> Mock<
    unsafe extern "C" fn(
        buff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::BcastError,
> {
    Mock::new(&sys::ncclBcast)
}

/// The mock of [`broadcast`](crate::nccl::broadcast()).
#[inline]
pub fn broadcast() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::BroadcastError,
> {
    Mock::new(&sys::ncclBroadcast)
}

/// The mock of [`broadcast_config`](crate::nccl::broadcast_config()).
#[inline]
pub fn broadcast_config() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
    super::BroadcastConfigError,
> {
    Mock::new(&sys::ncclBroadcastConfig)
}

/// The mock of [`comm_abort`](crate::nccl::comm_abort()).
#[inline]
pub fn comm_abort() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t) -> ncclResult_t,
    super::CommAbortError,
> {
    Mock::new(&sys::ncclCommAbort)
}

/// The mock of [`comm_count`](crate::nccl::comm_count()).
#[inline]
pub fn comm_count() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t, count: *mut c_int) -> ncclResult_t,
    super::CommCountError,
> {
    Mock::new(&sys::ncclCommCount)
}

/// The mock of [`comm_cu_device`](crate::nccl::comm_cu_device()).
#[inline]
pub fn comm_cu_device() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t, device: *mut c_int) -> ncclResult_t,
    super::CommCuDeviceError,
> {
    Mock::new(&sys::ncclCommCuDevice)
}

/// The mock of [`comm_deregister`](crate::nccl::comm_deregister()).
#[inline]
pub fn comm_deregister() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t, handle: *mut c_void) -> ncclResult_t,
    super::CommDeregisterError,
> {
    Mock::new(&sys::ncclCommDeregister)
}

/// The mock of [`comm_destroy`](crate::nccl::comm_destroy()).
#[inline]
pub fn comm_destroy() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t) -> ncclResult_t,
    super::CommDestroyError,
> {
    Mock::new(&sys::ncclCommDestroy)
}

/// The mock of [`comm_finalize`](crate::nccl::comm_finalize()).
#[inline]
pub fn comm_finalize() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t) -> ncclResult_t,
    super::CommFinalizeError,
> {
    Mock::new(&sys::ncclCommFinalize)
}

/// The mock of [`comm_get_async_error`](crate::nccl::comm_get_async_error()).
#[inline]
pub fn comm_get_async_error() -> Mock<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        asyncError: *mut ncclResult_t,
    ) -> ncclResult_t,
    super::CommGetAsyncErrorError,
> {
    Mock::new(&sys::ncclCommGetAsyncError)
}

/// The mock of [`comm_get_unique_id`](crate::nccl::comm_get_unique_id()).
#[inline]
pub fn comm_get_unique_id() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t, uniqueId: *mut ncclUniqueId) -> ncclResult_t,
    super::CommGetUniqueIdError,
> {
    Mock::new(&sys::ncclCommGetUniqueId)
}

/// The mock of [`comm_grow`](crate::nccl::comm_grow()).
#[inline]
pub fn comm_grow() -> Mock<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        nRanks: c_int,
        uniqueId: *const ncclUniqueId,
        rank: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t,
    super::CommGrowError,
> {
    Mock::new(&sys::ncclCommGrow)
}

/// The mock of [`comm_init_all`](crate::nccl::comm_init_all()).
#[inline]
pub fn comm_init_all() -> Mock<
    unsafe extern "C" fn(
        comm: *mut ncclComm_t,
        ndev: c_int,
        devlist: *const c_int,
    ) -> ncclResult_t,
    super::CommInitAllError,
> {
    Mock::new(&sys::ncclCommInitAll)
}

/// The mock of [`comm_init_rank`](crate::nccl::comm_init_rank()).
#[inline]
pub fn comm_init_rank() -> Mock<
    unsafe extern "C" fn(
        comm: *mut ncclComm_t,
        nranks: c_int,
        commId: ncclUniqueId,
        rank: c_int,
    ) -> ncclResult_t,
    super::CommInitRankError,
> {
    Mock::new(&sys::ncclCommInitRank)
}

/// The mock of [`comm_init_rank_config`](crate::nccl::comm_init_rank_config()).
#[inline]
pub fn comm_init_rank_config() -> Mock<
    unsafe extern "C" fn(
        comm: *mut ncclComm_t,
        nranks: c_int,
        commId: ncclUniqueId,
        rank: c_int,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t,
    super::CommInitRankConfigError,
> {
    Mock::new(&sys::ncclCommInitRankConfig)
}

/// The mock of [`comm_init_rank_scalable`](crate::nccl::comm_init_rank_scalable()).
#[inline]
pub fn comm_init_rank_scalable() -> Mock<
    unsafe extern "C" fn(
        newcomm: *mut ncclComm_t,
        nranks: c_int,
        myrank: c_int,
        nId: c_int,
        commIds: *mut ncclUniqueId,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t,
    super::CommInitRankScalableError,
> {
    Mock::new(&sys::ncclCommInitRankScalable)
}

/// The mock of [`comm_mem_stats`](crate::nccl::comm_mem_stats()).
#[inline]
pub fn comm_mem_stats() -> Mock<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        stat: ncclCommMemStat_t,
        value: *mut u64,
    ) -> ncclResult_t,
    super::CommMemStatsError,
> {
    Mock::new(&sys::ncclCommMemStats)
}

/// The mock of [`comm_register`](crate::nccl::comm_register()).
#[inline]
pub fn comm_register() -> Mock<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        buff: *mut c_void,
        size: usize,
        handle: *mut *mut c_void,
    ) -> ncclResult_t,
    super::CommRegisterError,
> {
    Mock::new(&sys::ncclCommRegister)
}

/// The mock of [`comm_resume`](crate::nccl::comm_resume()).
#[inline]
pub fn comm_resume() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t) -> ncclResult_t,
    super::CommResumeError,
> {
    Mock::new(&sys::ncclCommResume)
}

/// The mock of [`comm_revoke`](crate::nccl::comm_revoke()).
#[inline]
pub fn comm_revoke() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t, revokeFlags: c_int) -> ncclResult_t,
    super::CommRevokeError,
> {
    Mock::new(&sys::ncclCommRevoke)
}

/// The mock of [`comm_shrink`](crate::nccl::comm_shrink()).
#[inline]
pub fn comm_shrink() -> Mock<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        excludeRanksList: *mut c_int,
        excludeRanksCount: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
        shrinkFlags: c_int,
    ) -> ncclResult_t,
    super::CommShrinkError,
> {
    Mock::new(&sys::ncclCommShrink)
}

/// The mock of [`comm_split`](crate::nccl::comm_split()).
#[inline]
pub fn comm_split() -> Mock<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        color: c_int,
        key: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t,
    super::CommSplitError,
> {
    Mock::new(&sys::ncclCommSplit)
}

/// The mock of [`comm_suspend`](crate::nccl::comm_suspend()).
#[inline]
pub fn comm_suspend() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t, flags: c_int) -> ncclResult_t,
    super::CommSuspendError,
> {
    Mock::new(&sys::ncclCommSuspend)
}

/// The mock of [`comm_user_rank`](crate::nccl::comm_user_rank()).
#[inline]
pub fn comm_user_rank() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t, rank: *mut c_int) -> ncclResult_t,
    super::CommUserRankError,
> {
    Mock::new(&sys::ncclCommUserRank)
}

/// The mock of [`comm_window_deregister`](crate::nccl::comm_window_deregister()).
#[inline]
pub fn comm_window_deregister() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t, win: ncclWindow_t) -> ncclResult_t,
    super::CommWindowDeregisterError,
> {
    Mock::new(&sys::ncclCommWindowDeregister)
}

/// The mock of [`comm_window_register`](crate::nccl::comm_window_register()).
#[inline]
pub fn comm_window_register() -> Mock<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        buff: *mut c_void,
        size: usize,
        win: *mut ncclWindow_t,
        winFlags: c_int,
    ) -> ncclResult_t,
    super::CommWindowRegisterError,
> {
    Mock::new(&sys::ncclCommWindowRegister)
}

/// The mock of [`gather`](crate::nccl::gather()).
#[inline]
pub fn gather() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::GatherError,
> {
    Mock::new(&sys::ncclGather)
}

/// The mock of [`gather_config`](crate::nccl::gather_config()).
#[inline]
pub fn gather_config() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
    super::GatherConfigError,
> {
    Mock::new(&sys::ncclGatherConfig)
}

/// The mock of [`get_error_string`](crate::nccl::get_error_string()).
#[inline]
pub fn get_error_string() -> Mock<
    unsafe extern "C" fn(result: ncclResult_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::ncclGetErrorString)
}

/// The mock of [`get_last_error`](crate::nccl::get_last_error()).
#[inline]
pub fn get_last_error() -> Mock<
    unsafe extern "C" fn(comm: ncclComm_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::ncclGetLastError)
}

/// The mock of [`get_unique_id`](crate::nccl::get_unique_id()).
#[inline]
pub fn get_unique_id() -> Mock<
    unsafe extern "C" fn(uniqueId: *mut ncclUniqueId) -> ncclResult_t,
    super::GetUniqueIdError,
> {
    Mock::new(&sys::ncclGetUniqueId)
}

/// The mock of [`get_version`](crate::nccl::get_version()).
#[inline]
pub fn get_version() -> Mock<
    unsafe extern "C" fn(version: *mut c_int) -> ncclResult_t,
    super::GetVersionError,
> {
    Mock::new(&sys::ncclGetVersion)
}

/// The mock of [`group_end`](crate::nccl::group_end()).
#[inline]
pub fn group_end() -> Mock<
    unsafe extern "C" fn() -> ncclResult_t,
    super::GroupEndError,
> {
    Mock::new(&sys::ncclGroupEnd)
}

/// The mock of [`group_simulate_end`](crate::nccl::group_simulate_end()).
#[inline]
pub fn group_simulate_end() -> Mock<
    unsafe extern "C" fn(simInfo: *mut ncclSimInfo_t) -> ncclResult_t,
    super::GroupSimulateEndError,
> {
    Mock::new(&sys::ncclGroupSimulateEnd)
}

/// The mock of [`group_start`](crate::nccl::group_start()).
#[inline]
pub fn group_start() -> Mock<
    unsafe extern "C" fn() -> ncclResult_t,
    super::GroupStartError,
> {
    Mock::new(&sys::ncclGroupStart)
}

/// The mock of [`mem_alloc`](crate::nccl::mem_alloc()).
#[inline]
pub fn mem_alloc() -> Mock<
    unsafe extern "C" fn(ptr: *mut *mut c_void, size: usize) -> ncclResult_t,
    super::MemAllocError,
> {
    Mock::new(&sys::ncclMemAlloc)
}

/// The mock of [`mem_free`](crate::nccl::mem_free()).
#[inline]
pub fn mem_free() -> Mock<
    unsafe extern "C" fn(ptr: *mut c_void) -> ncclResult_t,
    super::MemFreeError,
> {
    Mock::new(&sys::ncclMemFree)
}

/// The mock of [`param_bind`](crate::nccl::param_bind()).
#[inline]
pub fn param_bind() -> Mock<
    unsafe extern "C" fn(
        out: *mut ncclParamHandle_t,
        key: *const c_char,
    ) -> ncclResult_t,
    super::ParamBindError,
> {
    Mock::new(&sys::ncclParamBind)
}

/// The mock of [`param_dump_all`](crate::nccl::param_dump_all()).
#[inline]
pub fn param_dump_all() -> Mock<unsafe extern "C" fn(), crate::LoadError> {
    Mock::new(&sys::ncclParamDumpAll)
}

/// The mock of [`param_get`](crate::nccl::param_get()).
#[inline]
pub fn param_get() -> Mock<
    unsafe extern "C" fn(
        h: ncclParamHandle_t,
        out: *mut c_void,
        maxLen: c_int,
        len: *mut c_int,
    ) -> ncclResult_t,
    super::ParamGetError,
> {
    Mock::new(&sys::ncclParamGet)
}

/// The mock of [`param_get_all_parameter_keys`](crate::nccl::param_get_all_parameter_keys()).
#[inline]
pub fn param_get_all_parameter_keys() -> Mock<
    unsafe extern "C" fn(
        table: *mut *mut *const c_char,
        tableLen: *mut c_int,
    ) -> ncclResult_t,
    super::ParamGetAllParameterKeysError,
> {
    Mock::new(&sys::ncclParamGetAllParameterKeys)
}

/// The mock of [`param_get_i16`](crate::nccl::param_get_i16()).
#[inline]
pub fn param_get_i16() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut i16) -> ncclResult_t,
    super::ParamGetI16Error,
> {
    Mock::new(&sys::ncclParamGetI16)
}

/// The mock of [`param_get_i32`](crate::nccl::param_get_i32()).
#[inline]
pub fn param_get_i32() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut i32) -> ncclResult_t,
    super::ParamGetI32Error,
> {
    Mock::new(&sys::ncclParamGetI32)
}

/// The mock of [`param_get_i64`](crate::nccl::param_get_i64()).
#[inline]
pub fn param_get_i64() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut i64) -> ncclResult_t,
    super::ParamGetI64Error,
> {
    Mock::new(&sys::ncclParamGetI64)
}

/// The mock of [`param_get_i8`](crate::nccl::param_get_i8()).
#[inline]
pub fn param_get_i8() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut i8) -> ncclResult_t,
    super::ParamGetI8Error,
> {
    Mock::new(&sys::ncclParamGetI8)
}

/// The mock of [`param_get_parameter`](crate::nccl::param_get_parameter()).
#[inline]
pub fn param_get_parameter() -> Mock<
    unsafe extern "C" fn(
        key: *const c_char,
        value: *mut *const c_char,
        valueLen: *mut c_int,
    ) -> ncclResult_t,
    super::ParamGetParameterError,
> {
    Mock::new(&sys::ncclParamGetParameter)
}

/// The mock of [`param_get_str`](crate::nccl::param_get_str()).
#[inline]
pub fn param_get_str() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut *const c_char) -> ncclResult_t,
    super::ParamGetStrError,
> {
    Mock::new(&sys::ncclParamGetStr)
}

/// The mock of [`param_get_u16`](crate::nccl::param_get_u16()).
#[inline]
pub fn param_get_u16() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut u16) -> ncclResult_t,
    super::ParamGetU16Error,
> {
    Mock::new(&sys::ncclParamGetU16)
}

/// The mock of [`param_get_u32`](crate::nccl::param_get_u32()).
#[inline]
pub fn param_get_u32() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut u32) -> ncclResult_t,
    super::ParamGetU32Error,
> {
    Mock::new(&sys::ncclParamGetU32)
}

/// The mock of [`param_get_u64`](crate::nccl::param_get_u64()).
#[inline]
pub fn param_get_u64() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut u64) -> ncclResult_t,
    super::ParamGetU64Error,
> {
    Mock::new(&sys::ncclParamGetU64)
}

/// The mock of [`param_get_u8`](crate::nccl::param_get_u8()).
#[inline]
pub fn param_get_u8() -> Mock<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut u8) -> ncclResult_t,
    super::ParamGetU8Error,
> {
    Mock::new(&sys::ncclParamGetU8)
}

/// The mock of [`put_signal`](crate::nccl::put_signal()).
#[inline]
pub fn put_signal() -> Mock<
    unsafe extern "C" fn(
        localbuff: *const c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        peerWin: ncclWindow_t,
        peerWinOffset: usize,
        sigIdx: c_int,
        ctx: c_int,
        flags: c_uint,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::PutSignalError,
> {
    Mock::new(&sys::ncclPutSignal)
}

/// The mock of [`recv`](crate::nccl::recv()).
#[inline]
pub fn recv() -> Mock<
    unsafe extern "C" fn(
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::RecvError,
> {
    Mock::new(&sys::ncclRecv)
}

/// The mock of [`red_op_create_pre_mul_sum`](crate::nccl::red_op_create_pre_mul_sum()).
#[inline]
pub fn red_op_create_pre_mul_sum() -> Mock<
    unsafe extern "C" fn(
        op: *mut ncclRedOp_t,
        scalar: *mut c_void,
        datatype: ncclDataType_t,
        residence: ncclScalarResidence_t,
        comm: ncclComm_t,
    ) -> ncclResult_t,
    super::RedOpCreatePreMulSumError,
> {
    Mock::new(&sys::ncclRedOpCreatePreMulSum)
}

/// The mock of [`red_op_destroy`](crate::nccl::red_op_destroy()).
#[inline]
pub fn red_op_destroy() -> Mock<
    unsafe extern "C" fn(op: ncclRedOp_t, comm: ncclComm_t) -> ncclResult_t,
    super::RedOpDestroyError,
> {
    Mock::new(&sys::ncclRedOpDestroy)
}

/// The mock of [`reduce`](crate::nccl::reduce()).
#[inline]
pub fn reduce() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::ReduceError,
> {
    Mock::new(&sys::ncclReduce)
}

/// The mock of [`reduce_config`](crate::nccl::reduce_config()).
#[inline]
pub fn reduce_config() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
    super::ReduceConfigError,
> {
    Mock::new(&sys::ncclReduceConfig)
}

/// The mock of [`reduce_scatter`](crate::nccl::reduce_scatter()).
#[inline]
pub fn reduce_scatter() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        recvcount: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::ReduceScatterError,
> {
    Mock::new(&sys::ncclReduceScatter)
}

/// The mock of [`reduce_scatter_config`](crate::nccl::reduce_scatter_config()).
#[inline]
pub fn reduce_scatter_config() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        recvcount: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
    super::ReduceScatterConfigError,
> {
    Mock::new(&sys::ncclReduceScatterConfig)
}

/// The mock of [`scatter`](crate::nccl::scatter()).
#[inline]
pub fn scatter() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::ScatterError,
> {
    Mock::new(&sys::ncclScatter)
}

/// The mock of [`scatter_config`](crate::nccl::scatter_config()).
#[inline]
pub fn scatter_config() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
    super::ScatterConfigError,
> {
    Mock::new(&sys::ncclScatterConfig)
}

/// The mock of [`send`](crate::nccl::send()).
#[inline]
pub fn send() -> Mock<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::SendError,
> {
    Mock::new(&sys::ncclSend)
}

/// The mock of [`set_encryption`](crate::nccl::set_encryption()).
#[inline]
pub fn set_encryption() -> Mock<
    unsafe extern "C" fn(config: *const ncclEncryptionConfig_t) -> ncclResult_t,
    super::SetEncryptionError,
> {
    Mock::new(&sys::ncclSetEncryption)
}

/// The mock of [`signal`](crate::nccl::signal()).
#[inline]
pub fn signal() -> Mock<
    unsafe extern "C" fn(
        peer: c_int,
        sigIdx: c_int,
        ctx: c_int,
        flags: c_uint,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::SignalError,
> {
    Mock::new(&sys::ncclSignal)
}

/// The mock of [`wait_signal`](crate::nccl::wait_signal()).
#[inline]
pub fn wait_signal() -> Mock<
    unsafe extern "C" fn(
        nDesc: c_int,
        signalDescs: *mut ncclWaitSignalDesc_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
    super::WaitSignalError,
> {
    Mock::new(&sys::ncclWaitSignal)
}

/// The mock of [`win_get_user_ptr`](crate::nccl::win_get_user_ptr()).
#[inline]
pub fn win_get_user_ptr() -> Mock<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        win: ncclWindow_t,
        outUserPtr: *mut *mut c_void,
    ) -> ncclResult_t,
    super::WinGetUserPtrError,
> {
    Mock::new(&sys::ncclWinGetUserPtr)
}
