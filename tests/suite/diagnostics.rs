//! Mistakes, as a designer sees them.

use totike::Code;

use crate::support::{Desk, files_in};

fn shown(source: &[u8]) -> (String, Vec<String>) {
    let desk = Desk::new();
    desk.write("wrong.board", source);
    let report = &desk.run(&["check", "wrong.board", "--json", "--budget", "100000"]).json()[0];
    let codes = report["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["code"].as_str().unwrap().to_owned());
    let messages = desk.run(&["check", "wrong.board", "--budget", "100000"]).err;
    (format!("{}\n{messages}", totike::read(source, "wrong").source()), codes.collect())
}

#[test]
fn each_wrong_example_gives_just_its_code() {
    for &code in Code::ALL {
        let explanation = code.explanation();
        assert!(explanation.text.len() > 40, "{code} is not explained");
        let encoding =
            if code == Code::Encoding { encoding_rs::WINDOWS_1250 } else { encoding_rs::UTF_8 };
        let (snapshot, codes) = shown(&encoding.encode(explanation.wrong).0);
        assert_eq!(codes, [code.name()], "{snapshot}");
        insta::assert_snapshot!(code.name(), snapshot);
    }
}

#[test]
fn each_right_example_is_sound() {
    for &code in Code::ALL {
        let (messages, codes) = shown(code.explanation().right.as_bytes());
        // The examples are small, and so some are won quickly, which is no mistake.
        assert!(
            codes.iter().all(|found| found == "quick-win" && code != Code::QuickWin),
            "{code}: {messages}"
        );
    }
}

/// A line that ends in `#! code` must give that code, and no other line may give any.
#[test]
fn all_mistakes_of_a_file_are_reported_in_one_run() {
    for path in files_in("tests/mistakes", "board") {
        let source = std::fs::read_to_string(&path).unwrap();
        let marked = (1..)
            .zip(source.lines())
            .filter_map(|(number, line)| Some((number, line.split_once("#! ")?.1)));
        let expected: Vec<(usize, &str)> = marked
            .flat_map(|(number, codes)| codes.split(' ').map(move |code| (number, code)))
            .collect();
        let compilation = totike::compile(&source, "wrong");
        let found = compilation
            .diagnostics()
            .iter()
            .map(|found| (found.line_and_column(&source).unwrap().0, found.code().name()));
        let snapshot = shown(source.as_bytes()).0;
        assert_eq!(found.collect::<Vec<_>>(), expected, "{snapshot}");
        let messages = snapshot.strip_prefix(&source).unwrap();
        insta::assert_snapshot!(
            format!("mistakes-{}", path.file_stem().unwrap().display()),
            messages
        );
    }
}

#[test]
fn spans_are_exact_and_count_characters() {
    let source =
        "layout square 7 x 6\nplayers világos, sötét\nregion őű = row 1\nstart sötét in őű + vilag";
    let compilation = totike::compile(source, "test");
    let [found] = compilation.diagnostics() else { panic!("{:?}", compilation.diagnostics()) };
    assert_eq!(&source[found.span().unwrap()], "vilag");
    assert_eq!(found.line_and_column(source), Some((4, 21)));
    assert!(shown(source.as_bytes()).0.contains("wrong.board:4:21"));
}

#[test]
fn a_huge_line_gets_a_short_message() {
    let desk = Desk::new();
    desk.write(
        "long.board",
        format!("layout square 7 x 6\narrows south{}{}", " ".repeat(70_000), "x".repeat(70_000)),
    );
    let run = desk.run(&["check", "long.board"]);
    assert_eq!(run.code, 1);
    assert!(run.err.len() < 2000 && run.err.contains("long.board:2:70013"), "{}", run.err);
}

#[test]
fn limits_are_refused_before_the_work() {
    for source in [
        "layout square 4294967295 x 4294967295",
        "layout square 99999999999999999999999 x 2",
        "layout hex 38",
        "layout square 64 x 64\nfloors 2\nmove place",
        "layout arcs { circles c at (0mm, 0mm) radius 1mm to 9000mm step 0.0000001mm }",
        "layout arcs { rosette petals 200 at 900mm radius 1000mm }",
        "layout arcs { circle c at (0mm, 0mm) radius 10001mm }",
        "layout square 7 x 6\nplayers a, b, c, d, e, f, g",
        "layout square 64 x 64\nprint pitch 10000mm",
        "layout square 7 x 6\nprint copies 4000000000",
        &format!("layout square 7 x 6\n#{}", "x".repeat(1 << 20)),
    ] {
        let codes: Vec<_> = totike::compile(source, "test")
            .diagnostics()
            .iter()
            .map(|found| found.code())
            .collect();
        assert_eq!(codes, [Code::TooLarge], "{source:.80}");
    }
}

#[test]
fn a_board_means_the_same_however_it_was_typed_or_saved() {
    let clean = "board \"Tőtike kettő\"\nlayout square 4 x 4\nplayers világos, sötét\ncolour sötét \"navy\"\n\
                 arrows {\n< < . .\n. . . .\n. . . .\n. . . .\n}\nmirror arrows left-right\nstart sötét in a1\nprint pitch 25mm\n";
    let expected = totike::compile(clean, "test").into_board().unwrap().to_json();
    let utf16: Vec<u8> =
        [0xFEFF].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let retyped = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        (" ", "\t"),
        (" ", "\u{A0}"),
        ("board", "\u{FEFF}BOARD"),
        ("4 x 4", "4×4"),
        ("\"Tőtike kettő\"", "„Tőtike kettő”"),
        ("ö", "o\u{308}"),
        ("colour", "color"),
        (". . . .", "…."),
        ("left-right", "left–right"),
        ("<", "⬅\u{FE0F}"),
        ("arrows {", "arrows\n{"),
        ("25mm\n", "2,5 cm"),
    ];
    let variants = retyped.iter().map(|(from, to)| clean.replace(from, to).into_bytes());
    for bytes in variants.chain([utf16, encoding_rs::WINDOWS_1250.encode(clean).0.into_owned()]) {
        assert_eq!(
            totike::read(&bytes, "test").into_board().unwrap().to_json(),
            expected,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn no_word_is_reserved() {
    let source = "layout square 5 x 5\nplayers and, draw\nneutral in\nregion stuck = row 3\nregion from = row 5\n\
                  start and in a1:b1\nstart draw in from\nstart in in c3\nmove step\nmove jump, over any\n\
                  win when reach stuck and fewer than 2 and\nwin when taken 1 in and stuck";
    assert_eq!(crate::support::board(source).player_names().collect::<Vec<_>>(), ["and", "draw"]);
}

/// What `check` says in a language of some statements, separated by semicolons.
fn checked(statements: &str, language: &str) -> String {
    let desk = Desk::new();
    desk.write("a.board", statements.replace("; ", "\n"));
    let run = desk.run(&["check", "a.board", "--budget", "2000", "--lang", language]);
    run.err + &run.out
}

#[test]
fn a_flight_longer_than_the_board_is_a_warning() {
    for (layout, directions, longest) in [
        ("hex 3", "", 4),
        ("square 4 x 3", "", 5),
        ("square 4 x 3", "any", 3),
        ("square 4 x 3", "north", 2),
        ("rings 2 x 6", "", 4),
    ] {
        let said = |steps: u32| {
            let moves = format!("move place; move fly {directions}, distance {steps}");
            checked(&format!("layout {layout}; {moves}; win when line 3"), "en")
        };
        assert!(!said(longest).contains("no-effect"), "{}", said(longest));
        let warning = said(longest + 1);
        assert!(warning.contains(&format!("this board is {longest} [no-effect]")), "{warning}");
    }
}

#[test]
fn a_missing_distance_is_asked_for_as_its_move_takes_it() {
    let said = |kind: &str| checked(&format!("layout hex 3; move {kind}, distance"), "en");
    assert!(said("fly").contains("Add a whole number."), "{}", said("fly"));
    assert!(said("push").contains("Add `any` or `own`."), "{}", said("push"));
}

#[test]
fn in_for_a_direction_of_a_move_is_told_to_be_spelt_out() {
    for line in ["step out in", "step in", "fly out in, distance 1", "jump in out, chain"] {
        let said = checked(&format!("layout rings 3 x 6; setup 2; move {line}"), "en");
        assert!(said.contains("spell out `inward`"), "{said}");
    }
    assert!(!checked("layout rings 3 x 6; move place in", "en").contains("inward"));
}

#[test]
fn the_summary_points_to_the_gravest_mistake() {
    let said = checked("layout square 4 x 4; move lift; move place; win when taken 1", "en");
    assert!(said.contains("1 error, 1 warning (see `totike explain unwinnable`)"), "{said}");
}

#[test]
fn hungarian_names_a_default_winner_and_an_empty_hand_in_its_own_words() {
    let said = checked("layout square 3 x 3; move place; win when line 2", "hu");
    assert!(said.contains("a világos (`light`) játékos 3 lépésen belül"), "{said}");
    let said = checked("layout square 3 x 3; move step; win when line 3", "hu");
    assert!(said.contains("játékosnak egy sincs"), "{said}");
}

#[test]
fn hungarian_checks_capture_with_the_verb_of_the_rules() {
    let said = checked("layout square 3 x 3; move place; win when taken 1", "hu");
    assert!(said.contains("egyik lépése sem üt ki"), "{said}");
}
