//! The rules in words.

use totike::{Language, Sheet, SheetOptions};

use crate::support::{Desk, board, gallery_board};

const LANGUAGES: [Language; 2] = [Language::English, Language::Hungarian];

#[test]
fn the_rules_of_each_family_read_well() {
    let names = [
        "totike-rosette",
        "castle",
        "hopp-kopp",
        "fox-and-17-geese",
        "leave-five",
        "pylos",
        "kuba",
        "abalone-square-long",
        "pikk-pakk-3",
        "rotary",
        "tologatos-amoba",
    ];
    for (language, label) in LANGUAGES.into_iter().zip(["english", "hungarian"]) {
        let all: Vec<String> = names
            .iter()
            .map(|name| format!("# {name}\n{}", gallery_board(name).rules(language)))
            .collect();
        insta::assert_snapshot!(label, all.join("\n"));
    }
}

#[test]
fn the_rules_of_the_classics_read_well() {
    let names = [
        "amazons",
        "atari-go",
        "ataxx",
        "brandubh",
        "connect6",
        "draughts-international",
        "halma",
        "havannah",
        "hex",
        "lines-of-action",
        "mu-torere",
        "nine-mens-morris",
        "pentago",
        "reversi",
        "teeko",
    ];
    for (language, label) in LANGUAGES.into_iter().zip(["classics_english", "classics_hungarian"]) {
        let rules = |name: &str| format!("# {name}\n{}", gallery_board(name).rules(language));
        insta::assert_snapshot!(label, names.map(rules).join("\n"));
    }
}

/// If two different games read the same, some rule has been left unsaid.
#[test]
fn every_option_and_ending_changes_the_words() {
    let frame = "layout square 6 x 6\nneutral red\nstart light in a1:b2\nstart dark in e5:f6\nstart red in c3\nmove step\nwin when line 3\n";
    let options = |lead: &str, options: &str| {
        options.split(';').map(|option| format!("{lead}{option}")).collect::<Vec<_>>()
    };
    let extras = [
        options("move ", "roll;roll from edge;place in row 3;step diagonal;step north;shift;insert;insert from row 1;sidestep;sidestep up to 3;turn;turn majority"),
        options("move jump", "; any;, over own;, over any;, over red;, chain;, compulsory;, chain, longest;, fresh;, offer"),
        options("move fly", ";, distance 2;, distance 3; any, distance 2;, onto enemy;, onto own;, onto red;, onto any;, onto any, onto empty;, onto enemy, onto empty"),
        options("move push", ";, majority;, outnumber;, up to 2;, length 2;, length 1 to 3;, free behind;, edge wraps;, no undo;, distance any;, distance own;, distance any, gather"),
        options("move push, edge drops", ";, keep own;, keep red;, again"),
        options("win when ", "line 4;line 4 exactly;line 4 along diagonal;fill c4:d4;reach row 4;surround red;taken 1 red;taken 1 enemy;fewer than 2;fewer than 2 dark;east of red and stuck;south of red and stuck;left 3;left 3 in edge;stuck"),
        options("", "lose when stuck;score most in edge;score furthest north;score furthest west in row 1;draw after 9 moves;setup 2;setup 2 in edge;setup 2, last starts"),
        options("move place\n", ";supply 5;take back 1 to 2 after square;take back 0 to 2 after square;take back 1 to 2 after square in a1:c3"),
        options("move step any, ", "distance 2;distance 1 to 2;distance any;distance furthest;distance line;distance 2, over own;distance 2, over any;onto enemy;onto enemy, onto empty;with red;with enemy;from row 1;to row 1;beside red;beside red along north;when taken 1;when not taken 1;when first move;when not first move;compulsory;then step;then step, same marble;then step, when line 2;then place;then place with red"),
        options("move spread", ";, distance 2;, distance 2, over own;, from row 1;, to row 1;, beside red; with red"),
        options("move jump, ", "no take;flying;chain, may stop;chain, straight;chain, take last;chain, no take;chain, flying;chain, flying, no reverse"),
        options("move turn, ", "by 2;around c3;around c3, by 2"),
        options("", "take flanked;take flanked 1;take flanked 2;take flanked along any;take flanked, against row 1;flip flanked;take neighbours;flip neighbours;take enclosed;take enclosed along any;take 1 after line 2;take 1 after line 2, spare lines;take neighbours\nmust take;take neighbours\nmust take most;take neighbours\nmove fly, capturing;move place\ntake back 1 to 2 after line 2;swap"),
        options("kind king { move fly }\npromote to king in far row\n", ";win when line 2 with king;win when taken 1 king;take neighbours, only king;move jump, over enemy king"),
        options("win when ", "connect row 1, row 6;connect row 1, row 6 along any;connect 2 of row 1, row 6, column c;connect row 1, row 6, column c;ring;reach row 4 with red;not line 2;one group along diagonal"),
        options("score ", "taken;largest group;largest group along any;territory"),
    ]
    .concat();
    for language in LANGUAGES {
        let mut seen = std::collections::HashMap::new();
        for extra in &extras {
            let twin = seen.insert(board(&format!("{frame}{extra}")).rules(language), extra);
            // On a board without grooves, to roll is to place.
            assert!(twin.is_none_or(|twin| twin == "move roll"), "`{extra}` reads like {twin:?}");
        }
    }
}

/// A board's statements, separated by semicolons.
fn rules_of(statements: &str) -> [String; 2] {
    let board = board(&statements.replace("; ", "\n"));
    LANGUAGES.map(|language| board.rules(language))
}

/// Checks each board's rules for a phrase in English and one in Hungarian.
fn assert_said(phrases: [&str; 2], said: &[&str], unsaid: &[&str]) {
    for (boards, is_said) in [(said, true), (unsaid, false)] {
        for statements in boards {
            for (rules, phrase) in rules_of(statements).iter().zip(phrases) {
                assert_eq!(
                    rules.contains(phrase),
                    is_said,
                    "“{phrase}” for `{statements}`:\n{rules}"
                );
            }
        }
    }
}

const ARMIES: &str = "layout square 8 x 8; start light in rows 1 to 2; start dark in rows 7 to 8";
const SHEEP: &str = "layout square 8 x 8; players wolf, sheep; start wolf in d8; start sheep in a1 + c1 + e1 + g1; \
                     player wolf { move step diagonal }; player sheep { move step ne nw }";

#[test]
fn a_draw_is_named_just_where_there_can_be_one() {
    assert_said(
        ["draw", "döntetlen"],
        &[
            "layout square 7 x 6; arrows south",
            "layout square 3 x 3; move place; win when line 3",
            "layout square 6 x 6; move place; score most in all",
        ],
        &[
            "layout hex 2; move place; win when line 3; lose when stuck",
            "layout hex 5; move place; win when stuck",
            "layout hex 5; players a, b, c; move place; lose when stuck",
            "layout square 3 x 3; move place; win when line 2",
            "layout square 4 x 4; floors 4; move place; win when reach floor 4",
            "layout square 7 x 7; move place; score most in all",
            "layout square 6 x 6; move place; lose when stuck; draw after 36 moves",
            &format!("{SHEEP}; lose when stuck"),
        ],
    );
}

#[test]
fn each_way_to_a_halt_is_named_just_where_it_can_happen() {
    assert_said(
        ["nobody can move", "senki sem tud lépni"],
        &[
            "layout square 7 x 6; arrows south",
            &format!("{ARMIES}; move step north; win when line 8 along north"),
        ],
        &[
            &format!("{ARMIES}; move step; win when line 8 along north"),
            &format!("{ARMIES}; move shift; win when line 8 along north"),
            "layout square 6 x 6; move insert, edge drops",
            "layout square 7 x 6; arrows south; draw after 20 moves",
        ],
    );
    assert_said(
        ["third time", "harmadszor"],
        &[
            &format!("{ARMIES}; move step; win when line 8 along north"),
            &format!("{SHEEP}; win when reach d4"),
        ],
        &[
            &format!("{ARMIES}; move step north east; move jump any; win when taken 3"),
            "layout square 6 x 6; move place; move jump; win when taken 3",
        ],
    );
    assert_said(
        ["miss your turn", "kimaradsz"],
        &["layout square 7 x 6; arrows south; player light { supply 10 }"],
        &["layout square 7 x 6; arrows south; supply 21", "layout square 7 x 7; move insert"],
    );
}

#[test]
fn a_chain_turns_only_where_its_directions_cross() {
    let chain = |directions: &str| {
        format!("{ARMIES}; move step; move jump {directions}, chain; win when taken 3")
    };
    assert_said(
        ["may turn", "irányt is válthatsz"],
        &[&chain(""), &chain("diagonal")],
        &[&chain("east"), &chain("east west"), &chain("north east")],
    );
    assert_said(
        ["any of these directions", "irányok bármelyikében"],
        &[&chain("north east")],
        &[&chain("east"), &chain("east west")],
    );
}

#[test]
fn the_rules_say_who_wins_when_a_move_meets_two_goals() {
    assert_said(
        ["the player who made the move wins", "az nyer, aki lépett"],
        &[
            "layout square 7 x 7; move insert",
            &format!("{ARMIES}; move step; move jump; win when left 20"),
        ],
        &["layout square 7 x 7; move place", &format!("{ARMIES}; move push; win when fill d4:e5")],
    );
    assert_said(
        ["soonest wins", "hamarabb következne"],
        &["layout square 7 x 7; players a, b, c; move insert"],
        &["layout square 7 x 7; move insert"],
    );
    assert_said(
        ["only the win counts", "csak a győzelem számít"],
        &["layout hex 5; move place; win when line 4; lose when line 3"],
        &["layout hex 5; move place; lose when line 3"],
    );
    assert_said(
        ["the player who made the move loses", "az veszít, aki lépett"],
        &["layout square 7 x 7; move insert; lose when line 3"],
        &["layout square 7 x 7; move place; lose when line 3"],
    );
}

#[test]
fn setup_says_who_sets_down_what_and_in_which_order() {
    let [english, hungarian] =
        LANGUAGES.map(|language| gallery_board("abalone-setup").rules(language));
    assert!(english.contains("each player sets down 14 marbles of their own colour"), "{english}");
    assert!(english.contains("one marble at a time: black, then white"), "{english}");
    assert!(hungarian.contains("minden játékos lerak 14 saját színű golyót"), "{hungarian}");
}

#[test]
fn an_overlay_says_how_to_cut_and_lay_it_and_floors_are_numbered_in_hungarian() {
    let text_of = |name: &str, language| {
        let mut options = SheetOptions::default();
        options.language = language;
        Sheet::new(&gallery_board(name), &options).unwrap().svg_pages().collect::<String>()
    };
    assert!(text_of("connect-four", Language::English).contains("Cut out the board"));
    assert!(!text_of("abalone", Language::English).contains("Cut out the board"));
    let pylos = text_of("pylos", Language::Hungarian);
    assert!(pylos.contains("Vágd ki") && pylos.contains("2. szint") && !pylos.contains("Szint 2"));
}

#[test]
fn a_groove_that_ends_may_be_chosen_just_where_another_leads_on() {
    let grooves = "layout square 4 x 4; groove a1 to c1; groove c1 to c4; win when line 2";
    assert_said(
        ["choose a groove that ends", "amely azon a mezőn ér véget"],
        &[grooves, "layout hex 4; remove d4; grooves inward along any"],
        &[
            "layout square 7 x 6; arrows south",
            "layout square 4 x 4; groove a2 to d2; groove c1 to c4",
            &format!("{grooves}; move roll from a1"),
        ],
    );
}

const HOLED: &str = "layout square 5 x 5; remove c3; start light in a3 + a1; start dark in b3 + e5; win when reach e3";

#[test]
fn a_gap_is_said_to_be_an_edge_wherever_a_rule_meets_one() {
    let holed = |rules: &str| format!("{HOLED}; {rules}");
    assert_said(
        ["into a gap counts as pushing it off", "a hézagba tolás is letolásnak számít"],
        &[
            &holed("move push, edge drops"),
            &holed("move shift, edge wraps"),
            &holed("move push"),
            "layout hex 4; remove d4; move insert",
            "layout square 5 x 5; remove c5; move insert east",
        ],
        &[
            &holed("move step"),
            &format!("{ARMIES}; move push any, edge drops; win when taken 1"),
            "layout hex 4; move insert",
            "layout triangles 5; move insert",
            "layout square 5 x 5; remove c5; move insert north",
            "layout square 5 x 5; remove a1; move insert",
        ],
    );
    assert_said(
        ["may not cross a gap", "nem vezethet át a tábla hézagain"],
        &[&holed("move fly, distance 2")],
        &[
            &holed("move fly"),
            &format!("{ARMIES}; move fly, distance 2; win when line 8 along north"),
        ],
    );
    assert_said(
        ["slide a marble in from a gap", "hézag felől"],
        &[
            &holed("move insert"),
            &holed("move insert east, from d3"),
            "layout triangles 6; remove d3; move insert",
        ],
        &[
            &holed("move insert west, from d3 + column e"),
            &holed("move insert, from row 1"),
            &holed("move push"),
        ],
    );
    assert_said(
        ["beside a gap cannot be surrounded", "hézag mellett álló"],
        &[&holed("move step; win when surround enemy")],
        &[&format!("{ARMIES}; move step; win when surround enemy")],
    );
    assert_said(
        ["across a gap", "hézagán át"],
        &[&holed("move place; win when line 4")],
        &[&holed("move place; win when reach c4"), "layout hex 4; move place; win when line 4"],
    );
    assert_said(
        ["edge of the board or of a gap", "a tábla vagy a hézagok szélén"],
        &["layout square 5 x 5; remove c3; move place; win when reach edge"],
        &["layout square 5 x 5; move place; win when reach edge"],
    );
}

#[test]
fn free_lines_are_listed_where_the_drawing_does_not_tell_them() {
    let cells = "cell a1 at (0mm, 0mm); cell b1 at (30mm, 0mm); cell c1 at (60mm, 0mm); \
                 cell a2 at (0mm, 30mm); cell c2 at (60mm, 30mm)";
    let free =
        |lines: &str| format!("layout free {{; {cells}; {lines}; }}; move place; win when line 2");
    let cases = [
        (
            "line a1 b1 c1; line a1 a2 c2",
            "This is one line: a1–a2–c2. Every other line is straight.",
        ),
        (
            "line a1 b1 c1; line a1 a2 c2 c1, closed",
            "one line: a1–b1–c1; a1–a2–c2–c1–a1 (a closed loop).\n",
        ),
        ("line a1 b1; line b1 c1; line a2 c2", "one line: a1–b1; b1–c1. Every other"),
        ("line a1 c1; line a2 b1", "This is one line: a1–c1."),
    ];
    for (lines, said) in cases {
        let [english, hungarian] = rules_of(&free(lines));
        assert!(english.contains(said), "{english}");
        assert!(hungarian.contains("a1–"), "{hungarian}");
    }
    assert_said(["a1–"; 2], &[], &[&free("line a1 b1 c1; line a1 a2; line a2 c2")]);
}

#[test]
fn an_area_is_told_by_its_parts() {
    let frame =
        "layout square 9 x 9; region moat = row 5 + column e; region yard = c3:g7; move place";
    let cases = [
        (
            "score most in moat + yard",
            "in the area marked “yard” or in the area marked “moat”.",
            "áll a „yard” területen és a „moat” területen.",
        ),
        (
            "win when reach yard except moat",
            "in the area marked “yard” (except the area marked “moat”).",
            "a „yard” területen (a „moat” területet kivéve).",
        ),
        (
            "win when reach row 1 + row 9 + b4",
            "in row 1, in row 9 or on b4.",
            "az 1. sorban, a 9. sorban vagy a b4 mezőn.",
        ),
        (
            "win when fill c5:g5 + e3:e7",
            "the overlap of the areas marked “moat” and “yard”",
            "terület közös részét",
        ),
        ("score most in a1 + c2 + e8", "on a1, c2 or e8.", "áll az a1, c2 és e8 mezőkön."),
        ("win when reach a1 + c2", "on a1 or c2.", "az a1 vagy c2 mezőn."),
        ("move insert, from row 1", "must land in row 1.", "csak az 1. sorba"),
    ];
    for (rule, english, hungarian) in cases {
        assert_said([english, hungarian], &[&format!("{frame}; {rule}")], &[]);
    }
    assert_said(
        ["away from the edge.", "mezőre, de nem a tábla szélére."],
        &["layout hex 4; move place in all except edge"],
        &[],
    );
    assert_said(
        ["away from the edge.", "a tábla szélével nem érintkező mezőkön."],
        &["layout hex 4; move place; win when reach all except edge"],
        &[],
    );
}

#[test]
fn common_colours_have_hungarian_names() {
    let names = |players: &str| {
        rules_of(&format!("layout square 6 x 6; players {players}; move place"))[1].clone()
    };
    let rules = names("orange, purple, pink, gold, silver, darkgreen");
    assert!(
        rules.contains(
            "narancssárga, majd lila, majd rózsaszín, majd arany, majd ezüst, majd sötétzöld"
        ),
        "{rules}"
    );
    assert!(names("grey, gray, brown").contains("grey, majd gray, majd barna"));
}

#[test]
fn a_solved_sheet_says_what_it_is_in_either_language() {
    let desk = Desk::new();
    desk.write(
        "pegs.board",
        "board \"Pegs\"\nlayout square 4 x 1\nplayers peg\nstart peg in a1 + b1 + d1\nmove jump\nwin when left 1",
    );
    desk.write("game.board", "board \"Game\"\nlayout square 2 x 2\nmove place\nwin when line 2");
    let cases = [
        ("pegs.board", "Solution: Pegs"),
        ("pegs.board --lang hu", "Megoldás: Pegs"),
        ("game.board", "Best play: Game"),
        ("game.board --moves a1", "Best play after 1 given move: Game"),
    ];
    for (index, (arguments, heading)) in cases.into_iter().enumerate() {
        assert_eq!(desk.line(&format!("solve {arguments} --sheet {index}.svg")).code, 0);
        assert!(desk.read(&format!("{index}.svg")).contains(heading), "{heading}");
    }
}

#[test]
fn a_flight_says_at_once_how_far_it_goes_and_lands_on_one_marble() {
    let flying =
        |options: &str| format!("{ARMIES}; move fly{options}; win when line 8 along north");
    let [free, measured] = ["", ", distance 2"].map(flying);
    assert_said(["to any empty cell", "bármelyik üres mezőre"], &[&free], &[&measured]);
    let near = ["an empty cell exactly 2 steps away", "pontosan 2 lépésnyire lévő üres mezőre"];
    assert_said(near, &[&measured], &[&free]);

    let [enemy, any] = [", onto enemy", ", onto any"].map(flying);
    assert_said(["on one of your opponent's marbles,", "Csak ellenséges golyóra"], &[&enemy], &[]);
    assert_said(["on a marble of any colour", "Csak saját vagy más színű golyóra"], &[&any], &[]);
    let puzzle = "layout square 3 x 3; players solo; start solo in edge; move fly, onto own; win when left 1";
    assert_said(["on another marble", "Csak egy másik golyóra"], &[puzzle], &[]);
}

#[test]
fn an_effect_is_told_only_to_those_who_have_victims_for_it() {
    let [english, hungarian] = rules_of(
        "layout square 5 x 5; players red, green, blue; move place; flip neighbours, only red",
    );
    assert!(english.contains("Green: After each") && !english.contains("Red: After"), "{english}");
    assert!(
        hungarian.contains("Kék: Minden") && !hungarian.contains("Piros: Minden"),
        "{hungarian}"
    );
}

#[test]
fn the_small_print_of_effects_is_there_just_where_it_matters() {
    let flipping = |rules: &str| format!("layout square 5 x 5; {rules}; flip flanked; score most");
    let [plain, gapped, rolling] =
        ["move place", "remove c3; move place", "arrows south; move roll"].map(flipping);
    assert_said(["ends at a gap", "hézagainál véget ér"], &[&gapped], &[&plain]);
    assert_said(["where it stops counts", "ahol megáll"], &[&rolling], &[&plain]);
    let parts = flipping("move place, then place");
    assert_said(["After each part", "minden része után"], &[&parts], &[&plain]);
}

#[test]
fn a_sheet_shows_sides_shapes_and_the_regions_of_each_player() {
    let text_of = |source: &str| {
        Sheet::new(&board(source), &SheetOptions::default())
            .unwrap()
            .svg_pages()
            .collect::<String>()
    };
    let cases = [
        ("player light { win when connect row 1, row 5 }", "a side for light to join"),
        ("win when connect a1, e5", "a cell to join"),
        ("win when shape {\no o\no .\n}", "The shape"),
        ("win when reach far row", "forward for dark"),
        (
            "player light { region den = a1 }\nplayer dark { region den = e5 }\nwin when reach den",
            "den (dark)",
        ),
    ];
    let frame = "layout square 5 x 5\nmove place\n";
    let plain = text_of(frame);
    for (rules, words) in cases {
        assert!(text_of(&format!("{frame}{rules}")).contains(words), "{rules}");
        assert!(!plain.contains(words), "{words}");
    }
}
