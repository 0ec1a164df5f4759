//! A board of real buttons under one listener, with one tab stop and arrow keys.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use crate::platform::page;
use crate::store::effect;
use crate::ui::html::{El, Live, el};

/// A step of a review can turn every card over, which is too much for a slow phone to draw at once.
const NEW_LOOKS_A_FRAME: usize = 10;

/// Makes `group` a grid. `press` receives the index of the [`grid_button`] that was pressed.
pub fn grid(group: El, label: &str, press: impl Fn(usize) + Send + Sync + 'static) -> El {
    fn boxed(group: El, label: &str, press: Box<dyn Fn(usize) + Send + Sync>) -> El {
        group
            .attr("role", "group")
            .attr("aria-label", label)
            .attr("translate", "no")
            .attr("tabindex", "-1")
            .on("click", move |event| index_of_target(&event, &buttons_in_grid(&event)).into_iter().for_each(&press))
            .on("focusin", |event| move_tab_stop(&event))
            .on("keydown", |event| follow_arrow(event.unchecked_ref()))
    }
    boxed(group, label, Box::new(press))
}

/// The first button starts as the tab stop, which then follows focus.
pub fn grid_button(index: usize) -> El {
    el("button").attr("tabindex", if index == 0 { "0" } else { "-1" })
}

/// How one button of a board stands.
#[derive(Clone, PartialEq)]
pub struct Spot {
    /// For the style sheet.
    pub look: &'static str,
    pub label: String,
    pub is_off: bool,
    pub is_hinted: bool,
}

/// A board's buttons, each finished by `dress`. One effect works out every spot and wakes only the
/// buttons that changed, where an effect for each would cost a slow phone several frames a move.
pub fn grid_buttons(spots: impl Live<Vec<Spot>>, dress: &dyn Fn(El, usize, RwSignal<Spot>) -> El) -> Vec<El> {
    fn boxed(spots: Box<dyn Live<Vec<Spot>>>, dress: &dyn Fn(El, usize, RwSignal<Spot>) -> El) -> Vec<El> {
        let (mut signals, mut buttons) = (Vec::new(), Vec::new());
        for (index, spot) in untrack(&spots).into_iter().enumerate() {
            let spot = RwSignal::new(spot);
            let button = grid_button(index)
                .live_attr("data-look", move || spot.get().look)
                .live_attr("aria-label", move || spot.get().label)
                .attr_if("data-hinted", move || spot.get().is_hinted)
                .off_if(move || spot.get().is_off);
            buttons.push(dress(button, index, spot));
            signals.push(spot);
        }
        let frames_waited = RwSignal::new(0_usize);
        effect(move || {
            let (waited, mut new_looks) = (frames_waited.get(), 0);
            for (signal, spot) in signals.iter().zip(spots()) {
                let Some(old) = untrack(|| signal.try_get()).filter(|old| *old != spot) else { continue };
                new_looks += usize::from(old.look != spot.look);
                if new_looks > NEW_LOOKS_A_FRAME {
                    return page::after_frame(move || frames_waited.set(waited + 1));
                }
                signal.set(spot);
            }
        });
        buttons
    }
    boxed(Box::new(spots), dress)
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
        ("ArrowLeft", Some(index)) => buttons.get(index.saturating_sub(1)),
        ("ArrowRight", Some(index)) => buttons.get(index + 1),
        ("ArrowUp", Some(index)) => in_next_row(&buttons, &buttons[index], -1),
        ("ArrowDown", Some(index)) => in_next_row(&buttons, &buttons[index], 1),
        _ => return,
    };
    event.prevent_default();
    if let Some(button) = target {
        let _ = button.focus();
    }
}

/// Goes by where the buttons are drawn, since the style sheets choose the number of columns.
fn in_next_row<'a>(buttons: &'a [HtmlElement], from: &HtmlElement, direction: i32) -> Option<&'a HtmlElement> {
    let rows_away = |button: &HtmlElement| (button.offset_top() - from.offset_top()) * direction;
    let beyond = buttons.iter().filter(|button| rows_away(button) > 0);
    beyond.min_by_key(|button| (rows_away(button), (button.offset_left() - from.offset_left()).abs()))
}
