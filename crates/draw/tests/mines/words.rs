use std::collections::BTreeMap;

use asobi_draw::Language;
use asobi_draw::mines::{BoardModel, HintText, MinesSvg, MinesText, Pieces, ReviewText, Role};
use jirai_core::{Cell, DealOptions, Game, Grade, Grid, Hint, Move, Position, Preset, Rule};
use jirai_core::{Settings, SolutionStep, Status, Tile};

use crate::{lost_game, position};

fn explained(position: &Position) -> String {
    let hint = position.hint().unwrap();
    let picture = hint.iter().fold(MinesText::new(position), MinesText::with_hint);
    let words = |language| HintText::new(position, hint.as_ref()).with_language(language);
    format!("{picture}{}\n{}\n", words(Language::English), words(Language::Japanese))
}

#[test]
fn each_kind_of_step_has_its_sentences() {
    let positions = [
        position("0#/##", 0),
        position("#1X", 1),
        position("1##/###/###", 1),
        position("X#/##", 1),
        position("##", 2),
        position("2X#/#3#", 3),
        position("1#/##", 1),
        "###/11#".parse().unwrap(),
        "#F#/121/000".parse().unwrap(),
        "####/#14#/#1##".parse().unwrap(),
        "######/-1221-".parse().unwrap(),
        "1F-1F1#".parse().unwrap(),
        "1F".parse().unwrap(),
        "#1#1#/1###1/#1#1#".parse().unwrap(),
        position("1##/###/##1", 3),
        position("1###1/#####", 2),
    ];
    insta::assert_snapshot!(positions.map(|position| explained(&position)).join("\n"));
}

#[test]
fn a_proof_of_any_rule_and_length_is_put_in_few_lines() {
    let mut longest_by_rule = BTreeMap::new();
    for seed in 0..300 {
        let settings = Settings::builder().with_mines(20).with_no_guess(false).with_seed(seed);
        let mut game =
            Game::new(settings.build().unwrap()).after(Move::Reveal(Cell::new(40))).unwrap();
        while let (Status::Playing, Some(hint)) = (game.status(), game.hint().unwrap()) {
            for &language in Language::ALL {
                let words = HintText::new(game.view().position(), Some(&hint));
                let text = words.with_language(language).to_string();
                assert!((1..=hint.steps().len()).contains(&text.lines().count()), "{text}");
                assert!(text.lines().all(|line| line.ends_with(['.', '。']) && line.len() < 1200));
                let longest = longest_by_rule.entry(hint.rule()).or_insert((0, 0));
                *longest = (hint.steps().len(), text.lines().count()).max(*longest);
            }
            let Some(&safe) = hint.safe().first() else { break };
            game.play(Move::Reveal(safe)).unwrap();
        }
    }
    assert_eq!(longest_by_rule.len(), 5);
    assert!(longest_by_rule.values().any(|(steps, lines)| lines * 2 < *steps));
}

#[test]
fn a_picture_shows_each_letter_of_the_words_and_a_long_hint_is_short() {
    let rows = include_str!("../../../../fixtures/mines/brought/long-hint.txt");
    let position = rows.parse::<Position>().unwrap().with_total(99);
    let hint = position.hint().unwrap().unwrap();
    let words = HintText::new(&position, Some(&hint)).to_string();
    assert!(words.split(' ').count() < 150 && hint.marked().len() < 25, "{words}");
    let text = MinesText::new(&position).with_hint(&hint).to_string();
    let (svg, model) =
        (MinesSvg::new(&position).with_hint(&hint), BoardModel::new(&position).with_hint(&hint));
    assert!(!hint.letters().is_empty());
    for &(letter, cell) in hint.letters() {
        assert!(words.contains(&format!(" {letter}")) && text.matches(letter).count() == 1);
        assert!(svg.cell(cell).to_string().contains(&format!(">{letter}</text>")));
        assert!(model.cell(cell).unwrap().label.contains(&format!(": {letter}, ")));
    }
}

#[test]
fn every_face_has_a_spoken_label() {
    let game = lost_game(Grid::Square);
    let looks = [(Language::English, Pieces::Flags), (Language::Japanese, Pieces::Flowers)];
    let spoken = looks.map(|(language, pieces)| {
        let model = BoardModel::new(game.view()).with_language(language).with_pieces(pieces);
        model.cells().fold(model.label(), |all, cell| all + "\n" + &cell.label)
    });
    insta::assert_snapshot!(spoken.join("\n\n"));
}

#[test]
fn a_label_tells_the_hint_and_the_odds() {
    let position = position("#F#/121/000", 2);
    let (hint, odds) = (position.hint().unwrap().unwrap(), position.odds().unwrap());
    let cell =
        BoardModel::new(&position).with_hint(&hint).with_odds(&odds).cell(Cell::new(1)).unwrap();
    assert_eq!((cell.role, cell.chance), (Some(Role::Safe), Some(0.0)));
    assert_eq!(cell.label, "row 1, column 2: flag, proved safe, risk 0%");
}

/// The first 300 hints of expert-sized fields graded hard and expert, each with the plain mines
/// flagged. With `only_searches`, the first 300 that need enumeration or counting.
fn hints(only_searches: bool) -> impl Iterator<Item = (Position, Hint)> {
    let of_seed = move |seed: u32| {
        let settings = Settings::from(Preset::Expert).with_seed(seed);
        let options =
            DealOptions::new().with_grade([Grade::Hard, Grade::Expert][seed as usize % 2]);
        let (mut safe, mut hints) = (vec![settings.board().centre()], Vec::new());
        let mut game = Game::new(settings).with_deal_options(options);
        while game.status() != Status::Won {
            safe.drain(..).for_each(|cell| drop(game.play(Move::Reveal(cell))));
            let Some(hint) = game.hint().unwrap().filter(|it| !it.safe().is_empty()) else { break };
            safe.extend(hint.safe());
            if !only_searches || hint.rule() >= Rule::Enumeration {
                let position = with_plain_flags(game.view().position());
                hints.push((position.clone(), position.hint().unwrap().unwrap()));
            }
        }
        hints
    };
    (1..).flat_map(of_seed).take(300)
}

fn with_plain_flags(position: &Position) -> Position {
    let mut flagged = position.clone();
    for (cell, tile) in position.tiles() {
        let covered = position
            .board()
            .neighbours(cell)
            .filter(|&at| position.tile(at) == Some(Tile::Covered));
        if tile == Tile::Open(covered.clone().count() as u8) {
            covered.for_each(|mine| flagged.set(mine, Tile::Flag).unwrap());
        }
    }
    flagged
}

fn assert_short_and_argued(only_searches: bool) {
    let (mut words, mut marked, mut argued) = (Vec::new(), Vec::new(), [[0; 2]; 5]);
    for (position, hint) in hints(only_searches) {
        words.push(HintText::new(&position, Some(&hint)).to_string().split_whitespace().count());
        marked.push(hint.marked().len());
        for step in hint.steps() {
            argued[step.rule() as usize][usize::from(step.argument().is_empty())] += 1;
        }
    }
    words.sort_unstable();
    marked.sort_unstable();
    let [.., [with, without], counting] = argued;
    println!("words: median {}, most {}; marked: median {}", words[150], words[299], marked[150]);
    println!(
        "with and without an argument: enumeration [{with}, {without}], counting {counting:?}"
    );
    assert!(words[150] <= 60 && with > 0 && with >= 9 * without);
}

#[test]
fn hints_are_short_and_argued() {
    assert_short_and_argued(false);
}

#[test]
#[ignore = "it plays some 280 expert fields by hints"]
fn hard_hints_are_short_and_argued() {
    assert_short_and_argued(true);
}

#[test]
fn a_guess_as_safe_as_the_best_is_told_so() {
    let mut game = Game::from_layout("*.\n..\n..".parse().unwrap());
    for cell in [5, 1] {
        game.play(Move::Reveal(Cell::new(cell))).unwrap();
    }
    let words = ReviewText::new(&game, &game.review().unwrap()).to_string();
    assert!(words.ends_with("50% safe. That was as safe as the best guess, row 1, column 1."));
}

#[test]
fn an_argument_says_where_its_supposition_ends_and_what_the_total_is() {
    let puzzle = position("1##31##/#####22/#24####/1##32##/#####11/#13####/####21#", 13);
    let steps = puzzle.solution_steps().unwrap();
    let told = |language| {
        let words = |step: &SolutionStep| {
            HintText::new(step.position(), Some(step.hint())).with_language(language).to_string()
        };
        steps.iter().map(words).collect::<String>()
    };
    let (english, japanese) = (told(Language::English), told(Language::Japanese));
    assert!(english.contains("So A is a mine. Now that this is known, the 2"), "{english}");
    assert!(english.contains("the board would have 4 of its 13 mines left."), "{english}");
    assert!(english.contains("That would leave 3 more mines and only 3 other cells, so"));
    assert!(
        japanese.contains("です。これを踏まえると、") && japanese.contains("全13個のうち残り4個")
    );
}
