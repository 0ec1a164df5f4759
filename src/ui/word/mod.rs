//! `#/word`: the word game.

pub mod commentary;
mod letter_board;
mod scene;
mod word_display;

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::{
    CoachButton, Message, ResultBanner, StartButton, actions, button, checkbox, options, select, select_unless,
};
use super::sounds;
use crate::engine::word::{self, CATEGORIES, Level, Move, WordGame};
use crate::engine::{Game, Named};
use crate::platform::entropy;
use crate::store::lists::library;
use crate::store::settings::{WORD_CATEGORY, WORD_LEVEL, WORD_POP_UP};
use crate::store::{GameState, documents};
use letter_board::LetterBoard;
use scene::Scene;
use word_display::WordDisplay;

pub type State = GameState<WordGame>;

/// A saved list is the category with this before its name.
const OWN_LIST: &str = "list:";

pub fn rules() -> El {
    el("").html(include_str!("rules.html"))
}

#[component]
pub fn WordPage() -> El {
    commentary::follow(State::provide(WordGame::ID, deal), || WORD_POP_UP.is_on());
    table(WordOptions(), Some(PopUpSwitch()), actions([ClueButton(), CoachButton(), StartButton()]))
}

/// The layout of every page that plays the word game.
pub fn table(top: El, in_scene: Option<El>, buttons: El) -> El {
    el(".word-game").children([top, Scene().children(in_scene), WordDisplay(), Notes(), LetterBoard(), buttons])
}

#[component]
fn PopUpSwitch() -> El {
    checkbox("Pop-up on a miss", WORD_POP_UP)
}

fn deal(state: State) {
    let (level, category, library) = (WORD_LEVEL.choice::<Level>(), WORD_CATEGORY.text(), library());
    let list = category.strip_prefix(OWN_LIST).and_then(|name| library.get(name)).filter(|_| level.has_category());
    let mut puzzle = None;
    documents::update(if list.is_some() { "word.seen-in-lists" } else { "word.seen" }, |seen| {
        puzzle = match list {
            Some(list) => word::deal_from_list(list, level, seen, &mut entropy::rng()),
            None => word::deal(&category, level, seen, &mut entropy::rng()),
        };
    });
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
    categories
        .extend(library().lists().iter().map(|list| (format!("{OWN_LIST}{}", list.name()), list.name().to_owned())));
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
