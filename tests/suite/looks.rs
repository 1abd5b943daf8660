//! Points, tilings, seams, added lines and looks, on the sheet and in the rules.

use std::collections::BTreeSet;
use std::fmt::Write;

use totike::{Board, Language, Sheet, SheetOptions};

use crate::support::{Desk, board, svg_pages};

const POINTS: &str = "points {\no---o---o\n|\\  |  /|\n| o-o-o |\n| |   | |\no-o   o-o\n| |   | |\n\
                      | o-o-o |\n|/  |  \\|\no---o---o\n}";
const LAYOUTS: [&str; 10] = [
    POINTS,
    "square 5 x 5",
    "square 5 x 4\nwrap east-west\nwrap north-south",
    "hex 3",
    "triangles 4",
    "rings 3 x 7",
    "arcs {\nstar rays 5 radius 70mm skip 2\ncircle rim at (0mm, 0mm) radius 70mm\n}",
    "tiling octagons 2 x 2",
    "tiling kites 2 x 2",
    "tiling dodecagons 1",
];

fn in_language(language: Language) -> SheetOptions {
    let mut options = SheetOptions::default();
    options.language = language;
    options
}

/// A board with a little of everything, on cells that any layout has.
fn busy(layout: &str, print: &str) -> Board {
    let plain = board(&format!("layout {layout}\nmove place\nscore most in all"));
    let cells: Vec<String> = plain.cell_names().collect();
    let [first, second, third, .., late, last] = &cells[..] else { panic!("{layout}") };
    board(&format!(
        "layout {layout}\nline {first} {late} {second}\ngroove {first} to {late}\n\
         region hidden = {second} + {last}\ncolour hidden \"none\"\n\
         region goal = {late}\ncolour goal \"#102030\"\nlabel {third} \"<Go> & see\"\n\
         start light in {first}\nstart dark in {last}\nmove roll\nmove step\n\
         win when fill hidden\nwin when reach goal and line 3\nprint {print}"
    ))
}

/// The attribute of each element that has it, and the text of each `<text>`.
fn contents(pages: &[String], attribute: &str) -> (Vec<String>, Vec<String>) {
    let (mut values, mut texts) = (Vec::new(), Vec::new());
    for page in pages {
        for node in roxmltree::Document::parse(page).unwrap().descendants() {
            values.extend(node.attribute(attribute).map(String::from));
            texts.extend(node.text().filter(|_| node.has_tag_name("text")).map(String::from));
        }
    }
    (values, texts)
}

#[test]
fn every_look_goes_with_every_layout() {
    for layout in LAYOUTS {
        for print in ["a4", "points", "chequered", "chequered, points, no names"] {
            let board = busy(layout, print);
            let sheet = Sheet::new(&board, &SheetOptions::default()).unwrap();
            let pages: Vec<String> = sheet.svg_pages().collect();
            let (cells, texts) = contents(&pages, "data-cell");
            let case = format!("{layout}, {print}");
            assert_eq!(BTreeSet::from_iter(cells), board.cell_names().collect(), "{case}");
            assert!(texts.iter().any(|text| text.contains("<Go>")), "{case}");
            assert!(!texts.iter().any(|text| text.contains("hidden")), "{case}");
            assert!(!pages.concat().contains("NaN"), "{case}");
            assert!(print.contains("chequered") || pages.concat().contains("#102030"), "{case}");
            let cutter = board.cutter_svg();
            assert!(roxmltree::Document::parse(&cutter).is_ok() && !cutter.contains("NaN"));
        }
    }
}

#[test]
fn without_names_nothing_on_a_sheet_mentions_one() {
    for layout in LAYOUTS {
        for language in [Language::English, Language::Hungarian] {
            let board = busy(layout, "no names");
            let (_, texts) = contents(&svg_pages(&board, &in_language(language)), "data-cell");
            let names: BTreeSet<String> = board.cell_names().collect();
            let mut words =
                texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
            assert_eq!(words.find(|word| names.contains(*word)), None, "{layout}");
            // The two hidden cells bear the sign by which the rules know them.
            assert!(board.rules(language).contains('▲'), "{layout}");
            assert!(texts.iter().filter(|text| *text == "▲").count() >= 2, "{layout}");
        }
    }
}

#[test]
fn a_sheet_has_the_title_and_description_of_its_language() {
    let source = "board \"Hills\"\nboard hu \"Dombok\"\nabout \"Roll.\"\nabout hu \"Guríts.\"\n\
                  layout square 4 x 4\narrows south\nvariant quick {\nwin when line 3\n}";
    let board = totike::compile_variant(source, "hills", &["quick"]).into_board().unwrap();
    for (language, said, unsaid) in [
        (Language::English, ["Hills (quick)", "Roll."], "Dombok"),
        (Language::Hungarian, ["Dombok (quick)", "Guríts."], "Hills"),
    ] {
        let options = in_language(language);
        for sheet in [Sheet::new(&board, &options), Sheet::booklet("All", &[&board], &options)] {
            let svg: String = sheet.unwrap().svg_pages().collect();
            assert!(said.iter().all(|text| svg.contains(text)) && !svg.contains(unsaid));
        }
    }
}

#[test]
fn whoever_begins_gets_the_odd_counter() {
    let dark_counters = |first: &str| {
        let source = format!(
            "layout square 3 x 3\nmove place\nwin when line 3\ncolour dark \"#123456\"\nfirst {first}"
        );
        let svg = svg_pages(&board(&source), &SheetOptions::default()).concat();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let is_counter = |node: &roxmltree::Node| {
            let radius = node.attribute("r").and_then(|radius| radius.parse::<f64>().ok());
            let fill = node.ancestors().find_map(|node| node.attribute("fill"));
            radius.is_some_and(|radius| radius > 7.5) && fill == Some("#123456")
        };
        document.descendants().filter(is_counter).count()
    };
    assert_eq!(["light", "dark"].map(dark_counters), [4, 5]);
}

#[test]
fn the_rules_tell_how_the_lines_run_and_who_begins() {
    let points = format!("layout {POINTS}\nsetup 3\nmove step\nmove jump north\nfirst dark");
    let sources = [
        &format!("{points}\nwin when surround enemy\nwin when line 3 along orthogonal"),
        "layout tiling kagome 2\nmove place\nwin when line 3\nwin when fill edge\n\
         win when surround enemy",
        "layout tiling cairo 2 x 2\nmove place in rows 1 to 2\nlose when line 2",
        "layout square 5 x 4\nwrap east-west\nremove a2\nplayers a, b, c\nfirst b\nmove place\n\
         take back 1 after square",
        "layout square 4 x 4\nline a1 c2 d4, closed\nline a4 d1\nsetup 6\nmove push, edge drops\n\
         move step north\nwin when surround enemy",
        "layout arcs {\nsegment a from (0mm, 0mm) to (30mm, 0mm)\n\
         segment b from (30mm, 0mm) to (60mm, 0mm)\n}\nmove place\nwin when line 2",
        "layout square 5 x 5\nprint no names, points\nlabel c3 \"Home\"\nsetup 2 in columns a to b\n\
         move place in row 5\nmove fly\nwin when reach c3\nwin when fill b2 + e4",
    ];
    let mut text = String::new();
    for source in sources {
        let board = board(source);
        let [english, hungarian] =
            [Language::English, Language::Hungarian].map(|it| board.rules(it));
        writeln!(text, "{source}\n--\n{english}--\n{hungarian}\n====").unwrap();
    }
    insta::assert_snapshot!(text);
}

#[test]
fn the_terminal_shows_joins_seams_and_polygons() {
    let desk = Desk::new();
    let mut text = String::new();
    for layout in [
        &format!("{POINTS}\nline a1 c4\nlabel a5 \"Home\""),
        "square 4 x 3\nwrap east-west\nwrap north-south\nremove a2",
        "tiling octagons 1 x 1",
    ] {
        desk.write("it.board", format!("layout {layout}\nmove place\nwin when line 2"));
        text += &desk.line("moves it.board --moves a1").out;
    }
    insta::assert_snapshot!(text);
}

#[test]
fn the_terminal_draws_straight_curves_and_lists_them() {
    let desk = Desk::new();
    let curves = "polygon sides 3 radius 60mm\ncircle rim at (0mm, 0mm) radius 60mm";
    desk.write("it.board", format!("layout arcs {{\n{curves}\n}}\nmove place\nwin when line 2"));
    insta::assert_snapshot!(desk.line("moves it.board").out);
}

#[test]
fn dots_in_rows_and_columns_are_named_only_at_the_rim() {
    // The first just fits the paper, and the second is printed in parts.
    let go = [20.5, 20.7].map(|pitch| format!("square 9 x 9\nprint points, pitch {pitch}mm"));
    for layout in [&go[0], &go[1], POINTS] {
        let board = board(&format!("layout {layout}\nmove place\nwin when line 3"));
        let (_, texts) = contents(&svg_pages(&board, &SheetOptions::default()), "data-cell");
        assert!(board.cell_names().all(|name| !texts.contains(&name)), "{layout}");
        for wanted in ["a", "b", "c", "d", "e", "1", "2", "3", "4", "5"] {
            assert!(texts.iter().any(|text| text == wanted), "{layout}: {wanted}");
        }
    }
}

#[test]
fn each_added_line_has_a_pattern_that_no_outline_has_and_a_place_in_the_key() {
    let mut options = SheetOptions::default();
    options.low_ink = true;
    let drawn = |statement: fn(u32) -> String| {
        let statements: String = (1..=8).map(statement).collect();
        let board = board(&format!("layout square 8 x 8\n{statements}move place\nwin when line 4"));
        let (patterns, texts) = contents(&svg_pages(&board, &options), "stroke-dasharray");
        (BTreeSet::from_iter(patterns), texts)
    };
    let (plain, _) = drawn(|_| String::new());
    let (outlines, _) = drawn(|row| format!("region area{row} = row {row}\n"));
    let (beads, texts) = drawn(|row| format!("line a{row} c{row}\n"));
    assert!(beads.difference(&plain).count() >= 4);
    assert!(beads.intersection(&outlines).all(|pattern| plain.contains(pattern)));
    assert_eq!(texts.iter().filter(|text| *text == "another extra line").count(), 7);
}

#[test]
fn joins_have_a_light_edge_if_a_region_is_dark() {
    let has_edge = |colour: &str| {
        let source = format!(
            "layout {POINTS}\nregion r = row 3\ncolour r \"{colour}\"\nmove place\nwin when line 3"
        );
        let (strokes, _) =
            contents(&svg_pages(&board(&source), &SheetOptions::default()), "stroke");
        strokes.iter().any(|stroke| stroke == "#fcf3dc")
    };
    assert_eq!(["navy", "pink"].map(has_edge), [true, false]);
}
