//! Compiles a kernel with NVRTC, runs it, and checks NVML's view of the device against nvidia-smi's.

use std::process::Command;

use cuda_typed::driver::{self, Owned, PrimaryContext, Stream};
use cuda_typed::{KernelArgs, LaunchDims, nvml, nvrtc};

const SOURCE: &std::ffi::CStr = cr#"extern "C" __global__ void squares(unsigned *out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; }"#;

fn main() -> anyhow::Result<()> {
    run(&compile()?)?;
    watch()
}

fn compile() -> anyhow::Result<String> {
    // SAFETY: the program is live until its owner drops.
    unsafe {
        let program = nvrtc::Owned::new(nvrtc::create_program(
            SOURCE,
            Some(c"squares.cu"),
            &[],
            &[],
        )?);
        if let Err(error) = nvrtc::compile_program(*program, &[c"--std=c++17"]) {
            anyhow::bail!("{error}\n{}", nvrtc::get_program_log(*program)?);
        }
        Ok(nvrtc::get_ptx(*program)?)
    }
}

fn run(ptx: &str) -> anyhow::Result<()> {
    let mut squares = [0_u32; 64];
    driver::init(0)?;
    // SAFETY: the context is dropped last, and there is an element for each thread.
    unsafe {
        let context = PrimaryContext::retain(driver::device_get(0)?)?;
        driver::ctx_set_current(*context)?;
        let mut log = String::new();
        let module = Owned::new(
            driver::module_load_ptx(ptx, &mut log)
                .map_err(|error| anyhow::anyhow!("{error}\n{log}"))?,
        );
        let kernel = driver::module_get_function(*module, c"squares")?;
        let out = Owned::new(driver::mem_alloc(size_of_val(&squares))?);
        driver::launch_with(
            kernel,
            LaunchDims::linear(64, 64),
            Stream::NULL,
            &KernelArgs::new().arg(&*out),
        )?;
        driver::memcpy_dtoh(&mut squares, *out)?;
    }
    assert!(squares.iter().zip(0..).all(|(square, i)| *square == i * i));
    Ok(())
}

fn watch() -> anyhow::Result<()> {
    nvml::init()?;
    let device = nvml::device_get_handle_by_index(0)?;
    // `Default` sets the struct's version.
    let mut memory = nvml::MemoryV2::default();
    // SAFETY: NVML is not shut down, so the handle is live.
    let (name, processes) = unsafe {
        nvml::device_get_memory_info_v2(device, &mut memory)?;
        (
            nvml::device_get_name(device)?,
            nvml::device_get_compute_running_processes(device)?,
        )
    };
    let ours = format!("{name}, {}", memory.total >> 20);
    println!("{ours} MiB, {} compute processes", processes.len());

    let query = [
        "--id=0",
        "--query-gpu=name,memory.total",
        "--format=csv,noheader,nounits",
    ];
    let theirs = Command::new("nvidia-smi").args(query).output()?.stdout;
    assert_eq!(ours, String::from_utf8(theirs)?.trim());
    Ok(())
}
