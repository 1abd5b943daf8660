//! Roll directions for a good game: bred on short trials, then confirmed on longer, fresh ones.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::mutate::{self, Painter, Slopes};
use super::trial::{Measures, Trial};
use super::{Invention, Workshop};
use crate::board::{Board, Cell, mix};
use crate::edit::Document;
use crate::playtest::{self, Dice, Level};
use crate::solve;

const BROOD: usize = 24;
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

/// One stage: its trial, and how many nodes the solver gets to find a quick win.
#[derive(Clone, Copy)]
struct Stage(Trial, u64);

fn stages(is_fast: bool) -> [Stage; 3] {
    // Outside the fast path a game costs some ten times as much.
    let scale = if is_fast { 4 } else { 1 };
    let trial = |level, games: u64, skill_games: u64| Trial {
        level,
        games: scale * games,
        skill_games: scale * skill_games,
    };
    [
        Stage(trial(Level::QUICK, 12, 3), 30_000),
        Stage(trial(Level::DEFAULT, 30, 6), 1_000_000),
        Stage(trial(Level::DEFAULT, 125, 24), 0),
    ]
}

pub(super) fn search(
    workshop: &Workshop,
    keep: &mut dyn FnMut(Vec<Invention>),
) -> Result<(), String> {
    let Workshop { original, wishes, progress, .. } = *workshop;
    let (grid, document) = (original.grid(), Document::new(workshop.bare));
    let painter = Painter::new(workshop).ok_or("the symmetry does not suit the layout")?;
    let [screening, semi_final, last] = stages(playtest::is_fast(original));
    let entrants = [3 * wishes.count.max(4), wishes.count];
    let cost =
        |Stage(trial, _): Stage| trial.games * if trial.level == Level::DEFAULT { 6 } else { 1 };
    progress.expect(
        u64::from(wishes.rounds) * BROOD as u64 * cost(screening)
            + entrants[0] as u64 * cost(semi_final)
            + entrants[1] as u64 * cost(last),
    );

    let given = mutate::slopes_of(original, &document);
    let steps = original.design().grooves.iter().flat_map(|groove| groove.windows(2));
    let crossings = steps.filter(|step| {
        workshop.kept.contains(step[0])
            && given[step[0].index()].and_then(|slope| slope.next(grid, step[0])) != Some(step[1])
    });
    let crossings: Vec<Vec<Cell>> =
        Vec::from_iter(crossings.map(<[Cell]>::to_vec).collect::<std::collections::BTreeSet<_>>());
    let warnings = crate::compile(workshop.bare, "").diagnostics().len();
    let judge = |slopes: Slopes, stage: Stage, seed: u64| {
        let candidate = || {
            let source =
                document.with_slopes(&slopes, &crossings).filter(|_| !progress.is_stopped())?;
            let board = Some(crate::compile(&source, ""))
                .filter(|compiled| compiled.diagnostics().len() <= warnings)?
                .into_board()
                .ok()?;
            let is_spoiled = stage.1 > 0
                && solve::quick_win(&board, QUICK_PLIES.min(grid.len() as u32 / 2), stage.1)
                    .is_some();
            let measures = (!is_spoiled).then(|| stage.0.run(&board, seed, progress))??;
            let flaws = measures.flaws(&board) + 0.1 * mutate::untidiness(grid, &slopes);
            Some(Candidate { slopes, source, board, measures, flaws })
        };
        (candidate(), progress.advance(cost(stage))).0
    };
    let mut publish = |best: &mut Vec<Candidate>| {
        best.sort_by(|a, b| a.flaws.total_cmp(&b.flaws));
        let finish = |(rank, found): (usize, &Candidate)| {
            workshop.finish(
                rank,
                &found.source,
                found.measures.findings(&found.board),
                found.measures.to_json(&found.board),
            )
        };
        keep(best.iter().take(wishes.count).enumerate().filter_map(finish).collect());
    };
    // Short seeds, so that a trial can be run again by hand.
    let seed_of = |stage: u64| mix(mix(wishes.seed) ^ stage) % 1_000_000;

    let (mut best, mut dice) = (Vec::<Candidate>::new(), Dice::new(wishes.seed, 0));
    let (first, mut seen) =
        (painter.symmetric(given.clone()), FxHashSet::from_iter([given.clone()]));
    for round in (0..wishes.rounds).take_while(|_| !progress.is_stopped()) {
        let mut child = || match dice.pick(&best[..best.len().min(PARENTS)]).filter(|_| round > 1) {
            Some(parent) => painter.changed(parent.slopes.clone(), 1 + dice.below(2), &mut dice),
            None => painter.changed(first.clone(), 2 + dice.below(10), &mut dice),
        };
        let brood: Vec<Slopes> = (0..20 * BROOD)
            .map(|_| child())
            .filter(|slopes| seen.insert(slopes.clone()))
            .take(BROOD)
            .collect();
        best.par_extend(
            brood
                .into_par_iter()
                .filter_map(|slopes| judge(slopes, screening, seed_of(round.into()))),
        );
        publish(&mut best);
        best.truncate(8 * entrants[0]);
    }
    for (number, (stage, entrants)) in (1..).zip([semi_final, last].into_iter().zip(entrants)) {
        let field = unlike(&best, entrants);
        let mut confirmed: Vec<Candidate> = field
            .into_par_iter()
            .filter_map(|slopes| judge(slopes, stage, seed_of(!number)))
            .collect();
        if progress.is_stopped() {
            break;
        }
        publish(&mut confirmed);
        best = confirmed;
    }
    Ok(())
}

/// The best candidates, passing over any that are nearly the same as a better one.
fn unlike(best: &[Candidate], count: usize) -> Vec<Slopes> {
    let (mut chosen, mut spare): (Vec<Slopes>, Vec<Slopes>) = (Vec::new(), Vec::new());
    for Candidate { slopes, .. } in best {
        let is_like = |other: &Slopes| {
            10 * other.iter().zip(slopes).filter(|(a, b)| a != b).count() < slopes.len()
        };
        if chosen.iter().any(is_like) { &mut spare } else { &mut chosen }.push(slopes.clone());
    }
    chosen.into_iter().chain(spare).take(count).collect()
}
