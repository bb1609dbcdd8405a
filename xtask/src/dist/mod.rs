//! The files of a release. Each is installed outside the checkout, and does its main job there.

mod archive;
mod notices;
mod program;
mod web;
mod wheel;

use std::fs;

use anyhow::Result;

use crate::shell::target_folder;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    Program,
    Wheel,
    Npm,
    Site,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Dist {
    /// Only these parts
    #[arg(value_enum)]
    parts: Vec<Part>,
}

impl Dist {
    pub(crate) fn run(&self) -> Result<()> {
        let wants = |part| self.parts.is_empty() || self.parts.contains(&part);
        let folder = target_folder().join("dist");
        fs::create_dir_all(&folder)?;
        if wants(Part::Program) {
            program::release(&folder)?;
        }
        if wants(Part::Wheel) {
            wheel::release(&folder)?;
        }
        if wants(Part::Npm) || wants(Part::Site) {
            crate::web::Web::default().run()?;
        }
        if wants(Part::Npm) {
            web::release_package(&folder)?;
        }
        if wants(Part::Site) {
            web::release_site(&folder)?;
        }
        eprintln!("built and tried: the files are in {}", folder.display());
        Ok(())
    }
}
