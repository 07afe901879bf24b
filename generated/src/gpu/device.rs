// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A GPU, with its context and its pools.

use std::sync::Arc;

use super::host_pool::HostPool;
use super::{Result, log};
use crate::driver::safe::{self, MemLocation, MemPoolProps, mem_pool_attribute};
use crate::driver::{self, MemAllocationType};

/// One GPU. It is cheap to clone, and works from any thread, whichever context is current there.
#[derive(Clone, Debug)]
pub struct Gpu(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    context: safe::Context,
    /// Whether the context is a primary one that is never released.
    is_lasting: bool,
    pool: safe::MemoryPool,
    host_pool: HostPool,
}

impl Gpu {
    /// The number of GPUs that this process can see.
    pub fn count() -> Result<usize> {
        Ok(safe::Driver::new()?.device_count()? as usize)
    }

    /// Opens a GPU, in the primary context that the runtime and other libraries share.
    ///
    /// On a thread that has no current context, a call may leave this one current, as the runtime does.
    pub fn new(ordinal: usize) -> Result<Self> {
        let driver = safe::Driver::new()?;
        log::listen();
        let device = driver.device(ordinal.try_into().unwrap_or(i32::MAX))?;
        Self::open(device.primary_context()?, true)
    }

    /// Works in `context`, which may be borrowed from another library.
    pub fn with_context(context: safe::Context) -> Result<Self> {
        Self::open(context, false)
    }

    #[allow(clippy::field_reassign_with_default, reason = "it is not exhaustive")]
    fn open(context: safe::Context, is_lasting: bool) -> Result<Self> {
        log::listen();
        // The device's own pool is left as other libraries expect it.
        let mut props = MemPoolProps::default();
        props.alloc_type = MemAllocationType::PINNED;
        props.location = MemLocation::Device(context.device().handle().as_raw());
        let pool = context.device().driver().mem_pool_create(props)?;
        pool.set(mem_pool_attribute::ReleaseThreshold, u64::MAX)?;
        let host_pool = HostPool::default();
        Ok(Self(Arc::new(Parts {
            context,
            is_lasting,
            pool,
            host_pool,
        })))
    }

    /// The device, which gives its name and attributes.
    pub fn device(&self) -> &safe::Device {
        self.context().device()
    }

    /// The context. Waiting for all of it, or for an event in all of it, fails each capture under way.
    #[inline]
    pub fn context(&self) -> &safe::Context {
        &self.0.context
    }

    /// The pool that buffers come from. It keeps freed memory until its release threshold is lowered.
    #[inline]
    pub fn pool(&self) -> &safe::MemoryPool {
        &self.0.pool
    }

    /// Gives back the device memory and the pinned memory that the pools keep and no work uses.
    pub fn trim(&self) -> Result<()> {
        self.host_pool().trim();
        Ok(self.pool().trim_to(0)?)
    }

    #[inline]
    pub(super) fn enter(&self) -> Result<Entered> {
        Entered::unless_current(self.context(), self.0.is_lasting)
    }

    pub(super) fn host_pool(&self) -> &HostPool {
        &self.0.host_pool
    }
}

/// Keeps a context current, for calls of the typed layer.
pub(super) struct Entered {
    must_pop: bool,
}

impl Entered {
    pub fn new(context: &safe::Context) -> Result<Self> {
        Self::unless_current(context, false)
    }

    #[inline]
    fn unless_current(context: &safe::Context, is_lasting: bool) -> Result<Self> {
        let current = driver::ctx_get_current()?;
        if current == context.handle() {
            return Ok(Self { must_pop: false });
        }
        // SAFETY: the context is live, and unless it is lasting, each caller drops this before it.
        unsafe { driver::ctx_push_current(context.handle()) }?;
        // Pushing and popping for each launch would cost 2% of its time.
        let must_pop = !is_lasting || current != driver::Context::NULL;
        Ok(Self { must_pop })
    }
}

impl Drop for Entered {
    #[inline]
    fn drop(&mut self) {
        if self.must_pop {
            _ = driver::ctx_pop_current();
        }
    }
}
