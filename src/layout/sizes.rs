//! The numbers and lengths that a layout may have.

use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::SAME_POINT;
use crate::limits;
use crate::messages::{Message, messages};
use crate::syntax::tree::{Length, Number};

messages! {
    enum LayoutSize {
        Zero,
        ZeroHelp,
        Cells { count: String, limit: usize },
        CellsSoFar { count: usize, limit: usize },
        CellsHelp,
        Short { measure: &'static str, length: Message },
        ShortHelp,
    }
}

/// The count is text, since a product of two sizes may be too large for any other field.
pub(super) fn too_many_cells(count: u128) -> Diagnostic {
    let cause = LayoutSize::Cells { count: count.to_string(), limit: limits::CELLS };
    Diagnostic::new(Code::TooLarge, cause, LayoutSize::CellsHelp)
}

/// For a layout that is given up before all its cells are known.
pub(super) fn too_many_cells_so_far(count: usize) -> Diagnostic {
    let cause = LayoutSize::CellsSoFar { count, limit: limits::CELLS };
    Diagnostic::new(Code::TooLarge, cause, LayoutSize::CellsHelp)
}

/// A layout's two sizes, once the number of cells that they give is known to be within the limit.
pub(super) fn sides(
    first: Number,
    second: Number,
    cells: impl Fn(u128, u128) -> u128,
) -> Result<(usize, usize), Vec<Diagnostic>> {
    if let Some(zero) = [first, second].into_iter().find(|size| size.value == 0) {
        let fault = Diagnostic::new(Code::BadValue, LayoutSize::Zero, LayoutSize::ZeroHelp);
        return Err(vec![fault.at(zero.span)]);
    }
    let count = cells(first.value.into(), second.value.into());
    if count > limits::CELLS as u128 {
        return Err(vec![too_many_cells(count).at(first.span.to(second.span))]);
    }
    Ok((first.value as usize, second.value as usize))
}

/// [`sides`] for a layout that has only one.
pub(super) fn side(side: Number, cells: fn(u128) -> u128) -> Result<usize, Vec<Diagnostic>> {
    sides(side, side, |side, _| cells(side)).map(|(side, _)| side)
}

/// A length that must be more than nothing. `measure` is the keyword before it.
pub(crate) fn positive(length: Length, measure: &'static str) -> Result<f64, Diagnostic> {
    if length.value > SAME_POINT {
        return Ok(length.value);
    }
    let cause = LayoutSize::Short { measure, length: Message::millimetres(length.value) };
    Err(Diagnostic::new(Code::BadValue, cause, LayoutSize::ShortHelp).at(length.span))
}
