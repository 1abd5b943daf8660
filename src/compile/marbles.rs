//! The words for marbles: a colour, a kind, or both.

use super::colours::{EMPTY, GROUPS};
use super::reporter::Reporter;
use super::scope::Scope;
use crate::board::{Colour, Marbles, MoveKind, Piece};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Marbles as Written, Topic, Word};
use crate::text::{self, fold};

messages! {
    enum BadMarbles {
        Reversed,
        ReversedHelp,
        NeutralKind { colour: Message },
        NeutralKindHelp,
        EmptyKind,
        EmptyKindHelp,
        TwoColours,
        TwoColoursHelp,
        Ownerless { kind: Message },
        OwnerlessHelp { player: String, kind: String },
        NotNeutral { kind: &'static str },
        NeutralsHelp { choices: Message },
        NoNeutralsHelp { kind: &'static str },
    }
}

/// The marbles that a rule speaks of, from one player's side. `extras` are the other words that
/// could stand there.
pub(super) fn set(
    written: &Written,
    seat: Colour,
    extras: &[&str],
    scope: &Scope,
    reporter: &mut Reporter,
) -> Option<Marbles> {
    let Scope { palette, kinds, .. } = scope;
    let Some(second) = &written.kind else {
        if let Some(kind) = kinds.named(&written.name) {
            return Some(Marbles::of_kind(palette.seats().collect(), kind));
        }
        let others: Vec<&str> = kinds.names().chain(GROUPS).chain(extras.iter().copied()).collect();
        return palette.set(&written.name, seat, &others, reporter).map(Marbles::of);
    };
    check_pair(&written.name, second, scope, reporter)?;
    let colours = palette.set(&written.name, seat, &GROUPS, reporter)?;
    Some(Marbles::of_kind(colours, kinds.find(second, reporter)?))
}

pub(super) fn is_empty_cell(written: &Written) -> bool {
    written.kind.is_none() && fold(&written.name.value) == EMPTY
}

/// What a `start` statement puts on a cell: a marble, or nothing.
pub(super) fn content(
    written: &Written,
    scope: &Scope,
    reporter: &mut Reporter,
) -> Option<Option<Piece>> {
    let Scope { palette, kinds, .. } = scope;
    if let Some(second) = &written.kind {
        check_pair(&written.name, second, scope, reporter)?;
        let colour = palette.player(&written.name, reporter)?;
        return Some(Some(Piece::new(colour, Some(kinds.find(second, reporter)?))));
    }
    let Some(kind) = kinds.named(&written.name) else {
        return palette.content(&written.name, reporter).map(|colour| colour.map(Piece::plain));
    };
    let first = Colour::new(0);
    if palette.players == 1 {
        return Some(Some(Piece::new(first, Some(kind))));
    }
    let cause = BadMarbles::Ownerless { kind: Message::quoted(&written.name.value) };
    let help = BadMarbles::OwnerlessHelp {
        player: text::shorten(palette.name(first), 40),
        kind: text::shorten(&written.name.value, 40),
    };
    reporter.add(Diagnostic::new(Code::BadOption, cause, help).at(written.span()));
    None
}

/// The colour that a `place`, `roll` or `spread` sets down in place of the mover's.
pub(super) fn neutral(
    written: &Written,
    movement: MoveKind,
    scope: &Scope,
    reporter: &mut Reporter,
) -> Option<Colour> {
    let palette = &scope.palette;
    let colour = palette.named(&written.name);
    if let Some(colour) = colour.filter(|colour| colour.index() >= palette.players) {
        if let Some(second) = &written.kind {
            check_pair(&written.name, second, scope, reporter)?;
        }
        return Some(colour);
    }
    let kind = movement.name();
    let neutrals = palette.colours[palette.players..].iter().map(|info| info.name.as_str());
    let help = if palette.colours.len() == palette.players {
        BadMarbles::NoNeutralsHelp { kind }
    } else {
        BadMarbles::NeutralsHelp { choices: Message::one_of(neutrals.clone().map(Message::quoted)) }
    };
    let guess = text::nearest(&written.name.value, neutrals);
    let fault = Diagnostic::new(Code::BadOption, BadMarbles::NotNeutral { kind }, help);
    reporter.add_unless(Topic::Colours, fault.at(written.span()).suggesting(guess));
    None
}

/// Reports two words that are plainly something else than a player's colour and a kind.
fn check_pair(first: &Word, second: &Word, scope: &Scope, reporter: &mut Reporter) -> Option<()> {
    let Some(fault) = pair_fault(first, second, scope) else { return Some(()) };
    reporter.add_unless(Topic::Colours, fault);
    None
}

fn pair_fault(first: &Word, second: &Word, scope: &Scope) -> Option<Diagnostic> {
    let Scope { palette, kinds, .. } = scope;
    let both = first.span.to(second.span);
    let misfit = |cause, help| Diagnostic::new(Code::BadOption, cause, help).at(both);
    let is_colour = |word: &Word| {
        let folded = fold(&word.value);
        palette.named(word).is_some() || GROUPS.contains(&folded.as_str()) || folded == EMPTY
    };
    if is_colour(second) && kinds.named(first).is_some() {
        let mended = format!("{} {}", second.value, first.value);
        return Some(misfit(BadMarbles::Reversed, BadMarbles::ReversedHelp).mended_by(mended));
    }
    if is_colour(first) && is_colour(second) {
        return Some(misfit(BadMarbles::TwoColours, BadMarbles::TwoColoursHelp));
    }
    if fold(&first.value) == EMPTY {
        return Some(misfit(BadMarbles::EmptyKind, BadMarbles::EmptyKindHelp));
    }
    let is_neutral = palette.named(first).is_some() && palette.seat(first).is_none();
    let cause = BadMarbles::NeutralKind { colour: Message::quoted(&first.value) };
    is_neutral.then(|| misfit(cause, BadMarbles::NeutralKindHelp))
}
