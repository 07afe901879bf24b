//! The fields that Rust has no syntax for: bit-fields, and those that are out of line.

use std::fmt;

const _: () = assert!(
    cfg!(target_endian = "little"),
    "these bit-fields need a little-endian target"
);

/// A field that C has put where its type's alignment would not allow.
///
/// Read and write it as `field.0`. It cannot be borrowed, so copy it out first: `{ field.0 }`.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
pub struct Unaligned<T: Copy>(pub T);

impl<T: Copy + fmt::Debug> fmt::Debug for Unaligned<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&{ self.0 }, f)
    }
}

/// The `width` bits of `bytes` from `start` on. The highest is the sign, if `is_signed`.
#[inline]
pub(crate) const fn get(bytes: &[u8], start: usize, width: usize, is_signed: bool) -> i128 {
    let (mut value, mut done) = (0_u128, 0);
    while done < width {
        let (index, shift) = ((start + done) / 8, (start + done) % 8);
        value |= ((bytes[index] >> shift) as u128) << done;
        done += 8 - shift;
    }
    let spare = 128 - width;
    if is_signed {
        (value << spare) as i128 >> spare
    } else {
        (value << spare >> spare) as i128
    }
}

/// Gives those bits the lowest of `value`.
#[inline]
pub(crate) const fn set(bytes: &mut [u8], start: usize, width: usize, value: i128) {
    let (all, mut done) = (u128::MAX >> (128 - width), 0);
    while done < width {
        let (index, shift) = ((start + done) / 8, (start + done) % 8);
        let mask = ((all >> done) as u8) << shift;
        bytes[index] = (bytes[index] & !mask) | ((((value >> done) as u8) << shift) & mask);
        done += 8 - shift;
    }
}
