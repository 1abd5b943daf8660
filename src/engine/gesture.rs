//! How a move is made by hand: the cells that a player points at, and where the marbles then go.

use super::mover::Mover;
use super::moves::{Motion, Move, Spot};
use crate::board::{Cell, MoveRule, Piece, Pieces};
use crate::messages::{Message, messages};

/// One of the ways to make a move. A ring of jumps has two, and so has a marble that two grooves
/// bring to the same cell.
#[derive(Clone, Debug)]
pub(crate) struct Manner {
    /// What is done, in words.
    pub caption: Message,
    /// The first is that of the marble which the player handles.
    pub travels: Vec<Travel>,
    /// The first is the usual one.
    pub gestures: Vec<Gesture>,
}

/// The cells that one marble passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Travel {
    pub was: Piece,
    pub becomes: Piece,
    /// Never empty. A marble that is flipped where it stands has one cell.
    pub path: Vec<Cell>,
    pub enters: bool,
    pub leaves: bool,
    pub hops: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gesture {
    pub picks: Vec<Pick>,
    /// Whether it gives way when the same clicks complete a gesture that is no fallback.
    pub is_fallback: bool,
}

/// Some cells to point at: all that are needed, and at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pick {
    pub prompt: Prompt,
    pub needed: Vec<Cell>,
    pub optional: Vec<Cell>,
    /// Whether the optional cells count only in their order. Otherwise any order will do.
    pub is_ordered: bool,
}

messages! {
    /// What to tell a player who has come to a pick.
    #[derive(Copy, Hash)]
    pub(crate) enum Prompt {
        Setup,
        Roll,
        RollToward,
        Place,
        PlaceNeutral,
        TakeOne,
        TakeBack,
        TakeBackAny,
        Other,
        Same,
        Spread,
        SpreadNeutral,
        SpreadFrom,
        Lift,
        LiftTo,
        Step,
        StepTo,
        SlideTo,
        StepOnto,
        Fly,
        FlyTo,
        FlyOnto,
        Jump,
        JumpForced,
        JumpTo,
        JumpOn,
        JumpOnOrStop,
        JumpToEnd,
        Offer,
        Push,
        PushTo,
        PushOff,
        Shift,
        ShiftTo,
        Insert,
        InsertToward,
        Row,
        RowTo,
        Turn,
        TurnMarble,
        TurnTo,
        TurnCentre,
        Hub,
        HubCell,
        HubTo,
    }

    pub(super) enum Caption {
        Roll { cell: Message },
        Place { cell: Message },
        Lift { from: Message, to: Message },
        Step { from: Message, to: Message },
        Fly { from: Message, to: Message },
        Jump { from: Message, to: Message },
        Chain { from: Message, stops: Message, to: Message },
        Offer { cell: Message },
        Push { from: Message, to: Message },
        PushOff { cell: Message },
        Insert { cell: Message },
        InsertToward { cell: Message, toward: Message },
        Sidestep { first: Message, last: Message, to: Message },
        TurnClockwise { centre: Message, steps: usize },
        TurnAnticlockwise { centre: Message, steps: usize },
        TurnHalfway { centre: Message },
        Swap,
        Promotes { kind: Message },
        Takes { count: usize },
        Flips { count: usize },
        TakesChosen { cells: Message },
        TakesBack { cells: Message },
    }
}

impl Gesture {
    pub(super) fn usual(picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { picks: picks.into_iter().collect(), is_fallback: false }
    }

    pub(super) fn fallback(picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { is_fallback: true, ..Self::usual(picks) }
    }
}

impl Prompt {
    pub(super) fn at(self, cell: Cell) -> Pick {
        self.at_all(&[cell], &[])
    }

    pub(super) fn at_any(self, cells: impl IntoIterator<Item = Cell>) -> Pick {
        let mut optional: Vec<Cell> = cells.into_iter().collect();
        optional.dedup();
        self.at_all(&[], &optional)
    }

    /// Any cells of a way. Two of them tell it from the way back.
    pub(super) fn along(self, way: &[Cell]) -> Pick {
        Pick { is_ordered: true, ..self.at_all(&[], way) }
    }

    /// A row's two ends say which it is, but a player may point at every marble of it.
    pub(super) fn at_row(self, row: &[Cell]) -> Pick {
        match row {
            [first, middle @ .., last] => self.at_all(&[*first, *last], middle),
            _ => self.at_all(row, &[]),
        }
    }

    pub(super) fn at_all(self, needed: &[Cell], optional: &[Cell]) -> Pick {
        Pick {
            prompt: self,
            needed: needed.to_vec(),
            optional: optional.to_vec(),
            is_ordered: false,
        }
    }
}

impl Travel {
    fn straight(motion: &Motion) -> Self {
        let ends = [motion.from, motion.to].into_iter().filter_map(Spot::cell);
        let mut path: Vec<Cell> = ends.collect();
        path.dedup();
        Self::along(motion, path)
    }

    pub(super) fn along(motion: &Motion, path: Vec<Cell>) -> Self {
        Self {
            was: motion.was,
            becomes: motion.becomes,
            path,
            enters: motion.from.cell().is_none(),
            leaves: motion.to.cell().is_none(),
            hops: false,
        }
    }
}

/// Every marble goes straight to its end.
pub(super) fn straight_travels(played: &Move) -> Vec<Travel> {
    let travels = played.motions.iter().map(Travel::straight);
    travels.filter(|travel| !travel.path.is_empty()).collect()
}

/// The first marble follows a path, and the others go straight.
pub(super) fn travels_along(played: &Move, path: &[Cell], hops: bool) -> Vec<Travel> {
    let Some((first, others)) = played.motions.split_first() else { return Vec::new() };
    let first = Travel { hops, ..Travel::along(first, path.to_vec()) };
    [first].into_iter().chain(others.iter().map(Travel::straight)).collect()
}

/// The hand of the player to move.
pub(super) struct Hand<'h> {
    pub mover: Mover<'h>,
    /// Whether the player has no choice but to capture.
    pub is_forced: bool,
}

impl Hand<'_> {
    pub(super) fn name(&self, cell: Cell) -> Message {
        Message::verbatim(self.mover.board.grid().name(cell))
    }

    /// What to ask for a marble to move with, if the `usual` prompt speaks of the player's own.
    pub(super) fn take_up(&self, rule: &MoveRule, usual: Prompt) -> Prompt {
        match rule.pieces {
            Pieces::Own | Pieces::Kind(_) => usual,
            Pieces::With(_) => Prompt::Other,
            Pieces::Same => Prompt::Same,
        }
    }

    /// Point at the cell.
    pub(super) fn set_down(&self, played: &Move, prompt: Prompt) -> Manner {
        let cell = played.name.first();
        Manner {
            caption: Caption::Place { cell: self.name(cell) }.into(),
            travels: travels_along(played, &[cell], false),
            gestures: vec![Gesture::usual([prompt.at(cell)])],
        }
    }
}

/// The first and the last cell of a move's path.
pub(super) fn ends(played: &Move) -> (Cell, Cell) {
    let first = played.name.first();
    (first, played.name.path().last().copied().unwrap_or(first))
}
