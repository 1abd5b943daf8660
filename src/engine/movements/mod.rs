//! The ways in which marbles move: one file for each, with all that the engine knows of it.

pub(super) mod fly;
pub(super) mod jump;
mod lift;
mod place;
pub(super) mod roll;
mod rotation;
mod run;
pub(super) mod setup;
mod sidestep;
mod spread;
mod step;

use super::action::Action;
use super::gesture::{Hand, Manner};
use super::lister::{Flow, Lister};
use super::mover::Mover;
use super::moves::{Motion, Move, Traces};
use super::notation::Name;
use super::refusal::{Judge, Refusal};
use crate::board::{Cell, Colour, Colours, Grid, Marbles, MoveRule, Pieces, Traits};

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
            $crate::board::Movement::Spread($movement) => $work,
        }
    };
}
pub(super) use with_movement;

pub(super) trait Mechanics {
    /// Adds what this movement can do, on a board with these colours.
    fn traits(&self, colours: Colours, traits: &mut Traits);

    /// [`Footprint::ANY`] is never wrong, only slower.
    fn footprint(&self, rule: &MoveRule, seat: Colour, ground: Ground) -> Footprint;

    /// Tells the lister of every legal action, each made from `action`.
    fn list<const N: usize>(&self, lister: &mut Lister<N>, rule: &MoveRule, action: Action)
    -> Flow;

    /// Adds the motions of a listed action. If one marble arrives, its motion is the first.
    fn motions(&self, mover: &Mover, rule: &MoveRule, action: Action, motions: &mut Vec<Motion>);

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
    fn manners(&self, hand: &Hand, rule: &MoveRule, played: &Move) -> Vec<Manner>;

    /// Why this rule's movement is not possible as it is named, or `None` if it makes no move that is
    /// written so.
    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal>;
}

pub(super) type Precedence = [u32; 4];

/// Lines come in the board file's order, forward before backward.
fn link_rank(grid: &Grid, cell: Cell, bearing: u32) -> u32 {
    grid.link(cell, bearing).map_or(0, |link| 2 * link.line + u32::from(!link.forward))
}

/// What the grid promises.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    /// [`Grid::is_simple`].
    pub is_simple: bool,
    /// [`Grid::has_single_links`].
    pub has_single_links: bool,
}

/// How a movement changes the board, as far as that shows which moves cannot have one result.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    /// Some of the constants below.
    shapes: u8,
    /// The marbles that it may move, if they show in its results.
    movers: Option<Marbles>,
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

    pub const ANY: Self = Self::new(u8::MAX, false);

    const fn new(shapes: u8, is_distinct: bool) -> Self {
        Self { shapes, movers: None, is_distinct }
    }

    /// Of a marble that goes to an empty cell, or onto some `prey`.
    fn of_landing(rule: &MoveRule, seat: Colour, onto_empty: bool, prey: Marbles) -> Self {
        let moves = if onto_empty { Self::MOVES } else { 0 };
        let removes = if prey.is_empty() { 0 } else { Self::REMOVES };
        // Landing on one marble of its own colour leaves what landing on another would.
        let is_distinct = prey.colours().intersection(rule.movers(seat).colours()).is_empty();
        Self::new(moves | removes, is_distinct).by_movers(rule, seat, prey)
    }

    /// For a rule that moves one marble, and may take some `prey`.
    fn by_movers(self, rule: &MoveRule, seat: Colour, prey: Marbles) -> Self {
        let moves_own = matches!(rule.pieces, Pieces::Own | Pieces::Kind(_));
        let shows = moves_own && !prey.colours().contains(seat);
        Self { movers: shows.then(|| rule.movers(seat)), ..self }
    }

    pub fn meets(self, other: Self) -> bool {
        self.shapes & other.shapes != 0
            && self.movers.zip(other.movers).is_none_or(|(a, b)| a.meets(b))
    }

    pub fn only_fills_an_empty_cell(self) -> bool {
        self.shapes == Self::ADDS || self.shapes == Self::MOVES
    }
}
