//! Letting others into a match: to score by a code, or to watch by a link.

pub mod join;
pub mod members;
pub mod watch;

/// A reply with links to the scorepad. Only a request knows the server's address, so a link is a
/// path until it is answered.
pub trait Linked: Sized {
    fn urls(&mut self) -> impl Iterator<Item = &mut String>;

    fn at(mut self, origin: &str) -> Self {
        self.urls().for_each(|url| url.insert_str(0, origin));
        self
    }
}
