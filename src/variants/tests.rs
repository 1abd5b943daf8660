//! Each choice against the plain source that a person would have written for it.

use super::written_out;
use crate::{
    Board, Code, Compilation, Language, Verdict, check, compile, compile_variant, gallery,
};

/// In these tests `;` ends a line.
fn lines(text: &str) -> String {
    text.replace("; ", "\n")
}

fn sound(compilation: Compilation) -> Board {
    let source = compilation.source().to_owned();
    compilation.into_board().unwrap_or_else(|fault| panic!("{fault}\n{source}"))
}

/// All of a board but the names of its variants.
fn game(board: &Board) -> String {
    let names = format!(" ({})", board.variant().join(", "));
    let mut design = board.design().clone();
    design.variant.clear();
    format!("{design:#?}").replace(&names, "")
}

fn assert_makes(source: &str, chosen: &[&str], plain: &str) {
    let [source, plain] =
        [source, plain].map(|text| lines(&format!("layout square 5 x 5; {text}")));
    let expected = game(&sound(compile(&plain, "t")));
    assert!(game(&sound(compile_variant(&source, "t", chosen))) == expected, "{source}");
    let written = written_out(&source, chosen).unwrap();
    assert!(game(&sound(compile(&written, "t"))) == expected, "{written}");
}

const MARBLES: &str = "start light in a1; start dark in e5; win when reach row 3";

#[test]
fn a_statement_replaces_those_on_its_topic_and_no_others() {
    for (board, variant, plain) in [
        (r#"board "A"; board hu "B""#, r#"board "C""#, r#"board "C"; board hu "B""#),
        (r#"about "A"; about "B"; about hu "C""#, r#"about "D""#, r#"about hu "C"; about "D""#),
        (r#"about "A"; about hu "B""#, r#"about hu "C""#, r#"about "A"; about hu "C""#),
        (r#"by "A""#, r#"by "B""#, r#"by "B""#),
        ("remove a1; remove b1", "remove c1", "remove c1"),
        ("wrap east-west", "wrap north-south", "wrap north-south"),
        ("line a1 b3; line a2 b4", "line a3 b5", "line a3 b5"),
        ("region p = a1; region q = b1", "region P = c1", "region q = b1; region P = c1"),
        ("arrows east in column a; mirror arrows left-right", "arrows south", "arrows south"),
        ("arrows east in a1", "also mirror arrows top-bottom", "arrows east in a1 + a5"),
        ("groove a1 to a5; grooves east in row 2", "groove e1 to e5", "groove e1 to e5"),
        ("groove a1 to a5; rotate grooves 2 ways", "grooves east", "grooves east"),
        ("start light in a1; copy start a1:a1 to b1:b1", "start dark in e5", "start dark in e5"),
        ("players a, b", "players c, d, e", "players c, d, e"),
        ("neutral x; neutral y", "neutral z", "neutral z"),
        (
            r#"colour light "red"; colour dark "blue""#,
            r#"colour LIGHT "green""#,
            r#"colour light "green"; colour dark "blue""#,
        ),
        ("first dark", "first light", ""),
        ("supply 9; setup 1", "supply 8", "supply 8; setup 1"),
        ("supply 9; setup 1", "setup 2", "supply 9; setup 2"),
        (
            "move place in row 1; move place in row 2; move step",
            "move place; move place in row 3",
            "move step; move place; move place in row 3",
        ),
        (
            "win when line 4; win when fill a1:b2; lose when line 5",
            "win when line 3",
            "lose when line 5; win when line 3",
        ),
        (
            "win when line 4; lose when line 5",
            "lose when stuck",
            "win when line 4; lose when stuck",
        ),
        (
            "score most; draw after 9 moves",
            "score most in a1",
            "score most in a1; draw after 9 moves",
        ),
        ("draw after 9 moves", "draw after 8 moves", "draw after 8 moves"),
        (
            "move place; take back 1 after square",
            "take back 2 after square",
            "move place; take back 2 after square",
        ),
        (r#"label a1 "A"; label b1 "B""#, r#"label c1 "C""#, r#"label c1 "C""#),
        (
            "print a3, pitch 25mm, landscape; print copies 2, chequered",
            "print 300mm x 300mm, portrait, copies 3",
            "print pitch 25mm, chequered, 300mm x 300mm, portrait, copies 3",
        ),
        (
            "player light { supply 3; move place }; player dark { move place }",
            "player light { move roll }",
            "player light { move roll }; player dark { move place }",
        ),
        (
            "move roll; player light { move place in a1 }",
            "move place",
            "move roll; move place; player light { move place in a1 }",
        ),
    ] {
        assert_makes(&format!("{board}; variant v {{; {variant}; }}"), &["v"], plain);
    }
}

#[test]
fn a_variant_may_bring_its_own_layout() {
    let source = "layout square 4 x 4\nfloors 2\nvariant v {\nlayout hex 3\nwithout floors\n}";
    let board = sound(compile_variant(source, "t", &["v"]));
    assert_eq!(board.cell_names().len(), 19);
}

#[test]
fn without_removes_and_the_defaults_come_last() {
    for (board, topic) in [
        (r#"board "A""#, "board"),
        (r#"board hu "A""#, "board hu"),
        (r#"about "A""#, "about"),
        (r#"about hu "A""#, "about HU"),
        (r#"by "A""#, "by"),
        ("remove a1", "remove"),
        ("wrap east-west; wrap north-south", "wrap"),
        ("line a1 b3", "line"),
        ("region home = a1", "region Home"),
        ("arrows east in a1; mirror arrows top-bottom", "arrows"),
        ("grooves east", "groove"),
        ("groove a1 to a5", "grooves"),
        ("start light in a1", "start"),
        ("players a, b, c", "players"),
        ("neutral x", "neutral"),
        (r#"colour dark "red""#, "color dark"),
        ("first dark", "first"),
        ("player dark { supply 9 }", "player dark"),
        ("supply 9", "supply"),
        ("setup 1", "setup"),
        ("move place", "move place"),
        ("take back 1 after square", "take back"),
        ("win when line 3", "win"),
        ("lose when line 3", "lose"),
        ("score most", "score"),
        ("draw after 9 moves", "draw"),
        (r#"label a1 "A""#, "label"),
        ("print overlay", "print overlay"),
        ("print a3", "print paper"),
        ("print landscape", "print portrait"),
        ("print pitch 25mm", "print pitch"),
        ("print marble 9mm", "print marble"),
        ("print copies 2", "print copies"),
        ("print chequered", "print chequered"),
        ("print points", "print points"),
        ("print no names", "print no names"),
        ("", "move sidestep"),
    ] {
        assert_makes(&format!("{board}; variant v {{ without {topic} }}"), &["v"], "");
    }
}

#[test]
fn variants_apply_in_the_order_given() {
    let source = format!(
        "{MARBLES}; move step; variant fly {{ also move fly }}; variant king {{ move step any }}; \
         variant walk {{; move step north south; without move fly; without move step; }}"
    );
    for (chosen, moves) in [
        (&[][..], "move step"),
        (&["fly", "king"], "move fly; move step any"),
        (&["king", "fly"], "move step any; move fly"),
        (&["fly", "king", "walk"], "move step north south"),
        (&["walk", "fly"], "move step north south; move fly"),
    ] {
        assert_makes(&source, chosen, &format!("{MARBLES}; {moves}"));
    }
}

#[test]
fn a_claim_holds_only_where_it_stands() {
    let source = lines(
        "layout square 3 x 3; move place; win when line 3; claim draw; \
         variant two {; win when line 2; claim light wins; }; variant plain { }",
    );
    let claims = |chosen: &[&str]| compile_variant(&source, "t", chosen).try_claims(100_000);
    assert_eq!(claims(&[]), [("draw".to_owned(), Verdict::Proven)]);
    assert_eq!(claims(&["two"]), [("light wins".to_owned(), Verdict::Proven)]);
    for chosen in [&["plain"][..], &["plain", "two"], &["two", "plain"]] {
        assert_eq!(claims(chosen), []);
    }
}

#[test]
fn the_choice_is_in_the_title_as_the_source_spells_it() {
    let source = lines(r#"layout hex 4; board hu "Hat"; variant Gyors { }; variant hosszú { }"#);
    let board = sound(compile_variant(&source, "Six", &["HOSSZU\u{301}", "gyors"]));
    assert_eq!(board.title(), "Six (hosszú, Gyors)");
    assert_eq!(board.title_in(Language::Hungarian), "Hat (hosszú, Gyors)");
}

/// The code and the variant of each mistake.
fn mistakes(source: &str) -> Vec<String> {
    let found = check(&lines(&format!("layout square 5 x 5; {source}")), "t");
    found.iter().map(|it| format!("{} {}", it.code(), it.variant().unwrap_or("-"))).collect()
}

#[test]
fn a_mistake_is_the_boards_or_else_its_variants() {
    for (source, expected) in [
        ("arrows suoth; variant a { supply 9 }; variant b { }", &["unknown-direction -"][..]),
        ("arrows; variant a { supply 9 }; variant b { }", &["syntax -"]),
        ("floors 9; move place; variant a { supply 90 }", &["cell-on-no-line -", "no-effect -"]),
        ("start red in a1; variant a { players light, blue }", &["unknown-name -"]),
        ("variant a { supply }; variant b { arrows up }", &["syntax a", "unknown-direction b"]),
        ("start light in e5; variant a { layout square 4 x 4 }", &["unknown-cell a"]),
        ("variant a {; by \"A\"; by \"B\"; }", &["said-twice a"]),
        ("variant a { also layout hex 4 }", &["said-twice a"]),
        ("variant a { without layout }", &["no-layout a"]),
        ("variant a {; variant b { supply 9 }; }", &["syntax a"]),
        ("variant a { player light { also move place } }", &["syntax a"]),
        ("variant a { without mirror arrows }", &["syntax a"]),
        ("variant a { }; variant A { }", &["said-twice -"]),
        ("also supply 9; without supply", &["syntax -", "syntax -"]),
        ("variant a {;   layout hex 4; variant b { supply 9 }", &["syntax -"]),
    ] {
        assert_eq!(mistakes(source), expected, "{source}");
    }
}

#[test]
fn a_mistake_stops_only_the_choices_that_have_it() {
    let source = lines(
        "layout square 5 x 5; variant broken { banana }; \
         variant small { layout square 4 x 4 }; variant corner { start light in e5 }",
    );
    for chosen in [&[][..], &["small"], &["corner"]] {
        sound(compile_variant(&source, "t", chosen));
    }
    let fault = |chosen: &[&str]| compile_variant(&source, "t", chosen).into_board().unwrap_err();
    assert!(fault(&["broken"]).message().starts_with("in the variant `broken`, "));
    assert_eq!(fault(&["small", "corner"]).variant(), Some("small,corner"));
    assert_eq!(fault(&["small", "SMALL"]).code(), Code::SaidTwice);
    let help = "Did you mean `small`? The board has `broken`, `small` and `corner`.";
    assert_eq!(fault(&["smal"]).help(), help);
}

#[test]
fn too_many_variants_get_one_refusal_whatever_is_in_them() {
    let many = |count: usize, body: &str| -> String {
        (0..count).map(|number| format!("variant v{number} {{ {body} }}\n")).collect()
    };
    assert!(mistakes(&many(256, "supply 9")).is_empty());
    for body in ["supply 9", "layout square 64 x 64", "banana"] {
        assert_eq!(mistakes(&many(1000, body)), ["too-large -"]);
    }
}

#[test]
fn every_new_word_is_still_a_name() {
    for word in [
        "variant",
        "also",
        "without",
        "wrap",
        "first",
        "label",
        "points",
        "tiling",
        "star",
        "segment",
        "spokes",
        "polygon",
        "skip",
        "chequered",
        "names",
        "paper",
        "hu",
    ] {
        let source = lines(&format!(
            "layout square 5 x 5; players other as +,; {word}; region {word} = a1; first {word}; \
             start {word} in {word}; label {word} \"A\"; variant {word} {{; \
             without player {word}; also player {word} {{ supply 9 }}; }}"
        ));
        assert_eq!(check(&source, "t"), [], "{word}");
    }
}

#[test]
fn a_choice_is_written_out_in_place_with_its_comments() {
    let source = "\
layout square 5 x 5
# The usual goal.
win when line 4  # four
print a3, copies 2

# For a break.
variant quick {
  # Shorter.
  win when line 3  # three
  also region middle {
    . . . . .
    . . . . .
    . . o . .
    . . . . .
    . . . . .
  }
  without print paper
}
";
    let expected = "\
layout square 5 x 5
# Shorter.
win when line 3  # three
print copies 2

region middle {
  . . . . .
  . . . . .
  . . o . .
  . . . . .
  . . . . .
}
";
    assert_eq!(written_out(source, &["quick"]).unwrap(), expected);
    assert_eq!(written_out(&source.replace('\n', "\r\n"), &["quick"]).unwrap(), expected);
}

#[test]
fn every_variant_of_the_gallery_is_written_out_as_the_same_game() {
    for entry in gallery::entries() {
        for variant in compile(entry.source, entry.name).variants() {
            let chosen = [variant.name()];
            let board = sound(compile_variant(entry.source, entry.name, &chosen));
            let written = written_out(entry.source, &chosen).unwrap();
            assert!(game(&sound(compile(&written, entry.name))) == game(&board), "{written}");
            assert_ne!(variant.about_in(Language::Hungarian), variant.about(), "{written}");
        }
    }
}
