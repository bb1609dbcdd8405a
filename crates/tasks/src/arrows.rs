//! An order in which all arrows leave.

use asobi_draw::mazes::ArrowSvg;
use asobi_request::mazes::ArrowRequest;
use asobi_request::{Request, RequestError};
use meikyuu_core::{Arrow, ArrowChange, ArrowGame, ArrowId, ArrowMove, ArrowPuzzle, ArrowRecipe};

use crate::kind::{Facts, Kind, Preset, Puzzle, Source, parsed_fact};
use crate::picture::Drawing;
use crate::question::Question;
use crate::reply::{final_answer, whole};
use crate::text::{counted, listed, put, ruled};
use crate::{Content, Result};

pub(crate) const KIND: Kind = Kind {
    summary: "An order that clears a board of arrows",
    table: ArrowRequest::TABLE,
    keys: "size shape longest rating",
    presets: &[
        Preset("size", ["6", "7", "10", "14"], &["shape", "mask", "text"]),
        Preset("difficulty", ["medium", "hard", "hard", "hard"], &["longest"]),
    ],
    source: |options, _, host| {
        let request = ArrowRequest::read(&options, host)?;
        Ok(Source::new(move |seed| {
            let board = Numbered::of(request.at_seed(seed)?.build(&mut Vec::new())?);
            // Counting up or down must not be an answer.
            let all = 1..=board.ids.len() as u32;
            Ok((!board.is_cleared_by(all.clone()) && !board.is_cleared_by(all.rev()))
                .then_some(board))
        }))
    },
    read: |metadata| {
        let puzzle = ArrowPuzzle::new(&parsed_fact::<ArrowRecipe>(metadata, "recipe")?);
        Ok(Box::new(Numbered::of(puzzle.map_err(RequestError::caused_by)?)))
    },
};

/// Arrows are numbered from 1 as their heads are read, since their ids tell how they were laid.
struct Numbered {
    puzzle: ArrowPuzzle,
    ids: Vec<ArrowId>,
    /// By id.
    numbers: Vec<usize>,
}

impl Numbered {
    fn of(puzzle: ArrowPuzzle) -> Self {
        let mut arrows = Vec::from_iter(puzzle.arrows());
        arrows.sort_unstable_by_key(|arrow| arrow.head());
        let ids = Vec::from_iter(arrows.iter().map(|arrow| arrow.id()));
        let mut numbers = vec![0; ids.len()];
        (1..).zip(&ids).for_each(|(number, id)| numbers[id.index()] = number);
        Self { puzzle, ids, numbers }
    }

    fn is_cleared_by(&self, mut order: impl Iterator<Item = u32>) -> bool {
        let mut game = ArrowGame::new(self.puzzle.clone());
        let leaves = |number: u32| {
            let id = (number as usize).checked_sub(1).and_then(|at| self.ids.get(at));
            id.is_some_and(|&id| {
                matches!(game.play(ArrowMove::Tap(id)), Ok(ArrowChange::Removed(_)))
            })
        };
        order.all(leaves) && game.arrows_left() == 0
    }

    fn number(&self, id: ArrowId) -> usize {
        self.numbers[id.index()]
    }

    fn signs(&self) -> Vec<String> {
        let mut signs = vec![". ".into(); (self.puzzle.width() * self.puzzle.height()) as usize];
        for arrow in self.puzzle.arrows() {
            let point = ['^', '>', 'v', '<'][arrow.direction().number() as usize];
            for cell in arrow.cells() {
                let mark = if cell == arrow.head() { point } else { ' ' };
                signs[cell.index()] = format!("{}{mark}", self.number(arrow.id()));
            }
        }
        signs
    }

    fn tell(&self, arrow: Arrow<'_>, steps: &mut String) {
        put!(steps, "Arrow {} points {}", self.number(arrow.id()), arrow.direction());
        let ahead = Vec::from_iter(arrow.blockers().map(|id| self.number(id)));
        match ahead[..] {
            [] => put!(steps, " with nothing ahead, so it can leave.\n"),
            [one] => put!(steps, " at {one}, which has gone, so it can leave.\n"),
            _ => put!(steps, " at {}, which have gone, so it can leave.\n", listed(ahead, ", ")),
        }
    }
}

impl Puzzle for Numbered {
    fn fingerprint(&self) -> u64 {
        self.puzzle.fingerprint()
    }

    fn question(&self) -> Question {
        let board = ruled(&self.signs(), self.puzzle.width() as usize, false);
        Question {
            rules: format!(
                "This board has {}. Each is a winding line of cells that ends in a head. An arrow \
                 can leave only if no other arrow lies on any cell of the straight line from its \
                 head, in the direction that it points, to the edge of the board. When it leaves, \
                 all its cells become empty. Nothing else moves.",
                counted(self.ids.len(), "arrow")
            ),
            legend: "Each cell shows the number of the arrow on it, or . if it is empty. A head also \
                shows where it points: ^ up, v down, < left or > right.",
            board: board.lines().flat_map(|line| [line.trim_end(), "\n"]).collect(),
            ask: "Give an order in which all the arrows can leave, with each number once.".into(),
            example: "3 1 2",
        }
    }

    fn solve(&self, steps: &mut String) -> Result<String> {
        steps.push_str("An arrow that leaves blocks nothing, so any free arrow may go next.\n");
        let mut rounds = self.puzzle.rounds();
        rounds.iter_mut().for_each(|round| round.sort_unstable_by_key(|&id| self.number(id)));
        let order = rounds.concat();
        order.iter().filter_map(|&id| self.puzzle.arrow(id)).for_each(|it| self.tell(it, steps));
        Ok(listed(order.into_iter().map(|id| self.number(id)), " "))
    }

    fn facts(&self) -> Facts {
        let (recipe, rounds) = (self.puzzle.recipe().to_string(), self.puzzle.measure().rounds);
        vec![
            ("recipe", recipe.into()),
            ("arrows", self.ids.len().into()),
            ("rounds", rounds.into()),
        ]
    }

    fn score(&self, reply: &str) -> f64 {
        self.is_cleared_by(final_answer(reply, whole).into_iter()).into()
    }

    fn drawing(&self) -> Option<Drawing> {
        let size = (self.puzzle.height(), self.puzzle.width());
        let mut drawing = Drawing::of_squares("Each arrow has its number on its tail.", size);
        drawing.embed(&ArrowSvg::new(&self.puzzle).to_string());
        for arrow in self.puzzle.arrows() {
            let tail = self.puzzle.middle(arrow.cells().next()?)?;
            // An arrow of one cell has its head there too.
            let (right, down) =
                if arrow.cells().len() > 1 { (0, 0) } else { arrow.direction().offset() };
            let (x, y) = (tail.x - 0.25 * f64::from(right), tail.y - 0.25 * f64::from(down));
            drawing.add(format_args!(
                r##"<circle cx="{x}" cy="{y}" r=".28" fill="#fff" stroke="#000" stroke-width=".03"/>"##
            ));
            drawing.label((x, y), 0.36, "#000", self.number(arrow.id()));
        }
        Some(drawing)
    }
}
