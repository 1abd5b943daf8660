//! What the checks assume about the moves.
//!
//! A check may report only what is certain, so it must not reason about a rule that it has never
//! heard of. Each premise therefore takes the traits apart and names every one that it allows: a
//! new trait does not compile until each has said whether it still holds.

use crate::board::Traits;

/// Whether the player only sets marbles down, and never moves or removes one.
pub(super) fn only_fills(traits: Traits) -> bool {
    let Traits {
        offers,
        jumps,
        drops,
        takes_back,
        rearranges,
        uses_hand: _,
        // These only say more about the others.
        prey: _,
        moves_without_adding: _,
        moves_without_taking: _,
        has_fresh: _,
        has_no_undo: _,
    } = traits;
    !(offers || jumps || drops || takes_back || rearranges)
}

/// Whether a move that removes marbles always leaves one behind, as a jump leaves the jumper.
pub(super) fn leaves_a_marble(traits: Traits) -> bool {
    let Traits {
        drops,
        takes_back,
        uses_hand: _,
        offers: _,
        jumps: _,
        prey: _,
        rearranges: _,
        moves_without_adding: _,
        moves_without_taking: _,
        has_fresh: _,
        has_no_undo: _,
    } = traits;
    !(drops || takes_back)
}

/// The most marbles that one turn adds to the board. They are all of the mover's colour.
pub(super) fn most_added_in_a_turn(traits: Traits) -> u64 {
    let Traits {
        uses_hand,
        offers,
        jumps: _,
        prey: _,
        drops: _,
        takes_back: _,
        rearranges: _,
        moves_without_adding: _,
        moves_without_taking: _,
        has_fresh: _,
        has_no_undo: _,
    } = traits;
    u64::from(uses_hand || offers)
}
