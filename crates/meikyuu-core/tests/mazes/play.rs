use meikyuu_core::MazeMove::{Drag, Lift, Press, Restart, Tap, Undo};
use meikyuu_core::{
    BuildError, Cell, Maze, MazeGame, MazeMove, MazeRecord, MazeStatus, MazeUnavailable,
    Mulberry32, ReplayError,
};
use proptest::prelude::*;
use seeded_rng::Stream;

use crate::oracle::{self, game::Drawn};
use crate::{any_kind_of_maze, indexes, maze, seeded};

/// A move of a player who mostly means well.
fn some_move(game: &MazeGame, stream: &mut Mulberry32) -> MazeMove {
    let maze = game.maze();
    let end = game.line().last().copied().unwrap_or(maze.start());
    let cell = match stream.below(8) {
        0 | 1 => Cell::new(stream.below(maze.grid().cell_count() + 1)),
        2 => stream.pick(game.line()).copied().unwrap_or(end),
        3 => *stream.pick(&maze.grid().neighbours(end).collect::<Vec<_>>()).unwrap(),
        4 => end,
        _ => game.hint().and_then(|hint| hint.cells.first().copied()).unwrap_or(end),
    };
    match stream.below(100) {
        0 => Restart,
        1..8 => Undo,
        8..20 => Lift,
        20..35 => Press(cell),
        35..60 => Tap(cell),
        _ => Drag(cell),
    }
}

fn played_at_random(maze: Maze, moves: u32) -> MazeGame {
    let stream = &mut Mulberry32::new(moves);
    let mut game = MazeGame::new(maze);
    for _ in 0..moves {
        _ = game.play(some_move(&game, stream));
    }
    game
}

fn drawn(game: &MazeGame) -> Drawn {
    let (line, keys) = (indexes(game.line().to_vec()), indexes(game.collected().to_vec()));
    Drawn { line, keys, solved: game.status() == MazeStatus::Solved }
}

/// Follows one hint, as a stroke.
pub(crate) fn follow_hint(game: &mut MazeGame) -> Option<usize> {
    let hint = game.hint()?;
    let fork = game.line().iter().rev().nth(hint.back as usize).copied();
    let mut cells = fork.into_iter().chain(hint.cells.iter().copied());
    _ = game.play(Lift);
    game.play(Press(cells.next().unwrap())).unwrap();
    cells.for_each(|cell| assert_eq!(game.play(Drag(cell)).unwrap().drawn, 1));
    game.play(Lift).unwrap();
    Some(hint.cells.len())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_moves_do_what_the_oracle_does_and_report_it(maze in any_kind_of_maze(7), seed in any::<u32>()) {
        let stream = &mut Mulberry32::new(seed);
        let (mut game, mut model) = (MazeGame::new(maze.clone()), oracle::game::Game::new(maze));
        for _ in 0..200 {
            let (next, before, recorded) = (some_move(&game, stream), drawn(&game), game.moves().len());
            let outcome = game.play(next);
            model.play(next);
            let (now, progress) = (drawn(&game), game.progress());
            prop_assert_eq!(&now, &model.now, "after {:?}", next);
            prop_assert_eq!((progress.strokes, game.is_drawing()), (model.strokes, model.before_stroke.is_some()));
            prop_assert_eq!((progress.cells as usize, progress.keys as usize, progress.solved), (now.line.len(), now.keys.len(), now.solved));
            prop_assert_eq!(game.moves().len(), recorded + usize::from(outcome.is_ok()));
            let change = outcome.unwrap_or_default();
            let kept = before.line.iter().zip(&now.line).take_while(|(old, new)| old == new).count();
            prop_assert_eq!((change.erased as usize, change.drawn as usize), (before.line.len() - kept, now.line.len() - kept));
            prop_assert_eq!(change.key.map(Cell::index), now.keys.get(before.keys.len()).copied());
            prop_assert_eq!(change.keys_returned as usize, before.keys.len().saturating_sub(now.keys.len()));
            prop_assert_eq!(change.solved, now.solved && !before.solved);
        }
        for cell in (0..=game.maze().grid().cell_count()).map(Cell::new) {
            prop_assert_eq!(game.is_on_line(cell), game.line().contains(&cell));
        }
        let replayed = MazeGame::replay(&game.record()).unwrap();
        prop_assert_eq!((drawn(&replayed), replayed.progress()), (drawn(&game), game.progress()));
    }

    #[test]
    fn following_hints_alone_solves_it_from_anywhere(maze in any_kind_of_maze(14), moves in 0..80_u32) {
        let mut game = played_at_random(maze, moves);
        let most_hints = 11 * game.maze().grid().cell_count() as usize;
        let lengths: Vec<_> = std::iter::from_fn(|| follow_hint(&mut game)).take(most_hints).collect();
        prop_assert!(lengths.iter().all(|&cells| cells <= 8));
        prop_assert_eq!(game.status(), MazeStatus::Solved);
    }

    #[test]
    fn a_hint_leads_to_a_key_or_else_the_goal_by_a_shortest_way(maze in any_kind_of_maze(10), moves in 5..80_u32) {
        let (game, joins) = (played_at_random(maze.clone(), moves), oracle::joins_of(&maze));
        if let (Some(end), Some(hint)) = (game.line().last(), game.hint_up_to(usize::MAX)) {
            let path_to = |cell: &Cell| oracle::path(&joins, end.index(), cell.index());
            let fork = &game.line()[game.line().len() - 1 - hint.back as usize];
            let onward = indexes([fork].into_iter().chain(&hint.cells).copied());
            prop_assert!(onward.windows(2).all(|step| joins[step[0]].contains(&step[1])));
            let last = hint.cells.last().unwrap_or(fork);
            prop_assert_eq!(path_to(fork).len() + hint.cells.len(), path_to(last).len());
            let is_key = maze.keys().contains(last) && !game.collected().contains(last);
            let has_all = game.collected().len() == maze.keys().len();
            prop_assert!(is_key || has_all && *last == maze.goal());
            prop_assert!(!hint.cells.iter().any(|&cell| game.is_on_line(cell)));
            prop_assert_eq!(game.hint_up_to(2).unwrap().cells, &hint.cells[..hint.cells.len().min(2)]);
        }
    }

    #[test]
    fn a_game_solves_itself_from_anywhere(maze in any_kind_of_maze(14), moves in 0..80_u32) {
        let mut game = played_at_random(maze.clone(), moves);
        game.solve();
        let progress = MazeGame::replay(&game.record()).unwrap().progress();
        prop_assert!(progress.solved && progress.keys == progress.keys_of && !game.is_drawing());
        prop_assert!(!maze.passages().is_perfect() || game.line() == maze.solution());
    }
}

#[test]
fn a_replay_names_the_first_move_that_is_ignored_and_why() {
    let maze = maze("square:5x5:backtracker:enter-leave:1");
    let (start, second, goal) = (maze.start(), maze.solution()[1], maze.goal());
    let mut solved = MazeGame::new(maze.clone());
    solved.solve();
    let cases: [(&[MazeMove], String); 11] = [
        (&[Tap(Cell::new(25))], "no cell 25: its cells are 0 to 24".into()),
        (&[Press(goal)], format!("begin on the start, cell {start}, not on cell {goal}")),
        (&[Lift], "no stroke is under way".into()),
        (&[Tap(start), Drag(second)], "no stroke is under way".into()),
        (&[Tap(start), Press(second)], format!("cell {second} is not on the line")),
        (&[Press(start), Tap(second)], "a stroke is under way".into()),
        (&[Press(start), Drag(goal)], format!("cell {goal} to the end of the line, cell {start}")),
        (&[Press(start), Drag(start)], format!("already ends on cell {start}")),
        (&[Tap(start), Tap(start), Undo, Undo], "no stroke to undo".into()),
        (&[Tap(start), Restart, Undo], "no stroke to undo".into()),
        (&[solved.moves(), &[Press(start)]].concat(), "the maze is solved".into()),
    ];
    for (moves, reason) in cases {
        let record = MazeRecord::new(maze.recipe().clone(), [moves, &[Lift, Lift]].concat());
        let error = MazeGame::replay(&record).unwrap_err();
        assert!(matches!(error, ReplayError::Move { number, .. } if number == moves.len()));
        assert!(error.to_string().contains(&reason), "{error}");
    }
}

#[test]
fn a_replay_checks_the_version_and_the_limits() {
    let mut record = MazeRecord::new("square:201x200:prim:to-goal:1".parse().unwrap(), Vec::new());
    let error = MazeGame::replay(&record).unwrap_err();
    assert!(matches!(error, ReplayError::Build(BuildError::TooManyCells { cells: 40_200, .. })));
    assert!(MazeGame::replay_within(&record, meikyuu_core::Limits::LARGE).is_ok());
    record.version = 2;
    assert!(matches!(
        MazeGame::replay(&record),
        Err(ReplayError::Version { found: 2, supported: 1, .. })
    ));
}

#[test]
fn the_copying_move_leaves_the_game_alone() {
    fn shareable<T: Clone + Send + Sync>(value: T) -> T {
        value
    }
    let game = shareable(MazeGame::new(maze("hex:4x4:hunt:to-goal:3")));
    let start = game.maze().start();
    assert_eq!(game.hint().unwrap().cells, [start]);
    assert_eq!(game.after(Tap(start)).unwrap().line(), [start]);
    assert!(game.line().is_empty() && !game.can_undo());
}

#[test]
fn a_record_that_redraws_without_end_is_refused() {
    let mut game = MazeGame::new(maze("square:2x20000:prim:enter-leave:loops-1:1"));
    let cut_and_restore = [Tap(game.maze().start()), Undo].repeat(100_000);
    let stroke = game.solve();
    let moves = [&stroke[..stroke.len() - 2], &[Lift], &cut_and_restore].concat();
    let error =
        MazeGame::replay(&MazeRecord::new(game.maze().recipe().clone(), moves)).unwrap_err();
    assert!(matches!(error, ReplayError::Move { reason: MazeUnavailable::TooMuchWork, .. }));
}
