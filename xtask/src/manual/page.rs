//! The Markdown files of the workspace, as their code blocks, links and anchors.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::shell::{Run, command, root};

pub(super) struct Page {
    /// From the workspace's root.
    pub(super) path: String,
    pub(super) blocks: Vec<Block>,
    /// Where its links and pictures point.
    pub(super) links: Vec<String>,
    pub(super) anchors: BTreeSet<String>,
}

pub(super) struct Block {
    /// Empty for an indented block, or a fence that names none.
    pub(super) language: String,
    pub(super) text: String,
}

impl Page {
    pub(super) fn all() -> Result<Vec<Self>> {
        let paths = command("git ls-files --cached --others --exclude-standard *.md").read()?;
        let read = |path: &str| Ok(Self::parse(path, &fs::read_to_string(root().join(path))?));
        paths.lines().filter(|path| root().join(path).is_file()).map(read).collect()
    }

    pub(super) fn parse(path: &str, markdown: &str) -> Self {
        let (mut blocks, mut links, mut anchors) = (Vec::new(), Vec::new(), BTreeSet::new());
        let (mut language, mut text) = (String::new(), String::new());
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(kind)) => {
                    text.clear();
                    language = match kind {
                        CodeBlockKind::Fenced(name) => name.into_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                }
                Event::Text(part) | Event::Code(part) => text += &part,
                Event::End(TagEnd::Heading(_)) => add_anchor(&mut anchors, &text),
                Event::End(TagEnd::CodeBlock) => {
                    blocks.push(Block { language: language.clone(), text: text.clone() });
                }
                _ => {}
            }
        }
        Self { path: path.to_owned(), blocks, links, anchors }
    }

    pub(super) fn blocks_in(&self, language: &str) -> impl Iterator<Item = &str> {
        let blocks = self.blocks.iter().filter(move |block| block.language == language);
        blocks.map(|block| block.text.as_str())
    }
}

/// Names a heading as GitHub does.
fn add_anchor(anchors: &mut BTreeSet<String>, heading: &str) {
    let mut name = heading.to_lowercase().replace(' ', "-");
    name.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
    let mut repeat = 0;
    while !anchors.insert(if repeat == 0 { name.clone() } else { format!("{name}-{repeat}") }) {
        repeat += 1;
    }
}
