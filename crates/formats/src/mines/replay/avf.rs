//! Minesweeper Arbiter's AVF.

use jirai_core::Limits;

use super::bytes::Bytes;
use super::tape::{Action, Event, Tape};
use crate::mines::FileError;

const FORM: &str = "AVF replay";
const QUESTION_MARKS: u8 = 17;

/// Where the text about the game begins. A lone bracket may come earlier.
fn text_start(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|three| matches!(three, [b'[', b'0'..=b'3', b'|']))
}

pub(super) fn is_one(bytes: &[u8]) -> bool {
    matches!(bytes.get(5), Some(3..=6)) && text_start(bytes).is_some()
}

pub(super) fn read(bytes: &[u8], limits: Limits) -> Result<Tape, FileError> {
    let file = &mut Bytes::new(FORM, bytes);
    file.take(5)?;
    let (size, mines) = match file.number(1)? {
        3 => ((8, 8), 10),
        4 => ((16, 16), 40),
        5 => ((30, 16), 99),
        6 => ((file.number(1)? + 1, file.number(1)? + 1), file.number(2)?),
        level => return Err(file.unknown("level", level)),
    };
    let mines = file.pairs(mines)?.map(|place| place.map(|from_one| from_one.wrapping_sub(1)));
    let mut tape = Tape::new(FORM, size, mines, limits)?;

    let before = file.take(text_start(file.rest).ok_or_else(|| file.cut_short())?)?;
    tape.has_question_marks = matches!(before, [.., QUESTION_MARKS, _]);
    let end = file.rest.iter().position(|&byte| byte == b']');
    let text = String::from_utf8_lossy(file.take(end.ok_or_else(|| file.cut_short())?)?);
    tape.stated_bbbv =
        text.rsplit_once('B').and_then(|(_, last)| last.split_once('T')?.0.parse().ok());

    let start = file.rest.windows(3).position(|three| matches!(three, [_, 0 | 1, 1]));
    file.take(start.ok_or_else(|| file.cut_short())?)?;
    loop {
        let &[kind, x_high, low, x_low, hundredths, y_high, high, y_low] = file.take(8)? else {
            continue;
        };
        // The seconds are stored as one more, and 0 ends the list.
        let Some(seconds) = u16::from_be_bytes([high, low]).checked_sub(1) else { return Ok(tape) };
        let action = match kind {
            1 => Action::Move,
            3 => Action::LeftPress,
            5 | 21 => Action::LeftRelease,
            9 => Action::RightPress,
            17 | 145 => Action::RightRelease,
            33 => Action::MiddlePress,
            65 | 193 => Action::MiddleRelease,
            11 => return Err(tape.unsupported("clicks with Shift")),
            _ => return Err(file.unknown("event", kind.into())),
        };
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|two| u16::from_be_bytes(two).into());
        let millis = 1000 * i64::from(seconds) + 10 * i64::from(hundredths);
        tape.events.push(Event { millis, action, x, y });
    }
}
