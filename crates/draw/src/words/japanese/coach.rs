//! The coach of mines in Japanese: arguments, mistakes, figures and pencil puzzles.

use jirai_core::{ByButton, Claim, Figures, LayoutFigures, Mistake, Pattern, Pause};

use super::mines::{flag, listed, mine, named};
use crate::mines_terms::Pieces;
use crate::mines_terms::facts::{Inferred, Places, Turn};
use crate::prelude::*;

// Hints.

pub(crate) const UNCHECKED: &str = "計算量の上限のため、数字どうしに矛盾がないかは確かめきれていません。矛盾がなければ、次のとおりです。";

pub(crate) fn all_flagged(pieces: Pieces) -> String {
    format!("確定できる{}には、すべて{}があります。", mine(pieces), flag(pieces))
}

pub(crate) fn pattern(
    pieces: Pieces,
    pattern: Pattern,
    clues: &Places,
    is_reduced: bool,
) -> String {
    let mine = mine(pieces);
    let reduced =
        if is_reduced { format!("確定した{mine}を引くと") } else { String::new() };
    let why = match pattern {
        Pattern::OneTwoOne => format!(
            "「2」はどちらの「1」とも{mine}を1個しか共有できないため、3マスの両端が{mine}になります。"
        ),
        _ => format!(
            "どちらの「2」も隣の「1」とは{mine}を1個しか共有できないため、その「1」から遠いマスが{mine}になります。"
        ),
    };
    format!(
        "{}の数字は、{reduced}「{pattern}」の定石です。{why}これで両方の「1」が足ります。",
        listed(clues)
    )
}

pub(crate) fn supposition(pieces: Pieces, turn: Turn, cell: &Places, is_mine: bool) -> String {
    let next = if turn == Turn::First { "" } else { "次に、" };
    format!("{next}もし{}が{}なら、", listed(cell), if is_mine { mine(pieces) } else { "安全" })
}

pub(crate) fn inference(pieces: Pieces, line: &Inferred) -> String {
    let mut then = String::from(match line.turn {
        Turn::Later => "すると、",
        Turn::AfterProof => "これを踏まえると、",
        _ => "",
    });
    if line.whole.is_none() && !line.groups.is_empty() {
        let (mine, total) = (mine(pieces), line.total);
        then += &match line.need {
            left if left < total => format!("{mine}は全{total}個のうち残り{left}個です。"),
            _ => format!("{mine}は全部で{total}個です。"),
        };
    }
    match line.groups.is_empty() {
        true => format!("{then}{}。", alone(pieces, line)),
        false => format!("{then}{}。{}。", shares(pieces, line), after_shares(pieces, line)),
    }
}

/// The end of a sentence that proves cells.
fn so(pieces: Pieces, line: &Inferred) -> String {
    let what = if line.claim == Claim::Safe { "安全" } else { mine(pieces) };
    let is_many = line.whole.is_none() && line.cells.unnamed > 0;
    let cells = if is_many {
        "ほかの未確定のマスはすべて".to_owned()
    } else {
        listed(&line.cells) + "は"
    };
    format!("{cells}{what}{}", if line.is_supposed { "になります" } else { "です" })
}

fn alone(pieces: Pieces, line: &Inferred) -> String {
    let (mine, so, need) = (mine(pieces), so(pieces, line), line.need);
    match (line.whole.map(named), line.claim) {
        (Some(clue), Claim::Safe) => format!("{clue}は{mine}が足りるので、{so}"),
        (Some(clue), Claim::Mines) => format!("{clue}には残りのマスがすべて必要なので、{so}"),
        (Some(clue), Claim::TooMany) => format!("{clue}の周りの{mine}が多すぎます"),
        (Some(clue), _) => format!("{clue}の周りの{mine}が足りません"),
        (None, Claim::Safe) => format!("盤面に{mine}は残らないので、{so}"),
        (None, Claim::Mines) => format!("残りの{mine}とマスが同じ数なので、{so}"),
        (None, Claim::TooMany) => format!("盤面の{mine}が多すぎます"),
        (None, _) => format!("残り{need}個の{mine}が入りきりません"),
    }
}

fn shares(pieces: Pieces, line: &Inferred) -> String {
    let is_least = matches!(line.claim, Claim::Safe | Claim::TooMany);
    let parts = line.groups.iter().map(|(clue, cells, count)| {
        let bound = if is_least { line.whole.map_or("", |_| "以上") } else { "以下" };
        format!("{}により{}の{}は{count}個{bound}", named(*clue), listed(cells), mine(pieces))
    });
    parts.collect::<Vec<_>>().join("で、") + "です"
}

fn after_shares(pieces: Pieces, line: &Inferred) -> String {
    let (mine, so, need) = (mine(pieces), so(pieces, line), line.need);
    let held: u32 = line.groups.iter().map(|group| group.2).sum();
    let more = if line.whole.is_some_and(|clue| need < clue.shows.into()) { "あと" } else { "" };
    match (line.whole.map(named), line.claim) {
        (Some(clue), Claim::Safe) => format!("これで{clue}は足りるので、{so}"),
        (Some(clue), Claim::Mines) => format!("{clue}には{more}{need}個必要なので、{so}"),
        (Some(clue), Claim::TooMany) => format!("これでは{clue}には多すぎます"),
        (Some(clue), _) => format!("これでは{clue}に必要な{more}{need}個がそろいません"),
        (None, Claim::Safe) => format!("これで残り{need}個を使い切るので、{so}"),
        (None, Claim::Mines) => {
            let rest = need.saturating_sub(held);
            format!("あと{rest}個の{mine}に対してほかのマスは{rest}個だけなので、{so}")
        }
        (None, Claim::TooMany) => format!("合わせて{held}個で、残り{need}個を超えます"),
        (None, _) => format!("これでは残り{need}個の{mine}が入りきりません"),
    }
}

// Reviews.

pub const BEFORE_THE_MISTAKE: &str = "その手の前に、次のことが分かりました。";
pub(crate) const MINES_MAY_MOVE: &str =
    "このモードではプレイ中に地雷が動くため、ここでの確率は通常のゲームとして見たものです。";

pub(crate) fn mistake(pieces: Pieces, mistake: Mistake, place: &str) -> String {
    match mistake {
        Mistake::CertainMine => format!("ミス：{place}は{}と確定できました。", mine(pieces)),
        Mistake::WrongFlag => {
            format!("ミス：まちがった{}をもとに、まとめて開けました。", flag(pieces))
        }
        _ => "ミス：運試しは必要ありませんでした。".to_owned(),
    }
}

/// Of correctness, throughput and path.
pub(crate) const RATIO_NAMES: [&str; 3] = ["有効率", "スループット", "移動距離"];

pub(crate) fn field(figures: LayoutFigures) -> String {
    let LayoutFigures { bbbv, openings, islands, zini, human_zini, .. } = figures;
    format!(
        "盤面：3BV {bbbv}、空き地{openings}、島{islands}、ZiNi {zini}、人間向けZiNi {human_zini}。"
    )
}

pub(crate) fn game(figures: &Figures, ratios: &str) -> String {
    let time = figures.seconds.map_or(String::new(), |seconds| format!("を{seconds:.3}秒"));
    let ratios = if ratios.is_empty() { String::new() } else { format!("{ratios}。") };
    format!("ゲーム：3BV {}のうち{}{time}。{ratios}", figures.layout.bbbv, figures.solved_bbbv)
}

pub(crate) fn clicks(figures: &Figures) -> String {
    let ByButton { lefts, rights, doubles } = figures.clicks;
    let wasted = figures.wasted;
    let parts = [
        (wasted.lefts, "安全なマスを開けなかった左クリック", "回"),
        (wasted.rights, "新しい地雷に旗を立てなかった右クリック", "回"),
        (wasted.doubles, "安全なマスを開けなかった両クリック", "回"),
        (figures.unused_flags, "まとめて開けるのに使わなかった旗", "本"),
    ];
    let parts = parts.iter().filter(|part| part.0 > 0);
    let parts: Vec<_> = parts.map(|(count, what, unit)| format!("{what}{count}{unit}")).collect();
    let wasted = if parts.is_empty() { "なし".to_owned() } else { parts.join("、") };
    format!("クリック：左{lefts}回、右{rights}回、両クリック{doubles}回。むだ：{wasted}。")
}

pub(crate) fn pause(pause: &Pause, place: &str) -> String {
    format!("{}手目（{place}）の前の{:.2}秒", pause.move_number, pause.seconds)
}

pub(crate) fn time(
    ByButton { lefts, rights, doubles }: ByButton<f64>,
    pauses: &[String],
) -> String {
    format!(
        "時間（考えた間を含む）：マスを開けるのに{lefts:.2}秒、旗に{rights:.2}秒、両クリックに{doubles:.2}秒。\n\
         長く止まったところ：{}。",
        pauses.join("、")
    )
}

// Pencil puzzles.

pub fn step(number: usize) -> String {
    format!("手順{number}")
}

pub fn total(mines: u32) -> String {
    format!("地雷は全部で{mines}個です。")
}

pub(crate) fn wrong_total(total: u32, [fewest, most]: [u32; 2]) -> String {
    let (fault, some) = match total {
        _ if total < fewest => ("少なすぎます", ""),
        _ if total > most => ("多すぎます", ""),
        _ => ("合いません", "の一部"),
    };
    let to = if most > fewest { format!("〜{most}") } else { String::new() };
    format!("解がありません。地雷{total}個では{fault}。数字に合うのは{fewest}{to}個{some}です。")
}

pub(crate) fn one_solution(mines: u32, grade: &str) -> String {
    format!("解は1つで、地雷は{mines}個です。難易度は「{grade}」です。")
}

pub(crate) fn several_solutions(doubt: &Places, total: Option<u32>) -> String {
    let without = if total.is_none() { "地雷の総数なしでは、" } else { "" };
    format!("{without}解が複数あります。決まらないマス：{}。", listed(doubt))
}

pub(crate) fn no_solution(clash: &Places, total: Option<u32>) -> String {
    let with = total.map_or(String::new(), |total| format!("地雷{total}個では、"));
    match clash.count {
        0 => format!("{with}解がありません。"),
        _ => format!("{with}解がありません。{}の数字を満たせません。", listed(clash)),
    }
}
