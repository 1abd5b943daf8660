//! Finds room on each labelled cell for its text: in the middle if it can, and else beside what
//! is there.

use kurbo::{Point, Rect, Shape, Size, Vec2};

use super::label::{Fitted, Settings};
use super::placer::Placer;
use super::places::around;
use super::room::{LEGIBLE_MM, Room};
use crate::board::Cell;
use crate::geometry::distance;
use crate::sheet::obstacles::corners;
use crate::sheet::page::{Canvas, Form, Ink};

/// The shares of the full size that are tried.
const SHRINKING: [f64; 11] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.52, 0.45, 0.38, 0.32, 0.26, 0.2];
/// The full size, in cell widths. It leaves room for a name above and a start mark below.
const BOX: Size = Size::new(0.84, 0.5);
const LARGEST_TYPE: f64 = 0.4;

impl Placer<'_> {
    /// With `may_cover`, a label may lie over lines and channels, though not over their marks.
    pub fn labels(&mut self, may_cover: bool) -> Canvas {
        let view = self.view;
        let mut canvas = Canvas::default();
        for label in &view.board.design().labels {
            let settings = Settings::of(&label.text);
            let cells = label.cells.intersection(&view.shown);
            for cell in cells.iter().filter(|&cell| view.grid().name(cell).floor == 1) {
                self.label(cell, &settings, may_cover, &mut canvas);
            }
        }
        canvas
    }

    fn label(&mut self, cell: Cell, settings: &Settings, may_cover: bool, canvas: &mut Canvas) {
        let view = self.view;
        let centre = view.at(cell);
        let fill = self.fills.of(cell);
        let paint = self.fills.lettering(cell);
        let room = self.room(cell);
        // A label makes a disc of a dot, unless a groove would be hidden.
        if may_cover && view.has_dots() && room.strokes.iter().all(|it| it.channel.is_none()) {
            let radius = view.radius(cell);
            let ink = Ink::line(view.theme.border, 0.025 * view.unit()).filled(Some(fill));
            canvas.draw(Form::Circle(centre, radius), ink);
            let has_start_mark = view.board.design().start[cell.index()].is_some();
            let tallest = if has_start_mark { 0.75 * radius } else { f64::INFINITY };
            let is_inside = |rect: Rect| {
                distance(rect.origin(), centre) < 0.9 * radius && rect.height() < tallest
            };
            let mut sizes = self.sizes(cell, settings);
            if let Some(fitted) = sizes.find(|fitted| is_inside(fitted.around(centre))) {
                fitted.draw(canvas, centre, paint);
            }
            self.obstacles.add_disc(centre, radius);
            return;
        }
        let clear = self.place_in(&room, cell, settings);
        let size = clear.map_or(0.0, |(fitted, _)| fitted.type_size);
        let covering = if may_cover && size < LEGIBLE_MM {
            let over_channels = self.room_over_channels(cell);
            self.place_in(&over_channels, cell, settings).filter(|it| it.0.type_size > 1.2 * size)
        } else {
            None
        };
        let Some((fitted, middle)) = covering.or(clear) else { return };
        let rect = fitted.around(middle);
        if covering.is_some() {
            let plate = rect.inflate(room.margin, room.margin).to_rounded_rect(2.0 * room.margin);
            canvas.draw(Form::Path(plate.to_path(0.01)), Ink::fill(fill));
        }
        fitted.draw(canvas, middle, paint);
        self.obstacles.add_rect(rect);
    }

    /// The label in ever smaller type. A large polygon of a tiling gives it more room.
    fn sizes<'s>(
        &self,
        cell: Cell,
        settings: &'s Settings,
    ) -> impl Iterator<Item = Fitted<'s>> + use<'s> {
        let unit = self.view.unit();
        let width = self.width_of(cell);
        let largest = LARGEST_TYPE * f64::midpoint(unit, width);
        SHRINKING
            .into_iter()
            .filter_map(move |share| settings.fitted(BOX * width * share, largest * share))
    }

    /// The width of the circle that fits in a cell, or the unit if that is more.
    fn width_of(&self, cell: Cell) -> f64 {
        let corners = self.view.corners(cell);
        let [first, second, ..] = corners[..] else { return self.view.unit() };
        let depth = (second - first).cross(self.view.at(cell) - first) / distance(first, second);
        (2.0 * depth).max(self.view.unit())
    }

    /// The middle is worth a somewhat smaller type.
    fn place_in<'s>(
        &self,
        room: &Room,
        cell: Cell,
        settings: &'s Settings,
    ) -> Option<(Fitted<'s>, Point)> {
        let centre = self.view.at(cell);
        let width = self.width_of(cell);
        let is_free = |fitted: Fitted, at: Point| {
            let outline = corners(fitted.around(at));
            let is_on_disc = |&corner: &Point| distance(corner, centre) < self.view.radius(cell);
            (!self.view.has_discs() || outline.iter().all(is_on_disc))
                && room.has_place_for(&outline)
        };
        let in_middle = self.sizes(cell, settings).find(|&fitted| is_free(fitted, centre));
        let least = in_middle.map_or(0.0, |fitted| 1.5 * fitted.type_size);
        let places = || {
            let below = [0.24, 0.3, 0.35].map(|y| centre + Vec2::new(0.0, y * width));
            let rings = [0.24, 0.3, 0.36, 0.42].map(|reach| around(centre, reach * width, 16));
            // The names are at the top.
            let opposite = move |at: Point| centre - (at - centre);
            below.into_iter().chain(rings.into_iter().flatten().map(opposite))
        };
        let mut larger = self.sizes(cell, settings).take_while(|fitted| fitted.type_size > least);
        let beside = larger.find_map(|it| Some((it, places().find(|&at| is_free(it, at))?)));
        beside.or(in_middle.map(|fitted| (fitted, centre)))
    }

    fn room_over_channels(&self, cell: Cell) -> Room {
        let mut room = self.room(cell);
        room.strokes.retain(|stroke| stroke.channel.is_none());
        room
    }
}
