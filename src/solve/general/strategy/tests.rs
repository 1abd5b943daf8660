//! Seeded small hunts, against the engine and against a listing of all their positions.

use std::collections::HashMap;

use super::chase::Sequel;
use super::*;
use crate::board::{Board, mix};

fn hunt(seed: u64) -> String {
    let mut clock = mix(seed);
    let mut pick = |choices: &[&'static str]| {
        clock = mix(clock.wrapping_add(1));
        choices[(clock % choices.len() as u64) as usize]
    };
    let layout =
        pick(&["square 3 x 3", "square 4 x 3", "square 3 x 4", "hex triangle 4", "rings 2 x 5"]);
    let players = pick(&["fox, geese", "geese, fox"]);
    let fox = pick(&["start fox in a2", "start fox in b2", "setup 1 in row 2", "setup 2 in row 2"]);
    let (start, setup) = if fox.starts_with("start") { (fox, "") } else { ("", fox) };
    let foxes = [
        setup,
        pick(&["move step", "move step any", "move step", "move step east west"]),
        pick(&[
            "move jump",
            "move jump any, compulsory",
            "move jump, chain, compulsory, longest",
            "move jump any, chain, longest",
            "move jump, chain\nmove jump any\nmust take most",
            "move jump any, chain\nmust take",
            "",
        ]),
        pick(&["win when fewer than 2 geese", "win when taken 2", "win when south of geese", ""]),
        pick(&["lose when stuck", "lose when stuck", "lose when stuck and not reach a1", ""]),
    ];
    let geese = [
        pick(&["move step", "move step", "move step north east west", "move step any"]),
        pick(&["", "", "", "move jump"]),
        pick(&["", "win when fill a2:b2", "win when reach a3", "win when fewer than 1 enemy"]),
        pick(&["", "lose when stuck", "win when stuck", "supply 1\nlose when fewer than 4"]),
    ];
    format!(
        "layout {layout}\nplayers {players}\nstart geese in row 1\n{start}\n\
         player fox {{\n{}\n}}\nplayer geese {{\n{}\n}}",
        foxes.join("\n"),
        geese.join("\n")
    )
}

fn boards(seeds: std::ops::Range<u64>) -> impl Iterator<Item = (String, Board)> {
    let compiled = |source: String| {
        let board = crate::compile(&source, "test").into_board().ok()?;
        Some((source, board))
    };
    seeds.map(hunt).filter_map(compiled)
}

fn children<'b>(state: &State<'b>) -> Vec<State<'b>> {
    let mut moves = MoveList::default();
    state.moves(&mut moves).unwrap();
    let after = |played| {
        let mut next = state.clone();
        next.make(played);
        next
    };
    moves.iter().map(after).collect()
}

/// Every position with the places of its children, or `None` if they are too many.
fn list<'b>(root: &State<'b>) -> Option<Vec<(State<'b>, Vec<usize>)>> {
    let mut nodes = vec![(root.forgetful(), Vec::new())];
    let mut places = HashMap::from([((root.hash(), false), 0)]);
    let mut done = 0;
    while done < nodes.len() {
        for child in children(&nodes[done].0) {
            let key = (child.hash(), child.ending().is_some());
            let place = *places.entry(key).or_insert(nodes.len());
            if place == nodes.len() {
                nodes.push((child, Vec::new()));
            }
            nodes[done].1.push(place);
        }
        done += 1;
        if nodes.len() > 6000 {
            return None;
        }
    }
    Some(nodes)
}

/// For each position, the fewest plies in which a player can force a win.
fn distances(nodes: &[(State, Vec<usize>)], winner: Colour) -> Vec<Option<u32>> {
    let has_won = |state: &State| state.ending().is_some_and(|it| it.winner == Some(winner));
    let mut distances: Vec<_> =
        nodes.iter().map(|(state, _)| has_won(state).then_some(0)).collect();
    for plies in 1.. {
        let before = distances.clone();
        for (distance, (state, children)) in distances.iter_mut().zip(nodes) {
            let won = children.iter().filter(|&&child| before[child].is_some()).count();
            if won > 0 && (state.to_move() == Some(winner) || won == children.len()) {
                distance.get_or_insert(plies);
            }
        }
        if distances == before {
            break;
        }
    }
    distances
}

/// Follows a strategy against every answer, on the engine.
fn assert_closes(
    strategist: &Strategist,
    state: &State,
    winner: Colour,
    seen: &mut HashMap<u64, u32>,
) -> u32 {
    if let Some(ending) = state.ending() {
        assert_eq!(ending.winner, Some(winner));
        return 0;
    }
    if let Some(&plies) = seen.get(&state.hash()) {
        return plies;
    }
    let mut next = children(state);
    if state.to_move() == Some(winner) {
        next = vec![state.clone()];
        next[0].make(&strategist.best_move(state, winner).unwrap());
    }
    let longest = next.iter().map(|next| assert_closes(strategist, next, winner, seen)).max();
    seen.insert(state.hash(), longest.unwrap() + 1);
    longest.unwrap() + 1
}

fn work_on(root: &State, rounds: std::ops::Range<u32>) -> (Strategist, Option<(Colour, u32)>) {
    let mut strategist = Strategist::new(root).unwrap();
    let budget = Budget::of_nodes(u64::MAX);
    let mut works = rounds.map(|round| strategist.work(root, 1 << round, 1 << 30, &budget));
    let win = works.find_map(Result::unwrap);
    (strategist, win)
}

#[test]
fn a_chase_has_the_moves_and_the_endings_of_the_engine() {
    let gallery =
        ["fox-and-geese", "fox-and-17-geese", "castle", "wolf-and-dogs", "hare-and-hounds"];
    let gallery = gallery.map(|name| {
        let source = crate::gallery::find(name).unwrap().source;
        (source.to_owned(), crate::compile(source, name).into_board().unwrap())
    });
    let mut compared = 0;
    for (source, board) in boards(0..300).chain(gallery) {
        let reading = Reading::new(&State::new(&board)).unwrap_or_else(|| panic!("{source}"));
        for game in 0..8 {
            let mut state = State::new(&board).forgetful();
            while state.ending().is_none() && state.position().turn.plies < 100 {
                let mut next = children(&state);
                if let Some(Sequel::Goes(node)) = reading.sequel(&state) {
                    let expected: Vec<_> = next.iter().flat_map(|it| reading.sequel(it)).collect();
                    let mut found = Vec::new();
                    reading.chase.sequels(node, &mut found).unwrap();
                    assert!(found.iter().all(|it| expected.contains(it)), "{node:?}\n{source}");
                    assert!(expected.iter().all(|it| found.contains(it)), "{node:?}\n{source}");
                    compared += 1;
                }
                let draw = mix(compared << 8 | game) % next.len() as u64;
                state = next.swap_remove(draw as usize);
            }
        }
    }
    assert!(compared > 20_000, "{compared}");
}

#[test]
fn small_hunts_are_won_just_where_a_listing_says_so() {
    let [mut won, mut drawn] = [0, 0];
    for (source, board) in boards(300..420) {
        let root = State::new(&board);
        let Some(nodes) = list(&root) else { continue };
        let truth = [0, 1].map(|side| distances(&nodes, Colour::new(side)));
        let winner = (0..2).find(|&side| truth[side][0].is_some()).map(Colour::new);
        let (strategist, win) = work_on(&root, 9..if winner.is_some() { 17 } else { 12 });
        for (side, truth) in truth.iter().enumerate() {
            for ((state, _), &least) in nodes.iter().zip(truth) {
                let claimed = strategist.plies(&mut state.clone(), Colour::new(side));
                assert!(claimed.is_none() || (least.is_some() && claimed >= least), "{source}");
            }
        }
        assert_eq!(win.map(|(winner, _)| winner), winner, "{source}");
        if let Some((winner, plies)) = win {
            assert!(assert_closes(&strategist, &root, winner, &mut HashMap::new()) <= plies);
            won += 1;
        } else {
            drawn += 1;
        }
    }
    assert!(won > 30 && drawn > 5, "{won} {drawn}");
}

/// The hounds' win takes 23 plies against the best defence.
#[test]
fn the_hounds_are_taught_to_catch_the_hare() {
    let source = crate::gallery::find("hare-and-hounds").unwrap().source;
    let board = crate::compile(source, "test").into_board().unwrap();
    let root = State::new(&board);
    let (strategist, win) = work_on(&root, 12..18);
    let hounds = Colour::new(0);
    assert_eq!(win.unwrap().0, hounds);
    assert!(assert_closes(&strategist, &root, hounds, &mut HashMap::new()) >= 23);
}

#[test]
fn other_games_are_declined() {
    let rules = [
        "move jump, over any",
        "move jump, fresh",
        "move step\nscore most in a1:b1",
        "move step\nwin when line 3",
        "move step\ndraw after 20 moves",
    ];
    for rule in rules {
        let source = format!(
            "layout square 4 x 4\nplayers a, b\nstart a in b2\nstart b in b3 + c1 + d2\nlose when stuck\n{rule}"
        );
        let board = crate::random_boards::unchecked(&source).unwrap();
        assert!(Strategist::new(&State::new(&board)).is_none(), "{rule}");
    }
}
