//! Sources that repeat something thousands of times. Work that grew with the square of their length
//! would keep these tests from ending.

use totike::Code;

use crate::support::{Desk, board};

fn codes(source: &str) -> Vec<Code> {
    totike::compile(source, "test").diagnostics().iter().map(|found| found.code()).collect()
}

#[test]
fn a_long_run_in_a_bad_line_is_skipped_at_once() {
    for run in [" ", "\t", "\u{A0}", "„", "\\\"", "„{}", ",", "}"] {
        let source = format!("layout square 7 x 6\narrows south ?{}!", run.repeat(100_000));
        assert_eq!(codes(&source), [Code::Syntax], "{run}");
    }
}

#[test]
fn a_flood_of_mistakes_ends_in_a_word_that_there_are_more() {
    for line in ["?\n", "player light { # }\n", "start light in z9\n", "groove a1 to g1 to a1\n"] {
        let found = codes(&format!("layout square 7 x 6\n{}", line.repeat(20_000)));
        assert_eq!(found.len(), 5001, "{line}");
        assert_eq!(found.last(), Some(&Code::TooLarge));
    }
}

#[test]
fn no_number_of_warnings_is_an_error() {
    board(&format!("layout square 7 x 6\n{}", "mirror start diagonal\n".repeat(6000)));
}

#[test]
fn saying_it_again_draws_nothing_more() {
    for (layout, drawing, again) in [
        (
            "square 64 x 64",
            "grooves any",
            "mirror grooves left-right\ngrooves any\nrotate grooves 4 ways",
        ),
        ("square 64 x 64", "arrows south", "mirror arrows left-right\narrows south in a1:bl64"),
        (
            "square 64 x 64",
            "grooves south along any",
            "grooves south along any\ncopy grooves a1:bl64 to a1:bl64",
        ),
        (
            "rings 2 x 2048\nprint pitch 1mm",
            "grooves inward in column a",
            "rotate grooves 2048 ways",
        ),
        ("rings 2 x 2048\nprint pitch 1mm", "arrows inward in a2", "rotate arrows 2048 ways"),
    ] {
        let file = |times| {
            board(&format!("layout {layout}\n{drawing}\n{}", format!("{again}\n").repeat(times)))
                .to_json()
        };
        assert!(file(2000) == file(1), "{again}");
    }
}

#[test]
fn a_long_orbit_is_filled_and_checked_all_the_way_round() {
    let ring = |start: &str| {
        format!(
            "layout rings 2 x 12\nplayers a, b\n{start}\nmove step\nwin when line 13 along out in\nscore most"
        )
    };
    let alternating =
        "start a in a1 + c1 + e1 + g1 + i1 + k1\nstart b in b1 + d1 + f1 + h1 + j1 + l1";
    let rotated = "start a in a1 + e1 + i1\nrotate start 12 ways, next player";
    assert_eq!(board(&ring(rotated)).to_json(), board(&ring(alternating)).to_json());
    assert!(codes(&ring(&rotated.replace("i1", "j1"))).contains(&Code::ImageConflict));
}

#[test]
fn fmt_does_not_pad_every_line_to_a_huge_one() {
    let desk = Desk::new();
    let source = format!(
        "layout square 7 x 6\nabout \"{}\" # long\n{}",
        "x".repeat(50_000),
        "arrows s # short\n".repeat(2000)
    );
    desk.write("long.board", &source);
    assert_eq!(desk.run(&["fmt", "long.board"]).code, 0);
    assert_eq!(desk.read("long.board"), source.replace(" #", "  #"));
}

#[test]
fn variants_that_never_close_or_nest_deeply_are_skipped_at_once() {
    for piece in
        ["variant a {\n", "variant a { ", "variant a {\n  also ", "variant a { }\nvariant b {\n"]
    {
        let found = codes(&format!("layout square 7 x 6\n{}", piece.repeat(10_000)));
        assert!(found.contains(&Code::Syntax), "{piece}");
    }
}
