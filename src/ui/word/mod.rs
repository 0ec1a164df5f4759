//! `#/word`: the word game.

pub mod commentary;
pub mod daily;
mod letter_board;
mod own_word;
mod scene;
mod word_display;

use leptos::prelude::*;

use super::html::{El, Live, el};
use super::parts::{
    CoachButton, Message, ResultBanner, StartButton, actions, challenge_dialog, checkbox, icon, invitation,
    live_button, options, select, select_unless,
};
use super::sounds;
use crate::engine::saved::Document;
use crate::engine::word::{self, CATEGORIES, Level, Move, WordGame};
use crate::engine::{Game, Named, Slot};
use crate::platform::entropy;
use crate::route::Page;
use crate::store::address::Address;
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
    let (state, challenging) = (State::provide(Slot::Word, deal), RwSignal::new(false));
    commentary::follow(state, || WORD_POP_UP.is_on());
    match Address::get().take_wish_to_play() {
        true if state.any.is_playing() => state.any.say("Here is the round that you had not finished.", ""),
        true => state.any.start_new(),
        false => {}
    }
    let daily = el("a.pill").attr("href", &Page::Daily.href()).child(icon("daily")).text("Daily word");
    let buttons = actions([clue_or("Challenge", challenging, || false), CoachButton(), StartButton()]);
    table(WordOptions(), vec![daily, PopUpSwitch()], buttons)
        .children([challenge_dialog(challenging, own_word::OwnWord), invitation(introduce)])
}

fn introduce() {
    sounds::play(&sounds::START);
    commentary::introduce(State::get());
}

/// The layout of every page that plays the word game.
pub fn table(top: El, in_scene: Vec<El>, buttons: El) -> El {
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
    documents::update(if list.is_some() { Document::SeenInLists } else { Document::Seen }, |seen| {
        puzzle = match list {
            Some(list) => word::deal_from_list(list, level, seen, &mut entropy::rng()),
            None => word::deal(&category, level, seen, &mut entropy::rng()),
        };
    });
    if let Some(puzzle) = puzzle {
        state.start(level.id(), puzzle);
        introduce();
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

/// "Clue" during a round. Outside one it reads `label` and opens a dialog. It is one button, so that focus stays on it.
fn clue_or(label: &'static str, open: RwSignal<bool>, cannot_open: impl Live<bool>) -> El {
    let state = State::get();
    let is_playing = move || state.any.is_playing();
    let has_no_clue = move || state.with(|game| game.play(Move::Clue).is_ok()) != Some(true);
    live_button(
        move || if is_playing() { "Clue" } else { label },
        move || if is_playing() { state.play(Move::Clue) } else { open.set(true) },
    )
    .off_if(move || if is_playing() { has_no_clue() } else { cannot_open() })
}
