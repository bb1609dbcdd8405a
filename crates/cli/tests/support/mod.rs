//! Runs the program as a user's shell would.

// Each test program uses some of these.
#![allow(dead_code)]

use std::path::{Path, PathBuf};

/// What a run printed, and how it ended.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// Runs `asobi` with the words of `line`, which is split at spaces.
pub(crate) fn asobi(line: &str) -> Run {
    asobi_fed(line, "")
}

pub(crate) fn asobi_fed(line: &str, stdin: impl Into<Vec<u8>>) -> Run {
    run(command(line).write_stdin(stdin))
}

pub(crate) fn asobi_in(folder: &Path, line: &str) -> Run {
    run(command(line).current_dir(folder))
}

/// For runs that need more: an argument with spaces, a variable, a folder and input at once.
pub(crate) fn command(line: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_asobi"));
    command.args(line.split_whitespace()).env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
    command
}

pub(crate) fn run(command: &mut assert_cmd::Command) -> Run {
    let output = command.output().unwrap();
    Run {
        status: output.status.code().expect("the program was killed by a signal"),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub(crate) fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(path)
}

impl Run {
    /// Standard output of a run that succeeded.
    #[track_caller]
    pub(crate) fn text(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    /// The one JSON value of a run that succeeded.
    #[track_caller]
    pub(crate) fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    pub(crate) fn json_lines(self) -> Vec<serde_json::Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The one or two lines of a run that failed with this status.
    #[track_caller]
    pub(crate) fn error(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        assert!(matches!(self.stderr.lines().count(), 1 | 2), "{}", self.stderr);
        self.stderr
    }
}
