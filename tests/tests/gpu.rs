//! Errors from a real driver. `tests/run-on-gpu.sh` runs this.

use cuda_typed::CallError;
use cuda_typed::driver::{self, MemAllocError, ModuleLoadDataExError, PrimaryContext, Stream, sys};
use cuda_typed::{KernelArgs, LaunchDims};

const TRAP: &str =
    ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry stop() { trap; }";

/// One test, since the trap at its end ruins the process for any other.
#[test]
#[ignore = "needs a GPU"]
fn a_real_driver_fails_with_the_expected_variants() -> anyhow::Result<()> {
    driver::init(0)?;
    // SAFETY: the context outlives everything made here.
    let context = unsafe { PrimaryContext::retain(driver::device_get(0)?)? };
    // SAFETY: the handles are live, and the kernel takes no arguments.
    unsafe {
        driver::ctx_set_current(*context)?;

        assert_eq!(driver::mem_alloc(1 << 42), Err(MemAllocError::OutOfMemory));

        let mut log = String::new();
        let loaded = driver::module_load_ptx(&TRAP.replace("trap", "frobnicate"), &mut log);
        assert_eq!(loaded, Err(ModuleLoadDataExError::InvalidPtx));
        assert!(log.contains("frobnicate"), "{log}");

        a_function_newer_than_the_driver_is_unavailable()?;

        let stop = driver::module_get_function(driver::module_load_ptx(TRAP, &mut log)?, c"stop")?;
        driver::launch_with(
            stop,
            LaunchDims::linear(1, 1),
            Stream::NULL,
            &KernelArgs::new(),
        )?;
        assert!(driver::ctx_synchronize().unwrap_err().is_fatal());
    }
    let next = driver::mem_alloc(1).unwrap_err();
    println!("after the trap: {next}");
    assert!(matches!(next, MemAllocError::Other(status) if status.is_fatal()));
    assert!(
        next.to_string()
            .contains("an earlier launch may be the cause")
    );
    Ok(())
}

fn a_function_newer_than_the_driver_is_unavailable() -> anyhow::Result<()> {
    if sys::cuDeviceGetCliqueCount.is_available() {
        println!("not checked: this driver is not older than the bindings");
        return Ok(());
    }
    let error = driver::device_get_clique_count(driver::device_get(0)?).unwrap_err();
    println!("{error}");
    let driver::DeviceGetCliqueCountError::Unavailable(cause) = error else {
        panic!("{error:?}")
    };
    assert_eq!(cause.missing_symbol(), Some("cuDeviceGetCliqueCount"));
    assert!(
        cause
            .needs_version()
            .is_some_and(|version| error.to_string().contains(version))
    );
    Ok(())
}
