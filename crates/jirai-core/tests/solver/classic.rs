use jirai_core::{Cell, DealError, DealOptions, Dealer, DealerKind, Grid, Layout, Opening, Rule};
use jirai_core::{Game, Grade, Move, Preset, Settings, Shape};
use seeded_rng::{Mulberry32, Stream};
use serde_json::{Value, json};

use crate::oracle::{self, Play};
use crate::samples::{allowing_guesses, random_settings, settings, settings_on};

const CLASSIC: DealOptions = DealOptions::new().with_repair(false);

pub(crate) fn available(settings: &Settings, first: Cell) -> Vec<Cell> {
    let board = settings.board();
    let cleared = |cell| board.neighbours(first).any(|next| next == cell);
    let protected = |cell| cell == first || settings.opening() == Opening::Clear && cleared(cell);
    board.cells().filter(|&cell| !protected(cell)).collect()
}

pub(crate) fn candidate(settings: &Settings, first: Cell, stream: &mut Mulberry32) -> Layout {
    let mut cells = available(settings, first);
    stream.shuffle(&mut cells);
    cells.truncate(settings.mines() as usize);
    Layout::new(settings.board().clone(), cells).unwrap()
}

fn passes(layout: &Layout, first: Cell, enumeration: bool) -> bool {
    let mut play = Play::new(layout, first);
    while play.step(&[
        &|facts| facts.by(Rule::Count),
        &|facts| facts.by(Rule::Total),
        &|facts| facts.by_overlap(true),
        &|facts| facts.by_enumeration(if enumeration { 18 } else { 0 }),
    ]) {}
    play.safe_left() == 0
}

/// Deals both ways, and tells whether a field came of it.
#[track_caller]
pub(crate) fn agrees_with_oracle(settings: &Settings, first: Cell, options: DealOptions) -> bool {
    let dealt = Dealer::with_options(settings, options).unwrap().deal(settings.seed(), first);
    if available(settings, first).len() < settings.mines() as usize {
        assert!(matches!(dealt, Err(DealError::NoRoom { .. })));
        return false;
    }
    let stream = &mut Mulberry32::new(settings.seed());
    let expected = (0..options.attempts())
        .map(|attempt| (attempt, candidate(settings, first, stream)))
        .find(|(_, layout)| passes(layout, first, options.enumeration()));
    let dealt = dealt.ok().map(|deal| (deal.attempt(), deal.into_layout()));
    assert_eq!(dealt, expected, "{settings:?} from {first}");
    dealt.is_some()
}

#[test]
fn any_settings_deal_the_first_candidate_that_passes_the_check() {
    let dealt = (0..2500).filter(|&seed| {
        let (settings, first) = random_settings(seed, 12, 30);
        agrees_with_oracle(
            &settings,
            first,
            CLASSIC.with_attempts(5).with_enumeration(seed % 4 > 0),
        )
    });
    assert!((1000..2200).contains(&dealt.count()));
}

#[test]
fn fields_with_groups_near_the_limit_deal_as_the_check_says() {
    let settings = settings(16, 16, 56);
    let dealt = (0..250).filter(|&seed| {
        agrees_with_oracle(
            &settings.clone().with_seed(seed),
            Cell::new(136),
            CLASSIC.with_attempts(2),
        )
    });
    assert!(dealt.count() >= 20);
}

#[test]
fn fields_at_the_edge_of_what_vectors_hold_deal_and_measure_like_any_other() {
    for (width, height) in [(32, 16), (16, 32), (33, 16), (16, 33), (17, 17), (32, 3), (3, 32)] {
        let settings = settings(width, height, width * height / 7);
        let dealt = (0..12).filter(|&seed| {
            let (settings, first) =
                (settings.clone().with_seed(seed), Cell::new((width * height - 1) * seed / 11));
            let layout = settings.deal(first).unwrap().into_layout();
            assert_eq!(layout.grading(first).unwrap().cruxes, oracle::cruxes(&layout, first));
            assert_eq!(layout.bbbv(), fewest_reveals(&layout));
            agrees_with_oracle(&settings, first, CLASSIC.with_attempts(3))
        });
        assert!(dealt.count() > 0, "{width}×{height}");
    }
}

/// Plays the field with its answer in hand, the 0s first.
fn fewest_reveals(layout: &Layout) -> u32 {
    let mut safe: Vec<Cell> = layout.board().cells().filter(|&c| !layout.is_mine(c)).collect();
    safe.sort_by_key(|&cell| layout.clue(cell));
    let mut game = Game::from_layout(layout.clone());
    safe.into_iter().filter(|&cell| game.play(Move::Reveal(cell)).is_ok()).count() as u32
}

#[test]
fn a_hopeless_deal_tells_how_much_of_its_patience_is_spent() {
    // So few mines never call for counting.
    let expert = DealOptions::new().with_grade(Grade::Expert);
    let (mut dealer, mut shares) =
        (Dealer::with_options(&settings(40, 40, 1), expert).unwrap(), vec![]);
    let dealt = dealer.deal_with_progress(1, Cell::new(0), |share| shares.push(share));
    assert!(matches!(dealt, Err(DealError::GradeNotFound { .. })));
    assert!(shares.len() > 1 && shares.is_sorted() && shares[0] > 0.0);
    assert_eq!(shares.last(), Some(&1.0));
}

#[test]
fn the_fields_of_jirai_0_2_are_dealt_again() {
    let rows = include_str!("../../../../fixtures/reference/deals.jsonl");
    for row in rows.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let given = &row["settings"];
        let number = |key: &str| given[key].as_u64().unwrap() as u32;
        let name = |key: &str| given[key].as_str().unwrap_or("rectangle");
        let size = ["width", "height", "mines"].map(number);
        let settings =
            settings_on(name("grid").parse().unwrap(), name("shape").parse().unwrap(), size)
                .to_builder()
                .with_opening(name("opening").parse().unwrap())
                .with_no_guess(given["noGuess"] == true)
                .build()
                .unwrap();
        let first = Cell::new(row["first"].as_u64().unwrap() as u32);
        match Dealer::with_options(&settings, CLASSIC).unwrap().deal(number("seed"), first) {
            Ok(deal) => {
                let mines: Vec<u32> = deal.layout().mines().map(Cell::number).collect();
                assert_eq!(json!([deal.attempt(), mines]), json!([row["attempt"], row["mines"]]));
            }
            Err(DealError::Exhausted { .. }) => assert_eq!(row["error"], "exhausted"),
            Err(DealError::NoRoom { .. }) => assert_eq!(row["error"], "opening"),
            Err(other) => panic!("{other}"),
        }
    }
}

#[test]
fn with_guessing_allowed_the_first_shuffle_is_the_field_at_any_size() {
    for settings in [settings(30, 16, 200), settings(100, 70, 3000)] {
        let deal = allowing_guesses(&settings).with_seed(7).deal(Cell::new(3)).unwrap();
        assert_eq!(deal.layout(), &candidate(&settings, Cell::new(3), &mut Mulberry32::new(7)));
        assert_eq!((deal.dealer(), deal.attempt()), (DealerKind::Classic, 0));
    }
}

#[test]
fn a_reused_dealer_remembers_nothing() {
    for settings in [Preset::Expert.into(), settings(12, 9, 40)] {
        let mut dealer = Dealer::new(&settings);
        for seed in 0..60 {
            let first = Cell::new(seed / 2 * 3);
            assert!(dealer.deal(seed, Cell::new(9999)).is_err());
            assert_eq!(dealer.deal(seed, first), settings.clone().with_seed(seed).deal(first));
        }
    }
}

#[test]
fn out_of_attempts_is_an_error_and_never_a_field_that_needs_a_guess() {
    let dense = settings(30, 16, 170);
    let mut dealer = Dealer::with_options(&dense, CLASSIC.with_attempts(1)).unwrap();
    for seed in 0..200 {
        assert_eq!(
            dealer.deal(seed, dense.board().centre()).unwrap_err().to_string(),
            "no field that needs no guess was found in 1 attempt: \
             allow repair, more attempts or guessing, or ask for fewer mines"
        );
    }
}

#[test]
fn the_room_for_mines_leaves_out_the_opening() {
    for (&grid, room) in Grid::ALL.iter().zip([16, 20, 18, 16]) {
        let deal = |mines| settings_on(grid, Shape::Rectangle, [5, 5, mines]).deal(Cell::new(12));
        assert_eq!(deal(room).unwrap().layout().mine_count(), room);
        assert!(matches!(deal(room + 1), Err(DealError::NoRoom { room: r, .. }) if r == room));
    }
}

#[test]
fn bad_requests_are_named() {
    let heart = settings_on(Grid::Square, Shape::Heart, [9, 9, 5]);
    for first in [0, 81, u32::MAX].map(Cell::new) {
        assert!(matches!(heart.deal(first), Err(DealError::FirstOutside { .. })));
    }
    for (attempts, allowed) in [(0, false), (1, true), (10_000, true), (10_001, false)] {
        let dealer = Dealer::with_options(&heart, CLASSIC.with_attempts(attempts));
        assert_eq!(!matches!(dealer, Err(DealError::Attempts { .. })), allowed);
    }
}
