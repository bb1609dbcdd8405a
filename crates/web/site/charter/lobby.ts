import { chips, field, foldedCard, isComposing } from "../common/controls.js";
import { h, ignoreSecondTap } from "../common/dom.js";
import { COMMON } from "../common/words.js";
import { heading, rulesCard } from "./parts.js";
import { WORDS } from "./words.js";

const PLAYERS = { "4": "4", "5": "5", "6": "6" };
const LONGEST_NAME = 20;

/** Whoever can guess the seed knows every charge, so it has 128 bits. */
function secretSeed(): string {
  const words = [...crypto.getRandomValues(new Uint32Array(4))];
  return words.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** What the lobby holds. There is a name for each seat, and any of it may be blank. */
export interface Draft {
  names: string[];
  seed: string;
  isLinked?: boolean;
}

/** The first seat that goes by the name of an earlier one, or -1. */
function namesake(names: string[]): number {
  const known = names.map((name, index) =>
    (name || WORDS.seat(index + 1)).normalize("NFKC").replace(/\s+/g, " ").toLowerCase(),
  );
  return known.findIndex((name, index) => known.indexOf(name) < index);
}

/** Asks who is playing. */
export function lobby(
  { names, seed, isLinked }: Draft,
  deal: (seed: string, names: string[]) => void,
): { content: HTMLElement[]; draft: () => Draft } {
  const inputs = [1, 2, 3, 4, 5, 6].map((seat) => {
    const value = names[seat - 1] ?? "";
    const label = WORDS.nameForSeat(seat);
    const properties = { value, placeholder: WORDS.seat(seat), maxLength: LONGEST_NAME };
    return h("input", {
      ...properties,
      ariaLabel: label,
      autocomplete: "off",
      enterKeyHint: "next",
    });
  });
  const seat = (count: string) => {
    players.show(count);
    inputs.forEach((input, index) => (input.hidden = index >= Number(count)));
  };
  const players = chips<string>(WORDS.players, PLAYERS, seat);
  seat(String(names.length));
  const ownSeed = h("input", { value: seed, placeholder: WORDS.secretSeed });
  const start = h("button.primary.big", {}, WORDS.deal);
  const problem = h("p.problem", { role: "alert" });
  const seated = () => inputs.filter(({ hidden }) => !hidden).map(({ value }) => value.trim());
  const onsubmit = (event: Event) => {
    event.preventDefault();
    const second = inputs[namesake(seated())];
    problem.textContent = second ? WORDS.sameName : "";
    if (second) second.focus();
    else deal(ownSeed.value.trim() === "" ? secretSeed() : ownSeed.value, seated());
  };
  // Enter ends a name, and not the list of names.
  const onkeydown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (isComposing(event)) return;
    const next = inputs[inputs.findIndex((input) => input === event.target) + 1];
    if (next?.hidden === false) next.focus();
    else {
      ignoreSecondTap();
      start.focus();
    }
  };
  const content = [
    h("img.wreck", { src: "wreck.svg", alt: "" }),
    heading(COMMON.titles.charter),
    h("p.lead", {}, WORDS.story),
    h(
      "form.card",
      { onsubmit },
      players.element,
      h("div.names", { onkeydown }, ...inputs),
      problem,
      start,
      isLinked && h("p.aside", {}, WORDS.fromLink),
    ),
    rulesCard(),
    foldedCard(WORDS.chooseSeed, field(COMMON.seed, ownSeed)),
  ];
  return { content, draft: () => ({ names: seated(), seed: ownSeed.value, isLinked }) };
}
