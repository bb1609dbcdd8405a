//! Mapping a stream of jobs on several threads, in order and in bounded memory.

use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Long enough that threads seldom wait at a chunk's end, short enough to keep little in memory.
const CHUNK_TIME: Duration = Duration::from_millis(10);
/// With fewer, one slow job would keep the other threads idle for much of the time.
const FEWEST_JOBS_PER_THREAD: usize = 8;
const MOST_JOBS_PER_THREAD: usize = 1024;

/// Runs `work` on every job and hands the results to `take` in the jobs' order, a chunk at a time,
/// until it fails. `new_state` makes scratch space, which a run of jobs on one thread shares.
pub(crate) fn map_in_order<Job: Send, State, Made: Send, Stop: Send>(
    threads: usize,
    mut jobs: impl Iterator<Item = Job> + Send,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Job) -> Made + Sync,
    mut take: impl FnMut(Vec<Made>) -> Result<(), Stop> + Send,
) -> Result<(), Stop> {
    let threads = threads.min(jobs.size_hint().1.unwrap_or(usize::MAX));
    // Threads that the system refuses only make the work slower.
    let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok());
    let Some(pool) = pool.flatten() else {
        let mut state = new_state();
        return jobs.try_for_each(|job| take(vec![work(&mut state, job)]));
    };
    let is_stopped = AtomicBool::new(false);
    let work =
        |state: &mut State, job| (!is_stopped.load(Ordering::Relaxed)).then(|| work(state, job));
    keep_freed_memory();
    let (mut jobs, mut made, mut each) = (jobs.fuse(), Vec::new(), 1);
    // Inside the pool, so that no thread has to be woken between chunks.
    pool.install(|| {
        loop {
            let start = Instant::now();
            let chunk: Vec<Job> = jobs.by_ref().take(each * threads).collect();
            if chunk.is_empty() {
                return take(made);
            }
            // One chunk is taken while the next is made.
            let (flow, next) = rayon::join(
                || {
                    let flow = take(made);
                    is_stopped.store(flow.is_err(), Ordering::Relaxed);
                    flow
                },
                || chunk.into_par_iter().map_init(&new_state, work).collect::<Vec<_>>(),
            );
            flow?;
            made = next.into_iter().flatten().collect();
            let is_slow = start.elapsed() > CHUNK_TIME && each >= FEWEST_JOBS_PER_THREAD;
            each = if is_slow { (each / 2).max(FEWEST_JOBS_PER_THREAD) } else { each * 2 };
            each = each.min(MOST_JOBS_PER_THREAD);
        }
    })
}

/// glibc hands back each chunk's memory, and faults it in again for the next, unless it has seen a
/// larger block freed: see `M_MMAP_THRESHOLD` in mallopt(3). That costs a quarter of a maze's time.
fn keep_freed_memory() {
    drop(black_box(Vec::<u8>::with_capacity(16 << 20)));
}

#[cfg(test)]
mod tests {
    use std::thread;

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
                Ok::<_, ()>(())
            };
            assert!(map_in_order(threads, 0..10_000, || (), work, take).is_ok());
            assert!(all.into_iter().eq(0..10_000));
        }
    }

    #[test]
    fn a_failure_ends_an_endless_stream() {
        let take = |made: Vec<u64>| {
            made.into_iter().try_for_each(|job| match job {
                5000.. => Err(job),
                _ => Ok(()),
            })
        };
        assert_eq!(map_in_order(3, 0.., || (), |(), job| job, take), Err(5000));
    }
}
