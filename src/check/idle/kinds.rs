//! Kinds that never appear, promotions that never happen, and marbles that have no move.

use super::Statements;
use crate::board::{
    Board, CellSet, Colour, Condition, Effect, Kind, Marbles, MoveRule, Movement, Piece, Player,
};
use crate::check::checker::Checker;
use crate::check::reach::{Part, Reach, Way, can_promote};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::text;

messages! {
    enum IdleKind {
        Absent { kind: Message },
        AbsentHelp { player: String, name: String },
        NoPromotingMove,
        NoPromotingMoveHelp,
        Forestalled,
        ForestalledHelp,
        OutOfReach,
        OutOfReachHelp,
        Immobile { kind: Message },
        ImmobileHelp,
        ImmobilePlain { player: Message },
        ImmobilePlainHelp,
    }
}

fn of_kind(board: &Board, kind: Kind) -> Marbles {
    Marbles::of_kind(board.seats().collect(), kind)
}

/// If a promotion should have made the kind, it is that which is reported.
pub(super) fn absent(checker: &Checker, reach: &Reach, statements: &mut Statements) {
    let board = checker.board;
    for (kind, &span) in board.kinds().zip(&checker.spans.kinds) {
        let mut promotions = board.design().players.iter().flat_map(|player| &player.promotions);
        if reach.present().meets(of_kind(board, kind)) || promotions.any(|it| it.kind == kind) {
            continue;
        }
        let name = &board.kind(kind).name;
        let cause = IdleKind::Absent { kind: Message::quoted(name) };
        let player = text::shorten(board.colour_name(board.first()), 40);
        let help = IdleKind::AbsentHelp { player, name: text::shorten(name, 40) };
        statements.note(span, Some(Diagnostic::new(Code::NoEffect, cause, help)));
    }
}

pub(super) fn promotions(
    checker: &Checker,
    reach: &Reach,
    seat: Colour,
    statements: &mut Statements,
) {
    let board = checker.board;
    let can_be_promoted = Part::of_player(board, seat)
        .any(|part| can_promote(part.rule.kind()) && part.movers.contains(Piece::plain(seat)));
    let written = board.player(seat).promotions.iter().zip(&checker.spans_of(seat).promotions);
    let mut earlier = CellSet::default();
    for (number, (promotion, &span)) in written.enumerate() {
        let (cause, help) = if !can_be_promoted {
            (IdleKind::NoPromotingMove, IdleKind::NoPromotingMoveHelp)
        } else if number > 0 && promotion.cells.difference(&earlier).is_empty() {
            (IdleKind::Forestalled, IdleKind::ForestalledHelp)
        } else {
            (IdleKind::OutOfReach, IdleKind::OutOfReachHelp)
        };
        let is_idle = !reach.promotes(seat, number);
        statements.note(span, is_idle.then(|| Diagnostic::new(Code::NoEffect, cause, help)));
        earlier = earlier.union(&promotion.cells);
    }
}

/// It is easy to forget that a `move` is either for plain marbles or for one kind. But a marble
/// may be meant to stand still: a flag that some rule names, or one that was set down from the hand.
pub(super) fn immobile(checker: &Checker, reach: &Reach) -> Vec<Diagnostic> {
    let board = checker.board;
    let parts = || board.seats().flat_map(|seat| Part::of_player(board, seat));
    let ways = parts().filter_map(|part| Way::of(board, part));
    let mobile = ways.map(|way| way.marbles).fold(Marbles::NONE, Marbles::union);
    let still = reach.present().difference(mobile);
    let mut faults = Vec::new();

    let goes_by_kind = parts().any(|part| part.rule.kind().goes_by_kind());
    for (kind, &span) in board.kinds().zip(&checker.spans.kinds) {
        let marbles = of_kind(board, kind);
        if goes_by_kind && still.meets(marbles) && !mobile.meets(marbles) && !is_named(board, kind)
        {
            let cause = IdleKind::Immobile { kind: Message::quoted(&board.kind(kind).name) };
            faults.push(
                Diagnostic::new(Code::ImmobileMarbles, cause, IdleKind::ImmobileHelp).at(span),
            );
        }
    }
    for seat in board.seats() {
        let plain = Marbles::only(Piece::plain(seat));
        let moves_a_kind = reach.present().intersection(mobile).meets(Marbles::of_colour(seat));
        let brings_more = board.traits(seat).uses_hand || !board.traits(seat).flips.is_empty();
        if still.meets(plain) && moves_a_kind && !brings_more {
            let cause = IdleKind::ImmobilePlain { player: checker.name(seat) };
            let fault = Diagnostic::new(Code::ImmobileMarbles, cause, IdleKind::ImmobilePlainHelp);
            let span = checker.first_at_start(plain).or(checker.spans_of(seat).setup);
            faults.extend(span.map(|span| fault.at(span)));
        }
    }
    faults
}

/// Whether some rule tells marbles of this kind from plain ones.
fn is_named(board: &Board, kind: Kind) -> bool {
    let singles_out = |marbles: Marbles| {
        !marbles.colours_of_kind(kind).difference(marbles.plain_colours()).is_empty()
    };
    board.design().players.iter().flat_map(named_marbles).any(singles_out)
}

/// The marbles that a player's rules speak of, besides those that they move.
fn named_marbles(player: &Player) -> impl Iterator<Item = Marbles> {
    let required = player.parts().flat_map(|rule| &rule.requirements.when);
    let in_conditions = player.conditions().chain(required).filter_map(named_in_condition);
    let beside = player.parts().flat_map(|rule| &rule.requirements.beside).map(|it| it.marbles);
    let in_effects = player.effects.iter().filter_map(|effect| match effect {
        Effect::Capture(capture) => Some(capture.prey),
        Effect::TakeOne(take) => Some(take.prey),
        Effect::TakeBack(_) => None,
    });
    in_conditions.chain(beside).chain(in_effects).chain(player.parts().map(named_in_movement))
}

fn named_in_condition(condition: &Condition) -> Option<Marbles> {
    match *condition {
        Condition::Not(ref inner) => named_in_condition(inner),
        Condition::With(marbles, _)
        | Condition::Surround(marbles)
        | Condition::Taken { marbles, .. }
        | Condition::Fewer { marbles, .. }
        | Condition::Beyond { marbles, .. } => Some(marbles),
        _ => None,
    }
}

fn named_in_movement(rule: &MoveRule) -> Marbles {
    match &rule.movement {
        Movement::Step(step) => step.over.union(step.onto),
        Movement::Spread(spread) => spread.over,
        Movement::Fly(fly) => fly.onto,
        Movement::Jump(jump) => jump.over,
        Movement::Run(run) => run.keep,
        _ => Marbles::NONE,
    }
}
