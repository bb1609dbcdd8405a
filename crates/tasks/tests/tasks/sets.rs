//! Which puzzles a data set has, and how they are worded.

use std::collections::BTreeSet;

use asobi_request::{Front, Options};
use asobi_tasks::{Dataset, Difficulty, Split, Task, VERSION};
use seeded_rng::fnv1a;

use crate::{entries, try_entries};

#[test]
fn no_puzzle_is_in_two_splits_or_twice_in_one() {
    for &task in Task::ALL {
        let smallest = match task {
            Task::Charter => Options::new(),
            Task::Cable => Options::new().with("size", 2),
            Task::Maze | Task::MinesPaper => Options::new().with("size", 3),
            _ => Options::new().with("size", 4),
        };
        let mut questions = BTreeSet::new();
        for (&split, seed) in Split::ALL.iter().zip([1, 1, 2]) {
            let dataset = Dataset::new(task).with_difficulty(Difficulty::Easy).with_split(split);
            let count = if split == Split::Train { 30 } else { 4 };
            for entry in try_entries(dataset.with_seed(seed), &smallest, count).unwrap() {
                assert!(questions.insert(entry.question), "{task}");
            }
        }
    }
}

#[test]
fn the_splits_share_out_all_mazes_and_then_run_out() {
    let options = Options::new().with("size", "3x2").with("from", "1,1").with("to", "2,3");
    let mut questions = Vec::new();
    for &split in Split::ALL {
        let picks = Dataset::new(Task::Maze).with_split(split).picks(&options, &Front::Program);
        let mut picks = Vec::from_iter(picks.unwrap());
        let error = picks.pop().unwrap().unwrap_err().to_string();
        assert!(error.starts_with(&format!("only {} different puzzles", picks.len())), "{error}");
        questions.extend(picks.into_iter().map(|pick| pick.unwrap().entry().unwrap().question));
    }
    // A grid of 3×2 has 15 spanning trees.
    assert_eq!((questions.len(), BTreeSet::from_iter(&questions).len()), (15, 15));
}

#[test]
fn what_cannot_be_asked_is_refused() {
    for (task, key, value, wanted) in [
        (Task::Maze, "level", "3", "unknown key \"level\""),
        (Task::Maze, "shape", "hex", "square cells"),
        (Task::Cable, "size", "101", "100"),
        (Task::MinesCertain, "mines", "1", "gave no medium puzzle"),
    ] {
        let error =
            try_entries(Dataset::new(task), &Options::new().with(key, value), 1).unwrap_err();
        assert!(error.to_string().contains(wanted), "{error}");
    }
}

/// This snapshot may only gain rows.
#[test]
fn a_seed_keeps_its_puzzles() {
    let mut rows = String::new();
    for (&task, &difficulty) in
        Task::ALL.iter().flat_map(|it| Difficulty::ALL.iter().map(move |d| (it, d)))
    {
        let entries = entries(Dataset::new(task).with_difficulty(difficulty).with_seed(7), 3);
        let hashes = entries.iter().map(|entry| {
            let facts = ["/position", "/cell", "/recipe", "/seed", "/deal/seed"];
            let facts = facts.iter().filter_map(|it| entry.metadata.pointer(it));
            format!(" {:08x}", fnv1a(&String::from_iter(facts.map(ToString::to_string))))
        });
        rows += &format!("{task} {difficulty}{}\n", String::from_iter(hashes));
    }
    insta::assert_snapshot!(rows);
}

/// When a question changes here, `VERSION` must go up.
#[test]
fn the_wording_is_that_of_its_version() {
    let first = |&task| entries(Dataset::new(task), 1).remove(0);
    let texts =
        Task::ALL.iter().map(first).map(|it| format!("{}\n\n{}\n\n\n", it.question, it.steps));
    insta::assert_snapshot!(format!("wording_{VERSION}"), String::from_iter(texts));
}
