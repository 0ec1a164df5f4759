//! `#/code`: Codebreaker, and the screens that lead to it.

mod board;
mod editor;
mod ms_mind;
mod pegs;
mod setup;

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::invitation;
use super::sounds;
use crate::engine::codebreaker::{self, Codebreaker, Level, Puzzle};
use crate::engine::{Named, Slot, count};
use crate::platform::{entropy, page};
use crate::store::settings::{CODE_LEVEL, CODE_TWO_PLAYERS};
use crate::store::{GameState, announce, attention};

type State = GameState<Codebreaker>;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Home,
    Player,
    SetCode,
    Game,
}

/// The screen on show, shared through context.
#[derive(Clone, Copy)]
struct Screens(RwSignal<Screen>);

impl Screens {
    fn get() -> Self {
        expect_context()
    }

    fn show(self, screen: Screen) {
        self.0.set(screen);
        sounds::play(&sounds::TAP);
        page::focus_soon(".console :is(.board, .screen > h2)");
    }
}

pub fn rules() -> El {
    let example = |digits: &str| digits.parse::<codebreaker::Code>().ok();
    let worked = example("1123").zip(example("3111")).map(|(secret, guess)| {
        el(".example").children([
            el("span").text("Code"),
            pegs::row(secret),
            el("span").text("Guess"),
            pegs::row(guess),
            el("span").text("Reply"),
            pegs::feedback(secret.score(guess)),
        ])
    });
    let (story, explanation) = include_str!("rules.html").split_once("<!-- example -->").unwrap_or_default();
    pegs::painted(el("")).child(el("").html(story)).children(worked).child(el("").html(explanation))
}

#[component]
pub fn CodebreakerPage() -> El {
    let screens = Screens(RwSignal::new(Screen::Home));
    provide_context(screens);
    let state = State::provide(Slot::Code, deal);
    if state.any.status().is_some() {
        screens.0.set(Screen::Game);
    }
    sounds::play_music(sounds::CONSOLE_MUSIC);
    board::comment_on_moves(state);

    pegs::painted(el(".console")).child(invitation(introduce)).live_children(move || {
        let screen = screens.0.get();
        if screen != Screen::Game {
            attention::distract();
        }
        [untrack(|| match screen {
            Screen::Home => setup::Home(),
            Screen::Player => setup::Player(),
            Screen::SetCode => editor::SetCode(),
            Screen::Game => board::Board(),
        })]
    })
}

fn deal(state: State) {
    match setup::chosen_limits() {
        Err(_) => Screens::get().show(Screen::Player),
        Ok(_) if CODE_TWO_PLAYERS.is_on() => Screens::get().show(Screen::SetCode),
        Ok(limits) => begin(state, CODE_LEVEL.choice::<Level>().id(), codebreaker::deal(limits, &mut entropy::rng())),
    }
}

fn begin(state: State, level: &str, puzzle: Puzzle) {
    state.start(level, puzzle);
    introduce();
}

fn introduce() {
    Screens::get().show(Screen::Game);
    let Some(limits) = State::get().with(Codebreaker::limits) else { return };
    let rows = count(limits.rows.into(), "row");
    announce(&format!("New code of {} pegs. Type 1 to {} to place a peg. {rows} to go.", limits.pegs, limits.colours));
}
