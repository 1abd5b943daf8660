//! Finds the legal turns. Movements and effects tell a [`Lister`] what they allow, a set of cells
//! at a time where they can, and action by action where one action depends on another.

use std::ops::ControlFlow::{self, Break, Continue};

use super::action::{Action, Deed};
use super::effects;
use super::movements::{Mechanics, setup, with_movement};
use super::mover::{Mover, bearings};
use super::moves::Motion;
use super::perform::perform;
use super::position::Position;
use super::turn_list::{Stem, StemIndex, TooManyMoves, TurnList};
use crate::board::{Bearing, Bits, Board, Cell, Directions, Item, MoveKind, Width};
use crate::limits;

/// Why a listing ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// The list has grown past the room that it was given.
    Full,
    /// Its effort is spent.
    Tired,
    /// There are more chains than can be followed.
    Tangled,
}

/// What another move by the same player adds to the key of a result.
const AGAIN: u64 = 0x9E37_79B9_7F4A_7C15;

pub(super) type Flow = ControlFlow<Stop>;

/// What a listing is for.
#[derive(Clone, Copy)]
pub(super) struct Order {
    /// It stops once it has more turns than this.
    pub room: usize,
    /// It stops once it has tried out so many motions.
    pub effort: usize,
    /// Whether turns with the same result are one.
    pub merges: bool,
}

impl Order {
    pub const ALL: Self = Self { room: limits::MOVES, effort: usize::MAX, merges: true };
    const ANY: Self = Self { room: 0, effort: usize::MAX, merges: false };
}

/// `N` is the number of words in a set of the board's cells.
pub(super) struct Lister<'l, const N: usize> {
    pub board: &'l Board,
    position: &'l mut Position,
    list: &'l mut TurnList,
    order: &'l mut Order,
    /// Whether the turns of the rule in hand must be compared with others.
    is_merged: bool,
    /// The last action that is made on the position, and whether it gives another move.
    stem: StemIndex,
    again: bool,
    /// What the actions of [`Self::after_change`] add to the position's key.
    unmade: u64,
}

macro_rules! with_lister {
    ($board:ident, $position:ident, $list:ident, $order:expr, |$lister:ident| $work:expr) => {
        match $board.tables().width {
            Width::One => with_lister!(1, $board, $position, $list, $order, $lister, $work),
            Width::Two => with_lister!(2, $board, $position, $list, $order, $lister, $work),
            Width::Eight => with_lister!(8, $board, $position, $list, $order, $lister, $work),
            Width::Full => with_lister!(64, $board, $position, $list, $order, $lister, $work),
        }
    };
    ($words:literal, $board:ident, $position:ident, $list:ident, $order:expr, $lister:ident, $work:expr) => {{
        let $lister = &mut Lister::<$words>::new($board, $position, $list, $order);
        $work
    }};
}

/// Lists the turns of the player to move, whether or not the game is over.
#[inline(always)]
pub(super) fn list_within(
    board: &Board,
    position: &mut Position,
    list: &mut TurnList,
    order: &mut Order,
) -> Flow {
    with_lister!(board, position, list, order, |lister| lister.everything())
}

/// One turn for each position that can result.
#[inline(always)]
pub(super) fn list(
    board: &Board,
    position: &mut Position,
    list: &mut TurnList,
) -> Result<(), TooManyMoves> {
    list_within(board, position, list, &mut { Order::ALL }).continue_value().ok_or(TooManyMoves)
}

/// The turns of one move rule alone.
pub(super) fn list_rule(
    board: &Board,
    position: &mut Position,
    list: &mut TurnList,
    order: &mut Order,
    item: Item,
) -> Flow {
    with_lister!(board, position, list, order, |lister| lister.rules(&[item]))
}

/// `list` is only room to work in.
#[inline(always)]
pub(super) fn has_move(board: &Board, position: &mut Position, list: &mut TurnList) -> bool {
    // An offer is only ever made where it can be taken.
    position.turn.offered.is_some()
        || list_within(board, position, list, &mut { Order::ANY }).is_break()
}

/// Whether a compulsory move is possible.
pub(super) fn is_forced(board: &Board, position: &Position) -> bool {
    let items = &board.tables().agendas[position.turn.to_move.index()].compulsory;
    let mut position = position.clone();
    let mut list = TurnList::default();
    let is_possible = |&item: &Item| {
        list_rule(board, &mut position, &mut list, &mut { Order::ANY }, item).is_break()
    };
    items.iter().any(is_possible)
}

impl<'l, const N: usize> Lister<'l, N> {
    #[inline(always)]
    fn new(
        board: &'l Board,
        position: &'l mut Position,
        list: &'l mut TurnList,
        order: &'l mut Order,
    ) -> Self {
        list.clear();
        Self { board, position, list, order, is_merged: false, stem: None, again: false, unmade: 0 }
    }

    #[inline(never)]
    fn everything(&mut self) -> Flow {
        if self.position.turn.in_setup {
            return setup::list(self);
        }
        let agenda = &self.board.tables().agendas[self.position.turn.to_move.index()];
        for items in [&agenda.compulsory, &agenda.optional] {
            self.rules(items)?;
            if !self.list.is_empty() {
                break;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn rules(&mut self, items: &[Item]) -> Flow {
        let rules = &self.board.player(self.position.turn.to_move).moves;
        for item in items {
            let rule = &rules[item.rule as usize];
            if self.position.turn.offered.is_some() && rule.kind() != MoveKind::Jump {
                continue;
            }
            self.is_merged = item.is_merged && self.order.merges;
            let action = Action::new(Deed::Move(item.rule));
            with_movement!(rule, |movement| movement.list(self, rule, action))?;
        }
        Continue(())
    }

    #[inline(always)]
    pub fn mover(&self) -> Mover<'_> {
        Mover::new(self.board, self.position)
    }

    /// Whether the only question is if there is a turn at all.
    #[inline(always)]
    pub fn wants_any(&self) -> bool {
        self.order.room == 0 && !self.order.merges
    }

    /// Allows an action at each of some cells, as the end of a turn.
    #[inline(always)]
    pub fn allow(&mut self, action: Action, cells: Bits<N>) -> Flow {
        if self.is_merged {
            return self.allow_compared(action, cells);
        }
        self.list.push(self.stem, action, cells);
        self.check_room()
    }

    /// [`Self::allow`] on each bearing in some directions.
    #[inline(always)]
    pub fn allow_along(
        &mut self,
        action: Action,
        directions: Directions,
        mut cells: impl FnMut(&Bearing) -> Bits<N>,
    ) -> Flow {
        if self.is_merged || self.wants_any() {
            for bearing in bearings(self.board, directions) {
                self.allow(action.along(bearing), cells(bearing))?;
            }
            return Continue(());
        }
        for bearing in bearings(self.board, directions) {
            self.list.push(self.stem, action.along(bearing), cells(bearing));
        }
        self.check_room()
    }

    #[inline(never)]
    fn allow_compared(&mut self, action: Action, cells: Bits<N>) -> Flow {
        cells.cells().try_for_each(|cell| self.after(action.at(cell), Self::end_turn))
    }

    pub fn allow_one(&mut self, action: Action) -> Flow {
        if self.is_merged {
            return self.after(action, Self::end_turn);
        }
        self.list.push_one(self.stem, action);
        self.check_room()
    }

    /// Allows an action that brings a marble to a cell, and the player's effects after it.
    ///
    /// Only the `eventful` cells, whose marble arrives on one of the [`effects::triggers`], need to
    /// be tried out.
    #[inline(always)]
    pub fn allow_arrivals(
        &mut self,
        action: Action,
        cells: Bits<N>,
        eventful: Bits<N>,
        arrival: impl Fn(Cell) -> Cell,
    ) -> Flow {
        self.allow(action, cells & !eventful)?;
        for cell in (cells & eventful).cells() {
            let arrival = arrival(cell);
            self.after(action.at(cell), |lister| effects::follow(lister, arrival))?;
        }
        Continue(())
    }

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
        let flow = match self.spend(self.list.motions.len() - first_motion) {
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

    /// Allows the turn to end with the actions made so far, unless another has this result.
    pub fn end_turn(&mut self) -> Flow {
        let Some(place) = self.stem else { return Continue(()) };
        let restrictions = self.position.turn.restrictions_key(self.board);
        let rest = restrictions.wrapping_add(if self.again { AGAIN } else { 0 });
        if self.is_new_change(rest) {
            let Stem { before, action } = self.list.stems[place as usize];
            self.list.push_one(before, action);
        }
        self.check_room()
    }

    /// Allows an action at each of some cells, unless another turn has its result, and without
    /// trying it out. It must leave no traces, and `change` is as for [`Self::is_new_change`].
    #[inline(always)]
    pub fn allow_changes(
        &mut self,
        action: Action,
        cells: Bits<N>,
        change: impl Fn(&Self, Cell) -> u64,
    ) -> Flow {
        if !self.compares_changes() {
            return self.allow_compared(action, cells);
        }
        let mut new = Bits::NONE;
        for cell in cells.cells() {
            new.insert_if(self.is_new_change(change(self, cell)), cell);
        }
        self.allow_new(action, new)
    }

    /// Whether what an action does to the marbles is enough to tell its result from others.
    #[inline(always)]
    pub fn compares_changes(&self) -> bool {
        !self.board.tables().has_fresh
    }

    /// Whether no turn has yet made a change, which is a sum of [`Self::change`] over motions.
    #[inline(always)]
    pub fn is_new_change(&mut self, change: u64) -> bool {
        let result = self.position.contents_key().wrapping_add(self.unmade).wrapping_add(change);
        !self.order.merges || self.list.results.insert(result)
    }

    /// Allows an action at each of some cells, whose results have been found new.
    #[inline(always)]
    pub fn allow_new(&mut self, action: Action, cells: Bits<N>) -> Flow {
        self.list.push(self.stem, action, cells);
        self.check_room()
    }

    #[inline(always)]
    pub fn change(&self, motion: Motion) -> u64 {
        self.position.change(self.board, &motion)
    }

    /// Forgets the chains that have been followed.
    pub fn begin_chains(&mut self) {
        self.list.explored.clear();
    }

    /// Whether a chain has not yet come to this position, if `ends` says where it began and is.
    pub fn is_unexplored(&mut self, ends: u64) -> ControlFlow<Stop, bool> {
        const MOST_EXPLORED: usize = 2 * limits::MOVES;
        if self.list.explored.len() >= MOST_EXPLORED {
            return Break(Stop::Tangled);
        }
        Continue(self.list.explored.insert(ends ^ self.position.contents_key()))
    }

    #[inline(always)]
    fn check_room(&self) -> Flow {
        if self.list.len() > self.order.room { Break(Stop::Full) } else { Continue(()) }
    }

    #[inline(always)]
    fn spend(&mut self, motions: usize) -> Flow {
        let Some(left) = self.order.effort.checked_sub(motions) else { return Break(Stop::Tired) };
        self.order.effort = left;
        Continue(())
    }
}
