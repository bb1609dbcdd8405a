//! Mines in Japanese.

use jirai_core::{BestReason, Face, Grade, Grid, Pattern, Shape, Status, Unavailable, Verdict};

use super::place;
use crate::mines_terms::facts::{Bet, Clue, Objection, Places, Reason, Site};
use crate::mines_terms::{Percent, Pieces, Role};
use crate::prelude::*;

pub(crate) const fn grid(grid: Grid) -> &'static str {
    match grid {
        Grid::Square => "正方形",
        Grid::Orthogonal => "上下左右",
        Grid::Hex => "六角形",
        Grid::Wrap => "ループ",
        _ => grid.name(),
    }
}

pub(crate) const fn shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Rectangle => "長方形",
        Shape::Heart => "ハート形",
        Shape::Star => "星形",
        Shape::Hexagon => "六角形",
        _ => shape.name(),
    }
}

pub(crate) const fn status(status: Status) -> &'static str {
    match status {
        Status::Ready => "開始前",
        Status::Playing => "プレイ中",
        Status::Won => "クリア",
        Status::Lost => "失敗",
    }
}

pub(crate) const fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "やさしい",
        Grade::Medium => "ふつう",
        Grade::Hard => "むずかしい",
        Grade::Expert => "達人向け",
        Grade::Guess => "運が必要",
    }
}

/// What marks a cell.
pub(super) const fn flag(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Flags => "旗",
        Pieces::Stones => "白石",
        Pieces::Flowers => "芽",
    }
}

/// What hides under one.
pub(super) const fn mine(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Flags => "地雷",
        Pieces::Stones => "黒石",
        Pieces::Flowers => "花",
    }
}

// For a screen reader.

pub(crate) const RISK_OF_CELL: &str = "、危険度";

pub(crate) fn board(
    pieces: Pieces,
    rows: u32,
    cols: u32,
    grid: &str,
    total: Option<u32>,
) -> String {
    let total = total.map(|total| format!("、{}{total}個", mine(pieces)));
    format!("地雷原、{rows}行{cols}列、{grid}のマス目{}", total.unwrap_or_default())
}

pub(crate) fn face(pieces: Pieces, face: Face) -> String {
    let (flag, mine) = (flag(pieces), mine(pieces));
    match face {
        Face::Covered => "未開封".to_owned(),
        Face::Question => "はてな".to_owned(),
        Face::Open(0) => "空白".to_owned(),
        Face::Open(clue) => format!("周りに{mine}{clue}個"),
        Face::Flag => flag.to_owned(),
        Face::Mine => mine.to_owned(),
        Face::Exploded => format!("開けてしまった{mine}"),
        Face::WrongFlag => format!("まちがった{flag}"),
    }
}

pub(crate) const fn role(role: Role) -> &'static str {
    match role {
        Role::Safe => "、安全と確定",
        Role::Mine => "、危険と確定",
        Role::Clue => "、ヒントの手がかり",
        Role::Named => "、ヒントに出てくるマス",
        Role::Best => "、最善手",
    }
}

// Hints, guesses and reviews.

pub(crate) fn nothing_proved(pieces: Pieces) -> String {
    format!("安全か{}かを確定できるマスはありません。", mine(pieces))
}

pub(crate) fn wrong_flags(pieces: Pieces, flags: &Places) -> String {
    format!("{}の{}はまちがっています。", listed(flags), flag(pieces))
}

pub(crate) fn pattern(pattern: Pattern) -> String {
    format!("これは「{pattern}」の定石です。")
}

pub(crate) fn reason(pieces: Pieces, reason: &Reason) -> String {
    let mine = mine(pieces);
    match *reason {
        Reason::Satisfied(clue) if clue.shows == 0 => {
            format!("{}の周りに{mine}はありません。", named(clue))
        }
        Reason::Satisfied(clue) => {
            format!("{}の周りでは、{mine}がすでに{}個確定しています。", named(clue), clue.shows)
        }
        Reason::Crowded(clue) => {
            format!("{}で、候補は{}マスしかありません。", needs(pieces, clue), clue.needs)
        }
        Reason::EachCrowded { ref clues } => {
            format!("{}の数字は、どれも周りの閉じたマスの数と同じです。", listed(clues))
        }
        Reason::NoneLeft => format!("盤面の{mine}はすべて確定しています。"),
        Reason::AllLeft { left } => {
            format!("残りの{mine}は{left}個で、未確定のマスと同じ数です。")
        }
        Reason::ClueTakesAll(clue) => {
            format!("{}で、盤面に残る{mine}はそれで全部です。", needs(pieces, clue))
        }
        Reason::RestFillTheOthers { clue, left } => {
            let rest = left.saturating_sub(clue.needs.into());
            let needs = needs(pieces, clue);
            format!(
                "{needs}で、盤面の残りは{left}個です。ほかの{rest}個は、そこに接しない{rest}マスに入ります。"
            )
        }
        Reason::Within { inner, outer } => format!(
            "{}で、その候補はすべて{}にも接しているため、そちらもそれで足ります。",
            needs(pieces, inner),
            named(outer),
        ),
        Reason::Spills { more, fewer } => format!(
            "{}です。{}と共有するマスには{}個までしか入らず、ほかの候補は{}マスだけです。",
            needs(pieces, more),
            named(fewer),
            fewer.needs,
            more.needs - fewer.needs,
        ),
        Reason::EveryWay { ref clues, left } => {
            let left = left.map(|left| format!("残り{left}個の")).unwrap_or_default();
            let clues = listed(clues);
            format!(
                "{clues}の数字に合う{left}{mine}の置き方をすべて調べると、どれも同じ結論になります。"
            )
        }
    }
}

pub(crate) fn conclusion(pieces: Pieces, mines: &Places, safe: &Places) -> String {
    let (mined, clear) = (listed(mines) + "は" + mine(pieces), listed(safe) + "は安全");
    match (mines.count, safe.count) {
        (0, _) => format!("よって、{clear}です。"),
        (_, 0) => format!("よって、{mined}です。"),
        _ => format!("よって、{mined}で、{clear}です。"),
    }
}

pub(crate) const NO_CELL_LEFT: &str = "安全なマスは残っていません。";

pub(crate) fn best(Bet { place, safety }: &Bet, reason: BestReason) -> String {
    let why = match reason {
        BestReason::Safe => return format!("{place}は安全と確定しています。"),
        BestReason::Exact => "これより勝ちやすい手順はありません。",
        BestReason::Forced => "ほかを開けてもこの運試しは避けられないため、先に済ませます。",
        _ => "安全さと、得られる手がかりの釣り合いが最も良いマスです。",
    };
    format!("安全と確定できるマスはありません。最善手は{place}（安全な確率{safety}）です。{why}")
}

pub(crate) fn best_found(bet: &Bet, reason: BestReason) -> String {
    let Bet { place, safety } = bet;
    match reason {
        BestReason::Safe => best(bet, reason) + "それ以上の探索は、計算量の上限で打ち切りました。",
        _ => format!(
            "計算量の上限で探索を打ち切ったため、もっと良いマスがあるかもしれません。\
             見つかった中での最善手は{place}（安全な確率は約{safety}）です。"
        ),
    }
}

pub(crate) fn to_win(chance: Percent) -> String {
    format!("最善を尽くしたときの勝率は{chance}です。")
}

pub(crate) fn verdict(verdict: Verdict, risks: usize) -> String {
    match verdict {
        Verdict::Won => format!("クリア。運に頼った手は{risks}回です。"),
        Verdict::Risky => {
            "危ない選択：運試しは必要でしたが、もっと安全な手がありました。".to_owned()
        }
        Verdict::Unlucky => "不運：運試しは必要で、選んだ手も妥当でした。".to_owned(),
        _ => format!("プレイ中。ここまでに運に頼った手は{risks}回です。"),
    }
}

pub(crate) fn risk(
    pieces: Pieces,
    number: usize,
    is_chord: bool,
    Bet { place, safety }: &Bet,
) -> String {
    let around = if is_chord { "の周り" } else { "" };
    match safety.number() {
        0 => format!("{number}手目：{place}{around}に{}があると確定していました。", mine(pieces)),
        _ => format!("{number}手目：{place}{around}が安全な確率は{safety}でした。"),
    }
}

pub(crate) fn objection(objection: &Objection) -> String {
    match objection {
        Objection::WasBest => "これが最善手です。".to_owned(),
        Objection::AsSafe(Bet { place, .. }) => format!("最善手の{place}に劣らず安全でした。"),
        Objection::SafeCell(Bet { place, .. }) => format!("{place}は安全と確定できました。"),
        Objection::BestGuess(Bet { place, safety }) => {
            format!("最善手は{place}（{safety}）でした。")
        }
    }
}

pub(super) fn named(Clue { site, shows, .. }: Clue) -> String {
    const SIDES: [[&str; 3]; 3] =
        [["左上", "上", "右上"], ["左", "位置", "右"], ["左下", "下", "右下"]];
    match site {
        Site::At(row, col) => format!("{}の「{shows}」", place(row, col)),
        Site::Beside(letter, down, right) => {
            format!("{letter}の{}の「{shows}」", SIDES[(down + 1) as usize][(right + 1) as usize])
        }
        Site::Known => format!("「{shows}」"),
    }
}

pub(super) fn listed(places: &Places) -> String {
    let mut parts: Vec<_> = places.letters.iter().map(char::to_string).collect();
    for (row, cols) in &places.rows {
        let cols: Vec<_> = cols.iter().map(u32::to_string).collect();
        parts.push(format!("{row}行{}列", cols.join("・")));
    }
    if places.unnamed > 0 {
        parts.push(format!("ほか{}マス", places.unnamed));
    }
    parts.join("、")
}

fn needs(pieces: Pieces, clue: Clue) -> String {
    let more = if clue.needs < clue.shows { "あと" } else { "" };
    format!("{}には{}が{more}{}個必要", named(clue), mine(pieces), clue.needs)
}

// The program's captions and answers.

pub const FIRST: &str = "初手";
pub const GRADE: &str = "難易度";
pub const UNKNOWN_GRADE: &str = "不明";
pub const NO_GUESS: &str = "運は不要";
pub const ON_PAPER: &str = "ペンシルパズル";
pub const HELPED: &str = "ヒントあり";
pub const NONE_SAFE: &str = "安全と確定できるマスはありません。";

pub fn moves(moves: usize) -> String {
    format!("{moves}手")
}

pub fn before_loss(number: usize) -> String {
    format!("このゲームは{number}手目で失敗しました。これはその直前の局面です。")
}

pub fn safest(row: u32, col: u32, chance: Percent) -> String {
    format!("最も安全なマスは{}で、地雷の確率は{chance}です。", place(row, col))
}

/// The rate and its interval are percentages.
pub fn win_rate(won: u64, games: u64, [rate, low, high]: [f64; 3], guesses: f64) -> String {
    format!(
        "{games}局中{won}勝：{rate:.2}%（95%信頼区間 {low:.2}%〜{high:.2}%）、\
         運試しは1局あたり{guesses:.2}回。"
    )
}

// The game in the terminal.

pub const MINES_LEFT: &str = "地雷";
pub const TIME: &str = "時間";
pub const CELL: &str = "マス";
pub const RISK: &str = "危険度";
pub const GAME_KEYS: &str =
    "? ヘルプ  q 終了  space 開く  f 旗  h ヒント  b 最善手  o 確率  u 戻す  n 新規";
pub const PAGE_KEYS: &str = "何かキーで戻る  矢印 スクロール";
pub const READ_ON_KEYS: &str = "e 全文を読む  ? ヘルプ  q 終了  space 開く  f 旗";
pub const FIRST_IS_SAFE: &str = "どのマスからでもどうぞ。最初は必ず安全です。";
pub const FIRST_MAY_BE_A_MINE: &str =
    "この盤面には初手の指定がないため、最初のマスも地雷かもしれません。";
pub const LOST: &str = "地雷でした。v で振り返り、u で一手戻す、r でもう一度、n で新しい盤面へ。";
pub const WORKING: &str = "計算中…";
pub const TOO_TANGLED: &str =
    "この局面は複雑すぎて計算できません。もう少し開けてから試してください。";
pub const NO_OTHER_FIELD: &str = "ファイルの盤面なので、ほかの盤面はありません。r でやり直せます。";
pub const NONE_FOUND: &str = "条件に合う盤面が見つかりませんでした。n でもう一度探せます。";
pub const NOT_SAVED: &str = "保存できません";

pub fn won(time: Option<&str>, bbbv: &str, efficiency: f64, was_helped: bool) -> String {
    let time = time.map_or(String::new(), |time| format!("{time}、"));
    let help = if was_helped { "、ヒントあり" } else { "" };
    format!("クリア！ {time}{bbbv}、効率 {efficiency:.0}%{help}。n で新しい盤面へ。")
}

pub fn confirm(key: char) -> String {
    format!("このゲームをやめるには、もう一度 {key} を押します。")
}

pub fn refused(refusal: &Unavailable) -> String {
    match refusal {
        Unavailable::Flagged { .. } => "先に f で旗を外してください。".to_owned(),
        Unavailable::AlreadyOpen { .. } => {
            "印を付けられるのは、開いていないマスだけです。".to_owned()
        }
        Unavailable::NotOpen { .. } => "まとめて開けるには、数字のマスを選びます。".to_owned(),
        Unavailable::NothingToOpen { .. } => "周りに開けるマスはありません。".to_owned(),
        Unavailable::NothingToUndo => "戻せる手はありません。".to_owned(),
        Unavailable::FlagCount { clue, flags, .. } => {
            format!("まとめて開けるには旗が{clue}本必要です（いま{flags}本）。")
        }
        _ => format!("盤面を作れません: {refusal}"),
    }
}

pub fn help(next_language: &str) -> String {
    format!(
        "\
地雷のないマスをすべて開けます。数字は、隣にある地雷の数です。

矢印, wasd     移動（Shiftで10マス）
Home End PgUp PgDn   大きく移動
space, Enter   マスを開ける（数字の上なら、まとめて開ける）
f              旗を立てる・外す
m              はてなを付ける・外す
c              旗がそろった数字の周りを、まとめて開ける
h              ヒント（o は安全、! は地雷、英字は説明に出てくるマス）
b              最善手（@）。運試しが必要なときにも
u              一手戻す
v              終局後、運に頼った手を振り返る
e              長いヒントの全文を読む
o              確率の表示・非表示
Esc            ヒントと確率を消す
n              新しい盤面
r              同じ盤面をもう一度
l              {next_language}
q, Ctrl-C      終了

マウス：左で開ける、右で旗、ホイールでスクロール（Ctrlで横）。
wrapでは反対側の辺がつながり、orthogonalでは斜めを数えません。"
    )
}
