//! C names that would be one name in Rust.

use std::fs;
use std::path::Path;
use std::process::Command;

use doxybind::{Files, Inputs};
use tempfile::TempDir;

use crate::{generate, on_crate, one_page, succeeds};

/// A header and its one page. Each of `documented` is a prototype, or a macro of `types`.
struct Library<'a> {
    types: &'a str,
    documented: &'a [&'a str],
    settings: &'a str,
}

impl Library<'_> {
    fn generate(&self, format: u32) -> Result<Files, String> {
        let input = TempDir::new().unwrap();
        let prototypes = self.documented.iter().filter(|it| !it.starts_with('#'));
        let prototypes = String::from_iter(prototypes.map(|it| format!("{it};\n")));
        let header = format!("{}\n{prototypes}", self.types);
        let members = Vec::from_iter(self.documented.iter().map(|it| (*it, "Acts.")));
        let config = one_page(input.path(), &members, Some(&header)).replace("'t_'", "'t_', 'T_'");
        let config = format!("format = {format}\n{config}{}", self.settings);
        generate(config, &Inputs::default()).map(|(files, _)| files)
    }

    /// The crate, once it has been seen to build, and `program` with it.
    fn builds(&self, format: u32, program: &str) -> Files {
        let (files, out) = (self.generate(format).unwrap(), TempDir::new().unwrap());
        files.write(out.path()).unwrap();
        succeeds(on_crate("rustc", "t", out.path()).arg("--emit=metadata"));
        check_program(out.path(), program);
        files
    }
}

fn check_program(folder: &Path, program: &str) {
    fs::write(folder.join("user.rs"), program).unwrap();
    let arguments = "user.rs --edition=2024 --crate-type=lib --emit=metadata --extern t=libt.rmeta";
    succeeds(
        Command::new("rustc")
            .current_dir(folder)
            .args(arguments.split(' ')),
    );
}

const CLASHING: Library<'static> = Library {
    types: "typedef enum { T_NODE_LEAF, T_LEAF, T_NODE_FORK } t_node_t;
            typedef struct t_node t_node;
            typedef enum { T_OK, T_ERROR_FULL, T_FULL, T_ERROR_OTHER, T_OTHER_ERROR } t_result;
            typedef struct { int line; } t_open_error;
            typedef struct { int type; } type;
            typedef struct { int x; } type_;
            #define T_MAX 1
            #define t_max 2
            #define T_MIN 0
            #define t_min 0",
    documented: &[
        "t_node_t t_kind(t_node *node)",
        "t_result t_open(t_open_error why)",
        "t_result t_read_FILE(type a, type_ b)",
        "t_result t_read_file(int descriptor)",
        "t_result t_call(void)",
        "#define T_MAX",
        "#define t_max",
        "#define T_MIN",
        "#define t_min",
    ],
    settings: "status.type = 't_result'\n",
};

#[test]
fn every_clash_is_settled_and_reported_in_one_run() {
    let program = "
        use t::{sys, CallError, Node, NodeT, OpenError, Status, TCallError, OpenErrorEnum};
        const _: unsafe fn(Node) -> NodeT = t::kind;
        const _: unsafe fn(OpenError) -> Result<(), OpenErrorEnum> = t::open;
        const _: unsafe fn() -> Result<(), TCallError> = t::call;
        const _: unsafe fn(i32) -> Result<(), t::ReadFileError> = t::read_file;
        const _: unsafe fn(t::Type, t::TypeStruct) -> Result<(), t::ReadFile2Error> = t::read_file_2;
        const _: () = assert!(t::MAX == 1 && t::MAX_2 == 2 && t::MIN == 0);
        const _: () = assert!(NodeT::LEAF.as_raw() == 1 && NodeT::NODE_LEAF.as_raw() == 0);
        const _: () = assert!(Status::FULL.as_raw() == 2 && Status::ERROR_FULL.as_raw() == 1);
        const _: (sys::type_, sys::type_struct) = (sys::type_ { x: 1 }, sys::type_struct { type_: 2 });";
    for format in [1, 2] {
        let files = CLASHING.builds(format, program);
        let report = files.get("REPORT.md").unwrap();
        for line in [
            "`t_node_t`: its name is `NodeT`, since `Node` is taken by `t_node`",
            "`t_open`: its error enum is `OpenErrorEnum`, since `OpenError` is taken by `t_open_error`",
            "`t_call`: its error enum is `TCallError`, since `CallError` is taken by an item of",
            "`T_OTHER_ERROR`: its variant is `TOtherError`",
        ] {
            assert!(report.contains(line), "{line}\n{report}");
        }
        assert_eq!(report.matches("is taken by").count(), 10, "{report}");
    }
}

#[test]
fn the_order_of_a_page_does_not_choose_the_names() {
    let reversed = Vec::from_iter(CLASHING.documented.iter().rev().copied());
    let other = Library {
        documented: &reversed,
        ..CLASHING
    };
    let [one, other] = [CLASHING, other].map(|library| library.generate(1).unwrap());
    assert!(one.iter().eq(other.iter()));
}

#[test]
fn a_stated_name_stays_and_an_error_enum_gives_way_to_it() {
    let library = Library {
        types: "typedef enum { T_OK, T_BAD } t_result; typedef struct { int x; } t_cause;",
        documented: &["t_result t_open(t_cause cause)"],
        settings: "status.type = 't_result'\noverrides.types = [{ match = 't_cause', rename = 'OpenError' }]",
    };
    let program = "const _: unsafe fn(t::OpenError) -> Result<(), t::TOpenError> = t::open;";
    library.builds(1, program);
}

#[test]
fn every_rename_that_cannot_be_is_in_one_message() {
    let library = Library {
        types: "typedef enum { T_UP, T_DOWN } t_way;",
        documented: &["void t_a(t_way way)", "void t_b(void)", "void t_c(void)"],
        settings: "[api.overrides]
            functions = [{ match = 't_{a,b}', rename = 'same' }, { match = 't_c', rename = 'a b' }]
            types = [{ match = 't_way', rename = 'Option' }]
            constants = [{ match = 'T_UP', rename = 'DOWN' }]",
    };
    let message = library.generate(1).err().unwrap();
    for part in [
        "`t_a` and `t_b` would both be `same`",
        "`a b`, the name for `t_c`, is not a Rust identifier",
        "the crate itself and `t_way` would both be `Option`",
        "`T_UP` and `T_DOWN` would both be `DOWN`",
    ] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_constant_that_pages_declare_twice_is_one_item() {
    let (input, out) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let members = [
        ("enum t_way { T_UP = 1 }", "A way."),
        ("#define T_UP 1", "Up."),
    ];
    let (files, _) = generate(one_page(input.path(), &members, None), &Inputs::default()).unwrap();
    let constants = files.get("src/t/sys/constants.rs").unwrap();
    assert_eq!(constants.matches("pub const").count(), 1, "{constants}");
    files.write(out.path()).unwrap();
    succeeds(on_crate("rustc", "t", out.path()).arg("--emit=metadata"));
}

#[test]
fn an_enum_and_a_record_of_one_name_are_told_apart() {
    let library = Library {
        types: "typedef enum { T_A } t_x; struct t_x { int a; }; typedef struct t_x t_y;",
        documented: &["void t_act(t_x a, t_y *b)"],
        settings: "",
    };
    let files = library.generate(1).unwrap();
    let functions = files.get("src/t/sys/functions.rs").unwrap();
    assert!(functions.contains("fn(a: t_x, b: *mut t_y)"), "{functions}");
    let types = files.get("src/t/sys/types.rs").unwrap();
    assert!(
        types.contains("type t_x = t_x__target;") && types.contains("type t_y = t_x_;"),
        "{types}"
    );
}

#[test]
fn two_underscores_do_not_make_a_type_unnamed() {
    let library = Library {
        types: "typedef struct { union { int a; float b; } data; } T__Frame;",
        documented: &["void T__show(T__Frame frame)"],
        settings: "",
    };
    let files = library.builds(1, "use t::{Frame, FrameData};");
    let all = String::from_iter(files.iter().map(|(_, text)| text));
    for part in [
        "The C struct `T__Frame`.",
        "The unnamed union `data` of [`Frame`]",
        "#[doc(alias = \"T__Frame\")]",
        "#[doc(alias = \"T__show\")]",
    ] {
        assert!(all.contains(part), "{part}");
    }
    assert!(!all.contains("alias = \"T__Frame__data\""));
}

const NAMESAKE: Library<'static> = Library {
    types: "typedef enum { T_OK, T_BAD } t_result; typedef struct t_pen t_pen;
            typedef struct { int x; } t_signature;",
    documented: &[
        "t_result t_pen_create(t_pen **pen)",
        "void t_pen_destroy(t_pen *pen)",
        "void t_text(t_signature signature)",
    ],
    settings: "status.type = 't_result'\noverrides.types = [{ match = 't_pen', destroy = 't_pen_destroy' }]\n",
};

#[test]
fn in_format_2_all_of_an_api_with_the_crates_name_is_in_the_root() {
    let program = "
        use t::*;
        fn owner(pen: Pen) -> Result<Owned<Pen>, Error> { Ok(unsafe { Owned::new(pen) }) }
        const _: unsafe fn(TSignature) = t_text;
        fn others(_: sys::t_signature, _: testing::Guard, _: &dyn Fn(Symbol<unsafe extern \"C\" fn()>)) {
            testing::pen_create();
        }";
    let out = TempDir::new().unwrap();
    NAMESAKE.builds(2, program).write(out.path()).unwrap();
    succeeds(on_crate("rustdoc", "t", out.path()));
    let docs = out.path().join("doc/t");
    for page in [
        "fn.t_text.html",
        "type.Owned.html",
        "sys/index.html",
        "topics/index.html",
        "testing/fn.pen_create.html",
    ] {
        assert!(docs.join(page).is_file(), "{page}");
    }
    let front_page = fs::read_to_string(docs.join("index.html")).unwrap();
    assert!(front_page.contains("href=\"topics/tools/index.html\""));
}

#[test]
fn in_format_1_the_module_stays() {
    NAMESAKE.builds(1, "const _: unsafe fn(t::t::Signature) = t::t::text;");
}

#[test]
fn in_format_2_one_of_several_apis_cannot_have_the_crates_name() {
    let settings = "[[api]]\nname = 'other'\nlibrary.link = 'other'";
    let library = Library {
        settings,
        ..NAMESAKE
    };
    let message = library.generate(2).err().unwrap();
    assert!(
        message.contains("the API `t` has the crate's name"),
        "{message}"
    );
    assert!(library.generate(1).is_ok());
}
