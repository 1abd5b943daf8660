//! A `move` statement to its rule.

use super::move_options;
use super::move_settings::Settings;
use super::reporter::{Reporter, all_of};
use super::viewpoint::Viewpoint;
use crate::board::{
    Distance, Edge, Grid, Marbles, MoveKind, MoveRule, Movement, Pieces, Run, Setting, move_fault,
    too_many_parts,
};
use crate::limits;
use crate::syntax::tree::{Move, Spanned};

/// `pieces` are the player's own, or in a `kind` block those of that kind.
pub(super) fn rule(
    written: Spanned<&[Spanned<Move>]>,
    pieces: Pieces,
    setting: Setting,
    view: Viewpoint,
    reporter: &mut Reporter,
) -> Option<MoveRule> {
    let Spanned { value: parts, span } = written;
    if let Some(extra) = parts.get(limits::PARTS) {
        reporter.add(too_many_parts().at(extra.span));
        return None;
    }
    let mut rules =
        all_of(parts.iter().map(|written| part(&written.value, pieces, view, reporter)))?;
    if let Some(fault) = move_fault(&rules.iter().collect::<Vec<_>>(), setting) {
        let part = &parts[fault.part];
        let option = fault.option.and_then(|option| move_options::span_of(&part.value, option));
        let whole = if parts.len() == 1 { span } else { part.span };
        reporter.add(fault.diagnostic.at(option.unwrap_or(whole)));
        return None;
    }
    for (rule, written) in rules.iter_mut().zip(parts) {
        for &(option, partner) in lacking_partners(rule) {
            if let Some(warning) = move_options::idle(&written.value, option, partner) {
                reporter.add(warning);
            }
        }
        if let Movement::Run(run) = &mut rule.movement {
            settle_edge(run, &written.value, view.grid(), reporter);
        }
    }
    rules.into_iter().rev().reduce(|later, part| MoveRule { then: Some(Box::new(later)), ..part })
}

fn part(
    written: &Move,
    pieces: Pieces,
    view: Viewpoint,
    reporter: &mut Reporter,
) -> Option<MoveRule> {
    let directions = reporter
        .ok(move_options::check_directions(written, &view.scope.palette))
        .and_then(|()| view.directions(&written.directions, reporter));
    let mut settings = Settings::new(written.kind, pieces, view);
    let tiling = view.grid().tiling();
    let mut seen = Vec::new();
    let mut is_sound = true;
    for option in &written.options {
        let fits = reporter.attempt(|| {
            move_options::check_option(option, written.kind, tiling, &mut seen)?;
            move_options::check_landing(option, written.kind, &view.scope.regions)
        });
        is_sound &= fits.is_some() && settings.set(&option.value, reporter).is_some();
    }
    if !is_sound {
        return None;
    }
    reporter.ok(move_options::check_together(written, pieces))?;
    Some(settings.into_rule(directions?))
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
        (run.edge, run.keep, run.again) = (Edge::Stops, Marbles::NONE, false);
    }
}

/// The options that would do nothing in this rule, each with the one that it needs.
fn lacking_partners(rule: &MoveRule) -> &'static [(&'static str, &'static str)] {
    const OVER: &[(&str, &str)] = &[("over", "distance any")];
    match &rule.movement {
        Movement::Jump(jump) if !jump.chain => &[("longest", "chain"), ("take last", "chain")],
        Movement::Run(run) if run.edge != Edge::Drops => {
            &[("keep", "edge drops"), ("again", "edge drops")]
        }
        Movement::Step(step) if step.distance == Distance::ONE => OVER,
        Movement::Spread(spread) if spread.distance == Distance::ONE => OVER,
        _ => &[],
    }
}
