// The requests that every front end replays, and the types beside their tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type * as CharterEntry from "asobi/charter.js";
import ts from "typescript";

import { cable } from "../cable/player.js";
import { rules } from "../mazes/player.js";
import { jirai } from "../mines/support.js";
import { ROOT, fixtureLines, importEntry } from "../support/built.js";

const charter = await (await importEntry<typeof CharterEntry>("charter.js")).loadCharter();

/** Each gives what the program's JSON would hold. */
const CALLS: Record<string, (request: never) => unknown> = {
  "mines field": (request) => jirai.deal(request),
  "mines autoplay": async (request) => (await jirai.autoplay(request))[0],
  "mines paper": (request) => jirai.paper(request),
  maze: (request: object) => rules.design({ kind: "maze", ...request }),
  arrows: (request: object) => rules.design({ kind: "arrows", ...request }),
  mixed: (request: object) => rules.design({ kind: "mixed", ...request }),
  cable: (request) => cable.build(request),
  charter: (request) => charter.deal(request),
};

/** The type of a table, or of several: its file, its name, the table's keys that it lacks, and its own keys. */
const TYPES: Record<string, [file: string, name: string, lacks: string[], own: string[]]> = {
  "mines field": ["mines/types.ts", "JiraiCutRequest", [], []],
  "mines autoplay": ["mines/types.ts", "JiraiAutoplayRequest", [], []],
  "mines paper": ["mines/types.ts", "JiraiPaperRequest", [], ["opening", "noGuess", "allowGuess"]],
  "maze, arrows, mixed": ["mazes/design.ts", "MeikyuuParts", ["recipes"], ["kind"]],
  "maze levels, arrows levels": ["mazes/types.ts", "MeikyuuFilter", [], []],
  cable: ["cable/types.ts", "CableChoice", [], ["level"]],
  charter: ["charter/types.ts", "CharterRequest", [], []],
};

const spelt = (key: string) => key.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** As much of `whole` as `part` has. */
function cut(whole: unknown, part: unknown): unknown {
  if (Array.isArray(whole) && Array.isArray(part)) return whole.map((it, at) => cut(it, part[at]));
  if (typeof part !== "object" || part === null) return whole;
  const keys = Object.entries(part);
  return Object.fromEntries(keys.map(([key, it]) => [key, cut(Reflect.get(whole ?? {}, key), it)]));
}

test("each request gives its puzzle", async () => {
  interface Row {
    table: string;
    options: object;
    fronts?: string[];
    gives: unknown;
  }
  for (const line of fixtureLines("requests.jsonl")) {
    const { table, options, fronts = ["javascript"], gives } = JSON.parse(line) as Row;
    if (!fronts.includes("javascript")) continue;
    const keys = Object.entries(options).map(([key, value]): unknown[] => [spelt(key), value]);
    const made = await CALLS[table]?.(Object.fromEntries(keys) as never);
    assert.deepEqual(cut(made, gives), gives, line);
  }
});

test("the types have the keys of their tables", () => {
  const page = readFileSync(join(ROOT, "docs/reference/requests.md"), "utf8");
  const pathOf = (file: string) => join(ROOT, "crates/web/ts", file);
  const files = Object.values(TYPES).map(([file]) => pathOf(file));
  const program = ts.createProgram(files, { lib: ["lib.es5.d.ts"], types: [], strict: true });
  const checker = program.getTypeChecker();
  for (const [table, [file, name, lacks, own]] of Object.entries(TYPES)) {
    const source = program.getSourceFile(pathOf(file));
    const module = source && checker.getSymbolAtLocation(source);
    const symbol = module && checker.tryGetMemberInModuleExports(name, module);
    assert.ok(symbol, name);
    const declared = checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol));
    const lineOf = (one: string) => page.split(`\n### ${one}\n\n`)[1]?.split("\n")[0];
    const takes = table.split(", ").map(lineOf).join();
    const keys = Array.from(takes.matchAll(/`(.+?)`/g), ([, key = ""]) => spelt(key));
    const wanted = [...keys.filter((key) => !lacks.includes(key)), ...own];
    assert.deepEqual(declared.map((key) => key.name).sort(), [...new Set(wanted)].sort(), name);
  }
});
