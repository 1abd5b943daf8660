//! Drawing points and joins, judged by the board that the compiler makes of the picture.

use proptest::prelude::*;

use super::*;
use crate::edit::tests::seeded;

const BOX: &str = "layout points {\n  o---o\n  |   |\n  |   |\n  |   |\n  o---o\n}\n";

fn try_draw(source: &str, names: &str, symmetries: &[Symmetry]) -> Edited {
    let spots = names.split(' ').filter_map(Stroke::spot).collect();
    Document::new(source).painted(Brush::Points, &Stroke { spots, ..Stroke::default() }, symmetries)
}

fn draw(source: &str, names: &str) -> String {
    try_draw(source, names, &[]).unwrap()
}

fn picture(rows: &[&str]) -> String {
    picture::block("layout points", &rows.iter().map(|&row| row.to_owned()).collect::<Vec<_>>())
        + "\n"
}

#[test]
fn a_click_puts_a_point_on_a_join_and_takes_it_off_again() {
    let added = draw(BOX, "1:0");
    assert_eq!(added, picture(&["o---o", "|   |", "|   |", "|   |", "o-o-o"]));
    assert_eq!(draw(&added, "b1"), BOX);
}

#[test]
fn a_corner_takes_its_joins_along() {
    assert_eq!(draw(BOX, "c3"), picture(&["o", "|", "|", "|", "o---o"]));
}

#[test]
fn a_drag_joins_and_a_second_one_parts() {
    let crossed = draw(&draw(BOX, "a1 1:1 c3"), "a3 c1");
    assert_eq!(crossed, picture(&["o---o", r"|\ /|", "| X |", r"|/ \|", "o---o"]));
    assert_eq!(draw(&draw(&crossed, "c3 a1"), "c1 1:1 a3"), BOX);
}

#[test]
fn a_drag_round_a_corner_leaves_a_point_there() {
    assert_eq!(draw("layout points {\n  o-o\n}\n", "b1 1:1 0:1"), picture(&["o-o", "  |", "o-o"]));
}

#[test]
fn mirrors_hold_for_points_too() {
    let both = [Symmetry::LeftRight, Symmetry::TopBottom];
    let starred = try_draw(BOX, "a1 1:1", &both).unwrap();
    assert_eq!(starred, picture(&["o---o", r"|\ /|", "| o |", r"|/ \|", "o---o"]));
}

#[test]
fn no_goal_stands_in_the_way_of_drawing() {
    let row = |points| format!("{}win when line 4\n", picture(&[points]));
    assert!(crate::compile(&row("o-o-o-o"), "").board().is_some());
    assert_eq!(draw(&row("o-o-o-o"), "d1"), row("o-o-o"));
}

#[test]
fn what_no_picture_can_show_is_refused() {
    assert_eq!(try_draw(BOX, "a1 1:2", &[]), Err(EditRefusal::Crooked));
    assert_eq!(try_draw(&draw(BOX, "a1 c3"), "1:0 1:2", &[]), Err(EditRefusal::Crossing));
    assert_eq!(try_draw("layout points { o }", "a1", &[]), Err(EditRefusal::LastPoint));
}

#[test]
fn all_that_names_a_cell_follows_it_when_the_names_move() {
    let rest = |[a, b, c]: [&str; 3]| {
        format!(
            "line {a} {c}\ngroove {a} to {b}\nregion home = {b} # mine\nlabel {c} \"x\"\n\
             move step\nwin when reach {c}\nlose when reach edge\n"
        )
    };
    let source = format!("{BOX}{}start light in a3\n", rest(["a1", "c1", "c3"]));
    let wider = picture(&["  o---o", "  |   |", "  |   |", "  |   |", "o-o---o"]);
    let start = "start {\n  - l - .\n  . . - .\n}\n";
    let target = Document::new(&source).with_points(&[(0, 0), (-1, 0)], &[]).unwrap();
    assert_eq!(target, format!("{wider}{}{start}", rest(["b1", "d1", "d3"])));
}

#[test]
fn a_new_point_lies_in_the_groove_that_ran_over_it() {
    let grooved = draw(&format!("{BOX}groove a1 to c1\n"), "1:0 1:-1");
    let board = Document::new(&grooved).into_board().unwrap();
    let names =
        |groove: &Vec<_>| groove.iter().map(|&cell| board.grid().name(cell).to_string()).collect();
    let grooves: Vec<Vec<String>> = board.design().grooves.iter().map(names).collect();
    assert_eq!(grooves, [["a2", "b2", "c2"]]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_compiler_reads_each_picture_as_it_was_meant(
        strokes in prop::collection::vec(prop::collection::vec((-1..4, -1..4), 1..4), 20),
    ) {
        let mut source = BOX.to_owned();
        for spots in strokes {
            let before = Document::new(&source);
            let Ok(drawn) = before.with_points(&spots, &[]) else { continue };
            let meant = after_stroke(before.board().unwrap().grid(), &spots, &[]).unwrap();
            let read = Lattice::of(Document::new(&drawn).whole_board().expect(&drawn).grid());
            prop_assert_eq!(read.rows(), meant.rows());
            source = drawn;
        }
    }
}
