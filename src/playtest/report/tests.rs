//! What a playtest shows to people: the report, the verdict and the heat maps.

use crate::board::Board;
use crate::messages::Language;
use crate::playtest::{Agent, Playtest, Progress, Settings};

/// Three marbles that cannot jump down to one.
const HOPELESS: &str =
    "layout square 7 x 1\nplayers peg\nstart peg in a1:b1 + g1\nmove jump\nwin when left 1";

fn board(source: &str) -> Board {
    let source = crate::gallery::find(source).map_or(source, |entry| entry.source);
    crate::compile(source, "test").into_board().unwrap()
}

fn at_random(board: &Board, games: u64) -> Playtest<'_> {
    let settings = Settings::new(board, &[Agent::Random], games, 1);
    Playtest::run(board, settings, &Progress::default()).unwrap()
}

#[test]
fn a_title_stays_text() {
    let board = board("board \"<script>&</script>\"\nlayout square 4 x 4\narrows south");
    for language in Language::ALL {
        let html = at_random(&board, 20).to_html(language);
        assert!(!html.contains("<script>"), "{html}");
        assert!(html.contains("<h1>&#60;script&#62;&#38;&#60;/script&#62;</h1>"), "{html}");
    }
}

#[test]
fn a_puzzles_tries_fail_and_are_never_games_or_drawn() {
    let board = board(HOPELESS);
    for tries in [3, 50] {
        let test = at_random(&board, tries);
        let english = test.to_html(Language::English).to_lowercase();
        assert!(english.contains(&format!("<th>failed</th><td>{tries}</td>")), "{english}");
        let hungarian = test.to_html(Language::Hungarian).to_lowercase();
        assert!(hungarian.contains(&format!("<th>nem sikerült</th><td>{tries}</td>")));
        for word in ["drawn", "game", "won"] {
            assert!(!english.contains(word), "{word}: {english}");
        }
        for word in ["döntetlen", "parti", "nyert"] {
            assert!(!hungarian.contains(word), "{word}: {hungarian}");
        }
    }
}

#[test]
fn every_floor_of_a_pyramid_has_its_own_picture() {
    let board = board("pylos");
    let test = at_random(&board, 30);
    let [uses, ..] = test.heat_maps();
    assert_eq!(uses.heat.len(), 16 + 9 + 4 + 1);
    let floors: Vec<_> = uses.pictures(&board).iter().map(|picture| picture.floor).collect();
    assert_eq!(floors, [1, 2, 3, 4].map(Some));
}

#[test]
fn an_opening_that_was_tried_once_is_counted_and_does_not_glow() {
    let board = board("connect-four");
    let test = at_random(&board, 1);
    let [.., openings] = test.heat_maps();
    let [spot] = &openings.heat[..] else { panic!("one game has one opening") };
    assert!(["0/1", "1/1"].contains(&spot.label.as_str()), "{}", spot.label);
    assert_eq!(spot.warmth, None);
    assert!(!test.to_html(Language::English).contains("<td>100%</td>"));
}

#[test]
fn a_verdict_is_worded_in_the_wished_language() {
    let board = board(HOPELESS);
    let verdict = at_random(&board, 50).verdict();
    assert_eq!(
        Language::ALL.map(|language| verdict[0].word(language)),
        [
            "None of the 50 tries solved the puzzle, which does not show that it has no solution.",
            "Az 50 próbálkozás közül egy sem oldotta meg a feladványt, de attól még lehet megoldása.",
        ]
    );
}
