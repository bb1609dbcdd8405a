//! The layouts of a position, counted in whole numbers as a person would count them.

use jirai_core::{Cell, Tile};

use super::Moment;

/// With more, the cases are not fit to be listed.
const MOST_GROUPS: usize = 16;

/// The cells in doubt that touch just the same clues. They are alike, so only their mines' number counts.
pub(super) struct Group {
    pub(super) cells: Vec<Cell>,
    clues: Vec<Cell>,
}

/// So many mines lie in some groups.
pub(super) struct Need {
    pub(super) clue: Cell,
    pub(super) groups: Vec<usize>,
    pub(super) mines: usize,
}

pub(super) struct Case {
    /// In each group.
    pub(super) mines: Vec<usize>,
    pub(super) layouts: u128,
}

pub(super) struct Cases {
    /// Those that touch no clue, if there are any, are the last.
    pub(super) groups: Vec<Group>,
    pub(super) needs: Vec<Need>,
    /// The mines among the cells in doubt.
    pub(super) left: usize,
    pub(super) cases: Vec<Case>,
    pub(super) layouts: u128,
}

impl Group {
    pub(super) fn touches_a_clue(&self) -> bool {
        !self.clues.is_empty()
    }
}

impl Cases {
    /// `None` if there are more than `most`, too many groups, or numbers past 128 bits.
    pub(super) fn of(moment: &Moment, most: usize) -> Option<Self> {
        let (position, board, mut groups) = (&moment.position, moment.board(), Vec::<Group>::new());
        for &cell in &moment.doubt {
            let is_clue = |at: &Cell| matches!(position.tile(*at), Some(Tile::Open(_)));
            let mut clues = Vec::from_iter(board.neighbours(cell).filter(is_clue));
            clues.sort_unstable();
            match groups.iter().position(|group| group.clues == clues) {
                Some(at) => groups[at].cells.push(cell),
                None if groups.len() == MOST_GROUPS => return None,
                None => groups.push(Group { cells: vec![cell], clues }),
            }
        }
        groups.sort_by_key(|group| !group.touches_a_clue());
        let needs = position.tiles().filter_map(|(clue, tile)| {
            let Tile::Open(shows) = tile else { return None };
            let own =
                Vec::from_iter((0..groups.len()).filter(|&at| groups[at].clues.contains(&clue)));
            let found = board.neighbours(clue).filter(|at| moment.mines.binary_search(at).is_ok());
            let mines = usize::from(shows).checked_sub(found.count())?;
            (!own.is_empty()).then_some(Need { clue, groups: own, mines })
        });
        let (needs, left) =
            (needs.collect(), (position.total()? as usize).checked_sub(moment.mines.len())?);
        let mut all = Self { groups, needs, left, cases: Vec::new(), layouts: 0 };
        all.extend(&mut Vec::new(), most)?;
        Some(all)
    }

    fn extend(&mut self, mines: &mut Vec<usize>, most: usize) -> Option<()> {
        let can_hold = |groups: &mut dyn Iterator<Item = usize>, wanted: usize| {
            let (least, most) = groups.fold((0, 0), |(least, most), at| match mines.get(at) {
                Some(placed) => (least + placed, most + placed),
                None => (least, most + self.groups[at].cells.len()),
            });
            (least..=most).contains(&wanted)
        };
        let fits = |need: &Need| can_hold(&mut need.groups.iter().copied(), need.mines);
        if !can_hold(&mut (0..self.groups.len()), self.left) || !self.needs.iter().all(fits) {
            return Some(());
        }
        let Some(group) = self.groups.get(mines.len()) else {
            let mut ways =
                self.groups.iter().zip(&*mines).map(|(it, &n)| choose(it.cells.len(), n));
            let layouts = ways.try_fold(1u128, |product, ways| product.checked_mul(ways?))?;
            self.layouts = self.layouts.checked_add(layouts)?;
            self.cases.push(Case { mines: mines.clone(), layouts });
            return (self.cases.len() <= most).then_some(());
        };
        for count in 0..=group.cells.len().min(self.left) {
            mines.push(count);
            self.extend(mines, most)?;
            mines.pop();
        }
        Some(())
    }

    /// The layouts of a case in which one given cell of a group is a mine.
    pub(super) fn mined_in(&self, case: &Case, group: usize) -> Option<u128> {
        let cells = self.groups[group].cells.len() as u128;
        Some(case.layouts.checked_mul(case.mines[group] as u128)? / cells)
    }

    /// Those of all cases.
    pub(super) fn mined(&self, group: usize) -> Option<u128> {
        self.cases.iter().map(|case| self.mined_in(case, group)).sum()
    }
}

fn choose(cells: usize, mines: usize) -> Option<u128> {
    (0..mines.min(cells - mines)).try_fold(1u128, |ways, at| {
        Some(ways.checked_mul((cells - at) as u128)? / (at as u128 + 1))
    })
}
