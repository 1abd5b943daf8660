//! The room that a cell has for writing.

use kurbo::Point;

use crate::sheet::obstacles::{self, Stroke};

/// The smallest type that a child reads easily, in millimetres.
pub(super) const LEGIBLE_MM: f64 = 2.3;

/// Where a cell's lettering may lie, and what is in its way there.
pub(super) struct Room {
    pub fence: Vec<Point>,
    pub inset: f64,
    pub strokes: Vec<Stroke>,
    pub margin: f64,
}

impl Room {
    pub fn has_place_for(&self, outline: &[Point]) -> bool {
        outline.iter().all(|&point| obstacles::is_within(&self.fence, point, self.inset))
            && !self.strokes.iter().any(|stroke| stroke.touches(outline, self.margin))
    }
}
