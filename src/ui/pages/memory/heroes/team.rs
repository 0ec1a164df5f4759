//! The ten heroes, and their logo.

use leptos::prelude::*;

use crate::engine::memory::HEROES;
use crate::platform::events::effect;
use crate::platform::time;
use crate::ui::sounds;

const FLY_PAST_MS: u32 = 4000;

/// They come with the page's code, so that no card can be blank while the clock runs.
const PICTURES: [&str; HEROES.len()] = [
    include_str!("0.svg"),
    include_str!("1.svg"),
    include_str!("2.svg"),
    include_str!("3.svg"),
    include_str!("4.svg"),
    include_str!("5.svg"),
    include_str!("6.svg"),
    include_str!("7.svg"),
    include_str!("8.svg"),
    include_str!("9.svg"),
];

#[component]
pub fn Hero(hero: u8) -> impl IntoView {
    // An image is one element to style, where the drawing itself would be dozens on each card.
    let address = |svg| format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg));
    let src = PICTURES.get(usize::from(hero)).copied().map(address);
    view! { <img class="hero" src=src alt="" draggable="false" style=format!("--hero:{hero}") /> }
}

/// Every third press sends the heroes flying.
#[component]
pub fn Logo(presses: RwSignal<usize>) -> impl IntoView {
    view! {
        <button class="heroes-logo" data-repeats on:click=move |_| *presses.write() += 1>
            <span>{tr!("Heroes!")}</span>
        </button>
    }
}

#[component]
pub fn FlyPast(presses: RwSignal<usize>) -> impl IntoView {
    let is_flying = Memo::new(move |_| presses.get() >= 3);
    effect(move || {
        if is_flying.get() {
            sounds::play(&sounds::FLY_PAST);
            time::after(FLY_PAST_MS, move || presses.set(0));
        }
    });
    view! {
        <Show when=move || is_flying.get()>
            <div class="fly-past">{(0..HEROES.len() as u8).map(|hero| view! { <Hero hero /> }).collect_view()}</div>
        </Show>
    }
}
