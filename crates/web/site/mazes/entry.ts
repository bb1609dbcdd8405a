import { field, fill, foldedCard, form, numberField } from "../common/controls.js";
import { h } from "../common/dom.js";
import { WORDS } from "./words.js";

/** Opens a puzzle by what is typed: a level's number, or a recipe. */
export function entryCard(open: { level(text: string): void; recipe(text: string): void }) {
  const byNumber = form(
    WORDS.go,
    ({ level = "" }) => open.level(level.normalize("NFKC")),
    numberField(WORDS.levelNumber, "level"),
  );
  const input = h("input", { name: "recipe", autocapitalize: "off", spellcheck: false });
  const byRecipe = form(
    WORDS.build,
    ({ recipe = "" }) => open.recipe(recipe.normalize("NFKC")),
    field(WORDS.recipe, input),
  );
  for (const it of [byNumber, byRecipe]) it.classList.add("inline");
  const help = h("p.aside", {}, WORDS.recipeParts, h("code", {}, "heart:25:prim:keys-3:7"));
  return {
    element: foldedCard(WORDS.byNumberOrRecipe, byNumber, byRecipe, help),
    show(recipe: string) {
      byNumber.reset();
      fill(byRecipe, { recipe });
    },
  };
}
