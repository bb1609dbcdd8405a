//! What a screen reader says of a picture, in English and Japanese.

use meikyuu_core::{
    ArrowCourse, ArrowCourseGame, ArrowStatus, Course, CourseGame, MazeStatus, Mode, Shape,
};

use crate::Language;

fn shape_name(shape: Shape, language: Language) -> &'static str {
    let (english, japanese) = match shape {
        Shape::Square => ("Rectangular", "四角形"),
        Shape::Hex => ("Honeycomb", "ハチの巣形"),
        Shape::Triangle => ("Triangle-grid", "三角格子"),
        Shape::Circle => ("Round", "円形"),
        Shape::Hexagon => ("Hexagonal", "六角形"),
        Shape::Pyramid => ("Pyramid", "ピラミッド形"),
        Shape::Heart => ("Heart-shaped", "ハート形"),
        Shape::Leaf => ("Leaf-shaped", "木の葉形"),
        Shape::Star => ("Star-shaped", "星形"),
        Shape::Ring => ("Ring-shaped", "リング形"),
        Shape::Diamond => ("Diamond-shaped", "ひし形"),
        Shape::Cross => ("Cross-shaped", "十字形"),
        Shape::Moon => ("Moon-shaped", "三日月形"),
        other => (other.name(), other.name()),
    };
    language.choose(english, japanese)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Sentences of one language, with the space between them that it wants.
pub(super) fn joined(sentences: &[&str], language: Language) -> String {
    sentences.join(language.choose(" ", "")).trim_end().to_owned()
}

/// What the player is asked to do.
pub(super) fn maze_task(maze: &Course, language: Language) -> String {
    let keys = maze.keys().len();
    let is_centre_out = maze.design().is_some_and(|design| design.mode() == Mode::CentreOut);
    let (english, japanese) = match (maze.entrance(), maze.exit()) {
        (_, exit) if keys > 0 => {
            let (end, japanese_end) =
                if exit.is_some() { ("exit", "出口") } else { ("goal", "ゴール") };
            return match language {
                Language::English => {
                    format!("Collect {}, then go to the {end}.", counted(keys, "key"))
                }
                Language::Japanese => format!("鍵を{keys}本集めてから{japanese_end}へ進みます。"),
            };
        }
        (Some(_), Some(_)) => ("Go from the entrance to the exit.", "入口から出口まで進みます。"),
        (_, Some(_)) if is_centre_out => {
            ("Go from the centre to the exit.", "中心から出口まで進みます。")
        }
        _ => ("Go from the start to the goal.", "スタートからゴールまで進みます。"),
    };
    language.choose(english, japanese).to_owned()
}

pub(super) fn arrow_task(language: Language) -> &'static str {
    language.choose(
        "Remove every arrow: each can leave when nothing lies ahead of it.",
        "矢印をすべて取り除きます。前に何もない矢印だけが出られます。",
    )
}

pub(super) fn mixed_task(language: Language) -> &'static str {
    language.choose(
        "Solve the maze to open the locks, and remove every arrow.",
        "迷路を解いて錠を開け、矢印をすべて取り除きます。",
    )
}

pub(super) fn solution_note(shown: bool, language: Language) -> &'static str {
    if shown {
        language.choose("The solution is shown.", "答えを表示しています。")
    } else {
        ""
    }
}

pub(super) fn maze_label(maze: &Course, game: Option<&CourseGame>, language: Language) -> String {
    let shape = match maze.design() {
        Some(design) if design.mask().is_none() || design.is_painted() => {
            shape_name(design.shape(), language)
        }
        Some(_) => language.choose("Picture-shaped", "絵の形"),
        None => language.choose("Custom", "自作"),
    };
    let cells = maze.grid().cell_count();
    let what = match language {
        Language::English => format!("{shape} maze of {cells} cells."),
        Language::Japanese => format!("{shape}の迷路、{cells}マス。"),
    };
    let state = game.map(|game| maze_state(game, language)).unwrap_or_default();
    let tunnels = if maze.passages().crossings().len() > 0 {
        language.choose(" Passages cross over and under each other.", "通路は立体交差します。")
    } else {
        ""
    };
    joined(&[&(what + tunnels), &maze_task(maze, language), &state], language)
}

fn maze_state(game: &CourseGame, language: Language) -> String {
    if game.status() == MazeStatus::Solved {
        return language.choose("Solved.", "クリアしました。").to_owned();
    }
    let (drawn, found, keys) =
        (game.line().len(), game.collected().len(), game.course().keys().len());
    match (language, drawn, keys) {
        (_, 0, _) => String::new(),
        (Language::English, _, 0) => format!("{} drawn.", counted(drawn, "cell")),
        (Language::English, ..) => {
            format!("{} drawn, {found} of {} found.", counted(drawn, "cell"), counted(keys, "key"))
        }
        (Language::Japanese, _, 0) => format!("線は{drawn}マス。"),
        (Language::Japanese, ..) => format!("線は{drawn}マス、鍵は{keys}本中{found}本。"),
    }
}

pub(super) fn arrow_label(
    course: &ArrowCourse,
    game: Option<&ArrowCourseGame>,
    language: Language,
) -> String {
    let own_shape = language.choose("Picture", "絵の形");
    let shape = course.design().shape().map_or(own_shape, |shape| shape_name(shape, language));
    let arrows = course.arrows().len();
    let open = game.is_some_and(ArrowCourseGame::is_unlocked);
    let locks = if open { 0 } else { course.design().locks() };
    let what = match (language, locks) {
        (Language::English, 0) => format!("{shape} puzzle of {}.", counted(arrows, "arrow")),
        (Language::English, _) => format!("{shape} puzzle of {arrows} arrows, {locks} locked."),
        (Language::Japanese, 0) => format!("{shape}の矢印パズル、矢印{arrows}本。"),
        (Language::Japanese, _) => {
            format!("{shape}の矢印パズル、矢印{arrows}本、うち{locks}本は錠付き。")
        }
    };
    let state = game.map(|game| arrow_state(game, language)).unwrap_or_default();
    joined(&[&what, &state], language)
}

fn arrow_state(game: &ArrowCourseGame, language: Language) -> String {
    let (left, hearts) = (game.arrows_left() as usize, game.hearts() as usize);
    match (game.status(), language) {
        (ArrowStatus::Cleared, _) => language.choose("Cleared.", "クリアしました。").to_owned(),
        (ArrowStatus::Lost, _) => {
            language.choose("No hearts left.", "ハートがなくなりました。").to_owned()
        }
        (_, Language::English) => {
            format!("{} and {} left.", counted(left, "arrow"), counted(hearts, "heart"))
        }
        (_, Language::Japanese) => format!("残りは矢印{left}本、ハート{hearts}個。"),
    }
}
