//! Measuring text, and breaking it into lines.

use asobi_draw::pages::layout::{Frame, Prose, Scale};
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::shade::{BLACK, Shade};
use crate::fonts::{Line, Weight};
use crate::{Fonts, PrintError};

#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub(crate) size: f64,
    pub(crate) weight: Weight,
    pub(crate) shade: Shade,
    /// The size that it may shrink to.
    least: f64,
}

impl Type {
    pub(crate) const fn regular(size: f64) -> Self {
        Self { size, weight: Weight::Regular, shade: BLACK, least: Scale::Usual.least() }
    }

    pub(crate) const fn bold(size: f64) -> Self {
        Self { size, weight: Weight::Bold, shade: BLACK, least: Scale::Usual.least() }
    }

    pub(crate) const fn in_shade(self, shade: Shade) -> Self {
        Self { shade, ..self }
    }

    /// No smaller than that scale allows, now or when it shrinks.
    pub(crate) const fn at_scale(self, scale: Scale) -> Self {
        Self { size: self.size.max(scale.least()), least: scale.least(), ..self }
    }

    pub(crate) fn width(self, text: &str, fonts: &Fonts) -> Result<f64, PrintError> {
        Ok(f64::from(Line::new(text, self.weight, fonts)?.width()) * self.size)
    }

    /// Breaks where Unicode allows, and anywhere in a word that is wider than a line.
    pub(crate) fn lines(
        self,
        text: &str,
        width: f64,
        fonts: &Fonts,
    ) -> Result<Vec<String>, PrintError> {
        let (mut lines, mut line, mut used, mut start) = (Vec::new(), String::new(), 0.0, 0);
        for (end, opportunity) in linebreaks(text) {
            let word = &text[std::mem::replace(&mut start, end)..end];
            let is_long = self.width(word.trim_end(), fonts)? > width;
            for piece in word.split_inclusive(|_| is_long) {
                if !line.is_empty() && used + self.width(piece.trim_end(), fonts)? > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                line.push_str(piece);
                used += self.width(piece, fonts)?;
            }
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
        }
        Ok(lines.iter().map(|line| line.trim_end().to_owned()).collect())
    }

    /// The lines of a text, in type that shrinks until they fit the frame.
    pub(crate) fn fitted(
        mut self,
        text: &str,
        frame: Frame,
        fonts: &Fonts,
    ) -> Result<(Self, Vec<String>), PrintError> {
        loop {
            let lines = self.lines(text, frame.width, fonts)?;
            if lines.len() as f64 * Prose::LEADING * self.size <= frame.height + 0.1 {
                return Ok((self, lines));
            }
            if self.size <= self.least {
                let start = text.chars().take(30).collect();
                return Err(PrintError::TextTooLong { start, text: self.least });
            }
            self.size = (self.size * 0.95).max(self.least);
        }
    }

    /// The text in type that shrinks until it fits the width, and cut short if it never does.
    pub(crate) fn on_one_line(
        mut self,
        text: &str,
        width: f64,
        fonts: &Fonts,
    ) -> Result<(Self, String), PrintError> {
        self.size =
            (self.size * 0.99 * width / self.width(text, fonts)?).min(self.size).max(self.least);
        Ok((self, self.shortened(text, width, fonts)?))
    }

    /// Lines of about equal length, for display: the type shrinks until no word is broken and they
    /// are few enough.
    pub(crate) fn display(
        mut self,
        text: &str,
        (width, most_lines): (f64, usize),
        fonts: &Fonts,
    ) -> Result<(Self, Vec<String>), PrintError> {
        let joined = text.replace(char::is_whitespace, " ");
        let text = if text.split(char::is_control).count() > most_lines { &joined } else { text };
        let words = text.split_whitespace().filter(|word| word.chars().all(|letter| letter < '⺀'));
        let mut widest = 0.0_f64;
        for word in words {
            widest = widest.max(self.width(word, fonts)? / self.size);
        }
        self.size = (0.99 * width / widest).clamp(self.size / 2.0, self.size).max(self.least);
        let mut lines = self.lines(text, width, fonts)?;
        while lines.len() > most_lines && self.size > self.least {
            self.size = (self.size * 0.92).max(self.least);
            lines = self.lines(text, width, fonts)?;
        }
        let narrower = (10..20).rev().map(|twentieths| width * f64::from(twentieths) / 20.0);
        for width in narrower.take_while(|&width| width > widest * self.size) {
            let trial = self.lines(text, width, fonts)?;
            if trial.len() > lines.len() {
                break;
            }
            lines = trial;
        }
        Ok((self, lines))
    }

    /// The text, or as much of it as fits before an ellipsis.
    pub(crate) fn shortened(
        self,
        text: &str,
        width: f64,
        fonts: &Fonts,
    ) -> Result<String, PrintError> {
        if self.width(text, fonts)? <= width {
            return Ok(text.to_owned());
        }
        let one_line = text.replace(char::is_whitespace, " ");
        let lines = self.lines(&one_line, width - self.size, fonts)?;
        Ok(format!("{}…", lines.first().map_or("", String::as_str)))
    }
}
