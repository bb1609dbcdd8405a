use asobi_draw::cable::{CableSvg, CableText};
use asobi_formats::Syntax;
use asobi_formats::cable::Level;
use asobi_formats::charter::{read_deal, read_pool, write_deal};
use cable_core::Budget;

use super::errors::accepted;

const BUDGET: Budget = Budget::new(100_000);

pub fn level(bytes: &[u8]) {
    let Some(level) = accepted(Level::read(bytes, None)) else { return };
    let board = level.board();
    assert!(!format!("{}{}", CableSvg::new(board), CableText::new(board)).is_empty());
    if let Some(Some(routing)) = accepted(board.routing_within(BUDGET)) {
        assert!(routing.solved().is_solved());
    }
    for &syntax in Syntax::ALL {
        let Some(written) = accepted(level.write(syntax)) else { continue };
        assert_eq!(Level::read(written.as_bytes(), Some(syntax)).unwrap().board(), board);
    }
}

pub fn deal(bytes: &[u8]) {
    let from_pool =
        accepted(read_pool(bytes, None)).and_then(|pool| accepted(pool.deal("seed", 4)));
    let Some(deal) = from_pool.or_else(|| accepted(read_deal(bytes, None))) else { return };
    for &syntax in Syntax::ALL {
        let Some(written) = accepted(write_deal(&deal, syntax)) else { continue };
        assert_eq!(read_deal(written.as_bytes(), Some(syntax)).unwrap(), deal);
    }
}
