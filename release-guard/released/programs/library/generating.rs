//! The items in the root of `doxybind`.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::path::{Path, PathBuf};
use std::{fs, io};

use doxybind::model::{Finding, Model};
use doxybind::{
    ApiConfig, Bindings, Changes, Config, Edition, Error, Files, Inputs, Options, Result,
    propose_config, read_pages,
};
use serde::de::DeserializeOwned;
use test_support::repository;

use crate::{Auto, Data, has_type};

implement!(ApiConfig, Config => Auto + Debug + DeserializeOwned);
implement!(Bindings<'static> => Auto);
implement!(Changes, Files => Data + Default + Eq);
implement!(Changes => Display);
implement!(Edition => Data + Copy + Eq);
implement!(Error => std::error::Error + Send + Sync + Unpin + 'static);
implement!(Inputs => Auto + Clone + Debug + Default);
implement!(Options => Auto + Copy + Debug);

fields!(Inputs {
    version: Option<String>, strict: bool, include_dirs: Vec<PathBuf>,
    pages: BTreeMap<String, Vec<PathBuf>>, only: Option<Vec<String>>,
    introduced: BTreeMap<String, String>, findings: BTreeMap<String, Vec<Finding>>
});
fields!(Options {
    edition: Edition,
    standalone: bool
});
fields!(ApiConfig {
    name: String, headers: Vec<String>, optional_headers: Vec<String>,
    documented_headers: Vec<String>, preincludes: Vec<String>, include_dirs: Vec<PathBuf>,
    defines: Vec<String>, ..
});
fields!(Changes {
    changed: Vec<String>, missing: Vec<String>, stale: Vec<String>, stray: Vec<String>, ..
});

variants!(Edition: Prose, Facts);

const _: fn(Error) = |error| match error {
    Error::Io { path, cause } => has_type::<(PathBuf, io::Error)>((path, cause)),
    Error::Input { path, cause } => has_type::<(PathBuf, String)>((path, cause)),
    Error::Compiler(message) | Error::Binding(message) => has_type::<String>(message),
    _ => {}
};

const _: fn(Result<u8, ()>) -> std::result::Result<u8, ()> = |result| result;
const _: fn(&Path) -> std::result::Result<Config, Error> = Config::load;
const _: fn(&Path) -> Result<String> = propose_config;
const _: fn(&[PathBuf]) -> Result<Model> = read_pages;
const _: for<'a> fn(&'a Config, &Inputs) -> Result<Bindings<'a>> =
    |config, inputs| Bindings::new(config, inputs);
const _: fn(&Bindings<'static>) -> Vec<String> = Bindings::warnings;
const _: fn(&Bindings<'static>) -> String = Bindings::summary;
const _: fn(&Bindings<'static>, Edition) -> Result<Files> = Bindings::emit;
const _: fn(&Bindings<'static>, Options) -> Result<Files> = Bindings::emit_with;
const _: fn() -> Files = Files::new;
const _: for<'a> fn(&'a Files, &str) -> Option<&'a str> = Files::get;
const _: fn(&Changes) -> bool = Changes::is_empty;

#[test]
fn a_crate_is_generated_written_and_checked() -> Result<()> {
    // The configuration's own paths find the inputs, as they would for a user.
    let (folder, loom) = (
        tempfile::tempdir().unwrap(),
        repository("generator/tests/fixtures/loom"),
    );
    let path = folder.path().join("loom.toml");
    fs::copy(release_guard::released("configurations/loom.toml"), &path).unwrap();
    fs::copy(loom.join("loom.h"), folder.path().join("loom.h")).unwrap();
    fs::create_dir(folder.path().join("pages")).unwrap();
    for page in fs::read_dir(loom.join("pages")).unwrap().flatten() {
        fs::copy(
            page.path(),
            folder.path().join("pages").join(page.file_name()),
        )
        .unwrap();
    }

    let config = Config::load(&path)?;
    let apis: Vec<&ApiConfig> = config.apis().collect();
    let bindings = Bindings::new(&config, &Inputs::default())?;
    let models: Vec<(&str, &Model)> = bindings.models().collect();
    assert_eq!([&*apis[0].name, models[0].0], ["loom"; 2]);

    let (files, out) = (bindings.emit(Edition::Prose)?, folder.path().join("crate"));
    let written: Changes = files.write(&out)?;
    assert!(written.missing.contains(&"src/lib.rs".to_owned()));
    assert!(files.check(out.to_str().unwrap())?.is_empty());
    assert_eq!(
        Model::load(&out.join("model/loom.json"))?.functions.len(),
        models[0].1.functions.len()
    );
    Ok(())
}

#[test]
fn a_folder_that_the_release_wrote_is_taken_over() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let list =
        "# The files that doxybind wrote here, and may replace or remove.\nkept.rs\nstale.rs\n";
    fs::write(folder.path().join(".doxybind-files"), list).unwrap();
    let names = ["kept.rs", "stale.rs", "foreign.rs"];
    for name in names {
        fs::write(folder.path().join(name), "old").unwrap();
    }

    let mut files = Files::new();
    files.insert("kept.rs", "new".to_owned())?;
    assert_eq!(files.iter().collect::<Vec<_>>(), [("kept.rs", "new")]);
    files.write(folder.path())?;
    let texts = names.map(|name| fs::read_to_string(folder.path().join(name)).ok());
    assert_eq!(texts, [Some("new".into()), None, Some("old".into())]);
    Ok(())
}
