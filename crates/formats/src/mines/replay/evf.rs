//! Metasweeper's EVF, versions 3 and 4.

use jirai_core::Limits;

use super::bytes::Bytes;
use super::tape::{Action, Event, Tape};
use crate::mines::FileError;

const FORM: &str = "EVF replay";
const WON: u32 = 0x80;
const CONVERTED: u32 = 0x08;
/// The standard has this the other way round, but the program that writes these files does not.
const QUESTION_MARKS: u32 = 0x80;

/// There is no magic number, so the header must make sense.
pub(super) fn is_one(bytes: &[u8]) -> bool {
    let (&[3 | 4, _, _, rows, cols, high, low, cell_size, 0, ..]
    | &[2, _, rows, cols, high, low, cell_size, 0, ..]) = bytes
    else {
        return false;
    };
    cell_size >= 5 && u16::from_be_bytes([high, low]) < u16::from(rows) * u16::from(cols)
}

pub(super) fn read(bytes: &[u8], limits: Limits) -> Result<Tape, FileError> {
    let file = &mut Bytes::new(FORM, bytes);
    let is_fourth = match file.number(1)? {
        0..=2 => return Err(FileError::Unsupported { form: FORM, what: "a version before 3" }),
        version @ 3..=4 => version == 4,
        version => return Err(file.unknown("version", version)),
    };
    let (summary, settings) = (file.number(1)?, file.number(1)?);
    let (height, width, mines) = (file.number(1)?, file.number(1)?, file.number(2)?);
    let (cell_size, mode, bbbv) = (file.number(1)?, file.number(2)?, file.number(2)?);
    if is_fourth {
        // The time, the country, the start and the end.
        file.take(4 + 2 + 8 + 8)?;
        file.skip_texts(if summary & CONVERTED == 0 { 4 } else { 6 })?;
        file.skip_counted(2)?;
    } else {
        file.take(3)?;
        file.skip_texts(8)?;
    }
    let bits = file.take((width * height).div_ceil(8) as usize)?;
    let cells =
        (0..width * height).filter(|cell| bits[*cell as usize / 8] & 0x80 >> (cell % 8) != 0);
    let mut tape =
        Tape::new(FORM, (width, height), cells.map(|at| [at / width, at % width]), limits)?;
    tape.check_mine_count(mines)?;
    tape.set_mode(mode)?;
    (tape.cell_size, tape.has_question_marks) = (cell_size, settings & QUESTION_MARKS != 0);
    (tape.stated_bbbv, tape.stated_win) = (Some(bbbv), Some(summary & WON != 0));
    if is_fourth { read_steps(file, &mut tape) } else { read_events(file, &mut tape) }?;
    Ok(tape)
}

fn action(code: u32, file: &Bytes, tape: &Tape) -> Result<Action, FileError> {
    match code {
        1..=9 => Ok(Action::ALL[code as usize - 1]),
        10..=12 => Err(tape.unsupported("buttons that toggle")),
        100..=121 | 200 | 201 => {
            Err(tape.unsupported("pictures of cells or figures among its events"))
        }
        _ => Err(file.unknown("event", code)),
    }
}

/// Version 3 gives each event's time and place.
fn read_events(file: &mut Bytes, tape: &mut Tape) -> Result<(), FileError> {
    loop {
        let action = match file.number(1)? {
            0 => return file.take(32).map(drop),
            255 => return Ok(()),
            code => action(code, file, tape)?,
        };
        let (millis, x, y) =
            (file.number(3)?.into(), file.number(2)? as i32, file.number(2)? as i32);
        tape.events.push(Event { millis, action, x, y });
    }
}

/// Version 4 gives what each adds to them.
fn read_steps(file: &mut Bytes, tape: &mut Tape) -> Result<(), FileError> {
    let names = file.number(2)?;
    file.skip_texts(names)?;
    let (mut millis, mut x, mut y) = (0, 0_i32, 0_i32);
    loop {
        match file.number(1)? {
            0 => return file.skip_counted(2),
            81..=83 | 99 => millis += i64::from(file.number(1)?),
            255 => millis += i64::from(file.number(2)?),
            code => {
                let action = action(code, file, tape)?;
                millis += i64::from(file.number(1)?);
                let (across, down) = file.signed_pair()?;
                (x, y) = (x.saturating_add(across), y.saturating_add(down));
                tape.events.push(Event { millis, action, x, y });
            }
        }
    }
}
