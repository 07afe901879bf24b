use proptest::prelude::*;

use super::*;
use crate::facts::{ArrayLength, Constant, Scalar, Signature, Tag};

fn value(text: &str) -> Result<i128, SyntaxError> {
    match evaluate(text, &|_: &str| None)? {
        Constant::Integer { value, .. } => Ok(value),
        other => panic!("{text} gave {other:?}"),
    }
}

#[test]
fn declarations_print_as_they_were_written() {
    for text in [
        "int open(const char *path, unsigned int flags, ...)",
        "void *(*pick(int which))(size_t bytes)",
        "const char *const *names(void)",
        "void fill(const float weights[4], struct grid *grid, enum mode mode)",
        "unsigned long long total(handle, uint32_t)",
    ] {
        let parsed = parse_declaration(text).unwrap();
        assert_eq!(parsed.ty.declare(&parsed.name), text);
    }
}

#[test]
fn extensions_are_noted_and_do_not_stop_the_parser() {
    let unit = Unit::parse(
        r#"struct __attribute__((a)) __attribute__((aligned(16))) v { _Alignas(64) int x; union { int a; }; int b : 3; };
           __attribute__((deprecated("use ) instead"))) extern int old(void) __asm__("" "old64");
           struct w { int lanes __attribute__((vector_size(16))); };
           static inline int twice(int x) { return 2 * x; }"#,
    );
    let fields = &unit.records[1].item.fields;
    let fields: Vec<_> = fields
        .iter()
        .map(|f| (f.name.as_str(), f.bit_field))
        .collect();
    assert_eq!(fields, [("x", false), ("__anon1", false), ("b", true)]);
    let [old, twice] = &unit.declarations[..] else {
        panic!("{unit:?}")
    };
    assert!(old.has(&Mark::Deprecated) && !old.is_inline);
    assert!(twice.is_inline && twice.marks.is_empty());
    assert_eq!(old.symbol(), Some("old64"));
    assert!(unit.unparsed[0].2.to_string().contains("vector_size"));
}

#[test]
fn a_type_that_is_declared_in_a_body_is_not_the_headers() {
    let unit = Unit::parse(
        r#"static inline int leaf(int x) { __asm__ __volatile__("{" : "=a" (x) : "a" ('}') : "cc"); enum inner { A }; }
           enum outer { B };"#,
    );
    let enums = Vec::from_iter(unit.enums.iter().map(|it| it.item.name.as_str()));
    assert_eq!((enums, unit.declarations.len()), (vec!["outer"], 1));
}

#[test]
fn expressions_follow_the_conversions_of_c() {
    for (text, expected) in [
        ("1 << 4 | 010", 24),
        ("~0U", 0xffff_ffff),
        ("-1 < 0U", 0),
        ("(unsigned char)0x1ff", 255),
        ("(uint64_t)-1", u64::MAX.into()),
        ("-0x80000000", 0x8000_0000),
        ("2-1", 1),
        ("sizeof(short) ? 'a' : 3", 97),
    ] {
        assert_eq!(value(text), Ok(expected), "{text}");
    }
    for text in [
        "1 / 0",
        "1 << 40",
        "",
        "unknown",
        "1); int y = (2",
        "99999999999999999999",
    ] {
        assert!(value(text).is_err(), "{text}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    let stars = format!("int {}p", "*".repeat(5000));
    assert_eq!(parse_declaration(&stars), Err(SyntaxError::too_deep()));
    let parentheses = format!("{}1{}", "(".repeat(5000), ")".repeat(5000));
    assert_eq!(value(&parentheses), Err(SyntaxError::too_deep()));
}

fn any_type() -> impl Strategy<Value = Type> {
    let leaf = prop_oneof![
        Just(Type::Scalar(Scalar::UnsignedLong)),
        Just(Type::Scalar(Scalar::Char)),
        Just(Type::Scalar(Scalar::Size)),
        Just(Type::Named("handle".into())),
        Just(Type::Tagged(Tag::Struct, "grid".into())),
    ];
    leaf.prop_recursive(4, 16, 3, |inner| {
        let params = prop::collection::vec(inner.clone().prop_map(|ty| ("p".to_owned(), ty)), 0..3);
        prop_oneof![
            (inner.clone(), any::<bool>()).prop_map(|(ty, constant)| ty.pointer(constant)),
            (inner.clone(), 1..9_u64).prop_map(|(ty, length)| {
                let length = ArrayLength::Known(length);
                Type::Array {
                    of: Box::new(ty),
                    length,
                    constant: false,
                }
                .pointer(false)
            }),
            (inner, params).prop_map(|(returns, params)| {
                Type::Function(Box::new(Signature {
                    returns,
                    params,
                    variadic: false,
                }))
                .pointer(false)
            }),
        ]
    })
}

/// An `unsigned int` expression, with its value by Rust's arithmetic.
fn any_expression() -> impl Strategy<Value = (String, u32)> {
    let leaf = any::<u32>().prop_map(|n| (format!("{n:#x}U"), n));
    leaf.prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), inner, 0..5).prop_map(|((a, x), (b, y), operator)| match operator {
            0 => (format!("({a} + {b})"), x.wrapping_add(y)),
            1 => (format!("({a} - {b})"), x.wrapping_sub(y)),
            2 => (format!("({a} * ~{b})"), x.wrapping_mul(!y)),
            3 => (format!("({a} ^ {b})"), x ^ y),
            _ => (format!("({a} << {b} % 32)"), x << (y % 32)),
        })
    })
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn a_printed_declaration_parses_back(ty in any_type()) {
        prop_assert_eq!(parse_declaration(&format!("typedef {}", ty.declare("name"))).unwrap().ty, ty.clone());
        prop_assert_eq!(parse_type(&ty.to_string()).unwrap(), ty);
    }

    #[test]
    fn unsigned_arithmetic_wraps((text, expected) in any_expression()) {
        prop_assert_eq!(value(&text), Ok(expected.into()));
    }
}
