//! The way in which a whole board leans.

use std::sync::LazyLock;

use super::directions;
use crate::board::{Cell, Direction, Grid};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Point, SAME_POINT, Vec2, distance, unit};
use crate::messages::{Message, messages};
use crate::syntax::everyday_direction;
use crate::syntax::tree::Word;
use crate::text::{self, fold};

messages! {
    enum BadTilt {
        Unknown { word: Message },
        UnknownHelp,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Tilt {
    Toward(Direction),
    Inward,
    Outward,
}

impl Tilt {
    pub fn named(word: &Word) -> Result<Self, Diagnostic> {
        let folded = fold(&word.value);
        match folded.as_str() {
            "inward" => Ok(Self::Inward),
            "outward" => Ok(Self::Outward),
            other => Direction::from_name(other).map(Self::Toward).ok_or_else(|| unknown(word)),
        }
    }

    pub fn descends(self, grid: &Grid, from: Cell, to: Cell) -> bool {
        static DOWNHILL: LazyLock<[Vec2; 8]> =
            LazyLock::new(|| Direction::ALL.map(|direction| unit(direction.angle())));
        let depth = |cell: Cell| match self {
            Self::Toward(direction) => grid.at(cell).to_vec2().dot(DOWNHILL[direction as usize]),
            Self::Inward => -distance(grid.at(cell), Point::ZERO),
            Self::Outward => distance(grid.at(cell), Point::ZERO),
        };
        depth(to) > depth(from) + SAME_POINT
    }
}

fn unknown(word: &Word) -> Diagnostic {
    let folded = fold(&word.value);
    if directions::is_relative(&folded) {
        return directions::belongs_to_nobody(word);
    }
    let tilts = Direction::ALL.map(Direction::name).into_iter().chain(["inward", "outward"]);
    let everyday =
        everyday_direction(&folded).filter(|meant| Direction::from_name(meant).is_some());
    let guess = everyday.or_else(|| text::nearest(&folded, tilts));
    let cause = BadTilt::Unknown { word: Message::quoted(&word.value) };
    Diagnostic::new(Code::UnknownDirection, cause, BadTilt::UnknownHelp)
        .at(word.span)
        .suggesting(guess)
}
