//! Writes move rules.

use std::mem;

use super::names::{Names, headings};
use crate::board::file::scalars::Whole;
use crate::board::file::wire;
use crate::board::{
    Beside, Distance, Fly, Jump, Lift, MoveKind, MoveRule, Movement, Pieces, Place, Requirements,
    Roll, Rotation, Run, Sidestep, Spread, Step, Walk,
};

impl Names<'_> {
    pub fn move_rule(&self, rule: &MoveRule) -> wire::Move {
        let MoveRule { pieces, neutral, movement, requirements, then } = rule;
        let (of_kind, with) = match *pieces {
            Pieces::Own | Pieces::Same => (None, None),
            Pieces::Kind(kind) => (Some(self.kind(kind)), None),
            Pieces::With(marbles) => (None, Some(self.marbles(marbles))),
        };
        let mut requires = self.requirements(requirements);
        let movement = self.movement(movement, &mut requires);
        wire::Move {
            movement,
            of_kind,
            with,
            same_marble: *pieces == Pieces::Same,
            neutral: neutral.map(|colour| self.colour(colour)),
            requires: (!requires.is_empty()).then_some(requires),
            then: then.as_ref().map(|next| Box::new(self.move_rule(next))),
        }
    }

    fn requirements(&self, requirements: &Requirements) -> wire::Requirements {
        let Requirements { from, to, beside, when, capturing, compulsory } = requirements;
        let neighbour = |&Beside { marbles, along }: &Beside| wire::Beside {
            marbles: self.marbles(marbles),
            along: headings(along),
        };
        wire::Requirements {
            from: self.optional(from.as_ref()),
            to: self.optional(to.as_ref()),
            beside: beside.iter().map(neighbour).collect(),
            when: when.iter().map(|condition| self.condition(condition)).collect(),
            capturing: *capturing,
            compulsory: *compulsory,
        }
    }

    /// Takes out of `requires` what version 1 gave the movement a field for.
    fn movement(&self, movement: &Movement, requires: &mut wire::Requirements) -> wire::Movement {
        use wire::Movement as Wire;
        match *movement {
            Movement::Roll(Roll) => Wire::Roll { from: requires.from.take() },
            Movement::Place(Place) => Wire::Place { cells: requires.from.take() },
            Movement::Lift(Lift) => Wire::Lift {},
            Movement::Step(Step { directions, distance, over, onto_empty, onto }) => Wire::Step {
                directions: headings(directions),
                distance: write_distance(distance),
                over: self.marbles(over),
                onto_empty: (!onto_empty || !onto.is_empty()).then_some(onto_empty),
                onto: self.marbles(onto),
            },
            Movement::Jump(ref jump) => {
                Wire::Jump(self.jump(jump, mem::take(&mut requires.compulsory)))
            }
            Movement::Run(ref run) => match run.kind {
                MoveKind::Push => Wire::Push(self.run(run, None)),
                MoveKind::Shift => Wire::Shift(self.run(run, None)),
                _ => Wire::Insert(self.run(run, requires.from.take())),
            },
            Movement::Sidestep(Sidestep { directions, up_to }) => {
                Wire::Sidestep { directions: headings(directions), up_to: up_to.map(Whole) }
            }
            Movement::Turn(Rotation { majority, ref around, by }) => {
                Wire::Turn { majority, around: self.optional(around.as_ref()), by: by.map(Whole) }
            }
            Movement::Fly(Fly { walk, onto_empty, onto }) => {
                let walk = walk.map(|Walk { directions, steps }| wire::Walk {
                    directions: headings(directions),
                    steps: Whole(steps),
                });
                Wire::Fly { walk, onto_empty, onto: self.marbles(onto) }
            }
            Movement::Spread(Spread { directions, distance, over }) => Wire::Spread {
                directions: headings(directions),
                distance: write_distance(distance),
                over: self.marbles(over),
            },
        }
    }

    fn jump(&self, jump: &Jump, compulsory: bool) -> wire::Jump {
        let Jump {
            directions,
            over,
            chain,
            longest,
            fresh,
            offer,
            may_stop,
            straight,
            no_reverse,
            no_take,
            flying,
            take_last,
        } = *jump;
        wire::Jump {
            directions: headings(directions),
            over: self.marbles(over),
            compulsory,
            chain,
            longest,
            fresh,
            offer,
            may_stop,
            straight,
            no_reverse,
            no_take,
            flying,
            take_last,
        }
    }

    fn run(&self, run: &Run, from: Option<wire::Cells>) -> wire::Run {
        wire::Run {
            directions: headings(run.directions),
            from,
            majority: run.majority,
            outnumber: run.outnumber,
            up_to: run.up_to.map(Whole),
            length: run.length.map(|(least, most)| [Whole(least), Whole(most)]),
            free_behind: run.free_behind,
            edge: run.edge.into(),
            keep: self.marbles(run.keep),
            no_undo: run.no_undo,
            distance: run.travel.into(),
            gather: run.gather,
            again: run.again,
        }
    }
}

fn write_distance(distance: Distance) -> Option<wire::Distance> {
    match distance {
        Distance::ONE => None,
        Distance::Range { least, most } => {
            Some(wire::Distance::Range { least: Whole(least), most: most.map(Whole) })
        }
        Distance::Furthest => Some(wire::Distance::Furthest {}),
        Distance::Line => Some(wire::Distance::Line {}),
    }
}
