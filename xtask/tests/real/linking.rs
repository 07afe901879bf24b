//! Other ways to depend on the crate: beside another toolkit's, and with the runtime linked in.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;

use doxybind::{Bindings, Config, Edition, Inputs};
use test_support::{Tier, succeeds};
use xtask::system::{self, Access};
use xtask::toolkit::{self, Toolkit};
use xtask::{cache, paths};

use crate::support::{command, fails, scratch, xtask};

/// Cargo, in a new project with these dependencies and this program.
fn project(name: &str, dependencies: &str, main: &str) -> std::process::Command {
    let dir = scratch(name);
    fs::create_dir_all(format!("{dir}/src")).unwrap();
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n[dependencies]\n{dependencies}"
    );
    fs::write(format!("{dir}/Cargo.toml"), manifest).unwrap();
    fs::write(format!("{dir}/src/main.rs"), main).unwrap();
    system::cargo_in(dir.as_ref())
}

#[test]
fn the_crates_of_two_toolkits_share_a_program() {
    if !Tier::All.admits() {
        return;
    }
    let older = scratch("renamed");
    let regen = |name| {
        [
            "regen",
            "--toolkit",
            "11.8",
            "--out",
            &older,
            "--name",
            name,
        ]
    };
    fails(&mut command(&regen("cuda 11")), "cannot be a crate's name");
    xtask(&regen("cuda-11"));
    let root = cache::read_text(&Path::new(&older).join("src/lib.rs")).unwrap();
    assert!(root.contains("use cuda_11::driver") && !root.contains("cuda_typed"));

    let only_nvrtc = "default-features = false, features = ['nvrtc']";
    let dependencies = format!(
        "cuda-11 = {{ path = '{older}', {only_nvrtc} }}\ncuda-typed = {{ path = '{}', {only_nvrtc} }}",
        paths::generated().display()
    );
    let main = "fn main() { _ = (cuda_11::nvrtc::version, cuda_typed::nvrtc::version); }";
    succeeds(project("two-toolkits", &dependencies, main).arg("check"));
}

/// It follows the steps in docs/updating.md, and leaves the other APIs out.
#[test]
fn the_runtime_alone_can_be_linked_statically() {
    if !Tier::All.admits() {
        return;
    }
    let access = Access::default();
    let toolkit = Toolkit::get(None, access).unwrap();
    let rendered = xtask::generate::Sources::gather(&toolkit, &[], access)
        .unwrap()
        .rendered;

    let mut config: toml::Table = cache::read_text(&paths::config()).unwrap().parse().unwrap();
    let apis = config["api"].as_array_mut().unwrap();
    apis.retain(|api| api["name"].as_str() == Some("runtime"));
    apis[0]["library"] = toml::toml! { link = "cudart_static" }.into();
    config["package"].as_table_mut().unwrap().remove("features");
    // Its paths start from its own folder.
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("docs-input/runtime.toml");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, config.to_string()).unwrap();
    for part in ["", "docs-input"] {
        for entry in paths::root(part).read_dir().unwrap().map(Result::unwrap) {
            _ = std::os::unix::fs::symlink(
                entry.path(),
                folder.path().join(part).join(entry.file_name()),
            );
        }
    }

    let inputs = Inputs {
        version: toolkit.release(),
        include_dirs: toolkit.include_dirs(),
        pages: rendered.unwrap().dirs,
        ..Inputs::default()
    };
    let (config, out) = (Config::load(&path).unwrap(), scratch("static-runtime"));
    let bindings = Bindings::new(&config, &inputs).unwrap();
    bindings.emit(Edition::Prose).unwrap().write(&out).unwrap();

    let main = "fn main() { println!(\"{:?}\", cuda_typed::runtime::runtime_get_version()); }";
    let mut cargo = project(
        "static-program",
        &format!("cuda-typed = {{ path = '{out}' }}"),
        main,
    );
    let installed = toolkit::site_packages(None, &toolkit.label, access).unwrap();
    cargo.env("LIBRARY_PATH", installed.join("nvidia/cu13/lib"));
    assert_eq!(succeeds(cargo.args(["run", "--quiet"])), "Ok(13050)\n");
}
