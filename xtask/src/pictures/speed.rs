//! A bar chart of the ratios in docs/performance.md, so that each figure is written once.

use std::fs;

use anyhow::{Result, ensure};

use super::card::{self, Panel};
use crate::generated::Generated;
use crate::shell::root;

/// The caption of each chart, and how the rows in it begin.
const CHARTS: [(&str, &[&str]); 2] = [
    ("mines: times as fast as the fastest peer", &["deal 9", "deal 16", "deal 30×16/99", "odds"]),
    ("mazes of a million cells", &["carve 1000"]),
];
const HEIGHT: f64 = 180.0;
const LONGEST_BAR: f64 = 200.0;

pub(super) fn chart() -> Result<Generated> {
    let page = fs::read_to_string(root().join("docs/performance.md"))?;
    let mut panels = Vec::new();
    for (caption, starts) in CHARTS {
        let is_shown = |(work, _): &(&str, f64)| starts.iter().any(|start| work.starts_with(start));
        let rows: Vec<_> = page.lines().filter_map(work_and_ratio).filter(is_shown).collect();
        ensure!(!rows.is_empty(), "docs/performance.md has no rows for {caption:?}");
        panels.push(Panel::new(caption, &bars(&rows))?);
    }
    Ok(Generated::new("docs/pictures/speed.svg", card::of(&panels, HEIGHT)))
}

fn work_and_ratio(row: &str) -> Option<(&str, f64)> {
    let (work, rest) = row.strip_prefix("| ")?.split_once(" | ")?;
    let (_, ratio) = rest.strip_suffix("× |")?.rsplit_once("| ")?;
    Some((work, ratio.parse().ok()?))
}

fn bars(rows: &[(&str, f64)]) -> String {
    let largest = rows.iter().map(|&(_, ratio)| ratio).fold(1.0, f64::max);
    let mut svg = format!(
        "<svg viewBox=\"0 0 480 {HEIGHT}\"><g font-family='sans-serif' font-size='14' fill='#3b362c'>"
    );
    for (&(work, ratio), place) in rows.iter().zip(0..) {
        let middle = ((f64::from(place) + 0.5) * HEIGHT / rows.len() as f64).round();
        let length = (ratio / largest * LONGEST_BAR).round();
        svg += &format!(
            "<g transform='translate(225 {middle})'><text x='-8' y='5' text-anchor='end'>{work}</text>\
             <rect y='-10' width='{length}' height='20' rx='3' fill='#2563c9'/>\
             <text x='{length}' dx='6' y='5'>{ratio:.0}×</text></g>"
        );
    }
    svg + "</g></svg>"
}
