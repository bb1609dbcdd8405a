import { loadCharter } from "asobi/charter.js";
import type { Charter } from "asobi/charter.js";

import { charge, handOver } from "./charter/briefing.js";
import { lobby } from "./charter/lobby.js";
import { reckoning } from "./charter/reckoning.js";
import { gameIn, Table } from "./charter/table.js";
import { talks } from "./charter/talks.js";
import { h } from "./common/dom.js";
import { say } from "./common/language.js";
import { askedIn, queryOf } from "./common/link.js";
import { BAD_LINK, BAD_SAVE, NO_ENGINE, Notices } from "./common/notices.js";
import { showShell } from "./common/shell.js";
import { readStored, store } from "./common/storage.js";

const FEWEST_PLAYERS = 4;

const notices = new Notices("charter");
const screen = h("div.screen");
showShell("charter").append(screen, notices.element);

function show(content: HTMLElement[]): void {
  const isFirst = !screen.hasChildNodes();
  screen.replaceChildren(...content);
  if (isFirst) return;
  screen.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: "instant" });
}

function keep({ game }: Table): void {
  if (!store("charter", game)) notices.cannotStore();
}

function showLobby(rules: Charter, names: string[], seed = ""): void {
  const deal = (chosen: string, seated: string[]) => {
    const game = { seed: chosen, names: seated, briefed: 0, accord: {}, isSealed: false };
    // A seed in the address would give every charge away, and start over at a reload.
    const query = queryOf({ lang: askedIn(location.search).lang });
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
    notices.clear();
    play(new Table(rules, game));
  };
  show(lobby({ names, seed }, deal));
}

function brief(table: Table, seat: number, done: () => void): void {
  const reveal = () => show(charge(table, seat, done));
  show([...handOver(table, seat, reveal), leaveButton(table)]);
}

function leave({ rules, game }: Table): void {
  store("charter", null);
  showLobby(rules, game.names);
}

function leaveButton(table: Table): HTMLElement {
  const question = say(
    "Leave this table? Its game is lost.",
    "この卓をやめますか？ゲームは消えます。",
  );
  const onclick = () => confirm(question) && leave(table);
  return h("button.quiet", { onclick }, say("Leave this table", "この卓をやめる"));
}

/** Keeps the game, and shows the screen that it has reached. */
function play(table: Table): void {
  const { game } = table;
  keep(table);
  if (game.isSealed) {
    const link = queryOf({ players: game.names.length, seed: game.seed });
    show(reckoning(table, { again: () => leave(table), share: () => void notices.share(link) }));
  } else if (game.briefed < game.names.length) {
    brief(table, game.briefed + 1, () => {
      game.briefed += 1;
      play(table);
    });
  } else {
    showTalks(table);
  }
}

function showTalks(table: Table): void {
  const { game, clauses } = table;
  const content = talks(table, {
    settle(clause, setting) {
      game.accord[clause] = setting;
      keep(table);
    },
    peek: (seat) => brief(table, seat, () => play(table)),
    seal() {
      game.accord = Object.fromEntries(clauses.map(({ id }) => [id, game.accord[id] ?? ""]));
      game.isSealed = true;
      play(table);
    },
  });
  show([...content, leaveButton(table)]);
}

/** A link fills in the lobby, so a game in hand stays until the new table is dealt. */
function openLink(rules: Charter): boolean {
  const { seed, players = String(FEWEST_PLAYERS) } = askedIn(location.search);
  if (seed === undefined) return false;
  // The engine judges the text, and names it if it is no number.
  const names = rules.deal(seed, players as unknown as number).charges.map(() => "");
  showLobby(rules, names, seed);
  return true;
}

function resume(rules: Charter): boolean {
  const stored = readStored("charter") ?? null;
  if (stored !== null) play(new Table(rules, gameIn(stored)));
  return stored !== null;
}

function begin(rules: Charter): void {
  if (notices.attempt(BAD_LINK, () => openLink(rules))) return;
  if (notices.attempt(BAD_SAVE, () => resume(rules))) return;
  store("charter", null);
  showLobby(rules, Array<string>(FEWEST_PLAYERS).fill(""));
}

await loadCharter().then(begin, (error: unknown) => {
  show([h("h1", {}, say("Charter", "憲章"))]);
  notices.problem(NO_ENGINE, error);
});
