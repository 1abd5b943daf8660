//! Marbles, as the rules speak of them to one player.

use super::kinds::{can_appear, is_promoted_to, start_count, whole_colours};
use crate::board::{Board, Colour, Colours, Kind, Marbles, Piece};

/// Some marbles, as one player sees them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Whose {
    /// The board has no other colour.
    Unsaid,
    Any,
    /// The one marble of a neutral colour, or of a kind.
    The(Piece),
    Some {
        own: bool,
        enemies: bool,
        named: Vec<Colour>,
    },
    /// Where kinds make a difference. The owners of each are never `The` or `Sorts`.
    Sorts(Vec<(Whose, Sort)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sort {
    Any,
    Plain,
    Kind(Kind),
}

impl Sort {
    fn of(piece: Piece) -> Self {
        piece.kind().map_or(Self::Plain, Self::Kind)
    }
}

impl Whose {
    pub fn of(board: &Board, seat: Colour, marbles: Marbles) -> Self {
        let whole = whole_colours(board, marbles);
        let is_apart = |&piece: &Piece| marbles.contains(piece) && !whole.contains(piece.colour());
        let mut apart: Vec<Piece> = board.pieces().filter(is_apart).collect();
        // A kind that nobody can have is named all the same, if there is nothing else to name.
        if !whole.is_empty() || apart.iter().any(|&piece| can_appear(board, piece)) {
            apart.retain(|&piece| can_appear(board, piece));
        }
        let plain = whole.iter().map(Piece::plain);
        match plain.chain(apart.iter().copied()).collect::<Vec<_>>()[..] {
            [only] if board.colours().len() > 1 && is_unique(board, only) => Self::The(only),
            _ if apart.is_empty() => Self::of_colours(board, seat, whole),
            _ => Self::of_sorts(board, seat, whole, &apart),
        }
    }

    fn of_colours(board: &Board, seat: Colour, colours: Colours) -> Self {
        if colours.len() == board.colours().len() {
            return if colours.len() == 1 { Self::Unsaid } else { Self::Any };
        }
        let rivals = board.enemies(seat);
        let has_every_rival = !rivals.is_empty() && rivals.difference(colours).is_empty();
        let enemies = has_every_rival || colours.is_empty();
        let others = colours.without(seat);
        let named = if enemies { others.difference(rivals) } else { others };
        Self::Some { own: colours.contains(seat), enemies, named: named.iter().collect() }
    }

    /// All the marbles of the `whole` colours, and some others, which come kind by kind.
    fn of_sorts(board: &Board, seat: Colour, whole: Colours, apart: &[Piece]) -> Self {
        let mut sorts = Vec::new();
        if !whole.is_empty() {
            sorts.push((Self::of_colours(board, seat, whole), Sort::Any));
        }
        for alike in apart.chunk_by(|a, b| a.kind() == b.kind()) {
            let colours: Colours = alike.iter().map(|piece| piece.colour()).collect();
            let kind = alike[0].kind();
            let is_left_out = |&piece: &Piece| {
                piece.kind() == kind && !colours.union(whole).contains(piece.colour())
            };
            let has_all = !board.pieces().filter(is_left_out).any(|it| can_appear(board, it));
            let owners =
                if has_all { Self::Unsaid } else { Self::of_colours(board, seat, colours) };
            sorts.push((owners, Sort::of(alike[0])));
        }
        Self::Sorts(sorts)
    }
}

/// Whether the game has just one marble of this neutral colour, or of this kind.
pub(super) fn is_unique(board: &Board, piece: Piece) -> bool {
    let colour = piece.colour();
    let Some(kind) = piece.kind() else {
        return colour.index() >= board.seats().len() && board.marbles_of(colour) == Some(1);
    };
    let of_kind = || board.seats().map(|seat| Piece::new(seat, Some(kind)));
    start_count(board, piece) == 1
        && of_kind().map(|piece| start_count(board, piece)).sum::<usize>() == 1
        && !of_kind().any(|piece| is_promoted_to(board, piece))
}

/// The marble that a move is made with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Actor {
    /// One of the player's, of these sorts.
    Own(Vec<Sort>),
    /// The one that the part before moved, or set down.
    Same {
        is_new: bool,
    },
    Other(Whose),
}

impl Actor {
    pub fn of(board: &Board, seat: Colour, marbles: Marbles) -> Self {
        let is_own = marbles.colours() == Colours::only(seat);
        if is_own && whole_colours(board, marbles).contains(seat) {
            return Self::Own(vec![Sort::Any]);
        }
        match Whose::of(board, seat, marbles) {
            Whose::Sorts(sorts) if is_own => Self::Own(sorts.iter().map(|it| it.1).collect()),
            whose => Self::Other(whose),
        }
    }
}
