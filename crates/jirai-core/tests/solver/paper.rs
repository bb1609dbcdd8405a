//! What a paper puzzle promises, checked from its printed clues alone.

use jirai_core::{
    Grade, Grid, Paper, PaperError, PaperOptions, Position, Rule, Settings, Shape, Tile,
};

use crate::oracle::{Facts, TOPS};
use crate::samples::{settings, settings_on};

/// Applies the rules up to `top`, and tells whether they decide every cell.
pub(crate) fn close(facts: &mut Facts, top: Rule) -> bool {
    let rules = Rule::ALL.iter().filter(|&&rule| rule <= top);
    while let Some(proved) = rules.clone().map(|&rule| facts.by(rule)).find(|it| !it.is_empty()) {
        facts.learn(&proved);
    }
    facts.unknown.is_empty()
}

fn grade(position: &Position) -> Grade {
    let mut facts = Facts::of(position);
    Grade::ALL[TOPS.iter().position(|&top| close(&mut facts, top)).unwrap_or(TOPS.len())]
}

pub(crate) fn every_kind() -> impl Iterator<Item = PaperOptions> {
    let kinds = Grade::ALL[..4].iter().flat_map(|&grade| [(grade, true), (grade, false)]);
    kinds
        .filter(|&kind| kind != (Grade::Expert, false))
        .map(|(grade, total)| PaperOptions::new().with_grade(grade).with_total(total))
}

/// Makes a puzzle, and holds it to its promises.
pub(crate) fn check(settings: &Settings, options: PaperOptions) {
    assert_promises(&Paper::new(settings, options).unwrap(), settings, options);
}

pub(crate) fn assert_promises(paper: &Paper, settings: &Settings, options: PaperOptions) {
    let (position, layout) = (paper.position(), paper.layout());
    let told = format!("{options:?}, seed {}\n{position}", settings.seed());
    assert_eq!((layout.board(), layout.mine_count()), (settings.board(), settings.mines()));
    assert_eq!(position.total(), options.total().then_some(settings.mines()));

    let layouts = Facts::of(position).layouts();
    assert_eq!(layouts.count, 1, "{told}");
    let mines = layouts.certain().into_iter().filter(|&(_, mine)| mine).map(|(cell, _)| cell);
    assert!(mines.eq(layout.mines()), "{told}");

    assert_eq!([grade(position), paper.grade()], [options.grade(); 2], "{told}");
    for (clue, _) in position.tiles().filter(|(_, tile)| !tile.is_covered()) {
        let mut without = position.clone();
        without.set(clue, Tile::Covered).unwrap();
        let top = TOPS[options.grade() as usize];
        assert!(!close(&mut Facts::of(&without), top), "cell {clue} is spare: {told}");
    }
}

#[test]
fn one_layout_fits_at_exactly_the_grade_and_no_clue_is_spare() {
    for (options, kind) in every_kind().zip(0..) {
        for seed in (kind..210).step_by(7) {
            // Hard puzzles are rare on the orthogonal grid, and so are slow to make.
            let grid = if seed < 14 {
                Grid::Orthogonal
            } else {
                [Grid::Square, Grid::Hex, Grid::Wrap][seed as usize % 3]
            };
            let settings = settings_on(grid, Shape::Rectangle, [6, 5, 7 + seed % 4]);
            check(&settings.with_seed(seed), options);
        }
        check(&settings_on(Grid::Hex, Shape::Star, [11, 11, 10]), options);
    }
}

#[test]
fn what_cannot_be_made_says_what_can() {
    let asked = |settings: &Settings, grade, total| {
        Paper::new(settings, PaperOptions::new().with_grade(grade).with_total(total)).unwrap_err()
    };
    let plain = Settings::default();
    assert_eq!(asked(&plain, Grade::Guess, true), PaperError::Guess);
    assert_eq!(asked(&plain, Grade::Expert, false), PaperError::ExpertNeedsTotal);
    let too_large = |side, grade| asked(&settings(side, side, 99), grade, true);
    assert!(matches!(too_large(33, Grade::Hard), PaperError::TooLarge { most: 1024, .. }));
    assert!(matches!(too_large(49, Grade::Easy), PaperError::TooLarge { most: 2400, .. }));
    assert!(matches!(
        asked(&settings(3, 3, 8), Grade::Medium, true),
        PaperError::GradeNotFound { best: Some(Grade::Easy), .. }
    ));
    assert!(matches!(
        asked(&settings(9, 9, 79), Grade::Easy, false),
        PaperError::GradeNotFound { best: None, .. }
    ));
}
