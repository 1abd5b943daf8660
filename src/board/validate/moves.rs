//! What must hold of a move: of each part, between its parts, and beside the other rules.

use super::options::kinds_taking;
use crate::board::{
    Condition, Distance, Edge, Grid, Jump, Marbles, MoveKind, MoveRule, Movement, Pieces, Run,
    Tiling, Travel,
};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::{Message, messages};

messages! {
    /// A move that contradicts itself or its board.
    enum UnfitMove {
        Floors { kind: &'static str },
        FloorsHelp,
        Tiling { kind: &'static str },
        TilingHelp,
        OfferInChain,
        OfferInChainHelp,
        OfferPlayers,
        OfferPlayersHelp,
        InsertWraps,
        InsertWrapsHelp,
        InsertTravels,
        InsertTravelsHelp,
        GatherInPlace,
        GatherInPlaceHelp,
    }

    /// Rules that make no sense together.
    enum Clash {
        Foreign { option: &'static str, kind: &'static str },
        RemoveHelp { option: &'static str },
        EitherHelp { option: &'static str, other: &'static str },
        InKind { kind: &'static str },
        InKindHelp { kinds: Message },
        WhenStuck,
        WhenStuckHelp,
        Distance,
        DistanceHelp,
        Furthest { option: &'static str },
        Unchained { option: &'static str },
        UnchainedHelp { option: &'static str },
        NoTake { option: &'static str },
        TurnBy { steps: u32, cells: u32 },
        TurnByHelp { most: u32 },
        ManyParts { limit: usize },
        ManyPartsHelp,
        SameFirst,
        SameFirstHelp,
        SameAfter { kind: &'static str },
        SameAfterHelp { kinds: Message },
        LateCompulsory,
        LateCompulsoryHelp,
        Memory { option: &'static str },
        MemoryHelp { option: &'static str },
        Offer { rule: &'static str },
        OfferHelp,
        SwapPlayers,
        SwapPlayersHelp,
    }
}

/// What a rule must agree with.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'d> {
    pub grid: &'d Grid,
    pub players: usize,
    /// Whether any player's jump has `offer`.
    pub has_offer: bool,
}

impl Setting<'_> {
    pub fn swap_fault(self) -> Option<Diagnostic> {
        if self.players != 2 {
            return Some(Diagnostic::new(
                Code::BadOption,
                Clash::SwapPlayers,
                Clash::SwapPlayersHelp,
            ));
        }
        self.beside_offer("swap")
    }

    pub fn must_take_fault(self) -> Option<Diagnostic> {
        self.beside_offer("must take")
    }

    fn beside_offer(self, rule: &'static str) -> Option<Diagnostic> {
        let fault = || Diagnostic::new(Code::BadOption, Clash::Offer { rule }, Clash::OfferHelp);
        self.has_offer.then(fault)
    }
}

/// What is wrong with a move.
pub(crate) struct MoveFault {
    /// Counted from 0.
    pub part: usize,
    /// The keyword of the option to blame, if there is one.
    pub option: Option<&'static str>,
    pub diagnostic: Diagnostic,
}

impl MoveFault {
    fn new(option: Option<&'static str>, diagnostic: Diagnostic) -> Self {
        Self { part: 0, option, diagnostic }
    }

    fn of_layout(cause: UnfitMove, help: UnfitMove) -> Self {
        Self::new(None, Diagnostic::new(Code::WrongLayout, cause, help))
    }

    fn of_option(
        option: &'static str,
        cause: impl Into<Message>,
        help: impl Into<Message>,
    ) -> Self {
        Self::new(Some(option), Diagnostic::new(Code::BadOption, cause, help))
    }
}

pub(crate) fn too_many_parts() -> Diagnostic {
    Diagnostic::new(Code::TooLarge, Clash::ManyParts { limit: limits::PARTS }, Clash::ManyPartsHelp)
}

/// `distance furthest` with an `over` or an `onto`.
pub(crate) fn furthest_with(option: &'static str) -> Diagnostic {
    let help = Clash::EitherHelp { option, other: "distance furthest" };
    Diagnostic::new(Code::BadOption, Clash::Furthest { option }, help)
}

/// The first fault of a turn with these parts.
pub(crate) fn move_fault(parts: &[&MoveRule], setting: Setting) -> Option<MoveFault> {
    parts.iter().enumerate().find_map(|(part, rule)| {
        let before = part.checked_sub(1).map(|before| parts[before].kind());
        let fault = foreign_option(rule)
            .or_else(|| kind_fault(rule))
            .or_else(|| movement_fault(rule, setting))
            .or_else(|| when_fault(rule))
            .or_else(|| place_fault(rule, before))
            .or_else(|| memory_fault(rule).filter(|_| parts.len() > 1))
            .or_else(|| offer_fault(rule, before.is_some(), setting))?;
        Some(MoveFault { part, ..fault })
    })
}

/// The first of some options that is given.
fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find(|&(_, is_given)| is_given).map(|(option, _)| option)
}

fn kinds_that(test: fn(MoveKind) -> bool) -> Message {
    let kinds = MoveKind::ALL.into_iter().filter(|&kind| test(kind));
    Message::one_of(kinds.map(|kind| Message::quoted(kind.name())))
}

/// Only a board file can say this: the compiler refuses such an option as it reads it.
fn foreign_option(rule: &MoveRule) -> Option<MoveFault> {
    let kind = rule.kind();
    let needs = &rule.requirements;
    let lacks = |option| !kinds_taking(option).contains(&kind);
    let moves_others = matches!(rule.pieces, Pieces::With(_));
    let option = first_given([
        ("from", needs.from.is_some() && lacks("from") && lacks("in")),
        ("to", needs.to.is_some() && lacks("to")),
        ("beside", !needs.beside.is_empty() && lacks("beside")),
        ("capturing", needs.capturing && lacks("capturing")),
        ("same marble", rule.pieces == Pieces::Same && lacks("same marble")),
        ("with", moves_others && (lacks("with") || kind.uses_hand())),
        ("neutral", rule.neutral.is_some() && (lacks("with") || !kind.uses_hand())),
    ])?;
    let cause = Clash::Foreign { option, kind: kind.name() };
    Some(MoveFault::of_option(option, cause, Clash::RemoveHelp { option }))
}

fn kind_fault(rule: &MoveRule) -> Option<MoveFault> {
    if !matches!(rule.pieces, Pieces::Kind(_)) || rule.kind().goes_by_kind() {
        return None;
    }
    let cause = Clash::InKind { kind: rule.kind().name() };
    let help = Clash::InKindHelp { kinds: kinds_that(MoveKind::goes_by_kind) };
    Some(MoveFault::new(None, Diagnostic::new(Code::BadOption, cause, help)))
}

fn movement_fault(rule: &MoveRule, Setting { grid, players, .. }: Setting) -> Option<MoveFault> {
    let kind = rule.kind();
    if grid.floors() > 1 && !matches!(kind, MoveKind::Place | MoveKind::Lift) {
        let cause = UnfitMove::Floors { kind: kind.name() };
        return Some(MoveFault::of_layout(cause, UnfitMove::FloorsHelp));
    }
    match &rule.movement {
        Movement::Step(step) => {
            let lands_on_marbles = !step.onto.is_empty() || !step.onto_empty;
            distance_fault(step.distance, step.over, lands_on_marbles)
        }
        Movement::Spread(spread) => distance_fault(spread.distance, spread.over, false),
        Movement::Sidestep(_) => lattice_fault(kind, grid.tiling()),
        Movement::Turn(rotation) => {
            lattice_fault(kind, grid.tiling()).or_else(|| by_fault(rotation.by?, grid.tiling()))
        }
        Movement::Jump(jump) => jump_fault(jump, players),
        Movement::Run(run) => run_fault(run),
        Movement::Roll(_) | Movement::Place(_) | Movement::Lift(_) | Movement::Fly(_) => None,
    }
}

fn distance_fault(distance: Distance, over: Marbles, lands_on_marbles: bool) -> Option<MoveFault> {
    match distance {
        Distance::Range { least, most } if least == 0 || most.is_some_and(|most| most < least) => {
            Some(MoveFault::of_option("distance", Clash::Distance, Clash::DistanceHelp))
        }
        Distance::Furthest => {
            let option = first_given([("over", !over.is_empty()), ("onto", lands_on_marbles)])?;
            Some(MoveFault::new(Some(option), furthest_with(option)))
        }
        Distance::Range { .. } | Distance::Line => None,
    }
}

fn lattice_fault(kind: MoveKind, tiling: Tiling) -> Option<MoveFault> {
    if matches!(tiling, Tiling::Square | Tiling::Hex) {
        return None;
    }
    Some(MoveFault::of_layout(UnfitMove::Tiling { kind: kind.name() }, UnfitMove::TilingHelp))
}

fn by_fault(steps: u32, tiling: Tiling) -> Option<MoveFault> {
    let cells = tiling.any().iter().count() as u32;
    if (1..cells).contains(&steps) {
        return None;
    }
    let help = Clash::TurnByHelp { most: cells - 1 };
    let fault = Diagnostic::new(Code::BadValue, Clash::TurnBy { steps, cells }, help);
    Some(MoveFault::new(Some("by"), fault))
}

fn jump_fault(jump: &Jump, players: usize) -> Option<MoveFault> {
    let for_chains =
        [("may stop", jump.may_stop), ("straight", jump.straight), ("no reverse", jump.no_reverse)];
    let for_captures = [("longest", jump.longest), ("take last", jump.take_last)];
    if jump.offer && jump.chain {
        Some(MoveFault::of_option("offer", UnfitMove::OfferInChain, UnfitMove::OfferInChainHelp))
    } else if jump.offer && players != 2 {
        Some(MoveFault::of_option("offer", UnfitMove::OfferPlayers, UnfitMove::OfferPlayersHelp))
    } else if let Some(option) = first_given(for_chains).filter(|_| !jump.chain) {
        let help =
            if jump.offer { Clash::RemoveHelp { option } } else { Clash::UnchainedHelp { option } };
        Some(MoveFault::of_option(option, Clash::Unchained { option }, help))
    } else {
        let option = first_given(for_captures).filter(|_| jump.no_take)?;
        let help = Clash::EitherHelp { option, other: "no take" };
        Some(MoveFault::of_option(option, Clash::NoTake { option }, help))
    }
}

fn run_fault(run: &Run) -> Option<MoveFault> {
    let is_insert = run.kind == MoveKind::Insert;
    let goes_far = run.travel != Travel::One;
    if is_insert && run.edge == Edge::Wraps {
        Some(MoveFault::of_option("edge", UnfitMove::InsertWraps, UnfitMove::InsertWrapsHelp))
    } else if is_insert && goes_far {
        let help = UnfitMove::InsertTravelsHelp;
        Some(MoveFault::of_option("distance", UnfitMove::InsertTravels, help))
    } else if run.gather && !goes_far {
        Some(MoveFault::of_option("gather", UnfitMove::GatherInPlace, UnfitMove::GatherInPlaceHelp))
    } else {
        None
    }
}

fn when_fault(rule: &MoveRule) -> Option<MoveFault> {
    let asks_if_stuck = rule.requirements.when.iter().any(|it| *it.bare() == Condition::Stuck);
    asks_if_stuck.then(|| MoveFault::of_option("when", Clash::WhenStuck, Clash::WhenStuckHelp))
}

/// Whether the part can stand first, or after a part of that kind.
fn place_fault(rule: &MoveRule, before: Option<MoveKind>) -> Option<MoveFault> {
    let is_same = rule.pieces == Pieces::Same;
    match before {
        None if is_same => {
            Some(MoveFault::of_option("same marble", Clash::SameFirst, Clash::SameFirstHelp))
        }
        Some(before) if is_same && !before.arrives() => {
            let help = Clash::SameAfterHelp { kinds: kinds_that(MoveKind::arrives) };
            Some(MoveFault::of_option(
                "same marble",
                Clash::SameAfter { kind: before.name() },
                help,
            ))
        }
        Some(_) if rule.is_compulsory() => Some(MoveFault::of_option(
            "compulsory",
            Clash::LateCompulsory,
            Clash::LateCompulsoryHelp,
        )),
        _ => None,
    }
}

/// The options that tie one turn to the next have no meaning for a part.
fn memory_fault(rule: &MoveRule) -> Option<MoveFault> {
    let option = first_given([
        ("fresh", rule.as_jump().is_some_and(|jump| jump.fresh)),
        ("again", rule.as_run().is_some_and(|run| run.again)),
        ("no undo", rule.as_run().is_some_and(|run| run.no_undo)),
    ])?;
    Some(MoveFault::of_option(option, Clash::Memory { option }, Clash::MemoryHelp { option }))
}

fn offer_fault(rule: &MoveRule, is_later: bool, setting: Setting) -> Option<MoveFault> {
    let option = first_given([
        ("then", is_later),
        ("no take", rule.as_jump().is_some_and(|jump| jump.no_take)),
        ("with", rule.neutral.is_some() || matches!(rule.pieces, Pieces::With(_))),
    ])?;
    Some(MoveFault::new(Some(option), setting.beside_offer(option)?))
}
