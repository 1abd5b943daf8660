//! What messages about play call marbles and conditions.

use crate::board::{Board, CellSet, Colour, Colours, Condition, Marbles, Piece};
use crate::messages::{Message, messages};

messages! {
    enum Marble {
        OfKind { colour: Message, kind: Message },
    }

    /// A condition as a clause. `marbles` says whose they are, as "light" or "dark king" does.
    enum Holds {
        Line { length: u32, marbles: Message },
        ExactLine { length: u32, marbles: Message },
        Fill { cells: Message, marbles: Message },
        Reach { cells: Message, marbles: Message },
        Surround { marbles: Message, prey: Message },
        Taken { player: Message, count: u32, prey: Message },
        Fewer { count: u32, marbles: Message },
        Beyond { marbles: Message, others: Message },
        Left { count: u32 },
        Stuck { player: Message },
        Connect { count: u32, marbles: Message },
        OneGroup { marbles: Message },
        Ring { marbles: Message },
        Shape { marbles: Message },
        HandEmpty { player: Message },
        FirstMove,
    }
}

/// "dark", or "dark king".
pub(crate) fn piece_word(board: &Board, piece: Piece) -> Message {
    let colour = board.colour_word(piece.colour());
    match piece.kind() {
        Some(kind) => Marble::OfKind { colour, kind: board.kind_word(kind) }.into(),
        None => colour,
    }
}

/// "light", "king", or "light or dark king".
pub(crate) fn marbles_word(board: &Board, marbles: Marbles) -> Message {
    Message::one_of(marble_words(board, marbles))
}

/// The whole colours, and then the kinds.
pub(super) fn marble_words(board: &Board, marbles: Marbles) -> Vec<Message> {
    let whole = marbles.plain_colours();
    let seats: Colours = board.seats().collect();
    let colours = board.colours().filter(|&colour| whole.contains(colour));
    let mut words: Vec<Message> = colours.map(|colour| board.colour_word(colour)).collect();
    for kind in board.kinds() {
        let owners = marbles.colours_of_kind(kind).intersection(seats).difference(whole);
        if owners == seats {
            words.push(board.kind_word(kind));
        } else {
            words.extend(owners.iter().map(|seat| piece_word(board, Piece::new(seat, Some(kind)))));
        }
    }
    words
}

/// What a condition says of a player. A `not` is left to the sentence round it.
pub(super) fn statement(board: &Board, seat: Colour, condition: &Condition) -> Message {
    statement_of(board, seat, Marbles::of_colour(seat), condition).into()
}

fn statement_of(board: &Board, seat: Colour, own: Marbles, condition: &Condition) -> Holds {
    let word = |marbles| marbles_word(board, marbles);
    let names = |cells: &CellSet| {
        Message::some_among(cells.iter().map(|it| board.grid().name(it)), cells.len())
    };
    let player = board.colour_word(seat);
    let marbles = word(own);
    match *condition {
        Condition::Line { length, exactly: false, .. } => Holds::Line { length, marbles },
        Condition::Line { length, exactly: true, .. } => Holds::ExactLine { length, marbles },
        Condition::Fill(ref cells) => Holds::Fill { cells: names(cells), marbles },
        Condition::Reach(ref cells) => Holds::Reach { cells: names(cells), marbles },
        Condition::Surround(prey) => Holds::Surround { marbles, prey: word(prey) },
        Condition::Taken { count, marbles } => Holds::Taken { player, count, prey: word(marbles) },
        Condition::Fewer { count, marbles } => Holds::Fewer { count, marbles: word(marbles) },
        Condition::Beyond { marbles: others, .. } => {
            Holds::Beyond { marbles, others: word(others) }
        }
        Condition::Left { count, .. } => Holds::Left { count },
        Condition::Stuck => Holds::Stuck { player },
        Condition::Connect { count, .. } => Holds::Connect { count, marbles },
        Condition::OneGroup { .. } => Holds::OneGroup { marbles },
        Condition::Ring => Holds::Ring { marbles },
        Condition::Shape(_) => Holds::Shape { marbles },
        Condition::HandEmpty => Holds::HandEmpty { player },
        Condition::FirstMove => Holds::FirstMove,
        Condition::With(others, ref inner) => statement_of(board, seat, others, inner),
        Condition::Not(ref inner) => statement_of(board, seat, own, inner),
    }
}
