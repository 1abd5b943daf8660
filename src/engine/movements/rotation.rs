//! `move turn`: the ring of cells round a centre turns, with all its marbles.
//!
//! An action's cell is the centre, and its extent the steps clockwise.

use std::cmp::Ordering;
use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics};
use crate::board::{
    Bits, Board, Cell, Colour, Colours, Feature, Grid, MoveRule, Piece, RING, Rotation, Traits,
};
use crate::engine::action::Action;
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, Travel};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move, Spot};
use crate::engine::notation::{Form, Name};
use crate::engine::refusal::{Judge, Refusal};
use crate::messages::{Message, messages};

messages! {
    enum TurnRefusal {
        NoRing { cell: Message },
        Filled { cell: Message },
        NoOwnMarble,
        Majority { own: usize, rival: usize },
        Steps { most: usize },
        NoCentre { cell: Message, centres: Message },
        By { moves: Message },
    }
}

#[inline(always)]
fn ring(board: &Board, centre: Cell) -> &[Cell] {
    &board.tables().rings[centre.index()]
}

/// The mover's marbles in a ring, and the most that any other player has there.
fn strengths(mover: &Mover, ring: &[Cell]) -> (usize, usize) {
    let has = |seat, cell| usize::from(mover.position.at(cell) == Some(seat));
    mover.strengths(|seat| ring.iter().map(|&cell| has(seat, cell)).sum())
}

/// A number for every cell at once, as the sets of cells that have each binary digit, lowest first.
struct Count<const N: usize>([Bits<N>; 4]);

impl<const N: usize> Count<N> {
    const NONE: Self = Self([Bits::NONE; 4]);

    /// How many of some marbles are in the ring round each cell.
    #[inline(always)]
    fn in_rings(board: &Board, marbles: Bits<N>) -> Self {
        let mut count = Self::NONE;
        for to_centre in &board.tables().ring_to_centre {
            let mut carry = to_centre.of(marbles);
            for digit in &mut count.0 {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        count
    }

    /// The cells at which this number is the greater.
    #[inline(always)]
    fn exceeds(&self, other: &Self) -> Bits<N> {
        let digits = self.0.into_iter().zip(other.0);
        digits.fold(Bits::NONE, |so_far, (own, other)| own & !other | so_far & !(own ^ other))
    }
}

/// For each number of steps, what turning a ring so far does to the marbles.
#[inline(always)]
fn changes(mover: &Mover, centre: Cell) -> [u64; RING] {
    let keys = mover.board.tables().keys.round(centre);
    let mut sums = [0_u64; RING];
    for (place, &cell) in ring(mover.board, centre).iter().enumerate() {
        let row = &keys[Piece::number(mover.position.piece(cell))];
        for (sum, key) in sums.iter_mut().zip(&row[place % RING..]) {
            *sum = sum.wrapping_add(*key);
        }
    }
    sums.map(|sum| sum.wrapping_sub(sums[0]))
}

impl Rotation {
    #[inline(always)]
    fn may_turn_by(&self, steps: usize, ring: usize) -> bool {
        self.by.is_none_or(|by| by as usize == steps || by as usize == ring - steps)
    }

    #[inline(always)]
    fn centres<const N: usize>(&self, mover: &Mover) -> Bits<N> {
        let board = mover.board;
        let count = |seat| Count::<N>::in_rings(board, mover.position.bits(seat));
        let own = count(mover.seat);
        let mut centres = match &self.around {
            Some(region) => region.bits().filter(|cell| !ring(board, cell).is_empty()),
            None => mover.empty() & own.exceeds(&Count::NONE),
        };
        if self.majority {
            centres = centres & own.exceeds(&Count::NONE);
            for rival in board.enemies(mover.seat).iter() {
                centres = centres & own.exceeds(&count(rival));
            }
        }
        centres
    }
}

impl Mechanics for Rotation {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { around, by, majority: _ } = self;
        traits.note(Feature::Around, around.is_some());
        traits.note(Feature::TurnBy, by.is_some());
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: &MoveRule, _: Colour, _: Ground) -> Footprint {
        Footprint::ANY
    }

    fn list<const N: usize>(&self, lister: &mut Lister<N>, _: &MoveRule, action: Action) -> Flow {
        let centres: Bits<N> = self.centres(&lister.mover());
        let size = lister.board.tables().ring_to_centre.len().min(RING);
        let all_steps: Bits<1> = match self.by {
            Some(by) => Bits::one(by as usize) | Bits::one(size.saturating_sub(by as usize)),
            None => !Bits::NONE,
        };
        let all_steps = all_steps & Bits::below(size) & !Bits::one(0);
        if !lister.compares_changes() {
            return all_steps.iter().try_for_each(|steps| lister.allow(action.by(steps), centres));
        }
        let mut new = [Bits::NONE; RING];
        for centre in centres.cells() {
            let changes = changes(&lister.mover(), centre);
            for steps in all_steps.iter() {
                new[steps].insert_if(lister.is_new_change(changes[steps]), centre);
            }
        }
        for steps in all_steps.iter() {
            lister.allow_new(action.by(steps), new[steps])?;
        }
        Continue(())
    }

    fn motions(&self, mover: &Mover, _: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        let ring = ring(mover.board, action.cell);
        for (place, &from) in ring.iter().enumerate() {
            let to = ring[(place + action.extent as usize) % ring.len()];
            motions
                .extend(mover.position.piece(from).map(|piece| Motion::between(from, to, piece)));
        }
    }

    fn name(&self, _: &Grid, actions: &[Action]) -> Name {
        Name::turn(actions[0].cell, actions[0].extent as usize)
    }

    fn manners(&self, hand: &Hand, _: &MoveRule, played: &Move) -> Vec<Manner> {
        vec![manner(hand, played, self.around.is_some())]
    }

    fn refuse(&self, judge: &Judge, _: &MoveRule) -> Option<Refusal> {
        let Form::Turn(steps) = judge.name.form else { return None };
        let centre = judge.name.first();
        let ring = ring(judge.mover.board, centre);
        if ring.is_empty() {
            return Some(Refusal::at(0, TurnRefusal::NoRing { cell: judge.cell(centre) }));
        }
        let (own, rival) = strengths(&judge.mover, ring);
        let is_free = self.around.is_none();
        let reason = if let Some(region) = self.around.as_ref().filter(|it| !it.contains(centre)) {
            let centres = Message::some_of(region.iter().map(|cell| judge.cell(cell)));
            TurnRefusal::NoCentre { cell: judge.cell(centre), centres }
        } else if is_free && !judge.mover.position.is_empty(centre) {
            TurnRefusal::Filled { cell: judge.cell(centre) }
        } else if own == 0 && (is_free || self.majority) {
            TurnRefusal::NoOwnMarble
        } else if self.majority && own <= rival {
            TurnRefusal::Majority { own, rival }
        } else if usize::from(steps) >= ring.len() {
            TurnRefusal::Steps { most: ring.len() - 1 }
        } else if !self.may_turn_by(steps.into(), ring.len()) {
            let allowed = (1..ring.len()).filter(|&steps| self.may_turn_by(steps, ring.len()));
            let grid = judge.mover.board.grid();
            TurnRefusal::By {
                moves: Message::one_of(allowed.map(|steps| Name::turn(centre, steps).text(grid))),
            }
        } else {
            return Some(Refusal::none());
        };
        Some(Refusal::at(1, reason))
    }
}

/// Point at the centre, at a marble of the ring and at where it goes. The centre may also come
/// last, and then only if two rings would do. Round a hub, an empty cell serves as well as a marble.
fn manner(hand: &Hand, played: &Move, has_hubs: bool) -> Manner {
    let centre = played.name.first();
    let mut ring = ring(hand.mover.board, centre).to_vec();
    let clockwise = if let Form::Turn(steps) = played.name.form { steps.into() } else { 0 };
    let anticlockwise = ring.len().saturating_sub(clockwise);
    let name = hand.name(centre);
    let caption = match clockwise.cmp(&anticlockwise) {
        Ordering::Less => Caption::TurnClockwise { centre: name, steps: clockwise },
        Ordering::Equal => Caption::TurnHalfway { centre: name },
        Ordering::Greater => {
            ring.reverse();
            Caption::TurnAnticlockwise { centre: name, steps: anticlockwise }
        }
    };
    let mut manner = Manner { caption: caption.into(), travels: vec![], gestures: vec![] };
    let steps = clockwise.min(anticlockwise);
    for (place, &from) in ring.iter().enumerate() {
        let path: Vec<Cell> = ring.iter().cycle().copied().skip(place).take(steps + 1).collect();
        let to = path[steps];
        let motion = played.motions.iter().find(|motion| motion.from == Spot::Cell(from));
        manner.travels.extend(motion.map(|motion| Travel::along(motion, path)));
        let [first, second, third, last] = if has_hubs {
            [Prompt::Hub, Prompt::HubCell, Prompt::HubTo, Prompt::Hub]
        } else {
            [Prompt::Turn, Prompt::TurnMarble, Prompt::TurnTo, Prompt::TurnCentre]
        };
        let carry = || [second.at(from), third.at(to)].into_iter();
        if motion.is_some() || has_hubs {
            manner.gestures.extend([
                Gesture::usual([first.at(centre)].into_iter().chain(carry())),
                Gesture::fallback(carry()),
                Gesture::fallback(carry().chain([last.at(centre)])),
            ]);
        }
    }
    // The ring was perhaps turned over, and the first marble is the one that the player handles.
    let place = |travel: &Travel| {
        played.motions.iter().position(|it| it.from.cell() == travel.path.first().copied())
    };
    manner.travels.sort_by_key(place);
    manner
}
