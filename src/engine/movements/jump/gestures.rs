//! How jumps and offers are made by pointing.

use crate::engine::gesture::{
    Caption, Gesture, Hand, Manner, Prompt, ends, straight_travels, travels_along,
};
use crate::engine::moves::Move;
use crate::messages::Message;

/// Point at the marble, and then at each landing, or only at the last.
pub(super) fn jump(hand: &Hand, played: &Move) -> Manner {
    let path = played.name.path();
    let (start, end) = ends(played);
    let take_up = if hand.is_forced { Prompt::JumpForced } else { Prompt::Jump };
    let prompts = [take_up, Prompt::JumpTo].into_iter().chain(std::iter::repeat(Prompt::JumpOn));
    let mut gestures = vec![Gesture::usual(prompts.zip(path).map(|(ask, &at)| ask.at(at)))];
    let from = hand.name(start);
    let to = hand.name(end);
    let caption = match path {
        [_, stops @ .., _] if !stops.is_empty() => {
            // Pointing at a marble again puts it down, so a round trip has no short cut.
            if start != end {
                gestures.push(Gesture::fallback([take_up.at(start), Prompt::JumpTo.at(end)]));
            }
            let stops = Message::some_of(stops.iter().map(|&cell| hand.name(cell)));
            Caption::Chain { from, stops, to }
        }
        _ => Caption::Jump { from, to },
    };
    Manner { caption: caption.into(), travels: travels_along(played, path, true), gestures }
}

pub(super) fn offer(hand: &Hand, played: &Move) -> Manner {
    let cell = played.name.first();
    Manner {
        caption: Caption::Offer { cell: hand.name(cell) }.into(),
        travels: straight_travels(played),
        gestures: vec![Gesture::usual([Prompt::Offer.at(cell)])],
    }
}
