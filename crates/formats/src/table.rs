//! Tables as spreadsheets save or copy them.

use csv::{ReaderBuilder, StringRecord};

use crate::{Place, ReadError, decode_text};

const MOST_ROWS: usize = 10_000;
const MOST_TITLE_ROWS: usize = 20;
/// Where a table has one column, no sign in a line ends its cell.
const NO_DELIMITER: u8 = 0;

/// Rows of text under a row of names, with commas, semicolons or tabs between the cells.
///
/// Empty rows and a title are passed over, and spaces round a cell are dropped.
///
/// ```
/// use asobi_formats::Table;
///
/// let table = Table::read(b"Class 2\r\nFirst name;Age\r\nEmma;7\r\n;\r\nJo;6", Some("Age"))?;
/// let (name, jo) = (table.column("first name").unwrap(), &table.rows()[1]);
/// assert_eq!((jo.number(), jo.cell(name)), (5, "Jo"));
/// # Ok::<(), asobi_formats::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    columns: Vec<String>,
    rows: Vec<Row>,
}

/// One row of a [`Table`].
#[derive(Clone, Debug)]
pub struct Row {
    number: usize,
    cells: Vec<String>,
}

impl Table {
    /// Reads the bytes of a file, decoded as by [`decode_text`]. The names are in the first row
    /// that has the `expected` one, or else in the first of all.
    ///
    /// # Errors
    /// If it is not text, has no row under its names or over 10,000, has a name twice, or has a row
    /// with more cells than there are names or with a quote that is never closed.
    pub fn read(bytes: &[u8], expected: Option<&str>) -> Result<Self, ReadError> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Err(invalid(None, "this is a workbook; save its sheet as CSV UTF-8".into()));
        }
        let text = decode_text(bytes)?;
        let (delimiter, text) = match text.as_bytes() {
            [b's', b'e', b'p', b'=', delimiter @ 0..128, b'\n', ..] => {
                (Some(*delimiter), &text[6..])
            }
            _ => (None, text.as_str()),
        };
        let rows_in = |text: &str| rows_of(text, delimiter.unwrap_or_else(|| delimiter_of(text)));
        let has_names = |line| {
            let cells = rows_in(line).into_iter().flatten().flat_map(|row| row.cells);
            cells.map(|cell| Some(plain(&cell))).any(|name| name == expected.map(plain))
        };
        let title = text.lines().take(MOST_TITLE_ROWS).position(has_names).unwrap_or(0);
        // Empty lines in its place keep the numbers of the rows.
        let text = "\n".repeat(title) + text.splitn(title + 1, '\n').last().unwrap_or_default();
        let mut rows = rows_in(&text)?.into_iter();
        let Row { cells: columns, number } = rows.next().ok_or(ReadError::Empty)?;
        let table = Self { columns, rows: rows.collect() };
        let mut named = table.columns.iter().enumerate().filter(|(_, name)| !name.is_empty());
        if let Some((_, name)) = named.find(|&(index, name)| table.column(name) != Some(index)) {
            return Err(invalid(Some(number), format!("two columns are called {name:?}")));
        }
        match table.rows.iter().find(|row| row.cells.len() > table.columns.len()) {
            Some(row) => {
                let advice = "it has more cells than there are names of columns; quote a cell that has a comma";
                Err(invalid(Some(row.number), advice.into()))
            }
            None if table.rows.is_empty() => {
                Err(invalid(None, "there is no row under the names of the columns".into()))
            }
            None => Ok(table),
        }
    }

    /// The names of the columns.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The index of the column of that name, in any letter case.
    pub fn column(&self, name: &str) -> Option<usize> {
        let wanted = plain(name);
        self.columns.iter().position(|column| plain(column) == wanted)
    }

    /// The rows under the names.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}

impl Row {
    /// The number that a spreadsheet shows beside it.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// What it has in a column, which may be nothing.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

fn plain(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}

/// The first of tab, semicolon and comma that the names have outside quotes.
fn delimiter_of(text: &str) -> u8 {
    let unquoted: String = text.trim_start_matches('\n').split('"').step_by(2).take(2000).collect();
    let names = unquoted.lines().next().unwrap_or_default();
    b"\t;,".iter().copied().find(|&sign| names.contains(char::from(sign))).unwrap_or(NO_DELIMITER)
}

/// Those that have something, without the empty cells at their ends.
fn rows_of(text: &str, delimiter: u8) -> Result<Vec<Row>, ReadError> {
    const MOST_COLUMNS: usize = 1000;
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut number, mut start) = (Vec::new(), StringRecord::new(), 0, 0);
    while reader.read_record(&mut record).map_err(|error| invalid(None, error.to_string()))? {
        let written = &text[start..reader.position().byte() as usize];
        start += written.len();
        // The reader passes over empty lines, which a spreadsheet counts.
        number += 1 + written.bytes().take_while(|&sign| sign == b'\n').count();
        if record.iter().any(|cell| cell.contains('\n')) && written.matches('"').count() % 2 == 1 {
            return Err(invalid(Some(number), "a quote is never closed".into()));
        }
        let mut cells = Vec::from_iter(record.iter().map(|cell| cell.trim().to_owned()));
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if rows.len() > MOST_ROWS || cells.len() > MOST_COLUMNS {
            return Err(invalid(
                None,
                format!("a table has at most {MOST_ROWS} rows and {MOST_COLUMNS} columns"),
            ));
        }
        rows.extend((!cells.is_empty()).then_some(Row { number, cells }));
    }
    Ok(rows)
}

fn invalid(row: Option<usize>, message: String) -> ReadError {
    let (path, place) = (row.map(|row| format!("row {row}")).unwrap_or_default(), None::<Place>);
    ReadError::Invalid { path, place, message }
}
