//! Exact results. Each search is chosen by a board's properties, never by its name, and none
//! holds any stored knowledge. What is not proven is `Unknown`.

mod answer;
mod budget;
mod certify;
mod claims;
mod depth;
mod filling;
mod general;
mod pegs;
mod public;
mod report;
mod short_wins;
mod solver;
mod swap;
#[cfg(test)]
mod tests;

pub use answer::Value;
pub(crate) use answer::{Answer, Question};
pub(crate) use budget::Budget;
pub(crate) use certify::{Certificate, Conjecture, NoProof};
pub(crate) use claims::{DEFAULT_BUDGET, Finding, quick_example, quick_win, try_claim};
pub(crate) use depth::Within;
pub(crate) use pegs::figure_before_the_goal;
pub use public::{Solution, SolveOptions};
pub(crate) use report::Report;
pub(crate) use short_wins::ShortWins;
#[cfg(test)]
pub(crate) use solver::can_win_backward;
pub(crate) use solver::{Solver, can_win};
