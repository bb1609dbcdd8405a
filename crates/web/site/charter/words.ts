// The words of the Charter page.

import { language } from "../common/language.js";

const en = {
  backToTable: "Go back to the table in hand",
  leaveTable: "Leave this table",
  cancel: "Cancel",
  lookAway: "Everyone else, look away.",
  passTo: (name: string) => `Pass the phone to ${name}`,
  showCharge: "Show my charge",
  aboutCharge:
    "You score each of these that the table agrees on. You can look again during the talks.",
  chargeOf: (name: string) => `${name}: your charge`,
  hideCharge: "Hide my charge",
  nameForSeat: (seat: number) => `Name for seat ${seat}`,
  players: "Players",
  secretSeed: "a secret one",
  deal: "Deal the charges",
  story:
    "A ship has come ashore, and the village must agree on what to do with it. Each of you has private reasons.",
  fromLink: "This table came from a link.",
  chooseSeed: "Choose the seed",
  rules: {
    clauses: "The charter has seven clauses, and each can be settled in three ways.",
    charges:
      "Pass the phone round. Each of you reads a secret charge: three wishes, worth 1 to 5 points, and a dread that costs 3.",
    talks:
      "Talk, bargain and bluff until every clause is settled. If you are stuck after ten minutes, vote.",
    winner: "The highest score wins. Anyone can win, and nothing pleases everyone.",
  },
  dread: {
    hoped: "Dread",
    met: "Came true",
    missed: "Avoided",
  },
  wish: {
    hoped: "Wish",
    met: "Won",
    missed: "Missed",
  },
  willBeLost: (names: string) => `The game of ${names} will be lost.`,
  askToLeave: "Leave this table?",
  leave: "Leave",
  askToReplace: "Replace the table in hand?",
  replace: "Replace",
  askToSeal: "Does everyone agree?",
  aboutSealing: "Sealing ends the talks, and shows every charge.",
  sealAndScore: "Seal and score",
  wins: (name: string) => `${name} wins`,
  shareTheWin: (names: string) => `${names} share the win`,
  outOf: (best: number) => ` of ${best}`,
  fairest: "The fairest accord there was",
  shareTable: "Share this table",
  agreed: "What you agreed",
  playAgain: "Play again",
  seat: (seat: number) => `Seat ${seat}`,
  seal: "Seal the accord",
  settled: (settled: number, all: number) => `${settled} of ${all} settled`,
  seeChargeAgain: "See your charge again",
  aboutTalks:
    "Put the phone in the middle, and argue. Anything can change until the accord is sealed.",
  talks: "The talks",
};

const ja: typeof en = {
  backToTable: "進行中の卓に戻る",
  leaveTable: "この卓をやめる",
  cancel: "キャンセル",
  lookAway: "ほかの人は見ないでください。",
  passTo: (name) => `「${name}」に渡してください`,
  showCharge: "密命を見る",
  aboutCharge: "合意に入ったものが、そのまま得点になります。話し合いの途中でも見直せます。",
  chargeOf: (name) => `${name}の密命`,
  hideCharge: "密命を隠す",
  nameForSeat: (seat) => `${seat}番席の名前`,
  players: "人数",
  secretSeed: "おまかせ",
  deal: "密命を配る",
  story:
    "村の浜に船が打ち上げられました。どう片づけるか、みんなで決めなければなりません。ただし、誰にでも思惑があります。",
  fromLink: "リンクで共有された卓です。",
  chooseSeed: "シードを決める",
  rules: {
    clauses: "憲章には7つの条項があり、それぞれに3つの案があります。",
    charges:
      "スマホを回して、ひとりずつ密命を読みます。望みが3つ（1〜5点）と、避けたいことが1つ（3点の減点）です。",
    talks:
      "すべての条項が決まるまで、相談や駆け引きをします。10分たっても決まらなければ多数決にしましょう。",
    winner: "最高点の人が勝ちです。誰にでも勝ち目があり、全員が満足する結末はありません。",
  },
  dread: {
    hoped: "避けたい",
    met: "回避失敗",
    missed: "回避成功",
  },
  wish: {
    hoped: "望み",
    met: "達成",
    missed: "未達成",
  },
  willBeLost: (names) => `${names}のゲームは消えます。`,
  askToLeave: "この卓をやめますか？",
  leave: "やめる",
  askToReplace: "進行中の卓を置き換えますか？",
  replace: "置き換える",
  askToSeal: "この内容で合意しますか？",
  aboutSealing: "話し合いが終わり、全員の密命が公開されます。",
  sealAndScore: "合意して採点",
  wins: (name) => `${name}の勝ち`,
  shareTheWin: (names) => `${names}が同点で勝ち`,
  outOf: (best) => ` / ${best}点`,
  fairest: "いちばん公平だった合意",
  shareTable: "この卓を共有",
  agreed: "合意した内容",
  playAgain: "もう一度遊ぶ",
  seat: (seat) => `${seat}番席`,
  seal: "合意する",
  settled: (settled, all) => `${all}条項中${settled}つ決定`,
  seeChargeAgain: "密命をもう一度見る",
  aboutTalks: "スマホを真ん中に置いて、話し合いましょう。合意するまでは何度でも変えられます。",
  talks: "話し合い",
};

export const WORDS = { en, ja }[language];
