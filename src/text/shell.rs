//! Words for commands that people are told to type.

/// A text as one word of a command. Double quotes are preferred, since Windows takes no others.
pub(crate) fn shell_word(text: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "_-+.,:=@".contains(c) || std::path::is_separator(c);
    let is_live_in_quotes = |c: char| "\"$`!\\".contains(c) && !std::path::is_separator(c);
    if text.chars().all(is_plain) {
        text.to_owned()
    } else if text.contains(is_live_in_quotes) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}
