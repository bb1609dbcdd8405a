//! The paper generator, written again from its definition in docs/reference/paper-generator.md.

use std::collections::BTreeSet;

use jirai_core::{
    Cell, Grade, Grid, Layout, Paper, PaperOptions, Position, Rule, Settings, Shape, Tile,
};
use seeded_rng::{Mulberry32, Stream};

use crate::oracle::{Facts, Proved, TOPS};
use crate::paper::{check, close, every_kind};
use crate::samples::{settings, settings_on};

fn printed(layout: &Layout, clues: &[Cell], total: bool) -> Position {
    let mut position = Position::new(layout.board().clone());
    for &cell in clues {
        position.set(cell, Tile::Open(layout.clue(cell).unwrap())).unwrap();
    }
    if total { position.with_total(layout.mine_count()) } else { position }
}

fn solves(position: &Position, grade: Grade) -> bool {
    close(&mut Facts::of(position), TOPS[grade as usize])
}

fn candidate(
    settings: &Settings,
    options: PaperOptions,
    stream: &mut Mulberry32,
) -> Option<Position> {
    let (wanted, total) = (options.grade(), options.total());
    let mut cells: Vec<Cell> = settings.board().cells().collect();
    stream.shuffle(&mut cells);
    let (mines, safe) = cells.split_at(settings.mines() as usize);
    let layout = Layout::new(settings.board().clone(), mines.iter().copied()).unwrap();
    let mut clues = safe.to_vec();
    if !solves(&printed(&layout, &clues, total), Grade::Easy) {
        return None;
    }
    clues.sort_by_key(|&cell| wanted == Grade::Easy || layout.clue(cell) != Some(0));
    for (top, total) in
        [(Grade::Medium, false), (Grade::Hard, false), (Grade::Hard, total), (Grade::Expert, total)]
    {
        for clue in clues.clone() {
            let rest: Vec<Cell> = clues.iter().copied().filter(|&other| other != clue).collect();
            if solves(&printed(&layout, &rest, total), top.min(wanted)) {
                clues = rest;
            }
        }
    }
    Some(printed(&layout, &clues, total))
}

/// What enumeration proves from any four clues or fewer. Only linked ones help each other.
fn by_four_clues(facts: &Facts) -> Proved {
    let linked = |a: usize, b: usize| {
        facts.clues[a].cells.iter().any(|cell| facts.clues[b].cells.contains(cell))
    };
    let all = 0..facts.clues.len();
    let mut lots: BTreeSet<BTreeSet<usize>> = all.clone().map(|clue| [clue].into()).collect();
    for _ in 1..4 {
        for lot in lots.clone() {
            let near = all.clone().filter(|&new| lot.iter().any(|&old| linked(old, new)));
            lots.extend(near.map(|new| &lot | &[new].into()));
        }
    }
    let proved_by = |lot: BTreeSet<usize>| {
        let clues = lot.into_iter().map(|clue| facts.clues[clue].clone()).collect();
        Facts { clues, unknown: Vec::new(), total: None }.by(Rule::Enumeration)
    };
    lots.into_iter().flat_map(proved_by).collect()
}

/// A puzzle's cruxes, deep cells and blank cells.
fn figures(position: &Position, grade: Grade) -> [usize; 3] {
    let mut facts = Facts::of(position);
    let is_blank = |&&cell: &&Cell| facts.clues.iter().all(|set| !set.cells.contains(&cell));
    let (blank, mut cruxes) = (facts.unknown.iter().filter(is_blank).count(), 0);
    while !close(&mut facts, if grade < Grade::Hard { Rule::Total } else { Rule::Overlap }) {
        let proved = match grade {
            Grade::Medium => facts.by(Rule::Overlap),
            _ => by_four_clues(&facts),
        };
        if proved.is_empty() {
            return [cruxes, facts.by(Rule::Enumeration).len(), blank];
        }
        facts.learn(&proved);
        cruxes += 1;
    }
    [cruxes, 0, blank]
}

fn generate(settings: &Settings, options: PaperOptions) -> Option<Position> {
    let (cells, wanted) = (settings.board().playable_count() as usize, options.grade());
    let mut stream = Mulberry32::new(settings.seed() ^ 0x5041_5031);
    let candidates = (0..4096).filter_map(|_| candidate(settings, options, &mut stream));
    let mut counted = Vec::new();
    for (position, made) in candidates.take(131_072 / cells).zip(1..) {
        if Grade::ALL.iter().find(|&&grade| solves(&position, grade)) == Some(&wanted) {
            counted.push(position);
        }
        let enough = (3072 / cells).min(if wanted < Grade::Hard { 4 } else { 16 });
        if counted.len() == enough || (made >= 32_768 / cells && !counted.is_empty()) {
            break;
        }
    }
    counted.into_iter().min_by_key(|position| {
        let [cruxes, deep, blank] = figures(position, wanted).map(|figure| figure as i64);
        deep + blank - 2 * cruxes
    })
}

#[test]
fn the_definition_gives_the_same_puzzles() {
    let boards = [(Grid::Square, [6, 5, 8]), (Grid::Wrap, [4, 5, 6]), (Grid::Hex, [5, 4, 6])];
    for (options, seed) in every_kind().zip(0..) {
        for (grid, size) in boards {
            let settings = settings_on(grid, Shape::Rectangle, size).with_seed(seed);
            let made = Paper::new(&settings, options).unwrap().position().clone();
            assert_eq!(Some(made), generate(&settings, options), "{grid} {options:?}");
        }
    }
}

#[test]
#[ignore = "takes minutes; prints the table of docs/reference/figures.md"]
fn puzzles_of_a_usual_size_have_cruxes_and_few_blanks() {
    for &grade in &Grade::ALL[..4] {
        let mut sums = [0; 4];
        for seed in 0..200 {
            let options = PaperOptions::new().with_grade(grade);
            // The oracles take too long to show that no clue of a larger hard puzzle is spare.
            check(&settings(7, 7, 13).with_seed(seed), options);
            let paper = Paper::new(&settings(10, 10, 25).with_seed(seed), options).unwrap();
            let position = paper.position();
            let clues = position.tiles().filter(|(_, tile)| !tile.is_covered()).count();
            let [cruxes, deep, blank] = figures(position, grade);
            let counts = [clues, cruxes, blank, usize::from(deep > 0)];
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
        let [clues, cruxes, blank, deep] = sums.map(|sum| sum as f64 / 200.0);
        println!("{grade}: {clues} clues, {cruxes} cruxes, {blank} blank, {deep} with deep cells");
        assert!((cruxes > 1.0 || grade == Grade::Easy) && blank < 4.0 && deep < 0.05);
    }
}
