//! What a sheet says of a position that it shows in place of the start.

use crate::describe;
use crate::engine::Game;
use crate::messages::{Message, messages};

messages! {
    enum SheetStanding {
        After { count: usize, moves: String },
        ToMove { player: Message },
        Over,
    }
}

/// Two paragraphs: how things stand, and the moves that have led there.
pub(super) fn paragraphs(game: &Game) -> [Message; 2] {
    let board = game.board();
    let mut sentences: Vec<Message> = Vec::new();
    match game.state().to_move() {
        Some(_) if board.is_puzzle() => {}
        Some(seat) => {
            let to_move = SheetStanding::ToMove { player: board.colour_word(seat) };
            sentences.push(Message::from(to_move).into_sentence());
        }
        None => sentences.push(SheetStanding::Over.into()),
    }
    let reasons = game.evidence().unwrap_or_default().reasons;
    sentences.extend(reasons.into_iter().map(Message::into_sentence));
    sentences.extend(describe::situation(game.state(), true));
    let moves: Vec<&str> = game.history().collect();
    let after = SheetStanding::After { count: moves.len(), moves: moves.join(" ") };
    [sentences.into_iter().reduce(Message::then).unwrap_or(Message::NONE), after.into()]
}
