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
        ("amazons", "(2) You set a spare “arrow” marble"),
        ("atari-go", "That encloses"),
        ("ataxx", "next to one of yours, which stays"),
        ("ataxx", "You turn over"),
        ("brandubh", "against an empty cell"),
        ("brandubh", "Your “king” marble slides"),
        ("breakthrough", "steps onto another"),
        ("connect6", "One move in 2 parts"),
        ("draughts-english", "becomes a “king”"),
        ("draughts-international", "Your “king” marble jumps twice"),
        ("halma", "The jumped marbles stay"),
        ("lines-of-action", "since its line has"),
        ("lines-of-action", "It passes over"),
        ("neutreeko", "until another stops it"),
        ("nine-mens-morris", "makes a line of 3"),
        ("nine-mens-morris", "flies"),
        ("pentago", "middle cell (×) 2 steps"),
        ("pente", "catches 2 marbles between yours, and you take them"),
        ("reversi", "turn them over"),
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
            samples(&board).iter().map(|sample| sample[0].taken().count()).collect();
        assert_eq!(shown, taken, "{options}");
    }
}

#[test]
fn a_rule_that_a_short_game_does_not_come_to_is_shown_all_the_same() {
    let source = "layout square 9 x 9\nstart light in a1:b1\nstart dark in h9:i9\nmove step\n\
                  kind king { move fly }\npromote to king in far row\ntake enclosed\n\
                  lose when stuck\ndraw after 4 moves";
    let board = crate::compile(source, "brief").board().cloned().unwrap();
    let captions: Vec<String> =
        find(&board, Language::English).into_iter().map(|it| it.caption).collect();
    for words in ["That encloses", "becomes a “king”", "“king” marble flies"] {
        assert!(captions.iter().any(|caption| caption.contains(words)), "{captions:?}");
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
        assert!(examples[0].parts[0].before.iter().all(Option::is_some));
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
    assert!(samples.iter().all(|sample| sample[0].colours() == Colours::only(sample[0].mover)));
}

#[test]
fn every_example_is_a_legal_move_in_its_picture() {
    let mut checked = 0;
    for seed in 0..60 {
        let source = crate::random_boards::source(seed);
        let compilation = crate::compile(&source, "random");
        let Some(board) = compilation.board() else { continue };
        for Example { parts, caption, .. } in find(board, Language::English) {
            let [first, last] = [&parts[0], &parts[parts.len() - 1]];
            let player = board.player(first.mover);
            // A picture does not show the hands or the captures, nor that a turn was missed.
            let has_conditions = player.parts().any(|rule| !rule.requirements.when.is_empty());
            let compels =
                player.must_take.is_some() || player.moves.iter().any(|it| it.is_compulsory());
            let hangs_on_hand = player.supply == Some(0) || (player.supply.is_some() && compels);
            let state = State::arranged(board, &first.before, first.mover);
            if first.is_offer || has_conditions || hangs_on_hand || !state.has_at_most(5000) {
                continue;
            }
            let mut list = MoveList::default();
            state.moves(&mut list).unwrap();
            let is_shown = |played| {
                let mut after = state.clone();
                after.make(played);
                after.position().pieces() == last.after()
            };
            assert!(list.iter().any(is_shown), "{caption}\n{source}");
            checked += 1;
        }
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn a_caption_accounts_for_every_marble_that_is_taken_or_flipped() {
    let mut explained = 0;
    for seed in 0..200 {
        let source = crate::random_boards::source(seed);
        let compilation = crate::compile(&source, "random");
        let Some(board) = compilation.board() else { continue };
        for part in samples(board).iter().flatten() {
            let victims: Vec<_> = part.sequels.iter().flat_map(|sequel| &sequel.victims).collect();
            for motion in &part.motions[part.own_motions()..] {
                assert!(victims.contains(&&motion.from.cell().unwrap()), "{motion:?}\n{source}");
                explained += 1;
            }
        }
    }
    assert!(explained > 20, "{explained}");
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
