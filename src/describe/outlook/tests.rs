//! The engine plays seeded boards, and nothing may happen that the rules leave unsaid.

use super::{Event, Events, Outlook, reasoned, witness};
use crate::board::{Board, mix};
use crate::describe::sections_within;
use crate::engine::{MoveList, State};
use crate::messages::Language;

/// What happens in some games. Every other one keeps to a few moves, so that positions come again.
fn seen_in_play(board: &Board, games: u64) -> Events {
    const MOST_PLIES: u64 = 80;
    const MOST_MOVES: usize = 600;
    let mut seen = Events::new();
    let mut list = MoveList::default();
    for game in 0..games {
        let mut state = State::new(board);
        witness::start(&state, &mut seen);
        for ply in 0..MOST_PLIES {
            let is_slow = board.has_parts() && !state.has_at_most(MOST_MOVES);
            if is_slow || state.moves(&mut list).is_err() || list.is_empty() {
                break;
            }
            let chance = if game % 2 == 0 { ply } else { state.position().hash() };
            let chosen = mix(mix(game) ^ chance) % list.len() as u64;
            witness::make(&mut state, &list[chosen as usize], &mut seen);
        }
    }
    seen
}

/// Words of which the rules must hold one if the event can happen, in English and in Hungarian.
fn tokens(board: &Board, event: Event) -> [&'static [&'static str]; 2] {
    match event {
        Event::Wins { mover, seat } if mover != seat => {
            [&["another player's move"], &["másik játékos lépése"]]
        }
        Event::Wins { .. } => [&["You win when"], &["Nyersz, ha"]],
        Event::Loses { .. } => [&["You lose when"], &["Veszítesz, ha"]],
        Event::MoverAndOtherWin => {
            [&["made the move wins", "that player wins"], &["az nyer, aki lépett"]]
        }
        Event::OthersWin => [&["soonest wins"], &["hamarabb következne"]],
        Event::WinAndLoss => [&["only the win counts"], &["csak a győzelem számít"]],
        Event::AllLose => [&["both players lose", "everybody lose"], &["veszítene,"]],
        Event::GoalInSetup => [&["until the first move"], &["Az első lépés előtt"]],
        Event::Skip(_) => [&["miss your turn"], &["kimaradsz"]],
        Event::NoMoves if board.is_puzzle() => [&["run out of moves"], &["fogynak el a lépéseid"]],
        Event::NoMoves => [&["nobody can move"], &["senki sem tud lépni"]],
        Event::Repetition => [&["a third time"], &["harmadszor"]],
        Event::Tie => [&["it is a draw"], &["döntetlen"]],
        Event::MoveLimit if board.is_puzzle() => [&["You have at most"], &["lépésed van"]],
        Event::MoveLimit => [&["still going after"], &["sem ér véget"]],
    }
}

/// Checks a board, and gives what happened on it.
fn check(board: &Board, games: u64, source: &str) -> Events {
    let seen = seen_in_play(board, games);
    let reasoned = reasoned(board);
    let outlook = Outlook::of(board);
    let texts = [Language::English, Language::Hungarian].map(|language| {
        let sections = sections_within(&outlook, board, language);
        let paragraphs = sections.into_iter().flat_map(|section| section.paragraphs);
        paragraphs.map(|paragraph| paragraph.text).collect::<Vec<_>>().join(" ")
    });
    for &event in &seen {
        assert!(reasoned.contains(&event), "reasoning rules out {event:?}:\n{source}");
        assert!(outlook.allows(event), "the search rules out {event:?}:\n{source}");
        for (text, tokens) in texts.iter().zip(tokens(board, event)) {
            assert!(
                tokens.iter().any(|token| text.contains(token)),
                "{event:?} is unsaid:\n{source}\n{text}"
            );
        }
    }
    seen
}

/// Goals that random boards seldom meet at once.
const RARE: [&str; 6] = [
    "layout square 3 x 3\nfirst dark\nmove place\nscore most in all\n\
     player light { supply 3 }\nplayer dark { supply 2 }",
    "layout square 3 x 1\nfirst dark\nstart light in a1\nmove step\ndraw after 9 moves",
    "layout square 4 x 4\nplayers a, b, c\nmove insert, edge drops\n\
     win when left 9\nwin when line 3",
    "layout square 3 x 3\nplayers a, b, c\nmove place\nwin when line 3\n\
     player b { win when left 4 }\nplayer c { win when left 4 }",
    "layout square 4 x 4\nmove place\nlose when left 5",
    "layout square 4 x 4\nsetup 4\nmove step\n\
     win when line 3\nlose when line 2\ndraw after 2 moves",
];

#[test]
fn whatever_happens_on_a_random_board_is_in_its_rules() {
    let mut kinds = std::collections::HashSet::new();
    for source in (0..300).map(crate::random_boards::source).chain(RARE.map(String::from)) {
        if let Some(board) = crate::compile(&source, "random").board() {
            kinds.extend(check(board, 16, &source).iter().map(std::mem::discriminant));
        }
    }
    assert_eq!(kinds.len(), 12, "some kind of event never came up: {kinds:?}");
}

#[test]
fn whatever_happens_on_a_gallery_board_is_in_its_rules() {
    for entry in crate::gallery::entries() {
        let board = crate::compile(entry.source, entry.name).into_board().unwrap();
        check(&board, 2, entry.name);
    }
}
