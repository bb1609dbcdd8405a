//! Dealing and exact odds, beside Tatham's Mines and ms_toollib.

use jirai_core::{Dealer, Game, Move, Position, Preset, Settings, Tile};

use crate::fields::settings;
use crate::table::{compare, comparison_heading};
use crate::tatham;
use crate::timing::Contender;

const STUCK_POSITIONS: usize = 200;
const TOOLLIB_TRIES: usize = 100_000;
const TOOLLIB_COVERED: i32 = 10;

pub fn deal() {
    comparison_heading();
    for (width, height, mines) in [(9, 9, 10), (16, 16, 40), (30, 16, 99)] {
        compare_dealers(width, height, mines, toollib_dealers(width, height, mines));
    }
    compare_dealers(30, 16, 170, Vec::new());
    compare_dealers(200, 200, 8000, Vec::new());
}

fn compare_dealers(width: u32, height: u32, mines: u32, mut peers: Vec<Contender<'_>>) {
    peers.push(tatham::generator("sgt-mines", format!("{width}x{height}n{mines}")));
    let settings = settings(width, height, mines);
    let (mut dealer, centre) = (Dealer::new(&settings), settings.board().centre());
    let ours = |seed| dealer.deal(seed, centre).expect("every seed deals");
    compare(&format!("deal {width}×{height}/{mines}"), ours, peers);
}

fn toollib_dealers(width: u32, height: u32, mines: u32) -> Vec<Contender<'static>> {
    let [cols, rows, mines] = [width, height, mines].map(|number| number as usize);
    vec![
        Contender::new("ms_toollib", move |_| {
            ms_toollib::laymine_solvable(rows, cols, mines, rows / 2, cols / 2, TOOLLIB_TRIES).1
        }),
        Contender::new("ms_toollib, adjusting", move |_| {
            ms_toollib::laymine_solvable_adjust(rows, cols, mines, rows / 2, cols / 2).1
        }),
    ]
}

pub fn odds() {
    let positions: Vec<_> = (1..).filter_map(stuck_position).take(STUCK_POSITIONS).collect();
    let boards: Vec<_> = positions.iter().map(toollib_board).collect();
    let agreeing =
        positions.iter().zip(&boards).filter(|(ours, theirs)| agree(ours, theirs)).count();
    // Positions differ a hundredfold, so every turn takes them all.
    let peer = Contender::in_batches("ms_toollib", |seeds| {
        seeds.flat_map(|_| &boards).filter(|board| toollib_odds(board).is_some()).count() as u32
    });
    let ours = |seed| positions[seed as usize % STUCK_POSITIONS].odds().expect("within the budget");
    comparison_heading();
    compare("odds, stuck expert position", ours, vec![peer]);
    println!("\nThe two agree within 1e-6 on {agreeing} of {STUCK_POSITIONS} positions.");
}

/// An expert field that may need a guess, with every cell opened that can be proved safe.
fn stuck_position(seed: u32) -> Option<Position> {
    let builder = Settings::builder().with_preset(Preset::Expert).with_no_guess(false);
    let settings = builder.with_seed(seed).build().ok()?;
    let mut safe = vec![settings.board().centre()];
    let mut game = Game::new(settings);
    while !safe.is_empty() {
        for cell in safe {
            // An earlier cell's flood may have opened this one.
            let _ = game.play(Move::Reveal(cell));
        }
        safe = game.hint().ok()?.map_or_else(Vec::new, |hint| hint.safe().to_vec());
    }
    (!game.status().is_over()).then(|| game.view().position().clone())
}

fn toollib_board(position: &Position) -> Vec<Vec<i32>> {
    let number = |(_, tile)| match tile {
        Tile::Open(clue) => i32::from(clue),
        _ => TOOLLIB_COVERED,
    };
    let numbers: Vec<_> = position.tiles().map(number).collect();
    numbers.chunks(position.board().width() as usize).map(<[i32]>::to_vec).collect()
}

fn toollib_odds(board: &[Vec<i32>]) -> Option<Vec<Vec<f64>>> {
    let mut marked = board.to_vec();
    ms_toollib::mark_board(&mut marked, false).ok()?;
    Some(ms_toollib::cal_probability_onboard(&marked, 99.0).ok()?.0)
}

fn agree(position: &Position, board: &[Vec<i32>]) -> bool {
    let (Ok(ours), Some(theirs)) = (position.odds(), toollib_odds(board)) else { return false };
    let theirs = theirs.concat();
    ours.chances().all(|(cell, chance)| (chance - theirs[cell.index()]).abs() < 1e-6)
}
