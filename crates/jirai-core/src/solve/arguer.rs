//! Finding a short argument for what a search has proved.

use alloc::vec::Vec;

use super::sketch::{Decided, Line, Sketch, Weighing};
use crate::Cell;

const MOST_SUPPOSITIONS: usize = 3;
/// In the units of [`length`], each about five words.
pub(super) const LONGEST_ARGUMENT: usize = 30;
/// No supposition is shorter than this.
const SHORTEST_SUPPOSITION: usize = 7;

#[derive(PartialEq, Eq)]
enum End {
    Goal,
    Clash,
    Stuck,
}

/// How much there is to read.
pub(super) fn length(lines: &[Line]) -> usize {
    let of_line = |line: &Line| match line {
        Line::Suppose { .. } => 1,
        Line::Prove(weighing, _) | Line::Clash(weighing) => {
            2 + 3 * weighing.groups.count_ones() as usize
        }
    };
    lines.iter().map(of_line).sum()
}

impl Sketch {
    /// The shortest argument found that decides a cell, unless even that one is long.
    pub(super) fn argue(&self, cell: Cell) -> Option<Vec<Line>> {
        let goal = self.bit_of(cell);
        let (mut decided, mut lines) = (Decided::default(), Vec::new());
        let mut direct = Vec::new();
        let is_direct = self.reason(&mut { decided }, goal, &mut direct) == End::Goal;
        let mut best = is_direct.then(|| self.without_spare_lines(direct, goal));
        for _ in 0..MOST_SUPPOSITIONS {
            if best.as_ref().is_some_and(|best| length(best) <= SHORTEST_SUPPOSITION) {
                break;
            }
            let mut furthest: Option<(Decided, Vec<Line>)> = None;
            for (after, longer) in self.refutations(decided, &lines, goal) {
                if after.all() & goal != 0 {
                    let found = self.without_spare_lines(longer, goal);
                    best = best.filter(|best| length(best) <= length(&found)).or(Some(found));
                } else {
                    let reach = |decided: Decided| decided.all().count_ones();
                    furthest =
                        furthest.filter(|it| reach(it.0) >= reach(after)).or(Some((after, longer)));
                }
            }
            let (None, Some(further)) = (&best, furthest) else { break };
            (decided, lines) = further;
        }
        let best = best.filter(|best| length(best) <= LONGEST_ARGUMENT)?;
        Some(self.without_spare_cells(best, goal))
    }

    /// All that follows without a supposition.
    pub(super) fn consequences(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        self.reason(&mut Decided::default(), 0, &mut lines);
        lines
    }

    /// The lines so far, continued by each supposition that ends in a clash, and by what then follows.
    fn refutations(
        &self,
        decided: Decided,
        lines: &[Line],
        goal: u64,
    ) -> impl Iterator<Item = (Decided, Vec<Line>)> {
        let cells = self.single_cells().filter(move |cell| decided.all() & cell == 0);
        cells.flat_map(|cell| [(cell, true), (cell, false)]).filter_map(move |(cell, mine)| {
            let mut longer = [lines, &[Line::Suppose { cell, mine }]].concat();
            let mut after = decided.with(cell, !mine);
            (self.reason(&mut decided.with(cell, mine), 0, &mut longer) == End::Clash).then(|| {
                self.reason(&mut after, goal, &mut longer);
                (after, longer)
            })
        })
    }

    /// Adds lines until the goal is decided. Single clues go first, a whole wave of them at a time,
    /// so that the chain to a clash is a shortest one.
    fn reason(&self, decided: &mut Decided, goal: u64, lines: &mut Vec<Line>) -> End {
        while decided.all() & goal == 0 {
            let (before, count) = (*decided, lines.len());
            lines.extend(self.alone().filter_map(|weighing| self.weigh(weighing, before)));
            if lines.len() == count {
                let mut best = None;
                self.alone().for_each(|weighing| self.add_groups(weighing, 0, before, &mut best));
                let Some((_, line)) = best else { return End::Stuck };
                lines.push(line);
            }
            if let Some(&clash) = lines[count..].iter().find(|line| matches!(line, Line::Clash(_)))
            {
                lines.truncate(count);
                lines.push(clash);
                return End::Clash;
            }
            // An earlier line of the wave may have decided the same cells, either way.
            for line in lines.split_off(count) {
                let Line::Prove(weighing, _) = line else { continue };
                if let Some(line @ Line::Prove(_, cells)) = self.weigh(weighing, *decided) {
                    *decided = decided.with(cells, weighing.mine);
                    lines.push(line);
                }
            }
        }
        End::Goal
    }

    fn alone(&self) -> impl Iterator<Item = Weighing> + use<> {
        (0..2 * self.set_count()).map(|at| Weighing { whole: at / 2, groups: 0, mine: at % 2 == 1 })
    }

    /// Tries more groups beside those that have the `taken` cells. `best` has the fewest groups, and
    /// among equals a clash.
    fn add_groups(
        &self,
        weighing: Weighing,
        taken: u64,
        decided: Decided,
        best: &mut Option<(u32, Line)>,
    ) {
        let rank = 2 * (weighing.groups.count_ones() + 1);
        let next = (u32::BITS - weighing.groups.leading_zeros()) as usize;
        for group in next..self.set_count() {
            if best.is_some_and(|(best, _)| best <= rank) {
                return;
            }
            let share = self.share(weighing, group, decided);
            let Some((shared, _)) = share.filter(|(shared, _)| shared & taken == 0) else {
                continue;
            };
            let more = Weighing { groups: weighing.groups | 1 << group, ..weighing };
            match self.weigh(more, decided) {
                Some(line @ Line::Clash(_)) => *best = Some((rank, line)),
                Some(line) => *best = best.filter(|it| it.0 <= rank + 1).or(Some((rank + 1, line))),
                None => self.add_groups(more, taken | shared, decided, best),
            }
        }
    }

    fn proves(&self, lines: &[Line], goal: u64) -> bool {
        self.follow(lines, &mut |_, _| {}).is_some_and(|decided| decided.all() & goal != 0)
    }

    fn without_spare_lines(&self, mut lines: Vec<Line>, goal: u64) -> Vec<Line> {
        for start in (0..lines.len()).rev() {
            let is_clash = |line: &Line| matches!(line, Line::Clash(_));
            let count = match lines[start] {
                Line::Clash(_) => continue,
                Line::Prove(..) => 1,
                Line::Suppose { .. } => {
                    lines[start..].iter().position(is_clash).map_or(1, |at| at + 1)
                }
            };
            let fewer = [&lines[..start], &lines[start + count..]].concat();
            if self.proves(&fewer, goal) {
                lines = fewer;
            }
        }
        lines
    }

    /// The last line keeps all its cells, which are the conclusion, and so does one about the total.
    fn without_spare_cells(&self, mut lines: Vec<Line>, goal: u64) -> Vec<Line> {
        for at in (0..lines.len().saturating_sub(1)).rev() {
            for cell in self.single_cells() {
                if let whole @ Line::Prove(weighing, cells) = lines[at]
                    && cells & cell != 0
                    && !self.is_total(weighing.whole)
                {
                    lines[at] = Line::Prove(weighing, cells & !cell);
                    if !self.proves(&lines, goal) {
                        lines[at] = whole;
                    }
                }
            }
        }
        lines
    }
}
