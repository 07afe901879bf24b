//! An API with no pages: which headers are its own, how they are rendered, and the shim.

use std::path::Path;
use std::process::{Command, Output};

use test_support::{Tier, succeeds};

use crate::library::Library;

const API: &str = "package.name = 'zz'\n[[api]]\nname = 'zz'\nheaders = ['zz.h']\ninclude_dirs = ['include', 'other']\nprefixes = ['zz_']\n";

fn doxybind(library: &Library, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_doxybind"));
    command.args(line.split(' ')).current_dir(&library.0);
    command
}

#[track_caller]
fn fails(command: &mut Command, texts: &[&str]) {
    let Output { status, stderr, .. } = command.output().unwrap();
    let messages = String::from_utf8(stderr).unwrap();
    assert_eq!(status.code(), Some(1), "{messages}");
    texts
        .iter()
        .for_each(|text| assert!(messages.contains(text), "{text}\n{messages}"));
}

fn cargo_run(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["run", "--quiet", "--example", "main"])
        .current_dir(folder);
    cargo
        .env("RUSTFLAGS", "-Dwarnings")
        .env_remove("CARGO_TARGET_DIR");
    cargo
}

#[test]
fn only_the_librarys_own_headers_are_bound() {
    let names = |keys: &str| {
        let library = Library::of(&[
            (
                "bind.toml",
                &format!("{API}pages = []\nlibrary.link = 'zz'\n{keys}"),
            ),
            (
                "include/zz.h",
                "#include <stdio.h>\n#include \"string.h\"\n#include <zz/part.h>\n#include <yy.h>\nvoid zz_main(void);",
            ),
            ("include/zz/part.h", "void zz_part(void);"),
            ("other/yy.h", "void yy_other(void);"),
        ]);
        Vec::from_iter(
            library
                .bound(2)
                .model
                .functions
                .iter()
                .map(|it| it.name.clone()),
        )
    };
    assert_eq!(names(""), ["zz_main", "zz_part"]);
    assert_eq!(names("own_headers = []"), ["zz_main"]);
    assert_eq!(names("own_headers = 'y*.h'"), ["yy_other", "zz_main"]);
}

#[test]
fn the_headers_are_rendered_as_the_compiler_reads_them() {
    if !Tier::Everyday.admits() {
        return;
    }
    let header = "\u{feff}#include \"export.h\"\r\n#if defined __GNUC__ && ZZ_LEVEL > 1\r\n\
                  /** Heats the caf\u{e9}. */\r\nZZ_API(int) zz_heat(int degrees);\r\n#endif\r\n\
                  #define zz_cool zz_cool_v2\r\n/** Cools it. */\r\nZZ_API(int) zz_cool(void);\r\n";
    let library = Library::of(&[
        (
            "bind.toml",
            &format!("{API}defines = ['ZZ_LEVEL=2']\nlibrary.link = 'zz'"),
        ),
        ("include/zz.h", header),
        (
            "include/export.h",
            "#define ZZ_API(type) extern __attribute__((visibility(\"default\"))) type",
        ),
    ]);
    let bound = library.bound(2);
    let brief = |name| bound.model.function(name).unwrap().docs.brief.as_str();
    assert_eq!(
        [brief("zz_heat"), brief("zz_cool")],
        ["Heats the caf\u{e9}.", "Cools it."]
    );
}

#[test]
fn a_missing_doxygen_is_an_error_with_a_way_out() {
    let config = format!("format = 2\n{API}library.link = 'zz'");
    let library = Library::of(&[
        ("zz.toml", &config),
        ("include/zz.h", "void zz_main(void);"),
    ]);
    let mut generate = doxybind(&library, "generate zz.toml --out out");
    fails(
        generate.env("DOXYGEN", "no-such-doxygen"),
        &["`no-such-doxygen` cannot be run", "pages = []"],
    );
}

#[test]
fn a_run_that_binds_almost_nothing_is_an_error_that_says_why() {
    let page = "<div class=memitem><div class=memproto>#define ZZ_ONE 1</div><div class=memdoc>One.</div></div>";
    let inline =
        String::from_iter((0..12).map(|n| format!("static inline void zz_{n}(void) {{}}\n")));
    for (keys, header, why) in [
        (
            ["", "pages = ['html']"],
            "void zz_a(void), zz_b(void), zz_c(void);",
            "no page describes it",
        ),
        (
            ["format = 2", "pages = []"],
            &inline,
            "it needs `shim = true`",
        ),
    ] {
        let config = format!("{}\n{API}{}\nlibrary.link = 'zz'", keys[0], keys[1]);
        let library = Library::of(&[
            ("zz.toml", &config),
            ("include/zz.h", header),
            ("html/a.html", page),
        ]);
        fails(
            &mut doxybind(&library, "generate zz.toml --out out"),
            &["only 0 of the", why, "zz.toml:5"],
        );
    }
}

#[test]
fn an_installed_package_goes_from_init_to_a_program_that_calls_inline_functions() {
    if !Tier::Everyday.admits() {
        return;
    }
    let header = "extern int zz_count;\nint zz_next(void);\n#ifdef ZZ_EXTRA\n\
                  /** Doubles the next. */\nstatic inline int zz_twice(void) { return 2 * zz_next(); }\n\
                  inline void zz_add(int *zz_add, const int by[2]) { *zz_add += by[1]; }\n#endif\n";
    let package = "Name: zz\nDescription: Counts\nVersion: 1.2\n\
                   Cflags: -I${pcfiledir}/../include -DZZ_EXTRA\nLibs: -L${pcfiledir} -lcounting -lyy\n";
    let main =
        "fn main() { let mut sum = 1; unsafe { (zz::sys::zz_add)(&mut sum, [0, 6].as_ptr()) };
                assert_eq!((zz::twice(), sum, unsafe { zz::sys::zz_count }), (10, 7, 5)); }";
    let library = Library::of(&[
        ("include/tally/api.h", header),
        ("include/unrelated/yy.h", "int yy_step(void);"),
        ("lib/libzz.pc", package),
        (
            "counting.c",
            "int yy_step(void), zz_count; int zz_next(void) { return zz_count += yy_step(); }",
        ),
        ("yy.c", "int yy_step(void) { return 5; }"),
        ("out/examples/main.rs", main),
    ]);
    let root = library.0.path();
    for name in ["counting", "yy"] {
        let line = format!("cc -c -fPIC {name}.c && ar rcs lib/lib{name}.a {name}.o");
        succeeds(Command::new("sh").args(["-c", &line]).current_dir(root));
    }
    let init = |name| {
        let mut init = doxybind(&library, &format!("init --pkg-config {name}"));
        init.env("PKG_CONFIG_PATH", root.join("lib"));
        init
    };
    fails(&mut init("libzy"), &["pkg-config cannot describe `libzy`"]);
    let proposal = succeeds(init("libzz"));
    for line in [
        r#"headers = ["tally/api.h"]"#,
        r#"link = ["counting", "yy"]"#,
        "# shim = true",
    ] {
        assert!(proposal.contains(line), "{line}\n{proposal}");
    }
    library.write("zz.toml", &proposal.replace("# shim", "shim"));
    succeeds(doxybind(&library, "generate zz.toml --out out --strict"));
    assert!(succeeds(doxybind(&library, "verify zz.toml --out out")).contains("prototypes 3"));
    succeeds(cargo_run(&root.join("out")));

    library.write(
        "include/tally/api.h",
        &header.replace("int zz_count", "long zz_count"),
    );
    fails(
        &mut doxybind(&library, "verify zz.toml --out out"),
        &["differences: 1"],
    );
}

#[test]
fn a_variable_of_a_loaded_library_is_found_on_first_use() {
    if !Tier::Everyday.admits() {
        return;
    }
    let main = "fn main() { unsafe { **zz::sys::zz_count += 1 }; assert_eq!(zz::read(), Ok(42));
                assert!(zz::sys::zz_absent.get().is_err()); }";
    let library = Library::of(&[
        (
            "zz.toml",
            &format!("format = 2\n{API}pages = []\nlibrary.linux = ['../libzz.so']"),
        ),
        (
            "include/zz.h",
            "extern int zz_count; extern const char zz_absent[]; int zz_read(void);",
        ),
        (
            "zz.c",
            "int zz_count = 41; int zz_read(void) { return zz_count; }",
        ),
        ("out/examples/main.rs", main),
    ]);
    succeeds(
        Command::new("cc")
            .args(["-shared", "-fPIC", "zz.c", "-o", "libzz.so"])
            .current_dir(&library.0),
    );
    succeeds(doxybind(&library, "generate zz.toml --out out"));
    succeeds(doxybind(&library, "verify zz.toml --out out"));
    succeeds(cargo_run(&library.0.path().join("out")));
}
