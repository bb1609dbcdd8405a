//! The line of a recipe that holds its arrows. `docs/reference/recipes.md` has the form, which must
//! never change.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::arrow::{OwnArrow, step};
use crate::arrows::rectangle::Rectangle;
use crate::parse::OWN;
use crate::{Cell, Direction, RecipeError, Size, parse};

const FORM: &str = "own1:arrows:WxH:ARROWS, like own1:arrows:3x2:2dd3urrk";
const ARROWS: &str = "arrows";
/// By the number of a direction.
const LETTERS: [char; 4] = ['u', 'r', 'd', 'l'];
const LOCK: char = 'k';

pub(in crate::arrows) fn write(
    f: &mut fmt::Formatter<'_>,
    board: Rectangle,
    arrows: &[OwnArrow],
) -> fmt::Result {
    write!(f, "{OWN}:{ARROWS}:{}x{}:", board.width, board.height)?;
    if f.alternate() {
        return f.write_char('…');
    }
    for OwnArrow { cells, direction, is_locked } in arrows {
        cells.iter().take(1).try_for_each(|tail| write!(f, "{tail}"))?;
        let steps = cells.windows(2).filter_map(|pair| step(board, pair[0], pair[1]));
        let letters = steps.chain([*direction]).map(|direction| LETTERS[direction as usize]);
        letters.chain(is_locked.then_some(LOCK)).try_for_each(|letter| f.write_char(letter))?;
    }
    Ok(())
}

pub(in crate::arrows) fn read(text: &str) -> Result<(Rectangle, Vec<OwnArrow>), RecipeError> {
    let wrong_form = || RecipeError::WrongForm { found: parse::excerpt(text), form: FORM };
    let parts = parse::parts(text, ':', 4..=4, FORM)?;
    parse::named("version", parts[0], &[OWN], |name| name)?;
    let Size::Rectangle { width, height } = parts[2].parse()? else { return Err(wrong_form()) };
    parse::at_least("size", width.min(height), 1)?;
    let (board, mut arrows) = (Rectangle { width, height }, Vec::new());
    let lowered = parts[3].to_ascii_lowercase();
    let mut rest = &*lowered;
    while !rest.is_empty() {
        let letters = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let after = letters.trim_start_matches(|sign: char| !sign.is_ascii_digit());
        let (tail, letters) = rest[..rest.len() - after.len()].split_at(rest.len() - letters.len());
        let arrow = parse::digits(tail).and_then(|tail| read_arrow(board, tail, letters));
        arrows.push(arrow.ok_or(RecipeError::DamagedArrow { arrow: arrows.len() })?);
        rest = after;
    }
    if arrows.is_empty() || !parts[1].eq_ignore_ascii_case(ARROWS) {
        return Err(wrong_form());
    }
    Ok((board, arrows))
}

fn read_arrow(board: Rectangle, tail: u32, letters: &str) -> Option<OwnArrow> {
    let unlocked = letters.strip_suffix(LOCK);
    let direction =
        |letter| LETTERS.iter().position(|&it| it == letter).map(|it| Direction::ALL[it]);
    let mut directions = unlocked.unwrap_or(letters).chars().map(direction);
    let direction = directions.next_back()??;
    let mut cells = Vec::from([Cell(tail)]);
    let mut cell = (tail / board.width < board.height).then_some(tail)?;
    for step in directions {
        cell = board.ray(cell, step?).next()?;
        cells.push(Cell(cell));
    }
    Some(OwnArrow { cells, direction, is_locked: unlocked.is_some() })
}
