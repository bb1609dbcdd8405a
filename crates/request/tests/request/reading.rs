//! How options are read, whatever the puzzle.

use asobi_request::cable::LevelRequest;
use asobi_request::mines::{AutoplayRequest, FieldRequest, PaperRequest};
use asobi_request::{DEFAULTS, Front, Key, Kind, Maker, Options, Problem, Request, TABLES, Value};

fn options(line: &str) -> Options {
    let pairs = line.split_whitespace().map(|pair| pair.split_once('=').unwrap_or((pair, "true")));
    pairs.fold(Options::new(), |options, (key, value)| options.with(key, value))
}

fn read<R: Request + std::fmt::Debug>(line: &str) -> String {
    match R::read(&options(line), &Front::JavaScript) {
        Ok(request) => format!("{request:?}"),
        Err(error) => format!("{:?}: {}", error.problem(), error.line(Front::Program)),
    }
}

#[test]
fn the_tables_are_well_formed() {
    for table in TABLES {
        let names = Vec::from_iter(table.keys().flat_map(Key::names));
        for key in table.keys() {
            assert!(key.names().all(|name| table.key(name).unwrap().help == key.help), "{key:?}");
            let mentioned = [key.help, key.default.unwrap_or_default()];
            for name in mentioned.iter().flat_map(|text| text.split('`').skip(1).step_by(2)) {
                assert!(names.contains(&name), "{} speaks of {name} in {}", key.name, table.name);
            }
        }
    }
    for row in DEFAULTS {
        let tables = TABLES.iter().filter(|table| table.name.starts_with(row.puzzle));
        let names = Vec::from_iter(tables.flat_map(|table| table.keys()).map(|key| key.name));
        assert!(row.unless.iter().chain([&row.key]).all(|key| names.contains(key)), "{row:?}");
    }
}

#[test]
fn a_default_that_help_gives_is_the_one_that_holds() {
    fn check<R: Request + std::fmt::Debug>(base: &str) -> usize {
        let is_value = |key: &&Key| match (key.kind, key.default) {
            (Kind::Name(_), Some(_)) => true,
            (Kind::Number, Some(default)) => default.parse::<u32>().is_ok(),
            _ => false,
        };
        let same = |key: &&Key| {
            let given = format!("{base} {}={}", key.name, key.default.unwrap());
            assert_eq!(read::<R>(&given), read::<R>(base), "{given}");
        };
        R::TABLE.keys().filter(is_value).inspect(same).count()
    }
    assert!(check::<AutoplayRequest>("") >= 6);
    assert!(check::<PaperRequest>("mines=20") >= 4);
    assert!(check::<LevelRequest>("") >= 1);
}

#[test]
fn spellings_of_one_request_read_alike() {
    for (one, other) in [
        ("width=12 height=10", "SIZE=12×10"),
        ("allow-guess no-repair", "noGuess=false repair=No"),
        ("allow-guess", "allow_guess=yes no_guess=false"),
        ("grade=guess", "difficulty=GUESS allowGuess"),
        ("first=40", "first=(5,5)"),
        ("first=40", "first=centre"),
        ("bbbv=20-30", "bbbv=20~30"),
        ("mask=###/###/### mines=1", "size=3 mines=1"),
        ("", "large=false invert=false daily=false"),
    ] {
        assert_eq!(read::<FieldRequest>(one), read::<FieldRequest>(other));
        assert!(read::<FieldRequest>(one).starts_with("FieldRequest"), "{one}");
    }
    let pair = Value::List(vec!["1".into(), "2".into()]);
    let request = FieldRequest::read(&Options::new().with("first", pair), &Front::JavaScript);
    assert_eq!(request.unwrap().first().number(), 11);
}

#[test]
fn a_refusal_names_its_keys() {
    for (line, told) in [
        ("hieght=9", "UnknownKey: unknown key \"hieght\"; did you mean \"--height\"?"),
        ("colour=red", "UnknownKey: unknown key \"colour\"; the keys are --preset, --size, "),
        ("mines=`seed`", "Value: --mines must be a whole number, not \"`seed`\""),
        ("seed=-1", "Value: --seed must be a whole number from 0 to 4294967295, not \"-1\""),
        ("size=9x9x9", "Value: --size must be a whole number, or columns x rows"),
        ("repair=1", "Value: --repair must be true or false"),
        ("grade=easy difficulty=hard", "Clash: --grade and --difficulty disagree"),
        ("seed=1 daily=2026-01-01", "Clash: --seed cannot go with --daily"),
        ("invert", "Clash: --invert needs --mask or --text"),
        ("daily", "Refused: the clock shows no real date"),
        ("text=A", "Refused: --text: "),
        ("grade=guess no-guess", "Refused: the settings forbid guessing"),
    ] {
        assert!(read::<FieldRequest>(line).starts_with(told), "{}", read::<FieldRequest>(line));
    }
    let error = FieldRequest::read(&options("noRepair=2"), &Front::Python).unwrap_err();
    assert_eq!((error.problem(), error.key().unwrap().name), (Problem::Value, "no-repair"));
    let fronts = [Front::Program, Front::Plan, Front::Python, Front::JavaScript];
    let spelt = fronts.map(|front| error.message(front).split(' ').next().unwrap().to_owned());
    assert_eq!(spelt, ["--no-repair", "no-repair", "no_repair", "noRepair"]);
}

#[test]
fn paper_names_the_limit_that_holds() {
    for line in ["size=60x41", "size=60x41 large", "size=5000x9"] {
        let told = read::<PaperRequest>(line);
        assert!(told.contains("up to 2400 playable cells") && !told.contains("--large"), "{told}");
    }
    assert!(read::<PaperRequest>("size=61x3").ends_with("--large raises the limits"));
    assert!(read::<PaperRequest>("size=61x3 large").starts_with("PaperRequest"));
}

#[test]
fn a_series_is_sized_before_it_is_made() {
    let maker = Maker::named(" Cables").unwrap();
    let series = maker.series(&options("seed=1"), Some(3), &Front::Plan).unwrap();
    assert_eq!((series.count, series.cells), (3, 147));
    assert_eq!(series.puzzles.filter(Result::is_ok).count(), 3);
    assert!(Maker::named("sudoku").is_none());
}
