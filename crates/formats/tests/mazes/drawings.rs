//! Mazes drawn with lines.

use crate::{between, found, found_by, refusal, tiles};

const ASCII: &str = "+--+--+--+\n   |     |\n+  +  +  +\n|     |   \n+--+--+--+\n";

#[test]
fn each_style_of_line_gives_the_same_maze() {
    let wanted = found(ASCII);
    assert_eq!(
        (tiles(&wanted).as_str(), &wanted.way),
        ("#######\n.S#...#\n#.#.#.#\n#...#G.\n#######\n", &None)
    );
    for file in [
        "My maze\n-------\n  +--+--+--+\n     |     |\n  +  +  +  +\n  |     |\n  +--+--+--+\n\nHave fun",
        &ASCII.replace('\n', "\r\n\r\n"),
        "+-+-+-+\n  |   |\n+ + + +\n|   |  \n+-+-+-+",
        "o---o---o---o\n  * | *   * |\no   o   o   o\n| *   * | *\no---o---o---o",
        "+----+----+----+\n     |         |\n     |         |\n+    +    +    +\n|         |\n|         |\n+----+----+----+",
        " _ _ _\n  |   |\n|_ _|_",
        "╶──┬─────┐\n   │     │\n╷  ╵  ╷  ╵\n│     │\n└─────┴──╴",
        "═══╦═════╗\n   ║     ║\n║  ║  ║  ║\n║     ║\n╚═════╩═══",
        "╶┬─┐\n╷╵╷╵\n└─┴╴",
    ] {
        assert_eq!(found(file), wanted, "{file}");
    }
}

#[test]
fn the_goal_of_a_micromouse_maze_is_its_nearest_marked_cell() {
    let file = "o---o---o---o\n|     G   G |\no   o   o   o\n|   | G   G |\no   o---o---o\n| S         |\no---o---o---o";
    assert_eq!(found(file).maze.solution().len(), 4);
    assert_eq!(found_by(&between("3,3", "centre"), file).maze.solution().len(), 7);
}

#[test]
fn a_closed_cell_is_left_out_and_a_closed_way_is_told() {
    let closed = ASCII.replace("+  +  +  +", "+--+  +  +");
    assert_eq!(
        refusal(&closed),
        "the maze has no way through, from row 1, column 1 to row 2, column 3"
    );
    assert_eq!(found("+-+-+\n     \n+-+ +\n| | |\n+-+-+").left_out, 1);
}

#[test]
fn a_wall_out_of_line_is_named() {
    assert_eq!(
        refusal(&ASCII.replace("|     |   ", "|    |")),
        "line 4, column 6: this wall is not in line with the corners"
    );
    assert_eq!(
        refusal(&ASCII.replace("+  +  +  +", "+  +-+   +")),
        "line 3, column 6: this corner is not in line with those of the top row"
    );
}
