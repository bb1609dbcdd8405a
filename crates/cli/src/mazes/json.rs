//! The JSON of a built puzzle, which is thousands of short numbers.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::{CompactFormatter, Formatter};

use crate::failure::Outcome;

const BUFFER_BYTES: usize = 1 << 15;
/// Numbers under this are looked up.
const SHORT: u32 = 1000;

static DIGITS: [[u8; 3]; SHORT as usize] = {
    let (mut all, mut number) = ([[0; 3]; _], 0);
    while number < all.len() {
        let [hundreds, tens, ones] = [number / 100, number / 10 % 10, number % 10];
        all[number] = [b'0' + hundreds as u8, b'0' + tens as u8, b'0' + ones as u8];
        number += 1;
    }
    all
};

/// Writes the bytes that [`write_json`](crate::output::write_json) does, several times as fast.
pub(super) fn write_puzzle(out: &mut dyn Write, puzzle: &impl Serialize) -> Outcome {
    // Without a buffer of its own, each comma would be a call through `dyn`.
    let buffer = BufWriter::with_capacity(BUFFER_BYTES, out);
    let mut serializer = Serializer::with_formatter(buffer, ShortNumbers);
    puzzle.serialize(&mut serializer)?;
    let mut buffer = serializer.into_inner();
    buffer.write_all(b"\n")?;
    Ok(buffer.into_inner().map(drop).map_err(io::IntoInnerError::into_error)?)
}

/// Has a short cut for cells, and for the middles of squares, which end in `.5`.
struct ShortNumbers;

impl Formatter for ShortNumbers {
    #[inline(always)]
    fn write_u32<W: ?Sized + Write>(&mut self, out: &mut W, number: u32) -> io::Result<()> {
        // Each arm has a fixed length, so none calls `memcpy`.
        match (number, DIGITS.get(number as usize)) {
            (100.., Some(digits)) => out.write_all(digits),
            (10.., Some(digits)) => out.write_all(&digits[1..]),
            (_, Some(digits)) => out.write_all(&digits[2..]),
            (_, None) => CompactFormatter.write_u32(out, number),
        }
    }

    #[inline(always)]
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        let whole = number as u32;
        if f64::from(whole) + 0.5 != number {
            return CompactFormatter.write_f64(out, number);
        }
        self.write_u32(out, whole)?;
        out.write_all(b".5")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_serde_json_writes_them() {
        let wholes: Vec<u32> = (0..20_000).chain([u32::MAX]).collect();
        let quarters: Vec<f64> = (-40..5000).map(|count| f64::from(count) / 4.0).collect();
        let edges = [-0.0, 0.5_f64.next_up(), 4_294_967_295.5, 4_294_967_296.5, 1e300, f64::NAN];
        let (value, mut written) = ((wholes, quarters, edges), Vec::new());
        assert!(write_puzzle(&mut written, &value).is_ok());
        assert_eq!(String::from_utf8(written), Ok(serde_json::to_string(&value).unwrap() + "\n"));
    }
}
