//! The prompt's commands and its own sentences, in English and Japanese.

use std::io::{self, Write};

use asobi_draw::Language;

use crate::wording::say;

pub(super) struct Entry {
    pub(super) names: &'static [&'static str],
    arguments: &'static str,
    purpose: [&'static str; 2],
}

const fn listed(
    names: &'static [&'static str],
    arguments: &'static str,
    purpose: [&'static str; 2],
) -> Entry {
    Entry { names, arguments, purpose }
}

#[rustfmt::skip]
pub(super) const ENTRIES: &[Entry] = &[
    listed(&["r", "rotate"], "ROW COL", ["turn a tile 90° clockwise", "タイルを右に90°回す"]),
    listed(&["rr"], "ROW COL", ["turn it twice", "2回まわす"]),
    listed(&["rrr"], "ROW COL", ["turn it three times", "3回まわす"]),
    listed(&["lock"], "ROW COL", ["keep a tile from turning, and mark it x", "タイルを固定して x をつける"]),
    listed(&["unlock"], "[ROW COL]", ["free it, or every tile", "固定を外す。省略するとすべて"]),
    listed(&["hint"], "", ["name one tile to turn", "回すタイルを1つ示す"]),
    listed(&["answer"], "", ["turn every tile of a routing", "答えの向きにすべて回す"]),
    listed(&["undo"], "", ["take back a change", "変更を1つ取り消す"]),
    listed(&["reset"], "", ["put the tiles back as they came", "タイルを最初の状態に戻す"]),
    listed(&["new"], "[ROWS COLS [DIFFICULTY [SEED]]]", ["generate: easy, medium, hard or expert", "生成する：easy、medium、hard、expert"]),
    listed(&["board", "solve"], "", ["show the board and what connects", "盤面と接続の状態を表示する"]),
    listed(&["ascii"], "", ["draw in ASCII from now on", "以後ASCIIで描く"]),
    listed(&["box"], "", ["draw in lines from now on", "以後罫線で描く"]),
    listed(&["px", "pixel"], "", ["draw in pixels from now on", "以後ドット絵で描く"]),
    listed(&["set"], "ROW COL PIECE [ROTATION]", ["replace a tile", "タイルを置き換える"]),
    listed(&["ep"], "red|blue entry|exit ROW COL SIDE", ["move an endpoint", "入口・出口を動かす"]),
    listed(&["resize"], "ROWS COLS", ["start an empty board", "空の盤面を作る"]),
    listed(&["pieces"], "", ["list the pieces and their ports", "ピースと端子の一覧"]),
    listed(&["analyse", "analyze"], "", ["count routings, and measure", "配線を数えて測る"]),
    listed(&["scramble"], "[SEED]", ["turn tiles until nothing connects", "つながらない向きに混ぜる"]),
    listed(&["import"], "FILE", ["read a level", "レベルを読み込む"]),
    listed(&["save"], "FILE", ["write it: .json, .yaml or .toon", "保存する：.json、.yaml、.toon"]),
    listed(&["export"], "[json|yaml|toon]", ["print it", "レベルを表示する"]),
    listed(&["help", "?"], "", ["show this list", "この一覧"]),
    listed(&["q", "quit", "exit"], "", ["leave", "終了する"]),
];

pub(super) fn entry(name: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.names.contains(&name))
}

impl Entry {
    pub(super) fn usage(&self) -> String {
        format!("{} {}", self.names[0], self.arguments).trim_end().to_owned()
    }
}

fn pick([english, japanese]: [&'static str; 2], language: Language) -> &'static str {
    say(language, english, japanese)
}

pub(super) fn write_help(out: &mut impl Write, language: Language) -> io::Result<()> {
    ENTRIES.iter().try_for_each(|entry| {
        let usage = format!("{} {}", entry.names.join(", "), entry.arguments);
        writeln!(out, "{usage:37}{}", pick(entry.purpose, language))
    })
}

#[derive(Clone, Copy)]
pub(super) enum Phrase {
    Welcome,
    HowToLeave,
    Unsaved,
    Saved,
    Seed,
}

impl Phrase {
    pub(super) fn text(self, language: Language) -> &'static str {
        let both = match self {
            Self::Welcome => [
                "Join each cable's entry to its exit. Try r ROW COL, hint, new 8 8 hard, or help.",
                "2本のケーブルを入口から出口までつなぎます。r 行 列、hint、new 8 8 hard、help をどうぞ。",
            ],
            Self::HowToLeave => ["Type q to leave.", "終了するには q と入力します。"],
            Self::Unsaved => [
                "There are unsaved changes: save FILE keeps them, and quitting again drops them.",
                "未保存の変更があります。save FILE で保存するか、もう一度終了すると破棄します。",
            ],
            Self::Saved => ["Saved:", "保存しました:"],
            Self::Seed => ["Scrambled with seed", "混ぜました。シード"],
        };
        pick(both, language)
    }
}
