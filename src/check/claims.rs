//! Claims that are false or unproven, and games that are over too soon.

use rustc_hash::FxHashMap;

use super::effort;
use crate::board::{Board, Claim};
use crate::compile::SourceMap;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Census, State};
use crate::solve::{self, Finding};
use crate::text::{self, counted};

const QUICK_PLIES: u32 = 7;
/// Looking for a quick win must not make `check` feel slow.
const QUICK_NODES: u64 = 400_000;
/// On a large board, or with many rules, it gets fewer: this over the effort of a position.
const QUICK_EFFORT: u64 = 3_000_000_000;

/// What became of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is true.
    Proven,
    /// It is false, which is an error.
    Refuted,
    /// It is neither proven nor refuted, as when the budget runs out first. This is a warning.
    Conjecture,
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(["proven", "refuted", "conjecture"][*self as usize])
    }
}

/// Each claim's text and verdict, and the diagnostics that they give.
pub(crate) fn try_claims(
    board: &Board,
    spans: &SourceMap,
    nodes: u64,
) -> (Vec<(String, Verdict)>, Vec<Diagnostic>) {
    let (mut verdicts, mut found, mut known) = (Vec::new(), Vec::new(), FxHashMap::default());
    for (index, &claim) in board.design().claims.iter().enumerate() {
        let written = claim.text(board);
        let finding = known
            .entry(written.clone())
            .or_insert_with(|| solve::try_claim(board, claim, &solve::Budget::of_nodes(nodes)));
        let quoted = text::quote(&written);
        let (verdict, fault) = match finding {
            Finding::Proven => (Verdict::Proven, None),
            Finding::Refuted(truth, evidence) => {
                let message = format!(
                    "the claim {quoted} is false: {}",
                    truth.word(crate::Language::English)
                );
                let help = evidence.clone().unwrap_or("Change the claim, or the board.".into());
                (Verdict::Refuted, Some(Diagnostic::new(Code::Refuted, message, help)))
            }
            Finding::Debatable(shown) => {
                let message = format!(
                    "the claim {quoted} is only a conjecture: {}",
                    shown.word(crate::Language::English)
                );
                let help = "Some games are drawn and some are won, so it may depend on who helps whom, and a larger \
                            budget will not settle it. Take the claim away, or claim only who `can win`.";
                (Verdict::Conjecture, Some(Diagnostic::new(Code::Conjecture, message, help)))
            }
            Finding::Conjecture(shown) => {
                let message = format!(
                    "the claim {quoted} is only a conjecture: {}",
                    shown.word(crate::Language::English)
                );
                let help = format!(
                    "Allow more than {nodes} positions with `--budget`, or try `totike solve`."
                );
                (Verdict::Conjecture, Some(Diagnostic::new(Code::Conjecture, message, help)))
            }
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
    let searches = board.seats().len().saturating_sub(1).max(1) as u64;
    let nodes =
        nodes.min(QUICK_NODES).min(QUICK_EFFORT / searches / effort::per_position(board).max(1));
    // A search lists a position's moves before it counts them.
    let mut motions = 10 * QUICK_NODES as usize;
    if !effort::allows_play(board)
        || !matches!(State::new(board).census(&mut motions), Census::Few(_))
    {
        return None;
    }
    let (winner, plies) = solve::quick_win(board, QUICK_PLIES, nodes)?;
    let example = solve::quick_example(board, winner, plies, nodes);
    let message = format!(
        "{} has a forced win within {}",
        text::quote(board.colour_name(winner)),
        counted(plies, "move")
    );
    let example = example
        .map_or(String::new(), |example| format!("{}. ", example.word(crate::Language::English)));
    let help = format!(
        "{example}Anybody who finds that win will always win; a harder goal may make a better game."
    );
    Some(Diagnostic::new(Code::QuickWin, message, help).at(spans.layout))
}
