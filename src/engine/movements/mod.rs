//! The ways in which marbles move: one file for each, with all that the engine knows of it.

mod fly;
pub(super) mod jump;
mod lift;
mod place;
pub(super) mod roll;
mod rotation;
mod run;
pub(super) mod setup;
mod sidestep;
mod step;

use super::action::Action;
use super::gesture::{Hand, Manner};
use super::lister::{Flow, Lister};
use super::mover::Mover;
use super::moves::{Motion, Move, Traces};
use super::notation::Name;
use super::refusal::{Judge, Refusal};
use crate::board::{Cell, Colour, Colours, Grid, MoveRule, Traits};

/// Evaluates an expression with a rule's movement, as its own type.
macro_rules! with_movement {
    ($rule:expr, |$movement:ident| $work:expr) => {
        match &$rule.movement {
            $crate::board::Movement::Roll($movement) => $work,
            $crate::board::Movement::Place($movement) => $work,
            $crate::board::Movement::Lift($movement) => $work,
            $crate::board::Movement::Step($movement) => $work,
            $crate::board::Movement::Jump($movement) => $work,
            $crate::board::Movement::Run($movement) => $work,
            $crate::board::Movement::Sidestep($movement) => $work,
            $crate::board::Movement::Turn($movement) => $work,
            $crate::board::Movement::Fly($movement) => $work,
        }
    };
}
pub(super) use with_movement;

pub(super) trait Mechanics {
    /// Adds what this movement can do, on a board with these colours.
    fn traits(&self, colours: Colours, traits: &mut Traits);

    /// `is_simple` is [`Grid::is_simple`]. [`Footprint::ANY`] is never wrong, only slower.
    fn footprint(&self, seat: Colour, is_simple: bool) -> Footprint;

    /// Tells the lister of every legal action, each made from `action`.
    fn list<const N: usize>(&self, lister: &mut Lister<N>, rule: &MoveRule, action: Action)
    -> Flow;

    /// Adds the motions of a listed action.
    fn motions(&self, mover: &Mover, action: Action, motions: &mut Vec<Motion>);

    /// What an action leaves behind it. Its motions have been made.
    #[inline(always)]
    fn traces(&self, _mover: &Mover, _action: Action, _motions: &[Motion]) -> Traces {
        Traces::default()
    }

    /// How a turn's actions of this movement are written. There is at least one.
    fn name(&self, grid: &Grid, actions: &[Action]) -> Name;

    /// Of several actions with one result, the least by this key names the move.
    fn precedence(&self, grid: &Grid, action: Action) -> Precedence {
        [action.cell.index() as u32, link_rank(grid, action.cell, action.bearing), action.extent, 0]
    }

    /// How a player makes one of its moves by pointing.
    fn manners(&self, hand: &Hand, played: &Move) -> Vec<Manner>;

    /// Why this rule does not make a move, or `None` if it makes none that is written so.
    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal>;
}

pub(super) type Precedence = [u32; 4];

/// Lines come in the board file's order, forward before backward.
fn link_rank(grid: &Grid, cell: Cell, bearing: u32) -> u32 {
    grid.link(cell, bearing).map_or(0, |link| 2 * link.line + u32::from(!link.forward))
}

/// How a movement changes the board, as far as that shows which moves cannot have one result.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    /// Some of the constants below.
    pub shapes: u8,
    /// Whether its moves all differ, or it compares them itself.
    pub is_distinct: bool,
}

impl Footprint {
    /// Empties no cell and fills one.
    const ADDS: u8 = 1;
    /// Empties one cell and fills one.
    const MOVES: u8 = 1 << 1;
    /// Empties one cell and fills none.
    const REMOVES: u8 = 1 << 2;
    /// Empties several cells and fills at most one.
    const LEAPS: u8 = 1 << 3;
    /// Empties several cells and fills as many.
    const MOVES_SEVERAL: u8 = 1 << 4;

    const ANY: Self = Self { shapes: u8::MAX, is_distinct: false };
}
