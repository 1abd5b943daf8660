//! What each move rule can do to the marbles. The proofs read this, and not the rules' options.

use rustc_hash::FxHashSet;

use crate::board::{Board, Colour, Colours, Directions, Edge, Jump, MoveKind, MoveRule, Run};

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
    pub movement: Movement,
    /// It may earn another turn.
    pub again: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Hand,
    /// An offer, for which there is always a marble.
    Spare,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Movement {
    None,
    Lift,
    Leap,
    /// The mover's marbles go to their neighbours.
    Own(Directions),
    /// Marbles of any colour go along a line.
    Run(Directions),
    /// Marbles of any colour go round: a turn, or a run that may wrap.
    Round,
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

    fn of(board: &Board, seat: Colour, rule: &MoveRule) -> Vec<Self> {
        let idle = Self {
            seat,
            adds: None,
            takes: Colours::NONE,
            returns: false,
            movement: Movement::None,
            again: false,
        };
        let placing = Self { adds: Some(Source::Hand), ..idle };
        let with_take_back = |plain: Self| {
            let takes_back = board.player(seat).take_backs.iter().any(|rule| rule.most > 0);
            if takes_back { vec![plain, Self { returns: true, ..plain }] } else { vec![plain] }
        };
        match *rule {
            MoveRule::Roll { from: _ } => vec![placing],
            MoveRule::Place { cells: _ } => with_take_back(placing),
            MoveRule::Lift => with_take_back(Self { movement: Movement::Lift, ..idle }),
            MoveRule::Step { directions } | MoveRule::Sidestep { directions, up_to: _ } => {
                vec![Self { movement: Movement::Own(directions), ..idle }]
            }
            MoveRule::Turn { majority: _ } => vec![Self { movement: Movement::Round, ..idle }],
            MoveRule::Jump(Jump {
                over,
                offer,
                directions: _,
                chain: _,
                compulsory: _,
                longest: _,
                fresh: _,
            }) => {
                let jump = Self { takes: over, movement: Movement::Leap, ..idle };
                match (over.is_empty(), offer) {
                    (true, _) => Vec::new(),
                    (false, false) => vec![jump],
                    (false, true) => vec![jump, Self { adds: Some(Source::Spare), ..idle }],
                }
            }
            MoveRule::Run(Run {
                kind,
                directions,
                edge,
                keep,
                again,
                from: _,
                majority: _,
                outnumber: _,
                up_to: _,
                length: _,
                free_behind: _,
                no_undo: _,
                travel: _,
                gather: _,
            }) => {
                let plain = Self {
                    adds: (kind == MoveKind::Insert).then_some(Source::Hand),
                    movement: if edge == Edge::Wraps {
                        Movement::Round
                    } else {
                        Movement::Run(directions)
                    },
                    ..idle
                };
                let takes = Colours::first(board.colours().len()).difference(keep);
                if edge == Edge::Drops && !takes.is_empty() {
                    vec![plain, Self { takes, again, ..plain }]
                } else {
                    vec![plain]
                }
            }
        }
    }

    /// Whether it can bring a marble of one of these colours to a cell.
    pub fn brings(&self, colours: Colours) -> bool {
        self.moves(colours) || (self.adds.is_some() && colours.contains(self.seat))
    }

    /// Whether it can make a marble of one of these colours leave a cell.
    pub fn clears(&self, colours: Colours) -> bool {
        self.moves(colours) || self.removes(colours)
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

    fn moves(&self, colours: Colours) -> bool {
        match self.movement {
            Movement::None => false,
            Movement::Lift | Movement::Leap | Movement::Own(_) => colours.contains(self.seat),
            Movement::Run(_) | Movement::Round => !colours.is_empty(),
        }
    }
}
