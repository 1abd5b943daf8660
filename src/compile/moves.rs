//! A `move` statement to its rule.

use super::numbers::{Counted, at_least, rising};
use super::report::{Report, all_of};
use super::scope::Scope;
use super::{directions, move_options};
use crate::board::{
    CellSet, Colour, Colours, Directions, Edge, Jump, MoveKind, MoveRule, Run, move_fault,
};
use crate::diagnostic::Span;
use crate::syntax::tree::{Move, MoveOption};

pub(super) fn rule(
    written: &Move,
    span: Span,
    seat: Colour,
    scope: &Scope,
    report: &mut Report,
) -> Option<MoveRule> {
    let directions = directions_of(written, scope, report);
    let mut settings = Settings::new(written.kind, seat, scope);
    let mut seen = Vec::new();
    all_of(written.options.iter().map(|option| {
        report.attempt(|| move_options::check_option(option, written.kind, &mut seen))?;
        settings.set(&option.value, report)
    }))?;
    let rule = settings.into_rule(directions?);

    if let Some(fault) = move_fault(&rule, scope.grid(), scope.palette.players) {
        let blamed = fault.option.and_then(|option| move_options::span_of(written, option));
        report.add(fault.diagnostic.at(blamed.unwrap_or(span)));
        return None;
    }
    for &(option, partner) in lacking_partners(&rule) {
        if let Some(warning) = move_options::idle(written, option, partner) {
            report.add(warning);
        }
    }
    Some(rule)
}

fn directions_of(written: &Move, scope: &Scope, report: &mut Report) -> Option<Directions> {
    report.ok(move_options::check_directions(written))?;
    let tiling = scope.grid().tiling();
    directions::list(&written.directions, tiling, tiling.orthogonal(), report)
}

/// The options that would do nothing in this rule, each with the one that it needs.
fn lacking_partners(rule: &MoveRule) -> &'static [(&'static str, &'static str)] {
    match rule {
        MoveRule::Jump(jump) if !jump.chain => &[("longest", "chain")],
        MoveRule::Run(run) if run.edge != Edge::Drops => {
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
    cells: Option<CellSet>,
    over: Option<Colours>,
    jump: Jump,
    run: Run,
}

impl<'s> Settings<'s> {
    fn new(kind: MoveKind, seat: Colour, scope: &'s Scope<'s>) -> Self {
        let run = Run::plain(kind, Directions::NONE);
        Self { kind, seat, scope, cells: None, over: None, jump: Jump::default(), run }
    }

    /// `None` if the option's value is wrong, which has then been reported.
    fn set(&mut self, option: &MoveOption, report: &mut Report) -> Option<()> {
        let Self { kind, seat, scope, cells, over, jump, run } = self;
        match option {
            MoveOption::From(region) | MoveOption::In(region) => {
                *cells = Some(scope.regions.cells(region, report)?);
            }
            MoveOption::Over(name) => {
                let colours = scope.palette.set(name, *seat, report)?;
                *over = Some(over.unwrap_or_default().union(colours));
            }
            MoveOption::Chain => jump.chain = true,
            MoveOption::Compulsory => jump.compulsory = true,
            MoveOption::Longest => jump.longest = true,
            MoveOption::Fresh => jump.fresh = true,
            MoveOption::Offer => jump.offer = true,
            MoveOption::Majority => run.majority = true,
            MoveOption::Outnumber => run.outnumber = true,
            MoveOption::UpTo(most) => {
                let least = if *kind == MoveKind::Sidestep { 2 } else { 1 };
                run.up_to = Some(report.ok(at_least(least, *most, Counted::Marbles))?);
            }
            MoveOption::Length(least, most) => {
                report.ok(at_least(1, *most, Counted::Marbles))?;
                run.length = Some(report.ok(rising(*least, *most))?);
            }
            MoveOption::FreeBehind => run.free_behind = true,
            MoveOption::Edge(edge) => run.edge = *edge,
            MoveOption::Keep(name) => {
                run.keep = run.keep.union(scope.palette.set(name, *seat, report)?);
            }
            MoveOption::NoUndo => run.no_undo = true,
            MoveOption::Distance(travel) => run.travel = *travel,
            MoveOption::Gather => run.gather = true,
            MoveOption::Again => run.again = true,
        }
        Some(())
    }

    fn into_rule(self, directions: Directions) -> MoveRule {
        let Self { kind, seat, scope, cells, over, jump, run } = self;
        let everywhere = || scope.areas().all();
        match kind {
            MoveKind::Roll => MoveRule::Roll { from: cells.unwrap_or_else(everywhere) },
            MoveKind::Place => MoveRule::Place { cells: cells.unwrap_or_else(everywhere) },
            MoveKind::Lift => MoveRule::Lift,
            MoveKind::Step => MoveRule::Step { directions },
            MoveKind::Jump => {
                let over = over.unwrap_or(scope.palette.prey(seat));
                MoveRule::Jump(Jump { directions, over, ..jump })
            }
            MoveKind::Push | MoveKind::Shift | MoveKind::Insert => {
                MoveRule::Run(Run { directions, from: cells, ..run })
            }
            MoveKind::Sidestep => MoveRule::Sidestep { directions, up_to: run.up_to },
            MoveKind::Turn => MoveRule::Turn { majority: run.majority },
        }
    }
}
