//! One board for a whole list, so that the keys give no word away.

use super::keys::ENGLISH;
use super::{Keys, Letter, Word};

const LATIN: usize = 0;
const CYRILLIC: usize = 1;
const GREEK: usize = 2;
const ALPHABETS: [&str; 3] = [ENGLISH, "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"];

impl Keys {
    /// The board on which every one of `words` can be won, or `None` if that takes over 96 keys.
    ///
    /// It has the whole Latin, Cyrillic or Greek alphabet if any word uses it, and then every other
    /// letter in code-point order. An accented Latin letter is revealed by its base letter, unless
    /// `accents_have_keys`. With no words it is A to Z.
    pub fn for_words<'a>(words: impl Iterator<Item = &'a Word>, accents_have_keys: bool) -> Option<Keys> {
        let mut board = Board::default();
        for word in words {
            board = board.with(word, accents_have_keys)?;
        }
        board.text().parse().ok()
    }
}

/// The keys that some words need.
#[derive(Clone, Default)]
pub(crate) struct Board {
    alphabets: [bool; 3],
    /// In order, and none of them in an alphabet.
    others: Vec<Letter>,
}

impl Board {
    /// This board with keys for `word` too, unless that makes too many.
    pub(crate) fn with(&self, word: &Word, accents_have_keys: bool) -> Option<Self> {
        let mut board = self.clone();
        for letter in word.letters() {
            board.add(letter, accents_have_keys);
        }
        (board.text().chars().count() <= Keys::MAX).then_some(board)
    }

    fn add(&mut self, mut key: Letter, accents_have_keys: bool) {
        if let Some(alphabet) = alphabet_of(key) {
            self.alphabets[alphabet] = true;
            if alphabet == GREEK || (alphabet == LATIN && !accents_have_keys) {
                key = key.base();
            }
            if ALPHABETS[alphabet].contains(key.as_char()) {
                return;
            }
        }
        if let Err(place) = self.others.binary_search(&key) {
            self.others.insert(place, key);
        }
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for (alphabet, used) in ALPHABETS.iter().zip(self.alphabets) {
            text.push_str(if used { alphabet } else { "" });
        }
        for key in &self.others {
            text.push(key.as_char());
        }
        text
    }
}

fn alphabet_of(letter: Letter) -> Option<usize> {
    match letter.as_char() {
        ..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => Some(LATIN),
        '\u{400}'..='\u{52f}' => Some(CYRILLIC),
        '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Some(GREEK),
        _ => None,
    }
}
