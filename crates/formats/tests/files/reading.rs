use asobi_formats::{Document, Map, Syntax, Value};
use proptest::{collection, prelude::*, test_runner::RngSeed};

use crate::{fleet, read};

#[test]
fn the_extension_names_the_syntax_in_any_case() {
    let found = ["a.JSON", "b.Yml", "c.d.yaml", "e.toon", "f.txt", "json"].map(Syntax::from_path);
    let [json, yaml, toon] = [Syntax::Json, Syntax::Yaml, Syntax::Toon].map(Some);
    assert_eq!(found, [json, yaml, yaml, toon, None, None]);
}

#[test]
fn the_content_names_the_syntax() {
    for (text, syntax) in [
        (" [1, 2]", Syntax::Json),
        ("[3]", Syntax::Json),
        ("{a: 1}", Syntax::Yaml),
        ("a: b[1]:c\n# d[1]: e", Syntax::Yaml),
        ("note: |\n  see[1]: this\nb: 2", Syntax::Yaml),
        ("[2]: a,b", Syntax::Toon),
        ("a:\n  b[1|]{c|d}:\n    1|2", Syntax::Toon),
    ] {
        assert_eq!(Document::parse(text.as_bytes(), None).unwrap().syntax(), syntax, "{text}");
    }
}

#[test]
fn files_typed_by_hand_read_like_clean_ones() {
    for text in [
        r#"{"PORT_NAME": "横浜", "ships": [{"Rig": " BRIG", "masts": "2", "afloat": "True"},
            {"rig": "Topsail Schooner", "masts": 2.0, "afloat": false}]}"#,
        "--- # the fleet\nport name: 横浜\nships:\n- &first {rig: brig, masts: 2, afloat: yes}\n\
         - afloat: no\n  <<: [{rig: topsail-schooner}, *first]\n...\n",
        "# the fleet\nportName: 横浜\nships[2]{masts,rig,afloat}:\n\t\"2\", brig, true\n\n\
         \t2,topsail-schooner,false\t",
        "portName: 横浜\nships[2]:\n    - rig: brig\n        masts: 2\n        afloat: true\n    \
         - rig: topsail-schooner\n        masts: 2\n        afloat: false",
    ] {
        assert_eq!(read(text, None), Ok(fleet()), "{text}");
    }
}

#[test]
fn an_enum_with_data_round_trips() {
    let value: Vec<Result<u8, (u8, u8)>> = vec![Ok(1), Err((2, 3))];
    for &syntax in Syntax::ALL {
        let text = syntax.write(&value).unwrap();
        assert_eq!(
            Document::parse(text.as_bytes(), Some(syntax)).unwrap().read(),
            Ok(value.clone())
        );
    }
}

#[test]
fn yaml_quotes_what_an_older_reader_takes_for_no_text() {
    for text in ["No", "on", "12:30", "2027-01-01", "2027-01-01 10:30:00", "1_000", "="] {
        let map = std::collections::BTreeMap::from([(text, text)]);
        assert_eq!(Syntax::Yaml.write(&map).unwrap(), format!("'{text}': '{text}'\n"));
    }
    assert_eq!(Syntax::Yaml.write(&["now", "2 ships"]).unwrap(), "- now\n- 2 ships\n");
}

#[test]
fn a_yaml_number_is_read_by_what_belongs_in_its_place() {
    let document = Document::parse(b"- +5\n- 0x1F\n- 0x1F\n- True", None).unwrap();
    assert_eq!(document.read(), Ok((5_u8, 31_u8, "0x1F", true)));
}

#[test]
fn a_toon_number_keeps_its_spelling_as_text() {
    let document = Document::parse(b"[4]: 1.0,1e3,-0,90.0", None).unwrap();
    assert_eq!(document.read(), Ok(("1.0", "1e3", "-0", 90_u8)));
}

fn any_map(value: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    collection::vec(("[a-c1 :#\"-]{0,3}", value), 1..4).prop_map(|entries| {
        let mut map = Map::new();
        for (key, value) in entries {
            map.insert(key, value);
        }
        Value::Map(map)
    })
}

fn any_value() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        any::<u64>().prop_map(Value::Unsigned),
        (i64::MIN..0).prop_map(Value::Negative),
        "[\\[\\]{}a0.,:#&*!|'\"\\\\ \t\r\n\x00\x1a\u{85}\u{feff}鐘-]{0,6}".prop_map(Value::Text),
    ];
    scalar.prop_recursive(3, 20, 4, |inner| {
        prop_oneof![collection::vec(inner.clone(), 0..4).prop_map(Value::List), any_map(inner)]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(value in any_map(any_value())) {
        for &syntax in Syntax::ALL {
            let text = syntax.write(&value).unwrap();
            let back = Document::parse(text.as_bytes(), Some(syntax));
            prop_assert_eq!(back.as_ref().map(Document::root), Ok(&value), "{}", text);
        }
    }
}
