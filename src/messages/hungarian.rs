//! The Hungarian definite article, which depends on how the next word is said.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::text::{capitalise, fold};

/// "a" or "az" before a word.
pub(crate) fn the_word(word: &str) -> &'static str {
    if fold(word).starts_with(|c| "aáeéiíoóöőuúüű".contains(c)) { "az" } else { "a" }
}

/// "a" or "az" before a letter that is said by its name: "az f4" is "az eff négy".
pub(crate) fn the_letter(name: &str) -> &'static str {
    if fold(name).starts_with(|c| "aefilmnorsuxy".contains(c)) { "az" } else { "a" }
}

/// "a" or "az" before a number: egy, öt, ötven, ötszáz, ezer and egymillió begin with a vowel.
pub(crate) fn the_number(number: impl ToString) -> &'static str {
    let digits = number.to_string();
    let is_said_egy_or_ezer = digits.starts_with('1') && digits.len() % 3 == 1;
    if is_said_egy_or_ezer || digits.starts_with('5') { "az" } else { "a" }
}

/// "a" or "az" before a word, a number or a cell's name, quoted or not.
fn the(phrase: &str) -> &'static str {
    let phrase = phrase.trim_start_matches(|c: char| !c.is_alphanumeric());
    let digits: String = phrase.chars().take_while(char::is_ascii_digit).collect();
    if !digits.is_empty() {
        return the_number(digits);
    }
    let is_spelled_out = phrase.chars().take_while(|c| c.is_alphabetic()).count() == 1;
    if is_spelled_out { the_letter(phrase) } else { the_word(phrase) }
}

/// `ARTICLE($x)` in the catalogue, and `ARTICLE($x, case: "upper")` at the start of a sentence.
pub(super) fn article<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let article = match positional.first() {
        Some(FluentValue::String(phrase)) => the(phrase),
        Some(FluentValue::Number(number)) => the(&number.as_string()),
        _ => return FluentValue::Error,
    };
    if named.get("case").is_some() { capitalise(article).into() } else { article.into() }
}

#[cfg(test)]
mod tests {
    use super::the;

    #[test]
    fn the_article_follows_the_sound() {
        for phrase in ["`alma`", "Ősz", "f4", "`e3-f3`", "1", "5.", "52", "1000", "1999"] {
            assert_eq!(the(phrase), "az", "{phrase}");
        }
        for phrase in ["`fekete`", "c4", "2", "10", "15", "100", "10000", "`{`"] {
            assert_eq!(the(phrase), "a", "{phrase}");
        }
    }
}
