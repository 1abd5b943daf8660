//! Makes actions on the real position to see how their turn goes on, and takes them back.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Flow, Lister, Order, Quota, Stop};
use crate::board::{Cell, MoveRule, mix};
use crate::engine::action::Action;
use crate::engine::moves::Motion;
use crate::engine::perform::perform;
use crate::engine::position::Position;
use crate::engine::turn_list::Stem;
use crate::engine::turn_state::Midturn;
use crate::engine::{effects, ending};
use crate::limits;

/// What another move by the same player adds to the key of a result.
const AGAIN: u64 = 0x9E37_79B9_7F4A_7C15;

impl<'l, const N: usize> Lister<'l, N> {
    /// Makes an action for as long as some work lasts, which may go on with the turn or end it.
    #[inline(always)]
    pub fn after(&mut self, action: Action, work: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let turn = self.position.turn;
        let before = self.stem;
        let was_again = self.again;
        let first_motion = self.list.motions.len();
        let place = self.list.stems.len();
        let listed = self.list.len();

        self.again = perform(self.board, self.position, action, &mut self.list.motions).again;
        self.list.stems.push(Stem { before, action });
        self.stem = Some(place as u32);
        let flow = match self.spend((self.list.motions.len() - first_motion).max(1)) {
            Continue(()) => work(self),
            tired => tired,
        };

        if self.list.len() == listed {
            self.list.stems.truncate(place);
        }
        self.position.revert(self.board, turn.to_move, &self.list.motions[first_motion..]);
        self.list.motions.truncate(first_motion);
        self.position.turn = turn;
        self.stem = before;
        self.again = was_again;
        flow
    }

    /// [`Self::after`] for effects that are no action. `settle` changes no cell twice, and says
    /// whether the move may stand.
    #[inline(always)]
    pub fn after_settling(
        &mut self,
        settle: impl FnOnce(&mut Position, &mut Vec<Motion>) -> bool,
        work: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        let turn = self.position.turn;
        let first_motion = self.list.motions.len();
        let may_stand = settle(self.position, &mut self.list.motions);
        let flow = if may_stand { work(self) } else { Continue(()) };
        self.position.revert(self.board, turn.to_move, &self.list.motions[first_motion..]);
        self.list.motions.truncate(first_motion);
        self.position.turn = turn;
        flow
    }

    /// [`Self::after`] for much less, if the work only compares changes and reads nothing that the
    /// action changes. The action is not made; `change` is as for [`Self::is_new_change`].
    #[inline(always)]
    pub fn after_change(
        &mut self,
        action: Action,
        change: u64,
        work: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        self.spend(1)?;
        let before = self.stem;
        self.stem = Some(self.list.stems.len() as u32);
        self.list.stems.push(Stem { before, action });
        self.unmade = self.unmade.wrapping_add(change);
        let flow = work(self);
        self.unmade = self.unmade.wrapping_sub(change);
        self.stem = before;
        flow
    }

    /// Whether some work would list a whole turn, `must take` apart. It lists none.
    pub fn is_possible(&mut self, work: impl FnOnce(&mut Self) -> Flow) -> ControlFlow<Stop, bool> {
        let Self { order, quota, task, .. } = *self;
        let listed = self.list.len();
        let owed = self.list.owed;
        self.order = Order { room: listed, effort: order.effort, ..Order::ANY };
        self.quota = Quota::AtLeast(0);
        let flow = work(self);
        self.list.truncate(listed);
        self.list.owed = owed;
        self.order = Order { effort: self.order.effort, ..order };
        self.quota = quota;
        self.task = task;
        match flow {
            Continue(()) => Continue(false),
            Break(Stop::Full) => Continue(true),
            Break(stop) => Break(stop),
        }
    }

    /// Goes on from a movement of one action, which has just been made.
    #[inline(always)]
    pub(super) fn conclude(&mut self) -> Flow {
        let arrives = self.task.rule.is_some_and(|rule| rule.kind().arrives());
        let first = self.list.motions.get(self.task.first_motion).filter(|_| arrives);
        match first.and_then(|motion| motion.to.cell()) {
            Some(arrival) => self.arrive(arrival),
            None => self.end_part(),
        }
    }

    /// Goes on from a movement whose marble has come to a cell.
    pub fn arrive(&mut self, arrival: Cell) -> Flow {
        let Some(rule) = self.task.rule else { return Continue(()) };
        if self.order.target.is_some_and(|target| target.is_empty(arrival) && self.must_stay(rule))
        {
            return Continue(());
        }
        self.task.arrival = Some(arrival);
        effects::follow(self, rule, arrival)
    }

    /// Whether nothing in the rest of the turn can empty the cell where a part has arrived.
    fn must_stay(&self, rule: &MoveRule) -> bool {
        let only_adds = |part: &MoveRule| part.kind().arrives() && part.kind().uses_hand();
        let player = self.board.player(self.position.turn.to_move);
        player.effects.is_empty() && rule.parts().skip(1).all(only_adds)
    }

    /// Goes on from a part that has had all its effects.
    pub fn end_part(&mut self) -> Flow {
        let Some(rule) = self.task.rule else { return Continue(()) };
        let motions = &self.list.motions[self.task.first_motion..];
        if rule.requirements.capturing && !motions.iter().any(|it| it.is_capture() || it.is_flip())
        {
            return Continue(());
        }
        match &rule.then {
            None => self.end_turn(false),
            Some(_) if self.order.by_parts => self.push_stem(),
            Some(next) => self.go_on(next),
        }
    }

    #[inline(never)]
    fn go_on(&mut self, next: &'l MoveRule) -> Flow {
        let Some(patience) = self.patience.checked_sub(1) else { return Break(Stop::Tangled) };
        self.patience = patience;
        let task = self.task;
        let turn = self.position.turn;
        if ending::cuts_turn(self.board, self.position, &self.list.motions[task.first_motion..]) {
            return self.end_turn(true);
        }
        let part = task.part + 1;
        let arrival = task.arrival;
        self.position.turn.midturn =
            Some(Midturn { rule: task.number, part, arrival, owed: 0, actions: 0 });
        let flow = self.later_part(next, task.number, part);
        self.position.turn = turn;
        self.task = task;
        flow
    }

    /// Allows the turn to end with the actions made so far, unless another has this result.
    pub fn end_turn(&mut self, is_cut: bool) -> Flow {
        match self.quota {
            Quota::AtLeast(owed) if owed == 0 || self.captured() >= owed => {}
            Quota::AtLeast(_) => return Continue(()),
            Quota::Measuring(most) => {
                self.quota = Quota::Measuring(most.max(self.captured()));
                return Continue(());
            }
        }
        let restrictions = self.position.turn.restrictions_key(self.board);
        let interim = ending::interim(self.board, self.position, self.out, is_cut).key();
        let rest = restrictions.wrapping_add(if self.again { AGAIN } else { 0 } ^ interim);
        if self.is_new_change(rest) { self.push_stem() } else { Continue(()) }
    }

    #[inline(always)]
    fn push_stem(&mut self) -> Flow {
        let Some(place) = self.stem else { return Continue(()) };
        let Stem { before, action } = self.list.stems[place as usize];
        let may_capture = action.may_capture || self.captured() > 0;
        self.list.push_one(before, action.capturing(may_capture));
        self.check_room()
    }

    fn captured(&self) -> u32 {
        self.list.motions.iter().filter(|motion| motion.is_capture()).count() as u32
    }

    /// Begins a walk through chains, and gives a number that tells it from the others.
    pub fn begin_chains(&mut self) -> u64 {
        if self.stem.is_none() {
            self.list.explored.clear();
        }
        self.list.walks += 1;
        mix(self.list.walks)
    }

    /// Whether a chain has not yet come to this position, if `course` says which walk it is in,
    /// where it began and where it is.
    pub fn is_unexplored(&mut self, course: u64) -> ControlFlow<Stop, bool> {
        const MOST_EXPLORED: usize = 2 * limits::MOVES;
        if self.list.explored.len() >= MOST_EXPLORED {
            return Break(Stop::Tangled);
        }
        let contents = self.position.contents_key().wrapping_add(self.unmade);
        Continue(self.list.explored.insert(course ^ contents))
    }

    #[inline(always)]
    fn spend(&mut self, motions: usize) -> Flow {
        let Some(left) = self.order.effort.checked_sub(motions) else { return Break(Stop::Tired) };
        self.order.effort = left;
        Continue(())
    }
}
