//! The same fact in other words gives the same signature, and similar words for another fact do not.

use doxybind::Inputs;
use doxybind::model::Model;
use tempfile::TempDir;

use crate::{generate, one_page};

const TYPES: &str = "#include <errno.h>
#include <pthread.h>
#include <stddef.h>
enum t_code { T_OK = 0, T_EBAD = -1, T_EMISSING = -2 };
typedef struct { int x; } t_point;
typedef struct { char *ptr; size_t size; } t_buf;
typedef struct t_door t_door;";

/// Where a row's text stands on the function's page.
#[derive(Clone, Copy)]
enum Place {
    /// It is the text of the parameter of this name.
    Param(&'static str),
    Description,
    Returns,
}
use Place::{Description, Param, Returns};

/// Asserts that each of `texts` gives `prototype` the signature `expected`, with `E` for its error.
#[track_caller]
fn each_gives(format: u32, prototype: &str, place: Place, texts: &[&str], expected: &str) {
    let member = |(index, text): (usize, &&str)| {
        let page = match place {
            Param(name) => format!(
                "<p>Acts.</p><dl class=params><dt>Parameters</dt><dd><table class=params>\
                 <tr><td class=paramname>{name}</td><td>{text}</td></tr></table></dd></dl>"
            ),
            Description => format!("<p>Acts.</p><p>{text}</p>"),
            Returns => format!(
                "<p>Acts.</p><dl class='section return'><dt>Returns</dt><dd>{text}</dd></dl>"
            ),
        };
        (prototype.replacen('(', &format!("{index:02}("), 1), page)
    };
    let members = Vec::from_iter(texts.iter().enumerate().map(member));
    let header = (members.iter()).fold(TYPES.to_owned(), |header, (it, _)| header + it + ";");
    let members = Vec::from_iter(
        members
            .iter()
            .map(|(it, page)| (it.as_str(), page.as_str())),
    );
    let input = TempDir::new().unwrap();
    let config = format!(
        "format = {format}\n{}status = {{ type = 'int', codes = 't_code', negative = true, invalid_argument = 'T_EBAD' }}",
        one_page(input.path(), &members, Some(&header))
    );
    let (files, _) = generate(config, &Inputs::default()).unwrap();
    let model: Model = serde_json::from_str(files.get("model/t.json").unwrap()).unwrap();
    assert_eq!(model.functions.len(), texts.len());
    for (function, text) in model.functions.iter().zip(texts) {
        let signature = function.rust.clone().unwrap().signature.unwrap();
        let signature = match signature.strip_suffix("Error>") {
            Some(rest) => format!("{}, E>", rest.rsplit_once(", ").unwrap().0),
            None => signature,
        };
        assert_eq!(signature, expected, "format {format}: {text}");
    }
}

#[test]
fn a_place_for_a_result_is_an_output() {
    let texts = [
        "Receives the rate.",
        "Where to store the rate.",
        "Pointer to a variable to hold the rate.",
        "The rate is returned here.",
        "On success, the rate.",
    ];
    each_gives(
        2,
        "void t_act(int *rate)",
        Param("rate"),
        &texts,
        "unsafe fn() -> i32",
    );
}

#[test]
fn a_value_that_is_read_and_then_written_is_an_argument() {
    let texts = [
        "The wanted rate / the returned rate.",
        "The wanted rate. The nearest one is stored in its place.",
        "On entry the wanted rate; the chosen rate is written back.",
        "The most that is allowed. If that is too little, the rate needed is stored here.",
    ];
    for (format, expected) in [(1, "fn(&mut i32) -> ()"), (2, "unsafe fn(&mut i32) -> ()")] {
        each_gives(
            format,
            "void t_act(int *rate)",
            Param("rate"),
            &texts,
            expected,
        );
    }
}

#[test]
fn what_holds_a_value_once_the_call_returns_stays_an_output_in_format_1() {
    let texts = [
        "If the function returns successfully, contains the last ticket.",
        "When the call returns, holds the ticket.",
    ];
    each_gives(
        1,
        "void t_act(int *ticket)",
        Param("ticket"),
        &texts,
        "fn() -> i32",
    );
}

#[test]
fn null_that_is_passed_to_another_function_is_no_offer() {
    let texts = ["To follow the system, pass lookup(1, NULL) as the <code>name</code>."];
    let expected = "unsafe fn(&CStr) -> ()";
    each_gives(
        2,
        "void t_act(const char *name)",
        Description,
        &texts,
        expected,
    );
}

#[test]
fn a_getters_name_removes_no_argument() {
    let texts = ["The rate.", "The rate that the device has stored."];
    let expected = "unsafe fn(&mut i32) -> ()";
    each_gives(
        2,
        "void t_get_rate(int *rate)",
        Param("rate"),
        &texts,
        expected,
    );
}

#[test]
fn what_is_used_after_the_call_is_a_pointer() {
    let later = [
        "The result is written later, by another thread.",
        "Receives the result asynchronously.",
    ];
    let kept = [
        "The point is not copied, so it must stay valid.",
        "The library keeps a reference to the structure.",
        "It must outlive the door.",
    ];
    for format in [1, 2] {
        let expected = "unsafe fn(*mut i32) -> ()";
        each_gives(
            format,
            "void t_act(int *done)",
            Param("done"),
            &later,
            expected,
        );
        let expected = "unsafe fn(*const Point) -> ()";
        each_gives(
            format,
            "void t_act(const t_point *at)",
            Description,
            &kept,
            expected,
        );
    }
}

#[test]
fn a_terminator_makes_an_array_of_records_and_not_of_a_size() {
    let (prototype, place) = ("void t_act(const t_point *way)", Param("way"));
    let texts = [
        "The way, terminated by a point at zero.",
        "The way. Its last element must be zero.",
        "The way, with a sentinel at its end.",
    ];
    each_gives(1, prototype, place, &texts, "unsafe fn(*const Point) -> ()");
    each_gives(2, prototype, place, &texts, "unsafe fn(&[Point]) -> ()");
    each_gives(
        1,
        prototype,
        place,
        &["The last entry."],
        "fn(&Point) -> ()",
    );
    let size = ["Returned size, with the terminating null."];
    each_gives(
        1,
        "void t_act(size_t *size)",
        Param("size"),
        &size,
        "fn() -> usize",
    );
}

#[test]
fn a_type_of_the_c_library_is_never_held() {
    for format in [1, 2] {
        let (prototype, text) = ("void t_act(pthread_mutex_t *lock)", ["The returned lock."]);
        let expected = "unsafe fn(*mut PthreadMutex) -> ()";
        each_gives(format, prototype, Param("lock"), &text, expected);
    }
}

#[test]
fn a_string_is_optional_where_its_page_offers_null() {
    let prototype = "void t_act(const char *branch_name)";
    let (optional, required) = ("unsafe fn(Option<&CStr>) -> ()", "unsafe fn(&CStr) -> ()");
    let offers = [
        "If not NULL, the branch.",
        "The branch (NULL picks the first).",
    ];
    each_gives(2, prototype, Param("branch_name"), &offers, optional);
    let offers = [
        "Pass a NULL name to clear it.",
        "If not NULL, <code>branch_name</code> picks the branch.",
        "The <code>branch_name</code> is moved. To move none, pass this as NULL.",
    ];
    each_gives(2, prototype, Description, &offers, optional);
    let others = [
        "The branch, which must not be NULL.",
        "A NULL-terminated string.",
    ];
    each_gives(2, prototype, Param("branch_name"), &others, required);
    let others = [
        "It returns NULL if the name is unknown.",
        "If <code>branch_name</code> is NULL, the behaviour is undefined.",
    ];
    each_gives(2, prototype, Description, &others, required);
}

#[test]
fn a_record_that_is_a_buffer_is_no_array() {
    let (prototype, text) = (
        "void t_act(t_buf *out, int mode, size_t parent_count)",
        ["The buffer into which to write."],
    );
    let expected = "unsafe fn(&mut Buf, i32, usize) -> ()";
    each_gives(2, prototype, Param("out"), &text, expected);
}

#[test]
fn strings_that_c_writes_are_no_input() {
    let (prototype, text) = (
        "void t_act(const char **values_out, size_t count)",
        ["An array of strings, which you must not modify."],
    );
    let expected = "unsafe fn(&mut [*const c_char]) -> ()";
    each_gives(2, prototype, Param("values_out"), &text, expected);
}

#[test]
fn a_success_that_is_only_zero_gives_no_number() {
    let texts = [
        "0 or an error code.",
        "0, T_EMISSING or an error code",
        "0 on success, T_EMISSING when the index is too large or the file is gone.",
        "0 if it was read; error code otherwise",
        "Zero when it worked, -1 otherwise.",
    ];
    each_gives(
        2,
        "int t_act(void)",
        Returns,
        &texts,
        "fn() -> Result<(), E>",
    );
}

#[test]
fn any_other_success_is_given_back() {
    let texts = [
        "The number of doors, or a negative error code.",
        "0 on success, 1 if it was open already, or a negative error code.",
        "0 if it is shut, a positive value if not, negative on error.",
        "0 or more on success, negative on error.",
        "Number of doors or Error codes",
        "0 if nothing changed, or the new state; T_EBAD on error.",
    ];
    each_gives(
        2,
        "int t_act(void)",
        Returns,
        &texts,
        "fn() -> Result<usize, E>",
    );
}

#[test]
fn a_number_that_is_no_status_stays_a_number() {
    let texts = [
        "The height.",
        "1 on success, 0 on error.",
        "0 if it was found.",
    ];
    each_gives(2, "int t_act(void)", Returns, &texts, "fn() -> i32");
}

#[test]
fn null_is_a_failure_or_an_answer() {
    let prototype = "t_door *t_act(void)";
    let failures = [
        "The door, or NULL on error.",
        "A door; NULL with errno set.",
    ];
    each_gives(2, prototype, Returns, &failures, "fn() -> Result<Door, E>");
    each_gives(
        1,
        prototype,
        Returns,
        &failures[..1],
        "fn() -> Option<Door>",
    );
    let answers = ["The next door, or NULL after the last.", "The door."];
    each_gives(2, prototype, Returns, &answers, "fn() -> Option<Door>");
    each_gives(
        1,
        "const char *t_act(void)",
        Returns,
        &["The name."],
        "fn() -> String",
    );
}

#[test]
fn a_run_of_bytes_needs_a_length_that_is_its_own() {
    let gives = |prototype, param, text, expected| {
        each_gives(2, prototype, Param(param), &[text], expected)
    };
    let blocks = "The number of 8 byte blocks.";
    gives(
        "void t_act(unsigned char *data, int count)",
        "count",
        blocks,
        "unsafe fn(*mut u8, i32) -> ()",
    );
    gives(
        "void t_act(unsigned char *digest, const unsigned char *data, size_t len)",
        "digest",
        "The buffer for the digest.",
        "unsafe fn(*mut u8, *const u8, usize) -> ()",
    );
    gives(
        "void t_act(t_point *buf, char fill, unsigned n)",
        "n",
        "How often.",
        "unsafe fn(*mut Point, c_char, u32) -> ()",
    );
    gives(
        "void t_act(const char *start, const char *end)",
        "start",
        "The first character.",
        "unsafe fn(*const c_char, *const c_char) -> ()",
    );
}

#[test]
fn a_buffer_that_is_adopted_or_freed_is_no_slice() {
    for name in ["t_queue_init_with", "t_unmap_it"] {
        let prototype = format!("void {name}(unsigned char *data, size_t size)");
        each_gives(
            2,
            &prototype,
            Param("data"),
            &["The data."],
            "unsafe fn(*mut u8, usize) -> ()",
        );
    }
    let (prototype, text) = (
        "void t_act(void **at)",
        ["Where the iteration state is stored."],
    );
    each_gives(
        2,
        prototype,
        Param("at"),
        &text,
        "unsafe fn(*mut *mut c_void) -> ()",
    );
}
