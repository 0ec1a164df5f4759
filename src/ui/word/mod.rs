//! `#/word`: the word game.

mod commentary;
mod letter_board;
mod scene;
mod word_display;

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::{Message, ResultBanner, StartButton, button, options, select, select_unless};
use super::sounds;
use crate::engine::word::{self, CATEGORIES, Level, Move, WordGame};
use crate::engine::{Game, Named};
use crate::platform::entropy;
use crate::store::settings::{WORD_CATEGORY, WORD_LEVEL};
use crate::store::{GameState, documents};
use letter_board::LetterBoard;
use scene::Scene;
use word_display::WordDisplay;

type State = GameState<WordGame>;

pub fn rules() -> El {
    el("").html(include_str!("rules.html"))
}

#[component]
pub fn WordPage() -> El {
    commentary::follow(State::provide(WordGame::ID, deal));
    el(".word-game").children([
        WordOptions(),
        Scene(),
        WordDisplay(),
        Notes(),
        LetterBoard(),
        el(".actions").children([ClueButton(), StartButton()]),
    ])
}

fn deal(state: State) {
    let level: Level = WORD_LEVEL.choice();
    let mut puzzle = None;
    documents::update("word.seen", |seen| puzzle = word::deal(&WORD_CATEGORY.text(), level, seen, &mut entropy::rng()));
    if let Some(puzzle) = puzzle {
        state.start(level.id(), puzzle);
        sounds::play(&sounds::START);
        commentary::introduce(state);
    }
}

#[component]
fn WordOptions() -> El {
    let state = State::get();
    let summary = move || {
        let level = state.any.level_name();
        let category = state.with(|game| game.puzzle().category().to_owned()).unwrap_or_default();
        if category.is_empty() { level } else { format!("{category} · {level}") }
    };
    let mut categories = vec![("all".to_owned(), "All".to_owned())];
    categories.extend(CATEGORIES.iter().map(|category| (category.id.to_owned(), category.name.to_owned())));
    let fields = [
        select_unless(|| !WORD_LEVEL.choice::<Level>().has_category(), "Category", WORD_CATEGORY, categories),
        select("Level", WORD_LEVEL, Level::choices()),
    ];
    options(summary, fields)
}

/// One space of fixed height for the clue, the last message and the result, so that nothing jumps.
#[component]
fn Notes() -> El {
    let state = State::get();
    let clue = move || match state.with(|game| game.clue().unwrap_or_default().to_owned()) {
        None => "Find the secret word before the last balloon pops.".to_owned(),
        Some(clue) if state.any.is_playing() => clue,
        Some(_) => String::new(),
    };
    el(".notes").children([el("p.clue").live_text(clue), ResultBanner(), Message()])
}

#[component]
fn ClueButton() -> El {
    let state = State::get();
    button("Clue", move || state.play(Move::Clue))
        .off_if(move || state.with(|game| game.play(Move::Clue).is_ok()) != Some(true))
}
