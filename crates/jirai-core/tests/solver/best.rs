//! The best guess, against a search that takes no shortcut.

use std::collections::{BTreeMap, HashMap, HashSet};

use jirai_core::{
    BestReason, Board, Budget, Cell, Effort, Grid, Layout, Opening, Position, Preset, Settings,
    Shape, SolveError, Tile,
};
use seeded_rng::{Mulberry32, Stream};

use crate::samples::{
    allowing_guesses, is_cleared, opened, position, random_position, random_settings, reveal,
    settings_on,
};

/// Every layout that fits, by trying every set of covered cells.
fn layouts(position: &Position) -> Vec<Layout> {
    let having = |wanted: fn(Tile) -> bool| -> Vec<Cell> {
        position.tiles().filter(|&(_, tile)| wanted(tile)).map(|(cell, _)| cell).collect()
    };
    let (covered, known) = (having(Tile::is_covered), having(|tile| tile == Tile::Mine));
    let sets = (0..1_u32 << covered.len())
        .filter(|bits| Some(bits.count_ones() + known.len() as u32) == position.total());
    let all = sets.map(|bits| {
        let mines = covered.iter().enumerate().filter(|(place, _)| bits >> place & 1 == 1);
        let mines = mines.map(|(_, cell)| cell).chain(&known).copied();
        Layout::new(position.board().clone(), mines).unwrap()
    });
    all.filter(|layout| {
        position.tiles().all(|(cell, tile)| match tile {
            Tile::Open(clue) => layout.clue(cell) == Some(clue),
            _ => true,
        })
    })
    .collect()
}

struct Oracle {
    /// By layout and cell.
    clues: Vec<Vec<Option<u8>>>,
    known: HashMap<Vec<usize>, usize>,
}

impl Oracle {
    fn new(layouts: &[Layout]) -> Self {
        let clues = |all: &Layout| {
            (0..all.board().cell_count()).map(|at| all.clue(Cell::new(at))).collect()
        };
        Self { clues: layouts.iter().map(clues).collect(), known: HashMap::new() }
    }

    fn parts(&self, set: &[usize], cell: usize) -> Vec<Vec<usize>> {
        let mut parts: BTreeMap<u8, Vec<usize>> = BTreeMap::new();
        for &layout in set {
            self.clues[layout][cell].inspect(|&clue| parts.entry(clue).or_default().push(layout));
        }
        parts.into_values().collect()
    }

    fn wins_by(&mut self, set: &[usize], cell: usize) -> usize {
        self.parts(set, cell).iter().map(|part| self.wins(part)).sum()
    }

    fn wins(&mut self, set: &[usize]) -> usize {
        if let Some(&wins) = self.known.get(set) {
            return wins;
        }
        let mut most = 1;
        for cell in 0..self.clues[0].len() {
            if self.parts(set, cell) != [set] {
                most = most.max(self.wins_by(set, cell));
            }
        }
        self.known.insert(set.to_vec(), most);
        most
    }
}

/// Opens what is proved until nothing is, and tells whether that cleared the field.
fn open_all_proved(position: &mut Position, layout: &Layout) -> bool {
    loop {
        let odds = position.odds().unwrap();
        let safe = odds.chances().filter(|&(_, chance)| chance == 0.0).map(|(cell, _)| cell);
        let safe: Vec<Cell> = safe.collect();
        if safe.is_empty() {
            return is_cleared(position, layout);
        }
        reveal(position, layout, &safe);
    }
}

fn stuck_position(seed: u32) -> Position {
    let random = &mut Mulberry32::new(seed);
    let grid = *random.pick(Grid::ALL).unwrap();
    let settings = settings_on(grid, Shape::Rectangle, [4, 4, 2 + random.below(4)]).to_builder();
    let settings = settings.with_opening(Opening::Safe).with_no_guess(false).build().unwrap();
    let deal = settings.with_seed(seed).deal(Cell::new(random.below(16))).unwrap();
    let mut position = opened(deal.layout(), deal.first());
    open_all_proved(&mut position, deal.layout());
    position
}

#[test]
fn the_cell_and_its_chance_to_win_are_optimal_on_every_grid() {
    let (mut grids, mut not_the_safest, mut contradictions) = (HashSet::new(), 0, 0);
    for position in (0..300).flat_map(|seed| [random_position(seed), stuck_position(seed)]) {
        if position.tiles().filter(|(_, tile)| tile.is_covered()).count() > 15 {
            continue;
        }
        let (all, best) = (layouts(&position), position.best(Effort::Normal));
        if all.is_empty() {
            assert!(matches!(best, Err(SolveError::Contradiction { .. })), "{position}");
            contradictions += 1;
            continue;
        }
        let safety =
            |cell| all.iter().filter(|one| !one.is_mine(cell)).count() as f64 / all.len() as f64;
        let covered = position.tiles().filter(|(_, tile)| tile.is_covered());
        let safest = covered.map(|(cell, _)| safety(cell)).fold(0.0, f64::max);
        let Some(best) = best.unwrap() else {
            assert_eq!(safest, 0.0, "{position}");
            continue;
        };
        assert!((best.safety() - safety(best.cell())).abs() < 1e-9, "{position}");
        assert_eq!(best.reason() == BestReason::Safe, safest == 1.0, "{position}");
        assert_eq!(best.win().is_some(), all.len() <= 1000, "{position}");
        if all.len() <= 40 {
            let (mut oracle, set) = (Oracle::new(&all), Vec::from_iter(0..all.len()));
            let wins = oracle.wins(&set);
            assert_eq!(best.win(), Some(wins as f64 / all.len() as f64), "{position}");
            assert_eq!(oracle.wins_by(&set, best.cell().index()), wins, "{position}");
            grids.extend((best.reason() == BestReason::Exact).then(|| position.board().grid()));
            not_the_safest += u32::from(best.safety() < safest - 1e-9);
        }
    }
    assert_eq!(grids.len(), Grid::ALL.len());
    assert!(not_the_safest > 0 && contradictions > 0, "{not_the_safest} {contradictions}");
}

#[test]
fn a_thousand_layouts_are_searched_to_the_end() {
    let strip = Position::new(Board::new(1000, 1, Grid::Square).unwrap()).with_total(1);
    assert_eq!(strip.best(Effort::Normal).unwrap().unwrap().win(), Some(0.999));
    for (width, height, mines) in [(9, 5, 2), (6, 3, 3), (4, 3, 6), (6, 3, 15)] {
        for &grid in Grid::ALL {
            let field = Position::new(Board::new(width, height, grid).unwrap()).with_total(mines);
            let best = field.best(Effort::Normal).unwrap().unwrap();
            assert_eq!(best.reason(), BestReason::Exact, "{grid} {width}×{height} with {mines}");
        }
    }
}

#[test]
fn autoplay_guesses_what_best_says_of_the_text_that_a_player_sees() {
    let expert = allowing_guesses(&Settings::from(Preset::Expert));
    let experts = (0..12).map(|seed| (expert.clone().with_seed(seed), Cell::new(93)));
    let mut reasons = HashSet::new();
    for (settings, first) in (0..60).map(|seed| random_settings(seed, 16, 25)).chain(experts) {
        let Ok(deal) = allowing_guesses(&settings).deal(first) else { continue };
        let (layout, effort) = (deal.layout(), Effort::ALL[usize::from(settings.seed() % 4 == 0)]);
        let (played, mut position) = (deal.autoplay(effort), opened(layout, first));
        for &guess in played.guesses() {
            assert!(!open_all_proved(&mut position, layout));
            let mut read = Position::new(layout.board().clone()).with_total(layout.mine_count());
            let text: Position = position.to_string().parse().unwrap();
            text.tiles().for_each(|(cell, tile)| read.set(cell, tile).unwrap());
            let best = read.best(effort).unwrap().unwrap();
            assert_eq!(best.cell(), guess, "{position}");
            let risk = position.odds().unwrap().chance(guess).unwrap();
            assert!((best.safety() + risk - 1.0).abs() < 1e-9, "{position}");
            reasons.insert(best.reason());
            reveal(&mut position, layout, &[guess][..usize::from(!layout.is_mine(guess))]);
        }
        let exploded = played.guesses().last().is_some_and(|&last| layout.is_mine(last));
        assert_eq!(played.won(), !exploded);
        assert!(exploded || open_all_proved(&mut position, layout));
    }
    assert_eq!(
        reasons,
        HashSet::from([BestReason::Exact, BestReason::Forced, BestReason::Estimate])
    );
}

#[test]
fn a_coin_toss_is_taken_before_safer_guesses() {
    // No cell that could still be opened sees one of the first two without the other.
    let shut_in = position("##X###########/36X###########/XXX###########/##############");
    let best = shut_in.with_total(14).best(Effort::Normal).unwrap().unwrap();
    assert_eq!((best.reason(), best.safety(), best.win()), (BestReason::Forced, 0.5, None));
    assert!(best.cell().number() < 2);
}

/// A 100×100 field with each safe cell open by this chance.
fn scattered(percent_open: u32) -> (Position, Layout) {
    let settings = allowing_guesses(&settings_on(Grid::Square, Shape::Rectangle, [100, 100, 3000]));
    let (layout, random) =
        (settings.deal(Cell::new(0)).unwrap().into_layout(), &mut Mulberry32::new(1));
    let mut position = Position::new(layout.board().clone()).with_total(3000);
    for cell in layout.board().cells().filter(|_| random.below(100) < percent_open) {
        if let Some(clue @ 1..) = layout.clue(cell) {
            position.set(cell, Tile::Open(clue)).unwrap();
        }
    }
    (position, layout)
}

#[test]
fn a_large_position_gets_an_answer_whatever_the_budget() {
    let mut past_the_odds = 0;
    for (position, layout) in [0, 1, 3, 25].map(scattered) {
        for budget in [0, 1 << 12, 1 << 22].map(Budget::new) {
            let best = position.best_within(Effort::Deep, budget).unwrap().unwrap();
            assert!(position.tile(best.cell()).unwrap().is_covered() && best.safety() > 0.69);
            assert!(best.reason() != BestReason::Safe || !layout.is_mine(best.cell()));
            past_the_odds += u32::from(position.odds_within(budget).is_err());
        }
    }
    assert!(past_the_odds > 3);
}

#[test]
fn a_position_needs_a_total_that_fits() {
    let best = |position: Position| position.best(Effort::Normal).unwrap_err();
    assert_eq!(best(position("1#/##")), SolveError::NoTotal);
    assert!(matches!(best(position("1#/##").with_total(2)), SolveError::Contradiction { .. }));
}
