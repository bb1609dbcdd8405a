//! Arguments, checked line by line with nothing but counting.

use jirai_core::{Cell, Claim, DealOptions, Dealer, Grade, Inference, Position, Preset};
use jirai_core::{Rule, Settings, Step, Tile};

use crate::hints::{assert_followable, claims};
use crate::oracle::{Facts, Proved};
use crate::samples::{cells, is_cleared, opened, position, random_position, reveal};

/// The unknown cells of a clue, or of the board, and the mines that they still hold.
fn left(position: &Position, known: &Proved, clue: Option<Cell>) -> (Vec<Cell>, i64) {
    let (all, mines): (Vec<Cell>, u32) = match clue.map(|clue| (clue, position.tile(clue))) {
        Some((clue, Some(Tile::Open(shown)))) => {
            (position.board().neighbours(clue).collect(), shown.into())
        }
        Some(other) => panic!("{other:?} is no clue"),
        None => (position.board().cells().collect(), position.total().unwrap()),
    };
    let is_mine =
        |cell: &&Cell| position.tile(**cell) == Some(Tile::Mine) || known.get(cell) == Some(&true);
    let need = i64::from(mines) - all.iter().filter(is_mine).count() as i64;
    let is_unknown =
        |cell: &Cell| position.tile(*cell).unwrap().is_covered() && !known.contains_key(cell);
    (all.into_iter().filter(is_unknown).collect(), need)
}

fn check_line(position: &Position, known: &Proved, line: &Inference) {
    let (mut rest, mut need) = left(position, known, line.clue);
    assert_eq!(i64::from(line.need), need.max(0));
    let is_upper_bound = matches!(line.claim, Claim::Mines | Claim::TooFew);
    for group in &line.groups {
        let (own, own_need) = left(position, known, Some(group.clue));
        assert!(group.cells.iter().all(|cell| own.contains(cell) && rest.contains(cell)));
        let elsewhere = if is_upper_bound { 0 } else { own.len() - group.cells.len() };
        assert_eq!(i64::from(group.mines), own_need - elsewhere as i64);
        rest.retain(|cell| !group.cells.contains(cell));
        need -= i64::from(group.mines);
    }
    let slack = if is_upper_bound { rest.len() as i64 - need } else { need };
    match line.claim {
        Claim::TooMany | Claim::TooFew => assert!(slack < 0 && line.cells.is_empty()),
        _ => assert!(
            slack == 0 && !line.cells.is_empty() && line.cells.iter().all(|it| rest.contains(it))
        ),
    }
}

/// What a step's argument proves to a reader who sees this position.
pub(crate) fn argued(position: &Position, step: &Step) -> Proved {
    let (mut known, mut otherwise) = (Proved::new(), None);
    for line in step.argument() {
        if let Claim::IfMine | Claim::IfSafe = line.claim {
            let (&[cell], mine) = (&line.cells[..], line.claim == Claim::IfMine) else { panic!() };
            assert!(otherwise.is_none() && position.tile(cell).unwrap().is_covered());
            otherwise = Some(known.clone().into_iter().chain([(cell, !mine)]).collect());
            assert_eq!(known.insert(cell, mine), None);
            continue;
        }
        let mut clues = line.clue.into_iter().chain(line.groups.iter().map(|group| group.clue));
        assert!(clues.all(|clue| step.sources().contains(&clue)));
        assert!(line.clue.is_some() || step.rule() == Rule::Counting);
        check_line(position, &known, line);
        known.extend(line.cells.iter().map(|&cell| (cell, line.claim == Claim::Mines)));
        if line.cells.is_empty() {
            known = otherwise.take().expect("a clash ends a supposition");
        }
    }
    assert!(otherwise.is_none());
    known
}

/// Flags each mine that one clue shows.
fn flag_plain_mines(position: &mut Position) {
    let plain = Facts::of(position).by(Rule::Count).into_iter().filter(|&(_, mine)| mine);
    plain.for_each(|(cell, _)| position.set(cell, Tile::Flag).unwrap());
}

#[test]
fn nine_in_ten_enumeration_steps_have_an_argument_that_holds() {
    let settings =
        Settings::from(Preset::Intermediate).to_builder().with_mines(55).build().unwrap();
    let (mut steps, mut arguments, first) = (0, 0, settings.board().centre());
    for seed in 0..24 {
        let options =
            DealOptions::new().with_grade([Grade::Hard, Grade::Expert][seed as usize % 2]);
        let deal = Dealer::with_options(&settings, options).unwrap().deal(seed, first).unwrap();
        let mut position = opened(deal.layout(), first);
        while !is_cleared(&position, deal.layout()) {
            let mut hint = position.hint().unwrap().unwrap();
            if hint.rule() >= Rule::Enumeration {
                flag_plain_mines(&mut position);
                hint = position.hint().unwrap().unwrap();
                assert_followable(&position, &hint);
            }
            for step in hint.steps().iter().filter(|step| step.rule() == Rule::Enumeration) {
                (steps, arguments) =
                    (steps + 1, arguments + u32::from(!step.argument().is_empty()));
            }
            reveal(&mut position, deal.layout(), hint.safe());
        }
    }
    assert!(steps >= 12 && arguments * 10 >= steps * 9, "{arguments} of {steps}");
}

#[test]
fn a_flag_that_is_proved_right_is_neither_told_nor_marked() {
    let hint = position("1F-1F1#").hint().unwrap().unwrap();
    assert_eq!(
        [hint.safe(), hint.mines(), hint.marked()],
        [cells(&[6]), cells(&[4]), cells(&[5, 6])]
    );
    assert!(hint.steps().iter().map(Step::is_told).eq([false, true]));
}

#[test]
fn a_long_pattern_is_proved_whole() {
    for (rows, safe, mines, clues) in [
        ("#####/-121-", &[0, 2, 4][..], [1, 3], &[6, 7, 8][..]),
        ("######/-1221-", &[0, 1, 4, 5], [2, 3], &[7, 8, 9, 10]),
    ] {
        let hint = position(rows).hint().unwrap().unwrap();
        assert_eq!(
            [hint.safe(), hint.mines(), hint.sources()],
            [cells(safe), cells(&mines), cells(clues)]
        );
        assert_eq!(argued(&position(rows), &hint.steps()[0]), claims(&hint.steps()[0]));
    }
}

#[test]
fn each_certain_cell_has_a_hint_of_its_own_and_no_other_cell_has() {
    let mut count = 0;
    for position in (0..200).map(random_position).filter(|position| position.odds().is_ok()) {
        let certain = Facts::of(&position).layouts().certain();
        for (cell, _) in position.tiles().filter(|(_, tile)| tile.is_covered()) {
            let hint = position.hint_for(cell).unwrap();
            let last = hint.as_ref().map(|hint| claims(hint.steps().last().unwrap()));
            assert_eq!(
                last.map(|last| last[&cell]).as_ref(),
                certain.get(&cell),
                "{cell}\n{position}"
            );
            hint.iter().for_each(|hint| assert_followable(&position, hint));
            count += u32::from(hint.is_some_and(|hint| hint.marked().contains(&cell)));
        }
    }
    assert!(count > 500, "{count}");
}
