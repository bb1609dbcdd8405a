//! What the game says, in English and Japanese.

use asobi_draw::{Language, PlainText};
use jirai_core::{Game, Layout, SolveError, Status, Unavailable};

use super::clock::Clock;
use super::keys::Command;
use crate::wording::say;

const HELP_ENGLISH: &str = "\
Open every cell that has no mine. A number counts the mines next to its cell.

arrows, wasd   move; with Shift, ten cells
Home End PgUp PgDn   move far
space, Enter   open the cell; on a number, chord
f              put a flag, or take it off
m              put a question mark, or take it off
c              chord: open around a number that has all its flags
h              hint: o is safe, ! is a mine
b              the best cell to open, @, also when you must guess
u              take back a move
v              after the game, review the chances you took
e              read the whole of a long hint
o              odds on or off
Esc            hide the hint and the odds
n              new field
r              this field again
l              日本語
q, Ctrl-C      quit

Mouse: left opens or chords, right flags, the wheel scrolls (with Ctrl, sideways).
On the wrap grid opposite edges touch. On the orthogonal grid corners do not.";

const HELP_JAPANESE: &str = "\
地雷のないマスをすべて開けます。数字は、隣にある地雷の数です。

矢印, wasd     移動（Shiftで10マス）
Home End PgUp PgDn   大きく移動
space, Enter   マスを開ける（数字の上なら、まとめて開ける）
f              旗を立てる・外す
m              はてなを付ける・外す
c              旗がそろった数字の周りを、まとめて開ける
h              ヒント（o は安全、! は地雷）
b              最善手（@）。運試しが必要なときにも
u              一手戻す
v              終局後、運に頼った手を振り返る
e              長いヒントの全文を読む
o              確率の表示・非表示
Esc            ヒントと確率を消す
n              新しい盤面
r              同じ盤面をもう一度
l              English
q, Ctrl-C      終了

マウス：左で開ける、右で旗、ホイールでスクロール（Ctrlで横）。
wrapでは反対側の辺がつながり、orthogonalでは斜めを数えません。";

pub(super) fn help(language: Language) -> &'static str {
    say(language, HELP_ENGLISH, HELP_JAPANESE)
}

pub(super) fn game_keys(language: Language) -> &'static str {
    say(
        language,
        "? help  q quit  space open  f flag  h hint  b best  o odds  u undo  n new",
        "? ヘルプ  q 終了  space 開く  f 旗  h ヒント  b 最善手  o 確率  u 戻す  n 新規",
    )
}

pub(super) fn page_keys(language: Language) -> &'static str {
    say(language, "any key goes back  arrows scroll", "何かキーで戻る  矢印 スクロール")
}

pub(super) fn read_on(language: Language) -> &'static str {
    say(
        language,
        "e read all of this  ? help  q quit  space open  f flag",
        "e 全文を読む  ? ヘルプ  q 終了  space 開く  f 旗",
    )
}

/// Something to say under the board.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Notice {
    Silence,
    Ready {
        protected: bool,
    },
    /// There is a speed only if the clock saw the whole game.
    Won {
        time: String,
        bbbv: u32,
        speed: Option<f64>,
        efficiency: f64,
        helped: bool,
    },
    Lost,
    Working,
    Confirm(Command),
    Refused(Unavailable),
    Unsolved(SolveError),
    NoOtherField,
    NoneFound,
    Unsaved(String),
}

impl Notice {
    /// What there is to say of a game when nothing else has happened.
    pub(super) fn of(game: &Game, clock: Clock, is_timed: bool) -> Self {
        match game.status() {
            Status::Ready => Self::Ready { protected: game.layout().is_none() },
            Status::Playing => Self::Silence,
            Status::Won => {
                let (bbbv, seconds) =
                    (game.layout().map_or(0, Layout::bbbv), clock.elapsed().as_secs_f64());
                Self::Won {
                    time: clock.to_string(),
                    bbbv,
                    speed: (is_timed && seconds >= 1.0).then(|| f64::from(bbbv) / seconds),
                    efficiency: 100.0 * game.efficiency().unwrap_or(0.0),
                    helped: game.view().helped(),
                }
            }
            Status::Lost => Self::Lost,
        }
    }

    pub(super) fn text(&self, language: Language) -> String {
        let pick = |english: &str, japanese: &str| say(language, english, japanese).to_owned();
        match self {
            Self::Silence => String::new(),
            Self::Ready { protected: true } => pick(
                "Open any cell: the first is always safe.",
                "どのマスからでもどうぞ。最初は必ず安全です。",
            ),
            Self::Ready { protected: false } => pick(
                "This layout names no first cell, so the first may be a mine.",
                "この盤面には初手の指定がないため、最初のマスも地雷かもしれません。",
            ),
            Self::Won { time, bbbv, speed, efficiency, helped } => {
                let speed = speed.map_or(String::new(), |speed| format!(" ({speed:.2} 3BV/s)"));
                let (with, ari) =
                    if *helped { (", with help", "、ヒントあり") } else { ("", "") };
                pick(
                    &format!(
                        "You won in {time}{with}! 3BV {bbbv}{speed}, efficiency {efficiency:.0}%. \
                         Press n for a new field."
                    ),
                    &format!(
                        "クリア！ {time}、3BV {bbbv}{speed}、効率 {efficiency:.0}%{ari}。n で新しい盤面へ。"
                    ),
                )
            }
            Self::Lost => pick(
                "You lost: that was a mine. Press v to review, u to undo, r to retry, n for new.",
                "地雷でした。v で振り返り、u で一手戻す、r でもう一度、n で新しい盤面へ。",
            ),
            Self::Working => pick("Working...", "計算中…"),
            Self::Confirm(command) => {
                let key = if *command == Command::New { 'n' } else { 'r' };
                pick(
                    &format!("Press {key} again to give up this game."),
                    &format!("このゲームをやめるには、もう一度 {key} を押します。"),
                )
            }
            Self::Refused(refusal) => refused(refusal, language),
            Self::Unsolved(SolveError::OutOfBudget { .. }) => pick(
                "This position is too tangled to work out. Open more cells, then ask again.",
                "この局面は複雑すぎて計算できません。もう少し開けてから試してください。",
            ),
            Self::Unsolved(error) => error.to_string(),
            Self::NoOtherField => pick(
                "This field came from a file, so there is no other. Press r to start it again.",
                "ファイルの盤面なので、ほかの盤面はありません。r でやり直せます。",
            ),
            Self::NoneFound => pick(
                "No other field with that 3BV and those cruxes was found. Press n to search again.",
                "条件に合う盤面が見つかりませんでした。n でもう一度探せます。",
            ),
            Self::Unsaved(cause) => {
                format!("{}: {}", pick("NOT SAVED", "保存できません"), PlainText::new(cause))
            }
        }
    }
}

fn refused(refusal: &Unavailable, language: Language) -> String {
    let (english, japanese) = match refusal {
        Unavailable::Flagged { .. } => {
            ("Take the flag off first, with f.", "先に f で旗を外してください。")
        }
        Unavailable::AlreadyOpen { .. } => {
            ("Only covered cells can be marked.", "印を付けられるのは、開いていないマスだけです。")
        }
        Unavailable::NotOpen { .. } => {
            ("A chord needs an open number.", "まとめて開けるには、数字のマスを選びます。")
        }
        Unavailable::NothingToOpen { .. } => {
            ("Nothing is left to open here.", "周りに開けるマスはありません。")
        }
        Unavailable::NothingToUndo => ("There is no move to take back.", "戻せる手はありません。"),
        Unavailable::FlagCount { clue, flags, .. } => {
            return say(
                language,
                format!("To chord, this {clue} needs {clue} flagged around it. It has {flags}."),
                format!("まとめて開けるには旗が{clue}本必要です（いま{flags}本）。"),
            );
        }
        _ => return format!("{}: {refusal}", say(language, "No field", "盤面を作れません")),
    };
    say(language, english, japanese).to_owned()
}
