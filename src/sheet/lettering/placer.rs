//! Finds room on each cell for its start mark and its name.

use kurbo::{Point, Rect, Size, Vec2};

use super::captions::Captions;
use super::places::{Places, around};
use super::room::{LEGIBLE_MM, Room};
use crate::board::{Cell, Label, Paint, Piece, Shape};
use crate::geometry::distance;
use crate::sheet::fills::Fills;
use crate::sheet::font::Font;
use crate::sheet::grooves::GrooveArt;
use crate::sheet::obstacles::{self, Obstacles, Stroke, corners};
use crate::sheet::page::{Canvas, Form, Ink};
use crate::sheet::theme::Theme;
use crate::sheet::view::View;
use crate::sheet::{marble, regions, seams};

const SHRINKING: [f64; 8] = [1.0, 0.9, 0.8, 0.72, 0.62, 0.52, 0.42, 0.32];
/// The height of a name such as g8, as a share of its type size.
const WITH_DESCENDERS: f64 = 0.97;
/// The white around a name.
const MARGIN: f64 = 0.015;
/// From the middle of a tile's side to where a name may begin: clear of a border.
const INSET: f64 = 0.042;

pub(super) struct Placer<'p> {
    pub view: &'p View<'p>,
    pub fills: Fills<'p>,
    bounds: Rect,
    pub obstacles: Obstacles,
    /// Around each disc, the room in which a name would be taken for that cell's.
    surroundings: Obstacles,
    /// For each tile, how far from its sides a name may begin: clear of any outline.
    insets: Vec<f64>,
}

impl<'p> Placer<'p> {
    pub fn new(view: &'p View<'p>, grooves: &GrooveArt) -> Self {
        let grid = view.grid();
        let mut obstacles = grooves.obstacles.clone();
        let mut surroundings = Obstacles::new(view.unit());
        for cell in view.shown.iter().filter(|&cell| view.shape(cell) == Shape::Round) {
            if grid.name(cell).floor > 1 {
                obstacles.add_disc(view.at(cell), view.radius(cell));
                continue;
            }
            if view.has_discs() {
                obstacles.add_path(&view.form(cell).path(), 0.025 * view.unit(), None);
            }
            surroundings.add_disc(view.at(cell), 0.5 * view.unit());
        }
        let mut insets = vec![INSET * view.unit(); grid.len()];
        let outline = Theme::REGION_LINE * view.unit();
        for layer in regions::layers(view) {
            let inset = layer.inset + 0.8 * Theme::REGION_LINE * view.unit();
            for cell in layer.cells.intersection(&view.shown).iter() {
                if view.is_web() {
                    obstacles.add_path(&layer.ring(view, cell).path(), outline, None);
                }
                insets[cell.index()] = insets[cell.index()].max(inset);
            }
        }
        for (cell, radius) in view.dots() {
            obstacles.add_disc(view.at(cell), radius);
        }
        for band in seams::bands(view) {
            obstacles.add_rect(band.area);
        }
        let disc = if view.has_discs() { view.radius(Cell::new(0)) } else { 0.0 };
        let thickness = if view.has_discs() { 0.022 } else { 0.045 };
        for (trace, _) in view.web() {
            let hidden = (disc / trace.length()).min(0.5);
            let visible = trace.part(hidden, 1.0 - hidden);
            obstacles.add_path(&visible.form().path(), thickness * view.unit(), None);
        }
        Self {
            view,
            fills: Fills::new(view),
            bounds: view.bounds(),
            obstacles,
            surroundings,
            insets,
        }
    }

    /// Keeps all later lettering off some that has its place already.
    pub fn reserving(&mut self, writing: Canvas) -> Canvas {
        for item in &writing.items {
            self.obstacles.add_rect(item.bounds());
        }
        writing
    }

    /// A dot where each marble starts: too small to be taken for a marble once that has left.
    pub fn start_marks(&mut self) -> Canvas {
        let view = self.view;
        let mut canvas = Canvas::default();
        for cell in view.shown.iter().filter(|&cell| view.grid().name(cell).floor <= 3) {
            let Some(piece) = view.board.design().start[cell.index()] else { continue };
            let (at, radius) = self.start_mark_on(cell);
            self.obstacles.add_disc(at, radius);
            // In the place of a dot, a dark one would pass for that without a ring round it.
            if view.has_dots() && at == view.at(cell) {
                let ink = Ink::line(view.theme.border, 0.015 * view.unit());
                canvas.draw(Form::Circle(at, 1.45 * radius), ink.filled(Some(Paint::WHITE)));
                self.obstacles.add_disc(at, 1.45 * radius);
            }
            marble::draw_start_mark(&mut canvas, view.board, view.theme, piece, at, radius);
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
        let is_labelled = |label: &Label| label.cells.contains(cell);
        let has_label = self.view.board.design().labels.iter().any(is_labelled);
        if has_label && self.view.is_web() {
            return (centre - Vec2::new(0.0, 0.245 * unit), RADII[1] * unit);
        }
        if self.view.has_dots() {
            return (centre, 0.14 * unit);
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
                let is_off_disc =
                    self.view.is_web() && distance(at, centre) >= self.view.radius(cell);
                !is_off_disc && room.has_place_for(&outline)
            };
            let low = centre + Vec2::new(0.0, 0.34 * unit);
            // The middle is kept for a label.
            let best = if has_label { [low, usual] } else { [usual, low] };
            if let Some(at) = best.into_iter().chain(rings).find(is_free) {
                return (at, radius);
            }
        }
        (centre, RADII[2] * unit)
    }

    pub fn room(&self, cell: Cell) -> Room {
        let unit = self.view.unit();
        let tile = self.view.corners(cell);
        let reach = Rect::from_center_size(self.view.at(cell), (1.9 * unit, 1.9 * unit));
        let (fence, inset) = if tile.is_empty() {
            (corners(reach.intersect(self.bounds)).to_vec(), 0.0)
        } else {
            (tile, self.insets[cell.index()])
        };
        // No tiling has wider polygons, but a board file might.
        let widest = Rect::from_center_size(self.view.at(cell), (12.0 * unit, 12.0 * unit));
        let strokes =
            self.obstacles.near(obstacles::bounds(&fence).intersect(widest)).copied().collect();
        Room { fence, inset, strokes, margin: MARGIN * unit }
    }

    /// Writes each caption as large as it fits, up to `size`. Gives the smallest size on floor 1.
    pub fn names(
        &mut self,
        captions: &Captions,
        size: f64,
        marbles: &[Option<Piece>],
        canvas: &mut Canvas,
    ) -> f64 {
        let view = self.view;
        let mut smallest = size;
        for cell in view.shown.iter() {
            let name = view.grid().name(cell);
            let text = if name.floor > 1 { captions.upstairs(cell) } else { captions.of(cell) };
            if text.is_empty() {
                continue;
            }
            // The floor plans name the cells that lie over others, or under a marble.
            if name.floor > 3 || (name.floor > 1 && marbles[cell.index()].is_some()) {
                continue;
            }
            if name.floor > 1 {
                let font = Font::regular(0.9 * size).shrunk(&text, 1.65 * view.radius(cell), 0.0);
                canvas.centred_text(view.at(cell), &text, font, self.fills.lettering(cell));
                continue;
            }
            let Some((rect, font)) = self.name_on(cell, &text, size) else {
                smallest = 0.0;
                continue;
            };
            smallest = smallest.min(font.size);
            self.write(cell, &text, rect, font, canvas);
        }
        smallest
    }

    /// Writes a name in the place that was found for it.
    pub fn write(&mut self, cell: Cell, text: &str, rect: Rect, font: Font, canvas: &mut Canvas) {
        let view = self.view;
        let start = Point::new(rect.x0, rect.y0 + 0.76 * font.size);
        let is_on_fill =
            !view.is_web() || distance(rect.center(), view.at(cell)) < view.radius(cell);
        let paint = if is_on_fill { self.fills.lettering(cell) } else { view.theme.name };
        canvas.text(start, text, font, paint);
        if view.is_web() {
            self.obstacles.add_polygon(&corners(rect));
        }
    }

    fn places(&self, cell: Cell, label: Size) -> Places<'p> {
        Places { view: self.view, cell, inset: self.insets[cell.index()], label }
    }

    /// The place and type for a name: the best of the places, in the largest type that has one.
    pub fn name_on(&self, cell: Cell, text: &str, size: f64) -> Option<(Rect, Font)> {
        if let Some(steady) = self.steady_name_on(cell, text, size) {
            return Some(steady);
        }
        let room = self.room(cell);
        let centre = self.view.at(cell);
        let height = if text.contains(['g', 'j', 'p', 'q', 'y']) { WITH_DESCENDERS } else { 0.78 };
        let extent = |font: Font| Size::new(font.width(text), font.size * height);
        let is_free = |rect: &Rect| {
            let outline = corners(*rect);
            let is_own = |disc: &Stroke| disc.line.p0 == centre;
            room.has_place_for(&outline) && self.surroundings.touching(&outline, 0.0).all(is_own)
        };
        let fonts = SHRINKING.map(|share| Font::regular(share * size));
        if self.view.has_discs() {
            let large = Font::regular(1.3 * size).shrunk(text, 1.5 * self.view.radius(cell), 0.0);
            let middle = Rect::from_center_size(centre, extent(large));
            if is_free(&middle) {
                return Some((middle, large));
            }
            // A name on its disc is plainer than a larger one beside it.
            for font in fonts.into_iter().filter(|font| font.size >= LEGIBLE_MM.min(0.8 * size)) {
                let label = extent(font);
                if let Some(rect) =
                    rects(centre, self.places(cell, label).usual(), label).find(is_free)
                {
                    return Some((rect, font));
                }
            }
        }
        for font in fonts {
            let label = extent(font);
            if let Some(rect) = rects(centre, self.places(cell, label).all(), label).find(is_free) {
                return Some((rect, font));
            }
        }
        None
    }

    /// A place that like cells share: it is roomy, and does not depend on the name's descenders.
    fn steady_name_on(&self, cell: Cell, text: &str, size: f64) -> Option<(Rect, Font)> {
        let room = Room { margin: 1.8 * MARGIN * self.view.unit(), ..self.room(cell) };
        let fonts = [size, 0.9 * size].map(Font::regular);
        for font in fonts.into_iter().filter(|font| font.size >= LEGIBLE_MM.min(size)) {
            let label = Size::new(font.width(text), WITH_DESCENDERS * font.size);
            let mut rects = rects(self.view.at(cell), self.places(cell, label).steady(), label);
            if let Some(rect) = rects.find(|rect| room.has_place_for(&corners(*rect))) {
                return Some((rect, font));
            }
        }
        None
    }
}

/// A label at the end of each way from a centre.
fn rects(
    centre: Point,
    ways: impl IntoIterator<Item = Vec2>,
    label: Size,
) -> impl Iterator<Item = Rect> {
    ways.into_iter().map(move |way| Rect::from_center_size(centre + way, label))
}
