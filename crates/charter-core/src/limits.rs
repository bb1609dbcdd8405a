//! The bounds on a pool, which its checks and their errors share.

pub(crate) const MIN_CLAUSES: usize = 10;
pub(crate) const MAX_CLAUSES: usize = 1000;
pub(crate) const MAX_ID_CHARACTERS: usize = 64;
pub(crate) const MAX_NAME_CHARACTERS: usize = 200;
