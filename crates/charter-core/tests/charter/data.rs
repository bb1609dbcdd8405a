use std::{fs, path::Path};

use charter_core::{Deal, Pool, SeatView, deal};
use serde_json::{Value, from_value, json, to_value};

use crate::example;

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/charter");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn recorded_deals_come_out_byte_for_byte() {
    let own_pool: Pool = serde_json::from_str(&fixture("own-pool.json")).unwrap();
    for (name, pool) in [("deals.jsonl", Pool::built_in()), ("own-pool-deals.jsonl", &own_pool)] {
        let mut counts = Vec::new();
        for line in fixture(name).lines() {
            let recorded: Deal = serde_json::from_str(line).unwrap();
            let dealt = pool.deal(recorded.seed().unwrap(), recorded.players()).unwrap();
            assert_eq!(serde_json::to_string(&dealt).unwrap(), line);
            assert_eq!(dealt, recorded);
            counts.push(dealt.players());
        }
        counts.dedup();
        assert_eq!(counts, [4, 5, 6]);
    }
    assert_eq!(serde_json::from_str::<Pool>(&fixture("pool.json")).unwrap(), Pool::default());
}

#[test]
fn a_serialized_view_is_the_clauses_and_one_charge_and_nothing_else() {
    let table = deal("a secret seed", 6).unwrap();
    let whole = to_value(&table).unwrap();
    assert_eq!(table.views().len(), 6);
    for (index, view) in table.views().enumerate() {
        let sent = to_value(&view).unwrap();
        assert_eq!(
            sent,
            json!({"clauses": whole["clauses"], "charges": [whole["charges"][index]]})
        );
        assert_eq!(from_value::<SeatView>(sent.clone()).unwrap(), view);
        assert!(from_value::<Deal>(sent).unwrap_err().to_string().contains("one seat's view"));
    }
    assert!(from_value::<SeatView>(whole).is_err());
}

#[test]
fn charges_and_aims_are_read_in_any_order() {
    let mut data = to_value(example()).unwrap();
    data["charges"].as_array_mut().unwrap().reverse();
    data["charges"][1]["aims"].as_array_mut().unwrap().reverse();
    assert_eq!(from_value::<Deal>(data).unwrap(), example());
}

#[test]
fn a_damaged_deal_is_refused_with_its_cause() {
    let whole = to_value(example()).unwrap();
    let at = |pointer: &str| whole.pointer(pointer).unwrap().clone();
    let first =
        |pointer: &str, count: usize| Value::from(&at(pointer).as_array().unwrap()[..count]);
    let mut twin_aim = at("/charges/0/aims/0");
    twin_aim["weight"] = json!(-3);
    let no_dread = [1, 2, 3, 5].map(|weight| json!(weight));
    let spare =
        no_dread.iter().find(|&w| (0..3).all(|n| whole["charges"][0]["aims"][n]["weight"] != *w));
    for (pointer, value, cause) in [
        ("/clauses", first("/clauses", 6), "exactly 7 clauses"),
        ("/clauses/1", at("/clauses/0"), "two clauses have the id"),
        ("/charges", first("/charges", 3), "4 to 6 charges"),
        ("/charges/1/seat", json!(1), "seat 2 has no charge"),
        ("/charges/1/seat", json!(0), "no seat 0"),
        ("/charges/2/aims", at("/charges/0/aims"), "seat 3 has the same charge"),
        ("/charges/0/aims", first("/charges/0/aims", 3), "must have 4 aims"),
        ("/charges/0/aims/3", twin_aim, "each on a different clause"),
        ("/charges/0/aims/0/clause", json!("kraken"), "no clause \"kraken\""),
        ("/charges/0/aims/0/setting", json!("kraken"), "no setting \"kraken\""),
        ("/charges/0/aims/0/weight", json!(4), "weights of seat 1"),
        ("/charges/0/aims/0/weight", at("/charges/0/aims/1/weight"), "weights of seat 1"),
        ("/charges/0/aims/3/weight", spare.unwrap().clone(), "weights of seat 1"),
    ] {
        let mut damaged = whole.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let message = from_value::<Deal>(damaged).unwrap_err().to_string();
        assert!(message.contains(cause), "{pointer}: {message}");
    }
}

#[test]
fn what_is_sent_in_a_binary_format_reads_back() {
    fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
    }
    let table = example();
    let by_hand = json!({"clauses": table.charter(), "charges": table.charges()});
    let by_hand: Deal = from_value(by_hand).unwrap();
    assert_eq!([sent(&table), sent(&by_hand)], [table.clone(), by_hand]);
    assert!(table.views().all(|view| sent(&view) == view));
    assert_eq!(&sent(Pool::built_in()), Pool::built_in());
}
