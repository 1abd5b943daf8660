//! Named regions on the plate. Engraving has no colours, so each is outlined in a line of its own
//! pattern, just inside its cells' borders, and a key in the rim gives the names.

use std::f64::consts::TAU;

use kurbo::{BezPath, PathEl, Point, Rect, Vec2};

use crate::board::Paint;
use crate::geometry::{angle_of, distance, unit};
use crate::sheet::font::Font;
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::regions::{self, Layer};
use crate::sheet::view::View;
use crate::sheet::zones;

/// On a web, the rings round a cell begin beyond this, clear of the bar at a groove's end.
const RING: f64 = 0.3;
/// How far a pattern swings to either side, in cell widths.
const SWING: f64 = 0.017;

#[derive(Clone, Copy)]
enum Motif {
    Wave,
    Battlement,
    Zigzag,
}

#[derive(Clone, Copy)]
struct Pattern {
    motif: Motif,
    period: f64,
    swing: f64,
}

impl Pattern {
    fn of_region(index: usize, cell_width: f64) -> Self {
        let motifs = [Motif::Battlement, Motif::Wave, Motif::Zigzag];
        let periods = [0.16, 0.33, 0.08];
        let period = periods[index / motifs.len() % periods.len()];
        Self {
            motif: motifs[index % motifs.len()],
            period: period * cell_width,
            swing: SWING * cell_width,
        }
    }

    /// Continues a path along a guide. `place` gives the point that is a share of the way along
    /// it and some distance to the side.
    fn follow(self, path: &mut BezPath, length: f64, place: impl Fn(f64, f64) -> Point) {
        let repeats = (length / self.period).round().max(1.0);
        for repeat in (0..repeats as u32).map(f64::from) {
            let at = |along: f64, sideways: f64| {
                place((repeat + along) / repeats, sideways * self.swing)
            };
            match self.motif {
                Motif::Zigzag => {
                    path.extend([at(0.25, 1.0), at(0.75, -1.0), at(1.0, 0.0)].map(PathEl::LineTo));
                }
                Motif::Battlement => {
                    let corners = [(0.0, -1.0), (0.5, -1.0), (0.5, 1.0), (1.0, 1.0), (1.0, 0.0)];
                    path.extend(
                        corners.map(|(along, sideways)| PathEl::LineTo(at(along, sideways))),
                    );
                }
                Motif::Wave => {
                    path.curve_to(at(0.0, 1.3), at(0.5, 1.3), at(0.5, 0.0));
                    path.curve_to(at(0.5, -1.3), at(1.0, -1.3), at(1.0, 0.0));
                }
            }
        }
    }

    fn through(self, corners: &[Point]) -> BezPath {
        let mut path = BezPath::new();
        if let Some(&first) = corners.first() {
            path.move_to(first);
        }
        for side in corners.windows(2) {
            let sideways = unit(angle_of(side[1] - side[0])).turn_90();
            let place = |along: f64, swing: f64| side[0].lerp(side[1], along) + sideways * swing;
            self.follow(&mut path, distance(side[0], side[1]), place);
        }
        path
    }

    fn ring(self, centre: Point, radius: f64) -> BezPath {
        let place = |along: f64, swing: f64| centre + unit(TAU * along) * (radius + swing);
        let mut path = BezPath::new();
        path.move_to(place(0.0, 0.0));
        self.follow(&mut path, TAU * radius, place);
        path
    }
}

fn by_zone(layers: &[Layer]) -> impl Iterator<Item = &[Layer]> {
    layers.chunk_by(|one, next| one.zone == next.zone)
}

pub(super) fn outlines(view: &View) -> Vec<BezPath> {
    let mut paths = Vec::new();
    let layers = regions::layers(view);
    let numbered =
        by_zone(&layers).enumerate().flat_map(|(index, all)| all.iter().map(move |it| (index, it)));
    for (index, &Layer { ref cells, inset, .. }) in numbered {
        let cells = cells.intersection(&view.shown);
        let pattern = Pattern::of_region(index, view.unit());
        if view.is_web() {
            let radius = RING * view.unit() + inset;
            paths.extend(cells.iter().map(|cell| pattern.ring(view.at(cell), radius)));
        } else {
            let loops = regions::loops(view, &cells, inset);
            paths.extend(loops.iter().map(|corners| pattern.through(corners)));
        }
    }
    paths
}

/// A sample of each region's line with its name, in rows below the board.
pub(super) fn key(view: &View, board: Rect) -> Canvas {
    const ROW: f64 = 5.0;
    const GAP: f64 = 1.5;
    let font = Font::regular(3.2);
    let sample = (0.66 * view.unit()).min(board.width() / 2.0);
    let mut canvas = Canvas::default();
    let mut at = Point::new(board.x0, board.y1 + 3.8);
    let zones = zones::all(view.board);
    for (index, layers) in by_zone(&regions::layers(view)).enumerate() {
        let name = font.clipped(&zones[layers[0].zone].name(view.board), board.width() - sample);
        let width = sample + GAP + font.width(&name);
        if index > 0 && at.x + width > board.x1 {
            at = Point::new(board.x0, at.y + ROW);
        }
        let line =
            Pattern::of_region(index, view.unit()).through(&[at, at + Vec2::new(sample, 0.0)]);
        canvas.draw(Form::Path(line), Ink::default());
        canvas.text(at + Vec2::new(sample + GAP, 0.3 * font.size), &name, font, Paint::BLACK);
        at.x += width + 4.0 * GAP;
    }
    canvas
}
