//! Edits of a variant against the same edits of a plain board, and variants under a changing board.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::*;
use crate::board::{Board, CellName};
use crate::edit::forms::tests::click;
use crate::edit::forms::{Role, offers};
use crate::edit::tests::{comments, seeded};
use crate::geometry::{Point, distance};

const FOUR: &str =
    "layout square 4 x 3\narrows south\nplayers red, blue\nwin when line 3\nprint a3\n";

fn with(variant: &str) -> String {
    format!("{FOUR}\nvariant v {{\n{variant}}}\n")
}

fn names(chosen: &str) -> Vec<String> {
    chosen.split_whitespace().map(str::to_owned).collect()
}

fn try_edit(source: &str, chosen: &str, edit: Value) -> Result<Revision, EditRefusal> {
    let target = Target { source, chosen: &names(chosen) };
    target.edited(&serde_json::from_value(edit).unwrap(), &[], Language::English)
}

fn setting(card: &str, field: &str, change: Value) -> Value {
    json!({ "edit": "set", "card": card, "phrase": 0, "field": field, "change": change })
}

fn set(source: &str, chosen: &str, card: &str, field: &str, change: Value) -> String {
    try_edit(source, chosen, setting(card, field, change)).unwrap().source
}

fn remove(card: &str) -> Value {
    json!({ "edit": "remove", "card": card, "phrase": 0 })
}

fn add(form: &str) -> Value {
    json!({ "edit": "add", "form": form })
}

#[test]
fn a_change_goes_into_the_variant_and_leaves_it_when_it_is_none() {
    let longer = set(&with(""), "v", "line-0", "count", json!({ "step": 1 }));
    assert_eq!(longer, with("  win when line 4\n"));
    assert_eq!(set(&longer, "v", "line-0", "count", json!({ "step": -1 })), with(""));
    let board = set(&longer, "", "line-0", "count", json!({ "step": -1 }));
    assert_eq!(board, longer.replace("line 3", "line 2"));
}

#[test]
fn what_is_added_or_taken_away_is_said_so() {
    let edited = |edit| try_edit(&with(""), "v", edit).unwrap().source;
    assert_eq!(edited(add("reach")), with("  also win when reach row 3\n"));
    assert_eq!(edited(add("supply")), with("  supply 12\n"));
    assert_eq!(edited(remove("line-0")), with("  without win\n"));
    assert_eq!(
        edited(setting("print-0", "paper", json!("clear"))),
        with("  without print paper\n")
    );
}

#[test]
fn the_other_lines_of_a_variant_stay_as_they_are() {
    let source = with("  # why\n  SUPPLY  5 # few\n  print a5, copies 2\n");
    let copied = set(&source, "v", "print-0", "copies", json!({ "step": 1 }));
    assert_eq!(copied, with("  # why\n  SUPPLY  5 # few\n  print a5\n  print copies 3\n"));
    let short = format!("{FOUR}variant v {{ supply 5 }} # end");
    let longer = set(&short, "v", "line-0", "count", json!({ "step": 1 }));
    assert_eq!(longer, format!("{FOUR}variant v {{ supply 5\n  win when line 4\n}} # end"));
}

#[test]
fn a_stroke_paints_only_the_variant() {
    let stroke = Stroke { cells: vec![CellName::new(0, 3)], ..Stroke::default() };
    let source = with("");
    let painted =
        Target { source: &source, chosen: &names("v") }.painted(Brush::Arrow(None), &stroke, &[]);
    assert_eq!(
        painted.unwrap().source,
        with("  arrows {\n    . v v v\n    v v v v\n    v v v v\n  }\n")
    );
}

#[test]
fn a_variants_marbles_follow_the_boards_size_and_names() {
    let source = with("  start {\n    . . . .\n    . . . .\n    r . . b\n  }\n");
    let narrow = set(&source, "", "layout-square-0", "first", json!({ "step": -1 }));
    assert!(
        narrow.ends_with("variant v {\n  start {\n    . . .\n    . . .\n    r . .\n  }\n}\n"),
        "{narrow}"
    );
    let green = set(&source, "", "players-0", "name", json!({ "word": "green" }));
    assert!(green.contains("    g . . b\n"), "{green}");
}

#[test]
fn a_variant_that_cannot_follow_the_board_stays_as_it_was() {
    let revision = try_edit(&with("  wrap east-west\n"), "", add("layout hex")).unwrap();
    assert_eq!(revision.left_behind, ["v"]);
    let kept = "variant v {\n  wrap east-west\n  layout square 4 x 3\n  arrows south\n}\n";
    assert!(
        revision.source.starts_with("layout hex 4\n") && revision.source.ends_with(kept),
        "{revision:?}"
    );
}

#[test]
fn a_variant_that_is_changed_on_top_of_another_must_stay_sound_alone() {
    let source = format!("{}variant tall {{ layout square 4 x 5 }}", with(""));
    let refusal = try_edit(&source, "tall v", add("reach")).unwrap_err();
    assert!(
        matches!(&refusal, EditRefusal::SpoilsVariant { name, .. } if name == "v"),
        "{refusal:?}"
    );
}

#[test]
fn a_mistake_in_a_variant_holds_up_only_that_variant() {
    let source = with("  arrows suoth\n  win when\n");
    let wider = setting("layout-square-0", "first", json!({ "step": 1 }));
    assert_eq!(
        try_edit(&source, "", wider.clone()).unwrap().source,
        source.replace("4 x 3", "5 x 3")
    );
    assert_eq!(try_edit(&source, "v", wider).unwrap_err(), EditRefusal::Unready);
}

#[test]
fn a_variant_is_added_named_described_and_removed() {
    let added = try_edit(FOUR, "", add("variant")).unwrap();
    assert_eq!((added.card.as_deref(), &added.chosen), (Some("variant-0"), &names("new_idea")));
    let named =
        try_edit(&added.source, "new_idea", setting("variant-0", "name", json!({ "word": "v" })))
            .unwrap();
    assert_eq!((&named.source, &named.chosen), (&with(""), &names("v")));
    let described =
        set(&named.source, "", "variant-0", "about", json!({ "word": "A \"short\" one." }));
    assert_eq!(described, with("  about \"A \\\"short\\\" one.\"\n"));

    let full = with("  about \"x\"\n  supply 5 # few\n  without print paper\n");
    let reverted = try_edit(&full, "", json!({ "edit": "revert", "card": "variant-0", "line": 1 }));
    assert_eq!(reverted.unwrap().source, with("  about \"x\"\n  supply 5 # few\n"));
    let removed = try_edit(&full, "v", remove("variant-0")).unwrap();
    assert_eq!((removed.source.as_str(), removed.chosen), (FOUR, Vec::new()));

    let two = try_edit(&full, "", add("variant")).unwrap().source;
    let clash = try_edit(&two, "", setting("variant-1", "name", json!({ "word": "V" })));
    assert!(matches!(clash, Err(EditRefusal::VariantTaken { .. })));
}

#[test]
fn what_a_new_shape_has_no_room_for_is_told() {
    let source = format!("{FOUR}start red in b1\nline a1 c2\n");
    let losses = |edit| try_edit(&source, "", edit).unwrap().losses;
    assert_eq!(losses(add("layout morris")), [Loss::Lines, Loss::Marbles]);
    assert_eq!(losses(add("layout hex")), [Loss::Lines, Loss::Grooves, Loss::Marbles]);
    assert_eq!(losses(add("layout torus")), []);
    assert_eq!(losses(setting("layout-square-0", "second", json!({ "step": -1 }))), []);
}

const STAR: &str =
    "layout arcs {\n  star rays 8 radius 90mm skip 3\n}\nmove place\nwin when line 3\n";

/// Where the labels, the regions and the marbles of a choice lie.
fn painted_places(source: &str, chosen: &str) -> [Vec<Point>; 3] {
    let chosen = names(chosen);
    let document = Target { source, chosen: &chosen }.document().unwrap();
    let board = document.whole_board().expect(source);
    let (design, grid) = (board.design(), board.grid());
    let at = |cell| grid.at(cell);
    [
        design.labels.iter().flat_map(|label| label.cells.iter()).map(at).collect(),
        design.regions.iter().flat_map(|region| region.cells.iter()).map(at).collect(),
        grid.cells().filter(|cell| design.start[cell.index()].is_some()).map(at).collect(),
    ]
}

#[test]
fn without_rows_what_is_painted_keeps_its_place_or_is_told_as_lost() {
    let kagome = "layout tiling kagome 3\nmove place\nwin when line 3\n";
    let radius = |step: i32| setting("layout-tiling-kagome-0", "radius", json!({ "step": step }));
    for (plain, edit, millimetres) in [
        (STAR, setting("layout-star-0", "first", json!({ "step": -3 })), 30.0),
        (kagome, add("layout star"), 20.0),
        (kagome, radius(1), 0.1),
    ] {
        let mut kept = 0;
        for cell in Document::new(plain).board().unwrap().cell_names().step_by(3) {
            let paint = format!("label {cell} \"x\"\nregion home = {cell}\nstart dark in {cell}\n");
            let source = format!("{plain}{paint}variant v {{ supply 9 }}\n");
            let revision = try_edit(&source, "", edit.clone()).unwrap();
            let was = painted_places(&source, "")[0][0];
            let now = painted_places(&revision.source, "");
            for (places, loss) in now.iter().zip([Loss::Labels, Loss::Regions, Loss::Marbles]) {
                let has_stayed = matches!(places[..], [at] if distance(at, was) < millimetres);
                assert!(has_stayed || revision.losses.contains(&loss), "{cell}: {revision:?}");
            }
            kept += now[0].len();
            assert_eq!(painted_places(&revision.source, "v"), now, "{revision:?}");

            let in_variant = format!("{plain}variant v {{\n{paint}}}\n");
            let revised = try_edit(&in_variant, "", edit.clone()).unwrap().source;
            assert_eq!(painted_places(&revised, "v"), now, "{revised}");
        }
        assert!(kept > 0, "{edit}");
    }
}

#[test]
fn every_shape_leaves_a_new_board_playable() {
    let new = "layout square 7 x 6\narrows south\nplayers red, blue\nwin when line 4\n";
    let mut last = new.to_owned();
    for form in offers().filter(|form| form.role == Role::Layout) {
        let revision = try_edit(new, "", add(&form.key)).unwrap();
        assert_eq!(revision.goal.is_none(), revision.source.contains("line 4"), "{revision:?}");
        last = try_edit(&last, "", add(&form.key)).unwrap().source;
        for source in [&revision.source, &last] {
            assert!(crate::compile(source, "").board().is_some(), "{source}");
        }
    }
}

#[test]
fn a_goal_of_the_designers_own_stays_though_it_does_not_fit() {
    let source = "layout square 7 x 6\nwin when line 5\n";
    let revision = try_edit(source, "", add("layout tiling cairo")).unwrap();
    assert!(revision.source.ends_with("win when line 5\n"));
    assert!(matches!(revision.goal, Some(GoalNews::Unfit)));
}

/// Whether each variant alone can be carried out.
fn soundness(source: &str) -> Vec<bool> {
    let is_sound = |variant: &crate::Variant| {
        let chosen = [variant.name().to_owned()];
        Target { source, chosen: &chosen }.document().unwrap().whole_board().is_ok()
    };
    Family::parse(source).variants().iter().map(is_sound).collect()
}

/// A variant's statements come last, so the order of rules may differ.
fn essence(document: &Document) -> (Vec<String>, Option<String>) {
    let lines =
        document.statements.iter().flat_map(|statement| plain::lines(document.text, statement));
    let mut lines: Vec<String> = lines.map(|(_, line)| line).collect();
    lines.sort();
    let drawn = |board: &Board| {
        format!("{:?}", (board.grid().lines(), &board.design().start, &board.design().grooves))
    };
    (lines, document.board().map(drawn))
}

fn families() -> Vec<&'static str> {
    let sources = crate::gallery::entries().iter().map(|entry| entry.source);
    sources.filter(|source| source.contains("\nvariant ")).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_variant_is_edited_as_a_plain_board_is_and_nothing_else_changes(
        source in select(families()),
        which in any::<Index>(),
        clicks in prop::collection::vec(any::<[Index; 4]>(), 6),
    ) {
        let chosen = [which.get(&Family::parse(source).variants()).name().to_owned()];
        let outside = |source: &str| {
            let document = Document::new(source);
            let block = document.variant(&chosen[0]).unwrap().span;
            format!("{}{}", &source[..block.start], &source[block.end..])
        };
        let mut source = source.to_owned();
        for choices in clicks {
            let target = Target { source: &source, chosen: &chosen };
            let before = target.document().unwrap();
            let edit = click(&before.cards(), before.board().unwrap(), choices);
            let plain = plain::source(&source, &before.statements);
            let Ok(expected) = Document::new(&plain).edited(&edit, &[], Language::English) else { continue };
            let edited = target.edited(&edit, &[], Language::English).unwrap().source;
            let after = Target { source: &edited, ..target }.document().unwrap();
            prop_assert_eq!(essence(&after), essence(&Document::new(&expected)), "{:?}\n{}", edit, edited);
            prop_assert_eq!(outside(&edited), outside(&source));
            prop_assert_eq!(comments(&edited), comments(&source));
            source = edited;
        }
    }

    #[test]
    fn no_edit_of_the_board_spoils_a_variant(
        source in select(families()),
        clicks in prop::collection::vec(any::<[Index; 4]>(), 6),
    ) {
        let mut source = source.to_owned();
        for choices in clicks {
            let before = Document::new(&source);
            let edit = click(&before.cards(), before.board().unwrap(), choices);
            let target = Target { source: &source, chosen: &[] };
            let Ok(revision) = target.edited(&edit, &[], Language::English) else { continue };
            prop_assert!(!soundness(&revision.source).contains(&false), "{:?}\n{}", edit, revision.source);
            prop_assert_eq!(comments(&revision.source), comments(&source));
            source = revision.source;
        }
    }
}
