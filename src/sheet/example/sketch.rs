//! What the pictures need to know of a move. Nothing else on a sheet looks into the engine's moves.

use smallvec::SmallVec;

use crate::board::{Cell, Colours, MoveKind};
use crate::engine::{Motion, Move, NameForm, Spot, Way};

#[derive(Clone)]
pub(in crate::sheet) struct Sketch {
    pub kind: MoveKind,
    /// The first cell of the move's name: the back of a run, the middle of a turn.
    pub anchor: Cell,
    /// The cells that its name goes through: for a jump, where it starts and each landing.
    pub path: SmallVec<[Cell; 12]>,
    /// The cells whose marbles go back to the hand, the last in cell order first.
    pub taken_back: SmallVec<[Cell; 4]>,
    /// The marble that leads comes first. A run is listed from its back, as it stands afterwards.
    pub motions: SmallVec<[Motion; 10]>,
    /// The way that a run goes.
    pub way: Option<Way>,
    /// The cells that a run travels, or the steps that a ring turns clockwise. Otherwise 1.
    pub distance: usize,
    pub is_offer: bool,
}

impl Sketch {
    pub fn of(played: &Move) -> Self {
        let (way, distance) = match played.name.form {
            NameForm::Run(way, cells) => (Some(way), cells),
            NameForm::Insert(way) => (Some(way), 1),
            NameForm::Turn(steps) => (None, steps),
            NameForm::Path(_) | NameForm::Sidestep(_) | NameForm::Offer | NameForm::Swap => {
                (None, 1)
            }
        };
        Self {
            kind: played.kind.unwrap_or(MoveKind::Place), // UNFINISHED
            anchor: played.name.first(),
            path: SmallVec::from_slice(played.name.path()),
            taken_back: SmallVec::from_slice(played.name.taken_back()),
            motions: SmallVec::from_slice(&played.motions),
            way,
            distance: distance.into(),
            is_offer: played.name.form == NameForm::Offer,
        }
    }

    /// The cells that marbles leave or reach.
    pub fn touched(&self) -> impl Iterator<Item = Cell> {
        self.motions.iter().flat_map(|motion| [motion.from.cell(), motion.to.cell()]).flatten()
    }

    pub fn colours(&self) -> Colours {
        self.motions.iter().map(|motion| motion.colour()).collect()
    }

    /// The marbles that are captured.
    pub fn taken(&self) -> impl Iterator<Item = &Motion> {
        self.motions.iter().filter(|motion| motion.to == Spot::Taken)
    }

    pub fn taken_colours(&self) -> Colours {
        self.taken().map(|motion| motion.colour()).collect()
    }

    /// How many marbles go back to the hand.
    pub fn returned(&self) -> usize {
        self.motions.iter().filter(|motion| motion.to == Spot::Hand).count()
    }

    /// The cells from and to which a marble comes round to the back of its run.
    pub fn wrap(&self) -> Option<(Cell, Cell)> {
        let rear = self.motions.first()?;
        let from = rear.from.cell()?;
        let to = rear.to.cell()?;
        let comes_round = self.way.is_some() && (from != self.anchor || from == to);
        comes_round.then_some((from, to))
    }
}
