use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks text into lines of at most `width` columns: at a space, or between Japanese characters.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while rest.width() > width.max(2) {
            let (line, after) = rest.split_at(break_in(rest, width.max(2)));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
        }
        lines.push(rest.to_owned());
    }
    lines
}

fn break_in(text: &str, width: usize) -> usize {
    let (mut used, mut last_break, mut after_wide) = (0, None, false);
    for (index, character) in text.char_indices() {
        let columns = character.width().unwrap_or(0);
        if index > 0 && (character == ' ' || (after_wide && !"、。）".contains(character))) {
            last_break = Some(index);
        }
        used += columns;
        if used > width {
            return last_break.unwrap_or(index);
        }
        after_wide = columns == 2;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn breaks_both_languages_where_a_reader_would() {
        assert_eq!(wrap("one two three\n\nfour", 7), ["one two", "three", "", "four"]);
        assert_eq!(wrap("安全です。次へ", 8), ["安全で", "す。次へ"]);
        assert_eq!(wrap("unbroken", 5), ["unbro", "ken"]);
    }
}
