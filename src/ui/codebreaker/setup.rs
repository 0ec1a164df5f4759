//! The Home and Player screens.

use leptos::prelude::*;

use super::ms_mind::{self, Mood};
use super::pegs::ColourPicker;
use super::{Screen, Screens, State};
use crate::engine::codebreaker::{BadLimits, Level, Limits, check_player_id};
use crate::engine::{Named, count};
use crate::store::settings::*;
use crate::ui::html::{El, el};
use crate::ui::keyboard;
use crate::ui::parts::{button, checkbox, field, radios, select, text_box};
use crate::ui::shell::Rules;

pub fn chosen_limits() -> Result<Limits, BadLimits> {
    let number = |setting: Setting| setting.text().parse().unwrap_or(u8::MAX);
    match CODE_LEVEL.choice() {
        Level::Easy => Ok(Limits::EASY),
        Level::Hard => Ok(Limits::HARD),
        Level::Custom => Limits::new(
            number(CODE_PEGS),
            number(CODE_COLOURS),
            number(CODE_ROWS),
            CODE_REPEATS.is_on(),
            number(CODE_MINUTES),
        ),
    }
}

pub fn player_id() -> Result<String, &'static str> {
    check_player_id(&CODE_PLAYER.text()).map(str::to_owned)
}

pub fn screen(title: &str) -> El {
    el(".screen").child(el("h2").attr("tabindex", "-1").text(title))
}

#[component]
pub fn Home() -> El {
    let (game, screens) = (State::get().any, Screens::get());
    let shortcut = match player_id() {
        _ if game.is_playing() => Some(button("Back to the game", move || screens.show(Screen::Game))),
        Ok(id) => Some(button(&format!("Play as {id}"), move || game.start_new())),
        Err(_) => None,
    };
    let is_new = shortcut.is_none();
    let logo = el("pre.logo").attr("role", "img").attr("aria-label", "Codebreaker").text(include_str!("logo.txt"));
    el(".screen home").children([
        el("h2").attr("tabindex", "-1").attr("translate", "no").child(logo),
        ms_mind::portrait(|| Mood::Smug),
        el("p.speech").text("Hello, dear! I have hacked your bank account. Crack my code, or I shall spend the lot."),
        el("p.quiet").text("It is only a story. The money is make-believe."),
        el(".menu")
            .children(shortcut.map(El::primary))
            .child(button("Init", move || screens.show(Screen::Player)).primary_if(move || is_new))
            .child(button("Help", Rules::opener()))
            .child(button("Set a code for a friend", move || screens.show(Screen::SetCode))),
    ])
}

#[component]
pub fn Player() -> El {
    let (game, screens) = (State::get().any, Screens::get());
    let problem = || player_id().err().map(str::to_owned).or_else(|| chosen_limits().err().map(|bad| bad.to_string()));
    let id = text_box(CODE_PLAYER).attr("aria-describedby", "setup-problem").on("keydown", move |event| {
        if keyboard::is_enter(&event) && problem().is_none() {
            game.start_new();
        }
    });
    let go_on = button("Continue", move || game.start_new()).attr("aria-describedby", "setup-problem");
    screen("Who is playing?")
        .child(field("Player ID", id))
        .child(radios("Level", CODE_LEVEL, Level::choices()))
        .child(el("p.quiet").live_text(|| chosen_limits().map(describe).unwrap_or_default()))
        .child(el("").child_if(|| CODE_LEVEL.choice::<Level>() == Level::Custom, CustomLimits))
        .child(checkbox("Two players: a friend sets the code", CODE_TWO_PLAYERS))
        .child(ColourPicker())
        .child(el("p.problem-text").attr("id", "setup-problem").live_text(move || problem().unwrap_or_default()))
        .child(el(".actions").children([
            button("Back", move || screens.show(Screen::Home)),
            go_on.primary().off_if(move || problem().is_some()),
        ]))
}

#[component]
fn CustomLimits() -> El {
    let numbers = |label, setting, (least, most): (u8, u8)| {
        let name = |number: u8| if number == 0 { "Untimed".to_owned() } else { number.to_string() };
        select(label, setting, (least..=most).map(|number| (number.to_string(), name(number))).collect())
    };
    el(".custom").children([
        numbers("Pegs", CODE_PEGS, Limits::PEGS),
        numbers("Colours", CODE_COLOURS, Limits::COLOURS),
        numbers("Rows", CODE_ROWS, Limits::ROWS),
        numbers("Minutes", CODE_MINUTES, Limits::MINUTES),
        checkbox("Allow repeats", CODE_REPEATS),
    ])
}

pub fn describe(Limits { pegs, colours, rows, repeats, minutes }: Limits) -> String {
    let time = if minutes == 0 { "untimed".to_owned() } else { count(minutes.into(), "minute") };
    format!("{pegs} pegs, {colours} colours, {rows} rows, {time}{}.", if repeats { "" } else { ", no repeats" })
}
