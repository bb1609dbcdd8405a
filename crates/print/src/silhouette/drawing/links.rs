//! How large an SVG is once each link is replaced by what it names. Sizes are about bytes of path.

use std::collections::HashMap;

use roxmltree::{Document, Node};
use svgtypes::{IRI, Paint};

use super::styles::Style;
use super::{refusal, too_intricate};
use crate::{PrintError, markup};

const MOST_SIZE: usize = 12_000_000;
const ELEMENT: usize = 60;
const LINK: usize = 300;
const LETTER: usize = 300;
const INHERITED: [&str; 6] =
    ["fill", "stroke", "marker", "marker-start", "marker-mid", "marker-end"];
const SHAPES: [&str; 9] =
    ["path", "polygon", "polyline", "line", "rect", "circle", "ellipse", "text", "tspan"];

pub(super) fn check(document: &Document<'_>, styles: &[Style<'_>]) -> Result<(), PrintError> {
    let mut named: HashMap<_, Vec<_>> = HashMap::new();
    for node in document.descendants() {
        check_is_painted(node)?;
        if let Some(id) = node.attribute("id") {
            named.entry(id).or_default().push(node);
        }
    }
    let mut walk = Walk { styles, named: &named, size: 0 };
    walk.visit(document.root_element(), &Heritage::default(), 1)
}

/// The painter passes over these in silence.
fn check_is_painted(node: Node<'_, '_>) -> Result<(), PrintError> {
    let name = node.tag_name().name();
    let has_fallback = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
    if matches!(name, "foreignObject" | "flowRoot") && !has_fallback && letters(node) > 0 {
        return Err(refusal(format_args!(
            "the text in its {name} cannot be drawn; save it as a PNG"
        )));
    }
    let mut links = node.attributes().filter(|it| name == "use" && it.name() == "href");
    if links.any(|link| !link.value().trim_start().starts_with('#')) {
        return Err(refusal("it links to another file; embed that picture"));
    }
    Ok(())
}

fn letters(node: Node<'_, '_>) -> usize {
    let texts = node.descendants().filter(Node::is_text).filter_map(|node| node.text());
    texts.map(|text| text.trim().len()).sum()
}

/// What an element hands down.
#[derive(Clone, Default)]
struct Heritage<'a> {
    /// Properties, each with the id that it names.
    links: Vec<(&'a str, &'a str)>,
    /// The length of all the values, which are read again for each shape.
    bytes: usize,
}

impl<'a> Heritage<'a> {
    fn with(mut self, style: &Style<'a>) -> Self {
        let inherited = || style.properties.iter().filter(|(name, _)| INHERITED.contains(name));
        self.links.retain(|(name, _)| {
            let mut own = inherited().filter(|(own, _)| own == name).peekable();
            own.peek().is_none() || own.any(|(_, value)| *value == "inherit")
        });
        self.links.extend(inherited().filter_map(|&(name, value)| Some((name, url(value)?))));
        let length = |&(name, value): &(&str, &str)| match name {
            "href" | "style" => value.len() / 4,
            // A drawing program may keep a whole copy of the picture here.
            "content" => 0,
            _ => value.len() + 1,
        };
        self.bytes = self.bytes.saturating_add(style.properties.iter().map(length).sum());
        self
    }
}

fn url(value: &str) -> Option<&str> {
    match Paint::from_str(value) {
        Ok(Paint::FuncIRI(id, _)) => Some(id),
        _ => None,
    }
}

struct Walk<'a> {
    styles: &'a [Style<'a>],
    named: &'a HashMap<&'a str, Vec<Node<'a, 'a>>>,
    size: usize,
}

impl<'a> Walk<'a> {
    fn visit(
        &mut self,
        node: Node<'a, 'a>,
        above: &Heritage<'a>,
        depth: usize,
    ) -> Result<(), PrintError> {
        markup::check_depth(depth)?;
        let (style, tag) = (&self.styles[node.id().get_usize()], node.tag_name().name());
        let heritage = above.clone().with(style);
        self.add(ELEMENT + 2 * depth + style.steps + heritage.bytes - above.bytes * 7 / 8)?;
        if tag == "text" {
            // The whole line is set again for each span in it.
            self.add(letters(node).saturating_mul(LETTER + 20 * node.descendants().count()))?;
        }
        for &(name, value) in &style.properties {
            let href = || IRI::from_str(value).ok().map(|iri| iri.0);
            match (name, tag) {
                ("href", "use") => {
                    let copied = href().and_then(|id| self.named.get(id)?.first());
                    copied.map_or(Ok(()), |&copied| self.visit(copied, &heritage, depth + 1))?;
                }
                ("href", "a") => {}
                ("href", "textPath") => self.follow(href(), letters(node), depth)?,
                ("href", "tref") => return Err(refusal("its tref cannot be drawn")),
                ("href", _) => self.follow(href(), 1, depth)?,
                ("clip-path" | "mask", _) => self.follow(url(value), 1, depth)?,
                _ => {}
            }
        }
        for &(name, id) in heritage.links.iter().filter(|_| SHAPES.contains(&tag)) {
            let corners = 4 + (heritage.bytes - above.bytes) / 2;
            let times = if matches!(name, "marker" | "marker-mid") { corners } else { 1 };
            self.follow(Some(id), times, depth)?;
        }
        node.children().try_for_each(|child| match child.is_element() {
            true => self.visit(child, &heritage, depth + 1),
            false => self.add(1),
        })
    }

    /// Counts what an id names, so many times. It inherits from where it stands.
    fn follow(&mut self, id: Option<&str>, times: usize, depth: usize) -> Result<(), PrintError> {
        let before = self.size;
        for &node in id.and_then(|id| self.named.get(id)).into_iter().flatten() {
            let around: Vec<_> = node.ancestors().skip(1).collect();
            let styles = around.iter().rev().map(|node| &self.styles[node.id().get_usize()]);
            let heritage = styles.fold(Heritage::default(), Heritage::with);
            self.add(LINK)?;
            self.visit(node, &heritage, depth + 1)?;
        }
        self.add((self.size - before).saturating_mul(times.saturating_sub(1)))
    }

    fn add(&mut self, size: usize) -> Result<(), PrintError> {
        self.size = self.size.saturating_add(size);
        if self.size > MOST_SIZE {
            return Err(too_intricate("shapes and letters, counting each copy"));
        }
        Ok(())
    }
}
