//! What the pictures need to know of a move. Nothing else on a sheet looks into the engine's moves.

use std::rc::Rc;

use smallvec::SmallVec;

use super::roll::Roll;
use super::sequel::{Arrival, Sequel};
use super::trail::Trail;
use crate::board::{
    Board, Cell, Colour, Colours, Distance, Jump, Kind, MoveKind, MoveRule, Movement, Piece,
};
use crate::engine::{Manner, Motion, Move, NameForm, Prompt, Spot, State, Way};

/// One part of a move.
#[derive(Clone)]
pub(in crate::sheet) struct Sketch<'b> {
    pub(super) mover: Colour,
    pub(super) before: Rc<[Option<Piece>]>,
    /// A setup marble and an offer have none.
    pub(super) rule: Option<&'b MoveRule>,
    pub(super) kind: MoveKind,
    /// The first cell of the move's name: the back of a run, the middle of a turn.
    pub(super) anchor: Cell,
    /// The cells that its name goes through: for a jump, where it starts and each landing.
    pub(super) path: SmallVec<[Cell; 12]>,
    /// The cells whose marbles go back to the hand, the last in cell order first.
    pub(super) taken_back: SmallVec<[Cell; 4]>,
    /// The marble that leads comes first. A run is listed from its back, as it stands afterwards.
    pub(super) motions: SmallVec<[Motion; 10]>,
    /// The way that a run goes.
    pub(super) way: Option<Way>,
    /// The cells that a run travels, or the steps that a ring turns clockwise. Otherwise 1.
    pub(super) distance: usize,
    pub(super) is_offer: bool,
    /// Empty, unless the part is a roll whose way has been looked for.
    pub(super) roll: Roll,
    /// Empty, unless the part is a slide, a spread, or a jump that flies or takes nothing.
    pub(super) trail: Trail,
    pub(super) sequels: Vec<Sequel>,
}

/// Sketches the moves of one position.
pub(in crate::sheet) struct Sketcher<'s, 'b> {
    state: &'s State<'b>,
    marbles: Rc<[Option<Piece>]>,
}

impl<'s, 'b> Sketcher<'s, 'b> {
    pub fn new(state: &'s State<'b>) -> Self {
        Self { state, marbles: state.position().pieces().into() }
    }

    /// The parts of a move. A swap has none.
    pub fn parts(&self, played: &Move) -> Vec<Sketch<'b>> {
        // Staging is slow, and only it tells which marble a spread begins at.
        if played.name.then().is_none() && played.kind != Some(MoveKind::Spread) {
            return Vec::from_iter(self.sketch(played, self.marbles.clone(), None));
        }
        let stages = self.state.stages(played);
        let sketches = stages.iter().map(|stage| {
            let source = stage.manner.as_ref().and_then(source_of_spread);
            self.sketch(&stage.played, stage.before.pieces().into(), source)
        });
        sketches.flatten().collect()
    }

    fn sketch(
        &self,
        played: &Move,
        before: Rc<[Option<Piece>]>,
        source: Option<Cell>,
    ) -> Option<Sketch<'b>> {
        let board = self.state.board();
        let mover = self.state.position().turn.to_move;
        let (way, distance) = match played.name.form {
            NameForm::Run(way, cells) => (Some(way), cells),
            NameForm::Insert(way) => (Some(way), 1),
            NameForm::Turn(steps) => (None, steps),
            NameForm::Path(_) | NameForm::Sidestep(_) | NameForm::Offer => (None, 1),
            NameForm::Swap => return None,
        };
        let rule_of = |(rule, part): (u32, u8)| board.player(mover).moves[rule as usize].part(part);
        let mut sketch = Sketch {
            mover,
            before,
            rule: played.rule.map(rule_of),
            kind: played.kind?,
            anchor: played.name.first(),
            path: SmallVec::from_slice(played.name.path()),
            taken_back: SmallVec::from_slice(played.name.taken_back()),
            motions: SmallVec::from_slice(&played.motions),
            way,
            distance: distance.into(),
            is_offer: played.name.form == NameForm::Offer,
            roll: Roll::default(),
            trail: Trail::default(),
            sequels: Vec::new(),
        };
        sketch.trail = sketch.find_trail(board, source).unwrap_or_default();
        sketch.sequels = sketch.find_sequels(board, played.name.taken());
        Some(sketch)
    }
}

fn source_of_spread(manner: &Manner) -> Option<Cell> {
    let mut picks = manner.gestures.iter().flat_map(|gesture| &gesture.picks);
    picks.find(|pick| pick.prompt == Prompt::SpreadFrom)?.needed.first().copied()
}

impl<'b> Sketch<'b> {
    fn find_trail(&self, board: &Board, source: Option<Cell>) -> Option<Trail> {
        let grid = board.grid();
        match &self.rule?.movement {
            Movement::Step(step) if step.distance != Distance::ONE => {
                Some(Trail::of_step(grid, &self.before, *step, [self.anchor, self.goal()]))
            }
            Movement::Spread(spread) => {
                Some(Trail::of_step(grid, &self.before, spread.as_step(), [source?, self.anchor]))
            }
            Movement::Jump(jump) if jump.flying || jump.no_take => {
                Some(Trail::of_jumps(grid, &self.before, jump, &self.path))
            }
            _ => None,
        }
    }

    fn find_sequels(&self, board: &Board, chosen: &[Cell]) -> Vec<Sequel> {
        let (movement, effects) = self.motions.split_at(self.own_motions());
        let Some(first) = movement.first().filter(|_| self.kind.arrives()) else {
            return Vec::new();
        };
        let arrived = first.to == Spot::Cell(self.goal());
        if effects.is_empty() && arrived {
            return Vec::new();
        }
        let mut marbles = self.before.to_vec();
        for cell in movement.iter().filter_map(|motion| motion.from.cell()) {
            marbles[cell.index()] = None;
        }
        marbles[self.goal().index()] = Some(first.becomes);
        let victims = effects.iter().filter_map(|motion| motion.from.cell());
        let victims = victims.chain((!arrived).then_some(self.goal()));
        let arrival = Arrival {
            board,
            mover: self.mover,
            cell: self.goal(),
            marbles,
            struck: victims.filter(|cell| !chosen.contains(cell)).collect(),
            chosen,
            taken_back: &self.taken_back,
        };
        arrival.sequels()
    }

    /// How many of the motions are the movement's. The rest are those of effects.
    pub(super) fn own_motions(&self) -> usize {
        if self.kind.arrives() {
            self.motions.len().min(1 + self.strikes())
        } else {
            self.motions.len()
        }
    }

    /// How many marbles a step, flight or jump takes of itself.
    pub(super) fn strikes(&self) -> usize {
        match self.kind {
            MoveKind::Step | MoveKind::Fly => self.before[self.goal().index()].is_some().into(),
            _ if self.jump().is_some_and(|jump| !jump.no_take) => self.path.len() - 1,
            _ => 0,
        }
    }

    /// The last cell of its path.
    pub(super) fn goal(&self) -> Cell {
        self.path.last().copied().unwrap_or(self.anchor)
    }

    pub(super) fn jump(&self) -> Option<&'b Jump> {
        self.rule?.as_jump()
    }

    /// How the length of a step or a spread is measured.
    pub(super) fn measure(&self) -> Option<Distance> {
        match self.rule?.movement {
            Movement::Step(step) => Some(step.distance),
            Movement::Spread(spread) => Some(spread.distance),
            _ => None,
        }
    }

    /// The marble that is moved or set down first.
    pub(super) fn actor(&self) -> Piece {
        self.motions.first().map_or(Piece::plain(self.mover), |motion| motion.was)
    }

    /// The kind that its marble is promoted to.
    pub(super) fn promotion(&self) -> Option<Kind> {
        self.motions.first().filter(|motion| motion.is_promotion())?.becomes.kind()
    }

    /// How many marbles stand on some cells beforehand.
    pub(super) fn marbles_on(&self, cells: &[Cell]) -> usize {
        cells.iter().filter(|cell| self.before[cell.index()].is_some()).count()
    }

    /// The cells that marbles leave or reach.
    pub(super) fn touched(&self) -> impl Iterator<Item = Cell> {
        self.motions.iter().flat_map(|motion| [motion.from.cell(), motion.to.cell()]).flatten()
    }

    /// The other cells that show why the part goes as it does.
    pub(super) fn witnesses(&self) -> impl Iterator<Item = Cell> {
        let of_sequels = self.sequels.iter().flat_map(|sequel| &sequel.witnesses);
        let centre = (self.kind == MoveKind::Turn).then_some(&self.anchor);
        self.trail.cells.iter().chain(&self.trail.gauge).chain(of_sequels).chain(centre).copied()
    }

    pub(super) fn colours(&self) -> Colours {
        self.motions.iter().map(|motion| motion.colour()).collect()
    }

    /// The marbles that are captured.
    pub(super) fn taken(&self) -> impl Iterator<Item = &Motion> {
        self.motions.iter().filter(|motion| motion.is_capture())
    }

    pub(super) fn taken_colours(&self) -> Colours {
        self.taken().map(|motion| motion.colour()).collect()
    }

    /// The cells from and to which a marble comes round to the back of its run.
    pub(super) fn wrap(&self) -> Option<(Cell, Cell)> {
        let rear = self.motions.first()?;
        let from = rear.from.cell()?;
        let to = rear.to.cell()?;
        let comes_round = self.way.is_some() && (from != self.anchor || from == to);
        comes_round.then_some((from, to))
    }

    pub(super) fn after(&self) -> Vec<Option<Piece>> {
        let mut after = self.before.to_vec();
        for cell in self.motions.iter().filter_map(|motion| motion.from.cell()) {
            after[cell.index()] = None;
        }
        for motion in &self.motions {
            if let Spot::Cell(cell) = motion.to {
                after[cell.index()] = Some(motion.becomes);
            }
        }
        after
    }
}
