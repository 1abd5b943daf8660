//! What can be told of a `layout tiling` without laying a tile.

use super::{Built, Pattern, sizes, tilings};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::{Message, messages};
use crate::syntax::tree::{self, TilingExtent, Word};
use crate::text;

messages! {
    enum RegularTiling {
        Name { name: Message },
        Help { layout: &'static str },
    }
}

/// Every tiling has more than R × R cells within R steps.
const HOPELESS_RADIUS: u32 = limits::CELLS.isqrt() as u32 + 1;

pub(super) fn layout(name: &Word, extent: TilingExtent) -> Built {
    if let Some(fault) = regular(name) {
        return Err(vec![fault]);
    }
    match extent {
        TilingExtent::Patches(across, up) => tilings::patches(name, across, up),
        TilingExtent::Radius(radius)
            if radius.value >= HOPELESS_RADIUS && Pattern::named(&name.value).is_some() =>
        {
            Err(vec![sizes::too_many_cells_so_far(limits::CELLS + 1).at(radius.span)])
        }
        TilingExtent::Radius(radius) => tilings::around(name, radius),
    }
}

/// The three tilings of one regular polygon have layouts of their own.
fn regular(name: &Word) -> Option<Diagnostic> {
    let layout = match text::fold(&name.value).as_str() {
        "square" | "squares" | "grid" => "layout square 8 x 8",
        "hex" | "hexes" | "hexagon" | "hexagons" | "hexagonal" | "honeycomb" => "layout hex 4",
        "triangle" | "triangles" | "triangular" => "layout triangles 5",
        _ => return None,
    };
    let cause = RegularTiling::Name { name: Message::quoted(&name.value) };
    Some(Diagnostic::new(Code::UnknownName, cause, RegularTiling::Help { layout }).at(name.span))
}

/// The cells on a layout's longest lines, if no size makes them longer.
pub(crate) fn line_limit(layout: &tree::Layout) -> Option<usize> {
    let tree::Layout::Tiling { name, .. } = layout else { return None };
    match Pattern::named(&name.value)?.name {
        "tetrakis" | "triakis" | "kisrhombille" | "florets" | "cairo" | "houses" => Some(2),
        "kagome" | "snub-hexagons" | "snub-squares" => Some(3),
        "kites" => Some(12),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Span;
    use crate::syntax::tree::Spanned;

    fn written<T>(value: T) -> Spanned<T> {
        Spanned::new(value, Span::default())
    }

    #[test]
    fn a_radius_that_is_refused_unseen_is_too_large() {
        for Pattern { name, .. } in Pattern::ALL {
            let laid = tilings::around(&written(name.to_owned()), written(HOPELESS_RADIUS));
            assert_eq!(laid.unwrap_err()[0].code(), Code::TooLarge, "{name}");
        }
    }

    #[test]
    fn lines_have_a_limit_just_where_they_stop_growing() {
        for Pattern { name, .. } in Pattern::ALL {
            let name = written(name.to_owned());
            let extent = |size| TilingExtent::Patches(written(size), written(size));
            let [small, large] = [5, 8].map(|size| {
                let grid = layout(&name, extent(size)).unwrap().grid;
                grid.lines().iter().map(|line| line.cells.len()).max()
            });
            let statement = tree::Layout::Tiling { name: name.clone(), extent: extent(1) };
            assert_eq!(line_limit(&statement), large.filter(|_| small == large), "{name:?}");
        }
    }
}
