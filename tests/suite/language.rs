//! Which rules go together, what their words mean to each player, and what stays a name.

use serde_json::{Value, json};
use totike::{Code, Diagnostic};

use crate::support::board;

/// Of statements with semicolons between them. The checks' verdicts on the game are left out.
fn mistakes(statements: &str) -> Vec<Diagnostic> {
    let mut found = totike::check(&statements.replace("; ", "\n"), "test");
    found.retain(|fault| {
        use Code::{BadOption, BadValue, SaidTwice, Syntax, UnknownDirection, UnknownName};
        matches!(
            fault.code(),
            BadOption | BadValue | SaidTwice | Syntax | UnknownDirection | UnknownName
        )
    });
    found
}

/// The board file of some statements, with goals that any board can meet.
fn file(statements: &str) -> Value {
    let source = format!("{}\nscore most", statements.replace("; ", "\n"));
    serde_json::from_str(&board(&source).to_json()).unwrap()
}

const MOVEMENTS: &str = "roll place lift step jump push shift insert sidestep turn fly spread";

/// As the tables of the manual have it.
#[test]
fn each_option_goes_with_just_its_movements() {
    let journeys = "step fly spread jump";
    for (option, movements) in [
        ("from a1", "step fly spread jump roll insert"),
        ("to a1", journeys),
        ("same marble", journeys),
        ("beside enemy along any", "step fly spread jump place roll"),
        ("when not first move and hand empty", MOVEMENTS),
        ("capturing", "roll place lift step jump push shift insert fly spread"),
        ("with wall", "step fly jump place roll spread"),
        ("with enemy king", "step fly jump"),
        ("over own king", "step spread jump"),
        ("onto king", "step fly"),
        ("keep own king", "push shift insert"),
        ("distance 2", "step fly spread"),
        ("distance 2 to 3", "step spread"),
        ("distance any", "step spread push shift"),
        ("distance furthest", "step spread"),
        ("distance line", "step spread"),
        ("chain, may stop, straight, no reverse, flying, take last", "jump"),
        ("no take", "jump"),
        ("around b2, by 2", "turn"),
    ] {
        for movement in MOVEMENTS.split(' ') {
            let found = mistakes(&format!(
                "layout square 4 x 4; neutral wall; kind king; move place, then {movement}, {option}"
            ));
            let is_allowed = movements.split(' ').any(|allowed| allowed == movement);
            assert_eq!(found.is_empty(), is_allowed, "{movement}, {option}: {found:?}");
            assert!(found.iter().all(|fault| fault.code() == Code::BadOption), "{found:?}");
        }
    }
    for movement in MOVEMENTS.split(' ') {
        assert_eq!(mistakes(&format!("layout hex 3; move {movement}, compulsory")), []);
        let in_kind = mistakes(&format!("layout hex 3; kind king {{ move {movement} }}"));
        assert_eq!(
            in_kind.is_empty(),
            "step fly spread jump push".split(' ').any(|it| it == movement)
        );
    }
}

/// A player's rules, without what only says where their words came from.
fn rules_of(statements: &str, seat: usize) -> Value {
    let mut player = file(statements)["players"][seat].take();
    player
        .as_object_mut()
        .unwrap()
        .retain(|field, _| !["facing", "regions"].contains(&field.as_str()));
    player
}

#[test]
fn a_relative_direction_is_the_compass_turned() {
    for (layout, side, relative, compass) in [
        ("square 3 x 3", "north", "forward", "n"),
        ("square 3 x 3", "south", "forward-diagonal", "se sw"),
        ("square 3 x 3", "east", "sideways backward", "n s w"),
        ("square 3 x 3", "west", "backward-diagonal", "ne se"),
        ("points { o-o-o }", "west", "forward", "w"),
        ("hex 3", "north", "forward-diagonal sideways", "ne nw e w"),
        ("hex 3", "east", "forward backward-diagonal", "e nw sw"),
        ("triangles 4", "south", "backward-diagonal", "ne nw"),
    ] {
        let with = |directions: &str| {
            let block = format!("player dark {{ facing {side}; move step {directions} }}");
            rules_of(&format!("layout {layout}; move place; {block}"), 1)
        };
        assert_eq!(with(relative), with(compass), "{layout}, facing {side}: {relative}");
    }
}

#[test]
fn a_region_means_to_each_player_what_their_side_and_block_say() {
    let square = "layout square 4 x 3";
    for (statements, region, meanings) in [
        (square.to_owned(), "far row", ["row 3", "row 1"]),
        (format!("{square}; first dark"), "home row", ["row 1", "row 3"]),
        (format!("{square}; remove row 3"), "far row", ["row 2", "row 1"]),
        (format!("{square}; player light {{ facing west }}"), "far row", ["column a", "row 1"]),
        ("layout hex 2; player dark { facing east }".to_owned(), "far row", ["row 3", "c2"]),
        (
            format!("{square}; region a = b except column a; region b = far row"),
            "a",
            ["b3:d3", "b1:d1"],
        ),
        (
            format!("{square}; region a = b + d3; region b = a1; player dark {{ region b = b2 }}"),
            "a",
            ["a1 + d3", "b2 + d3"],
        ),
        (format!("{square}; region home = a1; region far = b1"), "home + far", ["a1:b1", "a1:b1"]),
    ] {
        for (seat, meaning) in meanings.into_iter().enumerate() {
            let with = |region| {
                rules_of(&format!("{statements}; move place; move step, to {region}"), seat)
            };
            assert_eq!(with(region), with(meaning), "{statements}: {region}");
        }
    }
}

#[test]
fn a_board_that_never_speaks_of_sides_records_none() {
    assert_eq!(file("layout square 3 x 3; move place")["players"][0].get("facing"), None);
    let players = &file("layout square 3 x 3; move place in home row")["players"];
    assert_eq!([&players[0]["facing"], &players[1]["facing"]], ["north", "south"]);
}

#[test]
fn a_kind_is_kept_by_pictures_and_images() {
    let start = |statements: &str| {
        file(&format!("layout square 3 x 2; move place; kind king as Q; {statements}"))["start"]
            .take()
    };
    let expected =
        start("start light king in a1; start dark king in a2; start light in b1; start dark in b2");
    assert_eq!(start("start {; dQ d .; LQ l .; }"), expected);
    assert_eq!(start("start {; . . .; lq l .; }; mirror start top-bottom, next player"), expected);
}

const NEW_WORDS: &str = "facing forward backward sideways forward-diagonal home far kind promote fly \
    spread furthest line onto may stop straight reverse flying last around by with to beside along \
    when capturing must most flip flanked neighbours enclosed against only spare lines then same \
    marble swap connect one group ring shape hand first not largest territory and from in";

/// The board is the same as with a name that is no keyword.
#[test]
fn every_new_word_is_a_name_too() {
    let templates = [
        "players NAME as x, other; start NAME in a1; first NAME; move place; player NAME { supply 5 }; \
         move step, onto NAME, beside NAME along any; move jump with NAME, over NAME, chain; \
         take flanked, only NAME; win when taken 2 NAME and line 2 with NAME; \
         lose when fewer than 1 NAME and taken 1 NAME; claim NAME wins in 9",
        "neutral NAME as x; start NAME in a1; move place; move place with NAME, then spread with NAME, same marble; \
         win when surround NAME and one group with NAME along any",
        "kind NAME as x { move step }; start dark NAME in a1; promote to NAME in far row; move place; \
         move step, onto enemy NAME, onto NAME; move jump with own NAME; \
         win when taken 1 enemy NAME and reach b2 with NAME; lose when taken 2 own NAME",
        "region NAME = a1:b1; move place in NAME, when not reach NAME, then turn, around NAME; \
         move step from NAME, to NAME, when connect c3, NAME, then place; take flanked, against NAME; \
         move insert, keep own from NAME; win when connect NAME, d4 along any; \
         win when connect 2 of d4, NAME, c4 and fill NAME with enemy",
    ];
    for template in templates {
        let with =
            |name: &str| file(&format!("layout square 4 x 4; {}", template.replace("NAME", name)));
        let neutral = with("zzz").to_string();
        for word in NEW_WORDS.split(' ') {
            assert_eq!(with(word).to_string(), neutral.replace("zzz", word), "{word}");
        }
    }
}

#[test]
fn a_variant_changes_every_statement_by_its_topic() {
    let base = "layout square 4 x 4; move place; move jump; start dark king in a1";
    let king = "kind king { move step }";
    for (before, change, after) in [
        ("swap", "without swap", ""),
        ("must take most", "must take", "must take"),
        ("must take", "without must take", ""),
        ("promote to king in row 1", "promote to king in row 2", "promote to king in row 2"),
        ("promote to king in row 1", "without promote", ""),
        ("take flanked; flip flanked", "take flanked 2", "flip flanked; take flanked 2"),
        ("take flanked; take enclosed", "without take enclosed", "take flanked"),
        ("take neighbours; flip neighbours", "without flip neighbours", "take neighbours"),
        (
            "take 1 after line 2; take back 1 after line 3",
            "without take 1",
            "take back 1 after line 3",
        ),
        ("move spread, then step; move step", "without move spread", "move step"),
        ("", "also kind king { move fly }", "kind king { move fly }"),
        ("kind queen { move fly }", "kind queen { move jump }", "kind queen { move jump }"),
        ("kind queen { move fly }", "without kind queen", ""),
        (
            "player dark { facing east }",
            "player dark { facing west }",
            "player dark { facing west }",
        ),
        ("score taken", "score territory", "score territory"),
    ] {
        let source =
            |rest: String| format!("{base}; {king}; {rest}; win when line 3").replace("; ", "\n");
        let varied = source(format!("{before}; variant v {{ {change} }}"));
        let chosen = totike::compile_variant(&varied, "test", &["v"]).into_board().unwrap();
        let [mut chosen, plain] = [chosen, board(&source(after.to_owned()))]
            .map(|board| serde_json::from_str::<Value>(&board.to_json()).unwrap());
        for field in ["players", "kinds", "swap"] {
            assert_eq!(chosen[field].take(), plain[field], "{before}, with {change}: {field}");
        }
    }
}

/// Each statement that the answer to a word from another game offers can be written as it stands.
#[test]
fn the_statements_that_a_hint_offers_are_right() {
    let words = "capture replace slide hop convert clone teleport king crown rook knight twice pie \
                 pass castle checkmate komi";
    for word in words.split(' ') {
        let found = mistakes(&format!("layout square 4 x 4; {word}"));
        let offers = found[0].help().split('`').skip(1).step_by(2);
        let offers: Vec<&str> =
            offers.filter(|offer| offer.contains(' ') || *offer == "swap").collect();
        assert!(!offers.is_empty(), "{word}: {}", found[0].help());
        for offer in offers {
            assert_eq!(
                mistakes(&format!("layout square 4 x 4; kind king; {offer}")),
                [],
                "{offer}"
            );
        }
    }
}

/// Nothing that a source is refused can be had by editing its board file.
#[test]
fn a_board_file_is_held_to_the_same_rules() {
    let stuck = json!([{ "kind": "stuck" }]);
    let range = |least: u32, most: u32| json!({ "kind": "range", "least": least, "most": most });
    for (statements, place, field, value, cause) in [
        ("move push", "/moves/0", "requires", json!({ "to": ["a1"] }), "`to` does not fit"),
        ("move lift", "/moves/0", "requires", json!({ "from": ["a1"] }), "`from` does not fit"),
        ("move turn", "/moves/0", "requires", json!({ "capturing": true }), "`capturing` does not"),
        ("move step", "/moves/0", "requires", json!({ "when": stuck }), "cannot wait for `stuck`"),
        ("move step", "/moves/0", "neutral", json!("wall"), "`neutral` does not fit"),
        ("move spread", "/moves/0", "with", json!(["dark"]), "`with` does not fit"),
        ("move shift", "/moves/0", "of_kind", json!("king"), "the move of one kind"),
        ("move step", "/moves/0", "same_marble", json!(true), "needs a part before it"),
        ("move step", "/moves/0", "distance", range(0, 1), "begins at 0"),
        ("move spread", "/moves/0", "distance", range(3, 2), "runs backwards"),
        ("move step, distance furthest", "/moves/0", "onto", json!(["dark"]), "go with `onto`"),
        ("move turn", "/moves/0", "by", json!(8), "cannot be turned by 8"),
        ("move jump", "/moves/0", "straight", json!(true), "is a single jump"),
        ("move jump, chain, no take", "/moves/0", "longest", json!(true), "there are none"),
        ("move push, then step", "/moves/0/then", "same_marble", json!(true), "several marbles"),
        ("move step, then jump", "/moves/0/then", "compulsory", json!(true), "in a later part"),
        ("move step, then jump", "/moves/0/then", "fresh", json!(true), "one turn to the next"),
        ("move jump, then step", "/moves/0", "offer", json!(true), "cannot have `then`"),
        ("move jump; must take", "/moves/0", "offer", json!(true), "cannot have `must take`"),
        ("move jump; swap", "/moves/0", "offer", json!(true), "cannot have `swap`"),
        ("take flanked", "/effects/0", "length", json!(0), "`length` is 0"),
        ("take neighbours", "/effects/0", "victims", json!(["light"]), "of other players"),
        ("take back 1 after line 2", "/take_back/0/line", "length", json!(0), "length 0"),
        ("win when connect a1, d4", "/win/0/0", "count", json!(3), "no more than it has"),
        ("move step, when not line 2", "/moves/0/requires/when/0", "length", json!(0), "length 0"),
    ] {
        let head = "layout square 4 x 4; neutral wall; kind king";
        let mut file = file(&format!("{head}; {statements}; move place"));
        file["players"][0].pointer_mut(place).unwrap()[field] = value;
        let fault = totike::load(&file.to_string()).into_board().unwrap_err();
        assert_eq!(fault.code(), Code::BadBoardFile);
        assert!(fault.message().contains(cause), "{statements}, {field}: {fault}");
    }
}

/// Of two statements that make the same move, the earlier gives it its name.
#[test]
fn the_moves_of_a_kind_are_common_ones_in_the_order_of_the_source() {
    let statements = "layout square 3 x 3; player light { move place }; move roll; \
                      kind king { move fly }; move step";
    let moves = file(statements)["players"][0]["moves"].take();
    let movements: Vec<&Value> = moves.as_array().unwrap().iter().map(|it| &it["kind"]).collect();
    assert_eq!(movements, ["roll", "fly", "step", "place"]);
}
