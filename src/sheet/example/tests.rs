use super::caption::caption;
use super::search::samples;
use super::{Example, find};
use crate::board::Colours;
use crate::engine::{MoveList, State};
use crate::messages::Language;

fn captions(name: &str, language: Language) -> Vec<String> {
    let source = crate::gallery::find(name).unwrap().source;
    let board = crate::compile(source, name).into_board().unwrap();
    samples(&board).iter().map(|sample| caption(&board, sample, language)).collect()
}

#[test]
fn examples_show_what_is_particular() {
    let wanted = [
        ("abalone", "marbles push one of your opponent's marbles one cell"),
        ("abalone", "push one of your opponent's marbles off the board"),
        ("abalone", "step sideways"),
        ("abalone-setup", "push one of your opponent's marbles off the board"),
        ("abalone-princess", "push the “princess” marble off the board"),
        ("abalone-square-slide", "2 cells"),
        ("kuba", "“red” marbles off the board"),
        ("pikk-pakk-3", "comes back in"),
        ("fox-and-geese", "jumps twice"),
        ("hopp-kopp", "offer"),
        ("pylos", "on top of four"),
        ("pylos", "lift"),
        ("pylos", "back"),
        ("emeletes-amoba-thrifty", "back"),
        ("tologatos-amoba", "shoves 2 marbles"),
        ("connect-four", "until it meets another"),
    ];
    for (name, words) in wanted {
        let captions = captions(name, Language::English);
        assert!(captions.iter().any(|caption| caption.contains(words)), "{name}: {captions:?}");
    }
}

#[test]
fn a_flight_is_shown_with_each_kind_of_landing_that_it_has() {
    for (options, taken) in
        [("onto empty", &[0][..]), ("onto enemy", &[1]), ("onto enemy, onto empty", &[0, 1])]
    {
        let source = format!(
            "layout hex 3\nstart light in row 2\nstart dark in row 4\n\
             move fly, distance 2, {options}\nlose when stuck"
        );
        let board = crate::compile(&source, "flights").into_board().unwrap();
        let shown: Vec<usize> =
            samples(&board).iter().map(|sample| sample.sketch.taken().count()).collect();
        assert_eq!(shown, taken, "{options}");
    }
}

#[test]
fn a_board_that_stays_full_is_shown_full() {
    let small = "layout square 4 x 3\nstart light in a1:c2\nstart dark in row 3 + column d\n\
                 move shift, edge wraps\nlose when stuck\nwin when fill row 1";
    for source in [crate::gallery::find("pikk-pakk-3").unwrap().source, small] {
        let board = crate::compile(source, "full").into_board().unwrap();
        let examples = find(&board, Language::English);
        assert_eq!(examples.len(), 1, "a run can only wrap");
        assert!(examples[0].sample.before.iter().all(Option::is_some));
    }
}

#[test]
fn no_example_shows_a_run_that_cannot_be_lined_up() {
    // The two colours never share a row, so neither can push the other.
    let source = "layout square 5 x 2\nstart light in a1:b1\nstart dark in a2:b2\n\
                  move push east west, edge drops\nlose when stuck\nwin when fill d1 + e2";
    let board = crate::compile(source, "apart").into_board().unwrap();
    let samples = samples(&board);
    assert_eq!(samples.len(), 2);
    assert!(samples.iter().all(|sample| sample.sketch.colours() == Colours::only(sample.mover)));
}

#[test]
fn every_example_is_a_legal_move_in_its_picture() {
    let mut checked = 0;
    for seed in 0..60 {
        let source = crate::random_boards::source(seed);
        let compilation = crate::compile(&source, "random");
        let Some(board) = compilation.board() else { continue };
        for Example { sample, .. } in find(board, Language::English) {
            // A picture does not show the hands, nor that a turn was missed.
            if sample.sketch.is_offer || board.player(sample.mover).supply == Some(0) {
                continue;
            }
            let state = State::arranged(board, &sample.before, sample.mover);
            let mut list = MoveList::default();
            state.moves(&mut list).unwrap();
            let is_shown = |played| {
                let mut after = state.clone();
                after.make(played);
                after.position().pieces() == sample.after()
            };
            let caption = caption(board, &sample, Language::English);
            assert!(list.iter().any(is_shown), "{caption}\n{source}");
            checked += 1;
        }
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn a_hungarian_verb_agrees_with_its_object() {
    let wanted = [
        ("abalone", "Letolsz a tábláról egy ellenséges golyót."),
        ("abalone", "golyóddal egy mezővel eltolsz egy ellenséges golyót."),
        ("abalone-princess", "Letolod a tábláról a „"),
    ];
    for (name, words) in wanted {
        let captions = captions(name, Language::Hungarian);
        assert!(captions.iter().any(|caption| caption.contains(words)), "{name}: {captions:?}");
    }
}
