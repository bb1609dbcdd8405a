// The words of the cable page.

import { language } from "../common/language.js";

const en = {
  dailyNoun: "level",
  rules: {
    turning: "Tap a tile to turn it clockwise. A long press or a right click turns it back.",
    cables:
      "Each cable enters at the bottom and must leave at its own arrow at the top. It lights up as far as it reaches.",
    bothColours:
      "Some tiles carry both colours, and turning one moves both. Loose ends do no harm.",
    oneWay: "Every level has exactly one way through.",
    expert:
      "On Expert, each cable has several ways, and only one pair of them fits together. Lock the tiles that you are sure of.",
  },
  rows: "Rows",
  columns: "Columns",
  newLevel: "New level",
  ownSize: "Your own size",
};

const ja: typeof en = {
  dailyNoun: "問題",
  rules: {
    turning: "タイルをタップすると時計回りに回ります。長押しか右クリックなら逆回りです。",
    cables: "ケーブルは下から入り、上にある同じ色の矢印から出ます。つながったところまで光ります。",
    bothColours:
      "2色が通るタイルは、回すと両方が動きます。使わないタイルや余った端があってもかまいません。",
    oneWay: "どの問題も、正しい道筋は1通りだけです。",
    expert:
      "エキスパートでは、どちらのケーブルにも道筋がいくつもありますが、両立するのは1組だけです。確かなタイルは「固定」しておきましょう。",
  },
  rows: "行",
  columns: "列",
  newLevel: "新しい問題",
  ownSize: "大きさを決める",
};

export const WORDS = { en, ja }[language];
