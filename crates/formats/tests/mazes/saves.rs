use asobi_formats::mazes::{Game, SaveError, read_game, read_game_within, write_game};
use meikyuu_core::{ArrowGame, BuildError, Kind, Limits, Maze, MazeGame, MixedGame, MixedPuzzle};

use crate::utf16;

const ARROWS: &str = r#"{"version":1,"recipe":"square:9x9:5:123:2","hearts":3,"moves":["unlock",{"tap":0},"restart"]}"#;

#[test]
fn the_golden_saves_load_whole() {
    fn check<G: Game>(save: &str) {
        let game: G = read_game(save.as_bytes()).unwrap();
        let [before, after] = [save, &write_game(&game).unwrap()]
            .map(|json| json.parse::<serde_json::Value>().unwrap());
        assert_eq!(before, after);
    }
    let saves = Vec::from_iter(include_str!("../../../../fixtures/mazes/records-1.jsonl").lines());
    let [maze, arrows, mixed] = saves.try_into().unwrap();
    check::<MazeGame>(maze);
    check::<ArrowGame>(arrows);
    check::<MixedGame>(mixed);
}

#[test]
fn each_kind_of_game_round_trips() {
    let recipe = "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126".parse().unwrap();
    let mut game = MixedGame::new(MixedPuzzle::new(&recipe).unwrap());
    game.solve();
    assert_eq!(read_game(write_game(game.maze()).unwrap().as_bytes()).as_ref(), Ok(game.maze()));
    assert_eq!(
        read_game(write_game(game.arrows()).unwrap().as_bytes()).as_ref(),
        Ok(game.arrows())
    );
    assert_eq!(read_game(write_game(&game).unwrap().as_bytes()), Ok(game));
}

#[test]
fn a_recipe_with_options_is_saved_as_its_line() {
    let line = "square:9x9:prim:keys-2:v1:loops-50:weave-50:3";
    let maze = Maze::new(&line.parse().unwrap()).unwrap();
    let mut game = MazeGame::new(maze);
    game.solve();
    let file = write_game(&game).unwrap();
    assert!(file.starts_with(&format!(r#"{{"version":1,"recipe":"{line}","moves":[{{"press":"#)));
    assert_eq!(read_game(file.as_bytes()), Ok(game));
}

#[test]
fn a_save_reads_the_same_however_it_was_edited_and_is_written_one_way() {
    for file in [
        ARROWS.as_bytes().to_vec(),
        utf16(ARROWS),
        format!("\u{feff}{}\r\n", ARROWS.replace(',', ",\r\n\t")).into_bytes(),
        ARROWS.to_uppercase().into_bytes(),
        ARROWS
            .replace(":0}", ":\"0\"}")
            .replace("\"hearts\":3", "\"by\":\"me\",\"hearts\":3.0")
            .into_bytes(),
    ] {
        let game: ArrowGame = read_game(&file).unwrap();
        assert_eq!(write_game(&game).unwrap(), format!("{ARROWS}\n"));
    }
}

#[test]
fn a_damaged_save_is_refused_with_the_place_and_the_cause() {
    for (from, to, message) in [
        (
            "\"restart\"",
            "\"unlock\"",
            "(moves[2]): move 3 of the saved game is not legal: no arrow is",
        ),
        (
            "\"tap\":0",
            "\"tap\":999",
            "move 2 of the saved game is not legal: there is no arrow 999",
        ),
        ("\"tap\":0", "\"tap\":-1", "moves[1]"),
        ("\"restart\"", "\"win\"", "moves[2]"),
        ("\"hearts\":3", "\"hearts\":0", "hearts"),
        (":1,\"recipe\"", ":2,\"puzzle\"", "has version 2, and only version 1 can be read"),
        ("9x9", "9", "(recipe): size 9 does not suit"),
        ("]}", "", "not valid JSON"),
    ] {
        let error = read_game::<ArrowGame>(ARROWS.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
    let error = read_game::<MazeGame>(ARROWS.as_bytes()).unwrap_err();
    assert!(matches!(error, SaveError::OtherKind { found: Kind::Arrows, wanted: Kind::Maze, .. }));
}

#[test]
fn a_save_is_held_to_the_limits() {
    let save = br#"{"version":1,"recipe":"square:201x200:prim:to-goal:1","moves":[]}"#;
    let error = read_game::<MazeGame>(save).unwrap_err();
    assert!(matches!(error, SaveError::Build(BuildError::TooManyCells { cells: 40_200, .. })));
    assert!(read_game_within::<MazeGame>(save, Limits::LARGE).is_ok());
}
