use charter_core::{Clause, Pool, Setting};

use crate::Language;

/// The built-in pool in Japanese, in its order: each clause, and its three settings.
const JAPANESE: [(&str, [&str; 3]); 12] = [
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
];

/// The name of a clause. Those of the built-in pool are translated; any other is returned as its
/// author wrote it, so escape it for wherever it is shown.
pub fn clause_name(clause: &Clause, language: Language) -> &str {
    translation(clause, language).map_or(clause.name(), |(name, _)| name)
}

/// The name of one of a clause's settings, translated as by [`clause_name`].
pub fn setting_name<'a>(clause: &Clause, setting: &'a Setting, language: Language) -> &'a str {
    let index = clause.settings().iter().position(|own| own == setting);
    translation(clause, language).zip(index).map_or(setting.name(), |((_, names), at)| names[at])
}

fn translation(clause: &Clause, language: Language) -> Option<(&'static str, [&'static str; 3])> {
    let index = Pool::built_in().clauses().iter().position(|built_in| built_in == clause)?;
    language.choose(None, JAPANESE.get(index).copied())
}
