use std::cell::RefCell;
use std::io::{Cursor, Write};

use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

const FILE: &str = "pen_kit-1.2.3-py3-none-manylinux1_x86_64.whl";

/// Answers each request with the next of its replies.
struct Scripted(RefCell<Vec<Option<Vec<u8>>>>);

impl Source for Scripted {
    fn settings(&self) -> Result<String> {
        Ok("global.no-index='1'".to_owned())
    }

    fn download(&self, _: &Request, into: &Path, _: bool) -> Result<bool> {
        let reply = self.0.borrow_mut().remove(0);
        Ok(reply
            .map(|bytes| fs::write(into.join(FILE), bytes))
            .transpose()?
            .is_some())
    }
}

fn wheel(header: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in [
        "include/sub/pen.h",
        "lib/libpen.so.1",
        "lib/libpen.a",
        "bin/pen",
    ] {
        let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
        zip.start_file(format!("vendor/pen/{name}"), options)
            .unwrap();
        zip.write_all(header.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn pin() -> Pin {
    [(FILE.to_owned(), cache::sha256(wheel("good")))].into()
}

fn store(dir: &TempDir, replies: &[Option<Vec<u8>>]) -> Store<Scripted> {
    Store {
        dir: dir.path().to_owned(),
        source: Scripted(replies.to_vec().into()),
        offline: replies.is_empty(),
    }
}

#[test]
fn a_broken_download_is_fetched_again_and_then_cached() {
    let dir = TempDir::new().unwrap();
    let replies = [Some(wheel("good")[..40].to_vec()), Some(wheel("good"))];
    let toolkit = store(&dir, &replies).unpack("1.2", &pin()).unwrap();
    let kept = [
        "include/sub/pen.h",
        "lib/libpen.so.1",
        "lib/libpen.a",
        "bin",
    ];
    assert_eq!(
        kept.map(|name| toolkit.join(name).exists()),
        [true, true, false, false]
    );
    assert_eq!(store(&dir, &[]).unpack("1.2", &pin()).unwrap(), toolkit);
}

#[test]
fn a_wrong_hash_stops_the_run() {
    let dir = TempDir::new().unwrap();
    let store = store(&dir, &[Some(wheel("other")), Some(wheel("other"))]);
    let message = format!("{:#}", store.unpack("1.2", &pin()).unwrap_err());
    assert!(
        message.contains("wrong hash") && message.contains(&pin()[FILE]),
        "{message}"
    );
    assert!(!store.wheel(FILE).exists() && !dir.path().join("1.2").exists());
}

#[test]
fn a_damaged_wheel_in_the_cache_is_named_offline_and_replaced_online() {
    let dir = TempDir::new().unwrap();
    fs::create_dir(dir.path().join("wheels")).unwrap();
    fs::write(dir.path().join("wheels").join(FILE), "cut off").unwrap();
    let message = store(&dir, &[])
        .unpack("1.2", &pin())
        .unwrap_err()
        .to_string();
    assert!(
        message.contains("--offline") && message.contains(FILE),
        "{message}"
    );
    store(&dir, &[Some(wheel("good"))])
        .unpack("1.2", &pin())
        .unwrap();
}

#[test]
fn a_release_resolves_without_an_optional_package_but_not_without_the_first() {
    let dir = TempDir::new().unwrap();
    let release = Release::parse("1.2").unwrap();
    let packages = ["pen-kit".to_owned(), "pen-extras".to_owned()];
    let message = store(&dir, &[None])
        .resolve("release", &release, &packages)
        .unwrap_err()
        .to_string();
    assert!(message.contains("pen-kit==1.2.*"), "{message}");
    let replies = [Some(b"cut off".to_vec()), Some(wheel("good")), None];
    assert_eq!(
        store(&dir, &replies)
            .resolve("release", &release, &packages)
            .unwrap(),
        pin()
    );
    assert_eq!(
        store(&dir, &[])
            .resolve("release", &release, &packages)
            .unwrap(),
        pin()
    );
}
