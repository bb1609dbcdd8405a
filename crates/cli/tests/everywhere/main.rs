//! What holds for every command: formats, files, seeds, threads, errors and help.

#[path = "../support/mod.rs"]
mod support;

mod books;
mod files;
mod languages;
mod requests;

use std::io::Read;
use std::process::{Command, Stdio};

use support::{asobi, command, run};

const MAKERS: [&str; 5] = [
    "mines new",
    "maze new --size 6x5",
    "arrows new --size 6x5",
    "mixed new",
    "cable new --rows 4 --cols 5",
];

fn spawn(line: &str) -> std::process::Child {
    let mut program = Command::new(env!("CARGO_BIN_EXE_asobi"));
    program.args(line.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    for maker in MAKERS {
        let [one, five] = [1, 5].map(|threads| {
            asobi(&format!("{maker} --seed 7 --count 150 --threads {threads} --format json")).text()
        });
        assert_eq!(one.lines().count(), 150, "{maker}");
        assert!(one == five, "{maker}");
    }
}

#[test]
fn seeds_wrap_at_32_bits() {
    for maker in MAKERS {
        let both =
            asobi(&format!("{maker} --seed 4294967295 --count 2 --format json")).json_lines();
        assert_eq!(both[1], asobi(&format!("{maker} --seed 0 --format json")).json(), "{maker}");
    }
}

#[test]
fn without_a_seed_each_run_differs() {
    for maker in MAKERS {
        let [first, second] = [(); 2].map(|()| asobi(&format!("{maker} --format json")).json());
        assert_ne!(first, second, "{maker}");
    }
}

#[test]
fn a_drawn_seed_is_shown_beside_a_picture() {
    for maker in MAKERS {
        let drawn = asobi(&format!("{maker} --format svg"));
        let again = asobi(&format!("{maker} --format svg --{}", drawn.stderr));
        assert!(again.stderr.is_empty() && again.text() == drawn.stdout, "{maker}");
    }
}

#[test]
fn a_date_that_is_not_real_is_refused() {
    for maker in MAKERS {
        assert!(asobi(&format!("{maker} --daily 2026-02-30")).error(1).contains("days 1 to 28"));
    }
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    for maker in MAKERS {
        let line = format!("{maker} --seed 1");
        let forced =
            |no_color| run(command(&line).env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color));
        assert!(!asobi(&line).text().contains('\x1b'), "{maker}");
        assert!(forced("").text().contains('\x1b'), "{maker}");
        assert!(!forced("1").text().contains('\x1b'), "{maker}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for maker in MAKERS {
        let mut child = spawn(&format!("{maker} --count 4000000000 --format json"));
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{maker}");
    }
}

#[test]
fn wrong_usage_is_two_lines_and_status_2() {
    let lines = [
        "mine new",
        "mines new --sed 3",
        "mines new --seed 4294967296",
        "mines new --count 0",
        "mines new --threads 0",
        "mines new --format yaml",
        "mines new --lang fr",
        "maze new --count 2 --format svg",
        "mines replay",
    ];
    insta::assert_snapshot!(
        lines.map(|line| format!("$ {line}\n{}", asobi(line).error(2))).concat()
    );
}

#[test]
fn an_error_never_repeats_control_characters() {
    for line in
        ["mines replay", "mines new --preset", "maze new", "cable show", "mines new --seed", ""]
    {
        let stderr = run(command(line).arg("\x1b]0;x\x07\n\n\n!").env("CLICOLOR_FORCE", "")).stderr;
        assert!(matches!(stderr.lines().count(), 1 | 2), "{stderr}");
        assert!(!stderr.contains('\x07') && !stderr.contains("\x1b]"), "{stderr:?}");
    }
}

#[test]
fn every_help_page_has_examples() {
    let mut commands = vec![String::new()];
    let mut pages = 0;
    while let Some(words) = commands.pop() {
        let help = asobi(&format!("{words} --help")).text();
        assert!(help.contains("Example"), "asobi {words} --help");
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let listed =
            listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
        let verbs = listed.filter_map(|line| line.split_whitespace().next());
        commands.extend(verbs.filter(|verb| *verb != "help").map(|verb| format!("{words} {verb}")));
        pages += 1;
    }
    assert!(pages > 30, "{pages}");
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(asobi(&format!("completions {shell}")).text().contains("allow-guess"), "{shell}");
    }
}
