//! What would go wrong on paper.

use super::Checker;
use crate::board::Overlay;
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::SAME_POINT;
use crate::sheet::{self, SheetFont};
use crate::text::{self, millimetres};

pub(super) fn sizes(checker: &mut Checker) {
    let (grid, print, spans) = (checker.board.grid(), &checker.board.design().print, checker.spans);
    if print.overlay
        && let Err(fault) = Overlay::fit(grid)
    {
        checker.found.push(fault.at(spans.overlay));
    } else if let Err(fault) = sheet::check_page_count(checker.board) {
        checker.found.push(fault.at(spans.size));
    }
    if let Some((first, second, apart)) =
        grid.closest_cells().filter(|closest| closest.2 + SAME_POINT < print.marble)
    {
        let (first, second) = (grid.name(first), grid.name(second));
        let (marble, apart) = (millimetres(print.marble), millimetres(apart));
        let message = format!(
            "the marbles are {marble} wide, but {first} and {second} are only {apart} apart"
        );
        let help = "Spread the cells out with a larger `pitch`, or choose a smaller `marble`, as in `print pitch 20mm, marble 16mm`.";
        checker.found.push(
            Diagnostic::new(Code::MarblesTooWide, message, help)
                .at(spans.size)
                .on_cells([first, second]),
        );
    }
}

pub(super) fn glyphs(checker: &mut Checker, fonts: &[SheetFont]) {
    let (design, spans) = (checker.board.design(), checker.spans);
    let mut written = spans.texts.iter().copied();
    let title = (&design.title, if spans.has_title { written.next() } else { None });
    let texts = design.about.iter().chain(&design.author).map(|text| (text, written.next()));
    let players = design.colours.iter().enumerate().map(|(index, colour)| {
        (&colour.name, spans.players.get(index).and_then(|spans| spans.name))
    });
    let regions = design.regions.iter().map(|region| (&region.name, None));
    for (text, span) in [title].into_iter().chain(texts).chain(players).chain(regions) {
        let missing = sheet::missing_glyphs(text, fonts);
        if !missing.is_empty() {
            let shown = missing
                .iter()
                .map(|&c| format!("{} (U+{:04X})", text::printable(&c.to_string()), u32::from(c)));
            let message = format!("the sheet's font cannot print {}", text::some_of(shown));
            let help = if missing.iter().copied().all(text::is_unprintable) {
                "It will show as \u{FFFD}. No font has a shape for it; take it out."
            } else if fonts.is_empty() {
                "It will show as \u{FFFD}. Add `--font FILE` with a font that has these characters."
            } else {
                "It will show as \u{FFFD}. No font given with `--font` has these characters either; add one that does."
            };
            checker.found.push(Diagnostic::new(Code::MissingGlyph, message, help).at(span));
        }
    }
}
