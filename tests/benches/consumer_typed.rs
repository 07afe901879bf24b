//! A small program on cuda-typed, whose build time and size `cargo xtask bench` measures.

use cuda_typed::{driver, runtime};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{} devices", runtime::get_device_count()?);
    driver::init(0)?;
    let device = driver::device_get(0)?;
    let mut copy = [0_u32; 4];
    // SAFETY: the context outlives the memory, which is as large as the arrays.
    unsafe {
        let context = driver::PrimaryContext::retain(device)?;
        driver::ctx_set_current(*context)?;
        let memory = driver::Owned::new(driver::mem_alloc(size_of_val(&copy))?);
        driver::memcpy_htod(*memory, &[1_u32, 2, 3, 4])?;
        driver::memcpy_dtoh(&mut copy, *memory)?;
    }
    println!("{}: {copy:?}", driver::device_get_name(device)?);
    Ok(())
}
