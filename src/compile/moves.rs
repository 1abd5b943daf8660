//! A `move` statement to its rule.

use super::numbers::{Counted, at_least, rising};
use super::reporter::Reporter;
use super::scope::Scope;
use super::{directions, move_options};
use crate::board::{
    Colour, Colours, Directions, Edge, Fly, Grid, Jump, Lift, MoveKind, MoveRule, Movement, Place,
    Requirements, Roll, Rotation, Run, Sidestep, Step, Walk, move_fault,
};
use crate::diagnostic::Span;
use crate::syntax::tree::{Move, MoveOption};
use crate::text::fold;

pub(super) fn rule(
    written: &Move,
    span: Span,
    seat: Colour,
    scope: &Scope,
    reporter: &mut Reporter,
) -> Option<MoveRule> {
    let directions = directions_of(written, scope, reporter);
    let mut settings = Settings::new(written.kind, seat, scope);
    let tiling = scope.grid().tiling();
    let mut seen = Vec::new();
    let mut is_sound = true;
    for option in &written.options {
        let fits = reporter
            .attempt(|| move_options::check_option(option, written.kind, tiling, &mut seen));
        is_sound &= fits.is_some() && settings.set(&option.value, reporter).is_some();
    }
    if !is_sound {
        return None;
    }
    let mut rule = settings.into_rule(directions?, seen.contains(&"onto"));

    if let Some(fault) = move_fault(&rule, scope.grid(), scope.palette.players) {
        let blamed = fault.option.and_then(|option| move_options::span_of(written, option));
        reporter.add(fault.diagnostic.at(blamed.unwrap_or(span)));
        return None;
    }
    for &(option, partner) in lacking_partners(&rule) {
        if let Some(warning) = move_options::idle(written, option, partner) {
            reporter.add(warning);
        }
    }
    if let Movement::Run(run) = &mut rule.movement {
        settle_edge(run, written, scope.grid(), reporter);
    }
    Some(rule)
}

/// Warns of an `edge` option whose lines have no end.
///
/// Where sides meet, a drop that cannot happen is left out, so that neither the checks nor the
/// printed rules count on it. On other layouts it stays: there it could make a board `unwinnable`
/// that has always opened.
fn settle_edge(run: &mut Run, written: &Move, grid: &Grid, reporter: &mut Reporter) {
    let (has_ends, has_loops) = grid.open_and_closed(run.directions);
    if run.edge == Edge::Stops || has_ends || !has_loops {
        return;
    }
    // An insert is idle as a whole, which the checks say.
    if run.kind != MoveKind::Insert {
        reporter.add(move_options::endless(written));
    }
    if run.edge == Edge::Drops && grid.wrap().is_any() {
        (run.edge, run.keep, run.again) = (Edge::Stops, Colours::default(), false);
    }
}

fn directions_of(written: &Move, scope: &Scope, reporter: &mut Reporter) -> Option<Directions> {
    reporter.ok(move_options::check_directions(written))?;
    directions::list(&written.directions, scope.grid(), scope.grid().usual(), reporter)
}

/// The options that would do nothing in this rule, each with the one that it needs.
fn lacking_partners(rule: &MoveRule) -> &'static [(&'static str, &'static str)] {
    match &rule.movement {
        Movement::Jump(jump) if !jump.chain => &[("longest", "chain")],
        Movement::Run(run) if run.edge != Edge::Drops => {
            &[("keep", "edge drops"), ("again", "edge drops")]
        }
        _ => &[],
    }
}

/// Every option's value; each kind of move takes what it needs.
struct Settings<'s> {
    kind: MoveKind,
    seat: Colour,
    scope: &'s Scope<'s>,
    requirements: Requirements,
    over: Option<Colours>,
    steps: Option<u32>,
    fly: Fly,
    jump: Jump,
    run: Run,
}

impl<'s> Settings<'s> {
    fn new(kind: MoveKind, seat: Colour, scope: &'s Scope<'s>) -> Self {
        let run = Run::plain(kind, Directions::NONE);
        Self {
            kind,
            seat,
            scope,
            requirements: Requirements::default(),
            over: None,
            steps: None,
            fly: Fly::default(),
            jump: Jump::default(),
            run,
        }
    }

    /// `None` if the option's value is wrong, which has then been reported.
    fn set(&mut self, option: &MoveOption, reporter: &mut Reporter) -> Option<()> {
        let Self { kind, seat, scope, requirements, over, steps, fly, jump, run } = self;
        match option {
            MoveOption::From(region) | MoveOption::In(region) => {
                requirements.from = Some(scope.regions.cells(region, reporter)?);
            }
            MoveOption::Over(name) => {
                let colours = scope.palette.set(name, *seat, reporter)?;
                *over = Some(over.unwrap_or_default().union(colours));
            }
            MoveOption::Chain => jump.chain = true,
            MoveOption::Compulsory => requirements.compulsory = true,
            MoveOption::Longest => jump.longest = true,
            MoveOption::Fresh => jump.fresh = true,
            MoveOption::Offer => jump.offer = true,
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
            MoveOption::Keep(name) => {
                run.keep = run.keep.union(scope.palette.set(name, *seat, reporter)?);
            }
            MoveOption::NoUndo => run.no_undo = true,
            MoveOption::Distance(travel) => run.travel = *travel,
            MoveOption::Steps(count) => {
                *steps = Some(reporter.ok(at_least(1, *count, Counted::Steps))?);
            }
            MoveOption::Onto(name) if fold(&name.value) == "empty" => fly.onto_empty = true,
            MoveOption::Onto(name) => {
                fly.onto = fly.onto.union(scope.palette.landing(name, *seat, reporter)?);
            }
            MoveOption::Gather => run.gather = true,
            MoveOption::Again => run.again = true,
        }
        Some(())
    }

    fn into_rule(self, directions: Directions, has_onto: bool) -> MoveRule {
        let Self { kind, seat, scope, requirements, over, steps, fly, jump, run } = self;
        let movement = match kind {
            MoveKind::Roll => Movement::Roll(Roll),
            MoveKind::Place => Movement::Place(Place),
            MoveKind::Lift => Movement::Lift(Lift),
            MoveKind::Step => Movement::Step(Step { directions }),
            MoveKind::Jump => {
                let over = over.unwrap_or(scope.palette.prey(seat));
                Movement::Jump(Jump { directions, over, ..jump })
            }
            MoveKind::Push | MoveKind::Shift | MoveKind::Insert => {
                Movement::Run(Run { directions, ..run })
            }
            MoveKind::Sidestep => {
                // No line is parallel to an added one.
                let directions = directions.difference(Directions::only(None));
                Movement::Sidestep(Sidestep { directions, up_to: run.up_to })
            }
            MoveKind::Turn => Movement::Turn(Rotation { majority: run.majority }),
            MoveKind::Fly => Movement::Fly(Fly {
                walk: steps.map(|steps| Walk { directions, steps }),
                onto_empty: fly.onto_empty || !has_onto,
                onto: fly.onto,
            }),
        };
        MoveRule::new(movement).requiring(requirements, scope.grid().len())
    }
}
