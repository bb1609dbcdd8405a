//! A shortest way through a maze of tiles.

use std::cell::LazyCell;
use std::collections::VecDeque;
use std::fmt::{self, Display};

use asobi_request::mazes::MazeRequest;
use asobi_request::{Request, RequestError};
use meikyuu_core::{Maze, MazeRecipe, Tile};

use crate::kind::{Facts, Kind, Preset, Puzzle, Source, parsed_fact};
use crate::picture::Drawing;
use crate::question::Question;
use crate::reply::{Read, final_answer, whole, word};
use crate::text::{CELL_NAMES, Spot, ascii, counted, listed, put, ruled};
use crate::{Content, Result};

pub(crate) const KIND: Kind = Kind {
    summary: "A shortest way through a maze, with keys and loops from hard up",
    table: MazeRequest::TABLE,
    keys: "size shape algorithm mode from to loops rooms rating",
    presets: &[
        Preset("size", ["4", "6", "8", "10"], &["shape", "mask", "text"]),
        Preset("algorithm", ["kruskal"; 4], &[]),
        Preset("mode", ["to-goal", "to-goal", "keys-1", "keys-3"], &["from", "to"]),
        Preset("loops", ["", "", "30", "50"], &[]),
    ],
    source: |options, _, host| {
        let request = MazeRequest::read(&options, host)?;
        Ok(Source::new(move |seed| {
            Map::of(&request.at_seed(seed)?.build(&mut Vec::new())?).map(Some)
        }))
    },
    read: |metadata| {
        let maze = Maze::new(&parsed_fact::<MazeRecipe>(metadata, "recipe")?);
        Ok(Box::new(Map::of(&maze.map_err(RequestError::caused_by)?)?))
    },
};

const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];
const WAYS: [&str; 4] = ["up", "right", "down", "left"];
const WALL: u8 = b'#';
const KEY: u8 = b'K';

struct Map {
    recipe: MazeRecipe,
    fingerprint: u64,
    columns: usize,
    /// Each tile's sign, in reading order.
    signs: String,
    start: usize,
    /// A shortest way, as places in [`WAYS`].
    way: Vec<u8>,
    /// Whether it has no loop and no key, so that all off the way leads to dead ends.
    is_plain: bool,
}

impl Map {
    fn of(maze: &Maze) -> Result<Self> {
        let tiles = maze.tiles().ok_or_else(|| {
            RequestError::refused("a task needs a maze of square cells")
                .with_advice("change `shape`")
        })?;
        let sign =
            |&tile: &Tile| if tile == Tile::Outside { Tile::Wall.sign() } else { tile.sign() };
        let mut signs = Vec::with_capacity(tiles.width() * tiles.height());
        tiles.rows().for_each(|row| signs.extend(row.iter().map(|tile| sign(tile) as u8)));
        let (walk, signs) = (maze.walk(), ascii(signs));
        let mut places = walk.iter().filter_map(|&cell| maze.tile_of(cell));
        let (mut way, first) =
            (Vec::with_capacity(2 * walk.len()), places.next().unwrap_or_default());
        places.fold(first, |from, to| {
            let is_upright = to.column == from.column;
            let side = u8::from(!is_upright)
                + 2 * u8::from((to.row > from.row) | (to.column < from.column));
            let tiles = from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
            (0..tiles).for_each(|_| way.push(side));
            to
        });
        let sides = maze.passages().open_sides();
        let passages = sides.iter().map(|it| it.count_ones() as usize).sum::<usize>() / 2;
        Ok(Self {
            recipe: maze.recipe().clone(),
            fingerprint: maze.fingerprint(),
            columns: tiles.width(),
            start: first.row as usize * tiles.width() + first.column as usize,
            signs,
            way,
            is_plain: passages < sides.len() && maze.keys().is_empty(),
        })
    }

    fn sign(&self, tile: usize) -> u8 {
        self.signs.as_bytes()[tile]
    }

    fn spot(&self, tile: usize) -> Spot {
        Spot::of(tile as u32, self.columns as u32)
    }

    fn next(&self, tile: usize, side: u8) -> Option<usize> {
        let steps = [self.columns.wrapping_neg(), 1, self.columns, usize::MAX];
        let next = tile.wrapping_add(steps[usize::from(side)]);
        let is_open = *self.signs.as_bytes().get(next)? != WALL;
        (is_open && (side.is_multiple_of(2) || !tile.max(next).is_multiple_of(self.columns)))
            .then_some(next)
    }

    fn around(&self, tile: usize) -> impl Iterator<Item = usize> {
        (0..4).filter_map(move |side| self.next(tile, side))
    }

    fn keys(&self) -> impl Iterator<Item = usize> {
        self.signs.match_indices(char::from(KEY)).map(|(tile, _)| tile)
    }

    fn distances(&self, from: usize) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.signs.len()];
        let mut waiting = VecDeque::from([(from, 0)]);
        while let Some((tile, distance)) = waiting.pop_front() {
            if distances[tile] == usize::MAX {
                distances[tile] = distance;
                waiting.extend(self.around(tile).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    /// By tile: whether it lies in a blind branch that holds nothing.
    fn dead_ends(&self) -> Vec<bool> {
        let mut is_dead = vec![false; self.signs.len()];
        for mut tile in 0..self.signs.len() {
            while self.sign(tile) == b'.' && !is_dead[tile] {
                let mut open = self.around(tile).filter(|&next| !is_dead[next]);
                let (Some(only), None) = (open.next(), open.next()) else { break };
                (is_dead[tile], tile) = (true, only);
            }
        }
        is_dead
    }

    /// The way, cut where it first meets each key: each leg's first tile, last tile and moves.
    fn legs(&self) -> Vec<(usize, usize, &[u8])> {
        let (mut legs, mut from, mut tile, mut begun) = (Vec::new(), self.start, self.start, 0);
        for (made, &side) in (1..).zip(&self.way) {
            tile = self.next(tile, side).unwrap_or(tile);
            let is_new_key = self.sign(tile) == KEY && legs.iter().all(|&(_, to, _)| to != tile);
            if is_new_key || made == self.way.len() {
                legs.push((from, tile, &self.way[begun..made]));
                (from, begun) = (tile, made);
            }
        }
        legs
    }

    fn name(&self, tile: usize) -> impl Display {
        fmt::from_fn(move |f| write!(f, "{} at {}", char::from(self.sign(tile)), self.spot(tile)))
    }

    fn tell_order(&self, legs: &[(usize, usize, &[u8])], steps: &mut String) {
        let stops = Vec::from_iter([self.start].into_iter().chain(legs.iter().map(|leg| leg.1)));
        for key in self.keys() {
            let distances = self.distances(key);
            let mut others = Vec::from_iter(stops.iter().filter(|&&stop| stop != key));
            others.sort_unstable();
            let others =
                others.iter().map(|&&to| format!("{} to {}", distances[to], self.name(to)));
            put!(steps, "The fewest moves from {}: {}.\n", self.name(key), listed(others, ", "));
        }
        let order = listed(stops.iter().map(|&stop| self.name(stop)), ", ");
        let sum = listed(legs.iter().map(|leg| leg.2.len()), " + ");
        put!(steps, "No order of the keys beats {order}, with {sum} moves.\n");
    }

    fn tell_leg(&self, leg: (usize, usize, &[u8]), is_dead: &[bool], steps: &mut String) {
        let (mut tile, end, moves) = leg;
        let (distances, mut behind) = (LazyCell::new(|| self.distances(end)), None);
        put!(steps, "From {} to {}:\n", self.name(tile), self.name(end));
        for (made, &side) in moves.iter().enumerate() {
            let others = (0..4).filter(|&other| other != side && Some(other) != behind);
            let others = others.filter_map(|other| Some((other, self.next(tile, other)?)));
            let mut is_fork = false;
            for (other, next) in others {
                if !std::mem::replace(&mut is_fork, true) {
                    put!(steps, "{}At {}, ", if made > 0 { ".\n" } else { "" }, self.spot(tile));
                }
                let verdict = match self.is_plain || is_dead[next] {
                    true => " leads only to dead ends, ",
                    false if distances[next] < distances[tile] => " is no shorter, ",
                    false => " is a longer way, ",
                };
                steps.extend([WAYS[usize::from(other)], verdict]);
            }
            steps.push_str(if is_fork {
                "so go"
            } else if made == 0 {
                "The only way is"
            } else {
                ""
            });
            steps.extend([' ', LETTERS[usize::from(side)]]);
            (tile, behind) = (self.next(tile, side).unwrap_or(tile), Some(side ^ 2));
        }
        steps.push_str(".\n");
    }
}

/// A way's name or a word of their letters, with any count after it, as in `R3` or `R×3`.
fn moves(text: &str) -> Read<'_, (Vec<u8>, u32)> {
    let (found, rest) = word(text);
    let side = |letter: char| LETTERS.iter().position(|it| it.eq_ignore_ascii_case(&letter));
    let letters = if WAYS.contains(&found) { &found[..1] } else { found };
    let sides: Vec<u8> = letters.chars().map(|it| Some(side(it)? as u8)).collect::<Option<_>>()?;
    let counted = whole(rest.strip_prefix(['×', '*']).unwrap_or(rest)).filter(|_| sides.len() == 1);
    let (times, rest) = counted.unwrap_or((1, rest));
    // "r2c5" is a cell.
    let is_whole = !rest.starts_with(char::is_alphanumeric);
    (!sides.is_empty() && is_whole).then_some(((sides, times), rest))
}

impl Puzzle for Map {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn question(&self) -> Question {
        let keys = match self.keys().next() {
            Some(_) => {
                " On the way you must step on every key K, in any order. You may visit a cell more \
                 than once, and may pass over G before you have all the keys."
            }
            None => "",
        };
        let rules = "Walk through this maze from S to G. A move goes one cell of the grid up (U), \
            down (D), left (L) or right (R). You cannot enter a wall or leave the grid.";
        Question {
            rules: [rules, keys, " ", CELL_NAMES].concat(),
            legend: "Each sign of the grid is one cell: # is a wall and . is open floor.",
            board: ruled(self.signs.as_bytes().as_chunks::<1>().0, self.columns, false),
            ask: "Give a way with the fewest moves, one letter for each move.".into(),
            example: "R R D D L",
        }
    }

    fn solve(&self, steps: &mut String) -> Result<String> {
        let (legs, is_dead) =
            (self.legs(), if self.is_plain { Vec::new() } else { self.dead_ends() });
        if legs.len() > 1 {
            self.tell_order(&legs, steps);
        }
        legs.into_iter().for_each(|leg| self.tell_leg(leg, &is_dead, steps));
        put!(steps, "That is {}.\n", counted(self.way.len(), "move"));
        let mut answer = vec![b' '; (2 * self.way.len()).saturating_sub(1)];
        for (place, &side) in answer.iter_mut().step_by(2).zip(&self.way) {
            *place = LETTERS[usize::from(side)] as u8;
        }
        Ok(ascii(answer))
    }

    fn facts(&self) -> Facts {
        let starts = (0..self.signs.len()).step_by(self.columns);
        let rows = starts.map(|start| &self.signs[start..][..self.columns]).collect();
        let mut recipe = String::with_capacity(64);
        put!(&mut recipe, "{}", self.recipe);
        vec![("recipe", recipe.into()), ("tiles", rows), ("moves", self.way.len().into())]
    }

    fn score(&self, reply: &str) -> f64 {
        let (runs, mut keys) = (final_answer(reply, moves), Vec::from_iter(self.keys()));
        let way = runs.iter().flat_map(|(sides, times)| (0..*times).flat_map(move |_| sides));
        let way = Vec::from_iter(way.copied().take(self.way.len() + 1));
        let end = way.iter().try_fold(self.start, |tile, &side| {
            self.next(tile, side).inspect(|next| keys.retain(|key| key != next))
        });
        let arrives = end.is_some_and(|end| self.sign(end) == b'G');
        (arrives && keys.is_empty() && way.len() == self.way.len()).into()
    }

    fn drawing(&self) -> Option<Drawing> {
        let size = ((self.signs.len() / self.columns) as u32, self.columns as u32);
        let mut drawing = Drawing::of_squares("Dark cells are walls.", size);
        for (tile, sign) in self.signs.char_indices() {
            let [x, y] = [tile % self.columns, tile / self.columns].map(|it| it as f64);
            let fill = match sign {
                '#' => "#333",
                '.' => "#fff",
                'K' => "#fd6",
                _ => "#9df",
            };
            drawing.add(format_args!(
                r##"<rect x="{x}" y="{y}" width="1" height="1" fill="{fill}" stroke="#999" stroke-width=".03"/>"##
            ));
            if sign.is_alphabetic() {
                drawing.label((x + 0.5, y + 0.5), 0.7, "#000", sign);
            }
        }
        Some(drawing)
    }
}
