//! `claim` statements.

use super::colours::Palette;
use super::numbers::{Counted, at_least};
use super::outline::Outline;
use super::reporter::Reporter;
use super::source_map::SourceMap;
use crate::board::Claim;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;
use crate::syntax::tree::{self, Spanned, Topic};
use crate::text;

messages! {
    /// A claim that does not suit the board.
    enum BadClaim {
        NoPuzzle,
        NoPuzzleHelp { name: String },
    }
}

pub(super) fn claims(
    outline: &Outline,
    palette: &Palette,
    spans: &mut SourceMap,
    reporter: &mut Reporter,
) -> Vec<Claim> {
    reporter.topic = Topic::Text;
    let mut claims = Vec::new();
    for &written in &outline.claims {
        if let Some(claim) = claim(written, palette, reporter) {
            claims.push(claim);
            spans.claims.push(written.span);
        }
    }
    claims
}

fn claim(
    written: Spanned<&tree::Claim>,
    palette: &Palette,
    reporter: &mut Reporter,
) -> Option<Claim> {
    let is_puzzle = palette.players == 1;
    match written.value {
        tree::Claim::Wins(name) => palette.player(name, reporter).map(Claim::Wins),
        tree::Claim::WinsIn(name, moves) => {
            let player = palette.player(name, reporter);
            let moves = reporter.ok(at_least(1, *moves, Counted::Moves));
            Some(Claim::WinsIn(player?, moves?))
        }
        tree::Claim::CanWin(name) => palette.player(name, reporter).map(Claim::CanWin),
        tree::Claim::CannotWin(name) => palette.player(name, reporter).map(Claim::CannotWin),
        tree::Claim::Draw => Some(Claim::Draw),
        tree::Claim::Solvable if is_puzzle => Some(Claim::Solvable),
        tree::Claim::Unsolvable if is_puzzle => Some(Claim::Unsolvable),
        tree::Claim::Solvable | tree::Claim::Unsolvable => {
            let help = BadClaim::NoPuzzleHelp { name: text::shorten(&palette.colours[0].name, 40) };
            let fault = Diagnostic::new(Code::BadOption, BadClaim::NoPuzzle, help);
            reporter.add_unless(Topic::Colours, fault.at(written.span));
            None
        }
    }
}
