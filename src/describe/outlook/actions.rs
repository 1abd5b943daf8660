//! What each move rule can do to the marbles. The proofs read this, and not the rules' options.

use rustc_hash::FxHashSet;

use crate::board::{
    Board, Colour, Colours, Directions, Edge, Fly, Jump, MoveRule, Movement, Run, Sidestep, Step,
};

/// One form of a move: a push that drops a marble is another action than one that does not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Action {
    pub seat: Colour,
    /// Where a new marble of the mover's comes from.
    pub adds: Option<Source>,
    /// It captures at least one marble, of these colours, unless there are none.
    pub takes: Colours,
    /// It takes marbles of the mover's back into the hand.
    pub returns: bool,
    pub carrying: Carrying,
    /// It may earn another turn.
    pub again: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Hand,
    /// An offer, for which there is always a marble.
    Spare,
}

/// Which of the marbles on the board an action carries to other cells, and where.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Carrying {
    None,
    /// The mover's marbles go to a higher floor, from which no move brings them down.
    OwnUpstairs,
    /// The mover's marbles go to their neighbours.
    OwnAlong(Directions),
    /// One marble of the mover's goes to any cell, for all that the proofs know.
    OwnAnywhere,
    /// Marbles of any colour go along a line.
    AnyAlong(Directions),
    /// Marbles of any colour go round: a turn, or a run that may wrap.
    AnyRound,
}

impl Action {
    /// Every player's actions, each once.
    pub fn all(board: &Board) -> Vec<Self> {
        let mut seen = FxHashSet::default();
        let of_seat = |seat| {
            board.player(seat).moves.iter().flat_map(move |rule| Self::of(board, seat, rule))
        };
        board.seats().flat_map(of_seat).filter(|action| seen.insert(*action)).collect()
    }

    fn idle(seat: Colour) -> Self {
        let carrying = Carrying::None;
        Self { seat, adds: None, takes: Colours::NONE, returns: false, carrying, again: false }
    }

    fn of(board: &Board, seat: Colour, rule: &MoveRule) -> Vec<Self> {
        let idle = Self::idle(seat);
        let placing = Self { adds: Some(Source::Hand), ..idle };
        let carrying = |carrying| Self { carrying, ..idle };
        let with_take_back = |plain: Self| {
            let takes_back = board.player(seat).take_backs().iter().any(|rule| rule.most > 0);
            if takes_back { vec![plain, Self { returns: true, ..plain }] } else { vec![plain] }
        };
        match rule.movement {
            Movement::Roll(_) => vec![placing],
            Movement::Place(_) => with_take_back(placing),
            Movement::Lift(_) => with_take_back(carrying(Carrying::OwnUpstairs)),
            Movement::Step(Step { directions })
            | Movement::Sidestep(Sidestep { directions, up_to: _ }) => {
                vec![carrying(Carrying::OwnAlong(directions))]
            }
            Movement::Turn(_) => vec![carrying(Carrying::AnyRound)],
            Movement::Jump(ref jump) => Self::of_jump(seat, jump),
            Movement::Run(ref run) => Self::of_run(board, seat, run),
            Movement::Fly(Fly { onto_empty, onto, walk: _ }) => {
                let flying = carrying(Carrying::OwnAnywhere);
                let taking = (!onto.is_empty()).then_some(Self { takes: onto, ..flying });
                onto_empty.then_some(flying).into_iter().chain(taking).collect()
            }
        }
    }

    fn of_jump(seat: Colour, jump: &Jump) -> Vec<Self> {
        let Jump { over, offer, directions: _, chain: _, longest: _, fresh: _ } = *jump;
        if over.is_empty() {
            return Vec::new();
        }
        let jumping = Self { takes: over, carrying: Carrying::OwnAnywhere, ..Self::idle(seat) };
        let offering = Self { adds: Some(Source::Spare), ..Self::idle(seat) };
        if offer { vec![jumping, offering] } else { vec![jumping] }
    }

    fn of_run(board: &Board, seat: Colour, run: &Run) -> Vec<Self> {
        let Run {
            kind,
            directions,
            edge,
            keep,
            again,
            majority: _,
            outnumber: _,
            up_to: _,
            length: _,
            free_behind: _,
            no_undo: _,
            travel: _,
            gather: _,
        } = *run;
        let adds = if kind.uses_hand() { Some(Source::Hand) } else { None };
        let along = Self { adds, carrying: Carrying::AnyAlong(directions), ..Self::idle(seat) };
        let takes = Colours::first(board.colours().len()).difference(keep);
        match edge {
            Edge::Wraps => vec![Self { carrying: Carrying::AnyRound, ..along }],
            Edge::Drops if !takes.is_empty() => vec![along, Self { takes, again, ..along }],
            Edge::Drops | Edge::Stops => vec![along],
        }
    }

    /// Whether it can bring a marble of one of these colours to a cell.
    pub fn brings(&self, colours: Colours) -> bool {
        self.carries(colours) || (self.adds.is_some() && colours.contains(self.seat))
    }

    /// Whether it can make a marble of one of these colours leave a cell.
    pub fn clears(&self, colours: Colours) -> bool {
        self.carries(colours) || self.removes(colours)
    }

    /// Whether it can take a marble of one of these colours off the board.
    pub fn removes(&self, colours: Colours) -> bool {
        !self.takes.intersection(colours).is_empty()
            || (self.returns && colours.contains(self.seat))
    }

    pub fn removes_any(&self) -> bool {
        self.returns || !self.takes.is_empty()
    }

    /// Whether it leaves the mover's hand exactly one marble shorter.
    pub fn spends_a_marble(&self) -> bool {
        self.adds == Some(Source::Hand) && !self.returns
    }

    /// Whether it captures with a marble that stays on the board, as a jump does.
    pub fn captures_and_survives(&self) -> bool {
        self.carrying == Carrying::OwnAnywhere && !self.takes.is_empty() && !self.returns
    }

    fn carries(&self, colours: Colours) -> bool {
        match self.carrying {
            Carrying::None => false,
            Carrying::OwnUpstairs | Carrying::OwnAlong(_) | Carrying::OwnAnywhere => {
                colours.contains(self.seat)
            }
            Carrying::AnyAlong(_) | Carrying::AnyRound => !colours.is_empty(),
        }
    }
}
