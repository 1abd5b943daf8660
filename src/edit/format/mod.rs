//! The one style. It changes spaces, line breaks and spellings, never the order of anything.

mod lines;
mod pictures;

use super::document::Document;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;
use crate::{Board, compile, limits, syntax};

messages! {
    enum Formatting {
        TooLong,
        TooLongCure,
        ChangesMeaning,
        ChangesMeaningCure,
    }
}

/// The formatted source, or the mistakes that keep it from being read.
pub(crate) fn format(source: &str) -> Result<String, Vec<Diagnostic>> {
    let mut faults = Vec::new();
    let (statements, tokens) = syntax::parse_with_tokens(source, &mut faults);
    if !faults.is_empty() {
        return Err(faults);
    }
    let document = Document::compiled(source, statements, tokens, Vec::new());
    let formatted = lines::tidy(&document);
    if formatted == source {
        return Ok(formatted);
    }
    if formatted.len() > limits::SOURCE_BYTES {
        let fault = Diagnostic::new(Code::TooLarge, Formatting::TooLong, Formatting::TooLongCure);
        return Err(vec![fault]);
    }
    if !means_the_same(document, &formatted) {
        let cure = Formatting::ChangesMeaningCure;
        return Err(vec![Diagnostic::new(Code::Syntax, Formatting::ChangesMeaning, cure)]);
    }
    Ok(formatted)
}

/// Takes the document, so that two large trees are never held at once.
fn means_the_same(document: Document, formatted: &str) -> bool {
    let before = document.into_board();
    let mut faults = Vec::new();
    let statements = syntax::parse(formatted, &mut faults);
    let after = compile::compile(&statements, "", &[], &mut Vec::new()).map(|draft| draft.board);
    faults.is_empty() && after.as_ref().map(Board::design) == before.as_ref().map(Board::design)
}
