//! The addresses of puzz.link and pzv.jp: `…?mines/COLUMNS/ROWS/CLUES`.

use jirai_core::{Grid, Limits, Position};

use super::FileError;

const FORM: &str = "puzz.link address";

fn body(word: &str) -> Option<&str> {
    let (kind, body) = word.rsplit_once('?')?.1.split_once('/')?;
    matches!(kind, "mines" | "mines_edit" | "mines_play").then_some(body)
}

pub(super) fn is_address(word: &str) -> bool {
    body(word).is_some()
}

/// A digit is a clue, `g` to `z` are 1 to 20 blanks, and a dot is a safe cell whose clue is hidden.
/// That cell plays no part, so it is left out of the board.
pub(super) fn read(word: &str, limits: Limits) -> Result<Position, FileError> {
    let damaged = |problem: String| FileError::damaged(FORM, problem);
    let mut parts =
        body(word).unwrap_or_default().split('/').skip_while(|part| part.starts_with("v:"));
    let mut side = || parts.next()?.parse::<u32>().ok().filter(|&side| side > 0);
    let (width, height) = side()
        .zip(side())
        .ok_or_else(|| damaged("mines/ should be followed by COLUMNS/ROWS/".to_owned()))?;
    limits.check_size(width, height)?;
    let (cells, mut signs) = ((width * height) as usize, Vec::new());
    for code in parts.next().unwrap_or_default().chars() {
        match code {
            // A sentence may end after the address.
            '.' | ',' if signs.len() >= cells => {}
            _ if signs.len() >= cells => {
                return Err(damaged(format!("it has over {width}x{height} cells")));
            }
            '0'..='8' => signs.push(code),
            '.' => signs.push('-'),
            'g'..='z' => signs.extend(('g'..=code).map(|_| '#')),
            _ => {
                return Err(damaged(format!(
                    "{code:?} is no clue of 0 to 8, and no run of blanks"
                )));
            }
        }
    }
    if signs.len() < cells {
        return Err(damaged(format!("it has {} of {cells} cells; copy all of it", signs.len())));
    }
    let rows: Vec<String> = signs[..cells].chunks(width as usize).map(String::from_iter).collect();
    Ok(Position::parse(&rows.join("/"), Grid::Square)?)
}
