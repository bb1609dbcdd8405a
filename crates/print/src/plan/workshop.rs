use std::collections::BTreeMap;

use crate::Fonts;

/// What a front end supplies while a [`Plan`](crate::Plan) is made. Paths are as the plan writes them.
pub trait Workshop: Sync {
    /// The content of a file. It need give no more than [`MOST_BYTES`](Files::MOST_BYTES) and one.
    ///
    /// # Errors
    /// A sentence that names the file and says why it cannot be read.
    fn read(&self, path: &str) -> Result<Vec<u8>, String>;

    /// The names of the files in a folder, in any order, or `None` if the path is no folder.
    fn list(&self, folder: &str) -> Option<Vec<String>>;

    /// The fonts that come after the plan's own.
    fn fonts(&self) -> Fonts {
        Fonts::new()
    }

    /// Calls `work` with each number under `jobs`, on any threads. Once a call gives `false`, those
    /// with higher numbers may be left out. Leaving out any other cancels the book.
    fn run(&self, _stage: Stage, jobs: usize, work: &(dyn Fn(usize) -> bool + Sync)) {
        (0..jobs).all(work);
    }
}

/// What a run of jobs is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Finding what fits the pages.
    Planning,
    /// Making the puzzles, one to a job.
    Puzzles,
}

/// A [`Workshop`] of files in memory, with one thread and the bundled font.
#[derive(Clone, Debug, Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// The largest file that a plan may name.
    pub const MOST_BYTES: usize = 64 << 20;

    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file. A path such as `animals/cat.svg` puts it in a folder.
    #[must_use]
    pub fn with(mut self, path: &str, content: impl Into<Vec<u8>>) -> Self {
        self.0.insert(plain(path), content.into());
        self
    }
}

impl Workshop for Files {
    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.0
            .get(&plain(path))
            .cloned()
            .ok_or_else(|| format!("cannot read {path}: there is no such file"))
    }

    fn list(&self, folder: &str) -> Option<Vec<String>> {
        let folder = plain(&format!("{folder}/"));
        let names = self.0.keys().filter_map(|path| path.strip_prefix(&folder));
        let names = Vec::from_iter(names.filter(|name| !name.contains('/')).map(str::to_owned));
        Some(names).filter(|names| !names.is_empty())
    }
}

fn plain(path: &str) -> String {
    path.replace('\\', "/").replace("//", "/").trim_start_matches("./").to_owned()
}
