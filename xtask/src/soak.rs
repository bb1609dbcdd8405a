//! Checks many generated puzzles against the slow oracles of the cores' tests.

use anyhow::{Context, Result, bail};

use crate::crates::cores;
use crate::shell::{Run, command};

/// Each kind, the test binary that has it as `soak::KIND`, and how many are checked.
const KINDS: [(&str, &str, u32); 9] = [
    ("mines", "solver", 1_000_000),
    ("paper", "solver", 100_000),
    ("mazes", "mazes", 100_000),
    ("options", "mazes", 100_000),
    ("arrows", "arrows", 100_000),
    ("packed", "arrows", 100_000),
    ("mixed", "arrows", 100_000),
    ("cable", "cable", 100_000),
    ("charter", "charter", 100_000),
];

#[derive(Debug, clap::Args)]
pub(crate) struct Soak {
    /// Only these kinds: mines, paper, mazes, options, arrows, packed, mixed, cable, charter
    kinds: Vec<String>,
    /// How many of each kind [default: 1000000 mines fields, 100000 of the others]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// The first seed. A seed picks a case's settings too
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl Soak {
    pub(crate) fn run(self) -> Result<()> {
        let names = KINDS.map(|(name, ..)| name);
        if let Some(unknown) = self.kinds.iter().find(|name| !names.contains(&name.as_str())) {
            bail!("there is no kind {unknown:?}; the kinds are {}", names.join(", "));
        }
        // Naming every core each time keeps the features, and so the builds, the same.
        let packages: String = cores().map(|core| format!(" -p {core}")).collect();
        println!("| Kind | Checked | Seeds without a puzzle | Among those checked |");
        println!("|---|---|---|---|");
        for (name, binary, count) in KINDS {
            if !self.kinds.is_empty() && !self.kinds.iter().any(|chosen| chosen == name) {
                continue;
            }
            let test = format!("--test {binary} -- --ignored --nocapture --exact soak::{name}");
            let printed = command(&format!(
                "cargo test --quiet --profile soak --all-features{packages} {test}"
            ))
            .env("SOAK_COUNT", self.count.unwrap_or(count).to_string())
            .env("SOAK_SEED", self.seed.to_string())
            .read()?;
            let row = printed.lines().find(|line| line.starts_with("| "));
            println!("{}", row.with_context(|| format!("{binary} has no test soak::{name}"))?);
        }
        Ok(())
    }
}
