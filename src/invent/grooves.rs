//! Roll directions for a good game: bred on short trials, then confirmed on longer, fresh ones.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::invention::{Figures, Invention};
use super::mutate::{self, Painter, Slopes};
use super::trial::{Measures, Trial};
use super::workshop::Workshop;
use crate::board::{Board, Cell, mix};
use crate::compile::Symmetries;
use crate::edit::Document;
use crate::playtest::{self, Dice, Level};
use crate::{parallel, solve};

/// How many new candidates a round has.
const BROOD: usize = 24;
/// A small board runs out of new candidates, so only so many are made for each that is wanted.
const ATTEMPTS_EACH: usize = 20;
/// The first rounds change the given board much, and the later ones the best candidates a little.
const WILD_ROUNDS: u32 = 2;
const PARENTS: usize = 8;
/// A forced win within so many plies spoils a board.
const QUICK_PLIES: u32 = 13;

struct Candidate {
    slopes: Slopes,
    source: String,
    board: Board,
    measures: Measures,
    flaws: f64,
}

#[derive(Clone, Copy)]
struct Stage {
    trial: Trial,
    /// What the solver may spend on looking for a quick win.
    nodes: u64,
}

impl Stage {
    /// Breeding, the semi-final and the final.
    fn all(board: &Board) -> [Self; 3] {
        // Outside the fast path a game costs some ten times as much.
        let scale = if playtest::is_fast(board) { 4 } else { 1 };
        let trial = |level, games: u64, skill_games: u64| Trial {
            level,
            games: scale * games,
            skill_games: scale * skill_games,
        };
        [
            Self { trial: trial(Level::QUICK, 12, 3), nodes: 30_000 },
            Self { trial: trial(Level::DEFAULT, 30, 6), nodes: 1_000_000 },
            Self { trial: trial(Level::DEFAULT, 125, 24), nodes: 0 },
        ]
    }

    /// About how long one candidate takes, counted in quick games.
    fn cost(self) -> u64 {
        self.trial.games * if self.trial.level == Level::DEFAULT { 6 } else { 1 }
    }
}

pub(super) fn search(
    workshop: &Workshop,
    symmetries: &Symmetries,
    keep: &mut dyn FnMut(Vec<Invention>),
) {
    let Workshop { original, wishes, progress, .. } = *workshop;
    let [breeding, semi_final, last] = Stage::all(original);
    let semi_finalists = 3 * wishes.count.max(4);
    progress.expect(
        u64::from(wishes.rounds) * BROOD as u64 * breeding.cost()
            + semi_finalists as u64 * semi_final.cost()
            + wishes.count as u64 * last.cost(),
    );

    let jury = Jury::new(workshop);
    let mut breeder = Breeder::new(Painter::new(workshop, symmetries), &jury.given, wishes.seed);
    let mut best = Vec::new();
    for round in workshop.rounds() {
        let parents = &best[..best.len().min(PARENTS)];
        let brood = breeder.brood(parents, round);
        best.extend(jury.judge_all(brood, breeding, round.into()));
        rank(&mut best);
        keep(jury.inventions(&best));
        best.truncate(8 * semi_finalists);
    }

    // Their seeds count down from the top, so that they are none of the rounds'.
    for (number, stage, entrants) in [(!1, semi_final, semi_finalists), (!2, last, wishes.count)] {
        best = jury.judge_all(unlike(&best, entrants), stage, number);
        if progress.is_stopped() {
            return;
        }
        rank(&mut best);
        keep(jury.inventions(&best));
    }
}

fn rank(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| a.flaws.total_cmp(&b.flaws));
}

/// The best candidates, passing over any that are nearly the same as a better one.
fn unlike(best: &[Candidate], count: usize) -> Vec<Slopes> {
    let mut chosen: Vec<&Slopes> = Vec::new();
    let mut spare = Vec::new();
    for Candidate { slopes, .. } in best {
        let differences = |other: &Slopes| other.iter().zip(slopes).filter(|(a, b)| a != b).count();
        if chosen.iter().any(|other| 10 * differences(other) < slopes.len()) {
            spare.push(slopes);
        } else {
            chosen.push(slopes);
        }
    }
    chosen.into_iter().chain(spare).take(count).cloned().collect()
}

/// Makes slopes that have not been tried yet.
struct Breeder<'b> {
    painter: Painter<'b>,
    /// The given slopes, made symmetric.
    ancestor: Slopes,
    seen: FxHashSet<Slopes>,
    dice: Dice,
}

impl<'b> Breeder<'b> {
    fn new(painter: Painter<'b>, given: &Slopes, seed: u64) -> Self {
        Self {
            ancestor: painter.symmetric(given.clone()),
            painter,
            seen: FxHashSet::from_iter([given.clone()]),
            dice: Dice::new(seed, 0),
        }
    }

    fn brood(&mut self, parents: &[Candidate], round: u32) -> Vec<Slopes> {
        let mut brood = Vec::new();
        for _ in 0..ATTEMPTS_EACH * BROOD {
            let child = self.child(parents, round);
            if self.seen.insert(child.clone()) {
                brood.push(child);
            }
            if brood.len() == BROOD {
                break;
            }
        }
        brood
    }

    fn child(&mut self, parents: &[Candidate], round: u32) -> Slopes {
        let (slopes, strokes) = match self.dice.pick(parents) {
            Some(parent) if round >= WILD_ROUNDS => (&parent.slopes, 1 + self.dice.below(2)),
            _ => (&self.ancestor, 2 + self.dice.below(10)),
        };
        self.painter.changed(slopes.clone(), strokes, &mut self.dice)
    }
}

/// Makes boards of slopes, and measures them.
struct Jury<'j> {
    workshop: &'j Workshop<'j>,
    document: Document<'j>,
    given: Slopes,
    /// Steps of grooves out of kept cells, which one slope a cell cannot hold.
    crossings: Vec<Vec<Cell>>,
    /// How many warnings the given board has. A candidate may have no more.
    warnings: usize,
}

impl<'j> Jury<'j> {
    fn new(workshop: &'j Workshop<'j>) -> Self {
        let original = workshop.original;
        let document = Document::new(&workshop.bare);
        let given = mutate::slopes_of(original, &document);
        let onward = |cell: Cell| given[cell.index()]?.next(original.grid(), cell);
        let steps = original.design().grooves.iter().flat_map(|groove| groove.windows(2));
        let crossings: BTreeSet<&[Cell]> = steps
            .filter(|step| workshop.kept.contains(step[0]) && onward(step[0]) != Some(step[1]))
            .collect();
        let crossings = crossings.into_iter().map(<[Cell]>::to_vec).collect();
        let warnings = crate::compile(&workshop.bare, "").diagnostics().len();
        Self { workshop, document, given, crossings, warnings }
    }

    /// Those that are not thrown out. All play with one seed, which is another for each `number`.
    fn judge_all(&self, entrants: Vec<Slopes>, stage: Stage, number: u64) -> Vec<Candidate> {
        // A short seed, so that a trial can be run again by hand.
        let seed = mix(mix(self.workshop.wishes.seed) ^ number) % 1_000_000;
        let judged = parallel::map(entrants, |slopes| {
            let candidate = self.judge(slopes, stage, seed);
            self.workshop.progress.advance(stage.cost());
            candidate
        });
        judged.into_iter().flatten().collect()
    }

    /// `None` if it has a new mistake or a quick win, or the search was stopped.
    fn judge(&self, slopes: Slopes, stage: Stage, seed: u64) -> Option<Candidate> {
        let progress = self.workshop.progress;
        if progress.is_stopped() {
            return None;
        }
        let source = self.document.with_slopes(&slopes, &self.crossings)?;
        let compilation = crate::compile(&source, "");
        if compilation.diagnostics().len() > self.warnings {
            return None;
        }
        let board = compilation.into_board().ok()?;
        let quick_plies = QUICK_PLIES.min(board.grid().len() as u32 / 2);
        if stage.nodes > 0 && solve::quick_win(&board, quick_plies, stage.nodes).is_some() {
            return None;
        }
        let measures = stage.trial.run(&board, seed, progress)?;
        let flaws = measures.flaws(&board) + 0.1 * mutate::untidiness(board.grid(), &slopes);
        Some(Candidate { slopes, source, board, measures, flaws })
    }

    fn inventions(&self, ranked: &[Candidate]) -> Vec<Invention> {
        let invention = |(rank, candidate): (usize, &Candidate)| {
            let Candidate { source, board, measures, .. } = candidate;
            let figures = Figures::Game(measures.figures(board));
            let findings = measures.findings(board);
            let invention = Invention::new(self.workshop, rank, source, findings, figures)?;
            Some(Invention { summary: measures.summary(board), ..invention })
        };
        (1..=self.workshop.wishes.count).zip(ranked).filter_map(invention).collect()
    }
}
