//! Mazes, arrows and mixed puzzles in Japanese.

use meikyuu_core::Shape;

pub(crate) const THROUGH_THE_DOORS: &str = "入口から出口まで進みます。";
pub(crate) const FROM_THE_CENTRE: &str = "中心から出口まで進みます。";
pub(crate) const TO_THE_GOAL: &str = "スタートからゴールまで進みます。";
pub(crate) const ARROW_TASK: &str = "矢印をすべて取り除きます。前に何もない矢印だけが出られます。";
pub(crate) const MIXED_TASK: &str = "迷路を解いて錠を開け、矢印をすべて取り除きます。";
pub(crate) const WOVEN: &str = "通路は立体交差します。";
pub(crate) const SOLUTION_SHOWN: &str = "答えを表示しています。";
pub(crate) const SOLVED: &str = "クリアしました。";
pub(crate) const CLEARED: &str = "クリアしました。";
pub(crate) const NO_HEARTS: &str = "ハートがなくなりました。";

// These stand where the name of a shape would.
pub(crate) const MASKED_MAZE: &str = "絵の形";
pub(crate) const CUSTOM_MAZE: &str = "自作";
pub(crate) const MASKED_ARROWS: &str = "絵の形";

pub(crate) const fn shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Square => "四角形",
        Shape::Hex => "ハチの巣形",
        Shape::Triangle => "三角格子",
        Shape::Circle => "円形",
        Shape::Hexagon => "六角形",
        Shape::Pyramid => "ピラミッド形",
        Shape::Heart => "ハート形",
        Shape::Leaf => "木の葉形",
        Shape::Star => "星形",
        Shape::Ring => "リング形",
        Shape::Diamond => "ひし形",
        Shape::Cross => "十字形",
        Shape::Moon => "三日月形",
        other => other.name(),
    }
}

pub(crate) fn maze(shape: &str, cells: u32) -> String {
    format!("{shape}の迷路、{cells}マス。")
}

pub(crate) fn key_task(keys: usize, has_exit: bool) -> String {
    let end = if has_exit { "出口" } else { "ゴール" };
    format!("鍵を{keys}本集めてから{end}へ進みます。")
}

pub(crate) fn line(cells: usize, found: usize, keys: usize) -> String {
    match keys {
        0 => format!("線は{cells}マス。"),
        _ => format!("線は{cells}マス、鍵は{keys}本中{found}本。"),
    }
}

pub(crate) fn arrows(shape: &str, arrows: usize, locks: u32) -> String {
    match locks {
        0 => format!("{shape}の矢印パズル、矢印{arrows}本。"),
        _ => format!("{shape}の矢印パズル、矢印{arrows}本、うち{locks}本は錠付き。"),
    }
}

pub(crate) fn arrows_left(arrows: usize, hearts: usize) -> String {
    format!("残りは矢印{arrows}本、ハート{hearts}個。")
}

// The program's headings and legends.

pub const RATING: &str = "難易度";
/// The first three columns are six wide. The reader of recipe lists must know the last word.
pub const LEVEL_HEADING: &str = "レベル  難易度    手間  レシピ";
pub const ENDS_LEGEND: &str = "S スタート  G ゴール";
pub const KEY_LEGEND: &str = "K 鍵";
pub const TUNNEL_LEGEND: &str = "╌ ╎ トンネル";
pub const ORDER: &str = "タップする順（ファイルの矢印を 0 から数えます）:";
pub const LOCK_LEGEND: &str = "═▷ 錠付き";

pub fn replayed(moves: usize, is_solved: bool) -> String {
    if is_solved { format!("{moves}手でクリア") } else { format!("{moves}手、未クリア") }
}

// The names of measured figures.

pub const EFFORT: &str = "手間";
pub const CELLS: &str = "マス";
pub const SIZE: &str = "大きさ";
pub const SOLUTION: &str = "正解の道";
pub const DECISIONS: &str = "分かれ道の選択";
pub const DETOUR: &str = "鍵への寄り道";
pub const BRANCHES: &str = "枝道";
pub const LONGEST_BRANCH: &str = "最長の枝道";
pub const WASTED: &str = "枝道の深さ合計";
pub const DEAD_ENDS: &str = "行き止まり";
pub const DEAD_END_SHARE: &str = "行き止まりの割合";
pub const JUNCTIONS: &str = "分岐点";
pub const RIVER: &str = "一本道の割合";
pub const MISLED: &str = "迷い込むマス";
pub const TRAPS: &str = "ひっかけ";
pub const ARROWS: &str = "矢印";
pub const ROUNDS: &str = "巡目";
pub const FREE: &str = "すぐ出られる矢印";
pub const BLOCKED: &str = "ふさがれた矢印";
pub const LONGEST: &str = "最長の矢印";
pub const LOCKS: &str = "錠";
pub const ARROWS_EFFORT: &str = "矢印の手間";
pub const MAZE_EFFORT: &str = "迷路の手間";
