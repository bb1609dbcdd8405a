//! `TASKS_COUNT=1000` checks so many entries of each kind and difficulty, and `--nocapture` shows
//! their measures.

mod keys;
mod oracle;
mod replies;
mod sets;

use asobi_request::{Front, Options, RequestError};
use asobi_tasks::{Dataset, Entry};

fn try_entries(
    dataset: Dataset,
    options: &Options,
    count: usize,
) -> Result<Vec<Entry>, RequestError> {
    dataset.picks(options, &Front::Program)?.take(count).map(|pick| pick?.entry()).collect()
}

fn entries(dataset: Dataset, count: usize) -> Vec<Entry> {
    try_entries(dataset, &Options::new(), count).unwrap()
}

fn score(reply: &str, entry: &Entry) -> f64 {
    asobi_tasks::score(reply, &entry.metadata).unwrap()
}
