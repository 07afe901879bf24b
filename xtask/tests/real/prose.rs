//! NVIDIA's sentences stay out of the repository.

use std::collections::{BTreeSet, HashMap};
use std::process::Command;

use test_support::Tier;
use walkdir::WalkDir;
use xtask::system::{self, Access};
use xtask::toolkit::{Pins, Toolkit};
use xtask::{cache, paths};

use crate::support::trees;

const RUN: usize = 10;

/// A run of prose nearly always has one of these words, and prototypes and lists of names have none.
/// That rules out `from` and `to`, which name parameters.
const GLUE: [&str; 22] = [
    "the", "an", "of", "is", "are", "be", "by", "in", "on", "or", "and", "that", "this", "with",
    "for", "not", "may", "will", "must", "can", "when", "which",
];

/// The words of a text, without markup such as `\p`.
fn words(text: &str) -> Vec<String> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '\\' | '@'));
    let words = pieces.filter(|piece| !piece.is_empty() && !piece.starts_with(['\\', '@']));
    words.map(str::to_lowercase).collect()
}

fn runs(words: &[String]) -> impl Iterator<Item = &[String]> {
    let is_prose = |run: &&[String]| run.iter().any(|word| GLUE.contains(&word.as_str()));
    words.windows(RUN).filter(is_prose)
}

/// Each run that one of `ours`, a name and a text, shares with one of `theirs`.
fn shared_runs(
    ours: &[(String, String)],
    theirs: impl Iterator<Item = String>,
) -> BTreeSet<String> {
    let ours: Vec<_> = ours
        .iter()
        .map(|(name, text)| (name, words(text)))
        .collect();
    let ours = ours
        .iter()
        .flat_map(|(name, words)| runs(words).map(move |run| (run, name)));
    let ours: HashMap<_, _> = ours.collect();
    let mut shared = BTreeSet::new();
    for text in theirs {
        let words = words(&text);
        shared.extend(
            runs(&words).filter_map(|run| Some(format!("{}: {}", ours.get(run)?, run.join(" ")))),
        );
    }
    shared
}

fn assert_no_tracked_file_quotes(theirs: impl Iterator<Item = String>) {
    let mut git = Command::new("git");
    let names = system::output(git.args(["ls-files", "-z"]).current_dir(paths::root(""))).unwrap();
    let read = |name: &str| Some((name.to_owned(), cache::read_text(&paths::root(name)).ok()?));
    // Some headers open with the Apache licence's notice, which is not NVIDIA's text.
    let names = names
        .split_terminator('\0')
        .filter(|name| !name.ends_with("LICENSE-APACHE"));
    let ours: Vec<_> = names.filter_map(read).collect();
    assert!(ours.iter().any(|(name, _)| name == "generated/REPORT.md"));
    let mut bytes = 0;
    let shared = shared_runs(&ours, theirs.inspect(|text| bytes += text.len()));
    assert!(bytes > 1_000_000, "only {bytes} bytes were compared");
    assert!(shared.is_empty(), "{shared:#?}");
}

#[test]
fn a_copied_sentence_is_found_and_a_copied_prototype_is_not() {
    let prototype =
        "int pen_draw(pen_handle pen, const float *points, size_t count, unsigned int flags);";
    let theirs =
        format!("/** Lifts \\p pen from the paper and\n * lets its ink dry. */ ink_t; {prototype}");
    let found = |ours: &str| {
        shared_runs(
            &[("file".into(), ours.into())],
            [theirs.clone()].into_iter(),
        )
    };
    assert_eq!(
        found("/// Lifts `pen` from the paper, and lets its ink dry.").len(),
        1
    );
    assert!(found(prototype).is_empty());
}

/// Pages rendered from the headers say what the headers do, plus our own notes.
fn assert_no_tracked_file_quotes_the_headers_of(versions: impl IntoIterator<Item = String>) {
    let config = doxybind::Config::load(&paths::config()).unwrap();
    let lists = config
        .apis()
        .flat_map(|api| [&api.headers, &api.optional_headers, &api.documented_headers]);
    let headers: Vec<_> = lists.flatten().collect();
    let toolkits = versions
        .into_iter()
        .map(|version| Toolkit::get(Some(&version), Access::default()).unwrap());
    let files = toolkits.flat_map(|toolkit| {
        let of_libraries = toolkit
            .library_includes()
            .iter()
            .flat_map(walkdir::WalkDir::new);
        let own = headers.iter().map(|name| toolkit.include().join(name));
        Vec::from_iter(own.chain(of_libraries.map(|it| it.unwrap().into_path())))
    });
    assert_no_tracked_file_quotes(files.filter_map(|path| cache::read_text(&path).ok()));
}

#[test]
fn no_tracked_file_quotes_the_default_toolkit() {
    if Tier::Everyday.admits() {
        assert_no_tracked_file_quotes_the_headers_of([Pins::load().unwrap().default]);
    }
}

#[test]
fn no_tracked_file_quotes_another_pinned_toolkit() {
    if Tier::All.admits() {
        let mut pins = Pins::load().unwrap();
        pins.toolkits.remove(&pins.default);
        assert_no_tracked_file_quotes_the_headers_of(pins.toolkits.into_keys());
    }
}

#[test]
fn no_tracked_file_quotes_the_published_pages() {
    let Some(trees) = trees([
        "cuda-4.1",
        "cuda-11.4.2-driver",
        "cuda-11.4.2-runtime",
        "cupti-12.6-sphinx",
    ]) else {
        return;
    };
    let files = trees.iter().flat_map(WalkDir::new).flatten();
    let pages = files.filter(|entry| {
        entry
            .path()
            .extension()
            .is_some_and(|ending| ending == "html")
    });
    assert_no_tracked_file_quotes(pages.map(|entry| {
        let page = scraper::Html::parse_document(&cache::read_text(entry.path()).unwrap());
        page.root_element().text().collect::<Vec<_>>().join(" ")
    }));
}
