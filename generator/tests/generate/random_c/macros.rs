//! Each macro has the size, the kind and the bytes in Rust that it has in C.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::select;

use super::{CONFIG, runner};
use crate::library::Library;

const INTEGERS: [&str; 9] = [
    "signed char",
    "unsigned char",
    "short",
    "unsigned short",
    "int",
    "unsigned",
    "long",
    "unsigned long long",
    "unsigned __int128",
];

fn integer() -> impl Strategy<Value = String> {
    let number = (any::<u64>(), 1..64).prop_map(|(bits, shift)| bits >> shift);
    let literal = (
        number,
        0..3,
        select(&["", "", "u", "L", "ul", "LL", "ULL"][..]),
    );
    let leaf = prop_oneof![
        6 => literal.prop_map(|(number, radix, suffix)| match radix {
            0 => format!("{number}{suffix}"),
            1 => format!("{number:#x}{suffix}"),
            _ => format!("0{number:o}{suffix}"),
        }),
        1 => any::<u8>().prop_map(|byte| format!("'\\x{byte:x}'")),
        1 => select(&INTEGERS[..]).prop_map(|ty| format!("sizeof({ty}[3])")),
    ];
    leaf.prop_recursive(4, 12, 3, |inner| {
        let operator = select(&["+", "-", "*", "&", "|", "^", "<", "==", "&&"][..]);
        prop_oneof![
            (inner.clone(), operator, inner.clone())
                .prop_map(|(a, it, b)| format!("({a} {it} {b})")),
            (inner.clone(), select(&["/", "%", "<<", ">>"][..]), 1..31)
                .prop_map(|(a, it, b)| format!("({a} {it} {b})")),
            (select(&["-", "~", "!"][..]), inner.clone()).prop_map(|(it, a)| format!("({it}{a})")),
            (select(&INTEGERS[..]), inner.clone()).prop_map(|(ty, a)| format!("(({ty}){a})")),
            [inner.clone(), inner.clone(), inner]
                .prop_map(|[a, b, c]| format!("({a} ? {b} : {c})")),
        ]
    })
}

fn float() -> impl Strategy<Value = String> {
    let literal = || {
        (1..100_000, -12..12, select(&["", "f"][..]))
            .prop_map(|(digits, power, suffix)| format!("{digits}.3e{power}{suffix}"))
    };
    prop_oneof![
        literal(),
        (literal(), select(&["+", "-", "*", "/"][..]), literal())
            .prop_map(|(a, it, b)| format!("({a} {it} {b})")),
        (literal(), integer()).prop_map(|(a, b)| format!("({b} / -{a})")),
        integer().prop_map(|a| format!("((float){a})")),
    ]
}

const IN_C: &str = r#"#include <string.h>
#include "lib.h"
#define AGREES(M) { __typeof__(M) value = M; \
    return size == sizeof value && !memcmp(bytes, &value, size) \
        && kind == ((__typeof__(M))0.5 ? 'f' : (__typeof__(M))-1 < 0 ? 'i' : 'u'); }
int agrees(int index, const void *bytes, unsigned long size, int kind) { switch (index) {
"#;

const IN_RUST: &str = r#"
fn agrees<T>(index: i32, value: T) {
    let kind = std::any::type_name::<T>().as_bytes()[0];
    let answer = unsafe { (zz::sys::agrees)(index, (&raw const value).cast(), size_of::<T>() as _, kind.into()) };
    assert_eq!(answer, 1, "M{index}");
}
fn main() {
"#;

#[test]
fn rust_and_c_agree_on_every_byte() {
    let header = prop::collection::vec(prop_oneof![3 => integer(), 1 => float()], 400);
    let outcome = runner().run(&header, |macros| {
        let mut header =
            "int agrees(int index, const void *bytes, unsigned long size, int kind);\n".to_owned();
        let (mut c, mut rust) = (IN_C.to_owned(), IN_RUST.to_owned());
        for (index, text) in macros.iter().enumerate() {
            _ = writeln!(header, "#define M{index} {text}");
            _ = writeln!(c, "case {index}: AGREES(M{index})");
            _ = writeln!(rust, "agrees({index}, zz::M{index});");
        }
        let (c, rust) = (c + "} return 0; }", rust + "}");
        let files = [
            ("bind.toml", CONFIG),
            ("lib.h", &header),
            ("lib.c", &c),
            ("main.rs", &rust),
        ];
        Library::of(&files).bound(2).runs();
        Ok(())
    });
    assert!(outcome.is_ok());
}
