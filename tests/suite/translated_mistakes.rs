//! Mistakes in Hungarian: the same codes, places and cures, and no English left.

use std::collections::BTreeSet;

use serde_json::Value;
use totike::{Code, Diagnostic, Language};

use crate::support::{Desk, files_in, root};

/// Words that are spelt alike in both languages, and names that neither translates.
const IN_BOTH: &[&str] = &[
    "a", "add", "be", "is", "mind", "mint", "most", "mm", "x", "u", "mib", "totike", "utf",
    "windows", "unicode", "json", "dejavu", "sans", "latin",
];

fn read(path: impl AsRef<std::path::Path>) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

/// The manual's wrong examples, the files of mistakes, each usual slip and each wrong combination.
fn wrong_files() -> Vec<Vec<u8>> {
    let documented = Code::ALL.iter().map(|&code| {
        let encoding =
            if code == Code::Encoding { encoding_rs::WINDOWS_1250 } else { encoding_rs::UTF_8 };
        encoding.encode(code.explanation().wrong).0.into_owned()
    });
    let marked = files_in("tests/mistakes", "board").into_iter().map(read);
    let slips = read("tests/mistakes/slips.txt");
    let combinations = read("tests/mistakes/combinations.txt");
    let slips = slips.lines().map(|slip| slip.split_once(" => ").unwrap().0);
    let combinations =
        combinations.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let slips = slips.chain(combinations).map(|typed| {
        let typed = typed.replace(" / ", "\n");
        let layout = if typed.contains("layout") { "" } else { "layout square 5 x 5\n" };
        format!("{typed}\n{layout}region home = row 1\n")
    });
    documented.chain(marked.chain(slips).map(String::into_bytes)).collect()
}

fn diagnostics_of(file: &[u8]) -> Vec<Diagnostic> {
    let mut compilation = totike::read(file, "wrong");
    compilation.try_claims(10_000);
    let mut in_variants = totike::check(compilation.source(), "wrong");
    in_variants.retain(|found| found.variant().is_some());
    [compilation.diagnostics(), &in_variants].concat()
}

fn said(diagnostic: &Diagnostic, language: Language) -> String {
    format!("{}\n{}", diagnostic.message_in(language), diagnostic.help_in(language))
}

/// What stands between backticks.
fn quotations(text: &str) -> BTreeSet<&str> {
    text.split('`').skip(1).step_by(2).collect()
}

/// Those outside backticks, without numbers and the names of cells.
fn words(text: &str) -> BTreeSet<String> {
    let prose = text.split('`').step_by(2);
    let words = prose.flat_map(|prose| prose.split(|c: char| !c.is_alphanumeric()));
    let is_word = |word: &&str| !word.is_empty() && word.chars().all(char::is_alphabetic);
    words.filter(is_word).map(str::to_lowercase).collect()
}

/// Every word of the manual's page on mistakes, and of the messages themselves.
fn english_words<'d>(diagnostics: impl Iterator<Item = &'d Diagnostic>) -> BTreeSet<String> {
    let explained = Code::ALL.iter().map(|code| code.explanation().text.to_owned());
    let messages = diagnostics.map(|diagnostic| said(diagnostic, Language::English));
    let mut all: BTreeSet<String> =
        explained.chain(messages).flat_map(|text| words(&text)).collect();
    all.retain(|word| word.chars().count() > 1 && !IN_BOTH.contains(&word.as_str()));
    all
}

#[test]
fn no_english_is_left_in_a_hungarian_message() {
    let diagnostics: Vec<_> = wrong_files().iter().flat_map(|file| diagnostics_of(file)).collect();
    assert!(diagnostics.len() > 200);
    let english = english_words(diagnostics.iter());
    let mut left = BTreeSet::new();
    for diagnostic in &diagnostics {
        let hungarian = said(diagnostic, Language::Hungarian);
        let foreign: Vec<_> = words(&hungarian).intersection(&english).cloned().collect();
        if !foreign.is_empty() {
            left.insert(format!("{foreign:?} in: {hungarian}"));
        }
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn no_english_is_left_in_a_hungarian_explanation() {
    let english = english_words(std::iter::empty());
    for &code in Code::ALL {
        let hungarian =
            code.summary_in(Language::Hungarian) + " " + &code.explanation_in(Language::Hungarian);
        let foreign: Vec<_> = words(&hungarian).intersection(&english).cloned().collect();
        assert!(foreign.is_empty(), "{foreign:?} in {code}");
    }
}

/// The English cures are followed in `cures`, so the Hungarian ones work if they offer the same.
#[test]
fn a_hungarian_message_quotes_all_that_the_english_does() {
    let mut lost = BTreeSet::new();
    for diagnostic in wrong_files().iter().flat_map(|file| diagnostics_of(file)) {
        let english = said(&diagnostic, Language::English);
        let hungarian = said(&diagnostic, Language::Hungarian);
        if !quotations(&english).is_subset(&quotations(&hungarian)) {
            lost.insert((english, hungarian));
        }
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn only_the_words_of_a_report_change_with_the_language() {
    let desk = Desk::new();
    for (number, file) in wrong_files().iter().enumerate() {
        desk.write(&format!("wrong/{number:03}.board"), file);
    }
    let diagnostics_in = |language: &str| -> Vec<Value> {
        let run = desk.line(&format!("check wrong --json --budget 10000 --lang {language}"));
        assert_eq!(run.code, 1, "{}", run.err);
        let reports = run.json();
        reports
            .iter()
            .flat_map(|report| report["diagnostics"].as_array().unwrap().clone())
            .collect()
    };
    let english = diagnostics_in("en");
    let hungarian = diagnostics_in("hu");
    assert!(english.len() > 200);
    assert_eq!(english.len(), hungarian.len());
    for (mut english, mut hungarian) in english.into_iter().zip(hungarian) {
        for worded in ["message", "help"] {
            assert_ne!(english[worded].take(), hungarian[worded].take());
        }
        assert_eq!(english, hungarian);
    }
}

#[test]
fn explain_gives_every_code_in_hungarian_with_the_same_examples() {
    let desk = Desk::new();
    let on_one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let list = desk.line("explain --lang hu").out;
    for &code in Code::ALL {
        assert!(list.contains(&code.summary_in(Language::Hungarian)), "{code}: {list}");
        let shown = on_one_line(&desk.line(&format!("explain {code} --lang hu")).out);
        let explanation = code.explanation();
        let translation = code.explanation_in(Language::Hungarian);
        for part in [&translation, explanation.wrong, explanation.right] {
            assert!(shown.contains(&on_one_line(part)), "{part} is not in: {shown}");
        }
        assert!(!shown.contains(code.summary()), "{shown}");
    }
}

#[test]
fn the_mistakes_of_syntax_read_well_in_hungarian() {
    let shown = |name: &str| {
        let diagnostics = diagnostics_of(read(format!("tests/mistakes/{name}.board")).as_bytes());
        let all = diagnostics.iter().map(|diagnostic| said(diagnostic, Language::Hungarian));
        all.collect::<Vec<_>>().join("\n\n")
    };
    insta::assert_snapshot!("hungarian", ["syntax", "rare", "unclosed"].map(shown).join("\n\n"));
}
