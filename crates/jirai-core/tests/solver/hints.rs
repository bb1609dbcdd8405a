use jirai_core::{Board, Cell, DealOptions, Dealer, Grade, Grid, Hint, Position, Rule, Shape};
use jirai_core::{SolveError, Step, Tile};

use crate::arguments::argued;
use crate::oracle::{Facts, Proved};
use crate::samples::{cells, every_position, is_cleared, opened, position, random_position};
use crate::samples::{reveal, settings, settings_on, without_total};

pub(crate) fn claims(step: &Step) -> Proved {
    let safe = step.safe().iter().map(|&cell| (cell, false));
    safe.chain(step.mines().iter().map(|&cell| (cell, true))).collect()
}

/// Whether the step's rule, given only `sources`, proves what it claims.
pub(crate) fn follows(position: &Position, step: &Step, sources: &[Cell]) -> bool {
    let is_whole_pattern = step.rule() == Rule::Overlap && step.sources().len() > 2;
    let rule = if is_whole_pattern { Rule::Enumeration } else { step.rule() };
    let proved = Facts::of(position).with_only(sources).by(rule);
    claims(step).iter().all(|(cell, mine)| proved.get(cell) == Some(mine))
}

fn leaving_out(cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
    (0..cells.len()).map(|index| [&cells[..index], &cells[index + 1..]].concat())
}

/// A reader who has only each step's sources, and the mines of the steps before, can follow it.
#[track_caller]
pub(crate) fn assert_followable(position: &Position, hint: &Hint) {
    let mut reader = position.clone();
    for (index, step) in hint.steps().iter().enumerate() {
        assert!(follows(&reader, step, step.sources()), "{step:?} of {hint:?} on\n{position}");
        assert!(step.argument().is_empty() || argued(&reader, step) == claims(step), "{step:?}");
        assert!(step.safe().is_empty() || index + 1 == hint.steps().len());
        step.mines().iter().for_each(|&mine| reader.set(mine, Tile::Mine).unwrap());
    }
    let flagged = hint.safe().iter().filter(|&&cell| position.tile(cell) == Some(Tile::Flag));
    assert!(flagged.eq(hint.wrong_flags()));
}

/// The weakest rule that, with those below it, proves some cell safe.
fn weakest_for_safe(position: &Position) -> Option<Rule> {
    let (mut position, mut top) = (position.clone(), Rule::Count);
    loop {
        let facts = Facts::of(&position);
        let mut proofs = Rule::ALL.iter().map(|&rule| (rule, facts.by(rule)));
        let (rule, proved) = proofs.find(|(_, proved)| !proved.is_empty())?;
        top = top.max(rule);
        if proved.values().any(|mine| !mine) {
            return Some(top);
        }
        proved.keys().for_each(|&mine| position.set(mine, Tile::Mine).unwrap());
    }
}

/// The named clues clash, and none of them is to spare.
#[track_caller]
fn assert_contradiction(position: &Position, error: SolveError) {
    let SolveError::Contradiction { clues, total, room, .. } = error else { panic!("{error}") };
    let totals = 0..=position.board().cell_count();
    let mut totals = totals.filter(|&total| {
        room.is_some() && Facts::of(&position.clone().with_total(total)).layouts().count > 0
    });
    let fewest = totals.next();
    assert_eq!(room, fewest.map(|it| [it, totals.next_back().unwrap_or(it)]), "{position}");
    assert!(total.is_some() || room.is_none());
    let given = if total.is_some() { position.clone() } else { without_total(position) };
    let fits = |clues: &[Cell]| Facts::of(&given).with_only(clues).layouts().count > 0;
    assert!(
        !fits(&clues) && leaving_out(&clues).all(|fewer| fits(&fewer)),
        "{clues:?}\n{position}"
    );
}

/// Returns the hint's rule.
#[track_caller]
fn assert_oracle_agrees(position: &Position) -> Option<Rule> {
    let facts = Facts::of(position);
    let layouts = facts.layouts();
    if layouts.count == 0 {
        assert_contradiction(position, position.hint().unwrap_err());
        assert_contradiction(position, position.deduce(&[]).unwrap_err());
        return None;
    }
    let step = position.deduce(&[]).unwrap();
    let weakest = Rule::ALL.iter().copied().find(|&rule| !facts.by(rule).is_empty());
    assert_eq!(step.as_ref().map(Step::rule), weakest, "{position}");
    if let Some(step) = step {
        assert!(follows(position, &step, step.sources()) && !claims(&step).is_empty());
        assert!(leaving_out(step.sources()).all(|fewer| !follows(position, &step, &fewer)));
    }

    let hint = position.hint().unwrap();
    assert_eq!(hint.is_none(), layouts.certain().is_empty(), "{position}");
    let hint = hint?;
    assert_followable(position, &hint);
    assert_eq!(hint.safe().is_empty(), layouts.certain().values().all(|&mine| mine), "{position}");
    assert_eq!(weakest_for_safe(position), Some(hint.rule()).filter(|_| !hint.safe().is_empty()));
    Some(hint.rule())
}

#[test]
fn hints_agree_with_the_oracle_on_every_small_position_of_every_grid() {
    for &grid in Grid::ALL {
        for position in every_position(&Board::new(3, 3, grid).unwrap()) {
            assert_oracle_agrees(&position);
        }
    }
}

#[test]
fn hints_agree_with_the_oracle_on_larger_positions_with_and_without_a_total() {
    let mut seen = [0; 5];
    for seed in 0..2000 {
        let position = random_position(seed);
        let position = if seed % 4 == 0 { without_total(&position) } else { position };
        assert_oracle_agrees(&position).into_iter().for_each(|rule| seen[rule as usize] += 1);
    }
    assert!(seen.iter().all(|&count| count >= 10), "some rule was hardly tested: {seen:?}");
}

#[test]
fn following_hints_clears_a_field_with_the_rules_of_its_grade() {
    let tops = [Rule::Total, Rule::Overlap, Rule::Enumeration, Rule::Counting];
    let mut requests =
        vec![settings(16, 16, 80), settings_on(Grid::Square, Shape::Heart, [13, 13, 24])];
    requests.extend(Grid::ALL.iter().map(|&grid| settings_on(grid, Shape::Rectangle, [9, 9, 20])));
    for (&grade, top) in Grade::ALL.iter().zip(tops) {
        for settings in &requests {
            let options = DealOptions::new().with_grade(grade);
            let first = settings.board().centre();
            let layout = Dealer::with_options(settings, options)
                .unwrap()
                .deal(3, first)
                .unwrap()
                .into_layout();
            let (mut position, mut strongest) = (opened(&layout, first), Rule::Total);
            while !is_cleared(&position, &layout) {
                let (hint, odds) = (position.hint().unwrap().unwrap(), position.odds().unwrap());
                assert_followable(&position, &hint);
                assert!(hint.safe().iter().all(|&cell| odds.chance(cell) == Some(0.0)));
                assert!(hint.mines().iter().all(|&cell| odds.chance(cell) == Some(1.0)));
                assert!(!hint.safe().is_empty());
                strongest = strongest.max(hint.rule());
                reveal(&mut position, &layout, hint.safe());
            }
            assert_eq!(strongest, top);
        }
    }
}

#[test]
fn the_total_decides_what_looks_like_a_guess() {
    let corner = position("1##/###/###");
    let hint = corner.clone().with_total(1).hint().unwrap().unwrap();
    assert_eq!((hint.rule(), hint.safe()), (Rule::Total, &cells(&[2, 5, 6, 7, 8])[..]));
    assert_eq!(hint.sources(), cells(&[0]));
    assert_eq!(corner.hint(), Ok(None));
}

#[test]
fn a_wrong_flag_is_pointed_out_and_proves_nothing() {
    for position in [position("#F#/121/000").with_total(2), position("#F#/121/000")] {
        let hint = position.hint().unwrap().unwrap();
        assert_eq!((hint.safe(), hint.wrong_flags()), (&cells(&[1])[..], &cells(&[1])[..]));
    }
    let among_equals = position("#0-0F").hint().unwrap().unwrap();
    assert_eq!(among_equals.wrong_flags(), cells(&[4]));
}

#[test]
fn a_hint_has_only_the_mines_that_it_needs() {
    let hint = position("1#-1#1#").hint().unwrap().unwrap();
    assert_eq!(
        [hint.safe(), hint.mines(), hint.sources()],
        [cells(&[6]), cells(&[4]), cells(&[3, 5])]
    );
    assert_eq!(hint.steps().len(), 2);
}

#[test]
fn with_nothing_safe_a_hint_names_a_mine_that_has_no_flag_yet() {
    let hint = position("1F-1#").hint().unwrap().unwrap();
    assert_eq!((hint.safe(), hint.mines()), (&[][..], &cells(&[4])[..]));
}

#[test]
fn a_single_step_takes_known_mines_on_trust() {
    let row = position("#1#");
    assert_eq!(row.deduce(&[]), Ok(None));
    assert_eq!(row.deduce(&cells(&[0])).unwrap().unwrap().safe(), cells(&[2]));
    assert!(matches!(row.deduce(&cells(&[0, 2])), Err(SolveError::Contradiction { .. })));
    for cell in [1, 3] {
        assert!(matches!(row.deduce(&cells(&[cell])), Err(SolveError::NotCovered { .. })));
    }
}

#[test]
fn a_contradiction_names_its_clues_even_beside_an_easy_move() {
    let message = |position: Position| position.hint().unwrap_err().to_string();
    let start = "contradiction: no layout of mines fits";
    assert_eq!(message(position("0#-0#1")), format!("{start} the clues at cells 3, 5"));
    assert_eq!(message(position("0#-4#")), format!("{start} the clue at cell 3"));
}

#[test]
fn a_wrong_total_is_blamed_where_the_clues_agree() {
    for (rows, total, expected) in [
        ("#1#", 2, "is too many mines: the clues allow 1"),
        ("##", 3, "is too many mines: the clues allow 0 to 2"),
        ("X1#1##", 1, "is too few mines: the clues allow 2 to 3"),
        ("--#--/--1--/#1#1#", 2, "does not fit: the clues allow only some totals from 1 to 3"),
    ] {
        let error = position(rows).with_total(total).hint().unwrap_err();
        assert_eq!(error.to_string(), format!("contradiction: a total of {total} {expected}"));
    }
}
