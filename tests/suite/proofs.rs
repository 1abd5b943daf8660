//! Verdicts and warnings whose right values were worked out by hand. ` / ` stands for a new line.

use totike::{Compilation, Game, SolveOptions, Value, Verdict};

use crate::support::Desk;

fn compiled(source: &str) -> Compilation {
    totike::compile(&source.replace(" / ", "\n"), "test")
}

fn verdict(source: &str) -> Verdict {
    compiled(source).try_claims(1_000_000)[0].1
}

fn codes(source: &str) -> Vec<&'static str> {
    compiled(source).diagnostics().iter().map(|found| found.code().name()).collect()
}

fn winner_after(source: &str, moves: &str) -> Option<String> {
    let board = compiled(source).into_board().unwrap();
    let mut game = Game::new(&board);
    moves.split(' ').for_each(|text| game.play(text).unwrap());
    game.outcome()?.winner.map(str::to_owned)
}

#[test]
fn a_placed_marble_blocks_a_groove() {
    for (rules, value, plies) in [
        ("layout square 1 x 3 / move roll, from row 3 / win when line 2", Value::Draw, None),
        ("layout square 3 x 2 / move roll, from row 2 / win when line 3", Value::Win, Some(5)),
    ] {
        let board =
            compiled(&format!("{rules} / arrows south / move place in a2")).into_board().unwrap();
        let solution = Game::new(&board).solve(&SolveOptions::default());
        assert_eq!((solution.value, solution.plies), (value, plies), "{rules}");
    }
}

#[test]
fn a_chain_over_own_marbles_wins_a_hunt() {
    let hunt = "layout rings 10 x 3 / remove a2:a4 + c2:c4 + b4 / players red, blue / start red in b3 + b2 + c1 / \
                player red { setup 4 in rows 5 to 10 } / move jump, over own, chain / \
                player red { win when fill a1 + a5 + a7 + b6 + c8 }";
    assert_eq!(winner_after(hunt, "a5 b6 a7 c8 b3-b1-a1").as_deref(), Some("red"));
    assert_eq!(verdict(&format!("{hunt} / claim red cannot win")), Verdict::Refuted);
}

#[test]
fn marbles_that_nobody_takes_can_still_be_missing() {
    let crowded = "layout square 3 x 1 / players red, blue / player red { setup 1 in a1 + b1 } / \
                   player blue { setup 1 in a1 } / move step / win when fewer than 1 enemy";
    assert_eq!(winner_after(crowded, "a1 a1-b1").as_deref(), Some("red"));
    let taken_back = "layout square 5 x 3 / floors 2 / players red / start red in a1:c3 except floor 2 + e1 + a1.2 + b1.2 + a2.2 / \
                      move lift / take back 1 after square / win when fewer than 13";
    assert_eq!(winner_after(taken_back, "e1-b2.2-back-a1.2").as_deref(), Some("red"));
}

#[test]
fn three_players_draw_only_if_each_can_hold_the_others_off() {
    let three = "players red, blue, green / move place / claim draw";
    for (rules, expected) in [
        (
            "layout square 3 x 1 / player blue { win when reach a1 } / player green { win when left 3 }",
            Verdict::Refuted,
        ),
        // Red decides: it is a draw if red takes a1, and else blue wins.
        ("layout square 3 x 1 / player blue { win when reach a1 }", Verdict::Conjecture),
        ("layout square 3 x 1 / win when line 2", Verdict::Proven),
        ("layout square 3 x 1 / player green { win when left 3 }", Verdict::Refuted),
    ] {
        assert_eq!(verdict(&format!("{rules} / {three}")), expected, "{rules}");
    }
}

#[test]
fn a_game_that_setup_can_decide_gets_a_warning() {
    for rules in [
        "setup 4 / win when line 4",
        "setup 4 / win when line 4 exactly along diagonal",
        "setup 2 in rows 1 to 2 / start light in c3 / start dark in a5 / win when line 3",
        "setup 3 / win when reach c3",
        "setup 2 / win when fill a1 + e5",
        "setup 4 / win when surround enemy",
        "setup 2 / win when north of enemy",
        "setup 6 / move jump / lose when fewer than 8",
        "setup 6 / move jump / win when fewer than 7 enemy",
        "setup 2 in row 1 / lose when reach edge",
        "setup 2 / lose when left 4",
        "start light in a1 / setup 12 / lose when stuck",
    ] {
        assert_eq!(
            codes(&format!("layout square 5 x 5 / move step / {rules}")),
            ["decided-in-setup"],
            "{rules}"
        );
    }
    for rules in [
        "setup 3 in row 1 + row 5 / start light in c3 / start dark in c2 / win when line 4 along diagonal",
        "setup 2 in row 1 / win when reach row 5",
        "setup 6 / move jump / lose when fewer than 6",
        "setup 6 / lose when line 3",
        "setup 4 / lose when stuck",
        "setup 4 / neutral stone / start stone in c3 / win when surround stone",
    ] {
        assert_eq!(
            codes(&format!("layout square 5 x 5 / move step / {rules}")),
            [""; 0],
            "{rules}"
        );
    }
}

#[test]
fn a_top_needs_marbles_to_rest_on() {
    for (rules, expected) in [
        (
            "layout square 2 x 2 / floors 2 / supply 2 / win when reach a1.2",
            &["impossible-goal"][..],
        ),
        ("layout square 2 x 2 / floors 2 / supply 3 / win when reach a1.2", &[]),
        ("layout square 2 x 2 / floors 2 / supply 2 / start dark in a1 / win when reach a1.2", &[]),
        (
            "layout square 3 x 3 / floors 3 / supply 6 / move lift / win when reach floor 3",
            &["impossible-goal"],
        ),
        ("layout square 3 x 3 / floors 3 / supply 7 / move lift / win when reach floor 3", &[]),
        (
            "layout square 4 x 2 / floors 2 / supply 4 / win when fill a1.2 + c1.2",
            &["impossible-goal"],
        ),
        (
            "layout square 2 x 2 / floors 2 / supply 2 / win when line 2",
            &["cell-on-no-line", "unreachable-cell"],
        ),
    ] {
        let mut found = codes(&format!("{rules} / move place"));
        found.sort_unstable();
        assert_eq!(found, expected, "{rules}");
    }
}

#[test]
fn too_many_moves_are_found_for_the_second_player_too() {
    for start in ["rows 5 to 8 except h8", "rows 1 to 4 except a1"] {
        let rules = format!(
            "start dark in {start} / move place / take back 10 after square / lose when stuck"
        );
        assert_eq!(codes(&format!("layout square 8 x 8 / {rules}")), ["too-many-moves"], "{start}");
    }
}

#[test]
fn a_move_limit_must_leave_time_for_the_goal() {
    // The first player's fourth marble is the seventh move, unless the other has none to play.
    for (rules, expected) in [
        ("draw after 6 moves", &["impossible-goal"][..]),
        ("draw after 7 moves", &[]),
        ("draw after 5 moves / start dark in a1 + a2", &[]),
        ("draw after 5 moves / player dark { supply 1 }", &["player-cannot-win"]),
    ] {
        assert_eq!(
            codes(&format!("layout square 5 x 5 / move place / win when line 4 / {rules}")),
            expected,
            "{rules}"
        );
    }
}

#[test]
fn a_quick_win_has_a_whole_example_or_none() {
    let desk = Desk::new();
    let source = "layout square 5 x 5\nsetup 3\nmove step\nwin when reach c3";
    desk.write("quick.board", source);
    let report = &desk.run(&["check", "quick.board", "--json"]).json()[0];
    let note = report["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .find(|found| found["code"] == "quick-win")
        .unwrap();
    let (example, _) = note["help"]
        .as_str()
        .unwrap()
        .strip_prefix("For example: ")
        .unwrap()
        .split_once(". ")
        .unwrap();
    assert_eq!(winner_after(source, example).as_deref(), Some("light"));
}
