//! A cure, once followed, mends its fault.

use std::collections::BTreeSet;
use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use totike::{Code, Diagnostic};

use crate::support::{files_in, root, seeded};

fn faults(source: &str) -> Vec<Diagnostic> {
    totike::check(source, "test")
}

fn replaced(source: &str, place: Range<usize>, text: &str) -> String {
    format!("{}{text}{}", &source[..place.start], &source[place.end..])
}

/// Whether a fault of the same kind still begins in the new text, or at its place.
fn survives(fault: &Diagnostic, source: &str, place: Range<usize>, text: &str) -> bool {
    let old = fault.span().unwrap();
    let new = place.start..place.start + text.len();
    faults(&replaced(source, place.clone(), text)).iter().any(|other| {
        let start = other.span().unwrap().start;
        let is_unmoved =
            place.start >= old.end && start == old.start && other.message() == fault.message();
        other.code() == fault.code() && (new.contains(&start) || is_unmoved)
    })
}

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn line_around(source: &str, at: usize) -> Range<usize> {
    let start = source[..at].rfind('\n').map_or(0, |before| before + 1);
    start..source[at..].find('\n').map_or(source.len(), |length| at + length)
}

/// Follows the suggestion, and each replacement that the help quotes. Gives how many there were.
fn follow_all_cures(source: &str) -> usize {
    let mut followed = 0;
    for fault in faults(source) {
        let span = fault.span().unwrap();
        let line = line_around(source, span.start);
        let mut require = |is_mended: bool, cure: &str| {
            assert!(
                is_mended,
                "`{cure}` does not mend `{}`: {fault}\n{source}",
                &source[line.clone()]
            );
            followed += 1;
        };
        if let Some(suggestion) = fault.suggestion() {
            require(!survives(&fault, source, span.clone(), suggestion), suggestion);
        }
        let help = fault.help();
        let (advice, example) = help.split_once("For example: ").unwrap_or((help, ""));
        if fault.code() == Code::Syntax {
            for example in quoted(example) {
                let homes = [
                    ("", ""),
                    ("layout arcs {", "}"),
                    ("layout free {", "}"),
                    ("variant v {", "}"),
                    ("player light {", "}"),
                ];
                let is_read = |(open, close)| {
                    faults(&format!("{open}{example}{close}"))
                        .iter()
                        .all(|other| other.code() != Code::Syntax)
                };
                require(homes.into_iter().any(is_read), example);
            }
        } else if let Some((_, choices)) = advice.split_once("Here you can write ") {
            for choice in quoted(choices.split(". ").next().unwrap()) {
                require(!survives(&fault, source, span.clone(), choice), choice);
            }
        } else if is_from_reading(fault.code()) {
            for cure in whole_phrases(advice) {
                let added = format!("\n{cure}");
                let ways = [
                    (span.clone(), cure),
                    (line.clone(), cure),
                    (source.len()..source.len(), added.as_str()),
                ];
                let mut ways = ways.into_iter().chain([(line.end..line.end, added.as_str())]);
                let before =
                    faults(source).iter().filter(|other| other.code() == Code::Syntax).count();
                let works = |(place, text): (Range<usize>, &str)| {
                    let after = faults(&replaced(source, place.clone(), text));
                    after.iter().filter(|other| other.code() == Code::Syntax).count() <= before
                        && !survives(&fault, source, place, text)
                };
                require(ways.any(works), cure);
            }
        }
    }
    followed
}

fn is_from_reading(code: Code) -> bool {
    use Code::{
        BadOption, GrooveOffLine, NoLayout, UnknownCell, UnknownDirection, UnknownName, WrongLayout,
    };
    matches!(
        code,
        NoLayout
            | UnknownName
            | UnknownCell
            | UnknownDirection
            | GrooveOffLine
            | BadOption
            | WrongLayout
    )
}

/// The quoted texts that are offered as something to write, not those that only name a keyword.
fn whole_phrases(help: &str) -> Vec<&str> {
    let leads = ["like `", "the line `", "the board: `", "For a game write `"];
    let offers = leads.into_iter().filter_map(|lead| help.split_once(lead)?.1.split('`').next());
    offers.filter(|offer| offer.contains(' ') && !offer.contains(['+', '…'])).collect()
}

const BOARD: &str = "layout square 5 x 5\nregion home = row 1\n";

fn with_board(line: &str) -> String {
    if line.contains("layout") { format!("{line}\n") } else { format!("{line}\n{BOARD}") }
}

/// Each line of the file is what somebody typed, and after ` => ` what they meant.
#[test]
fn the_usual_slips_get_what_was_meant() {
    let slips = std::fs::read_to_string(root().join("tests/mistakes/slips.txt"))
        .unwrap()
        .replace(" / ", "\u{1}");
    for slip in slips.lines() {
        let slip = slip.replace('\u{1}', "\n");
        let (typed, meant) = slip.split_once(" => ").unwrap();
        let source = with_board(typed);
        let fault = faults(&source).into_iter().find(Diagnostic::is_error).unwrap();
        let suggestion = fault.suggestion().unwrap_or_else(|| panic!("{typed}: {fault}"));
        assert_eq!(
            replaced(&source, fault.span().unwrap(), suggestion),
            with_board(meant),
            "{fault}"
        );
        assert!(follow_all_cures(&source) > 0);
    }
}

#[test]
fn no_guess_is_made_at_a_word_that_means_nothing() {
    for line in [
        "banana",
        "red, blue",
        "light wins when line line",
        "start light in top row 3",
        "move step, and",
        "move step, banana",
        "move place, banana",
        "start light in a1 banana",
        "win when line 3 banana",
        "win unless line 3",
        "mirror left-right",
        "layout tiling 4 x 4",
        "variant v { without win when line 4 }",
        "variant v { without mirror arrows }",
        "mirror arrows horizontal",
        "region castle = castl",
        "region castle = inner\nregion inner = castl",
    ] {
        let found = faults(&with_board(line));
        assert!(found[0].is_error() && found[0].suggestion().is_none(), "{line}: {}", found[0]);
    }
}

#[test]
fn no_guess_is_made_that_would_mean_something_else() {
    for line in [
        "win when left 3 or more",
        "win when 3 or more left",
        "win when !stuck",
        "start light in !a1",
        "win when taken 3 own each",
        "move slide",
        "move replace",
        "variant v { without take }",
        "win when reach a1 and fill b1 or c1",
    ] {
        let found = faults(&with_board(line));
        assert!(found[0].is_error() && found[0].suggestion().is_none(), "{line}: {}", found[0]);
    }
}

#[test]
fn an_invisible_character_is_named() {
    for (line, code) in [
        ("arrows south\u{C}", "U+000C"),
        ("ar\u{AD}rows south", "U+00AD"),
        ("\u{200E}supply 3", "U+200E"),
    ] {
        let source = with_board(line);
        let fault = faults(&source).remove(0);
        assert!(fault.message().contains(code), "{fault}");
        assert!(
            !faults(&replaced(&source, fault.span().unwrap(), ""))
                .iter()
                .any(|other| other.code() == Code::Syntax)
        );
    }
}

#[test]
fn a_move_lists_just_the_options_that_it_takes() {
    let options = [
        "from a1",
        "in a1",
        "over any",
        "chain",
        "compulsory",
        "longest",
        "fresh",
        "offer",
        "majority",
        "outnumber",
        "up to 2",
        "length 2",
        "free behind",
        "edge drops",
        "keep own",
        "no undo",
        "distance any",
        "gather",
        "again",
        "onto enemy",
        "may stop",
        "straight",
        "no reverse",
        "no take",
        "flying",
        "take last",
        "around a1",
        "by 1",
        "with dark",
        "same marble",
        "to a1",
        "beside own",
        "capturing",
        "when ring",
    ];
    for kind in "roll place lift step jump push shift insert sidestep turn fly spread".split(' ') {
        let fits = |option: &&str| {
            let found = faults(&with_board(&format!("move {kind}, {option}")));
            !found.iter().any(|fault| fault.message().contains("does not fit `move"))
        };
        let first_word = |text: &str| text.split(' ').next().unwrap().to_owned();
        let taken: BTreeSet<String> = options.into_iter().filter(fits).map(first_word).collect();
        let fault = faults(&with_board(&format!("move {kind}, banana"))).remove(0);
        let list = fault.help().split_once(" takes ").unwrap().1.split('.').next().unwrap();
        assert_eq!(quoted(list).map(first_word).collect::<BTreeSet<_>>(), taken, "{fault}");
    }
}

#[test]
fn the_cures_of_the_documented_mistakes_work() {
    let documented = Code::ALL.iter().map(|code| code.explanation().wrong.to_owned());
    let files = files_in("tests/mistakes", "board")
        .into_iter()
        .map(|path| std::fs::read_to_string(path).unwrap());
    assert!(documented.chain(files).map(|source| follow_all_cures(&source)).sum::<usize>() > 50);
}

#[test]
fn the_cures_of_wrong_combinations_work() {
    let cases = std::fs::read_to_string(root().join("tests/mistakes/combinations.txt")).unwrap();
    let sources = cases.lines().map(|case| with_board(&case.replace(" / ", "\n")));
    assert!(sources.map(|source| follow_all_cures(&source)).sum::<usize>() > 20);
}

#[test]
fn cures_that_name_cells_fit_the_board() {
    for source in [
        "layout square 2 x 2\nstart light in castle",
        "layout hex 3\ngroove a3 to d1",
        "layout rings 2 x 8\ngroove a1 to e1",
        "layout triangles 5\ngroove a1 to c3",
        "layout rings 2 x 4\narrows { \n 0 \n }\nplayers a\nclaim draw\nstart b in a1",
        "layout square {\n0 0 0\no 0 o\n}",
        "layout square 4 x 4\narrows inward",
        "layout arcs { rosette p 6 at 40mm radius 40mm }\ngrooves south",
        "layout arcs { rosette p 6 at 40mm radius 40mm }\narrows south",
        "layout free {\ncell a1 at (0mm, 0mm)\nline a1 b1\n}",
    ] {
        assert!(follow_all_cures(source) > 0, "{source}");
    }
}

/// One slip of the finger or the mind, in one word of a source.
fn mutated(source: &str, place: Index, kind: usize, stray: &str) -> String {
    let is_code = |line: &&str| !line.starts_with(['#']) && !line.starts_with("about");
    let code = source.lines().filter(is_code).collect::<Vec<_>>().join("\n");
    let mut words: Vec<String> = code.split_inclusive([' ', '\n']).map(String::from).collect();
    let filled: Vec<usize> =
        (0..words.len()).filter(|&index| !words[index].trim().is_empty()).collect();
    let word = &mut words[*place.get(&filled)];
    let mut letters: Vec<char> = word.trim_end().chars().collect();
    let end = word[word.trim_end().len()..].to_owned();
    let middle = letters.len() / 2;
    match kind {
        0 => letters.clear(),
        1 => drop(letters.remove(middle)),
        2 => letters.swap(middle.saturating_sub(1), middle),
        3 => letters.insert(middle, letters[middle]),
        4 => drop(letters.pop()),
        5 => letters = stray.chars().collect(),
        6 => letters.extend(stray.chars()),
        _ => letters.extend([' '].into_iter().chain(stray.chars())),
    }
    *word = String::from_iter(letters) + &end;
    words.concat()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_cures_of_slips_in_the_gallery_work(
        entry in select(totike::gallery::entries()),
        place: Index,
        kind in 0..8_usize,
        stray in select(&[",", "-", ":", ".", "or", "and", "the", "to", "in", "on", "2", "z9", "up", "diagonal", "é", "…", "$1"][..]),
    ) {
        follow_all_cures(&mutated(entry.source, place, kind, stray));
    }
}
