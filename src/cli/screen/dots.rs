//! Lines at any slope, in Braille characters: two dots to a column and four to a line.

use std::collections::BTreeMap;

use kurbo::Point;

use super::canvas::{Canvas, Place};

/// The raised dots of each character. Points are given in columns and lines.
#[derive(Default)]
pub(super) struct Dots(BTreeMap<Place, u8>);

impl Dots {
    pub fn draw(&mut self, from: Point, to: Point) {
        /// Unicode's bit for each dot, by its row and its side.
        const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        // From the top, so that a side is the same for both of its polygons.
        let (from, to) = (dot(from).min(dot(to)), dot(from).max(dot(to)));
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        for step in 0..=steps {
            let part =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            let (down, across) = (part(from.0, to.0), part(from.1, to.1));
            *self.0.entry((down / 4, across / 2)).or_default() |= BITS[down % 4][across % 2];
        }
    }

    pub fn touch(&self, place: Place) -> bool {
        self.0.contains_key(&place)
    }

    pub fn put_beneath(&self, canvas: &mut Canvas) {
        const BLANK: u32 = 0x2800;
        for (&(line, column), &bits) in &self.0 {
            let sign = char::from_u32(BLANK + u32::from(bits)).unwrap_or(' ');
            canvas.put_beneath(line, column, sign);
        }
    }
}

/// The character in which a point lies.
pub(super) fn place(at: Point) -> Place {
    let (down, across) = dot(at);
    (down / 4, across / 2)
}

fn dot(at: Point) -> (usize, usize) {
    // Points that are all but the same must not fall on either side of a border.
    const NUDGE: f64 = 0.003;
    ((4.0 * at.y + NUDGE) as usize, (2.0 * at.x + NUDGE) as usize)
}
