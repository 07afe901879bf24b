//! Text on its way to the library and back.

use cuda_typed::driver::{self, Device, Function, Module, ModuleGetFunctionError, Status};
use cuda_typed::{nvml, nvrtc, runtime};

use crate::support::{handle, stand_in};

/// Around the first guess at a buffer's size, and far beyond it.
const LENGTHS: [usize; 8] = [0, 1, 254, 255, 256, 257, 511, 5000];

fn letters(length: usize) -> String {
    ('a'..='z').cycle().take(length).collect()
}

#[test]
fn text_that_the_library_cuts_off_is_asked_for_again() {
    for text in LENGTHS.map(letters) {
        stand_in::driver().say(text.as_str());
        assert_eq!(driver::device_get_name(Device::from_raw(0)), Ok(text));
    }
}

#[test]
fn text_that_the_library_refuses_to_cut_off_is_asked_for_again() {
    for text in LENGTHS.map(letters) {
        stand_in::nvml().say(text.as_str());
        assert_eq!(
            unsafe { nvml::device_get_name(nvml::Device::NULL) },
            Ok(text)
        );
    }
}

#[test]
fn text_whose_size_a_companion_gives_has_no_terminator() {
    let library = stand_in::nvrtc();
    for text in LENGTHS.map(letters) {
        library.say(text.as_str());
        assert_eq!(unsafe { nvrtc::get_ptx(Default::default()) }, Ok(text));
        assert_eq!(library.calls(), ["nvrtcGetPTXSize(0)", "nvrtcGetPTX(0)"]);
    }
}

#[test]
fn short_text_takes_one_call_and_need_not_be_utf8() {
    let library = stand_in::driver();
    library.say(b"caf\xC3\xA9 \xFF");
    assert_eq!(
        driver::device_get_name(Device::from_raw(3)).unwrap(),
        "café \u{FFFD}"
    );
    assert_eq!(library.calls(), ["cuDeviceGetName(3)"]);
}

#[test]
fn a_string_that_the_library_keeps_is_copied() {
    let library = stand_in::driver();
    library.say("first");
    let name = driver::get_error_name(Status::NOT_READY).unwrap();
    library.say("second");
    assert_eq!(name, "first");
    assert_eq!(library.calls(), ["cuGetErrorName(600)"]);
}

#[test]
fn a_null_string_is_empty() {
    stand_in::runtime().say("known");
    let names =
        [1, 12345].map(|code| runtime::get_error_name(runtime::Status::from_raw(code)).unwrap());
    assert_eq!(names, ["known", ""]);
}

#[test]
fn a_char_array_in_a_record_reads_as_text() {
    stand_in::runtime().say("Stand-in 9000");
    assert_eq!(
        cuda_typed::text(&runtime::get_device_properties(0).unwrap().name),
        "Stand-in 9000"
    );
    assert_eq!(cuda_typed::text(&[65; 3]), "AAA");
}

#[test]
fn a_string_argument_arrives_as_it_is() {
    let (library, module) = (stand_in::driver(), handle!(Module, 80));
    unsafe {
        assert_eq!(
            driver::module_get_function(module, c"add"),
            Ok(handle!(Function, 90))
        );
        assert_eq!(
            driver::module_get_function(module, c""),
            Err(ModuleGetFunctionError::NotFound)
        );
    }
    assert_eq!(
        library.calls(),
        ["cuModuleGetFunction(80, add)", "cuModuleGetFunction(80, )"]
    );
}

#[test]
fn arrays_of_strings_arrive_with_their_count() {
    let library = stand_in::nvrtc();
    unsafe {
        let program =
            nvrtc::create_program(c"code", Some(c"a.cu"), &[c"one", c"two"], &[c"1.h", c"2.h"])
                .unwrap();
        nvrtc::compile_program(program, &[c"-a", c"-b=c"]).unwrap();
        nvrtc::compile_program(program, &[]).unwrap();
        nvrtc::create_program(c"code", None, &[], &[]).unwrap();
        let unequal = nvrtc::create_program(c"code", None, &[c"one"], &[]);
        assert_eq!(unequal, Err(nvrtc::CreateProgramError::InvalidInput));
    }
    let expected = [
        "nvrtcCreateProgram(code, a.cu, 2) 1.h=one 2.h=two",
        "nvrtcCompileProgram(7, 2) -a -b=c",
        "nvrtcCompileProgram(7, 0)",
        "nvrtcCreateProgram(code, null, 0)",
    ];
    assert_eq!(library.calls(), expected);
}
