//! All that counts in a position and does not show on its board.

use crate::board::{Cell, Colour, Marbles};
use crate::engine::State;
use crate::engine::words::piece_word;
use crate::messages::{Message, messages};

messages! {
    enum Situation {
        Stock { player: Message, stock: Message },
        Out { player: Message },
        Jumped { cell: String },
        Pushed { count: usize, cells: Message },
        MayOffer,
        Offered { cell: String },
        MaySwap,
        Swapped,
        MoveLimit { moves: u32 },
    }

    enum SituationStock {
        ToSet { count: u64 },
        InHand { count: u64 },
        Taken { count: u64, marble: Message },
        NothingTaken,
    }
}

/// In sentences. Whose turn it is goes unsaid.
pub(crate) fn situation(state: &State, with_hands: bool) -> Vec<Message> {
    let stocks = state.board().seats().filter_map(|seat| stock(state, seat, with_hands));
    let restrictions = if state.ending().is_none() { restrictions(state) } else { Vec::new() };
    stocks.chain(restrictions).map(|said| Message::from(said).into_sentence()).collect()
}

/// `None` if the rules count no marbles of the player's off the board.
fn stock(state: &State, seat: Colour, with_hands: bool) -> Option<Situation> {
    let board = state.board();
    let position = state.position();
    let player = board.colour_word(seat);
    if position.turn.out.contains(seat) {
        return Some(Situation::Out { player });
    }
    let mut stock = Vec::new();
    if position.setup_left(seat) > 0 {
        stock.push(SituationStock::ToSet { count: position.setup_left(seat) });
    }
    if with_hands
        && board.player(seat).uses_hand()
        && let Some(count) = position.hand(board, seat)
    {
        stock.push(SituationStock::InHand { count });
    }
    stock.extend(captures(state, seat));
    (!stock.is_empty()).then(|| Situation::Stock { player, stock: Message::all_of(stock) })
}

/// Those that a goal or a score counts.
fn captures(state: &State, seat: Colour) -> Vec<SituationStock> {
    let board = state.board();
    let counted: Vec<_> = state.counted_prey(seat).collect();
    let mut captures = Vec::new();
    for &piece in &counted {
        let count = state.position().taken_of(seat, Marbles::only(piece));
        if count > 0 {
            captures.push(SituationStock::Taken { count, marble: piece_word(board, piece) });
        }
    }
    if captures.is_empty() && !counted.is_empty() {
        captures.push(SituationStock::NothingTaken);
    }
    captures
}

/// What the moves so far allow or forbid.
fn restrictions(state: &State) -> Vec<Situation> {
    let board = state.board();
    let turn = &state.position().turn;
    let name = |cell: Cell| board.grid().name(cell).to_string();
    let jumpers = turn.jumpers.into_iter().flatten();
    let mut said: Vec<_> = jumpers.map(|cell| Situation::Jumped { cell: name(cell) }).collect();
    if let Some(ban) = turn.ban {
        let line = board.grid().lines()[ban.line as usize].cells.iter().cycle();
        let cells = line.skip(ban.first.into()).take(ban.length.into()).map(|&cell| name(cell));
        said.push(Situation::Pushed { count: ban.length.into(), cells: Message::all_of(cells) });
    }
    said.extend(turn.offered.map(|cell| Situation::Offered { cell: name(cell) }));
    said.extend(turn.may_offer.then_some(Situation::MayOffer));
    said.extend(turn.may_swap().then_some(Situation::MaySwap));
    said.extend(turn.is_swapped().then_some(Situation::Swapped));
    let moves_left = board.design().draw_after.map(|limit| limit.saturating_sub(turn.plies));
    said.extend(moves_left.map(|moves| Situation::MoveLimit { moves }));
    said
}
