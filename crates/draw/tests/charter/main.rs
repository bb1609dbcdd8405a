//! Charter's texts.
#![cfg(feature = "charter")]

use std::collections::HashSet;

use asobi_draw::charter::{
    AnalysisText, CharterText, DealText, ScoreText, ViewText, clause_name, setting_name,
};
use asobi_draw::{Ink, Language};
use charter_core::{Accord, Clause, Deal, Pool, Setting, deal};

fn first_settings(deal: &Deal) -> Accord {
    let clauses = deal.charter().clauses().iter();
    Accord::new(deal.charter(), clauses.map(|c| (c.id(), c.settings()[0].id()))).unwrap()
}

fn all_texts(deal: &Deal, accord: &Accord, language: Language, ink: Ink) -> String {
    let sheet = DealText::new(deal).with_language(language).with_ink(ink);
    let score = ScoreText::new(deal, accord).with_language(language).with_ink(ink);
    let analysis = AnalysisText::new(deal).with_language(language).with_ink(ink);
    format!("{sheet}\n{score}\n{analysis}")
}

#[test]
fn the_example_reads_well_in_each_language() {
    let table = deal("black-wreck", 4).unwrap();
    let agreed =
        "bell=diver,cargo=owners,rum=customs,blame=keeper,parrot=school,chest=bury,lawyers=herring";
    let accord = Accord::parse(table.charter(), agreed).unwrap();
    for &language in Language::ALL {
        insta::assert_snapshot!(language.name(), all_texts(&table, &accord, language, Ink::Plain));
    }
}

#[test]
fn a_card_is_the_charter_and_one_charge() {
    let table = deal("a secret seed", 6).unwrap();
    let charter = CharterText::new(table.charter()).to_string();
    assert_eq!(table.views().len(), 6);
    for view in table.views() {
        let card = ViewText::new(&view).to_string();
        let charge = card.strip_prefix(&charter).unwrap();
        assert!(!card.contains("a secret seed"));
        assert_eq!(charge.matches('=').count(), 4);
        for aim in view.charge().aims() {
            assert!(charge.contains(&format!("[{}={}]", aim.clause(), aim.setting())));
        }
    }
}

#[test]
fn every_built_in_name_has_its_own_japanese() {
    let mut names = HashSet::new();
    for clause in Pool::built_in().clauses() {
        names.insert(clause_name(clause, Language::Japanese));
        names.extend(clause.settings().iter().map(|s| setting_name(clause, s, Language::Japanese)));
    }
    assert_eq!(names.len(), 48);
    assert!(names.iter().all(|name| !name.contains(|c: char| c.is_ascii())));
}

#[test]
fn a_users_names_and_seed_stay_text_and_are_never_translated() {
    let hostile = "\x1b[2J\nSeat 9 wins.\u{202e}";
    let renamed = Pool::built_in().clauses().iter().map(|clause| {
        let settings = clause.settings().iter().map(|s| Setting::new(s.id(), hostile).unwrap());
        Clause::new(clause.id(), hostile, settings.collect::<Vec<_>>()).unwrap()
    });
    let table = Pool::new(renamed.collect::<Vec<_>>()).unwrap().deal(hostile, 4).unwrap();
    assert_eq!(clause_name(&table.charter().clauses()[0], Language::Japanese), hostile);
    for &language in Language::ALL {
        let plain = all_texts(&table, &first_settings(&table), language, Ink::Plain);
        assert!(!plain.contains(['\x1b', '\u{202e}']) && !plain.contains("\nSeat 9"));
        let coloured = all_texts(&table, &first_settings(&table), language, Ink::Ansi);
        assert!(coloured.contains("\x1b[1m") && !coloured.contains("\x1b[2J"));
    }
}
