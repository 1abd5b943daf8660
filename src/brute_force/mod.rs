//! Every verdict on random boards, against a plain listing of the game that only the engine plays.

mod claims;
mod diagnostics;
mod idle;
mod listing;
mod solving;

use std::collections::BTreeMap;

use listing::Listing;

use crate::board::mix;
use crate::compile::Draft;
use crate::engine::State;
use crate::random_boards::{self, is_about_play};

/// The most positions listed for one random board. A longer game is compared as far as it is
/// listed.
const POSITIONS: usize = 2000;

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
        let mut found = Vec::new();
        let statements = crate::syntax::parse(source, &mut found);
        let Draft { board, spans, doubts } =
            crate::compile::compile(&statements, "random", &[], &mut found).unwrap();
        found.extend(crate::check::check(&board, &spans, doubts));
        assert!(
            found.iter().all(|fault| !fault.is_error() || is_about_play(fault.code())),
            "{source}\n{found:?}"
        );

        let known_faults = self.faults.len();
        let start = State::new(&board);
        let listing = Listing::of(&start, positions);
        self.count(if listing.is_whole { "boards listed whole" } else { "boards listed in part" });
        diagnostics::compare(self, &listing, &spans, &found);
        if !found.iter().any(|fault| fault.is_error()) {
            self.count("boards without errors");
            claims::compare(self, &start, &listing);
            solving::compare(self, &start, &listing);
            let later = wander(&start, seed);
            solving::compare(self, &later, &Listing::of(&later, positions / 2));
        }
        for fault in &mut self.faults[known_faults..] {
            *fault += &format!("\n  seed {seed}: {}", source.trim_end().replace('\n', " / "));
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

/// `TOTIKE_SEEDS=0..100000` asks for other boards.
#[test]
#[expect(clippy::disallowed_methods, reason = "only this test reads the environment")]
fn random_boards_agree_with_brute_force() {
    let seeds = std::env::var("TOTIKE_SEEDS").unwrap_or_else(|_| "0..400".to_owned());
    let (first, end) = seeds.split_once("..").unwrap();
    let audit = Audit::of_seeds(first.parse().unwrap()..end.parse().unwrap());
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
