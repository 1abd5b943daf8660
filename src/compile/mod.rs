//! A tree to a [`Board`], with a map back to the source. Geometry ends here.

mod areas;
mod arrows;
mod bands;
mod canvas;
mod colours;
mod directions;
mod groove_set;
mod grooves;
mod hash_gaps;
mod image;
mod legs;
mod marks;
mod moves;
mod orbits;
mod outline;
mod picture;
mod print;
mod regions;
mod report;
mod rules;
mod source_map;
mod symmetries;

pub(crate) use colours::named_paint;
pub(crate) use picture::{is_blank_row, picture_symbols};
pub(crate) use report::Doubts;
pub(crate) use source_map::{PlayerSpans, SourceMap};
pub(crate) use symmetries::{Symmetries, Symmetry};

use areas::Areas;
use canvas::Canvas;
use colours::Palette;
use outline::Outline;
use regions::Regions;
use report::Report;

use crate::board::{Board, Design, Grid};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::Layout;
use crate::syntax::tree::{Spanned, Statement, Topic};

/// A board as far as its statements could be understood.
#[derive(Debug)]
pub(crate) struct Draft {
    pub board: Board,
    pub spans: SourceMap,
    pub doubts: Doubts,
}

/// All that a statement may refer to.
struct Scope<'s> {
    layout: &'s Layout,
    regions: Regions<'s>,
    palette: Palette,
}

impl Scope<'_> {
    fn areas(&self) -> &Areas<'_> {
        &self.regions.areas
    }

    fn grid(&self) -> &Grid {
        &self.layout.grid
    }
}

/// Compiles what it can, and reports the rest. Without a sound layout there is no draft.
pub(crate) fn compile(
    statements: &[Spanned<Statement>],
    file_name: &str,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Draft> {
    let mut report = Report::default();
    let outline = Outline::new(statements, &mut report);
    let uncut = uncut_layout(&outline, &mut report);
    report.lacks_layout = uncut.is_none();
    let draft = draft(&outline, &uncut.unwrap_or_else(Layout::stand_in), file_name, &mut report);
    let is_sound = !report.lacks_layout && !report.doubts.has(Topic::Layout) && !report.is_full();
    diagnostics.append(&mut report.diagnostics);
    is_sound.then_some(draft)
}

pub(crate) fn no_layout() -> Diagnostic {
    let help = "Add a line like `layout square 7 x 6`.";
    Diagnostic::new(Code::NoLayout, "this board has no layout", help).at(Span::default())
}

fn uncut_layout(outline: &Outline, report: &mut Report) -> Option<Layout> {
    if report.doubts.has(Topic::Layout) {
        return None;
    }
    report.topic = Topic::Layout;
    let Some(statement) = outline.layout else {
        report.add(no_layout());
        return None;
    };
    if picture::hides_layout(statement.value, report) {
        return None;
    }
    let flat = Layout::new(statement.value, statement.span)
        .map_err(|faults| faults.into_iter().for_each(|fault| report.add(fault)))
        .ok()?;
    let Some(floors) = outline.floors else { return Some(flat) };
    let stacked =
        report.ok(flat.with_floors(floors.value).map_err(|fault| fault.at(floors.span)))?;
    if u32::from(stacked.grid.floors()) < floors.value.value {
        let most = stacked.grid.floors();
        let message =
            format!("this layout has room for only {}", crate::text::counted(most, "floor"));
        let help = format!(
            "Each floor is one cell narrower than the one below. Write `floors {most}`, or widen the layout."
        );
        report.add(Diagnostic::new(Code::NoEffect, message, help).at(floors.span));
    }
    Some(stacked)
}

fn draft(outline: &Outline, uncut: &Layout, file_name: &str, report: &mut Report) -> Draft {
    let (layout, removals) = regions::cut(outline, uncut, report);
    let regions = Regions::new(outline, &layout, &removals, report);
    let scope = Scope { layout: &layout, regions, palette: Palette::new(outline, report) };
    let mut spans = SourceMap::new(outline, &scope.palette);

    let mut canvas = Canvas::new(&scope);
    for drawing in &outline.drawings {
        canvas.draw(drawing, report);
    }
    let (grooves, start) = canvas.finish(&mut spans, report);
    let (players, last_starts) = rules::players(outline, &scope, &mut spans, report);
    let draw_after =
        outline.draw_after.and_then(|moves| report.ok(rules::at_least(1, moves.value, "moves")));
    let claims = rules::claims(outline, &scope.palette, &mut spans, report);
    let (print, grid) = print::settings(outline, layout.grid.clone(), &mut spans, report);
    spans.regions = scope.regions.found();

    let design = Design {
        title: outline.title.map_or(file_name, |title| title.value).to_owned(),
        about: outline.about.iter().map(|about| about.value.to_owned()).collect(),
        author: outline.author.map(|author| author.value.to_owned()),
        grid,
        grooves,
        regions: scope.regions.named(outline),
        colours: scope.palette.colours,
        players,
        start,
        last_starts,
        draw_after,
        claims,
        print,
    };
    Draft { board: Board::new(design), spans, doubts: report.doubts }
}
