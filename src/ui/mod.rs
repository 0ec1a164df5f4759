//! The pages. They show state and pass on taps; they decide nothing.

mod about;
mod codebreaker;
mod html;
mod keyboard;
mod lists;
mod memory;
mod not_found;
mod parts;
mod practice;
mod settings;
mod shell;
mod sounds;
mod stats;
mod tictactoe;
mod word;

use leptos::prelude::*;

/// Starts the app inside `parent`. It runs until the handle is dropped; call `forget` on it to run for good.
pub fn mount(parent: web_sys::HtmlElement) -> UnmountHandle<impl Mountable> {
    leptos::mount::mount_to(parent, shell::App)
}
