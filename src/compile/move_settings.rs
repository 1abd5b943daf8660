//! The options of one part of a move, gathered into its rule.

use super::colours::EMPTY;
use super::numbers::{Counted, at_least, rising};
use super::reporter::Reporter;
use super::viewpoint::Viewpoint;
use super::{conditions, marbles};
use crate::board::{
    Beside, Colour, Directions, Distance, Fly, Jump, Lift, Marbles, MoveKind, MoveRule, Movement,
    Pieces, Place, Requirements, Roll, Rotation, Run, Sidestep, Spread, Step, Travel, Walk,
};
use crate::syntax::tree::MoveOption;

/// Every option's value; each kind of move takes what it needs.
pub(super) struct Settings<'s> {
    kind: MoveKind,
    view: Viewpoint<'s>,
    pieces: Pieces,
    neutral: Option<Colour>,
    requirements: Requirements,
    over: Option<Marbles>,
    onto: Option<Marbles>,
    onto_empty: bool,
    distance: Option<Distance>,
    jump: Jump,
    run: Run,
    rotation: Rotation,
}

impl<'s> Settings<'s> {
    /// `pieces` make the move, unless an option says otherwise.
    pub fn new(kind: MoveKind, pieces: Pieces, view: Viewpoint<'s>) -> Self {
        Self {
            kind,
            view,
            pieces,
            neutral: None,
            requirements: Requirements::default(),
            over: None,
            onto: None,
            onto_empty: false,
            distance: None,
            jump: Jump::default(),
            run: Run::plain(kind, Directions::NONE),
            rotation: Rotation::default(),
        }
    }

    /// `None` if the option's value is wrong, which has then been reported.
    pub fn set(&mut self, option: &MoveOption, reporter: &mut Reporter) -> Option<()> {
        let Self { kind, view, requirements, jump, run, rotation, .. } = self;
        match option {
            MoveOption::From(region) | MoveOption::In(region) => {
                requirements.from = Some(view.cells(region, reporter)?);
            }
            MoveOption::To(region) => requirements.to = Some(view.cells(region, reporter)?),
            MoveOption::Beside { marbles, along } => {
                let marbles = view.marbles(marbles, reporter);
                let along = view.directions(along, reporter);
                requirements.beside.push(Beside { marbles: marbles?, along: along? });
            }
            MoveOption::When(written) => {
                requirements.when = conditions::all(written, *view, reporter)?
            }
            MoveOption::Capturing => requirements.capturing = true,
            MoveOption::Compulsory => requirements.compulsory = true,

            MoveOption::With(written) if kind.uses_hand() => {
                self.neutral = Some(marbles::neutral(written, *kind, view.scope, reporter)?);
            }
            MoveOption::With(written) => {
                self.pieces = Pieces::With(view.marbles(written, reporter)?)
            }
            MoveOption::SameMarble => self.pieces = Pieces::Same,

            MoveOption::Over(written) => {
                self.over =
                    Some(self.over.unwrap_or_default().union(view.marbles(written, reporter)?));
            }
            MoveOption::Onto(written) if marbles::is_empty_cell(written) => self.onto_empty = true,
            MoveOption::Onto(written) => {
                let prey = marbles::set(written, view.seat, &[EMPTY], view.scope, reporter)?;
                self.onto = Some(self.onto.unwrap_or_default().union(prey));
            }
            MoveOption::Distance(travel) => {
                run.travel = *travel;
                self.distance = (*travel == Travel::Any).then_some(Distance::ANY);
            }
            MoveOption::Steps(least, most) => {
                reporter.ok(at_least(1, *least, Counted::Steps))?;
                let (least, most) = reporter.ok(rising(*least, *most))?;
                self.distance = Some(Distance::Range { least, most: Some(most) });
            }
            MoveOption::DistanceFurthest => self.distance = Some(Distance::Furthest),
            MoveOption::DistanceLine => self.distance = Some(Distance::Line),

            MoveOption::Chain => jump.chain = true,
            MoveOption::Longest => jump.longest = true,
            MoveOption::Fresh => jump.fresh = true,
            MoveOption::Offer => jump.offer = true,
            MoveOption::MayStop => jump.may_stop = true,
            MoveOption::Straight => jump.straight = true,
            MoveOption::NoReverse => jump.no_reverse = true,
            MoveOption::NoTake => jump.no_take = true,
            MoveOption::Flying => jump.flying = true,
            MoveOption::TakeLast => jump.take_last = true,

            MoveOption::Majority if *kind == MoveKind::Turn => rotation.majority = true,
            MoveOption::Majority => run.majority = true,
            MoveOption::Outnumber => run.outnumber = true,
            MoveOption::UpTo(most) => {
                let least = if *kind == MoveKind::Sidestep { 2 } else { 1 };
                run.up_to = Some(reporter.ok(at_least(least, *most, Counted::Marbles))?);
            }
            MoveOption::Length(least, most) => {
                reporter.ok(at_least(1, *most, Counted::Marbles))?;
                run.length = Some(reporter.ok(rising(*least, *most))?);
            }
            MoveOption::FreeBehind => run.free_behind = true,
            MoveOption::Edge(edge) => run.edge = *edge,
            MoveOption::Keep(written) => {
                run.keep = run.keep.union(view.marbles(written, reporter)?)
            }
            MoveOption::NoUndo => run.no_undo = true,
            MoveOption::Gather => run.gather = true,
            MoveOption::Again => run.again = true,

            MoveOption::Around(region) => rotation.around = Some(view.cells(region, reporter)?),
            MoveOption::By(steps) => rotation.by = Some(steps.value),
        }
        Some(())
    }

    pub fn into_rule(self, directions: Directions) -> MoveRule {
        let distance = self.distance.unwrap_or(Distance::ONE);
        let over = self.over.unwrap_or_default();
        let onto_empty = self.onto_empty || self.onto.is_none();
        let onto = self.onto.unwrap_or_default();
        let movement = match self.kind {
            MoveKind::Roll => Movement::Roll(Roll),
            MoveKind::Place => Movement::Place(Place),
            MoveKind::Lift => Movement::Lift(Lift),
            MoveKind::Step => Movement::Step(Step { directions, distance, over, onto_empty, onto }),
            MoveKind::Spread => Movement::Spread(Spread { directions, distance, over }),
            MoveKind::Fly => {
                let walk = match self.distance {
                    Some(Distance::Range { least: steps, .. }) => Some(Walk { directions, steps }),
                    _ => None,
                };
                Movement::Fly(Fly { walk, onto_empty, onto })
            }
            MoveKind::Jump => {
                let over = self.over.unwrap_or(self.view.prey());
                Movement::Jump(Jump { directions, over, ..self.jump })
            }
            MoveKind::Push | MoveKind::Shift | MoveKind::Insert => {
                Movement::Run(Run { directions, ..self.run })
            }
            MoveKind::Sidestep => {
                // No line is parallel to an added one.
                let directions = directions.difference(Directions::only(None));
                Movement::Sidestep(Sidestep { directions, up_to: self.run.up_to })
            }
            MoveKind::Turn => Movement::Turn(self.rotation),
        };
        let rule =
            MoveRule { pieces: self.pieces, neutral: self.neutral, ..MoveRule::new(movement) };
        rule.requiring(self.requirements, self.view.grid().len())
    }
}
