//! The colours of a sheet. Nothing depends on them alone: each thing also has its own form.

use super::page::Ink;
use crate::board::Paint;

const LINE_PAINTS: [u32; 6] = [0xb4500f, 0x1f5f8b, 0x2c6e31, 0xa3284f, 0x5e3d96, 0x806300];
const LINE_GREYS: [u32; 2] = [0x000000, 0x888888];

#[derive(Clone, Copy)]
pub(super) struct Theme {
    pub is_low_ink: bool,
    pub text: Paint,
    pub faint_text: Paint,
    /// The names of cells.
    pub name: Paint,
    pub border: Paint,
    pub grid: Paint,
    pub cell: Paint,
    pub gap: Paint,
    pub arrow: Paint,
}

impl Theme {
    pub const COLOUR: Self = Self {
        is_low_ink: false,
        text: Paint::hex(0x1d2127),
        faint_text: Paint::hex(0x5b5549),
        name: Paint::hex(0x40382a),
        border: Paint::hex(0x4a3823),
        grid: Paint::hex(0x9c917b),
        cell: Paint::hex(0xfcf3dc),
        gap: Paint::hex(0x9a8668),
        arrow: Paint::hex(0x0f3352),
    };

    pub const LOW_INK: Self = Self {
        is_low_ink: true,
        text: Paint::BLACK,
        faint_text: Paint::hex(0x444444),
        name: Paint::BLACK,
        border: Paint::BLACK,
        grid: Paint::hex(0x808080),
        cell: Paint::WHITE,
        gap: Paint::WHITE,
        arrow: Paint::BLACK,
    };

    pub const CHANNEL_TINTS: usize = 8;
    /// So many added lines all look different, in low ink too.
    pub const ADDED_LOOKS: usize = 8;
    /// The width of a region's outline, in cell widths.
    pub const REGION_LINE: f64 = 0.04;

    /// The floor and the outline of a channel. The first few tints differ in grey too.
    pub fn channel(self, tint: usize) -> (Paint, Paint) {
        const PAINTS: [(u32, u32); Theme::CHANNEL_TINTS] = [
            (0x9cc9ec, 0x2f6590),
            (0xffe28c, 0x8f6a0a),
            (0x79c08b, 0x24613a),
            (0xf8bfcd, 0xa03d5c),
            (0xb9a0e3, 0x583c8c),
            (0xf5a96b, 0x96480f),
            (0x9fe6df, 0x1c6f68),
            (0xffffff, 0x555555),
        ];
        const GREYS: [u32; 4] = [0xffffff, 0xe0e0e0, 0xa0a0a0, 0xc0c0c0];
        let (floor, edge) =
            if self.is_low_ink { (GREYS[tint % GREYS.len()], 0x222222) } else { PAINTS[tint] };
        (Paint::hex(floor), Paint::hex(edge))
    }

    /// In low ink, black stays black and white stays white, and a hue is a light grey between them.
    pub fn marble(self, paint: Paint) -> Paint {
        if !self.is_low_ink {
            return paint;
        }
        let [red, green, blue] = paint.0.map(u32::from);
        let lightness = (299 * red + 587 * green + 114 * blue) / 1000;
        if has_hue(paint) {
            return Paint([(135 + lightness * 2 / 5) as u8; 3]);
        }
        let grey = match lightness {
            0..80 => 0x22,
            225.. => 0xff,
            _ => lightness,
        };
        Paint([grey as u8; 3])
    }

    /// The tint and the outline of the `index`th named region, for cells `unit` apart.
    pub fn region(self, index: usize, unit: f64) -> (Paint, Ink) {
        /// Each with the lengths of its dashes and of their gaps.
        const STYLES: [(u32, u32, [f64; 2]); 8] = [
            (0xf8dcc0, 0xb4500f, [0.16, 0.11]),
            (0xd6ebcf, 0x2c6e31, [0.001, 0.08]),
            (0xe4daf2, 0x5e3d96, [0.36, 0.1]),
            (0xfbe9a6, 0x806300, [1.0, 0.0]),
            (0xcfe6f5, 0x1f5f8b, [0.05, 0.1]),
            (0xf9d5e0, 0xa3284f, [0.16, 0.26]),
            (0xcdeeea, 0x14675f, [0.001, 0.19]),
            (0xe2e0dc, 0x444444, [0.7, 0.1]),
        ];
        let (tint, line, [dash, gap]) = STYLES[index % STYLES.len()];
        let tint = if self.is_low_ink { Paint::WHITE } else { Paint::hex(tint) };
        let line = if self.is_low_ink { Paint::BLACK } else { Paint::hex(line) };
        (tint, Ink::line(line, Self::REGION_LINE * unit).dashed(dash * unit, gap * unit))
    }

    /// The ink of the `index`th line of a free layout that its shape alone does not show.
    pub fn marked_line(self, index: usize, unit: f64) -> Ink {
        const DASHES: [[f64; 2]; 5] =
            [[0.001, 0.07], [0.11, 0.08], [1.0, 0.0], [0.04, 0.08], [0.22, 0.08]];
        let paints: &[u32] = if self.is_low_ink { &LINE_GREYS } else { &LINE_PAINTS };
        let [dash, gap] = DASHES[index % DASHES.len()];
        Ink::line(Paint::hex(paints[index % paints.len()]), 0.045 * unit)
            .dashed(dash * unit, gap * unit)
    }

    /// The inks of the `index`th added line: a thread, and beads on it. No outline has both.
    pub fn added_line(self, index: usize, unit: f64) -> [Ink; 2] {
        const BEADS: [[f64; 2]; 4] = [[0.001, 0.12], [0.09, 0.17], [0.001, 0.25], [0.24, 0.15]];
        let index = index % Self::ADDED_LOOKS;
        let paint = Paint::hex(match self.is_low_ink {
            true => LINE_GREYS[index / BEADS.len()],
            false => LINE_PAINTS[index % LINE_PAINTS.len()],
        });
        let [bead, gap] = BEADS[index % BEADS.len()];
        let beads = Ink::line(paint, 0.065 * unit).dashed(bead * unit, gap * unit);
        [Ink::line(paint, 0.016 * unit), beads]
    }
}

/// Whether a colour is more than black, grey or white.
pub(super) fn has_hue(paint: Paint) -> bool {
    let [red, green, blue] = paint.0;
    red.max(green).max(blue) - red.min(green).min(blue) > 40
}

/// One colour with a share of another.
pub(super) fn blend(base: Paint, other: Paint, share: f64) -> Paint {
    Paint([0, 1, 2].map(|part| {
        (f64::from(base.0[part]) * (1.0 - share) + f64::from(other.0[part]) * share) as u8
    }))
}
