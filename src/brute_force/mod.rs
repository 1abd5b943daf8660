//! Every verdict on random boards, against a plain listing of the game that only the engine plays;
//! and the engine, against a plain model of the rules.

mod claims;
mod diagnostics;
mod idle;
mod listing;
mod model;
mod proofs;
mod rules;
mod solving;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use listing::Listing;

use crate::board::mix;
use crate::compile::Draft;
use crate::engine::State;
use crate::random_boards::{self, is_about_play, seeds};

/// The most positions listed for one random board. A longer game is compared as far as it is
/// listed.
const POSITIONS: usize = 1000;

/// What was compared, and what did not agree.
#[derive(Default)]
struct Audit {
    counts: BTreeMap<&'static str, u64>,
    faults: Vec<String>,
}

impl Audit {
    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn expect(&mut self, what: &'static str, agrees: bool, details: impl FnOnce() -> String) {
        self.count(what);
        if !agrees {
            self.faults.push(format!("{what}: {}", details()));
        }
    }

    /// `seed` picks a position in mid-game, which is compared as well as the start.
    fn board(&mut self, source: &str, seed: u64, positions: usize) {
        self.about(source, seed, |audit| audit.verdicts(source, seed, positions));
    }

    /// The engine alone, in one random game.
    fn game(&mut self, source: &str, seed: u64, plies: u64) {
        let board = random_boards::unchecked(source).unwrap();
        self.about(source, seed, |audit| rules::compare_in_play(audit, &board, seed, plies));
    }

    /// Keeps the first fault that some comparisons find, a panic included, with its board.
    fn about(&mut self, source: &str, seed: u64, compare: impl FnOnce(&mut Self)) {
        let known_faults = self.faults.len();
        if catch_unwind(AssertUnwindSafe(|| compare(self))).is_err() {
            self.faults.push("a panic".to_owned());
        }
        self.faults.truncate(known_faults + 1);
        if let Some(fault) = self.faults.get_mut(known_faults) {
            *fault += &format!("\n  seed {seed}: {}", source.trim_end().replace('\n', " / "));
        }
    }

    fn verdicts(&mut self, source: &str, seed: u64, positions: usize) {
        let mut found = Vec::new();
        let statements = crate::syntax::parse(source, &mut found);
        let Draft { board, spans, doubts } =
            crate::compile::compile(&statements, "random", &[], &mut found).unwrap();
        found.extend(crate::check::check(&board, &spans, doubts));
        assert!(
            found.iter().all(|fault| !fault.is_error() || is_about_play(fault.code())),
            "{found:?}"
        );

        let start = State::new(&board);
        let listing = Listing::of(&start, positions);
        self.count(if listing.is_whole { "boards listed whole" } else { "boards listed in part" });
        rules::compare(self, &listing);
        diagnostics::compare(self, &listing, &spans, &found);
        if !found.iter().any(|fault| fault.is_error()) {
            self.count("boards without errors");
            claims::compare(self, &start, &listing);
            solving::compare(self, &start, &listing);
            let later = wander(&start, seed);
            solving::compare(self, &later, &Listing::of(&later, positions / 2));
        }
    }

    fn of_seeds(seeds: impl Iterator<Item = u64>) -> Self {
        let mut audit = Self::default();
        seeds.for_each(|seed| audit.board(&random_boards::source(seed), seed, POSITIONS));
        audit
    }

    fn assert_agrees(&self) {
        println!("{:#?}", self.counts);
        assert!(
            self.faults.is_empty(),
            "{} disagreements:\n{}",
            self.faults.len(),
            self.faults.join("\n")
        );
    }
}

/// Some random moves that do not end the game. On small boards they often repeat a position.
fn wander<'b>(start: &State<'b>, seed: u64) -> State<'b> {
    let mut state = start.clone();
    for ply in 0..=mix(seed) % 9 {
        let mut onward = listing::successors(&state);
        onward.retain(|next| next.ending().is_none());
        if !onward.is_empty() {
            state = onward.swap_remove((mix(mix(seed) ^ ply) % onward.len() as u64) as usize);
        }
    }
    state
}

#[test]
fn random_boards_agree_with_brute_force() {
    let audit = Audit::of_seeds(seeds(0..400));
    audit.assert_agrees();
    for what in [
        "value",
        "plies",
        "line",
        "horizon",
        "claim",
        "unwinnable",
        "impossible goal",
        "no effect",
        "immobile",
        "quick win",
        "backward search",
        "legal moves",
        "condition",
        "score",
    ] {
        assert!(audit.counts.contains_key(what), "no {what} was compared");
    }
}

/// Each lies just outside what some fast path or check may assume.
#[test]
fn boards_at_the_edge_agree_with_brute_force() {
    let mut audit = Audit::default();
    for source in
        include_str!("edges.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        audit.board(&source.replace(" / ", "\n"), 0, 40_000);
    }
    audit.assert_agrees();
}

/// Long chains, flanks and rings need more room than a game that can be listed has.
#[test]
fn games_on_roomy_boards_agree_with_the_model() {
    let mut audit = Audit::default();
    seeds(0..200).for_each(|seed| audit.game(&random_boards::roomy_source(seed), seed, 30));
    audit.assert_agrees();
    assert!(audit.counts.contains_key("legal moves"));
}

#[test]
fn games_of_the_gallery_agree_with_the_model() {
    let mut audit = Audit::default();
    for entry in crate::gallery::entries() {
        seeds(0..1).for_each(|seed| audit.game(entry.source, seed, 60));
    }
    audit.assert_agrees();
    assert!(audit.counts.contains_key("legal moves"));
}
