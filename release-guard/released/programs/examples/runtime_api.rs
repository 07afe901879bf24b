//! Doubles a vector through the runtime API, which manages the context itself.

use cuda_typed::runtime::{self, MemoryType, Owned, StreamFlags};
use cuda_typed::{KernelArgs, LaunchDims};

const N: u32 = 4096;
const PTX: &str = concat!(include_str!("add.ptx"), "\0");

fn main() -> Result<(), runtime::Error> {
    runtime::set_device(0)?;
    let properties = runtime::get_device_properties(0)?;
    let name = cuda_typed::text(&properties.name);
    println!(
        "{name} has {} multiprocessors",
        properties.multi_processor_count
    );
    assert_eq!(properties.warp_size, 32);

    let mut values: Vec<f32> = (0..N).map(|i| i as f32).collect();
    // SAFETY: nothing resets the device, the PTX ends in a NUL, the arguments match the kernel's,
    // and the stream is idle before the memory is read or freed.
    unsafe {
        let library = Owned::new(runtime::library_load_data(
            PTX.as_ptr().cast(),
            &[],
            &mut [],
            &[],
            &mut [],
        )?);
        let add = runtime::library_get_kernel(*library, c"add")?;
        let memory = Owned::new(runtime::malloc(size_of_val(values.as_slice()))?);
        assert_eq!(
            runtime::pointer_get_attributes(memory.as_ptr())?.type_,
            MemoryType::DEVICE
        );
        let stream = Owned::new(runtime::stream_create_with_flags(StreamFlags::DEFAULT)?);

        runtime::memcpy_htod(*memory, &values)?;
        let args = KernelArgs::new()
            .arg(&*memory)
            .arg(&*memory)
            .arg(&*memory)
            .arg(&N);
        runtime::launch_with(add, LaunchDims::linear(N, 256), *stream, &args)?;
        runtime::stream_synchronize(*stream)?;
        runtime::memcpy_dtoh(&mut values, *memory)?;
    }
    assert!(
        values
            .iter()
            .enumerate()
            .all(|(i, value)| *value == 2.0 * i as f32)
    );
    Ok(())
}
