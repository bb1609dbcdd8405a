//! CPU time of several contenders, taken in turns so that a slow moment of the machine hits all.

use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::{ClockId, clock_gettime};

const ROUNDS: u32 = 5;
const SUSPECTS: usize = 20;
const TURN: Duration = Duration::from_millis(150);

/// The CPU time so far of this thread and of the programs that it has waited for.
pub fn cpu_time() -> Duration {
    let own = clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).expect("the thread has a clock");
    let children = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system counts CPU time");
    let of_children = (children.user_time() + children.system_time()).num_microseconds();
    Duration::from(own) + Duration::from_micros(of_children as u64)
}

pub fn cpu_time_of(work: impl FnOnce()) -> Duration {
    let start = cpu_time();
    work();
    cpu_time() - start
}

/// One way of doing a piece of work.
pub struct Contender<'a> {
    pub name: &'static str,
    /// Does the cases of a range of seeds, and says how many succeeded.
    work: Box<dyn FnMut(std::ops::Range<u32>) -> u32 + 'a>,
    next_seed: u32,
    cases_a_turn: u32,
    successes: u32,
    spent: Duration,
}

impl<'a> Contender<'a> {
    /// `case` does the work for one seed and says whether it succeeded.
    pub fn new(name: &'static str, mut case: impl FnMut(u32) -> bool + 'a) -> Self {
        Self::in_batches(name, move |seeds| seeds.filter(|&seed| case(seed)).count() as u32)
    }

    pub fn in_batches(
        name: &'static str,
        work: impl FnMut(std::ops::Range<u32>) -> u32 + 'a,
    ) -> Self {
        let work = Box::new(work);
        Self { name, work, next_seed: 1, cases_a_turn: 1, successes: 0, spent: Duration::ZERO }
    }

    /// Seconds for each success; infinite without one.
    pub fn mean(&self) -> f64 {
        self.spent.as_secs_f64() / f64::from(self.successes)
    }

    /// Finds how many cases fill a turn. This also warms caches and outweighs a program's start.
    fn warm_up(&mut self) {
        while self.take_turn() < TURN / 2 {
            self.cases_a_turn *= 2;
        }
        if self.cases_a_turn > 1 {
            (self.successes, self.spent) = (0, Duration::ZERO);
        }
    }

    fn take_turn(&mut self) -> Duration {
        let seeds = self.next_seed..self.next_seed + self.cases_a_turn;
        self.next_seed = seeds.end;
        let spent = cpu_time_of(|| self.successes += (self.work)(seeds));
        self.spent += spent;
        spent
    }
}

pub fn race(contenders: &mut [Contender<'_>]) {
    contenders.iter_mut().for_each(Contender::warm_up);
    for _ in 0..ROUNDS {
        for contender in &mut *contenders {
            contender.take_turn();
        }
    }
}

/// Seconds for the slowest of the first `cases` seeds.
pub fn slowest(cases: u32, mut case: impl FnMut(u32)) -> f64 {
    let mut time = |seed| cpu_time_of(|| case(seed));
    let mut times: Vec<_> = (1..=cases).map(|seed| (time(seed), seed)).collect();
    times.sort_unstable();
    // An interruption can make any one run slow, so each suspect counts by its median of three.
    let suspects = times.iter().rev().take(SUSPECTS);
    let confirmed = suspects.map(|&(first, seed)| {
        let mut three = [first, time(seed), time(seed)];
        three.sort_unstable();
        three[1]
    });
    confirmed.max().unwrap_or_default().as_secs_f64()
}
