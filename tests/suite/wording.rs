//! The rules in words.

use totike::Language;

use crate::support::{board, gallery_board};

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
        let all: Vec<String> =
            names.iter().map(|name| format!("# {name}\n{}", gallery_board(name).rules(language))).collect();
        insta::assert_snapshot!(label, all.join("\n"));
    }
}

/// If two different games read the same, some rule has been left unsaid.
#[test]
fn every_option_and_ending_changes_the_words() {
    let frame = "layout square 6 x 6\nneutral red\nstart light in a1:b2\nstart dark in e5:f6\nstart red in c3\nmove step\nwin when line 3\n";
    let options =
        |lead: &str, options: &str| options.split(';').map(|option| format!("{lead}{option}")).collect::<Vec<_>>();
    let extras = [
        options("move ", "roll;roll from edge;place in row 3;step diagonal;step north;shift;insert;insert from row 1;sidestep;sidestep up to 3;turn;turn majority"),
        options("move jump", "; any;, over own;, over any;, over red;, chain;, compulsory;, chain, longest;, fresh;, offer"),
        options("move push", ";, majority;, outnumber;, up to 2;, length 2;, length 1 to 3;, free behind;, edge wraps;, no undo;, distance any;, distance own;, distance any, gather"),
        options("move push, edge drops", ";, keep own;, keep red;, again"),
        options("win when ", "line 4;line 4 exactly;line 4 along diagonal;fill c4:d4;reach row 4;surround red;taken 1 red;taken 1 enemy;fewer than 2;fewer than 2 dark;east of red and stuck;south of red and stuck;left 3;left 3 in edge;stuck"),
        options("", "lose when stuck;score most in edge;score furthest north;score furthest west in row 1;draw after 9 moves;setup 2;setup 2 in edge;setup 2, last starts"),
        options("move place\n", ";supply 5;take back 1 to 2 after square;take back 0 to 2 after square;take back 1 to 2 after square in a1:c3"),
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
