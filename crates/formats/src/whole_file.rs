use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A file that is written whole or not at all, so that a failure leaves the old one as it was.
///
/// It takes the place of its target at [`commit`](Self::commit), and vanishes if dropped before.
/// The target keeps its permissions, and a symbolic link is written through. A device or a named
/// pipe is written directly. Every error names the path, and has the cause as its `source`.
#[derive(Debug)]
pub struct WholeFile {
    /// The path as the caller gave it.
    name: PathBuf,
    sink: Sink,
}

#[derive(Debug)]
enum Sink {
    Temporary { file: NamedTempFile, target: PathBuf, replaces: bool },
    Direct(File),
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {source}", path.display())]
struct Unwritten {
    path: PathBuf,
    source: io::Error,
}

impl WholeFile {
    /// Starts to write the file at `path`.
    ///
    /// # Errors
    ///
    /// If the file is read-only, or its folder is missing or takes no new file.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let sink = Sink::create(path).map_err(|error| naming(path, error))?;
        Ok(Self { name: path.to_owned(), sink })
    }

    /// Puts what was written in the target's place.
    ///
    /// # Errors
    ///
    /// If the disk does not take it.
    pub fn commit(self) -> io::Result<()> {
        self.sink.commit().map_err(|error| naming(&self.name, error))
    }

    /// Writes a whole file at once.
    ///
    /// # Errors
    ///
    /// As [`create`](Self::create) and [`commit`](Self::commit).
    pub fn save(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
        let mut file = Self::create(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    /// Removes what this process has written and not committed, and then calls `exit`. Until that
    /// returns, no file is started or committed. It is for a program that a signal ends.
    pub fn abandon_all(exit: impl FnOnce()) {
        let temporaries = temporaries();
        // Nothing more can be done about one that stays.
        temporaries.iter().for_each(|path| _ = fs::remove_file(path));
        exit();
    }

    fn file(&mut self) -> &mut File {
        match &mut self.sink {
            Sink::Temporary { file, .. } => file.as_file_mut(),
            Sink::Direct(file) => file,
        }
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes).map_err(|error| naming(&self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

impl Sink {
    fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return File::create(path).map(Self::Direct);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let target = behind_links(path)?;
        let Some(folder) = target.parent().filter(|folder| folder.is_dir()) else {
            return Err(io::Error::new(ErrorKind::NotFound, "its folder does not exist"));
        };
        let mut temporaries = temporaries();
        let file = tempfile::Builder::new()
            .prefix(".asobi-")
            .make_in(folder, |path| File::create_new(path))?;
        temporaries.retain(|earlier| earlier.exists());
        temporaries.push(file.path().to_owned());
        if let Some(old) = &old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Temporary { file, target, replaces: old.is_some() })
    }

    fn commit(self) -> io::Result<()> {
        if let Self::Temporary { file, target, replaces } = self {
            // Waiting for the disk is slow, and only an old file can be lost to a power cut.
            if replaces {
                file.as_file().sync_data()?;
            }
            let _held = temporaries();
            file.persist(target)?;
        }
        Ok(())
    }
}

fn temporaries() -> MutexGuard<'static, Vec<PathBuf>> {
    static TEMPORARIES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    TEMPORARIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Through a link, the file that it points to is the one written, even if there is none yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn naming(path: &Path, source: io::Error) -> io::Error {
    io::Error::new(source.kind(), Unwritten { path: path.to_owned(), source })
}
