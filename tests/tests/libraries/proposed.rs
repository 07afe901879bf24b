//! Debian's libraries, bound by what `init` proposes with no edit.

use std::fs;
use std::process::Command;

use doxybind::model::{Grade, Model, Type, TypedLayer};
use tempfile::TempDir;
use test_support::{Tier, succeeds};

use crate::debian::built_command;
use crate::project::{cargo, fixture, generate, run_project};

/// Each library's name, and its pages under `/usr/share/doc`.
const LIBRARIES: [(&str, &str); 6] = [
    ("lzma", "liblzma-dev/html"),
    ("vpx", "libvpx-doc/html"),
    ("alsa", "libasound2/html"),
    ("ssh", "libssh-dev/html"),
    ("flac", "libflac-doc/api"),
    ("portaudio", "portaudio19-doc/doc/html"),
];

/// What `init` proposes for a library, and the crate that this gives.
fn proposed(name: &str) -> (String, TempDir) {
    let (_, pages) = LIBRARIES.iter().find(|(it, _)| *it == name).unwrap();
    let mut init = Command::new(built_command());
    let proposal = succeeds(init.args(["init", &format!("/usr/share/doc/{pages}")]));
    let folder = generate(built_command(), &proposal);
    (proposal, folder)
}

/// Asserts that a library's proposal has `lines`, and gives a clean crate whose model has `signature`.
fn binds(name: &str, lines: &[&str], signature: &str) {
    if !Tier::Everyday.admits() {
        return;
    }
    let (proposal, folder) = proposed(name);
    for line in lines {
        assert!(proposal.contains(line), "{line}\n{proposal}");
    }
    let model = fs::read_to_string(folder.path().join(format!("model/{name}.json"))).unwrap();
    assert!(model.contains(signature), "{signature}");
    succeeds(cargo(folder.path(), "clippy --all-features -- -D warnings"));
}

#[test]
fn most_functions_have_no_raw_pointer_and_none_has_lost_anything() {
    if !Tier::Everyday.admits() {
        return;
    }
    let (mut all, mut without_pointer) = (0, 0);
    for (name, _) in LIBRARIES {
        let (_, folder) = proposed(name);
        let path = folder.path().join(format!("model/{name}.json"));
        let (model, typed) = (
            Model::load(&path).unwrap(),
            TypedLayer::load(&path).unwrap(),
        );
        all += model.functions.len();
        for (c_name, function) in &typed.functions {
            let mut values = function.inputs.iter().chain(&function.outputs);
            without_pointer += usize::from(values.all(|value| !value.ty.contains('*')));

            let mut outputs = function.outputs.iter();
            assert!(
                outputs.clone().all(|it| it.grade != Some(Grade::WeakGuess)),
                "{c_name} lost an argument to a weak guess"
            );
            let is_void = model.function(c_name).unwrap().returns == Type::Void;
            assert!(
                is_void || function.error.is_some() || outputs.any(|it| it.param.is_none()),
                "{c_name} lost its result"
            );
        }
        if name == "alsa" {
            let inputs = &typed.functions["snd_pcm_hw_params_set_rate_near"].inputs;
            assert!(inputs.iter().any(|it| it.ty == "&mut u32"), "{inputs:?}");
        }
    }
    println!("{without_pointer} of {all} functions have no raw pointer");
    assert!(
        without_pointer * 100 >= all * 60,
        "{without_pointer} of {all}"
    );
}

#[test]
fn a_truncated_lzma_stream_is_told_from_a_whole_one() {
    if Tier::Everyday.admits() {
        let (_, folder) = proposed("lzma");
        let dependency = format!("path = '{}'", folder.path().display());
        run_project("lzma", &dependency, &fixture("use_lzma.rs"));
    }
}

#[test]
fn lzma() {
    let lines = [
        r#"headers = ["lzma.h"]"#,
        r#"prefixes = ["lzma_", "LZMA_"]"#,
        r#"type = "lzma_ret""#,
        r#"success = ["LZMA_OK", "LZMA_STREAM_END""#,
    ];
    binds("lzma", &lines, ", EasyEncoderError>");
}

#[test]
fn vpx() {
    let lines = [
        r#"type = "vpx_codec_err_t""#,
        r#"invalid_argument = "VPX_CODEC_INVALID_PARAM""#,
    ];
    binds("vpx", &lines, ", CodecDecodeError>");
}

#[test]
fn alsa() {
    let lines = ["alsa/asoundlib.h", r#"link = "asound""#, "errno = true"];
    binds("alsa", &lines, ", PcmOpenError>");
}

#[test]
fn ssh() {
    let lines = [
        r#"prefixes = ["ssh_", "SSH_"]"#,
        "negative = true",
        r#""SSH_AUTH_DENIED""#,
    ];
    binds("ssh", &lines, "-> Result<(), UserauthPasswordError>");
}

/// Most of its functions return false, and each object has a status of its own.
#[test]
fn flac() {
    let lines = [
        r#"headers = ["FLAC/all.h"]"#,
        r#"link = "FLAC""#,
        "How the functions fail is not known",
    ];
    binds("flac", &lines, "-> StreamDecoderInitStatus");
}

#[test]
fn portaudio() {
    let lines = [
        r#"link = "portaudio""#,
        r#"type = "PaError""#,
        r#"codes = "PaErrorCode""#,
    ];
    binds("portaudio", &lines, ", StartStreamError>");
}
