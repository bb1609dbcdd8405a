//! RAWVF, the text that the other replays are converted to.

use jirai_core::Limits;

use super::tape::{Action, Event, Tape};
use crate::mines::FileError;
use crate::quoting::quoted;
use crate::text::tidied;

const FORM: &str = "RAWVF replay";
const ACTIONS: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

/// Players' names are in any encoding, and nothing that is read depends on them.
fn text_of(bytes: &[u8]) -> String {
    tidied(&encoding_rs::UTF_8.decode(bytes).0)
}

fn is_board(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("Board:")
}

fn value<'a>(header: &[&'a str], key: &str) -> Option<&'a str> {
    let mut pairs = header.iter().filter_map(|line| line.split_once(':'));
    pairs.find(|pair| pair.0.trim().eq_ignore_ascii_case(key)).map(|pair| pair.1.trim())
}

pub(super) fn is_one(bytes: &[u8]) -> bool {
    let start = text_of(&bytes[..bytes.len().min(8192)]);
    let lines: Vec<&str> = start.lines().collect();
    lines.iter().any(|line| is_board(line)) && value(&lines, "Width").is_some()
}

pub(super) fn read(bytes: &[u8], limits: Limits) -> Result<Tape, FileError> {
    let damaged = |problem: String| FileError::damaged(FORM, problem);
    let text = crate::clean_pasted(&text_of(bytes));
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let header: Vec<&str> =
        lines.by_ref().map(|it| it.1).take_while(|line| !is_board(line)).collect();
    let number = |key| {
        let found = value(&header, key).and_then(|number| number.parse::<u32>().ok());
        found.ok_or_else(|| {
            damaged(format!("a line {key}: with a number should come before Board:"))
        })
    };
    let (width, height, mut mines) = (number("Width")?, number("Height")?, Vec::new());
    for row in 0..height {
        let (number, line) =
            lines.next().ok_or_else(|| damaged("it ends within its board".to_owned()))?;
        if line.len() != width as usize {
            return Err(damaged(format!("line {number} should be a row of {width} cells")));
        }
        mines.extend(line.match_indices('*').map(|(col, _)| [row, col as u32]));
    }
    let mut tape = Tape::new(FORM, (width, height), mines.into_iter(), limits)?;
    tape.check_mine_count(number("Mines")?)?;
    if value(&header, "SquareSize").is_some() {
        tape.cell_size = number("SquareSize")?;
    }
    let is =
        |key, wanted: &str| value(&header, key).is_some_and(|it| it.eq_ignore_ascii_case(wanted));
    tape.has_question_marks = is("Marks", "on");
    tape.stated_win = is("Status", "won").then_some(true);
    for (number, line) in lines {
        let mut words = line
            .split(|it: char| it.is_whitespace() || "()".contains(it))
            .filter(|it| !it.is_empty());
        let seconds = words.next().and_then(|word| word.replace(',', ".").parse::<f64>().ok());
        let (Some(seconds), Some(kind)) = (seconds.filter(|it| it.abs() < 1e9), words.next())
        else {
            continue;
        };
        let action = match ACTIONS.iter().position(|name| name.eq_ignore_ascii_case(kind)) {
            Some(index) => Action::ALL[index],
            None if kind == "sc" => return Err(tape.unsupported("clicks with Shift")),
            None if kind == "mt" => return Err(tape.unsupported("question marks")),
            None => continue,
        };
        let (x, y) = pixels(line).ok_or_else(|| {
            damaged(format!(
                "line {number}, {}, should end in pixels such as (40 24)",
                quoted(line)
            ))
        })?;
        tape.events.push(Event { millis: (seconds * 1000.0).round() as i64, action, x, y });
    }
    check_length(&tape, value(&header, "Time"))?;
    Ok(tape)
}

fn pixels(line: &str) -> Option<(i32, i32)> {
    let (x, y) =
        line.split_once('(')?.1.split_once(')')?.0.trim().split_once(char::is_whitespace)?;
    x.parse().ok().zip(y.trim().parse().ok())
}

/// Nothing marks the end of the text, so only the game's time shows that some of it is missing.
fn check_length(tape: &Tape, time: Option<&str>) -> Result<(), FileError> {
    let last = tape.events.last().map_or(0.0, |last| last.millis as f64 / 1000.0);
    // Some programs start their clock at 1.
    match time.and_then(|time| time.parse::<f64>().ok()).filter(|&time| time > last + 1.5) {
        Some(time) => Err(FileError::damaged(
            FORM,
            format!("it is cut short: its events end at {last} s of {time}"),
        )),
        None => Ok(()),
    }
}
