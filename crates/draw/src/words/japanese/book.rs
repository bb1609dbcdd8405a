//! A book's own words and its rules, in Japanese.

use crate::pages::Kind;

pub const USUAL_TITLE: &str = "ペンシルパズル";
/// The title of the example plan's one large maze.
pub const LABYRINTH: &str = "大迷宮";
pub const CONTENTS: &str = "目次";
pub const ANSWERS: &str = "答え";
pub const NOTES: &str = "メモ";
pub const EXAMPLE: &str = "例題";
pub const EXAMPLE_ANSWER: &str = "例題の答え";
pub const RULES_HEADING: &str = "ルール";
pub const TIPS_HEADING: &str = "解き方のコツ";

/// The word goes first, so that it is still there when a long title is cut short.
pub fn answers_to(title: &str) -> String {
    format!("答え：{title}")
}

pub fn puzzle_count(count: usize) -> String {
    format!("全{count}問・答えつき")
}

pub fn numbers(first: usize, last: usize) -> String {
    if first == last { format!("第{first}問") } else { format!("第{first}〜{last}問") }
}

/// What the program says when the book is written.
pub fn summary(pages: usize, puzzles: usize, spine: &str) -> String {
    format!("{pages}ページ、{puzzles}問。背幅は白色紙で {spine}")
}

/// The paragraphs of the rules, and those of the tips.
pub const fn rules(kind: Kind) -> (&'static [&'static str], &'static [&'static str]) {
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
        Kind::Cable => (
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
