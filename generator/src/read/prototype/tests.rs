use proptest::prelude::*;

use super::{Kind, parse};

/// The declaration as C, or the kind of thing that it is instead.
fn understood(shown: &str) -> String {
    let prototype = parse(shown);
    match prototype.kind {
        Kind::Object { ty, .. } => ty.declare(&prototype.name),
        Kind::Typedef(ty) => format!("typedef {}", ty.declare(&prototype.name)),
        other => format!("{}: {other:?}", prototype.name),
    }
}

#[test]
fn macros_and_default_arguments_are_removed() {
    for (shown, c) in [
        ("LIB_API status LIB_CALL f (void)", "status f(void)"),
        ("LIB_EXPORT HANDLE WINAPI f ()", "HANDLE f(void)"),
        (
            "LIB_EXPORT const char *LIB_CALL f (int)",
            "const char *f(int)",
        ),
        ("LIB_API(const char *) f (int a)", "const char *f(int a)"),
        (
            "LIB_SINCE(2, 1) int f (T *a) LIB_NONNULL(1) __pure",
            "int f(T *a)",
        ),
        (
            "__host__ __device__ status f (int a = -1, T b = g(1, 2))",
            "status f(int a, T b)",
        ),
        (
            "int f (IN T a, char *__restrict b, int c __unused, int N)",
            "int f(T a, char *b, int c, int N)",
        ),
        (
            "int LIB_INIT (unsigned a __dv(0)) [inline]",
            "int LIB_INIT(unsigned int a)",
        ),
        ("struct outer::inner * outer::next", "struct inner *next"),
    ] {
        assert_eq!(understood(shown), c, "{shown}");
    }
}

#[test]
fn a_comma_may_follow_the_last_parameter() {
    for (shown, c) in [
        ("int f( int a, int b, )", "int f(int a, int b)"),
        ("int f(void,)", "int f(void)"),
        ("int f(char *a, ..., )", "int f(char *a, ...)"),
        ("int f(void (*g)(int a, ), )", "int f(void (*g)(int a))"),
        ("typedef int (*f)(int a, )", "typedef int (*f)(int a)"),
    ] {
        assert_eq!(understood(shown), c, "{shown}");
    }
}

#[test]
fn the_return_type_is_found_wherever_macros_leave_it() {
    for (shown, returns) in [
        ("f (int a)", "int"),
        ("extern f (int a)", "int"),
        ("LIB_BEGIN_DECL LIB_API (long) f(int a)", "long"),
        ("LIB_API (status) LIB_CALL f(int a)", "status"),
        ("LIB_SINCE(2) LIB_API(long) f(int a) LIB_NONNULL(1)", "long"),
        ("lib_api (long) f(int a)", "long"),
        ("LIB_GONE_FOR(other) HANDLE f(int a)", "HANDLE"),
        ("lib_old uint64_t f (int a)", "uint64_t"),
        ("lib_old status f (int a)", "status"),
        ("status lib_cdecl f (int a)", "status"),
    ] {
        assert_eq!(understood(shown), format!("{returns} f(int a)"), "{shown}");
    }
    assert!(understood("declare_list (item)").contains("Invalid"));
}

#[test]
fn attributes_are_removed_wherever_they_stand() {
    for (shown, c) in [
        (
            "__attribute__ ((section(\")\"))) int f(int a)",
            "int f(int a)",
        ),
        ("int __attribute__ ((pure)) f(int a)", "int f(int a)"),
        (
            "int f (int a __attribute__(unused)) __attribute__((const))",
            "int f(int a)",
        ),
        (
            "void f (__attribute__((noreturn)) void(*)(void) g)",
            "void f(void (*g)(void))",
        ),
        ("char b __attribute__ ((aligned(8)))", "char b"),
        ("char b LIB_ALIGNED (8)", "char b"),
        (
            "struct __attribute__ ((aligned(64))) line",
            "line: Record { union: false }",
        ),
    ] {
        assert_eq!(understood(shown), c, "{shown}");
    }
    assert!(understood("struct __attribute__ ((packed))").starts_with("__attribute__: Invalid"));
}

#[test]
fn a_least_length_does_not_make_a_function_static() {
    let kind = parse("void f (unsigned char digest[static 32])").kind;
    assert!(matches!(kind, Kind::Object { .. }), "{kind:?}");
}

#[test]
fn every_spelling_of_a_callback_is_one_type() {
    for shown in [
        "typedef void(LIB_CB * done) (int a)",
        "typedef void(LIB_CB *) done(int a)",
        "typedef void(*)(int a) done",
    ] {
        assert_eq!(understood(shown), "typedef void (*done)(int a)", "{shown}");
    }
    assert_eq!(
        understood("int f (void(*)(int a) done, int b)"),
        "int f(void (*done)(int a), int b)"
    );
    assert_eq!(
        understood("typedef T(LIB_CB DONE) (int a)"),
        "typedef T DONE(int a)"
    );
}

#[test]
fn what_is_not_a_c_function_is_named() {
    for (shown, start) in [
        ("template<class T > status f (T *a)", "f: Cxx"),
        ("status f (const config &a)", "f: Cxx"),
        ("__device__ float f (float x)", "f: NotExported"),
        ("int f (int a) [inline, static]", "f: NotExported"),
        ("static int f (int a)", "f: NotExported"),
        ("virtual int f (int a)=0", "f: Cxx"),
        ("int listener::f (int a)", "f: NotExported"),
        ("int f (,)", "f: Invalid"),
        ("int f (int a,, int b)", "f: Invalid"),
        ("int f (int a", "f: Invalid"),
        ("union { ... } step::until", "until: OfAnonymousType"),
    ] {
        assert!(
            understood(shown).starts_with(start),
            "{shown}: {}",
            understood(shown)
        );
    }
}

#[test]
fn a_macro_keeps_its_body_without_comments() {
    let body = Some(r#"{ "/*a*/", 2 }"#.to_owned());
    let shown = "#define PAIR { \"/*a*/\", /* first */ \\\n 2 } // second";
    assert_eq!(
        parse(shown).kind,
        Kind::Macro {
            function_like: false,
            body
        }
    );
}

#[test]
fn huge_and_deep_declarations_are_refused() {
    let deep = format!("int {}f{}(void)", "(".repeat(500), ")".repeat(500));
    assert!(understood(&deep).contains("levels deep"));
    assert!(understood(&format!("int {}f", "*".repeat(500))).contains("levels deep"));
    assert!(understood(&format!("int f({})", "int, ".repeat(9000))).contains("longer than"));
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn decoration_changes_nothing(
        before in "(LIB_API |__host__ |LIB_SINCE\\(1\\) |extern ){0,3}",
        returns in "int|unsigned long|status|const char \\*|struct point \\*",
        convention in "(LIB_CALL )?",
        params in proptest::collection::vec(("int|T \\*|const item_t \\*\\*|enum mode", "( = 0| __unused)?"), 1..4),
        after in "( LIB_NONNULL\\(1\\)| __pure){0,2}",
    ) {
        let list = |decorated: bool| {
            let params = params.iter().enumerate();
            let params = params.map(|(n, (ty, extra))| format!("{ty} p{n}{}", if decorated { extra } else { "" }));
            params.collect::<Vec<_>>().join(", ")
        };
        let plain = crate::c::parse_declaration(&format!("{returns} run({})", list(false))).unwrap();
        let shown = format!("{before}{returns} {convention}run ({}){after}", list(true));
        prop_assert_eq!(understood(&shown), plain.ty.declare("run"));
    }
}
