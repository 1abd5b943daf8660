//! Start figures for a peg puzzle, each proven by the solver and graded by how seldom chance solves it.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::json;

use super::{Invention, Workshop};
use crate::board::{Cell, Colour};
use crate::compile::Symmetries;
use crate::edit::Document;
use crate::engine::{MoveList, State};
use crate::playtest::{Agent, Dice, Playtest, Progress, Results, Settings};
use crate::solve::{self, Value};

const BROOD: usize = 24;
/// Well within what `check` allows a claim.
const NODES: u64 = 300_000;
/// The odds against chance from which each grade begins.
const GRADES: [(f64, &str); 4] =
    [(20_000.0, "fiendish"), (500.0, "hard"), (25.0, "medium"), (0.0, "easy")];

type Figure = BTreeSet<Cell>;

struct Puzzle {
    source: String,
    solution: Vec<String>,
    /// How many tries at random it takes to solve it once.
    odds: f64,
    /// The tries from which the odds are estimated, if they are not exact.
    sample: Option<Results>,
}

pub(super) fn search(
    workshop: &Workshop,
    keep: &mut dyn FnMut(Vec<Invention>),
) -> Result<(), String> {
    let Workshop { original, wishes, progress, .. } = *workshop;
    let (grid, document) = (original.grid(), Document::new(workshop.bare));
    if wishes.size < 2 || wishes.size >= grid.len() {
        return Err(format!(
            "a figure on this board has from 2 to {} marbles; choose another --size",
            grid.len() - 1
        ));
    }
    let symmetries =
        Symmetries::new(grid, &wishes.symmetries).map_err(|fault| fault.to_string())?;
    let (mut dice, mut seen, mut found) =
        (Dice::new(wishes.seed, 0), BTreeSet::new(), Vec::<Puzzle>::new());
    progress.expect(wishes.rounds.into());
    for _ in (0..wishes.rounds).take_while(|_| !progress.is_stopped()) {
        let is_plain = wishes.symmetries.is_empty() && workshop.kept.is_empty();
        let mut draw = |_| match is_plain.then(|| {
            solve::figure_before_the_goal(original, wishes.size, &mut |limit| dice.below(limit))
        }) {
            Some(Some(cells)) => Some(Figure::from_iter(cells)),
            _ => grown(workshop, &symmetries, &mut dice),
        };
        // Most grown figures have no solution, and the solver is quick to say so.
        let wanted = if is_plain { BROOD } else { 10 * BROOD };
        let figures: Vec<Figure> = (0..20 * wanted)
            .filter_map(&mut draw)
            .filter(|figure| seen.insert(figure.clone()))
            .take(wanted)
            .collect();
        found.par_extend(
            figures.into_par_iter().filter_map(|figure| prove(workshop, &document, &figure)),
        );
        found.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        // From the hardest to the easiest, evenly spaced.
        let count = wishes.count.min(found.len());
        let chosen =
            (0..count).map(|rank| (rank, &found[rank * (found.len() - 1) / (count - 1).max(1)]));
        keep(chosen.filter_map(|(rank, puzzle)| puzzle.finish(rank, workshop)).collect());
        progress.advance(1);
    }
    Ok(())
}

/// A figure that spreads from one cell to its neighbours, and has the wanted symmetry.
fn grown(workshop: &Workshop, symmetries: &Symmetries, dice: &mut Dice) -> Option<Figure> {
    let (grid, kept) = (workshop.original.grid(), &workshop.kept);
    let mut figure: Figure = kept
        .iter()
        .filter(|cell| workshop.original.design().start[cell.index()].is_some())
        .collect();
    while figure.len() < workshop.wishes.size {
        let around = figure
            .iter()
            .flat_map(|&cell| grid.links_in(cell, grid.tiling().orthogonal()))
            .filter_map(|link| link.next);
        let reach: Vec<Cell> =
            if figure.is_empty() { grid.cells().collect() } else { around.collect() };
        let open: Vec<Cell> = reach
            .into_iter()
            .filter(|cell| !figure.contains(cell) && !kept.contains(*cell))
            .collect();
        figure.extend(
            symmetries.of_cell(*dice.pick(&open)?).into_iter().filter(|&cell| !kept.contains(cell)),
        );
    }
    (figure.len() == workshop.wishes.size).then_some(figure)
}

fn prove(workshop: &Workshop, document: &Document, figure: &Figure) -> Option<Puzzle> {
    const TRIES: u64 = 20_000;
    let peg = Colour::new(0);
    let marble = |cell: Cell| {
        figure
            .contains(&cell)
            .then(|| workshop.original.design().start[cell.index()].unwrap_or(peg))
    };
    let source =
        document.with_start(marble).filter(|_| !workshop.is_stopped())? + "\nclaim solvable";
    let board = crate::compile(&source, "").into_board().ok()?;
    let start = State::new(&board);
    let answer = Some(solve::can_win(&start, peg, &workshop.progress.budget(NODES)))
        .filter(|answer| answer.value == Value::Win)?;
    let solution = start.name_line(&answer.line).into_iter().map(|named| named.text).collect();
    if !board.can_repeat()
        && let Some(chance) =
            chance(&mut start.clone(), &mut FxHashMap::default(), workshop.progress)
    {
        return Some(Puzzle { source, solution, odds: 1.0 / chance, sample: None });
    }
    let settings = Settings::new(&board, &[Agent::Random], TRIES, 0);
    let test = Playtest::run(&board, settings, &workshop.progress.part())
        .ok()
        .filter(|_| !workshop.is_stopped())?;
    let sample = test.tally.results();
    Some(Puzzle {
        source,
        solution,
        odds: TRIES as f64 / sample.decided().max(1) as f64,
        sample: Some(sample),
    })
}

/// How likely random moves are to solve it from here; `None` if there are too many positions, or no time.
fn chance(state: &mut State, known: &mut FxHashMap<u64, f64>, progress: &Progress) -> Option<f64> {
    const MOST_POSITIONS: usize = 100_000;
    if let Some(ending) = state.ending() {
        return Some(f64::from(ending.winner.is_some()));
    } else if let Some(&chance) = known.get(&state.future_hash()) {
        return Some(chance);
    } else if progress.is_stopped() {
        return None;
    }
    let (mut list, mut sum) = (MoveList::default(), 0.0);
    state
        .moves(&mut list)
        .ok()
        .filter(|()| known.len() < MOST_POSITIONS && state.position().turn.plies < 200)?;
    for played in list.iter() {
        state.make(played);
        sum += chance(state, known, progress)?;
        state.unmake(played);
    }
    Some(*known.entry(state.future_hash()).or_insert(sum / list.len() as f64))
}

impl Puzzle {
    fn odds_in_words(&self) -> String {
        match self.sample {
            Some(sample) => {
                let cut_off = if sample.unfinished > 0 {
                    format!(" ({} cut off)", sample.unfinished)
                } else {
                    String::new()
                };
                format!(
                    "Random jumps solved it in {} of {} tries{cut_off}.",
                    sample.decided(),
                    sample.games()
                )
            }
            None if self.odds <= 1.0 => "Random jumps always solve it.".to_owned(),
            None if self.odds < 10.0 => {
                format!("Random jumps solve it {} times in 100.", (100.0 / self.odds).floor())
            }
            None => format!("Random jumps solve it 1 time in {}.", self.odds.round()),
        }
    }

    fn finish(&self, rank: usize, workshop: &Workshop) -> Option<Invention> {
        let grade = GRADES.iter().find(|(least, _)| self.odds >= *least)?.1;
        let odds = self.odds.round();
        let surety = if self.sample.is_some() { "Estimated grade" } else { "Grade" };
        let findings = vec![
            format!("{} marbles, proven solvable. {surety}: {grade}.", workshop.wishes.size),
            self.odds_in_words(),
        ];
        let figures = json!({
            "size": workshop.wishes.size,
            "grade": grade,
            "odds": odds,
            "exact": self.sample.is_none(),
            "line": self.solution,
        });
        workshop.finish(rank, &self.source, findings, figures)
    }
}
