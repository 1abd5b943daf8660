//! A `move` statement: who moves, how, what it requires, and what comes next in the turn.

use super::{Condition, Jump, MoveKind, Movement, Run};
use crate::board::{Cell, CellSet, Colour, Colours, Directions, Kind, Marbles};

/// A statement, or one of its later parts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MoveRule {
    pub pieces: Pieces,
    /// The neutral colour that a `place`, `roll` or `spread` sets down in place of the mover's.
    pub neutral: Option<Colour>,
    pub movement: Movement,
    pub requirements: Requirements,
    /// The next part of the turn.
    pub then: Option<Box<MoveRule>>,
}

impl MoveRule {
    /// A movement of the player's own marbles, with no requirement.
    pub fn new(movement: Movement) -> Self {
        let requirements = Requirements::default();
        Self { pieces: Pieces::Own, neutral: None, movement, requirements, then: None }
    }

    /// A roll or a placement that may begin anywhere is the same rule whether or not it says so.
    pub fn requiring(self, mut requirements: Requirements, cells: usize) -> Self {
        if matches!(self.movement, Movement::Roll(_) | Movement::Place(_)) {
            requirements.from.take_if(|from| from.len() == cells);
        }
        Self { requirements, ..self }
    }

    /// This part, and those after it.
    pub fn parts(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::successors(Some(self), |part| part.then.as_deref())
    }

    /// The part so many after this one, or else the last.
    #[inline(always)]
    pub fn part(&self, number: u8) -> &Self {
        (0..number).fold(self, |part, _| part.then.as_deref().unwrap_or(part))
    }

    pub fn kind(&self) -> MoveKind {
        self.movement.kind()
    }

    pub fn as_jump(&self) -> Option<&Jump> {
        if let Movement::Jump(jump) = &self.movement { Some(jump) } else { None }
    }

    pub fn as_run(&self) -> Option<&Run> {
        if let Movement::Run(run) = &self.movement { Some(run) } else { None }
    }

    pub fn is_compulsory(&self) -> bool {
        self.requirements.compulsory
    }

    pub fn uses_hand(&self) -> bool {
        self.kind().uses_hand() && self.neutral.is_none()
    }

    /// The marbles with which a player may begin this part.
    #[inline(always)]
    pub fn movers(&self, seat: Colour) -> Marbles {
        let own = Colours::only(seat);
        match self.pieces {
            Pieces::Own if self.kind().goes_by_kind() => Marbles::plain(own),
            Pieces::Own => Marbles::of(own),
            Pieces::Kind(kind) => Marbles::of_kind(own, kind),
            Pieces::With(marbles) => marbles,
            Pieces::Same => Marbles::of(Colours::first(crate::limits::COLOURS)),
        }
    }

    pub fn may_begin_at(&self, cell: Cell) -> bool {
        self.requirements.from.as_ref().is_none_or(|from| from.contains(cell))
    }

    pub fn may_end_at(&self, cell: Cell) -> bool {
        self.requirements.to.as_ref().is_none_or(|to| to.contains(cell))
    }

    /// Those of some cells at which the move may begin.
    pub fn beginnings(&self, among: &CellSet) -> CellSet {
        match &self.requirements.from {
            Some(from) => from.intersection(among),
            None => among.clone(),
        }
    }
}

/// The marbles that a move is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pieces {
    /// The mover's: only the plain ones, if the movement [goes by kind](MoveKind::goes_by_kind).
    Own,
    /// The mover's of one kind: the statement stands in that kind's block.
    Kind(Kind),
    /// `with MARBLES` on a `step`, `fly` or `jump`.
    With(Marbles),
    /// `same marble`: whatever stands where the part before arrived.
    Same,
}

/// What must hold for a move, whatever its movement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Requirements {
    /// Where its marble stands, or is set down from the hand; anywhere if absent. A `spread`
    /// begins at the marble that stays.
    pub from: Option<CellSet>,
    /// Where it finally ends.
    pub to: Option<CellSet>,
    /// All must hold.
    pub beside: Vec<Beside>,
    /// All must hold for the mover beforehand. None is `stuck`.
    pub when: Vec<Condition>,
    /// It must take or flip something, by its movement or by an effect.
    pub capturing: bool,
    /// While such a move is possible, the player may make no other. Only in a first part.
    pub compulsory: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Beside {
    pub marbles: Marbles,
    /// The ways from the cell to the neighbour.
    pub along: Directions,
}

/// Which moves are left, if some capture. Of two statements, the greater holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum MustTake {
    Some,
    Most,
}
