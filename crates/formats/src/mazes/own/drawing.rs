//! Mazes drawn with lines: `+--+`, `|_|`, box-drawing signs, and our own pictures for a terminal.

use std::collections::BTreeSet;

use super::map::{Map, Spot, Unit};
use super::signs::{Line, usual};
use super::{PuzzleError, PuzzleReader};

const UP: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const LEFT: u8 = 8;
const LEVEL: u8 = LEFT | RIGHT;
const UPRIGHT: u8 = UP | DOWN;

/// The signs that have each set of arms, from 1.
const BOXES: [&str; 15] = [
    "╵╹",
    "╶╺",
    "└┗╚╰",
    "╷╻",
    "│┃║╎",
    "┌┏╔╭",
    "├┣╠",
    "╴╸",
    "┘┛╝╯",
    "─━═╌",
    "┴┻╩",
    "┐┓╗╮",
    "┤┫╣",
    "┬┳╦",
    "┼╋╬",
];
const MOUTHS: [char; 2] = ['╌', '╎'];
const DOORS: [char; 4] = ['↑', '→', '↓', '←'];

/// The lines that leave a sign.
fn arms(sign: char) -> u8 {
    match sign {
        '-' | '_' | '=' => LEVEL,
        '|' => UPRIGHT,
        '─'..='╿' => {
            BOXES.iter().position(|set| set.contains(sign)).map_or(0, |it| it as u8 + 1)
        }
        _ => 0,
    }
}

pub(super) fn has_boxes(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|sign| !sign.is_ascii() && arms(sign) != 0)
}

/// Whether a text draws walls as lines, and not as tiles, in a table or not.
pub(super) fn is_drawing(text: &str) -> bool {
    let is_rule = |line: &str| {
        let line = line.trim_start_matches([' ', 'S', 'G', 'E']);
        line.contains(['-', '_'])
            && !line.contains(':')
            && !line.starts_with("|-")
            && !line.starts_with("| -")
            && !is_prose(line)
    };
    let has_lines =
        || text.contains('|') && text.lines().filter(|line| is_rule(line)).nth(1).is_some();
    has_boxes(text)
        || has_lines()
        || text.lines().filter(|line| line.contains("+-")).nth(1).is_some()
}

fn is_prose(line: &str) -> bool {
    let letters = line.chars().filter(|it| it.is_alphabetic() && !"oSGEK".contains(*it)).count();
    letters > 2
        && letters > line.chars().filter(|&it| arms(it) != 0).count()
        && !line.trim_start().starts_with(['|', '│'])
}

/// Each drawing of a text. Words part one from the next.
pub(super) fn read(text: &str, reader: &PuzzleReader) -> Result<Vec<Map>, PuzzleError> {
    let (mut maps, mut lines, mut recipe) = (Vec::new(), Vec::new(), None);
    for (number, line) in (1..).zip(text.lines().chain(["the end"])) {
        if !is_prose(line) {
            lines.push((number, line.trim_end()));
            continue;
        }
        let has_walls = |(_, line): &Line<'_>| {
            line.chars().any(|it| arms(it) != 0) && !is_underline(line, &lines)
        };
        if let Some((top, foot)) = lines
            .iter()
            .position(has_walls)
            .zip(lines.iter().rposition(has_walls))
            .filter(|(top, foot)| top < foot)
        {
            let map = Canvas::new(&lines[top..=foot], reader)?.map(reader)?;
            maps.push(Map { recipe: recipe.take(), ..map });
        }
        lines.clear();
        recipe = line
            .split_whitespace()
            .find(|word| word.matches(':').count() > 3)
            .map(str::to_owned)
            .or(recipe);
    }
    if maps.is_empty() { Err(PuzzleError::invalid("the file holds no maze")) } else { Ok(maps) }
}

/// Whether a line rules off a title, above a drawing that has corners.
fn is_underline(line: &str, lines: &[Line<'_>]) -> bool {
    line.chars().all(|it| it == '=' || it == '-')
        && lines.iter().take(4).any(|(_, it)| it.contains(['+', '┌']))
}

struct Canvas {
    /// Each row, with the number of its line.
    rows: Vec<(usize, Vec<char>)>,
    /// Whether `_` draws the level walls. Every second row then has them.
    is_underscored: bool,
}

/// Where the posts are along one axis.
#[derive(Clone, Copy)]
struct Posts {
    first: usize,
    pitch: usize,
    cells: usize,
}

impl Posts {
    fn through(posts: &BTreeSet<usize>) -> Option<Self> {
        let (&first, &last) = posts.first().zip(posts.last())?;
        let pitch = posts.iter().fold(0, |pitch, &post| greatest_divisor(pitch, post - first));
        Some(Self { first, pitch, cells: (last - first).checked_div(pitch)? })
    }

    /// The signs of a spot of the map: one for a post, and those between two for a cell.
    fn span(self, spot: usize) -> std::ops::Range<usize> {
        let post = self.first + spot / 2 * self.pitch;
        if spot.is_multiple_of(2) { post..post + 1 } else { post + 1..post + self.pitch }
    }

    /// With too few walls to show the pitch, the widest of ours at which each mark is in a middle.
    fn refined(self, marks: &[usize], ours: &[usize]) -> Self {
        let centres = |pitch: usize| {
            marks.iter().all(|mark| mark.saturating_sub(self.first) % pitch == pitch / 2)
        };
        let fits = |&&pitch: &&usize| self.pitch.is_multiple_of(pitch) && centres(pitch);
        let pitch = ours.iter().find(fits).copied().unwrap_or(self.pitch);
        Self { pitch, cells: self.cells * self.pitch / pitch, ..self }
    }
}

fn greatest_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_divisor(other, one % other) }
}

impl Canvas {
    fn new(lines: &[Line<'_>], reader: &PuzzleReader) -> Result<Self, PuzzleError> {
        // An empty line between two of walls is a row without any. Others are just spacing.
        let is_row = |&at: &usize| {
            !lines[at].1.is_empty()
                || [at - 1, at + 1].iter().all(|&it| lines[it].1.contains(['-', '─']))
        };
        let lines = (0..lines.len()).filter(is_row).map(|at| &lines[at]);
        let widest = lines.clone().map(|(_, line)| line.chars().count()).max().unwrap_or(0);
        // No drawing has over twelve signs to a cell each way, and most have far fewer.
        Map::new(
            Unit::Cells,
            widest as u64 / 6 + 1,
            lines.clone().count() as u64 / 6 + 1,
            reader.limits,
        )?;
        let is_underscored = lines.clone().all(|(_, line)| !line.contains(['-', '+']))
            && lines.clone().any(|(_, line)| line.contains('_'));
        let mut rows = Vec::new();
        for &(number, line) in lines {
            if is_underscored {
                // Each line is a row of cells, with the walls below them.
                rows.push((number, line.replace('_', " ").chars().collect()));
                rows.push((
                    number,
                    line.chars().map(|it| if it == '_' { it } else { ' ' }).collect(),
                ));
            } else {
                rows.push((number, line.chars().collect()));
            }
        }
        Ok(Self { rows, is_underscored })
    }

    fn signs(&self) -> impl Iterator<Item = (usize, usize, char)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, (_, row))| row.iter().enumerate().map(move |(x, &sign)| (x, y, sign)))
    }

    fn at(&self, x: usize, y: usize) -> char {
        self.rows.get(y).and_then(|(_, row)| row.get(x)).copied().unwrap_or(' ')
    }

    fn posts(&self) -> Result<(Posts, Posts), PuzzleError> {
        let (mut corners, mut uprights, mut rows) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        let (mut marks_x, mut marks_y, mut is_boxed, mut is_ours) =
            (Vec::new(), Vec::new(), false, false);
        for (x, y, sign) in self.signs().filter(|it| it.2 != ' ') {
            let is_by_dash = || self.at(x + 1, y) == '-' || self.at(x.wrapping_sub(1), y) == '-';
            let arms = arms(sign);
            is_boxed |= arms != 0 && !sign.is_ascii();
            is_ours |= sign == 'S';
            if arms == UPRIGHT {
                uprights.insert(x);
                // Double lines have no sign for an end.
                let is_end = [y.wrapping_sub(1), y + 1].iter().any(|&y| self.at(x, y) == ' ');
                rows.extend((sign != '|' && is_end).then_some(y));
            } else if arms == LEVEL {
                rows.insert(y);
            } else if arms != 0
                || sign == '+' && (is_by_dash() || self.at(x, y + 1) == '|')
                || "o.*".contains(sign) && is_by_dash()
            {
                corners.insert(x);
                rows.insert(y);
            } else if "SGK".contains(sign) {
                marks_x.push(x);
                marks_y.push(y);
            }
        }
        // A row of posts need not have a wall.
        let post =
            corners.first().map(|&x| self.at(x, 0)).filter(|_| !is_boxed && corners.len() > 1);
        rows.extend(
            (0..self.rows.len()).filter(|&y| {
                post.is_some_and(|post| corners.iter().all(|&x| self.at(x, y) == post))
            }),
        );
        rows.extend((1..self.rows.len()).step_by(2).filter(|_| self.is_underscored));
        let no_grid = || PuzzleError::invalid("the lines of the drawing make no grid of cells");
        let across = Posts::through(if corners.len() < 2 || is_boxed {
            corners.extend(&uprights);
            &corners
        } else {
            &corners
        });
        let (mut across, mut down) = across.zip(Posts::through(&rows)).ok_or_else(no_grid)?;
        if is_boxed && is_ours && down.pitch > 1 {
            across = if across.cells <= 3 { across.refined(&marks_x, &[4, 3, 2]) } else { across };
            down = if down.cells <= 3 { down.refined(&marks_y, &[2]) } else { down };
        }
        if !is_boxed && across.pitch.min(down.pitch) < 2 {
            return Err(self.misplaced(across, down));
        }
        let stray = |&(x, _, sign): &(usize, usize, char)| {
            sign == '|'
                && (x < across.first
                    || (x - across.first) % across.pitch != 0
                    || x > across.span(2 * across.cells).start)
        };
        match self.signs().find(stray) {
            Some((x, y, _)) => Err(PuzzleError::at(
                self.rows[y].0,
                Some(x + 1),
                "this wall is not in line with the corners",
            )),
            None => Ok((across, down)),
        }
    }

    /// Names the first line whose corners are not where those of the top line are.
    fn misplaced(&self, across: Posts, down: Posts) -> PuzzleError {
        let top: Vec<usize> =
            self.signs().filter(|it| it.1 == down.first && it.2 == '+').map(|it| it.0).collect();
        let stray = self.signs().find(|(x, _, sign)| *sign == '+' && top.binary_search(x).is_err());
        match stray.filter(|_| across.pitch < 2) {
            Some((x, y, _)) => PuzzleError::at(
                self.rows[y].0,
                Some(x + 1),
                "this corner is not in line with those of the top row",
            ),
            None => PuzzleError::invalid(
                "the walls of the drawing are not evenly spaced; a line may be missing",
            ),
        }
    }

    fn map(&self, reader: &PuzzleReader) -> Result<Map, PuzzleError> {
        let (across, down) = self.posts()?;
        let [width, height] = [across, down].map(|posts| 2 * posts.cells + 1);
        let mut map = Map::new(Unit::Cells, width as u64, height as u64, reader.limits)?;
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            let (xs, ys) = (across.span(column), down.span(row));
            let (wall, onward) = match (row % 2, column % 2) {
                (0, 0) => continue,
                (0, _) => (LEVEL, RIGHT),
                (_, 0) => (UPRIGHT, DOWN),
                _ => (0, 0),
            };
            // Where posts touch, the arm of one is the wall.
            let post = self.at(across.span(column & !1).start, down.span(row & !1).start);
            let has_arm = (xs.is_empty() || ys.is_empty()) && arms(post) & onward != 0;
            let signs = ys.flat_map(|y| self.rows[y].1.iter().take(xs.end).skip(xs.start));
            let meanings = signs.filter(|sign| **sign != ' ').filter_map(|&sign| match sign {
                _ if MOUTHS.contains(&sign) => Some(Spot::Mouth),
                _ if DOORS.contains(&sign) && wall != 0 => Some(Spot::Door),
                _ if arms(sign) & wall != 0 => Some(Spot::Wall),
                // Dots, crosses and numbers draw a solution.
                _ => reader
                    .legend
                    .meaning_of(sign)
                    .or(usual(sign).filter(|_| "SGEKk#█".contains(sign))),
            });
            let meaning = meanings.filter(|&it| it != Spot::Floor).max_by_key(|&it| it as u8);
            map.row_mut(row)[column] =
                meaning.unwrap_or(if has_arm { Spot::Wall } else { Spot::Blank });
        }
        map.find_crossings();
        Ok(map)
    }
}
