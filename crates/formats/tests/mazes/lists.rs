use asobi_formats::mazes::read_recipes;
use meikyuu_core::{MazeRecipe, MixedRecipe};
use proptest::prelude::*;

use crate::utf16;

const A: &str = "square:12x9:wilson:to-goal:48213";
const B: &str = "heart:25:prim:keys-3:7";

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let wanted: Vec<MazeRecipe> = vec![A.parse().unwrap(), B.parse().unwrap()];
    for list in [
        format!("{A}\n{B}"),
        format!("\u{feff}{A}\r\n\r\n{B}\r\n"),
        format!("{A}\r{B}\r"),
        format!("  {}\u{a0}\n{}\t\n", A.to_uppercase(), B.replace(':', " : ")),
        format!("# for Monday\n{A} # easy\n#{A}\n\"{B}\"\n"),
        format!("My mazes, 9:30\n\nName;Recipe;Due\nfirst;{A};10:30:00\n;;\n\"b; c\";“{B}”;\n"),
        format!("recipe\teffort\n{A}\t120\nrecipe\teffort\n{B}\t400\n"),
        format!(" level  rating  effort  recipe\n     1      40     120  {A}\n 2 58 400  {B}\n"),
        format!("{{\"number\":1,\"recipe\":\"{A}\"}}\n{{\"recipe\": \"{B}\",\"cells\":3}}\n"),
        format!("{A} {B}"),
        format!("no,recipe\n#1,{A}\n#two,{B}\n# 3,{A}\n"),
        format!("#1,{A}\n\"Maze #2\",{B}\n#1 is the best\n"),
        format!("name,recipe,like\n\"two\nlines, \"\"#1\"\"\",{A},{B}\nb,{B},\n"),
        format!("2027-01-01T10:30:00+09:00,{A}\nFri 1 Jan 10:30:00+09:00,{B}\n"),
        format!("Mazes for Monday:\n12x9\n- `{A}`\n- \x1b[1m{B}\x1b[0m\nHave fun, all!\n"),
        format!("| No | Recipe |\n|---|:--|\n| 1 | `{A}` |\n|2|{B}|\n"),
        format!("{}\n{B}", A.replace(':', "：")),
        format!("```text\n// two\n{A}\n{B}\n```\n"),
        format!("[\"{A}\", \"{B}\"]"),
        format!("[{{\"page\":3,\"data\":{{\"recipe\":\"{A}\"}}}},\n{{\"recipe\":\"{B}\"}}]"),
        format!("[\n {{\n  \"recipe\": \"{A}\"\n }},\n {{\"recipe\": \"{B}\"}}\n]"),
    ] {
        assert_eq!(read_recipes(list.as_bytes()).as_ref(), Ok(&wanted), "{list}");
        assert_eq!(read_recipes(&utf16(list.trim_start_matches('\u{feff}'))).as_ref(), Ok(&wanted));
    }
}

#[test]
fn a_mixed_recipe_may_have_spaces_around_its_bar() {
    let recipe = "cross:7:4:9675:1 | square:5x5:kruskal:to-goal:126";
    let list = read_recipes::<MixedRecipe>(format!("1,{recipe}\n").as_bytes());
    assert_eq!(list, Ok(vec![recipe.parse().unwrap()]));
}

#[test]
fn no_line_is_dropped_in_silence() {
    for (list, message) in [
        (format!("{A}\nheart:25:prim\n"), "line 2: \"heart:25:prim\" does not have the form"),
        (format!("heart 25 prim keys-3 7\n{A}"), "line 1: \"heart 25 prim keys-3 7\" does not"),
        (format!("{A}\nheart;25;prim;keys;7"), "line 2: \"heart;25;prim;keys;7\" does not"),
        (format!("heart\n{A}\n"), "line 1: \"heart\" does not have the form"),
        (format!("{A}\n\n3,heart:25:prin:keys:7"), "line 3: unknown algorithm \"prin\""),
        (format!("{A}\nheart:15:6:77"), "line 2: the recipe is of the kind arrows, not maze"),
        ("square:9x9:prim:keys:48,213".to_owned(), "line 1: seed \"48,213\""),
        ("square:9x9:prim:keys:48 213".to_owned(), "line 1: seed \"48 213\""),
        ("{\"cells\":3}".to_owned(), "line 1: the object has no \"recipe\""),
        (format!("{A} : 3"), "line 1: \"square:12x9:wilson:to-goal:48213 : 3\" does not have"),
        (format!("[\"{A}\",\n\"heart\"]"), "line 2, column 1: \"heart\" does not have"),
        (format!("{A}\nlost\n{B}"), "line 2: \"lost\" does not have the form"),
        (format!("no,recipe\n1,{A}\n2,\n"), "line 3: \"2,\" does not have the form"),
        (format!("no,recipe\n1,{A},\"x\n2,{B}\n"), "line 2: a quote opens here"),
        (format!("no,recipe\n#1,lost\n#2,{A}"), "line 2: \"#1,lost\" does not have the form"),
        ("recipe\n# none\n".to_owned(), "the list holds no recipe"),
    ] {
        let error = read_recipes::<MazeRecipe>(list.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #[test]
    fn an_error_is_one_harmless_line(list in "(recipe|square|:|9x9|prim|keys|7|[{}\",;#| \n\r\u{1b}é]){0,24}") {
        if let Err(error) = read_recipes::<MazeRecipe>(list.as_bytes()) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
