//! The engine against figures from elsewhere.

use std::collections::{HashSet, VecDeque};

use totike::{Board, Game};

use crate::support::{board, gallery_board};

fn sequences(board: &Board, depth: usize) -> Vec<u128> {
    Game::new(board).count(depth, false).unwrap().iter().map(|count| count.sequences).collect()
}

fn positions(board: &Board, depth: usize) -> Vec<usize> {
    Game::new(board)
        .count(depth, true)
        .unwrap()
        .iter()
        .map(|count| count.positions.unwrap())
        .collect()
}

/// The table comes from an independent model of the language. Each board is played from its board
/// file.
#[test]
fn the_gallery_agrees_with_an_independent_model() {
    for row in include_str!("../data/counts.tsv").lines().skip(1) {
        let (name, numbers) = row.split_once('\t').unwrap();
        let numbers: Vec<usize> =
            numbers.split('\t').map(|number| number.parse().unwrap()).collect();
        let board = totike::load(&gallery_board(name).to_json()).into_board().unwrap();
        assert_eq!([board.cell_names().len(), board.winning_lines()], numbers[..2], "{name}");
        assert_eq!(positions(&board, numbers.len() - 2), numbers[2..], "{name}");
    }
}

/// Move sequences at each depth, and how many of the depths are quick to count.
const CLASSICS: [(&str, usize, &[u128]); 10] = [
    // Rein Halbersma's Draughts and Checkers Template Library.
    ("draughts-english", 6, &[7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564]),
    ("draughts-international", 5, &[9, 81, 658, 4265, 27117, 167140, 1049442, 6483961, 41022423]),
    // Regular Games and OpenSpiel, for all but the last figures of Reversi and morris.
    ("reversi", 6, &[4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005320]),
    ("breakthrough", 3, &[22, 484, 11132, 256036, 6182818]),
    ("amazons", 1, &[2176, 4307152]),
    ("nine-mens-morris", 3, &[24, 552, 12144, 255024, 5140800]),
    ("lines-of-action", 3, &[36, 1244, 44952, 1563208]),
    ("clobber", 3, &[49, 2116, 80063, 2630382]),
    // libataxx.
    ("ataxx", 3, &[16, 256, 6460, 155888, 4752668]),
    // One other engine.
    ("bagh-chal", 4, &[21, 252, 5052, 68204, 1304788]),
];

#[test]
fn the_classic_games_open_as_in_other_engines() {
    for (name, quick, published) in CLASSICS {
        assert_eq!(sequences(&gallery_board(name), quick), published[..quick], "{name}");
    }
}

#[test]
#[ignore = "slow: counts some hundred million sequences"]
fn the_classic_games_go_on_as_in_other_engines() {
    for (name, _, published) in CLASSICS {
        assert_eq!(sequences(&gallery_board(name), published.len()), published, "{name}");
    }
}

#[test]
fn all_games_of_reversi_on_four_by_four() {
    fn games(game: &mut Game) -> usize {
        if game.outcome().is_some() {
            return 1;
        }
        let mut total = 0;
        for text in game.legal_moves().unwrap() {
            game.play(&text).unwrap();
            total += games(game);
            game.undo();
        }
        total
    }
    let source = totike::gallery::find("reversi").unwrap().source;
    let board = totike::compile_variant(source, "reversi", &["tiny"]).into_board().unwrap();
    let mut game = Game::new(&board);
    let openings = game.legal_moves().unwrap();
    game.play(&openings[0]).unwrap();
    // The openings are images of each other.
    assert_eq!(openings.len() * games(&mut game), 60_060);
}

/// Wikipedia's figure, in which a position includes the player to move.
#[test]
fn all_positions_of_mu_torere() {
    let board = gallery_board("mu-torere");
    let mut seen = HashSet::new();
    // Breadth first, so that no line is cut short by repetition.
    let mut waiting = VecDeque::from([Game::new(&board)]);
    while let Some(game) = waiting.pop_front() {
        if seen.insert((game.marbles().collect::<Vec<_>>(), game.history().len() % 2)) {
            for text in game.legal_moves().unwrap() {
                let mut next = game.clone();
                next.play(&text).unwrap();
                waiting.push_back(next);
            }
        }
    }
    assert_eq!(seen.len(), 1180);
}

/// Positions are OEIS A212693.
#[test]
fn connect_four() {
    let counts = Game::new(&board("layout square 7 x 6\narrows south")).count(10, true).unwrap();
    let positions: Vec<_> = counts.iter().map(|count| count.positions.unwrap()).collect();
    let sequences: Vec<_> = counts.iter().map(|count| count.sequences).collect();
    assert_eq!(positions, [7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623]);
    assert_eq!(sequences, [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572, 268031646]);
}

/// John Tromp's figure, which includes the empty board.
#[test]
fn all_positions_of_four_by_four() {
    assert_eq!(
        1 + positions(&board("layout square 4 x 4\narrows south"), 16).iter().sum::<usize>(),
        161_029
    );
}

#[test]
fn tic_tac_toe() {
    let board = board("layout square 3 x 3\nmove place\nwin when line 3");
    assert_eq!(sequences(&board, 9), [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]);
}

#[test]
fn abalone() {
    assert_eq!(sequences(&gallery_board("abalone"), 3), [44, 1936, 98912]);
}

#[test]
fn ways_to_solve_the_triangle() {
    for (vacancy, ways) in [("a5", 29_760), ("a4", 14_880), ("a3", 85_258), ("b3", 1_550)] {
        let source = format!(
            "layout hex triangle 5\nplayers peg\nstart peg in all except {vacancy}\nmove jump\nwin when left 1"
        );
        assert_eq!(sequences(&board(&source), 13)[12], ways, "{vacancy}");
    }
}

/// OEIS A112737.
#[test]
fn english_solitaire_up_to_symmetry() {
    let board = gallery_board("solitaire-english");
    let canonical = |game: &Game| {
        let pegs: Vec<_> = game
            .marbles()
            .map(|(cell, _)| (cell.as_bytes()[0] - b'a', cell.as_bytes()[1] - b'1'))
            .collect();
        let image = |symmetry: u8| {
            let flip = |value: u8, bit: u8| if symmetry & bit == 0 { value } else { 6 - value };
            let place = |&(x, y): &(u8, u8)| {
                if symmetry & 4 == 0 {
                    flip(x, 1) * 7 + flip(y, 2)
                } else {
                    flip(y, 1) * 7 + flip(x, 2)
                }
            };
            pegs.iter().map(|peg| 1_u64 << place(peg)).sum::<u64>()
        };
        (0..8).map(image).min()
    };
    let mut level = vec![Game::new(&board)];
    for expected in [1, 2, 8, 39, 171, 719, 2757, 9751] {
        let mut seen = HashSet::new();
        let mut next = Vec::new();
        for game in &mut level {
            for text in game.legal_moves().unwrap() {
                game.play(&text).unwrap();
                next.extend(seen.insert(canonical(game)).then(|| game.clone()));
                game.undo();
            }
        }
        assert_eq!(next.len(), expected);
        level = next;
    }
}

#[test]
fn each_of_the_69_lines_wins() {
    let name = |(x, y): (i32, i32)| format!("{}{}", (b'a' + x as u8) as char, y + 1);
    let mut lines = 0;
    for (x, y, (dx, dy)) in (0..7).flat_map(|x| {
        (0..6).flat_map(move |y| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| (x, y, step)))
    }) {
        let cells = [0, 1, 2, 3].map(|step| (x + dx * step, y + dy * step));
        if cells.iter().any(|(x, y)| !(0..7).contains(x) || !(0..6).contains(y)) {
            continue;
        }
        lines += 1;
        // Stones hold the line up, so that its marbles really roll into place.
        let below = cells
            .iter()
            .flat_map(|&(x, y)| (0..y).map(move |y| (x, y)))
            .filter(|cell| !cells.contains(cell));
        let stones: String = below.map(|cell| format!("start stone in {}\n", name(cell))).collect();
        let board = board(&format!(
            "layout square 7 x 6\narrows south\nplayers light\nneutral stone\n{stones}"
        ));
        let mut game = Game::new(&board);
        for (x, y) in cells {
            assert_eq!(game.outcome(), None);
            game.play(&name((x, 5))).unwrap();
            assert_eq!(game.history().last(), Some(name((x, y)).as_str()));
        }
        assert_eq!(game.outcome().unwrap().winner, Some("light"), "{cells:?}");
    }
    assert_eq!(lines, 69);
}
