// The plain data of Charter, as in its JSON files. Seats count from 1; a list by seat, from 0.

export interface CharterSetting {
  id: string;
  name: string;
}

export interface CharterClause {
  id: string;
  name: string;
  /** Exactly three. */
  settings: CharterSetting[];
}

export interface CharterPool {
  /** 10 to 1,000. Their order is part of what a seed gives. */
  clauses: CharterClause[];
}

export interface CharterAim {
  /** The ids. */
  clause: string;
  setting: string;
  /** 1, 2, 3 or 5 for a wish, and -3 for the dread. */
  weight: number;
}

export interface CharterCharge {
  seat: number;
  /** Four, the heaviest first. */
  aims: CharterAim[];
}

/** A whole table. It holds every secret. */
export interface CharterDeal {
  /** The dealer's version. A table made by hand has neither this nor a seed. */
  dealer?: number;
  seed?: string;
  /** The seven of the charter. */
  clauses: CharterClause[];
  charges: CharterCharge[];
}

/** All that one player may be sent. */
export interface CharterView {
  clauses: CharterClause[];
  charges: [CharterCharge];
}

/** By the id of each of the seven clauses, the id of its setting. */
export type CharterAccord = Readonly<Record<string, string>>;

export interface CharterScore {
  /** By seat. */
  scores: number[];
  /** The seats with the highest score. */
  winners: number[];
  /** By seat, the aims whose setting was chosen, a dread among them. */
  met: CharterAim[][];
}

export interface CharterOutcome {
  accord: CharterAccord;
  scores: number[];
}

export interface CharterAnalysis {
  /** The most that each seat can score. */
  bests: number[];
  /** Each pair of wishes that cannot both come true. */
  oppositions: { seats: [number, number]; aims: [CharterAim, CharterAim] }[];
  highestSum: number;
  /** The accords that reach the highest sum. */
  richest: CharterOutcome[];
  /** The accords whose worst-off seat has the largest share of its best; the highest sums first. */
  fairest: CharterOutcome[];
  /** How many different lines of scores are Pareto-optimal. */
  paretoLines: number;
}

/** A table to deal. */
export interface CharterRequest {
  /** Any text that is not blank. Whoever knows it knows every charge. */
  seed: string;
  /** 4, 5 or 6. */
  players: number;
  pool?: CharterPool | undefined;
}
