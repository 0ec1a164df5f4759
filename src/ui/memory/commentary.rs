//! What each flip says and sounds like.

use super::State;
use crate::engine::memory::{CardState, Move};
use crate::engine::{Game, Status, Tracked};
use crate::store::announce;
use crate::ui::sounds;

pub fn follow(state: State) {
    state.on_move(|mv, game| {
        let (mut words, sound) = match mv {
            Move::Flip { card, .. } => {
                let (verdict, sound) = match game.card_state(card.into()) {
                    CardState::Matched => (" A pair!", &sounds::HIT),
                    CardState::Missed => (" Not a pair.", &sounds::NO_MATCH),
                    CardState::Up | CardState::Down => ("", &sounds::TAP),
                };
                (
                    format!("Card {}: {}.{verdict}", card + 1, game.face(card.into()).map_or("", |face| face.name())),
                    sound,
                )
            }
            Move::TimeUp => (String::new(), &sounds::NO_MATCH),
        };
        if game.status() != Status::Playing {
            words = format!(
                "{words} You {}. {}",
                if game.status() == Status::Won { "win" } else { "lose" },
                game.ending().detail
            );
        }
        announce(words.trim_ascii());
        sounds::play_move(game.status(), sound);
    });
}
