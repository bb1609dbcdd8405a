//! Fits the weights in `weights.rs` by an experiment. Run it after changing a feature:
//!
//! `cargo test --release -p jirai-core --lib fitting -- --ignored --nocapture`
//!
//! Each guess is drawn by lot from the better candidates. How a drawn guess's features differ from
//! the mean of the lot is then independent of the position, so regressing the game's outcome on
//! that difference measures what the features themselves are worth.

extern crate std;

use std::vec::Vec;
use std::{println, vec};

use seeded_rng::{Mulberry32, Stream};

use super::answer::Effort;
use super::autoplay::Player;
use super::choice::{Options, Style, options};
use super::features::{FEATURES, Features, Weights};
use super::knowledge::Knowledge;
use super::outlook::{Outlook, lateness};
use super::weights::{ONE_MOVE, TWO_MOVES};
use crate::solve::Meter;
use crate::{Budget, Cell, Deal, Dealer, Opening, Preset, Settings};

/// Published win rates come from seeds below this.
const FIRST_SEED: u32 = 1_000_000_000;
/// A candidate whose score is this much lower is drawn e times less often.
const TEMPERATURE: f64 = 0.02;
/// How firmly the present weights are believed: their standard error is about 0.3 / √this.
const PRIOR: f64 = 4.0;

struct Guess {
    /// What is known before the lot is drawn.
    setting: Vec<f64>,
    safety: f64,
    /// The drawn guess's features less the lot's mean, early and late by turns. Empty without a lot.
    difference: Vec<f64>,
    /// Had it been safe: an estimate of the chance to win that is right on average.
    outcome: Option<f64>,
}

fn setting(knowledge: &Knowledge, best: Option<&Outlook>) -> Vec<f64> {
    let (late, left) = (lateness(knowledge), f64::from(knowledge.doubtful_count()) / 480.0);
    let density = knowledge.density();
    let promise = best.map_or(0.0, |best| best.score - best.safety.ln());
    let has_lot = f64::from(u8::from(best.is_some()));
    let terms = [1.0, density, density * density, promise, has_lot];
    terms.iter().flat_map(|term| [1.0, late, left, late * late].map(|by| term * by)).collect()
}

fn draw<'a>(lot: &'a [Outlook], late: f64, random: &mut Mulberry32) -> (&'a Outlook, Vec<f64>) {
    let odds: Vec<f64> =
        lot.iter().map(|one| ((one.score - lot[0].score) / TEMPERATURE).exp()).collect();
    let mut left = odds.iter().sum::<f64>() * f64::from(random.below(1 << 30)) / f64::from(1 << 30);
    let drawn = odds.iter().position(|odds| {
        left -= odds;
        left < 0.0
    });
    let drawn = &lot[drawn.unwrap_or(0)];
    // Only a guess that was safe has an outcome.
    let shares = || lot.iter().zip(&odds).map(|(one, odds)| (&one.features, odds * one.safety));
    let all: f64 = shares().map(|(_, share)| share).sum();
    let mean = |name: usize| {
        shares().map(|(Features(features), share)| features[name] * share / all).sum::<f64>()
    };
    let differences = (0..FEATURES).map(|name| drawn.features.0[name] - mean(name));
    (drawn, differences.flat_map(|more| [more * (1.0 - late), more * late]).collect())
}

/// The guesses of a game, each with how the game ended: an endgame counts as its exact chance.
fn play(deal: &Deal, style: &Style, random: &mut Mulberry32) -> Vec<Guess> {
    let (mut player, mut guesses) = (Player::new(deal.layout()), Vec::<Guess>::new());
    player.open(deal.first());
    let (end, survived) = loop {
        let frontier = player.open_all_proved().unwrap();
        let knowledge = &player.knowledge;
        if knowledge.doubtful_count() == 0 {
            break (1.0, guesses.len());
        }
        let (cell, safety, difference, setting) = match options(
            knowledge,
            &frontier,
            style,
            Budget::DEFAULT,
            &mut Meter::new(Budget::DEFAULT),
        )
        .unwrap()
        {
            Options::Settled(best) => match best.win() {
                Some(win) => break (win, guesses.len()),
                None => (best.cell(), best.safety(), Vec::new(), setting(knowledge, None)),
            },
            Options::Open(lot) => {
                let (drawn, difference) = draw(&lot, lateness(knowledge), random);
                (drawn.cell, drawn.safety, difference, setting(knowledge, lot.first()))
            }
        };
        guesses.push(Guess { setting, safety, difference, outcome: None });
        if !player.open(cell) {
            break (0.0, guesses.len() - 1);
        }
    };
    guesses[..survived].iter_mut().for_each(|guess| guess.outcome = Some(end));
    guesses
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Least squares, drawn toward `prior`.
fn regress(rows: impl Iterator<Item = (Vec<f64>, f64)>, prior: &[f64], firmness: f64) -> Vec<f64> {
    let size = prior.len();
    let mut sums = vec![vec![0.0; size + 1]; size];
    for (mut row, target) in rows {
        row.push(target - dot(&row, prior));
        for (sums, one) in sums.iter_mut().zip(&row) {
            sums.iter_mut().zip(&row).for_each(|(sum, other)| *sum += one * other);
        }
    }
    (0..size).for_each(|place| sums[place][place] += firmness);
    for place in 0..size {
        let pivot: Vec<f64> = sums[place].iter().map(|sum| sum / sums[place][place]).collect();
        for row in &mut sums {
            let factor = row[place];
            row.iter_mut().zip(&pivot).for_each(|(sum, pivot)| *sum -= factor * pivot);
        }
        sums[place] = pivot;
    }
    sums.iter().zip(prior).map(|(row, prior)| prior + row[size]).collect()
}

/// Takes the luck of each later guess out of the outcomes, which leaves their means as they are.
fn steady(game: &mut [Guess], usual: &[f64]) {
    let mut luck = 0.0;
    for guess in game.iter_mut().rev() {
        guess.outcome = guess.outcome.map(|outcome| outcome - luck);
        let survived = f64::from(u8::from(guess.outcome.is_some()));
        luck += (survived - guess.safety) * dot(&guess.setting, usual);
    }
}

fn deals(games: u32) -> impl Iterator<Item = Deal> {
    let expert = Settings::from(Preset::Expert).to_builder().with_no_guess(false);
    let mut starts = [(Opening::Safe, 0), (Opening::Clear, 93)].map(|(opening, first)| {
        (Dealer::new(&expert.clone().with_opening(opening).build().unwrap()), first)
    });
    (FIRST_SEED..FIRST_SEED + games).map(move |seed| {
        // Two in three from the corner, where there is more guessing to learn from.
        let (dealer, first) = &mut starts[usize::from(seed % 3 == 0)];
        dealer.deal(seed, Cell::new(*first)).unwrap()
    })
}

#[test]
#[ignore = "plays for several minutes"]
fn play_bears_out_the_weights_for_one_move() {
    fit(Effort::Normal, &ONE_MOVE, 400_000);
}

#[test]
#[ignore = "plays for several minutes"]
fn play_bears_out_the_weights_for_two_moves() {
    fit(Effort::Deep, &TWO_MOVES, 300_000);
}

/// Prints the weights that so many games suggest, which must be near the present ones.
fn fit(effort: Effort, present: &Weights, games: u32) {
    // Larger endgames would take most of the time, and teach nothing.
    let style = Style { layouts: Style::of(Effort::Normal).layouts, ..Style::of(effort) };
    let random = &mut Mulberry32::new(FIRST_SEED);
    let mut games: Vec<_> = deals(games).map(|deal| play(&deal, &style, random)).collect();
    let survivors = |games: &[Vec<Guess>]| -> Vec<(Vec<f64>, Vec<f64>, f64)> {
        let guesses = games.iter().flatten();
        guesses
            .filter_map(|one| Some((one.setting.clone(), one.difference.clone(), one.outcome?)))
            .collect()
    };
    let usual = |games: &[Vec<Guess>]| {
        let rows = survivors(games).into_iter().map(|(setting, _, outcome)| (setting, outcome));
        regress(rows, &[0.0; 20], 1e-3)
    };
    let rough = usual(&games);
    games.iter_mut().for_each(|game| steady(game, &rough));
    let usual = usual(&games);

    let mut rows = survivors(&games);
    rows.retain(|(_, difference, _)| !difference.is_empty());
    let rows = rows.into_iter().map(|(setting, difference, outcome)| {
        let usual = dot(&setting, &usual);
        (difference.iter().map(|more| more * usual).collect::<Vec<_>>(), outcome - usual)
    });
    let rows: Vec<_> = rows.collect();
    let present = present.as_flattened();
    let fitted = regress(rows.iter().cloned(), present, PRIOR);
    fitted.chunks(2).for_each(|pair| println!("    [{:.4}, {:.4}],", pair[0], pair[1]));

    let moved = rows.iter().map(|(row, _)| (dot(row, &fitted) - dot(row, present)).powi(2));
    let moved = (moved.sum::<f64>() / rows.len() as f64).sqrt();
    println!("moved {moved}");
    assert!(moved < 0.003, "the weights printed above move a guess's worth by {moved:.4}");
}
