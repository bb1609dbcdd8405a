/** A value of a plan. */
export type PlanValue = string | number | boolean | null | PlanValue[] | PlanKeys;

/** A plan, its cover or one of its sections, with the keys that a plan's file has. */
export interface PlanKeys {
  [key: string]: PlanValue | undefined;
}

export interface Progress {
  stage: "planning" | "puzzles" | "pages";
  done: number;
  total: number;
}

export interface BookOptions {
  /** The files that the plan names, by their paths. `animals/cat.svg` is in the folder `animals/`. */
  files?: Readonly<Record<string, string | Uint8Array>>;
  /** Replaces the plan's. */
  seed?: number;
  /** Closes the book, and rejects whatever is asked of it with the signal's reason. */
  signal?: AbortSignal;
  /** Called while the puzzles are made, and while `pdf` draws. */
  onProgress?: (progress: Progress) => void;
}

/** Pages of the PDF, counted from 1. */
export interface Place {
  page: number;
  answerPage: number;
}

export interface Listing extends Place {
  number: number;
  puzzle: "maze" | "arrows" | "mixed" | "mines" | "cable";
  caption?: string;
  /** The puzzle, as the program writes it in JSON. */
  data: Record<string, unknown>;
}

export interface BookFacts {
  pages: number;
  /** Where each puzzle is. */
  places: Place[];
  /** 0 for loose sheets. */
  spineInches: number;
  /** What a printer or a solver may not like. */
  warnings: string[];
  /** The seed that was drawn, if the plan needed one and none was given. */
  drawnSeed: number | null;
}
