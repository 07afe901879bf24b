//! A cache of device buffers that makes room by evicting the least recently used one.
//!
//! `main` asks a real GPU for more than it has. The tests need no GPU: the `testing` feature takes
//! the cache down every error path.

use std::collections::VecDeque;

use anyhow::ensure;
use cuda_typed::driver::{self, DevicePtr, MemAllocError, Owned, PrimaryContext};

struct Cache {
    /// The least recently used buffer is first.
    buffers: VecDeque<(u32, Owned<DevicePtr>)>,
    evictions: usize,
}

impl Cache {
    /// # Safety
    ///
    /// The current context must outlive the cache, and no buffer may be in use during a `get`.
    unsafe fn new() -> Self {
        Self {
            buffers: VecDeque::new(),
            evictions: 0,
        }
    }

    /// The buffer for `key`, allocated with `bytes` if it is new. It is valid until the next `get`.
    fn get(&mut self, key: u32, bytes: usize) -> Result<DevicePtr, driver::Error> {
        let position = self.buffers.iter().position(|(known, _)| *known == key);
        let buffer = match position.and_then(|position| self.buffers.remove(position)) {
            Some((_, buffer)) => buffer,
            None => self.allocate(bytes)?,
        };
        let address = *buffer;
        self.buffers.push_back((key, buffer));
        Ok(address)
    }

    fn allocate(&mut self, bytes: usize) -> Result<Owned<DevicePtr>, driver::Error> {
        loop {
            match driver::mem_alloc(bytes) {
                // SAFETY: the memory is new, and `new` was promised that its context lasts.
                Ok(address) => return Ok(unsafe { Owned::new(address) }),
                Err(error @ MemAllocError::OutOfMemory) => {
                    let (_, oldest) = self.buffers.pop_front().ok_or(error)?;
                    oldest.destroy()?;
                    self.evictions += 1;
                }
                // Eviction cures nothing else.
                Err(other) => return Err(other.into()),
            }
        }
    }

    fn keys(&self) -> Vec<u32> {
        self.buffers.iter().map(|(key, _)| *key).collect()
    }
}

fn main() -> anyhow::Result<()> {
    driver::init(0)?;
    // SAFETY: the context is declared first, so it outlives the cache. Every copy is synchronous.
    let (_context, mut cache) = unsafe {
        let context = PrimaryContext::retain(driver::device_get(0)?)?;
        driver::ctx_set_current(*context)?;
        (context, Cache::new())
    };

    // Three of these fit, and four do not.
    let (free, total) = driver::mem_get_info()?;
    let bytes = free / 10 * 3;
    for key in [1, 2, 3, 1, 4, 5] {
        let is_new = !cache.keys().contains(&key);
        let buffer = cache.get(key, bytes)?;
        if is_new {
            // SAFETY: the buffer is live, and larger than the key.
            unsafe { driver::memcpy_htod(buffer, &[key])? };
        }
    }
    ensure!(
        cache.keys() == [1, 4, 5],
        "the cache kept {:?}",
        cache.keys()
    );
    for key in cache.keys() {
        let mut stored = [0_u32];
        // SAFETY: as above.
        unsafe { driver::memcpy_dtoh(&mut stored, cache.get(key, bytes)?)? };
        ensure!(stored == [key], "buffer {key} holds {stored:?}");
    }
    println!(
        "5 buffers of {} MiB took {} evictions",
        bytes >> 20,
        cache.evictions
    );

    let Err(error) = cache.get(6, 2 * total) else {
        anyhow::bail!("twice the device's memory was allocated");
    };
    ensure!(error.status() == Some(driver::Status::OUT_OF_MEMORY), error);
    ensure!(
        cache.keys().is_empty(),
        "it gave up with buffers left to evict"
    );
    println!("twice the device's memory: {error}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use cuda_typed::driver::{MemFreeError, Status, sys, testing};
    use cuda_typed::testing::Guard;

    use cuda_typed::CallError;

    use super::*;

    /// A cache that holds the keys 1 to 3, at the made-up addresses 1 to 3.
    struct Fixture {
        // First, so that it frees its buffers while the replacements are still in place.
        cache: Cache,
        freed: Rc<RefCell<Vec<u64>>>,
        allocations: Guard,
        _frees: Guard,
    }

    fn three_buffers() -> Fixture {
        let freed = Rc::new(RefCell::new(Vec::new()));
        let (record, mut next) = (Rc::clone(&freed), 0);
        // SAFETY: the made-up addresses reach only the replacement that frees them.
        let mut fixture = unsafe {
            let allocations = testing::mem_alloc().replace(move |(address, _)| {
                next += 1;
                *address = next;
                sys::CUDA_SUCCESS
            });
            let _frees = testing::mem_free().replace(move |(address,)| {
                record.borrow_mut().push(address);
                sys::CUDA_SUCCESS
            });
            Fixture {
                cache: Cache::new(),
                freed,
                allocations,
                _frees,
            }
        };
        for key in 1..=3 {
            fixture.cache.get(key, 64).unwrap();
        }
        fixture
    }

    #[test]
    fn a_hit_allocates_nothing() {
        let mut it = three_buffers();
        assert_eq!(it.cache.get(2, 64), Ok(DevicePtr::from_raw(2)));
        assert_eq!(it.allocations.calls(), 3);
    }

    #[test]
    fn out_of_memory_evicts_the_least_recently_used_and_retries() {
        let mut it = three_buffers();
        it.cache.get(1, 64).unwrap();
        let full = testing::mem_alloc().fail_nth(1, MemAllocError::OutOfMemory);
        assert_eq!(it.cache.get(4, 64), Ok(DevicePtr::from_raw(4)));
        assert_eq!(full.calls(), 2);
        assert_eq!(*it.freed.borrow(), [2]);
        assert_eq!(it.cache.keys(), [3, 1, 4]);
    }

    #[test]
    fn it_evicts_until_the_buffer_fits() {
        let mut it = three_buffers();
        let _full =
            [1, 2].map(|nth| testing::mem_alloc().fail_nth(nth, MemAllocError::OutOfMemory));
        it.cache.get(4, 64).unwrap();
        assert_eq!((it.cache.keys(), it.cache.evictions), (vec![3, 4], 2));
    }

    #[test]
    fn with_nothing_left_to_evict_it_gives_up() {
        let mut it = three_buffers();
        let full = testing::mem_alloc().fail(MemAllocError::OutOfMemory);
        assert_eq!(it.cache.get(4, 64), Err(MemAllocError::OutOfMemory.into()));
        assert_eq!(full.calls(), 4);
        assert_eq!(*it.freed.borrow(), [1, 2, 3]);
    }

    #[test]
    fn no_other_error_evicts() {
        let mut it = three_buffers();
        let unlisted = [Status::ILLEGAL_ADDRESS, Status::from_raw(12345)];
        for &status in MemAllocError::KNOWN.iter().chain(&unlisted) {
            if status != Status::OUT_OF_MEMORY {
                let _failing = testing::mem_alloc().fail(MemAllocError::from_status(status));
                assert_eq!(it.cache.get(4, 64).unwrap_err().status(), Some(status));
            }
        }
        assert_eq!(it.cache.keys(), [1, 2, 3]);
    }

    #[test]
    fn a_missing_driver_is_an_error() {
        let mut it = three_buffers();
        let _missing = testing::mem_alloc().unavailable();
        assert!(it.cache.get(4, 64).unwrap_err().load_error().is_some());
        assert_eq!(it.cache.keys(), [1, 2, 3]);
    }

    #[test]
    fn a_failed_eviction_ends_the_retries_and_says_that_the_context_is_lost() {
        let mut it = three_buffers();
        let full = testing::mem_alloc().fail(MemAllocError::OutOfMemory);
        let _lost = testing::mem_free().fail(MemFreeError::from_status(Status::ILLEGAL_ADDRESS));
        let error = it.cache.get(4, 64).unwrap_err();
        assert_eq!((error.function(), error.is_fatal()), ("cuMemFree", true));
        assert_eq!((full.calls(), it.cache.keys()), (1, vec![2, 3]));
    }

    #[test]
    fn dropping_the_cache_frees_every_buffer_once() {
        let it = three_buffers();
        drop(it.cache);
        assert_eq!(*it.freed.borrow(), [1, 2, 3]);
    }
}
