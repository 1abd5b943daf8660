//! Rules that are sound, but that easily say more than their writer means.

use super::reporter::Reporter;
use super::viewpoint::Viewpoint;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;
use crate::syntax::tree::{Marbles, Word};
use crate::text::{self, fold};

messages! {
    enum Ambiguity {
        Hyphen { way: String },
        HyphenHelp { way: String },
        Anybodys { kind: String },
        AnybodysHelp { kind: String },
    }
}

/// `forward diagonal` is a list of two.
pub(super) fn check_directions(words: &[Word], reporter: &mut Reporter) {
    for pair in words.windows(2) {
        let way = fold(&pair[0].value);
        if matches!(way.as_str(), "forward" | "backward") && fold(&pair[1].value) == "diagonal" {
            let mended = format!("{way}-diagonal");
            let cause = Ambiguity::Hyphen { way: way.clone() };
            let warning = Diagnostic::new(Code::Ambiguous, cause, Ambiguity::HyphenHelp { way });
            reporter.add(warning.at(pair[0].span.to(pair[1].span)).mended_by(mended));
        }
    }
}

/// In a condition for all players, `with king` lets each win by the others' kings.
pub(super) fn check_owner(marbles: &Marbles, view: Viewpoint, reporter: &mut Reporter) {
    let is_bare_kind = marbles.kind.is_none() && view.scope.kinds.named(&marbles.name).is_some();
    if is_bare_kind && view.is_common && view.scope.palette.players > 1 {
        let kind = text::shorten(&marbles.name.value, 40);
        let cause = Ambiguity::Anybodys { kind: kind.clone() };
        let warning = Diagnostic::new(Code::Ambiguous, cause, Ambiguity::AnybodysHelp { kind });
        reporter.add(warning.at(marbles.span()).mended_by(format!("own {}", marbles.name.value)));
    }
}
