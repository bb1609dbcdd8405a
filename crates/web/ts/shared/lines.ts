// The built-in languages, and the words that every board shares. Each board has a lines.ts of its own.

export const LANGUAGES = ["en", "ja"] as const;

export type BuiltInLanguage = (typeof LANGUAGES)[number];

/**
 * What a player is told of each kind of fault: a clause with no full stop, made from the facts that
 * follow the kind.
 */
export type Faults = Readonly<Record<string, ((...facts: string[]) => string) | undefined>>;

// These two stand apart, as a tag whose entry did not arrive needs them and no others.
export const PROBLEM: Record<BuiltInLanguage, (facts: { reason: string }) => string> = {
  en: ({ reason }) => `Something is wrong: ${reason}.`,
  ja: ({ reason }) => `問題が起きました：${reason}`,
};

export const NOT_LOADED: Record<BuiltInLanguage, string> = {
  en: "part of the game did not arrive. Check the connection, and reload",
  ja: "読み込みに失敗しました。通信を確かめて、再読み込みしてください",
};

const en = {
  lines: { sure: "Sure?", takeBack: "Started again. Undo takes that back." },
  /** What a player calls each key of the options. */
  names: {
    width: "width",
    height: "height",
    mines: "number of mines",
    rows: "number of rows",
    cols: "number of columns",
    players: "number of players",
    seed: "seed",
    level: "level",
    edition: "edition",
    grid: "grid",
    shape: "shape",
    size: "size",
    preset: "size",
    grade: "difficulty",
    difficulty: "difficulty",
    kind: "kind of puzzle",
    algorithm: "algorithm",
    mode: "mode",
  },
  otherName: (key: string) => `value of “${key}”`,
  /** These faults are about one option, and are given its name, and any range that it has. */
  optionFaults: {
    number: (name: string, least: string, most: string) =>
      `the ${name} must be a whole number${least ? ` from ${least} to ${most}` : ""}`,
    choice: (name: string) => `there is no such ${name}`,
    blank: (name: string) => `the ${name} is blank`,
  },
  faults: {
    huge: () => "that puzzle is too large",
    clash: () => "those settings do not go together",
    save: () => "the saved game is damaged, or is of another puzzle",
    search: () => "this position is too hard to work out",
    load: () => NOT_LOADED.en,
  },
  /** An error with no fault is a mistake in the page's own code. Its message is in English. */
  mistake: (message: string) => message,
};

const ja: typeof en = {
  lines: { sure: "本当に？", takeBack: "最初に戻しました。「戻す」で取り消せます。" },
  names: {
    width: "幅",
    height: "高さ",
    mines: "地雷の数",
    rows: "行の数",
    cols: "列の数",
    players: "人数",
    seed: "シード",
    level: "レベル",
    edition: "版",
    grid: "マス目",
    shape: "形",
    size: "大きさ",
    preset: "大きさ",
    grade: "難しさ",
    difficulty: "難しさ",
    kind: "パズルの種類",
    algorithm: "アルゴリズム",
    mode: "モード",
  },
  otherName: (key) => `「${key}」の値`,
  optionFaults: {
    number: (name, least, most) =>
      `${name}は${least ? `${least}〜${most}の` : ""}整数にしてください`,
    choice: (name) => `その${name}は選べません`,
    blank: (name) => `${name}が空です`,
  },
  faults: {
    huge: () => "そのパズルは大きすぎます",
    clash: () => "その設定は組み合わせられません",
    save: () => "保存データが壊れているか、別のパズルのものです",
    search: () => "この局面は複雑すぎて計算できません",
    load: () => NOT_LOADED.ja,
  },
  mistake: () => "設定に誤りがあります",
};

/** @internal */
export const SHARED: Record<BuiltInLanguage, typeof en> = { en, ja };

/** @internal The lines that are the same on every board. */
export const commonLines = (language: BuiltInLanguage) => ({
  problem: PROBLEM[language],
  ...SHARED[language].lines,
});
