use seeded_rng::{Mulberry32, Stream};

use super::cell::End;
use super::grid::Board;
use super::piece::{Cable, Tile};
use super::rotation::Rotation;

impl Board {
    /// The same pieces at random rotations, with neither cable connected. The result depends on
    /// the pieces, the endpoints and the seed, and not on how the tiles stood.
    ///
    /// # Errors
    /// If one cable or the other is connected however the tiles are turned.
    pub fn scrambled(&self, seed: u32) -> Result<Self, ScrambleError> {
        let mut board = self.clone();
        let apart = board.scramble(&mut Mulberry32::new(seed));
        apart.then_some(board).ok_or(ScrambleError::AlwaysConnected)
    }

    /// Turns every tile at random, then the endpoints' tiles until neither cable is connected.
    /// That fails only if all four endpoints are on one tile.
    pub(crate) fn scramble(&mut self, random: &mut Mulberry32) -> bool {
        for tile in &mut self.tiles {
            *tile = Tile::new(tile.piece(), Rotation::from_quarters(random.below(4) as u8));
        }
        let dials = [End::Entry, End::Exit]
            .map(|end| [Cable::Red, Cable::Blue].map(|cable| self.port(cable, end).0));
        for count in 1..=4u32.pow(4) {
            if !Cable::ALL.iter().any(|&cable| self.is_connected(cable)) {
                return true;
            }
            // As on an odometer, each full turn of one tile moves the next.
            for &index in dials.iter().flatten().take(count.trailing_zeros() as usize / 2 + 1) {
                self.tiles[index] = self.tiles[index].turned(Rotation::Quarter);
            }
        }
        false
    }
}

/// Why a board cannot be scrambled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScrambleError {
    /// All four endpoints are on one tile, which connects a cable at every rotation.
    #[error("a cable is connected however the tiles are turned: move an endpoint to another cell")]
    AlwaysConnected,
}
