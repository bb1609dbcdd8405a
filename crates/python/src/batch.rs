//! Many puzzles written into one array: on threads, without the GIL, until Ctrl-C.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use asobi_request::Front;
use numpy::Element;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::array::{Array, filled};
use crate::flags::Flags;
use crate::refusal::refused;

const SIGNAL_PERIOD: Duration = Duration::from_millis(20);
/// Below this, asking the system costs more than it can save.
const SURELY_FITS: u128 = 16 << 20;

pub(crate) struct Batch {
    pub(crate) count: usize,
    pub(crate) threads: usize,
}

impl Batch {
    /// Takes `count` and `threads`. No array could tell a drawn seed, so seeds start at 1.
    pub(crate) fn take(flags: &mut Flags<'_>) -> PyResult<Self> {
        flags.front = Front::PythonBatch;
        let count = flags.whole("count", usize::MAX)?;
        let count = count.ok_or_else(|| refused("count must be given"))?;
        Ok(Self { count, threads: flags.threads()? })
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
        let each: usize = shape.iter().product();
        check_memory(self.count as u128 * (each * size_of::<T>()) as u128)?;
        let threads = self.threads.min(self.count);
        filled(py, &[&[self.count], shape].concat(), |out| {
            py.detach(move || share(out.chunks_mut(each).zip(jobs), threads, write))
        })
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
