//! Proofs written by hand, each true or with one flaw. ` / ` stands for a new line.

use super::flaw::ProofFlaw;
use super::verify;

const MEMORY: u64 = 1 << 26;
const NOUGHTS: &str = "layout square 3 x 3 / move place / win when line 3";
/// Light wins by walking to c1, and dark can only go to and fro.
const CORRIDORS: &str = "layout square 3 x 3 / remove row 2 + c3 / start light in a1 / \
                         start dark in a3 / move step / player light { / win when reach c1 / }";
const PEGS: &str = "layout square 5 x 1 / players marble / start marble in a1 + b1 / move jump";

fn text(source: &str, rest: &str) -> String {
    let board = crate::random_boards::unchecked(&source.replace(" / ", "\n")).expect(source);
    let json = board.to_json().replace('\n', "");
    format!("totike-proof 1\nboard {json}\n{}\nend\n", rest.replace(" / ", "\n"))
}

/// The flaw, and the moves to it.
fn flaw(source: &str, rest: &str) -> Option<(ProofFlaw, String)> {
    let refusal = verify(&mut text(source, rest).as_bytes(), MEMORY).err()?;
    Some((*refusal.flaw, refusal.moves.unwrap_or_default().join(" ")))
}

macro_rules! assert_flaw {
    ($source:expr, $rest:expr, $flaw:pat, $moves:expr) => {
        let found = flaw($source, $rest);
        assert!(matches!(&found, Some(($flaw, moves)) if moves == $moves), "{found:?}");
    };
}

#[test]
fn the_example_of_the_manual_is_a_proof() {
    let example = include_str!("../../docs/proofs.md").split("```proof\n").nth(1).unwrap();
    let (_, rest) = example.split_once("}\n").unwrap();
    assert_eq!(flaw(NOUGHTS, rest.split_once("\nend\n").unwrap().0), None);
}

#[test]
fn a_strategy_must_answer_every_defence_and_in_time() {
    let proof = |plies, lines| {
        format!("moves a1 b1 / claim light wins within {plies} / strategy for light{lines}")
    };
    assert_flaw!(NOUGHTS, &proof(5, ""), ProofFlaw::NoMove { .. }, "a1 b1");
    assert_flaw!(NOUGHTS, &proof(5, " / 1 a2"), ProofFlaw::Unanswered, "a1 b1 a2 a3");
    let slow = proof(4, " / 1 a2 / 2 a3 / 3 b2");
    assert_flaw!(NOUGHTS, &slow, ProofFlaw::TooLong { .. }, "a1 b1 a2 a3 b2 c1");
    assert_flaw!(NOUGHTS, &proof(5, " / 1 a2 / 3 b2"), ProofFlaw::Misplaced { .. }, "a1 b1 a2");
    assert_flaw!(NOUGHTS, &proof(5, " / 1 a1"), ProofFlaw::Illegal { .. }, "a1 b1");
    let twice = proof(5, " / 1 a2 / 2 a3 / 3 b2 / 3 c3");
    assert_flaw!(NOUGHTS, &twice, ProofFlaw::SecondMove, "a1 b1 a2 a3");
}

#[test]
fn a_winning_strategy_may_not_go_round_in_a_circle() {
    let head = "moves / claim light wins within 99 / strategy for light / 1 a1-b1";
    assert_eq!(flaw(CORRIDORS, head), None);
    let circle = format!("{head} / 2 a3-b3 / 3 b1-a1");
    assert_flaw!(CORRIDORS, &circle, ProofFlaw::Cycle, "a1-b1 a3-b3 b1-a1 b3-a3");
}

#[test]
fn the_moves_before_the_claim_count_toward_a_repetition() {
    // The position after dark's first move has come twice, and light cannot get past it.
    let moves = "a1-b1 a3-b3 b1-a1 b3-a3 a1-b1 a3-b3 b1-a1";
    let proof = format!("moves {moves} / claim light wins within 9 / strategy for light");
    assert_flaw!(CORRIDORS, &proof, ProofFlaw::NobodyWins, &format!("{moves} b3-a3"));
}

#[test]
fn a_win_must_come_before_the_move_limit() {
    let proof = "moves / claim light wins within 3 / strategy for light / 1 a1-b1";
    assert_eq!(flaw(&format!("{CORRIDORS} / draw after 3 moves"), proof), None);
    let hasty = format!("{CORRIDORS} / draw after 2 moves");
    assert_flaw!(&hasty, proof, ProofFlaw::NobodyWins, "a1-b1 a3-b3");
}

#[test]
fn a_position_that_is_won_may_come_again_too_late() {
    let yard = "layout square 4 x 4 / remove row 2 + c3:d4 / start light in a1 / \
                start dark in a3 / move step / player light { / win when reach d1 / }";
    let proof = |plies| {
        format!(
            "moves / claim light wins within {plies} / strategy for light / 1 a1-b1 / 2 a3-b3 / \
             3 b1-c1 / 2 a3-a4 / 3 b1-a1 / 4 a4-b4 / 5 a1-b1 / 6 b4-b3"
        )
    };
    let detour = "a1-b1 a3-a4 b1-a1 a4-b4 a1-b1 b4-b3";
    assert_flaw!(yard, &proof(8), ProofFlaw::TooLong { .. }, detour);
    assert_flaw!(yard, &proof(9), ProofFlaw::Needless, detour);
    let limited = |plies| format!("{yard} / draw after {plies} moves");
    assert_flaw!(&limited(8), &proof(9), ProofFlaw::MoveLimit { .. }, detour);
    assert_flaw!(&limited(9), &proof(9), ProofFlaw::Needless, detour);
}

#[test]
fn a_circle_is_no_draw_where_a_repetition_is_scored() {
    let shuttle = "layout square 2 x 3 / remove row 2 / start light in a1 / start dark in a3 / \
                   move step / win when line 2";
    let round = "1 a1-b1 / 2 a3-b3 / 3 b1-a1";
    let proof = format!(
        "moves / claim light draws / strategy for light / {round} / \
         strategy against light / {round} / 4 b3-a3"
    );
    assert_eq!(flaw(shuttle, &proof), None);
    let scored = format!("{shuttle} / score most in a1");
    assert_flaw!(&scored, &proof, ProofFlaw::Unanswered, "a1-b1 a3-b3 b1-a1 b3-a3");
}

#[test]
fn a_pagoda_function_holds_only_for_its_own_moves_and_goals() {
    let board = |rules: &str| format!("{PEGS} / {rules}");
    let proof = |line: &str| format!("moves / claim unsolvable / invariants / {line}");
    let sound = proof("pagoda a1=1 b1=1 c1=2 d1=3 e1=5");
    let far = board("win when reach d1");
    assert_eq!(flaw(&far, &sound), None);
    assert_flaw!(&far, &proof("pagoda d1=1"), ProofFlaw::WeightRises { .. }, "");
    assert_flaw!(&far, &proof("pagoda a1=1 a1=2"), ProofFlaw::BadCell { .. }, "");
    assert_flaw!(&board("win when reach c1"), &sound, ProofFlaw::OpenFinish { .. }, "");
    let two_goals = board("win when reach d1 / win when stuck");
    assert_flaw!(&two_goals, &sound, ProofFlaw::OpenGoal, "");
    assert_flaw!(&board("move step / win when reach d1"), &sound, ProofFlaw::NoPegs, "");
}

#[test]
fn a_position_class_must_be_kept_and_tell_the_finish_apart() {
    let proof = |line: &str| format!("moves / claim unsolvable / invariants / {line}");
    let sound = proof("class a1 b1 d1 e1");
    let far = format!("{PEGS} / win when left 1 in d1");
    assert_eq!(flaw(&far, &sound), None);
    assert_flaw!(&far, &proof("class d1"), ProofFlaw::ParityChanges { .. }, "");
    let anywhere = format!("{PEGS} / win when left 1");
    assert_flaw!(&anywhere, &sound, ProofFlaw::OpenFinish { .. }, "");
}

#[test]
fn a_deep_proof_needs_no_stack_and_keeps_to_its_memory() {
    const CELLS: usize = 3000;
    let name = |place: usize| format!("a{}", place + 1);
    let source = format!(
        "layout square 2 x {} / players marble / start marble in a1 / move step north / \
         win when reach b1",
        CELLS / 2
    );
    let steps: String =
        (1..CELLS / 2 - 1).map(|ply| format!(" / {ply} {}-{}", name(ply - 1), name(ply))).collect();
    let proof = text(&source, &format!("moves / claim unsolvable / positions{steps}"));
    let check = |memory| verify(&mut proof.as_bytes(), memory).map(|proven| proven.positions);
    let [ample, scant] = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(1 << 20);
        thread.spawn_scoped(scope, || [MEMORY, 100_000].map(check)).unwrap().join().unwrap()
    });
    assert_eq!(ample.unwrap(), CELLS as u64 / 2 - 1);
    assert_eq!(*scant.unwrap_err().flaw, ProofFlaw::Memory);
}

#[test]
fn a_proof_that_is_cut_at_any_byte_is_refused() {
    let proof = text(CORRIDORS, "moves / claim light wins within 3 / strategy for light / 1 a1-b1");
    for whole in [proof.clone(), format!("\u{FEFF}{}", proof.replace('\n', "\r\n"))] {
        assert!(verify(&mut whole.as_bytes(), MEMORY).is_ok());
        for length in 0..whole.len() {
            assert!(verify(&mut &whole.as_bytes()[..length], MEMORY).is_err(), "{length}");
        }
    }
}

#[test]
fn an_endless_line_is_not_swallowed() {
    let proof = text(CORRIDORS, "moves");
    let head = proof.strip_suffix("end\n").unwrap().as_bytes();
    let mut endless = std::io::BufReader::new(std::io::Read::chain(head, std::io::repeat(b'1')));
    assert_eq!(*verify(&mut endless, MEMORY).err().unwrap().flaw, ProofFlaw::LongLine);
}
