//! How jumps and offers are made by pointing.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::field::Field;
use crate::board::{Cell, Jump, MoveRule, with_width};
use crate::engine::gesture::{
    Caption, Gesture, Hand, Manner, Prompt, ends, straight_travels, travels_along,
};
use crate::engine::mover::Mover;
use crate::engine::moves::Move;
use crate::messages::Message;

/// Point at the marble, and then at each landing, or only at the last. If nothing is taken, the
/// way does not matter: only the last counts, and the marble is shown taking a short one.
pub(super) fn jump(hand: &Hand, jump: &Jump, rule: &MoveRule, played: &Move) -> Manner {
    let (start, end) = ends(played);
    let wanders = jump.no_take && jump.chain;
    let short_way = wanders
        .then(
            || with_width!(hand.mover.board, N => shortest_way::<N>(&hand.mover, jump, start, end)),
        )
        .flatten();
    let path = short_way.as_deref().unwrap_or(played.name.path());
    let take_up =
        hand.take_up(rule, if hand.is_forced { Prompt::JumpForced } else { Prompt::Jump });
    let onward = if jump.may_stop { Prompt::JumpOnOrStop } else { Prompt::JumpOn };
    let prompts = [take_up, Prompt::JumpTo].into_iter().chain(std::iter::repeat(onward));
    let mut gestures = vec![if wanders {
        Gesture::usual([take_up.at(start), Prompt::JumpToEnd.at(end)])
    } else {
        Gesture::usual(prompts.zip(path).map(|(ask, &at)| ask.at(at)))
    }];
    let from = hand.name(start);
    let to = hand.name(end);
    let caption = match path {
        [_, stops @ .., _] if !stops.is_empty() => {
            // Pointing at a marble again puts it down, so a round trip has no short cut.
            if start != end && !wanders {
                gestures.push(Gesture::fallback([take_up.at(start), Prompt::JumpTo.at(end)]));
            }
            let stops = Message::some_of(stops.iter().map(|&cell| hand.name(cell)));
            Caption::Chain { from, stops, to }
        }
        _ => Caption::Jump { from, to },
    };
    Manner { caption: caption.into(), travels: travels_along(played, path, true), gestures }
}

/// A chain that takes nothing, and has as few jumps as a search that leaves each cell once can find.
fn shortest_way<const N: usize>(
    mover: &Mover,
    jump: &Jump,
    start: Cell,
    end: Cell,
) -> Option<Vec<Cell>> {
    let field = Field::<N>::new(mover.board, jump, mover).without(start);
    let mut came_from = FxHashMap::default();
    let mut waiting = VecDeque::from([(start, None)]);
    while !came_from.contains_key(&end) {
        let (cell, bearing) = waiting.pop_front()?;
        for leap in field.leaps(cell, bearing) {
            if leap.landing != start && !came_from.contains_key(&leap.landing) {
                came_from.insert(leap.landing, cell);
                waiting.push_back((leap.landing, Some(leap.bearing)));
            }
        }
    }
    let mut way: Vec<Cell> =
        std::iter::successors(Some(end), |cell| came_from.get(cell).copied()).collect();
    way.reverse();
    Some(way)
}

pub(in crate::engine) fn offer(hand: &Hand, played: &Move) -> Manner {
    let cell = played.name.first();
    Manner {
        caption: Caption::Offer { cell: hand.name(cell) }.into(),
        travels: straight_travels(played),
        gestures: vec![Gesture::usual([Prompt::Offer.at(cell)])],
    }
}
