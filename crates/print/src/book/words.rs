//! A book's own wording, in English and Japanese.

use std::ops::Range;

use asobi_draw::Language;
use asobi_draw::pages::Kind;

type Paragraphs = &'static [&'static str];

#[derive(Clone, Copy)]
pub(super) struct Words(pub(super) Language);

impl Words {
    fn choose<T>(self, english: T, japanese: T) -> T {
        if self.0 == Language::Japanese { japanese } else { english }
    }

    pub(super) fn contents(self) -> &'static str {
        self.choose("Contents", "目次")
    }

    pub(super) fn answers(self) -> &'static str {
        self.choose("Answers", "答え")
    }

    /// The word goes first, so that it is still there when a long title is cut short.
    pub(super) fn answers_to(self, title: &str) -> String {
        format!("{}{}{title}", self.answers(), self.choose(": ", "："))
    }

    pub(super) fn notes(self) -> &'static str {
        self.choose("Notes", "メモ")
    }

    pub(super) fn example(self, solved: bool) -> &'static str {
        if solved {
            self.choose("Its answer", "例題の答え")
        } else {
            self.choose("Example", "例題")
        }
    }

    pub(super) fn puzzle_count(self, count: usize) -> String {
        let english = if count == 1 {
            "One puzzle, with its answer".to_owned()
        } else {
            format!("{count} puzzles, with answers")
        };
        self.choose(english, format!("全{count}問・答えつき"))
    }

    pub(super) fn numbers(self, numbers: &Range<usize>) -> String {
        let (first, last) = (numbers.start, numbers.end.saturating_sub(1));
        match numbers.len() {
            0 => String::new(),
            1 => self.choose(format!("Puzzle {first}"), format!("第{first}問")),
            _ => self.choose(format!("Puzzles {first}–{last}"), format!("第{first}〜{last}問")),
        }
    }

    /// Headings with their paragraphs.
    pub(super) fn rules(self, kind: Kind, with_tips: bool) -> Vec<(&'static str, Paragraphs)> {
        let (rules, tips) = self.choose(english(kind), japanese(kind));
        let tips = with_tips.then_some((self.choose("Getting started", "解き方のコツ"), tips));
        [(self.choose("How to play", "ルール"), rules)].into_iter().chain(tips).collect()
    }
}

/// The rules, and the tips.
fn english(kind: Kind) -> (Paragraphs, Paragraphs) {
    match kind {
        Kind::Maze => (
            &[
                "Draw one line through the maze, in at one arrow and out at the other, without crossing a wall.",
            ],
            &[
                "Look ahead at each fork before you draw. The passage that heads straight for the exit is often the one that leads nowhere.",
                "If you are stuck, shade in the dead ends that you have found, or work backwards from the exit until your two lines meet.",
            ],
        ),
        Kind::Arrows => (
            &[
                "Clear the board, one arrow at a time. An arrow leaves the way that its head points, and its body follows like a snake.",
                "It can leave only when no other arrow lies between its head and the edge. Write 1 in the ring of the first to go, 2 in the next, and so on. Any order that clears the board is right; the answer shows one.",
            ],
            &[
                "Begin with the heads at the edge that point outwards. Shade each arrow as it leaves, then look for the heads that were pointing at it.",
            ],
        ),
        Kind::Mixed => (
            &[
                "Clear the board, one arrow at a time. An arrow can leave only when no other lies between its head and the edge. Number the rings in the order that the arrows go.",
                "An arrow with a padlock cannot move until you have drawn a line through the maze to its key.",
            ],
            &["Shade each arrow as it leaves, then look for the heads that were pointing at it."],
        ),
        Kind::Mines => (
            &[
                "Find the mines. Each number tells how many of the cells that touch it, at a side or a corner, hold a mine. A cell with a number never holds one.",
                "A figure under the grid is the number of mines in all. There is only one answer, and you never need to guess.",
            ],
            &[
                "Put a dot in each cell that must be empty: start round any 0. When a number has just as many blank neighbours left as it needs mines, they are all mines.",
                "Then compare numbers that share cells. What one of them needs may leave the other no choice.",
            ],
        ),
        _ => (
            &[
                "Lay two cables, one solid and one hollow. Each runs from the arrow of its kind that points in to the one that points out.",
                "The small picture in a cell is the piece that lies there. You may turn it any way, but a cable can only follow a line of its own kind: straight on, round a corner, or along any two arms of a T. Some pieces carry both cables, and many are not needed.",
            ],
            &[
                "Work inwards from all four arrows, and cross out the cells that lead nowhere. Where a piece carries both cables, turning it for one turns it for the other.",
            ],
        ),
    }
}

fn japanese(kind: Kind) -> (Paragraphs, Paragraphs) {
    match kind {
        Kind::Maze => (
            &["入口の矢印から出口の矢印まで、壁を越えずに1本の線でつなぎます。"],
            &[
                "分かれ道では、線を引く前に先を目で追いましょう。出口へまっすぐ向かう道ほど、行き止まりになりがちです。",
                "迷ったら、見つけた行き止まりを塗りつぶすか、出口から逆にたどってみましょう。",
            ],
        ),
        Kind::Arrows => (
            &[
                "矢印を1本ずつ、すべて盤の外へ出します。矢印は先端の向きに進み、胴体はヘビのように後に続きます。",
                "先端から盤の端までの間にほかの矢印がないときだけ出られます。出た順に、丸の中へ1、2、3と番号を書きます。すべて出せれば、答えと違う順番でも正解です。",
            ],
            &[
                "まず、端にあって外を向いている矢印を探します。出た矢印を塗りつぶし、その矢印のほうを向いていた先端を調べましょう。",
            ],
        ),
        Kind::Mixed => (
            &[
                "矢印を1本ずつ、すべて盤の外へ出します。先端から盤の端までの間にほかの矢印がないときだけ出られます。出た順に、丸の中へ番号を書きます。",
                "錠の付いた矢印は、迷路を鍵までたどるまで動かせません。",
            ],
            &["出た矢印を塗りつぶし、その矢印のほうを向いていた先端を調べましょう。"],
        ),
        Kind::Mines => (
            &[
                "地雷のあるマスをすべて見つけます。数字は、そのマスに辺や角で接するマスにある地雷の数です。数字のマスに地雷はありません。",
                "盤の下に数があれば、それが地雷の総数です。答えは1通りで、勘に頼らずに解けます。",
            ],
            &[
                "地雷がないと決まったマスには点を打ちます。まず0のまわりから始めましょう。残りのマスの数が足りない地雷の数と同じなら、それらはすべて地雷です。",
                "次に、同じマスに接する数字どうしを比べます。一方の条件から、もう一方が決まることがあります。",
            ],
        ),
        _ => (
            &[
                "黒い線と白抜きの線の、2本のケーブルを引きます。それぞれ、同じ種類の内向きの矢印から外向きの矢印までをつなぎます。",
                "マスの隅の小さな絵は、そのマスの部品です。部品は好きな向きに回せますが、ケーブルは同じ種類の線の上しか通れません。T字の部品では、どの2本の腕を使ってもかまいません。2本とも通る部品も、使わない部品もあります。",
            ],
            &[
                "4つの矢印から内側へ進め、行き止まりのマスには×を付けます。2本とも通る部品は、一方のために回すと、もう一方も回ります。",
            ],
        ),
    }
}
