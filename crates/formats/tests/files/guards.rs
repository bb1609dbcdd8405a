use asobi_formats::{Document, ReadError, Syntax};

fn refusal(text: &str, syntax: Syntax) -> Option<ReadError> {
    Document::parse(text.as_bytes(), Some(syntax)).err()
}

fn is_too_deep(refusal: Option<ReadError>) -> bool {
    matches!(refusal, Some(ReadError::TooDeep { limit: 64, .. }))
}

#[test]
fn nesting_stops_at_the_limit() {
    let brackets = |depth| "[".repeat(depth) + &"]".repeat(depth);
    let indents = |depth| (0..depth).map(|level| "  ".repeat(level) + "a:\n").collect::<String>();
    for syntax in [Syntax::Json, Syntax::Yaml] {
        assert_eq!(refusal(&brackets(64), syntax), None);
        assert!(is_too_deep(refusal(&brackets(65), syntax)));
        assert!(is_too_deep(refusal(&brackets(100_000), syntax)));
    }
    for syntax in [Syntax::Yaml, Syntax::Toon] {
        assert_eq!(refusal(&indents(63), syntax), None);
        assert!(is_too_deep(refusal(&indents(300), syntax)));
    }
    assert!(is_too_deep(refusal(&"- ".repeat(10_000), Syntax::Yaml)));
    assert!(is_too_deep(refusal("a: &a [*a]", Syntax::Yaml)));
}

#[test]
fn false_closing_brackets_do_not_hide_yaml_nesting() {
    for level in
        [r#"["]","#, r#"["\"]","#, "[']''',", "[ #]\n", "[a #]\n,", "[!<]> a,", "[a'b,", "{a: "]
    {
        // Reading would stop at the unknown alias, so only the guard can find the depth.
        let text = format!("it's: *unknown\nb: {}", level.repeat(200));
        assert!(is_too_deep(refusal(&text, Syntax::Yaml)), "{level}");
    }
}

#[test]
fn brackets_in_yaml_text_and_comments_are_not_nesting() {
    let row = "- [{name: \"鐘? [\"}, {it's: 'a ] b'}] # row [1]\n";
    assert_eq!(refusal(&row.repeat(1000), Syntax::Yaml), None);
}

#[test]
fn small_files_that_stand_for_huge_ones_are_refused() {
    let mut laughs = "a0: &a0 [x, x]\n".to_owned();
    for level in 1..40 {
        laughs += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
    }
    let aliased = |anchor: String| format!("a: &a {anchor}\nb: [{}]", "*a,".repeat(5000));
    let keys: String = (0..6000).map(|key| format!("{key},")).collect();
    for yaml in [
        laughs,
        format!("{}{{{keys}{}", "{<<: ".repeat(60), "}".repeat(61)),
        aliased(format!("[{}]", "1,".repeat(5000))),
        aliased("x".repeat(50_000)),
        aliased(format!("0.{}", "1".repeat(50_000))),
    ] {
        assert_eq!(refusal(&yaml, Syntax::Yaml), Some(ReadError::Expansion), "{yaml:.40}");
    }
    let long_header = format!("a[5000]{{{}}}:\n{}", "x".repeat(50_000), "  1\n".repeat(5000));
    assert_eq!(refusal(&long_header, Syntax::Toon), Some(ReadError::Expansion));
    let tags = refusal("%TAG !a! long\n---\na: 1", Syntax::Yaml).unwrap();
    assert!(tags.to_string().contains("remove the %TAG line"), "{tags}");
}

#[test]
fn too_many_values_are_refused() {
    let groups = format!("a[9000]{}{}:\n{}", "{b".repeat(50), "}".repeat(50), "  1\n".repeat(9000));
    for (syntax, text) in [
        (Syntax::Yaml, "- 1\n".repeat(400_001)),
        (Syntax::Toon, format!("a[400001]: {}1", "1,".repeat(400_000))),
        (Syntax::Toon, groups),
    ] {
        let error = refusal(&text, syntax);
        assert!(
            matches!(error, Some(ReadError::TooManyValues { limit: 400_000, .. })),
            "{error:?}"
        );
    }
}

#[test]
fn an_anchor_name_used_again_is_refused_at_its_place() {
    for (yaml, place) in [
        ("a: &x 1\nb: &x 2\nc: &y 3\nd: *x", "line 2, column 4"),
        ("[&x 1, &y 2, *y, &x [3], *x, &x 4]", "line 1, column 18"),
    ] {
        let error = refusal(yaml, Syntax::Yaml).unwrap().to_string();
        assert!(error.starts_with(place) && error.ends_with("give each its own"), "{error}");
    }
    for yaml in ["# a: &x 0\na: &x 1 # &x\nb: [*x, ' &x', R &x]", "a: &x 1\nb: &x 2"] {
        assert_eq!(refusal(yaml, Syntax::Yaml), None, "{yaml}");
    }
}
