// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Comm`] and its methods.

use super::*;

/// A live [`Comm`](typed::Comm).
///
/// Unless it is borrowed, [`comm_destroy`](crate::nccl::comm_destroy()) is called when it drops.
/// Dropping never panics, and ignores a failure. Any thread may use it, but only one at a time,
/// so its methods take `&mut self`.
pub struct Comm {
    pub(super) held: resource::Held<Self>,
}

impl Comm {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Comm {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::Comm) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, ()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. Nothing else
    /// may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn borrow(handle: typed::Comm) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::CommDestroyError> {
        self.held.destroy()
    }
}

impl Comm {
    /// It calls [`comm_init_rank`](crate::nccl::comm_init_rank()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - Each array in `comm_id` must hold its terminator, or as many elements as its count says.
    /// - Every rank must make the same call, with the same id.
    /// - The context that is current must stay live for as long as the result does.
    #[doc(alias = "ncclCommInitRank")]
    #[inline]
    pub unsafe fn init_rank(
        nranks: i32,
        comm_id: typed::UniqueId,
        rank: i32,
    ) -> Result<Comm, typed::CommInitRankError> {
        let comm = unsafe { typed::comm_init_rank(nranks, comm_id, rank) }?;
        if comm.is_null() {
            return Err(call::refusal());
        }
        let comm = Comm {
            held: unsafe { resource::Held::own(comm, ()) },
        };
        Ok(comm)
    }

    /// It calls [`comm_init_rank_config`](crate::nccl::comm_init_rank_config()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - Each array in `comm_id` must hold its terminator, or as many elements as its count says.
    /// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
    /// - Every rank must make the same call, with the same id.
    /// - The context that is current must stay live for as long as the result does.
    #[doc(alias = "ncclCommInitRankConfig")]
    #[inline]
    pub unsafe fn init_rank_config(
        nranks: i32,
        comm_id: typed::UniqueId,
        rank: i32,
        config: Option<&typed::Config>,
    ) -> Result<Comm, typed::CommInitRankConfigError> {
        let comm = unsafe {
            typed::comm_init_rank_config(nranks, comm_id, rank, config)
        }?;
        if comm.is_null() {
            return Err(call::refusal());
        }
        let comm = Comm {
            held: unsafe { resource::Held::own(comm, ()) },
        };
        Ok(comm)
    }

    /// It calls [`all_gather`](crate::nccl::all_gather()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclAllGather")]
    #[inline]
    pub unsafe fn all_gather(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        sendcount: usize,
        datatype: typed::DataType,
        stream: typed::Stream,
    ) -> Result<(), typed::AllGatherError> {
        unsafe {
            typed::all_gather(
                sendbuff,
                recvbuff,
                sendcount,
                datatype,
                self.handle(),
                stream,
            )
        }
    }

    /// It calls [`all_reduce`](crate::nccl::all_reduce()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclAllReduce")]
    #[inline]
    pub unsafe fn all_reduce(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        op: typed::RedOp,
        stream: typed::Stream,
    ) -> Result<(), typed::AllReduceError> {
        unsafe {
            typed::all_reduce(
                sendbuff,
                recvbuff,
                count,
                datatype,
                op,
                self.handle(),
                stream,
            )
        }
    }

    /// It calls [`all_to_all`](crate::nccl::all_to_all()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclAlltoAll")]
    #[inline]
    pub unsafe fn all_to_all(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        stream: typed::Stream,
    ) -> Result<(), typed::AllToAllError> {
        unsafe {
            typed::all_to_all(sendbuff, recvbuff, count, datatype, self.handle(), stream)
        }
    }

    /// It calls [`comm_get_async_error`](crate::nccl::comm_get_async_error()).
    #[doc(alias = "ncclCommGetAsyncError")]
    #[inline]
    pub fn async_error(
        &mut self,
    ) -> Result<typed::Status, typed::CommGetAsyncErrorError> {
        unsafe { typed::comm_get_async_error(self.handle()) }
    }

    /// It calls [`broadcast`](crate::nccl::broadcast()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclBroadcast")]
    #[inline]
    pub unsafe fn broadcast(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        root: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::BroadcastError> {
        unsafe {
            typed::broadcast(
                sendbuff,
                recvbuff,
                count,
                datatype,
                root,
                self.handle(),
                stream,
            )
        }
    }

    /// It calls [`comm_count`](crate::nccl::comm_count()).
    #[doc(alias = "ncclCommCount")]
    #[inline]
    pub fn count(&mut self) -> Result<i32, typed::CommCountError> {
        unsafe { typed::comm_count(self.handle()) }
    }

    /// It calls [`comm_cu_device`](crate::nccl::comm_cu_device()).
    #[doc(alias = "ncclCommCuDevice")]
    #[inline]
    pub fn cu_device(&mut self) -> Result<i32, typed::CommCuDeviceError> {
        unsafe { typed::comm_cu_device(self.handle()) }
    }

    /// It calls [`gather`](crate::nccl::gather()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclGather")]
    #[inline]
    pub unsafe fn gather(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        root: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::GatherError> {
        unsafe {
            typed::gather(
                sendbuff,
                recvbuff,
                count,
                datatype,
                root,
                self.handle(),
                stream,
            )
        }
    }

    /// It calls [`comm_mem_stats`](crate::nccl::comm_mem_stats()).
    #[doc(alias = "ncclCommMemStats")]
    #[inline]
    pub fn mem_stats(
        &mut self,
        stat: typed::CommMemStat,
    ) -> Result<u64, typed::CommMemStatsError> {
        unsafe { typed::comm_mem_stats(self.handle(), stat) }
    }

    /// It calls [`recv`](crate::nccl::recv()).
    ///
    /// # Safety
    ///
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclRecv")]
    #[inline]
    pub unsafe fn recv(
        &mut self,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        peer: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::RecvError> {
        unsafe { typed::recv(recvbuff, count, datatype, peer, self.handle(), stream) }
    }

    /// It calls [`reduce`](crate::nccl::reduce()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclReduce")]
    #[inline]
    pub unsafe fn reduce(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        op: typed::RedOp,
        root: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::ReduceError> {
        unsafe {
            typed::reduce(
                sendbuff,
                recvbuff,
                count,
                datatype,
                op,
                root,
                self.handle(),
                stream,
            )
        }
    }

    /// It calls [`reduce_scatter`](crate::nccl::reduce_scatter()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclReduceScatter")]
    #[inline]
    pub unsafe fn reduce_scatter(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        recvcount: usize,
        datatype: typed::DataType,
        op: typed::RedOp,
        stream: typed::Stream,
    ) -> Result<(), typed::ReduceScatterError> {
        unsafe {
            typed::reduce_scatter(
                sendbuff,
                recvbuff,
                recvcount,
                datatype,
                op,
                self.handle(),
                stream,
            )
        }
    }

    /// It calls [`scatter`](crate::nccl::scatter()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `recvbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclScatter")]
    #[inline]
    pub unsafe fn scatter(
        &mut self,
        sendbuff: typed::DevicePtr,
        recvbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        root: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::ScatterError> {
        unsafe {
            typed::scatter(
                sendbuff,
                recvbuff,
                count,
                datatype,
                root,
                self.handle(),
                stream,
            )
        }
    }

    /// It calls [`send`](crate::nccl::send()).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must refer to memory that is live, and large enough for what the call does with it.
    /// - `stream` must be live, null, or one of its type's constants.
    /// - Every rank must make the matching call. The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
    #[doc(alias = "ncclSend")]
    #[inline]
    pub unsafe fn send(
        &mut self,
        sendbuff: typed::DevicePtr,
        count: usize,
        datatype: typed::DataType,
        peer: i32,
        stream: typed::Stream,
    ) -> Result<(), typed::SendError> {
        unsafe { typed::send(sendbuff, count, datatype, peer, self.handle(), stream) }
    }

    /// It calls [`comm_user_rank`](crate::nccl::comm_user_rank()).
    #[doc(alias = "ncclCommUserRank")]
    #[inline]
    pub fn user_rank(&mut self) -> Result<i32, typed::CommUserRankError> {
        unsafe { typed::comm_user_rank(self.handle()) }
    }
}

impl resource::Resource for Comm {
    type Handle = typed::Comm;
    type Parent = ();
    type Error = typed::CommDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Comm,
        _parent: &(),
    ) -> Result<(), typed::CommDestroyError> {
        unsafe { typed::comm_destroy(_handle) }
    }
}

impl std::fmt::Debug for Comm {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Comm").field(&self.handle()).finish()
    }
}

unsafe impl Send for Comm {}
unsafe impl Sync for Comm {}
