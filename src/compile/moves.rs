//! `move` statements, and which options fit which kind of move.

use super::report::{Report, all_of};
use super::{Scope, directions, outline, rules};
use crate::board::{CellSet, Colour, Colours, Edge, Jump, MoveKind, MoveRule, Run, move_fault};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::{Move, MoveOption, Spanned, Word};
use crate::syntax::{kinds_taking, options_in_words, options_of, takes_directions};
use crate::text::{self, fold, quote};

use MoveKind::{Insert, Place, Push, Roll, Shift, Sidestep, Turn};

fn keyword(option: &MoveOption) -> &'static str {
    match option {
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
    }
}

/// Every option's value; each kind of move takes what it needs.
struct Settings {
    cells: Option<CellSet>,
    over: Option<Colours>,
    jump: Jump,
    run: Run,
}

pub(super) fn rule(
    written: &Move,
    span: Span,
    seat: Colour,
    scope: &Scope,
    report: &mut Report,
) -> Option<MoveRule> {
    let (kind, grid) = (written.kind, scope.grid());
    let tiling = grid.tiling();
    let directions = report
        .ok(has_only_directions(written))
        .and_then(|()| directions::list(&written.directions, tiling, tiling.orthogonal(), report));
    let mut settings = Settings {
        cells: None,
        over: None,
        jump: Jump::default(),
        run: Run::plain(kind, tiling.orthogonal()),
    };
    let mut seen = Vec::new();
    let options = written.options.iter().map(|option| {
        report.attempt(|| fits(option, kind, &mut seen))?;
        settings.set(&option.value, seat, scope, report)
    });
    all_of(options)?;

    let directions = directions?;
    let Settings { cells, over, jump, run } = settings;
    let rule = match kind {
        Roll => MoveRule::Roll { from: cells.unwrap_or_else(|| scope.areas().all()) },
        Place => MoveRule::Place { cells: cells.unwrap_or_else(|| scope.areas().all()) },
        MoveKind::Lift => MoveRule::Lift,
        MoveKind::Step => MoveRule::Step { directions },
        MoveKind::Jump => MoveRule::Jump(Jump {
            directions,
            over: over.unwrap_or(scope.palette.prey(seat)),
            ..jump
        }),
        Push | Shift | Insert => MoveRule::Run(Run { directions, from: cells, ..run }),
        Sidestep => MoveRule::Sidestep { directions, up_to: run.up_to },
        Turn => MoveRule::Turn { majority: run.majority },
    };
    let span_of = |wanted| {
        written
            .options
            .iter()
            .find(|option| keyword(&option.value) == wanted)
            .map(|option| option.span)
    };
    if let Some((option, fault)) = move_fault(&rule, grid, scope.palette.players) {
        report.add(fault.at(option.and_then(span_of).unwrap_or(span)));
        return None;
    }
    let idle: &[(&str, &str)] = match &rule {
        MoveRule::Jump(jump) if !jump.chain => &[("longest", "chain")],
        MoveRule::Run(run) if run.edge != Edge::Drops => {
            &[("keep", "edge drops"), ("again", "edge drops")]
        }
        _ => &[],
    };
    for &(option, partner) in idle {
        let Some(span) = span_of(option) else { continue };
        let help = match ["edge", "offer"].into_iter().find(|rival| span_of(rival).is_some()) {
            Some(rival) => format!(
                "Write `{partner}` in place of the `{rival}` option, or take `{option}` away."
            ),
            None => format!("Add `{partner}` after a comma, or take `{option}` away."),
        };
        report.add(
            Diagnostic::new(
                Code::NoEffect,
                format!("`{option}` does nothing without `{partner}`"),
                help,
            )
            .at(span),
        );
    }
    Some(rule)
}

/// The grammar takes every word before the first comma for a direction.
fn has_only_directions(written: &Move) -> Result<(), Diagnostic> {
    let kind = written.kind;
    // `up` is more often a direction in everyday words.
    let is_option = |word: &&Word| {
        !matches!(fold(&word.value).as_str(), "up" | "in")
            && !kinds_taking(&fold(&word.value)).is_empty()
    };
    if let Some(word) = written.directions.iter().find(is_option) {
        let option = fold(&word.value);
        if !kinds_taking(&option).contains(&kind) {
            return Err(misfit(&option, kind, "Take it away.").at(word.span));
        }
        let message =
            format!("{} is an option, but it stands among the directions", quote(&word.value));
        return Err(
            Diagnostic::new(Code::Syntax, message, "Put a comma before each option.").at(word.span)
        );
    }
    let (Some(first), Some(last)) = (written.directions.first(), written.directions.last()) else {
        return Ok(());
    };
    if takes_directions(kind) {
        return Ok(());
    }
    let reason = if kind == Roll { "Marbles roll where `arrows` and `grooves` say. " } else { "" };
    let help = format!("{reason}Take this away. {}", options_in_words(kind));
    let message = format!("`move {}` takes no directions", kind.name());
    Err(Diagnostic::new(Code::BadOption, message, help).at(first.span.to(last.span)))
}

fn misfit(option: &str, kind: MoveKind, cure: &str) -> Diagnostic {
    let owners = text::join(kinds_taking(option).iter().map(|kind| quote(kind.name())), "and");
    let help = format!("It is an option of {owners}. {cure} {}", options_in_words(kind));
    Diagnostic::new(
        Code::BadOption,
        format!("`{option}` does not fit `move {}`", kind.name()),
        help,
    )
}

fn fits(
    option: &Spanned<MoveOption>,
    kind: MoveKind,
    seen: &mut Vec<&'static str>,
) -> Result<(), Diagnostic> {
    let keyword = keyword(&option.value);
    if !kinds_taking(keyword).contains(&kind) {
        let is_region = |keyword: &&str| matches!(*keyword, "in" | "from");
        return Err(match options_of(kind).find(is_region).filter(|_| is_region(&keyword)) {
            Some(right) => {
                let word = Span::new(option.span.start, option.span.start + keyword.len());
                misfit(keyword, kind, &format!("Write `{right}` instead."))
                    .at(word)
                    .mended_by(right)
            }
            None => misfit(keyword, kind, "Take it away, with its comma.").at(option.span),
        });
    }
    if !seen.contains(&keyword) {
        seen.push(keyword);
    } else if !matches!(option.value, MoveOption::Keep(_) | MoveOption::Over(_)) {
        return Err(outline::said_twice(&format!("`{keyword}`"), option.span));
    }
    Ok(())
}

impl Settings {
    fn set(
        &mut self,
        option: &MoveOption,
        seat: Colour,
        scope: &Scope,
        report: &mut Report,
    ) -> Option<()> {
        let (jump, run) = (&mut self.jump, &mut self.run);
        match option {
            MoveOption::From(region) | MoveOption::In(region) => {
                self.cells = Some(scope.regions.cells(region, report)?)
            }
            MoveOption::Over(name) => {
                self.over = Some(
                    self.over.unwrap_or_default().union(scope.palette.set(name, seat, report)?),
                );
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
            MoveOption::Keep(name) => {
                run.keep = run.keep.union(scope.palette.set(name, seat, report)?)
            }
            MoveOption::NoUndo => run.no_undo = true,
            MoveOption::Distance(travel) => run.travel = *travel,
            MoveOption::Gather => run.gather = true,
            MoveOption::Again => run.again = true,
        }
        Some(())
    }
}
