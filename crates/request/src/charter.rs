//! Requests for tables of Charter.

use alloc::format;
use alloc::string::{String, ToString};

use charter_core::{Deal, Pool};

use crate::{File, Given, Group, Key, Kind, Request, RequestError, Result, Table, Value};

const PLAYERS: &Key = &Key::new("players", Kind::Number, "How many play: 4, 5 or 6");
const SEED: &Key = &Key::new(
    "seed",
    Kind::Text("TEXT"),
    "Any text that is not blank; whoever knows it knows every charge",
)
.with_default("128 drawn bits");
const POOL: &Key =
    &Key::new("pool", Kind::File, "Draw the clauses from this JSON, YAML or TOON file")
        .with_default("the built-in pool");

/// A table to deal.
#[derive(Clone, Debug)]
pub struct DealRequest {
    players: usize,
    seed: String,
    pool: Option<Pool>,
}

impl Request for DealRequest {
    const TABLE: &'static Table = &Table {
        name: "charter",
        groups: &[Group { title: Some("Settings"), keys: &[PLAYERS, SEED, POOL] }],
    };

    fn of(given: &Given<'_>) -> Result<Self> {
        let players = given.number(PLAYERS)?;
        let players = players.ok_or_else(|| RequestError::clash("`players` must be given"))?;
        let file = given.read(POOL, |value| match value {
            Value::File(file) => Some(file.clone()),
            Value::Text(text) => Some(File::new("the pool cannot be read", text.as_bytes())),
            _ => None,
        })?;
        let pool = file.map(|file| given.host.pool(&file).map_err(|error| error.at(&file.name)));
        let seed = match given.text(SEED)? {
            Some(seed) => seed.into(),
            None => format!("{:032x}", u128::from_le_bytes(given.drawn()?)),
        };
        Ok(Self { players: players as usize, seed, pool: pool.transpose()? })
    }
}

impl DealRequest {
    /// The table so many after the first. A seed that is a plain number counts upward, as in the
    /// other puzzles. Any other gains `-2`, `-3` and so on.
    ///
    /// # Errors
    /// If the number of players is not 4, 5 or 6, or the seed is blank.
    pub fn deal(&self, step: u64) -> Result<Deal> {
        let seed = match self.seed.parse::<u32>() {
            _ if step == 0 || self.seed.trim().is_empty() => self.seed.clone(),
            Ok(number) if number.to_string() == self.seed => {
                number.wrapping_add(step as u32).to_string()
            }
            _ => format!("{}-{}", self.seed, u128::from(step) + 1),
        };
        let pool = self.pool.as_ref().unwrap_or(Pool::built_in());
        pool.deal(&seed, self.players).map_err(RequestError::caused_by)
    }
}
