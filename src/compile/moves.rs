//! `move` statements, and which options fit which kind of move.

use super::report::{Report, all_of};
use super::{Scope, directions, outline, rules};
use crate::board::{CellSet, Colour, Colours, Edge, Jump, MoveKind, MoveRule, Run, move_fault};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::{Move, MoveOption, Spanned};
use crate::text;

use MoveKind::{Insert, Place, Push, Roll, Shift, Sidestep, Turn};

const RUNS: &[MoveKind] = &[Push, Shift, Insert];
const JUMPS: &[MoveKind] = &[MoveKind::Jump];

/// Each option's keyword, and the kinds of move that take it.
const OPTIONS: [(&str, &[MoveKind]); 19] = [
    ("from", &[Roll, Insert]),
    ("in", &[Place]),
    ("over", JUMPS),
    ("chain", JUMPS),
    ("compulsory", JUMPS),
    ("longest", JUMPS),
    ("fresh", JUMPS),
    ("offer", JUMPS),
    ("majority", &[Push, Shift, Insert, Turn]),
    ("outnumber", RUNS),
    ("up to", &[Push, Shift, Insert, Sidestep]),
    ("length", RUNS),
    ("free behind", RUNS),
    ("edge", RUNS),
    ("keep", RUNS),
    ("no undo", RUNS),
    ("distance", RUNS),
    ("gather", RUNS),
    ("again", RUNS),
];

fn describe(option: &MoveOption) -> (&'static str, &'static [MoveKind]) {
    let keyword = match option {
        MoveOption::From(_) => "from",
        MoveOption::In(_) => "in",
        MoveOption::Over(_) => "over",
        MoveOption::Chain => "chain",
        MoveOption::Compulsory => "compulsory",
        MoveOption::Longest => "longest",
        MoveOption::Fresh => "fresh",
        MoveOption::Offer => "offer",
        MoveOption::Majority => "majority",
        MoveOption::Outnumber => "outnumber",
        MoveOption::UpTo(_) => "up to",
        MoveOption::Length(..) => "length",
        MoveOption::FreeBehind => "free behind",
        MoveOption::Edge(_) => "edge",
        MoveOption::Keep(_) => "keep",
        MoveOption::NoUndo => "no undo",
        MoveOption::Distance(_) => "distance",
        MoveOption::Gather => "gather",
        MoveOption::Again => "again",
    };
    (keyword, OPTIONS.iter().find(|(known, _)| *known == keyword).map_or(&[], |(_, kinds)| kinds))
}

/// Whether a word begins an option that a kind of move does not take.
pub(crate) fn is_foreign_option(word: &str, kind: MoveKind) -> bool {
    OPTIONS.iter().any(|(keyword, kinds)| keyword.split(' ').next() == Some(word) && !kinds.contains(&kind))
}

/// Every option's value; each kind of move takes what it needs.
struct Settings {
    cells: Option<CellSet>,
    over: Option<Colours>,
    jump: Jump,
    run: Run,
}

pub(super) fn rule(written: &Move, span: Span, seat: Colour, scope: &Scope, report: &mut Report) -> Option<MoveRule> {
    let (kind, grid) = (written.kind, scope.grid());
    let tiling = grid.tiling();
    let directions = match (kind, written.directions.first(), written.directions.last()) {
        (Roll | Place | MoveKind::Lift | Turn, Some(first), Some(last)) => {
            let help = match kind {
                Roll => "Marbles roll where `arrows` and `grooves` say. Options go after a comma.",
                _ => "Take this away. Options go after a comma.",
            };
            let message = format!("`move {}` takes no directions", kind.name());
            report.add(Diagnostic::new(Code::BadOption, message, help).at(first.span.to(last.span)));
            None
        }
        _ => directions::list(&written.directions, tiling, tiling.orthogonal(), report),
    };
    let mut settings =
        Settings { cells: None, over: None, jump: Jump::default(), run: Run::plain(kind, tiling.orthogonal()) };
    let mut seen = Vec::new();
    let options = written.options.iter().map(|option| {
        report.ok(fits(option, kind, &mut seen))?;
        settings.set(&option.value, seat, scope, report)
    });
    all_of(options)?;

    let directions = directions?;
    let Settings { cells, over, jump, run } = settings;
    let rule = match kind {
        Roll => MoveRule::Roll { from: cells.unwrap_or_else(|| grid.all()) },
        Place => MoveRule::Place { cells: cells.unwrap_or_else(|| grid.all()) },
        MoveKind::Lift => MoveRule::Lift,
        MoveKind::Step => MoveRule::Step { directions },
        MoveKind::Jump => MoveRule::Jump(Jump { directions, over: over.unwrap_or(scope.palette.prey(seat)), ..jump }),
        Push | Shift | Insert => MoveRule::Run(Run { directions, from: cells, ..run }),
        Sidestep => MoveRule::Sidestep { directions, up_to: run.up_to },
        Turn => MoveRule::Turn { majority: run.majority },
    };
    let span_of =
        |keyword| written.options.iter().find(|option| describe(&option.value).0 == keyword).map(|option| option.span);
    if let Some((option, fault)) = move_fault(&rule, grid, scope.palette.players) {
        report.add(fault.at(option.and_then(span_of).unwrap_or(span)));
        return None;
    }
    let idle: &[(&str, &str)] = match &rule {
        MoveRule::Jump(jump) if !jump.chain => &[("longest", "chain")],
        MoveRule::Run(run) if run.edge != Edge::Drops => &[("keep", "edge drops"), ("again", "edge drops")],
        _ => &[],
    };
    for &(option, partner) in idle {
        if let Some(span) = span_of(option) {
            let help = format!("Add `{partner}`, or take `{option}` away.");
            report.add(
                Diagnostic::new(Code::NoEffect, format!("`{option}` does nothing without `{partner}`"), help).at(span),
            );
        }
    }
    Some(rule)
}

fn fits(option: &Spanned<MoveOption>, kind: MoveKind, seen: &mut Vec<&'static str>) -> Result<(), Diagnostic> {
    let (keyword, kinds) = describe(&option.value);
    if !kinds.contains(&kind) {
        let owners = text::join(kinds.iter().map(|kind| format!("`{}`", kind.name())), "and");
        let cure = match (keyword, kind) {
            ("in", Roll | Insert) => "Write `from` instead.",
            ("from", Place) => "Write `in` instead.",
            _ => "Take it away.",
        };
        let message = format!("`{keyword}` does not fit `move {}`", kind.name());
        return Err(
            Diagnostic::new(Code::BadOption, message, format!("It is an option of {owners}. {cure}")).at(option.span)
        );
    }
    if !seen.contains(&keyword) {
        seen.push(keyword);
    } else if !matches!(option.value, MoveOption::Keep(_) | MoveOption::Over(_)) {
        return Err(outline::said_twice(&format!("`{keyword}`"), option.span));
    }
    Ok(())
}

impl Settings {
    fn set(&mut self, option: &MoveOption, seat: Colour, scope: &Scope, report: &mut Report) -> Option<()> {
        let (jump, run) = (&mut self.jump, &mut self.run);
        match option {
            MoveOption::From(region) | MoveOption::In(region) => {
                self.cells = Some(scope.regions.cells(region, report)?)
            }
            MoveOption::Over(name) => {
                self.over = Some(self.over.unwrap_or_default().union(scope.palette.set(name, seat, report)?));
            }
            MoveOption::Chain => jump.chain = true,
            MoveOption::Compulsory => jump.compulsory = true,
            MoveOption::Longest => jump.longest = true,
            MoveOption::Fresh => jump.fresh = true,
            MoveOption::Offer => jump.offer = true,
            MoveOption::Majority => run.majority = true,
            MoveOption::Outnumber => run.outnumber = true,
            MoveOption::UpTo(most) => {
                let least = if run.kind == Sidestep { 2 } else { 1 };
                run.up_to = Some(report.ok(rules::at_least(least, *most, "marbles"))?);
            }
            MoveOption::Length(least, most) => {
                report.ok(rules::at_least(1, *most, "marbles"))?;
                run.length = Some(report.ok(rules::rising(*least, *most))?);
            }
            MoveOption::FreeBehind => run.free_behind = true,
            MoveOption::Edge(edge) => run.edge = *edge,
            MoveOption::Keep(name) => run.keep = run.keep.union(scope.palette.set(name, seat, report)?),
            MoveOption::NoUndo => run.no_undo = true,
            MoveOption::Distance(travel) => run.travel = *travel,
            MoveOption::Gather => run.gather = true,
            MoveOption::Again => run.again = true,
        }
        Some(())
    }
}
