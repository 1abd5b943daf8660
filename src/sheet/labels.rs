//! Cell names and start marks, each put where nothing else is drawn.
//!
//! Constants are shares of the view's unit, unless they say millimetres.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use kurbo::{Point, Rect, Size, Vec2};

use super::font::Font;
use super::grooves::GrooveArt;
use super::obstacles::{self, Obstacles, Stroke, corners};
use super::page::{Canvas, Form, Ink, Item};
use super::view::View;
use super::{marble, regions};
use crate::board::{Cell, CellName, Colour, Shape, Tiling};
use crate::geometry::{distance, unit};

/// The smallest type that a child reads easily, in millimetres.
const LEGIBLE_MM: f64 = 2.3;
const SHRINKING: [f64; 8] = [1.0, 0.9, 0.8, 0.72, 0.62, 0.52, 0.42, 0.32];
/// The height of a name such as g8, as a share of its type size.
const WITH_DESCENDERS: f64 = 0.97;
/// The white around a name.
const MARGIN: f64 = 0.015;
/// From the middle of a tile's side to where a name may begin: clear of a border.
const INSET: f64 = 0.042;

/// The names for a screen or a cutter, small enough to lie beside the marbles.
pub(super) fn draw(
    view: &View,
    grooves: &GrooveArt,
    marbles: &[Option<Colour>],
    canvas: &mut Canvas,
) {
    let mut placer = Placer::new(view, grooves);
    for cell in view
        .shown
        .iter()
        .filter(|&cell| marbles[cell.index()].is_some() && view.grid().name(cell).floor == 1)
    {
        placer.obstacles.add_disc(view.at(cell), 0.8 * view.marble_radius());
    }
    placer.names(0.13 * view.unit(), marbles, canvas);
}

/// What is written on a printed board.
pub(super) struct Lettering {
    pub start_marks: Canvas,
    pub in_cells: Canvas,
    /// Letters and numbers round the rim, if the names in the cells are too small to read.
    pub on_rim: Option<Canvas>,
}

impl Lettering {
    pub fn new(view: &View, grooves: &GrooveArt) -> Self {
        let mut placer = Placer::new(view, grooves);
        let start_marks = placer.start_marks();
        let size = (0.165 * view.unit()).max(2.6_f64.min(0.27 * view.unit()));
        let mut in_cells = Canvas::default();
        let smallest = placer.names(size, &view.board.design().start, &mut in_cells);
        name_outer_rings(view, 0.8 * size, &mut in_cells);
        let has_rim = matches!(view.grid().tiling(), Tiling::Square | Tiling::Hex)
            && view.grid().floors() == 1;
        Self {
            start_marks,
            in_cells,
            on_rim: (has_rim && smallest < LEGIBLE_MM).then(|| rim_names(view)),
        }
    }
}

/// A cell of floor 4 is a ring round one of floor 2, so its name goes just below.
fn name_outer_rings(view: &View, size: f64, canvas: &mut Canvas) {
    for cell in view.shown.iter().filter(|&cell| view.grid().name(cell).floor == 4) {
        let name = view.grid().name(cell).to_string();
        let font = Font::bold(size).shrunk(&name, 0.42 * view.unit(), 0.0);
        let outermost = view.grid().floors() / 2 * 2;
        let middle = view.at(cell) + Vec2::new(0.0, view.ring_radius(outermost) + 0.62 * font.size);
        let plate = Rect::from_center_size(middle, (font.width(&name), font.size));
        canvas.draw(Form::Rect(plate), Ink::fill(view.theme.cell));
        canvas.centred_text(middle, &name, font, view.theme.name);
    }
}

/// A letter under each column, which on hexagons slants, and a number after each row.
fn rim_names(view: &View) -> Canvas {
    let grid = view.grid();
    let mut column_starts: BTreeMap<u16, Point> = BTreeMap::new();
    let mut row_ends: BTreeMap<u16, Point> = BTreeMap::new();
    for cell in grid.cells() {
        column_starts.entry(grid.name(cell).column).or_insert(view.at(cell));
        row_ends.insert(grid.name(cell).row, view.at(cell));
    }
    let is_square = grid.tiling() == Tiling::Square;
    let bounds = view.bounds();
    let font = Font::bold((0.45 * view.unit()).min(3.6));
    let mut canvas = Canvas::default();
    for (column, first) in column_starts {
        let middle = match is_square {
            true => Point::new(first.x, bounds.y1 + 0.65 * font.size),
            false => first + unit(TAU / 3.0) * (0.53 * view.unit() + 0.7 * font.size),
        };
        let letters = CellName::column_letters(column);
        canvas.centred_text(
            middle,
            &letters,
            font.shrunk(&letters, 0.8 * view.unit(), 0.0),
            view.theme.name,
        );
    }
    let letters: Vec<Rect> = canvas.items.iter().map(Item::bounds).collect();
    for (row, last) in row_ends {
        // A slanting column may begin beside the end of a row.
        let level = letters.iter().filter(|letter| (letter.center().y - last.y).abs() < font.size);
        let edge = if is_square { bounds.x1 } else { last.x + 0.53 * view.unit() };
        let edge = level.map(|letter| letter.x1).fold(edge, f64::max);
        let start = Point::new(edge + 0.25 * font.size, last.y + 0.36 * font.size);
        canvas.text(start, &row.to_string(), font, view.theme.name);
    }
    canvas
}

/// Where a cell's name and start mark may lie, and what is in their way there.
struct Room {
    fence: Vec<Point>,
    inset: f64,
    strokes: Vec<Stroke>,
    margin: f64,
}

impl Room {
    fn has_place_for(&self, outline: &[Point]) -> bool {
        outline.iter().all(|&point| obstacles::is_within(&self.fence, point, self.inset))
            && !self.strokes.iter().any(|stroke| stroke.touches(outline, self.margin))
    }
}

struct Placer<'p> {
    view: &'p View<'p>,
    bounds: Rect,
    obstacles: Obstacles,
    /// Around each disc, the room in which a name would be taken for that cell's.
    surroundings: Obstacles,
    /// For each tile, how far from its sides a name may begin: clear of the border and of regions' outlines.
    insets: Vec<f64>,
}

/// Points all round a centre, from the upper left.
fn around(centre: Point, radius: f64, count: u32) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| {
        centre + unit(TAU * (f64::from(index) / f64::from(count) - 0.375)) * radius
    })
}

impl<'p> Placer<'p> {
    fn new(view: &'p View<'p>, grooves: &GrooveArt) -> Self {
        let grid = view.grid();
        let mut obstacles = grooves.obstacles();
        let mut surroundings = Obstacles::new(view.unit());
        for cell in view.shown.iter().filter(|&cell| grid.site(cell).shape == Shape::Round) {
            if grid.name(cell).floor > 1 {
                obstacles.add_disc(view.at(cell), view.radius(cell));
                continue;
            }
            obstacles.add_path(&view.form(cell).path(), 0.025 * view.unit(), None);
            surroundings.add_disc(view.at(cell), 0.5 * view.unit());
        }
        let mut insets = vec![INSET * view.unit(); grid.len()];
        for layer in regions::layers(view) {
            for cell in layer.cells.intersection(&view.shown).iter() {
                if view.is_web() {
                    obstacles.add_path(
                        &layer.ring(view, cell).path(),
                        regions::LINE * view.unit(),
                        None,
                    );
                }
                insets[cell.index()] =
                    insets[cell.index()].max(layer.inset + 0.8 * regions::LINE * view.unit());
            }
        }
        for (trace, _) in view.web() {
            let hidden = (view.radius(Cell::new(0)) / trace.length()).min(0.5);
            obstacles.add_path(
                &trace.part(hidden, 1.0 - hidden).form().path(),
                0.022 * view.unit(),
                None,
            );
        }
        Self { view, bounds: view.bounds(), obstacles, surroundings, insets }
    }

    /// A dot where each marble starts: too small to be taken for a marble once that has left.
    fn start_marks(&mut self) -> Canvas {
        let view = self.view;
        let mut canvas = Canvas::default();
        for cell in view.shown.iter().filter(|&cell| view.grid().name(cell).floor <= 3) {
            let Some(colour) = view.board.design().start[cell.index()] else { continue };
            let (at, radius) = self.start_mark_on(cell);
            self.obstacles.add_disc(at, radius);
            marble::draw_start_mark(&mut canvas, view.board, view.theme, colour, at, radius);
        }
        canvas
    }

    fn start_mark_on(&self, cell: Cell) -> (Point, f64) {
        const RADII: [f64; 3] = [0.115, 0.09, 0.07];
        let centre = self.view.at(cell);
        let unit = self.view.unit();
        if self.view.grid().name(cell).floor > 1 {
            return (centre, RADII[0] * unit);
        }
        let room = self.room(cell);
        // On a disc it leaves room for the name below it.
        let usual = if self.view.is_web() { centre - Vec2::new(0.0, 0.13 * unit) } else { centre };
        // Under the ring of floor 3 there is room only for a smaller one.
        let radii = RADII.into_iter().skip(usize::from(self.view.grid().floors() > 2));
        for radius in radii.map(|radius| radius * unit) {
            let rings = [0.2, 0.28, 0.345, 0.4, 0.47]
                .into_iter()
                .flat_map(|reach| around(centre, reach * unit, 24));
            let is_free = |&at: &Point| {
                let outline: Vec<Point> = around(at, 1.08 * radius, 8).collect();
                (!self.view.is_web() || distance(at, centre) < self.view.radius(cell))
                    && room.has_place_for(&outline)
            };
            if let Some(at) =
                [usual, centre + Vec2::new(0.0, 0.34 * unit)].into_iter().chain(rings).find(is_free)
            {
                return (at, radius);
            }
        }
        (centre, RADII[2] * unit)
    }

    fn room(&self, cell: Cell) -> Room {
        let unit = self.view.unit();
        let tile = self.view.corners(cell);
        let reach = Rect::from_center_size(self.view.at(cell), (1.9 * unit, 1.9 * unit));
        let (fence, inset) = if tile.is_empty() {
            (corners(reach.intersect(self.bounds)).to_vec(), 0.0)
        } else {
            (tile, self.insets[cell.index()])
        };
        let strokes = self.obstacles.near(obstacles::bounds(&fence)).copied().collect();
        Room { fence, inset, strokes, margin: MARGIN * unit }
    }

    /// Writes each name as large as it fits, up to `size`, and returns the smallest size on floor 1.
    fn names(&mut self, size: f64, marbles: &[Option<Colour>], canvas: &mut Canvas) -> f64 {
        let view = self.view;
        let mut smallest = size;
        for cell in view.shown.iter() {
            let name = view.grid().name(cell);
            let text = name.to_string();
            // The floor plans name the cells that lie over others, or under a marble.
            if name.floor > 3 || (name.floor > 1 && marbles[cell.index()].is_some()) {
                continue;
            }
            if name.floor > 1 {
                let font = Font::regular(0.9 * size).shrunk(&text, 1.65 * view.radius(cell), 0.0);
                canvas.centred_text(view.at(cell), &text, font, view.theme.name);
                continue;
            }
            let Some((rect, font)) = self.name_on(cell, &text, size) else {
                smallest = 0.0;
                continue;
            };
            smallest = smallest.min(font.size);
            canvas.text(
                Point::new(rect.x0, rect.y0 + 0.76 * font.size),
                &text,
                font,
                view.theme.name,
            );
            if view.is_web() {
                self.obstacles.add_polygon(&corners(rect));
            }
        }
        smallest
    }

    fn name_on(&self, cell: Cell, text: &str, size: f64) -> Option<(Rect, Font)> {
        let room = self.room(cell);
        let extent = |font: Font| {
            let hangs = text.contains(['g', 'j', 'p', 'q', 'y']);
            Size::new(font.width(text), font.size * if hangs { WITH_DESCENDERS } else { 0.78 })
        };
        let is_free = |rect: &Rect| {
            let outline = corners(*rect);
            room.has_place_for(&outline)
                && self
                    .surroundings
                    .touching(&outline, 0.0)
                    .all(|disc| disc.line.p0 == self.view.at(cell))
        };
        if let Some(steady) = self.steady_name_on(cell, text, size) {
            return Some(steady);
        }
        if self.view.is_web() {
            let font = Font::regular(1.3 * size).shrunk(text, 1.5 * self.view.radius(cell), 0.0);
            let middle = Rect::from_center_size(self.view.at(cell), extent(font));
            if is_free(&middle) {
                return Some((middle, font));
            }
            // A name on its disc is plainer than a larger one beside it.
            let legible = SHRINKING.into_iter().map(|share| Font::regular(share * size));
            for font in legible.take_while(|font| font.size >= LEGIBLE_MM.min(0.8 * size)) {
                let rects = self
                    .usual_places(cell, extent(font))
                    .into_iter()
                    .map(|way| self.view.at(cell) + way);
                if let Some(rect) =
                    rects.map(|middle| Rect::from_center_size(middle, extent(font))).find(is_free)
                {
                    return Some((rect, font));
                }
            }
        }
        SHRINKING.into_iter().map(|share| Font::regular(share * size)).find_map(|font| {
            let label = extent(font);
            let rect = self
                .places(cell, label)
                .map(|middle| Rect::from_center_size(middle, label))
                .find(is_free)?;
            Some((rect, font))
        })
    }

    /// A place that like cells share: it is roomy, and does not depend on the name's descenders.
    ///
    /// None is at the bottom of a cell, where a name would pair up with those of the next row.
    fn steady_name_on(&self, cell: Cell, text: &str, size: f64) -> Option<(Rect, Font)> {
        let pitch = self.view.unit();
        let places = |label: Size| match self.view.grid().site(cell).shape {
            Shape::Square => self.usual_places(cell, label)[..2].to_vec(),
            Shape::Hexagon => {
                let side = 0.485 * pitch - self.insets[cell.index()] - label.width / 2.0;
                let beside = [-side, side]
                    .into_iter()
                    .flat_map(|x| [-0.16, 0.16].map(|y| Vec2::new(x, y * pitch)));
                self.usual_places(cell, label).into_iter().take(1).chain(beside).collect()
            }
            Shape::TriangleUp | Shape::TriangleDown | Shape::Round => Vec::new(),
        };
        let room = Room { margin: 1.8 * MARGIN * pitch, ..self.room(cell) };
        let sizes =
            [size, 0.9 * size].into_iter().filter(|&smaller| smaller >= LEGIBLE_MM.min(size));
        sizes.map(Font::regular).find_map(|font| {
            let label = Size::new(font.width(text), WITH_DESCENDERS * font.size);
            let mut rects = places(label)
                .into_iter()
                .map(|way| Rect::from_center_size(self.view.at(cell) + way, label));
            Some((rects.find(|rect| room.has_place_for(&corners(*rect)))?, font))
        })
    }

    /// The ways from a cell's centre to where the middle of its name looks best.
    fn usual_places(&self, cell: Cell, label: Size) -> Vec<Vec2> {
        let centre = self.view.at(cell);
        let pitch = self.view.unit();
        match self.view.grid().site(cell).shape {
            Shape::Square => {
                let inset = 0.485 * pitch - self.insets[cell.index()];
                let corner = Vec2::new(inset - label.width / 2.0, inset - label.height / 2.0);
                let across =
                    if self.view.grid().floors() > 1 { [0.0; 2] } else { [-corner.x, corner.x] };
                let slid = [-0.2, 0.2, -0.25, 0.25].map(|x| x * pitch);
                let rows = |xs: &[f64]| -> Vec<Vec2> {
                    [-corner.y, corner.y]
                        .into_iter()
                        .flat_map(|y| xs.iter().map(move |&x| Vec2::new(x, y)))
                        .collect()
                };
                [rows(&across), rows(&[0.0]), rows(&slid)].concat()
            }
            Shape::Hexagon => {
                let top = (0.49 * pitch - self.insets[cell.index()]) * 2.0 / 3_f64.sqrt()
                    - label.width / 12_f64.sqrt();
                let up = Vec2::new(0.0, label.height / 2.0 - top);
                vec![up, -up]
            }
            Shape::TriangleUp | Shape::TriangleDown => {
                let corners = self.view.corners(cell);
                [0.56, 0.5]
                    .into_iter()
                    .flat_map(|share| corners.iter().map(move |&at| (at - centre) * share))
                    .collect()
            }
            Shape::Round => {
                let inside = [0.13, 0.19, -0.19].map(|y| Vec2::new(0.0, y * pitch));
                let sides = [-0.2, 0.2].map(|x| Vec2::new(x * pitch, 0.0));
                let slanting = around(Point::ZERO, 0.215 * pitch, 48).map(Point::to_vec2);
                inside.into_iter().chain(sides).chain(slanting).collect()
            }
        }
    }

    /// The middles that a name might have, the usual ones first.
    fn places(&self, cell: Cell, label: Size) -> impl Iterator<Item = Point> {
        let centre = self.view.at(cell);
        let pitch = self.view.unit();
        let shape = self.view.grid().site(cell).shape;
        let reaches: &[f64] = match shape {
            Shape::Square => &[0.42, 0.38, 0.33],
            Shape::Hexagon => &[0.38, 0.41, 0.35, 0.3],
            Shape::TriangleUp | Shape::TriangleDown => &[0.6, 0.45, 0.33],
            Shape::Round => &[0.4, 0.44, 0.49],
        };
        let others = reaches.iter().flat_map(move |reach| {
            around(Point::ZERO, 1.0, 48).map(Point::to_vec2).map(move |way| {
                // Beside a disc, it is the nearest point of the name that keeps its distance.
                let half = (way.x.abs() * label.width + way.y.abs() * label.height) / 2.0;
                way * (reach * pitch + if shape == Shape::Round { half } else { 0.0 })
            })
        });
        self.usual_places(cell, label).into_iter().chain(others).map(move |offset| centre + offset)
    }
}
