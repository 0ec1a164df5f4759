//! Every remembered choice. The names are stored, so they never change.

use super::documents;
use crate::engine::saved::{Document, Pairs};
use crate::engine::{Named, named_enum};

pub const THEME: Setting = Setting::new("theme", "system");
pub const SOUND: Setting = Setting::new("sound", ON);
pub const MUSIC: Setting = Setting::new("music", OFF);

pub const WORD_KEYS: Setting = Setting::new("word.keys", "abc");
pub const WORD_CATEGORY: Setting = Setting::new("word.category", "all");
pub const WORD_LEVEL: Setting = Setting::new("word.level", "normal");
pub const WORD_POP_UP: Setting = Setting::new("word.pop-up", ON);
pub const WORD_POP_UP_EXPLAINED: Setting = Setting::new("word.pop-up-explained", OFF);

pub const CODE_PLAYER: Setting = Setting::new("code.player", "");
pub const CODE_LEVEL: Setting = Setting::new("code.level", "easy");
pub const CODE_PEGS: Setting = Setting::new("code.pegs", "4");
pub const CODE_COLOURS: Setting = Setting::new("code.colours", "6");
pub const CODE_ROWS: Setting = Setting::new("code.rows", "10");
pub const CODE_REPEATS: Setting = Setting::new("code.repeats", ON);
pub const CODE_MINUTES: Setting = Setting::new("code.minutes", "0");
pub const CODE_TWO_PLAYERS: Setting = Setting::new("code.two-players", OFF);
pub const CODE_PALETTE: Setting =
    Setting::new("code.palette", "#ff7a66 #ffc53d #4fd6a0 #6cb0ff #c79bff #ff9ecb #f2f0e6 #a9713f");

pub const SMILEYS_LEVEL: Setting = Setting::new("smileys.level", "easy");
pub const SMILEYS_CHALLENGE: Setting = Setting::new("smileys.limit", "time");
pub const SMILEYS_BACKGROUND: Setting = Setting::new("smileys.background", "paper");
pub const SMILEYS_RULES_SEEN: Setting = Setting::new("smileys.rules-seen", OFF);

pub const HEROES_LEVEL: Setting = Setting::new("heroes.level", "easy");
pub const HEROES_TIMED: Setting = Setting::new("heroes.timed", ON);
pub const HEROES_BACKDROP: Setting = Setting::new("heroes.backdrop", "city");
pub const MEMORY_LIST: Setting = Setting::new("pairs.list", "");

pub const TICTACTOE_OPPONENT: Setting = Setting::new("tictactoe.opponent", "friend");
pub const TICTACTOE_MARK: Setting = Setting::new("tictactoe.mark", "X");
pub const TICTACTOE_NAME: Setting = Setting::new("tictactoe.name", "");
pub const TICTACTOE_FRIEND: Setting = Setting::new("tictactoe.friend", "");

const ON: &str = "on";
const OFF: &str = "off";

named_enum! {
    pub enum Theme {
        System = ("system", "System"),
        Light = ("light", "Light"),
        Dark = ("dark", "Dark"),
    }
}

named_enum! {
    pub enum KeyLayout {
        Alphabetical = ("abc", "ABC"),
        Qwerty = ("qwerty", "QWERTY"),
    }
}

/// Reading one is reactive. A value that makes no sense reads as the default and is left as it is.
#[derive(Clone, Copy)]
pub struct Setting {
    name: &'static str,
    default: &'static str,
}

impl Setting {
    const fn new(name: &'static str, default: &'static str) -> Self {
        Self { name, default }
    }

    pub fn text(self) -> String {
        read(self.name).unwrap_or_else(|| self.default.to_owned())
    }

    pub fn is_on(self) -> bool {
        let text = self.text();
        text == ON || (text != OFF && self.default == ON)
    }

    pub fn choice<T: Named>(self) -> T {
        T::from_id(&self.text()).or_else(|| T::from_id(self.default)).unwrap_or(T::ALL[0].0)
    }

    pub fn default_text(self) -> &'static str {
        self.default
    }

    pub fn set(self, value: &str) {
        write(self.name, value);
    }

    pub fn turn(self, on: bool) {
        self.set(if on { ON } else { OFF });
    }
}

/// For a setting whose name is not known in advance.
pub fn read(name: &str) -> Option<String> {
    documents::read::<Pairs>(Document::Settings)?.get(name).map(str::to_owned)
}

pub fn write(name: &str, value: &str) {
    documents::update(Document::Settings, |stored: &mut Pairs| stored.set(name, value));
}
