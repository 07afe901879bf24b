// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// Calls `ncclAllGather`.
///
/// # Errors
///
/// [`AllGatherError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclAllGather(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t sendcount,
///     ncclDataType_t datatype,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclAllGather`](static@sys::ncclAllGather) is the raw function.
#[doc(alias = "ncclAllGather")]
#[inline]
pub unsafe fn all_gather(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    sendcount: usize,
    datatype: DataType,
    comm: Comm,
    stream: Stream,
) -> Result<(), AllGatherError> {
    unsafe {
        call::run(
            &sys::ncclAllGather,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                sendcount,
                datatype.as_raw(),
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`all_gather()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AllGatherError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllGatherError, "ncclAllGather", []);

/// Calls `ncclAllGatherConfig`.
///
/// # Errors
///
/// [`AllGatherConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclAllGatherConfig(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t sendcount,
///     ncclDataType_t datatype,
///     ncclComm_t comm,
///     cudaStream_t stream,
///     const ncclCollConfig_t *config);
/// ```
///
/// [`sys::ncclAllGatherConfig`](static@sys::ncclAllGatherConfig) is the raw function.
#[doc(alias = "ncclAllGatherConfig")]
#[inline]
pub unsafe fn all_gather_config(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    sendcount: usize,
    datatype: DataType,
    comm: Comm,
    stream: Stream,
    config: Option<&CollConfig>,
) -> Result<(), AllGatherConfigError> {
    unsafe {
        call::run(
            &sys::ncclAllGatherConfig,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                sendcount,
                datatype.as_raw(),
                comm.as_raw(),
                stream.as_raw(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`all_gather_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AllGatherConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllGatherConfigError, "ncclAllGatherConfig", []);

/// Calls `ncclAllReduce`.
///
/// # Errors
///
/// [`AllReduceError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclAllReduce(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     ncclRedOp_t op,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclAllReduce`](static@sys::ncclAllReduce) is the raw function.
#[doc(alias = "ncclAllReduce")]
#[inline]
pub unsafe fn all_reduce(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    op: RedOp,
    comm: Comm,
    stream: Stream,
) -> Result<(), AllReduceError> {
    unsafe {
        call::run(
            &sys::ncclAllReduce,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                op.as_raw(),
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`all_reduce()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AllReduceError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllReduceError, "ncclAllReduce", []);

/// Calls `ncclAllReduceConfig`.
///
/// # Errors
///
/// [`AllReduceConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclAllReduceConfig(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     ncclRedOp_t op,
///     ncclComm_t comm,
///     cudaStream_t stream,
///     const ncclCollConfig_t *config);
/// ```
///
/// [`sys::ncclAllReduceConfig`](static@sys::ncclAllReduceConfig) is the raw function.
#[doc(alias = "ncclAllReduceConfig")]
#[inline]
pub unsafe fn all_reduce_config(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    op: RedOp,
    comm: Comm,
    stream: Stream,
    config: Option<&CollConfig>,
) -> Result<(), AllReduceConfigError> {
    unsafe {
        call::run(
            &sys::ncclAllReduceConfig,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                op.as_raw(),
                comm.as_raw(),
                stream.as_raw(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`all_reduce_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AllReduceConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllReduceConfigError, "ncclAllReduceConfig", []);

/// Calls `ncclAlltoAll`.
///
/// # Errors
///
/// [`AllToAllError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclAlltoAll(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclAlltoAll`](static@sys::ncclAlltoAll) is the raw function.
#[doc(alias = "ncclAlltoAll")]
#[inline]
pub unsafe fn all_to_all(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    comm: Comm,
    stream: Stream,
) -> Result<(), AllToAllError> {
    unsafe {
        call::run(
            &sys::ncclAlltoAll,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`all_to_all()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AllToAllError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllToAllError, "ncclAlltoAll", []);

/// Calls `ncclAlltoAllConfig`.
///
/// # Errors
///
/// [`AllToAllConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclAlltoAllConfig(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     ncclComm_t comm,
///     cudaStream_t stream,
///     const ncclCollConfig_t *config);
/// ```
///
/// [`sys::ncclAlltoAllConfig`](static@sys::ncclAlltoAllConfig) is the raw function.
#[doc(alias = "ncclAlltoAllConfig")]
#[inline]
pub unsafe fn all_to_all_config(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    comm: Comm,
    stream: Stream,
    config: Option<&CollConfig>,
) -> Result<(), AllToAllConfigError> {
    unsafe {
        call::run(
            &sys::ncclAlltoAllConfig,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                comm.as_raw(),
                stream.as_raw(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`all_to_all_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AllToAllConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllToAllConfigError, "ncclAlltoAllConfig", []);

/// Calls `ncclBcast`.
///
/// # Errors
///
/// [`BcastError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `buff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclBcast(
///     void *buff,
///     size_t count,
///     ncclDataType_t datatype,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclBcast`](static@sys::ncclBcast) is the raw function.
#[doc(alias = "ncclBcast")]
#[inline]
pub unsafe fn bcast(
    buff: DevicePtr,
    count: usize,
    datatype: DataType,
    root: i32,
    comm: Comm,
    stream: Stream,
) -> Result<(), BcastError> {
    unsafe {
        call::run(
            &sys::ncclBcast,
            (
                buff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`bcast()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BcastError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(BcastError, "ncclBcast", []);

/// Calls `ncclBroadcast`.
///
/// # Errors
///
/// [`BroadcastError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclBroadcast(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclBroadcast`](static@sys::ncclBroadcast) is the raw function.
#[doc(alias = "ncclBroadcast")]
#[inline]
pub unsafe fn broadcast(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    root: i32,
    comm: Comm,
    stream: Stream,
) -> Result<(), BroadcastError> {
    unsafe {
        call::run(
            &sys::ncclBroadcast,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`broadcast()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BroadcastError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(BroadcastError, "ncclBroadcast", []);

/// Calls `ncclBroadcastConfig`.
///
/// # Errors
///
/// [`BroadcastConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclBroadcastConfig(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream,
///     const ncclCollConfig_t *config);
/// ```
///
/// [`sys::ncclBroadcastConfig`](static@sys::ncclBroadcastConfig) is the raw function.
#[doc(alias = "ncclBroadcastConfig")]
#[inline]
pub unsafe fn broadcast_config(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    root: i32,
    comm: Comm,
    stream: Stream,
    config: Option<&CollConfig>,
) -> Result<(), BroadcastConfigError> {
    unsafe {
        call::run(
            &sys::ncclBroadcastConfig,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`broadcast_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum BroadcastConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(BroadcastConfigError, "ncclBroadcastConfig", []);

/// Calls `ncclCommAbort`.
///
/// # Errors
///
/// [`CommAbortError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommAbort(ncclComm_t comm);
/// ```
///
/// [`sys::ncclCommAbort`](static@sys::ncclCommAbort) is the raw function.
#[doc(alias = "ncclCommAbort")]
#[inline]
pub unsafe fn comm_abort(comm: Comm) -> Result<(), CommAbortError> {
    unsafe { call::run(&sys::ncclCommAbort, (comm.as_raw(),)) }
}

/// Why [`comm_abort()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommAbortError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommAbortError, "ncclCommAbort", []);

/// Calls `ncclCommCount`.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`CommCountError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommCount(ncclComm_t comm, int *count);
/// ```
///
/// [`sys::ncclCommCount`](static@sys::ncclCommCount) is the raw function.
#[doc(alias = "ncclCommCount")]
#[inline]
pub unsafe fn comm_count(comm: Comm) -> Result<i32, CommCountError> {
    let mut count = i32::default();
    let returned = unsafe {
        call::invoke(&sys::ncclCommCount, (comm.as_raw(), call::pointer(&mut count)))
    };
    call::check(returned, count)
}

/// Why [`comm_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommCountError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommCountError, "ncclCommCount", []);

/// Calls `ncclCommCuDevice`.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`CommCuDeviceError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommCuDevice(ncclComm_t comm, int *device);
/// ```
///
/// [`sys::ncclCommCuDevice`](static@sys::ncclCommCuDevice) is the raw function.
#[doc(alias = "ncclCommCuDevice")]
#[inline]
pub unsafe fn comm_cu_device(comm: Comm) -> Result<i32, CommCuDeviceError> {
    let mut device = i32::default();
    let returned = unsafe {
        call::invoke(&sys::ncclCommCuDevice, (comm.as_raw(), call::pointer(&mut device)))
    };
    call::check(returned, device)
}

/// Why [`comm_cu_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommCuDeviceError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommCuDeviceError, "ncclCommCuDevice", []);

/// Calls `ncclCommDeregister`.
///
/// # Parameters
///
/// - `handle`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`CommDeregisterError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `handle` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommDeregister(ncclComm_t comm, void *handle);
/// ```
///
/// [`sys::ncclCommDeregister`](static@sys::ncclCommDeregister) is the raw function.
#[doc(alias = "ncclCommDeregister")]
#[inline]
pub unsafe fn comm_deregister(
    comm: Comm,
    handle: *mut c_void,
) -> Result<(), CommDeregisterError> {
    unsafe { call::run(&sys::ncclCommDeregister, (comm.as_raw(), handle)) }
}

/// Why [`comm_deregister()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommDeregisterError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommDeregisterError, "ncclCommDeregister", []);

/// Calls `ncclCommDestroy`.
///
/// # Errors
///
/// [`CommDestroyError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommDestroy(ncclComm_t comm);
/// ```
///
/// [`sys::ncclCommDestroy`](static@sys::ncclCommDestroy) is the raw function.
#[doc(alias = "ncclCommDestroy")]
#[inline]
pub unsafe fn comm_destroy(comm: Comm) -> Result<(), CommDestroyError> {
    unsafe { call::run(&sys::ncclCommDestroy, (comm.as_raw(),)) }
}

/// Why [`comm_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommDestroyError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommDestroyError, "ncclCommDestroy", []);

/// Calls `ncclCommFinalize`.
///
/// # Errors
///
/// [`CommFinalizeError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommFinalize(ncclComm_t comm);
/// ```
///
/// [`sys::ncclCommFinalize`](static@sys::ncclCommFinalize) is the raw function.
#[doc(alias = "ncclCommFinalize")]
#[inline]
pub unsafe fn comm_finalize(comm: Comm) -> Result<(), CommFinalizeError> {
    unsafe { call::run(&sys::ncclCommFinalize, (comm.as_raw(),)) }
}

/// Why [`comm_finalize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommFinalizeError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommFinalizeError, "ncclCommFinalize", []);

/// Calls `ncclCommGetAsyncError`.
///
/// # Parameters
///
/// - `asyncError` is the return value
///
/// # Errors
///
/// [`CommGetAsyncErrorError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommGetAsyncError(ncclComm_t comm, ncclResult_t *asyncError);
/// ```
///
/// [`sys::ncclCommGetAsyncError`](static@sys::ncclCommGetAsyncError) is the raw function.
#[doc(alias = "ncclCommGetAsyncError")]
#[inline]
pub unsafe fn comm_get_async_error(
    comm: Comm,
) -> Result<Status, CommGetAsyncErrorError> {
    let mut async_error = Status::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclCommGetAsyncError,
            (comm.as_raw(), call::pointer(&mut async_error)),
        )
    };
    call::check(returned, async_error)
}

/// Why [`comm_get_async_error()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommGetAsyncErrorError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommGetAsyncErrorError, "ncclCommGetAsyncError", []);

/// Calls `ncclCommGetUniqueId`.
///
/// # Parameters
///
/// - `uniqueId` is the return value
///
/// # Errors
///
/// [`CommGetUniqueIdError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId *uniqueId);
/// ```
///
/// [`sys::ncclCommGetUniqueId`](static@sys::ncclCommGetUniqueId) is the raw function.
#[doc(alias = "ncclCommGetUniqueId")]
#[inline]
pub unsafe fn comm_get_unique_id(comm: Comm) -> Result<UniqueId, CommGetUniqueIdError> {
    let mut unique_id = UniqueId::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclCommGetUniqueId,
            (comm.as_raw(), call::pointer(&mut unique_id)),
        )
    };
    call::check(returned, unique_id)
}

/// Why [`comm_get_unique_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommGetUniqueIdError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommGetUniqueIdError, "ncclCommGetUniqueId", []);

/// Calls `ncclCommGrow`.
///
/// # Parameters
///
/// - `newcomm`, a raw pointer because the library uses the memory after the call returns
///
/// # Errors
///
/// [`CommGrowError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - Each array in `unique_id` must hold its terminator, or as many elements as its count says.
/// - `newcomm` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommGrow(
///     ncclComm_t comm,
///     int nRanks,
///     const ncclUniqueId *uniqueId,
///     int rank,
///     ncclComm_t *newcomm,
///     ncclConfig_t *config);
/// ```
///
/// [`sys::ncclCommGrow`](static@sys::ncclCommGrow) is the raw function.
#[doc(alias = "ncclCommGrow")]
#[inline]
pub unsafe fn comm_grow(
    comm: Comm,
    n_ranks: i32,
    unique_id: Option<&UniqueId>,
    rank: i32,
    newcomm: *mut Comm,
    config: Option<&Config>,
) -> Result<(), CommGrowError> {
    unsafe {
        call::run(
            &sys::ncclCommGrow,
            (
                comm.as_raw(),
                n_ranks,
                call::pointer(unique_id),
                rank,
                newcomm.cast(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`comm_grow()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommGrowError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommGrowError, "ncclCommGrow", []);

/// Calls `ncclCommInitAll`.
///
/// # Parameters
///
/// - `ndev` is the length of `comm` and `devlist`, which must be equal
///
/// # Errors
///
/// [`CommInitAllError`] has `InvalidArgument`.
///
/// # Safety
///
/// - Each handle in `comm` must be live, and not null.
/// - Every rank must make the same call, with the same id.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommInitAll(ncclComm_t *comm, int ndev, const int *devlist);
/// ```
///
/// [`sys::ncclCommInitAll`](static@sys::ncclCommInitAll) is the raw function.
#[doc(alias = "ncclCommInitAll")]
#[inline]
pub unsafe fn comm_init_all(
    comm: &mut [Comm],
    devlist: Option<&[i32]>,
) -> Result<(), CommInitAllError> {
    let ndev = call::length::<
        _,
        CommInitAllError,
    >(&[Some(comm.len()), devlist.as_ref().map(|slice| slice.len())])?;
    unsafe {
        call::run(
            &sys::ncclCommInitAll,
            (call::pointer(comm), ndev, call::pointer(devlist)),
        )
    }
}

/// Why [`comm_init_all()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommInitAllError {
    /// `ncclInvalidArgument` (4): returned when a length is refused.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommInitAllError, "ncclCommInitAll", [4]);

/// Calls `ncclCommInitRank`.
///
/// # Parameters
///
/// - `comm` is the return value
///
/// # Errors
///
/// [`CommInitRankError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - Each array in `comm_id` must hold its terminator, or as many elements as its count says.
/// - Every rank must make the same call, with the same id.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommInitRank(
///     ncclComm_t *comm,
///     int nranks,
///     ncclUniqueId commId,
///     int rank);
/// ```
///
/// [`sys::ncclCommInitRank`](static@sys::ncclCommInitRank) is the raw function.
#[doc(alias = "ncclCommInitRank")]
#[inline]
pub unsafe fn comm_init_rank(
    nranks: i32,
    comm_id: UniqueId,
    rank: i32,
) -> Result<Comm, CommInitRankError> {
    let mut comm = Comm::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclCommInitRank,
            (call::pointer(&mut comm), nranks, call::twin(comm_id), rank),
        )
    };
    call::check(returned, comm)
}

/// Why [`comm_init_rank()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommInitRankError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommInitRankError, "ncclCommInitRank", []);

/// Calls `ncclCommInitRankConfig`.
///
/// # Parameters
///
/// - `comm` is the return value
///
/// # Errors
///
/// [`CommInitRankConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - Each array in `comm_id` must hold its terminator, or as many elements as its count says.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the same call, with the same id.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommInitRankConfig(
///     ncclComm_t *comm,
///     int nranks,
///     ncclUniqueId commId,
///     int rank,
///     ncclConfig_t *config);
/// ```
///
/// [`sys::ncclCommInitRankConfig`](static@sys::ncclCommInitRankConfig) is the raw function.
#[doc(alias = "ncclCommInitRankConfig")]
#[inline]
pub unsafe fn comm_init_rank_config(
    nranks: i32,
    comm_id: UniqueId,
    rank: i32,
    config: Option<&Config>,
) -> Result<Comm, CommInitRankConfigError> {
    let mut comm = Comm::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclCommInitRankConfig,
            (
                call::pointer(&mut comm),
                nranks,
                call::twin(comm_id),
                rank,
                call::pointer(config),
            ),
        )
    };
    call::check(returned, comm)
}

/// Why [`comm_init_rank_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommInitRankConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommInitRankConfigError, "ncclCommInitRankConfig", []);

/// Calls `ncclCommInitRankScalable`.
///
/// # Parameters
///
/// - `newcomm` is the return value
/// - `nId` is the length of `comm_ids`
///
/// # Errors
///
/// [`CommInitRankScalableError`] has `InvalidArgument`.
///
/// # Safety
///
/// - Each array in `comm_ids` must hold its terminator, or as many elements as its count says.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the same call, with the same id.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommInitRankScalable(
///     ncclComm_t *newcomm,
///     int nranks,
///     int myrank,
///     int nId,
///     ncclUniqueId *commIds,
///     ncclConfig_t *config);
/// ```
///
/// [`sys::ncclCommInitRankScalable`](static@sys::ncclCommInitRankScalable) is the raw function.
#[doc(alias = "ncclCommInitRankScalable")]
#[inline]
pub unsafe fn comm_init_rank_scalable(
    nranks: i32,
    myrank: i32,
    comm_ids: &[UniqueId],
    config: Option<&Config>,
) -> Result<Comm, CommInitRankScalableError> {
    let n_id = call::length::<_, CommInitRankScalableError>(&[Some(comm_ids.len())])?;
    let mut newcomm = Comm::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclCommInitRankScalable,
            (
                call::pointer(&mut newcomm),
                nranks,
                myrank,
                n_id,
                call::pointer(comm_ids),
                call::pointer(config),
            ),
        )
    };
    call::check(returned, newcomm)
}

/// Why [`comm_init_rank_scalable()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommInitRankScalableError {
    /// `ncclInvalidArgument` (4): returned when a length is refused.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommInitRankScalableError, "ncclCommInitRankScalable", [4]);

/// Calls `ncclCommMemStats`.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`CommMemStatsError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommMemStats(
///     ncclComm_t comm,
///     ncclCommMemStat_t stat,
///     uint64_t *value);
/// ```
///
/// [`sys::ncclCommMemStats`](static@sys::ncclCommMemStats) is the raw function.
#[doc(alias = "ncclCommMemStats")]
#[inline]
pub unsafe fn comm_mem_stats(
    comm: Comm,
    stat: CommMemStat,
) -> Result<u64, CommMemStatsError> {
    let mut value = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclCommMemStats,
            (comm.as_raw(), stat.as_raw(), call::pointer(&mut value)),
        )
    };
    call::check(returned, value)
}

/// Why [`comm_mem_stats()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommMemStatsError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommMemStatsError, "ncclCommMemStats", []);

/// Calls `ncclCommRegister`.
///
/// # Parameters
///
/// - `handle` is the return value
///
/// # Errors
///
/// [`CommRegisterError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `buff` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommRegister(
///     ncclComm_t comm,
///     void *buff,
///     size_t size,
///     void **handle);
/// ```
///
/// [`sys::ncclCommRegister`](static@sys::ncclCommRegister) is the raw function.
#[doc(alias = "ncclCommRegister")]
#[inline]
pub unsafe fn comm_register(
    comm: Comm,
    buff: DevicePtr,
    size: usize,
) -> Result<*mut c_void, CommRegisterError> {
    let mut handle = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclCommRegister,
            (comm.as_raw(), buff.as_mut_ptr(), size, call::pointer(&mut handle)),
        )
    };
    call::check(returned, handle)
}

/// Why [`comm_register()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommRegisterError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommRegisterError, "ncclCommRegister", []);

/// Calls `ncclCommResume`.
///
/// # Errors
///
/// [`CommResumeError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommResume(ncclComm_t comm);
/// ```
///
/// [`sys::ncclCommResume`](static@sys::ncclCommResume) is the raw function.
#[doc(alias = "ncclCommResume")]
#[inline]
pub unsafe fn comm_resume(comm: Comm) -> Result<(), CommResumeError> {
    unsafe { call::run(&sys::ncclCommResume, (comm.as_raw(),)) }
}

/// Why [`comm_resume()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommResumeError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommResumeError, "ncclCommResume", []);

/// Calls `ncclCommRevoke`.
///
/// # Errors
///
/// [`CommRevokeError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommRevoke(ncclComm_t comm, int revokeFlags);
/// ```
///
/// [`sys::ncclCommRevoke`](static@sys::ncclCommRevoke) is the raw function.
#[doc(alias = "ncclCommRevoke")]
#[inline]
pub unsafe fn comm_revoke(comm: Comm, revoke_flags: i32) -> Result<(), CommRevokeError> {
    unsafe { call::run(&sys::ncclCommRevoke, (comm.as_raw(), revoke_flags)) }
}

/// Why [`comm_revoke()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommRevokeError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommRevokeError, "ncclCommRevoke", []);

/// Calls `ncclCommShrink`.
///
/// # Parameters
///
/// - `excludeRanksCount` is the length of `exclude_ranks_list`
/// - `newcomm`, a raw pointer because the library uses the memory after the call returns
///
/// # Errors
///
/// [`CommShrinkError`] has `InvalidArgument`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `newcomm` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommShrink(
///     ncclComm_t comm,
///     int *excludeRanksList,
///     int excludeRanksCount,
///     ncclComm_t *newcomm,
///     ncclConfig_t *config,
///     int shrinkFlags);
/// ```
///
/// [`sys::ncclCommShrink`](static@sys::ncclCommShrink) is the raw function.
#[doc(alias = "ncclCommShrink")]
#[inline]
pub unsafe fn comm_shrink(
    comm: Comm,
    exclude_ranks_list: &mut [i32],
    newcomm: *mut Comm,
    config: Option<&Config>,
    shrink_flags: i32,
) -> Result<(), CommShrinkError> {
    let exclude_ranks_count = call::length::<
        _,
        CommShrinkError,
    >(&[Some(exclude_ranks_list.len())])?;
    unsafe {
        call::run(
            &sys::ncclCommShrink,
            (
                comm.as_raw(),
                call::pointer(exclude_ranks_list),
                exclude_ranks_count,
                newcomm.cast(),
                call::pointer(config),
                shrink_flags,
            ),
        )
    }
}

/// Why [`comm_shrink()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommShrinkError {
    /// `ncclInvalidArgument` (4): returned when a length is refused.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommShrinkError, "ncclCommShrink", [4]);

/// Calls `ncclCommSplit`.
///
/// # Parameters
///
/// - `newcomm`, a raw pointer because the library uses the memory after the call returns
///
/// # Errors
///
/// [`CommSplitError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `newcomm` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommSplit(
///     ncclComm_t comm,
///     int color,
///     int key,
///     ncclComm_t *newcomm,
///     ncclConfig_t *config);
/// ```
///
/// [`sys::ncclCommSplit`](static@sys::ncclCommSplit) is the raw function.
#[doc(alias = "ncclCommSplit")]
#[inline]
pub unsafe fn comm_split(
    comm: Comm,
    color: i32,
    key: i32,
    newcomm: *mut Comm,
    config: Option<&Config>,
) -> Result<(), CommSplitError> {
    unsafe {
        call::run(
            &sys::ncclCommSplit,
            (comm.as_raw(), color, key, newcomm.cast(), call::pointer(config)),
        )
    }
}

/// Why [`comm_split()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommSplitError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommSplitError, "ncclCommSplit", []);

/// Calls `ncclCommSuspend`.
///
/// # Errors
///
/// [`CommSuspendError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommSuspend(ncclComm_t comm, int flags);
/// ```
///
/// [`sys::ncclCommSuspend`](static@sys::ncclCommSuspend) is the raw function.
#[doc(alias = "ncclCommSuspend")]
#[inline]
pub unsafe fn comm_suspend(comm: Comm, flags: i32) -> Result<(), CommSuspendError> {
    unsafe { call::run(&sys::ncclCommSuspend, (comm.as_raw(), flags)) }
}

/// Why [`comm_suspend()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommSuspendError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommSuspendError, "ncclCommSuspend", []);

/// Calls `ncclCommUserRank`.
///
/// # Parameters
///
/// - `rank` is the return value
///
/// # Errors
///
/// [`CommUserRankError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommUserRank(ncclComm_t comm, int *rank);
/// ```
///
/// [`sys::ncclCommUserRank`](static@sys::ncclCommUserRank) is the raw function.
#[doc(alias = "ncclCommUserRank")]
#[inline]
pub unsafe fn comm_user_rank(comm: Comm) -> Result<i32, CommUserRankError> {
    let mut rank = i32::default();
    let returned = unsafe {
        call::invoke(&sys::ncclCommUserRank, (comm.as_raw(), call::pointer(&mut rank)))
    };
    call::check(returned, rank)
}

/// Why [`comm_user_rank()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommUserRankError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommUserRankError, "ncclCommUserRank", []);

/// Calls `ncclCommWindowDeregister`.
///
/// # Errors
///
/// [`CommWindowDeregisterError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `win` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win);
/// ```
///
/// [`sys::ncclCommWindowDeregister`](static@sys::ncclCommWindowDeregister) is the raw function.
#[doc(alias = "ncclCommWindowDeregister")]
#[inline]
pub unsafe fn comm_window_deregister(
    comm: Comm,
    win: Window,
) -> Result<(), CommWindowDeregisterError> {
    unsafe { call::run(&sys::ncclCommWindowDeregister, (comm.as_raw(), win.as_raw())) }
}

/// Why [`comm_window_deregister()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommWindowDeregisterError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommWindowDeregisterError, "ncclCommWindowDeregister", []);

/// Calls `ncclCommWindowRegister`.
///
/// # Parameters
///
/// - `win`, a raw pointer because the library uses the memory after the call returns
///
/// # Errors
///
/// [`CommWindowRegisterError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `buff` must refer to memory that is live, and large enough for what the call does with it.
/// - `win` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclCommWindowRegister(
///     ncclComm_t comm,
///     void *buff,
///     size_t size,
///     ncclWindow_t *win,
///     int winFlags);
/// ```
///
/// [`sys::ncclCommWindowRegister`](static@sys::ncclCommWindowRegister) is the raw function.
#[doc(alias = "ncclCommWindowRegister")]
#[inline]
pub unsafe fn comm_window_register(
    comm: Comm,
    buff: DevicePtr,
    size: usize,
    win: *mut Window,
    win_flags: i32,
) -> Result<(), CommWindowRegisterError> {
    unsafe {
        call::run(
            &sys::ncclCommWindowRegister,
            (comm.as_raw(), buff.as_mut_ptr(), size, win.cast(), win_flags),
        )
    }
}

/// Why [`comm_window_register()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommWindowRegisterError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommWindowRegisterError, "ncclCommWindowRegister", []);

/// Calls `ncclGather`.
///
/// # Errors
///
/// [`GatherError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclGather(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclGather`](static@sys::ncclGather) is the raw function.
#[doc(alias = "ncclGather")]
#[inline]
pub unsafe fn gather(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    root: i32,
    comm: Comm,
    stream: Stream,
) -> Result<(), GatherError> {
    unsafe {
        call::run(
            &sys::ncclGather,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`gather()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GatherError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GatherError, "ncclGather", []);

/// Calls `ncclGatherConfig`.
///
/// # Errors
///
/// [`GatherConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclGatherConfig(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream,
///     const ncclCollConfig_t *config);
/// ```
///
/// [`sys::ncclGatherConfig`](static@sys::ncclGatherConfig) is the raw function.
#[doc(alias = "ncclGatherConfig")]
#[inline]
pub unsafe fn gather_config(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    root: i32,
    comm: Comm,
    stream: Stream,
    config: Option<&CollConfig>,
) -> Result<(), GatherConfigError> {
    unsafe {
        call::run(
            &sys::ncclGatherConfig,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`gather_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GatherConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GatherConfigError, "ncclGatherConfig", []);

/// Calls `ncclGetErrorString`.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// const char *ncclGetErrorString(ncclResult_t result);
/// ```
///
/// [`sys::ncclGetErrorString`](static@sys::ncclGetErrorString) is the raw function.
#[doc(alias = "ncclGetErrorString")]
#[inline]
pub fn get_error_string(result: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::ncclGetErrorString, (result.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Calls `ncclGetLastError`.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// const char *ncclGetLastError(ncclComm_t comm);
/// ```
///
/// [`sys::ncclGetLastError`](static@sys::ncclGetLastError) is the raw function.
#[doc(alias = "ncclGetLastError")]
#[inline]
pub unsafe fn get_last_error(comm: Comm) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::ncclGetLastError, (comm.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Calls `ncclGetUniqueId`.
///
/// # Parameters
///
/// - `uniqueId` is the return value
///
/// # Errors
///
/// [`GetUniqueIdError`]. No code is known for it, so any failure is `Other`.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclGetUniqueId(ncclUniqueId *uniqueId);
/// ```
///
/// [`sys::ncclGetUniqueId`](static@sys::ncclGetUniqueId) is the raw function.
#[doc(alias = "ncclGetUniqueId")]
#[inline]
pub fn get_unique_id() -> Result<UniqueId, GetUniqueIdError> {
    let mut unique_id = UniqueId::default();
    let returned = unsafe {
        call::invoke(&sys::ncclGetUniqueId, (call::pointer(&mut unique_id),))
    };
    call::check(returned, unique_id)
}

/// Why [`get_unique_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetUniqueIdError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetUniqueIdError, "ncclGetUniqueId", []);

/// Calls `ncclGetVersion`.
///
/// # Parameters
///
/// - `version` is the return value
///
/// # Errors
///
/// [`GetVersionError`]. No code is known for it, so any failure is `Other`.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclGetVersion(int *version);
/// ```
///
/// [`sys::ncclGetVersion`](static@sys::ncclGetVersion) is the raw function.
#[doc(alias = "ncclGetVersion")]
#[inline]
pub fn get_version() -> Result<i32, GetVersionError> {
    let mut version = i32::default();
    let returned = unsafe {
        call::invoke(&sys::ncclGetVersion, (call::pointer(&mut version),))
    };
    call::check(returned, version)
}

/// Why [`get_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetVersionError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetVersionError, "ncclGetVersion", []);

/// Calls `ncclGroupEnd`.
///
/// # Errors
///
/// [`GroupEndError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - A group puts off this thread's calls of NCCL until its end. Whatever those are given must stay valid until then, so no safe operation may be called inside it.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclGroupEnd(void);
/// ```
///
/// [`sys::ncclGroupEnd`](static@sys::ncclGroupEnd) is the raw function.
#[doc(alias = "ncclGroupEnd")]
#[inline]
pub unsafe fn group_end() -> Result<(), GroupEndError> {
    unsafe { call::run(&sys::ncclGroupEnd, ()) }
}

/// Why [`group_end()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GroupEndError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GroupEndError, "ncclGroupEnd", []);

/// Calls `ncclGroupSimulateEnd`.
///
/// # Errors
///
/// [`GroupSimulateEndError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - A group puts off this thread's calls of NCCL until its end. Whatever those are given must stay valid until then, so no safe operation may be called inside it.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclGroupSimulateEnd(ncclSimInfo_t *simInfo);
/// ```
///
/// [`sys::ncclGroupSimulateEnd`](static@sys::ncclGroupSimulateEnd) is the raw function.
#[doc(alias = "ncclGroupSimulateEnd")]
#[inline]
pub unsafe fn group_simulate_end(
    sim_info: &mut SimInfo,
) -> Result<(), GroupSimulateEndError> {
    unsafe { call::run(&sys::ncclGroupSimulateEnd, (call::pointer(sim_info),)) }
}

/// Why [`group_simulate_end()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GroupSimulateEndError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GroupSimulateEndError, "ncclGroupSimulateEnd", []);

/// Calls `ncclGroupStart`.
///
/// # Errors
///
/// [`GroupStartError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - A group puts off this thread's calls of NCCL until its end. Whatever those are given must stay valid until then, so no safe operation may be called inside it.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclGroupStart(void);
/// ```
///
/// [`sys::ncclGroupStart`](static@sys::ncclGroupStart) is the raw function.
#[doc(alias = "ncclGroupStart")]
#[inline]
pub unsafe fn group_start() -> Result<(), GroupStartError> {
    unsafe { call::run(&sys::ncclGroupStart, ()) }
}

/// Why [`group_start()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GroupStartError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GroupStartError, "ncclGroupStart", []);

/// Calls `ncclMemAlloc`.
///
/// # Parameters
///
/// - `ptr` is the return value
///
/// # Errors
///
/// [`MemAllocError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclMemAlloc(void **ptr, size_t size);
/// ```
///
/// [`sys::ncclMemAlloc`](static@sys::ncclMemAlloc) is the raw function.
#[doc(alias = "ncclMemAlloc")]
#[inline]
pub unsafe fn mem_alloc(size: usize) -> Result<DevicePtr, MemAllocError> {
    let mut ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(&sys::ncclMemAlloc, (call::pointer(&mut ptr), size))
    };
    call::check(returned, ptr)
}

/// Why [`mem_alloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAllocError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAllocError, "ncclMemAlloc", []);

/// Calls `ncclMemFree`.
///
/// # Errors
///
/// [`MemFreeError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclMemFree(void *ptr);
/// ```
///
/// [`sys::ncclMemFree`](static@sys::ncclMemFree) is the raw function.
#[doc(alias = "ncclMemFree")]
#[inline]
pub unsafe fn mem_free(ptr: DevicePtr) -> Result<(), MemFreeError> {
    unsafe { call::run(&sys::ncclMemFree, (ptr.as_mut_ptr(),)) }
}

/// Why [`mem_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemFreeError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemFreeError, "ncclMemFree", []);

/// Calls `ncclParamBind`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamBindError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamBind(ncclParamHandle_t *out, const char *key);
/// ```
///
/// [`sys::ncclParamBind`](static@sys::ncclParamBind) is the raw function.
#[doc(alias = "ncclParamBind")]
#[inline]
pub unsafe fn param_bind(key: &CStr) -> Result<ParamHandle, ParamBindError> {
    let mut out = ParamHandle::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamBind, (call::pointer(&mut out), call::pointer(key)))
    };
    call::check(returned, out)
}

/// Why [`param_bind()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamBindError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamBindError, "ncclParamBind", []);

/// Calls `ncclParamDumpAll`.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// void ncclParamDumpAll(void);
/// ```
///
/// [`sys::ncclParamDumpAll`](static@sys::ncclParamDumpAll) is the raw function.
#[doc(alias = "ncclParamDumpAll")]
#[inline]
pub unsafe fn param_dump_all() -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::ncclParamDumpAll, ())
    };
    returned?;
    Ok(())
}

/// Calls `ncclParamGet`.
///
/// # Parameters
///
/// - `maxLen` is the size of `out` in bytes
/// - `len` is the return value
///
/// # Errors
///
/// [`ParamGetError`] has `InvalidArgument`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGet(ncclParamHandle_t h, void *out, int maxLen, int *len);
/// ```
///
/// [`sys::ncclParamGet`](static@sys::ncclParamGet) is the raw function.
#[doc(alias = "ncclParamGet")]
#[inline]
pub unsafe fn param_get(
    h: ParamHandle,
    out: &mut [impl Pod],
) -> Result<i32, ParamGetError> {
    let max_len = call::length::<_, ParamGetError>(&[Some(size_of_val(out))])?;
    let mut len = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclParamGet,
            (h.as_raw(), call::pointer(out), max_len, call::pointer(&mut len)),
        )
    };
    call::check(returned, len)
}

/// Why [`param_get()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetError {
    /// `ncclInvalidArgument` (4): returned when a length is refused.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetError, "ncclParamGet", [4]);

/// Calls `ncclParamGetAllParameterKeys`.
///
/// # Parameters
///
/// - `table` is the first value returned
/// - `tableLen` is the second value returned
///
/// # Errors
///
/// [`ParamGetAllParameterKeysError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetAllParameterKeys(const char ***table, int *tableLen);
/// ```
///
/// [`sys::ncclParamGetAllParameterKeys`](static@sys::ncclParamGetAllParameterKeys) is the raw function.
#[doc(alias = "ncclParamGetAllParameterKeys")]
#[inline]
pub unsafe fn param_get_all_parameter_keys() -> Result<
    (*mut *const c_char, i32),
    ParamGetAllParameterKeysError,
> {
    let mut table = <*mut *const c_char>::default();
    let mut table_len = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclParamGetAllParameterKeys,
            (call::pointer(&mut table), call::pointer(&mut table_len)),
        )
    };
    call::check(returned, (table, table_len))
}

/// Why [`param_get_all_parameter_keys()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetAllParameterKeysError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetAllParameterKeysError, "ncclParamGetAllParameterKeys", []);

/// Calls `ncclParamGetI16`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetI16Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetI16(ncclParamHandle_t h, int16_t *out);
/// ```
///
/// [`sys::ncclParamGetI16`](static@sys::ncclParamGetI16) is the raw function.
#[doc(alias = "ncclParamGetI16")]
#[inline]
pub unsafe fn param_get_i16(h: ParamHandle) -> Result<i16, ParamGetI16Error> {
    let mut out = i16::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamGetI16, (h.as_raw(), call::pointer(&mut out)))
    };
    call::check(returned, out)
}

/// Why [`param_get_i16()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetI16Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetI16Error, "ncclParamGetI16", []);

/// Calls `ncclParamGetI32`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetI32Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetI32(ncclParamHandle_t h, int32_t *out);
/// ```
///
/// [`sys::ncclParamGetI32`](static@sys::ncclParamGetI32) is the raw function.
#[doc(alias = "ncclParamGetI32")]
#[inline]
pub unsafe fn param_get_i32(h: ParamHandle) -> Result<i32, ParamGetI32Error> {
    let mut out = i32::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamGetI32, (h.as_raw(), call::pointer(&mut out)))
    };
    call::check(returned, out)
}

/// Why [`param_get_i32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetI32Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetI32Error, "ncclParamGetI32", []);

/// Calls `ncclParamGetI64`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetI64Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetI64(ncclParamHandle_t h, int64_t *out);
/// ```
///
/// [`sys::ncclParamGetI64`](static@sys::ncclParamGetI64) is the raw function.
#[doc(alias = "ncclParamGetI64")]
#[inline]
pub unsafe fn param_get_i64(h: ParamHandle) -> Result<i64, ParamGetI64Error> {
    let mut out = i64::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamGetI64, (h.as_raw(), call::pointer(&mut out)))
    };
    call::check(returned, out)
}

/// Why [`param_get_i64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetI64Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetI64Error, "ncclParamGetI64", []);

/// Calls `ncclParamGetI8`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetI8Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetI8(ncclParamHandle_t h, int8_t *out);
/// ```
///
/// [`sys::ncclParamGetI8`](static@sys::ncclParamGetI8) is the raw function.
#[doc(alias = "ncclParamGetI8")]
#[inline]
pub unsafe fn param_get_i8(h: ParamHandle) -> Result<i8, ParamGetI8Error> {
    let mut out = i8::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamGetI8, (h.as_raw(), call::pointer(&mut out)))
    };
    call::check(returned, out)
}

/// Why [`param_get_i8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetI8Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetI8Error, "ncclParamGetI8", []);

/// Calls `ncclParamGetParameter`.
///
/// # Parameters
///
/// - `value` is copied into the first value returned
/// - `valueLen` is the second value returned
///
/// # Errors
///
/// [`ParamGetParameterError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetParameter(
///     const char *key,
///     const char **value,
///     int *valueLen);
/// ```
///
/// [`sys::ncclParamGetParameter`](static@sys::ncclParamGetParameter) is the raw function.
#[doc(alias = "ncclParamGetParameter")]
#[inline]
pub unsafe fn param_get_parameter(
    key: &CStr,
) -> Result<(Option<String>, i32), ParamGetParameterError> {
    let mut value = std::ptr::null::<c_char>();
    let mut value_len = i32::default();
    let returned: Result<_, ParamGetParameterError> = unsafe {
        call::invoke(
            &sys::ncclParamGetParameter,
            (
                call::pointer(key),
                call::pointer(&mut value),
                call::pointer(&mut value_len),
            ),
        )
    };
    call::status(returned)?;
    Ok((unsafe { call::copy_string(value) }, value_len))
}

/// Why [`param_get_parameter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetParameterError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetParameterError, "ncclParamGetParameter", []);

/// Calls `ncclParamGetStr`.
///
/// # Parameters
///
/// - `out` is copied into the return value
///
/// # Errors
///
/// [`ParamGetStrError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetStr(ncclParamHandle_t h, const char **out);
/// ```
///
/// [`sys::ncclParamGetStr`](static@sys::ncclParamGetStr) is the raw function.
#[doc(alias = "ncclParamGetStr")]
#[inline]
pub unsafe fn param_get_str(h: ParamHandle) -> Result<Option<String>, ParamGetStrError> {
    let mut out = std::ptr::null::<c_char>();
    let returned: Result<_, ParamGetStrError> = unsafe {
        call::invoke(&sys::ncclParamGetStr, (h.as_raw(), call::pointer(&mut out)))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(out) })
}

/// Why [`param_get_str()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetStrError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetStrError, "ncclParamGetStr", []);

/// Calls `ncclParamGetU16`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetU16Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetU16(ncclParamHandle_t h, uint16_t *out);
/// ```
///
/// [`sys::ncclParamGetU16`](static@sys::ncclParamGetU16) is the raw function.
#[doc(alias = "ncclParamGetU16")]
#[inline]
pub unsafe fn param_get_u16(h: ParamHandle) -> Result<u16, ParamGetU16Error> {
    let mut out = u16::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamGetU16, (h.as_raw(), call::pointer(&mut out)))
    };
    call::check(returned, out)
}

/// Why [`param_get_u16()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetU16Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetU16Error, "ncclParamGetU16", []);

/// Calls `ncclParamGetU32`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetU32Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetU32(ncclParamHandle_t h, uint32_t *out);
/// ```
///
/// [`sys::ncclParamGetU32`](static@sys::ncclParamGetU32) is the raw function.
#[doc(alias = "ncclParamGetU32")]
#[inline]
pub unsafe fn param_get_u32(h: ParamHandle) -> Result<u32, ParamGetU32Error> {
    let mut out = u32::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamGetU32, (h.as_raw(), call::pointer(&mut out)))
    };
    call::check(returned, out)
}

/// Why [`param_get_u32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetU32Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetU32Error, "ncclParamGetU32", []);

/// Calls `ncclParamGetU64`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetU64Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetU64(ncclParamHandle_t h, uint64_t *out);
/// ```
///
/// [`sys::ncclParamGetU64`](static@sys::ncclParamGetU64) is the raw function.
#[doc(alias = "ncclParamGetU64")]
#[inline]
pub unsafe fn param_get_u64(h: ParamHandle) -> Result<u64, ParamGetU64Error> {
    let mut out = u64::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamGetU64, (h.as_raw(), call::pointer(&mut out)))
    };
    call::check(returned, out)
}

/// Why [`param_get_u64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetU64Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetU64Error, "ncclParamGetU64", []);

/// Calls `ncclParamGetU8`.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetU8Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `h` must be live, and not null.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclParamGetU8(ncclParamHandle_t h, uint8_t *out);
/// ```
///
/// [`sys::ncclParamGetU8`](static@sys::ncclParamGetU8) is the raw function.
#[doc(alias = "ncclParamGetU8")]
#[inline]
pub unsafe fn param_get_u8(h: ParamHandle) -> Result<u8, ParamGetU8Error> {
    let mut out = u8::default();
    let returned = unsafe {
        call::invoke(&sys::ncclParamGetU8, (h.as_raw(), call::pointer(&mut out)))
    };
    call::check(returned, out)
}

/// Why [`param_get_u8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamGetU8Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetU8Error, "ncclParamGetU8", []);

/// Calls `ncclPutSignal`.
///
/// # Errors
///
/// [`PutSignalError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `localbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `peer_win` must be live, and not null.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclPutSignal(
///     const void *localbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int peer,
///     ncclWindow_t peerWin,
///     size_t peerWinOffset,
///     int sigIdx,
///     int ctx,
///     unsigned int flags,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclPutSignal`](static@sys::ncclPutSignal) is the raw function.
#[doc(alias = "ncclPutSignal")]
#[inline]
pub unsafe fn put_signal(
    localbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    peer: i32,
    peer_win: Window,
    peer_win_offset: usize,
    sig_idx: i32,
    ctx: i32,
    flags: u32,
    comm: Comm,
    stream: Stream,
) -> Result<(), PutSignalError> {
    unsafe {
        call::run(
            &sys::ncclPutSignal,
            (
                localbuff.as_ptr(),
                count,
                datatype.as_raw(),
                peer,
                peer_win.as_raw(),
                peer_win_offset,
                sig_idx,
                ctx,
                flags,
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`put_signal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PutSignalError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PutSignalError, "ncclPutSignal", []);

/// Calls `ncclRecv`.
///
/// # Errors
///
/// [`RecvError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclRecv(
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int peer,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclRecv`](static@sys::ncclRecv) is the raw function.
#[doc(alias = "ncclRecv")]
#[inline]
pub unsafe fn recv(
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    peer: i32,
    comm: Comm,
    stream: Stream,
) -> Result<(), RecvError> {
    unsafe {
        call::run(
            &sys::ncclRecv,
            (
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                peer,
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`recv()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RecvError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RecvError, "ncclRecv", []);

/// Calls `ncclRedOpCreatePreMulSum`.
///
/// # Parameters
///
/// - `op` is the return value
/// - `scalar`, a raw pointer because it may be a host or a device address
///
/// # Errors
///
/// [`RedOpCreatePreMulSumError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - C must write no more than one value to `op`, as is usual in this API.
/// - `scalar` must point to live memory that is large enough, in the space that the other arguments name.
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclRedOpCreatePreMulSum(
///     ncclRedOp_t *op,
///     void *scalar,
///     ncclDataType_t datatype,
///     ncclScalarResidence_t residence,
///     ncclComm_t comm);
/// ```
///
/// [`sys::ncclRedOpCreatePreMulSum`](static@sys::ncclRedOpCreatePreMulSum) is the raw function.
#[doc(alias = "ncclRedOpCreatePreMulSum")]
#[inline]
pub unsafe fn red_op_create_pre_mul_sum(
    scalar: *mut c_void,
    datatype: DataType,
    residence: ScalarResidence,
    comm: Comm,
) -> Result<RedOp, RedOpCreatePreMulSumError> {
    let mut op = RedOp::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclRedOpCreatePreMulSum,
            (
                call::pointer(&mut op),
                scalar,
                datatype.as_raw(),
                residence.as_raw(),
                comm.as_raw(),
            ),
        )
    };
    call::check(returned, op)
}

/// Why [`red_op_create_pre_mul_sum()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RedOpCreatePreMulSumError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RedOpCreatePreMulSumError, "ncclRedOpCreatePreMulSum", []);

/// Calls `ncclRedOpDestroy`.
///
/// # Errors
///
/// [`RedOpDestroyError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm);
/// ```
///
/// [`sys::ncclRedOpDestroy`](static@sys::ncclRedOpDestroy) is the raw function.
#[doc(alias = "ncclRedOpDestroy")]
#[inline]
pub unsafe fn red_op_destroy(op: RedOp, comm: Comm) -> Result<(), RedOpDestroyError> {
    unsafe { call::run(&sys::ncclRedOpDestroy, (op.as_raw(), comm.as_raw())) }
}

/// Why [`red_op_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RedOpDestroyError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RedOpDestroyError, "ncclRedOpDestroy", []);

/// Calls `ncclReduce`.
///
/// # Errors
///
/// [`ReduceError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclReduce(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     ncclRedOp_t op,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclReduce`](static@sys::ncclReduce) is the raw function.
#[doc(alias = "ncclReduce")]
#[inline]
pub unsafe fn reduce(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    op: RedOp,
    root: i32,
    comm: Comm,
    stream: Stream,
) -> Result<(), ReduceError> {
    unsafe {
        call::run(
            &sys::ncclReduce,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                op.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`reduce()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ReduceError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceError, "ncclReduce", []);

/// Calls `ncclReduceConfig`.
///
/// # Errors
///
/// [`ReduceConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclReduceConfig(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     ncclRedOp_t op,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream,
///     const ncclCollConfig_t *config);
/// ```
///
/// [`sys::ncclReduceConfig`](static@sys::ncclReduceConfig) is the raw function.
#[doc(alias = "ncclReduceConfig")]
#[inline]
pub unsafe fn reduce_config(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    op: RedOp,
    root: i32,
    comm: Comm,
    stream: Stream,
    config: Option<&CollConfig>,
) -> Result<(), ReduceConfigError> {
    unsafe {
        call::run(
            &sys::ncclReduceConfig,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                op.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`reduce_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ReduceConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceConfigError, "ncclReduceConfig", []);

/// Calls `ncclReduceScatter`.
///
/// # Errors
///
/// [`ReduceScatterError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclReduceScatter(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t recvcount,
///     ncclDataType_t datatype,
///     ncclRedOp_t op,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclReduceScatter`](static@sys::ncclReduceScatter) is the raw function.
#[doc(alias = "ncclReduceScatter")]
#[inline]
pub unsafe fn reduce_scatter(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    recvcount: usize,
    datatype: DataType,
    op: RedOp,
    comm: Comm,
    stream: Stream,
) -> Result<(), ReduceScatterError> {
    unsafe {
        call::run(
            &sys::ncclReduceScatter,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                recvcount,
                datatype.as_raw(),
                op.as_raw(),
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`reduce_scatter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ReduceScatterError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceScatterError, "ncclReduceScatter", []);

/// Calls `ncclReduceScatterConfig`.
///
/// # Errors
///
/// [`ReduceScatterConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclReduceScatterConfig(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t recvcount,
///     ncclDataType_t datatype,
///     ncclRedOp_t op,
///     ncclComm_t comm,
///     cudaStream_t stream,
///     const ncclCollConfig_t *config);
/// ```
///
/// [`sys::ncclReduceScatterConfig`](static@sys::ncclReduceScatterConfig) is the raw function.
#[doc(alias = "ncclReduceScatterConfig")]
#[inline]
pub unsafe fn reduce_scatter_config(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    recvcount: usize,
    datatype: DataType,
    op: RedOp,
    comm: Comm,
    stream: Stream,
    config: Option<&CollConfig>,
) -> Result<(), ReduceScatterConfigError> {
    unsafe {
        call::run(
            &sys::ncclReduceScatterConfig,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                recvcount,
                datatype.as_raw(),
                op.as_raw(),
                comm.as_raw(),
                stream.as_raw(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`reduce_scatter_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ReduceScatterConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceScatterConfigError, "ncclReduceScatterConfig", []);

/// Calls `ncclScatter`.
///
/// # Errors
///
/// [`ScatterError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclScatter(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclScatter`](static@sys::ncclScatter) is the raw function.
#[doc(alias = "ncclScatter")]
#[inline]
pub unsafe fn scatter(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    root: i32,
    comm: Comm,
    stream: Stream,
) -> Result<(), ScatterError> {
    unsafe {
        call::run(
            &sys::ncclScatter,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`scatter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ScatterError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ScatterError, "ncclScatter", []);

/// Calls `ncclScatterConfig`.
///
/// # Errors
///
/// [`ScatterConfigError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclScatterConfig(
///     const void *sendbuff,
///     void *recvbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int root,
///     ncclComm_t comm,
///     cudaStream_t stream,
///     const ncclCollConfig_t *config);
/// ```
///
/// [`sys::ncclScatterConfig`](static@sys::ncclScatterConfig) is the raw function.
#[doc(alias = "ncclScatterConfig")]
#[inline]
pub unsafe fn scatter_config(
    sendbuff: DevicePtr,
    recvbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    root: i32,
    comm: Comm,
    stream: Stream,
    config: Option<&CollConfig>,
) -> Result<(), ScatterConfigError> {
    unsafe {
        call::run(
            &sys::ncclScatterConfig,
            (
                sendbuff.as_ptr(),
                recvbuff.as_mut_ptr(),
                count,
                datatype.as_raw(),
                root,
                comm.as_raw(),
                stream.as_raw(),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`scatter_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ScatterConfigError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ScatterConfigError, "ncclScatterConfig", []);

/// Calls `ncclSend`.
///
/// # Errors
///
/// [`SendError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclSend(
///     const void *sendbuff,
///     size_t count,
///     ncclDataType_t datatype,
///     int peer,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclSend`](static@sys::ncclSend) is the raw function.
#[doc(alias = "ncclSend")]
#[inline]
pub unsafe fn send(
    sendbuff: DevicePtr,
    count: usize,
    datatype: DataType,
    peer: i32,
    comm: Comm,
    stream: Stream,
) -> Result<(), SendError> {
    unsafe {
        call::run(
            &sys::ncclSend,
            (
                sendbuff.as_ptr(),
                count,
                datatype.as_raw(),
                peer,
                comm.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`send()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SendError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SendError, "ncclSend", []);

/// Calls `ncclSetEncryption`.
///
/// # Errors
///
/// [`SetEncryptionError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclSetEncryption(const ncclEncryptionConfig_t *config);
/// ```
///
/// [`sys::ncclSetEncryption`](static@sys::ncclSetEncryption) is the raw function.
#[doc(alias = "ncclSetEncryption")]
#[inline]
pub unsafe fn set_encryption(
    config: &EncryptionConfig,
) -> Result<(), SetEncryptionError> {
    unsafe { call::run(&sys::ncclSetEncryption, (call::pointer(config),)) }
}

/// Why [`set_encryption()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetEncryptionError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetEncryptionError, "ncclSetEncryption", []);

/// Calls `ncclSignal`.
///
/// # Errors
///
/// [`SignalError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclSignal(
///     int peer,
///     int sigIdx,
///     int ctx,
///     unsigned int flags,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclSignal`](static@sys::ncclSignal) is the raw function.
#[doc(alias = "ncclSignal")]
#[inline]
pub unsafe fn signal(
    peer: i32,
    sig_idx: i32,
    ctx: i32,
    flags: u32,
    comm: Comm,
    stream: Stream,
) -> Result<(), SignalError> {
    unsafe {
        call::run(
            &sys::ncclSignal,
            (peer, sig_idx, ctx, flags, comm.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`signal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SignalError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SignalError, "ncclSignal", []);

/// Calls `ncclWaitSignal`.
///
/// # Parameters
///
/// - `nDesc` is the length of `signal_descs`
///
/// # Errors
///
/// [`WaitSignalError`] has `InvalidArgument`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclWaitSignal(
///     int nDesc,
///     ncclWaitSignalDesc_t *signalDescs,
///     ncclComm_t comm,
///     cudaStream_t stream);
/// ```
///
/// [`sys::ncclWaitSignal`](static@sys::ncclWaitSignal) is the raw function.
#[doc(alias = "ncclWaitSignal")]
#[inline]
pub unsafe fn wait_signal(
    signal_descs: &[WaitSignalDesc],
    comm: Comm,
    stream: Stream,
) -> Result<(), WaitSignalError> {
    let n_desc = call::length::<_, WaitSignalError>(&[Some(signal_descs.len())])?;
    unsafe {
        call::run(
            &sys::ncclWaitSignal,
            (n_desc, call::pointer(signal_descs), comm.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`wait_signal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum WaitSignalError {
    /// `ncclInvalidArgument` (4): returned when a length is refused.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(WaitSignalError, "ncclWaitSignal", [4]);

/// Calls `ncclWinGetUserPtr`.
///
/// # Parameters
///
/// - `outUserPtr` is the return value
///
/// # Errors
///
/// [`WinGetUserPtrError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `win` must be live, and not null.
/// - No other thread may use the communicator during the call.
///
/// # In C
///
/// ```c
/// ncclResult_t ncclWinGetUserPtr(
///     ncclComm_t comm,
///     ncclWindow_t win,
///     void **outUserPtr);
/// ```
///
/// [`sys::ncclWinGetUserPtr`](static@sys::ncclWinGetUserPtr) is the raw function.
#[doc(alias = "ncclWinGetUserPtr")]
#[inline]
pub unsafe fn win_get_user_ptr(
    comm: Comm,
    win: Window,
) -> Result<DevicePtr, WinGetUserPtrError> {
    let mut out_user_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::ncclWinGetUserPtr,
            (comm.as_raw(), win.as_raw(), call::pointer(&mut out_user_ptr)),
        )
    };
    call::check(returned, out_user_ptr)
}

/// Why [`win_get_user_ptr()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum WinGetUserPtrError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(WinGetUserPtrError, "ncclWinGetUserPtr", []);

/// The C struct `ncclCollConfig_t`.
#[doc(alias("ncclCollConfig_t", "ncclCollConfig_v23200"))]
#[derive(Debug)]
#[repr(C)]
pub struct CollConfig {
    /// `size`, at offset 0.
    pub size: usize,
    /// `magic`, at offset 8.
    pub magic: u32,
    /// `version`, at offset 12.
    pub version: u32,
    /// `ext`, at offset 16.
    pub ext: *mut ConfigExt,
    /// `minCTAs`, at offset 24.
    #[doc(alias = "minCTAs")]
    pub min_ctas: i32,
    /// `maxCTAs`, at offset 28.
    #[doc(alias = "maxCTAs")]
    pub max_ctas: i32,
    /// `nvlsCTAs`, at offset 32.
    #[doc(alias = "nvlsCTAs")]
    pub nvls_ctas: i32,
    /// `cgaClusterSize`, at offset 36.
    #[doc(alias = "cgaClusterSize")]
    pub cga_cluster_size: i32,
    /// `algSelection`, at offset 40.
    #[doc(alias = "algSelection")]
    pub alg_selection: *const c_char,
    /// `forceAlgSelection`, at offset 48.
    #[doc(alias = "forceAlgSelection")]
    pub force_alg_selection: i32,
    /// `CTAPolicy`, at offset 52.
    #[doc(alias = "CTAPolicy")]
    pub cta_policy: i32,
    /// `userProfilerTag`, at offset 56.
    #[doc(alias = "userProfilerTag")]
    pub user_profiler_tag: u64,
    /// `launchCompletionEvent`, at offset 64.
    #[doc(alias = "launchCompletionEvent")]
    pub launch_completion_event: Event,
}
copy!(CollConfig);
zeroed!(CollConfig);
layout!(
    CollConfig, size = 72, align = 8, magic = 8, version = 12, ext = 16, min_ctas = 24,
    max_ctas = 28, nvls_ctas = 32, cga_cluster_size = 36, alg_selection = 40,
    force_alg_selection = 48, cta_policy = 52, user_profiler_tag = 56,
    launch_completion_event = 64
);

/// The C type `ncclCollConfig_v23200`, which is another name for `CollConfig`.
#[doc(alias = "ncclCollConfig_v23200")]
pub type CollConfigV23200 = CollConfig;

/// The C handle `ncclComm_t`.
#[doc(alias("ncclComm_t", "ncclComm"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Comm(*mut sys::ncclComm);
handle!(Comm, * mut sys::ncclComm);

/// The C enum `ncclCommMemStat_t`.
#[doc(alias = "ncclCommMemStat_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommMemStat(u32);
impl CommMemStat {
    /// `ncclStatGpuMemSuspend` in C.
    #[doc(alias = "ncclStatGpuMemSuspend")]
    pub const GPU_MEM_SUSPEND: Self = Self(0);
    /// `ncclStatGpuMemSuspended` in C.
    #[doc(alias = "ncclStatGpuMemSuspended")]
    pub const GPU_MEM_SUSPENDED: Self = Self(1);
    /// `ncclStatGpuMemPersist` in C.
    #[doc(alias = "ncclStatGpuMemPersist")]
    pub const GPU_MEM_PERSIST: Self = Self(2);
    /// `ncclStatGpuMemTotal` in C.
    #[doc(alias = "ncclStatGpuMemTotal")]
    pub const GPU_MEM_TOTAL: Self = Self(3);
}
enumeration!(
    CommMemStat, u32, [GPU_MEM_SUSPEND = 0, GPU_MEM_SUSPENDED = 1, GPU_MEM_PERSIST = 2,
    GPU_MEM_TOTAL = 3]
);

/// The C struct `ncclConfig_t`.
#[doc(alias("ncclConfig_t", "ncclConfig_v23100"))]
#[derive(Debug)]
#[repr(C)]
pub struct Config {
    /// `size`, at offset 0.
    pub size: usize,
    /// `magic`, at offset 8.
    pub magic: u32,
    /// `version`, at offset 12.
    pub version: u32,
    /// `blocking`, at offset 16.
    pub blocking: i32,
    /// `cgaClusterSize`, at offset 20.
    #[doc(alias = "cgaClusterSize")]
    pub cga_cluster_size: i32,
    /// `minCTAs`, at offset 24.
    #[doc(alias = "minCTAs")]
    pub min_ctas: i32,
    /// `maxCTAs`, at offset 28.
    #[doc(alias = "maxCTAs")]
    pub max_ctas: i32,
    /// `netName`, at offset 32.
    #[doc(alias = "netName")]
    pub net_name: *const c_char,
    /// `splitShare`, at offset 40.
    #[doc(alias = "splitShare")]
    pub split_share: i32,
    /// `trafficClass`, at offset 44.
    #[doc(alias = "trafficClass")]
    pub traffic_class: i32,
    /// `commName`, at offset 48.
    #[doc(alias = "commName")]
    pub comm_name: *const c_char,
    /// `collnetEnable`, at offset 56.
    #[doc(alias = "collnetEnable")]
    pub collnet_enable: i32,
    /// `CTAPolicy`, at offset 60.
    #[doc(alias = "CTAPolicy")]
    pub cta_policy: i32,
    /// `shrinkShare`, at offset 64.
    #[doc(alias = "shrinkShare")]
    pub shrink_share: i32,
    /// `nvlsCTAs`, at offset 68.
    #[doc(alias = "nvlsCTAs")]
    pub nvls_ctas: i32,
    /// `nChannelsPerNetPeer`, at offset 72.
    #[doc(alias = "nChannelsPerNetPeer")]
    pub n_channels_per_net_peer: i32,
    /// `nvlinkCentricSched`, at offset 76.
    #[doc(alias = "nvlinkCentricSched")]
    pub nvlink_centric_sched: i32,
    /// `graphUsageMode`, at offset 80.
    #[doc(alias = "graphUsageMode")]
    pub graph_usage_mode: i32,
    /// `numRmaCtx`, at offset 84.
    #[doc(alias = "numRmaCtx")]
    pub num_rma_ctx: i32,
    /// `maxP2pPeers`, at offset 88.
    #[doc(alias = "maxP2pPeers")]
    pub max_p2p_peers: i32,
    /// `graphStreamOrdering`, at offset 92.
    #[doc(alias = "graphStreamOrdering")]
    pub graph_stream_ordering: i32,
    /// `launchOrderImplicit`, at offset 96.
    #[doc(alias = "launchOrderImplicit")]
    pub launch_order_implicit: i32,
    /// `numRmaSig`, at offset 100.
    #[doc(alias = "numRmaSig")]
    pub num_rma_sig: i32,
    /// `rmaEagerInit`, at offset 104.
    #[doc(alias = "rmaEagerInit")]
    pub rma_eager_init: i32,
    /// `hostCftMode`, at offset 108.
    #[doc(alias = "hostCftMode")]
    pub host_cft_mode: i32,
    /// `nvlsHostMode`, at offset 112.
    #[doc(alias = "nvlsHostMode")]
    pub nvls_host_mode: i32,
}
copy!(Config);
zeroed!(Config);
layout!(
    Config, size = 120, align = 8, magic = 8, version = 12, blocking = 16,
    cga_cluster_size = 20, min_ctas = 24, max_ctas = 28, net_name = 32, split_share = 40,
    traffic_class = 44, comm_name = 48, collnet_enable = 56, cta_policy = 60,
    shrink_share = 64, nvls_ctas = 68, n_channels_per_net_peer = 72, nvlink_centric_sched
    = 76, graph_usage_mode = 80, num_rma_ctx = 84, max_p2p_peers = 88,
    graph_stream_ordering = 92, launch_order_implicit = 96, num_rma_sig = 100,
    rma_eager_init = 104, host_cft_mode = 108, nvls_host_mode = 112
);

/// The C struct `ncclConfigExt`.
#[doc(alias("ncclConfigExt", "ncclConfigExt_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ConfigExt {
    /// `next`, at offset 0.
    pub next: *mut ConfigExt,
    /// `key`, at offset 8.
    pub key: ConfigExtKey,
    /// `val`, at offset 16.
    pub val: ConfigExtVal,
}
copy!(ConfigExt);
zeroed!(ConfigExt);
layout!(ConfigExt, size = 24, align = 8, key = 8, val = 16);

/// The unnamed struct `key` of [`ConfigExt`](crate::nccl::ConfigExt).
#[derive(Debug)]
#[repr(C)]
pub struct ConfigExtKey {
    /// `vendorId`, at offset 0.
    #[doc(alias = "vendorId")]
    pub vendor_id: i32,
    /// `optionId`, at offset 4.
    #[doc(alias = "optionId")]
    pub option_id: i32,
}
copy!(ConfigExtKey);
zeroed!(ConfigExtKey);
layout!(ConfigExtKey, size = 8, align = 4, option_id = 4);

/// The unnamed union `val` of [`ConfigExt`](crate::nccl::ConfigExt).
#[repr(C)]
pub union ConfigExtVal {
    /// `i`, at offset 0.
    pub i: i32,
    /// `s`, at offset 0.
    pub s: *const c_char,
    /// `raw`, at offset 0.
    pub raw: *mut c_void,
}
copy!(ConfigExtVal);
zeroed!(ConfigExtVal);
opaque_debug!(ConfigExtVal);
layout!(ConfigExtVal, size = 8, align = 8);

/// The C type `ncclConfig_v23100`, which is another name for `Config`.
#[doc(alias = "ncclConfig_v23100")]
pub type ConfigV23100 = Config;

/// The C enum `ncclDataType_t`.
#[doc(alias = "ncclDataType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DataType(u32);
impl DataType {
    /// `ncclInt8` in C.
    #[doc(alias = "ncclInt8")]
    pub const INT8: Self = Self(0);
    /// `ncclChar` in C.
    #[doc(alias = "ncclChar")]
    pub const CHAR: Self = Self(0);
    /// `ncclUint8` in C.
    #[doc(alias = "ncclUint8")]
    pub const UINT8: Self = Self(1);
    /// `ncclInt32` in C.
    #[doc(alias = "ncclInt32")]
    pub const INT32: Self = Self(2);
    /// `ncclInt` in C.
    #[doc(alias = "ncclInt")]
    pub const INT: Self = Self(2);
    /// `ncclUint32` in C.
    #[doc(alias = "ncclUint32")]
    pub const UINT32: Self = Self(3);
    /// `ncclInt64` in C.
    #[doc(alias = "ncclInt64")]
    pub const INT64: Self = Self(4);
    /// `ncclUint64` in C.
    #[doc(alias = "ncclUint64")]
    pub const UINT64: Self = Self(5);
    /// `ncclFloat16` in C.
    #[doc(alias = "ncclFloat16")]
    pub const FLOAT16: Self = Self(6);
    /// `ncclHalf` in C.
    #[doc(alias = "ncclHalf")]
    pub const HALF: Self = Self(6);
    /// `ncclFloat32` in C.
    #[doc(alias = "ncclFloat32")]
    pub const FLOAT32: Self = Self(7);
    /// `ncclFloat` in C.
    #[doc(alias = "ncclFloat")]
    pub const FLOAT: Self = Self(7);
    /// `ncclFloat64` in C.
    #[doc(alias = "ncclFloat64")]
    pub const FLOAT64: Self = Self(8);
    /// `ncclDouble` in C.
    #[doc(alias = "ncclDouble")]
    pub const DOUBLE: Self = Self(8);
    /// `ncclBfloat16` in C.
    #[doc(alias = "ncclBfloat16")]
    pub const BFLOAT16: Self = Self(9);
    /// `ncclFloat8e4m3` in C.
    #[doc(alias = "ncclFloat8e4m3")]
    pub const FLOAT8E4M3: Self = Self(10);
    /// `ncclFloat8e5m2` in C.
    #[doc(alias = "ncclFloat8e5m2")]
    pub const FLOAT8E5M2: Self = Self(11);
    /// `ncclNumTypes` in C.
    #[doc(alias = "ncclNumTypes")]
    pub const NUM_TYPES: Self = Self(12);
}
enumeration!(
    DataType, u32, [INT8 = 0, CHAR = 0, UINT8 = 1, INT32 = 2, INT = 2, UINT32 = 3, INT64
    = 4, UINT64 = 5, FLOAT16 = 6, HALF = 6, FLOAT32 = 7, FLOAT = 7, FLOAT64 = 8, DOUBLE =
    8, BFLOAT16 = 9, FLOAT8E4M3 = 10, FLOAT8E5M2 = 11, NUM_TYPES = 12]
);

/// The C struct `ncclEncryptionConfig_t`.
#[doc(alias("ncclEncryptionConfig_t", "ncclEncryptionConfig_v23200"))]
#[derive(Debug)]
#[repr(C)]
pub struct EncryptionConfig {
    /// `size`, at offset 0.
    pub size: usize,
    /// `magic`, at offset 8.
    pub magic: u32,
    /// `version`, at offset 12.
    pub version: u32,
    /// `mode`, at offset 16.
    pub mode: i32,
    /// `psk`, at offset 24.
    pub psk: *const c_char,
}
copy!(EncryptionConfig);
zeroed!(EncryptionConfig);
layout!(
    EncryptionConfig, size = 32, align = 8, magic = 8, version = 12, mode = 16, psk = 24
);

/// The C type `ncclEncryptionConfig_v23200`, which is another name for `EncryptionConfig`.
#[doc(alias = "ncclEncryptionConfig_v23200")]
pub type EncryptionConfigV23200 = EncryptionConfig;

/// The C enum `ncclEncryptionMode_t`.
#[doc(alias = "ncclEncryptionMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EncryptionMode(u32);
impl EncryptionMode {
    /// `NCCL_ENCRYPTION_MODE_NONE` in C.
    #[doc(alias = "NCCL_ENCRYPTION_MODE_NONE")]
    pub const NONE: Self = Self(0);
    /// `NCCL_ENCRYPTION_MODE_PSK` in C.
    #[doc(alias = "NCCL_ENCRYPTION_MODE_PSK")]
    pub const PSK: Self = Self(1);
}
enumeration!(EncryptionMode, u32, [NONE = 0, PSK = 1]);

/// The C enum `ncclHostCftMode_t`.
#[doc(alias = "ncclHostCftMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct HostCftMode(i32);
impl HostCftMode {
    /// `ncclHostCftDefault` in C.
    #[doc(alias = "ncclHostCftDefault")]
    pub const DEFAULT: Self = Self(-2147483648);
    /// `ncclHostCftEnable` in C.
    #[doc(alias = "ncclHostCftEnable")]
    pub const ENABLE: Self = Self(1);
    /// `ncclHostCftDisable` in C.
    #[doc(alias = "ncclHostCftDisable")]
    pub const DISABLE: Self = Self(2);
    /// `ncclHostCftFallback` in C.
    #[doc(alias = "ncclHostCftFallback")]
    pub const FALLBACK: Self = Self(3);
}
enumeration!(
    HostCftMode, i32, [DEFAULT = - 2147483648, ENABLE = 1, DISABLE = 2, FALLBACK = 3]
);

/// The C enum `ncclNvlsHostMode_t`.
#[doc(alias = "ncclNvlsHostMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvlsHostMode(i32);
impl NvlsHostMode {
    /// `ncclNvlsHostModeDefault` in C.
    #[doc(alias = "ncclNvlsHostModeDefault")]
    pub const DEFAULT: Self = Self(-2147483648);
    /// `ncclNvlsHostModeEnable` in C.
    #[doc(alias = "ncclNvlsHostModeEnable")]
    pub const ENABLE: Self = Self(0);
    /// `ncclNvlsHostModeDisableTransport` in C.
    #[doc(alias = "ncclNvlsHostModeDisableTransport")]
    pub const DISABLE_TRANSPORT: Self = Self(1);
    /// `ncclNvlsHostModeDisableSymmetricMultimem` in C.
    #[doc(alias = "ncclNvlsHostModeDisableSymmetricMultimem")]
    pub const DISABLE_SYMMETRIC_MULTIMEM: Self = Self(2);
    /// `ncclNvlsHostModeDisable` in C.
    #[doc(alias = "ncclNvlsHostModeDisable")]
    pub const DISABLE: Self = Self(2147483647);
}
enumeration!(
    NvlsHostMode, i32, [DEFAULT = - 2147483648, ENABLE = 0, DISABLE_TRANSPORT = 1,
    DISABLE_SYMMETRIC_MULTIMEM = 2, DISABLE = 2147483647]
);

/// The C handle `ncclParamHandle_t`.
#[doc(alias("ncclParamHandle_t", "ncclParamHandle"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ParamHandle(*mut sys::ncclParamHandle);
handle!(ParamHandle, * mut sys::ncclParamHandle);

/// The C enum `ncclRedOp_t`.
#[doc(alias = "ncclRedOp_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RedOp(u32);
impl RedOp {
    /// `ncclSum` in C.
    #[doc(alias = "ncclSum")]
    pub const SUM: Self = Self(0);
    /// `ncclProd` in C.
    #[doc(alias = "ncclProd")]
    pub const PROD: Self = Self(1);
    /// `ncclMax` in C.
    #[doc(alias = "ncclMax")]
    pub const MAX: Self = Self(2);
    /// `ncclMin` in C.
    #[doc(alias = "ncclMin")]
    pub const MIN: Self = Self(3);
    /// `ncclAvg` in C.
    #[doc(alias = "ncclAvg")]
    pub const AVG: Self = Self(4);
    /// `ncclNumOps` in C.
    #[doc(alias = "ncclNumOps")]
    pub const NUM_OPS: Self = Self(5);
    /// `ncclMaxRedOp` in C.
    #[doc(alias = "ncclMaxRedOp")]
    pub const MAX_RED_OP: Self = Self(2147483647);
}
enumeration!(
    RedOp, u32, [SUM = 0, PROD = 1, MAX = 2, MIN = 3, AVG = 4, NUM_OPS = 5, MAX_RED_OP =
    2147483647]
);

/// The C enum `ncclRedOp_dummy_t`.
#[doc(alias = "ncclRedOp_dummy_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RedOpDummy(u32);
impl RedOpDummy {
    /// `ncclNumOps_dummy` in C.
    #[doc(alias = "ncclNumOps_dummy")]
    pub const NUM_OPS_DUMMY: Self = Self(5);
}
enumeration!(RedOpDummy, u32, [NUM_OPS_DUMMY = 5]);

/// The C enum `ncclScalarResidence_t`.
#[doc(alias = "ncclScalarResidence_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ScalarResidence(u32);
impl ScalarResidence {
    /// `ncclScalarDevice` in C.
    #[doc(alias = "ncclScalarDevice")]
    pub const DEVICE: Self = Self(0);
    /// `ncclScalarHostImmediate` in C.
    #[doc(alias = "ncclScalarHostImmediate")]
    pub const HOST_IMMEDIATE: Self = Self(1);
}
enumeration!(ScalarResidence, u32, [DEVICE = 0, HOST_IMMEDIATE = 1]);

/// The C struct `ncclSimInfo_t`.
#[doc(alias("ncclSimInfo_t", "ncclSimInfo_v22200"))]
#[derive(Debug)]
#[repr(C)]
pub struct SimInfo {
    /// `size`, at offset 0.
    pub size: usize,
    /// `magic`, at offset 8.
    pub magic: u32,
    /// `version`, at offset 12.
    pub version: u32,
    /// `estimatedTime`, at offset 16.
    #[doc(alias = "estimatedTime")]
    pub estimated_time: f32,
}
copy!(SimInfo);
zeroed!(SimInfo);
layout!(SimInfo, size = 24, align = 8, magic = 8, version = 12, estimated_time = 16);

/// The C type `ncclSimInfo_v22200`, which is another name for `SimInfo`.
#[doc(alias = "ncclSimInfo_v22200")]
pub type SimInfoV22200 = SimInfo;

/// The C struct `ncclUniqueId`.
#[doc(alias = "ncclUniqueId")]
#[derive(Debug)]
#[repr(C)]
pub struct UniqueId {
    /// `internal`, at offset 0.
    pub internal: [c_char; 128],
}
copy!(UniqueId);
zeroed!(UniqueId);
layout!(UniqueId, size = 128, align = 1);

/// The C struct `ncclWaitSignalDesc_t`.
#[doc(alias = "ncclWaitSignalDesc_t")]
#[derive(Debug)]
#[repr(C)]
pub struct WaitSignalDesc {
    /// `opCnt`, at offset 0.
    #[doc(alias = "opCnt")]
    pub op_cnt: i32,
    /// `peer`, at offset 4.
    pub peer: i32,
    /// `sigIdx`, at offset 8.
    #[doc(alias = "sigIdx")]
    pub sig_idx: i32,
    /// `ctx`, at offset 12.
    pub ctx: i32,
}
copy!(WaitSignalDesc);
zeroed!(WaitSignalDesc);
layout!(WaitSignalDesc, size = 16, align = 4, peer = 4, sig_idx = 8, ctx = 12);

/// The C handle `ncclWindow_t`.
#[doc(alias("ncclWindow_t", "ncclWindow_vidmem"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Window(*mut sys::ncclWindow_vidmem);
handle!(Window, * mut sys::ncclWindow_vidmem);

/// `NCCL_API_MAGIC` in C.
#[doc(alias = "NCCL_API_MAGIC")]
pub const API_MAGIC: u32 = 3405692655;

/// `NCCL_COLLCONFIG_INITIALIZER` in C.
#[doc(alias = "NCCL_COLLCONFIG_INITIALIZER")]
#[allow(clippy::all)]
pub const COLLCONFIG_INITIALIZER: CollConfig = unsafe {
    call::twin(sys::NCCL_COLLCONFIG_INITIALIZER)
};

/// `NCCL_COMM_NULL` in C.
#[doc(alias = "NCCL_COMM_NULL")]
pub const COMM_NULL: *mut c_void = 0u64 as _;

/// `NCCL_CONFIG_INITIALIZER` in C.
#[doc(alias = "NCCL_CONFIG_INITIALIZER")]
#[allow(clippy::all)]
pub const CONFIG_INITIALIZER: Config = unsafe {
    call::twin(sys::NCCL_CONFIG_INITIALIZER)
};

/// `NCCL_CONFIG_UNDEF_INT` in C.
#[doc(alias = "NCCL_CONFIG_UNDEF_INT")]
pub const CONFIG_UNDEF_INT: i32 = -2147483648;

/// `NCCL_CONFIG_UNDEF_PTR` in C.
#[doc(alias = "NCCL_CONFIG_UNDEF_PTR")]
pub const CONFIG_UNDEF_PTR: *mut c_void = 0u64 as _;

/// `NCCL_CTA_POLICY_DEFAULT` in C.
#[doc(alias = "NCCL_CTA_POLICY_DEFAULT")]
pub const CTA_POLICY_DEFAULT: i32 = 0;

/// `NCCL_CTA_POLICY_EFFICIENCY` in C.
#[doc(alias = "NCCL_CTA_POLICY_EFFICIENCY")]
pub const CTA_POLICY_EFFICIENCY: i32 = 1;

/// `NCCL_CTA_POLICY_ZERO` in C.
#[doc(alias = "NCCL_CTA_POLICY_ZERO")]
pub const CTA_POLICY_ZERO: i32 = 2;

/// `NCCL_ENCRYPTION_CONFIG_INITIALIZER` in C.
#[doc(alias = "NCCL_ENCRYPTION_CONFIG_INITIALIZER")]
#[allow(clippy::all)]
pub const ENCRYPTION_CONFIG_INITIALIZER: EncryptionConfig = unsafe {
    call::twin(sys::NCCL_ENCRYPTION_CONFIG_INITIALIZER)
};

/// `NCCL_MAJOR` in C.
#[doc(alias = "NCCL_MAJOR")]
pub const MAJOR: i32 = 2;

/// `NCCL_MINOR` in C.
#[doc(alias = "NCCL_MINOR")]
pub const MINOR: i32 = 32;

/// `NCCL_PATCH` in C.
#[doc(alias = "NCCL_PATCH")]
pub const PATCH: i32 = 7;

/// `NCCL_REVOKE_DEFAULT` in C.
#[doc(alias = "NCCL_REVOKE_DEFAULT")]
pub const REVOKE_DEFAULT: i32 = 0;

/// `NCCL_SHRINK_ABORT` in C.
#[doc(alias = "NCCL_SHRINK_ABORT")]
pub const SHRINK_ABORT: i32 = 1;

/// `NCCL_SHRINK_DEFAULT` in C.
#[doc(alias = "NCCL_SHRINK_DEFAULT")]
pub const SHRINK_DEFAULT: i32 = 0;

/// `NCCL_SIM_INFO_INITIALIZER` in C.
#[doc(alias = "NCCL_SIM_INFO_INITIALIZER")]
#[allow(clippy::all)]
pub const SIM_INFO_INITIALIZER: SimInfo = unsafe {
    call::twin(sys::NCCL_SIM_INFO_INITIALIZER)
};

/// `NCCL_SPLIT_NOCOLOR` in C.
#[doc(alias = "NCCL_SPLIT_NOCOLOR")]
pub const SPLIT_NOCOLOR: i32 = -1;

/// `NCCL_SUFFIX` in C.
#[doc(alias = "NCCL_SUFFIX")]
pub const SUFFIX: &CStr = c"";

/// `NCCL_SUSPEND_MEM` in C.
#[doc(alias = "NCCL_SUSPEND_MEM")]
pub const SUSPEND_MEM: i32 = 1;

/// `NCCL_UNDEF_FLOAT` in C.
#[doc(alias = "NCCL_UNDEF_FLOAT")]
#[allow(clippy::approx_constant)]
pub const UNDEF_FLOAT: f32 = -1.0;

/// `NCCL_UNIQUE_ID_BYTES` in C.
#[doc(alias = "NCCL_UNIQUE_ID_BYTES")]
pub const UNIQUE_ID_BYTES: i32 = 128;

/// `NCCL_VERSION_CODE` in C.
#[doc(alias = "NCCL_VERSION_CODE")]
pub const VERSION_CODE: i32 = 23207;

/// `NCCL_WIN_CFT_COUNTED` in C.
#[doc(alias = "NCCL_WIN_CFT_COUNTED")]
pub const WIN_CFT_COUNTED: i32 = 8;

/// `NCCL_WIN_COLL_SYMMETRIC` in C.
#[doc(alias = "NCCL_WIN_COLL_SYMMETRIC")]
pub const WIN_COLL_SYMMETRIC: i32 = 1;

/// `NCCL_WIN_DEFAULT` in C.
#[doc(alias = "NCCL_WIN_DEFAULT")]
pub const WIN_DEFAULT: i32 = 0;

/// `NCCL_WIN_GIN_ONLY` in C.
#[doc(alias = "NCCL_WIN_GIN_ONLY")]
pub const WIN_GIN_ONLY: i32 = 4;

/// `NCCL_WIN_REQUIRED_ALIGNMENT` in C.
#[doc(alias = "NCCL_WIN_REQUIRED_ALIGNMENT")]
pub const WIN_REQUIRED_ALIGNMENT: i32 = 4096;

/// `NCCL_WIN_STRICT_ORDERING` in C.
#[doc(alias = "NCCL_WIN_STRICT_ORDERING")]
pub const WIN_STRICT_ORDERING: i32 = 2;
