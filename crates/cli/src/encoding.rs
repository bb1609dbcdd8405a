//! PNG and PDF, which every command that writes SVG gets by converting it.

use std::io;

use asobi_print::PrintError;

use crate::common::Format;
use crate::failure::{Failure, Outcome};

/// An SVG is held whole while it is converted, and takes many times its size.
const MOST_SVG_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Encoding {
    Png { width: Option<u32> },
    Pdf,
}

impl Encoding {
    /// A command's formats, with PNG and PDF after SVG.
    pub(crate) fn offered_beside(formats: &[Format]) -> Vec<Format> {
        let with_encodings = |format| match format {
            &Format::Svg => &[Format::Svg, Format::Png, Format::Pdf],
            other => std::slice::from_ref(other),
        };
        formats.iter().flat_map(with_encodings).copied().collect()
    }

    pub(crate) fn of(format: Format, width: Option<u32>) -> Outcome<Option<Self>> {
        match format {
            Format::Png => Ok(Some(Self::Png { width })),
            _ if width.is_some() => {
                Err(Failure::usage(format_args!("--pixels is for png, not {format}"))
                    .with_advice("add -o FILE.png"))
            }
            _ => Ok((format == Format::Pdf).then_some(Self::Pdf)),
        }
    }

    pub(crate) const fn format(self) -> Format {
        match self {
            Self::Png { .. } => Format::Png,
            Self::Pdf => Format::Pdf,
        }
    }

    pub(crate) fn check_size(svg: &[u8]) -> io::Result<()> {
        if svg.len() > MOST_SVG_BYTES {
            let limit = MOST_SVG_BYTES >> 20;
            let message = format!(
                "a PNG or PDF is made from at most {limit} MiB of SVG: write this one as SVG"
            );
            return Err(io::Error::other(message));
        }
        Ok(())
    }

    pub(crate) fn encode(self, svg: &[u8]) -> Outcome<Vec<u8>> {
        Self::check_size(svg)?;
        let svg = str::from_utf8(svg)?;
        let encoded = match self {
            Self::Png { width } => asobi_print::png(svg, width),
            Self::Pdf => asobi_print::pdf(svg),
        };
        encoded.map_err(|error| match error {
            PrintError::TooManyPixels { .. } => Failure::from(error).with_advice("lower --pixels"),
            _ => Failure::from(error).with_advice("write it as SVG"),
        })
    }
}
