//! The pseudo-language: English that can still be read, and cannot be taken for untranslated.

/// Letters that the tube's face has too. No font has an accented `q`.
const ACCENTED: [char; 26] = [
    'á', 'ḃ', 'ç', 'ḋ', 'é', 'ḟ', 'ğ', 'ĥ', 'í', 'ĵ', 'ǩ', 'ĺ', 'ṁ', 'ñ', 'ö', 'ṗ', 'q', 'ř', 'š',
    'ṫ', 'ü', 'ṽ', 'ŵ', 'ẋ', 'ý', 'ž',
];

/// Accents every letter and doubles most vowels, which makes a text about a third longer.
pub fn pseudo(english: &str) -> String {
    let mut result = String::with_capacity(english.len() * 3);
    for letter in english.chars() {
        if !letter.is_ascii_alphabetic() {
            result.push(letter);
            continue;
        }
        let small = letter.to_ascii_lowercase();
        let accented = ACCENTED[small as usize - 'a' as usize];
        for _ in 0..=usize::from("aeou".contains(small)) {
            match letter == small {
                true => result.push(accented),
                false => result.extend(accented.to_uppercase()),
            }
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_are_treated_as_small_letters_are_and_nothing_is_changed_twice() {
        let once = pseudo("Flip the coin, 2 more");
        assert_eq!(once, "Ḟĺíṗ ṫĥéé çööíñ, 2 ṁööřéé");
        assert_eq!(pseudo("FLIP THE COIN, 2 MORE"), once.to_uppercase());
        assert_eq!(pseudo(&once), once);
    }
}
