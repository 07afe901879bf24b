//! Draws arguments: extreme ones, among likely ones that get a call past its first checks.

use std::ffi::{CStr, CString};
use std::sync::LazyLock;

use fastrand::Rng;

use crate::methods::{Method, Rules};

const PTX: &CStr = c".version 6.0\n.target sm_50\n.address_size 64\n\
    .visible .global .u32 total;\n.visible .entry idle(.param .u64 unused) { ret; }\n";
const SOURCE: &CStr = c"__device__ int total; __global__ void idle(int *unused) {}";

/// The most that a call gets if it could allocate that much host memory.
const HOST_LIMIT: i128 = 4 << 20;

/// A type of which a value can be drawn for the parameter or field `place`.
pub trait Draw {
    fn draw(source: &mut Source, place: &str) -> Self;
}

/// The randomness of one call.
pub struct Source {
    pub rng: Rng,
    rules: Rules,
    /// The chance that a value is extreme.
    wildness: f32,
    /// The likely length of a slice. Those of one call often have to agree.
    length: usize,
    is_limited: bool,
}

impl Source {
    pub fn new(mut rng: Rng, rules: Rules, method: &Method) -> Self {
        Self {
            wildness: rng.choice([0.0, 0.1, 0.3, 1.0]).unwrap(),
            length: rng.choice([0, 1, 5, 5]).unwrap(),
            is_limited: rules.allocates_host_memory(method),
            rng,
            rules,
        }
    }

    fn is_extreme(&mut self) -> bool {
        self.rng.f32() < self.wildness
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn extreme(&mut self, min: i128, max: i128) -> i128 {
        let number = match self.rng.u8(..4) {
            0 => self.rng.i128(0..=40),
            1 => (1 << self.pick(&[8, 10, 16, 20, 30, 31, 32, 40, 62, 63])) - self.rng.i128(0..=1),
            _ => self.pick(&[0, 1, -1, -2, 9999, min, max, max - 1]),
        };
        // A negative number wraps around in an unsigned type.
        (number - min).rem_euclid(max - min + 1) + min
    }

    fn number(&mut self, place: &str, min: i128, max: i128) -> i128 {
        if self.is_extreme() {
            let number = self.extreme(min, max);
            let limit = if self.is_limited { HOST_LIMIT } else { max };
            return number.min(limit);
        }
        self.pick(match place {
            "size" | "bytesize" => &[2 << 20],
            "global_address" => &[1 << 40],
            "width" | "height" | "block_size" | "global_dim" | "box_dim" | "global_strides"
            | "channels_per_pixel" | "pixels_per_column" => &[16, 32],
            "tensor_rank" => &[3, 4],
            "num_channels" | "num_mipmap_levels" | "num_blocks" | "element_strides" => &[1, 2],
            "n" | "c" | "h" | "w" | "k" | "u" | "v" | "lrn_n" | "dim_a" | "filter_dim_a" => {
                &[1, 2, 4]
            }
            place
                if ["stride", "dilation", "window"]
                    .iter()
                    .any(|it| place.contains(it)) =>
            {
                &[0, 1, 1, 1, 2]
            }
            _ => &[0, 0, 0, 1],
        })
    }

    /// One of the `constants`, most often an early one, or any number.
    pub fn enumerator(&mut self, constants: &[(&str, i128)]) -> i128 {
        loop {
            let value = match (self.is_extreme(), self.rng.bool()) {
                (true, true) => self.extreme(i32::MIN.into(), i32::MAX.into()),
                (false, true) => self.pick(&constants[..constants.len().min(2)]).1,
                (_, false) => self.pick(constants).1,
            };
            let mut names = constants.iter().filter(|it| it.1 as u32 == value as u32);
            if names.all(|(name, _)| self.rules.may_pass(name)) {
                return value;
            }
        }
    }

    pub fn flags(&mut self, constants: &[(&str, i128)]) -> i128 {
        let bits = match (self.is_extreme(), self.rng.bool()) {
            (true, true) => self.extreme(0, u64::MAX.into()),
            (true, false) => self.pick(constants).1 | self.pick(constants).1,
            (false, true) => self.pick(constants).1,
            (false, false) => 0,
        };
        let denied = constants.iter().filter(|it| !self.rules.may_pass(it.0));
        denied.fold(bits, |bits, (_, flag)| bits & !flag)
    }

    /// The index of one of the variants with these names.
    pub fn variant(&mut self, names: &[&str]) -> usize {
        let variants = Vec::from_iter(names.iter().copied().zip(0..));
        let mut values = std::iter::repeat_with(|| self.enumerator(&variants) as usize);
        values.find(|index| *index < names.len()).unwrap()
    }

    /// A record's tag, which has its size below and its version in the top byte.
    pub fn version(&mut self, right: u32) -> u32 {
        match (self.is_extreme(), self.rng.bool()) {
            (false, _) => right,
            (true, false) => self.extreme(0, u32::MAX.into()) as u32,
            (true, true) => {
                let change = (self.rng.i32(-1..=3) << 24) + 4 * self.rng.i32(-2..=8);
                right.wrapping_add_signed(change)
            }
        }
    }
}

macro_rules! integers {
    ($($ty:ty),*) => {$(
        impl Draw for $ty {
            fn draw(source: &mut Source, place: &str) -> Self {
                source.number(place, Self::MIN as i128, Self::MAX as i128) as Self
            }
        }
    )*};
}

integers!(i8, u8, i16, u16, i32, u32, i64, u64, usize);

impl Draw for f64 {
    fn draw(source: &mut Source, _: &str) -> Self {
        match source.is_extreme() {
            true => source.pick(&[
                -1.0,
                Self::NAN,
                Self::INFINITY,
                Self::MAX,
                Self::MIN_POSITIVE,
            ]),
            false => source.pick(&[0.0, 1.0]),
        }
    }
}

impl Draw for f32 {
    fn draw(source: &mut Source, place: &str) -> Self {
        f64::draw(source, place) as Self
    }
}

impl Draw for bool {
    fn draw(source: &mut Source, _: &str) -> Self {
        source.rng.bool()
    }
}

impl Draw for &'static CStr {
    fn draw(source: &mut Source, place: &str) -> Self {
        static LONG: LazyLock<[CString; 2]> = LazyLock::new(|| {
            let long = "a".repeat(1 << 16);
            let entry = format!(".version 6.0\n.target sm_50\n.entry {long}() {{ ret; }}");
            [long, entry].map(|text| CString::new(text).unwrap())
        });
        if source.is_extreme() {
            let odd = [c"", c" ", c"\xff\xfe\x80", c"%s%n", c".version", c"\x7fELF"];
            let misplaced = [
                PTX,
                SOURCE,
                &LONG[0],
                &LONG[1],
                c"ffffffff:ff:ff.f",
                c"GPU-",
            ];
            return source.pick(&[odd, misplaced].concat());
        }
        source.pick(match place {
            "ptx" => &[PTX],
            "src" | "headers" => &[SOURCE],
            "options" => &[c"-DA", c"-DB", c"-lineinfo", c"-dlto", c"-arch=sm_90"],
            "include_names" => &[c"a.h", c"b.h", c"c.h"],
            _ => &[c"idle", c"total"],
        })
    }
}

impl Draw for &'static str {
    fn draw(source: &mut Source, place: &str) -> Self {
        let text = <&CStr>::draw(source, place).to_str();
        text.unwrap_or("\u{feff}.version\0\u{fffd}")
    }
}

impl Draw for String {
    fn draw(source: &mut Source, place: &str) -> Self {
        <&str>::draw(source, place).to_owned()
    }
}

impl<T: Draw> Draw for Option<T> {
    fn draw(source: &mut Source, place: &str) -> Self {
        source.rng.bool().then(|| T::draw(source, place))
    }
}

impl<T: Draw> Draw for Box<T> {
    fn draw(source: &mut Source, place: &str) -> Self {
        Box::new(T::draw(source, place))
    }
}

impl<A: Draw, B: Draw> Draw for (A, B) {
    fn draw(source: &mut Source, place: &str) -> Self {
        (A::draw(source, place), B::draw(source, place))
    }
}

/// Its elements are alike, so an array of characters is either empty or has no NUL.
impl<T: Draw + Copy, const N: usize> Draw for [T; N] {
    fn draw(source: &mut Source, place: &str) -> Self {
        [T::draw(source, place); N]
    }
}

impl<T: Draw + Clone> Draw for Vec<T> {
    fn draw(source: &mut Source, place: &str) -> Self {
        let length = match source.is_extreme() {
            true => source.pick(&[0, 1, 2, 3, 6, 64, 1000]),
            false => source.length,
        };
        let pattern = [(); 8].map(|()| T::draw(source, place));
        // With no spare capacity, an overrun leaves the allocation.
        Vec::from_iter((0..length).map(|index| pattern[index % pattern.len()].clone()))
    }
}
