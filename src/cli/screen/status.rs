//! The last line of a position: what was played, and whose turn it is or how the game ended.

use crate::Game;
use crate::cli::console::bold;
use crate::engine::{Cause, Draft, Ending};
use crate::messages::{Language, Message, messages};

messages! {
    enum TurnStatus {
        LastMove { number: usize, text: String },
        ToMove { player: String },
        ToSetDown { player: String },
        MustTake { player: String, cell: String },
        MayOffer { player: String },
        MaySwap { player: String },
        Swapped { player: String },
        GoesOn { player: String, parts: String },
        MayGoOn { player: String, parts: String },
    }

    enum FinalResult {
        Solved,
        NotSolved,
        Wins { player: Message },
        WinsOnScore { player: Message },
        Draw,
    }

    enum FinalStatus {
        Won { result: String },
        Spoilt { result: String },
        Lost { result: String, losers: Message },
        NoMoves { result: String },
        Repetition { result: String },
        MoveLimit { result: String, moves: u32 },
    }
}

pub(super) fn line(game: &Game, language: Language) -> String {
    let last_move = match game.history().last() {
        Some(text) => {
            TurnStatus::LastMove { number: game.history().len(), text: text.into() }.into()
        }
        None => Message::NONE,
    };
    let status = match game.state().ending() {
        Some(ending) => last_move.then(final_status(game, ending, language)),
        None => last_move.then(turn_status(game, language)),
    };
    status.word(language)
}

pub(super) fn mid_turn(game: &Game, draft: &Draft, language: Language) -> String {
    let seat = game.state().position().turn.to_move;
    let player = bold(game.board().colour_word(seat).word(language));
    let parts = draft.text();
    let status = if draft.is_whole() {
        TurnStatus::MayGoOn { player, parts }
    } else {
        TurnStatus::GoesOn { player, parts }
    };
    Message::from(status).word(language)
}

fn turn_status(game: &Game, language: Language) -> TurnStatus {
    let board = game.board();
    let turn = game.state().position().turn;
    let player = bold(board.colour_word(turn.to_move).word(language));
    if turn.in_setup {
        TurnStatus::ToSetDown { player }
    } else if let Some(cell) = turn.offered {
        TurnStatus::MustTake { player, cell: board.grid().name(cell).to_string() }
    } else if turn.may_offer {
        TurnStatus::MayOffer { player }
    } else if turn.may_swap() {
        TurnStatus::MaySwap { player }
    } else if game.moves().last().is_some_and(|named| named.played.is_swap()) {
        TurnStatus::Swapped { player }
    } else {
        TurnStatus::ToMove { player }
    }
}

fn final_status(game: &Game, ending: Ending, language: Language) -> FinalStatus {
    let board = game.board();
    let turn = game.state().position().turn;
    let result = bold(Message::from(result(game, ending)).word(language));
    match ending.cause {
        Cause::Win => FinalStatus::Won { result },
        Cause::Loss if board.is_puzzle() => FinalStatus::Spoilt { result },
        Cause::Loss => {
            let losers = Message::all_of(turn.out.iter().map(|seat| board.colour_word(seat)));
            FinalStatus::Lost { result, losers }
        }
        Cause::NoMoves => FinalStatus::NoMoves { result },
        Cause::Repetition => FinalStatus::Repetition { result },
        Cause::MoveLimit => FinalStatus::MoveLimit { result, moves: turn.plies },
    }
}

fn result(game: &Game, ending: Ending) -> FinalResult {
    let board = game.board();
    let is_by_goal = matches!(ending.cause, Cause::Win | Cause::Loss);
    match ending.winner {
        Some(_) if board.is_puzzle() => FinalResult::Solved,
        None if board.is_puzzle() => FinalResult::NotSolved,
        Some(seat) if is_by_goal => FinalResult::Wins { player: board.colour_word(seat) },
        Some(seat) => FinalResult::WinsOnScore { player: board.colour_word(seat) },
        None => FinalResult::Draw,
    }
}
