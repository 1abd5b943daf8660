//! Whether the words of a `move` statement fit its kind of move.

use super::repeats::{self, said_twice};
use crate::board::{MoveKind, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Move, MoveOption, Spanned, Word};
use crate::syntax::{kinds_taking, options_in_words, options_of, takes_directions};
use crate::text::fold;

messages! {
    /// A word that does not fit its `move` statement.
    enum OptionMisfit {
        AmongDirections { word: Message },
        AmongDirectionsHelp,
        Directions { kind: &'static str },
        DirectionsHelp,
        RollDirectionsHelp,
        Unmeasured,
        UnmeasuredHelp,
        DistanceInWords,
        DistanceInWordsHelp,
        DistanceInSteps { kind: &'static str },
        DistanceInStepsHelp,
        Foreign { option: String, kind: &'static str },
        Owners { kinds: Message },
        RemoveWord,
        RemoveOption,
        Inward,
        Replace { option: &'static str },
        Idle { option: &'static str, partner: &'static str },
        Endless,
        EndlessHelp,
        AddPartner { partner: &'static str, option: &'static str },
        ReplaceRival { partner: &'static str, rival: &'static str, option: &'static str },
    }
}

fn keyword(option: &MoveOption) -> &'static str {
    match option {
        MoveOption::From(_) => "from",
        MoveOption::In(_) => "in",
        MoveOption::Over(_) => "over",
        MoveOption::Chain => "chain",
        MoveOption::Compulsory => "compulsory",
        MoveOption::Longest => "longest",
        MoveOption::Fresh => "fresh",
        MoveOption::Offer => "offer",
        MoveOption::Majority => "majority",
        MoveOption::Outnumber => "outnumber",
        MoveOption::UpTo(_) => "up to",
        MoveOption::Length(..) => "length",
        MoveOption::FreeBehind => "free behind",
        MoveOption::Edge(_) => "edge",
        MoveOption::Keep(_) => "keep",
        MoveOption::NoUndo => "no undo",
        MoveOption::Distance(_) | MoveOption::Steps(_) => "distance",
        MoveOption::Onto(_) => "onto",
        MoveOption::Gather => "gather",
        MoveOption::Again => "again",
    }
}

/// Where a statement gives the option with this keyword.
pub(super) fn span_of(written: &Move, wanted: &str) -> Option<Span> {
    let option = written.options.iter().find(|option| keyword(&option.value) == wanted)?;
    Some(option.span)
}

/// The grammar takes every word before the first comma for a direction.
pub(super) fn check_directions(written: &Move) -> Result<(), Diagnostic> {
    let kind = written.kind;
    if let Some(word) = written.directions.iter().find(|word| is_option(word)) {
        let option = fold(&word.value);
        if !kinds_taking(&option).contains(&kind) {
            return Err(foreign(&option, kind, OptionMisfit::RemoveWord).at(word.span));
        }
        let cause = OptionMisfit::AmongDirections { word: Message::quoted(&word.value) };
        let help = OptionMisfit::AmongDirectionsHelp;
        return Err(Diagnostic::new(Code::Syntax, cause, help).at(word.span));
    }
    let words = written.directions.iter().map(|word| word.span).reduce(Span::to);
    if kind == MoveKind::Fly && words.is_some() && span_of(written, "distance").is_none() {
        let cause = OptionMisfit::Unmeasured;
        let help = OptionMisfit::UnmeasuredHelp;
        return Err(Diagnostic::new(Code::BadOption, cause, help).at(words));
    }
    if words.is_none() || takes_directions(kind) {
        return Ok(());
    }
    let cure = if kind == MoveKind::Roll {
        OptionMisfit::RollDirectionsHelp
    } else {
        OptionMisfit::DirectionsHelp
    };
    let cause = OptionMisfit::Directions { kind: kind.name() };
    let help = Message::from(cure).then(options_in_words(kind));
    Err(Diagnostic::new(Code::BadOption, cause, help).at(words))
}

fn is_option(word: &Word) -> bool {
    let word = fold(&word.value);
    // These are more often directions in everyday words.
    !matches!(word.as_str(), "up" | "in") && !kinds_taking(&word).is_empty()
}

/// An option must belong to its kind of move, and most may be given only once.
pub(super) fn check_option(
    option: &Spanned<MoveOption>,
    kind: MoveKind,
    tiling: Tiling,
    seen: &mut Vec<&'static str>,
) -> Result<(), Diagnostic> {
    let keyword = keyword(&option.value);
    if !kinds_taking(keyword).contains(&kind) {
        let takes_region = |keyword: &str| matches!(keyword, "in" | "from");
        if takes_region(keyword)
            && let Some(right) = options_of(kind).find(|other| takes_region(other))
        {
            let word = Span::new(option.span.start, option.span.start + keyword.len());
            let cure = OptionMisfit::Replace { option: right };
            return Err(foreign(keyword, kind, cure).at(word).mended_by(right));
        }
        // The grammar reads `in out` as a region named "out".
        let may_be_direction = keyword == "in" && tiling == Tiling::Rings && takes_directions(kind);
        let cure = if may_be_direction { OptionMisfit::Inward } else { OptionMisfit::RemoveOption };
        return Err(foreign(keyword, kind, cure).at(option.span));
    }
    let misfit = match option.value {
        MoveOption::Distance(_) if kind == MoveKind::Fly => {
            Some((OptionMisfit::DistanceInWords, OptionMisfit::DistanceInWordsHelp))
        }
        MoveOption::Steps(_) if kind != MoveKind::Fly => Some((
            OptionMisfit::DistanceInSteps { kind: kind.name() },
            OptionMisfit::DistanceInStepsHelp,
        )),
        _ => None,
    };
    if let Some((cause, help)) = misfit {
        return Err(Diagnostic::new(Code::BadOption, cause, help).at(option.span));
    }
    let may_repeat =
        matches!(option.value, MoveOption::Keep(_) | MoveOption::Over(_) | MoveOption::Onto(_));
    if !seen.contains(&keyword) {
        seen.push(keyword);
    } else if !may_repeat {
        return Err(said_twice(repeats::keyword(keyword), option.span));
    }
    Ok(())
}

fn foreign(option: &str, kind: MoveKind, cure: OptionMisfit) -> Diagnostic {
    let cause = OptionMisfit::Foreign { option: option.to_owned(), kind: kind.name() };
    let owners = kinds_taking(option).iter().map(|owner| Message::quoted(owner.name()));
    let owners = Message::from(OptionMisfit::Owners { kinds: Message::all_of(owners) });
    Diagnostic::new(Code::BadOption, cause, owners.then(cure).then(options_in_words(kind)))
}

/// A warning if the statement gives an option that needs a partner, which it lacks.
pub(super) fn idle(
    written: &Move,
    option: &'static str,
    partner: &'static str,
) -> Option<Diagnostic> {
    let span = span_of(written, option)?;
    // Adding the partner beside one of these would be the next mistake.
    let rival = ["edge", "offer"].into_iter().find(|rival| span_of(written, rival).is_some());
    let help = match rival {
        Some(rival) => OptionMisfit::ReplaceRival { option, partner, rival },
        None => OptionMisfit::AddPartner { option, partner },
    };
    Some(Diagnostic::new(Code::NoEffect, OptionMisfit::Idle { option, partner }, help).at(span))
}

/// A warning about the `edge` option of a move whose lines are all closed.
pub(super) fn endless(written: &Move) -> Diagnostic {
    Diagnostic::new(Code::NoEffect, OptionMisfit::Endless, OptionMisfit::EndlessHelp)
        .at(span_of(written, "edge"))
}
