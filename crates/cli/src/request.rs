//! A puzzle's table of keys as flags, and what the program supplies to a request.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use asobi_formats::{Syntax, charter};
use asobi_request::{
    Decoded, File, Front, Host, Key, Kind, Options, Request, RequestError, Source, Value,
};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::failure::{Outcome, warn};
use crate::{input, seed};

/// Every command has this flag already.
const LARGE: &str = "large";

/// The flags of a request, as they were given.
#[derive(Debug)]
pub(crate) struct Flags<R> {
    pub(crate) matches: ArgMatches,
    request: PhantomData<fn() -> R>,
}

impl<R: Request> Flags<R> {
    pub(crate) fn read(&self) -> Outcome<R> {
        Ok(R::read(&self.options()?, &System)?)
    }

    pub(crate) fn options(&self) -> Outcome<Options> {
        options_of(&self.matches, R::TABLE.keys())
    }
}

impl<R: Request> Args for Flags<R> {
    fn augment_args(mut command: Command) -> Command {
        for group in R::TABLE.groups {
            for key in group.keys.iter().filter(|key| key.name != LARGE) {
                let flag = flag(key).help_heading(group.title).hide(group.title.is_none());
                command = command.arg(flag).args(opposite(key));
            }
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<R: Request> FromArgMatches for Flags<R> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self { matches: matches.clone(), request: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}

fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

/// The hidden flag that means the reverse of a key's own.
pub(crate) fn opposite(key: &Key) -> Option<Arg> {
    key.opposite.map(|name| switch(name).hide(true))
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

/// What the flags of some keys were given, with the files that they name read.
pub(crate) fn options_of(
    matches: &ArgMatches,
    keys: impl Iterator<Item = &'static Key>,
) -> Outcome<Options> {
    let mut options = Options::new();
    for key in keys {
        let value = match key.kind {
            Kind::Switch => matches.get_flag(key.name).then(|| true.into()),
            Kind::File | Kind::Picture => match matches.get_one::<PathBuf>(key.name) {
                Some(path) => {
                    Some(File::new(&input::name_of(path), input::read_whole(path)?).into())
                }
                None => None,
            },
            Kind::List(_) => {
                matches.get_many(key.name).map(|all| Value::List(all.cloned().collect()))
            }
            _ => matches.get_one(key.name).cloned().map(Value::Text),
        };
        value.into_iter().for_each(|value| options.push(key.name, value));
        if let Some(name) = key.opposite.filter(|name| matches.get_flag(name)) {
            options.push(name, true);
        }
    }
    Ok(options)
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
        SystemTime::now().duration_since(UNIX_EPOCH).ok().map(|elapsed| elapsed.as_secs())
    }

    fn decode(&self, source: Source<'_>, font: Option<&File>) -> Result<Decoded, RequestError> {
        asobi_print::decode(source, font)
    }

    fn pool(&self, file: &File) -> Result<charter_core::Pool, RequestError> {
        let advice = "asobi charter pool writes a pool to start from";
        let pool = charter::read_pool(&*file.bytes, Syntax::from_path(&file.name));
        pool.map_err(|error| RequestError::caused_by(error).with_advice(advice))
    }

    fn recipes(&self, file: &asobi_request::mazes::OwnFile) -> Result<Vec<String>, RequestError> {
        asobi_print::own_recipes(file, self)
    }

    fn warn(&self, message: &str) -> Result<(), RequestError> {
        warn(message);
        Ok(())
    }
}
