use asobi_formats::{Syntax, Value, cable::Level};
use cable_core::Board;

fn with(key: &str, value: Value) -> Level {
    Level::new(Board::demo()).with_key(key, value).unwrap()
}

fn assert_survives(level: &Level, syntax: Syntax) {
    let file = level.write_pretty(syntax).unwrap();
    assert_eq!(Level::read(file.as_bytes(), None).as_ref(), Ok(level), "{file}");
}

#[test]
fn odd_keys_and_values_survive_every_syntax() {
    let odd = r#"[null, 18446744073709551615, -9223372036854775808, [[]], {"": {}}, "007", "no",
        " a\nb ", "\u001b\u0085鐘", "R&D *is* fun!!it is", "a: &x 1, b: &x 2, c: *x"]"#;
    let decimals = (1..200).map(|n| Value::Float(f64::from(n) / 211.0)).collect();
    for &syntax in Syntax::ALL {
        for key in ["", "a: b", "x[2]", "#", "<<", "名"] {
            assert_survives(&with(key, serde_json::from_str(odd).unwrap()), syntax);
        }
    }
    let level = with("times", Value::List(decimals));
    Syntax::ALL.iter().for_each(|&syntax| assert_survives(&level, syntax));
}

#[test]
fn what_a_syntax_would_change_is_not_written() {
    let endless = with("par", Value::List(vec![Value::Float(f64::INFINITY)]));
    let merging = with("par", serde_json::from_str(r#"[{"<<": {"a": 1}}]"#).unwrap());
    for &syntax in Syntax::ALL {
        let (kept, lost) =
            if syntax == Syntax::Yaml { (&endless, &merging) } else { (&merging, &endless) };
        assert_survives(kept, syntax);
        for written in [lost.write(syntax), lost.write_pretty(syntax)] {
            assert!(written.unwrap_err().to_string().contains("\"par\" has"));
        }
    }
}

#[test]
fn other_keys_keep_their_order_and_may_not_repeat() {
    let board = Level::new(Board::demo()).write(Syntax::Yaml).unwrap();
    let read = |keys: &str| Level::read(format!("z: 1\n{board}{keys}").as_bytes(), None);
    let json = Syntax::Json.write(read("7: {y: -1, b: 0.5}\na: ~").unwrap().other_keys()).unwrap();
    assert_eq!(json, "{\"z\":1,\"7\":{\"y\":-1,\"b\":0.5},\"a\":null}\n");
    let twice = read("a: [{b: 1, b: 2}]").unwrap_err();
    assert_eq!(twice.to_string(), "the key \"b\" is given twice; keep one");
}

#[test]
fn a_whole_number_past_64_bits_keeps_its_digits() {
    let keys = r#""id": 18446744073709551616, "more": [-9223372036854775809,{"a":1e30}],
        "note": "\\\", 18446744073709551616, \\", "last": {"of": 18446744073709551617},"#;
    let file = Level::new(Board::demo()).write(Syntax::Json).unwrap();
    let level = Level::read(&file.replacen('{', &format!("{{{keys}"), 1), None).unwrap();
    let kept = r#"{"id":"18446744073709551616","more":["-9223372036854775809",{"a":1e+30}],"#
        .to_owned()
        + r#""note":"\\\", 18446744073709551616, \\","last":{"of":"18446744073709551617"}}"#;
    assert_eq!(Syntax::Json.write(level.other_keys()).unwrap().trim_end(), kept);
    assert_survives(&level, Syntax::Json);
}
