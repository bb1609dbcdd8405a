//! Runs one kind of `cargo xtask soak`. The cores' test binaries include this file, as they have
//! the oracles.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

/// What a checked puzzle counts as besides, such as its grid. `None` if the case makes no puzzle.
pub(crate) type Checked = Option<Vec<String>>;

#[derive(Default)]
struct Tally {
    checked: u64,
    passed_over: u64,
    traits: BTreeMap<String, u64>,
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect(name))
}

/// Checks the cases of the seeds from `SOAK_SEED` upward, until `SOAK_COUNT` have made a puzzle.
/// Prints a row of the table.
pub(crate) fn run<C: Debug>(
    kind: &str,
    case_of: impl Fn(u32) -> C + Sync,
    check: impl Fn(&C) -> Checked + Sync,
) {
    let (count, first) = (setting("SOAK_COUNT", 1000), setting("SOAK_SEED", 0));
    let tally = Mutex::new(Tally::default());
    let try_seed = |seed: u32| {
        let mut case = None;
        let tried = catch_unwind(AssertUnwindSafe(|| check(case.insert(case_of(seed)))));
        let Ok(traits) = tried else {
            let case = case.map_or("no case was made".into(), |case| format!("{case:?}"));
            eprintln!("{kind} failed at seed {seed}: {case}");
            eprintln!("run it alone with `cargo xtask soak {kind} --seed {seed} --count 1`");
            std::process::exit(1);
        };
        let mut tally = tally.lock().unwrap();
        let Some(traits) = traits else { return tally.passed_over += 1 };
        traits.into_iter().for_each(|name| *tally.traits.entry(name).or_default() += 1);
        tally.checked += 1;
        if tally.checked.is_multiple_of(count.div_ceil(10)) {
            eprintln!("{kind}: {} of {count}", tally.checked);
        }
    };
    // Each round takes as many seeds as puzzles are missing, so threads do not change the result.
    loop {
        let Tally { checked, passed_over, .. } = *tally.lock().unwrap();
        assert!(passed_over <= 100 + 3 * checked, "{kind}: most cases make no puzzle");
        if checked == count {
            break;
        }
        let (next, end) = (AtomicU64::new(checked + passed_over), count + passed_over);
        let take = || Some(next.fetch_add(1, Relaxed)).filter(|&number| number < end);
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, NonZeroUsize::get) {
                scope.spawn(|| std::iter::from_fn(take).for_each(|n| try_seed((first + n) as u32)));
            }
        });
    }
    let Tally { checked, passed_over, traits } = tally.into_inner().unwrap();
    let traits: Vec<_> = traits.iter().map(|(name, count)| format!("{name} {count}")).collect();
    println!("\n| {kind} | {checked} | {passed_over} | {} |", traits.join(", "));
}
