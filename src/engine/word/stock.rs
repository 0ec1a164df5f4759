//! Dealing at Pictures, Expert and Sneaky, each of which needs all of its words at hand.

use itertools::Itertools;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Category, Entry, Keys, Letter, Level, Puzzle, Seen, Source};
use crate::engine::Named;
use crate::engine::locale::Locale;

const PICTURE_KEYS: usize = 10;
/// With fewer words of a length, the cat would have nowhere to go.
const FEWEST_CANDIDATES: usize = 25;

/// The words of one level in one language.
pub(crate) struct Stock {
    level: Level,
    locale: Locale,
    lines: String,
}

impl Stock {
    /// The site's paths to the files that it is made from.
    pub(crate) fn files(level: Level, locale: Locale) -> Vec<String> {
        match level {
            Level::Sneaky => Category::of(locale).map(|category| locale.category_file(category.id())).collect(),
            _ => vec![language_of(level, locale).level_file(level.id())],
        }
    }

    /// `None` if one of the files is anything but words.
    pub(crate) fn new(level: Level, locale: Locale, files: &[String]) -> Option<Self> {
        let lines = files.iter().flat_map(|file| file.lines()).join("\n");
        let are_words = files.iter().all(|file| Entry::all_in(file, Source::Unknown).is_some());
        are_words.then(|| Self { level, locale: language_of(level, locale), lines })
    }

    pub(crate) fn deal(&self, seen: &mut Seen, rng: &mut impl Rng) -> Option<Puzzle> {
        let entries = Entry::all_in(&self.lines, Source::Unknown)?;
        match self.level {
            Level::Pictures => self.picture(seen.draw(&entries, rng)?, rng),
            Level::Sneaky => self.sneaky(&entries, rng),
            level => level.puzzle(seen.draw(&entries, rng)?, self.locale).ok(),
        }
    }

    /// The board has the word's letters, and common ones that it lacks. The entry's clue is its picture.
    fn picture(&self, entry: Entry<'_>, rng: &mut impl Rng) -> Option<Puzzle> {
        let alphabet: Keys = self.locale.alphabet.parse().ok()?;
        let needed = entry.word.chars().filter_map(|character| alphabet.key_for(Letter::new(character)?));
        let mut common = self.locale.by_frequency.chars().filter_map(Letter::new).take(2 * PICTURE_KEYS).collect_vec();
        common.shuffle(rng);
        let chosen = needed.chain(common).unique().take(PICTURE_KEYS).collect_vec();
        let keys = alphabet.letters().iter().filter(|key| chosen.contains(key)).join("");
        self.puzzle(entry.word, &keys)?.with_picture(entry.clue).ok()
    }

    /// A sample of the words of one length, so that the same guesses do not meet the same cat twice.
    fn sneaky(&self, entries: &[Entry<'_>], rng: &mut impl Rng) -> Option<Puzzle> {
        let of_length =
            |length| entries.iter().map(|entry| entry.word).filter(move |word| word.chars().count() == length);
        let lengths = (5..=12).filter(|&length| of_length(length).count() >= FEWEST_CANDIDATES).collect_vec();
        let mut words = of_length(*lengths.choose(rng)?).collect_vec();
        words.shuffle(rng);
        words.truncate((words.len() * 4 / 5).min(Puzzle::MAX_CANDIDATES));
        self.puzzle(words[0], self.locale.alphabet)?.with_candidates(&words.join(" ")).ok()
    }

    fn puzzle(&self, word: &str, keys: &str) -> Option<Puzzle> {
        Puzzle::built_in(word, keys.parse().ok()?, self.level.chances(), self.locale.language()).ok()
    }
}

/// Expert is in English alone.
fn language_of(level: Level, chosen: Locale) -> Locale {
    if level == Level::Expert { Locale::english() } else { chosen }
}
