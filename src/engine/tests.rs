//! Seeded random games on the gallery and on random mixtures of layouts and rules.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::{Draft, Motion, MoveList, NamedMove, Position, Spot, State, TurnList};
use crate::board::{Board, Colour, Feature, mix};

/// A position with more moves is too dear to go through.
const MOST_MOVES: usize = 2_500;

/// A colour's marbles wherever they are, less those that came from a hand.
fn census(board: &Board, position: &Position, colour: Colour) -> i64 {
    let on_board = position.marbles().iter().filter(|&&marble| marble == Some(colour)).count();
    assert_eq!(on_board, position.on_board(colour) as usize);
    let taken: u32 = board.seats().map(|seat| position.taken(seat, colour)).sum();
    let spent = board.seats().find(|&seat| seat == colour).map_or(0, |seat| position.spent(seat));
    on_board as i64 + i64::from(taken) - spent
}

/// What a motion adds to that, by coming from the box or by turning over.
fn gain(motion: &Motion, colour: Colour) -> i64 {
    let was_there = motion.from != Spot::Box && motion.was.colour() == colour;
    i64::from(motion.colour() == colour) - i64::from(was_there)
}

/// The hash after each way to finish the turn part by part.
fn results_by_parts(state: &mut State, results: &mut BTreeSet<u64>) {
    let mut parts = TurnList::default();
    state.list_parts(&mut parts).unwrap();
    let mut can_be_finished = false;
    for part in parts.iter() {
        let before = state.position().clone();
        if state.play_part(&parts, part) {
            can_be_finished = true;
            if state.is_mid_turn() {
                results_by_parts(state, results);
            } else {
                results.insert(state.hash());
            }
            state.undo();
        }
        assert_eq!(*state.position(), before);
    }
    assert!(can_be_finished);
}

/// A move can be entered part by part, shown in stages, and named without the others.
fn verify_entering(state: &State, named: &NamedMove) {
    let text = &named.text;
    assert_eq!(state.read(text, &mut MoveList::default()).unwrap().played, named.played, "{text}");
    assert_eq!(state.name_move(named.played.clone()).unwrap().text, *text);
    if state.board().has_parts() && !text.contains('/') {
        assert!(Draft::resume(state, text).unwrap().is_whole(), "{text}");
        assert_eq!(state.stages(&named.played).len(), text.split("-then-").count());
    }
}

/// The list for searches leads to the same positions as the named moves, each once.
fn verify_turns(state: &mut State) {
    let mut moves = MoveList::default();
    let mut turns = TurnList::default();
    state.moves(&mut moves).unwrap();
    state.list(&mut turns).unwrap();
    let mut expected = Vec::new();
    for played in moves.iter() {
        state.make(played);
        expected.push((state.hash(), state.position().marbles(), state.ending()));
        state.undo();
    }
    let mut found = Vec::new();
    for index in 0..turns.len() {
        let turn = turns.get(index).unwrap();
        state.play(&turns, turn);
        found.push((state.hash(), state.position().marbles(), state.ending()));
        let played = state.position().clone();
        state.undo();
        state.play_and_list(&mut turns.clone(), turn).unwrap();
        assert_eq!(*state.position(), played);
        state.undo();
    }
    for results in [&mut expected, &mut found] {
        results.sort_by_key(|(hash, _, _)| *hash);
    }
    assert_eq!(found, expected);
    if state.board().has_parts() {
        let mut by_parts = BTreeSet::new();
        results_by_parts(state, &mut by_parts);
        assert_eq!(by_parts, expected.iter().map(|(hash, _, _)| *hash).collect());
    }
}

fn play_and_verify(board: &Board, seed: u64, plies: u64) {
    let mut state = State::new(board);
    let mut verified = 0;
    for ply in 0..plies {
        if !state.has_at_most(MOST_MOVES) || verified > 2 * MOST_MOVES {
            return;
        }
        let moves = state.named_moves().unwrap();
        verified += moves.len();
        assert_eq!(moves.is_empty(), state.ending().is_some());
        if moves.is_empty() {
            return;
        }
        let before = state.position().clone();
        verify_turns(&mut state);
        assert_eq!(
            moves.iter().map(|named| &named.text).collect::<HashSet<_>>().len(),
            moves.len()
        );
        for (index, named) in moves.iter().enumerate() {
            assert!(
                named
                    .text
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || b"+-:./".contains(&byte)),
                "{}",
                named.text
            );
            // Reading lists every move again, so only some of a long list are read.
            if index % moves.len().div_ceil(12) == ply as usize % moves.len().div_ceil(12) {
                verify_entering(&state, named);
            }
            state.make(&named.played);
            let after = state.position();
            assert_eq!(after.hash(), after.full_hash(board), "{}", named.text);
            for colour in board.colours() {
                let gained: i64 = named.played.motions.iter().map(|it| gain(it, colour)).sum();
                let expected = census(board, &before, colour) + gained;
                assert_eq!(census(board, after, colour), expected, "{}", named.text);
            }
            state.undo();
            assert_eq!(*state.position(), before, "{}", named.text);
        }
        state.make(&moves[(mix(seed << 16 | ply) % moves.len() as u64) as usize].played);
    }
}

fn gallery() -> impl Iterator<Item = (&'static str, Board)> {
    crate::gallery::entries()
        .iter()
        .map(|entry| (entry.name, crate::compile(entry.source, entry.name).into_board().unwrap()))
}

#[test]
fn invariants_hold_on_the_gallery() {
    for (_, board) in gallery() {
        play_and_verify(&board, 1, 70);
    }
}

#[test]
fn invariants_hold_on_random_boards() {
    for seed in 0..400 {
        let source = crate::random_boards::source(seed);
        let Ok(board) = crate::compile(&source, "test").into_board() else { continue };
        let played = std::panic::catch_unwind(|| play_and_verify(&board, seed, 12));
        assert!(played.is_ok(), "seed {seed}:\n{source}");
    }
}

/// A named move goes on the heap if it has several parts, turns many over, or hops very far.
#[test]
fn moves_are_listed_made_and_undone_without_allocating() {
    let is_small = |board: &Board| {
        let hops = board.traits(board.first()).uses(Feature::NoTake);
        !(board.has_parts() || board.tables().settles || hops)
    };
    for (name, board) in gallery().filter(|(_, board)| is_small(board)) {
        let mut state = State::new(&board);
        let mut list = MoveList::default();
        let mut there_and_back = || {
            let mut plies = 0;
            while plies < 60 && state.ending().is_none() {
                state.moves(&mut list).unwrap();
                state.make(&list[(mix(plies) % list.len() as u64) as usize]);
                plies += 1;
            }
            (0..plies).for_each(|_| state.undo());
        };
        // The first time round, the lists grow to their size.
        there_and_back();
        assert_eq!(allocation_counter::measure(there_and_back).count_total, 0, "{name}");
    }
}

#[test]
fn a_playout_allocates_nothing() {
    for (name, board) in gallery() {
        let start = State::new(&board);
        let mut state = start.clone();
        let mut list = TurnList::default();
        let mut playout = || {
            state.copy_from(&start);
            state.list(&mut list).unwrap();
            // Listing whole turns of several parts is slow.
            for ply in 0..if board.has_parts() { 3 } else { 300 } {
                let Some(turn) = list.get(mix(ply) as usize % list.len().max(1)) else { break };
                state.play_and_list(&mut list, turn).unwrap();
            }
        };
        playout();
        assert_eq!(allocation_counter::measure(playout).count_total, 0, "{name}");
    }
}

#[test]
fn a_jump_chain_that_explodes_is_refused() {
    let holes = (0..15)
        .step_by(2)
        .flat_map(|x| (1..=15).step_by(2).map(move |y| format!("{}{y}", char::from(b'a' + x))));
    let source = format!(
        "layout square 15 x 15\nstart dark in all except {}\nstart light in a1\n\
         move jump any, chain\nlose when stuck",
        holes.collect::<Vec<_>>().join(" except ")
    );
    let board = crate::compile(&source, "test").into_board().unwrap();
    assert!(State::new(&board).moves(&mut MoveList::default()).is_err());
}

#[test]
fn taking_back_any_number_of_many_marbles_is_refused() {
    let source = "layout square 40 x 40\nstart light in rows 1 to 20 + a21\nmove place\n\
                  take back 0 to 800 after square\nlose when stuck";
    let board = crate::compile(source, "test").into_board().unwrap();
    assert!(State::new(&board).moves(&mut MoveList::default()).is_err());
}

#[test]
fn a_search_among_countless_dead_ends_gives_up() {
    let source = "layout square 8 x 8\nstart light in rows 1 to 3\nstart dark in row 8\n\
                  move fly, then fly, then fly, then step, when taken 1\n\
                  move step, onto enemy\nlose when stuck";
    let board = crate::random_boards::unchecked(source).unwrap();
    assert!(State::new(&board).list(&mut TurnList::default()).is_err());
}

fn mixtures() -> impl Strategy<Value = String> {
    let layouts = select(vec![
        "square 4 x 4",
        "square 5 x 3\nremove c2",
        "hex 3",
        "triangles 4",
        "rings 2 x 4",
        "rings 1 x 7",
        "arcs { rosette petals 4 at 30mm radius 40mm }",
        "square 4 x 3\nfloors 3",
    ]);
    let with = |lead: Vec<&'static str>, options: Vec<&'static str>| {
        (select(lead), subsequence(options, 0..4))
            .prop_map(|(lead, options)| [vec![lead], options].concat().join(", "))
    };
    let runs = vec![
        "push",
        "shift any",
        "insert",
        "push any, edge drops",
        "shift, edge wraps",
        "insert, edge drops, again",
        "push, distance any, gather",
    ];
    let rule = prop_oneof![
        with(
            runs,
            vec![
                "majority",
                "outnumber",
                "up to 2",
                "length 1 to 3",
                "free behind",
                "keep own",
                "no undo",
                "distance own"
            ]
        ),
        with(
            vec!["jump", "jump any, over any"],
            vec!["chain", "compulsory", "longest", "fresh", "offer"]
        ),
        select(vec![
            "step",
            "sidestep any",
            "turn",
            "fly",
            "fly any, distance 2, onto any",
            "roll\ngrooves south along any",
            "place",
            "place\nmove lift\ntake back 1 to 2 after square"
        ])
        .prop_map(String::from),
    ];
    let goals = subsequence(
        vec![
            "win when line 3 exactly",
            "win when taken 2 any",
            "lose when fewer than 2",
            "draw after 30 moves",
        ],
        0..3,
    );
    let players = select(vec!["red", "red, blue", "red, blue, green"]);
    let rules = prop::collection::vec(rule, 1..4);
    (layouts, players, rules, goals).prop_map(|(layout, players, rules, goals)| {
        let rules = rules.join("\nmove ");
        let goals = goals.join("\n");
        format!(
            "layout {layout}\nplayers {players}\nsetup 2\nsupply 4\nmove {rules}\n\
             win when stuck\n{goals}"
        )
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(1978),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn invariants_hold_on_any_mixture_of_rules(source in mixtures(), seed: u32) {
        let compilation = crate::compile(&source, "test");
        prop_assume!(compilation.board().is_some());
        play_and_verify(compilation.board().unwrap(), seed.into(), 30);
    }
}
