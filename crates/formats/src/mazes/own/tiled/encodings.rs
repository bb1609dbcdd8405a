//! The ways in which Tiled writes the tiles of a layer.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Data, Layer};
use crate::quoting::quoted;

impl Layer {
    /// The tiles of one of its areas, row by row.
    pub(super) fn tiles(&self, area: &Self) -> Result<Vec<u32>, String> {
        let count = u64::from(area.width) * u64::from(area.height);
        let tiles: Vec<u32> = match &area.data {
            Some(Data::Text(text)) if self.encoding == "base64" => {
                let text: String = text.split_whitespace().collect();
                let bytes = BASE64_STANDARD.decode(text).map_err(|it| it.to_string())?;
                let unpacked: Box<dyn Read> = match &*self.compression {
                    "" => Box::new(&*bytes),
                    "gzip" => Box::new(flate2::read::GzDecoder::new(&*bytes)),
                    "zlib" => Box::new(flate2::read::ZlibDecoder::new(&*bytes)),
                    "zstd" => Box::new(
                        ruzstd::decoding::StreamingDecoder::new(&*bytes)
                            .map_err(|it| it.to_string())?,
                    ),
                    other => return Err(format!("its compression {} is unknown", quoted(other))),
                };
                let mut plain = Vec::new();
                unpacked
                    .take(4 * count + 4)
                    .read_to_end(&mut plain)
                    .map_err(|it| it.to_string())?;
                plain.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
            }
            Some(Data::Text(text)) => {
                let fields =
                    text.split([',', '\n']).map(str::trim).filter(|field| !field.is_empty());
                fields
                    .map(|it| it.parse().map_err(|_| format!("{} is no tile", quoted(it))))
                    .collect::<Result<_, _>>()?
            }
            Some(Data::Tiles(tiles)) => tiles.clone(),
            None => Vec::new(),
        };
        if tiles.len() as u64 != count {
            return Err(format!("it does not have {}x{} tiles", area.width, area.height));
        }
        Ok(tiles)
    }
}
