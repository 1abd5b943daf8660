//! The colours of a sheet. Nothing depends on them alone: each thing also has its own form.

use super::page::Ink;
use crate::board::Paint;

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
        let (floor, edge) = if self.is_low_ink { (GREYS[tint % GREYS.len()], 0x222222) } else { PAINTS[tint] };
        (Paint::hex(floor), Paint::hex(edge))
    }

    /// In low ink, black stays black and white stays white, and a hue is a light grey between them.
    pub fn marble(self, paint: Paint) -> Paint {
        if !self.is_low_ink {
            return paint;
        }
        let [red, green, blue] = paint.0.map(u32::from);
        let lightness = (299 * red + 587 * green + 114 * blue) / 1000;
        let grey = match lightness {
            _ if has_hue(paint) => 135 + lightness * 2 / 5,
            0..80 => 0x22,
            225.. => 0xff,
            _ => lightness,
        };
        Paint([grey as u8; 3])
    }

    /// The tint and the outline of the `index`th named region, for cells `unit` apart.
    pub fn region(self, index: usize, unit: f64) -> (Paint, Ink) {
        let paints = [(0xf8dcc0, 0xb4500f), (0xd6ebcf, 0x2c6e31), (0xe4daf2, 0x5e3d96), (0xfbe9a6, 0x806300)];
        let dashes = [(0.16, 0.11), (0.001, 0.09), (0.34, 0.11), (0.06, 0.1), (0.16, 0.25)];
        let ((tint, line), (dash, gap)) = (paints[index % paints.len()], dashes[index % dashes.len()]);
        let (tint, line) =
            if self.is_low_ink { (Paint::WHITE, Paint::BLACK) } else { (Paint::hex(tint), Paint::hex(line)) };
        (tint, Ink::line(line, 0.055 * unit).dashed(dash * unit, gap * unit))
    }
}

/// Whether a colour is more than black, grey or white.
pub(super) fn has_hue(paint: Paint) -> bool {
    let [red, green, blue] = paint.0;
    red.max(green).max(blue) - red.min(green).min(blue) > 40
}

/// One colour with a share of another.
pub(super) fn mix(base: Paint, other: Paint, share: f64) -> Paint {
    Paint([0, 1, 2].map(|part| (f64::from(base.0[part]) * (1.0 - share) + f64::from(other.0[part]) * share) as u8))
}
