use std::collections::BTreeMap;

use asobi_draw::Language;
use asobi_draw::mines::{BoardModel, HintText, MinesText, Pieces, Role};
use jirai_core::{Cell, Game, Grid, Move, Position, Settings, Status};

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
                assert!(text.lines().all(|line| line.ends_with(['.', '。']) && line.len() < 600));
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
