//! Charter in Japanese.

use charter_core::Seat;

use crate::PlainText;

pub(crate) const CHARTER: &str = "憲章　条項ごとに、案をひとつ選んで合意してください。";
pub(crate) const ACCORD: &str = "合意";
pub(crate) const MISSED: &str = "未達成:";
pub(crate) const DREAD_AVOIDED: &str = "回避成功:";
pub(crate) const OPPOSED_AIMS: &str = "対立する望み";

pub(crate) fn points(points: usize) -> String {
    format!("{points}点")
}

pub(crate) fn list(items: &[String]) -> String {
    items.join("、")
}

pub(crate) fn origin(players: usize, seed: PlainText<'_>) -> String {
    format!("{players}人用、シードは「{seed}」です。参加者には見せないでください。")
}

pub(crate) fn charge(seat: Seat, best: i32) -> String {
    format!("{seat}番席の密命（最高{best}点）")
}

pub(crate) fn wish(points: &str) -> String {
    format!("望み（{points}）:")
}

pub(crate) fn dread(points: &str) -> String {
    format!("避けたい（{points}の減点）:")
}

pub(crate) fn seat_score(seat: Seat, score: i32, best: i32) -> String {
    format!("{seat}番席は{score}点（最高{best}点）")
}

pub(crate) fn met(points: &str) -> String {
    format!("達成（{points}）:")
}

pub(crate) fn dread_come_true(points: &str) -> String {
    format!("回避失敗（{points}の減点）:")
}

pub(crate) fn winner(seat: &str) -> String {
    format!("{seat}番席の勝ちです。")
}

pub(crate) fn winners(seats: &str) -> String {
    format!("{seats}番席が同点で勝ちです。")
}

pub(crate) fn summary(bests: &str, lines: usize) -> String {
    format!("各席の最高点は{bests}です。\nパレート最適な得点の組は{lines}通りです。")
}

pub(crate) fn richest(sum: i32) -> String {
    format!("合計が最も高い合意（{sum}点）")
}

pub(crate) fn fairest(score: i32, best: i32) -> String {
    format!("最も公平な合意（最も不利な席でも{best}点中{score}点）")
}

pub(crate) fn seat_wish(seat: Seat, points: &str) -> String {
    format!("{seat}番席（{points}）:")
}

pub(crate) fn scores(scores: &str) -> String {
    format!("得点は{scores}:")
}

pub(crate) fn more_accords(more: usize) -> String {
    format!("ほか{more}通り")
}

/// The built-in pool in its order: each clause, and its three settings.
pub(crate) const POOL: Option<&[(&str, [&str; 3]); 12]> = Some(&[
    (
        "船の鐘は誰のものか",
        [
            "ちょうど鐘を授かりたいと祈っていた礼拝堂",
            "閉店の合図に使いたい酒場",
            "いまだに手を離さない潜水夫",
        ],
    ),
    (
        "積み荷をどうするか",
        ["「水洗い済み」として競りに出す", "手押し車で山分けにする", "請求書を添えて持ち主に返す"],
    ),
    (
        "ラム酒のことをどう説明するか",
        ["樽ごと蒸発した", "あれは薬で、村じゅう具合が悪い", "残った二本は税関に差し出す"],
    ),
    ("誰のせいにするか", ["入浴中だった船長", "油を節約していた灯台守", "前科のある岩"]),
    (
        "オウムをどこへやるか",
        [
            "ただひとりしらふだった証人として法廷へ",
            "外国語の先生として学校へ",
            "口止め料を持たせて外国へ",
        ],
    ),
    (
        "船体をどうするか",
        [
            "引き揚げて「ほぼ新品」として売る",
            "全室かけ流しの宿にする",
            "もう入居しているカニに譲る",
        ],
    ),
    (
        "船首像をどこに置くか",
        ["肩掛けを着せて広場に", "かかしの代わりに麦畑に", "品位を上げるため村議会に"],
    ),
    (
        "開かずの箱をどうするか",
        [
            "全員が両手を見せたうえで今夜こじ開ける",
            "夢があるうちに閉じたまま売る",
            "埋めて、観光客に地図を売る",
        ],
    ),
    (
        "航海日誌をどうするか",
        ["船長の詩も含めて全文を出版する", "嵐だったことに書き直す", "もう一度海でなくす"],
    ),
    (
        "大砲を何に使うか",
        [
            "結婚式で、なるべく人のいない方へ撃つ",
            "溶かして四千本のさじにする",
            "礼儀正しく隣村に向けておく",
        ],
    ),
    (
        "密航者をどうするか",
        [
            "浮いていた区間の運賃だけ請求する",
            "まだ敵がいないので村長にする",
            "誰かのいとこということにする",
        ],
    ),
    (
        "弁護士への支払いをどうするか",
        [
            "ひとりにつき全体の三分の一を払う",
            "時間給をニシンで払う",
            "潮が満ちてくる砂州で全額を渡す",
        ],
    ),
]);
