//! Cable in Japanese.

use cable_core::{Cable, Difficulty, End, Measure, Routings, Side};

pub(crate) const TITLE: &str = "ケーブルパズル";
pub(crate) const SOLVED: &str = "クリア！2本ともつながりました。";
pub(crate) const BETWEEN_SIDES: &str = "・";
pub(crate) const BETWEEN_CABLES: &str = "、";
pub(crate) const LIT: &str = "（通電）";

pub(crate) const fn cable(cable: Cable) -> &'static str {
    ["赤", "青"][cable as usize]
}

pub(crate) const fn end(end: End) -> &'static str {
    ["入口", "出口"][end as usize]
}

pub(crate) const fn side(side: Side) -> &'static str {
    ["上", "右", "下", "左"][side as usize]
}

pub(crate) const fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "やさしい",
        Difficulty::Medium => "ふつう",
        Difficulty::Expert => "エキスパート",
        _ => "むずかしい",
    }
}

pub(crate) fn endpoint(cable: &str, end: &str, cell: &str, side: &str) -> String {
    format!("{cable}の{end}：{cell}の{side}")
}

pub(crate) const fn connection(cable: Cable, is_connected: bool) -> &'static str {
    let states = [["赤は未接続", "赤は接続済み"], ["青は未接続", "青は接続済み"]];
    states[cable as usize][is_connected as usize]
}

pub(crate) fn hint(cell: &str, quarters: u8) -> String {
    format!("{cell}を{quarters}回まわしてください。")
}

pub(crate) const fn routings(routings: &Routings) -> &'static str {
    match routings {
        Routings::None => "配線はありません。どう回しても2本はつながりません。",
        Routings::One(_) => "配線はちょうど1通りです。",
        Routings::Several(..) => "配線は複数あります。",
    }
}

pub(crate) fn measure(Measure { length, turns, shared, decoys, .. }: Measure) -> String {
    format!("長さ {length}、回転 {turns}、共有タイル {shared}、おとり {decoys}")
}

// The program's prompt.

pub const WELCOME: &str =
    "2本のケーブルを入口から出口までつなぎます。r 行 列、hint、new 8 8 hard、help をどうぞ。";
pub const HOW_TO_LEAVE: &str = "終了するには q と入力します。";
pub const UNSAVED: &str =
    "未保存の変更があります。save FILE で保存するか、もう一度終了すると破棄します。";
pub const SAVED: &str = "保存しました:";
pub const SCRAMBLED: &str = "混ぜました。シード";

pub const HELP_ROTATE: &str = "タイルを右に90°回す";
pub const HELP_ROTATE_TWICE: &str = "2回まわす";
pub const HELP_ROTATE_THRICE: &str = "3回まわす";
pub const HELP_LOCK: &str = "タイルを固定して x をつける";
pub const HELP_UNLOCK: &str = "固定を外す。省略するとすべて";
pub const HELP_HINT: &str = "回すタイルを1つ示す";
pub const HELP_ANSWER: &str = "答えの向きにすべて回す";
pub const HELP_UNDO: &str = "変更を1つ取り消す";
pub const HELP_RESET: &str = "タイルを最初の状態に戻す";
pub const HELP_NEW: &str = "生成する：easy、medium、hard、expert";
pub const HELP_BOARD: &str = "盤面と接続の状態を表示する";
pub const HELP_ASCII: &str = "以後ASCIIで描く";
pub const HELP_BOX: &str = "以後罫線で描く";
pub const HELP_PIXEL: &str = "以後ドット絵で描く";
pub const HELP_SET: &str = "タイルを置き換える";
pub const HELP_ENDPOINT: &str = "入口・出口を動かす";
pub const HELP_RESIZE: &str = "空の盤面を作る";
pub const HELP_PIECES: &str = "ピースと端子の一覧";
pub const HELP_ANALYSE: &str = "配線を数えて測る";
pub const HELP_SCRAMBLE: &str = "つながらない向きに混ぜる";
pub const HELP_IMPORT: &str = "レベルを読み込む";
pub const HELP_SAVE: &str = "保存する：.json、.yaml、.toon";
pub const HELP_EXPORT: &str = "レベルを表示する";
pub const HELP_HELP: &str = "この一覧";
pub const HELP_QUIT: &str = "終了する";
