//! The statistics against figures from elsewhere, and comparisons of boards whose odds are known.

use super::measure::Measure;
use super::significance::{corrected, of_higher_ranks, of_higher_share};
use super::*;
use crate::board::Board;
use crate::messages::Language;
use crate::playtest::{Agent, Level, Progress, Settings, Share};

const NOUGHTS: &str = "layout square 3 x 3\nmove place\nwin when line 3\n";
const MISERE: &str = "layout square 3 x 3\nmove place\nlose when line 3\n";
const THREE: &str = "layout square 4 x 4\nplayers red, green, blue\nmove place\nwin when line 3\n";
const PEGS: &str = "layout square 4 x 4\nplayers peg\nstart peg in all except b1\nmove jump\n";

fn board(source: &str) -> Board {
    crate::compile(source, "test").into_board().unwrap()
}

/// The rows are called A, B and so on.
fn series<'b>(rows: impl IntoIterator<Item = (&'b Board, Settings)>) -> Series<'b> {
    let entrant = |(letter, (board, settings)): (char, _)| Entrant {
        name: RowName { shown: letter.to_string(), ..RowName::default() },
        board,
        settings,
    };
    let series = Series::new(('A'..).zip(rows).map(entrant).collect());
    series.play(&Progress::default()).unwrap();
    series
}

fn at_random(board: &Board, games: u64, seed: u64) -> (&Board, Settings) {
    (board, Settings::new(board, &[Agent::Random], games, seed))
}

fn verdict(sources: &[&str], games: u64, language: Language) -> Vec<String> {
    let boards: Vec<Board> = sources.iter().map(|source| board(source)).collect();
    let series = series(boards.iter().map(|board| at_random(board, games, 1)));
    let sentences = series.read(|rows| Comparison::new(rows).verdict());
    sentences.iter().map(|sentence| sentence.word(language)).collect()
}

fn assert_near(found: f64, expected: f64) {
    assert!((found / expected - 1.0).abs() < 1e-6, "{found} is not {expected}");
}

/// From `fisher_exact` of SciPy 1.17, with `alternative="greater"`.
#[test]
fn shares_are_tested_as_scipy_tests_them() {
    for ([a, b, c, d], expected) in [
        ([3, 4, 1, 4], 0.242_857_142_857),
        ([11, 14, 1, 10], 0.001_379_728_093),
        ([560, 1000, 500, 1000], 0.004_096_730_513),
        ([30, 100, 0, 60], 1.068_650_109e-7),
        ([502_000, 1_000_000, 500_000, 1_000_000], 0.002_349_174_155),
    ] {
        assert_near(
            of_higher_share(Share { count: a, of: b }, Share { count: c, of: d }),
            expected,
        );
    }
}

/// From `mannwhitneyu` of SciPy 1.17, with `alternative="greater", method="asymptotic"`.
#[test]
fn lengths_are_tested_as_scipy_tests_them() {
    assert_near(of_higher_ranks(&[0, 2, 5, 9, 4], &[3, 6, 7, 3, 1]), 0.001_102_143_579);
    assert_near(of_higher_ranks(&[10, 0, 40, 0, 50, 7], &[25, 5, 40, 10, 20]), 6.606_004_109e-7);
    assert_near(of_higher_ranks(&[0, 50], &[0, 70]), 0.5);
}

#[test]
fn the_least_chance_is_corrected_most() {
    let found = corrected(&[0.01, 0.04, 0.03, 0.005]);
    for (found, expected) in found.into_iter().zip([0.03, 0.06, 0.06, 0.02]) {
        assert_near(found, expected);
    }
}

#[test]
fn a_board_is_seldom_called_different_from_itself() {
    const TABLES: u64 = 200;
    for source in [NOUGHTS, THREE] {
        let board = board(source);
        let is_wronged = |table: &u64| {
            let series = series((0..5).map(|row| at_random(&board, 60, 5 * table + row)));
            series.read(|rows| !Comparison::new(rows).differences.found.is_empty())
        };
        assert!((0..TABLES).filter(is_wronged).count() as u64 <= TABLES / 20, "{source}");
    }
}

/// At random, whoever begins wins 58.5% of all games of noughts and crosses and loses 28.8%. Where
/// a line loses the two change places, and the draws and the lengths stay.
#[test]
fn only_what_differs_is_told() {
    let [noughts, misere] = [NOUGHTS, MISERE].map(board);
    let series = series([at_random(&noughts, 2000, 1), at_random(&misere, 2000, 2)]);
    series.read(|rows| {
        let comparison = Comparison::new(rows);
        let [found] = comparison.differences.found[..] else { panic!("one difference") };
        assert_eq!((found.measure, found.higher, found.lower), (Measure::Wins(0), 0, 1));
        let table = comparison.table();
        let columns: Vec<&str> = table.columns.iter().map(|column| column.name).collect();
        assert_eq!(columns, ["games", "fairness", "first", "draws", "length", "skill"]);
        let marks: Vec<&str> = table.rows[1].1.iter().map(Entry::mark).collect();
        assert_eq!(marks, ["", "", "▼", "", "", ""]);
        let first = table.rows[0].1[2].share.unwrap().value();
        assert!((first - 0.585 / (0.585 + 0.288)).abs() < 0.03);
    });
}

#[test]
fn the_first_player_is_whoever_begins() {
    let [usual, turned] = [NOUGHTS, &format!("{NOUGHTS}first dark")].map(board);
    let series = series([at_random(&usual, 2000, 1), at_random(&turned, 2000, 2)]);
    series.read(|rows| {
        let dark = &rows[1].test.tally.results().wins[1];
        assert!(*dark > 1100, "{dark}");
        assert!(Comparison::new(rows).differences.found.is_empty());
    });
}

#[test]
fn the_first_player_stays_so_where_only_another_sets_up() {
    let prepared = board(&format!("{NOUGHTS}player dark {{ setup 1 }}"));
    series([at_random(&prepared, 100, 1)]).read(|rows| {
        let test = rows[0].test;
        assert_eq!(test.board.colour_name(test.first_player), "dark");
        let shown = Measure::Wins(0).sample(test).unwrap().shown;
        assert_eq!(shown.count, test.tally.results().wins[0]);
    });
}

#[test]
fn each_row_has_the_games_that_it_would_have_alone() {
    let [noughts, three] = [NOUGHTS, THREE].map(board);
    let settings = |board| Settings::new(board, &[Agent::Computer(Level::new(1).unwrap())], 12, 3);
    let rows =
        [(&noughts, settings(&noughts)), (&three, settings(&three)), at_random(&three, 5000, 3)];
    series(rows).read(|rows| {
        for Row { test, .. } in rows {
            let alone = Playtest::run(test.board, test.settings.clone(), &Progress::default());
            assert_eq!(test.tally, alone.unwrap().tally);
        }
    });
}

#[test]
fn games_that_were_cut_off_make_no_difference() {
    let noughts = board(NOUGHTS);
    let (_, whole) = at_random(&noughts, 1000, 1);
    let cut = Settings { most_plies: 6, seed: 2, ..whole.clone() };
    series([(&noughts, whole), (&noughts, cut)]).read(|rows| {
        let comparison = Comparison::new(rows);
        assert!(comparison.differences.found.is_empty(), "{:?}", comparison.differences.found);
        assert_eq!(comparison.table().columns.last().unwrap().name, "unfinished");
    });
}

#[test]
fn boards_for_other_numbers_of_players_share_only_some_measures() {
    let puzzle = format!("{PEGS}win when left 4");
    let sentences = verdict(&[NOUGHTS, THREE, &puzzle], 300, Language::English);
    assert!(!sentences[0].contains("fairness") && sentences[0].contains("length"), "{sentences:?}");
    assert!(sentences.last().unwrap().contains("the same number of players"));

    let hard = format!("{PEGS}win when left 1");
    let sentences = verdict(&[&hard, &puzzle], 300, Language::English);
    assert!(sentences[1].starts_with("The puzzle is solved more often in B ("), "{sentences:?}");
}

#[test]
fn the_answer_comes_first_in_each_language() {
    let first = |sources: &[&str], games| {
        Language::ALL.map(|language| verdict(sources, games, language).remove(0))
    };
    assert_eq!(
        first(&[NOUGHTS, MISERE], 500),
        [
            "There are differences in fairness that are more than chance.",
            "Nem a véletlen műve az eltérés az esélyekben.",
        ]
    );
    assert!(first(&[NOUGHTS, NOUGHTS], 500)[0].starts_with("None of the differences"));
    assert!(first(&[NOUGHTS, MISERE], 9)[0].starts_with("Too few games"));
}

#[test]
fn a_name_stays_text_in_the_report() {
    let noughts = board(&format!("board \"<script>\"\n{NOUGHTS}"));
    let name = RowName { shown: "<script>".to_owned(), ..RowName::default() };
    let (board, settings) = at_random(&noughts, 20, 1);
    let series = Series::new(vec![Entrant { name, board, settings }]);
    let html = series.read(|rows| Comparison::new(rows).to_html(Language::English));
    assert!(!html.contains("<script>") && html.contains("&#60;script&#62;"), "{html}");
}
