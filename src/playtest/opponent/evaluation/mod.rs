//! How near each player is to their goals, worked out from the board's own rules.
//!
//! `aims` reads the rules once. What it finds is of three sorts: what a marble is worth on each
//! cell (`places`), the rows and shapes that are being built (`figures`), and `terms` that are
//! measured afresh in each position. A [`Reading`] keeps the first two up move by move.

mod aims;
mod connection;
mod figures;
mod freedom;
mod places;
mod strides;
mod terms;
#[cfg(test)]
mod tests;

use aims::Aims;
pub(super) use aims::is_local;
use connection::Distances;
use figures::Building;
use freedom::Room;
use places::Places;

use crate::board::{Bits, Board, CellSet, Colour, Piece, with_width};
use crate::engine::groups::neighbours;
use crate::engine::{Motion, Spot, State};

/// The unit of all weights: what one marble is worth.
pub(super) const MARBLE: i32 = 200;
/// No lead is larger, so none is taken for a win.
const MOST_LEAD: i32 = 1 << 24;

pub(super) struct Evaluation {
    seats: Vec<Aims>,
    places: Places,
    rooms: Vec<Room>,
    cost: i64,
    is_material: bool,
    is_local: bool,
}

/// A sum for each player. There are two to spare, so that all are added at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Worths([i32; 8]);

const _: () = assert!(crate::limits::PLAYERS <= 8);

impl Worths {
    /// How far a player is ahead of the best of the others who are still in.
    #[inline(always)]
    pub fn lead(&self, state: &State, seat: Colour) -> i32 {
        let rivals = state.board().enemies(seat).difference(state.position().turn.out);
        let best = rivals.iter().map(|rival| self.0[rival.index()]).max().unwrap_or(0);
        (self.0[seat.index()] - best).clamp(-MOST_LEAD, MOST_LEAD)
    }

    #[inline(always)]
    fn add(&mut self, other: &Self, sign: i32) {
        for (sum, more) in self.0.iter_mut().zip(other.0) {
            *sum += sign * more;
        }
    }

    #[inline(always)]
    fn credit(&mut self, seat: Colour, worth: i64) {
        self.0[seat.index()] += worth.clamp(-i64::from(MOST_LEAD), MOST_LEAD.into()) as i32;
    }
}

impl Evaluation {
    pub fn new(board: &Board) -> Self {
        let seats: Vec<Aims> = board.seats().map(|seat| Aims::new(board, seat)).collect();
        let rooms = Room::all(board);
        let own_costs: usize = seats.iter().map(|aims| aims.cost(board)).sum();
        let room_costs: usize = rooms.iter().map(|room| room.cost(board)).sum();
        Self {
            places: Places::new(board),
            cost: (4 + own_costs + room_costs) as i64,
            is_material: seats.iter().all(|aims| aims.is_material),
            is_local: is_local(board),
            seats,
            rooms,
        }
    }

    /// About how many moves could be listed in the time that it takes to make one and judge it.
    pub fn cost(&self) -> i64 {
        self.cost
    }

    /// Whether all goals are counts of marbles, so that shifting one changes only what its place
    /// is worth.
    pub fn is_material(&self) -> bool {
        self.is_material
    }

    /// The only cells on which it can be worth setting a marble down, if the rules single out some.
    pub fn scene(&self, state: &State) -> Option<CellSet> {
        if !self.is_local {
            return None;
        }
        let board = state.board();
        with_width!(board, N => {
            let widened = |cells: Bits<N>| cells | neighbours(board, board.grid().any(), cells);
            let filled = state.position().filled();
            let near = widened(widened(filled));
            (near != filled).then(|| near.cells().collect())
        })
    }

    /// Adds what some motions change in the worth of places, or with a `sign` of -1 takes it back.
    #[inline(always)]
    pub fn shift(&self, worths: &mut Worths, motions: &[Motion], sign: i32) {
        let mut add = |spot: Spot, piece: Piece, sign: i32| {
            if let Spot::Cell(cell) = spot {
                worths.add(self.places.worth(piece, cell), sign);
            }
        };
        for motion in motions {
            add(motion.from, motion.was, -sign);
            add(motion.to, motion.becomes, sign);
        }
    }
}

/// The evaluation of one position, which follows a search from move to move.
pub(super) struct Reading<'e> {
    evaluation: &'e Evaluation,
    placing: Worths,
    buildings: Vec<Building<'e>>,
    distances: Distances,
}

impl<'e> Reading<'e> {
    pub fn new(evaluation: &'e Evaluation, state: &State) -> Self {
        let figures = evaluation.seats.iter().flat_map(|aims| &aims.figures);
        let mut reading = Self {
            evaluation,
            placing: Worths::default(),
            buildings: figures.map(Building::new).collect(),
            distances: Distances::default(),
        };
        for cell in state.board().grid().cells() {
            if let Some(piece) = state.position().piece(cell) {
                reading.follow(&[Motion::new(Spot::Box, Spot::Cell(cell), piece)]);
            }
        }
        reading
    }

    #[inline(always)]
    pub fn follow(&mut self, motions: &[Motion]) {
        self.evaluation.shift(&mut self.placing, motions, 1);
        for building in &mut self.buildings {
            building.follow(motions);
        }
    }

    /// Takes back the motions that were followed last.
    #[inline(always)]
    pub fn retract(&mut self, motions: &[Motion]) {
        self.evaluation.shift(&mut self.placing, motions, -1);
        for building in &mut self.buildings {
            building.retract(motions);
        }
    }

    /// All that the position is worth. `state` must be where the motions have led.
    pub fn worths(&mut self, state: &State) -> Worths {
        let mut worths = self.placing;
        for (seat, aims) in state.board().seats().zip(&self.evaluation.seats) {
            let mut sum = 0;
            for term in &aims.terms {
                sum += term.worth(state, seat, &mut self.distances);
            }
            for building in self.buildings.iter().filter(|building| building.seat() == seat) {
                sum += building.worth(state);
            }
            worths.credit(seat, sum);
        }
        for room in &self.evaluation.rooms {
            room.share_out(state, &mut worths);
        }
        worths
    }
}
