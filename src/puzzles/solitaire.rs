//! One player's puzzles: solvable positions with a given number of marbles.
//!
//! Random play hardly ever keeps a board solvable. So a walk follows a known solution, and leaves
//! it for any move after which the solver finds another.

use super::candidate::Candidate;
use super::grade::Grader;
use super::judge::{Judge, after};
use super::selection::Pool;
use super::{Keep, PuzzleShortage, Wishes, defence, show_progress};
use crate::board::{Board, Cell, Piece};
use crate::engine::{Move, MoveList, State};
use crate::parallel;
use crate::playtest::{Dice, Progress};
use crate::sheet::Puzzle;
use crate::solve::{self, DEFAULT_BUDGET, Value};

/// For a sheet of the usual size.
const MOST_NODES: u64 = 80_000_000;
const MOST_TRIES: u64 = 400;
/// So many tries for each puzzle give a choice of grades, and of puzzles that are not alike.
const TRIES_EACH: u64 = 6;
/// For the search after one move off the known way.
const NODES_A_SEARCH: u64 = 100_000;
const NODES_A_WALK: u64 = 4_000_000;
/// A walk leaves the known way between so many and twice as many moves before the wanted size.
const WANDERING: usize = 10;
/// Without a wish, the size is that of a position so many moves from the end.
const USUAL_LENGTH: usize = 7;
/// A puzzle of one move, or one that hardly can go wrong.
const TRIVIAL: u32 = 4;

pub(super) fn search<'b>(
    board: &'b Board,
    wishes: Wishes,
    progress: &Progress,
    keep: &mut Keep<'_, 'b>,
) -> Result<(), PuzzleShortage> {
    let cells = board.grid().len();
    if wishes.size.is_some_and(|size| size > cells) {
        return Err(PuzzleShortage::TooLarge { cells });
    }
    let start = State::new(board);
    let known = if wishes.is_composed { Vec::new() } else { way_from(&start, progress)? };
    let size = wishes.size.unwrap_or_else(|| usual_size(&start, &known));
    let can_grow =
        wishes.is_composed || board.tables().marbles_enter || start.position().turn.in_setup;
    if size > marbles(&start) && !can_grow {
        return Err(PuzzleShortage::NeverSize { size });
    }
    let mut pool = Pool::default();
    // Each walk of a round sets out along the way that one of the last round took.
    let mut ways = vec![known; wishes.round() as usize];
    let mut tries = 0;
    let mut nodes = 0;
    loop {
        let attempt = |(number, way): (u64, &mut Vec<Move>)| {
            let dice = Dice::new(wishes.seed, number);
            let mut walker = Walker { start: &start, size, progress, dice, nodes: 0 };
            let find = if wishes.is_composed { walker.compose() } else { walker.walk(way) };
            (find.and_then(|find| walker.candidate(find, number)), walker.nodes)
        };
        for (found, spent) in parallel::map((tries..).zip(&mut ways), attempt) {
            found.into_iter().for_each(|candidate| pool.add(candidate));
            tries += 1;
            nodes += spent;
        }
        let selection = pool.select(&grades(&pool, wishes.count), |puzzle| puzzle.grade);
        keep(selection.puzzles());
        let is_full = selection.len() == usize::from(wishes.count);
        let enough = if is_full {
            TRIES_EACH * u64::from(wishes.count)
        } else {
            MOST_TRIES * wishes.effort()
        };
        if tries >= enough || nodes >= MOST_NODES * wishes.effort() || progress.is_stopped() {
            return match selection.len() {
                _ if is_full => Ok(()),
                0 => Err(PuzzleShortage::NeverSize { size }),
                _ => Err(PuzzleShortage::FewPositions { size, tries }),
            };
        }
        show_progress(progress, tries, enough);
        show_progress(progress, nodes, MOST_NODES * wishes.effort());
    }
}

/// A solution from the start. It is empty if none was found, though there may be one.
fn way_from(start: &State, progress: &Progress) -> Result<Vec<Move>, PuzzleShortage> {
    let answer = solve::can_win(start, start.next_seat(), &progress.budget(DEFAULT_BUDGET));
    if answer.value == Value::Loss { Err(PuzzleShortage::Unsolvable) } else { Ok(answer.line) }
}

fn marbles(state: &State) -> usize {
    state.position().pieces().iter().flatten().count()
}

/// The marbles on the board before each move of a line.
fn sizes_along(start: &State, line: &[Move]) -> Vec<usize> {
    let mut state = start.clone();
    let size_before = |played| {
        let size = marbles(&state);
        state.make(played);
        size
    };
    line.iter().map(size_before).collect()
}

/// A short solution is cut by a third, as only one position has the size of the start.
fn usual_size(start: &State, known: &[Move]) -> usize {
    let made = known.len().saturating_sub(USUAL_LENGTH).max(known.len() / 3);
    let guess = (USUAL_LENGTH + 1).min(start.board().grid().len() / 2);
    sizes_along(start, known).get(made).copied().unwrap_or(guess)
}

/// A grade for each of so many puzzles, spread evenly over those that have been found.
fn grades(pool: &Pool, count: u8) -> Vec<u32> {
    let count = usize::from(count);
    let fewest_flaws = pool.candidates().iter().map(|candidate| candidate.flaws).min();
    let best = pool.candidates().iter().filter(|candidate| Some(candidate.flaws) == fewest_flaws);
    let mut found: Vec<u32> = best.map(|candidate| candidate.puzzle.grade).collect();
    found.sort_unstable();
    let place = |step: usize| (2 * step + 1) * found.len() / (2 * count);
    (0..count).filter_map(|step| found.get(place(step)).copied()).collect()
}

/// A position of the wanted size.
struct Find<'b> {
    state: State<'b>,
    /// From the start, unless it is composed.
    moves: Option<Vec<Move>>,
    /// Empty if none is known.
    solution: Vec<Move>,
}

struct Walker<'w, 'b> {
    start: &'w State<'b>,
    size: usize,
    progress: &'w Progress,
    dice: Dice,
    nodes: u64,
}

impl<'b> Walker<'_, 'b> {
    /// Empty if none was found.
    fn solve(&mut self, state: &State, nodes: u64) -> Vec<Move> {
        let budget = self.progress.budget(nodes);
        let answer = solve::can_win(state, state.next_seat(), &budget);
        self.nodes += budget.nodes();
        answer.line
    }

    /// Where moves keep the number of marbles, many positions have the size, and it takes any.
    /// The `known` way becomes the one that it took, if that too is a solution.
    fn walk(&mut self, known: &mut Vec<Move>) -> Option<Find<'b>> {
        const MOST_FINDS: usize = 24;
        let mut state = self.start.clone();
        let mut solution = known.clone();
        let mut moves = Vec::new();
        let mut finds = Vec::new();
        let sizes = sizes_along(self.start, known);
        let reached = sizes.iter().position(|&size| size == self.size).unwrap_or(0);
        let wandering = WANDERING + self.dice.below(WANDERING);
        let most_moves = known.len() + state.board().grid().len() + MOST_FINDS;
        while state.ending().is_none() && moves.len() < most_moves && finds.len() < MOST_FINDS {
            if marbles(&state) == self.size && !state.position().turn.in_setup {
                let moves = Some(moves.clone());
                finds.push(Find { state: state.clone(), moves, solution: solution.clone() });
            } else if !finds.is_empty() || self.progress.is_stopped() {
                break;
            }
            if moves.len() + wandering >= reached
                && let Some(other) = self.stray(&mut state, !solution.is_empty())
            {
                solution = other;
            }
            if solution.is_empty() {
                break;
            }
            let played = solution.remove(0);
            state.make(&played);
            moves.push(played);
        }
        if !known.is_empty() && !finds.is_empty() {
            *known = [moves, solution].concat();
        }
        self.dice.shuffle(&mut finds);
        finds.into_iter().max_by_key(|find| find.solution.len().min(USUAL_LENGTH))
    }

    /// A random move that does not end the game, and a solution after it. If none `is_known` so far,
    /// the move alone will do.
    fn stray(&mut self, state: &mut State, is_known: bool) -> Option<Vec<Move>> {
        const TRIES: usize = 6;
        let mut list = MoveList::default();
        state.moves(&mut list).ok()?;
        self.nodes += list.len() as u64;
        let mut moves = list.to_vec();
        self.dice.shuffle(&mut moves);
        moves
            .retain(|played| after(state, played, |it| it.ending().is_none() && !it.is_repeated()));
        for played in moves.into_iter().take(TRIES) {
            if !is_known {
                return Some(vec![played]);
            }
            if self.nodes > NODES_A_WALK {
                break;
            }
            let rest = after(state, &played, |next| self.solve(next, NODES_A_SEARCH));
            if !rest.is_empty() {
                return Some([vec![played], rest].concat());
            }
        }
        None
    }

    /// Jumps backward from the goal. Where the rules do not allow that, it scatters marbles.
    fn compose(&mut self) -> Option<Find<'b>> {
        let board = self.start.board();
        let figure = solve::figure_before_the_goal(board, self.size, &mut |n| self.dice.below(n));
        let cells = figure.unwrap_or_else(|| {
            let mut cells: Vec<Cell> = board.grid().ground().collect();
            self.dice.shuffle(&mut cells);
            cells.into_iter().take(self.size).collect()
        });
        let on = |cell| cells.contains(&cell).then_some(Piece::plain(board.first()));
        let pieces: Vec<_> = board.grid().cells().map(on).collect();
        let state = State::arranged(board, &pieces, board.first());
        (cells.len() == self.size).then_some(Find { state, moves: None, solution: Vec::new() })
    }

    /// `None` if no solution is found.
    fn candidate(
        &mut self,
        Find { state, moves, mut solution }: Find<'b>,
        number: u64,
    ) -> Option<Candidate<'b>> {
        if solution.is_empty() {
            solution = self.solve(&state, NODES_A_WALK / 4);
        }
        let solution = self.shortest(&state, solution.len()).unwrap_or(solution);
        let length = solution.len();
        if length == 0 || self.progress.is_stopped() {
            return None;
        }
        let grade = Grader::new(&mut self.dice).solitaire_grade(&state, length);
        let flaws = if length == 1 || grade == 1 { TRIVIAL } else { 0 };
        let puzzle = Puzzle::new(&state, moves.as_deref(), &solution, length as u32, grade)?;
        Some(Candidate::new(puzzle, number, flaws))
    }

    /// Where marbles can go to and fro, the solver's way may be roundabout.
    fn shortest(&mut self, state: &State, most: usize) -> Option<Vec<Move>> {
        if !state.board().can_repeat() {
            return None;
        }
        let mut judge = Judge::new(self.progress);
        let mut search = || {
            let length = judge
                .allow(NODES_A_WALK / 4)
                .pace(state, state.next_seat(), most as u32)
                .ok()??;
            let first = judge.allow(NODES_A_WALK).winning_moves(state, length, 1).ok()?.pop()?;
            defence::solution(&mut judge, state, first, length).ok()
        };
        let line = search();
        self.nodes += judge.spent;
        line
    }
}
