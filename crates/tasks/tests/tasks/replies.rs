//! Finding the answer in what models write.

use asobi_tasks::{Dataset, Difficulty, Entry, Task};
use serde_json::json;

use crate::{entries, score};

fn two(task: Task) -> [Entry; 2] {
    entries(Dataset::new(task).with_difficulty(Difficulty::Easy), 2).try_into().unwrap()
}

#[test]
fn the_final_answer_is_found_and_only_that() {
    let found = [
        "RIGHT",
        "So we get RIGHT.",
        "First I tried WRONG, which fails.\n\n**Final answer:** `RIGHT`\n\nI hope this answer is of use!",
        "<think>Answer: WRONG</think>\nRIGHT",
        "I will use <answer> tags.\n<answer>WRONG</answer> No, wait. <ANSWER>\nRIGHT\n</ANSWER> WRONG",
        "<answer>RIGHT",
        "<answer>RIGHT</answer>\nI put it in <answer></answer> tags.",
        "<think>WRONG will not do. <answer>RIGHT</answer>",
        "Answer: RIGHT (10 arrows)",
        "Not WRONG but\n\\[ \\boxed{\\text{RIGHT}} \\]\nwhich took 12 steps.",
        "```\nWRONG\n```\nThat fails. Here it is:\r\n```text\r\nRIGHT\r\n```\r\nThat took 12 steps.",
        "### Answer\n\n```\nRIGHT\n```\nTo check it:\nWRONG",
        "The answer is RIGHT (found in 12 steps), unlike WRONG",
        "Let me see if the answer is unique.\nWRONG fails.\nWhat works:\nRIGHT",
        r#"{"answer": "RIGHT"}"#,
        "答え：RIGHT",
        "Answer: RIGHT\n\nThis answer is better than WRONG",
        "Answer: WRONG\nNo, the answer is actually **RIGHT**.",
        "Answer: WRONG\nNo, the answer is:\n\nRIGHT",
        "Answer: WRONG\nNo, the answer is $\\boxed{RIGHT}$.",
        "#### RIGHT<|im_end|>",
    ];
    let refused = [
        "",
        "Answer: RIGHT or WRONG",
        "Answer: WRONG (or RIGHT)",
        "WRONG, or maybe RIGHT",
        "\\boxed{WRONG} or \\boxed{RIGHT}",
        "Answer: WRONG\nRIGHT",
        "RIGHT\nWRONG",
        "Answer: RIGHT\nNo, wait.\nAnswer: WRONG",
        "<think>RIGHT</think> I give up.",
        "<think>Answer: RIGHT\nBut wait, let me",
    ];
    for &task in Task::ALL {
        let [entry, _] = &two(task);
        let wrong = match task {
            Task::Cable => &entry.answer[..6],
            Task::MinesOdds => "1/2",
            _ => &two(task)[1].answer,
        };
        let scored = |form: &str| {
            score(&form.replace("RIGHT", &entry.answer).replace("WRONG", wrong), entry)
        };
        found.iter().for_each(|form| assert_eq!(scored(form), 1.0, "{task}: {form}"));
        refused.iter().for_each(|form| assert_eq!(scored(form), 0.0, "{task}: {form}"));
        assert_eq!(score(&entry.question, entry), 0.0, "{task}");
    }
}

#[test]
fn cells_and_chances_are_read_as_people_write_them() {
    let certain =
        json!({"task": "mines-certain", "grid": "square", "total": 2, "position": ["###", "121"]});
    let odds = json!({"task": "mines-odds", "grid": "square", "total": 1, "position": ["#1#", "#--", "---"], "cell": 0});
    let quarter = json!({"task": "mines-odds", "grid": "square", "total": 1, "position": ["#1#", "#-#"], "cell": 0});
    for (metadata, reply, wanted) in [
        (&certain, "Answer:\n- Mines: (1, 3), (1,1)\n\n- Safe: [1, 2]", 1.0),
        (&certain, "Row 1, column 2 is safe, and R1C1 and R1C3 are mines.", 1.0),
        (&certain, "Answer:\nAlways safe: r1c2\nAlways mines: r1c1 r1c3", 1.0),
        (&certain, "safe: r1c2 r1c2 r1c2; mines: none", 0.5 / 3.0),
        (&certain, "safe: r1c1 r1c2 r1c3; mines: r1c1 r1c2 r1c3", 0.0),
        (&certain, "safe: r1c2 r0c0; mines: r1c1 r1c3", 0.0),
        (&certain, "safe: r1c2 r99999999999c1; mines: r1c1 r1c3", 0.0),
        (&odds, "P(r1c1) = \\boxed{\\dfrac{2}{6}} \\approx 0.333", 1.0),
        (&odds, "Answer: 1 / 3 (33%)", 1.0),
        (&odds, "Answer: 1/3 (or about 33.3%)", 1.0),
        (&odds, "Answer: 1/3 or 0.5", 0.0),
        (&odds, "\\boxed{\\tfrac13}", 1.0),
        (&odds, "Answer: 4,060/12,180", 1.0),
        (&odds, "\\boxed{\\frac{1{,}000}{3{,}000}}", 1.0),
        (&odds, "The answer is 1 out of 3.", 1.0),
        (&odds, "Answer: 0.3333", 0.0),
        (&odds, "Answer: -1/3", 0.0),
        (&odds, "Answer: 0/0", 0.0),
        (&odds, "Answer: 1/3, 0.5", 0.0),
        (&quarter, "Answer: 25%", 1.0),
        (&quarter, "It is .250.", 1.0),
    ] {
        assert_eq!(asobi_tasks::score(reply, metadata).unwrap(), wanted, "{reply}");
    }
    let [maze, _] = &two(Task::Maze);
    let words = maze
        .answer
        .replace('U', "up,")
        .replace('D', "down,")
        .replace('L', "Left,")
        .replace('R', "right,");
    assert_eq!([score(&words, maze), score(&maze.answer.replace(' ', ""), maze)], [1.0; 2]);
    let letters = Vec::from_iter(maze.answer.split(' '));
    let runs = letters.chunk_by(|a, b| a == b).map(|run| format!("{}×{} ", run[0], run.len()));
    let counted = String::from_iter(runs);
    assert_eq!([score(&counted, maze), score(&counted.replace('×', ""), maze)], [1.0; 2]);
    assert_eq!(score(&format!("{counted} U4294967295"), maze), 0.0);
}

#[test]
fn a_minus_turns_a_tile_back() {
    let entry = entries(Dataset::new(Task::Cable), 1).remove(0);
    let back = entry.answer.replace("=1", "=-3").replace("=3", "=-1");
    let dashed = entry.answer.replace('=', "-");
    assert_eq!([score(&back, &entry), score(&dashed, &entry)], [1.0; 2]);
    assert_eq!(score(&entry.answer.replace('=', "=-"), &entry), 0.0);
}

#[test]
fn no_one_chance_is_often_right() {
    let medium = entries(Dataset::new(Task::MinesOdds), 100);
    for guess in ["1/3", "2/3", "1/4", "1/5"] {
        assert!(medium.iter().filter(|it| it.answer == guess).count() < 10, "{guess}");
    }
}

/// A scorer that took quadratic time would not end.
#[test]
fn a_megabyte_of_any_text_is_scored() {
    let pieces = [
        "\n",
        " ",
        "(",
        "9",
        "u",
        "é",
        "-",
        "1,",
        "r1c1 ",
        "1/",
        "000,",
        "or ",
        "answer is ",
        "answer:\n",
        "<answer>",
        "\\boxed{",
        "\\begin",
        "1 (x ",
        "bell-",
        "```\n",
    ];
    let is_thorough = std::env::var("TASKS_COUNT").is_ok();
    let bytes = if is_thorough { 1 << 20 } else { 1 << 11 };
    for &task in Task::ALL {
        let [entry, _] = &two(task);
        for piece in pieces {
            assert_eq!(score(&piece.repeat(bytes / piece.len()), entry), 0.0, "{task}: {piece}");
        }
        if is_thorough || task == Task::MinesCertain {
            let noise = pieces.map(|piece| piece.repeat((1 << 16) / piece.len())).concat();
            assert_eq!(score(&format!("{noise}\n<answer>{}</answer>", entry.answer), entry), 1.0);
        }
    }
}

#[test]
fn metadata_that_is_no_entrys_is_an_error() {
    for &task in Task::ALL {
        let [entry, _] = two(task);
        for key in entry.metadata.as_object().unwrap().keys() {
            let mut broken = entry.metadata.clone();
            broken[key] = json!([-1]);
            match asobi_tasks::score(&entry.answer, &broken) {
                Ok(score) => assert_eq!(score, 1.0),
                Err(error) => assert!(error.to_string().contains(key), "{error}"),
            }
        }
    }
    assert!(asobi_tasks::picture(&json!(7)).is_err());
}
