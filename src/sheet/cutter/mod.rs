//! The board for a laser cutter: a plate with a seat for each marble, and engraved markings.
//!
//! There are only plain paths, as few and long as can be, and none runs along another, since the
//! laser would burn that stretch twice.

mod overlap;
mod regions;
mod trails;

use kurbo::{Affine, BezPath, Point, Rect, Shape};
use overlap::{Burnt, LINE_WIDTH};
use svg::Node;
use svg::node::element::Element;

use super::grooves::GrooveArt;
use super::lettering::{self, Medium};
use super::page::{Canvas, Form, Item};
use super::seams;
use super::shades::{self, Shade};
use super::svg::{path_data, root};
use super::theme::Theme;
use super::trace::{Thread, Trace};
use super::view::View;
use crate::board::{Board, Cell, Tiling};

/// The width of the plate around the cells.
const RIM: f64 = 8.0;
/// A marble sits steadily in a hole of this share of its diameter.
const SEAT: f64 = 0.5;

/// A smaller name would burn as a blot.
const SMALLEST_TYPE: f64 = 1.0;

pub(super) fn document(board: &Board) -> String {
    let view =
        View { shown: board.grid().ground().collect(), ..View::whole(board, Theme::LOW_INK) };
    let inner = View::whole(board, Theme::LOW_INK).bounds();
    let mut writing = lettering::round_plate(&view);
    let lettered = writing.items.iter().fold(inner, |bounds, item| bounds.union(item.bounds()));
    let key = regions::key(&view, lettered);
    let mut plate = inner.inflate(RIM, RIM);
    plate.y1 = key.items.iter().map(|item| item.bounds().y1 + RIM / 4.0).fold(plate.y1, f64::max);
    writing.items.extend(key.items);

    let mut burnt = Burnt::new(plate);
    let cut = cuts(&view, plate, &mut burnt);
    let engrave = engravings(&view, writing, &mut burnt);

    let page = plate.inflate(1.0, 1.0);
    let root = root(page.size(), board.title())
        .set("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape")
        .add(layer("engrave", "#0000ff", &engrave, page.origin()))
        .add(layer("cut", "#ff0000", &cut, page.origin()));
    format!("{root}\n")
}

fn seat_radius(view: &View) -> f64 {
    (view.board.design().print.marble * SEAT / 2.0).min(0.25 * view.unit())
}

/// Ring 0 is the hole itself.
fn ring_radius(view: &View, ring: u32) -> f64 {
    seat_radius(view) + 0.03 * view.unit() * f64::from(ring)
}

fn cuts(view: &View, plate: Rect, burnt: &mut Burnt) -> Vec<BezPath> {
    let radius = seat_radius(view);
    let mut paths: Vec<BezPath> =
        view.shown.iter().map(|cell| Form::Circle(view.at(cell), radius).path()).collect();
    // The outline comes last, so that the plate does not shift while its holes are cut.
    paths.push(plate.to_rounded_rect(RIM / 2.0).to_path(0.01));
    // A cut is never left open, or its piece would not fall out.
    for path in &paths {
        burnt.add_whole(path);
    }
    paths
}

fn engravings(view: &View, mut writing: Canvas, burnt: &mut Burnt) -> Vec<BezPath> {
    let rings = if view.board.design().print.chequered { 2 } else { 0 };
    let grooves = GrooveArt::around_holes(view, ring_radius(view, rings));
    // Every seat is a hole, so the names keep off the centres as if there were marbles on them.
    let everywhere = vec![view.board.pieces().next(); view.grid().len()];
    let (labels, captions) = lettering::small(view, &grooves, &everywhere, Medium::Plate);
    writing.items.extend(labels.items.into_iter().chain(captions.items));
    let mut names = Vec::new();
    let mut outlines = regions::outlines(view);
    for item in writing.items {
        match item {
            Item::Text(text) if text.font.size >= SMALLEST_TYPE => names.push(text.outline()),
            Item::Shape { form, .. } => outlines.push(form.path()),
            _ => {}
        }
    }
    let marks: Vec<BezPath> =
        grooves.head_forms().chain(grooves.end_forms()).map(|form| form.path()).collect();
    let sides = view.sides(&view.shown).into_iter().map(|side| Form::line(side.from, side.to));
    let web = view.web().into_iter().flat_map(|(trace, thread)| strokes(view, trace, thread));
    let mut lines: Vec<BezPath> = sides.chain(web).map(|form| form.path()).collect();
    for band in seams::bands(view) {
        lines.extend(band.marks().iter().chain([&Form::Rect(band.area)]).map(Form::path));
    }
    lines.extend(shading(view).iter().map(Form::path));
    // On a web, the grooves follow lines that are there already, but for a go board's diagonals.
    if !view.is_web() || view.grid().tiling() == Tiling::Square {
        lines.extend(grooves.paths().map(|form| form.path()));
    }

    // Marks and names come first, so that they stay whole and the lines give way.
    let mut paths = Vec::new();
    for figure in marks.iter().chain(&names) {
        let strokes: BezPath =
            trails::join(burnt.add_new([figure])).into_iter().flatten().collect();
        if !strokes.is_empty() {
            paths.push(strokes);
        }
    }
    for name in &names {
        burnt.keep_clear(name.bounding_box().inflate(2.0 * LINE_WIDTH, 2.0 * LINE_WIDTH));
    }
    paths.extend(trails::join(burnt.add_new(&lines)));
    // Between a name and a border, a speck of an outline would look like an accent.
    let is_speck = |path: &BezPath| path.control_box().size().max_side() < 0.07 * view.unit();
    paths.extend(trails::join(burnt.add_new(&outlines)).into_iter().filter(|path| !is_speck(path)));
    paths
}

/// Engraving has no colours, so a line that stands out among a layout's own is dashed.
fn strokes(view: &View, trace: Trace, thread: Thread) -> Vec<Form> {
    let is_dashed = match thread {
        Thread::Minor | Thread::Main => false,
        Thread::Marked(_) => view.grid().tiling() != Tiling::Free,
        Thread::Added(_) => true,
    };
    if !is_dashed {
        return vec![trace.form()];
    }
    const MOST_DASHES: f64 = 200.0;
    let dashes = (trace.length() / (0.2 * view.unit())).ceil().min(MOST_DASHES);
    let dash = |index: f64| trace.part((index + 0.2) / dashes, (index + 0.8) / dashes).form();
    (0..dashes as u32).map(f64::from).map(dash).collect()
}

/// On a chequered board, a dark cell has two rings round its hole, and a middling one has one.
fn shading(view: &View) -> Vec<Form> {
    if !view.board.design().print.chequered {
        return Vec::new();
    }
    let shades = shades::of(view.grid());
    let rings = |cell: Cell| {
        let count = match shades[cell.index()] {
            Shade::Light => 0,
            Shade::Middle => 1,
            Shade::Dark => 2,
        };
        (1..=count).map(move |ring| Form::Circle(view.at(cell), ring_radius(view, ring)))
    };
    view.shown.iter().flat_map(rings).collect()
}

/// Programs that choose paths by colour do not look at a path's group, so each has its own style.
fn layer(name: &str, colour: &str, paths: &[BezPath], origin: Point) -> Element {
    let mut layer = Element::new("g");
    layer.assign("id", name);
    layer.assign("inkscape:label", name);
    layer.assign("inkscape:groupmode", "layer");
    layer.assign("fill", "none");
    layer.assign("stroke", colour);
    layer.assign("stroke-width", LINE_WIDTH);
    let style = format!("fill:none;stroke:{colour};stroke-width:{LINE_WIDTH}");
    for path in paths {
        let mut data = String::new();
        path_data(&(Affine::translate(-origin.to_vec2()) * path), &mut data);
        let mut element = Element::new("path");
        element.assign("d", data);
        element.assign("style", style.as_str());
        layer.append(element);
    }
    layer
}
