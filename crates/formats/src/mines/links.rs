//! Finds the fields that are one word each, game IDs and links, among whatever was pasted with them.

use super::piece::Piece;
use super::{FileError, pttacg, puzz_link, tatham};

/// Each ID or query of the text, bare and with its lines joined.
pub(super) fn find(text: &str) -> Result<Vec<Piece>, FileError> {
    let is_alone = !text.trim().contains('\n');
    let mut found: Vec<Piece> = Vec::new();
    let mut lacking = 0;
    for (line, whole) in (1..).zip(text.lines()) {
        // Rows of a large field are many, and hold none of these.
        if found.is_empty() && !whole.contains([':', '=', 'x', '?']) {
            continue;
        }
        // Spaces may have crept into an ID that has its line to itself.
        let squeezed = whole.contains([':', '#', 'n', 'N']).then(|| whole.replace(' ', ""));
        let whole = squeezed.as_deref().filter(|it| tatham::is_only_id(it)).unwrap_or(whole);
        let words = whole.split(|it: char| it.is_whitespace() || "\"'<>()[]{}|*".contains(it));
        let is_comment = whole.trim_start().starts_with("# ") || whole.starts_with("//");
        for word in words.filter(|word| !word.is_empty() && !is_comment) {
            let may_be_seed = is_alone || !found.is_empty();
            if pttacg::is_query(word) || puzz_link::is_address(word) {
                found.push(Piece { line, text: word.to_owned() });
            } else if let Some(id) = tatham::id_in(word, may_be_seed) {
                lacking = tatham::digits_lacking(&id);
                found.push(Piece { line, text: id });
            } else if let Some(id) = found.last_mut().filter(|_| tatham::is_rest_of_id(word)) {
                if lacking == 0 && word.len() >= 16 {
                    let problem = format!("line {line} has digits of no ID; copy it again");
                    return Err(tatham::damaged(problem));
                }
                if lacking > 0 {
                    id.text += word;
                    lacking = tatham::digits_lacking(&id.text);
                }
            }
        }
        if is_alone && found.is_empty() && tatham::is_size_with_options(whole.trim()) {
            found.push(Piece { line, text: whole.trim().to_owned() });
        }
    }
    Ok(found)
}
