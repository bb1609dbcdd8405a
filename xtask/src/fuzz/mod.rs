//! Fuzzes the readers with libFuzzer, through the package in xtask/fuzz.

mod own;
#[path = "../../../crates/formats/tests/mines/replay_writers.rs"]
mod replay_writers;
mod samples;

use std::fs;

use anyhow::{Context, Result, bail};

use crate::shell::{Run, command, host, target_folder};

const COVERAGE_FLAGS: &str = "--cfg fuzzing -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table -Cllvm-args=-sanitizer-coverage-trace-compares";

/// These work on a large picture whatever the input, and tracing slows each pixel's comparisons.
const PAINTERS: [&str; 4] = ["pixels", "lettering", "bitmaps", "svg"];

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
        let readers = [samples::by_reader()?, own::by_reader()?].concat();
        let names: Vec<_> = readers.iter().map(|(name, _)| *name).collect();
        if let Some(unknown) = self.readers.iter().find(|name| !names.contains(&name.as_str())) {
            bail!("there is no reader {unknown:?}; the readers are {}", names.join(", "));
        }
        // Naming the target keeps the coverage flags off build scripts and macros.
        let host = host()?;
        let folder = target_folder().join("fuzz");
        for (name, samples) in readers {
            if !self.readers.is_empty() && !self.readers.iter().any(|chosen| chosen == name) {
                continue;
            }
            eprintln!("fuzzing {name}");
            let corpus = folder.join("corpus").join(name);
            fs::create_dir_all(&corpus)?;
            for (index, sample) in samples.iter().enumerate() {
                fs::write(corpus.join(format!("sample-{index}")), sample)?;
            }
            let timeout = if PAINTERS.contains(&name) { "-timeout=120" } else { "-timeout=10" };
            command("cargo run --quiet --profile fuzz -p asobi-fuzz --features fuzzer --target")
                .args([&host, "--", timeout, "-rss_limit_mb=1024", "-max_len=4096"])
                .args(["-verbosity=0", "-print_final_stats=1"])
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
