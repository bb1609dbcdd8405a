//! Minesweeper Clone's MVF, from 0.97 on.

use jirai_core::Limits;

use super::bytes::Bytes;
use super::tape::{Action, Event, Tape};
use crate::mines::FileError;

const FORM: &str = "MVF replay";
const MAGIC: &[u8] = &[0x11, 0x4d];
/// The bit of a sample that tells that a button is held, and what a change of it is.
const BUTTONS: [(u64, Action, Action); 3] = [
    (4, Action::LeftPress, Action::LeftRelease),
    (1, Action::RightPress, Action::RightRelease),
    (2, Action::MiddlePress, Action::MiddleRelease),
];

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(super) fn read(bytes: &[u8], limits: Limits) -> Result<Tape, FileError> {
    let file = &mut Bytes::new(FORM, bytes);
    if file.take(MAGIC.len())? != MAGIC {
        return Err(FileError::Unsupported {
            form: FORM,
            what: "no header, as before version 0.97",
        });
    }
    let is_097 = match file.take(26)?[25] {
        b'5' | b'8' => true,
        b'6' | b'7' => false,
        version => return Err(file.unknown("version", version.into())),
    };
    // The rest of the signature, the date, the level and the mode; then the time.
    file.take(if is_097 { 46 } else { 43 } + 9 + 3)?;
    let figures = is_097.then(|| file.section(10)).transpose()?;
    let has_question_marks = file.number(1)? != 0;
    let (size, mines) = ((file.number(1)?, file.number(1)?), file.number(2)?);
    let mines = file.pairs(mines)?.map(|[col, row]| [row.wrapping_sub(1), col.wrapping_sub(1)]);
    let mut tape = Tape::new(FORM, size, mines, limits)?;
    tape.has_question_marks = has_question_marks;
    if let Some(mut figures) = figures {
        let (bbbv, solved) = (figures.number(2)?, figures.number(2)?);
        (tape.stated_bbbv, tape.stated_win) = (Some(bbbv), Some(solved == bbbv));
    }
    file.skip_counted(1)?;

    let length = if is_097 { 5 } else { 6 };
    let (order, count) = (bit_order(file.number(2)?, length), file.number(3)?);
    let mut held = 0;
    for stored in file.take(count as usize * length)?.chunks(length) {
        let stored = stored.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let sample = order.iter().rev().fold(0, |bits, place| bits << 1 | stored >> place & 1);
        let field = |first: u32, bits: u32| (sample >> first & ((1 << bits) - 1)) as i32;
        let (y, x, millis) = match is_097 {
            true => (field(3, 9), field(12, 9), 10 * field(21, 7) + 1000 * field(28, 10)),
            false => (field(3, 11) - 32, field(14, 11) - 32, field(25, 22)),
        };
        let presses = BUTTONS.iter().filter(|button| sample & !held & button.0 != 0).map(|it| it.1);
        let releases =
            BUTTONS.iter().filter(|button| held & !sample & button.0 != 0).map(|it| it.2);
        let actions = [Action::Move].into_iter().chain(presses).chain(releases);
        tape.events.extend(actions.map(|action| Event { millis: millis.into(), action, x, y }));
        held = sample;
    }
    Ok(tape)
}

/// Where each bit of a sample is stored: the key gives a string of digits, which is sorted.
fn bit_order(key: u32, bytes: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), f64::from(key + 1000).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits: String =
        numbers.map(|it| format!("{:08}", (it.abs() * 1e8).round() as u32)).concat();
    let mut order: Vec<usize> = (0..8 * bytes).collect();
    order.sort_by_key(|&place| digits.as_bytes()[place]);
    order
}
