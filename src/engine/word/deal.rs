//! The built-in words, the levels, and picking the next word.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Keys, Puzzle};
use crate::engine::lists::WordList;
use crate::engine::saved::Format;
use crate::engine::saved::mask::{mask, unmask};
use crate::engine::{Unreadable, joined, named_enum};

/// A file of data/words, with a word, a tab and a clue on each line.
pub(crate) struct Category {
    pub id: &'static str,
    pub name: &'static str,
    lines: &'static str,
}

macro_rules! category {
    ($id:literal, $name:literal) => {
        Category { id: $id, name: $name, lines: include_str!(concat!("../../../data/words/", $id, ".tsv")) }
    };
}

pub(crate) static CATEGORIES: &[Category] = &[
    category!("animals", "Animals"),
    category!("birds-and-bugs", "Birds & bugs"),
    category!("body", "The body"),
    category!("clothes", "Clothes"),
    category!("food", "Food"),
    category!("fruit-and-vegetables", "Fruit & vegetables"),
    category!("home", "At home"),
    category!("jobs", "Jobs"),
    category!("music-and-art", "Music & art"),
    category!("nature", "Nature"),
    category!("school", "School"),
    category!("space-and-science", "Space & science"),
    category!("sports-and-games", "Sports & games"),
    category!("travel-and-places", "Travel & places"),
];

/// A word that can be dealt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry<'a> {
    pub word: &'a str,
    pub clue: &'a str,
    pub category: &'a str,
}

/// The words of the category with this id, or of them all if none has it.
pub(crate) fn built_in(id: &str) -> Vec<Entry<'static>> {
    let all = !CATEGORIES.iter().any(|category| category.id == id);
    let mut entries = Vec::new();
    for category in CATEGORIES.iter().filter(|category| all || category.id == id) {
        let lines = category.lines.lines().filter_map(|line| line.split_once('\t'));
        entries.extend(lines.map(|(word, clue)| Entry { word, clue, category: category.name }));
    }
    entries
}

named_enum! {
    pub(crate) enum Level {
        Easy = ("easy", "Easy"),
        Normal = ("normal", "Normal"),
        Hard = ("hard", "Hard"),
    }
}

impl Level {
    pub(crate) fn chances(self) -> u8 {
        match self {
            Self::Easy => 8,
            Self::Normal => 6,
            Self::Hard => 5,
        }
    }

    /// Hard neither shows the category nor lets the player pick one.
    pub(crate) fn has_category(self) -> bool {
        self != Self::Hard
    }

    pub(crate) fn puzzle(self, entry: Entry<'_>, keys: Keys) -> Result<Puzzle, Unreadable> {
        Puzzle::new(entry.word.parse()?, keys, self.chances())?
            .with_clue(entry.clue, self == Self::Easy)?
            .with_category(if self.has_category() { entry.category } else { "" })
    }
}

/// The words dealt since their category was last used up, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Seen(Vec<String>);

impl Seen {
    /// Picks a word of `pool` that has not been seen, and notes it. A used-up pool starts afresh,
    /// though not with the word that it ended on.
    pub(crate) fn draw<'a>(&mut self, pool: &[Entry<'a>], rng: &mut impl Rng) -> Option<Entry<'a>> {
        let seen = sorted(&mut self.0.iter().map(String::as_str));
        let mut fresh: Vec<_> = pool.iter().filter(|entry| seen.binary_search(&entry.word).is_err()).collect();
        if fresh.is_empty() {
            let pooled = sorted(&mut pool.iter().map(|entry| entry.word));
            let in_pool = |word: &String| pooled.binary_search(&word.as_str()).is_ok();
            let last = self.0.iter().rfind(|word| in_pool(word))?;
            fresh = pool.iter().filter(|entry| entry.word != last || pool.len() == 1).collect();
            self.0.retain(|word| !in_pool(word));
        }
        let entry = **fresh.choose(rng)?;
        self.0.push(entry.word.to_owned());
        Some(entry)
    }
}

/// By insertion: a hash set or the standard sort would each add to the download, and lists are short.
fn sorted<'a>(words: &mut dyn Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut sorted = Vec::new();
    for word in words {
        sorted.insert(sorted.binary_search(&word).unwrap_or_else(|place| place), word);
    }
    sorted
}

/// Masked, since the last word is the answer to the round in play.
impl Format for Seen {
    fn encode(&self) -> String {
        mask(&joined(&self.0, "\n"))
    }

    fn decode(text: &str) -> Result<Self, Unreadable> {
        Ok(Self(unmask(text)?.split_terminator('\n').map(str::to_owned).collect()))
    }
}

/// The next puzzle from the built-in words.
pub(crate) fn deal(category: &str, level: Level, seen: &mut Seen, rng: &mut impl Rng) -> Option<Puzzle> {
    let pool = built_in(if level.has_category() { category } else { "" });
    level.puzzle(seen.draw(&pool, rng)?, Keys::english()).ok()
}

/// The next puzzle from one of the player's own lists.
pub(crate) fn deal_from_list(list: &WordList, level: Level, seen: &mut Seen, rng: &mut impl Rng) -> Option<Puzzle> {
    let entries = list.entries().iter();
    let pool: Vec<_> =
        entries.map(|entry| Entry { word: entry.word.as_str(), clue: &entry.clue, category: list.name() }).collect();
    level.puzzle(seen.draw(&pool, rng)?, list.keys().clone()).ok()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::engine::Game;
    use crate::engine::word::WordGame;

    fn words_dealt(category: &str, level: Level, rounds: usize) -> Vec<String> {
        let (mut seen, mut rng) = (Seen::default(), SmallRng::seed_from_u64(1));
        let deal_one = |_| {
            seen = Seen::decode(&seen.encode()).unwrap();
            deal(category, level, &mut seen, &mut rng).unwrap().word().to_string()
        };
        (0..rounds).map(deal_one).collect()
    }

    #[test]
    fn no_word_repeats_until_its_category_is_used_up() {
        for category in ["food", "all"] {
            let size = built_in(category).len();
            let words = words_dealt(category, Level::Normal, 3 * size);
            assert!(words.chunks(size).all(|cycle| cycle.iter().collect::<HashSet<_>>().len() == size));
            assert!(words.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn hard_always_deals_from_all() {
        assert_eq!(words_dealt("food", Level::Hard, 20), words_dealt("all", Level::Hard, 20));
    }

    #[test]
    fn each_level_has_its_chances_and_its_help() {
        let entry = Entry { word: "banana", clue: "A fruit", category: "Food" };
        let levels =
            [(Level::Easy, 8, Some("A fruit"), "Food"), (Level::Normal, 6, None, "Food"), (Level::Hard, 5, None, "")];
        for (level, chances, clue, category) in levels {
            let game = WordGame::start(&level.puzzle(entry, Keys::english()).unwrap());
            assert_eq!((game.chances_left(), game.clue(), game.puzzle().category()), (chances, clue, category));
        }
    }

    #[test]
    fn every_line_of_every_data_file_is_built_in() {
        let files = std::fs::read_dir("data/words").unwrap();
        let lines: usize =
            files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap().lines().count()).sum();
        assert_eq!(built_in("all").len(), lines);
    }
}
