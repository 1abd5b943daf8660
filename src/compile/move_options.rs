//! Whether the words of a `move` statement fit its kind of move.

use super::colours::Palette;
use super::regions::Regions;
use super::repeats::{self, said_twice};
use crate::board::{MoveKind, Pieces, Tiling, Travel, furthest_with};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Area, Move, MoveOption, Spanned, Word};
use crate::syntax::{kinds_taking, options_in_words, options_of, takes_directions};
use crate::text::{self, fold};

messages! {
    /// A word that does not fit its `move` statement.
    enum OptionMisfit {
        AmongDirections { word: Message },
        AmongDirectionsHelp,
        Directions { kind: &'static str },
        DirectionsHelp,
        WithHelp { colour: String },
        RollDirectionsHelp,
        Unmeasured,
        UnmeasuredHelp,
        DistanceInWords,
        DistanceInWordsHelp,
        DistanceInSteps { kind: &'static str },
        DistanceInStepsHelp,
        DistanceRange,
        DistanceRangeHelp,
        StepDistanceHelp,
        AfterWhen { option: &'static str },
        AfterWhenHelp,
        WithSame,
        WithSameHelp,
        WithInKind,
        WithInKindHelp,
        ToMarbles { word: Message },
        OneMarble { option: String, kind: &'static str },
        NeverTakes { kind: &'static str },
        FromOrTo,
        UpToCells { most: u32 },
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

/// Where a statement gives the option with this keyword.
pub(super) fn span_of(written: &Move, wanted: &str) -> Option<Span> {
    let option = written.options.iter().find(|option| option.value.keyword() == wanted)?;
    Some(option.span)
}

/// The grammar takes every word before the first comma for a direction.
pub(super) fn check_directions(written: &Move, palette: &Palette) -> Result<(), Diagnostic> {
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
    let is_neutral = |word: &Word| palette.named(word).is_some() && palette.seat(word).is_none();
    if let [word] = &written.directions[..]
        && is_neutral(word)
        && kind.uses_hand()
    {
        let cause = OptionMisfit::Directions { kind: kind.name() };
        let help = OptionMisfit::WithHelp { colour: text::shorten(&word.value, 40) };
        let fault = Diagnostic::new(Code::BadOption, cause, help).at(word.span);
        return Err(fault.mended_by(format!("with {}", word.value)));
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
    !matches!(word.as_str(), "up" | "in" | "straight" | "to" | "around")
        && !kinds_taking(&word).is_empty()
}

/// An option must belong to its kind of move, and most may be given only once.
pub(super) fn check_option(
    option: &Spanned<MoveOption>,
    kind: MoveKind,
    tiling: Tiling,
    seen: &mut Vec<&'static str>,
) -> Result<(), Diagnostic> {
    let keyword = option.value.keyword();
    if !kinds_taking(keyword).contains(&kind) {
        return Err(misplaced(option, kind, tiling));
    }
    if let Some((cause, help)) = distance_misfit(&option.value, kind) {
        return Err(Diagnostic::new(Code::BadOption, cause, help).at(option.span));
    }
    let may_repeat = matches!(keyword, "keep" | "over" | "onto" | "beside");
    if !seen.contains(&keyword) {
        seen.push(keyword);
    } else if !may_repeat {
        return Err(said_twice(repeats::keyword(keyword), option.span));
    }
    Ok(())
}

/// The fault of an option that another kind of move would take.
fn misplaced(option: &Spanned<MoveOption>, kind: MoveKind, tiling: Tiling) -> Diagnostic {
    let keyword = option.value.keyword();
    let takes_region = |keyword: &str| matches!(keyword, "in" | "from" | "to");
    let regions: Vec<&str> = options_of(kind).filter(|other| takes_region(other)).collect();
    // A roll is set down in one place and ends in another, so `from` is no cure for its `to`.
    let is_for_the_end = keyword == "to" && kind != MoveKind::Place;
    if let [right] = regions[..]
        && takes_region(keyword)
        && !is_for_the_end
    {
        let word = Span::new(option.span.start, option.span.start + keyword.len());
        let cure = OptionMisfit::Replace { option: right };
        return foreign(keyword, kind, cure).at(word).mended_by(right);
    }
    if let MoveOption::UpTo(most) = option.value
        && matches!(kind, MoveKind::Step | MoveKind::Spread)
    {
        let cure = OptionMisfit::UpToCells { most: most.value };
        return foreign(keyword, kind, cure).at(option.span);
    }
    // The grammar reads `in out` as a region named "out".
    let may_be_direction = tiling == Tiling::Rings && takes_directions(kind);
    let cure = match keyword {
        "in" if may_be_direction => OptionMisfit::Inward,
        "in" if !regions.is_empty() => OptionMisfit::FromOrTo,
        _ => OptionMisfit::RemoveOption,
    };
    foreign(keyword, kind, cure).at(option.span)
}

/// `to enemy` is meant as `onto enemy`, unless a region has that name.
pub(super) fn check_landing(
    option: &Spanned<MoveOption>,
    kind: MoveKind,
    regions: &Regions,
) -> Result<(), Diagnostic> {
    if let MoveOption::To(region) = &option.value
        && let [(_, Spanned { value: Area::Named(name), .. })] = region.value.as_slice()
        && matches!(fold(name).as_str(), "own" | "enemy" | "empty")
        && kinds_taking("onto").contains(&kind)
        && !regions.is_named(name)
    {
        let cause = OptionMisfit::ToMarbles { word: Message::quoted(name) };
        let fault =
            Diagnostic::new(Code::BadOption, cause, OptionMisfit::Replace { option: "onto" });
        let word = Span::new(option.span.start, option.span.start + "to".len());
        return Err(fault.at(word).mended_by("onto"));
    }
    Ok(())
}

/// Each kind of move measures its distance in its own way.
fn distance_misfit(option: &MoveOption, kind: MoveKind) -> Option<(OptionMisfit, OptionMisfit)> {
    use MoveOption::{Distance, DistanceFurthest, DistanceLine, Steps};
    let is_run = matches!(kind, MoveKind::Push | MoveKind::Shift);
    let foreign =
        |option: &str| OptionMisfit::Foreign { option: option.to_owned(), kind: kind.name() };
    Some(match option {
        Distance(_) | DistanceFurthest | DistanceLine if kind == MoveKind::Fly => {
            (OptionMisfit::DistanceInWords, OptionMisfit::DistanceInWordsHelp)
        }
        Steps(least, most) if kind == MoveKind::Fly && least.value != most.value => {
            (OptionMisfit::DistanceRange, OptionMisfit::DistanceRangeHelp)
        }
        Steps(..) if is_run => {
            (OptionMisfit::DistanceInSteps { kind: kind.name() }, OptionMisfit::DistanceInStepsHelp)
        }
        DistanceFurthest if is_run => {
            (foreign("distance furthest"), OptionMisfit::DistanceInStepsHelp)
        }
        DistanceLine if is_run => (foreign("distance line"), OptionMisfit::DistanceInStepsHelp),
        Distance(Travel::Own) if !is_run => {
            (foreign("distance own"), OptionMisfit::StepDistanceHelp)
        }
        _ => return None,
    })
}

/// What the options of a part, each sound alone, cannot say together, and a rule would not show.
/// `pieces` make the move, if no option says otherwise.
pub(super) fn check_together(written: &Move, pieces: Pieces) -> Result<(), Diagnostic> {
    let misfit = |cause, help, span| Err(Diagnostic::new(Code::BadOption, cause, help).at(span));
    let mut from_when = written.options.iter().skip_while(|it| it.value.keyword() != "when");
    if let Some(late) = from_when.nth(1) {
        let option = late.value.keyword();
        return misfit(OptionMisfit::AfterWhen { option }, OptionMisfit::AfterWhenHelp, late.span);
    }
    // The `with` of a marble that is set down names its colour, and not who moves.
    if let Some(with) = span_of(written, "with").filter(|_| !written.kind.uses_hand()) {
        if span_of(written, "same marble").is_some() {
            return misfit(OptionMisfit::WithSame, OptionMisfit::WithSameHelp, with);
        }
        if pieces != Pieces::Own {
            return misfit(OptionMisfit::WithInKind, OptionMisfit::WithInKindHelp, with);
        }
    }
    let is_furthest =
        written.options.iter().any(|it| matches!(it.value, MoveOption::DistanceFurthest));
    for option in ["over", "onto"] {
        if let Some(span) = span_of(written, option).filter(|_| is_furthest) {
            return Err(furthest_with(option).at(span));
        }
    }
    Ok(())
}

/// Whether it has an `offer`, where one can stand.
pub(super) fn offers(written: &Move) -> bool {
    written.kind == MoveKind::Jump && span_of(written, "offer").is_some()
}

fn foreign(option: &str, kind: MoveKind, cure: OptionMisfit) -> Diagnostic {
    let cause = OptionMisfit::Foreign { option: option.to_owned(), kind: kind.name() };
    let owners = kinds_taking(option).into_iter().map(|owner| Message::quoted(owner.name()));
    let owners = Message::from(OptionMisfit::Owners { kinds: Message::all_of(owners) });
    let help = reason(option, kind).then(owners).then(cure).then(options_in_words(kind));
    Diagnostic::new(Code::BadOption, cause, help)
}

/// Why a requirement makes no sense for a movement that shifts several marbles.
fn reason(option: &str, kind: MoveKind) -> Message {
    match option {
        _ if kind.arrives() => Message::NONE,
        "from" | "to" | "beside" | "with" | "same marble" => {
            OptionMisfit::OneMarble { option: option.to_owned(), kind: kind.name() }.into()
        }
        "capturing" => OptionMisfit::NeverTakes { kind: kind.name() }.into(),
        _ => Message::NONE,
    }
}

/// A warning if the statement gives an option that needs a partner, which it lacks.
pub(super) fn idle(
    written: &Move,
    option: &'static str,
    partner: &'static str,
) -> Option<Diagnostic> {
    let span = span_of(written, option)?;
    // Adding the partner beside one of these would be the next mistake.
    let is_rival = |rival: &str| {
        span_of(written, rival).is_some() && (rival != "distance" || partner.starts_with(rival))
    };
    let rival = ["edge", "offer", "distance"].into_iter().find(|rival| is_rival(rival));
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
