use jirai_core::Move::{Chord, Mark, Reveal};
use jirai_core::{
    AttachError, Board, Cell, DealError, DealOptions, Face, Game, Grid, Layout, Move, Preset,
    Settings, SettingsError, Shape, Status, Unavailable, View,
};

use crate::numbers;

type Moves<'a> = &'a [(fn(Cell) -> Move, u32)];

fn played(layout: &str, moves: Moves<'_>) -> Game {
    let start = Game::from_layout(layout.parse().unwrap());
    moves.iter().fold(start, |game, (kind, cell)| game.after(kind(Cell::new(*cell))).unwrap())
}

fn rows(game: &Game) -> String {
    game.view().position().to_string().replace('\n', "/")
}

#[test]
fn a_flood_stops_at_flags_and_opens_question_marks() {
    let game = played("......*", &[(Mark, 1), (Mark, 1), (Mark, 3), (Reveal, 0)]);
    assert_eq!((rows(&game).as_str(), game.status()), ("000F###", Status::Playing));
}

#[test]
fn a_wrong_chord_opens_the_safe_cells_and_the_lowest_mine_explodes() {
    let game = played(".*./..*/...", &[(Reveal, 4), (Mark, 0), (Mark, 2), (Chord, 4)]);
    let view = game.view();
    assert_eq!((rows(&game).as_str(), view.status()), ("FXF/12#/011", Status::Lost));
    assert_eq!(view.exploded(), Some(Cell::new(1)));
    assert_eq!(numbers(view.wrong_flags()), [0, 2]);
    assert_eq!(view.face(Cell::new(5)), Some(Face::Mine));
}

#[test]
fn winning_flags_nothing() {
    let game = played("..*", &[(Reveal, 0)]);
    assert_eq!((rows(&game).as_str(), game.status()), ("01#", Status::Won));
    assert_eq!((game.view().mines_left(), game.view().safe_left()), (1, 0));
}

#[test]
fn a_move_that_is_not_available_says_why() {
    let game = played("...*./...*-", &[(Reveal, 0), (Mark, 3)]);
    let refused: Moves<'_> =
        &[(Reveal, 9), (Mark, 10), (Reveal, 3), (Mark, 0), (Chord, 4), (Chord, 2), (Reveal, 0)];
    let why = |game: &Game, next| game.after(next).unwrap_err().to_string();
    let mut reasons: Vec<_> =
        refused.iter().map(|(kind, at)| why(&game, kind(Cell::new(*at)))).collect();
    reasons.push(why(&played("..*", &[(Reveal, 0)]), Mark(Cell::new(2))));
    insta::assert_snapshot!(reasons.join("\n"));
}

#[test]
fn the_largest_empty_field_opens_on_a_small_stack() {
    let open = || {
        let board = Board::new(4096, 4096, Grid::Square).unwrap();
        let mut game = Game::from_layout(Layout::new(board, [Cell::new(0)]).unwrap());
        game.play(Reveal(game.view().board().centre())).unwrap().status()
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(open).unwrap();
    assert_eq!(thread.join().unwrap(), Status::Won);
}

#[test]
fn marks_stay_and_do_not_change_the_deal_wherever_it_is_made() {
    let (settings, first) = (Settings::default(), Cell::new(40));
    let marked = Game::new(settings.clone()).after(Mark(Cell::new(0))).unwrap();
    let deal = std::thread::spawn(move || settings.deal(first)).join().unwrap().unwrap();
    let mut attached = marked.clone();
    attached.attach(&deal).unwrap();
    assert_eq!(attached, marked.after(Reveal(first)).unwrap());
    assert_eq!(attached.layout(), Some(deal.layout()));
    assert_eq!(attached.view().face(Cell::new(0)), Some(Face::Flag));
    assert_eq!(attached.attach(&deal), Err(AttachError::HasField));
}

#[test]
fn a_deal_that_does_not_suit_leaves_the_game_ready() {
    let deal = Settings::default().deal(Cell::new(40)).unwrap();
    let other_seed = Game::new(Settings::default().with_seed(2));
    let flagged = Game::new(Settings::default()).after(Mark(deal.first())).unwrap();
    for before in [other_seed, flagged] {
        let mut game = before.clone();
        assert!(game.attach(&deal).is_err());
        assert_eq!(game, before);
    }
}

#[test]
fn a_first_reveal_without_a_field_is_refused_and_can_be_tried_elsewhere() {
    let crowded = Settings::builder().with_width(5).with_height(5).with_mines(17);
    let mut game = Game::new(crowded.with_no_guess(false).build().unwrap());
    let refusal = game.play(Reveal(Cell::new(12)));
    assert!(matches!(refusal, Err(Unavailable::Deal(DealError::NoRoom { .. }))));
    assert!(game.moves().is_empty() && game.play(Reveal(Cell::new(0))).is_ok());

    let dense = Settings::from(Preset::Expert).to_builder().with_mines(170).build().unwrap();
    let hasty = DealOptions::new().with_repair(false).with_attempts(1);
    let refusal = Game::new(dense).with_deal_options(hasty).play(Reveal(Cell::new(255)));
    assert!(matches!(refusal, Err(Unavailable::Deal(DealError::Exhausted { .. }))));
}

#[test]
fn the_view_is_the_same_whatever_lies_hidden() {
    let moves: Moves<'_> = &[(Reveal, 0), (Mark, 4)];
    let (one, other) = (played("..*.*..", moves), played("..*..*.", moves));
    assert_eq!(one.view(), other.view());
    assert_eq!(format!("{:?}", one.view()), format!("{:?}", other.view()));
    assert_eq!((one.view().answer(), other.view().wrong_flags().count()), (None, 0));
}

#[test]
fn help_counts_only_while_the_game_is_on() {
    let mut hinted = played("..*..", &[(Reveal, 0)]);
    let (mut with_odds, mut over) = (hinted.clone(), played("..*", &[(Reveal, 0)]));
    assert!(!hinted.view().helped());
    hinted.hint().unwrap();
    with_odds.odds().unwrap();
    over.odds().unwrap();
    assert_eq!([hinted, with_odds, over].map(|game| game.record().helped()), [true, true, false]);
}

#[test]
fn hints_alone_win_on_every_grid_and_shape() {
    let kinds = Grid::ALL.iter().flat_map(|grid| Shape::ALL.iter().map(move |shape| (grid, shape)));
    for ((&grid, &shape), seed) in kinds.flat_map(|kind| (0..4).map(move |seed| (kind, seed))) {
        let builder = Settings::builder().with_width(15).with_height(13).with_seed(seed);
        let built = builder.with_grid(grid).with_shape(shape).build();
        if grid == Grid::Wrap && shape != Shape::Rectangle {
            assert!(matches!(built, Err(SettingsError::WrappedShape { .. })), "{built:?}");
            continue;
        }
        let sparse = built.unwrap();
        let mines = sparse.board().playable_count() * (10 + 5 * seed) / 100;
        let mut game = Game::new(sparse.to_builder().with_mines(mines).build().unwrap());
        game.play(Reveal(sparse.board().centre())).unwrap();
        while game.status() == Status::Playing {
            let safe = game.hint().unwrap().unwrap().safe()[0];
            game.play(Reveal(safe)).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "{grid} {shape} {seed}");
        assert_eq!(Game::replay(&game.record()), Ok(game));
    }
}

const _: () = {
    const fn is_a_value<T: Clone + Send + Sync>() {}
    is_a_value::<Game>();
    is_a_value::<View>();
};
