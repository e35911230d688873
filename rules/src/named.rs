//! Enums whose variants have names in JSON.

/// The values of an enum, with their names in the same order.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const VALUES: &[Self];
    const NAMES: &[&str];

    fn place(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.place()]
    }
}

/// Declares an enum with a name for each variant.
macro_rules! named {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$note])* $variant),+ }

        impl $crate::named::Named for $name {
            const VALUES: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($word),+];

            fn place(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use named;
