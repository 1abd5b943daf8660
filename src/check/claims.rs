//! Claims that are false or unproven, and games that are over too soon.

use crate::board::{Board, Claim};
use crate::compile::SourceMap;
use crate::diagnostic::{Code, Diagnostic};
use crate::solve::{self, Verdict};
use crate::text::{self, counted};

const QUICK_PLIES: u32 = 7;
/// Looking for a quick win must not make `check` feel slow.
const QUICK_NODES: u64 = 400_000;

/// Each claim's text and verdict, and the diagnostics that they give.
pub(crate) fn try_claims(board: &Board, spans: &SourceMap, nodes: u64) -> (Vec<(String, Verdict)>, Vec<Diagnostic>) {
    let (mut verdicts, mut found): (Vec<(String, Verdict)>, _) = (Vec::new(), Vec::new());
    for (index, &claim) in board.design().claims.iter().enumerate() {
        let written = claim.text(board);
        let earlier = verdicts.iter().find(|(known, _)| *known == written).map(|(_, verdict)| verdict.clone());
        let verdict = earlier.unwrap_or_else(|| solve::try_claim(board, claim, nodes));
        let quoted = text::quote(&written);
        let fault = match &verdict {
            Verdict::Proven => None,
            Verdict::Refuted(truth, evidence) => {
                Some(Diagnostic::new(Code::Refuted, format!("the claim {quoted} is false: {truth}"), evidence))
            }
            Verdict::Conjecture(known) => Some(Diagnostic::new(
                Code::Conjecture,
                format!("the claim {quoted} is only a conjecture: {known}"),
                format!("Allow more than {nodes} positions with `--budget`, or try `totike solve`."),
            )),
        };
        found.extend(fault.map(|fault| fault.at(spans.claims.get(index).copied())));
        verdicts.push((written, verdict));
    }
    (verdicts, found)
}

/// A designer who claims a win already knows of it.
pub(crate) fn quick_win(board: &Board, spans: &SourceMap, nodes: u64) -> Option<Diagnostic> {
    if board.design().claims.iter().any(|claim| matches!(claim, Claim::Wins(_))) {
        return None;
    }
    let (winner, plies, line) = solve::quick_win(board, QUICK_PLIES, nodes.min(QUICK_NODES))?;
    let message =
        format!("{} has a forced win within {}", text::quote(board.colour_name(winner)), counted(plies, "move"));
    let help = format!(
        "{line}. Anybody who finds that will always win; a longer line or other grooves may make a better game."
    );
    Some(Diagnostic::new(Code::QuickWin, message, help).at(spans.layout))
}
