//! Finds the legal turns. Movements and effects tell a [`Lister`] what they allow, a set of cells
//! at a time where they can, and action by action where one action depends on another.
//!
//! `agenda` goes through the rules, `allow` hears from them, and `trial` makes an action to see
//! how its turn goes on.

mod agenda;
mod allow;
mod trial;

use std::ops::ControlFlow;

use super::mover::Mover;
use super::position::Position;
use super::turn_list::{StemIndex, TooManyMoves, TurnList};
use crate::board::{Board, Cell, Colours, Item, MoveRule, Tier, with_width};
use crate::limits;

/// Why a listing ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// The list has grown past the room that it was given.
    Full,
    /// Its effort is spent.
    Tired,
    /// There are more chains, or more beginnings of turns, than can be followed.
    Tangled,
}

pub(super) type Flow = ControlFlow<Stop>;

/// What a listing is for.
#[derive(Clone, Copy)]
pub(super) struct Order<'o> {
    /// It stops once it has more turns than this.
    pub room: usize,
    /// It stops once it has tried out so many motions.
    pub effort: usize,
    /// Whether turns with the same result are one.
    pub merges: bool,
    /// Whether the only question is if there is a turn at all.
    pub wants_any: bool,
    /// Whether it stops at the end of a part, without asking if the turn can be finished.
    pub by_parts: bool,
    /// Of the chains, it follows only those that land on just these cells.
    pub route: Option<&'o [Cell]>,
    /// It may leave out turns that cannot lead to these marbles.
    pub target: Option<&'o Position>,
}

impl Order<'_> {
    pub const ALL: Self = Self {
        room: limits::MOVES,
        effort: usize::MAX,
        merges: true,
        wants_any: false,
        by_parts: false,
        route: None,
        target: None,
    };
    pub const PARTS: Self = Self { by_parts: true, ..Self::ALL };
    const ANY: Self = Self { room: 0, merges: false, wants_any: true, ..Self::ALL };
}

/// The tier that a position's legal moves come from, and what each of them captures at least.
#[derive(Clone, Copy)]
pub(super) struct Demand<'b> {
    pub tier: &'b Tier,
    pub owed: u32,
}

/// What `must take` asks of the turns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quota {
    AtLeast(u32),
    /// None is listed; this is the most that one has captured so far.
    Measuring(u32),
}

/// The part of a move rule that is being listed.
#[derive(Clone, Copy, Default)]
struct Task<'l> {
    /// None in setup.
    rule: Option<&'l MoveRule>,
    /// Its statement's place among the player's move rules, and its own in that.
    number: u32,
    part: u8,
    /// Whether each action must be tried out, to compare it, to judge it or to go on from it.
    is_tried: bool,
    /// Whether a turn that ends with it needs nothing but a new result.
    ends_freely: bool,
    /// Where its motions begin among those that are being tried.
    first_motion: usize,
    arrival: Option<Cell>,
}

/// `N` is the number of words in a set of the board's cells.
pub(super) struct Lister<'l, const N: usize> {
    pub board: &'l Board,
    position: &'l mut Position,
    list: &'l mut TurnList,
    order: Order<'l>,
    quota: Quota,
    task: Task<'l>,
    /// The players who were out when the listing began.
    out: Colours,
    /// The last action that is made on the position, and whether it gives another move.
    stem: StemIndex,
    again: bool,
    /// What the actions of [`Self::after_change`] add to the position's key.
    unmade: u64,
    /// How many more parts it may go on from. Without a limit, dead ends could take for ever.
    patience: usize,
}

macro_rules! with_lister {
    ($board:ident, $position:ident, $list:ident, $order:expr, |$lister:ident| $work:expr) => {
        with_width!($board, WORDS => {
            let $lister = &mut Lister::<WORDS>::new($board, $position, $list, $order);
            $work
        })
    };
}

/// Lists the turns of the player to move, whether or not the game is over. Gives the effort left.
#[inline(always)]
pub(super) fn list_within(
    board: &Board,
    position: &mut Position,
    list: &mut TurnList,
    order: Order,
) -> ControlFlow<Stop, usize> {
    with_lister!(board, position, list, order, |lister| {
        lister.everything().map_continue(|()| lister.order.effort)
    })
}

#[inline(always)]
pub(super) fn list(
    board: &Board,
    position: &mut Position,
    list: &mut TurnList,
    order: Order,
) -> Result<(), TooManyMoves> {
    if list_within(board, position, list, order).is_continue() { Ok(()) } else { Err(TooManyMoves) }
}

/// The turns of one move rule alone that capture at least `owed` marbles.
pub(super) fn list_rule(
    board: &Board,
    position: &mut Position,
    list: &mut TurnList,
    order: Order,
    item: &Item,
    owed: u32,
) -> Flow {
    with_lister!(board, position, list, order, |lister| {
        lister.rules(std::slice::from_ref(item), owed)
    })
}

/// At the beginning of a turn. The tier may turn out to have no moves if it is the last, and asks
/// for no capture. `list` is only room to work in.
pub(super) fn demand<'b>(
    board: &'b Board,
    position: &mut Position,
    list: &mut TurnList,
) -> Result<Option<Demand<'b>>, TooManyMoves> {
    let tiers = &board.tables().agendas[position.turn.to_move.index()].tiers;
    let found = with_lister!(board, position, list, Order::ALL, |lister| lister.demand(tiers));
    found.continue_value().ok_or(TooManyMoves)
}

/// `list` is only room to work in.
#[inline(always)]
pub(super) fn has_move(board: &Board, position: &mut Position, list: &mut TurnList) -> bool {
    // An offer is only ever made where it can be taken.
    position.turn.offered.is_some() || list_within(board, position, list, Order::ANY).is_break()
}

impl<'l, const N: usize> Lister<'l, N> {
    #[inline(always)]
    fn new(
        board: &'l Board,
        position: &'l mut Position,
        list: &'l mut TurnList,
        order: Order<'l>,
    ) -> Self {
        list.clear();
        Self {
            board,
            out: position.turn.out,
            position,
            list,
            order,
            quota: Quota::AtLeast(0),
            task: Task::default(),
            stem: None,
            again: false,
            unmade: 0,
            patience: 2 * limits::MOVES,
        }
    }

    #[inline(always)]
    pub fn mover(&self) -> Mover<'_> {
        Mover::new(self.board, self.position)
    }

    /// Whether any turn at all will do for an answer.
    #[inline(always)]
    pub fn wants_any(&self) -> bool {
        self.order.wants_any && self.quota == Quota::AtLeast(0)
    }

    /// How many turns it has found so far.
    pub fn listed(&self) -> usize {
        self.list.len()
    }

    pub fn route(&self) -> Option<&'l [Cell]> {
        self.order.route
    }
}
