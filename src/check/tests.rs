//! What the checks say of rules that combine. ` / ` stands for a new line.

use crate::diagnostic::Code;

/// The codes of a source's diagnostics, each with the text that it points at.
fn findings(source: &str) -> Vec<String> {
    let source = source.replace(" / ", "\n");
    let compilation = crate::compile(&source, "test");
    let found = compilation.diagnostics().iter();
    found.map(|it| format!("{}: {}", it.code(), &source[it.span().unwrap()])).collect()
}

/// Each case is some rules after `common`, and the one finding that they get, if any.
fn expect(common: &str, cases: &[(&str, &str)]) {
    let mismatch = |&(rules, expected): &(&str, &str)| {
        let found = findings(&format!("{common} / {rules}")).join("; ");
        (found != expected).then(|| format!("{rules}\n  got `{found}`, not `{expected}`"))
    };
    let mismatches: Vec<String> = cases.iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

const ARMIES: &str =
    "layout square 5 x 5 / start light in row 1 / start dark in row 5 / lose when stuck";
const EMPTY: &str = "layout square 5 x 5 / lose when stuck";

#[test]
fn a_kind_must_come_about_and_be_able_to_move() {
    let king = "kind king { move step any }";
    expect(
        &format!("{ARMIES} / {king}"),
        &[
            ("move step / promote to king in far row", ""),
            ("move step / start dark king in c4", ""),
            ("move step", "no-effect: king"),
            (
                "move step sideways / start empty in a1 / promote to king in far row",
                "no-effect: promote to king in far row",
            ),
            ("move push / promote to king in row 3", "no-effect: promote to king in row 3"),
            ("move jump forward, chain / start dark in c2 / promote to king in row 3", ""),
            (
                "move step / promote to king in rows 2 to 3 / promote to king in row 3",
                "no-effect: promote to king in row 3",
            ),
            (
                "start light king in c2 / start dark king in c4",
                "immobile-marbles: start light in row 1; immobile-marbles: start dark in row 5",
            ),
            ("start light king in c2 / start dark king in c4 / move place", ""),
        ],
    );
    expect(
        &format!("{ARMIES} / kind flag {{ }} / start dark flag in c4 / move step"),
        &[
            ("", "immobile-marbles: flag"),
            ("move shift", ""),
            ("move jump / win when taken 1 flag", ""),
            ("move step, with flag", ""),
        ],
    );
}

#[test]
fn a_move_must_be_able_to_meet_its_requirements() {
    let mut cases = vec![
        ("move step, when hand empty / supply 3 / move place", String::new()),
        ("move step, when hand empty / player dark { supply 0 }", String::new()),
        ("move step east, from row 1", String::new()),
        ("move fly, to c3 / move step, from c3", String::new()),
        ("move step, with enemy, to c4 / move step, from c4", String::new()),
    ];
    for idle in [
        "move step, when hand empty",
        "move step, when taken 1",
        "move step, when first move and not first move",
        "move step, from c3",
        "move step, to c3",
        "move step, distance 5",
        "move step, beside stone",
        "move step, with stone",
        "move step, onto stone",
        "move step east, then step, when line 6",
        "move step east, then turn, around a1",
    ] {
        cases.push((idle, format!("no-effect: {idle}")));
    }
    let cases: Vec<_> = cases.iter().map(|(rules, found)| (*rules, found.as_str())).collect();
    expect(
        &format!("{ARMIES} / neutral stone / move step sideways / start empty in a1 + a5"),
        &cases,
    );
}

#[test]
fn only_what_is_taken_counts_as_a_capture() {
    expect(
        &format!("{EMPTY} / move place"),
        &[
            ("take flanked / win when taken 2 / must take / score taken", ""),
            ("flip flanked / win when taken 2", "impossible-goal: taken 2"),
            ("flip flanked / must take", "no-effect: must take"),
            ("flip flanked / score taken", "no-effect: score taken"),
            ("move jump, no take / win when taken 1", "impossible-goal: taken 1"),
            ("take flanked 3", ""),
            ("take flanked 4", "no-effect: take flanked 4"),
            ("take 1 after line 6", "no-effect: take 1 after line 6"),
            ("supply 2 / take back 1 after line 3", "no-effect: take back 1 after line 3"),
            ("supply 4 / lose when fewer than 3", "impossible-goal: fewer than 3"),
            ("supply 4 / lose when fewer than 3 / flip neighbours", ""),
            ("supply 2 / win when line 4 / flip neighbours", ""),
        ],
    );
}

#[test]
fn groups_and_shapes_need_room_and_marbles() {
    let long = "shape { / o o o o o o / }";
    let square = "shape { / o o / o o / }";
    let blamed = |goal: &str| format!("impossible-goal: {}", goal.replace(" / ", "\n"));
    expect(
        EMPTY,
        &[
            ("move place / supply 5 / win when connect row 1, row 5", ""),
            (
                "move place / supply 4 / win when connect row 1, row 5",
                &blamed("connect row 1, row 5"),
            ),
            ("move place / supply 3 / win when connect 2 of a1, a3, e5", ""),
            (
                "move place / win when connect a1, a2 along diagonal",
                &blamed("connect a1, a2 along diagonal"),
            ),
            ("move place / win when ring", ""),
            ("move place in edge + c3 / move step north / win when ring", ""),
            ("move place in row 1 / move step east / win when ring", &blamed("ring")),
            (&format!("move place / win when {long}"), &blamed(long)),
            (&format!("move place / supply 3 / win when {square}"), &blamed(square)),
            (&format!("move place / supply 3 / win when {square} with any"), ""),
            ("neutral stone / move place, with stone / win when line 5 with stone", ""),
        ],
    );
}

#[test]
fn the_conditions_of_a_goal_must_be_able_to_hold_together() {
    expect(
        &format!("{EMPTY} / move place"),
        &[
            ("win when line 3 and not line 4", ""),
            ("win when line 3 and not line 3", "impossible-goal: line 3 and not line 3"),
            ("win when reach c3 and not first move", ""),
            ("win when reach c3 and first move", "impossible-goal: reach c3 and first move"),
            ("win when reach c3 and first move / move place, then place", ""),
            ("win when stuck and first move", ""),
        ],
    );
}

#[test]
fn a_move_limit_counts_every_part_and_every_flip() {
    expect(
        "layout square 5 x 5 / win when line 4 / draw after 3 moves",
        &[
            ("move place", "impossible-goal: line 4"),
            ("move place, then place", ""),
            ("move place / flip neighbours / start dark in a1", ""),
        ],
    );
}

#[test]
fn the_first_move_follows_the_setup() {
    expect(
        &format!("{EMPTY} / setup 4"),
        &[
            ("move step, when first move", ""),
            (
                "move step / win when shape { / o o / o o / }",
                "decided-in-setup: shape {\no o\no o\n}",
            ),
        ],
    );
}

#[test]
fn a_start_without_a_move_is_told_what_forbids_one() {
    for (rules, expected) in [
        ("move step", "A move needs marbles"),
        ("move place, capturing\nflip flanked", "requirements"),
        ("move place, when not first move", "requirements"),
        ("move place, then jump", "all its parts"),
    ] {
        let source = format!("layout square 5 x 5\nscore most\n{rules}");
        let compilation = crate::compile(&source, "test");
        let mut found = compilation.diagnostics().iter();
        let fault = found.find(|it| it.code() == Code::NoFirstMove).unwrap();
        assert!(fault.help().contains(expected), "{rules}: {}", fault.help());
    }
}

#[test]
fn the_choices_of_parts_multiply() {
    // Three of 361 cells can be chosen in 7,775,940 ways, and two in 64,980.
    let turn = "move place, then place, then place";
    expect(
        "layout square 19 x 19 / win when line 6",
        &[("move place, then place", ""), (turn, &format!("too-many-moves: {turn}"))],
    );
}
