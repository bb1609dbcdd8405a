//! The boards of PTTACG's ZiNi calculator: `b=SIZE&m=DIGITS`, alone or as a link's query.

use jirai_core::{Board, Cell, Grid, Layout, Limits};

use super::FileError;
use crate::quoting::quoted;

const CELLS_IN_A_DIGIT: u32 = 5;

fn value<'a>(word: &'a str, key: &str) -> Option<&'a str> {
    word.split(['?', '&', ';', '#']).find_map(|pair| pair.strip_prefix(key))
}

pub(super) fn is_query(word: &str) -> bool {
    value(word, "b=").is_some() && value(word, "m=").is_some()
}

pub(super) fn read(word: &str, limits: Limits) -> Result<Layout, FileError> {
    let damaged = |problem: String| FileError::damaged("PTTACG board", problem);
    let [size, digits] = ["b=", "m="].map(|key| value(word, key).unwrap_or_default());
    let digits = digits.trim_end_matches(['.', ',']);
    let (sizes, found) = (sizes(size), digits.chars().count());
    let fits = |&&(width, height): &&(u32, u32)| {
        (u64::from(width) * u64::from(height)).div_ceil(CELLS_IN_A_DIGIT.into()) == found as u64
    };
    if let [(a, b), (c, d), ..] = sizes.iter().filter(fits).collect::<Vec<_>>()[..] {
        let readings = format!("the PTTACG size {size} may be {a}x{b} or {c}x{d}");
        return Err(FileError::ambiguous(readings, "pad the width with 0s to the height's length"));
    }
    let &(width, height) = sizes.iter().find(fits).or(sizes.first()).ok_or_else(|| {
        damaged(format!("b is {}; it should be 1, 2, 3, or a size such as 1209", quoted(size)))
    })?;
    limits.check_size(width, height)?;
    let board = Board::new(width, height, Grid::Square)?;
    let needed = board.cell_count().div_ceil(CELLS_IN_A_DIGIT);
    if found != needed as usize {
        return Err(damaged(format!("{width}x{height} needs {needed} digits in m, not {found}")));
    }
    let mut mines = Vec::new();
    for (digit, first) in digits.chars().zip((0..).step_by(CELLS_IN_A_DIGIT as usize)) {
        let stray = || damaged(format!("{digit:?} stands among the digits, which are 0 to v"));
        let bits = digit.to_digit(32).ok_or_else(stray)?;
        let set = (0..CELLS_IN_A_DIGIT).filter(|place| bits & 0b10000 >> place != 0);
        mines.extend(set.map(|place| Cell::new(first + place)));
    }
    Ok(Layout::new(board, mines)?)
}

/// Every width and height that would be written so. The height is padded to the width's length.
fn sizes(size: &str) -> Vec<(u32, u32)> {
    let split = |at| {
        let (width, height) = size.split_at_checked(at)?;
        let is_padded_so = width.len() == height.len() || !height.starts_with('0');
        width.parse().ok().zip(height.parse().ok()).filter(|&(_, rows)| is_padded_so && rows > 0)
    };
    match size {
        "1" => vec![(9, 9)],
        "2" => vec![(16, 16)],
        "3" => vec![(30, 16)],
        _ => (1..=size.len().min(8) / 2).rev().filter_map(split).collect(),
    }
}
