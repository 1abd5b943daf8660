//! A tree to a [`Board`], with a map back to the source. Geometry ends here.

mod added_lines;
mod ambiguities;
mod areas;
mod arrows;
mod bands;
mod canvas;
mod claims;
mod colours;
mod conditions;
mod directions;
mod effects;
mod groove_pattern;
mod groove_set;
mod grooves;
mod hash_gaps;
mod holes;
mod image;
mod kinds;
mod labels;
mod legs;
mod loops;
mod marbles;
mod marks;
mod move_options;
mod move_settings;
mod moves;
mod numbers;
mod orbits;
mod outline;
mod paints;
mod picture;
mod print;
mod region_names;
mod regions;
mod repeats;
mod reporter;
mod rules;
mod scope;
mod sides;
mod source_map;
mod start;
mod symmetries;
mod texts;
mod tilt;
mod tints;
mod viewpoint;

pub(crate) use paints::named_paint;
pub(crate) use picture::{is_blank_row, picture_symbols};
pub(crate) use reporter::Doubts;
pub(crate) use source_map::{PlayerSpans, SourceMap};
pub(crate) use symmetries::{Symmetries, Symmetry};

use canvas::Canvas;
use colours::Palette;
use kinds::Kinds;
use numbers::{Counted, at_least};
use outline::Outline;
use region_names::Definitions;
use regions::Regions;
use reporter::Reporter;
use rules::Rules;
use scope::Scope;
use sides::Sides;
use tints::Tints;

use crate::board::{Board, Design};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::layout::Layout;
use crate::messages::messages;
use crate::syntax::tree::{Spanned, Statement, Topic};

messages! {
    /// A layout that is missing, or too narrow for its floors.
    enum LayoutLack {
        Missing,
        MissingHelp,
        Room { floors: u16 },
        RoomHelp { floors: u16 },
    }
}

/// A board as far as its statements could be understood.
#[derive(Debug)]
pub(crate) struct Draft {
    pub board: Board,
    pub spans: SourceMap,
    pub doubts: Doubts,
}

/// Compiles what it can, and reports the rest. Without a sound layout there is no draft.
///
/// The statements are those that the variants named in `variant` have left.
pub(crate) fn compile(
    statements: &[Spanned<Statement>],
    file_name: &str,
    variant: &[String],
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Draft> {
    let mut reporter = Reporter::default();
    let outline = Outline::new(statements, &mut reporter);
    let uncut = uncut_layout(&outline, &mut reporter);
    reporter.lacks_layout = uncut.is_none();
    let uncut = uncut.unwrap_or_else(Layout::stand_in);
    let draft = draft(&outline, &uncut, file_name, variant, &mut reporter);
    let is_sound =
        !reporter.lacks_layout && !reporter.doubts.has(Topic::Layout) && !reporter.is_full();
    diagnostics.append(&mut reporter.diagnostics);
    is_sound.then_some(draft)
}

pub(crate) fn no_layout() -> Diagnostic {
    Diagnostic::new(Code::NoLayout, LayoutLack::Missing, LayoutLack::MissingHelp)
        .at(Span::default())
}

/// The layout with its floors and seams, before `remove` has cut anything out of it.
fn uncut_layout(outline: &Outline, reporter: &mut Reporter) -> Option<Layout> {
    if reporter.doubts.has(Topic::Layout) {
        return None;
    }
    reporter.topic = Topic::Layout;
    let Some(statement) = outline.layout else {
        reporter.add(no_layout());
        return None;
    };
    if picture::hides_layout(statement.value, reporter) {
        return None;
    }
    let flat = match Layout::new(statement.value, statement.span) {
        Ok(flat) => flat,
        Err(faults) => {
            faults.into_iter().for_each(|fault| reporter.add(fault));
            return None;
        }
    };
    let stacked = with_floors(flat, outline, reporter)?;
    outline.wraps.iter().try_fold(stacked, |layout, sides| {
        reporter.ok(layout.wrapped(sides.value).map_err(|fault| fault.at(sides.span)))
    })
}

fn with_floors(flat: Layout, outline: &Outline, reporter: &mut Reporter) -> Option<Layout> {
    let Some(floors) = outline.floors else { return Some(flat) };
    let stacked =
        reporter.ok(flat.with_floors(floors.value).map_err(|fault| fault.at(floors.span)))?;
    let built = stacked.grid.floors();
    if u32::from(built) < floors.value.value {
        let cause = LayoutLack::Room { floors: built };
        let help = LayoutLack::RoomHelp { floors: built };
        reporter.add(Diagnostic::new(Code::NoEffect, cause, help).at(floors.span));
    }
    Some(stacked)
}

fn draft(
    outline: &Outline,
    uncut: &Layout,
    file_name: &str,
    variant: &[String],
    reporter: &mut Reporter,
) -> Draft {
    let palette = Palette::new(outline, reporter);
    let kinds = Kinds::new(outline, &palette, reporter);
    let sides = Sides::new(outline, &palette, reporter);
    let definitions = Definitions::new(outline, &palette);
    let (layout, removals) = regions::cut(outline, uncut, &definitions, &sides, reporter);
    let lines = added_lines::added_lines(outline, &layout, reporter);
    let layout = layout.with_lines(lines);
    let regions = Regions::new(outline, &layout, &removals, reporter);
    let scope = Scope { layout: &layout, regions, palette, kinds, sides: &sides };
    let mut spans = SourceMap::new(outline, &scope.palette);
    spans.kinds.clone_from(&scope.kinds.spans);

    let mut canvas = Canvas::new(&scope);
    for &drawing in &outline.drawings {
        canvas.draw(drawing, reporter);
    }
    let (grooves, start) = canvas.finish(&mut spans, reporter);
    let Rules { mut players, first, last_starts, swap } =
        rules::rules(outline, &scope, &mut spans, reporter);
    let draw_after =
        outline.draw_after.and_then(|moves| reporter.ok(at_least(1, moves.value, Counted::Moves)));
    let claims = claims::claims(outline, &scope.palette, &mut spans, reporter);
    let tints = Tints::new(outline, &scope.palette, reporter);
    let labels = labels::labels(outline, &scope.regions, &mut spans, reporter);
    let (print, grid) = print::settings(outline, layout.grid.clone(), &mut spans, reporter);
    spans.regions = scope.regions.found();
    for (seat, player) in sides.seats().zip(&mut players) {
        player.facing = sides.recorded(seat);
        player.regions = scope.regions.named(Some(seat), &tints);
    }

    let design = Design {
        title: texts::title(outline.texts.title.map_or(file_name, |title| title.value), variant),
        about: texts::about(&outline.texts),
        translations: texts::translations(outline, variant),
        variant: variant.to_vec(),
        author: outline.author.map(|author| author.value.to_owned()),
        grid,
        grooves,
        regions: scope.regions.named(None, &tints),
        labels,
        colours: scope.palette.colours,
        kinds: scope.kinds.infos,
        players,
        start,
        first,
        last_starts,
        swap,
        draw_after,
        claims,
        print,
    };
    Draft { board: Board::new(design), spans, doubts: reporter.doubts }
}
