//! A file server for the demo site, reachable from this computer only.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};

use super::{Web, site};

const LONGEST_REQUEST: u64 = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
pub(crate) struct Serve {
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

impl Serve {
    pub(crate) fn run(&self) -> Result<()> {
        if !site::folder().is_dir() {
            Web::default().run()?;
        }
        let (listener, address) = listen(self.port)?;
        println!("serving {} at {address} until Ctrl-C", site::folder().display());
        serve(&listener, &site::folder());
        Ok(())
    }
}

/// Serves the site for as long as this program runs, and gives its address.
pub(super) fn in_background() -> Result<String> {
    let (listener, address) = listen(0)?;
    thread::spawn(move || serve(&listener, &site::folder()));
    Ok(address)
}

fn listen(port: u16) -> Result<(TcpListener, String)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    let address = format!("http://{}/", listener.local_addr()?);
    Ok((listener, address))
}

fn serve(listener: &TcpListener, folder: &Path) {
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser may drop a connection at any time, which concerns no one else.
            scope.spawn(move || answer(&stream, folder).ok());
        }
    });
}

fn answer(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut lines = BufReader::new(stream.take(LONGEST_REQUEST)).lines();
    let request = lines.next().transpose()?.unwrap_or_default();
    while lines.next().transpose()?.is_some_and(|header| !header.is_empty()) {}

    let mut words = request.split(' ');
    let (method, target) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let (status, kind, body) = match file_of(target, folder) {
        _ if !matches!(method, "GET" | "HEAD") => ("405 Method Not Allowed", TEXT, Vec::new()),
        Some(file) => ("200 OK", media_type(&file), fs::read(&file)?),
        None => ("404 Not Found", TEXT, b"There is no such page.\n".to_vec()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(if method == "HEAD" { &[] } else { &body })
}

/// The file that a request names, if it lies within the folder once links and dots are resolved.
fn file_of(target: &str, folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let path = folder.join(target.split('?').next()?.strip_prefix('/')?);
    let file = if path.is_dir() { path.join("index.html") } else { path }.canonicalize().ok()?;
    (file.starts_with(&folder) && file.is_file()).then_some(file)
}

const TEXT: &str = "text/plain; charset=utf-8";

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json" | "webmanifest") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => TEXT,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_within_the_site_are_found() {
        let scratch = tempfile::tempdir().unwrap();
        let (site, outside) = (scratch.path().join("site"), scratch.path().join("outside.txt"));
        fs::create_dir(&site).unwrap();
        fs::write(site.join("index.html"), "").unwrap();
        fs::write(&outside, "").unwrap();

        for target in ["/", "/?seed=3", "/index.html"] {
            assert_eq!(file_of(target, &site), site.join("index.html").canonicalize().ok());
        }
        let absolute = format!("/{}", outside.display());
        for target in ["/../outside.txt", "/%2e%2e/outside.txt", &absolute, "", "/missing.js"] {
            assert_eq!(file_of(target, &site), None, "{target}");
        }
    }
}
