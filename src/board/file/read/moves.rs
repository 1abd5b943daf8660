//! Reads move rules.

use super::names::{Names, Read, each};
use crate::board::file::faults::{BoardFileFault, Damage, damaged, too_large};
use crate::board::file::scalars::{Whole, Word};
use crate::board::file::wire;
use crate::board::{
    Beside, Colour, Distance, Fly, Jump, Lift, MoveKind, MoveRule, Movement, Pieces, Place,
    Requirements, Roll, Rotation, Run, Sidestep, Spread, Step, Walk,
};
use crate::limits;
use crate::messages::Message;

impl Names {
    pub fn move_rule(&self, rule: &wire::Move) -> Read<MoveRule> {
        if rule.parts().count() > limits::PARTS {
            return Err(too_large(BoardFileFault::Parts { limit: limits::PARTS }));
        }
        let read = MoveRule {
            pieces: self.pieces(rule)?,
            neutral: rule.neutral.as_ref().map(|name| self.neutral(name)).transpose()?,
            then: rule.then.as_ref().map(|next| self.move_rule(next)).transpose()?.map(Box::new),
            ..MoveRule::new(self.movement(&rule.movement)?)
        };
        Ok(read.requiring(self.requirements(rule)?, self.cells.len()))
    }

    fn pieces(&self, rule: &wire::Move) -> Read<Pieces> {
        match (&rule.of_kind, &rule.with, rule.same_marble) {
            (None, None, false) => Ok(Pieces::Own),
            (Some(kind), None, false) => self.kind(&kind.0).map(Pieces::Kind),
            (None, Some(marbles), false) => self.marbles(marbles).map(Pieces::With),
            (None, None, true) => Ok(Pieces::Same),
            _ => Err(damaged(Damage::TwoMovers)),
        }
    }

    fn neutral(&self, Word(name): &Word) -> Read<Colour> {
        let colour = self.colour(name)?;
        if self.is_player(colour) {
            return Err(damaged(Damage::NotNeutral { name: Message::quoted(name) }));
        }
        Ok(colour)
    }

    /// Those of `requires`, and the two that version 1 gave some movements a field for.
    fn requirements(&self, rule: &wire::Move) -> Read<Requirements> {
        let nothing = wire::Requirements::default();
        let requires = rule.requires.as_ref().unwrap_or(&nothing);
        let mut from = &requires.from;
        let mut compulsory = requires.compulsory;
        match &rule.movement {
            wire::Movement::Roll { from: own }
            | wire::Movement::Place { cells: own }
            | wire::Movement::Insert(wire::Run { from: own, .. }) => {
                if from.is_some() {
                    return Err(damaged(Damage::Misplaced { field: "from" }));
                }
                from = own;
            }
            wire::Movement::Jump(jump) => {
                if compulsory {
                    return Err(damaged(Damage::Misplaced { field: "compulsory" }));
                }
                compulsory = jump.compulsory;
            }
            _ => {}
        }
        Ok(Requirements {
            from: self.optional(from.as_ref())?,
            to: self.optional(requires.to.as_ref())?,
            beside: each(&requires.beside, |beside| self.beside(beside))?,
            when: each(&requires.when, |condition| self.condition(condition))?,
            capturing: requires.capturing,
            compulsory,
        })
    }

    fn beside(&self, wire::Beside { marbles, along }: &wire::Beside) -> Read<Beside> {
        Ok(Beside { marbles: self.marbles(marbles)?, along: self.directions(along)? })
    }

    fn movement(&self, movement: &wire::Movement) -> Read<Movement> {
        use wire::Movement as Wire;
        Ok(match movement {
            Wire::Roll { from: _ } => Movement::Roll(Roll),
            Wire::Place { cells: _ } => Movement::Place(Place),
            Wire::Lift {} => Movement::Lift(Lift),
            Wire::Step { directions, distance, over, onto_empty, onto } => Movement::Step(Step {
                directions: self.directions(directions)?,
                distance: read_distance(distance.as_ref()),
                over: self.marbles(over)?,
                onto_empty: onto_empty.unwrap_or(true),
                onto: self.marbles(onto)?,
            }),
            Wire::Jump(jump) => self.jump(jump)?,
            Wire::Push(run) => self.run(MoveKind::Push, run)?,
            Wire::Shift(run) => self.run(MoveKind::Shift, run)?,
            Wire::Insert(run) => self.run(MoveKind::Insert, run)?,
            Wire::Sidestep { directions, up_to } => Movement::Sidestep(Sidestep {
                directions: self.directions(directions)?,
                up_to: up_to.map(Whole::get),
            }),
            Wire::Turn { majority, around, by } => Movement::Turn(Rotation {
                majority: *majority,
                around: self.optional(around.as_ref())?,
                by: by.map(Whole::get),
            }),
            Wire::Fly { walk, onto_empty, onto } => Movement::Fly(Fly {
                walk: walk.as_ref().map(|walk| self.walk(walk)).transpose()?,
                onto_empty: *onto_empty,
                onto: self.marbles(onto)?,
            }),
            Wire::Spread { directions, distance, over } => Movement::Spread(Spread {
                directions: self.directions(directions)?,
                distance: read_distance(distance.as_ref()),
                over: self.marbles(over)?,
            }),
        })
    }

    fn walk(&self, walk: &wire::Walk) -> Read<Walk> {
        Ok(Walk { directions: self.directions(&walk.directions)?, steps: walk.steps.0 })
    }

    fn jump(&self, jump: &wire::Jump) -> Read<Movement> {
        Ok(Movement::Jump(Jump {
            directions: self.directions(&jump.directions)?,
            over: self.marbles(&jump.over)?,
            chain: jump.chain,
            longest: jump.longest,
            fresh: jump.fresh,
            offer: jump.offer,
            may_stop: jump.may_stop,
            straight: jump.straight,
            no_reverse: jump.no_reverse,
            no_take: jump.no_take,
            flying: jump.flying,
            take_last: jump.take_last,
        }))
    }

    fn run(&self, kind: MoveKind, run: &wire::Run) -> Read<Movement> {
        if run.from.is_some() && kind != MoveKind::Insert {
            return Err(damaged(Damage::StrayFrom { kind: kind.name() }));
        }
        Ok(Movement::Run(Run {
            kind,
            directions: self.directions(&run.directions)?,
            majority: run.majority,
            outnumber: run.outnumber,
            up_to: run.up_to.map(Whole::get),
            length: run.length.map(|[least, most]| (least.0, most.0)),
            free_behind: run.free_behind,
            edge: run.edge.into(),
            keep: self.marbles(&run.keep)?,
            no_undo: run.no_undo,
            travel: run.distance.into(),
            gather: run.gather,
            again: run.again,
        }))
    }
}

fn read_distance(distance: Option<&wire::Distance>) -> Distance {
    match distance {
        None => Distance::ONE,
        Some(wire::Distance::Range { least, most }) => {
            Distance::Range { least: least.0, most: most.map(Whole::get) }
        }
        Some(wire::Distance::Furthest {}) => Distance::Furthest,
        Some(wire::Distance::Line {}) => Distance::Line,
    }
}
