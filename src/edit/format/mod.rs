//! The one style. It changes spaces, line breaks and spellings, never the order of anything.

mod lines;
mod pictures;

use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;
use crate::variants::{Choice, Family};
use crate::{compile, limits, syntax};
use pictures::Pictures;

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
    let family = Family::parse(source);
    let faults = family.all_faults();
    if !faults.is_empty() {
        return Err(faults);
    }
    let formatted = lines::tidy(source, &syntax::tokens(source), Pictures::of(source, &family));
    if formatted == source {
        return Ok(formatted);
    }
    if formatted.len() > limits::SOURCE_BYTES {
        let fault = Diagnostic::new(Code::TooLarge, Formatting::TooLong, Formatting::TooLongCure);
        return Err(vec![fault]);
    }
    if !means_the_same(&family, &Family::parse(&formatted)) {
        let cure = Formatting::ChangesMeaningCure;
        return Err(vec![Diagnostic::new(Code::Syntax, Formatting::ChangesMeaning, cure)]);
    }
    Ok(formatted)
}

/// Of the board, and of each variant alone.
fn means_the_same(before: &Family, after: &Family) -> bool {
    let is_same = |choice: Choice| {
        let [before, after] = [before, after]
            .map(|family| compile::compile(&family.statements(&choice), "", &[], &mut Vec::new()));
        let [before, after] = [&before, &after].map(|draft| Some(draft.as_ref()?.board.design()));
        before == after
    };
    after.all_faults().is_empty() && before.board_and_each().all(is_same)
}
