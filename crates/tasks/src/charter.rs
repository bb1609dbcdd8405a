//! An accord with the highest sum of scores.

use asobi_request::Request;
use asobi_request::charter::DealRequest;
use charter_core::{Accord, Aim, Clause, Deal, Setting};
use seeded_rng::fnv1a;
use serde_json::json;

use crate::Result;
use crate::kind::{Facts, Kind, Preset, Puzzle, Source, fact};
use crate::picture::Drawing;
use crate::question::Question;
use crate::reply::{Read, after_signs, final_answer};
use crate::split::hash;
use crate::text::{listed, put};

pub(crate) const KIND: Kind = Kind {
    summary: "An accord of Charter with the highest sum of scores",
    table: DealRequest::TABLE,
    keys: "players pool",
    presets: &[Preset("players", ["4", "5", "6", "6"], &[])],
    source: |options, difficulty, host| {
        let request = DealRequest::read(&options, host)?;
        Ok(Source::new(move |seed| {
            let table = Table(request.deal(seed.into())?);
            Ok((table.traps().min(3) == difficulty.of([0, 1, 2, 3])).then_some(table))
        }))
    },
    read: |metadata| Ok(Box::new(Table(fact(metadata, "deal")?))),
};

struct Table(Deal);

impl Table {
    fn clauses(&self) -> &[Clause] {
        self.0.charter().clauses()
    }

    fn weights(&self, clause: &Clause, setting: &Setting) -> impl Iterator<Item = i32> {
        let aims = self.0.charges().iter().flat_map(|charge| charge.aims());
        aims.filter(|aim| aim.clause() == clause.id() && aim.setting() == setting.id())
            .map(Aim::weight)
    }

    fn sum(&self, clause: &Clause, setting: &Setting) -> i32 {
        self.weights(clause, setting).sum()
    }

    fn best_sum(&self, clause: &Clause) -> i32 {
        clause.settings().iter().map(|it| self.sum(clause, it)).max().unwrap_or_default()
    }

    fn highest_sum(&self) -> i32 {
        self.clauses().iter().map(|clause| self.best_sum(clause)).sum()
    }

    /// The clauses in which following the heaviest aim can go wrong.
    fn traps(&self) -> usize {
        let is_trap = |clause: &&Clause| {
            let heaviest = |setting| self.weights(clause, setting).max().unwrap_or_default();
            let (most, best) =
                (clause.settings().iter().map(heaviest).max(), self.best_sum(clause));
            clause
                .settings()
                .iter()
                .any(|it| Some(heaviest(it)) == most && self.sum(clause, it) < best)
        };
        self.clauses().iter().filter(is_trap).count()
    }

    /// A clause's id, and that of one of its settings.
    fn choice<'a>(&self, text: &'a str) -> Read<'a, (&str, &str)> {
        let after = |text: &'a str, id: &str| {
            let goes_on =
                |rest: &str| rest.trim_start_matches('-').starts_with(char::is_alphanumeric);
            text.strip_prefix(id).filter(|rest| !goes_on(rest))
        };
        self.clauses().iter().find_map(|clause| {
            let rest = after_signs(after(text, clause.id())?);
            let chosen = |it| Some(((clause.id(), Setting::id(it)), after(rest, Setting::id(it))?));
            clause.settings().iter().find_map(chosen)
        })
    }
}

impl Puzzle for Table {
    /// The order of the seats and of the clauses does not count.
    fn fingerprint(&self) -> u64 {
        let aim =
            |aim: &Aim| hash([fnv1a(aim.clause()), fnv1a(aim.setting()), aim.weight() as u32]);
        self.0.charges().iter().flat_map(|it| it.aims()).map(aim).fold(0, u64::wrapping_add)
    }

    fn question(&self) -> Question {
        let board = &mut String::new();
        for clause in self.clauses() {
            let settings = listed(clause.settings().iter().map(Setting::id), ", ");
            put!(board, "{}: {settings}\n", clause.id());
        }
        board.push('\n');
        for charge in self.0.charges() {
            let aims = charge.aims().iter();
            let aims = aims.map(|it| format!("{}={} {:+}", it.clause(), it.setting(), it.weight()));
            put!(board, "Player {}: {}\n", charge.seat().number(), listed(aims, ", "));
        }
        Question {
            rules: format!(
                "{} players must agree on an accord, which chooses exactly one setting for each of \
                 {} clauses. Each player has aims. An aim names a clause, a setting and some points, \
                 which may be negative. A player scores an aim's points if the accord chooses that \
                 setting for that clause, and nothing for it otherwise.",
                self.0.players(),
                self.clauses().len()
            ),
            legend: "Here are the clauses with their settings, and then the players' aims.",
            board: std::mem::take(board),
            ask: "Give an accord under which the sum of all the players' scores is as high as it \
                can be. Name every clause once."
                .into(),
            example: "clause=setting, clause=setting, ...",
        }
    }

    fn solve(&self, steps: &mut String) -> Result<String> {
        steps.push_str("Each aim is about one clause, so each clause can be settled by itself.\n");
        let mut accord = Vec::new();
        for clause in self.clauses() {
            let sums = clause.settings().iter().map(|setting| {
                let (id, sum) = (setting.id(), self.sum(clause, setting));
                let terms =
                    Vec::from_iter(self.weights(clause, setting).map(|it| format!("{it:+}")));
                match terms.len() {
                    0 | 1 => format!("{id} gives {sum}"),
                    _ => format!("{id} gives {} = {sum}", terms.join(" ")),
                }
            });
            let is_best = |it: &&Setting| self.sum(clause, it) == self.best_sum(clause);
            let best = clause.settings().iter().find(is_best).map_or("", Setting::id);
            put!(steps, "{}: {}. None beats {best}.\n", clause.id(), listed(sums, ", "));
            accord.push(format!("{}={best}", clause.id()));
        }
        put!(steps, "The sum is {}.\n", self.highest_sum());
        Ok(accord.join(", "))
    }

    fn facts(&self) -> Facts {
        let (sum, traps) = (self.highest_sum(), self.traps());
        vec![("deal", json!(self.0)), ("sum", sum.into()), ("traps", traps.into())]
    }

    fn score(&self, reply: &str) -> f64 {
        let accord = Accord::new(self.0.charter(), final_answer(reply, |text| self.choice(text)));
        accord.is_ok_and(|it| self.0.scores(&it).iter().sum::<i32>() == self.highest_sum()).into()
    }

    fn drawing(&self) -> Option<Drawing> {
        None
    }
}
