//! Viennasweeper's RMV, versions 1 and 2.

use jirai_core::Limits;

use super::bytes::Bytes;
use super::tape::{Action, Event, Tape};
use crate::mines::FileError;

const FORM: &str = "RMV replay";
const MAGIC: &[u8] = b"*rmv";
/// Where the board lies in the window, whose pixels version 1 gives.
const CORNER: (i32, i32) = (12, 56);

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(super) fn read(bytes: &[u8], limits: Limits) -> Result<Tape, FileError> {
    let file = &mut Bytes::new(FORM, bytes);
    if file.take(MAGIC.len())? != MAGIC {
        return Err(file.damaged("it should begin with *rmv"));
    }
    let is_first = match file.number(2)? {
        version @ 1..=2 => version == 1,
        version => return Err(file.unknown("version", version)),
    };
    // The program and the file's size.
    file.take(if is_first { 4 } else { 6 })?;
    let (only_first, only_second) = if is_first { (2, 0) } else { (0, 2) };
    let mut lengths = Vec::new();
    for bytes in [only_first, 2, 2, 2, 2, 2, only_second, 4, 2] {
        lengths.push(file.number(bytes)?);
    }
    let sections: Vec<_> =
        lengths.into_iter().map(|length| file.section(length)).collect::<Result<_, _>>()?;
    let Ok([result, _, _, mut board, mut flags, mut properties, _, mut events, _]) =
        <[Bytes; 9]>::try_from(sections)
    else {
        return Err(file.cut_short());
    };

    board.take(4)?;
    let (size, mines) = ((board.number(1)?, board.number(1)?), board.number(2)?);
    let mut tape = Tape::new(FORM, size, board.pairs(mines)?.map(|[col, row]| [row, col]), limits)?;
    tape.has_question_marks = properties.number(1)? != 0;
    tape.set_mode(properties.take(3)?[1].into())?;
    if is_first {
        let result = String::from_utf8_lossy(result.rest);
        tape.stated_bbbv =
            result.split('#').find_map(|pair| pair.trim().strip_prefix("3BV:")?.parse().ok());
    } else {
        tape.stated_bbbv = Some(properties.number(1)? | properties.number(1)? << 8);
        tape.cell_size = properties.number(1)?;
    }
    if !flags.rest.is_empty() {
        let count = flags.number(2)?;
        for place in flags.pairs(count)? {
            let [x, y] = place.map(|cells| (cells * tape.cell_size) as i32);
            tape.events.push(Event { millis: 0, action: Action::EarlyFlag, x, y });
        }
    }
    read_events(&mut events, is_first, &mut tape)?;
    Ok(tape)
}

fn read_events(file: &mut Bytes, is_first: bool, tape: &mut Tape) -> Result<(), FileError> {
    let mut last = None::<Event>;
    loop {
        let event = match (file.number(1)?, last) {
            (0, _) if is_first => file.take(4).map(|_| None)?,
            (code @ 1..=7, _) => {
                let (action, millis) = (Action::ALL[code as usize - 1], file.number(3)?.into());
                file.take(1)?;
                let ((x, y), corner) =
                    (file.signed_pair()?, if is_first { CORNER } else { (0, 0) });
                Some(Event { millis, action, x: x - corner.0, y: y - corner.1 })
            }
            (28, Some(Event { millis, x, y, .. })) if !is_first => {
                let (millis, steps) = (millis + i64::from(file.number(1)?), file.number(1)? as i8);
                let (across, down) = (i32::from(steps >> 4), i32::from(steps << 4 >> 4));
                Some(Event { millis, action: Action::Move, x: x + across, y: y + down })
            }
            (9..=14 | 18..=27, _) => file.take(2).map(|_| None)?,
            (code @ 15..=17, _) => {
                tape.stated_win = (code < 17).then_some(code == 16);
                return Ok(());
            }
            (code, _) => return Err(file.unknown("event", code)),
        };
        if let Some(event) = event {
            // The first press is not recorded.
            tape.events
                .extend(last.is_none().then_some(Event { action: Action::LeftPress, ..event }));
            tape.events.push(event);
            last = Some(event);
        }
    }
}
