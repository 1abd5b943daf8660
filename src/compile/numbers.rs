//! Numbers that are too small, or in the wrong order.

use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;
use crate::syntax::tree::Number;

messages! {
    /// Numbers that make no sense where they stand.
    enum BadNumber {
        FewMarbles { number: u32 },
        FewForLine { number: u32 },
        FewMoves { number: u32 },
        FewSteps { number: u32 },
        FewRegions { number: u32 },
        FewWays { number: u32 },
        FewCopies { number: u32 },
        FewHelp { least: u32 },
        Backwards,
        BackwardsHelp,
    }
}

/// What a number counts.
#[derive(Clone, Copy)]
pub(super) enum Counted {
    Marbles,
    MarblesInLine,
    Moves,
    Steps,
    Regions,
    Ways,
    Copies,
}

pub(super) fn at_least(least: u32, written: Number, counted: Counted) -> Result<u32, Diagnostic> {
    let number = written.value;
    if number >= least {
        return Ok(number);
    }
    let cause = match counted {
        Counted::Marbles => BadNumber::FewMarbles { number },
        Counted::MarblesInLine => BadNumber::FewForLine { number },
        Counted::Moves => BadNumber::FewMoves { number },
        Counted::Steps => BadNumber::FewSteps { number },
        Counted::Regions => BadNumber::FewRegions { number },
        Counted::Ways => BadNumber::FewWays { number },
        Counted::Copies => BadNumber::FewCopies { number },
    };
    Err(Diagnostic::new(Code::BadValue, cause, BadNumber::FewHelp { least }).at(written.span))
}

/// The two ends of `N to M`.
pub(super) fn rising(least: Number, most: Number) -> Result<(u32, u32), Diagnostic> {
    if least.value <= most.value {
        return Ok((least.value, most.value));
    }
    Err(Diagnostic::new(Code::BadValue, BadNumber::Backwards, BadNumber::BackwardsHelp)
        .at(least.span.to(most.span))
        .suggesting(Some(format!("{} to {}", most.value, least.value))))
}
