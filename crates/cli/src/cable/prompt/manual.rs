//! The prompt's commands.

use std::io::{self, Write};

use asobi_draw::{Language, say};

pub(super) struct Entry {
    pub(super) names: &'static [&'static str],
    arguments: &'static str,
    purpose: fn(Language) -> &'static str,
}

const fn listed(
    names: &'static [&'static str],
    arguments: &'static str,
    purpose: fn(Language) -> &'static str,
) -> Entry {
    Entry { names, arguments, purpose }
}

#[rustfmt::skip]
pub(super) const ENTRIES: &[Entry] = &[
    listed(&["r", "rotate"], "ROW COL", |it| say!(it, cable::HELP_ROTATE)),
    listed(&["rr"], "ROW COL", |it| say!(it, cable::HELP_ROTATE_TWICE)),
    listed(&["rrr"], "ROW COL", |it| say!(it, cable::HELP_ROTATE_THRICE)),
    listed(&["lock"], "ROW COL", |it| say!(it, cable::HELP_LOCK)),
    listed(&["unlock"], "[ROW COL]", |it| say!(it, cable::HELP_UNLOCK)),
    listed(&["hint"], "", |it| say!(it, cable::HELP_HINT)),
    listed(&["answer"], "", |it| say!(it, cable::HELP_ANSWER)),
    listed(&["undo"], "", |it| say!(it, cable::HELP_UNDO)),
    listed(&["reset"], "", |it| say!(it, cable::HELP_RESET)),
    listed(&["new"], "[ROWS COLS [DIFFICULTY [SEED]]]", |it| say!(it, cable::HELP_NEW)),
    listed(&["board", "solve"], "", |it| say!(it, cable::HELP_BOARD)),
    listed(&["ascii"], "", |it| say!(it, cable::HELP_ASCII)),
    listed(&["box"], "", |it| say!(it, cable::HELP_BOX)),
    listed(&["px", "pixel"], "", |it| say!(it, cable::HELP_PIXEL)),
    listed(&["set"], "ROW COL PIECE [ROTATION]", |it| say!(it, cable::HELP_SET)),
    listed(&["ep"], "red|blue entry|exit ROW COL SIDE", |it| say!(it, cable::HELP_ENDPOINT)),
    listed(&["resize"], "ROWS COLS", |it| say!(it, cable::HELP_RESIZE)),
    listed(&["pieces"], "", |it| say!(it, cable::HELP_PIECES)),
    listed(&["analyse", "analyze"], "", |it| say!(it, cable::HELP_ANALYSE)),
    listed(&["scramble"], "[SEED]", |it| say!(it, cable::HELP_SCRAMBLE)),
    listed(&["import"], "FILE", |it| say!(it, cable::HELP_IMPORT)),
    listed(&["save"], "FILE", |it| say!(it, cable::HELP_SAVE)),
    listed(&["export"], "[json|yaml|toon]", |it| say!(it, cable::HELP_EXPORT)),
    listed(&["help", "?"], "", |it| say!(it, cable::HELP_HELP)),
    listed(&["q", "quit", "exit"], "", |it| say!(it, cable::HELP_QUIT)),
];

pub(super) fn entry(name: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.names.contains(&name))
}

impl Entry {
    pub(super) fn usage(&self) -> String {
        format!("{} {}", self.names[0], self.arguments).trim_end().to_owned()
    }
}

pub(super) fn write_help(out: &mut impl Write, language: Language) -> io::Result<()> {
    ENTRIES.iter().try_for_each(|entry| {
        let usage = format!("{} {}", entry.names.join(", "), entry.arguments);
        writeln!(out, "{usage:37}{}", (entry.purpose)(language))
    })
}
