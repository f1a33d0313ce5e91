//! Writers type straight quotation marks, and readers see a typesetter's.

pub fn curled(text: &str) -> String {
    curled_after(&mut None, text)
}

/// `before` is the character that the text follows, and is left as its last.
pub(super) fn curled_after(before: &mut Option<char>, text: &str) -> String {
    let curl = |letter| {
        let opens = before.is_none_or(|last| last.is_whitespace() || "([‘“—".contains(last));
        *before.insert(match (letter, opens) {
            ('"', true) => '“',
            ('"', false) => '”',
            ('\'', true) => '‘',
            ('\'', false) => '’',
            _ => letter,
        })
    };
    text.chars().map(curl).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_open_after_a_space_and_close_after_a_word_even_in_another_span() {
        assert_eq!(curled(r#"("it's 'fine'") "no""#), "(“it’s ‘fine’”) “no”");
        assert_eq!(curled_after(&mut Some('s'), "\" she said"), "” she said");
    }
}
