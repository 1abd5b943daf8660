//! The board for a laser cutter: a plate with a seat for each marble, and engraved markings.
//!
//! There are only plain paths, and no line is drawn twice, since the laser would burn it twice.

use kurbo::{Affine, BezPath, Shape};
use svg::Node;
use svg::node::element::Element;

use super::grooves::GrooveArt;
use super::labels;
use super::page::{Canvas, Form, Item};
use super::svg::{path_data, root};
use super::theme::Theme;
use super::view::View;
use crate::board::Board;

/// The width of the plate around the cells.
const RIM: f64 = 8.0;
/// A marble sits steadily in a hole of this share of its diameter.
const SEAT: f64 = 0.5;

pub(super) fn document(board: &Board) -> String {
    let view = View::whole(board, Theme::LOW_INK);
    let grid = board.grid();
    let plate = view.bounds().inflate(RIM, RIM);
    let seat = (board.design().print.marble * SEAT / 2.0).min(0.25 * view.unit());
    let mut cut: Vec<BezPath> = grid.ground().map(|cell| Form::Circle(view.at(cell), seat).path()).collect();
    // The outline comes last, so that the plate does not shift while its holes are cut.
    cut.push(plate.to_rounded_rect(RIM / 2.0).to_path(0.01));

    let grooves = GrooveArt::new(&view);
    let sides = view.sides(&grid.ground().collect()).into_iter().map(|(from, to, _)| Form::line(from, to));
    let mut engrave: Vec<BezPath> = sides
        .chain(view.web().iter().map(|(trace, _)| trace.form()))
        .chain(grooves.head_forms())
        .chain(grooves.end_forms())
        .map(|form| form.path())
        .collect();
    let mut seen = rustc_hash::FxHashSet::default();
    // Two lines of a free layout may share a step, and two grooves an end.
    engrave.retain(|path| seen.insert(fingerprint(path)));

    // Every seat is a hole, so the labels keep off the centres as if there were marbles on them.
    let mut names = Canvas::default();
    let ground = View { shown: grid.ground().collect(), ..View::whole(board, Theme::LOW_INK) };
    labels::draw(&ground, &grooves, &vec![board.seats().next(); grid.len()], &mut names);
    engrave.extend(names.items.iter().filter_map(|item| match item {
        Item::Text(text) => Some(text.font.path(&text.text, text.at)),
        _ => None,
    }));

    let page = plate.inflate(1.0, 1.0);
    let layer = |name: &str, colour: &str, paths: &[BezPath]| {
        let mut layer = Element::new("g");
        let look = [("fill", "none"), ("stroke", colour), ("stroke-width", "0.1")];
        for (attribute, value) in
            [("id", name), ("inkscape:label", name), ("inkscape:groupmode", "layer")].into_iter().chain(look)
        {
            layer.assign(attribute, value);
        }
        for path in paths {
            let (mut element, mut data) = (Element::new("path"), String::new());
            path_data(&(Affine::translate(-page.origin().to_vec2()) * path), &mut data);
            element.assign("d", data);
            layer.append(element);
        }
        layer
    };
    let root = root(page.size(), board.title()).set("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
    format!("{}\n", root.add(layer("engrave", "#0000ff", &engrave)).add(layer("cut", "#ff0000", &cut)))
}

/// The same for a path and its reverse.
fn fingerprint(path: &BezPath) -> Vec<(i64, i64)> {
    let ends = path.iter().filter_map(|element| element.end_point()).chain([path.control_box().center()]);
    let mut points: Vec<(i64, i64)> =
        ends.map(|point| ((point.x * 100.0).round() as i64, (point.y * 100.0).round() as i64)).collect();
    points.sort_unstable();
    points
}
