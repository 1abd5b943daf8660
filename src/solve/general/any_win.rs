//! Whether any game at all, however badly it is played, is won by one player.
//!
//! Three methods take turns. Random games find most wins. A listing of all positions from the
//! start, or in a hunt one from the wins backward, can also prove that there is none.

use super::backward::BackwardSearch;
use super::graph::{Graph, Purpose};
use super::keys::Keys;
use super::playouts::Explorer;
use super::{FIRST_SLICE, for_search};
use crate::board::Colour;
use crate::engine::{Move, State};
use crate::solve::answer::{Answer, NoWay, Settled, Unsettled, winner};
use crate::solve::budget::{Budget, Meter, Spent, unless_sliced};

pub(in crate::solve) fn can_win(start: &State, seat: Colour, budget: &Budget) -> Answer {
    let unknown = |spent| Answer::unknown(Unsettled::NoWay.cut_short(spent));
    match take_turns(start, seat, budget) {
        Ok(Settled::Way(line)) => {
            Answer::replayed(start, seat, &line).unwrap_or_else(|| unknown(Spent::Nodes))
        }
        Ok(Settled::NoWay(proof)) => Answer::no_way(proof),
        Err(spent) => unknown(spent),
    }
}

/// A listing that runs out of memory drops out, and leaves its time to the others.
fn take_turns(start: &State, seat: Colour, budget: &Budget) -> Result<Settled<Move>, Spent> {
    if winner(start) == Some(seat) {
        return Ok(Settled::Way(Vec::new()));
    }
    // Its proof says how many positions there are, so mirror images count apart.
    let keys = Keys::default();
    let mut forward =
        Some(Graph::new(&for_search(start), &keys, Purpose::WayFor(seat), budget.memory / 2));
    let mut backward = BackwardSearch::new(start, seat, budget.memory / 2);
    let mut explorer = Explorer::new(start, seat, budget.memory / 8);
    let mut slice = FIRST_SLICE;
    loop {
        if let Some(graph) = &mut forward {
            match graph.grow(&mut Meter::with_slice(budget, slice)) {
                Ok(Some(line)) => return Ok(Settled::Way(line)),
                Ok(None) => {
                    return Ok(Settled::NoWay(
                        NoWay::AllTried { positions: graph.positions() }.into(),
                    ));
                }
                Err(Spent::Slice) => {}
                Err(Spent::Memory) => forward = None,
                Err(spent) => return Err(spent),
            }
        }
        if let Some(search) = &mut backward {
            match search.run(&mut Meter::with_slice(budget, 4 * slice)) {
                Err(Spent::Slice) => {}
                Err(Spent::Memory) => backward = None,
                result => return result,
            }
        }
        if let Some(line) = unless_sliced(explorer.run(&mut Meter::with_slice(budget, slice)))? {
            return Ok(Settled::Way(line));
        }
        if forward.is_none() && backward.is_none() {
            return Err(Spent::Memory);
        }
        slice = slice.saturating_add(slice / 2);
    }
}
