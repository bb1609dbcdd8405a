use asobi_formats::{Document, ReadError, Syntax};

use crate::{fleet, read};

#[test]
fn each_fault_is_told_with_its_place_and_cure() {
    let mut report = String::new();
    for &syntax in Syntax::ALL {
        let clean = syntax.write_pretty(&fleet()).unwrap();
        for (from, to) in [
            ("topsail-schooner", "junk"),
            ("false", "7"),
            ("masts", "mast"),
            ("portName", "harbour"),
            ("portName", "ships"),
            ("true", "true,"),
            ("[2]", "[3]"),
            ("横浜", "横浜\": \""),
            ("\n}", ""),
            ("\n  ]", "\n  ] // all"),
            ("\n  masts", "\n\tmasts"),
            ("brig", "*brig"),
            ("brig", "!rig brig"),
            ("false\n", "false\n---\na: 1\n"),
        ] {
            if let Err(error) = read(clean.replacen(from, to, 1), Some(syntax)) {
                report += &format!("{syntax}, {from:?} as {to:?}\n    {error}\n");
            }
        }
    }
    insta::assert_snapshot!(report);
}

#[test]
fn a_path_leads_to_its_line_in_every_syntax() {
    let json = br#"{"a": [{"b": [{"c": "],\"", "d": 1}, {"c": 2, "d": [3]}], "e": {"d": "MARK"}},
                          [[0], {"f": 0, "g": [{"h": 1}, {"h": "SPOT"}]}]]}"#;
    let value = Document::parse(json, None).unwrap();
    for &syntax in Syntax::ALL {
        let text = syntax.write_pretty(value.root()).unwrap();
        let document = Document::parse(text.as_bytes(), Some(syntax)).unwrap();
        for (path, word) in
            [("a[0].E.d", "MARK"), ("a[1][1].g[1].h", "SPOT"), ("a[0].b[0].c", "],")]
        {
            let error = document.error_at(path, "wrong");
            let ReadError::Invalid { place: Some(place), .. } = error else { panic!("{error}") };
            let line = text.lines().nth(place.line - 1).unwrap();
            let rest = &line[place.column.unwrap_or(1) - 1..];
            let at = rest.find(word).unwrap_or_else(|| panic!("{error} in\n{text}"));
            assert!(place.column.is_none() || at <= 1, "{error} in\n{text}");
        }
    }
}

#[test]
fn a_users_text_in_a_message_is_short_and_inert() {
    let key = format!("\\u001b[2J\\n{}", "x".repeat(5000));
    for text in [
        format!(r#"{{"ships": [{{"{key}": 1}}]}}"#),
        format!("a[0]:\n\"{key}\": 1\n\"{key}\": 2"),
        format!("\"{key}\": !tag 1"),
    ] {
        let message = read(text, None).unwrap_err().to_string();
        assert!(message.len() < 400 && !message.contains(char::is_control), "{message}");
    }
}
