//! Pegs, replies, and the colours that the player paints the pegs.

use leptos::prelude::*;

use crate::engine::codebreaker::{Code, Colour, Feedback};
use crate::engine::joined;
use crate::store::settings::CODE_PALETTE;
use crate::ui::html::{El, el};
use crate::ui::parts::{button, input};

pub fn peg(colour: Colour) -> El {
    el("span.peg").attr("data-peg", &colour.to_string())
}

pub fn row(code: Code) -> El {
    el("span.pegs").attr("role", "img").attr("aria-label", &code.spoken()).children(code.colours().map(peg))
}

/// The counts always stand beside the circles, since many boards use the colours the other way round.
pub fn feedback(reply: Feedback) -> El {
    let pins = (0..reply.exact + reply.misplaced).map(|pin| el(if pin < reply.exact { "i.exact" } else { "i" }));
    el("span.reply").child(el("span.pins").children(pins)).text(&reply.to_string())
}

/// Gives the pegs inside `element` the player's colours, each with an ink that shows on it.
pub fn painted(element: El) -> El {
    element.live_attr("style", || {
        let variables = Colour::first(8).map(|colour| {
            let rgb = paint(colour);
            format!("--peg{colour}:#{rgb:06x};--shape{colour}:{}", if is_light(rgb) { "#000" } else { "#fff" })
        });
        joined(variables, ";")
    })
}

#[component]
pub fn ColourPicker() -> El {
    let picker = |colour: Colour| {
        let well = input("color")
            .attr("aria-label", &format!("Colour of the {}", colour.name()))
            .live_prop("value", move || format!("#{:06x}", paint(colour)))
            .on("change", move |event| {
                let chosen = event_target_value(&event);
                let paints = Colour::first(8)
                    .map(|peg| if peg == colour { chosen.clone() } else { format!("#{:06x}", paint(peg)) });
                CODE_PALETTE.set(&joined(paints, " "));
            });
        el("label").children([peg(colour), well])
    };
    el("details")
        .child(el("summary").text("Peg colours"))
        .child(el(".wells").children(Colour::first(8).map(picker)))
        .child(button("Reset colours", || CODE_PALETTE.set(CODE_PALETTE.default_text())))
}

fn paint(colour: Colour) -> u32 {
    let pick = |palette: &str| u32::from_str_radix(palette.split(' ').nth(colour.index())?.get(1..7)?, 16).ok();
    pick(&CODE_PALETTE.text()).or_else(|| pick(CODE_PALETTE.default_text())).unwrap_or_default()
}

/// Whether black contrasts better than white. Squaring stands in for sRGB's curve.
fn is_light(rgb: u32) -> bool {
    let [_, red, green, blue] = rgb.to_be_bytes().map(|channel| u32::from(channel).pow(2));
    21 * red + 72 * green + 7 * blue > 21 * 255 * 255
}
