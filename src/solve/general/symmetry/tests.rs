use std::collections::HashSet;

use super::*;
use crate::board::mix;
use crate::engine::{MoveList, State};
use crate::{gallery, random_boards};

/// How many symmetries leave the players where they are, and how many exchange them.
fn counts(source: &str) -> (usize, usize) {
    let source = gallery::find(source).map_or(source, |entry| entry.source);
    let board = crate::compile(&source.replace(" / ", "\n"), "test").into_board().unwrap();
    let all = symmetries(&board);
    let exchanging = all.iter().filter(|symmetry| symmetry.exchanges).count();
    (all.len() - exchanging, exchanging)
}

#[test]
fn the_classics_have_their_known_symmetries() {
    for (name, expected) in [
        ("neutreeko", (8, 8)),
        ("teeko", (8, 8)),
        ("reversi", (8, 8)),
        ("clobber", (4, 4)),
        ("y", (6, 6)),
        ("mu-torere", (16, 16)),
        ("breakthrough", (2, 2)),
        ("hare-and-hounds", (2, 0)),
        // Who may swap tells the colours apart.
        ("hex", (2, 0)),
    ] {
        assert_eq!(counts(name), expected, "{name}");
    }
}

#[test]
fn each_rule_that_tells_cells_or_players_apart_costs_a_symmetry() {
    const GAME: &str = "layout square 4 x 4 / setup 3 / move step / lose when stuck";
    for (rule, expected) in [
        ("", (8, 8)),
        ("move fly, to a1", (2, 2)),
        ("move fly, from home row", (2, 2)),
        ("move fly, beside enemy along north", (2, 2)),
        ("move fly, when reach a1 + d4", (4, 4)),
        ("move step forward, distance 2", (2, 2)),
        ("kind king { move fly } / promote to king in a2", (1, 1)),
        ("kind king { move step east west, distance 2 } / promote to king in all", (4, 4)),
        ("take flanked, against a1", (2, 2)),
        ("player dark { flip neighbours }", (8, 0)),
        ("win when connect row 1, row 4", (4, 4)),
        ("win when shape { /  o o /  o . / }", (8, 8)),
        ("take neighbours / score taken", (8, 0)),
        ("move fly, when first move", (8, 0)),
        ("move jump, fresh", (1, 0)),
    ] {
        assert_eq!(counts(&format!("{GAME} / {rule}")), expected, "{rule}");
    }
}

#[test]
fn too_many_symmetries_leave_a_smaller_group() {
    let source = "layout rings 1 x 12\nsetup 2\nmove step\nlose when stuck";
    let group = symmetries(&crate::compile(source, "test").into_board().unwrap());
    assert!(group.len() > 2);
    for (one, other) in group.iter().flat_map(|one| group.iter().map(move |other| (one, other))) {
        assert!(group.contains(&one.then(other)));
    }
}

/// The marbles, who is to move, and who has won.
type Picture = (Vec<Option<Piece>>, Option<Colour>, Option<Colour>);

fn picture(state: &State, symmetry: &Symmetry) -> Picture {
    let mut pieces = state.position().pieces().to_vec();
    for cell in state.board().grid().cells() {
        let piece = state.position().piece(cell);
        pieces[symmetry.cell(cell).index()] = piece.map(|piece| symmetry.piece(piece));
    }
    let winner = state.ending().and_then(|ending| ending.winner);
    let [mover, winner] = [state.to_move(), winner].map(|seat| Some(symmetry.colour(seat?)));
    (pieces, mover, winner)
}

fn successors<'b>(state: &State<'b>) -> Vec<State<'b>> {
    let mut list = MoveList::default();
    if !state.has_at_most(200) || state.moves(&mut list).is_err() {
        return Vec::new();
    }
    let after = |played| {
        let mut next = state.clone();
        next.make(played);
        next
    };
    list.iter().map(after).collect()
}

/// The images of what can follow a position are what can follow its image.
fn commutes(state: &State, symmetry: &Symmetry, identity: &Symmetry) -> bool {
    let outcomes = |arranging: &Symmetry, viewing: &Symmetry| {
        let (pieces, ..) = picture(state, arranging);
        let seat = arranging.colour(state.position().turn.to_move);
        let arranged = State::arranged(state.board(), &pieces, seat);
        successors(&arranged).iter().map(|next| picture(next, viewing)).collect::<HashSet<_>>()
    };
    outcomes(identity, symmetry) == outcomes(symmetry, identity)
}

#[test]
fn the_engine_agrees_with_every_symmetry_of_random_boards() {
    let mut compared = 0;
    for seed in 0..300 {
        let source = random_boards::source(seed);
        let Ok(board) = crate::compile(&source, "test").into_board() else { continue };
        let group = symmetries(&board);
        let mut state = State::new(&board);
        for ply in 0..if group.len() > 1 { 16 } else { 0 } {
            let mut next = successors(&state);
            if next.is_empty() {
                break;
            }
            state = next.swap_remove(mix(seed << 8 | ply) as usize % next.len());
            let symmetry = &group[1 + ply as usize % (group.len() - 1)];
            assert!(commutes(&state, symmetry, &group[0]), "{symmetry:?} at ply {ply}\n{source}");
            compared += 1;
        }
    }
    assert!(compared > 300, "{compared}");
}
