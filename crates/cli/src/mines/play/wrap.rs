/// Breaks text into lines of at most `width` columns: at a space, or between Japanese characters.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let lines = text.lines().flat_map(|line| textwrap::wrap(line, width.max(2)));
    lines.map(String::from).collect()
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
