//! Hints, guesses and reviews in Japanese.

use jirai_core::Pattern;

use jirai_core::{Reason as Why, Verdict};

use super::Percent;
use super::explain::{Clue, Places, Reason, Wording};
use super::wording::{Bet, GuessWording, Objection};
use super::words::place;
use crate::Language;

pub(super) struct Japanese {
    pub(super) flag: &'static str,
    pub(super) mine: &'static str,
}

impl Japanese {
    fn needs(&self, clue: Clue) -> String {
        let more = if clue.needs < clue.shows { "あと" } else { "" };
        format!("{}には{}が{more}{}個必要", named(clue), self.mine, clue.needs)
    }
}

impl Wording for Japanese {
    fn nothing_proved(&self) -> String {
        format!("安全か{}かを確定できるマスはありません。", self.mine)
    }

    fn wrong_flags(&self, flags: &Places) -> String {
        format!("{}の{}はまちがっています。", listed(flags), self.flag)
    }

    fn pattern(&self, pattern: Pattern) -> String {
        format!("これは「{pattern}」の定石です。")
    }

    fn reason(&self, reason: &Reason) -> String {
        let mine = self.mine;
        match *reason {
            Reason::Satisfied(clue) if clue.shows == 0 => {
                format!("{}の周りに{mine}はありません。", named(clue))
            }
            Reason::Satisfied(clue) => {
                format!("{}の周りでは、{mine}がすでに{}個確定しています。", named(clue), clue.shows)
            }
            Reason::Crowded(clue) => {
                format!("{}で、候補は{}マスしかありません。", self.needs(clue), clue.needs)
            }
            Reason::EachCrowded { ref clues } => {
                format!("{}の数字は、どれも周りの閉じたマスの数と同じです。", listed(clues))
            }
            Reason::NoneLeft => format!("盤面の{mine}はすべて確定しています。"),
            Reason::AllLeft { left } => {
                format!("残りの{mine}は{left}個で、未確定のマスと同じ数です。")
            }
            Reason::ClueTakesAll(clue) => {
                format!("{}で、盤面に残る{mine}はそれで全部です。", self.needs(clue))
            }
            Reason::RestFillTheOthers { clue, left } => {
                let rest = left.saturating_sub(clue.needs.into());
                let needs = self.needs(clue);
                format!(
                    "{needs}で、盤面の残りは{left}個です。ほかの{rest}個は、そこに接しない{rest}マスに入ります。"
                )
            }
            Reason::Within { inner, outer } => format!(
                "{}で、その候補はすべて{}にも接しているため、そちらもそれで足ります。",
                self.needs(inner),
                named(outer),
            ),
            Reason::Spills { more, fewer } => format!(
                "{}です。{}と共有するマスには{}個までしか入らず、ほかの候補は{}マスだけです。",
                self.needs(more),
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

    fn conclusion(&self, mines: &Places, safe: &Places) -> String {
        let verdicts = [(mines, self.mine), (safe, "安全")].into_iter();
        let verdicts = verdicts.filter(|(places, _)| places.count > 0);
        let verdicts: Vec<_> =
            verdicts.map(|(places, is)| format!("{}は{is}", listed(places))).collect();
        format!("よって、{}です。", verdicts.join("で、"))
    }
}

impl GuessWording for Japanese {
    fn no_cell_left(&self) -> &'static str {
        "安全なマスは残っていません。"
    }

    fn best(&self, Bet { place, safety }: &Bet, reason: Why) -> String {
        let why = match reason {
            Why::Safe => return format!("{place}は安全と確定しています。"),
            Why::Exact => "これより勝ちやすい手順はありません。",
            Why::Forced => "ほかを開けてもこの運試しは避けられないため、先に済ませます。",
            _ => "安全さと、得られる手がかりの釣り合いが最も良いマスです。",
        };
        format!(
            "安全と確定できるマスはありません。最善手は{place}（安全な確率{safety}）です。{why}"
        )
    }

    fn to_win(&self, chance: Percent) -> String {
        format!("最善を尽くしたときの勝率は{chance}です。")
    }

    fn verdict(&self, verdict: Verdict, risks: usize) -> String {
        match verdict {
            Verdict::Won => format!("クリア。運に頼った手は{risks}回です。"),
            Verdict::Mistake => "ミス：最後の手は、考えれば避けられました。".to_owned(),
            Verdict::Risky => {
                "危ない選択：運試しは必要でしたが、もっと安全な手がありました。".to_owned()
            }
            Verdict::Unlucky => "不運：運試しは必要で、選んだ手も妥当でした。".to_owned(),
            _ => format!("プレイ中。ここまでに運に頼った手は{risks}回です。"),
        }
    }

    fn risk(&self, number: usize, is_chord: bool, Bet { place, safety }: &Bet) -> String {
        let around = if is_chord { "の周り" } else { "" };
        match safety.number() {
            0 => format!("{number}手目：{place}{around}に{}があると確定していました。", self.mine),
            _ => format!("{number}手目：{place}{around}が安全な確率は{safety}でした。"),
        }
    }

    fn objection(&self, objection: &Objection) -> String {
        match objection {
            Objection::WasBest => "これが最善手です。".to_owned(),
            Objection::SafeCell(Bet { place, .. }) => format!("{place}は安全と確定できました。"),
            Objection::BestGuess(Bet { place, safety }) => {
                format!("最善手は{place}（{safety}）でした。")
            }
        }
    }
}

fn named(clue: Clue) -> String {
    format!("{}の「{}」", place(clue.row, clue.col, Language::Japanese), clue.shows)
}

fn listed(places: &Places) -> String {
    let rows = places.rows.iter().map(|(row, cols)| {
        format!("{row}行{}列", cols.iter().map(u32::to_string).collect::<Vec<_>>().join("・"))
    });
    let rest = (places.unnamed > 0).then(|| format!("ほか{}マス", places.unnamed));
    rows.chain(rest).collect::<Vec<_>>().join("、")
}
