//! The game IDs of Simon Tatham's Mines: `W[xH][nMINES][a][XCOL][YROW]:[COL,ROW,][m|u]HEX`.

use jirai_core::{Board, Cell, Grid, Layout, Limits};
use sha1_smol::Sha1;

use super::contents::Contents;
use super::error::check_square_rectangle;
use super::{ExportError, FileError};
use crate::quoting::quoted;

const FORM: &str = "Tatham game ID";

/// A layout, and the cell that opens it, as a game ID. The ID is masked, as Mines writes it, so
/// that a glance gives nothing away.
///
/// # Errors
/// Unless it is a rectangle on the square grid, with `first` on it.
pub fn write_tatham(layout: &Layout, first: Option<Cell>) -> Result<String, ExportError> {
    let board = layout.board();
    check_square_rectangle("a Tatham game ID", board)?;
    let mut id = format!("{}x{}:", board.width(), board.height());
    if let Some(first) = first {
        let (row, col) = board.row_col(first).ok_or(ExportError::FirstOutside)?;
        id += &format!("{col},{row},");
    }
    let mut bits = Bits::new(board);
    for mine in layout.mines() {
        bits.bytes[mine.index() / 8] |= bit_of(mine);
    }
    bits.mask();
    let digits = bits.bytes.iter().flat_map(|byte| [byte >> 4, byte & 0xf]);
    id.push('m');
    id.extend(digits.take(bits.digits()).filter_map(|digit| char::from_digit(digit.into(), 16)));
    Ok(id)
}

/// The ID that a word is or holds: as the end of a link, or as a field of a table. A seed has a `#`
/// in place of the colon, and could be a position's row unless it `may_be_seed`.
pub(super) fn id_in(word: &str, may_be_seed: bool) -> Option<String> {
    let link = word.split_once("://").and_then(|(_, link)| link.split_once('#'));
    let word = link.map_or_else(|| word.to_owned(), |(_, id)| percent_decoded(id));
    let end = word.find([':', '#'])?;
    let start = word[..end].rfind([',', ';', '=']).map_or(0, |separator| separator + 1);
    let (parameters, field) = (&word[start..end], word[end + 1..].to_ascii_lowercase());
    let has_both_sides = size(&mut { parameters })?.1;
    let opens_id = if word[end..].starts_with('#') {
        let is_no_row = link.is_some() || may_be_seed && !word.contains(['X', '/']);
        has_both_sides && is_no_row && field.starts_with(char::is_alphanumeric)
    } else {
        // A time of day also has a number before its colon.
        let digits = field.trim_start_matches(|it: char| it.is_ascii_digit() || it == ',');
        let is_marked = |hex: &str| hex.starts_with(|it: char| it.is_ascii_hexdigit());
        has_both_sides && !field.is_empty()
            || digits.strip_prefix(['m', 'u']).is_some_and(is_marked)
    };
    // The only commas of an ID follow the numbers of its first cell.
    let first = field.split_inclusive(',').take(2);
    let first = first.take_while(|part| {
        part.trim_start_matches('r').trim_end_matches(',').parse::<u32>().is_ok()
            && part.ends_with(',')
    });
    let (first, digits) = field.split_at(first.map(str::len).sum());
    let digits = digits.split([',', ';', '.']).next().unwrap_or_default();
    opens_id.then(|| format!("{}{first}{digits}", &word[start..=end]))
}

fn percent_decoded(text: &str) -> String {
    let escapes = [("%3a", ":"), ("%2c", ","), ("%23", "#")];
    escapes
        .iter()
        .fold(text.to_ascii_lowercase(), |text, (escape, sign)| text.replace(escape, sign))
}

/// Whether the text is a size, a colon and what may follow it, and nothing else.
pub(super) fn is_only_id(text: &str) -> bool {
    text.trim().split_once(':').is_some_and(|(parameters, field)| {
        read_parameters(&parameters.to_ascii_lowercase()).is_some() && is_rest_of_id(field)
    })
}

pub(super) fn is_rest_of_id(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_hexdigit() || b",muMU".contains(&byte))
}

/// Whether the text is parameters that no row could be, such as `9x9n10`.
pub(super) fn is_size_with_options(mut text: &str) -> bool {
    size(&mut text).is_some_and(|(_, both)| both) && text.starts_with(['n', 'N', 'a', 'A', ':'])
}

/// How many more digits an ID needs: a long one is often broken into lines.
pub(super) fn digits_lacking(id: &str) -> usize {
    let Some(((width, height), _)) = size(&mut { id }) else { return 0 };
    let start = id.bytes().take(64).enumerate().rfind(|(_, byte)| b":,muMU".contains(byte));
    let found = start.map_or(0, |(at, _)| id.len() - at - 1);
    (width as usize).saturating_mul(height as usize).div_ceil(4).saturating_sub(found)
}

pub(super) fn read(id: &str, limits: Limits) -> Result<Contents, FileError> {
    let id = id.to_ascii_lowercase();
    let (parameters, mut field) = match id.split_once(':') {
        _ if id.contains('#') => return Err(FileError::NoLayout),
        Some((_, field)) if field.starts_with('r') => return Err(FileError::NoLayout),
        Some((_, field)) if field.contains(':') => return Err(damaged("keep one ID to a line")),
        Some(parts) => parts,
        None => return Err(damaged("a colon and the field's digits should follow the size")),
    };
    let (width, height, stated_mines) = read_parameters(parameters).ok_or_else(|| {
        damaged(format!("{} should be a size such as 9x9 or 9x9n10", quoted(parameters)))
    })?;
    limits.check_size(width, height)?;
    let board = Board::new(width, height, Grid::Square)?;
    let first = field.contains(',').then(|| read_first(&mut field, &board)).transpose()?;
    let masked = skip(&mut field, 'm');
    if !masked {
        skip(&mut field, 'u');
    }
    let mut bits = Bits::from_hex(field, &board)?;
    if masked {
        bits.unmask();
    }
    let mines = board.cells().filter(|&cell| bits.bytes[cell.index() / 8] & bit_of(cell) != 0);
    let layout = Layout::new(board.clone(), mines)?;
    if let Some(stated) = stated_mines.filter(|&stated| stated != layout.mine_count()) {
        let found = layout.mine_count();
        return Err(damaged(format!("it says {stated} mines and holds {found}; copy it again")));
    }
    Ok(Contents::Layout { layout, first })
}

/// The width and height, and whether both are written: one number is a square.
fn size(text: &mut &str) -> Option<((u32, u32), bool)> {
    let width = number(text)?;
    let height = if skip(text, 'x') { Some(number(text)?) } else { None };
    Some(((width, height.unwrap_or(width)), height.is_some()))
}

fn read_parameters(mut text: &str) -> Option<(u32, u32, Option<u32>)> {
    let ((width, height), _) = size(&mut text)?;
    let mines = if skip(&mut text, 'n') { Some(number(&mut text)?) } else { None };
    // The rest steers that program's generator, and says nothing of a field that is dealt.
    while skip(&mut text, 'a')
        || (skip(&mut text, 'x') || skip(&mut text, 'y')) && number(&mut text).is_some()
    {}
    text.is_empty().then_some((width, height, mines))
}

fn read_first(text: &mut &str, board: &Board) -> Result<Cell, FileError> {
    let mut part = || number(text).filter(|_| skip(text, ','));
    part().zip(part()).and_then(|(col, row)| board.cell(row, col)).ok_or_else(|| {
        let (cols, rows) = (board.width() - 1, board.height() - 1);
        damaged(format!("the first cell should be COL,ROW, from 0,0 to {cols},{rows}"))
    })
}

fn number(text: &mut &str) -> Option<u32> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    // One that overflows is still a number, and too large for any use.
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
}

fn skip(text: &mut &str, letter: char) -> bool {
    let rest = text.strip_prefix(|found: char| found.eq_ignore_ascii_case(&letter));
    rest.map(|rest| *text = rest).is_some()
}

pub(super) fn damaged(problem: impl Into<String>) -> FileError {
    FileError::damaged(FORM, problem)
}

fn bit_of(cell: Cell) -> u8 {
    0x80 >> (cell.index() % 8)
}

/// A bit for each cell. Masking mixes each half of the bytes with a hash of the other.
struct Bits {
    bytes: Vec<u8>,
    cells: usize,
}

impl Bits {
    fn new(board: &Board) -> Self {
        let cells = board.cell_count() as usize;
        Self { bytes: vec![0; cells.div_ceil(8)], cells }
    }

    fn digits(&self) -> usize {
        self.cells.div_ceil(4)
    }

    fn from_hex(hex: &str, board: &Board) -> Result<Self, FileError> {
        let mut bits = Self::new(board);
        if let Some(stray) = hex.chars().find(|digit| !digit.is_ascii_hexdigit()) {
            return Err(damaged(format!("{stray:?} stands among the digits, which are 0 to f")));
        }
        if hex.len() != bits.digits() {
            let (width, height, needed) = (board.width(), board.height(), bits.digits());
            return Err(damaged(format!(
                "{width}x{height} needs {needed} digits, not {}",
                hex.len()
            )));
        }
        for (index, digit) in hex.chars().filter_map(|digit| digit.to_digit(16)).enumerate() {
            bits.bytes[index / 2] |= (digit as u8) << if index % 2 == 0 { 4 } else { 0 };
        }
        Ok(bits)
    }

    fn mask(&mut self) {
        self.mix_front();
        self.mix_back();
    }

    fn unmask(&mut self) {
        self.mix_back();
        self.mix_front();
    }

    fn halves(&mut self) -> (&mut [u8], &mut [u8]) {
        let middle = self.bytes.len() / 2;
        self.bytes.split_at_mut(middle)
    }

    fn mix_front(&mut self) {
        let (front, back) = self.halves();
        mix(front, back);
    }

    fn mix_back(&mut self) {
        let spare_bits = self.bytes.len() * 8 - self.cells;
        let (front, back) = self.halves();
        mix(back, front);
        if let Some(last) = back.last_mut() {
            *last &= 0xff << spare_bits;
        }
    }
}

/// Xors `bytes` with the hashes of `key` followed by 0, 1, 2 and so on, in decimal.
fn mix(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    for (count, block) in bytes.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = keyed.clone();
        hash.update(count.to_string().as_bytes());
        block.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, noise)| *byte ^= noise);
    }
}
