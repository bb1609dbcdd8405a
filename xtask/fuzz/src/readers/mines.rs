use asobi_draw::mines::{MinesSvg, MinesText};
use asobi_formats::mines::{Contents, Legend, Reader, read_save};
use asobi_formats::mines::{write_dot_mine, write_mbf, write_save, write_tatham};
use jirai_core::{Budget, Cell, Game, Layout, Position, Record, Solution, Tile};

use super::errors::accepted;

const BUDGET: Budget = Budget::new(100_000);

pub fn file(bytes: &[u8], name: &str) {
    entries(Reader::new().with_name(name), bytes, &Legend::new());
}

/// The first line is the legend, and the rest the file.
pub fn with_legend(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (legend, file) = text.split_once('\n').unwrap_or((&text, ""));
    if let Some(legend) = accepted(legend.parse()) {
        entries(Reader::new(), file.as_bytes(), &legend);
    }
}

pub fn pencil(bytes: &[u8]) {
    let Some(Contents::Position(puzzle)) = accepted(Reader::new().for_pencil().read(bytes)) else {
        return;
    };
    let solution = accepted(puzzle.solve_within(BUDGET));
    if let Some(layout) = solution.as_ref().and_then(Solution::layout) {
        let fits =
            |(cell, tile)| !matches!(tile, Tile::Open(clue) if layout.clue(cell) != Some(clue));
        assert!(puzzle.tiles().all(fits));
    }
}

fn entries(reader: Reader, bytes: &[u8], legend: &Legend) {
    for entry in accepted(reader.read_all(bytes, legend)).into_iter().flatten() {
        match accepted(entry).map(|entry| entry.contents) {
            Some(Contents::Save(record)) => save(&record),
            Some(Contents::Replay { record, clicks, .. }) => {
                let figures = Game::replay(&record).unwrap().figures(Some(&clicks)).unwrap();
                assert!(figures.solved_bbbv <= figures.layout.bbbv && figures.seconds >= Some(0.0));
            }
            Some(Contents::Layout { layout: read, first, .. }) => layout(&read, first),
            Some(Contents::Position(read)) => position(&read),
            _ => {}
        }
    }
}

fn save(record: &Record) {
    let Some(game) = accepted(Game::replay(record)) else { return };
    let written = write_save(&game.record()).unwrap();
    let again = Game::replay(&read_save(written.as_bytes()).unwrap()).unwrap();
    assert_eq!(again.view().position(), game.view().position());
    assert_eq!(write_save(&again.record()).unwrap(), written);
}

fn layout(layout: &Layout, first: Option<Cell>) {
    accepted(layout.grade_within(first.unwrap_or(layout.board().centre()), BUDGET));
    let id = write_tatham(layout, first).map(String::into_bytes);
    for written in [write_mbf(layout), id].into_iter().flatten() {
        let again = Reader::new().read(&written).unwrap();
        assert!(matches!(again, Contents::Layout { layout: again, .. } if again == *layout));
    }
}

fn position(position: &Position) {
    assert!(!format!("{}{}", MinesText::new(position), MinesSvg::new(position)).is_empty());
    if let Some(written) = accepted(write_dot_mine(position)) {
        let again = Reader::new().with_name("field.mine").read(written.as_bytes()).unwrap();
        let Contents::Position(again) = again else { panic!("{written} is no position") };
        assert_eq!(write_dot_mine(&again).unwrap(), written);
    }
    let hint = accepted(position.hint_within(BUDGET));
    if let (Some(Some(hint)), Some(odds)) = (hint, accepted(position.odds_within(BUDGET))) {
        assert!(hint.safe().iter().all(|&cell| odds.chance(cell) == Some(0.0)));
        assert!(hint.mines().iter().all(|&cell| odds.chance(cell) == Some(1.0)));
        assert!(odds.chances().all(|(_, chance)| (0.0..=1.0).contains(&chance)));
    }
}
