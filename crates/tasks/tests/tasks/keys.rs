//! Keys and scorers beside the plain rules.

use asobi_request::Options;
use asobi_tasks::{Dataset, Difficulty, Entry, Task};
use seeded_rng::{Mulberry32, Stream};

use crate::{entries, oracle, score, try_entries};

/// The answer with one step changed, dropped, moved or added.
fn changed(task: Task, entry: &Entry, chance: &mut Mulberry32) -> String {
    let mut below = |count: usize| chance.below(count as u32) as usize;
    if let Some((above, under)) = entry.answer.split_once('/') {
        let [above, under] = [above, under].map(|it| it.parse::<u128>().unwrap());
        let times = 1 + below(3) as u128;
        return format!("{}/{}", above * times + below(2) as u128, under * times);
    }
    let cell = format!("r{}c{}", 1 + below(4), 1 + below(4));
    let other = match task {
        Task::Maze => ["U", "R", "D", "L"][below(4)].into(),
        Task::Arrows => (1 + below(5)).to_string(),
        Task::Cable => format!("{cell}={}", 1 + below(3)),
        Task::Charter => oracle::choices(&entry.question)[below(7)][below(3)].clone(),
        _ => cell,
    };
    let mut steps = Vec::from_iter(entry.answer.split([' ', ',', ';']).filter(|it| !it.is_empty()));
    let places = Vec::from_iter((0..steps.len()).filter(|&at| !steps[at].ends_with(':')));
    let (at, to) = (below(places.len()), below(places.len()));
    let same_clause = steps.iter().position(|it| it.split('=').next() == other.split('=').next());
    match below(5) {
        0 => steps[same_clause.unwrap_or(places[at])] = &other,
        1 => _ = steps.remove(places[at]),
        2 => steps.insert(places[at], &other),
        3 => steps.swap(places[at], places[to]),
        _ => steps.swap(places[at], places[at.saturating_sub(1)]),
    }
    steps.join(" ")
}

/// A way through a maze, with each corner in turn taken on its other side.
fn other_ways(way: &str) -> impl Iterator<Item = String> {
    let steps = Vec::from_iter(way.split(' '));
    (4..steps.len()).step_by(2).map(move |end| {
        let mut steps = steps.clone();
        steps[end - 4..end].rotate_left(2);
        steps.join(" ")
    })
}

/// Gives how many changed answers were right, and how many wrong.
fn check(task: Task, entries: &[Entry], changes: usize) -> [usize; 2] {
    let (mut chance, mut counts) = (Mulberry32::new(1), [0; 2]);
    for entry in entries {
        let (is_right, question) = (oracle::judge(task, &entry.question), &entry.question);
        assert!(is_right(&entry.answer), "{question}\n{}", entry.answer);
        assert!(entry.steps.ends_with(&format!("\nAnswer: {}", entry.answer)));
        assert_eq!(
            [score(&entry.answer, entry), score(&entry.steps, entry)],
            [1.0; 2],
            "{entry:?}"
        );
        let others = (0..changes).map(|_| changed(task, entry, &mut chance));
        let others = others.chain(other_ways(&entry.answer).filter(|_| task == Task::Maze));
        for other in others.filter(|other| *other != entry.answer) {
            let (score, is_right) = (score(&other, entry), is_right(&other));
            assert!(
                if is_right { score == 1.0 } else { score < 0.5 },
                "{question}\n{other}: {score}"
            );
            counts[usize::from(!is_right)] += 1;
        }
    }
    counts
}

fn measure(task: Task, entry: &Entry) -> f64 {
    let figure = |key: &str| entry.metadata[key].as_f64().unwrap();
    match task {
        Task::MinesOdds => figure("cases"),
        Task::Maze => figure("moves"),
        Task::Arrows => figure("rounds"),
        Task::Cable => figure("length"),
        Task::Charter => figure("traps"),
        _ => Difficulty::ALL.iter().position(|it| entry.metadata["grade"] == it.name()).unwrap()
            as f64,
    }
}

fn check_each_difficulty(task: Task) {
    let count = std::env::var("TASKS_COUNT").map_or(12, |count| count.parse().unwrap());
    let (mut means, mut counts) = (Vec::new(), Vec::new());
    for &difficulty in Difficulty::ALL {
        let entries = entries(Dataset::new(task).with_difficulty(difficulty), count);
        counts.push(check(task, &entries, (200 / count).max(1)));
        means.push(entries.iter().map(|it| measure(task, it)).sum::<f64>() / count as f64);
    }
    println!("{task}: measures {means:.1?}, changed answers right and wrong {counts:?}");
    assert!(means.is_sorted_by(|a, b| a < b), "{means:?}");
    assert!(counts.iter().any(|it| it[0] > 0) || task == Task::Maze, "{counts:?}");
}

#[test]
fn every_shortest_way_across_a_room_is_right() {
    let options = Options::new().with("size", 7).with("rooms", 3);
    let entries = try_entries(Dataset::new(Task::Maze), &options, 10).unwrap();
    assert!(check(Task::Maze, &entries, 5).iter().all(|&count| count > 0));
}

macro_rules! each_task {
    ($($test:ident $task:ident)*) => {$(
        #[test]
        fn $test() {
            check_each_difficulty(Task::$task);
        }
    )*};
}

each_task! {
    certain MinesCertain paper MinesPaper odds MinesOdds maze Maze arrows Arrows cable Cable charter Charter
}

#[test]
fn a_puzzles_own_options_hold_and_keep_the_keys_right() {
    for (task, options, shown) in [
        (Task::MinesCertain, "grid=hex", "hexagons"),
        (Task::MinesCertain, "width=11 height=4 mines=9", "exactly 9 mines"),
        (Task::MinesOdds, "grid=wrap", "wraps"),
        (Task::MinesPaper, "grid=orthogonal grade=easy no-total=true", "is not given"),
        (Task::MinesPaper, "shape=heart size=9 grade=easy", "- is no part"),
        (Task::Maze, "size=12x3 from=left to=right", " 24 25\n"),
        (Task::Maze, "size=9 rooms=2 loops=80 mode=keys-4", "every key"),
        (Task::Maze, "shape=heart size=12", "S"),
        (Task::Arrows, "size=7x5 longest=3", "\n5 |"),
        (Task::Cable, "rows=2 cols=7", "of r2c"),
        (Task::Charter, "players=4", "4 players"),
    ] {
        let pairs = options.split(' ').filter_map(|it| it.split_once('='));
        let given = pairs.fold(Options::new(), |all, (key, value)| all.with(key, value));
        let entries = try_entries(Dataset::new(task), &given, 3).expect(options);
        assert!(entries[0].question.contains(shown), "{options}: {}", entries[0].question);
        check(task, &entries, 5);
    }
}
