//! The levels of both games, and shuffling.

use rand::{Rng, RngExt};

use super::{Deck, Limits, Puzzle};
use crate::engine::lists::Entry;
use crate::engine::named_enum;

named_enum! {
    pub(crate) enum SmileyLevel {
        Easy = ("easy", "Easy"),
        Moderate = ("moderate", "Moderate"),
        Hard = ("hard", "Hard"),
    }
}

named_enum! {
    pub(crate) enum HeroLevel {
        Easy = ("easy", "Easy"),
        Normal = ("normal", "Normal"),
        Hard = ("hard", "Hard"),
        Epic = ("epic", "Epic"),
    }
}

named_enum! {
    /// What a game of Smileys is played against.
    pub(crate) enum Challenge {
        Time = ("time", "Time"),
        Attempts = ("attempts", "Time and attempts"),
        Untimed = ("untimed", "Untimed"),
    }
}

impl SmileyLevel {
    pub(crate) fn pairs(self) -> u8 {
        [6, 10, 15][self as usize]
    }

    /// Two attempts a pair is always enough for perfect recall, which never needs more than 2n − 1.
    pub(crate) fn limits(self, challenge: Challenge) -> Limits {
        let seconds = [30, 60, 90][self as usize];
        match challenge {
            Challenge::Time => Limits::new(seconds, 0),
            Challenge::Attempts => Limits::new(seconds, 4 * u16::from(self.pairs())),
            Challenge::Untimed => Limits::default(),
        }
    }
}

impl HeroLevel {
    pub(crate) fn pairs(self) -> u8 {
        if self == Self::Epic { 10 } else { 6 }
    }

    pub(crate) fn limits(self, timed: bool) -> Limits {
        let (flips, seconds) = [(24, 80), (20, 60), (16, 50), (40, 120)][self as usize];
        Limits { seconds: if timed { seconds } else { 0 }, flips, preview_seconds: 3 }
    }
}

/// Picks `pairs` faces of the deck, or all that it has, and shuffles two of each.
pub(crate) fn deal(deck: Deck, pairs: u8, limits: Limits, rng: &mut impl Rng) -> Puzzle {
    let mut faces: Vec<u8> = (0..deck.faces() as u8).collect();
    let mut cards = Vec::new();
    for _ in 0..faces.len().min(pairs.into()) {
        let face = faces.swap_remove(rng.random_range(0..faces.len()));
        // Putting each card in at a random place makes every order equally likely.
        for _ in 0..2 {
            cards.insert(rng.random_range(0..cards.len() + 1), face);
        }
    }
    let mut puzzle = Puzzle { deck, cards, limits, clues: 0 };
    if let Deck::Words(entries) = &puzzle.deck {
        for face in 0..entries.len() as u8 {
            // Either card of the pair is as likely to be the clue.
            let pair = puzzle.pair(face);
            let later = pair & pair.wrapping_sub(1);
            puzzle.clues |= if rng.random_range(0..2_usize) == 0 { later } else { pair ^ later };
        }
    }
    puzzle
}

/// Up to six words of a list, each with a clue of its own. Long texts need the room of a game of four.
pub(crate) fn word_pairs(entries: &[Entry], rng: &mut impl Rng) -> Option<Deck> {
    let mut left: Vec<_> = entries.iter().filter(|entry| !entry.clue.is_empty()).collect();
    let mut picked: Vec<Entry> = Vec::new();
    while picked.len() < 6 && !left.is_empty() {
        let entry = left.swap_remove(rng.random_range(0..left.len()));
        left.retain(|other| other.clue != entry.clue);
        picked.push(entry.clone());
    }
    if picked.iter().any(|entry| entry.clue.chars().count() > 60 || entry.word.as_str().chars().count() > 24) {
        picked.truncate(4);
    }
    (picked.len() >= 2).then_some(Deck::Words(picked))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::engine::memory::{CardState, Memory, Move};
    use crate::engine::{Game, Status};

    /// Plays with perfect recall, knowing only the cards that it has turned. Returns the finished game.
    fn perfect_recall(puzzle: &Puzzle) -> Memory {
        let (mut game, mut seen) = (Memory::start(puzzle), vec![None; puzzle.cards.len()]);
        while game.status() == Status::Playing {
            let down = |card: &usize| game.card_state(*card) != CardState::Matched;
            let twin = |card: usize| {
                (0..seen.len()).find(|&other| other != card && seen[card].is_some() && seen[other] == seen[card])
            };
            let known = match game.lone_card() {
                Some(first) => twin(first),
                None => (0..seen.len()).filter(down).find(|&card| twin(card).is_some()),
            };
            let card = known.or_else(|| seen.iter().position(Option::is_none)).unwrap();
            game = game.play(Move::Flip { card: card as u8, at: 0 }).unwrap();
            seen[card] = game.face(card).map(|face| face.name().to_owned());
        }
        game
    }

    #[test]
    fn perfect_recall_takes_the_published_number_of_turns() {
        let mut rng = SmallRng::seed_from_u64(4);
        for (pairs, published) in [(6, 9.16248), (10, 15.62165), (15, 23.69161)] {
            let turns: Vec<_> = (0..4000)
                .map(|_| perfect_recall(&deal(Deck::Smileys, pairs, Limits::default(), &mut rng)).flips() / 2)
                .collect();
            let mean = turns.iter().sum::<usize>() as f64 / turns.len() as f64;
            assert!((mean / published - 1.0).abs() < 0.01, "{pairs} pairs: {mean}");
            assert!(turns.iter().all(|&turns| turns < 2 * usize::from(pairs)));
        }
    }

    #[test]
    fn each_word_is_dealt_with_its_own_clue_and_reads_back() {
        let entries = [("cat", "A pet"), ("dog", "A pet"), ("hen", ""), ("owl", "A bird")]
            .map(|(word, clue)| Entry::checked(word, clue).unwrap());
        let mut rng = SmallRng::seed_from_u64(6);
        let puzzle = deal(word_pairs(&entries, &mut rng).unwrap(), 6, Limits::default(), &mut rng);
        let game = Memory::start(&puzzle);
        let mut names: Vec<_> =
            (0..game.cards()).map(|card| game.face(card).unwrap().name().replace("dog", "cat")).collect();
        names.sort();
        assert_eq!(names, ["A bird", "A pet", "cat", "owl"]);
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        assert_eq!(word_pairs(&entries[..3], &mut rng), None);
    }

    #[test]
    fn perfect_recall_always_meets_the_largest_heroes_level_without_the_preview() {
        let (level, mut rng) = (HeroLevel::Epic, SmallRng::seed_from_u64(5));
        assert!(level.limits(true).flips >= 2 * (2 * u16::from(level.pairs()) - 1));
        for _ in 0..1000 {
            assert_eq!(
                perfect_recall(&deal(Deck::Heroes, level.pairs(), level.limits(true), &mut rng)).status(),
                Status::Won
            );
        }
    }
}
