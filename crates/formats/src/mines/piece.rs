/// The text of one entry, and the line of the file on which it starts.
pub(super) struct Piece {
    pub(super) line: usize,
    pub(super) text: String,
}

impl Piece {
    /// The text, cut before each line that `begins` another entry.
    pub(super) fn cut(text: &str, mut begins: impl FnMut(&str) -> bool) -> Vec<Self> {
        let mut pieces = Vec::new();
        let mut open = Self { line: 1, text: String::new() };
        for (line, text) in (1..).zip(text.split_inclusive('\n')) {
            if begins(text.trim_end_matches('\n')) {
                pieces.push(std::mem::replace(&mut open, Self { line, text: String::new() }));
            }
            open.text += text;
        }
        pieces.push(open);
        pieces
    }
}
