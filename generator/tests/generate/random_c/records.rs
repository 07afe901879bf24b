//! Each side fills in a record and the other reads it, through a pointer and by value.
//!
//! `verify` has then also compared every size, alignment, offset and place of a bit-field.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{CONFIG, runner};
use crate::library::Library;

const COUNT: usize = 120;

/// Each type in C and in Rust, with its number of bits.
const SCALARS: [(&str, &str, u32); 11] = [
    ("_Bool", "bool", 1),
    ("signed char", "i8", 8),
    ("unsigned char", "u8", 8),
    ("short", "i16", 16),
    ("unsigned short", "u16", 16),
    ("int", "i32", 32),
    ("unsigned", "u32", 32),
    ("long long", "i64", 64),
    ("unsigned long long", "u64", 64),
    ("float", "f32", 24),
    ("double", "f64", 53),
];
/// How many of those are integers.
const INTEGERS: usize = 9;

#[derive(Clone, Debug)]
enum Member {
    Scalar {
        ty: usize,
        align: Option<u32>,
    },
    Array {
        ty: usize,
        length: usize,
    },
    Bits {
        ty: usize,
        width: Index,
    },
    Gap {
        ty: usize,
        width: Index,
    },
    /// One of the records before it.
    Nested(Index),
}

#[derive(Clone, Debug)]
struct Record {
    is_union: bool,
    is_packed: bool,
    pack: Option<u32>,
    align: Option<u32>,
    /// Each with the bits of its value.
    members: Vec<(Member, u64)>,
}

fn record() -> impl Strategy<Value = Record> {
    let power = |chance| prop::option::weighted(chance, select(&[1, 2, 4, 8, 16][..]));
    let any_type = || prop_oneof![0..SCALARS.len(), INTEGERS..SCALARS.len()];
    let member = prop_oneof![
        6 => (any_type(), power(0.1)).prop_map(|(ty, align)| Member::Scalar { ty, align }),
        1 => (any_type(), 1..4_usize).prop_map(|(ty, length)| Member::Array { ty, length }),
        6 => (0..INTEGERS, any::<Index>()).prop_map(|(ty, width)| Member::Bits { ty, width }),
        2 => (0..INTEGERS, any::<Index>()).prop_map(|(ty, width)| Member::Gap { ty, width }),
        3 => any::<Index>().prop_map(Member::Nested),
    ];
    let members = prop::collection::vec((member, any::<u64>()), 1..6);
    let chance = prop::bool::weighted;
    (chance(0.15), chance(0.2), power(0.2), power(0.15), members).prop_map(
        |(is_union, is_packed, pack, align, members)| Record {
            is_union,
            is_packed,
            pack,
            align,
            members,
        },
    )
}

/// A value that fits `width` bits of the type, in C and in Rust.
fn value(ty: usize, width: u32, bits: u64) -> (String, String) {
    let (c, rust, _) = SCALARS[ty];
    let (unsigned, signed) = (bits >> (64 - width), bits.cast_signed() >> (64 - width));
    match rust.as_bytes()[0] {
        b'b' => (unsigned.to_string(), (unsigned == 1).to_string()),
        b'u' => (format!("{unsigned}ULL"), format!("{unsigned}_{rust}")),
        _ => (format!("({c}){signed}LL"), format!("{signed}_{rust}")),
    }
}

/// The texts that are written for one record, a member at a time.
#[derive(Default)]
struct Texts {
    members: String,
    c_fills: String,
    c_checks: String,
    rust_fills: String,
    rust_checks: String,
}

impl Texts {
    fn new(record: &Record, index: usize) -> Self {
        let (mut texts, mut has_value) = (Self::default(), false);
        for (position, (member, bits)) in record.members.iter().enumerate() {
            let mut own = Self::default();
            own.add(&format!("m{position}"), member, *bits, index);
            // Of a union, only the first member has a value.
            if record.is_union && has_value {
                own = Self {
                    members: own.members,
                    ..Self::default()
                };
            }
            has_value |= !own.c_fills.is_empty();
            texts.members += &own.members;
            texts.c_fills += &own.c_fills;
            texts.c_checks += &own.c_checks;
            texts.rust_fills += &own.rust_fills;
            texts.rust_checks += &own.rust_checks;
        }
        if !has_value {
            texts.add("last", &Member::Scalar { ty: 2, align: None }, 0, index);
        }
        texts
    }

    fn add(&mut self, name: &str, member: &Member, bits: u64, index: usize) {
        let (c, rust) = match *member {
            Member::Scalar { ty, align } => {
                let align = align.map(|align| format!("__attribute__((aligned({align})))"));
                _ = write!(
                    self.members,
                    "{} {name} {}; ",
                    SCALARS[ty].0,
                    align.unwrap_or_default()
                );
                value(ty, SCALARS[ty].2, bits)
            }
            Member::Array { ty, length } => {
                _ = write!(self.members, "{} {name}[{length}]; ", SCALARS[ty].0);
                let (c, rust) = value(ty, SCALARS[ty].2, bits);
                for at in 0..length {
                    _ = write!(self.c_fills, "it.{name}[{at}] = {c}; ");
                    _ = write!(self.c_checks, " && it->{name}[{at}] == {c}");
                }
                return self.plain_in_rust(name, &format!("[{rust}; {length}]"));
            }
            Member::Bits { ty, width } => {
                let width = width.index(SCALARS[ty].2 as usize) as u32 + 1;
                _ = write!(self.members, "{} {name} : {width}; ", SCALARS[ty].0);
                let (c, rust) = value(ty, width, bits);
                _ = write!(self.rust_fills, "it.set_{name}({rust}); ");
                _ = write!(self.rust_checks, " && it.{name}() == {rust}");
                return self.plain_in_c(name, &c);
            }
            Member::Gap { ty, width } => {
                let width = if bits.is_multiple_of(3) {
                    0
                } else {
                    width.index(SCALARS[ty].2 as usize) + 1
                };
                _ = write!(self.members, "{} : {width}; ", SCALARS[ty].0);
                return;
            }
            Member::Nested(_) if index == 0 => return,
            Member::Nested(which) => {
                let inner = which.index(index);
                _ = write!(self.members, "r{inner} {name}; ");
                // GCC would return it straight into a packed field, and crash if that is out of line.
                _ = write!(
                    self.c_fills,
                    "volatile r{inner} {name} = make{inner}(); it.{name} = {name}; "
                );
                _ = write!(self.c_checks, " && take{inner}(0, it->{name}, 0.5)");
                _ = write!(self.rust_fills, "it.{name} = Held::new(make{inner}()); ");
                _ = write!(self.rust_checks, " && check{inner}(Held::value(it.{name}))");
                return;
            }
        };
        self.plain_in_c(name, &c);
        self.plain_in_rust(name, &rust);
    }

    fn plain_in_c(&mut self, name: &str, value: &str) {
        _ = write!(self.c_fills, "it.{name} = {value}; ");
        _ = write!(self.c_checks, " && it->{name} == {value}");
    }

    fn plain_in_rust(&mut self, name: &str, value: &str) {
        _ = write!(self.rust_fills, "it.{name} = Held::new({value}); ");
        _ = write!(self.rust_checks, " && is(it.{name}, {value})");
    }
}

/// It makes the crate have `Unaligned`, whatever else the header holds.
const IN_HEADER: &str = "struct __attribute__((packed, aligned(4))) both { char a; int b; };\n";

const IN_RUST: &str = "#![allow(unused)]
use zz::sys;
trait Held<T> { fn new(value: T) -> Self; fn value(self) -> T; }
impl<T> Held<T> for T { fn new(value: T) -> T { value } fn value(self) -> T { self } }
impl<T: Copy> Held<T> for zz::Unaligned<T> { fn new(value: T) -> Self { Self(value) } fn value(self) -> T { self.0 } }
fn is<T: PartialEq>(held: impl Held<T>, value: T) -> bool { held.value() == value }
";

/// The header, the C, and the Rust but for `main`.
fn sources(records: &[Record]) -> [String; 3] {
    let [mut header, mut c, mut rust] =
        [IN_HEADER, "#include \"lib.h\"\n", IN_RUST].map(str::to_owned);
    for (n, record) in records.iter().enumerate() {
        let Texts {
            members,
            c_fills,
            c_checks,
            rust_fills,
            rust_checks,
        } = Texts::new(record, n);
        let keyword = if record.is_union { "union" } else { "struct" };
        let packed = if record.is_packed { "packed" } else { "" };
        let align = record
            .align
            .map(|align| format!("aligned({align})"))
            .unwrap_or_default();
        let pack = record.pack.map(|pack| pack.to_string()).unwrap_or_default();
        let tag = if n % 2 == 0 {
            format!("r{n}")
        } else {
            String::new()
        };
        let prototypes = [
            format!("int check{n}(const r{n} *it)"),
            format!("int take{n}(int before, r{n} it, double after)"),
            format!("r{n} make{n}(void)"),
            format!("void fill{n}(r{n} *it)"),
        ];
        _ = writeln!(
            header,
            "#pragma pack({pack})\ntypedef {keyword} {tag} {{ {members}}} __attribute__(({packed}, {align})) r{n};\n{};",
            prototypes.join("; ")
        );
        let [check, take, make, fill] = prototypes;
        _ = writeln!(
            c,
            "{check} {{ return 1{c_checks}; }}\n{take} {{ return !before && after == 0.5 && check{n}(&it); }}
             {make} {{ r{n} it = {{}}; {c_fills}return it; }}\n{fill} {{ *it = make{n}(); }}"
        );
        _ = writeln!(
            rust,
            "fn make{n}() -> sys::r{n} {{ unsafe {{ let mut it: sys::r{n} = std::mem::zeroed(); {rust_fills}it }} }}
             fn check{n}(it: sys::r{n}) -> bool {{ unsafe {{ true{rust_checks} }} }}"
        );
    }
    [header, c, rust]
}

#[test]
fn rust_and_c_agree_on_every_field() {
    let outcome = runner().run(&prop::collection::vec(record(), COUNT), |records| {
        let [header, c, mut rust] = sources(&records);
        let library = Library::of(&[("bind.toml", CONFIG), ("lib.h", &header), ("lib.c", &c)]);
        let bound = library.bound(2);
        let mut by_value = 0;
        rust += "fn main() { unsafe {\n";
        for n in 0..COUNT {
            let line = toml::Value::from(header.lines().nth(n * 3 + 2).unwrap());
            _ = writeln!(
                rust,
                "let (mut it, line) = (std::mem::zeroed(), {line}); eprintln!(\"{{line}}\");
                 (sys::fill{n})(&mut it);
                 assert!(check{n}(it) && (sys::check{n})(&make{n}()) == 1);"
            );
            if bound.model.function(&format!("take{n}")).is_some() {
                by_value += 1;
                _ = writeln!(
                    rust,
                    "assert!(check{n}((sys::make{n})()) && (sys::take{n})(0, make{n}(), 0.5) == 1);"
                );
            }
        }
        library.write("main.rs", &(rust + "} }"));
        bound.runs();
        let report = bound.file("REPORT.md");
        assert_eq!(report.lines().find(|line| line.contains("opaque:")), None);
        println!("{by_value} of {COUNT} records are passed by value");
        assert!(by_value * 10 >= COUNT * 8, "{by_value}");
        Ok(())
    });
    assert!(outcome.is_ok());
}
