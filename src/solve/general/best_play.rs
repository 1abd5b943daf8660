//! Who wins with best play, and how.
//!
//! Deepening ply by ply finds quick wins in a game of any size. Listing every position settles a
//! small game, endless play included. They take turns until one has the answer, and that one is
//! then asked about each move along the best line.

use super::deepening::{MOST_PLIES, Proof, Prover};
use super::graph::Graph;
use super::{FIRST_SLICE, for_search};
use crate::board::Colours;
use crate::engine::{Move, MoveList, State};
use crate::solve::answer::{Answer, Question, Unsettled, Value};
use crate::solve::budget::{Budget, Meter, Spent};

/// Side 0 is the player asked about, and side 1 all the others.
#[derive(Clone, Copy)]
enum Fate {
    Won { side: usize, plies: u32 },
    Drawn,
}

/// Whether one of the two sides can force a win within so many plies.
type Oracle<'o> = dyn FnMut(&mut State, usize, u32) -> Result<Proof, Spent> + 'o;

struct Deepening {
    provers: [Prover; 2],
    /// Neither side can force a win within so many plies.
    horizon: u32,
}

impl Deepening {
    /// `None` if the horizon has come to `limit` with the game still open.
    fn deepen(
        &mut self,
        root: &State,
        limit: u32,
        meter: &mut Meter,
    ) -> Result<Option<Fate>, Spent> {
        while self.horizon < limit {
            let plies = self.horizon + 1;
            let mut can_be_won = false;
            for (side, prover) in self.provers.iter_mut().enumerate() {
                match prover.prove(&mut root.clone(), plies, meter)? {
                    Proof::Within(_) => return Ok(Some(Fate::Won { side, plies })),
                    Proof::NotYet => can_be_won = true,
                    Proof::Never => {}
                }
            }
            if !can_be_won {
                return Ok(Some(Fate::Drawn));
            }
            self.horizon = plies;
            meter.budget.reach_horizon(plies);
        }
        Ok(None)
    }
}

/// `sides` are the player asked about and all the others.
pub(in crate::solve) fn solve(
    start: &State,
    sides: [Colours; 2],
    question: Question,
    budget: &Budget,
) -> Answer {
    let root = for_search(start);
    let limit = question.within.unwrap_or(MOST_PLIES);
    let provers = sides.map(|side| Prover::new(side, budget.memory / 6));
    let mut deepening = Deepening { provers, horizon: 0 };
    let mut listing = question.within.is_none().then(|| Graph::new(&root, budget.memory / 2));
    let mut slice = FIRST_SLICE;
    let spent = loop {
        let deepened = deepening.deepen(&root, limit, &mut Meter::with_slice(budget, slice));
        match deepened {
            Ok(Some(fate)) => {
                let deepest = deepening.horizon + 1;
                let mut meter = Meter::new(budget);
                let mut oracle = |state: &mut State, side: usize, plies: u32| {
                    deepening.provers[side].prove(state, plies.min(deepest), &mut meter)
                };
                return answer(start, sides, fate, question, &mut oracle);
            }
            Ok(None) if listing.is_none() => break None,
            Ok(None) | Err(Spent::Slice) => {}
            Err(spent) => break Some(spent),
        }
        if let Some(graph) = &mut listing {
            // Where no position comes twice, deepening ends by itself and is much the faster.
            let share = if start.board().can_repeat() { slice } else { slice / 16 };
            match graph.grow(None, &mut Meter::with_slice(budget, share)) {
                Ok(_) => return answer_from_graph(graph, start, sides, question),
                Err(Spent::Slice) => {}
                Err(Spent::Memory | Spent::TooManyMoves) => listing = None,
                Err(spent) => break Some(spent),
            }
        }
        slice = slice.saturating_mul(2);
    };
    Answer::unknown(Unsettled::horizon(deepening.horizon, spent))
}

fn answer_from_graph(
    graph: &Graph,
    start: &State,
    sides: [Colours; 2],
    question: Question,
) -> Answer {
    let distances = sides.map(|side| graph.distances(side));
    let plies_to_win = |state: &State, side: usize| {
        let distance = distances[side][graph.index(state)?]?;
        Some(distance.get() - 1)
    };
    let root = for_search(start);
    let won = (0..2).find_map(|side| Some(Fate::Won { side, plies: plies_to_win(&root, side)? }));
    let mut oracle = |state: &mut State, side: usize, plies: u32| match plies_to_win(state, side) {
        Some(needed) if needed <= plies => Ok(Proof::Within(needed)),
        Some(_) => Ok(Proof::NotYet),
        None => Ok(Proof::Never),
    };
    answer(start, sides, won.unwrap_or(Fate::Drawn), question, &mut oracle)
}

fn answer(
    start: &State,
    sides: [Colours; 2],
    fate: Fate,
    question: Question,
    oracle: &mut Oracle,
) -> Answer {
    let line = best_line(start, sides, fate, question.line, oracle);
    match fate {
        Fate::Drawn => Answer { line, ..Answer::new(Value::Draw) },
        Fate::Won { side, plies } => {
            let value = if side == 0 { Value::Win } else { Value::Loss };
            let plies = if question.weak { None } else { Some(plies) };
            Answer { plies, line, ..Answer::new(value) }
        }
    }
}

/// Up to `wanted` moves, as far as the budget lasts. The real game, which remembers its
/// repetitions, says when the line is over.
fn best_line(
    start: &State,
    sides: [Colours; 2],
    mut fate: Fate,
    wanted: usize,
    oracle: &mut Oracle,
) -> Vec<Move> {
    let longest = match fate {
        Fate::Won { .. } => 100 * MOST_PLIES as usize,
        Fate::Drawn => MOST_PLIES as usize,
    };
    let mut real = start.clone();
    let mut state = for_search(start);
    let mut line = Vec::new();
    while line.len() < wanted.min(longest) {
        let Some(mover) = real.to_move() else { break };
        if let Fate::Won { plies, .. } = &mut fate {
            *plies = plies.saturating_sub(1);
        }
        let movers_side = usize::from(sides[1].contains(mover));
        let Ok(Some(best)) = move_towards(&mut state, movers_side, fate, oracle) else { break };
        state.make(&best);
        real.make(&best);
        line.push(best);
    }
    line
}

/// The first move after which the game has this fate: the winner hurries, and the loser delays.
fn move_towards(
    state: &mut State,
    movers_side: usize,
    fate: Fate,
    oracle: &mut Oracle,
) -> Result<Option<Move>, Spent> {
    let mut list = MoveList::default();
    state.moves(&mut list)?;
    for played in list.iter() {
        state.make(played);
        let is_best = match fate {
            Fate::Won { side, plies } if side == movers_side => {
                oracle(state, side, plies)?.is_win()
            }
            Fate::Won { plies: 0, .. } => true,
            Fate::Won { side, plies } => !oracle(state, side, plies - 1)?.is_win(),
            // A move that does not lose within the horizon could still lose beyond it.
            Fate::Drawn => oracle(state, 1 - movers_side, u32::MAX)? == Proof::Never,
        };
        state.undo();
        if is_best {
            return Ok(Some(played.clone()));
        }
    }
    Ok(None)
}
