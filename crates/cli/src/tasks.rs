//! `asobi tasks`.

use std::io::Write;
use std::path::PathBuf;

use asobi_request::Front;
use asobi_tasks::{Dataset, Difficulty, Split, Task, picture, score};
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};
use serde_json::{Value, json};

use crate::batch::{Batch, CountFlag};
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::{Output, write_json};
use crate::request::{System, flag, opposite, options_of};

const SCORE: &str = "score";
const MOST_REPLY_BYTES: usize = 1 << 30;

const EXAMPLES: &str = "\
Examples:
  asobi tasks maze --format text
  asobi tasks mines-certain --difficulty hard --split test --count 100 -o tasks.jsonl
  asobi tasks arrows --size 12x8 --count 10 --format png -o pictures/
  asobi tasks score tasks.jsonl --field answer";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, arg_required_else_help = true)]
pub(crate) struct Tasks {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Debug)]
enum Verb {
    Make(Task, Choice, ArgMatches),
    Score(Score),
}

#[derive(Debug, Args)]
struct Choice {
    #[command(flatten)]
    count: CountFlag,
    /// The data set's seed, from which the puzzles' seeds are drawn [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Supplies the puzzle's flags that are not given [default: medium]
    #[arg(long, value_name = "easy|medium|hard|expert")]
    difficulty: Option<Difficulty>,
    /// No puzzle is in two splits [default: train]
    #[arg(long, value_name = "train|validation|test")]
    split: Option<Split>,
}

#[derive(Debug, Args)]
struct Score {
    /// JSON Lines or an array: entries, each with a model's reply added; - for standard input
    file: PathBuf,
    /// The field that holds the reply
    #[arg(long, value_name = "NAME", default_value = "reply")]
    field: String,
}

impl Subcommand for Verb {
    fn augment_subcommands(tasks: Command) -> Command {
        let make = |&task: &Task| {
            let mut command = Choice::augment_args(Command::new(task.name())).about(task.summary());
            let example = format!("Example:\n  asobi tasks {task} --difficulty hard --count 100");
            command = command
                .after_help(example)
                .mut_arg("count", |count| count.help("Make N entries [default: 1]"));
            for key in task.keys() {
                // The difficulty has a flag of its own here, and sets the defaults.
                let flag = flag(key).alias(None).help(Front::Program.spell_in(key.help));
                command = command.arg(flag.help_heading("The puzzle")).args(opposite(key));
            }
            command
        };
        let score = Score::augment_args(Command::new(SCORE)).about("Score a file of replies");
        let score = score.after_help("Example:\n  asobi tasks score replies.jsonl");
        tasks.subcommands(Task::ALL.iter().map(make)).subcommand(score)
    }

    fn augment_subcommands_for_update(tasks: Command) -> Command {
        Self::augment_subcommands(tasks)
    }

    fn has_subcommand(name: &str) -> bool {
        name == SCORE || name.parse::<Task>().is_ok()
    }
}

impl FromArgMatches for Verb {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let missing = || clap::Error::new(clap::error::ErrorKind::MissingSubcommand);
        let (name, flags) = matches.subcommand().ok_or_else(missing)?;
        Ok(match name.parse::<Task>() {
            Ok(task) => Self::Make(task, Choice::from_arg_matches(flags)?, flags.clone()),
            Err(_) => Self::Score(Score::from_arg_matches(flags)?),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}

impl Tasks {
    pub(crate) fn run(self, common: &Common) -> Outcome {
        if common.large || common.language() != asobi_draw::Language::default() {
            return Err(Failure::usage(
                "tasks are in English, and within the usual limits of size",
            )
            .with_advice("leave out --lang and --large"));
        }
        match self.verb {
            Verb::Make(task, choice, flags) => choice.make(task, &flags, common),
            Verb::Score(score) => score.run(common),
        }
    }
}

impl Choice {
    fn make(self, task: Task, flags: &ArgMatches, common: &Common) -> Outcome {
        let dataset = self.seed.into_iter().fold(Dataset::new(task), Dataset::with_seed);
        let dataset = self.difficulty.into_iter().fold(dataset, Dataset::with_difficulty);
        let dataset = self.split.into_iter().fold(dataset, Dataset::with_split);
        let picks = dataset.picks(&options_of(flags, task.keys())?, &System)?;
        let batch = Batch::open(common, &[Format::Json, Format::Text, Format::Svg], task.name())?;
        let format = batch.look.format;
        let count = self.count.count.unwrap_or(1);
        batch.run(picks, count, |pick, out| {
            let entry = pick?.entry()?;
            match format {
                Format::Json => write_json(out, &entry),
                Format::Text => Ok(writeln!(out, "{}", entry.question)?),
                _ => Ok(writeln!(out, "{}", picture(&entry.metadata)?)?),
            }
        })
    }
}

impl Score {
    fn run(self, common: &Common) -> Outcome {
        let mut output = Output::open(common, &[Format::Text, Format::Json])?;
        let rows = self.rows().map_err(|failure| failure.at(input::name_of(&self.file)))?;
        if output.look.format == Format::Json {
            for (task, difficulty, score) in rows {
                let row = json!({"task": task, "difficulty": difficulty, "score": score});
                output.write_listed(&row)?;
            }
            return output.finish();
        }
        writeln!(
            output,
            "{:14} {:10} {:>8} {:>8} {:>10}",
            "task", "difficulty", "replies", "right", "mean score"
        )?;
        for (task, difficulty) in
            Task::ALL.iter().flat_map(|it| Difficulty::ALL.iter().map(move |d| (it, d)))
        {
            let own = rows.iter().filter(|row| (row.0, row.1) == (task.name(), difficulty.name()));
            let (count, right) =
                (own.clone().count(), own.clone().filter(|row| row.2 == 1.0).count());
            if count > 0 {
                let mean = own.map(|row| row.2).sum::<f64>() / count as f64;
                writeln!(output, "{task:14} {difficulty:10} {count:8} {right:8} {mean:10.3}")?;
            }
        }
        output.finish()
    }

    /// Each item's task, difficulty and score.
    fn rows(&self) -> Outcome<Vec<(&'static str, &'static str, f64)>> {
        let bytes = input::read(&self.file, MOST_REPLY_BYTES)?;
        if bytes.len() > MOST_REPLY_BYTES {
            return Err(Failure::refused("the file is over the limit of 1 GiB"));
        }
        let row = |item: Value| {
            let reply = match item.get(&self.field) {
                Some(Value::String(reply)) => reply,
                Some(Value::Null) => "",
                _ => {
                    let message = format!("it has no text in the field {:?}", self.field);
                    return Err(Failure::refused(message)
                        .with_advice("name the replies' field with --field"));
                }
            };
            let (metadata, score) = (&item["metadata"], score(reply, &item["metadata"])?);
            let name = |key: &str| metadata[key].as_str().unwrap_or_default();
            Ok((
                name("task").parse::<Task>()?.name(),
                name("difficulty").parse::<Difficulty>()?.name(),
                score,
            ))
        };
        // Replies are long, so such files soon pass the limit of the puzzles' own readers.
        let text = asobi_formats::decode_text_within(&bytes, usize::MAX)?;
        let mut rows = Vec::new();
        for value in serde_json::Deserializer::from_str(&text).into_iter() {
            let items = match value? {
                Value::Array(items) => items,
                item => vec![item],
            };
            for item in items {
                rows.push(row(item).map_err(|it| it.at(format_args!("item {}", rows.len() + 1)))?);
            }
        }
        if rows.is_empty() { Err(Failure::refused("it holds no entries")) } else { Ok(rows) }
    }
}
