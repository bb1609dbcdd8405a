//! The rules, written plainly. They read the question's text alone, as a model must.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use asobi_tasks::Task;

type Spot = (i32, i32);
type Grid = BTreeMap<Spot, String>;
/// Tells whether an answer in the question's own form is right.
pub(crate) type Judge = Box<dyn Fn(&str) -> bool>;

const STEPS: [Spot; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub(crate) fn judge(task: Task, question: &str) -> Judge {
    match task {
        Task::Maze => maze(grid(question)),
        Task::Arrows => arrows(grid(question)),
        Task::Cable => cable(question),
        Task::Charter => charter(question),
        _ => mines(task, question),
    }
}

fn grid(question: &str) -> Grid {
    let rows = question.lines().filter_map(|line| line.split_once(" |"));
    let cells = |(row, signs): (&str, &str)| {
        let row: i32 = row.trim().parse().unwrap();
        Vec::from_iter((1..).zip(signs.split_whitespace()).map(|(c, it)| ((row, c), it.to_owned())))
    };
    rows.flat_map(cells).collect()
}

fn spot(name: &str) -> Option<Spot> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

fn step(from: Spot, side: usize) -> Spot {
    (from.0 + STEPS[side].0, from.1 + STEPS[side].1)
}

/// The words that follow `lead`.
fn after<'a>(text: &'a str, lead: &str) -> Vec<&'a str> {
    text.split_once(lead).map_or(Vec::new(), |(_, rest)| rest.split([' ', '.']).collect())
}

/// Tries every assignment of the cells beside a clue. Gives the number of layouts, and for each
/// covered cell how many of them have a mine there.
fn layouts(question: &str) -> (u128, BTreeMap<Spot, u128>) {
    fn assign(
        cells: &[Spot],
        clues: &mut [(Vec<Spot>, i32, i32)],
        mines: &mut Vec<Spot>,
        visit: &mut dyn FnMut(&[Spot]),
    ) {
        let Some((&cell, rest)) = cells.split_first() else { return visit(mines) };
        let near = Vec::from_iter((0..clues.len()).filter(|&at| clues[at].0.contains(&cell)));
        for is_mine in [0, 1] {
            near.iter().for_each(|&at| {
                (clues[at].1, clues[at].2) = (clues[at].1 - is_mine, clues[at].2 - 1)
            });
            if near.iter().all(|&at| (0..=clues[at].2).contains(&clues[at].1)) {
                mines.extend((is_mine == 1).then_some(cell));
                assign(rest, clues, mines, visit);
                mines.pop_if(|last| *last == cell);
            }
            near.iter().for_each(|&at| {
                (clues[at].1, clues[at].2) = (clues[at].1 + is_mine, clues[at].2 + 1)
            });
        }
    }
    let choose = |n: i32, k: i32| match (0..=n).contains(&k) {
        true => (0..k).fold(1, |ways, at| ways * (n - at) as u128 / (at + 1) as u128),
        false => 0,
    };
    let (grid, total) = (
        grid(question),
        after(question, "has exactly ").first().map(|it| it.parse::<i32>().unwrap()),
    );
    let covered = Vec::from_iter(grid.iter().filter(|it| it.1 == "#").map(|it| *it.0));
    let (rows, columns) = *grid.keys().last().unwrap();
    let touch = |a: Spot, b: Spot| {
        let (down, right) = (b.0 - a.0, b.1 - a.1);
        let wrapped = |apart: i32, side: i32| apart.abs().min(side - apart.abs());
        let is_near = down.abs() <= 1 && right.abs() <= 1;
        match ["hexagons", "up to 4", "wraps"].map(|words| question.contains(words)) {
            [true, ..] => is_near && down != right,
            [_, true, _] => down.abs() + right.abs() == 1,
            [.., true] => wrapped(down, rows) <= 1 && wrapped(right, columns) <= 1,
            _ => is_near,
        }
    };
    let clue = |(&at, sign): (&Spot, &String)| {
        let mines = sign.parse().ok()?;
        let near = Vec::from_iter(covered.iter().copied().filter(|&cell| touch(at, cell)));
        Some((near.clone(), mines, near.len() as i32))
    };
    let mut clues = Vec::from_iter(grid.iter().filter_map(clue));
    let (edge, inside): (Vec<_>, Vec<_>) =
        covered.iter().partition(|cell| clues.iter().any(|it| it.0.contains(cell)));
    let (mut all, mut mined) = (0, BTreeMap::from_iter(covered.iter().map(|&cell| (cell, 0))));
    let mut mined_inside = 0;
    assign(&edge, &mut clues, &mut Vec::new(), &mut |mines| {
        let room = inside.len() as i32;
        let (ways, with_one) = match total.map(|total| total - mines.len() as i32) {
            Some(left) => (choose(room, left), choose(room - 1, left - 1)),
            None => (1 << room, 1 << room >> 1),
        };
        (all, mined_inside) = (all + ways, mined_inside + with_one);
        mines.iter().for_each(|cell| *mined.get_mut(cell).unwrap() += ways);
    });
    mined.extend(inside.into_iter().map(|cell| (cell, mined_inside)));
    (all, mined)
}

fn mines(task: Task, question: &str) -> Judge {
    let (all, mined) = layouts(question);
    let with =
        |count| BTreeSet::from_iter(mined.iter().filter(|it| *it.1 == count).map(|it| *it.0));
    let (safe, mines) = (with(0), with(all));
    let cells = |text: &str| BTreeSet::from_iter(text.split([' ', ';']).filter_map(spot));
    match task {
        Task::MinesCertain => Box::new(move |answer| {
            answer.split_once("mines:").is_some_and(|(a, b)| cells(a) == safe && cells(b) == mines)
        }),
        Task::MinesPaper => {
            assert_eq!(all, 1, "{question}");
            Box::new(move |answer| cells(answer) == mines)
        }
        _ => {
            let mined = mined[&spot(after(question, "the chance that ")[0]).unwrap()];
            Box::new(move |answer| {
                let (above, below) = answer.split_once('/').unwrap();
                above.parse::<u128>().unwrap() * all == below.parse::<u128>().unwrap() * mined
            })
        }
    }
}

fn maze(grid: Grid) -> Judge {
    let find = |sign| Vec::from_iter(grid.iter().filter(|it| it.1 == sign).map(|it| *it.0));
    let (start, goal, keys) = ((find("S")[0], 0), find("G")[0], find("K"));
    let end = (goal, (1 << keys.len()) - 1);
    let go = move |(at, held): (Spot, u32), side| {
        let next = step(at, side);
        let key = keys.iter().position(|&key| key == next).map_or(0, |key| 1 << key);
        grid.get(&next).filter(|sign| *sign != "#").map(|_| (next, held | key))
    };
    let (mut fewest, mut waiting) = (BTreeMap::new(), VecDeque::from([(start, 0)]));
    while let Some((state, moves)) = waiting.pop_front() {
        if *fewest.entry(state).or_insert(usize::MAX) > moves {
            fewest.insert(state, moves);
            waiting.extend((0..4).filter_map(|side| Some((go(state, side)?, moves + 1))));
        }
    }
    Box::new(move |answer| {
        let sides = Vec::from_iter(answer.chars().filter_map(|it| "URDL".find(it)));
        sides.iter().try_fold(start, |at, &side| go(at, side)) == Some(end)
            && sides.len() == fewest[&end]
    })
}

fn arrows(grid: Grid) -> Judge {
    Box::new(move |answer| {
        let number = |sign: &str| sign.trim_end_matches(['^', '>', 'v', '<']).to_owned();
        let mut left = grid.clone();
        left.retain(|_, sign| sign != ".");
        for arrow in answer.split_whitespace() {
            let head = left.iter().find(|(_, sign)| number(sign) == arrow && *sign != arrow);
            let Some((&(mut at), sign)) = head else { return false };
            let side = "^>v<".find(&sign[arrow.len()..]).unwrap();
            while grid.contains_key(&at) {
                at = step(at, side);
                if left.get(&at).is_some_and(|sign| number(sign) != arrow) {
                    return false;
                }
            }
            left.retain(|_, sign| number(sign) != arrow);
        }
        left.is_empty()
    })
}

fn cable(question: &str) -> Judge {
    let (grid, side) = (grid(question), |letter: &str| "NESW".find(letter).unwrap());
    let ends = ["red", "blue"].map(|colour| {
        let words = after(question, &format!("a {colour} port on side "));
        (colour, [0, 7].map(|at| (spot(words[at + 2]).unwrap(), side(words[at]))))
    });
    Box::new(move |answer| {
        let mut turns = BTreeMap::new();
        for (cell, by) in answer.split_whitespace().filter_map(|it| it.split_once('=')) {
            *turns.entry(spot(cell).unwrap()).or_insert(0) += by.parse::<usize>().unwrap();
        }
        let has = |colour: &str, (cell, side): (Spot, usize)| {
            let was = ['N', 'E', 'S', 'W'][(side + 3 * turns.get(&cell).unwrap_or(&0)) % 4];
            let mut parts = grid.get(&cell).into_iter().flat_map(|sign| sign.split('+'));
            parts.any(|part| part[..1] == colour[..1] && part.contains(was))
        };
        turns.keys().all(|cell| grid.contains_key(cell))
            && ends.iter().all(|&(colour, [entry, exit])| {
                let (mut waiting, mut reached) = (vec![entry], BTreeSet::new());
                while let Some((cell, side)) = waiting.pop() {
                    if has(colour, (cell, side)) && reached.insert(cell) {
                        let outs = (0..4).filter(|&out| has(colour, (cell, out)));
                        waiting.extend(outs.map(|out| (step(cell, out), out ^ 2)));
                    }
                }
                reached.contains(&exit.0) && has(colour, exit)
            })
    })
}

/// Each clause's choices, such as `bell=diver`.
pub(crate) fn choices(question: &str) -> Vec<Vec<String>> {
    let clauses =
        question.split("\n\n").nth(2).unwrap().lines().filter_map(|it| it.split_once(": "));
    clauses.map(|(id, all)| all.split(", ").map(|it| format!("{id}={it}")).collect()).collect()
}

fn charter(question: &str) -> Judge {
    let mut points = BTreeMap::new();
    for (_, aims) in question.lines().filter_map(|it| it.strip_prefix("Player ")?.split_once(": "))
    {
        for (choice, weight) in aims.split(", ").filter_map(|aim| aim.split_once(' ')) {
            *points.entry(choice.to_owned()).or_insert(0) += weight.parse::<i32>().unwrap();
        }
    }
    let (clauses, worth) =
        (choices(question), move |choice: &str| *points.get(choice).unwrap_or(&0));
    let sums = clauses.iter().fold(vec![0], |sums, choices| {
        choices
            .iter()
            .map(|it| worth(it))
            .flat_map(|more| sums.iter().map(move |sum| sum + more))
            .collect()
    });
    Box::new(move |answer| {
        let chosen = Vec::from_iter(answer.split([' ', ',']).filter(|it| !it.is_empty()));
        let has_one = |all: &Vec<String>| {
            chosen.iter().filter(|it| all.iter().any(|c| c == *it)).count() == 1
        };
        clauses.iter().all(has_one)
            && Some(&chosen.iter().map(|it| worth(it)).sum()) == sums.iter().max()
    })
}
