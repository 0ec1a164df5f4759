//! The cards.

use leptos::prelude::*;

use super::State;
use crate::engine::memory::{CardState, Face, Memory, Move};
use crate::platform::time;
use crate::store::{effect, memo};
use crate::ui::html::{El, el};
use crate::ui::parts::{Spot, grid, grid_buttons};

const MISS_SHOWS_MS: u32 = 900;

#[derive(Clone, Copy)]
struct Board {
    state: State,
    previewing: Memo<bool>,
    /// Whether a missed pair has had its moment. Only the view knows this: no rule waits for it.
    turned_back: RwSignal<bool>,
}

pub fn card_board(cards_before_start: fn() -> usize) -> El {
    let state = State::get();
    let board = Board { state, previewing: memo(move || state.any.is_previewing()), turned_back: RwSignal::new(true) };
    effect(move || {
        // An untimed game leaves a missed pair up until the next flip.
        let timed_miss = state.with(|game| game.has_miss_showing() && game.limits().time().is_some()) == Some(true);
        let is_new = state.live_move().is_some_and(|mv| mv != Move::TimeUp);
        board.turned_back.set(timed_miss && !is_new);
        if timed_miss && is_new {
            time::after(MISS_SHOWS_MS, move || board.turned_back.set(true));
        }
    });
    let cards = memo(move || state.with(Memory::cards).unwrap_or_else(cards_before_start));
    let flip = move |card: usize| state.play(Move::Flip { card: card as u8, at: state.any.play_time() });

    grid(el(".board cards"), "Cards", flip)
        .attr_if("data-still", move || state.any.is_over() && state.live_move().is_none())
        .live_attr("data-cards", move || cards.get().to_string())
        .live_children(move || {
            let cards = cards.get();
            grid_buttons(move || board.spots(cards), &|button, card, spot| board.card(button, card, spot))
        })
}

impl Board {
    /// A pause or a preview changes how the cards look without changing the game.
    fn spots(self, cards: usize) -> Vec<Spot> {
        let (any, game, hinted) = (self.state.any, self.state.with(Memory::clone), self.state.any.hinted());
        let (is_paused, is_previewing, is_playing) = (any.is_paused(), self.previewing.get(), any.is_playing());
        let shows_miss = !self.turned_back.get() || any.is_reviewing();
        let spot = |card: usize| {
            let look = match game.as_ref().map(|game| game.card_state(card)) {
                _ if is_paused => "down",
                _ if is_previewing => "up",
                Some(CardState::Up) => "up",
                Some(CardState::Matched) => "matched",
                Some(CardState::Missed) if shows_miss => "missed",
                _ => "down",
            };
            let face = game.as_ref().and_then(|game| game.face(card)).filter(|_| look != "down");
            let (name, matched) = (
                face.as_ref().map_or("face down", |face| face.name()),
                if look == "matched" { ", matched" } else { "" },
            );
            Spot {
                look,
                label: format!("Card {}, {name}{matched}", card + 1),
                is_off: !is_playing || is_paused || is_previewing || look == "matched",
                is_hinted: hinted.split(' ').any(|hinted| hinted.parse() == Ok(card)),
            }
        };
        (0..cards).map(spot).collect()
    }

    fn card(self, button: El, card: usize, spot: RwSignal<Spot>) -> El {
        // Empty while the card is down, so that nothing in the page tells which it is.
        let picture = move || {
            let is_showing = spot.get().look != "down";
            untrack(|| self.state.with(|game| game.face(card).filter(|_| is_showing).map(front))).flatten()
        };
        button.attr("class", "card").children([el("span.back"), el("span.front").live_children(picture)])
    }
}

pub fn front(face: Face<'_>) -> El {
    match face {
        Face::Smiley { emoji, .. } => el("span.emoji").text(emoji),
        Face::Word(word) => el("b.card-text").text(word),
        Face::Clue(clue) => el(if clue.len() > 90 { "span.card-text long" } else { "span.card-text" }).text(clue),
        Face::Hero(hero) => {
            el("span.hero").attr("style", &format!("--hero:{hero};background-image:url(art/heroes/{hero}.svg)"))
        }
    }
}
