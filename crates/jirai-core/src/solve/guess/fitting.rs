//! Fits `network.bin` from nothing, by self-play. Run it after changing a feature:
//!
//! `cargo test --release -p jirai-core --lib fitting -- --ignored --nocapture`
//!
//! Rounds of play and of learning take turns. A sequel should be worth what the best move is worth
//! in the next position that was looked at, which is an exact mean over that move's clues.

extern crate std;

use std::vec::Vec;
use std::{array, env, fs, println, vec};

use seeded_rng::{Mulberry32, Stream};

use super::answer::Effort;
use super::autoplay::Player;
use super::choice::{Options, options};
use super::features::{FEATURES, Features, TOSSED, telling_safe_cells};
use super::network::{FITTED, Layer, Network, OUTPUT, ROWS, SECOND, WIDTH, ramp};
use super::outlook::Outlook;
use super::style::Style;
use crate::solve::Meter;
use crate::{Budget, Cell, Deal, Grid, Opening, Preset, Settings};

/// Published win rates come from seeds below this.
const FIRST_SEED: u32 = 1_000_000_000;
/// A candidate whose chance is this share lower is drawn e times less often.
const TEMPERATURE: f64 = 0.012;
/// A position is looked at so many times after a guess. First come single safe moves, if the safe
/// cells are as few, and then ever more waves of them. Short steps keep later luck out of a lesson.
const SAFE_MOVES: usize = 3;
const WAVES: [u32; 3] = [1, 3, 8];
/// The lessons of so many steps are drawn up at a time.
const CHUNK: usize = 20_000;
const BATCH: usize = 256;
/// The share of a weight that it loses, at a rate of 1.
const DECAY: f32 = 0.01;
/// The place of the feature that falls as the safe cells grow many.
const FEW_SAFE: usize = 27;

/// A position that was looked at.
#[derive(Default)]
struct Step {
    /// The sequels of its best move with their chances, or else its searched chance to win.
    sequels: Vec<(f32, Features)>,
    searched: f32,
    /// The sequel that came about, unless the game ended here. The next step follows from it.
    outcome: Option<Features>,
}

fn fraction(random: &mut Mulberry32) -> f64 {
    f64::from(random.below(1 << 30)) / f64::from(1 << 30)
}

/// Mostly expert, and then fields of other sizes, densities and grids, which are rich in endgames.
fn deal(seed: u32, random: &mut Mulberry32) -> Deal {
    let settings = Settings::from(Preset::Expert).to_builder().with_no_guess(false);
    let (width, height) = (8 + random.below(11), 8 + random.below(9));
    let sized = |percent: u32| {
        let mines = width * height * percent / 100;
        settings.clone().with_width(width).with_height(height).with_mines(mines)
    };
    let (settings, opening, first) = match seed % 16 {
        0..8 => (settings.clone(), Opening::Safe, 0),
        8..10 => (settings.clone(), Opening::Clear, 93),
        10..13 => (sized(20 + random.below(6)), Opening::Clear, 2 * width + 2),
        13..15 => (sized(11 + random.below(12)), Opening::Safe, 0),
        _ => (
            sized(12 + random.below(22)).with_grid(*random.pick(Grid::ALL).unwrap()),
            Opening::Safe,
            0,
        ),
    };
    settings.with_opening(opening).build().unwrap().with_seed(seed).deal(Cell::new(first)).unwrap()
}

fn draw<'a>(lot: &'a [Outlook], random: &mut Mulberry32) -> &'a Outlook {
    let odds = |one: &Outlook| libm::exp((one.win() / lot[0].win() - 1.0) / TEMPERATURE);
    let mut left = lot.iter().map(odds).sum::<f64>() * fraction(random);
    let drawn = lot.iter().find(|one| {
        left -= odds(one);
        left < 0.0
    });
    drawn.unwrap_or(&lot[0])
}

fn play(seed: u32, network: &Network, steps: &mut Vec<Step>) {
    let random = &mut Mulberry32::new(!seed);
    let deal = deal(seed, random);
    let (mut player, mut safe_moves, mut waves) = (Player::new(deal.layout()), 0, WAVES.iter());
    player.open(deal.first());
    loop {
        let meter = &mut Meter::new(Budget::DEFAULT);
        let mut frontier = player.knowledge.prove_all(meter).unwrap();
        safe_moves += 1;
        let safe = telling_safe_cells(&player.knowledge).len();
        if safe > SAFE_MOVES || safe > 0 && safe_moves > SAFE_MOVES {
            if let Some(&waves) = waves.next() {
                for _ in 0..waves {
                    for cell in telling_safe_cells(&player.knowledge) {
                        player.open(cell);
                    }
                    player.knowledge.count().unwrap();
                }
                frontier = player.knowledge.prove_all(meter).unwrap();
            } else {
                frontier = player.open_all_proved().unwrap();
            }
        }
        let knowledge = &player.knowledge;
        if knowledge.doubtful_count() == 0 {
            return steps.push(Step { searched: 1.0, ..Step::default() });
        }
        // Larger endgames would take most of the time.
        let breadth = Style::of(Effort::Normal, knowledge).breadth;
        let style = Style { breadth, network, ..Style::HASTY };
        let lot = match options(knowledge, &frontier, &style, Budget::DEFAULT, meter).unwrap() {
            Options::Searched(_, win) => {
                return steps.push(Step { searched: win as f32, ..Step::default() });
            }
            Options::Open(_, lot) => lot,
        };
        let (best, drawn) = (&lot[0], draw(&lot, random));
        let sequels =
            best.sequels.iter().map(|one| ((best.safety * one.chance) as f32, one.features));
        let mines =
            deal.layout().clue(drawn.cell).map(|all| all - knowledge.mines_around(drawn.cell));
        let outcome = drawn.sequels.iter().find(|one| Some(one.mines) == mines);
        let outcome = outcome.map(|one| one.features);
        steps.push(Step { sequels: sequels.collect(), searched: 0.0, outcome });
        if outcome.is_none() {
            return;
        }
        if drawn.safety < 1.0 - 1e-9 {
            (safe_moves, waves) = (0, WAVES.iter());
        }
        player.open(drawn.cell);
    }
}

/// Each outcome with what it should be worth. `trust` is the share of later steps' errors that it
/// takes on: more makes it noisier, and less dependent on the network.
fn lessons<'a>(steps: &'a [Step], network: &Network, trust: f32) -> Vec<(&'a Features, f32)> {
    let win = |features: &Features| (1.0 - features[TOSSED]) * network.win(features);
    let (mut lessons, mut later) = (Vec::new(), 0.0);
    for step in steps.iter().rev().skip_while(|step| step.outcome.is_some()) {
        let error = step.outcome.as_ref().map_or(0.0, |outcome| {
            lessons.push((outcome, later));
            later - win(outcome)
        });
        let best: f32 = step.sequels.iter().map(|(chance, features)| chance * win(features)).sum();
        later = step.searched + best + trust * error;
    }
    lessons
}

/// Learns by Adam, on features that are scaled to a mean of 0 and a variance of 1.
struct Learner {
    scaled: Network,
    means: Features,
    scales: Features,
    moments: Vec<[f32; 2]>,
    random: Mulberry32,
}

impl Learner {
    fn new(steps: &[Step]) -> Self {
        let all: Vec<&Features> = steps.iter().filter_map(|step| step.outcome.as_ref()).collect();
        let mean = |of: &dyn Fn(&Features) -> f32| {
            (all.iter().map(|one| f64::from(of(one))).sum::<f64>() / all.len() as f64) as f32
        };
        let means: Features = array::from_fn(|at| mean(&|one| one[at]));
        let scales = array::from_fn(|at| {
            1.0 / (mean(&|one| (one[at] - means[at]) * (one[at] - means[at])) + 1e-3).sqrt()
        });
        let mut random = Mulberry32::new(FIRST_SEED);
        let mut scaled = Network(array::from_fn(|row| {
            let size = if row < SECOND {
                0.25
            } else if row < OUTPUT {
                0.4
            } else {
                0.05
            };
            array::from_fn(|_| size * (fraction(&mut random) as f32 - 0.5))
        }));
        (scaled.0[SECOND - 1], scaled.0[OUTPUT - 1]) = ([0.5; WIDTH], [0.5; WIDTH]);
        Self { scaled, means, scales, moments: vec![[0.0, 1.0]; ROWS * WIDTH], random }
    }

    /// The same network for features as they come.
    fn network(&self) -> Network {
        let mut network = self.scaled.clone();
        for at in 0..FEATURES {
            network.0[at] = network.0[at].map(|weight| weight * self.scales[at]);
            let row = network.0[at];
            add(&mut network.0[FEATURES], &row, -self.means[at]);
        }
        network
    }

    /// Adds one lesson's gradient of the Poisson loss.
    fn add_gradient(&self, features: &Features, target: f32, sums: &mut [Layer; ROWS]) {
        let inputs = array::from_fn(|at| (features[at] - self.means[at]) * self.scales[at]);
        let (win, [first, second]) = self.scaled.run(&inputs);
        // Where safe cells are many, the steps are long and noisy.
        let weight = 0.2 + features[FEW_SAFE];
        let (error, rows) = (weight * ((1.0 - features[TOSSED]) * win - target), &self.scaled.0);
        add(&mut sums[OUTPUT], &second.map(ramp), error);
        sums[OUTPUT + 1][0] += error;
        let late = array::from_fn(|at| error * rows[OUTPUT][at] * second[at].clamp(0.0, 1.0));
        let early = array::from_fn(|at| dot(&rows[SECOND + at], &late) * first[at].clamp(0.0, 1.0));
        for (sums, &input) in sums.iter_mut().zip(inputs.iter().chain(&[1.0])) {
            add(sums, &early, input);
        }
        for (sums, &input) in sums[SECOND..].iter_mut().zip(first.map(ramp).iter().chain(&[1.0])) {
            add(sums, &late, input);
        }
    }

    /// Goes through the steps so many times, at a rate that falls to nothing.
    fn learn(&mut self, steps: &[Step], passes: usize, rate: f32, trust: f32) {
        let chunks = passes * steps.len().div_ceil(CHUNK);
        for (chunk, done) in steps.chunks(CHUNK).cycle().zip(0..chunks) {
            let mut lessons = lessons(chunk, &self.network(), trust);
            self.random.shuffle(&mut lessons);
            let rate = rate * (1.0 - done as f32 / chunks as f32);
            for batch in lessons.chunks_exact(BATCH) {
                let mut sums = [[0.0; WIDTH]; ROWS];
                for &(features, target) in batch {
                    self.add_gradient(features, target, &mut sums);
                }
                let weights = self.scaled.0.as_flattened_mut().iter_mut().zip(&mut self.moments);
                for ((weight, [mean, square]), sum) in weights.zip(sums.as_flattened()) {
                    *mean += 0.1 * (sum + 1e-12 - *mean);
                    *square += 0.005 * (sum * sum + 1e-12 - *square);
                    *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
                }
            }
        }
    }
}

#[inline]
fn add(sums: &mut Layer, row: &Layer, times: f32) {
    *sums = array::from_fn(|at| sums[at] + row[at] * times);
}

#[inline]
fn dot(one: &Layer, other: &Layer) -> f32 {
    let lanes: [f32; 8] = array::from_fn(|lane| {
        (0..WIDTH / 8).map(|at| one[8 * at + lane] * other[8 * at + lane]).sum()
    });
    lanes.iter().sum()
}

fn games(seeds: core::ops::Range<u32>, network: &Network) -> Vec<Step> {
    let mut steps = Vec::new();
    seeds.for_each(|seed| play(FIRST_SEED + seed, network, &mut steps));
    steps
}

/// Learns from rounds of so many games, each time from the last two.
fn fit(rounds: &[u32]) -> Network {
    let (mut network, mut steps, mut seed) = (Network([[0.0; WIDTH]; ROWS]), Vec::new(), 0);
    for &count in rounds {
        let older = steps.len();
        steps.extend(games(seed..seed + count, &network));
        seed += count;
        let mut learner = Learner::new(&steps);
        learner.learn(&steps, 8, 0.003, 0.3);
        // Short steps are precise, but forget slow gains, such as that of an opened corner.
        learner.learn(&steps, 1, 0.0001, 1.0);
        network = learner.network();
        steps.drain(..older);
    }
    network
}

/// How far a network is from the present one, over fresh games: the root of the mean square.
fn distance(network: &Network) -> f32 {
    let steps = games(900_000..900_200, &FITTED);
    let outcomes = steps.iter().filter_map(|step| step.outcome.as_ref());
    let gaps = outcomes.map(|one| (1.0 - one[TOSSED]) * (network.win(one) - FITTED.win(one)));
    (gaps.clone().map(|gap| gap * gap).sum::<f32>() / gaps.count() as f32).sqrt()
}

#[test]
fn a_few_games_teach_something_like_the_present_network() {
    let (blank, taught) = (distance(&fit(&[])), distance(&fit(&[1500])));
    assert!(taught < blank / 3.0, "{taught} from {blank}");
}

#[test]
#[ignore = "plays for several minutes, and takes 6 GB"]
fn play_bears_out_the_network() {
    let network = fit(&[10_000, 20_000, 60_000, 100_000, 500_000]);
    let bytes: Vec<u8> =
        network.0.as_flattened().iter().flat_map(|one| one.to_le_bytes()).collect();
    let path = env::temp_dir().join("network.bin");
    fs::write(&path, bytes).unwrap();
    println!("wrote {}", path.display());
    let distance = distance(&network);
    assert!(distance < 0.02, "its chances differ from the present ones by {distance:.4}");
}
