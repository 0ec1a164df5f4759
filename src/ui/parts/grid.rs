//! A board of real buttons under one listener, with one tab stop and arrow keys.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, KeyboardEvent};

use super::focus::{Target, focus_target};
use super::props::aria;

/// What a board does with the index of the [`GridButton`] that was pressed.
pub struct OnPress(Arc<dyn Fn(usize) + Send + Sync>);

impl<F: Fn(usize) + Send + Sync + 'static> From<F> for OnPress {
    fn from(action: F) -> Self {
        Self(Arc::new(action))
    }
}

#[component]
pub fn Grid(
    label: String,
    class: &'static str,
    #[prop(into)] on_press: OnPress,
    #[prop(optional)] target: Option<Target>,
    children: Children,
) -> impl IntoView {
    let press = move |event: web_sys::MouseEvent| {
        if let Some(index) = index_of_target(&event, &buttons_in_grid(&event)) {
            (on_press.0)(index);
        }
    };
    view! {
        <div
            class=class
            role="group"
            aria-label=label
            translate="no"
            tabindex="-1"
            on:click=press
            on:focusin=|event| move_tab_stop(&event)
            on:keydown=|event| follow_arrow(&event)
            use:focus_target=target
        >
            {children()}
        </div>
    }
}

/// How one button of a board stands.
#[derive(Clone, Default, PartialEq)]
pub struct CellView {
    pub label: String,
    /// For the style sheet.
    pub look: Option<&'static str>,
    pub is_off: bool,
    pub is_hinted: bool,
}

/// The first button starts as the tab stop, which then follows focus.
#[component]
pub fn GridButton(index: usize, class: &'static str, cell: ArcMemo<CellView>, children: Children) -> impl IntoView {
    let [for_label, for_look, for_off, for_hint] = [(); 4].map(|()| cell.clone());
    view! {
        <button
            class=class
            tabindex=if index == 0 { "0" } else { "-1" }
            aria-label=move || for_label.get().label
            aria-disabled=move || aria(for_off.read().is_off)
            data-look=move || for_look.read().look
            data-hinted=move || for_hint.read().is_hinted
        >
            {children()}
        </button>
    }
}

fn index_of_target(event: &Event, buttons: &[HtmlElement]) -> Option<usize> {
    let target = event.target()?.unchecked_into::<Element>().closest("button").ok()??;
    buttons.iter().position(|button| **button == target)
}

fn buttons_in_grid(event: &Event) -> Vec<HtmlElement> {
    let grid = event.current_target().map(JsCast::unchecked_into::<Element>);
    let Some(buttons) = grid.and_then(|grid| grid.query_selector_all("button").ok()) else { return Vec::new() };
    (0..buttons.length()).filter_map(|index| buttons.get(index)).map(JsCast::unchecked_into).collect()
}

fn move_tab_stop(event: &Event) {
    let buttons = buttons_in_grid(event);
    if let Some(focused) = index_of_target(event, &buttons) {
        for (index, button) in buttons.iter().enumerate() {
            if (button.tab_index() == 0) != (index == focused) {
                button.set_tab_index(if index == focused { 0 } else { -1 });
            }
        }
    }
}

fn follow_arrow(event: &KeyboardEvent) {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return;
    }
    let buttons = buttons_in_grid(event);
    let target = match (event.key().as_str(), index_of_target(event, &buttons)) {
        ("Home", _) | ("ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown", None) => buttons.first(),
        ("End", _) => buttons.last(),
        (key @ ("ArrowLeft" | "ArrowRight"), Some(index)) => {
            let is_mirrored = buttons[index].matches(":dir(rtl)") == Ok(true);
            buttons.get(if (key == "ArrowLeft") == is_mirrored { index + 1 } else { index.saturating_sub(1) })
        }
        ("ArrowUp", Some(index)) => in_next_row(&buttons, &buttons[index], -1),
        ("ArrowDown", Some(index)) => in_next_row(&buttons, &buttons[index], 1),
        _ => return,
    };
    event.prevent_default();
    if let Some(button) = target {
        // WebKit shows no ring after a start by mouse, unless it is asked to.
        let options = FocusOptions::new();
        options.set_focus_visible(true);
        let _ = button.focus_with_options(&options);
    }
}

/// Goes by where the buttons are drawn, since the style sheets choose the number of columns.
fn in_next_row<'a>(buttons: &'a [HtmlElement], from: &HtmlElement, direction: i32) -> Option<&'a HtmlElement> {
    let rows_away = |button: &HtmlElement| (button.offset_top() - from.offset_top()) * direction;
    let beyond = buttons.iter().filter(|button| rows_away(button) > 0);
    beyond.min_by_key(|button| (rows_away(button), (button.offset_left() - from.offset_left()).abs()))
}
