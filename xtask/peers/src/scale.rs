//! What ten times the cells cost, and the peak memory of the larger size.

use std::hint::black_box;
use std::process::Command;

use asobi_draw::mazes::MazeSvg;
use asobi_draw::mines::MinesSvg;
use asobi_formats::{mazes, mines};
use jirai_core::{Dealer, Game, Layout, Move, ReplayOptions};
use meikyuu_core::{Algorithm, ArrowPuzzle, Limits, Maze, MazeGame};

use crate::memory::peak_mebibytes;
use crate::table::{heading, time};
use crate::timing::{Contender, race};

/// About 100,000 cells, and ten times as many.
const SIDES: [u32; 2] = [316, 1000];
const TEN_MILLION_SIDE: u32 = 3163;

type Case = Box<dyn FnMut(u32)>;

/// Its name, and how to prepare it for a square of some side.
type Work = (String, Box<dyn Fn(u32) -> Case>);

fn works() -> Vec<Work> {
    let mut works: Vec<Work> = vec![
        ("deal, 20% mines".into(), Box::new(dealing)),
        ("build and measure arrows".into(), Box::new(arrows)),
        ("maze SVG".into(), Box::new(maze_svg)),
        ("mines SVG".into(), Box::new(mines_svg)),
        ("read and replay a mines save".into(), Box::new(mines_replay)),
        ("read and replay a maze save".into(), Box::new(maze_replay)),
    ];
    for &algorithm in Algorithm::ALL {
        works.push((maze_work_name(algorithm), Box::new(move |side| building(side, algorithm))));
    }
    works
}

fn maze_work_name(algorithm: Algorithm) -> String {
    format!("build and measure a maze, {algorithm}")
}

pub fn run() {
    heading(&["Work", "316×316", "1000×1000", "Growth", "Peak memory"]);
    for (name, prepare) in works() {
        let [small, large] = mean_seconds(SIDES, prepare);
        let peak = peak_in_new_process(&name, SIDES[1]);
        let growth = growth(small, large);
        println!("| {name} | {} | {} | {growth} | {peak:.0} MiB |", time(small), time(large));
    }
    heading(&["Build and measure", "3163×3163", "Growth from 1000×1000", "Peak bytes a cell"]);
    for &algorithm in Algorithm::ALL {
        let sides = [SIDES[1], TEN_MILLION_SIDE];
        let [small, large] = mean_seconds(sides, |side| building(side, algorithm));
        let peak = peak_in_new_process(&maze_work_name(algorithm), TEN_MILLION_SIDE);
        let bytes = peak * 1024.0 * 1024.0 / f64::from(TEN_MILLION_SIDE).powi(2);
        println!("| {algorithm} | {} | {} | {bytes:.1} |", time(large), growth(small, large));
    }
}

fn mean_seconds(sides: [u32; 2], prepare: impl Fn(u32) -> Case) -> [f64; 2] {
    let mut sizes = sides.map(|side| {
        let mut case = prepare(side);
        Contender::new("asobi", move |seed| {
            case(seed);
            true
        })
    });
    race(&mut sizes);
    sizes.map(|size| size.mean())
}

fn growth(small: f64, large: f64) -> String {
    format!("{:.1}×", large / small)
}

fn peak_in_new_process(name: &str, side: u32) -> f64 {
    let program = std::env::current_exe().expect("this program has a path");
    let output = Command::new(program).args(["--peak", name, &side.to_string()]).output();
    let printed = output.expect("this program runs").stdout;
    String::from_utf8_lossy(&printed).trim().parse().expect("the case ran to its end")
}

/// The new process's half of [`peak_in_new_process`].
pub fn print_peak(name: &str, side: &str) {
    let (_, prepare) = works().into_iter().find(|work| work.0 == name).expect("a known work");
    prepare(side.parse().expect("a side"))(1);
    println!("{}", peak_mebibytes("self").expect("this is Linux"));
}

fn timed<T>(mut case: impl FnMut(u32) -> T + 'static) -> Case {
    Box::new(move |seed| drop(black_box(case(seed))))
}

fn dealer(side: u32) -> impl FnMut(u32) -> Layout {
    let settings = crate::fields::settings(side, side, side * side / 5);
    let (mut dealer, centre) = (Dealer::new(&settings), settings.board().centre());
    move |seed| dealer.deal(seed, centre).expect("every seed deals").into_layout()
}

fn dealing(side: u32) -> Case {
    timed(dealer(side))
}

fn won_game(side: u32) -> Game {
    let layout = dealer(side)(1);
    let mut game = Game::from_layout(layout.clone());
    for cell in layout.board().cells().filter(|&cell| !layout.is_mine(cell)) {
        // A flood may have opened it.
        let _ = game.play(Move::Reveal(cell));
    }
    game
}

fn mines_svg(side: u32) -> Case {
    let game = won_game(side);
    timed(move |_| MinesSvg::new(game.view()).to_string())
}

fn mines_replay(side: u32) -> Case {
    let limits = jirai_core::Limits::LARGE;
    let save = mines::write_save_within(&won_game(side).record(), limits).expect("it saves");
    timed(move |_| {
        let record = mines::read_save_within(save.as_bytes(), limits).expect("it reads");
        Game::replay_with(&record, &ReplayOptions::new().with_limits(limits)).expect("it replays")
    })
}

fn maze(side: u32, algorithm: Algorithm, seed: u32) -> Maze {
    let recipe = format!("square:{side}x{side}:{algorithm}:keys-3:{seed}").parse();
    Maze::new_within(&recipe.expect("a recipe"), Limits::LARGE).expect("within the limits")
}

fn building(side: u32, algorithm: Algorithm) -> Case {
    timed(move |seed| maze(side, algorithm, seed).measure())
}

fn maze_svg(side: u32) -> Case {
    let maze = maze(side, Algorithm::Backtracker, 1);
    timed(move |_| MazeSvg::new(&maze).with_solution(true).to_string())
}

fn maze_replay(side: u32) -> Case {
    let mut game = MazeGame::new(maze(side, Algorithm::Backtracker, 1));
    game.solve();
    let save = mazes::write_game(&game).expect("it saves");
    timed(move |_| {
        mazes::read_game_within::<MazeGame>(save.as_bytes(), Limits::LARGE).expect("it replays")
    })
}

fn arrows(side: u32) -> Case {
    timed(move |seed| {
        let recipe = format!("square:{side}x{side}:8:{seed}").parse().expect("a recipe");
        ArrowPuzzle::new_within(&recipe, Limits::LARGE).expect("within the limits").measure()
    })
}
