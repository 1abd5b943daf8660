//! The colours of a sheet. Nothing depends on them alone: each thing also has its own form.

use super::page::Ink;
use crate::board::Paint;

#[derive(Clone, Copy)]
pub(super) struct Theme {
    pub is_low_ink: bool,
    pub text: Paint,
    pub faint_text: Paint,
    pub border: Paint,
    pub grid: Paint,
    pub cell: Paint,
    pub channel: Paint,
    pub arrow: Paint,
}

impl Theme {
    pub const COLOUR: Self = Self {
        is_low_ink: false,
        text: Paint::hex(0x1d2127),
        faint_text: Paint::hex(0x5b5549),
        border: Paint::hex(0x3d362a),
        grid: Paint::hex(0x9c917b),
        cell: Paint::hex(0xfcf6e6),
        channel: Paint::hex(0xc3d9e8),
        arrow: Paint::hex(0x16466b),
    };

    pub const LOW_INK: Self = Self {
        is_low_ink: true,
        text: Paint::BLACK,
        faint_text: Paint::hex(0x444444),
        border: Paint::BLACK,
        grid: Paint::hex(0x808080),
        cell: Paint::WHITE,
        channel: Paint::hex(0x808080),
        arrow: Paint::BLACK,
    };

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
