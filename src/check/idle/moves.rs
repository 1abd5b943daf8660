//! Moves, and parts of turns, whose requirements are never met.

use super::{Statements, because, in_part};
use crate::board::{Colour, Fly, Marbles, MoveKind, Movement, Pieces, Requirements, Step};
use crate::check::checker::Checker;
use crate::check::obstacles::{Judge, contradict, never_there};
use crate::check::reach::{Part, Reach, Way, lacks_hand};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};

messages! {
    enum IdleMove {
        Never { cause: Message },
        NoPlainMarbles { player: Message },
        NoPlainMarblesHelp,
        EmptyHand { player: Message },
        EmptyHandHelp,
        NeverBegins,
        NeverEnds,
        RegionsHelp,
        Contradiction,
        ContradictionHelp,
        CapturesNothing,
        CapturesNothingHelp,
    }
}

fn idle(cause: IdleMove, help: IdleMove) -> Diagnostic {
    Diagnostic::new(Code::NoEffect, cause, help)
}

pub(super) fn check<'j>(
    checker: &Checker<'j>,
    reach: &Reach,
    judge: &mut Judge<'j>,
    seat: Colour,
    statements: &mut Statements,
) {
    let board = checker.board;
    for (rule, &span) in board.player(seat).moves.iter().zip(&checker.spans_of(seat).moves) {
        // A kind that nobody can have is reported once, and not for each of its moves.
        if let Pieces::Kind(kind) = rule.pieces
            && !reach.present().meets(Marbles::of_kind(board.seats().collect(), kind))
        {
            continue;
        }
        let fault = Part::all_of(seat, rule).enumerate().find_map(|(index, part)| {
            let obstacle = lacking_marbles(checker, reach, part)
                .or_else(|| out_of_reach(checker, reach, part))
                .or_else(|| unmet(checker, reach, judge, part))?;
            Some(match index {
                0 => because(&obstacle, |cause| IdleMove::Never { cause }),
                _ => in_part(index, obstacle),
            })
        });
        statements.note(span, fault);
    }
}

/// A player with no marbles at all is another check's to report.
fn lacking_marbles(checker: &Checker, reach: &Reach, part: Part) -> Option<Diagnostic> {
    let Part { seat, rule, movers } = part;
    let has_marbles = Marbles::of_colour(seat).meets(reach.present());
    if rule.kind() == MoveKind::Spread && lacks_hand(checker.board, part) {
        let cause = IdleMove::EmptyHand { player: checker.name(seat) };
        return Some(idle(cause, IdleMove::EmptyHandHelp));
    }
    if let Movement::Step(Step { onto_empty: false, onto, .. })
    | Movement::Fly(Fly { onto_empty: false, onto, .. }) = rule.movement
        && let Some(fault) = never_there(checker, reach, onto)
    {
        return Some(fault);
    }
    match rule.pieces {
        Pieces::Kind(_) | Pieces::With(_) => never_there(checker, reach, movers),
        Pieces::Own if has_marbles && !movers.meets(reach.present()) => {
            let cause = IdleMove::NoPlainMarbles { player: checker.name(seat) };
            Some(idle(cause, IdleMove::NoPlainMarblesHelp))
        }
        Pieces::Own | Pieces::Same => None,
    }
}

/// A `from` where its marbles never stand, or a `to` that they cannot get to by this move.
fn out_of_reach(checker: &Checker, reach: &Reach, part: Part) -> Option<Diagnostic> {
    let Part { rule, movers, seat: _ } = part;
    let cells = reach.of(movers);
    let way = Way::of(checker.board, part)?;
    // The `from` of an insert is where the new marble enters.
    if cells.is_empty() || rule.kind() == MoveKind::Insert {
        return None;
    }
    if rule.beginnings(&cells).is_empty() {
        return Some(idle(IdleMove::NeverBegins, IdleMove::RegionsHelp));
    }
    let misses =
        rule.requirements.to.is_some() && way.ends(checker.board, &cells, &mut 0).is_empty();
    misses.then(|| idle(IdleMove::NeverEnds, IdleMove::RegionsHelp))
}

fn unmet<'j>(
    checker: &Checker,
    reach: &Reach,
    judge: &mut Judge<'j>,
    part: Part<'j>,
) -> Option<Diagnostic> {
    let Requirements { beside, when, capturing, from: _, to: _, compulsory: _ } =
        &part.rule.requirements;
    if *capturing && !reach.victims(part).meets(reach.present()) {
        return Some(idle(IdleMove::CapturesNothing, IdleMove::CapturesNothingHelp));
    }
    if contradict(when) {
        return Some(idle(IdleMove::Contradiction, IdleMove::ContradictionHelp));
    }
    let no_neighbour = beside.iter().find_map(|beside| never_there(checker, reach, beside.marbles));
    no_neighbour.or_else(|| when.iter().find_map(|condition| judge.obstacle(part.seat, condition)))
}
