//! Peak memory, as Linux reports it.

use std::fmt::Display;

/// The most MiB that a running process (a number, or `self`) has had resident.
pub fn peak_mebibytes(process: impl Display) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}
