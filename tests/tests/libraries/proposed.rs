//! Debian's libraries, bound by what `init` proposes with no edit.

use std::fs;
use std::process::Command;

use test_support::{Tier, succeeds};

use crate::debian::built_command;
use crate::project::{cargo, generate};

/// Asserts that the proposal for `pages` has `lines`, and gives a clean crate whose model has `signature`.
fn binds(pages: &str, name: &str, lines: &[&str], signature: &str) {
    if !Tier::Everyday.admits() {
        return;
    }
    let mut init = Command::new(built_command());
    let proposal = succeeds(init.args(["init", &format!("/usr/share/doc/{pages}")]));
    for line in lines {
        assert!(proposal.contains(line), "{line}\n{proposal}");
    }
    let folder = generate(built_command(), &proposal);
    let model = fs::read_to_string(folder.path().join(format!("model/{name}.json"))).unwrap();
    assert!(model.contains(signature), "{signature}");
    succeeds(cargo(folder.path(), "clippy --all-features -- -D warnings"));
}

#[test]
fn lzma() {
    let lines = [
        r#"headers = ["lzma.h"]"#,
        r#"prefixes = ["lzma_", "LZMA_"]"#,
        r#"type = "lzma_ret""#,
        r#"success = ["LZMA_OK", "LZMA_STREAM_END""#,
    ];
    binds("liblzma-dev/html", "lzma", &lines, ", EasyEncoderError>");
}

#[test]
fn vpx() {
    let lines = [
        r#"type = "vpx_codec_err_t""#,
        r#"invalid_argument = "VPX_CODEC_INVALID_PARAM""#,
    ];
    binds("libvpx-doc/html", "vpx", &lines, ", CodecDecodeError>");
}

#[test]
fn alsa() {
    let lines = ["alsa/asoundlib.h", r#"link = "asound""#, "errno = true"];
    binds("libasound2/html", "alsa", &lines, ", PcmOpenError>");
}

#[test]
fn ssh() {
    let lines = [
        r#"prefixes = ["ssh_", "SSH_"]"#,
        "negative = true",
        r#""SSH_AUTH_DENIED""#,
    ];
    binds("libssh-dev/html", "ssh", &lines, ", SftpInitError>");
}

/// Most of its functions return false, and each object has a status of its own.
#[test]
fn flac() {
    let lines = [
        r#"headers = ["FLAC/all.h"]"#,
        r#"link = "FLAC""#,
        "How the functions fail is not known",
    ];
    binds(
        "libflac-doc/api",
        "flac",
        &lines,
        "-> StreamDecoderInitStatus",
    );
}

#[test]
fn portaudio() {
    let lines = [
        r#"link = "portaudio""#,
        r#"type = "PaError""#,
        r#"codes = "PaErrorCode""#,
    ];
    binds(
        "portaudio19-doc/doc/html",
        "portaudio",
        &lines,
        ", StartStreamError>",
    );
}
