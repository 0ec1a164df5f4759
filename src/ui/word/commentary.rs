//! What each move says, sounds like and pops up.

use leptos::prelude::*;

use super::State;
use crate::engine::word::{Move, WordGame};
use crate::engine::{Game, Status, count};
use crate::platform::page;
use crate::store::settings::WORD_POP_UP_EXPLAINED;
use crate::store::{announce, effect};
use crate::ui::sounds;

pub fn follow(state: State, wants_alerts: fn() -> bool) {
    // An alert outlives the next move, since each miss has its own, but not its round.
    let alerts = Owner::new();
    effect({
        let alerts = alerts.clone();
        move || {
            state.any.track_round();
            alerts.cleanup();
        }
    });

    state.on_move(move |mv, game| {
        let Move::Guess(key) = mv else { return announce(&format!("Clue: {}", game.clue().unwrap_or_default())) };
        let places = game.places_of(key);
        let message = match places {
            0 => format!("No {key} in this word."),
            1 => format!("Yes! {key} is in the word."),
            _ => format!("Yes! {key} is in the word {places} times."),
        };
        state.any.say(&message, &position(game));
        sounds::play_move(game.status(), if places == 0 { &sounds::MISS } else { &sounds::HIT });
        if places == 0 && wants_alerts() {
            alerts.with(|| page::alert_after_paint(move || explained_once(message.clone())));
        }
    });
}

/// Tells a screen reader what a sighted player sees when a round opens.
pub fn introduce(state: State) {
    state.with(|game| {
        let labelled = |label, text: &str| if text.is_empty() { String::new() } else { format!(" {label}: {text}.") };
        announce(&format!(
            "New word of {}. {} left.{}{}",
            count(game.puzzle().word().letters().count(), "letter"),
            count(game.chances_left().into(), "chance"),
            labelled("Category", game.puzzle().category()),
            labelled("Clue", game.clue().unwrap_or_default()),
        ));
    });
}

fn position(game: &WordGame) -> String {
    let ending = match game.status() {
        Status::Playing => {
            return format!("{}. {} left.", game.pattern().spoken(), count(game.chances_left().into(), "chance"));
        }
        Status::Won => "You win.",
        Status::Lost | Status::Drawn => "You lose.",
    };
    format!("{ending} The word was {}. {}", game.puzzle().word(), game.puzzle().clue())
}

fn explained_once(message: String) -> String {
    if WORD_POP_UP_EXPLAINED.is_on() {
        return message;
    }
    WORD_POP_UP_EXPLAINED.turn(true);
    message + "\n\nTo turn these boxes off, untick “Pop-up on a miss”."
}
