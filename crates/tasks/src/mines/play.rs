//! Positions from played games.

use asobi_request::mines::GameRequest;
use asobi_request::{Host, Options, Request, RequestError};
use jirai_core::{Cell, Dealer, Game, Grade, Layout, Move, Position, Status};
use seeded_rng::{Stream, Xoshiro256StarStar};

use crate::Result;
use crate::kind::{Puzzle, Source};

pub(super) const KEYS: &str = "preset size width height mines grid shape opening";
/// The cells of all the games that are played before a search gives up.
const MOST_BARREN_CELLS: u32 = 400_000;

/// A position, and all that is certain in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// What the player sees.
    pub position: Position,
    /// The covered cells that are safe in every layout that fits, ascending.
    pub safe: Vec<Cell>,
    /// Those that are mines in every one.
    pub mines: Vec<Cell>,
    /// The other covered cells.
    pub doubt: Vec<Cell>,
    /// The weakest rules that prove all that is certain.
    pub grade: Grade,
}

impl Moment {
    /// Any moment of a seed's game, or with `is_stuck` one that has no safe cell. If the game has
    /// none, other games are drawn from the seed. `dealer` is the request's.
    ///
    /// The player opens all the cells that are certainly safe, and looks again. When there are none
    /// it is lucky, and opens a safe cell at random.
    ///
    /// # Errors
    /// If the dealer has no field, a solver's budget runs out, or no game has such a moment.
    pub fn sample(
        request: &GameRequest,
        dealer: &mut Dealer,
        seed: u32,
        is_stuck: bool,
    ) -> Result<Self> {
        let mut others = Xoshiro256StarStar::from_text(&format!("other games {seed}"));
        let seeds = std::iter::successors(Some(seed), |_| Some(others.draw() as u32));
        for seed in seeds.take(tries(request) as usize) {
            let (mut game, mut chosen, mut met) =
                (Playthrough::new(request, dealer, seed)?, None, 0);
            while let Some(moment) = game.next().transpose()? {
                if !is_stuck || moment.safe.is_empty() {
                    met += 1;
                    chosen = if game.chance.below(met) == 0 { Some(moment) } else { chosen };
                }
            }
            if let Some(moment) = chosen {
                return Ok(moment);
            }
        }
        Err(RequestError::refused("no game came to such a position").with_advice("add `mines`"))
    }

    pub(super) fn of(position: Position) -> Result<Self> {
        let solution = position.solve().map_err(RequestError::caused_by)?;
        let fitting = solution.layout().zip(solution.proof_grade());
        let (layout, grade) = fitting.ok_or_else(|| RequestError::refused("no layout fits"))?;
        let doubt = solution.doubt().to_vec();
        let covered = position.tiles().filter(|(_, tile)| tile.is_covered()).map(|(cell, _)| cell);
        let certain = covered.filter(|cell| doubt.binary_search(cell).is_err());
        let (mines, safe) = certain.partition(|&cell| layout.is_mine(cell));
        Ok(Self { position, safe, mines, doubt, grade })
    }
}

/// The moments of a game, up to its last before the win. A lucky cell is drawn from all the safe
/// ones, which favours no layout, so odds stay true.
pub(super) struct Playthrough {
    layout: Layout,
    game: Game,
    chance: Xoshiro256StarStar,
}

impl Playthrough {
    /// The game of a seed, which also chooses its first cell.
    fn new(request: &GameRequest, dealer: &mut Dealer, seed: u32) -> Result<Self> {
        let mut chance = Xoshiro256StarStar::from_text(&format!("playthrough {seed}"));
        let board = request.settings().board();
        let first = board.cells().nth(chance.below(board.playable_count()) as usize);
        let first = first.unwrap_or(board.centre());
        let layout = dealer.deal(seed, first)?.into_layout();
        let mut game = Game::from_layout(layout.clone());
        game.play(Move::Reveal(first)).map_err(RequestError::caused_by)?;
        Ok(Self { layout, game, chance })
    }

    /// One of some things, by the game's own random stream.
    pub(super) fn choose<'a, T>(&mut self, among: &'a [T]) -> Option<&'a T> {
        self.chance.pick(among)
    }
}

impl Iterator for Playthrough {
    type Item = Result<Moment>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.game.status() != Status::Playing {
            return None;
        }
        Some(Moment::of(self.game.view().position().clone()).inspect(|moment| {
            let mut opened = moment.safe.clone();
            if opened.is_empty() {
                let lucky = moment.doubt.iter().filter(|&&cell| !self.layout.is_mine(cell));
                opened.extend(self.choose(&Vec::from_iter(lucky.copied())));
            }
            // A cell is refused if an earlier one has opened it.
            opened.into_iter().for_each(|cell| _ = self.game.play(Move::Reveal(cell)));
        }))
    }
}

/// Of each seed's classic game, the first moment that `make` takes. Unless the options say how many,
/// `percent` of the cells are mines.
pub(super) fn source<P: Puzzle + 'static>(
    options: Options,
    percent: u32,
    host: &dyn Host,
    make: impl Fn(Moment, &mut Playthrough) -> Option<P> + Send + 'static,
) -> Result<Source> {
    let mut options = options.with("allow-guess", true);
    if !GameRequest::TABLE
        .check(&options, host)?
        .keys()
        .any(|it| ["mines", "preset"].contains(&it.name))
    {
        let bare = GameRequest::read(&options.clone().with("mines", 1), host)?;
        options.push("mines", (bare.settings().board().playable_count() * percent).div_ceil(100));
    }
    let request = GameRequest::read(&options, host)?;
    let (mut dealer, tries) = (request.dealer(), tries(&request));
    let source = Source::new(move |seed| {
        let mut game = Playthrough::new(&request, &mut dealer, seed)?;
        while let Some(moment) = game.next() {
            if let Some(puzzle) = make(moment?, &mut game) {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    });
    Ok(Source { tries, ..source })
}

fn tries(request: &GameRequest) -> u32 {
    (MOST_BARREN_CELLS / request.settings().board().playable_count()).clamp(1, Source::USUAL_TRIES)
}
