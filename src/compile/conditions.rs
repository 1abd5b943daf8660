//! The conditions of `win`, `lose` and `when`, and the scores, as they read for one player.

use super::numbers::{Counted, at_least};
use super::reporter::{Reporter, all_of};
use super::viewpoint::Viewpoint;
use super::{ambiguities, picture};
use crate::board::{Condition, Marbles, Pattern, Score, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::{self, RowFit};
use crate::messages::messages;
use crate::syntax::tree::{self, Condition as Written, Measure, Number, Picture, Region, Spanned};

messages! {
    enum BadCondition {
        NotStuck,
        NotStuckHelp,
        OneRegion,
        OneRegionHelp,
        FewRegions { count: u32, regions: usize },
        FewRegionsHelp { regions: usize },
        ShapeLayout,
        ShapeLayoutHelp,
        EmptyShape,
        EmptyShapeHelp,
        ScoreIn { score: &'static str },
        ScoreInHelp,
    }
}

/// Conditions that must all hold.
pub(super) fn all(
    written: &[Spanned<Written>],
    view: Viewpoint,
    reporter: &mut Reporter,
) -> Option<Vec<Condition>> {
    all_of(written.iter().map(|written| condition(&written.value, written.span, view, reporter)))
}

fn condition(
    written: &Written,
    span: Span,
    view: Viewpoint,
    reporter: &mut Reporter,
) -> Option<Condition> {
    let mut marbles_or = |named: &Option<tree::Marbles>, default: Marbles| match named {
        Some(named) => view.marbles(named, reporter),
        None => Some(default),
    };
    Some(match written {
        Written::Line { length, exactly, along } => {
            let along = view.lines(along, reporter);
            let length = reporter.ok(at_least(1, *length, Counted::MarblesInLine));
            Condition::Line { length: length?, exactly: *exactly, along: along? }
        }
        Written::Fill(region) => Condition::Fill(view.cells(region, reporter)?),
        Written::Reach(region) => Condition::Reach(view.cells(region, reporter)?),
        Written::Surround(marbles) => Condition::Surround(view.marbles(marbles, reporter)?),
        Written::Taken { count, marbles } => {
            Condition::Taken { count: count.value, marbles: marbles_or(marbles, view.prey())? }
        }
        Written::Fewer { count, marbles } => {
            let marbles = marbles_or(marbles, Marbles::of_colour(view.seat))?;
            Condition::Fewer { count: count.value, marbles }
        }
        Written::Beyond { side, marbles } => {
            Condition::Beyond { side: *side, marbles: view.marbles(marbles, reporter)? }
        }
        Written::Left { count, region } => {
            Condition::Left { count: count.value, cells: view.or_all(region.as_ref(), reporter)? }
        }
        Written::Stuck => Condition::Stuck,
        Written::Connect { count, regions, along } => {
            let count = reporter.ok(regions_to_connect(*count, regions.len(), span));
            let regions = all_of(regions.iter().map(|region| view.cells(region, reporter)));
            let along = view.joins(along, reporter);
            Condition::Connect { count: count?, regions: regions?, along: along? }
        }
        Written::OneGroup { along } => Condition::OneGroup { along: view.joins(along, reporter)? },
        Written::Ring => Condition::Ring,
        Written::Shape(drawn) => Condition::Shape(shape(drawn, view.grid().tiling(), reporter)?),
        Written::HandEmpty => Condition::HandEmpty,
        Written::FirstMove => Condition::FirstMove,
        Written::With(marbles, inner) => {
            ambiguities::check_owner(marbles, view, reporter);
            let inner = condition(inner, span, view, reporter);
            Condition::With(view.marbles(marbles, reporter)?, Box::new(inner?))
        }
        Written::Not(inner) if matches!(**inner, Written::Stuck) => {
            let help = BadCondition::NotStuckHelp;
            reporter.add(Diagnostic::new(Code::BadOption, BadCondition::NotStuck, help).at(span));
            return None;
        }
        Written::Not(inner) => Condition::Not(Box::new(condition(inner, span, view, reporter)?)),
    })
}

fn regions_to_connect(
    count: Option<Number>,
    regions: usize,
    span: Span,
) -> Result<u32, Diagnostic> {
    if regions < 2 {
        let help = BadCondition::OneRegionHelp;
        return Err(Diagnostic::new(Code::BadValue, BadCondition::OneRegion, help).at(span));
    }
    let Some(count) = count else { return Ok(regions as u32) };
    if count.value as usize > regions {
        let cause = BadCondition::FewRegions { count: count.value, regions };
        let help = BadCondition::FewRegionsHelp { regions };
        return Err(Diagnostic::new(Code::BadValue, cause, help).at(count.span));
    }
    at_least(1, count, Counted::Regions)
}

fn shape(drawn: &Picture, tiling: Tiling, reporter: &mut Reporter) -> Option<Pattern> {
    let keyword = Span::new(drawn.span.start, drawn.span.start + "shape".len());
    // A stand-in says nothing of how the picture should be drawn.
    if reporter.lacks_layout {
        reporter.give_up();
        return None;
    }
    let fit = reporter.ok(row_fit(tiling).map_err(|fault| fault.at(keyword)))?;
    if picture::hides_cells(drawn, fit, reporter) {
        return None;
    }
    let faults = match layout::shape(drawn, fit) {
        Ok(cells) if !cells.is_empty() => return Some(Pattern::new(tiling, &cells)),
        Ok(_) => vec![Diagnostic::new(
            Code::BadValue,
            BadCondition::EmptyShape,
            BadCondition::EmptyShapeHelp,
        )],
        Err(faults) => faults,
    };
    for fault in faults {
        reporter.add(if fault.span().is_some() { fault } else { fault.at(keyword) });
    }
    None
}

fn row_fit(tiling: Tiling) -> Result<RowFit, Diagnostic> {
    match tiling {
        Tiling::Square => Ok(RowFit::Flush),
        Tiling::Hex => Ok(RowFit::Interlocked),
        _ => Err(Diagnostic::new(
            Code::WrongLayout,
            BadCondition::ShapeLayout,
            BadCondition::ShapeLayoutHelp,
        )),
    }
}

pub(super) fn score(
    measure: &Measure,
    region: Option<&Region>,
    view: Viewpoint,
    reporter: &mut Reporter,
) -> Option<Score> {
    let (score, name) = match measure {
        Measure::Most => return view.or_all(region, reporter).map(Score::Most),
        &Measure::Furthest(side) => {
            return view.or_all(region, reporter).map(|cells| Score::Furthest { side, cells });
        }
        Measure::Taken => (Score::Taken, "score taken"),
        Measure::LargestGroup(along) => {
            (Score::LargestGroup { along: view.joins(along, reporter)? }, "score largest group")
        }
        Measure::Territory => (Score::Territory, "score territory"),
    };
    let Some(region) = region else { return Some(score) };
    let cause = BadCondition::ScoreIn { score: name };
    reporter
        .add(Diagnostic::new(Code::BadOption, cause, BadCondition::ScoreInHelp).at(region.span));
    None
}
