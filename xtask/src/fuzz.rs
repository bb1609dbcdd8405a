//! Fuzzes the readers with libFuzzer, through the package in xtask/fuzz.

use std::fs;

use anyhow::{Context, Result, bail};
use asobi_formats::mazes::write_game;
use asobi_formats::{Syntax, cable, charter, mines};
use jirai_core::{Game, Move, Settings};
use meikyuu_core::{MixedGame, MixedPuzzle};

use crate::shell::{Run, command, target_folder};

const COVERAGE_FLAGS: &str = "--cfg fuzzing -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table -Cllvm-args=-sanitizer-coverage-trace-compares";

const MIXED_RECIPE: &str = "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126";

type Samples = Vec<Vec<u8>>;

#[derive(Debug, clap::Args)]
pub(crate) struct Fuzz {
    /// Only these readers
    readers: Vec<String>,
    /// How long each reader is fuzzed
    #[arg(long, default_value_t = 120)]
    seconds: u32,
}

impl Fuzz {
    pub(crate) fn run(self) -> Result<()> {
        let readers = readers_with_samples()?;
        let names: Vec<_> = readers.iter().map(|(name, _)| *name).collect();
        if let Some(unknown) = self.readers.iter().find(|name| !names.contains(&name.as_str())) {
            bail!("there is no reader {unknown:?}; the readers are {}", names.join(", "));
        }
        // Naming the target keeps the coverage flags off build scripts and macros.
        let host = command("rustc --print host-tuple").read()?;
        let folder = target_folder().join("fuzz");
        for (name, samples) in readers {
            if !self.readers.is_empty() && !self.readers.iter().any(|chosen| chosen == name) {
                continue;
            }
            let corpus = folder.join("corpus").join(name);
            fs::create_dir_all(&corpus)?;
            for (index, sample) in samples.iter().enumerate() {
                fs::write(corpus.join(format!("sample-{index}")), sample)?;
            }
            command("cargo run --release --manifest-path xtask/fuzz/Cargo.toml --target")
                .args([host.trim(), "--", "-timeout=10", "-rss_limit_mb=1024", "-max_len=4096"])
                .arg(format!("-max_total_time={}", self.seconds))
                .arg(format!("-artifact_prefix={}-", folder.join(name).display()))
                .arg(corpus)
                .envs([("READER", name), ("RUSTFLAGS", COVERAGE_FLAGS)])
                .env("CARGO_TARGET_DIR", &folder)
                .run()
                .with_context(|| {
                    format!("fuzzing {name} failed; any input is in {}", folder.display())
                })?;
        }
        Ok(())
    }
}

/// Each reader, with good input for the fuzzer to start from.
fn readers_with_samples() -> Result<Vec<(&'static str, Samples)>> {
    let texts = |texts: &[&str]| texts.iter().map(|text| text.as_bytes().to_vec()).collect();
    let deal = Settings::builder().build()?.deal(jirai_core::Cell::new(40))?;
    let mut mines_saves = Vec::new();
    for mut game in [Game::new(deal.settings().clone()), Game::from_layout(deal.layout().clone())] {
        game.play(Move::Mark(jirai_core::Cell::new(22)))?;
        game.play(Move::Reveal(deal.first()))?;
        mines_saves.push(mines::write_save(&game.record())?.into_bytes());
    }
    let mut mixed = MixedGame::new(MixedPuzzle::new(&MIXED_RECIPE.parse()?)?);
    mixed.solve();
    let level = cable::Level::new(cable_core::Settings::new(3, 3)?.generate());
    let table = charter_core::deal("seed", 4)?;
    let (mut levels, mut deals) = (Vec::new(), Vec::new());
    for &syntax in Syntax::ALL {
        levels.push(level.write(syntax)?.into_bytes());
        deals.push(charter::write_deal(&table, syntax)?.into_bytes());
        deals.push(charter::write_pool(charter_core::Pool::built_in(), syntax)?.into_bytes());
    }
    let id = mines::write_tatham(deal.layout(), Some(deal.first()))?;
    Ok(vec![
        (
            "recipes",
            texts(&[
                "heart:9:prim:keys-3:7",
                "hex:4x5:hunt:centre-out:1",
                "moon:9:6:77:1",
                MIXED_RECIPE,
            ]),
        ),
        (
            "maze-saves",
            texts(&[
                &write_game(&mixed)?,
                &write_game(mixed.maze())?,
                &write_game(mixed.arrows())?,
            ]),
        ),
        ("text-fields", texts(&["*..\n.-.\n..*", "#F#\n121\n000", "3x3x2\n1H1\nH?H\nHHF"])),
        ("game-ids", texts(&[&id, "9x9:7,8,mc0d6254bc6da9d1f40490", "4x4n2a:u8001"])),
        ("mbf", vec![mines::write_mbf(deal.layout())?]),
        ("mines-saves", mines_saves),
        ("levels", levels),
        ("deals", deals),
        (
            "prompt",
            texts(&[
                "set 1 2 rb-cross 90",
                "ep red entry 1 1 top",
                "new 5 5 hard 3",
                "save 'a b.toon'",
            ]),
        ),
    ])
}
