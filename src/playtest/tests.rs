//! The opponent against the solver and against chance, and the tally against exact figures.

use std::collections::HashMap;

use super::*;
use crate::board::{Board, Colour};
use crate::engine::{MoveList, State};
use crate::messages::Language;
use crate::solve::{Budget, Question, Solver, Value};

pub(super) fn board(source: &str) -> Board {
    let source = crate::gallery::find(source).map_or(source, |entry| entry.source);
    crate::compile(source, "test").into_board().unwrap()
}

pub(super) fn playtest<'b>(board: &'b Board, agents: &[Agent], games: u64) -> Playtest<'b> {
    Playtest::run(board, Settings::new(board, agents, games, 7), &Progress::default()).unwrap()
}

fn children<'b>(state: &State<'b>) -> Vec<State<'b>> {
    let mut list = MoveList::default();
    state.moves(&mut list).unwrap();
    let after = |played| {
        let mut next = state.clone();
        next.make(played);
        next
    };
    list.iter().map(after).collect()
}

fn winner(state: &State) -> Option<Colour> {
    state.ending()?.winner
}

/// Every position of a random game.
fn random_game<'b>(board: &'b Board, dice: &mut Dice) -> Vec<State<'b>> {
    std::iter::successors(Some(State::new(board)), |state| dice.pick(&children(state)).cloned())
        .take(300)
        .collect()
}

fn after_choice<'b>(
    opponent: &Opponent,
    state: &State<'b>,
    level: Level,
    dice: &mut Dice,
) -> State<'b> {
    let mut next = state.clone();
    next.make(&opponent.choose(state, Agent::Computer(level), false, dice).unwrap()[0]);
    next
}

/// The chance that the first player wins a random game, and its mean length.
fn expectation(state: &State, known: &mut HashMap<u64, [f64; 2]>) -> [f64; 2] {
    if let Some(ending) = state.ending() {
        return [f64::from(ending.winner == Some(Colour::new(0))), 0.0];
    }
    if let Some(&found) = known.get(&state.future_hash()) {
        return found;
    }
    let all: Vec<[f64; 2]> = children(state).iter().map(|next| expectation(next, known)).collect();
    let mean = |part: usize| all.iter().map(|each| each[part]).sum::<f64>() / all.len() as f64;
    *known.entry(state.future_hash()).or_insert([mean(0), 1.0 + mean(1)])
}

#[test]
fn random_games_in_bits_match_the_engines_exact_odds() {
    for rules in [
        "square 3 x 3\nmove place",
        "hex triangle 4\ngrooves south along any",
        "triangles 3\narrows west",
        "rings 2 x 5\narrows inward\nplayers a, b, c",
        "square 4 x 3\ngrooves east in all\ngrooves west in all\nsupply 4\n\
         neutral stone\nstart stone in a2",
    ] {
        let board = board(&format!("layout {rules}\nwin when line 3"));
        let [wins, plies] = expectation(&State::new(&board), &mut HashMap::new());
        let test = playtest(&board, &[Agent::Random], 200_000);
        assert!(is_fast(&board), "{rules}");
        assert!((test.tally.results().wins[0] as f64 / 2e5 - wins).abs() < 0.005, "{rules}");
        assert!((test.tally.mean_plies() - plies).abs() < 0.02, "{rules}");
    }
}

const TWISTED: [&str; 6] = [
    "square 4 x 3\narrows south\nwin when line 2 exactly along east\nwin when line 3 along north",
    "square 5 x 2\nmove place\nwin when line 3 exactly",
    "square 4 x 3\narrows south\nwin when line 4\nlose when line 3",
    "square 3 x 3\nmove place\nlose when line 3",
    "rings 2 x 5\narrows inward\nwin when line 3 exactly",
    "hex 2\nmove place\nwin when line 3\nlose when line 2 exactly along east",
];

#[test]
fn exact_and_losing_lines_in_bits_match_the_engines_exact_odds() {
    for rules in TWISTED {
        let board = board(&format!("layout {rules}"));
        let [wins, plies] = expectation(&State::new(&board), &mut HashMap::new());
        let test = playtest(&board, &[Agent::Random], 200_000);
        assert!(is_fast(&board), "{rules}");
        assert!((test.tally.results().wins[0] as f64 / 2e5 - wins).abs() < 0.005, "{rules}");
        assert!((test.tally.mean_plies() - plies).abs() < 0.02, "{rules}");
    }
}

#[test]
fn with_exact_and_losing_lines_the_opponent_takes_wins_and_makes_no_losing_line() {
    let mut dice = Dice::new(4, 0);
    for rules in TWISTED {
        let board = board(&format!("layout {rules}"));
        let opponent = Opponent::new(&board);
        let states: Vec<State> = (0..20).flat_map(|_| random_game(&board, &mut dice)).collect();
        for state in states.iter().filter(|state| state.ending().is_none()) {
            let seat = state.to_move();
            let is_lost = |next: &State| winner(next).is_some_and(|winner| Some(winner) != seat);
            let options = children(state);
            let chosen = after_choice(&opponent, state, Level::QUICK, &mut dice);
            if options.iter().any(|next| winner(next) == seat) {
                assert_eq!(winner(&chosen), seat, "{rules}");
            }
            assert!(!is_lost(&chosen) || options.iter().all(is_lost), "{rules}");
        }
    }
}

#[test]
fn wide_boards_in_bits_last_as_long_as_on_the_engine() {
    for layout in ["square 13 x 5\narrows south", "square 43 x 3\narrows west", "hex 7\nmove place"]
    {
        let board = board(&format!("layout {layout}\nwin when line 3"));
        let mut dice = Dice::new(1, 1);
        let lengths = (0..60).map(|_| random_game(&board, &mut dice).len() as f64 - 1.0);
        let on_the_engine = lengths.sum::<f64>() / 60.0;
        let ratio = playtest(&board, &[Agent::Random], 5000).tally.mean_plies() / on_the_engine;
        assert!((0.85..1.15).contains(&ratio), "{layout}: {ratio}");
    }
}

#[test]
fn random_connect_four_lasts_the_published_21_3_plies() {
    let plies = playtest(&board("connect-four"), &[Agent::Random], 200_000).tally.mean_plies();
    assert!((plies - 21.3).abs() < 0.1, "{plies}");
}

#[test]
#[cfg(feature = "threads")]
fn the_figures_do_not_depend_on_the_threads() {
    let computer = Agent::Computer(Level::new(1).unwrap());
    for (name, agent, games) in [
        ("totike-three", Agent::Random, 20_000),
        ("totike-hex", computer, 40),
        ("fox-and-geese", computer, 6),
    ] {
        let board = board(name);
        let on = |threads| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| playtest(&board, &[agent], games).tally)
        };
        let tally = on(1);
        assert_eq!(tally, on(3), "{name}");
        assert_eq!((tally.results().games(), tally.distinct().value()), (games, 1.0), "{name}");
    }
}

#[test]
fn a_game_that_is_cut_off_is_unfinished_and_no_draw() {
    for name in ["abalone", "connect-four"] {
        let board = board(name);
        let settings = Settings { most_plies: 6, ..Settings::new(&board, &[Agent::Random], 10, 1) };
        let results =
            Playtest::run(&board, settings, &Progress::default()).unwrap().tally.results();
        assert_eq!((results.unfinished, results.draws), (10, 0));
    }
}

/// As SciPy has it: `binomtest(81, 263).proportion_ci(method="wilson")`.
#[test]
fn intervals_are_wilsons() {
    let share::Interval { low, high } = Share { count: 81, of: 263 }.interval();
    assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
}

#[test]
fn the_weakest_level_misses_no_win_and_no_block() {
    let mut dice = Dice::new(3, 0);
    let level = Level::new(1).unwrap();
    for name in [
        "connect-four",
        "totike-three",
        "totike-arcs",
        "tologatos-amoba",
        "pikk-pakk-1",
        "pylos",
        "fox-and-geese",
    ] {
        let board = board(name);
        let opponent = Opponent::new(&board);
        let before_the_end = |_| random_game(&board, &mut dice).into_iter().rev().skip(1).take(3);
        for (seed, state) in (0..).zip((0..6).flat_map(before_the_end)) {
            let seat = state.to_move();
            let is_lost = |state: &State| winner(state).is_some_and(|winner| Some(winner) != seat);
            let is_safe = |next: &State| {
                !is_lost(next) && (next.to_move() == seat || !children(next).iter().any(is_lost))
            };
            let options = children(&state);
            let chosen = after_choice(&opponent, &state, level, &mut Dice::new(seed, 1));
            if options.iter().any(|next| winner(next) == seat) {
                assert_eq!(winner(&chosen), seat, "{name}");
            } else if options.iter().any(is_safe) {
                assert!(is_safe(&chosen), "{name}");
            }
        }
    }
}

#[test]
fn a_persons_opponent_keeps_the_exact_value_nine_times_in_ten() {
    let board = board("connect-four");
    let opponent = Opponent::new(&board);
    let mut dice = Dice::new(5, 0);
    let mut solver = Solver::default();
    let question = Question { weak: true, line: 0, ..Question::exact(Colour::new(0)) };
    let mut value =
        |state: &State| solver.solve(state, question, &Budget::of_nodes(u64::MAX)).value;
    let mut kept = Vec::new();
    while kept.len() < 80 {
        let Some(state) = random_game(&board, &mut dice).into_iter().nth(18) else { continue };
        // A lost position, or one that is won at once, could not be spoiled.
        let before = value(&state);
        if before != Value::Loss
            && state.ending().is_none()
            && children(&state).iter().all(|next| next.ending().is_none())
        {
            kept.push(value(&after_choice(&opponent, &state, Level::STRONG, &mut dice)) == before);
        }
    }
    assert!(kept.iter().filter(|&&kept| kept).count() >= 72);
}

#[test]
fn a_quick_level_beats_chance_in_every_family() {
    let computer = Agent::Computer(Level::QUICK);
    for (name, seat) in [
        ("totike-outward", 1),
        ("castle", 0),
        ("fox-and-geese", 1),
        ("emeletes-amoba", 1),
        ("kuba", 1),
        ("abalone", 0),
    ] {
        let board = board(name);
        let mut agents = [Agent::Random; 2];
        agents[seat] = computer;
        // Chance escapes into a repetition about one game in thirty.
        let wins = playtest(&board, &agents, 20).tally.results().wins[seat];
        assert!(wins >= 18, "{name}: {wins}");
    }
}

fn verdict(test: &Playtest) -> String {
    test.verdict().iter().map(|sentence| sentence.word(Language::English)).collect()
}

#[test]
fn the_swap_is_suggested_only_to_a_first_player_far_ahead_who_could_have_it() {
    for (rules, is_suggested) in [
        ("win when line 2", true),
        ("win when line 2\nfirst dark", true),
        ("win when line 2\nswap", false),
        ("win when line 2\nplayers a, b, c", false),
        ("player dark { win when line 2 }", false),
        ("player light { win when line 2 }\nmove jump, offer", false),
    ] {
        let board = board(&format!("layout square 4 x 4\nmove place\n{rules}"));
        let verdict = verdict(&playtest(&board, &[Agent::Computer(Level::QUICK)], 40));
        assert!(verdict.contains("one-sided"), "{rules}: {verdict}");
        assert_eq!(verdict.contains("`swap`"), is_suggested, "{rules}: {verdict}");
    }
}

#[test]
fn with_the_swap_agents_and_wins_follow_the_person() {
    // Whoever holds the first colour wins, and the second person can always get it.
    let board = board("layout square 4 x 4\nmove place\nswap\nplayer light { win when line 2 }");
    let test = playtest(&board, &[Agent::Random, Agent::Computer(Level::QUICK)], 20);
    assert_eq!((test.tally.swaps, test.tally.results().wins[1]), (20, 20));
    assert!(verdict(&test).contains("swapped in 100% of the games"));

    // By chance, the swap is one of 16 answers.
    let test = playtest(&board, &[Agent::Random], 8000);
    assert!(test.tally.swaps.abs_diff(500) < 70, "{}", test.tally.swaps);
    assert!(test.tally.results().wins[1].abs_diff(test.tally.swaps) < 20);
}
