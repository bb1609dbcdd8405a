//! A puzzle's table of keys as flags, and what the program supplies to a request.

use std::marker::PhantomData;
use std::path::PathBuf;

use asobi_formats::{Syntax, charter};
use asobi_request::{
    Decoded, File, Front, Host, Key, Kind, Options, Request, RequestError, Source, Value,
};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::common::Common;
use crate::failure::{Outcome, warn};
use crate::{input, mask, seed};

/// Every command has this flag already.
const LARGE: &str = "large";

/// The flags of a request, as they were given.
#[derive(Debug)]
pub(crate) struct Flags<R> {
    written: Written,
    request: PhantomData<fn() -> R>,
}

/// The flags of some keys, as they were given.
#[derive(Debug)]
pub(crate) struct Written {
    options: Options,
    files: Vec<(&'static str, PathBuf)>,
}

impl<R: Request> Flags<R> {
    pub(crate) fn read(&self, common: &Common) -> Outcome<R> {
        Ok(R::read(&self.options(common)?, &System)?)
    }

    pub(crate) fn options(&self, common: &Common) -> Outcome<Options> {
        let mut options = self.written.options()?;
        if common.large && R::TABLE.key(LARGE).is_ok() {
            options.push(LARGE, true);
        }
        Ok(options)
    }
}

impl<R: Request> Args for Flags<R> {
    fn augment_args(mut command: Command) -> Command {
        for group in R::TABLE.groups {
            for key in group.keys.iter().filter(|key| key.name != LARGE) {
                command =
                    command.arg(flag(key).help_heading(group.title).hide(group.title.is_none()));
                command = command.args(key.opposite.map(|name| switch(name).hide(true)));
            }
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

pub(crate) fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

pub(crate) fn flag(key: &Key) -> Arg {
    let valued = || Arg::new(key.name).long(key.name).value_name(key.kind.placeholder());
    let flag = match key.kind {
        Kind::Switch => switch(key.name),
        Kind::Date => valued().num_args(0..=1).default_missing_value("true"),
        Kind::Name(names) => {
            valued().ignore_case(true).value_parser(PossibleValuesParser::new(names()))
        }
        Kind::Words => valued().allow_hyphen_values(true),
        Kind::File | Kind::Picture => valued().value_parser(value_parser!(PathBuf)),
        Kind::List(word) => Arg::new(key.name).value_name(word).action(ArgAction::Append),
        Kind::Number | Kind::Span | Kind::Size | Kind::Cell | Kind::Text(_) => {
            valued().allow_negative_numbers(true)
        }
    };
    let default = key.default.map(|default| format!(" [default: {default}]")).unwrap_or_default();
    flag.aliases(key.alias).help(Front::Program.spell_in(&format!("{}{default}", key.help)))
}

impl Written {
    pub(crate) fn of(matches: &ArgMatches, keys: impl Iterator<Item = &'static Key>) -> Self {
        let (mut options, mut files) = (Options::new(), Vec::new());
        for (name, kind) in flags_of(keys) {
            match kind {
                Kind::File | Kind::Picture => {
                    files.extend(matches.get_one::<PathBuf>(name).map(|path| (name, path.clone())));
                }
                Kind::Switch if matches.get_flag(name) => options.push(name, true),
                Kind::Switch => {}
                _ => match (matches.get_many::<String>(name), kind) {
                    (None, _) => {}
                    (Some(all), Kind::List(_)) => {
                        options.push(name, Value::List(all.cloned().collect()));
                    }
                    (Some(one), _) => one.for_each(|text| options.push(name, text.as_str())),
                },
            }
        }
        Self { options, files }
    }

    /// Reads the files that they name.
    pub(crate) fn options(&self) -> Outcome<Options> {
        let mut options = self.options.clone();
        for (key, path) in &self.files {
            options.push(key, File::new(&input::name_of(path), mask::read_whole(path)?));
        }
        Ok(options)
    }
}

impl<R: Request> FromArgMatches for Flags<R> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self { written: Written::of(matches, R::TABLE.keys()), request: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}

fn flags_of(
    keys: impl Iterator<Item = &'static Key>,
) -> impl Iterator<Item = (&'static str, Kind)> {
    let keys = keys.filter(|key| key.name != LARGE);
    keys.flat_map(|key| [key.name].into_iter().chain(key.opposite).map(|name| (name, key.kind)))
}

/// The system's seeds, clock and fonts, and standard error.
#[derive(Debug)]
pub(crate) struct System;

impl Host for System {
    fn front(&self) -> Front {
        Front::Program
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), RequestError> {
        seed::draw(bytes)
    }

    fn now(&self) -> Option<u64> {
        seed::now()
    }

    fn decode(&self, source: Source<'_>, font: Option<&File>) -> Result<Decoded, RequestError> {
        asobi_print::decode(source, font)
    }

    fn pool(&self, file: &File) -> Result<charter_core::Pool, RequestError> {
        charter::read_pool(&*file.bytes, Syntax::from_path(&file.name)).map_err(|error| {
            RequestError::caused_by(error)
                .with_advice("asobi charter pool writes a pool to start from")
        })
    }

    fn recipes(&self, file: &asobi_request::mazes::OwnFile) -> Result<Vec<String>, RequestError> {
        asobi_print::own_recipes(file, self)
    }

    fn warn(&self, message: &str) -> Result<(), RequestError> {
        warn(message);
        Ok(())
    }
}
