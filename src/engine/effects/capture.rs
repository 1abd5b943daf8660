//! `take` and `flip`, of the marbles that are `flanked`, `neighbours` or `enclosed`.

use crate::board::{
    Bits, Board, Capture, Cell, CellSet, Colour, Directions, Fate, Feature, Traits, Victims,
    with_width,
};
use crate::engine::groups::{group, neighbours};
use crate::engine::mover::{Mover, bearings};
use crate::engine::moves::{Motion, Spot};
use crate::engine::position::Position;

pub(super) fn traits(rule: &Capture, seat: Colour, traits: &mut Traits) {
    let Capture { fate, victims, prey, along: _ } = rule;
    traits.settles = true;
    match fate {
        Fate::Take => {
            let is_enclosure = *victims == Victims::Enclosed;
            traits.note(if is_enclosure { Feature::Enclose } else { Feature::Take }, true);
            traits.strikes = true;
            traits.prey = traits.prey.union(prey.colours());
        }
        Fate::Flip => {
            traits.note(Feature::Flip, true);
            traits.flips = traits.flips.union(prey.colours());
            traits.creates = traits.creates.union([seat].into_iter().collect());
        }
    }
}

/// The cells at which a marble that comes from the hand looks like finding victims.
#[inline(always)]
pub(super) fn triggers<const N: usize>(mover: &Mover, rule: &Capture) -> Bits<N> {
    let Victims::Flanked { length, against } = &rule.victims else {
        return mover.beside(rule.prey, rule.along);
    };
    let prey: Bits<N> = mover.position.bits_of(rule.prey);
    let walls = against.as_ref().map_or(Bits::NONE, |region| region.bits() & mover.empty());
    let closers = mover.own() | walls;
    let mut cells = Bits::NONE;
    for bearing in bearings(mover.board, rule.along) {
        let mut rows = prey & bearing.before.of(closers);
        let mut found = 1;
        while !rows.is_empty() {
            let behind = bearing.before.of(rows);
            if length.is_none_or(|length| length == found) {
                cells = cells | behind;
            }
            rows = prey & behind;
            found += 1;
        }
    }
    cells
}

/// Whether such a marble takes or flips at all the [`triggers`], and nowhere else.
#[inline(always)]
pub(super) fn has_exact_triggers(board: &Board, rule: &Capture) -> bool {
    let are_all_free = board.tables().upstairs.is_empty();
    // On a closed line, the cell that is about to be filled might pass for the empty one.
    are_all_free
        && matches!(rule.victims, Victims::Flanked { against: None, .. } | Victims::Neighbours)
}

/// At least all the cells at which it may forbid an arrival.
#[inline(always)]
pub(super) fn risks<const N: usize>(mover: &Mover, rule: &Capture) -> Bits<N> {
    match rule.victims {
        Victims::Enclosed => !neighbours(mover.board, rule.along.both_ways(), mover.empty()),
        Victims::Flanked { .. } | Victims::Neighbours => Bits::NONE,
    }
}

/// Takes or flips the victims, and adds their motions. Says whether the move may stand.
pub(super) fn run(
    board: &Board,
    position: &mut Position,
    rule: &Capture,
    arrival: Cell,
    motions: &mut Vec<Motion>,
) -> bool {
    with_width!(board, N => run_at_width::<N>(board, position, rule, arrival, motions))
}

fn run_at_width<const N: usize>(
    board: &Board,
    position: &mut Position,
    rule: &Capture,
    arrival: Cell,
    motions: &mut Vec<Motion>,
) -> bool {
    let mover = Mover::new(board, position);
    let prey: Bits<N> = position.bits_of(rule.prey);
    let victims = match &rule.victims {
        Victims::Flanked { length, against } => {
            flanked(&mover, rule.along, arrival, prey, *length, against.as_ref())
        }
        Victims::Neighbours => prey & neighbours(board, rule.along, Bits::only(arrival)),
        Victims::Enclosed => {
            let colours = rule.prey.colours().iter();
            prey & colours
                .fold(Bits::NONE, |all, colour| all | enclosed(&mover, rule.along, colour))
        }
    };
    let first = motions.len();
    match rule.fate {
        Fate::Take => {
            let take = |cell| Motion::new(Spot::Cell(cell), Spot::Taken, mover.piece(cell));
            motions.extend((victims & !mover.covered()).cells().map(take));
        }
        Fate::Flip => {
            let becomes = mover.plain_piece();
            let flip = |cell| Motion { becomes, ..Motion::between(cell, cell, mover.piece(cell)) };
            motions.extend(victims.cells().map(flip));
        }
    }
    position.apply_effect(board, &motions[first..]);

    let mover = Mover::new(board, position);
    let is_enclosed = |colour| enclosed::<N>(&mover, rule.along, colour).contains(arrival);
    rule.victims != Victims::Enclosed || !position.at(arrival).is_some_and(is_enclosed)
}

#[inline(always)]
fn flanked<const N: usize>(
    mover: &Mover,
    along: Directions,
    arrival: Cell,
    prey: Bits<N>,
    length: Option<u32>,
    against: Option<&CellSet>,
) -> Bits<N> {
    let grid = mover.board.grid();
    let closes = |cell: Cell| match mover.position.at(cell) {
        Some(colour) => colour == mover.seat,
        None => against.is_some_and(|region| region.contains(cell)),
    };
    let mut victims = Bits::NONE;
    for link in grid.links_in(arrival, along) {
        if !link.next.is_some_and(|next| prey.contains(next)) {
            continue;
        }
        let mut row = Bits::NONE;
        for cell in grid.ray(link) {
            if prey.contains(cell) {
                row.insert(cell);
                continue;
            }
            if closes(cell) && length.is_none_or(|length| length == row.count()) {
                victims = victims | row;
            }
            break;
        }
    }
    victims
}

/// The marbles of a colour whose group has no empty neighbour.
fn enclosed<const N: usize>(mover: &Mover, along: Directions, colour: Colour) -> Bits<N> {
    let marbles = mover.position.bits(colour);
    let breathing = neighbours(mover.board, along.both_ways(), mover.empty());
    marbles & !group(mover.board, along, breathing, marbles)
}
