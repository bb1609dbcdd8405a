/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// In characters, be they spaces or tabs, past that of the first line.
    pub(super) indent: usize,
    pub(super) content: &'a str,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // A file that was pasted, or written inside a page, may be indented as a whole.
    let mut margin = None;
    text.split('\n').zip(1..).filter_map(move |(line, number)| {
        let content = line.trim_ascii_start();
        let indent = line.len() - content.len();
        let counts = !content.is_empty() && !content.starts_with('#');
        counts.then(|| {
            let indent = indent.saturating_sub(*margin.get_or_insert(indent));
            Line { number, indent, content: content.trim_ascii_end() }
        })
    })
}

pub(super) fn indent_step(text: &str) -> usize {
    lines(text).map(|line| line.indent).find(|&indent| indent > 0).unwrap_or(2)
}
