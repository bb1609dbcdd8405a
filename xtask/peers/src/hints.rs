//! Hard hints with their arguments, beside those of a release that had none.

use std::process::{Command, Stdio};

use asobi_formats::mines::write_dot_mine;
use jirai_core::{DealOptions, Dealer, Game, Grade, Move, Preset, Rule, Settings, Status};

use crate::table::{heading, time};
use crate::timing::{Contender, race};

const POSITIONS: usize = 300;

pub fn run() {
    let file = std::env::temp_dir().join(format!("asobi-hints-{}.mine", std::process::id()));
    let positions: String = (1..).flat_map(hard_positions).take(POSITIONS).collect();
    std::fs::write(&file, positions).expect("the temporary folder takes a file");
    let contender = |variable: &'static str| {
        let mut command =
            Command::new(std::env::var_os(variable).expect("xtask names the program"));
        command
            .args(["mines", "hint", "--format=json", "--threads=1"])
            .arg(&file)
            .stdout(Stdio::null());
        Contender::in_batches(variable, move |seeds| {
            assert!(seeds.clone().all(|_| command.status().is_ok_and(|status| status.success())));
            seeds.len() as u32
        })
    };
    let mut both = ["ASOBI", "ASOBI_WITHOUT_ARGUMENTS"].map(contender);
    race(&mut both);
    let [ours, released] = both.map(|one| one.mean() / POSITIONS as f64);
    std::fs::remove_file(&file).expect("the file is ours");
    heading(&["Work", "Ours", "Release be42dc3", "Ratio"]);
    println!("| a hard hint | {} | {} | {:.2}× |", time(ours), time(released), released / ours);
}

/// Each moment at which a hard or expert field needs a search, as a `.mine` file.
fn hard_positions(seed: u32) -> Vec<String> {
    let settings = Settings::from(Preset::Expert);
    let options = DealOptions::new().with_grade([Grade::Hard, Grade::Expert][seed as usize % 2]);
    let dealer = Dealer::with_options(&settings, options);
    let deal =
        dealer.and_then(|mut it| it.deal(seed, settings.board().centre())).expect("it deals");
    let (mut game, mut safe) = (Game::from_layout(deal.layout().clone()), vec![deal.first()]);
    let mut positions = Vec::new();
    loop {
        // An earlier cell's flood may have opened a later one.
        safe.drain(..).for_each(|cell| drop(game.play(Move::Reveal(cell))));
        if game.status() != Status::Playing {
            return positions;
        }
        let hint = game.hint().ok().flatten().expect("the field needs no guess");
        if hint.rule() >= Rule::Enumeration {
            positions.extend(write_dot_mine(game.view().position()));
        }
        safe.extend(hint.safe());
    }
}
