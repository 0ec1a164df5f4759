//! `#/memory/heroes`: Heroes, on a budget of moves.

use leptos::prelude::*;

use super::card_board::front;
use super::{State, best_ten, counter, follow_backdrop, table, time_left};
use crate::engine::memory::{Deck, Face, HEROES, HeroLevel, Limits, Memory, Move};
use crate::engine::{Named, Slot, Status, named_enum};
use crate::platform::time;
use crate::route::Page;
use crate::store::settings::{HEROES_BACKDROP, HEROES_LEVEL, HEROES_TIMED};
use crate::store::{effect, memo};
use crate::ui::html::{El, el};
use crate::ui::parts::{StartButton, checkbox, invitation, link_button, options, radios, select};
use crate::ui::sounds;

const BALLOON_MS: u32 = 1600;
const FLY_PAST_MS: u32 = 4000;

named_enum! {
    enum Backdrop {
        City = ("city", "City"),
        Space = ("space", "Space"),
    }
}

pub fn rules() -> El {
    el("").html(include_str!("heroes.html"))
}

#[component]
pub fn HeroesPage() -> El {
    let game =
        State::provide(Slot::Heroes, |state| super::deal(state, Deck::Heroes, level().pairs(), limits(), level().id()))
            .any;
    follow_backdrop(HEROES_BACKDROP);
    el(".heroes")
        .child_if(move || game.status().is_none(), Intro)
        .child_if(move || game.status().is_some(), Game)
        .child(invitation(super::introduce))
}

fn level() -> HeroLevel {
    HEROES_LEVEL.choice()
}

fn limits() -> Limits {
    level().limits(HEROES_TIMED.is_on())
}

#[component]
fn Intro() -> El {
    sounds::play_music(sounds::HEROES_INTRO_MUSIC);
    let terms = || {
        let Limits { flips, seconds, .. } = limits();
        let time = if seconds == 0 { "no clock".to_owned() } else { format!("{seconds} seconds") };
        format!("{} cards, {flips} moves, {time}.", 2 * level().pairs())
    };
    el(".intro").children([
        Logo(),
        el("p.subtitle").text("The team has been split up. Can you reunite them?"),
        el(".line-up").children([0, 2, 7, 5].map(|hero| front(Face::Hero(hero)))),
        el(".panel").children([
            radios("Level", HEROES_LEVEL, HeroLevel::choices()),
            el("p.quiet").live_text(terms),
            el(".buttons")
                .children([select("Backdrop", HEROES_BACKDROP, Backdrop::choices()), checkbox("Timed", HEROES_TIMED)]),
            el(".actions").children([link_button("Smileys", Page::Smileys), StartButton()]),
        ]),
    ])
}

#[component]
fn Game() -> El {
    let state = State::get();
    sounds::play_music(sounds::HEROES_BOARD_MUSIC);
    let summary = move || format!("Heroes · {}", state.any.level_name());
    let fields = [
        select("Level", HEROES_LEVEL, HeroLevel::choices()),
        select("Backdrop", HEROES_BACKDROP, Backdrop::choices()),
        checkbox("Timed", HEROES_TIMED),
    ];
    let counters = el(".counters").children([
        counter("Score: ", move || state.with(|game| game.score().to_string())),
        counter("Moves left: ", move || state.with(Memory::flips_left).flatten().map(|moves| moves.to_string())),
        time_left(limits),
    ]);
    let extras =
        el(".extras").children([best_ten(|| (level().id(), level().name())), link_button("Smileys", Page::Smileys)]);
    let shout = loss_balloon(state);
    table(options(summary, fields), counters, || 2 * usize::from(level().pairs()))
        .attr_if("data-shouting", move || !shout.get().is_empty())
        .child(extras)
        .child(el(".end-logo").child_if(move || state.any.is_over() && shout.get().is_empty(), Logo))
        .child_if(move || !shout.get().is_empty(), move || el("p.shout").text(&shout.get()))
}

/// What the comic balloon says. It holds the end screen back for a moment after a live loss.
fn loss_balloon(state: State) -> RwSignal<String> {
    let shout = RwSignal::new(String::new());
    effect(move || {
        let losing_move = state.live_move().filter(|_| state.any.status() == Some(Status::Lost));
        shout.set(
            losing_move.map_or("", |mv| if mv == Move::TimeUp { "Time's up!" } else { "Out of moves!" }).to_owned(),
        );
        if losing_move.is_some() {
            time::after(BALLOON_MS, move || shout.set(String::new()));
        }
    });
    shout
}

/// Every third press sends the heroes flying.
#[component]
fn Logo() -> El {
    let presses = RwSignal::new(0_usize);
    let flying = memo(move || presses.get() >= 3);
    effect(move || {
        if flying.get() {
            sounds::play(&sounds::FLY_PAST);
            time::after(FLY_PAST_MS, move || presses.set(0));
        }
    });
    let team = || el(".fly-past").children((0..HEROES.len() as u8).map(|hero| front(Face::Hero(hero))));
    let logo =
        el("button.heroes-logo").on_press(move || presses.set(presses.get() + 1)).child(el("span").text("Heroes!"));
    el(".logo-space").child(logo).child_if(move || flying.get(), team)
}
