//! `move roll`: a marble from the hand rolls down a groove as far as it can.
//!
//! An action's cell is where the marble comes to rest.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics};
use crate::board::{Bits, Cell, Colour, Colours, Grid, MoveRule, Roll, Traits, with_width};
use crate::engine::action::Action;
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, travels_along};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::Name;
use crate::engine::refusal::{Judge, Refusal};
use crate::engine::{effects, requirements};
use crate::messages::{Message, messages};

messages! {
    enum RollRefusal {
        Outside { cell: Message },
        Ambiguous { cell: Message, places: Message },
    }
}

impl Mechanics for Roll {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        traits.moves_without_taking = true;
    }

    fn footprint(&self, _: &MoveRule, _: Colour, _: Ground) -> Footprint {
        Footprint::new(Footprint::ADDS, true)
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let mover = lister.mover();
        if !mover.can_set_down(rule) {
            return Continue(());
        }
        let tables = mover.board.tables();
        let empty: Bits<N> = mover.empty();
        let entries = mover.beginnings(rule, empty);
        let in_grooves = if entries == empty {
            empty & (tables.groove_ends.bits() | tables.up_groove.of(mover.position.filled()))
        } else {
            ends_of_stretches(&mover, entries)
        };
        let rests = mover.accompanied(rule, in_grooves | entries & tables.flat.bits());
        lister.allow_arrivals(action, rests, &effects::forecast(&mover, rule))
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, rule: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        motions.push(mover.setting_down(rule, action.cell));
    }

    fn name(&self, _: &Grid, actions: &[Action]) -> Name {
        Name::through(&[actions[0].cell])
    }

    fn manners(&self, hand: &Hand, rule: &MoveRule, played: &Move) -> Vec<Manner> {
        down_each_groove(hand, rule, played)
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        let &[cell] = judge.name.as_path()? else { return None };
        if let Some(reason) = judge.empty_hand(rule).or_else(|| judge.filled(cell)) {
            return Some(Refusal::at(1, reason));
        }
        let places = resting_places(&judge.mover, cell);
        let ends = with_width!(judge.mover.board, N => {
            let entries = judge.mover.beginnings::<N>(rule, judge.mover.empty());
            ends_of_stretches(&judge.mover, entries).contains(cell)
        });
        let rest = match places[..] {
            _ if ends => cell,
            _ if !rule.may_begin_at(cell) => {
                return Some(Refusal::at(1, RollRefusal::Outside { cell: judge.cell(cell) }));
            }
            [only] => only,
            _ => {
                let places = Message::one_of(places.into_iter().map(|rest| judge.cell(rest)));
                return Some(Refusal::at(
                    2,
                    RollRefusal::Ambiguous { cell: judge.cell(cell), places },
                ));
            }
        };
        Some(requirements::refuse_company(judge, rule, rest).unwrap_or(Refusal::none()))
    }
}

/// A marble set anywhere in a stretch of empty cells rolls to the end of that stretch.
fn ends_of_stretches<const N: usize>(mover: &Mover, entries: Bits<N>) -> Bits<N> {
    let mut ends = Bits::NONE;
    for groove in &mover.board.design().grooves {
        for stretch in groove.split(|&cell| !mover.position.is_empty(cell)) {
            if let Some(&last) = stretch.last()
                && stretch.iter().any(|&cell| entries.contains(cell))
            {
                ends.insert(last);
            }
        }
    }
    ends
}

/// Everywhere that a marble set on an empty cell may come to rest.
pub(in crate::engine) fn resting_places(mover: &Mover, cell: Cell) -> Vec<Cell> {
    let down = |groove: &Vec<Cell>| {
        let below = groove.iter().copied().skip_while(|&other| other != cell);
        below.take_while(|&other| mover.position.is_empty(other)).last()
    };
    let mut places: Vec<Cell> = mover.board.design().grooves.iter().filter_map(down).collect();
    if mover.board.tables().flat.contains(cell) {
        places.push(cell);
    }
    places.sort_unstable();
    places.dedup();
    places
}

/// Point at where the marble stops, or anywhere on its way. A manner for each groove.
fn down_each_groove(hand: &Hand, rule: &MoveRule, played: &Move) -> Vec<Manner> {
    let rest = played.name.first();
    let down = |path: &[Cell]| Manner {
        caption: Caption::Roll { cell: hand.name(rest) }.into(),
        travels: travels_along(played, path, false),
        gestures: vec![
            Gesture::usual([Prompt::Roll.at(rest)]),
            Gesture::fallback([Prompt::RollToward.along(path)]),
        ],
    };
    let slopes = slopes_to(hand, rule, rest);
    if slopes.is_empty() { vec![down(&[rest])] } else { slopes.into_iter().map(down).collect() }
}

/// Each way that a marble can roll to rest on a cell, from the highest cell where it may be set.
fn slopes_to<'h>(hand: &Hand<'h>, rule: &MoveRule, rest: Cell) -> Vec<&'h [Cell]> {
    let Mover { board, position, .. } = hand.mover;
    let may_enter = |cell: &Cell| rule.may_begin_at(*cell);
    let grooves = board.design().grooves.iter();
    grooves
        .flat_map(|groove| groove.split(move |&cell| !position.is_empty(cell)))
        .filter(|stretch| stretch.last() == Some(&rest))
        .filter_map(|stretch| Some(&stretch[stretch.iter().position(may_enter)?..]))
        .collect()
}
