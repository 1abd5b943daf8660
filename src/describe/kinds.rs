//! Which kinds of marble a game can have, and the letters by which they are known.

use crate::board::{Board, Colours, Kind, KindInfo, Marbles, Piece};
use crate::text::{capitalise, printable};

/// False for a kind that its colour neither starts with nor is promoted to.
pub(crate) fn can_appear(board: &Board, piece: Piece) -> bool {
    piece.kind().is_none() || is_promoted_to(board, piece) || start_count(board, piece) > 0
}

pub(crate) fn is_promoted_to(board: &Board, piece: Piece) -> bool {
    let promotions =
        |kind| board.player(piece.colour()).promotions.iter().any(|it| it.kind == kind);
    piece.kind().is_some_and(promotions)
}

pub(crate) fn start_count(board: &Board, piece: Piece) -> usize {
    board.design().start.iter().filter(|&&start| start == Some(piece)).count()
}

/// The colours all of whose marbles, of whatever kind, are among these.
pub(super) fn whole_colours(board: &Board, marbles: Marbles) -> Colours {
    let lacking = board.pieces().filter(|&piece| !marbles.contains(piece));
    Colours::first(board.colours().len()).difference(lacking.map(Piece::colour).collect())
}

/// The one or two characters that the marbles of a kind bear. Symbols need not be distinct on a
/// board without a picture, but these are.
pub(crate) fn badge(board: &Board, kind: Kind) -> String {
    let short = |text: &str| capitalise(&printable(text).chars().take(2).collect::<String>());
    let schemes: [fn(&KindInfo) -> &str; 2] = [|kind| &kind.symbol, |kind| &kind.name];
    for text in schemes {
        let badges: Vec<String> = board.design().kinds.iter().map(|it| short(text(it))).collect();
        if (1..badges.len()).all(|index| !badges[..index].contains(&badges[index])) {
            return badges[kind.index()].clone();
        }
    }
    (kind.index() + 1).to_string()
}
