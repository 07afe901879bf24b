//! The real runtime and the real NVRTC, from the toolkit that `CUDA_TYPED_TOOLKIT` names. Neither needs a GPU.

use std::ffi::CStr;
use std::path::Path;

use cuda_typed::{nvrtc, runtime};
use test_support::Folder;

use crate::support::process::{DRIVER_NAMES, Machine, can_hide_driver, on_machine};

/// Runs `test` where the toolkit's libraries are found by name, and no driver is.
fn with_toolkit(test: impl FnOnce()) {
    let Some(toolkit) = Folder::Toolkit.path().filter(|_| can_hide_driver()) else {
        return;
    };
    let prepare = |machine: &mut Machine| {
        machine.hide(DRIVER_NAMES);
        for library in toolkit
            .canonicalize()
            .unwrap()
            .join("lib")
            .read_dir()
            .unwrap()
        {
            let library = library.unwrap();
            let name = library.file_name().into_string().unwrap();
            if name.starts_with("libcudart.") || name.starts_with("libnvrtc") {
                std::os::unix::fs::symlink(library.path(), machine.path(&format!("lib/{name}")))
                    .unwrap();
            }
        }
        // The child passes the same gate.
        machine.set(Folder::Toolkit.variable(), ".");
    };
    on_machine(prepare, |_: &Path| test());
}

#[test]
fn the_runtime_gives_its_version_and_names_the_missing_driver() {
    with_toolkit(|| {
        assert_eq!(runtime::runtime_get_version(), Ok(13050));
        let error = runtime::get_device_count().unwrap_err();
        assert_eq!(error, runtime::GetDeviceCountError::InsufficientDriver);
        assert_eq!(
            error.to_string(),
            "cudaGetDeviceCount failed with cudaErrorInsufficientDriver (35)"
        );
        assert_eq!(
            runtime::get_error_name(error.status().unwrap()).unwrap(),
            "cudaErrorInsufficientDriver"
        );
        assert_eq!(
            runtime::malloc(1),
            Err(runtime::MallocError::InsufficientDriver)
        );
    });
}

/// The PTX, or the error, and the log. The source can include `scale.h`.
fn compile(
    source: &CStr,
    options: &[&CStr],
) -> (Result<String, nvrtc::CompileProgramError>, String) {
    unsafe {
        let program = nvrtc::create_program(
            source,
            Some(c"kernel.cu"),
            &[c"#define SCALE 12345"],
            &[c"scale.h"],
        );
        let program = nvrtc::Owned::new(program.unwrap());
        let ptx =
            nvrtc::compile_program(*program, options).map(|()| nvrtc::get_ptx(*program).unwrap());
        (ptx, nvrtc::get_program_log(*program).unwrap())
    }
}

#[test]
fn nvrtc_compiles_a_kernel_to_ptx() {
    with_toolkit(|| {
        assert_eq!(nvrtc::version(), Ok((13, 5)));
        assert!(nvrtc::get_supported_archs().unwrap().contains(&90));
        let source =
            c"#include \"scale.h\"\nextern \"C\" __global__ void scale(int *x) { *x *= SCALE; }";
        let (ptx, log) = compile(source, &[c"--gpu-architecture=compute_90"]);
        let ptx = ptx.unwrap_or_else(|error| panic!("{error}: {log}"));
        for part in [".target sm_90", ".entry scale(", "12345"] {
            assert!(ptx.contains(part), "{ptx}");
        }
        assert!(
            ptx.trim_end().ends_with('}') && log.is_empty(),
            "{ptx}{log}"
        );
    });
}

#[test]
fn nvrtc_gives_the_variant_and_the_log_of_a_mistake() {
    with_toolkit(|| {
        let (ptx, log) = compile(c"\n__global__ void broken() { int x = ; }", &[]);
        assert_eq!(ptx, Err(nvrtc::CompileProgramError::Compilation));
        assert!(log.contains("kernel.cu(2): error"), "{log}");

        let (ptx, log) = compile(c"", &[c"--no-such-option"]);
        assert_eq!(ptx, Err(nvrtc::CompileProgramError::InvalidOption));
        assert!(log.contains("--no-such-option"), "{log}");
    });
}

#[test]
fn nvrtc_gives_a_binary_for_a_real_architecture_and_an_empty_one_for_a_virtual() {
    with_toolkit(|| {
        let [real, virtual_] = [c"-arch=sm_90", c"-arch=compute_90"].map(|option| unsafe {
            let program = nvrtc::create_program(c"__global__ void idle() {}", None, &[], &[]);
            let program = nvrtc::Owned::new(program.unwrap());
            nvrtc::compile_program(*program, &[option]).unwrap();
            nvrtc::get_cubin(*program)
        });
        assert!(real.unwrap().starts_with(b"\x7FELF"));
        assert_eq!(virtual_, Ok(vec![]));
    });
}

#[test]
#[forbid(unsafe_code)]
fn nvrtc_compiles_with_no_unsafe_and_takes_no_precompiled_header() {
    with_toolkit(|| {
        let source = c"template <int N> __global__ void fill(int *x) { *x = N + OFFSET; }";
        let mut program = nvrtc::safe::Program::new(source, None, &[], &[]).unwrap();
        program.add_name_expression(c"fill<700>").unwrap();
        for option in [c"--pch", c"-pch", c" --use-pch=a", c"-use-pch a"] {
            let refusal = Err(nvrtc::CompileProgramError::InvalidOption);
            assert_eq!(program.compile(&[c"-DOFFSET=1", option]), refusal);
        }
        let options = [c"-DOFFSET=77", c"-I/pch", c"--include-path=/a-pch"];
        assert_eq!(program.compile(&options), Ok(()), "{:?}", program.log());
        let (name, ptx) = (program.lowered_name(c"fill<700>"), program.ptx().unwrap());
        assert!(ptx.contains(&name.unwrap()) && ptx.contains("777"), "{ptx}");
    });
}
