//! Draws grooves: outlined channels, an arrow on every step, and a bar across every end.
//!
//! `lanes` finds which channels are needed, `channels` gives them their shapes, and `marks` finds
//! room for the arrows and bars.

mod channels;
mod lanes;
mod marks;
mod shapes;
mod swatch;

use channels::Channel;
use kurbo::Line;
pub(super) use lanes::links_of;
pub(super) use marks::GrooveArt;
use marks::MARGIN;
pub(super) use shapes::arrowhead;
use shapes::{Arrow, draw_mouth, inks, outline};
pub(super) use swatch::Swatch;

use super::fills;
use super::obstacles::{self, Stroke};
use super::page::{Canvas, Form, Ink};
use crate::board::Paint;

/// The places of a channel's two inks.
const OUTLINE: usize = 0;
const FLOOR: usize = 1;

impl GrooveArt<'_> {
    /// The centre line of each channel.
    pub fn paths(&self) -> impl Iterator<Item = Form> {
        self.shown.iter().map(|&index| Form::Path(self.path(index)))
    }

    pub fn head_forms(&self) -> impl Iterator<Item = Form> {
        self.arrows.iter().map(Arrow::form)
    }

    pub fn end_forms(&self) -> impl Iterator<Item = Form> {
        self.bars.values().map(|bar| outline(bar.corners.to_vec()))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let share_a_stream =
            |&a: &usize, &b: &usize| self.channels[a].stream == self.channels[b].stream;
        for stream in self.shown.chunk_by(share_a_stream) {
            self.draw_stream(canvas, stream);
        }
        let has_dark_cells = fills::has_dark(self.view);
        for form in self.head_forms().chain(self.end_forms()) {
            if has_dark_cells {
                canvas.draw(form.clone(), Ink::line(Paint::WHITE, 2.0 * MARGIN * self.view.unit()));
            }
            canvas.draw(form, Ink::fill(self.view.theme.arrow));
        }
    }

    /// All of a stream's outline lies under all of its floor, so that its branches flow together,
    /// while the next stream passes over it as on a bridge. Its last channel is listed first.
    fn draw_stream(&self, canvas: &mut Canvas, stream: &[usize]) {
        for layer in [OUTLINE, FLOOR] {
            for &index in stream {
                canvas.draw(Form::Path(self.path(index)), self.ink(index, layer));
            }
            self.draw_end(canvas, stream[0], layer);
        }
        for &index in stream.iter().filter(|&&index| self.crosses_own_stream(index)) {
            let Channel { course, width, .. } = self.channels[index];
            let bridge = course.path(course.gate + width, self.end(index) - width);
            canvas.draw(Form::Path(bridge), self.ink(index, OUTLINE));
            canvas.draw(Form::Path(self.path(index)), self.ink(index, FLOOR));
        }
    }

    fn draw_end(&self, canvas: &mut Canvas, index: usize, layer: usize) {
        let Some(bar) = self.bars.get(&index) else { return };
        let course = &self.channels[index].course;
        let start = self.end(index);
        let length = bar.place - start + MARGIN * self.view.unit();
        draw_mouth(
            canvas,
            course.point(start),
            course.heading(start),
            length,
            self.ink(index, layer),
        );
    }

    fn ink(&self, index: usize, layer: usize) -> Ink {
        let channel = &self.channels[index];
        inks(self.view.theme, channel.tint, channel.width)[layer]
    }

    /// Whether a channel crosses an earlier one of its stream between two cells, as diagonals can.
    fn crosses_own_stream(&self, index: usize) -> bool {
        let channel = &self.channels[index];
        let course = &channel.course;
        let chord = Line::new(course.point(course.gate), course.point(course.length - course.gate));
        let is_crossed = |stroke: &Stroke| {
            let Some(other) = stroke.channel else { return false };
            if other >= index {
                return false;
            }
            let other = &self.channels[other];
            let shares_a_cell =
                [other.from, other.to].iter().any(|cell| [channel.from, channel.to].contains(cell));
            other.stream == channel.stream && !shares_a_cell && obstacles::cross(chord, stroke.line)
        };
        let is_near = |step: u32| {
            let at = chord.p0.lerp(chord.p1, f64::from(step) / 4.0);
            let reach = (course.length / 8.0).min(self.view.unit());
            self.obstacles.near(obstacles::bounds(&[at]).inflate(reach, reach)).any(is_crossed)
        };
        course.length > 1.2 * self.view.unit() && course.halves().is_none() && (0..=4).any(is_near)
    }
}
