//! Sources that are easily written and seldom meant, and the cures that they get.

use totike::{Code, Diagnostic, Language, gallery};

/// `;` ends a line. Without a layout of its own, a source has a square of 5 x 5.
fn whole(source: &str) -> String {
    let layout = if source.starts_with("layout") { "" } else { "layout square 5 x 5\n" };
    format!("{layout}{}", source.replace("; ", "\n"))
}

fn found(source: &str) -> Vec<Diagnostic> {
    totike::check(&whole(source), "t")
}

fn codes(source: &str) -> Vec<&'static str> {
    let mut codes: Vec<_> = found(source).iter().map(|it| it.code().name()).collect();
    codes.sort_unstable();
    codes
}

/// The source has one finding with this code, which quotes these words in each language.
#[track_caller]
fn assert_says(source: &str, code: Code, quoted: &str) {
    let all = found(source);
    let with_code: Vec<_> = all.iter().filter(|it| it.code() == code).collect();
    let [it] = with_code[..] else { panic!("{source}: {all:?}") };
    for language in [Language::English, Language::Hungarian] {
        let said = it.message_in(language) + &it.help_in(language);
        assert!(said.contains(&format!("`{quoted}`")), "{source}: {said}");
    }
}

#[test]
fn also_names_the_default_that_it_drives_out() {
    for (change, lost) in [
        ("also win when fill a1:b2", "win when line 4"),
        ("also lose when line 3", "win when line 4"),
        ("also score most", "win when line 4"),
        ("also player dark { win when line 3 }", "win when line 4"),
        ("also move step", "move roll"),
        ("also players red, blue", "players light, dark"),
    ] {
        assert_says(&format!("variant v {{; {change}; }}"), Code::LostDefault, lost);
    }
    for sound in [
        "win when line 4; variant v { also win when fill a1:b2 }",
        "move roll; variant v { also move place }",
        "variant v { win when fill a1:b2 }",
        "variant v { also win when line 3 }",
        "variant v { also players light, dark, red }",
        "variant v {; also win when fill a1:b2; also win when line 4; }",
        "variant v {; without win; also win when fill a1:b2; }",
        "variant v {; move roll; also move place; }",
    ] {
        assert_eq!(found(sound), [], "{sound}");
    }
}

#[test]
fn a_text_that_changes_in_one_language_names_the_other() {
    let texts = r#"board "A"; board hu "B"; about "C"; about hu "D""#;
    for (change, stale) in [
        (r#"about "E""#, "about hu"),
        (r#"about hu "E""#, "about"),
        (r#"also about "E""#, "about hu"),
        ("without about", "about hu"),
        (r#"board "E""#, "board hu"),
        (r#"board hu "E""#, "board"),
    ] {
        assert_says(&format!("{texts}; variant v {{ {change} }}"), Code::OneLanguage, stale);
    }
    for change in
        [r#"about "E"; about hu "F""#, r#"about "E"; without about hu"#, "without board hu"]
    {
        assert_eq!(found(&format!("{texts}; variant v {{; {change}; }}")), [], "{change}");
    }
    assert_eq!(found(r#"about "A"; variant v { about "B" }"#), []);

    let mended = r#"variant v { about "E" }; variant w {; about "F"; about hu "G"; }"#;
    let both = totike::compile_variant(&whole(&format!("{texts}; {mended}")), "t", &["v", "w"]);
    assert_eq!(both.diagnostics(), []);
}

#[test]
fn without_is_told_of_a_name_that_the_whole_file_lacks() {
    for (typed, meant) in [
        ("player ligth", "player light"),
        ("region hme", "region home"),
        ("colour drak", "colour dark"),
    ] {
        let source = format!("region home = a1; variant v {{ without {typed} }}");
        assert_says(&source, Code::NoEffect, typed);
        let (source, warning) = (whole(&source), &found(&source)[0]);
        assert_eq!(&source[warning.span().unwrap()], format!("without {typed}"));
        assert_eq!(warning.suggestion(), Some(format!("without {meant}").as_str()));
    }
    for sound in [
        "variant v { without player Light }",
        "variant v { without region home }; variant w { region home = a1 }",
        "variant v { without player red }; variant w { players red, blue }",
        "neutral stone; variant v { without colour stone }",
        "variant v { without move sidestep }",
    ] {
        assert_eq!(found(sound), [], "{sound}");
    }
}

#[test]
fn without_is_told_that_it_does_not_reach_into_a_block() {
    for (rule, topic) in [("move step", "move step"), ("supply 9", "supply")] {
        let source =
            format!("move place; player light {{ {rule} }}; variant v {{ without {topic} }}");
        assert_says(&source, Code::NoEffect, "player light");
        assert_eq!(found(&format!("{rule}; {source}")), []);
        assert_eq!(found(&format!("{source}; variant w {{ {rule} }}")), []);
    }
}

#[test]
fn a_name_that_other_variants_spell_is_a_warning() {
    let named = |names: &str| -> String {
        names.split(' ').map(|name| format!("variant {name} {{ }}; ")).collect()
    };
    for (names, choice) in [("a b a-b", "a,b"), ("B-A a b", "b,a"), ("a a-b c a-b-c", "a-b,c")] {
        assert_says(&named(names), Code::SameFileName, &format!("--variant {choice}"));
    }
    for names in ["a a-b", "a a-a", "a b ab", "a b a-b-c"] {
        assert_eq!(found(&named(names)), [], "{names}");
    }
}

#[test]
fn nothing_drops_off_a_line_without_an_end() {
    let game = |ground: &str, directions: &str| {
        format!(
            "{ground}; start light in a1; start dark in c3; \
             move push {directions}, edge drops; win when taken 1"
        )
    };
    let torus = "wrap east-west; wrap north-south";
    for hopeless in [game(torus, ""), game(torus, "any"), game("wrap east-west", "east west")] {
        assert_eq!(codes(&hopeless), ["no-effect", "unwinnable"], "{hopeless}");
        assert_says(&hopeless, Code::Unwinnable, "wrap");
    }
    for winnable in [
        game("wrap east-west", ""),
        game(&format!("{torus}; remove e5"), ""),
        game(&format!("{torus}; line a1 c2 c3"), ""),
    ] {
        assert_eq!(found(&winnable), [], "{winnable}");
    }
    assert_eq!(codes(&game(&format!("{torus}; move jump"), "")), ["no-effect"]);
    // This one has always opened, and so it still must.
    assert_eq!(codes(&game("layout rings 3 x 6", "clockwise")), ["no-effect"]);
    assert_eq!(codes(&format!("{torus}; move place; move push, edge wraps")), ["no-effect"]);
}

#[test]
fn a_drop_that_cannot_happen_is_not_in_the_rules() {
    let rules = |options: &str| {
        let desk = crate::support::Desk::new();
        let torus = "wrap east-west; wrap north-south; move place";
        desk.write("t.board", whole(&format!("{torus}; move push, no undo{options}")));
        desk.run(&["rules", "t.board"]).out
    };
    assert!(rules("").contains("Push"));
    assert_eq!(rules(", edge drops, keep own, again"), rules(""));
}

#[test]
fn an_insert_is_told_why_it_cannot_enter() {
    let cylinder = "wrap east-west; move insert east, from column a";
    assert_eq!(codes(cylinder), ["no-first-move"]);
    assert!(found(cylinder)[0].help().contains("closed loop"));
    assert_says("move place; move insert east, from column b", Code::NoEffect, "from");
    assert_eq!(found("move place; move insert west, from column e"), []);
    assert_eq!(found("wrap east-west; move insert"), []);
}

#[test]
fn a_bigger_board_is_advised_only_where_it_has_longer_lines() {
    for tiling in ["cairo 3", "kagome 3 x 3", "kites 4; win when line 13"] {
        assert_says(&format!("layout tiling {tiling}"), Code::Unwinnable, "octagons");
    }
    for tiling in ["octagons 1", "kites 1"] {
        assert!(found(&format!("layout tiling {tiling}"))[0].help().contains("bigger"));
    }
}

#[test]
fn a_regular_tiling_is_sent_to_its_own_layout() {
    for (name, layout) in [
        ("hexagons", "layout hex 4"),
        ("Squares", "layout square 8 x 8"),
        ("triangles", "layout triangles 5"),
    ] {
        assert_says(&format!("layout tiling {name} 3"), Code::UnknownName, layout);
        assert!(totike::compile(layout, "t").board().is_some(), "{layout}");
    }
}

#[test]
fn a_line_by_its_ends_is_not_mended_to_just_those() {
    for cells in ["a1 to e5", "from a1 to e5", "a1:e5", "a1-e5", "a1 .. e5", "a1 to a5 to e5"] {
        let source = format!("line {cells}");
        assert_says(&source, Code::Syntax, "line a1 b2 c3");
        assert_eq!(found(&source)[0].suggestion(), None);
    }
}

#[test]
fn a_cure_speaks_only_of_what_can_stand_there() {
    for source in ["first black", "player black { supply 9 }", "claim black wins"] {
        assert_says(source, Code::UnknownName, "players");
        assert!(!found(source)[0].help().contains("neutral"), "{source}");
    }
    assert_says("start black in a1", Code::UnknownName, "neutral");
    assert_says("variant v {; without print; }", Code::Syntax, "no names");
    assert_says("variant v {; without print; }", Code::Syntax, "without print pitch");
    assert_says("variant v {; without region; }", Code::Syntax, "without region home");
}

#[test]
fn no_board_or_variant_of_the_gallery_has_such_a_warning() {
    let kinds = [Code::LostDefault, Code::OneLanguage, Code::SameFileName, Code::NoEffect];
    for entry in gallery::entries() {
        let mut warnings = totike::check(entry.source, entry.name);
        warnings.retain(|it| kinds.contains(&it.code()));
        assert_eq!(warnings, [], "{}", entry.name);
    }
}
