use super::lines::{Line, indent_step, lines};
use crate::{
    Place,
    path::{Step, same_name},
};

/// The line of the value at `path` in valid TOON, or else of the nearest value that holds it.
pub(crate) fn locate(text: &str, path: &[Step]) -> Option<Place> {
    let mut lines: Vec<Line<'_>> = lines(text).collect();
    let mut number = lines.first()?.number;
    // A list at the root has its header on a line of its own.
    let start = usize::from(matches!(path.first(), Some(Step::Index(_))));
    let mut block = &mut lines[start..];
    for step in path {
        let Some(at) = find(block, step) else { break };
        let head = block[at];
        number = head.number;
        let inner = block[at + 1..].iter().take_while(|line| line.indent > head.indent).count();
        // An item's first field shares the line of its hyphen, and belongs with the later fields.
        let field = head.content.strip_prefix("- ").filter(|field| !field.starts_with('['));
        if let Some(content) = field {
            let indent = head.indent + indent_step(text);
            block[at] = Line { content, indent, ..head };
        }
        block = &mut block[at + usize::from(field.is_none())..at + 1 + inner];
    }
    Some(Place { line: number, column: None })
}

fn find(block: &[Line<'_>], step: &Step) -> Option<usize> {
    let indent = block.first()?.indent;
    let mut siblings = (0..block.len()).filter(|&at| block[at].indent == indent);
    match step {
        Step::Index(index) => siblings.nth(*index),
        Step::Key(key) => siblings.find(|&at| {
            let written = block[at].content.split([':', '[']).next().unwrap_or_default();
            same_name(written.trim_matches('"'), key)
        }),
    }
}
