//! Reading a binary file from its front. Integers are big-endian.

use crate::mines::FileError;

pub(super) struct Bytes<'a> {
    form: &'static str,
    whole: usize,
    pub(super) rest: &'a [u8],
}

impl<'a> Bytes<'a> {
    pub(super) const fn new(form: &'static str, bytes: &'a [u8]) -> Self {
        Self { form, whole: bytes.len(), rest: bytes }
    }

    pub(super) fn damaged(&self, problem: impl Into<String>) -> FileError {
        FileError::damaged(self.form, problem)
    }

    /// For a code that was just read.
    pub(super) fn unknown(&self, what: &str, code: u32) -> FileError {
        self.damaged(format!(
            "{what} {code}, before byte {}, is unknown",
            self.whole - self.rest.len()
        ))
    }

    pub(super) fn cut_short(&self) -> FileError {
        self.damaged(format!("it is cut short, or damaged: its {} bytes end too soon", self.whole))
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], FileError> {
        self.rest.split_off(..count).ok_or_else(|| self.cut_short())
    }

    /// The next bytes, to be read by themselves.
    pub(super) fn section(&mut self, count: u32) -> Result<Self, FileError> {
        Ok(Self { rest: self.take(count as usize)?, ..*self })
    }

    /// An unsigned number of up to four bytes.
    #[inline]
    pub(super) fn number(&mut self, bytes: usize) -> Result<u32, FileError> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    #[inline]
    pub(super) fn signed_pair(&mut self) -> Result<(i32, i32), FileError> {
        Ok(((self.number(2)? as i16).into(), (self.number(2)? as i16).into()))
    }

    /// Passes over so many texts that each end in a zero byte.
    pub(super) fn skip_texts(&mut self, count: u32) -> Result<(), FileError> {
        for _ in 0..count {
            let end = self.rest.iter().position(|&byte| byte == 0);
            self.take(end.ok_or_else(|| self.cut_short())? + 1)?;
        }
        Ok(())
    }

    /// Passes over a length of so many bytes, and what it measures.
    pub(super) fn skip_counted(&mut self, bytes: usize) -> Result<(), FileError> {
        let length = self.number(bytes)?;
        self.take(length as usize).map(drop)
    }

    /// So many pairs of bytes.
    pub(super) fn pairs(
        &mut self,
        count: u32,
    ) -> Result<impl Iterator<Item = [u32; 2]> + use<'a>, FileError> {
        Ok(self.take(2 * count as usize)?.as_chunks().0.iter().map(|pair| pair.map(u32::from)))
    }
}
