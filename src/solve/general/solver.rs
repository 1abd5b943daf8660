//! Who wins with best play, and how soon.
//!
//! Three methods take turns until one has the answer. Deepening move by move finds quick wins in a
//! game of any size. Searching straight to the end finds the winner of a game in which no position
//! comes twice. Listing every position settles a small game, endless play included. In a hunt, a
//! fourth looks for a winning strategy of any length.

use super::aim::{Aim, Clock, Fate, Proof};
use super::deepening::Deepening;
use super::graph::{Graph, Purpose};
use super::keys::Keys;
use super::prover::{Prover, deepest};
use super::strategy::Strategist;
use super::values::Values;
use super::{FIRST_SLICE, best_play, can_win_by_repeating, for_search};
use crate::board::{Colour, Colours};
use crate::engine::{Move, State};
use crate::solve::answer::{Answer, Pace, Question, Unsettled, Value};
use crate::solve::budget::{Budget, Meter, Spent};

/// Keeps what it has proven from one question about a board to the next.
#[derive(Default)]
pub(in crate::solve) struct GeneralSolver {
    /// Once it has been asked something.
    knowledge: Option<Knowledge>,
    /// Whether that holds only after the moves of the last question.
    has_repeated: bool,
}

impl GeneralSolver {
    pub fn solve(&mut self, start: &State, question: Question, budget: &Budget) -> Answer {
        let Finding { fate, line, least, spent } = self.find(start, question, Clock::Plies, budget);
        match fate {
            None => Answer::unknown(Unsettled::horizon(least.saturating_sub(1), spent)),
            Some(Fate::Drawn { .. }) => Answer { line, ..Answer::new(Value::Draw) },
            Some(Fate::Won { side, moves, is_quickest }) => Answer {
                value: if side == 0 { Value::Win } else { Value::Loss },
                plies: (is_quickest && !question.weak).then_some(moves),
                line,
                reason: spent.map(|spent| Unsettled::Length { spent }.into()),
            },
        }
    }

    /// The question's `within` counts the player's own moves.
    pub fn pace(&mut self, start: &State, question: Question, budget: &Budget) -> Pace {
        let Finding { fate, line, least, spent } =
            self.find(start, question, Clock::OwnMoves, budget);
        match fate {
            Some(Fate::Won { moves, .. }) => Pace::Exactly { moves, line },
            Some(Fate::Drawn { .. }) => Pace::Never,
            None => Pace::AtLeast { moves: least, spent: spent.unwrap_or(Spent::Depth) },
        }
    }

    /// The exact answer for a position that follows the last question's, if all were listed.
    pub(super) fn listed(&self, state: &State, aim: Aim) -> Option<Proof> {
        let knowledge = self.knowledge.as_ref()?;
        knowledge.values.as_ref()?.of(state, &knowledge.keys, aim)
    }

    /// The winner's move in a position that follows the last question's, if a strategy answered that.
    pub fn strategic_move(&self, state: &State, winner: Colour) -> Option<Move> {
        let knowledge = self.knowledge.as_ref().filter(|it| it.is_won_by_strategy)?;
        knowledge.strategist.as_ref()?.best_move(state, winner)
    }

    /// [`Self::listed`], or else a search of so many moves.
    pub(super) fn probe(
        &mut self,
        state: &mut State,
        aim: Aim,
        moves: u32,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        if let Some(proof) = self.listed(state, aim) {
            return Ok(proof);
        }
        let Knowledge { keys, prover, .. } = self.knowledge.get_or_insert_default();
        prover.table.allow(meter.budget.memory / 5 * 2);
        prover.prove(state, keys, aim, moves, meter)
    }

    fn find(
        &mut self,
        start: &State,
        question: Question,
        clock: Clock,
        budget: &Budget,
    ) -> Finding {
        let board = start.board();
        let inquiry = Inquiry::new(start, question, clock, budget);
        if can_win_by_repeating(board) {
            return self.knowledge.get_or_insert_default().find(&inquiry);
        }
        // A position that has come twice now ends the game, though its images do not, and it did
        // not when other questions were asked.
        let has_repeated = inquiry.has_repeated;
        if has_repeated || self.has_repeated {
            *self = Self { knowledge: has_repeated.then(Knowledge::default), has_repeated };
        }
        let symmetric = || Knowledge { keys: Keys::symmetric(board), ..Knowledge::default() };
        self.knowledge.get_or_insert_with(symmetric).find(&inquiry)
    }
}

/// Whether some position came twice before this one.
pub(super) fn has_repeated(state: &State) -> bool {
    let mut earlier = state.clone();
    while earlier.last_mover().is_some() {
        earlier.undo();
        if earlier.is_repeated() {
            return true;
        }
    }
    false
}

struct Inquiry<'i> {
    start: &'i State<'i>,
    question: Question,
    clock: Clock,
    /// The player asked about, and all the others.
    sides: [Colours; 2],
    budget: &'i Budget<'i>,
    /// Whether some position came twice before the start, where a third time would be a draw.
    has_repeated: bool,
}

impl<'i> Inquiry<'i> {
    fn new(start: &'i State, question: Question, clock: Clock, budget: &'i Budget) -> Self {
        let seat = question.seat;
        let sides = [Colours::only(seat), start.board().enemies(seat)];
        let has_repeated = !can_win_by_repeating(start.board()) && has_repeated(start);
        Self { start, question, clock, sides, budget, has_repeated }
    }

    fn aims(&self) -> [Aim; 2] {
        self.sides.map(|side| Aim { side, clock: self.clock })
    }

    /// Own moves are only ever counted for the player asked about.
    fn asks_about(&self, side: usize) -> bool {
        side == 0 || self.clock == Clock::Plies
    }

    /// A strategy shows who wins, but not how soon, and takes many nodes to learn.
    fn has_use_for_a_strategy(&self) -> bool {
        const FEWEST_NODES: u64 = 100_000_000;
        self.clock == Clock::Plies
            && self.question.within.is_none()
            && self.budget.most_nodes >= FEWEST_NODES
            && self.budget.memory >= 2 * Strategist::BYTES
            && !self.has_repeated
    }

    /// From the exact answer for each side.
    fn fate(&self, proofs: [Proof; 2]) -> Fate {
        let won = (0..2).find_map(|side| match proofs[side] {
            Proof::Within(moves) if self.asks_about(side) => {
                Some(Fate::Won { side, moves, is_quickest: true })
            }
            _ => None,
        });
        won.unwrap_or(Fate::Drawn { depth: 0 })
    }

    fn line(&self, fate: Fate, oracle: &mut best_play::Oracle) -> Vec<Move> {
        let is_shown = matches!(fate, Fate::Won { .. }) || self.asks_about(1);
        let wanted = if is_shown { self.question.line } else { 0 };
        best_play::line(self.start, self.aims(), fate, wanted, oracle)
    }
}

struct Finding {
    fate: Option<Fate>,
    line: Vec<Move>,
    /// No side that was asked about can force a win in fewer moves.
    least: u32,
    /// What ended the search, if it did not find out all that was asked.
    spent: Option<Spent>,
}

/// How the methods' turns have ended.
enum Ended {
    Proven(Fate),
    /// With the values of all positions.
    Listed(Values),
    /// With the reason, unless no more was asked.
    Open(Option<Spent>),
}

#[derive(Default)]
struct Knowledge {
    keys: Keys,
    prover: Prover,
    values: Option<Values>,
    strategist: Option<Strategist>,
    /// Whether the last question's answer is the strategist's.
    is_won_by_strategy: bool,
}

impl Knowledge {
    fn find(&mut self, inquiry: &Inquiry) -> Finding {
        let root = for_search(inquiry.start);
        let aims = inquiry.aims();
        self.is_won_by_strategy = false;
        let known = aims.map(|aim| self.values.as_ref()?.of(&root, &self.keys, aim));
        if let [Some(own), Some(others)] = known {
            return self.read_off(inquiry, inquiry.fate([own, others]));
        }
        self.values = None;
        let mut strategist = None;
        if inquiry.has_use_for_a_strategy() {
            let kept = self.strategist.take().filter(|kept| kept.suits(&root));
            self.strategist = kept.or_else(|| Strategist::new(&root));
            strategist = self.strategist.as_mut();
        }
        let fifths = if strategist.is_some() { 1 } else { 2 };
        self.prover.table.allow(inquiry.budget.memory / 5 * fifths);
        let asked = [0, 1].map(|side| inquiry.asks_about(side).then_some(aims[side]));
        let mut deepening = Deepening::new(&root, &self.keys, asked);
        let ended =
            take_turns(inquiry, &root, &self.keys, &mut self.prover, &mut deepening, strategist);
        let least = deepening.least;
        let (fate, spent) = match ended {
            Ended::Listed(values) => {
                let rest_of_turn = u32::from(root.is_mid_turn());
                let proofs = [0, 1].map(|side| values.at_root(side).after(rest_of_turn));
                self.values = Some(values);
                return self.read_off(inquiry, inquiry.fate(proofs));
            }
            Ended::Proven(fate) => (Some(fate), None),
            Ended::Open(spent) => (deepening.win, spent),
        };
        if let Some(Fate::Won { side, is_quickest: false, .. }) = fate
            && let Some(winner) = inquiry.sides[side].iter().next()
            && let Some(strategist) = self.strategist.as_ref().filter(|it| it.wins(&root, winner))
        {
            self.is_won_by_strategy = true;
            let line = strategist.line(&root, winner, inquiry.question.line);
            return Finding { fate, line, least, spent };
        }
        let mut meter = Meter::new(inquiry.budget);
        let mut oracle = |state: &mut State, aim, moves| {
            self.prover.prove(state, &self.keys, aim, moves, &mut meter)
        };
        let line = fate.map_or(Vec::new(), |fate| inquiry.line(fate, &mut oracle));
        Finding { fate, line, least, spent }
    }

    /// The finding, with a line from the values of all positions.
    fn read_off(&self, inquiry: &Inquiry, fate: Fate) -> Finding {
        let mut oracle = |state: &mut State, aim, moves| {
            Ok(match self.values.as_ref().and_then(|values| values.of(state, &self.keys, aim)) {
                Some(Proof::Within(needed)) if needed > moves => Proof::NotYet,
                // A position is left out only where there is a move that wins at once.
                proof => proof.unwrap_or(Proof::NotYet),
            })
        };
        Finding { fate: Some(fate), line: inquiry.line(fate, &mut oracle), least: 0, spent: None }
    }
}

/// A method that can get no further drops out, and leaves its time to the others.
fn take_turns(
    inquiry: &Inquiry,
    root: &State,
    keys: &Keys,
    prover: &mut Prover,
    deepening: &mut Deepening,
    mut strategist: Option<&mut Strategist>,
) -> Ended {
    /// A shorter turn would teach the strategist nothing.
    const FIRST_LESSON: u64 = 1 << 16;
    /// On more cells than this, a search to the end is not to be expected to get there.
    const FEW_CELLS: usize = 32;
    /// Up to this depth, deepening is left to itself.
    const BRIEF: u32 = 16;
    let Inquiry { question, clock, sides, budget, .. } = *inquiry;
    let board = root.board();
    let deepest = deepest(board);
    let limit = question.within.map_or(deepest, |within| within.min(deepest));
    let is_brief = question.within.is_some_and(|within| within <= BRIEF) && clock == Clock::Plies;
    let mut is_deepening = true;
    let mut is_plunging = !is_brief && clock == Clock::Plies && !board.can_repeat();
    let mut listing =
        (!is_brief).then(|| Graph::new(root, keys, Purpose::Values, budget.memory / 5 * 3));
    let mut slice = FIRST_SLICE;
    while is_deepening || listing.is_some() {
        let meter = |share| Meter::with_slice(budget, share);
        if is_deepening {
            match deepening.deepen(prover, limit, &mut meter(slice)) {
                Ok(Some(fate)) => return Ended::Proven(fate),
                Ok(None) if question.within == Some(limit) => return Ended::Open(None),
                Ok(None) | Err(Spent::Depth) => is_deepening = false,
                Err(Spent::Slice) => {}
                Err(spent) => return Ended::Open(Some(spent)),
            }
        }
        if is_plunging {
            let share = if board.grid().len() <= FEW_CELLS { slice } else { slice / 16 };
            match deepening.ask(prover, deepest, &mut meter(share)) {
                Ok(Some(Fate::Won { .. })) if !question.weak => is_plunging = false,
                Ok(Some(fate)) => return Ended::Proven(fate),
                Ok(None) | Err(Spent::TooManyMoves) => is_plunging = false,
                Err(Spent::Slice) => {}
                Err(spent) => return Ended::Open(Some(spent)),
            }
        }
        if let Some(mut graph) = listing.take() {
            // Where no position comes twice, the prover ends by itself and is much the faster.
            let share = if board.can_repeat() { slice } else { slice / 16 };
            let mut growth = graph.grow(&mut meter(share));
            // It may well be near its end, which would spare the others their next, longer turn.
            if matches!(growth, Err(Spent::Slice)) && graph.is_closing() {
                growth = graph.grow(&mut meter(share));
            }
            match growth {
                Ok(_) => return Ended::Listed(Values::new(graph, sides, clock)),
                Err(Spent::Slice) => listing = Some(graph),
                Err(Spent::Memory | Spent::TooManyMoves) => {}
                Err(spent) => return Ended::Open(Some(spent)),
            }
        }
        if let Some(working) = strategist.as_mut().filter(|_| slice >= FIRST_LESSON) {
            let memory = budget.memory / 5 * if listing.is_some() { 1 } else { 4 };
            // Where the quickest win is asked for, a strategy is only something to fall back on.
            let share = if question.weak { slice } else { slice / 4 };
            match working.work(root, share, memory, budget) {
                Ok(Some((winner, moves))) => {
                    let side = usize::from(winner != question.seat);
                    let fate = deepening.accept_win(side, moves, budget);
                    if question.weak {
                        return Ended::Proven(fate);
                    }
                    strategist = None;
                }
                Ok(None) => {}
                Err(Spent::Memory) if listing.is_some() => {}
                Err(Spent::Memory | Spent::TooManyMoves) => strategist = None,
                Err(spent) => return Ended::Open(Some(spent)),
            }
        }
        slice = slice.saturating_mul(2);
    }
    Ended::Open(Some(Spent::Depth))
}
