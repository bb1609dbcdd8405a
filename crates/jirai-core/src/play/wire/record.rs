use alloc::borrow::Cow;
use alloc::string::String;
use alloc::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::play::game::{DealRequest, Field};
use crate::{Cell, DealOptions, Grid, Layout, Move, Record, Settings};

const NEWEST_VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Reveal,
    Mark,
    Chord,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move: its kind and cell")]
struct PlainMove {
    kind: Kind,
    cell: Cell,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match self {
            Self::Reveal(_) => Kind::Reveal,
            Self::Mark(_) => Kind::Mark,
            Self::Chord(_) => Kind::Chord,
        };
        PlainMove { kind, cell: self.cell() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        PlainMove::deserialize(deserializer).map(|PlainMove { kind, cell }| match kind {
            Kind::Reveal => Self::Reveal(cell),
            Kind::Mark => Self::Mark(cell),
            Kind::Chord => Self::Chord(cell),
        })
    }
}

/// The keys of every version, in the order in which they are written.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game of mines")]
struct PlainRecord<'a> {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<Grid>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    settings: Option<Settings>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    options: Option<DealOptions>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealer: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout: Option<Cow<'a, Layout>>,
    moves: Cow<'a, [Move]>,
    #[serde(default)]
    helped: bool,
}

/// Checked as it is read, so that a newer save is not blamed for the keys that follow.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        version @ 1..=NEWEST_VERSION => Ok(version),
        version => Err(D::Error::custom(format_args!(
            "saves of version {version} are unknown: this release reads 1 to {NEWEST_VERSION}"
        ))),
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let version = self.version();
        let plain = PlainRecord {
            version,
            variant: (version == 2).then_some(Grid::Orthogonal),
            settings: self.settings().cloned(),
            options: Some(self.deal_options()).filter(|&set| set != DealOptions::default()),
            dealer: self.dealer().map(String::from),
            layout: self.layout().map(Cow::Borrowed),
            moves: Cow::Borrowed(&self.moves),
            helped: self.helped,
        };
        plain.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        PlainRecord::deserialize(deserializer)?.check().map_err(D::Error::custom)
    }
}

impl PlainRecord<'_> {
    fn check(self) -> Result<Record, &'static str> {
        let Self { version, variant, settings, options, dealer, layout, moves, helped } = self;
        let request =
            settings.map(|settings| DealRequest { settings, options: options.unwrap_or_default() });
        let field = match (request, dealer, layout.map(|layout| Arc::new(layout.into_owned()))) {
            (Some(request), None, None) => Field::Undealt(request),
            (Some(request), Some(dealer), Some(layout)) => dealt(request, dealer, layout)?,
            (None, None, Some(layout)) if options.is_none() => Field::Given(layout),
            (None, ..) => return Err("\"settings\" is missing"),
            (Some(_), ..) => {
                return Err("beside \"settings\", \"dealer\" and \"layout\" go together");
            }
        };
        let record = Record { field, moves: moves.into_owned(), helped };
        if version == 3 && record.layout().is_none() && record.first().is_some() {
            return Err("\"layout\" is missing: version 3 stores it from the first reveal on");
        }
        if record.dealer().is_some() && record.first().is_none() {
            return Err("the game has a dealt field, but no move reveals its first cell");
        }
        if version == record.version() && variant == (version == 2).then_some(Grid::Orthogonal) {
            return Ok(record);
        }
        Err(match record.version() {
            1 => "a classic game on this grid is version 1, with no \"variant\"",
            2 => "a classic orthogonal game is version 2, with \"variant\":\"orthogonal\"",
            _ => {
                "a game with a layout, a mask, options or more than the classic size is version 3, \
                 with no \"variant\""
            }
        })
    }
}

fn dealt(request: DealRequest, dealer: String, layout: Arc<Layout>) -> Result<Field, &'static str> {
    if layout.board() != request.settings.board() || layout.mine_count() != request.settings.mines()
    {
        return Err(
            "the layout has another size, grid, shape or number of mines than the settings",
        );
    }
    Ok(Field::Dealt { request, dealer, layout })
}
