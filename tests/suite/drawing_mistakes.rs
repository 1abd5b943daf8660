//! What the compiler says of a wrong drawing, and of rules that do not go together, in each language.

use std::fmt::Write;

use totike::Language;

use crate::support::root;

fn transcript(file: &str, language: Language) -> String {
    let cases = std::fs::read_to_string(root().join("tests/mistakes").join(file)).unwrap();
    let mut transcript = String::new();
    for case in cases.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let layout = if case.starts_with("layout") { "" } else { "layout square 4 x 4\n" };
        let source = format!("{layout}{}\n", case.replace(" / ", "\n"));
        let compilation = totike::compile(&source, "wrong");
        assert!(!compilation.diagnostics().is_empty(), "nothing is wrong with: {case}");
        writeln!(transcript, "{case}").unwrap();
        for found in compilation.diagnostics() {
            writeln!(transcript, "  {}: {}", found.code(), found.message_in(language)).unwrap();
            writeln!(transcript, "    {}", found.help_in(language)).unwrap();
        }
    }
    transcript
}

#[test]
fn each_mistake_reads_well_in_english() {
    insta::assert_snapshot!("english", transcript("wordings.txt", Language::English));
}

#[test]
fn each_mistake_reads_well_in_hungarian() {
    insta::assert_snapshot!("hungarian", transcript("wordings.txt", Language::Hungarian));
}

#[test]
fn each_wrong_combination_reads_well() {
    insta::assert_snapshot!("combinations", transcript("combinations.txt", Language::English));
}

#[test]
fn each_wrong_combination_reads_well_in_hungarian() {
    let said = transcript("combinations.txt", Language::Hungarian);
    insta::assert_snapshot!("combinations-hungarian", said);
}
