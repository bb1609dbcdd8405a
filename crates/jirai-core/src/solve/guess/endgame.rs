//! Best play over a list of layouts, by searching every line.

use alloc::vec::Vec;
use core::ops::Range;

use super::memo::{Memo, Wins};
use super::per_clue::CLUES;
use crate::solve::{Meter, Stop};

/// What a cell shows where it holds a mine.
pub(super) const MINE: u8 = u8::MAX;
/// Cells are looked at this many at a time.
pub(super) const BLOCK: usize = 16;
/// The budget that a remembered set takes.
const SET_COST: usize = 48;

/// What each cell shows, in each layout.
pub(super) struct Table {
    /// A row of `blocks` for each layout. Cells past the last show 0.
    pub(super) rows: Vec<[u8; BLOCK]>,
    pub(super) blocks: usize,
}

struct Endgame<'a> {
    table: &'a Table,
    meter: &'a mut Meter,
    /// A stack of sets of layouts.
    sets: Vec<u16>,
    /// A stack of moves: each a cell's mines in the set above its column.
    moves: Vec<u64>,
    seen: Memo,
}

impl Table {
    fn layouts(&self) -> usize {
        self.rows.len() / self.blocks
    }

    #[inline]
    fn shown(&self, layout: u16, column: usize) -> u8 {
        self.rows[usize::from(layout) * self.blocks + column / BLOCK][column % BLOCK]
    }

    /// The column to open, unless none can tell one layout from another, and the chance to win.
    pub(super) fn solve(&self, meter: &mut Meter) -> Result<(Option<usize>, f64), Stop> {
        let layouts = self.layouts();
        let sets = (0..layouts as u16).collect();
        let mut endgame =
            Endgame { table: self, meter, sets, moves: Vec::new(), seen: Memo::new() };
        let (column, wins) = endgame.best_move(0..layouts, 0)?;
        Ok((column, f64::from(wins) / layouts as f64))
    }
}

impl Endgame<'_> {
    /// The layouts of a set that best play wins, if more than `floor`; else `floor` or fewer, and
    /// no fewer than the truth.
    fn wins(&mut self, set: Range<usize>, floor: u32) -> Result<u32, Stop> {
        let size = set.len() as u32;
        if size <= floor.max(1) {
            return Ok(size);
        }
        if let &[one, other] = &self.sets[set.clone()] {
            return Ok(1 + u32::from(self.tells_apart(one, other)));
        }
        let name = self.sets[set.clone()].iter().fold(0, |name: u64, &layout| {
            (name.rotate_left(23) ^ (u64::from(layout) + 1)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        });
        if let Some(Wins { at_most, exact, .. }) = self.seen.get(name)
            && (exact || at_most <= floor)
        {
            return Ok(at_most);
        }
        let (_, wins) = self.best_move(set, floor)?;
        self.seen.put(Wins { name, at_most: wins, exact: wins > floor });
        Ok(wins)
    }

    fn tells_apart(&self, one: u16, other: u16) -> bool {
        let Table { rows, blocks } = self.table;
        let row = |layout: u16| rows[usize::from(layout) * blocks..][..*blocks].as_flattened();
        let pairs = row(one).iter().zip(row(other));
        pairs.fold(false, |told, (&one, &other)| told | (one != other && one.max(other) != MINE))
    }

    fn best_move(&mut self, set: Range<usize>, floor: u32) -> Result<(Option<usize>, u32), Stop> {
        self.meter.spend(set.len() * self.table.blocks + SET_COST)?;
        let first = self.moves.len();
        self.list_moves(set.clone());
        // With nothing to learn, play can only bet on one layout.
        let (mut column, mut most) = (None, u32::from(self.moves.len() == first));
        for place in first..self.moves.len() {
            let (mines, tried) = ((self.moves[place] >> 32) as u32, self.moves[place] as u32);
            let (survivors, to_beat) = (set.len() as u32 - mines, most.max(floor));
            if survivors <= to_beat {
                most = most.max(survivors);
                break;
            }
            let wins = self.wins_by(set.clone(), tried as usize, survivors, to_beat)?;
            if wins > most {
                (column, most) = (Some(tried as usize), wins);
            }
        }
        self.moves.truncate(first);
        Ok((column, most))
    }

    /// Lists the cells that can show two clues, safest first; or one alone, if it is safe.
    fn list_moves(&mut self, set: Range<usize>) {
        let (first, Table { rows, blocks }) = (self.moves.len(), self.table);
        for block in 0..*blocks {
            let (mut mines, mut least, mut past_most) = ([0_u16; BLOCK], [MINE; BLOCK], [0; BLOCK]);
            for &layout in &self.sets[set.clone()] {
                let shown = rows[usize::from(layout) * blocks + block];
                for cell in 0..BLOCK {
                    mines[cell] += u16::from(shown[cell] == MINE);
                    least[cell] = least[cell].min(shown[cell]);
                    past_most[cell] = past_most[cell].max(shown[cell].wrapping_add(1));
                }
            }
            for cell in (0..BLOCK).filter(|&cell| past_most[cell] > least[cell].saturating_add(1)) {
                let listed = u64::from(mines[cell]) << 32 | (block * BLOCK + cell) as u64;
                if mines[cell] == 0 {
                    self.moves.truncate(first);
                    return self.moves.push(listed);
                }
                self.moves.push(listed);
            }
        }
        self.moves[first..].sort_unstable();
    }

    /// As `wins`, after opening one cell, which is safe in `survivors` of the set's layouts.
    fn wins_by(
        &mut self,
        set: Range<usize>,
        column: usize,
        survivors: u32,
        floor: u32,
    ) -> Result<u32, Stop> {
        self.meter.spend(set.len())?;
        let (table, first) = (self.table, self.sets.len());
        let part_of = |layout| usize::from(table.shown(layout, column)).min(CLUES);
        let mut sizes = [0; CLUES + 1];
        self.sets[set.clone()].iter().for_each(|&layout| sizes[part_of(layout)] += 1);
        let mut end = first;
        let mut parts = sizes.map(|size| {
            end += size;
            end - size..end - size
        });
        self.sets.resize(end, 0);
        for place in set {
            let layout = self.sets[place];
            let part = &mut parts[part_of(layout)];
            self.sets[part.end] = layout;
            part.end += 1;
        }
        // The largest part goes last, when the others' losses have raised its floor.
        let largest = (0..CLUES).max_by_key(|&clue| sizes[clue]).unwrap_or(0);
        parts.swap(largest, CLUES - 1);
        let mut hope = survivors;
        for part in parts.into_iter().take(CLUES).filter(|part| part.len() > 1) {
            let others = hope - part.len() as u32;
            hope = others + self.wins(part, floor.saturating_sub(others))?;
            if hope <= floor {
                break;
            }
        }
        self.sets.truncate(first);
        Ok(hope)
    }
}
