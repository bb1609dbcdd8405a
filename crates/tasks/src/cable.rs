//! The turns that connect both cables.

use std::collections::HashSet;

use asobi_draw::cable::CableSvg;
use asobi_request::cable::LevelRequest;
use asobi_request::{Request, RequestError};
use cable_core::{Board, Cable, Cell, End, HintError, Rotation, Routing, Settings, Side, Tile};

use crate::kind::{Facts, Kind, Preset, Puzzle, Source, fact, parsed_fact};
use crate::picture::Drawing;
use crate::question::Question;
use crate::reply::{Read, after_signs, final_answer, spot, whole, word};
use crate::text::{CELL_NAMES, Spot, counted, listed, put, ruled};
use crate::{Content, Result};

pub(crate) const KIND: Kind = Kind {
    summary: "The turns that connect both cables",
    table: LevelRequest::TABLE,
    keys: "size rows cols",
    presets: &[
        Preset("size", ["4", "5", "7", "8"], &["rows", "cols"]),
        Preset("difficulty", ["easy", "medium", "hard", "expert"], &[]),
    ],
    source: |options, _, host| {
        let settings = LevelRequest::read(&options, host)?.settings();
        Ok(Source::new(move |seed| Level::of(settings.with_seed(seed)).map(Some)))
    },
    read: |metadata| {
        let difficulty = parsed_fact(metadata, "difficulty")?;
        let settings = Settings::new(fact(metadata, "rows")?, fact(metadata, "cols")?)
            .and_then(|settings| settings.with_difficulty(difficulty))
            .map_err(RequestError::caused_by)?;
        Ok(Box::new(Level::of(settings.with_seed(fact(metadata, "seed")?))?))
    },
};

struct Level {
    seed: u32,
    board: Board,
    routing: Routing,
}

const fn name(cell: Cell) -> Spot {
    Spot(cell.row(), cell.col())
}

const fn letter(side: Side) -> char {
    match side {
        Side::Top => 'N',
        Side::Right => 'E',
        Side::Bottom => 'S',
        Side::Left => 'W',
    }
}

/// Such as `r:NE+b:SW`.
fn sign(tile: Tile) -> String {
    let cables = Cable::ALL.iter().filter(|&&cable| !tile.ports(cable).is_empty());
    let ports = |cable| String::from_iter(tile.ports(cable).iter().map(letter));
    listed(cables.map(|&cable| format!("{}:{}", &cable.name()[..1], ports(cable))), "+")
}

/// A cell, and its turn clockwise in degrees. Up to 4, the number counts quarter turns.
fn turn(text: &str) -> Read<'_, (Spot, i64)> {
    let (at, rest) = spot(text)?;
    let signs = &rest[..rest.len() - after_signs(rest).len()];
    // In "r1c2-1" the sign is only a dash.
    let is_back = signs.strip_suffix(['-', '−']).is_some_and(|before| !before.is_empty());
    let (by, rest) = whole(after_signs(rest))?;
    let by = i64::from(by) * if by <= 4 { 90 } else { 1 } * if is_back { -1 } else { 1 };
    let (unit, after) = word(rest.trim_start());
    Some(((at, by), if matches!(unit, "turn" | "turns" | "degrees") { after } else { rest }))
}

impl Level {
    fn of(settings: Settings) -> Result<Self> {
        let board = settings.generate();
        let routing = board.routing().map_err(RequestError::caused_by)?;
        let routing = routing.ok_or_else(|| RequestError::caused_by(HintError::NoRouting))?;
        Ok(Self { seed: settings.seed(), board, routing })
    }

    /// The sides by which some rotation lets a cable leave a cell.
    fn outlets(&self, cable: Cable, cell: Cell, entered: Side) -> impl Iterator<Item = Side> {
        let joins = move |out: Side| {
            let turned =
                Rotation::ALL.iter().filter_map(|&by| Some(self.board.tile(cell)?.turned(by)));
            turned.map(|tile| tile.ports(cable)).any(|it| it.contains(entered) && it.contains(out))
        };
        Side::ALL.iter().copied().filter(move |&out| out != entered && joins(out))
    }

    /// Why the cable cannot leave the last cell of its path so far by a side that the routing spurns.
    fn fault(&self, cable: Cable, path: &[Cell], cell: Cell, out: Side) -> String {
        let Some(next) = self.board.adjacent(cell, out) else { return "runs off the board".into() };
        if path.contains(&next) {
            return format!("runs back into {}", name(next));
        }
        if self.outlets(cable, next, out.opposite()).next().is_none() {
            return format!("meets no {cable} at {}", name(next));
        }
        let exit = self.board.endpoint(cable, End::Exit);
        let (mut waiting, mut met) = (vec![(next, out.opposite())], HashSet::new());
        while let Some((cell, entered)) = waiting.pop() {
            if path.contains(&cell) || !met.insert((cell, entered)) {
                continue;
            }
            for out in self.outlets(cable, cell, entered) {
                if (cell, out) == (exit.cell(), exit.side()) {
                    return "gets to the exit only by a tile that is needed turned another way"
                        .into();
                }
                waiting.extend(self.board.adjacent(cell, out).map(|next| (next, out.opposite())));
            }
        }
        format!("goes on through {} but comes to a dead end", name(next))
    }

    fn tell(&self, cable: Cable, steps: &mut String) {
        let [entry, exit] = [End::Entry, End::Exit].map(|end| self.board.endpoint(cable, end));
        let (path, mut entered) = (self.routing.path(cable), entry.side());
        put!(steps, "Follow {cable} from its entry.\n");
        for (before, &cell) in path.iter().enumerate() {
            let leads_on = |side: &Side| {
                path.get(before + 1)
                    .is_some_and(|&next| self.board.adjacent(cell, *side) == Some(next))
            };
            let out = Side::ALL.iter().copied().find(leads_on).unwrap_or(exit.side());
            put!(steps, "{}: it comes in at {}.", name(cell), letter(entered));
            for other in self.outlets(cable, cell, entered).filter(|&other| other != out) {
                let fault = self.fault(cable, &path[..=before], cell, other);
                put!(steps, " Leaving by {} {fault}.", letter(other));
            }
            let turn = self.routing.turns().iter().find(|turn| turn.cell() == cell);
            let Some(tile) = self.board.tile(cell) else { continue };
            put!(steps, " It must leave by {}, so {} ", letter(out), sign(tile));
            match turn.map(|turn| turn.by()) {
                Some(by) => {
                    let turns = counted(by.quarters().into(), "turn");
                    put!(steps, "takes {turns} to {}.\n", sign(tile.turned(by)));
                }
                None => steps.push_str("stays as it is.\n"),
            }
            entered = out.opposite();
        }
    }
}

impl Puzzle for Level {
    fn fingerprint(&self) -> u64 {
        self.board.fingerprint()
    }

    fn question(&self) -> Question {
        let mut rules = format!(
            "Turn square tiles until a red cable and a blue cable are both connected. A tile has \
             ports on some of its sides: N (top), E (right), S (bottom) and W (left). Its ports of \
             one colour are all joined to each other, and never to the other colour. A cable passes \
             between two tiles if both have a port of its colour on the side that they share. One \
             turn is a quarter turn clockwise, and moves every port of the tile: N to E, E to S, S \
             to W and W to N. Loose ends and unused tiles do no harm. {CELL_NAMES}"
        );
        for &cable in Cable::ALL {
            let [entry, exit] = [End::Entry, End::Exit].map(|end| {
                let at = self.board.endpoint(cable, end);
                format!("side {} of {}", letter(at.side()), name(at.cell()))
            });
            put!(
                &mut rules,
                "\nThe {cable} cable must run from a {cable} port on {entry} to one on {exit}."
            );
        }
        let signs = Vec::from_iter(self.board.tiles().map(|(_, tile)| sign(tile)));
        Question {
            rules,
            legend: "Each tile lists its ports: r:NE is red at N and E, and r:NS+b:EW is red at N and \
                S with blue at E and W.",
            board: ruled(&signs, self.board.cols() as usize, false),
            ask:
                "Give each tile that you turn, with its number of turns: 1, 2 or 3. Any turns that \
                connect both cables will do."
                    .into(),
            example: "r1c2=1 r3c1=3",
        }
    }

    fn solve(&self, steps: &mut String) -> Result<String> {
        Cable::ALL.iter().for_each(|&cable| self.tell(cable, steps));
        let turns = self.routing.turns().iter();
        Ok(listed(turns.map(|it| format!("{}={}", name(it.cell()), it.by().quarters())), " "))
    }

    fn facts(&self) -> Facts {
        let (rows, cols, measure) = (self.board.rows(), self.board.cols(), self.routing.measure());
        let (length, decoys) = (measure.length, measure.decoys);
        let figures = [rows, cols, self.seed, length, decoys].map(Into::into);
        ["rows", "cols", "seed", "length", "decoys"].into_iter().zip(figures).collect()
    }

    fn score(&self, reply: &str) -> f64 {
        let mut board = self.board.clone();
        let is_legal = final_answer(reply, turn).into_iter().all(|(Spot(row, column), by)| {
            Rotation::from_degrees(by)
                .is_ok_and(|by| board.turn(Cell::new(row, column), by).is_ok())
        });
        (is_legal && board.is_solved()).into()
    }

    fn drawing(&self) -> Option<Drawing> {
        let size = (self.board.rows(), self.board.cols());
        let mut drawing = Drawing::of_squares("A port is where a cable meets a tile's side.", size);
        drawing.embed(&CableSvg::new(&self.board).with_numbers(false).to_string());
        Some(drawing)
    }
}
