//! A depth-first search that lays one cable from end to end, and then the other.
//!
//! It steps only where the goal can still be reached in the graph of (cell, side entered). That
//! graph is surveyed again after each retreat, around the tiles that are taken by then, so the
//! search does not wander in a pocket that it has walled off.

use alloc::vec;
use alloc::vec::Vec;

use super::routing::Routing;
use crate::board::{Board, Cable, End, Piece, Side, Sides};

const OUT_OF_REACH: u32 = u32::MAX;

/// One cell of the paths laid so far.
#[derive(Clone, Copy)]
struct Step {
    cable: Cable,
    at: usize,
    entered: Side,
    untried: Sides,
    rotations_before: u8,
}

/// What the search knows about one cable.
struct Lane {
    visited: Vec<bool>,
    /// Steps to the goal, by cell and side entered.
    distance: Vec<[u32; 4]>,
    surveyed: Vec<(u32, Side)>,
}

pub(crate) enum Progress {
    Found(Routing),
    Exhausted,
    Paused,
}

pub(crate) struct Search<'a> {
    board: &'a Board,
    first: Cable,
    /// The end that paths are laid from, and their goal.
    ends: [End; 2],
    work: u64,
    /// By piece, cable and side: the rotations that have a port there, a bit each.
    with_port: [[[u8; 4]; 2]; Piece::ALL.len()],
    /// By cell: the rotations that were open at the start, and that the paths so far leave open.
    rotations: Vec<u8>,
    lanes: [Lane; 2],
    steps: Vec<Step>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(board: &'a Board, first: Cable, from: End, rotations: Vec<u8>) -> Self {
        let ends = [from, if from == End::Entry { End::Exit } else { End::Entry }];
        let cells = board.tiles.len();
        let lanes = [Cable::Red, Cable::Blue].map(|cable| {
            let mut visited = vec![false; cells];
            visited[board.port(cable, from).0] = true;
            Lane { visited, distance: vec![[OUT_OF_REACH; 4]; cells], surveyed: Vec::new() }
        });
        let with_port = core::array::from_fn(|piece| {
            [Cable::Red, Cable::Blue].map(|cable| {
                core::array::from_fn(|side| {
                    Piece::ALL[piece].rotations_with(cable, Side::ALL[side])
                })
            })
        });
        let mut search =
            Self { board, first, ends, work: 0, with_port, rotations, lanes, steps: vec![] };
        if search.second_can_finish() {
            search.begin(first);
        }
        search
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// Goes on to the next routing, in an order that depends on the pieces and endpoints alone.
    pub(crate) fn run_until(&mut self, work: u64) -> Progress {
        while let Some(step) = self.steps.last().copied() {
            if self.work >= work {
                return Progress::Paused;
            }
            self.work += 1;
            let Some(out) = step.untried.iter().min_by_key(|&out| self.distance_by(step, out))
            else {
                self.retreat();
                continue;
            };
            self.commit(step, out);
            match self.next_cell(step, out) {
                Some(next) => self.enter(step.cable, next, out.opposite()),
                None if step.cable == self.first => self.begin(self.first.other()),
                None => return Progress::Found(self.routing()),
            }
        }
        Progress::Exhausted
    }

    fn routing(&self) -> Routing {
        let mut steps = self.steps.clone();
        if self.ends[0] == End::Exit {
            steps.reverse();
        }
        let of = |&cable: &Cable| steps.iter().filter(move |step| step.cable == cable);
        let steps = Cable::ALL.iter().flat_map(of);
        Routing::new(self.board, steps.map(|step| (step.cable, step.at, self.rotations[step.at])))
    }

    fn start(&self, cable: Cable) -> (usize, Side) {
        self.board.port(cable, self.ends[0])
    }

    fn goal(&self, cable: Cable) -> (usize, Side) {
        self.board.port(cable, self.ends[1])
    }

    fn begin(&mut self, cable: Cable) {
        self.survey(cable);
        let (at, side) = self.start(cable);
        self.enter(cable, at, side);
    }

    fn enter(&mut self, cable: Cable, at: usize, entered: Side) {
        self.lanes[cable as usize].visited[at] = true;
        let step = self.step_into(cable, at, entered);
        self.steps.push(step);
    }

    fn step_into(&self, cable: Cable, at: usize, entered: Side) -> Step {
        let (goal, goal_side) = self.goal(cable);
        // An endpoint that faces another cell may be left by the side that it came in.
        let untried = if at == goal { Sides::only(goal_side) } else { Sides::EVERY };
        self.pruned(Step { cable, at, entered, untried, rotations_before: self.rotations[at] })
    }

    /// The step without the ways out that its tile or the last survey rules out.
    fn pruned(&self, mut step: Step) -> Step {
        for out in step.untried.iter() {
            let fits = self.joining(step.cable, step.at, step.entered, out) != 0;
            if !fits || self.distance_by(step, out) == OUT_OF_REACH {
                step.untried = step.untried.without(out);
            }
        }
        step
    }

    fn commit(&mut self, step: Step, out: Side) {
        self.rotations[step.at] = self.joining(step.cable, step.at, step.entered, out);
        self.replace_last(Step { untried: step.untried.without(out), ..step });
    }

    /// Takes back the last step, and readies the one before it to try another way.
    fn retreat(&mut self) {
        let Some(undone) = self.steps.pop() else { return };
        self.rotations[undone.at] = undone.rotations_before;
        let is_start = undone.at == self.start(undone.cable).0;
        self.lanes[undone.cable as usize].visited[undone.at] = is_start;

        let Some(step) = self.steps.last().copied() else { return };
        self.rotations[step.at] = step.rotations_before;
        if step.untried.is_empty() {
            return;
        }
        if step.cable == self.first && !self.second_can_finish() {
            return self.replace_last(Step { untried: Sides::NONE, ..step });
        }
        self.survey(step.cable);
        self.replace_last(self.pruned(step));
    }

    fn replace_last(&mut self, step: Step) {
        if let Some(last) = self.steps.last_mut() {
            *last = step;
        }
    }

    fn second_can_finish(&mut self) -> bool {
        let second = self.first.other();
        self.survey(second);
        let (at, side) = self.start(second);
        !self.step_into(second, at, side).untried.is_empty()
    }

    /// The rotations still open to the tile that join the two sides in this cable.
    fn joining(&self, cable: Cable, at: usize, one: Side, other: Side) -> u8 {
        let with_port = &self.with_port[self.board.tiles[at].piece() as usize][cable as usize];
        self.rotations[at] & with_port[one as usize] & with_port[other as usize]
    }

    fn is_at_goal(&self, step: Step) -> bool {
        step.at == self.goal(step.cable).0
    }

    /// Where a way out that survived pruning leads, or `None` if it ends the path.
    fn next_cell(&self, step: Step, out: Side) -> Option<usize> {
        self.board.beside(step.at, out).filter(|_| !self.is_at_goal(step))
    }

    fn distance_by(&self, step: Step, out: Side) -> u32 {
        let lane = &self.lanes[step.cable as usize];
        match self.board.beside(step.at, out) {
            _ if self.is_at_goal(step) => 0,
            Some(next) if !lane.visited[next] => lane.distance[next][out.opposite() as usize],
            _ => OUT_OF_REACH,
        }
    }

    /// Measures the way to the goal, breadth first and backwards, over the cells not yet visited.
    fn survey(&mut self, cable: Cable) {
        let lane = &mut self.lanes[cable as usize];
        for (at, entered) in lane.surveyed.drain(..) {
            lane.distance[at as usize][entered as usize] = OUT_OF_REACH;
        }
        let (goal, goal_side) = self.goal(cable);
        self.survey_cell(cable, goal, goal_side, Sides::EVERY, 0);
        let mut next = 0;
        while let Some(&(at, entered)) = self.lanes[cable as usize].surveyed.get(next) {
            next += 1;
            let lane = &self.lanes[cable as usize];
            let distance = lane.distance[at as usize][entered as usize] + 1;
            let before = self.board.beside(at as usize, entered);
            if let Some(before) = before.filter(|&cell| cell != goal && !lane.visited[cell]) {
                let out = entered.opposite();
                self.survey_cell(cable, before, out, Sides::EVERY.without(out), distance);
            }
        }
        self.work += next as u64;
    }

    fn survey_cell(&mut self, cable: Cable, at: usize, out: Side, ways_in: Sides, distance: u32) {
        for entered in ways_in.iter() {
            let fits = self.joining(cable, at, entered, out) != 0;
            let lane = &mut self.lanes[cable as usize];
            if fits && lane.distance[at][entered as usize] == OUT_OF_REACH {
                lane.distance[at][entered as usize] = distance;
                lane.surveyed.push((at as u32, entered));
            }
        }
    }
}
