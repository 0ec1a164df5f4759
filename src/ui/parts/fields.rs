//! Form controls that each show and change one setting.

use leptos::prelude::*;

use crate::store::memo;
use crate::store::settings::Setting;
use crate::ui::html::{El, Live, el};

/// An id to store and a name to show.
pub type Choice = (String, String);

pub fn select(label: &str, setting: Setting, choices: Vec<Choice>) -> El {
    select_unless(|| false, label, setting, choices)
}

/// While it is `overridden` it is disabled and shows its default.
pub fn select_unless(overridden: fn() -> bool, label: &str, setting: Setting, choices: Vec<Choice>) -> El {
    let chosen = chosen(setting, &choices, overridden);
    let options = choices
        .iter()
        .map(|(id, name)| el("option").attr("value", id).live_prop("selected", is(chosen, id)).text(name));
    let select = el("select").attr_if("disabled", overridden).children(options);
    field(label, select.on("change", move |event| setting.set(&event_target_value(&event))))
}

pub fn radios(label: &str, setting: Setting, choices: Vec<Choice>) -> El {
    let chosen = chosen(setting, &choices, || false);
    let radios = choices.iter().map(|(id, name)| {
        let radio = input("radio").attr("name", label).attr("value", id).live_prop("checked", is(chosen, id));
        el("label").child(radio).child(el("span").text(name))
    });
    el("fieldset.radios")
        .on("change", move |event| setting.set(&event_target_value(&event)))
        .child(el("legend").text(label))
        .child(el("").children(radios))
}

pub fn checkbox(label: &str, setting: Setting) -> El {
    let checkbox = input("checkbox")
        .live_prop("checked", move || setting.is_on())
        .on("change", move |event| setting.turn(event_target_checked(&event)));
    el("label.checkbox").child(checkbox).text(label)
}

/// The box is not rewritten as the setting changes, which would upset an on-screen keyboard.
pub fn text_box(setting: Setting) -> El {
    input("text")
        .attr("value", &untrack(|| setting.text()))
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .on("input", move |event| setting.set(&event_target_value(&event)))
}

pub fn input(kind: &str) -> El {
    el("input").attr("type", kind)
}

/// A button that opens the file picker.
pub fn file_button(label: &str, chosen: impl Fn(web_sys::Event) + Send + Sync + 'static) -> El {
    el("label.button file").text(label).child(input("file").on("change", chosen))
}

/// A control with its label inside its box.
pub fn field(label: &str, control: El) -> El {
    el("label.field").child(el("span").text(label)).child(control)
}

/// The id that is in force: the stored one if it is on offer, or else the default.
fn chosen(setting: Setting, choices: &[Choice], overridden: fn() -> bool) -> Memo<String> {
    let choices = choices.to_vec();
    memo(move || {
        let stored = Some(setting.text()).filter(|id| !overridden() && choices.iter().any(|(known, _)| known == id));
        stored.unwrap_or_else(|| setting.default_text().to_owned())
    })
}

fn is(chosen: Memo<String>, id: &str) -> impl Live<bool> + use<> {
    let id = id.to_owned();
    move || chosen.get() == id
}
