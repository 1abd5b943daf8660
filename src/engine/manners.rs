//! The manners in which the legal moves can be made by hand.

use rustc_hash::{FxHashMap, FxHashSet};

use super::effects::{take_back, take_one};
use super::gesture::{Caption, Gesture, Hand, Manner, Prompt};
use super::lister::{self, Order};
use super::movements::{Mechanics, jump, with_movement};
use super::mover::Mover;
use super::moves::{Motion, Move, NamedMove};
use super::notation::{Form, Name};
use super::perform::perform_and_join;
use super::position::Position;
use super::state::State;
use super::turn_list::{TooManyMoves, TurnList};
use super::turn_state::Midturn;
use super::ways;
use crate::board::{Board, MoveKind};

/// One part of a turn.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub before: Position,
    pub played: Move,
    pub manner: Option<Manner>,
}

impl State<'_> {
    /// The manners of each of the legal moves, in their order, unless there are more than `most`.
    pub(crate) fn manners(
        &self,
        legal: &[NamedMove],
        most: usize,
    ) -> Result<Vec<Vec<Manner>>, TooManyMoves> {
        let hand = hand(self.board(), self.position());
        let mut sorter = Sorter::new(self, legal, most);
        ways::each(self.board(), self.position(), Order::ALL, |way| {
            sorter.add(&way.played, || self.of_turn(&hand, &way.played));
        })?;
        sorter.finish()
    }

    /// A legal move, made in the manner that its name tells.
    pub(crate) fn manner(&self, played: &Move) -> Option<Manner> {
        self.of_turn(&hand(self.board(), self.position()), played).into_iter().next()
    }

    /// The parts of a legal move.
    pub(crate) fn stages(&self, played: &Move) -> Vec<Stage> {
        let board = self.board();
        let mut position = self.position().clone();
        let stage = |before: &Position, played: Move| {
            let manner = of_part(&hand(board, before), &played).into_iter().next();
            Stage { before: before.clone(), played, manner }
        };
        if played.actions.is_empty() {
            return vec![stage(&position, played.clone())];
        }
        let mut stages = Vec::new();
        for actions in ways::parts(&played.actions) {
            let Some(part) = ways::part_made_of(board, &position, actions) else { break };
            let Some((rule, number)) = part.rule else { break };
            stages.push(stage(&position, part));
            let arrival = perform_and_join(board, &mut position, actions, &mut Vec::new()).arrival;
            position.turn.midturn =
                Some(Midturn { rule, part: number + 1, arrival, owed: 0, actions: 0 });
        }
        stages
    }

    /// A turn of several parts has one manner, in which the usual gestures follow one another.
    fn of_turn(&self, hand: &Hand, played: &Move) -> Vec<Manner> {
        if played.actions.is_empty() {
            return of_part(hand, played);
        }
        let then = |mut earlier: Manner, later: Manner| {
            let usual = |manner: &Manner| manner.gestures.first().map(|it| it.picks.clone());
            let picks = [usual(&earlier), usual(&later)].into_iter().flatten().flatten();
            earlier.gestures = vec![Gesture::usual(picks)];
            earlier.caption = earlier.caption.then(later.caption);
            earlier.travels.extend(later.travels);
            earlier
        };
        self.stages(played)
            .into_iter()
            .filter_map(|stage| stage.manner)
            .reduce(then)
            .into_iter()
            .collect()
    }
}

/// Gives the manners of each way to the legal move that has its result.
pub(super) struct Sorter<'s> {
    state: &'s State<'s>,
    index_of: FxHashMap<u64, usize>,
    all: Vec<Vec<Manner>>,
    seen: FxHashSet<(u64, Option<MoveKind>, Name, Option<u32>)>,
    most: usize,
}

impl<'s> Sorter<'s> {
    pub fn new(state: &'s State, legal: &[NamedMove], most: usize) -> Self {
        let results = legal.iter().map(|it| state.position().result_key(state.board(), &it.played));
        let all = vec![Vec::new(); legal.len()];
        Self { state, index_of: results.zip(0..).collect(), all, seen: FxHashSet::default(), most }
    }

    pub fn add(&mut self, way: &Move, manners: impl FnOnce() -> Vec<Manner>) {
        let result = self.state.position().result_key(self.state.board(), way);
        // Two `roll` statements may let a marble in at different places.
        let rule = way.rule.filter(|_| way.kind == Some(MoveKind::Roll)).map(|(rule, _)| rule);
        if self.seen.len() <= self.most
            && self.seen.insert((result, way.kind, way.name.clone(), rule))
            && let Some(&index) = self.index_of.get(&result)
        {
            self.all[index].extend(manners());
        }
    }

    pub fn finish(self) -> Result<Vec<Vec<Manner>>, TooManyMoves> {
        if self.seen.len() > self.most { Err(TooManyMoves) } else { Ok(self.all) }
    }
}

pub(super) fn hand<'h>(board: &'h Board, position: &'h Position) -> Hand<'h> {
    let turn = &position.turn;
    let must_jump = || {
        let demand = lister::demand(board, &mut position.clone(), &mut TurnList::default());
        let rules = &board.player(turn.to_move).moves;
        demand.ok().flatten().is_some_and(|it| {
            let are_jumps =
                it.tier.items.iter().all(|item| rules[item.rule as usize].kind() == MoveKind::Jump);
            are_jumps && (it.tier.is_compulsory || it.owed > 0)
        })
    };
    let is_forced =
        turn.offered.is_some() || (turn.midturn.is_none() && !turn.in_setup && must_jump());
    Hand { mover: Mover::new(board, position), is_forced }
}

/// Of a move that has one part.
pub(super) fn of_part(hand: &Hand, played: &Move) -> Vec<Manner> {
    let Mover { board, seat, .. } = hand.mover;
    let Some((rule, part)) = played.rule else {
        return vec![match played.name.form {
            Form::Swap => {
                Manner { caption: Caption::Swap.into(), travels: vec![], gestures: vec![] }
            }
            Form::Offer => jump::offer_manner(hand, played),
            _ => hand.set_down(played, Prompt::Setup),
        }];
    };
    let rule = board.player(seat).moves[rule as usize].part(part);
    let mut manners = with_movement!(rule, |movement| movement.manners(hand, rule, played));
    let count =
        |test: fn(&Motion) -> bool| played.motions.iter().filter(|motion| test(motion)).count();
    let promoted = played.motions.iter().find(|motion| motion.is_promotion());
    let kind = promoted.and_then(|motion| motion.becomes.kind());
    let taken = count(Motion::is_capture).saturating_sub(played.name.taken().len());
    let flipped = count(Motion::is_flip);
    let sequel = [
        kind.map(|kind| Caption::Promotes { kind: board.kind_word(kind) }),
        (taken > 0).then_some(Caption::Takes { count: taken }),
        (flipped > 0).then_some(Caption::Flips { count: flipped }),
    ];
    for manner in &mut manners {
        for caption in sequel.iter().flatten() {
            manner.caption = manner.caption.clone().then(caption.clone());
        }
        take_one::add_to_manner(hand, played, manner);
        take_back::add_to_manner(hand, played, manner);
    }
    manners
}
