//! Allocates from a pool in stream order, and watches the pool's use rise and fall.

use cuda_typed::driver::{
    self, MemAllocationType, MemLocation, MemPoolAttribute, MemPoolProps, Owned, PrimaryContext,
    StreamFlags,
};

const N: usize = 1 << 18;

fn main() -> Result<(), driver::Error> {
    driver::init(0)?;
    let device = driver::device_get(0)?;
    let properties = MemPoolProps {
        alloc_type: MemAllocationType::PINNED,
        location: MemLocation::device(device),
        ..Default::default()
    };
    let mut host = vec![0_u32; N];
    let bytes = size_of_val(host.as_slice());
    // SAFETY: the context is dropped last, and the memory is used between its allocation and its
    // release, in the stream's order.
    unsafe {
        let context = PrimaryContext::retain(device)?;
        driver::ctx_set_current(*context)?;
        let pool = Owned::new(driver::mem_pool_create(&properties)?);
        let stream = Owned::new(driver::stream_create(StreamFlags::DEFAULT)?);
        let in_use = || {
            // The attribute decides the value's type, and this one's is a `u64`.
            let mut bytes = 0_u64;
            let attribute = MemPoolAttribute::USED_MEM_CURRENT;
            driver::mem_pool_get_attribute(*pool, attribute, (&raw mut bytes).cast())
                .map(|()| bytes)
        };

        let memory = driver::mem_alloc_from_pool_async(bytes, *pool, *stream)?;
        driver::memset_d32_async(memory, 0xC0FFEE, N, *stream)?;
        driver::stream_synchronize(*stream)?;
        driver::memcpy_dtoh(&mut host, memory)?;
        let peak = in_use()?;
        driver::mem_free_async(memory, *stream)?;
        driver::stream_synchronize(*stream)?;

        assert!(peak >= bytes as u64);
        assert_eq!(in_use()?, 0);
        println!("the pool lent {peak} bytes and got them back");
    }
    assert!(host.iter().all(|word| *word == 0xC0FFEE));
    Ok(())
}
