//! Pages that show each item's source, as with Doxygen's `INLINE_SOURCES`.

use doxybind::{Files, Inputs};
use tempfile::TempDir;
use test_support::repository;

use crate::{generate, one_page};

fn tap(pages: &str) -> Files {
    let folder = repository("generator/tests/fixtures/inline-sources");
    let folder = folder.display();
    let config = format!(
        "package.name = 'tap'\n[[api]]\nname = 'tap'\npages = ['{folder}/{pages}']\n\
         include_dirs = ['{folder}']\nheaders = ['tap.h']\nprefixes = ['tap_', 'TAP_']\n\
         library.link = 'tap'\nstatus.type = 'tap_status'"
    );
    generate(config, &Inputs::default()).unwrap().0
}

#[test]
fn the_crate_is_the_same_as_without_the_sources() {
    for version in ["1.9.1", "1.13.2", "1.18.0"] {
        let [plain, inline] = ["NO", "YES"].map(|it| tap(&format!("{version}/inline-{it}")));
        assert_eq!(Vec::from_iter(inline.iter()), Vec::from_iter(plain.iter()));
        let model = inline.get("model/tap.json").unwrap();
        for example in ["tap_level(&level);", "flow", "twice is harmless"] {
            assert!(model.contains(example), "{version}: {example}");
        }
    }
}

#[test]
fn a_listing_is_known_in_the_markup_of_old_versions() {
    let block = |code| format!("<div class=fragment><pre class=fragment>{code}</pre></div>");
    let listings = [
        block("<a name=l00003></a>00003 {\n<a name=l00004></a>00004 body();\n00005 }"),
        block("{\n  body();\n}"),
        format!("<p>Definition at line 3 of file t.c.</p>{}", block("body")),
    ];
    for listing in listings {
        let folder = TempDir::new().unwrap();
        let text = format!("<p>Acts.</p>{}{listing}", block("example();"));
        let config = one_page(folder.path(), &[("void t_act(void)", &text)], None);
        let (files, _) = generate(config, &Inputs::default()).unwrap();
        let model = files.get("model/t.json").unwrap();
        assert!(
            model.contains("example();") && !model.contains("body"),
            "{model}"
        );
    }
}
