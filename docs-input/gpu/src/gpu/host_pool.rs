//! Keeps pinned memory for reuse, since freeing it waits for every stream of the GPU.

use std::sync::Mutex;

use super::device::Entered;
use super::{Result, lock};
use crate::DevicePtr;
use crate::driver::{self, EventFlags, MemHostAllocFlags, safe};

/// Pinned memory. The host and the device reach it by the same address.
#[derive(Debug)]
pub(super) struct Block {
    pub address: DevicePtr,
    bytes: usize,
    pub last_use: safe::Event,
}

#[derive(Debug, Default)]
pub(super) struct HostPool(Mutex<Vec<Block>>);

impl HostPool {
    /// At least that many bytes, which no work uses.
    pub fn take(&self, context: &safe::Context, bytes: usize) -> Result<Block> {
        // Few sizes, none of which wastes more than a quarter.
        let bytes = bytes
            .max(1)
            .next_multiple_of((bytes.next_power_of_two() / 8).max(4096));
        let mut blocks = lock(&self.0);
        if let Some(index) = blocks
            .iter()
            .position(|it| it.bytes == bytes && it.is_free())
        {
            return Ok(blocks.swap_remove(index));
        }
        drop(blocks);
        Block::new(context, bytes).or_else(|_| {
            self.trim();
            Block::new(context, bytes)
        })
    }

    /// Work may still be using `block`, up to its event.
    pub fn put(&self, block: Block) {
        lock(&self.0).push(block);
    }

    pub fn trim(&self) {
        // They are freed once the lock has been let go.
        let _free = Vec::from_iter(lock(&self.0).extract_if(.., |block| block.is_free()));
    }
}

impl Block {
    fn new(context: &safe::Context, bytes: usize) -> Result<Self> {
        let last_use = context.event_create(EventFlags::DISABLE_TIMING)?;
        let _entered = Entered::new(context)?;
        let memory = driver::mem_host_alloc(bytes, MemHostAllocFlags::DEVICEMAP)?;
        let address = DevicePtr::from_raw(memory.expose_provenance() as u64);
        Ok(Self {
            address,
            bytes,
            last_use,
        })
    }

    fn is_free(&self) -> bool {
        self.last_use.query() == Ok(true)
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        if self.last_use.synchronize().is_ok()
            && let Ok(_entered) = Entered::new(self.last_use.context())
        {
            // SAFETY: it is this block's own, and its last use has ended.
            _ = unsafe { driver::mem_free_host(on_host(self.address)) };
        }
    }
}

/// The host's pointer for an address in a block.
pub(super) fn on_host<T>(address: DevicePtr) -> *mut T {
    std::ptr::with_exposed_provenance_mut(address.as_raw() as usize)
}
