//! The properties that each element is given, and the colours among them.

use std::cell::Cell;
use std::collections::BTreeMap;

use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, Element, PseudoClass, StyleSheet};
use svgtypes::Paint;

use super::{refusal, too_intricate};
use crate::PrintError;

/// Steps of matching rules to elements. One selector can take exponentially many.
const MOST_STEPS: usize = 10_000_000;
/// The parser counts lines from the top at each fault, and copies a rule for each of its selectors.
const MOST_SHEET_WORK: usize = 1_000_000_000;
const MOST_PROPERTIES: usize = 1_000_000;
const MOST_REPLACED_BYTES: usize = 200_000_000;
const COLOURS: [&str; 4] = ["fill", "stroke", "color", "stop-color"];

pub(super) struct Style<'a> {
    /// Its attributes, then what style sheets give it, then its own style. The last one wins.
    pub(super) properties: Vec<(&'a str, &'a str)>,
    /// The steps that matching took, as it will again for each copy of the element.
    pub(super) steps: usize,
}

pub(super) fn sheet<'a>(document: &'a Document<'_>) -> Result<StyleSheet<'a>, PrintError> {
    let (mut sheet, mut work) = (StyleSheet::new(), 0_usize);
    let elements = document.descendants().filter(|node| node.has_tag_name("style"));
    for text in elements.filter_map(|node| node.text()) {
        let count = |text: &str, sign| text.matches(sign).count() + 1;
        let copies = text.split('}').map(|rule| count(rule, ',') * count(rule, ':') * 200);
        let faults = count(text, '{').saturating_mul(text.len());
        work += copies.sum::<usize>() + faults + 100 * sheet.rules.len();
        if work > MOST_SHEET_WORK {
            return Err(too_intricate("style rules"));
        }
        sheet.parse_more(text);
    }
    Ok(sheet)
}

/// The style of each node, by its id.
pub(super) fn of_elements<'a>(
    document: &'a Document<'_>,
    sheet: &StyleSheet<'a>,
) -> Result<Vec<Style<'a>>, PrintError> {
    let (steps, mut count) = (&Cell::new(0), 0);
    let style_of = |node: Node<'a, 'a>| {
        let mut properties: Vec<_> = node.attributes().map(|it| (it.name(), it.value())).collect();
        let (element, before) = (Counted { node, steps }, steps.get());
        if node.is_element() {
            let rules = sheet.rules.iter().filter(|rule| rule.selector.matches(&element));
            let own = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
            let declared = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(own);
            properties.extend(declared.map(|it| (it.name, it.value)));
            steps.set(steps.get() + sheet.rules.len());
        }
        count += properties.len();
        match steps.get() > MOST_STEPS || count > MOST_PROPERTIES {
            true => Err(too_intricate("style rules")),
            false => Ok(Style { properties, steps: steps.get() - before }),
        }
    };
    document.descendants().map(style_of).collect()
}

/// Replaces each colour that the painter would turn black: `light-dark()` by its first half, and
/// any other by the colour declared before it, as an older browser would.
pub(super) fn with_known_colours(text: &str, styles: &[Style<'_>]) -> Result<String, PrintError> {
    let is_known = |colour: &&str| Paint::from_str(colour).is_ok();
    let mut replacements = BTreeMap::new();
    for (style, property) in styles.iter().flat_map(|style| COLOURS.map(|name| (style, name))) {
        let given = style.properties.iter().rev().filter(|(name, _)| *name == property);
        let mut colours = given.map(|(_, colour)| colour.trim()).filter(|it| !it.is_empty());
        let Some(colour) = colours.next().filter(|colour| !is_known(colour)) else { continue };
        if replacements.contains_key(colour) {
            continue;
        }
        if replacements.len() * text.len() > MOST_REPLACED_BYTES {
            return Err(too_intricate("colours of new kinds"));
        }
        let known = light_half(colour).into_iter().chain(colours).find(is_known);
        let known = known.filter(|known| known.len() <= colour.len() && !known.contains("url"));
        // Only a function is sure not to be a part of some other word.
        let Some(known) = known.filter(|_| colour.ends_with(')') && text.contains(colour)) else {
            let colour: String = colour.chars().take(60).collect();
            return Err(refusal(format_args!("the colour {colour:?} is unknown; write #rrggbb")));
        };
        replacements.insert(colour, known);
    }
    Ok(replacements.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new)))
}

fn light_half(colour: &str) -> Option<&str> {
    let halves = colour.strip_prefix("light-dark(")?;
    let mut ends = halves.match_indices(',').take(4).map(|(end, _)| &halves[..end]);
    ends.find(|half| half.matches('(').count() == half.matches(')').count())
}

/// An element that counts how often a selector looks at it, and ends the search past the limit.
struct Counted<'a> {
    node: Node<'a, 'a>,
    steps: &'a Cell<usize>,
}

impl<'a> Counted<'a> {
    fn step(&self, node: Option<Node<'a, 'a>>) -> Option<Self> {
        self.steps.set(self.steps.get() + 1);
        node.filter(|_| self.steps.get() <= MOST_STEPS).map(|node| Self { node, ..*self })
    }
}

impl Element for Counted<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.step(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        let Some(value) = self.node.attribute(name) else { return false };
        self.steps.set(self.steps.get() + value.len() / 16);
        self.steps.get() <= MOST_STEPS && operator.matches(value)
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
