//! The repair and graded dealers written a second time, from docs/reference/mines-dealers.md
//! and on top of the oracle. It works in quite another order, so agreeing shows that the rules
//! alone decide a field.

use std::collections::{BTreeMap, VecDeque, btree_map::Entry};
use std::iter::successors;

use jirai_core::{Cell, Deal, DealOptions, Dealer, DealerKind, Grade, Layout, Rule, Settings};
use seeded_rng::{Mulberry32, Stream};

use crate::classic::{available, candidate};
use crate::oracle::Play;
use crate::samples::{chain_of_rooms, random_settings, settings};

struct Pass {
    play: Play,
    top: Grade,
    needed: Grade,
    mines_wanted: i64,
}

impl Pass {
    fn close(&mut self) {
        self.play.close(if self.needed == Grade::Easy { Rule::Total } else { Rule::Overlap });
    }

    fn reason(&mut self) {
        loop {
            self.close();
            let (play, top) = (&mut self.play, self.top);
            let endgame = play.safe_left() <= 18;
            let used = if play.safe_left() == 0 {
                return;
            } else if self.needed == Grade::Easy && top > Grade::Easy {
                Grade::Medium
            } else if top >= Grade::Hard
                && (play.step(&[&|facts| facts.by_enumeration(18)])
                    || endgame && play.step(&[&|facts| facts.by(Rule::Enumeration)]))
            {
                Grade::Hard
            } else if top >= Grade::Expert && endgame && play.step(&[&|f| f.by(Rule::Counting)]) {
                Grade::Expert
            } else {
                return;
            };
            self.needed = self.needed.max(used);
        }
    }

    fn missing(&self) -> i64 {
        self.mines_wanted - self.play.mines().len() as i64
    }

    fn unknown_next_to(&self, cell: Cell, mine: bool) -> Vec<Cell> {
        let near = self.play.board.neighbours(cell);
        near.filter(|&next| !self.play.is_known(next) && self.play.is_mine(next) == mine).collect()
    }

    fn is_stuck(&self, cell: Cell) -> bool {
        self.play.is_known(cell)
            && !self.play.is_mine(cell)
            && !self.unknown_next_to(cell, false).is_empty()
    }

    fn walls_off(&self, filled: &[Cell]) -> bool {
        let onward = |cells: &[Cell]| -> Vec<Cell> {
            let near = cells.iter().flat_map(|&cell| self.play.board.neighbours(cell));
            near.filter(|cell| !self.play.is_mine(*cell) && !filled.contains(cell)).collect()
        };
        onward(filled).into_iter().any(|behind| {
            let mut reached = vec![behind];
            (0..3).for_each(|_| reached.extend(onward(&reached)));
            !reached.iter().any(|&cell| self.play.is_known(cell))
        })
    }

    /// The cost of a clue's change, and the cells that it turns over.
    fn change(&self, clue: Cell) -> (i64, Vec<Cell>) {
        let [clear, fill] = [false, true].map(|mine| {
            let cells = self.unknown_next_to(clue, !mine);
            let near = cells.iter().flat_map(|&cell| self.play.board.neighbours(cell));
            let alike = near.filter(|&cell| self.play.is_mine(cell) == mine).count() as i64;
            let added = if mine { cells.len() as i64 } else { -(cells.len() as i64) };
            (alike + 3 * (self.missing() - added).abs(), cells)
        });
        if fill.0 < clear.0 && !self.walls_off(&fill.1) { fill } else { clear }
    }

    fn turn_over(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|cell| self.play.mine[cell.index()] ^= true);
    }

    fn rounds(&mut self) {
        loop {
            let mut stuck: Vec<Cell> =
                self.play.board.cells().filter(|&c| self.is_stuck(c)).collect();
            if stuck.is_empty() {
                return;
            }
            stuck.sort_by_cached_key(|&clue| (self.change(clue).0, clue));
            for &clue in &stuck[..stuck.len().div_ceil(8)] {
                if self.is_stuck(clue) {
                    self.turn_over(&self.change(clue).1);
                    self.close();
                }
            }
            self.reason();
        }
    }

    fn dig(&mut self, first: Cell) {
        let mut came_from = BTreeMap::from([(first, first)]);
        let (mut safe, mut mines) = (VecDeque::from([first]), VecDeque::new());
        while let Some(cell) = safe.pop_front().or_else(|| mines.pop_front()) {
            for next in self.play.board.neighbours(cell) {
                let Entry::Vacant(entry) = came_from.entry(next) else { continue };
                entry.insert(cell);
                if self.play.is_mine(next) {
                    mines.push_back(next);
                } else {
                    safe.push_back(next);
                    let way_back = successors(Some(cell), |cell| Some(came_from[cell]));
                    let wall: Vec<Cell> = way_back.take_while(|&c| self.play.is_mine(c)).collect();
                    self.turn_over(&wall);
                }
            }
        }
    }

    fn restore(&mut self, available: &[Cell], stream: &mut Mulberry32) {
        let (play, mut choices) = (&self.play, available.to_vec());
        let mut pockets = available.to_vec();
        pockets.retain(|&cell| !play.is_known(cell) && !play.is_mine(cell));
        self.turn_over(&pockets);
        let (play, missing) = (&self.play, self.missing());
        let by_safe_cell = |cell| play.board.neighbours(cell).any(|next| !play.is_mine(next));
        choices.retain(|&c| {
            if missing > 0 { !play.is_mine(c) } else { play.is_mine(c) && by_safe_cell(c) }
        });
        while self.missing() != 0 && !choices.is_empty() {
            let at = stream.below(choices.len() as u32) as usize;
            self.turn_over(&[choices.swap_remove(at)]);
        }
    }
}

/// The field and its attempt, if it comes of one of the first four candidates.
fn repair(settings: &Settings, first: Cell, grade: Option<Grade>) -> Option<(u32, Layout)> {
    let stream = &mut Mulberry32::new(settings.seed() ^ 0x5245_5031);
    let safe_cells = (settings.board().playable_count() - settings.mines()) as usize;
    let parts = if settings.mask().is_some() { 256 } else { 16 };
    for attempt in 0..4 {
        let mut layout = candidate(settings, first, stream);
        for number in 0..32 {
            let (play, top) = (Play::new(&layout, first), grade.unwrap_or(Grade::Medium));
            let mut pass =
                Pass { play, top, needed: Grade::Easy, mines_wanted: settings.mines().into() };
            pass.reason();
            if pass.play.safe_left() == 0 && pass.missing() == 0 {
                if grade.is_none_or(|grade| grade == pass.needed) {
                    return Some((attempt, layout));
                }
                break;
            }
            pass.rounds();
            if pass.play.safe_left() <= safe_cells * (attempt as usize + 1) / parts {
                pass.restore(&available(settings, first), stream);
            } else if number < 8 || settings.mask().is_some() {
                pass.dig(first);
            } else {
                break;
            }
            layout = Layout::new(settings.board().clone(), pass.play.mines()).unwrap();
        }
    }
    None
}

/// Deals a repaired field again. One of a later candidate than the first four is let through.
pub(crate) fn assert_agrees(deal: &Deal, grade: Option<Grade>) {
    let dealt = (deal.attempt() < 4).then(|| (deal.attempt(), deal.layout().clone()));
    assert_eq!(dealt, repair(deal.settings(), deal.first(), grade));
}

/// Tells whether there was a repaired field to compare.
#[track_caller]
fn deals_agree(settings: &Settings, first: Cell, grade: Option<Grade>) -> bool {
    let Some(expected) = repair(settings, first, grade) else { return false };
    let plain = DealOptions::new().with_attempts(1);
    let options = grade.map_or(plain, |grade| plain.with_grade(grade));
    let deal =
        Dealer::with_options(settings, options).unwrap().deal(settings.seed(), first).unwrap();
    let repaired = deal.dealer() == DealerKind::Repair;
    assert!(!repaired || (deal.attempt(), deal.into_layout()) == expected, "{settings:?}");
    repaired
}

#[test]
fn the_documented_rules_give_the_same_fields() {
    let grades = [None].into_iter().chain(Grade::ALL[..4].iter().copied().map(Some));
    for (grade, wanted) in grades.zip([40, 20, 20, 5, 10]) {
        let requests =
            (0..2000).map(|seed| random_settings(seed, 10, 45)).filter(|(settings, _)| {
                settings.mines() * 5 > settings.board().playable_count()
                    && settings.width().min(settings.height()) > 4
            });
        let compared = requests.filter(|(settings, first)| deals_agree(settings, *first, grade));
        assert_eq!(compared.take(wanted).count(), wanted, "{grade:?}");
    }
}

#[test]
fn they_do_so_on_a_strip_that_has_to_be_dug_open() {
    let strip = |seed| settings(4, 30, 50).with_seed(seed);
    assert!((0..10).filter(|&seed| deals_agree(&strip(seed), Cell::new(0), None)).count() > 5);
}

#[test]
fn they_do_so_in_a_mask() {
    let rooms = |seed| chain_of_rooms(4, 22).with_seed(seed);
    assert!((0..10).filter(|&seed| deals_agree(&rooms(seed), Cell::new(0), None)).count() > 5);
}
