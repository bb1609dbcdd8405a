//! Writing a file so that a failure or an interruption leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::signals;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Takes the place of its target at [`commit`](Self::commit), and vanishes if dropped before.
#[derive(Debug)]
pub(crate) struct SafeFile {
    /// The path as the user gave it.
    name: PathBuf,
    sink: Sink,
}

#[derive(Debug)]
enum Sink {
    Temporary {
        file: NamedTempFile,
        target: PathBuf,
        replaces: bool,
    },
    /// A device or a named pipe, which must not be replaced.
    Direct(File),
}

impl SafeFile {
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let sink = Sink::create(path).map_err(|error| naming(path, &error))?;
        Ok(Self { name: path.to_owned(), sink })
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        self.sink.commit().map_err(|error| naming(&self.name, &error))
    }

    fn file(&mut self) -> &mut File {
        match &mut self.sink {
            Sink::Temporary { file, .. } => file.as_file_mut(),
            Sink::Direct(file) => file,
        }
    }
}

impl Sink {
    fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return File::create(path).map(Self::Direct);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let target = behind_links(path)?;
        let folder = target.parent().filter(|folder| folder.is_dir());
        let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
        let mut temporaries = signals::temporaries();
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
            let _held = signals::temporaries();
            file.persist(target)?;
        }
        Ok(())
    }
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

impl Write for SafeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes).map_err(|error| naming(&self.name, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

/// Writes a whole file at once.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = SafeFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub(crate) fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
