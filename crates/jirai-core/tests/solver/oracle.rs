//! The rules, written straight from their definitions with lists and counts.

use std::collections::BTreeMap;

use jirai_core::{Board, Cell, Grade, Layout, Position, Rule, Tile};

/// Proved cells, each with whether it is a mine.
pub(crate) type Proved = BTreeMap<Cell, bool>;

/// The strongest rule of each grade.
pub(crate) const TOPS: [Rule; 4] = [Rule::Total, Rule::Overlap, Rule::Enumeration, Rule::Counting];

/// So many mines lie among these cells.
#[derive(Clone, Debug)]
pub(crate) struct Set {
    pub(crate) clue: Option<Cell>,
    pub(crate) cells: Vec<Cell>,
    mines: i64,
}

impl Set {
    fn outside(&self, other: &Self) -> Vec<Cell> {
        self.cells.iter().copied().filter(|cell| !other.cells.contains(cell)).collect()
    }

    fn prove_if_forced(&self, proved: &mut Proved) {
        if self.mines == 0 || self.mines == self.cells.len() as i64 {
            proved.extend(self.cells.iter().map(|&cell| (cell, self.mines > 0)));
        }
    }
}

/// What a position says.
#[derive(Clone)]
pub(crate) struct Facts {
    pub(crate) clues: Vec<Set>,
    pub(crate) unknown: Vec<Cell>,
    pub(crate) total: Option<Set>,
}

impl Facts {
    pub(crate) fn of(position: &Position) -> Self {
        let set = |clue, cells: &mut dyn Iterator<Item = Cell>, mines: i64| {
            let mut set = Set { clue, cells: Vec::new(), mines };
            for cell in cells {
                match position.tile(cell).unwrap() {
                    Tile::Mine => set.mines -= 1,
                    Tile::Open(_) => {}
                    _ => set.cells.push(cell),
                }
            }
            set
        };
        let board = position.board();
        let clues = position.tiles().filter_map(|(cell, tile)| match tile {
            Tile::Open(clue) => Some(set(Some(cell), &mut board.neighbours(cell), clue.into())),
            _ => None,
        });
        Self {
            clues: clues.filter(|set| set.mines != 0 || !set.cells.is_empty()).collect(),
            unknown: set(None, &mut board.cells(), 0).cells,
            total: position.total().map(|total| set(None, &mut board.cells(), total.into())),
        }
    }

    /// The same, as if only these clues were open.
    pub(crate) fn with_only(mut self, clues: &[Cell]) -> Self {
        self.clues.retain(|set| clues.contains(&set.clue.unwrap()));
        self
    }

    /// Takes proved cells off every set, as on paper, where a safe one shows no new clue.
    pub(crate) fn learn(&mut self, proved: &Proved) {
        for set in self.clues.iter_mut().chain(&mut self.total) {
            set.mines -=
                set.cells.iter().filter(|cell| proved.get(cell) == Some(&true)).count() as i64;
            set.cells.retain(|cell| !proved.contains_key(cell));
        }
        self.unknown.retain(|cell| !proved.contains_key(cell));
        self.clues.retain(|set| !set.cells.is_empty());
    }

    pub(crate) fn by(&self, rule: Rule) -> Proved {
        let mut proved = Proved::new();
        match (rule, &self.total) {
            (Rule::Count, _) => self.clues.iter().for_each(|set| set.prove_if_forced(&mut proved)),
            (Rule::Total, Some(total)) => {
                total.prove_if_forced(&mut proved);
                for set in self.clues.iter().filter(|set| {
                    let rest = (total.cells.len() - set.cells.len()) as i64;
                    [0, rest].contains(&(total.mines - set.mines))
                }) {
                    proved.extend(total.outside(set).iter().map(|&c| (c, total.mines > set.mines)));
                }
            }
            (Rule::Overlap, _) => return self.by_overlap(false),
            (Rule::Enumeration, _) => return self.by_enumeration(usize::MAX),
            (Rule::Counting, Some(_)) => return self.by_counting(),
            _ => {}
        }
        proved
    }

    pub(crate) fn by_overlap(&self, nested_only: bool) -> Proved {
        let mut proved = Proved::new();
        for (a, b) in self.clues.iter().flat_map(|a| self.clues.iter().map(move |b| (a, b))) {
            if a.cells.iter().any(|cell| b.cells.contains(cell)) {
                let (only_a, only_b) = (a.outside(b), b.outside(a));
                let nested = only_a.is_empty() || only_b.is_empty();
                if a.mines - b.mines == only_a.len() as i64 && (nested || !nested_only) {
                    proved.extend(only_a.iter().map(|&cell| (cell, true)));
                    proved.extend(only_b.iter().map(|&cell| (cell, false)));
                }
            }
        }
        proved
    }

    pub(crate) fn by_enumeration(&self, largest_group: usize) -> Proved {
        let mut proved = Proved::new();
        for (cells, sets) in self.groups().iter().filter(|group| group.0.len() <= largest_group) {
            proved.extend(Layouts::of(cells, sets).certain());
        }
        proved
    }

    /// Lists the assignments of the cells by a clue only; the others are all alike.
    fn by_counting(&self) -> Proved {
        let frontier: Vec<Cell> = self.groups().into_iter().flat_map(|group| group.0).collect();
        let inside: Vec<&Cell> = self.unknown.iter().filter(|c| !frontier.contains(c)).collect();
        let mut seen: BTreeMap<Cell, [bool; 2]> = BTreeMap::new();
        assign(&frontier, &self.clues, &mut |mines| {
            let placed = mines.iter().filter(|&&mine| mine).count() as i64;
            let rest = self.total.as_ref().unwrap().mines - placed;
            if (0..=inside.len() as i64).contains(&rest) {
                for (&cell, &mine) in frontier.iter().zip(mines) {
                    seen.entry(cell).or_default()[usize::from(mine)] = true;
                }
                for &&cell in &inside {
                    let [safe, mine] = seen.entry(cell).or_default();
                    (*safe, *mine) = (*safe || rest < inside.len() as i64, *mine || rest > 0);
                }
            }
        });
        seen.into_iter().filter(|(_, [s, m])| s != m).map(|(cell, [_, m])| (cell, m)).collect()
    }

    fn groups(&self) -> Vec<(Vec<Cell>, Vec<Set>)> {
        let (mut left, mut groups) = (self.clues.clone(), Vec::new());
        while let Some(first) = left.pop() {
            let (mut cells, mut sets) = (first.cells.clone(), vec![first]);
            while let Some(at) = left.iter().position(|s| s.cells.iter().any(|c| cells.contains(c)))
            {
                let set = left.swap_remove(at);
                let new: Vec<Cell> =
                    set.cells.iter().copied().filter(|c| !cells.contains(c)).collect();
                cells.extend(new);
                sets.push(set);
            }
            groups.push((cells, sets));
        }
        groups
    }

    /// Every layout of the unknown cells that fits the clues, and the total if there is one.
    pub(crate) fn layouts(&self) -> Layouts {
        let sets: Vec<Set> = self.clues.iter().chain(&self.total).cloned().collect();
        Layouts::of(&self.unknown, &sets)
    }
}

pub(crate) struct Layouts {
    pub(crate) count: u64,
    /// Each cell, and in how many layouts it holds a mine.
    pub(crate) mined: Vec<(Cell, u64)>,
}

impl Layouts {
    fn of(cells: &[Cell], sets: &[Set]) -> Self {
        let mut layouts = Self { count: 0, mined: cells.iter().map(|&cell| (cell, 0)).collect() };
        assign(cells, sets, &mut |mines| {
            layouts.count += 1;
            layouts.mined.iter_mut().zip(mines).for_each(|(sum, &mine)| sum.1 += u64::from(mine));
        });
        layouts
    }

    pub(crate) fn certain(&self) -> Proved {
        let certain = self.mined.iter().filter(|(_, mined)| [0, self.count].contains(mined));
        certain.map(|&(cell, mined)| (cell, mined > 0)).collect()
    }
}

/// Visits every assignment of `cells` that satisfies the sets.
fn assign(cells: &[Cell], sets: &[Set], visit: &mut dyn FnMut(&[bool])) {
    fn extend(
        so_far: &mut Vec<bool>,
        len: usize,
        sets: &[(Vec<usize>, i64)],
        visit: &mut dyn FnMut(&[bool]),
    ) {
        let can_hold = |(places, mines): &(Vec<usize>, i64)| {
            let count = |value| places.iter().filter(|&&at| so_far.get(at) == value).count() as i64;
            (0..=count(None)).contains(&(mines - count(Some(&true))))
        };
        if !sets.iter().all(can_hold) {
            return;
        }
        if so_far.len() == len {
            return visit(so_far);
        }
        for mine in [false, true] {
            so_far.push(mine);
            extend(so_far, len, sets, visit);
            so_far.pop();
        }
    }
    let place = |cell: &Cell| cells.iter().position(|other| other == cell).unwrap();
    let sets: Vec<_> =
        sets.iter().map(|s| (s.cells.iter().map(place).collect(), s.mines)).collect();
    extend(&mut Vec::new(), cells.len(), &sets, visit);
}

/// A field being played by proof alone. A proof that is wrong fails the test.
pub(crate) struct Play {
    pub(crate) board: Board,
    /// By cell number.
    pub(crate) mine: Vec<bool>,
    pub(crate) known: Vec<bool>,
}

impl Play {
    pub(crate) fn new(layout: &Layout, first: Cell) -> Self {
        let board = layout.board().clone();
        let mine: Vec<_> = (0..board.cell_count()).map(|n| layout.is_mine(Cell::new(n))).collect();
        let known = (0..mine.len()).map(|index| index == first.index()).collect();
        Self { board, mine, known }
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.mine[cell.index()]
    }

    pub(crate) fn is_known(&self, cell: Cell) -> bool {
        self.known[cell.index()]
    }

    pub(crate) fn mines(&self) -> Vec<Cell> {
        self.board.cells().filter(|&cell| self.is_mine(cell)).collect()
    }

    pub(crate) fn safe_left(&self) -> usize {
        self.board.cells().filter(|&cell| !self.is_mine(cell) && !self.is_known(cell)).count()
    }

    pub(crate) fn facts(&self) -> Facts {
        let mut position = Position::new(self.board.clone()).with_total(self.mines().len() as u32);
        for cell in self.board.cells().filter(|&cell| self.is_known(cell)) {
            let clue = self.board.neighbours(cell).filter(|&next| self.is_mine(next)).count() as u8;
            let tile = if self.is_mine(cell) { Tile::Mine } else { Tile::Open(clue) };
            position.set(cell, tile).unwrap();
        }
        Facts::of(&position)
    }

    /// Acts on the first of the provers that proves anything, and tells whether one did.
    pub(crate) fn step(&mut self, provers: &[&dyn Fn(&Facts) -> Proved]) -> bool {
        let facts = self.facts();
        let proved = provers.iter().map(|prove| prove(&facts)).find(|proved| !proved.is_empty());
        for (&cell, &mine) in proved.iter().flatten() {
            assert_eq!(self.is_mine(cell), mine, "the oracle is wrong about cell {cell}");
            self.known[cell.index()] = true;
        }
        proved.is_some()
    }

    /// Applies the rules up to `top` until none proves anything, and tells whether that wins.
    pub(crate) fn close(&mut self, top: Rule) -> bool {
        let weakest = |facts: &Facts| {
            let rules = Rule::ALL.iter().filter(|&&rule| rule <= top);
            rules.map(|&rule| facts.by(rule)).find(|proved| !proved.is_empty()).unwrap_or_default()
        };
        while self.safe_left() > 0 && self.step(&[&weakest]) {}
        self.safe_left() == 0
    }
}

pub(crate) fn grade(layout: &Layout, first: Cell) -> Grade {
    let mut play = Play::new(layout, first);
    Grade::ALL[TOPS.iter().position(|&top| play.close(top)).unwrap_or(TOPS.len())]
}

pub(crate) fn cruxes(layout: &Layout, first: Cell) -> u32 {
    let (mut play, mut cruxes) = (Play::new(layout, first), 0);
    if let level @ 1..=3 = grade(layout, first) as usize {
        while !play.close(TOPS[level - 1]) {
            assert!(play.step(&[&|facts| facts.by(TOPS[level])]));
            cruxes += 1;
        }
    }
    cruxes
}
