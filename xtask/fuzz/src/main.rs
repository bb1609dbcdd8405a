//! One fuzzer for all readers; `cargo xtask fuzz` names the reader in `READER`.
//!
//! Besides panics, hangs and runaway memory, it looks for what reads but does not write back the same.

#![cfg_attr(fuzzing, no_main)]

mod readers;

include!(concat!(env!("OUT_DIR"), "/program.rs"));

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| readers::CHOSEN(bytes));

/// Built without libFuzzer, it tries the files that are named.
#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    let mut files = std::env::args_os().skip(1);
    files.try_for_each(|file| std::fs::read(file).map(|bytes| readers::CHOSEN(&bytes)))
}
