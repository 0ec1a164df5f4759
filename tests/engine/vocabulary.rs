//! Holds every built-in word and clue to the rules in docs/words.md.

use std::collections::HashSet;
use std::fs;

pub fn files_in(folder: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    paths.filter(|path| !path.ends_with("LICENSE.txt")).map(|path| fs::read_to_string(path).unwrap()).collect()
}

pub fn entries() -> Vec<(String, String)> {
    let text = files_in("data/words").concat();
    let split = |line: &str| line.split_once('\t').map(|(word, clue)| (word.to_owned(), clue.to_owned()));
    text.lines().map(|line| split(line).unwrap_or_else(|| panic!("no tab in {line:?}"))).collect()
}

#[test]
fn there_are_a_thousand_words_in_a_dozen_categories() {
    let categories = files_in("data/words");
    assert!(categories.len() >= 12);
    assert!(categories.iter().all(|file| file.lines().count() >= 50));
    assert!(entries().len() >= 1000);
}

#[test]
fn every_word_has_five_to_twelve_plain_letters_and_appears_once() {
    let mut seen = HashSet::new();
    for (word, _) in entries() {
        assert!((5..=12).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase()), "{word}");
        assert!(seen.insert(word.clone()), "{word} appears twice");
    }
}

#[test]
fn every_word_is_spelt_as_scowl_spells_it() {
    let scowl = files_in("assets/dictionary").concat() + include_str!("../fixtures/rarer-words.txt");
    let scowl: HashSet<_> = scowl.lines().collect();
    let unknown: Vec<_> = entries().into_iter().filter(|(word, _)| !scowl.contains(word.as_str())).collect();
    assert_eq!(unknown, []);
}

#[test]
fn every_clue_is_one_short_line_of_its_own_without_the_word() {
    let mut seen = HashSet::new();
    for (word, clue) in entries() {
        assert!((15..=60).contains(&clue.len()) && !clue.contains(char::is_control), "{word}: {clue}");
        assert!(clue.starts_with(char::is_uppercase) && !clue.ends_with(['.', ' ']), "{word}: {clue}");
        assert!(!clue.to_lowercase().contains(&word), "{word}: {clue}");
        assert!(seen.insert(clue), "{word} shares its clue");
    }
}
