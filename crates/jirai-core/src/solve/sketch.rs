//! A few clues as sets of bits, and what a line of argument does to them.

use alloc::vec::Vec;

use super::{Claim, Inference, Rule, Share, Step, sort_by_key};
use crate::field::bits;
use crate::{Cell, Position, Tile};

/// An argument from more clues than this would not be short.
const MOST_CLUES: usize = 12;
/// Stands for all the unknown cells that touch none of the clues.
const OTHERS: u64 = 1 << 63;

/// So many mines lie among these cells. The total has no clue.
struct Set {
    clue: Option<Cell>,
    cells: u64,
    need: i32,
}

pub(super) struct Sketch {
    sets: Vec<Set>,
    /// By bit.
    cells: Vec<Cell>,
    others: Vec<Cell>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Decided {
    safe: u64,
    mines: u64,
}

impl Decided {
    pub(super) const fn with(self, cells: u64, mine: bool) -> Self {
        match mine {
            true => Self { mines: self.mines | cells, ..self },
            false => Self { safe: self.safe | cells, ..self },
        }
    }

    pub(super) const fn all(self) -> u64 {
        self.safe | self.mines
    }
}

/// Holds a set against some others, each a bit of `groups`, to prove mines or else safe cells.
#[derive(Clone, Copy)]
pub(super) struct Weighing {
    pub(super) whole: usize,
    pub(super) groups: u32,
    pub(super) mine: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Line {
    Suppose {
        cell: u64,
        mine: bool,
    },
    /// Only these of the cells that it proves are mentioned.
    Prove(Weighing, u64),
    Clash(Weighing),
}

impl Sketch {
    /// The sources of a step, less the mines that are `known`. `None` if they are too many.
    pub(super) fn of(
        position: &Position,
        step: &Step,
        known: &dyn Fn(Cell) -> bool,
    ) -> Option<Self> {
        let is_mine = |cell| known(cell) || position.tile(cell) == Some(Tile::Mine);
        let is_unknown = |cell| !known(cell) && position.tile(cell).is_some_and(Tile::is_covered);
        let (board, mut sets, mut cells) = (position.board(), Vec::new(), Vec::new());
        for &clue in Some(&step.sources).filter(|all| all.len() <= MOST_CLUES)? {
            let Tile::Open(shown) = position.tile(clue)? else { return None };
            let mut set = Set { clue: Some(clue), cells: 0, need: shown.into() };
            for cell in board.neighbours(clue) {
                set.need -= i32::from(is_mine(cell));
                if is_unknown(cell) {
                    let bit = cells.iter().position(|&seen| seen == cell).unwrap_or(cells.len());
                    cells.extend((bit == cells.len()).then_some(cell));
                    set.cells |= 1_u64.checked_shl(bit as u32).filter(|&bit| bit != OTHERS)?;
                }
            }
            sets.push(set);
        }
        let mut others = Vec::new();
        if step.rule == Rule::Counting {
            others.extend(board.cells().filter(|&cell| is_unknown(cell) && !cells.contains(&cell)));
            let need =
                position.total()? as i32 - board.cells().filter(|&at| is_mine(at)).count() as i32;
            let rest = if others.is_empty() { 0 } else { OTHERS };
            sets.push(Set { clue: None, cells: ((1 << cells.len()) - 1) | rest, need });
        }
        Some(Self { sets, cells, others })
    }

    pub(super) fn set_count(&self) -> usize {
        self.sets.len()
    }

    pub(super) fn is_total(&self, set: usize) -> bool {
        self.sets[set].clue.is_none()
    }

    /// The bit of each cell that touches a clue.
    pub(super) fn single_cells(&self) -> impl Iterator<Item = u64> + use<> {
        (0..self.cells.len()).map(|bit| 1 << bit)
    }

    pub(super) fn bit_of(&self, cell: Cell) -> u64 {
        self.cells.iter().position(|&own| own == cell).map_or(OTHERS, |bit| 1 << bit)
    }

    fn size(&self, cells: u64) -> i32 {
        let others = if cells & OTHERS == 0 { 0 } else { self.others.len() as i32 - 1 };
        cells.count_ones() as i32 + others
    }

    /// A set's unknown cells, and its need.
    fn left(&self, set: usize, decided: Decided) -> (u64, i32) {
        let Set { cells, need, .. } = self.sets[set];
        (cells & !decided.all(), need - self.size(cells & decided.mines))
    }

    /// The cells that a clue shares with the weighed set, and the fewest or, to prove mines, the
    /// most that they hold. `None` if that says nothing.
    pub(super) fn share(
        &self,
        weighing: Weighing,
        group: usize,
        decided: Decided,
    ) -> Option<(u64, i32)> {
        let (cells, need) = self.left(group, decided);
        let shared = cells & self.sets[weighing.whole].cells;
        let (mines, telling) = match weighing.mine {
            true => (need, 0..self.size(shared)),
            false => (need - self.size(cells & !shared), 1..self.size(shared) + 1),
        };
        (telling.contains(&mines) && group != weighing.whole && !self.is_total(group))
            .then_some((shared, mines))
    }

    /// The line that a weighing gives, if it proves a cell or clashes.
    pub(super) fn weigh(&self, weighing: Weighing, decided: Decided) -> Option<Line> {
        let (mut rest, mut need) = self.left(weighing.whole, decided);
        for group in bits(weighing.groups) {
            let (shared, mines) = self.share(weighing, group, decided)?;
            if shared & !rest != 0 {
                return None;
            }
            (rest, need) = (rest & !shared, need - mines);
        }
        match if weighing.mine { self.size(rest) - need } else { need } {
            ..0 => Some(Line::Clash(weighing)),
            0 if rest != 0 => Some(Line::Prove(weighing, rest)),
            _ => None,
        }
    }

    /// What the lines prove, if each of them holds. `visit` sees each as it comes out, with what is
    /// decided before it.
    pub(super) fn follow(
        &self,
        lines: &[Line],
        visit: &mut dyn FnMut(Line, Decided),
    ) -> Option<Decided> {
        let (mut decided, mut otherwise) = (Decided::default(), None);
        for &line in lines {
            let before = decided;
            match line {
                Line::Suppose { cell, mine } => {
                    otherwise = Some(decided.with(cell, !mine));
                    decided = decided.with(cell, mine);
                    visit(line, before);
                }
                Line::Prove(weighing, mentioned) => {
                    let Line::Prove(_, cells) = self.weigh(weighing, decided)? else { return None };
                    let cells = Some(cells & mentioned).filter(|&cells| cells != 0)?;
                    decided = decided.with(cells, weighing.mine);
                    visit(Line::Prove(weighing, cells), before);
                }
                Line::Clash(weighing) => {
                    let Line::Clash(_) = self.weigh(weighing, decided)? else { return None };
                    decided = otherwise.take()?;
                    visit(line, before);
                }
            }
        }
        otherwise.is_none().then_some(decided)
    }

    /// The step with these lines as its argument, and with just what they prove.
    pub(super) fn argued(&self, step: &Step, lines: &[Line]) -> Option<Step> {
        let mut argument = Vec::new();
        let proved =
            self.follow(lines, &mut |line, before| argument.push(self.inference(line, before)))?;
        let (safe, mines) = (self.listed(proved.safe), self.listed(proved.mines));
        Some(Step { safe, mines, argument, ..step.clone() })
    }

    fn inference(&self, line: Line, decided: Decided) -> Inference {
        let (weighing, cells, claims) = match line {
            Line::Suppose { cell, mine } => {
                let claim = if mine { Claim::IfMine } else { Claim::IfSafe };
                let cells = self.listed(cell);
                return Inference { claim, cells, clue: None, need: 0, groups: Vec::new() };
            }
            Line::Prove(weighing, cells) => (weighing, cells, [Claim::Safe, Claim::Mines]),
            Line::Clash(weighing) => (weighing, 0, [Claim::TooMany, Claim::TooFew]),
        };
        let share = |group: usize| {
            let (cells, mines) = self.share(weighing, group, decided)?;
            Some(Share {
                clue: self.sets[group].clue?,
                cells: self.listed(cells),
                mines: mines as u32,
            })
        };
        Inference {
            claim: claims[usize::from(weighing.mine)],
            cells: self.listed(cells),
            clue: self.sets[weighing.whole].clue,
            need: self.left(weighing.whole, decided).1.max(0) as u32,
            groups: bits(weighing.groups).filter_map(share).collect(),
        }
    }

    fn listed(&self, cells: u64) -> Vec<Cell> {
        let mut listed = if cells & OTHERS == 0 { Vec::new() } else { self.others.clone() };
        let own = self.cells.iter().zip(self.single_cells());
        listed.extend(own.filter(|(_, bit)| cells & bit != 0).map(|(&cell, _)| cell));
        sort_by_key(&mut listed, |cell| cell.number());
        listed
    }
}
