//! Mapping a stream of jobs on several threads, in order and in bounded memory.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Long enough to make taking turns cheap, short enough to keep little in memory.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const MOST_CHUNK_JOBS: usize = 1024;
const WAITING_CHUNKS_PER_THREAD: usize = 4;

/// Runs `work` on every job and hands the results to `take` in the jobs' order, a chunk at a time,
/// until it breaks. Each thread has a `State` of its own, made by `new_state`.
///
/// The workers take turns at `take`, so no further thread competes with them for a core.
pub(crate) fn map_in_order<Job, State, Made: Send, Stop: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Job) -> Made + Sync,
    take: impl FnMut(Vec<Made>) -> ControlFlow<Stop> + Send,
) -> ControlFlow<Stop> {
    let threads = threads.min(jobs.size_hint().1.unwrap_or(usize::MAX));
    let source = Mutex::new((jobs.fuse(), 0_u64));
    let line = Line {
        queue: Mutex::new(Queue {
            waiting: BTreeMap::new(),
            next: 0,
            take,
            stop: None,
            open: true,
        }),
        moved: Condvar::new(),
        most_waiting: threads * WAITING_CHUNKS_PER_THREAD,
    };
    let worker = || {
        let _guard = CloseOnPanic(&line);
        let mut state = new_state();
        let mut size = 1;
        loop {
            let (mut first, mut chunk) = claim(&source, size);
            if chunk.len() == 0 {
                return;
            }
            let mut start = Instant::now();
            let mut made = Vec::with_capacity(chunk.len());
            size = (size * 2).min(MOST_CHUNK_JOBS);
            while let Some(job) = chunk.next() {
                made.push(work(&mut state, job));
                // Slow jobs make large results, so those go out before the chunk's end.
                let overdue = start.elapsed() > CHUNK_TIME;
                if overdue {
                    size = made.len();
                }
                if overdue || chunk.len() == 0 {
                    let count = made.len() as u64;
                    if !line.hand_in(first, std::mem::take(&mut made)) {
                        return;
                    }
                    (first, start) = (first + count, Instant::now());
                }
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that the system refuses only makes the work slower.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    lock(&line.queue).stop.take().map_or(ControlFlow::Continue(()), ControlFlow::Break)
}

/// The next jobs, and the index of the first of them.
fn claim<Job>(
    source: &Mutex<(impl Iterator<Item = Job>, u64)>,
    count: usize,
) -> (u64, std::vec::IntoIter<Job>) {
    let (jobs, claimed) = &mut *lock(source);
    let chunk: Vec<_> = jobs.take(count).collect();
    let first = *claimed;
    *claimed += chunk.len() as u64;
    (first, chunk.into_iter())
}

struct Line<Made, Take, Stop> {
    queue: Mutex<Queue<Made, Take, Stop>>,
    moved: Condvar,
    most_waiting: usize,
}

struct Queue<Made, Take, Stop> {
    /// By the index of the chunk's first job.
    waiting: BTreeMap<u64, Vec<Made>>,
    next: u64,
    take: Take,
    stop: Option<Stop>,
    open: bool,
}

impl<Made, Take: FnMut(Vec<Made>) -> ControlFlow<Stop>, Stop> Line<Made, Take, Stop> {
    /// Passes on every chunk whose turn has come, and says whether to make more.
    fn hand_in(&self, first: u64, made: Vec<Made>) -> bool {
        let mut guard = lock(&self.queue);
        let queue = &mut *guard;
        queue.waiting.insert(first, made);
        while queue.open
            && let Some(made) = queue.waiting.remove(&queue.next)
        {
            queue.next += made.len() as u64;
            queue.stop = (queue.take)(made).break_value();
            queue.open = queue.stop.is_none();
        }
        self.moved.notify_all();
        let too_far_ahead = |queue: &mut Queue<_, _, _>| {
            queue.open && first >= queue.next && queue.waiting.len() >= self.most_waiting
        };
        self.moved.wait_while(guard, too_far_ahead).is_ok_and(|queue| queue.open)
    }
}

/// Keeps the other workers from waiting for ever on a chunk that will not come.
struct CloseOnPanic<'a, Made, Take, Stop>(&'a Line<Made, Take, Stop>);

impl<Made, Take, Stop> Drop for CloseOnPanic<'_, Made, Take, Stop> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.queue).open = false;
            self.0.moved.notify_all();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_however_uneven_the_work() {
        for threads in [1, 2, 7] {
            let mut all = Vec::new();
            let work = |(): &mut (), job: u64| {
                if job.is_multiple_of(997) {
                    thread::sleep(Duration::from_millis(3));
                }
                job
            };
            let take = |made| {
                all.extend(made);
                ControlFlow::<()>::Continue(())
            };
            assert!(map_in_order(threads, 0..10_000, || (), work, take).is_continue());
            assert!(all.into_iter().eq(0..10_000));
        }
    }

    #[test]
    fn a_break_ends_an_endless_stream() {
        let take = |made: Vec<u64>| {
            made.into_iter().try_for_each(|job| match job {
                5000.. => ControlFlow::Break(job),
                _ => ControlFlow::Continue(()),
            })
        };
        assert_eq!(map_in_order(3, 0.., || (), |(), job| job, take), ControlFlow::Break(5000));
    }
}
