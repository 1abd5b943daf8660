//! Claims that are false or unproven.

use std::fmt;

use crate::board::{Board, Claim};
use crate::compile::SourceMap;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Argument, Message, messages};
use crate::solve::{self, Budget, Finding};

messages! {
    enum ClaimVerdict {
        Proven,
        Refuted,
        Conjecture,
    }

    enum UnprovenClaim {
        False { claim: Message, truth: Message },
        FalseHelp,
        Open { claim: Message, shown: Message },
        DebatableHelp,
        BudgetHelp { nodes: u64 },
    }
}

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

/// The verdict as JSON gives it, in every language.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Proven => "proven",
            Self::Refuted => "refuted",
            Self::Conjecture => "conjecture",
        })
    }
}

impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Self {
        Self::from(match verdict {
            Verdict::Proven => ClaimVerdict::Proven,
            Verdict::Refuted => ClaimVerdict::Refuted,
            Verdict::Conjecture => ClaimVerdict::Conjecture,
        })
    }
}

impl Argument for Verdict {
    fn into_message(self) -> Message {
        self.into()
    }
}

/// Each claim's text and verdict, and the diagnostics that they give.
pub(crate) fn try_claims(
    board: &Board,
    spans: &SourceMap,
    nodes: u64,
) -> (Vec<(String, Verdict)>, Vec<Diagnostic>) {
    let mut verdicts = Vec::new();
    let mut faults = Vec::new();
    // A claim may be repeated any number of times, but there are few different ones.
    let mut tried: Vec<(Claim, Finding)> = Vec::new();
    for (index, &claim) in board.design().claims.iter().enumerate() {
        let finding = match tried.iter().find(|(earlier, _)| *earlier == claim) {
            Some((_, finding)) => finding.clone(),
            None => {
                let finding = solve::try_claim(board, claim, &Budget::of_nodes(nodes));
                tried.push((claim, finding.clone()));
                finding
            }
        };
        let text = claim.text(board);
        let (verdict, fault) = judge(Message::quoted(&text), finding, nodes);
        faults.extend(fault.map(|fault| fault.at(spans.claims.get(index).copied())));
        verdicts.push((text, verdict));
    }
    (verdicts, faults)
}

fn judge(claim: Message, finding: Finding, nodes: u64) -> (Verdict, Option<Diagnostic>) {
    let (shown, help) = match finding {
        Finding::Proven => return (Verdict::Proven, None),
        Finding::Refuted(truth, evidence) => {
            let cause = UnprovenClaim::False { claim, truth };
            let help = evidence.unwrap_or_else(|| UnprovenClaim::FalseHelp.into());
            return (Verdict::Refuted, Some(Diagnostic::new(Code::Refuted, cause, help)));
        }
        Finding::Debatable(shown) => (shown, UnprovenClaim::DebatableHelp),
        Finding::Conjecture(shown) => (shown, UnprovenClaim::BudgetHelp { nodes }),
    };
    let cause = UnprovenClaim::Open { claim, shown };
    (Verdict::Conjecture, Some(Diagnostic::new(Code::Conjecture, cause, help)))
}
