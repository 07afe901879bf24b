//! Maps one physical allocation at two addresses: what is written to one is read from the other.

use cuda_typed::driver::{
    self, DevicePtr, MemAccessDesc, MemAccessFlags, MemAllocationGranularityFlags,
    MemAllocationProp, MemAllocationType, MemLocation, Owned, PrimaryContext,
};

fn main() -> Result<(), driver::Error> {
    driver::init(0)?;
    let device = driver::device_get(0)?;
    let location = MemLocation::device(device);
    let properties = MemAllocationProp {
        type_: MemAllocationType::PINNED,
        location,
        ..Default::default()
    };
    let (written, mut read) = ([3_u64, 1, 4, 1, 5], [0_u64; 5]);
    // SAFETY: the context is dropped last, and each range is used only while it is mapped.
    unsafe {
        let context = PrimaryContext::retain(device)?;
        driver::ctx_set_current(*context)?;
        let size = driver::mem_get_allocation_granularity(
            &properties,
            MemAllocationGranularityFlags::MINIMUM,
        )?;
        let memory = Owned::new(driver::mem_create(size, &properties, 0)?);
        let first = driver::mem_address_reserve(2 * size, 0, DevicePtr::NULL, 0)?;
        let second = first.byte_add(size);
        driver::mem_map(first, size, 0, *memory, 0)?;
        driver::mem_map(second, size, 0, *memory, 0)?;
        let flags = MemAccessFlags::PROT_READWRITE;
        driver::mem_set_access(first, 2 * size, &[MemAccessDesc { location, flags }])?;
        assert_eq!(driver::mem_get_access(&location, second)?, flags);

        driver::memcpy_htod(first, &written)?;
        driver::memcpy_dtoh(&mut read, second)?;

        driver::mem_unmap(first, size)?;
        driver::mem_unmap(second, size)?;
        driver::mem_address_free(first, 2 * size)?;
        println!("{first:?} and {second:?} were the same {} KiB", size >> 10);
    }
    assert_eq!(read, written);
    Ok(())
}
