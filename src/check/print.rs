//! What would go wrong on paper.

use super::checker::Checker;
use crate::board::Overlay;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::SAME_POINT;
use crate::messages::{Message, messages};
use crate::sheet::{self, SheetFont};
use crate::text;

messages! {
    enum PrintSnag {
        WideMarbles { marble: Message, first: Message, second: Message, apart: Message },
        WideMarblesHelp,
        Glyphs { characters: Message },
        NoShapeHelp,
        AddFontHelp,
        OtherFontHelp,
    }
}

pub(super) fn sizes(checker: &mut Checker) {
    fit(checker);
    marble_width(checker);
}

/// The board must fit the transparent one, if that is asked for, and a bearable number of pages.
fn fit(checker: &mut Checker) {
    let board = checker.board;
    if board.design().print.overlay
        && let Err(fault) = Overlay::fit(board.grid())
    {
        checker.report(fault.at(checker.spans.overlay));
    } else if let Err(fault) = sheet::check_page_count(board) {
        checker.report(fault.at(checker.spans.size));
    }
}

fn marble_width(checker: &mut Checker) {
    let grid = checker.board.grid();
    let marble = checker.board.design().print.marble;
    let Some((first, second, apart)) = grid.closest_cells() else { return };
    if apart + SAME_POINT >= marble {
        return;
    }
    let names = [grid.name(first), grid.name(second)];
    let cause = PrintSnag::WideMarbles {
        marble: Message::millimetres(marble),
        first: Message::verbatim(names[0]),
        second: Message::verbatim(names[1]),
        apart: Message::millimetres(apart),
    };
    let fault = Diagnostic::new(Code::MarblesTooWide, cause, PrintSnag::WideMarblesHelp);
    checker.report(fault.at(checker.spans.size).on_cells(names));
}

pub(super) fn glyphs(checker: &mut Checker, fonts: &[SheetFont]) {
    for (text, span) in printed_texts(checker) {
        let missing = sheet::missing_glyphs(text, fonts);
        if missing.is_empty() {
            continue;
        }
        let help = if missing.iter().copied().all(text::is_unprintable) {
            PrintSnag::NoShapeHelp
        } else if fonts.is_empty() {
            PrintSnag::AddFontHelp
        } else {
            PrintSnag::OtherFontHelp
        };
        let characters = Message::some_of(missing.iter().copied().map(with_code_point));
        let fault = Diagnostic::new(Code::MissingGlyph, PrintSnag::Glyphs { characters }, help);
        checker.report(fault.at(span));
    }
}

fn with_code_point(character: char) -> String {
    format!("{} (U+{:04X})", text::printable(&character.to_string()), u32::from(character))
}

/// The designer's own words on the sheet, and where each was written.
fn printed_texts<'c>(checker: &Checker<'c>) -> Vec<(&'c str, Option<Span>)> {
    let board = checker.board;
    let design = board.design();
    let mut written = checker.spans.texts.iter().copied();
    let title_span = if checker.spans.has_title { written.next() } else { None };

    let mut texts = vec![(design.title.as_str(), title_span)];
    let translated =
        design.translations.iter().flat_map(|texts| texts.title.iter().chain(&texts.about));
    for text in design.about.iter().chain(&design.author).chain(translated) {
        texts.push((text, written.next()));
    }
    for (index, label) in design.labels.iter().enumerate() {
        texts.push((&label.text, checker.spans.labels.get(index).copied()));
    }
    for colour in board.colours() {
        texts.push((board.colour_name(colour), checker.spans_of(colour).name));
    }
    for region in &design.regions {
        texts.push((&region.name, None));
    }
    texts
}
