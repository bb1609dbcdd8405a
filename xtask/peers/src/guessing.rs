//! What a game of classic Minesweeper costs, in Tatham's expert deals.

use std::hint::black_box;

use jirai_core::{Cell, Dealer, Effort, Opening, Preset, Settings};

use crate::table::{heading, time};
use crate::tatham;
use crate::timing::{Contender, race};

/// Games differ a thousandfold in cost, so a case is many of them.
const GAMES: u32 = 250;

pub fn play() {
    heading(&["Expert game", "Ours", "Tatham's deal", "In such deals"]);
    for &effort in Effort::ALL {
        for (opening, first) in [(Opening::Safe, 0), (Opening::Clear, 93)] {
            let classic = Settings::from(Preset::Expert).to_builder().with_no_guess(false);
            let settings = classic.with_opening(opening).build().expect("a preset is possible");
            let mut dealer = Dealer::new(&settings);
            let ours = Contender::in_batches("asobi", |cases| {
                let seeds = cases.start * GAMES..cases.end * GAMES;
                let deals = seeds.filter_map(|seed| dealer.deal(seed, Cell::new(first)).ok());
                deals.fold(0, |games, deal| {
                    black_box(deal.autoplay(effort));
                    games + 1
                })
            });
            let mut both = [ours, tatham::generator("sgt-mines", "30x16n99".to_owned())];
            race(&mut both);
            let [ours, theirs] = both.map(|one| one.mean());
            let times = format!("{} | {}", time(ours), time(theirs));
            println!("| {effort}, {opening} opening | {times} | {:.2} |", ours / theirs);
        }
    }
}
