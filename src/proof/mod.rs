//! Proof files, and the verifier that checks them with the engine alone. docs/proofs.md describes
//! the format, and why the checks are enough.
//!
//! Nothing here knows of the searches. They use [`Walk`] and [`PegPuzzle`] to write a proof, so that
//! they leave out just what the verifier can see for itself.

mod flaw;
mod format;
mod pegs;
mod positions;
mod strategy;
#[cfg(test)]
mod tests;
mod thesis;
mod verify;
mod walk;

pub(crate) use flaw::ProofFlaw;
pub(crate) use format::{Method, ProofText, is_proof};
pub(crate) use pegs::{Invariant, MOST_INVARIANTS, PegPuzzle};
pub(crate) use thesis::{Duty, Task, Thesis};
pub(crate) use verify::{Proven, Refusal, verify};
pub(crate) use walk::{MOST_POSITIONS, Overflow, Standing, Walk};
