//! What an example move shows, before it is put into a language.

use super::clause::Whose;
use crate::board::{Board, Colour, Colours, MoveKind};
use crate::engine::{Move, NameForm, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Caption {
    RollsToMarble,
    RollsToEnd,
    Place,
    PlaceUpstairs,
    Lift,
    TakeBack(usize),
    Step,
    Jump(usize),
    Offer,
    /// A run of the mover's marbles alone travels so many cells.
    Advance {
        own: usize,
        cells: usize,
    },
    /// The mover's marbles drive others ahead of them.
    Shove {
        own: usize,
        others: usize,
        whose: Whose,
        cells: usize,
    },
    /// A run in which the colours are mixed.
    Shift {
        own: usize,
        all: usize,
        cells: usize,
    },
    Insert {
        shoved: usize,
    },
    Drop {
        count: usize,
        whose: Whose,
    },
    Wrap,
    Sidestep(usize),
    /// Steps clockwise.
    Turn(usize),
}

impl Caption {
    /// What a move does. That a marble rolled or wrapped cannot be told from its motions alone.
    pub fn of(board: &Board, mover: Colour, played: &Move) -> Self {
        let count = |to: Spot| played.motions.iter().filter(|motion| motion.to == to).count();
        let taken = count(Spot::Taken);
        match (played.kind, played.name.form) {
            (MoveKind::Place | MoveKind::Lift, _) if count(Spot::Hand) > 0 => {
                Self::TakeBack(count(Spot::Hand))
            }
            (MoveKind::Place, _) if board.grid().name(played.name.first()).floor > 1 => {
                Self::PlaceUpstairs
            }
            (MoveKind::Roll | MoveKind::Place, _) => Self::Place,
            (MoveKind::Lift, _) => Self::Lift,
            (MoveKind::Step, _) => Self::Step,
            (MoveKind::Jump, NameForm::Offer) => Self::Offer,
            (MoveKind::Jump, _) => Self::Jump(taken),
            (MoveKind::Sidestep, _) => Self::Sidestep(played.motions.len()),
            (MoveKind::Turn, NameForm::Turn(steps)) => Self::Turn(steps.into()),
            _ if taken > 0 => {
                let dropped = played.motions.iter().filter(|motion| motion.to == Spot::Taken);
                Self::Drop {
                    count: taken,
                    whose: Whose::of(board, mover, dropped.map(|it| it.colour).collect()),
                }
            }
            (_, NameForm::Run(_, cells)) => Self::run(board, mover, played, cells.into()),
            _ => Self::Insert { shoved: played.motions.len() - 1 },
        }
    }

    /// A run's motions are listed from its back to its front.
    fn run(board: &Board, mover: Colour, played: &Move, cells: usize) -> Self {
        let colours = || played.motions.iter().map(|motion| motion.colour);
        let all = played.motions.len();
        let own = colours().filter(|&colour| colour == mover).count();
        let in_front: Colours = colours().skip(own).collect();
        if own == all {
            Self::Advance { own, cells }
        } else if played.kind == MoveKind::Push && !in_front.contains(mover) && in_front.len() == 1
        {
            Self::Shove { own, others: all - own, whose: Whose::of(board, mover, in_front), cells }
        } else {
            Self::Shift { own, all, cells }
        }
    }
}
