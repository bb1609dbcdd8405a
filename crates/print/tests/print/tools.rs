//! Other programs that read our files back.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// Whether a test that needs the program can run. In CI a missing one is a failure.
pub(crate) fn has(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok();
    assert!(found || std::env::var_os("ASOBI_ALL_TOOLS").is_none(), "{program} is not installed");
    if !found {
        eprintln!("skipped: {program} is not installed");
    }
    found
}

pub(crate) fn run(folder: &Path, line: &str) -> Vec<u8> {
    let mut words = line.split_whitespace();
    let output =
        Command::new(words.next().unwrap()).args(words).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// A PDF that poppler can be asked about, as `a.pdf`.
pub(crate) struct Pdf(TempDir);

impl Pdf {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.pdf"), bytes).unwrap();
        Self(folder)
    }

    pub(crate) fn ask(&self, line: &str) -> String {
        String::from_utf8(run(self.0.path(), line)).unwrap()
    }

    pub(crate) fn info(&self, key: &str) -> String {
        let info = self.ask("pdfinfo a.pdf");
        let value = info.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':'));
        value.unwrap().trim().to_owned()
    }

    /// The words of each page.
    pub(crate) fn texts(&self) -> Vec<String> {
        let all = self.ask("pdftotext -layout -enc UTF-8 a.pdf -");
        let words = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
        all.split_terminator('\x0c').map(words).collect()
    }

    /// The white at the left, right, top and bottom of each of these pages, in inches.
    pub(crate) fn margins(&self, first: usize, last: usize) -> Vec<[f64; 4]> {
        const DPI: f64 = 40.0;
        let all =
            run(self.0.path(), &format!("pdftoppm -gray -r {DPI} -f {first} -l {last} a.pdf"));
        let header: Vec<_> = all.splitn(4, |&byte| byte == b'\n').take(3).collect();
        let (width, height) = str::from_utf8(header[1]).unwrap().split_once(' ').unwrap();
        let (width, height): (usize, usize) = (width.parse().unwrap(), height.parse().unwrap());
        let skip = header.iter().map(|line| line.len() + 1).sum::<usize>();
        let margins = |page: &[u8]| {
            let mut least = [usize::MAX; 4];
            for (at, _) in page[skip..].iter().enumerate().filter(|&(_, &shade)| shade < 250) {
                let (x, y) = (at % width, at / width);
                let gaps = [x, width - 1 - x, y, height - 1 - y];
                least = std::array::from_fn(|side| least[side].min(gaps[side]));
            }
            assert_ne!(least[0], usize::MAX, "a page is blank");
            least.map(|pixels| pixels as f64 / DPI)
        };
        all.chunks(skip + width * height).map(margins).collect()
    }

    /// The grey of each pixel of the first page, row by row, at 36 to the inch.
    pub(crate) fn greys(&self) -> Vec<Vec<u8>> {
        let file = run(self.0.path(), "pdftoppm -gray -r 36 -f 1 -l 1 a.pdf");
        let parts: Vec<_> = file.splitn(4, |&byte| byte == b'\n').collect();
        let width = str::from_utf8(parts[1]).unwrap().split(' ').next().unwrap().parse().unwrap();
        parts[3].chunks(width).map(<[u8]>::to_vec).collect()
    }

    /// Each pixel of the first page, at 18 to the inch.
    pub(crate) fn colours(&self) -> Vec<[u8; 3]> {
        let file = run(self.0.path(), "pdftoppm -r 18 -f 1 -l 1 a.pdf");
        file.splitn(4, |&byte| byte == b'\n').last().unwrap().as_chunks().0.to_vec()
    }

    /// The width and height of a page, in inches.
    pub(crate) fn inches(&self, page: usize) -> [f64; 2] {
        let info = self.ask(&format!("pdfinfo -f {page} -l {page} a.pdf"));
        let sides = info.split(&format!("{page} size:")).nth(1).unwrap().split_whitespace();
        let sides: Vec<f64> = sides.take(3).flat_map(str::parse).collect();
        [sides[0] / 72.0, sides[1] / 72.0]
    }

    /// Each word, with its left, top, right and bottom in points.
    pub(crate) fn words(&self) -> Vec<(String, [f64; 4])> {
        let boxes = self.ask("pdftotext -bbox a.pdf -");
        let word = |line: &str| {
            let edges: Vec<f64> = line.split('"').skip(1).step_by(2).flat_map(str::parse).collect();
            let text = line.split_once('>')?.1.strip_suffix("</word>")?;
            Some((text.to_owned(), edges.try_into().ok()?))
        };
        boxes.lines().filter_map(word).collect()
    }

    /// The width in points of every line on a page. Nothing on it may be transparent.
    pub(crate) fn strokes(&self, page: usize) -> Vec<f64> {
        let svg = self.ask(&format!("pdftocairo -svg -f {page} -l {page} a.pdf -"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        for node in document.descendants() {
            let opacities =
                ["opacity", "fill-opacity", "stroke-opacity"].map(|name| property(node, name));
            assert!(opacities.into_iter().flatten().all(|opacity| opacity == "1"), "page {page}");
            assert_eq!(property(node, "mask"), None, "page {page}");
        }
        let width = |node: roxmltree::Node<'_, '_>| {
            let matrix = node
                .attribute("transform")
                .unwrap_or("matrix(1,0,0,1")
                .trim_start_matches("matrix(");
            let m: Vec<f64> =
                matrix.split(',').take(4).map(|number| number.trim().parse().unwrap()).collect();
            let width: f64 = property(node, "stroke-width")?.parse().unwrap();
            Some(width * (m[0] * m[3] - m[1] * m[2]).abs().sqrt())
        };
        document.descendants().filter_map(width).collect()
    }

    /// The height in points of every word. In the bundled font that is its size.
    pub(crate) fn text_sizes(&self) -> Vec<f64> {
        self.words().iter().map(|(_, [_, top, _, bottom])| bottom - top).collect()
    }
}

/// Cairo writes these as attributes or as a style, by its version.
fn property<'a>(node: roxmltree::Node<'a, '_>, name: &str) -> Option<&'a str> {
    let mut styles = node.attribute("style").unwrap_or_default().split(';');
    node.attribute(name)
        .or_else(|| styles.find_map(|style| style.trim().strip_prefix(name)?.strip_prefix(':')))
}
