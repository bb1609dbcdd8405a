import { field, fill, foldedCard, form, numberField } from "../common/controls.js";
import { h } from "../common/dom.js";
import { say } from "../common/language.js";

/** Opens a puzzle by what is typed: a level's number, or a recipe. */
export function entryCard(open: { level(text: string): void; recipe(text: string): void }) {
  const byNumber = form(
    say("Go", "開く"),
    ({ level = "" }) => open.level(level.normalize("NFKC")),
    numberField(say("Level number", "レベル番号"), "level"),
  );
  const input = h("input", { name: "recipe", autocapitalize: "off", spellcheck: false });
  const byRecipe = form(
    say("Build", "作る"),
    ({ recipe = "" }) => open.recipe(recipe.normalize("NFKC")),
    field(say("Recipe", "レシピ"), input),
  );
  for (const it of [byNumber, byRecipe]) it.classList.add("inline");
  const parts = say(
    "Shape, size, algorithm, task and seed: ",
    "形・大きさ・作り方・目的・シードの順：",
  );
  const help = h("p.aside", {}, parts, h("code", {}, "heart:25:prim:keys-3:7"));
  return {
    element: foldedCard(say("By number or recipe", "番号やレシピで開く"), byNumber, byRecipe, help),
    show: (recipe: string) => fill(byRecipe, { recipe }),
  };
}
