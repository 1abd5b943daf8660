//! Start figures for a peg puzzle, each proven by the solver and graded by how seldom chance
//! solves it.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::invention::{Figures, Invention, PegGrade, PuzzleFigures};
use super::trial;
use super::workshop::{InventFault, Workshop};
use crate::board::{Cell, Colour, Piece};
use crate::compile::Symmetries;
use crate::edit::Document;
use crate::engine::{MoveList, State};
use crate::messages::messages;
use crate::playtest::{Agent, Dice, Progress, Results, Settings};
use crate::solve::{self, Value};
use crate::{Board, parallel};

/// How many new figures a round has.
const BROOD: usize = 24;
/// A small board runs out of new figures, so only so many are made for each that is wanted.
const ATTEMPTS_EACH: usize = 20;
/// Well within what `check` allows a claim.
const NODES: u64 = 300_000;
/// The random tries from which odds are estimated, where they cannot be worked out.
const TRIES: u64 = 20_000;

/// The cells on which marbles start.
type StartFigure = BTreeSet<Cell>;

struct Puzzle {
    source: String,
    solution: Vec<String>,
    /// How many tries at random it takes to solve it once.
    odds: f64,
    /// The tries from which the odds are estimated, if they are not exact.
    sample: Option<Results>,
}

messages! {
    enum PegFinding {
        Graded { size: usize, grade: PegGrade },
        Estimated { size: usize, grade: PegGrade },
        Sample { solved: u64, tries: u64 },
        SampleWithCutOff { solved: u64, tries: u64, unfinished: u64 },
        Always,
        Often { times: u64 },
        Seldom { tries: u64 },
    }
}

pub(super) fn search(
    workshop: &Workshop,
    symmetries: &Symmetries,
    keep: &mut dyn FnMut(Vec<Invention>),
) -> Result<(), InventFault> {
    let Workshop { original, wishes, progress, .. } = *workshop;
    let most = original.grid().len() - 1;
    if !(2..=most).contains(&wishes.size) {
        return Err(InventFault::Size { most });
    }
    let document = Document::new(&workshop.bare);
    let mut dice = Dice::new(wishes.seed, 0);
    let mut seen = BTreeSet::new();
    let mut found: Vec<Puzzle> = Vec::new();
    progress.expect(wishes.rounds.into());
    for _ in workshop.rounds() {
        let brood = brood(workshop, symmetries, &mut seen, &mut dice);
        let proven = parallel::map(brood, |figure| prove(workshop, &document, &figure));
        found.extend(proven.into_iter().flatten());
        found.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        let chosen = (1..).zip(evenly_spaced(&found, wishes.count));
        keep(chosen.filter_map(|(rank, puzzle)| puzzle.invention(workshop, rank)).collect());
        progress.advance(1);
    }
    Ok(())
}

/// At most `count` items, from the first to the last.
fn evenly_spaced<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    let count = count.min(items.len()) as u64;
    let place = move |step: u64| step * (items.len() as u64 - 1) / (count - 1).max(1);
    (0..count).map(move |step| &items[place(step) as usize])
}

/// Figures that have not been tried yet.
///
/// Jumping backward from the goal gives a figure that is sure to have a solution, but it cannot
/// be steered. So a figure that must be symmetric, or keep some cells, is grown instead. Most of
/// those have no solution, and the solver is quick to say so, which is why there are more of them.
fn brood(
    workshop: &Workshop,
    symmetries: &Symmetries,
    seen: &mut BTreeSet<StartFigure>,
    dice: &mut Dice,
) -> Vec<StartFigure> {
    let is_free = workshop.wishes.symmetries.is_empty() && workshop.kept.is_empty();
    let wanted = if is_free { BROOD } else { 10 * BROOD };
    let attempt = |_| {
        if is_free && let Some(figure) = played_backward(workshop, dice) {
            return Some(figure);
        }
        grown(workshop, symmetries, dice)
    };
    let figures = (0..ATTEMPTS_EACH * wanted).filter_map(attempt);
    figures.filter(|figure| seen.insert(figure.clone())).take(wanted).collect()
}

fn played_backward(workshop: &Workshop, dice: &mut Dice) -> Option<StartFigure> {
    let size = workshop.wishes.size;
    solve::figure_before_the_goal(workshop.original, size, &mut |limit| dice.below(limit))
        .map(StartFigure::from_iter)
}

/// A figure that spreads from one cell to its neighbours, and has the wanted symmetry. `None` if
/// it runs out of room, or its last cell's images make it too large.
fn grown(workshop: &Workshop, symmetries: &Symmetries, dice: &mut Dice) -> Option<StartFigure> {
    let Workshop { original, kept, wishes, .. } = workshop;
    let grid = original.grid();
    let start = &original.design().start;
    let neighbours = |&cell: &Cell| grid.links_in(cell, grid.usual()).filter_map(|link| link.next);
    let mut figure: StartFigure =
        kept.iter().filter(|cell| start[cell.index()].is_some()).collect();
    while figure.len() < wishes.size {
        // A cell beside several marbles is listed as often, which keeps figures compact.
        let mut open: Vec<Cell> = if figure.is_empty() {
            grid.cells().collect()
        } else {
            figure.iter().flat_map(neighbours).collect()
        };
        open.retain(|&cell| !figure.contains(&cell) && !kept.contains(cell));
        let images = symmetries.of_cell(*dice.pick(&open)?);
        figure.extend(images.into_iter().filter(|&cell| !kept.contains(cell)));
    }
    (figure.len() == wishes.size).then_some(figure)
}

/// `None` if no solution is found, or the search was stopped.
fn prove(workshop: &Workshop, document: &Document, figure: &StartFigure) -> Option<Puzzle> {
    let progress = workshop.progress;
    if progress.is_stopped() {
        return None;
    }
    let peg = Colour::new(0);
    let start = &workshop.original.design().start;
    let piece_on = |cell: Cell| start[cell.index()].unwrap_or(Piece::plain(peg));
    let source = document.with_start(|cell| figure.contains(&cell).then(|| piece_on(cell)))?
        + "\nclaim solvable";
    let board = crate::compile(&source, "").into_board().ok()?;
    let start = State::new(&board);
    let answer = solve::can_win(&start, peg, &progress.budget(NODES));
    if answer.value != Value::Win {
        return None;
    }
    let solution = start.name_line(&answer.line).into_iter().map(|named| named.text).collect();
    if let Some(chance) = exact_chance(&board, progress) {
        return Some(Puzzle { source, solution, odds: 1.0 / chance, sample: None });
    }
    let settings = Settings::new(&board, &[Agent::Random], TRIES, 0);
    let sample = trial::play(&board, settings, progress)?.results();
    let odds = TRIES as f64 / sample.decided().max(1) as f64;
    Some(Puzzle { source, solution, odds, sample: Some(sample) })
}

/// How likely random moves are to solve a puzzle, if that can be worked out.
fn exact_chance(board: &Board, progress: &Progress) -> Option<f64> {
    if board.can_repeat() {
        return None;
    }
    chance_from(&mut State::new(board), &mut FxHashMap::default(), progress)
}

/// The mean of the chances after each move, remembered for each position. That is sound because
/// no position comes again. `None` if there are too many, or the search was stopped; `state` is
/// then left where it had got to.
fn chance_from(
    state: &mut State,
    known: &mut FxHashMap<u64, f64>,
    progress: &Progress,
) -> Option<f64> {
    const MOST_POSITIONS: usize = 100_000;
    /// Keeps the recursion within a browser's small stack.
    const MOST_PLIES: u32 = 200;
    if let Some(ending) = state.ending() {
        return Some(f64::from(ending.winner.is_some()));
    }
    if let Some(&chance) = known.get(&state.future_hash()) {
        return Some(chance);
    }
    let is_too_large = known.len() >= MOST_POSITIONS || state.position().turn.plies >= MOST_PLIES;
    if is_too_large || progress.is_stopped() {
        return None;
    }
    let mut list = MoveList::default();
    state.moves(&mut list).ok()?;
    let mut sum = 0.0;
    for played in list.iter() {
        state.make(played);
        sum += chance_from(state, known, progress)?;
        state.undo();
    }
    let chance = sum / list.len() as f64;
    known.insert(state.future_hash(), chance);
    Some(chance)
}

impl Puzzle {
    fn grade(&self) -> PegGrade {
        match self.odds {
            20_000.0.. => PegGrade::Fiendish,
            500.0.. => PegGrade::Hard,
            25.0.. => PegGrade::Medium,
            _ => PegGrade::Easy,
        }
    }

    fn odds_in_words(&self) -> PegFinding {
        if let Some(sample) = self.sample {
            let solved = sample.decided();
            let tries = sample.games();
            return match sample.unfinished {
                0 => PegFinding::Sample { solved, tries },
                unfinished => PegFinding::SampleWithCutOff { solved, tries, unfinished },
            };
        }
        if self.odds <= 1.0 {
            PegFinding::Always
        } else if self.odds < 10.0 {
            PegFinding::Often { times: (100.0 / self.odds).floor() as u64 }
        } else {
            PegFinding::Seldom { tries: self.odds.round() as u64 }
        }
    }

    fn invention(&self, workshop: &Workshop, rank: usize) -> Option<Invention> {
        let size = workshop.wishes.size;
        let grade = self.grade();
        let exact = self.sample.is_none();
        let graded = if exact {
            PegFinding::Graded { size, grade }
        } else {
            PegFinding::Estimated { size, grade }
        };
        let findings = vec![graded.into(), self.odds_in_words().into()];
        let line = self.solution.clone();
        let figures = PuzzleFigures { size, grade, odds: self.odds.round(), exact, line };
        Invention::new(workshop, rank, &self.source, findings, Figures::Puzzle(figures))
    }
}
