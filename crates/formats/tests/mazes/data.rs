//! Our JSON, after a person has edited it.

use asobi_formats::mazes::{
    PuzzleReader, arrows_json, geometry_json, maze_json, mixed_json, read_recipes,
};
use meikyuu_core::{ArrowPuzzle, ArrowRecipe, MixedPuzzle, MixedRecipe};
use serde_json::{Value, json, to_value};

use crate::{between, found, found_by, maze, refusal};

fn edited(recipe: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut json = to_value(maze_json(&maze(recipe))).unwrap();
    edit(&mut json);
    json.to_string()
}

#[test]
fn the_data_of_a_maze_count() {
    // The way is 0, 3, 4, 1, 2, 5.
    let recipe = "own1:square:3x2:0:5.1:fg";
    let with = |key: &'static str, value: Value| edited(recipe, |json| json[key] = value);
    let shorter = found(&with("passages", json!([[1, 0], [1, 2], [2, 5], [3, 4]])));
    assert_eq!((shorter.maze.solution().len(), shorter.left_out), (4, 2));
    assert_eq!(found(&with("start", json!(4))).maze.solution().len(), 4);
    assert_eq!(found(&with("centres", Value::Null)).maze, maze(recipe));
    assert_eq!(found_by(&between("2,1", "1,2"), &edited(recipe, |_| ())).maze.solution().len(), 3);
    let errors = [
        with("passages", json!([[0, 1]])),
        with("passages", json!([[0, 5]])),
        format!("{}\n{}", edited(recipe, |_| ()), with("passages", json!([[0, 1], [1, 9]]))),
        format!("[{}]", with("goal", json!(2))),
        with("keys", json!([0])),
        with("start", json!("left")),
        with("centres", json!([[0.5, 0.5], [7, 1]])),
        r#"{"passages": [[0, 1]], "start": 0, "goal": 1}"#.to_owned(),
        r#"{"passages": [[0, 1]],}"#.to_owned(),
        r#"{"width": 2, "height": 2, "arrows": []}"#.to_owned(),
    ];
    insta::assert_snapshot!(errors.map(|file| refusal(&file)).join("\n"));
}

#[test]
fn the_data_of_arrows_count() {
    let puzzle = ArrowPuzzle::new(&"packed1:square:5x5:easy:1".parse().unwrap()).unwrap();
    let mut json = to_value(arrows_json(&puzzle)).unwrap();
    let read = |json: &Value| PuzzleReader::new().arrows(&json.to_string());
    assert_eq!(read(&json!([json, json])).unwrap(), [puzzle.clone(), puzzle.clone()]);

    json["arrows"].as_array_mut().unwrap().pop();
    assert_eq!(read(&json).unwrap()[0].arrows().len(), puzzle.arrows().len() - 1);
    assert!(
        read_recipes::<ArrowRecipe>(format!("// edited\n{json}").as_bytes()).unwrap()[0].is_own()
    );

    let typed = |dir| json!({"width": 2, "height": 1, "arrows": [{"cells": [0], "dir": "Right"}, {"cells": [1], "dir": dir}]});
    assert_eq!(read(&typed(0)).unwrap()[0].recipe().to_string(), "own1:arrows:2x1:0r1u");
    assert!(read(&typed(3)).unwrap_err().is_unsolvable());
    assert!(read(&typed(4)).unwrap_err().to_string().contains("arrows[1].dir"));
}

#[test]
fn the_data_of_a_mixed_puzzle_count() {
    let recipe: MixedRecipe = "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126".parse().unwrap();
    let mut json = to_value(mixed_json(&MixedPuzzle::new(&recipe).unwrap())).unwrap();
    let read = |json: &Value| {
        PuzzleReader::new().recipes::<MixedRecipe>(&json.to_string()).unwrap().recipes
    };
    assert_eq!(read(&json), std::slice::from_ref(&recipe));
    json["maze"]["goal"] = json["maze"]["solution"][1].clone();
    assert!(read(&json)[0].maze().is_own() && read(&json)[0].arrows() == recipe.arrows());
}

#[test]
fn the_geometry_of_a_round_maze_has_arcs() {
    let json = to_value(geometry_json(&maze("own1:circle:2:0:6.3:vg0"))).unwrap();
    let count = |edges: &Value, key| {
        edges.as_array().unwrap().iter().filter(|it| it.get(key).is_some()).count()
    };
    assert_eq!(json["bounds"], json!({"min": [-2.0, -2.0], "max": [2.0, 2.0]}));
    assert_eq!((count(&json["walls"], "from"), count(&json["walls"], "radius")), (11, 5));
    assert_eq!(
        (count(&json["outline"][0], "radius"), count(&json["outline"][1], "radius")),
        (6, 2)
    );
}
