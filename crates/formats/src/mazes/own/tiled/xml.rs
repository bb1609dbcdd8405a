//! Reads TMX into the form of Tiled's JSON.

use quick_xml::events::{BytesStart, Event};

use super::{Data, Layer, Object, Property, TileSet, TiledMap};
use crate::mazes::own::map::Map;
use crate::mazes::{PuzzleError, PuzzleReader};
use crate::quoting::quoted;

pub(in crate::mazes::own) fn read_xml(
    text: &str,
    reader: &PuzzleReader,
) -> Result<Map, PuzzleError> {
    let (mut xml, mut map) = (quick_xml::Reader::from_str(text.trim_end()), None::<TiledMap>);
    // The names of the open elements, and how many of them there were at the first that is hidden.
    let (mut open, mut hidden) = (Vec::<String>::new(), usize::MAX);
    loop {
        let event = xml.read_event();
        let placed = |problem: &dyn std::fmt::Display| {
            let before = &text[..text.floor_char_boundary(xml.buffer_position() as usize)];
            PuzzleError::at(
                crate::Place::after(before).line,
                None,
                format_args!("not a valid Tiled map: {problem}"),
            )
        };
        match event.map_err(|error| placed(&error))? {
            ref event @ (Event::Start(ref tag) | Event::Empty(ref tag)) => {
                hidden = if hidden < open.len() { hidden } else { usize::MAX };
                let element = Element(tag);
                if element.text("visible") == "0" {
                    hidden = hidden.min(open.len());
                }
                let parent = open.last().map_or("", String::as_str);
                element.add_to(&mut map, parent, hidden == usize::MAX).map_err(|it| placed(&it))?;
                open.extend(matches!(event, Event::Start(_)).then(|| tag.name().0.to_owned()));
            }
            Event::Text(words) if open.last().is_some_and(|it| it == "data" || it == "chunk") => {
                if let Some(chunk) =
                    map.as_mut().and_then(TiledMap::last_chunk).filter(|_| !words.trim().is_empty())
                {
                    chunk.data = Some(Data::Text(words.to_string()));
                }
            }
            Event::End(_) => drop(open.pop()),
            Event::Eof if open.is_empty() => break,
            Event::Eof => return Err(placed(&"the file ends too soon")),
            _ => {}
        }
    }
    map.ok_or_else(|| PuzzleError::invalid("the file holds no Tiled map"))?.map(reader)
}

struct Element<'a>(&'a BytesStart<'a>);

impl Element<'_> {
    fn text(&self, name: &str) -> String {
        let mut attributes = self.0.attributes();
        let found = attributes.with_checks(false).map_while(Result::ok).find(|it| it.key.0 == name);
        found.map(|it| it.value.into_owned()).unwrap_or_default()
    }

    fn number<N: std::str::FromStr + Default>(&self, name: &str) -> Result<N, String> {
        let text = self.text(name);
        let number = if text.is_empty() { Ok(N::default()) } else { text.trim().parse() };
        number.map_err(|_| format!("its {name} cannot be {}", quoted(&text)))
    }

    fn add_to(
        &self,
        map: &mut Option<TiledMap>,
        parent: &str,
        is_visible: bool,
    ) -> Result<(), String> {
        let (name, kind) = (self.text("name"), self.0.name().0);
        let area = || -> Result<Layer, String> {
            Ok(Layer {
                width: self.number("width")?,
                height: self.number("height")?,
                ..Layer::default()
            })
        };
        let Some(map) = map else {
            if kind != "map" {
                return Err(
                    "it should begin with <map>. For an SVG of a maze, read a PNG of it".to_owned()
                );
            }
            let (Layer { width, height, .. }, orientation) = (area()?, self.text("orientation"));
            let (tilewidth, tileheight) = (self.number("tilewidth")?, self.number("tileheight")?);
            *map = Some(TiledMap {
                orientation,
                width,
                height,
                tilewidth,
                tileheight,
                ..TiledMap::default()
            });
            return Ok(());
        };
        match (parent, kind, map.layers.last_mut()) {
            (_, "property", _) if name == "recipe" => {
                map.properties.push(Property { name, value: self.text("value").into() })
            }
            (_, "tileset", _) => map.tilesets.push(TileSet {
                firstgid: self.number("firstgid")?,
                name,
                source: self.text("source"),
            }),
            ("map" | "group", "layer" | "objectgroup", _) => {
                map.layers.push(Layer { name, visible: Some(is_visible), ..area()? })
            }
            ("layer", "data", Some(layer)) => {
                (layer.encoding, layer.compression) =
                    (self.text("encoding"), self.text("compression"))
            }
            ("data", "chunk", Some(layer)) => {
                layer.chunks.push(Layer { x: self.number("x")?, y: self.number("y")?, ..area()? })
            }
            ("data" | "chunk", "tile", _) => {
                let data =
                    map.last_chunk().map(|chunk| chunk.data.get_or_insert(Data::Tiles(Vec::new())));
                if let Some(Data::Tiles(tiles)) = data {
                    tiles.push(self.number("gid")?);
                }
            }
            ("objectgroup", "object", Some(layer)) => layer.objects.push(Object {
                name,
                r#type: self.text("type") + &self.text("class"),
                gid: self.number("gid")?,
                x: self.number("x")?,
                y: self.number("y")?,
                width: self.number("width")?,
                height: self.number("height")?,
            }),
            _ => {}
        }
        Ok(())
    }
}

impl TiledMap {
    fn last_chunk(&mut self) -> Option<&mut Layer> {
        let layer = self.layers.last_mut()?;
        if layer.chunks.is_empty() { Some(layer) } else { layer.chunks.last_mut() }
    }
}
