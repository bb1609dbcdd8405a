use asobi_draw::mines::{MinesSvg, MinesText};
use asobi_formats::mines::{Contents, Reader, read_save, write_mbf, write_save, write_tatham};
use jirai_core::{Budget, Cell, Game, Layout, Position, Record};

use crate::accepted;

const BUDGET: Budget = Budget::new(100_000);

pub fn file(bytes: &[u8], name: &str) {
    match accepted(Reader::new().with_name(name).read(bytes)) {
        Some(Contents::Save(record)) => save(&record),
        Some(Contents::Layout { layout: read, first, .. }) => layout(&read, first),
        Some(Contents::Position(read)) => position(&read),
        _ => {}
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
    let hint = accepted(position.hint_within(BUDGET));
    if let (Some(Some(hint)), Some(odds)) = (hint, accepted(position.odds_within(BUDGET))) {
        assert!(hint.safe().iter().all(|&cell| odds.chance(cell) == Some(0.0)));
        assert!(hint.mines().iter().all(|&cell| odds.chance(cell) == Some(1.0)));
        assert!(odds.chances().all(|(_, chance)| (0.0..=1.0).contains(&chance)));
    }
}
