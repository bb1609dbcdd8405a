//! Archives, by the system's `tar`. That of Windows writes zip files too.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use crate::shell::{Run, command};

/// Writes `NAME.ENDING` into `folder`. It holds one folder, `NAME`, which `fill` fills.
/// Gives a scratch folder in which the archive has been unpacked again.
pub(super) fn write(
    folder: &Path,
    name: &str,
    ending: &str,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<TempDir> {
    let (staged, unpacked) = (tempfile::tempdir()?, tempfile::tempdir()?);
    fs::create_dir(staged.path().join(name))?;
    fill(&staged.path().join(name))?;
    let archive = folder.join(format!("{name}.{ending}"));
    // Without this, macOS adds a file of attributes beside each file.
    let no_attributes = [("COPYFILE_DISABLE", "1")];
    command("tar -a -cf").arg(&archive).arg(name).envs(no_attributes).current_dir(&staged).run()?;
    command("tar -xf").arg(&archive).current_dir(&unpacked).run()?;
    Ok(unpacked)
}
