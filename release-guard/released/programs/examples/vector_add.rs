//! Loads PTX, adds two vectors and checks every element.

use cuda_typed::driver::{self, Owned, PrimaryContext, Stream};
use cuda_typed::{KernelArgs, LaunchDims};

const N: u32 = 100_003;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let a: Vec<f32> = (0..N).map(|i| i as f32).collect();
    let b: Vec<f32> = (0..N).map(|i| 2.0 * i as f32).collect();
    let mut sum = vec![0.0_f32; a.len()];
    let bytes = size_of_val(a.as_slice());

    driver::init(0)?;
    // SAFETY: the owners drop in reverse order, so the context goes last. The arguments match the
    // kernel's, and the copy back waits for it.
    unsafe {
        let context = PrimaryContext::retain(driver::device_get(0)?)?;
        driver::ctx_set_current(*context)?;

        let mut log = String::new();
        let module = driver::module_load_ptx(include_str!("add.ptx"), &mut log);
        let module = Owned::new(module.map_err(|error| format!("{error}\n{log}"))?);
        let add = driver::module_get_function(*module, c"add")?;

        let device_a = Owned::new(driver::mem_alloc(bytes)?);
        let device_b = Owned::new(driver::mem_alloc(bytes)?);
        let device_sum = Owned::new(driver::mem_alloc(bytes)?);
        driver::memcpy_htod(*device_a, &a)?;
        driver::memcpy_htod(*device_b, &b)?;

        let args = KernelArgs::new()
            .arg(&*device_a)
            .arg(&*device_b)
            .arg(&*device_sum)
            .arg(&N);
        driver::launch_with(add, LaunchDims::linear(N, 256), Stream::NULL, &args)?;
        driver::memcpy_dtoh(&mut sum, *device_sum)?;
    }

    assert!(
        sum.iter()
            .enumerate()
            .all(|(i, value)| *value == 3.0 * i as f32)
    );
    println!("all {N} sums are right");
    Ok(())
}
