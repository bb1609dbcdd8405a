//! Solving a whole pencil puzzle, where a cell that is proved safe shows no new clue.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::finder::Finder;
use super::prover::Prover;
use super::{Budget, Grade, Hint, Meter, Rule, SolveError, Stop, System};
use crate::{Board, Cell, Layout, Limits, Position, Tile};

/// The answer to a pencil puzzle, from [`Position::solve`].
///
/// It serializes as `solutions`, `mines`, `grade`, `doubt` and `clash`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    layout: Option<Layout>,
    proof_grade: Option<Grade>,
    doubt: Vec<Cell>,
    clash: Vec<Cell>,
    room: Option<[u32; 2]>,
}

impl Solution {
    /// How many layouts fit: 0, 1, or 2 for several.
    pub fn count(&self) -> u32 {
        u32::from(self.layout.is_some()) + u32::from(!self.doubt.is_empty())
    }

    /// The layout that fits, or one of several.
    pub const fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The weakest rules that decide every cell, if exactly one layout fits.
    pub const fn grade(&self) -> Option<Grade> {
        if self.doubt.is_empty() { self.proof_grade } else { None }
    }

    /// The weakest rules that decide every cell that is not in doubt, if any layout fits.
    pub const fn proof_grade(&self) -> Option<Grade> {
        self.proof_grade
    }

    /// The cells that are a mine in some layouts and safe in others, ascending.
    pub fn doubt(&self) -> &[Cell] {
        &self.doubt
    }

    /// If no layout fits: clues that cannot all be true, ascending. There are none if there is
    /// [`room`](Self::room).
    pub fn clash(&self) -> &[Cell] {
        &self.clash
    }

    /// If only the total does not fit: the fewest and the most mines that the clues allow.
    pub const fn room(&self) -> Option<[u32; 2]> {
        self.room
    }
}

/// One hint on the way through a pencil puzzle, from [`Position::solution_steps`].
///
/// `Display` writes the rows as they stood before it: `F` is a known mine, and `.` a cell that is
/// known to be safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionStep {
    board: Board,
    position: Position,
    hint: Hint,
}

impl SolutionStep {
    /// The puzzle's board.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// What is known before the step. A cell that is known to be safe and shows no clue plays no
    /// further part, so this position's board leaves it out.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The hint for that position. It has one step.
    pub const fn hint(&self) -> &Hint {
        &self.hint
    }
}

impl fmt::Display for SolutionStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in (0..self.board.cell_count()).map(Cell::new) {
            if cell.number() > 0 && cell.number().is_multiple_of(self.board.width()) {
                f.write_char('\n')?;
            }
            f.write_char(match self.position.tile(cell) {
                Some(Tile::Open(clue)) => char::from(b'0' + clue),
                Some(Tile::Mine) => 'F',
                Some(_) => '#',
                None if self.board.contains(cell) => '.',
                None => '-',
            })?;
        }
        Ok(())
    }
}

impl Position {
    /// Solves the position as a pencil puzzle, with or without a total. Flags are not believed.
    ///
    /// ```
    /// use jirai_core::{Grade, Position};
    ///
    /// let solution = "###/121".parse::<Position>()?.solve()?;
    /// assert_eq!((solution.count(), solution.grade()), (1, Some(Grade::Medium)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`SolveError::OutOfBudget`] if its searches take more than [`Budget::DEFAULT`].
    pub fn solve(&self) -> Result<Solution, SolveError> {
        self.solve_within(Budget::DEFAULT)
    }

    /// [`solve`](Self::solve) with a budget of your own.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn solve_within(&self, budget: Budget) -> Result<Solution, SolveError> {
        match self.find_solution(budget) {
            Ok(solution) => Ok(solution),
            Err(Stop::OutOfBudget) => Err(SolveError::OutOfBudget { budget }),
            Err(_) => Ok(match Prover::new(self, budget) {
                Err(SolveError::Contradiction { room: room @ Some(_), .. }) => {
                    Solution { room, ..Solution::default() }
                }
                Err(SolveError::Contradiction { clues, .. }) => {
                    Solution { clash: clues, ..Solution::default() }
                }
                _ => Solution::default(),
            }),
        }
    }

    fn find_solution(&self, budget: Budget) -> Result<Solution, Stop> {
        let mut finder = Finder::new(self, System::of(self), Meter::new(budget));
        let known = self.tiles().filter(|&(_, tile)| tile == Tile::Mine);
        let (mut mines, mut strongest): (Vec<Cell>, _) =
            (known.map(|it| it.0).collect(), Rule::Count);
        while let Some((rule, new)) = finder.advance()? {
            strongest = strongest.max(rule);
            mines.extend(new);
        }
        let (doubt, possible) = finder.rest()?;
        let proof_grade = Some(match strongest {
            Rule::Count | Rule::Total => Grade::Easy,
            Rule::Overlap => Grade::Medium,
            Rule::Enumeration => Grade::Hard,
            Rule::Counting => Grade::Expert,
        });
        let layout = Layout::new(self.board().clone(), mines.into_iter().chain(possible)).ok();
        Ok(Solution { layout, proof_grade, doubt, ..Solution::default() })
    }

    /// The hints that solve the position as a pencil puzzle, in order, as far as proof goes. Each
    /// uses the weakest rule that proves anything, and has a budget to itself.
    ///
    /// # Errors
    /// If no layout fits, if a budget runs out, or if the board is past [`Limits::DEFAULT`]: each step
    /// holds a position of its own.
    pub fn solution_steps(&self) -> Result<Vec<SolutionStep>, SolveError> {
        self.solution_steps_within(Budget::DEFAULT)
    }

    /// [`solution_steps`](Self::solution_steps) with a budget of your own.
    ///
    /// # Errors
    /// As [`solution_steps`](Self::solution_steps).
    pub fn solution_steps_within(&self, budget: Budget) -> Result<Vec<SolutionStep>, SolveError> {
        let board = self.board();
        Limits::DEFAULT.check_size(board.width(), board.height()).map_err(SolveError::TooLarge)?;
        if self.solve_within(budget)?.layout.is_none() {
            let (clues, total) = (Vec::new(), self.total());
            let unexplained = SolveError::Contradiction { clues, total, room: None };
            return Err(Prover::new(self, budget).err().unwrap_or(unexplained));
        }
        let (mut values, mut steps) = (vec![None; board.cell_count() as usize], Vec::new());
        while let Some(position) = self.knowing(&values) {
            let Some(step) = Prover::trusting(&position, budget).prove_anything()? else { break };
            step.safe.iter().for_each(|cell| values[cell.index()] = Some(false));
            step.mines.iter().for_each(|cell| values[cell.index()] = Some(true));
            let hint = Hint::new(&position, vec![step], None, false);
            steps.push(SolutionStep { board: board.clone(), position, hint });
        }
        Ok(steps)
    }

    /// Without its marks and the cells known to be safe, unless that leaves none.
    fn knowing(&self, values: &[Option<bool>]) -> Option<Self> {
        let whole = self.board();
        let is_left = |cell: Cell| whole.contains(cell) && values[cell.index()] != Some(false);
        let board = Board::from_fn(whole.width(), whole.height(), whole.grid(), is_left).ok()?;
        let mut position = self.total().into_iter().fold(Self::new(board), Self::with_total);
        for (cell, tile) in self.tiles() {
            match values[cell.index()] {
                Some(true) => position.put(cell, Tile::Mine),
                _ if tile.is_covered() => {}
                _ => position.put(cell, tile),
            }
        }
        Some(position)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Solution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut plain = serializer.serialize_struct("Solution", 5)?;
        plain.serialize_field("solutions", &self.count())?;
        plain
            .serialize_field("mines", &self.layout().map(|all| all.mines().collect::<Vec<_>>()))?;
        plain.serialize_field("grade", &self.grade())?;
        plain.serialize_field("doubt", &self.doubt)?;
        plain.serialize_field("clash", &self.clash)?;
        plain.end()
    }
}
