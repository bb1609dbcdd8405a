//! Many puzzles written into one array: on threads, without the GIL, until Ctrl-C.

use std::slice::ChunksMut;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use asobi_request::Front;
use asobi_tasks::{Content, Sieve, Split};
use numpy::Element;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::array::{Array, filled};
use crate::flags::Flags;
use crate::refusal::refused;
use crate::request::raised;

const SIGNAL_PERIOD: Duration = Duration::from_millis(20);
/// Below this, asking the system costs more than it can save.
const SURELY_FITS: u128 = 16 << 20;
/// The most puzzles, and the most values of theirs, that are made before a split is sieved out.
const MOST_TO_SIEVE: usize = 256;
const VALUES_TO_SIEVE: usize = 1 << 22;

pub(crate) struct Batch {
    pub(crate) count: usize,
    pub(crate) threads: usize,
    pub(crate) split: Option<Split>,
}

impl Batch {
    /// Takes `count` and `threads`. No array could tell a drawn seed, so seeds start at 1.
    pub(crate) fn take(flags: &mut Flags<'_>) -> PyResult<Self> {
        flags.front = Front::PythonBatch;
        let count = flags.whole("count", usize::MAX)?;
        let count = count.ok_or_else(|| refused("count must be given"))?;
        Ok(Self { count, threads: flags.threads()?, split: None })
    }

    /// The same for [`run_puzzles`](Self::run_puzzles).
    pub(crate) fn take_with_split(flags: &mut Flags<'_>) -> PyResult<Self> {
        Ok(Self { split: flags.parsed("split")?, ..Self::take(flags)? })
    }

    /// As [`run`](Self::run), of what `make` gives for each job. With a split, it passes over the
    /// puzzles of the others, and any that it has had.
    pub(crate) fn run_puzzles<'py, T: Element, J, P: Content + Send>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        mut jobs: impl Iterator<Item = J> + Send,
        mut make: impl FnMut(J) -> PyResult<P> + Clone + Send,
        write: impl Fn(P, &mut [T]) -> PyResult<()> + Copy + Send,
    ) -> PyResult<Array<'py, T>> {
        let Some(mut sieve) = self.split.map(Sieve::new) else {
            return self.run(py, shape, jobs, move |job, out| write(make(job)?, out));
        };
        self.array(py, shape, |mut outs, each| {
            let at_once = (VALUES_TO_SIEVE / each).min(MOST_TO_SIEVE).max(self.threads);
            while outs.len() > 0 {
                let mut made = Vec::from_iter((0..at_once).map(|_| None));
                let (jobs, mut make) = (made.chunks_mut(1).zip(&mut jobs), make.clone());
                let keep = move |job, out: &mut [_]| {
                    out[0] = Some(make(job));
                    Ok(())
                };
                py.detach(|| share(jobs, self.threads, keep))?;
                py.check_signals()?;
                for puzzle in made {
                    let puzzle = puzzle.ok_or_else(|| refused("the seeds have run out"))??;
                    if sieve.keeps(puzzle.fingerprint()).map_err(raised)? {
                        outs.next().map_or(Ok(()), |out| write(puzzle, out))?;
                    }
                    if outs.len() == 0 {
                        break;
                    }
                }
            }
            Ok(())
        })
    }

    /// An array with an entry of `shape` for each job, the same on any number of threads. Each
    /// thread has a copy of `write`, with whatever scratch space that owns.
    pub(crate) fn run<'py, T: Element, J>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        jobs: impl Iterator<Item = J> + Send,
        write: impl FnMut(J, &mut [T]) -> PyResult<()> + Clone + Send,
    ) -> PyResult<Array<'py, T>> {
        let threads = self.threads.min(self.count);
        self.array(py, shape, |outs, _| py.detach(move || share(outs.zip(jobs), threads, write)))
    }

    /// `fill` gets the entries, and the length of one.
    fn array<'py, T: Element>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        fill: impl FnOnce(ChunksMut<'_, T>, usize) -> PyResult<()>,
    ) -> PyResult<Array<'py, T>> {
        let each: usize = shape.iter().product();
        check_memory(self.count as u128 * (each * size_of::<T>()) as u128)?;
        filled(py, &[&[self.count], shape].concat(), |out| fill(out.chunks_mut(each), each))
    }
}

/// Runs every job, or gives the error of the first that fails.
pub(crate) fn share<'a, T: 'a, J>(
    jobs: impl Iterator<Item = (&'a mut [T], J)> + Send,
    threads: usize,
    write: impl FnMut(J, &mut [T]) -> PyResult<()> + Clone + Send,
) -> PyResult<()> {
    let (jobs, stop) = (&Mutex::new(jobs.enumerate()), &AtomicBool::new(false));
    let next = move || {
        let mut jobs = jobs.lock().ok()?;
        if stop.load(Ordering::Relaxed) { None } else { jobs.next() }
    };
    let halt = |error: PyErr| {
        stop.store(true, Ordering::Relaxed);
        error
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..threads {
            let (sender, mut write) = (sender.clone(), write.clone());
            let work = move || {
                while let Some((number, (out, job))) = next() {
                    if let Err(error) = write(job, out) {
                        // The receiver is gone only if it has an error of its own.
                        let _ = sender.send((number, halt(error)));
                    }
                }
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(|error| halt(error.into()))?;
        }
        drop(sender);
        let mut failures = Vec::new();
        loop {
            match receiver.recv_timeout(SIGNAL_PERIOD) {
                Ok(failure) => failures.push(failure),
                Err(RecvTimeoutError::Timeout) => {
                    Python::attach(|py| py.check_signals()).map_err(halt)?;
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        let first = failures.into_iter().min_by_key(|&(number, _)| number);
        first.map_or(Ok(()), |(_, error)| Err(error))
    })
}

/// The system would grant more than it has, and end the process once that is written to.
pub(crate) fn check_memory(bytes: u128) -> PyResult<()> {
    if bytes <= SURELY_FITS {
        return Ok(());
    }
    let Ok(mut system) = sysinfo::System::new() else { return Ok(()) };
    system.refresh_memory();
    let in_container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    let free = system.available_memory().min(in_container.unwrap_or(u64::MAX));
    if bytes <= free.into() {
        return Ok(());
    }
    let [needed, free] = [bytes as f64, free as f64].map(|bytes| bytes / 1e9);
    Err(PyMemoryError::new_err(format!(
        "this batch needs {needed:.1} GB, and {free:.1} GB are free: ask for fewer at a time"
    )))
}
