//! Each puzzle is replayed from its names, and checked by a search that has no table, no symmetry
//! and no fast path.

use super::fingerprint::fingerprint;
use super::*;
use crate::board::Colour;
use crate::engine::{MoveList, State};
use crate::{Game, random_boards};

const NOUGHTS_AND_CROSSES: &str = "layout square 3 x 3\nmove place\nwin when line 3";

fn board(name_or_source: &str) -> Board {
    let source = crate::gallery::find(name_or_source).map_or(name_or_source, |entry| entry.source);
    crate::compile(source, "test").into_board().unwrap()
}

fn wishes(count: u8, lengths: &str) -> Wishes {
    Wishes { seed: 1, count, lengths: lengths.parse().unwrap(), size: None, is_composed: false }
}

fn find(board: &Board, wishes: Wishes) -> (Vec<Puzzle<'_>>, Result<(), PuzzleShortage>) {
    let mut found = Vec::new();
    let result = search(board, wishes, &Progress::default(), &mut |best| found = best);
    (found, result)
}

/// Those of the first round, which is all that a test of many boards has time for.
fn first_finds(board: &Board, wishes: Wishes) -> Vec<Puzzle<'_>> {
    let progress = Progress::default();
    let mut found = Vec::new();
    let _ = search(board, wishes, &progress, &mut |best| {
        found = best;
        progress.stop();
    });
    found
}

fn after<'b>(board: &'b Board, moves: &str) -> State<'b> {
    let mut game = Game::new(board);
    moves.split_whitespace().for_each(|text| game.play(text).unwrap());
    game.state().clone()
}

fn wins_within(state: &mut State, seat: Colour, moves: u32) -> bool {
    let Some(mover) = state.to_move() else {
        return state.ending().unwrap().winner == Some(seat);
    };
    if mover == seat {
        return moves > 0 && outcomes(state, seat, moves - 1).any(|wins| wins);
    }
    outcomes(state, seat, moves).all(|wins| wins)
}

/// For each legal move, whether `seat` then wins within so many.
fn outcomes(state: &mut State, seat: Colour, moves: u32) -> impl Iterator<Item = bool> {
    let mut list = MoveList::default();
    state.moves(&mut list).unwrap();
    (0..list.len()).map(move |index| {
        state.make(&list[index]);
        let wins = wins_within(state, seat, moves);
        state.undo();
        wins
    })
}

fn assert_sound(puzzle: &Puzzle, context: &str) {
    let mut game = Game::new(puzzle.position.board());
    for named in puzzle.moves.as_ref().unwrap() {
        game.play(&named.text).unwrap();
    }
    assert_eq!(game.state().hash(), puzzle.position.hash(), "{context}");
    let seat = game.state().to_move().unwrap();
    if !game.board().is_puzzle() {
        for mut state in [game.state().clone(), game.state().without_history()] {
            assert!(!wins_within(&mut state, seat, puzzle.length - 1), "{context}");
            let keys = outcomes(&mut state, seat, puzzle.length - 1).filter(|&wins| wins);
            assert_eq!(keys.count(), 1, "{context}");
        }
    }
    let mut left = puzzle.length;
    for named in &puzzle.solution {
        left -= u32::from(game.state().to_move() == Some(seat));
        game.play(&named.text).unwrap();
        let is_on_course =
            game.board().is_puzzle() || wins_within(&mut game.state().clone(), seat, left);
        assert!(is_on_course, "{context}");
    }
    assert_eq!(left, 0, "{context}");
    assert_eq!(game.state().ending().unwrap().winner, Some(seat), "{context}");
}

#[test]
fn the_puzzles_of_random_boards_are_sound() {
    let mut checked = 0;
    for seed in 0..60 {
        let source = random_boards::source(seed);
        let Ok(board) = crate::compile(&source, "random").into_board() else { continue };
        for puzzle in first_finds(&board, wishes(8, "1-2")) {
            assert_sound(&puzzle, &source);
            checked += 1;
        }
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn a_sheet_is_sound_evenly_spread_and_runs_from_easy_to_hard() {
    let board = board("connect-four");
    let (found, result) = find(&board, wishes(6, "1-3"));
    assert_eq!(result, Ok(()));
    found.iter().for_each(|puzzle| assert_sound(puzzle, "connect-four"));
    assert_eq!(Vec::from_iter(found.iter().map(|puzzle| puzzle.length)), [1, 1, 2, 2, 3, 3]);
    assert!(found.is_sorted_by_key(|puzzle| puzzle.grade));
}

#[test]
fn turns_may_pass_come_again_or_be_shared_among_three() {
    for source in [
        "layout square 4 x 4\nplayers black, white\nstart black in b2 + c3\n\
         start white in c2 + b3\nmove place, capturing\nflip flanked along any\nscore most",
        "layout square 4 x 4\nplayers red, green, blue\narrows south\nwin when line 3",
        "layout square 4 x 3\nstart light in row 1\nstart dark in row 3\n\
         move push, edge drops, no undo, again\nwin when taken 2 enemy",
        "layout square 3 x 3\nmove place\nlose when line 3",
        "layout square 3 x 3\nmove place\nwin when connect row 1, row 3\nswap",
    ] {
        let board = board(source);
        let found = first_finds(&board, wishes(24, "1-3"));
        assert!(!found.is_empty(), "{source}");
        found.iter().take(8).for_each(|puzzle| assert_sound(puzzle, source));
    }
}

#[cfg(feature = "threads")]
#[test]
fn the_puzzles_depend_on_the_seed_and_not_on_the_threads() {
    let board = board("totike-star");
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let (found, _) = pool.install(|| find(&board, Wishes { seed, ..wishes(3, "2") }));
        Vec::from_iter(found.iter().map(|puzzle| (puzzle.position.path_hash(), puzzle.grade)))
    };
    assert_eq!(on(1, 1), on(3, 1));
    assert_ne!(on(1, 1), on(1, 2));
}

#[test]
fn a_board_with_too_few_says_why() {
    let board = board(NOUGHTS_AND_CROSSES);
    // Once a move has been made, nobody has five left.
    let (found, result) = find(&board, wishes(8, "5"));
    assert!(found.is_empty());
    assert!(matches!(result, Err(PuzzleShortage::NoWins { .. })), "{result:?}");
}

#[test]
fn images_share_a_fingerprint_and_other_positions_do_not() {
    let same = |source: &str, one, other| {
        let board = board(source);
        fingerprint(&after(&board, one)) == fingerprint(&after(&board, other))
    };
    assert!(same(NOUGHTS_AND_CROSSES, "a1 b1", "c3 c2"));
    assert!(!same(NOUGHTS_AND_CROSSES, "a1 b1", "b1 a1"));
    assert!(!same(NOUGHTS_AND_CROSSES, "a1 b1", "a1 c2"));
    assert!(same(
        "layout square 5 x 5\nwrap east-west\nwrap north-south\nmove place",
        "a1 b1",
        "c3 c4"
    ));
    assert!(same("pylos", "a1 b1 a2 b2 a1.2", "d4 c4 d3 c3 c3.2"));
}

#[test]
fn a_lost_defender_still_blocks_and_a_mistake_is_punished() {
    let board = board(NOUGHTS_AND_CROSSES);
    let reply = |moves, favourite| {
        let state = after(&board, moves);
        let favourite = state.read(favourite, &mut MoveList::default()).unwrap().played;
        match advise(&state, Colour::new(0), 1, &favourite, &Progress::default()) {
            Advice::Play(best) => state.name_move(*best).unwrap().text,
            Advice::TooLate => "too late".to_owned(),
            Advice::Unknown => "unknown".to_owned(),
        }
    };
    // Light threatens both b1 and a2.
    assert!(["b1", "a2"].contains(&reply("c1 c2 a3 b2 a1", "b3").as_str()));
    assert_eq!(reply("a1 c3 b1", "b3"), "c1");
    assert_eq!(reply("a1 c3", "b1"), "too late");
}

#[test]
fn a_threat_is_blocked_even_if_that_lets_another_win() {
    let board = board("connect-four");
    // Red has b2 to d2 and b3 to d3, so that e2 wins, and after it e3. Column a is closed.
    let state = after(&board, "a1 b1 e1 c1 b2 d1 d2 a2 b3 a3 d3 b4 c2 d4 c3");
    let idle = state.read("f1", &mut MoveList::default()).unwrap().played;
    let Advice::Play(best) = advise(&state, Colour::new(0), 1, &idle, &Progress::default()) else {
        panic!("no advice");
    };
    assert_eq!(state.name_move(*best).unwrap().text, "e2");
}

#[test]
fn lengths_are_read_and_spread() {
    let spread = |text: &str, count| text.parse::<Lengths>().map(|lengths| lengths.spread(count));
    assert_eq!(spread("2-4", 8), Ok(vec![2, 2, 2, 3, 3, 4, 4, 4]));
    assert_eq!(spread("1-9", 2), Ok(vec![3, 7]));
    assert_eq!(spread("3", 2), Ok(vec![3, 3]));
    for wrong in ["", "0", "4-2", "2-", "-2", "two", "51", "1-2-3"] {
        assert!(spread(wrong, 1).is_err(), "{wrong}");
    }
}

fn marbles(puzzle: &Puzzle) -> usize {
    puzzle.position.position().pieces().iter().flatten().count()
}

#[test]
fn one_players_puzzles_have_their_size_whatever_the_moves_do() {
    for (source, size) in [
        ("solitaire-triangle", 6),
        (
            "layout square 4 x 4\nplayers p\nmove place\nlose when line 2\nwin when fill a1 + d4 + a4",
            2,
        ),
        ("layout square 4 x 3\nplayers p\nstart p in a1 + a2\nmove step\nwin when fill d2:d3", 2),
    ] {
        let board = board(source);
        let (found, result) = find(&board, Wishes { size: Some(size), ..wishes(2, "1") });
        assert_eq!(result, Ok(()), "{source}");
        for puzzle in &found {
            assert_eq!(marbles(puzzle), size, "{source}");
            assert_sound(puzzle, source);
        }
    }
}

#[test]
fn an_unsolvable_start_gives_only_composed_puzzles() {
    let board = board("solitaire-7x7");
    let wishes = Wishes { size: Some(5), ..wishes(2, "1") };
    assert_eq!(find(&board, wishes).1, Err(PuzzleShortage::Unsolvable));
    let (found, result) = find(&board, Wishes { is_composed: true, ..wishes });
    assert_eq!(result, Ok(()));
    for puzzle in found {
        assert_eq!(marbles(&puzzle), 5);
        let mut state = puzzle.position.clone();
        for named in &puzzle.solution {
            state.make(&state.read(&named.text, &mut MoveList::default()).unwrap().played);
        }
        assert!(state.ending().unwrap().winner.is_some());
    }
}
