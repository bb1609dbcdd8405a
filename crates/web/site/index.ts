import { streakWords } from "./common/dailies.js";
import { h } from "./common/dom.js";
import { say } from "./common/language.js";
import { withLanguage } from "./common/link.js";
import { resultsOf, streaksOf } from "./common/results.js";
import { showShell, TITLES } from "./common/shell.js";
import { onOthersWriting } from "./common/storage.js";
import { cablePreview, mazePreview, minesPreview } from "./front/previews.js";

interface Door {
  title: string;
  text: string;
  href: string;
  /** The link to today's puzzle, and the page and name that its results are kept under. */
  daily?: { href: string; page: string; id: string };
  draw: (host: HTMLElement) => Promise<void> | void;
}

const CAT = `##............##
###..........###
####........####
################
################
################
###..######..###
###..######..###
################
#######..#######
################
.##############.
.##############.
..############..
....########....`;

const DOORS: Door[] = [
  {
    title: TITLES.mines,
    text: say(
      "Minesweeper that never makes you guess, with hints that explain themselves.",
      "運に頼らず解けるマインスイーパー。ヒントは理由まで教えてくれます。",
    ),
    href: "mines.html",
    daily: { href: "mines.html?daily", page: "mines", id: "mines" },
    draw: minesPreview,
  },
  {
    title: TITLES.mazes,
    text: say(
      "1,500 levels in thirteen shapes. Draw your way out with a finger.",
      "13の形、1,500のレベル。指で線を引いて抜け出しましょう。",
    ),
    href: "mazes.html",
    daily: { href: "mazes.html?daily", page: "mazes", id: "maze" },
    draw: (host) => mazePreview(host, "circle:7:backtracker:centre-out:4", "blue"),
  },
  {
    title: say("Arrows", "矢印"),
    text: say(
      "Send every arrow off the board, in an order in which none of them bumps.",
      "ぶつからない順番を見つけて、矢印をすべて盤の外へ飛ばします。",
    ),
    href: "mazes.html?kind=arrows",
    daily: { href: "mazes.html?daily&kind=arrows", page: "mazes", id: "arrows" },
    draw: (host) => mazePreview(host, "packed1:heart:15:hard:77", "black"),
  },
  {
    title: TITLES["own-maze"],
    text: say(
      "Drop a picture or type a name, and get a maze in its shape to play, share or print.",
      "絵や名前が、そのまま迷路に。遊んでも、送っても、印刷しても。",
    ),
    href: "own-maze.html",
    draw: (host) => mazePreview(host, { mask: CAT, seed: 3 }, "wood"),
  },
  {
    title: TITLES.cable,
    text: say(
      "Turn the tiles until both cables light up. There is exactly one way.",
      "タイルを回して2本のケーブルを光らせます。道筋は1通りだけ。",
    ),
    href: "cable.html",
    daily: { href: "cable.html?daily", page: "cable", id: "cable" },
    draw: cablePreview,
  },
  {
    title: TITLES.charter,
    text: say(
      "Four to six friends, one phone and a shipwreck to argue over.",
      "4〜6人とスマホ1台で、難破船の山分けを話し合うゲーム。",
    ),
    href: "charter.html",
    draw: (host) => host.append(h("img", { src: "wreck.svg", alt: "" })),
  },
];

function dailyLink(title: string, { href, page, id }: Required<Door>["daily"]): HTMLElement[] {
  const caption = say("Today’s puzzle", "今日の問題");
  const properties = { href: withLanguage(href), ariaLabel: `${caption}: ${title}` };
  const streak = h("small");
  const showStreak = () => {
    const { current, isDoneToday } = streaksOf(resultsOf(page), id);
    streak.textContent = current > 0 ? `${isDoneToday ? "✓ " : ""}${streakWords(current)}` : "";
  };
  showStreak();
  onOthersWriting(showStreak);
  return [h("a.daily", properties, caption), streak];
}

function doorCard({ title, text, href, daily, draw }: Door): HTMLElement {
  const preview = h("div.preview", { inert: true });
  // A door works without its picture, and the page behind it tells what is wrong.
  Promise.resolve(draw(preview)).catch(() => preview.replaceChildren());
  const name = h("h2", {}, h("a", { href: withLanguage(href) }, title));
  const words = h(
    "div.words",
    {},
    name,
    h("p", {}, text),
    ...(daily ? dailyLink(title, daily) : []),
  );
  return h("article.door", {}, preview, words);
}

function makersCard(): HTMLElement {
  const text = say(
    "Asobi is a set of small Rust engines. The same seed gives the same puzzle on a server, in a terminal and in a page, where a board is one tag.",
    "Asobiは小さなRust製パズルエンジン集です。同じシードなら、サーバーでも端末でもページでも同じ問題になります。盤はタグひとつで置けます。",
  );
  const code = `<script type="module" src="asobi/define.js"></script>
<jirai-board grid="hex"></jirai-board>`;
  const title = h("h2", {}, say("For your own game", "あなたのゲームにも"));
  return h("article.makers", {}, title, h("p", {}, text), h("pre", {}, code));
}

const lead = say(
  "Pick one and play. There is nothing to install, and you can stop whenever you like: your game will be waiting.",
  "選んだらすぐに遊べます。インストールは不要。途中でやめても、続きから再開できます。",
);
showShell().append(
  h(
    "div.hero",
    {},
    h("h1", {}, say("Small puzzles, fairly dealt", "小さなパズルで、ひと遊び")),
    h("p.lead", {}, lead),
  ),
  h("div.doors", {}, ...DOORS.map(doorCard), makersCard()),
);
