//! Whose move can meet which goals, and which of them at once.
//!
//! Before a move no goal is met, or the game would be over. So a move meets a goal only by
//! changing one of its conditions, or by being the first after a setup that met it.

use super::actions::{Action, Source};
use super::event::{Event, Events};
use super::stakes::{goals_of, needs_stuck};
use super::stock::{self, total};
use crate::board::{Board, Cell, CellSet, Colour, Colours, Condition, Goal, Marbles, MoveRule};
use crate::describe::kinds::whole_colours;
use crate::engine::{State, holds};

/// For each of these goals of a player, whether the rules leave any way to meet it.
pub(in crate::describe) fn may_be_met<'g>(
    board: &Board,
    seat: Colour,
    goals: impl Iterator<Item = &'g Goal>,
) -> Vec<bool> {
    let actions = Action::all(board);
    let judge = Judge::new(board, &actions);
    let is_open = |goal: &Goal| {
        needs_stuck(goal) || board.seats().any(|mover| judge.may_meet(mover, seat, goal))
    };
    goals.map(is_open).collect()
}

/// Whether a part of a player's turn, other than the last, may meet somebody's goal.
pub(in crate::describe) fn may_decide(board: &Board, mover: Colour, rule: &MoveRule) -> bool {
    let all = Action::all(board);
    let judge = Judge::new(board, &all);
    let early = rule.parts().filter(|part| part.then.is_some());
    let actions: Vec<Action> = early.flat_map(|part| Action::of(board, mover, part)).collect();
    let may_meet_one = |seat| {
        goals_of(board.player(seat)).any(|goal| judge.may_meet_by(actions.iter(), seat, goal))
    };
    board.seats().any(may_meet_one)
}

pub(super) fn events(board: &Board, actions: &[Action]) -> Events {
    let judge = Judge::new(board, actions);
    let mut events = Events::new();
    for mover in board.seats() {
        let wins: Vec<Met> =
            board.seats().map(|seat| judge.met(mover, seat, &board.player(seat).wins)).collect();
        let losses: Vec<Met> =
            board.seats().map(|seat| judge.met(mover, seat, &board.player(seat).losses)).collect();
        for (won, lost) in wins.iter().zip(&losses) {
            let seat = won.seat;
            let mut others = wins.iter().filter(|other| other.seat != seat && other.seat != mover);
            let shares_win = others.any(|other| judge.may_coincide(won, other));
            let shared_win = if seat == mover { Event::MoverAndOtherWin } else { Event::OthersWin };
            let shares_loss = seat != mover && judge.may_coincide(lost, &losses[mover.index()]);
            for (event, is_possible) in [
                (Event::Wins { mover, seat }, !won.goals.is_empty()),
                (Event::Loses { mover, seat }, !lost.goals.is_empty()),
                (Event::WinAndLoss, judge.may_coincide(won, lost)),
                (Event::AllLose, shares_loss),
                (shared_win, shares_win),
            ] {
                if is_possible {
                    events.insert(event);
                }
            }
        }
    }
    let may_set_up =
        |seat| goals_of(board.player(seat)).any(|goal| judge.may_start_with(seat, goal));
    if judge.start.position().turn.in_setup && board.seats().any(may_set_up) {
        events.insert(Event::GoalInSetup);
    }
    events
}

/// The goals of one player that a move may meet.
struct Met<'m> {
    seat: Colour,
    goals: Vec<&'m Goal>,
}

struct Judge<'j> {
    board: &'j Board,
    actions: &'j [Action],
    start: State<'j>,
    /// By colour, the most marbles that ever come into play.
    most: Vec<u64>,
    /// By colour, the fewest marbles on the board when play begins.
    fewest_at_start: Vec<u64>,
    most_at_start: Vec<u64>,
}

impl<'j> Judge<'j> {
    fn new(board: &'j Board, actions: &'j [Action]) -> Self {
        let by_colour = |count: &dyn Fn(Colour) -> u64| board.colours().map(count).collect();
        Self {
            board,
            actions,
            start: State::new(board),
            most: by_colour(&|colour| stock::most(board, actions, Colours::only(colour))),
            fewest_at_start: by_colour(&|colour| stock::fewest_at_start(board, colour)),
            most_at_start: by_colour(&|colour| stock::most_at_start(board, colour)),
        }
    }

    fn most(&self, colours: Colours) -> u64 {
        total(colours.iter().map(|colour| self.most[colour.index()]))
    }

    fn met(&self, mover: Colour, seat: Colour, goals: &'j [Goal]) -> Met<'j> {
        Met { seat, goals: goals.iter().filter(|goal| self.may_meet(mover, seat, goal)).collect() }
    }

    fn may_meet(&self, mover: Colour, seat: Colour, goal: &Goal) -> bool {
        self.may_meet_by(self.actions.iter().filter(|action| action.seat == mover), seat, goal)
    }

    fn may_meet_by<'a>(
        &self,
        actions: impl Iterator<Item = &'a Action> + Clone,
        seat: Colour,
        goal: &Goal,
    ) -> bool {
        let own = Colours::only(seat);
        let is_changed = |condition| {
            actions.clone().any(|action| self.may_bring_about(action, seat, own, condition))
        };
        self.may_start_with(seat, goal)
            || (goal.iter().all(|condition| self.may_hold(seat, own, condition))
                && goal.iter().any(is_changed))
    }

    /// Whether there are marbles enough for a condition, in which `own` are the player's.
    fn may_hold(&self, seat: Colour, own: Colours, condition: &Condition) -> bool {
        let most_own = self.most(own);
        match *condition {
            Condition::Line { length, .. } => most_own >= length.into(),
            Condition::Fill(ref cells) => most_own >= cells.len() as u64,
            Condition::Shape(ref pattern) => most_own >= pattern.offsets().len() as u64,
            Condition::Reach(_)
            | Condition::Beyond { .. }
            | Condition::Surround(_)
            | Condition::Connect { .. }
            | Condition::OneGroup { .. } => most_own > 0,
            Condition::Taken { count, marbles } => {
                let own_actions = self.actions.iter().filter(|action| action.seat == seat);
                let prey = own_actions.fold(Colours::NONE, |prey, action| prey.union(action.takes));
                self.most(prey.intersection(marbles.colours())) >= count.into()
            }
            Condition::Fewer { marbles, .. } => {
                let mut hands = marbles.plain_colours().iter();
                hands.all(|colour| stock::counted_hand(self.board, colour) != stock::ENDLESS)
            }
            Condition::HandEmpty => self.board.player(seat).supply.is_some(),
            Condition::With(marbles, ref inner) => self.may_hold(seat, marbles.colours(), inner),
            Condition::Left { .. } | Condition::Ring | Condition::FirstMove | Condition::Not(_) => {
                true
            }
            Condition::Stuck => false,
        }
    }

    /// Whether an action can make a condition true that was false.
    fn may_bring_about(
        &self,
        action: &Action,
        seat: Colour,
        own: Colours,
        condition: &Condition,
    ) -> bool {
        match *condition {
            Condition::Line { exactly, .. } => {
                action.brings(own) || (exactly && action.clears(own))
            }
            Condition::Fill(_)
            | Condition::Reach(_)
            | Condition::Connect { .. }
            | Condition::Ring
            | Condition::Shape(_) => action.brings(own),
            Condition::OneGroup { .. } => action.brings(own) || action.clears(own),
            Condition::Surround(marbles) => action.brings(own.union(marbles.colours())),
            Condition::Taken { marbles, .. } => {
                action.seat == seat && !action.takes.intersection(marbles.colours()).is_empty()
            }
            Condition::Fewer { marbles, .. } => self.may_lessen(action, marbles),
            Condition::Beyond { marbles, .. } => {
                action.brings(own) || action.clears(marbles.colours())
            }
            Condition::Left { ref cells, .. } => {
                action.adds.is_some()
                    || action.removes_any()
                    || cells.len() < self.board.grid().len()
            }
            Condition::HandEmpty => action.seat == seat && action.adds == Some(Source::Hand),
            Condition::With(marbles, ref inner) => {
                self.may_bring_about(action, seat, marbles.colours(), inner)
            }
            Condition::Not(_) => true,
            Condition::FirstMove | Condition::Stuck => false,
        }
    }

    /// Whether an action can leave fewer of some marbles, on the board and in hand together.
    fn may_lessen(&self, action: &Action, marbles: Marbles) -> bool {
        let colours = marbles.colours();
        let is_whole = whole_colours(self.board, marbles).contains(action.seat);
        if colours.contains(action.seat) && !is_whole {
            // A marble may change its kind as it moves, or as it goes back into the hand.
            return action.clears(colours);
        }
        let is_kept_in_hand = self.board.player(action.seat).supply.is_some();
        Action { returns: action.returns && !is_kept_in_hand, ..*action }.removes(colours)
    }

    /// Whether a goal may be met when play begins.
    fn may_start_with(&self, seat: Colour, goal: &Goal) -> bool {
        let position = self.start.position();
        goal.iter().all(|condition| {
            if *condition == Condition::Stuck {
                false
            } else if position.turn.in_setup {
                self.may_hold_after_setup(seat, condition)
            } else {
                holds(self.board, position, seat, condition)
            }
        })
    }

    fn may_hold_after_setup(&self, seat: Colour, condition: &Condition) -> bool {
        let board = self.board;
        let sets_up = |colour: Colour| {
            colour.index() < board.seats().len() && board.player(colour).setup_count() > 0
        };
        let is_in_setup =
            |cell| board.player(seat).setup.iter().any(|setup| setup.cells.contains(cell));
        let may_own = |cell: Cell| match board.design().start[cell.index()] {
            Some(piece) => piece.colour() == seat,
            None => sets_up(seat) && is_in_setup(cell),
        };
        let most_own = self.most_at_start[seat.index()];
        let holds_now = || holds(board, self.start.position(), seat, condition);
        match *condition {
            Condition::Line { length, .. } => {
                most_own >= length.into() && (sets_up(seat) || holds_now())
            }
            Condition::Fill(ref cells) => {
                most_own >= cells.len() as u64 && cells.iter().all(may_own)
            }
            Condition::Reach(ref cells) => cells.iter().any(may_own),
            Condition::Surround(marbles) => {
                sets_up(seat) || marbles.colours().iter().any(sets_up) || holds_now()
            }
            Condition::Beyond { .. }
            | Condition::Connect { .. }
            | Condition::OneGroup { .. }
            | Condition::Ring
            | Condition::Shape(_) => sets_up(seat) || holds_now(),
            Condition::Taken { .. } | Condition::HandEmpty => holds_now(),
            Condition::With(marbles, _) => marbles.colours().iter().any(sets_up) || holds_now(),
            Condition::FirstMove | Condition::Not(_) => true,
            Condition::Fewer { count, marbles } => {
                let owned = |colour: Colour| {
                    let hand = stock::counted_hand(board, colour);
                    self.fewest_at_start[colour.index()].saturating_add(hand)
                };
                total(whole_colours(board, marbles).iter().map(owned)) < count.into()
            }
            Condition::Left { count, .. } => {
                let fewest = total(self.fewest_at_start.iter().copied());
                let most = total(self.most_at_start.iter().copied());
                (fewest..=most).contains(&count.into())
            }
            Condition::Stuck => false,
        }
    }

    /// Whether a goal of each may be met in the same position.
    fn may_coincide(&self, one: &Met, other: &Met) -> bool {
        /// With more pairs of conditions than this, none are compared.
        const MOST_PAIRS: usize = 10_000;
        let size = |met: &Met| met.goals.iter().map(|goal| goal.len()).sum::<usize>();
        let are_rivals = one.seat != other.seat;
        let excludes = |a: &Condition, b: &Condition| match (a, b) {
            (Condition::Left { count: a, .. }, Condition::Left { count: b, .. }) => a != b,
            _ => are_rivals && self.is_for_one_player_only((one.seat, a), (other.seat, b)),
        };
        let fit = |a: &Goal, b: &Goal| !a.iter().any(|a| b.iter().any(|b| excludes(a, b)));
        size(one).saturating_mul(size(other)) > MOST_PAIRS
            || one.goals.iter().any(|a| other.goals.iter().any(|b| fit(a, b)))
    }

    /// Whether conditions of two different players cannot hold together.
    fn is_for_one_player_only(
        &self,
        (seat, condition): (Colour, &Condition),
        (rival, rival_condition): (Colour, &Condition),
    ) -> bool {
        let lies_in = |part: &CellSet, whole: &CellSet| part.difference(whole).is_empty();
        match (condition, rival_condition) {
            (Condition::Fill(a), Condition::Fill(b)) => !a.intersection(b).is_empty(),
            (Condition::Fill(filled), Condition::Reach(reached))
            | (Condition::Reach(reached), Condition::Fill(filled)) => lies_in(reached, filled),
            (Condition::Reach(a), Condition::Reach(b)) => a == b && a.len() == 1,
            (Condition::Surround(a), Condition::Surround(b)) => {
                self.most(a.union(*b).colours()) <= 1
            }
            (
                Condition::Beyond { side: a, marbles: behind_one },
                Condition::Beyond { side: b, marbles: behind_other },
            ) => {
                let has_all = |marbles: &Marbles, colour| {
                    whole_colours(self.board, *marbles).contains(colour)
                };
                a == b && has_all(behind_one, rival) && has_all(behind_other, seat)
            }
            _ => false,
        }
    }
}
