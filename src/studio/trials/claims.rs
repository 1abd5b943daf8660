//! The claims that could be made of a board: offered, tried, and written into its text.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Claim};
use crate::messages::{Message, messages};
use crate::solve::{self, Finding};
use crate::studio::refusal::{Answer, Refusal};
use crate::studio::request::{Context, Text, Translations};
use crate::studio::watch::Watch;
use crate::syntax::tree::{self, Statement};
use crate::text;

messages! {
    enum StudioClaim {
        Wins { name: Message },
        WinsIn { name: Message, count: u32 },
        Draw,
        CanWin { name: Message },
        CannotWin { name: Message },
        Solvable,
        Unsolvable,
        Unknown { claim: Message },
    }
}

#[derive(Serialize)]
pub(super) struct Offered {
    /// As the language writes it, after `claim`.
    claim: String,
    words: String,
    /// Whether the text makes it.
    is_stated: bool,
}

#[derive(Deserialize)]
pub(crate) struct ClaimOrder {
    #[serde(flatten)]
    text: Text,
    claim: String,
}

#[derive(Serialize)]
pub(crate) struct Tried {
    verdict: Verdict,
    /// What is true instead, or how far the search got.
    details: Vec<Translations>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Proven,
    Refuted,
    Conjecture,
}

#[derive(Deserialize)]
pub(crate) struct Restatement {
    #[serde(flatten)]
    order: ClaimOrder,
    /// Whether the text is to make the claim.
    is_stated: bool,
}

#[derive(Serialize)]
pub(crate) struct Restated {
    source: String,
}

/// Those that are usual for the kind of board, and any other that its text makes.
fn claims_of(board: &Board, within: Option<NonZeroU32>) -> Vec<Claim> {
    let mut claims = Vec::new();
    if board.is_puzzle() {
        claims.extend([Claim::Solvable, Claim::Unsolvable]);
    } else {
        claims.extend(board.seats().map(Claim::Wins));
        claims.push(Claim::Draw);
        claims.extend(board.seats().map(Claim::CanWin));
    }
    if let Some(moves) = within {
        claims.extend(board.seats().map(|seat| Claim::WinsIn(seat, moves.get())));
    }
    for &stated in &board.design().claims {
        if !claims.contains(&stated) {
            claims.push(stated);
        }
    }
    claims
}

fn in_words(board: &Board, claim: Claim) -> StudioClaim {
    match claim {
        Claim::Wins(seat) => StudioClaim::Wins { name: board.colour_word(seat) },
        Claim::WinsIn(seat, count) => StudioClaim::WinsIn { name: board.colour_word(seat), count },
        Claim::Draw => StudioClaim::Draw,
        Claim::CanWin(seat) => StudioClaim::CanWin { name: board.colour_word(seat) },
        Claim::CannotWin(seat) => StudioClaim::CannotWin { name: board.colour_word(seat) },
        Claim::Solvable => StudioClaim::Solvable,
        Claim::Unsolvable => StudioClaim::Unsolvable,
    }
}

pub(super) fn offered(
    board: &Board,
    within: Option<NonZeroU32>,
    context: &Context,
) -> Vec<Offered> {
    let offer = |claim: Claim| Offered {
        claim: claim.text(board),
        words: context.word(Message::from(in_words(board, claim)).into_sentence()),
        is_stated: board.design().claims.contains(&claim),
    };
    claims_of(board, within).into_iter().map(offer).collect()
}

impl ClaimOrder {
    /// Any claim that the language can make of the board, offered or not.
    fn claim(&self, board: &Board) -> Answer<Claim> {
        let within = self.claim.rsplit(' ').next().and_then(|word| word.parse().ok());
        let mut claims = claims_of(board, within);
        claims.extend(board.seats().map(Claim::CannotWin));
        let unknown =
            || Refusal::unfit(StudioClaim::Unknown { claim: Message::quoted(&self.claim) });
        claims.into_iter().find(|claim| claim.text(board) == self.claim).ok_or_else(unknown)
    }
}

/// With the budget of `totike check` and on one thread, so that the verdict is the same as there.
pub(crate) fn try_claim(order: &ClaimOrder, watch: &Watch) -> Answer<Tried> {
    let board = order.text.board()?;
    let claim = order.claim(&board)?;
    let budget = watch.progress.budget(solve::DEFAULT_BUDGET);
    let show = || watch.effort(budget.nodes(), budget.horizon());
    let (verdict, details) = match watch.during(show, || solve::try_claim(&board, claim, &budget)) {
        Finding::Proven => (Verdict::Proven, Vec::new()),
        Finding::Refuted(truth, evidence) => {
            (Verdict::Refuted, std::iter::once(truth.into_sentence()).chain(evidence).collect())
        }
        Finding::Conjecture(shown) | Finding::Debatable(shown) => {
            (Verdict::Conjecture, vec![shown.into_sentence()])
        }
    };
    Ok(Tried { verdict, details: details.into_iter().map(Translations::of).collect() })
}

pub(crate) fn restate(Restatement { order, is_stated }: &Restatement) -> Answer<Restated> {
    let board = order.text.board()?;
    let claim = order.claim(&board)?;
    let is_this = |statement: &Statement| match statement {
        Statement::Claim(written) => is_same(&board, written, claim),
        _ => false,
    };
    let line = if *is_stated { format!("claim {}", order.claim) } else { String::new() };
    let follows = |other: &Statement| !matches!(other, Statement::Variant(_));
    let source =
        order.text.target()?.rewritten(|document| document.replace(is_this, &line, follows));
    Ok(Restated { source: source.map_err(Refusal::unfit)? })
}

fn is_same(board: &Board, written: &tree::Claim, claim: Claim) -> bool {
    match (written, claim) {
        (tree::Claim::Wins(name), Claim::Wins(seat))
        | (tree::Claim::CanWin(name), Claim::CanWin(seat))
        | (tree::Claim::CannotWin(name), Claim::CannotWin(seat)) => {
            text::fold(&name.value) == text::fold(board.colour_name(seat))
        }
        (tree::Claim::WinsIn(name, written), Claim::WinsIn(seat, moves)) => {
            written.value == moves && text::fold(&name.value) == text::fold(board.colour_name(seat))
        }
        (tree::Claim::Draw, Claim::Draw)
        | (tree::Claim::Solvable, Claim::Solvable)
        | (tree::Claim::Unsolvable, Claim::Unsolvable) => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE: &str = "layout square 3 x 3\nplayers red, blue\nmove place\nwin when line 3\n";

    fn order(source: &str, claim: &str) -> ClaimOrder {
        let text = Text { source: source.to_owned(), ..Text::default() };
        ClaimOrder { text, claim: claim.to_owned() }
    }

    fn restated(source: &str, claim: &str, is_stated: bool) -> String {
        restate(&Restatement { order: order(source, claim), is_stated }).unwrap().source
    }

    #[test]
    fn noughts_and_crosses_is_a_draw_that_either_can_win() {
        let verdict = |claim| try_claim(&order(THREE, claim), &Watch::default()).unwrap().verdict;
        assert!(matches!(verdict("draw"), Verdict::Proven));
        assert!(matches!(verdict("blue can win"), Verdict::Proven));
        assert!(matches!(verdict("red wins"), Verdict::Refuted));
        assert!(matches!(verdict("red wins in 3"), Verdict::Refuted));
        assert!(try_claim(&order(THREE, "green wins"), &Watch::default()).is_err());
    }

    #[test]
    fn a_stopped_claim_is_left_open() {
        let watch = Watch::default();
        watch.progress.stop();
        let tried = try_claim(&order("layout square 9 x 9\narrows south", "draw"), &watch);
        assert!(matches!(tried.unwrap().verdict, Verdict::Conjecture));
    }

    #[test]
    fn one_claim_is_written_in_or_taken_out_and_the_rest_stays() {
        let stated = format!("{THREE}claim Red wins\nclaim blue can win # by luck\n");
        assert_eq!(restated(&stated, "draw", true), format!("{stated}claim draw\n"));
        assert_eq!(
            restated(&stated, "red wins", false),
            format!("{THREE}claim blue can win # by luck\n")
        );
    }
}
