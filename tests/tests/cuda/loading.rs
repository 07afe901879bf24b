//! Finding a library and its symbols, and the errors when either is missing.

use cuda_typed::CallError;
use cuda_typed::driver::{self, Device, InitError, MemPoolCreateError, Status, sys};
use cuda_typed::{nvrtc, runtime};

use crate::support::process::{Machine, can_hide_driver, on_machine, without_driver};
use crate::support::{items, model, stand_in};

#[test]
fn without_a_driver_every_call_lists_what_was_tried() {
    without_driver(|| {
        let error = driver::init(0).unwrap_err();
        let InitError::Unavailable(cause) = error else {
            panic!("{error:?}")
        };
        assert_eq!(
            (error.status(), error.is_fatal(), cause.missing_symbol()),
            (None, false, None)
        );
        let message = error.to_string();
        assert!(message.starts_with("cuInit is unavailable"), "{message}");
        let tried = message
            .lines()
            .skip(1)
            .map(|line| line.trim().split(':').next().unwrap());
        assert_eq!(
            Vec::from_iter(tried),
            [
                "libcuda.so.1",
                "/usr/lib/wsl/lib/libcuda.so.1",
                "libcuda.so"
            ]
        );

        assert_eq!(driver::init(0), Err(error));
        assert!(driver::load().is_err() && !sys::cuInit.is_available());
        let error = driver::Error::from(driver::device_get_count().unwrap_err());
        assert_eq!(error.function(), "cuDeviceGetCount");
        assert!(error.load_error().is_some());
    });
}

#[test]
fn a_missing_symbol_fails_only_its_own_call() {
    let library = stand_in::driver();
    let error = unsafe { driver::mem_pool_create(&Default::default()) }.unwrap_err();
    let MemPoolCreateError::Unavailable(cause) = error else {
        panic!("{error:?}")
    };
    assert_eq!(cause.missing_symbol(), Some("cuMemPoolCreate"));
    assert!(
        error.to_string().contains("has no symbol cuMemPoolCreate"),
        "{error}"
    );
    assert_eq!(driver::init(0), Ok(()));
    assert_eq!(library.calls(), ["cuInit(0)"]);
}

#[test]
fn a_program_can_ask_whether_a_function_is_available() {
    let library = stand_in::driver();
    assert!(sys::cuMemAlloc.is_available());
    assert!(!sys::cuMemPoolCreate.is_available());
    assert!(library.calls().is_empty());
}

#[test]
fn a_missing_function_says_which_version_it_needs() {
    stand_in::driver();
    assert_eq!(sys::cuMemPoolCreate.since(), Some("11.2"));
    let cause = sys::cuMemPoolCreate.get().unwrap_err();
    assert_eq!(cause.needs_version(), Some("11.2"));
    assert!(
        cause
            .to_string()
            .ends_with("it needs version 11.2 or later"),
        "{cause}"
    );
    // The version is the symbol's: `cuCtxCreate` itself is far older than its `_v4`.
    assert_eq!(sys::cuCtxCreate.since(), Some("12.5"));
}

#[test]
#[should_panic(expected = "has no symbol cuMemPoolCreate")]
fn a_raw_call_of_a_missing_function_panics_with_its_name() {
    stand_in::driver();
    unsafe { (sys::cuMemPoolCreate)(std::ptr::null_mut(), std::ptr::null()) };
}

/// The stand-in also exports the other name of each, and aborts there.
#[test]
fn a_call_reaches_the_symbol_that_the_header_chooses() {
    let library = stand_in::driver();
    library.answer(&[3]);
    unsafe { driver::mem_free(driver::mem_alloc(16).unwrap()) }.unwrap();
    assert_eq!(driver::ctx_get_device(), Ok(Device::from_raw(3)));
    let mut device = 0;
    assert_eq!(
        unsafe { (sys::cuCtxGetDevice)(&mut device) },
        sys::CUDA_SUCCESS
    );
    assert_eq!(device, 3);
    assert_eq!(
        library.calls(),
        [
            "cuMemAlloc_v2(16)",
            "cuMemFree_v2()",
            "cuCtxGetDevice()",
            "cuCtxGetDevice()"
        ]
    );
    assert_eq!(sys::cuMemAlloc.name(), "cuMemAlloc_v2");
}

#[test]
fn no_symbol_for_the_per_thread_default_stream_is_bound() {
    for api in ["driver", "runtime"] {
        for function in items(&model(api)["functions"]) {
            let symbol = function["symbol"].as_str().unwrap();
            assert!(
                !symbol.ends_with("_ptsz") && !symbol.ends_with("_ptds"),
                "{symbol}"
            );
        }
    }
}

/// Only the stand-in has a device 77, so a real driver cannot pass for it.
fn assert_the_stand_in_driver_answers() {
    assert_eq!(driver::device_get(77), Ok(Device::from_raw(77)));
}

#[test]
fn the_versioned_driver_alone_is_enough() {
    on_machine(
        |machine| machine.install("lib/libcuda.so.1", "driver", &[]),
        |_| assert_the_stand_in_driver_answers(),
    );
}

#[test]
fn the_versioned_driver_is_tried_before_the_stub() {
    let prepare = |machine: &mut Machine| {
        machine.install("lib/libcuda.so.1", "driver", &[]);
        machine.install("lib/libcuda.so", "stub", &[]);
    };
    on_machine(prepare, |_| assert_the_stand_in_driver_answers());
}

#[test]
fn errors_print_where_only_the_stub_loads() {
    let prepare = |machine: &mut Machine| {
        machine.hide(&["libcuda.so.1"]);
        machine.install("lib/libcuda.so", "stub", &[]);
    };
    if can_hide_driver() {
        on_machine(prepare, |_| {
            let stub = Some(Status::STUB_LIBRARY);
            assert_eq!(
                driver::init(0).unwrap_err().to_string(),
                "cuInit failed with CUDA_ERROR_STUB_LIBRARY (34)"
            );
            assert_eq!(
                driver::get_error_name(Status::STUB_LIBRARY)
                    .unwrap_err()
                    .status(),
                stub
            );
            assert_eq!(
                driver::device_get_name(Device::from_raw(0))
                    .unwrap_err()
                    .status(),
                stub
            );
        });
    }
}

#[test]
fn threads_that_race_for_the_first_call_all_succeed() {
    on_machine(
        |machine| machine.install("lib/libcuda.so.1", "driver", &[]),
        |_| {
            let start = std::sync::Barrier::new(8);
            std::thread::scope(|scope| {
                for _ in 0..8 {
                    scope.spawn(|| {
                        start.wait();
                        assert_the_stand_in_driver_answers();
                    });
                }
            });
        },
    );
}

#[test]
fn a_path_can_be_given_after_the_search_failed_but_only_once() {
    let prepare = |machine: &mut Machine| {
        machine.hide(&["libcuda.so.1", "libcuda.so"]);
        machine.install("my drivers/é.so", "driver", &[]);
        machine.install("other.so", "stub", &[]);
    };
    if can_hide_driver() {
        on_machine(prepare, |folder| unsafe {
            assert!(driver::device_get(77).is_err());
            let absent = driver::load_from(folder.join("absent.so")).unwrap_err();
            assert!(absent.to_string().contains("absent.so"), "{absent}");
            for _ in 0..2 {
                assert_eq!(driver::load_from(folder.join("my drivers/é.so")), Ok(()));
            }
            let second = driver::load_from(folder.join("other.so")).unwrap_err();
            assert!(
                second.to_string().contains("already loaded from"),
                "{second}"
            );
            assert_the_stand_in_driver_answers();
        });
    }
}

/// A version that no real runtime has.
const MARKED: &[&str] = &["-DVERSION=13999"];

fn assert_the_marked_runtime_answers() {
    assert_eq!(runtime::runtime_get_version(), Ok(13999));
}

fn finds_the_runtime(variable: &'static str, path: &str) {
    let prepare = |machine: &mut Machine| {
        machine.hide(&["libcudart.so.13", "libcudart.so.13.0"]);
        machine.install(&format!("root/{path}/libcudart.so.13"), "runtime", MARKED);
        machine.set(variable, "root");
    };
    on_machine(prepare, |_| assert_the_marked_runtime_answers());
}

#[test]
fn the_runtime_is_found_by_its_versioned_name() {
    on_machine(
        |machine| machine.install("lib/libcudart.so.13", "runtime", MARKED),
        |_| assert_the_marked_runtime_answers(),
    );
}

#[test]
fn the_runtime_is_found_in_a_toolkit() {
    finds_the_runtime("CUDA_HOME", "lib64");
    finds_the_runtime("CUDA_HOME", "lib");
}

#[test]
fn the_runtime_is_found_in_a_virtual_environment() {
    finds_the_runtime(
        "VIRTUAL_ENV",
        "lib/python3.12/site-packages/nvidia/cu13/lib",
    );
}

#[test]
fn the_runtime_is_found_in_a_users_pip_install() {
    finds_the_runtime("HOME", ".local/lib/python3.9/site-packages/nvidia/cu13/lib");
}

#[test]
fn the_runtime_is_found_in_a_conda_environment() {
    finds_the_runtime("CONDA_PREFIX", "lib");
}

#[test]
fn a_path_that_the_program_gives_wins_over_the_search() {
    let prepare = |machine: &mut Machine| {
        machine.install("lib/libcudart.so.13", "runtime", &[]);
        machine.install("bundled.so", "runtime", MARKED);
    };
    on_machine(prepare, |folder| {
        unsafe { runtime::load_from(folder.join("bundled.so")) }.unwrap();
        assert_the_marked_runtime_answers();
    });
}

#[test]
fn a_runtime_of_another_major_version_is_refused() {
    let prepare = |machine: &mut Machine| {
        machine.install("libcudart.so.12", "runtime", &["-DVERSION=12090"]);
        machine.install("libcudart.so", "runtime", &["-DVERSION=0"]);
    };
    on_machine(prepare, |folder| {
        let refusal = |name| {
            unsafe { runtime::load_from(folder.join(name)) }
                .unwrap_err()
                .to_string()
        };
        let (older, silent) = (refusal("libcudart.so.12"), refusal("libcudart.so"));
        assert!(
            older.ends_with("it is version 12, and these bindings are for version 13"),
            "{older}"
        );
        assert!(silent.contains("it does not say its version"), "{silent}");
    });
}

#[test]
fn the_search_passes_over_a_runtime_of_another_major_version() {
    let prepare = |machine: &mut Machine| {
        machine.install("lib/libcudart.so.13", "runtime", &["-DVERSION=12090"]);
        machine.hide(&["libcudart.so.13.0"]);
        machine.install("toolkit/lib64/libcudart.so.13", "runtime", MARKED);
        machine.set("CUDA_PATH", "toolkit");
    };
    on_machine(prepare, |_| assert_the_marked_runtime_answers());
}

#[test]
fn a_runtime_that_cannot_say_its_version_is_judged_by_its_name() {
    const NAMES: [&str; 3] = [
        "libcudart.so.12.13.0",
        "libcudart-a13f.so.12",
        "libcudart.so.13",
    ];
    let prepare = |machine: &mut Machine| {
        for name in NAMES {
            machine.install(name, "runtime", &["-DVERSION=0"]);
        }
    };
    on_machine(prepare, |folder| {
        let loads = NAMES.map(|name| unsafe { runtime::load_from(folder.join(name)) }.is_ok());
        assert_eq!(loads, [false, false, true]);
    });
}

#[test]
fn the_newest_python_is_tried_first_and_an_unfit_library_does_not_end_the_search() {
    let prepare = |machine: &mut Machine| {
        machine.hide(&["libcudart.so.13", "libcudart.so.13.0"]);
        for (python, flags) in [
            ("3.9", &[][..]),
            ("3.11", MARKED),
            ("3.12", &["-DVERSION=12090"]),
        ] {
            let folder = format!("root/lib/python{python}/site-packages/nvidia/cu13/lib");
            machine.install(&format!("{folder}/libcudart.so.13"), "runtime", flags);
        }
        machine.set("VIRTUAL_ENV", "root");
    };
    on_machine(prepare, |_| assert_the_marked_runtime_answers());
}

#[test]
fn an_nvrtc_of_another_major_version_is_refused() {
    let prepare = |machine: &mut Machine| machine.install("nvrtc.so", "nvrtc", &["-DMAJOR=12"]);
    on_machine(prepare, |folder| {
        let refusal = unsafe { nvrtc::load_from(folder.join("nvrtc.so")) }.unwrap_err();
        assert!(
            refusal.to_string().contains("it is version 12"),
            "{refusal}"
        );
    });
}

#[test]
fn after_a_failed_search_only_load_searches_again() {
    let prepare = |machine: &mut Machine| {
        machine.hide(&["libcuda.so.1", "libcuda.so"]);
        machine.install("installer/libcuda.so.1", "driver", &[]);
    };
    if can_hide_driver() {
        on_machine(prepare, |folder| {
            assert!(driver::device_get(77).is_err());
            let [from, to] =
                ["installer", "lib"].map(|name| folder.join(name).join("libcuda.so.1"));
            std::fs::rename(from, to).unwrap();
            assert!(driver::device_get(77).is_err());
            assert_eq!(driver::load(), Ok(()));
            assert_the_stand_in_driver_answers();
        });
    }
}

#[test]
fn the_child_of_a_fork_can_look_for_a_symbol_while_its_parent_did() {
    unsafe extern "C" {
        fn fork() -> i32;
        fn alarm(seconds: u32) -> u32;
        fn waitpid(child: i32, status: *mut i32, options: i32) -> i32;
        fn _exit(status: i32) -> !;
    }
    on_machine(
        |machine| machine.install("lib/libcuda.so.1", "driver", &[]),
        |_| {
            assert_the_stand_in_driver_answers();
            std::thread::spawn(|| while !sys::cuMemPoolCreate.is_available() {});
            for _ in 0..200 {
                let mut status = -1;
                match unsafe { fork() } {
                    0 => unsafe {
                        alarm(10);
                        _exit(
                            (sys::cuMemPoolCreate.is_available() || !sys::cuInit.is_available())
                                .into(),
                        )
                    },
                    child => assert_eq!(unsafe { waitpid(child, &mut status, 0) }, child),
                }
                assert_eq!(status, 0);
            }
        },
    );
}
