//! `solve --depth`, the proofs of its verdicts, and what the verifier makes of altered ones.

use std::sync::atomic::AtomicU64;

use super::listing::Listing;
use super::{Audit, POSITIONS};
use crate::board::{Board, Colour, mix};
use crate::engine::Game;
use crate::proof::{Method, Proven, Thesis, verify};
use crate::random_boards::{self, seeds};
use crate::solve::{Budget, Conjecture, Question, Report, Solver, Value};

const NODES: u64 = 3_000_000;
const MEMORY: u64 = 1 << 28;
const MUTATIONS: u64 = 6;

fn is_true(thesis: Thesis, listing: &Listing) -> bool {
    let only = Colour::new(0);
    let ends = |seat, value, most| matches!(listing.value(0, seat), (found, Some(plies)) if found == value && plies <= most);
    match thesis {
        Thesis::Wins(seat, plies) => ends(seat, Value::Win, plies),
        Thesis::Loses(seat, plies) => ends(seat, Value::Loss, plies),
        Thesis::Draws(seat) => listing.value(0, seat).0 == Value::Draw,
        Thesis::Undecided(seat, plies) => {
            !ends(seat, Value::Win, plies) && !ends(seat, Value::Loss, plies)
        }
        Thesis::Solvable(plies) => ends(only, Value::Win, plies),
        Thesis::Unsolvable => listing.value(0, only).0 == Value::Loss,
        Thesis::UnsolvableWithin(plies) => !ends(only, Value::Win, plies),
    }
}

/// Some random moves, which on small boards often repeat a position or end the game.
fn wander(board: &Board, seed: u64) -> Game<'_> {
    let mut game = Game::new(board);
    for ply in 0..=mix(seed) % 9 {
        let moves = game.legal_moves().unwrap();
        if !moves.is_empty() {
            game.play(&moves[(mix(mix(seed) ^ ply) % moves.len() as u64) as usize]).unwrap();
        }
    }
    game
}

fn compare(audit: &mut Audit, game: &Game, seed: u64, positions: usize) {
    let state = game.state();
    let listing = Listing::of(state, positions);
    if !listing.is_whole {
        return;
    }
    let seat = state.person(state.next_seat());
    let (value, plies) = listing.value(0, seat);
    let length = plies.unwrap_or(3);
    let depths = [length.saturating_sub(1), length, 20, u32::MAX].map(Some);
    for (round, depth) in (0..).zip([None, None].into_iter().chain(depths)) {
        let weak = (seed + round).is_multiple_of(2);
        let question = Question { weak, ..Question::exact(seat) };
        let mut solver = Solver::default();
        let budget = Budget::of_nodes(NODES);
        let report = match depth {
            None => Report::new(state, seat, solver.solve(state, question, &budget)),
            Some(depth) => {
                let found = solver.solve_within(state, question, depth, &budget);
                Report::within(state, seat, depth.into(), found)
            }
        };
        let details = || format!("{depth:?} after {:?}", game.history().collect::<Vec<_>>());
        let Ok(conjecture) = Conjecture::of(&report) else {
            audit.count("no verdict");
            continue;
        };
        if let Some(depth) = depth {
            let answer = &report.answer;
            let agrees = if plies.is_some_and(|plies| plies <= depth) {
                answer.value == value && (answer.plies == plies || weak && answer.plies.is_none())
            } else {
                report.is_none_within()
            };
            audit.expect("depth", agrees, || format!("{} gives {answer:?}", details()));
        }
        let proof = solver.certify(game, &conjecture, &budget.renewed(NODES), &AtomicU64::new(0));
        let checked = proof.map(|proof| (verify(&mut &proof.bytes[..], MEMORY), proof));
        let (proven, proof) = match checked {
            Ok((Ok(proven), proof)) => (proven, proof),
            Ok((Err(flaw), _)) => {
                return audit.expect("verified", false, || format!("{} {flaw:?}", details()));
            }
            Err(why) => return audit.expect("written", false, || format!("{} {why:?}", details())),
        };
        let thesis = proven.thesis;
        let most = report.answer.plies.or(depth).filter(|_| !report.is_none_within());
        let keeps_pace = most.is_none_or(|most| thesis.plies() <= Some(most));
        let agrees = thesis == proof.thesis && is_true(thesis, &listing) && keeps_pace;
        audit.expect(sort(&proven), agrees, || format!("{} proves {thesis:?}", details()));
        let text = String::from_utf8(proof.bytes).unwrap();
        for number in 0..MUTATIONS {
            let altered = altered(&text, game, mix(seed ^ mix(round * MUTATIONS + number)));
            compare_altered(audit, &altered, positions);
        }
    }
}

fn sort(proven: &Proven) -> &'static str {
    match (proven.thesis, proven.method) {
        (Thesis::Wins(..), _) => "win",
        (Thesis::Loses(..), _) => "loss",
        (Thesis::Draws(_), _) => "draw",
        (Thesis::Undecided(..), _) => "undecided",
        (_, Method::Solution) => "solution",
        (_, Method::Invariants) => "invariants",
        _ => "positions",
    }
}

/// One change, without the checksum that would give it away.
fn altered(text: &str, game: &Game, seed: u64) -> String {
    let mut clock = seed;
    let mut below = |count: usize| {
        clock = mix(clock);
        (clock % count.max(1) as u64) as usize
    };
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    lines.pop();
    let mut in_sections = || 4 + below(lines.len() - 4);
    let [line, other] = [in_sections(), in_sections()];
    let names: Vec<&str> = game.board().player_names().collect();
    let mut change_a_digit = |line: &mut String, from: usize| {
        let digits: Vec<_> = line[from..].match_indices(|c: char| c.is_ascii_digit()).collect();
        if let Some(place) = digits.get(below(digits.len())).map(|(place, _)| from + place) {
            line.replace_range(place..=place, &below(6).to_string());
        }
    };
    match seed % 9 {
        0 => drop(lines.remove(line)),
        1 => lines.truncate(line + 1),
        2 => lines.swap(line, other),
        3 => change_a_digit(&mut lines[line], 0),
        4 => change_a_digit(&mut lines[3], 0),
        5 => {
            let rules = lines[1].find("\"players\"").unwrap();
            change_a_digit(&mut lines[1], rules);
        }
        6 => lines[2] = lines[2].rsplit_once(' ').map_or("moves", |(fewer, _)| fewer).to_owned(),
        7 => {
            let [one, another] = [names[0], names[names.len() - 1]];
            for line in &mut lines[3..] {
                *line = line.replace(one, "\0").replace(another, one).replace('\0', another);
            }
        }
        _ => {
            let claim = &lines[3];
            let unbounded = claim.split(" within").next().unwrap().replace("undecided", "draws");
            lines[3] = unbounded.replace("wins", "wins within 99");
            lines[4] = lines[4].replace("positions", "invariants");
        }
    }
    lines.join("\n") + "\nend\n"
}

fn compare_altered(audit: &mut Audit, text: &str, positions: usize) {
    let Ok(Proven { board, moves, thesis, .. }) = verify(&mut text.as_bytes(), MEMORY) else {
        return audit.count("altered and refused");
    };
    let mut game = Game::new(&board);
    moves.iter().for_each(|text| game.play(text).unwrap());
    let listing = Listing::of(game.state(), positions);
    if listing.is_whole {
        audit.expect("altered and true", is_true(thesis, &listing), || text.to_owned());
    }
}

fn compare_board(audit: &mut Audit, source: &str, seed: u64, positions: usize) {
    let Ok(board) = crate::compile(source, "random").into_board() else { return };
    audit.about(source, seed, |audit| {
        compare(audit, &Game::new(&board), seed, positions);
        compare(audit, &wander(&board, seed), seed + 1, positions);
    });
}

#[test]
fn proofs_of_random_boards_are_accepted_and_true() {
    let mut audit = Audit::default();
    for seed in seeds(0..200) {
        compare_board(&mut audit, &random_boards::source(seed), seed, POSITIONS);
    }
    audit.assert_agrees();
    let sorts = ["win", "loss", "draw", "undecided", "solution", "invariants", "positions"];
    for what in sorts.into_iter().chain(["depth", "altered and refused", "altered and true"]) {
        assert!(audit.counts.contains_key(what), "no {what} was compared");
    }
}

#[test]
fn proofs_of_boards_at_the_edge_are_accepted_and_true() {
    let mut audit = Audit::default();
    let lines = include_str!("edges.txt").lines();
    for (seed, line) in (0..).zip(lines.filter(|line| !line.is_empty() && !line.starts_with('#'))) {
        compare_board(&mut audit, &line.replace(" / ", "\n"), seed, 2 * POSITIONS);
    }
    audit.assert_agrees();
    assert!(audit.counts.contains_key("win"));
}
