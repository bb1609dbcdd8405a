//! Simon Tatham's puzzles, run as the programs of Debian's sgt-puzzles.

use std::path::Path;
use std::process::Command;

use crate::timing::Contender;

/// The generator of `sgt-PUZZLE` with these parameters.
pub fn generator(program: &'static str, parameters: String) -> Contender<'static> {
    // Debian's games folder is often not on PATH.
    let in_games = Path::new("/usr/games").join(program);
    let path = if in_games.is_file() { in_games } else { program.into() };
    Contender::in_batches(program, move |seeds| {
        let output = Command::new(&path)
            .args([
                "--generate",
                &seeds.len().to_string(),
                &format!("{parameters}#{}", seeds.start),
            ])
            .output();
        let Ok(output) = output else {
            eprintln!("cannot run {program}; install it with `apt-get install sgt-puzzles`");
            std::process::exit(1);
        };
        String::from_utf8_lossy(&output.stdout).lines().count() as u32
    })
}

/// The yardstick for work that no peer does.
pub fn expert_deal() -> Contender<'static> {
    let mut deal = generator("sgt-mines", "30x16n99".to_owned());
    deal.name = "Tatham's expert deal";
    deal
}
