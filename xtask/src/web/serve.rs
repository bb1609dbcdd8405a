//! Vite's preview of the demo site, reachable from this computer only.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

use super::tools::npm_tool;

/// Serves the site on a free port until it is dropped.
pub(super) struct Background(Child);

impl Background {
    /// Gives the site's address too.
    pub(super) fn start(site: &Path) -> Result<(Self, String)> {
        let mut vite = preview(site, 0);
        vite.env("NO_COLOR", "1").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = Self(vite.spawn().context("cannot start vite")?);
        let output = BufReader::new(server.0.stdout.as_mut().context("vite has no output")?);
        let address = (output.lines().map_while(Result::ok))
            .find_map(|line| Some(line[line.find("http://")?..].trim().to_owned()));
        Ok((server, address.context("vite ended without giving an address")?))
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub(super) fn preview(site: &Path, port: u16) -> Command {
    let mut vite = npm_tool(&format!("vite preview --host 127.0.0.1 --port {port} --strictPort"));
    vite.arg("--outDir").arg(site);
    vite
}
