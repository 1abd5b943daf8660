use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::board::Piece;
use crate::solve::pegs;

fn reason(name: &str) -> String {
    let board = board(crate::gallery::find(name).unwrap().source);
    let answer = solve(&State::new(&board));
    assert_eq!(answer.value, Value::Loss);
    english_reason(&answer)
}

#[test]
fn each_kind_of_proof_is_found_where_it_is_known_to_work() {
    assert!(reason("solitaire-7x7").starts_with("Position class. Colour the diagonals"));
    assert!(reason("army-row-5").starts_with("Pagoda function"));
    // The triangle's inner cell can be left empty at the start, but not be the last one filled.
    let board = board(
        "layout hex triangle 5\nplayers peg\nstart peg in all except b2\n\
         move jump\nwin when left 1 in b2",
    );
    assert_eq!(solve(&State::new(&board)).value, Value::Loss);
}

const LAYOUTS: &[&str] =
    &["square 4 x 4", "square 5 x 3", "hex triangle 5", "rings 2 x 6", "triangles 4"];
const JUMPS: &[&str] = &["", "any", ", fresh", "any, fresh", "east west northeast"];
const GOALS: &[&str] = &[
    "left 1",
    "left 1 in a1",
    "left 2 in row 1",
    "left 3 and fill a1:b1",
    "left 5 and stuck",
    "reach a1 and left 4",
    "fill a1:b1",
    "reach a1",
    "left 1 in b2\nwin when left 2 in row 2",
];

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn puzzles_agree_with_trying_everything(
        layout in select(LAYOUTS),
        jump in select(JUMPS),
        goal in select(GOALS),
        holes: u16,
        more: u16,
    ) {
        let source = format!(
            "layout {layout}\nplayers peg\nstart peg in all except a1\nmove jump {jump}\n\
             win when {goal}"
        );
        let compilation = crate::compile(&source, "test");
        prop_assume!(compilation.board().is_some());
        let board = compilation.board().unwrap();
        let peg = Colour::new(0);
        // About one cell in four, and always the first.
        let empty = (holes & more) | 1;
        let marble = |bit: usize| (empty & (1 << bit) == 0).then_some(Piece::plain(peg));
        let marbles: Vec<_> = (0..board.grid().len()).map(marble).collect();
        let start = State::arranged(board, &marbles, peg);
        prop_assume!(start.ending().is_none());
        let answer = pegs::solve(&start, &unlimited()).unwrap_or_else(|| solve(&start));
        let expected = if is_reachable(&start, peg) { Value::Win } else { Value::Loss };
        prop_assert_eq!(answer.value, expected);
        prop_assert_eq!(answer.reason.is_some(), answer.value == Value::Loss);
    }
}
