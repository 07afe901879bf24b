// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// Joins the data of all ranks in order of rank, and gives every rank the whole.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: This rank's `sendcount` elements. To work in place, give the address of this rank's part of `recvbuff`.
/// - `recvbuff`: Room for `sendcount` elements for each rank.
/// - `sendcount`: How many elements each rank contributes.
///
/// # Errors
///
/// [`AllGatherError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllGatherError, "ncclAllGather", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`all_gather()`], with settings for this one call.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: This rank's `sendcount` elements. To work in place, give the address of this rank's part of `recvbuff`.
/// - `recvbuff`: Room for `sendcount` elements for each rank.
/// - `sendcount`: How many elements each rank contributes.
/// - `config`: Settings that start from [`COLLCONFIG_INITIALIZER`], and that all ranks agree on.
///
/// # Errors
///
/// [`AllGatherConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllGatherConfigError, "ncclAllGatherConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Combines the data of all ranks element by element, and gives every rank the result.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `recvbuff`: Room for `count` elements. It may be `sendbuff`, to work in place.
/// - `count`: The length of the data, in elements.
///
/// # Errors
///
/// [`AllReduceError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllReduceError, "ncclAllReduce", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`all_reduce()`], with settings for this one call.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `recvbuff`: Room for `count` elements. It may be `sendbuff`, to work in place.
/// - `count`: The length of the data, in elements.
/// - `config`: Settings that start from [`COLLCONFIG_INITIALIZER`], and that all ranks agree on.
///
/// # Errors
///
/// [`AllReduceConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllReduceConfigError, "ncclAllReduceConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Has every rank send a separate block to each rank, and receive one from each.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: A block of `count` elements for each rank, in order of rank.
/// - `recvbuff`: Room for `count` elements for each rank, in order of rank.
/// - `count`: The length of one block, in elements.
///
/// # Errors
///
/// [`AllToAllError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllToAllError, "ncclAlltoAll", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`all_to_all()`], with settings for this one call.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: A block of `count` elements for each rank, in order of rank.
/// - `recvbuff`: Room for `count` elements for each rank, in order of rank.
/// - `count`: The length of one block, in elements.
/// - `config`: Settings that start from [`COLLCONFIG_INITIALIZER`], and that all ranks agree on.
///
/// # Errors
///
/// [`AllToAllConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AllToAllConfigError, "ncclAlltoAllConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Copies one rank's buffer over that of every other rank. It is deprecated in favour of
/// [`broadcast()`].
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `buff`: The `count` elements on the root, and room for them elsewhere.
/// - `count`: The length of the data, in elements.
/// - `root`: The rank that has the data.
///
/// # Errors
///
/// [`BcastError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `buff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(BcastError, "ncclBcast", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Copies one rank's data to every rank.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: The `count` elements, which are read only on the root.
/// - `recvbuff`: Room for `count` elements. It may be `sendbuff`, to work in place.
/// - `count`: The length of the data, in elements.
/// - `root`: The rank that has the data.
///
/// # Errors
///
/// [`BroadcastError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(BroadcastError, "ncclBroadcast", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`broadcast()`], with settings for this one call.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: The `count` elements, which are read only on the root.
/// - `recvbuff`: Room for `count` elements. It may be `sendbuff`, to work in place.
/// - `count`: The length of the data, in elements.
/// - `root`: The rank that has the data.
/// - `config`: Settings that start from [`COLLCONFIG_INITIALIZER`], and that all ranks agree on.
///
/// # Errors
///
/// [`BroadcastConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(BroadcastConfigError, "ncclBroadcastConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Stops whatever a communicator still has running on the GPU, and releases the communicator. Use
/// it in place of [`comm_destroy()`] after a failure.
///
/// # Errors
///
/// [`CommAbortError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommAbortError, "ncclCommAbort", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Returns how many ranks a communicator connects.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`CommCountError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The operating system or the network library reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// Something went wrong inside NCCL itself.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The call is not allowed in this state or with these settings.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// The communicator had already failed in this way, in the background.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// An operation did not finish in the time allowed.
    /// The communicator had already failed in this way, in the background.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommCountError, "ncclCommCount", [1, 2, 3, 4, 5, 6, 8]);

/// Returns the number of the CUDA device that a communicator uses.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`CommCuDeviceError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The operating system or the network library reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// Something went wrong inside NCCL itself.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The call is not allowed in this state or with these settings.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// The communicator had already failed in this way, in the background.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// An operation did not finish in the time allowed.
    /// The communicator had already failed in this way, in the background.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommCuDeviceError, "ncclCommCuDevice", [1, 2, 3, 4, 5, 6, 8]);

/// Ends a buffer's registration with a communicator.
///
/// # Parameters
///
/// - `handle`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once: The token that [`comm_register()`] returned.
///
/// # Errors
///
/// [`CommDeregisterError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `handle` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/no_visible_device_and_no_communicator.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommDeregisterError, "ncclCommDeregister", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Releases this rank's communicator. Unless [`comm_finalize()`] has finished first, it may wait
/// for outstanding work.
///
/// # Errors
///
/// [`CommDestroyError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/calls_in_the_wrong_order.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommDestroyError, "ncclCommDestroy", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Completes a communicator's outstanding work and frees what it shares with other ranks. Once
/// [`comm_get_async_error()`] reports success, [`comm_destroy()`] will not block.
///
/// # Errors
///
/// [`CommFinalizeError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/calls_in_the_wrong_order.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommFinalizeError, "ncclCommFinalize", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Returns a communicator's state: success, [`Status::IN_PROGRESS`], or an error that arose in
/// the background. After an error, release the communicator with [`comm_abort()`].
///
/// # Parameters
///
/// - `asyncError` is the return value
///
/// # Errors
///
/// [`CommGetAsyncErrorError`] has `InvalidArgument`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommGetAsyncErrorError, "ncclCommGetAsyncError", [4]);

/// Makes the id with which new ranks join a communicator through [`comm_grow()`]. It serves once,
/// and that growth must finish before another id is made.
///
/// # Parameters
///
/// - `uniqueId` is the return value
///
/// # Errors
///
/// [`CommGetUniqueIdError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommGetUniqueIdError, "ncclCommGetUniqueId", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Makes a larger communicator from an existing one's ranks and some new ones. Both kinds of rank
/// call it.
///
/// It blocks until all ranks that take part have called it, unless it is in a group or the
/// communicator is non-blocking.
///
/// # Parameters
///
/// - `comm`: The existing communicator, or null on a new rank.
/// - `n_ranks` (`nRanks` in C): How many ranks there will be in all.
/// - `unique_id` (`uniqueId` in C): The id from [`comm_get_unique_id()`], on the rank that made it and on new ranks. The others
///   give none.
/// - `rank`: A new rank's number, or -1 on an existing rank.
/// - `newcomm`, a raw pointer because the library uses the memory after the call returns: Receives the new communicator. In a group or without blocking, that may happen after the call
///   returns.
/// - `config`: Settings that start from [`CONFIG_INITIALIZER`].
///
/// # Errors
///
/// [`CommGrowError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, null, or one of its type's constants.
/// - Each array in `unique_id` must hold its terminator, or as many elements as its count says.
/// - `newcomm` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommGrowError, "ncclCommGrow", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Connects several GPUs of this process, and makes a communicator for each. It needs no id.
///
/// # Parameters
///
/// - `comm`: Receives the communicators, in order of rank. Release each with [`comm_destroy()`].
/// - `ndev` is the length of `comm` and `devlist`, which must be equal
/// - `devlist`: The device number for each rank. Without it, rank 0 gets device 0, and so on.
///
/// # Errors
///
/// [`CommInitAllError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `Timeout`.
///
/// # Safety
///
/// - Each handle in `comm` must be live, and not null.
/// - Every rank must make the same call, with the same id.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/in_captures_and_after_a_trap.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/communicators_that_cannot_be_made.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommInitAllError, "ncclCommInitAll", [1, 2, 3, 4, 5, 6, 8]);

/// Joins the current device to a set of ranks, and returns its communicator. Each rank calls it
/// from its own thread or process, or else inside one group.
///
/// Free the result with [`comm_destroy()`].
/// It blocks until all ranks that take part have called it, unless it is in a group or the
/// communicator is non-blocking.
///
/// # Parameters
///
/// - `comm` is the return value
/// - `comm_id` (`commId` in C): The id that one rank got from [`get_unique_id()`] and passed to the others.
/// - `rank`: This caller's number, from 0 to one less than `nranks`. No two may give the same.
///
/// # Errors
///
/// [`CommInitRankError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `Timeout`.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/in_captures_and_after_a_trap.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/communicators_that_cannot_be_made.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommInitRankError, "ncclCommInitRank", [1, 2, 3, 4, 5, 6, 8]);

/// Like [`comm_init_rank()`], with settings for the communicator.
///
/// Undo it with [`comm_destroy()`].
/// It blocks until all ranks that take part have called it, unless it is in a group or the
/// communicator is non-blocking.
///
/// # Parameters
///
/// - `comm_id` (`commId` in C): The id that one rank got from [`get_unique_id()`] and passed to the others.
/// - `rank`: This caller's number, from 0 to one less than `nranks`. No two may give the same.
/// - `config`: Settings that start from [`CONFIG_INITIALIZER`].
///
/// # Errors
///
/// [`CommInitRankConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - Each handle in `comm` must be live, and not null.
/// - Each array in `comm_id` must hold its terminator, or as many elements as its count says.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the same call, with the same id.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    comm: &mut Comm,
    nranks: i32,
    comm_id: UniqueId,
    rank: i32,
    config: Option<&Config>,
) -> Result<(), CommInitRankConfigError> {
    unsafe {
        call::run(
            &sys::ncclCommInitRankConfig,
            (
                call::pointer(comm),
                nranks,
                call::twin(comm_id),
                rank,
                call::pointer(config),
            ),
        )
    }
}

/// Why [`comm_init_rank_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommInitRankConfigError {
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/in_captures_and_after_a_trap.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/communicators_that_cannot_be_made.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/communicators_that_cannot_be_made.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/calls_in_the_wrong_order.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommInitRankConfigError, "ncclCommInitRankConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`comm_init_rank_config()`], but with several ids, which lets a large job start faster.
///
/// Undo it with [`comm_destroy()`].
/// It blocks until all ranks that take part have called it, unless it is in a group or the
/// communicator is non-blocking.
///
/// # Parameters
///
/// - `myrank`: This caller's number, from 0 to one less than `nranks`. No two may give the same.
/// - `nId` is the length of `comm_ids`
/// - `comm_ids` (`commIds` in C): No more ids than there are ranks. All ranks must give the same list.
/// - `config`: Settings that start from [`CONFIG_INITIALIZER`].
///
/// # Errors
///
/// [`CommInitRankScalableError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - Each handle in `newcomm` must be live, and not null.
/// - Each array in `comm_ids` must hold its terminator, or as many elements as its count says.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Every rank must make the same call, with the same id.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    newcomm: &mut Comm,
    nranks: i32,
    myrank: i32,
    comm_ids: &[UniqueId],
    config: Option<&Config>,
) -> Result<(), CommInitRankScalableError> {
    let n_id = call::length::<_, CommInitRankScalableError>(&[Some(comm_ids.len())])?;
    unsafe {
        call::run(
            &sys::ncclCommInitRankScalable,
            (
                call::pointer(newcomm),
                nranks,
                myrank,
                n_id,
                call::pointer(comm_ids),
                call::pointer(config),
            ),
        )
    }
}

/// Why [`comm_init_rank_scalable()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CommInitRankScalableError {
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/in_captures_and_after_a_trap.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/communicators_that_cannot_be_made.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/communicators_that_cannot_be_made.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommInitRankScalableError, "ncclCommInitRankScalable", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Returns one figure about a communicator's GPU memory.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`CommMemStatsError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The operating system or the network library reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// Something went wrong inside NCCL itself.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The call is not allowed in this state or with these settings.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// The communicator had already failed in this way, in the background.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// An operation did not finish in the time allowed.
    /// The communicator had already failed in this way, in the background.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommMemStatsError, "ncclCommMemStats", [1, 2, 3, 4, 5, 6, 8]);

/// Registers a device buffer with a communicator, so that transfers can use it without an
/// intermediate copy. Returns a token for the registration.
///
/// Free the result with [`comm_deregister()`].
///
/// # Parameters
///
/// - `size`: The buffer's size, in bytes.
/// - `handle` is the return value
///
/// # Errors
///
/// [`CommRegisterError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `buff` must refer to memory that is live, and large enough for what the call does with it.
/// - NCCL keeps `buff`, which must stay valid until it is deregistered.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/no_visible_device_and_no_communicator.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommRegisterError, "ncclCommRegister", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Restores what [`comm_suspend()`] gave up, so that the communicator can be used again.
///
/// # Errors
///
/// [`CommResumeError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommResumeError, "ncclCommResume", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Halts a communicator's running work without releasing it. Once [`comm_get_async_error()`]
/// reports success, it can be split, shrunk or destroyed, but not finalised.
///
/// # Parameters
///
/// - `revoke_flags` (`revokeFlags` in C): Reserved. Give 0.
///
/// # Errors
///
/// [`CommRevokeError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommRevokeError, "ncclCommRevoke", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Makes a communicator that leaves out some of an existing one's ranks, and renumbers the rest
/// without gaps. Only the ranks that remain call it.
///
/// It blocks until all ranks that take part have called it, unless it is in a group or the
/// communicator is non-blocking.
///
/// # Parameters
///
/// - `exclude_ranks_list` (`excludeRanksList` in C): The ranks to leave out.
/// - `excludeRanksCount` is the length of `exclude_ranks_list`
/// - `newcomm`, a raw pointer because the library uses the memory after the call returns: Receives the new communicator. In a group or without blocking, that may happen after the call
///   returns.
/// - `config`: Settings that start from [`CONFIG_INITIALIZER`]. Without any, the old communicator's are used.
/// - `shrink_flags` (`shrinkFlags` in C): [`SHRINK_DEFAULT`], or [`SHRINK_ABORT`] to stop the old communicator's work first.
///
/// # Errors
///
/// [`CommShrinkError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `newcomm` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommShrinkError, "ncclCommShrink", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Divides a communicator's ranks into sets, and makes a new communicator for each set. Every
/// rank must call it.
///
/// It blocks until all ranks that take part have called it, unless it is in a group or the
/// communicator is non-blocking.
///
/// # Parameters
///
/// - `color`: Which set this rank joins. With [`SPLIT_NOCOLOR`] it joins none, and gets a null communicator.
/// - `key`: Orders the ranks within a set, lowest first.
/// - `newcomm`, a raw pointer because the library uses the memory after the call returns: Receives the new communicator. In a group or without blocking, that may happen after the call
///   returns.
/// - `config`: Settings that start from [`CONFIG_INITIALIZER`]. Without any, the old communicator's are used.
///
/// # Errors
///
/// [`CommSplitError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `newcomm` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/in_captures_and_after_a_trap.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommSplitError, "ncclCommSplit", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Makes a communicator give up resources for a while. It is unusable until [`comm_resume()`].
///
/// # Parameters
///
/// - `flags`: What to give up. [`SUSPEND_MEM`] stands for its dynamically allocated GPU memory.
///
/// # Errors
///
/// [`CommSuspendError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommSuspendError, "ncclCommSuspend", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Returns the caller's rank in a communicator, counted from 0.
///
/// # Parameters
///
/// - `rank` is the return value
///
/// # Errors
///
/// [`CommUserRankError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The operating system or the network library reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// Something went wrong inside NCCL itself.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The call is not allowed in this state or with these settings.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// The communicator had already failed in this way, in the background.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// An operation did not finish in the time allowed.
    /// The communicator had already failed in this way, in the background.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommUserRankError, "ncclCommUserRank", [1, 2, 3, 4, 5, 6, 8]);

/// Releases a window from [`comm_window_register()`]. Its buffer stays allocated.
///
/// # Errors
///
/// [`CommWindowDeregisterError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `win` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommWindowDeregisterError, "ncclCommWindowDeregister", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Registers a device buffer as a window that the communicator's other ranks can reach. Every
/// rank must call it, and later [`comm_window_deregister()`].
///
/// It blocks until all ranks that take part have called it, unless it is in a group or the
/// communicator is non-blocking.
///
/// # Parameters
///
/// - `size`: The buffer's size, in bytes.
/// - `win`, a raw pointer because the library uses the memory after the call returns: Receives the window. In a group or without blocking, that may happen after the call returns.
/// - `win_flags` (`winFlags` in C): [`WIN_DEFAULT`], or flags such as [`WIN_COLL_SYMMETRIC`].
///
/// # Errors
///
/// [`CommWindowRegisterError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `buff` must refer to memory that is live, and large enough for what the call does with it.
/// - `win` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - NCCL keeps `buff`, which must stay valid until it is deregistered.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/calls_in_the_wrong_order.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CommWindowRegisterError, "ncclCommWindowRegister", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Joins the data of all ranks in order of rank, and gives one rank the whole.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: This rank's `count` elements. To work in place, the root gives the address of its part of `recvbuff`.
/// - `recvbuff`: On the root, room for `count` elements for each rank. Other ranks ignore it.
/// - `count`: How many elements each rank contributes.
/// - `root`: The rank that gets the whole.
///
/// # Errors
///
/// [`GatherError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GatherError, "ncclGather", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`gather()`], with settings for this one call.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: This rank's `count` elements. To work in place, the root gives the address of its part of `recvbuff`.
/// - `recvbuff`: On the root, room for `count` elements for each rank. Other ranks ignore it.
/// - `count`: How many elements each rank contributes.
/// - `root`: The rank that gets the whole.
/// - `config`: Settings that start from [`COLLCONFIG_INITIALIZER`], and that all ranks agree on.
///
/// # Errors
///
/// [`GatherConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GatherConfigError, "ncclGatherConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Returns a short description of an NCCL status code.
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

/// Returns NCCL's message about its most recent failure, which says more than the status code
/// does.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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

/// Makes the id by which the ranks of a new communicator find each other. One rank calls it, and
/// passes the id to the rest by some other means, for [`comm_init_rank()`].
///
/// # Parameters
///
/// - `uniqueId` is the return value
///
/// # Errors
///
/// [`GetUniqueIdError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/no_visible_device_and_no_communicator.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetUniqueIdError, "ncclGetUniqueId", [1, 2, 3, 4, 5]);

/// Returns the loaded library's version as one number: 10,000 times the major number, plus 100
/// times the minor, plus the patch.
///
/// # Parameters
///
/// - `version` is the return value
///
/// # Errors
///
/// [`GetVersionError`] has `InvalidArgument`.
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
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/no_visible_device_and_no_communicator.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetVersionError, "ncclGetVersion", [4]);

/// Closes a group, and starts the calls that it collected. On success their transfers are queued
/// on their streams, but need not have finished.
///
/// # Errors
///
/// [`GroupEndError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// One of the group's calls had an argument that is not valid.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments.
    InvalidArgument,
    /// No group is open, or its calls cannot be made together.
    /// `ncclInvalidUsage` (5): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/calls_in_the_wrong_order and 1 more.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GroupEndError, "ncclGroupEnd", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Closes a group without running its work, and estimates how long that would have taken.
///
/// # Parameters
///
/// - `sim_info` (`simInfo` in C): Receives the estimate. It must start from [`SIM_INFO_INITIALIZER`].
///
/// # Errors
///
/// [`GroupSimulateEndError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments.
    InvalidArgument,
    /// No group is open, or its calls cannot be made together.
    /// `ncclInvalidUsage` (5): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/no_visible_device_and_no_communicator.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GroupSimulateEndError, "ncclGroupSimulateEnd", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Opens a group, so that this thread's NCCL calls are collected until [`group_end()`]. That lets
/// one thread act for several ranks, and lets sends and receives proceed together.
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

/// Allocates device memory that suits all of NCCL's optimisations, such as registered buffers.
///
/// Free the result with [`mem_free()`].
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `size`: The size wanted, in bytes. It may be rounded up.
///
/// # Errors
///
/// [`MemAllocError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/communicators_that_cannot_be_made.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAllocError, "ncclMemAlloc", [1, 2, 3, 4]);

/// Frees memory from [`mem_alloc()`].
///
/// # Errors
///
/// [`MemFreeError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/communicators_that_cannot_be_made and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemFreeError, "ncclMemFree", [1, 2, 3, 4]);

/// Finds one of NCCL's run-time parameters by name. The handle belongs to NCCL, and needs no
/// release.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamBindError`] has `InvalidArgument`.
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
    /// No parameter has this name.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamBindError, "ncclParamBind", [4]);

/// Prints NCCL's documented run-time parameters, or all of them if the environment has `NCCL_PARAM_DUMP_ALL=true`.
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

/// Copies the bytes of a run-time parameter's value into a buffer, and returns how many there
/// are.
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
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetError, "ncclParamGet", [4]);

/// Returns a table of the names of NCCL's documented run-time parameters, and its length. NCCL
/// owns the table, and this thread's next such call invalidates it.
///
/// # Parameters
///
/// - `table` is the first value returned
/// - `tableLen` is the second value returned
///
/// # Errors
///
/// [`ParamGetAllParameterKeysError`] has `InvalidArgument`.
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
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetAllParameterKeysError, "ncclParamGetAllParameterKeys", [4]);

/// Returns the value of a run-time parameter whose type is a signed 16-bit integer.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetI16Error`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetI16Error, "ncclParamGetI16", [4]);

/// Returns the value of a run-time parameter whose type is a signed 32-bit integer.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetI32Error`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetI32Error, "ncclParamGetI32", [4]);

/// Returns the value of a run-time parameter whose type is a signed 64-bit integer.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetI64Error`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetI64Error, "ncclParamGetI64", [4]);

/// Returns the value of a run-time parameter whose type is a signed 8-bit integer.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetI8Error`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetI8Error, "ncclParamGetI8", [4]);

/// Finds a run-time parameter of any type by name, and returns its value as text.
///
/// # Parameters
///
/// - `value` is copied into the first value returned
/// - `valueLen` is the second value returned: The text's length, in bytes.
///
/// # Errors
///
/// [`ParamGetParameterError`] has `InvalidArgument`.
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
    /// No parameter has this name.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetParameterError, "ncclParamGetParameter", [4]);

/// Returns the value of a run-time parameter whose type is a string.
///
/// # Parameters
///
/// - `out` is copied into the return value
///
/// # Errors
///
/// [`ParamGetStrError`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetStrError, "ncclParamGetStr", [4]);

/// Returns the value of a run-time parameter whose type is an unsigned 16-bit integer.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetU16Error`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetU16Error, "ncclParamGetU16", [4]);

/// Returns the value of a run-time parameter whose type is an unsigned 32-bit integer.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetU32Error`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetU32Error, "ncclParamGetU32", [4]);

/// Returns the value of a run-time parameter whose type is an unsigned 64-bit integer.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetU64Error`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetU64Error, "ncclParamGetU64", [4]);

/// Returns the value of a run-time parameter whose type is an unsigned 8-bit integer.
///
/// # Parameters
///
/// - `out` is the return value
///
/// # Errors
///
/// [`ParamGetU8Error`] has `InvalidArgument`.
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
    /// The parameter has another type, or the handle is null.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamGetU8Error, "ncclParamGetU8", [4]);

/// Writes data into another rank's window, and then signals that rank. The other rank needs no
/// matching call, but can wait with [`wait_signal()`].
///
/// It queues the work on the stream, and may return before that is done.
///
/// # Parameters
///
/// - `count`: The length of the data, in elements.
/// - `peer_win_offset` (`peerWinOffset` in C): Where in the window to write, in bytes.
/// - `flags`: Reserved. Give 0.
///
/// # Errors
///
/// [`PutSignalError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `localbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `peer_win` must be live, and not null.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PutSignalError, "ncclPutSignal", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Receives data from one rank, which must call [`send()`] with a matching count and type. It
/// holds up the stream meanwhile, so put transfers that depend on each other in one group.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// peer's matching call. The call itself may also wait for the peer.
///
/// # Parameters
///
/// - `recvbuff`: Room for `count` elements.
/// - `count`: The length of the data, in elements.
/// - `peer`: The rank that sends.
///
/// # Errors
///
/// [`RecvError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/in_captures_and_after_a_trap.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/calls_in_the_wrong_order.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RecvError, "ncclRecv", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Makes a reduction that scales each rank's data by that rank's factor, and then sums. It serves
/// only this communicator and this element type.
///
/// Free the result with [`red_op_destroy()`].
///
/// # Parameters
///
/// - `op` is the return value
/// - `scalar`, a raw pointer because it may be a host or a device address: The address of one value of `datatype`. On the host it is read now, and on the device whenever
///   the reduction runs.
///
/// # Errors
///
/// [`RedOpCreatePreMulSumError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `Timeout`.
///
/// # Safety
///
/// - C must write no more than one value to `op`, as is usual in this API.
/// - `scalar` must point to live memory that is large enough, in the space that the other arguments name.
/// - `comm` must be live, and not null.
/// - A scalar on the device is read each time that the operation runs, and must stay valid for that long.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The operating system or the network library reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// Something went wrong inside NCCL itself.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInternalError` (3): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/calls_in_the_wrong_order and 1 more.
    InvalidArgument,
    /// The call is not allowed in this state or with these settings.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// The communicator had already failed in this way, in the background.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// An operation did not finish in the time allowed.
    /// The communicator had already failed in this way, in the background.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RedOpCreatePreMulSumError, "ncclRedOpCreatePreMulSum", [1, 2, 3, 4, 5, 6, 8]);

/// Releases a reduction from [`red_op_create_pre_mul_sum()`]. Work that was queued with it need
/// not have finished.
///
/// # Parameters
///
/// - `comm`: The communicator that it was made for.
///
/// # Errors
///
/// [`RedOpDestroyError`] has `InvalidArgument`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 3 more.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RedOpDestroyError, "ncclRedOpDestroy", [4]);

/// Combines the data of all ranks element by element, and gives one rank the result.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `recvbuff`: On the root, room for `count` elements, which may be `sendbuff`. Other ranks may give null.
/// - `count`: The length of the data, in elements.
/// - `root`: The rank that gets the result.
///
/// # Errors
///
/// [`ReduceError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceError, "ncclReduce", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`reduce()`], with settings for this one call.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `recvbuff`: On the root, room for `count` elements, which may be `sendbuff`. Other ranks may give null.
/// - `count`: The length of the data, in elements.
/// - `root`: The rank that gets the result.
/// - `config`: Settings that start from [`COLLCONFIG_INITIALIZER`], and that all ranks agree on.
///
/// # Errors
///
/// [`ReduceConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceConfigError, "ncclReduceConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Combines the data of all ranks element by element, and deals the result out in equal blocks,
/// in order of rank.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: A block of `recvcount` elements for each rank.
/// - `recvbuff`: Room for `recvcount` elements. To work in place, give the address of this rank's block of `sendbuff`.
/// - `recvcount`: The length of one block, in elements.
///
/// # Errors
///
/// [`ReduceScatterError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceScatterError, "ncclReduceScatter", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`reduce_scatter()`], with settings for this one call.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: A block of `recvcount` elements for each rank.
/// - `recvbuff`: Room for `recvcount` elements. To work in place, give the address of this rank's block of `sendbuff`.
/// - `recvcount`: The length of one block, in elements.
/// - `config`: Settings that start from [`COLLCONFIG_INITIALIZER`], and that all ranks agree on.
///
/// # Errors
///
/// [`ReduceScatterConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ReduceScatterConfigError, "ncclReduceScatterConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Deals one rank's data out in equal blocks, in order of rank.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: On the root, a block of `count` elements for each rank. Other ranks ignore it.
/// - `recvbuff`: Room for `count` elements. To work in place, the root gives the address of its block of `sendbuff`.
/// - `count`: The length of one block, in elements.
/// - `root`: The rank that has the data.
///
/// # Errors
///
/// [`ScatterError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 2 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ScatterError, "ncclScatter", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Like [`scatter()`], with settings for this one call.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// other ranks' matching calls. The call itself may also wait for them.
///
/// # Parameters
///
/// - `sendbuff`: On the root, a block of `count` elements for each rank. Other ranks ignore it.
/// - `recvbuff`: Room for `count` elements. To work in place, the root gives the address of its block of `sendbuff`.
/// - `count`: The length of one block, in elements.
/// - `root`: The rank that has the data.
/// - `config`: Settings that start from [`COLLCONFIG_INITIALIZER`], and that all ranks agree on.
///
/// # Errors
///
/// [`ScatterConfigError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ScatterConfigError, "ncclScatterConfig", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Sends data to one rank, which must call [`recv()`] with a matching count and type. It holds up
/// the stream meanwhile, so put transfers that depend on each other in one group.
///
/// It queues the work on the stream, at once or when the group ends, and that work waits for the
/// peer's matching call. The call itself may also wait for the peer.
///
/// # Parameters
///
/// - `count`: The length of the data, in elements.
/// - `peer`: The rank that receives.
///
/// # Errors
///
/// [`SendError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/in_captures_and_after_a_trap.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/bad_arguments and 1 more.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): observed, not documented.
    /// Seen with nccl 2.28: mistake libraries/nccl/calls_in_the_wrong_order.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SendError, "ncclSend", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Chooses whether this process encrypts NCCL's TCP connections, and with which key.
///
/// # Parameters
///
/// - `config`: Settings that start from [`ENCRYPTION_CONFIG_INITIALIZER`].
///
/// # Errors
///
/// [`SetEncryptionError`] has `SystemError`, `InternalError`, `InvalidArgument`, `InvalidUsage`.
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
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is null, out of range or not initialised.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetEncryptionError, "ncclSetEncryption", [2, 3, 4, 5]);

/// Signals another rank, with no data. That rank can wait for it with [`wait_signal()`].
///
/// It queues the work on the stream, and may return before that is done.
///
/// # Parameters
///
/// - `flags`: Reserved. Give 0.
///
/// # Errors
///
/// [`SignalError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SignalError, "ncclSignal", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Makes a stream wait for signals that other ranks send with [`signal()`] or [`put_signal()`].
///
/// It queues the work on the stream, and may return before that is done.
///
/// # Parameters
///
/// - `nDesc` is the length of `signal_descs`
///
/// # Errors
///
/// [`WaitSignalError`] has `UnhandledCudaError`, `SystemError`, `InternalError`, `InvalidArgument`,
/// `InvalidUsage`, `RemoteError`, `InProgress`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each rank that takes part must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA failed, as when device memory runs out or there is no usable GPU.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The system refused something, such as a socket, shared memory or host memory.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// One of NCCL's own checks failed.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The state or the settings do not allow the call, as when two ranks share a GPU or the
    /// communicator was revoked.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// The communicator is non-blocking, and the work goes on. Poll [`comm_get_async_error()`] for
    /// its outcome.
    /// `ncclInProgress` (7): from an override.
    InProgress,
    /// An operation on the communicator ran out of time.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(WaitSignalError, "ncclWaitSignal", [1, 2, 3, 4, 5, 6, 7, 8]);

/// Returns the address of the buffer that this rank registered as a window.
///
/// # Parameters
///
/// - `outUserPtr` is the return value
///
/// # Errors
///
/// [`WinGetUserPtrError`] has `UnhandledCudaError`, `SystemError`, `InternalError`,
/// `InvalidArgument`, `InvalidUsage`, `RemoteError`, `Timeout`.
///
/// # Safety
///
/// - `comm` must be live, and not null.
/// - `win` must be live, and not null.
/// - No other thread may use the communicator during the call, other than to abort it.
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
    /// CUDA reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclUnhandledCudaError` (1): from an override.
    UnhandledCudaError,
    /// The operating system or the network library reported an error to NCCL.
    /// The communicator had already failed in this way, in the background.
    /// `ncclSystemError` (2): from an override.
    SystemError,
    /// Something went wrong inside NCCL itself.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInternalError` (3): from an override.
    InternalError,
    /// An argument is not valid, or the communicator is not ready because an earlier call is still in
    /// progress.
    /// `ncclInvalidArgument` (4): from an override.
    InvalidArgument,
    /// The call is not allowed in this state or with these settings.
    /// The communicator had already failed in this way, in the background.
    /// `ncclInvalidUsage` (5): from an override.
    InvalidUsage,
    /// Another rank has gone away, or the connection to it broke.
    /// The communicator had already failed in this way, in the background.
    /// `ncclRemoteError` (6): from an override.
    RemoteError,
    /// An operation did not finish in the time allowed.
    /// The communicator had already failed in this way, in the background.
    /// `ncclTimeout` (8): from an override.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(WinGetUserPtrError, "ncclWinGetUserPtr", [1, 2, 3, 4, 5, 6, 8]);

/// Settings for one collective call, such as [`all_reduce_config()`]. Start from
/// [`COLLCONFIG_INITIALIZER`], and note that NCCL does not check that the ranks agree.
///
/// The C struct `ncclCollConfig_t`.
#[doc(alias("ncclCollConfig_t", "ncclCollConfig_v23200"))]
#[derive(Debug)]
#[repr(C)]
pub struct CollConfig {
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `size`, at offset 0.
    pub size: usize,
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `magic`, at offset 8.
    pub magic: u32,
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `version`, at offset 12.
    pub version: u32,
    /// The first of a list of vendors' options, or null.
    ///
    /// `ext`, at offset 16.
    pub ext: *mut ConfigExt,
    /// The fewest thread blocks that NCCL's kernels should use.
    ///
    /// `minCTAs`, at offset 24.
    #[doc(alias = "minCTAs")]
    pub min_ctas: i32,
    /// The most thread blocks that NCCL's kernels may use.
    ///
    /// `maxCTAs`, at offset 28.
    #[doc(alias = "maxCTAs")]
    pub max_ctas: i32,
    /// `nvlsCTAs`, at offset 32.
    #[doc(alias = "nvlsCTAs")]
    pub nvls_ctas: i32,
    /// How many thread blocks form a cluster, on GPUs that have clusters.
    ///
    /// `cgaClusterSize`, at offset 36.
    #[doc(alias = "cgaClusterSize")]
    pub cga_cluster_size: i32,
    /// Text that limits which algorithms may be used. If it is null or empty, NCCL chooses.
    ///
    /// `algSelection`, at offset 40.
    #[doc(alias = "algSelection")]
    pub alg_selection: *const c_char,
    /// If 1, as it is at first, the call fails when no permitted algorithm fits.
    ///
    /// `forceAlgSelection`, at offset 48.
    #[doc(alias = "forceAlgSelection")]
    pub force_alg_selection: i32,
    /// Flags such as [`CTA_POLICY_EFFICIENCY`].
    ///
    /// `CTAPolicy`, at offset 52.
    #[doc(alias = "CTAPolicy")]
    pub cta_policy: i32,
    /// A number that profiler plugins receive unchanged. Keep its top bit clear.
    ///
    /// `userProfilerTag`, at offset 56.
    #[doc(alias = "userProfilerTag")]
    pub user_profiler_tag: u64,
    /// An event without timing, recorded once the kernel has been launched. Either all ranks give one
    /// or none does.
    ///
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

/// A handle to a communicator: one GPU's membership in a set of ranks that exchange data. Make it
/// with [`comm_init_rank()`] or [`comm_init_all()`], and release it with [`comm_destroy()`].
///
/// The C handle `ncclComm_t`.
#[doc(alias("ncclComm_t", "ncclComm"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Comm(*mut sys::ncclComm);
handle!(Comm, * mut sys::ncclComm);

/// A figure that [`comm_mem_stats()`] can report.
///
/// The C enum `ncclCommMemStat_t`.
#[doc(alias = "ncclCommMemStat_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommMemStat(u32);
impl CommMemStat {
    /// How many bytes of GPU memory [`comm_suspend()`] can give up.
    ///
    /// `ncclStatGpuMemSuspend` in C.
    #[doc(alias = "ncclStatGpuMemSuspend")]
    pub const GPU_MEM_SUSPEND: Self = Self(0);
    /// 1 while the memory is suspended, and otherwise 0.
    ///
    /// `ncclStatGpuMemSuspended` in C.
    #[doc(alias = "ncclStatGpuMemSuspended")]
    pub const GPU_MEM_SUSPENDED: Self = Self(1);
    /// How many bytes of GPU memory stay allocated during suspension.
    ///
    /// `ncclStatGpuMemPersist` in C.
    #[doc(alias = "ncclStatGpuMemPersist")]
    pub const GPU_MEM_PERSIST: Self = Self(2);
    /// How many bytes of GPU memory NCCL accounts for in all.
    ///
    /// `ncclStatGpuMemTotal` in C.
    #[doc(alias = "ncclStatGpuMemTotal")]
    pub const GPU_MEM_TOTAL: Self = Self(3);
}
enumeration!(
    CommMemStat, u32, [GPU_MEM_SUSPEND = 0, GPU_MEM_SUSPENDED = 1, GPU_MEM_PERSIST = 2,
    GPU_MEM_TOTAL = 3]
);

/// Settings for a new communicator. Start from [`CONFIG_INITIALIZER`], since NCCL refuses a
/// record of zeros.
///
/// The C struct `ncclConfig_t`.
#[doc(alias("ncclConfig_t", "ncclConfig_v23100"))]
#[derive(Debug)]
#[repr(C)]
pub struct Config {
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `size`, at offset 0.
    pub size: usize,
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `magic`, at offset 8.
    pub magic: u32,
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `version`, at offset 12.
    pub version: u32,
    /// 1 for calls that block, or 0 for calls that may return [`Status::IN_PROGRESS`].
    ///
    /// `blocking`, at offset 16.
    pub blocking: i32,
    /// How many thread blocks form a cluster, on GPUs that have clusters.
    ///
    /// `cgaClusterSize`, at offset 20.
    #[doc(alias = "cgaClusterSize")]
    pub cga_cluster_size: i32,
    /// The fewest thread blocks that NCCL's kernels should use.
    ///
    /// `minCTAs`, at offset 24.
    #[doc(alias = "minCTAs")]
    pub min_ctas: i32,
    /// The most thread blocks that NCCL's kernels may use.
    ///
    /// `maxCTAs`, at offset 28.
    #[doc(alias = "maxCTAs")]
    pub max_ctas: i32,
    /// The name of the network transport to use.
    ///
    /// `netName`, at offset 32.
    #[doc(alias = "netName")]
    pub net_name: *const c_char,
    /// `splitShare`, at offset 40.
    #[doc(alias = "splitShare")]
    pub split_share: i32,
    /// `trafficClass`, at offset 44.
    #[doc(alias = "trafficClass")]
    pub traffic_class: i32,
    /// A name for logs and profilers. NCCL keeps the pointer, so the text must outlive the
    /// communicator.
    ///
    /// `commName`, at offset 48.
    #[doc(alias = "commName")]
    pub comm_name: *const c_char,
    /// `collnetEnable`, at offset 56.
    #[doc(alias = "collnetEnable")]
    pub collnet_enable: i32,
    /// Flags such as [`CTA_POLICY_EFFICIENCY`].
    ///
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

/// One option in a linked list of options for another vendor's build of NCCL, which a
/// [`CollConfig`] points to. NVIDIA's build takes no notice of them.
///
/// The C struct `ncclConfigExt`.
#[doc(alias("ncclConfigExt", "ncclConfigExt_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ConfigExt {
    /// The following option, or null at the end.
    ///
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

/// Identifies a vendor's option, by a number for the vendor and one for the option.
///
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

/// The value of a vendor's option: an integer, a string or a pointer.
///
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

/// The type of the elements that an operation moves or combines.
///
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

/// Settings for [`set_encryption()`]. Start from [`ENCRYPTION_CONFIG_INITIALIZER`].
///
/// The C struct `ncclEncryptionConfig_t`.
#[doc(alias("ncclEncryptionConfig_t", "ncclEncryptionConfig_v23200"))]
#[derive(Debug)]
#[repr(C)]
pub struct EncryptionConfig {
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `size`, at offset 0.
    pub size: usize,
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `magic`, at offset 8.
    pub magic: u32,
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `version`, at offset 12.
    pub version: u32,
    /// A value of [`EncryptionMode`].
    ///
    /// `mode`, at offset 16.
    pub mode: i32,
    /// The shared key, as a C string.
    ///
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

/// Whether NCCL's TCP connections are unencrypted, or encrypted with a key that was shared
/// beforehand.
///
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

/// The values of the setting `hostCftMode` in [`Config`], which turns CFT on or off for the
/// host's calls.
///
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

/// The values of the setting `nvlsHostMode` in [`Config`], which turns off some or all of the
/// host's uses of NVLink SHARP. Those for single uses can be combined.
///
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

/// A handle to one of NCCL's run-time parameters, from [`param_bind()`]. It needs no release.
///
/// The C handle `ncclParamHandle_t`.
#[doc(alias("ncclParamHandle_t", "ncclParamHandle"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ParamHandle(*mut sys::ncclParamHandle);
handle!(ParamHandle, * mut sys::ncclParamHandle);

/// How a reduction combines the ranks' elements: in a built-in way, or in one from
/// [`red_op_create_pre_mul_sum()`].
///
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
    /// The sum, divided by the number of ranks.
    ///
    /// `ncclAvg` in C.
    #[doc(alias = "ncclAvg")]
    pub const AVG: Self = Self(4);
    /// Not a reduction, but the count of the built-in ones.
    ///
    /// `ncclNumOps` in C.
    #[doc(alias = "ncclNumOps")]
    pub const NUM_OPS: Self = Self(5);
    /// The upper bound on the values of this type. For a maximum, use [`RedOp::MAX`].
    ///
    /// `ncclMaxRedOp` in C.
    #[doc(alias = "ncclMaxRedOp")]
    pub const MAX_RED_OP: Self = Self(2147483647);
}
enumeration!(
    RedOp, u32, [SUM = 0, PROD = 1, MAX = 2, MIN = 3, AVG = 4, NUM_OPS = 5, MAX_RED_OP =
    2147483647]
);

/// A placeholder with which the header fixes the size of [`RedOp`]. No function takes it.
///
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

/// Where the factor of [`red_op_create_pre_mul_sum()`] is, and so when it is read.
///
/// The C enum `ncclScalarResidence_t`.
#[doc(alias = "ncclScalarResidence_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ScalarResidence(u32);
impl ScalarResidence {
    /// The GPU reads it each time that the reduction runs.
    ///
    /// `ncclScalarDevice` in C.
    #[doc(alias = "ncclScalarDevice")]
    pub const DEVICE: Self = Self(0);
    /// The host reads it once, as the reduction is made.
    ///
    /// `ncclScalarHostImmediate` in C.
    #[doc(alias = "ncclScalarHostImmediate")]
    pub const HOST_IMMEDIATE: Self = Self(1);
}
enumeration!(ScalarResidence, u32, [DEVICE = 0, HOST_IMMEDIATE = 1]);

/// The estimate that [`group_simulate_end()`] fills in. Start from [`SIM_INFO_INITIALIZER`].
///
/// The C struct `ncclSimInfo_t`.
#[doc(alias("ncclSimInfo_t", "ncclSimInfo_v22200"))]
#[derive(Debug)]
#[repr(C)]
pub struct SimInfo {
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `size`, at offset 0.
    pub size: usize,
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `magic`, at offset 8.
    pub magic: u32,
    /// Set by the initialiser. Leave it as it is.
    ///
    /// `version`, at offset 12.
    pub version: u32,
    /// How long the work would take, in microseconds.
    ///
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

/// The 128 opaque bytes by which the ranks of a new communicator find each other. Get them from
/// [`get_unique_id()`], and send them to every rank.
///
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

/// Tells [`wait_signal()`] which signals to expect from one rank.
///
/// The C struct `ncclWaitSignalDesc_t`.
#[doc(alias = "ncclWaitSignalDesc_t")]
#[derive(Debug)]
#[repr(C)]
pub struct WaitSignalDesc {
    /// How many signals.
    ///
    /// `opCnt`, at offset 0.
    #[doc(alias = "opCnt")]
    pub op_cnt: i32,
    /// The rank that sends them.
    ///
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

/// A handle to a device buffer that other ranks can reach. Make it with
/// [`comm_window_register()`] and release it with [`comm_window_deregister()`].
///
/// The C handle `ncclWindow_t`.
#[doc(alias("ncclWindow_t", "ncclWindow_vidmem"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Window(*mut sys::ncclWindow_vidmem);
handle!(Window, * mut sys::ncclWindow_vidmem);

/// `NCCL_API_MAGIC` in C.
#[doc(alias = "NCCL_API_MAGIC")]
pub const API_MAGIC: u32 = 3405692655;

/// The value from which every [`CollConfig`] must start.
///
/// `NCCL_COLLCONFIG_INITIALIZER` in C.
#[doc(alias = "NCCL_COLLCONFIG_INITIALIZER")]
#[allow(clippy::all)]
pub const COLLCONFIG_INITIALIZER: CollConfig = unsafe {
    call::twin(sys::NCCL_COLLCONFIG_INITIALIZER)
};

/// `NCCL_COMM_NULL` in C.
#[doc(alias = "NCCL_COMM_NULL")]
pub const COMM_NULL: *mut c_void = 0u64 as _;

/// The value from which every [`Config`] must start.
///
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

/// The value from which every [`EncryptionConfig`] must start.
///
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

/// The value from which every [`SimInfo`] must start.
///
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
