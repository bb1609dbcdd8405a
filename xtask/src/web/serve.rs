//! Vite's preview of the demo site, reachable from this computer only.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

use super::tools::{self, npm_tool};
use super::{Web, site};
use crate::shell::Run;

#[derive(Debug, clap::Args)]
pub(crate) struct Serve {
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

impl Serve {
    pub(crate) fn run(&self) -> Result<()> {
        if site::folder().is_dir() { tools::install() } else { Web::default().run() }?;
        preview(self.port).run().context("cannot serve the site; try another --port")
    }
}

/// Serves the site on a free port until it is dropped.
pub(super) struct Background(Child);

impl Background {
    /// Gives the site's address too.
    pub(super) fn start() -> Result<(Self, String)> {
        let mut vite = preview(0);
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

fn preview(port: u16) -> Command {
    let mut vite = npm_tool(&format!("vite preview --host 127.0.0.1 --port {port} --strictPort"));
    vite.arg("--outDir").arg(site::folder());
    vite
}
