//! `take`, `flip` and `take back` statements to their rules.

use super::numbers::{Counted, at_least, rising};
use super::repeats::{keyword, said_twice};
use super::reporter::Reporter;
use super::viewpoint::Viewpoint;
use crate::board::{
    Capture, CellSet, Effect, Fate, Figure, Marbles, MoveKind, TakeBack, TakeOne, Tiling, Victims,
};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::{self, EffectOption, Number, Region, Spanned, Word};

messages! {
    enum EffectMisfit {
        Flip { topic: &'static str },
        FlipHelp,
        Count,
        CountHelp,
        Foreign { option: &'static str, topic: &'static str },
        ForeignHelp { topic: &'static str, options: Message },
        NoSquares,
        NoSquaresHelp,
        NoArrival { topic: &'static str },
        NoArrivalHelp { kinds: Message },
        NoEnemy { topic: &'static str },
        NoEnemyHelp,
        NoVictim,
        NoVictimHelp,
    }
}

fn options_of(victims: tree::Victims) -> &'static [&'static str] {
    match victims {
        tree::Victims::Flanked(_) => &["along", "against", "only"],
        tree::Victims::Neighbours | tree::Victims::Enclosed => &["along", "only"],
        tree::Victims::AfterLine { .. } => &["spare lines", "only"],
    }
}

/// Every option's value; each kind of effect takes what it needs.
#[derive(Default)]
struct Settings {
    along: Vec<Word>,
    against: Option<CellSet>,
    only: Option<Marbles>,
    spare_lines: bool,
}

impl Settings {
    /// `None` if the option is wrong, which has then been reported.
    fn set(
        &mut self,
        option: &Spanned<EffectOption>,
        view: Viewpoint,
        reporter: &mut Reporter,
    ) -> Option<()> {
        let is_repeated = match &option.value {
            EffectOption::Along(words) => {
                self.along.extend_from_slice(words);
                false
            }
            EffectOption::Only(marbles) => {
                self.only =
                    Some(self.only.unwrap_or_default().union(view.marbles(marbles, reporter)?));
                false
            }
            EffectOption::Against(region) => {
                self.against.replace(view.cells(region, reporter)?).is_some()
            }
            EffectOption::SpareLines => std::mem::replace(&mut self.spare_lines, true),
        };
        if is_repeated {
            reporter.add(said_twice(keyword(option.value.keyword()), option.span));
        }
        (!is_repeated).then_some(())
    }
}

pub(super) fn effect(
    written: &tree::Effect,
    span: Span,
    view: Viewpoint,
    reporter: &mut Reporter,
) -> Option<Effect> {
    reporter.ok(check_head(written, span))?;
    let mut settings = Settings::default();
    let mut is_sound = true;
    for option in &written.options {
        let fits = reporter.attempt(|| check_option(option, written));
        is_sound &= fits.is_some() && settings.set(option, view, reporter).is_some();
    }
    let Settings { along, against, only, spare_lines } = settings;
    let along = view.directions(&along, reporter).filter(|_| is_sound)?;
    let prey = only.map_or(view.enemies(), |only| only.intersection(view.enemies()));
    let (victims, along) = match written.victims {
        tree::Victims::Flanked(length) => {
            let length = length.map(|length| at_least(1, length, Counted::Marbles)).transpose();
            (Victims::Flanked { length: reporter.ok(length)?, against }, along)
        }
        tree::Victims::Neighbours => (Victims::Neighbours, along),
        tree::Victims::Enclosed => (Victims::Enclosed, along.both_ways()),
        tree::Victims::AfterLine { length, count: _ } => {
            let length = reporter.ok(at_least(1, length, Counted::MarblesInLine))?;
            return Some(Effect::TakeOne(TakeOne { length, spare_lines, prey }));
        }
    };
    Some(Effect::Capture(Capture { fate: written.fate, victims, prey, along }))
}

fn check_head(written: &tree::Effect, span: Span) -> Result<(), Diagnostic> {
    let can_flip = matches!(written.victims, tree::Victims::Flanked(_) | tree::Victims::Neighbours);
    if written.fate == Fate::Flip && !can_flip {
        let cause = EffectMisfit::Flip { topic: written.topic() };
        let fault = Diagnostic::new(Code::BadOption, cause, EffectMisfit::FlipHelp);
        return Err(fault.at(Span::new(span.start, span.start + "flip".len())).mended_by("take"));
    }
    match written.victims {
        tree::Victims::AfterLine { count, length: _ } if count.value != 1 => {
            let fault =
                Diagnostic::new(Code::BadValue, EffectMisfit::Count, EffectMisfit::CountHelp);
            Err(fault.at(count.span).mended_by("1"))
        }
        _ => Ok(()),
    }
}

fn check_option(option: &Spanned<EffectOption>, effect: &tree::Effect) -> Result<(), Diagnostic> {
    let allowed = options_of(effect.victims);
    if allowed.contains(&option.value.keyword()) {
        return Ok(());
    }
    let topic = effect.topic();
    let cause = EffectMisfit::Foreign { option: option.value.keyword(), topic };
    let options = Message::all_of(allowed.iter().map(Message::quoted));
    let help = EffectMisfit::ForeignHelp { topic, options };
    Err(Diagnostic::new(Code::BadOption, cause, help).at(option.span))
}

/// What a statement comes to for some of the players who have it.
#[derive(Default)]
pub(super) struct Usefulness {
    follows_a_move: bool,
    has_prey: bool,
}

impl Usefulness {
    pub fn note(&mut self, effect: &Effect, has_arrivals: bool) {
        self.follows_a_move |= has_arrivals;
        self.has_prey |= match effect {
            // Even with no victims, it forbids enclosing the marble that arrives.
            Effect::Capture(Capture { victims: Victims::Enclosed, .. }) | Effect::TakeBack(_) => {
                true
            }
            Effect::Capture(Capture { prey, .. }) | Effect::TakeOne(TakeOne { prey, .. }) => {
                !prey.is_empty()
            }
        };
    }

    /// Why the statement is of use to none of them.
    pub fn fault(&self, written: &tree::Effect, is_puzzle: bool) -> Option<Diagnostic> {
        let topic = written.topic();
        if !self.follows_a_move {
            let kinds = MoveKind::ALL.into_iter().filter(|kind| kind.arrives());
            let kinds = Message::one_of(kinds.map(|kind| Message::quoted(kind.name())));
            let help = EffectMisfit::NoArrivalHelp { kinds };
            return Some(Diagnostic::new(Code::BadOption, EffectMisfit::NoArrival { topic }, help));
        }
        let (cause, help) = if is_puzzle {
            (EffectMisfit::NoEnemy { topic }, EffectMisfit::NoEnemyHelp)
        } else {
            (EffectMisfit::NoVictim, EffectMisfit::NoVictimHelp)
        };
        (!self.has_prey).then(|| Diagnostic::new(Code::NoEffect, cause, help))
    }
}

/// What a `take back` waits for: a line of some length, or else a square.
pub(super) fn figure(
    line: Option<Number>,
    along: &[Word],
    span: Span,
    view: Viewpoint,
    reporter: &mut Reporter,
) -> Option<Figure> {
    if let Some(length) = line {
        let along = view.lines(along, reporter);
        let length = reporter.ok(at_least(1, length, Counted::MarblesInLine));
        return Some(Figure::Line { length: length?, along: along? });
    }
    if view.grid().tiling() != Tiling::Square {
        let help = EffectMisfit::NoSquaresHelp;
        reporter.add(Diagnostic::new(Code::WrongLayout, EffectMisfit::NoSquares, help).at(span));
        return None;
    }
    Some(Figure::Square)
}

pub(super) fn take_back(
    [least, most]: [Number; 2],
    after: Option<Figure>,
    region: Option<&Region>,
    view: Viewpoint,
    reporter: &mut Reporter,
) -> Option<TakeBack> {
    let cells = view.or_all(region, reporter);
    let (least, most) = reporter.ok(rising(least, most))?;
    Some(TakeBack { least, most, after: after?, cells: cells? })
}
