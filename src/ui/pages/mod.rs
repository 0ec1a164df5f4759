//! One folder or file for each page. Only the word game is in the first download.

mod about;
mod board;
mod class;
mod codebreaker;
mod daily;
mod lists;
mod memory;
mod not_found;
mod players;
mod practice;
mod print;
mod settings;
mod stats;
mod tictactoe;
mod word;

use leptos::prelude::*;

use super::parts::{LoadedView, Loader, OnDemand};
use crate::engine::daily::Daily;
use crate::engine::word::{built_in, expert};
use crate::platform::loading::on_demand;
use crate::route::Page;

on_demand! {
    daily: fn daily_page() -> LoadedView { || view! { <daily::DailyPage daily=Daily::Normal clues=built_in /> }.into_any() }
    expert_daily: fn expert_daily_page() -> LoadedView { || view! { <daily::DailyPage daily=Daily::Expert clues=expert /> }.into_any() }
    codebreaker: fn codebreaker_page() -> LoadedView { || codebreaker::CodebreakerPage().into_any() }
    memory: fn smileys_page() -> LoadedView { || memory::SmileysPage().into_any() }
    heroes: fn heroes_page() -> LoadedView { || memory::HeroesPage().into_any() }
    word_pairs: fn word_pairs_page() -> LoadedView { || memory::WordPairsPage().into_any() }
    tictactoe: fn tictactoe_page() -> LoadedView { || tictactoe::TicTacToePage().into_any() }
    lists: fn lists_page() -> LoadedView { || lists::ListsPage().into_any() }
    practice: fn practice_page() -> LoadedView { || practice::PracticePage().into_any() }
    class: fn class_page() -> LoadedView { || class::ClassPage().into_any() }
    pupils: fn players_page() -> LoadedView { || players::PlayersPage().into_any() }
    classroom: fn board_page() -> LoadedView { || board::BoardPage().into_any() }
    classroom: fn print_page() -> LoadedView { || print::PrintPage().into_any() }
    stats: fn stats_page() -> LoadedView { || stats::StatsPage().into_any() }
    sheets: fn about_page() -> LoadedView { || about::AboutPage().into_any() }
    sheets: fn settings_page() -> LoadedView { || settings::SettingsPage().into_any() }
    sheets: fn not_found_page() -> LoadedView { || not_found::NotFoundPage().into_any() }
}

#[component]
pub fn PageContents(page: Page) -> impl IntoView {
    let load: Loader = match page {
        Page::Word => return word::WordPage().into_any(),
        Page::Daily => daily_page.into(),
        Page::ExpertDaily => expert_daily_page.into(),
        Page::Codebreaker => codebreaker_page.into(),
        Page::Smileys => smileys_page.into(),
        Page::Heroes => heroes_page.into(),
        Page::WordPairs => word_pairs_page.into(),
        Page::TicTacToe => tictactoe_page.into(),
        Page::Lists => lists_page.into(),
        Page::Practice => practice_page.into(),
        Page::Class => class_page.into(),
        Page::Players => players_page.into(),
        Page::Board => board_page.into(),
        Page::Print => print_page.into(),
        Page::Stats => stats_page.into(),
        Page::About => about_page.into(),
        Page::Settings => settings_page.into(),
        Page::NotFound => not_found_page.into(),
    };
    view! { <OnDemand load /> }.into_any()
}
