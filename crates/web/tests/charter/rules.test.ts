import assert from "node:assert/strict";
import { test } from "node:test";

import type { CharterAccord, CharterDeal, CharterPool } from "asobi/charter.js";

import { fixtureLines, fixtureText } from "../support/built.js";
import { ACCORD, charter, EXAMPLE } from "./example.js";

test("deals are byte for byte those of the native engine", () => {
  const own = JSON.parse(fixtureText("charter/own-pool.json")) as CharterPool;
  const files = [["deals.jsonl"], ["own-pool-deals.jsonl", own]] as const;
  for (const [file, pool] of files) {
    const lines = fixtureLines(`charter/${file}`);
    assert.ok(lines.length >= 6);
    for (const line of lines) {
      const { seed = "", charges } = JSON.parse(line) as CharterDeal;
      assert.equal(JSON.stringify(charter.deal(seed, charges.length, pool)), line);
    }
  }
  assert.deepEqual(charter.pool(), JSON.parse(fixtureText("charter/pool.json")));
});

test("the example of the rules scores 8, 6, 4 and 8", () => {
  const { scores, winners, met } = charter.score(EXAMPLE, ACCORD);
  assert.deepEqual(scores, [8, 6, 4, 8]);
  assert.deepEqual(winners, [1, 4]);
  assert.deepEqual(met[2]?.at(-1), { clause: "bell", setting: "diver", weight: -3 });
  const { bests, highestSum, fairest } = charter.analyse(EXAMPLE);
  assert.deepEqual([bests, highestSum], [[10, 8, 8, 10], 28]);
  assert.deepEqual(fairest[0], { accord: { ...ACCORD, parrot: "court" }, scores: [10, 5, 5, 8] });
});

test("a view has one charge and no seed, and can be scored", () => {
  const view = charter.view(EXAMPLE, 3);
  assert.deepEqual(view, { clauses: EXAMPLE.clauses, charges: [EXAMPLE.charges[2]] });
  assert.equal(charter.scoreView(view, ACCORD), 4);
  assert.throws(() => charter.analyse(view), /one seat's view/);
});

test("built-in names are translated, and a caller's stay as they are", () => {
  const [bell = assert.fail()] = EXAMPLE.clauses;
  const own = { ...bell, name: "<b>Fish & chips</b>" };
  const [translated, kept] = charter.translate([bell, own], "ja");
  assert.deepEqual([translated?.id, translated?.name], ["bell", "船の鐘は誰のものか"]);
  assert.equal(translated?.settings[1]?.name, "閉店の合図に使いたい酒場");
  assert.deepEqual(kept, own);
  assert.deepEqual(charter.translate(EXAMPLE.clauses, "en"), EXAMPLE.clauses);
});

test("what is refused is named", () => {
  const few = { clauses: charter.pool().clauses.slice(0, 9) };
  const refusals: [() => unknown, RegExp][] = [
    [() => charter.deal("x", 7), /7/],
    [() => charter.deal("x", 4.5), /players must be a whole number/],
    [() => charter.deal("  ", 4), /seed/],
    [() => charter.deal(undefined as unknown as string, 4), /a seed must be text/],
    [() => charter.deal("x", 4, few), /the pool cannot be read: .*10/],
    [() => charter.view(EXAMPLE, 5), /seat 5/],
    [() => charter.score(EXAMPLE, { bell: "diver" }), /cargo/],
    [() => charter.score(EXAMPLE, { ...ACCORD, bell: "gull" }), /gull/],
    [() => charter.score(EXAMPLE, null as unknown as CharterAccord), /an accord must be/],
    [() => charter.analyse(undefined as unknown as CharterDeal), /the deal cannot be read/],
    [() => charter.translate([], "fr" as "en"), /fr/],
  ];
  for (const [call, reason] of refusals) assert.throws(call, reason);
});
