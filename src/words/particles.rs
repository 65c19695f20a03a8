//! Korean particles. A particle has two forms, and the last sound of the word before it decides which is right.
//!
//! The catalogue asks for one with `{ $cell }{ PARTICLE($cell, "을") }`. That gives `(2, 3)을` but `(2, 4)를`, because
//! 3 is read 삼 and 4 is read 사.

use fluent_bundle::{FluentArgs, FluentValue};

/// Each particle after a consonant, after a vowel, and as it is written when the sound is not known.
const FORMS: [[&str; 3]; 5] = [
    ["은", "는", "은(는)"],
    ["이", "가", "이(가)"],
    ["을", "를", "을(를)"],
    ["과", "와", "과(와)"],
    ["으로", "로", "(으)로"],
];

#[derive(Clone, Copy)]
enum LastSound {
    Vowel,
    /// The consonant ㄹ. It takes 로 as a vowel does.
    Rieul,
    OtherConsonant,
}

/// The function `PARTICLE` of the catalogue. It takes a word, and the form of the particle that follows a consonant.
pub(super) fn particle<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let chosen = match arguments {
        [FluentValue::String(word), FluentValue::String(wanted)] => form_after(word, wanted),
        [FluentValue::Number(number), FluentValue::String(wanted)] => form_after(&number.as_string(), wanted),
        _ => None,
    };
    chosen.map_or(FluentValue::Error, FluentValue::from)
}

fn form_after(word: &str, wanted: &str) -> Option<&'static str> {
    let [after_consonant, after_vowel, either] = FORMS.into_iter().find(|forms| forms[0] == wanted)?;
    Some(match last_sound(word) {
        Some(LastSound::Vowel) => after_vowel,
        Some(LastSound::Rieul) if wanted == "으로" => after_vowel,
        Some(_) => after_consonant,
        None => either,
    })
}

fn last_sound(text: &str) -> Option<LastSound> {
    // Brackets and quotation marks are not read aloud.
    let text = text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let last = text.chars().next_back()?;
    let latin_letters = text.chars().rev().take_while(char::is_ascii_alphabetic).count();
    Some(match last {
        // Unicode lists the syllables in groups of 28, one for each final consonant. The first of a group has none.
        '가'..='힣' => match (u32::from(last) - u32::from('가')) % 28 {
            0 => LastSound::Vowel,
            8 => LastSound::Rieul,
            _ => LastSound::OtherConsonant,
        },
        // A number that ends in 0 is read 영, 십, 백, 천 or 만.
        '0' | '3' | '6' => LastSound::OtherConsonant,
        '1' | '7' | '8' => LastSound::Rieul,
        '2' | '4' | '5' | '9' => LastSound::Vowel,
        // Capitals and single letters are read by their names, as in 디에프에스 for DFS.
        _ if last.is_ascii_uppercase() || latin_letters == 1 => match last.to_ascii_uppercase() {
            'L' | 'R' => LastSound::Rieul,
            'M' | 'N' => LastSound::OtherConsonant,
            _ => LastSound::Vowel,
        },
        // Of the other English words, only those with these endings are always read in one way.
        'l' => LastSound::Rieul,
        'm' | 'n' => LastSound::OtherConsonant,
        'a' | 'i' | 'o' | 'u' | 'y' | 's' | 'x' => LastSound::Vowel,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(wanted: &str, words: &str) -> String {
        let joined = |word| format!("{word}{}", form_after(word, wanted).unwrap());
        words.split('|').map(joined).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_particle_follows_the_sound_of_a_number_a_cell_or_a_name() {
        assert_eq!(with("을", "0|1|2|3|4|5|6|7|8|9"), "0을 1을 2를 3을 4를 5를 6을 7을 8을 9를");
        assert_eq!(
            with("으로", "0|1|2|3|7|8|20|-1|12,000"),
            "0으로 1로 2로 3으로 7로 8로 20으로 -1로 12,000으로"
        );
        assert_eq!(with("이", "(2, 3)|(3, 2)|스택|큐|“길”"), "(2, 3)이 (3, 2)가 스택이 큐가 “길”이");
        assert_eq!(with("으로", "왼쪽|아래|길"), "왼쪽으로 아래로 길로");
        assert_eq!(
            with("은", "DFS|A*|DFS URDL|n|q|Python|Java"),
            "DFS는 A*는 DFS URDL은 n은 q는 Python은 Java는"
        );
        assert_eq!(with("과", "dist|“#”|"), "dist과(와) “#”과(와) 과(와)");
    }
}
