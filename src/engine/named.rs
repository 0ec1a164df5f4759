//! Small sets of choices, such as levels, that are both stored and shown.

/// A choice with a permanent id for storage and a name for players.
pub(crate) trait Named: Copy + PartialEq + 'static {
    /// Each choice with its id and name, in the order that menus show.
    const ALL: &'static [(Self, &'static str, &'static str)];

    fn id(self) -> &'static str;
    fn name(self) -> &'static str;

    /// Every id with its name, for a menu.
    fn choices() -> Vec<(String, String)> {
        Self::ALL.iter().map(|&(_, id, name)| (id.to_owned(), name.to_owned())).collect()
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().find(|choice| choice.1 == id).map(|choice| choice.0)
    }
}

/// Declares an enum and its [`Named`] table together, so that they cannot drift apart.
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = ($id:literal, $name:literal),)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $type {
            $(#[doc = $name] $(#[$variant_meta])* $variant,)+
        }

        impl $crate::engine::Named for $type {
            const ALL: &'static [(Self, &'static str, &'static str)] = &[$((Self::$variant, $id, $name),)+];

            fn id(self) -> &'static str {
                Self::ALL[self as usize].1
            }

            fn name(self) -> &'static str {
                Self::ALL[self as usize].2
            }
        }
    };
}

pub(crate) use named_enum;
