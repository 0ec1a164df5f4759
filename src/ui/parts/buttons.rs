//! Buttons, links that look like them, and icons.

use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::engine::Named;
use crate::route::Page;
use crate::ui::html::{El, Live, el};

pub fn button(label: &str, press: impl Live<()>) -> El {
    el("button.button").text(label).on_press(press)
}

pub fn live_button(label: impl Live<&'static str>, press: impl Live<()>) -> El {
    el("button.button").live_text(label).on_press(press)
}

pub fn link_button(label: &str, page: Page) -> El {
    el("a.button").attr("href", &page.href()).text(label)
}

pub fn icon_button(symbol: &'static str, label: &str, press: impl Live<()>) -> El {
    named_by_icon(el("button.icon-button"), symbol, label).on_press(press)
}

pub fn icon_link(symbol: &'static str, page: Page) -> El {
    named_by_icon(el("a.icon-button"), symbol, page.name()).attr("href", &page.href())
}

fn named_by_icon(control: El, symbol: &'static str, label: &str) -> El {
    control.attr("aria-label", label).attr("title", label).child(icon(symbol))
}

/// One of the shapes in assets/icons.svg. As CSS images, each would cost a slow phone a document of its own.
pub fn icon(symbol: &'static str) -> El {
    el("span.icon").attr("data-icon", symbol).markup(&[
        r##"<svg viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-"##,
        symbol,
        r#""/></svg>"#,
    ])
}

impl El {
    /// A click handler that does nothing while the control is [off](El::off_if).
    pub fn on_press(self, press: impl Live<()>) -> Self {
        fn boxed(control: El, press: Box<dyn Live<()>>) -> El {
            control.on("click", move |event| {
                let control = event.current_target().map(JsCast::unchecked_into::<Element>);
                if !control.is_some_and(|control| control.has_attribute("aria-disabled")) {
                    press();
                }
            })
        }
        boxed(self, Box::new(press))
    }

    /// A control that is off keeps focus, which a `disabled` one would drop.
    pub fn off_if(self, off: impl Live<bool>) -> Self {
        self.attr_if("aria-disabled", off)
    }

    pub fn primary(self) -> Self {
        self.attr("data-primary", "true")
    }

    pub fn primary_if(self, primary: impl Live<bool>) -> Self {
        self.attr_if("data-primary", primary)
    }
}
