import { asError, faultOf } from "../../ts/shared/errors.js";
import { say } from "../common/language.js";
import { DIFFICULTIES, SHAPES } from "../mazes/words.js";

export const FIRST_TEXT = "ASOBI";
export const CANNOT_MAKE = say("No maze can be made of that", "迷路にできません");
export const CANNOT_SAVE = say("The file cannot be made", "ファイルを作れません");

export const CELLS = { square: SHAPES.square, hex: SHAPES.hex, triangle: SHAPES.triangle };

export const ENDS = {
  "": say("Auto", "自動"),
  left: say("Left", "左"),
  right: say("Right", "右"),
  top: say("Top", "上"),
  bottom: say("Bottom", "下"),
  centre: say("Centre", "中央"),
};

export const ANY_DIFFICULTY = { "": say("Any", "おまかせ"), ...DIFFICULTIES };

/** The faults that only this page's visitors can put right. */
const REASONS: Record<string, string | undefined> = {
  "text-blank": say("type a name, or choose a picture", "名前を入力するか、絵を選んでください"),
  "file-empty": say("the file is empty", "ファイルが空です"),
  "file-huge": say(
    "the picture is over 64 MB or 64 million pixels. Save a smaller copy",
    "画像が64MBまたは6,400万画素を超えています。縮小してください",
  ),
  "file-damaged": say(
    "the file is damaged, or is not a picture. Try a PNG, JPEG or SVG",
    "ファイルが壊れているか、画像ではありません。PNG・JPEG・SVGを選んでください",
  ),
  "picture-blank": say(
    "the picture is blank. It needs a dark shape on a light or clear ground",
    "画像に何も写っていません。明るい背景か透明な背景に、暗い形があるものを選んでください",
  ),
  "picture-dark": say(
    "the picture is dark all over. It needs a light or clear ground round its shape",
    "画像全体が暗く、形がわかりません。背景が明るいか透明なものを選んでください",
  ),
  "picture-thin": say(
    "the shape is thinner than a cell. Try more columns, or a bolder shape",
    "形が細すぎます。列を増やすか、太い形を選んでください",
  ),
  huge: say(
    "it would have too many cells. Use fewer columns",
    "マスが多すぎます。列を減らしてください",
  ),
};

export const reasonOf = (thrown: unknown) => REASONS[faultOf(asError(thrown)) ?? ""];

export const specksWords = (specks: number) =>
  say(
    `${specks} ${specks === 1 ? "speck is" : "specks are"} too small, and left out`,
    `小さすぎる点を${specks}個省きました`,
  );

export const figuresWords = ({
  cells,
  traps,
  misled,
}: Record<"cells" | "traps" | "misled", number>) =>
  say(
    `${cells} cells · traps: ${traps} · cells astray: ${misled}`,
    `${cells}マス · ひっかけ ${traps} · 迷い込むマス ${misled}`,
  );
