//! Random play beside the rules written a second time, slowly and on plain characters.

use jirai_core::{Board, Cell, Game, Grid, Layout, Move, Status};
use proptest::prelude::*;

const SIDE: u32 = 5;

struct Oracle {
    layout: Layout,
    shown: Vec<u8>,
}

impl Oracle {
    fn around(&self, cell: usize) -> Vec<usize> {
        self.layout.board().neighbours(Cell::new(cell as u32)).map(Cell::index).collect()
    }

    fn is_mine(&self, cell: usize) -> bool {
        self.layout.is_mine(Cell::new(cell as u32))
    }

    fn status(&self) -> Status {
        let safe = self.layout.board().playable_count() - self.layout.mine_count();
        match self.shown.iter().filter(|symbol| symbol.is_ascii_digit()).count() as u32 {
            _ if self.shown.contains(&b'X') => Status::Lost,
            0 => Status::Ready,
            open if open == safe => Status::Won,
            _ => Status::Playing,
        }
    }

    fn open(&mut self, cell: usize) {
        if !b"#?".contains(&self.shown[cell]) {
            return;
        }
        let clue = self.around(cell).into_iter().filter(|&next| self.is_mine(next)).count() as u8;
        if !self.is_mine(cell) {
            self.shown[cell] = b'0' + clue;
            self.around(cell).into_iter().filter(|_| clue == 0).for_each(|next| self.open(next));
        } else if !self.shown.contains(&b'X') {
            self.shown[cell] = b'X';
        }
    }

    /// A move is available just when it changes something.
    fn play(&mut self, next: Move) -> bool {
        let (cell, before) = (next.cell().index(), self.shown.clone());
        let flags = self.around(cell).iter().filter(|&&near| before[near] == b'F').count() as u8;
        match (next, before[cell]) {
            _ if self.status().is_over() => {}
            (Move::Mark(_), b'#') => self.shown[cell] = b'F',
            (Move::Mark(_), b'F') => self.shown[cell] = b'?',
            (Move::Mark(_), b'?') => self.shown[cell] = b'#',
            (Move::Reveal(_) | Move::Chord(_), clue) if clue == b'0' + flags => {
                self.around(cell).into_iter().for_each(|near| self.open(near));
            }
            (Move::Reveal(_), _) => self.open(cell),
            _ => {}
        }
        self.shown != before
    }
}

fn cells(most: usize) -> impl Strategy<Value = Vec<Cell>> {
    prop::collection::vec((1..SIDE * SIDE).prop_map(Cell::new), 0..most)
}

proptest! {
    #[test]
    fn play_follows_the_rules_and_tells_each_change(
        grid in prop::sample::select(Grid::ALL),
        holes in cells(4),
        mines in cells(7),
        moves in prop::collection::vec((0..4_usize, 0..SIDE * SIDE), 0..80),
    ) {
        let board = Board::from_fn(SIDE, SIDE, grid, |cell| !holes.contains(&cell)).unwrap();
        let layout = Layout::new(board.clone(), board.cells().filter(|cell| mines.contains(cell))).unwrap();
        let mut game = Game::from_layout(layout.clone());
        let shown = |game: &Game| game.view().position().to_string().replace('\n', "").into_bytes();
        let mut oracle = Oracle { layout, shown: shown(&game) };
        for (kind, cell) in moves {
            let next = [Move::Reveal, Move::Mark, Move::Mark, Move::Chord][kind](Cell::new(cell));
            let before = game.clone();
            let change = game.play(next);
            prop_assert_eq!(change.is_ok(), oracle.play(next));
            prop_assert_eq!((&shown(&game), game.status()), (&oracle.shown, oracle.status()));
            let Ok(change) = change else {
                prop_assert_eq!(&game, &before);
                continue;
            };
            let mut told = change.cells().to_vec();
            told.sort();
            let differs = |&cell: &Cell| game.view().face(cell) != before.view().face(cell);
            prop_assert_eq!(told, board.cells().filter(differs).collect::<Vec<_>>());
        }
        prop_assert_eq!(Game::replay(&game.record()), Ok(game));
    }
}
