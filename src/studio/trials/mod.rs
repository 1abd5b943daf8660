//! What the Test and Invent tabs ask for: playtests, claims and new boards.
//!
//! The page keeps their results while the language is switched, so those are worded in all.

mod changes;
mod claims;
mod comparison;
mod invent;
mod playtest;

use std::num::NonZeroU32;

pub(super) use changes::{TwoTexts, changes};
pub(super) use claims::{ClaimOrder, Restatement, restate, try_claim};
pub(super) use comparison::{ComparisonOrder, compare};
pub(super) use invent::{InventOrder, invent};
pub(super) use playtest::{PlaytestOrder, playtest};
use serde::{Deserialize, Serialize};

use super::refusal::Answer;
use super::request::{Context, Text};
use crate::playtest::{Agent, Level, usual_games};

/// What can be tried on a board.
#[derive(Serialize)]
pub(super) struct Offer {
    /// How many games of the computer's are worth waiting for.
    games: u64,
    claims: Vec<claims::Offered>,
    /// `None` if nothing can be invented.
    invent: Option<invent::Offered>,
}

#[derive(Deserialize)]
pub(super) struct OfferWanted {
    #[serde(flatten)]
    text: Text,
    /// Asks also for the claims that a player wins in so many moves.
    within: Option<NonZeroU32>,
}

pub(super) fn offer(asked: &OfferWanted, context: &Context) -> Answer<Offer> {
    let board = asked.text.board()?;
    Ok(Offer {
        games: usual_games(&board, &[Agent::Computer(Level::QUICK)]),
        claims: claims::offered(&board, asked.within, context),
        invent: invent::offered(&board),
    })
}
