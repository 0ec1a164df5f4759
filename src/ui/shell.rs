//! What surrounds every page: the bars, the rules, notices and the live region.

use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};

use super::about::{AboutPage, Footer};
use super::codebreaker::{self, CodebreakerPage};
use super::html::{El, el};
use super::lists::ListsPage;
use super::memory::heroes::{self, HeroesPage};
use super::memory::smileys::{self, SmileysPage};
use super::memory::word_pairs::{self, WordPairsPage};
use super::not_found::NotFoundPage;
use super::parts::{dialog, icon, icon_button, icon_link};
use super::practice::{self, PracticePage};
use super::settings::SettingsPage;
use super::stats::StatsPage;
use super::tictactoe::{self, TicTacToePage};
use super::word::daily::{self, DailyPage};
use super::word::{self, WordPage};
use crate::engine::Named;
use crate::platform::page;
use crate::route::Page;
use crate::store::address::Address;
use crate::store::settings::{MUSIC, SOUND, THEME, Theme};
use crate::store::{announcement, attention, documents, effect, memo, shed_old_readers};

/// The navigation bar: where each tab leads, its icon and its label.
const TABS: &[(Page, &str, &str)] = &[
    (Page::Word, "word", "Word"),
    (Page::Codebreaker, "code", "Code"),
    (Page::Smileys, "memory", "Memory"),
    (Page::TicTacToe, "tictactoe", "Tic-tac-toe"),
    (Page::Lists, "lists", "Lists"),
    (Page::Stats, "stats", "Stats"),
];

fn content(page: Page) -> El {
    match page {
        Page::Word => WordPage(),
        Page::Daily => DailyPage(),
        Page::Codebreaker => CodebreakerPage(),
        Page::Smileys => SmileysPage(),
        Page::Heroes => HeroesPage(),
        Page::TicTacToe => TicTacToePage(),
        Page::WordPairs => WordPairsPage(),
        Page::Lists => ListsPage(),
        Page::Practice => PracticePage(),
        Page::Stats => StatsPage(),
        Page::About => AboutPage(),
        Page::Settings => SettingsPage(),
        Page::NotFound => NotFoundPage(),
    }
}

/// Only games have rules, and a game fills the screen where other pages scroll.
fn rules(page: Page) -> Option<fn() -> El> {
    match page {
        Page::Word => Some(word::rules),
        Page::Daily => Some(daily::rules),
        Page::Codebreaker => Some(codebreaker::rules),
        Page::Smileys => Some(smileys::rules),
        Page::Heroes => Some(heroes::rules),
        Page::TicTacToe => Some(tictactoe::rules),
        Page::WordPairs => Some(word_pairs::rules),
        Page::Practice => Some(practice::rules),
        _ => None,
    }
}

/// Lets a page open its own rules.
#[derive(Clone, Copy)]
pub struct Rules(RwSignal<bool>);

impl Rules {
    pub fn opener() -> impl Fn() + Copy + Send + Sync {
        let Self(open) = expect_context();
        move || open.set(true)
    }
}

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    documents::follow_other_tabs();
    attention::follow_visibility();
    follow_theme();
    let address = Address::provide();
    let page = memo(move || address.page());
    view! {
        <Title text=move || format!("{} · Guesswork", page.get().name()) />
        {shell(page).into_any()}
    }
}

fn shell(page: Memo<Page>) -> El {
    let rules_open = RwSignal::new(false);
    provide_context(Rules(rules_open));
    let is_game = move || rules(page.get()).is_some();

    let brand = el("a.brand").attr("href", "#/").attr("aria-label", "Guesswork home");
    let tools = el(".tools")
        .child(icon_button("help", "Rules", move || rules_open.set(true)).attr_if("hidden", move || !is_game()))
        .child(music_button().attr_if("hidden", move || !matches!(page.get(), Page::Codebreaker | Page::Heroes)))
        .child(mute_button())
        .child(icon_link("settings", Page::Settings));
    let top_bar = el("header.top-bar")
        .child(brand.child(icon("logo")).child(el("span").text("Guesswork")))
        .child(tabs(page))
        .child(tools);
    let main = el("main")
        .live_attr("class", move || if is_game() { "game" } else { "sheet" })
        .child(el("h1").attr("tabindex", "-1").live_text(move || page.get().name()))
        .live_children(move || {
            let page = page.get();
            page::mark_root("data-page", page.id());
            rules_open.set(false);
            shed_old_readers();
            [untrack(|| content(page))]
        });

    el(".app")
        .child(top_bar)
        .child_if(|| !documents::notice().is_empty(), storage_notice)
        .child(main)
        .child(Footer())
        .child(dialog("How to play", rules_open, move || el("").children(rules(page.get()).map(|rules| rules()))))
        .child(el(".unseen").attr("role", "status").attr("aria-live", "polite").live_text(announcement))
}

fn follow_theme() {
    let system_is_dark = page::prefers_dark();
    effect(move || {
        let theme = match THEME.choice() {
            Theme::System if system_is_dark.get() => Theme::Dark,
            Theme::System => Theme::Light,
            chosen => chosen,
        };
        page::mark_root("data-theme", theme.id());
    });
}

fn tabs(page: Memo<Page>) -> El {
    el("nav.tabs").attr("aria-label", "Games").children(TABS.iter().map(|&(target, symbol, label)| {
        el("a")
            .attr("href", &target.href())
            .live_attr("aria-current", move || if page.get().section() == target { "page" } else { "" })
            .child(icon(symbol))
            .text(label)
    }))
}

fn music_button() -> El {
    icon_button("music", "Music", || MUSIC.turn(!MUSIC.is_on())).aria_state("aria-pressed", || MUSIC.is_on())
}

fn mute_button() -> El {
    icon_button("sound", "Mute", || SOUND.turn(!SOUND.is_on()))
        .aria_state("aria-pressed", || !SOUND.is_on())
        .child(icon("muted"))
}

fn storage_notice() -> El {
    let dismiss = icon_button("close", "Dismiss", || {
        documents::show_notice("");
        page::focus_soon("main h1");
    });
    el(".notice").attr("role", "alert").child(el("p").live_text(documents::notice)).child(dismiss)
}
