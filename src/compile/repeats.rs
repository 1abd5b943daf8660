//! What may be said only once.

use super::reporter::Reporter;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::Spanned;

messages! {
    /// What is said a second time.
    pub(super) enum GivenTwice {
        Keyword { keyword: &'static str },
        Title { language: &'static str },
        Region { name: Message },
        Name { name: Message },
        Paint { name: Message },
        Symbol { name: Message },
        Paper,
        Orientation,
    }

    /// How to say it only once.
    enum SayOnce {
        Players,
        Authors,
        Regions,
        Conditions,
        Other,
    }
}

pub(super) fn keyword(keyword: &'static str) -> GivenTwice {
    GivenTwice::Keyword { keyword }
}

pub(super) fn said_twice(what: GivenTwice, span: Span) -> Diagnostic {
    let help = match what {
        GivenTwice::Keyword { keyword: "players" } => SayOnce::Players,
        GivenTwice::Keyword { keyword: "by" } => SayOnce::Authors,
        GivenTwice::Keyword { keyword: "in" | "from" | "to" | "around" | "against" } => {
            SayOnce::Regions
        }
        GivenTwice::Keyword { keyword: "when" } => SayOnce::Conditions,
        _ => SayOnce::Other,
    };
    Diagnostic::new(Code::SaidTwice, what, help).at(span)
}

/// Fills a slot that may be filled only once.
pub(super) fn once<T>(
    slot: &mut Option<Spanned<T>>,
    value: T,
    span: Span,
    what: GivenTwice,
    reporter: &mut Reporter,
) {
    match slot {
        Some(_) => reporter.add(said_twice(what, span)),
        None => *slot = Some(Spanned::new(value, span)),
    }
}
