//! A filling game's tables as bit masks.

use super::lines::Lines;
use super::plan::Plan;
use crate::board::Bits;
use crate::board::Colour;
use crate::engine::State;
use crate::limits::PLAYERS;

/// Padding every cell's lines beyond this would cost more than it saves.
const MOST_PADDED: usize = 24;

/// What the search needs to know of one cell.
pub(crate) struct Place<const N: usize> {
    pub lines: Lines<N>,
    /// The cells that open when it is filled.
    pub opens: Bits<N>,
    pub supports: Bits<N>,
    /// It and all that can only be filled after it, where grooves are separate.
    pub shadow: Bits<N>,
    /// How many winning lines pass through it.
    pub weight: i32,
}

pub(crate) struct Shape<const N: usize> {
    pub all: Bits<N>,
    pub places: Vec<Place<N>>,
    pub lines: Lines<N>,
    /// The cells whose one support is the bit before them.
    pub stacked: Bits<N>,
    /// The cells with other supports.
    pub tangled: Bits<N>,
}

/// A position from which the players can only take strict turns.
#[derive(Clone, Copy)]
pub(crate) struct Filled<const N: usize> {
    /// Each player's, in turn order from the first player.
    pub marbles: [Bits<N>; PLAYERS],
    pub empty: Bits<N>,
    pub playable: Bits<N>,
    /// How many more moves the game can last.
    pub left: u32,
}

impl<const N: usize> Shape<N> {
    pub fn new(plan: &Plan) -> Self {
        let count = plan.cells.len();
        let masks: Vec<Bits<N>> =
            plan.lines.iter().map(|line| line.iter().copied().collect()).collect();
        let stacked: Bits<N> =
            (1..count).filter(|&bit| plan.supports[bit].iter().eq([&(bit - 1)])).collect();
        let most_lines = (0..count)
            .map(|bit| masks.iter().filter(|line| line.has(bit)).count())
            .max()
            .unwrap_or(0);
        let place = |bit: usize| {
            let through: Vec<Bits<N>> =
                masks.iter().copied().filter(|line| line.has(bit)).collect();
            Place {
                lines: Lines::with_room(&through, most_lines.min(MOST_PADDED)),
                opens: (0..count).filter(|&other| plan.supports[other].contains(&bit)).collect(),
                supports: plan.supports[bit].iter().copied().collect(),
                shadow: (bit..count)
                    .take_while(|&above| above == bit || stacked.has(above))
                    .collect(),
                weight: through.len() as i32,
            }
        };
        Self {
            all: (0..count).collect(),
            places: (0..count).map(place).collect(),
            lines: Lines::new(&masks),
            stacked,
            tangled: (0..count)
                .filter(|&bit| !plan.supports[bit].is_empty() && !stacked.has(bit))
                .collect(),
        }
    }

    /// `None` if the game is over, or the engine must play it on.
    pub fn read(&self, plan: &Plan, state: &State) -> Option<Filled<N>> {
        let board = state.board();
        let position = state.position();
        let mover = state.to_move()?.index();
        let marbles: [Bits<N>; PLAYERS] = std::array::from_fn(|seat| {
            (0..plan.cells.len())
                .filter(|&bit| position.at(plan.cells[bit]) == Some(Colour::new(seat)))
                .collect()
        });
        let empty = marbles.iter().fold(self.all, |empty, &own| empty & !own);
        let has_gap = |groove: &Vec<_>| {
            groove.windows(2).any(|step| !position.is_empty(step[0]) && position.is_empty(step[1]))
        };
        let has_row = |own: &Bits<N>| {
            plan.wins.iter().chain(&plan.losses).any(|row| {
                row.cells.iter().all(|&bit| own.has(bit))
                    && !row.flanks.iter().any(|&bit| own.has(bit))
            })
        };
        // A line made during setup counts only after the next move.
        if position.turn.in_setup
            || (position.turn.plies == 0 && marbles.iter().any(has_row))
            || (plan.needs_settled_grooves && board.design().grooves.iter().any(has_gap))
        {
            return None;
        }
        let moves_allowed =
            board.design().draw_after.map_or(u32::MAX, |most| most - position.turn.plies);
        let room = u64::from(empty.count().min(moves_allowed));
        let players = board.seats().len() as u64;
        let hand = |wait: u64| {
            position.hand(board, Colour::new((mover + wait as usize) % players as usize))
        };
        let hands = (0..players).map(|wait| hand(wait).unwrap_or(room));
        let left =
            (0..).zip(hands.clone()).map(|(wait, hand)| players * hand + wait).fold(room, u64::min);
        let is_open = |&bit: &usize| {
            self.places[bit].supports.is_empty() || self.places[bit].supports.meets(!empty)
        };
        let playable = empty.iter().filter(is_open).collect();
        (left == room || left == hands.sum::<u64>()).then_some(Filled {
            marbles,
            empty,
            playable,
            left: left as u32,
        })
    }

    /// The cells whose filling would open one of these.
    #[inline(always)]
    pub fn under(&self, cells: Bits<N>) -> Bits<N> {
        let mut under = (cells & self.stacked).lowered();
        let mut tangled = cells & self.tangled;
        while let Some(bit) = tangled.pop() {
            under = under | self.places[bit].supports;
        }
        under
    }

    /// Every second empty cell, counted from the top of each groove: those that a player gets by
    /// always answering in the same groove. `None` where grooves meet or a marble hangs over an
    /// empty cell, since then cells need not fill in their order.
    pub fn answers(&self, empty: Bits<N>) -> Option<Bits<N>> {
        let height = |bit: usize| {
            (bit + 1..self.places.len())
                .take_while(|&above| self.stacked.has(above) && empty.has(above))
                .count()
        };
        let has_gap = (self.stacked & !empty).lowered().meets(empty);
        (self.tangled.is_empty() && !has_gap)
            .then(|| empty.iter().filter(|&bit| height(bit) % 2 == 0).collect())
    }
}
