//! Fields cut to an outline of the caller's own.

use jirai_core::{
    Board, DealOptions, Dealer, DealerKind, Game, Grid, Move, Position, ReplayError, ReplayOptions,
    Settings, SettingsError, Shape, Status,
};

/// Two rooms and a corridor, with no cell at the centre.
const ROOMS: &str = "\
    ######-----######/######-----######/#################/######-----######/\
    ######-----######/######-----######/######-----######";

fn board(rows: &str, grid: Grid) -> Board {
    Position::parse(rows, grid).unwrap().board().clone()
}

fn settings_in(mask: &Board) -> Settings {
    let builder = Settings::builder().with_mines(Settings::fitting_mines(mask));
    builder.with_mask(mask.clone()).build().unwrap()
}

fn won(settings: Settings, options: DealOptions) -> Game {
    let first = settings.usual_first();
    let mut game = Game::new(settings).with_deal_options(options);
    game.play(Move::Reveal(first)).unwrap();
    while game.status() == Status::Playing {
        let safe = game.hint().unwrap().unwrap().safe()[0];
        game.play(Move::Reveal(safe)).unwrap();
    }
    game
}

#[test]
fn both_dealers_fill_a_mask_on_every_grid_that_does_not_wrap() {
    let options = DealOptions::new().with_attempts(4);
    for grid in [Grid::Square, Grid::Orthogonal, Grid::Hex] {
        let mask = board(ROOMS, grid);
        let mut dealers = Vec::new();
        for seed in 0..60 {
            let settings = settings_in(&mask).with_seed(seed);
            let mut dealer = Dealer::with_options(&settings, options).unwrap();
            dealers.push(dealer.deal(seed, settings.usual_first()).unwrap().dealer());
            let game = won(settings.clone(), options);
            assert_eq!((game.status(), game.view().board()), (Status::Won, &mask));
            let expected = ReplayOptions::new().with_settings(settings).with_deal_options(options);
            assert_eq!(Game::replay_with(&game.record(), &expected), Ok(game));
        }
        assert!(DealerKind::ALL.iter().all(|dealer| dealers.contains(dealer)), "{grid}");
    }
}

#[test]
fn no_conversion_drops_the_mask() {
    let mask = board(ROOMS, Grid::Square);
    let settings = settings_in(&mask);
    assert_eq!(settings.clone().with_seed(9).mask(), Some(&mask));
    let builder = settings.to_builder();
    assert_eq!(builder.clone().build().as_ref(), Ok(&settings));
    assert_eq!(builder.clone().with_grid(Grid::Hex).build(), Err(SettingsError::MaskDiffers));
    assert_eq!(builder.clone().with_width(9).build(), Err(SettingsError::MaskDiffers));

    let uncut = builder.with_shape(Shape::Rectangle).build().unwrap();
    assert_eq!(uncut.mask(), None);
    let record = won(settings.clone(), DealOptions::new()).record();
    assert_eq!((record.version(), Game::new(settings).record().version()), (3, 3));
    let replayed = Game::replay_with(&record, &ReplayOptions::new().with_settings(uncut));
    assert_eq!(replayed, Err(ReplayError::OtherMask));
}

#[test]
fn a_mask_that_cannot_be_dealt_on_is_refused() {
    let built = |rows, grid| Settings::builder().with_mines(1).with_mask(board(rows, grid)).build();
    assert_eq!(built(ROOMS, Grid::Wrap), Err(SettingsError::WrappedMask));
    let corners = "##-/##-/--#";
    assert_eq!(built(corners, Grid::Orthogonal), Err(SettingsError::Pieces));
    assert!(built(corners, Grid::Square).is_ok());
    assert!(matches!(built("###/#-#", Grid::Square), Err(SettingsError::TooSmall { .. })));
}

#[cfg(feature = "serde")]
#[test]
fn a_mask_is_written_as_rows_and_checked_as_it_is_read() {
    let game = won(settings_in(&board("####/#--#/####", Grid::Hex)), DealOptions::new());
    let json = serde_json::to_string(&game.record()).unwrap();
    assert!(json.contains(r######""seed":1,"mask":["####","#--#","####"]}"######), "{json}");
    assert_eq!(Game::replay(&serde_json::from_str(&json).unwrap()), Ok(game));
    for (from, to, message) in [
        ("#--#", "#-F#", "rows of # and -"),
        ("#--#", "#--", "rows of # and -"),
        (r#""width":4"#, r#""width":5"#, "fill the width"),
        (r#""mask""#, r#""shape":"star","mask""#, "no \"shape\""),
        ("#--#", "----", "separate pieces"),
        ("#--#", "#-##", "another size, grid, shape"),
    ] {
        let error =
            serde_json::from_str::<jirai_core::Record>(&json.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}
