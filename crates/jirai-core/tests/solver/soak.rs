//! For `cargo xtask soak`.

#[path = "../../../../xtask/soak/harness.rs"]
mod harness;

use std::ops::Range;

use jirai_core::{Board, Cell, DealOptions, Dealer, DealerKind, Grade, Grid, Opening};
use jirai_core::{Paper, PaperOptions, Preset, Settings, Shape};
use seeded_rng::{Mulberry32, Stream};

use crate::samples::{allowing_guesses, settings_on};
use crate::{classic, grades, oracle, paper, repair_by_the_book};

/// Any grid, with sides and a percentage of mines from these ranges. A fifth have holes.
fn any_settings(seed: u32, sides: Range<u32>, percent: Range<u32>) -> Settings {
    let random = &mut Mulberry32::new(!seed);
    let mut within = |range: &Range<u32>| range.start + random.below(range.end - range.start);
    let [width, height, percent] = [&sides, &sides, &percent].map(&mut within);
    let grid = *random.pick(Grid::ALL).unwrap();
    let shaped = width.min(height) >= 9 && grid != Grid::Wrap;
    let shape = if shaped { *random.pick(Shape::ALL).unwrap() } else { Shape::Rectangle };
    let plain = settings_on(grid, shape, [width, height, 1]);
    let builder = plain.to_builder().with_opening(*random.pick(Opening::ALL).unwrap());
    let on = |board: &Board| builder.clone().with_mines(board.playable_count() * percent / 100);
    let holed = Board::from_fn(width, height, grid, |_| random.below(8) > 0).unwrap();
    let masked = on(&holed).with_mask(holed.clone()).build();
    let masked = masked.ok().filter(|_| random.below(4) == 0);
    masked.unwrap_or_else(|| on(plain.board()).build().unwrap()).with_seed(seed)
}

/// Square boards to just past 32×16, the largest that is dealt on all cells at once.
fn any_wide(seed: u32) -> Settings {
    let random = &mut Mulberry32::new(!seed);
    let (width, height) = (10 + random.below(25), 4 + random.below(14));
    let size = [width, height, width * height * (12 + random.below(8)) / 100];
    settings_on(Grid::Square, Shape::Rectangle, size).with_seed(seed)
}

fn any_field(seed: u32) -> (Settings, Cell, DealOptions) {
    let plain = DealOptions::new();
    let (settings, options) = match seed % 1000 {
        0 => (Settings::from(Preset::ALL[seed as usize / 1000 % 3]).with_seed(seed), plain),
        1..4 => (any_wide(seed), plain.with_attempts(2).with_repair(seed % 1000 == 1)),
        4..21 => (any_settings(seed, 9..13, 10..25), plain.with_attempts(2)),
        21..550 => (any_settings(seed, 4..9, 10..25), plain.with_attempts(4).with_repair(false)),
        550..850 => (any_settings(seed, 5..8, 22..36), plain.with_attempts(1)),
        850..975 => (allowing_guesses(&any_settings(seed, 4..7, 10..30)), plain),
        // A grade that cannot be had takes long to give up on, so these have room for any.
        _ => {
            let grid = Grid::ALL[seed as usize / 1000 % 4];
            let settings = allowing_guesses(&settings_on(grid, Shape::Rectangle, [8, 7, 14]));
            let options = plain.with_attempts(16).with_grade(Grade::ALL[seed as usize % 5]);
            return (settings.clone().with_seed(seed), settings.usual_first(), options);
        }
    };
    let cells: Vec<Cell> = settings.board().cells().collect();
    let anywhere = cells[seed as usize / 1000 % cells.len()];
    let first = if seed.is_multiple_of(3) { anywhere } else { settings.usual_first() };
    (settings, first, options)
}

fn traits(settings: &Settings, grade: Grade) -> Vec<String> {
    let mut traits = vec![settings.board().grid().to_string(), format!("grade {grade}")];
    traits.extend(settings.mask().map(|_| "mask".into()));
    traits.extend((settings.shape() != Shape::Rectangle).then(|| "outline".into()));
    traits
}

#[test]
#[ignore = "cargo xtask soak runs it"]
fn mines() {
    harness::run("mines", any_field, |&(ref settings, first, options)| {
        // The oracle deals the field a second time, or agrees that there is none.
        if !options.repair() {
            classic::agrees_with_oracle(settings, first, options);
        }
        let mut dealer = Dealer::with_options(settings, options).unwrap();
        let deal = dealer.deal(settings.seed(), first).ok()?;
        let (layout, available) = (deal.layout(), classic::available(settings, first));
        if deal.dealer() == DealerKind::Repair && options.grade() != Some(Grade::Guess) {
            repair_by_the_book::assert_agrees(&deal, options.grade());
        }
        assert_eq!(layout.mine_count(), settings.mines());
        assert!(layout.mines().all(|mine| available.contains(&mine)), "a mine is in the opening");

        let grade = grades::checked_grade(layout, first);
        match (options.grade(), deal.dealer()) {
            (Some(wanted), _) => {
                assert_eq!(grade, wanted);
                assert_eq!(layout.grading(first).unwrap().cruxes, oracle::cruxes(layout, first));
            }
            _ if !settings.no_guess() => {
                let stream = &mut Mulberry32::new(settings.seed());
                assert_eq!(layout, &classic::candidate(settings, first, stream));
            }
            (None, DealerKind::Repair) => assert!(grade <= Grade::Medium),
            (None, _) => assert!(grade <= Grade::Hard),
        }
        Some([traits(settings, grade), vec![format!("dealer {}", deal.dealer())]].concat())
    });
}

/// Hard and expert puzzles take long to find, so each is one case in fifty.
fn any_paper(seed: u32) -> (Settings, PaperOptions) {
    let grade = match seed % 50 {
        0 => Grade::Expert,
        1 => Grade::Hard,
        other => Grade::ALL[other as usize % 2],
    };
    let total = grade == Grade::Expert || !seed.is_multiple_of(3);
    (any_settings(seed, 4..7, 20..31), PaperOptions::new().with_grade(grade).with_total(total))
}

#[test]
#[ignore = "cargo xtask soak runs it"]
fn paper() {
    harness::run("paper", any_paper, |(settings, options)| {
        paper::assert_promises(&Paper::new(settings, *options).ok()?, settings, *options);
        Some(traits(settings, options.grade()))
    });
}
