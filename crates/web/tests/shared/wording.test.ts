import assert from "node:assert/strict";
import { test } from "node:test";

import { voiceOf } from "../../ts/shared/wording.js";

const BUILT_IN = { en: { hint: "Hint", undo: "Undo" }, ja: { hint: "ヒント", undo: "戻す" } };

test("a tag finds its language in any case and region, and an unknown one gets English", () => {
  assert.equal(voiceOf(" JA_jp ", BUILT_IN).lines.hint, "ヒント");
  for (const tag of ["", "fr", "jam", "constructor"]) {
    assert.deepEqual(voiceOf(tag, BUILT_IN), { tag: "en", engine: "en", lines: BUILT_IN.en });
  }
});

test("a host replaces lines and adds languages, the nearest tag winning", () => {
  const wording = { en: { undo: "Back" }, pt: { hint: "Pista" }, "pt-BR": { hint: "Dica" } };
  const linesOf = (tag: string) => voiceOf(tag, BUILT_IN, wording).lines;
  assert.deepEqual(linesOf("en-GB"), { hint: "Hint", undo: "Back" });
  assert.deepEqual(linesOf("pt-PT"), { hint: "Pista", undo: "Back" });
  assert.deepEqual(linesOf("pt-br"), { hint: "Dica", undo: "Back" });
  assert.deepEqual(linesOf("ja"), BUILT_IN.ja);
});
